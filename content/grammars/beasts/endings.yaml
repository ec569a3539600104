# Falls and deaths, with a beast in the fight.
fall:
  - when: "!a.beast b.beast"
    say:
      - when: "b.body!=sith"
        say:
          - >-
            #b.do(keep)# #b.own# footing for one breath more, out of habit, and #b.v(collapse)#.
      - >-
        #b.do(hold)# quite still, as though the news of the blow had a long way to travel. Then the
        whole body #one.v(swing)# sideways and #one.v(drop)#.
      - when: "!outnumbered"
        motif: fight_gone
        say:
          - >-
            #b.do(fall)# thrashing, and #a.do(keep)# clear until the struggles #many.v(weaken)#.
  - when: "!a.beast b.beast b.body!=sith"
    say:
      - motif: not_rise
        say:
          - >-
            #b.names# limbs #many.v(fail)# one after another, and #b.he# #b.v(go)# down on #ground#
            and #b.v(cannot)# rise.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.names# ten legs #many.v(fold)# pair by pair, from the front to the back, until #b.he#
        #b.v(lie)# glaring with #b.own# chin on #ground#.
      - motif: fight_gone
        say:
          - >-
            #b.do(rear)#, #b.v(claw)# once at the air, and #b.v(crash)# over on #b.own# side.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(stand)# swaying, all four hands groping for something to hold, and then #b.v(come)#
        down full length like a column in a dead city.
      - >-
        With a puzzled whimper #b.do(sit)# down, and slowly #b.v(topple)# backward.
  - when: "b.body=sith"
    say:
      - >-
        #b.names# wings #many.v(stutter)#, and #b.he# #b.v(hit)# #ground# and #b.v(spin)# there,
        buzzing.
  - when: "b.body=plant_man"
    say:
      - >-
        #b.do(wilt)# from the top downward into a blue heap.
  - when: "b.body=apt|thoat"
    say:
      - >-
        #b.names# forelegs #many.v(buckle)#, and the great bulk #one.v(heel)# over on to #ground#.
  - when: "b.body=ulsio|calot"
    say:
      - motif: feeble_limbs
        say:
          - >-
            #b.do(roll)# over, all #b.own# short legs working feebly.
  - when: "a.beast !b.beast"
    say:
      - motif: sword_dropped
        say:
          - >-
            #b.do(go)# down on #ground#, and the sword #one.v(slip)# from #b.own# fingers.
      - motif: strength_gone
        say:
          - >-
            For a breath #b.do(stay)# up, propped on the sword; then the point #one.v(slip)#, and
            #b.he# #b.v(fall)#.
      - >-
        #b.do(spin)# half round and #b.v(drop)#, one arm thrown across #b.own# face.
      - >-
        #b.do(can)# stand no longer, and #b.v(sink)# down where #b.he# #b.v(be)#.
      - motif: no_quarter_known sword_sinks knees_give
        say:
          - >-
            #b.his# point #one.v(droop)#, #b.own# knees #many.v(follow)#, and #b.he# #b.v(lie)# at
            the mercy of a thing that #one.v(have)# never heard of it.
      - motif: strength_gone
        say:
          - >-
            #b.do(try)# to bring the blade up once more, and #b.v(topple)# with the effort.
      - motif: strength_gone
        say:
          - >-
            #b.do(manage)# two steps backward, and at the third #b.v(fall)#.
  - when: "a.body=banth !b.beast !outnumbered"
    say:
      - motif: foot_on_neck
        say:
          - >-
            #b.do(drop)#, and a broad paw #one.v(come)# down to keep #b.him# there.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #b.do(crumple)# at #a.names# feet like a cast-off harness.
  - when: "a.beast b.beast"
    say:
      - motif: not_rise
        say:
          - >-
            #b.do(go)# down kicking, and #b.v(cannot)# get up.
      - >-
        #b.do(struggle)# to face #a.him# once more, and #b.v(collapse)# on #ground#.
