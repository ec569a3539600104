# The spare voice: a strikes several blows together.
$when: "style=spare !a.beast !b.beast"

flurry_parry:
  - "#b.do(parry)# one blow and a second. #a.do(have)# a third. #wound#."
  - motif: many_for_one
    say: >-
      #b.his# parry #one.v(be)# good for one stroke. #a.do(bring)# five. #wound#.
  - "#a.do(strike)# faster than #b.do(can)# turn the blows. #wound#."
  - "#a.do(cut)# high, low and high. #b.his# parry #one.v(fall)# behind. #wound#."
  - >-
    #b.do(keep)# up with #a.his# blows for a while. Then #b.do(fall)# behind. #wound#.
  - "#a.do(beat)# #b.his# parry aside and #a.v(keep)# hitting. #wound#."
  - "#b.do(wait)# for one clean stroke to turn. #a.do(send)# four ragged ones. #wound#."
  - "Each of #a.his# blows #one.v(draw)# #b.his# parry wider. #wound#."
  - >-
    #b.do(turn)# one of #a.his# cuts and #b.v(expect)# no more. There #many.v(be)# more. #wound#.
  - >-
    #b.do(make)# a handsome parry, and #b.v(hold)# it too long. #a.do(be)# two cuts further on.
    #wound#.
  - >-
    #a.his# first blow #one.v(numb)# #b.his# fingers. The rest #many.v(follow)# before the feeling
    #one.v(do)#. #wound#.
  - >-
    #a.do(strike)# in even time until #b.his# parries #many.v(learn)# it. Then #a.do(strike)# early.
    #wound#.
  - >-
    #b.do(turn)# #a.his# blade, and it #one.v(come)# straight back, twice. #wound#.
  - >-
    #a.his# cuts #many.v(climb)# #b.his# blade, tip to hilt, and then #many.v(run)# out of blade.
    #wound#.
  - >-
    #b.do(parry)# and #b.v(start)# the return. #a.do(have)# not finished. #wound#.

flurry_deflected:
  - "#a.do(strike)# six times. #b.do(stop)# six."
  - "#a.his# blows #many.v(come)# thick. #b.do(stay)# behind #b.own# hilt until they #many.v(end)#."
  - motif: notch
    say: >-
      #a.do(hammer)# on #b.his# guard and #a.v(notch)# it.
  - "#b.do(give)# three steps to #a.his# rush, and nothing else."
  - "Sparks #many.v(come)# off #b.his# guard. #a.do(run)# out of breath first."
  - "#a.do(rush)# in, cutting. #b.do(keep)# #b.own# elbows in and #b.v(wait)# it out."
  - "#a.do(try)# head, ribs and knee, fast. #b.do(have)# all three covered."
  - >-
    #a.do(strike)# until #a.own# grip #one.v(slip)#, and #a.v(have)# to stop and mend it. #b.do(be)#
    untouched.
  - >-
    #b.do(put)# a hand behind #b.own# blade and #b.v(take)# #a.his# blows on the middle of it.
  - >-
    #b.do(step)# in so close that #a.his# cuts #many.v(land)# hilt on hilt.
  - >-
    #a.his# blows #many.v(drive)# #b.him# to one knee. None #one.v(get)# through, and #b.do(stand)#
    up.
  - >-
    #a.do(make)# a great deal of noise on #b.his# sword.

