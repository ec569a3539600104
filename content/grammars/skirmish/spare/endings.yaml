# The spare voice: how it ends for a's side.
$when: "!mass style=spare"

melee_won:
  - when: "reason!=aim"
    say:
      - "No enemy #one.v(be)# left to fight. It #one.v(grow)# quiet."
  - when: "reason!=aim !alone"
    say:
      - "It #one.v(end)# there. #a.his# side #one.v(have)# the ground."
  - when: "reason!=aim a.fate"
    say:
      - "#a.his# side #one.v(have)# won, without #a.him#."
  - when: "reason!=aim !a.fate"
    say:
      - "#a.do(look)# round for the next enemy. There #one.v(be)# none."
      - "#a.do(stand)# and #a.v(breathe)#. The fight #one.v(be)# won."
  - when: "reason!=aim !a.fate a.weapon=sword"
    say:
      - >-
        The fight #one.v(be)# won. #a.do(put)# up #a.own# sword.
  - when: "reason=flight"
    say:
      - "The last of the enemy #one.v(have)# run. That #one.v(end)# it."
  - when: "reason=surrender"
    say:
      - "With that surrender the fight #one.v(be)# won."
  - when: "reason=aim"
    say:
      - "That #one.v(settle)# it. #a.his# side #one.v(have)# won."
  - when: "reason=aim a.ours goal=hold"
    say:
      - "The ground #one.v(have)# been held long enough. The fight #one.v(be)# won."
  - when: "reason=aim a.ours goal=escape"
    say:
      - "Enough #many.v(have)# got away. That #one.v(be)# all the victory wanted."
  - when: "reason=aim a.ours goal=capture"
    say:
      - "#a.his# side #one.v(have)# the prisoner it #one.v(have)# come for, alive."
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - "The fight #one.v(be)# won. #a.do(sit)# down on #ground#."
      - "Nobody #one.v(be)# left to fight. #a.do(want)# water."
  - when: "reason=aim a.ours goal=work"
    say:
      - "The work #one.v(be)# done. There #one.v(be)# no more to fight about."

melee_lost:
  - "It #one.v(end)# there. #a.his# side #one.v(have)# lost."
  - when: "reason!=aim"
    say:
      - "The enemy #one.v(have)# the ground."
      - "Nobody #one.v(be)# left to fight on #a.his# side."
      - "It #one.v(grow)# quiet. The enemy #one.v(have)# won."
  - when: "reason=aim a.ours"
    say:
      - "#a.his# side #one.v(have)# failed in what it #one.v(have)# come to do."
  - when: "reason=aim !a.ours"
    say:
      - "The enemy #one.v(have)# what it #one.v(have)# come for. The fight #one.v(be)# lost."
  - when: "a.fate=fallen|spared"
    say:
      - "#a.do(lie)# on #ground#, alive. The fight #one.v(be)# lost."
      - "#a.do(be)# down, but breathing. The fight #one.v(be)# lost."
  - when: "a.fate=slain"
    say:
      - "The fight #one.v(be)# lost. #a.do(be)# dead, and #a.v(will)# never know."
      - >-
        The fight #one.v(be)# lost. #a.do(lie)# dead on #ground#.
  - when: "a.fate=fled"
    say:
      - "The fight #one.v(be)# lost. #a.do(have)# #a.own# life, and nothing else."
  - when: "a.fate=surrendered|subdued"
    say:
      - "The fight #one.v(be)# lost, and #a.do(be)# a prisoner."

melee_drawn:
  - when: "reason=both_fell"
    say:
      - "Nobody #one.v(be)# left standing. Nobody #one.v(have)# won."
  - when: "reason=both_withdrew"
    say:
      - "Both sides #many.v(have)# quit the fight. Nobody #one.v(have)# won."
  - when: "reason=standoff"
    say:
      - "Neither side #one.v(will)# come on. It #one.v(end)# there."
