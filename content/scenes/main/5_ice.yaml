main5_ice:
  chapter: The Head of the Waters
  text:
    - >-
      They picked up the line of the conduit north of Horz, and followed it for three days, while
      the moss below them turned from ochre to grey and from grey to white; and on the fourth the
      barge, which had been growing more and more reluctant, settled down on the snow within sight
      of the great barrier, with ice a foot thick on her tanks.
    - >-
      None of them had ever seen snow. Tol Pavan took up a handful and watched it melt, and then
      looked slowly round at the rest of it, lying out to the edge of the sky on every side; and he
      asked in a hushed voice whether anybody had been told about this.
    - when: dreamer
      say: >-
        Ithel said that he would stay with the ship, where it was summer.
    - >-
      They loaded a hatch cover with the food and the sleeping furs, and dragged it toward a thread
      of smoke at the foot of the cliffs. They had gone about half the way when one of the drifts
      behind them got up and began to follow. It had four legs and two hands, and a pair of horns
      growing from its jaw, and its eyes covered the sides of its head like two great clusters of
      dirty jewels.
    - >-
      "An apt," said Brazga, whose teeth were chattering so that her tusks rang. "I think that it
      would be content with the sledge."
  choices:
    - say: Stand between the apt and the sledge
      text:
        - >-
          #hero# did not think that they would get far without it, and walked back along the track,
          working the stiffness out of #hero.his# fingers.
      go: main5_apt
    - say: Leave it the food and furs, and trust to the smoke
      text:
        - >-
          They dropped the traces and went on, and heard behind them for a long way the sound of the
          apt eating the hatch cover.
      go: main5_cold

main5_cold:
  text:
    - >-
      The smoke was a great deal farther off than it looked. The sun went round the horizon without
      rising or setting, and a little wind got up, which found its way through harness and hide as
      if they had been lace. For the last five haads Brazga carried Tol Pavan, and for the last two
      she carried the engineer as well, and #hero# went in front because somebody had to be the
      first to fall down.
  mishap:
    what: the polar cold
    dice: 2
    everyone: true
    go: main5_cutters

main5_apt:
  text:
    - >-
      The apt was not used to being approached, and sat up on its haunches to consider it, with its
      hands hanging before its chest like those of an old man warming himself. Then it dropped
      forward and began to scrape the snow with one forefoot.
  teach:
    - when: heroic
      say: >-
        The apt charges on the turn after it plays Gather, and goes through any guard. A Feint foils
        the charge; a Flurry does double damage, but does not stop it.
  duel:
    foes: ["apt:hp=32"]
    place: ice
    won: main5_pelt
    lost: main5_dug

main5_pelt:
  text:
    - when: foe=slain
      say: >-
        Brazga had the hide off before it was cold, and rolled Tol Pavan up in it with the fur
        inward, so that only his nose could be seen.
    - when: foe!=slain
      say: >-
        The apt went off at last across the snow, stopping now and then to look at its wounds and
        then back at #fighter#, with a puzzled air.
    - >-
      The fight had had spectators. A row of squat figures in striped furs had risen from behind a
      ridge, with javelins in their mittens and frost in their black beards; and the foremost, who
      had no beard and seemed to be in authority, said that that apt had eaten her uncle, and that
      they had better come in and get warm.
  do: {heal: half}
  go: main5_cutters

main5_dug:
  text:
    - >-
      The apt had eaten recently, and it did what its kind do with a surplus, which is to bury it.
      #fighter# was pushed down into a drift and patted smooth, and the rest of the company, coming
      up to object, were put in alongside.
    - >-
      It was warmer there than outside, and rather peaceful. Some time afterward a javelin came down
      through the snow and touched #fighter# on the ear, and a voice overhead said that here was
      another of the old brute's larders, and that these seemed to be fresh. They were dug out by a
      party of Okarians in striped furs, and taken home on their own sledge, and thawed in grease.
  do: {heal: full}
  go: main5_cutters

