# Falls and deaths, with a beast in the fight.
fall:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(come)# on one pace more, out of habit, and #b.v(collapse)#.
      - >-
        #b.names# limbs #many.v(fail)# one after another, and #b.he# #b.v(go)# down on #ground# and
        #b.v(cannot)# rise.
      - >-
        For a moment #b.do(seem)# not to have understood. Then the whole body #one.v(swing)#
        sideways and #one.v(drop)#.
      - >-
        Thrashing, #b.do(fall)#, and #a.do(jump)# clear until the worst of it #one.v(be)# over.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        Pair by pair the ten legs #many.v(fold)#, from the front to the back, and #b.do(lie)# with
        #b.own# chin on #ground#, glaring.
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
        The wings #many.v(stutter)#, and #b.do(hit)# #ground# and #b.v(spin)# there, buzzing.
  - when: "b.body=plant_man"
    say:
      - >-
        #b.do(wilt)# from the top downward into a blue heap.
  - when: "b.body=apt|thoat"
    say:
      - >-
        #b.his# forelegs #many.v(buckle)#, and the great bulk #one.v(plough)# to a stop.
  - when: "b.body=ulsio|calot"
    say:
      - >-
        #b.do(roll)# over, all #b.own# short legs working feebly.
  - when: "a.beast !b.beast"
    say:
      - >-
        #b.do(go)# down on #ground#, the sword under #b.him#.
      - >-
        For a moment #b.do(stay)# up, propped on the sword; then the point #one.v(skid)#, and #b.he#
        #b.v(fall)# with it.
      - >-
        #b.do(spin)# half round and #b.v(drop)#, one arm thrown across #b.own# face.
      - >-
        There #one.v(be)# no standing after that, and #b.do(sink)# down where #b.he# #b.v(be)#.
      - >-
        The point #one.v(droop)#, the knees #many.v(follow)#, and #b.do(lie)# at #a.his# mercy, if
        there #one.v(be)# such a thing.
      - >-
        #b.do(try)# to bring the blade up once more, and the effort #one.v(tip)# #b.him# over.
      - >-
        Two steps backward #b.do(manage)#, and no third. #b.do(fall)#, and #a.do(loom)# closer.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #b.do(drop)#, and a broad paw #one.v(come)# down to keep #b.him# there.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #b.do(crumple)# at #a.his# feet like a cast-off harness.
  - when: "a.beast b.beast"
    say:
      - >-
        #b.do(go)# down kicking, with #a.him# above.
both_fell:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(sink)# down, and #b.do(have)# an instant in which to have won before falling too.
      - >-
        Sword and beast #many.v(have)# each done their work. #a.name# and #b.name# #many.v(lie)#
        within a yard on #ground#, and neither #one.v(can)# cross it.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(fall)#, and #a.do(fall)# across #b.him#, and neither #one.v(get)# up.
      - >-
        #a.do(see)# #b.him# go down, and #a.v(take)# one step toward #b.him#, and #a.v(pitch)#
        headlong.
  - when: "a.beast b.beast"
    say:
      - >-
        Still locked together, #a.name# and #b.name# #many.v(roll)# over once and #many.v(lie)#
        quiet.
slain:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(come)# round behind, out of reach of the #b.weapon#, and #a.v(end)# it with one
        thrust.
      - >-
        A hurt beast #one.v(be)# no safer than a whole one. #a.do(choose)# the spot with care and
        #a.v(lean)# on the hilt, and #b.do(die)#.
      - >-
        There #one.v(be)# no malice in the stroke with which #a.do(kill)# #b.him#, and no delay.
      - >-
        #a.do(strike)# once more, and #b.do(stiffen)# and #b.v(be)# dead.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #a.do(set)# the point behind the mane and #a.v(drive)# it to the heart, and the green eyes
        #many.v(go)# dull.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        One of #b.his# hands #one.v(be)# still creeping toward #a.his# ankle when the sword
        #one.v(go)# in and #one.v(finish)# it.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        Keeping wide of the sting, which #one.v(go)# on stabbing by itself, #a.do(strike)# off
        #b.his# head.
  - when: "a.beast !b.beast"
    say:
      - >-
        No hand #one.v(be)# raised to stop #a.him#, and there #b.do(perish)#.
      - >-
        #b.do(make)# one movement toward the sword. #a.name# #a.v(be)# quicker, and #a.v(kill)#
        #b.him#.
      - >-
        With no anger at all, #a.name# #a.v(put)# an end to #b.him#.
      - >-
        #a.name# #a.v(know)# nothing of quarter. It #one.v(be)# quickly over, and #b.do(be)# dead.
      - >-
        #a.name# #a.v(close)# in, and #b.do(die)# the oldest death on Barsoom.
      - >-
        What #a.name# #a.v(do)# then #one.v(take)# only a moment, and #b.do(do)# not survive.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        The maned head #one.v(go)# down, and #one.v(give)# one shake, and #b.do(be)# dead.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.name# #a.v(pick)# #b.him# up in all four hands. There #one.v(be)# a short sound, and what
        #a.he# #a.v(let)# fall #one.v(have)# no life in it.
  - when: "a.beast !b.beast gore=high"
    say:
      - >-
        #a.name# #a.v(tear)# the life out of #b.him#, and the blood #one.v(spread)# wide over
        #ground#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.name# #a.v(find)# the place where the life #one.v(be)#, and #a.v(keep)# at it until
        #b.do(be)# dead.
