# A, already told as falling, also fells b.
$when: "!mass"

melee_dying_blow:
  - when: "!friends"
    say:
      - >-
        But #a.name# #a.v(have)# struck in the very act of falling, and #b.name# #b.v(go)# down too.
      - >-
        #a.name# #a.v(do)# not fall unavenged, for #a.own# last attack #one.v(have)# already gone
        home, and it #one.v(bring)# #b.whom# down.
      - >-
        Yet #a.name# #a.v(have)# made one last attack before going down, and #b.name# #b.v(sink)#
        under it.
      - >-
        #b.name# #b.v(have)# no time to rejoice, for #a.name# #a.v(have)# wounded #b.him# in
        falling, and #b.he# #b.v(drop)# a moment afterward.
      - >-
        But #a.names# last effort #one.v(have)# not been wasted, and #b.name#, struck in the
        #b.part#, #b.v(collapse)# as well.
      - when: "mutual"
        say:
          - >-
            But #a.name# #a.v(have)# struck at the same instant, and #b.name# #b.v(stand)# only a
            breath longer before falling too.
      - when: "b.pov"
        say:
          - >-
            #b.do(have)# just time to see #a.whom# fall before #b.own# own legs #many.v(give)# way,
            for that last attack #one.v(have)# caught #b.him# in the #b.part#.
      - when: "a.pov"
        say:
          - >-
            From where #a.do(lie)#, #a.he# #a.v(see)# that #a.own# last attack #one.v(have)# told,
            and that #b.name# #b.v(be)# falling also.
      - when: "means=sword"
        say:
          - >-
            But #a.name# #a.v(have)# finished #a.own# stroke even in falling, and #b.name# #b.v(go)#
            down with a wound in the #b.part#.
          - >-
            #a.names# #tool# #one.v(have)# done its work first, however, and #b.name# #b.v(reel)#
            and #b.v(fall)# in turn.
      - when: "means=natural"
        say:
          - "But #a.name# #a.v(lash)# out in falling, and #a.v(drag)# #b.whom# down as well."
      - when: "means=firearm|crossbow|bow"
        say:
          - "But #a.name# #a.v(have)# got off one last shot, and it #one.v(bring)# #b.whom# down."
  - when: "friends"
    say:
      - >-
        Worse still, #a.names# last attack #one.v(have)# gone astray, and #b.name# #b.v(go)# down
        too, felled by #b.own# own side.
      - >-
        #a.names# last attack #one.v(have)# flown wild, and instead of an enemy it #one.v(bring)#
        down #b.whom#.
