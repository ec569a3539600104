main3_descent:
  text:
    - >-
      The pits of Varnath had been cisterns in the days when there was anything to put in them, and
      they were the only damp place left in the city.
    - when: kiv!=slain
      say: >-
        At the head of the ramp somebody hissed from behind a pillar. It was Kiv Dallo, with a bag
        of tools. "You brought her back," he said, "and I was going to kill you for it, only I have
        been told that I should think before I do things. I know where the old feed pipe comes out.
        It is behind the turnkey's chair."
    - when: kiv=slain
      say: >-
        There was said to be an old feed pipe that came out behind the turnkey's chair; but the only
        person in Varnath who had known all the pipes, after the engineer, was her apprentice, and
        #hero# would have to find it by feel.
    - >-
      The other way was down the ramp and through the door, where the turnkey sat. She was called
      Mother Grell, and had been a fighter in the arena until they ran out of people to match her
      with.
  choices:
    - say: Follow Kiv Dallo through the pipe
      when: kiv!=slain
      text:
        - >-
          #hero# took the other handle of the bag.
      go: main3_pipe_led
    - say: Grope for the pipe alone
      when: kiv=slain
      text:
        - >-
          #hero# found a grating that seemed to be in the right place, and went in head first.
      go: main3_pipe
    - say: Try the pipe, and keep the boy out of it
      when: kiv!=slain
      text:
        - >-
          #hero# told him that one of the engineer's friends had better stay out of prison, and had
          the turnings recited twice over, and went in alone.
      do: {add: {honour: 1}}
      go: main3_pipe
    - say: Go down the ramp, sword in hand
      text:
        - >-
          #hero# had had enough of pipes, and went down the middle of the ramp.
      go: main3_turnkey

main3_pipe_led:
  text:
    - >-
      Kiv Dallo went ahead like an ulsio, whispering the history of each joint as he came to it. At
      the end there was a plate with six bolts, and he drew five of them without a sound. The sixth
      was on the side that he could not reach, and had not been turned for a thousand years.
  feat:
    what: draw the last bolt in silence
    odds: 5
    success: main3_behind
    failure: main3_turnkey

main3_pipe:
  text:
    - >-
      The pipe forked, and forked again, and in places it had to be passed with the breath let out.
      After what seemed a great part of the night #hero# saw a ring of light, and a plate with six
      rusty bolts, and heard on the other side of it somebody slowly eating.
  feat:
    what: shift the plate in silence
    odds: 2
    success: main3_behind
    failure: main3_turnkey

main3_behind:
  text:
    - >-
      The plate came away, and the keys were hanging on the back of the chair, within a foot of the
      hole. They were off the hook and the first cell was open before the turnkey had finished her
      mouthful; and she turned round to find her own lash gone from her belt, and her own chair
      already descending in the hands of Zeda Marn. It would have felled a zitidar. Mother Grell
      shook her head several times, and drew her sword, and came on somewhat crookedly.
  duel:
    foes:
      - "jailer:name=Mother Grell,pronouns=she,noun=turnkey,weapon=long_sword,hd=4,hp=20,policy=reckless"
    place: pits
    flight: false
    quarter: exchange
    won: main3_cells
    lost: main3_sentence

main3_turnkey:
  text:
    - >-
      Mother Grell had heard the visitor coming for some time, and had put a cover over her supper.
      She rose by sections until her head was among the chains.
    - >-
      "Nobody ever comes to see me," she said. "It is always for one of them." And she took down
      from the wall a long-sword worn as thin as a leaf with sharpening, and kicked the door shut.
  duel:
    foes:
      - "jailer:name=Mother Grell,pronouns=she,noun=turnkey,weapon=long_sword,hd=4,hp=28,policy=reckless"
    place: pits
    flight: false
    quarter: exchange
    won: main3_cells
    lost: main3_sentence

main3_cells:
  text:
    - when: foe=slain
      say: >-
        Mother Grell lay across her own doorway, and the supper was still warm on the table.
    - when: foe!=slain
      say: >-
        Mother Grell was put into one of her own cells, with her supper, and said that it made a
        change.
    - >-
      Tol Pavan was found measuring his cell. Zeda Marn had covered three walls of hers with
      figures, and was unwilling to leave until she had copied them. From the lowest level a passage
      ran to the cages under the arena, and there they came upon Brazga, sitting with her knees
      about her ears between a banth and a pen of calots, all of whom had moved as far from her as
      they could get.
    - >-
      "That is twice," she said bitterly, as the door swung open. "I shall never get clear at this
      rate."
    - >-
      The only way out was across the sand, and by the time that they had raised the gate the night
      was long gone and the alarm had been beaten. The keepers of the beasts, with two of their
      charges, stood between them and the outer arch, with the sun overhead and the first of the
      day's spectators looking on in pleased surprise.
  do: {join: [tol, zeda, brazga], heal: half}
  skirmish:
    foes:
      - "jailer:noun=beast-keeper,hp=24"
      - "pikeman:hp=18"
      - "pikeman:hp=18"
      - "soldier:hp=20"
      - "calot:hp=22"
      - "banth:hp=20"
    aim:
      goal: hold
      needed: 8
      say: Hold the keepers for eight rounds, while the outer gate winds open.
    place: arena
    won: main3_barge
    lost: main3_cart

