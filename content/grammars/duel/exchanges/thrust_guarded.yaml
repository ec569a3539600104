# A thrust, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

thrust_parry:
  - motif: small_parry
    say:
      - >-
        #a.do(lunge)#, and #b.do(send)# the thrust harmlessly past with a parry of no more than two
        inches.
  - when: "b.body!=green"
    motif: blade_leverage
    say:
      - >-
        #a.do(thrust)#, so straight and so fast that there #one.v(be)# nothing to be seen of the
        point but a spark growing larger, yet #b.do(catch)# it on the last inch of steel above the
        hilt, and #b.v(send)# it shrieking off over #b.own# shoulder.
  - >-
    #a.do(aim)# for the heart, but the point #one.v(meet)# #b.his# parry with a thin, sliding
    whisper of steel, and #one.v(finish)# its journey in the empty air.
  - motif: late_parry
    say:
      - >-
        #a.do(lunge)#. #b.do(let)# the point come on until it #one.v(seem)# too late, and then
        #b.v(turn)# it with one roll of the wrist.
  - motif: circling_parry
    say:
      - >-
        Out #one.v(shoot)# #a.his# arm. #b.his# blade #one.v(go)# round in a small, tidy circle,
        #one.v(gather)# up the thrust, and #one.v(set)# it to one side.
  - motif: blade_leverage sloped_blade
    say:
      - >-
        #a.do(stretch)# out in a lunge. #b.do(take)# it upon the strong part of #b.own# blade, and
        #b.v(let)# it run on, singing, down a slope of steel which #one.v(lead)# it farther from its
        mark with every inch, until it #one.v(come)# to the end of its reach a clear foot wide, with
        nothing upon the point.
  - motif: teacher
    say:
      - >-
        #a.do(deliver)# the oldest thrust in the schools, and #b.do(meet)# it with the oldest parry,
        both so correctly that any pupil would have been the better for watching.
  - >-
    #a.do(try)# a thrust, and one clear note #one.v(ring)# out as #b.do(catch)# it and #b.v(put)# it
    by.
  - >-
    #a.do(drive)# #a.own# point at the gap beneath the opposing hilt; but #b.do(drop)# #b.own# hand
    as quickly, and the thrust #one.v(skate)# off.
  - motif: late_parry
    say:
      - >-
        #a.do(gather)# #a.himself# and #a.v(go)# out in a lunge so long that #a.own# rear knee all
        but #one.v(brush)# #ground#, and the point #one.v(have)# travelled nine parts of the way in
        ten when #b.his# blade #one.v(lean)# against it, with hardly a sound, and it #one.v(travel)#
        the tenth part into empty air.
  - motif: late_parry
    say:
      - >-
        #a.do(thrust)#, and #b.do(keep)# perfectly still, for a parry made too soon can be deceived,
        and only when the steel #one.v(be)# too far upon its way to change its mind #b.v(do)# #b.he#
        turn #b.own# knuckles outward and send it sliding past.
  - motif: door_simile circling_parry
    say:
      - >-
        #a.do(thrust)# for the body, and, feeling the first touch of #b.his# parry, #a.v(dip)#
        beneath it to go on by the other side, but the parry #one.v(dip)# too, and #one.v(follow)#
        the point round through a whole circle, and #one.v(put)# it out at the very door by which it
        #one.v(have)# tried to come in.
  - when: b.chosen
    say:
      - >-
        #b.do(read)# a coming thrust in the set of #a.his# shoulders, and when it #one.v(arrive)#
        the parry #one.v(be)# there waiting.
      - motif: small_parry
        say:
          - >-
            #b.do(know)# just where a thrust from #a.whom# #one.v(will)# come, and #b.v(put)# it
            aside without hurry, at a touch.
  - when: b.state=failing
    say:
      - >-
        #a.do(thrust)#. #b.his# parry #one.v(be)# little more than the twitch of a failing arm, but
        it #one.v(come)# at the right moment, and the point #one.v(slip)# by.
  - when: a.pov
    say:
      - motif: small_parry
        say:
          - >-
            #a.do(lunge)#, and #a.v(be)# certain of the thrust until #b.his# blade #one.v(lift)# it,
            quite gently, out of line.
  - when: a.body=green b.body!=green
    say:
      - motif: sloped_blade
        say:
          - >-
            #a.do(stab)# down from high overhead, and #b#, with one exact slant of the blade,
            #b.v(guide)# the point off toward #ground#.

