# A green warrior loses the use of an arm, or is struck in the leg, by any kind of foe.
# The wound has been told, and may have been told as a scratch.
$when: "!b.beast"

arm_disabled:
  - when: "b.hurt!=light"
    say:
      - "#b.his# #b.part# #one.v(drop)# and #one.v(hang)# useless, with the fingers open."
      - >-
        Something #one.v(have)# parted in #b.his# #b.part#, for it #one.v(swing)# from the shoulder
        like a length of rope.
      - "#b.do(try)# to lift #b.own# wounded #b.part#, and it #one.v(will)# not stir."
  - when: "b.hurt=light"
    say:
      - >-
        Slight as #b.his# wound #one.v(look)#, it #one.v(have)# found a sinew, and #b.own# #b.part#
        #one.v(drop)# useless.
      - >-
        #b.his# hurt #one.v(be)# worse than it #one.v(seem)#, for when #b.he# #b.v(try)# to lift
        #b.own# #b.part# it #one.v(will)# not stir.
      - >-
        There #one.v(be)# little blood, but some nerve #one.v(have)# been touched, and #b.his#
        #b.part# #one.v(go)# limp and #one.v(stay)# so.
  - when: "b.arms=3 b.hurt=solid|grave"
    say:
      - >-
        #b.his# #b.part# #one.v(fall)# useless. #b.he# #b.v(spare)# it a glance from one eye, and
        #b.v(make)# shift with #b.own# three good arms.
      - >-
        #b.his# #b.part# #one.v(be)# finished for this fight; but a green warrior #one.v(can)# lose
        the use of one arm and still have three.
      - >-
        #b.his# #b.part# #one.v(go)# dead. #b.he# #b.v(catch)# it up with another hand and
        #b.v(tuck)# it through a strap, out of the way of the other three.
  - when: "b.arms=2 b.hurt=solid|grave"
    say:
      - "Now #b.his# #b.part# #one.v(hang)# limp as well, and #b.he# #b.v(be)# down to two arms."
      - >-
        #b.his# #b.part# #one.v(go)# slack. Two of #b.own# four arms #many.v(be)# now so much
        dangling weight.
  - when: "b.arms=1 b.hurt=solid|grave"
    say:
      - >-
        #b.his# #b.part# #one.v(fail)# like the two before it. Of four arms #b.he# #b.v(have)# one
        left that #one.v(will)# answer.
      - >-
        That #one.v(make)# three of #b.his# arms hanging useless, and everything now #one.v(depend)#
        on the fourth.

staggered:
  - when: "cause=leg"
    say:
      - >-
        #b.his# #b.part# #one.v(buckle)#, and all #b.own# great height #one.v(go)# swaying off its
        balance.
      - "#b.do(lurch)# sideways on the stricken leg, with #b.own# sword flung wide."
      - >-
        #b.do(have)# to drop upon a middle limb to spare the hurt leg, and for that moment
        #b.v(have)# no guard at all.
      - >-
        #b.his# leg #one.v(give)# under #b.him#, and it #one.v(be)# all that #b.he# #b.v(can)# do to
        keep from toppling.
      - >-
        #b.do(swing)# round to get the weight off #b.own# #b.part#, and #b.v(be)# left leaning
        badly, with #b.own# guard astray.
      - "#b.his# hurt leg #one.v(refuse)# the next step, and #b.he# #b.v(stumble)#, wide open."
      - >-
        Like a mooring mast with a stay cut, #b.do(heel)# over toward #b.own# injured #b.part# and
        #b.v(hang)# there, struggling to come upright.
      - >-
        #b.his# leg #one.v(fold)# and #one.v(straighten)# again, but #b.own# balance #one.v(be)#
        gone, and #b.own# point #one.v(wander)# off the line.
