# Under the ice barrier, by a low polar sun.
$when: place=ice

place_opening:
  - when: feature=crevasse
    say:
      - >-
        Under the ice barrier the snow #one.v(be)# split by a crevasse, white at the lip, blue lower
        down, and then black. The polar sun #one.v(stand)# a hand above the horizon, and
        #one.v(will)# get no higher.
      - >-
        The great barrier #one.v(wall)# off the north from the rest of the world, and along its
        foot, half roofed with rotten snow and pink in the low sun, #one.v(run)# a crack that
        #one.v(have)# swallowed whole expeditions.
      - >-
        The ice #one.v(be)# never quite silent beneath the barrier. All through the long, level
        daylight it #one.v(groan)# from the depths of a crevasse that #one.v(cut)# the snowfield in
        two.
  - when: feature=wind
    say:
      - >-
        The wind #one.v(come)# over the ice barrier from the pole and #one.v(fall)# on the snowfield
        below with nothing to stop it, driving the drift along at knee height through the light of a
        small red sun.
      - >-
        Under the ice barrier the low sun #one.v(give)# no warmth at all, and the wind #one.v(find)#
        every seam in a fur.
      - >-
        For ages one wind #one.v(have)# blown along the foot of the northern barrier. It
        #one.v(have)# carved the ice into flutes and hollows, and all the dim polar day it
        #one.v(play)# on them.
  - when: style=spare feature=crevasse
    say:
      - >-
        A crevasse #one.v(run)# below the ice barrier. The sun #one.v(be)# low.
  - when: style=spare feature=wind
    say:
      - >-
        Wind #one.v(blow)# off the ice barrier. The low sun #one.v(warm)# nothing.
  - when: feature=crevasse
    say:
      - >-
        Northward the ice barrier #one.v(go)# up in one blue wall until it #one.v(be)# lost in its
        own blown snow, and southward the waste #one.v(run)# flat to the low red sun, and between
        the two, so narrow in places that a child might jump it and so deep that no dropped stone
        #one.v(be)# heard again, #one.v(wind)# the crevasse.
  - when: feature=wind
    say:
      - >-
        No living thing #one.v(stay)# long under the ice barrier, where the sun #one.v(creep)# round
        the horizon without warmth and the wind, pouring down day and night from the roof of the
        world, #one.v(scour)# the snow into long, hard ridges and #one.v(bury)# in a zode whatever
        #one.v(have)# been so unwise as to lie down.

place_touch:
  - when: feature=crevasse
    say:
      - >-
        A slab of snow, on which the fight #one.v(have)# stood a moment before, #one.v(tilt)# and
        #one.v(slide)# quietly into the crevasse.
      - >-
        The crevasse #one.v(let)# out a crack like a ship's gun, and #places_pair# #many.v(stand)#
        fast until the ice #one.v(have)# done shuddering.
  - when: feature=crevasse !a.beast
    say:
      - >-
        The snow #one.v(ring)# hollow under #a.him#, and #a.he# #a.v(bear)# hastily away from the
        crevasse.
  - when: feature=crevasse !a.beast !b.beast
    say:
      - >-
        Splinters of ice, scuffed over the brink of the crevasse, #many.v(go)# tinkling down long
        after the blades #many.v(have)# moved elsewhere.
  - when: feature=wind
    say:
      - >-
        A gust #one.v(fling)# the drift in the air, and #places_pair# #many.v(be)# lost in a white
        smother, and found again a few yards off.
      - >-
        The wind #one.v(drop)#, so suddenly that the fight #one.v(lurch)# for want of it, and then
        it #one.v(come)# on harder from the north.
  - when: feature=wind !a.beast
    say:
      - >-
        The wind #one.v(drag)# water from #a.names# eyes and #one.v(freeze)# it there, and #a.he#
        #a.v(rub)# the crust away with a wrist.
  - when: feature=wind !a.beast !b.beast
    say:
      - >-
        Whenever a blade #one.v(be)# held still, the wind #one.v(draw)# a thin note from its edge.
  - when: style=spare feature=crevasse
    say:
      - >-
        Snow #one.v(slide)# into the crevasse.
  - when: style=spare feature=wind
    say:
      - >-
        A gust #one.v(hide)# everything, then #one.v(pass)#.
  - when: feature=crevasse
    say:
      - >-
        A breath of older, stiller cold #one.v(come)# up out of the crevasse, and the fight
        #one.v(edge)# away from that blue lip.
  - when: feature=wind
    say:
      - >-
        The wind #one.v(fill)# each footprint as soon as it #one.v(be)# made, so that the fight
        #one.v(seem)# always to be beginning on new snow.

place_field:
  - >-
    The breath of the fighters #one.v(rise)# in a single cloud, which #one.v(freeze)# and
    #one.v(sift)# back upon them as glittering dust.
  - >-
    Shaken by the uproar, long streams of snow #many.v(pour)# from the ledges of the barrier.
  - >-
    The snow #one.v(have)# been trodden to glass, and the fighting #one.v(go)# on with short steps,
    under a sun that #one.v(seem)# not to have moved.
  - when: style=spare
    say:
      - >-
        The snow #one.v(pack)# to ice underfoot.
  - >-
    Fingers #many.v(stiffen)# on the grips, and here and there a fighter #one.v(steal)# a moment to
    beat a hand against the thigh.
  - >-
    Deep in the barrier the ice #one.v(groan)#, a sound so low that it #one.v(be)# felt chiefly in
    the teeth.
  - >-
    The red sun #one.v(roll)# along the rim of the snow, and the shadows of the fight
    #many.v(reach)# almost to the foot of the ice.

place_closing:
  - >-
    The drift #one.v(be)# already at work on the tracks, filling them from the northern side.
  - >-
    The red sun #one.v(roll)# a little farther along the horizon, and the barrier #one.v(turn)# from
    rose to violet.
  - >-
    High on the ice a patch of white #one.v(stir)# and #one.v(become)# an apt, which #one.v(have)#
    been there all the time.
  - when: style=spare
    say:
      - >-
        Snow #one.v(cover)# the tracks.
