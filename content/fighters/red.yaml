panthan: {noun: panthan, named: true, about: "The plain fighter: a hired sword."}
padwar: {noun: padwar, named: true, policy: honourable}
assassin: {noun: assassin, policy: cunning, offhand: dagger, marks: [lean, masked]}
guard: {noun: guard, hd: 1, policy: wary, marks: [tall, young, stout]}
rifleman: {noun: sharpshooter, hd: 2, weapon: rifle, policy: wary}
