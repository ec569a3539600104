thark: {noun: Thark, named: true, people: green, body: green, hd: 4, policy: honourable, epithets: [the green warrior]}
warhoon: {noun: Warhoon, named: true, people: green, body: green, hd: 4, policy: reckless, epithets: [the green warrior]}
