# The tide turning, rallies and old wounds, with a beast in the fight.
tide:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(check)#, and for the first time #b.v(seem)# unsure which of the two #one.v(be)# the
        hunter.
      - >-
        Now it #one.v(be)# the beast that #one.v(give)# ground, and #a.do(follow)#.
      - >-
        The strength that #one.v(have)# seemed bottomless in #b.him# #one.v(have)# a bottom after
        all, and #a.do(straighten)#.
  - when: "!a.beast b.beast a.pov"
    say:
      - when: "a.state=hurt|failing"
        say: >-
          It #one.v(dawn)# on #a.him#, with some surprise, that #a.he# #a.v(may)# live.
  - when: "a.beast !b.beast"
    say:
      - when: "a.state!=fresh"
        say: >-
          Until now the sword #one.v(have)# had the best of it. #a.name# #a.v(scent)# the change at
          once, and #a.v(press)# closer.
      - when: "a.state!=fresh"
        say: >-
          All that #b.do(have)# won by skill #one.v(be)# gone, and #a.name# #a.v(come)# on as fresh
          in spirit as ever.
      - when: "a.state!=fresh"
        say: >-
          So quickly #one.v(do)# the hunter become the quarry; #b.do(be)# the one backing away now.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(have)# been the under beast, and #a.v(be)# so no longer.
rally:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(refuse)# to be meat, and #a.v(wrench)# away before #a.own# hurt #one.v(be)# complete.
      - >-
        #a.do(yell)# full in #b.his# face and #a.v(tear)# loose, cheating the blow of half its due.
      - >-
        Something older than swordsmanship #one.v(throw)# #a.him# backward, out of the worst of it.
  - when: "!a.beast b.beast a.pov !crowd"
    say:
      - >-
        #a.do(think)# of dying here, with only a brute for witness, and the anger of that
        #one.v(carry)# #a.him# through the worst.
  - when: "a.beast"
    say:
      - >-
        Pure rage #one.v(bear)# #a.him# through a hurt that should have told more heavily.
      - >-
        #a.do(shake)# #a.himself#, and half the harm #one.v(seem)# to fly off like water.
recall:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.his# attention #one.v(keep)# returning to #a.his# hurt #a.old#, and each circle
        #one.v(bring)# the beast nearer to it.
      - >-
        The mauled #a.old# #one.v(have)# begun to stiffen, and #a.do(move)# with more care.
  - when: "!a.beast b.beast a.old=arm"
    say:
      - >-
        #a.his# injured #a.old# #one.v(drag)# at every stroke, and the sword #one.v(come)# up later
        than before.
  - when: "!a.beast b.beast a.old=leg"
    say:
      - >-
        #a.do(be)# limping now on account of #a.own# #a.old#, and no beast ever #one.v(overlook)# a
        limp.
  - when: "!a.beast b.beast a.old=trunk"
    say:
      - >-
        Each breath #one.v(catch)# in #a.his# battered #a.old#.
  - when: "!a.beast b.beast a.old=head"
    say:
      - >-
        #a.do(shake)# #a.own# head to clear it, for the blow on the #a.old# #one.v(be)# ringing
        there yet.
  - when: "a.beast"
    say:
      - >-
        #a.do(keep)# #a.own# wounded #a.old# turned away from #b.him#.
      - >-
        Wherever #a.do(go)# now, blood from #a.own# #a.old# #one.v(leave)# a spotted trail on
        #ground#.
  - when: "a.beast a.old=arm|leg"
    say:
      - >-
        The hurt #a.old# #one.v(fail)# for an instant, and #a.do(lurch)# and #a.v(recover)#.
  - when: "a.body=banth|calot|ulsio a.old!=head"
    say:
      - >-
        #a.do(snap)# at #a.own# wounded #a.old#, as though to kill the pain.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(finger)# the wound in #a.own# #a.old#, #a.v(look)# at the fingers, and then
        #a.v(look)# at #b.him#.
