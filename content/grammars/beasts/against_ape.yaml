# More for a person who faces a white ape.
$when: "!a.beast b.body=ape"
opening:
  - when: "!crowd place!=rooftop"
    say:
      - >-
        Mothers on Barsoom #many.v(have)# only one thing to frighten their children with, and
        #a.do(round)# a corner of the way and #a.v(meet)# it: #b.name#, erect, and already reaching.
  - when: "!crowd place!=rooftop"
    say:
      - >-
        A gnawed bone #one.v(come)# spinning out of nowhere and #one.v(land)# at #a.his# feet.
        #b.do(follow)# it, at a rolling walk.
measure:
  - >-
    #b.name# #b.v(go)# sometimes on two limbs and sometimes on four, so that the head #one.v(be)#
    now far out of reach and now suddenly close, with its long fangs and its look of sly, unhappy
    understanding.
wild_lands:
  - when: "a.move=thrust"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            An ape #one.v(guard)# its face and #one.v(forget)# the rest. #a.do(let)# the hands go
            up, and #a.v(lunge)#; #wound#.
  - when: "a.move=flurry"
    say:
      - >-
        #a.do(get)# inside the reach of the arms, where their length #one.v(be)# only a hindrance,
        and #a.v(lay)# about at close quarters as long as #a.he# #a.v(dare)#; #wound#.
fall:
  - >-
    #b.do(put)# down one hand to steady #b.himself#, then a second and a third, and at the fourth
    #b.v(roll)# slowly over.
