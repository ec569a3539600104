# More rushes that are met by another attack or by a feint, the commonest exchanges of all.
$when: "!a.beast !b.beast"

flurry_slash:
  - >-
    #a.do(come)# in like a gale, with cut following hard upon cut. #b.do(do)# not wait to be
    overwhelmed, but #b.v(plant)# a foot and #b.v(swing)# with the whole length of #b.own# arm.
    #both_wounds#.
  - >-
    There #one.v(be)# no parrying so many blows as #a.do(let)# loose, and #b.do(spend)# no time in
    trying, but #b.v(duck)# #b.own# head and #b.v(send)# the edge round in one flat sweep.
    #both_wounds#.
  - >-
    Right, left and right again #a.do(hammer)#, and at the fourth stroke there #one.v(be)# no sword
    in the way, for #b.do(have)# taken it back to cut with. #both_wounds#.
  - >-
    #b.do(be)# driven back upon one heel by the fury of #a.his# blows, but #b.v(spin)# upon it and
    #b.v(bring)# #b.own# edge whistling round. #both_wounds#.
  - >-
    #a.do(beat)# #b.his# blade down and #a.v(go)# in with a string of short, savage blows, but the
    beaten blade #one.v(come)# up again in a rising cut. #both_wounds#.
  - >-
    #b.do(start)# one long stroke from behind #b.own# shoulder, and while it #one.v(be)# on its road
    #a.do(start)# three short ones. #both_wounds#.
  - >-
    #b.do(lean)# into the very thick of #a.his# blows, there being no other place from which to get
    in a cut. #both_wounds#.
  - >-
    With a shout #a.do(fling)# #a.himself# forward, hewing on both sides. #b.do(give)# half a pace,
    to make room for #b.own# arm, and #b.v(slash)#. #both_wounds#.
  - >-
    #a.do(batter)# at #b.his# blade with blow after blow, in a stream of sparks, until it
    #one.v(be)# wrenched free and #one.v(come)# round in a great sidelong cut. #both_wounds#.
  - >-
    #b.do(have)# already launched a cut when #a.his# rush of blows #one.v(begin)#, and, having no
    time to make it into a parry, #b.v(put)# all #b.own# strength into finishing it. #both_wounds#.
  - >-
    Head down, #a.do(bore)# in behind a whirling blade, braving #b.his# one slash for the sake of
    giving five. #both_wounds#.
  - >-
    #a.do(attack)# so fast that there #many.v(seem)# to be several swords at work, and #b.do(mow)#
    at them all together, backhanded, from the hip. #both_wounds#.
  - >-
    Stamping forward, #a.do(strike)# high, low and high again, while #b.do(drag)# #b.own# edge
    across in one long, raking cut. #both_wounds#.
  - >-
    #b.do(be)# dazzled by the speed of #a.his# many strokes, and #b.v(slash)# by guess.
    #both_wounds#.
  - >-
    #a.do(press)# in hotly and #a.v(go)# on striking with whatever part of the blade #one.v(will)#
    serve, while #b.do(tear)# loose with a drawing cut. #both_wounds#.
  - when: a.zone!=head
    say:
      - >-
        #b.do(give)# two steps before #a.his# onslaught, and then, with the blows still falling,
        #b.v(drop)# low and #b.v(swing)# #b.own# edge like a scythe. #both_wounds#.

flurry_flurry:
  - >-
    As though one signal had loosed them, #a.his# sword and #b.hers# #many.v(fly)# at each other,
    and for as long as the breath #one.v(last)# there #one.v(be)# nothing to be seen but flashing
    steel. #both_wounds#.
  - >-
    #a.do(strike)#, and #b.do(strike)# back, and each blow #one.v(call)# up two more, until all
    thought of defence #one.v(have)# been left far behind. #both_wounds#.
  - >-
    #a.do(charge)#, hewing as #a.he# #a.v(come)#, and #b.do(charge)# as hotly. The two attacks
    #many.v(meet)# like warships ramming, with a crash and a long, grinding shudder. #both_wounds#.
  - >-
    #b.do(try)# to beat down #a.his# rush with a greater, and for ten or twelve strokes both arms
    #many.v(work)# at their utmost speed. #both_wounds#.
  - >-
    #a.do(fly)# at #b.him# and #a.v(be)# met half way, and the fight #one.v(go)# reeling sideways
    over #ground# in a blaze of cuts and counter-cuts, too furious for any of them to be aimed.
    #both_wounds#.
  - >-
    #a.do(pour)# out every stroke that #a.he# #a.v(know)#, and #b.do(answer)# every one in kind,
    edge for edge and point for point. #both_wounds#.

flurry_thrust:
  - >-
    #a.do(be)# striking too fast to look to #a.own# own safety, and all the while #b.his# point
    #one.v(be)# travelling quietly up through the midst of the tumult. #both_wounds#.
  - >-
    #b.do(have)# only a straight thrust to offer against all #a.his# whirling steel, and
    #b.v(offer)# it with a will. #both_wounds#.
  - >-
    #b.do(sink)# back under #a.his# hammering until #b.own# rear leg #one.v(be)# bent like a bow,
    and then #b.v(shoot)# forward in a thrust. #both_wounds#.
  - >-
    #a.do(hew)# a way in with stroke after stroke, but the way #one.v(lead)# straight toward #b.his#
    lunging point. #both_wounds#.
  - when: a.zone!=head
    say:
      - >-
        #b.do(let)# the storm of #a.his# blows come on until it #one.v(be)# almost overhead, and
        then #b.v(lunge)# in under it, long and low, with a hand on #ground#. #both_wounds#.

flurry_feint:
  - >-
    #b.do(show)# the point high, meaning to drop it under a parry; but no parry #one.v(come)#, for
    #a.do(be)# already attacking with every stroke in the armoury. #wound#.
  - >-
    #b.do(make)# a feint that against a cooler enemy might have done much; but #a.do(be)# already in
    motion, and #a.v(go)# through it like a charging thoat, striking to right and left. #wound#.
  - >-
    #b.his# blade #one.v(be)# still out wide in a feint when #a.do(burst)# in with a rush of blows.
    #wound#.
  - >-
    #b.do(feint)# to the left to draw #a.his# attack there. It #one.v(come)# there, and to the right
    as well, and from above, far faster than the trick #one.v(have)# allowed for. #wound#.
  - >-
    #b.do(make)# half a lunge, meaning nothing by it, and so #b.v(come)# within reach of #a.his#
    sword just as it #one.v(begin)# to rise and fall like a flail. #wound#.
