main1_gate:
  chapter: The Warden of the Measure
  text:
    - >-
      The waterway of Varnath had been failing for sixty years when #company# came down it in search
      of employment, and at the city gate, that morning, water was being served out by the cup.
    - >-
      A spare man in a plain harness stood in the line with the rest. When his turn came he drank,
      turned the cup over, and tapped it twice to show that it was empty; and only when he crossed
      the turnpike, and the people drew back on either hand, did #hero# understand that this was
      Tavor Esk, Warden of the Measure, who ruled the place.
    - >-
      "You are for hire, panthan, and you have no kin here," he said. "I need both. Nine days ago my
      engineer, Zeda Marn, fled northward with the key that works every gate of this conduit. I want
      the key and I want the traitor. Tol Pavan will show you the road."
    - >-
      A very old man with a measuring staff bowed, and began to say something about the rate of pay.
      He was interrupted by the ring of a cup flung down on the paving. A youth with a pump-hand's
      scalded forearms had given up his place in the line, which he had held since midnight, and was
      dragging a long-sword out of a scabbard that had evidently been his father's.
    - >-
      "I am Kiv Dallo, her apprentice," he cried, "and whoever means to hunt her may begin with me!"
    - >-
      The law of Varnath allowed it. The people made a ring, each keeping careful note of who had
      stood before him.
  teach:
    - >-
      In a duel both sides move at once. Thrust and Flurry do a d6 of damage and Slash a d3. Parry
      stops all but a Flurry, Defend may stop anything, and a Feint punishes either guard.
    - when: heroic
      say: >-
        You each roll three dice, a phrase, and play them one a turn in any order. The story shows a
        tell of the die your foe has picked, and it is true about three times in four. Type `hint`
        for advice, or `help` for the commands.
    - when: "!heroic"
      say: >-
        Each turn a d8 picks your move. On an 8, the Eight, you see your foe's move and choose your
        own; on a 2, Withdraw, you may flee or surrender. Type `hint` for advice, or `help` for the
        commands.
  duel:
    foes: [kiv]
    place: waterway
    won: main1_kiv_beaten
    lost: main1_kiv_lost
    fled: main1_kiv_fled
    surrendered: main1_kiv_yielded

main1_kiv_beaten:
  text:
    - when: foe=slain
      say: >-
        They carried Kiv Dallo in through the gate on a hurdle, and the line closed up by one place.
    - when: foe=slain
      say: >-
        "He was within the law, and so were you," said the Warden. He had taken a small grey book
        from his pouch, and he wrote in it before he went on. "That is a cup and a half a day
        returned to the cisterns. I should have preferred to find it elsewhere. He had a gift for
        valves."
    - when: foe=slain
      say: >-
        Old Tol Pavan picked up the cup that the boy had thrown down, and after looking about for
        somebody to give it to, hung it from his own belt, where it knocked against his staff for
        the whole of the journey that followed.
    - when: foe=fled
      say: >-
        Kiv Dallo got as far as the first orchard wall, and there, finding that nobody pursued him,
        he turned round, a good deal ashamed, and shouted the rest of what he had to say.
    - when: foe=spared|surrendered
      say: >-
        Kiv Dallo sat on the turnpike with his father's sword lying a yard from his hand, and
        appeared more puzzled than relieved to find himself alive. As soon as he had the breath he
        used it.
    - when: foe!=slain
      say: >-
        "She never stole so much as a washer! She went up the conduit to look for a leak, and she
        came back and was shut up a whole zode with him, and that night she was gone. Ask him what
        she found!"
    - when: foe!=slain
      say: >-
        "She found a leak," said the Warden. "Go and have those cuts seen to, Kiv Dallo. Your place
        in the line will be kept."
    - when: foe!=slain
      say: >-
        It was kept, too; #hero# noticed that a woman had already set her foot in it on his behalf,
        and that she regarded the Warden with no hatred whatever, but rather as one regards the cold
        at night.
  teach:
    - >-
      Sparing a beaten duellist earns honour and killing one costs it, and the spared may be met
      again. Type `why` after any result to see its dice, and `rules moves` for the whole table of
      moves.
  go: main1_measure

