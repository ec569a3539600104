# What came of the quarrels in frame/quarrels.yaml.
$when: "!a.beast !b.beast"

sequel:
  - when: told.champions_for_wells
    say:
      - when: "!a.fate b.fate"
        say: >-
          The army that #one.v(had chosen)# #b.whom# #one.v(will)# keep its word, and draw off from
          the wells of the southern march without firing a shot. It #one.v(will)# fill every cask
          first, the agreement having said nothing about that.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            The wells #many.v(be)# lost; but of an army that #one.v(had come)# expecting to leave
            thousands in the southern march, all #one.v(will)# go home but one. They #one.v(will)#
            carry #a.names# body by turns, and on short water.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #a.name# #a.v(have)# lost the wells of the southern march. Half a nation #one.v(will)#
            buy its water by the jar henceforth, and no household #one.v(will)# be so poor as not to
            know #a.own# name.
  - when: told.allies_fell_out
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #a.name# #a.v(have)# all the spoils now, and they #one.v(will)# take three days to count.
          Somewhere near the bottom of the heap #one.v(will)# be the flask, and it #one.v(will)# be
          hard to know what to do with that.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          The hard words #many.v(have)# been answered for, and the spoils #one.v(will)# be divided
          as #a.name# #a.v(see)# fit. The flask, which #one.v(have)# never been reckoned among them,
          #one.v(will)# be sent to #b.whom#, full.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #one.v(will)# have the whole of the spoils; and for a long time afterward, on the
          march, #one.v(will)# drink half of what #one.v(be)# in the flask, and hold it out to one
          side.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The spoils #one.v(will)# go to #b.whom#, down to the last buckle. #a.names# share of a
          whole campaign #one.v(come)# to one flask, a good deal dented, and larger than one person
          #one.v(need)#.
  - when: told.song_of_the_siege
    say:
      - when: "!a.fate b.fate=fled"
        say:
          - >-
            The song #one.v(will)# need another verse, and #a.name# #one.v(will)# have it ready by
            morning. Good judges #one.v(will)# hold that the departure from the siege #one.v(had
            been)#, if anything, the slower of the two.
      - when: "!a.fate b.fate=slain"
        say: >-
          #b.name# #b.v(have)# not got away this time, and #a.name#, being particular about facts,
          #one.v(will)# add a verse to the song to say so. It #one.v(will)# be the one that singers
          #many.v(leave)# out.
      - when: "!a.fate b.fate=spared|surrendered"
        say:
          - >-
            The song #one.v(will)# stand as made. #b.name# #one.v(will)# have it for centuries from
            guards, cooks and other people's children, and one black morning #one.v(will)# be caught
            humming it.
      - when: "a.fate=fled !b.fate"
        say: >-
          The song #one.v(will)# go the rounds as briskly as ever, for some wit #one.v(will)#
          discover that #a.names# name #one.v(fit)# the tune quite as well as the old one, and that
          hardly anything else #one.v(need)# altering.
      - when: "a.fate=slain !b.fate"
        say: >-
          #a.name# #a.v(have)# died without unsaying a line, and nothing better could have happened
          to the song. It #one.v(have)# been known in three or four camps; it #one.v(will)# now be
          sung from pole to pole.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #a.name# #one.v(will)# have to unsay the song, publicly and line by line. This
          #one.v(can)# hardly be done without reciting it, and a good many people #one.v(will)# go
          away with the words by heart.
  - when: told.eve_of_peace
    say:
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          The peace #one.v(will)# be sworn on the day appointed. #b.name# and #a.name# #one.v(will)#
          meet under it at one banquet after another, and be very civil, and neither #one.v(will)#
          ever bring the talk round to fencing.
      - when: "!a.fate b.fate=slain"
        say: >-
          #b.name# #one.v(will)# go down on the rolls as the last to die in the war. #a.name#
          #one.v(will)# swear to the peace with the rest, and be some years in losing the habit of
          searching every crowd for one face.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(have)# the answer, after nine years, and would give much to put the question
          again. But the peace #one.v(will)# be sworn first, and it #one.v(will)# prove, most
          unfortunately, a lasting one.
      - when: "a.fate=slain !b.fate"
        say: >-
          The peace #one.v(will)# be sworn on the day appointed, with music. The clerks, who
          #many.v(have)# already ruled off the list of the war's dead, #one.v(will)# have to write
          #a.names# name in the margin.
  - when: told.finest_sword_disputed
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #one.v(will)# go on being called the finest sword on Barsoom, and the report
          #one.v(will)# now travel a little farther. Somewhere, half way round the planet, somebody
          #one.v(will)# hear it and begin to pack.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(be)# now the finest sword on Barsoom, and #one.v(will)# enjoy the title for
          the whole of the journey home. There #one.v(will)# be a stranger waiting at the end of it,
          who #one.v(have)# come a long way.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            Henceforth ambitious swords #one.v(will)# cross the planet in search of #b.whom#.
            #a.name# #one.v(will)# be able to sit through a meal without being called out, and
            #one.v(will)# find the evenings very long.
  - when: told.commanders_tomb
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          The ornaments #one.v(will)# be got back, all but one ring, and #a.name# #one.v(will)#
          gather up the bones and lay them in order. The old commander never could abide to see
          anything out of its place.
      - when: "!a.fate b.fate=fled"
        say: >-
          The ornaments #many.v(have)# gone with #b.whom#, and #one.v(will)# turn up one at a time
          in the bazaars. #a.name# #one.v(will)# put back the bones, and lay a sword beside them, so
          that the old commander need not lie altogether without metal.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #one.v(will)# keep the ornaments. It #one.v(will)# be left to #a.whom#, sooner or
          later, to go back and gather up the old commander's bones, and report the failure to them,
          standing at attention.
      - when: "a.fate=slain !b.fate"
        say: >-
          The tomb #one.v(be)# still open, and friends #one.v(will)# find it convenient to lay
          #a.whom# there, beside what #one.v(can)# be collected of the old commander. They
          #one.v(will)# be careful to put in nothing worth stealing.
  - when: told.youth_sent_away
    say:
      - when: "!a.fate b.fate"
        say: >-
          The youth #one.v(will)# come back footsore from the errand, and be furious to learn that
          the duel #one.v(be)# over. #a.name# #one.v(will)# bear the reproaches meekly, since it
          #one.v(take)# a live youth to make them.
      - when: "a.fate=slain !b.fate"
        say: >-
          In ten days the youth #one.v(will)# be back, much ashamed at having failed to find a
          person who #one.v(do)# not exist, and #one.v(will)# go about asking for #a.whom#, in order
          to apologise.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(have)# had a duel, and #one.v(will)# not trouble to wait for another. The
          youth #one.v(will)# hear only that #a.name# #a.v(have)# been beaten by somebody, and
          #one.v(will)# offer, very kindly, to demonstrate a parry or two.
  - when: told.standard_and_fringe
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #one.v(will)# hunt down the blankets one by one, and have them sewn together and
          the fringe put back. The old standard #one.v(will)# go into battle again somewhat
          narrower, and smelling powerfully of thoat.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.names# thoats #one.v(will)# continue to be the best dressed on Barsoom. But #a.name#
          still #a.v(have)# the fringe, and #one.v(will)# some day tie it to a bare pole, and be
          surprised how many old soldiers #many.v(fall)# in behind.
      - when: "a.fate=slain !b.fate"
        say: >-
          The fringe #one.v(will)# be found knotted to #a.names# harness, and nobody #one.v(will)#
          like to take it off. So much of the old standard, at least, #one.v(will)# have a soldier's
          funeral.
  - when: told.sword_for_a_supper
    say:
      - when: "!a.fate b.fate=slain"
        say:
          - >-
            The source #one.v(be)# stopped, but the tale of the supper #one.v(have)# had a long
            start. #a.name# #one.v(will)# meet it for centuries in one camp or another, improved by
            the addition that the only witness #one.v(had been)# killed.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #one.v(will)# tell no more of the sword and the supper, but the tale #one.v(can)#
          walk by itself now. All that #a.name# #a.v(have)# gained #one.v(be)# that it #one.v(will)#
          be told in a lower voice, after a look round the fire.
      - when: "a.fate !b.fate"
        say: >-
          The tale #one.v(will)# now pass for proved. In a hundred years it #one.v(will)# be two
          swords and a banquet, and people who #many.v(know)# nothing else of #a.whom# #one.v(will)#
          be able to name the dishes.
  - when: told.pupil_wants_proof
    say:
      - when: "!a.fate b.fate=slain"
        say:
          - >-
            The thing #one.v(have)# been done again, and honestly, but the one person whom it
            #one.v(had been)# meant to convince #one.v(be)# dead. #a.name# #a.v(have)# now a teacher
            and a pupil to answer for, and it #one.v(be)# a large school.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #b.name# #b.v(believe)# it now, and would much rather not. Some day the pupil
          #one.v(will)# come and ask to be shown the stroke that reached the teacher, and #a.name#
          #one.v(will)# go through it slowly, twice.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# seen enough to believe, but #one.v(will)# never say so. The story in
          the old teacher's school #one.v(will)# be that #a.name# #a.v(have)# some low trick, and
          that it #one.v(have)# now been played twice.
      - when: "a.fate !b.fate"
        say:
          - >-
            #b.name# #one.v(can)# go on believing that the old teacher #one.v(had been)# murdered,
            and #one.v(will)# have it cut upon the tomb. That earlier fight #one.v(had been)# a fair
            one, nevertheless, and the best of #a.names# life.
  - when: told.which_better_pupil
    say:
      - when: "!a.fate b.fate"
        say: >-
          So #a.name# #a.v(be)# the better pupil. The news #one.v(be)# of interest to only one other
          person, who #one.v(have)# gone down the Iss, and who would in any case have found
          something to say about the footwork.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #a.name# #a.v(see)# now why the teacher #one.v(had never named)# the better pupil. It
            #one.v(had been)# meant as a kindness; and for a whole year #a.he# #a.v(have)# been
            supposing it a kindness to #b.whom#.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(be)# now the better pupil, and the only one. The old teacher #one.v(had
          carried)# that secret all the way to the Iss in the hope of keeping two.
  - when: told.seventh_witness
    say:
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The seventh confession #one.v(will)# be taken down as soon as #b.name# #one.v(can)# sign
          it. It #one.v(will)# agree with the other six in every particular, and leave #a.whom# to
          wonder who #one.v(have)# taught them all the same story.
      - when: "!a.fate b.fate=slain|fled"
        say: >-
          Six witnesses #many.v(have)# confessed, and the seventh #one.v(be)# no longer to be had
          for questioning. #a.name# #one.v(will)# be cleared by a clerk, in two lines, and
          #one.v(will)# never again be left alone in a room with a map.
      - when: "a.fate !b.fate"
        say: >-
          The sword #one.v(have)# found for the seventh witness. On hearing of it the other six
          #one.v(will)# come forward, one after another, to confess that their confessions
          #many.v(had been)# lies.
  - when: told.cruiser_staked
    say:
      - when: "!a.fate b.fate"
        say: >-
          The cruiser #one.v(will)# pass from one jeddak to the other with all due ceremony.
          #a.name#, who #a.v(had won)# it, #one.v(will)# receive a gracious message, and
          #one.v(may)# be allowed some day to go over the ship.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(have)# cost a jeddak a cruiser. There #one.v(will)# never be a word of
          reproach from that palace, or a word of any other kind.
      - when: "a.fate=slain !b.fate"
        say: >-
          The cruiser #one.v(will)# be handed over, and the jeddak who #one.v(had spoken)# for
          #a.whom# #one.v(will)# be out of spirits for most of an evening. It #one.v(be)# a
          particularly good cruiser.
  - when: told.smiling_go_between
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #b.name# #b.v(have)# died believing every word. The go-between #one.v(will)# be the first
          to call with congratulations, and #a.name# #one.v(will)# offer a seat, and then get up and
          bolt the door.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #one.v(will)# have leisure now for explanations, and sooner or later
          #one.v(will)# listen to them. After that there #one.v(will)# be a call to pay upon the
          go-between, and #a.name# #one.v(will)# be invited to come along.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          Having been beaten for things never said, #a.name# now #a.v(think)# of several that
          #many.v(be)# a good deal worse. The go-between #one.v(will)# be round before long, all
          sympathy, to collect them.
      - when: "a.fate=slain !b.fate"
        say: >-
          The go-between #one.v(will)# be deeply shocked, and #one.v(will)# succeed to #a.names#
          post. Years afterward, at some dinner, #b.name# #one.v(will)# hear that pleasant voice
          turn a phrase, and recognise the style of the insults.
  - when: told.two_sets_of_furs
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #b.name# #b.v(have)# given the only account that there #one.v(will)# ever be. #a.name#
          #one.v(will)# take back one set of furs, the one with the familiar patch at the shoulder,
          and go looking over the ice for its owner.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The account #one.v(will)# be given after all, in words, with the bearing of a certain
          crevasse and the number of days' march. #a.name# #one.v(will)# set out to find the place,
          carrying the second set of furs.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# got away with the story still untold. #a.name# #one.v(will)# have to
          cross the polar ice and search for that brother ridge by ridge, and #one.v(will)# not be
          taking a guide.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #b.name# #one.v(will)# keep both the furs and the story. #a.name# #one.v(will)# never
            learn whether the second set #one.v(had been)# taken from a dead man or a living one,
            and #one.v(will)# think of it on every cold night.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# now seen the last of two of that family, and #one.v(will)# go on
          conducting travellers over the ice, well recommended and very warmly dressed.
  - when: told.last_of_two_houses
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The feud #one.v(be)# won. #a.name# #one.v(will)# go home to a house hung with the
          portraits of people who #many.v(had died)# for this day, and #one.v(will)# walk from room
          to room, and find nobody to tell.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #a.name# #one.v(may)# call the feud closed. But #b.name# #b.v(be)# alive, and #one.v(may)#
          have heirs; and in four hundred years they too #one.v(will)# be unable to say just what
          they #many.v(be)# avenging.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            #a.names# house #one.v(be)# at an end, and the feud with it. The insult, as a scholar
            #one.v(will)# one day show, #one.v(had been)# meant for another family altogether.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #a.name# #a.v(have)# lost in one fight a feud that the house #one.v(have)# kept up for
            four hundred years. The only course left #one.v(be)# to marry, and bring up somebody to
            resent it.
  - when: told.two_keys
    say:
      - when: "!a.fate b.fate"
        say: >-
          #b.name# now #b.v(stand)# convicted of the jeddak's death. Both keys #one.v(will)# be
          handed in and the matter closed, and it #one.v(will)# be many years before anyone
          #one.v(think)# of asking the locksmith about a third.
      - when: "a.fate=slain !b.fate"
        say: >-
          Custom #one.v(be)# satisfied that #a.name# #a.v(had killed)# the jeddak, and the histories
          #one.v(will)# say so. The next jeddak #one.v(will)# thank #b.whom# warmly, and have the
          lock changed.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# now #a.v(stand)# convicted of the jeddak's death, and custom #one.v(allow)# no
          appeal. It #one.v(be)# a poor comfort, there being only two keys, to know for certain who
          #one.v(had used)# the other.
  - when: told.blame_for_the_fleet
    say:
      - when: "!a.fate b.fate"
        say: >-
          #b.name#, then, #b.v(had lost)# the fleet. The council #one.v(will)# record the finding
          with relief, and nobody #one.v(will)# have occasion to ask what body of persons ordered
          the ships out.
      - when: "a.fate=slain !b.fate"
        say: >-
          #a.name# #a.v(had lost)# the fleet, and being dead #one.v(can)# be found to have lost a
          good deal besides. The council #one.v(will)# add two forts and a deficiency in the
          treasury.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #a.name# #one.v(will)# carry the blame for the fleet, and for years #one.v(will)# be
            stopped in the street by people who #many.v(had lost)# somebody aboard, and who
            #many.v(wish)# only to ask, quite gently, how it happened.
  - when: told.five_false_words
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          No more passwords #one.v(will)# be sold, and the enemy #one.v(will)# come up to the gate
          one night, in force, and confidently whisper the wrong one. #a.name# #a.v(have)# still to
          tell four friends that they #many.v(had been)# suspected.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #one.v(will)# go over to the besiegers, and find them cool, for they
          #one.v(will)# have tried the last password by then. #a.name# #a.v(be)# left with four
          friends, and some explaining to do to each.
      - when: "a.fate=slain !b.fate"
        say: >-
          The charge #one.v(have)# died with #a.whom#, for the sword #one.v(have)# found it false.
          The city #one.v(will)# be given a new password, and #b.name# #one.v(will)# ask to have it
          repeated, so as to be sure of getting it right.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #a.name# #a.v(know)# who the traitor #one.v(be)#, but a charge that #one.v(have)# failed
          under the sword #one.v(will)# get no hearing. The city #one.v(will)# go on changing its
          password every night, with the greatest care, until the night of its fall.
  - when: told.marooned_officer
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          The mutiny #one.v(be)# over, and #a.name# #one.v(will)# have a report to write. The dead
          sea bottom and the four hundred haads #one.v(will)# take up one line of it: "Rejoined on
          foot."
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #one.v(will)# no doubt go a long way before feeling safe, four hundred haads or
          even five. #a.name# #one.v(will)# need a long rest, and a new pair of sandals.
      - when: "a.fate=slain !b.fate"
        say: >-
          #a.name# #a.v(have)# walked four hundred haads to be killed at the end of them. But the
          mutineers #one.v(will)# talk of that walk among themselves, and #b.name# #one.v(will)#
          never again have an order obeyed quite promptly.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            The discussion #one.v(have)# gone against #a.whom#, and the mutiny #one.v(will)#
            prosper. But its leader #one.v(know)# now how far a loyal officer #one.v(can)# walk, and
            #one.v(will)# take to sitting up at night, listening for footsteps.
  - when: told.home_without_leave
    say:
      - when: "!a.fate b.fate"
        say: >-
          The lie #one.v(can)# be seen to later; there #one.v(be)# nobody now between #a.whom# and
          home. The street #one.v(will)# prove narrower than twenty years of remembering
          #many.v(have)# made it, and the door #one.v(will)# still stick.
      - when: "a.fate=slain !b.fate"
        say: >-
          The sentence of banishment #one.v(say)# nothing about the dead. #a.name# #one.v(will)# be
          allowed to stay, and #b.name#, who #one.v(can)# afford it now, #one.v(will)# subscribe
          handsomely toward the tomb.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The lie #one.v(be)# good for another twenty years. #a.name# #one.v(will)# go back into
          exile with nothing gained but a few breaths of the air of home, which #one.v(be)# exactly
          as remembered, and #one.v(make)# it worse.
  - when: told.spring_for_one
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The spring #one.v(will)# be a long time filling #a.names# flask, a drop and then a drop,
          and there #one.v(will)# be nothing to look at meanwhile but the other flask, and its
          owner.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# gone off with an empty flask, and it #one.v(be)# ten days to water in
          any direction. #a.name# #a.v(kneel)# at the spring, and #a.v(try)# not to work out the
          sum.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          The water #one.v(have)# been fairly won; but a life granted ten days from the next spring
          #one.v(be)# not much of a gift. #a.name# #a.v(consider)# the flask for some time, and then
          #a.v(scratch)# a line round it, half way down.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #one.v(will)# drain the spring into one flask, and go on; and on the second day's
          march #one.v(will)# fall in with a caravan, which #one.v(have)# water to spare for a
          dozen.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #b.name# #one.v(will)# have the flaskful. #a.name# #one.v(will)# have the wet pebbles at
          the bottom of the spring, to be sucked one at a time, and the hope of a caravan.
      - when: "a.fate=fled !b.fate"
        say: >-
          #a.name# #a.v(have)# escaped, with an empty flask and ten days' march to go. There
          #one.v(be)# said to be a plant that #one.v(hold)# moisture at the root, and it
          #one.v(have)# become important to remember what it #one.v(look)# like.
  - when: told.one_eyed_thoat
    say:
      - when: "!a.fate b.fate"
        say:
          - >-
            The old thoat #one.v(be)# avenged, and would certainly have bitten anyone for coming to
            say so. #a.name# #one.v(will)# get another, young, sound and sweet-tempered, and
            #one.v(will)# never care for it.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          That #one.v(make)# four lost battles for #a.whom#; and this time no vicious old brute
          #one.v(have)# come shouldering in, with its one eye rolling, to carry its rider out.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            #b.name# #one.v(will)# often tell the story, as that of a lunatic who died for a
            worn-out thoat, and #one.v(will)# never omit to mention that it #one.v(had been)# tough.
  - when: told.bearers_have_a_start
    say:
      - when: a.fate=fallen b.fate=fallen
        say: >-
          It #one.v(be)# no victory, but it #one.v(will)# serve. The last pursuer #one.v(be)# going
          no farther, and every xat #one.v(carry)# the litter nearer home.
      - when: "!a.fate b.fate"
        say: >-
          That #one.v(be)# the last of the pursuit. Far ahead the bearers #one.v(will)# be setting
          down the litter to change shoulders, and the comrade, waking, #one.v(will)# ask crossly
          what #one.v(be)# keeping #a.whom#.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# won, but the bearers #many.v(be)# by now past overtaking. The comrade
          #one.v(will)# recover, and for as long as the surgeons #many.v(think)# it wise
          #one.v(will)# be told that #a.name# #a.v(be)# following on behind.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #a.name# #a.v(had undertaken)# to delay the pursuit, and #a.v(had said)# nothing about
          winning. The litter #one.v(be)# beyond all overtaking now, and the comrade in it
          #one.v(have)# slept through the whole affair.
      - when: "a.fate=fled !b.fate"
        say: >-
          #a.name# #a.v(had held)# the way as long as courage would serve, and the bearers
          #many.v(had needed)# a little less than that. The comrade #one.v(will)# live, and
          #one.v(will)# never understand why thanks #many.v(be)# so ill received.
  - when: told.irons_struck_off
    say:
      - when: "!a.fate b.fate"
        say: >-
          #b.name# #b.v(have)# had all the payment that there #one.v(will)# be. Somewhere far off a
          person who #one.v(belong)# to nobody #one.v(be)# learning to walk without allowing for the
          chain.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# the price, and a pair of broken irons. The runaway #one.v(will)# live
          six hundred years in freedom, always meaning to find #a.whom# some day and give proper
          thanks.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say:
          - >-
            #b.name# #one.v(may)# call the account settled, but #b.v(have)# nobody to put in the
            irons. #a.name# #a.v(think)# of the runaway, farther off with every breath, and on the
            whole #a.v(consider)# the price a low one.
  - when: told.last_place_aboard
    say:
      - when: "!a.fate b.fate"
        say: >-
          The pilot, who #one.v(have)# been watching the sky and not the fight, #one.v(ask)# only
          whether there #one.v(be)# any baggage. #a.name# #one.v(will)# see the blockade close from
          a long way off, and it #one.v(will)# look quite small and orderly.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #one.v(will)# have the place in the flier. The blockade, of which everyone
          #one.v(be)# so much afraid, #one.v(will)# be raised in nine days without the firing of a
          shot.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The last flier #one.v(will)# leave on time. #a.name# #one.v(will)# stay and learn, with
          the rest of the city, how many ways there #many.v(be)# of cooking an ulsio.
  - when: told.back_from_the_iss
    say:
      - when: "!a.fate b.fate"
        say: >-
          The sword #one.v(have)# disproved nothing. #a.name# #one.v(will)# go on telling the tale,
          and of the next thousand pilgrims who #many.v(come)# to the bank of the Iss, two or three
          #one.v(will)# remember it and turn back.
      - when: "!a.fate b.fate=spared|surrendered|fled b.people!=thern"
        say: >-
          #b.name# #one.v(will)# call the tale blasphemy for some centuries yet; but on growing old
          #one.v(will)# find one good reason after another for putting off the pilgrimage.
      - when: "a.fate=slain !b.fate"
        say: >-
          The blasphemy #one.v(be)# refuted, and the boats #one.v(will)# go down the Iss as full as
          ever. Each pilgrim #one.v(will)# learn at the end of the voyage that #a.name# #a.v(had
          been)# telling the truth.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The tale #one.v(be)# held to be disproved. One by one #a.names# old friends #one.v(will)#
          come to say farewell before going down the Iss, and to offer their forgiveness, and
          nothing #one.v(will)# stop them.
  - when: told.chieftains_metal
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #a.v(have)# the old chieftain's metal now, and more thoats than #one.v(can)# be
          counted in a day. The seven who #many.v(had thought)# better of it #one.v(will)# be prompt
          with their respects, and #one.v(will)# bear watching.
      - when: "a.fate !b.fate"
        say: >-
          The metal and the thoats #many.v(go)# to #b.whom#. The seven who #many.v(had thought)#
          better of it #one.v(will)# point to #a.whom# as a warning for the rest of their lives,
          which #one.v(will)# be long.
  - when: told.seen_to_pity
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          No defence against a charge of pity #one.v(can)# be more complete, and the council
          #one.v(will)# be satisfied. #a.name# #a.v(take)# care not to look at the body for longer
          than #one.v(be)# usual.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #a.name# #a.v(have)# beaten the accuser, and left the accuser alive. It #one.v(will)#
          strike the council as a very odd way of answering a charge of pity, but nobody
          #one.v(will)# care to be the next to say so.
      - when: "!a.fate b.fate=fled"
        say: >-
          The charge of pity #one.v(have)# fled with the one who brought it. It #one.v(be)#
          perfectly true, and #a.name# #a.v(resolve)# to be more careful in future about who
          #one.v(be)# looking.
      - when: "a.fate=slain !b.fate"
        say:
          - >-
            The charge of pity #one.v(be)# proved, and the horde #one.v(will)# not speak #a.names#
            name again. It #one.v(will)# be remembered only by a certain lame straggler, who
            #one.v(had once been)# waited for.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          #a.name# #a.v(stand)# convicted of pity, and #one.v(will)# be laughed at from one end of
          the horde to the other. It #one.v(will)# be some days before anyone #one.v(think)# to ask
          why #b.name# #b.v(had left)# the offender alive.
      - when: "a.fate=fled !b.fate"
        say: >-
          The charge #one.v(will)# be taken as proved, and #a.name# #a.v(have)# no longer a horde.
          There #many.v(be)# said to be cities where pity #one.v(be)# not even an offence, but it
          #one.v(be)# a long way to the nearest.
  - when: told.eggs_trampled
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The eggs #many.v(be)# paid for, so far as one life #one.v(will)# go. #a.name#
          #one.v(will)# recross the two sea bottoms and help to build up the walls, and in five
          years there #one.v(may)# be something stirring behind them.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #b.v(have)# been run down and beaten, and it #one.v(do)# not put one egg together
          again. The horde #one.v(will)# feel the blow long afterward, when it #one.v(call)# for its
          young warriors and a whole hatching #one.v(fail)# to answer.
      - when: "a.fate !b.fate"
        say: >-
          The eggs #one.v(will)# go unavenged. Two sea bottoms away the horde #one.v(will)# come on
          the appointed day to fetch its young, with all the chariots, for #a.name# #a.v(had never
          stopped)# to bring it word.
  - when: told.poisoners_reward
    say:
      - when: "!a.fate b.fate"
        say: >-
          #a.name# #one.v(will)# have the whole reward. The poisoner, on hearing how the matter
          #one.v(had been)# settled, #one.v(will)# remark that there #many.v(be)# far less fatiguing
          ways of getting rid of a partner.
      - when: "a.fate=slain !b.fate"
        say: >-
          The reward #one.v(will)# be paid to #b.whom# in full. The poisoner, who #one.v(be)# to die
          for having killed people for money, #one.v(will)# ask to have the distinction explained.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #one.v(will)# draw the whole reward. #a.name#, who #a.v(had followed)# the
          poisoner for a year without daring to eat a hot meal, #one.v(will)# have leisure to
          reflect that half #one.v(be)# a very considerable sum.
  - when: told.tribute_for_the_road
    say:
      - when: "!a.fate b.fate"
        say: >-
          The way #one.v(be)# free again, and #a.name# #a.v(have)# still never paid for the use of a
          road. The next traveller #one.v(will)# stand for some time with the tribute ready, looking
          about for somebody to give it to.
      - when: "a.fate=slain !b.fate"
        say: >-
          #a.name# #a.v(have)# never paid for the use of a road, and now never #one.v(will)#.
          #b.name# #one.v(will)# point out the grave to later travellers, and find that it
          #one.v(save)# a great deal of argument.
      - when: "a.fate=spared|surrendered !b.fate"
        say: >-
          The tribute #one.v(will)# come out of #a.names# pouch after all. It #one.v(amount)# to
          about the price of a breakfast, as any traveller might have learned by asking.
      - when: "a.fate=fled !b.fate"
        say: >-
          #a.name# #a.v(have)# still never paid for the use of a road, and #one.v(will)# always be
          able to say so. It #one.v(be)# eleven days longer by the way round.
  - when: told.ambush_and_lamp
    say:
      - when: "!a.fate b.fate"
        say: >-
          The squadron #one.v(will)# come home without the loss of a ship. Its log #one.v(will)#
          mention a warning lamp, shown by some person unknown, and #one.v(will)# find fault with
          #a.names# spelling.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(have)# one life to show for an ambush that should have taken a thousand.
          Beyond the horizon the crews #many.v(be)# sitting down to eat, and disputing idly who it
          #one.v(can)# have been with the lamp.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(have)# beaten #a.whom#, and #one.v(may)# go on to smash the lamp, for any
          comfort there #one.v(be)# in it. Neither proceeding #one.v(will)# bring one flier back
          over the horizon.
  - when: told.drawings_burned
    say:
      - when: "!a.fate b.fate"
        say: >-
          There #one.v(will)# be no empire, and a number of cities #one.v(will)# go on with their
          affairs in perfect ignorance. #a.name#, having glanced through the drawings before burning
          them, #one.v(will)# spend years in trying to forget how simple the gun #one.v(be)#.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #one.v(will)# spend a month over the ashes, with a lens, before reflecting that
          #a.name# could hardly have burned the drawings unread, and might have been made to
          remember.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #b.v(be)# welcome to the ashes. Years of sifting and piecing #one.v(will)#
          recover one corner of one sheet of the drawings, showing a very good design for a handle.
  - when: told.captors_word
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          The captor's word, as it #one.v(happen)#, #one.v(will)# be kept. #a.name# #one.v(will)#
          walk out free, and #one.v(will)# sometimes wish that it had been broken, so as to have
          somebody else to blame.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #a.name# #a.v(claim)# the promised freedom, and #a.v(be)# told that it #one.v(will)# be
          seen to. Before long both captives #one.v(will)# be on one chain again, and #b.name#,
          after a silence, #one.v(will)# mention a weak link.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #b.v(claim)# the promised freedom, and #b.v(be)# told of a misunderstanding: it
          #one.v(be)# to go to the winner of the next fight. Of the two taken in that raid, only
          #a.name# #a.v(have)# got out.
      - when: "a.fate=spared|surrendered !b.fate"
        say:
          - >-
            #b.name# #one.v(will)# be set free, the captor happening to be in a good humour, and
            #one.v(will)# promise to come back with friends. #a.name# #one.v(will)# have to live on
            that, and on prison rations.
  - when: told.jewels_in_the_wreck
    say:
      - when: "!a.fate b.fate=slain|fled"
        say: >-
          #a.name# #one.v(will)# have all the jewels, then, and the full thousand years of riches.
          They #one.v(will)# prove to be packed in a single chest, very strongly locked, which it
          #one.v(take)# two to lift.
      - when: "!a.fate b.fate=spared|surrendered"
        say: >-
          #a.name# now #a.v(propose)# a third arrangement, under which #b.name#, when fit for the
          work, #one.v(will)# carry the jewels from the wreck and be paid by the day.
      - when: "a.fate=slain !b.fate"
        say: >-
          #b.name# #one.v(will)# set out from the wreck carrying both shares, and #one.v(will)# not
          part with an ounce. The jewels #one.v(will)# be found again some day, about half way to
          the nearest help, by somebody else.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          #b.name# #one.v(will)# be rich for a thousand years. #a.name# #one.v(will)# have the story
          of the wreck, which #one.v(be)# good for a supper now and then, among people who
          #many.v(have)# not heard it.
  - when: told.caravans_champion
    say:
      - when: "!a.fate b.fate"
        say: >-
          The horde #one.v(will)# draw aside, and the caravan go through to the waterway with every
          bale. The merchants, after long discussion, #one.v(will)# vote #a.whom# their thanks, and
          a tenth off the fare.
      - when: "a.fate=slain !b.fate"
        say: >-
          The caravan #one.v(will)# turn back, and the merchants #one.v(will)# enter #a.names# name
          among the losses of the journey, after the spoiled hides and before the sundries.
      - when: "a.fate=spared|surrendered|fled !b.fate"
        say: >-
          The road to the waterway #one.v(stay)# shut. The merchants #one.v(will)# hold another
          council, at which nobody #one.v(will)# mention #a.whom#, and #one.v(will)# discover that
          they #one.v(can)# after all afford a present for the horde.
  - when: told.hordes_wells_mapped
    say:
      - when: "!a.fate b.fate=slain|spared|surrendered"
        say: >-
          #a.name# #a.v(have)# the map, and #a.v(look)# it over before tearing it small. It
          #one.v(be)# beautifully done, and #one.v(show)# two wells of which the horde #one.v(have)#
          never heard.
      - when: "!a.fate b.fate=fled"
        say: >-
          #b.name# #b.v(have)# got away, and so #one.v(have)# the map. #a.name# #a.v(have)# three
          days and nights to go back with the news, and then the horde #one.v(will)# begin stopping
          up its wells, and hoping to find others.
      - when: "a.fate !b.fate"
        say: >-
          The map #one.v(will)# reach those who #many.v(had paid)# for it. Next year, or the year
          after, #a.names# horde #one.v(will)# come in thirsty to the most secret of its wells, and
          find a fort there.
  - when: told.wig_plucked
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          #a.name# #a.v(do)# not take the second wig, having found no use for the first. The therns
          #one.v(will)# give out that #b.name# #b.v(have)# been called to Issus, and #b.v(have)#
          gone with a full head of hair.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #one.v(will)# have two things to think of now. #a.name# #a.v(have)# kept the
          first wig, and #a.v(find)# that there #one.v(be)# nothing like it for putting a polish on
          harness.
      - when: "a.fate !b.fate"
        say: >-
          #b.name# #one.v(can)# wear the new wig with dignity. But nothing #one.v(can)# be done
          about the boatload of pilgrims, who #many.v(had seen)# what was under the old one, and
          #many.v(had gone)# down the Iss laughing.
  - when: told.raiders_ship_burned
    say:
      - when: "!a.fate b.fate=slain"
        say: >-
          Neither the ship nor its commander #one.v(will)# be seen again in Omean. The berth
          #one.v(will)# be kept for a season and then given to another, and the next raid
          #one.v(will)# be laid out to pass well wide of #a.whom#.
      - when: "!a.fate b.fate=spared|surrendered|fled"
        say: >-
          #b.name# #b.v(have)# now a duel to answer for as well as a ship, and Omean #one.v(be)#
          farther off than ever. In a few years a panthan of the First Born #one.v(will)# be heard
          of in the north, who never #one.v(speak)# of home.
      - when: "a.fate !b.fate"
        say: >-
          The burned ship #one.v(be)# answered for, and #b.name# #one.v(can)# go home to Omean with
          honour. It #one.v(will)# have to be as a passenger, however, and on borrowed money.
