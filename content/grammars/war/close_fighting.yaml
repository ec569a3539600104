# Companies that strike home with sword and spear, or fail to. A human or green body is a warlord.
$when: mass

melee_hit:
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(press)# #b.whom# back a few yards, and #a.v(cut)# down a warrior or two in the front
        rank.
      - >-
        #a.do(scuffle)# with #b.whom# along the whole front, and #a.v(hurt)# a few of them.
      - >-
        #a.do(skirmish)# along the front of #b.whom#, and #a.v(pick)# off a warrior or two who
        #many.v(be)# slow to step back.
      - >-
        #a.do(get)# a few blows home. #b.do(pass)# their wounded to the rear and #b.v(close)# up.
      - >-
        #a.do(catch)# a few of #b.whom# who #many.v(have)# strayed too far from their friends, and
        #a.v(cut)# them down.
      - >-
        #b.do(take)# some small loss from #a.whom#, and #b.v(seem)# hardly to notice it.
      - >-
        #a.do(nibble)# at #b.whom# where the line #one.v(be)# thinnest, taking a warrior here and a
        warrior there.
      - >-
        #a.do(crowd)# #b.whom# too closely for anyone to swing a sword, and #a.v(do)# a little harm
        with daggers.
      - >-
        #a.do(raise)# a great shout, and #a.v(do)# #b.whom# less harm than the shout #one.v(have)#
        promised.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=solid
    say:
      - when: b.people!=green b.unit!=cavalry
        say:
          - when: "!b.charged"
            motif: front_rank
            say:
              - >-
                #a.do(walk)# into #b.whom# shoulder to shoulder, and #a.v(tread)# the front rank
                under.
      - motif: gap
        say:
          - >-
            #a.do(find)# a gap, a yard wide at first, and #a.v(work)# at it with the point until
            #b.name# #b.v(have)# to spend a whole file in stopping it.
      - >-
        #a.do(hew)# steadily at #b.whom#, and when they #many.v(pause)# for breath they
        #many.v(have)# a row of dead to show for it.
      - >-
        #a.do(force)# a way into the ranks of #b.whom#, and #a.v(kill)# many before they
        #many.v(be)# thrust out again.
      - motif: front_rank
        say:
          - >-
            #a.do(thrust)# low and all together, as the drillmasters #many.v(teach)#, and
            #b.do(stagger)# along their whole front.
      - motif: rout_standard
        say:
          - >-
            #a.do(cut)# their way almost to the standard of #b.whom#, and #a.v(leave)# dead all
            along the road before they #many.v(be)# turned back.
      - motif: captain_killed
        say:
          - >-
            #a.do(kill)# an officer of #b.whom#, and #a.v(be)# in among the leaderless files before
            anyone #one.v(can)# take up the command.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=solid mutual !b.held
    say:
      - motif: false_retreat
        say:
          - >-
            #a.do(give)# back a pace, #a.v(let)# #b.whom# blunder forward into the space, and
            #a.v(cut)# down the foremost.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=grave
    say:
      - when: "!b.charged"
        say:
          - motif: beast_simile
            say:
              - >-
                #a.do(tear)# into #b.whom# like banths into a herd, and for a time it #one.v(be)#
                less a fight than a slaughter.
      - motif: two_halves
        say:
          - >-
            #a.do(drive)# a wedge deep into #b.whom#, and #a.v(be)# almost through to the other side
            before the rear ranks #many.v(can)# stop it.
      - when: "!b.charged"
        say:
          - >-
            #a.do(catch)# #b.whom# in the act of changing front, and the slaughter on that naked
            flank #one.v(be)# frightful.
      - >-
        #a.do(hew)# a road into #b.whom# wide enough for a chariot, and though the officers on
        either hand #many.v(shout)# themselves hoarse to have it closed, it #one.v(be)# long before
        any warrior #one.v(can)# be found to step into that dreadful lane.
      - >-
        #a.do(strike)# #b.whom# so heavily that the place #one.v(be)# marked afterward by a bank of
        dead.
  - when: means=infantry a.body!=human|green b.body!=human|green b.hurt=grave gore=high
    say:
      - >-
        #a.do(butcher)# the foremost of #b.whom#, until every hilt #one.v(be)# slippery and the
        blood #one.v(lie)# in pools upon #ground#.
  - when: means=infantry a.unit=ranged b.body!=human|green
    say:
      - >-
        #a.do(draw)# their short-swords and #a.v(cut)# down the nearest of #b.whom#.
  - when: means=infantry a.unit=spell b.body!=human|green
    say:
      - >-
        #a.do(start)# out of their dream, #a.v(snatch)# up real steel, and #a.v(draw)# real blood
        from #b.whom#.
  - when: means=infantry a.body!=human|green b.unit=cavalry
    say:
      - when: a.people!=green
        say:
          - >-
            #a.do(run)# in beneath the spears and #a.v(stab)# upward, and saddles #many.v(begin)# to
            empty among #b.whom#.
      - >-
        #a.do(crowd)# so close about #b.whom# that the thoats #many.v(can)# only rear and squeal
        while riders #many.v(be)# dragged from their backs.
  - when: means=cavalry b.body!=human|green b.hurt=saved|light|nil
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(sweep)# along the face of #b.whom#, jabbing as they #many.v(pass)#, and
            #a.v(leave)# one or two on #ground#.
      - when: "!engaged"
        say:
          - >-
            #a.do(swerve)# at the last moment, and only their longest spears #many.v(draw)# blood
            from #b.whom#.
      - >-
        #a.do(wheel)# close and #a.v(pick)# off the hindmost of #b.whom#.
      - >-
        #a.do(have)# no room to gather speed, and only #a.v(jostle)# #b.whom# at a trot, knocking
        down a few.
  - when: means=cavalry b.body!=human|green b.hurt=solid
    say:
      - motif: front_rank
        say:
          - >-
            #a.do(lower)# their spears in one long ripple, and #a.v(carry)# away the front rank of
            #b.whom# on the points.
      - when: "!b.charged"
        say:
          - >-
            #a.do(ride)# into #b.whom#, the padded feet of the thoats making hardly a sound, and
            #a.v(leave)# a trail of fallen.
      - >-
        #a.do(strike)# #b.whom# at the corner of the formation and #a.v(shear)# the corner off.
      - when: "b.people!=green b.unit!=cavalry"
        say:
          - >-
            #a.do(stab)# down at #b.whom#, and those whom the spears #many.v(miss)# #many.v(be)#
            trodden on by the thoats.
  - when: means=cavalry b.body!=human|green b.hurt=grave
    say:
      - when: "!engaged"
        say:
          - when: "!b.charged"
            say:
              - >-
                #a.do(burst)# upon #b.whom# knee to knee and at full stretch, and whole files
                #many.v(go)# down under the eight-legged mounts.
      - when: "!b.charged"
        say:
          - >-
            #a.do(plough)# into #b.whom# five ranks deep, and #a.v(back)# out again over a lane of
            dead.
          - >-
            #a.do(fall)# on #b.whom# like a wall of hide and steel, and when they #many.v(have)#
            passed the living #many.v(stand)# in clumps among the dead.
  - when: means=infantry|cavalry a.body!=human|green b.body!=human|green b.state=hurt|failing
    say:
      - motif: gap
        say:
          - >-
            #a.do(open)# fresh gaps in #b.whom#, who #b.v(be)# already too few to fill the old ones.
      - >-
        #a.do(pare)# away the outer rank of #b.whom#, who #b.v(have)# lost so many that they
        #many.v(be)# drawing together into a ring.
  - when: means=infantry a.body!=human|green a.unit=infantry b.unit=ranged|spell
    say:
      - motif: not_swordsmen teacher
        say:
          - >-
            #a.do(give)# a bloody lesson in swordplay to #b.whom#, who #b.v(prefer)# their enemies
            farther off.
  - when: "means=cavalry b.hurt=grave b.body!=human|green"
    say:
      - >-
        The spears of #a.whom# #many.v(do)# terrible work among #b.whom#, who #b.v(close)# over
        their dead and #b.v(fight)# on.
      - >-
        #b.name# #b.v(lose)# whole files under the feet of the thoats of #a.whom#, but what
        #one.v(be)# left of the company #one.v(hold)# together.

