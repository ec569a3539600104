# The spare voice: a uses the edge.
$when: "style=spare !a.beast !b.beast"

slash_parry:
  - "#a.do(cut)# at the neck. #b.his# blade #one.v(be)# there."
  - "#a.his# cut #one.v(slide)# down #b.his# sword and off."
  - >-
    #b.do(meet)# #a.his# edge near the hilt and #b.v(throw)# it back.
  - motif: notch
    say: >-
      #a.do(swing)#. #b.do(parry)#, and a chip of metal #one.v(drop)# on #ground#.
  - "#a.do(swing)# wide, and #b.do(have)# time to turn the blade."
  - >-
    #a.do(cut)# from the left. #b.do(help)# the stroke on its way, and it #one.v(miss)#.
  - "#b.do(catch)# #a.his# cut before it #one.v(have)# gathered any weight."
  - "#a.do(cut)# at the wrist. #b.do(roll)# #b.own# hand over and #b.v(take)# it on the flat."
  - "#a.do(bring)# the edge down. #b.do(slant)# #b.own# sword, and the stroke #one.v(run)# off."
  - >-
    #a.do(cut)# upward from the knee. #b.do(lay)# #b.own# blade across it and #b.v(lean)#.
  - >-
    #b.do(tip)# #a.his# cut downward, and #ground# #one.v(get)# it.

slash_deflected:
  - "#a.his# cut #one.v(land)# on #b.his# guard. The guard #one.v(stay)# up."
  - "#b.do(get)# under #b.own# sword and #b.v(take)# #a.his# cut there."
  - "#a.his# edge #one.v(come)# down on #b.his# hilt. It #one.v(make)# a noise."
  - "#a.do(cut)# at #b.his# legs and #a.v(find)# them covered."
  - "#a.do(swing)# hard enough to jar #a.own# arm. #b.his# guard #one.v(do)# not move."
  - "#b.do(plant)# #b.own# feet and #b.v(block)#. #a.his# cut #one.v(bounce)#."
  - >-
    #b.do(hold)# #a.his# cut on #b.own# blade, then #b.v(shove)# it off.
  - >-
    #b.do(lay)# #b.own# blade along the forearm and #b.v(take)# #a.his# cut on that.
  - >-
    #a.his# cut #one.v(drive)# #b.his# guard back to within a finger of the skin. There it
    #one.v(stop)#.
  - >-
    #a.do(swing)# early. The edge #one.v(be)# spent when it #one.v(reach)# #b.his# guard.
  - >-
    #b.do(block)# #a.his# cut. Both blades #many.v(hum)# for a moment afterward.

slash_defend:
  - >-
    #b.do(guard)# against the stroke that #b.he# #b.v(will)# have used. #a.do(cut)# differently.
    #wound#.
  - "#a.do(cut)# hard enough to drive #b.his# guard in. #wound#."
  - "#a.his# edge #one.v(find)# a way past #b.his# guard. #wound#."
  - "#b.do(block)#, an inch out of place. #a.his# cut #one.v(carry)# on. #wound#."
  - "#a.do(turn)# #a.own# wrist late and #a.v(cut)# round #b.his# hilt. #wound#."
  - "#b.do(set)# #b.own# guard too soon. #a.do(see)# where, and #a.v(cut)# somewhere else. #wound#."
  - >-
    #b.do(be)# well covered in front. #a.do(take)# a long step sideways and #a.v(swing)# from there.
    #wound#.
  - when: "b.hurt=saved|light|solid"
    say:
      - "#b.his# guard #one.v(stop)# most of #a.his# swing. #wound#."

slash_feint:
  - "#b.do(feint)# left. #a.do(cut)# without looking at it. #wound#."
  - "#b.his# feint #one.v(ask)# for a parry. #a.do(answer)# with the edge. #wound#."
  - "#b.do(draw)# a small circle with the point, to mislead. #a.do(cut)# across it. #wound#."
  - >-
    #a.do(do)# not believe #b.his# feint, and #a.v(swing)#. #wound#.
  - "#b.do(be)# halfway through a feint when #a.his# cut #one.v(come)#. #wound#."
  - >-
    For the sake of a feint #b.do(drop)# #b.own# guard. #a.his# edge #one.v(be)# nearer than it
    #one.v(look)#. #wound#.
  - "#b.do(pretend)# to slip. #a.do(swing)# without waiting to find out. #wound#."
  - motif: false_and_real
    say: >-
      #b.do(make)# half a lunge. #a.do(make)# a whole cut. #wound#.

