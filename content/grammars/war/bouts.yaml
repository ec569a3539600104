# Some rounds of untold fighting between two units, or a unit and a warlord, summed up before the
# attack by which either breaks the other.
$when: "mass"

melee_bout:
  - when: "cause=neither"
    say:
      - "#war_foes# #many.v(have)# been engaged for some time, with no advantage to either side."
      - >-
        Attack and counter-attack #many.v(have)# passed between #war_foes_object#, and all
        #many.v(have)# come to nothing.
      - when: "span=long"
        say:
          - >-
            Xat after xat #war_foes# #many.v(have)# contended for the same strip of ground, and
            neither side #one.v(have)# made any impression on the other.
      - when: "a.unit=infantry|cavalry b.unit=infantry|cavalry"
        say:
          - >-
            #a.name# #a.v(have)# been straining against #b.whom#, front to front, and the line
            between them #one.v(have)# not moved a yard.
      - when: "a.unit=ranged b.unit=ranged"
        say:
          - "#war_foes# #many.v(have)# been exchanging volleys, with much display and little harm."
  - when: "cause=one"
    say:
      - "#a.name# #a.v(have)# been getting the better of #b.whom# for some time, and at no cost."
      - >-
        #war_foes# #many.v(have)# been engaged for a good while, and all the loss #one.v(have)#
        fallen on #b.whom#.
      - when: "b.unit"
        say:
          - >-
            #b.name# #b.v(have)# been losing warriors to #a.whom#, and #b.v(have)# tried in vain to
            make the enemy pay for them.
      - when: "b.unit b.hurt=light b.cuts=one|two"
        say:
          - >-
            #war_foes# #many.v(have)# been feeling for each other's weak places, an affair that
            #one.v(have)# cost #b.whom# a handful of warriors.
      - when: "b.unit b.cuts=two|many"
        say:
          - >-
            More than once #a.name# #a.v(have)# opened gaps in the ranks of #b.whom#, and every
            attempt at a reply #one.v(have)# failed.
      - when: "b.unit b.hurt=grave"
        say:
          - >-
            #b.name# #b.v(have)# already been terribly handled by #a.whom#, but #b.v(have)# closed
            ranks and fought on.
      - when: "!b.unit"
        say:
          - >-
            #b.name# #b.v(have)# been holding out against #a.whom# with a dwindling ring of guards.
      - when: "!a.unit b.unit"
        say:
          - >-
            #a.name# and #a.own# few guards #many.v(have)# been beating off #b.whom#, and making
            every attack cost something.
  - when: "cause=both"
    say:
      - >-
        #war_foes# #many.v(have)# been fighting hard for some time, and both sides #many.v(have)#
        paid for it.
      - >-
        #a.name# #a.v(have)# been trading loss for loss with #b.whom#, and #a.v(have)# not come off
        the worse.
      - when: "span=short"
        say:
          - >-
            A short, fierce struggle between #war_foes_object# #one.v(have)# already left its fallen
            on both sides.
      - when: "span=long !a.fate !b.fate"
        say:
          - >-
            All this while #war_foes# #many.v(have)# been wearing each other away, and it
            #one.v(cannot)# go on much longer.
      - when: "a.unit b.unit"
        say:
          - >-
            The ranks #many.v(have)# been thinning on both sides where #a.name# #a.v(face)#
            #b.whom#.
      - when: "a.unit=infantry|cavalry b.unit=infantry|cavalry"
        say:
          - >-
            #war_foes# #many.v(have)# been locked together so fiercely that the fallen of both
            #many.v(lie)# mingled underfoot.
      - when: "a.hurt=light b.hurt=solid|grave"
        say:
          - >-
            #b.name# #b.v(have)# been doing #a.whom# some little harm, and suffering far more in
            return.
      - when: "!b.unit"
        say:
          - >-
            #b.name# #b.v(have)# been making #a.whom# pay for every attack, but #b.own# guards
            #many.v(have)# been falling one by one.
  - when: "style=spare"
    say:
      - when: "cause=neither"
        say:
          - "#war_foes# #many.v(have)# been at it a while. No gain either way."
          - "#a.name# #a.v(have)# been trying #b.whom#. Nothing #one.v(have)# given."
      - when: "cause=one"
        say:
          - "#a.name# #a.v(have)# been wearing #b.whom# down."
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
