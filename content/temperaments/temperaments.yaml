# The keys are explained in docs/duelling.md.

steady:
  about: Plays the dice as they come, never withdraws, and spares the beaten.
  candour: 75

reckless:
  about: Attacks first and guards last, never backs down, and seldom stays the killing blow.
  candour: 85
  nerve: 10
  tactics: headlong
  spares: 30
  morale_floor: 100
  favours: {flurry: 3, thrust: 3, eight: 2.5, slash: 2, gather: 2, withdraw: 0.7}

wary:
  about: Opens on guard, spends an 8 on stopping your blow, and slips away when badly hurt.
  candour: 80
  tactics: guarded
  spares: 75
  morale_floor: 50
  favours: {parry: 3, defend: 3, withdraw: 1.5}
  wits: 50
  answers: {flurry: defend, thrust: parry, slash: parry, special: defend}
  aims: leg
  flees_at: 20

cunning:
  about: Shows false tells, feints at every guard, and learns your habits as you fight.
  candour: 80
  bluff: 25
  tactics: sly
  spares: 50
  morale_floor: 25
  favours: {feint: 2.5, slash: 1.5, eight: 0.6}
  wits: 40
  learns: true
  answers: {parry: feint, defend: feint, thrust: parry}
  aims: leg
  flees_at: 15

craven:
  about: Hangs back, runs once half beaten, begs if cornered, and is cruel to the fallen.
  candour: 90
  nerve: 5
  tactics: timid
  spares: 15
  morale_floor: 100
  favours: {defend: 2, parry: 2, feint: 2, withdraw: 0.5, eight: 0.5}
  answers: {flurry: defend, thrust: parry, slash: parry, parry: feint, special: defend}
  flees_at: 45
  yields_at: 20

honourable:
  about: Leads with the point, spends no 8 on a helpless foe, yields sooner than run, and spares.
  candour: 80
  nerve: 10
  tactics: gallant
  favours: {thrust: 3, parry: 2, feint: 0.5, withdraw: 0.5}
  answers: {thrust: parry, open: defend, stay: defend, flee: defend, surrender: defend}
  aims: arm
  yields_at: 10

beast:
  about: Shows every move plainly, springs as soon as it can, kills, and bolts when near death.
  candour: 90
  tactics: feral
  spares: 0
  favours: {gather: 3, flurry: 1.5, withdraw: 0.5}
  flees_at: 10

officer:
  about: Probes with light strokes, saves the heavy dice, punishes a stumble, and takes prisoners.
  candour: 75
  nerve: 9
  tactics: drilled
  spares: 95
  morale_floor: 33
  favours: {slash: 2.5, defend: 2, withdraw: 1.5, flurry: 0.6, eight: 0.5}
  wits: 90
  answers: {thrust: parry, defend: feint}
  aims: arm
  yields_at: 15

master:
  about: Shows no tells and has no habits. There is no trick to beating a master.
  nerve: 12
  tactics: drilled
  plays: unexploitably

tactician:
  about: Knows every temperament, reads every tell, and counts hit points. It gives your hints.
  nerve: 12
  tactics: masterly
  plays: to_win
