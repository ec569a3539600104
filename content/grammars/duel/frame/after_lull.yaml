# Words that keep one stretch of a duel from being read as more of the last.

after_lull:
  - Then
  - Now
  - Presently
  - when: stage!=early
    say: At length
  - when: style=spare
    say:
      - Then
      - Now
      - Next
      - {when: stage!=early, say: At last}

after_stroke:
  - >-
    After that
  - >-
    Next
  - >-
    A little later
  - when: "style=spare"
    say:
      - >-
        Later
      - >-
        After that
