# A fells b, who is a beast.
$when: "!mass"

melee_down:
  - when: "b.beast !a.beast"
    say:
      - >-
        #a.do(wound)# #b.him# deeply in the #b.part#, and the creature #one.v(thrash)#, and
        #one.v(weaken)#, and #one.v(lie)# heaving.
      - >-
        #b.do(turn)# furiously on the wound that #a.name# #a.v(have)# dealt, #b.v(lose)# #b.own#
        balance, and #b.v(cannot)# get up again.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(plunge)# on for a full length after #a.name# #a.v(have)# wounded #b.him#, and
            #b.v(go)# down in a sprawl of limbs.
      - when: "means=sword tool!=hooked_sword"
        say:
          - >-
            #a.do(lean)# on the hilt and #a.v(give)# #b.him# half the blade, and the brute
            #one.v(roll)# over.
  - when: "b.body=banth"
    say:
      - >-
        #b.do(sink)# under #a.names# attack, #b.own# ten legs failing a pair at a time, and the
        maned head #one.v(come)# down last.
      - >-
        #a.do(wound)# #b.him# in the #b.part#, and with a coughing roar the beast #one.v(topple)# on
        #b.own# side.
  - when: "b.body=ape !b.held !b.holding"
    say:
      - >-
        #b.do(take)# #a.names# attack in the #b.part#, #b.v(claw)# at the air with all four hands,
        and #b.v(fall)# like a pillar.
  - when: "b.body=calot|ulsio"
    say:
      - >-
        #a.do(bowl)# #b.him# over, and #a.v(leave)# the creature kicking feebly with all #b.own#
        many legs.
  - when: "b.body=apt"
    say:
      - >-
        #a.do(strike)# home through #b.his# thick fur, and the huge white beast #one.v(settle)#
        slowly to #ground#.
  - when: "b.body=sith !b.held !b.holding"
    say:
      - "#a.do(bring)# #b.him# out of the air, to spin buzzing and helpless on #ground#."
  - when: "b.body=plant_man !b.held !b.holding"
    say:
      - >-
        #b.do(crouch)# for a leap, but #a.name# #a.v(strike)# before it #one.v(can)# be made, and
        the blue monster #one.v(flop)# over and #one.v(lie)# twitching.
  - when: "b.body=thoat"
    say:
      - "#b.do(go)# down squealing before #a.whom#, all eight legs in a tangle."
