# Grappling, shoving, and weapons lost, recovered and reloaded.
$when: "!mass"

grapple_won:
  - "#a.do(get)# a grip on #b.him# that #one.v(will)# not be shaken off."
  - "There #one.v(be)# a short, grunting tussle, and at the end of it #a.do(have)# #b.him# fast."
  - when: "!a.beast !b.beast"
    say:
      - "Diving in low, #a.do(lock)# #b.his# arms and #a.v(hold)# on."
      - >-
        #a.do(take)# a turn of #b.his# harness round one fist, and #a.v(hold)# on against every
        plunge.
  - when: "!a.beast !b.beast b.pov"
    say:
      - "#b.do(feel)# #a.his# arms go round #b.him# from behind and tighten like mooring cable."
  - when: "a.body=green !b.beast"
    say:
      - "#a.do(have)# arms to spare for such work, and #a.v(pin)# #b.him# fast with two of them."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(throw)# #a.himself# bodily on #b.him# and #a.v(get)# a hold behind the head."
  - when: "a.beast"
    say:
      - "#a.do(bear)# down on #b.him# and #a.v(pin)# #b.him# by sheer weight."

grapple_tied:
  - "#a.do(close)# with #b.him#, body to body, and neither #one.v(can)# budge the other."
  - >-
    #skirmish_two# #many.v(strain)# together for a moment and #many.v(come)# apart with nothing
    gained.
  - "#a.do(try)# #a.own# strength on #b.him# and #a.v(find)# it exactly matched."
  - "Feet #many.v(scrape)# on #ground# as #a.do(heave)# at #b.him#, but nothing #one.v(give)#."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(lay)# hands on #b.him#, and they #many.v(slide)# off the sweat."

grapple_lost:
  - "#a.do(try)# to overbear #b.him#, and #a.v(come)# off so much the worse as to be left reeling."
  - >-
    It #one.v(be)# a mistake to match strength with #b.him#, and #a.do(stagger)# back from it half
    stunned.
  - "#a.do(rush)# at #b.him#, and #a.v(be)# met with such a jolt as to reel away half stunned."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(grab)# for #b.him# and #a.v(run)# on to an elbow, and #a.v(stand)# blinking, fit for
        nothing.
  - when: "a.pov"
    say:
      - >-
        #a.do(go)# in to grapple with #b.him#; then lights #many.v(burst)# behind #a.own# eyes, and
        for a while nothing #one.v(be)# where it #one.v(belong)#.
  - when: "b.beast !a.beast"
    say:
      - "One shrug of #b.his# body #one.v(leave)# #a.him# dazed and holding nothing."

struggle_freed:
  - "With a tremendous heave #a.do(burst)# #b.his# hold."
  - "#a.do(go)# limp, and then all at once #a.v(twist)#, and #b.do(be)# holding air."
  - "Inch by inch #a.do(work)# loose, until #b.his# grip #one.v(fail)# altogether."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(find)# one of #b.his# fingers and #a.v(bend)# it back until the rest #many.v(let)# go.
  - when: "a.pov"
    say:
      - >-
        #a.do(feel)# #b.his# hold ease by a hair, and #a.v(put)# everything into that hair, and
        #a.v(be)# free.
  - when: "a.beast"
    say:
      - "#a.do(thrash)# so furiously that #b.do(be)# shaken off."

struggle_held:
  - "#a.do(heave)# against #b.his# hold, and it only #one.v(tighten)#."
  - "For all #a.his# writhing, #b.do(keep)# the grip."
  - "#a.do(kick)# and #a.v(strain)#, but #b.do(hold)# on."
  - "#b.his# hold #one.v(creak)#, but #a.do(cannot)# break it."
  - when: "a.pov"
    say:
      - >-
        #a.do(fight)# #b.his# grip until the blood #one.v(pound)# in #a.own# head, and #a.v(gain)#
        nothing.

rescue_freed:
  - "#a.do(fall)# on #b.him# and #a.v(tear)# #c.him# loose."
  - >-
    It #one.v(take)# all #a.his# strength, but #b.his# grip #one.v(open)#, and #c.do(tumble)# out of
    it.
  - "Forcing a way between, #a.do(break)# #b.his# hold on #c.him#."
  - when: "!a.beast"
    say:
      - "#a.do(haul)# one way and #b.do(haul)# the other, and #c.do(come)# free."
  - when: "c.pov"
    say:
      - "Suddenly #c.do(can)# breathe, for #a.do(have)# dragged #b.him# off."

rescue_held:
  - "#a.do(drag)# at #b.him#, but #c.do(remain)# a prisoner."
  - "#b.do(hunch)# against all that #a.do(can)# do, and #b.v(keep)# hold of #c.him#."
  - "Try as #a.do(may)#, there #one.v(be)# no getting #c.him# away from #b.him#."
  - "#a.do(throw)# #a.himself# on #b.him# to free #c.him#, and #a.v(be)# shrugged off."
  - when: "c.pov"
    say:
      - "#c.do(feel)# #a.him# tugging, and #b.his# grip not slackening in the least."

