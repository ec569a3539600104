# A landing stage above Zodanga, at night.
$when: place=rooftop

place_opening:
  - when: feature=drop
    say:
      - >-
        The landing stage #one.v(jut)# from its tower into the night, a thousand feet above Zodanga,
        and on three of its four sides the builders #many.v(had seen)# no need for a parapet.
      - >-
        From the landing stage the streets of Zodanga #many.v(be)# mere threads of light, and
        whatever #one.v(be)# dropped over the edge at night #one.v(be)# not heard to land.
      - >-
        At nightfall the houses of Zodanga #many.v(rise)# on their metal shafts, out of the reach of
        assassins; but the landing stage #one.v(stand)# higher than any of them, and from its brink
        they #many.v(look)# no larger than jetan pieces.
      - motif: unlit_edge
        say:
          - >-
            A stripe of white paint, hard to see by night, #one.v(mark)# where the landing stage
            #one.v(end)#. Beyond it, a very long way down, #one.v(lie)# Zodanga.
          - >-
            Night #one.v(have)# fallen on Zodanga, and the last mechanic #one.v(have)# gone down
            from the landing stage, where the plating, still warm from the day's engines,
            #one.v(run)# out a few paces into the starlight and there, without rail or warning,
            #one.v(stop)#.
  - when: feature=moored_flier
    say:
      - >-
        On a landing stage high above the lights of Zodanga a one-seat flier #one.v(ride)# at her
        mooring, a yard off the plating, nudging at the rope in the night wind.
      - >-
        The night watch #one.v(have)# gone below, leaving the landing stage, high over Zodanga, to
        one small flier, which #one.v(swing)# to her rope and #one.v(tap)# the plating with her
        keel.
      - >-
        Someone #one.v(have)# left a scout flier moored to the landing stage with her lamps out, her
        device painted over, and her bow pointing away from Zodanga. It #one.v(be)# past midnight.
      - >-
        The night patrol #one.v(have)# gone by, and the roofs of Zodanga #many.v(be)# dark. On the
        highest of the landing stages a flier #one.v(lie)# moored, with the frost whitening her
        deck.
      - >-
        High over the sleeping roofs of Zodanga, where the patrol boats #many.v(pass)# but twice in
        a night and the wind #one.v(blow)# cold from the dead seas, a small flier #one.v(lie)#
        tethered to a landing stage, lifting and sinking on her line as though impatient for
        somebody who #one.v(be)# late.
  - when: style=spare feature=drop
    say:
      - >-
        Night, on a landing stage above Zodanga. There #one.v(be)# no parapet.
      - motif: unlit_edge
        say: >-
          A painted line #one.v(mark)# the edge of the stage. At night it #one.v(be)# hard to find.
          Zodanga #one.v(be)# a thousand feet down.
      - >-
        Night over Zodanga. The landing stage #one.v(be)# still warm where the engines #many.v(had
        stood)#.
  - when: style=spare feature=moored_flier
    say:
      - >-
        A flier #one.v(be)# tied up on the stage. Below, Zodanga #one.v(sleep)#.
      - >-
        A flier #one.v(be)# moored above Zodanga with her lamps out. Her device #one.v(have)# been
        painted over.
      - >-
        Night, on a landing stage in Zodanga. The one flier there #one.v(have)# frost on her seat.

