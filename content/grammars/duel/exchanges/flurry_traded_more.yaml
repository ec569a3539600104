# More rushes that are met by another attack, the commonest exchanges of all.
$when: "!a.beast !b.beast"

flurry_slash:
  - >-
    #a.do(come)# in like a gale off the ice, with cut treading on the heels of cut, and #b.do(do)#
    not wait to be overwhelmed, but #b.v(plant)# a foot and #b.v(swing)# with the whole length of
    the arm; #wound.swap#, and in the thick of the rush #wound#.
  - >-
    There #one.v(be)# no parrying so many blows, and #b.do(spend)# no time in trying, but
    #b.v(duck)# #b.own# head and #b.v(send)# the edge round in one flat sweep at whatever
    #one.v(lie)# behind them. #wound.swap#; but the blows #many.v(keep)# coming, and #wound#.
  - >-
    Right, left and right again #a.do(hammer)# at the guard, and at the fourth stroke there
    #one.v(be)# no guard there, for #b.do(have)# taken the sword away to cut with it; #wound#, and
    an instant later #wound.swap#.
  - >-
    Driven back upon one heel by the fury of the attack, #b.do(spin)# upon it and #b.v(bring)# the
    edge whistling round from behind. #wound.swap#; yet the attack #one.v(be)# hardly checked, and
    #wound#.
  - >-
    #a.do(beat)# the blade down and #a.v(go)# in over it with a string of short, savage blows, but
    the beaten blade #one.v(come)# up again from below in a rising cut; #wound.swap#, and in the
    same instant #wound#.
  - >-
    One long stroke #one.v(start)# from behind #b.his# shoulder, and before it #one.v(have)#
    travelled half its road #a.do(have)# struck three times. #wound#; then the long stroke
    #one.v(arrive)#, and #wound.swap#.
  - >-
    To get in a cut at all, #b.do(have)# to lean into the very thick of #a.his# blows; #wound#,
    though at the same time #wound.swap#.
  - >-
    With a shout #a.do(fling)# #a.himself# forward, hewing on both sides, and #b.do(slip)# half a
    pace out of the road and #b.v(slash)# as the storm #one.v(go)# by; #wound.swap#, but half a pace
    #one.v(be)# too little, and #wound#.
  - >-
    Sparks #many.v(fly)# in a stream as #a.his# blows #many.v(batter)# their way down the other
    blade toward the hilt, until #b.do(wrench)# the sword free with a great sidelong tug that
    #one.v(be)# itself a cut. #wound.swap#, and in the same instant #wound#.
  - >-
    #b.do(have)# already begun a cut when the rush #one.v(break)#, and, having no time to make it
    into anything else, #b.v(put)# all #b.own# strength into finishing it. #wound.swap#; but a
    shower of steel #one.v(come)# back, and #wound#.
  - >-
    Head down, #a.do(bore)# in behind a whirling blade, willing to take whatever one stroke #one.v(may)# do
    for the sake of giving five, and the one and the five #many.v(fall)# together: #wound.swap#;
    and in the same breath #wound#.
  - >-
    The attack #one.v(come)# so fast that it #one.v(seem)# to be made with several swords, and
    #b.do(mow)# at them all together, backhanded, from the hip; #wound.swap#, but one of the several
    #one.v(be)# real, and #wound#.
  - when: "b.zone=head|trunk"
    say:
      - >-
        Stamping forward, #a.do(strike)# at the head, the ribs and the head again, while
        #b.do(drag)# the edge across beneath the lifted arm. #wound#, and in the same instant
        #wound.swap#.
  - >-
    Half blinded by the flicker of #a.his# steel, #b.do(slash)# by guess, and #wound.swap#; but the
    blows #many.v(be)# already falling, and #wound#.
  - >-
    #a.do(press)# in so hotly that the hilts #many.v(clash)#, and #a.v(go)# on striking at that
    distance with whatever part of the blade #one.v(will)# serve, while #b.do(tear)# loose with a
    drawing cut. #wound#, and at the same moment #wound.swap#.
  - when: "a.zone!=head"
    say:
      - >-
        #b.do(give)# two steps before the onslaught, and on the third #b.v(drop)# low and
        #b.v(scythe)# at it from beneath; #wound.swap#; but the blows #many.v(be)# still falling,
        and #wound#.

