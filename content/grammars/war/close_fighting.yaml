# Companies that strike home with sword and spear, or fail to. A human or green body is a warlord.
$when: mass

melee_hit:
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(press)# #b.whom# back a few yards, and #a.v(cut)# down a warrior or two in the front
        rank.
      - >-
        There #one.v(be)# a short, scuffling exchange along the front, from which #b.name#
        #b.v(come)# off slightly the worse and #a.name# much the bolder.
      - >-
        #a.do(feel)# along the front of #b.whom# for a weak place, and #a.v(pick)# off a straggler
        or two.
      - >-
        #a.do(get)# a few blows home. #b.do(pass)# their wounded to the rear and #b.v(close)# up.
      - >-
        The outermost file of #b.whom# #one.v(stray)# too far from its friends, and #a.do(lop)# it
        off.
      - >-
        #b.do(take)# some small loss from #a.whom#, and #b.v(seem)# hardly to notice it.
      - >-
        #a.do(nibble)# at the end of the line, where #b.name# #b.v(stand)# thinnest.
      - >-
        #a.do(jam)# against #b.whom# too tightly for anyone to swing, and #a.v(do)# what little
        #one.v(can)# be done with daggers.
      - >-
        #a.do(come)# on with a great shout, and #a.v(do)# #b.whom# less harm than the shout
        #one.v(have)# promised.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(walk)# into #b.whom# shoulder to shoulder, and #a.v(tread)# the front rank under.
      - >-
        #a.do(find)# a gap, a yard wide at first, and #a.v(work)# at it with the point until
        #b.name# #b.v(have)# to spend a whole file in stopping it.
      - >-
        #a.do(hew)# at #b.whom# with the steadiness of labourers, and when they #many.v(pause)# for
        breath they #many.v(have)# a row of dead to show for it.
      - >-
        #b.do(throw)# off two rushes by #a.whom#. The third #one.v(get)# in, and #one.v(cost)# them
        dearly before it #one.v(be)# forced out.
      - >-
        #a.do(thrust)# low and all together, as the drillmasters #many.v(teach)#, and
        #b.do(stagger)# along their whole front.
      - >-
        #a.do(surge)# over the standard of #b.whom#, killing all about it, and it #one.v(be)# some
        time in rising again.
      - >-
        #a.do(kill)# an officer of #b.whom#, and before anyone #one.v(can)# take up the word of
        command they #many.v(be)# in among the leaderless files.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=solid mutual !b.held
    say:
      - >-
        #a.do(give)# back a pace, #a.v(let)# #b.whom# blunder forward into the space, and #a.v(cut)#
        down the foremost.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.do(go)# into #b.whom# like a banth into a herd, and while it #one.v(last)# it #one.v(be)#
        less a battle than a killing.
      - >-
        #a.do(drive)# a wedge deep into #b.whom#, and #a.v(be)# almost through to the other side
        before the rear ranks #many.v(can)# stop it.
      - >-
        #a.do(catch)# #b.whom# in the act of changing front, and the slaughter on that naked flank
        #one.v(be)# frightful.
      - >-
        #a.do(hew)# a road into #b.whom# wide enough for a chariot.
      - >-
        #a.do(strike)# #b.whom# so heavily that the place #one.v(be)# marked afterward by a bank of
        dead.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=grave gore=high
    say:
      - >-
        #a.do(butcher)# the foremost of #b.whom#, until every hilt #one.v(be)# slippery and #ground#
        #one.v(be)# greasy with blood.
  - when: means=infantry a.unit=ranged b.body!=human|green
    say:
      - >-
        Having no room to shoot, #a.name# #a.v(draw)# short-swords and #a.v(cut)# down the nearest
        of #b.whom#.
  - when: means=infantry a.unit=spell b.body!=human|green
    say:
      - >-
        Shaken out of their dream, #a.name# #a.v(snatch)# up real steel, and #a.v(draw)# real blood
        from #b.whom#.
  - when: means=infantry a.body!=human|green b.unit=cavalry
    say:
      - >-
        #a.do(run)# in beneath the spears and #a.v(stab)# upward, and saddles #many.v(begin)# to
        empty among #b.whom#.
      - >-
        #a.do(crowd)# so close about #b.whom# that the thoats #many.v(can)# only rear and squeal
        while riders #many.v(be)# dragged from their backs.
  - when: means=infantry a.body!=human|green b.unit=ranged|spell
    say:
      - >-
        #b.do(be)# not trained to close work, and #b.v(pay)# #a.whom# in blood for the lesson.
  - when: means=cavalry b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(sweep)# along the face of #b.whom#, jabbing as they #many.v(pass)#, and #a.v(leave)#
        one or two on #ground#.
      - >-
        #a.do(swerve)# at the last moment, and only their longest spears #many.v(draw)# blood from
        #b.whom#.
      - >-
        #a.do(wheel)# close and #a.v(pick)# off the hindmost of #b.whom#.
      - >-
        With too short a run to gather speed, #a.name# #a.v(jostle)# into #b.whom# at a trot, and
        #a.v(knock)# down a few.
  - when: means=cavalry b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(lower)# their spears in one long ripple, and #a.v(carry)# away the front rank of
        #b.whom# on the points.
      - >-
        #a.do(ride)# into #b.whom# on padded feet, with hardly a sound until the shock, and
        #a.v(leave)# a trail of fallen.
      - >-
        #a.do(strike)# #b.whom# at the corner of the formation and #a.v(shear)# the corner off.
      - >-
        #a.do(fall)# upon #b.whom#, and what the riders #many.v(miss)# with the spear the thoats
        #many.v(find)# with their teeth.
  - when: means=cavalry b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.do(burst)# upon #b.whom# knee to knee and at full stretch, and whole files #many.v(go)#
        down under the eight-legged mounts.
      - >-
        #a.do(ride)# clean through #b.whom#, #a.v(turn)#, and #a.v(ride)# back by a different road,
        leaving both strewn with dead.
      - >-
        #a.do(fall)# on #b.whom# like a wall of hide and steel, and when they #many.v(have)# passed
        the living #many.v(stand)# in clumps among the dead.
  - when: means=infantry|cavalry a.body!=human|green b.body!=human|green b.state=hurt|failing
    say:
      - >-
        #b.do(be)# already too few to fill the gaps in their line, and #a.do(make)# more.
      - >-
        #b.do(draw)# in round their standard, worn thin by earlier losses, and #a.do(pare)# away the
        outside of the ring.

