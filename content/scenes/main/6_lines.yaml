main6_return:
  chapter: The Tenth Measure
  text:
    - >-
      The barge died on the fifty-ninth night, within sight of the towers of Horz, and they left her
      on the moss and went on afoot. Between them and the city, in a great half circle, burned the
      fires of the army of Varnath. The Warden had brought all four thousand, with sappers and forty
      wagons of blasting charges; for he had made up his mind that the sluice should be destroyed
      outright, so that it should never again be in the power of anybody to open it, and least of
      all in his.
    - when: lingered
      say: >-
        He had been there for some days already, the days that the company had lost upon the road,
        and had used them to take the outer harbour and a good many prisoners.
    - when: hadra!=slain
      say: >-
        They lay on a ridge and studied the lines. At the north end, where the ground was worst and
        an officer in disgrace would naturally be posted, Zeda Marn made out a figure sitting on an
        upturned bucket.
    - when: hadra=slain
      say: >-
        They lay on a ridge and studied the lines. At the north end was a post of the waterway
        guard, and Zeda Marn said that if Hadra Vol had been alive she would have let them through.
        It was the only time that she ever spoke of it.
    - >-
      Elsewhere there was a gap between two fires, with a picket in it, that might be rushed.
  choices:
    - say: Go to Hadra Vol, and see what she remembers
      when: hadra!=slain
      text:
        - >-
          They worked round to the north, and #hero# stood up in the moonlight with empty hands.
      go:
        - {when: hadra_friend, go: main6_friend}
        - main6_hadra
    - say: Rush the picket
      text:
        - >-
          They waited until Thuria had gone down, and crept to within fifty paces, and Thuria came
          up again.
      go: main6_picket

main6_friend:
  text:
    - >-
      "I said a hundred swords," said Hadra Vol, "and I am sorry to say that it is ninety-four, for
      there has been some sickness. Is it a decent cause?"
    - >-
      Zeda Marn began to tell her, with the figures; and the dwar listened for a little, and then
      put her arms round the engineer's head and held it against her shoulder until the sound
      stopped.
    - >-
      The ninety-four had been chosen for that post because they were thought unreliable, and they
      now proved it by putting out their fires and falling in. There remained only the provost, whom
      the Warden had set over them, and who came out of his shelter at that moment with his sword in
      one hand and a whistle in the other. Hadra Vol got the whistle.
  duel:
    foes: ["padwar:noun=provost,pronouns=he,hp=27,morale=1,policy=officer"]
    place: sea_bottom
    quarter: exchange
    won: main6_horz
    lost: main6_taken

main6_hadra:
  text:
    - when: lamed
      say: >-
        She got up from the bucket with the help of a stick. "I have thought of you at every step,"
        she said, "and it is six hundred haads from Varnath. Zeda may go through, and the others.
        You will stay and do it again, and this time there is nobody at the window."
    - when: "!lamed"
      say: >-
        "Zeda may go through," said Hadra Vol, when she had looked at them all. "But I have been
        given my sword back on my oath that no armed enemy shall pass this post, and I have
        disobeyed him once already, and I find that I cannot make a habit of it. If I were beaten,
        of course, it would not be my fault. I am afraid that I shall have to try."
    - when: hadra.scar
      say: >-
        She rubbed her #hadra.scar#, where she had the mark of their last meeting, and moved the
        bucket to one side.
  duel:
    foes: [hadra]
    place: sea_bottom
    quarter: exchange
    won: main6_hadra_won
    lost: main6_taken

main6_hadra_won:
  text:
    - when: foe=slain
      say: >-
        Zeda Marn knelt by the body until Brazga picked her up. "She dug me out of worse than a
        culvert," she said, "and I never told her what it was for." She did not walk beside
        #fighter# again that night.
    - when: foe!=slain lamed
      say: >-
        "Well, that was fair," said Hadra Vol, after some time. "I had been telling myself that you
        could not do it without the window. It is a great nuisance to have that taken away as well."
        She did not offer her hand; but she told the sentry that he had seen nothing, and he agreed.
    - when: foe!=slain !lamed
      say: >-
        "There," said Hadra Vol, with great satisfaction, as soon as she could be heard. "Nobody can
        say that I did not try." And she directed them to keep to the left of the wagons, where the
        sentry was deaf.
    - >-
      They went on through the lines, and under the shadow of the quays.
  go: main6_horz

