# A green body has four arms. Under the house rule `sections` it rolls extra dice in a duel.

thark:
  noun: Thark
  about: >-
    Fifteen feet of warrior, who fights fair. Four arms roll twice the dice, so expect attacks
    and parry them. Aim your 8s at a leg, or at an arm if one is already gone.
  named: true
  people: green
  body: green
  epithets: [the green warrior]
  hd: 4
  policy: honourable
  bands: [green]

warhoon:
  noun: Warhoon
  about: As big as a Thark, and all attack. Keep your guards for the start of each phrase.
  named: true
  people: green
  body: green
  epithets: [the green warrior]
  hd: 4
  policy: reckless
  bands: [green]

green_jed:
  noun: green jed
  about: A chieftain who won every ornament in a duel. Has morale, bluffs, and learns your ways.
  named: true
  people: green
  body: green
  epithets: [the jed, the chieftain]
  hd: 6
  offhand: short_sword
  morale: 2
  policy: cunning
  strength: 16
  intelligence: 13
  bands: [green]

green_lancer:
  noun: green lancer
  about: Strikes into the Melee from Outside with a forty-foot spear. Charge, and get inside it.
  marks: [towering, broken-tusked, scarred, dusty, lean, grim, young]
  people: green
  body: green
  epithets: [the spear rider]
  hd: 3
  weapon: spear
  policy: reckless
  bands: [green]

green_rifleman:
  noun: green sharpshooter
  about: Keeps Outside with a radium rifle, and has little stomach for close quarters.
  marks: [lanky, watchful, one-eyed, old, patient, squinting, gaunt]
  people: green
  body: green
  epithets: [the sharpshooter]
  hd: 3
  weapon: rifle
  offhand: short_sword
  policy: wary
  bands: [green]

green_youth:
  noun: green youth
  about: An o mad with one name and no kills, in a hurry to change both. Dangerous, but frail.
  marks: [gangling, eager, short-tusked, sullen, thin, rash, silent]
  people: green
  body: green
  epithets: [the youth, the o mad]
  hd: 2
  policy: reckless
  bands: [green]
