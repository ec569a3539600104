# Spells in which one side has it all, each told in one sentence.
$when: "!a.beast !b.beast"

phase_press:
  - when: b.hurt=light
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            Now #a.do(begin)# to move, to the left and to the right and in again, never twice by the
            same road, so that #b.do(be)# kept turning and turning like a sentry who hears steps on
            every side, and at the end of it #b.v(have)# a thin line of blood on the
            #b.part#.
      - >-
        For a time the blades #many.v(be)# so closely engaged that they #many.v(seem)# to be tied
        together at the tips, circling and slipping and catching again with a small continual hiss,
        and when at length they #many.v(fly)# apart it #one.v(be)# #b.name# who #b.v(have)# been
        touched, very lightly, on the #b.part#.
      - >-
        #a.do(attack)# high, and #a.v(be)# stopped, and #a.v(attack)# low, and #a.v(be)# stopped
        again, and #a.v(go)# on so with great patience, a little faster each time, until the parries
        #many.v(begin)# to arrive with nothing to spare and the point #one.v(get)# far enough past
        one of them to scratch #b.his# #b.part#.
      - >-
        #b.do(fall)# back across #ground# in the hope of drawing a rash lunge, and #b.v(halt)#, and
        #b.v(fall)# back again; but the pursuit #one.v(come)# on at its own pace, with the point
        always in line, and all that #b.do(get)# by the manoeuvre #one.v(be)# a graze on the
        #b.part#.
      - >-
        #a.do(draw)# blood from #b.his# #b.part#, a little.
  - when: b.hurt=solid
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            #a.do(come)# on now in good earnest, beating the blade aside and stepping in behind the
            beat, and beating it aside and stepping in again, so that #b.do(be)# hurried backward
            over #ground# with never a moment to set #b.own# feet, and somewhere in that retreat
            #b.v(take)# a deep cut in the #b.part#.
      - >-
        Again and again #b.do(try)# to break out of the corner into which the fight #one.v(be)#
        being worked, first by force, then by a sudden change of line, and then by mere speed; but
        the other sword #one.v(be)# always there beforehand, and the last attempt #one.v(leave)#
        #b.own# #b.part# running with blood.
      - >-
        It #one.v(begin)# with a parry that #one.v(be)# a very little too wide, which #one.v(make)#
        the next one a little late, and the next later still, and though #b.do(fight)# with all
        #b.own# skill to win back that lost instant, it #one.v(go)# on growing until the steel
        #one.v(come)# through and #one.v(open)# #b.own# #b.part#.
      - >-
        With the arm long and the body well out of harm's way #a.do(play)# upon the guard from a
        distance, drawing it now up and now down, learning how far it #one.v(will)# follow and how
        quickly it #one.v(can)# return; and when the lesson #one.v(be)# complete the edge
        #one.v(go)# into #b.his# #b.part#.
      - >-
        The steel #one.v(ring)# without a pause for as long as a breath #one.v(can)# be held, and
        all that while the noise #one.v(travel)# steadily in one direction, with #b.him# going
        backward before it, until there #one.v(come)# a duller sound among the rest, and blood
        #one.v(start)# from #b.own# #b.part#.
      - >-
        #b.do(give)# ground, bleeding from the #b.part#.
  - when: b.hurt=grave
    say:
      - >-
        #b.do(meet)# the first rush well enough, and the second after a fashion, but the third
        #one.v(follow)# before there #one.v(be)# time to draw breath or straighten the knees, and it
        #one.v(go)# through the wreck of the guard as a ram goes through a rotten gate, and
        #one.v(leave)# a frightful wound in #b.own# #b.part#.
      - >-
        For some time #a.do(seem)# to be doing very little, giving a step here and taking one there,
        and turning aside whatever #one.v(come)#; but every step #one.v(have)# been bringing the two
        swords toward one particular position, and the moment that they #many.v(reach)# it the steel
        #one.v(go)# deep into #b.his# #b.part#.
      - >-
        Nothing that #b.do(attempt)# in the next passage #one.v(come)# to any good, for the cuts
        #many.v(fall)# short and the thrusts #many.v(go)# wide, and each failure #one.v(leave)# the
        arm a little farther from home, until a stroke that #one.v(have)# been waiting for just that
        #one.v(tear)# #b.own# #b.part# wide open.
  - when: b.hurt=solid|grave b.cuts=two|many
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            Having once found the way in, #a.do(come)# back by it, and when that door #one.v(be)#
            shut #a.v(find)# another, pressing always closer and allowing no pause in which a wound
            might be looked at or a grip shifted, until #b.do(be)# bleeding from more places than
            one, and worst from the #b.part#.

