# Spells in which one side has it all, lulls and turns of fortune: the longest and shortest lines.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    say:
      - >-
        #a.do(begin)# to move, to the left and to the right and in again, never twice by the same
        road, so that #b.do(be)# kept turning like a sentry who hears steps on every side, and
        #b.v(get)# a scratch on the #b.part# without well knowing from which direction.
      - >-
        #b.do(fall)# back across #ground# in the hope of tempting #a.him# into something rash; but
        the pursuit #one.v(come)# on at its own pace, with the point always in line, and the only
        reward of the manoeuvre #one.v(be)# a graze on the #b.part#.
      - >-
        In the sparring #a.do(nick)# #b.him# on the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            For a time the blades #many.v(be)# so closely engaged that they #many.v(seem)# to be
            tied together at the tips, circling and slipping and catching again with a small
            continual hiss, and when they #many.v(fly)# apart it #one.v(be)# #b.name# who
            #b.v(have)# been touched, very lightly, on the #b.part#.
      - when: "span=long"
        say:
          - >-
            #a.do(threaten)# high, and #a.v(threaten)# low, and #a.v(go)# on so with great patience,
            a shade faster each time, feeling for the pace at which #b.his# defence #one.v(will)#
            begin to fray; but the whole of that careful inquiry #one.v(yield)# only a scratch on
            the #b.part#.
  - when: "b.hurt=light b.cuts=two|many"
    say:
      - >-
        There #one.v(be)# no great force in anything that #a.do(do)#, but it #one.v(be)# all done
        early and from an awkward quarter, and #b.do(be)# soon smarting from more scratches than
        one, on the #b.part# and elsewhere, like a traveller who has pushed through thorns.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #a.do(come)# on in good earnest, taking every inch that #one.v(be)# yielded and at once
        demanding another, so that #b.do(be)# hurried backward over #ground# with no time to set
        #b.own# feet, and somewhere in that retreat #b.v(take)# a deep cut in the #b.part#.
      - >-
        #b.do(fall)# a fraction behind #a.him#, so that each movement #one.v(have)# to be begun
        before the last #one.v(be)# fairly finished; and in struggling to win back that lost instant
        #b.do(take)# a deep wound in the #b.part#.
      - >-
        #a.do(keep)# #a.own# arm long and #a.own# body well out of harm's way, and #a.v(play)# upon
        #b.his# guard from a distance, drawing it now up and now down, and #a.v(learn)# enough of
        its habits to send one hard stroke past it to the #b.part#.
      - >-
        #b.do(give)# ground before #a.him#, bleeding from a fresh wound in the #b.part#.
      - when: "span=long"
        say:
          - >-
            Again and again #b.do(try)# to take the direction of the fight into #b.own# own hands,
            first by force, then by a change of line, and then by mere speed; but #a.his# sword
            #one.v(be)# always there beforehand, and one of these attempts #one.v(end)# in a deep
            cut in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            The swords #many.v(ring)# without a pause for as long as a breath #one.v(can)# be held,
            and all that while #b.do(be)# going backward; and in the midst of the ringing there
            #one.v(come)# one duller sound, and blood #one.v(start)# from #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        #a.do(come)# on in a series of rushes, with hardly time between them to draw breath, and
        though most of them #many.v(spend)# themselves to no purpose, there #one.v(be)# one that
        #one.v(go)# through all defence as a ram goes through a rotten gate, and #one.v(leave)# a
        frightful wound in #b.his# #b.part#.
      - >-
        #a.do(make)# no great show, giving a step here and taking one there, and keeping #a.own#
        sword close at home; but it #one.v(be)# the economy of a fighter who means to strike only
        once, and that one stroke #one.v(lay)# #b.his# #b.part# wide open.
      - >-
        #b.do(can)# do nothing right against #a.him#, finding the distance always wrong and the
        moment always just gone by, and in the thick of these difficulties #b.v(receive)# a wound in
        the #b.part# that #one.v(be)# terrible to see.
  - when: "b.hurt=solid|grave b.cuts=two|many"
    say:
      - >-
        Having once found the way in, #a.do(come)# back for more, pressing always closer and
        allowing no pause in which a wound might be looked at or a grip shifted, until #b.do(be)#
        bleeding from more places than one, and worst from the #b.part#.
      - >-
        #b.do(fight)# like a swimmer in a current, working hard and losing way the whole time, and
        #b.v(be)# cut by #a.his# sword now here and now there, and most deeply in the #b.part#.
      - when: "span=long"
        say:
          - >-
            It #one.v(be)# slow work, with many a check and many a wasted step, but all the profit
            of it #one.v(go)# to #a.him#; for whenever blood #one.v(be)# drawn it #one.v(be)#
            #b.name# who #b.v(shed)# it, and most of all from a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        #a.do(have)# the knack, for a time, of being always a half step from where #a.he# #a.v(be)#
        expected, and by that means #a.v(wound)# #b.him# twice, and once deeply, in the #b.part#.

