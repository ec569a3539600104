main2_garden:
  text:
    - >-
      At the head of the stair was an arch, and they went through it and stood still.
    - >-
      The great plaza of Horz was green from side to side. Vines had been trained up the statues of
      forgotten admirals; there was grain in the avenues, and there were beans on the steps of the
      temple; and among the rows, with hoes in their hands, some thousands of red men and women were
      straightening their backs to look at the strangers. There were children among them who could
      never have seen any other place.
    - >-
      "That is Ban Sorrel," whispered Tol Pavan. "He had the shop under mine. He went in the second
      Lot; I walked with him as far as the gate. That is the jed's own cook. Oh, my first ancestor,
      there is the jed."
    - >-
      They had all come along the pilgrims' road, a thousand at a time, meaning to die; and at the
      six hundred and first haad they had found an old harbour sluice standing open, and a stream
      running out of it across the stones. They could not go home, where it was death to return.
      They called themselves the Drawn, and had given up their names for the numbers of their lots.
    - >-
      A tall woman with earth on her knees brought the travellers a cup, and, since they hesitated,
      drank first. Then she turned it over, and tapped it twice.
    - >-
      "I am called First," she said. "I see that you have met my father."
    - when: ransomed
      say: >-
        She did not mention the hundred baskets, then or afterward; but #hero# noticed at supper how
        thin the fruit was cut.
  go: main2_zeda

main2_zeda:
  text:
    - >-
      They found Zeda Marn underneath the sluice, with only her legs showing. She was a short,
      square, scowling person, and on being told that she was arrested she asked them to hold the
      lamp higher.
    - >-
      "It has two positions," she said, "open and shut, and open it takes a tenth. I told him that
      there were people here. I did not say who, because First made me promise. He said that there
      were four thousand here and forty thousand there, and that he was sorry, and would I go back
      and shut it. So I took the key." She slid out and showed it to them, a bar of grey metal as
      long as her forearm, cut with wards as fine as hair.
    - >-
      "And it is stupid! That is what I cannot forgive. Shut this, and kill all these people and the
      horde besides, and you buy nine years. The fault is at the top. Less leaves the ice every
      season, and the ice is no smaller, so it is going somewhere. I have seven notebooks. Give me a
      ship and a month and I will find it; but he says that he has been promised water by six
      engineers, and has had to read out names after every one of them."
    - >-
      "Who opened it?" asked Tol Pavan.
    - >-
      "Frost, I suppose," said Zeda Marn. "What does it matter?"
    - when: kiv=slain
      say: >-
        It was then that she noticed the second cup at the old man's belt, and knew it by a dent.
        She asked who had done it, and was told. "He was to have had my place," she said to #hero#.
        "I shall go on talking to you, because there are forty-four thousand people. Do not mistake
        it for anything else."
    - >-
      #hero# asked for a night to think, and was given a bed in the harbour-master's palace, and did
      not sleep in it; and so came to be on the quay at sunrise, when a man with beautiful hands
      walked out of the engineer's lodging with a bundle of notebooks, and set fire to them, and sat
      down behind the door with his pistol to wait for her to smell the smoke.
  do: {heal: half}
  choices:
    - say: Call to him to turn and draw
      text:
        - >-
          #hero# called the secretary by name. The others had come out by then, and seeing so many
          witnesses Sil Rathis sighed, and put up the pistol.
      do: {add: {honour: 1}}
      go: main2_rathis
    - say: Strike him from behind, as he would you
      text:
        - >-
          #hero# crossed the marble without a sound and cut at him where he sat. Some instinct moved
          him a hand's breadth, so that he lost only the pistol and a good deal of blood, and he
          came up with an expression almost of respect.
      do:
        add: {honour: -1}
        cast: {rathis: ["assassin:name=Sil Rathis,pronouns=he,hd=4,hp=21,morale=0"]}
      go: main2_rathis

main2_rathis:
  text:
    - >-
      "There were two commissions," he explained, drawing his sword as the company closed round.
      "Yours was to find her. Mine is to see that nobody in Varnath ever hears about the beans. I do
      not think that the Warden has put it to himself in quite those words, but a good secretary
      does not wait to be told everything. I had hoped to leave you until the journey home."
    - >-
      Behind him the first of the notebooks had begun to curl.
  teach:
    - when: heroic
      say: >-
        Sil Rathis is cunning, and some of his tells are lies. Trust the dice that he has left more
        than his face.
  duel:
    foes: [rathis]
    place: quays
    won: main2_rathis_won
    lost: main2_fire

