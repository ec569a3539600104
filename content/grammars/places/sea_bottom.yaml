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
        Thuria #one.v(have)# just come up over the rim of the dead sea bottom, in her usual haste,
        and before her the shadows of the low hills #many.v(be)# drawing in across the moss.
      - >-
        Night #one.v(have)# fallen on the dead sea bottom without any dusk, as it #one.v(do)# on
        Barsoom, and at first there #one.v(be)# only the faint light of Cluros. Then Thuria
        #one.v(leap)# from the western hills, and haad upon haad of moss #one.v(start)# out of the
        dark.
      - >-
        It #one.v(be)# midnight on the floor of the old ocean, and the two moons #many.v(give)#
        light enough to read the device on a rider's metal at twenty paces.
      - >-
        Where ships #many.v(had once passed)# over with two haads of water beneath their keels, the
        moss #one.v(stretch)# away now on every side without a tree or a roof, and across it,
        through the frozen stillness of the night, the two moons #many.v(drive)# their shadows, the
        one creeping and the other at a run.
  - when: feature=outcrop
    say:
      - >-
        One outcrop of white quartz #one.v(break)# the level of the dead sea bottom, the only
        landmark in a night's march, and the moonlight #one.v(glitter)# on it like frost.
      - >-
        Caravans crossing the dead sea bottom by night #many.v(steer)# for a certain outcrop of pale
        rock, not because there #one.v(be)# anything to be had there, but because there #one.v(be)#
        nothing else to steer for.
      - >-
        For a hundred haads the dead sea bottom #one.v(offer)# no shelter from the night except a
        single spine of rock, once a reef and the dread of pilots.
      - >-
        The moss of the dead sea bottom #one.v(lie)# grey under the moons. Out of it, tall as three
        thoats, #one.v(lean)# a crag that the vanished tides #many.v(had gnawed)# thin at the foot.
      - >-
        Travellers who #many.v(cross)# the dead sea bottom by night #many.v(steer)# for a certain
        outcrop, which #one.v(stand)# up alone out of the moss like the last tooth in a jaw, and
        #one.v(can)# be seen by moonlight for twenty haads. Those who #many.v(prey)# on travellers
        #many.v(steer)# for it too.
  - when: style=spare feature=moons
    say:
      - >-
        Night on the dead sea bottom. Both moons #many.v(be)# up.
      - >-
        Two moons #many.v(light)# the dead sea bottom. Each tuft #one.v(have)# two shadows, and one
        #one.v(move)#.
      - >-
        The dead sea bottom #one.v(be)# yellow by day. Under the two moons it #one.v(be)# grey.
  - when: style=spare feature=outcrop
    say:
      - >-
        The sea bottom #one.v(be)# flat, except for one rock. It #one.v(be)# night.
      - >-
        One rock #one.v(stand)# on the dead sea bottom. After dark it #one.v(stay)# warm longer than
        the moss.
      - >-
        Moonlight on the dead sea bottom. There #one.v(be)# one rock, with an anchor wedged in it.

