# The shore of Omean, by the glow of the rock.
$when: place=omean

place_opening:
  - when: feature=glow
    say:
      - motif: no_shadow
        say: >-
          No sun #one.v(have)# ever shone on the shore of Omean. The light #one.v(come)# from the
          rock itself, a pale, steady, greenish glow that #one.v(fall)# from all parts of the vast
          roof at once and #one.v(cast)# no shadow.
      - >-
        Haads beneath the pole #one.v(lie)# the buried sea of Omean, and over its black beach the
        cavern roof #one.v(shimmer)# with veins of cold fire.
      - >-
        It #one.v(be)# never day in Omean, and never night. The cavern roof #one.v(give)# off its
        one cold light from age to age, and #one.v(make)# every face on that shore look drowned.
      - >-
        On the shore of Omean the rock #one.v(give)# the only light, and under it, in the cracks of
        the black beach, there #one.v(grow)# a pale, fat herbage that #one.v(have)# never heard of
        the sun.
      - >-
        Far under the southern ice, at the bottom of a shaft down which a battleship #one.v(can)#
        sink without touching, #one.v(lie)# Omean, where there #one.v(have)# never been a dawn or a
        sunset, and where the black beach and the black water and the faces of the living
        #many.v(be)# all lit alike by the cold shining of the rock.
  - when: feature=water
    say:
      - >-
        The sea of Omean #one.v(lie)# under the world, without wind or tide, and the air above its
        beach of black shingle #one.v(taste)# of salt and old stone.
      - >-
        A pebble tossed from the shore of Omean #one.v(will)# send its ring a full haad out, for
        there #one.v(be)# nothing else to stir that buried sea.
      - >-
        To one bred on the dead sea bottoms there #one.v(be)# no sight so dreadful as the shore of
        Omean, where more water than all the cities of Barsoom #many.v(have)# ever dreamed of
        #one.v(stretch)# away under a roof of stone.
      - >-
        The fleet of the First Born #one.v(ride)# at anchor off the shingle of buried Omean, rank
        behind rank of black hulls, with the plunder of the upper world in their holds and a roof of
        stone above their masts.
      - >-
        All the waters that #many.v(have)# vanished from the face of Barsoom #many.v(seem)# to have
        drained down into Omean, and there they #many.v(lie)# in the half dark, haad beyond haad,
        coming up to the shingle so quietly that the edge #one.v(can)# be found only by the cold.
  - when: style=spare feature=glow
    say:
      - >-
        Omean #one.v(have)# no sky. The rock #one.v(glow)#.
      - motif: no_shadow
        say: >-
          On the shore of Omean the light #one.v(come)# from the rock. Nothing #one.v(have)# a
          shadow.
      - >-
        The roof of Omean #one.v(give)# enough light to tell faces, but not colours.
  - when: style=spare feature=water
    say:
      - >-
        The sea of Omean #one.v(lie)# flat and black, underground.
      - >-
        The shore of Omean #one.v(have)# no tide line. The stones #many.v(be)# dry to the edge of
        the water.
      - >-
        Ships #many.v(lie)# at anchor on Omean, under a roof of stone. Their cables #many.v(hang)#
        straight down.

