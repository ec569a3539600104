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
        Through the open gate of Lothar #one.v(can)# be seen an avenue thronged with people, going
        about in the bright afternoon; but the dust on the white paving #one.v(lie)# smooth under
        their feet, and now and then the same woman #one.v(pass)# twice.
      - >-
        The afternoon sentries #many.v(stand)# before the gate of Lothar, as they #many.v(have)#
        stood for ages, whenever someone within #one.v(remember)# to think of them.
  - when: feature=silence
    say:
      - >-
        No sound #one.v(come)# over the walls of Lothar. A city #one.v(stand)# there, whole and
        white in the afternoon sun, with roofs for a million people, and not so much as a door
        #one.v(close)# in it.
      - >-
        Before the gate of Lothar the silence #one.v(be)# so old and so complete that a traveller
        #one.v(lower)# the voice without knowing why.
      - >-
        The afternoon #one.v(lie)# on the hidden valley, on the white road, and on the shut gate of
        Lothar, and in all that space nothing #one.v(make)# any noise whatever.
  - when: style=spare feature=phantoms
    say:
      - >-
        Afternoon at the gate of Lothar. The bowmen on the wall #many.v(cast)# no shadows.
  - when: style=spare feature=silence
    say:
      - >-
        Lothar's gate #one.v(be)# shut. The afternoon #one.v(be)# perfectly quiet.
  - when: feature=phantoms
    say:
      - >-
        Behind its ring of mountains Lothar #one.v(have)# outlived its seas, its ships and very
        nearly all its people, yet every afternoon the wall above the gate #one.v(be)# manned from
        end to end with tall bowmen, whom the few old minds within #many.v(call)# out of nothing and
        #many.v(dismiss)# again at dusk.
  - when: feature=silence
    say:
      - >-
        The white road #one.v(come)# down from the hills, and #one.v(cross)# the valley, and
        #one.v(arrive)# at the gate of Lothar without showing in all its length the print of a foot
        or the rut of a wheel, and over road and gate and city the afternoon #one.v(lie)# in a
        silence that #one.v(have)# not been broken for ages.

place_touch:
  - when: feature=phantoms
    say:
      - >-
        A file of phantom bowmen #one.v(march)# out from the gate, #one.v(pass)# clean through the
        fight without turning a head, and #one.v(fade)# at the edge of the paving.
      - >-
        The phantoms on the wall #many.v(have)# leaned forward to watch, all at the same angle;
        somebody in Lothar #one.v(be)# growing interested.
  - when: feature=phantoms !a.beast
    say:
      - >-
        #a.do(swerve)# to avoid a bowman who #one.v(have)# not been there an instant before, and
        #a.own# elbow #one.v(go)# through the phantom as through smoke.
  - when: feature=phantoms !a.beast !b.beast
    say:
      - >-
        Beside the gate two phantom sentries #many.v(have)# begun to copy the swordplay, stroke for
        stroke, without a sound.
  - when: feature=silence
    say:
      - >-
        The fight #one.v(pause)#, and the silence of Lothar #one.v(come)# down on it so heavily that
        it #one.v(be)# a relief to go on.
      - >-
        So still #one.v(be)# the air before the gate that every breath of the fight #one.v(can)# be
        heard at the foot of the wall.
  - when: feature=silence !a.beast
    say:
      - >-
        A buckle of #a.names# harness #one.v(have)# worked loose, and in that enormous hush it
        #one.v(sound)# as loud as a gong.
  - when: feature=silence !a.beast !b.beast
    say:
      - >-
        The ring of the steel #one.v(go)# in over the wall and down one mute street after another,
        and no face #one.v(come)# to any window.
  - when: style=spare feature=phantoms
    say:
      - >-
        A bowman #one.v(walk)# through the fight and #one.v(vanish)#.
  - when: style=spare feature=silence
    say:
      - >-
        No sound #one.v(come)# from the city.
  - when: feature=phantoms
    say:
      - >-
        One of the bowmen on the wall #one.v(grow)# thin, so that the sky #one.v(show)# through him,
        and then #one.v(be)# remembered and #one.v(fill)# out again.
  - when: feature=silence
    say:
      - >-
        A pebble, kicked aside, #one.v(roll)# all the way to the gate, and in that stillness
        #one.v(can)# be heard to arrive.

place_field:
  - >-
    On the walls of Lothar rank after rank of watchers #one.v(appear)#, and #one.v(waver)# like
    heat, and #one.v(appear)# again.
  - >-
    The white paving #one.v(fling)# up the afternoon glare, and the gate #one.v(stand)# over the
    tumult, blank and indifferent.
  - >-
    At the edges of the fighting there #many.v(be)# bowmen whom nobody #one.v(have)# brought, and
    who #many.v(be)# gone at a second look.
  - when: style=spare
    say:
      - >-
        Figures #many.v(come)# and #many.v(go)# on the wall.
  - >-
    A trumpeter above the gate #one.v(raise)# his trumpet and #one.v(swell)# his cheeks, but whoever
    #one.v(be)# imagining him #one.v(have)# forgotten the sound.
  - >-
    From the hills about Lothar the banths #many.v(have)# come down to the edge of the paving, and
    #many.v(lie)# there in a row, waiting.
  - >-
    The white road, which #one.v(have)# not been soiled in ages, #one.v(be)# marked now from one
    side to the other.

place_closing:
  - >-
    The wall of Lothar #one.v(be)# empty from end to end, and there #one.v(be)# nothing to show that
    it #one.v(have)# ever been otherwise.
  - >-
    Quiet #one.v(flow)# back over the white paving, up to the sill of the gate.
  - >-
    Somewhere within the city an old, old mind #one.v(lose)# interest, and the banners over the gate
    #many.v(cease)# to exist.
  - when: style=spare
    say:
      - >-
        The wall #one.v(be)# empty. Lothar #one.v(make)# no sound.
