# The camp of the horde, at night by firelight.
$when: place=camp

place_opening:
  - when: feature=chariots
    say:
      - >-
        The horde #one.v(have)# halted for the night and drawn its three-wheeled chariots into a
        ring, and in the midst of the camp, by torchlight, there #one.v(remain)# a bare space that
        #one.v(be)# always left for quarrels.
      - >-
        Two hundred and fifty chariots #many.v(wall)# the camp of the horde against the night,
        heaped with the silks and furs and plate of a dozen plundered caravans, and every wheel
        #one.v(stand)# higher than a red warrior's head.
      - >-
        After dark the camp of the horde #one.v(smell)# of thoats and harness oil. The chariots
        #many.v(stand)# wheel to wheel, and the young #many.v(peer)# out from under them.
  - when: feature=fire
    say:
      - >-
        In the centre of the camp of the horde #one.v(burn)# one great fire, fed with dried moss and
        the furniture of a dead city; beyond its light the thoats #many.v(squeal)# and
        #many.v(bicker)# in the dark.
      - >-
        The night #one.v(be)# cold, and the whole camp of the horde #one.v(have)# drawn in about the
        council fire, so that the light #one.v(fall)# on ring behind ring of tusks.
      - >-
        Sparks #many.v(go)# straight up from the chieftain's fire into the night. Round it the moss
        of the camp #one.v(have)# been trampled hard as a floor.
  - when: style=spare feature=chariots
    say:
      - >-
        Night in the camp of the horde. The chariots #many.v(stand)# in a ring.
  - when: style=spare feature=fire
    say:
      - >-
        The horde #one.v(have)# camped for the night. One big fire #one.v(burn)#.
  - when: feature=chariots
    say:
      - >-
        All day the horde #one.v(have)# been crawling across the sea bottom in a column ten haads
        long, and at nightfall it #one.v(have)# coiled itself up, chariot within chariot, with the
        zitidars groaning outside the ring and the torches lit, and #one.v(have)# begun to look
        about for some amusement.
  - when: feature=fire
    say:
      - >-
        When the sun #one.v(go)# down upon the camp of the horde the cold #one.v(come)# in across
        the moss like a returning sea, and the riders #many.v(leave)# their thoats and
        #many.v(gather)# by hundreds round the one great fire, squatting on their heels, with the
        red light running up and down their tusks.

place_touch:
  - when: feature=chariots
    say:
      - >-
        The fight #one.v(fetch)# up against a chariot, and a stack of looted plate #one.v(slide)#
        off the tail of it and #one.v(roll)# away in all directions.
      - >-
        Between two of the great chariots there #one.v(be)# barely room to turn; #places_pair#
        #many.v(go)# down that lane and out at the end of it without a pause.
  - when: feature=chariots !a.beast
    say:
      - >-
        #a.do(slip)# round the wheel of a chariot, and for a moment #a.v(study)# #b.him# through the
        spokes.
  - when: feature=chariots
    say:
      - >-
        An old armourer, seated on the shaft of her chariot, #one.v(lift)# her feet to let the fight
        go by, and #one.v(continue)# filing a spearhead.
  - when: feature=fire
    say:
      - >-
        Someone #one.v(fling)# an armful of dry moss on the fire, the better to see, and
        #places_pair# #many.v(spring)# out of the gloom in scarlet.
      - >-
        The smoke of the fire #one.v(lean)# across the ground and #one.v(hide)# everything; when it
        #one.v(lift)#, the fight #one.v(have)# moved ten feet.
  - when: feature=fire !a.beast
    say:
      - >-
        #a.do(work)# round to get the fire behind #a.him#, but the heat there #one.v(be)# more than
        bare shoulders #many.v(can)# stand, and #a.he# #a.v(give)# up the place.
  - when: feature=fire !a.beast !b.beast
    say:
      - >-
        A heel #one.v(scatter)# the edge of the fire, and the next few passes #many.v(be)# made
        among embers, in a reek of scorching leather.
  - when: style=spare feature=chariots
    say:
      - >-
        The fight #one.v(jolt)# a chariot. Something #one.v(fall)# off it.
  - when: style=spare feature=fire
    say:
      - >-
        The fire #one.v(flare)#. Smoke #one.v(cross)# the ground.
  - when: feature=chariots
    say:
      - >-
        A calot, asleep beneath a chariot, #one.v(put)# out its frightful head as the fight
        #one.v(go)# by, and #one.v(think)# better of it.
  - when: feature=fire
    say:
      - >-
        A carved bedpost #one.v(burn)# through and #one.v(roll)# out of the fire, and the fight
        #one.v(swerve)# to give it room.

place_field:
  - >-
    The thoats #many.v(have)# broken their lines, and #many.v(go)# squealing through the dark camp
    with sleeping silks trailing from their necks.
  - >-
    A torch #one.v(have)# fallen among the baggage, and by the blaze of it the whole camp
    #one.v(can)# be seen, swarming.
  - >-
    All round the ring the zitidars #many.v(heave)# at their tethers and #many.v(trumpet)#, and the
    calots #many.v(answer)# from beneath the chariots.
  - when: style=spare
    say:
      - >-
        Loose thoats #many.v(run)# through the camp.
  - >-
    The young of the horde #many.v(have)# climbed on the chariots, and #many.v(shriek)# with
    laughter at every fall.
  - >-
    A cooking pot #one.v(go)# over into the embers, and for a while half the camp #one.v(fight)# in
    a fog of steam.
  - >-
    By the farther fires the armourers #many.v(go)# on with their grinding, foreseeing a demand.

place_closing:
  - >-
    The fires #many.v(sink)#. At dawn the horde #one.v(will)# march, leaving a ring of ashes on the
    moss.
  - >-
    Out in the darkness two thoats #many.v(take)# up a quarrel of their own, and nobody #one.v(go)#
    to part them.
  - >-
    A calot #one.v(creep)# from under a chariot, #one.v(sniff)# over the trampled ground from end to
    end, and #one.v(lie)# down by the embers.
  - when: style=spare
    say:
      - >-
        The fires #many.v(burn)# down. The thoats #many.v(settle)#.
