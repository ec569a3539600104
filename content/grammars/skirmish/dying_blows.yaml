# A, already told as falling or as taken prisoner, also fells b.
$when: "!mass"

melee_dying_blow:
  - when: "!friends a.fate!=subdued"
    say:
      - when: "means!=hazard|power means!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(have)# made one last attack in the very act of falling, however, and #b.name#
            #b.v(go)# down under it.
      - >-
        #a.names# parting attack #one.v(be)# not wasted, however, and #b.name#, who #b.v(have)# no
        time to meet it, #b.v(fall)# as well.
      - when: "mutual"
        say:
          - >-
            #a.do(do)# not fall unavenged, for #b.name# #b.v(have)# been hit at the same
            moment, and now #b.v(sink)# to #ground# as well.
          - when: "means!=firearm|crossbow|bow"
            say:
              - >-
                But #a.do(have)# struck at the same instant, and #b.name# #b.v(stand)# only
                a breath longer before falling too.
      - when: "means!=natural|power|hazard"
        say:
          - >-
            But #a.names# last attack #one.v(have)# already found its mark, and #b.name# #b.v(sway)#
            and #b.v(fall)# in turn.
      - when: "mutual means!=power|hazard"
        say:
          - >-
            #b.name# #b.v(have)# no time to rejoice, for #b.he# #b.v(have)# been hit by #a.names#
            #skirmish_blow# in the same instant, and #b.v(drop)# a moment afterward.
      - when: "b.pov means!=power|hazard"
        say:
          - when: "mutual"
            motif: knees_give
            say:
              - >-
                #b.do(see)# #a.whom# fall, but #b.v(have)# been hit at the same moment, and now
                #b.own# own legs #many.v(give)# way.
      - when: "a.pov means!=power|hazard|natural"
        say:
          - >-
            #a.do(lie)# helpless, but #a.v(have)# the satisfaction of seeing that #a.own#
            #skirmish_blow# #one.v(have)# done its work, and that #b.name# #b.v(be)# falling also.
      - when: "means=sword"
        say:
          - >-
            Even in falling, however, #a.do(have)# got home a cut of #a.own# own, and #b.name#
            #b.v(go)# down with the mark of it.
          - when: "a.pronouns!=it"
            say:
              - >-
                But #a.names# own #tool# #one.v(have)# bitten deep into #b.whom#, who #b.v(reel)# a
                pace or two and #b.v(drop)# in turn.
      - when: "means=natural"
        say:
          - "#a.do(have)# lashed out in falling, and #a.v(drag)# #b.whom# down as well."
      - when: "means=firearm|crossbow|bow"
        say:
          - >-
            #a.do(have)# got off one last shot before falling, and it #one.v(bring)#
            #b.whom# down.
      - when: "means=hazard"
        say:
          - >-
            #a.do(have)# turned #tool.a# upon the enemy before falling, and now #b.name# #b.v(be)#
            struck down by it.
  - when: "friends a.fate!=subdued"
    say:
      - >-
        #a.do(have)# made one wild attempt in going down, and it #one.v(find)# one of
        #a.own# own side, for #b.name# #b.v(fall)# too.
      - when: "!b.pov"
        say:
          - >-
            #a.names# last attack before falling #one.v(have)# gone astray, and it #one.v(bring)#
            down #a.own# own comrade, #b.whom#.
  - when: "a.fate=subdued"
    say:
      - >-
        #a.do(have)# made one last attack before being overpowered, and now #b.name#
        #b.v(go)# down from the hurt of it.

melee_down_fighting:
  - when: "means!=natural b.body!=sith"
    motif: knees_give
    say:
      - >-
        #a.names# #skirmish_blow# #one.v(go)# home, and #b.names# legs #many.v(give)# way.
  - >-
    #b.name# #b.v(take)# #a.names# #skirmish_blow# in the #b.part#, and #b.v(drop)#.
  - >-
    #b.name#, still fighting, #b.v(be)# struck down by #a.whom#.
  - motif: would_fell_another
    say:
      - >-
        #a.name# #a.v(deal)# #b.whom# a wound in the #b.part# that there #one.v(be)# no standing up
        under.
  - >-
    #b.name# #b.v(be)# in the very act of attacking when #a.name# #a.v(bring)# #b.him# down.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(drop)# #b.whom#.
      - >-
        #b.name# #b.v(fall)# to #a.whom#.
  - when: "means!=firearm|crossbow|bow"
    say:
      - >-
        #a.do(get)# in a telling blow, and #b.name# #b.v(totter)# and #b.v(go)# down.
  - >-
    #a.do(hit)# #b.whom# in the #b.part#, hard enough to bring #b.him# down.
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        #a.do(shoot)#, and #b.name# #b.v(topple)#, hit in the #b.part#.
