# The Valley Dor, toward sunset.
$when: place=dor

place_opening:
  - when: feature=river
    say:
      - >-
        Here, in the Valley Dor, the River Iss #one.v(come)# to the end of her long journey, broad
        and slow between banks of crimson turf, with the evening sun upon her and an empty boat
        turning in the stream.
      - >-
        Millions #many.v(had dreamed)# of the place where the Iss #one.v(flow)# out upon the crimson
        turf of the Valley Dor, and on such an evening it #one.v(be)# very nearly as lovely as they
        #many.v(had been)# told.
      - >-
        All Barsoom #one.v(have)# been taught that there #one.v(be)# peace in the Valley Dor. Toward
        sunset, beside the slow black water of the Iss, it #one.v(be)# almost possible to believe
        it.
      - >-
        Where the Iss #one.v(enter)# the Valley Dor the pilgrims' boats #many.v(lie)# rotting by
        hundreds in the evening sun. Footprints #many.v(lead)# up the bank from all of them, and
        none #many.v(lead)# back.
      - >-
        For a thousand haads the Iss #one.v(run)# in darkness under the world, bearing the old and
        the weary of every nation toward the heaven that #one.v(have)# been promised them, and here
        the river #one.v(bring)# them out, blinking, into the evening light of the Valley Dor.
  - when: feature=cliffs
    say:
      - >-
        The Golden Cliffs #many.v(shut)# in the Valley Dor, sheer for five thousand feet, and when
        the sun #one.v(get)# low they #many.v(burn)# so that the crimson turf beneath #one.v(seem)#
        almost black.
      - >-
        The shadow of the Golden Cliffs #one.v(have)# crossed half the Valley Dor, and #one.v(be)#
        creeping on over the crimson turf at about the pace of a tired pilgrim.
      - motif: way_out
        say: >-
          The priests #many.v(boast)# that there #one.v(be)# no way out of the Valley Dor. On every
          hand the Golden Cliffs #many.v(go)# up into the evening sky, without a ledge that a lizard
          #one.v(can)# rest on.
      - >-
        Every evening, from a little balcony high in the face of the Golden Cliffs, a watcher
        #one.v(look)# down to see what the day #one.v(have)# brought to the open floor of the Valley
        Dor.
      - >-
        Evening #one.v(come)# early to the Valley Dor, for the Golden Cliffs #many.v(stand)# so high
        that the sun #one.v(touch)# their rim while the sky #one.v(be)# still bright, and then their
        shadow #one.v(begin)# to move out across the crimson turf, toward the groves and the silent
        shore, like the closing of a lid.
  - when: style=spare feature=river
    say:
      - >-
        Evening in the Valley Dor. The Iss #one.v(run)# slow and black.
      - >-
        Empty boats #many.v(line)# the Iss in the Valley Dor. The footprints all #many.v(lead)# one
        way.
      - >-
        The Iss #one.v(come)# out into the Valley Dor. The evening #one.v(be)# warm, but the water
        still #one.v(smell)# of caves.
  - when: style=spare feature=cliffs
    say:
      - >-
        Gold cliffs #many.v(close)# the Valley Dor. The sun #one.v(be)# going.
      - >-
        Evening #one.v(come)# early to the Valley Dor. The cliffs #many.v(keep)# the sun longer than
        the turf.
      - >-
        High in the cliffs of the Valley Dor there #one.v(be)# one balcony. Someone #one.v(be)# on
        it.

