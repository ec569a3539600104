# A beast and its foe both land.
$when: "a.beast"
wild_trade:
  - >-
    Neither #a.name# nor #b.name# #one.v(give)# way, and in the collision #wound#, while
    #wound.swap#.
  - when: "!b.beast"
    say:
      - >-
        #b.do(stand)# to the attack and #b.v(strike)# into it, there being no time to do anything
        wiser. #wound.swap#; meanwhile #wound#.
      - >-
        With a thud #a.name# and #b.name# #many.v(meet)#. #wound#, but #wound.swap#.
      - >-
        A fencer would have guarded, and #b.do(have)# counted on it; but #a.name# #a.v(take)# the
        steel and #a.v(keep)# coming. #wound.swap#; and hard upon that #wound#.
      - >-
        Each attack #one.v(go)# home unhindered. #wound#; at almost the same moment #wound.swap#.
      - >-
        Steel and #a.weapon# #many.v(arrive)# together: #wound#; and in the same struggle
        #wound.swap#.
      - >-
        #a.name# #a.v(come)# in without a thought for the sword, and #b.do(stand)# to meet #a.him#.
        #wound#, and in the same instant #wound.swap#.
      - >-
        There #one.v(be)# no reaching #a.him# without coming within #a.own# reach, and #b.do(pay)#
        the toll. #wound.swap#, but #wound#.
      - >-
        For a moment #a.name# and #b.name# #many.v(make)# a single shape. #wound#, and in the same
        tangle #wound.swap#.
  - when: "!b.beast a.move=flurry b.move=flurry"
    say:
      - >-
        #b.do(meet)# frenzy with frenzy, hewing blindly into a storm of limbs, and for some seconds
        there #one.v(be)# little to choose between the swordplay and the beast. #wound#; but in the
        same breath #wound.swap#.
      - >-
        Blows #many.v(go)# both ways too thickly to count. #wound#; and in the same instant
        #wound.swap#.
  - when: "!b.beast a.move=flurry b.move=thrust"
    say:
      - >-
        Into the very middle of #a.his# raging #b.do(send)# one straight thrust. #wound.swap#, but
        the storm #one.v(break)# all the same, and #wound#.
      - >-
        #b.do(lunge)# just as #a.name# #a.v(boil)# forward, striking on every side; #wound#;
        meanwhile #wound.swap#.
  - when: "!b.beast a.move=flurry b.move=slash"
    say:
      - >-
        #b.do(have)# time for one cut, and #a.name# #a.v(have)# time for a dozen blows.
        #wound.swap#; and hard upon that #wound#.
      - >-
        #a.name# #a.v(swarm)# in over a sweeping edge, so that #wound.swap#, even as #wound#.
  - when: "!b.beast a.move=thrust b.move=flurry"
    say:
      - >-
        Head on, #a.name# #a.v(plunge)# through a thicket of sword strokes. #wound.swap#, and still
        the rush #one.v(carry)# home, for #wound#.
      - >-
        #b.do(be)# laying on with all speed when #a.name# #a.v(drive)# straight up the middle;
        #wound#; at almost the same moment #wound.swap#.
  - when: "!b.beast a.move=thrust b.move=thrust"
    say:
      - >-
        Beast and blade #many.v(lunge)# along the same line from opposite ends. #wound#; and in the
        same struggle #wound.swap#.
      - >-
        #b.do(straighten)# #b.own# arm at the instant that #a.name# #a.v(launch)# #a.himself#, and
        it #one.v(be)# too late for second thoughts on either side: #wound.swap#, and #wound#.
  - when: "!b.beast a.move=thrust b.move=slash"
    say:
      - >-
        #b.do(cut)# across the line of the rush without quite getting out of it. #wound.swap#, but
        #wound#.
      - >-
        #a.name# #a.v(shoot)# forward under a falling edge; #wound#; but in the same breath
        #wound.swap#.
  - when: "!b.beast a.move=slash b.move=flurry"
    say:
      - >-
        Beset by stroke after stroke, #a.name# #a.v(lash)# out once. #wound.swap#; and in the same
        instant #wound#.
      - >-
        #b.do(press)# in, hacking, and #b.v(forget)# the side from which the swipe #one.v(come)#;
        #wound#, though #wound.swap#.
  - when: "!b.beast a.move=slash b.move=thrust"
    say:
      - >-
        The point #one.v(go)# in straight while #a.his# blow #one.v(come)# round. #wound.swap#;
        meanwhile #wound#.
      - >-
        #a.name# #a.v(swipe)# at #b.him# in the middle of the lunge, so that #wound# just as
        #wound.swap#.
  - when: "!b.beast a.move=slash b.move=slash"
    say:
      - >-
        Passing at arm's length, #a.name# and #b.name# each #many.v(take)# one swing. #wound#; and
        hard upon that #wound.swap#.
      - >-
        A cut #one.v(cross)# a swipe in the air; #wound.swap#; at almost the same moment #wound#.
  - when: "!b.beast a.body=banth"
    say:
      - >-
        Roaring, #a.name# #a.v(come)# in over the sword, near enough for the mane to brush #b.his#
        face. #wound#; and in the same struggle #wound.swap#.
      - >-
        Like all its kind, #a.name# #a.v(will)# gladly take a wound to give one. #wound.swap#, and in
        the same breath #wound#.
      - >-
        #b.do(strike)# into a blur of yellow hide that #one.v(be)# already striking back: #wound#,
        and in the same instant #wound.swap#.
  - when: "!b.beast a.body=ape"
    say:
      - >-
        The sword #one.v(occupy)# one of #a.his# arms, which #one.v(leave)# three. #wound.swap#, but
        #wound#.
      - >-
        #b.do(go)# in under the shadow of #a.him#, into the reek of the great white body, and there
        #wound.swap# and #wound#.
      - >-
        Down #one.v(come)# #a.his# arm as up #one.v(go)# the steel; #wound#; but in the same breath
        #wound.swap#.
  - when: "b.beast"
    say:
      - >-
        Locked together, #a.name# and #b.name# #many.v(thrash)# across #ground#. #wound#; and in the
        same instant #wound.swap#.
      - >-
        Both beasts #many.v(go)# in at once, and #wound#; meanwhile #wound.swap#.
