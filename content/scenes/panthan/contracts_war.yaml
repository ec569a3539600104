# Contracts of arms: a boarding, a gate and a small war.

pan_ship:
  deck: pan_contract
  chapter: Dead Weight
  do:
    place: [rooftop, quays, waterway]
    cast:
      patron: [noble, jed]
      enemy: ["flier_captain:hp=27", "dator:hp=26,morale=1"]
  text: >-
    #patron# had commissioned a statue of #patron.himself#, in ersite, three times the size of life,
    and the pirate #enemy# had taken it out of the sky with the freighter round it. The pirate was
    now asking a ransom, and had sent an ear. The company was lent a fast cutter and two deck hands,
    and told to bring back the rest.
  deal: {deck: pan_twist, then: pan_ship_chase}

pan_ship_chase:
  do: {place: deck}
  text: >-
    They raised the freighter at noon, labouring along above the country of the Warhoons with the
    great stone face staring up out of her hold. The cutter could be laid alongside, for a fight at
    the rail. Or it could come down out of the sun, and put one person on the quarterdeck at the end
    of two hundred feet of rope.
  choices:
    - say: Grapple and board
      text: >-
        The pirates' one gun spoke, the cutter's answered, and the hooks went over.
      go: pan_ship_rail
    - say: Go down the rope
      text: >-
        The cutter climbed, and fired one round into the freighter's stern to make everybody look
        that way.
      go: pan_ship_rope

pan_ship_rail:
  skirmish:
    allies: ["deck_hand:hp=6", "deck_hand:hp=6"]
    foes: ["boarder:hp=12", "raider:hp=13", "outlaw:noun=pirate,hp=12", "outlaw:noun=pirate,hp=12"]
    flight: false
    won: pan_ship_aft
    lost: pan_ship_plank

pan_ship_rope:
  feat: {what: drop on the quarterdeck, odds: 3, success: pan_ship_captain, failure: pan_ship_fall}

pan_ship_fall:
  text: >-
    #fighter# missed the quarterdeck, and was received by the statue.
  do: {set: bled}
  mishap: {what: a stone nose, dice: 2, go: pan_ship_captain}

pan_ship_aft:
  text: >-
    The waist of the ship was cleared, and there was a moment to tie up what was bleeding.
  do: {heal: half, set: bled}
  go: pan_ship_captain

pan_ship_plank:
  text: >-
    The company spent the afternoon in the chain locker. But the pirates had been promised a fight
    with their captain in it, and at length they salved the prisoners, gave back a sword, and began
    laying bets.
  do: {heal: full}
  go: pan_ship_captain

pan_ship_captain:
  text: >-
    #enemy# came from the helm, pulling off a pair of stolen rings. "Whoever is standing afterwards
    has the ship," #enemy.he# said. "I should be glad, frankly, to see the last of that face."
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_ship_won}, pan_ship_lost]

pan_ship_won:
  text: >-
    The pirates struck their colours. It was then noticed that the horizon was rising. The cutter's
    shot had holed a tank, and the cutter herself had been blown far to leeward; and on the moss
    below some hundreds of green riders had begun to keep pace. The ship would clear the hills
    without the statue, or without her nineteen prisoners.
  choices:
    - say: Put the statue over the side
      text: >-
        It went down feet first with great dignity, and sank in the moss to the waist. The Warhoons
        are said to consult it. #hero# brought #patron# nineteen pirates and the other ear, and was
        shown out.
      do: {set: quit, add: {honour: 2, pay: 1}, deed: "#hero# dropped a statue of #patron# on the Warhoons."}
      go: pan_ship_salvage
    - say: Put the pirates down a rope
      text: >-
        They were set down with their swords and a start of about two haads. The ship rose
        beautifully. Nobody on deck looked astern except the statue.
      do: {set: earned, add: {honour: -2}, deed: "#hero# marooned a crew to save a statue."}
      go: pan_payday

pan_ship_salvage:
  text: >-
    The owners of the freighter, however, gave a string for the hull.
  go: pan_payday

pan_ship_lost:
  text: >-
    The freighter held on her course. #patron# continued to receive the statue by instalments, and
    by the end of the year had nearly a whole head.
  go: pan_payday