lull:
  - when: "!outnumbered"
    say:
      - >-
        There #one.v(follow)# one of those passages which look like idleness to anyone who has never
        held a sword, when the points #many.v(do)# no more than tremble and the feet #many.v(creep)#
        by inches, and death #one.v(be)# never farther off than one bad guess.
      - >-
        More than once it #one.v(seem)# that an opening #one.v(have)# come, for a guard
        #one.v(drift)# or a foot #one.v(slide)# upon #ground#; but each time the gap #one.v(close)#
        as quickly as it #one.v(have)# appeared, and no harm #one.v(come)# of it.
      - >-
        For a pass or two neither sword #one.v(gain)# an inch.
      - >-
        The points #many.v(hunt)# for an opening, and #many.v(draw)# no blood.
      - when: "span=long"
        say:
          - >-
            Forward and back the fight #one.v(swing)#, a rush of five or six paces and a stubborn
            halt and a rush the other way, with the blades chattering all the while like the teeth
            of a trapped ulsio, and it #one.v(come)# to rest on the very spot where it #one.v(have)#
            begun, without a drop of blood spilled on the journey.
      - when: "a.body!=green b.body!=green"
        say:
          - >-
            The swords #many.v(cross)# and #many.v(cling)#, and the fight #one.v(go)# slowly round
            in a full circle, hilt grinding upon hilt, until with one heave the lock #one.v(be)#
            broken and there #many.v(be)# two yards of empty air between the points.
      - when: "stage=late"
        say:
          - >-
            Breath #one.v(begin)# to be worth more than ground, and for a space the swords
            #many.v(meet)# only at long, watchful intervals, in which nothing #one.v(move)# but a
            foot feeling its way over #ground#.
  - >-
    #a.name# and #b.name# #many.v(cross)# swords to no effect.
  - when: "span=long a.pov"
    say:
      - >-
        #a.do(think)# of a trick learned long ago from a one-eyed panthan, and then of a better one
        that #one.v(have)# cost a year's pay, and then of one of #a.own# own invention; but
        #b.do(be)# never standing quite where any of them #one.v(require)#, and nothing
        #one.v(come)# of all that learning.

tide:
  - when: "a.state=hurt|failing stage!=early"
    say:
      - >-
        Until that exchange #b.name# #b.v(have)# held the advantage; but now #a.do(plant)# #a.own#
        feet upon #ground# like one who has gone backward far enough, and #a.own# point
        #one.v(begin)# to look about for work.
      - >-
        There comes a moment in many a hard fight when the one who has been winning looks for the
        signs of collapse, and sees instead a level blade, and begins to count the cost; and that
        moment #one.v(have)# come to #b.whom#.
  - when: "a.state=hurt|failing stage=late"
    say:
      - >-
        #a.do(draw)# a long breath, the first in a great while that #one.v(have)# not been snatched
        between two strokes, and #a.v(go)# forward; and it #one.v(be)# #b.his# turn to fall back
        upon a close and anxious guard.
      - >-
        All the advantage that #b.name# #b.v(have)# gained, with so much labour and at so much risk,
        #one.v(be)# gone, and the whole work #one.v(be)# to do again with less strength to do it.
  - when: "a.state!=fresh"
    say:
      - >-
        The fight #one.v(have)# turned in #a.names# favour.
      - >-
        Now #b.name# #b.v(be)# the one in the greater danger.
