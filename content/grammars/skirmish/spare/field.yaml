# The spare voice: the fight as a whole, and its comings and goings.
$when: "!mass style=spare"

melee_opening:
  - "#a.do(see)# #b.him#. It #one.v(start)#."
  - "#b.do(come)# on. #a.do(wait)#."
  - "#b.do(be)# there. #a.do(go)# forward."
  - when: "!live"
    say:
      - "#a.do(meet)# #b.him# #at#."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(look)# at #b.him#. Nobody #one.v(speak)#."
  - when: "alone numbers=even"
    say:
      - "#a.name# and #b.name#. Nobody else."
  - when: "alone numbers=worse"
    say:
      - "#a.do(be)# alone. #b.do(be)# not."
  - when: "numbers=worse"
    say:
      - "#b.do(have)# the numbers. #a.do(stay)#."
  - when: "numbers=better"
    say:
      - "#a.do(have)# the numbers. #b.do(stay)#."
  - when: "numbers=even !alone"
    say:
      - "Even sides. #a.do(lead)# one. #b.do(lead)# the other."
  - when: "!a.beast"
    say:
      - "#a.do(check)# the footing. #b.do(be)# already moving."
      - "#a.do(count)# the paces to #b.him#."
  - when: "!a.beast !b.beast"
    say:
      - "#b.do(say)# something. #a.do(do)# not answer."
  - when: "b.beast !a.beast"
    say:
      - "A smell first. Then #a.do(see)# #b.him#."
  - when: "numbers=worse"
    say:
      - "#b.do(have)# brought others. #a.do(count)# them."

melee_din:
  - "Feet on #ground#. Breath."
  - "It #one.v(go)# on. Nobody #one.v(fall)#."
  - "The fight #one.v(move)# a few yards."
  - when: "cause=misses"
    say:
      - "Nothing #one.v(land)#."
      - "Misses, on and on."
      - "Effort, and no blood."
      - "A try, and another. Nothing."
  - when: "cause=wounds"
    say:
      - "More blood on #ground#."
      - "Someone #one.v(be)# hit, and #one.v(stand)#."
      - "A grunt. A red smear."
      - "Something #one.v(land)#. It #one.v(settle)# nothing."
  - when: "!alone"
    say:
      - "Backs, elbows, noise."
      - "The press #one.v(turn)# on itself."
  - when: "a.pov !a.beast"
    say:
      - "Sweat #one.v(run)# into #a.his# eyes."
      - "#a.his# mouth #one.v(be)# dry."
  - when: "cause=misses"
    say:
      - "Scuff marks on #ground#. No blood."
      - "A near thing. Another."
  - when: "cause=wounds"
    say:
      - "Red drops on #ground#, then a footprint in them."
      - "A short cry. The fight #one.v(go)# on."
      - "Blood, from somewhere."
  - when: "indoors"
    say:
      - "The roof #one.v(give)# the noise back."
  - when: "stage=late"
    say:
      - "Slower now. Mouths open."

melee_toll:
  - when: "cause=foes"
    say:
      - "The other side #one.v(thin)#."
      - "A gap #one.v(open)# in the enemy."
      - "The enemy #one.v(lose)# strength."
  - when: "cause=friends"
    say:
      - "#a.his# side #one.v(thin)#."
      - "A gap on #a.his# side."
      - "Loss on #a.his# side."
  - when: "cause=both"
    say:
      - "Both sides #many.v(lose)# some."
      - "Bodies on #ground#, from both sides."
  - when: "cause=foes"
    say:
      - "Enemy fallen on #ground#."
      - "Less against #a.him# than before."
  - when: "cause=friends"
    say:
      - "A fall, on the wrong side."
      - "#a.his# side #one.v(be)# smaller."
  - when: "cause=both"
    say:
      - "Fewer standing, on each side."

melee_tide:
  - when: "numbers=better"
    say:
      - "#a.his# side #one.v(have)# the numbers now."
      - "More with #a.him# than against."
  - when: "numbers=even !alone"
    say:
      - "Even, now."
      - "The count #one.v(be)# level."
  - when: "numbers=even alone"
    say:
      - "One and one."
  - when: "numbers=worse"
    say:
      - "The count #one.v(be)# against #a.him#."
  - when: "numbers=worse alone"
    say:
      - "#a.do(be)# the last."
  - when: "numbers=better"
    say:
      - "The enemy #one.v(be)# the fewer."
  - when: "numbers=even !alone"
    say:
      - "A foe for each friend."
  - when: "numbers=worse"
    say:
      - "More of them, now."

entered:
  - "#a.do(go)# in."
  - "#a.do(join)# the press."
  - "Five strides, and #a.do(be)# in it."
  - "#a.do(push)# into the fight."
  - "#a.do(put)# #a.own# head down and #a.v(go)# in."
  - "The press #one.v(take)# #a.him#."

left:
  - "#a.do(back)# out."
  - "#a.do(get)# clear."
  - "#a.do(leave)# the press. Air."
  - "Three steps back. #a.do(be)# out."
  - "#a.do(break)# off."

closed:
  - "#a.do(close)# with #b.him#."
  - "#a.do(cross)# to #b.him#. One pace between."
  - "The gap #one.v(shut)#. #a.do(face)# #b.him#."
  - "#a.do(come)# within reach of #b.him#."

charged:
  - "#a.do(break)# out and #a.v(go)# for #b.him#."
  - "#b.do(stand)# clear. #a.do(come)#."
  - "#a.do(leave)# the press, toward #b.him#, at a run."
  - "#a.do(pick)# #b.him# and #a.v(charge)#."
  - "Open ground. #a.do(cross)# it, at #b.him#."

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
      - "#a.do(turn)# the #tool# on #b.him#. The #b.part# #one.v(take)# it."
      - "#a.do(try)# the #tool#. It #one.v(work)#. #b.do(stagger)#."
  - when: "b.hurt=down"
    say:
      - "#a.do(turn)# the #tool# on #b.him#. #b.do(go)# down."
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
  - "#a.do(drive)# #b.him# out of the press."
  - "#b.do(go)# backward, out of reach of #a.him#."

grapple_won:
  - "#a.do(get)# hold of #b.him#."
  - "#a.do(pin)# #b.him#. The hold #one.v(stay)#."
  - "#a.do(close)#. #b.do(cannot)# move."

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
