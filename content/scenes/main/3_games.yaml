main3_pens:
  text:
    - when: traded
      say: >-
        The Warden kept his word and left the engineer; but nothing had been said about what the jed
        might do with any of them, and the jed had games coming on.
    - >-
      They were shut in a vault under the old amphitheatre of Horz, outside the walls, where the
      horde held its festivals. The Warden could not use the key at once, for Dorg Ozmal, who was no
      fool, would not let him near the sluice until the ammunition had been delivered as well; and
      the cruiser had gone back to Varnath for it, and would return in four days.
    - when: vrask_debt
      say: >-
        On the second night Kol Vrask came and stood outside the bars. He had not been sleeping, he
        said. He pushed through a skin of water and a roast haunch of something, and asked hopefully
        whether that made them even, and on being told that it did not, went away groaning.
    - >-
      Brazga explained the programme. The prisoners would be set against beasts, all together; or
      one of them might volunteer to fight two men at once, and the rest would then be excused.
      Whoever was alive afterward had the right to ask a gift of the jed. It was usual to ask for
      one's life.
    - >-
      "But there is no rule about it," she said. "One could ask him to come down."
  choices:
    - say: Stand together against the beasts
      text:
        - >-
          #hero# said that they had come so far together, and Tol Pavan, who had been about to
          volunteer, sat down again quickly.
      go: main3_apes
    - say: Volunteer, and keep the old man off the sand
      text:
        - >-
          #hero# looked at Tol Pavan, who was asleep with his mouth open and his staff in his arms,
          and told Brazga to give in the company's name for the two men.
      do: {add: {honour: 1}}
      go: main3_pair

main3_apes:
  text:
    - >-
      The amphitheatre had been built for sea fights, and there were still bronze rings in the wall,
      thirty feet up, for the convenience of the galleys. Two thousand green warriors and their
      women sat along the lowest benches, and at noon Dorg Ozmal came in with a new rifle across his
      knees and let fall a bone.
    - >-
      The keepers had been at some trouble to catch a pair of white apes, and at more to keep them
      apart. They came out of the gate side by side, having at last found something that they could
      agree upon.
  skirmish:
    foes: ["white_ape:hp=36", "white_ape:hp=34", "calot:hp=16"]
    place: arena
    flight: false
    won: main3_gift
    lost: main3_larder

main3_pair:
  text:
    - >-
      The amphitheatre had been built for sea fights, and there were still bronze rings in the wall,
      thirty feet up, for the convenience of the galleys. Two thousand green warriors and their
      women sat along the lowest benches, and at noon Dorg Ozmal came in with a new rifle across his
      knees and let fall a bone.
    - >-
      The two men were red outlaws, who had been taken while robbing a caravan that the horde had
      meant to rob. They had been promised their liberty, and had spent the night arranging who
      should go to which side.
  teach:
    - >-
      Against two foes you fight two duels at once, with a move for each and one pool of hit points.
      Finish the weaker quickly.
  duel:
    foes: ["outlaw:hp=14", "outlaw:hp=13,policy=wary"]
    place: arena
    flight: false
    quarter: exchange
    won: main3_gift
    lost: main3_larder

main3_gift:
  text:
    - >-
      "You have given satisfaction," said Dorg Ozmal, leaning over the barrier. "Ask your gift. I
      suppose that it is the usual thing?"
    - >-
      #hero# said that it was a smaller thing than that, and would cost the jed only a few steps.
      The benches took a moment to understand, and then a sound went round them like a landslide;
      and Dorg Ozmal, who had been jed for a century by knowing exactly what he could refuse, smiled
      with all his tusks and named the following noon.
    - >-
      That night Brazga was let out to look at her eggs, and came back with something in her fist.
      She had made the jed's sword herself, she said, as the women make everything, and she knew
      where it was kept. There was a sort of grease that could be put on the grip. It was not
      noticed until the hand grew warm.
  do: {heal: full}
  choices:
    - say: Tell her to leave his sword alone
      text:
        - >-
          #hero# said that the horde would follow nobody who had won that way. Brazga answered that
          the horde would not know; but she wiped her hand on the wall, and seemed on the whole not
          displeased.
      do: {add: {honour: 1}}
      go: main3_jed
    - say: Let her do it, for the sake of the eggs
      text:
        - >-
          #hero# thought of four hundred and six eggs and four thousand people, and found something
          to look at on the ceiling until she had gone out again.
      do:
        add: {honour: -2}
        set: greased
        cast: {ozmal: ["green_jed:name=Dorg Ozmal,pronouns=he,hp=17,morale=0,policy=reckless"]}
      go: main3_jed

