# Stretches without a wound, each told in one long sentence.
$when: "!a.beast !b.beast !outnumbered"

lull:
  - motif: circling to_and_fro siege_simile
    say:
      - when: "b.attacks=0"
        say: >-
          #a.do(move)# off to the right with small, sliding steps, never crossing #a.own# feet and
          never letting #a.own# point stray from the line, and #a.v(make)# in this way the entire
          circuit of #b.his# defence, like a spy going round a walled city, and #a.v(come)# back to
          where #a.he# #a.v(have)# started with nothing gained.
  - motif: blades_feeling
    say:
      - >-
        The two blades #many.v(meet)# near the points and #many.v(slide)# slowly down upon one
        another, with a thin, rising note that #one.v(set)# the teeth on edge, and then
        #many.v(spring)# apart and #many.v(go)# feeling for each other again through the empty air,
        neither of them any redder than before.
  - >-
    #b.do(change)# #b.own# ground, and then #b.v(change)# it again, trying #ground# with one foot
    before trusting any weight to it, in the hope of finding some spot from which #a.do(will)# be
    easier to reach, but after a pass or two #b.v(have)# found only that one place #one.v(be)# very
    much like another.
  - when: "!fooled"
    motif: watchful_feet
    say:
      - >-
        #a.do(lean)# forward by a hair, and #b.do(lean)# back by as much, and so it #one.v(go)# on,
        every shift of a heel or turn of a wrist being noticed and answered almost before it
        #one.v(be)# complete, so that a great deal of very fine swordsmanship #one.v(be)# spent
        without a drop of blood to show for it.
  - when: "a.attacks=0 b.attacks=0"
    say:
      - >-
        #a.do(come)# to the very edge of the distance, where one more inch would commit #a.him# to a
        blow, and #a.v(hang)# there with #a.own# weight on #a.own# forward foot while #a.own# point
        #one.v(make)# small circles in the air, and then, not liking something in the set of #b.his#
        shoulders, #a.v(take)# the weight quietly back again.
  - when: "a.attacks=0 b.attacks=0"
    motif: now_this_now_that watchful_feet
    say:
      - >-
        For a time the whole fight #one.v(be)# over the possession of a space no wider than a sword
        is long, into which now one foot and now another #one.v(be)# cautiously advanced, and from
        which it #one.v(be)# as cautiously withdrawn, without a blow being struck on either side.
  - when: "a.attacks=0 b.attacks=0"
    motif: high_and_low
    say:
      - >-
        #b.do(raise)# #b.own# sword by slow degrees until the hilt #one.v(be)# level with #b.own#
        brow, and #b.v(hold)# it there to see what #a.do(will)# make of it, and then no less
        deliberately #b.v(bring)# it down to the hip, but #b.v(can)# find no height at which it
        #one.v(seem)# prudent to attack.
  - when: "a.attacks=0 b.attacks=0 a.guards>=1 b.guards>=1"
    say:
      - >-
        The least twitch of either point #one.v(be)# enough to send the other flying to the defence,
        and so for some moments the swords #many.v(dart)# about warding off attacks that
        #many.v(have)# never been made, and #many.v(come)# to rest at length a few inches apart,
        quivering a little, with no harm done.
  - when: "a.attacks=1 b.attacks=0 b.guards>=1"
    say:
      - >-
        #a.do(spend)# some time in getting #a.own# feet exactly where #a.he# #a.v(want)# them, and
        then #a.v(go)# in with an attack that #one.v(deserve)# to succeed, only to meet #b.his#
        blade so solidly that the shock #one.v(run)# up #a.own# arm to the shoulder, and #a.v(come)#
        out again working #a.own# fingers on the hilt.
  - when: "b.attacks=1 a.attacks=0 a.guards>=1"
    say:
      - >-
        #a.do(see)# the attack gathering in #b.his# knees some time before it #one.v(reach)# the
        sword, and so #a.v(be)# ready when it #one.v(come)#, and #a.v(take)# it on the thick of
        #a.own# blade, close to the hilt, and #a.v(let)# it run harmlessly off to one side, without
        for the present attempting anything in return.
  - when: "a.attacks>=1 b.guards>=1"
    say:
      - >-
        #awhile# #b.do(keep)# #b.own# hilt low and #b.own# point high, so that the whole length of
        the blade #one.v(stand)# slantwise across #b.own# body, and behind this barrier
        #b.v(receive)# what #a.do(have)# to offer, giving a little at the knees when the weight
        #one.v(come)# on and rising again none the worse.
  - when: "b.attacks>=1 a.guards>=1"
    motif: sparks
    say:
      - >-
        #b.do(come)# in so suddenly that the loose ends of #b.own# harness #many.v(fly)# out behind,
        and for an instant it #one.v(look)# as though nothing #one.v(can)# keep the steel from its
        mark, but #a.do(get)# a few inches of blade in the way, and the whole effort #one.v(end)# in
        a screech and a spark.
  - when: "a.attacks>=1 b.attacks>=1 a.guards>=1 b.guards>=1"
    motif: to_and_fro
    say:
      - >-
        #a.do(carry)# the fight four or five paces forward, and #a.v(be)# stopped, and #a.v(have)#
        the same four or five paces to go backward with #b.his# sword clanging upon #a.own# own, and
        #a.v(fetch)# up very nearly in #a.own# old footprints, somewhat shorter of breath and no
        richer for the outing.
  - when: "blood pace=wary a.state=fresh|marked b.state=fresh|marked !a.old !b.old stage!=late"
    motif: long_range
    say:
      - >-
        Now that it #one.v(have)# been shown that the swords #many.v(be)# sharp, they #many.v(be)#
        handled for a while with a good deal of respect, being held out at the full length of the
        arm, where they #many.v(tap)# and #many.v(scrape)# at one another's points while the blood
        already shed #one.v(begin)# to darken and dry.
  - when: "!blood"
    say:
      - >-
        #a.do(go)# about the business as a buyer goes over a thoat, pressing here and prodding there
        and stepping back to consider the whole, and #a.v(learn)# in this way something of the
        length of #b.his# arm and the strength of the wrist at the end of it, though no blood
        #one.v(be)# drawn in the inquiry.
  - when: "span=long !a.old !b.old"
    motif: wet_hilt
    say:
      - >-
        The fight #one.v(drag)# on through so many approaches that #many.v(come)# to nothing, and so
        many retreats that #many.v(be)# not pursued, that the sweat #one.v(begin)# to run down the
        sword arms and gather under the fingers, and in all that time it #one.v(be)# the only thing
        shed on either side.
