# Bad wounds, which b survives standing.
$when: "!a.beast !b.beast"

wound:
  - when: b.hurt=grave
    say:
      - when: b.zone!=head
        say:
          - >-
            the steel #one.v(go)# deep enough into #b.his# #b.part# to wring out a cry
      - "#b.do(take)# a fearful wound in the #b.part#"
      - "the whole force of the blade #one.v(bring)# the blood gushing from #b.his# #b.part#"
      - "a terrible hurt in the #b.part# #one.v(leave)# #b.him# upright only by a miracle"
      - "the sword #one.v(do)# such work on #b.his# #b.part# that it #one.v(seem)# the fight must end there"
      - when: b.zone!=head
        say:
          - >-
            #b.his# knees all but #many.v(give)# as the steel #one.v(tear)# through #b.own# #b.part#
      - "blood #one.v(pour)# from #b.his# #b.part# faster than any hand #one.v(can)# stop it"
      - "a blow that might have finished a weaker fighter #one.v(crash)# into #b.his# #b.part#"
      - "#b.his# mouth #one.v(open)# without a sound, for #b.own# #b.part# #one.v(have)# been cut to the bone"
      - "blood #one.v(splash)# #ground# from a great wound in #b.his# #b.part#"
      - "the steel #one.v(grind)# on bone in #b.his# #b.part#"
      - "#b.do(be)# struck in the #b.part# so heavily that the sword all but #one.v(leave)# #b.own# hand"
      - "a dreadful hurt in the #b.part# #one.v(drain)# the expression from #b.his# face"
  - when: b.hurt=grave a.move=thrust b.zone!=head
    say:
      - "the point #one.v(drive)# into #b.his# #b.part# for the length of a hand"
      - when: b.zone!=head
        say:
          - >-
            #b.do(stand)# shuddering, pierced deep in the #b.part#
      - "the point #one.v(bury)# itself in #b.his# #b.part# so firmly that it #one.v(have)# to be wrenched out"
      - "a span of steel #one.v(vanish)# into #b.his# #b.part#"
      - "the point #one.v(bore)# far into #b.his# #b.part#, letting out a dark and steady stream"
      - "#b.do(take)# the whole weight of the thrust in the #b.part#"
      - "the blade #one.v(go)# into #b.his# #b.part# and #one.v(come)# out red for a third of its length"
  - when: b.hurt=grave a.move=thrust b.zone=arm|leg
    say:
      - "the point #one.v(go)# in at one side of #b.his# #b.part# and #one.v(stand)# out at the other"
  - when: b.hurt=grave a.move=slash|flurry
    say:
      - "the edge #one.v(cleave)# #b.his# #b.part# to the bone"
      - "a tremendous stroke #one.v(lay)# #b.his# #b.part# open from end to end"
      - "the edge #one.v(sink)# into #b.his# #b.part# as an axe sinks into green skeel"
      - "#b.do(stagger)# under a gash in the #b.part# too wide for a hand to cover"
      - when: b.zone!=head
        say:
          - >-
            the blade #one.v(shear)# deep through #b.his# #b.part# and #one.v(come)# out dripping
  - when: b.hurt=grave a.move=flurry
    say:
      - "three blows #many.v(fall)# on #b.his# #b.part# almost as one, the third going very deep"
      - "the heaviest stroke of all #one.v(take)# #b.him# full in the #b.part#"
      - "#b.his# #b.part# #one.v(be)# hacked open, and hacked again in the same breath"
      - "#b.do(stumble)# out from under the blows with a ghastly rent in the #b.part#"
      - when: b.zone!=head
        say:
          - >-
            one terrible stroke among the rest #one.v(plough)# through #b.his# #b.part#
  - when: b.hurt=grave b.zone=arm
    say:
      - >-
        the steel #one.v(tear)# through the thick of #b.his# #b.part#, and the blood #one.v(stream)#
        to the fingertips
      - when: b.zone!=head
        say:
          - >-
            #b.his# #b.part# #one.v(be)# so deeply pierced that the hand #one.v(open)# and
            #one.v(shut)# of itself
      - "#b.do(groan)# aloud, with blood leaping from #b.own# #b.part# at every pulse"
  - when: b.hurt=grave b.zone=leg
    say:
      - "the blade #one.v(plunge)# so far into #b.his# #b.part# that the leg very nearly #one.v(fold)#"
      - "#b.do(lurch)#, with a wound in the #b.part# that #one.v(soak)# the leg to the foot"
      - when: b.zone!=head
        say:
          - >-
            #b.his# #b.part# #one.v(take)# the steel so deeply that a pool #one.v(begin)# to gather
            round the heel
  - when: b.hurt=grave b.zone=trunk
    say:
      - "the steel #one.v(pass)# through harness and flesh, far into #b.his# #b.part#"
      - "a deep wound in the #b.part# #one.v(set)# #b.his# breath whistling"
      - "the sword #one.v(enter)# #b.his# #b.part# and #one.v(miss)# the life by a finger's breadth"
      - "something #one.v(crack)# as the blade #one.v(drive)# into #b.his# #b.part#"
      - "#b.do(press)# an arm across #b.own# #b.part#, where the blood #one.v(be)# coming much too fast"
  - when: b.hurt=grave b.zone=head
    say:
      - "the steel #one.v(open)# #b.his# #b.part# to the bone, and the face #one.v(disappear)# behind a red curtain"
      - "a frightful blow on the #b.part# #one.v(leave)# #b.him# blinded and rocking"
      - "#b.his# eyes #many.v(lose)# their aim for a moment as the blade #one.v(smash)# across #b.own# #b.part#"
  - when: b.hurt=grave b.pov
    say:
      - "a terrible hurt in the #b.part# #one.v(turn)# the whole world white before #b.his# eyes"
      - when: b.zone!=head
        say:
          - >-
            #b.do(feel)# something give way deep in the #b.part#, and #b.v(be)# afraid to look
      - "#b.do(cry)# out without knowing it as the pain #one.v(burst)# in #b.own# #b.part#"
  - when: b.hurt=grave b.body=green
    say:
      - "a wound that might have killed a red warrior outright #one.v(open)# in #b.his# #b.part#"
      - "#b.his# whole towering frame #one.v(sway)# over a mangled #b.part#"
      - "the steel #one.v(go)# so far into #b.his# #b.part# that all the hands #many.v(clench)# together"
  - when: b.hurt=grave b.state=fresh b.zone!=head
    say:
      - >-
        #b.his# first wound #one.v(be)# a bad one, deep in the #b.part#
  - when: b.hurt=grave gore=high
    say:
      - "bone #one.v(show)#, wet and white, at the bottom of the wound in #b.his# #b.part#"
      - "#b.his# #b.part# #one.v(be)# opened like a split fruit, and the blood #one.v(come)# in ropes"
      - "a hot jet from #b.his# #b.part# #one.v(paint)# the blade to the hilt"
  - when: b.hurt=grave
    say:
      - >-
        the steel #one.v(go)# into #b.his# #b.part# with a shock that #one.v(be)# felt to the hilt
      - >-
        a great wound #one.v(open)# in #b.his# #b.part#, and the blood #one.v(run)# down to #ground#
        in a rope
      - >-
        #b.do(reel)# back with #b.own# #b.part# laid open and #b.own# lips drawn from the teeth
      - when: b.zone!=head
        say:
          - >-
            the blade #one.v(bite)# so deep into #b.his# #b.part# that for a moment it #one.v(hold)#
            there
      - >-
        #b.his# whole body #one.v(buckle)# under a savage wound in the #b.part#
      - when: b.zone!=head
        say:
          - >-
            the sword #one.v(come)# away from #b.his# #b.part# red for half its length
      - >-
        a hoarse cry #one.v(break)# from #b.him# as the steel #one.v(rend)# #b.own# #b.part#
      - when: b.zone!=head
        say:
          - >-
            #b.do(be)# all but felled by a stroke that #one.v(go)# deep into #b.own# #b.part#
      - >-
        #b.his# #b.part# #one.v(take)# such a wound as few #many.v(can)# take and stay standing
      - when: b.zone!=head
        say:
          - >-
            the steel #one.v(rip)# through #b.his# #b.part#, and the harness #one.v(be)# scarlet in
            an instant
      - >-
        #b.do(stagger)# two full paces, cruelly hurt in the #b.part#
      - when: b.zone!=head
        say:
          - >-
            sweat #one.v(spring)# out on #b.his# face as the blade #one.v(drive)# far into #b.own#
            #b.part#
      - >-
        one dreadful stroke in the #b.part# #one.v(rob)# #b.him# of breath and very nearly of sense
      - >-
        the sword #one.v(strike)# #b.his# #b.part# with all the force that #one.v(be)# in it, and
        the blood #one.v(leap)# after
