# `faces` and `special` are for duels under the house rule `beasts`: see docs/duelling.md.

banth:
  noun: banth
  about: >-
    The ten-legged hunter of the hills. When it crouches, meet the pounce with a Thrust for
    double damage, or spoil it with a Feint. Its claws come too fast to parry.
  marks: [lean, scarred, tawny, heavy-maned, old, mangy, great, notch-eared]
  epithets: [the beast, the brute]
  beast: true
  body: banth
  people: beast
  hd: 4
  ac: 7
  weapon: talons
  policy: beast
  powers: roar
  faces: [flurry, flurry, slash, slash, slash, gather, gather, feint]
  special:
    id: pounce
    name: pounce
    dice: 2
    foiled_by: feint
    exposed_to: thrust
  bands: [wild_beasts, ruin_beasts, dor_beasts]

white_ape:
  noun: white ape
  about: >-
    The four-armed giant of the dead cities. Its lunges can be parried, but no guard stops its
    embrace: keep a Slash or a Feint to break that.
  marks: [hulking, grizzled, one-eyed, young, gaunt, hoary, long-armed, snarling]
  epithets: [the ape, the beast, the creature, the brute]
  beast: true
  body: ape
  people: beast
  hd: 5
  ac: 7
  weapon: hands
  policy: beast
  faces: [thrust, thrust, thrust, slash, defend, gather, gather, withdraw]
  special:
    id: crush
    name: crushing embrace
    dice: 3
    foiled_by: [slash, feint]
    crushes_guard: true
  bands: [ruin_beasts, dor_beasts]

calot:
  noun: calot
  about: >-
    A war hound gone wild, which never guards and never backs away. A Parry turns its bites, and
    its rush for the throat as well.
  marks: [squat, brindled, torn-lipped, gaunt, heavy, bristling, old, yellow-eyed]
  epithets: [the beast, the brute]
  beast: true
  body: calot
  people: beast
  hd: 3
  ac: 7
  weapon: tusks
  policy: beast
  faces: [thrust, thrust, thrust, slash, flurry, gather, gather, feint]
  special:
    id: worry
    name: rush for the throat
    dice: 2
    foiled_by: parry
  bands: [wild_beasts, ruin_beasts]

apt:
  noun: apt
  about: >-
    The white-furred terror of the ice, slow and well guarded. Its charge goes through any guard
    and knocks you off balance, but a Feint sends it wide, and a Flurry finds its eyes.
  marks: [shaggy, yellowed, broken-horned, huge, starved, old, matted, lean]
  epithets: [the brute, the beast]
  beast: true
  body: apt
  people: beast
  hd: 6
  ac: 5
  weapon: horns
  policy: beast
  faces: [thrust, thrust, slash, slash, defend, defend, gather, withdraw]
  special:
    id: gore
    name: goring charge
    dice: 2
    foiled_by: feint
    exposed_to: flurry
    crushes_guard: true
    unbalances: true
  bands: [ice_beasts]

sith:
  noun: sith
  about: >-
    A hornet as big as a bull, which darts and feints. Parry its stoop, or Slash at its wings
    for double damage. In a skirmish, beware of its venom.
  marks: [droning, banded, ragged-winged, bloated, small, great, darting, angry]
  epithets: [the creature, the monster]
  beast: true
  body: sith
  people: beast
  hd: 4
  ac: 5
  weapon: sting
  policy: beast
  powers: venom
  faces: [thrust, thrust, flurry, feint, feint, gather, gather, withdraw]
  special:
    id: stoop
    name: stoop
    dice: 2
    foiled_by: parry
    exposed_to: slash
  bands: [forest_beasts]

plant_man:
  noun: plant man
  about: >-
    A blue, one-eyed thing of the Valley Dor that rakes with both hands. It leaps overhead to
    club you off balance with its tail: Defend, or Thrust upward for double damage.
  marks: [tall, mottled, stooping, pale, budding, lanky, withered, swollen]
  epithets: [the creature, the monster]
  beast: true
  body: plant_man
  people: beast
  hd: 3
  ac: 7
  weapon: tail
  policy: beast
  powers: leaping_blow
  faces: [slash, slash, slash, flurry, flurry, gather, gather, withdraw]
  special:
    id: leap
    name: leap
    dice: 2
    foiled_by: defend
    exposed_to: thrust
    unbalances: true
  bands: [dor_beasts]

ulsio:
  noun: ulsio
  about: A rat of the pits, as big as a dog. It has no tricks and no guard, so simply attack.
  marks: [fat, mangy, blind, quick, grey, limping, lean, bold]
  epithets: [the creature]
  beast: true
  body: ulsio
  people: beast
  hd: 1
  ac: 9
  weapon: jaws
  policy: beast
  faces: [slash, slash, slash, thrust, thrust, feint, withdraw, withdraw]
  bands: [ruin_beasts]

thoat:
  noun: wild thoat
  about: >-
    An eight-legged mount that nobody has broken. It shies as often as it bites. No guard stops
    its trampling charge, but a Flurry or a Feint in its face turns it.
  marks: [squealing, slate-grey, rangy, scarred, young, old, lean, huge]
  epithets: [the thoat, the creature, the beast]
  beast: true
  body: thoat
  people: beast
  hd: 4
  ac: 7
  weapon: jaws
  policy: beast
  faces: [thrust, thrust, slash, slash, gather, gather, withdraw, withdraw]
  special:
    id: trample
    name: trampling charge
    dice: 2
    foiled_by: [flurry, feint]
    crushes_guard: true
    unbalances: true
  bands: [wild_beasts]
