# The forest of Kaol, in the green gloom of midday.
$when: place=kaol

place_opening:
  - when: feature=roots
    say:
      - >-
        The trees of Kaol #many.v(stand)# on roots as high as a wall, which #many.v(wind)# away
        through the hot green gloom and #many.v(leave)# only crooked lanes of mould between them.
      - >-
        It #one.v(be)# midday above the forest of Kaol, but little of that #one.v(reach)# the
        ground, where root #one.v(lie)# knotted over root and black water #one.v(stand)# in the
        hollows.
      - >-
        There #one.v(be)# no level footing in the forest of Kaol. The roots of the great skeel trees
        #many.v(have)# heaved up the old road and #many.v(lie)# across it, slick with moss, sweating
        in the noon heat.
  - when: feature=creepers
    say:
      - >-
        Creepers #many.v(hang)# in the forest of Kaol as thick as the cordage of a fleet, and the
        noon light, coming down through three hundred feet of them, #one.v(arrive)# green and tired.
      - >-
        The air of the Kaolian forest #one.v(be)# like a hot wet cloth. Nothing #one.v(stir)# at
        midday but the insects, drifting among curtains of flowering vine.
      - >-
        A giant of the forest of Kaol #one.v(have)# died here and been unable to fall, so closely
        #many.v(have)# the creepers bound it to its neighbours; beneath it #one.v(lie)# a sort of
        clearing, roped across and dim even at noon.
  - when: style=spare feature=roots
    say:
      - >-
        Noon in the forest of Kaol. Roots #many.v(cover)# the ground.
  - when: style=spare feature=creepers
    say:
      - >-
        The forest of Kaol #one.v(be)# hot and dim. Creepers #many.v(hang)# everywhere.
  - when: feature=roots
    say:
      - >-
        The road through the forest of Kaol #one.v(dwindle)# to a path, and the path to a thread of
        black mould winding among roots that #many.v(rise)# higher than a mounted warrior, and
        there, in a heat like the breath of an animal, under a noon that #one.v(be)# only a greener
        kind of dusk, it #one.v(end)#.
  - when: feature=creepers
    say:
      - >-
        Alone of all the lands of Barsoom, Kaol #one.v(have)# more life than it #one.v(know)# what
        to do with, and in its forest every tree #one.v(be)# throttled by a creeper and every
        creeper by a smaller, up and up, to where the noon sun #one.v(beat)# unseen upon a roof of
        flowers.

place_touch:
  - when: feature=roots
    say:
      - >-
        A root as thick as a thoat #one.v(come)# between #places_pair_object#, and the fight
        #one.v(have)# to follow it to where it #one.v(dive)# into the mould.
      - >-
        A rotten root #one.v(give)# way underfoot, and #one.v(pour)# out a multitude of small white
        crawling things.
  - when: feature=roots !a.beast
    say:
      - >-
        #a.names# heel #one.v(skid)# on a wet root, ripping the moss from it in one long strip, and
        #one.v(bite)# on the bark beneath.
  - when: feature=roots !a.beast !b.beast
    say:
      - >-
        For some passes the swordplay #one.v(be)# carried on across a great root, breast high.
  - when: feature=creepers
    say:
      - >-
        The fight #one.v(drag)# at a creeper, and high overhead something #one.v(tip)#, and a long
        rattle of warm water #one.v(come)# down through the leaves.
      - >-
        A curtain of vines #one.v(swing)# shut between #places_pair_object#, and the next moment
        #one.v(be)# torn down, flowers and all.
  - when: feature=creepers !a.beast
    say:
      - >-
        A hanging tendril #one.v(lay)# itself across #a.names# neck, and #a.he# #a.v(twitch)# free
        of it with a shudder.
  - when: feature=creepers !a.beast !b.beast
    say:
      - >-
        An edge #one.v(go)# through a creeper, and the cut end #one.v(swing)# to and fro, dribbling
        a sap that #one.v(sting)# the nostrils.
  - when: style=spare feature=roots
    say:
      - >-
        A root #one.v(be)# in the way. The fight #one.v(go)# round.
  - when: style=spare feature=creepers
    say:
      - >-
        A creeper #one.v(snap)#. Leaves #many.v(come)# down.
  - when: feature=roots
    say:
      - >-
        The fight #one.v(drop)# into a hollow between two roots, ankle deep in black water, and
        #one.v(flounder)# up the farther side.
  - when: feature=creepers
    say:
      - >-
        A flower as broad as a shield, jostled on its creeper, #one.v(empty)# its yellow dust over
        the whole affair.

place_field:
  - >-
    The forest #one.v(break)# the battle into a score of small ones, each hidden from the rest and
    known to them only by its noise.
  - >-
    Clouds of jewelled insects #many.v(rise)# from the trampled mould and #many.v(settle)# on both
    sides alike.
  - >-
    In the steaming heat of Kaol every grip #one.v(grow)# slippery, and the ground #one.v(be)# fast
    turning to soup.
  - when: style=spare
    say:
      - >-
        The trees #many.v(hide)# most of it.
  - >-
    Something heavy #one.v(drone)# by above the treetops, and on both sides the shouting
    #one.v(sink)# until it #one.v(have)# gone.
  - >-
    A rain of torn petals #one.v(come)# down without ceasing from the shaken creepers, purple and
    white.
  - >-
    One shaft of sun #one.v(have)# found a way down through the forest, and fighter after fighter
    #one.v(flash)# across it and #one.v(be)# lost.

place_closing:
  - >-
    The insects of Kaol #many.v(take)# up their shrilling, first one and then the whole forest.
  - >-
    Brown water #one.v(seep)# into the footprints and #one.v(fill)# them. In ten days there
    #one.v(will)# be ferns here, waist high.
  - >-
    A single shaft of noon #one.v(find)# its way down through the leaves, and a moth as broad as a
    shield #one.v(sail)# through it.
  - when: style=spare
    say:
      - >-
        Water #one.v(fill)# the footprints.
