# The dead sea bottom, at night under both moons.
$when: place=sea_bottom

place_opening:
  - when: feature=moons
    say:
      - >-
        Both moons #many.v(be)# up over the dead sea bottom, Cluros hanging far off and steady while
        Thuria #one.v(race)# low beneath him, so that every tuft of the moss #one.v(have)# two
        shadows, and one of them #one.v(move)#.
      - >-
        Night #one.v(have)# fallen on the dead sea bottom, all at once, as it #one.v(do)# on
        Barsoom. Then Thuria #one.v(leap)# from the western hills, and haad upon haad of moss
        #one.v(start)# out of the dark.
      - >-
        It #one.v(be)# bitterly cold on the floor of the old ocean, and under the two moons bright
        enough to read the device on a buckle.
  - when: feature=outcrop
    say:
      - >-
        One outcrop of white quartz #one.v(break)# the level of the dead sea bottom, the only
        landmark in a night's march, and the moonlight #one.v(glitter)# on it like frost.
      - >-
        For a hundred haads the dead sea bottom #one.v(offer)# no shelter from the cold of the night
        except a single spine of rock, once a reef, with the shells still bedded in it.
      - >-
        The moss of the dead sea bottom #one.v(lie)# grey under the moons. Out of it, tall as three
        thoats, #one.v(lean)# a crag that the vanished tides #many.v(have)# gnawed thin at the foot.
  - when: style=spare feature=moons
    say:
      - >-
        Night on the dead sea bottom. Both moons #many.v(be)# up.
  - when: style=spare feature=outcrop
    say:
      - >-
        The sea bottom #one.v(be)# flat, except for one rock. It #one.v(be)# night.
  - when: feature=moons
    say:
      - >-
        Where ships #many.v(have)# once passed over with two haads of water beneath their keels, the
        moss #one.v(stretch)# away now on every side without a tree or a stone, and across it,
        through the bitter stillness of the night, the two moons #many.v(drive)# their shadows, the
        one creeping and the other at a run.
  - when: feature=outcrop
    say:
      - >-
        Travellers who #many.v(must)# cross the dead sea bottom by night #many.v(steer)# for a
        certain outcrop, which #one.v(stand)# up alone out of the moss like the last tooth in a jaw,
        and #one.v(can)# be seen by moonlight for twenty haads; and so, for the same reason,
        #many.v(do)# those who #many.v(wish)# to meet them.

place_touch:
  - when: feature=moons
    say:
      - >-
        Thuria #one.v(sweep)# overhead, and the shadows of the fight #many.v(wheel)# slowly round
        upon the moss.
      - >-
        A drift of dust #one.v(dim)# both the moons, and for a space the fight #one.v(go)# on more
        by ear than by eye.
  - when: feature=moons !a.beast
    say:
      - >-
        Something #one.v(stir)# at #a.names# side, and #a.he# #a.v(have)# half turned to meet it
        before it #one.v(prove)# to be #a.own# own shadow, creeping under the hurrying moon.
  - when: feature=moons !a.beast !b.beast
    say:
      - >-
        Each blade #one.v(carry)# two streaks of light, one for either moon, and there #many.v(be)#
        moments when nothing else of it #one.v(can)# be seen.
  - when: feature=outcrop
    say:
      - >-
        The fight #one.v(pass)# into the black shadow of the outcrop, and #one.v(come)# out on the
        other side into the moonlight.
      - >-
        Some small many-legged thing #one.v(bolt)# from a cleft in the rock, #one.v(run)# straight
        between #places_pair_object#, and #one.v(be)# gone across the moss.
  - when: feature=outcrop !a.beast
    say:
      - >-
        #a.do(put)# the outcrop at #a.own# back, #a.v(find)# that it #one.v(cramp)# the elbow, and
        #a.v(come)# away again.
  - when: feature=outcrop !a.beast !b.beast
    say:
      - >-
        A point #one.v(scrape)# along the face of the rock, and the sparks #many.v(show)# very red
        in the moonlight.
  - when: style=spare feature=moons
    say:
      - >-
        Thuria #one.v(pass)# over. The shadows #many.v(swing)#.
  - when: style=spare feature=outcrop
    say:
      - >-
        The fight #one.v(cross)# the shadow of the rock.
  - when: feature=moons
    say:
      - >-
        Thuria #one.v(cross)# the face of Cluros, and the double shadows on the moss #many.v(close)#
        into one and #many.v(part)# again.
  - when: feature=outcrop
    say:
      - >-
        The rock #one.v(have)# kept a little of the day's heat, and the fight, passing close,
        #one.v(go)# through it as through a warm breath.

place_field:
  - >-
    The moss #one.v(swallow)# every footfall, so that all that trampling #one.v(make)# no noise, and
    the cries and the blows #many.v(seem)# to hang by themselves in the night.
  - >-
    Under the racing moon the shadows #many.v(slide)# and #many.v(cross)#, and the field
    #one.v(appear)# to hold twice the number that #many.v(have)# come to it.
  - >-
    Breath #one.v(smoke)# above the press in the bitter cold, and far off among the hills a banth,
    scenting the work, #one.v(begin)# to moan.
  - when: style=spare
    say:
      - >-
        Breath #one.v(smoke)# in the moonlight. The moss #one.v(deaden)# every step.
  - >-
    The trampling #one.v(have)# torn the moss, and shells that #many.v(have)# not seen the sky since
    the ebbing of the ocean #many.v(gleam)# in the rents.
  - >-
    Thuria #one.v(go)# down, and until eyes #many.v(grow)# used to Cluros alone a good many blows
    #many.v(be)# spent on the air.
  - >-
    On a far ridge a herd of wild thoats #one.v(stand)# against the stars, every head turned toward
    the noise.

place_closing:
  - >-
    Already the trodden moss #one.v(be)# lifting. By sunrise the sea bottom #one.v(will)# look as it
    #one.v(have)# looked for ten thousand years.
  - >-
    Thuria #one.v(go)# down, and the cold #one.v(close)# in upon the dead sea.
  - >-
    Far out in the dark a banth #one.v(cough)#, and after an interval another #one.v(answer)# from
    the hills.
  - when: style=spare
    say:
      - >-
        The moss #one.v(spring)# back. The night #one.v(grow)# colder.