pan_gate:
  deck: pan_contract
  chapter: Until the Last Wagon
  do:
    place: [korad, quays]
    cast:
      patron: [noble, panthan]
      enemy: ["warhoon:hp=24", "green_jed:hp=21,morale=1"]
  text: >-
    #patron# was taking three hundred settlers and their wagons to a new waterway when the dust of a
    war party rose behind them, under the standard of #enemy#. There was a dead city ahead, with one
    sound gate. The company's orders were to hold it until the last wagon was in, and then to drop
    the bar and open to nobody.
  deal: {deck: pan_twist, then: pan_gate_last}

pan_gate_last:
  text: >-
    The last wagon came through with the outriders of the horde in plain view. #hero# had a hand on
    the bar when a boy on the wall cried out. Far back on the moss were five more people, on foot,
    carrying a sixth in a blanket. They had not been counted because they had no wagon.
  choices:
    - say: Keep the gate open
      text: >-
        #hero# let go of the bar, and walked out under the arch with a teamster who had not been
        asked.
      do: {add: {honour: 1}}
      go: pan_gate_hold
    - say: Drop the bar, as ordered
      text: >-
        There were three hundred inside. The bar was well balanced and fell almost without a sound,
        so that everything else could be heard.
      do: {set: chose, add: {honour: -2}}
      go: pan_gate_parley

pan_gate_hold:
  skirmish:
    allies: ["soldier:noun=teamster,hp=10"]
    foes: ["green_youth:hp=16", "green_youth:hp=16", "warhoon:hp=22", "green_lancer:hp=16", "green_lancer:hp=16"]
    start: melee
    aim: {goal: hold, needed: 8, say: "Hold the arch for eight rounds: keep someone in the Melee."}
    won: pan_gate_held
    lost: pan_gate_forced

pan_gate_held:
  text: >-
    The blanket went by at a stumbling run, the defenders fell in after it, and the bar came down.
    The sixth was somebody's grandfather, who had slept through it.
  do: {heal: half, set: bled}
  go: pan_gate_parley

pan_gate_forced:
  text: >-
    The six got in, but so did the outriders, and before the settlers could block the arch with a
    wagon a third of the seed had been burned. #patron# had the company's wounds dressed, and
    mentioned the orders.
  do: {heal: full}
  go: pan_gate_parley

pan_gate_parley:
  text:
    - >-
      The main body came up, and sat looking at the wall. A siege would be tedious, and there was no
      water for it on either side. At length #enemy# rode forward, as tall as the arch and hung with
      other people's metal, and offered to settle it with whoever kept the gate.
    - when: "chose"
      say: >-
        "I have six of yours," #enemy.he# added. "They go with the wager, though you did not seem to
        want them."
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_gate_won}, pan_gate_lost]

pan_gate_won:
  text:
    - >-
      The horde laughed until it had to hold on to its saddles, this being the sort of thing that it
      finds funny, and then kept the bargain and rode away.
    - when: "chose"
      say: >-
        The six were left sitting on the moss. They came in without looking at the gatekeeper.
    - when: "!chose"
      say: >-
        The settlers have named their first street after the company. It has two houses so far.
  do: {set: earned, deed: "#hero# kept a gate against #enemy#."}
  go: pan_payday

pan_gate_lost:
  text: >-
    By the terms of the wager the horde had the wagons and the zitidars. The settlers were let go
    with what they could carry, and walked on toward their waterway in a long, thin line, all
    equally uncounted.
  go: pan_payday

pan_war:
  deck: pan_contract
  chapter: The War of the Oil Can
  do:
    place: [waterway, sea_bottom]
    cast:
      patron: ["jed:hp=12"]
      enemy: ["odwar:hp=27,morale=1", "jed:hp=26,morale=1"]
  text:
    - >-
      Upper and Lower Thavas had shared a pumping station for nine thousand years, and had gone to
      war over whose turn it was to oil it. #patron#, jed of the Upper town, had three hundred
      citizens under arms and nobody who had ever seen a battle. The Lower town had as many, and had
      engaged #enemy#.
    - >-
      #hero# was made odwar on the spot, in a sash that had been a curtain, and went out that same
      day to look at the ground. A scout of the other side was looking at it too.
  choices:
    - say: Cut the scout off
      text: >-
        It seemed a pity to let the enemy learn what the army was like.
      go: pan_war_scout
    - say: Let the scout go home and report
      text: >-
        The scout counted the army twice, and went away smiling. By evening the Lower town had been
        joined by all those who like to be on the winning side.
      do: {set: chose}
      go: pan_war_halt

