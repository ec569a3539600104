# Why two armies meet, and who is in each. A human or green body is a warlord or a champion.
$when: mass

muster:
  - >-
    #war_quarrel# #our_army# #their_army#
  - when: style=spare
    say:
      - >-
        Two armies #many.v(meet)#. #our_army# #their_army#
      - >-
        Talk #one.v(have)# failed. #our_army# #their_army#
      - >-
        Neither army #one.v(will)# turn back. #our_army# #their_army#
      - >-
        It #one.v(be)# an old quarrel. #our_army# #their_army#
      - >-
        Both sides #many.v(want)# the same ground. #our_army# #their_army#

war_quarrel:
  - >-
    Two armies #many.v(have)# come within reach of each other, and neither #one.v(will)# withdraw
    while the other #one.v(remain)#.
  - motif: parley
    say:
      - >-
        The quarrel #one.v(have)# long since outgrown words, and two armies #many.v(have)# been sent
        to finish it.
  - motif: wrongs
    say:
      - >-
        Two hosts #many.v(have)# come out with a wrong to avenge, and each #one.v(be)# perfectly
        sure that the other #one.v(had begun)# it.
  - >-
    One army #one.v(mean)# to pass, and another #one.v(have)# sworn that it #one.v(shall)# not.
  - >-
    There #one.v(be)# little enough on a dying world to go round, and two armies #many.v(have)# come
    to settle the shares.
  - >-
    Two hosts #many.v(have)# been ordered to hold the same ground, and there #one.v(be)# room on it
    for only one.
  - when: "place!=lothar|dor|camp"
    say:
      - >-
        Two armies #many.v(have)# been hunting each other for many days, and now the hunt
        #one.v(be)# over.
  - >-
    Peace #one.v(be)# a brief thing on Barsoom, and the latest #one.v(have)# run its course.
  - >-
    Blood #one.v(have)# been shed, and more shed to avenge it, until nothing less than two armies
    #one.v(can)# carry on the quarrel.
  - >-
    Threats #many.v(have)# been exchanged which neither side #one.v(can)# take back, and both
    #many.v(have)# come in force to make them good.
  - motif: wrongs
    say:
      - >-
        Few in either army #many.v(can)# say how the war #one.v(had started)#, but all
        #many.v(know)# that this battle #one.v(may)# end it.
  - >-
    The war #one.v(have)# been all raids and ambushes until now, when both sides #many.v(have)#
    gathered their strength for one blow.
  - when: "place!=lothar|dor|camp"
    say:
      - >-
        Two hosts #many.v(have)# come in sight of each other, and both #many.v(have)# marched too
        far to think of turning back.
  - motif: parley
    say:
      - >-
        Both sides #many.v(have)# been offered terms, and both #many.v(have)# preferred to fight.
      - >-
        An envoy #one.v(have)# been sent home in chains, and two armies #many.v(have)# marched to
        finish the conversation.
  - when: "place=sea_bottom|korad|quays"
    say:
      - >-
        Two armies #many.v(have)# eaten the country bare between them, and now they #many.v(must)#
        fight or starve.
  - >-
    An old feud #one.v(have)# been handed down with the weapons, and two hosts #many.v(have)# turned
    out to honour it.
  - >-
    Two armies #many.v(have)# met, each believing the other to be the weaker, and there #one.v(be)#
    only one way to learn which #one.v(be)# mistaken.
  - >-
    A battle #one.v(have)# been certain for a long while, and only the place #one.v(have)# been in
    doubt.
  - >-
    Two hosts #many.v(have)# come so close that neither #one.v(dare)# march away and leave the other
    at its back, and so they #many.v(must)# fight.
  - >-
    A treaty #one.v(have)# been sworn with great ceremony, and each party #one.v(have)# brought an
    army to explain what it #one.v(mean)#.
  - >-
    A caravan #one.v(have)# been plundered, and an outpost burned in answer, and the matter
    #one.v(have)# grown until it #one.v(fill)# the country with marching columns.
  - >-
    The war #one.v(be)# in its ninth year, and both sides #many.v(be)# heartily tired of it, and
    each #one.v(propose)# to end it by destroying the other.
  - motif: parley
    say:
      - >-
        Tribute #one.v(have)# been demanded, and refused in words that #many.v(leave)# nothing to be
        done but to count the armies.
      - >-
        Hostages #many.v(have)# been given on both sides, and ill used on both, and there
        #one.v(be)# no more talk of peace.
  - when: "place!=lothar|dor"
    say:
      - >-
        Two armies #many.v(have)# marched for twenty days to meet each other, and neither
        #one.v(have)# any other errand.
  - >-
    Wiser heads on both sides #many.v(have)# spoken against the war, and #many.v(have)# been left at
    home.
  - >-
    The old warriors of both armies #many.v(remember)# the last war between them, and the young ones
    #many.v(have)# been reared on nothing else.

