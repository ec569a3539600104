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
      Brazga had not moved. "They began to hatch at noon," she said. "There are fifty out already,
      and one of them has a bent tusk. I have been trying for two months to find out which of us
      owes the other a life, and I see now that it was a waste of time."
    - >-
      She laid her pistols on the moss, one by one, and drew her sword, and the night came down.
  do: {part: [zeda, brazga], set: turned}
  teach:
    - when: heroic !met_green
      say: >-
        While a green warrior has three good arms, she rolls extra dice and keeps the best. A blow of
        3 or more may disable an arm, and on an Eight you can aim a Flurry at one. See `rules
        green`.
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
        She lay with one arm flung out toward the stair. Up in the plaza the shells were still
        breaking, and there was nobody now who knew that the rest must be turned twice a day, or
        that the one with the bent tusk would need to be watched, as the others would take its
        share.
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
      A war is a skirmish of units. One hero is warlord, and picks a tactic each round, which may
      earn a unit extra damage dice; one is champion, and may fight the enemy's. Break all their
      units to win, and see `rules war`.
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
    - say: Stand between him and the handle, after all
      text:
        - >-
          #hero# looked at the woman with her feet in the water, and discovered, a whole battle too
          late, that it could not be done; and pushed the box out of his reach, and drew. The Warden
          got slowly up from his knees, and waved the soldiers back, saying that he had hired this
          person and would see to it himself.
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
