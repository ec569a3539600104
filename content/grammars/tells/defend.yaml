# The sign of a defence: sinking, with the knees bent, chin and elbows in, and the hilt close.
$when: "a.move=defend"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(sink)# at the knees and #a.v(draw)# the hilt in close.
      - >-
        #a.do(drop)# #a.own# chin and #a.v(bring)# #a.own# elbows in against #a.own# ribs.
      - >-
        By a hand's breadth, and then another, #a.do(sink)# behind #a.own# guard.
      - >-
        #a.do(bend)# #a.own# knees and #a.v(let)# the hilt creep home to #a.own# belt.
      - >-
        #a.do(settle)# low, making the smallest possible mark of #a.himself#.
      - >-
        Down #many.v(go)# #a.his# hips, and down #one.v(go)# #a.own# chin after them.
      - >-
        With elbows pinned and knees bent, #a.do(huddle)# behind #a.own# sword.
      - >-
        #a.do(hunch)# down, and #a.v(bring)# the pommel to rest against #a.own# body.
      - >-
        #a.do(lower)# #a.himself# like one taking a load, the hilt hugged to #a.own# chest.
      - >-
        #a.do(fold)# inward and downward, chin, elbows and knees together.
      - >-
        #a.do(crouch)#, and #a.v(pull)# #a.own# sword in so close that there #one.v(be)# little to
        be seen behind it.
      - >-
        #a.do(tuck)# #a.own# chin behind the hilt and #a.v(squat)# a little deeper.
      - >-
        Sinking low, #a.do(draw)# the hilt so near that it #one.v(click)# on a buckle of #a.own#
        harness.
      - >-
        Low and compact, #a.do(close)# #a.own# elbows in upon the hilt.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        With a disgusted grunt #a.do(duck)# #a.own# chin and #a.v(drop)# at the knees.
      - >-
        #a.do(hunker)# down behind #a.own# hilt, and plainly #a.v(hate)# it.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(sink)# into a crouch worn smooth by habit, elbows snug.
      - >-
        Knees, elbows, chin: #a.do(stow)# each in turn, and #a.v(bring)# the hilt in last.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Meekly enough #a.do(bend)# #a.own# knees and #a.v(gather)# the hilt to #a.own# body.
      - >-
        #a.do(tuck)# #a.own# smile away behind the hilt, and #a.v(sink)# at the knees.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(shrink)# down behind the sword, clutching the hilt to #a.own# stomach.
      - >-
        #a.do(sag)# at the knees, and #a.v(seem)# to be trying to draw #a.own# head into #a.own#
        chest.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        Straight-backed, #a.do(bend)# #a.own# knees and #a.v(bring)# the hilt in over #a.own# heart.
      - >-
        #a.do(lower)# #a.own# chin as if to bow, and #a.v(sink)# at the knees with #a.own# elbows
        close.
  - when: a.body=green
    say:
      - >-
        #a.his# great height #one.v(come)# down by a yard, every elbow folding in.
      - >-
        #a.do(sink)# until #a.own# tusks #many.v(overhang)# the close-drawn hilt.
  - when: a.body=green a.arms>=4
    say:
      - >-
        #a.do(bend)# #a.own# long knees and #a.v(wrap)# #a.own# lower arms across #a.own# belly.
  - when: a.beast
    say:
      - >-
        #a.do(sink)# low and #a.v(draw)# in #a.own# head.
      - >-
        #a.do(fold)# #a.own# limbs in close and #a.v(settle)# toward #ground#.
      - >-
        #a.do(hunch)# down into the smallest possible compass.
      - >-
        Lower and lower #a.do(huddle)#, tucking #a.own# soft parts away.
  - when: a.beast a.body!=sith|plant_man
    say:
      - >-
        #a.do(tuck)# #a.own# chin against #a.own# chest and #a.v(crouch)# on bent legs.
  - when: a.body=ape
    say:
      - >-
        #a.do(squat)#, pulling all four elbows in against #a.own# belly.
      - >-
        #a.do(sink)# at the knees, #a.own# tufted head drawn down between #a.own# shoulders.