place_touch:
  - when: feature=drop
    say:
      - when: "!a.beast"
        motif: unlit_edge
        say: >-
          #a.do(kick)# a lamp from its socket at the edge of the stage, and it #one.v(go)# down
          toward the street, still burning, until it #one.v(be)# lost among the others.
      - >-
        A gust #one.v(come)# up over the brink of the stage, bringing a few bars of music from some
        roof far below.
      - >-
        An oily rag #one.v(be)# whisked from the plating by the wind of the fight, and #one.v(go)#
        sailing off over the roofs of Zodanga.
      - >-
        The lights of a patrol boat #many.v(pass)# beyond the edge of the stage, and well below it.
  - when: feature=drop !a.beast !a.leads
    say: >-
      #a.do(put)# back a foot, #a.v(find)# nothing but the night under the heel of it, and
      #a.v(lose)# no time in circling to the middle of the stage.
  - when: feature=moored_flier !outnumbered
    say: >-
      The moored flier #one.v(swing)# round with the wind and #one.v(drift)# in a leisurely way
      between the combatants, and nothing #one.v(can)# be done until the hull #one.v(have)# gone by.
  - when: feature=moored_flier
    say:
      - >-
        The moored flier #one.v(swing)# in on the wind and #one.v(nudge)# #a.his# shoulder, and
        #one.v(bob)# away again as lightly as a bubble.
      - >-
        A strand #one.v(part)# in the rope that #one.v(hold)# the little flier to the stage, and the
        rest #many.v(begin)# to creak.
      - >-
        The polished prow of the moored flier #one.v(catch)# a gleam of starlight and #one.v(throw)#
        it across the plating.
  - when: feature=moored_flier !a.beast a.body!=green
    say: >-
      #a.do(duck)# under the line that #one.v(moor)# the flier to the stage, and #a.v(come)# up on
      the other side with #a.own# guard still in order.
  - when: style=spare feature=drop
    say:
      - >-
        A loose bolt #one.v(roll)# off the stage. Nobody #one.v(hear)# it land.
      - >-
        A patrol boat #one.v(go)# by, lower than the stage.
      - >-
        Music #one.v(come)# up over the edge, a few bars of it.
  - when: style=spare feature=moored_flier
    say:
      - >-
        The moored flier #one.v(swing)# across, and #one.v(swing)# back.
      - >-
        A strand #one.v(part)# in the mooring rope. The others #many.v(hold)#.
      - >-
        #a.do(bump)# the flier. Something #one.v(roll)# about inside her.

place_field:
  - >-
    The plating #one.v(boom)# under the trampling, and in the neighbouring towers the windows
    #many.v(light)# up one after another.
  - >-
    Far across the city the searchlight of a patrol boat #one.v(have)# begun to feel its way from
    roof to roof.
  - >-
    The fighting #one.v(work)# always back toward the middle of the stage, for nobody #one.v(care)#
    to be nearest the edge.
  - >-
    A passenger flier #one.v(slant)# in toward the stage, until the pilot #one.v(see)# what
    #one.v(be)# happening there and #one.v(sheer)# off with every lamp swinging.
  - >-
    Thuria #one.v(rise)# behind the towers of Zodanga, and the plating #one.v(turn)# from black to
    silver under the struggling feet.
  - motif: watchman
    say: >-
      From some roof lost in the darkness below #one.v(come)# the thin cry of a watchman asking what
      #one.v(be)# the matter.
  - when: style=spare
    say:
      - >-
        The plating #one.v(shake)#. Windows #many.v(light)# up nearby.
      - >-
        A searchlight #one.v(start)# across the roofs. It #one.v(be)# looking too low.
      - >-
        A pilot #one.v(come)# in to land, #one.v(see)# the stage, and #one.v(go)# elsewhere.

place_closing:
  - when: fight=duel !beasts
    say: >-
      Nobody #one.v(come)# up from below to ask what the clash of steel #one.v(had meant)#. In
      Zodanga it #one.v(be)# not the custom to notice noises on the roof.
  - motif: watchman city_at_peace
    say: >-
      Far below, a watchman #one.v(call)# the zode and #one.v(add)# that all #one.v(be)# well in
      Zodanga.
  - when: feature=moored_flier
    say: >-
      Out beyond the great walls the lamps of a late freighter #many.v(creep)# in from the south,
      looking for a berth.
  - when: style=spare
    say:
      - >-
        A watchman #one.v(call)# the zode, a long way down.
      - >-
        In the next tower someone #one.v(close)# a shutter, quietly.
      - >-
        Thuria #one.v(come)# up. Every rivet in the stage #one.v(have)# a shadow.
  - >-
    Here and there among the towers of Zodanga a lamp #one.v(go)# out, and the cold of the upper air
    #one.v(settle)# down upon the plating.
