# The dry quays of Horz, early in the morning.
$when: place=quays

place_opening:
  - when: feature=edge
    say:
      - >-
        The quays of Horz #many.v(end)# in a clean drop of sixty feet, where deep water
        #one.v(have)# once stood; below there #one.v(be)# only moss, running out level and yellow
        under the early sun to the rim of the world.
      - >-
        As the sea #one.v(have)# shrunk, so the people of Horz #many.v(have)# built after it, quay
        below quay, and the last and lowest #one.v(stop)# at a sheer edge with no rail. The morning
        #one.v(be)# an hour old.
      - >-
        Morning #one.v(come)# to Horz across the floor of a vanished ocean. It #one.v(light)# first
        the brink of the great quay, worn round and smooth as a shoulder.
  - when: feature=mooring_ring
    say:
      - >-
        On the dry quays of Horz a bronze mooring ring, wide enough for a child to stand in, still
        #one.v(wait)# for a ship. The night's frost #one.v(be)# only now going off it.
      - >-
        No keel #one.v(have)# touched at Horz for half a million years, yet the great ring
        #one.v(lie)# bolted to the marble of the quay, and the level light of morning #one.v(show)#
        the groove that the cables #many.v(have)# worn in it.
      - >-
        The sun #one.v(be)# just up over the harbour of Horz, and on all the long white quay nothing
        #one.v(cast)# a shadow but one green mooring ring.
  - when: style=spare feature=edge
    say:
      - >-
        Morning on the quays of Horz. The edge #one.v(drop)# sixty feet to moss.
  - when: style=spare feature=mooring_ring
    say:
      - >-
        The quay at Horz #one.v(have)# a mooring ring and no sea. It #one.v(be)# early.
  - when: feature=edge
    say:
      - >-
        Horz, once the queen of a great ocean, #one.v(run)# her quays out still, in the clear light
        of early morning, with their bollards and their stairs and their carved sea-beasts all
        complete, to a brink from which one #one.v(look)# down through sixty feet of empty air upon
        the moss.
  - when: feature=mooring_ring
    say:
      - >-
        The sun #one.v(come)# up out of the dead sea and #one.v(go)# along the waterfront of Horz,
        lighting one after another the roofless warehouses, the stairs that #many.v(lead)# down to
        nothing, and the great bronze ring to which, on some morning that nobody #one.v(have)#
        thought to record, the last ship #one.v(have)# been made fast.

place_touch:
  - when: feature=edge
    say:
      - >-
        A chip of marble, kicked loose, #one.v(skip)# over the edge of the quay, and it #one.v(be)#
        a long while before the moss #one.v(receive)# it.
      - >-
        The fight #one.v(have)# drifted to within a yard of the brink, and #places_pair#, agreeing
        in this if in nothing else, #many.v(carry)# it back toward the warehouses.
  - when: feature=edge !a.beast
    say:
      - >-
        #a.do(spare)# one glance for the edge of the quay, and #a.v(take)# two careful steps away
        from it.
  - when: feature=edge a.pov !a.beast
    say:
      - >-
        Cold air #one.v(be)# welling up over the lip of the quay from the shadowed sea bottom, and
        by the touch of it on #a.own# calves #a.do(know)#, without looking, how little marble there
        #one.v(be)# to spare.
  - when: feature=mooring_ring
    say:
      - >-
        A foot #one.v(strike)# the old mooring ring, which #one.v(lift)#, and #one.v(drop)#, and
        #one.v(send)# one deep note along the whole waterfront of Horz.
      - >-
        Round the great bronze mooring ring the fight #one.v(swing)#, and round again, as though
        made fast there.
  - when: feature=mooring_ring !a.beast
    say:
      - >-
        Going backward, #a.do(step)# squarely inside the mooring ring, and #a.v(have)# one bad
        instant before the foot #one.v(come)# free.
  - when: feature=mooring_ring !a.beast !b.beast
    say:
      - >-
        A low cut #one.v(glance)# from the mooring ring, and #one.v(leave)# one bright line in the
        green crust of ages.
  - when: style=spare feature=edge
    say:
      - >-
        The edge #one.v(come)# near. The fight #one.v(move)# away from it.
  - when: style=spare feature=mooring_ring
    say:
      - >-
        A foot #one.v(catch)# the mooring ring. It #one.v(clang)#.
  - when: feature=edge
    say:
      - >-
        The fight #one.v(skirt)# the head of a stair that #one.v(go)# down the face of the quay and
        #one.v(stop)# in empty air.
  - when: feature=mooring_ring
    say:
      - >-
        A stump of ancient cable, still knotted to the mooring ring, #one.v(go)# to powder as the
        fight #one.v(brush)# it.

place_field:
  - >-
    The fighting #one.v(spread)# along the waterfront and down the broad landing stairs, where no
    such crowd #one.v(have)# jostled since the last fleet's sailing.
  - >-
    Long morning shadows #many.v(struggle)# on the warehouse walls, five times the size of life.
  - >-
    From the quays the clamour #one.v(go)# out over the dry harbour, and, finding nothing there to
    turn it, #one.v(do)# not come back.
  - when: style=spare
    say:
      - >-
        The fighting #one.v(spread)# along the quay.
  - >-
    The sun #one.v(clear)# the roofs of Horz, and the frost #one.v(begin)# to smoke off the marble
    all round the fighting.
  - >-
    A warehouse door, shut since the going of the sea, #one.v(fall)# in at the touch of a shoulder
    and #one.v(breathe)# out a ghost of spices.
  - >-
    A dropped weapon #one.v(go)# ringing down the landing stairs, step after step, to the old level
    of the tide.

place_closing:
  - >-
    The sun #one.v(climb)#, the marble #one.v(grow)# warm, and Horz #one.v(resume)# its watch for
    the sea.
  - >-
    Beyond the harbour mouth a little air #one.v(move)# over the moss, so that from the quay it
    #one.v(may)# almost be taken for a tide coming in.
  - >-
    It #one.v(be)# still early. The frost #one.v(have)# not yet gone from the shaded side of the
    landing stairs.
  - when: style=spare
    say:
      - >-
        The sun #one.v(rise)# higher over the empty harbour.
