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
        a pair of trifling scratches
  - when: "b.hurt=light b.cuts=two"
    motif: hurts_besides
    say:
      - >-
        a graze on the #b.part# and another to match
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
        a scattering of scratches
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
        a bad wound in the #b.part#
  - when: "b.hurt=solid b.cuts!=two|many a.move!=thrust"
    say:
      - >-
        a severe cut in the #b.part#
      - >-
        a wicked cut in the #b.part#
  - when: "b.hurt=solid b.cuts=two"
    motif: hurts_besides
    say:
      - >-
        a bad tear in the #b.part# and a second wound besides
      - >-
        a ragged wound in the #b.part# and another hurt to keep it company
      - >-
        a deep wound in the #b.part# and one more cut to go with it
  - when: "b.hurt=solid b.cuts=two"
    motif: worst_of_several
    say:
      - >-
        two wounds, the deeper in the #b.part#
      - >-
        a couple of cuts, the heavier in the #b.part#
      - >-
        a pair of cuts, the uglier of them across the #b.part#
  - when: "b.hurt=solid b.cuts=two"
    motif: worst_of_several
    say:
      - >-
        an ugly tear in the #b.part#, on top of another cut
      - >-
        two hurts, one of them a raw gash in the #b.part#
  - when: "b.hurt=solid b.cuts=many"
    motif: hurts_besides
    say:
      - >-
        a deep wound in the #b.part# and more than one other cut
      - >-
        a streaming wound in the #b.part# and lesser cuts besides
      - >-
        a long, raw cut in the #b.part#, to say nothing of lesser hurts
      - >-
        a badly torn #b.part# and other wounds to keep it company
  - when: "b.hurt=solid b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        several wounds, the deepest in the #b.part#
      - >-
        a number of cuts, the ugliest in the #b.part#
  - when: "b.hurt=solid b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        a long, red furrow in the #b.part#, among other hurts
      - >-
        a string of wounds, among them a deep one in the #b.part#
  - when: "b.hurt=grave b.cuts!=two|many"
    say:
      - >-
        a terrible wound in the #b.part#
      - >-
        a fearful gash in the #b.part#
      - >-
        a ghastly wound in the #b.part#
      - motif: dreadful
        say: >-
          a dreadful hurt in the #b.part#
  - when: "b.hurt=grave b.cuts=two"
    motif: hurts_besides
    say:
      - >-
        a frightful wound in the #b.part# and a second hurt besides
      - >-
        a gaping wound in the #b.part# and another cut into the bargain
      - >-
        a cruel rent in the #b.part# and another hurt for good measure
  - when: "b.hurt=grave b.cuts=two"
    motif: worst_of_several
    say:
      - >-
        a pair of wounds, the worse a frightful one in the #b.part#
  - when: "b.hurt=grave b.cuts=two"
    motif: worst_of_several
    say:
      - >-
        two wounds, one of them a yawning gash in the #b.part#
      - >-
        a couple of hurts, one of them a terrible rent in the #b.part#
  - when: "b.hurt=grave b.cuts=many"
    motif: hurts_besides
    say:
      - >-
        a grievous wound in the #b.part# and more than one other cut
      - >-
        an appalling wound in the #b.part# on top of other cuts
  - when: "b.hurt=grave b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        several wounds, the worst a hideous one in the #b.part#
  - when: "b.hurt=grave b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        a murderous gash in the #b.part#, among other hurts
      - >-
        a ghastly wound in the #b.part#, among others

# How long a stretch lasts, in words that the same fight has not used. It may stand anywhere.
awhile:
  - motif: for_a_time
    say:
      - >-
        for a time
  - motif: for_a_while
    say:
      - >-
        for a while
  - motif: for_a_space
    say:
      - >-
        for a space

# Opens a summary that would otherwise read as more of the exchange before it.
spell_when:
  - when: "stage=early !blood span!=long"
    say:
      - >-
        in the opening passes
      - >-
        in the early exchanges
  - when: "stage=early !blood span=long"
    say:
      - >-
        in the course of a long bout
      - >-
        during a long spell of swordplay
  - when: "blood"
    say:
      - >-
        #spell_next#
  - when: "!blood stage!=early"
    say:
      - >-
        #spell_next#

spell_next:
  - motif: next_passes
    say:
      - >-
        in the next stretch of fighting
      - >-
        in the next spell of swordplay
  - when: "span=short"
    motif: next_passes
    say:
      - >-
        in the next few passes
  - motif: what_followed
    say:
      - >-
        in the fighting that #one.v(follow)#,
      - >-
        in the exchanges that #many.v(follow)#,
  - when: "span=long"
    motif: what_followed
    say:
      - >-
        in the long bout that #one.v(follow)#,
  - motif: went_on
    say:
      - >-
        as the fight #one.v(go)# on,
      - >-
        as the struggle #one.v(continue)#,
  - when: "stage=late"
    motif: went_on
    say:
      - >-
        as the duel #one.v(wear)# on,
