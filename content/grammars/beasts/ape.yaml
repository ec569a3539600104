# More for the white ape against a person.
$when: "a.body=ape !b.beast"
gather:
  - when: "tool=crush"
    say:
      - >-
        #a.do(stop)#, #a.v(look)# from #b.him# to #a.own# own four hands, and #a.v(seem)# to arrive
        at an idea. Slowly the arms #many.v(go)# out on either side, curved to seize and crush.
      - >-
        Leering at #b.him#, #a.do(make)# a wide ring of #a.own# arms and #a.v(shuffle)# in to close
        the circle.
special_lands:
  - when: "tool=crush"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(close)# in, and there #one.v(be)# clammy hide on every side of #b.him#, and a
            stench, and then the terrible slow tightening of arm upon arm. #wound#.
wild_trade:
  - motif: between_the_arms set_teeth
    say:
      - >-
        #b.do(set)# #b.own# teeth and #b.v(plunge)# between all four of #a.his# arms, there being no
        other road to anything worth striking. #wild_wounds#.
  - motif: heedless_of_sword
    say:
      - >-
        #a.do(reach)# for #b.him# straight past the oncoming sword. #wild_wounds#.
wild_lands:
  - when: "a.move=thrust b.move!=withdraw"
    say:
      - >-
        #a.do(scratch)# #a.himself#, #a.v(look)# elsewhere, and with no change of expression
        #a.v(drive)# an arm straight at #b.him#. #wound#.
  - when: "a.move=flurry b.move!=withdraw"
    say:
      - motif: frenzy
        say:
          - >-
            #a.do(fly)# into a tantrum, beating with four arms on #ground#, on the air, and on
            everything between. #wound#.
fall:
  - >-
    #b.do(reel)# away from #a.names# hands, #b.v(fall)#, #b.v(roll)# over once, and #b.v(lie)# in a
    heap, fighting for breath.
slain:
  - >-
    #a.do(raise)# two fists together and #a.v(bring)# them down, and #b.do(die)# under the blow.
aftermath:
  - when: "b.fate=slain"
    say:
      - >-
        For a while #a.do(squat)# there, turning a torn strap of harness over and over, as though
        trying to guess what the thing #one.v(be)# for.
