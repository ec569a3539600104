main4_gale:
  text:
    - >-
      The line parted as the last of them fell into the barge, and the Equity went away upward and
      backward into the murk, with one propeller gone, turning over like a leaf. She would get home,
      as they learned afterward, on the ninth day; but there was no more thought of Horz for her
      that month.
    - >-
      Of the next three days none of them could ever give a connected account. They lay lashed to
      the pipe-cradles in a roaring brown darkness, and were carried across the equator and a third
      of the way round the world. Brazga had Tol Pavan under two of her arms, and reported from time
      to time that he was still ticking.
    - >-
      On the fourth morning the air cleared, and it was seen that they had not been the only things
      in it. The wind had passed over the forest of Kaol, and the rigging was full of leaves; and
      what they had taken in the dark for a loose tarpaulin, wedged under the forward tank, now put
      out six legs, and shook the dust from a pair of wings twelve feet across. It was a sith, a
      hornet the size of a bull, and it had had nothing to eat for three days either.
  do: {heal: half}
  teach:
    - when: heroic
      say: >-
        The sith stoops on the turn after it plays Gather. A Parry foils the stoop; a Slash does
        double damage, but does not stop it.
  duel:
    foes: ["sith:hp=24"]
    place: deck
    won: main4_adrift
    lost: main4_stung

main4_stung:
  text:
    - >-
      The sith made one circuit of the deck and came back to #fighter#, and it had drawn back its
      sting for the stroke that does not need repeating, when Zeda Marn threw the barge on her side.
      The sting went into the forward tank instead, and stuck there; and the creature tore itself
      loose, and fell away astern, while the eighth ray whistled out of the hole.
    - >-
      Brazga knew that the only cure for a graze from a sith is more of the same venom, and scraped
      some off the plating. But the barge was going down by the head, and somebody would have to
      hang over the bow by the knees and stop the hole with a sandal.
  do: {heal: full}
  feat:
    what: stop the hole in the tank
    odds: 3
    success: main4_adrift
    failure: main4_grazed

main4_grazed:
  text:
    - >-
      It was done in the end, but not before they had lost two thousand feet and taken the top off a
      hill, with #fighter# still hanging in front.
  mishap:
    what: the hilltop
    go: main4_adrift

main4_adrift:
  text:
    - when: last=won
      say: >-
        When the deck was their own again they cut the lashings, and stood up, and looked over the
        side.
    - >-
      They were drifting, with the tanks leaking, above a range of hills that was on no chart. On
      one side lay a valley laid out in neat fields, with a domed tower in each. On the other, a
      long way off, stood a white city with a wall round it, and no smoke.
    - >-
      "I can reach either," said Zeda Marn, "once. The farms will have food and tools. But that wall
      is the same work as the conduit, the very same, and if the people who built it kept any
      records, I would give my teeth to see them."
  do: {heal: half}
  choices:
    - say: Make for the white city
      text:
        - >-
          They threw overboard everything that would come loose, and the barge, sinking by inches,
          carried them over the hills.
      go: main4_lothar
    - say: Come down among the farms
      text:
        - >-
          #hero# had heard Tol Pavan's breathing in the night, and said that they would go where
          there was food.
      go: main4_bantoom
