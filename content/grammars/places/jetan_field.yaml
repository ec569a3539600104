# The jetan field of Manator, in the afternoon.
$when: place=jetan_field

place_opening:
  - when: feature=square
    say:
      - >-
        The jetan field of Manator #one.v(be)# laid out in a hundred squares, orange and black, and
        the afternoon sun #one.v(show)# where, near the centre, the paint #one.v(have)# often had to
        be renewed.
      - >-
        In Manator they #many.v(play)# jetan with living pieces, and a square #one.v(belong)# to
        whoever #one.v(be)# left standing on it. The afternoon sun #one.v(lie)# hot upon the board.
      - >-
        Ten squares by ten the great board #one.v(stretch)# beneath the towers of Manator, and on
        every bench, in the afternoon glare, the feathered heads #many.v(be)# craning forward.
  - when: feature=dead
    say:
      - >-
        The best places at the jetan field of Manator #many.v(belong)# to the dead, who
        #many.v(sit)# along the balconies in their paint and feathers, dried and dusted, with the
        afternoon sun in their eyes.
      - >-
        Round the jetan field of Manator the benches #many.v(be)# noisy all the afternoon. The
        balconies above #many.v(be)# quite as full, but those who #many.v(occupy)# them
        #many.v(have)# been embalmed.
      - >-
        Manator #one.v(do)# not bury its champions. It #one.v(stand)# them along the balconies of
        the jetan field, each in the attitude of a favourite stroke, and every afternoon their
        shadows #many.v(creep)# out across the squares.
      - >-
        Tier above tier round the jetan field of Manator #many.v(sit)# the people of the city, and
        above them, on the balconies of honour, their dead parents and their parents' parents,
        painted and plumed and propped with rods, all gazing down together through the dusty gold of
        the afternoon.
  - when: feature=square fight=duel
    say:
      - >-
        The game #one.v(have)# been going on since noon upon the jetan field of Manator, and the
        living pieces, who #many.v(have)# marched out twenty to a side in their feathers of orange
        and black, #many.v(stand)# now much thinner on the board, each in its square, with the long
        shadows lying all one way.
  - when: style=spare feature=square
    say:
      - >-
        Afternoon on the jetan field of Manator. The squares #many.v(be)# orange and black.
  - when: style=spare feature=dead
    say:
      - >-
        The dead of Manator #many.v(have)# seats at the jetan field. It #one.v(be)# afternoon.

place_touch:
  - when: feature=square
    say:
      - when: "!a.beast"
        say: >-
          #a.do(stray)# to within an inch of the painted border of the square, and a marshal of the
          game #one.v(raise)# a warning staff.
      - >-
        On the next square a living piece #one.v(stand)# with folded arms, forbidden to stir, though
        the fight #one.v(pass)# within a hand's breadth.
      - >-
        From the end of the board one of the two players #one.v(call)# out advice, all of it too
        late.
  - when: feature=square !a.beast !a.leads
    say:
      - >-
        #a.do(be)# being crowded toward a corner of the square, and #a.v(slip)# out sideways before
        the trap #one.v(can)# close.
  - when: feature=square stage!=early
    say:
      - >-
        So much trampling #one.v(have)# scoured the paint from the middle of the square, and an
        older colour #one.v(be)# showing through.
  - when: feature=dead
    say:
      - >-
        The living spectators #many.v(surge)# to their feet with a shout, while on the balconies
        above them the embalmed dead #many.v(gaze)# on unmoved.
      - >-
        A feather #one.v(work)# loose from the headdress of some long-dead chieftain, and
        #one.v(come)# rocking down through the middle of the fight.
      - >-
        The sun #one.v(creep)# along the balconies of the dead, and a long row of glass eyes
        #one.v(light)# up, pair after pair.
  - when: feature=dead !a.beast
    say:
      - >-
        #a.do(catch)# the eye of a spectator on a balcony, who #one.v(seem)# uncommonly calm, and
        who #one.v(have)# in fact been dead three hundred years.
  - when: feature=dead !a.beast !b.beast
    say:
      - >-
        Up in the balconies one of the embalmed dead #one.v(nod)# forward, as though to see better,
        and #one.v(have)# to be set straight by an attendant.
  - when: style=spare feature=square
    say:
      - >-
        The fight #one.v(reach)# the line and #one.v(stay)# inside it.
  - when: style=spare feature=dead
    say:
      - >-
        The dead #many.v(watch)# from their seats.

place_field:
  - >-
    All order of play #one.v(be)# at an end, and the fighting #one.v(sweep)# over orange and black
    alike.
  - >-
    The marshals of the game #many.v(run)# up and down the margin of the board, crying rules that
    nobody #one.v(hear)#.
  - >-
    Plumes #many.v(toss)# on every bench of Manator; only the embalmed dead, up in their balconies,
    #many.v(keep)# their composure.
  - >-
    The two players #many.v(have)# risen from their thrones at the ends of the board, and each
    #one.v(be)# accusing the other.
  - >-
    Loose feathers, orange and black, #many.v(blow)# about the jetan field and #many.v(stick)# to
    whatever #one.v(be)# wet.
  - >-
    A keeper of the score #one.v(sit)# with his brush lifted, at a loss what to put down.
  - when: style=spare
    say:
      - >-
        Nobody #one.v(keep)# to the squares.

place_closing:
  - >-
    An attendant #one.v(come)# out with two pots of paint, one orange and one black, to make good
    the board.
  - >-
    The shadow of the towers #one.v(advance)# across the jetan field by one more square.
  - when: feature=square
    say: >-
      The living #many.v(begin)# to argue over the play. On the balconies the embalmed dead of
      Manator #many.v(wait)# for the next game.
  - when: feature=dead
    say: >-
      A gong #one.v(sound)# for the next move, and the sellers of fruit #many.v(start)# again along
      the benches.
  - when: style=spare
    say:
      - >-
        An attendant #one.v(repaint)# the square.
