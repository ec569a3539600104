steady: {about: "The reference: plays the dice as they come, never withdraws, and spares.", candour: 75}
reckless: {about: Attacks., candour: 85, nerve: 10, tactics: headlong}
wary: {about: Guards., candour: 75, tactics: guarded}
cunning: {about: Bluffs., candour: 75, bluff: 30, tactics: sly}
craven: {about: Runs., candour: 85, nerve: 5, tactics: timid}
honourable: {about: Spares., candour: 75, nerve: 10, tactics: gallant}
beast: {about: A beast., candour: 90, tactics: feral}
officer: {about: Leads a unit., candour: 75, nerve: 9, tactics: drilled}
master: {about: Shows nothing., nerve: 12, tactics: drilled}
tactician: {about: The best play., nerve: 12, tactics: masterly}
