# The spare voice: a uses the point.
$when: "style=spare !a.beast !b.beast"

thrust_parry:
  - "#a.do(thrust)#. #b.do(move)# it four inches, and it #one.v(go)# by."
  - "The point #one.v(come)# for the throat. #b.do(put)# it over #b.own# shoulder."
  - "#a.do(lunge)# well. #b.do(parry)# better."
  - "Steel #one.v(run)# along steel, and #a.his# thrust #one.v(end)# in the air."
  - "#b.do(turn)# the point with the wrist alone. The feet #many.v(stay)# where they #many.v(be)#."

thrust_deflected:
  - "#a.his# point #one.v(strike)# the hilt and #one.v(stop)# there."
  - "#b.do(have)# closed every line. #a.do(try)# one anyway, and it #one.v(be)# closed."
  - "The thrust #one.v(rock)# #b.him# on #b.own# heels. It #one.v(get)# no farther."
  - "#a.do(lunge)#. The blade #one.v(bend)# on the guard and #one.v(spring)# straight."

thrust_defend:
  - "#b.his# guard #one.v(have)# a gap two fingers wide. #a.do(thrust)# there. #wound#."
  - "#b.do(cover)# one line. The point #one.v(take)# another. #wound#."
  - "#a.do(put)# #a.own# weight behind the point, and the guard #one.v(give)#. #wound#."
  - "The thrust #one.v(skid)# off #b.his# hilt and #one.v(keep)# going. #wound#."
  - "#b.do(draw)# in behind the sword. Not everything #one.v(fit)#. #wound#."
  - "#a.do(look)# the guard over, #a.v(pick)# a place and #a.v(lunge)#. #wound#."

thrust_feint:
  - "#b.do(feint)#. #a.do(thrust)#, and #a.v(mean)# it. #wound#."
  - "The false stroke #one.v(go)# round. #a.his# point #one.v(go)# straight. #wound#."
  - "#b.do(feint)#. #a.do(have)# seen that trick before, and #a.v(lunge)# through it. #wound#."
  - "To make the feint #b.do(uncover)#, and the point #one.v(come)# in. #wound#."
  - "#b.do(stamp)# and #b.v(threaten)# the head. #a.do(straighten)# #a.own# arm. #wound#."
  - "#b.do(offer)# an opening as bait. #a.do(take)# it sooner than expected. #wound#."

thrust_stay:
  - "#b.do(rest)# too near. #a.do(lunge)#. #wound#."
  - "#b.do(step)# back with the guard down. The point #one.v(follow)#. #wound#."
  - "#b.do(start)# to go, and #b.v(stop)#. #a.do(lunge)#. #wound#."
  - >-
    One more step would put #b.him# out of reach. #b.do(do)# not take it, and the point
    #one.v(come)#. #wound#.
  - >-
    #b.do(glance)# behind and #b.v(stay)#. The glance #one.v(be)# time enough for a thrust. #wound#.
  - "The way back #one.v(be)# open, but #b.do(stand)#. #a.do(thrust)# at full stretch. #wound#."
  - "#a.do(thrust)# while #b.do(be)# deciding to stay. #wound#."
  - >-
    With #b.own# weight on the wrong foot, #b.do(hold)# #b.own# ground. The point #one.v(arrive)#.
    #wound#.

thrust_open:
  - "#b.his# guard #one.v(be)# gone. #a.do(take)# aim and #a.v(thrust)#. #wound#."
  - "#a.do(use)# the thrust that children #many.v(learn)# on a post. #wound#."
  - "#a.do(step)# once and #a.v(put)# the point in line. #b.do(be)# still reeling. #wound#."
  - "#b.do(see)# the thrust coming and #b.v(have)# no foot to move with. #wound#."
  - "The lunge #one.v(come)# before #b.his# balance #one.v(do)#. #wound#."
  - "Nothing #one.v(lie)# between #a.his# point and #b.him#. #wound#."

thrust_withdraw:
  - "#b.do(step)# back. #a.do(thrust)# to the end of #a.own# arm. #wound#."
  - "The point #one.v(follow)# #b.him# out. #wound#."
  - "#b.do(have)# had enough. #a.do(have)# one lunge left. #wound#."
  - "As #b.do(break)# off, a long thrust #one.v(come)# after. #wound#."
  - "Distance #one.v(take)# half the force from #a.his# thrust. #wound#."

thrust_thrust:
  - "Two lunges #many.v(start)# on the same breath. #wound#. #wound.swap#."
  - "The blades #many.v(pass)# each other, flat to flat. #wound#. #wound.swap#."
  - "Neither point #one.v(give)# way. #wound#. #wound.swap#."
  - "#a.do(thrust)#, and so #b.v(do)# #b.name#. #wound#. #wound.swap#."
  - "There #one.v(be)# one opening, and it #one.v(work)# both ways. #wound#. #wound.swap#."
  - >-
    Both arms #many.v(go)# out straight, and the hilts #many.v(knock)# together. #wound#.
    #wound.swap#.

thrust_slash:
  - "#a.do(use)# the point and #b.name# the edge. #wound#. #wound.swap#."
  - "#b.his# arm #one.v(go)# up to cut, and #a.do(thrust)# under it. #wound#. #wound.swap#."
  - >-
    The thrust #one.v(arrive)# first, but the cut #one.v(be)# already falling. #wound#.
    #wound.swap#.
  - "#a.do(lunge)#, and #a.v(accept)# the cut as the price. #wound#. #wound.swap#."
  - "#b.do(cut)# across the line of the thrust. #wound.swap#. #wound#."
  - "One blade #one.v(come)# straight and one #one.v(come)# round. #wound#. #wound.swap#."
