# The sign of a thrust: the back leg loads, and the point steadies and comes level.
$when: "a.move=thrust"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.his# back foot #one.v(grind)# into #ground#, and the point #one.v(come)# level.
      - >-
        The point #one.v(stop)# wandering as #a.do(load)# #a.own# rear leg.
      - >-
        #a.do(set)# the back foot hard and #a.v(lay)# #a.own# blade dead level.
      - >-
        A cord #one.v(stand)# out in #a.his# rear calf; the sword #one.v(lie)# flat and steady.
      - >-
        Little by little #a.his# weight #one.v(pile)# up on the back leg, behind a level point.
      - >-
        Hilt, point and #a.his# braced back foot #many.v(fall)# into one straight line.
      - >-
        #a.do(screw)# the ball of #a.own# rear foot down, trying the purchase.
      - >-
        Seen end on, #a.his# level blade #one.v(dwindle)# to a single bright speck.
      - >-
        Behind a point that no longer #one.v(waver)#, #a.do(coil)# the rear leg tight.
      - >-
        A drop of water might stand on #a.his# blade, and the back leg #one.v(be)# taut.
      - >-
        The thigh of #a.his# rear leg #one.v(harden)#, and the point #one.v(settle)# on its line.
      - >-
        With a small scrape #a.his# back foot #one.v(find)# something to push against.
      - >-
        The tip of #a.his# sword #one.v(draw)# smaller and smaller circles, and #one.v(stop)#,
        level.
      - >-
        #a.do(level)# #a.own# sword at #b.him#, the rear leg bent like a bow.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(stamp)# #a.own# back foot into place and #a.v(aim)# the whole sword at #b.him#.
      - >-
        Grinning down a level blade, #a.do(jam)# the rear foot against #ground#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(test)# the footing under #a.own# back foot twice before trusting weight to it.
      - >-
        By careful degrees #a.his# point #one.v(creep)# level, and the rear leg #one.v(tighten)#.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Smiling a little, #a.do(ease)# #a.own# weight on to the back leg and #a.v(level)# the point.
      - >-
        #a.his# face #one.v(give)# away nothing, but the rear foot #one.v(dig)# in.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        The tremor #one.v(go)# out of #a.his# point, and the back foot #one.v(bite)# down.
      - >-
        #a.do(swallow)#, #a.v(brace)# the rear leg, and #a.v(hold)# the sword out very straight.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        As correctly as in the practice court, #a.do(plant)# the back foot and #a.v(level)# #a.own#
        blade.
      - >-
        Gravely #a.do(bring)# the point into line, the rear leg strong behind it.
  - when: "a.body=green"
    say:
      - >-
        #a.his# long back leg #one.v(brace)#, and a great length of steel #one.v(steady)# on
        #b.him#.
      - >-
        #a.do(sight)# between #a.own# tusks along a steady blade, the rear foot dug deep.
      - >-
        All #a.his# towering weight #one.v(come)# upon the back leg, and the point #one.v(hang)#
        true.
  - when: "a.beast"
    say:
      - >-
        #a.his# hind legs #many.v(bunch)#, and the head #one.v(come)# level.
      - >-
        #a.do(line)# up on #b.him#, straight as a lance, the hind legs tight.
      - >-
        The weight #one.v(run)# back into #a.his# hind limbs and #one.v(lodge)# there.
      - >-
        Head and body in one line, #a.do(cock)# #a.own# hind legs.
  - when: "a.beast a.body!=sith"
    say:
      - >-
        #a.do(work)# #a.own# hind feet against #ground# until they #many.v(grip)#.
      - >-
        Muscle #one.v(knot)# in #a.his# haunches, and the head #one.v(point)# straight at #b.him#.
  - when: "a.body=banth"
    say:
      - >-
        The hindmost of #a.his# ten feet #many.v(dig)# in, and the muzzle #one.v(level)#.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(plant)# one huge foot behind the other and #a.v(load)# it, the head level.
