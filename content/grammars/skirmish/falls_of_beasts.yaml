# A fells b, who is a beast.
$when: "!mass"

melee_down:
  - when: "b.beast !a.beast !b.held"
    say:
      - >-
        #b.do(come)# on for a full length after #a.do(have)# dealt the wound, and then #b.v(plough)#
        into #ground#.
  - when: "b.beast !a.beast"
    say:
      - >-
        #a.do(strike)# deep, and #b.do(thrash)# in a circle, and #b.v(slow)#, and #b.v(lie)#
        heaving.
  - when: "b.beast means=sword"
    say:
      - >-
        #a.do(stand)# #a.own# ground, #a.v(lean)# on the hilt, and #a.v(let)# #b.him# have half the
        blade; the brute #one.v(roll)# over.
  - when: "b.body=banth"
    say:
      - >-
        #b.his# ten legs #many.v(fail)# a pair at a time under #a.his# attack, and the great maned
        head #one.v(come)# down last.
  - when: "b.body=ape"
    say:
      - >-
        #b.do(grope)# for #a.him# with all four hands, #b.v(miss)#, and #b.v(fall)# like a pillar,
        stricken in the #b.part#.
  - when: "b.body=calot|ulsio"
    say:
      - >-
        #a.name# #a.v(bowl)# #b.him# over, and the many short legs #many.v(go)# on running feebly in
        the air.
  - when: "b.body=apt"
    say:
      - >-
        When #a.name# #a.v(strike)#, the lids #many.v(close)# over #b.his# great eyes, facet after
        facet, and the white bulk #one.v(settle)# on #ground#.
  - when: "b.body=sith"
    say:
      - >-
        #a.name# #a.v(bring)# #b.him# out of the air, to spin buzzing on #ground#.
  - when: "b.body=plant_man !b.held"
    say:
      - >-
        #b.do(gather)# for a leap, but #a.do(be)# quicker, and the blue body #one.v(flop)# over and
        #one.v(lie)# with its hands working.
  - when: "b.body=thoat"
    say:
      - "With a last squeal #b.do(go)# down before #a.him#, eight legs in a tangle."
