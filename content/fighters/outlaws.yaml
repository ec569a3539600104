outlaw:
  noun: outlaw
  about: A cityless sword who lives on what the waterways let fall.
  hd: 2
  policy: reckless
  marks: [ragged, lean, sunburnt, grinning, tall, gaunt, surly, limping]
  bands: [outlaws]

cutpurse:
  noun: cutpurse
  about: Bold in a crowd, and gone when the crowd thins.
  hd: 1
  weapon: dagger
  policy: craven
  marks: [thin, ragged, quick, young, sly, small, furtive, grinning]
  bands: [outlaws, assassins]

bruiser:
  noun: bruiser
  about: Swings a mace that hurts even when it misses.
  weapon: mace
  policy: reckless
  strength: 14
  marks: [huge, scowling, thickset, slow, bald, battered, grunting]
  bands: [outlaws]

deserter:
  noun: deserter
  about: Ran from an army with an old pistol that holds one shot.
  hd: 1
  weapon: old_pistol
  policy: craven
  marks: [haggard, nervous, young, dusty, gaunt, sullen, limping]
  bands: [outlaws]

outlaw_chief:
  noun: outlaw chief
  about: Holds a band together with a great sword and a loud voice.
  named: true
  hd: 4
  morale: 2
  weapon: great_sword
  policy: cunning
  strength: 14
  epithets: [the outlaw]
  bands: [outlaws]

assassin:
  noun: assassin
  about: Sword in one hand and dagger in the other, paid by the life.
  offhand: dagger
  policy: cunning
  marks: [lean, masked, cloaked, silent, slight, watchful, tall]
  bands: [assassins]

bravo:
  noun: bravo
  about: A hired blade who hopes to be noticed by the guild.
  hd: 2
  weapon: short_sword
  policy: cunning
  marks: [swaggering, young, jewelled, hooded, scented, sneering, lanky]
  bands: [assassins]

master_assassin:
  noun: master assassin
  about: The head of a guild, who takes only the commissions that amuse.
  named: true
  hd: 4
  morale: 2
  offhand: dagger
  policy: cunning
  dexterity: 15
  epithets: [the assassin]
  bands: [assassins]
