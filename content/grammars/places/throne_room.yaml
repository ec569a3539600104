# The throne room, by radium lamps.
$when: place=throne_room

place_opening:
  - when: feature=dais
    say:
      - >-
        Seven steps, one for each of the cities that #many.v(pay)# tribute, #many.v(lead)# up to the
        dais at the end of the throne room, and on the topmost, under a blaze of radium lamps, the
        great chair #one.v(stand)# empty.
      - >-
        The throne room #one.v(have)# been so planned that a petitioner, entering under the lamps,
        #one.v(have)# two hundred paces to walk toward the dais, and ample time to think better of
        it.
      - >-
        The throne room #one.v(had been)# built so that a petitioner #one.v(must)# walk three
        hundred feet in the lamplight, with the whole court looking on, before reaching the lowest
        step of the dais.
      - motif: reigning_jeddak
        say: >-
          The jeddak #one.v(have)# withdrawn for a time with his council, but the lamps still
          #many.v(burn)# in the throne room, and the court still #one.v(linger)# about the dais,
          since nobody #one.v(care)# to be the first to leave and be talked about.
      - >-
        A thousand lamps #many.v(burn)# in the throne room, and their light #one.v(be)# thrown back
        from the jewels of the courtiers and the gold of the pillars and the long, dark mirror of
        the floor, so that the dais at the far end #one.v(seem)# to float upon fire, with the empty
        throne on top of it.
  - when: feature=hangings
    say:
      - motif: heavy_hangings
        say: >-
          From roof to floor the throne room #one.v(be)# hung with silks, so thick with gold thread
          that the lamps #many.v(seem)# to burn in a cave of ore, and so heavy that each #one.v(had
          needed)# twelve servants to hoist it.
      - >-
        Crimson hangings #many.v(cover)# every foot of the walls of the throne room, and the
        lamplight, coming back from them, #one.v(give)# the whole court a look of fever.
      - >-
        All the wars of the dynasty #many.v(be)# woven into the hangings of the throne room, and in
        the lamplight, when a draught #one.v(get)# behind them, the armies #many.v(seem)# to march.
      - >-
        The lamps #many.v(be)# lit in the throne room. Behind the ranks of the courtiers the great
        tapestries #many.v(go)# up sixty feet into the dimness, and #many.v(smell)# of the incense
        of a thousand years.
      - >-
        Forty years #many.v(had gone)# to the weaving of the hangings in the throne room, which
        #many.v(show)# the whole history of the reigning house from the first egg to the latest
        conquest, and beneath them in the lamplight the court #one.v(stand)# whispering in order of
        rank.
  - when: style=spare feature=dais
    say:
      - >-
        Lamps #many.v(burn)# in the throne room. Seven steps #many.v(lead)# to the dais.
      - >-
        In the throne room the chair on the dais #one.v(be)# empty. People #many.v(lower)# their
        voices near it.
      - >-
        Knees #many.v(have)# worn the floor of the throne room in one place, just short of the dais.
  - when: style=spare feature=hangings
    say:
      - >-
        Silk #one.v(cover)# the walls of the throne room. The lamps #many.v(be)# lit.
      - >-
        The hangings of the throne room #many.v(show)# the wars of the house. The defeats
        #many.v(be)# in the corners.
      - >-
        Lamplight in the throne room. Under one of the hangings there #one.v(be)# a pair of feet.

