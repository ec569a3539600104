main6_stand:
  text:
    - >-
      The Drawn would have nobody but the company to lead them, the old jed declaring that he had
      lost one city already. They went down the great stair in the last of the light, and formed on
      the moss with their backs to the quays, since a battle among the terraces would have been
      fought over the eggs.
    - >-
      Then a single figure walked out from the ranks of Varnath, and a herald cried that the
      champion of the city would meet any one person, in sight of both armies, according to the
      ancient use. It would decide nothing. But there were three thousand gardeners standing in the
      dark with their mouths dry, who had never seen a soldier of Varnath beaten.
  choices:
    - say: Answer the challenge, to put heart in the gardeners
      text:
        - >-
          #hero# sent back word that the champion should not be kept waiting.
      go:
        - {when: kantal=slain|spared|surrendered, go: main6_dessek}
        - main6_kantal
    - say: Let him stand there, and save your strength
      text:
        - >-
          #hero# let the herald cry three times. The champion waited a little longer, and walked
          back, and a long jeer went up from the fires.
      do: {add: {honour: -1}}
      go:
        - {when: host>=3, go: main6_war_strong}
        - main6_war_weak

main6_kantal:
  text:
    - when: kantal
      say: >-
        It was Jor Kantal, who had had the better of their argument in the throne room, and had not
        looked well since.
    - when: "!kantal"
      say: >-
        His name was Jor Kantal, and he had been champion of the throne for three centuries: a
        grave, courteous officer, who folded his cloak before he laid it down.
    - >-
      "They tell me that my wife may be over there," he said. "A small woman, who sings flat. I have
      not inquired, because if I knew it I could not do this, and I have a son in the urn. I should
      be obliged if you would not tell me."
    - >-
      He saluted, and both moons ran down the blade.
  duel:
    foes: [kantal]
    place: sea_bottom
    quarter: released
    won: main6_cheer
    lost: main6_groan

main6_dessek:
  text:
    - when: kantal=slain
      say: >-
        The post had been vacant since Jor Kantal died in the throne room, and had been given to one
        Var Dessek, who had asked for it.
    - when: kantal!=slain
      say: >-
        It should have been Jor Kantal. But Jor Kantal, on being sent for, had laid his sword on the
        odwar's table and walked across to Horz in plain view, to ask the way to the melons; and the
        post had been given to one Var Dessek, who had asked for it.
    - >-
      He was young, and had no relations in either city, and was the only person on that field who
      was thoroughly enjoying himself. He threw his sword up, so that it turned over twice against
      Thuria, and caught it by the hilt, and asked whether the old people were ready.
  duel:
    foes: ["padwar:name=Var Dessek,pronouns=he,noun=champion,hd=4,hp=28,morale=1,policy=reckless"]
    place: sea_bottom
    quarter: released
    won: main6_cheer
    lost: main6_groan

main6_cheer:
  text:
    - >-
      The Drawn had been officially dead for so long that they had lost the habit of making a noise,
      and it began as a kind of cough. Then the green warriors took it up, and it went back along
      the quays and up the terraces, and the old harbour of Horz gave it out again as it had once
      given out the sound of the surf. Some who had been meaning to slip away when the fighting
      started were carried forward by it into the front rank.
    - when: kantal=slain
      say: >-
        One small woman, with a burn on her wrist, stood in the midst of it and made no sound. She
        had been the wife of Jor Kantal, and she knew how he had died.
    - >-
      #fighter# was salved by a dozen hands at once, and had just time to get back to the line.
  do: {add: {host: 1}, heal: half}
  go:
    - {when: host>=3, go: main6_war_strong}
    - main6_war_weak

main6_groan:
  text:
    - when: last=draw
      say: >-
        Both armies claimed it, and neither with much conviction.
    - >-
      #fighter# came back to the line on the arms of two gardeners, and the ranks opened in silence.
      First was there with the salve. She said that it did not matter, and that they had all been
      beaten before, by an urn, and had got up again; and she said it a second time, louder, for the
      benefit of those behind. But there were gaps in the rear rank that had not been there at
      sunset.
  do: {heal: full}
  go:
    - {when: host>=3, go: main6_war_strong}
    - main6_war_weak

main6_war_strong:
  text:
    - >-
      When #hero# rode down the line for the last time it was longer than anybody had had a right to
      expect. Every debt that the company had made or forgiven in sixty days seemed to have turned
      up with a weapon in its hand, and stood there among the gardeners and the green riders, asking
      its neighbour what the orders were.
    - >-
      Across the moss the fires of Varnath went out, one after another from left to right, and the
      ground began very slightly to tremble.
  teach:
    - >-
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round, which may
      earn a unit extra damage dice; one is champion, and may fight the enemy's. Break all their
      units to win, and see `rules war`.
  war:
    place: sea_bottom
    quarter: exchange
    aim: {say: Break the army of Varnath before it reaches the stair.}
    armies:
      - name: the host of Horz
        units:
          - {name: the elder Drawn, men: 500}
          - {name: the younger Drawn, men: 500}
          - {name: the riders of Urgath, kind: cavalry, men: 500}
          - {name: the volunteers, men: 500}
          - {name: the rifles of the quays, kind: ranged, men: 500}
      - name: the army of Varnath
        warlord: "odwar:name=Ban Torvas,pronouns=he"
        champion: "dwar:hp=16"
        units:
          - {name: the palace guard, men: 500}
          - {name: the wall guard, men: 500}
          - {name: the turnpike riders, kind: cavalry, men: 500}
          - {name: the Varnath rifles, kind: ranged, men: 500}
          - {name: the sappers, men: 100}
    won: main6_victory
    lost: main6_rout

