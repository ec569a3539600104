# The camp of the horde, at night by firelight.
$when: place=camp

place_opening:
  - when: feature=chariots
    say:
      - motif: horde_moves_on
        say: >-
          Two hundred and fifty chariots #many.v(wall)# the camp of the horde against the night.
          That ring of wheels #one.v(be)# the only city that these wanderers #many.v(have)# ever
          built, and in the morning it #one.v(will)# be somewhere else.
      - >-
        After dark the camp of the horde #one.v(smell)# of hides and harness oil, and of the powder
        that the women #many.v(mix)# among the chariots only when the sun #one.v(be)# safely down.
      - >-
        Night #one.v(have)# overtaken the horde on the open moss, and the chariots #many.v(have)#
        been drawn up hub to hub about the camp, each with a calot asleep under the axle.
      - motif: horde_on_the_march
        say: >-
          All day the horde #one.v(have)# been crawling across the sea bottom in a column ten haads
          long, and at nightfall it #one.v(had coiled)# itself up, chariot within chariot, and
          #one.v(had lit)# its torches.
  - when: feature=chariots fight!=war
    motif: horde_on_the_march
    say: >-
      The horde #one.v(have)# halted for the night and drawn its three-wheeled chariots into a ring,
      and in the midst of the camp the torches #many.v(show)# the bare space that #one.v(be)# always
      left for quarrels.
  - when: feature=fire
    say:
      - >-
        In the centre of the camp of the horde one great fire #one.v(burn)# against the night, fed
        with the carved doors and bedsteads of a dead city.
      - >-
        The horde #one.v(have)# built its fire so high against the night that the whole camp
        #one.v(be)# divided between a red half and a black, and every tusk and spear point
        #one.v(show)# a spark.
      - >-
        The night #one.v(be)# cold, and half the camp of the horde #one.v(have)# drawn in about the
        council fire, so that the light #one.v(fall)# on ring behind ring of tusks.
      - >-
        Sparks #many.v(go)# straight up from the chieftain's fire into the night. Round it the moss
        of the camp #one.v(have)# been trampled hard as a floor.
      - >-
        When the sun #one.v(go)# down upon the camp of the horde the cold #one.v(come)# in across
        the moss like a returning sea, and the riders #many.v(gather)# by hundreds round the one
        great fire, with the red light running up and down their tusks.
  - when: style=spare feature=chariots
    say:
      - >-
        Night in the camp of the horde. The chariots #many.v(stand)# in a ring.
      - motif: horde_on_the_march
        say: >-
          The horde #one.v(have)# stopped for the night. The axles of the chariots #many.v(be)#
          still warm.
      - >-
        Dark in the camp of the horde. The women #many.v(mix)# powder behind the chariots, well away
        from the torches.
  - when: style=spare feature=fire
    say:
      - >-
        The horde #one.v(have)# camped for the night. One big fire #one.v(burn)#.
      - >-
        The horde #one.v(have)# no wood but what it #one.v(loot)#. The night's fire #one.v(be)# a
        palace door.
      - >-
        Night in the camp of the horde. Ten paces from the fire there #one.v(be)# frost on the moss.

