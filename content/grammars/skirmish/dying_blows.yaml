# A, already told as falling, also fells b.
$when: "!mass"

melee_dying_blow:
  - when: "!friends"
    say:
      - >-
        #a.name# #a.v(have)# got home in the very act of falling, however, and #b.name# #b.v(go)#
        down too.
      - when: "mutual"
        say:
          - >-
            #a.name# #a.v(do)# not fall unavenged, for #b.name# #b.v(have)# been hit at the same
            moment, and now #b.v(sink)# to #ground# as well.
      - when: "means!=natural|power|hazard"
        say:
          - >-
            #a.name# #a.v(be)# down, but #a.own# #skirmish_blow# #one.v(have)# already found
            #b.whom#, who #b.v(sway)# and #b.v(fall)# in turn.
      - when: "means!=power|hazard"
        say:
          - >-
            #a.name# #a.v(have)# not fallen in vain, for #b.name# #b.v(have)# been hit in the
            #b.part# at the very last, and now #b.v(collapse)# as well.
      - when: "mutual means!=power|hazard"
        say:
          - >-
            #b.name# #b.v(have)# no time to rejoice, for #b.he# #b.v(have)# taken #a.names#
            #skirmish_blow# in the #b.part#, and #b.v(drop)# a moment afterward.
      - >-
        #a.names# last effort before falling #one.v(have)# not been wasted, for #b.name#, struck in
        the #b.part#, #b.v(go)# down as well.
      - when: "mutual"
        say:
          - >-
            But #a.name# #a.v(have)# struck at the same instant, and #b.name# #b.v(stand)# only a
            breath longer before falling too.
      - when: "b.pov"
        say:
          - when: "means!=power|hazard"
            say:
              - >-
                #b.do(see)# #a.whom# fall, but #b.v(have)# been hit in the #b.part# at the same
                moment, and #b.own# own legs now #many.v(give)# way.
      - when: "a.pov"
        say:
          - when: "means!=power|hazard|natural"
            say:
              - >-
                #a.do(lie)# helpless, but #a.v(have)# the satisfaction of seeing that #a.own#
                #skirmish_blow# #one.v(have)# told, and that #b.name# #b.v(be)# falling also.
      - when: "means=sword"
        say:
          - >-
            #a.name# #a.v(have)# finished #a.own# stroke even in falling, and it #one.v(bring)#
            #b.whom# down with a wound in the #b.part#.
          - >-
            #a.names# #tool# #one.v(have)# done its work before #a.he# #a.v(fall)#, and now #b.name#
            #b.v(reel)# and #b.v(drop)# in turn.
      - when: "means=natural"
        say:
          - "#a.name# #a.v(have)# lashed out in falling, and #a.v(drag)# #b.whom# down as well."
      - when: "means=firearm|crossbow|bow"
        say:
          - >-
            #a.name# #a.v(have)# got off one last shot before falling, and it #one.v(bring)#
            #b.whom# down.
      - when: "means=hazard"
        say:
          - >-
            #a.name# #a.v(have)# set the #tool# going before #a.he# #a.v(fall)#, and now it
            #one.v(strike)# #b.whom# down as well.
  - when: "friends"
    say:
      - >-
        #a.names# last attack before falling #one.v(have)# gone astray, and it #one.v(bring)# down
        #b.whom#, who #b.v(be)# on the same side.
      - >-
        #a.name# #a.v(have)# made one wild attempt on the enemy in going down, and it #one.v(bring)#
        down a friend instead, for #b.name# #b.v(be)# in the way.
