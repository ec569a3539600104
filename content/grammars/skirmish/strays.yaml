# A aimed at c and struck b. `skirmish_strayed` is the clause that says how badly.
$when: "!mass"

stray:
  - when: "means=firearm|crossbow|bow"
    say:
      - "#a.do(shoot)# at #c.him# and #a.v(miss)#, and #skirmish_strayed#."
      - "The press #one.v(shift)# just as #a.do(let)# fly at #c.him#, and #skirmish_strayed#."
      - >-
        It #one.v(be)# folly to shoot into such a tangle, but #a.do(try)# for #c.him#, and
        #skirmish_strayed#.
      - >-
        Aiming at #c.him# through a shifting screen of bodies, #a.do(choose)# the wrong instant, and
        #skirmish_strayed#.
      - "#a.his# shot #one.v(pass)# a hand's breadth behind #c.him#, and #skirmish_strayed#."
      - >-
        #a.do(aim)# at #c.him# too long and #a.v(shoot)# too late, and #skirmish_strayed#.
      - "#a.his# hand #one.v(shake)# a little in aiming at #c.him#, and #skirmish_strayed#."
      - >-
        From outside the fight #a.do(risk)# a shot at #c.him#, with the result that
        #skirmish_strayed#.
  - when: "means=firearm"
    say:
      - >-
        The bullet that #a.do(intend)# for #c.him# #one.v(go)# a foot wide, and #skirmish_strayed#.
      - >-
        The #tool# #one.v(kick)# in #a.his# grip, the bullet #one.v(miss)# #c.him#, and
        #skirmish_strayed#.
      - "#a.do(send)# a bullet after #c.him#, but it #one.v(fly)# wide, and #skirmish_strayed#."
  - when: "means=firearm !c.held"
    say:
      - "#a.do(fire)#; #c.do(be)# no longer there, and #skirmish_strayed#."
  - when: "means=bow"
    say:
      - "#a.his# arrow #one.v(flash)# past #c.him#, and #skirmish_strayed#."
  - when: "means=crossbow"
    say:
      - "The drag of the line #one.v(pull)# #a.his# bolt wide of #c.him#, and #skirmish_strayed#."
  - when: "means=power"
    say:
      - >-
        #a.his# #tool# #one.v(be)# meant for #c.him#, but the thought #one.v(waver)#, and
        #skirmish_strayed#.
  - when: "means=hazard"
    say:
      - >-
        #a.do(send)# the #tool# down at #c.him#, but it #one.v(take)# a course of its own, and
        #skirmish_strayed#.
      - >-
        The #tool#, which #a.do(have)# loosed upon #c.him#, #one.v(fall)# wide, and
        #skirmish_strayed#.
  - when: "friends a.pov b.hurt!=saved"
    say:
      - "#a.do(aim)# at #c.him#, and #a.v(turn)# cold all over, for #skirmish_strayed#."
  - when: "!friends b.hurt!=saved"
    say:
      - >-
        #a.do(miss)# #c.him#, but the fighters #many.v(stand)# so thick that #skirmish_strayed#.
  - when: "means=firearm|crossbow|bow !c.held"
    say:
      - "#c.do(stoop)# at the very moment of #a.his# shot, and #skirmish_strayed#."

skirmish_strayed:
  - when: "b.hurt=saved"
    say:
      - >-
        #b.name#, who #b.v(be)# in the way, #b.v(escape)# only by a desperate twist
      - >-
        #b.name# #b.v(escape)# being hit instead only by sheer force of will
  - when: "b.hurt=light !friends"
    say:
      - "it #one.v(be)# #b.names# #b.part# that #one.v(get)# the graze"
      - "#b.name# #b.v(be)# nicked on the #b.part# instead"
      - "#b.name# #b.v(flinch)# at a scratch meant for another"
  - when: "b.hurt=light friends"
    say:
      - "#b.name# #b.v(lose)# a little skin to #b.own# own side"
      - "#b.name# #b.v(get)# a scratch on the #b.part# from a friend"
      - "#b.name#, a friend, #b.v(be)# grazed on the #b.part#"
  - when: "b.hurt=solid|grave !friends"
    say:
      - >-
        #b.name# #b.v(be)# struck squarely in the #b.part# instead
      - "#b.names# #b.part# #one.v(receive)# the wound"
      - "#b.name#, crossing just then, #b.v(be)# struck in the #b.part#"
      - "#b.name# #b.v(stagger)# under a hurt meant for another"
  - when: "b.hurt=solid|grave friends"
    say:
      - "#b.name#, a friend, #b.v(be)# hit hard in the #b.part#"
      - "#b.name# #b.v(reel)# away, wounded in the #b.part# by a comrade"
      - "#b.name# #b.v(pay)# for an ally's error with a torn #b.part#"
      - "the only blood drawn #one.v(be)# a friend's, from #b.names# #b.part#"
      - "#b.name# #b.v(take)# in the #b.part# what #one.v(be)# meant for the enemy"
  - when: "b.hurt=down !friends"
    say:
      - "#b.name# #b.v(go)# down instead, struck in the #b.part#"
      - "#b.name# #b.v(be)# stretched on #ground# by the mistake"
      - >-
        #b.name# #b.v(blunder)# into the way and #b.v(be)# struck down
  - when: "b.hurt=down friends"
    say:
      - "#b.name# #b.v(drop)# to #ground#, felled by #b.own# own side"
      - "#b.name# #b.v(go)# down, the victim of a friend"
      - "#b.name# #b.v(fall)#, struck from the one quarter that #one.v(have)# seemed safe"
      - "#b.name# #b.v(be)# struck from behind, by a friend, and #b.v(fall)#"
