# A thrust, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

thrust_parry:
  - >-
    #a.do(lunge)#, and #b.do(send)# the thrust harmlessly past with a parry of no more than two
    inches.
  - >-
    #a.his# thrust #one.v(come)# so straight and so fast that there #one.v(be)# nothing to be seen
    of it but a spark growing larger, yet #b.do(catch)# it on the last inch of steel above the hilt,
    and #b.v(send)# it shrieking off over #b.own# shoulder.
  - >-
    #a.his# point #one.v(set)# out for the heart, #one.v(meet)# #b.his# parry with a thin, sliding
    whisper of steel, and #one.v(finish)# its journey in the empty air.
  - >-
    #b.do(let)# #a.his# point come on until it #one.v(seem)# too late, and then #b.v(turn)# it with
    one roll of the wrist.
  - >-
    Out #one.v(shoot)# #a.his# arm. #b.his# blade #one.v(go)# round in a small, tidy circle,
    #one.v(gather)# up the thrust, and #one.v(set)# it to one side.
  - >-
    #b.do(take)# #a.his# lunge upon the strong part of #b.own# blade, and #b.v(let)# it run on,
    singing, down a slope of steel which #one.v(lead)# it farther from its mark with every inch,
    until it #one.v(come)# to the end of its reach a clear foot wide, with nothing upon the point.
  - >-
    #a.do(deliver)# the oldest thrust in the schools, and #b.do(meet)# it with the oldest parry,
    both so correctly that a master of arms might have called the pupils over to look.
  - "One clear note #one.v(ring)# out as #b.do(catch)# #a.his# point and #b.v(put)# it by."
  - >-
    #a.do(dip)# #a.own# point and #a.v(drive)# for the gap beneath the opposing hilt; but
    #b.do(drop)# #b.own# hand as quickly, and the thrust #one.v(skate)# off.
  - >-
    #a.do(gather)# #a.himself# and #a.v(go)# out in a lunge so long that #a.own# rear knee all but
    #one.v(brush)# #ground#, and the point #one.v(have)# travelled nine parts of the way in ten when
    #b.his# blade #one.v(lean)# against it, with hardly a sound, and it #one.v(travel)# the tenth
    part into empty air.
  - >-
    #b.do(keep)# perfectly still while #a.his# thrust #one.v(come)# on, for a parry made too soon
    can be deceived, and only when the steel #one.v(be)# too far upon its way to change its mind
    #b.v(do)# #b.he# turn #b.own# knuckles outward and send it sliding past.
  - >-
    #a.do(thrust)# for the body, and, feeling the first touch of #b.his# parry, #a.v(dip)# beneath
    it to go on by the other side, but the parry #one.v(dip)# too, and #one.v(follow)# the point
    round through a whole circle, and #one.v(put)# it out at the very door by which it #one.v(have)#
    tried to come in.
  - when: b.chosen
    say:
      - >-
        #b.do(read)# a coming thrust in the set of #a.his# shoulders, and when it #one.v(arrive)#
        the parry #one.v(be)# there waiting.
      - >-
        #b.do(know)# just where a thrust from #a.whom# #one.v(will)# come, and #b.v(put)# it aside
        without hurry, at a touch.
  - when: b.state=failing
    say:
      - >-
        #b.his# parry #one.v(be)# little more than the twitch of a failing arm, but it #one.v(come)#
        at the right moment, and #a.his# point #one.v(slip)# by.
  - when: a.pov
    say:
      - >-
        #a.do(lunge)#, and #a.v(be)# certain of the thrust until #b.his# blade #one.v(lift)# it,
        quite gently, out of line.
  - when: a.body=green b.body!=green
    say:
      - >-
        Down #one.v(come)# #a.his# point from high overhead, and #b#, with one exact slant of the
        blade, #b.v(guide)# it off toward #ground#.

