main5_marker:
  text:
    - >-
      Half a day east of the works a pillar of black stone stood up out of the snow, to mark where
      the dominions of Okar began; and beside the pillar was a hut, and in the door of the hut an
      old warrior with a beard to his belt, who had been posted there to see that no foreigner went
      by, and in seventy years had not had one.
    - >-
      His name was Torv Ennek. He gave them something hot, and heard their errand, and thought it an
      excellent one. Then he took down his hook and his shield, and blew the dust off them, and said
      that he hoped they would not think of going round, which could be done quite easily behind the
      hut, because it would mean that he had wasted his life.
  choices:
    - say: Give him his fight
      text:
        - >-
          #hero# said that the company would not dream of it.
      do: {add: {honour: 1}}
      go: main5_ennek
    - say: Fight him now, before he has his boots on
      text:
        - >-
          #hero# said that there were forty thousand people waiting, and that it must be at once or
          not at all.
      do: {add: {honour: -1}}
      go: main5_unshod

main5_ennek:
  text:
    - >-
      He was some time getting ready, for there was a particular fur that he had been saving. He had
      gone through the exercises every morning against the pillar, which was worn to a waist on one
      side, and it became apparent as soon as he came on guard that seventy years of this had not
      been without result.
  duel:
    foes: ["okarian_champion:name=Torv Ennek,pronouns=he,noun=frontier guard,hp=29,morale=1"]
    place: ice
    flight: false
    quarter: ransom
    won: main5_passed
    lost: main5_detained

main5_unshod:
  text:
    - >-
      The old man's face fell, but he said that he quite understood, and came out upon the ice as he
      was. He had gone through the exercises every morning against the pillar, which was worn to a
      waist on one side; and even in bare feet, and hopping, he was a good deal more than had been
      expected.
  duel:
    foes: ["okarian_champion:name=Torv Ennek,pronouns=he,noun=frontier guard,hp=26,morale=0"]
    place: ice
    flight: false
    quarter: ransom
    won: main5_passed
    lost: main5_detained

main5_passed:
  text:
    - when: foe=slain
      say: >-
        They laid him at the foot of his pillar. In the hut was a log-book, with "Nothing to report"
        in it some forty thousand times; and Tol Pavan, as one public servant for another, made the
        last entry, and said that the post had been defended.
    - when: foe!=slain
      say: >-
        "So that is what it is like," said Torv Ennek, lying on his back with an expression of deep
        content. "The pillar never does that thing with the wrist." He insisted on their taking his
        salve and his second-best lamp, and when they looked back he had got out his log-book and
        was sharpening a pen, with the air of a man who means to do justice to a subject.
  do: {heal: half}
  go: main5_camp

main5_detained:
  text:
    - >-
      Torv Ennek was overjoyed, and then, by degrees, concerned. He had never had prisoners, and the
      regulations said that they were to be sent to the capital by the next relief, which was forty
      years overdue. He nursed them devotedly, and gave up his own bed. There was a provision, he
      found at last, by which a foreigner might be released on writing out a full confession of the
      inferiority of his nation's swordsmanship, to be read aloud annually; or they could stay until
      he thought of something else.
  do: {heal: full}
  choices:
    - say: Swallow your pride, and sign
      when: dice>=1
      text:
        - >-
          It ran to four pages, and he had some suggestions. When it was signed he walked with them
          to the pillar, and looked hard at the sky while they went by it.
      do: {morale: -1}
      go: main5_camp
    - say: Stay until he thinks of something, and lose the days
      text:
        - >-
          It came to him on the third night that nothing was said about which direction they were to
          be expelled in, and in the morning he expelled them to the east.
      do: {set: lingered, add: {host: -1}}
      go: main5_camp
