# Quarrels that could not arise in the public games.
$when: "!a.beast !b.beast !live place!=arena|jetan_field"

opening:
  - >-
    Sewn into the lining of #a.names# harness #one.v(be)# a message that a besieged city
    #one.v(have)# waited forty days to hear. #b.name# #b.v(have)# been paid to see that it
    #one.v(wait)# a little longer.
  - >-
    For eleven years #a.name# #a.v(have)# been asking, in every camp and wine shop between the
    poles, who it #one.v(be)# that #one.v(wear)# a dead friend's armlet. Now here #one.v(be)# the
    armlet, and #b.name# #b.v(decline)# to say how #b.he# #b.v(come)# to have it.
  - >-
    The quarrel #one.v(have)# begun over a game of jetan, and a piece that might or might not have been
    touched. By the time that #b.name# #b.v(have)# used the word cheat, and #a.name# #a.v(have)#
    asked to hear it again, the game #one.v(be)# quite forgotten.
  - >-
    #b.name# #b.v(carry)# the only key to a certain cell, and #a.name# #a.v(have)# promised the
    prisoner in it that the door #one.v(will)# be opened. The key #one.v(will)# not be given up
    while its keeper #one.v(can)# stand.
  - >-
    #a.name# #a.v(have)# been ordered to burn a village and #a.v(have)# not burned it. #b.name#
    #b.v(bring)# the jeddak's reply, which #one.v(be)# not in writing.
  - >-
    Half of the chart #one.v(belong)# to #a.him# and half to #b.him#, and neither half #one.v(be)#
    of the least use in finding the treasure vaults of a city that #one.v(have)# been dead for a
    hundred thousand years. Every means of joining the pieces #one.v(have)# been proposed but one.
  - >-
    By the merest accident #a.name# #a.v(have)# overheard the hour and the place at which a jeddara
    #one.v(be)# to be murdered. #b.name# #b.v(have)# been sent to see that the news #one.v(go)# no
    farther.
  - >-
    The debt #one.v(be)# nine hundred pieces of gold, and #a.name# #a.v(have)# not nine. #b.name#
    #b.v(have)# come to collect it in whatever form it #one.v(may)# be had.
  - >-
    Twice #a.name# #a.v(have)# let the insult go by, being on an errand that #one.v(will)# not bear
    delay. When #b.name# #b.v(repeat)# it a third time, slowly, as to one hard of understanding, the
    errand #one.v(have)# to wait.
  - >-
    Among the plunder of a wrecked caravan #one.v(be)# a single unbroken egg, from the incubator of
    some house that #one.v(will)# pay a province to have it back. #b.name# #b.v(mean)# to sell it.
    #a.name# #a.v(mean)# to carry it home.
  - >-
    The physician who alone #one.v(can)# cure the sickness in #a.names# city #one.v(be)# held by
    people who #many.v(do)# not care to lend him. #b.name# #b.v(be)# the last of his keepers, and
    #b.v(have)# refused every bribe.
  - >-
    Stolen from the pumping station of a waterway, the little valve #one.v(look)# like nothing at
    all; yet without it two hundred haads of farmland #many.v(will)# be dust within the month.
    #b.name# #b.v(have)# it in a pocket pouch, and #a.name# #a.v(have)# come for it.
  - >-
    For a year #a.name# #a.v(have)# served the enemy under a borrowed name, and in one more day the
    work #one.v(will)# be done. Then #b.name# #b.v(look)# up in passing, and #b.v(stop)#, and
    #b.v(speak)# the true one.
  - >-
    #b.name# #b.v(wear)# a sword with a chipped red stone in the pommel. #a.name# #a.v(know)# it for
    that of a captain who #one.v(have)# never come home, and #a.v(ask)# for it, civilly the first
    time.
  - >-
    #a.name# #a.v(have)# given a dying stranger a promise to deliver a small locked box, without
    asking what #one.v(be)# in it. Evidently #b.name# #b.v(know)#, having followed it for six
    hundred haads.
  - >-
    A calot #one.v(have)# been beaten nearly to death, and #a.name# #a.v(have)# taken away the whip
    and broken it. The owner #one.v(prove)# to be a person of consequence, with #b.him# in his pay.
  - when: a.body!=green b.body!=green
    say:
      - >-
        #b.name# #b.v(have)# orders to let nobody by. #a.name# #a.v(have)# orders to get by, and it
        #one.v(be)# small comfort that both sets #many.v(bear)# the seal of the same odwar.
  - when: b.body!=green
    say:
      - >-
        The guild of assassins #one.v(have)# the courtesy to send notice, and #a.name# #a.v(have)#
        had it for three days. Punctually on the third, #b.name# #b.v(appear)#.
  - >-
    In the pouch at #a.names# belt #one.v(lie)# a list of thirty who #many.v(have)# sworn to pull
    down a tyrant. #b.name# #b.v(offer)# gold for it, then a palace, and then, with some regret,
    #b.v(draw)#.
  - >-
    #a.name# #a.v(owe)# #b.him# a life, and #a.v(have)# hoped for years to pay the debt. Instead
    there #one.v(have)# come a warrant, with that name upon it, and nobody else to serve it.
  - >-
    The hostage #one.v(be)# a child of six, who #one.v(have)# been told that it #one.v(be)# all a
    game and #one.v(have)# been sent out of sight to count a thousand. #b.name# #b.v(intend)# to
    keep the child; #a.name# #a.v(intend)# to be finished before the counting #one.v(be)#.
  - >-
    The guide #one.v(have)# taken the money of forty pilgrims and #one.v(have)# left them in the
    wilderness to die, and the trail of that money #one.v(end)# at #b.him#. #a.name# #a.v(be)# the
    only one of the forty in a condition to follow it.
  - >-
    The ransom #one.v(have)# been paid to the last jewel, and now #b.name# #b.v(announce)# that the
    price #one.v(have)# doubled. #a.name# #a.v(have)# nothing more to offer but steel.
  - >-
    One vial of the antidote #one.v(exist)#, and there #many.v(be)# two sickbeds, a thousand haads
    apart. #b.name# #b.v(have)# come from one of them and #a.name# from the other.
  - >-
    For the murder of an envoy a harmless old harness-maker #one.v(be)# to die in three days, unless
    the real slayer #one.v(can)# be brought before the judges. #a.name# #a.v(have)# the proof
    against #b.him#, and #b.do(have)# no intention of coming.
