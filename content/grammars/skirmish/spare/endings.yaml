# The spare voice: how it ends for a's side.
$when: "!mass style=spare"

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
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - "#a.do(sit)# down on #ground#. It #one.v(be)# won."
      - "Nobody #one.v(be)# left to fight. #a.do(want)# water."
  - when: "reason=aim a.ours goal=work"
    say:
      - "The work #one.v(be)# done. That #one.v(end)# it."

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
  - when: "reason!=aim"
    say:
      - "Nobody #one.v(be)# left on #a.his# side."
      - "Quiet. The wrong side #one.v(stand)#."
  - when: "a.fate=fallen|spared"
    say:
      - "#a.do(breathe)#. The rest #one.v(be)# lost."
  - when: "a.fate=slain"
    say:
      - "It #one.v(be)# lost. #a.do(lie)# dead #at#."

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
