phantom_bowmen:
  name: phantom bowmen
  effect: harm
  reach: area
  dice: 1
  save: spell
  uses: 2

phantom_arrow:
  name: phantom arrow
  effect: harm
  dice: 2
  attack_roll: true
  uses: 3

phantom_banth:
  name: phantom banth
  effect: repel
  reach: group
  save: spell
  uses: 2

false_voice:
  name: false voice
  effect: stun
  save: spell
  uses: 2
  affects: people

kaldane_gaze:
  name: gaze
  spell: false
  effect: stun
  save: paralysis
  uses: 3
  affects: people

beast_mastery:
  name: beast mastery
  effect: rout
  save: spell
  uses: 2
  affects: beasts
