# The spare voice: who is there, and why they fight.
$when: "!mass style=spare"

muster:
  - when: "a.company goal!=hold|work|escape|capture|fell"
    say:
      - "#a.name# #a.v(stand)# with #a.company#, facing #names#."
      - "On one side, #a.name#, with #a.company#. On the other, #names#."
      - when: place!=arena|jetan_field
        say: >-
          #a.name# #a.v(have)# come with #a.company#, and #a.v(find)# #names# in the way.
  - when: "!a.company goal!=hold|work|escape|capture|fell"
    say:
      - motif: no_help
        say: >-
          #a.name# #a.v(face)# #names#, single-handed.
      - motif: no_help
        say: >-
          #a.name# #a.v(have)# #names# to fight, and nobody to share the work.
  - when: "goal=rout !a.beast !b.beast place!=arena|jetan_field"
    say:
      - >-
        The quarrel #one.v(be)# not new. #skirmish_party# #a.v(take)# it up again with #names#.
      - when: "place!=deck|throne_room"
        say:
          - "#skirmish_party# #a.v(want)# to pass, and #a.v(be)# stopped by #names#."
      - when: place!=deck
        say: >-
          #a.name# #a.v(had hoped)# to avoid #names#. It #one.v(be)# too late for that.
          #skirmish_company#
  - when: "goal=rout !a.beast b.beast !crowd"
    say:
      - when: place!=deck|arena|jetan_field|sea_bottom|camp
        say: >-
          #skirmish_party# #a.v(take)# a wrong turning and #a.v(walk)# into #names#.
      - when: place!=deck|arena|jetan_field|rooftop|throne_room
        say: >-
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
      - >-
        #skirmish_party# #a.v(need)# one prisoner, alive, and #a.v(have)# to fight #names# for it.
  - when: "goal=fell a.ours"
    say:
      - "#skirmish_party# #a.v(face)# #names#. Only one of the enemy #one.v(have)# to fall."
  - when: "goal=rout !a.beast !b.beast place!=arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(have)# been asked, once, to leave. The second asking #one.v(be)# done by
        #names#. #skirmish_company#
      - >-
        Somebody #one.v(have)# talked. #skirmish_party# #a.v(be)# expected, by #names#.
      - >-
        It #one.v(be)# about a debt, and not a large one. #skirmish_party# #a.v(dispute)# it with
        #names#.
  - when: "goal=rout !a.beast b.beast place!=arena|jetan_field"
    say:
      - when: b.body=banth|calot|apt|ulsio
        say: >-
          #skirmish_party# #a.v(be)# carrying meat. It #one.v(have)# been noticed by #names#.
  - when: "goal=rout place=arena"
    say:
      - >-
        #skirmish_party# #a.v(be)# next on the sand. The other gate #one.v(let)# in #names#.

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
      - motif: no_help
        say: >-
          No help #one.v(be)# coming.
