# The jetan field of Manator, in the afternoon.
$when: place=jetan_field

place_opening:
  - when: feature=square
    say:
      - >-
        The jetan field of Manator #one.v(be)# laid out in a hundred squares, orange and black, and
        the afternoon's game #one.v(have)# come to turn upon one of them, near the centre, where the
        paint #one.v(have)# often had to be renewed.
      - >-
        In Manator they #many.v(play)# jetan with living pieces, and a square #one.v(belong)# to
        whoever #one.v(be)# left on it. The afternoon sun #one.v(lie)# hot upon the one now in
        dispute.
      - >-
        Ten squares by ten the great board #one.v(stretch)# beneath the towers of Manator, and from
        every bench, through the afternoon glare, the feathered heads #many.v(be)# turned toward a
        single patch of orange.
  - when: feature=dead
    say:
      - >-
        The best places at the jetan field of Manator #many.v(belong)# to the dead, who
        #many.v(sit)# along the balconies in their paint and feathers, dried and dusted, with the
        afternoon sun in their eyes.
      - >-
        Round the jetan field of Manator the lower benches #many.v(be)# noisy all the afternoon. The
        upper ones #many.v(be)# quite as full, but those who #many.v(occupy)# them #many.v(have)#
        been embalmed.
      - >-
        Manator #one.v(do)# not bury its champions. It #one.v(stand)# them round the edge of the
        jetan field, each in the attitude of a favourite stroke, and every afternoon their shadows
        #many.v(creep)# out across the squares.
  - when: style=spare feature=square
    say:
      - >-
        Afternoon on the jetan field of Manator. One square #one.v(be)# in dispute.
  - when: style=spare feature=dead
    say:
      - >-
        The dead of Manator #many.v(have)# seats at the jetan field. It #one.v(be)# afternoon.
  - when: feature=square
    say:
      - >-
        The game #one.v(have)# been going on since noon upon the jetan field of Manator, and the
        living pieces, who #many.v(have)# marched out twenty to a side in their feathers of orange
        and black, #many.v(stand)# now much thinner on the board, each in its square, with the long
        shadows lying all one way.
  - when: feature=dead
    say:
      - >-
        Tier above tier round the jetan field of Manator #many.v(sit)# the people of the city, and
        above them, in the places of honour, their parents and their parents' parents, painted and
        plumed and propped with rods, all gazing down together through the dusty gold of the
        afternoon.

place_touch:
  - when: feature=square
    say:
      - >-
        The fight #one.v(reach)# the painted border of the square, and a marshal #one.v(raise)# his
        staff, and #one.v(lower)# it as the fight #one.v(turn)# back.
      - >-
        On the next square a living piece #one.v(stand)# with folded arms, forbidden to stir, though
        #places_pair# #many.v(pass)# within a foot of the feathers.
  - when: feature=square !a.beast
    say:
      - >-
        #a.do(be)# running out of square, and #a.v(slip)# sideways along the line to gain the length
        of the diagonal.
  - when: feature=square !a.beast !b.beast
    say:
      - >-
        The shuffling feet #many.v(have)# scoured the paint from the middle of the square, and an
        older colour #one.v(be)# showing through.
  - when: feature=dead
    say:
      - >-
        The living #many.v(surge)# to their feet to follow the fight, and the embalmed dead
        #many.v(be)# left sitting among them, looking at the place where it #one.v(have)# been.
      - >-
        A feather #one.v(work)# loose from the headdress of some long-dead chieftain, and
        #one.v(come)# rocking down through the middle of the fight.
  - when: feature=dead !a.beast
    say:
      - >-
        #a.do(catch)# the eye of a spectator who #one.v(seem)# uncommonly calm, and who
        #one.v(have)# in fact been dead three hundred years.
  - when: feature=dead !a.beast !b.beast
    say:
      - >-
        At a loud clash of the blades one of the mounted dead #one.v(nod)# forward a little, and an
        attendant #one.v(hurry)# to set him straight.
  - when: style=spare feature=square
    say:
      - >-
        The fight #one.v(reach)# the line and #one.v(stay)# inside it.
  - when: style=spare feature=dead
    say:
      - >-
        The dead #many.v(watch)# from their seats.
  - when: feature=square
    say:
      - >-
        From the end of the board the player who #one.v(own)# the square #one.v(call)# out advice,
        all of it too late.
  - when: feature=dead
    say:
      - >-
        The sun #one.v(reach)# the tier where the dead #many.v(sit)#, and a long row of glass eyes
        #one.v(light)# up together.

place_field:
  - >-
    All order of play #one.v(be)# at an end, and the fighting #one.v(sweep)# over orange and black
    alike.
  - >-
    The marshals of the game #many.v(run)# up and down the margin of the board, crying rules that
    nobody #one.v(hear)#.
  - >-
    Plumes #many.v(toss)# on every bench of Manator but the highest, where the dead #many.v(keep)#
    their seats.
  - when: style=spare
    say:
      - >-
        Nobody #one.v(keep)# to the squares.
  - >-
    The two players #many.v(have)# risen from their thrones at the ends of the board, and each
    #one.v(be)# accusing the other.
  - >-
    Loose feathers, orange and black, #many.v(blow)# about the jetan field and #many.v(stick)# to
    whatever #one.v(be)# wet.
  - >-
    A keeper of the score #one.v(sit)# with his brush lifted, at a loss what to put down.

place_closing:
  - >-
    An attendant #one.v(come)# out upon the board with two pots, one of orange and one of black.
  - >-
    The shadow of the towers #one.v(advance)# across the jetan field by one more square.
  - >-
    The living #many.v(begin)# to argue over the play. On the balconies the dead #many.v(wait)# for
    the next game.
  - when: style=spare
    say:
      - >-
        An attendant #one.v(repaint)# the square.
