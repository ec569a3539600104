main4_chase:
  chapter: The Great Wind
  text:
    - >-
      They sighted the Equity in the middle of the forenoon, two hundred haads short of Horz, a long
      grey ship with the sun on her tanks. Zeda Marn took the barge up until the breath smoked and
      Brazga's tusks were furred with rime, and hung there in the eye of the sun, over the cruiser's
      stern.
    - when: holed
      say: >-
        The barge had not been the same since the guardroom fired into her, and she hung with a
        decided list.
    - >-
      It was a strange, still, yellow day. Along the whole western horizon lay a brown line, as
      straight as if it had been ruled, and Tol Pavan, who had never been aloft until that month,
      asked whether it was always there. Nobody answered him, being occupied with the question of
      how a handful of people were to take a ship of war.
    - >-
      "Most of her crew are below at the guns, watching the ground," said Zeda Marn. "If we can get
      the after hatch shut, there are only the watch on deck and the captain. I can lay us
      alongside, and you can all go over the rail together. Or I can let one of you down on three
      hundred feet of line, and nobody need know until it is done."
  choices:
    - say: Lay her alongside, and board together
      text:
        - >-
          #hero# told her to lay them alongside, and she took the order more literally than had been
          intended.
      go: main4_board
    - say: Go down the line, with a mile of air beneath
      text:
        - >-
          #hero# asked to see the line, and wished afterward that it had been taken on trust.
      go: main4_line

main4_board:
  text:
    - >-
      The barge came down out of the sun like a dropped anvil and struck the cruiser's quarter with
      a crash that threw the helmsman over his wheel. Brazga had a grapnel in each hand, and made
      them all fast at once; and the company went across the rail, over a gap in which the dead sea
      bottom could be seen going by, very small and clear.
    - >-
      The after hatch was ten paces off. It was closed by a screw, and already there were feet on
      the ladder beneath it, and the watch was running aft with whatever it had been holding.
  skirmish:
    foes:
      - "padwar:hp=22"
      - "soldier:noun=marine,hp=16"
      - "soldier:noun=marine,hp=16"
      - "soldier:noun=marine,hp=16"
      - "line_gunner:hp=10"
      - "deck_hand:hp=6"
    aim: {goal: work, needed: 7, say: "Screw down the hatch: work at it seven times, from Outside."}
    place: deck
    flight: false
    quarter: exchange
    won: main4_captain
    lost: main4_irons

main4_line:
  text:
    - >-
      It had been made for lowering pipe, and was spliced in four places. At the end of it a person
      streamed out behind the barge like a bait, revolving slowly, so that the cruiser's deck and
      the horizon and the appalling floor of the world came round by turns; and the deck, which had
      looked so ample from above, proved to be about as wide as a table, and to be equipped at the
      stern with two propellers.
  feat:
    what: drop to the cruiser's deck
    odds: 3
    success: main4_sentry
    failure: main4_rail

main4_sentry:
  text:
    - >-
      #fighter# alighted behind the wheelhouse with no more noise than a leaf, and had the hatch
      shut and the screw run home before anybody below had looked up. The barge slid down to the
      quarter, and the others were getting over the rail, when the officer of the watch came round
      the corner with a cup in his hand.
    - >-
      He was a very young padwar. He looked at the hatch, and at the green woman, and set the cup
      down where it would not spill.
  duel:
    foes: ["padwar:pronouns=he,hp=26,morale=1"]
    place: deck
    flight: false
    quarter: exchange
    won: main4_captain
    lost: main4_irons

main4_rail:
  text:
    - >-
      #fighter# let go a heartbeat late, missed the deck, and was caught across the middle by the
      rail, with a noise that was heard all over the ship. There was nothing for it then but the
      other plan, and Zeda Marn, who had been hoping for this, put the helm hard down.
  mishap:
    what: the rail
    dice: 2
    go: main4_board

main4_captain:
  text:
    - >-
      The hatch was fast, with two hundred men hammering on the under side of it, and the deck was
      the company's as far as the door of the stern cabin. In front of that door stood Ula Dorsk,
      who had commanded the Equity for eighty years and had never had so much as a scratch on the
      paint.
    - >-
      "Who is responsible," she said, in a shaking voice, "for that object on my quarter?"
    - >-
      A commander who loses her ship is expected to leap from it, and she had evidently no intention
      of being put to that inconvenience. Brazga murmured that she had a pistol, and that it was a
      pity to waste time.
  do: {heal: half}
  choices:
    - say: Meet the captain sword to sword
      text:
        - >-
          #hero# said that the company was responsible, and would give her satisfaction.
      go: main4_dorsk
    - say: Have Brazga cover her, and walk past
      text:
        - >-
          #hero# nodded. Ula Dorsk stared into the muzzle as though it had been an indecency, and
          let her sword fall; and the men at the wheel, who had seen it, would tell it in every port
          on Barsoom.
      do: {add: {honour: -2}, set: pistolled}
      go: main4_cabin

main4_dorsk:
  text:
    - >-
      She came down the deck with the short, rolling step of one who has done all her fighting on a
      moving floor, and she was in such a passion that she did not wait to salute. Behind her the
      brown line in the west had become a brown wall, and small, dry puffs of air had begun to pluck
      at the rigging.
  duel:
    foes: [dorsk]
    place: deck
    flight: false
    quarter: exchange
    won: main4_cabin
    lost: main4_irons

