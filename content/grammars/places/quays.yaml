# The dry quays of Horz, early in the morning.
$when: place=quays

place_opening:
  - when: feature=edge
    say:
      - >-
        The quays of Horz #many.v(end)# in a clean drop of sixty feet, where deep water #one.v(had
        once stood)#; below there #one.v(be)# only moss, running out level and yellow under the
        early sun to the rim of the world.
      - motif: sea_level
        say: >-
          Along the edge of the quays of Horz the morning sun #one.v(pick)# out a dark line on the
          marble, sixty feet above the moss, where the last high tide #one.v(had left)# its mark.
      - >-
        The people of Horz #many.v(had followed)# the shrinking sea downhill, building quay below
        quay, and the last and lowest #one.v(stop)# at a sheer edge with no rail. The sun
        #one.v(be)# newly risen upon it.
      - >-
        Morning #one.v(come)# to Horz across the floor of a vanished ocean. The first thing that it
        #one.v(touch)# #one.v(be)# the brink of the great quay, worn round and smooth as a shoulder.
      - >-
        Horz #one.v(had once been)# the queen of a great ocean, and in the clear light of early
        morning her quays still #many.v(run)# out, with their carved sea-beasts all complete, to a
        brink from which one #one.v(look)# down sixty feet upon the moss.
  - when: feature=mooring_ring
    say:
      - >-
        On the dry quays of Horz, in the first light of morning, a bronze mooring ring, so wide that
        a child might have stood upright in it, #one.v(be)# still waiting for a ship.
      - >-
        The morning wind #one.v(come)# in across the dry harbour of Horz, as the tide used to, and
        #one.v(sound)# one low note in the great bronze mooring ring on the quay.
      - >-
        No keel #one.v(have)# touched at Horz for half a million years, yet a great mooring ring
        still #one.v(lie)# bolted to the marble of the quay, and the level light of morning
        #one.v(show)# the groove that the cables #many.v(had worn)# in it.
      - >-
        The sun #one.v(be)# just up over the harbour of Horz, and in the middle of the long white
        quay #one.v(lie)# one great mooring ring, too heavy for all the ages of looters to have
        carried off.
      - motif: last_ship
        say: >-
          The sun #one.v(come)# up out of the dead sea and #one.v(go)# along the waterfront of Horz,
          lighting one after another the silent warehouses, the stairs that #many.v(lead)# down to
          nothing, and the great bronze ring from which, on some unrecorded morning, the last ship
          #one.v(had cast)# off.
  - when: style=spare feature=edge
    say:
      - >-
        Morning on the quays of Horz. The edge #one.v(drop)# sixty feet to moss.
      - >-
        Steps #many.v(go)# down from the quay at Horz. They #many.v(stop)# forty feet above the
        moss.
      - >-
        Early sun on the quays of Horz. Below the edge, shells still #many.v(cling)# to the wall.
  - when: style=spare feature=mooring_ring
    say:
      - >-
        The quay at Horz #one.v(have)# a mooring ring and no sea. It #one.v(be)# early.
      - >-
        Sunrise at Horz. There #one.v(be)# frost in the groove that cables #many.v(had worn)# in the
        mooring ring.
      - >-
        Looters #many.v(have)# tried a file on the mooring ring of the quay at Horz. The cut
        #one.v(be)# an inch deep.

place_touch:
  - when: feature=edge
    say:
      - motif: sea_level
        say: >-
          The fight #one.v(pass)# a column at the edge of the quay, on which the harbour masters
          #many.v(had marked)# the level of the sea, year by year, each mark below the last.
      - when: "!a.beast !b.beast"
        say: >-
          The fight #one.v(have)# drifted to within a yard of the brink of the quay, and the
          combatants, agreeing in this if in nothing else, #many.v(carry)# it back toward the
          warehouses.
      - >-
        The fight #one.v(skirt)# the head of a landing stair, which #one.v(go)# down the face of the
        quay and #one.v(stop)# in empty air.
  - when: feature=edge !a.beast a.state=fresh|marked a.old!=leg !a.stung a.state=fresh
    say: >-
      #a.do(find)# one of the old bollards in the way, #a.v(vault)# it, and #a.v(come)# down on
      guard.
  - when: feature=edge a.pov !a.beast !a.leads
    say: >-
      #a.do(feel)# cold air welling up over the lip of the quay, #a.v(know)# without looking how
      little marble there #one.v(be)# behind #a.own# heels, and #a.v(work)# round to where there
      #one.v(be)# more.
  - when: feature=mooring_ring
    say:
      - when: "!a.beast"
        say: >-
          #a.do(strike)# a foot against the old mooring ring, and the great mass of metal, without
          stirring, #one.v(send)# one deep note along the whole waterfront of Horz.
      - >-
        The fight #one.v(swing)# round the great mooring ring, and round again, as though it had
        been made fast there.
      - >-
        A stump of ancient cable, still knotted to the mooring ring, #one.v(fall)# to powder at the
        mere shaking of the pavement.
  - when: feature=mooring_ring !a.beast
    say: >-
      A lizard that #one.v(have)# been sleeping under the mooring ring #one.v(dart)# out across
      #a.his# foot and over the side of the quay.
  - when: feature=mooring_ring !a.beast !b.beast
    say: >-
      The point of #a.his# sword, carried low, #one.v(graze)# the bolt of the mooring ring and
      #one.v(leave)# one bright line in the green crust of ages.
  - when: style=spare feature=edge
    say:
      - >-
        The fight #one.v(near)# the edge of the quay, and #one.v(turn)# back.
      - >-
        The fight #one.v(pass)# a column marked with sea levels. Each #one.v(be)# lower than the
        last.
      - >-
        Cold air #one.v(come)# up over the edge of the quay. It #one.v(smell)# of moss.
  - when: style=spare feature=mooring_ring
    say:
      - when: "!a.beast"
        say: >-
          #a.do(kick)# the mooring ring. It #one.v(clang)#.
      - >-
        A stump of cable #one.v(be)# still tied to the mooring ring. The fight #one.v(shake)# it to
        powder.
      - >-
        A lizard #one.v(leave)# the mooring ring for a crack farther off.

place_field:
  - motif: last_ship
    when: "throng"
    say: >-
      The fighting #one.v(spread)# along the waterfront, which #one.v(have)# known no such bustle
      since the sailing of the last fleet.
  - >-
    Long morning shadows #many.v(struggle)# on the warehouse walls, five times the size of life.
  - >-
    From the quays the clamour #one.v(go)# out over the dry harbour, and, finding nothing there to
    turn it, #one.v(do)# not come back.
  - >-
    The sun #one.v(gain)# strength, and the night's frost #one.v(begin)# to smoke off the marble all
    round the fighting.
  - >-
    A warehouse door, shut since the going of the sea, #one.v(fall)# in at the touch of a shoulder
    and #one.v(breathe)# out a ghost of spices.
  - >-
    A dropped ornament #one.v(go)# ringing from step to step down the landing stairs to the level of
    the vanished tide.
  - when: style=spare
    say:
      - >-
        The fighting #one.v(spread)# along the quay.
      - >-
        A warehouse door #one.v(fall)# in. The place still #one.v(smell)# of spice.
      - >-
        The frost on the quay #one.v(show)# where everyone #one.v(have)# been.

place_closing:
  - when: feature=edge
    say: >-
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
        The marble #one.v(begin)# to warm.
      - >-
        The sun #one.v(reach)# a warehouse wall. The price of fish #one.v(be)# still on it.
      - >-
        Wind #one.v(move)# the moss in the harbour. Nothing #one.v(come)# in.
