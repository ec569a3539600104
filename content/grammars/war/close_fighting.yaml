# Units that strike home with sword and spear. A human or green body is a warlord with a few guards.
$when: mass

melee_hit:
  - when: means=infantry b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(press)# #b.him# for a few yards, and a warrior or two #one.v(go)# down in the front
        rank.
      - >-
        There #one.v(be)# a short, scuffling exchange along the front, out of which #b.do(come)# a
        little the worse and #a# a little the bolder.
      - >-
        Feeling for a weak place, #a.do(cut)# a straggler or two away from #b.him#.
      - >-
        A few swords #many.v(get)# through. #b.do(pass)# the wounded to the rear and #b.v(close)# up
        against #a.him#.
      - >-
        #b.his# outermost file #one.v(lean)# too far after a stroke, and #a.do(lop)# it off.
      - >-
        Some small loss #b.do(take)# from #a.him#, and #b.v(seem)# hardly to notice it.
  - when: means=infantry b.body!=human|green b.hurt=saved|light|nil a.body!=human|green
    say:
      - >-
        #a.do(nibble)# at the end of the line, where #b.do(stand)# thinnest.
      - >-
        It #one.v(be)# mostly shoving, breast to breast, with no room to swing; but #a.do(have)#
        shortened #a.own# grip, and here and there among #b.him# someone #one.v(sag)# and
        #one.v(be)# held upright by the crush.
      - >-
        #a.do(come)# on with a great shout, and #a.v(do)# #b.him# less harm than the shout
        #one.v(have)# promised.
  - when: means=infantry b.body!=human|green b.hurt=solid a.body!=human|green
    say:
      - >-
        Shoulder to shoulder #a.do(walk)# into #b.him#, and the front rank #one.v(go)# under.
      - >-
        #a.do(find)# a gap, a yard wide at first, and #a.v(work)# at it with the point until
        #b.do(have)# to spend a whole file in stopping it.
      - >-
        The swords #many.v(rise)# and #many.v(fall)# with the steadiness of labour, and when
        #a.do(pause)# for breath there #one.v(be)# a row of #b.names# dead to step over.
      - >-
        Twice #b.do(throw)# #a.him# off. The third rush #one.v(get)# in, and #one.v(be)# a long time
        coming out.
      - >-
        Low, under the guard, as the drillmasters #many.v(teach)# it, #a.do(thrust)# all together,
        and #b.do(stagger)# along #b.own# whole front.
      - >-
        #b.his# standard #one.v(dip)#, #one.v(vanish)# as #a.do(surge)# over it, and #one.v(come)#
        up again in other hands.
  - when: means=infantry b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(give)# back a pace, #a.v(let)# #b.him# stumble forward over the fallen, and
        #a.v(make)# the most of it.
  - when: means=infantry b.body!=human|green b.hurt=solid b.people!=green a.body!=human|green
    say:
      - >-
        One of #b.his# padwars #one.v(fall)#, and before anyone #one.v(can)# take up the word of
        command #a.do(be)# in among the leaderless files.
  - when: means=infantry b.body!=human|green b.hurt=grave a.body!=human|green
    say:
      - >-
        #a.do(go)# into #b.him# like a banth into a herd, and for some moments it #one.v(be)# less a
        battle than a killing.
      - >-
        The wedge #one.v(go)# home. #b.his# ranks #many.v(be)# split and trodden under, and
        #a.do(be)# almost through to the other side before the remnant #one.v(can)# check the rush.
      - >-
        Caught in the act of changing front, #b.do(receive)# #a.his# whole weight on a naked flank,
        and the slaughter there #one.v(be)# frightful.
      - >-
        #a.do(hew)# a road into #b.him# wide enough for a chariot.
      - >-
        When the lines #many.v(draw)# apart, the place where #b.do(have)# met #a.him# #one.v(be)#
        marked by a bank of dead, knee high.
  - when: means=infantry b.body!=human|green b.hurt=grave gore=high
    say:
      - >-
        #a.do(butcher)# the foremost of #b.whom# where they #many.v(stand)#, until the hilts
        #many.v(slip)# in the hand and the footing #one.v(be)# greasy with blood.
  - when: means=infantry a.unit=ranged b.body!=human|green
    say:
      - >-
        With no room to shoot, #a.do(draw)# short-swords, and #a.v(cut)# down the foremost of
        #b.whom#.
  - when: means=infantry a.unit=spell b.body!=human|green
    say:
      - >-
        Shaken out of the dream, #a.do(snatch)# up real steel, and #a.v(draw)# real blood from
        #b.him#.
  - when: means=infantry b.unit=cavalry
    say:
      - >-
        #a.do(run)# in beneath the spears and #a.v(stab)# upward, and saddles #many.v(begin)# to
        empty among #b.him#.
      - >-
        Hemmed in by #a.him#, #b.his# thoats #many.v(can)# only rear and squeal while the riders
        #many.v(be)# dragged down by the harness.
  - when: means=infantry b.unit=ranged|spell
    say:
      - >-
        Close work #one.v(be)# not #b.his# trade, and #a.do(make)# the lesson a dear one.
  - when: means=infantry a.body=human|green b.body!=human|green
    say:
      - >-
        At the head of #a.own# few guards #a.name# #a.v(turn)# on #b.him#, and the boldest of the
        attackers #many.v(pay)# for being first.
      - >-
        Back to back with what #one.v(remain)# of the escort, #a.do(fight)# like a common soldier,
        and #b.do(leave)# a ring of dead about that little group before drawing off to come again.
      - >-
        #a.do(lead)# the guards in one short, furious sally, and #b.do(lose)# the foremost of their
        number to it.
  - when: means=cavalry b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(sweep)# along the face of #b.whom#, jabbing in passing, and #a.v(leave)# one or two on
        #ground#.
      - >-
        The thoats #many.v(swerve)# at the last moment, and only #a.his# longest spears
        #many.v(reach)# #b.him#.
      - >-
        Wheeling close, #a.do(pick)# off the hindmost of #b.whom#.
      - >-
        With too short a run to gather speed, #a.do(jostle)# into #b.him# at a trot, and #a.v(do)#
        what little #one.v(can)# be done so.
  - when: means=cavalry b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.his# spears #many.v(come)# down in one long ripple, and #b.his# front rank #one.v(be)#
        carried away on them.
      - >-
        On padded feet, with hardly a sound until the shock, #a.do(ride)# into #b.him#.
      - >-
        #a.do(strike)# #b.him# at the corner of the formation and #a.v(shear)# the corner off.
      - >-
        #a.his# thoats #many.v(fight)# as savagely as the riders, and what the spears #many.v(miss)#
        among #b.him# the teeth #many.v(find)#.
  - when: means=cavalry b.body!=human|green b.hurt=grave
    say:
      - >-
        Knee to knee and at full stretch, #a.do(burst)# upon #b.him#; whole files #many.v(go)# down
        under the eight-legged mounts, and the noise of the breaking spears #one.v(carry)# to the
        farthest part of the field.
      - >-
        #a.do(ride)# clean through #b.him#, #a.v(turn)#, and #a.v(ride)# back by a different road.
      - >-
        A wall of slate-coloured hide and steel #one.v(fall)# on #b.him#, and when #a.do(have)#
        passed the living #many.v(stand)# in clumps among the dead.
  - when: means=infantry|cavalry b.body!=human|green b.state=hurt|failing
    say:
      - >-
        There #many.v(be)# too few of #b.whom# now to fill the gaps, and #a.do(make)# more.
      - >-
        Already worn thin, #b.do(draw)# in round the standard, and #a.do(pare)# away the outside of
        the ring.
  - when: means=infantry|cavalry b.body=human|green
    say:
      - >-
        #a.do(cut)# into the little ring about #b.him#, and it #one.v(close)# again smaller.
      - >-
        A guard #one.v(take)# the point that #a.do(have)# meant for #b.him#.
      - >-
        #b.his# escort #one.v(be)# fighting back to back, and #a.do(thin)# it.

