main3_camp:
  chapter: The Horde of Urgath
  text:
    - >-
      The horde lay a night's march from the city, round the low glass-roofed enclosure in which its
      eggs had been ripening for five years. Brazga would go no farther until she had put back the
      one that she carried and counted the rest; and #hero#, looking in over the wall by the light
      of the moons, saw row upon row of white shapes, in some of which there was already a slow,
      elbowing movement.
    - >-
      "They come out four feet high and able to bite," she said, "and they must drink within the
      day. Now, you cannot simply walk up to Dorg Ozmal. Nobody may speak in council who has not
      been seen to do something."
    - when: chieftain
      say: >-
        She was reminded of the metal of Kol Vrask, and said that it gave its owner the right to be
        present and to be killed by a person of rank, but that speaking was extra.
    - when: crawled
      say: >-
        She added that they had, of course, been seen to do something on the stair, and that it
        would take a good deal of living down.
    - >-
      There were two things that were usually done. There was a thoat that had killed its last five
      owners; and there was Zog Tarkal, the jed's sword-bearer, who was kept for the purpose.
  choices:
    - say: "Face the thoat: no glory, but no grudges"
      text:
        - >-
          #hero# said that the company would look at the thoat.
      go: main3_thoat
    - say: Face the sword-bearer, and win the horde's ear
      text:
        - >-
          #hero# said that if it was the jed's attention that was wanted, they had better break
          something of his.
      go: main3_bearer

main3_thoat:
  text:
    - >-
      It was kept by itself in a ring of chariots, and stood ten feet at the shoulder, and had a
      piece of somebody's harness still hanging from its teeth. The whole camp brought torches and
      sat on the wheels.
    - >-
      "The usual method is to hit it between the ears with a pistol until it loves you," said
      Brazga. "But you cannot reach, so you will have to use the sword."
  duel:
    foes: ["thoat:hp=32"]
    place: camp
    won: main3_seen
    lost: main3_laughed

main3_bearer:
  text:
    - >-
      Zog Tarkal was woken and told that there was somebody to see him. He had lost one tusk and the
      greater part of an ear in the way of business, and had never been known to parry; and he came
      out into the firelight yawning, with a sword in his upper right hand and his supper in the
      lower left.
  do: {set: [met_green, bearer]}
  teach:
    - when: heroic !vrask
      say: >-
        While a green warrior has three good arms, he rolls extra dice and keeps the best. A blow of
        3 or more may disable an arm, and on an Eight you can aim a Flurry at one. See `rules
        green`.
  duel:
    foes: ["warhoon:name=Zog Tarkal,pronouns=he,noun=sword-bearer,hp=21"]
    place: camp
    won: main3_seen
    lost: main3_laughed

main3_seen:
  text:
    - when: bearer
      say: >-
        There was a silence, and then the warriors of Urgath began to beat upon the chariot wheels
        with their pistol butts. A good many of them had had relations who were referred to Zog
        Tarkal.
    - when: "!bearer"
      say: >-
        The horde was a little disappointed, having been attached to that thoat, but it agreed that
        something had been seen to be done.
    - >-
      A lane was opened to the jed's pavilion, and a woman went before them with a pot of salve,
      dabbing at #fighter# as they walked. It was only when they had come round the last of the
      chariots that they saw, moored behind the pavilion with her lights hooded, a cruiser bearing
      the device of Varnath.
  do: {heal: half, morale: 1}
  go: main3_bargain

main3_laughed:
  text:
    - >-
      The green people laugh only at suffering, and it was long since they had had such an evening.
      Old warriors were led away holding their sides. #fighter# was picked up by one ankle and
      salved all over, in the hope that it might be done again some time; and word came that the jed
      would see the strangers after all, though they were not to speak, since he had a guest whom it
      might amuse.
    - >-
      They were marched round the last of the chariots, and saw, moored behind the jed's pavilion
      with her lights hooded, a cruiser bearing the device of Varnath.
  do: {heal: full}
  go: main3_bargain

