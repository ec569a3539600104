# A fells b, who is a beast.
$when: "!mass"

melee_down:
  - when: "b.beast !a.beast"
    say:
      - motif: not_rise
        say:
          - >-
            #b.name#, hit by #a.names# #skirmish_blow#, #b.v(twist)# furiously round at the pain,
            #b.v(fall)#, and #b.v(cannot)# get up again.
      - when: "means!=fists|hammer|staff|whip b.zone!=head"
        say:
          - >-
            #a.names# #skirmish_blow# #one.v(go)# deep into #b.names# #b.part#, and the brute
            #one.v(fall)#, and #one.v(thrash)#, and #one.v(lie)# heaving.
      - when: "!b.held !b.holding"
        say:
          - when: "means!=fists"
            say: >-
              #b.do(plunge)# on for some yards, hard hit by #a.names# #skirmish_blow#, and #b.v(go)#
              down in a sprawl of limbs.
      - when: "means=sword tool!=hooked_sword"
        say:
          - >-
            #a.do(thrust)# with arm and shoulder behind the point, burying half the blade in
            #b.whom#, and the brute #one.v(roll)# over.
  - when: "b.body=banth"
    say:
      - motif: knees_give
        say:
          - >-
            #b.do(sink)# under #a.names# #skirmish_blow#, #b.own# ten legs failing a pair at a time.
      - >-
        #b.do(be)# struck in the #b.part# by #a.names# #skirmish_blow#, and with a coughing roar
        #b.v(topple)# over.
  - when: "b.body=ape !b.held !b.holding"
    say:
      - motif: falls_like_a_tower
        say:
          - >-
            #b.name#, stricken by #a.names# #skirmish_blow#, #b.v(claw)# at the air with all four
            hands and #b.v(fall)# like a pillar.
  - when: "b.body=calot|ulsio"
    say:
      - >-
        #b.do(be)# bowled over by #a.names# #skirmish_blow#, and #b.v(lie)# kicking feebly with all
        #b.own# many legs.
  - when: "b.body=apt means!=natural"
    say:
      - >-
        #a.names# #skirmish_blow# #one.v(get)# through #b.names# thick fur, and the huge beast
        #one.v(settle)# slowly to #ground#.
  - when: "b.body=sith !b.held !b.holding"
    say:
      - >-
        #b.do(be)# knocked out of the air by #a.names# #skirmish_blow#, and #b.v(spin)# buzzing and
        helpless on #ground#.
  - when: "b.body=plant_man !b.held !b.holding"
    say:
      - >-
        #a.names# #skirmish_blow# #one.v(catch)# #b.whom# crouching for a leap, and the thing
        #one.v(flop)# over and #one.v(lie)# twitching.
  - when: "b.body=thoat"
    say:
      - "#b.do(go)# down squealing before #a.names# #skirmish_blow#, all eight legs in a tangle."