flurry_defend:
  - motif: guard_worn_down
    say: >-
      #b.do(cover)#. #a.do(hit)# the same place until it #one.v(open)#. #wound#.
  - "#a.do(beat)# #b.his# guard down a hand's breadth, and #a.v(use)# the space. #wound#."
  - motif: guard_worn_down
    say: >-
      #b.his# guard #one.v(be)# sound, but #a.do(do)# not stop hitting it. #wound#.
  - motif: guard_worn_down
    say: >-
      #a.do(pound)# on #b.his# sword until the arm behind it #one.v(bend)#. #wound#.
  - "#a.do(work)# along #b.his# guard, blow by blow, and #a.v(find)# the fault. #wound#."
  - "#b.do(crouch)# and #b.v(let)# #a.his# blows come. There #one.v(be)# one too many. #wound#."
  - "#b.do(block)# three cuts. #a.do(put)# the fourth somewhere new. #wound#."
  - "#a.do(crowd)# #b.him#, hacking, until there #one.v(be)# no room to guard. #wound#."
  - >-
    #b.his# guard #one.v(rise)# a little with each of #a.his# blows. #a.do(finish)# underneath.
    #wound#.
  - >-
    #b.do(think)# #a.his# rush #one.v(be)# over, and #b.v(look)# out. #wound#.
  - >-
    #a.do(hammer)# #b.his# hilt up in front of #b.own# eyes, and #a.v(strike)# where #b.do(cannot)#
    see. #wound#.

flurry_feint:
  - "#b.do(begin)# a trick. #a.do(walk)# through it, striking. #wound#."
  - motif: too_busy
    say: >-
      #b.do(make)# a good feint. #a.do(be)# too busy hitting to see it. #wound#.
  - >-
    While #b.names# point #one.v(be)# away on a feint, #a.do(cut)# three times. #wound#.
  - motif: false_and_real
    say: >-
      #b.do(show)# one false blow. #a.do(deal)# several real ones. #wound#.
  - "#b.his# feint #one.v(need)# time. #a.do(rush)# in and #a.v(allow)# none. #wound#."
  - "#b.do(dip)# a shoulder to mislead. #a.do(be)# already swinging, left and right. #wound#."
  - "#b.do(feint)# high. #a.do(put)# #a.own# head down and #a.v(come)# on hacking. #wound#."
  - "#b.do(give)# a step to draw #a.him# in. #a.do(come)# much too fast, cutting. #wound#."
  - >-
    #b.do(point)# at one place, meaning another. #a.do(go)# for both, and several more. #wound#.
  - >-
    #b.his# trick #one.v(be)# in three parts. #a.do(start)# hitting during the first. #wound#.
  - >-
    #b.do(let)# #b.own# hilt wobble, to look tired. #a.do(take)# it for true and #a.v(attack)# with
    everything. #wound#.
  - >-
    #b.do(look)# past #a.him#, as if someone #one.v(be)# coming. #a.do(do)# not turn round, and
    #a.v(do)# not stop at one cut. #wound#.
  - >-
    #b.do(tap)# #a.his# blade to draw it out. It #one.v(come)# out, and #one.v(keep)# coming.
    #wound#.
  - >-
    #b.do(start)# to pass #b.own# sword to the other hand, for show. #a.his# blows #many.v(arrive)#
    between hands. #wound#.
  - >-
    #b.do(feint)#, and #b.v(pause)# to see the effect. The effect #one.v(be)# four quick cuts.
    #wound#.
  - >-
    #a.do(fall)# for #b.his# feint, #a.v(miss)#, and #a.v(swing)# twice more out of temper. #wound#.

