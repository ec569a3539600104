bowman:
  noun: archer
  about: A bow out of Lothar's memory, solid for as long as it is believed.
  people: lotharian
  pronouns: he
  hd: 1
  weapon: bow
  policy: wary
  marks: [silent, tall, pale, unblinking, slender, dreaming, calm]
  bands: [lotharians]

axeman:
  noun: axe-bearer
  about: Carries the short axe and oval shield of the vanished seaports.
  people: lotharian
  pronouns: he
  hd: 2
  weapon: hatchet
  shield: true
  policy: officer
  marks: [silent, broad, stern, tall, massive, grim, slow]
  bands: [lotharians]

dreamer:
  noun: dreamer
  about: Kills with arrows that exist only in the mind of the target.
  people: lotharian
  pronouns: he
  named: true
  hd: 2
  ac: 9
  weapon: dagger
  powers: [phantom_arrow, false_voice]
  policy: craven
  intelligence: 15
  epithets: [the Lotharian]
  bands: [lotharians]

lotharian_lord:
  noun: Lotharian noble
  about: Can think a company of archers into being, and a banth to follow them.
  people: lotharian
  pronouns: he
  named: true
  morale: 2
  weapon: short_sword
  powers: [phantom_bowmen, phantom_banth]
  policy: cunning
  intelligence: 16
  epithets: [the Lotharian]
  bands: [lotharians]

phantom_odwar:
  noun: odwar of the bowmen
  about: Was imagined so often as to become real, war-axe and all.
  people: lotharian
  pronouns: he
  named: true
  hd: 4
  morale: 1
  weapon: war_axe
  policy: honourable
  wisdom: 13
  epithets: [the Lotharian]
  bands: [lotharians]
