# The plaza of Korad, late in the afternoon.
$when: place=korad

place_opening:
  - when: feature=fountain
    say:
      - >-
        In the middle of the plaza of Korad there #one.v(stand)# a fountain that #one.v(have)# been
        dry since the going of the sea, and late in the afternoon its shadow #one.v(reach)# almost
        to the palace doors.
      - >-
        Stone children #many.v(lean)# over the rim of the fountain in the plaza of Korad, holding
        out their hands for the water, and the late sun #one.v(fill)# the little palms with dust and
        gold.
      - >-
        Korad #one.v(be)# a city of the dead. The low sun #one.v(look)# in at a thousand empty
        windows, and in the great plaza a marble girl #one.v(tilt)# her jar above a basin full of
        dust.
      - >-
        Every avenue in Korad #one.v(lead)# at length to the plaza, and to the dry fountain there,
        round which the whole dead city #one.v(had been)# laid out like a wheel about its hub. The
        afternoon #one.v(be)# far gone, and the stone still warm.
      - >-
        In ages past the ships of five oceans #many.v(had sent)# their crews to drink at the
        fountain of Korad, and the plaza #one.v(had been)# loud from morning to night with their
        bargaining; but the oceans #many.v(be)# gone, and the late sun #one.v(find)# nothing in the
        basin now but moss.
  - when: feature=colonnade
    say:
      - >-
        Along the western side of the plaza of Korad #one.v(run)# a colonnade with nothing left to
        carry, and the sinking sun #one.v(lay)# the shadows of its pillars across the flagstones
        like the bars of a cage.
      - >-
        The merchants of Korad #many.v(had once walked)# in the colonnade at this hour of the
        afternoon, to talk of cargoes, and the flagstones of the plaza #many.v(be)# still hollowed
        where they #many.v(had turned)#.
      - >-
        The builders of Korad #many.v(had set)# two hundred columns about their plaza, each cut from
        a single stone. Some ninety #many.v(remain)# upright, yellow in the late light.
      - >-
        The sun #one.v(be)# sinking on dead Korad, and along the colonnade that #one.v(border)# the
        plaza it #one.v(show)# the soot of cooking fires, where one horde after another
        #one.v(have)# camped among the ruins and moved on.
      - >-
        Toward the end of the day, when the light #one.v(come)# level down the empty avenues of
        Korad, the great colonnade #one.v(flush)# for a little while with its old colour, and it
        #one.v(be)# possible to fancy that the people #many.v(have)# only gone indoors, and
        #many.v(will)# presently come out to walk in the cool.
  - when: style=spare feature=fountain
    say:
      - >-
        Korad, late in the day. The fountain in the plaza #one.v(be)# dry.
      - >-
        In the plaza of Korad a marble girl #one.v(tip)# a jar over a dry basin. The water stain
        #one.v(be)# still on her wrist.
      - >-
        Late sun on the plaza of Korad. The fountain #one.v(have)# been used as a thoat pen.
  - when: style=spare feature=colonnade
    say:
      - >-
        Pillars #many.v(line)# the plaza of Korad. The sun #one.v(be)# low behind them.
      - >-
        The colonnade of Korad #one.v(have)# lost its roof. The late sun #one.v(show)# the sockets
        for the beams.
      - >-
        Hordes #many.v(have)# camped in the plaza of Korad. Every pillar #one.v(have)# soot up one
        side.

