# The spare voice: two foes at once, lost limbs, lost footing and lost heart.
$when: "style=spare"

opening_two:
  - when: "!a.beast !b.beast !c.beast"
    say:
      - "#b.name# and #c.name# both #many.v(draw)#. #a.name# #a.v(have)# expected only one of them."
      - >-
        #b.name# #b.v(have)# a sword, and so #c.v(have)# #c.name#. #a.name# #a.v(have)# one to meet
        both.
      - >-
        #b.name# #b.v(go)# left and #c.name# #c.v(go)# right. #a.name# #a.v(stay)# in the middle and
        #a.v(draw)#.
      - >-
        #a.name# #a.v(ask)# who #one.v(will)# fight first. #b.name# and #c.name# #many.v(see)# no
        need to take turns.
      - >-
        It #one.v(be)# two to one, #b.whom# and #c.whom# against #a.whom#. Nobody #one.v(call)# it
        fair.
  - when: "a.beast"
    say:
      - "It #one.v(take)# two to face #a.whom#. #b.name# and #c.name# #many.v(be)# the two."
      - "#b.name# and #c.name# #many.v(spread)# out. #a.name# #a.v(watch)# both."
  - when: "!a.beast b.beast"
    say:
      - "#a.name# #a.v(see)# #b.whom# first, and then #c.whom#. Both #many.v(be)# coming."
      - "#a.name# #a.v(have)# #b.whom# in front, #c.whom# to one side, and one sword for both."
  - when: "!a.beast !b.beast c.beast"
    say:
      - >-
        #b.name# #b.v(have)# brought #c.whom# along. #a.name# #a.v(look)# from the sword to the
        beast.
      - "#a.name# #a.v(be)# ready to fight #b.whom#, or #c.whom#. It #one.v(be)# to be both."

arm_disabled:
  - "#b.his# #b.part# #one.v(drop)# and #one.v(stay)# down."
  - "The fingers of #b.his# #b.part# #many.v(open)#, and #many.v(do)# not close."
  - when: "b.hurt!=down"
    say:
      - "#b.do(try)# to lift #b.own# #b.part#. It #one.v(do)# not answer."
  - when: "b.hurt=light"
    say:
      - "The hurt #one.v(be)# small, but in the wrong place. #b.his# #b.part# #one.v(go)# limp."
  - when: "b.arms=3 b.hurt!=down"
    say:
      - "#b.his# #b.part# #one.v(be)# finished. #b.do(have)# three more."
      - "#b.do(tuck)# the useless #b.part# into a strap."
  - when: "b.arms=2 b.hurt!=down"
    say:
      - "#b.his# #b.part# #one.v(hang)# useless. #b.do(be)# down to two."
  - when: "b.arms=1 b.hurt!=down"
    say:
      - "#b.his# #b.part# #one.v(be)# the third to go. #b.do(have)# one left."

staggered:
  - when: "cause=leg"
    say:
      - "#b.his# hurt leg #one.v(buckle)#. #b.do(lurch)#, with no guard."
      - "#b.do(put)# weight on the hurt #b.part#, and nearly #b.v(fall)#."
      - "#b.his# leg #one.v(give)#. #b.do(have)# to catch #b.himself# on a middle limb."
      - "#b.do(sway)# on the hurt leg and #b.v(throw)# out #b.own# arms for balance."
  - when: "cause=special"
    say:
      - "The shock #one.v(spin)# #b.him# half round and off balance."
      - "#b.do(stay)# up, but #b.v(have)# no footing and no guard."
      - "#b.do(reel)# four steps sideways."

disheartened:
  - when: "!a.beast"
    say:
      - "#a.do(have)# kept #a.own# life. The nerve #one.v(be)# another matter."
      - "#a.his# hands #many.v(will)# not stop shaking."
  - when: "!a.beast !live"
    say:
      - "#a.do(be)# not the same afterward."
      - "After that #a.do(start)# at small noises."
      - "#a.do(eat)# alone for some time."
  - when: "a.beast"
    say:
      - "#a.do(be)# shy of fights after that."
      - "#a.do(carry)# #a.own# head lower afterward."
