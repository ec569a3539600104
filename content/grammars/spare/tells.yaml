# The spare voice: the sign of a coming move. Each move keeps to its family of signs.
$when: "style=spare"

tell:
  - when: "!a.beast a.move=parry"
    say:
      - "#a.his# fingers #many.v(loosen)# on the hilt."
      - "#a.do(roll)# #a.own# wrist and #a.v(watch)# #b.his# #b.weapon#."
      - "The wrist #one.v(go)# slack. #a.his# eyes #many.v(be)# on #b.his# #b.weapon#."
      - "#a.do(hold)# the sword lightly, in thumb and two fingers."
  - when: "!a.beast a.move=defend"
    say:
      - "#a.do(sink)# at the knees. The hilt #one.v(come)# in close."
      - "#a.his# chin #one.v(go)# down and the elbows #many.v(go)# in."
      - "#a.do(bend)# #a.own# knees and #a.v(get)# smaller."
      - "The hilt #one.v(draw)# back to #a.his# belt. The elbows #many.v(close)#."
  - when: "!a.beast a.move=feint"
    say:
      - "#a.do(stare)# at one spot. No weight #one.v(follow)# the look."
      - "#a.his# eyes #many.v(pick)# a target, too plainly."
      - "#a.do(look)# hard to the left. The feet #many.v(do)# nothing."
      - "The eyes #many.v(threaten)#. The rest of #a.him# #one.v(do)# not."
  - when: "!a.beast a.move=flurry"
    say:
      - "#a.do(fill)# #a.own# lungs and #a.v(rise)# on #a.own# toes."
      - "Three short breaths #many.v(go)# into #a.him#."
      - "#a.his# heels #many.v(leave)# #ground#. The breath #one.v(quicken)#."
      - "Air #one.v(hiss)# in through #a.his# teeth."
  - when: "!a.beast a.move=thrust"
    say:
      - "#a.his# back foot #one.v(dig)# in. The point #one.v(come)# level."
      - "The point #one.v(stop)# moving. #a.do(load)# the rear leg."
      - "#a.do(set)# the back foot and #a.v(level)# the blade."
      - "#a.his# weight #one.v(go)# on to the back leg, behind a steady point."
  - when: "!a.beast a.move=slash"
    say:
      - "#a.his# elbow #one.v(lift)#. The blade #one.v(drift)# wide."
      - "#a.his# sword shoulder #one.v(rise)# an inch."
      - "#a.do(let)# the blade stray out to the side."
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
      - "#a.his# harness #one.v(stop)# creaking. The eyes #many.v(take)# in everything."
  - when: "a.beast a.move=parry"
    say:
      - "#a.his# forelimbs #many.v(go)# loose. The gaze #one.v(rest)# on #b.his# #b.weapon#."
      - "#a.do(watch)# #b.his# #b.weapon#, slack in the limbs."
  - when: "a.beast a.move=defend"
    say:
      - "#a.do(sink)# low and #a.v(pull)# in #a.own# head."
      - "#a.his# limbs #many.v(fold)# in close."
  - when: "a.beast a.move=feint"
    say:
      - "#a.do(glare)# at one spot. No weight #one.v(go)# with it."
      - "#a.his# gaze #one.v(go)# to one side, too plainly. The body #one.v(stay)#."
  - when: "a.beast a.move=flurry"
    say:
      - "#a.his# sides #many.v(pump)#."
      - "#a.do(pant)#, short and fast, and #a.v(lift)# with it."
      - "The breath #one.v(quicken)# in #a.him#."
  - when: "a.beast a.move=thrust"
    say:
      - "#a.his# hind legs #many.v(load)#. The head #one.v(come)# level."
      - "#a.do(brace)# behind and #a.v(line)# up on #b.him#."
      - "#a.his# weight #one.v(go)# back. The aim #one.v(steady)#."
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
      - "#a.do(shake)#. The noise #one.v(climb)#."