thrust_deflected:
  - >-
    #a.do(thrust)#, but #b.his# guard #one.v(be)# too close to be entered, and the point
    #one.v(jar)# against the hilt.
  - >-
    #a.do(lunge)#, but #b.do(keep)# #b.own# sword at home and #b.own# body edgewise behind it, so
    that the thrust, for all its length, #one.v(find)# no mark.
  - >-
    The blades #many.v(grate)# together as #a.do(lean)# on a thrust, trying to force it through by
    weight; but #b.do(have)# both feet planted and #b.own# elbow locked, and inch by inch the point
    #one.v(be)# crowded off.
  - motif: chink_in_guard saw_a_chance
    say:
      - >-
        There #one.v(appear)# to be a chink in #b.his# defence. #a.do(lunge)# at it, and it
        #one.v(shut)#.
  - motif: step_and_cover
    say:
      - >-
        #b.do(give)# a pace and #b.v(cover)# up, and #a.his# thrust #one.v(spend)# itself a hand's
        breadth short.
  - motif: bent_bow
    say:
      - >-
        #a.do(lunge)# so hard that #a.own# blade #one.v(bend)# like a bow against #b.his# guard, but
        the guard #one.v(do)# not give.
  - motif: guard_unmoved
    say:
      - >-
        #a.do(thrust)#, and #b.do(stop)# it without any art at all, by keeping a yard of steel in
        the way and refusing to move it.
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
        #a.do(probe)# with #a.own# point, but #b.do(have)# left nothing to chance, and the steel
        #one.v(grate)# from one end of the guard to the other without finding a way in.
  - when: a.state=hurt|failing
    say:
      - >-
        #a.do(lunge)#, but #a.own# hurts #many.v(have)# taken the spring out of the thrust, and it
        #one.v(die)# against #b.his# guard.

thrust_defend:
  - motif: chink_in_guard
    say:
      - >-
        #b.his# guard #one.v(be)# close, but a thrust #one.v(need)# very little room, and
        #a.do(find)# that little. #wound#.
  - "#a.do(lunge)# straight into the teeth of #b.his# defence and #a.v(bear)# it aside. #wound#."
  - motif: chink_in_guard
    say:
      - >-
        #b.his# guard #one.v(leave)# a space no wider than a coin, just inside the hilt, and through
        it #a.do(thread)# one long thrust. #wound#.
  - motif: step_and_cover
    say:
      - >-
        #b.do(cover)# up and #b.v(give)# a step, but #a.his# lunge #one.v(be)# a step and a half
        long. #wound#.
  - >-
    #a.do(bore)# in with a thrust, steel shrieking along steel, and though #b.do(strain)# #b.own#
    guard against it with the whole arm, the point #one.v(keep)# coming. #wound#.
  - motif: blade_leverage
    say:
      - >-
        #a.do(lay)# #a.own# blade against #b.his# guard, quite lightly, and #a.v(feel)# along it
        toward the tip, where the strongest wrist in the world has little power to hold a sword in
        its place, and there, with a sudden turn of the hand, #a.v(press)# it aside and
        #a.v(lunge)#. #wound#.
  - motif: door_simile
    say:
      - motif: hidden_guard
        when: "stage!=early"
        say: >-
          #a.do(study)# #b.his# huddled guard as a thief studies a lock, and then #a.v(thrust)#,
          once. #wound#.
  - >-
    #b.do(hold)# #b.own# guard so rigidly that it #one.v(cannot)# follow when #a.do(slip)# round it
    and #a.v(lunge)#. #wound#.
  - >-
    #b.his# guard #one.v(lift)# a trifle with every breath, and #a.do(wait)# for the next breath and
    #a.v(thrust)#. #wound#.
  - motif: chink_in_guard
    when: "b.zone!=leg"
    say:
      - >-
        #b.do(close)# the high line, and the low, and #b.v(draw)# #b.own# hilt in until there
        #one.v(be)# nothing left open but a narrow slot between the blade and the forearm, through
        which no cut could possibly have passed, and it #one.v(be)# at this slot that #a.do(aim)# a
        thrust. #wound#.
  - when: b.zone!=leg a.body!=green
    say:
      - when: "b.body!=green"
        say: >-
          #a.do(drop)# almost to one knee and #a.v(thrust)# up from beneath #b.his# guard. #wound#.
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