main6_picket:
  text:
    - >-
      There was nothing for it but to run. The picket had been playing jetan on a cloak, and were a
      moment in getting up; but they were old soldiers of the palace guard, and they spread across
      the gap without being told, while one of them began to hammer on a gong. Beyond them, two
      hundred paces off, was the foot of the great stair.
  skirmish:
    foes: ["dwar:hp=26", "soldier:hp=17", "soldier:hp=17", "pikeman:hp=16", "rifleman:hp=10"]
    place: sea_bottom
    quarter: exchange
    won: main6_horz
    lost: main6_taken

main6_taken:
  text:
    - >-
      The alarm had been given, and before anybody could get far there were three hundred men round
      them with torches. They were put in an empty powder wagon, with a surgeon.
    - >-
      The Warden did not come to see them. He sent a note, to say that he was glad that they had
      survived the wind, and that he had offered them to the people in the city in exchange for the
      lowest quay, which would save him some lives in the assault; and that the offer had been
      accepted by return. If they thought the price too high, he added, he could only say that the
      wagon was an old one, and that he had not had time to have the floor looked at. It was
      impossible to tell whether this was a joke.
  do: {heal: full}
  choices:
    - say: Be exchanged, and let Horz give up the quay
      text:
        - >-
          They were marched across at dawn, and met the defenders of the lowest quay coming up the
          stair with their bedding.
      do: {add: {host: -1}}
      go: main6_horz
    - say: Break out through the floor before dawn
      text:
        - >-
          #hero# began feeling along the planks.
      go: main6_wagon

main6_wagon:
  text:
    - >-
      There was one that gave a little. It would have to be forced all at once, at the moment when
      the sentries were changed and were telling each other that there was nothing to report; and it
      was as well to remember that the cracks were full of blasting powder, and that the nails were
      steel.
  feat:
    what: force the plank without a spark
    odds: 3
    success: main6_horz
    failure: main6_flash

main6_flash:
  text:
    - >-
      There was a spark. The wagon opened like a flower, and the prisoners were distributed over a
      considerable area, for the most part in the direction of Horz; and in the confusion of a camp
      which believed itself to be bombarded, they collected one another and limped to the stair.
  mishap:
    what: the flash
    everyone: true
    go: main6_horz

main6_horz:
  text:
    - >-
      The Drawn had pulled up their beans to make a field of fire. They had been drilling for a
      month with hoes and such rifles as they could borrow, under the old jed, who had turned out to
      know something about it; and the incubator had been carried up into the plaza stone by stone,
      and Brazga went to it without a word to anybody. The first shells were already starred.
    - when: horde
      say: >-
        The whole horde of Urgath lay along the quays, with its rifles pointed south as it had been
        told. It had been asking every day whether it might fire them.
    - when: "!horde"
      say: >-
        The jed Dorg Ozmal had taken the greater part of the horde off to rob a caravan. But some
        hundreds had stayed by the eggs, without orders, and did not care to be asked why.
    - when: vrask_debt
      say: >-
        Kol Vrask was on the stair with all his following. He had heard that there might be an
        opportunity of getting even, and he begged that #hero# would take no care whatever.
    - when: farmers
      say: >-
        Two hundred households of the Ninth Reach had walked the whole way behind the army, with
        their mauls, and slipped in by the harbour. They said that they had been told to remember a
        name.
    - when: told
      say: >-
        And every night since the army came, a few more soldiers had climbed the quays with their
        swords tied up, and gone about the plaza looking into faces.
    - when: kiv!=slain
      say: >-
        Kiv Dallo had stowed away in a powder wagon, and had been wetting as much of it as he could.
        He showed Zeda Marn the burns, and she told him that he had done it wrongly, and he went
        about shining for the rest of the day.
    - >-
      First heard their report on the temple steps. When they came to what had been said in the
      cabin of the Equity, she asked them to repeat the part about the roof.
    - >-
      "I thought that it was luck," she said. "I have been telling the children for sixty years that
      the world is kinder than it looks." She brushed the earth from her knees. "He has asked for a
      parley at sunset. I think that I should like to see him."
  do: {heal: half}
  go: main6_parley

