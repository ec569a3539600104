# Some rounds of untold fighting between two units, or a unit and a warlord, summed up before the
# attack by which either breaks the other. A human or green body is a warlord.
$when: "mass"

melee_bout:
  - when: "cause=neither"
    say:
      - "#war_foes# #many.v(have)# been engaged for some time, with no advantage to either side."
      - >-
        Attack and counter-attack #many.v(have)# passed between #war_foes_object#, and all
        #many.v(have)# come to nothing.
      - >-
        #a.name# #a.v(have)# tried the mettle of #b.whom#, and been tried in turn, and nothing
        #one.v(have)# come of it but noise.
      - >-
        #war_foes# #many.v(have)# so far been very careful of each other, and neither #one.v(have)#
        anything to show for it.
      - when: "span=long"
        say:
          - >-
            #war_foes# #many.v(have)# contended for the same strip of ground, xat after xat, and
            neither side #one.v(have)# gained a yard of it.
      - when: "a.unit=infantry|cavalry b.unit=infantry|cavalry a.body=unit b.body=unit"
        say:
          - >-
            #a.name# #a.v(have)# been straining against #b.whom#, front to front, and neither
            company #one.v(have)# made any impression.
      - when: "a.unit=ranged b.unit=ranged means=bow"
        say:
          - "#war_foes# #many.v(have)# been exchanging volleys, with much display and little harm."
  - when: "cause=one"
    say:
      - when: "b.cuts=two|many"
        say: >-
          #a.name# #a.v(have)# been getting the better of #b.whom# for some time, and so far
          #a.v(have)# not been made to pay for it.
      - >-
        #a.name# #a.v(have)# been engaged with #b.whom# for some time, and #a.v(have)# so far had
        the better of them.
      - >-
        So far the fighting between #war_foes_object# #one.v(have)# gone all one way, and #b.name#
        #b.v(have)# borne the whole loss.
      - when: b.hurt=solid|grave
        say:
          - >-
            #b.name# #b.v(have)# been striking at #a.whom# to no purpose, and getting badly the
            worst of the exchange.
      - when: "b.cuts=two|many"
        say: >-
          #a.name# #a.v(have)# been making steady headway against #b.whom#, who #b.v(have)# found no
          way to hit back.
      - when: "b.body!=human|green"
        say:
          - >-
            #b.name# #b.v(have)# been losing warriors to #a.whom#, and #b.v(have)# tried in vain to
            avenge the loss.
      - when: "b.body!=human|green b.hurt=light b.cuts=one|two"
        say:
          - >-
            #a.name# #a.v(have)# been feeling for the weak places of #b.whom#, and #a.v(have)#
            killed a few warriors, who #many.v(be)# as yet unavenged.
      - when: "b.body!=human|green b.cuts=two|many"
        say:
          - >-
            More than once #a.name# #a.v(have)# opened gaps in the ranks of #b.whom#, and every
            attempt at a reply #one.v(have)# failed.
      - when: "b.body!=human|green b.hurt=grave"
        say:
          - >-
            #b.name# #b.v(have)# already been terribly handled by #a.whom#, but #b.v(have)# closed
            ranks and fought on.
      - when: "b.body=human|green"
        say:
          - >-
            #b.name# #b.v(have)# been holding out against #a.whom# with a dwindling bodyguard.
      - when: "a.body=human|green b.body!=human|green"
        say:
          - >-
            #a.name# and #a.own# little escort #many.v(have)# been beating off #b.whom#, and making
            them suffer for every attempt.
  - when: "cause=both"
    say:
      - >-
        #war_foes# #many.v(have)# been fighting hard for some time, and there #many.v(be)# dead on
        both sides.
      - >-
        #a.name# #a.v(have)# been trading blows with #b.whom#, and both sides #many.v(have)# wounded
        to show for it.
      - >-
        #a.name# #a.v(have)# hurt #b.whom#, and been hurt in return, and the matter #one.v(be)#
        still unsettled.
      - >-
        A stubborn private war #one.v(have)# been going on between #war_foes_object#, with losses on
        either hand.
      - when: "span=short"
        say:
          - >-
            #war_foes# #many.v(have)# been at each other's throats, and both #many.v(have)# lost
            warriors by it.
      - when: "span=long !a.fate !b.fate"
        say:
          - when: "a.state=hurt|failing b.state=hurt|failing"
            say: >-
              All this while #war_foes# #many.v(have)# been wearing each other away, and it
              #one.v(cannot)# go on much longer.
      - when: "a.body!=human|green b.body!=human|green"
        say:
          - >-
            The ranks #many.v(have)# been thinning on both sides where #a.name# #a.v(face)#
            #b.whom#.
      - when: "a.unit=infantry|cavalry b.unit=infantry|cavalry a.body=unit b.body=unit"
        say:
          - >-
            #war_foes# #many.v(have)# been locked together so fiercely that the fallen of both
            #many.v(lie)# mingled underfoot.
      - when: "a.hurt=light b.hurt=solid|grave"
        say:
          - >-
            #b.name# #b.v(have)# been doing #a.whom# some little harm, and suffering rather more in
            return.
      - when: "b.body=human|green"
        say:
          - >-
            #b.name# #b.v(have)# been making a stout defence against #a.whom#, but #b.own# bodyguard
            #one.v(have)# been growing smaller all the while.
  - when: "style=spare"
    say:
      - when: "cause=neither"
        say:
          - "#war_foes# #many.v(have)# been at it a while. No gain either way."
          - "#a.name# #a.v(have)# been trying #b.whom#. Nothing #one.v(have)# given."
      - when: "cause=one"
        say:
          - when: "b.cuts=two|many"
            say: >-
              #a.name# #a.v(have)# been wearing #b.whom# down.
          - "#b.name# #b.v(have)# been losing to #a.whom#, and landing nothing."
      - when: "cause=both"
        say:
          - "#war_foes# #many.v(have)# been at it a while. Losses on both sides."
          - "#a.name# #a.v(have)# bled #b.whom#, and paid for it."

war_foes:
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

war_foes_object:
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