place_touch:
  - when: feature=fountain !outnumbered a.body!=sith b.body!=sith
    say: >-
      #a.name# and #b.name# #many.v(be)# parted by the dry fountain, and #many.v(have)# to make half
      the circuit of its basin before the fight #one.v(can)# go on.
  - when: feature=fountain
    say:
      - >-
        A green copper coin, thrown into the fountain for luck and left there half a million years,
        #one.v(be)# jarred from a crack in the stone and #one.v(run)# tinkling down the steps.
      - >-
        A small lizard, which #one.v(have)# been basking all day on the fountain, #one.v(retire)#
        into the mouth of a marble fish.
  - when: feature=fountain !a.beast !a.leads
    say: >-
      #a.do(feel)# the rim of the fountain behind #a.own# heel, and #a.v(slide)# along the curve of
      it until there #one.v(be)# open pavement at #a.own# back.
  - when: feature=fountain !a.beast !b.beast
    say: >-
      The empty basin of the fountain #one.v(catch)# the ring of the swords and #one.v(give)# it
      back late, so that a second duel #one.v(seem)# to be going on under the pavement.
  - when: feature=colonnade
    say:
      - >-
        High in the colonnade a capital that #one.v(have)# been ready to fall for ten thousand years
        #one.v(shift)# a little at the disturbance, #one.v(let)# down a thread of grit, and
        #one.v(stay)# where it #one.v(be)#.
      - >-
        Behind the colonnade #one.v(run)# a frieze of dancers, who #many.v(keep)# the fight company,
        hand in hand.
  - when: feature=colonnade !outnumbered
    say: >-
      The drum of a fallen column #one.v(lie)# in the way. #a.name# and #b.name# #many.v(go)# round
      by opposite ends, and #many.v(take)# up the quarrel again on the far side.
  - when: feature=colonnade !a.beast
    say: >-
      #a.do(get)# the low sun full in the eyes between two pillars, and #a.v(make)# haste to step
      into the shadow of the next.
  - when: feature=colonnade !a.beast !b.beast
    motif: scabbard
    say: >-
      #a.his# scabbard #one.v(knock)# a flake from a pillar of the colonnade, and the marble
      #one.v(show)# as white beneath as on the day of its quarrying.
  - when: style=spare feature=fountain
    say:
      - >-
        The fight #one.v(go)# once round the dry fountain.
      - >-
        A lizard on the fountain #one.v(back)# into the mouth of a stone fish.
      - >-
        A coin #one.v(be)# jarred out of the fountain. It #one.v(roll)# a long way.
  - when: style=spare feature=colonnade
    say:
      - >-
        The fight #one.v(pass)# behind a pillar and #one.v(come)# out.
      - >-
        Grit #one.v(run)# from the top of a pillar. The pillar #one.v(stand)#.
      - >-
        The fight #one.v(move)# down the colonnade: sun, shadow, sun.

place_field:
  - motif: din
    say: >-
      The uproar #one.v(run)# down the empty avenues of Korad and #one.v(return)# from palace after
      palace, so that other fights #many.v(seem)# to have broken out all over the city.
  - >-
    Dust that #one.v(have)# lain for ages between the flagstones #one.v(rise)# about the fighting,
    and the low sun #one.v(turn)# it to copper.
  - when: "!beasts"
    say: >-
      High in a roofless tower some solitary white ape, roused from its lair, #one.v(come)# to a
      window, #one.v(watch)# the fighting in the plaza a while, and #one.v(withdraw)#.
  - motif: din
    say: >-
      A slab of carved cornice, loosened by the din, #one.v(topple)# from a palace front and
      #one.v(burst)# on the empty side of the plaza.
  - >-
    The fighting #one.v(have)# scuffed the moss from a great mosaic, and a ship under full sail
    #one.v(be)# coming to light beneath it.
  - >-
    The tops of the towers of Korad #many.v(burn)# red in the late sun, high above the noise and the
    dust.
  - when: style=spare
    say:
      - >-
        The empty palaces #many.v(throw)# the noise back.
      - >-
        The trampling #one.v(scrape)# the moss off a mosaic. It #one.v(be)# a ship.
      - >-
        Dust #one.v(rise)# as far as the second row of windows.
      - when: "!beasts"
        say: >-
          A white ape #one.v(come)# to the top of a tower, and #one.v(sit)# down to wait.

place_closing:
  - when: "!beasts"
    say: >-
      Soon it #one.v(will)# be dark in Korad, and the white apes #many.v(will)# come down out of the
      towers.
  - >-
    The day's heat #one.v(be)# going out of the flagstones, and they #many.v(tick)# faintly as they
    #many.v(cool)#.
  - when: feature=fountain
    say: >-
      From the painted wall of the nearest palace a fair, forgotten people #many.v(smile)# out at
      the last of the daylight, busy with their boats and their gardens.
  - when: style=spare
    say:
      - >-
        Dust #one.v(settle)# on the flagstones.
      - >-
        The flagstones #many.v(tick)# as they #many.v(cool)#.
      - >-
        The sun #one.v(be)# off the plaza. It #one.v(be)# still on the towers.