melee_miss:
  - when: means=infantry
    say:
      - >-
        #a.do(rush)# upon #b.whom#, and #a.v(find)# no way in.
      - >-
        There #one.v(be)# a great clatter of steel, but #b.do(give)# #a.whom# nothing.
      - >-
        #a.do(come)# at #b.whom# raggedly, and #a.v(be)# turned back without doing any harm.
      - >-
        #b.do(meet)# #a.whom# with a hedge of points, and there the matter #one.v(rest)#.
  - when: means=cavalry
    say:
      - >-
        #a.do(get)# their thoats into such a tangle that not a spear #one.v(can)# be brought to bear
        on #b.whom#.
  - when: means=cavalry b.body!=human|green !b.held
    say:
      - >-
        #a.do(charge)#, but #b.do(open)# their ranks, and the spears #many.v(go)# through on empty
        air.
  - when: means=cavalry b.body!=human|green
    say:
      - >-
        #a.do(ride)# at #b.whom#, but the thoats #many.v(refuse)#, and #many.v(go)# plunging off
        sideways.

melee_gang:
  - when: b.body!=human|green
    say:
      - >-
        #a.do(strike)# #b.whom# from one quarter while #c.name# #c.v(strike)# from another, and
        warriors #many.v(fall)# on both sides of the standard.
      - >-
        #b.do(lose)# warriors on two sides at once, to #a.whom# and to #c.whom#.
      - >-
        #b.do(have)# hardly counted their loss from #a.whom# when #c.name# #c.v(add)# to it.
  - when: b.body!=human|green b.hurt=saved|light
    say:
      - >-
        #a.name# and #c.name# both #many.v(harry)# #b.whom#, but only a few of that company
        #many.v(fall)#.
  - when: b.body!=human|green b.hurt=solid|grave
    say:
      - >-
        #a.name# and #c.name# #many.v(fall)# to work together on #b.whom#, whose ranks
        #many.v(shrink)# visibly.
      - >-
        #b.do(shrink)# away from #a.whom# only to come within reach of #c.whom#, and #b.v(leave)#
        dead in both places.
      - >-
        #b.do(have)# the ill luck to be the mark of both #a.whom# and #c.whom#, and their officers
        #many.v(grow)# hoarse with calling on the files to close.
      - >-
        #b.do(send)# their rear rank to face #c.whom#, and so #b.v(have)# too few in front for
        #a.whom#, and #b.v(suffer)# for it at both ends.
      - >-
        #a.do(keep)# #b.whom# busy in front while #c.name# #c.v(tear)# at the flank, and the toll
        #one.v(be)# heavy.
  - when: b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.name# and #c.name# #many.v(maul)# #b.whom# so terribly that it #one.v(be)# a wonder any
        #many.v(be)# left to hold up the standard.
      - >-
        #b.do(be)# ground between #a.whom# and #c.whom# as between two millstones, yet somehow
        #b.v(hold)# together.
