# The shore of Omean, by the glow of the rock.
$when: place=omean

place_opening:
  - when: feature=glow
    say:
      - >-
        No sun #one.v(have)# ever shone on the shore of Omean. The light #one.v(come)# from the rock
        itself, a pale, steady, greenish glow that #one.v(fall)# from all parts of the vast roof at
        once and #one.v(cast)# no shadow.
      - >-
        Haads beneath the pole #one.v(lie)# the buried sea of Omean, and over its black beach the
        cavern roof #one.v(shimmer)# with veins of cold fire.
      - >-
        The very stones #many.v(shine)# on the shore of Omean, wherever they #many.v(have)# been
        lately broken, so that old footpaths #many.v(wander)# through the shingle in faint lines of
        light.
  - when: feature=water
    say:
      - >-
        The sea of Omean #one.v(lie)# under the world, without wind or tide, and #one.v(meet)# its
        beach of black shingle as exactly as a sheet of glass.
      - >-
        To one bred on the dead sea bottoms there #one.v(be)# no sight so dreadful as the shore of
        Omean, where water, more than all the cities of Barsoom #many.v(have)# ever dreamed of,
        #one.v(stretch)# away under a roof of stone.
      - >-
        The fleet of the First Born #one.v(ride)# at anchor on buried Omean. Now and then, from no
        visible cause, a single ripple #one.v(come)# in and #one.v(turn)# over on the shingle.
  - when: style=spare feature=glow
    say:
      - >-
        Omean #one.v(have)# no sky. The rock #one.v(glow)#.
  - when: style=spare feature=water
    say:
      - >-
        The sea of Omean #one.v(lie)# flat and black, underground.
  - when: feature=glow
    say:
      - >-
        Far under the southern ice, at the bottom of a shaft down which a battleship #one.v(can)#
        sink without touching, #one.v(lie)# Omean, where there #one.v(have)# never been a dawn or a
        sunset, and where the black beach and the black water and the faces of the living
        #many.v(be)# all lit alike by the cold shining of the rock.
  - when: feature=water
    say:
      - >-
        All the waters that #many.v(have)# vanished from the face of Barsoom #many.v(seem)# to have
        drained down into Omean, and there they #many.v(lie)# in the half dark, haad beyond haad,
        without a wave or a sail, coming up to the shingle so quietly that the edge #one.v(can)# be
        found only by the cold.

place_touch:
  - when: feature=glow
    say:
      - >-
        In the even glow of the rock #places_pair# #many.v(have)# no shadows, and distances
        #many.v(be)# curiously hard to judge.
      - >-
        Wherever the fight #one.v(scuff)# the shingle the bruised stones #many.v(shine)#, and its
        whole course #one.v(lie)# written along the beach.
  - when: feature=glow !a.beast
    say:
      - >-
        #a.do(graze)# a boulder in passing, and #a.v(come)# away with a smear of cold light on one
        hip.
  - when: feature=glow !a.beast !b.beast
    say:
      - >-
        The glow of the cavern #one.v(give)# no glint to steel, and the blades #many.v(go)# to and
        fro as dull as two strips of lead.
  - when: feature=water
    say:
      - >-
        The fight #one.v(splash)# through the margin of the sea, and rings #many.v(go)# out across
        Omean, widening toward the distant ships.
      - >-
        A little way from shore something large #one.v(rise)#, #one.v(keep)# level with the fight
        for a time, and #one.v(sink)#.
  - when: feature=water !a.beast
    say:
      - >-
        Water #one.v(close)# over #a.names# foot, so cold that #a.he# #a.v(gasp)#, and #a.he#
        #a.v(edge)# up the beach.
  - when: feature=water !a.beast !b.beast
    say:
      - >-
        A point #one.v(dip)# in the sea and #one.v(come)# up flinging a string of drops, each of
        which #one.v(can)# be heard to fall.
  - when: style=spare feature=glow
    say:
      - >-
        Kicked stones #many.v(glow)#, then #many.v(dull)#.
  - when: style=spare feature=water
    say:
      - >-
        The fight #one.v(touch)# the water. Ripples #many.v(go)# out.
  - when: feature=glow
    say:
      - >-
        A vein of the shining rock #one.v(run)# out across the beach, and as the fight
        #one.v(cross)# it everything #one.v(be)# lit for a moment from below.
  - when: feature=water
    say:
      - >-
        The fight #one.v(go)# along the very edge of Omean, and its reflection #one.v(go)# with it,
        head downward in the black water.

place_field:
  - >-
    The shingle #one.v(roar)# under the trampling as though Omean #one.v(have)# at last been given a
    surf.
  - >-
    The din #one.v(go)# up to the shining roof and #one.v(roll)# away over the water, and lamps
    #many.v(begin)# to move on the anchored ships.
  - >-
    In that shadowless green light every face, on either side, #one.v(look)# already drowned.
  - when: style=spare
    say:
      - "The shingle #one.v(crunch)#. The roof #one.v(echo)#."
  - >-
    Drops shaken from the roof of Omean #many.v(fall)# out of the glow, very cold, on friend and
    enemy.
  - >-
    A submarine #one.v(rise)# off the beach, streaming, and #one.v(lie)# there with its hatch shut.
  - >-
    The shingle #one.v(give)# at every step, and the whole struggle #one.v(be)# sliding little by
    little toward the black water.

place_closing:
  - >-
    The last ripple #one.v(die)#, and Omean #one.v(lie)# as flat as before.
  - >-
    Overhead the rock #one.v(shine)# on, no brighter and no dimmer, with no evening to put an end to
    anything.
  - >-
    Far across the buried sea the great pumps #many.v(throb)#, holding the water to its mark.
  - when: style=spare
    say:
      - >-
        The water #one.v(go)# still.
