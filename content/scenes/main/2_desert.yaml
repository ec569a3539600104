main2_road:
  chapter: The Quays of Horz
  text:
    - >-
      For eight days they followed the conduit across the bed of the vanished sea, steering from one
      gauge-lid to the next over a plain of ochre moss on which the padded feet of the thoats made
      no sound at all. Beside them ran another track, very faint, marked here and there by a sandal
      or a child's toy. This was the pilgrims' road, by which those who were drawn in the Lot set
      out for the Iss; and Tol Pavan, who had talked without ceasing since the Last Station, rode
      along it in silence.
    - >-
      On the ninth evening they saw the towers of Horz, standing along the edge of what had been a
      continent. They saw also, between themselves and the city, a line of very tall riders, who had
      halted with their spears upright to watch the sun go down.
    - >-
      "Green men," said Tol Pavan. "That is curious. There is nothing here for a thoat to eat." He
      rapped with his staff upon the lid at his feet. "There is a walkway inside the conduit, for
      inspectors. Nobody has inspected it in my time, and I believe that things have got in. Or we
      might wait for dark, and go round by the hills, where I believe there are banths."
  choices:
    - say: Go through the conduit, on foot and in the dark
      text:
        - >-
          They turned the thoats loose, and let themselves down one after another through the lid.
      go: main2_conduit
    - say: Ride round by the hills, under the moons
      text:
        - >-
          They lay in a hollow until the night had fallen, and then mounted and bore away to the
          east.
      go: main2_moss

main2_conduit:
  text:
    - >-
      The builders had made the conduit for a river. It was forty feet from wall to wall, and what
      remained of the water of Varnath ran along a gutter in the middle of the floor, so narrow that
      Tol Pavan stood with a foot on each side of it and held down his radium torch to see it go by.
    - >-
      They had walked for some three zodes when he remarked that the old inspectors must have been a
      wealthy body of men, to have left so many jewels lying about on the ledges; and then that the
      jewels were all in pairs. The ulsios of that place had had nothing to eat for a great while
      but one another, and those that were left were the successful ones.
  teach:
    - when: heroic
      say: >-
        A hero who attacks a common ulsio strikes once for each hit die, and the blows go round all
        the common ones in reach. The two big ones must be fought a blow at a time.
  skirmish:
    foes:
      - "ulsio:hp=8"
      - "ulsio:hp=8"
      - "ulsio:hp=8"
      - "ulsio:hp=8"
      - "ulsio:hd=3,hp=26,noun=mother ulsio"
      - "ulsio:hd=2,hp=22,noun=great ulsio"
    place: pits
    won: main2_shaft
    lost: main2_gutter

main2_gutter:
  text:
    - >-
      There were too many of them. The company went over the edge of the walkway in a heap and into
      the gutter, where the ulsios, who had a horror of wetting their feet, ran squealing along the
      brink on either hand; and the current, which was a great deal stronger than it looked, carried
      them off down a side channel that was on none of Tol Pavan's plans.
    - >-
      It was deathly cold, and it washed their wounds very clean. Some way ahead there was a sound
      of falling water, and just short of the sound, the foot of a ladder.
  do: {heal: full}
  feat:
    what: catch the ladder
    odds: 3
    success: main2_shaft
    failure: main2_weir

main2_weir:
  text:
    - >-
      The lowest rung came away in #fighter#'s hand, and they all went over the weir together. Tol
      Pavan, when he had been found and emptied, said that he made it about fourteen feet, and that
      there was another ladder here which looked much sounder.
  mishap:
    what: the weir
    everyone: true
    go: main2_shaft

main2_shaft:
  text:
    - when: last=won
      say: >-
        Whatever else lived on the ledges thought it best to stay there, and the company washed its
        bites in the water of Varnath and went on until it came to a ladder.
    - >-
      They climbed toward a coin of daylight, and came out at sunrise through the pavement of the
      lowest quay of Horz, with the whole white city going up in terraces behind them.
    - >-
      Twenty paces off a green woman was standing with her back to a bollard. She had four arms, and
      could use none of them, for she was holding against her body an egg as big as a wine jar; and
      between her and the stairs, swinging its knuckles and working itself up by degrees to the
      necessary pitch, went a white ape of the dead cities, fifteen feet high.
    - >-
      She turned one eye upon the newcomers, keeping the other on the ape.
    - >-
      "If I put this down it will roll," she said. The ape looked round to see whom she was speaking
      to, and liked the look of them better.
  do: {heal: half}
  teach:
    - when: heroic
      say: >-
        A beast that plays Gather neither attacks nor guards, so strike it then. On the turn after,
        its special comes. No guard stops the ape's embrace, but a Slash or a Feint foils it: keep
        one for that turn. See `rules beasts`.
  duel:
    foes: ["white_ape:hp=27"]
    place: quays
    won: main2_beast_won
    lost: main2_beast_lost

