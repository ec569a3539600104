# The spare voice: a strikes several blows together.
$when: "style=spare !a.beast !b.beast"

flurry_parry:
  - "#b.do(parry)# one blow and a second. #a.do(have)# a third. #wound#."
  - "#b.his# parry #one.v(be)# good for one stroke. #a.do(bring)# five. #wound#."
  - "#a.do(strike)# faster than #b.do(can)# turn the blows. #wound#."
  - "#a.do(cut)# high, low and high. #b.his# parry #one.v(fall)# behind. #wound#."
  - "#b.do(keep)# up with #a.his# blows for a while. Then #b.do(miss)# one. #wound#."
  - "#a.do(beat)# #b.his# parry aside and #a.v(keep)# hitting. #wound#."
  - "#b.do(wait)# for one clean stroke to turn. #a.do(send)# four ragged ones. #wound#."
  - "Each of #a.his# blows #one.v(draw)# #b.his# parry wider. #wound#."
  - >-
    #b.do(turn)# one of #a.his# cuts and #b.v(expect)# no more. There #many.v(be)# more. #wound#.

flurry_deflected:
  - "#a.do(strike)# six times. #b.do(stop)# six."
  - "#a.his# blows #many.v(come)# thick. #b.do(stay)# behind #b.own# hilt until they #many.v(end)#."
  - "#a.do(hammer)# on #b.his# guard and #a.v(notch)# it."
  - "#b.do(give)# three steps to #a.his# rush, and nothing else."
  - "Sparks #many.v(come)# off #b.his# guard. #a.do(run)# out of breath first."
  - "#a.do(rush)# in, cutting. #b.do(keep)# #b.own# elbows in and #b.v(wait)# it out."
  - "#a.do(try)# head, ribs and knee, fast. #b.do(have)# all three covered."

flurry_defend:
  - "#b.do(cover)#. #a.do(hit)# the same place until it #one.v(open)#. #wound#."
  - "#a.do(beat)# #b.his# guard down a hand's breadth, and #a.v(use)# the space. #wound#."
  - "#b.his# guard #one.v(be)# sound, but #a.do(do)# not stop hitting it. #wound#."
  - "#a.do(pound)# on #b.his# sword until the arm behind it #one.v(bend)#. #wound#."
  - "#a.do(work)# along #b.his# guard, blow by blow, and #a.v(find)# the fault. #wound#."
  - "#b.do(crouch)# and #b.v(let)# #a.his# blows come. There #one.v(be)# one too many. #wound#."
  - "#b.do(block)# three cuts. #a.do(put)# the fourth somewhere new. #wound#."
  - "#a.do(crowd)# #b.him#, hacking, until there #one.v(be)# no room to guard. #wound#."

flurry_feint:
  - "#b.do(begin)# a trick. #a.do(walk)# through it, striking. #wound#."
  - "#b.do(make)# a good feint. #a.do(be)# too busy hitting to see it. #wound#."
  - >-
    While #b.names# point #one.v(be)# away on a feint, #a.do(cut)# three times. #wound#.
  - "#b.do(show)# one false blow. #a.do(deal)# several real ones. #wound#."
  - "#b.his# feint #one.v(need)# time. #a.do(rush)# in and #a.v(allow)# none. #wound#."
  - "#b.do(dip)# a shoulder to mislead. #a.do(be)# already swinging, left and right. #wound#."
  - "#b.do(feint)# high. #a.do(put)# #a.own# head down and #a.v(come)# on hacking. #wound#."
  - "#b.do(give)# a step to draw #a.him# in. #a.do(come)# much too fast, cutting. #wound#."

flurry_stay:
  - "#b.do(stop)# to breathe. #a.do(come)# in swinging. #wound#."
  - "#b.do(give)# ground, but not enough. #a.do(follow)#, a cut to each step. #wound#."
  - >-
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
    #b.do(lower)# #b.own# sword, but #b.v(stay)#. #a.do(close)# and #a.v(use)# both edges. #wound#.
  - "#b.do(expect)# a pause. #a.do(do)# not give one, and the blows #many.v(come)# fast. #wound#."
  - "#b.do(stand)# flat-footed. #a.do(run)# in, striking from both sides. #wound#."

flurry_open:
  - "#b.do(be)# still finding #b.own# feet. #a.do(strike)# three times. #wound#."
  - "#b.do(have)# no guard. #a.do(lay)# on. #wound#."
  - >-
    #b.do(go)# three steps, trying to stay up. #a.do(follow)#, with a cut for each. #wound#.
  - >-
    #b.his# sword #one.v(be)# out to one side. #a.do(hit)# for as long as it #one.v(stay)# there.
    #wound#.
  - "#b.do(reel)#. #a.do(have)# time for several strokes, and #a.v(use)# all of it. #wound#."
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
  - "#b.do(plant)# #b.own# feet and #b.v(hit)#. So #a.v(do)# #a.name#. #spare_wounds#."
  - >-
    #a.do(drive)# #b.him# two steps with blows, and #a.v(be)# driven two steps back. #spare_wounds#.

flurry_thrust:
  - "#a.do(come)# in swinging, toward a level point. #spare_wounds#."
  - "Against all #a.his# blows #b.do(put)# one thrust. #spare_wounds#."
  - "#b.do(lunge)# into the thick of #a.his# cuts. #spare_wounds#."
  - "#b.his# point #one.v(go)# in under #a.his# rush. #spare_wounds#."
  - "#a.do(cut)# five times. #b.do(thrust)# once. #spare_wounds#."
  - "#a.do(see)# #b.his# point coming and #a.v(keep)# striking. #spare_wounds#."
  - "#b.do(duck)# into #a.his# cuts with #b.own# arm straight. #spare_wounds#."
  - "#a.do(rush)#. #b.do(stand)# and #b.v(hold)# the point out. #spare_wounds#."
  - >-
    #b.do(count)# #a.his# blows, and #b.v(lunge)# between the third and the fourth. #spare_wounds#.

flurry_slash:
  - "#a.do(strike)# many times and #b.do(cut)# once. #spare_wounds#."
  - "#b.do(swing)# one wide cut through the middle of #a.his# rush. #spare_wounds#."
  - "#b.do(swing)# from the shoulder. #a.do(crowd)# in under it with short blows. #spare_wounds#."
  - "Giving ground to #a.his# rush, #b.do(cut)# backhand. #spare_wounds#."
  - "#a.do(be)# too busy hitting to watch #b.his# edge. #spare_wounds#."
  - "#b.do(make)# one stroke while #a.do(make)# three. #spare_wounds#."
  - "#a.do(come)# on hacking. #b.do(step)# aside, not far enough, and #b.v(slash)#. #spare_wounds#."
  - "#b.do(try)# to break up #a.his# rush with a cut. #spare_wounds#."
