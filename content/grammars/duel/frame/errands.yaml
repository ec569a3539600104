# Quarrels that could not arise in the public games. Their endings are in sequels/errands.yaml.
# A messenger or a spy who escapes needs that ending, which a witness's story does not get.
$when: "!a.beast !b.beast !live place!=arena|jetan_field"

opening:
  - when: "place!=pits|throne_room|dor|omean !witness a.doom!=surrendered"
    motif: grave_stake word_of_relief
    say: >-
      #a.name# #a.v(be)# on the way to a besieged city with word that help #one.v(be)# coming.
      #b.name#, who #b.v(have)# been promised a share of the plunder, #b.v(have)# no wish that the
      city should hear it, and #b.v(have)# drawn sword to stop the messenger.
  - motif: grave_stake all_said vengeance jewelled_harness
    say: >-
      For eleven years #a.name# #a.v(have)# been asking, in every camp and city between the poles,
      who it #one.v(be)# that #one.v(had left)# a wounded friend to die for the sake of a jewelled
      harness. All the answers #many.v(have)# led to #b.whom#, who #b.v(hear)# the charge through
      and #b.v(offer)# to meet it with the sword.
  - motif: grave_stake torch_and_village
    say: >-
      #b.name# #b.v(have)# sworn to burn a certain village, and #b.v(have)# gone so far as to send
      the headman a torch with the day cut upon the handle, when #a.name#, who #a.v(had once been)#
      nursed through a fever there, #a.v(bring)# the torch back and #a.v(propose)# that the village
      should stand or burn as two swords #many.v(may)# decide.
  - motif: two_tunnels
    say:
      - >-
        #a.name# and #b.name# #many.v(have)# tunnelled for a month toward the same buried treasure
        vault, from opposite sides and in perfect secrecy, only to break through within a zode of
        one another, and since then every means of deciding who #one.v(have)# the better claim
        #one.v(have)# been tried except the sword.
  - motif: thrice_called_calot
    say: >-
      Twice #a.name# #a.v(have)# been called a calot, and twice #a.v(have)# let it pass, being on an
      errand that #one.v(will)# not bear delay. When #b.name# #b.v(say)# the word a third time,
      slowly and with a hand upon the hilt, #a.names# errand #one.v(have)# to wait.
  - when: place!=pits|deck|throne_room|rooftop|dor|omean|lothar|bantoom
    motif: seized_watchtower
    say: >-
      #b.name# #b.v(have)# seized a lonely watchtower, and from it #b.v(be)# robbing every traveller
      who #one.v(come)# in sight. The rightful keepers #many.v(have)# begged #a.whom# to win it back
      for them, and a challenge #one.v(have)# been sent and accepted.
  - motif: all_said lame_thoat
    say: >-
      #a.name# #a.v(have)# searched the wreckage of three plundered convoys, finding beside each the
      track of the same lame thoat, and #a.v(have)# traced that animal from dealer to dealer until
      the list of its owners #one.v(end)# with #b.whom#, who, on being invited to give up a life of
      robbery, #b.v(reply)# that the request #one.v(will)# have to be made with a sword.
  - when: place=waterway|sea_bottom feature!=orchard
    motif: drought grave_stake cut_conduit
    say: >-
      #b.name# #b.v(have)# cut the conduit that #one.v(water)# two hundred haads of farmland, and
      #b.v(have)# cut it again as often as it #one.v(be)# mended, until the farmers, reduced at last
      to eating their seed grain, #many.v(have)# carried their trouble to #a.whom#. #a.do(have)#
      told them to mend it once more, and #a.v(have)# come with a sword to see that it #one.v(stay)#
      mended.
  - when: a.body!=green b.body!=green
    motif: veteran_slandered
    say: >-
      #b.name# #b.v(have)# been telling in every barracks how a certain veteran of the fleet, now
      dead and unable to contradict it, #one.v(had once crawled)# the length of a deck to beg for
      mercy, and the story #one.v(have)# been improving for a year when it #one.v(reach)# #a.whom#,
      who #a.v(had loved)# the old man, and who now #a.v(undertake)# to prove it a lie with the
      sword.
  - when: b.people!=first_born|green place!=throne_room|lothar
    motif: broken_whip
    say: >-
      #a.name# #a.v(have)# caught #b.whom# flogging a chained calot, and #a.v(have)# taken away the
      whip and broken it. For such an affront there #one.v(be)# only one remedy, and #b.name#
      #b.v(demand)# it on the spot.
  - when: b.people!=first_born
    motif: account_for_thirty
    say: >-
      #a.name# #a.v(had opened)# a cage one night and let out thirty captives, all of whom
      #many.v(be)# long since safe at home, and #a.v(have)# almost forgotten the matter when
      #b.name#, who had already sold the thirty and #b.v(had been)# obliged to give back the money,
      #b.v(arrive)# with the account written out and a sword with which to collect it.
  - motif: song known_foe old_mercy mercy_in_song
    say: >-
      #a.name# #a.v(had once spared)# #b.whom# in battle, with two armies looking on, and the
      kindness #one.v(have)# been so widely praised, and put into so many songs, and so often
      brought up at table by well-meaning friends, that after six years #b.name# #b.v(can)# bear it
      no longer, and nothing #one.v(will)# now wipe it out but a second trial.
  - when: b.manner!=honourable
    motif: grave_stake vengeance forty_pilgrims
    say: >-
      #b.name# #b.v(had taken)# the gold of forty pilgrims for a safe passage to the Iss, and
      #b.v(had left)# them in the wilderness without water. #a.name# #a.v(had found)# what
      #one.v(remain)# of them, and #a.v(have)# been seeking this meeting ever since.
  - when: b.people!=first_born
    motif: ransom_doubled
    say:
      - >-
        #a.name# #a.v(have)# paid a friend's ransom to the last jewel, and the friend #one.v(be)#
        already safe away, when #b.name# #b.v(announce)# that the price #one.v(have)# doubled, and
        that the payer #one.v(will)# stay until it #one.v(be)# met. There #one.v(be)# nothing left
        to offer but steel.
  - motif: grave_stake vengeance safe_conduct
    say: >-
      #a.name# #a.v(had pledged)# #a.own# word that a certain envoy should come and go in safety,
      and #a.v(had afterward been)# obliged to carry the body home, with the safe-conduct still
      folded in its hand, and to promise the family a reckoning with #b.whom#, who #b.v(had struck)#
      the blow and #b.v(be)# perfectly willing to answer for it.
  - when: place!=deck|pits|camp
    motif: forbidden_ground
    say: >-
      #b.name# #b.v(have)# forbidden #a.whom#, on pain of the sword, ever to be seen again within a
      hundred haads of the place. #a.name# #a.v(have)# thought the matter over, and #a.v(have)# come
      on purpose to be seen.
  - when: b.body!=green
    motif: shout_to_sentries
    say: >-
      #b.name# #b.v(had spent)# ten years in plotting to surprise a certain town, buying its
      gatekeepers one by one and smuggling in swords at the bottom of grain jars, only to see the
      whole work undone by a single shout to the sentries, and #b.v(have)# now come for satisfaction
      to #a.whom#, who #a.v(had done)# the shouting.
  - when: "!crowd"
    say:
      - when: "!witness a.doom!=spared|surrendered b.body!=green"
        motif: secret grave_stake plot_overheard
        say: >-
          By the merest accident #a.name# #a.v(have)# overheard a plot against a jeddara's life.
          #b.name#, whose plot it #one.v(be)#, #b.v(have)# followed quietly to this lonely spot,
          sword in hand, to make it very plain that the tale #one.v(be)# to go no farther.
      - when: "!witness a.doom!=spared|surrendered a.body!=green b.body!=green"
        motif: secret grave_stake borrowed_name
        say: >-
          For a year #a.name# #a.v(have)# been spying under a borrowed name, and #a.v(have)# slipped
          away with a whole plan of campaign by heart. But #b.name#, whose plan it #one.v(be)#,
          #b.v(have)# guessed the truth in time to give chase, and #b.v(have)# proved the faster.
      - motif: secret grave_stake thirty_names
        say: >-
          #a.name# #a.v(know)# the names of thirty who #many.v(have)# sworn to pull down a tyrant.
          #b.name#, who #b.v(be)# the tyrant's friend, #b.v(offer)# gold for those names, and then a
          province, and then, with some regret, #b.v(draw)#.
  - when: a.body!=green b.body!=green a.people!=kaldane b.people!=kaldane
    say:
      - when: quarter!=exchange
        say:
          - motif: cheat_at_jetan
            say: >-
              #b.name# #b.v(have)# lost a game of jetan, and a year's income with it, and
              #b.v(have)# used the word "cheat." #a.name# #a.v(have)# asked to hear it again, and
              #a.v(have)# heard it; and after that there #one.v(be)# nothing to do but draw.
          - motif: surety_for_friend
            say: >-
              #a.name# #a.v(had stood)# surety for a friend, and the friend #one.v(have)# vanished,
              owing nine hundred pieces of gold. #b.name#, to whom they #many.v(be)# owed,
              #b.v(have)# now offered to take payment in the only other coin that #one.v(be)# good
              all over Barsoom, which #one.v(be)# steel.
      - when: quarter!=exchange b.manner!=honourable
        motif: secret forged_will
        say: >-
          #a.name# #a.v(know)# too much about a forged will. #b.name#, who #b.v(have)# profited by
          it, #b.v(have)# tried bribery and poison without result, and #b.v(have)# at last proposed,
          as a thing not yet attempted, that a fair fight should decide whether the story
          #one.v(be)# ever to be told.
      - when: quarter!=exchange|ransom
        motif: harness_maker_accused
        say: >-
          A gentle old harness-maker #one.v(have)# gone to the pits for a theft, on no evidence but
          the word of #b.whom#. #a.name# #a.v(have)# challenged that word, and by ancient law it
          #one.v(must)# now be made good with the sword or go for nothing.
  - when: a.people=red b.people=red quarter!=exchange
    motif: refused_to_fire
    say: >-
      #a.name# #a.v(had been)# ordered to fire upon a city that had already surrendered, and
      #a.v(had refused)#. #b.name# #b.v(have)# called the refusal cowardice, and #b.v(have)# been
      asked to say it again with a sword in hand.
