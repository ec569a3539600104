# Grappling, shoving, and weapons lost, recovered and reloaded.
$when: "!mass"

grapple_won:
  - "#a.do(get)# a grip on #b.him# that #one.v(will)# not be shaken off."
  - "#a.do(grapple)# with #b.him#, and after a short, grunting tussle #a.v(have)# #b.him# fast."
  - when: "!a.beast b.body=human !a.held"
    say:
      - "#a.do(dive)# in low, #a.v(pin)# #b.his# arms, and #a.v(hold)# on."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(take)# a turn of #b.his# harness round one fist, and #a.v(hold)# on against every
        plunge.
  - when: "!a.beast b.body=human b.pov"
    say:
      - "#b.do(be)# seized by #a.him#, in arms that #many.v(tighten)# like mooring cable."
  - when: "a.body=green !b.beast"
    say:
      - "#a.do(have)# arms to spare for such work, and #a.v(pin)# #b.him# fast with two of them."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(throw)# #a.himself# bodily on #b.him# and #a.v(get)# a hold behind the head."
  - when: "a.beast"
    say:
      - "#a.do(fasten)# upon #b.him# and #a.v(hold)# on by sheer brute strength."

grapple_tied:
  - "#a.do(close)# with #b.him#, body to body, but #a.v(can)# gain nothing by it."
  - >-
    #skirmish_two# #many.v(strain)# together, and #many.v(come)# apart with nothing gained on either
    side.
  - "#a.do(try)# #a.own# strength on #b.him# and #a.v(find)# it exactly matched."
  - "#a.do(heave)# at #b.him# until #a.own# feet #many.v(slip)# on #ground#, but to no purpose."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(lay)# hands on #b.him#, but #a.v(can)# get no purchase."

grapple_lost:
  - "#a.do(try)# to overbear #b.him#, #a.v(get)# much the worst of it, and #a.v(be)# left reeling."
  - >-
    #a.do(make)# the mistake of matching strength with #b.him#, and #a.v(stagger)# back half
    stunned.
  - "#a.do(hurl)# #a.himself# against #b.him#, and #a.v(come)# off dazed by the shock."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(grab)# for #b.him#, #a.v(run)# on to an elbow, and #a.v(stand)# blinking, too dazed to
        fight.
  - when: "a.pov"
    say:
      - >-
        #a.do(go)# in to grapple with #b.him#, and #a.v(get)# such a jolt that lights
        #many.v(burst)# behind #a.own# eyes.
  - when: "b.beast !a.beast"
    say:
      - >-
        #a.do(try)# to wrestle with #b.him#, and one heave of the brute #one.v(leave)# #a.him#
        dazed.

struggle_freed:
  - "#a.do(give)# a tremendous heave and #a.v(burst)# #b.his# hold."
  - "#a.do(go)# limp, #a.v(give)# a sudden twist, and #a.v(be)# out of #b.his# grip."
  - "#a.do(work)# loose inch by inch, until #b.his# hold #one.v(fail)# altogether."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(find)# one of #b.his# fingers, #a.v(bend)# it back until the rest #many.v(let)# go,
        and #a.v(be)# free.
  - when: "a.pov"
    say:
      - >-
        #a.do(feel)# #b.his# hold ease by a hair, and with one wrench of #a.own# whole body
        #a.v(tear)# free.
  - when: "a.beast"
    say:
      - "#a.do(thrash)# so furiously that #b.do(be)# shaken off."

struggle_held:
  - "#a.do(heave)# against #b.his# hold, and it only #one.v(tighten)#."
  - "#a.do(writhe)# and #a.v(twist)#, but #a.v(cannot)# get away from #b.him#."
  - "#a.do(kick)# and #a.v(strain)#, but #b.do(hold)# on."
  - "#a.do(come)# within a little of breaking #b.his# hold, but no nearer."
  - when: "a.pov"
    say:
      - >-
        #a.do(fight)# #b.his# grip until the blood #one.v(pound)# in #a.own# head, and #a.v(gain)#
        nothing.

rescue_freed:
  - "#a.do(fall)# on #b.him# and #a.v(tear)# #c.whom# loose."
  - >-
    #a.do(put)# all #a.own# strength into breaking #b.his# grip, and #c.name# #c.v(tumble)# out of
    it, free.
  - "#a.do(force)# a way between, and #a.v(break)# #b.his# hold on #c.whom#."
  - when: "!a.beast"
    say:
      - "#a.do(get)# a hand on #c.whom#, and with one great haul #a.v(break)# #b.names# hold."
  - when: "c.pov"
    say:
      - "Suddenly #c.do(be)# free, for #a.name# #a.v(have)# dragged #b.whom# off."

rescue_held:
  - "#a.do(drag)# at #b.him#, but #a.v(cannot)# free #c.whom#."
  - "#b.do(keep)# hold of #c.whom#, in spite of all that #a.name# #a.v(can)# do."
  - "#a.do(try)# to pull #c.whom# out of #b.names# grip, and #a.v(fail)#."
  - "#a.do(throw)# #a.himself# on #b.him# to free #c.whom#, and #a.v(be)# shrugged off."
  - when: "c.pov"
    say:
      - >-
        #c.do(feel)# #a.whom# tugging to free #c.him#, but #b.names# grip #one.v(do)# not slacken in
        the least.

