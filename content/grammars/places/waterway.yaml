# The waterway, in the morning.
$when: place=waterway

place_opening:
  - when: feature=wall
    say:
      - when: "!beasts"
        motif: drought thoat_at_wall
        say: >-
          The waterway #one.v(run)# from horizon to horizon under the morning sun, a green ribbon
          ruled across the waste, and beside its white turnpike #one.v(go)# the high wall that
          #one.v(keep)# the wild thoats out.
      - motif: drought
        say: >-
          On one side of the wall #many.v(lie)# the watered fields, and on the other a thousand
          haads of dead moss; the turnpike of the waterway #one.v(follow)# the foot of the stones,
          white in the morning sun.
      - >-
        Every family on this reach of the waterway #one.v(have)# mended the old boundary wall in its
        time, and the early sun #one.v(pick)# out each generation's stone.
      - >-
        The morning #one.v(be)# still cool in the shadow of the waterway wall, where the turnpike
        #one.v(run)# between the dressed stone on one hand and the standing grain on the other.
      - motif: drought
        say: >-
          From the melting snows of the pole to the gates of the cities the waterway #one.v(carry)#
          its thread of green across half a world, with a white road running beside it under a high
          wall, and by sunrise the farm folk #many.v(be)# already abroad on it.
  - when: feature=orchard
    say:
      - >-
        An orchard #one.v(come)# down to the turnpike here, fed at the root by the buried conduits
        of the waterway, and the morning air #one.v(be)# heavy with the smell of ripe fruit.
      - >-
        Ladders #many.v(stand)# about in the orchard by the waterway, just as the pickers
        #many.v(had left)# them, and the morning sun #one.v(lie)# on a row of half-filled baskets
        beside the turnpike.
      - when: fight!=war
        motif: song
        say: >-
          It #one.v(be)# picking time along the waterway, and since sunrise the farm folk
          #many.v(have)# been singing in the orchard beside the road, one row answering another.
      - >-
        After so much dead moss the eye #one.v(can)# hardly credit the waterway, where fruit trees
        #many.v(stand)# in rows along the turnpike with the morning sun coming through their leaves.
      - >-
        The morning sun #one.v(have)# just cleared the orchard beside the waterway, where the trees,
        which #many.v(have)# never known rain, #many.v(stand)# in their long ranks with their feet
        in the buried conduits, so loaded that the boughs #many.v(have)# been propped with poles and
        the fruit #one.v(hang)# out over the turnpike.
  - when: style=spare feature=wall
    say:
      - >-
        Morning on the waterway. A high wall #one.v(follow)# the road.
      - motif: drought
        say: >-
          A wall #one.v(run)# beside the waterway. It #one.v(have)# crops on one side and dead moss
          on the other.
      - >-
        The wall of the waterway #one.v(have)# been mended in four kinds of stone. The sun
        #one.v(be)# just over it.
  - when: style=spare feature=orchard
    say:
      - >-
        An orchard #one.v(grow)# beside the waterway. It #one.v(be)# morning, and picking time.
      - >-
        Morning in an orchard on the waterway. The boughs #many.v(be)# propped with poles.
      - >-
        The orchards of the waterway #many.v(be)# watered from below. The fruit #one.v(be)# ripe,
        and the leaves #many.v(be)# dusty.

