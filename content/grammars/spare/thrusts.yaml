# The spare voice: a uses the point.
$when: "style=spare !a.beast !b.beast"

thrust_parry:
  - "#a.do(thrust)#. #b.do(move)# the point four inches, and it #one.v(go)# by."
  - "#a.do(thrust)# for the throat. #b.do(put)# the blade over #b.own# shoulder."
  - "#a.do(lunge)# well. #b.do(parry)# better."
  - "#a.his# thrust #one.v(run)# along #b.his# blade and #one.v(end)# in the air."
  - "#a.do(lunge)#. #b.do(turn)# the point without moving #b.own# feet."
  - "#a.do(try)# a low thrust. #b.do(sweep)# it out past #b.own# knee."
  - "#b.do(let)# #a.his# point come most of the way, then #b.v(knock)# it down."
  - "#a.do(thrust)# inside the arm. #b.do(parry)# late, but not too late."
  - "#a.do(lunge)# so far that #b.his# parry nearly #one.v(tip)# #a.him# over."

thrust_deflected:
  - "#a.his# point #one.v(strike)# #b.his# hilt and #one.v(stop)# there."
  - "#b.do(close)# every line. #a.do(thrust)# anyway, and #a.v(hit)# steel."
  - "#a.his# thrust #one.v(rock)# #b.him# back, but #one.v(do)# not pass the guard."
  - "#a.do(lunge)#. #a.own# blade #one.v(bend)# on #b.his# guard and #one.v(spring)# straight."
  - "#a.do(see)# a gap and #a.v(thrust)#. #b.do(shut)# it first."
  - >-
    #a.do(thrust)#, and #a.v(lean)# on it. #b.do(hold)# the point off until #a.name# #a.v(draw)# it
    back.
  - "#b.do(stand)# sideways behind #b.own# sword. #a.his# thrust #one.v(find)# nothing else."

thrust_defend:
  - "#b.his# guard #one.v(have)# a gap two fingers wide. #a.do(thrust)# there. #wound#."
  - "#b.do(cover)# one line. #a.do(thrust)# along another. #wound#."
  - "#a.do(put)# #a.own# weight behind the point, and #b.his# guard #one.v(give)#. #wound#."
  - "#a.his# thrust #one.v(skid)# off #b.his# hilt and #one.v(keep)# going. #wound#."
  - >-
    #b.do(draw)# in behind #b.own# sword, and #b.v(leave)# something out. #a.do(thrust)# at that.
    #wound#.
  - "#a.do(look)# #b.his# guard over, #a.v(pick)# a place and #a.v(lunge)#. #wound#."
  - "#a.do(tap)# #b.his# guard aside and #a.v(thrust)# before it #one.v(come)# back. #wound#."
  - "#b.do(brace)# for the edge. #a.do(use)# the point. #wound#."

thrust_feint:
  - "#b.do(feint)#. #a.do(thrust)#, and #a.v(mean)# it. #wound#."
  - "#b.his# feint #one.v(go)# the long way round. #a.his# point #one.v(go)# straight. #wound#."
  - "#b.do(feint)#. #a.do(know)# the trick, and #a.v(lunge)# through it. #wound#."
  - "To make a feint #b.do(have)# to uncover. #a.do(thrust)# then. #wound#."
  - "#b.do(stamp)# and #b.v(threaten)# a cut. #a.do(straighten)# #a.own# arm. #wound#."
  - "#b.do(offer)# an opening as bait. #a.do(lunge)# before the trap #one.v(be)# ready. #wound#."
  - >-
    #b.do(look)# one way and #b.v(step)# the other. #a.do(watch)# the feet, and #a.v(thrust)#.
    #wound#.
  - "#b.do(feint)# and #b.v(wait)# for the parry. #a.do(lunge)# instead. #wound#."

