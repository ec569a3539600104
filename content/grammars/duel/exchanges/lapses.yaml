# A declined Withdraw told as a lapse: b hangs back on the edge of the fight and stays in it, but
# loses distance, footing, breath or attention in doing so.
$when: "!a.beast !b.beast"

thrust_stay:
  - >-
    #b.do(give)# a step, #b.v(refuse)# to give another, and #b.v(forget)# to bring #b.own# guard
    along. #a.do(lunge)#, and #wound#.
  - >-
    #b.do(draw)# off to breathe, with no more than half a mind to leave it at that, and #b.v(stop)#
    a yard too soon. #a.do(thrust)#, and #wound#.
  - >-
    #b.do(begin)# to draw off, #b.v(think)# better of it, and meanwhile #b.v(let)# #b.own# point
    wander. #a.his# thrust #one.v(come)# straight down the empty line. #wound#.
  - >-
    #b.do(hang)# back, undecided and unguarded, without allowing for the length of #a.his# lunge.
    #wound#.
  - >-
    Trusting to the distance, #b.do(lower)# #b.own# sword and #b.v(shift)# #b.own# grip for another
    bout. #a.do(cross)# that distance point first. #wound#.
  - >-
    #b.do(begin)# a backward step, #b.v(change)# #b.own# mind, and #b.v(be)# caught flat on both
    heels by #a.his# thrust. #wound#.
  - >-
    While #b.do(stand)# off, hesitating, #a.do(steal)# back the lost ground inch by inch, and then
    #a.v(lunge)#. #wound#.
  - >-
    #b.do(pause)# at the edge of the fight to blink away the sweat, and so #b.v(miss)# the start of
    #a.his# lunge. #wound#.
  - >-
    #b.do(draw)# back #b.own# sword as if to have done, and #b.v(think)# better of it too late, for
    #a.his# thrust #one.v(have)# followed it in. #wound#.
  - >-
    #b.do(falter)#, #b.v(rally)#, and in coming forward again #b.v(cross)# #b.own# feet.
    #a.do(thrust)# at once, and #wound#.

slash_stay:
  - >-
    Unwilling either to break off or to close, #b.do(do)# no more than lean away from #a.his# cut,
    and not far enough. #wound#.
  - >-
    #b.do(look)# down to see where a backward step #one.v(will)# fall, and #b.v(decide)# against
    taking it. #a.do(have)# swung in the meantime. #wound#.
  - >-
    #b.do(hang)# back and #b.v(ease)# #b.own# guard, taking the passage to be over; but #a.do(have)#
    one cut left. #wound#.
  - >-
    #b.do(start)# to give way, #b.v(check)# #b.himself#, and #b.v(come)# to a stand squarely in the
    sweep of #a.his# edge. #wound#.
  - >-
    #b.do(judge)# #b.himself# out of reach, and #b.v(stop)# to consider whether to go on.
    #a.do(cut)# at the full length of #a.own# arm. #wound#.
  - >-
    #b.do(let)# a chance of breaking off go by, and #b.v(be)# slow in bringing #b.own# sword back to
    guard. #a.do(slash)#, and #wound#.
  - >-
    #b.do(recoil)# a pace and #b.v(stand)#, with #b.own# sword trailing, and #a.his# backhand
    #one.v(find)# the gap. #wound#.
  - >-
    #b.do(have)# made up #b.own# mind to fight on, and #b.v(be)# halfway through a long breath when
    #a.his# edge #one.v(come)# round. #wound#.
  - >-
    #b.do(sidestep)# as if to be done with the business, and then #b.v(step)# back into it,
    unguarded, just as #a.do(cut)#. #wound#.
  - >-
    #b.do(hesitate)#, with #b.own# point down. #a.do(take)# two quick strides and #a.v(cut)# on the
    second. #wound#.

