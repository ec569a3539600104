# Those who go out of the fight without a sentence of their own.

melee_toll:
  - when: cause=fell
    say:
      - "The next few moments #many.v(be)# the end of the fight for #names#."
  - when: cause=fled
    say:
      - "Panic #one.v(take)# #names# off the field."
  - when: cause=taken
    say:
      - "The other side #one.v(lay)# hands on #names#."
