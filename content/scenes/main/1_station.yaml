main1_inside:
  text:
    - >-
      Once within, #fighter# drew the bars and let the others in, and Sil Rathis walked in with them
      as though he had been invited. He was a soft-spoken, sleepy man, with beautiful hands.
    - >-
      From the engine room a window looked upon the yard, where the turnpike ran out through an
      orchard to the desert gate. The mooring mast was empty. Before the gate, on an upturned
      bucket, with a drawn sword across her knees, sat a woman in the metal of a dwar; and it was
      plain that she meant to go on sitting there for as long as every zode might be of use to
      somebody else.
    - >-
      "She is the best blade on the waterway," murmured Sil Rathis, "and I am told that your time is
      valuable." He had rested a long pistol on the sill. "I could take her in the leg from here.
      She would still be able to fight a little, so that it would look quite well, and nobody need
      know but ourselves."
  teach:
    - >-
      Hadra Vol has morale dice of her own, and will turn your blows with them. The code of Barsoom
      is to meet a sword with a sword. Breaking it makes a fight easier, and costs honour.
  choices:
    - say: Knock up the pistol, and meet her on equal terms
      text:
        - >-
          #hero# put a hand under the barrel and lifted it until it pointed at the roof. The
          secretary smiled, and put the weapon away like a man who expects to want it later.
      do: {add: {honour: 1}}
      go: main1_hadra
    - say: Let him fire
      text:
        - >-
          #hero# said nothing, and Sil Rathis had been long enough in service to understand it. The
          bullet burst on the paving beside the bucket, and drove a splinter of stone through the
          dwar's knee.
      do:
        add: {honour: -2}
        set: lamed
        cast: {hadra: ["dwar:name=Hadra Vol,pronouns=she,hp=18,morale=1"]}
      go: main1_hadra

main1_hadra:
  text:
    - when: "!lamed"
      say: >-
        Hadra Vol rose as they came out into the sunlight, and moved the bucket to one side with her
        foot, where nobody would trip on it.
    - when: lamed
      say: >-
        Hadra Vol had got upright by the time they came out into the sunlight, and had knotted a
        strap above the knee. She looked once at the window, and once, for rather longer, at #hero#.
    - >-
      "I have served Tavor Esk for two hundred years," she said, "and I never knew him do an unjust
      thing, and I have never disobeyed him until now. I do not know what Zeda found. She would not
      tell me, so that I could not be made to say. But I saw her face when she asked me for the
      flier, and you do not go through this gate while I can stand in it."
  teach:
    - when: heroic
      say: >-
        Keep an Eight for the turn that matters: it lets you see your foe's move before you choose
        yours. A Withdraw lets you flee, and you may surrender on any turn in which you have your
        balance. Type `odds` to see your chances.
    - when: "!heroic"
      say: >-
        When a blow lands, you may roll morale dice and spend the points against it. Points you do
        not spend are banked. Type `odds` to see your chances.
  duel:
    foes: [hadra]
    place: waterway
    quarter: exchange
    won: main1_hadra_beaten
    lost: main1_hadra_lost
    fled: main1_hadra_fled
    surrendered: main1_hadra_yielded

main1_hadra_beaten:
  text:
    - when: foe=slain
      say: >-
        She had fallen across the gateway, and it was necessary to move her before the gate could be
        opened. Tol Pavan would let nobody else do it. He straightened her harness and laid the
        sword on her breast, and then went indoors and was heard for some time adjusting the pumps,
        which ran more sweetly afterward.
    - when: foe=slain
      say: >-
        In her pouch was a leaf torn from the station's gauge-book. She had evidently meant to burn
        it, and had kept it because there was a line at the foot in another hand, which said, "Do
        not do anything foolish, I only need two days."
    - when: foe=fled
      say: >-
        Hadra Vol had gone over the orchard wall, meaning no doubt to draw the chase after her, and
        they could hear her making a great deal of noise among the trees. It was well thought of;
        but in the scramble her pouch had burst, and among the things that fell from it was a leaf
        torn from the station's gauge-book.
    - when: foe=spared|surrendered !lamed
      say: >-
        "That was fairly done," said Hadra Vol, when she could speak. "I have bought her twelve days
        and more, and she only asked for two." She felt in her pouch, and held out a leaf torn from
        the station's gauge-book. "You would find it in any case. I had rather it went to somebody
        who knocks up pistols. Yes, I saw; there is a very good reflection in that window. If you
        should ever want a hundred swords in a decent cause, send to me."
    - when: foe=spared|surrendered lamed
      say: >-
        "You will forgive me if I do not thank you," said Hadra Vol, when she could speak. "I shall
        walk badly for the rest of my life, and every step will put me in mind of you." She made no
        resistance when Sil Rathis went through her pouch, and drew out a leaf torn from the
        station's gauge-book.
  go:
    - {when: "!lamed foe=spared|surrendered", go: main1_pledge}
    - main1_north

