# Why the fight comes about, and who is on each side. Battle is joined in the next line, not here.
$when: "!mass"

muster:
  # Quarrels that may be met with anywhere but in the games.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place!=arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(have)# come with #a.company# on a peaceable errand, and #a.v(find)# the way
        barred by #names#.
      - >-
        Strangers #many.v(be)# presumed to be enemies on most of Barsoom, and nobody #one.v(make)#
        an exception when #a.name#, in company with #a.company#, #a.v(fall)# in with #names#.
      - >-
        #a.name# #a.v(have)# been warned against coming, and #a.v(have)# come, bringing #a.company#.
        The warning #one.v(be)# now explained by the sight of #names#.
      - >-
        #a.name# #a.v(carry)# a message that somebody #one.v(do)# not want delivered, and
        #a.v(have)# brought #a.company# to see it safely through. The task of stopping it
        #one.v(have)# been given to #names#.
      - >-
        #a.name# #a.v(have)# been invited to give up #a.own# weapons by #names#, and after a glance
        at #a.company# #a.v(have)# declined.
  - when: >-
      goal=rout a.ours a.company !a.beast !b.beast several b.people!=kaldane|lotharian
      place!=arena|jetan_field
    say:
      - >-
        There #one.v(be)# a price on #a.names# head, and #names# #many.v(have)# come to earn it.
        #skirmish_company#
      - >-
        #a.name# #a.v(have)# been mistaken for a spy, and #names# #many.v(be)# in no mood to hear
        explanations. #skirmish_company#
      - >-
        #a.name# #a.v(have)# been seen, with #a.company#, listening to something that #one.v(be)#
        meant to be secret, and #names# #many.v(intend)# that it #one.v(shall)# go no farther.
      - >-
        #a.name# #a.v(have)# once helped a prisoner to escape, and #names# #many.v(have)# been sent
        to show that it #one.v(be)# not forgotten. #skirmish_company#
  - when: >-
      goal=rout a.ours b.named b.company !a.beast !b.beast b.people!=kaldane|lotharian
      place!=arena|jetan_field
    say:
      - >-
        #a.name# #a.v(owe)# #b.whom# a debt of the kind that #one.v(be)# not paid in money, and
        #b.name# #b.v(have)# come with #b.company# to collect it. #skirmish_company#
      - >-
        #b.name# #b.v(have)# sworn before witnesses to humble #a.whom#, and #b.v(have)# brought
        #b.company# to make sure of it. #skirmish_company#
      - >-
        For many days #a.name# #a.v(have)# been seeking #b.whom#, over the matter of a friend's
        death, and now #a.v(find)# #b.him# attended by #b.company#. #skirmish_company#
      - >-
        #b.name# #b.v(have)# proposed a parley, and #a.name# #a.v(come)# to it in good faith with
        #a.company#. #b.name# #b.v(come)# with #b.company#, and with no intention of talking.
  - when: "goal=rout a.ours a.company !a.beast !b.beast !crowd place!=pits|rooftop"
    say:
      - >-
        #a.name# #a.v(have)# been travelling for nine days with #a.company#, and on the tenth
        #a.v(walk)# into an ambush laid by #names#.
      - >-
        A leaking tank #one.v(have)# forced #a.whom# to abandon a flier and go on afoot with
        #a.company#, and so to fall in the way of #names#.
      - >-
        For the last two haads #a.name# #a.v(have)# known that someone #one.v(be)# following, and
        here, with #a.company#, #a.v(turn)# to wait. The pursuit #one.v(prove)# to consist of
        #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=korad|quays|sea_bottom"
    say:
      - >-
        There #one.v(be)# one well in two days' march. #a.name# #a.v(have)# come looking for it with
        #a.company#, and #a.v(find)# the path to it held by #names#.
      - >-
        #a.name# #a.v(have)# hired out to guard a caravan, and #a.v(be)# scouting ahead of it with
        #a.company# when #a.he# #a.v(come)# upon #names#, lying in wait.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=waterway"
    say:
      - >-
        #a.name# #a.v(be)# going up the turnpike with #a.company# when #a.he# #a.v(be)# stopped by
        #names#, and asked for a toll that no jeddak #one.v(have)# ever decreed.
  - when: "goal=rout a.ours !a.beast !b.beast place=camp"
    say:
      - >-
        #a.name# #a.v(have)# entered the camp under a safe-conduct, only to learn from #names# that
        the chieftain who #one.v(have)# granted it #one.v(be)# dead. #skirmish_company#
  - when: "goal=rout a.ours !a.beast !b.beast place=deck"
    say:
      - >-
        #a.name# #a.v(have)# paid for a passage to one city, and now #a.v(learn)# from #names# that
        the ship #one.v(be)# to be taken to another. #skirmish_company#
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=pits"
    say:
      - >-
        #a.name# #a.v(have)# broken out of a cell with #a.company#, and #a.v(have)# just got clear
        of the armoury when #a.he# #a.v(run)# into #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=throne_room"
    say:
      - >-
        #a.name# #a.v(have)# come to court with #a.company# to expose a plot, and the plotters
        #many.v(have)# posted #names# to see that the story #one.v(be)# never told.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=rooftop"
    say:
      - >-
        #a.name# #a.v(have)# urgent reasons for leaving Zodanga, and #a.v(have)# climbed up with
        #a.company# to borrow a flier, only to find #names# there first.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=dor|omean|bantoom|lothar"
    say:
      - >-
        Few who #many.v(see)# that country #many.v(be)# allowed to go home and speak of it.
        #a.name# #a.v(mean)# to try, with #a.company#, and the first obstacle #one.v(take)# the form
        of #names#.

  # The games.
  - when: "goal=rout a.company !a.beast place=arena"
    say:
      - >-
        The master of the games #one.v(have)# matched #a.whom#, with #a.company#, against #names#.
      - >-
        #a.name# #a.v(have)# been promised freedom for one more victory, and #a.v(be)# sent out with
        #a.company# to win it from #names#.
      - >-
        From one side of the sand #a.name# #a.v(walk)# out with #a.company#, and from the other the
        keepers #many.v(send)# in #names#.
  - when: "goal=rout a.company !a.beast !b.beast place=jetan_field"
    say:
      - >-
        A move #one.v(have)# been disputed, and the judges #many.v(rule)# that #a.name#, with
        #a.company#, #a.v(must)# argue the point against #names#.
      - >-
        #a.name# #a.v(have)# been put into the game with #a.company#, to play for liberty, and the
        pieces left to the other side #many.v(amount)# to #names#.
      - >-
        An accusation of foul play #one.v(have)# brought the game to a stop, and set #a.whom#, with
        #a.company#, against #names#.

  # Beasts.
  - when: "goal=rout a.company !a.beast b.body=thoat !crowd"
    say:
      - >-
        #a.name# #a.v(have)# set out with #a.company# to catch something to ride, and #a.v(have)#
        succeeded only in enraging #names#.
      - >-
        Nothing on Barsoom #one.v(have)# a worse temper than a thoat, and #a.name#, with
        #a.company#, #a.v(have)# strayed on to the grazing of #names#.
  - when: "goal=rout a.company !a.beast b.beast b.body!=thoat !crowd"
    say:
      - >-
        #a.name# #a.v(have)# taken what #one.v(look)# like a short cut, with #a.company# following,
        and it #one.v(lead)# straight to the lair of #names#.
      - >-
        #a.name# #a.v(have)# been finding gnawed bones for some distance, and #a.v(be)# pointing out
        the latest to #a.company# when #a.he# #a.v(raise)# #a.own# eyes and #a.v(see)# #names#.
      - >-
        #a.name# #a.v(have)# halted with #a.company# to eat, and the smell of the food
        #one.v(bring)# #names#.
      - >-
        #a.name# #a.v(have)# come with #a.company# to look for a lost traveller, and #a.v(find)#
        instead a torn harness and #names#.
      - >-
        Something #one.v(have)# been stalking #a.whom# for the better part of a zode. When
        #a.he# #a.v(face)# about, with #a.company#, it #one.v(prove)# to be #names#.
      - >-
        There #one.v(be)# a bounty on the killers that #many.v(haunt)# the place, and #a.name#
        #a.v(have)# come with #a.company# to earn it. The tracks #many.v(lead)# to #names#.
  - when: "goal=rout a.company !a.beast b.beast b.body!=thoat !crowd several"
    say:
      - >-
        Game #one.v(be)# scarce on a dying world, and #names# #many.v(have)# gone long without any
        when #a.name# #a.v(come)# by with #a.company#.
      - >-
        #a.name# #a.v(have)# hoped to steal past with #a.company#, but a buckle #one.v(clink)#, and
        #names# #many.v(lift)# their heads.
  - when: "goal=rout !a.beast b.beast crowd place!=arena"
    say:
      - >-
        Somebody #one.v(have)# left a cage unbarred, and #a.name# #a.v(find)# #a.himself# in the
        path of #names#. #skirmish_company#
  - when: "a.beast a.body!=thoat a.company place!=arena"
    say:
      - >-
        #a.name# #a.v(be)# hunting with #a.company#, and #a.v(have)# found nothing until #a.he#
        #a.v(come)# upon #names#.
      - >-
        Hunger #one.v(have)# brought #a.whom# out, with #a.company#, and set #a.him# on the track of
        #names#.
  - when: "a.beast place!=arena"
    say:
      - >-
        #a.name# #a.v(suffer)# no trespassers, and #a.v(have)# just caught wind of #names#.
        #skirmish_company#
  - when: "a.beast a.body!=thoat !a.company place!=arena"
    say:
      - "#a.name# #a.v(hunt)# alone, and #a.v(have)# picked up the scent of #names#."
  - when: "a.beast place=arena"
    say:
      - >-
        #a.name# #a.v(have)# been starved for the games, and #a.v(be)# now loosed upon #names#.
        #skirmish_company#

  # Alone.
  - when: "goal=rout !a.company !a.beast !b.beast place!=arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(have)# come alone, on business that #one.v(will)# not wait, and #a.v(find)#
        the way barred by #names#.
      - >-
        The friends who #many.v(have)# promised to meet #a.whom# #many.v(be)# nowhere to be seen. In
        their place #a.he# #a.v(find)# #names#.
      - >-
        An old quarrel #one.v(have)# caught up with #a.whom# at a bad time, for #a.he# #a.v(be)#
        alone, and #a.v(have)# #names# to answer to.
  - when: "goal=rout !a.company !a.beast b.beast !crowd"
    say:
      - >-
        #a.name# #a.v(be)# travelling alone, and #a.v(have)# strayed into the haunt of
        #names#.
      - >-
        Looking for a safe place to rest, with no companion to keep watch, #a.name# #a.v(blunder)#
        upon #names#.
  - when: "goal=rout !a.company !a.beast place=arena|jetan_field"
    say:
      - "For the pleasure of the benches, #a.name# #a.v(have)# been sent out alone against #names#."

  # The second side.
  - when: "goal=rout !a.ours a.company !a.beast !b.beast place!=arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(have)# been waiting a long while, with #a.company#, and the wait #one.v(end)#
        with the appearance of #names#.
      - >-
        #a.name# #a.v(have)# undertaken, with #a.company#, to let no stranger pass, and now
        #a.v(be)# put to the proof by #names#.
      - >-
        There #one.v(be)# a reward to be got by stopping #names#, and #a.name# #a.v(have)# agreed to
        share it with #a.company#.

  # Aims.
  - when: "goal=hold a.ours !a.beast"
    say:
      - >-
        Others #many.v(need)# time to get away, and #a.name# #a.v(have)# promised to buy it by
        holding the way against #names#. #skirmish_company#
      - >-
        #a.name# #a.v(have)# no need to conquer #names#, but only to hold one spot for long enough.
        #skirmish_company#
  - when: "goal=work a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(have)# come to see a piece of work done, and it #one.v(will)# now have to be
        done in the teeth of #names#. #skirmish_company#
      - >-
        The task that #one.v(have)# brought #a.whom# there #one.v(need)# only a few xats of quiet,
        and there #one.v(be)# no hope of getting them from #names#. #skirmish_company#
  - when: "goal=escape a.ours !a.beast"
    say:
      - >-
        All that #a.name# #a.v(want)# #one.v(be)# to get away, and to do it #a.he# #a.v(must)# first
        get past #names#. #skirmish_company#
      - >-
        #a.name# #a.v(be)# within a short run of safety when #a.he# #a.v(be)# intercepted by
        #names#. #skirmish_company#
  - when: "goal=capture a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(have)# come to take one enemy alive, which #one.v(be)# harder than killing,
        and #a.v(will)# have to fight #names# to do it. #skirmish_company#
      - >-
        #a.names# orders #many.v(be)# to bring back one particular prisoner, living, and they
        #many.v(have)# brought #a.him# up against #names#. #skirmish_company#
  - when: "goal=fell a.ours !a.beast"
    say:
      - >-
        Everything #one.v(depend)# on bringing down one enemy, and to that end #a.name# #a.v(have)#
        sought out #names#. #skirmish_company#
      - >-
        #a.name# #a.v(have)# come to strike down a single foe, though it #one.v(mean)# a fight with
        #names#. #skirmish_company#
  - when: "goal=hold !a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(have)# to get through, and quickly, and the way #one.v(be)# held by #names#.
        #skirmish_company#
  - when: "goal=work !a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(have)# surprised #names# at a piece of work that #one.v(must)# on no account
        be finished. #skirmish_company#
  - when: "goal=escape !a.ours !a.beast"
    say:
      - >-
        It #one.v(be)# #a.names# business to prevent the escape of #names#. #skirmish_company#
  - when: "goal=capture|fell !a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(have)# been warned that enemies #many.v(be)# near, and they #many.v(appear)#
        in the shape of #names#. #skirmish_company#

  # Whatever the aim, the place and the foe.
  - when: "!a.beast a.company"
    say:
      - >-
        #a.name# #a.v(stand)# with #a.company# against #names#, and matters #many.v(have)# gone too
        far for either side to draw back.
  - when: "!a.beast !a.company"
    say:
      - "Bad luck #one.v(have)# left #a.whom# to face #names# with no help at all."

  - when: "style=spare a.company"
    say:
      - "#a.name# #a.v(have)# #a.company#. The other side #one.v(have)# #names#."
      - "On one side, #a.name#, with #a.company#. On the other, #names#."
      - "#a.name# #a.v(be)# with #a.company#. In the way: #names#."
  - when: "style=spare !a.company"
    say:
      - "#a.name# #a.v(be)# alone. Opposite: #names#."
      - "#a.name# #a.v(have)# #names# to fight, and no help."
  - when: "style=spare goal=rout !a.beast !b.beast place!=arena|jetan_field"
    say:
      - "An old quarrel. #a.name# #a.v(face)# #names#. #skirmish_company#"
      - "#a.name# #a.v(want)# to pass. That #one.v(mean)# #names#. #skirmish_company#"
      - "Talk #one.v(have)# failed. #a.name# #a.v(have)# #names# to deal with. #skirmish_company#"
  - when: "style=spare goal=rout !a.beast b.beast !crowd"
    say:
      - "A wrong turning. #a.name# #a.v(walk)# into #names#. #skirmish_company#"
      - "Fresh tracks. At the end of them #a.name# #a.v(find)# #names#. #skirmish_company#"
  - when: "style=spare goal=rout place=arena|jetan_field"
    say:
      - "#a.name# #a.v(have)# been matched against #names#. #skirmish_company#"
  - when: "style=spare a.beast"
    say:
      - "#a.name# #a.v(smell)# #names#. #skirmish_company#"
  - when: "style=spare goal=hold a.ours"
    say:
      - "#a.name# #a.v(have)# to hold the way against #names#. #skirmish_company#"
  - when: "style=spare goal=work a.ours"
    say:
      - "#a.name# #a.v(have)# work to get done, in spite of #names#. #skirmish_company#"
  - when: "style=spare goal=escape a.ours"
    say:
      - "#a.name# #a.v(have)# to get away from #names#. #skirmish_company#"
  - when: "style=spare goal=capture a.ours"
    say:
      - "#a.name# #a.v(want)# one prisoner, alive, and #a.v(face)# #names#. #skirmish_company#"
  - when: "style=spare goal=fell a.ours"
    say:
      - "One enemy #one.v(have)# to fall. #a.name# #a.v(face)# #names#. #skirmish_company#"

# A sentence on who is with a, to follow one that names a and the enemy.
skirmish_company:
  - when: "a.company=one"
    say:
      - "#a.his# only companion #one.v(be)# #a.company#."
      - "At #a.his# side #one.v(stand)# #a.company#."
  - when: "a.company=one !a.beast"
    say:
      - "#a.do(have)# one ally, #a.company#."
  - when: "a.company=many"
    say:
      - "At #a.his# side #many.v(stand)# #a.company#."
      - "#a.his# companions #many.v(be)# #a.company#."
  - when: "a.company=many !a.beast"
    say:
      - "#a.do(can)# count on #a.company#."
      - "For allies #a.do(have)# #a.company#."
  - when: "!a.company"
    say:
      - "#a.do(be)# alone."
      - "There #one.v(be)# nobody to take #a.his# part."
  - when: "style=spare a.company"
    say:
      - "#a.do(have)# #a.company#."
      - "On #a.his# side, #a.company#."
  - when: "style=spare !a.company"
    say:
      - "#a.do(be)# alone."
