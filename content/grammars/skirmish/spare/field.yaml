# The spare voice: the fight as a whole.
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
      - "#b.do(say)# something. #a.do(do)# not answer."
  - when: "alone numbers=even"
    say:
      - "#a.name# and #b.name#. Nobody else."
  - when: "alone numbers=worse"
    say:
      - "#a.do(be)# alone. #b.do(be)# not."
  - when: "numbers=worse"
    say:
      - "#b.do(have)# the numbers. #a.do(stay)#."
      - "#b.do(have)# brought others. #a.do(count)# them."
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
  - when: "b.beast !a.beast"
    say:
      - "A smell first. Then #a.do(see)# #b.him#."

melee_din:
  - "Feet on #ground#. Breath."
  - "It #one.v(go)# on. Nobody #one.v(fall)#."
  - "The fight #one.v(move)# a few yards."
  - when: "cause=misses"
    say:
      - "Then nothing #one.v(land)#."
      - "Misses, on and on."
      - "More effort. No more blood."
      - "A try, and another. Nothing."
      - "Fresh scuff marks on #ground#."
      - "A near thing. Another."
  - when: "cause=wounds"
    say:
      - "More blood on #ground#."
      - "A grunt. A red smear."
      - "Something #one.v(land)#. It #one.v(settle)# nothing."
      - "Red drops on #ground#, then a footprint in them."
      - "A short cry. The fight #one.v(go)# on."
      - "Blood, from somewhere."
  - when: "cause=wounds press"
    say:
      - "Someone #one.v(be)# hit, and #one.v(stand)#."
  - when: "!alone"
    say:
      - "Backs, elbows, noise."
      - "The press #one.v(turn)# on itself."
  - when: "a.pov !a.beast"
    say:
      - "Sweat #one.v(run)# into #a.his# eyes."
      - "#a.his# mouth #one.v(be)# dry."
  - when: "indoors"
    say:
      - "The roof #one.v(give)# the noise back."
  - when: "stage=late"
    say:
      - "Slower now. Mouths open."

melee_tide:
  - when: "numbers=better"
    say:
      - "#a.his# side #one.v(have)# the numbers now."
      - "#a.his# side #one.v(have)# the numbers now."
      - "The enemy #one.v(be)# the fewer."
  - when: "numbers=even !alone"
    say:
      - "Even, now."
      - "The count #one.v(be)# level."
      - "A foe for each friend."
  - when: "numbers=even alone"
    say:
      - "One and one."
  - when: "numbers=worse"
    say:
      - "The count #one.v(be)# against #a.him#."
      - "More of them, now."
  - when: "numbers=worse alone"
    say:
      - "#a.do(be)# the last."
