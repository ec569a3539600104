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
        Somebody #one.v(had marked)# the crevasse under the ice barrier with a row of spears, and
        the low sun #one.v(show)# that the row #one.v(leave)# off, unfinished, about halfway along.
      - >-
        The great barrier #one.v(wall)# off the north from the rest of the world, and along its
        foot, in the light of a low sun, #one.v(run)# a crevasse that #one.v(have)# swallowed whole
        expeditions.
      - >-
        The hunters who #many.v(go)# out after furs under the ice barrier #many.v(have)# marked the
        great crevasse with a line of bones, set upright in the snow, and all through the long,
        level daylight the shadows of these #many.v(point)# the way across a white and empty world.
      - >-
        Northward the ice barrier #one.v(go)# up in one sheer wall until it #one.v(be)# lost to
        sight, and southward the waste #one.v(run)# flat to the low red sun, and between the two, so
        narrow in places that a child might jump it, #one.v(wind)# the crevasse.
  - when: feature=wind
    say:
      - >-
        The wind #one.v(come)# over the ice barrier from the pole and #one.v(fall)# on the snowfield
        below with nothing to stop it, driving the drift along at knee height through the light of a
        small red sun.
      - >-
        Nothing #one.v(stand)# upright for long beneath the northern ice barrier. The wind
        #one.v(have)# worn even the boulders to a crouch, and it #one.v(come)# on out of the pale
        day with a mouthful of snow.
      - >-
        Under the ice barrier the low sun #one.v(give)# no warmth at all, and the wind #one.v(come)#
        through the thickest fur as through gauze.
      - motif: steady_wind
        say:
          - >-
            For ages one wind #one.v(have)# blown along the foot of the northern barrier. It
            #one.v(have)# carved the ice into flutes and hollows, and all the dim polar day it
            #one.v(play)# on them.
          - >-
            No living thing #one.v(stay)# long under the ice barrier, where the sun #one.v(creep)#
            round the horizon without warmth and the wind, pouring down day and night from the roof
            of the world, #one.v(scour)# the snow into long, hard ridges and #one.v(need)# no more
            than a zode to bury whatever #one.v(have)# been so unwise as to lie down.
  - when: style=spare feature=crevasse
    say:
      - >-
        A crevasse #one.v(run)# below the ice barrier. The sun #one.v(be)# low.
      - >-
        Below the ice barrier a row of bones #one.v(mark)# the crevasse. There #one.v(be)# a gap in
        the row.
      - >-
        The crevasse under the ice barrier #one.v(be)# four feet wide. The sun #one.v(light)# the
        first yard down.
  - when: style=spare feature=wind
    say:
      - >-
        Wind #one.v(blow)# off the ice barrier. The low sun #one.v(warm)# nothing.
      - >-
        Under the ice barrier the snow #one.v(blow)# along at knee height. Above that the air
        #one.v(be)# clear.
      - >-
        Wind #one.v(have)# scoured the snow below the ice barrier. Old footprints #many.v(stand)# up
        out of it.

place_touch:
  - when: feature=crevasse
    say:
      - when: a.body!=sith
        say:
          - >-
            A slab of snow #one.v(tilt)# just as #a.names# weight #one.v(leave)# it, and
            #one.v(slide)# quietly into the crevasse.
      - >-
        Far down in the crevasse the ice #one.v(split)# with a report like a ship's gun, and the
        whole snowfield #one.v(shudder)# underfoot.
      - >-
        A breath of older, stiller cold #one.v(come)# up out of the crevasse, and the fight
        #one.v(edge)# away from it.
  - when: feature=crevasse !a.beast
    say: >-
      The snow #one.v(ring)# hollow under #a.his# feet, where some branch of the crevasse
      #one.v(run)# beneath the crust, and #a.he# #a.v(bear)# hastily away from the place.
  - when: feature=crevasse !a.beast !b.beast
    say: >-
      Splinters of ice, scuffed over the brink of the crevasse, #many.v(go)# tinkling down from
      ledge to ledge.
  - when: feature=wind
    say:
      - >-
        A gust #one.v(fling)# the loose snow in the air, and for the space of a breath the whole
        fight #one.v(be)# lost in a white smother.
      - >-
        The wind #one.v(drop)# so suddenly that #a.do(lurch)# for want of it; then a fresh blast
        #one.v(come)# howling out of the north, harder than the last.
      - >-
        The wind #one.v(tear)# a sheet of crust from the snowfield and #one.v(send)# it bowling past
        the fight on its edge.
  - when: feature=wind !a.beast
    say: >-
      The wind #one.v(drag)# water from #a.his# eyes and #one.v(freeze)# it on #a.own# cheeks.
  - when: feature=wind !a.beast !b.beast
    motif: steady_wind
    say: >-
      #a.do(work)# round to get the wind at #a.own# back, but it #one.v(veer)#, and #a.he#
      #a.v(have)# it in the teeth as before.
  - when: style=spare feature=crevasse
    say:
      - >-
        Snow #one.v(slide)# into the crevasse.
      - >-
        A crack #one.v(run)# out from the crevasse and #one.v(stop)# a yard from the fight.
      - >-
        The fight #one.v(pass)# a stake at the lip of the crevasse. The rope on it #one.v(hang)#
        slack.
  - when: style=spare feature=wind
    say:
      - >-
        A gust #one.v(hide)# everything, then #one.v(pass)#.
      - >-
        The wind #one.v(drop)#. For a moment there #one.v(be)# only breathing.
      - >-
        A sheet of crust #one.v(lift)# in the wind and #one.v(go)# by on its edge.

place_field:
  - when: feature=crevasse
    say: >-
      The breath of the fighters #one.v(rise)# in a single cloud, which #one.v(freeze)# and
      #one.v(sift)# back upon them as glittering dust.
  - >-
    Shaken by the uproar, long streams of snow #many.v(pour)# from the ledges of the barrier.
  - >-
    The snow #one.v(have)# been trodden to glass, and there #one.v(be)# no keeping upright on it
    except by short steps.
  - >-
    So fierce #one.v(be)# the cold that bare metal #one.v(burn)# like a coal, and fingers
    #many.v(stiffen)# on whatever they #many.v(hold)#.
  - >-
    Deep in the barrier the ice #one.v(groan)#, a sound so low that it #one.v(be)# felt chiefly in
    the teeth.
  - >-
    The low sun #one.v(throw)# the shadows of the fighters across the snow, blue and enormous,
    almost to the foot of the ice.
  - when: style=spare
    say:
      - >-
        The snow #one.v(pack)# to ice underfoot.
      - >-
        The noise #one.v(bring)# snow off a ledge of the barrier. It #one.v(pour)# for a long time.
      - >-
        The shadows of the fighters #many.v(reach)# to the foot of the ice.

place_closing:
  - when: feature=crevasse
    say: >-
      The drift #one.v(be)# already at work on the tracks, filling them from the northern side.
  - >-
    Far out on the snowfield an orluk, striped black and yellow, #one.v(lift)# its muzzle,
    #one.v(try)# the air, and #one.v(begin)#, without any haste, to come nearer.
  - >-
    Somewhere beyond the barrier the people of Okar #many.v(be)# strolling in warm gardens, under
    their roofs of glass.
  - when: style=spare
    say:
      - >-
        It #one.v(get)# colder.
      - >-
        Far out on the snow an orluk #one.v(get)# up and #one.v(start)# walking.
      - >-
        The sun #one.v(have)# moved along the horizon. It #one.v(be)# no lower.
