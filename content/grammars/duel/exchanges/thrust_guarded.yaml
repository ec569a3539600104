# A thrust, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

thrust_parry:
  - >-
    #a.do(lunge)#, and with a parry of no more than two inches #b.do(send)# the thrust harmlessly
    past.
  - "#a.his# thrust #one.v(be)# straight and very fast. #b.do(turn)# it."
  - >-
    #b.do(parry)# with a thin, sliding whisper of steel, and #a.his# point, which #one.v(have)# set
    out for the heart, #one.v(finish)# its journey in the empty air.
  - >-
    #b.do(let)# #a.his# point come until it #one.v(seem)# too late, and then #b.v(roll)# #b.own#
    wrist over and #b.v(turn)# it, so that the lunge #one.v(end)# in nothing.
  - >-
    Out #one.v(shoot)# #a.his# arm. #b.his# blade #one.v(go)# round in a small, tidy circle,
    #one.v(gather)# up the thrust, and #one.v(set)# it to one side.
  - "#a.do(try)# a thrust in the low line, and #b.do(tap)# it down toward #ground#."
  - >-
    #a.do(deliver)# the oldest thrust in the schools, and #b.do(meet)# it with the oldest parry,
    both so correctly that a master of arms might have called the pupils over to look.
  - "One clear note #one.v(ring)# out as #b.do(catch)# #a.his# point and #b.v(put)# it by."
  - >-
    Dipping under #b.his# hilt, #a.do(drive)# #a.own# point in; but #b.do(drop)# the hilt as
    quickly, and the thrust #one.v(skate)# off along it.
  - >-
    #a.do(put)# all #a.own# weight behind a lunge, and #b.do(parry)# it with a mere turn of the
    fingers.
  - when: b.chosen
    say:
      - >-
        #b.do(have)# read the coming thrust in the set of #a.his# shoulders, and the parry
        #one.v(be)# there waiting for it.
      - >-
        Knowing just where #a.his# point #one.v(will)# come, #b.do(be)# in no hurry, and #b.v(turn)#
        it at the last instant with a touch.
  - when: b.state=failing
    say:
      - >-
        #b.his# parry #one.v(be)# little more than the twitch of a failing arm, but it #one.v(come)#
        at the right moment, and #a.his# point #one.v(slip)# by.
  - when: a.pov
    say:
      - >-
        #a.do(lunge)#, and #a.v(be)# certain of the thrust up to the moment of feeling it lifted,
        quite gently, out of line by #b.his# blade.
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
    for all its length, #one.v(find)# nothing to go into.
  - >-
    The blades #many.v(grate)# together as #a.do(lean)# on a thrust, trying to force it through by
    weight; but #b.do(have)# both feet planted and #b.own# elbow locked, and inch by inch the point
    #one.v(be)# crowded off.
  - >-
    There #one.v(appear)# to be a chink in #b.his# defence. #a.do(lunge)# at it, and it
    #one.v(shut)#.
  - "Giving a pace and covering up, #b.do(let)# #a.his# thrust spend itself a hand's breadth short."
  - >-
    #a.do(lunge)# so hard that #a.own# blade #one.v(bend)# like a bow against #b.his# guard, but the
    guard #one.v(do)# not give.
  - >-
    No art #one.v(go)# to the stopping of #a.his# thrust. #b.do(keep)# a yard of steel in the way
    and #b.v(refuse)# to move it.
  - >-
    #b.do(hunch)# behind #b.own# sword, offering as little as possible to aim at, and #b.v(take)#
    #a.his# thrust on the flat.
  - >-
    #a.do(thrust)# over #b.his# guard, but the guard #one.v(rise)#, and the point #one.v(go)#
    screeching off along it into the air.
  - when: b.chosen
    say:
      - >-
        Warned by the drawing back of #a.his# elbow, #b.do(close)# every line at once, and the
        thrust #one.v(stop)# dead on solid steel.
  - when: b.manner=wary
    say:
      - >-
        #b.do(have)# left no chink anywhere, and #a.his# point #one.v(grate)# from one end of the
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
    Just inside the hilt of #b.his# guarding sword there #one.v(be)# a space no wider than a coin,
    and through it #a.do(thread)# one long thrust. #wound#.
  - >-
    #b.do(cover)# up and #b.v(give)# a step. #a.his# lunge #one.v(be)# a step and a half long, and
    #wound#.
  - >-
    Steel #one.v(shriek)# along steel as #a.his# thrust #one.v(bore)# in, and though #b.do(strain)#
    #b.own# guard against it with the whole arm, it #one.v(keep)# coming. #wound#.
  - >-
    #b.do(have)# built #b.own# defence to stop cuts, and #a.do(go)# through it point first. #wound#.
  - >-
    #a.do(stand)# with levelled sword, studying #b.his# huddled guard as one studies a lock. Then
    #a.he# #a.v(thrust)#, once. #wound#.
  - >-
    #b.do(hold)# #b.own# guard so rigidly that it #one.v(cannot)# follow when #a.do(slip)# round it
    and #a.v(lunge)#. #wound#.
  - "Every breath #one.v(lift)# #b.his# guard a trifle, and #a.do(time)# a thrust to that. #wound#."
  - >-
    Braced and well covered, #b.do(get)# steel to #a.his# thrust, but #b.v(cannot)# hold it off.
    #wound#.
  - when: b.zone!=leg
    say:
      - "Dropping almost to one knee, #a.do(thrust)# up from beneath #b.his# guard. #wound#."
  - when: a.chosen
    say:
      - >-
        Since #b.do(be)# plainly going to stand on the defensive, #a.do(take)# time to choose a
        line, and #a.v(lunge)# along it with great exactness. #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(guess)# that #a.do(will)# thrust, and #b.v(shut)# #b.own# guard against it a hair too
        late. #wound#.
  - when: b.state=failing
    say:
      - >-
        The guard behind which #b.do(shelter)# #one.v(have)# begun to shake. #a.do(wait)# for it to
        waver wide, and #a.v(thrust)#. #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        With so vast a reach #a.do(have)# only to thrust down over the top of #b.his# guard.
        #wound#.