melee_miss:
  - when: means=infantry
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(rush)# upon #b.whom#, and #a.v(find)# no way in.
      - >-
        #a.do(make)# a great clatter on the weapons of #b.whom#, and #a.v(hurt)# nobody.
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
      - motif: two_sides
        say:
          - >-
            #a.do(strike)# #b.whom# from one quarter while #c.name# #c.v(strike)# from another, and
            warriors #many.v(fall)# on both sides of the standard.
      - motif: gap
        say:
          - >-
            #a.do(tear)# gaps in #b.whom#, who #b.v(have)# hardly closed their ranks when #c.name#
            #c.v(strike)# them too.
  - when: b.body!=human|green b.hurt=solid|grave
    say:
      - motif: two_sides
        say:
          - >-
            #b.do(shrink)# away from #a.whom# only to come within reach of #c.whom#, and
            #b.v(leave)# their dead in both places.
          - >-
            #a.do(strike)# at the front of #b.whom# and #c.name# at the rear, and with half its
            ranks facing each way the company #one.v(suffer)# badly.
          - >-
            #a.do(keep)# #b.whom# busy in front while #c.name# #c.v(tear)# at the flank, and the
            toll #one.v(be)# heavy.
  - when: a.body!=human|green b.body!=human|green c.body!=human|green
    say:
      - motif: two_sides
        say:
          - >-
            From two sides at once #a.name# and #c.name# #many.v(strike)# at #b.whom#, and neither
            in vain.
  - when: a.body!=human|green b.body!=human|green c.body!=human|green b.hurt=saved|light
    say:
      - >-
        #a.name# and #c.name# both #many.v(harry)# #b.whom#, but only a few of that company
        #many.v(fall)#.
  - when: a.body!=human|green b.body!=human|green c.body!=human|green b.hurt=solid|grave
    say:
      - >-
        #a.name# and #c.name# #many.v(fall)# to work together on #b.whom#, whose ranks
        #many.v(shrink)# visibly.
      - >-
        #a.name# and #c.name# both #many.v(fasten)# upon #b.whom#, whose officers #many.v(call)#
        again and again on the files to close.
  - when: a.body!=human|green b.body!=human|green c.body!=human|green b.hurt=grave
    say:
      - >-
        #a.name# and #c.name# #many.v(maul)# #b.whom# so terribly that it #one.v(be)# a wonder any
        #many.v(be)# left to hold up the standard.
      - motif: two_sides
        say:
          - >-
            #a.name# and #c.name# #many.v(grind)# #b.whom# between them like two millstones, yet
            somehow that company #one.v(hold)# together.
