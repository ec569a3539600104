main2_brazga:
  text:
    - >-
      As they walked, Tol Pavan asked Brazga why any horde should put its incubator in so dry a
      place, and she laughed, as the green people do at an injury.
    - >-
      "Dry! We came here six years ago, following the smell. Before that we hatched five hundred at
      a time and raised sixty, and I was the one who chose the sixty. These will be out of the shell
      in a month and a half, and I mean to raise them all, if only to see what the others would have
      been like."
    - >-
      She would say no more about the water, except that it belonged to the Dead, and that the Dead
      were tolerable neighbours. But nobody went up to them except by the great stair, and the stair
      was kept by the chieftain Kol Vrask, who was at that moment unfolding himself from the bottom
      step, with the morning sun on a double armful of other people's metal.
    - >-
      "There is a toll," said Kol Vrask. "You may fight me, which I should prefer. Or you may go up
      on your hands and knees, as the thoats do, while my warriors look on."
  choices:
    - say: Fight him for the stair
      text:
        - >-
          #hero# replied that the company had come a long way, and was too stiff to kneel.
      go: main2_vrask
    - say: Crawl, and save your blood for later
      when: dice>=1
      text:
        - >-
          There were three hundred steps, and the warriors of Urgath sat along both sides of them,
          and did not tire of the joke. Brazga walked behind with her eyes turned in opposite
          directions, so as not to see it with either.
      do: {morale: -1, add: {honour: -1}, set: crawled}
      go: main2_garden

main2_vrask:
  text:
    - >-
      The chieftain was delighted. He had been keeping the stair for six years, he said, and nearly
      everybody crawled. He looked to see what weapon his visitors carried, and then laid aside his
      rifle, his pistols and his forty-foot spear, and drew a long-sword, which was the same thing
      in law although it was the length of a boat.
    - >-
      "Go for the arms," Brazga advised. "He thinks with them."
  do: {set: met_green}
  teach:
    - when: heroic
      say: >-
        While a green warrior has three good arms, he rolls extra dice and keeps the best. A blow of
        3 or more may disable an arm, and on an Eight you can aim a Flurry at one. See `rules
        green`.
  duel:
    foes: [vrask]
    place: quays
    flight: false
    quarter: ransom
    won: main2_vrask_won
    lost: main2_wheel

main2_vrask_won:
  text:
    - when: foe=slain
      say: >-
        The warriors on the stair laughed until they had to hold one another up, for they had been
        fond of Kol Vrask, and it was the best fight that he had ever had. Then two of them stripped
        the ornaments from the body and brought them to #fighter# in a heap. By the custom of the
        hordes the slayer of a chieftain has his metal and may bear his name, and they appeared to
        think that there was no more to be said.
    - when: foe!=slain
      say: >-
        Kol Vrask lay and looked at the sky, waiting for the foot on his neck and the stroke that
        follows it; and when it was explained to him that there would be no stroke, he asked Brazga
        whether this was an insult. She thought that it was probably a custom.
    - when: foe!=slain
      say: >-
        "Then I do not know what the rule is," he said. "My metal and my name are yours if I am
        dead, and I am as good as dead, for you could have done it. Take them, and I will begin
        again with the boys. Or leave them, and I shall owe you something, and it will keep me
        awake."
  choices:
    - say: Take his metal and his name
      text:
        - >-
          The armlets had to be worn as belts. #fighter# went up the great stair of Horz a chieftain
          of Urgath, clanking a good deal, and the warriors on either hand drew in their feet.
      do: {metal: vrask, morale: 1, set: chieftain}
      go: main2_garden
    - say: Leave him both, and let him owe you
      when: foe!=slain
      text:
        - >-
          #fighter# told him to keep them, and went on up the stair. When they looked back from the
          top he was still sitting there, with his chin on two of his fists.
      do: {set: vrask_debt, add: {host: 1}}
      go: main2_garden

main2_wheel:
  text:
    - when: last=draw
      say: >-
        It was ruled that since the stranger had not won, the toll had not been paid.
    - >-
      Kol Vrask bore no malice. He had the whole company salved and fed, and chained to the bar of a
      great wheel in a cellar under the quay, by which water was raised to the thoat-troughs; and he
      mentioned that the ransom was a thousand turns apiece, or a hundred baskets of fruit, if they
      knew anybody who had fruit.
    - >-
      It was the first time that Tol Pavan had ever seen water given to an animal without being
      measured, and he walked round and round with his head turned over his shoulder. Brazga sat on
      the steps. She could take word to the Dead, she said, who were soft about such things, though
      it would be a tenth of their harvest; or they might observe that the pin of the wheel was
      nearly worn through.
  do: {heal: full}
  choices:
    - say: Send to the Dead, and let strangers pay for you
      text:
        - >-
          The baskets came down that same afternoon, without any message. The chains were struck
          off, and they were shown to the stair.
      do: {set: ransomed}
      go: main2_garden
    - say: Break the wheel
      text:
        - >-
          #hero# passed the word along the bar, and they began by degrees to walk faster.
      go: main2_pin

main2_pin:
  text:
    - >-
      The wheel had been built to go at the pace of a tired captive. At a trot it began to groan,
      and at a run the buckets flung their water against the roof. It remained only to stop dead,
      all together, and let four tons of skeel wood argue with the pin.
  feat:
    what: snap the pin of the wheel
    odds: 3
    success: main2_loose
    failure: main2_bar

main2_bar:
  text:
    - >-
      The pin held for one turn longer than had been allowed for, and the bar came round and swept
      #fighter# along the wall before the whole engine leapt from its socket.
  mishap:
    what: the bar of the wheel
    dice: 2
    go: main2_loose

main2_loose:
  text:
    - >-
      Kol Vrask came down to look at the wreckage, and laughed until the dust fell from the vault.
      The ransom, he said, had been a thousand turns of the wheel, and as there was now no wheel he
      did not see how it could be collected. He had their swords brought, and himself pointed out
      the way up the stair.
  go: main2_garden