place_touch:
  - when: feature=dais
    say:
      - >-
        The fight #one.v(sway)# so near to the dais that an aged chamberlain #one.v(cry)# out at the
        sacrilege.
      - >-
        A cushion, shaken from the throne, #one.v(tumble)# down the steps of the dais one at a time
        and #one.v(be)# trampled flat.
      - >-
        A page who #one.v(have)# taken refuge behind the dais #one.v(peep)# out, #one.v(find)# the
        fight much nearer than before, and #one.v(vanish)#.
  - when: feature=dais !a.beast a.body!=green
    say: >-
      #a.do(try)# the lowest step of the dais for the sake of the height, #a.v(find)# the ersite as
      slick as oil, and #a.v(return)# to the floor.
  - when: feature=dais !a.beast !b.beast
    say: >-
      #a.do(catch)# a heel in the hollow that the knees of ambassadors #many.v(have)# worn before
      the dais, and #a.v(stamp)# clear of it.
  - when: feature=hangings
    say:
      - motif: heavy_hangings
        say: >-
          The wind of the fight #one.v(lift)# one of the hangings and #one.v(reveal)# a small door,
          with a listener in it, who #one.v(close)# it hastily.
      - when: "!a.beast !b.beast"
        say: >-
          A whole breadth of the silken hangings #one.v(tear)# from its rings and #one.v(come)#
          sighing down, and the swords #many.v(draw)# apart to let it fall.
      - >-
        A draught #one.v(run)# along the hangings, and an embroidered army #one.v(seem)# to be
        marching to take part.
  - when: feature=hangings !a.beast !a.leads
    say: >-
      #a.do(back)# into the hangings, #a.v(be)# half smothered in silk, and #a.v(shoulder)# hastily
      out of the folds.
  - when: feature=hangings !a.beast !b.beast
    say: >-
      #a.his# point, carried wide, #one.v(slit)# the nearest tapestry and #one.v(take)# the woven
      head from a jeddak nine thousand years dead.
  - when: style=spare feature=dais
    say:
      - >-
        The fight #one.v(reach)# the dais, and #one.v(turn)# back.
      - >-
        A cushion #one.v(fall)# off the throne and down three steps.
      - >-
        A page #one.v(look)# out from behind the dais, once.
  - when: style=spare feature=hangings
    say:
      - >-
        A hanging #one.v(tear)#. Dust #one.v(come)# out of it.
      - motif: heavy_hangings
        say: >-
          A hanging #one.v(lift)#. There #one.v(be)# a door behind it, closing.
      - >-
        #a.do(brush)# a hanging, and #a.v(trail)# a gold thread for some yards.

place_field:
  - >-
    The courtiers #many.v(have)# flattened themselves along the walls, and a litter of dropped fans
    and jewels #one.v(show)# which way each #one.v(had run)#.
  - when: feature=hangings
    say: >-
      In the burnished pavement of the throne room the whole fight #one.v(be)# fought a second time,
      upside down.
  - >-
    Somewhere in the palace an alarm gong #one.v(be)# beating, and the lamps #many.v(tremble)# on
    their long chains.
  - >-
    A great jar of wine #one.v(have)# been overset, and the flood #one.v(find)# its way across the
    throne room, making the footing worse.
  - >-
    The musicians in the gallery, having had no order to stop, #many.v(play)# on, rather faster than
    before.
  - >-
    An old usher #one.v(have)# taken post before the throne, wand held crosswise, and evidently
    #one.v(mean)# to die there if necessary.
  - when: style=spare
    say:
      - >-
        The courtiers #many.v(keep)# to the walls.
      - >-
        The musicians #many.v(have)# had no order to stop. They #many.v(play)# on.
      - >-
        A wine jar #one.v(go)# over. The floor #one.v(turn)# out to slope.

place_closing:
  - >-
    The master of ceremonies #one.v(have)# already sent for the great book of precedents, to learn
    what #one.v(be)# done next.
  - when: feature=dais
    say: >-
      From the roof the carved jeddaks #many.v(gaze)# down, as they #many.v(have)# gazed upon a
      thousand such quarrels.
  - >-
    An usher #one.v(go)# about the floor of the throne room, gathering up the fans that
    #many.v(have)# been dropped.
  - when: blood
    say: >-
      Servants #many.v(appear)# with basins and cloths, for there #one.v(be)# to be an audience in
      the morning.
  - when: style=spare
    say:
      - >-
        Someone #one.v(send)# for servants to put the room straight.
      - >-
        An usher #one.v(pick)# up the dropped fans and #one.v(lay)# them in a row.
      - >-
        One lamp #one.v(be)# still swinging. A servant #one.v(stop)# it with a pole.
