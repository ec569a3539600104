# The spare voice: the fallen, and what weapons do besides wounding.
$when: "!mass style=spare"

melee_spared:
  - "#a.do(leave)# #b.him# alive."
  - "#b.do(be)# at #a.his# mercy, and #b.v(get)# it."
  - "#a.do(have)# the chance to kill #b.him#, and #a.v(pass)# it by."
  - "#a.do(let)# #b.him# live."
  - when: "!a.beast !b.beast b.fate=fallen"
    say:
      - >-
        "Stay down," #a.do(tell)# #b.him#. #b.do(stay)# down.
      - "#a.do(stand)# over #b.him#, and #a.v(do)# not strike."
      - "#a.do(step)# over #b.him# and #a.v(go)# on."
  - when: "a.beast"
    say:
      - "#a.do(sniff)# at #b.him# and #a.v(lose)# interest."
      - "#a.do(do)# not kill #b.him#."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(spare)# #b.him#, and #a.v(give)# no reason."
      - >-
        "Live," #a.do(tell)# #b.him#.

bruise:
  - when: "b.hurt=saved"
    say:
      - "#a.his# #tool# #one.v(brush)# #b.him# and #one.v(leave)# no mark."
      - "#a.do(swing)# wide. #b.do(shrug)# off the haft."
  - when: "b.hurt!=saved"
    say:
      - "#a.do(miss)# with the head of #a.own# #tool#. The haft #one.v(bruise)# #b.his# #b.part#."
      - "#a.his# #tool# #one.v(glance)# off #b.his# #b.part# and #one.v(leave)# a bruise."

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
      - "#a.his# stroke #one.v(carry)# on into #b.him#. #b.do(fall)# too."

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
  - "#a.do(give)# no quarter. #b.do(die)# there."
  - when: "a.weapon=sword|dagger|polearm"
    say:
      - "#a.do(put)# the point into #b.him#. #b.do(die)#."
  - when: "a.beast"
    say:
      - "#a.do(maul)# #b.him# to death."
  - when: "!a.beast b.fate=fallen"
    say:
      - "#a.do(stand)# over #b.him# and #a.v(strike)# once. #b.do(die)#."
      - "#a.do(stoop)#, #a.v(kill)# #b.him#, and #a.v(straighten)# up."
