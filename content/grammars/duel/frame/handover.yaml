# One who told the story as "I" has been slain. These give the name that the rest will use.

handover:
  - "Here #a.names# own account ends, and what follows is in another hand."
  - "So much is from #a.whom#, by what road nobody can say. The rest comes from the living."
  - "That is as far as #a.name# can take the story, and others must finish it."
  - >-
    #a.names# part of the telling is done. What remains has been pieced together by others.
  - when: style=spare
    say:
      - "That is all that #a.name# has to say."
      - "The rest is not #a.names# to tell."
