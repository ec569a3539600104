# More for the white ape against a person.
$when: "a.body=ape !b.beast"
gather:
  - when: "tool=crush"
    say:
      - >-
        #a.name# #a.v(stop)#, #a.v(look)# from #b.him# to #a.own# four hands, and #a.v(seem)# to
        arrive at an idea. Slowly the arms #many.v(go)# out on either side, curved to seize and
        crush.
      - >-
        Stooping until the fangs #many.v(be)# level with #b.his# face, #a.name# #a.v(make)# a wide
        ring of #a.own# arms, and #a.v(shuffle)# in to close it.
special_lands:
  - when: "tool=crush"
    say:
      - >-
        There #one.v(be)# white hide on every side, and a stench, and then the terrible slow
        tightening of arm upon arm; #wound#.
wild_trade:
  - >-
    #b.do(must)# pass through the whole zone of those arms to reach anything worth striking, and
    #b.v(set)# #b.own# teeth and #b.v(go)#. #wound#, and at the end of the journey #wound.swap#.
  - >-
    #a.name# #a.v(reach)# for the sword and its owner together. #wound.swap#; and hard upon that
    #wound#.
wild_lands:
  - when: "a.move=thrust b.move!=withdraw"
    say:
      - >-
        #a.name# #a.v(scratch)#, #a.v(look)# elsewhere, and with no change of expression
        #a.v(drive)# an arm straight at #b.him#; #wound#.
  - when: "a.move=flurry b.move!=withdraw"
    say:
      - >-
        A tantrum #one.v(take)# #a.him#, and the four fists #many.v(beat)# on #ground#, on the air,
        and on everything between; #wound#.
fall:
  - >-
    #b.do(be)# flung a long way, and #b.v(roll)#, and #b.v(do)# not get up.
slain:
  - >-
    #a.name# #a.v(raise)# two fists together and #a.v(bring)# them down, and #b.do(know)# no more of
    Barsoom.
aftermath:
  - >-
    For a while #a.name# #a.v(squat)# there, turning a torn strap of harness over and over, as
    though trying to remember its use.
