# A fells b, who is a beast.
$when: "!mass"

melee_down:
  - when: "b.beast !a.beast"
    say:
      - when: "means!=fists|hammer|staff|whip"
        say:
          - when: "b.zone!=head"
            say:
              - >-
                #b.do(take)# #a.names# #skirmish_blow# deep in the #b.part#, and #b.v(fall)#, and
                #b.v(thrash)#, and #b.v(lie)# heaving.
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(twist)# furiously round at the
        pain, #b.v(fall)#, and #b.v(cannot)# get up again.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(plunge)# on for some yards, hard hit by #a.names# #skirmish_blow#, and #b.v(go)#
            down in a sprawl of limbs.
      - when: "means=sword tool!=hooked_sword"
        say:
          - >-
            #a.do(thrust)# with both hands on the hilt, burying half the blade in #b.whom#, and the
            brute #one.v(roll)# over.
  - when: "b.body=banth"
    say:
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part# and #b.v(sink)# to #ground#, #b.own#
        ten legs failing a pair at a time.
      - >-
        #b.do(be)# struck in the #b.part# by #a.names# #skirmish_blow#, and with a coughing roar
        #b.v(topple)# over.
  - when: "b.body=ape !b.held !b.holding"
    say:
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(claw)# at the air with all four
        hands, and #b.v(fall)# like a pillar.
  - when: "b.body=calot|ulsio"
    say:
      - >-
        #b.do(be)# bowled over by #a.names# #skirmish_blow#, and #b.v(lie)# kicking feebly with all
        #b.own# many legs.
  - when: "b.body=apt means!=natural"
    say:
      - >-
        #a.names# #skirmish_blow# #one.v(go)# home through #b.names# thick fur, and the huge white
        beast #one.v(settle)# slowly to #ground#.
  - when: "b.body=sith !b.held !b.holding"
    say:
      - >-
        #b.do(be)# knocked out of the air by #a.names# #skirmish_blow#, and #b.v(spin)# buzzing and
        helpless on #ground#.
  - when: "b.body=plant_man !b.held !b.holding"
    say:
      - >-
        #b.do(be)# crouching for a leap when #b.he# #b.v(take)# #a.names# #skirmish_blow# in the
        #b.part#, and #b.v(flop)# over and #b.v(lie)# twitching.
  - when: "b.body=thoat"
    say:
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part# and #b.v(go)# down squealing, all
        eight legs in a tangle.
