# The spare voice: the crowd and the witness, whoever is fighting.
$when: "style=spare"

onlookers:
  - "Some of #crowd# #many.v(move)# back. Others #many.v(take)# their places."
  - "Two of #crowd# #many.v(make)# a wager. It #one.v(be)# a small one."
  - "One of #crowd# #one.v(shout)# advice. It #one.v(be)# bad."
  - "For a time #crowd# #many.v(make)# no noise."
  - "Someone at the back of #crowd# #one.v(ask)# what #one.v(be)# happening."
  - "One of #crowd# #one.v(go)# on eating."
  - "The heads of #crowd# #many.v(go)# left, then right."
  - "One of #crowd# #one.v(laugh)#, and #one.v(be)# looked at."
  - "Two of #crowd# #many.v(begin)# to argue about footwork."
  - when: "blood"
    say:
      - "The blood #one.v(bring)# #crowd# to their toes."
      - "One of #crowd# #one.v(have)# seen enough, and #one.v(look)# away."
  - when: "a.leads blood"
    say:
      - >-
        Among #crowd#, somebody #one.v(keep)# score. The odds on #a.him# #many.v(shorten)#.
  - when: "stage=late"
    say:
      - "By now #crowd# #many.v(have)# stopped calling out."

watching_opening:
  - "#witness.do(be)# there on other business."
  - "#witness.do(have)# been told to wait, and #witness.v(be)# waiting."
  - motif: witness_far
    say: >-
      #witness.do(see)# all of it, from twenty paces.
  - "Nobody #one.v(ask)# #witness.him# to leave."
  - "#witness.do(have)# a load to carry, and #witness.v(set)# it down."
  - "#witness.do(have)# not come to see a fight."

watching:
  - "#witness.do(move)# to where the view #one.v(be)# better."
  - >-
    #witness.do(find)# that #witness.he# #witness.v(have)# stopped breathing, and #witness.v(start)#
    again.
  - "There #one.v(be)# nothing #witness.do(can)# do. #witness.do(stay)# anyway."
  - "#witness.his# hand #one.v(have)# closed on a strap."
  - "The fight #one.v(come)# near. #witness.do(step)# back."
  - "#witness.do(blink)# and #witness.v(miss)# something."
  - "#witness.do(think)# of calling out, and #witness.v(do)# not."
  - "#witness.his# mouth #one.v(be)# dry."
  - when: "blood"
    say:
      - motif: witness_far
        say: >-
          A drop of blood #one.v(land)# on #witness.his# wrist. It #one.v(be)# warm.
      - "#witness.do(can)# smell the blood."
  - when: "a.leads blood"
    say:
      - "#witness.do(have)# not expected that much of #a.him#."
  - when: "stage=late"
    say:
      - "One of #witness.his# feet #one.v(have)# gone to sleep."

watching_aftermath:
  - "#witness.do(stay)# a while longer, and then #witness.v(go)# about #witness.own# business."
  - "#witness.do(let)# go of a breath."
  - when: "!a.beast"
    say:
      - "#a.do(pass)# close by #witness.him# and #a.v(do)# not look round."
  - when: "a.beast"
    say:
      - "#witness.do(leave)# quietly, and #witness.v(do)# not run until later."
  - when: "!live"
    say:
      - "#witness.do(be)# asked about it often, and #witness.v(keep)# the account short."
      - "#witness.do(be)# late, and #witness.v(give)# no reason."
  - when: "b.fate=slain !a.beast !b.beast"
    say:
      - "#witness.do(find)# something to cover #b.him# with."
  - when: "b.fate=spared !a.beast !b.beast"
    say:
      - "#witness.do(go)# to see what #one.v(can)# be done for #b.him#."
  - when: "b.fate=fled"
    say:
      - "#witness.do(have)# seen which way #b.do(have)# gone. Nobody #one.v(ask)#."
  - when: "b.fate=surrendered"
    say:
      - "#witness.do(take)# care not to look at #b.him#."
