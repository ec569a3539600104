# The tide turning, rallies and old wounds, with a beast in the fight.
tide:
  - when: "!a.beast b.beast"
    say:
      - motif: hunter_hunted
        say:
          - >-
            #b.do(check)#, as though no longer sure who #one.v(be)# hunting whom.
      - >-
        #b.do(begin)# to give ground, and #a.do(follow)#.
      - >-
        There #one.v(be)# a limit to #b.names# strength after all, and #a.do(begin)# to press
        forward.
  - when: "!a.beast b.beast a.pov a.state=hurt|failing"
    say:
      - >-
        #a.do(begin)# to think, with some surprise, that #a.he# #a.v(may)# live.
  - when: "a.beast !b.beast a.state!=fresh"
    say:
      - >-
        #a.do(be)# winning now, and #a.v(press)# closer as if #a.he# #a.v(know)# it.
      - >-
        The fight #one.v(have)# turned against #b.him#, and #a.do(show)# not the least sign of
        having had enough.
      - motif: hunter_hunted
        say:
          - >-
            For a while #b.do(have)# seemed the hunter, but now #b.v(be)# the one backing away.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(have)# been the weaker, and #a.v(be)# so no longer.
rally:
  - when: "!a.beast b.beast"
    say:
      - motif: wrenched_clear
        say:
          - >-
            #a.his# wound would have been far worse if #a.he# #a.v(have)# not wrenched #a.himself#
            half clear at the last instant.
      - motif: sheer_nerve
        say:
          - >-
            #a.do(yell)# defiance at #b.him#, having by sheer nerve escaped a far worse mauling.
      - motif: oldest
        say:
          - >-
            Some instinct older than swordsmanship #one.v(have)# jerked #a.him# backward, in time to
            rob #b.names# attack of half its force.
  - when: "!a.beast b.beast a.pov !crowd !witness !outnumbered"
    say:
      - >-
        #a.do(think)# of dying here, with only a brute for witness, and it #one.v(be)# sheer anger
        at the notion that #one.v(save)# #a.him# from a far worse hurt.
  - when: "a.beast"
    say:
      - motif: hardly_felt
        say:
          - >-
            #a.do(seem)# too furious to feel more than half the wound.
      - >-
        #a.do(shake)# #a.himself#, and #a.v(seem)# to throw off half the harm like water.
recall:
  - when: "!a.beast b.beast"
    say:
      - motif: patience wound_noticed
        say:
          - >-
            #b.do(have)# noticed #a.his# hurt #a.old#, and #b.v(keep)# edging round, with a horrible
            patience, to get at the same place again.
  - when: "!a.beast b.beast a.old!=head"
    say:
      - >-
        #a.his# wounded #a.old# #one.v(have)# begun to stiffen, and #a.he# #a.v(move)# with more
        care.
  - when: "!a.beast b.beast a.old=arm"
    say:
      - >-
        #a.his# injured #a.old# #one.v(drag)# at every movement.
  - when: "!a.beast b.beast a.old=leg"
    say:
      - motif: wound_noticed
        say:
          - >-
            #a.do(be)# favouring #a.own# hurt #a.old#, a thing that no beast #one.v(be)# slow to
            notice.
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
      - motif: wound_guarded
        say:
          - >-
            #a.do(take)# care to keep #a.own# wounded #a.old# away from #b.him#.
      - motif: wound_drips
        say:
          - >-
            #a.do(leave)# a spotted trail on #ground# now, dripping from #a.own# wounded #a.old#.
  - when: "a.beast a.old=arm|leg a.body!=sith|plant_man"
    say:
      - >-
        #a.do(lurch)# as #a.own# hurt #a.old# #one.v(fail)# for an instant, and #a.v(recover)# with
        a wrench.
  - when: "a.body=banth|calot|ulsio a.old!=head"
    say:
      - motif: wound_guarded
        say:
          - >-
            #a.do(snap)# at #a.own# wounded #a.old#, as though to kill the pain.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(touch)# the wound in #a.own# #a.old#, #a.v(study)# #a.own# wet fingers, and then
        #a.v(look)# at #b.him#.
