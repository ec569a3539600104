# Harm that a has done to b, untold till now. b's fall or flight is told next. a may be gone by now.

melee_worn:
  - when: "!mass !friends"
    say:
      - "#b.name# #b.v(have)# by this time lost a good deal of blood to #a.whom#."
      - "#b.name# #b.v(have)# been roughly handled by #a.whom#, and #b.v(show)# it."
      - "#b.name# #b.v(be)# carrying more of #a.names# handiwork than #one.v(be)# good for anyone."
      - "#a.name# #a.v(have)# already hurt #b.whom# badly."
      - when: b.cuts=one
        say:
          - >-
            #b.name# #b.v(have)# already been hard hit by #a.whom#.
          - >-
            #b.name# #b.v(have)# been hit only once by #a.whom#, but it #one.v(have)# been a heavy
            blow.
          - "#b.name# #b.v(have)# been fighting on with a bad wound, for which #a.name# #a.v(be)# to thank."
      - when: b.cuts=two
        say:
          - "#b.name# #b.v(have)# twice been wounded by #a.whom#, and #b.v(be)# growing slow."
          - "#a.name# #a.v(have)# got home twice on #b.whom#, and the hurts #many.v(have)# begun to tell."
      - when: b.cuts=many
        say:
          - "#a.name# #a.v(have)# been wearing #b.whom# down, one wound at a time."
          - "#b.name# #b.v(have)# been hit again and again by #a.whom#, and #b.v(be)# much the weaker for it."
          - "Little by little #a.name# #a.v(have)# been letting the strength out of #b.whom#."
      - when: "!a.beast a.weapon=firearm|crossbow|bow b.cuts!=one"
        say:
          - "#a.names# shooting #one.v(have)# been telling on #b.whom# for some time."
      - when: "a.beast"
        say:
          - "#b.name# #b.v(have)# been badly mauled by #a.whom#."
  - when: "!mass friends"
    say:
      - "#b.name# #b.v(have)# been badly hurt, and not by the enemy, but by a blunder of #a.names#."
      - "#b.name# #b.v(have)# had the ill luck to be in the way of #a.names# aim, and #b.v(be)# bleeding hard."
  - when: "mass b.body!=human|green !friends"
    say:
      - "#b.name# #b.v(have)# already left a great part of their number on #ground#, thanks to #a.whom#."
      - "#b.name# #b.v(have)# been so cut up by #a.whom# that the gaps #many.v(can)# no longer be closed."
      - "#b.name# #b.v(have)# suffered cruelly at the hands of #a.whom#."
      - "#a.name# #a.v(have)# left #b.whom# with hardly an officer."
  - when: "mass b.body=human|green !friends"
    say:
      - "#b.name# #b.v(have)# already lost a good part of #b.own# bodyguard to #a.whom#."
      - "#a.name# #a.v(have)# made sad gaps in the escort about #b.whom#."
  - when: "mass friends"
    say:
      - "#b.name# #b.v(have)# lost many warriors to the bad aim of their own friends, #a.whom#."
  - when: "style=spare"
    say:
      - "#a.name# #a.v(have)# already hurt #b.whom# badly."
      - "#b.name# #b.v(be)# weak by now. That #one.v(be)# #a.names# doing."
