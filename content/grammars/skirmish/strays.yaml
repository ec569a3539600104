# A aimed at c and struck b. `skirmish_astray` is what the missile did, and needs it as a subject;
# `skirmish_strayed` is the same as a whole clause. The missile is never "the shot", which would
# stutter after "shot at".
$when: "!mass"

stray:
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        #a.do(shoot)# at #c.whom#, but the #skirmish_missile# #one.v(go)# wide and
        #skirmish_astray#.
      - motif: fight_shifts mark_moves
        say:
          - when: "!alone"
            say: >-
              #a.do(let)# fly at #c.whom# just as the fight #one.v(shift)#, and #skirmish_strayed#.
      - when: "friends"
        say:
          - >-
            #a.do(shoot)# at #c.whom#, though it #one.v(be)# folly to aim where friend and foe
            #many.v(be)# so close together, and #skirmish_strayed#.
      - motif: fight_shifts mark_moves
        say:
          - >-
            #a.do(aim)# at #c.whom# through the shifting fight, but #a.v(choose)# the wrong instant,
            and #skirmish_strayed#.
      - >-
        #a.do(level)# #a.own# #tool# at #c.whom#, but the #skirmish_missile# #one.v(pass)# a hand's
        breadth behind its mark and #skirmish_astray#.
      - "#a.do(dwell)# too long on #a.own# aim at #c.whom#, and #skirmish_strayed#."
      - "#a.do(shoot)# at #c.whom# with an unsteady hand, and #skirmish_strayed#."
      - >-
        #a.do(risk)# a shot at #c.whom#, and #skirmish_strayed#.
      - when: "!c.held !c.holding"
        say:
          - motif: mark_moves
            say:
              - >-
                #a.do(shoot)# just as #c.name# #c.v(swerve)#, and #skirmish_strayed#.
      - when: "friends a.pov b.hurt=solid|grave|down"
        say:
          - "#a.do(shoot)# at #c.whom#, and #a.v(turn)# cold all over as #skirmish_strayed#."
      - when: "!friends b.hurt=solid|grave|down"
        say:
          - "#a.do(miss)# #c.whom#, but the shot #one.v(be)# not wasted, for it #skirmish_astray#."
  - when: "means=firearm"
    say:
      - >-
        #a.do(fire)# a foot wide of #c.whom#, and the bullet #one.v(fly)# on and #skirmish_astray#.
      - >-
        #a.do(fire)# at #c.whom#, but the #tool# #one.v(kick)# like a live thing, and
        #skirmish_strayed#.
      - >-
        #a.do(fire)# at #c.whom#, but the bullet #one.v(miss)# and #skirmish_astray#.
      - when: "!c.held !c.holding"
        say:
          - motif: mark_moves
            say:
              - >-
                #a.do(fire)# at the spot that #c.name# #c.v(have)# just left, and
                #skirmish_strayed#.
  - when: "means=bow"
    say:
      - >-
        #a.do(loose)# an arrow that #one.v(flash)# past #c.whom# and #skirmish_astray#.
  - when: "means=crossbow"
    say:
      - >-
        #a.do(shoot)# at #c.whom#, but the ponderous bolt #one.v(drag)# wide and #skirmish_astray#.
  - when: "means=power"
    say:
      - >-
        #a.do(aim)# #a.own# #tool# at #c.whom#, but the attack #one.v(go)# wide and
        #skirmish_astray#.
      - when: "tool=phantom_bowmen|phantom_arrow"
        say:
          - >-
            #a.do(mean)# a phantom shaft for #c.whom#, but #a.own# thought #one.v(waver)#, and the
            arrow #skirmish_astray#.
  - when: "means=hazard"
    say:
      - when: "tool=statue|coping|boulder|trunk|cornice|parapet|bough"
        say:
          - >-
            #a.do(send)# #tool.a# crashing toward #c.whom#, but the falling mass #one.v(lurch)# off
            its course at the last instant and #skirmish_astray#.
      - when: "tool=statue|coping|trunk|cornice|parapet|bough|grating|standard|lamp"
        say:
          - >-
            #a.do(try)# to crush #c.whom# under #tool.a#, but the thing #one.v(fall)# wide and
            #skirmish_astray#.
      - >-
        #a.do(see)# what might be done with #tool.a#, and #a.v(try)# to turn it against #c.whom#,
        but #skirmish_strayed#.
  - when: "means!=firearm|crossbow|bow|power|hazard"
    say:
      - "#a.do(miss)# #c.whom#, and #skirmish_strayed#."

skirmish_strayed:
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        the #skirmish_missile# #skirmish_astray#
  - when: "means!=firearm|crossbow|bow means!=hazard"
    say:
      - "the blow #skirmish_astray#"
  - when: "means=hazard tool=statue|coping|boulder|parapet"
    say:
      - "the mass of stone #skirmish_astray#"
  - when: "means=hazard tool=cornice"
    say:
      - "the falling ice #skirmish_astray#"
  - when: "means=hazard tool=trunk|bough"
    say:
      - "the falling timber #skirmish_astray#"
  - when: "means=hazard tool=zitidar"
    say:
      - "one huge foot #skirmish_astray#"
  - when: "means=hazard tool=flier"
    say:
      - "its prow #skirmish_astray#"
  - when: "means=hazard tool=sluice"
    say:
      - motif: spilt_water
        say: >-
          the water #skirmish_astray#
  - when: >-
      means=hazard tool!=statue|coping|boulder|parapet|cornice|trunk|bough
      tool!=zitidar|flier|sluice
    say:
      - >-
        the unwieldy thing #skirmish_astray#

