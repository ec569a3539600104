# Before the gate of Lothar, in the white light of afternoon.
$when: place=lothar

place_opening:
  - when: feature=phantoms
    say:
      - >-
        Bowmen #many.v(line)# the wall above the gate of Lothar, tall and auburn-haired in the
        afternoon sun. They #many.v(be)# all of one height, and not one of them #one.v(cast)# a
        shadow.
      - >-
        A guard of phantom bowmen #one.v(be)# being changed at the gate of Lothar, with great
        exactness, and their sandals, coming down all together on the white paving, #many.v(raise)#
        no dust in the afternoon air.
      - >-
        Through the bars of the gate of Lothar #one.v(can)# be seen an avenue thronged with
        phantoms, going about in the bright afternoon; but the dust #one.v(lie)# smooth under their
        feet, and now and then the same woman #one.v(pass)# twice.
      - >-
        Phantom sentries #many.v(stand)# before the gate of Lothar in the afternoon sun, armed and
        harnessed in the fashion of a million years ago, and bearing on their shields the badge of a
        navy that #one.v(have)# long been without a sea.
      - when: "fight!=war"
        say: >-
          Behind its ring of mountains Lothar #one.v(have)# outlived its seas, its ships and very
          nearly all its people, yet every afternoon the wall above the gate #one.v(be)# manned from
          end to end with tall bowmen, phantoms all, and as fine a garrison as any on Barsoom.
  - when: feature=silence
    say:
      - >-
        No sound #one.v(come)# over the walls of Lothar. A city #one.v(stand)# there, whole and
        white in the afternoon sun, with roofs for a million people, and not so much as the closing
        of a door #one.v(can)# be heard in it.
      - >-
        The hinges of the gate of Lothar #many.v(have)# grown into one piece with the posts, and the
        afternoon about it #one.v(be)# so still that a creak of harness #one.v(seem)# an outrage.
      - >-
        Before the gate of Lothar the silence #one.v(be)# so old and so complete that travellers
        #many.v(lower)# their voices without knowing why.
      - >-
        The afternoon #one.v(lie)# on the hidden valley, on the white road, and on the shut gate of
        Lothar, and from all the great city there #one.v(come)# no sound whatever.
      - when: fight!=war
        say: >-
          The white road #one.v(come)# down from the hills and #one.v(cross)# the valley to the gate
          of Lothar without showing in all its length the rut of a wheel, and over road and gate and
          city the afternoon #one.v(lie)# in a silence that #one.v(have)# not been broken for ages.
  - when: style=spare feature=phantoms
    say:
      - >-
        Afternoon at the gate of Lothar. The bowmen on the wall #many.v(cast)# no shadows.
      - >-
        Bowmen #many.v(line)# the wall of Lothar. Every fifth one #one.v(have)# the same face.
      - >-
        A crowd #one.v(move)# behind the gate of Lothar. It #one.v(leave)# no tracks in the dust.
  - when: style=spare feature=silence
    say:
      - >-
        Lothar's gate #one.v(be)# shut. The afternoon #one.v(be)# perfectly quiet.
      - >-
        Afternoon at Lothar. Dust #one.v(have)# drifted over the bottom hinge of the gate.
      - >-
        Lothar #one.v(have)# roofs for a million people. No smoke #one.v(come)# from them, and no
        sound.