thrust_stay:
  - "#b.do(stop)# to rest, too near. #a.do(lunge)#. #wound#."
  - "#b.do(step)# back with #b.own# guard down. #a.his# point #one.v(follow)#. #wound#."
  - "#b.do(start)# to go, and #b.v(stop)#. #a.do(lunge)#. #wound#."
  - >-
    #b.do(need)# one more step to be out of reach, and #b.v(do)# not take it. #a.do(thrust)#.
    #wound#.
  - "#b.do(glance)# behind. #a.do(need)# no longer than that for a thrust. #wound#."
  - "The way back #one.v(be)# open, but #b.do(stand)#. #a.do(thrust)# at full stretch. #wound#."
  - "#a.do(thrust)# while #b.do(be)# making up #b.own# mind to stay. #wound#."
  - "#b.do(hold)# #b.own# ground with #b.own# weight on the wrong foot. #a.do(lunge)#. #wound#."
  - "#b.do(let)# #b.own# sword sink. #a.do(thrust)# over it. #wound#."
  - "#b.do(shift)# #b.own# grip. It #one.v(be)# a bad time for that, and #a.do(lunge)#. #wound#."

thrust_open:
  - "#b.his# guard #one.v(be)# gone. #a.do(take)# aim and #a.v(thrust)#. #wound#."
  - "#b.do(be)# wide open. #a.do(use)# the first thrust that anyone #one.v(learn)#. #wound#."
  - "#b.do(be)# still reeling. #a.do(step)# once and #a.v(put)# the point in line. #wound#."
  - "#b.do(see)# #a.his# thrust coming and #b.v(have)# no foot to move with. #wound#."
  - "#a.do(lunge)# before #b.do(can)# find #b.own# balance. #wound#."
  - "#b.his# sword #one.v(be)# out of line. #a.his# point #one.v(be)# not. #wound#."
  - >-
    #b.do(cannot)# stop. #a.do(hold)# the point where #b.name# #b.v(be)# going. #wound#.

thrust_withdraw:
  - "#b.do(step)# back. #a.do(thrust)# to the end of #a.own# arm. #wound#."
  - "#b.do(give)# up the fight and #b.v(back)# away. #a.his# point #one.v(follow)#. #wound#."
  - "#b.do(start)# to leave. #a.do(have)# time for one lunge. #wound#."
  - "As #b.do(break)# off, #a.do(send)# a long thrust after. #wound#."
  - "#b.do(jump)# back to be out of it. #a.do(lunge)# across the gap. #wound#."
  - when: "b.hurt!=grave|down"
    say:
      - >-
        #b.do(retreat)#, and the distance #one.v(take)# half the force from #a.his# thrust. #wound#.

thrust_thrust:
  - "#b.do(lunge)# as #a.do(lunge)#. #spare_wounds#."
  - "Two thrusts #many.v(pass)# each other, flat to flat. #spare_wounds#."
  - "Both points #many.v(come)# on, and neither #one.v(give)# way. #spare_wounds#."
  - "#a.do(thrust)#, and so #b.v(do)# #b.name#. #spare_wounds#."
  - "#a.do(thrust)# at an opening. #b.do(use)# the same one. #spare_wounds#."
  - "#a.do(lunge)#, counting on #b.him# to parry. #b.do(lunge)#. #spare_wounds#."
  - "#b.do(see)# #a.his# point start, and #b.v(try)# to get there first. #spare_wounds#."
  - "Two arms #many.v(go)# out straight, each behind a point. #spare_wounds#."

thrust_slash:
  - "#a.do(use)# the point and #b.name# the edge. #spare_wounds#."
  - "#b.his# arm #one.v(go)# up to cut, and #a.do(thrust)# under it. #spare_wounds#."
  - "#a.his# thrust #one.v(be)# quick, but #b.his# cut #one.v(be)# already falling. #spare_wounds#."
  - "#a.do(lunge)#, and #a.v(take)# #a.own# chance with #b.his# edge. #spare_wounds#."
  - "#b.do(cut)# across the line of #a.his# thrust. #spare_wounds#."
  - "#a.his# blade #one.v(come)# straight and #b.hers# #one.v(come)# round. #spare_wounds#."
  - "#b.do(step)# in to cut, and #b.v(meet)# #a.his# point on the way. #spare_wounds#."
  - "#a.do(thrust)#. #b.do(swing)# instead of parrying. #spare_wounds#."
