korad:
  name: the plaza of Korad
  at: in the plaza of Korad
  ground: the pavement
  features: [fountain, colonnade]
  bands: [green, outlaws, ruin_beasts]
  hazards:
    - id: statue
      name: leaning statue
      method: check

quays:
  name: the dry quays of Horz
  at: on the dry quays of Horz
  ground: the worn marble
  features: [edge, mooring_ring]
  bands: [green, outlaws, ruin_beasts]
  hazards:
    - id: coping
      name: loose coping-stone
      method: attack

sea_bottom:
  name: the dead sea bottom
  at: on the dead sea bottom
  ground: the moss
  open_field: true
  features: [moons, outcrop]
  bands: [green, outlaws, wild_beasts]
  hazards:
    - id: boulder
      name: poised boulder
      method: check

camp:
  name: the camp of the horde
  at: in the camp of the horde
  ground: the trampled moss
  crowd: the onlookers
  features: [chariots, fire]
  bands: [green]
  hazards:
    - id: zitidar
      name: tethered zitidar
      method: save

arena:
  name: the arena
  at: in the arena
  ground: the sand
  crowd: the spectators
  features: [gate, barrier]
  bands: [green, outlaws, wild_beasts, ruin_beasts]
  hazards:
    - id: portcullis
      name: hanging cage-door
      method: attack

deck:
  name: the deck of a flier
  at: on the deck of a flier
  ground: the deck
  crowd: the deck hands
  features: [rail, tanks]
  bands: [crew, guards, outlaws, first_born]
  hazards:
    - id: boom
      name: cargo boom
      method: save

pits:
  name: the pits
  at: in the pits
  ground: the wet stone
  indoors: true
  features: [bulb, chains]
  bands: [jailers, guards, ruin_beasts]
  hazards:
    - id: grating
      name: rusted grating
      method: check

throne_room:
  name: the throne room
  at: in the throne room
  ground: the polished floor
  crowd: the courtiers
  indoors: true
  features: [dais, hangings]
  bands: [guards, assassins]
  hazards:
    - id: lamp
      name: hanging lamp
      method: attack

rooftop:
  name: a landing stage above Zodanga
  at: on a landing stage above Zodanga
  ground: the plating
  features: [drop, moored_flier]
  bands: [guards, assassins, crew]
  hazards:
    - id: flier
      name: moored scout flier
      method: check
      stat: intelligence

waterway:
  name: the waterway
  at: beside the waterway
  ground: the turnpike
  crowd: the farm folk
  open_field: true
  features: [wall, orchard]
  bands: [guards, outlaws, green]
  hazards:
    - id: sluice
      name: sluice valve
      method: save

dor:
  name: the Valley Dor
  at: in the Valley Dor
  ground: the crimson turf
  open_field: true
  features: [river, cliffs]
  bands: [therns, first_born, dor_beasts]
  hazards:
    - id: bough
      name: rotten bough
      method: attack

omean:
  name: the shore of Omean
  at: on the shore of Omean
  ground: the black shingle
  indoors: true
  features: [glow, water]
  bands: [first_born, therns]
  hazards:
    - id: crane
      name: dockside crane
      method: check
      stat: intelligence

kaol:
  name: the forest of Kaol
  at: in the forest of Kaol
  ground: the sodden mould
  features: [roots, creepers]
  bands: [guards, outlaws, forest_beasts]
  hazards:
    - id: trunk
      name: half-fallen tree
      method: check

ice:
  name: the ice barrier
  at: under the ice barrier
  ground: the snow
  open_field: true
  features: [crevasse, wind]
  bands: [okarians, ice_beasts]
  hazards:
    - id: cornice
      name: cornice of ice
      method: save

lothar:
  name: the gate of Lothar
  at: before the gate of Lothar
  ground: the white paving
  open_field: true
  features: [phantoms, silence]
  bands: [lotharians, green, wild_beasts]
  hazards:
    - id: parapet
      name: cracked parapet
      method: attack

jetan_field:
  name: the jetan field of Manator
  at: on the jetan field of Manator
  ground: the painted board
  firearms: false
  crowd: the spectators
  features: [square, dead]
  bands: [manatorians]
  hazards:
    - id: standard
      name: weighted standard
      method: attack

bantoom:
  name: the valley of Bantoom
  at: in the valley of Bantoom
  ground: the tilled soil
  bands: [kaldanes, wild_beasts]
  hazards:
    - id: tower_gate
      name: tower gate
      method: check
