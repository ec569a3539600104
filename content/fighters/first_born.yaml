first_born:
  noun: First Born
  about: A sword of the buried sea, raised to the deck and the drill-yard.
  people: first_born
  named: true
  policy: honourable
  epithets: [the warrior of Omean]
  bands: [first_born]

raider:
  noun: raider
  about: One of the crews that drop out of the night on Dor.
  people: first_born
  hd: 2
  weapon: short_sword
  policy: officer
  marks: [tall, jewelled, young, laughing, solemn, proud, lithe, silent]
  bands: [first_born]

boarder:
  noun: boarder
  about: Goes over the rail first, with a hook for shields and rigging.
  people: first_born
  hd: 2
  weapon: boarding_hook
  policy: reckless
  marks: [nimble, eager, scarred, slender, burly, reckless, silent, wiry]
  bands: [first_born]

harpooner:
  noun: deck gunner
  about: Throws the line that draws two ships together.
  people: first_born
  hd: 2
  weapon: line_thrower
  policy: wary
  marks: [calm, sombre, tall, young, broad, squinting, patient]
  bands: [first_born]

dator:
  noun: dator
  about: A prince of the First Born, who keeps a promise even to a foe.
  pronouns: he
  people: first_born
  named: true
  hd: 5
  morale: 2
  policy: honourable
  intelligence: 13
  wisdom: 12
  bands: [first_born]
