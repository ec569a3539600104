# Words that go before the first deed after a bloodless spell, or before one that repeats the last.

after_lull:
  - Then
  - Now
  - Presently
  - when: stage!=early
    say: At length
  - when: style=spare
    say: [Then, Now]
