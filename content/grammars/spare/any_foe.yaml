# The spare voice: two foes at once, lost limbs, lost footing and lost heart.
$when: "style=spare"

opening_two:
  - when: "!a.beast !b.beast !c.beast"
    say:
      - "#b.name# and #c.name# #many.v(come)# together. #a.name# #a.v(have)# expected one."
      - >-
        #b.name# #b.v(have)# a sword, and so #c.v(have)# #c.name#. #a.name# #a.v(have)# one to meet
        both.
      - "#b.name# #b.v(go)# left and #c.name# #c.v(go)# right. #a.name# #a.v(stay)# in the middle."
      - >-
        #a.name# #a.v(ask)# which #one.v(will)# be first. #b.name# and #c.name# #many.v(see)# no
        need to choose.
      - >-
        It #one.v(be)# two to one, with #b.him# and #c.him# against #a.him#. Nobody #one.v(call)# it
        fair.
  - when: "a.beast"
    say:
      - "It #one.v(take)# two to face #a.him#. #b.name# and #c.name# #many.v(be)# the two."
      - "#b.name# and #c.name# #many.v(spread)# out. #a.name# #a.v(watch)# both."
  - when: "!a.beast b.beast"
    say:
      - "#b.name# #b.v(be)# not alone. #a.name# #a.v(see)# #c.him#, and #a.v(draw)#."
      - >-
        #a.name# #a.v(have)# #b.him# in front and #c.him# to one side. There #one.v(be)# one sword
        for both.
  - when: "!a.beast !b.beast c.beast"
    say:
      - >-
        #b.name# #b.v(have)# brought #c.him# along. #a.name# #a.v(look)# from the sword to the
        beast.
      - "#a.name# #a.v(can)# deal with #b.whom#, or with #c.whom#. It #one.v(be)# to be both."

arm_disabled:
  - "The #b.part# #one.v(drop)# and #one.v(stay)# down."
  - "#b.do(try)# the #b.part#. It #one.v(do)# not answer."
  - "The fingers of #b.his# #b.part# #many.v(open)#, and #many.v(do)# not close."
  - when: "b.arms=3 b.hurt!=down"
    say:
      - "That arm #one.v(be)# finished. #b.do(have)# three more."
      - "#b.do(tuck)# the dead #b.part# into a strap."
  - when: "b.arms=2"
    say:
      - "The #b.part# #one.v(hang)# with the other. #b.do(be)# down to two."
  - when: "b.arms=1"
    say:
      - "That #one.v(be)# the third arm. #b.do(have)# one left."

staggered:
  - when: "cause=leg"
    say:
      - "The leg #one.v(buckle)#. #b.do(lurch)#, with no guard."
      - "#b.do(put)# weight on the #b.part#, and it #one.v(be)# a mistake."
      - "A middle limb #one.v(go)# down to #ground# to hold #b.him# up."
      - "#b.do(sway)#. All the arms #many.v(go)# out for balance."
  - when: "cause=special"
    say:
      - "The shock #one.v(turn)# #b.him# half round."
      - "#b.do(stay)# up, but #b.v(have)# no footing and no guard."
      - "The #tool# #one.v(carry)# #b.him# four steps sideways, reeling."

disheartened:
  - when: "!a.beast"
    say:
      - "#a.do(be)# not the same afterward."
      - "#a.his# hand #one.v(shake)# that night, and the next."
      - "#a.do(have)# kept #a.own# life. The nerve #one.v(be)# another matter."
      - "After that #a.do(start)# at small noises."
      - "#a.do(eat)# alone for some time."
  - when: "a.beast"
    say:
      - "#a.do(be)# shy of fights after that."
      - "#a.do(carry)# #a.own# head lower afterward."