lull:
  - >-
    Forward and back the fight #one.v(swing)#, a rush of five or six paces and a stubborn halt and a
    rush the other way, with the blades chattering all the while like the teeth of a trapped ulsio,
    and when it #one.v(come)# to rest it #one.v(be)# on the very spot where it #one.v(have)# begun,
    and no blood the worse.
  - >-
    #a.do(try)# a trick learned long ago from a one-eyed panthan, and then a better one that
    #one.v(have)# cost a year's pay, and then one of #a.own# own invention; and each in its turn
    #one.v(run)# up against #b.his# steel, and #one.v(stop)# there, and #one.v(have)# to be taken
    back.
  - >-
    There #one.v(follow)# one of those passages which #many.v(look)# like idleness to anyone who
    #one.v(have)# never held a sword, when the points #many.v(do)# no more than tremble and the feet
    #many.v(creep)# by inches, and a life #one.v(be)# offered and withdrawn a dozen times without a
    blow going home.
  - >-
    Twice it #one.v(seem)# that the end #one.v(have)# come, once when a point #one.v(slide)# in to
    within a hair of the throat, and once when an edge #one.v(pass)# so close as to stir the
    ornaments on a harness; but each time the steel #one.v(go)# home to its guard as clean as it
    #one.v(have)# come out.
  - >-
    The swords #many.v(cross)# and #many.v(cling)#, and #a.do(lean)#, and #b.do(lean)# back, and so
    the fight #one.v(go)# slowly round in a full circle, hilt grinding upon hilt and the sinews
    standing out, until with one heave the lock #one.v(be)# broken and there #many.v(be)# two yards
    of empty air between the points.
  - >-
    Breath #one.v(begin)# to be worth more than ground, and for a space the attacks #many.v(come)#
    singly, with long, watchful intervals between, in which there #one.v(be)# nothing to hear but
    the creak of leather and the slow scrape of a foot feeling its way over #ground#.
  - >-
    Neither guard #one.v(open)#.
  - >-
    Steel #one.v(meet)# only steel.
  - >-
    The points #many.v(hunt)#, and #many.v(find)# nothing.

tide:
  - when: "a.state=hurt|failing"
    say: >-
      Until that stroke #b.do(have)# had the better of the fight; but now #a.his# feet, which
      #many.v(have)# been going backward, #many.v(stop)#, and #many.v(take)# hold of #ground#, and
      the point that #one.v(have)# been so busy with defence #one.v(begin)# to look about for
      something else to do.
  - when: "a.state!=fresh"
    say: >-
      There #one.v(come)# a moment in most long fights when the one who #one.v(have)# been winning
      #one.v(look)# for the signs of collapse and #one.v(see)# instead a steady eye and a level
      blade, and #one.v(begin)# for the first time to count the cost; and that moment #one.v(have)#
      come to #b.him#.
  - when: "a.state!=fresh"
    say: >-
      #a.do(draw)# a long breath, the first in a great while that #one.v(have)# not been snatched
      between two parries, and #a.v(shake)# the sweat from #a.own# eyes, and #a.v(go)# forward,
      while the sword that #one.v(have)# been driving all before it #one.v(fall)# back to a close
      and anxious guard.
  - when: "a.state!=fresh"
    say: >-
      All that #b.do(have)# gained, cut by cut and pace by pace, with so much labour and at so much
      risk, #one.v(have)# been swept away in the time that it #one.v(take)# to straighten an arm,
      and the whole work #one.v(be)# to do again with less strength to do it.
  - >-
    The fight #one.v(have)# turned.
  - >-
    Now #b.do(be)# the one in danger.
