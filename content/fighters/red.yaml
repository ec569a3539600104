panthan:
  noun: panthan
  named: true
  about: "The plain fighter: a hired sword."

hero:
  noun: panthan
  about: A wandering sword with four morale dice, and the base for a player's hero.
  named: true
  morale: 4

padwar:
  noun: padwar
  about: A junior officer, quick to take a challenge and to honour one.
  named: true
  policy: honourable
  epithets: [the officer]
  bands: [guards]

dwar:
  noun: dwar
  about: A captain of a hundred, who fights with an eye on the whole field.
  named: true
  hd: 4
  morale: 1
  policy: officer
  intelligence: 12
  epithets: [the captain]
  bands: [guards]

odwar:
  noun: odwar
  about: A general, slower in the wrist than in the wits.
  named: true
  hd: 4
  morale: 2
  policy: officer
  intelligence: 14
  wisdom: 13
  epithets: [the general]

jed:
  noun: jed
  about: The ruler of a city, who was taught the sword before the law.
  named: true
  hd: 5
  morale: 3
  policy: honourable
  wisdom: 13

swordmaster:
  noun: swordmaster
  about: A teacher of fence whose face gives nothing away.
  named: true
  hd: 5
  morale: 2
  policy: master
  dexterity: 14
  epithets: [the master]

guard:
  noun: sentry
  about: A sentry with a sword and no wish to die of it.
  hd: 1
  policy: wary
  marks: [tall, young, stout, sleepy, lanky, grim, brisk, portly]
  bands: [guards]

soldier:
  noun: soldier
  about: A drilled sword from the ranks of an utan.
  hd: 2
  policy: officer
  marks: [scarred, lean, burly, silent, weary, stocky, grim, limping]
  bands: [guards]

pikeman:
  noun: pike-bearer
  about: Thrusts a boarding pike over the shoulders of the front rank.
  hd: 2
  weapon: boarding_pike
  policy: wary
  marks: [stolid, wiry, rangy, dour, squat, brawny, gaunt]
  bands: [guards]

rifleman:
  noun: sharpshooter
  about: Carries a radium rifle, and keeps well back to use it.
  hd: 2
  weapon: rifle
  policy: wary
  marks: [patient, grey, slight, cool, squinting, lanky, quiet]
  bands: [guards]

jailer:
  noun: jailer
  about: Keeps the pits with a lash that can pluck a sword from the hand.
  hd: 2
  weapon: lash
  offhand: dagger
  policy: cunning
  marks: [sullen, fat, hoarse, bald, young, limping, toothless]
  bands: [jailers]

warder:
  noun: warder
  about: Clears a corridor with a staff of skeel.
  hd: 2
  weapon: staff
  policy: wary
  marks: [broad, solemn, dusty, tall, stern, gaunt, slow]
  bands: [jailers]

deck_hand:
  noun: deck hand
  about: An aviator who has snatched up a boarding hook.
  hd: 1
  weapon: boarding_hook
  policy: reckless
  marks: [nimble, barefoot, young, brawny, weathered, squat, lanky, surly]
  bands: [crew]

line_gunner:
  noun: line-gunner
  about: Fires a barbed mooring line, true but slow to rewind.
  hd: 2
  weapon: line_thrower
  policy: wary
  marks: [wiry, weathered, stocky, young, squinting, deft, grim]
  bands: [crew]

flier_captain:
  noun: flier captain
  about: Commands a ship, and is first across the rail.
  named: true
  hd: 4
  morale: 1
  weapon: short_sword
  offhand: boarding_hook
  policy: reckless
  dexterity: 13
  intelligence: 12
  epithets: [the captain]
  bands: [crew]

noble:
  noun: noble
  about: A courtier with a jewelled short-sword, more often guarded than guarding.
  named: true
  hd: 2
  weapon: short_sword
  policy: wary
  wisdom: 12
  epithets: [the courtier]

savant:
  noun: savant
  about: A scholar of rays and engines, who carries a dagger for cutting cord.
  named: true
  hd: 2
  weapon: dagger
  policy: craven
  intelligence: 16
  epithets: [the scholar]

beast_caller:
  noun: beast-caller
  about: One of the very few whom wild things obey.
  named: true
  weapon: short_sword
  powers: [beast_mastery]
  policy: wary
  wisdom: 14

manatorian:
  noun: Manatorian warrior
  epithets: [the Manatorian]
  about: A feathered spear of Manator, who has never seen a gun.
  hd: 2
  weapon: spear
  policy: reckless
  marks: [painted, plumed, tall, young, proud, stocky, scarred]
  bands: [manatorians]

living_piece:
  noun: jetan Panthan
  about: A prisoner set on the board, with freedom for the stake.
  hd: 2
  weapon: short_sword
  policy: wary
  marks: [gaunt, desperate, young, watchful, scarred, lean, sullen]
  epithets: [the Panthan]
  bands: [manatorians]

jetan_chief:
  noun: jetan champion
  about: The best sword on the board, and the one who orders the rest.
  named: true
  hd: 4
  morale: 2
  policy: officer
  intelligence: 13
  epithets: [the champion]
  bands: [manatorians]