place_touch:
  - when: feature=chariots
    say:
      - >-
        #a.do(blunder)# against a chariot, and a stack of looted plate #one.v(slide)# off the tail
        of it and #one.v(roll)# away in all directions.
      - >-
        An old woman of the horde, seated on the shaft of a chariot, #one.v(draw)# up both feet to
        let the fight go by, and #one.v(continue)# filing a spearhead.
  - when: feature=chariots !outnumbered
    say: >-
      #a.name# and #b.name# #many.v(fight)# their way along a lane between two of the great
      chariots, with barely room to turn, and out at the far end without a pause.
  - when: feature=chariots !a.beast a.body!=green !outnumbered
    say: >-
      #a.do(slip)# round the wheel of a chariot, #a.v(snatch)# one breath behind the spokes, and
      #a.v(come)# out again on guard.
  - when: feature=fire
    say:
      - >-
        Someone #one.v(fling)# an armful of dry moss on the fire, the better to see, and the shadows
        of the fight #many.v(leap)# out to the very edge of the camp.
      - >-
        The smoke of the fire #one.v(lean)# down across the trampled moss, and the riders on that
        side #many.v(cough)# and #many.v(curse)# at missing so much.
      - >-
        The oldest warrior of the horde, who #one.v(have)# the warmest place at the fire,
        #one.v(turn)# one eye upon the fight and #one.v(keep)# the other on a joint that #one.v(be)#
        roasting.
  - when: feature=fire !a.beast
    say: >-
      #a.do(work)# round to get the fire at #a.own# back, but #a.v(find)# the heat there more than
      flesh #one.v(can)# stand, and #a.v(give)# up the place.
  - when: feature=fire !a.beast !b.beast
    say: >-
      #a.do(put)# a heel in the edge of the fire, and the fight #one.v(go)# on among scattered
      coals, in a reek of scorched leather.
  - when: feature=chariots a.body!=calot b.body!=calot !a.beast !b.beast
    say: >-
      A calot, roused from sleep beneath a chariot, #one.v(put)# out its frightful head,
      #one.v(see)# what #one.v(be)# going forward, and #one.v(draw)# it in again.
  - when: style=spare feature=chariots
    say:
      - >-
        The fight #one.v(jolt)# a chariot. Something #one.v(fall)# off it.
      - >-
        A pot #one.v(hang)# from a chariot. It #one.v(rattle)# whenever the fight #one.v(come)#
        near.
      - >-
        One chariot #one.v(carry)# eggs. A woman #one.v(get)# between it and the fight.
  - when: style=spare feature=fire
    say:
      - >-
        The fire #one.v(flare)#. Smoke #one.v(cross)# the ground.
      - >-
        A coal #one.v(roll)# out of the fire. The moss round it #one.v(curl)#.
      - >-
        The fight #one.v(come)# close to the fire. Someone #one.v(move)# the meat.

place_field:
  - motif: thoats_astir
    say: >-
      A dozen thoats #many.v(have)# broken loose, and #many.v(go)# squealing through the camp with
      sleeping silks trailing from their necks.
  - >-
    A torch #one.v(have)# fallen among the baggage, and by the blaze of it the whole camp
    #one.v(can)# be seen, out to the farthest chariot.
  - motif: calots_roused
    say: >-
      Out on the edge of the camp the zitidars #many.v(heave)# at their tethers and
      #many.v(trumpet)#, and the calots #many.v(answer)# from beneath the chariots.
  - motif: laugh
    say: >-
      The young of the horde #many.v(have)# climbed on the chariots to see, and #many.v(shriek)#
      with laughter at every blow.
  - >-
    A cooking pot #one.v(go)# over into the embers, and for a moment the fight #one.v(be)# hidden in
    a fog of steam.
  - >-
    Among the farther chariots the women of the horde #many.v(go)# on grinding blades, foreseeing a
    demand.
  - when: style=spare
    say:
      - >-
        Loose thoats #many.v(run)# through the camp.
      - motif: laugh
        say: >-
          The young of the horde #many.v(climb)# the chariots for a better view. They
          #many.v(laugh)#.
      - >-
        A torch #one.v(fall)# in the baggage. There #one.v(be)# a smell of burnt fur.

place_closing:
  - when: feature=fire
    motif: horde_moves_on
    say: >-
      At dawn the horde #one.v(will)# march, and there #one.v(will)# be only a ring of ashes to show
      where it #one.v(have)# been.
  - when: feature=chariots
    motif: horde_moves_on
    say: >-
      At dawn the horde #one.v(will)# be gone, leaving nothing on the moss but the ruts of its
      wheels.
  - motif: thoats_astir
    say: >-
      Out in the darkness two thoats #many.v(take)# up a quarrel of their own, and nobody
      #one.v(go)# to part them.
  - when: feature=fire fight!=war
    motif: calots_roused
    say: >-
      One of the camp calots #one.v(creep)# from under a chariot, #one.v(sniff)# over the little
      battlefield from end to end, and #one.v(go)# back to sleep.
  - when: style=spare
    say:
      - >-
        The camp #one.v(grow)# quiet. The thoats #many.v(settle)#.
      - >-
        At the far end of the camp a zitidar #one.v(have)# slept through all of it.
      - motif: horde_moves_on
        say: >-
          A woman #one.v(go)# back to mending a trace. The horde #one.v(will)# march at dawn.
