# The spare voice: who is there, and why they fight.
$when: "!mass style=spare"

muster:
  - when: "a.company goal!=hold|work|escape|capture|fell"
    say:
      - "#a.name# #a.v(stand)# with #a.company#, facing #names#."
      - "On one side, #a.name#, with #a.company#. On the other, #names#."
      - "#a.name# #a.v(have)# come with #a.company#, and #a.v(find)# #names# in the way."
  - when: "!a.company goal!=hold|work|escape|capture|fell"
    say:
      - "#a.name# #a.v(face)# #names#, single-handed."
      - "#a.name# #a.v(have)# to fight #names#. No help #one.v(be)# coming."
  - when: "goal=rout !a.beast !b.beast place!=arena|jetan_field"
    say:
      - "It #one.v(be)# an old quarrel. #skirmish_party# #a.v(face)# #names#."
      - when: "place!=deck|throne_room"
        say:
          - "#skirmish_party# #a.v(want)# to pass, and #a.v(be)# stopped by #names#."
      - >-
        #a.name# #a.v(have)# hoped to avoid #names#. It #one.v(be)# too late for that.
        #skirmish_company#
  - when: "goal=rout !a.beast b.beast !crowd"
    say:
      - "#skirmish_party# #a.v(take)# a wrong turning and #a.v(walk)# into #names#."
      - >-
        The tracks #many.v(be)# fresh. At the end of them #a.name# #a.v(find)# #names#.
        #skirmish_company#
  - when: "goal=rout place=arena|jetan_field"
    say:
      - "#skirmish_party# #a.v(have)# been matched against #names#."
  - when: "a.beast"
    say:
      - "#a.name# #a.v(smell)# #names#. #skirmish_company#"
  - when: "goal=hold a.ours"
    say:
      - "#skirmish_party# #a.v(have)# to hold the way against #names#."
  - when: "goal=hold|work|escape|capture|fell !a.ours"
    say:
      - "#skirmish_party# #a.v(have)# to stop #names#."
  - when: "goal=work a.ours"
    say:
      - >-
        There #one.v(be)# work to finish. #skirmish_party# #a.v(have)# to finish it in spite of
        #names#.
  - when: "goal=escape a.ours"
    say:
      - "#skirmish_party# #a.v(have)# to get away from #names#."
  - when: "goal=capture a.ours"
    say:
      - "#skirmish_party# #a.v(face)# #names#. One prisoner #one.v(be)# wanted, alive."
  - when: "goal=fell a.ours"
    say:
      - "#skirmish_party# #a.v(face)# #names#. Only one of the enemy #one.v(have)# to fall."

skirmish_company:
  - when: "a.company"
    say:
      - when: "a.company=one"
        say:
          - "With #a.whom# #one.v(be)# #a.company#."
      - when: "a.company=many"
        say:
          - "With #a.whom# #many.v(be)# #a.company#."
      - when: "!a.beast"
        say:
          - "#a.name# #a.v(have)# brought #a.company#."
  - when: "!a.company"
    say:
      - "No help #one.v(be)# coming."
