# The two who fight, in the polite order: "Sel and I", "you and Sel".

places_pair:
  - when: a.pov person=first
    say: ["#b.name# and #a.name#"]
  - when: b.pov person=second
    say: ["#b.name# and #a.name#"]
  - when: "!a.pov person=first"
    say: ["#a.name# and #b.name#"]
  - when: "!b.pov person=second"
    say: ["#a.name# and #b.name#"]
  - when: person=third
    say: ["#a.name# and #b.name#"]

places_pair_object:
  - when: a.pov person=first
    say: ["#b.whom# and #a.whom#"]
  - when: b.pov person=second
    say: ["#b.whom# and #a.whom#"]
  - when: "!a.pov person=first"
    say: ["#a.whom# and #b.whom#"]
  - when: "!b.pov person=second"
    say: ["#a.whom# and #b.whom#"]
  - when: person=third
    say: ["#a.whom# and #b.whom#"]
