# The Valley Dor, toward sunset.
$when: place=dor

place_opening:
  - when: feature=river
    say:
      - >-
        Here, in the Valley Dor, the River Iss #one.v(come)# to the end of her long journey, sliding
        without a ripple between banks of crimson turf, with the evening sun upon her and an empty
        boat turning in the stream.
      - >-
        All Barsoom #one.v(have)# been taught that there #one.v(be)# peace in the Valley Dor. Toward
        sunset, beside the slow black water of the Iss, it #one.v(be)# almost possible to believe
        it.
      - >-
        The pilgrims' boats #many.v(lie)# rotting in hundreds where the Iss #one.v(enter)# the
        Valley Dor. It #one.v(be)# evening, and no track #one.v(lead)# far from any of them.
  - when: feature=cliffs
    say:
      - >-
        The Golden Cliffs #many.v(shut)# in the Valley Dor, sheer for five thousand feet, and when
        the sun #one.v(get)# low they #many.v(burn)# so that the crimson turf beneath #one.v(seem)#
        almost black.
      - >-
        There #one.v(be)# no way out of the Valley Dor. On every hand the cliffs #many.v(go)# up,
        veined with gold and crusted with jewels, and the evening light #one.v(have)# begun to climb
        them.
      - >-
        High in the face of the Golden Cliffs #one.v(hang)# a little balcony, from which every
        evening a watcher #one.v(look)# down into the Valley Dor to see what the day #one.v(have)#
        brought.
  - when: style=spare feature=river
    say:
      - >-
        Evening in the Valley Dor. The Iss #one.v(run)# slow and black.
  - when: style=spare feature=cliffs
    say:
      - >-
        Gold cliffs #many.v(close)# the Valley Dor. The sun #one.v(be)# going.
  - when: feature=river
    say:
      - >-
        For a thousand haads the Iss #one.v(run)# in darkness under the world, bearing the old and
        the weary of every nation toward the heaven that #one.v(have)# been promised them, and here
        at last she #one.v(bring)# them out into the evening light of the Valley Dor, among crimson
        lawns where nothing #one.v(sing)#.
  - when: feature=cliffs
    say:
      - >-
        Evening #one.v(come)# early to the Valley Dor, for the Golden Cliffs #many.v(stand)# so high
        that the sun #one.v(be)# behind them while the sky #one.v(be)# still bright, and then their
        shadow #one.v(move)# out across the crimson turf, over the groves and the silent shore, like
        the closing of a lid.

place_touch:
  - when: feature=river
    say:
      - >-
        The fight #one.v(go)# down the bank and into the shallows of the Iss, and #one.v(climb)# out
        again streaming with holy water.
      - >-
        A pilgrim's boat #one.v(drift)# past on the river, near enough to touch, with a folded cloak
        in it and nobody at the paddle.
  - when: feature=river !a.beast
    say:
      - >-
        A yard of the river bank #one.v(slip)# away beside #a.names# foot, and the Iss #one.v(take)#
        it without a sound.
  - when: feature=river !a.beast !b.beast
    say:
      - >-
        The late sun, glancing off the river, #one.v(run)# up and down the blades in ripples.
  - when: feature=cliffs
    say:
      - >-
        The Golden Cliffs #many.v(catch)# the sun and #many.v(throw)# it down across the turf, and
        #places_pair# #many.v(be)# gilded from head to foot.
      - >-
        From somewhere high on the cliffs #one.v(come)# a long, thin wail. It #one.v(hang)# over the
        fight a moment, and #one.v(be)# not repeated.
  - when: feature=cliffs !a.beast
    say:
      - >-
        Rubies fallen from the cliff #many.v(roll)# like gravel under #a.names# feet, and #a.he#
        #a.v(sweep)# a jeddak's ransom aside to get a place to stand.
  - when: feature=cliffs !a.beast !b.beast
    say:
      - >-
        Every clash of the steel #one.v(go)# across to the Golden Cliffs and #one.v(be)# returned,
        small and clear, in the middle of the next.
  - when: style=spare feature=river
    say:
      - >-
        An empty boat #one.v(go)# by on the river.
  - when: style=spare feature=cliffs
    say:
      - >-
        Glare #one.v(come)# off the cliffs, then #one.v(fade)#.
  - when: feature=river
    say:
      - >-
        Reeds #many.v(crackle)# along the margin of the Iss as the fight #one.v(sway)# into them,
        and something pale #one.v(slip)# off the bank and under.
  - when: feature=cliffs
    say:
      - >-
        A thread of gold dust #one.v(sift)# down from a ledge of the cliffs, and the fight
        #one.v(go)# through it and #one.v(come)# out sparkling.

place_field:
  - >-
    Bright, voiceless birds #many.v(burst)# from the forest and #many.v(wheel)# above the fighting
    with their beaks wide open.
  - >-
    Down by the Sea of Korus the plant men #many.v(have)# left off grazing, and #many.v(stand)# with
    their blue heads all turned one way.
  - >-
    The turf of Dor #one.v(be)# crimson already, and in the evening light it #one.v(keep)# no
    account of what #one.v(be)# spilled on it.
  - when: style=spare
    say:
      - >-
        Birds #many.v(go)# up from the trees, silent.
  - >-
    On a balcony high in the Golden Cliffs some robed figures #many.v(have)# had chairs brought out.
  - >-
    The shadow of the western cliffs #one.v(come)# stealing over the valley, and one part of the
    fighting #one.v(be)# in dusk while the other still #one.v(glitter)#.
  - >-
    Crushed blossoms #many.v(send)# up a sweetness so heavy that the fighters #many.v(cough)# on it.

place_closing:
  - >-
    The last sun #one.v(lie)# along the Sea of Korus, and the valley #one.v(look)# once more like
    the paradise of the priests.
  - >-
    Among the great trees the birds #many.v(settle)#, opening and closing their silent throats.
  - >-
    Round the bend of the Iss, small in the evening light, #one.v(come)# another boat.
  - when: style=spare
    say:
      - >-
        The light #one.v(leave)# the valley. The river #one.v(run)# on.