pan_war_scout:
  duel: {foes: ["soldier:noun=scout,hp=24,morale=2,policy=cunning"], won: pan_war_map, lost: pan_war_seen}

pan_war_map:
  text: >-
    The scout's map was left on the field. It showed the whole plan of campaign, with the places
    marked for lunch.
  do: {heal: half, set: bled}
  go: pan_war_halt

pan_war_seen:
  text: >-
    The army had watched its odwar's first engagement, and was thoughtful. The Lower town heard of
    it, and got a hundred more volunteers.
  do: {heal: full, set: chose}
  go: pan_war_halt

pan_war_halt:
  deal: {deck: pan_twist, then: pan_war_eve}

pan_war_eve:
  text: >-
    The hosts drew up within hail, and cousins could be heard asking after each other's parents.
    They were bakers and harness-makers, and they were perfectly willing to die. A commander's
    single combat might spare them that; but #patron# wanted a battle to put on a frieze, and would
    give a string extra for one.
  choices:
    - say: Give battle
      text: >-
        #hero# pocketed the string and raised an arm.
      do: {add: {pay: 1}}
      go: [{when: chose, go: pan_war_odds}, pan_war_even]
    - say: "Challenge #enemy# between the lines"
      text: >-
        #hero# took off the sash and walked out between the armies, and after a moment #enemy# did
        the same.
      do: {add: {honour: 1}}
      go: pan_war_cross

pan_war_even:
  war:
    armies:
      - &pan_upper
        name: the host of Upper Thavas
        units:
          - {name: the Upper bakers}
          - {name: the Upper masons}
          - {name: the Upper rifle club, kind: ranged}
      - name: the host of Lower Thavas
        warlord: enemy
        champion: padwar:hp=12
        units:
          - {name: the Lower dyers}
          - {name: the Lower carters}
          - {name: the Lower sharpshooters, kind: ranged}
    won: pan_war_field
    lost: pan_war_rout

pan_war_odds:
  war:
    armies:
      - *pan_upper
      - name: the host of Lower Thavas
        warlord: enemy
        champion: padwar:hp=12
        units:
          - {name: the Lower dyers}
          - {name: the Lower carters}
          - {name: the Lower sharpshooters, kind: ranged}
          - {name: the late volunteers}
    won: pan_war_field
    lost: pan_war_rout

pan_war_field:
  text: >-
    The Lower town broke, and both sides went out to look for their relations. But #enemy# had been
    hired to win, and had a commander's right to appeal from the battle to the sword. A herald
    brought the claim while the company's wounds were being dressed, and the ground was cleared
    again.
  do: {heal: full, morale: 1}
  go: pan_war_cross

pan_war_rout:
  text: >-
    The Upper town went home much faster than it had come, carrying what cousins it could. One
    resource was left to a beaten commander, which was to appeal from the battle to the sword.
    #hero# had the company's wounds dressed and sent the challenge, and #enemy# was too proud to
    refuse it.
  do: {heal: half, set: bled}
  go: pan_war_cross

pan_war_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_war_won}, pan_war_lost]

pan_war_won:
  text: >-
    By the peace of Thavas the Lower town was bound to oil the pump for ever. When the delegates
    went in to see it done they found an old woman there with a can. She had been doing it herself
    since before the dispute began, and had not heard that there was a war.
  do: {set: earned, deed: "#hero# commanded in the War of the Oil Can."}
  go: pan_payday

pan_war_lost:
  text: >-
    By the peace of Thavas the Upper town was bound to oil the pump for ever. The work takes about a
    xat, once a year, and is performed in mourning.
  go: pan_payday
