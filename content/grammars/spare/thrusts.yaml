# The spare voice: a uses the point.
$when: "style=spare !a.beast !b.beast"

thrust_parry:
  - "#a.do(thrust)#. #b.do(move)# the point four inches, and it #one.v(go)# by."
  - "#a.do(thrust)# for the throat. #b.do(put)# the blade over #b.own# shoulder."
  - "#a.do(lunge)# well. #b.do(parry)# better."
  - "#a.his# thrust #one.v(run)# along #b.his# blade and #one.v(end)# in the air."
  - >-
    #b.do(turn)# #a.his# lunge without moving #b.own# feet.
  - "#a.do(try)# a low thrust. #b.do(sweep)# it out past #b.own# knee."
  - "#b.do(let)# #a.his# point come most of the way, then #b.v(knock)# it down."
  - "#a.do(thrust)# inside the arm. #b.do(parry)# late, but not too late."
  - "#a.do(lunge)# so far that #b.his# parry nearly #one.v(tip)# #a.him# over."
  - >-
    #b.do(flick)# #a.his# thrust away with the last six inches of blade.
  - >-
    #a.his# point #one.v(get)# as far as #b.his# harness before the parry #one.v(take)# it off.
  - >-
    #a.do(thrust)# under #b.his# hilt. #b.do(pin)# the blade to #ground#, and #b.v(have)# to let it
    up.
  - >-
    #b.do(wind)# #b.own# blade once round #a.his# thrust and #b.v(hand)# it back.
  - >-
    #a.do(breathe)# in before lunging. #b.do(hear)# it, and the parry #one.v(be)# waiting.
  - >-
    #b.do(parry)# #a.his# thrust so hard that both points #many.v(end)# up overhead.

thrust_deflected:
  - "#a.his# point #one.v(strike)# #b.his# hilt and #one.v(stop)# there."
  - "#b.do(close)# every line. #a.do(thrust)# anyway, and #a.v(hit)# steel."
  - "#a.his# thrust #one.v(rock)# #b.him# back, but #one.v(do)# not pass the guard."
  - >-
    #a.do(lunge)# hard. #a.own# blade #one.v(bend)# on #b.his# guard and #one.v(spring)# straight.
  - "#a.do(see)# a gap and #a.v(thrust)#. #b.do(shut)# it first."
  - >-
    #a.do(thrust)#, and #a.v(lean)# on it. #b.do(hold)# the point off until #a.name# #a.v(draw)# it
    back.
  - "#b.do(stand)# sideways behind #b.own# sword. #a.his# thrust #one.v(find)# nothing else."
  - >-
    #a.do(jab)# at #b.his# guard, and #a.v(feel)# it in the elbow.
  - >-
    #a.his# point #one.v(lodge)# in #b.his# hilt. It #one.v(take)# a tug from each side to free it.
  - >-
    #b.do(hollow)# #b.own# body behind the guard. #a.his# thrust #one.v(run)# out of arm.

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
  - >-
    #b.his# feint #one.v(be)# a common one. #a.do(know)# it, and #a.v(lunge)# through it. #wound#.
  - "To make a feint #b.do(have)# to uncover. #a.do(thrust)# then. #wound#."
  - "#b.do(stamp)# and #b.v(threaten)# a cut. #a.do(straighten)# #a.own# arm. #wound#."
  - "#b.do(offer)# an opening as bait. #a.do(lunge)# before the trap #one.v(be)# ready. #wound#."
  - >-
    #b.do(look)# one way and #b.v(step)# the other. #a.do(watch)# the feet, and #a.v(thrust)#.
    #wound#.
  - "#b.do(feint)# and #b.v(wait)# for the parry. #a.do(lunge)# instead. #wound#."
  - >-
    #b.do(sketch)# a cut in the air. #a.do(thrust)# through the middle of the sketch. #wound#.
  - >-
    #b.do(use)# a feint that #one.v(work)# on quick fighters. #a.do(be)# too slow to fall for it,
    and #a.v(thrust)#. #wound#.

thrust_stay:
  - when: stage!=early
    say: >-
      #b.do(stop)# to rest, too near. #a.his# lunge #one.v(cover)# the distance. #wound#.
  - "#b.do(step)# back with #b.own# guard down. #a.his# point #one.v(follow)#. #wound#."
  - >-
    #b.do(start)# to go, and #b.v(stop)#. #a.his# lunge #one.v(do)# not. #wound#.
  - motif: not_enough_ground
    say: >-
      #b.do(need)# one more step to be out of reach, and #b.v(do)# not take it. #a.his# thrust
      #one.v(be)# just long enough. #wound#.
  - >-
    #b.do(look)# over one shoulder. #a.do(need)# no longer than that for a thrust. #wound#.
  - motif: way_out
    say: >-
      The way back #one.v(be)# open, but #b.do(stand)#. #a.do(thrust)# at full stretch. #wound#.
  - "#a.do(thrust)# while #b.do(be)# making up #b.own# mind to stay. #wound#."
  - "#b.do(hold)# #b.own# ground with #b.own# weight on the wrong foot. #a.do(lunge)#. #wound#."
  - "#b.do(let)# #b.own# sword sink. #a.do(thrust)# over it. #wound#."
  - "#b.do(shift)# #b.own# grip. It #one.v(be)# a bad time for that, and #a.do(lunge)#. #wound#."
  - >-
    #a.do(gain)# a foot of ground by inches while #b.do(debate)# leaving. Then #a.do(lunge)#.
    #wound#.
  - >-
    #b.do(open)# #b.own# mouth to say something. #a.do(thrust)# first. #wound#.

thrust_open:
  - >-
    #a.do(have)# leisure to aim a thrust at #b.him#, and #a.v(do)#. #wound#.
  - >-
    No skill #one.v(be)# called for. #a.do(use)# the first thrust that anyone #one.v(learn)#.
    #wound#.
  - >-
    #a.do(step)# once and #a.v(put)# the point in line. #b.do(have)# nothing to put in its way.
    #wound#.
  - "#b.do(see)# #a.his# thrust coming and #b.v(have)# no foot to move with. #wound#."
  - "#a.do(lunge)# before #b.do(can)# find #b.own# balance. #wound#."
  - "#b.his# sword #one.v(be)# out of line. #a.his# point #one.v(be)# not. #wound#."
  - >-
    #a.do(see)# where #b.his# stumble #one.v(will)# end, and #a.v(hold)# the point there. #wound#.

thrust_withdraw:
  - >-
    #b.do(step)# back to be done with it. #a.do(thrust)# to the end of #a.own# arm. #wound#.
  - >-
    #b.do(give)# up the fight and #b.v(back)# away. #a.his# point #one.v(go)# along for the first
    yard. #wound#.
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
  - >-
    #a.do(lunge)#, counting on #b.him# to parry. #b.do(have)# counted on the same. #spare_wounds#.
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
  - >-
    #b.do(have)# time to parry #a.his# thrust, and #b.v(use)# it to swing. #spare_wounds#.
  - >-
    #b.do(cut)# at the place where #a.his# lunge #one.v(will)# end. The lunge #one.v(end)# there.
    #spare_wounds#.
  - >-
    #a.do(go)# in low behind the point, with one hand on #ground#. #b.do(chop)# down.
    #spare_wounds#.
  - >-
    #b.his# cut #one.v(need)# room. #a.do(take)# the room away, point first. #spare_wounds#.
  - >-
    #b.his# edge #one.v(scrape)# up the length of #a.his# thrust, and #one.v(turn)# it not at all.
    #spare_wounds#.
