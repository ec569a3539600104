# A person's attack lands on a beast.
$when: "!a.beast b.beast"
wild_lands:
  - >-
    #a.do(find)# the range at which a sword #one.v(be)# master, and #wound#.
  - >-
    For an instant #b.do(leave)# a yard of #b.himself# within reach. #a.do(use)# it, and #wound#.
  - when: "a.move=flurry"
    say:
      - >-
        #a.do(throw)# science away and #a.v(hew)# at #b.him# as fast as the arm #one.v(will)# rise
        and fall, and #wound#.
      - >-
        Shouting, #a.do(go)# in with point and edge together; #wound#.
      - >-
        Stroke upon stroke #a.do(drive)# at #b.him#, allowing no time for the creature to learn
        where the steel #one.v(be)# coming from; #wound#.
      - >-
        #a.do(answer)# fury with fury, five blows in the space of two, and #wound#.
  - when: "a.move=thrust"
    say:
      - >-
        #a.do(lunge)# at the full stretch of arm and leg, and #wound#.
      - >-
        Waiting until #b.do(swing)# broadside, #a.do(put)# #a.own# weight behind the point; #wound#.
      - >-
        One step, a straight arm, and #wound#.
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(use)# the sword as a hunter #one.v(do)# a spear, low and straight from the hip,
            and #wound#.
  - when: "a.move=slash"
    say:
      - >-
        #a.do(step)# aside and #a.v(cut)# as #b.do(go)# by; #wound#.
      - >-
        Keeping well out, #a.do(whip)# the last hand's breadth of the edge across, and #wound#.
      - >-
        #a.do(try)# a quick backhand cut, and #wound#.
  - when: "b.move=parry"
    say:
      - >-
        #b.do(swerve)# from the first stroke and #b.v(dodge)# straight into the third; #wound#.
      - >-
        One blow #b.do(can)# knock aside, but #a.do(have)# others following, and #wound#.
  - when: "b.move=defend"
    say:
      - >-
        #b.do(crouch)# back, showing only the toughest parts of #b.himself#, and #a.do(go)# round
        them; #wound#.
      - >-
        Huddled as #b.do(be)#, there #one.v(remain)# a gap, and #a.do(find)# it. #wound#.
  - when: "b.move=feint"
    say:
      - >-
        #b.do(make)# a false start, expecting a flinch. #a.do(attack)# instead, and #wound#.
      - >-
        The sham rush #one.v(stop)# short, exactly at the end of #a.his# reach, and #wound#.
  - when: "b.move=stay"
    say:
      - >-
        #b.do(hang)# between flight and hunger, and #a.do(strike)# before the question #one.v(be)#
        settled; #wound#.
      - >-
        With the way clear behind, #b.do(linger)#, and #wound#.
  - when: "b.move=open"
    say:
      - >-
        #b.do(have)# too many limbs going in too many directions to avoid anything; #wound#.
      - >-
        Before #b.do(can)# right #b.himself# #a.do(be)# there, and #wound#.
  - when: "b.move=gather"
    say:
      - >-
        #b.do(be)# wholly taken up with some preparation, and #a.do(make)# use of the moment;
        #wound#.
      - >-
        For once #b.do(offer)# neither attack nor evasion, being busy with something worse.
        #a.do(strike)# while the chance #one.v(last)#, and #wound#.
      - "#b.do(pause)#, and #a.do(be)# quick with the sword; #wound#."
  - when: "b.move=gather a.move=thrust"
    say:
      - >-
        #a.do(lunge)# while #b.do(be)# still arranging #b.own# limbs, and #wound#.
  - when: "b.move=gather a.move=flurry"
    say:
      - >-
        Seeing #b.him# check, #a.do(run)# in and #a.v(deal)# out all the blows there #one.v(be)#
        time for; #wound#.
  - when: "b.move=withdraw"
    say:
      - >-
        #b.do(wheel)# to be gone, and #a.do(reach)# after #b.him# with the very end of the blade;
        #wound#.
  - when: "b.body=banth a.move=thrust"
    say:
      - >-
        #a.do(aim)# past the mane, which #one.v(can)# swallow a foot of steel to no purpose, and
        #a.v(lunge)#; #wound#.
  - when: "b.body=banth a.move=slash|flurry"
    say:
      - >-
        So long a body #one.v(take)# time to turn. #a.do(get)# round to the side of it with the edge
        swinging, and #wound#.
  - when: "b.body=ape a.move=thrust"
    say:
      - when: "b.zone=trunk|arm"
        say:
          - >-
            Slipping between an upper arm and a lower, #a.do(drive)# the point at #b.him#, and
            #wound#.
  - when: "b.body=ape a.move=slash|flurry"
    say:
      - >-
        #a.do(hack)# at the towering white body like a forester at a skeel, and #wound#.
  - when: "b.body=sith"
    say:
      - >-
        #b.do(dip)# a little too low, and #a.do(leap)# to meet #b.him#; #wound#.
  - when: "b.body=ulsio"
    say:
      - >-
        #a.do(stoop)# to the work, which #one.v(be)# more like killing vermin than fencing, and
        #wound#.
  - when: "b.body=plant_man"
    say:
      - >-
        Working round to the edge of that one white eye, #a.do(strike)# from where it #one.v(see)#
        worst, and #wound#.
  - when: "b.body=apt|thoat"
    say:
      - >-
        #b.name# #b.v(be)# slow to bring so much bulk about, and #a.do(be)# quick; #wound#.