released:
  - when: "cause=choice"
    say:
      - "#a.do(let)# #b.him# go."
      - "Having other uses for #a.own# strength, #a.name# #a.v(loose)# the hold on #b.him#."
      - "Abruptly, and of #a.own# own will, #a.name# #a.v(release)# #b.him#."
  - when: "cause=chance press"
    say:
      - "In the turmoil #a.his# hold #one.v(be)# broken, and #b.do(be)# loose."
      - "The fight #one.v(wrench)# #a.him# away, and #b.do(find)# #b.himself# free."
  - when: "cause=chance"
    say:
      - "#a.do(can)# keep #a.own# grip no longer, and #b.do(slide)# out of it."

subdued:
  - >-
    The struggles #many.v(weaken)# and #many.v(stop)#; #a.do(have)# mastered #b.him#.
  - "#a.do(force)# #b.him# down by slow degrees until there #one.v(be)# no fight left to hold."
  - when: "!a.beast !b.beast"
    say:
      - "With a spare strap of harness #a.do(bind)# #b.him# fast."
      - >-
        #a.do(kneel)# on #b.him# and #a.v(draw)# the last knot tight, and the prisoner #one.v(lie)#
        helpless.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(feel)# the leather bite as #a.do(draw)# it tight, and #b.v(know)# that #b.own# part in
        the fight #one.v(be)# over.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(get)# a strap round #b.him#, and another, and #a.v(leave)# the brute trussed and
        glaring.
  - when: "a.beast"
    say:
      - >-
        Pinned under #a.his# weight, and helpless, #b.do(cease)# to struggle.

pushed:
  - "#a.do(force)# #b.him# back and back, until there #one.v(be)# open ground between."
  - when: "press"
    say:
      - "#a.do(drive)# #b.him# clean out of the press."
  - when: "cause=staff"
    say:
      - "#a.do(plant)# the end of the staff and #a.v(pole)# #b.him# out of the fight."
      - "Holding the staff crosswise, #a.do(run)# #b.him# backward into the open."
      - "The thrust of #a.his# staff #one.v(send)# #b.him# tottering out of reach."
  - when: "cause=shove"
    say:
      - >-
        #a.do(put)# a shoulder into #b.him# and #a.v(drive)#, and #b.do(fetch)# up well outside the
        fight.
      - "One great shove from #a.him# #one.v(send)# #b.him# skidding away over #ground#."
  - when: "cause=throw press"
    say:
      - "Before #b.do(can)# gather #b.own# wits, #a.do(sling)# #b.him# out of the press."
  - when: "cause=throw"
    say:
      - "With one heave #a.name# #a.v(pitch)# #b.him# into the open."
  - when: "cause=power"
    say:
      - "#b.do(recoil)# from #a.his# power until the fight #one.v(be)# yards away."

disarmed:
  - "#a.his# lash #one.v(wrap)# itself round #b.his# #b.weapon# and #one.v(whisk)# it away."
  - "A flick of #a.his# wrist, a crack, and #b.his# #b.weapon# #one.v(be)# spinning over #ground#."
  - >-
    The thong #one.v(bite)# #b.his# fingers, they #many.v(open)#, and #a.do(have)# twitched the
    #b.weapon# out of them.
  - >-
    #a.do(cast)# the lash, #a.v(feel)# it catch, and #a.v(jerk)#, and #b.do(stand)# without a
    weapon.
  - when: "b.pov"
    say:
      - >-
        #b.do(tighten)# #b.own# grip too late; #a.his# lash #one.v(have)# the #b.weapon#, and the
        hand #one.v(close)# on nothing.

rearmed:
  - "#a.do(dive)# for #a.own# weapon and #a.v(come)# up with it."
  - "Hooking a foot under the lost weapon, #a.do(flip)# it back into #a.own# hand."
  - "After some groping about on #ground#, #a.do(be)# armed again."
  - "#a.do(snatch)# up #a.own# weapon, none too soon."
  - when: "a.pov"
    say:
      - "#a.his# fingers #many.v(close)# on the familiar grip, and #a.do(feel)# whole again."

shield_broken:
  - >-
    The spike of #a.his# weapon #one.v(go)# through #b.his# shield, and one wrench #one.v(split)#
    it.
  - "#a.do(hook)# the rim of #b.his# shield and #a.v(rip)# the thing to pieces."
  - "#b.his# shield #one.v(fly)# apart under #a.his# blow, leaving only the straps."
  - "#b.do(shake)# off the wreck of the shield that #a.do(have)# just staved in."
  - when: "b.pov"
    say:
      - >-
        #b.his# arm #one.v(go)# suddenly light, for #a.do(have)# picked the shield off it in
        splinters.

reloaded:
  - "#a.do(reload)#, with fingers that #many.v(know)# the work by themselves."
  - "#a.do(crouch)# and #a.v(reload)#, and the fight #one.v(go)# on without waiting."
  - "Head bent, #a.do(make)# #a.own# weapon ready for another shot."
  - when: "a.weapon=firearm"
    say:
      - "#a.do(thumb)# fresh radium into the #a.weapon#, careful even now not to crack a casing."
      - "The breech of #a.his# #a.weapon# #one.v(snap)# shut on a new charge."
  - when: "a.weapon=crossbow"
    say:
      - >-
        Setting a foot on the #a.weapon#, #a.do(haul)# back the spring and #a.v(seat)# another bolt.
      - "#a.do(wind)# the #a.weapon#, and the ratchet #one.v(seem)# to have no end of teeth."
