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
      dark with their mouths dry, who had never seen anybody beaten.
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
    foes: ["padwar:name=Var Dessek,pronouns=he,noun=champion,hd=4,hp=24,morale=1,policy=reckless"]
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
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round to earn extra
      damage dice; one is champion, and may fight the enemy's. Break all their units to win, and see
      `rules war`.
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
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round to earn extra
      damage dice; one is champion, and may fight the enemy's. Break all their units to win, and see
      `rules war`.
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
      - "dwar:hp=22"
      - "soldier:noun=sapper,hp=15"
      - "soldier:noun=sapper,hp=15"
      - "bruiser:noun=sapper,hp=16"
      - "pikeman:hp=14"
    aim: {goal: hold, needed: 7, say: "Hold the quay for seven rounds: keep someone in the Melee."}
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

main6_turn:
  text:
    - >-
      Zeda Marn said a word that is used among pump-hands, and went back to the stair with First.
    - when: with.tol
      say: >-
        Tol Pavan stood for some time looking from one party to the other. Then he said that
        somebody would have to write it down correctly, and came and stood behind #hero#, a little
        farther off than usual.
    - when: thaw
      say: >-
        There might be a river coming; #hero# had seen it start. But #hero# had also seen four
        thousand haads of frozen pipe, and the line at the gate, and was not prepared to stake forty
        thousand people on a feeling in the soles of the feet.
    - >-
      Brazga had not moved. "They began to hatch at noon," she said. "There are ninety out already,
      and one of them has a bent tusk. I have been trying for two months to find out which of us
      owes the other a life, and I see now that it was a waste of time."
    - >-
      She laid her pistols on the moss, one by one, and drew her sword, and the night came down.
  do: {part: [zeda, brazga], set: turned}
  teach:
    - when: heroic !met_green
      say: >-
        While a green warrior has three good arms, he rolls extra dice and keeps the best. A blow of
        3 or more may disable an arm, and on an Eight you can aim at one. See `rules green`.
  duel:
    foes: [brazga]
    place: sea_bottom
    quarter: released
    won: main6_brazga_won
    lost: main6_brazga_lost

main6_brazga_won:
  text:
    - when: foe=slain
      say: >-
        She took some time to die, being so large, and spent it in giving directions about the eggs.
        They were to be turned twice a day, and the one with the bent tusk would need to be watched,
        as the others would take its share. She seemed to have forgotten whom she was talking to.
    - when: foe!=slain
      say: >-
        "That is another that I owe you," said Brazga, when it was over and she found that she was
        still alive. "I think that it is the worst thing that anybody has ever done to me." She went
        back toward the stair, stopping twice to rest, and did not pick up her pistols.
    - >-
      The Warden had watched without remark. He now took the odwar's baton from under his arm, where
      he had had it all the time, and held it out.
  do: {heal: half}
  go: main6_war_warden

main6_brazga_lost:
  text:
    - when: last=draw
      say: >-
        They had fought each other to a standstill, and it was Brazga who first got a hand under
        her.
    - >-
      She stood over #fighter# for a long moment with the point lowered, and both eyes, for once,
      looking the same way.
    - >-
      "There," she said. "I have not killed you, and that is your life, and we are clear." She threw
      down her pot of salve, hard, and walked back to the stair.
    - >-
      The Warden waited until it had been applied. Then he took the odwar's baton from under his
      arm, where he had had it all the time, and said that the offer had not depended on the result.
  do: {heal: full}
  go: main6_war_warden

