# The valley of Bantoom, by day.
$when: place=bantoom

place_opening:
  - >-
    The valley of Bantoom #one.v(be)# tilled from end to end like a garden, and here and there in
    the sunlit fields #one.v(stand)# a round, domed tower; but the towers #many.v(be)# only the
    doors of the country, whose masters #many.v(live)# in burrows far beneath them, and
    #many.v(think)#.
  - >-
    Every furrow in the valley of Bantoom #one.v(run)# as straight as a rule, from one round tower
    to the next, and in all that sunlit order there #one.v(be)# not a flower, nor anything else that
    #one.v(cannot)# be eaten.
  - >-
    No road #one.v(lead)# into Bantoom. The furrows #many.v(run)# up to the very foot of the hills,
    and the domed towers of the kaldanes #many.v(stand)# among them in the sun like jars set out to
    dry.
  - >-
    It #one.v(be)# broad day in the valley of Bantoom, but the crops #many.v(stand)# untended, for
    the workers #many.v(have)# been called in to the towers.
  - when: style=spare
    say:
      - >-
        Day in Bantoom. Towers #many.v(stand)# in the fields.
      - >-
        The furrows of Bantoom #many.v(run)# straight to the hills. There #one.v(be)# not a weed in
        them.
      - >-
        The sun #one.v(be)# on the towers of Bantoom. Each #one.v(have)# one door, and no road to
        it.

place_touch:
  - >-
    A kaldane #one.v(creep)# on its six legs to an opening high in the nearest tower, and
    #one.v(regard)# the combat without interest.
  - when: "!a.beast !b.beast"
    say: >-
      A rykor, one of the headless bodies that the kaldanes #many.v(ride)#, #one.v(have)# strayed
      from its pen, and #one.v(come)# groping on hands and knees so near that the fight
      #one.v(have)# to swerve out of its way.
  - >-
    The fight #one.v(crash)# through a stand of ripe grain and #one.v(leave)# a lane behind it.
  - >-
    A heap of gourds, piled ready for carrying, #one.v(collapse)# as the fight #one.v(go)# by, and
    #one.v(roll)# away down half a dozen rows.
  - >-
    The fight #one.v(pass)# into the round shadow of a tower, where the air #one.v(strike)# suddenly
    cold, and out again into the glare.
  - when: "!a.beast"
    say:
      - >-
        The soft loam of the furrows #one.v(clog)# #a.his# feet, so that every step #one.v(be)# as
        much labour as two.
      - when: a.body!=green
        say:
          - >-
            #a.do(come)# upon an irrigation ditch, and #a.v(flounder)# through it, shin deep,
            without daring to look down.
  - when: style=spare
    say:
      - >-
        The fight #one.v(cross)# a furrow.
      - >-
        A kaldane #one.v(look)# out of a tower. It #one.v(be)# looking at the crop.
      - >-
        A gourd #one.v(split)#. The seeds #many.v(be)# still white.

place_field:
  - >-
    On the nearest tower some scores of kaldanes #many.v(have)# crept out along the ledges, and
    #many.v(sit)# in rows, observing.
  - >-
    Row after row of young plants #one.v(go)# down under the trampling, and the air #one.v(smell)#
    of bruised leaves.
  - >-
    Penned at the foot of a tower, the headless rykors #many.v(feel)# the trampling through the
    ground, and #many.v(blunder)# round and round with their arms held out.
  - >-
    The bank of an irrigation ditch #one.v(have)# been trodden in, and water #one.v(come)# creeping
    along the furrows.
  - when: style=spare
    say:
      - >-
        The crop #one.v(go)# flat. Nothing #one.v(stir)# in the towers.
      - >-
        The bank of a ditch #one.v(give)#. Water #one.v(run)# down the wrong rows.
      - >-
        The rykors in the pen #many.v(go)# on feeding. They #many.v(have)# nothing to hear with.

place_closing:
  - >-
    Before night the kaldanes #many.v(will)# have measured the damage to their crop, and replaced
    every stalk that the fight #one.v(have)# broken.
  - when: "!beasts"
    say: >-
      In the hills above Bantoom the banths #many.v(be)# waking, and waiting for the dark.
  - when: style=spare
    say:
      - >-
        The towers #many.v(stay)# shut.
      - >-
        A worker #one.v(come)# along the row, counting broken stalks.
      - >-
        The kicked soil #one.v(be)# darker than the rest. The sun #one.v(start)# to dry it.
  - >-
    A file of field workers #one.v(issue)# from the nearest tower, in step, and #one.v(set)# about
    straightening the furrows.