main6_parley:
  text:
    - >-
      They met on the moss, half way between the stair and the army, and the Warden, who had come
      alone, stopped at about the distance from which one reads a gauge.
    - >-
      "You have grown, Ansa," he said.
    - >-
      "I am ninety, father."
    - >-
      He said that he would attack as soon as it was dark, so that his men should not see whom they
      were killing. Any who liked to leave before then would not be hindered. The cisterns had
      twelve days in them, and the urn had been brought out and stood in the square, and if he did
      not send word by morning that the sluice was shut, his deputy would begin to draw.
    - when: thaw
      say: >-
        Zeda Marn told him that the lower gate was open and that a river was on its way. He asked
        when it would arrive, and she said in three weeks, perhaps; and he asked whether it had
        passed any gauge that he could send to, and she said not yet. "The fourth engineer had a
        river," said the Warden. "I waited nine days for it, and it cost me two hundred and six
        people."
    - when: "!thaw !saw_lake"
      say: >-
        He asked Zeda Marn whether she had brought any water, and she shook her head. He did not
        seem to take any pleasure in it.
    - when: "!thaw saw_lake"
      say: >-
        He asked Zeda Marn whether she had brought any water. She told him of the lake, and of the
        ice that had closed over it, and what it would have cost to let it out. "One man," said the
        Warden; and he looked at Tol Pavan, and did not go on.
    - >-
      Then he turned to #hero#. "You have seen both cities now, and the ice, which is more than I
      have. My odwar is a fool, and will lose me a thousand men where you would lose a hundred. If
      you can tell me that ten are fewer than one, go back up the stair. If you cannot, I am asking
      for your help."
  choices:
    - say: Go back up the stair, and fight for Horz
      text:
        - >-
          #hero# answered that it was perfectly good arithmetic, and that there was something the
          matter with any sum that came out so often to other people; and gave First an arm back
          across the moss.
      go: main6_stand
    - say: Read his grey book aloud to his army
      when: book
      text:
        - >-
          #hero# took out the grey book, and saw him recognise it, and walked past him toward the
          fires.
      do: {add: {host: 2}, set: exposed}
      go: main6_book
    - say: "Go over to the Warden: forty thousand outweigh four"
      text:
        - >-
          #hero# had been trying for sixty days to make it come out differently, and was tired, and
          said that ten were more than one.
      go: main6_turn
    - say: Offer him Ithel, and a city that never feels thirst
      when: dreamer
      text:
        - >-
          #hero# said that there was a way in which nobody need be killed, or drawn, or ever be
          thirsty again, and sent to the barge for the passenger.
      go: main_dream

main6_book:
  text:
    - >-
      Brazga had the voice for it, and #hero# gave it to her a line at a time. It was all there on
      the first page, with the date: the flier, the roof, the two positions. Then came the names of
      those who had died on the pilgrims' road in the second Lot, and the third, and the fourth,
      each with the words "my fault" after it, written out in full every time.
    - >-
      The army had borne the Lot for sixty years because of one thing that it knew about Tavor Esk.
      There was no outcry. But here and there along the line a fire was kicked out, and a body of
      men could be seen walking away from it, some toward Varnath and some toward the stair.
    - >-
      "Thank you," said the Warden. "I could never have done it myself. It does not alter the
      figures." And he went back to those who were left.
  do: {deed: "Read the Warden's book to his own army."}
  go: main6_stand