main3_bargain:
  text:
    - >-
      Dorg Ozmal filled one side of the pavilion. On the other, on a camp stool, sat Tavor Esk, and
      between them were forty long cases with the lids off.
    - >-
      "I thought that you might come here," said the Warden. "It is what I should have advised. I
      have been offering the jed five hundred new rifles for a piece of grey metal."
    - when: forsworn
      say: >-
        He glanced at the place on #hero#'s harness where the token had been, and made a short entry
        in his book.
    - >-
      "He will shut off the water, you bag of tusks!" cried Brazga. "The eggs!"
    - >-
      "There are always more eggs," said Dorg Ozmal comfortably, "and with five hundred rifles I can
      drink wherever I like."
    - >-
      It was Tol Pavan who spoke then, though he had no right to. He went up to the stool with his
      hands clasped, and told the Warden who it was that ruled in Horz, and what she had done with
      the cup when it was empty.
    - >-
      "Is she well?" said Tavor Esk; and being told that she was, "I am glad. It makes four thousand
      and one, if she was not in your first figure. The key, please."
    - >-
      It struck #hero# afterward that the Warden had not been surprised. At the time there were the
      jed's guards to think of, who had begun to move in along the walls.
  choices:
    - say: Draw, and make them pay for it
      text:
        - >-
          #hero# kicked over the nearest case of rifles, and Brazga pulled down the pole of the
          pavilion, and the argument was carried out into the open air.
      go: main3_pavilion
    - say: Give up the key, if he will leave you Zeda Marn
      text:
        - >-
          #hero# saw that it could end only one way, and offered the key without a fight on
          condition that the engineer was not taken back to be executed. The Warden agreed at once,
          and seemed relieved. Zeda Marn had to have her fingers opened one at a time.
      do: {set: traded, add: {honour: 1}}
      go: main3_pens

main3_pavilion:
  text:
    - >-
      The rest of the horde, seeing that it was a private matter, made room. Five of the jed's
      household came out from under the fallen silk with their swords drawn, and Zeda Marn put the
      key down the back of her harness and picked up a tent mallet.
    - >-
      "If we can keep them off until I have got my breath," said Brazga, "I am going to say some
      things about him that the chieftains ought to hear."
  skirmish:
    foes:
      - "warhoon:noun=household guard,hp=24"
      - "warhoon:noun=household guard,hp=24"
      - "warhoon:noun=household guard,hp=22"
      - "green_lancer:hp=16"
      - "green_youth:hp=14"
    aim: {goal: hold, needed: 9, say: "Hold out for nine rounds, while Brazga denounces the jed."}
    place: camp
    flight: false
    quarter: exchange
    won: main3_denounced
    lost: main3_stripped

main3_denounced:
  text:
    - >-
      Brazga had said it all, between strokes, in a voice that carried to the thoat lines: how many
      eggs there were, and whose, and what they would fetch in rifles, which came to a little over
      one rifle each. She had named the mothers, which is never done. The chieftains stood very
      still, each with one eye on the jed and one on the incubator.
    - >-
      It could not alter the end, for Dorg Ozmal called up two hundred more, and the company was
      borne down under a heap of nets. But when the key had been found and handed over, and the
      Warden asked for the engineer also, the jed looked round at those faces and thought it better
      to say that she was wanted for the games.
  do: {set: murmurs, heal: full}
  go: main3_pens

main3_stripped:
  text:
    - >-
      It was soon over, and Brazga had got no further than the jed's personal habits. The key was
      shaken out of Zeda Marn and passed across to the Warden, who gave a receipt. He asked for the
      engineer also; but Dorg Ozmal had had a good pavilion spoiled, and said that all these people
      were wanted for the games, and that they were to be properly mended first.
  do: {heal: full}
  go: main3_pens