main3_sentence:
  text:
    - when: last=draw
      say: >-
        It had been a near thing on both sides; but the other side had friends at hand, and a
        surgeon.
    - >-
      The trial was held next morning and took no time at all. Tol Pavan, Zeda Marn and a green
      person, name unknown, together with #company#, were found to have uttered or been about to
      utter a blasphemy, and were given to the games.
    - >-
      The Warden came down to the cages himself on the night before, with a pot of salve. He had
      never liked the games, he said, but they used no water, and people must have something. If the
      prisoners were on their feet at the end, the law would set them free; he sailed on the morning
      after, and they might then say what they pleased.
    - >-
      When he had left, an under-keeper put his face to the bars and observed that the banth had a
      great fondness for a certain herb, which made it sleepy, and that he himself had a fondness
      for purses.
  do: {join: [tol, zeda, brazga], heal: full}
  choices:
    - say: Give him the purse, and have the banth drugged
      text:
        - >-
          The Warden's money went out through the bars.
      do: {add: {honour: -1}}
      go: main3_games_rigged
    - say: Keep your hands clean, and face what comes
      text:
        - >-
          #hero# told him to go away, and Brazga told him what she would do if he did not; and they
          all felt the better for it, and slept.
      do: {morale: 1}
      go: main3_games

main3_games:
  text:
    - >-
      Twenty thousand people had come to see the traitor eaten. They sat under the noon sun with
      their lips cracked and their cups hung round their necks, and when the prisoners walked out
      upon the sand they made very little noise, since shouting dries the throat.
    - >-
      "The hinge on that gate wants oil," said Zeda Marn, in a voice not quite her own. It went up,
      nevertheless, and the calots came out first, and behind them at a walk the banth.
  skirmish:
    foes: ["banth:hp=28", "calot:hp=16", "calot:hp=16", "calot:hp=14"]
    place: arena
    flight: false
    won: main3_freed
    lost: main3_cart

main3_games_rigged:
  text:
    - >-
      Twenty thousand people had come to see the traitor eaten, and sat under the noon sun with
      their cups hung round their necks. The gate went up, and the banth walked out to the middle of
      the arena, gazed about it with great benevolence, and lay down.
    - >-
      The under-keeper had said nothing about the calots, however, and the master of the games, who
      had his reputation to think of, now sent in all that he had.
  skirmish:
    foes: ["calot:hp=16", "calot:hp=16", "calot:hp=14", "calot:hp=14"]
    place: arena
    flight: false
    won: main3_freed
    lost: main3_cart

main3_freed:
  text:
    - >-
      When it was seen that the prisoners were going to live, the people of Varnath found that they
      were glad of it, and some went so far as to cheer. The master of the games came down and cut a
      strap from each harness, in token that the law had finished with them.
    - >-
      Tol Pavan had never had twenty thousand listeners before. He walked out to the centre of the
      sand, grounded his staff, and began in his thin office voice to recite the names of those whom
      he had seen at Horz, with their present occupations; and he had got as far as the third Lot
      before the soldiers could reach him, and the company thought it best to leave.
  do: {set: told, add: {host: 1}, deed: Outlived the games of Varnath.}
  go: main3_barge

main3_cart:
  text:
    - >-
      Those who fall in the arena of Varnath are dragged out with hooks and put on a cart, and
      nobody examines them very closely. #hero# came to #hero.himself# under the stars, beside the
      city's refuse pit, with Brazga's foot across #hero.his# throat and Tol Pavan inquiring in a
      whisper whether this was the Valley Dor.
    - >-
      The carter was sitting on the shaft. Zeda Marn had once put in a tap for his mother without
      sending a bill, and he had noticed at the time of loading that they were all breathing. He had
      salve, and he knew where the barge was; but there were two sentries on it, and the yard wall
      was thirty feet high.
  do: {heal: full}
  feat:
    what: scale the yard wall unseen
    odds: 3
    success: main3_barge
    failure: main3_shot

main3_shot:
  text:
    - >-
      A sentry looked up at the wrong moment, and gave the alarm, and the barge had to be taken with
      a rush and cut loose under the fire of the whole guardroom. It rose crookedly, shedding
      splinters, with Brazga hanging from the stern by one pair of hands and returning the fire with
      the other.
  do: {set: holed}
  mishap:
    what: the splinters
    everyone: true
    go: main3_barge

main3_barge:
  text:
    - when: "!holed"
      say: >-
        The Department's barge had been impounded, but nobody had thought it worth disabling, since
        nobody could see how it went at all. They hid it in a dead orchard, and lay under it until
        the morning of the Warden's sailing, and watched his cruiser, the Equity, lift from the
        palace roof and stand away to the north.
    - when: holed
      say: >-
        They brought the barge down in a dead orchard, and lay under it, plugging bullet holes,
        until the morning of the Warden's sailing; and watched his cruiser, the Equity, lift from
        the palace roof and stand away to the north.
    - when: told
      say: >-
        Behind her the city hummed like a struck pot. The names had gone from street to street all
        night, and there were households in Varnath that had laid an extra place at table, and
        others that had barred the door.
    - when: "!told"
      say: >-
        Behind her the city had hung out flags. It believed that he had gone to mend a crack.
    - >-
      "I was wrong about him," said Tol Pavan. "I have been going over it, and I cannot find the
      mistake, but I was wrong."
    - >-
      "She is a good deal faster than we are, on paper," said Zeda Marn, from inside the engine.
      "Hold on to something."
  go: main4_chase
