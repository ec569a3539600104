# The spare voice: the fallen, and what weapons do besides wounding.
$when: "!mass style=spare"

melee_spared:
  - "#a.do(leave)# #b.him# alive."
  - "#b.do(breathe)#. #a.do(move)# on."
  - "#a.do(look)# at #b.him# and #a.v(turn)# away."
  - "#a.do(let)# #b.him# be."
  - when: "!a.beast !b.beast b.fate!=surrendered"
    say:
      - >-
        "Stay down," #a.do(say)#. #b.do(stay)# down.
      - "#a.do(stand)# over #b.him#. No blow #one.v(come)#."
      - "#a.do(step)# over #b.him#."
  - when: "a.beast"
    say:
      - "#a.do(sniff)# #b.him# and #a.v(go)#."
      - "#a.do(do)# not kill #b.him#."
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(pass)# #b.him# by."
      - >-
        "Live," #a.do(tell)# #b.him#.

bruise:
  - when: "b.hurt=saved"
    say:
      - "#a.his# #tool# #one.v(brush)# #b.him#. No mark."
      - "#a.do(swing)# wide. #b.do(shrug)# off the haft."
  - when: "b.hurt!=saved"
    say:
      - "#a.do(miss)#. The haft #one.v(bruise)# #b.his# #b.part#."
      - "#a.his# #tool# #one.v(glance)# off #b.him#. A bruise."

spill:
  - when: "b.hurt=saved"
    say:
      - "#a.his# stroke #one.v(carry)# on. #b.do(get)# clear."
  - when: "b.hurt=light|solid|grave"
    say:
      - "#a.his# stroke #one.v(pass)# through one and #one.v(reach)# #b.his# #b.part#."
  - when: "b.hurt=down"
    say:
      - "One stroke from #a.him#, two down. #b.do(be)# the second."

disarmed:
  - "#a.his# lash #one.v(take)# #b.his# #b.weapon#."
  - "#a.do(crack)# the lash. #b.his# hand #one.v(be)# empty."

rearmed:
  - "#a.do(pick)# up #a.own# weapon."
  - "#a.do(stoop)#, and #a.v(be)# armed."

melee_slain:
  - "#a.do(kill)# #b.him#."
  - "#a.do(kill)# #b.him#. The breathing #one.v(stop)#."
  - "#b.do(move)#. #a.do(kill)# #b.him#."
  - "#a.do(go)# to #b.him#. After that #b.name# #b.v(be)# dead."
  - when: "a.weapon=sword|dagger|polearm"
    say:
      - "#a.do(put)# the point in. #b.name# #b.v(die)#."
  - when: "a.beast"
    say:
      - "#a.do(shake)# #b.him# to death."
  - when: "!a.beast"
    say:
      - "#a.do(bend)# over #b.him#. One blow. Dead."
      - "#a.do(kill)# #b.him# and #a.v(straighten)# up."
