# The tide turning, rallies and old wounds, with a beast in the fight.
tide:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(check)#, as though no longer sure who #one.v(be)# hunting whom.
      - >-
        Now #b.do(be)# the one to give ground, and #a.do(follow)#.
      - >-
        #b.his# strength #one.v(have)# a limit after all, and #a.do(begin)# to press forward.
  - when: "!a.beast b.beast a.pov a.state=hurt|failing"
    say:
      - >-
        #a.do(begin)# to think, with some surprise, that #a.he# #a.v(may)# live.
  - when: "a.beast !b.beast a.state!=fresh"
    say:
      - >-
        Until now the advantage #one.v(have)# lain with the sword. #a.do(sense)# the change at once,
        and #a.v(press)# closer.
      - >-
        All that #b.do(have)# won by skill #one.v(be)# gone, and #a.do(come)# on as fiercely as
        ever.
      - >-
        #b.do(have)# been the hunter, and now #b.v(be)# the one backing away.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(have)# been the weaker, and #a.v(be)# so no longer.
rally:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.names# wound should have been far worse, but at the last instant #a.he# #a.v(have)#
        wrenched #a.himself# half clear.
      - >-
        #a.do(yell)# defiance at #b.him#, and #a.v(shake)# off the worst of #a.own# hurt.
      - >-
        Something older than swordsmanship #one.v(have)# jerked #a.him# backward in time to spoil
        half the force of #b.his# attack.
  - when: "!a.beast b.beast a.pov !crowd !witness !outnumbered"
    say:
      - >-
        #a.do(think)# of dying here, with only a brute for witness, and anger #one.v(carry)# #a.him#
        through the worst of the pain.
  - when: "a.beast"
    say:
      - >-
        Pure rage #one.v(bear)# #a.him# through a hurt that should have told more heavily.
      - >-
        #a.do(shake)# #a.himself#, and #a.v(seem)# to throw off half the harm like water.
recall:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(have)# noticed #a.his# hurt #a.old#, and #b.v(keep)# edging round to get at the wound.
      - >-
        #a.his# wounded #a.old# #one.v(have)# begun to stiffen, and #a.he# #a.v(move)# with more
        care.
  - when: "!a.beast b.beast a.old=arm"
    say:
      - >-
        #a.his# injured #a.old# #one.v(drag)# at every movement.
  - when: "!a.beast b.beast a.old=leg"
    say:
      - >-
        #a.do(be)# favouring #a.own# hurt #a.old#, and no beast ever #one.v(overlook)# such a thing.
  - when: "!a.beast b.beast a.old=trunk"
    say:
      - >-
        Each breath #one.v(catch)# in #a.his# wounded #a.old#.
  - when: "!a.beast b.beast a.old=head"
    say:
      - >-
        #a.do(shake)# #a.own# head, still dizzy from the wound in #a.own# #a.old#.
  - when: "a.beast"
    say:
      - >-
        #a.do(keep)# #a.own# wounded #a.old# turned away from #b.him#.
      - >-
        Wherever #a.do(go)# now, drops from #a.own# #a.old# #many.v(leave)# a spotted trail on
        #ground#.
  - when: "a.beast a.old=arm|leg"
    say:
      - >-
        #a.his# hurt #a.old# #one.v(fail)# for an instant, and #a.he# #a.v(lurch)# and
        #a.v(recover)#.
  - when: "a.body=banth|calot|ulsio a.old!=head"
    say:
      - >-
        #a.do(snap)# at #a.own# wounded #a.old#, as though to kill the pain.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(touch)# the wound in #a.own# #a.old#, #a.v(study)# #a.own# wet fingers, and then
        #a.v(look)# at #b.him#.
