# A works at the task while the fight goes on.
$when: "!mass"

worked:
  - when: "cause=partly"
    say:
      - "With #a.own# back to the fighting, #a.name# #a.v(get)# a little more of the work done."
      - "#a.do(bend)# to the task and #a.v(let)# the noise take care of itself."
      - "The work #one.v(creep)# forward under #a.his# hands."
      - >-
        "A little longer," #a.do(call)#, without looking up from the work.
  - when: "cause=partly a.pov"
    say:
      - >-
        Every nerve #one.v(beg)# #a.him# to look round, but #a.do(keep)# #a.own# eyes on the task,
        and it #one.v(yield)# a little.
  - when: "cause=done"
    say:
      - "#a.do(give)# one last effort, and the task #one.v(be)# finished."
      - >-
        "Done!" #a.do(cry)#, straightening from the work.
  - when: "cause=done a.pov"
    say:
      - >-
        The last of the work #one.v(go)# so easily that #a.do(stare)# at it a moment before
        understanding that there #one.v(be)# no more.
