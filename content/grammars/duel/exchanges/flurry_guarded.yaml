# A rush of many blows, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

flurry_parry:
  - >-
    #b.do(turn)# the first blow very prettily. But #a.do(have)# five more behind it, and no single
    parry #one.v(can)# answer them all. #wound#.
  - >-
    #a.do(come)# on with a storm of cuts and thrusts, and #b.do(be)# still putting one of them aside
    when the rest #many.v(arrive)#. #wound#.
  - >-
    Against one stroke #b.his# parry might have been perfect. #a.do(deliver)# half a dozen, and
    #wound#.
  - >-
    With a neat turn of the wrist #b.do(catch)# #a.his# blade and #b.v(carry)# it wide, only to have
    it come whirling back from the other side, and then from above, and then from no direction that
    any school #one.v(teach)#. #wound#.
  - >-
    #b.do(stand)# ready to parry a single stroke, and #a.do(send)# a whole shower of them. #wound#.
  - >-
    There #one.v(be)# no science in #a.his# rush, only blow after blow, and #b.his# careful parry
    #one.v(find)# nothing to take hold of. #wound#.
  - >-
    High, low, and high again #a.do(strike)#, as fast as #a.own# arm #one.v(can)# be made to go, and
    at each change #b.his# parry #one.v(lag)# farther behind. #wound#.
  - >-
    Steel #one.v(click)# on steel as #b.do(parry)#, but #a.do(turn)# the rebound into another blow,
    and that into a third. #wound#.
  - >-
    Out of the whole tangle of #a.names# blows #b.do(pick)# the one that #one.v(look)# most
    dangerous, and #b.v(parry)# it. It #one.v(be)# the wrong one. #wound#.
  - "#a.do(run)# straight over #b.his# parry, hewing right and left, and #wound#."
  - >-
    So thickly #many.v(do)# #a.his# blows fall that the one which #b.do(succeed)# in parrying
    #one.v(make)# no difference. #wound#.
  - >-
    #b.do(parry)# once, and #b.v(need)# only an instant to bring #b.own# hand home; but
    #a.do(allow)# none, crowding in with stroke upon stroke. #wound#.
  - >-
    #b.do(flick)# the first of #a.his# cuts away, and #b.v(reach)# too late for the second and the
    third. #wound#.
  - when: a.chosen
    say:
      - >-
        Seeing #b.his# wrist set for one nice parry, #a.do(give)# it more work than any wrist
        #one.v(can)# do, a dozen strokes without a pause between them. #wound#.
      - >-
        #a.do(have)# marked the light, waiting way in which #b.do(hold)# the hilt. A lone thrust
        #one.v(will)# only be parried, so #a.do(strike)# fast and often. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(know)#, in the very act of parrying, that it #one.v(will)# not be enough. #a.his#
        second blow #one.v(be)# already on its way, with others at its back. #wound#.
  - when: b.state=failing
    say:
      - >-
        #b.do(have)# strength for just one parry, and #b.v(spend)# it on the opening stroke of
        #a.his# rush. The rest #many.v(come)# in unopposed, and #wound#.
  - when: a.body=green b.body!=green b.zone!=leg
    say:
      - >-
        From far overhead #a.his# great sword #one.v(come)# down again and again. #b.do(contrive)#
        to slant one blow aside, but there #many.v(be)# too many. #wound#.
  - when: a.manner=reckless
    say:
      - >-
        #a.do(pay)# #b.his# parry no more heed than a zitidar pays a tent rope, and #a.v(go)# on
        swinging. #wound#.

