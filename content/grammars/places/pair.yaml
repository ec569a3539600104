# The two who fight, in the polite order: "Sel and I".

places_pair:
  - when: a.pov
    say:
      - >-
        #b.name# and #a.name#
  - when: "!a.pov"
    say:
      - >-
        #a.name# and #b.name#

places_pair_object:
  - when: a.pov
    say:
      - >-
        #b.name# and #a.him#
  - when: "!a.pov"
    say:
      - >-
        #a.name# and #b.him#
