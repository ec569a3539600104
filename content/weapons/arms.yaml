# The first weapon of each type is the one that the bare type names.
long_sword:
  name: long-sword
  type: sword

short_sword:
  name: short-sword
  type: sword

hooked_sword:
  name: hooked sword
  type: sword

dagger:
  name: dagger
  type: dagger

spear:
  name: spear
  type: polearm

javelin:
  name: javelin
  type: polearm

boarding_pike:
  name: boarding pike
  type: polearm

great_sword:
  name: great sword
  type: great

war_axe:
  name: war-axe
  type: great

cudgel:
  name: stone cudgel
  type: hammer

mace:
  name: mace
  type: hammer

staff:
  name: skeel staff
  type: staff

lash:
  name: lash
  type: whip

boarding_hook:
  name: boarding hook
  type: warpick

hatchet:
  name: spiked hatchet
  type: warpick

pistol:
  name: radium pistol
  type: firearm
  shots: 6

rifle:
  name: radium rifle
  type: firearm
  shots: 10

old_pistol:
  name: single-shot pistol
  type: firearm
  shots: 1

line_thrower:
  name: line-thrower
  type: crossbow

bow:
  name: bow
  type: bow