released:
  - when: "cause=choice"
    say:
      - "#a.do(let)# #b.him# go."
      - "#a.do(have)# other uses for #a.own# strength, and #a.v(loose)# #a.own# hold on #b.him#."
      - "#a.do(release)# #b.him# abruptly, and of #a.own# own will."
  - when: "cause=chance press"
    say:
      - "In the turmoil #a.do(lose)# #a.own# hold on #b.him#."
      - "The shock #one.v(break)# #a.his# grip, and #b.do(find)# #b.himself# free."
  - when: "cause=chance"
    say:
      - "#a.do(can)# keep #a.own# grip no longer, and #b.do(slide)# out of it."

subdued:
  - >-
    #a.do(hold)# on until #b.his# struggles #many.v(weaken)# and #many.v(stop)#, and so #a.v(put)#
    #b.him# out of the fight.
  - "#a.do(master)# #b.him# by slow degrees, until there #one.v(be)# no resistance left."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(overpower)# #b.him#, and #a.v(bind)# #b.him# fast with a spare strap of harness."
      - >-
        #a.do(get)# a cord round #b.him# and #a.v(draw)# it tight, and #a.v(have)# one enemy the
        fewer to think of.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(feel)# #a.his# strap bite into #b.own# wrists, and #b.v(know)# #b.himself# a prisoner.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(get)# a strap round #b.him#, and another, and #a.v(leave)# the brute trussed and
        helpless.
  - when: "a.beast"
    say:
      - >-
        #b.do(cease)# to struggle, worn out and helpless in #a.his# grip.

pushed:
  - "#a.do(force)# #b.him# back and back, well out of reach."
  - when: "press"
    say:
      - "#a.do(drive)# #b.him# clean out of the press."
  - when: "cause=staff"
    say:
      - "#a.do(set)# the end of #a.own# staff against #b.him# and #a.v(pole)# #b.him# out of reach."
      - "#a.do(turn)# #a.own# staff crosswise and #a.v(run)# #b.him# backward into the open."
      - "A thrust of #a.his# staff #one.v(send)# #b.him# tottering out of reach."
  - when: "cause=shove"
    say:
      - "#a.do(put)# a shoulder into #b.him# and #a.v(drive)# #b.him# a dozen feet back."
      - "#a.do(send)# #b.him# skidding away over #ground# with one great shove."
  - when: "cause=throw press"
    say:
      - "#a.do(catch)# #b.him# dazed and off balance, and #a.v(sling)# #b.him# out of the press."
  - when: "cause=throw"
    say:
      - "#a.do(send)# #b.him# reeling into the open with one heave."
  - when: "cause=power"
    say:
      - "#b.do(recoil)# from #a.his# power until the fight #one.v(be)# yards away."

disarmed:
  - "#a.his# lash #one.v(wrap)# itself round #b.his# #b.weapon# and #one.v(whisk)# it away."
  - "#a.do(flick)# the lash, and #b.his# #b.weapon# #one.v(go)# spinning over #ground#."
  - >-
    #a.do(catch)# #b.his# #b.weapon# in a coil of the lash and #a.v(twitch)# it away.
  - >-
    #a.do(give)# the lash a jerk, and #b.do(lose)# #b.own# #b.weapon#.
  - when: "b.pov"
    say:
      - >-
        #b.do(tighten)# #b.own# grip too late, for #a.his# lash #one.v(have)# already plucked the
        #b.weapon# away.

rearmed:
  - "#a.do(dive)# for #a.own# lost weapon and #a.v(come)# up with it."
  - "#a.do(hook)# a foot under #a.own# fallen weapon and #a.v(flip)# it back into #a.own# hand."
  - "#a.do(grope)# about on #ground#, #a.v(find)# #a.own# weapon, and #a.v(be)# armed again."
  - "#a.do(snatch)# up #a.own# weapon, none too soon."
  - when: "a.pov"
    say:
      - >-
        #a.do(recover)# #a.own# weapon, and #a.v(feel)# whole again with the familiar grip in hand.

shield_broken:
  - >-
    #a.do(drive)# the spike of #a.own# weapon through #b.his# shield, and with one wrench
    #a.v(split)# it.
  - "#a.do(hook)# the rim of #b.his# shield and #a.v(rip)# the thing to pieces."
  - "#b.his# shield #one.v(fly)# apart under #a.his# blow, leaving only the straps."
  - "#a.do(smash)# in #b.his# shield, and the wreck of it #one.v(drop)# to #ground#."
  - when: "b.pov"
    say:
      - >-
        #b.his# arm #one.v(go)# suddenly light, for #a.do(have)# picked the shield off it in
        splinters.

reloaded:
  - "#a.do(reload)#, with fingers that #many.v(know)# the work by themselves."
  - "#a.do(crouch)# and #a.v(reload)#, and the fight #one.v(go)# on without waiting."
  - "#a.do(bend)# over #a.own# weapon and #a.v(make)# it ready for another shot."
  - when: "a.weapon=firearm"
    say:
      - "#a.do(reload)# #a.own# #a.weapon#, careful even now not to crack a casing."
      - "#a.do(snap)# the breech of #a.own# #a.weapon# shut on a fresh charge."
  - when: "a.weapon=crossbow"
    say:
      - >-
        #a.do(set)# a foot on #a.own# #a.weapon#, #a.v(haul)# back the spring, and #a.v(seat)#
        another bolt.
      - "#a.do(wind)# up #a.own# #a.weapon#, whose ratchet #one.v(seem)# to have no end of teeth."
