# A capture from the first grip to the last knot, in one breath. a is never a beast.
$when: "!mass"

captured:
  - when: "!b.beast"
    say:
      - >-
        #a.do(close)# with #b.whom#, and after a long, straining tussle #a.v(get)# up from it alone,
        leaving #a.own# prisoner bound on #ground#.
      - >-
        #a.do(take)# #b.whom# alive, a business which #one.v(need)# a stout grip, one knee, two
        straps and a good deal of time.
      - >-
        #a.do(seize)# #b.whom#, and there #one.v(be)# a great fight of it before the prisoner
        #one.v(lie)# face down, with both wrists lashed behind.
      - when: "a.body=human"
        say:
          - >-
            #a.do(go)# in under #b.names# guard with open hands, and #a.v(do)# not let go until
            #a.he# #a.v(have)# a prisoner, safely tied.
      - when: "b.body=human"
        say:
          - >-
            #a.do(throw)# #b.whom# and #a.v(sit)# on #b.him# until the kicking #one.v(stop)#, and
            then #a.v(make)# #b.him# fast with a strap.
      - when: "!b.pov !b.named"
        say:
          - motif: parcel
            say: >-
              #b.name#, who #b.v(have)# come prepared for steel, #b.v(be)# wrestled to #ground# by
              #a.whom# and trussed like a bale for market.
      - motif: parcel
        say: >-
          #a.do(get)# a grip on #b.whom# that no amount of plunging #one.v(can)# shake, and by slow
          degrees #a.v(turn)# a dangerous enemy into a well-knotted bundle.
      - motif: hand_and_foot
        say:
          - >-
            #a.do(drag)# #b.whom# down, and there #one.v(follow)# a long scuffle, all elbows and
            hard breathing, at the end of which #a.he# #a.v(have)# a prisoner tied hand and foot.
      - motif: main_strength
        say:
          - >-
            #a.do(make)# a prisoner of #b.whom# by main strength, and #a.v(use)# the captive's own
            harness for bonds.
      - motif: hand_and_foot
        say:
          - >-
            #b.name# #b.v(be)# caught by #a.whom#, and, after much vain twisting, #b.v(lie)# bound
            hand and foot.
      - when: a.body=green b.body=human
        say:
          - >-
            #a.do(pluck)# #b.whom# off #ground#, and #a.v(hold)# #b.him# with two hands while tying
            #b.him# up with the other pair.
      - when: a.body=human b.body=green
        say:
          - motif: every_strap stranglehold
            say:
              - >-
                #a.do(swarm)# up #b.names# back, #a.v(choke)# the giant slowly to #ground#, and
                #a.v(use)# every strap within reach in tying all those arms.
      - when: b.pov
        say:
          - >-
            #b.do(feel)# #a.names# arms close round #b.him#, and #b.v(fight)# them until the light
            #one.v(go)# red; and when #b.he# #b.v(can)# see again #b.he# #b.v(be)# bound.
      - when: a.pov
        say:
          - motif: beast_simile
            say:
              - >-
                #a.do(grapple)# #b.whom#, and #a.v(find)# it much like holding a wild thoat by the
                tail, but #a.v(hang)# on until there #one.v(be)# a chance to use a cord.
  - when: b.beast
    say:
      - >-
        #a.do(fling)# #a.himself# upon #b.whom#, and #a.v(be)# dragged a good way over #ground#
        before the creature #one.v(tire)# enough to be tied.
      - >-
        #a.do(take)# #b.whom# alive, with a belt and bare hands, at some risk to #a.own# fingers.
      - motif: stranglehold
        say:
          - >-
            #a.do(get)# a stranglehold on #b.whom#, #a.v(keep)# it through every sort of frenzy, and
            #a.v(leave)# the brute trussed and helpless.
      - >-
        #a.do(bear)# #b.whom# down, and #a.v(bind)# one limb after another until there #many.v(be)#
        none left to thrash.
  - when: style=spare
    say:
      - "#a.do(wrestle)# #b.whom# down and #a.v(tie)# #b.him#."
      - "#a.do(take)# #b.whom# alive. It #one.v(be)# slow work."
      - "#a.do(get)# hold of #b.whom#, and #a.v(keep)# hold. A prisoner."