skirmish_astray:
  - when: "b.hurt=saved"
    say:
      - motif: hairs_breadth
        say: >-
          #one.v(come)# within a hair of hitting #b.whom# instead
      - "very nearly #one.v(find)# another mark in #b.whom#"
      - >-
        #one.v(give)# #b.whom# the narrowest of escapes
      - when: "!b.pov !b.beast !b.held"
        say:
          - "very nearly #one.v(hit)# #b.whom#, who #b.v(twist)# aside only just in time"
  - when: "b.hurt=light !friends"
    say:
      - "#one.v(graze)# #b.names# #b.part# instead"
      - "#one.v(give)# #b.whom# a chance scratch on the #b.part#"
      - when: "!b.pov !b.beast"
        say:
          - "#one.v(nick)# #b.whom#, who #b.v(happen)# to be in the way"
  - when: "b.hurt=light friends"
    say:
      - motif: friend_for_foe
        say:
          - >-
            #one.v(scratch)# #b.names# #b.part# instead, and #one.v(earn)# no thanks
      - when: "!b.pov"
        say:
          - >-
            #one.v(graze)# #b.whom#, of all people, on the #b.part#
          - >-
            #one.v(take)# a little skin from #b.whom# instead
  - when: "b.hurt=solid|grave !friends"
    say:
      - >-
        #one.v(find)# another mark, dealing #b.whom# a cruel hurt in the #b.part#
      - "#one.v(give)# #b.whom# an ugly hurt in the #b.part# instead"
      - when: "b.zone!=head"
        say:
          - "#one.v(strike)# #b.whom# squarely in the #b.part# instead"
      - when: "!b.pov !b.beast b.zone!=head"
        say:
          - when: "b.zone=trunk"
            say: >-
              #one.v(catch)# #b.whom#, who #b.v(happen)# to be in the way, full in the #b.part#
  - when: "b.hurt=solid|grave friends"
    say:
      - motif: friend_for_foe
        say:
          - >-
            #one.v(strike)# friend instead of foe, wounding #b.whom# in the #b.part#
      - motif: friend_for_foe
        say: >-
          #one.v(give)# #b.whom# a hurt that #one.v(be)# no lighter for coming from a friend
      - when: "!b.pov"
        say:
          - motif: enemys_work
            say:
              - >-
                #one.v(wound)# #b.whom# in the #b.part#, as sorely as any enemy might have done
      - when: "!b.pov b.zone!=head"
        say:
          - when: "!b.beast"
            motif: feared_no_friend
            say:
              - motif: friend_for_foe
                when: "!b.held"
                say: >-
                  #one.v(catch)# #b.whom#, who #b.v(have)# not thought to guard against friends,
                  full in the #b.part#
      - when: "a.ally"
        say:
          - motif: enemys_work
            say:
              - >-
                #one.v(do)# the enemy's work, laying open #b.names# #b.part#
  - when: "b.hurt=down !friends"
    say:
      - "#one.v(bring)# down #b.whom# instead"
      - "#one.v(find)# another mark, laying #b.whom# low"
      - when: "!b.pov !b.beast"
        say:
          - >-
            #one.v(strike)# down #b.whom#, who #b.v(happen)# to be in the way
  - when: "b.hurt=down friends"
    say:
      - motif: friend_for_foe
        say:
          - >-
            #one.v(find)# friend instead of foe, stretching #b.whom# on #ground#
      - when: "!b.pov"
        say:
          - motif: enemys_work
            say:
              - >-
                #one.v(bring)# down #b.whom#, as neatly as any enemy could have done it
      - when: "!b.pov !b.beast"
        say:
          - motif: feared_no_friend
            say:
              - motif: friend_for_foe
                say: >-
                  #one.v(strike)# down #b.whom#, who #b.v(have)# deserved better of a friend
      - when: "a.ally"
        say:
          - motif: friend_for_foe
            say:
              - >-
                #one.v(lay)# #b.whom# low, a sorry service from a friend

stray_again:
  - >-
    #a.do(try)# another shot, meaning it for #c.whom#, and with no better aim, for this one
    #skirmish_astray#.
  - >-
    #a.do(aim)# at #c.whom#, and again the #skirmish_missile# #one.v(take)# a course of its own, and
    #skirmish_astray#.
  - >-
    Another of #a.names# shots #one.v(go)# astray; it #one.v(be)# meant for #c.whom#, and
    #skirmish_astray#.
  - >-
    There #one.v(be)# no telling where #a.names# shots #many.v(will)# go. One that
    #one.v(be)# aimed at #c.whom# #skirmish_astray#.
  - when: friends
    say: >-
      #a.do(have)# learned nothing from one wild shot, for another, meant for #c.whom#,
      #skirmish_astray#.
  - when: "style=spare"
    say:
      - >-
        #a.do(miss)# again. The shot #skirmish_astray#.

skirmish_missile:
  - {when: means=firearm, say: [bullet]}
  - {when: means=bow, say: [arrow, shaft]}
  - {when: means!=firearm|bow, say: [bolt]}

# Another's shot has only just been told going astray.
stray_too:
  - >-
    #a.name# #a.v(shoot)# no straighter, for #skirmish_missile.a# meant for #c.whom#
    #skirmish_astray#.
  - >-
    #a.names# #skirmish_missile# #one.v(go)# wide too, and #skirmish_astray#.
  - >-
    #a.name#, undeterred by that example, #a.v(risk)# a shot into the same confusion, and it
    #skirmish_astray#.
  - >-
    The same mischance #one.v(befall)# #a.whom#, whose #skirmish_missile# #one.v(miss)# #c.whom# and
    #skirmish_astray#.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(miss)# too. The shot #skirmish_astray#.