place_touch:
  - when: feature=moons
    say:
      - >-
        The fight #one.v(cross)# a line of low, curved humps in the moss, which #many.v(be)# the
        ribs of a ship.
      - >-
        A veil of high dust #one.v(dim)# both the moons, and until it #one.v(pass)# the fight
        #one.v(go)# on more by ear than by eye.
      - when: "!beasts"
        say: >-
          Far off among the hills a banth #one.v(lift)# its voice to the two moons, and the moan of
          it #one.v(come)# rolling over the moss.
  - when: feature=moons !a.beast a.pov
    say: >-
      #a.do(find)# that the moss #one.v(swallow)# every footfall, and that there #one.v(be)# no
      telling by ear when an enemy #one.v(be)# about to move.
  - when: feature=moons !a.beast !b.beast
    say: >-
      The blades #many.v(carry)# two streaks of light apiece, one for either moon, and there
      #many.v(be)# moments when nothing else of them #one.v(can)# be seen.
  - when: feature=outcrop
    say:
      - >-
        The black shadow of the outcrop #one.v(swallow)# the combat whole, and for a breath or two
        there #one.v(be)# nothing to strike at but a sound.
      - >-
        Some small many-legged thing #one.v(bolt)# from a cleft in the outcrop, #one.v(run)#
        straight through the middle of the fight, and #one.v(be)# gone across the moss.
      - >-
        Shells of the vanished ocean, weathered out of the rock, #many.v(crackle)# underfoot as the
        fight #one.v(skirt)# the outcrop.
  - when: feature=outcrop !a.beast !a.leads
    say: >-
      #a.do(put)# the outcrop at #a.own# back, #a.v(find)# that it #one.v(leave)# no room to draw
      back for a stroke, and #a.v(come)# away again.
  - when: feature=outcrop !a.beast !b.beast
    motif: sparks
    say: >-
      #a.his# hilt #one.v(scrape)# along the face of the rock, and the sparks #many.v(show)# very
      red in the moonlight.
  - when: feature=moons !a.beast !a.pov
    say: >-
      #a.his# breath #one.v(go)# up white, and frost #one.v(have)# begun to form on the buckles of
      #a.own# harness.
  - when: style=spare feature=moons
    say:
      - >-
        A banth #one.v(moan)#, a long way off.
      - >-
        The fight #one.v(cross)# a row of humps in the moss. They #many.v(be)# the ribs of a ship.
      - >-
        Thuria #one.v(pass)# Cluros. The shadows #many.v(close)# up, and #many.v(part)# again.
  - when: style=spare feature=outcrop
    say:
      - >-
        The fight #one.v(cross)# the shadow of the rock.
      - >-
        Shells #many.v(have)# weathered out of the rock. They #many.v(crack)# underfoot.
      - >-
        Something with many legs #one.v(run)# out from the rock, and #one.v(run)# back.

place_field:
  - motif: hush
    say: >-
      The moss #one.v(swallow)# every footfall, so that all that trampling #one.v(make)# no noise,
      and the cries and the blows #many.v(seem)# to hang by themselves in the night.
  - when: feature=outcrop
    say: >-
      Under the racing moon the shadows #many.v(slide)# and #many.v(cross)#, until there
      #many.v(seem)# to be twice as many fighters on the moss as there #many.v(be)#.
  - when: "!beasts"
    motif: frost
    say: >-
      Breath #one.v(smoke)# in the bitter cold, and far off among the hills a banth, scenting the
      work, #one.v(begin)# to moan.
  - motif: torn_moss since_the_seas
    say: >-
      The trampling #one.v(have)# torn the moss, and shells that #many.v(have)# not seen the sky
      since the ebbing of the ocean #many.v(gleam)# in the rents.
  - motif: frost
    say: >-
      The night's frost #one.v(be)# forming even as the fight #one.v(go)# on, and the untrodden moss
      all round it #one.v(glitter)# as if sown with splinters of glass.
  - when: "!beasts"
    say: >-
      On a far ridge a herd of wild thoats #one.v(stand)# against the stars, every head turned
      toward the noise.
  - when: style=spare
    say:
      - >-
        Breath #one.v(smoke)# in the moonlight. The moss #one.v(deaden)# every step.
      - motif: torn_moss
        say: >-
          The moss #one.v(tear)#. There #one.v(be)# salt under it.
      - motif: frost
        say: >-
          Frost #one.v(whiten)# the ground, except where the fighting #one.v(be)#.
      - when: "!beasts"
        say: >-
          Wild thoats #many.v(stand)# on a ridge, all facing one way.

place_closing:
  - motif: torn_moss
    say: >-
      Already the trodden moss #one.v(be)# lifting, and by sunrise it #one.v(will)# not show a
      single footprint.
  - >-
    Low over the rim of the dead sea #one.v(hang)# a blue-green star, which #one.v(be)# Jasoom,
    where they #many.v(be)# said to have more water than they #many.v(can)# use.
  - >-
    A wind from nowhere #one.v(pass)# over the dead sea bottom, and the moss #one.v(ripple)# under
    it like the ghost of the water.
  - when: style=spare
    say:
      - motif: torn_moss
        say: >-
          The moss #one.v(spring)# back. The night #one.v(grow)# colder.
      - >-
        Jasoom #one.v(be)# up, low and blue.
      - >-
        Thuria #one.v(set)#. The shadows #many.v(stop)# moving.