both_fell:
  - when: "a.beast !b.beast"
    say:
      - motif: knees_give
        say:
          - >-
            #a.do(sink)# down, and #b.do(have)# one instant in which to enjoy the victory before
            #b.own# own knees #many.v(give)# way.
      - >-
        Sword and #a.weapon# #many.v(have)# both done their work. #a.do(drop)# on #ground#, and
        #b.do(fall)# not a yard away.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(fall)#, and #a.name# #a.v(fall)# alongside, too badly hurt to crawl clear.
      - >-
        #a.do(see)# #b.him# go down, #a.v(take)# one step forward, and #a.v(pitch)# headlong.
  - when: "a.beast b.beast"
    say:
      - >-
        Locked together, #a.name# and #b.name# #many.v(roll)# over once and #many.v(lie)# spent.
slain:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(work)# round out of reach of the #b.weapon#, and #a.v(kill)# #b.him# with one thrust.
      - >-
        #a.do(kill)# #b.him#, without malice and without delay.
      - >-
        #a.do(strike)# once more, and #b.do(stiffen)# and #b.v(die)#.
  - when: "!a.beast b.beast !b.pov"
    say:
      - >-
        A hurt beast #one.v(be)# no safer than a whole one. #a.do(choose)# the spot with care, and
        #a.v(lean)# on the hilt until the creature #one.v(be)# dead.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #a.do(set)# the point behind #b.names# mane and #a.v(drive)# the blade to the heart. The
        green eyes #many.v(go)# dull.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        One of #b.names# hands #one.v(be)# still creeping toward #a.his# ankle when #a.he#
        #a.v(drive)# the sword through the heart.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        #a.do(keep)# wide of the sting, which #one.v(be)# still stabbing at the air, and
        #a.v(strike)# off #b.names# head.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(finish)# the work at leisure, and that #one.v(be)# the end of #b.whom#.
      - when: "b.fate!=surrendered"
        motif: not_rise
        say:
          - >-
            #b.do(make)# one effort to rise, but #a.do(be)# quicker, and #a.v(kill)# #b.him#.
      - when: "b.fate!=surrendered"
        say:
          - >-
            As a matter of course, and with no haste at all, #a.do(kill)# #b.him# where #b.he#
            #b.v(lie)#.
      - motif: no_quarter_known cruel_play
        say:
          - >-
            #a.do(know)# nothing of quarter, but nothing of cruelty either, and #a.v(kill)# #b.him#
            quickly.
      - motif: oldest
        say:
          - >-
            #a.do(close)# in, and #b.name# #b.v(die)# as people #many.v(had died)# on Barsoom before
            ever there #one.v(be)# a sword.
      - when: "b.fate!=surrendered"
        say:
          - motif: not_rise
            say:
              - >-
                #a.do(give)# #b.him# no chance to rise, and #a.v(kill)# #b.him# on the spot.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(lower)# #a.own# jaws and #a.v(give)# one shake, and #b.do(be)# dead.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(take)# #b.him# in all four hands, and #a.v(do)# not let go while there #one.v(be)# any
        life left.
  - when: "a.beast !b.beast gore=high a.body!=sith"
    say:
      - >-
        #a.do(tear)# the life out of #b.him#, and the blood #one.v(spread)# wide over #ground#.
  - when: "a.body=sith !b.beast"
    say:
      - >-
        #a.do(settle)# on #b.him# and #a.v(drive)# the sting home, and #a.v(hold)# it there until
        the last drop of venom #one.v(be)# spent. Death #one.v(come)# within three breaths.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(stand)# over #b.him#, tearing, and #a.v(do)# not leave off while any life
        #one.v(remain)#.
      - motif: no_quarter_known
        say:
          - >-
            There #one.v(be)# no quarter among beasts, and #a.do(kill)# #b.him# on the spot.
  - when: "a.body=calot !b.beast"
    say:
      - >-
        #a.do(go)# for the throat, as every calot #one.v(do)#, and #b.name# #b.v(be)# dead before
        the growl #one.v(have)# ended.
  - when: "a.body=apt !b.beast"
    say:
      - >-
        #a.do(take)# #b.him# up in two white hands, almost tenderly, and #a.v(make)# an end with the
        horns.
  - when: "a.body=plant_man !b.beast"
    say:
      - >-
        The great tail #one.v(rise)# and #one.v(fall)#, and #b.name# #b.v(be)# dead.
  - when: "a.body=thoat !b.beast"
    say:
      - >-
        Squealing, #a.do(trample)# #b.him# with all eight feet, and #a.v(go)# on for some time after
        #b.he# #b.v(be)# dead.
