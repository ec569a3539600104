# A green warrior loses the use of an arm, or is struck in the leg, by any kind of foe.
$when: "!b.beast"

arm_disabled:
  - >-
    #b.his# #b.part# #one.v(drop)# and #one.v(hang)#, with the fingers open, and #one.v(take)# no further
    part.
  - >-
    Something #one.v(have)# parted in the #b.part#, for it #one.v(swing)# from #b.his# body like a length of
    rope.
  - >-
    #b.do(try)# to lift #b.own# #b.part#, and it #one.v(stay)# where it #one.v(be)#.
  - when: "b.arms=3 b.hurt!=down"
    say:
      - >-
        The #b.part# #one.v(fall)# useless. #b.do(turn)# one eye upon it, and the other upon the
        three that #many.v(remain)#.
      - >-
        That #one.v(be)# the end of #b.his# #b.part# for this fight; but a green warrior
        #one.v(can)# lose the use of an arm and fight on with three.
      - >-
        #b.do(catch)# the dead #b.part# with another hand and #b.v(tuck)# it through a strap, out of the way
        of the other three.
  - when: "b.arms=2"
    say:
      - >-
        Now the #b.part# #one.v(hang)# limp as well, and #b.do(be)# down to two arms.
      - >-
        With the #b.part# gone slack, half of #b.his# arms #many.v(be)# so much dangling weight, and the great
        body #one.v(list)# under it.
  - when: "b.arms=1"
    say:
      - >-
        The #b.part# #one.v(fail)# like the two before it. Of four arms #b.do(have)# one left that
        #one.v(will)# answer.
  - when: "b.arms=0"
    say:
      - >-
        The #b.part# #one.v(have)# been the last good one. All four #many.v(hang)# now, and #b.do(can)# keep
        hold of the sword only by clamping it against the body.

staggered:
  - when: "cause=leg"
    say:
      - >-
        The #b.part# #one.v(buckle)#, and all #b.his# great height #one.v(go)# swaying out of true.
      - >-
        #b.do(lurch)# sideways on the stricken #b.part#, with the sword flung wide for balance.
      - >-
        One of the middle limbs #one.v(have)# to go down to #ground# to do duty for the #b.part#, and for that
        moment #b.do(have)# no guard at all.
      - >-
        #b.his# #b.part# #one.v(give)#, and every arm #one.v(be)# flung out to keep that great
        height from toppling.
      - >-
        #b.do(lurch)# round to get the weight off #b.own# #b.part#, and #b.v(come)# down facing the
        wrong way.
      - >-
        The hurt #b.part# #one.v(refuse)# the next step, and #b.do(stumble)#, wide open.
      - >-
        Like a mooring mast with a stay cut, #b.do(heel)# over toward #b.own# injured #b.part#, and
        #b.v(hang)# there, struggling to come upright.
      - >-
        #b.his# #b.part# #one.v(fold)# and #one.v(straighten)# again, but the balance #one.v(be)# gone, and
        the point #one.v(wander)# off the line.