main2_rathis_won:
  text:
    - when: foe=slain
      say: >-
        Death had left Sil Rathis with a look of mild annoyance. In his pouch were a second pistol,
        a phial, and a letter from a sister in the same profession, who hoped that he was keeping
        warm at night and reminded him that if anything happened she had his list.
    - when: foe=fled
      say: >-
        Sil Rathis went over the edge of the quay by a rope that he had hung there beforehand, being
        a man who thought of everything, and by the time they reached the brink he was a speck on
        the moss.
    - when: foe=spared|surrendered
      say: >-
        "This is most irregular," said Sil Rathis faintly. "I have never been left alive before, and
        I cannot undertake that it will make any difference." The Drawn put him in a cellar with a
        sound lock and a guard on the door, and he remained there for very nearly a zode.
    - >-
      Zeda Marn had run straight through the middle of the fight and thrown herself upon the fire.
      She had saved six notebooks of the seven, and said that the other had been mostly wrong; and
      when she had counted them again she looked up and asked, with an effort, whether anybody had
      been hurt.
  go: main2_choice

main2_fire:
  text:
    - >-
      The noise had brought the Drawn out of their doors with their hoes, some hundreds of them, and
      Sil Rathis, who did not work before an audience, finished nothing that he had begun. He got
      himself to the edge of the quay, where he had hung a rope beforehand, and was gone.
    - >-
      Zeda Marn was being held back by three people. The fire had taken a good hold, and twelve
      years' readings of every gauge between Varnath and the snow were going up from it in large,
      soft flakes.
  do: {heal: half}
  feat:
    what: snatch the notebooks from the fire
    odds: 2
    success: main2_saved
    failure: main2_burnt

main2_saved:
  text:
    - >-
      #fighter# went into the blaze to the elbows and flung out what was there, and Brazga stamped
      on it. Five notebooks of the seven could still be read. Zeda Marn went through them leaf by
      leaf before she thought of the burns, and then she dressed them herself, so roughly and for so
      long that it was understood to be thanks.
  go: main2_choice

main2_burnt:
  text:
    - >-
      #fighter# got hold of a corner, and it came away as ash. Zeda Marn stopped struggling, and
      watched the rest burn.
    - >-
      "I can remember a good deal of it," she said at last. "I knew within five haads where to look.
      Now I know within fifty." She went indoors, and they heard her begin reciting figures to
      herself in a level voice.
  do: {set: burnt}
  go: main2_choice

main2_choice:
  text:
    - >-
      That evening they held a council on the temple steps, among the beans.
    - >-
      "He does not know that I am here," said First. "I have taken care that he should not. He gave
      me up once for the sake of the city, and it was right, and I would not have him asked to do it
      twice."
    - >-
      "But if he did know!" said Tol Pavan. "He is not a stone. If somebody were to go home, and put
      the key in his hand as was agreed, and tell him to his face! And there is the Lot, you know.
      If the key does not come back he will draw four thousand, and they will all walk here, and
      this will not feed eight."
    - >-
      "If the key goes back he will use it," said Brazga. "Keep it, and come with me to my jed. Dorg
      Ozmal has two thousand rifles, and he drinks here too. He is a greedy old calot, but he can be
      made to see a thing if it is held close."
    - >-
      Zeda Marn said that she did not care where she was taken so long as it was afterward north.
      They all looked at #hero#.
    - when: sworn
      say: >-
        #hero# could still feel the cold lid of the urn, and the Warden's hand lying on it.
  choices:
    - say: Take her back to Varnath, and plead with the Warden
      text:
        - >-
          #hero# said that a man who stood in line for his own cup deserved to be told the truth
          before he was made war upon. First heard it without reproach, and went to see about
          provisions; and Brazga sent her egg home by a friend, and announced that where the key
          went, she went.
      do: {join: zeda}
      go:
        - {when: sworn, go: main2_oath}
        - main3_home
    - say: Break your oath, and go to the horde
      when: sworn
      text:
        - >-
          #hero# took the Warden's token from #hero.his# harness, looked at it for a while, and
          dropped it in the stream. It was a bad thing to do, and the beans did not make it a good
          one; but the key should stay in Horz.
      do: {join: zeda, set: forsworn, add: {honour: -2}}
      go: main3_camp
    - say: Keep the key from him, and go to the horde
      when: "!sworn"
      text:
        - >-
          #hero# had promised to find Zeda Marn, and there she sat. The contract being thus
          discharged, the company was at liberty, and the key should stay in Horz.
      do: {join: zeda}
      go: main3_camp

main2_oath:
  text:
    - >-
      Zeda Marn held out her wrists, and on being told that it would not be necessary, seemed rather
      put out. She said that she had never before been ruined by somebody's keeping a promise, and
      that she supposed it was a credit to all concerned; and she went off to see to her engine, and
      could be heard for some time hitting it.
  do: {add: {honour: 1}, deed: "Kept faith with the Warden, and brought back his engineer."}
  go: main3_home