main4_cabin:
  text:
    - when: "!pistolled dorsk=slain"
      say: >-
        They stepped over the captain's body and broke in the door.
    - when: "!pistolled dorsk!=slain"
      say: >-
        Ula Dorsk began dragging herself toward the rail, as the custom of the service required, and
        Brazga sat on her until the fit had passed. The others broke in the door.
    - when: pistolled
      say: >-
        They walked past her, and broke in the door.
    - >-
      The cabin was divided by a steel grating, such as is fitted in ships that carry pay. On the
      near side was a table, with the key on it and the grey book lying open. On the far side was
      the Warden, who had gone in to fetch a chart, and had pulled the grating shut behind him on
      hearing the noise.
    - >-
      "I have not the least idea how to open this from within," he said, "so we are all quite safe.
      Tol Pavan, that is a private book."
    - >-
      But the old man had never in his life been able to pass a column of figures, and he had turned
      back to the beginning, and his face had gone the colour of ashes.
    - >-
      "It was not frost," he said.
  do: {set: boarded, heal: half}
  go: main4_confession

main4_irons:
  text:
    - when: last=draw
      say: >-
        Nobody could be said to have won; but the ship had two hundred more where those came from,
        and the hatch was soon open.
    - >-
      They were ironed to a stanchion in the stern cabin, and the ship's surgeon went over them with
      a brush. The Warden sat on the other side of a steel grating, where the pay was kept, and
      where the captain had insisted on putting him. He had left the key and the grey book on the
      table, a yard beyond the reach of the longest of Brazga's arms.
    - >-
      He would exchange them at Horz, he said, for a quiet landing. Then he noticed that Tol Pavan
      had screwed his head round, and was reading the book upside down, as any gauge-reader can; and
      that the draught from the door had turned it back to the first page.
    - >-
      "It was not frost," said the old man slowly.
  do: {heal: full}
  go: main4_confession

main4_confession:
  text:
    - >-
      "No," said Tavor Esk.
    - >-
      He sat down on a chest, and for the first time since #hero# had known him he seemed not to
      know what to do with his hands.
    - >-
      "I read her name, and I went on to the second, and everybody has always admired it. That night
      I took a one-man flier and the key. I knew of the old sluice from the plans, and I knew that
      the road went by it, and I was there nine days before them. I thought that I could open it a
      very little. It has two positions.
    - >-
      "She was thirty years old. I lay on a roof and watched her find the water, and then I went
      home and had the word 'seepage' printed on the forms. There need never have been a second Lot,
      you understand, or a third, or a fourth. I have sent three thousand people out of that gate to
      pay for one, and some hundreds of them died on the road, and I have their names here. Every
      year I have meant to go back and shut it. Now it is to be four thousand more, and I find that
      there is a figure at which I can do it. I had often wondered what it was."
    - >-
      "Come north," said Zeda Marn hoarsely. "Give me one month."
    - >-
      "I did a thing once because I hoped," said the Warden. "You have seen the accounts."
    - >-
      It had been growing darker while he spoke. Now the cabin windows went from yellow to brown,
      and the Equity, nine hundred tons of her, was picked up by the stern and thrown.
  go:
    - {when: boarded, go: main4_snatch}
    - main4_stanchion

main4_snatch:
  text:
    - >-
      The great winds come to Barsoom once or twice in a lifetime. The deck stood up like a wall;
      the windows burst in; and everything loose in the cabin set off together for the hole where
      the door had been. Brazga was bellowing that the grapnels were going and that whoever wanted
      the barge must come now.
    - >-
      #hero#, hanging by one hand from the leg of the table, saw the key slide by on the left and
      the grey book on the right. The one would open whatever there was to open in the north. The
      other, read aloud in Varnath, would be the end of Tavor Esk.
  choices:
    - say: Catch the key
      text:
        - >-
          #hero# caught the key. The book went flapping up against the grating, and a thin hand came
          through the bars and drew it in.
      do: {set: key}
      go: main4_gale
    - say: Catch the book
      text:
        - >-
          #hero# caught the book. The key rang along the floor and in under the grating, and the
          Warden put his foot on it.
      do: {set: book}
      go: main4_gale

main4_stanchion:
  text:
    - >-
      The great winds come to Barsoom once or twice in a lifetime. The deck stood up like a wall,
      the windows burst in, and the stanchion, with the whole weight of Brazga depending from it,
      tore out at the top and let the chains run off like beads.
    - >-
      The barge was still banging at the quarter by one line. The book had already gone in under the
      grating; but the key had lodged in the frame of a broken window, on the side of the cabin that
      was now the ceiling, and was working its way outward with every shock.
  choices:
    - say: Leap for the key
      text:
        - >-
          #hero# shouted to the others to hold the line as long as they could.
      go: main4_leap
    - say: Get the old man to the barge while it is there
      text:
        - >-
          Tol Pavan was sliding toward the door with his eyes shut, and #hero# let the key go and
          caught him by the harness. The last thing they saw in that cabin was the Warden's arm,
          reaching through the bars with a chart-hook.
      do: {add: {honour: 1}}
      go: main4_gale

main4_leap:
  text:
    - >-
      It was twelve feet, upward, from a table that was itself in motion, to a sill set all round
      with broken glass; and it would have to be done in the instant when the ship hung at the end
      of one roll and had not made up her mind to the next.
  feat:
    what: leap for the key
    odds: 2
    success: main4_caught
    failure: main4_missed

main4_caught:
  text:
    - >-
      #fighter# came down with the key in one fist and a good deal of the window in the other, and
      was hauled out of the door by the ankle. Through the grating the Warden watched it go, and it
      would have been hard to swear that he was sorry.
  do: {set: key}
  go: main4_gale

main4_missed:
  text:
    - >-
      The ship rolled the wrong way. #fighter# struck the frame with one shoulder, and the key,
      jarred loose, dropped the whole width of the cabin and passed between two bars of the grating
      as though it had been posted. Then somebody had #fighter.him# by the ankle, and they were
      outside.
  mishap:
    what: the broken window
    go: main4_gale