flurry_flurry:
  - >-
    As though one signal had loosed them the two swords #many.v(fly)# at each other, and for as long
    as the breath #one.v(last)# there #one.v(be)# nothing to be seen but a ball of flashing steel;
    somewhere within it #wound#, and a moment later #wound.swap#.
  - >-
    #a.do(strike)#, and #b.do(strike)# back harder, and each blow #one.v(call)# up two more, until
    all thought of defence #one.v(have)# been left far behind; #wound.swap#, and still the swords
    #many.v(go)# on, and #wound#.
  - >-
    Forward #one.v(come)# the one attack and forward #one.v(come)# the other, and they
    #many.v(meet)# like two ships ramming, with a crash and a long, grinding shudder. #wound#; and
    before the wreck #one.v(can)# be pulled apart #wound.swap#.
  - >-
    #b.do(try)# to beat down the rush with a greater, and for ten or twelve strokes it #one.v(be)#
    doubtful which arm #one.v(will)# tire first. Neither #one.v(tire)# soon enough; #wound.swap#,
    and on the next stroke #wound#.
  - >-
    The fight #one.v(go)# reeling sideways over #ground# in a blaze of cuts and counter-cuts, too
    close and too furious for any of them to be aimed; #wound#, and in the same blind scuffle
    #wound.swap#.
  - >-
    Every stroke that #a.do(know)# #one.v(be)# poured out at once, and every one #one.v(be)#
    answered in kind, edge for edge and point for point; #wound.swap#, but hard upon that #wound#.

flurry_thrust:
  - when: "a.zone!=head"
    say:
      - >-
        #b.do(let)# the storm come on until it #one.v(be)# almost overhead, and then #b.v(go)# in
        under it, long and low, with the free hand on #ground#; #wound.swap#, but there #one.v(be)#
        no getting out again by the same road, and #wound#.
  - >-
    #a.do(be)# striking too fast to see anything but the places to be struck, and #wound#; and all
    the while one quiet point #one.v(be)# travelling up through the midst of the tumult, and
    #wound.swap#.
  - >-
    Against all #a.his# whirling steel #b.do(have)# only a straight arm to offer, and #b.v(offer)#
    it with #b.own# whole weight behind. #wound.swap#. The rush #one.v(break)# over the arm
    nevertheless, and #wound#.
  - >-
    Blow upon blow #one.v(drive)# #b.him# back until the rear leg #one.v(be)# bent like a bow, and
    from that bow the thrust #one.v(be)# shot; #wound.swap#, just as the last of the blows
    #one.v(come)# down and #wound#.
  - >-
    #a.do(hew)# a way in, and #wound#; but the way #one.v(lead)# straight on to #b.his# point, and
    #wound.swap#.

flurry_feint:
  - >-
    #b.do(show)# the point at the face, meaning to drop it to the ribs as soon as the guard
    #one.v(rise)#; but the guard #one.v(do)# not rise, for #a.do(have)# chosen that same instant to
    come on with every stroke in the armoury, and #wound#.
  - >-
    The feint #one.v(be)# a good one, and against a cooler enemy it might have done much, but #a.do(be)#
    already in motion and #a.v(go)# through it as a thoat goes through a thicket, striking to right
    and left, and #wound#.
  - >-
    While #b.his# blade #one.v(be)# away upon its pretended errand there #one.v(be)# nothing at home
    but the bare body, and #a.do(fall)# upon that with a rush of blows; #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(sway)# to the left to draw the attack there, and the attack #one.v(come)# there, and to
      the right as well, and from above, far faster than the trick #one.v(have)# allowed for;
      #wound#.
  - when: "!outnumbered"
    say: >-
      Half a lunge #one.v(be)# all that #b.do(intend)#, and half a lunge #one.v(bring)# #b.him# just
      within the sweep of a sword that #one.v(have)# begun to rise and fall like a flail; #wound#.
