# The deck of a flier, in full daylight.
$when: place=deck

place_opening:
  - when: feature=rail
    say:
      - >-
        The flier #one.v(be)# running at three thousand feet through a clear forenoon, and round her
        narrow deck, between the planking and all that empty air, there #one.v(go)# one rail, no
        thicker than a spear shaft.
      - >-
        From the rail of the flier the dead sea bottom #one.v(look)# like a spread yellow hide, with
        the ship's small shadow creeping over it in the morning sun.
      - >-
        It #one.v(be)# broad day, and the flier #one.v(hold)# her course with the helm lashed. A
        length of her deck rail #one.v(have)# been shot away in some old action and made good with
        cord.
  - when: feature=tanks
    say:
      - >-
        Down either side of the flier's deck #many.v(lie)# the buoyancy tanks, bright in the
        forenoon sun; their skin #one.v(be)# thin enough to dent with a thumb, and nothing else
        #one.v(keep)# the ship in the sky.
      - >-
        The flier #one.v(carry)# a patch on her forward tank, and all morning it #one.v(have)# been
        whispering. Otherwise the deck #one.v(be)# quiet, and the day very fine.
      - >-
        High in the thin bright air the flier #one.v(drone)# along, and the tanks of the eighth ray
        #many.v(tick)# and #many.v(creak)# beside her deck as the sun #one.v(warm)# them.
  - when: style=spare feature=rail
    say:
      - >-
        A flier, high up, by day. One rail #one.v(run)# round the deck.
  - when: style=spare feature=tanks
    say:
      - >-
        The flier's deck #one.v(lie)# between two rows of tanks. The morning #one.v(be)# clear.
  - when: feature=rail
    say:
      - >-
        The flier #one.v(have)# lifted at sunrise, and by the middle of the forenoon the last tower
        #one.v(have)# sunk behind her and there #one.v(be)# nothing to be seen over the rail, on
        either hand, but the ochre floor of a dead ocean sliding by, so far below that its hills
        #many.v(look)# like ripples.
  - when: feature=tanks
    say:
      - >-
        She #one.v(be)# an old ship, that #one.v(have)# been a cruiser in one war and a prize in the
        next, and she #one.v(labour)# through the bright morning air with her deck trembling to the
        screws and her long tanks, patched in fifty places, holding her up as much by habit as by
        the eighth ray.

place_touch:
  - when: feature=rail
    say:
      - >-
        The flier #one.v(heel)# to a current of air, and #places_pair# #many.v(slide)# together
        toward the rail, until the helmsman #one.v(bring)# the deck level.
      - >-
        A coil of line, kicked under the rail, #one.v(go)# down unwinding toward the sea bottom,
        smaller and smaller.
  - when: feature=rail !a.beast
    say:
      - >-
        #a.do(meet)# the rail sooner than #a.he# #a.v(expect)#, #a.v(have)# one clear view of a dry
        watercourse very far below, and #a.v(move)# inboard.
  - when: feature=rail !a.beast !b.beast
    say:
      - >-
        A stroke that #one.v(miss)# everything else #one.v(find)# the rail, and the whole length of
        it #one.v(hum)# from bow to stern.
  - when: feature=tanks
    say:
      - >-
        The fight #one.v(blunder)# against a buoyancy tank, which #one.v(boom)# like a drum, and
        every deck hand #one.v(stop)# breathing to listen for a leak.
      - >-
        The polished flank of a buoyancy tank #one.v(show)# the whole fight in little, with one
        figure squat as a jar and another drawn out thin as a spear.
  - when: feature=tanks !a.beast !b.beast
    say:
      - >-
        "Mind the tanks!" #one.v(scream)# the helmsman, and for a pass or two the cuts on either
        side #many.v(be)# noticeably shorter.
      - >-
        #a.do(check)# a backswing an inch from the skin of the nearest tank, and #a.v(shift)#
        #a.own# ground before trying anything so wide again.
  - when: style=spare feature=rail
    say:
      - >-
        The deck #one.v(tilt)# toward the rail, then #one.v(level)#.
  - when: style=spare feature=tanks
    say:
      - >-
        Something #one.v(bump)# a tank. It #one.v(do)# not leak.
  - when: feature=rail
    say:
      - >-
        A dead city #one.v(come)# up under the rail, all its towers no bigger than teeth, and
        #one.v(slide)# astern unregarded.
  - when: feature=tanks
    say:
      - >-
        The fight #one.v(crowd)# into the alley between two tanks, where every sound #one.v(be)#
        doubled, and #one.v(work)# out again by the after end.

place_field:
  - >-
    As the weight of the fighting #one.v(shift)#, the flier #one.v(dip)# and #one.v(wallow)#, and
    everything loose aboard her #one.v(go)# sliding from side to side.
  - >-
    Nobody #one.v(be)# attending to the helm. The ship #one.v(swing)# in a wide slow circle, and the
    sun #one.v(travel)# round the deck.
  - >-
    The wind of the flier's passage #one.v(snatch)# each cry from the lips and #one.v(fling)# it
    astern.
  - when: style=spare
    say:
      - >-
        The flier #one.v(roll)# under the weight.
  - >-
    A signal locker #one.v(have)# burst, and the colours of a dozen nations #many.v(go)# whipping
    away over the stern.
  - >-
    The flier #one.v(run)# into a belt of thin, cold air, and on both sides the shouting
    #one.v(give)# place to gasps.
  - >-
    Far below, the shadow of the ship #one.v(slide)# peacefully over the moss, showing nothing of
    what #one.v(pass)# on her deck.

place_closing:
  - >-
    The propellers #many.v(have)# never missed a beat, and the flier #one.v(be)# forty haads farther
    on her way.
  - >-
    Far below, the shadow of the ship #one.v(slip)# over a range of low hills and out upon the moss
    beyond.
  - >-
    A deck hand #one.v(go)# the length of the ship, laying an ear to each tank in turn, and
    #one.v(find)# them whole.
  - when: style=spare
    say:
      - >-
        The flier #one.v(hold)# her course.