main5_cutters:
  text:
    - >-
      The upper works of the conduit had been swallowed by the ice before any of the people there
      were born. What remained was a hole, and beside the hole a row of radium hearths; and all day
      and all night six hundred men and women of Okar sawed blocks from the cliff, and dragged them
      to the hearths, and melted them. Every cup that had been drunk in Varnath for a century had
      been carried there on somebody's back.
    - >-
      Zeda Marn looked at this for a long time. "The reports say that the gate is in good order,"
      she said.
    - >-
      "The overseer writes the reports," said Nuvak, who spoke for the cutters. "If Varnath knew
      that the gate was gone it would send an engineer, and then it would not need an overseer. It
      sends our wages, too, I believe. We have heard of them. We each owe him about two hundred
      years for saws, and there are fewer of us every winter, and that is why your water is getting
      less."
    - >-
      She knew of a place to the eastward where the ice rang hollow and the snow would not lie. But
      no cutter might leave the works while in debt; and here a servant came across from the one
      house that had glass in it, to say that the overseer Halgor Oss had heard of the distinguished
      visitors, and begged that they would dine.
  do: {heal: half}
  choices:
    - say: Challenge the overseer for the cutters' debts
      text:
        - >-
          #hero# sent back word that the company would be happy to meet him, but out of doors.
      go: main5_halgor
    - say: Raise the cutters, and storm the house
      text:
        - >-
          #hero# asked Nuvak how many of the six hundred had hatchets. She said that they all had,
          and were paying for them.
      go: main5_rising
    - say: Dine with him, and get warm, and learn what he knows
      text:
        - >-
          #hero# said that they had come for water and could not mend everything. Nuvak nodded, as
          one who has heard it before, and went back to her saw.
      do: {heal: full, morale: 1}
      go: main5_dinner

main5_halgor:
  text:
    - >-
      Halgor Oss had been a dwar in the jeddak's guard before he found something better, and he had
      kept himself in practice upon his debtors. He came out in a coat of orluk fur that reached his
      boots, with a straight sword in his right hand and a hooked one in his left, and a clerk
      behind him carrying the ledger.
    - >-
      "The stake is this book, as I understand it," he said, "against your labour for life. I think
      that I ought to mention that you will be charged for the use of the ground."
  duel:
    foes: [halgor]
    place: ice
    flight: false
    quarter: ransom
    won: main5_ledger
    lost: main5_gang

main5_rising:
  text:
    - >-
      It turned out that a hundred years of sawing had left most of the cutters with very little
      appetite for any other exercise, and when it came to the point there were two who would go in
      front, and five hundred and ninety-eight who would be close behind if it went well.
    - >-
      The overseer did not come out. He sent his guards, who formed a line before the door with
      their little cupped shields advanced and their hooks swinging, under the great lip of ice that
      overhung the house.
  skirmish:
    foes:
      - "okarian_champion:noun=captain of the guard,hp=28,morale=1"
      - "okarian:hp=17"
      - "okarian:hp=17"
      - "okarian:hp=17"
      - "apt_hunter:hp=12"
    allies: ["ice_cutter:hp=5", "ice_cutter:hp=5"]
    place: ice
    quarter: ransom
    won: main5_ledger
    lost: main5_gang

main5_dinner:
  text:
    - >-
      They had a hot bath, the first in the life of any of them, and a dinner of six courses grown
      under glass. Halgor Oss was a delightful host. He had had soundings taken to the eastward some
      years ago, he said, purely out of curiosity, and had been so much alarmed by the result that
      he had locked it in that cabinet; and he pressed Zeda Marn to tell him exactly what she meant
      to put in her report. She told him.
    - >-
      He said that it was very fair, and lighted them to their beds himself. #hero# lay awake from
      the unaccustomed softness, and so heard the two men take off their boots in the passage, and
      was out of the window and waiting on the snow when they had finished stabbing the furs.
  duel:
    foes: ["okarian:hp=17", "okarian:hp=16,policy=reckless"]
    place: ice
    quarter: ransom
    won: main5_cabinet
    lost: main5_gang

main5_cabinet:
  text:
    - when: "!secret"
      say: >-
        Halgor Oss had watched from an upper window, and by the time that they had got upstairs he
        had remembered an engagement in Okar and was a dot on the snowfield. Brazga opened the
        cabinet by leaning on it. The soundings were there, very neatly drawn, with a place marked
        eleven haads to the east, under a peak like a broken tusk, where the line had gone down nine
        hundred feet and come up wet.
    - when: secret
      say: >-
        Halgor Oss had watched from an upper window, and by the time that they had got upstairs he
        had remembered an engagement in Okar and was a dot on the snowfield. Brazga opened the
        cabinet by leaning on it. The soundings told them the way to a peak that they already knew
        of; but they told also that the line had gone down there nine hundred feet and come up wet,
        and Zeda Marn read that part twice.
    - >-
      He had taken the ledger with him, however, and would be back with soldiers. The cutters did
      not look up from their work as the company went by.
  do: {set: secret, heal: half}
  go: main5_marker