slash_stay:
  - >-
    #b.do(look)# down at #b.own# footing, and up at #a.his# edge. #wound#.
  - "#b.do(rest)# #b.own# guard, and #b.v(misjudge)# the reach of #a.his# edge. #wound#."
  - motif: not_enough_ground
    say: >-
      #b.do(draw)# back, but not far, and #b.v(stand)#. #a.do(cut)#. #wound#.
  - "#a.his# edge #one.v(come)# round while #b.do(be)# in two minds about leaving. #wound#."
  - "#b.do(turn)# half away, then #b.v(turn)# back into #a.his# cut. #wound#."
  - "#b.do(let)# a chance to leave go by. #a.do(step)# up and #a.v(swing)#. #wound#."
  - "#a.his# swing #one.v(be)# slow enough to walk away from. #b.do(stay)#. #wound#."
  - >-
    #b.do(stand)# #b.own# ground and #b.v(forget)# to lift #b.own# sword. #a.do(cut)# backhand.
    #wound#.
  - "#b.do(hang)# back with #b.own# point low. #a.do(cross)# the gap and #a.v(cut)#. #wound#."
  - when: stage!=early
    say: >-
      #b.do(take)# a moment to wipe #b.own# eyes. #a.do(use)# it for a cut. #wound#.

slash_open:
  - >-
    #b.his# own weight #one.v(take)# #b.him# past. #a.do(turn)# and #a.v(cut)#. #wound#.
  - "#a.do(have)# the whole of #b.him# to choose from, and #a.v(use)# the edge. #wound#."
  - "#a.his# cut #one.v(come)# while #b.do(be)# on one foot. #wound#."
  - >-
    #b.his# sword #one.v(be)# a yard from where it #one.v(be)# wanted. #a.do(swing)# at the vacancy.
    #wound#.
  - "#b.do(have)# no parry to offer. #a.do(cut)# once. #wound#."
  - >-
    #b.do(can)# only watch #a.his# edge come round. #wound#.
  - "#b.do(throw)# out an arm to steady #b.himself#. #a.do(step)# in and #a.v(slash)#. #wound#."

slash_withdraw:
  - >-
    #b.do(give)# it up and #b.v(step)# away. #a.do(have)# already begun a cut. #wound#.
  - "#b.do(retreat)#, with #a.his# edge close behind. #wound#."
  - "#a.do(cut)# at the end of #a.own# reach. #b.do(be)# already leaving. #wound#."
  - "#b.do(lean)# back out of the fight. #a.his# edge #one.v(come)# by. #wound#."
  - "#a.do(swing)# at #b.him# as #b.do(break)# off. #wound#."
  - "#b.do(make)# for the rear. #a.do(take)# one stride after and #a.v(slash)#. #wound#."

slash_slash:
  - "Both edges #many.v(come)# round together. #spare_wounds#."
  - "#a.do(cut)# forehand and #b.do(cut)# backhand. #spare_wounds#."
  - "#a.do(cut)#, and #b.do(answer)# in kind. #spare_wounds#."
  - >-
    Two cuts #many.v(cross)#, and steel #one.v(miss)# steel. #spare_wounds#.
  - >-
    #b.do(step)# left to swing. #a.do(have)# stepped the same way, for the same reason.
    #spare_wounds#.
  - "Two swords #many.v(go)# up, and neither #one.v(come)# down to parry. #spare_wounds#."
  - "#a.do(cut)# in passing. #b.do(have)# the same idea. #spare_wounds#."
  - "#b.do(see)# #a.his# cut coming, and #b.v(finish)# #b.own# own. #spare_wounds#."
  - >-
    The swords #many.v(slap)# each other in passing, and both edges #many.v(go)# on. #spare_wounds#.
  - >-
    #a.do(duck)# and #a.v(cut)#. #b.do(have)# aimed low. #spare_wounds#.
