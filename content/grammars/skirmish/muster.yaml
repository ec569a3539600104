# Who is on each side.

muster:
  - when: a.company
    say:
      - "#a.name# #a.v(have)# #a.company# with #a.him#, and #a.v(face)# #names#."
  - when: "!a.company"
    say:
      - "#a.name# #a.v(be)# alone against #names#."
