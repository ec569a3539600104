# All that b has suffered in a stretch of fighting, as a noun phrase. It ends its clause, and suits
# "give", "get", "inflict" and "come away with". `#spell_harm.swap#` is what a has suffered.
$when: "!a.beast !b.beast"

spell_harm:
  - when: "b.hurt!=solid|grave b.cuts!=two|many"
    say:
      - >-
        a scratch on the #b.part#
      - >-
        a graze on the #b.part#
      - >-
        a nick on the #b.part#
      - >-
        a shallow cut on the #b.part#
      - >-
        a slight wound in the #b.part#
      - >-
        a trifling cut on the #b.part#
  - when: "b.hurt=light b.cuts=two"
    say:
      - >-
        a couple of scratches
      - >-
        two slight cuts
      - >-
        a graze on the #b.part# and another to match
      - >-
        a pair of trifling wounds
      - >-
        a nick on the #b.part# and a scratch elsewhere
  - when: "b.hurt=light b.cuts=many"
    say:
      - >-
        several scratches
      - >-
        a crop of small cuts
      - >-
        a whole collection of nicks and grazes
      - >-
        a scattering of slight wounds
      - >-
        a number of shallow cuts
  - when: "b.hurt=solid b.cuts!=two|many"
    say:
      - >-
        a deep wound in the #b.part#
      - >-
        a gash in the #b.part#
      - >-
        an ugly wound in the #b.part#
      - >-
        a severe cut in the #b.part#
      - >-
        a wicked cut in the #b.part#
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        a bad tear in the #b.part# and a second wound besides
      - >-
        a ragged wound in the #b.part# and another hurt to keep it company
      - >-
        a deep wound in the #b.part# and one more cut to go with it
      - >-
        two wounds, the deeper in the #b.part#
      - >-
        a couple of cuts, the heavier in the #b.part#
      - >-
        a pair of cuts, the uglier of them across the #b.part#
  - when: "b.hurt=solid b.cuts=many"
    say:
      - >-
        a deep wound in the #b.part# and more than one other cut
      - >-
        a bloody furrow in the #b.part#, among other hurts
      - >-
        a streaming wound in the #b.part# and lesser cuts besides
      - >-
        several wounds, the deepest in the #b.part#
      - >-
        a long, raw cut in the #b.part#, to say nothing of lesser hurts
      - >-
        a streaming cut on the #b.part#, and other wounds to keep it company
  - when: "b.hurt=grave b.cuts!=two|many"
    say:
      - >-
        a terrible wound in the #b.part#
      - >-
        a fearful gash in the #b.part#
      - >-
        a ghastly wound in the #b.part#
      - >-
        a dreadful hurt in the #b.part#
  - when: "b.hurt=grave b.cuts=two"
    say:
      - >-
        a frightful wound in the #b.part# and a second hurt besides
      - >-
        a gaping wound in the #b.part# and another cut into the bargain
      - >-
        two wounds, one of them a yawning gash in the #b.part#
      - >-
        a cruel rent in the #b.part# and another hurt for good measure
  - when: "b.hurt=grave b.cuts=many"
    say:
      - >-
        a grievous wound in the #b.part# and more than one other cut
      - >-
        a murderous gash in the #b.part#, among other hurts
      - >-
        several wounds, the worst a hideous one in the #b.part#
      - >-
        an appalling wound in the #b.part# on top of other cuts