thrust_deflected:
  - >-
    #a.do(thrust)#, but #b.his# guard #one.v(be)# too close to be entered, and the point
    #one.v(jar)# against the hilt.
  - >-
    #b.do(keep)# #b.own# sword at home and #b.own# body edgewise behind it, so that #a.his# lunge,
    for all its length, #one.v(find)# no mark.
  - >-
    The blades #many.v(grate)# together as #a.do(lean)# on a thrust, trying to force it through by
    weight; but #b.do(have)# both feet planted and #b.own# elbow locked, and inch by inch the point
    #one.v(be)# crowded off.
  - >-
    There #one.v(appear)# to be a chink in #b.his# defence. #a.do(lunge)# at it, and it
    #one.v(shut)#.
  - >-
    #b.do(give)# a pace and #b.v(cover)# up, and #a.his# thrust #one.v(spend)# itself a hand's
    breadth short.
  - >-
    #a.do(lunge)# so hard that #a.own# blade #one.v(bend)# like a bow against #b.his# guard, but the
    guard #one.v(do)# not give.
  - >-
    #a.do(thrust)#, and #b.do(stop)# it without any art at all, by keeping a yard of steel in the
    way and refusing to move it.
  - >-
    #b.do(hunch)# behind #b.own# sword, offering as little as possible to aim at, and #b.v(take)#
    #a.his# thrust on the flat.
  - >-
    #a.do(thrust)# over #b.his# guard, but the guard #one.v(rise)#, and the point #one.v(go)#
    screeching off along it into the air.
  - when: b.chosen
    say:
      - >-
        #a.do(draw)# back an elbow to thrust, and #b.do(take)# the warning and #b.v(close)# every
        line at once. The point #one.v(stop)# dead on solid steel.
  - when: b.manner=wary
    say:
      - >-
        #b.do(have)# left nothing to chance, and #a.his# point #one.v(grate)# from one end of the
        guard to the other without finding a way in.
  - when: a.state=hurt|failing
    say:
      - >-
        #a.do(lunge)#, but #a.own# hurts #many.v(have)# taken the spring out of the thrust, and it
        #one.v(die)# against #b.his# guard.

thrust_defend:
  - >-
    #b.his# guard #one.v(be)# close, but a thrust #one.v(need)# very little room, and #a.do(find)#
    that little. #wound#.
  - "#a.do(lunge)# straight into the teeth of #b.his# defence and #a.v(bear)# it aside. #wound#."
  - >-
    #b.his# guard #one.v(leave)# a space no wider than a coin, just inside the hilt, and through it
    #a.do(thread)# one long thrust. #wound#.
  - >-
    #b.do(cover)# up and #b.v(give)# a step, but #a.his# lunge #one.v(be)# a step and a half long.
    #wound#.
  - >-
    Steel #one.v(shriek)# along steel as #a.his# thrust #one.v(bore)# in, and though #b.do(strain)#
    #b.own# guard against it with the whole arm, it #one.v(keep)# coming. #wound#.
  - >-
    #a.do(lay)# #a.own# blade against #b.his# guard, quite lightly, and #a.v(feel)# along it toward
    the tip, where the strongest wrist in the world has little power to hold a sword in its place,
    and there, with a sudden turn of the hand, #a.v(press)# it aside and #a.v(lunge)#. #wound#.
  - >-
    #a.do(study)# #b.his# huddled guard as a thief studies a lock, and then #a.v(thrust)#, once.
    #wound#.
  - >-
    #b.do(hold)# #b.own# guard so rigidly that it #one.v(cannot)# follow when #a.do(slip)# round it
    and #a.v(lunge)#. #wound#.
  - >-
    #b.his# guard #one.v(lift)# a trifle with every breath, and #a.do(wait)# for the next breath and
    #a.v(thrust)#. #wound#.
  - >-
    #b.do(close)# the high line, and the low, and #b.v(draw)# #b.own# hilt in until there
    #one.v(be)# nothing left open but a narrow slot between the blade and the forearm, through which
    no cut could possibly have passed, and it #one.v(be)# at this slot that #a.do(aim)# a thrust.
    #wound#.
  - when: b.zone!=leg a.body!=green
    say:
      - "#a.do(drop)# almost to one knee and #a.v(thrust)# up from beneath #b.his# guard. #wound#."
  - when: a.chosen
    say:
      - >-
        #b.do(be)# so plainly going to stand on the defensive that #a.do(take)# time to choose a
        line, and #a.v(lunge)# along it with great exactness. #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(guess)# that a thrust #one.v(be)# coming, but #a.his# point #one.v(arrive)# a hair
        before the guard #one.v(can)# shut. #wound#.
  - when: b.state=failing
    say:
      - >-
        #b.his# guard #one.v(have)# begun to shake. #a.do(wait)# for it to waver wide, and
        #a.v(thrust)#. #wound#.
  - when: a.body=green b.body!=green
    say:
      - when: "b.zone!=leg"
        say:
          - >-
            #a.do(have)# the reach to thrust down over the top of #b.his# guard, and #a.v(use)# it.
            #wound#.
