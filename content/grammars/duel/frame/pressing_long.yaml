# Spells in which one side has it all, lulls and turns of fortune: the longest and shortest lines.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    say:
      - >-
        #a.do(begin)# to move, to the left and to the right and in again, never twice by the same
        road, until #b.do(be)# turning like a traveller who hears steps on every side, and
        #b.v(get)# a scratch on the #b.part# without well knowing from which direction.
      - when: "b.attacks=0 pace=wary"
        say:
          - >-
            #b.do(fall)# back across #ground# in the hope of tempting #a.him# into something rash,
            but #b.v(be)# followed at a sober pace, and #b.v(get)# nothing by the manoeuvre but a
            graze on #b.own# own #b.part#.
      - when: "!outnumbered a.guards>=1 b.guards>=1"
        say:
          - >-
            For a time the blades #many.v(be)# so closely engaged that they #many.v(seem)# to be
            tied together at the tips, circling and slipping and catching again with a small
            continual hiss, and when they #many.v(fly)# apart it #one.v(be)# #b.name# who
            #b.v(have)# been touched, very lightly, on the #b.part#.
      - when: "span=long b.move=parry|defend"
        say:
          - >-
            #a.do(threaten)# high, and #a.v(threaten)# low, and #a.v(go)# on so with great patience,
            a shade faster each time, feeling for the pace at which #b.his# defence #one.v(will)#
            begin to fray; and it #one.v(fray)# just enough to let in a scratch on the #b.part#.
      - when: "pace=wary !outnumbered"
        say:
          - >-
            There #one.v(be)# far more watching than striking for a while, the feet sliding softly
            over #ground# and the points nodding to one another across a yard of air, and all that
            #one.v(come)# of it #one.v(be)# a slight cut on #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #b.do(begin)# to lag a fraction behind #a.his# sword, so that each movement #one.v(have)# to
        be started before the last #one.v(be)# fairly finished, and in struggling to win back that
        lost instant #b.v(take)# a deep wound in the #b.part#.
      - when: "a.pressing"
        say:
          - >-
            #a.do(come)# on in good earnest, taking every inch that #one.v(be)# yielded and at once
            demanding another, so that #b.do(be)# hurried backward over #ground# with no time to set
            #b.own# feet, and somewhere in that retreat #b.v(take)# a deep wound in the #b.part#.
      - when: "b.guards>=1 pace=wary"
        say:
          - >-
            #a.do(keep)# #a.own# arm long and #a.own# body well out of harm's way, and #a.v(play)#
            upon #b.his# guard from a distance, drawing it now up and now down, and #a.v(learn)#
            enough of its habits to send one hard stroke home to the #b.part#.
      - when: "span=long b.attacks>=2"
        say:
          - >-
            #b.do(try)# more than once to take the fight into #b.own# own hands, but #b.v(can)# draw
            no blood from #a.him# by force or by speed, and between one thing and another #b.v(be)#
            wounded deeply in the #b.part#.
      - when: "!outnumbered a.pressing b.guards>=1"
        say:
          - >-
            #b.do(go)# steadily backward while the swords #many.v(ring)#, for as long as a breath
            #one.v(can)# be held; and in the midst of the ringing there #one.v(come)# one duller
            sound, and blood #one.v(start)# from a deep wound in #b.own# #b.part#.
      - when: "pace=wary !outnumbered"
        say:
          - >-
            For some time the fight #one.v(be)# carried on chiefly with the eyes and the feet, and
            so quietly that the one telling blow #one.v(seem)# to come from nowhere. #a.do(strike)#
            it, and it #one.v(go)# deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        #b.do(can)# do nothing right against #a.him# for a time, finding the distance always wrong
        and the moment always just gone by, and in the thick of these difficulties #b.v(receive)# a
        terrible wound in the #b.part#.
      - when: "a.pressing a.attacks>=3"
        say:
          - >-
            #a.do(come)# on in a series of rushes, and though most of them #many.v(spend)#
            themselves to no purpose, there #one.v(be)# one that #one.v(go)# home as a ram goes
            through a rotten gate, and #one.v(leave)# a frightful wound in #b.his# #b.part#.
      - when: "a.attacks=1"
        say:
          - >-
            #a.do(make)# no great show for a while, giving a step here and taking one there, and
            keeping #a.own# sword close at home; but #a.he# #a.v(be)# saving everything for a single
            attack, and when it #one.v(come)# it #one.v(do)# fearful execution upon #b.his#
            #b.part#.

lull:
  - when: "!outnumbered"
    say:
      - when: "blood pace=wary"
        say: >-
          There #one.v(follow)# one of those passages which look like idleness to anyone who has
          never held a sword. The points #many.v(do)# no more than tremble, the feet #many.v(creep)#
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
          - when: "a.attacks>=1 b.attacks>=1"
            say: >-
              Forward and back the fight #one.v(swing)#, a rush of five or six paces and a stubborn
              halt and a rush the other way, with the blades chattering all the while like the teeth
              of a trapped ulsio, and it #one.v(come)# to rest on the very spot where it
              #one.v(have)# begun, without a drop of blood spilled on the journey.
      - when: "a.body!=green b.body!=green"
        say:
          - >-
            The swords #many.v(cross)# and #many.v(cling)#, and the fight #one.v(go)# slowly round
            in a full circle, hilt grinding upon hilt, until with one heave the lock #one.v(be)#
            broken and there #many.v(be)# two yards of empty air between the points.
      - when: "stage=late"
        say:
          - when: "blood pace=wary"
            say: >-
              Breath #one.v(begin)# to be worth more than ground, and for a space the swords
              #many.v(meet)# only at long, watchful intervals, in which nothing #one.v(move)# but a
              foot feeling its way over #ground#.
  - >-
    The swords #many.v(cross)# and #many.v(recross)# to no effect.
  - when: "span=long a.pov"
    say:
      - when: "a.attacks=0"
        say: >-
          #a.do(think)# of a trick learned long ago from a one-eyed panthan, and then of a better
          one that #one.v(have)# cost a year's pay, and then of one of #a.own# own invention; but
          #b.do(be)# never standing in quite the right place for any of them.

tide:
  - when: "a.state=hurt|failing stage!=early"
    say:
      - >-
        #a.do(have)# been getting the worst of it until that exchange; but now #a.he# #a.v(plant)#
        #a.own# feet upon #ground# like one who has gone backward far enough.
      - >-
        #b.name# #b.v(have)# been watching for the first signs of collapse, as a fighter will who
        has the lead; and now the lead #one.v(be)# gone, and #a.his# blade #one.v(be)# still level.
  - when: "a.state=hurt|failing stage=late"
    say:
      - >-
        #a.do(draw)# a long breath, the first in some while that #one.v(have)# not been snatched
        between two strokes. It #one.v(be)# #b.his# turn to be anxious.
      - >-
        #b.name# #b.v(have)# lost #b.own# advantage, and #b.v(have)# the work to do over again, with
        less strength to do it.
  - when: "a.state!=fresh"
    say:
      - >-
        The fight #one.v(have)# turned in #a.names# favour.
      - >-
        It #one.v(be)# #b.name# who #b.v(stand)# in the greater danger now.
