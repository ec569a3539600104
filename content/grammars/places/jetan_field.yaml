# The jetan field of Manator, in the afternoon.
$when: place=jetan_field

place_opening:
  - when: feature=square
    say:
      - >-
        The jetan field of Manator #one.v(be)# laid out in a hundred squares, orange and black, and
        under the afternoon sun each of them #one.v(look)# a very small piece of ground to die for.
      - >-
        In Manator they #many.v(play)# jetan with living pieces, and that afternoon the squares of
        the great field, orange and black, #many.v(have)# been freshly painted, as they
        #many.v(need)# to be after every game.
      - >-
        In Manator they #many.v(play)# jetan with living pieces, and a square #one.v(belong)# to
        whoever #one.v(be)# left standing on it. The afternoon sun #one.v(lie)# hot upon the board.
      - >-
        Ten squares by ten the great board #one.v(stretch)# beneath the towers of Manator, in the
        full glare of the afternoon, with a throne at either end for the players and all the city
        banked up round it in paint and feathers.
  - when: feature=dead
    say:
      - >-
        The best places at the jetan field of Manator #many.v(belong)# to the dead, who
        #many.v(sit)# along the balconies, embalmed and dusted, with the afternoon sun in their
        eyes.
      - >-
        Half of those who #many.v(look)# down on the jetan field of Manator that afternoon
        #many.v(have)# been dead for centuries, and so good #one.v(be)# the embalmers' work that one
        #one.v(know)# them chiefly by their better manners.
      - motif: din hush
        say: >-
          Round the jetan field of Manator the benches #many.v(be)# noisy in the afternoon heat. The
          balconies above #many.v(be)# quite as full, but those who #many.v(occupy)# them
          #many.v(have)# been embalmed.
      - >-
        Manator #one.v(do)# not bury its champions. It #one.v(embalm)# them, and #one.v(stand)# them
        along the balconies of the jetan field in the afternoon sun, each in the attitude of a
        favourite stroke.
      - >-
        Tier above tier round the jetan field of Manator #many.v(sit)# the people of the city, and
        above them, on the balconies of honour, their dead parents and their parents' parents,
        embalmed and propped with rods, all gazing down together through the dusty gold of the
        afternoon.
  - when: feature=square fight=duel
    say: >-
      The game #one.v(have)# been going on since noon upon the jetan field of Manator, and the two
      sides, which #many.v(had marched)# out twenty strong in their feathers of orange and black,
      #many.v(stand)# now much thinner on the board.
  - when: style=spare feature=square
    say:
      - >-
        Afternoon on the jetan field of Manator. The squares #many.v(be)# orange and black.
      - >-
        The jetan field of Manator #one.v(have)# a hundred squares. The paint #one.v(be)# newest on
        the middle ones.
      - >-
        The sun #one.v(have)# been on the jetan field of Manator all day. The pieces on the black
        squares #many.v(keep)# shifting their feet.
  - when: style=spare feature=dead
    say:
      - >-
        The dead of Manator #many.v(have)# seats at the jetan field. It #one.v(be)# afternoon.
      - >-
        The dead of Manator #many.v(face)# the jetan field. They #many.v(have)# been dusted for the
        afternoon.
      - >-
        At the jetan field of Manator the living #many.v(shade)# their eyes. The dead, on the
        balconies, #many.v(do)# not.

place_touch:
  - when: feature=square
    say:
      - when: "!a.beast"
        say: >-
          #a.do(stray)# to within an inch of the painted border of the square, and a marshal of the
          game #one.v(raise)# a warning staff.
      - >-
        The fight #one.v(pass)# within a hand's breadth of the Panthan on the next square, whose own
        turn #one.v(may)# come with the next move, and whose lips #many.v(be)# moving.
      - >-
        At the far end of the board the Princess of the orange #one.v(be)# twisting the end of a
        silken veil into a rope.
  - when: feature=square !a.beast b.leads
    say: >-
      #a.do(be)# being crowded toward a corner of the square, and #a.v(slip)# out sideways before
      the trap #one.v(can)# close.
  - when: feature=square stage!=early
    say: >-
      The squares #many.v(have)# been drinking in the sun all day, and by now the heat #one.v(come)#
      up from them as from the floor of an oven.
  - when: feature=dead
    say:
      - >-
        A warm air #one.v(come)# down from the balconies and #one.v(cross)# the board, heavy with
        gum and bitter spices.
      - >-
        A scarlet feather #one.v(come)# rocking down from the balconies, through the very middle of
        the fight, and #one.v(settle)# on a black square.
      - when: "!a.beast !b.beast"
        say: >-
          A marshal of the game #one.v(circle)# the fight at a crouch, staff in hand, watching for a
          foot over the line.
  - when: feature=dead !a.beast
    say: >-
      #a.do(skid)# where the board #one.v(had been)# sluiced down after the last combat, and
      #a.v(recover)# with an inch of the square to spare.
  - when: feature=dead !a.beast !b.beast
    say: >-
      In the front row the master embalmer of Manator #one.v(look)# #a.whom# up and down, and
      #one.v(enter)# a height, to the inch, in an order book.
  - when: style=spare feature=square
    say:
      - >-
        The fight #one.v(reach)# the line and #one.v(stay)# inside it.
      - >-
        The piece on the next square #one.v(lean)# away, without moving a foot.
      - >-
        One of the players #one.v(have)# stopped watching, and #one.v(study)# the board.
  - when: style=spare feature=dead
    say:
      - >-
        A marshal #one.v(walk)# round the square, checking the line.
      - >-
        A feather #one.v(come)# down from among the dead. It #one.v(have)# faded on one side.
      - >-
        The air #one.v(shift)#. It #one.v(smell)# of the embalmer's gum.

place_field:
  - >-
    All order of play #one.v(be)# at an end, and the fighting #one.v(sweep)# over orange and black
    alike.
  - >-
    The marshals of the game #many.v(run)# up and down the margin of the board, crying rules that
    nobody #one.v(hear)#.
  - when: feature=square
    say: >-
      Plumes #many.v(toss)# on every bench of Manator; only the embalmed dead, up in their
      balconies, #many.v(keep)# their composure.
  - >-
    The two players #many.v(have)# risen from their thrones at the ends of the board, and each
    #one.v(be)# accusing the other.
  - >-
    Loose feathers, orange and black, #many.v(blow)# about the jetan field and #many.v(stick)# to
    whatever #one.v(be)# wet.
  - >-
    A keeper of the score #one.v(sit)# with lifted brush, at a loss what to put down.
  - when: style=spare
    say:
      - >-
        Nobody #one.v(keep)# to the squares.
      - >-
        The marshals #many.v(call)# fouls for a while, then #many.v(give)# up.
      - >-
        Orange feathers and black #many.v(be)# trodden in together.

place_closing:
  - >-
    An attendant #one.v(come)# out with two pots of paint, one orange and one black, to make good
    the board.
  - >-
    The shadow of the towers #one.v(advance)# across the jetan field by one more square.
  - when: feature=square
    say: >-
      High on the balconies, where Manator #one.v(keep)# its embalmed dead, a servant #one.v(go)#
      along the rows with a duster.
  - when: feature=dead fight=duel
    motif: game_goes_on
    say: >-
      A gong #one.v(sound)#, and the benches #many.v(settle)# themselves for the next move.
  - when: style=spare
    say:
      - >-
        An attendant #one.v(repaint)# the square.
      - >-
        The shadow of the towers #one.v(take)# another square.
      - >-
        The keeper of the score #one.v(make)# one mark, and #one.v(blow)# on it.
