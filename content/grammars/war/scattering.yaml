# One company breaks another on foot, from the saddle, by volleys or by phantoms.
$when: mass a.body!=human|green b.body!=human|green

melee_down:
  - when: means=infantry
    say:
      - >-
        #a.do(open)# their front rank at a word, and the second #one.v(come)# through it, fresh and
        shouting. #b.do(break)# at the first blows.
      - >-
        #a.do(work)# round by the left, a few at a time, until #b.name# #b.v(hear)# steel behind
        them, and #b.v(burst)# out by the one side still open, and #b.v(keep)# going.
      - >-
        Singing hoarsely, and keeping step to the song, #a.do(walk)# into #b.whom#, who #b.v(break)#
        before the end of the second verse.
      - >-
        #a.do(prove)# the better at close quarters, and #b.do(flee)#.
      - >-
        One huge warrior #one.v(go)# in ahead of #a.whom#, with a blade in either hand, and the
        others #many.v(pour)# after like water through a cracked sluice, until #b.name# #b.v(be)#
        burst apart and routed.
      - >-
        #a.do(lock)# arms and #a.v(put)# their whole weight forward, and #b.do(lose)# first their
        footing, and then their order, and then all thought of anything but escape.
      - >-
        #a.do(hunt)# out the officers of #b.whom#, wherever a jewelled harness #one.v(show)#. The
        company #one.v(fight)# on for a while from habit, and then, there being nobody left to
        forbid it, #one.v(flee)#.
      - >-
        #a.do(carry)# the ground with a rush, and #a.v(drive)# #b.whom# off it in rout.
      - >-
        #a.do(drive)# a wedge between #b.whom# and their standard. Cut off from the one thing on
        which they #many.v(have)# been taught to rally, the beaten warriors #many.v(mill)# about,
        and #many.v(scatter)#.
      - >-
        #a.do(meet)# #b.whom# with a crash, and in the jam that #one.v(follow)# no one #one.v(can)#
        lift an arm. Then something #one.v(give)# way, far back, and #b.name# #b.v(be)# in flight.
      - >-
        #a.do(hew)# a way, yard by yard, to where the captain of #b.whom# #one.v(be)# shouting
        orders. When that voice #one.v(cease)# the whole defence #one.v(fall)# in, and the survivors
        #many.v(flee)#.
      - >-
        A single warrior of #a.whom# #one.v(leap)# the points and #one.v(drag)# down the standard of
        #b.whom#, who #b.v(lose)# all heart at the sight and #b.v(flee)#.
      - >-
        #a.do(have)# been told that one good push #one.v(will)# do it, and for once the saying
        #one.v(be)# true, for #b.do(cave)# in from the centre outward and #b.v(flee)#.
      - >-
        #a.do(bear)# #b.whom# backward step by step, until the steps #many.v(become)# a walk, and
        the walk a rout.
      - >-
        #a.do(go)# in with a hoarse yell, and #b.do(throw)# down their arms and #b.v(flee)#.
      - >-
        #b.do(hold)# until their line #one.v(be)# bent nearly double. Then #a.do(break)# through it
        in five places, and the pieces #many.v(scatter)#.
      - >-
        #a.do(gather)# themselves for a great heave, and nearly #a.v(fall)# on their faces, for
        #b.name# #b.v(have)# broken and there #one.v(be)# nothing left to push against.
      - >-
        #a.do(cut)# clean through the centre of #b.whom#, and the two halves, each believing the
        other destroyed, #many.v(flee)# in opposite directions.
      - >-
        #a.do(cut)# down the one rank of #b.whom# that #one.v(have)# any fight in it, and the rest
        #many.v(turn)# and #many.v(flee)#.
      - >-
        Saving their breath for the work, #a.do(hew)# a road into #b.whom# in dead silence, and the
        ranks on either side of it #many.v(fall)# away and #many.v(flee)#.
      - >-
        #a.do(get)# a grip on #b.whom# at the corner of the line, where each warrior #one.v(have)#
        only one neighbour, and from there #a.v(peel)# away file after file, until the remainder
        #many.v(break)#.
      - >-
        #a.do(force)# three warriors through a gap no wider than a door, and then thirty, and
        #b.do(flee)# from the sound of steel at their backs.
      - >-
        #a.do(hurl)# their own standard into the midst of #b.whom# and #a.v(go)# in after it. By the
        time they #many.v(have)# it back, #b.name# #b.v(be)# in full flight.
      - >-
        #a.do(come)# on at a steady walk, not one of them hurrying or hanging back, and cutting as
        they #many.v(come)#. #b.do(bear)# it for a dozen paces, and #b.v(break)#.
      - >-
        #a.do(halt)#, as though out of breath, until the points before them #many.v(droop)#, and
        then #a.v(spring)# all together. #b.do(be)# routed before they #many.v(can)# recover.
  - when: means=infantry b.unit!=cavalry
    say:
      - >-
        #a.do(close)# with #b.whom# until it #one.v(come)# to daggers and bare hands, in a heap that
        #one.v(heave)# and #one.v(groan)# on #ground#. When it #one.v(come)# apart, #b.name#
        #b.v(be)# running.
      - >-
        #a.do(drop)# every point together from the face to the thigh. The front rank of #b.whom#
        #one.v(go)# down like one warrior, and the ranks behind #many.v(take)# to their heels.
      - >-
        #a.do(stoop)# under the points and #a.v(get)# in among #b.whom# with short-swords. The line
        #one.v(sink)# in a dozen places, and what #one.v(be)# left standing #one.v(turn)# and
        #one.v(run)#.
      - >-
        #a.do(strain)# against #b.whom# hilt to hilt, until #b.name# #b.v(begin)# to slip, and
        #b.v(go)# over backward rank upon rank, and #b.v(scramble)# up only to run.
  - when: means=infantry mutual !b.held
    say:
      - >-
        #a.do(fall)# back ten paces as if beaten, and #a.v(face)# about the moment that the pursuit
        #one.v(lose)# its order. #b.do(come)# on cheering, and #b.v(go)# back in rout.
      - >-
        #a.do(stand)# up to #b.whom# and #a.v(give)# blow for blow. There #one.v(be)# no stratagem
        in it, but only the question of who #one.v(can)# bear it longer, and it #one.v(be)# #b.name#
        who #b.v(break)#.
      - >-
        #a.do(open)# in the centre, #a.v(let)# #b.whom# surge into the gap, and #a.v(close)# from
        both sides. The few who #many.v(find)# the way out again #many.v(flee)# without a halt.
      - >-
        #b.do(throw)# themselves on #a.whom#, and #b.v(find)# the points set and waiting. They
        #many.v(recoil)#, leaving their bravest behind, and the recoil #one.v(become)# a rout.
  - when: means=infantry stage=late
    say:
      - >-
        #a.do(climb)# a bank of the fallen and #a.v(leap)# down from it upon #b.whom#, who
        #b.v(have)# no guard against an attack from above, and #b.v(break)#.
  - when: means=infantry b.unit=cavalry
    say:
      - >-
        #a.do(run)# in under the spears and #a.v(go)# for the legs of the thoats, and #b.do(wrench)#
        their screaming mounts about and #b.v(flee)#.
      - >-
        #a.do(swarm)# round #b.whom#, three and four to a thoat, dragging the riders down by the
        harness. Those who #many.v(keep)# their saddles #many.v(break)# away and #many.v(gallop)#
        for their lives.
  - when: means=infantry a.unit=ranged
    say:
      - >-
        #a.do(club)# their weapons, having no room to shoot, and #a.v(lay)# about them so heartily
        that #b.do(break)# and #b.v(flee)#.
  - when: means=cavalry
    say:
      - >-
        #a.do(ride)# #b.whom# down, and the survivors #many.v(flee)#.
      - >-
        #a.do(hold)# their squealing thoats in hand until the last fifty yards, and then #a.v(let)#
        them go. #b.do(be)# flung to right and left, and never #b.v(form)# again.
      - >-
        #a.do(charge)# in two lines. #b.do(weather)# the first, and #b.v(have)# just begun to cheer
        when the second #one.v(arrive)# and #one.v(scatter)# them over half a haad of ground.
      - >-
        #a.do(pour)# in behind a dying thoat, which #one.v(have)# ploughed sidelong through three
        ranks of #b.whom#, and #b.do(fly)# apart in rout.
      - >-
        #a.do(circle)# #b.whom#, taking a life at every pass, until the company in the middle
        #one.v(can)# endure it no longer, and #one.v(break)# for the rear.
      - >-
        #a.do(rise)# in their saddles with a yell and #a.v(hurl)# themselves on #b.whom#, whose
        standard #one.v(go)# down beneath the thoats. All who #many.v(be)# not under it
        #many.v(flee)#.
      - >-
        #a.do(impale)# the front rank of #b.whom# on their long spears. The second rank #one.v(see)#
        those points still coming on, and #one.v(turn)#, and #one.v(carry)# the rest away in rout.
      - >-
        #a.do(take)# #b.whom# in flank at the gallop and #a.v(roll)# up the line like a sleeping
        silk, and the few who #many.v(get)# out from under #many.v(flee)# without looking back.
      - >-
        The thoats of #a.whom#, maddened by the smell of blood, #many.v(go)# into #b.whom# with
        their teeth, and from that horror the survivors #many.v(flee)# in every direction.
      - >-
        #a.do(charge)# home, and #b.do(scatter)# like blown moss.
      - >-
        #a.do(pass)# along the front of #b.whom# as though meaning to ride by, and then, at one
        thought, #a.v(turn)# every thoat inward. #b.do(be)# ridden to pieces, and #b.v(flee)#.
      - >-
        #a.do(come)# down upon #b.whom# with spears level and pennons streaming. There #one.v(be)# a
        crash, and a long scream of thoats, and then #b.name# #b.v(be)# only scattered figures
        flying for their lives.
      - >-
        #a.do(ride)# over #b.whom#, and those who #many.v(get)# up afterward #many.v(think)# only of
        escape.
      - >-
        #a.do(drive)# their spears home, and #b.do(burst)# apart and #b.v(go)# flying across
        #ground# with the thoats snapping at the hindmost.
      - >-
        #b.do(watch)# #a.whom# come, lower and faster with every stride, and #b.v(break)# at the
        first touch of the points.
      - >-
        #a.do(ask)# their thoats for all that #one.v(be)# in them, and it #one.v(be)# enough.
        #b.do(scatter)# before the charge.
      - >-
        A few of #b.whom# #many.v(flinch)# out of the line as #a.name# #a.v(bear)# down on it. The
        charge #one.v(go)# in at the holes, and the whole company #one.v(be)# routed.
      - >-
        #a.do(push)# their great thoats into #b.whom#, knee to knee and hardly faster than a walk,
        until #b.name# #b.v(have)# no room to fight and nothing to do but flee.
      - >-
        #a.do(divide)# at full gallop and #a.v(strike)# both ends of the line together, and
        #b.do(crumple)# toward the middle and #b.v(break)#.
      - >-
        #a.do(burst)# through #b.whom#, and #a.v(wheel)# to do it again; but there #one.v(be)# no
        need, for #b.name# #b.v(be)# already in flight.
  - when: means=cavalry b.unit!=cavalry
    say:
      - >-
        #a.do(drop)# their splintered spears and #a.v(lean)# from the saddle, cutting downward to
        left and right, and #b.do(run)# with their arms over their heads.
      - >-
        #a.do(put)# their thoats at the front rank of #b.whom# and #a.v(clear)# it in one bound.
        With those beasts loose in their midst, #b.do(break)# in every direction.
  - when: means=cavalry b.unit=cavalry
    say:
      - >-
        #a.do(meet)# #b.whom# thoat to thoat, and the beasts #many.v(rear)# and #many.v(tear)# at
        one another while the riders #many.v(hack)# across their necks. It #one.v(be)# #b.name# who
        #b.v(turn)# tail and #b.v(flee)#.
  - when: means=cavalry !mutual b.state=fresh
    say:
      - >-
        #a.do(come)# up so quietly, on their padded mounts, that #b.name# #b.v(be)# still facing
        another way when the spears #many.v(go)# in. The survivors #many.v(flee)# without striking a
        blow.
  - when: means=bow
    say:
      - >-
        #a.do(shoot)# by ranks, so that there #one.v(be)# never a moment without its volley.
        #b.do(lean)# into it for a while, and then #b.v(cower)# under it, and then #b.v(break)#.
      - >-
        It #one.v(be)# a hard thing to be killed by people whose faces one #one.v(cannot)# see, and
        #b.do(have)# no stomach for it. A volley from #a.whom# #one.v(send)# them flying from the
        field.
      - >-
        #a.do(aim)# every weapon at the standard of #b.whom#. When the volley #one.v(have)# passed
        there #one.v(be)# neither standard nor bearer, and the company #one.v(be)# scattering from
        the place.
      - >-
        #a.do(shoot)# away the front rank of #b.whom#, as methodically as if at practice, and then
        the rank behind it. The remainder #many.v(break)#.
      - >-
        #b.do(can)# neither hide from the shooting of #a.whom# nor endure it, and #b.v(flee)#.
      - >-
        #a.do(pick)# off the one officer who #one.v(have)# been holding #b.whom# together, and the
        company #one.v(melt)# away in flight.
      - >-
        #a.do(send)# a volley into #b.whom#, who #b.v(break)#, and #b.v(be)# too far off to be worth
        another by the time it #one.v(be)# ready.
      - >-
        The first shots of #a.whom# #many.v(fall)# short, and someone among #b.whom# #one.v(laugh)#.
        The next #many.v(do)# not, and in twenty breaths the company #one.v(be)# in flight.
      - >-
        #a.do(shoot)# wherever an officer #one.v(try)# to steady #b.whom#. Soon there #one.v(be)#
        nobody to do the steadying, and the ranks #many.v(break)#.
      - >-
        #a.do(wait)# until the shifting of the battle #one.v(lay)# bare the flank of #b.whom#, and
        then #a.v(rake)# it with a volley that #one.v(send)# the survivors flying.
  - when: means=bow b.unit!=cavalry
    say:
      - >-
        #b.do(throw)# themselves flat on #ground# to wait out the shooting, but #a.do(have)# the
        range to a foot. By ones and twos, and then all together, the survivors #many.v(get)# up and
        #many.v(run)#.
  - when: means=bow !b.held
    say:
      - >-
        #b.do(start)# toward #a.whom#, goaded past bearing, and #b.v(meet)# a volley halfway, and
        #b.v(go)# back in rout a great deal faster.
  - when: means=power
    say:
      - >-
        #a.do(call)# bowmen out of the air, rank behind rank without end, and #b.do(flee)# from an
        army that #one.v(leave)# no footprints.
      - >-
        #a.do(imagine)# a flight of arrows, and #b.do(break)#, leaving dead who #many.v(have)# not a
        mark on them.
      - >-
        #a.do(dream)# a pack of banths and #a.v(loose)# it upon #b.whom#, who #b.v(know)# very well
        that it #one.v(be)# not there, and #b.v(flee)# from it nevertheless.
