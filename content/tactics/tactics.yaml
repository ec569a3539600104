# How a temperament fights in a skirmish or a war. docs/skirmishes.md explains each key.
steady:
  about: Strikes the first foe in the list, and thinks of nothing else.

headlong:
  about: Goes for the biggest foe in sight, shoots into any crowd, and chases whoever runs.
  quarry: {frail: -1, dangerous: 0}
  whim: 30
  guard: 0.3
  charge: 1.1
  keep_back: 0.4
  care: 0.3
  grapple: 0.2
  shove: 1.2
  powers: 1.5
  purpose: 0
  chases: true
  raids: 35
  escorts: 0
  favourite: assault
  pursuit: 5

guarded:
  about: Meets the most dangerous foe first, looks after friends, and will not risk a wild shot.
  quarry: {frail: 0, dangerous: 2}
  whim: 15
  guard: 1.5
  charge: 0.7
  keep_back: 1.4
  care: 2
  grapple: 0.3
  powers: 1.5
  hazards: 0.6
  purpose: 0.5
  breaks_at: 12
  raids: 5
  escorts: 30
  favourite: stand
  pursuit: 0.5

sly:
  about: Gangs up on the weakest, uses every trick at hand, and slips away from a losing fight.
  quarry: {frail: 2, dangerous: 0}
  whim: 10
  gang_up: 1.4
  guard: 0.4
  keep_back: 1.2
  care: 0.7
  grapple: 0.3
  powers: 2.5
  hazards: 1.3
  purpose: 1.5
  cruelty: 1
  breaks_at: 12
  chases: true
  raids: 35
  favourite: flank
  pursuit: 2

timid:
  about: Picks on whoever looks least able to hit back, and runs early.
  quarry: {frail: 0.5, dangerous: -2}
  whim: 20
  gang_up: 1.3
  guard: 0
  charge: 0.6
  keep_back: 2
  grapple: 0
  shove: 0
  powers: 2
  purpose: 0.3
  breaks_at: 25
  flinches_at: 35
  raids: 0
  escorts: 40
  favourite: stand
  pursuit: 0

gallant:
  about: Seeks a worthy foe whom nobody else is fighting, rescues friends, and lets runners go.
  quarry: {frail: -0.7, dangerous: 1}
  whim: 10
  gang_up: 0.4
  guard: 2
  care: 2.5
  grapple: 0.3
  hazards: 0
  purpose: 0.3
  escorts: 20
  pursuit: 0

feral:
  about: Goes for the smell of blood, drags down small prey, and slinks off when badly hurt.
  quarry: {frail: 0, dangerous: 0, bloodied: 1.5}
  whim: 45
  guard: 0
  charge: 0.8
  care: 0
  grapple: 0.45
  shove: 0
  powers: 1.3
  purpose: 0
  cruelty: 1.5
  flinches_at: 15
  chases: true

drilled:
  about: Fights as a sensible player would, with the whole side on the foe who is best removed.
  quarry: {frail: 1.5, dangerous: 1.5}
  whim: 5
  gang_up: 1.15
  charge: 1.2
  keep_back: 0.9
  care: 1.6
  grapple: 0.45
  powers: 1.2
  hazards: 0.8
  breaks_at: 5

masterly:
  about: Weighs every blow, hold and shot at its true worth.
  quarry: {frail: 1.5, dangerous: 1.5}
  gang_up: 1.15
  care: 1.6
  keep_back: 0.85
  grapple: 0.9
  breaks_at: 2
