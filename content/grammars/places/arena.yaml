# The arena, at noon.
$when: place=arena

place_opening:
  - when: feature=gate
    say:
      - >-
        At noon there #one.v(be)# no shade in the arena except under the arch of the great gate,
        where the bars #many.v(be)# as thick as a wrist and something behind them #one.v(pace)# to
        and fro.
      - >-
        The sand of the arena #one.v(have)# been raked smooth for the noon games. Every furrow
        #one.v(lead)# to the iron gate.
      - >-
        The arena #one.v(have)# one gate, which #one.v(open)# inward, and the thousands on the
        benches, sweating under the midday sun, #many.v(have)# been watching it so long that they
        #many.v(groan)# whenever the chain #one.v(stir)#.
  - when: feature=barrier
    say:
      - >-
        A barrier of dressed stone, twenty feet high and scored by claws for fifteen of them,
        #one.v(enclose)# the sand of the arena; above it the benches #many.v(climb)# into the glare
        of noon.
      - >-
        The best seats in the arena #many.v(be)# those upon the barrier itself, and by noon it
        #one.v(be)# hung all round with silks and crowded with faces.
      - >-
        The sun #one.v(stand)# straight above the arena. Those who #many.v(have)# waited their turn
        under the barrier #many.v(have)# scratched their names in it, and there #one.v(be)# little
        room for more.
  - when: style=spare feature=gate
    say:
      - >-
        Noon in the arena. The gate #one.v(be)# iron, and shut.
  - when: style=spare feature=barrier
    say:
      - >-
        A stone barrier #one.v(circle)# the arena. The sun #one.v(be)# overhead.
  - when: feature=gate
    say:
      - >-
        Since dawn the people #many.v(have)# been pouring into the arena by every ramp and stair,
        until the benches #many.v(be)# hidden from the lowest tier to the sky; and now, at noon, the
        bar #one.v(be)# drawn from the great gate, and the noise of twenty thousand voices
        #one.v(sink)# to a kind of sigh.
  - when: feature=barrier
    say:
      - >-
        The arena #one.v(have)# been dug for the pleasures of a people whose very name #one.v(be)#
        lost, and those who #many.v(use)# it now #many.v(have)# changed nothing but the sand, which
        #one.v(lie)# white and blinding under the noon sun within a barrier too high for any leap
        that #one.v(have)# yet been tried.

place_touch:
  - when: feature=gate
    say:
      - >-
        The fight #one.v(stray)# near the gate, and a long yellow foreleg #one.v(come)# out between
        the bars, #one.v(rake)# the sand a yard short, and #one.v(be)# drawn in again.
      - >-
        Behind the gate the prisoners whose turn #one.v(be)# still to come #many.v(press)# their
        faces to the bars, learning what they #many.v(can)#.
  - when: feature=gate !a.beast
    say:
      - >-
        #a.names# shoulder #one.v(brush)# the gate, and the bars, hot from the noon sun,
        #many.v(send)# #a.him# smartly out toward the middle of the sand.
  - when: feature=gate !b.beast
    say:
      - >-
        The chain of the gate #one.v(rattle)#, and #b.names# eyes #many.v(go)# to it and
        #many.v(come)# back; it #one.v(be)# only a keeper, shifting for a better view.
  - when: feature=barrier
    say:
      - >-
        For twenty paces the fight #one.v(run)# along the foot of the barrier, and overhead a wave
        of leaning bodies #one.v(keep)# pace with it.
      - >-
        A coin, tossed from the top of the barrier, #one.v(drop)# on the sand between
        #places_pair_object#, and #one.v(be)# trodden in.
  - when: feature=barrier !a.beast
    say:
      - >-
        The sand #one.v(lie)# deep and soft where it #one.v(have)# drifted against the barrier, and
        #a.do(sink)# to the ankles and #a.v(wade)# out to firmer ground.
  - when: feature=barrier !a.beast !b.beast
    say:
      - >-
        The blades #many.v(be)# so close under the barrier that the wagers #many.v(can)# be heard,
        name by name and sum by sum.
  - when: style=spare feature=gate
    say:
      - >-
        Something #one.v(hit)# the gate from inside. The bars #many.v(hold)#.
  - when: style=spare feature=barrier
    say:
      - >-
        The fight #one.v(follow)# the barrier. Heads #many.v(lean)# over.
  - when: feature=gate
    say:
      - >-
        The keeper of the gate #one.v(lean)# on his bar, eating something out of a leaf, and
        #one.v(look)# up only when the crowd #one.v(do)#.
  - when: feature=barrier
    say:
      - >-
        A silk scarf #one.v(slip)# from the top of the barrier, and #one.v(be)# a long time coming
        down, and #one.v(settle)# where the fight #one.v(have)# just been.

place_field:
  - >-
    With so much to watch, the benches #many.v(roar)# in patches, now on this side of the arena and
    now on that.
  - >-
    Sand #one.v(hang)# over the fighting in a hot white cloud, and the upper tiers #many.v(howl)#
    that they #many.v(cannot)# see.
  - >-
    The noon sun #one.v(beat)# down into the arena, and sweat #one.v(cut)# channels in the dust on
    every back.
  - when: style=spare
    say:
      - >-
        Sand #one.v(rise)#. The benches #many.v(roar)#.
  - >-
    A seller of water #one.v(stand)# stock-still on the stairs of the arena, his jar tilted, pouring
    a day's profit over his own feet.
  - >-
    The wagers #many.v(change)# so fast that the clerks along the barrier #many.v(have)# given up
    writing them down.
  - >-
    Under the benches the caged beasts #many.v(have)# smelled what #one.v(be)# going on, and their
    roaring #one.v(come)# up through the sand.

place_closing:
  - >-
    The keepers #many.v(come)# out with their rakes, and #many.v(begin)# at the edges.
  - >-
    On the benches the wagers #many.v(be)# paid, and a seller of water #one.v(take)# up his cry once
    more.
  - >-
    A thread of shadow #one.v(have)# appeared under the western wall of the arena. The games
    #many.v(have)# the whole afternoon still to run.
  - when: style=spare
    say:
      - >-
        Keepers #many.v(rake)# the sand.