main6_war_warden:
  text:
    - >-
      It was a good army, and it hated what it had come to do, and wished only to be told how to get
      it over. #hero# gave orders that the gardeners were to be pushed aside wherever possible with
      the flat, and that the real work would be the green riders, who would not be pushed anywhere
      while there was an egg behind them.
    - >-
      Then the fires were put out, and they went forward over the moss toward a long, thin, crooked
      line of people, some of whom were singing.
  teach:
    - >-
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round to earn extra
      damage dice; one is champion, and may fight the enemy's. Break all their units to win, and see
      `rules war`.
  war:
    place: sea_bottom
    quarter: exchange
    aim: {say: "Break the host of Horz, and open the way to the sluice."}
    armies:
      - name: the army of Varnath
        units:
          - {name: the palace guard, men: 500}
          - {name: the wall guard, men: 500}
          - {name: the turnpike riders, kind: cavalry, men: 500}
          - {name: the Varnath rifles, kind: ranged, men: 500}
          - {name: the sappers, men: 100}
      - name: the host of Horz
        warlord: "jed:name=Orro Dan,pronouns=he,noun=old jed,policy=officer"
        champion: "thark:hp=18"
        units:
          - {name: the elder Drawn, men: 500}
          - {name: the younger Drawn, men: 500}
          - {name: the riders of Urgath, kind: cavalry, men: 500}
          - {name: the rifles of the quays, kind: ranged, men: 500}
    won: main6_handle
    lost: main6_broken

main6_handle:
  text:
    - >-
      By sunrise the quays were taken and the charges laid. The Drawn had been herded up to the
      plaza, all but one, who had sat down on the coping of the sluice with her feet in the stream,
      and whom none of the soldiers would touch.
    - >-
      The wire had been led back behind a bollard, to a box with a handle. The Warden knelt down by
      it and put out his hand; and the hand stopped, about an inch short, and he looked at it with
      surprise. He tried again.
    - >-
      "This is very stupid," he said. "I have done everything else. If somebody would carry her out
      of the way, and then if you would be so good, panthan. Or give me a few moments, and I daresay
      that I shall manage."
  do: {heal: half}
  choices:
    - say: Press the handle for him
      text:
        - >-
          #hero# had First carried to a safe distance, and came back, and moved the Warden gently
          aside.
      go: main_warden
    - say: Make him do it himself
      text:
        - >-
          #hero# had First carried to a safe distance, and then stood with folded arms and gave him
          his few moments.
      go: main6_shut
    - say: Put your foot on the wire, after all
      text:
        - >-
          #hero# looked at the woman with her feet in the water, and discovered, a whole battle too
          late, that it could not be done; and drew, and cut the wire. The Warden got slowly up from
          his knees, and waved the soldiers back, and said that it could be spliced.
      go: main6_last

main6_broken:
  text:
    - >-
      The army of Varnath had not wanted to win, and at the first good excuse it went home. #hero#
      was found at sunrise under a dead thoat, and brought up the stair with a rope round the neck,
      and stood beside the Warden on the temple steps.
    - >-
      The victors had buried six hundred, and they had captured forty wagons of blasting charges. It
      had already occurred to the chieftains of Urgath, and to a good many of the Drawn, that the
      same powder which would have closed the sluice would close the main conduit just below it; and
      then there would be ten measures in ten for Horz, and no more armies from the south. Zeda Marn
      had been asked where to put it, and had not yet answered.
    - >-
      First said that the prisoners might speak, if they could think of anything.
  do: {heal: full}
  choices:
    - say: Plead for the city that you tried to save
      text:
        - >-
          #hero# asked to have the rope slackened.
      go: main6_plead
    - say: "Say nothing: they have earned the right"
      text:
        - >-
          #hero# had gone over to the larger number once already, and did not feel able to ask these
          people to be better than that.
      go: main_quays

main6_plead:
  text:
    - >-
      It was not a sympathetic audience. The only thing to be said was that there was a line at the
      gate of Varnath at that moment, and that they had all stood in it, and knew who stood in front
      of them and who behind; and it had to be said by a turncoat, over the noise of four hundred
      hatchlings, to people who had not yet washed.
  feat:
    what: move the Drawn to mercy
    odds: 3
    success:
      - {when: thaw, go: main6_wait}
      - main_cup
    failure: main_quays
