# Where a wound can be. Each is a singular noun that reads well after "the" or "her".
part:
  - when: "!a.beast a.body!=green"
    say:
      - {when: a.zone=arm, say: [forearm, upper arm, shoulder, left arm, left shoulder]}
      - {when: a.zone=arm a.weapon=sword, say: sword arm}
      - {when: a.zone=arm a.hurt=light, say: [wrist, elbow]}
      - {when: a.zone=leg, say: [thigh, hip, left thigh]}
      - {when: a.zone=leg a.hurt=light|solid, say: calf}
      - {when: a.zone=leg a.hurt=light, say: knee}
      - {when: a.zone=trunk, say: [side, flank, chest]}
      - {when: a.zone=trunk a.pronouns!=she, say: breast}
      - {when: a.zone=head, say: brow}
      - when: a.zone=head a.people!=kaldane
        say:
          - jaw
          - {when: a.hurt=light|down, say: temple}
          - {when: a.hurt=light|solid, say: [cheek, scalp]}
  - when: a.body=green
    say:
      - when: a.zone=arm !a.section
        say: [shoulder, forearm, upper right arm, lower left arm]
      - {when: a.section=1, say: upper right arm}
      - {when: a.section=2, say: upper left arm}
      - {when: a.section=3, say: lower right arm}
      - {when: a.section=4, say: lower left arm}
      - {when: a.zone=leg, say: [thigh, hip]}
      - {when: a.zone=leg a.hurt=light|solid, say: calf}
      - {when: a.zone=leg a.hurt=light, say: knee}
      - {when: a.zone=trunk, say: [side, belly, flank, chest]}
      - {when: a.zone=head, say: [jaw, brow]}
      - {when: a.zone=head a.hurt=light|solid, say: cheek}
  - when: a.beast a.body!=ape|plant_man|sith
    say:
      - {when: a.zone=arm, say: [shoulder, foreleg]}
      - {when: a.zone=leg, say: [haunch, hind leg]}
      - {when: a.zone=trunk, say: [flank, chest, side]}
      - {when: a.zone=head, say: [muzzle, neck, jaw]}
  - when: a.body=ape|plant_man
    say:
      - {when: a.zone=arm, say: [arm, shoulder]}
      - {when: a.zone=leg, say: [thigh, hip]}
      - {when: a.zone=trunk, say: [side, chest, belly]}
      - {when: a.zone=head, say: [face, neck]}
  - when: a.body=sith
    say:
      - {when: a.zone=arm, say: foreleg}
      - {when: a.zone=arm a.hurt=light, say: wing}
      - {when: a.zone=leg, say: hind leg}
      - {when: a.zone=trunk, say: [belly, thorax]}
      - {when: a.zone=head, say: [head, jaw]}
