# An earlier wound makes itself felt.
$when: "!a.beast !b.beast"

recall:
  - when: "a.old=arm"
    say:
      - >-
        Blood from the #a.old# #one.v(have)# worked its way down to #a.his# fingers, and they #many.v(stick)#
        and #many.v(slip)# by turns.
      - >-
        The wounded #a.old# #one.v(be)# stiffening, and #a.do(have)# begun to make with the whole body
        movements that #many.v(want)# only a turn of the wrist.
      - >-
        Each shock of the steel #one.v(go)# straight to the cut in #a.his# #a.old#.
      - >-
        #a.do(flex)# the fingers, cautiously, to learn how much #a.own# #a.old# #one.v(will)# still
        bear.
      - >-
        To spare the #a.old#, #a.do(draw)# that elbow in against the ribs, and the guard #one.v(be)# the
        narrower for it.
      - >-
        A wide movement #one.v(pull)# the wound in #a.his# #a.old# open afresh, and there #many.v(be)# no more
        wide movements.
      - >-
        Whenever #a.do(swing)#, #a.own# gashed #a.old# #one.v(throw)# a little arc of drops across
        #ground#.
      - >-
        #a.do(shake)# the blood from #a.own# fingertips; #a.own# #a.old# #one.v(supply)# more.
      - >-
        #b.do(have)# marked how #a.do(favour)# #a.own# #a.old#, and #b.v(begin)# to drift toward
        that side.
      - >-
        A strap #one.v(keep)# dragging across the cut in #a.his# #a.old#, and there #one.v(be)# never a free
        moment to shift it.
  - when: "a.old=arm a.pov"
    say:
      - >-
        Below the wound in the #a.old#, #a.his# flesh #one.v(be)# beginning to feel like something borrowed.
      - >-
        #a.do(have)# forgotten #a.own# #a.old#, and #a.v(be)# reminded so sharply that the breath
        #one.v(hiss)# between #a.own# teeth.
  - when: "a.old=leg"
    say:
      - >-
        #a.do(be)# limping now, on account of #a.own# #a.old#.
      - >-
        The wounded #a.old# #one.v(will)# bear #a.him# forward well enough, but #one.v(tremble)# at
        every backward step.
      - >-
        Wherever #a.do(set)# one foot there #one.v(be)# a dark print on #ground#, fed from the cut in the
        #a.old#.
      - >-
        #a.do(shift)# #a.own# weight off #a.own# hurt #a.old#, and #a.v(stand)# thereafter a little
        crooked, like a flier with one tank holed.
      - >-
        #b.do(take)# to circling, which #one.v(oblige)# #a.him# to pivot again and again upon the bad #a.old#.
      - >-
        There #one.v(be)# a hitch in #a.his# step, where #a.own# #a.old# #one.v(have)# been cut, and
        every advance #one.v(be)# announced by it.
      - >-
        For an instant the injured #a.old# #one.v(threaten)# to fold, and #a.do(have)# to stiffen the whole
        leg to stay level.
      - >-
        Since the wound in the #a.old# #a.do(have)# given up running about, and #a.v(let)# the fight
        come to #a.him#.
  - when: "a.old=leg a.pov"
    say:
      - >-
        #a.do(have)# to think of every step beforehand now, never knowing which of them #a.own#
        #a.old# #one.v(will)# refuse.
      - >-
        The pain in #a.his# #a.old# #one.v(have)# dulled to a heavy coldness, which #one.v(be)#
        easier to bear and far more to be feared.
  - when: "a.old=trunk"
    say:
      - >-
        The wound in the #a.old# #one.v(allow)# #a.him# only half a breath at a time.
      - >-
        #a.do(press)# a free hand to #a.own# #a.old#, #a.v(look)# at the palm, and #a.v(put)# it back.
      - >-
        Below the cut in #a.his# #a.old# the leather of the harness #one.v(have)# soaked black.
      - >-
        #a.do(have)# begun to stoop, curling by degrees round the hurt in the #a.old#.
      - >-
        Every twist of the body #one.v(work)# the lips of the wound in #a.his# #a.old#, and the swordplay
        #one.v(grow)# stiff and upright in consequence.
      - >-
        A cough #one.v(take)# #a.him# unawares, and what it #one.v(do)# to #a.own# wounded #a.old#
        #one.v(be)# plain to see.
      - >-
        #a.do(hitch)# a belt higher and #a.v(haul)# it tight over the gash in the #a.old#. It #one.v(help)# a
        little.
      - >-
        #b.his# eye #one.v(keep)# returning to the wet place on #a.his# #a.old#, as a banth's does
        to the lame thoat in a herd.
      - >-
        There #one.v(be)# a catch at the top of each breath that #a.do(draw)#, and it #one.v(date)# from the
        wound in the #a.old#.
      - >-
        #a.do(turn)# #a.own# injured #a.old# away from the swords, at some cost in reach.
  - when: "a.old=trunk a.pov"
    say:
      - >-
        #a.do(can)# feel the blood from #a.own# #a.old# creeping down under the belt, warm at first
        and then cold, and #a.v(try)# not to think how much of it there #one.v(be)#.
      - >-
        Somebody #one.v(seem)# to be holding a hot coal against #a.his# #a.old#, and leaning on it at every
        step.
  - when: "a.old=head"
    say:
      - >-
        #a.do(wipe)# at the wound in #a.own# #a.old#, and only #a.v(succeed)# in smearing the blood into one
        eye.
      - >-
        The cut on the #a.old# #one.v(bleed)# out of all proportion, as such cuts #many.v(do)#, and
        #one.v(have)# made a mask of half #a.his# face.
      - >-
        #a.do(shake)# #a.own# head to clear it, and drops #many.v(fly)# from #a.own# #a.old#.
      - >-
        Ever since the blow to the #a.old# #a.do(have)# been blinking, and misjudging distances by a finger or
        two.
      - >-
        #a.do(spit)# red; the wound in the #a.old# #one.v(have)# been draining into #a.own# mouth.
      - >-
        To ease the torn #a.old# #a.do(carry)# #a.own# head on one side, as though listening for something.
  - when: "a.old=head a.pov"
    say:
      - >-
        The wound in #a.his# #a.old# #one.v(beat)# like a drum, and at every beat the edges of things
        #many.v(jump)#.
      - when: "a.pronouns!=they"
        say:
          - >-
            For a moment there #many.v(be)# two swords before #a.him# where there should be one.
            That #one.v(be)# the knock on #a.own# #a.old#, and #a.do(wait)# grimly for them to join.
  - when: "a.state=failing"
    say:
      - >-
        What with the #a.old# and all the blood that #one.v(have)# gone, #a.do(be)# holding the point up by
        will alone.
  - when: "a.state=hurt|failing"
    say:
      - >-
        The strength #one.v(be)# leaking out of #a.him# through the #a.old#, and a long fight #one.v(be)# no
        longer to be thought of.
  - when: "gore=high"
    say:
      - >-
        The wound in #a.his# #a.old# #one.v(have)# spread with the exertion, and something pale #one.v(show)#
        at the bottom of it.
  - when: a.old=arm|leg|trunk|head
    say:
      - >-
        #a.do(have)# been hiding the hurt in #a.own# #a.old# as well as it #one.v(can)# be hidden,
        but the blood #one.v(will)# not be kept secret, and every movement now #one.v(begin)# with a
        small, sharp check, as the body #one.v(ask)# whether it #one.v(must)#.
      - >-
        The wound in #a.his# #a.old#, numb at first, #one.v(be)# waking.
      - >-
        Sweat #one.v(have)# found its way into the cut in #a.his# #a.old#, and #a.he# #a.v(fight)#
        on with #a.own# lips drawn back from the teeth.
      - >-
        Wherever the fight #one.v(go)#, a trail of drops from #a.his# #a.old# #one.v(follow)# it
        over #ground#, crossing and recrossing itself.
      - >-
        #a.his# #a.old# #one.v(be)# bleeding still.
      - when: "a.old!=head"
        say:
          - "#a.do(steal)# one glance at #a.own# #a.old#, and #a.v(take)# care not to look again."
