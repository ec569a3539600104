banth:
  {noun: banth, beast: true, body: banth, people: beast, hd: 4, weapon: talons, policy: beast, special: {id: pounce, name: pounce, dice: 2, exposed_to: thrust, foiled_by: feint}, faces: [flurry, flurry, slash, slash, thrust, gather, gather, feint]}
white_ape:
  {noun: white ape, beast: true, body: ape, people: beast, hd: 5, weapon: hands, policy: beast, special: {id: crush, name: crushing embrace, dice: 2, foiled_by: [slash, feint], crushes_guard: true}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
calot: {noun: calot, beast: true, body: calot, people: beast, weapon: tusks, policy: beast, special: {id: worry, name: rush for the throat}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
apt: {noun: apt, beast: true, body: apt, people: beast, weapon: horns, policy: beast, special: {id: gore, name: goring charge}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
sith: {noun: sith, beast: true, body: sith, people: beast, weapon: sting, policy: beast, special: {id: stoop, name: stoop}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
plant_man: {noun: plant man, beast: true, body: plant_man, people: beast, weapon: tail, policy: beast, special: {id: leap, name: leap}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
ulsio: {noun: ulsio, beast: true, body: ulsio, people: beast, hd: 1, weapon: jaws, policy: beast}
thoat: {noun: wild thoat, beast: true, body: thoat, people: beast, weapon: jaws, policy: beast, special: {id: trample, name: trampling charge}, faces: [thrust, thrust, thrust, slash, defend, gather, gather, flurry]}
