# Long spells of a fight between a sword and a beast.
phase_press:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(perceive)# that #b.do(need)# a moment to turn, and #a.v(begin)# to build everything
        upon that moment, waiting until the last instant, slipping aside, and striking as the rush
        #one.v(go)# by. #wild_toll#.
      - >-
        #a.do(work)# round and round #b.him#, never letting the point sink and never striking but in
        #a.own# own good time. #wild_toll#.
      - >-
        #b.do(try)# again and again to get past #a.his# sword, and #b.v(gain)# nothing by the
        attempt but #wild_hurts#.
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        #b.do(charge)# and #b.v(charge)# again, as furiously at the last as at the first, but
        #a.do(be)# always a yard from the spot, with the sword ready. #wild_toll#.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(leave)# no pause for breath or thought in which a fencer might take the lead, and
        #a.v(hunt)# #b.him# backward over #ground# from one desperate guard to another. #wild_toll#.
      - >-
        Wherever #b.do(aim)#, #a.do(be)# somewhere else, and then suddenly much too near.
        #wild_toll#.
      - >-
        #a.do(come)# in, and #a.v(be)# gone, and #a.v(come)# in again from the other side before
        #b.his# sword #one.v(can)# be brought across. #wild_toll#.
phase_trade:
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        Three times #b.do(close)# and three times #b.v(be)# beaten off, and between the rushes
        #a.do(stand)# gasping, with the point up. #wild_tolls#.
  - when: "!a.beast b.beast"
    say:
      - >-
        What #one.v(follow)# #one.v(be)# rough work, with no more of fencing in it than there
        #one.v(be)# in a fall down a ramp. #wild_tolls#.
      - >-
        #a.do(can)# do nothing from a distance, and so #a.v(go)# in within range of #b.his#
        #b.weapon#. #wild_tolls#.
      - >-
        The struggle #one.v(whirl)# away across #ground#, too fast and too tangled for any eye to
        follow. #wild_tolls#.
  - when: "a.beast !b.beast a.first a.cuts=one"
    say:
      - >-
        #b.do(deal)# #a.him# #wild_hurts.swap#, which would make a reasoning enemy think twice; but
        a beast in pain only #one.v(come)# on the faster, and #b.he# #b.v(take)# #wild_hurts#.
  - when: "a.beast !b.beast"
    say:
      - >-
        Now skill #one.v(have)# the advantage and now brute force, and the fight #one.v(go)#
        lurching from side to side over #ground#. #wild_tolls#.
      - >-
        #b.do(find)# that there #one.v(be)# no hurting #a.him# without being hurt. #wild_tolls#.
lull:
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        For a long while #b.do(go)# round just beyond the reach of the sword, stopping when the
        point #one.v(stop)# and moving when the point #one.v(move)#, while #a.do(turn)# and
        #a.v(turn)#, on feet that #many.v(dare)# not stumble.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(come)# on, #b.v(think)# better of the steel, and #b.v(sheer)# away, and #a.do(be)#
        glad of the breath.
      - >-
        #b.do(circle)#. #a.do(wait)#.
wild_lands:
  - when: "a.beast !b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(give)# no warning of the kind that a fencer #one.v(learn)# to look for, no glance, no
        shift of the shoulder, but #a.v(be)# suddenly well inside #b.his# guard. #wound#.
      - >-
        #b.his# point #one.v(stray)# a hand's breadth from the line, and #a.do(have)# been watching
        for nothing else. #wound#.
  - when: "a.beast !b.beast b.move!=withdraw|open|stay"
    say:
      - >-
        #b.do(give)# a step to gain room for #b.own# arm, and #a.do(take)# the step for the
        beginning of flight and #a.v(surge)# after. #wound#.
  - when: "a.beast !b.beast b.move!=withdraw a.body=banth|calot|ape|apt"
    say:
      - >-
        #a.do(launch)# #a.himself# at #b.him# with a growl that #one.v(can)# be felt through
        #ground#. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw|gather|open|defend"
    say:
      - >-
        #a.do(hold)# back until #b.do(be)# almost near enough to touch, and only then #a.v(strike)#.
        #wound#.
  - when: "!a.beast b.beast b.move!=withdraw|gather|open|defend b.body!=apt"
    say:
      - >-
        #b.do(have)# no guard but quickness, and #a.do(be)# the quicker. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(set)# #a.own# feet well apart and #a.v(strike)# at #b.him# with back and shoulder
        behind the blow. #wound#.
      - >-
        #b.do(swing)# #b.own# head away for an instant, and #a.do(go)# in. #wound#.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(come)# on too fast to be avoided, and #b.do(do)# the only thing that #one.v(remain)#,
        which #one.v(be)# to strike with all #b.own# strength. #wild_wounds#.
      - >-
        #b.his# sword #one.v(go)# out, and #a.do(come)# in along the blade, heedless of the steel.
        #wild_wounds#.
      - >-
        #b.do(launch)# an attack that would make any warrior give ground, but #a.do(do)# not even
        swerve. #wild_wounds#.
      - >-
        #a.do(break)# in past the point, and #b.do(shorten)# the sword and #b.v(strike)# at close
        quarters. #wild_wounds#.
      - >-
        #b.do(close)# with #a.him#, and for the space of three breaths the fight #one.v(be)# a
        single heaving knot with the steel flashing in and out of it. #wild_wounds#.
      - >-
        #a.do(come)# on in blind rage, and #b.do(answer)# with the sword instead of stepping aside.
        #wild_wounds#.
