# A green warrior loses the use of an arm, or is struck in the leg, by any kind of foe.
# The wound has been told, and may have been told as a scratch.
$when: "!b.beast"

arm_disabled:
  - when: "b.hurt!=light"
    say:
      - motif: fingers_open arm_hangs
        say: "#b.his# wounded arm #one.v(drop)# and #one.v(hang)# useless, with the fingers open."
      - motif: arm_hangs
        say: >-
          #b.his# wounded arm #one.v(swing)# from the shoulder like a length of rope. Some sinew
          #one.v(have)# parted in it.
      - "#b.do(try)# to lift the wounded arm, and it #one.v(will)# not stir."
  - when: "b.hurt=light"
    say:
      - >-
        #b.his# wound #one.v(look)# slight, but it #one.v(have)# found a sinew, and the arm
        #one.v(drop)# useless.
      - "#b.his# hurt #one.v(be)# worse than it #one.v(seem)#, for the arm #one.v(will)# not lift."
      - >-
        #b.his# arm #one.v(bleed)# very little, but some nerve #one.v(have)# been touched, and it
        #one.v(go)# limp and #one.v(stay)# so.
  - when: "b.arms=3 b.hurt=solid|grave"
    say:
      - motif: glance_at_wound
        say: >-
          #b.his# wounded arm #one.v(fall)# useless. #b.he# #b.v(spare)# it a glance from one eye,
          and #b.v(make)# shift with the other three.
      - >-
        #b.his# wounded arm #one.v(be)# finished for this fight; but a green warrior #one.v(can)#
        lose the use of one and still have three.
      - >-
        #b.do(catch)# up the wounded arm, which #one.v(have)# gone dead, and #b.v(tuck)# it through
        a strap, out of the way of the other three.
  - when: "b.arms=2 b.hurt=solid|grave"
    say:
      - >-
        A second of #b.his# arms now #one.v(hang)# limp, and only two #many.v(be)# left to fight
        with.
      - motif: arm_hangs
        say: >-
          #b.his# newly wounded arm #one.v(go)# slack. Two of the four #many.v(be)# now so much
          dangling weight.
  - when: "b.arms=1 b.hurt=solid|grave"
    say:
      - >-
        #b.his# newly wounded arm #one.v(fail)# like the two before it, leaving only one that
        #one.v(will)# answer.
      - >-
        Three of #b.his# arms now #many.v(hang)# useless, and everything #one.v(depend)# on the
        fourth.

staggered:
  - when: "cause=leg"
    say:
      - motif: knees_give sways
        say: >-
          #b.his# wounded leg #one.v(buckle)#, and all #b.own# great height #one.v(go)# swaying off
          its balance.
      - motif: guard_astray
        say: "#b.do(lurch)# sideways on the stricken leg, with #b.own# sword flung wide."
      - motif: middle_limbs
        say: >-
          #b.do(have)# to drop upon a middle limb to spare the hurt leg, and for that moment
          #b.v(have)# no guard at all.
      - motif: knees_give sways
        say: >-
          #b.do(feel)# a leg give way, and #b.v(have)# all that #b.he# #b.v(can)# do to keep from
          toppling.
      - motif: guard_astray
        say: >-
          #b.do(swing)# round to get the weight off the wounded leg, and #b.v(be)# left leaning
          badly, with #b.own# guard astray.
      - motif: limp
        say: "#b.his# hurt leg #one.v(refuse)# the next step, and #b.he# #b.v(stumble)#, wide open."
      - motif: sways flier_simile
        say: >-
          #b.do(heel)# over toward the injured leg like a mooring mast with a stay cut, and
          #b.v(hang)# there, struggling to come upright.
      - motif: knees_give guard_astray
        say: >-
          #b.his# leg #one.v(fold)# and #one.v(straighten)# again, but #b.own# balance #one.v(be)#
          gone, and #b.own# point #one.v(wander)# off the line.
