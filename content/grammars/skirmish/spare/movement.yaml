# The spare voice: comings and goings, nerve, holds and hazards.
$when: "!mass style=spare"

entered:
  - "#a.do(go)# into the fight."
  - "#a.do(take)# five strides and #a.v(be)# in the fight."
  - "#a.do(come)# in to close quarters."
  - "#a.do(put)# #a.own# head down and #a.v(go)# in."
  - when: "press"
    say:
      - "#a.do(join)# the fighting."
      - when: "throng"
        say:
          - "#a.do(push)# into the thick of it."

left:
  - "#a.do(back)# out of the fighting."
  - "#a.do(get)# clear."
  - "#a.do(take)# three steps back, out of reach."
  - "#a.do(break)# off and #a.v(stand)# clear."
  - when: "press"
    say:
      - "#a.do(step)# out of the fighting for air."

closed:
  - "#a.do(close)# with #b.him#."
  - "#a.do(cross)# to #b.him# and #a.v(stop)# a pace away."
  - "#a.do(make)# straight for #b.him#."
  - "#a.do(come)# within reach of #b.him#."

charged:
  - when: "!engaged"
    say:
      - "#b.do(be)# standing clear. #a.do(charge)# #b.him#."
      - "#a.do(pick)# out #b.him# and #a.v(charge)#."
  - "#a.do(run)# across the open at #b.him#."
  - when: "press"
    say:
      - "#a.do(break)# out of the fighting and #a.v(go)# for #b.him#."
      - "#a.do(turn)# and #a.v(rush)# #b.him#."
  - when: "b.weapon=firearm|crossbow|bow"
    say:
      - >-
        #a.do(run)# at #b.him#. It #one.v(be)# that or be shot at.

ran:
  - "#a.do(run)# away."
  - "#a.do(turn)# and #a.v(flee)#."
  - "#a.do(quit)# the fight and #a.v(do)# not come back."
  - >-
    #a.do(leave)#, fast, and for good.
  - "#a.do(back)# off, then #a.v(run)#."
  - "#a.do(see)# a way out and #a.v(take)# it."
  - "#a.do(make)# off and #a.v(keep)# going."
  - "#a.do(look)# back once, and #a.v(be)# gone."

yielded:
  - "#a.do(yield)# to #b.him#."
  - when: "!a.beast"
    say: >-
      #a.do(show)# #b.him# open hands, and #a.v(yield)#.
  - when: "!b.beast"
    say:
      - >-
        "Enough," #a.do(say)# to #b.him#. "I yield."

nerve_broke:
  - "#a.his# nerve #one.v(go)#."
  - "#a.do(lose)# heart and #a.v(look)# for the way out."
  - motif: saw_how_it_went
    say: >-
      #a.do(see)# how it #one.v(be)# going, and #a.v(begin)# to shake.
  - "#a.do(take)# a step back. #a.his# nerve #one.v(have)# failed."
  - "#a.do(want)# no more of it."

nerve_held:
  - motif: saw_how_it_went
    say: >-
      #a.do(see)# how it #one.v(be)# going, and #a.v(stay)#.
  - "#a.his# nerve #one.v(hold)#."
  - "#a.do(have)# reason to run, and #a.v(do)# not."

hazard_hit:
  - when: "b.hurt=saved"
    say:
      - motif: inch
        say: >-
          #spare_hazard#. #b.do(escape)# by an inch.
  - when: "b.hurt=light"
    say:
      - "#spare_hazard#. #b.do(get)# off with a scraped #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - "#spare_hazard#. #b.do(be)# caught in the #b.part#, and #b.v(stay)# up."
      - "#spare_hazard#. #b.do(stagger)#, hurt in the #b.part#."
  - when: "b.hurt=down"
    say:
      - >-
        #spare_hazard#. The aim #one.v(be)# good, and #b.do(go)# down.
      - "#spare_hazard#. When the noise #one.v(stop)#, #b.do(be)# down."
  - when: "b.hurt=down !b.beast"
    say:
      - >-
        #spare_hazard#. #b.do(have)# time to raise an arm. Then #b.do(be)# flat on #ground#.
  - when: "b.hurt=solid|grave"
    say:
      - when: "!b.pov b.zone=arm|leg"
        say: >-
          #spare_hazard#. Most of #b.him# #one.v(get)# clear. The #b.part# #one.v(do)# not.

