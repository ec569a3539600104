# Quarrels that could not arise in the public games. Each is settled by who wins, however it ends.
$when: "!a.beast !b.beast !live place!=arena|jetan_field"

opening:
  - when: place!=pits|throne_room|dor|omean
    say: >-
      #a.name# #a.v(be)# on the way to a besieged city with word that help #one.v(be)# coming.
      #b.name#, who #b.v(have)# been promised a share of the plunder, #b.v(have)# no wish that the
      city should hear it, and #b.v(have)# drawn sword to stop the messenger.
  - >-
    For eleven years #a.name# #a.v(have)# been asking, in every camp and city between the poles, who
    it #one.v(be)# that #one.v(have)# left a wounded friend to die for the sake of a jewelled
    harness. All the answers #many.v(have)# led to #b.whom#, who #b.v(hear)# the charge through and
    #b.v(offer)# to meet it with the sword.
  - >-
    #b.name# #b.v(have)# sworn to burn a certain village, and #a.name#, who #a.v(have)# friends
    there, #a.v(have)# come a long way to forbid it. It #one.v(be)# soon agreed that the village
    should stand or burn as the swords #many.v(may)# decide.
  - >-
    #a.name# and #b.name# #many.v(have)# stumbled, in the same month, upon the treasure vaults of
    the same dead city. Every means of deciding who #one.v(have)# the better claim #one.v(have)# now
    been tried except the sword.
  - >-
    Twice #a.name# #a.v(have)# been called a calot, and twice #a.v(have)# let it pass, being on an
    errand that #one.v(will)# not bear delay. When #b.name# #b.v(say)# the word a third time, slowly
    and with a hand upon the hilt, the errand #one.v(have)# to wait.
  - when: place!=pits|deck|throne_room|rooftop
    say: >-
      #b.name# #b.v(have)# seized a lonely watchtower, and from it #b.v(be)# robbing every traveller
      who #one.v(come)# in sight. The rightful keepers #many.v(have)# begged #a.whom# to win it back
      for them, and a challenge #one.v(have)# been sent and accepted.
  - >-
    Three convoys #many.v(have)# been plundered in as many months, and #a.name# #a.v(have)# traced
    all three robberies to #b.whom#, who, on being invited to give up the trade, #b.v(reply)# that
    the request #one.v(will)# have to be made with a sword.
  - >-
    #b.name# #b.v(have)# cut the conduit that #one.v(water)# two hundred haads of farmland, and
    #b.v(have)# promised to cut it again as often as it #one.v(be)# mended. #a.name# #a.v(have)#
    come, on behalf of the farmers, to put a stop to that.
  - >-
    #b.name# #b.v(have)# been boasting of having made a certain old captain beg for mercy. #a.name#,
    who #a.v(have)# loved the captain, #a.v(call)# the story a lie, and #a.v(be)# invited to prove
    it with the sword.
  - >-
    #a.name# #a.v(have)# caught #b.whom# flogging a chained calot, and #a.v(have)# taken away the
    whip and broken it. For such an affront there #one.v(be)# only one remedy, and it #one.v(be)#
    demanded on the spot.
  - >-
    #a.name# #a.v(have)# opened a cage and let out thirty captives. They #many.v(be)# long since
    safe at home; but #b.name#, who #b.v(have)# already found a buyer for them, #b.v(have)# never
    forgiven the loss, and #b.v(have)# come to take it out in blood.
  - >-
    #a.name# #a.v(have)# once spared #b.whom# in battle, with two armies looking on. Such a kindness
    #one.v(be)# not easily forgiven, and nothing #one.v(will)# now wipe it out but a second trial.
  - >-
    #b.name# #b.v(have)# taken the gold of forty pilgrims for a safe passage to the Iss, and
    #b.v(have)# left them in the wilderness without water. #a.name# #a.v(have)# found what
    #one.v(remain)# of them, and #a.v(have)# been seeking this meeting ever since.
  - >-
    #a.name# #a.v(have)# paid a friend's ransom to the last jewel, and the friend #one.v(be)# safe
    away, when #b.name# #b.v(announce)# that the price #one.v(have)# doubled. There #one.v(be)#
    nothing left to offer but steel.
  - >-
    An envoy #one.v(have)# been cut down under a flag of truce, and #a.name#, who #a.v(have)# given
    the safe-conduct, #a.v(have)# been dishonoured by it ever since. The blow #one.v(have)# been
    struck by #b.whom#, who #b.v(be)# perfectly willing to answer for it.
  - when: place!=deck|pits
    say: >-
      #b.name# #b.v(have)# forbidden #a.whom#, on pain of the sword, ever to be seen again within a
      hundred haads of the place. #a.do(have)# thought the matter over, and #a.v(have)# come on
      purpose to be seen.
  - >-
    #b.name# #b.v(have)# spent ten years in plotting to surprise a certain town, and #a.name#
    #a.v(have)# undone it all with one shout to the sentries. Now the plotter #one.v(have)# come for
    satisfaction.
  - when: "!crowd"
    say:
      - >-
        By the merest accident #a.name# #a.v(have)# overheard a plot against a jeddara's life.
        #b.name#, whose plot it #one.v(be)#, #b.v(have)# followed quietly to this lonely spot to see
        that the news #one.v(go)# no farther.
      - >-
        For a year #a.name# #a.v(have)# been spying under a borrowed name, and #a.v(have)# slipped
        away with a whole plan of campaign by heart. But #b.name#, whose plan it #one.v(be)#,
        #b.v(have)# guessed the truth in time to give chase, and here the chase #one.v(end)#.
      - >-
        #a.name# #a.v(know)# the names of thirty who #many.v(have)# sworn to pull down a tyrant.
        #b.name#, who #b.v(be)# the tyrant's friend, #b.v(offer)# gold for those names, and then a
        province, and then, with some regret, #b.v(draw)#.
  - when: a.body!=green b.body!=green a.people!=kaldane b.people!=kaldane
    say:
      - >-
        #b.name# #b.v(have)# lost a game of jetan, and a year's income with it, and #b.v(have)# used
        the word "cheat." #a.name# #a.v(have)# asked to hear it again, and #a.v(have)# heard it; and
        after that there #one.v(be)# nothing to do but draw.
      - >-
        #a.name# #a.v(have)# stood surety for a friend, and the friend #one.v(have)# vanished, owing
        nine hundred pieces of gold. #b.name#, to whom they #many.v(be)# owed, #b.v(have)# now made
        a sporting offer: one fight, for double or nothing.
      - >-
        #a.name# #a.v(know)# too much about a forged will. #b.name#, who #b.v(have)# profited by it,
        #b.v(have)# tried bribery and poison without result, and #b.v(have)# concluded that there
        #one.v(be)# nothing for it but the sword.
      - >-
        A harmless old harness-maker #one.v(have)# gone to the pits for a theft, on no evidence but
        the word of #b.whom#. #a.name# #a.v(have)# challenged that word, and by ancient law it
        #one.v(must)# now be made good with the sword or go for nothing.
  - when: a.people=red b.people=red
    say:
      - >-
        #a.name# #a.v(have)# been ordered to fire upon a city that #one.v(have)# already
        surrendered, and #a.v(have)# refused. #b.name# #b.v(have)# called the refusal cowardice, and
        #b.v(have)# been asked to say it again with a sword in hand.
