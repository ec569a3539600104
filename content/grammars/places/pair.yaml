# The two who fight, in the polite order: "Sel and I".

places_pair:
  - when: a.pov
    say:
      - >-
        #b# and #a#
  - when: "!a.pov"
    say:
      - >-
        #a# and #b#

places_pair_object:
  - when: a.pov
    say:
      - >-
        #b.him# and #a.him#
  - when: "!a.pov"
    say:
      - >-
        #a.him# and #b.him#
