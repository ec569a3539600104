# Falls and last words, between a sword and a beast.

fall:
  - when: "!a.beast b.beast"
    say:
      - >-
        Even then the creature #one.v(will)# not own itself beaten, but #one.v(drag)# itself on for
        a yard, and for another, with its eyes fixed on #a.him# and its #b.weapon# still working,
        until the thing that #one.v(have)# driven it all its life #one.v(run)# down at last and it
        #one.v(sink)# upon #ground#.
      - >-
        #b.do(give)# a new kind of cry, high and wondering, and #b.v(turn)# twice about as if to
        find the thing that #one.v(have)# done this, and #b.v(go)# down with a shock that
        #one.v(can)# be felt through the soles of the feet.
      - >-
        A shudder #one.v(begin)# at the wound and #one.v(spread)# outward to the end of every limb,
        and #b.name# #b.v(stand)# for a moment braced against it, head low, and then #b.v(roll)#
        slowly over and #b.v(lie)# heaving.
      - >-
        #b.do(crash)# down.
  - when: a.beast !b.beast
    say:
      - >-
        The sword #one.v(fly)# from #b.his# hand and #one.v(go)# ringing away over #ground#, and
        #b.do(take)# one step after it, with an arm held out, before the legs #many.v(fail)# and
        #b.he# #b.v(go)# down with the shadow of the beast across #b.own# back.
      - when: b.pov
        say:
          - >-
            #b.do(know)# that whoever #one.v(fall)# before such an enemy #one.v(do)# not commonly
            get up, and #b.v(fight)# against it with everything that #one.v(be)# left, clutching at
            the air, at the harness, at the hilt; but the knees #many.v(have)# been loosed, and down
            #b.he# #b.v(go)#.
      - >-
        #b.do(be)# borne down.

aftermath:
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - >-
        It #one.v(be)# a long while before #a.do(can)# believe that the thing #one.v(will)# not get
        up again, and #a.he# #a.v(stand)# with the point toward it, starting at every twitch of the
        cooling limbs, until at last the quiet #one.v(have)# lasted long enough and the sword
        #one.v(can)# be wiped and put away.
      - >-
        Seen at leisure, the creature #one.v(prove)# to be gaunt under its hide and scarred from a
        hundred older battles, a thing that #one.v(have)# had to fight for every mouthful on a world
        with few to give; and #a.do(look)# down at it with something not far from fellowship.
  - when: "!a.beast b.beast b.fate=spared|fled"
    say:
      - when: "!live"
        say:
          - >-
            #a.do(go)# away backward for the first fifty paces, with the sword out and #a.own# eyes
            on the place, and for a great many days afterward #a.he# #a.v(will)# turn quickly at any
            sound like a soft, heavy foot.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(be)# alive.
      - >-
        The smell of the beast #one.v(be)# in #a.his# harness and the sound of it in #a.own# head,
        and it #one.v(will)# be some nights before #a.he# #a.v(can)# lie down without first making
        sure of what #one.v(be)# behind.
  - when: a.beast !b.beast b.fate=slain
    say:
      - >-
        No song #one.v(will)# be made of it, and no enemy #one.v(will)# wear the metal or take the
        name; there #one.v(be)# only a good sword lying on #ground#, with the edge notched and the
        grip still warm, and a beast that #one.v(have)# already forgotten what the bright thing
        #one.v(be)# for.
      - >-
        Barsoom #one.v(have)# been killing its children in this fashion since before the building of
        the first city, and #one.v(will)# be doing so when the last #one.v(have)# fallen, and it
        #one.v(make)# no more of #b.him# than of any of the others.
  - when: a.beast !b.beast b.fate=spared
    say:
      - >-
        How long #b.do(lie)# there #b.he# #b.v(will)# never know, but there #one.v(come)# a time
        when the pain #one.v(be)# a thing that #one.v(can)# be thought about, and then a time when
        one hand #one.v(can)# be moved, and the hand #one.v(go)# out over #ground#, feeling for the
        sword.

recall:
  - when: "!a.beast b.beast"
    say:
      - >-
        The smell of the blood from #a.his# #a.old# #one.v(have)# reached the beast, and it
        #one.v(grow)# bolder.
      - >-
        #a.do(try)# to forget #a.own# torn #a.old#, but every sudden movement #one.v(bring)# it
        back, and with such an enemy there #one.v(be)# no other kind.
      - >-
        #a.his# #a.old# #one.v(throb)# and #one.v(burn)#, for there #one.v(be)# nothing clean about
        the wounds that a beast #one.v(give)#.
  - when: a.beast
    say:
      - >-
        The wound in #a.his# #a.old# #one.v(have)# taught the creature something, and it
        #one.v(come)# on now crookedly, with the sound side foremost.
      - "Blood #one.v(drip)# steadily from #a.his# #a.old#, and #a.he# #a.v(seem)# not to notice."
