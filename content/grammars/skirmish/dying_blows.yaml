# A, already told as falling, also fells b.
$when: "!mass"

melee_dying_blow:
  - >-
    Even in falling #a.do(have)# struck, and #b.name# #b.v(go)# down too.
  - >-
    But even as #a.name# #a.v(fall)#, one last attack #one.v(be)# on its way, and #b.name#
    #b.v(be)# stretched on #ground# by it.
  - >-
    #a.name# #a.v(do)# not fall for nothing, for in the same instant #b.name# #b.v(be)# struck down
    too.
  - >-
    #a.name# #a.v(be)# down, but an attack begun while still upright #one.v(take)# effect
    notwithstanding, and #b.name# #b.v(drop)# too.
  - >-
    #b.name# #b.v(have)# no joy of #a.names# fall, for one last attack #one.v(have)# gone home, and
    #b.he# #b.v(drop)# to #ground# as well.
  - when: "b.pov"
    say:
      - >-
        #b.do(have)# just time to see #a.names# fall before #b.own# own hurt #one.v(make)# itself
        known, and #ground# #one.v(come)# up.
  - when: "a.pov"
    say:
      - >-
        Through the gathering dark #a.do(see)# that #a.own# last attack #one.v(have)# told, and that
        #b.name# #b.v(be)# falling also.
  - when: "means=sword"
    say:
      - >-
        Though #a.name# #a.v(be)# falling, the sword #one.v(finish)# its stroke, and #b.name#
        #b.v(go)# down too.
  - when: "means=natural"
    say:
      - "In #a.own# last convulsion #a.name# #a.v(lash)# out, and #b.name# #b.v(be)# dragged down as well."
