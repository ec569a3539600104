# All the fighting between a and b so far, summed up before the blow by which either fells the
# other. Some of the wounds may have been told already, so no line says where they are.
$when: "!mass"

melee_bout:
  - when: "cause=neither"
    say:
      - >-
        #skirmish_foes# #many.v(have)# been fighting for some time, and neither #one.v(have)# yet
        been able to hurt the other.
      - when: "span=long"
        say: >-
          #skirmish_foes# #many.v(have)# made attempt after attempt on each other, and nothing
          #one.v(have)# come of it.
      - >-
        #a.name# #a.v(have)# found a match in #b.whom#, and thus far neither #one.v(have)# drawn the
        other's blood.
      - when: "span=short"
        say:
          - >-
            #skirmish_foes# #many.v(have)# already tried each other, without result.
      - when: "span=long"
        say:
          - >-
            #skirmish_foes# #many.v(have)# kept up a long and stubborn contest, with nothing to show
            for it on either side.
          - >-
            #skirmish_foes# #many.v(have)# fought each other to a deadlock, and it #one.v(have)#
            begun to seem that nothing #one.v(will)# break it.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been at it blade to blade, and for several exchanges
            every cut #one.v(have)# met its parry.
          - >-
            #skirmish_foes# #many.v(have)# been exchanging cut, parry and return as evenly as on the
            practice floor.
      - when: >-
          a.weapon=firearm|crossbow|bow b.weapon=firearm|crossbow|bow means=firearm|crossbow|bow
        say:
          - >-
            #skirmish_foes# #many.v(have)# been trading shots, and thus far neither #one.v(have)#
            found the mark.
      - when: "a.beast !b.beast !a.held !b.held"
        say:
          - >-
            #b.name# #b.v(have)# kept #a.whom# off so far, but without once managing to wound the
            brute.
      - when: "b.beast !a.beast !a.held !b.held"
        say:
          - >-
            #a.name# #a.v(have)# been holding #b.whom# at bay, unable to hurt the creature but
            taking no hurt from it.
      - when: "a.pov"
        say:
          - when: "span=long"
            say: >-
              #a.do(have)# been trying every means #a.he# #a.v(know)# against #b.whom#, and neither
              #one.v(have)# yet wounded the other.
  - when: "cause=one"
    say:
      - >-
        #b.name# #b.v(have)# been doing #b.own# best against #a.whom#, and so far #b.v(have)# only
        been hurt for it.
      - >-
        #a.name# #a.v(have)# already left a mark on #b.whom#, and so far #a.v(have)# paid nothing
        for it.
      - when: "b.hurt=solid|grave"
        say:
          - "#b.name# #b.v(have)# been getting the worst of it from #a.whom# for some time."
      - when: "b.cuts=one b.hurt=light"
        say:
          - >-
            #a.name# #a.v(have)# been hard at it with #b.whom#, and thus far #a.v(have)# come off
            the better, if only by the width of a scratch.
          - >-
            #b.name# #b.v(have)# been set upon in earnest by #a.whom#, and #b.v(have)# taken a graze
            from that quarter without as yet giving anything in exchange.
      - when: "b.cuts=one b.hurt=solid|grave"
        say:
          - motif: price
            say:
              - >-
                #a.name# #a.v(have)# already dealt #b.whom# one real wound, and #a.v(have)# yet to
                be paid back for it.
          - when: "!a.pov"
            say:
              - >-
                #b.name# #b.v(have)# been hit once by #a.whom#, and hard, and #b.v(have)# been
                trying in vain to return the compliment.
      - when: "b.cuts=two"
        say:
          - >-
            #a.name# #a.v(have)# twice got home on #b.whom#, and so far #a.v(have)# escaped every
            return.
          - when: "!a.pov"
            say:
              - >-
                #b.name# #b.v(have)# by now been hit twice by #a.whom#, without landing once in
                reply.
      - when: "b.cuts=many"
        say:
          - >-
            #a.name# #a.v(have)# been wearing #b.whom# down with one wound after another, and so far
            #a.v(have)# taken none in return.
          - when: "!a.pov"
            say:
              - >-
                #b.name# #b.v(have)# been hit again and again by #a.whom#, and #b.v(have)# yet to
                draw a drop in return.
      - when: "b.hurt=grave !a.pov"
        say:
          - motif: price
            say:
              - >-
                #b.name# #b.v(have)# been badly hurt by #a.whom#, and that particular debt
                #one.v(be)# as yet unpaid.
      - when: "span=long"
        say:
          - >-
            #a.name# #a.v(have)# come through a long struggle without so much as a scratch from
            #b.whom#, and #a.v(have)# found time to draw blood besides.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - when: "!a.held !b.held"
            say:
              - >-
                #a.name# #a.v(have)# so far outfenced #b.whom#, and #a.v(have)# drawn blood to prove
                it.
      - when: "a.beast !b.beast"
        say:
          - when: "b.cuts=one"
            say: >-
              #a.name# #a.v(have)# already had one taste of #b.names# blood, and #a.v(want)# more.
      - when: "b.beast !a.beast !a.held !b.held"
        say:
          - >-
            #b.name# #b.v(have)# gone for #a.whom# with all #b.own# fury, and #b.v(have)# gained
            nothing by it but the smell of #b.own# own blood.
      - when: "b.pov"
        say:
          - >-
            #b.do(have)# been longing to get the better of #a.whom#, and so far #b.v(have)# got
            nothing from the encounter but pain.
      - when: "a.pov"
        say:
          - >-
            #a.do(have)# made #b.whom# bleed, and #a.v(have)# taken no hurt from that quarter, but
            #a.v(know)# better than to think the matter settled.
  - when: "cause=both"
    say:
      - >-
        #skirmish_foes# #many.v(have)# been fighting hard, and each #one.v(have)# drawn the other's
        blood.
      - >-
        #skirmish_foes# #many.v(have)# been giving and taking blows, each already marked by the
        other, and neither ready to fall.
      - motif: price
        when: "a.state=hurt|failing b.state=hurt|failing"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been trading wounds, and it #one.v(have)# become a
            question of which #one.v(can)# afford more.
      - motif: price
        say:
          - >-
            Before long there #one.v(be)# blood on both sides of the account between #a.whom# and
            #b.whom#.
      - when: "span=long"
        say:
          - >-
            #skirmish_foes# #many.v(have)# fought long and stubbornly, and both #many.v(bear)# the
            marks of it.
      - when: "span=long !a.fate !b.fate"
        say:
          - when: "a.state=hurt|failing b.state=hurt|failing"
            say: >-
              #skirmish_foes# #many.v(have)# been wearing each other down, and it #one.v(cannot)# go
              on much longer.
      - when: "a.hurt=light b.hurt=light"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been trying each other's defences, and neither
            #one.v(have)# yet dealt the other more than a scratch.
      - when: "a.hurt=light b.hurt=solid|grave"
        say:
          - >-
            #a.name# #a.v(have)# so far been getting the better of #b.whom#, hitting hard and being
            no more than grazed in return.
      - when: "a.hurt=solid|grave b.hurt=solid|grave"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been punishing each other cruelly, and the blood of both
            #one.v(spot)# #ground#.
      - when: "b.cuts=many"
        say:
          - when: "a.cuts=one"
            say: >-
              #b.name# #b.v(have)# left a mark on #a.whom#, in the course of a stubborn fight, but
              #b.v(have)# been hit again and again.
      - when: "a.cuts=one b.cuts=two"
        say:
          - >-
            #a.name# #a.v(have)# been hard at it with #b.whom#, and by now #a.v(have)# given two
            hurts for one.
      - when: "!a.beast !b.beast a.weapon=sword b.weapon=sword"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been fighting sword to sword, and by now there
            #one.v(be)# red on both blades.
      - when: "a.beast !b.beast"
        say:
          - when: "b.hurt=solid|grave"
            motif: price
            say:
              - >-
                It #one.v(have)# been a savage struggle, and #b.name# #b.v(have)# paid with a
                mauling for the blood that #b.he# #b.v(have)# drawn from #a.whom#.
      - when: "b.beast !a.beast"
        say:
          - >-
            #a.name# #a.v(have)# not come off unhurt from #a.own# struggle with #b.whom#, but the
            brute #one.v(be)# bleeding too.
      - when: "a.cuts=one b.cuts=one"
        say:
          - "#skirmish_foes# #many.v(have)# by now dealt each other a wound apiece."
  - when: "style=spare"
    say:
      - when: "cause=neither"
        say:
          - >-
            #skirmish_foes# #many.v(have)# been fighting for some time. Nothing #one.v(have)#
            landed.
          - "#skirmish_foes# #many.v(have)# been trying to kill each other, so far without luck."
          - "#a.name# #a.v(have)# missed #b.whom# more than once, and been missed."
      - when: "cause=one"
        say:
          - >-
            #a.name# #a.v(have)# been fighting #b.whom# for some time, and #a.v(have)# drawn blood.
          - "#b.name# #b.v(have)# been hit by #a.whom#, and #b.v(have)# not managed to hit back."
          - "#a.name# #a.v(have)# been getting the better of #b.whom#."
      - when: "cause=both"
        say:
          - "#skirmish_foes# #many.v(have)# been fighting for some time. Both #many.v(be)# hurt."
          - "#a.name# #a.v(have)# hurt #b.whom#, and #a.v(have)# been hurt in turn."
          - "By now #skirmish_foes# #many.v(have)# marked each other."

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
