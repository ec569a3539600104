# The forest of Kaol, in the green gloom of midday.
$when: place=kaol

place_opening:
  - when: feature=roots
    say:
      - >-
        The trees of Kaol #many.v(stand)# on roots as high as a wall, which #many.v(wind)# away
        through the hot green gloom and #many.v(leave)# only crooked lanes of mould between them.
      - >-
        There #one.v(be)# no level ground in the forest of Kaol, but only the backs of roots,
        heaving over one another in the green noon like a nest of sleeping serpents.
      - >-
        It #one.v(be)# midday above the forest of Kaol, but little of that #one.v(reach)# the
        ground, where root #one.v(lie)# knotted over root and the only bright things #many.v(be)#
        the toadstools.
      - motif: no_road
        say:
          - >-
            There #one.v(be)# no level footing in the forest of Kaol. The roots of the great skeel
            trees #many.v(have)# heaved up the old road, and its slabs #many.v(stand)# on end among
            them, sweating in the noon heat.
          - >-
            The road through the forest of Kaol #one.v(dwindle)# to a path, and the path to a thread
            of black mould winding among roots that #many.v(rise)# higher than a mounted warrior,
            and there, in a heat like the breath of an animal, under a noon that #one.v(be)# only a
            greener kind of dusk, it #one.v(end)#.
  - when: feature=creepers
    say:
      - >-
        Creepers #many.v(hang)# in the forest of Kaol as thick as the cordage of a fleet, and the
        noon light, coming down through three hundred feet of them, #one.v(arrive)# green and tired.
      - >-
        A path #one.v(had been)# cut through this part of the forest of Kaol no longer ago than the
        spring, and already the creepers #many.v(have)# let themselves down across it, dripping in
        the noonday heat.
      - >-
        The air of the Kaolian forest #one.v(be)# like a hot wet cloth, and at midday not a leaf
        #one.v(stir)# on all its haads of tangled vine.
      - >-
        A giant of the forest of Kaol #one.v(have)# died here and been unable to fall, so closely
        #many.v(have)# the creepers bound it to its neighbours; beneath it #one.v(lie)# a sort of
        clearing, roped across and dim even at noon.
      - >-
        Alone of all the lands of Barsoom, Kaol #one.v(have)# more life than it #one.v(know)# what
        to do with, and in its forest every tree #one.v(be)# throttled by a creeper and every
        creeper by a smaller, all the way to where the noon sun #one.v(beat)# unseen upon a roof of
        flowers.
  - when: style=spare feature=roots
    say:
      - >-
        Noon in the forest of Kaol. Roots #many.v(cover)# the ground.
      - motif: no_road
        say: >-
          Roots #many.v(have)# lifted the road through the forest of Kaol. The slabs #many.v(stand)#
          on end.
      - >-
        In the forest of Kaol the roots #many.v(be)# shoulder high. Water #one.v(lie)# between them,
        even at noon.
  - when: style=spare feature=creepers
    say:
      - >-
        The forest of Kaol #one.v(be)# hot and dim. Creepers #many.v(hang)# everywhere.
      - >-
        A tree #one.v(have)# died in the forest of Kaol. The creepers #many.v(hold)# it up.
      - >-
        No rain #one.v(fall)# on the forest of Kaol, but at noon the creepers #many.v(be)# still
        dripping.

