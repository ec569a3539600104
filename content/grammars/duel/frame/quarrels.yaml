# Openings for a duel told by itself: each gives the two something to fight about.
$when: "!a.beast !b.beast !live place!=jetan_field"

opening:
  - when: place!=pits|dor|omean b.manner!=craven
    motif: champions_for_wells
    say: >-
      To save two armies the trouble, it #one.v(have)# been agreed that the wells of the southern
      march should go to whichever side #one.v(can)# show the better blade. One army #one.v(have)#
      chosen #b.whom#, and the choice of the other #one.v(have)# fallen on #a.whom#.
  - motif: known_foe water_flask allies_fell_out
    say:
      - >-
        Through a whole campaign #b.name# #b.v(had fought)# beside #a.whom#, and #b.v(had drunk)#
        from the same flask. But the alliance #one.v(have)# broken up over the spoils, with hard
        words on both sides, and some of those words #many.v(have)# now to be answered for.
  - motif: song song_of_the_siege
    say: >-
      A song #one.v(be)# going the rounds concerning the speed with which #b.name# #b.v(had left)# a
      certain siege. #a.name#, who #a.v(had made)# the song, #a.v(have)# been told to unsay it or
      fight, and #a.v(will)# not unsay a line.
  - when: b.manner!=craven
    motif: eve_of_peace
    say: >-
      #a.name# and #b.name# #many.v(have)# been seeking one another through nine years of war, and
      now peace #one.v(be)# about to be sworn, after which it #one.v(will)# be treason to draw. That
      #one.v(leave)# very little time to learn who #one.v(be)# the better blade.
  - when: b.manner!=craven a.manner!=craven quarter!=exchange
    motif: finest_sword_disputed
    say: >-
      #b.name# #b.v(have)# heard #a.whom# called the finest sword on Barsoom, and #b.v(have)#
      travelled thousands of haads to dispute it. There #one.v(be)# no other quarrel, and no other
      #one.v(be)# needed.
  - when: a.body!=green a.people!=kaldane
    motif: vengeance commanders_tomb
    say: >-
      The tomb of #a.names# first commander #one.v(have)# been broken open, and the bones thrown
      about for the sake of the ornaments. #b.name# #b.v(had done)# it, and so far from denying the
      deed #b.v(have)# named this place for answering it.
  - motif: youth_sent_away
    say: >-
      #b.name# #b.v(have)# forced a challenge upon a youth who #one.v(have)# never fought in
      earnest. But the youth #one.v(be)# far away on a fool's errand, and #a.name#, who #a.v(had
      invented)# the errand, #a.v(have)# come instead; and it #one.v(be)# quickly agreed that one
      sword #one.v(will)# do as well as another.
  - motif: standard_and_fringe
    say: >-
      #b.name# #b.v(have)# captured an old and famous standard, and instead of hanging it in a hall,
      as any decent enemy would, #b.v(have)# cut it up for thoat blankets and sent #a.whom# the
      leftover fringe. #a.do(had fought)# under that flag for twenty years, and now #a.v(come)# to
      return thanks with the sword.
  - motif: sword_for_a_supper
    say:
      - >-
        #b.name# #b.v(have)# been spreading a tale that #a.name# #a.v(had once sold)# a comrade's
        sword to pay for a supper, and since a story of that kind #one.v(will)# travel from camp to
        camp for a thousand years, arriving everywhere a day ahead of the truth, it #one.v(have)# to
        be stopped at the source, and with steel.
  - when: b.manner!=craven
    motif: teacher vengeance pupil_wants_proof
    say: >-
      #a.name# #a.v(had killed)# a famous old teacher of fence in fair fight, but without witnesses,
      and #b.name#, who #b.v(had been)# the favourite pupil and #b.v(had never in thirty years
      seen)# that teacher so much as touched, #b.v(will)# not believe it honestly done unless the
      same thing #one.v(can)# be done again, to the pupil, here and now.
  - when: a.body!=green b.body!=green a.people!=kaldane b.people!=kaldane
    say:
      - when: quarter!=exchange
        motif: teacher known_foe which_better_pupil
        say: >-
          The aged teacher who #one.v(had trained)# #b.whom# #one.v(had also trained)# #a.whom#, and
          #one.v(had gone)# down the Iss without saying which #one.v(be)# the better pupil. The
          question #one.v(have)# rankled for a year, and #one.v(can)# be put off no longer.
      - motif: seventh_witness
        say: >-
          Seven witnesses #many.v(had sworn)# that #a.name# #a.v(had sold)# the plans of a fortress,
          and six of them #many.v(have)# since confessed to lying. #b.name# #b.v(be)# the seventh,
          and #b.v(prefer)# to maintain the story with a sword.
      - when: place!=pits|dor|omean b.manner!=craven quarter!=exchange|ransom
        motif: cruiser_staked
        say: >-
          Two jeddaks, at wine, #many.v(have)# fallen to boasting of the best swords they
          #many.v(have)# ever seen, and #many.v(have)# staked a cruiser on the question. One
          #one.v(have)# spoken for #b.whom#, and the other for #a.whom#, and the pair #many.v(be)#
          now to settle it for them.
      - when: place!=arena b.manner!=craven|wary
        motif: slow_start all_said hot_start smiling_go_between
        say: >-
          A smiling go-between #one.v(have)# been repeating certain things that #a.name# #a.v(had
          never said)#. They #many.v(touch)# the honour of #b.whom#, who #b.v(have)# believed every
          word, and #b.v(have)# drawn already, and #b.v(be)# past listening to explanations.
      - motif: vengeance two_sets_of_furs
        say: >-
          #a.names# brother #one.v(had set)# out to cross the polar ice, and #one.v(have)# not come
          back. #b.name#, who #b.v(had gone)# along as guide, #b.v(have)# come back in two sets of
          furs, and on being asked for an account of the matter #b.v(have)# offered to give it with
          the sword.
      - when: quarter!=exchange
        motif: kin last_of_two_houses
        say: >-
          The feud #one.v(be)# four hundred years old, and #one.v(concern)# an insult that nobody
          #one.v(can)# now repeat correctly. #a.name# #a.v(be)# the last of one house and #b.name#
          the last of the other, so that the whole of that long account #one.v(have)# come down at
          length to two swords.
  - when: a.people=red b.people=red
    say:
      - when: quarter!=exchange|ransom place!=camp
        motif: reigning_jeddak two_keys
        say: >-
          A jeddak #one.v(have)# been found dead among the sleeping silks, behind a door to which
          only #b.name# and #a.name# #many.v(had held)# keys. Each #one.v(have)# accused the other,
          and custom #one.v(provide)# a single way of trying such a case.
      - when: place!=camp quarter!=exchange|ransom
        motif: blame_for_the_fleet
        say: >-
          Someone #one.v(must)# carry the blame for the loss of a whole fleet of fliers. The
          council, unable to choose between #b.whom# and #a.whom#, #one.v(have)# left the question
          to the sword.
      - when: place!=arena
        motif: all_said known_foe grave_stake five_false_words
        say: >-
          Someone #one.v(have)# been selling the passwords of a beleaguered city, and #a.name#
          #a.v(had laid)# a trap by giving a different false word to each of five friends. The word
          that #one.v(had reached)# the enemy #one.v(be)# the one given to #b.whom#, who
          #b.v(answer)# the charge by drawing.
      - when: place!=arena
        motif: marooned_officer
        say: >-
          #b.name# #b.v(had led)# a mutiny, and #b.v(had marooned)# the only loyal officer on a dead
          sea bottom, four hundred haads from water, in the belief that nobody could walk so far.
          #a.name# #a.v(have)# walked it, and #a.v(have)# now come to discuss the matter.
      - when: place=waterway|rooftop|kaol|throne_room
        motif: home_without_leave
        say: >-
          #a.name# #a.v(had been)# banished on the strength of a lie, and after twenty years
          #a.v(have)# come home without leave. #b.name#, who #b.v(had told)# the lie, #b.v(have)#
          the best of reasons for being first to bar the way.
  - when: place=korad|quays|sea_bottom quarter!=exchange|ransom
    motif: water_flask grave_stake spring_for_one
    say: >-
      The only spring within ten days' march #one.v(have)# sunk so low that it #one.v(will)# fill
      one traveller's flask and no more. #a.name# and #b.name# #many.v(have)# arrived at the same
      moment, and neither #one.v(offer)# to go thirsty.
  - when: place=korad|quays|sea_bottom|camp|waterway|lothar a.people!=kaldane
    motif: one_eyed_thoat
    say: >-
      An old, vicious, one-eyed thoat #one.v(be)# hardly worth a duel. But this one #one.v(had
      carried)# #a.whom# out of three lost battles, and #b.name# #b.v(had killed)# it for meat, and
      #b.v(had complained)# that it was tough.
  - when: "!crowd"
    motif: bearers_have_a_start
    say: >-
      A wounded comrade #one.v(be)# being carried to safety, and #a.name# #a.v(have)# stayed behind
      to hold off the pursuit. The bearers #many.v(have)# a good start, and all the pursuers but one
      #many.v(have)# given up, when #b.name# #b.v(come)# in sight, in no mood to be delayed.
  - when: "!crowd b.people!=first_born"
    motif: irons_struck_off
    say: >-
      #a.name# #a.v(have)# struck the irons from a runaway slave, who #one.v(be)# by now beyond all
      pursuit. #b.name#, who #b.v(had owned)# the slave and the irons both, #b.v(have)# turned back
      from the hunt to have the price in blood.
  - when: place=rooftop feature=drop quarter!=exchange|ransom
    motif: city_at_peace last_place_aboard
    say: >-
      Only one place #one.v(remain)# in the last flier that #one.v(will)# leave the city before the
      blockade #one.v(close)#. It #one.v(have)# been promised both to #b.whom# and to #a.whom#, and
      the pilot #one.v(will)# take whoever #one.v(win)#.
  - when: place!=dor|omean a.people=red|green b.people=red|green|thern
    motif: back_from_the_iss
    say: >-
      #a.name# #a.v(have)# come back alive from the pilgrimage down the Iss, and #a.v(have)# been
      telling what #one.v(lie)# at the end of it. #b.name# #b.v(call)# the tale blasphemy, and
      #b.v(have)# undertaken to disprove it with the sword.
  - when: a.body=green b.body=green
    say:
      - when: "!indoors place!=deck|rooftop quarter!=exchange|ransom"
        motif: chieftains_metal
        say: >-
          An old chieftain #one.v(be)# dead, leaving much metal, many thoats, and no slayer to claim
          them. Of the nine who #many.v(had talked)# of taking them, seven #many.v(have)# thought
          better of it, and there #many.v(remain)# #b.name# and #a.name#.
      - when: quarter!=exchange|ransom
        motif: seen_to_pity
        say: >-
          #b.name# #b.v(have)# said before the whole council that #a.name# #a.v(have)# been seen to
          show pity. Among the green hordes there #one.v(be)# no graver charge, and only one
          defence.
      - when: place!=arena|deck|rooftop !indoors
        motif: grave_stake vengeance eggs_trampled
        say: >-
          An incubator #one.v(have)# been found with its walls thrown down and five years' eggs
          trampled in the ruin. #a.name# #a.v(have)# hunted the destroyer across two sea bottoms,
          and #b.name#, overtaken, #b.v(do)# not trouble to deny it.
  - when: place!=arena quarter!=exchange|ransom
    motif: poisoners_reward
    say: >-
      A famous poisoner #one.v(have)# been brought in, and the reward #one.v(be)# lying unpaid, for
      it #one.v(be)# claimed both by #a.whom#, who #a.v(had done)# the tracking, and by #b.whom#,
      who #b.v(had made)# the arrest. Neither #one.v(will)# hear of halves, and so it #one.v(be)# to
      go to the better sword.
  - when: place=waterway|kaol
    motif: no_road tribute_for_the_road
    say: >-
      #b.name# #b.v(have)# proclaimed that no traveller #one.v(may)# pass that way without paying
      tribute or fighting. #a.name# #a.v(have)# never paid for the use of any road, and #a.v(do)#
      not propose to begin.
  - when: "!indoors !crowd"
    motif: ambush_and_lamp
    say: >-
      #b.name# #b.v(had laid)# an ambush for a squadron of fliers, and #a.name# #a.v(have)# spoiled
      it with a signal lamp. The squadron #one.v(be)# safe over the horizon, but the one who
      #one.v(had warned)# it #one.v(be)# still within reach of a sword.
  - when: place!=arena b.body!=green
    motif: drawings_burned
    say: >-
      A dead inventor #one.v(had left)# the drawings for a gun that #one.v(can)# empty a city from
      beyond the horizon, and #a.name# #a.v(have)# burned them. #b.name#, who #b.v(had meant)# to
      win an empire with them, #b.v(have)# just been shown the ashes.
  - when: place=arena|pits|camp b.body!=green quarter!=exchange|ransom a.doom!=fled b.doom!=fled
    motif: foes_sword captors_word
    say: >-
      #b.name# and #a.name# #many.v(had been)# taken in the same raid, and freedom #one.v(have)#
      been promised to whichever #one.v(can)# beat the other. The word of a captor #one.v(be)# not
      worth much, but no better offer #one.v(be)# likely to be made.
  - when: place=korad|quays|sea_bottom|kaol|ice|omean
    motif: jewels_in_the_wreck
    say: >-
      Not far off #one.v(lie)# a wrecked flier, with jewels enough aboard to make one finder rich
      for a thousand years, or two finders for five hundred. #a.name# #a.v(have)# just proposed the
      second arrangement when #b.name# #b.v(draw)#.
  - when: b.body=green a.body!=green place=camp|sea_bottom|korad|quays b.manner!=craven
    motif: horde_moves_on horde_on_the_march caravans_champion
    say: >-
      A horde #one.v(lie)# across the only road to the waterway, and #one.v(will)# let no caravan
      through unless someone belonging to it #one.v(can)# beat #b.whom#. At the merchants' council
      every eye #one.v(have)# turned to #a.whom#.
  - when: a.body=green b.body!=green place!=arena|camp
    motif: grave_stake hordes_wells_mapped
    say: >-
      #b.name# #b.v(have)# been mapping the secret wells of a green horde, and such knowledge
      #one.v(be)# worth an army. #a.name#, whose horde it #one.v(be)#, #a.v(have)# followed three
      days and nights to get the map.
  - when: b.people=thern a.people!=thern
    motif: wig_plucked
    say: >-
      #a.name# #a.v(had plucked)# the yellow wig from a thern's head, in the sight of a whole
      boatload of pilgrims. #b.name#, whose head it #one.v(be)#, #b.v(have)# thought of little else
      since, and #b.v(have)# come with a new wig and a sword.
  - when: b.people=first_born a.people!=first_born place!=arena|omean
    motif: raiders_ship_burned
    say: >-
      #a.name# #a.v(had beaten)# off a raid from Omean and burned the raiders' ship. #b.name#, who
      #b.v(had commanded)# it, #b.v(cannot)# go home with honour until the loss #one.v(have)# been
      answered.
