kaldane_worker:
  noun: field kaldane
  about: Rides a labouring rykor, and fights with what it was digging with.
  people: kaldane
  pronouns: it
  hd: 1
  ac: 9
  weapon: staff
  policy: wary
  epithets: [the kaldane]
  marks: [dusty, mottled, slow, small, muddy, stooping, squat, blinking]
  bands: [kaldanes]

kaldane:
  noun: tower kaldane
  about: A cold head on a borrowed body, which it spends freely.
  people: kaldane
  pronouns: it
  hd: 2
  policy: officer
  intelligence: 14
  epithets: [the kaldane]
  marks: [pallid, silent, tall, unhurried, bloated, quick, old]
  bands: [kaldanes]

kaldane_king:
  noun: king kaldane
  about: Its gaze can stop a sword in mid-stroke.
  people: kaldane
  pronouns: it
  named: true
  hd: 4
  morale: 1
  powers: [kaldane_gaze]
  policy: cunning
  intelligence: 17
  epithets: [the kaldane]
  bands: [kaldanes]
