# Why the fight comes about, and who is on each side. Battle is joined in the next line, not here.
$when: "!mass"

muster:
  # Quarrels that suit many places. The opening may be a challenge, so none has been spoken here.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place!=arena|jetan_field|deck|throne_room"
    say:
      - motif: peaceable_errand
        say: >-
          #a.name# #a.v(have)# come with #a.company# on a peaceable errand, and #a.v(find)# the way
          barred by #names#.
      - when: "!crowd !b.met"
        say:
          - when: "place!=pits|rooftop"
            say:
              - motif: strangers_met
                say: >-
                  On most of Barsoom a stranger #one.v(be)# an enemy until proved otherwise, and it
                  #one.v(be)# as strangers that #a.name#, travelling with #a.company#, #a.v(fall)#
                  in with #names#.
      - motif: warned_off
        say: >-
          #a.name# #a.v(had been)# warned not to come this way, and #a.v(have)# come nevertheless,
          bringing #a.company#. The reason for the warning now #one.v(appear)#, in the shape of
          #names#.
      - motif: message_carried
        say: >-
          #a.name# #a.v(carry)# a message that somebody #one.v(do)# not want delivered, and
          #a.v(have)# brought #a.company# to see it safely through. The task of stopping it
          #one.v(have)# been given to #names#.
      - when: "place!=dor|omean|bantoom|lothar|pits"
        say:
          - when: "b.people!=green"
            say:
              - when: "b.people!=kaldane|lotharian|thern|first_born"
                say:
                  - motif: frank_with_a_jed
                    say: >-
                      #a.name# #a.v(have)# quitted the service of a jed, along with #a.company#, and
                      #a.v(had been)# too frank about the reasons. The jed's reply #one.v(be)# to
                      send #names#.
  - when: >-
      goal=rout a.ours a.company !a.beast !b.beast several b.people!=kaldane|lotharian
      place!=arena|jetan_field|deck
    say:
      - when: "place!=dor|omean|bantoom|lothar|pits"
        say:
          - when: "b.people!=thern|first_born"
            say:
              - motif: bad_loser
                say: >-
                  A bad loser, from whom #a.name# #a.v(have)# won heavily at jetan, #one.v(have)#
                  hired #names# to take the matter up. #skirmish_company#
      - when: "place!=throne_room"
        say:
          - motif: parley
            say:
              - motif: taken_for_a_spy
                when: "place!=omean"
                say: >-
                  #a.name# #a.v(have)# been taken for a spy, along with #a.company#, and
                  explanations #many.v(be)# wasted on #names#.
      - motif: awkward_questions
        say: >-
          #skirmish_party# #a.v(have)# been asking questions that #many.v(be)# better not asked, and
          it #one.v(have)# fallen to #names# to discourage the habit.
      - when: "b.people!=green|thern|first_born place!=dor|omean|camp"
        say:
          - motif: prisoner_helped
            say: >-
              #a.name# #a.v(had once helped)# a prisoner to escape, and the governor of the pits
              #one.v(have)# sent #names# to show that it #one.v(be)# not forgotten.
              #skirmish_company#
  - when: >-
      goal=rout a.ours b.named b.company !a.beast !b.beast b.people!=kaldane|lotharian
      place!=arena|jetan_field|deck
    say:
      - when: "a.body=human"
        say:
          - motif: feud_inherited
            say: >-
              #a.name# #a.v(have)# inherited a feud, and very little else, and #b.name# #b.v(have)#
              come with #b.company# to keep it up. #skirmish_company#
      - motif: satisfaction_sworn
        say: >-
          #a.name# #a.v(have)# made an enemy of #b.whom#, who #b.v(have)# sworn before witnesses to
          have satisfaction and #b.v(have)# brought #b.company# to make sure of it.
          #skirmish_company#
      - when: "a.company"
        say:
          - motif: parley
            say:
              - motif: slander_traced
                say: >-
                  For many days #a.name# #a.v(have)# been looking, with #a.company#, for the author
                  of a certain slander. The search #one.v(end)# at #b.whom#, who #b.v(be)# attended
                  by #b.company#, and #b.v(will)# take back nothing.
          - motif: peace_offered
            say: >-
              #a.name# #a.v(have)# come in good faith, with #a.company#, to make up an old quarrel;
              but #b.name# #b.v(have)# brought #b.company#, and no thought of peace.
  - when: "goal=rout a.ours a.company !a.beast !b.beast several !crowd place!=pits|rooftop"
    say:
      - when: "place!=omean"
        say:
          - motif: tenth_day
            say: >-
              #a.name# #a.v(have)# been travelling for nine days with #a.company#, and on the tenth
              #a.v(find)# #names# lying in wait.
      - motif: leaking_tank
        say: >-
          A leaking tank #one.v(have)# forced #a.whom# to abandon a flier and go on afoot with
          #a.company#, and so to fall in the way of #names#.
      - motif: followed
        say: >-
          #a.name# #a.v(have)# been followed for the last two haads, and here #a.he# #a.v(turn)# at
          bay with #a.company#. The pursuers #many.v(prove)# to be #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=korad|quays|sea_bottom"
    say:
      - motif: one_well
        say: >-
          There #one.v(be)# one well in two days' march. #a.name# #a.v(have)# come looking for it
          with #a.company#, and #a.v(find)# the path to it held by #names#.
      - motif: caravan_scouted
        say: >-
          #a.name# #a.v(have)# hired out to guard a caravan, and #a.v(be)# scouting ahead of it with
          #a.company# when #a.he# #a.v(stumble)# on an ambush laid by #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=waterway"
    say:
      - motif: parley
        say:
          - motif: false_toll
            say: >-
              #a.name# #a.v(be)# going up the turnpike with #a.company# when #a.he# #a.v(be)#
              stopped by #names#, and asked for a toll that no jeddak #one.v(have)# ever decreed.
  - when: "goal=rout a.ours !a.beast !b.beast place=camp"
    say:
      - motif: parley
        say:
          - motif: safe_conduct
            say: >-
              #a.name# #a.v(have)# entered the camp under a safe-conduct, only to learn from #names#
              that the chieftain who #one.v(had granted)# it #one.v(be)# dead. #skirmish_company#
  - when: "goal=rout a.ours several !a.beast !b.beast place=deck"
    say:
      - motif: craft_alongside scout_in_tow
        say: >-
          A strange craft #one.v(have)# dropped alongside and made fast, and #a.name# #a.v(reach)#
          the rail just as #names# #many.v(come)# over it. #skirmish_company#
      - motif: hooks_bit
        say: >-
          #a.name# #a.v(be)# below when the grappling hooks #many.v(bite)#, and #a.v(run)# up to
          find the ship boarded by #names#. #skirmish_company#
      - motif: rich_cargo
        say: >-
          #skirmish_party# #a.v(have)# undertaken to bring a rich cargo safe to port; but word of it
          #one.v(have)# leaked out, and a strange flier #one.v(have)# just put #names# aboard.
      - motif: long_watch
        say:
          - motif: no_colours scout_in_tow
            say: >-
              For half a zode #a.name# #a.v(have)# watched a ship without colours creeping up
              astern. Now the stranger #one.v(lie)# alongside, and across the gap #many.v(come)#
              #names#. #skirmish_company#
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=pits"
    say:
      - motif: cell_broken
        say: >-
          #a.name# #a.v(have)# broken out of a cell with #a.company#, #a.v(have)# robbed a guardroom
          of its arms, and #a.v(be)# looking for the way up when #a.he# #a.v(run)# into #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=throne_room"
    say:
      - motif: plot_exposed
        say: >-
          #a.name# #a.v(have)# come to court with #a.company# to expose a plot, but the plotters
          #many.v(have)# been there first, and #many.v(have)# posted #names# before the throne.
      - motif: audience_awaited
        say: >-
          #a.name# #a.v(have)# come to court with #a.company#, and #a.v(be)# awaiting an audience
          when #a.he# #a.v(notice)# that the palace guard #one.v(have)# been withdrawn. In its place
          #a.he# #a.v(see)# #names#.
      - motif: peace_spoiled
        say: >-
          #a.name# #a.v(have)# come with #a.company# to conclude a peace, and somebody who
          #one.v(stand)# to lose by it #one.v(have)# hired #names# to spoil the occasion.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=rooftop"
    say:
      - motif: leaving_zodanga
        say: >-
          #a.name# #a.v(have)# urgent reasons for leaving Zodanga, and #a.v(have)# climbed up with
          #a.company# to borrow a flier, only to find #names# there first.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=dor|omean|bantoom|lothar"
    say:
      - when: "b.people=first_born"
        say:
          - when: "place!=bantoom|lothar"
            say:
              - motif: forbidden_country
                say: >-
                  Few who #many.v(see)# that country #many.v(be)# allowed to go home and speak of
                  it. #a.name# #a.v(mean)# to try, with #a.company#, and #a.v(have)# first to get
                  past #names#.

  # The games.
  - when: "goal=rout a.company !a.beast place=arena"
    say:
      - >-
        The master of the games #one.v(have)# matched #a.whom#, with #a.company#, against #names#.
      - motif: one_more_victory
        say: >-
          #a.name# #a.v(have)# been promised freedom for one more victory, and #a.v(be)# sent out
          with #a.company# to win it from #names#.
      - >-
        From one side of the sand #a.name# #a.v(walk)# out with #a.company#, and from the other the
        keepers #many.v(send)# in #names#.
  - when: "goal=rout a.company !a.beast !b.beast place=jetan_field"
    say:
      - motif: move_disputed
        say: >-
          A move #one.v(have)# been disputed, and the judges #many.v(have)# ordered #a.whom#, with
          #a.company#, to fight the question out against #names#.
      - motif: played_for_liberty
        say: >-
          #a.name# #a.v(have)# been put into the game with #a.company#, to play for liberty, and
          #a.v(can)# win it now only by beating #names#.
      - >-
        An accusation of foul play #one.v(have)# brought the game to a stop, and set #a.whom#, with
        #a.company#, against #names#.

  # Beasts.
  - when: "goal=rout a.company !a.beast b.body=thoat !crowd !indoors"
    say:
      - when: "place!=rooftop"
        say:
          - motif: mount_wanted
            say: >-
              #a.name# #a.v(have)# set out with #a.company# to catch something to ride, and
              #a.v(have)# succeeded only in enraging #names#.
      - when: "place!=rooftop"
        say:
          - >-
            Nothing on Barsoom #one.v(have)# a worse temper than an unbroken mount, and #a.name#,
            with #a.company#, #a.v(have)# strayed in among #names#.
  - when: "goal=rout a.company !a.beast b.beast b.body!=thoat !crowd"
    say:
      - when: "place!=rooftop"
        say:
          - motif: short_cut
            say: >-
              #a.name# #a.v(have)# led #a.company# down what #one.v(look)# like a short cut, and it
              #one.v(end)# at the lair of #names#.
      - when: "several"
        say:
          - when: "place!=rooftop b.body!=sith|plant_man"
            say:
              - motif: gnawed_bones
                say: >-
                  #a.name# #a.v(have)# been finding gnawed bones for some distance, and #a.v(be)#
                  pointing out the latest to #a.company# when #names# #many.v(come)# into view.
      - when: "place!=rooftop"
        say:
          - motif: meal_interrupted
            say: >-
              #a.name# #a.v(have)# halted with #a.company# to eat, and the smell of the food
              #one.v(have)# drawn #names# out of hiding.
      - when: "place!=rooftop"
        say:
          - motif: lost_traveller
            say: >-
              #a.name# #a.v(have)# come with #a.company# to look for a lost traveller, and
              #a.v(find)# instead a torn harness and #names#.
      - when: "b.body!=sith"
        say:
          - >-
            #a.name# #a.v(have)# been hearing stealthy sounds behind #a.him# for the better part of
            a zode. At last #a.he# #a.v(face)# about, with #a.company#, and #a.v(see)# #names#.
      - when: "!indoors"
        say:
          - when: "place!=rooftop b.body!=sith"
            say:
              - motif: travellers_taken
                when: "place!=dor"
                say: >-
                  Something #one.v(have)# been carrying off travellers thereabouts, and #a.name#
                  #a.v(have)# come with #a.company# to learn what it #one.v(be)#. The tracks
                  #many.v(lead)# to #names#.
  - when: "goal=rout a.company !a.beast b.beast b.body!=thoat !crowd several"
    say:
      - when: "place!=kaol|dor|pits"
        say:
          - when: "place!=rooftop"
            say:
              - >-
                Game #one.v(be)# scarce on a dying world, and #names# #many.v(have)# gone long
                without any when #a.name# #a.v(come)# by with #a.company#.
      - when: "place!=rooftop"
        say:
          - motif: buckle_clinked
            say: >-
              #a.name# #a.v(had hoped)# to steal past with #a.company#, but a buckle #one.v(clink)#,
              and #names# #many.v(lift)# their heads.
  - when: "goal=rout !a.beast b.beast crowd place!=arena"
    say:
      - when: "b.body!=thoat"
        say:
          - motif: cage_unbarred
            say: >-
              Somebody #one.v(have)# left a cage unbarred, and #a.name# #a.v(find)# #a.himself# in
              the path of #names#. #skirmish_company#
  - when: "a.beast a.body!=thoat a.company place!=arena"
    say:
      - >-
        #a.name# #a.v(have)# been hunting with #a.company#, and #a.v(find)# nothing until #a.he#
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
      - when: "place!=deck"
        say:
          - >-
            #a.name# #a.v(have)# come alone, on business that #one.v(will)# not wait, and
            #a.v(find)# the way barred by #names#.
      - when: "place!=deck"
        say:
          - motif: friends_absent
            say: >-
              The friends who #many.v(had promised)# to meet #a.whom# #many.v(be)# nowhere to be
              seen. In their place #a.he# #a.v(find)# #names#.
      - >-
        An old quarrel #one.v(have)# caught up with #a.whom# at a bad time, for #a.he# #a.v(be)#
        alone, and #a.v(have)# #names# to answer to.
  - when: "goal=rout !a.company !a.beast b.beast !crowd"
    say:
      - when: "place!=rooftop"
        say:
          - >-
            #a.name# #a.v(be)# travelling alone, and #a.v(have)# strayed into the haunt of #names#.
      - when: "place!=rooftop"
        say:
          - >-
            #a.name# #a.v(be)# looking for a safe place to rest, with no companion to keep watch,
            when #a.he# #a.v(blunder)# upon #names#.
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
        #a.name# #a.v(have)# undertaken, with #a.company#, to let no stranger pass, and #a.v(have)#
        now to make the promise good against #names#.
      - motif: reward_shared
        say: >-
          There #one.v(be)# a reward to be got by stopping #names#, and #a.name# #a.v(have)# agreed
          to share it with #a.company#.

  # Aims.
  - when: "goal=hold a.ours !a.beast"
    say:
      - >-
        Others #many.v(need)# time to get away. #skirmish_party# #a.v(have)# promised to buy it by
        holding the way against #names#.
      - >-
        #skirmish_party# #a.v(have)# stayed behind to cover the flight of certain fugitives, and
        #a.v(must)# bar the way to #names# until the slowest #one.v(be)# clear.
  - when: "goal=work a.ours !a.beast"
    say:
      - >-
        #skirmish_party# #a.v(have)# come to carry through a secret piece of work, and #a.v(have)#
        been discovered by #names# before it #one.v(be)# well begun.
      - >-
        #a.name# #a.v(need)# only a few xats of quiet for the work that #one.v(have)# brought
        #a.him# here, and #a.v(be)# not likely to get them from #names#. #skirmish_company#
  - when: "goal=escape a.ours !a.beast"
    say:
      - "#skirmish_party# #a.v(want)# only to get away, but #a.v(have)# first to get past #names#."
      - >-
        #a.name# #a.v(be)# within a short run of safety when #a.he# #a.v(be)# intercepted by
        #names#. #skirmish_company#
  - when: "goal=capture a.ours !a.beast"
    say:
      - >-
        #skirmish_party# #a.v(have)# come to take one enemy alive, which #one.v(be)# harder than
        killing, and #a.v(will)# have to fight #names# to do it.
      - >-
        #a.name# #a.v(have)# orders to bring back one particular prisoner, living, and #a.v(can)#
        obey them only by fighting #names#. #skirmish_company#
  - when: "goal=fell a.ours !a.beast"
    say:
      - >-
        #a.name# #a.v(be)# opposed by #names#, but #a.v(know)# that the fall of one particular enemy
        #one.v(will)# end the matter. #skirmish_company#
      - >-
        #skirmish_party# #a.v(have)# come to strike down a single foe, though it #one.v(mean)# a
        fight with #names#.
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
        #a.name# #a.v(have)# been warned to expect an attack, and now #a.v(see)# it coming in the
        shape of #names#. #skirmish_company#

  # Any place and any foe. A fight with an aim always has its aim told.
  - when: "!a.beast a.company goal!=hold|work|escape|capture|fell"
    say:
      - >-
        #skirmish_party# #a.v(stand)# face to face with #names#, and neither party #one.v(mean)# to
        be the one to step aside.
  - when: "!a.beast !a.company goal!=hold|work|escape|capture|fell"
    say:
      - "Bad luck #one.v(have)# left #a.whom# to face #names# with no help at all."
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=dor b.people=thern"
    say:
      - motif: pilgrims_news
        say: >-
          #a.name# #a.v(have)# seen what #one.v(become)# of the pilgrims, and #a.v(mean)#, with
          #a.company#, to carry the news home. It #one.v(be)# the business of #names# to see that no
          such news ever #one.v(leave)# the valley.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=bantoom b.people=kaldane"
    say:
      - motif: human_crop
        say: >-
          Strangers in that country #many.v(be)# gathered in like any other crop, and #a.name#, with
          #a.company#, #a.v(have)# just been found among the furrows by #names#.
  - when: "goal=rout a.ours a.company !a.beast !b.beast place=lothar b.people=lotharian"
    say:
      - motif: lothar_welcome
        say: >-
          #a.name# #a.v(have)# come with #a.company# in the hope of water and a night's shelter, and
          the hospitality of the city #one.v(take)# the form of #names#.
  - when: "goal=rout !a.beast b.body=thoat place=camp|waterway"
    say:
      - >-
        A thoat #one.v(need)# no reason for a quarrel, and #a.name# #a.v(have)# done nothing worse
        than cross the path of #names#. #skirmish_company#

# A as a subject, together with whoever is on that side.
skirmish_party:
  - when: "a.company person=third"
    say:
      - "#a.name#, with #a.company#,"
  - when: "a.company person!=third"
    say:
      - "with #a.company#, #a.name#"
  - when: "!a.company"
    say:
      - "#a.name#, all alone,"

# A sentence on who is with a, to follow one that names a and the enemy.
skirmish_company:
  - when: "a.company=one"
    say:
      - when: "place!=deck"
        say:
          - >-
            #a.names# only companion #one.v(be)# #a.company#.
      - "At #a.names# side #one.v(stand)# #a.company#."
  - when: "a.company=one !a.beast"
    say:
      - "#a.name# #a.v(have)# one ally, #a.company#."
  - when: "a.company=many"
    say:
      - "At #a.names# side #many.v(stand)# #a.company#."
      - "#a.names# companions #many.v(be)# #a.company#."
  - when: "a.company=many !a.beast"
    say:
      - "#a.name# #a.v(can)# count on #a.company#."
      - "With #a.whom# #many.v(be)# #a.company#."
  - when: "!a.company"
    say:
      - "#a.name# #a.v(be)# alone."
      - "There #one.v(be)# nobody to take #a.names# part."