main3_jed:
  text:
    - >-
      Dorg Ozmal came down into the arena by the simple method of stepping over the barrier. He was
      sixteen feet high and had grown fat in office, but he had killed thirteen jeds and chieftains
      to get there, and wore all their metal at once, so that he advanced with a noise like a
      falling kitchen.
    - when: murmurs
      say: >-
        There was no cheering for him. The chieftains had been talking among themselves since the
        night of the pavilion, and sat with their arms folded, two and two.
    - when: greased
      say: >-
        He shifted his grip on the sword, and frowned, and shifted it again.
    - >-
      "I shall be sorry to lose you," he said. "I had thought of having you every year."
  do: {set: met_green}
  teach:
    - when: heroic !vrask !bearer
      say: >-
        While a green warrior has three good arms, he rolls extra dice and keeps the best. A blow of
        3 or more may disable an arm, and on an Eight you can aim a Flurry at one. See `rules
        green`.
  duel:
    foes: [ozmal]
    place: arena
    flight: false
    quarter: ransom
    won: main3_metal
    lost: main3_larder

main3_metal:
  text:
    - when: foe=slain
      say: >-
        #fighter# set a foot upon the dead jed's neck, which required some climbing, and the horde
        of Urgath rose and roared.
    - when: foe!=slain
      say: >-
        #fighter# set a foot upon the jed's neck, which required some climbing, and then took it off
        again. A jed who has been stood on is a jed no longer. Dorg Ozmal unbuckled his ornaments
        one by one, and walked away across the sand with a single name, looking a good deal thinner.
    - >-
      The metal was dragged in on a zitidar hide, and with it the thoats, the furs and the
      government. #fighter# accepted the first and asked who was the proper person to look after the
      rest during an absence; and since none of the chieftains would hear of any of the others, it
      was settled that they should all take their orders from the incubator, and Brazga should leave
      instructions.
    - >-
      Her instructions were short. Every rifle in the horde was to be carried up to the quays of
      Horz and pointed south.
  do:
    metal: ozmal
    set: horde
    add: {host: 2}
    deed: Threw down Dorg Ozmal, and turned the horde of Urgath to the defence of Horz.
  go: main3_sail

main3_larder:
  text:
    - >-
      Dorg Ozmal was a careful manager, and never used up in one day what would do for two. The
      losers were raked together, patched, and hung up in a net from one of the old galley rings,
      thirty feet above the sand, to be out of the way of the calots until they were wanted again.
    - >-
      From this position they had an excellent view of the southern sky, in which the Warden's
      cruiser was due to appear.
    - when: vrask_debt
      say: >-
        Toward morning a tall shape came along the top of the wall, and Kol Vrask's voice inquired
        whether, if a person were to cut this rope and lower it gently, that would be considered to
        make them even.
    - when: "!vrask_debt"
      say: >-
        Toward morning Zeda Marn remarked that the net had a period of about four heartbeats, and
        that if they all threw their weight together they might swing it as far as the benches. Tol
        Pavan thought that the jed would sell them to the Drawn, if he were asked, though it would
        take the seed corn.
  do: {heal: full}
  choices:
    - say: Tell Kol Vrask that it would
      when: vrask_debt
      text:
        - >-
          They were let down as softly as eggs. Kol Vrask drew a long breath, lay down on the top of
          the wall, and was asleep before they had found their swords.
      do: {clear: vrask_debt, add: {host: -1}}
      go: main3_sail
    - say: Swing for the benches
      text:
        - >-
          They began, on Zeda Marn's count, to throw themselves from side to side.
      go: main3_swing
    - say: Ask to be ransomed with the seed corn of Horz
      text:
        - >-
          First paid it the same day, without a word of complaint, and some of the Drawn who would
          have borne arms went out instead to gather moss against the winter.
      do: {set: ransomed, add: {host: -1}}
      go: main3_sail

main3_swing:
  text:
    - >-
      At the top of each swing the lowest bench came a little nearer, and the rope, which had been
      chafing on the ring since the days of the galleys, made a noise that nobody referred to.
      Somebody had to put an arm through the mesh, and catch hold, and bear the weight of the whole
      company for as long as it took to cut a hole.
  feat:
    what: catch the edge of the benches
    odds: 3
    success: main3_sail
    failure: main3_drop

main3_drop:
  text:
    - >-
      #fighter#'s fingers brushed the stone, and on the backward swing the rope parted. It was
      fortunate that Brazga was undermost, as she said herself; and the calots were so much startled
      by what had fallen among them that the prisoners were through the gate before they had thought
      of anything to do.
  mishap:
    what: the drop
    everyone: true
    go: main3_sail

main3_sail:
  text:
    - >-
      They made their way back into Horz by the harbour stairs. Zeda Marn had hidden her flier in
      the nave of a temple: a barge belonging to the Department, built for carrying lengths of pipe,
      which she had been improving privately for years, so that it now looked like a trough and went
      like a bullet.
    - when: horde
      say: >-
        "The rifles will keep him from landing," she said, "but he has only to go home and fetch the
        army, and all that time he has the key, and I cannot do anything in the north without it. We
        must meet him on the way."
    - when: "!horde"
      say: >-
        "He will be here by noon with the ammunition," she said, "and that fat brute will hold the
        door for him. If we are to have the key back, it must be before he lands."
    - >-
      First came to see them off. She had heard what her father had said in the pavilion, for Tol
      Pavan had not been able to keep it from her; and she asked only whether he had looked as if he
      were eating properly.
  go: main4_chase
