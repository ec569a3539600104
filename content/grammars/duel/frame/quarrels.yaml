# Openings for a duel told by itself: each gives the two something to fight about.
$when: "!a.beast !b.beast !live"

opening:
  - >-
    Sewn into the lining of #a.names# harness #one.v(be)# a message that a besieged city #one.v(have)# waited
    forty days to hear. #b.name# #b.v(have)# been paid to see that it #one.v(wait)# a little longer.
  - >-
    There #one.v(be)# water enough in the flask to take one traveller as far as the next well. #a.name#
    #a.v(set)# it carefully upon #ground#, #b.name# #b.v(nod)#, and the swords #many.v(come)# out.
  - >-
    For eleven years #a.name# #a.v(have)# been asking, in every camp and wine shop between the poles, who it
    #one.v(be)# that #one.v(wear)# a dead friend's armlet. Now here #one.v(be)# the armlet, and #b.name#
    #b.v(decline)# to say how #b.he# #b.v(come)# to have it.
  - >-
    It #one.v(have)# begun over a game of jetan, and a piece that might or might not have been touched. By the
    time that #b.name# #b.v(have)# used the word cheat, and #a.name# #a.v(have)# asked to hear it again, the
    game #one.v(be)# quite forgotten.
  - >-
    #b.name# #b.v(carry)# the only key to a certain cell, and #a.name# #a.v(have)# promised the prisoner in it
    that the door #one.v(will)# be opened. There #one.v(be)# very little to discuss.
  - >-
    A jed #one.v(have)# been found dead among his sleeping silks, and of those who #many.v(have)# had the
    guarding of his door only two #many.v(remain)#. #a.name# #a.v(accuse)# #b.him#; the charge #one.v(be)#
    flung back; and custom #one.v(provide)# a single way of trying such a case.
  - >-
    The thoat #one.v(be)# not worth a fight, being old, vicious and blind of one eye. But #a.name# #a.v(have)#
    ridden it out of three lost battles, and when #b.name# #b.v(speak)# of having it killed for meat, the
    answer #one.v(be)# a drawn sword.
  - >-
    To save two armies the trouble, it #one.v(have)# been agreed that the wells of the southern march should
    go to whichever people #one.v(can)# show the better blade. One side #one.v(have)# sent #b.him#, and the
    other #a.him#.
  - >-
    #a.name# #a.v(have)# been ordered to burn a village and #a.v(have)# not burned it. #b.name# #b.v(bring)#
    the jeddak's reply, which #one.v(be)# not in writing.
  - >-
    Half of the chart #one.v(belong)# to #a.him# and half to #b.him#, and neither half #one.v(be)# of the
    least use in finding the treasure vaults of a city that #one.v(have)# been dead for a hundred thousand
    years. Every means of joining the pieces #one.v(have)# been proposed but one.
  - >-
    The same old teacher #one.v(have)# trained #b.him# and #a.him#, and #one.v(have)# gone down the Iss
    without saying which #one.v(be)# to have the school. The question #one.v(have)# been left to rankle for a
    year.
  - >-
    Somewhere behind #a.him# a wounded comrade #one.v(be)# crawling toward safety, and #one.v(need)# as much
    time as a sword #one.v(can)# buy. #b.name# #b.v(be)# the first of the pursuit to come up.
  - >-
    By the merest accident #a.name# #a.v(have)# overheard the hour and the place at which a jeddara
    #one.v(be)# to be murdered. It #one.v(be)# #b.names# business to see that the news #one.v(go)# no farther.
  - >-
    Seven witnesses #many.v(have)# sworn that #a.name# #a.v(have)# sold the plans of the harbour defences, and
    six of them #many.v(have)# since confessed to being paid. The seventh #one.v(be)# #b.name#, who
    #b.v(prefer)# to maintain the story with a sword.
  - >-
    The debt #one.v(be)# nine hundred pieces of gold, and #a.name# #a.v(have)# not nine. #b.name# #b.v(have)#
    come to collect it in whatever form it #one.v(may)# be had.
  - >-
    Only one seat #one.v(remain)# in the last flier that #one.v(will)# leave for the north that year, and the
    pilot #one.v(have)# been so thoughtless as to sell it twice: once to #b.him#, and once to #a.him#.
  - >-
    An escaped slave #one.v(have)# passed this way, with the marks of the irons still on both ankles. #b.name#
    #b.v(wish)# to know in which direction; #a.name# #a.v(know)# perfectly well, and #a.v(say)# so, and
    #a.v(draw)#.
  - >-
    Twice #a.name# #a.v(have)# let the insult go by, being on an errand that #one.v(will)# not bear delay.
    When #b.name# #b.v(repeat)# it a third time, slowly, as to one hard of understanding, the errand
    #one.v(have)# to wait.
  - >-
    Among the plunder of a wrecked caravan #one.v(be)# a single unbroken egg, from the incubator of some house
    that #one.v(will)# pay a province to have it back. #b.name# #b.v(mean)# to sell it. #a.name# #a.v(mean)#
    to carry it home.
  - >-
    Through a whole campaign #b.name# and #a.name# #many.v(have)# shared one sleeping fur and one dish. But
    panthans #many.v(go)# where the pay #one.v(be)#, and this season it #one.v(have)# come from opposite
    sides.
  - >-
    The physician who alone #one.v(can)# cure the sickness in #a.names# city #one.v(be)# held by people who
    #many.v(do)# not care to lend him. #b.name# #b.v(be)# the last of his keepers, and #b.v(have)# refused a
    very handsome bribe.
  - >-
    #a.name# #a.v(have)# come back alive from the pilgrimage down the Iss, and #a.v(have)# been telling what
    #one.v(lie)# at the end of it. For that blasphemy there #one.v(be)# one penalty, and #b.name# #b.v(have)#
    undertaken to exact it.
  - >-
    A song #one.v(be)# going the rounds concerning #b.names# conduct at a certain siege. It #one.v(have)#
    fourteen verses; #a.name# #a.v(be)# the author of them all, and #a.v(refuse)# to withdraw one.
  - >-
    The old chieftain #one.v(be)# dead, and his metal #one.v(lie)# unclaimed upon his furs. Of the nine who
    #many.v(have)# talked of taking it up, seven #many.v(have)# thought better, leaving #b.him# and #a.him#.
  - >-
    Stolen from the pumping station of a waterway, the little valve #one.v(look)# like nothing at all; yet
    without it two hundred haads of farmland #many.v(will)# be dust within the month. #b.name# #b.v(have)# it
    in a pocket pouch, and #a.name# #a.v(have)# come for it.
  - >-
    Whoever #one.v(hold)# the prisoner #one.v(will)# have the reward, and the prisoner, well trussed,
    #one.v(have)# been left where he #one.v(can)# do no harm. #a.name# #a.v(claim)# to have tracked him and
    #b.name# to have caught him, and neither #one.v(will)# hear of halves.
  - >-
    For a year #a.name# #a.v(have)# served the enemy under a borrowed name, and in one more day the work
    #one.v(will)# be done. Then #b.name# #b.v(look)# up in passing, and #b.v(stop)#, and #b.v(speak)# the true
    one.
  - >-
    The sword at #b.names# hip #one.v(have)# a chipped red stone in the pommel. #a.name# #a.v(know)# it for
    that of a captain who #one.v(have)# never come home, and #a.v(ask)# for it, civilly the first time.
  - >-
    It #one.v(be)# the law of that country that a stranger #one.v(may)# pass on paying a toll or on beating
    the collector. #a.name# #a.v(turn)# out an empty pouch, and #b.name# #b.v(get)# up with a sigh.
  - >-
    Two jeds, at wine, #many.v(have)# fallen to boasting of the swords in their service, and #many.v(have)#
    staked a cruiser on the point. Nobody #one.v(have)# consulted #b.him# or #a.him#, who #many.v(have)# now
    to settle it.
  - >-
    #a.name# #a.v(have)# given a dying stranger a promise to deliver a small locked box, without asking what
    #one.v(be)# in it. Evidently #b.name# #b.v(know)#, having followed it for six hundred haads.
  - >-
    The mutiny #one.v(have)# been #b.names# work, and it #one.v(have)# been a mistake to put the loyal
    officers down on a dead sea bottom without first making sure that none of them #one.v(can)# walk so far.
    #a.name# #a.v(have)# walked.
  - >-
    Peace #one.v(be)# to be signed in the morning, after which it #one.v(will)# be treason for #a.him# to lift
    a hand against #b.him#. That #one.v(leave)# very little time for a matter outstanding since the first year
    of the war.
  - >-
    A calot #one.v(have)# been beaten nearly to death, and #a.name# #a.v(have)# taken away the whip and broken
    it. The owner #one.v(prove)# to be a person of consequence, with #b.him# in his pay.
  - >-
    #b.name# #b.v(have)# orders to let nobody by. #a.name# #a.v(have)# orders to get by, and it #one.v(be)#
    small comfort that both sets #many.v(bear)# the seal of the same odwar.
  - >-
    Someone #one.v(must)# carry the blame for the loss of the fleet. The council, unable to choose between
    #b.names# account and #a.hers#, #one.v(have)# handed each a sword and adjourned.
  - >-
    The guild of assassins #one.v(have)# the courtesy to send notice, and #a.name# #a.v(have)# had it for
    three days. Punctually on the third, #b.name# #b.v(appear)#.
  - >-
    In the pouch at #a.names# belt #one.v(lie)# a list of thirty who #many.v(have)# sworn to pull down a
    tyrant. #b.name# #b.v(offer)# gold for it, then a palace, and then, with some regret, #b.v(draw)#.
  - >-
    #a.name# #a.v(owe)# #b.him# a life, and #a.v(have)# hoped for years to pay the debt. Instead there
    #one.v(have)# come a warrant, with that name upon it, and nobody else to serve it.
  - >-
    The hostage #one.v(be)# a child of six, who #one.v(have)# been told that it #one.v(be)# all a game and
    #one.v(have)# been sent out of sight to count a thousand. #b.name# #b.v(intend)# to keep the child;
    #a.name# #a.v(intend)# to be finished before the counting #one.v(be)#.
  - >-
    Unless a signal lamp #one.v(be)# lighted within the zode, a squadron #one.v(will)# fly on into an ambush.
    #a.name# #a.v(have)# the lamp, and #b.name# #b.v(stand)# squarely on the only way to the place from which
    it #one.v(can)# be seen.
  - >-
    The guide #one.v(have)# taken the money of forty pilgrims and #one.v(have)# left them in the wilderness to
    die, and the trail of that money #one.v(end)# at #b.him#. #a.name# #a.v(be)# the only one of the forty in
    a condition to follow it.
  - >-
    There #one.v(be)# no quarrel at all. #b.name# #b.v(have)# heard #a.him# called the better blade, and
    #b.v(have)# travelled a quarter of the way round Barsoom because #b.he# #b.v(cannot)# sleep for thinking
    of it.
  - >-
    Someone #one.v(have)# been selling the sentries' passwords, and #a.name# #a.v(have)# laid a trap by giving
    a different false word to each of five friends. The word that #one.v(have)# come back from the enemy
    #one.v(be)# the one given to #b.him#.
  - >-
    The tomb of #a.names# first commander #one.v(have)# been broken open, and the ornaments from it
    #many.v(be)# turning up one by one in the bazaars. #b.name# #b.v(be)# wearing the collar.
  - >-
    An inventor, now dead, #one.v(have)# left the drawings for a gun that #one.v(can)# empty a city from
    beyond the horizon. #a.name# #a.v(be)# on the way to burn them when #b.name#, who #b.v(have)# a buyer,
    #b.v(step)# out and #b.v(bar)# the road.
  - >-
    The challenge #one.v(have)# really been sent to a youth of #a.names# company, who #one.v(have)# never
    fought in earnest and #one.v(be)# at this moment asleep, with a drug in his wine. #b.name# #b.v(hear)# the
    explanation through, and #b.v(agree)# that one sword #one.v(will)# do as well as another.
  - >-
    Of the standard of #a.names# old regiment nothing #one.v(be)# left but a strip of scorched silk, and
    #b.name# #b.v(have)# been using it to clean a sword.
  - >-
    Banished on pain of death, #a.name# #a.v(have)# come back for the space of one day, to see a friend who
    #one.v(be)# not expected to live through it. It #one.v(be)# bad luck that the first face on the road
    should be #b.names#.
  - >-
    The ransom #one.v(have)# been paid to the last jewel, and now #b.name# #b.v(announce)# that the price
    #one.v(have)# doubled. #a.name# #a.v(have)# nothing more to offer but steel.
  - >-
    The same smiling courtier #one.v(have)# denounced #a.him# to #b.him#, and #b.him# to #a.him#. #a.name#
    #a.v(begin)# to ask a question that might clear up the whole affair, but #b.name# #b.v(have)# already
    drawn.
  - >-
    One vial of the antidote #one.v(exist)#, and there #many.v(be)# two sickbeds, a thousand haads apart.
    #b.name# #b.v(have)# come from one of them and #a.name# from the other.
  - >-
    Freedom #one.v(have)# been promised to whichever captive #one.v(can)# beat the other, and though #b.name#
    and #a.name# #many.v(put)# little faith in the promise, no better #one.v(be)# likely to be made.
  - >-
    The wreck #one.v(hold)# radium enough to make one finder rich for a thousand years, or two finders for
    five hundred. #a.name# #a.v(have)# just proposed the second arrangement when #b.name# #b.v(draw)#.
  - >-
    For the murder of an envoy a harmless old harness-maker #one.v(be)# to die in three days, unless the real
    slayer #one.v(can)# be brought before the judges. #a.name# #a.v(have)# proof that it #one.v(be)# #b.name#,
    who #b.v(have)# no intention of coming.
  - when: "a.body!=green"
    say:
      - >-
        #a.names# brother #one.v(have)# marched out under #b.names# command with a hundred others, and the
        commander alone #one.v(have)# come back. No account of the matter #one.v(have)# ever been given, and
        now one #one.v(be)# demanded.
      - >-
        The feud #one.v(be)# four hundred years old, and #one.v(concern)# a boundary stone that #one.v(have)#
        long since been lost. Of one house #a.name# #a.v(be)# the last; the other #one.v(have)# been reduced
        to hiring #b.him#.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        A horde #one.v(have)# made camp across the only road to the waterway, and its jed #one.v(will)# let
        the caravan through if anyone belonging to it #one.v(can)# get past #b.him#. The merchants
        #many.v(have)# all looked at #a.him#.
  - when: "a.body=green b.body=green"
    say:
      - >-
        An incubator #one.v(have)# been found with its walls thrown down and five years' eggs trampled in the
        ruin. The tracks #many.v(have)# led #a.him# across two sea bottoms, and #many.v(end)# at the feet of
        #b.him#.
      - >-
        #b.name# #b.v(have)# said before the whole council that #a.name# #a.v(have)# been seen to show pity.
        Among the green hordes there #one.v(be)# no graver charge, and only one defence.
  - when: "a.body=green b.body!=green"
    say:
      - >-
        #a.name# #a.v(have)# yet to win a second name, and the horde #one.v(have)# begun to remark upon it.
        #b.name#, who #b.v(have)# been caught mapping its wells, #b.v(wear)# metal enough to be worth the
        trouble.
  - when: "b.people=thern"
    say:
      - >-
        #a.name# #a.v(have)# seen a thern without the yellow wig, and #a.v(have)# been so unwise as to mention
        it. The temple #one.v(have)# sent #b.him#.
  - when: "b.people=first_born"
    say:
      - >-
        Raiders #many.v(have)# come down out of the night and carried off every soul in #a.names# household.
        One of them, #b.name#, #b.v(have)# been left behind, and #b.v(know)# the way to Omean.
