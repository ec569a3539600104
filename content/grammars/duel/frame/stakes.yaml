# Quarrels told at length or in a few words, and those that belong to one place.
$when: "!a.beast !b.beast !live"

opening:
  - when: place!=jetan_field
    say:
      - when: place!=pits a.body!=green
        motif: blow_in_council
        say: >-
          #b.name# #b.v(had struck)# #a.whom# in the face at a council of war. Three times the
          friends of both parties #many.v(have)# carried terms of apology to and fro, and three
          times the terms #many.v(have)# come back with some fresh insult added, until nothing
          #one.v(be)# left to arrange but the place.
      - when: b.body!=green
        motif: riches vengeance grave_stake gate_sold
        say: >-
          #a.name# #a.v(had lost)# forty friends on the night that a certain fortress #one.v(had
          been)# opened from within. #b.name#, who #b.v(had kept)# the gate, #b.v(have)# been rich
          ever since, and #b.v(be)# now to be asked why, at the point of a sword.
      - when: b.manner!=craven
        motif: vengeance twentieth_sought
        say: >-
          Word #one.v(have)# gone round from Helium to the polar ice that #b.name# #b.v(have)#
          beaten nineteen in single combat and #b.v(be)# looking for a twentieth; and #a.name#, who
          #a.v(had carried)# home the nineteenth, #a.v(have)# sent back word that the search
          #one.v(can)# stop.
      - motif: pride lie_given
        say: >-
          #a.name# #a.v(have)# given the lie to #b.whom#, in haste and in the hearing of too many. A
          word of regret might mend it even now; but there #one.v(be)# too much pride on one side to
          offer it, and on the other to ask, and so the swords #many.v(come)# out.
      - motif: vengeance grave_stake friend_to_avenge
        say: >-
          #a.name# #a.v(have)# a murdered friend to avenge, and #b.name# #b.v(do)# not deny the
          deed.
      - motif: called_coward
        say: >-
          #b.name# #b.v(have)# called #a.whom# a coward. On Barsoom that #one.v(be)# reason enough.
  - when: place!=jetan_field b.people!=first_born
    motif: mine_splinter
    say: >-
      #b.name# #b.v(had sold)# #a.whom# into the radium mines. Nine years of fencing in the dark
      with a splinter of rock #many.v(have)# kept the cunning in #a.his# hand, and now, with the
      mines far behind, there #one.v(be)# a real sword in that hand and the right enemy in front of
      it.
  - when: place!=jetan_field a.people=red b.people=red
    motif: signal_to_scatter
    say: >-
      The survivors of a lost fleet #many.v(had sworn)#, by the light of the last ship going down,
      that whoever #one.v(had given)# the signal to scatter should answer for it with the sword.
      #a.name#, who #a.v(be)# one of them, #a.v(have)# now seen the log of the flagship, and the
      signal #one.v(had been)# given by #b.whom#.
  - when: place=arena|camp|throne_room|waterway a.body!=green b.manner!=craven
    motif: grave_stake town_forfeit
    say: >-
      The people of a beaten town #many.v(be)# to forfeit all that they #many.v(own)#, down to the
      last sleeping fur, unless someone #one.v(can)# be found to overcome #b.whom#, the best sword
      among the conquerors. The challenge #one.v(have)# been cried twice in vain when #a.name#
      #a.v(walk)# out.
  - when: place!=arena|jetan_field
    say:
      - motif: vengeance grave_stake a_day_too_late
        say:
          - >-
            #a.name# #a.v(had sworn)# before a whole court to find the murderer of its ambassador,
            and #a.v(have)# followed the trail through four cities and the camps of two hordes,
            always a day too late. It #one.v(end)# here, for #b.name# #b.v(have)# grown tired of
            being followed.
      - motif: reigning_jeddak secret grave_stake hidden_heir
        say: >-
          #a.name# #a.v(have)# hidden a jeddak's infant heir beyond the reach of a usurper.
          #b.name#, who #b.v(have)# staked everything on the usurper, #b.v(have)# tried bribes and
          then threats to learn the place, and #b.v(have)# no argument left but the sword.
      - when: place!=deck|dor|omean|waterway
        motif: grave_stake pumps_stopped
        say: >-
          For eleven days #b.name# #b.v(have)# kept the pumps of a whole province stopped, demanding
          tribute, while the orchards #many.v(drop)# their leaves along three hundred haads of
          waterway. The province #one.v(have)# met in council, and instead of the tribute it
          #one.v(have)# sent #a.whom#.
      - when: "!crowd !indoors place!=rooftop"
        motif: grave_stake news_of_invasion
        say: >-
          For two days #a.name# #a.v(have)# been running with news of an invasion, and #b.name#, who
          #b.v(had planned)# it, #b.v(have)# been gaining. Furs and provisions #many.v(have)# been
          thrown away in turn, for the sake of a little more speed; and now, when the only weight
          worth dropping #one.v(be)# the sword, #a.name# #a.v(turn)# about and #a.v(draw)# it.
      - when: place=korad|quays|sea_bottom|waterway|kaol|ice
        motif: sentries_counted
        say: >-
          Two armies #many.v(lie)# near by under a truce, and #a.name# #a.v(have)# just caught
          #b.whom# using the truce to count sentries. Since the spy #one.v(will)# neither come
          quietly nor forget the number, the peace #one.v(end)#, so far as these two swords
          #many.v(be)# concerned, a little early.
  - when: place=arena
    say:
      - when: quarter!=exchange|ransom
        motif: more_to_come games_go_on foes_sword last_of_a_hundred
        say: >-
          For ten days the games #many.v(have)# been going on, and of the hundred captives who
          #many.v(had been)# driven in on the first morning only #b.name# and #a.name# #many.v(be)#
          left. Freedom #one.v(have)# been promised to the winner.
      - when: b.manner!=craven quarter!=exchange|ransom
        motif: bought_from_caravan
        say: >-
          #b.name# #b.v(have)# been the darling of the benches for three seasons, and #a.name#
          #a.v(had been)# bought, not a week since, from a passing caravan, for less than the price
          of a thoat, to furnish one more victory.
      - when: quarter!=exchange|ransom
        motif: foes_sword war_of_the_cages
        say: >-
          #b.name# and #a.name# #many.v(had been)# captured on opposite sides of the same battle,
          and #many.v(have)# kept up the war ever since through the bars of neighbouring cages. The
          master of the games, hearing of it, #one.v(have)# made the match.
      - when: quarter!=exchange|ransom
        motif: accuser_on_the_sand
        say: >-
          #a.name# #a.v(have)# been condemned on the word of #b.whom#, and #a.v(have)# claimed the
          ancient right of meeting an accuser on the sand. The judges #many.v(will)# believe whoever
          #one.v(win)#.
  - when: place=jetan_field
    say:
      - >-
        The player of the black #one.v(ponder)# for a long while, and then #one.v(call)# the move
        that #one.v(send)# #a.whom# on to the very square where #b.name# #b.v(stand)#, and the
        pieces round about #many.v(turn)# their heads to watch.
      - when: b.manner!=craven
        motif: game_goes_on princess_covered
        say: >-
          #a.name# #a.v(hold)# the last square that #one.v(cover)# the Princess, and if it
          #one.v(be)# lost the game #one.v(be)# lost with it. The opposing player #one.v(have)# been
          saving #b.whom# all afternoon for this one move.
      - motif: thirty_first_move
        say: >-
          #a.name# #a.v(have)# volunteered for the game as the only way out of the pits, and
          #a.v(have)# stood through thirty moves, watching the squares emptied on either hand. The
          thirty-first #one.v(bring)# #b.whom# across the line.
      - >-
        The move #one.v(be)# called, and #b.name# #b.v(step)# in to dispute the square with
        #a.whom#.
      - when: b.manner!=craven
        motif: three_squares_taken
        say: >-
          #b.name# #b.v(have)# taken three squares already for the orange, and the player of the
          black, who #one.v(can)# afford to lose no more, #one.v(send)# #a.whom# to put a stop to
          it.
      - motif: players_bribed
        say: >-
          #a.name# and #b.name# #many.v(have)# an old quarrel, which the law of Manator
          #one.v(forbid)# to be fought out in the streets. It #one.v(have)# taken a heavy bribe to
          each of the players to bring two such pieces to the same square.
      - motif: game_goes_on side_of_prisoners
        say: >-
          A whole side of prisoners #one.v(be)# playing for its liberty, and the game #one.v(have)#
          come down to one square. #a.name# #a.v(be)# moved in to take it for them, and #b.name#
          #b.v(be)# there to hold it.
      - motif: bad_move
        say: >-
          One of the players #one.v(have)# just made a bad move, and the benches #many.v(groan)# at
          it, for it #one.v(leave)# #a.whom# alone and unsupported in the path of #b.whom#. But in
          Manator a piece #one.v(be)# not taken until it #one.v(have)# been beaten.
  - when: place=deck a.body!=green b.body!=green b.people!=first_born
    motif: on_course grave_stake helmsman_bribed
    say: >-
      #b.name# #b.v(have)# bribed the helmsman, and for a full zode the ship #one.v(have)# been
      creeping off her course toward a slave market. #a.name# #a.v(have)# just read the truth in the
      compass and cried it aloud, and the crew #many.v(wait)# to see which sword they #many.v(be)#
      to obey.
  - when: place=throne_room b.body!=green
    motif: all_said proofs_flung_down
    say: >-
      Before the whole court #a.name# #a.v(have)# walked up the length of the hall, past guards too
      much astonished to interfere, and #a.v(have)# flung down the proofs of a conspiracy; and
      #b.name#, whose seal #one.v(be)# on every sheet, #b.v(claim)# the right of answering with the
      sword.
  - when: place=pits !witness b.people!=first_born a.doom!=surrendered
    motif: way_out chain_worn_through
    say: >-
      It #one.v(have)# taken #a.whom# forty days to wear through one link of a chain, and half a
      zode to find a sword. Only one passage #one.v(lead)# to the upper air, and down it now
      #b.v(come)# #b.name#, who #b.v(had ordered)# the chain.
  - when: place!=jetan_field|omean|arena
    motif: all_said vengeance grave_stake scouts_accusation
    say: >-
      #a.name# #a.v(had sat)# through one long night beside a dying scout, who had been shot from
      behind and had breath for only a word at a time, and by morning had pieced together enough to
      go in search of #b.whom#, who #b.v(listen)# to the whole accusation, #b.v(correct)# it in one
      small particular, and #b.v(draw)#.
  - when: place!=jetan_field|arena b.people!=first_born b.doom!=fled
    motif: grave_stake map_of_the_wells
    say: >-
      #b.name# #b.v(have)# carried off the only map of the wells by which five thousand homeless
      people #many.v(hope)# to cross a dead sea bottom, and #b.v(have)# set a price upon it that all
      their ornaments together #many.v(will)# not pay, so that they #many.v(have)# been driven to
      send #a.whom#, with no money at all, to get it back.
  - when: place!=jetan_field|arena
    motif: foes_sword all_said copper_wire
    say: >-
      #a.name# #a.v(have)# recognised, by a twist of copper wire about the hilt, the sword of a
      friend who #one.v(have)# been missing for three years, and #a.v(have)# asked, as civilly as
      such a thing #one.v(can)# be asked, how it #one.v(had come)# into the hands of #b.whom#, who
      #b.v(reply)# that anyone so curious #one.v(be)# welcome to examine the point.
  - when: place!=jetan_field|arena b.body!=green b.manner!=honourable
    motif: salve coloured_tallow
    say: >-
      #b.name# #b.v(have)# been selling a healing salve to the armies of three nations, in handsome
      pots and at a handsome price, and it #one.v(had taken)# a great battle, and the night after
      it, to discover that the stuff #one.v(be)# nothing but coloured tallow. The survivors
      #many.v(have)# sent #a.whom# to make their complaint with the sword.
  - when: place!=jetan_field
    motif: relief_withheld
    say: >-
      #a.name# #a.v(had held)# a breach for nine days on the promise that relief was marching, and
      #a.v(had come)# out of it with six living comrades, to learn that the relief #one.v(had lain)#
      all that while behind the next hill by order of #b.whom#, who #b.v(be)# now to be given the
      chance of explaining the delay, sword in hand.
