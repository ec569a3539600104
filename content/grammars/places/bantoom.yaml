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