main1_kiv_lost:
  text:
    - when: last=draw
      say: >-
        The ring broke up without agreeing who had had the better of it, and neither of the
        principals was in a condition to argue.
    - when: last!=draw
      say: >-
        It is no disgrace to be beaten by a boy who does not care whether he lives, but it is a poor
        advertisement in a panthan.
    - >-
      #fighter# lay on the warm stone of the turnpike while Tol Pavan worked a salve into the worst
      places, and could hear the opinion of the water-line being passed back from the head of it to
      the tail. A little way off Kiv Dallo was propped against the gate, white with astonishment at
      what he had done. The Warden had not moved, and seemed to be waiting to learn what sort of
      loser he had hired.
  do: {heal: full}
  teach:
    - >-
      Defeat is not the end. A hero can die only in a fight without quarter, and you will always be
      warned of one.
  choices:
    - say: Offer the boy your sword, and own him the better
      text:
        - >-
          #fighter# got up by stages, walked across the ring, and held out the long-sword by its
          blade.
      do: {add: {honour: 1}}
      go: main1_kiv_yielded
    - say: Get away from the laughter
      text:
        - >-
          #fighter# got up, and went off through the crowd with more speed than the wounds
          warranted.
      go: main1_kiv_fled

main1_kiv_fled:
  text:
    - >-
      There was an orchard beside the road, with a wall that hid it from the gate, and #fighter# did
      not stop until the wall was between. The trees on that side had been dead for some years. Each
      wore a leaden tag, giving the date on which its water had been stopped.
    - >-
      Presently the Warden came in at the gap, walking with his hands behind him.
    - >-
      "I have four thousand soldiers who would die sooner than run," he said, "and I cannot send one
      of them, for they have all drunk from that woman's pumps since they broke the shell. A person
      who prefers to stay alive may suit me very well. When you have your breath, I have something
      to show you."
  do: {heal: half}
  teach:
    - >-
      Flight or surrender in a duel costs a morale die. A hero with no morale left to pay is
      demoralized, and takes an extra d6 from every blow.
  go: main1_measure

main1_kiv_yielded:
  text:
    - >-
      Kiv Dallo had never been surrendered to before, and did not know what to do with the sword.
      Tol Pavan had to tell him, in a whisper that carried to the walls, that it was usual to give
      it back upon conditions.
    - >-
      "Then I make a condition," said the boy. "You will hear her. Before you put a rope on her you
      will let her say what she found up there, to the end, even the figures."
    - >-
      #fighter# agreed to the figures, and the sword was returned.
    - >-
      "It is a reasonable stipulation," said the Warden, who had listened without any sign of
      offence. "I heard her to the end myself. Come with me now, and you shall hear the other side."
  do: {heal: half}
  teach:
    - >-
      Surrender in a duel costs a morale die, and each fight states its terms beforehand. With 3
      honour or more, your sword is handed back for nothing.
  go: main1_measure

main1_measure:
  text:
    - >-
      The Warden led the way down a ramp within the gate to the great cistern of Varnath, a vault in
      which a battleship might have been turned about. Far out in the middle of the floor lay a
      sheet of water like a dropped cloak. Beside the door stood an urn of black ersite, as high as
      a man's breast.
    - >-
      "There are forty thousand names in that," said Tavor Esk. "When the water will not go round, I
      draw out a thousand, and they take the pilgrims' road to the Iss before their time, and may
      never return on pain of death. We call it the Lot. I have held it four times. The first name I
      ever drew was my daughter's, and I read it out, and went on to the second. I tell you so that
      you need not wonder whether I can be begged."
    - >-
      He laid his hand on the lid.
    - >-
      "One measure in every ten that leaves the northern ice is lost on the way. With the key I can
      stop that loss. Without it I must hold a fifth Lot in sixty days, and this time it will be
      four thousand. Will you swear to bring her back to me?"
  teach:
    - >-
      Each hero has four morale dice, whose points cancel damage. Wounds and morale carry from fight
      to fight until the chapter ends, and `status` shows both. An oath will be remembered, whether
      you keep it or break it.
  choices:
    - say: Swear it, and have the palace salves and a dwar's pay
      text:
        - >-
          #hero# swore it by #hero.his# first ancestor, with a hand beside the Warden's upon the
          urn. Tavor Esk sent for his own surgeon, and had half the money counted out in advance.
      do: {set: sworn, heal: full, morale: 1}
      go: main1_road
    - say: Promise only to find her, and go as you are
      text:
        - >-
          #hero# answered that a panthan who swore before seeing the ground generally ended by
          breaking something, and would promise to find the woman and no more. The Warden considered
          this, struck a third off the fee, and said nothing about a surgeon.
      go: main1_road