hazard_missed:
  - "#spare_hazard#, and #a.v(miss)#."
  - "#spare_hazard#. Nobody #one.v(be)# hurt."

joined:
  - "#a.do(join)# the attack on #b.him#."
  - "#b.do(have)# one foe already. #a.do(make)# it two."

released:
  - >-
    #a.his# hold on #b.him# #one.v(come)# loose.
  - when: "cause=choice"
    say:
      - "#a.do(let)# go of #b.him#."

shield_broken:
  - "#a.do(split)# #b.his# shield."

reloaded:
  - "#a.do(reload)#."
  - "#a.do(reload)#, head down."

pushed:
  - when: "cause!=power"
    say:
      - "#a.do(shove)# #b.him# back, out of reach."
  - "#a.do(drive)# #b.him# back out of the fighting."
  - when: "press"
    say:
      - "#a.do(force)# #b.him# into the open."
  - when: "cause!=power !a.beast"
    say:
      - >-
        #a.do(put)# a shoulder into #b.him# and #a.v(walk)# #b.him# backward, clear of the others.

grapple_won:
  - "#a.do(get)# hold of #b.him#."
  - "#a.do(seize)# #b.him# and #a.v(hold)# fast."
  - "#a.do(close)# with #b.him# and #a.v(hang)# on."
  - when: "!a.beast !b.beast"
    say:
      - motif: harness_grip
        say: >-
          #a.do(get)# a hand through #b.his# harness and #a.v(take)# a turn in it.
      - >-
        #a.do(catch)# #b.his# wrist and #a.v(bend)# it up behind.
      - when: a.pov
        say: >-
          #a.do(go)# in low and #a.v(lock)# both arms round #b.him#. #b.do(smell)# of oiled leather.
  - when: "!a.beast b.beast"
    say:
      - when: b.body!=sith|ulsio
        say: >-
          #a.do(get)# on #b.his# back, where it #one.v(be)# safest, and #a.v(hold)# on.
  - when: "a.beast"
    say:
      - when: a.body!=ulsio
        say: >-
          #a.do(pin)# #b.him#. It #one.v(be)# mostly a matter of weight.

grapple_tied:
  - "#a.do(strain)# against #b.him#, and #a.v(gain)# nothing."
  - "#a.do(grip)# #b.him# and #a.v(lose)# the grip."

grapple_lost:
  - "#a.do(try)# #a.own# strength on #b.him#, and #a.v(be)# thrown off, dazed."
  - "#a.do(grab)# at #b.him#, #a.v(take)# a hard knock, and #a.v(stand)# stunned."

struggle_freed:
  - "#a.do(break)# #b.his# hold."
  - motif: twisted_clear
    say: >-
      #a.do(twist)# out of #b.his# grip.

struggle_held:
  - "#a.do(heave)# against #b.his# grip. It #one.v(hold)#."
  - >-
    #a.do(struggle)#. #b.do(do)# not let #a.him# go.

subdued:
  - when: "!a.beast"
    say:
      - when: "!b.beast"
        say: >-
          #b.do(stop)# struggling. #a.do(have)# a prisoner.
  - when: "a.beast"
    say:
      - >-
        #a.do(hold)# #b.him# until the struggling #one.v(stop)#. #b.do(be)# alive, but out of the
        fight.
  - when: "!a.beast"
    say:
      - "#a.do(tie)# #b.him# up."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(bind)# #b.him# with a strap from #b.own# own harness.
      - >-
        #b.do(run)# out of breath before #a.do(run)# out of grip. Then it #one.v(be)# only a matter
        of knots.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(hobble)# #b.him# with a belt. It #one.v(take)# all the belt.