place_touch:
  - when: feature=river
    say:
      - when: a.body!=sith b.body!=sith
        say: >-
          #a.name# and #b.name# #many.v(go)# down the bank into the shallows of the Iss, and
          #many.v(climb)# out again streaming with holy water.
      - >-
        Across the river a herd of plant men #one.v(have)# come down to the water's edge, and
        #one.v(stand)# there in a row, with their long tails twitching.
      - when: a.body!=sith b.body!=sith
        say: >-
          Something pale that #one.v(have)# been lying in the reeds of the Iss #one.v(take)# alarm
          at the trampling, and #one.v(slip)# under.
  - when: feature=river !a.beast
    say: >-
      A yard of the river bank #one.v(slip)# away beside #a.names# foot, and the Iss #one.v(take)#
      it without a sound.
  - when: feature=river !a.beast !b.beast
    say: >-
      The light, glancing off the river, #one.v(run)# up and down the blades in ripples.
  - when: feature=cliffs
    say:
      - >-
        The fight #one.v(brush)# a flowering tree that #one.v(grow)# against the foot of the cliffs,
        and #one.v(come)# away in a storm of white petals.
      - >-
        From somewhere high on the cliffs #one.v(come)# a long, thin wail, which #one.v(hang)# over
        the valley and #one.v(be)# not repeated.
      - >-
        A staff and a pair of sandals, which someone #one.v(have)# laid neatly side by side under
        the cliffs and never come back for, #many.v(be)# scattered by a careless foot.
  - when: feature=cliffs !a.beast
    say: >-
      #a.do(slip)# among rubies that #many.v(have)# fallen from the cliff like gravel, and
      #a.v(kick)# aside a jeddak's ransom to get a place to stand.
  - when: feature=cliffs !a.beast !b.beast
    say: >-
      The clash of the swords #one.v(go)# across to the Golden Cliffs and #one.v(come)# back, small
      and clear, a stroke behind.
  - when: style=spare feature=river
    say:
      - >-
        An empty boat #one.v(go)# by on the river.
      - >-
        A yard of bank #one.v(drop)# into the Iss. The turf #one.v(float)#.
      - >-
        Across the river a plant man #one.v(stop)# grazing.
  - when: style=spare feature=cliffs
    say:
      - >-
        A stone #one.v(fall)# from the cliffs. It #one.v(miss)# everyone.
      - >-
        Two sandals #many.v(stand)# side by side under the cliff. One #one.v(be)# kicked away.
      - >-
        The fight #one.v(scatter)# the gravel under the cliff. Some of it #one.v(be)# rubies.

place_field:
  - motif: birds
    say: >-
      Bright, voiceless birds #many.v(burst)# from the forest and #many.v(wheel)# above the fighting
      with their beaks wide open.
  - >-
    Far off, by the Sea of Korus, a herd of plant men #one.v(have)# left off grazing, and every blue
    head #one.v(be)# turned toward the noise.
  - when: feature=river
    say:
      - >-
        High in the Golden Cliffs some robed figures #many.v(have)# come out to watch, and
        #many.v(be)# having chairs brought.
      - >-
        The shadow of the western cliffs #one.v(come)# stealing over the turf toward the fighting.
  - >-
    Crushed blossoms #many.v(send)# up a sweetness so heavy that the fighters #many.v(cough)# on it.
  - motif: dew
    say: >-
      The evening dew #one.v(have)# begun to gather, and the crimson turf #one.v(grow)# slippery
      underfoot.
  - when: blood
    say: >-
      The turf of Dor #one.v(be)# crimson already, and #one.v(keep)# no account of what #one.v(be)#
      spilled on it.
  - when: style=spare
    say:
      - >-
        Birds #many.v(go)# up from the trees, silent.
      - >-
        The flowers #many.v(be)# trampled. The smell #one.v(get)# into the mouth.
      - motif: dew
        say: >-
          The turf #one.v(be)# wet with dew. It #one.v(come)# up in strips.

place_closing:
  - motif: dew
    say: >-
      A heavy dew #one.v(begin)# to gather, and all over the valley the night flowers
      #many.v(unfold)#, as wide as shields.
  - motif: birds
    say: >-
      Among the great trees the bright birds of Dor #many.v(settle)# for the night, opening and
      closing their voiceless beaks.
  - when: feature=cliffs
    say: >-
      Round the bend of the Iss, small in the evening light, #one.v(come)# a boat with one more
      pilgrim in it.
  - when: style=spare
    say:
      - motif: dew
        say: >-
          Dew #one.v(form)# on the turf.
      - >-
        The night flowers #many.v(open)#, even the trodden ones.
      - >-
        The last sun #one.v(leave)# the top of the cliffs.
      - when: feature=cliffs
        say: >-
          Another boat #one.v(come)# down the Iss. The pilgrim #one.v(be)# standing up to see.
