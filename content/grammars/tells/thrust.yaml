# The sign of a thrust: the back leg loads, and the point steadies and comes level.
$when: "a.move=thrust"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.his# back foot #one.v(grind)# into #ground#, and #a.own# point #one.v(come)# level.
      - >-
        #a.do(load)# #a.own# rear leg, and #a.own# point #one.v(stop)# wandering.
      - >-
        #a.do(set)# #a.own# back foot hard and #a.v(lay)# #a.own# blade dead level.
      - >-
        A sinew #one.v(stand)# out in #a.his# rear calf, and #a.own# sword #one.v(lie)# flat and
        steady.
      - >-
        #a.do(gather)# #a.own# weight upon #a.own# back leg, behind a level point.
      - >-
        #a.do(bring)# point, hilt and braced back foot into one straight line.
      - >-
        #a.do(screw)# the ball of #a.own# rear foot down, trying the purchase.
      - >-
        #a.do(level)# #a.own# blade so truly that from in front it #one.v(be)# only a bright speck.
      - >-
        Behind a steady point #a.do(coil)# #a.own# rear leg tight.
      - >-
        #a.his# back leg #one.v(tauten)#, and #a.own# blade #one.v(lie)# level enough to balance a
        coin on.
      - >-
        The muscles #many.v(harden)# in #a.his# rear leg, and #a.own# point #one.v(settle)# on its
        line.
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
        Grinning down a level blade, #a.do(jam)# #a.own# rear foot against #ground#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(test)# the footing under #a.own# back heel twice before trusting weight to it.
      - >-
        By careful degrees #a.his# point #one.v(creep)# level, and #a.own# rear leg
        #one.v(tighten)#.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Smiling, #a.do(ease)# #a.own# weight on to #a.own# back leg and #a.v(level)# the point.
      - >-
        #a.his# face #one.v(give)# away nothing, but #a.own# rear foot #one.v(dig)# in.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        The tremor #one.v(go)# out of #a.his# point, and #a.own# back foot #one.v(bite)# down.
      - >-
        #a.do(swallow)#, #a.v(brace)# #a.own# rear leg, and #a.v(hold)# #a.own# sword out very
        straight.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        As correctly as in the practice court, #a.do(plant)# #a.own# back foot and #a.v(level)#
        #a.own# blade.
      - >-
        Gravely #a.do(bring)# #a.own# point into line, with #a.own# rear leg braced behind it.
  - when: a.body=green
    say:
      - >-
        #a.his# long back leg #one.v(brace)#, and a great length of steel #one.v(steady)# on
        #b.him#.
      - >-
        #a.do(sight)# between #a.own# tusks along a steady blade, #a.own# rear foot planted hard.
      - >-
        All #a.his# towering weight #one.v(come)# upon #a.own# back leg, and #a.own# point
        #one.v(hang)# level.
  - when: a.beast
    say:
      - >-
        #a.do(bunch)# #a.own# legs and #a.v(bring)# #a.own# head level.
      - >-
        #a.do(aim)# #a.himself# at #b.him#, straight as a spear, with #a.own# legs drawn tight.
      - >-
        #a.do(rock)# #a.own# weight back and #a.v(hold)# it there, like an arrow on the string.
  - when: a.beast a.body!=ape|plant_man
    say:
      - >-
        Head and body in one line, #a.do(cock)# #a.own# hind legs.
  - when: a.beast a.body!=sith|ape|plant_man
    say:
      - >-
        #a.do(work)# #a.own# hind feet against #ground# until they #many.v(grip)#.
  - when: a.beast a.body!=sith
    say:
      - >-
        Muscle #one.v(knot)# in #a.his# haunches, and #a.own# head #one.v(point)# straight at
        #b.him#.
  - when: a.body=banth
    say:
      - >-
        The hindmost of #a.his# ten feet #many.v(dig)# in, and #a.own# muzzle #one.v(come)# level.
  - when: a.body=ape
    say:
      - >-
        #a.do(plant)# one huge foot behind the other and #a.v(lean)# back upon it, #a.own# head
        level.
      - >-
        #a.do(brace)# #a.own# back leg and #a.v(draw)# one great arm straight back, level with the
        shoulder.
  - when: a.body=sith
    say:
      - >-
        #a.do(steady)# in the air, and #a.v(curl)# #a.own# sting forward until it #one.v(point)#
        straight at #b.him#.