main2_moss:
  text:
    - >-
      They had made half the circuit when Thuria rose and showed them to three young warriors of the
      horde, who had been posted on that side because nothing ever happened there. None of the three
      had yet killed anybody, or had more than one name, and they came down the slope racing one
      another, each in terror that there would not be enough to go round.
    - >-
      "The thoats are fresher than theirs," said Tol Pavan, "if one could only make them believe
      it."
  choices:
    - say: Turn and meet them
      text:
        - >-
          #hero# did not care to have those spears behind #hero.him#, and slid to the ground.
      go: main2_youths
    - say: Drive the thoats on by force of will
      when: dice>=1
      text:
        - >-
          A thoat is guided by the mind alone, and #hero# bore down upon those two small, furious
          intelligences until it seemed that something must crack. The beasts went over the moss
          like thrown spears, and the shouts died away behind.
      do: {morale: -1}
      go: main2_banth

main2_youths:
  text:
    - >-
      The first of them was so eager that he threw away his spear for fear of finishing the business
      too quickly, and the others, not to be outdone, did the same. They dismounted at a run. The
      frightened thoats of the company, having been let go, departed in the direction of Varnath
      with the baggage.
  do: {set: youths}
  skirmish:
    foes: ["green_youth:hp=16", "green_youth:hp=16", "green_youth:hp=15"]
    place: sea_bottom
    won: main2_banth
    lost: main2_staked

main2_staked:
  text:
    - when: last=fled
      say: >-
        Nobody on two legs outruns a green warrior, and they were brought back one at a time, under
        an arm.
    - >-
      The victors fell at once into a dispute as to whose prisoners these were, and since it could
      only be settled by a chieftain, they pegged the company out on the moss with harness straps
      and went off to find one. They had been well brought up, and salved the wounds first, so that
      the goods should keep.
    - >-
      It was some time after the sound of their argument had faded that #hero# heard a low moan from
      the hills, and felt Tol Pavan stop shivering to listen. One of the pegs had been driven into a
      soft place.
  do: {heal: full}
  feat:
    what: work the peg loose
    odds: 3
    success: main2_banth
    failure: main2_frost

main2_frost:
  text:
    - >-
      The peg came out at last, but it took half the night, and the night of the dead sea bottoms is
      cold enough to split stone. When they stood up they could feel nothing below the knees, and
      they went on toward the hills holding one another by the harness.
  mishap:
    what: the cold
    everyone: true
    go: main2_banth

main2_banth:
  text:
    - when: youths last=won foe!=slain
      say: >-
        The three young warriors would have to wait for their second names. The company bound up its
        hurts with what was in their pouches, and went on afoot.
    - when: youths last=won foe=slain
      say: >-
        The first of the young warriors would never have a second name. The company bound up its
        hurts with what was in his pouch, and went on afoot.
    - >-
      Toward the end of the night they came round a shoulder of the hills and saw a green woman
      standing on top of a boulder. She had four arms, and could use none of them, for she was
      holding against her body an egg as big as a wine jar; and round and round the foot of the
      boulder, on its ten legs, with the patience of an old hand, walked a banth.
    - >-
      She turned one eye upon the newcomers, keeping the other on the banth.
    - >-
      "It cannot get up and I cannot get down," she said. "We had come to an understanding. Now you
      have spoiled it."
    - >-
      The great maned head swung round, and the banth lowered its breast to the moss.
  do: {heal: half}
  teach:
    - when: heroic
      say: >-
        A beast that plays Gather neither attacks nor guards, so strike it then. On the turn after,
        its special comes. A Feint foils the banth's pounce; a Thrust does double damage to it, but
        does not stop it. Keep one for that turn. See `rules beasts`.
  duel:
    foes: ["banth:hp=24"]
    place: sea_bottom
    won: main2_beast_won
    lost: main2_beast_lost

main2_beast_won:
  text:
    - when: foe=slain
      say: >-
        The green woman stepped over the carcass without a glance, and held the egg up to the light,
        turning it slowly in her upper hands.
    - when: foe!=slain
      say: >-
        The beast dragged itself away, and the green woman, who had not waited to see it go, held
        the egg up to the light, turning it slowly in her upper hands.
    - >-
      "Not cracked," she said. "An ape had it out of the incubator, and I have been two days getting
      it back. Four hundred and six. It is a poor egg, and will very likely hatch a fool, but I had
      counted it." She lowered her gaze by some six feet. "I am Brazga, who keeps the eggs of the
      horde of Urgath. Among my people it is a weakness to be obliged to anybody, so I shall go
      about with you until I have saved your life, and then we need never speak of it. Hold still;
      you are leaking."
    - >-
      Her salve smelt like a burning harness, and closed a wound while one watched.
  do: {join: brazga, heal: half}
  go: main2_brazga

main2_beast_lost:
  text:
    - >-
      The beast had drawn off a little way, and was making up its mind to come back and finish, when
      Tol Pavan felt something large and warm thrust into his arms, and was told that if he dropped
      it he would be skinned. The green woman then had four hands free. She put a sword in two of
      them and a rock in each of the others, and the beast, which had had a hard fight already, did
      not stay to see what she meant to do.
    - >-
      "I am Brazga, who keeps the eggs of the horde of Urgath," she said, while she plastered
      #fighter# with a salve that smelt like a burning harness. "That one was stolen from the
      incubator, and I have been two days getting it back. You fought very badly, but you drew the
      brute off, and then I saved your life; and I cannot make out which of us is obliged to the
      other. I shall go about with you until it is clear."
  do: {join: brazga, heal: full}
  go: main2_brazga
