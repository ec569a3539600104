# The valley of Bantoom, by day.
$when: place=bantoom

place_opening:
  - >-
    The valley of Bantoom #one.v(be)# tilled from end to end like a garden, and here and there among
    the fields #one.v(stand)# a round, domed tower, within whose wall the headless rykors
    #many.v(grope)# about in the sun, feeding, until such time as their masters #many.v(have)# a use
    for them.
  - >-
    No road #one.v(lead)# into Bantoom, and the furrows #many.v(run)# up to the very foot of the
    hills.
  - >-
    It #one.v(be)# broad day in the valley of Bantoom, yet nothing #one.v(move)# among the crops,
    for the workers #many.v(have)# been called in to the towers and the doors shut behind them.
  - when: style=spare
    say:
      - >-
        Day in Bantoom. Towers #many.v(stand)# in the fields.

place_touch:
  - >-
    The fight #one.v(blunder)# across the furrows, and the soft soil #one.v(drag)# at every step.
  - >-
    Something with a great many legs #one.v(come)# to an opening high in the nearest tower, and
    #one.v(regard)# the fight without interest.
  - when: style=spare
    say:
      - >-
        The fight #one.v(cross)# a furrow.
  - >-
    A rykor that #one.v(have)# strayed from its pen #one.v(come)# groping along the furrow, straight
    toward the noise, and the fight #one.v(have)# to shift aside from its blind hands.
  - >-
    The fight #one.v(go)# through a standing crop, breast high, and #one.v(leave)# a lane behind it.
  - >-
    Dust #one.v(rise)# from the dry tilth and #one.v(hang)# about the fight in a yellow cloud.
  - >-
    A hoe, dropped by some worker, #one.v(spring)# up from the furrow as the fight #one.v(pass)#
    over it, and #one.v(fall)# back.
  - >-
    The shadow of a tower #one.v(lie)# across the field, and the fight #one.v(pass)# through it and
    out into the glare.

place_field:
  - >-
    On every tower of Bantoom the kaldanes #many.v(have)# crept out along the ledges, and
    #many.v(sit)# in rows, observing.
  - >-
    A whole season's planting #one.v(go)# under the trampling feet, and the air #one.v(smell)# of
    bruised leaves.
  - >-
    Behind the nearest wall the penned rykors #many.v(feel)# the ground shake, and #many.v(blunder)#
    round and round with their arms held out.
  - >-
    An irrigation ditch #one.v(have)# been trodden in, and the water #one.v(creep)# along the
    furrows among the feet of both sides.
  - when: style=spare
    say:
      - >-
        The crop #one.v(go)# flat. Nothing #one.v(stir)# in the towers.

place_closing:
  - >-
    A file of workers #one.v(come)# out from the nearest tower and #one.v(begin)# to mend the
    furrows.
  - >-
    In the hills above Bantoom the banths #many.v(be)# waking, and waiting for the dark.
  - when: style=spare
    say:
      - >-
        The towers #many.v(stay)# shut.
