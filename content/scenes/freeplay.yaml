free_table:
  chapter: The Beginning
  teach:
    - >-
      The story is yours, and the game keeps the books. Tell it with 'write', and put what you do not
      know to the oracle: 'ask likely Is the gate watched?'. If you want a start, 'draw hook'.
    - >-
      Stage a fight with 'duel thark at korad', 'skirmish guard guard padwar' or 'war 3000 4000'.
      Wounds and morale carry until you 'rest', which ends the chapter. It all goes in the journal.
