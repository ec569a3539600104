# The throne room, by radium lamps.
$when: place=throne_room

place_opening:
  - when: feature=dais
    say:
      - >-
        Seven steps of polished ersite #many.v(lead)# up to the dais at the end of the throne room,
        and on the topmost, under a blaze of radium lamps, the great chair #one.v(stand)# empty.
      - >-
        The throne room #one.v(have)# been built so that a petitioner #one.v(must)# walk three
        hundred feet in the lamplight, with the whole court looking on, before reaching the lowest
        step of the dais.
      - >-
        It #one.v(be)# death to set foot unbidden on the dais, and in all the crowded, glittering
        throne room that #one.v(be)# the only floor left bare.
  - when: feature=hangings
    say:
      - >-
        From roof to floor the throne room #one.v(be)# hung with silks, on which the wars of twenty
        jeddaks #many.v(have)# been worked in gold; they #many.v(stir)# a little in the lamplight,
        though there #one.v(be)# no window.
      - >-
        Nobody at court #one.v(know)# how many doors the throne room #one.v(have)#, for heavy
        crimson hangings #many.v(cover)# every foot of its walls.
      - >-
        The lamps #many.v(be)# lit in the throne room. Behind the ranks of the courtiers the great
        tapestries #many.v(go)# up into the dimness, sixty feet of woven fleets and cities.
  - when: style=spare feature=dais
    say:
      - >-
        Lamps #many.v(burn)# in the throne room. Seven steps #many.v(lead)# to the dais.
  - when: style=spare feature=hangings
    say:
      - >-
        Silk #one.v(cover)# the walls of the throne room. The lamps #many.v(be)# lit.
  - when: feature=dais
    say:
      - >-
        A thousand lamps #many.v(burn)# in the throne room, and their light #one.v(be)# thrown back
        from the jewels of the courtiers and the gold of the pillars and the long, dark mirror of
        the floor, so that the dais at the far end #one.v(seem)# to float upon fire, with the empty
        throne on top of it.
  - when: feature=hangings
    say:
      - >-
        Forty years #many.v(have)# gone to the weaving of the hangings in the throne room, which
        #many.v(show)# the whole history of the reigning house from the first egg to the latest
        conquest, and beneath them in the lamplight the court #one.v(stand)# ranged by rank,
        whispering, with its eyes on the open floor.

place_touch:
  - when: feature=dais
    say:
      - >-
        The fight #one.v(mount)# the first step of the dais, and the second, and an aged chamberlain
        #one.v(cry)# out at the sacrilege before it #one.v(come)# down again.
      - >-
        A cushion, dislodged from the throne, #one.v(tumble)# down the steps of the dais one at a
        time and #one.v(be)# trampled flat.
  - when: feature=dais !a.beast
    say:
      - >-
        #a.do(try)# the lowest step of the dais for the sake of the height, but the ersite
        #one.v(be)# slick as ice, and #a.he# #a.v(return)# to the floor.
  - when: feature=dais !a.beast !b.beast
    say:
      - >-
        Along the foot of the dais #many.v(go)# the blades, over a stone that #one.v(have)# been
        hollowed by the knees of ambassadors.
  - when: feature=hangings
    say:
      - >-
        The wind of the fight #one.v(lift)# one of the hangings, and #one.v(discover)# a small door,
        and a listener who #one.v(close)# it hastily.
      - >-
        A whole breadth of silk #one.v(tear)# from its rings and #one.v(come)# sighing down, and
        #places_pair# #many.v(draw)# apart to let it fall.
  - when: feature=hangings !a.beast
    say:
      - >-
        #a.do(back)# into the hangings, #a.v(feel)# for the wall, which #one.v(be)# not where it
        #one.v(seem)#, and #a.v(shoulder)# out of the folds.
  - when: feature=hangings !a.beast !b.beast
    say:
      - >-
        A wide cut #one.v(open)# the nearest tapestry, and #one.v(take)# the head from a jeddak nine
        thousand years dead.
  - when: style=spare feature=dais
    say:
      - >-
        The fight #one.v(reach)# the dais, and #one.v(turn)# back.
  - when: style=spare feature=hangings
    say:
      - >-
        A hanging #one.v(tear)#. Dust #one.v(come)# out of it.
  - when: feature=dais
    say:
      - >-
        A page who #one.v(have)# taken refuge behind the dais #one.v(put)# up his head,
        #one.v(find)# the fight much nearer than he #one.v(like)#, and #one.v(vanish)#.
  - when: feature=hangings
    say:
      - >-
        The hangings #many.v(billow)# as the fight #one.v(go)# by, and a woven army #one.v(seem)#
        for a moment to be marching to take part.

place_field:
  - >-
    The courtiers #many.v(have)# flattened themselves along the walls, and the polished floor
    #one.v(be)# strewn with their dropped fans and jewels.
  - >-
    In the burnished pavement of the throne room the whole battle #one.v(be)# fought a second time,
    upside down.
  - >-
    Somewhere in the palace a gong #one.v(be)# beating, and the lamps #many.v(tremble)# on their
    long chains.
  - when: style=spare
    say:
      - >-
        The courtiers #many.v(keep)# to the walls.
  - >-
    A great jar of wine #one.v(have)# been overset, and the flood #one.v(find)# its way across the
    throne room, making the footing worse.
  - >-
    The musicians in the gallery, having had no order to stop, #many.v(play)# on, rather faster than
    before.
  - >-
    An old usher #one.v(have)# planted himself before the empty throne with his wand held crosswise,
    and #one.v(mean)# to die there if necessary.

place_closing:
  - >-
    A whisper #one.v(begin)# among the courtiers, and before the lamps #many.v(be)# dimmed there
    #one.v(will)# be five accounts of the affair.
  - >-
    Servants #many.v(appear)# with basins and cloths, for there #one.v(be)# an audience in the
    morning.
  - >-
    Over the scarred floor the carved jeddaks of the roof #many.v(gaze)# down, as they
    #many.v(have)# gazed on a thousand such stains.
  - when: style=spare
    say:
      - >-
        Someone #one.v(send)# for servants to clean the floor.
