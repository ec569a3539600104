# A aimed at c and struck b. `skirmish_strayed` is the clause that says how badly.
$when: "!mass"

stray:
  - when: "means=firearm|crossbow|bow"
    say:
      - "#a.do(shoot)# at #c.whom# and #a.v(miss)#, and #skirmish_strayed#."
      - "#a.do(let)# fly at #c.whom# just as the fight #one.v(shift)#, and #skirmish_strayed#."
      - >-
        It #one.v(be)# folly to shoot into such a tangle, but #a.name# #a.v(try)# for #c.whom#. The
        shot #one.v(go)# wide, and #skirmish_strayed#.
      - >-
        #a.do(aim)# at #c.whom# through the shifting fight and #a.v(choose)# the wrong instant.
        #skirmish_strayed#.
      - "#a.names# shot #one.v(pass)# a hand's breadth behind #c.whom#, and #skirmish_strayed#."
      - "#a.do(dwell)# too long on #a.own# aim and #a.v(miss)# #c.whom#. #skirmish_strayed#."
      - "#a.do(shoot)# at #c.whom# with an unsteady hand, and #skirmish_strayed#."
      - "#a.do(risk)# a shot at #c.whom# from outside the fight, but #skirmish_strayed#."
      - when: "!c.held !c.holding"
        say:
          - "#c.do(swerve)# at the very moment of #a.names# shot, and #skirmish_strayed#."
      - when: "friends a.pov b.hurt!=saved"
        say:
          - "#a.do(shoot)# at #c.whom#, and #a.v(turn)# cold all over, for #skirmish_strayed#."
      - when: "!friends b.hurt!=saved"
        say:
          - "#a.do(miss)# #c.whom#, but the shot #one.v(be)# not wasted, for #skirmish_strayed#."
  - when: "means=firearm"
    say:
      - >-
        The bullet that #a.name# #a.v(intend)# for #c.whom# #one.v(go)# a foot wide, and
        #skirmish_strayed#.
      - >-
        #a.do(fire)# at #c.whom#, but the #tool# #one.v(kick)# in #a.own# grip, and
        #skirmish_strayed#.
      - "#a.do(send)# a bullet after #c.whom# and #a.v(miss)#. #skirmish_strayed#."
      - when: "!c.held !c.holding"
        say:
          - "#a.do(fire)# at the spot that #c.name# #c.v(have)# just left, and #skirmish_strayed#."
  - when: "means=bow"
    say:
      - "#a.names# arrow #one.v(flash)# past #c.whom#, and #skirmish_strayed#."
  - when: "means=crossbow"
    say:
      - "#a.do(shoot)# at #c.whom#, but the heavy bolt #one.v(drag)# wide, and #skirmish_strayed#."
  - when: "means=power"
    say:
      - >-
        #a.do(mean)# the #tool# for #c.whom#, but #a.own# thought #one.v(waver)#, and
        #skirmish_strayed#.
      - "#a.names# #tool# #one.v(go)# wide of #c.whom#, and #skirmish_strayed#."
  - when: "means=hazard"
    say:
      - >-
        #a.do(send)# a #tool# crashing down at #c.whom#, but it #one.v(take)# a course of its own,
        and #skirmish_strayed#.
      - >-
        #a.do(try)# to bring a #tool# down on #c.whom#. It #one.v(fall)# wide, and
        #skirmish_strayed#.
  - when: "means!=firearm|crossbow|bow|power|hazard"
    say:
      - "#a.do(miss)# #c.whom#, and #skirmish_strayed#."

skirmish_strayed:
  - when: "b.hurt=saved"
    say:
      - "#b.name#, who #b.v(be)# in the way, #b.v(escape)# only by a desperate twist"
      - "#b.name# #b.v(come)# within a hair of being hit instead"
  - when: "b.hurt=light !friends"
    say:
      - "#b.name# #b.v(get)# a grazed #b.part# by the mistake"
      - "#b.name# #b.v(be)# nicked on the #b.part# instead"
      - "#b.name# #b.v(take)# a chance scratch on the #b.part#"
  - when: "b.hurt=light friends"
    say:
      - "#b.name# #b.v(lose)# a little skin to #b.own# own side"
      - "#b.name# #b.v(get)# a scratch on the #b.part# from #b.own# own ally"
      - "#b.name# #b.v(be)# grazed on the #b.part# by a friend's mistake"
  - when: "b.hurt=solid|grave !friends"
    say:
      - "#b.name# #b.v(be)# struck squarely in the #b.part# instead"
      - "#b.name# #b.v(take)# the wound instead, in the #b.part#"
      - "#b.name#, who #b.v(happen)# to be in the way, #b.v(be)# hit in the #b.part#"
      - "#b.name# #b.v(stagger)# under a hurt meant for another"
  - when: "b.hurt=solid|grave friends"
    say:
      - "#b.name# #b.v(be)# hit hard in the #b.part# by #b.own# own side"
      - "#b.name# #b.v(reel)#, wounded in the #b.part# by #b.own# own comrade"
      - "#b.name# #b.v(pay)# for #b.own# ally's error with a torn #b.part#"
      - "#b.name# #b.v(be)# left bleeding from the #b.part# by a friend's mistake"
      - "#b.name# #b.v(take)# in the #b.part# what #one.v(be)# meant for the enemy"
  - when: "b.hurt=down !friends"
    say:
      - "#b.name# #b.v(go)# down instead, struck in the #b.part#"
      - "#b.name# #b.v(be)# stretched on #ground# by the mistake"
      - "#b.name#, who #b.v(be)# in the way, #b.v(be)# struck down"
  - when: "b.hurt=down friends"
    say:
      - "#b.name# #b.v(drop)# to #ground#, felled by #b.own# own side"
      - "#b.name# #b.v(go)# down, the victim of a friend's mistake"
      - "#b.name# #b.v(fall)#, struck from the one quarter that #one.v(have)# seemed safe"
      - "#b.name# #b.v(be)# struck down by #b.own# own ally"
