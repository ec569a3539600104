# The spare voice: a strikes several blows together.
$when: "style=spare !a.beast !b.beast"

flurry_parry:
  - "#b.do(parry)# one blow and a second. #a.do(have)# a third. #wound#."
  - "The parry #one.v(be)# good for one stroke. #a.do(bring)# five. #wound#."
  - "#a.do(strike)# faster than #b.do(can)# turn the blows. #wound#."
  - "High, low and high again #many.v(come)# #a.his# cuts. The parry #one.v(fall)# behind. #wound#."
  - >-
    #b.his# wrist #one.v(keep)# up with #a.his# blows for a while. Then it #one.v(do)# not. #wound#.
  - "#a.do(beat)# the parrying blade aside and #a.v(keep)# on. #wound#."
  - "#b.do(wait)# for one clean stroke to turn. #a.do(send)# none of that kind. #wound#."

flurry_deflected:
  - "#a.do(strike)# six times. #b.do(stop)# six."
  - "The blows #many.v(come)# thick. #b.do(stay)# behind the hilt until they #many.v(end)#."
  - "#a.do(hammer)# on #b.his# guard. It #one.v(get)# some new notches."
  - "#b.do(give)# three steps under the rush, and nothing else."
  - "Sparks #many.v(come)# off #b.his# guard. #a.do(run)# out of breath first."

flurry_defend:
  - "#b.do(cover)#. #a.do(hit)# the same place until it #one.v(open)#. #wound#."
  - >-
    Four blows #many.v(bring)# #b.his# guard down a hand's breadth. #a.do(use)# the space. #wound#.
  - "The guard #one.v(be)# sound, but #a.do(do)# not stop. #wound#."
  - "Under the pounding #b.his# elbow #one.v(give)#. #wound#."
  - "#a.do(work)# along the guard from top to bottom. The fault #one.v(be)# at the bottom. #wound#."
  - "#b.do(crouch)# and #b.v(let)# the blows come. There #one.v(be)# one too many. #wound#."

flurry_feint:
  - "#b.do(begin)# a trick. #a.do(walk)# through it, striking. #wound#."
  - "It #one.v(be)# a good feint, but #a.do(be)# too busy to see it. #wound#."
  - "While #b.his# point #one.v(be)# off telling lies, three cuts #many.v(come)# in. #wound#."
  - "#b.do(show)# a false blow and #b.v(get)# several true ones. #wound#."
  - "A feint #one.v(need)# time. #a.do(allow)# none. #wound#."
  - "#b.do(dip)# a shoulder to mislead. #a.do(be)# already swinging, left and right. #wound#."

flurry_stay:
  - "#b.do(stop)# to breathe. #a.do(come)# in swinging. #wound#."
  - "#b.do(give)# ground. #a.do(take)# it, a cut to each step. #wound#."
  - "#b.do(look)# for a way out and #b.v(do)# not take it. The blows #many.v(come)# then. #wound#."
  - >-
    There #one.v(be)# room behind #b.him#, but #b.he# #b.v(stand)#. #a.do(come)# in hacking.
    #wound#.
  - "Half a step back, #b.do(think)# better of it. #a.do(be)# there with four cuts. #wound#."
  - >-
    #b.do(can)# go or guard, and #b.v(do)# neither. #a.do(strike)# and #a.v(go)# on striking.
    #wound#.
  - "The rush #one.v(find)# #b.him# with one heel lifted. #wound#."
  - "#b.do(choose)# to stay. #a.do(close)# and #a.v(use)# both edges. #wound#."

flurry_open:
  - "#b.do(be)# still finding #b.own# feet. #a.do(strike)# three times. #wound#."
  - "No guard #one.v(stand)# in the way. #a.do(lay)# on. #wound#."
  - "#a.do(follow)# the stumble in, cutting at each step. #wound#."
  - "#b.his# sword #one.v(be)# out to one side. #a.do(spend)# a whole breath on blows. #wound#."
  - "There #one.v(be)# time for several strokes, and #a.do(use)# all of it. #wound#."
  - "Before #b.do(can)# straighten, the blows #many.v(begin)#. #wound#."

flurry_withdraw:
  - "#b.do(back)# out of it. Of five blows, four #many.v(fall)# short. #wound#."
  - "#a.do(come)# on, striking, and #b.do(do)# not wait. #wound#."
  - "The rush #one.v(follow)# #b.him# three paces. #wound#."
  - "#b.do(break)# off. #a.do(send)# some cuts after. #wound#."
  - "Most of #a.his# blows #many.v(land)# where #b.do(have)# been. #wound#."

flurry_flurry:
  - "Nobody #one.v(guard)#. #wound#. #wound.swap#."
  - "It #one.v(come)# to hacking, knee to knee. #wound#. #wound.swap#."
  - "Two rushes #many.v(meet)# in the middle. #wound#. #wound.swap#."
  - "For ten blows there #one.v(be)# no fencing in it. #wound#. #wound.swap#."
  - "Both swords #many.v(go)# to work at once, and fast. #wound#. #wound.swap#."
  - "The strokes #many.v(come)# too thick to count. #wound#. #wound.swap#."
  - "Each sword #one.v(try)# to be the busier. #wound#. #wound.swap#."
  - "The feet #many.v(stop)# and the arms #many.v(take)# over. #wound#. #wound.swap#."

flurry_thrust:
  - "#a.do(come)# in swinging, on to a straight blade. #wound#. #wound.swap#."
  - "Against all #a.his# blows #b.do(put)# one thrust. #wound#. #wound.swap#."
  - "#b.do(lunge)# into the thick of the cuts. #wound.swap#. #wound#."
  - "The point #one.v(go)# in under #a.his# rush. #wound.swap#. #wound#."
  - "Five cuts #many.v(go)# one way and a thrust the other. #wound#. #wound.swap#."
  - "#a.do(see)# the point and #a.v(keep)# striking. #wound#. #wound.swap#."
  - "#b.do(duck)# into #a.his# cuts with one arm straight. #wound#. #wound.swap#."
  - "#a.do(rush)#. #b.do(stand)# and #b.v(hold)# the point out. #wound.swap#. #wound#."

flurry_slash:
  - "#a.do(strike)# many times and #b.do(cut)# once. #wound#. #wound.swap#."
  - "Through the middle of #a.his# rush #one.v(come)# one wide cut. #wound.swap#. #wound#."
  - >-
    #b.do(swing)# from the shoulder, and short blows #many.v(crowd)# in under it. #wound#.
    #wound.swap#.
  - "Giving ground to the rush, #b.do(cut)# backhand. #wound#. #wound.swap#."
  - "#a.do(be)# too busy hitting to watch the edge. #wound#. #wound.swap#."
  - "#b.do(make)# one stroke while #a.do(make)# three. #wound#. #wound.swap#."
