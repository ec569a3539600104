# A thrust, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

thrust_parry:
  - >-
    #a.do(lunge)#, and with a movement of no more than two inches #b.do(send)# the thrust harmlessly
    past.
  - when: "!outnumbered"
    say: >-
      The thrust #one.v(be)# straight and very fast. #b.do(turn)# it.
  - >-
    There #one.v(be)# a thin, sliding whisper of steel, and #a.his# point, which #one.v(have)# set
    out for the heart, #one.v(finish)# its journey in the empty air beside #b.his# shoulder.
  - >-
    #b.do(let)# the point come until it #one.v(seem)# too late, then #b.v(roll)# the wrist over, and
    #a.do(be)# left at full stretch, aiming at nothing.
  - >-
    Out #one.v(shoot)# #a.his# arm; round #one.v(go)# #b.his# blade in a small, tidy circle; and the
    lunge #one.v(be)# gathered up and set to one side.
  - >-
    #a.do(try)# a thrust in the low line, and #b.do(tap)# it down towards #ground#.
  - when: "!outnumbered"
    say: >-
      It #one.v(be)# the oldest thrust in the schools, and #b.do(meet)# it with the oldest parry,
      both so correctly done that a master of arms might have called the pupils over to look.
  - when: "!outnumbered"
    say: >-
      One clear note #one.v(ring)# out as #b.do(catch)# the point and #b.v(put)# it by.
  - >-
    Dipping under #b.his# hilt, #a.do(drive)# for the ribs, but the hilt #one.v(drop)# as quickly,
    and the thrust #one.v(skate)# off along it.
  - >-
    All the weight of #a.his# body #one.v(be)# behind the lunge, and #b.do(dispose)# of it with the
    fingers.
  - when: b.chosen
    say:
      - >-
        #b.do(have)# seen the thrust in #a.his# shoulder before ever it #one.v(reach)# the hand, and
        the parry #one.v(be)# there waiting.
      - when: "!outnumbered"
        say: >-
          Knowing just where the point #one.v(will)# come, #b.do(be)# in no hurry, and #b.v(turn)#
          it at the last instant with a touch.
  - when: b.state=failing
    say:
      - >-
        The parry #one.v(be)# little more than a twitch of #b.his# failing arm, but it #one.v(come)#
        at the right moment, and #a.his# point #one.v(slip)# by.
  - when: a.pov
    say:
      - >-
        #a.do(be)# certain of that thrust, up to the moment of feeling it lifted, quite gently, out
        of line by #b.his# blade.
  - when: a.body=green b.body!=green
    say:
      - >-
        Down #one.v(come)# #a.his# point from twice the height of a doorway, and #b#, with one exact
        slant of the blade, #b.v(guide)# it into #ground#.

thrust_deflected:
  - >-
    #a.do(thrust)#, and the point #one.v(jar)# against the hilt of a guard too close to be entered.
  - >-
    #b.do(keep)# the sword at home and the body edgewise behind it, so that #a.his# lunge, for all
    its length, #one.v(find)# nothing to go into.
  - >-
    The blades #many.v(grate)# together as #a.do(lean)# on the thrust, trying to force it through by
    weight; but #b.do(have)# both feet planted and the elbow locked, and inch by inch the point
    #one.v(be)# crowded off.
  - >-
    There #one.v(appear)# to be a chink in #b.his# defence. #a.do(lunge)# at it, and it
    #one.v(shut)#.
  - >-
    Giving a pace and covering up, #b.do(let)# #a.his# thrust spend itself a hand's breadth short.
  - >-
    #a.his# blade #one.v(bend)# like a bow against that stubborn guard, and #one.v(spring)# back.
  - >-
    No art #one.v(go)# to the stopping of #a.his# point. #b.do(keep)# a yard of steel in the way and
    #b.v(refuse)# to move it.
  - when: "!outnumbered"
    say: >-
      Hunched behind the sword, offering as little as possible to aim at, #b.do(take)# the thrust on
      the flat and #b.v(shove)# it away.
  - >-
    #a.do(aim)# over the guard, and the guard #one.v(rise)#; the point #one.v(screech)# along it and
    #one.v(go)# off into the air.
  - when: b.chosen
    say:
      - >-
        Warned by the drawing back of #a.his# elbow, #b.do(close)# every line at once, and the
        thrust #one.v(break)# on solid steel.
  - when: b.manner=wary
    say:
      - >-
        #b.do(have)# left no chink anywhere, and #a.his# point #one.v(grate)# from one end of the
        guard to the other without finding a way in.
  - when: a.state=hurt|failing
    say:
      - >-
        The lunge #one.v(lack)# the spring that #a.do(can)# give it when whole, and it #one.v(die)#
        against #b.his# guard.

thrust_defend:
  - >-
    #b.his# guard #one.v(be)# close, but a thrust #one.v(need)# very little room. #a.do(find)# that
    little, and #wound#.
  - >-
    #a.do(lunge)# straight into the teeth of the defence, strong against weak, and #a.v(bear)# it
    aside; #wound#.
  - >-
    Between #b.his# hilt and #b.his# elbow there #one.v(be)# a space no wider than a coin, and
    through it #a.do(thread)# one long thrust. #wound#.
  - >-
    #b.do(cover)# up and #b.v(give)# a step. #a.his# lunge #one.v(be)# a step and a half long, and
    #wound#.
  - when: "!outnumbered"
    say: >-
      Steel #one.v(shriek)# along steel as the thrust #one.v(bore)# in, and though #b.do(strain)#
      against it with the whole arm, it #one.v(keep)# coming; #wound#.
  - when: "b.zone!=leg"
    say:
      - "Dropping almost to one knee, #a.do(thrust)# up from beneath the guard, and #wound#."
  - >-
    The defence #one.v(be)# built to stop cuts. #a.name# #a.v(go)# through it endwise, and #wound#.
  - >-
    For a moment #a.do(stand)# with levelled sword, studying #b.his# huddled guard as one studies a
    lock; then the arm #one.v(go)# out, once, and #wound#.
  - >-
    #b.do(hold)# the blade so rigidly that it #one.v(cannot)# follow when #a.do(slip)# round it and
    #a.v(lunge)#, and #wound#.
  - >-
    Every breath #one.v(lift)# #b.his# guard a trifle. #a.do(time)# the thrust to that, and #wound#.
  - when: "!outnumbered"
    say: >-
      Braced and well covered, #b.do(get)# steel to the thrust and #b.v(slow)# it without stopping
      it; #wound#.
  - when: a.chosen
    say:
      - >-
        Since #b.do(be)# plainly going to stand on the defensive, #a.do(take)# time to pick the
        spot, and #a.v(lunge)# at it with great exactness; #wound#.
  - when: b.chosen
    say:
      - when: "!outnumbered"
        say: >-
          #b.do(guess)# the thrust and #b.v(shut)# the guard against it, a hair too late; #wound#.
  - when: b.state=failing
    say:
      - >-
        The guard behind which #b.do(shelter)# #one.v(have)# begun to shake. #a.do(wait)# for it to
        shake wide, and #a.v(thrust)#, and #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        With so monstrous a reach #a.do(have)# only to thrust down over the top of #b.his# guard,
        and #wound#.
