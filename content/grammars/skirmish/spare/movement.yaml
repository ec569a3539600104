# The spare voice: comings and goings, nerve, holds and hazards.
$when: "!mass style=spare"

entered:
  - "#a.do(go)# in."
  - "Five strides, and #a.do(be)# in it."
  - "#a.do(push)# into the fight."
  - "#a.do(put)# #a.own# head down and #a.v(go)# in."
  - when: "press"
    say:
      - "#a.do(join)# the press."
      - "The press #one.v(take)# #a.him#."

left:
  - "#a.do(back)# out."
  - "#a.do(get)# clear."
  - "Three steps back. #a.do(be)# out."
  - "#a.do(break)# off."
  - when: "press"
    say:
      - "#a.do(leave)# the press. Air."

closed:
  - "#a.do(close)# with #b.him#."
  - "#a.do(cross)# to #b.him#. One pace between."
  - "The gap #one.v(shut)#. #a.do(face)# #b.him#."
  - "#a.do(come)# within reach of #b.him#."

charged:
  - "#b.do(stand)# clear. #a.do(come)#."
  - "#a.do(pick)# #b.him# and #a.v(charge)#."
  - "Open ground. #a.do(cross)# it, at #b.him#."
  - when: "press"
    say:
      - "#a.do(break)# out and #a.v(go)# for #b.him#."
      - "#a.do(leave)# the press, toward #b.him#, at a run."

ran:
  - "#a.do(run)#."
  - "#a.do(turn)# and #a.v(go)#."
  - "#a.do(be)# gone."
  - "#a.do(leave)# the field. Nothing #one.v(stop)# #a.him#."
  - "#a.do(back)# off, then #a.v(run)#."
  - "A gap where #a.do(have)# been."
  - "#a.do(make)# for open ground and #a.v(keep)# going."
  - "#a.do(look)# back once. Then gone."

yielded:
  - "#a.do(yield)# to #b.him#."
  - "#a.do(show)# #b.him# open hands."
  - when: "!b.beast"
    say:
      - >-
        "Enough," #a.do(say)# to #b.him#.

nerve_broke:
  - "#a.his# nerve #one.v(go)#."
  - "#a.do(look)# for the way out."
  - "#a.do(see)# the loss and #a.v(shake)#."
  - "#a.do(take)# a step back."
  - "#a.do(have)# had enough."

nerve_held:
  - "#a.do(see)# the loss and #a.v(stay)#."
  - "#a.do(hold)#."
  - "#a.do(stay)# put."

hazard_hit:
  - when: "b.hurt=saved"
    say:
      - "#a.do(use)# the #tool#. #b.do(get)# out, unhurt."
  - when: "b.hurt=light"
    say:
      - "#a.do(use)# the #tool#. It #one.v(scrape)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(use)# the #tool#. It #one.v(catch)# #b.his# #b.part#."
      - "#a.do(try)# the #tool#. It #one.v(work)#. #b.do(stagger)#."
  - when: "b.hurt=down"
    say:
      - "#a.do(get)# to the #tool#. #b.do(be)# in its way, and #b.v(go)# down."
      - "#a.do(use)# the #tool#. A noise. #b.do(lie)# flat."

hazard_missed:
  - "#a.do(try)# the #tool# on #b.him#. Nothing."
  - "#a.do(use)# the #tool#. #b.do(be)# unhurt."

joined:
  - "A third #one.v(come)# in. #a.do(face)# #b.him# in the crush."

released:
  - "#a.his# hold #one.v(end)#. #b.do(be)# loose."

shield_broken:
  - "#a.do(split)# #b.his# shield."

reloaded:
  - "#a.do(reload)#."
  - "#a.do(load)#, head down."

pushed:
  - "#a.do(heave)#. #b.do(go)# backward, out of reach."
  - "#a.do(drive)# #b.him# back, out of reach."
  - when: "press"
    say:
      - "#a.do(drive)# #b.him# out of the press."

grapple_won:
  - "#a.do(get)# hold of #b.him#."
  - "#a.do(pin)# #b.him#."
  - "#a.do(close)# with #b.him# and #a.v(hang)# on."

grapple_tied:
  - "#a.do(strain)# against #b.him#. Neither #one.v(give)#."
  - "#a.do(grip)# #b.him# and #a.v(lose)# the grip."

grapple_lost:
  - "#a.do(try)# #b.his# strength and #a.v(reel)#."
  - "#a.do(grab)# at #b.him#. A jolt. #a.do(stand)# dazed."

struggle_freed:
  - "#a.do(break)# #b.his# hold."
  - "#a.do(twist)#. #b.do(hold)# nothing."

struggle_held:
  - "#a.do(heave)#. #b.do(hold)#."
  - "#b.his# grip #one.v(stay)#."

subdued:
  - "#b.do(stop)# struggling. #a.do(have)# a prisoner."

chase_caught:
  - "#b.do(run)#. #a.do(run)# faster."

chase_runs_on:
  - "#b.do(run)#. #a.do(follow)#. The gap #one.v(stay)#."

chase_escaped:
  - "#a.do(chase)#. #b.do(get)# away."

worked:
  - when: "cause=partly"
    say:
      - "#a.do(work)#. Some of it #one.v(be)# done."
  - when: "cause=done"
    say:
      - "#a.do(finish)# the work."

rescue_freed:
  - "#a.do(pull)# #b.him# off. #c.do(be)# free."

rescue_held:
  - "#a.do(drag)# at #b.him#. #c.do(stay)# held."
