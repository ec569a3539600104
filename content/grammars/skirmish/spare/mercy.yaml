# The spare voice: the fallen, and what weapons do besides wounding.
$when: "!mass style=spare"

melee_spared:
  - "#a.do(leave)# #b.him# alive."
  - when: "!a.beast"
    say: >-
      #b.do(be)# at #a.his# mercy, and #b.v(get)# it.
  - "#a.do(have)# the chance to kill #b.him#, and #a.v(pass)# it by."
  - "#a.do(let)# #b.him# live."
  - when: "!a.beast !b.beast b.fate=fallen"
    say:
      - >-
        "Stay down," #a.do(tell)# #b.him#. #b.do(stay)# down.
      - motif: stood_over
        say: >-
          #a.do(stand)# over #b.him#, and #a.v(do)# not strike.
      - >-
        #a.do(step)# over #b.him# and #a.v(let)# #b.him# lie.
  - when: "a.beast"
    say:
      - when: a.body!=sith|plant_man
        say: >-
          #a.do(sniff)# at #b.him# and #a.v(lose)# interest.
      - "#a.do(do)# not kill #b.him#."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(spare)# #b.him#, and #a.v(give)# no reason."
      - >-
        "Live," #a.do(tell)# #b.him#.
  - when: "!a.beast !b.beast b.fate=fallen b.weapon!=fists"
    say:
      - >-
        #a.do(kick)# #b.his# weapon out of reach, and #a.v(think)# that enough.

bruise:
  - when: "b.hurt=saved"
    say:
      - "#a.his# #tool# #one.v(brush)# #b.him# and #one.v(leave)# no mark."
      - >-
        #a.do(swing)# past #b.him#. #b.do(shrug)# off the haft.
  - when: "b.hurt!=saved"
    say:
      - >-
        #a.do(miss)# #b.him# with the head of #a.own# #tool#. The haft #one.v(bruise)# #b.his#
        #b.part#.
      - >-
        #a.his# #tool# #one.v(glance)# off #b.his# #b.part#. A bruise.

spill:
  - when: "b.hurt=saved"
    say:
      - >-
        The end of #a.his# swing just #one.v(miss)# #b.him#.
  - when: "b.hurt=light|solid|grave"
    say:
      - >-
        There #one.v(be)# enough left in #a.his# swing to cut #b.his# #b.part#.
  - when: "b.hurt=down"
    say:
      - >-
        #a.his# stroke #one.v(carry)# on into #b.him#, and #one.v(bring)# #b.him# down too.
  - when: "b.hurt=light|solid|grave"
    say:
      - >-
        #b.do(be)# standing too near. The same swing #one.v(open)# #b.his# #b.part#.

disarmed:
  - "#a.his# lash #one.v(take)# #b.his# #b.weapon# away."
  - "#a.do(crack)# #a.own# lash. #b.his# #b.weapon# #one.v(fly)# out of reach."

rearmed:
  - "#a.do(pick)# up #a.own# weapon."
  - "#a.do(stoop)#, and #a.v(come)# up armed."

melee_slain:
  - "#a.do(kill)# #b.him#."
  - >-
    #a.do(make)# an end of #b.him#. It #one.v(do)# not take long.
  - when: "b.fate=fallen"
    say:
      - >-
        #b.do(stir)# on #ground#. #a.do(see)# it, and #a.v(strike)# #b.him# dead.
  - when: "!a.beast !b.beast"
    say: >-
      #b.do(get)# no quarter from #a.him#, and #b.v(die)# there.
  - when: "a.weapon=sword|dagger|polearm"
    say:
      - >-
        #a.do(kill)# #b.him# with the point.
  - when: "a.beast"
    say:
      - "#a.do(maul)# #b.him# to death."
  - when: "!a.beast b.fate=fallen"
    say:
      - motif: stood_over
        say: >-
          #a.do(stand)# over #b.him# and #a.v(strike)# once, to kill. It #one.v(do)#.
      - "#a.do(stoop)#, #a.v(kill)# #b.him#, and #a.v(straighten)# up."
  - when: "!a.beast !b.beast b.fate=fallen"
    say:
      - >-
        #a.do(turn)# #b.him# over with a foot, #a.v(find)# #b.him# alive, and #a.v(kill)# #b.him#.
      - >-
        #a.do(kill)# #b.him#, looking at something else.
  - when: "a.beast b.fate=fallen"
    say:
      - when: a.body!=ulsio
        say: >-
          #a.do(set)# #a.own# weight on #b.him# and #a.v(keep)# it there until #b.do(be)# dead.
