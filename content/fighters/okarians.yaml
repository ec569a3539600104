okarian:
  noun: Okarian guard
  epithets: [the guard]
  about: A warrior of the north, with a hooked sword and a cupped shield.
  people: okarian
  hd: 2
  weapon: hooked_sword
  shield: true
  policy: wary
  marks: [tall, stocky, hooded, young, grim, stout, scowling, quick]
  bands: [okarians]

apt_hunter:
  noun: apt-hunter
  about: Keeps a javelin's length from anything with horns.
  people: okarian
  hd: 2
  weapon: javelin
  policy: wary
  marks: [grizzled, wiry, patient, scarred, squat, limping, silent]
  bands: [okarians]

ice_cutter:
  noun: ice-cutter
  about: A labourer of the barrier, with the hatchet of the trade.
  people: okarian
  hd: 1
  weapon: hatchet
  policy: reckless
  marks: [burly, muffled, young, hoarse, stolid, broad, squinting]
  bands: [okarians]

okarian_dwar:
  noun: Okarian dwar
  about: Draws a foe in with the hook and meets them with the point.
  people: okarian
  named: true
  hd: 4
  morale: 1
  offhand: hooked_sword
  policy: officer
  wisdom: 12
  epithets: [the Okarian]
  bands: [okarians]

okarian_champion:
  noun: champion of Okar
  about: The shield of a glass-roofed city.
  people: okarian
  named: true
  hd: 5
  morale: 2
  weapon: hooked_sword
  shield: true
  policy: honourable
  epithets: [the Okarian]
  bands: [okarians]