# A warlord's weapon is that of the bodyguard, `infantry`. When the story follows a champion
# instead, #a.champion# is the warlord.
our_army:
  - when: a.body=human|green a.weapon=infantry a.champion
    say:
      - >-
        #a.name# #a.v(command)# #a.company#, with #a.champion# for champion.
      - >-
        #a.name# #a.v(have)# mustered #a.company#, and #a.v(have)# #a.champion# for champion.
      - >-
        On one side #a.name# #a.v(lead)# #a.company#, and #a.champion# #one.v(go)# before them as
        champion.
      - >-
        #a.name# #a.v(have)# brought #a.company#, and #a.v(have)# named #a.champion# champion of
        them all.
      - >-
        Under #a.names# standard #many.v(be)# #a.company#, and beside it #one.v(stand)# #a.own#
        champion, #a.champion#.
      - >-
        #a.name# #a.v(take)# the field with the champion #a.champion#, at the head of #a.company#.
      - >-
        The army of which #a.name# #a.v(have)# the command #one.v(be)# made up of #a.company#, and
        its champion #one.v(be)# #a.champion#.
      - >-
        #a.name# #a.v(have)# drawn up #a.company#, and #a.v(have)# chosen #a.champion# to answer any
        challenge.
      - >-
        Behind #a.whom# #many.v(march)# #a.company#, and with them #a.champion#, the best blade in
        the army.
      - >-
        #a.name# #a.v(have)# #a.company# to fight with, and for single combat a champion,
        #a.champion#.
      - >-
        To #a.names# standard #many.v(have)# come #a.company#, and the champion #a.champion#.
      - >-
        #a.name# #a.v(lead)# #a.company#, whose champion #one.v(be)# #a.champion#.
  - when: a.body=human|green a.weapon=infantry a.champion style=spare
    say:
      - >-
        #a.name# #a.v(have)# #a.company#. #a.champion# #one.v(be)# champion.
      - >-
        #a.name# #a.v(lead)# #a.company#, with #a.champion# as champion.
  - when: a.body=human|green !a.champion
    say:
      - >-
        #a.name# #a.v(be)# at the head of #a.company#.
      - >-
        On one side #a.name# #a.v(have)# drawn up #a.company#.
      - >-
        #a.name# #a.v(have)# brought #a.company# to the field.
  - when: a.body=human|green a.weapon!=infantry a.champion
    say:
      - >-
        #a.name# #a.v(be)# champion to #a.champion#, who #one.v(command)# #a.company#.
      - >-
        #a.champion# #one.v(have)# brought #a.company#, and #one.v(have)# chosen #a.whom# for
        champion.
  - when: a.body!=human|green a.champion
    say:
      - >-
        On one side #a.name# #a.v(stand)# with #a.company#, under #a.champion#.
  - when: a.body!=human|green a.champion !a.company
    say:
      - >-
        On one side #many.v(be)# #a.name#, led by #a.champion#.
  - when: a.body!=human|green !a.champion
    say:
      - >-
        On one side #many.v(be)# #a.name#, and with them #a.company#.
  - when: a.body!=human|green !a.champion !a.company
    say:
      - >-
        On one side #a.name# #a.v(stand)# alone.

their_army:
  - when: b.body=human|green b.champion
    say:
      - >-
        The enemy #one.v(be)# led by #b.whom#, who #b.v(have)# brought #b.company#, and a champion,
        #b.champion#.
      - >-
        Opposite #many.v(stand)# the enemy: #b.company#, under #b.whom# and the champion
        #b.champion#.
      - >-
        On the enemy's side #b.name# #b.v(have)# #b.company#, and #b.v(put)# great trust in a
        champion named #b.champion#.
      - motif: champion_in_view
        say:
          - >-
            Across the field #b.name# #b.v(have)# marshalled #b.company#, and out in front of these
            #one.v(stand)# the enemy's champion, #b.champion#.
      - >-
        The enemy's host #one.v(be)# led by #b.whom#, and #one.v(consist)# of #b.company#; its
        champion #one.v(be)# #b.champion#.
      - >-
        Against this force the enemy, under #b.whom#, #one.v(have)# gathered #b.company#, besides a
        champion, #b.champion#.
      - >-
        Facing them, in the enemy's line, #many.v(be)# #b.company#, with #b.whom# in command and
        #b.champion# for champion.
      - >-
        The enemy's commander, #b.name#, #b.v(have)# come with #b.company#, and with a noted
        champion, #b.champion#.
      - >-
        The enemy #one.v(have)# sent #b.company#, with #b.whom# to lead them and #b.champion# to do
        their duelling.
      - motif: champion_in_view
        say:
          - >-
            Over against them #b.name#, for the enemy, #b.v(have)# posted #b.company#, while the
            champion #b.champion# #one.v(pace)# up and down before the line.
      - >-
        The enemy's companies #many.v(be)# #b.company#, who #many.v(take)# their orders from
        #b.whom# and #many.v(boast)# of a champion called #b.champion#.
      - >-
        The enemy #one.v(answer)# to #b.whom#, and #one.v(can)# show #b.company#, and in
        #b.champion# a champion of some name.
  - when: b.body=human|green b.champion style=spare
    say:
      - >-
        Opposite, #b.name# #b.v(have)# #b.company#. The champion there #one.v(be)# #b.champion#.
      - >-
        The enemy #one.v(be)# #b.name#, with #b.company#. #b.champion# #one.v(be)# the enemy's
        champion.
  - when: b.body=human|green !b.champion
    say:
      - >-
        Opposite, under #b.whom#, #many.v(stand)# #b.company#.
      - >-
        The enemy #one.v(be)# led by #b.whom#, who #b.v(have)# brought #b.company#.
      - >-
        Across the field #b.name# #b.v(wait)# with #b.company#.
  - when: b.body!=human|green
    say:
      - >-
        Across the field #many.v(wait)# #names#.
      - >-
        On the other side #many.v(stand)# #names#.
