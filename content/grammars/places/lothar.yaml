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
        Through the bars of the gate of Lothar #one.v(can)# be seen an avenue thronged with
        phantoms, going about in the bright afternoon; but the dust #one.v(lie)# smooth under their
        feet, and now and then the same woman #one.v(pass)# twice.
      - >-
        Phantom sentries #many.v(stand)# before the gate of Lothar in the afternoon sun, as they
        #many.v(have)# stood for ages, whenever someone within #one.v(remember)# to think of them.
      - >-
        Behind its ring of mountains Lothar #one.v(have)# outlived its seas, its ships and very
        nearly all its people, yet every afternoon the wall above the gate #one.v(be)# manned from
        end to end with tall bowmen, whom the few old minds within #many.v(call)# out of nothing and
        #many.v(dismiss)# again at dusk.
  - when: feature=silence
    say:
      - >-
        No sound #one.v(come)# over the walls of Lothar. A city #one.v(stand)# there, whole and
        white in the afternoon sun, with roofs for a million people, and not so much as a door
        #one.v(close)# in it.
      - >-
        Before the gate of Lothar the silence #one.v(be)# so old and so complete that travellers
        #many.v(lower)# their voices without knowing why.
      - >-
        The afternoon #one.v(lie)# on the hidden valley, on the white road, and on the shut gate of
        Lothar, and from all the great city there #one.v(come)# no sound whatever.
      - >-
        The white road #one.v(come)# down from the hills and #one.v(cross)# the valley to the gate
        of Lothar without showing in all its length the rut of a wheel, and over road and gate and
        city the afternoon #one.v(lie)# in a silence that #one.v(have)# not been broken for ages.
  - when: style=spare feature=phantoms
    say:
      - >-
        Afternoon at the gate of Lothar. The bowmen on the wall #many.v(cast)# no shadows.
  - when: style=spare feature=silence
    say:
      - >-
        Lothar's gate #one.v(be)# shut. The afternoon #one.v(be)# perfectly quiet.

place_touch:
  - when: feature=phantoms
    say:
      - >-
        A file of phantom bowmen #one.v(march)# out through the gate without troubling to open it,
        #one.v(pass)# the fight, and #one.v(fade)# at the edge of the paving.
      - >-
        A row of phantom archers #one.v(lean)# out from the wall to watch, all at the same angle;
        somebody in Lothar #one.v(be)# growing interested.
      - >-
        A phantom bowman above the gate #one.v(grow)# so thin that the sky #one.v(show)# through
        him; then whoever #one.v(be)# imagining him #one.v(attend)# to the work, and he
        #one.v(fill)# out again.
  - when: feature=phantoms !a.beast
    say:
      - >-
        #a.do(swerve)# to avoid a bowman who #one.v(have)# not been there an instant before, and
        #a.v(put)# an elbow through the phantom as through smoke.
  - when: feature=phantoms !a.beast !b.beast
    say:
      - >-
        Beside the gate two phantom sentries #many.v(have)# begun to copy the swordplay, stroke for
        stroke, without a sound.
  - when: feature=silence
    say:
      - >-
        There #one.v(come)# an instant's pause, and the silence of Lothar #one.v(fall)# into it so
        heavily that the next sound #one.v(be)# a relief.
      - >-
        On all the long wall of Lothar not a head #one.v(appear)# to ask what the disturbance
        #one.v(may)# be.
      - >-
        A pebble, kicked aside, #one.v(go)# skipping over the white paving and #one.v(knock)# at the
        gate of Lothar. Nobody #one.v(answer)#.
  - when: feature=silence !a.beast
    say:
      - >-
        A buckle of #a.his# harness #one.v(have)# worked loose, and in that enormous hush its
        jingling #one.v(carry)# from one end of the wall to the other.
  - when: feature=silence !a.beast !b.beast
    say:
      - >-
        The ring of the swords #one.v(go)# in over the wall and #one.v(wander)# down one mute street
        after another until it #one.v(die)#.
  - when: style=spare feature=phantoms
    say:
      - >-
        A bowman #one.v(walk)# through the fight and #one.v(vanish)#.
  - when: style=spare feature=silence
    say:
      - >-
        No sound #one.v(come)# from the city.

place_field:
  - >-
    On the walls of Lothar a rank of phantom watchers #one.v(appear)#, #one.v(waver)# like heat, and
    #one.v(be)# gone.
  - >-
    The white paving #one.v(fling)# up the afternoon glare, and the gate #one.v(stand)# over the
    tumult, blank and indifferent.
  - >-
    The noise of the fighting #one.v(strike)# the white wall of Lothar and #one.v(come)# back, and
    that #one.v(be)# all the answer the city #one.v(make)#.
  - >-
    Up in the hills about Lothar the wild banths #many.v(have)# heard the fighting, and
    #many.v(begin)# to roar to one another across the valley.
  - >-
    The dust of ages #one.v(have)# been trampled off the road, and the paving #one.v(show)# beneath
    it as white as salt.
  - when: feature=phantoms
    say:
      - >-
        A phantom trumpeter above the gate #one.v(raise)# his trumpet and #one.v(swell)# his cheeks,
        but whoever #one.v(be)# imagining him #one.v(have)# forgotten the sound.
  - when: feature=silence
    say:
      - >-
        Beyond the wall the towers of Lothar #many.v(stand)# white and still, without a face at any
        window.
  - when: style=spare
    say:
      - >-
        Figures #many.v(come)# and #many.v(go)# on the wall.

place_closing:
  - >-
    Quiet #one.v(flow)# back over the white paving, up to the sill of the gate.
  - >-
    Somewhere within the city an old, old mind #one.v(lose)# interest, and the banners that it
    #one.v(have)# been imagining over the gate #many.v(cease)# to exist.
  - when: feature=phantoms
    say:
      - >-
        The phantoms #many.v(have)# gone from the gate of Lothar, and there #one.v(be)# nothing to
        show that they #many.v(have)# ever been there.
  - when: feature=silence
    say:
      - >-
        The gate of Lothar #one.v(remain)# shut. If anyone within #one.v(have)# heard, it
        #one.v(have)# not seemed worth the walk to the wall.
  - when: style=spare
    say:
      - >-
        The wall #one.v(be)# empty. Lothar #one.v(make)# no sound.
