# A person's attack lands on a beast.
$when: "!a.beast b.beast"
wild_lands:
  - when: "b.move!=withdraw"
    say:
      - >-
        #a.do(find)# the range at which a sword #one.v(be)# master, and #a.v(strike)#. #wound#.
      - >-
        For an instant #b.do(be)# within reach, and #a.do(need)# no second invitation. #wound#.
  - when: "a.move=flurry"
    say:
      - >-
        #a.do(throw)# science away and #a.v(hew)# at #b.him# as fast as #a.own# arm #one.v(will)#
        rise and fall. #wound#.
      - >-
        Shouting, #a.do(go)# in with one cut on the heels of another, and #wound#.
      - >-
        Stroke upon stroke #a.do(drive)# at #b.him#, and never two from the same side. #wound#.
      - >-
        #a.do(crowd)# five blows into the time of two. #wound#.
  - when: "a.move=thrust"
    say:
      - >-
        #a.do(lunge)# at the full stretch of arm and leg, and #wound#.
      - >-
        #a.do(wait)# until #b.do(swing)# broadside, and then #a.v(thrust)#. #wound#.
      - >-
        #a.do(take)# one step and #a.v(straighten)# #a.own# arm. #wound#.
  - when: "a.move=thrust b.zone!=head"
    say:
      - >-
        #a.do(use)# the sword like a hunter's spear, straight from the hip. #wound#.
  - when: "a.move=slash b.move!=withdraw|gather|stay"
    say:
      - >-
        Stepping round to one side of #b.him#, #a.do(cut)# from the shoulder. #wound#.
  - when: "a.move=slash"
    say:
      - >-
        Keeping well out, #a.do(whip)# the last foot of the blade across, and #wound#.
      - >-
        #a.do(try)# a quick backhand cut. #wound#.
  - when: "b.move=parry"
    say:
      - >-
        #b.do(swerve)# from #a.his# first stroke and #b.v(dodge)# straight into the third. #wound#.
      - >-
        One blow #b.do(can)# avoid, but #a.do(have)# others following. #wound#.
  - when: "b.move=defend"
    say:
      - >-
        #b.do(draw)# back on the defensive, but #a.do(follow)# and #a.v(find)# a way in. #wound#.
      - >-
        #b.do(bunch)# #b.himself# against the sword, not quite closely enough. #wound#.
  - when: "b.move=feint"
    say:
      - >-
        #b.do(make)# a false start, expecting a flinch, and #a.do(attack)# instead. #wound#.
      - >-
        #b.his# sham rush #one.v(stop)# short exactly at the end of #a.his# reach. #wound#.
  - when: "b.move=stay"
    say:
      - >-
        #b.do(hang)# between flight and fury, and #a.do(strike)# before the question #one.v(be)#
        settled. #wound#.
      - >-
        With the way clear behind, #b.do(linger)# just long enough for #a.him# to strike. #wound#.
  - when: "b.move=open"
    say:
      - >-
        #b.do(have)# too many limbs going in too many directions to avoid #a.his# sword. #wound#.
      - >-
        Before #b.do(can)# right #b.himself#, #a.do(strike)#. #wound#.
  - when: "b.move=gather"
    say:
      - >-
        #b.do(check)# to gather #b.own# strength, and #a.do(make)# use of the pause. #wound#.
      - >-
        For the space of a breath #b.do(offer)# neither attack nor evasion, and #a.do(strike)# while
        the chance #one.v(last)#. #wound#.
      - >-
        #b.do(pause)#, and #a.do(be)# quick with the sword. #wound#.
  - when: "b.move=gather a.move=thrust"
    say:
      - >-
        #a.do(lunge)# while #b.do(be)# taking the measure of the distance. #wound#.
  - when: "b.move=gather a.move=flurry"
    say:
      - >-
        Seeing #b.him# hang back, #a.do(run)# in and #a.v(deal)# out all the blows there #one.v(be)#
        time for. #wound#.
  - when: "b.move=withdraw"
    say:
      - >-
        #b.do(wheel)# to be gone, and #a.do(reach)# after #b.him# with the sword. #wound#.
      - >-
        As #b.do(turn)# away, #a.do(spring)# forward and #a.v(strike)#. #wound#.
  - when: "b.body=banth a.move=thrust b.zone!=head"
    say:
      - >-
        #a.do(aim)# wide of the mane, which #one.v(can)# swallow a foot of steel to no purpose, and
        #a.v(lunge)#. #wound#.
  - when: "b.body=banth a.move=slash|flurry b.move!=withdraw"
    say:
      - >-
        So long a body #one.v(take)# time to turn, and #a.do(get)# alongside #b.him# with the edge
        swinging. #wound#.
  - when: "b.body=ape a.move=thrust b.zone=trunk|arm"
    say:
      - >-
        #a.do(drive)# the point in between an upper arm and a lower. #wound#.
  - when: "b.body=ape a.move=slash|flurry"
    say:
      - >-
        #a.do(hack)# at the great white body like a forester at a skeel. #wound#.
  - when: "b.body=sith a.body!=green"
    say:
      - >-
        #b.do(dip)# too low, and #a.do(leap)# to meet #b.him#. #wound#.
  - when: "b.body=ulsio"
    say:
      - >-
        #a.do(stoop)# to the work, which #one.v(be)# more like clearing a cellar than fencing.
        #wound#.
  - when: "b.body=plant_man"
    say:
      - >-
        #a.do(work)# round to where that one white eye #one.v(see)# worst, and #a.v(strike)#.
        #wound#.
  - when: "b.body=apt|thoat"
    say:
      - >-
        #b.do(be)# slow to bring so much bulk about, and #a.do(strike)# in the middle of the turn.
        #wound#.
