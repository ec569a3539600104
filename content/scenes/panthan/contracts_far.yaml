# Contracts in far places: a game of jetan, a prisoner to take alive and a phantom.

pan_jetan:
  deck: pan_contract
  chapter: The Orange Chief
  do:
    place: jetan_field
    set: formal
    cast:
      patron: [noble]
      enemy: ["jetan_chief:hp=27,morale=1", "jetan_chief:hp=26,morale=1,policy=cunning"]
  text:
    - >-
      In Manator they play jetan with living pieces, who fight for every square, while the embalmed
      dead look on from the balconies in their best feathers. #patron# had staked a palace on one
      game, and hired the company to play Orange Chief. The Black Chief was #enemy#. The other
      pieces came from the prisons, and the winning side would go free.
    - >-
      By the ninth move #hero# could see what the patron intended. An old man on the Panthan's
      square was to be pushed out in front of the Black Thoat, a girl built like a gatepost, merely
      to draw her off the file. He had seen it too, and was trying to remember how the sword was
      held.
  choices:
    - say: Move the Chief there instead
      text: >-
        The Chief crossed three squares without orders. #patron# was heard to scream.
      do: {add: {honour: 1}}
      go: pan_jetan_square
    - say: Let the sacrifice be made
      text: >-
        It was a sound move, and several of the spectators wrote it down. The old man was carried
        off by the north gate, and the Chief stood fresh on an open file.
      do: {set: chose, add: {honour: -1}}
      go: pan_jetan_halt

pan_jetan_square:
  duel:
    foes: ["living_piece:noun=Black Thoat,hp=25,pronouns=she,policy=reckless"]
    flight: false
    won: pan_jetan_taken
    lost: pan_jetan_drawn

pan_jetan_taken:
  text: >-
    The square was Orange. The old man said that he had been a teacher of jetan, and that it was the
    worst move he had ever seen, and he kissed #fighter.names# hand.
  do: {heal: half, set: bled}
  go: pan_jetan_halt

pan_jetan_drawn:
  text: >-
    When a Chief is stopped by a lesser piece the game is drawn. The judges ordered the surgeons in
    and the board set up again, and #patron# played the second game in a cold fury, and much better.
  do: {heal: full}
  go: pan_jetan_halt

pan_jetan_halt:
  deal: {deck: pan_twist, then: pan_jetan_end}

pan_jetan_end:
  text: >-
    Play resumed, and the board thinned, until the two Chiefs stood a move apart. #enemy# spoke
    across the line without turning #enemy.his# head. "I have fourteen left, who have been in the
    pits since before you hatched. You have nine. I only mention it."
  choices:
    - say: Fight for your nine
      text: >-
        #hero# answered that the nine had been counting too. The order came, and Orange stepped into
        Black's square.
      go: pan_jetan_cross
    - say: Appeal to the jeddak to free both sides
      when: honour>=3
      text: >-
        #hero# walked to the middle of the board instead, and asked the jeddak, on the credit of the
        company's name, what it would cost to free both sides. It cost the fee and the palace, and
        the jeddak enjoyed #patron.names# face so much that he allowed it.
      do: {set: quit, add: {honour: 2}, deed: "#hero# freed both sides of a game of jetan."}
      go: pan_payday
    - say: Resign the game for the fourteen
      text: >-
        #hero# laid the Orange plume on the ground. Fourteen people walked out into the sun, and
        nine went back down the ramp, each turning at the top to have a good look at their Chief.
      do: {set: quit, deed: "#hero# resigned a game at Manator."}
      go: pan_payday

pan_jetan_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_jetan_won}, pan_jetan_lost]

pan_jetan_won:
  text:
    - >-
      Chief had taken Chief. The Orange pieces stood on their squares for some time after the gates
      were opened, waiting to be told where to move.
    - when: "!chose"
      say: >-
        The old teacher was the first to go, and he went diagonally.
  do: {set: earned, deed: "#hero# won a game at Manator, as Orange Chief."}
  go: pan_payday

