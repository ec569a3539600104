# What came of the quarrels in frame/stakes.yaml and frame/openings.yaml.
$when: "!a.beast !b.beast"

sequel:
  - when: told.blow_in_council
    say:
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          A fourth form of apology #one.v(will)# go to #b.whom# for signature as soon as it
          #one.v(can)# be drawn up, and the friends who #many.v(carry)# it #many.v(will)# turn the
          sheet over, from habit, and find that nothing #one.v(have)# been added.
      - when: "!a.fate b.fate=slain|fled"
        say: >-
          The friends of both parties #many.v(have)# a fourth form of apology ready, which all
          #many.v(agree)# to be the best yet; but there #one.v(be)# now no way of getting it to
          #b.whom#.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The insult #one.v(will)# have to stand. Sooner or later #a.name# #a.v(will)# be sitting in
          council again, across the table from the hand that dealt it, and giving an opinion upon
          forage.
      - when: "a.fate=slain !b.fate"
        say: >-
          The council of war #one.v(will)# meet again with one seat empty, and adopt, after very
          little discussion, the plan for which #a.name# #a.v(had been)# struck in the face.
  - when: told.gate_sold
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #b.name# #b.v(have)# died without saying why; but the price of the gate #one.v(will)# be
          found among the accounts, neatly entered under the date. Divided by forty, it #one.v(do)#
          not come to a great deal.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The reason for the opening of the gate, when #b.name# #b.v(come)# to give it, #one.v(be)#
          only a sum of money. #a.name# #a.v(divide)# it by forty, and #a.v(be)# sorry to have
          asked.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# not stayed to explain about the gate. But a fortune #one.v(cannot)#
          be carried at such a pace, and #a.name# #a.v(know)# of forty households that
          #many.v(will)# be glad of it.
      - when: "a.fate=slain !b.fate"
        say: >-
          That #one.v(make)# forty-one. #b.name# #b.v(will)# go home to a handsome house and see
          personally to the barring of its gate, having never, since the night of the fortress, been
          able to trust a gatekeeper.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(be)# as rich as ever, and #b.v(have)# explained nothing. #a.name#
          #a.v(have)# the forty names by heart, and #a.v(go)# over them now in order, asking each
          for a little more time.
  - when: told.twentieth_sought
    say:
      - when: "!a.fate b.fate"
        say: >-
          The count #one.v(stop)# at nineteen. #a.name# #a.v(will)# have to go once more to the
          house of the nineteenth, but this time with nothing heavier to carry than news.
      - when: "a.fate=slain !b.fate"
        say: >-
          So #b.name# #b.v(have)# a twentieth after all. The nineteenth #one.v(had at least had)# a
          friend to do the carrying home; for the twentieth it #one.v(will)# be necessary to hire
          somebody.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The word #one.v(will)# soon be going round again, from Helium to the polar ice, with the
          number corrected; and wherever #a.name# #a.v(go)#, some stranger #one.v(will)# be sure to
          ask what it #one.v(be)# like to be the twentieth.
  - when: told.lie_given
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #a.name# #a.v(find)# the word of regret at last. It #one.v(be)# quite a short one, and
          #one.v(come)# with no trouble at all, now that #b.name# #b.v(cannot)# hear it.
      - when: "!a.fate b.fate=spared|surrendered"
        say:
          - >-
            Now that nobody #one.v(can)# put it down to fear, #a.name# #a.v(offer)# the word of
            regret. It #one.v(take)# about a tal, and would have done just as well before the
            drawing of the swords.
      - when: "!a.fate b.fate=fled"
        say: >-
          All who #many.v(had heard)# the lie given #many.v(will)# now take it for proved. Only
          #a.name# #a.v(know)# on how little it #one.v(had been)# founded, and that #one.v(be)# no
          easier to confess than before.
      - when: "a.fate !b.fate"
        say: >-
          It #one.v(be)# thus established that #b.name# #b.v(be)# no liar. The original question, a
          matter of the distance between two wells, #one.v(will)# never be looked into.
  - when: told.friend_to_avenge
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The murder #one.v(be)# paid for. #a.name# #a.v(begin)# putting the story in order for the
          one listener who would have enjoyed it most, and #a.v(have)# got some way with it before
          remembering.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #b.name# #b.v(have)# owned to the murder, and #b.v(be)# still alive. That #one.v(will)#
          have to be explained to the friend's family, and #a.name# #a.v(be)# glad that they
          #many.v(live)# a long way off.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(had been)# too proud to deny the murder, but #b.v(will)# have a good deal to
          deny henceforth, beginning with #b.own# own name, in every town where #a.name# #a.v(may)#
          think of asking.
      - when: "a.fate=slain !b.fate"
        say: >-
          There #many.v(be)# now two deaths that #b.name# #b.v(do)# not deny. The first
          #one.v(have)# left a friend behind to take it up; the second, so far as anyone
          #one.v(know)#, #one.v(have)# not.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The friend #one.v(lie)# unavenged, and #one.v(had never in life been)# one to reproach
          anybody. #a.name# #a.v(know)# just how kindly the failure would have been taken, and that
          #one.v(be)# the worst of it.
  - when: told.called_coward
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          Nobody #one.v(be)# likely to call #a.whom# a coward again. Whether the word #one.v(had
          been)# deserved #one.v(be)# another question, into which the swords #many.v(have)# not
          gone, and it #one.v(be)# allowed to rest.
      - when: "!a.fate b.fate=fled"
        say: >-
          There #one.v(remain)# the word "coward," which #b.name# #b.v(have)# left behind in the
          hurry of departure. Having no use for it, #a.name# #a.v(think)# of sending it on to its
          owner.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(had begun)# by saying "coward" without a particle of evidence, and
          #b.v(have)# now only to go about saying it again.
      - when: "a.fate=slain !b.fate"
        say: >-
          It #one.v(be)# not the custom of Barsoom to call the dead cowards, and so #a.name#
          #a.v(have)# carried the point after all. The word #one.v(will)# never be used again.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #b.name# #b.v(be)# free now to call #a.whom# a poor hand with a sword. But that
          #one.v(be)# not what #one.v(had been)# said, and it #one.v(will)# make a much duller
          story.
  - when: told.mine_splinter
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# still the splinter of rock, worn smooth at one end by nine years of
          gripping. #a.he# #a.v(take)# it out, #a.v(try)# the balance of it once more, and
          #a.v(leave)# it lying on #ground#.
      - when: "a.fate=slain !b.fate"
        say: >-
          Deep in the radium mines the captives #many.v(will)# go on telling of the one who
          #one.v(have)# got out, and found a sword, and gone to look for #b.whom#. Nobody
          #one.v(will)# ever bring them the rest.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          In nine years #a.name# #a.v(have)# fought this fight some thousands of times without
          losing it; but the enemy in the mines #one.v(had always done)# what was expected. There
          #one.v(will)# have to be a tenth year.
  - when: told.signal_to_scatter
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The oath #one.v(be)# discharged. The survivors #many.v(will)# meet once more, to hear it
          from #a.whom# and to burn the log of the flagship, and #many.v(will)# then discover that
          they #many.v(have)# nothing else to talk about.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          "I gave the signal in the hope of saving a few," #b.name# #b.v(say)# at last; and
          #a.name#, being one of the few, #a.v(can)# think of no reply.
      - when: "!a.fate b.fate=fled"
        say: >-
          It #one.v(be)# the second time that #b.name# #b.v(have)# thought it best to scatter.
          #a.name# #a.v(will)# see it entered in the log of the flagship, directly under the first.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(have)# answered for the signal, and #b.v(may)# suppose the matter closed.
          But all the survivors #many.v(have)# sworn, and #a.name# #a.v(be)# only the first of them
          to have read the log.
      - when: "a.fate=slain !b.fate"
        say: >-
          The lost fleet #one.v(have)# lost one more. The log of the flagship #one.v(will)# go to
          the next of the survivors, with a strip of #a.names# harness to mark the page.
  - when: told.town_forfeit
    say:
      - when: "!a.fate b.fate"
        say: >-
          The conquerors #many.v(will)# be as good as their word, though it #one.v(mean)# unloading
          a great many chariots; and at bedtime #a.name# #a.v(will)# be offered the loan of every
          fur in the town.
      - when: "a.fate=slain !b.fate"
        say: >-
          The town #one.v(will)# be stripped to the walls. One sleeping fur #one.v(will)# be missing
          from the count; but the conquerors, on learning that #a.name# #a.v(lie)# wrapped in it,
          #many.v(will)# not press the matter.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The forfeit #one.v(will)# be collected to the last fur; and of all who #many.v(shiver)#
          for it, none #one.v(will)# speak so bitterly of #a.whom# as those who #many.v(had twice
          heard)# the challenge cried and sat still.
  - when: told.a_day_too_late
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          For once #a.name# #a.v(have)# not been a day too late. There #many.v(remain)# the two
          hordes and the four cities, to be taken in reverse order, and then a court that
          #one.v(have)# very likely given up expecting news.
      - when: "!a.fate b.fate=spared|surrendered"
        say:
          - >-
            #a.name# #a.v(had sworn)# only to find the ambassador's murderer, and #b.name# #b.v(be)#
            certainly found. The court, which #one.v(have)# been sitting at home all this while,
            #one.v(may)# come and do the rest.
      - when: "!a.fate b.fate=fled"
        say: >-
          So there #one.v(be)# to be a fifth city. But #a.name# #a.v(have)# always been a whole day
          behind, and to start with less than a zode to make up #one.v(seem)# almost like travelling
          in company.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            Nobody #one.v(be)# following #b.whom# now. Four cities away, a court #one.v(will)# go on
            keeping a place at table, and telling strangers that news of the murderer #one.v(be)#
            expected daily.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(will)# have a good deal more than a day's start this time. But through four
          cities #a.name# #a.v(have)# been following a rumour, and from now on it #one.v(will)# be a
          face.
  - when: told.hidden_heir
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# kept the secret. In a place that the usurper would give a province to
          hear named, the rightful ruler of a nation #one.v(be)# being scolded for putting a sandal
          in the water jar.
      - when: "a.fate=slain !b.fate"
        say: >-
          Only one person on Barsoom #one.v(had known)# where the child #one.v(be)#, and #b.name#
          #b.v(have)# just made it impossible to ask. The usurper, who #one.v(will)# never sleep
          soundly again, #one.v(be)# not likely to be grateful.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          Asked once more where the child #one.v(be)#, #a.name# #a.v(name)# a place, with every sign
          of reluctance. It #one.v(lie)# two thousand haads in the wrong direction, and
          #one.v(have)# long been kept ready for the purpose.
      - when: "a.fate=fled !b.fate"
        say: >-
          The secret #one.v(have)# got away with its keeper. #a.name# #a.v(will)# be followed, of
          course, and therefore #a.v(mean)# to travel directly away from the child, and to keep it
          up for some years.
  - when: told.pumps_stopped
    say:
      - when: "!a.fate b.fate"
        say: >-
          On the twelfth day the pumps #many.v(will)# start. Water #one.v(be)# slow to travel three
          hundred haads, and the farm folk #many.v(will)# walk beside it the whole way, passing
          #a.names# name along from orchard to orchard.
      - when: "a.fate=slain !b.fate"
        say: >-
          The tribute #one.v(will)# be paid after all, too late for the orchards; and a province
          that #one.v(have)# never had wood to spare #one.v(will)# have enough, this once, to give
          #a.whom# the pyre of a jeddak.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The province #one.v(will)# meet in council again, and send the tribute, with something
          added for #b.names# trouble. The water #one.v(will)# come in time to save about one tree
          in three.
  - when: told.news_of_invasion
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(look)# at the sword, which #one.v(have)# so nearly gone the way of the furs
          and the provisions, and #a.v(decide)# that it #one.v(may)# as well come the rest of the
          journey. The news #one.v(be)# two days old already.
      - when: "a.fate=slain !b.fate"
        say: >-
          The news #one.v(go)# no farther. In the city for which it #one.v(be)# meant the gates
          #many.v(will)# stand open as usual, and the watch #one.v(will)# remark how quiet the roads
          #many.v(have)# been of late.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          In a few days, #b.name# #b.v(promise)#, the news #one.v(may)# be carried wherever its
          bearer #one.v(please)#. It #one.v(will)# be pretty generally known by then, the invaders
          having brought it themselves.
      - when: "a.fate=fled !b.fate"
        say: >-
          #b.name# #b.v(be)# welcome to call it a victory. The news #one.v(be)# on its way again, in
          the right direction, and when the invasion #one.v(arrive)# there #many.v(will)# be rifles
          on the walls.
  - when: told.sentries_counted
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The number of the sentries #one.v(have)# died with #b.whom#. The other army #one.v(can)#
          hardly complain without saying what the errand #one.v(had been)#, and so the truce
          #one.v(will)# hold, with great politeness on both sides.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #b.v(have)# not forgotten the number, and #b.v(be)# welcome to it. Within the
          zode #a.name# #a.v(will)# have the sentries doubled and every post moved.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(carry)# the number safely back across the lines, and #b.v(remember)# on the
          way to subtract one. The truce #one.v(have)# now served its purpose.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The number of the sentries #one.v(go)# back across the lines with #b.whom#. The truce
          #one.v(have)# three days still to run, and #a.name# #a.v(do)# not suppose that more than
          one of them #one.v(will)# be used.
  - when: told.last_of_a_hundred
    say:
      - when: "!a.fate b.fate"
        say: >-
          The promise #one.v(be)# kept. A very small door #one.v(be)# unbarred in the wall of the
          arena, and #a.name# #a.v(walk)# out. It #one.v(had taken)# the great gate to let the
          hundred in.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(be)# given freedom, as promised, and #b.v(stand)# for some time at the open
          gate without going through, like one who is waiting for ninety-nine others.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The freedom #one.v(go)# to #b.whom#. Nobody #one.v(have)# thought what to do with a living
          loser, and #a.name# #a.v(will)# be put back in a cage built for a hundred, to have the
          whole of it until the next games.
  - when: told.bought_from_caravan
    say:
      - when: "!a.fate b.fate"
        say: >-
          The benches, after three seasons of devotion, #many.v(be)# already asking one another
          #a.names# name. Somewhere out on the sea bottom a caravan #one.v(be)# plodding on, its
          master still pleased with the bargain.
      - when: "a.fate=slain !b.fate"
        say: >-
          The victory #one.v(have)# been furnished as ordered. #b.name# #b.v(wave)# to the benches;
          and a clerk #one.v(write)# off something less than the price of a thoat, and
          #one.v(inquire)# when the next caravan #one.v(be)# due.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The darling of the benches #one.v(have)# one victory more, and the master of the games a
          better bargain than ever, for #a.name# #a.v(be)# still alive and #a.v(can)# be used again.
  - when: told.war_of_the_cages
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The war of the cages #one.v(be)# over. Some time in the night #a.name# #a.v(will)# think
          of a really unanswerable thing to say about that battle, and turn to the bars to say it.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          The keepers #many.v(will)# use the same two cages as before; and #b.name# #b.v(will)# soon
          be explaining through the bars that a single combat #one.v(prove)# nothing whatever about
          a battle.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# now the last word upon the battle, and a quiet cage next door. The
          keepers #many.v(will)# be puzzled to find the winner sleeping badly and leaving food.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The master of the games #one.v(had hoped)# for a little peace among the cages. But
          #a.name# #a.v(do)# not consider that one reverse #one.v(decide)# a war, and #a.v(will)# be
          saying so through the bars before morning.
  - when: told.accuser_on_the_sand
    say:
      - when: "!a.fate b.fate"
        say: >-
          The judges #many.v(confer)#, and #many.v(find)# that #b.name# #b.v(have)# been lying from
          the first. The evidence #one.v(be)# exactly what it #one.v(have)# always been, and
          #a.name# #a.v(think)# it best not to point this out.
      - when: "a.fate=slain !b.fate"
        say: >-
          The judges #many.v(be)# gratified to learn that they #many.v(had been)# right the first
          time. As there #one.v(be)# now no sentence left to carry out, they #many.v(thank)#
          #b.whom# for the saving of trouble, and #many.v(rise)#.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The judges accordingly #many.v(believe)# #b.whom#, and the sentence #one.v(stand)#. It
          #one.v(be)# not to be carried out until the games #many.v(be)# over; but #a.name#
          #a.v(have)# noticed a loose bar in the cell, and #a.v(hope)# that they #many.v(will)# be
          long ones.
  - when: told.princess_covered
    say:
      - when: "!a.fate b.fate"
        say: >-
          The Princess, one square away, #one.v(let)# go her breath. The opposing player, who
          #one.v(have)# built the whole afternoon upon #b.whom#, #one.v(sit)# gazing at the board as
          if it were some other game.
      - when: "a.fate !b.fate"
        say: >-
          The way #one.v(lie)# open, and the game #one.v(be)# over in one more move. The Princess
          #one.v(take)# no notice of it, but #one.v(go)# on looking at the square where #a.name#
          #a.v(had stood)#.
  - when: told.thirty_first_move
    say:
      - when: "!a.fate b.fate"
        motif: game_goes_on
        say: >-
          #a.name# #a.v(have)# lived through the thirty-first move, and #a.v(settle)# down to wait
          for the thirty-second. There #many.v(may)# be a dozen more between this square and
          liberty, but the worst of them #one.v(will)# be better than the pits.
      - when: "a.fate=slain !b.fate"
        motif: game_goes_on
        say: >-
          The game #one.v(have)# been, as promised, a way out of the pits. Two attendants
          #many.v(carry)# #a.whom# the rest of the distance, and the thirty-second move #one.v(be)#
          called.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          There #one.v(be)# nowhere for a beaten piece to go but back to the pits. #a.name#
          #a.v(have)# had thirty-one moves' worth of light and air, and #a.v(will)# have to make it
          last.
  - when: told.three_squares_taken
    say:
      - when: "!a.fate b.fate"
        say: >-
          The orange #one.v(will)# get no fourth square from #b.whom#. The player of the black
          #one.v(breathe)# again, and #one.v(begin)# at once, by way of gratitude, to look for some
          other place where so useful a piece #one.v(may)# be risked.
      - when: "a.fate !b.fate"
        say: >-
          That #one.v(make)# four squares for #b.whom#. The player of the black #one.v(glance)# over
          what #one.v(be)# left, and every piece on that side of the board #one.v(take)# care to be
          looking somewhere else.
  - when: told.players_bribed
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# had the best of the old quarrel, and quite lawfully. But the bribes
          #many.v(had covered)# only the one move, and there #one.v(be)# now the rest of a game to
          be lived through, from a very bad position.
      - when: "a.fate !b.fate"
        say: >-
          The record #one.v(will)# show only the taking of one piece by another, after a move so
          pointless that students of jetan #many.v(will)# dispute over it for years. #b.name#
          #b.v(will)# not enlighten them, and neither #one.v(will)# the players.
  - when: told.side_of_prisoners
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# the square, and with it the game. All over the board the prisoners
          #many.v(stand)# staring at the painted lines, which it #one.v(have)# been death to cross
          unbidden; and then one of them #one.v(try)# it.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(hold)# the square, and that #one.v(be)# the game. The prisoners #many.v(be)#
          counted and marched below, and each in passing #one.v(go)# a little out of the way, so as
          not to tread where the last of their hopes #one.v(had fallen)#.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The square #one.v(be)# held, and the game lost. #a.name# #a.v(will)# be chained with the
          other prisoners along the same wall as before, where there #many.v(will)# be years in
          which to go over that move together.
  - when: told.bad_move
    say:
      - when: "!a.fate b.fate"
        say: >-
          The bad move #one.v(have)# turned out to be a brilliant one. The player #one.v(receive)#
          the applause with modesty, and #one.v(will)# always maintain that #a.name# #a.v(had been)#
          left unsupported on purpose.
      - when: "a.fate !b.fate"
        say: >-
          So the benches #many.v(had been)# right about the move. The player #one.v(admit)# the
          oversight with a good grace, and #one.v(be)# generally thought to bear #a.names#
          misfortune very well.
  - when: told.helmsman_bribed
    say:
      - when: "!a.fate b.fate"
        say: >-
          The crew #many.v(discover)# that they #many.v(have)# been on #a.names# side from the
          first. The helmsman #one.v(put)# the ship about without waiting to be told, and
          #one.v(ask)# whether anyone would care to take charge of some money.
      - when: "a.fate=slain !b.fate"
        say: >-
          The crew #many.v(have)# their answer. Somebody #one.v(hang)# a cloth over the compass, and
          the ship #one.v(go)# on toward the slave market, with one fewer to sell than #b.name#
          #b.v(had counted)# on.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          The crew #many.v(go)# back to their stations, and the ship #one.v(hold)# on for the slave
          market. It #one.v(be)# two days' flight, however, and #a.name# #a.v(have)# learned one
          useful thing, which #one.v(be)# that the helmsman #one.v(can)# be bought.
      - when: "a.fate=fled !b.fate"
        say: >-
          The ship #one.v(hold)# on for the slave market with all the rest aboard. But #a.name#
          #a.v(have)# read the compass, and #a.v(will)# give the bearing to the first warship that
          #one.v(come)# within hail.
  - when: told.proofs_flung_down
    say:
      - when: "!a.fate b.fate"
        say:
          - >-
            A chamberlain #one.v(gather)# up the proofs, #one.v(shake)# out the sheets that
            #many.v(have)# been trodden on, and #one.v(begin)# to read the names that
            #many.v(follow)# that of #b.whom#. There #one.v(be)# a movement toward the doors; but
            the guards #many.v(have)# got over their astonishment.
      - when: "a.fate=slain !b.fate"
        say: >-
          #a.name# #a.v(stand)# convicted of slander, and the proofs #many.v(be)# ordered to be
          burned. But they #many.v(had lain)# face upward all through the fight, seals and all, and
          courtiers #many.v(have)# very good eyes.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The charge #one.v(be)# held to be answered, and the sheets #many.v(be)# gathered up and
          returned to the owner of the seal. It #one.v(will)# be some days before #b.name#
          #b.v(think)# of counting them, and #b.v(find)# that there #one.v(be)# one short.
  - when: told.chain_worn_through
    say:
      - when: "!a.fate b.fate=slain|surrendered|fled"
        say: >-
          Nobody now #one.v(stand)# between #a.whom# and the upper air. The way #one.v(be)# long and
          steep, and the end of the chain #one.v(go)# clinking up every yard of it, a sound that
          #one.v(have)# never before seemed cheerful.
      - when: "!a.fate b.fate=spared"
        say: >-
          It #one.v(occur)# to #a.whom#, before starting for the upper air, that there #one.v(be)# a
          chain vacant. It #one.v(lack)# one link, but #b.name# #b.v(can)# hardly object to the
          pattern.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(go)# back to the upper air alone, stopping at the guardroom on the way to
          complain of the quality of the chain.
      - when: "a.fate=spared !b.fate"
        say: >-
          #b.name# #b.v(will)# order a heavier chain. Knowing now exactly how the thing #one.v(be)#
          done, #a.name# #a.v(put)# it at sixty days.
      - when: "a.fate=fled !b.fate"
        say: >-
          The one way to the upper air #one.v(be)# still shut. But the pits #many.v(go)# down
          farther than anyone #one.v(have)# cared to follow them, and after forty days on a chain
          #a.name# #a.v(be)# not disposed to be particular about the direction.
  - when: told.scouts_accusation
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The scout's story #one.v(have)# an end to it now. #a.name# #a.v(will)# carry it to the
          scout's people word for word, as it #one.v(had been)# given, and #a.v(will)# be scrupulous
          to include the one small correction.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #b.v(have)# let all the rest of the accusation stand; and #a.name# #a.v(mean)# to
          repeat it in every camp and city on Barsoom, taking care always to include the correction.
      - when: "a.fate=slain !b.fate"
        say: >-
          The story that #one.v(had cost)# the scout a whole night's breath #one.v(be)# now known to
          nobody but #b.whom#, who #b.v(have)# always had the more accurate version.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(have)# lost the fight but kept the story, which the scout #one.v(had been)#
          at such pains to get out; and it #one.v(be)# the stronger now by one small particular that
          only the murderer could have known.
  - when: told.map_of_the_wells
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          The map #one.v(prove)# to be a scrap of hide no bigger than a hand, with eleven dots on
          it. #a.name# #a.v(put)# it away very carefully, for five thousand people #many.v(be)#
          going to drink at every dot.
      - when: "a.fate=slain !b.fate"
        say: >-
          The five thousand #many.v(will)# wait for #a.whom# until the water in their jars
          #one.v(be)# half gone. Then they #many.v(will)# take up the jars and the children, and
          start across without the map.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(keep)# the map, and #b.v(raise)# the price. Some day soon, since the five
          thousand #many.v(cannot)# stay where they #many.v(be)#, somebody #one.v(will)# have to
          walk in front of them and guess.
  - when: told.copper_wire
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #a.name# #a.v(take)# up the sword with the copper wire. How it #one.v(had changed)# hands
          #one.v(will)# never now be known; but it #one.v(can)# be carried home, and a family
          #one.v(can)# leave off listening for a step.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #a.name# #a.v(put)# the question again, as civilly as before. "I had the sword from a
          slave dealer," #b.name# #b.v(say)#, "not half a year ago. Your friend was alive then."
      - when: "!a.fate b.fate=fled"
        say: >-
          The sword #one.v(be)# gone again, copper wire and all. But after three years of having
          nobody to ask, #a.name# #a.v(have)# now somebody to look for, and it #one.v(feel)#
          remarkably like hope.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# now a second sword that somebody #one.v(may)# one day recognise, and
          #b.v(look)# the hilt over carefully for wire.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #a.name# #a.v(have)# examined the point, as invited, and the hilt into the bargain. The
            copper wire #one.v(be)# bright and newly wound, and its ends #many.v(be)# tucked under
            in a way known to only one pair of hands on Barsoom.
  - when: told.coloured_tallow
    say:
      - when: "!a.fate b.fate"
        say: >-
          The complaint #one.v(have)# been delivered, and #b.name# #b.v(be)# out of the salve trade.
          The stock #one.v(burn)# well enough, and the survivors #many.v(will)# keep a pot of it
          alight for each of those on whom it #one.v(had been)# tried.
      - when: "!a.fate b.fate=spared b.state=failing"
        say: >-
          #b.name# #b.v(be)# soon asking for salve. #a.name# #a.v(have)# brought some on purpose, in
          a very handsome pot, and #a.v(allow)# it to be recognised before producing the other kind.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #b.v(consider)# the complaint disposed of. There #one.v(be)# a fourth nation, a
          long way off, which #one.v(be)# said to be on the brink of war, and the pots
          #many.v(will)# need nothing but new labels.
      - when: "a.fate=spared !b.fate a.state=failing"
        say: >-
          #b.name#, who #b.v(bear)# no malice toward a customer, #b.v(leave)# #a.whom# one of the
          handsome pots, and #b.v(make)# no charge for it.
  - when: told.relief_withheld
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The delay #one.v(will)# never be explained now. #a.name# #a.v(have)# only to go back and
          tell the garrison of the breach, which #one.v(can)# be done without raising the voice,
          since all six of them #many.v(fit)# round one small fire.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The explanation, when it #one.v(come)#, #one.v(be)# that a rescue #one.v(look)# best at
          the last possible moment. #a.name# #a.v(will)# require it to be repeated, in the same
          words, to each of the six.
      - when: "!a.fate b.fate=fled"
        say: >-
          It #one.v(appear)# that #b.name# #b.v(can)# move quickly enough upon occasion. The six,
          who #many.v(had spent)# nine days watching an empty skyline, #many.v(will)# be interested
          to hear it.
      - when: "a.fate=slain !b.fate"
        say: >-
          The six #many.v(will)# sit up late for #a.whom#. They #many.v(have)# had some practice in
          waiting for what #one.v(be)# promised, and it #one.v(will)# be a long time before any of
          them #one.v(say)# what all #many.v(be)# thinking.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.names# dispatch, which #one.v(speak)# of a timely relief, #one.v(will)# stand as the
          history of the siege. Seven people #many.v(know)# better, and #a.name# #a.v(be)# still one
          of them.
  # Against two, a must be the one who fought alone; b is either foe, and the other may be dead.
  - when: told.grudge_and_beast a.ours
    say:
      - when: "!a.fate b.fate"
        say:
          - >-
            The old grudge #one.v(have)# had every advantage that #b.name# could give it. In telling
            the story, #a.name# #a.v(will)# always speak of the beast with respect, and leave it to
            the listener to ask whether anyone else #one.v(had taken)# part.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #b.v(have)# paid off the old grudge, and #b.v(will)# often tell the story. The
          beast #one.v(will)# grow smaller at each telling, and in a year or two #one.v(will)# be
          left out altogether.
  - when: told.beast_not_mentioned a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(resolve)# that the next challenge #one.v(will)# be read through twice, and
          that the acceptance #one.v(will)# state the greatest number of limbs which the other party
          #one.v(may)# bring.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #b.v(will)# always maintain that the terms #many.v(had been)# kept to the letter,
          and #b.v(will)# preserve a copy of the challenge to show to doubters. There #one.v(be)#
          not a word in it against beasts.
  - when: told.two_challenges_one_day a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          Both challenges #many.v(have)# been answered, and #a.name# #a.v(have)# the next day
          entirely free. It #one.v(be)# the kind of result that does a proud nature no good at all.
      - when: "a.fate=slain !b.fate"
        say: >-
          There #one.v(had been)# a whole calendar to choose from. #a.names# friends #many.v(will)#
          say so often, and angrily, and #many.v(will)# never be able to tell the story without
          boasting a little.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(can)# see now that the next day would have done perfectly well for one of
          the two challengers. Nothing whatever #one.v(have)# been arranged for it.
  - when: told.half_a_fighter a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(be)# now quite willing to withdraw the remark, and to admit before any
          company that the estimate of half a fighter apiece #one.v(be)# too generous.
      - when: "a.fate !b.fate"
        say: >-
          The remark about the two halves #one.v(have)# been answered. But it #one.v(had taken)#
          both of them to do it, and that, as people #many.v(will)# be quick to point out,
          #one.v(be)# all that #a.name# #a.v(had ever said)#.
  - when: told.losers_allied a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# now beaten the two of them separately and together, and #a.v(can)#
          think of no other arrangement that #one.v(remain)# to be tried.
      - when: "a.fate !b.fate"
        say: >-
          The two old defeats #many.v(be)# avenged, after a fashion. But a single victory
          #one.v(have)# to do for both, and #b.name# #b.v(be)# already inclined to claim the whole
          of it.
  - when: told.rules_stretched a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          For once there #one.v(had been)# plenty of money against #a.whom#, and the master of the
          games #one.v(had put)# up a good part of it. Next time there #many.v(will)# be three
          swords.
      - when: "a.fate !b.fate"
        say: >-
          The wagers #many.v(be)# paid, and the master of the games #one.v(be)# well content. It
          #one.v(will)# take several days of empty seats to show how many people #many.v(have)# been
          coming only to see #a.whom# win.
  - when: told.jeddak_offended a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          The jeddak #one.v(have)# now to choose between being defied and being amused, and
          #one.v(will)# decide, with an effort, to be amused. #a.name# #a.v(mean)# to be out of the
          city before it #one.v(wear)# off.
      - when: "a.fate !b.fate"
        say: >-
          The jeddak's pleasure #one.v(have)# been done. But all the benches #many.v(be)# now asking
          what #a.name# #a.v(had said)# to deserve it, and a remark that hardly a dozen people
          #many.v(had heard)# #one.v(will)# be all over the city by morning.
  - when: told.price_divided a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          When this #one.v(become)# known the price on #a.names# head #one.v(will)# be raised, and
          #one.v(will)# then bear dividing by three. It #one.v(be)# advancement of a kind.
      - when: "a.fate=slain !b.fate"
        say: >-
          The price #one.v(be)# earned, and there #one.v(remain)# only the collecting of it.
          #b.name# #b.v(go)# over the sum again, and #b.v(be)# struck by how much better it
          #one.v(look)# undivided.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #a.names# head #one.v(stay)# for the present where it #one.v(be)#. The price on it
          #one.v(have)# gone up every year so far, and #b.name# #b.v(have)# begun to think it a pity
          to sell too soon.
      - when: "a.fate=fled !b.fate"
        say: >-
          The head #one.v(have)# gone off on its owner's shoulders, price and all, and #b.name#
          #b.v(be)# left with a half share in nothing, less expenses.
  - when: told.well_betrayed a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          The broken oath #one.v(will)# go unpunished. At the hidden well there #one.v(be)# a line
          of people with jars, reaching back out of sight, and hardly one of them #one.v(have)# ever
          heard #a.names# name.
      - when: "a.fate !b.fate"
        say: >-
          The oath #one.v(be)# avenged, but the secret #one.v(cannot)# be put back. There
          #one.v(be)# a beaten road to the hidden well by now, and #b.name# #b.v(will)# have to
          stand in line there like anybody else.
  - when: told.forged_message a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(read)# the forged message over once more. It #one.v(be)# signed with the
          name of a friend long lost, and that #one.v(be)# a good deal harder to forgive than the
          two swords.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(take)# back the forged message. It #one.v(had cost)# some pains, and with a
          change of name it #one.v(can)# very well be used again.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(will)# keep the forged message, and study the art of it stroke by stroke;
          and some day, when all this #one.v(be)# forgotten, #b.name# #b.v(will)# receive a very
          convincing letter.
  - when: told.rearguard_by_lot a.ours
    say:
      - when: "!a.fate b.fate"
        say: >-
          There #one.v(be)# no pursuit now. #a.name# #a.v(set)# off on the trail of the other
          captives, wondering what one says to people who have already said good-bye so thoroughly.
      - when: "a.fate=slain !b.fate"
        say: >-
          The lot #one.v(had called)# for time, and nothing #one.v(had been)# said about coming
          back. The captives #many.v(will)# get clear away, and in several distant cities there
          #many.v(will)# be children named for #a.whom#.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #a.name# #a.v(had been)# asked for time and not for victory, and #a.v(contrive)#, by being
          very slow to understand which captives #many.v(be)# meant, to furnish a little more. It
          #one.v(will)# be just enough.
      - when: "a.fate=fled !b.fate"
        say: >-
          The captives #many.v(have)# had all the time that a sword #one.v(can)# get them. #a.name#
          #a.v(have)# been careful to run in a direction that they #many.v(have)# not taken, and to
          leave a very plain trail.
