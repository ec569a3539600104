# A works at the task while the fight goes on.
$when: "!mass"

worked:
  - when: "cause=partly"
    say:
      - "#a.do(keep)# #a.own# back to the fighting, and #a.v(get)# some part of the work done."
      - "#a.do(bend)# to the task and #a.v(let)# the fight take care of itself."
      - "The work #one.v(creep)# forward under #a.his# hands."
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
      - "#a.do(make)# one last effort, and the task #one.v(be)# finished."
      - >-
        "Done!" #a.do(cry)#, straightening from the work.
  - when: "cause=done a.pov"
    say:
      - >-
        The last of the work #one.v(go)# so easily that #a.do(stare)# at it before understanding
        that it #one.v(be)# finished.
