# The sign of a slash: the elbow or shoulder lifts, and the blade drifts wide.
$when: "a.move=slash"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.his# elbow #one.v(lift)#, and the blade #one.v(drift)# out to the side.
      - >-
        The sword shoulder #one.v(rise)# a little as #a.do(let)# the steel stray wide.
      - >-
        A gap #one.v(open)# between #a.his# elbow and ribs, and #one.v(go)# on widening.
      - >-
        #a.do(carry)# #a.own# blade out and away, the elbow leading it upward.
      - >-
        Light #one.v(slide)# along #a.his# edge as the sword #one.v(swing)# out from the body.
      - >-
        One of #a.his# shoulders #one.v(ride)# higher than the other, the sword trailing wide.
      - >-
        #a.do(cock)# #a.own# elbow, and the point #one.v(wander)# far off to the right.
      - >-
        The whole flat of #a.his# blade #one.v(come)# into view, out beyond a lifted shoulder.
      - >-
        A harness strap #one.v(creak)# as #a.his# sword shoulder #one.v(roll)# up and back.
      - >-
        Inch by inch #a.his# sword #one.v(lean)# outward, and the elbow #one.v(climb)# after it.
      - >-
        #a.do(make)# room for #a.own# arm, raising it well clear of the side.
      - >-
        Out #one.v(go)# #a.his# blade, wide of the line, with the elbow hoisted behind it.
      - >-
        The hollow under #a.his# sword arm #one.v(show)# as the elbow #one.v(come)# up.
      - >-
        With a hitch of the shoulder #a.do(float)# the steel out to one flank.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(fling)# #a.own# elbow high and the sword wide, careless of what it #one.v(uncover)#.
      - >-
        Up #one.v(go)# #a.his# shoulder, and the blade #one.v(swagger)# out to the side.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(raise)# the elbow grudgingly, and #a.v(allow)# the blade a hand's breadth outward.
      - >-
        #a.his# sword #one.v(edge)# wide, the shoulder lifting as little as possible.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        As if to ease a strap, #a.do(lift)# #a.own# shoulder, and the blade #one.v(stray)# outward.
      - >-
        Idly, to all appearance, #a.do(let)# the elbow rise and the sword drift wide.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.his# elbow #one.v(jerk)# upward, and the blade #one.v(wobble)# out to the side.
      - >-
        Wincing already, #a.do(hoist)# #a.own# sword arm and #a.v(hold)# the steel out wide.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(lift)# #a.own# elbow in the old high style, and the blade #one.v(open)# outward.
      - >-
        Frankly, for anyone to see, #a.do(raise)# the shoulder and #a.v(carry)# the sword wide.
  - when: "a.body=green"
    say:
      - >-
        High overhead #a.his# sword elbow #one.v(rise)#, and the long blade #one.v(travel)# outward.
      - >-
        #a.do(tilt)# #a.own# tusks clear of a lifting shoulder as the sword #one.v(go)# wide.
      - >-
        Every shoulder on #a.his# sword side #one.v(heave)# up, and the steel #one.v(swing)# out.
  - when: "a.beast"
    say:
      - >-
        #a.his# head #one.v(swing)# wide, and one side of the body #one.v(lift)# with it.
      - >-
        One of #a.his# forelimbs #one.v(rise)# and #one.v(drift)# out to the side.
      - >-
        #a.do(twist)# from the middle, carrying #a.own# forequarters up and out to the left.
      - >-
        #a.his# whole upper body #one.v(sway)# out to one side, a forelimb raised.
  - when: "a.beast a.body!=sith"
    say:
      - >-
        A shoulder #one.v(hump)# up under #a.his# hide, and the head #one.v(veer)# outward.
  - when: "a.body=banth"
    say:
      - >-
        One of #a.his# forepaws #one.v(leave)# #ground# and #one.v(hang)# out wide, talons showing.
      - >-
        A shoulder #one.v(rise)# through #a.his# mane, and the paw beneath #one.v(curl)# outward.
  - when: "a.body=ape"
    say:
      - >-
        An upper arm #one.v(swing)# out from #a.his# side, the elbow high.