place_touch:
  - when: feature=glow
    say:
      - >-
        A flake of the shining roof #one.v(come)# down from an immense height, turning over and over
        like a slow star, and #one.v(go)# out in the sea.
      - >-
        Wherever the shingle #one.v(be)# scuffed the bruised stones #many.v(shine)#, and the whole
        course of the fight #one.v(lie)# written along the beach.
      - >-
        The fight #one.v(cross)# a slab of the shining rock that #one.v(crop)# out of the beach, and
        #one.v(be)# lit weirdly from below.
  - when: feature=glow !a.beast
    say: >-
      #a.do(brush)# a shining boulder in passing, and #a.v(come)# away with a smear of cold light on
      #a.own# harness.
  - when: feature=glow !a.beast !b.beast
    motif: no_shadow
    say: >-
      The glow of the cavern #one.v(come)# from all sides at once, so that nobody #one.v(cast)# a
      shadow.
  - when: feature=water
    say:
      - when: a.body!=sith b.body!=sith
        say: >-
          The fight #one.v(go)# splashing through the margin of the sea, and rings #many.v(run)# out
          across Omean, widening into the gloom.
      - >-
        A few yards from shore some huge, blind creature of the buried sea #one.v(rise)#,
        #one.v(keep)# level with the fight for a time, and #one.v(sink)#.
      - >-
        The still water of Omean #one.v(hold)# a second fight, the twin of the first, carried on
        head downward in perfect silence.
  - when: feature=water !a.beast
    say: >-
      #a.do(slip)# on a hank of black weed that the sea #one.v(have)# left among the stones, and
      #a.v(recover)# with a wrench.
  - when: feature=water !a.beast !b.beast
    say: >-
      The clash of steel #one.v(skim)# away over the flat water, and far out on Omean a ship's
      lookout #one.v(hail)# to ask who #one.v(be)# there.
  - when: style=spare feature=glow
    say:
      - >-
        Kicked stones #many.v(glow)#, then #many.v(dull)#.
      - >-
        A flake #one.v(fall)# from the roof. It #one.v(shine)# until it #one.v(reach)# the water.
      - >-
        #a.do(brush)# a boulder. Some of the light #one.v(rub)# off.
  - when: style=spare feature=water
    say:
      - >-
        The fight #one.v(touch)# the water. Ripples #many.v(go)# out.
      - >-
        Something #one.v(surface)# offshore, #one.v(breathe)#, and #one.v(go)# down.
      - >-
        A lookout #one.v(hail)# from one of the ships, twice.

place_field:
  - motif: shingle
    say: >-
      The shingle #one.v(roar)# under the trampling, the only surf that Omean #one.v(have)# ever
      known.
  - motif: din
    say: >-
      The din #one.v(go)# up to the shining roof and #one.v(roll)# away over the water, and lamps
      #many.v(begin)# to move on the anchored ships.
  - when: feature=water
    say: >-
      In the shadowless green light of the cavern the fighters #many.v(have)# the look of the
      drowned.
  - >-
    Drops shaken from the roof of Omean #many.v(fall)# out of the glow, very cold, on friend and
    enemy.
  - >-
    A submarine #one.v(break)# the surface a little way out, streaming, and #one.v(lie)# there with
    its hatch shut.
  - motif: shingle
    say: >-
      The shingle #one.v(give)# at every step, and the whole struggle #one.v(be)# sliding little by
      little toward the black water.
  - when: style=spare
    say:
      - >-
        The shingle #one.v(crunch)#. The roof #one.v(echo)#.
      - motif: shingle
        say: >-
          The beach #one.v(slope)#. Each rush #one.v(end)# nearer the water.
      - >-
        A submarine #one.v(come)# up offshore. The hatch #one.v(stay)# shut.

place_closing:
  - when: feature=glow
    say:
      - >-
        A single ripple #one.v(come)# in and #one.v(die)# on the shingle, and Omean #one.v(lie)#
        flat to the edge of sight.
      - >-
        Far out on the black water a ship's bell #one.v(strike)# the zode, and the sound #one.v(be)#
        a long time in reaching the shore.
  - when: feature=water
    say: >-
      Overhead the rock #one.v(shine)# on, no brighter and no dimmer, for in Omean no day ever
      #one.v(end)#.
  - >-
    Far across the buried sea the great pumps #many.v(throb)#, holding the water to its mark.
  - when: style=spare
    say:
      - >-
        Far off, a pump #one.v(start)#.
      - >-
        The light #one.v(have)# not changed. There #one.v(will)# be no evening.
      - >-
        A ship's bell #one.v(strike)#. Another, farther out, #one.v(be)# a little late.
