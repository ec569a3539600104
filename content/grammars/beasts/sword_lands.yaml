# A person's attack lands on a beast.
$when: "!a.beast b.beast"
wild_lands:
  - when: "b.move!=withdraw"
    say:
      - motif: measure_distance
        say:
          - when: "a.move!=flurry"
            say: >-
              #a.do(measure)# the distance to #b.him# with #a.own# eye, and #a.v(strike)# the
              instant it #one.v(be)# right. #wound#.
      - motif: saw_a_chance
        say:
          - >-
            For an instant #b.do(be)# within reach, and #a.do(strike)# without waiting for a second
            invitation. #wound#.
  - when: "a.move=flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - motif: science_thrown
            say:
              - >-
                #a.do(throw)# science away and #a.v(hew)# at #b.him# as fast as #a.own# arm
                #one.v(will)# rise and fall. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(go)# at #b.him# with a shout, one cut on the heels of another. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(shower)# cuts upon #b.him#, never two from the same side, and #a.v(save)# the
            heaviest for the last. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(close)# with #b.him# and #a.v(crowd)# five blows into the time of two. #wound#.
  - when: "a.move=thrust"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(lunge)# at #b.him# to the full stretch of arm and leg. #wound#.
      - when: "b.move!=withdraw"
        say:
          - when: "b.zone=trunk"
            say:
              - >-
                #b.do(swing)# broadside on, and #a.do(thrust)#. #wound#.
      - when: "b.move!=withdraw"
        say:
          - when: "b.body!=ulsio"
            motif: long_step
            say:
              - >-
                #a.do(take)# one long step toward #b.him#, though every nerve #one.v(cry)# out for a
                step the other way, and #a.v(send)# the point straight out from the shoulder with
                the whole weight of the body travelling behind it. #wound#.
  - when: "a.move=thrust b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(drive)# the sword at #b.him# like a hunter's spear, straight from the hip.
            #wound#.
  - when: "a.move=slash b.move!=withdraw|gather|stay"
    say:
      - >-
        #a.do(step)# round to one side of #b.him# and #a.v(cut)# from the shoulder. #wound#.
  - when: "a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(keep)# well out from #b.him# and #a.v(slash)# at the very limit of #a.own# reach.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(try)# #b.him# with a quick backhand cut. #wound#.
  - when: "b.move=parry"
    say:
      - >-
        #b.do(dodge)# one cut and #b.v(swerve)# from a second, but #a.do(have)# a third on the way.
        #wound#.
      - when: "b.body!=apt|thoat"
        say:
          - >-
            Against anything so quick as #b.whom#, #a.do(will)# not trust to one blow, and
            #a.v(deal)# half a dozen. #wound#.
  - when: "b.move=defend"
    say:
      - motif: shrink_back long_step
        say:
          - >-
            #b.do(shrink)# back from the steel, but #a.do(follow)# with a long step and
            #a.v(strike)#. #wound#.
      - motif: soft_places
        say:
          - >-
            #b.do(hunch)# #b.himself# together to protect #b.own# soft places, but #a.do(have)#
            already picked one out, and #a.v(strike)#. #wound#.
  - when: "b.move=feint"
    say:
      - motif: false_start
        say:
          - >-
            #b.do(make)# a false start, expecting a flinch, but #a.name# #a.v(attack)# instead.
            #wound#.
      - motif: sham_rush rush_of_a_yard long_step
        say:
          - when: "a.move!=flurry"
            say: >-
              #b.do(make)# a sham rush and #b.v(stop)# short, but not quite short enough, for
              #a.do(take)# one long stride and #a.v(strike)#. #wound#.
  - when: "b.move=stay"
    say:
      - motif: half_minded
        say:
          - >-
            #b.do(hang)# between flight and fury, and #a.name# #a.v(strike)# before the question
            #one.v(be)# settled. #wound#.
      - motif: half_minded
        say:
          - >-
            #b.do(hesitate)#, half minded to be off, and #a.name# #a.v(give)# #b.him# no time to
            decide. #wound#.
  - when: "b.move=open"
    say:
      - motif: limbs_tangled
        say:
          - >-
            #b.do(be)# still in a tangle, with limbs going in every direction, when #a.do(step)# in
            and #a.v(strike)#. #wound#.
      - >-
        Before #b.do(can)# right #b.himself#, #a.do(strike)#. #wound#.
  - when: "b.move=gather"
    say:
      - >-
        #b.do(check)# to gather #b.own# strength, and #a.do(seize)# the chance to attack. #wound#.
      - >-
        #b.do(keep)# still for the space of a breath, and #a.do(strike)#, not expecting to be
        offered a better mark. #wound#.
      - >-
        #b.do(pause)#, and #a.name# #a.v(strike)# at once. #wound#.
  - when: "b.move=gather a.move=thrust"
    say:
      - motif: gauging_the_spring
        say:
          - >-
            #b.do(be)# still judging the distance when #a.do(lunge)#. #wound#.
  - when: "b.move=gather a.move=flurry"
    say:
      - >-
        #b.do(hang)# back for an instant, and #a.do(run)# in and #a.v(deal)# all the blows there
        #one.v(be)# time for. #wound#.
  - when: "b.move=withdraw"
    say:
      - when: "a.move!=flurry"
        say: >-
          #b.do(wheel)# to be gone, and #a.do(reach)# out in a last long stroke. #wound#.
      - >-
        As #b.do(turn)# away, #a.do(spring)# forward and #a.v(strike)#. #wound#.
  - when: "b.body=banth a.move=thrust b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        say:
          - motif: mane_as_shield
            say:
              - >-
                #a.do(aim)# wide of #b.his# mane, which #one.v(can)# swallow a foot of steel to no
                purpose, and #a.v(lunge)#. #wound#.
  - when: "b.body=banth a.move=slash|flurry b.move!=withdraw"
    say:
      - motif: slow_turn
        say:
          - >-
            #b.do(need)# time to turn so long a body, and #a.do(get)# alongside with the edge
            swinging. #wound#.
  - when: "b.body=ape a.move=thrust b.zone=trunk|arm"
    say:
      - when: "b.move!=withdraw"
        say:
          - motif: between_the_arms
            when: "b.zone=trunk"
            say:
              - >-
                #a.do(thrust)# in between #b.his# upper and lower arms. #wound#.
  - when: "b.body=ape a.move=slash|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(hack)# at #b.him# like a forester felling a skeel. #wound#.
  - when: "b.body=sith a.body!=green"
    say:
      - when: "b.move!=withdraw"
        say:
          - when: "a.move!=flurry"
            say: >-
              #b.do(dip)# too low, and #a.do(leap)# up with the sword at full stretch. #wound#.
  - when: "b.body=ulsio"
    say:
      - when: "b.move!=withdraw"
        say:
          - motif: no_school
            say:
              - >-
                #a.do(stoop)# to strike at #b.him#, in a posture taught by no school of fence.
                #wound#.
  - when: "b.body=plant_man"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(work)# round to where #b.his# one white eye #one.v(see)# worst, and #a.v(strike)#.
            #wound#.
  - when: "b.body=apt|thoat"
    say:
      - when: "b.move!=withdraw"
        say:
          - motif: slow_turn
            say:
              - >-
                #b.do(be)# slow to bring so much bulk about, and #a.do(strike)# in the middle of the
                turn. #wound#.