flurry_stay:
  - >-
    #b.do(give)# ground, though not the fight, and #a.do(use)# the room to get up speed. The blows
    #many.v(arrive)# all together, before any guard #one.v(be)# raised. #wound#.
  - >-
    #b.do(hang)# back for a breathing space, with #b.own# point down. #a.do(fill)# the space with
    blows, and #wound#.
  - >-
    #b.do(step)# back, sword hanging, to reckon whether the fight #one.v(be)# worth going on with.
    It #one.v(be)#; but #a.do(be)# in with three cuts before the sum #one.v(be)# done. #wound#.
  - >-
    Of two minds whether to give way, #b.do(be)# slow with #b.own# guard. #a.do(be)# of one mind
    only, and #a.v(strike)# again and again. #wound#.
  - >-
    #b.do(pass)# up the chance to break off and #b.v(shake)# out a cramped wrist, at what
    #one.v(look)# like a safe distance. #a.do(rush)# in, striking as #a.he# #a.v(come)#. #wound#.
  - >-
    Too proud to break off and too late to guard, #b.do(dodge)# one of #a.his# cuts and then
    another. There #one.v(be)# a third, and a fourth. #wound#.
  - >-
    #b.do(skip)# back, #b.v(resolve)# to go no farther, and #b.v(be)# still finding #b.own# guard
    when #a.do(come)# in hewing right and left. #wound#.
  - >-
    The blades #many.v(part)#, and #b.do(wait)#, irresolute, as though a pause had been agreed upon.
    #a.do(come)# on instead, stroke upon stroke. #wound#.
  - >-
    #b.do(spare)# one glance for the ground behind before choosing to stay, and #a.do(pack)# four
    blows into that instant. #wound#.
  - >-
    #b.do(waver)#, and then #b.v(set)# #b.own# feet on #ground#; but #b.own# sword #one.v(be)# still
    low when #a.do(arrive)#, cutting at every stride. #wound#.

feint_stay:
  - >-
    #b.do(hang)# back, in doubt whether to go on, but #b.v(come)# forward again while #a.do(be)#
    wasting a feint from too far off.
  - >-
    #b.do(be)# busy choosing between a step back and a step forward, and #a.his# feint #one.v(go)#
    to waste.
  - >-
    #a.do(feint)#. #b.do(give)# a yard, #b.v(hesitate)#, and #b.v(take)# the yard back, none the
    worse.
  - >-
    #b.do(stand)# off with lowered point, #b.v(watch)# #a.his# false attack go by, and #b.v(come)#
    on guard again.

parry_stay:
  - >-
    #b.do(draw)# off a pace, undecided, and #b.v(rest)# #b.own# arm, while #a.do(wait)# to parry a
    stroke that #one.v(do)# not come.
  - >-
    #b.do(hesitate)# and #b.v(stand)# wide open, but #a.do(be)# ready only to parry, and the chance
    #one.v(go)# by.
  - >-
    #b.do(ease)# back as if to have done, and then #b.v(settle)# to the fight again. #a.his# blade,
    poised for a parry, #one.v(turn)# to follow and no more.
  - >-
    #a.do(start)# a parry, but #b.do(have)# only shifted #b.own# weight backward and then forward
    again.

defend_stay:
  - "#a.do(cover)# up, and #b#, who might have broken off, #b.v(take)# a few deep breaths instead."
  - >-
    #b.do(walk)# a slow, doubtful half circle with #b.own# point down, and #b.v(stay)#.
    #a.do(pivot)# behind #a.own# guard.
  - >-
    #b.do(step)# back, #b.v(dry)# #b.own# palm on #b.own# harness, and #b.v(come)# forward again,
    while #a.do(keep)# close behind #a.own# sword.
  - >-
    #b.do(give)# a pace and #b.v(hesitate)# there, uncovered, but #a.do(will)# not be drawn from
    behind #a.own# guard.

stay_stay:
  - >-
    #a.do(hang)# back, and #b.do(be)# no more eager. There #one.v(be)# no sound from either side but
    breathing, until the points #many.v(come)# up again.
  - >-
    #a.do(give)# ground just as #b.do(do)#; but neither #one.v(mean)# to leave, and it all
    #one.v(have)# to be walked over again.
  - >-
    #a.do(draw)# off and #a.v(ease)# a shoulder. #b.do(draw)# off and #b.v(try)# the footing. The
    fight might have ended there, but the points #many.v(rise)#.

stay_open:
  - >-
    #a.do(have)# stepped back, half inclined to stop, and #a.v(return)# too late to profit by
    #b.his# stumble.
  - >-
    #b.do(flounder)#, but #a.do(be)# debating whether to fight on, and by the time #a.he#
    #a.v(have)# resolved to, the chance #one.v(be)# gone.
  - "#a.do(spend)# the advantage in hanging back, and #b.do(get)# #b.own# balance again."
