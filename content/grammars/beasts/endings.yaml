# Falls, deaths, mercies and last words, with a beast in the fight.
fall:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(come)# on one pace more, out of habit, and #b.v(collapse)#.
      - >-
        The limbs #many.v(fail)# one after another, and #b.do(go)# down on #ground# and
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
        #b.do(go)# down kicking, with #a# above.
both_fell:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(sink)# down, and #b.do(have)# an instant in which to have won before falling too.
      - >-
        Sword and beast #many.v(have)# each done their work. #a# and #b# #many.v(lie)# within a yard
        on #ground#, and neither #one.v(can)# cross it.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(fall)#, and #a.do(fall)# across #b.him#, and nothing #one.v(stir)# but the dust.
      - >-
        #a.do(see)# #b# go down, and #a.v(take)# one step toward #b.him#, and #a.v(pitch)# headlong.
  - when: "a.beast b.beast"
    say:
      - >-
        Still locked together, #a# and #b# #many.v(roll)# over once and #many.v(lie)# quiet.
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
        There #one.v(be)# no malice in the stroke with which #a.do(kill)# #b#, and no delay.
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
        #a.do(know)# nothing of quarter. It #one.v(be)# quickly over, and #b.do(be)# dead.
      - >-
        #a.do(close)# in, and #b.do(die)# the oldest death on Barsoom.
      - >-
        What #a.do(do)# then #one.v(take)# only a moment, and #b.do(do)# not live through it.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        The maned head #one.v(go)# down, and #one.v(give)# one shake, and #b.do(be)# dead.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(pick)# #b# up in all four hands. There #one.v(be)# a short sound, and what
        #one.v(drop)# to #ground# #one.v(have)# no life in it.
  - when: "a.beast !b.beast gore=high"
    say:
      - >-
        #a.do(tear)# the life out of #b#, and the blood #one.v(spread)# wide over #ground#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(find)# the place where the life #one.v(be)#, and #a.v(keep)# at it until #b.do(be)#
        dead.
spared:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(raise)# the sword, and #a.v(lower)# it again. #b.do(have)# only been hungry.
      - >-
        There #one.v(be)# no more harm in #b# for the present, and #a.do(step)# back and #a.v(let)#
        #b.him# live.
      - >-
        For some time #a.do(stand)# with the point over #b#, watching the labour of the breath, and
        in the end #a.v(put)# up the blade and #a.v(leave)# the creature to mend if it #one.v(can)#.
      - >-
        "Live, then," #a.do(say)#, and #a.v(walk)# wide around #b#.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        The face that #b.do(turn)# up #one.v(be)# too like a person's, and #a.do(cannot)# strike it.
  - when: "!a.beast b.body=calot"
    say:
      - >-
        A calot #one.v(remember)# a kindness, they #many.v(say)#. #a.do(sheathe)# #a.own# sword and
        #a.v(put)# the saying to the test.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(prod)# at #b# once or twice, and, getting no more sport, #a.v(wander)# off.
      - >-
        Some far-off sound #one.v(catch)# #a.his# attention. #a.do(listen)#, and #a.v(go)# to see
        about it, and #b.do(be)# left alive.
      - >-
        Perhaps the smell of oiled leather and metal #one.v(displease)# #a#, for after long
        inspection #a.he# #a.v(turn)# from #b# and #a.v(go)# away.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(snuff)# #b# from head to foot, #a.v(sneeze)#, and #a.v(pad)# away, not hungry after
        all.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(lift)# one of #b.his# arms and #a.v(let)# it drop. The toy #one.v(be)# broken;
        #a.do(pluck)# an ornament from the harness, #a.v(toss)# it aside, and #a.v(shamble)# off.
  - when: "a.beast b.beast"
    say:
      - >-
        Having settled who #one.v(be)# master, #a.do(leave)# #b# to live.
aftermath:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(clean)# the blade, and #a.v(need)# two attempts to find the sheath with it.
      - >-
        It #one.v(be)# some time before #a.his# breathing #one.v(slow)#, and longer before the smell
        of #b# #one.v(leave)# the harness.
      - >-
        Where there #one.v(be)# one such creature there #many.v(be)# commonly others. #a.do(do)# not
        linger.
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - >-
        Dead, #b.do(look)# smaller. #a.do(stand)# over the carcass a moment, and #a.v(go)# on
        #a.own# way.
      - >-
        There #one.v(be)# no metal to take from such an enemy, and no name; #a.do(have)# won the
        right to go on living, and #a.v(find)# it sufficient.
  - when: "!a.beast b.body=banth b.fate=slain"
    say:
      - >-
        #a.do(pace)# off the length of #b# from muzzle to tail, knowing that nobody #one.v(will)#
        believe it.
  - when: "!a.beast b.body=ape b.fate=slain"
    say:
      - >-
        Few #many.v(have)# killed a white ape with the sword alone. #a.do(look)# at the four slack
        hands and #a.v(show)# no wish to do it twice.
  - when: "!a.beast b.beast b.fate=spared"
    say:
      - >-
        When #a.do(look)# back, #b.do(have)# raised #b.own# head and #b.v(be)# watching #a.him# go.
  - when: "!a.beast b.beast b.fate=fled"
    say:
      - >-
        #a.do(keep)# the sword out for a long while, and #a.v(turn)# at every small sound; but
        #b.do(do)# not come back.
  - when: "!a.beast b.beast a.state=hurt|failing"
    say:
      - >-
        Only now #one.v(do)# #a.his# hurts present their account, and #a.do(sit)# down on #ground#
        to bind what #one.v(can)# be bound.
  - when: "a.beast"
    say:
      - >-
        #a.do(shake)# #a.himself#, and already the fight #one.v(be)# passing out of a memory that
        #one.v(keep)# little.
      - >-
        Nothing #one.v(be)# left #at# to dispute with #a#, who presently #a.v(move)# on.
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - >-
        #b.his# sword #one.v(lie)# on #ground#, where some traveller #one.v(will)# find it and
        wonder.
  - when: "a.beast !b.beast b.fate=spared"
    say:
      - >-
        Long afterward #b.do(stir)#, and #b.v(begin)# the slow business of being alive.
  - when: "a.beast b.fate=fled"
    say:
      - >-
        #a.do(cast)# about for a time where the scent of #b# #one.v(be)# strongest, and then
        #a.v(settle)# down to wait for the next comer.
  - when: "a.beast !b.beast b.fate=surrendered"
    say:
      - >-
        Of the sword lying on #ground# #a.do(take)# no further notice.
  - when: "a.body=banth b.fate=slain"
    say:
      - >-
        #a.do(lift)# #a.own# head and #a.v(roar)#, and whatever #one.v(be)# within hearing
        #one.v(keep)# very still.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(beat)# #a.own# chest with four fists until the echoes #many.v(answer)#.
