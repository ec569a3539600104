main4_lothar:
  text:
    - >-
      They grounded in the afternoon before a gate like a great wheel. The valley had been perfectly
      empty as they came down; but when they had climbed out and turned round, there was an army
      drawn up across the road, rank behind rank of tall, fair, auburn-haired men with bows.
    - >-
      "Lothar," said Brazga, and for the first time since they had known her she lowered her voice.
      "We have a story about it. The arrows kill you, and afterward there are no arrows."
    - >-
      "They have no shadows," said Tol Pavan. "And that one is the same as that one. I think that
      there is only one person here, and he is the little man by the gatepost with his eyes shut."
    - >-
      It was said that the bowmen could not hurt anybody who entirely disbelieved in them. They were
      bending their bows, and it was possible to hear the wood creak.
  choices:
    - say: Cut a way to the dreamer
      text:
        - >-
          #hero# preferred to argue with the author, and drew.
      go: main4_bowmen
    - say: Walk through the arrows, disbelieving
      text:
        - >-
          #hero# told the others to stay where they were, and to say nothing, particularly by way of
          warning.
      go: main4_disbelieve

main4_bowmen:
  text:
    - >-
      The greater part of the army was only background, and stayed where it was put. But the nearest
      half-dozen had been thought out in every detail, down to the dents in their shields, and they
      came forward with a perfectly convincing sound of sandals; while the little man by the
      gatepost pressed his fingers to his temples and began on a fresh volley.
  teach:
    - >-
      Powers of the mind are cast from Outside, and most allow a saving roll. Charge the dreamer,
      and he cannot cast.
  skirmish:
    foes:
      - "lotharian_lord:noun=gate-dreamer,pronouns=he,hp=30,morale=3,policy=honourable"
      - "axeman:hp=16"
      - "axeman:hp=16"
      - "axeman:hp=16"
      - "bowman:hp=6"
      - "bowman:hp=6"
    aim: {goal: fell, target: 1, say: "Fell the dreamer, and his bowmen go with him."}
    place: lothar
    won: main4_ithel
    lost: main4_feast

main4_disbelieve:
  text:
    - >-
      It was two hundred paces to the gate. The thing to be borne in mind was that there was nobody
      there: that the sun was not really winking on those points, and that the officer who had just
      raised his arm, and who had a mended strap to his quiver, had been dead for half a million
      years. The arm came down, and the sky grew dark with a noise like tearing silk.
  feat:
    what: disbelieve in the arrows
    odds: 2
    success: main4_ithel
    failure: main4_pierced

main4_pierced:
  text:
    - >-
      #fighter# did very well with the first few hundred. Then one came that had a split feather,
      and it seemed so unlikely that anybody would have troubled to invent that; and it went in
      under the collar-bone, as cold as ice. The others, seeing their friend fall, believed with all
      their hearts, and charged.
  mishap:
    what: a phantom arrow
    dice: 2
    go: main4_bowmen

main4_feast:
  text:
    - >-
      They woke on couches, without a mark on them, in a hall where a banquet was laid. Their host,
      a drowsy and beautiful person named Ithel, apologised for the gate-dreamer, who had so little
      to do. They were to stay for ever, he said, and he would not hear of any thanks.
    - >-
      The food was exquisite and the water was the coldest that they had ever tasted, and they ate
      and drank for two days, feeling better and better. It was Tol Pavan who noticed that the level
      in the jug never altered. He tried it with his staff, and the staff came out dry; and he
      looked at the others, and saw their cracked lips smiling.
  do: {heal: full, set: guests}
  choices:
    - say: Tear your mind loose, and the others after it
      when: dice>=1
      text:
        - >-
          #hero# took hold of the thought of the line at the gate of Varnath, and held it until the
          table went out like a lamp. They were sitting on the floor of a ruin, very thirsty, and
          their host was regarding them with a new interest.
      do: {morale: -1}
      go: main4_ithel
    - say: Wait for Ithel to tire of you, and lose the days
      text:
        - >-
          They had not the strength to leave off. It was four days more before Ithel's attention
          wandered, and the table faded, and they crawled to the barge and found the real
          water-skins; after which he came out and sat by them, having thought of something that he
          wanted to ask.
      do: {set: lingered, add: {host: -1}}
      go: main4_ithel

