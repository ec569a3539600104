roar:
  name: roar
  spell: false
  effect: repel
  reach: group
  save: paralysis
  affects: people

venom:
  name: venom
  spell: false
  effect: harm
  dice: 2
  save: death

leaping_blow:
  name: leaping blow
  spell: false
  effect: harm
  reach: group
  save: breath