flurry_stay:
  - when: stage!=early
    say: >-
      #b.do(stop)# to breathe. #a.do(come)# in swinging. #wound#.
  - motif: blow_to_a_step not_enough_ground
    say: >-
      #b.do(give)# ground, but not enough. #a.do(follow)#, a cut to each step. #wound#.
  - motif: way_out
    say: >-
      #b.do(look)# for a way out and #b.v(do)# not take it. #a.his# blows #many.v(come)# then.
      #wound#.
  - "#b.do(have)# room to retreat, but #b.v(stand)#. #a.do(come)# in hacking. #wound#."
  - >-
    #b.do(take)# half a step back and #b.v(think)# better of it. #a.do(be)# there with four cuts.
    #wound#.
  - >-
    #b.do(can)# go or guard, and #b.v(do)# neither. #a.do(strike)# and #a.v(go)# on striking.
    #wound#.
  - "#a.his# rush #one.v(find)# #b.him# hesitating, with one heel lifted. #wound#."
  - >-
    #b.do(lower)# #b.own# sword, half minded to leave. #a.do(close)# and #a.v(use)# both edges.
    #wound#.
  - when: stage!=early
    say: >-
      #b.do(expect)# a pause. #a.do(do)# not give one, and the blows #many.v(come)# fast. #wound#.
  - "#b.do(stand)# flat-footed. #a.do(run)# in, striking from both sides. #wound#."
  - >-
    #b.do(raise)# a hand for a moment's truce. #a.do(have)# begun swinging, and #a.v(go)# on.
    #wound#.
  - >-
    #b.do(measure)# the distance and #b.v(think)# it safe. #a.do(cover)# it in two strides, hacking.
    #wound#.
  - >-
    #b.do(hitch)# at a slipping strap. #a.his# blows #many.v(find)# #b.him# with one hand busy.
    #wound#.
  - >-
    #b.his# feet #many.v(want)# to go and the rest #one.v(do)# not. #a.do(cut)# several times during
    the dispute. #wound#.

flurry_open:
  - "#b.do(be)# still finding #b.own# feet. #a.do(strike)# three times. #wound#."
  - >-
    Nothing #one.v(be)# in the way of #a.his# sword. #a.do(lay)# on. #wound#.
  - motif: blow_to_a_step
    say: >-
      #b.do(go)# three steps, trying to stay up. #a.do(follow)#, with a cut for each. #wound#.
  - >-
    #b.his# sword #one.v(be)# out to one side. #a.do(hit)# for as long as it #one.v(stay)# there.
    #wound#.
  - >-
    #a.do(have)# time for several strokes before #b.name# #b.v(can)# guard, and #a.v(use)# all of
    it. #wound#.
  - "Before #b.do(can)# straighten, #a.his# blows #many.v(begin)#. #wound#."
  - >-
    #a.do(do)# not wait for #b.him# to recover, or trouble to aim. The cuts #many.v(come)# fast.
    #wound#.

flurry_withdraw:
  - "#b.do(back)# out of the fight. Of #a.his# five blows, four #many.v(fall)# short. #wound#."
  - "#a.do(come)# on, striking, and #b.do(do)# not stay for it. #wound#."
  - "#b.do(retreat)#. #a.do(follow)# three paces, hacking. #wound#."
  - "#b.do(break)# off. #a.do(send)# some cuts after. #wound#."
  - >-
    #b.do(quit)# the fight. Most of #a.his# blows #many.v(land)# where #b.name# #b.v(have)# been.
    #wound#.
  - "#b.do(scramble)# backward, away from #a.his# rush. #wound#."

flurry_flurry:
  - "Both swords #many.v(hack)#, and neither #one.v(guard)#. #spare_wounds#."
  - "It #one.v(come)# to hacking, at close quarters. #spare_wounds#."
  - "#a.his# rush #one.v(meet)# #b.hers# in the middle. #spare_wounds#."
  - "For ten blows there #one.v(be)# no fencing in it. #spare_wounds#."
  - "Both swords #many.v(go)# to work at once, and fast. #spare_wounds#."
  - "The strokes #many.v(come)# too thick to count, both ways. #spare_wounds#."
  - "#a.do(strike)# fast. #b.do(try)# to strike faster. #spare_wounds#."
  - >-
    #b.do(plant)# #b.own# feet and #b.v(hit)#. #a.do(be)# no more inclined to move. #spare_wounds#.
  - >-
    #a.do(drive)# #b.him# two steps with blows, and #a.v(be)# driven two steps back. #spare_wounds#.
  - >-
    #a.do(step)# on #b.his# foot. Nobody #one.v(can)# leave, and both swords #many.v(chop)#.
    #spare_wounds#.
  - motif: notch
    say: >-
      The blades #many.v(stick)#, notch in notch, and #many.v(come)# free swinging. #spare_wounds#.
  - >-
    #a.do(lose)# #a.own# temper. It #one.v(be)# catching, and the blows #many.v(fly)# both ways.
    #spare_wounds#.
  - >-
    The fight #one.v(turn)# a full circle, with both swords going the whole way round.
    #spare_wounds#.
  - >-
    #a.do(grunt)# with each blow, and #b.do(grunt)# between. #spare_wounds#.
  - >-
    #b.do(grab)# #a.his# harness and #b.v(hack)#. #a.do(have)# as short a way to reach.
    #spare_wounds#.

