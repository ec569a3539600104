# Some rounds of untold fighting between a and b, summed up before the blow by which either fells
# the other. Earlier wounds may have been told, so a line speaks only for these rounds.
$when: "!mass"

melee_bout:
  - when: "cause=neither"
    say:
      - >-
        #skirmish_foes# #many.v(have)# been fighting for some time, and in all that time no attack
        #one.v(have)# drawn blood.
      - >-
        Attack after attack #one.v(have)# passed between #skirmish_foes_object#, and every one
        #one.v(have)# come to nothing.
      - >-
        #a.name# #a.v(have)# been trying hard to bring #b.whom# down, and as hard to avoid the same
        fate, and nothing #one.v(have)# come of it either way.
      - when: "span=short"
        say:
          - "For some moments #skirmish_foes# #many.v(have)# been at each other without result."
      - when: "span=long"
        say:
          - >-
            A long and stubborn contest #one.v(have)# been going on between #skirmish_foes_object#,
            with nothing to show for it on either side.
          - >-
            #skirmish_foes# #many.v(have)# fought each other to a deadlock, and it #one.v(have)#
            begun to seem that nothing #one.v(will)# break it.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been at it blade to blade, and for several exchanges
            every cut #one.v(have)# met its parry.
          - >-
            Cut, parry and return #many.v(have)# followed one another between #skirmish_foes_object#
            as evenly as on the practice floor.
      - when: >-
          a.weapon=firearm|crossbow|bow b.weapon=firearm|crossbow|bow means=firearm|crossbow|bow
        say:
          - >-
            #skirmish_foes# #many.v(have)# been trading shots, and every shot #one.v(have)# gone
            wide.
      - when: "a.beast !b.beast"
        say:
          - >-
            Again and again #a.name# #a.v(have)# come at #b.whom#, and each time #b.he# #b.v(have)#
            kept the brute off without managing to wound it.
      - when: "b.beast !a.beast"
        say:
          - >-
            #a.name# #a.v(have)# been holding #b.whom# at bay, unable to hurt the creature but
            taking no hurt from it.
      - when: "a.pov"
        say:
          - >-
            #a.do(have)# been trying every means #a.he# #a.v(know)# against #b.whom#, and
            #a.v(have)# neither given a wound nor taken one.
  - when: "cause=one"
    say:
      - >-
        #b.name# #b.v(have)# been getting the worst of it from #a.whom# for some time, and #b.v(be)#
        bleeding from the #b.part#.
      - >-
        #b.name# #b.v(have)# been fighting #a.whom# to no purpose, and #b.v(have)# only a hurt
        #b.part# to show for it.
      - >-
        In the fighting between #skirmish_foes_object# the luck #one.v(have)# lately run all one
        way, as #b.names# wounded #b.part# #one.v(bear)# witness.
      - when: "b.cuts=one b.hurt=light"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been hard at it, with no more result than a scratch on
            #b.names# #b.part#.
          - >-
            Several attacks #many.v(have)# passed between #skirmish_foes_object#, and only one
            #one.v(have)# told, grazing #b.names# #b.part#.
      - when: "b.cuts=one b.hurt=solid|grave"
        say:
          - >-
            #a.name# #a.v(have)# been matched with #b.whom# for some time, and #a.v(have)# got home
            once, heavily, on #b.his# #b.part#.
          - >-
            #b.name# #b.v(have)# already taken a wound in the #b.part# from #a.whom#, and
            #b.v(have)# been trying in vain to repay it.
      - when: "b.cuts=two"
        say:
          - >-
            Twice already #a.name# #a.v(have)# wounded #b.whom#, and every attempt to return the
            favour #one.v(have)# failed.
          - >-
            #b.name# #b.v(have)# been fighting a losing battle with #a.whom#, taking two wounds and
            giving none.
      - when: "b.cuts=many"
        say:
          - >-
            #a.name# #a.v(have)# been wearing #b.whom# down with one wound after another, and
            #a.v(have)# taken none in return.
          - >-
            #b.name# #b.v(have)# been hit again and again by #a.whom#, worst in the #b.part#, and
            #b.v(have)# not once got home in reply.
      - when: "b.hurt=grave"
        say:
          - >-
            #b.name# #b.v(have)# been badly hurt in the #b.part# by #a.whom#, but #b.v(have)# fought
            doggedly on.
      - when: "span=long"
        say:
          - >-
            Through a long struggle #a.name# #a.v(have)# foiled every attack that #b.name#
            #b.v(can)# make, and #a.v(have)# found time to wound #b.him# in the #b.part#.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - >-
            #a.name# #a.v(have)# been showing the better swordsmanship, turning every stroke and
            drawing blood from #b.names# #b.part#.
      - when: "a.beast !b.beast"
        say:
          - >-
            #a.name# #a.v(have)# been harrying #b.whom# without pause, and #a.v(have)# torn #b.own#
            #b.part# while taking no hurt in return.
      - when: "b.beast !a.beast"
        say:
          - >-
            #b.name# #b.v(have)# made rush after rush at #a.whom#, and #b.v(have)# gained nothing by
            it but a wounded #b.part#.
      - when: "b.pov"
        say:
          - >-
            #b.do(have)# been trying everything #b.he# #b.v(know)# against #a.whom#, and all #b.he#
            #b.v(have)# got by it #one.v(be)# a throbbing #b.part#.
      - when: "a.pov"
        say:
          - >-
            #a.do(have)# been fighting #b.whom# for some time, and #a.v(have)# drawn blood without
            losing any, but #a.v(know)# better than to think the matter settled.
  - when: "cause=both"
    say:
      - >-
        #skirmish_foes# #many.v(have)# been fighting hard for some time, and each #one.v(have)#
        drawn the other's blood.
      - >-
        #a.name# #a.v(have)# wounded #b.whom# in the #b.part#, in the course of a hot exchange, and
        #a.v(have)# paid for it with a hurt of #a.own# own.
      - >-
        Wound #one.v(have)# answered wound between #skirmish_foes_object#, and neither #one.v(have)#
        shown any sign of giving way.
      - >-
        #b.name# #b.v(have)# been trading hurts with #a.whom#, and #b.v(have)# not come off the
        better.
      - when: "span=short"
        say:
          - >-
            A short, fierce exchange #one.v(have)# already left #skirmish_foes_object# both
            bleeding.
      - when: "span=long"
        say:
          - >-
            #skirmish_foes# #many.v(have)# fought long and bitterly, and both #many.v(bear)# the
            marks of it.
      - when: "span=long !a.fate !b.fate"
        say:
          - >-
            All this while #skirmish_foes# #many.v(have)# been wearing each other down, and it
            #one.v(cannot)# go on much longer.
      - when: "a.hurt=light b.hurt=light"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been at each other for some time, with only scratches to
            show for it on either side.
      - when: "a.hurt=light b.hurt=solid|grave"
        say:
          - >-
            #a.name# #a.v(have)# been making a good bargain with #b.whom#, giving a real wound in
            the #b.part# and taking nothing worse than a graze.
      - when: "a.hurt=solid|grave b.hurt=solid|grave"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been punishing each other cruelly, and #b.names# #b.part#
            #one.v(be)# running with blood.
      - when: "b.cuts=many"
        say:
          - >-
            #b.name# #b.v(have)# made #a.whom# bleed, in the course of a stubborn fight, but at the
            price of wound after wound.
      - when: "a.cuts=one b.cuts=two"
        say:
          - >-
            #a.name# #a.v(have)# been hard at it with #b.whom#, and #a.v(have)# given two wounds for
            one.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been fighting sword to sword, and by now there
            #one.v(be)# red on both blades.
      - when: "a.beast !b.beast"
        say:
          - >-
            #b.name# #b.v(have)# managed to wound #a.whom# in the course of a savage struggle, but
            #b.v(have)# been mauled about the #b.part# in doing it.
      - when: "b.beast !a.beast"
        say:
          - >-
            #a.name# #a.v(have)# been fighting #b.whom# for some time, and though #a.own# own
            #a.part# #one.v(be)# torn, the brute #one.v(be)# bleeding too.
  - when: "style=spare"
    say:
      - when: "cause=neither"
        say:
          - "#skirmish_foes# #many.v(have)# been at it a while. Nothing #one.v(have)# landed."
          - "#a.name# #a.v(have)# been trying for #b.whom#, and dodging. No blood in it."
          - "Miss after miss, between #skirmish_foes_object#."
      - when: "cause=one"
        say:
          - >-
            #a.name# #a.v(have)# been at #b.whom# a while, and #a.v(have)# marked #b.his# #b.part#.
          - >-
            #b.name# #b.v(have)# been losing to #a.whom#. A hurt #b.part#, and nothing to show for
            it.
          - "#skirmish_foes# #many.v(have)# been fighting. #b.name# #b.v(have)# done the bleeding."
      - when: "cause=both"
        say:
          - "#skirmish_foes# #many.v(have)# been at it a while. Both #many.v(be)# bleeding."
          - "#a.name# #a.v(have)# hurt #b.whom#, and been hurt."
          - "#skirmish_foes# #many.v(have)# been trading wounds."

skirmish_foes:
  - when: "person!=first|second"
    say:
      - "#a.name# and #b.name#"
  - when: "person=first !a.pov"
    say:
      - "#a.name# and #b.name#"
  - when: "person=first a.pov"
    say:
      - "#b.name# and #a.name#"
  - when: "person=second !b.pov"
    say:
      - "#a.name# and #b.name#"
  - when: "person=second b.pov"
    say:
      - "#b.name# and #a.name#"

skirmish_foes_object:
  - when: "person!=first|second"
    say:
      - "#a.whom# and #b.whom#"
  - when: "person=first !a.pov"
    say:
      - "#a.whom# and #b.whom#"
  - when: "person=first a.pov"
    say:
      - "#b.whom# and #a.whom#"
  - when: "person=second !b.pov"
    say:
      - "#a.whom# and #b.whom#"
  - when: "person=second b.pov"
    say:
      - "#b.whom# and #a.whom#"
