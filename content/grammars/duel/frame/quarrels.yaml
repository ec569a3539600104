# Openings for a duel told by itself: each gives the two something to fight about.
$when: "!a.beast !b.beast !live"

opening:
  - >-
    A jed #one.v(have)# been found dead among his sleeping silks, and of those who #many.v(have)#
    had the guarding of his door only two #many.v(remain)#. #a.name# #a.v(accuse)# #b.him#; the
    charge #one.v(be)# flung back; and custom #one.v(provide)# a single way of trying such a case.
  - >-
    To save two armies the trouble, it #one.v(have)# been agreed that the wells of the southern
    march should go to whichever people #one.v(can)# show the better blade. One side #one.v(have)#
    sent #b.him#, and the other #a.him#.
  - >-
    The same old teacher #one.v(have)# trained #b.him# and #a.him#, and #one.v(have)# gone down the
    Iss without saying which #one.v(be)# to have the school. The question #one.v(have)# been left to
    rankle for a year.
  - >-
    Seven witnesses #many.v(have)# sworn that #a.name# #a.v(have)# sold the plans of the harbour
    defences, and six of them #many.v(have)# since confessed to being paid. #b.name# #b.v(be)# the
    seventh, and #b.v(prefer)# to maintain the story with a sword.
  - >-
    Through a whole campaign #b.name# and #a.name# #many.v(have)# shared one sleeping fur and one
    dish. But that army #one.v(have)# been paid off long since, and this season its old comrades
    #many.v(be)# under different standards.
  - >-
    A song #one.v(be)# going the rounds concerning what #b.name# #b.v(have)# done at a certain
    siege. Every word of it #one.v(be)# true; #a.name# #a.v(have)# made it, and #a.v(refuse)# to
    unsay a line.
  - >-
    Two jeds, at wine, #many.v(have)# fallen to boasting of the swords in their service, and
    #many.v(have)# staked a cruiser on the point. Nobody #one.v(have)# consulted #b.him# or #a.him#,
    who #many.v(have)# now to settle it.
  - >-
    Peace #one.v(be)# to be signed in the morning, after which it #one.v(will)# be treason for
    #a.him# to lift a hand against #b.him#. That #one.v(leave)# very little time for a matter
    outstanding since the first year of the war.
  - when: a.body!=green b.body!=green
    say:
      - >-
        Someone #one.v(must)# carry the blame for the loss of the fleet. The council, unable to
        choose between #b.whom# and #a.him#, #one.v(have)# left the question to the sword.
  - >-
    There #one.v(be)# no quarrel at all. #b.name# #b.v(have)# heard #a.him# called the better blade,
    and #b.v(have)# travelled a quarter of the way round Barsoom because #b.he# #b.v(cannot)# sleep
    for thinking of it.
  - >-
    Someone #one.v(have)# been selling the sentries' passwords, and #a.name# #a.v(have)# laid a trap
    by giving a different false word to each of five friends. The word that #one.v(have)# come back
    from the enemy #one.v(be)# the one given to #b.him#.
  - >-
    The tomb of #a.names# first commander #one.v(have)# been broken open, and the ornaments from it
    #many.v(be)# turning up one by one in the bazaars. #b.name# #b.v(be)# wearing the collar.
  - >-
    The challenge #one.v(have)# really been sent to a youth of #a.names# company, who #one.v(have)#
    never fought in earnest and #one.v(be)# at this moment asleep, with a drug in his wine. #b.name#
    #b.v(hear)# the explanation through, and #b.v(agree)# that one sword #one.v(will)# do as well as
    another.
  - >-
    Of the standard of #a.names# old regiment nothing #one.v(be)# left but a strip of scorched silk,
    and #b.name# #b.v(have)# been using it to clean a sword.
  - when: a.body!=green b.body!=green
    say:
      - >-
        The same smiling courtier #one.v(have)# gone to #b.whom# and to #a.whom# in turn, with the
        same tale of treachery. #a.name# #a.v(begin)# to ask a question that #one.v(may)# clear up the whole
        affair, but #b.name# #b.v(have)# already drawn.
  - when: place=korad|quays|sea_bottom|lothar
    say:
      - >-
        There #one.v(be)# water enough in the flask to take one traveller as far as the next well.
        #a.name# #a.v(set)# it carefully upon #ground#, #b.name# #b.v(nod)#, and the swords
        #many.v(come)# out.
  - when: place=korad|quays|sea_bottom|camp|waterway|lothar
    say:
      - >-
        The thoat #one.v(be)# not worth a fight, being old, vicious and blind of one eye. But
        #a.name# #a.v(have)# ridden it out of three lost battles, and when #b.name# #b.v(speak)# of
        having it killed for meat, the answer #one.v(be)# a drawn sword.
  - when: place!=arena|jetan_field|deck|throne_room
    say:
      - >-
        Somewhere behind #a.him# a wounded comrade #one.v(be)# crawling toward safety, and
        #one.v(need)# as much time as a sword #one.v(can)# buy. #b.name# #b.v(be)# the first of the
        pursuit to come up.
      - >-
        An escaped slave #one.v(have)# passed this way, with the marks of the irons still on both
        ankles. #b.name# #b.v(wish)# to know in which direction; #a.name# #a.v(know)# perfectly
        well, and #a.v(say)# so, and #a.v(draw)#.
  - when: place=rooftop|throne_room
    say:
      - >-
        Only one place #one.v(remain)# in the last flier that #one.v(will)# leave before the city
        #one.v(fall)#, and it #one.v(have)# been promised both to #b.him# and to #a.him#.
  - when: place!=dor
    say:
      - >-
        #a.name# #a.v(have)# come back alive from the pilgrimage down the Iss, and #a.v(have)# been
        telling what #one.v(lie)# at the end of it. For that blasphemy there #one.v(be)# one
        penalty, and #b.name# #b.v(have)# undertaken to exact it.
  - when: a.body=green b.body=green
    say:
      - >-
        The old chieftain #one.v(be)# dead, and his metal #one.v(lie)# unclaimed upon his furs. Of
        the nine who #many.v(have)# talked of taking it up, seven #many.v(have)# thought better,
        leaving #b.him# and #a.him#.
      - >-
        #b.name# #b.v(have)# said before the whole council that #a.name# #a.v(have)# been seen to
        show pity. Among the green hordes there #one.v(be)# no graver charge, and only one defence.
  - when: place!=arena|jetan_field|throne_room|dor
    say:
      - >-
        Whoever #one.v(hold)# the prisoner #one.v(will)# have the reward, and the prisoner, well
        trussed, #one.v(have)# been left where he #one.v(can)# do no harm. #a.name# #a.v(claim)# to
        have tracked him and #b.name# to have caught him, and neither #one.v(will)# hear of halves.
  - when: place=waterway|kaol|lothar|camp|bantoom
    say:
      - >-
        It #one.v(be)# the law of that country that a stranger #one.v(may)# pass on paying a toll or
        on beating the collector. #a.name# #a.v(turn)# out an empty pouch, and #b.name# #b.v(get)#
        up and #b.v(draw)#.
  - when: place!=arena|jetan_field|deck|dor a.body!=green b.body!=green
    say:
      - >-
        #b.name# #b.v(have)# led the mutiny, and it #one.v(have)# been a mistake to put the loyal
        officers down on a dead sea bottom without first making sure that none of them #one.v(can)#
        walk so far. #a.name# #a.v(have)# walked.
  - when: "!indoors place!=arena|jetan_field|deck"
    say:
      - >-
        Unless a signal lamp #one.v(be)# lighted within the zode, a squadron #one.v(will)# fly on
        into an ambush. #a.name# #a.v(have)# the lamp, and #b.name# #b.v(stand)# squarely on the
        only way to the place from which it #one.v(can)# be seen.
  - when: place=korad|quays|sea_bottom|kaol|waterway
    say:
      - >-
        An inventor, now dead, #one.v(have)# left the drawings for a gun that #one.v(can)# empty a
        city from beyond the horizon. #a.name# #a.v(be)# on the way to burn them when #b.name#, who
        #b.v(have)# a buyer, #b.v(step)# out and #b.v(bar)# the road.
  - when: place=waterway|rooftop|kaol|lothar
    say:
      - when: "a.people!=green b.people!=green"
        say:
          - >-
            Banished on pain of death, #a.name# #a.v(have)# come back for the space of one day, to
            see a friend who #one.v(be)# not expected to live through it. It #one.v(be)# bad luck
            that the first face on the road should be #b.names#.
  - when: place=arena|jetan_field|pits|camp|throne_room
    say:
      - >-
        Freedom #one.v(have)# been promised to whichever captive #one.v(can)# beat the other, and
        though #b.name# and #a.name# #many.v(put)# little faith in the promise, no better
        #one.v(be)# likely to be made.
  - when: place=korad|quays|sea_bottom|kaol|ice|omean
    say:
      - >-
        The wreck #one.v(hold)# radium enough to make one finder rich for a thousand years, or two
        finders for five hundred. #a.name# #a.v(have)# just proposed the second arrangement when
        #b.name# #b.v(draw)#.
  - when: a.body!=green
    say:
      - >-
        #a.names# brother #one.v(have)# marched out under #b.names# command with a hundred others,
        and the commander alone #one.v(have)# come back. No account of the matter #one.v(have)# ever
        been given, and now one #one.v(be)# demanded.
      - >-
        The feud #one.v(be)# four hundred years old, and #one.v(concern)# a boundary stone that
        #one.v(have)# long since been lost. Of one house #a.name# #a.v(be)# the last; the other
        #one.v(have)# been reduced to hiring #b.him#.
  - when: b.body=green a.body!=green place=camp|sea_bottom|korad|quays
    say:
      - >-
        A horde #one.v(have)# made camp across the only road to the waterway, and its jed
        #one.v(will)# let the caravan through if anyone belonging to it #one.v(can)# get past
        #b.him#. The merchants #many.v(have)# all looked at #a.him#.
  - when: a.body=green b.body=green place!=arena|jetan_field
    say:
      - >-
        An incubator #one.v(have)# been found with its walls thrown down and five years' eggs
        trampled in the ruin. The tracks #many.v(have)# led #a.him# across two sea bottoms, and
        #many.v(end)# at the feet of #b.him#.
  - when: a.body=green b.body!=green place!=arena|jetan_field
    say:
      - >-
        #a.name# #a.v(have)# yet to win a second name, and the horde #one.v(have)# begun to remark
        upon it. #b.name#, who #b.v(have)# been caught mapping its wells, #b.v(wear)# metal enough
        to be worth the trouble.
  - when: b.people=thern
    say:
      - >-
        #a.name# #a.v(have)# seen a thern without the yellow wig, and #a.v(have)# been so unwise as
        to mention it. The temple #one.v(have)# sent #b.him#.
  - when: b.people=first_born place!=omean|arena|jetan_field
    say:
      - >-
        Raiders #many.v(have)# come down out of the night and carried off every soul in #a.names#
        household. One of them, #b.name#, #b.v(have)# been left behind, and #b.v(know)# the way to
        Omean.
