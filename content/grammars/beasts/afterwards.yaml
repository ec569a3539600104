# Mercies and last words, with a beast in the fight.
spared:
  - when: "!a.beast b.beast"
    say:
      - >-
        There #one.v(be)# little enough life left on Barsoom, and #a.do(leave)# #b.him# what
        #one.v(remain)# of #b.own# share.
      - >-
        One thrust would finish #b.him#, but #a.do(have)# no heart for it, and #a.v(turn)# away.
      - when: "b.body!=thoat"
        say:
          - >-
            #a.do(raise)# the sword, and #a.v(lower)# it again. The creature #one.v(have)# only been
            hungry.
      - >-
        There #one.v(be)# no more harm in #b.him# for the present, and #a.do(step)# back and
        #a.v(let)# #b.him# live.
      - >-
        For some time #a.do(stand)# with the point over #b.him#, watching the labour of the breath,
        and in the end #a.v(put)# up the blade and #a.v(leave)# the creature to mend if it
        #one.v(can)#.
      - >-
        "Live, then," #a.do(say)#, and #a.v(walk)# wide around #b.him#.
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
        #a.name# #a.v(prod)# at #b.him# once or twice, and, getting no more sport, #a.v(wander)#
        off.
      - when: "!crowd"
        say:
          - >-
            Some far-off sound #one.v(catch)# #a.his# attention. #a.do(listen)#, and #a.v(go)# to
            see about it, and #b.do(be)# left alive.
      - >-
        Perhaps the smell of oiled leather and metal #one.v(displease)# #a.him#, for after long
        inspection #a.he# #a.v(turn)# from #b.him# and #a.v(go)# away.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.name# #a.v(snuff)# #b.him# from head to foot, #a.v(growl)#, and #a.v(pad)# away, not
        hungry after all.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.name# #a.v(lift)# one of #b.his# arms and #a.v(let)# it drop. The toy #one.v(be)# broken;
        #a.do(pluck)# an ornament from the harness, #a.v(toss)# it aside, and #a.v(shamble)# off.
  - when: "a.beast b.beast"
    say:
      - >-
        Having settled who #one.v(be)# master, #a.name# #a.v(leave)# #b.him# to live.
aftermath:
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - >-
        So #one.v(end)# #b.names# road, far from the Iss, against an enemy with no name to boast of
        it.
      - >-
        To #a.him# the killing #one.v(have)# been a small matter, and already it #one.v(be)# half
        forgotten.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(clean)# the blade, and #a.v(need)# two attempts to find the sheath with it.
      - >-
        It #one.v(be)# some time before #a.his# breathing #one.v(slow)#, and longer before #b.his#
        smell #one.v(leave)# the harness.
      - when: "!crowd"
        say:
          - >-
            Where there #one.v(be)# one such creature there #many.v(be)# commonly others. #a.do(do)#
            not linger.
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
        #a.do(pace)# off the length of #b.him# from muzzle to tail, knowing that nobody
        #one.v(will)# believe it.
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
        #b.do(have)# had enough.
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
      - when: "!crowd"
        say:
          - >-
            Nothing #one.v(be)# left to dispute the way, and presently #a.do(move)# on.
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - >-
        #b.his# sword #one.v(lie)# on #ground#, just where the hand #one.v(have)# left it.
  - when: "a.beast !b.beast b.fate=spared"
    say:
      - >-
        Long afterward #b.do(stir)#, and #b.v(begin)# to crawl.
  - when: a.beast b.fate=fled !crowd
    say:
      - >-
        #a.do(cast)# about for a time where #b.his# scent #one.v(be)# strongest, and then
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