flurry_thrust:
  - "#a.do(come)# in swinging, toward a level point. #spare_wounds#."
  - motif: many_for_one
    say: >-
      Against all #a.his# blows #b.do(put)# one thrust. #spare_wounds#.
  - "#b.do(lunge)# into the thick of #a.his# cuts. #spare_wounds#."
  - "#b.his# point #one.v(go)# in under #a.his# rush. #spare_wounds#."
  - motif: many_for_one
    say: >-
      #a.do(cut)# five times. #b.do(thrust)# once. #spare_wounds#.
  - "#a.do(see)# #b.his# point coming and #a.v(keep)# striking. #spare_wounds#."
  - "#b.do(duck)# into #a.his# cuts with #b.own# arm straight. #spare_wounds#."
  - "#a.do(rush)#. #b.do(stand)# and #b.v(hold)# the point out. #spare_wounds#."
  - >-
    #b.do(count)# #a.his# blows, and #b.v(lunge)# between the third and the fourth. #spare_wounds#.
  - >-
    One of #a.his# cuts #one.v(knock)# #b.his# point into line. #b.do(push)#. #spare_wounds#.
  - >-
    #b.do(take)# the hilt in both hands and #b.v(walk)# into #a.his# blows, point first.
    #spare_wounds#.
  - >-
    Each of #a.his# swings #one.v(be)# wider than the last. #b.do(thrust)# up the middle.
    #spare_wounds#.

flurry_slash:
  - motif: many_for_one
    say: >-
      #a.do(strike)# many times and #b.do(cut)# once. #spare_wounds#.
  - "#b.do(swing)# one wide cut through the middle of #a.his# rush. #spare_wounds#."
  - "#b.do(swing)# from the shoulder. #a.do(crowd)# in under it with short blows. #spare_wounds#."
  - "Giving ground to #a.his# rush, #b.do(cut)# backhand. #spare_wounds#."
  - motif: too_busy
    say: >-
      #a.do(be)# too busy hitting to watch #b.his# edge. #spare_wounds#.
  - motif: many_for_one
    say: >-
      #b.do(make)# one stroke while #a.do(make)# three. #spare_wounds#.
  - "#a.do(come)# on hacking. #b.do(step)# aside, not far enough, and #b.v(slash)#. #spare_wounds#."
  - "#b.do(try)# to break up #a.his# rush with a cut. #spare_wounds#."
  - >-
    #a.do(chop)# short and fast. #b.do(answer)# with one cut from the shoulder. #spare_wounds#.
  - >-
    #b.do(wait)# for #a.him# to tire, #b.v(lose)# patience, and #b.v(swing)# into the blows.
    #spare_wounds#.
  - >-
    #b.do(drop)# to one knee under #a.his# rush and #b.v(sweep)# the edge round. #spare_wounds#.
  - >-
    #a.his# blows #many.v(knock)# #b.his# sword wide. #b.do(bring)# it back edge first.
    #spare_wounds#.
  - >-
    #a.do(hack)# #a.own# way forward. #b.do(turn)# on one heel, edge out. #spare_wounds#.
  - >-
    #b.do(shut)# #b.own# eyes against #a.his# blows and #b.v(cut)# where the noise #one.v(be)#.
    #spare_wounds#.
