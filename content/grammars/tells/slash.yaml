# The sign of a slash: the elbow or shoulder lifts, and the blade drifts wide.
$when: "a.move=slash"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.his# elbow #one.v(lift)#, and #a.own# blade #one.v(drift)# out to the side.
      - >-
        #a.do(raise)# #a.own# sword shoulder and #a.v(let)# the blade stray wide.
      - >-
        A gap #one.v(open)# between #a.his# elbow and ribs, and #one.v(go)# on widening.
      - >-
        #a.do(carry)# #a.own# blade out and away, #a.own# elbow leading it upward.
      - >-
        Light #one.v(slide)# along #a.his# edge as the sword #one.v(swing)# out from #a.own# body.
      - >-
        One of #a.his# shoulders #one.v(ride)# higher than the other, and #a.own# sword
        #one.v(trail)# wide.
      - >-
        #a.do(cock)# #a.own# elbow, and the point #one.v(wander)# far off to the right.
      - >-
        The whole flat of #a.his# blade #one.v(come)# into view, out beyond a lifted shoulder.
      - >-
        A harness strap #one.v(creak)# as #a.his# sword shoulder #one.v(roll)# up and back.
      - >-
        Inch by inch #a.his# sword #one.v(lean)# outward, and #a.own# elbow #one.v(climb)# after it.
      - >-
        #a.do(make)# room for #a.own# sword arm, raising it well clear of #a.own# side.
      - >-
        Out #one.v(go)# #a.his# blade, wide of the line, with #a.own# elbow hoisted behind it.
      - >-
        #a.his# elbow #one.v(come)# up until the hollow #one.v(show)# under #a.own# sword arm.
      - >-
        #a.do(hitch)# up #a.own# shoulder and #a.v(carry)# the sword out to one flank.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(fling)# #a.own# elbow high and #a.own# sword wide, careless of the opening.
      - >-
        Up #one.v(go)# #a.his# shoulder, and out #one.v(go)# #a.own# blade with a flourish.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(raise)# #a.own# elbow grudgingly, and #a.v(allow)# #a.own# blade a hand's breadth
        outward.
      - >-
        #a.do(edge)# #a.own# sword wide, lifting #a.own# shoulder no more than #one.v(be)# needful.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        As if to ease a strap, #a.do(lift)# #a.own# shoulder, and #a.own# blade #one.v(stray)#
        outward.
      - >-
        Idly, to all appearance, #a.do(let)# #a.own# elbow rise and #a.own# sword drift wide.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.his# elbow #one.v(jerk)# upward, and #a.own# blade #one.v(wobble)# out to the side.
      - >-
        Wincing beforehand, #a.do(hoist)# #a.own# arm and #a.v(hold)# the sword out wide.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(lift)# #a.own# elbow in the old high style, and #a.v(turn)# #a.own# blade outward.
      - >-
        Frankly, for anyone to see, #a.do(raise)# #a.own# shoulder and #a.v(carry)# #a.own# sword
        wide.
  - when: a.body=green
    say:
      - >-
        #a.his# great elbow #one.v(rise)#, and yards of blade #many.v(travel)# outward.
      - >-
        #a.do(tilt)# #a.own# tusks clear of a lifting shoulder as #a.own# sword #one.v(go)# wide.
      - >-
        Both shoulders on #a.his# sword side #many.v(heave)# up, and #a.own# blade #one.v(swing)#
        out.
  - when: a.beast
    say:
      - >-
        #a.do(swing)# #a.own# head wide, and one side of #a.own# body #one.v(lift)# with it.
      - >-
        #a.do(twist)# from the middle, carrying #a.own# weight up and out to the left.
      - >-
        #a.do(sway)# far out to one side, with one limb raised.
  - when: a.beast a.body!=plant_man
    say:
      - >-
        One of #a.his# forelimbs #one.v(rise)# and #one.v(drift)# out to the side.
  - when: a.beast a.body!=sith
    say:
      - >-
        A shoulder #one.v(hump)# up under #a.his# hide, and #a.own# head #one.v(veer)# outward.
  - when: a.body=banth
    say:
      - >-
        One of #a.his# forepaws #one.v(leave)# #ground# and #one.v(hang)# out wide, talons showing.
      - >-
        A shoulder #one.v(rise)# through #a.his# mane, and the paw beneath #one.v(curl)# outward.
  - when: a.body=ape
    say:
      - >-
        #a.do(swing)# one of #a.own# upper arms out wide, the elbow high.
  - when: a.body=plant_man
    say:
      - >-
        #a.his# great tail #one.v(lift)# and #one.v(drift)# out to one side.