main5_ledger:
  text:
    - when: halgor=slain
      say: >-
        The overseer's clerk looked at the body, and drew a line under the last entry, and handed
        over the book.
    - when: halgor=spared|surrendered
      say: >-
        Halgor Oss was given a saw, at the usual price, and shown where to begin.
    - when: "!halgor"
      say: >-
        The five hundred and ninety-eight came on with a rush, and the overseer left by the back
        door in his dressing furs, and did not stop for the book.
    - >-
      They put the ledger on the nearest hearth, where it melted about a bucketful. Then Nuvak
      unstrapped the little shield from her wrist and held it out to #hero#, which among her people
      is the offer of a life; and Tol Pavan, who had read about it, whispered that one was supposed
      to refuse. #hero# refused. She seemed relieved, having only the one.
    - >-
      "We will keep the hearths going until you come back," she said, "since it is not your city's
      fault. After that we should like to discuss terms. The hollow place is eastward, past the
      jeddak's marker; I cannot say nearer than a day's walk, for it moves. And if ever you know of
      any people who want somewhere to live, and do not mind work, we have a great many empty huts."
  do: {set: cutters, heal: half, deed: Burned the ledger of the ice-cutters.}
  go: main5_marker

main5_gang:
  text:
    - when: last=fled
      say: >-
        They got as far as the edge of the works, where it was borne in upon them that there was
        nowhere else within a thousand haads, and the guards had only to wait.
    - >-
      Halgor Oss had them mended, and entered the salve against them; and with the use of the
      ground, the chains and the disturbance to his evening, it came to three hundred and four years
      apiece. They were put to dragging blocks. Brazga, who could drag four, was charged for the
      extra rope.
    - >-
      On the second day Zeda Marn observed that the whole of the overseer's house stood upon a
      tongue of ice, and that the waste heat of the hearths could be turned under it by moving one
      sheet of metal. It would have to be done under the eye of the guard. Otherwise there was the
      barge's spare engine, which he had said that he would take in settlement, and without which
      they would go home at a walk.
  do: {heal: full}
  choices:
    - say: Move the sheet of metal
      text:
        - >-
          #hero# arranged to stumble at the right place.
      go: main5_sheet
    - say: Buy your freedom with the engine, and lose the days
      text:
        - >-
          Zeda Marn unbolted it herself, and handed it over as if it had been an arm. They were
          given a receipt and put out on the snow.
      do: {set: lingered, add: {host: -1}}
      go: main5_marker

main5_sheet:
  text:
    - >-
      The sheet was as big as a door and very nearly red hot, and it had to be turned through a
      quarter of a circle, with a shoulder, in the time that it took the guard to walk to the end of
      his beat and blow his nose.
  feat:
    what: turn the hearth-plate unseen
    odds: 3
    success: main5_slide
    failure: main5_scorched

main5_scorched:
  text:
    - >-
      The plate stuck half way, and #fighter# had to lean on it for a good deal longer than had been
      planned. The guard came running, and laid about him with the flat of his hook; but he was so
      much occupied in doing so that it did not occur to him to put the plate back.
  mishap:
    what: the hot plate
    dice: 2
    go: main5_slide

main5_slide:
  text:
    - >-
      Nothing happened for a day and a half. Then, at about the dinner hour, the one house that had
      glass in it gave a slight curtsey, and set off down the valley with all its lamps lit,
      gathering speed, and the overseer could be seen at the window with his napkin in his hand
      until it went round the corner.
    - >-
      The guards went after it, since their pay was inside. Nuvak struck off the company's chains
      with her own hatchet, and said that the hollow place was somewhere to the east, past the
      jeddak's marker; and that if they should ever know of any people who wanted somewhere to live,
      there were a great many empty huts.
  do: {set: cutters, deed: Launched the house of the overseer Halgor Oss.}
  go: main5_marker
