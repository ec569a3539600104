# Lulls and blows between a sword and a beast.
lull:
  - when: "!a.beast b.beast span=long pace=wary"
    say:
      - motif: circling
        say:
          - >-
            For a long while #b.do(go)# round just beyond the reach of the sword, stopping when the
            point #one.v(stop)# and moving when the point #one.v(move)#, while #a.do(turn)# and
            #a.v(turn)#, on feet that #many.v(dare)# not stumble.
  - when: "!a.beast b.beast"
    say:
      - when: "b.attacks=0"
        motif: balked_by_steel
        say: >-
          #b.do(advance)#, #b.v(think)# better of the steel, and #b.v(sheer)# away, and #a.do(be)#
          glad of the breath.
  - when: "!a.beast b.beast a.attacks=0 b.attacks=0"
    say:
      - motif: circling
        say:
          - >-
            #b.do(circle)#. #a.name# #a.v(wait)#.
wild_lands:
  - when: "a.beast !b.beast b.move!=withdraw"
    say:
      - motif: no_school
        say:
          - >-
            #a.do(give)# no warning of the kind that a fencer #one.v(learn)# to look for, no glance,
            no shift of the shoulder, but #a.v(be)# suddenly well inside #b.his# guard and striking.
            #wound#.
      - >-
        #b.his# point #one.v(stray)# a hand's breadth from the line, and #a#, having watched for
        nothing else, #a.v(strike)#. #wound#.
  - when: "a.beast !b.beast b.move!=withdraw|open|stay"
    say:
      - when: "b.move!=feint b.move!=parry"
        say: >-
          #b.do(give)# a step to gain room for #b.own# arm, and #a.do(take)# the step for the
          beginning of flight and #a.v(surge)# after. #wound#.
  - when: "a.beast !b.beast b.move!=withdraw a.body=banth|calot|ape|apt"
    say:
      - motif: hurled_itself
        say:
          - >-
            #a.do(launch)# #a.himself# at #b.him# with a growl that #one.v(can)# be felt through
            #ground#. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw|gather|open|defend"
    say:
      - when: "b.move!=stay"
        say:
          - when: "a.move!=flurry"
            say: >-
              #a.do(hold)# back until #b.do(be)# almost near enough to touch, and only then
              #a.v(strike)#. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw|gather|open|defend b.body!=apt"
    say:
      - when: "b.move=parry"
        say:
          - >-
            #b.do(trust)# wholly to quickness, but the sword #one.v(be)# the quicker. #wound#.
  - when: "!a.beast b.beast b.move!=withdraw"
    say:
      - when: "a.move!=flurry"
        say: >-
          #a.do(set)# #a.own# feet well apart and #a.v(strike)# at #b.him# with back and shoulder
          behind the blow. #wound#.
      - motif: head_away
        say:
          - >-
            #b.do(swing)# #b.own# head away for an instant, and #a.do(strike)# before it
            #one.v(can)# swing back. #wound#.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - motif: no_wiser_course
        say:
          - >-
            #a.do(will)# not be held off at the sword's point, and #b.name# #b.v(do)# the only thing
            that #one.v(remain)#, which #one.v(be)# to attack in turn. #wild_wounds#.
      - motif: heedless_of_sword
        say:
          - >-
            #b.his# sword #one.v(go)# out, and #a.do(drive)# in along the very length of the blade,
            with no more respect for it than for a stalk of dry moss. #wild_wounds#.
      - motif: heedless_of_sword
        say:
          - >-
            #b.do(launch)# an attack with every ounce of #b.own# weight and fury behind it, but
            #a.do(do)# not even swerve. #wild_wounds#.
      - >-
        #a.do(break)# in past the point, and #b.do(shorten)# the sword and #b.v(strike)# at close
        quarters. #wild_wounds#.
      - when: "a.body!=ulsio|sith"
        say:
          - >-
            #b.do(close)# with #a.him#, and for the space of three breaths the fight #one.v(be)# a
            single heaving knot with the steel flashing in and out of it. #wild_wounds#.
      - when: "a.body!=ulsio"
        motif: no_wiser_course
        say:
          - >-
            #a.do(charge)# in blind rage, and #b.do(answer)# with the sword, where a more prudent
            fighter would have given ground. #wild_wounds#.
