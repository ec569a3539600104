# More for a person who faces a white ape.
$when: "!a.beast b.body=ape"
opening:
  - when: "!crowd place!=rooftop"
    say:
      - >-
        There #one.v(be)# one creature that even the boldest on Barsoom #many.v(hope)# never to
        meet, and #a.do(meet)# it now: #b.name#, reared to its full height, and already reaching.
      - >-
        A gnawed bone #one.v(come)# spinning through the air and #one.v(land)# at #a.his# feet.
        After the bone, at a rolling walk, #one.v(come)# #b.name#.
measure:
  - >-
    #b.do(go)# sometimes on two limbs and sometimes on four, so that #b.own# face #one.v(be)# now
    high in the air and now suddenly low and close, with its long fangs and its look of sly, unhappy
    understanding.
wild_lands:
  - when: "a.move=thrust b.zone!=head b.move=defend"
    say:
      - >-
        #b.do(cover)# #b.own# face and #b.v(forget)# the rest. #a.do(let)# the hands go up, and
        #a.v(lunge)#. #wound#.
  - when: "a.move=flurry b.move!=withdraw"
    say:
      - motif: between_the_arms
        say:
          - >-
            #a.do(get)# inside #b.his# arms, where their length #one.v(be)# only a hindrance, and
            #a.v(hack)# for as long as #a.he# #a.v(dare)#. #wound#.
fall:
  - >-
    #b.do(put)# down one hand to steady #b.himself#, then a second and a third, and at the fourth
    #b.v(roll)# slowly over.
