# Words to go before somebody's deed, when the eye moves or time has passed. a is the viewer.

lead_in:
  - when: cause=aside|back
    say: [Meanwhile, In the meantime, At much the same time, "While this #one.v(be)# going on,"]
  - when: cause=aside !mass
    say: ["Not far off,", "Off to one side,", "In another quarter,", "Close by,"]
  - when: cause=aside mass
    say:
      - Farther down the line
      - On another part of the field
      - Half a haad away
      - Out on the wing
      - Toward the centre
      - Over on the left
      - Away to the right
      - Farther along the line
      - >-
        At another point in the battle,
      - In another quarter
  - when: cause=later
    say: [Then, Presently, Soon afterward, Before long, A little later]
  - when: cause=later mass
    say: ["As the battle #one.v(wear)# on,", "In the next stage of the battle,", "Later in the battle,", Some xats later]
  - when: cause=next
    say: [Then, A moment later]
  - when: cause=finish
    say: [Now, In the end, At last]
  - when: cause=reversal
    say: [But now, But then, "Now, however,"]
  - when: style=spare
    say:
      - {when: cause=aside|back, say: [Meanwhile, Nearby, Elsewhere]}
      - {when: cause=later|finish, say: [Then, Later, After that]}
      - {when: cause=next, say: [Then]}
      - {when: cause=reversal, say: [But, But then]}
