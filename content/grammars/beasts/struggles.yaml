# Long spells of a fight between a sword and a beast.
phase_press:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(perceive)# that #b.do(need)# a moment to turn, and #a.v(begin)# to build everything
        upon that moment, waiting until the last instant, slipping aside, and striking before
        #b.do(can)# come about. #wild_toll#.
      - >-
        Never letting the point sink, and never giving two steps together, #a.do(work)# round and
        round #b.him#, choosing #a.own# time and offering nothing in return. #wild_toll#.
      - >-
        #a.do(keep)# #b.him# at the end of the sword, and #b.do(pay)# for coming near with
        #wild_hurts#.
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        #b.do(make)# rush after rush, each as furious as the first, but #a.do(be)# always a yard
        from the spot, with the sword ready. #wild_toll#.
  - when: "a.beast !b.beast"
    say:
      - >-
        There #one.v(be)# no rhythm in such an enemy, no pause for breath or thought in which a
        fencer might take the lead, and #b.do(be)# hunted backward over #ground# from one desperate
        guard to another. #wild_toll#.
      - >-
        Whatever #b.do(try)#, #a.do(be)# somewhere else, and then suddenly much too near.
        #wild_toll#.
      - >-
        #a.do(come)# in, and #a.v(be)# gone, and #a.v(come)# in again from the other side before
        #b.his# sword #one.v(can)# be brought across. #wild_toll#.
phase_trade:
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        Three times #b.do(close)# and three times #b.v(be)# beaten off, and in between #a.do(stand)#
        gasping, with the point up, waiting for the next. #wild_tolls#.
  - when: "!a.beast b.beast"
    say:
      - >-
        What #one.v(follow)# #one.v(be)# rough work, with no more of fencing in it than there
        #one.v(be)# in a fall down a ramp. #wild_tolls#.
      - >-
        To reach anything that #one.v(matter)# #a.do(have)# to go within range of the #b.weapon#,
        and #a.he# #a.v(go)#. #wild_tolls#.
      - >-
        The struggle #one.v(whirl)# away across #ground#, too fast and too tangled for any eye to
        follow. #wild_tolls#.
  - when: "a.beast !b.beast a.first a.cuts=one"
    say:
      - >-
        #b.do(deal)# #a.him# #wild_hurts.swap#, which against a reasoning enemy would buy a moment's
        peace; but to #a.him# pain #one.v(be)# only a reason for coming on faster. #wild_toll#.
  - when: "a.beast !b.beast"
    say:
      - >-
        Now the sword #one.v(have)# the advantage and now the #a.weapon#, and the fight #one.v(go)#
        lurching from side to side with never a clear yard between them. #wild_tolls#.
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
        shift of the shoulder; #a.he# #a.v(be)# in one place, and then in another, well inside
        #b.his# sword. #wound#.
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
        With a growl that #one.v(seem)# to come up out of #ground#, #a.do(launch)# #a.himself# at
        #b.him#. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw|gather|open|defend"
    say:
      - >-
        #a.do(hold)# back until #b.do(be)# almost near enough to touch, and only then #a.v(strike)#.
        #wound#.
      - >-
        #b.do(have)# no guard but quickness, and #a.do(have)# allowed for that. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(set)# #a.own# feet well apart and #a.v(put)# back and shoulder into the work. #wound#.
      - >-
        #b.his# head #one.v(swing)# away for an instant, and #a.do(go)# in with the sword. #wound#.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(come)# on, leaving no room to step aside and no time to wish for any, and #b.do(do)#
        the only thing that #one.v(remain)#, which #one.v(be)# to strike with all #b.own# strength.
        #wild_wounds#.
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
