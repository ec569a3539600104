# The spare voice: comings and goings, nerve, holds and hazards.
$when: "!mass style=spare"

entered:
  - "#a.do(go)# into the fight."
  - "#a.do(take)# five strides and #a.v(be)# in the fight."
  - "#a.do(come)# in to close quarters."
  - "#a.do(put)# #a.own# head down and #a.v(go)# in."
  - when: "press"
    say:
      - "#a.do(join)# the press."
      - "#a.do(push)# into the thick of it."

left:
  - "#a.do(back)# out of the fighting."
  - "#a.do(get)# clear."
  - "#a.do(take)# three steps back, out of reach."
  - "#a.do(break)# off and #a.v(stand)# clear."
  - when: "press"
    say:
      - "#a.do(leave)# the press and #a.v(get)# some air."

closed:
  - "#a.do(close)# with #b.him#."
  - "#a.do(cross)# to #b.him# and #a.v(stop)# a pace away."
  - "#a.do(make)# straight for #b.him#."
  - "#a.do(come)# within reach of #b.him#."

charged:
  - "#b.do(be)# standing clear. #a.do(charge)# #b.him#."
  - "#a.do(pick)# out #b.him# and #a.v(charge)#."
  - "#a.do(cross)# the open ground at #b.him#."
  - when: "press"
    say:
      - "#a.do(break)# out of the fighting and #a.v(go)# for #b.him#."
      - "#a.do(leave)# the press and #a.v(run)# at #b.him#."

ran:
  - "#a.do(run)# away."
  - "#a.do(turn)# and #a.v(flee)#."
  - "#a.do(quit)# the fight and #a.v(do)# not come back."
  - "#a.do(leave)# the field. Nobody #one.v(stop)# #a.him#."
  - "#a.do(back)# off, then #a.v(run)#."
  - "#a.do(see)# a way out and #a.v(take)# it."
  - "#a.do(make)# off and #a.v(keep)# going."
  - "#a.do(look)# back once, and #a.v(be)# gone."

yielded:
  - "#a.do(yield)# to #b.him#."
  - "#a.do(show)# #b.him# open hands, and #a.v(yield)#."
  - when: "!b.beast"
    say:
      - >-
        "Enough," #a.do(say)# to #b.him#. "I yield."

nerve_broke:
  - "#a.his# nerve #one.v(go)#."
  - "#a.do(lose)# heart and #a.v(look)# for the way out."
  - "#a.do(see)# how it #one.v(be)# going, and #a.v(begin)# to shake."
  - "#a.do(take)# a step back. #a.own# nerve #one.v(have)# failed."
  - "#a.do(want)# no more of it."

nerve_held:
  - "#a.do(see)# how it #one.v(be)# going, and #a.v(stay)#."
  - "#a.his# nerve #one.v(hold)#."
  - "#a.do(have)# reason to run, and #a.v(do)# not."

hazard_hit:
  - when: "b.hurt=saved"
    say:
      - "#a.do(turn)# the #tool# on #b.him#. #b.do(escape)# by an inch."
  - when: "b.hurt=light"
    say:
      - "#a.do(turn)# the #tool# on #b.him#. #b.do(get)# off with a scraped #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(use)# the #tool# against #b.him#. It #one.v(catch)# #b.his# #b.part#."
      - "#a.do(turn)# the #tool# on #b.him#. #b.do(stagger)#, hurt in the #b.part#."
  - when: "b.hurt=down"
    say:
      - >-
        #a.do(get)# to the #tool# and #a.v(set)# it going. #b.do(be)# in its way, and #b.v(go)#
        down.
      - "#a.do(turn)# the #tool# on #b.him#. When the noise #one.v(stop)#, #b.do(be)# down."

hazard_missed:
  - "#a.do(try)# the #tool# on #b.him#. It #one.v(miss)#."
  - "#a.do(turn)# the #tool# on #b.him#, and #a.v(hurt)# nobody."

joined:
  - "#a.do(join)# the attack on #b.him#."
  - "#b.do(have)# one foe already. #a.do(make)# it two."

released:
  - "#a.his# hold #one.v(end)#. #b.do(be)# loose."
  - when: "cause=choice"
    say:
      - "#a.do(let)# go of #b.him#."

shield_broken:
  - "#a.do(split)# #b.his# shield."

reloaded:
  - "#a.do(reload)#."
  - "#a.do(reload)#, head down."

pushed:
  - "#a.do(shove)# #b.him# back, out of reach."
  - "#a.do(drive)# #b.him# back out of the fighting."
  - when: "press"
    say:
      - "#a.do(force)# #b.him# out of the press."

grapple_won:
  - "#a.do(get)# hold of #b.him#."
  - "#a.do(seize)# #b.him# and #a.v(hold)# fast."
  - "#a.do(close)# with #b.him# and #a.v(hang)# on."

grapple_tied:
  - "#a.do(strain)# against #b.him#, and #a.v(gain)# nothing."
  - "#a.do(grip)# #b.him# and #a.v(lose)# the grip."

grapple_lost:
  - "#a.do(try)# #a.own# strength on #b.him#, and #a.v(be)# thrown off, dazed."
  - "#a.do(grab)# at #b.him#, #a.v(take)# a hard knock, and #a.v(stand)# stunned."

struggle_freed:
  - "#a.do(break)# #b.his# hold."
  - "#a.do(twist)# out of #b.his# grip."

struggle_held:
  - "#a.do(heave)# against #b.his# grip. It #one.v(hold)#."
  - "#a.do(struggle)#. #b.do(do)# not let go."

subdued:
  - "#b.do(stop)# struggling. #a.do(have)# a prisoner."
  - "#a.do(hold)# #b.him# until the struggling #one.v(stop)#. #b.do(be)# out of the fight."

chase_caught:
  - "#b.do(run)#. #a.do(run)# faster, and #a.v(catch)# up."

chase_runs_on:
  - "#b.do(run)#. #a.do(follow)#, and #a.v(do)# not gain."

chase_escaped:
  - "#b.do(run)#. #a.do(give)# chase, but #b.do(get)# away."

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
  - "#a.do(break)# #b.names# hold. #c.do(be)# free."

rescue_held:
  - "#a.do(drag)# at #b.whom#, but #a.v(cannot)# free #c.whom#."
