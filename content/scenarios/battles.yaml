waterway_line:
  title: The Line at the Waterway
  place: waterway
  intro: >-
    The dust of Warhoon had been on the horizon for two days. Behind the turnpike lay the only green
    fields in a thousand haads, and in front of it stood every sword that the farms could raise. They
    had been told that a line which is ridden over must simply form again.
  aim: {say: "Break the horde. Riders can drive a unit out of the Melee; bring it back."}
  armies:
    - name: the levy of the waterway
      warlord: dwar:name=Hestor Vane,pronouns=he
      champion: dwar:name=Calla Dorn,pronouns=she,hp=18
      units:
        - {name: the Helium regulars, men: 500}
        - {name: the northern farmers, men: 500}
        - {name: the southern farmers, men: 500}
        - {name: the turnpike rifles, kind: ranged, men: 500}
    - name: the horde of Warhoon
      warlord: warhoon:name=Drak Zoval,pronouns=he
      champion: warhoon:name=Kurgo,pronouns=he,hp=20
      units:
        - {name: the Warhoon riders, kind: cavalry, men: 500}
        - {name: the Warhoon lancers, kind: cavalry, men: 500}
        - {name: the Warhoon veterans, kind: cavalry, men: 500}
        - {name: the Warhoon outriders, kind: cavalry, men: 500}
  won: >-
    The dust went back over the horizon, and there was less of it. The harvest was got in that year
    by people who still started at a thoat's squeal.
  lost: >-
    The horde watered its thoats in the broken conduit and rode on. It was nine years before anything
    grew there again.

phantom_host:
  title: The Phantom Host
  place: lothar
  intro: >-
    Thark had come to Lothar to fetch back a stolen clutch of eggs, and found an army drawn up where
    the scouts had seen bare stone. On the wall above sat rows of motionless figures, thinking. Their
    arrows came from nowhere and never hit a friend.
  aim: {say: "Break the host. The dreamers are deadly Outside and weak when charged."}
  armies:
    - name: the horde of Thark
      warlord: thark:name=Tor Hajak,pronouns=he,policy=officer
      champion: thark:name=Sorga,pronouns=she,hp=20,policy=officer
      units:
        - {name: the Thark riders, kind: cavalry, men: 500}
        - {name: the Thark lancers, kind: cavalry, men: 500}
        - {name: the Thark infantry, men: 500}
        - {name: the Thark veterans, men: 500}
    - name: the host of Lothar
      warlord: lotharian_lord:name=Javo Teris,pronouns=he
      champion: phantom_odwar:name=Kor Amak,pronouns=he,hp=18
      units:
        - {name: the phantom axes, men: 500}
        - {name: the phantom shields, men: 100}
        - {name: the phantom spears, men: 10}
        - {name: the elder dreamers, kind: spell, men: 500}
        - {name: the younger dreamers, kind: spell, men: 500}
  won: >-
    The host thinned like breath on a blade, and left a few hundred frightened people on a wall. The
    eggs were handed down in a basket.
  lost: >-
    Thark drew off with its wounded, who bore no marks. When the rearguard looked back, the stone
    before the gate was bare again.

hundreds_of_dor:
  title: The Hundreds of Dor
  place: dor
  intro: >-
    Two battalions of Helium had come down the Iss to bring the pilgrims home. The therns had no one
    body of troops to match them, but every temple in the cliffs sent its hundred. They came across
    the crimson turf from all sides at once.
  aim: {say: "Break the temple companies before numbers tell. A large unit can suppress a small one."}
  armies:
    - name: the expedition of Helium
      warlord: odwar:name=Moria Kant,pronouns=she
      champion: swordmaster:name=Jad Orrel,pronouns=he,hp=18
      units:
        - {name: the Scarlet Tower guards, men: 500}
        - {name: the Helium marines, men: 500}
        - {name: the freed pilgrims, men: 100}
        - {name: the Helium sharpshooters, kind: ranged, men: 100}
    - name: the temples of Dor
      warlord: holy_thern:name=Sathor Meng,pronouns=he
      champion: holy_thern:name=Phaira,pronouns=she,hp=16
      units:
        - {name: the river wardens, men: 100}
        - {name: the cliff wardens, men: 100}
        - {name: the garden wardens, men: 100}
        - {name: the acolytes, men: 100}
        - {name: the zealots, men: 100}
        - {name: the temple gunners, kind: ranged, men: 100}
  won: >-
    The gongs in the cliffs fell silent one after another. For the first time, boats were seen going
    up the Iss.
  lost: >-
    The therns gave out that an army of the faithful had arrived in paradise. It was widely believed.

guns_of_the_barrier:
  title: The Guns of the Barrier
  place: ice
  intro: >-
    The fleet of Gathol lay wrecked under the ice, and its crews had one day's food. Between them and
    the caves stood a thin line of Okarian shields, with rifles ranked on the slope behind. Higher
    still, a figure in orluk furs was moving them all about like jetan pieces.
  aim: {say: "Force the pass. A unit Outside can engage their warlord, or guard your own."}
  armies:
    - name: the crews of Gathol
      warlord: padwar:name=Gavan Thul,pronouns=he,policy=officer
      champion: flier_captain:name=Ensa Rool,pronouns=she,hp=17,policy=officer
      units:
        - {name: the Gathol marines, men: 500}
        - {name: the Gathol deck hands, men: 500}
        - {name: the Gathol gunners, kind: ranged, men: 500}
        - {name: the Gathol scouts, kind: ranged, men: 500}
    - name: the army of Okar
      warlord: savant:name=Solvane,pronouns=she,people=okarian,noun=strategist,policy=officer
      champion: okarian_champion:name=Ulm Torav,pronouns=he,hp=24
      units:
        - {name: the Okarian shields, men: 500}
        - {name: the Okarian javelins, men: 500}
        - {name: the upper rifles, kind: ranged, men: 500}
        - {name: the lower rifles, kind: ranged, men: 500}
  won: >-
    The pass was open by dusk. Beyond the caves the crews saw a city under glass, and felt warm air on
    their faces.
  lost: >-
    The crews fell back on their wrecks as the light failed. Okar did not trouble to follow, having
    the cold on its side.
