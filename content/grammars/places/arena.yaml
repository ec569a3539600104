# The arena, at noon.
$when: place=arena

place_opening:
  - when: feature=gate
    say:
      - >-
        At noon there #one.v(be)# no shade anywhere in the arena. The sun #one.v(beat)# upon the
        sand, and upon the packed benches, and upon the great gate, whose bars #many.v(be)# as thick
        as a wrist and #many.v(need)# to be.
      - >-
        Twice already that morning the great gate of the arena #one.v(have)# gone up, and twice the
        attendants #many.v(have)# come out with rakes. Now it #one.v(be)# noon, the sand #one.v(be)#
        smooth again, and the chains #many.v(be)# taking the strain.
      - >-
        The sand of the arena #one.v(have)# been freshly raked for the noon games. Every furrow
        #one.v(lead)# to the iron gate.
      - >-
        The thousands on the benches of the arena, sweating under the midday sun, #many.v(have)#
        been watching the great gate so long that they #many.v(groan)# whenever its chain
        #one.v(stir)#.
      - >-
        Since dawn the people #many.v(have)# been pouring into the arena by every ramp, until the
        benches #many.v(be)# hidden from the lowest tier to the sky; and now, at noon, the
        trumpeters #many.v(climb)# to their places over the great gate, and a flag #one.v(go)# up
        into the blazing air.
  - when: feature=barrier
    say:
      - >-
        A barrier of dressed stone, thirty feet high and scored by claws for twenty of them,
        #one.v(enclose)# the sand of the arena; above it the benches #many.v(climb)# into the glare
        of noon.
      - >-
        The arena #one.v(had been)# dug, not built, and from the noon glare of its floor one
        #one.v(look)# up the sheer stone of the barrier at a ring of faces, as from the bottom of a
        well.
      - >-
        The best seats in the arena #many.v(be)# those upon the barrier itself, and by noon it
        #one.v(be)# hung all round with silks and crowded with faces.
      - >-
        The sun #one.v(stand)# straight above the arena. Generations of captives #many.v(have)#
        scratched their names along the foot of the barrier, and there #one.v(be)# little room for
        more.
      - >-
        The arena #one.v(had been)# dug for the pleasures of a people whose very name #one.v(be)#
        lost, and those who #many.v(use)# it now #many.v(have)# changed nothing but the sand, which
        #one.v(lie)# white and blinding under the noon sun within a barrier too high for any leap
        that #one.v(have)# yet been tried.
  - when: style=spare feature=gate
    say:
      - >-
        Noon in the arena. The gate #one.v(be)# iron, and shut.
      - >-
        Noon. The bars of the arena gate #many.v(be)# bright where the beasts #many.v(have)# chewed
        them.
      - >-
        The arena #one.v(have)# been raked for the noon games. The drag marks at the gate still
        #many.v(show)#.
  - when: style=spare feature=barrier
    say:
      - >-
        A stone barrier #one.v(circle)# the arena. The sun #one.v(be)# overhead.
      - >-
        Claw marks #many.v(go)# twenty feet up the barrier of the arena. The seats #many.v(begin)#
        at thirty.
      - >-
        Names #many.v(be)# scratched along the foot of the arena's barrier. Some #many.v(be)# not
        finished.