pan_jetan_lost:
  text: >-
    The game was given to Black, whose pieces carried their Chief twice round the field. The Orange
    were led below to wait for next year. Hired players are let go, and #hero# would have given
    something to leave by a different door.
  go: pan_payday

pan_priest:
  deck: pan_contract
  chapter: The Keeper of the Tally
  do:
    place: [dor, omean]
    cast:
      patron: [panthan, noble]
      enemy: ["holy_thern:hp=26,morale=1"]
  text:
    - >-
      Twenty years ago #patron.names# mother had gone down the Iss, singing, to paradise. It was now
      known what the therns did with pilgrims, and that some were still alive in the quarries. One
      priest kept the tally of them all, in his head. #patron# wanted him alive, and would wait with
      a boat. The captain of the temple guard, #enemy#, could be expected to object.
    - >-
      The Keeper took his walk every day #at#, with two guards, and an acolyte to carry his stool.
      The company lay in wait there with a rope.
  choices:
    - say: Rush him, and take him alive
      text: >-
        #hero# let him get comfortably seated.
      go: pan_priest_seize
    - say: Buy the acolyte (one string)
      when: pay>=1
      text: >-
        The acolyte had doubts about paradise, and a string resolved them. He sent the guards back
        for a cushion, and set the stool down on a noose.
      do: {add: {pay: -1}}
      go: pan_priest_bound

pan_priest_seize:
  skirmish:
    foes: ["thern:noun=Keeper,hd=4,hp=20,pronouns=he,policy=reckless", "thern:hd=3,hp=16", "thern:hd=3,hp=16"]
    flight: false
    aim: {goal: capture, target: 1, say: "Take the Keeper alive: wear him down, grapple, and hold on."}
    won: pan_priest_bound
    lost: pan_priest_botched

pan_priest_bound:
  text: >-
    Tied up, with his wig over one eye, the Keeper was quite calm. He remembered the woman
    perfectly. He would say which quarry when he had the company's word that he should go home
    unhurt, and #hero#, seeing no other way into that head, gave it.
  do: {heal: half, set: [bled, chose]}
  deal: {deck: pan_twist, then: pan_priest_chase}

pan_priest_botched:
  text: >-
    There would be no questioning the Keeper after that. But his stool had been left lying, and when
    the company crept back for it, sore and bandaged, the underside proved to be covered with tiny
    writing. He had not trusted his memory so far as he gave out.
  do: {heal: full}
  deal: {deck: pan_twist, then: pan_priest_chase}

pan_priest_chase:
  text: >-
    The mother was in the fourth quarry, grey with marble dust, and would not come until she had
    finished her row. They had almost got her to the boat when the gongs began, and #enemy# came
    running along the shore well ahead of the temple guard, with the jewel blazing on #enemy.his#
    brow.
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_priest_won}, pan_priest_lost]

pan_priest_won:
  text:
    - >-
      They pushed off. #patron# knelt in the bottom of the boat, looking at the old woman's hands
      and at what twenty years had done to them.
    - when: "chose"
      say: >-
        Then the patron drew a dagger, and asked #hero# to move away from the Keeper.
  do: {set: earned, deed: "#hero# brought a pilgrim back up the Iss."}
  go: [{when: chose, go: pan_priest_word}, pan_payday]

pan_priest_word:
  choices:
    - say: Keep your word to the Keeper
      text: >-
        #hero# stayed where #hero.he# #hero.v(be)#, and put the priest ashore at the next rock. He
        straightened his wig and walked back to his work. #patron# did not speak again on that
        voyage, and there was no fee at the end of it.
      do: {set: quit, add: {honour: 2}}
      go: pan_payday
    - say: Move away
      text: >-
        #hero# went forward and attended to the bow rope. Four thousand other names went over the
        side with the Keeper, as the old woman pointed out afterwards.
      do: {add: {honour: -2}}
      go: pan_payday