flurry_defend:
  - >-
    #b.do(draw)# in behind #b.own# hilt and #b.v(try)# to weather the attack, but #a.do(hammer)# at
    that guard from one side and the other until it #one.v(sag)#. #wound#.
  - >-
    Six of #a.his# blows running #b.do(take)# upon a close, stiff guard. The seventh #one.v(come)#
    in behind it, and #wound#.
  - >-
    Blow after blow #a.do(heap)# upon #b.his# guard, driving the blade back an inch at a time upon
    its owner, until there #one.v(be)# no room left in which to work it. #wound#.
  - >-
    #b.his# guard #one.v(be)# a good one, and it #one.v(last)# through the greater part of #a.his#
    onslaught, but not through the last few blows. #wound#.
  - >-
    Elbows in and head low, #b.do(give)# ground behind #b.own# guard. #a.do(follow)# faster,
    striking at every step. #wound#.
  - >-
    #a.do(go)# over #b.his# defence as a storming party goes along a wall, trying gate after gate at
    a run, until one of them #one.v(give)#. #wound#.
  - "By main force and mere repetition #a.do(batter)# #b.his# guard open, and #wound#."
  - >-
    For as long as #a.his# strokes #many.v(keep)# to one measure #b.do(block)# them all. Then two
    #many.v(come)# where there should have been one. #wound#.
  - >-
    Sparks #many.v(jump)# from #b.his# guard as #a.do(lay)# cut after cut upon it, and however
    closely a sword #one.v(be)# held, it #one.v(cannot)# be everywhere. #wound#.
  - >-
    With three heavy blows in the same quarter #a.do(drag)# #b.his# whole defence over to meet them,
    and then, without slackening, #a.v(send)# the next three somewhere else. #wound#.
  - >-
    #b.do(plant)# both feet and #b.v(cover)# up. #a.do(go)# on hitting until something #one.v(get)#
    through. #wound#.
  - >-
    Under the weight of #a.his# blows #b.his# heels #many.v(slide)# upon #ground#, and the stubborn
    guard #one.v(tilt)# just far enough to let one by. #wound#.
  - >-
    #b.do(crouch)# behind a blade held crosswise, and #a.do(pour)# stroke after stroke over it,
    under it and round its ends. #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(watch)# #b.him# settle into a guard, and #a.v(set)# about breaking it down by sheer
        quantity. The work #one.v(take)# some ten or twelve blows. #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# #a.his# rush gathering and #b.v(close)# up to receive it. That #one.v(be)#
        rightly judged, but the blows #many.v(be)# more than the guard #one.v(can)# hold. #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        #b.his# guard #one.v(be)# correct enough, but there #one.v(be)# little strength left behind
        it, and #a.do(beat)# it down with four or five quick blows. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(feel)# every blow of #a.his# rush in #b.own# teeth, and #b.v(hang)# on behind #b.own#
        guard, thinking that it must slacken soon. The guard #one.v(give)# first. #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        Each of #a.his# blows #one.v(have)# a giant's weight behind it, and there #many.v(be)# a
        great many. #b.his# guard #one.v(buckle)#, and #wound#.

flurry_deflected:
  - >-
    #a.do(attack)# with every stroke at #a.own# command, and #b.do(stand)# behind a close guard and
    #b.v(let)# it all go by in noise.
  - >-
    Ten or a dozen of #a.his# blows #many.v(ring)# upon #b.his# guard. Not one #one.v(get)# past it.
  - >-
    Step by step #b.do(yield)# before #a.his# rush, hilt low and elbow in, taking each stroke upon
    the strong of the blade, until the whole attack #one.v(have)# spent itself for nothing.
  - >-
    Stroke after stroke, #a.his# onslaught #one.v(break)# upon #b.his# guard like spent arrows upon
    a city wall.
  - >-
    High and low #a.do(hunt)# for a gap, striking as fast as the eye #one.v(can)# follow, and
    wherever the blow #one.v(fall)# #b.his# guard #one.v(be)# there before it.
  - >-
    #b.his# defence #one.v(be)# ugly, cramped, obstinate work, with no thought of a return, but it
    #one.v(stop)# every one of #a.his# blows.
  - >-
    The clatter of #a.his# blows #one.v(be)# deafening. When it #one.v(leave)# off, #b.his# guard
    #one.v(be)# exactly where it #one.v(have)# been all along.
  - >-
    #b.do(crouch)#, #b.v(cover)#, and #b.v(endure)#, and #a.his# volley of cuts #one.v(do)# no more
    than notch a good sword.
  - >-
    Twice in one furious assault #a.do(come)# within a finger's breadth of getting through, and
    twice #b#, hugging #b.own# guard closer still, #b.v(contrive)# to put the hilt in the way.
  - >-
    By stepping inside the swing of #a.his# blows, where none of them #one.v(have)# room to gather
    force, #b.do(smother)# the whole attack against a short, tight guard.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# the storm of #a.his# blows coming in good time, and #b.v(be)# well behind
        #b.own# guard when it #one.v(arrive)#. It #one.v(blow)# itself out there.
  - when: b.state=failing
    say:
      - >-
        Swaying, and with scarcely the strength to hold a guard, #b.do(hold)# one nevertheless, and
        all #a.his# blows together #many.v(fail)# to shift it.
  - when: a.state=hurt|failing
    say:
      - >-
        #a.do(call)# up a rush from somewhere, in spite of #a.own# hurts; but the blows
        #many.v(come)# slow and wide apart, and #b.do(block)# them all without moving a foot.
  - when: b.body=green a.body!=green
    say:
      - >-
        #a.do(fling)# stroke after stroke at #b.his# towering bulk. #b.do(hang)# a long blade in
        front of them, point down, and not one #one.v(get)# by.
