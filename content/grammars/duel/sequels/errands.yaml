# What came of the quarrels in frame/errands.yaml.
$when: "!a.beast !b.beast"

sequel:
  - when: told.word_of_relief
    say:
      - when: "!a.fate b.fate"
        say: >-
          The city #one.v(will)# have its news with one day's water left in the cisterns. The
          elders, who #many.v(have)# met to settle the wording of the surrender, #many.v(will)# tear
          up the draft and go back to the walls.
      - when: "a.fate=slain !b.fate"
        say: >-
          The city #one.v(will)# open its gates on the ninth day, having heard from nobody. On the
          tenth the relieving fleet #one.v(will)# come in sight with all its colours flying, but by
          then #b.name# #b.v(will)# have had #b.own# share.
      - when: "a.fate=spared !b.fate"
        say: >-
          #a.name# #a.v(will)# go on as soon as the salve #one.v(have)# done its work, and
          #a.v(will)# meet the people of the city coming the other way with their bundles. They
          could have held out one day more, had they known.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(have)# won the fight, and #b.v(be)# some time in perceiving what #one.v(be)#
          wrong with the victory. The message #one.v(be)# still on its way to the city, and
          travelling rather faster than before.
  - when: told.jewelled_harness
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The jewelled harness #one.v(will)# be found at the bottom of a chest, never worn. After
          eleven years #a.name# #a.v(have)# nothing left to ask of a stranger, and #a.v(will)# have
          to learn some other way of beginning a conversation.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The jewels of that harness, it #one.v(will)# come out, #many.v(be)# glass. #b.name#
          #b.v(have)# had eleven years in which to think about that, and #a.name# #a.v(be)# content
          that there should be more.
      - when: "!a.fate b.fate=fled"
        say: >-
          It #one.v(have)# taken eleven years to get the name. To find its owner a second time
          should be a smaller matter, now that #a.name# #a.v(have)# acquaintances in every camp
          between the poles, and a face to describe to them.
      - when: "a.fate=slain !b.fate"
        say: >-
          For years to come, in one camp and another, people #many.v(will)# be saving up scraps of
          news about a jewelled harness, and wondering what #one.v(have)# become of the traveller
          who used to be so anxious to hear them.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          Eleven years #many.v(have)# gone in finding out whom to fight, and it now #one.v(occur)#
          to #a.whom# that one or two of them might have been spent with a fencing master.
  - when: told.torch_and_village
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(will)# carry the torch home to the headman, and on the evening of the day
          cut upon its handle the whole village #one.v(will)# turn out to see it light a cooking
          fire.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            #b.name# #b.v(will)# keep the appointment to the day, and use the same torch. Among the
            last roofs to catch #one.v(will)# be the one under which a stranger #one.v(had once
            been)# nursed through a fever.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The swords #many.v(have)# decided for burning. But nothing in the terms #one.v(require)#
          the villagers to be at home, and #a.name# #a.v(mean)# that they should have word in time
          to carry out everything, down to the bed in the sickroom.
  - when: told.two_tunnels
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# now an undisputed claim to the vault. Its inner door #one.v(will)#
          take another month, and behind it there #one.v(will)# be a bare floor and the mouth of a
          third tunnel, some centuries old.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The treasure, when #a.name# #a.v(come)# to shift it, #one.v(will)# prove too heavy for
          one, and there #one.v(be)# only one other person on Barsoom who #one.v(know)# the way in.
          #b.name# #b.v(will)# be hired by the day.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(will)# have the whole of the treasure, and #b.v(will)# bring it out by the
          other tunnel, which #one.v(be)# much the better made, with a respectful thought on every
          trip for the late engineer.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The treasure #one.v(go)# to #b.whom#. #a.name# #a.v(be)# left with a tunnel, four hundred
          feet long and beautifully shored, for which there #one.v(be)# not likely to be any demand.
  - when: told.thrice_called_calot
    say:
      - when: "!a.fate b.fate"
        say: >-
          There #one.v(remain)# the errand. #a.name# #a.v(will)# be asked at the end of it what
          #one.v(had taken)# so long, and #a.v(will)# answer that there #one.v(had been)# some
          trouble on the way with a calot.
      - when: "a.fate=slain !b.fate"
        say: >-
          Somewhere a person #one.v(be)# walking up and down, and going often to the door, and
          beginning to think hardly of #a.whom#, who #a.v(had been)# so particularly asked not to
          stop for anything.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The errand #one.v(will)# be very late, and there #one.v(be)# no excuse to offer but a word
          of two syllables, which #a.name# #a.v(have)# already heard twice without taking any harm.
  - when: told.seized_watchtower
    say:
      - when: "!a.fate b.fate"
        say: >-
          The keepers #many.v(will)# have their tower again, with three floors of other people's
          goods in it. They #many.v(will)# give notice for the owners to call, and be astonished to
          learn how many travellers #many.v(have)# lost the same diamond.
      - when: "a.fate=slain !b.fate"
        say: >-
          The keepers #many.v(will)# mourn their champion decently for three days, and then begin
          stopping strangers to ask for another. From the top of the tower, where the view
          #one.v(be)# excellent, #b.name# #b.v(will)# be able to watch them at it.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(keep)# the tower. Its rightful keepers #many.v(will)# thank #a.whom# very
          civilly for having tried, and set about marking a new route for travellers, forty haads
          longer, that #one.v(cannot)# be seen from the top.
  - when: told.lame_thoat
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          The next convoy #one.v(will)# get through without sighting anybody. As for the lame thoat,
          which #one.v(have)# been the only honest witness in the affair, #a.name# #a.v(mean)# to
          get possession of it and have the foot seen to.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(be)# still at large, and #b.v(will)# doubtless go back to the convoys. But
          nobody #one.v(have)# said a word about the thoat, and #a.name# #a.v(expect)# to be seeing
          that track again.
      - when: "a.fate !b.fate"
        say: >-
          Before long a fourth convoy #one.v(will)# be lying plundered, and beside it there
          #one.v(will)# be the track of a perfectly sound thoat. #b.name# #b.v(be)# not above
          learning from an enemy.
  - when: told.cut_conduit
    say:
      - when: "!a.fate b.fate"
        say: >-
          This time the conduit #one.v(will)# stay mended. The water #one.v(will)# be nine days in
          reaching the last farm, with the children of the district walking beside it; and then
          somebody #one.v(will)# have to see about borrowing seed.
      - when: "a.fate=slain !b.fate"
        say: >-
          The farmers #many.v(have)# mended the conduit once more, just as they #many.v(had been)#
          told to, and #many.v(be)# waiting along the ditches with their hoes. The water
          #one.v(will)# run for about a day.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(will)# cut the conduit again at leisure. #a.name# #a.v(have)# still to face
          the farmers, who #many.v(will)# not say a word of reproach, and #many.v(will)# very likely
          insist on sharing the last of the seed grain.
  - when: told.veteran_slandered
    say:
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #b.name# #b.v(will)# have to make the round of the barracks again, correcting the story in
          each. It #one.v(will)# not draw so well in its true form, in which an old man merely stays
          at his gun until he is relieved.
      - when: "!a.fate b.fate=slain|fled"
        say: >-
          The tale of the crawling veteran #one.v(will)# be heard no more. #a.name# #a.v(know)# a
          dozen better ones about the old man, all true, and #a.v(mean)# to begin putting them about
          in the same barracks.
      - when: "a.fate !b.fate"
        say: >-
          The story now #one.v(rank)# as proved, and #one.v(will)# go on improving. In another year
          the old man #one.v(will)# have crawled the length of two decks, and a part #one.v(will)#
          have been found in it for #a.whom#.
  - when: told.broken_whip
    say:
      - when: "!a.fate b.fate"
        say: >-
          There #one.v(be)# still the chain to be got off. The calot #one.v(will)# stand perfectly
          still for that, and ever afterward #a.name# #a.v(will)# be unable to go through any door
          without ten short legs getting there first.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(will)# buy another whip. But the calot #one.v(have)# watched the whole
          affair, and, having three rows of tusks and nothing else to occupy it, #one.v(have)#
          already begun upon the weakest link of the chain.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(have)# had satisfaction, and #b.v(keep)# the calot. But the whip #one.v(be)#
          still in two pieces, and the beast #one.v(have)# gone to the end of its chain, on the side
          nearest to #a.whom#, and lain down there.
  - when: told.account_for_thirty
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(will)# keep the account, which #one.v(give)# all thirty names in a fair
          hand, with the price of each. It #one.v(will)# be pleasant to write round and let them
          know what they #many.v(be)# thought to be worth.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(mark)# the account paid, and #b.v(be)# not a coin the richer. In thirty
          homes, where the news #one.v(will)# never come, they #many.v(will)# go on drinking once a
          year to the long life of a stranger.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(may)# set the victory against the account at whatever figure #one.v(seem)#
          fair. The thirty #many.v(be)# still at home, and #a.name#, going over the transaction from
          first to last, #a.v(cannot)# make it come out a loss.
  - when: told.mercy_in_song
    say:
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          That #one.v(make)# twice. The singers #many.v(will)# have the news within the month, and
          #b.name# #b.v(will)# sit at table, among the same well-meaning friends, and hear the old
          favourite given out with a new verse.
      - when: "!a.fate b.fate=slain"
        say: >-
          The songs about the old mercy #many.v(will)# go on being sung, since nobody #one.v(care)#
          to spoil them with a further verse; and whenever one #one.v(be)# struck up at table
          #a.name# #a.v(will)# find some reason for leaving the room.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# longed for six years to be known for something other than having been
          spared, and #b.v(be)# now to have that wish. The new song #one.v(will)# go to a quicker
          tune.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          The one mercy #one.v(cancel)# the other, and #b.name# #b.v(can)# hold up #b.own# head
          again. But #a.name# #a.v(have)# friends too, every bit as well-meaning, and some of them
          #many.v(sing)#.
      - when: "a.fate=slain !b.fate"
        say: >-
          Nobody #one.v(will)# ever again bring up the old kindness while #b.name# #b.v(be)# at
          table. There #one.v(will)# be a silence instead, of a sort to make the songs seem in
          memory quite bearable.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(have)# had the second trial, and the verdict. But nothing in it
          #one.v(lend)# itself to music, and people #many.v(will)# go on singing about the first.
  - when: told.forty_pilgrims
    say:
      - when: "!a.fate b.fate"
        say: >-
          The forty pilgrims #many.v(have)# paid to be brought to the Iss, and #a.name#
          #a.v(intend)# that they should get there. As they now #many.v(be)#, one small boat
          #one.v(will)# hold them all.
      - when: "!a.fate b.fate=spared|surrendered !told.water_flask"
        say: >-
          #b.name# #b.v(will)# be taken back to that place in the wilderness, when fit to travel,
          and given forty graves to dig. #a.name# #a.v(mean)# to bring plenty of water, and
          #a.v(have)# not yet decided about sharing it.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #b.v(will)# soon be offering passages to the Iss again, with a grave manner and
          moderate terms. It #one.v(be)# a trade in which no customer #one.v(be)# expected to
          return, and so there #many.v(be)# very few complaints.
  - when: told.ransom_doubled
    say:
      - when: "!a.fate b.fate"
        say: >-
          The price of the friend #one.v(go)# back to the original figure. Even so, #a.name#
          #a.v(have)# not a jewel left in the world, and #a.v(will)# have to borrow the cost of
          supper from the person ransomed.
      - when: "a.fate=slain !b.fate"
        say: >-
          The friend #one.v(will)# wait a long time at the appointed place, polishing a speech of
          thanks, before anybody #one.v(come)# to tell what the second half of the ransom #one.v(had
          been)#.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          So the new price #one.v(stand)#, and #a.name# #a.v(have)# nothing to meet it with. The
          friend #one.v(will)# have just time to get home and wash before it #one.v(be)# necessary
          to go out looking for jewels.
      - when: "a.fate=fled !b.fate"
        say: >-
          With the captive gone, and now the payer too, #b.name# #b.v(be)# left holding exactly the
          ransom first agreed upon, and nursing a strong sense of having been cheated.
  - when: told.safe_conduct
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #a.name# #a.v(have)# made two promises in the matter, and #a.v(have)# now kept one. The
          envoy's kin #many.v(will)# be grateful, and #many.v(will)# offer the safe-conduct for a
          keepsake, and there #one.v(will)# be no way of refusing it.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          The envoy's kin #many.v(have)# been promised a reckoning, and #many.v(will)# want to know
          why #b.name# #b.v(be)# still alive. #a.name# #a.v(will)# explain, and they #many.v(will)#
          listen politely, with the safe-conduct lying on the table.
      - when: "a.fate=slain !b.fate"
        say: >-
          The envoy's kin #many.v(will)# hear of it in time, and take out the safe-conduct, and read
          it through again. It #one.v(have)# not saved anybody, but they #many.v(will)# no longer
          doubt the good faith of the signature.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          That #one.v(make)# two promises broken to the one family. #a.name# #a.v(will)# have to go
          again to the envoy's house and say so, and #a.v(will)# be careful, on leaving, not to give
          them a third.
  - when: told.forbidden_ground
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(be)# now at liberty to be seen in the forbidden neighbourhood every day of
          the year, and, having taken a good look round, #a.v(cannot)# think of any reason for ever
          coming back.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# made the threat good, but #b.v(will)# not gain much by it; for
          somebody #one.v(will)# put up a stone to #a.whom#, well inside the hundred haads, and tall
          enough to be seen from a great way off.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The ban #one.v(remain)# in force. #a.name# #a.v(mean)# to have the hundred haads carefully
          measured, and in due course to take up residence at the hundred and first, on rising
          ground.
  - when: told.shout_to_sentries
    say:
      - when: "!a.fate b.fate"
        say: >-
          The town #one.v(will)# never hear of this second service, and #one.v(be)# already rather
          vague about the first. It #one.v(have)# new gatekeepers now, and a rule that every jar of
          grain #one.v(be)# to be stirred with a stick.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# had satisfaction, and #b.v(find)# that it #one.v(do)# not include the
          town. For that there #many.v(be)# another ten years to be got through, and gatekeepers
          #many.v(have)# gone up in price.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(have)# this victory to show for ten years' work, and a great many grain
          jars. #a.name#, whose whole outlay upon the town #one.v(had been)# one breath, #a.v(be)#
          quite prepared to shout again.
  - when: told.plot_overheard
    say:
      - when: "!a.fate b.fate"
        say: >-
          The jeddara #one.v(will)# have the tale as soon as #a.name# #a.v(can)# reach her. She
          #one.v(will)# hear it to the end, ask for two of the names to be repeated, and order a
          small change in the seating at dinner.
      - when: "a.fate=slain !b.fate"
        say: >-
          The tale #one.v(go)# no farther. Before the year #one.v(be)# out a jeddara #one.v(will)#
          be taken suddenly ill at a feast, and #b.name# #b.v(will)# be much noticed at the funeral
          for the depth of #b.own# grief.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(have)# nothing but a victory, which #one.v(be)# of no use whatever to a
          conspirator. The tale #one.v(have)# gone a good deal farther already, and #one.v(be)#
          heading straight for the jeddara.
  - when: told.borrowed_name
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(say)# the plan over, from the first march to the last, and #a.v(find)# that
          none of it #one.v(have)# been shaken out. The harder thing, after a year, #one.v(will)# be
          to answer to the right name at home.
      - when: "a.fate=slain !b.fate"
        say: >-
          The campaign #one.v(will)# open on the day fixed, and take everybody by surprise. #a.name#
          #a.v(will)# be buried under the borrowed name, and at home, for a long while, #a.v(will)#
          be thought to have changed sides.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(have)# been the faster once, but not twice, and #b.v(will)# now have either
          to draw up a whole new campaign or to march against an enemy who #one.v(have)# the old one
          by heart.
  - when: told.thirty_names
    say:
      - when: "!a.fate b.fate"
        say: >-
          The thirty #many.v(will)# meet as usual, and wrangle as usual about the date. #a.name#
          #a.v(will)# look round at them, one face after another, and never mention that they might
          have been exchanged for a province.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# closed the only mouth that could have given the names, and
          #b.v(will)# have to explain this to the tyrant. The thirty, when they #many.v(hear)# of
          it, #many.v(will)# put off their rising no longer.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(have)# lost the fight without parting with a single name, and #b.name#,
          having tried gold, a province and the sword, #b.v(can)# think of nothing further. The
          tyrant #one.v(have)# about a month.
  - when: told.cheat_at_jetan
    say:
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The game #one.v(stand)#, and the year's income with it. When tempers #many.v(have)# cooled
          #a.name# #a.v(mean)# to set out the pieces again and show #b.whom# the move, which
          #one.v(have)# been in all the books for a thousand years.
      - when: "!a.fate b.fate=slain|fled"
        say: >-
          #a.name# #a.v(have)# now a clean name and a claim to a year's income, and #a.v(will)# find
          it strangely difficult, from this time on, to get anybody to sit down to a game of jetan.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #b.v(will)# not have to pay. But on many a night to come #b.he# #b.v(will)# set
          out the jetan pieces and play that game through, move by move, without ever finding where
          the cheating #one.v(come)# in.
  - when: told.surety_for_friend
    say:
      - when: "!a.fate b.fate"
        say: >-
          The nine hundred #many.v(be)# paid in full. The friend, who #one.v(have)# a gift for
          knowing such things, #one.v(will)# turn up within the month, looking very well, and
          wondering whether #a.name# #a.v(can)# oblige with fifty.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# been paid in the coin agreed upon, and #b.v(will)# not be able to buy
          anything with it. In some distant city the friend #one.v(be)# doing well, and often
          #one.v(speak)# of writing.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #b.name# #b.v(will)# strike the nine hundred out of the books, as agreed. But the debt
          #one.v(have)# only changed hands, and #a.name# #a.v(intend)# some day to find that friend
          and collect it in the same coin.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(have)# now had two people vanish over the same nine hundred pieces of gold,
          and #b.v(resolve)# in future to require a surety for the surety.
  - when: told.forged_will
    say:
      - when: "!a.fate b.fate"
        say: >-
          So the story of the will #one.v(be)# to be told, before a magistrate, with dates. At the
          end of it two cousins who #many.v(have)# been living over a thoat stable #many.v(will)# be
          asked to sit down, and informed that they #many.v(own)# a palace.
      - when: "a.fate=slain !b.fate"
        say: >-
          The forgery #one.v(will)# never now be questioned. #b.name# #b.v(will)# enjoy the estate
          at leisure, and #b.v(will)# sometimes reflect how much might have been saved in poison by
          trying the honest method first.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          The forgery #one.v(be)# safe, for #a.name# #a.v(have)# accepted the terms and #a.v(mean)#
          to keep them. #b.name#, who would have done no such thing, #b.v(will)# never quite believe
          it, and #b.v(will)# lie awake just as before.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(consider)# that the fight #one.v(have)# been decided, and the story
          forfeited. But there #one.v(be)# no knowing whether #a.name# #a.v(take)# the same view,
          and on the whole it #one.v(seem)# safest to order more poison.
  - when: told.harness_maker_accused
    say:
      - when: "!a.fate b.fate"
        say: >-
          The accusation #one.v(go)# for nothing, and the old harness-maker #one.v(will)# be let
          out. He #one.v(will)# come up blinking, and begin a speech of thanks to #a.whom#, and
          break off in the middle to point out a strap that #one.v(need)# stitching.
      - when: "a.fate=slain !b.fate"
        say: >-
          The law #one.v(be)# satisfied that the harness-maker #one.v(be)# a thief. Nobody
          #one.v(will)# have the heart to tell him what #one.v(have)# become of his champion, and he
          #one.v(will)# go on plaiting, in the dark, a belt intended for a present.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            The accusation #one.v(be)# now good in law, and the old harness-maker #one.v(will)# stay
            where he #one.v(be)#. If ever a visit #one.v(be)# allowed, the prisoner #one.v(will)#
            spend the whole of it in begging #a.names# pardon for the trouble.
  - when: told.refused_to_fire
    say:
      - when: "!a.fate b.fate"
        say: >-
          That #one.v(dispose)# of the cowardice. There #one.v(remain)# the disobedience, which
          #one.v(will)# cost #a.whom# a command; but in a certain city, where the roofs #many.v(be)#
          still on, a good many children #many.v(will)# be named for the culprit.
      - when: "a.fate=slain !b.fate"
        say: >-
          The records of the service #many.v(will)# give one line to #a.whom#, with the word
          "disobedience" in it. The city, which #one.v(have)# still its roofs and its stonecutters,
          #one.v(will)# put up something longer.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(may)# now call it cowardice in any company, and the service #one.v(will)#
          agree. #a.name# #a.v(will)# have to look for another home, and #a.v(know)# of just one
          city where that disgrace #one.v(be)# a recommendation.
