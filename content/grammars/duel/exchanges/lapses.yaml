# A declined Withdraw told as a lapse: of distance, footing, breath or attention.
$when: "!a.beast !b.beast"

thrust_stay:
  - "#b.do(give)# a step and #b.v(forget)# to bring the guard along. #a.do(lunge)#, and #wound#."
  - "#b.do(stop)# for breath a yard too soon. #a.do(thrust)#, and #wound#."
  - >-
    Feeling behind for a footing, #b.do(let)# the point wander, and #a.his# thrust #one.v(come)#
    straight down the empty line; #wound#.
  - "#b.do(have)# not allowed for the length of #a.his# lunge, and #wound#."
  - >-
    #b.do(shift)# #b.own# grip, trusting to the distance. #a.do(cross)# it point first, and #wound#.
  - >-
    A backward step #one.v(leave)# #b.him# flat on both heels. #a.do(thrust)# at once, and #wound#.
  - >-
    Inch by inch #a.do(steal)# back the ground that #b.do(have)# put between the swords, and then
    the point #one.v(shoot)# out; #wound#.
  - "#b.do(blink)# away the sweat, and #b.v(miss)# the start of #a.his# lunge; #wound#."
  - >-
    #b.do(draw)# back the sword to rest the arm. #a.his# point #one.v(follow)# it in, and #wound#.
  - "Circling for better ground, #b.do(cross)# #b.own# feet. #a.do(thrust)#, and #wound#."
slash_stay:
  - "#b.do(lean)# away instead of guarding, and not far enough. #a.do(cut)#, and #wound#."
  - >-
    #b.do(look)# down to see where the next step #one.v(will)# fall. #a.do(swing)#, and #wound#.
  - >-
    Taking the passage to be over, #b.do(ease)# the guard; but #a.do(have)# one cut left, and
    #wound#.
  - "#b.do(back)# straight into the sweep of #a.his# edge, and #wound#."
  - >-
    #b.do(judge)# #b.himself# out of reach. #a.do(cut)# with the arm at full length, and #wound#.
  - >-
    A trailing strap #one.v(need)# hitching up, and #b.do(step)# back to see to it. #a.do(slash)#,
    and #wound#.
  - >-
    #b.do(give)# ground faster than #b.own# sword #one.v(can)# follow, and #a.his# backhand
    #one.v(find)# the gap; #wound#.
  - "#b.do(be)# halfway through a long breath when #a.his# edge #one.v(come)# round, and #wound#."
  - "#b.do(sidestep)#, and #b.v(choose)# the wrong side. #a.do(cut)#, and #wound#."
  - >-
    #a.do(take)# two quick strides to #b.his# one, and #a.v(cut)# on the second; #wound#.
flurry_stay:
  - >-
    #b.do(give)# more ground than #one.v(be)# wise, and #a.do(use)# it to get up speed. The blows
    #many.v(arrive)# all together, and #wound#.
  - "#b.do(want)# a breathing space. #a.do(fill)# it with steel, and #wound#."
  - >-
    #b.do(step)# back to take stock, sword hanging, and #a.do(be)# in with three cuts before the
    reckoning #one.v(be)# done; #wound#.
  - >-
    Going backward, #b.do(have)# to think of #b.own# feet. #a.do(have)# only to think of hitting,
    and #wound#.
  - >-
    #b.do(shake)# out a cramped wrist, at what #one.v(look)# like a safe distance. #a.do(rush)#, and
    #wound#.
  - >-
    #b.do(dodge)# one cut and another without troubling to guard. #a.do(have)# a third ready, and
    #wound#.
  - >-
    #b.do(skip)# back and #b.v(land)# badly, and #a.do(come)# in hewing right and left; #wound#.
  - >-
    The blades #many.v(part)#, and #b.do(expect)# a pause. #a.do(come)# on instead, stroke upon
    stroke, and #wound#.
  - >-
    #b.do(spare)# a glance for the ground behind. #a.do(pack)# four blows into that instant, and
    #wound#.
  - >-
    #a.do(hunt)# #b.him# across #ground#, cutting at every stride, and #wound#.
feint_stay:
  - "#a.do(feint)# from too far off, and #b.do(use)# the time to breathe."
  - "#b.do(be)# busy with #b.own# footing, and #a.his# feint #one.v(go)# to waste."
  - "#a.do(threaten)#. #b.do(give)# a yard, and there #one.v(be)# nothing left to threaten."
  - "#b.do(step)# out of distance and #b.v(watch)# #a.his# false attack with mild interest."
parry_stay:
  - "#b.do(draw)# off to rest #b.own# arm, and #a.do(wait)# for a stroke that #one.v(do)# not come."
  - "#b.do(stand)# wide open for a moment, but #a.do(be)# thinking only of the next parry."
  - "#b.do(move)# back to firmer footing. #a.his# point #one.v(turn)# to follow, and no more."
  - "#a.do(start)# a parry, but #b.do(be)# only shifting ground."
defend_stay:
  - "#a.do(cover)# up, and #b.do(take)# the chance of a few deep breaths."
  - "#b.do(walk)# a slow half circle, well out of reach. #a.do(pivot)# behind the guard."
  - "#b.do(dry)# #b.own# palm on #b.own# harness, while #a.do(keep)# close behind the sword."
  - "#b.do(give)# ground, but #a.do(will)# not be drawn out after it."
stay_stay:
  - "The swords #many.v(draw)# apart, and for a little there #one.v(be)# no sound but breathing."
  - "#a.do(give)# ground just as #b.do(do)#, and it all #one.v(have)# to be walked over again."
  - "#a.do(ease)# a shoulder. #b.do(try)# the footing. Then the points #many.v(rise)#."
stay_open:
  - "#a.do(have)# stepped back for air, and #a.v(be)# too far off to profit by #b.his# stumble."
  - "#b.do(flounder)#, but #a.do(be)# minding #a.own# own feet, and the chance #one.v(pass)#."
  - "#a.do(spend)# the advantage on a rest, and #b.do(get)# #b.own# balance back."