place_touch:
  - when: feature=roots !outnumbered a.body!=sith b.body!=sith
    say: >-
      The fight #one.v(carry)# #a.whom# and #b.whom# to opposite sides of a great arching root, and
      there #one.v(be)# no getting to close quarters again short of the place where it #one.v(dive)#
      into the mould.
  - when: feature=roots
    say:
      - when: a.body!=sith
        say: >-
          A rotten root #one.v(burst)# under #a.names# weight and #one.v(pour)# out a multitude of
          small white crawling things.
      - when: a.body!=sith b.body!=sith
        say: >-
          #a.name# and #b.name# #many.v(splash)# through a hollow between two roots, and
          #many.v(flounder)# up the farther side streaming black water.
  - when: feature=roots !a.beast
    say:
      - >-
        #a.do(skid)# on a wet root, ripping off the moss in one long strip, and #a.v(be)# saved from
        a fall only by the roughness of the bark beneath.
      - >-
        #a.do(set)# a foot on what #one.v(look)# like one more root, and it #one.v(draw)# itself out
        from under and #one.v(glide)# away among the ferns.
  - when: feature=creepers
    say:
      - >-
        #a.do(brush)# against a creeper, and from some cup of leaves high overhead a long rattle of
        warm water #one.v(come)# down.
      - >-
        A curtain of vines #one.v(swing)# shut across the fight, and #a.do(tear)# through it,
        flowers and all.
      - >-
        A flower a yard across, jostled on its stem, #one.v(empty)# its yellow pollen impartially
        over both sides of the dispute.
  - when: feature=creepers !a.beast
    say: >-
      A hanging tendril #one.v(lay)# itself across #a.his# neck like a wet finger, and #a.he#
      #a.v(twitch)# free with a shudder.
  - when: feature=creepers !a.beast !b.beast
    say: >-
      #a.his# lifted sword #one.v(sever)# a creeper, and the cut end #one.v(dribble)# a sap that
      #one.v(sting)# the nostrils.
  - when: style=spare feature=roots
    say:
      - >-
        A root #one.v(be)# in the way. The fight #one.v(go)# round.
      - >-
        A rotten root #one.v(break)# open. It #one.v(be)# full of grubs.
      - >-
        What #one.v(look)# like a root #one.v(move)# off through the ferns.
  - when: style=spare feature=creepers
    say:
      - >-
        A creeper #one.v(snap)#. Leaves #many.v(come)# down.
      - >-
        #a.do(jar)# a vine. Some time later, water #one.v(come)# down.
      - >-
        A flower #one.v(tip)# over the fight. The pollen #one.v(stick)# to everyone.

place_field:
  - >-
    Clouds of jewelled insects #many.v(rise)# from the trampled mould and #many.v(settle)# on friend
    and foe.
  - >-
    In the steaming heat of Kaol every grip #one.v(grow)# slippery, and the ground #one.v(be)# fast
    turning to mire.
  - >-
    Something heavy #one.v(drone)# by above the treetops, and the leaves #many.v(shiver)# in the
    wind of its wings.
  - >-
    Torn petals, purple and white, #many.v(come)# down without ceasing from the shaken creepers.
  - >-
    One shaft of sun #one.v(have)# found a way down through the forest, and the fighters
    #many.v(flash)# across it by turns and #many.v(be)# lost in the gloom.
  - when: fight=war
    say: >-
      The forest #one.v(break)# the battle into a score of small ones, each hidden from the rest and
      known to them only by its noise.
  - when: fight=skirmish
    say: >-
      The great trunks #many.v(get)# in the way of everything, and a fighter three paces off
      #one.v(be)# often no more than a noise among the ferns.
  - when: style=spare
    say:
      - >-
        The trees #many.v(hide)# most of it.
      - >-
        Insects #many.v(rise)# from the mould. They #many.v(bite)# both sides.
      - >-
        One patch of sun #one.v(reach)# the ground. Fighters #many.v(cross)# it and #many.v(be)#
        gone.

place_closing:
  - >-
    By evening the news #one.v(will)# have gone out through the forest, and small, busy things
    #many.v(will)# be coming from every side to go over the scene of the fight inch by inch.
  - >-
    In ten days there #many.v(will)# be ferns waist high on the scene of the fight, and nobody
    #one.v(will)# be able to find the place.
  - >-
    A moth as broad as a cloak #one.v(come)# sailing down the aisle of the trees, and
    #one.v(settle)# on a broken fern, slowly opening and shutting its wings.
  - when: style=spare
    say:
      - >-
        Water #one.v(fill)# the footprints.
      - >-
        The noises of the forest #many.v(start)# again, the small ones first.
      - >-
        A trodden fern #one.v(come)# halfway up.