place_touch:
  - when: feature=gate
    say:
      - >-
        As the fight #one.v(pass)# the gate, some caged brute #one.v(thrust)# a foreleg out between
        the bars and #one.v(rake)# the sand with its claws, a yard short.
      - motif: more_to_come
        say: >-
          In a cage beside the gate the captive who #one.v(be)# to fight next #one.v(sit)# facing
          the other way, winding and unwinding the grip of a sword.
      - >-
        The old keeper of the gate, who #one.v(have)# seen ten thousand such combats, #one.v(go)# on
        greasing the windlass and #one.v(do)# not trouble to look up.
  - when: feature=gate !a.beast !a.leads
    say: >-
      #a.do(back)# into the bars of the gate, #a.v(find)# them as hot as a cooking pot from the sun,
      and #a.v(move)# smartly out toward the middle of the sand.
  - when: feature=gate !b.beast
    motif: more_to_come
    say: >-
      Somewhere behind the gate a gang of keepers #one.v(be)# dragging a cage up from the cells, and
      the rumble of it #one.v(come)# through the ground.
  - when: feature=barrier
    say:
      - >-
        The fight #one.v(pass)# a low door in the barrier, which #one.v(have)# no latch on this
        side, and which #one.v(be)# just wide enough for a litter.
      - >-
        The scuffling #one.v(turn)# up the hilt of a broken sword, left from some other day's sport,
        and presently #one.v(bury)# it again.
      - >-
        One of the keepers #one.v(pace)# along the foot of the barrier, keeping abreast of the
        fight, with a long goad ready for whoever #one.v(may)# seem to need encouragement.
      - >-
        Hot air, trapped within the ring of the barrier, #one.v(spin)# itself into a little pillar
        of dust, which #one.v(wander)# through the middle of the fight and #one.v(fall)# to pieces.
  - when: feature=barrier !a.beast
    say: >-
      #a.do(stray)# into the soft sand that #one.v(have)# drifted under the barrier, #a.v(sink)# to
      the ankles, and #a.v(have)# to wade out to firmer ground.
  - when: style=spare feature=gate
    say:
      - >-
        A caged beast #one.v(hit)# the gate. The bars #many.v(hold)#.
      - >-
        The keeper of the gate #one.v(grease)# the windlass and #one.v(do)# not look up.
      - motif: more_to_come
        say: >-
          Behind the gate the next captive #one.v(tie)# a sandal, #one.v(untie)# it, and
          #one.v(tie)# it again.
  - when: style=spare feature=barrier
    say:
      - >-
        The fight #one.v(follow)# the barrier for some yards.
      - >-
        A rind #one.v(drop)# from the top of the barrier and #one.v(be)# trodden in.
      - >-
        Under the barrier the scuffling #one.v(turn)# up the old sand. It #one.v(be)# darker.

place_field:
  - motif: din
    say:
      - >-
        With so much to watch, the benches #many.v(roar)# in patches, now on this side of the arena
        and now on that.
      - >-
        Sand #one.v(hang)# over the fighting in a hot white cloud, and the upper tiers
        #many.v(howl)# that they #many.v(cannot)# see.
  - motif: absorbed
    say:
      - >-
        A bank of seats #one.v(give)# way under its load with a long crackle, and hardly a head
        #one.v(be)# turned to see.
      - >-
        A seller of water #one.v(stand)# stock-still among the benches with the jar tilted, pouring
        a day's profit down the steps.
  - motif: wager
    say: >-
      The wagers #many.v(change)# so fast that the clerks along the barrier #many.v(have)# given up
      writing them down.
  - >-
    Under the benches the caged beasts #many.v(have)# smelled what #one.v(be)# going on, and their
    roaring #one.v(come)# up through the sand.
  - when: style=spare
    say:
      - >-
        Sand #one.v(rise)#. The benches #many.v(roar)#.
      - motif: wager
        say: >-
          The clerks #many.v(stop)# taking wagers. They #many.v(have)# lost count.
      - >-
        The fighting #one.v(move)# to one side of the arena. On the other, people #many.v(stand)# on
        the benches.

place_closing:
  - when: feature=barrier
    say: >-
      The keepers #many.v(come)# out with their rakes, and #many.v(begin)# at the edges.
  - when: "!beasts"
    motif: games_go_on
    say: >-
      The master of the games #one.v(draw)# a line through one item of a long list, and
      #one.v(send)# down to ask whether anybody #one.v(have)# remembered to water the apes.
  - motif: hush
    say: >-
      Along the upper tiers the awnings #many.v(be)# being run out, one after another, and the
      people who #many.v(have)# been howling for blood #many.v(fall)# to squabbling over the shade.
  - when: style=spare
    say:
      - >-
        Keepers #many.v(rake)# the sand.
      - >-
        A child #one.v(go)# along the benches, looking under them for coins.
      - >-
        There #one.v(be)# a foot of shade now under the west wall.

place_flight:
  - when: goal!=escape
    say:
      - >-
        #a.do(bolt)# for the gate of the cages, and the keepers, after letting the benches hoot for
        a while, #many.v(open)# it.
      - >-
        #a.do(flee)# to the far side of the sand, and no amount of jeering #one.v(can)# bring
        #a.him# back.
  - when: goal!=escape style=spare
    say: >-
      #a.do(run)# for the cages. The benches #many.v(hoot)#.