main4_ithel:
  text:
    - when: "!guests"
      say: >-
        The army went out like a blown lamp, and the road was empty from wall to hills. Presently
        the great gate rolled aside, and a drowsy and beautiful person named Ithel came out to see
        who had been so rude.
    - >-
      He had not had a new fact for thirty thousand years, and he made them tell their errand twice.
    - >-
      "But I remember that conduit," he said. "We were so proud of it. There were two gates at the
      head, you know, because the ice moves. When it had crept over the upper one and the melt began
      to run the other way, one was to open the lower. Do you mean that nobody has? Then it has all
      been collecting somewhere."
    - >-
      Zeda Marn made a sound as if she had been stabbed. She asked where the lower gate was; and
      Ithel said that he had no head for such things, but that he had known the chief of the works,
      Orm Atheas, and had thought about him so often since that he had become almost solid, and very
      likely knew. Unfortunately he had been remembered as a man who told nothing to anybody who had
      not beaten him.
    - >-
      "Or I could look into him for you," said Ithel, "if you would give me something of yours to
      replace it. A memory; some small, warm one that you use a good deal."
  do: {heal: half}
  choices:
    - say: Fight the memory of the chief of the works
      text:
        - >-
          #hero# had not so many of that kind, and asked that the chief of the works be sent for.
      go: main4_atheas
    - say: Pay with a memory
      when: dice>=2
      text:
        - >-
          It did not hurt. #hero# was left with the knowledge that there had once been a roof, and
          an evening, and somebody calling from below; and Ithel, with tears of pleasure running
          down his face, said that the gate was under a peak like a broken tusk, eleven haads east
          of the upper works.
      do: {morale: -2, set: secret}
      go: main4_offer

main4_atheas:
  text:
    - >-
      Ithel shut his eyes, and a burly man with a plumb-line stuck in his belt was standing on the
      white paving in the afternoon sun, with the look of having been called away from something. He
      had very nearly a shadow.
    - >-
      "Who wants the drawings?" he said. "Contractors, I suppose. I have one way of dealing with
      contractors."
  duel:
    foes:
      - "phantom_odwar:name=Orm Atheas,pronouns=he,noun=chief of the works,weapon=long_sword,hp=24"
    place: lothar
    flight: false
    won: main4_drawings
    lost: main4_faded

main4_drawings:
  text:
    - when: foe=slain
      say: >-
        The body of Orm Atheas grew thin, and the paving showed through it; but as it went, all that
        he had been made of came loose, and #fighter# stood for a moment in a bitter wind, half a
        million years ago, looking up at a peak like a broken tusk, and knowing that it lay eleven
        haads east of the upper works, and that the gate was under it.
    - when: foe!=slain
      say: >-
        "Under the peak like a broken tusk," said Orm Atheas, "eleven haads east of the upper works.
        Has it held? The third section, over the fault?" Zeda Marn told him that it had never lost a
        drop. "They said that it would not hold," said the chief of the works; and he was still
        nodding when the wall began to show through him.
  do: {set: secret, deed: Won the secret of the lower gate from a dead engineer.}
  go: main4_offer

main4_faded:
  text:
    - >-
      "Tell them to apply in writing," said Orm Atheas, and went out.
    - >-
      The wounds went with him, though it was some time before #fighter# could be got to believe it.
      Ithel tried to fetch him back, but he had been so much shaken up by the exercise that he came
      with the wrong face, and knew only about boats.
    - >-
      "There is a gate," said Zeda Marn. "I was right that there is something. We shall just have to
      walk up and down the north pole until we fall over it."
  do: {heal: full}
  go: main4_offer

main4_offer:
  text:
    - >-
      It took four days to patch the tanks, and Ithel sat by and watched, imagining that he was
      helping. On the last evening he said that he had been thinking about their city, and could not
      see the difficulty.
    - >-
      "Why should they have water? I have had none since the sea went. I could come with you, and
      sit in some quiet tower, and every one of your forty thousand would have as much as he could
      drink, and baths. Some of them would get the knack, and live for ever. The rest would go on
      for a year or so, and would never once be thirsty, and I do not think that they would notice
      when they stopped."
    - >-
      "That is the most disgusting thing I ever heard," said Zeda Marn.
    - >-
      "It is kinder than the urn," said Tol Pavan; and then, "I wish that I had not said that."
  choices:
    - say: Bring him, in case all else fails
      text:
        - >-
          #hero# said that it would be a last resort, and a place was made for Ithel among the
          pipe-cradles, where he lay in imaginary furs and gave no trouble. The engineer did not
          speak to anybody until they had crossed the equator.
      do: {set: dreamer, add: {honour: -1}}
      go: main5_ice
    - say: Leave him to his empty city
      text:
        - >-
          #hero# thanked him, and said that Varnath would prefer to know. As the barge rose, the
          walls were lined with a cheering multitude, which he kept up, with real courtesy, until
          they were quite out of sight.
      go: main5_ice