place_touch:
  - when: feature=wall
    say:
      - >-
        The fight #one.v(move)# into the strip of shade under the boundary wall, where the stones
        #many.v(be)# still cold from the night.
      - when: "!a.beast !b.beast"
        motif: thoat_at_wall
        say: >-
          A tame thoat #one.v(put)# its great head over the wall, still chewing, and #one.v(squeal)#
          at the disturbance.
      - >-
        A farm woman #one.v(run)# along the foot of the wall, snatching up seed jars one step ahead
        of the fight.
  - when: feature=wall !a.beast !a.leads
    say: >-
      #a.do(be)# crowded against the boundary wall, but #a.v(set)# a foot to it and #a.v(push)# off,
      back to the crown of the road.
  - when: feature=wall !a.beast !b.beast
    motif: scabbard
    say: >-
      #a.his# scabbard #one.v(rasp)# along the wall, and a trickle of old mortar #one.v(run)# down
      upon the turnpike.
  - when: feature=orchard
    say:
      - >-
        The fight #one.v(stray)# in among the orchard trees, where the windfalls #many.v(lie)#
        rotting, and #one.v(raise)# a reek like the floor of a wine shop.
      - >-
        #a.do(jar)# the trunk of an orchard tree, and ripe fruit #one.v(come)# thudding down on
        every side.
      - >-
        A picker, caught at the top of a ladder, #one.v(hug)# a full basket and #one.v(hold)# very
        still while the fight #one.v(go)# round the tree.
  - when: feature=orchard !a.beast
    say: >-
      #a.do(catch)# a foot in a pruning hook left lying under the trees, and #a.v(kick)# it away
      just in time.
  - when: feature=orchard !a.beast !b.beast
    say: >-
      #a.do(brush)# against a low bough of the orchard, and leaves #many.v(go)# on drifting down
      between the points for some time after.
  - when: style=spare feature=wall
    say:
      - >-
        The fight #one.v(keep)# to the shade of the wall.
      - >-
        A woman #one.v(move)# her seed jars along the wall, then #one.v(move)# them again.
      - >-
        #a.do(scrape)# the wall. Mortar #one.v(run)# out of it.
      - when: "!a.beast !b.beast"
        motif: thoat_at_wall
        say: >-
          A thoat #one.v(look)# over the wall, chewing.
  - when: style=spare feature=orchard
    say:
      - >-
        A tree #one.v(shake)#. Fruit #one.v(drop)#.
      - >-
        A picker #one.v(stay)# at the top of a ladder, holding the basket level.
      - >-
        The fight #one.v(get)# among the windfalls. They #many.v(have)# begun to ferment.

place_field:
  - >-
    The fighting #one.v(have)# spread from the turnpike into the nearest crops, and a season's
    labour #one.v(be)# being trodden flat.
  - motif: folk_indoors
    say: >-
      All along the waterway the farmhouses #many.v(be)# rising on their shafts, with the families
      looking down from the sills.
  - motif: spilt_water
    say: >-
      A conduit #one.v(have)# been cracked in the struggle, and water, which #one.v(be)# worth more
      here than anything in dispute, #one.v(spread)# darkly over the road.
  - motif: wagon
    say: >-
      A team of zitidars, abandoned on the turnpike with its load of grain, #one.v(plod)# on toward
      market by itself.
  - >-
    Somewhere among the fields a pump #one.v(keep)# up its slow beat, and #one.v(can)# be heard in
    every lull.
  - >-
    White dust from the turnpike #one.v(settle)# on friend and foe, until all #many.v(look)# to have
    come out of the same flour bin.
  - when: style=spare
    say:
      - >-
        The crops #many.v(be)# trampled flat.
      - motif: spilt_water
        say: >-
          A conduit #one.v(crack)#. The farm folk #many.v(watch)# the water, not the fighting.
      - motif: wagon
        say: >-
          A grain wagon #one.v(go)# on down the road without its driver.

place_closing:
  - motif: drought
    say: >-
      At the next station a keeper #one.v(open)# a valve, punctual to the xat, and the day's water
      #one.v(go)# out to the fields.
  - when: fight!=war
    motif: folk_indoors
    say: >-
      The morning #one.v(be)# getting on, and the farm folk #many.v(have)# stood gaping long enough.
      One of them #one.v(pick)# up a hoe, and presently the rest #many.v(do)# the same.
  - motif: wagon
    say: >-
      Far down the white road a produce wagon #one.v(be)# coming on at a walk, its driver half
      asleep in the sun.
  - when: style=spare
    say:
      - >-
        The farm folk #many.v(go)# back to work.
      - motif: drought
        say: >-
          At the next station a keeper #one.v(open)# a valve. The water #one.v(be)# on time.
      - >-
        A farmer #one.v(sweep)# spilled seed off the road, and #one.v(sift)# it.
