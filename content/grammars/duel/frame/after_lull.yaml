# Words that go before the first deed after a bloodless spell.

after_lull:
  - Then
  - Now
  - Presently
  - At length
  - when: style=spare
    say: [Then, Now]
