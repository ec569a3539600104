# Battle is joined: a leads one side and b the other, and the sides may be of any size.
$when: "!mass"

melee_opening:
  - when: "live"
    say:
      - >-
        Then #b.do(move)#, and #a.do(move)#, and the time for anything but fighting #one.v(be)#
        past.
      - >-
        For the space of a breath nothing #one.v(stir)#. Then #b.do(break)# the stillness, and
        #a.do(be)# ready.
  - when: "live !a.beast"
    say:
      - "#a.do(measure)# the ground between #a.himself# and #b.him#, and the fight #one.v(begin)#."
  - when: "live !a.beast a.weapon!=fists"
    say:
      - "#a.do(bring)# up #a.own# #a.weapon# and #a.v(fix)# on #b.him#."
  - when: "!live"
    say:
      - >-
        It #one.v(be)# #at# that #a.do(fall)# in with #b.him#, and from the first there #one.v(be)#
        no question of either giving way.
      - >-
        The trouble #one.v(come)# #at#, and it #one.v(come)# quickly; #a.do(have)# barely made out
        #b.him# before it #one.v(be)# a fight.
      - >-
        It #one.v(begin)# with very little ceremony, as most fights #many.v(do)#; #b.do(start)#
        forward, and #a.do(go)# to meet the attack.
  - when: "!live !a.beast !b.beast"
    say:
      - >-
        Whatever there #one.v(be)# to say between #a.him# and #b.him# #one.v(have)# been said, and
        #at# the matter #one.v(be)# put to arms.
  - when: "!a.beast !b.beast"
    say:
      - >-
        "Stand aside," #a.do(say)#. #b.do(do)# nothing of the kind.
      - >-
        "You have come a long way to die," #b.do(call)#. "Not so far as that," #a.do(answer)#, and
        there the talking #one.v(end)#.
      - >-
        #b.do(give)# a sign, short and unmistakable, and #a.do(do)# not wait to see it a second
        time.
      - >-
        No challenge #one.v(be)# offered, and none #one.v(be)# needed; #a.do(read)# the whole matter
        in the way that #b.do(stand)#.
      - >-
        #a.do(call)# a warning, as custom #one.v(require)#, and #b.his# reply #one.v(be)# to make
        ready.
  - when: "!a.beast !b.beast a.manner=honourable"
    say:
      - >-
        #a.do(salute)# #b.him# with all due form, and only then #a.v(look)# to the business in hand.
  - when: "!a.beast !b.beast b.met"
    say:
      - "#a.do(know)# #b.him# at once, and #a.v(see)# that the memory #one.v(be)# mutual."
  - when: "alone numbers=even"
    say:
      - "#b.name# and #a.name# #many.v(be)# alone in the quarrel, with #ground# for a field."
      - "No friend #one.v(be)# at hand to help #a.him#, and none to help #b.him#."
  - when: "alone numbers=worse !b.beast"
    say:
      - "#a.do(have)# nobody at #a.own# back, and #b.do(have)# not come alone."
  - when: "alone numbers=worse a.pov !a.beast"
    say:
      - >-
        #a.do(count)# the enemy, beginning with #b.him#, and #a.v(know)# that there #one.v(be)# no
        friend within call.
  - when: "numbers=worse !alone !b.beast"
    say:
      - >-
        #b.do(have)# the larger following, and #a.his# few #many.v(draw)# closer together at the
        sight of it.
  - when: "numbers=worse !alone !a.beast"
    say:
      - >-
        The odds #many.v(be)# with #b.him#, as anyone #one.v(can)# see; #a.do(see)# it too, and
        #a.v(go)# forward.
      - >-
        "There are more of them than of us," #a.do(say)#, with an eye on #b.him#, "so let nobody
        waste a blow."
      - >-
        #a.do(look)# along #a.own# own short line, and then at the greater number gathered about
        #b.him#, and #a.v(give)# the word.
  - when: "numbers=better !a.beast"
    say:
      - "The numbers #many.v(be)# with #a.him#, but #b.do(show)# no sign of giving way."
      - >-
        #a.his# side #one.v(spread)# out to make the most of its numbers, and #b.do(turn)# to meet
        it.
  - when: "numbers=even !alone"
    say:
      - >-
        #a.names# party and #b.names# party #many.v(be)# of a size, and they #many.v(waste)# little
        time in looking.
  - when: "numbers=even !alone !a.beast !b.beast"
    say:
      - >-
        On either side of #a.him# and of #b.him# the rest #many.v(pick)# their opponents, and there
        #one.v(be)# a foe for every one of them.
  - when: "b.beast !a.beast"
    say:
      - "There #one.v(be)# no parleying with #b.him#, and #a.do(do)# not try."
  - when: "b.beast !a.beast a.pov"
    say:
      - >-
        #a.do(smell)# #b.him# a moment before there #one.v(be)# anything to see, and that moment
        #one.v(be)# all the warning there #one.v(be)#.
  - when: "a.beast"
    say:
      - "#a.do(catch)# the scent of #b.him#, and #a.v(lower)# #a.own# head."
  - when: "b.body=green a.body=human"
    say:
      - >-
        #b.do(rear)# up to #b.own# full height, tusks gleaming, and #a.do(have)# to tilt #a.own#
        head back to take the measure of the task.
  - when: "a.ours goal=hold"
    say:
      - >-
        #a.do(have)# no need to beat #b.him#, only to hold this ground for long enough, and
        #a.v(plant)# #a.own# feet accordingly.
  - when: "a.ours goal=work"
    say:
      - >-
        There #one.v(be)# work to be done here, and #a.his# side #one.v(will)# have to do it in the
        teeth of #b.him#.
  - when: "a.ours goal=escape !b.beast"
    say:
      - "All that #a.do(want)# #one.v(be)# to get away, and #b.do(mean)# to prevent it."
  - when: "a.ours goal=capture !b.beast"
    say:
      - >-
        #a.his# side #one.v(have)# come for a living prisoner, which #one.v(be)# harder than
        killing, and #b.do(do)# not intend to make it easier.
  - when: "a.ours goal=fell !b.beast"
    say:
      - >-
        One enemy above all #one.v(have)# to be brought down, and #a.do(start)# forward with that in
        view as #b.do(make)# ready.
  - when: "!live !a.beast"
    say:
      - >-
        #a.do(come)# face to face with #b.him#, and one look #one.v(be)# enough to settle how the
        meeting #one.v(will)# go.
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(have)# just time to try the footing on #ground# and to mark where #b.do(be)#, and then
        there #one.v(be)# no time for anything.
      - >-
        There #one.v(be)# a moment before every fight when it #one.v(seem)# that it #one.v(may)# yet
        be avoided, and #a.do(watch)# that moment go by as #b.do(start)# forward.
  - when: "!a.beast !b.beast a.weapon=sword"
    say:
      - >-
        #a.his# #a.weapon# #one.v(leave)# its scabbard with a long whisper, and at the sound
        #b.do(cease)# to pretend that this #one.v(can)# end in words.
  - when: "numbers=worse"
    say:
      - >-
        Behind #b.him# there #many.v(be)# others, too many for comfort, and they #many.v(be)#
        already edging out to get round #a.him#.
  - when: "numbers=worse !b.beast"
    say:
      - >-
        #b.do(have)# brought enough to make sure of the thing, or so it #one.v(appear)#, and it
        #one.v(remain)# for #a.him# to prove otherwise.
