# The spare voice: the sign of a coming move. Each move keeps to its family of signs.
$when: "style=spare"

tell:
  - when: "!a.beast a.move=parry"
    say:
      - "#a.his# fingers #many.v(loosen)# on the hilt."
      - "#a.do(roll)# #a.own# wrist and #a.v(watch)# #b.his# #b.weapon#."
      - "#a.his# wrist #one.v(go)# slack. #a.own# eyes #many.v(be)# on #b.his# #b.weapon#."
      - "#a.do(hold)# #a.own# sword lightly, in thumb and two fingers."
  - when: "!a.beast a.move=defend"
    say:
      - "#a.do(sink)# at the knees and #a.v(bring)# the hilt in close."
      - "#a.do(tuck)# in #a.own# chin and elbows."
      - "#a.do(bend)# #a.own# knees and #a.v(get)# smaller."
      - "#a.do(draw)# the hilt back to #a.own# belt, elbows in."
  - when: "!a.beast a.move=feint"
    say:
      - "#a.do(stare)# at one spot. No weight #one.v(follow)# the look."
      - "#a.his# eyes #many.v(pick)# a target, too plainly."
      - "#a.do(look)# hard to the left. #a.own# feet #many.v(do)# nothing."
      - "#a.his# eyes #many.v(threaten)#. #a.own# weight #one.v(stay)# where it #one.v(be)#."
  - when: "!a.beast a.move=flurry"
    say:
      - "#a.do(fill)# #a.own# lungs and #a.v(rise)# on #a.own# toes."
      - "#a.do(take)# three short breaths."
      - "#a.his# heels #many.v(leave)# #ground#. #a.own# breath #one.v(quicken)#."
      - "Air #one.v(hiss)# in through #a.his# teeth."
  - when: "!a.beast a.move=thrust"
    say:
      - "#a.his# back foot #one.v(dig)# in. #a.own# point #one.v(come)# level."
      - "#a.his# point #one.v(stop)# moving. #a.do(load)# the rear leg."
      - "#a.do(set)# #a.own# back foot and #a.v(level)# the blade."
      - "#a.his# weight #one.v(go)# on to the back leg, behind a steady point."
  - when: "!a.beast a.move=slash"
    say:
      - "#a.his# elbow #one.v(lift)#. #a.own# blade #one.v(drift)# wide."
      - "#a.his# sword shoulder #one.v(rise)# an inch."
      - "#a.do(let)# #a.own# blade stray out to the side."
      - "A gap #one.v(open)# between #a.his# elbow and ribs."
  - when: "!a.beast a.move=withdraw"
    say:
      - "#a.do(glance)# behind."
      - "One of #a.his# heels #one.v(feel)# its way back."
      - "#a.his# eyes #many.v(go)# to the side, away from the fight."
      - "#a.do(slide)# a heel backward and #a.v(leave)# it there."
  - when: "!a.beast a.move=eight"
    say:
      - "#a.do(stand)# still and #a.v(watch)#."
      - "Nothing about #a.him# #one.v(move)#."
      - "#a.do(wait)#, and #a.v(look)# at the whole of #b.him#."
      - "#a.his# harness #one.v(stop)# creaking. #a.own# eyes #many.v(take)# in everything."
  - when: "a.beast a.move=parry"
    say:
      - "#a.his# forelimbs #many.v(go)# loose. #a.own# gaze #one.v(rest)# on #b.his# #b.weapon#."
      - "#a.do(watch)# #b.his# #b.weapon#, slack in the limbs."
  - when: "a.beast a.move=defend"
    say:
      - "#a.do(sink)# low and #a.v(pull)# in #a.own# head."
      - "#a.his# limbs #many.v(fold)# in close."
  - when: "a.beast a.move=feint"
    say:
      - >-
        #a.do(glare)# at one spot, but #a.v(do)# not lean toward it.
      - "#a.his# gaze #one.v(go)# to one side, too plainly. #a.own# body #one.v(do)# not."
  - when: "a.beast a.move=flurry"
    say:
      - "#a.his# sides #many.v(pump)#."
      - "#a.do(pant)#, short and fast."
      - "#a.his# breath #one.v(quicken)#."
  - when: "a.beast a.move=thrust"
    say:
      - "#a.his# hind legs #many.v(tighten)#. #a.own# head #one.v(come)# level."
      - "#a.do(brace)# behind and #a.v(line)# up on #b.him#."
      - "#a.his# weight #one.v(go)# back. #a.own# head #one.v(steady)#."
  - when: "a.beast a.move=slash"
    say:
      - "#a.his# head #one.v(swing)# wide."
      - "One of #a.his# forelimbs #one.v(lift)# and #one.v(drift)# out."
      - "One side of #a.him# #one.v(rise)#."
  - when: "a.beast a.move=withdraw"
    say:
      - "#a.do(look)# behind."
      - "One of #a.his# hind feet #one.v(feel)# backward."
  - when: "a.beast a.move=eight"
    say:
      - "#a.do(go)# still and #a.v(watch)#."
      - "Nothing on #a.him# #one.v(twitch)#."
  - when: "a.beast a.move=gather"
    say:
      - "A low sound #one.v(start)# in #a.him#, and #one.v(rise)#."
      - "A shudder #one.v(run)# the length of #a.him#."
      - "#a.do(quiver)#, and #a.own# noise #one.v(climb)#."
