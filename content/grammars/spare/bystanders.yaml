# The spare voice: the crowd and the witness, whoever is fighting.
$when: "style=spare"

onlookers:
  - "Some of #crowd# #many.v(move)# back. Others #many.v(take)# their places."
  - "A wager #one.v(be)# made among #crowd#. It #one.v(be)# a small one."
  - "One of #crowd# #one.v(shout)# advice. It #one.v(be)# bad."
  - "For a time #crowd# #many.v(make)# no noise."
  - "A child among #crowd# #one.v(be)# lifted up to see."
  - "Someone among #crowd# #one.v(go)# on eating."
  - "The heads of #crowd# #many.v(go)# left, then right."
  - "One of #crowd# #one.v(laugh)# and #one.v(be)# looked at."
  - "An old soldier among #crowd# #one.v(shake)# her head."
  - when: "blood"
    say:
      - "At the sight of blood #crowd# #many.v(come)# a step nearer."
      - "One of #crowd# #one.v(have)# seen enough, and #one.v(leave)#."
  - when: "a.leads"
    say:
      - "The odds among #crowd# #many.v(shorten)# on #a.him#."
  - when: "stage=late"
    say:
      - "By now #crowd# #many.v(have)# stopped calling out."

watching_opening:
  - "#witness.do(be)# there on other business."
  - "#witness.do(have)# been told to wait, and #witness.v(be)# waiting."
  - "#witness.do(see)# all of it, from twenty paces."
  - "Nobody #one.v(ask)# #witness.him# to leave."
  - "#witness.do(have)# a load to carry, and #witness.v(set)# it down."
  - "This #one.v(be)# as #witness.do(tell)# it."

watching:
  - "#witness.do(move)# to where the view #one.v(be)# better."
  - >-
    #witness.do(find)# that #witness.he# #witness.v(have)# stopped breathing, and #witness.v(start)#
    again.
  - "It #one.v(be)# no business of #witness.hers#. #witness.do(stay)#."
  - "#witness.his# hand #one.v(have)# closed on a strap."
  - "The fight #one.v(come)# near. #witness.do(draw)# in #witness.own# feet."
  - "#witness.do(blink)# and #witness.v(miss)# something."
  - "#witness.do(think)# of calling out, and #witness.v(do)# not."
  - "#witness.his# mouth #one.v(be)# dry."
  - when: "blood"
    say:
      - "A drop #one.v(land)# on #witness.his# wrist. It #one.v(be)# warm."
      - "#witness.do(can)# smell the blood from there."
  - when: "a.leads"
    say:
      - "#witness.do(have)# not expected that much of #a.him#."
  - when: "stage=late"
    say:
      - "One of #witness.his# legs #one.v(have)# gone to sleep."

watching_aftermath:
  - "#witness.do(stay)# a little longer, and then #witness.v(go)# about #witness.own# business."
  - "#a.do(pass)# close by #witness.him# and #a.v(do)# not look round."
  - "#witness.do(be)# asked about it often. The account #one.v(get)# no longer."
  - "#witness.do(be)# late, and #witness.v(give)# no reason."
  - when: "b.fate=slain"
    say:
      - "#witness.do(find)# something to cover #b.him# with."
  - when: "b.fate=spared"
    say:
      - "#witness.do(go)# to see if #b.do(be)# breathing. #b.do(be)#."
  - when: "b.fate=fled"
    say:
      - "#witness.do(have)# seen which way #b.do(have)# gone. Nobody #one.v(ask)#."
  - when: "b.fate=surrendered"
    say:
      - "#witness.do(take)# care not to look at #b.him#."
