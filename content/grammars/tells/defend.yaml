# The sign of a defence: sinking, with the knees bent, chin and elbows in, and the hilt close.
$when: "a.move=defend"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(sink)# at the knees and #a.v(draw)# the hilt in close.
      - >-
        #a.his# chin #one.v(drop)#, and the elbows #many.v(come)# in against the ribs.
      - >-
        By a hand's breadth, and then another, #a.do(sink)# behind the guard.
      - >-
        The hilt #one.v(creep)# home to #a.his# belt as the knees #many.v(bend)#.
      - >-
        #a.do(settle)# low, making as small a mark of #a.himself# as may be.
      - >-
        Down #many.v(go)# #a.his# hips, and down #one.v(go)# the chin after them.
      - >-
        With elbows pinned and knees bent, #a.do(huddle)# behind the steel.
      - >-
        #a.his# neck #one.v(shorten)#, and the pommel #one.v(come)# to rest against the body.
      - >-
        #a.do(lower)# #a.himself# like one taking a load, hilt hugged to the chest.
      - >-
        Everything about #a.him# #one.v(fold)# inward and downward, chin, elbows and knees.
      - >-
        Both #a.his# knees #many.v(give)# together, and the sword #one.v(come)# in close.
      - >-
        #a.do(tuck)# #a.own# chin behind the hilt and #a.v(squat)# a little deeper.
      - >-
        A buckle #one.v(click)# on #a.his# pommel, so near #one.v(have)# the hilt been drawn.
      - >-
        Low and compact, #a.do(close)# #a.own# elbows in upon the hilt.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        With a disgusted grunt #a.do(duck)# #a.own# chin and #a.v(drop)# at the knees.
      - >-
        #a.do(hunker)# down behind the hilt, and #a.v(look)# to be hating it.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(sink)# into a crouch worn smooth by habit, elbows snug.
      - >-
        Knees, elbows, chin: #a.do(stow)# each in turn, and #a.v(bring)# the hilt in last.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Meekly enough #a.do(bend)# #a.own# knees and #a.v(gather)# the hilt to the body.
      - >-
        Whatever #one.v(be)# on #a.his# face #one.v(vanish)# as the chin #one.v(tuck)# in and the
        knees #many.v(sink)#.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(shrink)# down behind the sword, clutching the hilt to #a.own# stomach.
      - >-
        #a.his# knees #many.v(sag)#, and the head #one.v(try)# to disappear into the chest.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        Straight-backed, #a.do(bend)# the knees and #a.v(bring)# the hilt in over #a.own# heart.
      - >-
        #a.do(lower)# #a.own# chin as in a bow, elbows close, and #a.v(sink)# with it.
  - when: "a.body=green"
    say:
      - >-
        #a.his# great height #one.v(come)# down by a yard, every elbow folding in.
      - >-
        #a.do(sink)# until #a.own# tusks #many.v(overhang)# the close-drawn hilt.
      - >-
        The lower arms #many.v(wrap)# across #a.his# belly as the long knees #many.v(bend)#.
  - when: "a.beast"
    say:
      - >-
        #a.do(sink)# low and #a.v(draw)# in #a.own# head.
      - >-
        #a.his# limbs #many.v(fold)# in close, and the whole body #one.v(settle)#.
      - >-
        #a.do(hunch)# down into the smallest compass that #a.he# #a.v(can)#.
      - >-
        Lower and lower #a.do(huddle)#, tucking the soft parts away.
  - when: "a.beast a.body!=sith|plant_man"
    say:
      - >-
        #a.his# chin #one.v(go)# down on the chest, and the legs #many.v(bend)# beneath.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(squat)#, pulling all four elbows in against #a.own# belly.
      - >-
        #a.his# tufted head #one.v(sink)# between the shoulders, and the knees #many.v(fold)#.
