# A works at the task while the fight goes on.
$when: "!mass"

worked:
  - when: "cause=partly"
    say:
      - >-
        #a.do(turn)# #a.own# back on the fighting, and #a.v(get)# some part of the work done.
      - "#a.do(bend)# to the task and #a.v(let)# the fight take care of itself."
      - >-
        #a.do(labour)# with might and main, and the work #one.v(creep)# forward under #a.own# hands.
      - "#a.do(toil)# at the task with set teeth, and #a.v(make)# some headway."
      - >-
        "I need more time!" #a.do(call)#, without looking up from the work.
  - when: "cause=partly a.pov"
    say:
      - >-
        #a.do(ache)# to look round at the fight, but #a.v(hold)# #a.own# eyes on the task, and
        #a.v(bring)# it a step nearer the end.
  - when: "cause=done"
    say:
      - "#a.do(make)# one last effort, and #a.v(bring)# the task to an end."
      - >-
        "Done!" #a.do(cry)#, straightening from the work.
  - when: "cause=done a.pov"
    say:
      - >-
        #a.do(find)# the last of the work so easy that #a.he# #a.v(stare)# at it for a moment before
        understanding that it #one.v(be)# finished.
