# The spare voice: a uses the edge.
$when: "style=spare !a.beast !b.beast"

slash_parry:
  - "#a.do(cut)# at the neck. #b.his# blade #one.v(be)# there."
  - "The cut #one.v(slide)# down #b.his# sword and off."
  - "#b.do(meet)# the edge near the hilt and #b.v(throw)# it back."
  - "#a.do(swing)#. #b.do(parry)#, and a chip of steel #one.v(drop)# on #ground#."
  - "#a.do(swing)# wide, and #b.do(have)# time to turn the blade."

slash_deflected:
  - "#a.his# cut #one.v(land)# on the guard. The guard #one.v(stay)# up."
  - "#b.do(get)# under #b.own# sword and #b.v(take)# the cut there."
  - "The edge #one.v(come)# down on #b.his# hilt. It #one.v(make)# a noise."
  - "#a.do(cut)# at the legs and #a.v(find)# steel there too."

slash_defend:
  - "#b.do(guard)# the front. The cut #one.v(come)# from the side. #wound#."
  - "#a.do(cut)# hard enough to drive the guard in. #wound#."
  - "The edge #one.v(go)# over the top of #b.his# guard. #wound#."
  - when: "b.zone!=leg"
    say:
      - "#b.do(block)#, an inch too low. #a.his# cut #one.v(carry)# on. #wound#."
  - "#a.do(turn)# #a.own# wrist late and #a.v(cut)# round the hilt. #wound#."
  - "The guard #one.v(stop)# most of #a.his# swing. #wound#."

slash_feint:
  - "#b.do(feint)# left. #a.do(cut)# without looking at it. #wound#."
  - "The feint #one.v(ask)# for a parry. #a.do(answer)# with the edge. #wound#."
  - "#b.his# point #one.v(draw)# a small circle. #a.do(cut)# across it. #wound#."
  - "#a.do(do)# not believe the feint, and #a.v(swing)#. #wound#."
  - "#b.do(be)# halfway through something clever when the cut #one.v(come)#. #wound#."
  - "For the sake of a feint #b.do(leave)# one side bare. #a.do(cut)# at that side. #wound#."

slash_stay:
  - "#b.do(look)# to #b.own# footing. #a.do(cut)#. #wound#."
  - "#b.do(misjudge)# the reach of #a.his# edge. #wound#."
  - "#b.do(draw)# back, but not far, and #b.v(stand)#. #a.do(cut)#. #wound#."
  - "The edge #one.v(come)# round while #b.do(be)# of two minds. #wound#."
  - "#b.do(turn)# half away, then #b.v(turn)# back into the cut. #wound#."
  - "#b.do(let)# the chance to leave go by. #a.do(step)# up and #a.v(swing)#. #wound#."
  - "#a.his# swing #one.v(be)# slow enough to walk away from. #b.do(stay)#. #wound#."
  - "Staying, #b.do(forget)# to lift the sword. #a.do(cut)# backhand. #wound#."

slash_open:
  - "#b.do(stumble)# past. #a.do(cut)# in passing. #wound#."
  - "#a.do(have)# the whole of #b.him# to choose from, and #a.v(use)# the edge. #wound#."
  - "The cut #one.v(come)# while #b.do(be)# on one foot. #wound#."
  - "#b.his# sword #one.v(be)# a yard from where it #one.v(be)# wanted. #a.do(swing)#. #wound#."
  - "There #one.v(be)# no parry to beat. #a.do(cut)# once, downward. #wound#."
  - "Off balance, #b.do(watch)# the edge come round. #wound#."

slash_withdraw:
  - "#b.do(give)# it up and #b.v(step)# away. #a.do(cut)# after. #wound#."
  - "The last inch of #a.his# swing #one.v(go)# with #b.him#. #wound#."
  - "#a.do(cut)# at the end of #a.own# reach. #b.do(be)# leaving. #wound#."
  - "#b.do(lean)# back out of the fight. The edge #one.v(come)# by. #wound#."
  - "One cut #one.v(follow)# #b.him# as #b.he# #b.v(break)# off. #wound#."

slash_slash:
  - "Both edges #many.v(come)# round together. #wound#. #wound.swap#."
  - "#a.do(cut)# forehand and #b.do(cut)# backhand. #wound#. #wound.swap#."
  - "Cut #one.v(answer)# cut. #wound#. #wound.swap#."
  - "The swords #many.v(miss)# each other. #wound#. #wound.swap#."
  - "A step to the left, a swing, and the same from the other side. #wound#. #wound.swap#."
  - "Two arms #many.v(go)# up, and neither #one.v(come)# down to parry. #wound#. #wound.swap#."
