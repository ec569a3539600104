# The spare voice: how it ends for a's side.
$when: "!mass style=spare"

melee_won:
  - when: "reason!=aim"
    say:
      - when: "!crowd"
        say: >-
          No enemy #one.v(be)# left to fight. It #one.v(grow)# quiet.
  - when: "reason!=aim !alone"
    say:
      - >-
        There #one.v(be)# no more to do. #a.his# side #one.v(have)# the ground.
  - when: "reason!=aim a.fate"
    say:
      - "#a.his# side #one.v(have)# won, without #a.him#."
  - when: "reason!=aim !a.fate"
    say:
      - "#a.do(look)# round for the next enemy. There #one.v(be)# none."
      - >-
        #a.do(have)# won. For a while #a.he# only #a.v(breathe)#.
  - when: "reason!=aim !a.fate a.weapon=sword"
    say:
      - >-
        #a.do(have)# won, and #a.v(put)# up #a.own# sword.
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
      - >-
        The ground #one.v(have)# been held long enough. That #one.v(be)# the whole of the task.
  - when: "reason=aim a.ours goal=escape"
    say:
      - when: a.friends>=1
        say: >-
          Enough #many.v(have)# got away. That #one.v(be)# all the victory wanted.
  - when: "reason=aim a.ours goal=capture"
    say:
      - >-
        #a.his# side #one.v(have)# the prisoner it #one.v(had come)# for, alive.
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - "The fight #one.v(be)# won. #a.do(sit)# down on #ground#."
      - motif: thirst
        say: >-
          #a.do(have)# won, and #a.v(want)# water.
  - when: "reason=aim a.ours goal=work"
    say:
      - "The work #one.v(be)# done. There #one.v(be)# no more to fight about."

melee_lost:
  - >-
    #a.his# side #one.v(have)# lost. There #one.v(be)# no other way to count it.
  - when: "reason!=aim"
    say:
      - "The enemy #one.v(have)# the ground."
      - "Nobody #one.v(be)# left to fight on #a.his# side."
      - >-
        The fighting #one.v(stop)#. The enemy #one.v(have)# won.
  - when: "reason=aim a.ours"
    say:
      - >-
        #a.his# side #one.v(have)# failed in what it #one.v(had come)# to do.
  - when: "reason=aim !a.ours"
    say:
      - >-
        The enemy #one.v(have)# what it #one.v(had come)# for.
  - when: "a.fate=fallen|spared"
    say:
      - >-
        #a.do(lie)# on #ground#, beaten and alive.
      - >-
        #a.his# side #one.v(have)# lost the fight. #a.do(be)# down, but breathing.
  - when: "a.fate=slain"
    say:
      - "The fight #one.v(be)# lost. #a.do(be)# dead, and #a.v(will)# never know."
      - >-
        The enemy #one.v(have)# won, and #a.do(lie)# dead on #ground#.
  - when: "a.fate=fled"
    say:
      - >-
        #a.do(have)# lost the fight, and kept #a.own# life.
  - when: "a.fate=surrendered|subdued"
    say:
      - when: "!beasts"
        say: >-
          The fight #one.v(be)# lost, and #a.do(be)# a prisoner.

melee_drawn:
  - when: "reason=both_fell"
    say:
      - "Nobody #one.v(be)# left standing. Nobody #one.v(have)# won."
  - when: "reason=both_withdrew"
    say:
      - >-
        Both sides #many.v(have)# quit the fight. Either #one.v(may)# call it a victory.
  - when: "reason=standoff"
    say:
      - "Neither side #one.v(will)# come on. It #one.v(end)# there."
