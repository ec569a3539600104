# The spare voice: the fight as a whole, its comings and goings, and its end.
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

entered:
  - "#a.do(go)# in."
  - "#a.do(join)# the press."
  - "Five strides, and #a.do(be)# in it."
  - "#a.do(push)# into the fight."

left:
  - "#a.do(back)# out."
  - "#a.do(get)# clear."
  - "#a.do(leave)# the press. Air."

closed:
  - "#a.do(close)# with #b.him#."
  - "#a.do(cross)# to #b.him#. One pace between."
  - "The gap #one.v(shut)#. #a.do(face)# #b.him#."

charged:
  - "#a.do(break)# out and #a.v(go)# for #b.him#."
  - "#b.do(stand)# clear. #a.do(come)#."
  - "#a.do(leave)# the press, toward #b.him#, at a run."

ran:
  - "#a.do(run)#."
  - "#a.do(turn)# and #a.v(go)#."
  - "#a.do(be)# gone."
  - "#a.do(leave)# the field. Nothing #one.v(stop)# #a.him#."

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

nerve_held:
  - "#a.do(see)# the loss and #a.v(stay)#."
  - "#a.do(hold)#."

reloaded:
  - "#a.do(reload)#."
  - "#a.do(load)#, head down."

pushed:
  - "#a.do(drive)# #b.him# out of the press."
  - "#b.do(go)# backward, out of reach of #a.him#."

grapple_won:
  - "#a.do(get)# hold of #b.him#."
  - "#a.do(pin)# #b.him#. The hold #one.v(stay)#."

melee_won:
  - when: "reason!=aim"
    say:
      - "No enemy #one.v(stand)#. Quiet."
      - "It #one.v(end)#. #a.his# side #one.v(have)# the ground."
  - when: "reason!=aim !a.fate"
    say:
      - "#a.do(look)# round. Nobody #one.v(come)#."
      - "#a.do(stand)# and #a.v(breathe)#. It #one.v(be)# won."
  - when: "reason!=aim !a.fate a.weapon=sword"
    say:
      - "#a.do(wipe)# the blade. Done."
  - when: "reason=flight"
    say:
      - "The enemy #one.v(be)# gone. The ground #one.v(stay)#."
  - when: "reason=surrender"
    say:
      - "A surrender. Then quiet."
  - when: "reason=aim"
    say:
      - "The thing #one.v(be)# done. #a.his# side #one.v(have)# won."
  - when: "reason=aim a.ours goal=hold"
    say:
      - "Time. The ground #one.v(have)# held."
  - when: "reason=aim a.ours goal=escape"
    say:
      - "Away. Enough of them."
  - when: "reason=aim a.ours goal=capture"
    say:
      - "One prisoner, alive."

melee_lost:
  - "It #one.v(end)#. #a.his# side #one.v(have)# lost."
  - when: "reason!=aim"
    say:
      - "The enemy #one.v(have)# the ground."
  - when: "reason=aim"
    say:
      - "The thing #one.v(have)# failed."
  - when: "a.fate=fallen|spared"
    say:
      - "#a.do(lie)# on #ground#, alive. It #one.v(be)# lost."
  - when: "a.fate=slain"
    say:
      - "#a.do(be)# dead. The fight #one.v(be)# lost."
  - when: "a.fate=fled"
    say:
      - "#a.do(have)# #a.own# life. Nothing else."
  - when: "a.fate=surrendered|subdued"
    say:
      - "#a.do(be)# a prisoner."

melee_drawn:
  - when: "reason=both_fell"
    say:
      - "Nobody #one.v(stand)#."
  - when: "reason=both_withdrew"
    say:
      - "Both sides #many.v(go)#. The place #one.v(be)# empty."
  - when: "reason=standoff"
    say:
      - "Nobody #one.v(move)#. It #one.v(end)# there."
