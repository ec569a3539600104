thern_acolyte:
  noun: acolyte
  about: A novice of the temples, sure of paradise.
  people: thern
  hd: 1
  weapon: staff
  policy: reckless
  marks: [eager, thin, young, chanting, tall, pallid, shrill, plump]
  bands: [therns]

thern:
  noun: thern
  about: A temple guard in a yellow wig, who guards the secret of Dor.
  people: thern
  hd: 2
  policy: cunning
  marks: [haughty, gaunt, tall, jewelled, smiling, stooping, portly, silent]
  bands: [therns]

thern_pistoleer:
  noun: temple gunner
  about: Sees no shame in bringing a pistol to a sword fight.
  people: thern
  hd: 2
  weapon: pistol
  policy: cunning
  marks: [cold-eyed, lean, sneering, young, pallid, wary, slight]
  bands: [therns]

holy_thern:
  noun: Holy Thern
  about: A priest of the jewelled circlet, with a dagger behind the blessing.
  people: thern
  named: true
  hd: 4
  morale: 2
  offhand: dagger
  policy: cunning
  intelligence: 13
  epithets: [the priest]
  bands: [therns]