chase_caught:
  - >-
    #b.do(run)#, but #a.do(run)# faster, and #a.v(catch)# up.

chase_runs_on:
  - "#b.do(run)#. #a.do(follow)#, and #a.v(do)# not gain."

chase_escaped:
  - >-
    #a.do(chase)# #b.him#, and #a.v(be)# left behind.

worked:
  - when: "cause=partly"
    say:
      - "#a.do(get)# some of the work done."
      - "#a.do(keep)# at the task. It #one.v(be)# not finished yet."
  - when: "cause=done"
    say:
      - "#a.do(finish)# the work."

rescue_freed:
  - "#a.do(pull)# #b.whom# off #c.whom#."
  - >-
    #a.do(break)# #b.names# hold on #c.whom#.

rescue_held:
  - "#a.do(drag)# at #b.whom#, but #a.v(cannot)# free #c.whom#."

# What a does with a hazard: a clause with no full stop.
spare_hazard:
  - when: "tool=statue|coping|boulder|trunk|cornice|parapet|standard"
    say:
      - "#a.do(topple)# a #tool# toward #b.him#"
  - when: "tool=portcullis|grating|lamp|bough"
    say:
      - "#a.do(drop)# a #tool# toward #b.him#"
  - when: "tool=boom|crane|tower_gate"
    say:
      - "#a.do(swing)# a #tool# at #b.him#"
  - when: "tool=zitidar|flier"
    say:
      - "#a.do(drive)# a #tool# at #b.him#"
  - when: "tool=sluice"
    say:
      - motif: spilt_water
        say: >-
          #a.do(open)# a #tool# on #b.him#
  - when: >-
      tool!=statue|coping|boulder|trunk|cornice|parapet|standard|portcullis|grating|lamp|bough
      tool!=boom|crane|tower_gate|zitidar|flier|sluice
    say:
      - "#a.do(turn)# the #tool# on #b.him#"
  - when: "tool=statue"
    say:
      - >-
        #a.do(get)# behind a #tool# and #a.v(help)# it toward #b.him#
  - when: "tool=coping|parapet"
    say:
      - >-
        #a.do(put)# both feet to a #tool# and #a.v(send)# it at #b.him#
  - when: "tool=boulder"
    say:
      - >-
        #a.do(kick)# the chock from under a boulder, uphill of #b.him#
  - when: "tool=portcullis|grating"
    say:
      - >-
        #a.do(wait)# until #b.do(be)# under a #tool#, and #a.v(pull)# the pin
  - when: "tool=lamp"
    say:
      - >-
        #a.do(unhook)# the chain of the lamp that #one.v(hang)# over #b.him#
  - when: "tool=zitidar"
    say:
      - >-
        #a.do(untie)# a zitidar, #a.v(point)# it at #b.him#, and #a.v(slap)# its rump
  - when: "tool=boom|crane"
    say:
      - >-
        #a.do(cast)# off the line of a #tool# and #a.v(let)# it come round at #b.him#
  - when: "tool=bough"
    say:
      - >-
        #a.do(hang)# on a #tool# until it #one.v(break)# over #b.him#
  - when: "tool=cornice"
    say:
      - >-
        #a.do(knock)# the root out of a #tool# above #b.him#

held_again:
  - "#a.do(get)# hold of #b.him# again."
  - "#a.do(take)# a fresh grip on #b.him#."

captured:
  - when: "!b.beast"
    say:
      - >-
        #a.do(trip)# #b.whom#, #a.v(kneel)# on #b.him#, and #a.v(tie)# the knots twice.
      - motif: harness_grip
        say: >-
          #a.do(haul)# #b.whom# down by the harness, and #a.v(buckle)# #b.his# arms into it.