main6_war_weak:
  text:
    - >-
      When #hero# rode down the line for the last time it did not take long. There were the
      gardeners, with their hoes ground to an edge, and as many green riders as could be got to stay
      in one place; and it had been necessary to space them rather widely, so as to reach from one
      side of the stair to the other.
    - >-
      Across the moss the fires of Varnath went out, one after another from left to right, and the
      ground began very slightly to tremble.
  teach:
    - >-
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round, which may
      earn a unit extra damage dice; one is champion, and may fight the enemy's. Break all their
      units to win, and see `rules war`.
  war:
    place: sea_bottom
    quarter: exchange
    aim: {say: Break the army of Varnath before it reaches the stair.}
    armies:
      - name: the host of Horz
        units:
          - {name: the elder Drawn, men: 500}
          - {name: the younger Drawn, men: 500}
          - {name: the riders of Urgath, kind: cavalry, men: 500}
          - {name: the volunteers, men: 100}
          - {name: the rifles of the quays, kind: ranged, men: 500}
      - name: the army of Varnath
        warlord: "odwar:name=Ban Torvas,pronouns=he"
        champion: "dwar:hp=16"
        units:
          - {name: the palace guard, men: 500}
          - {name: the wall guard, men: 500}
          - {name: the turnpike riders, kind: cavalry, men: 500}
          - {name: the Varnath rifles, kind: ranged, men: 500}
          - {name: the sappers, men: 100}
    won: main6_victory
    lost: main6_rout

main6_victory:
  text:
    - >-
      It ended as the Warden had feared that it would, with the light. In the first grey of the
      morning a soldier of Varnath, who was being marched to the rear, looked at the person who had
      captured him and said, "Mother?"; and after that it was not possible to keep up even the
      appearance of two armies. They sat down together all over the field, while the night's spent
      bullets went off around them at the touch of the sun.
    - >-
      #hero# went up and down among the prisoners, looking for a spare man in a plain harness. It
      was Zeda Marn who thought of counting the wagons. One was missing, and its tracks led round
      behind the battle to a gauge-lid, and the lid was off.
    - >-
      "He has gone up the conduit," she said. "The whole thing was only to keep us looking the other
      way." They ran for the stair.
  do: {heal: half, deed: Held Horz against the army of Varnath.}
  go: main6_sluice

main6_rout:
  text:
    - >-
      The line bent, and then there was no line, and the people of Horz were going back up the great
      stair in the dark with their wounded on their backs. The army did not press them. It had begun
      to recognise voices, and had stopped at the bottom and would not be ordered any farther.
    - >-
      But the Warden had a score of picked men who had no kin among the Drawn, and as the sky grew
      grey these were seen coming along the lowest quay in single file, each with a keg on his
      shoulder. There was one narrow place, between the edge and a fallen column, that they would
      have to pass. If they could be held there until the sun was fairly up, and the army could see
      what it was being asked to do, the Warden would have nobody left but himself.
  do: {heal: full}
  choices:
    - say: Hold the narrow place until sunrise
      text:
        - >-
          #hero# looked round for anybody who could still stand, and found that it was the usual
          people.
      go: main6_narrows
    - say: Ask for terms, and save those who are left
      text:
        - >-
          #hero# had seen enough gardeners killed, and went down with a white cloth on a hoe. The
          terms were that nobody should be harmed, and that the sappers should not be interfered
          with.
      go: main6_shut

main6_narrows:
  text:
    - >-
      The place was three swords wide, with the column on one hand and sixty feet of air on the
      other. The picked men set down their kegs in a row, well back, and their officer came forward
      and asked formally whether the company would stand aside; and the rim of the sun, which was
      all that was wanted, showed behind him like the paring of a nail.
  skirmish:
    foes:
      - "dwar:hp=26"
      - "soldier:noun=sapper,hp=18"
      - "soldier:noun=sapper,hp=18"
      - "bruiser:noun=sapper,hp=20"
      - "pikeman:hp=16"
    aim: {goal: hold, needed: 9, say: "Hold the quay for nine rounds: keep someone in the Melee."}
    place: quays
    flight: false
    quarter: exchange
    won: main6_sunrise
    lost: main6_shut

main6_sunrise:
  text:
    - >-
      The light came down the terraces one at a time, and showed the army of Varnath the vines, and
      the children on the roofs, and the faces along the stair. A kind of groan went up from it. The
      picked men looked over the edge at their comrades, and then at each other, and one of them sat
      down on his keg and began to unlace his harness.
    - >-
      But there had been twenty kegs, and Zeda Marn, counting them from habit, made it fourteen. The
      Warden had not been with the file at all. He had gone up the inside of the conduit with a
      barrow, while everybody was looking the other way.
  do: {heal: half}
  go: main6_sluice
