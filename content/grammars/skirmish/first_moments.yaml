# Battle is joined, told at more length.
$when: "!mass"

melee_opening:
  - when: "!a.beast !b.beast"
    say:
      - >-
        There #one.v(be)# a short silence, of the kind in which fighting people #many.v(look)# at
        one another's hands and feet and #many.v(settle)# what they #many.v(mean)# to do, and then
        #b.do(end)# it by starting toward #a.him#.
      - >-
        "I give you until I have counted five," #b.do(say)#. #a.do(do)# not wait for three.
      - >-
        "Kaor," #a.do(say)#, for even an enemy #one.v(be)# owed so much; but #b.do(let)# the
        greeting fall unanswered, and after that there #one.v(be)# only one way for the meeting to
        go.
      - >-
        "Go back the way you came," #b.do(call)#, "and I will forget that I have seen you."
        #a.do(thank)# #b.him# for the offer, and #a.v(keep)# on walking forward.
      - >-
        #a.do(have)# hoped to pass without a quarrel, and #a.v(have)# a civil speech ready for the
        purpose, but one sight of #b.his# face #one.v(show)# that the breath #one.v(will)# be better
        kept for fighting.
      - >-
        "By my first ancestor," #b.do(cry)#, "you shall go no farther!" #a.do(take)# another step.
  - when: "!live !a.beast !b.beast"
    say:
      - >-
        Accounts #many.v(differ)# as to who #one.v(strike)# first, and it #one.v(matter)# very
        little, for #a.do(have)# come with no intention of turning back, and #b.do(have)# none of
        making way, and on Barsoom such a difference #one.v(have)# only one remedy.
  - when: "!a.beast !b.beast a.pov"
    say:
      - >-
        #a.do(note)# how #b.do(carry)# the weight forward on the balls of the feet, and how the eyes
        #many.v(keep)# still while the hands #many.v(move)#, and #a.v(conclude)# that whatever else
        the next few xats #many.v(may)# bring they #many.v(will)# not be easy.
      - >-
        The old, cold tightness #one.v(come)# under #a.his# ribs, as it always #one.v(do)# just
        before, and as always it #one.v(let)# go the moment that #b.do(move)#.
  - when: "!a.beast !b.beast !alone"
    say:
      - >-
        #a.do(say)# a few low words to those nearest, telling each where to stand and whom to watch,
        and #a.v(have)# not quite finished when #b.do(give)# a shout and the whole matter
        #one.v(be)# taken out of the hands of planners.
      - >-
        Nobody on #a.his# side #one.v(need)# an order. Cloaks #many.v(be)# let fall, and harness
        #one.v(be)# hitched round to bring the weapons handy, and #b.do(watch)# these preparations
        to the end and then #b.v(come)# on.
      - >-
        "Leave that one to me," #a.do(say)#, with a nod toward #b.him#, though such arrangements
        seldom #many.v(outlast)# the first rush.
  - when: "!a.beast !b.beast numbers=worse"
    say:
      - >-
        #b.do(come)# on without haste, as one #one.v(can)# afford to who #one.v(have)# the numbers,
        while the others #many.v(open)# out to either hand; and #a.do(choose)# a spot where the
        footing #one.v(be)# good, and #a.v(wait)#.
      - >-
        "You can count, I suppose," #b.do(say)#. "I can," #a.do(reply)#, "and I have seen worse."
      - >-
        #a.do(run)# an eye over #b.him# and the rest, looking for the one who #one.v(will)# hang
        back and the one who #one.v(will)# come too fast, since it #one.v(be)# by such small
        differences that long odds #many.v(be)# shortened.
  - when: "!a.beast !b.beast numbers=better"
    say:
      - >-
        #b.do(can)# see as well as anyone how the numbers #many.v(lie)#, and #a.do(allow)# a decent
        interval for the knowledge to do its work; but no weapon #one.v(be)# thrown down, and the
        interval #one.v(come)# to an end.
  - when: "b.beast !a.beast"
    say:
      - >-
        #a.do(stand)# perfectly still, in the faint hope of being taken for a stone; but #b.his#
        head #one.v(come)# slowly round, and #one.v(stop)#, and the whole body #one.v(gather)#
        itself behind the eyes.
      - >-
        No beast of Barsoom #one.v(be)# ever far from starving, on a world that #one.v(have)# so
        little left to eat, and #b.do(look)# upon #a.him# with no malice at all, and #b.v(come)# on.
      - >-
        #a.do(hear)# it before seeing it, a low sound that #one.v(seem)# to come out of #ground#;
        and then #b.do(be)# there, much nearer than the sound #one.v(have)# promised.
  - when: "b.beast !a.beast numbers=worse"
    say:
      - >-
        #b.do(be)# the first that #a.do(see)#, but a movement to the left #one.v(become)# another,
        and it #one.v(be)# soon plain that the creatures #many.v(have)# been closing in for some
        time.
  - when: "b.beast !a.beast !alone"
    say:
      - >-
        "Stand close," #a.do(say)# softly, never looking away from #b.him#, "and whatever happens,
        do not run."