place_touch:
  - when: feature=phantoms
    say:
      - >-
        A file of phantom bowmen #one.v(march)# out through the gate without troubling to open it,
        #one.v(pass)# the fight, and #one.v(fade)# at the edge of the paving.
      - when: a.body!=banth b.body!=banth !a.beast !b.beast
        say: >-
          A phantom banth #one.v(come)# pacing along the foot of the wall, #one.v(yawn)# at the
          fight with all its rows of teeth, and #one.v(lie)# down in the sun.
      - >-
        A phantom bowman above the gate #one.v(grow)# so thin that the sky #one.v(show)# through,
        and then #one.v(fill)# out again, as whoever #one.v(be)# doing the imagining #one.v(attend)#
        to the work.
  - when: feature=phantoms !a.beast
    say:
      - >-
        #a.do(swerve)# to avoid a bowman who #one.v(have)# just stepped out of the air, and
        #a.v(put)# an elbow through the phantom as through smoke.
  - when: feature=phantoms !a.beast !b.beast
    say: >-
      Beside the gate two phantom sentries #many.v(have)# begun to copy the swordplay, stroke for
      stroke, without a sound.
  - when: feature=silence
    say:
      - >-
        The fight #one.v(drift)# in under the arch of the gate, where a carved fleet #one.v(sail)#
        overhead with all its oars out, and back again into the glare.
      - >-
        A smell of roasting meat #one.v(drift)# out from Lothar, though no smoke #one.v(rise)# from
        any roof in the city.
      - >-
        A chip of the paving, knocked loose, #one.v(go)# skipping away and #one.v(rap)# smartly at
        the gate of Lothar, like a caller.
  - when: feature=silence !a.beast
    say: >-
      #a.do(tread)# on something that #one.v(roll)#, and #a.v(kick)# it aside. It #one.v(be)# a
      green warrior's skull, one of hundreds left under the wall by some forgotten siege.
  - when: feature=silence !a.beast !b.beast !outnumbered
    say: >-
      The blades #many.v(throw)# two spots of sunlight on the great gate, and these #many.v(chase)#
      each other up and down it like a pair of insects.
  - when: style=spare feature=phantoms
    say:
      - >-
        A bowman #one.v(walk)# through the fight and #one.v(vanish)#.
      - >-
        The sky #one.v(show)# through one of the bowmen on the wall. The gap #one.v(fill)# in again.
      - >-
        A phantom sentry #one.v(step)# back from the fight, into the wall.
  - when: style=spare feature=silence
    say:
      - >-
        The fight #one.v(drift)# up to the gate, and away.
      - >-
        A chip of paving #one.v(hit)# the gate. Nobody #one.v(answer)#.
      - >-
        The fight #one.v(pass)# some skulls from an old siege. None #one.v(have)# a mark on it.

place_field:
  - motif: watcher
    say: >-
      On a tower of Lothar a knot of phantom watchers #one.v(appear)#, #one.v(waver)# like heat, and
      #one.v(be)# gone.
  - >-
    The white paving #one.v(fling)# up the afternoon glare, and the gate #one.v(stand)# over the
    tumult, blank and indifferent.
  - when: feature=phantoms fight!=war
    say: >-
      The noise of the fighting #one.v(strike)# the white wall of Lothar and #one.v(come)# back, and
      that #one.v(be)# all the answer the city #one.v(make)#.
  - when: "!beasts"
    motif: banths_about
    say: >-
      Up in the hills about Lothar the wild banths #many.v(have)# heard the fighting, and
      #many.v(begin)# to roar to one another across the valley.
  - >-
    The dust of ages #one.v(rise)# from under the trampling feet, and #one.v(hang)# before the gate
    in a cloud as fine as smoke.
  - when: feature=phantoms
    say: >-
      A phantom trumpeter above the gate #one.v(blow)# a long flourish with swelling cheeks, but
      whoever #one.v(be)# doing the imagining #one.v(have)# forgotten the sound.
  - when: feature=silence
    motif: watcher
    say: >-
      Far within the city a single figure #one.v(come)# out upon a roof, #one.v(shade)# its eyes
      toward the gate, and #one.v(go)# in again.
  - when: style=spare
    say:
      - >-
        Figures #many.v(come)# and #many.v(go)# on the wall.
      - >-
        The dust #one.v(be)# trampled off the road. The paving under it #one.v(be)# hardly worn.
      - when: "!beasts"
        motif: banths_about
        say: >-
          Up in the hills the banths #many.v(hear)#, and #many.v(start)# down.

place_closing:
  - when: "!beasts"
    motif: banths_about
    say: >-
      The shadow of the mountains #one.v(have)# started across the valley, and by nightfall it
      #one.v(will)# bring the wild banths with it, up to the very sill of the gate.
  - when: feature=silence
    motif: unreal
    say: >-
      Somewhere within the city an old, old mind, which #one.v(have)# been half attending,
      #one.v(go)# back to the question of whether anything #one.v(exist)#.
  - when: feature=phantoms
    motif: unreal
    say: >-
      Within the walls the last few living Lotharians #many.v(be)# sitting down to an imaginary
      dinner.
  - when: feature=silence
    say:
      - >-
        A little wind #one.v(rise)#, and #one.v(begin)# to sift the white dust back over the paving.
  - when: style=spare
    say:
      - >-
        The afternoon #one.v(wear)# on. Nobody #one.v(come)# out of Lothar.
      - >-
        The shadow of the mountains #one.v(reach)# the road.
      - when: feature=silence
        say: >-
          A little wind #one.v(put)# the dust back.
      - when: feature=phantoms
        motif: unreal
        say: >-
          The bowmen on the wall #many.v(fade)#, from left to right.