melee_miss:
  - when: means=infantry
    say:
      - >-
        #a.do(rush)# upon #b.him#, and #a.v(find)# no way in.
      - >-
        Steel #one.v(clatter)# from end to end of the line, but #b.do(give)# #a.him# nothing.
      - >-
        #a.his# rush #one.v(lose)# its order on the way, and #b.do(turn)# it back piecemeal.
      - >-
        #b.do(meet)# #a.him# with a hedge of points, and there the matter #one.v(rest)#.
  - when: means=cavalry
    say:
      - >-
        Tangled in the press, #a.do(cannot)# bring a spear to bear on #b.him#.
  - when: "means=cavalry b.body!=human|green"
    say:
      - >-
        #a.do(charge)#, but #b.do(open)# out, and the spears #many.v(go)# through on empty air.
      - >-
        #a.his# thoats #many.v(refuse)#, and #many.v(go)# plunging sideways along the front of
        #b.whom#.

melee_gang:
  - when: b.body!=human|green
    say:
      - >-
        #a.do(take)# #b.him# from one quarter and #c# from another, and there #one.v(be)# no facing
        both ways.
      - >-
        Between #a.him# and #c.him#, #b.do(lose)# warriors on two sides at once.
      - >-
        #b.do(have)# hardly turned to answer #a.him# when #c.do(strike)# too.
  - when: b.body!=human|green b.hurt=saved|light
    say:
      - >-
        #a# and #c# both #many.v(harry)# #b.him#, but to no great purpose; a few #many.v(fall)#.
  - when: b.body!=human|green b.hurt=solid|grave
    say:
      - >-
        First #a# and then #c# #many.v(fall)# to work on #b.him#, and the ranks #many.v(shrink)#
        visibly.
      - >-
        Whichever way #b.do(lean)# to escape #a.him#, #c.do(be)# waiting, and the dead
        #many.v(begin)# to lie thickly.
      - >-
        #b.do(have)# the ill luck to be the mark of both #a.him# and #c.him#, and the officers
        #many.v(grow)# hoarse with calling on the files to close.
  - when: b.body!=human|green b.hurt=grave
    say:
      - >-
        #a# and #c# #many.v(crush)# #b.him# between them, and it #one.v(be)# a wonder that any
        #many.v(be)# left to hold up the standard.
  - when: b.body=human|green
    say:
      - >-
        #a# and #c# both #many.v(single)# out #b.his# guards, and not all of those #many.v(stay)# on
        their feet.