main1_pledge:
  text:
    - >-
      #fighter# helped her to the bucket and fetched her the station's salve. She would have to go
      back to Varnath and be broken to the ranks, she supposed, unless the Warden were short of
      officers; and she added, lowering her voice, that if she were setting out into empty country
      with Sil Rathis behind her, she would learn to sleep lightly.
  do: {set: hadra_friend, add: {host: 1}, deed: "Beat Hadra Vol fairly, and made a friend of her."}
  go: main1_north

main1_hadra_lost:
  text:
    - when: last=draw
      say: >-
        Neither of them had anything left to fight with, but the dwar was on her own ground, and was
        the first to find her feet again.
    - >-
      #fighter# was carried into the station's guardroom, where the rest of the company was shortly
      invited to follow at the point of a pistol. Sil Rathis was nowhere to be found.
    - >-
      Hadra Vol dressed the wounds herself, and did it well. She had no wish to keep prisoners, she
      said, having nobody to watch them and only her own ration to give them. She would take their
      parole to remain three days, and afterward they might go to the end of the world; or they
      might refuse it, and she would lock the door, though she was bound to say that the window was
      not what it had been.
    - when: lamed
      say: >-
        Her own knee she dressed last, and did not refer to it, though it was plain that it would
        never bend again.
  do: {heal: half}
  choices:
    - say: Give your parole, and lose three days
      text:
        - >-
          #hero# gave the word that was asked, and the company gave up its weapons.
      do: {add: {honour: 1}}
      go: main1_hadra_yielded
    - say: Refuse, and go out by the window
      text:
        - >-
          #hero# declined with thanks. The window held out until a little after moonrise.
      go: main1_hadra_fled

main1_hadra_fled:
  text:
    - >-
      The company came together again in a dry ditch half a haad from the station, and lay there
      listening for a pursuit that never came. Hadra Vol had only undertaken to hold a gate.
    - >-
      It was Tol Pavan who pointed out that the gate had desert on both sides of it, and that a
      person who was not proud could go round. He had, moreover, not wasted his time in the engine
      room. The last leaf had been torn from the gauge-book, but Zeda Marn bore down on a pen as she
      did on everything, and he had brought away the leaf beneath, and now rubbed it gently with a
      little dust until the figures stood up white.
  go: main1_north

main1_hadra_yielded:
  text:
    - >-
      For three days they were the guests of the Last Station, on a cup and a half apiece. Tol Pavan
      put the pumps to rights, and in the evenings Hadra Vol played jetan against all comers, badly,
      with one ear turned to the north.
    - >-
      On the fourth morning she laid the weapons on the table, and a leaf torn from the gauge-book
      on top of them.
    - >-
      "You would have got it out of the old man in the end, for he read it over my shoulder," she
      said. "She has had all the start that I can give her. When you find her, look about you before
      you do anything else."
  go: main1_north

main1_north:
  text:
    - >-
      The leaf bore two columns of figures, and Tol Pavan read them as another man might read of the
      death of a friend.
    - >-
      "I have written 'seepage' against that tenth measure every day for sixty years," he said. "We
      all have; it is printed on the form. But seepage is a little here and a little there. She has
      gone up the line and taken the flow at every lid, and look! It is all present at the six
      hundredth haad, and at the six hundred and first it is gone. It goes in one place, as neatly
      as if it were being poured into a jug."
    - >-
      #hero# asked what there was at the six hundred and first haad.
    - >-
      "Nothing at all," said the old man. "There has been nothing there for half a million years. It
      is Horz."
    - >-
      They filled the skins, and took two of the station's thoats out of the paddock. When they
      looked back from the first rise, a small figure on a small mount had just come round the
      corner of the wall.
  go: main2_road