pan_priest_lost:
  text: >-
    The boat got away with #patron# alone in it. The old woman had pushed it off herself. She was
    seen walking back between the guards, and she seemed to be telling them that her child had
    grown.
  go: pan_payday

pan_dream:
  deck: pan_contract
  chapter: An Afterthought
  do:
    place: [lothar, quays, korad]
    cast:
      patron: [dreamer, lotharian_lord]
      enemy: ["phantom_odwar:hp=28"]
  text:
    - >-
      The people of Lothar defend their city with warriors whom they imagine, and dismiss them
      afterwards. #patron# had imagined the same officer every day for six centuries, with
      increasing attention to detail, and one evening the officer had declined to go. It now called
      itself #enemy#, and was living #at#. The patron had a continual headache, and believed that
      one sound defeat would make the thing doubt itself and be quiet.
    - >-
      It had inherited the family talent. As the company drew near, a banth came round a corner,
      complete in every hair, and casting its shadow toward the sun.
  choices:
    - say: Disbelieve the banth
      text: >-
        The company had been told that such things are harmless to anyone who is quite sure.
      go: pan_dream_doubt
    - say: Fight it as though it were real
      text: >-
        #hero# had never been as sure as that of anything.
      go: pan_dream_banth

pan_dream_doubt:
  feat: {what: walk through the banth, odds: 3, success: pan_dream_through, failure: pan_dream_flinch}

pan_dream_through:
  text: >-
    #fighter# walked in at the jaws and out at the tail. It was slightly cooler inside.
  go: pan_dream_halt

pan_dream_flinch:
  text: >-
    #fighter# did very well until it breathed.
  duel: {foes: ["banth:hp=20"], same_hero: true, won: pan_dream_after, lost: pan_dream_after}

pan_dream_banth:
  duel: {foes: ["banth:hp=20"], won: pan_dream_after, lost: pan_dream_after}

pan_dream_after:
  text: >-
    Afterwards there was no banth, and no track of one. #fighter.names# wounds took a little longer
    to be convinced.
  do: {heal: full}
  go: pan_dream_halt

pan_dream_halt:
  deal: {deck: pan_twist, then: pan_dream_meeting}

pan_dream_meeting:
  text:
    - >-
      #enemy# had made a home in a doorway, and furnished it with a cup. "I have been hungry since
      the spring," #enemy.he# said, with pride. "Yesterday I had a thought that #patron# has never
      had. It was about the cup. I am sorry for the headache, but I should like to go on."
    - >-
      #enemy.he# stood up, and loosened a weapon that had once been only an opinion. "If I am
      beaten, I may stop. I do not know. I should rather like to find out."
  choices:
    - say: Put it to the test
      text: >-
        #hero# saluted as one salutes a living officer, and saw that it was noticed.
      go: pan_dream_cross
    - say: "Lead #enemy# beyond the dreamer's reach"
      text: >-
        They walked out over the moss together, #enemy# counting the paces. At the thirtieth haad
        #enemy.he# stopped, felt #enemy.himself# all over, and was still there. #patron.names#
        headache left at the same moment, but the patron held that this was not the cure contracted
        for.
      do: {set: quit, add: {honour: 1}, deed: "#hero# walked a phantom out into the world."}
      go: pan_payday

pan_dream_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_dream_won}, pan_dream_lost]

pan_dream_won:
  text:
    - when: "enemy=slain"
      say: >-
        The company waited for the body to vanish. It was still there at nightfall, and in the end
        they had to dig.
    - when: "enemy!=slain"
      say: >-
        #enemy# did not stop. Nothing that #patron# imagined had ever been worsted, and the disgrace
        was therefore entirely #enemy.his# own, the first thing #enemy.he# had possessed besides the
        cup.
    - >-
      In Lothar, the headache lifted.
  do: {set: earned, deed: "#hero# proved that #enemy# was real."}
  go: pan_payday

pan_dream_lost:
  text: >-
    Success made #enemy# more solid than ever. #patron#, on the other hand, has been growing faint
    about the edges, and there is some question in Lothar which of them thought of the other.
  go: pan_payday
