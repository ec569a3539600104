# One company breaks another on foot, from the saddle, by volleys or by phantoms.
$when: mass a.body!=human|green b.body!=human|green

melee_down:
  - when: means=infantry
    say:
      - when: "!a.holding"
        say:
          - >-
            #a.do(open)# their front rank at a word, and the second #one.v(come)# through it, fresh
            and shouting, upon #b.whom#, who #b.v(break)# and #b.v(flee)#.
      - when: "!b.charged"
        say:
          - >-
            #a.do(work)# round by the left, a few at a time, until #b.name# #b.v(hear)# steel behind
            them, and #b.v(bolt)# from the field by the one side still open.
      - >-
        #a.do(strike)# up a song and #a.v(keep)# time to it with their blades, and #b.do(break)#
        before the end of the second verse.
      - >-
        #a.do(follow)# one huge warrior, who #one.v(be)# swinging two blades at once, into the midst
        of #b.whom#, and that company #one.v(burst)# like a cracked sluice and #one.v(pour)# off the
        field.
      - >-
        #a.do(fight)# in pairs, one to bind a weapon and one to strike, and #b.do(find)# no answer
        to the trick but flight.
      - >-
        #a.do(snatch)# up the blades of the fallen and #a.v(hurl)# them, and #a.v(leap)# in behind
        that whirling shower; and #b.do(break)# and #b.v(scatter)#.
      - >-
        #a.do(split)# #b.whom# into a dozen little knots, and #a.v(deal)# with these one at a time,
        until those whose turn #one.v(have)# not yet come #many.v(break)# and #many.v(flee)#.
      - >-
        #a.do(press)# so tightly against #b.whom# that the dead #many.v(have)# no room to fall, and
        #a.v(keep)# pushing until the whole mass #one.v(give)# way before them and #one.v(flee)#.
      - >-
        #a.do(hack)# at #b.whom# until their blades #many.v(be)# notched like saws, and then
        #a.v(use)# the hilts, and so #a.v(beat)# the last of that company from the field.
      - >-
        #a.do(be)# promised by their officers that one good push #one.v(will)# do it, and for once
        it #one.v(be)# true, for #b.do(cave)# in and #b.v(flee)#.
      - when: "!b.charged"
        say:
          - >-
            #a.do(bear)# #b.whom# backward step by step, until the steps #many.v(become)# a run, and
            the run a rout.
      - >-
        #a.do(lay)# about them with such fury that #b.do(throw)# down their arms and #b.v(flee)#,
        and some who #many.v(be)# slow about it #many.v(be)# cut down in the act of turning.
      - >-
        #a.do(bend)# the line of #b.whom# nearly double, and then #a.v(break)# through it in five
        places, and the pieces #many.v(scatter)#.
      - >-
        #a.do(heave)# at #b.whom# with all their weight, and nearly #a.v(fall)# on their faces when
        that company #one.v(break)# and #one.v(leave)# them nothing to push against.
      - >-
        #a.do(drive)# a wedge clean through the ranks of #b.whom#, and the two halves, each
        believing the other destroyed, #many.v(flee)# in opposite directions.
      - >-
        #a.do(cut)# down the one rank of #b.whom# that #one.v(have)# any fight in it, and the rest
        #many.v(turn)# and #many.v(flee)#.
      - >-
        #a.do(save)# their breath for the work, and #a.v(kill)# in such dead silence that it
        #one.v(unnerve)# #b.whom#, who #b.v(fall)# away before them and #b.v(flee)#.
      - >-
        #a.do(fasten)# on #b.whom# at the end of the line, where the last warrior #one.v(have)# only
        one neighbour, and from there #a.v(peel)# away file after file, until the remainder
        #many.v(break)#.
      - >-
        #a.do(force)# three warriors through a gap no wider than a door, and then thirty, and
        #b.do(break)# up from within and #b.v(flee)#.
      - when: "!b.charged"
        say:
          - >-
            #a.do(hurl)# their own standard into the midst of #b.whom#, and #a.v(go)# in after it so
            savagely that by the time they #many.v(have)# it back their enemies #many.v(be)# in full
            flight.
      - >-
        #a.do(slacken)#, as though out of breath, until the points before them #many.v(droop)#, and
        then #a.v(spring)# all together and #a.v(rout)# #b.whom#.
      - >-
        #a.do(beat)# down the points of #b.whom# and #a.v(step)# in over them, and at that distance
        it #one.v(be)# soon finished. Those who #many.v(can)# get out #many.v(flee)#.
      - when: "a.state!=fresh"
        say: >-
          #a.do(leave)# their own wounded to lie, and #a.v(go)# on cutting, yard after yard, until
          they #many.v(come)# out at the back of #b.whom# and #many.v(see)# the survivors running on
          either hand.
      - >-
        #a.do(see)# their own standard-bearer stumble in the thick of the press, and #a.v(go)# in to
        fetch her out with such fury that #b.name#, who #b.v(stand)# in the way, #b.v(be)# wrecked
        and scattered in the doing of it.
      - >-
        #a.do(bring)# their best blades together at one spot, and there the line of #b.whom#
        #one.v(part)# like a cut strap. Neither end #one.v(stay)# to be dealt with.
      - >-
        #a.do(press)# #b.whom# with the point, coolly and without a pause, like fencing masters; and
        their pupils #many.v(endure)# the lesson as long as they #many.v(can)#, and then
        #many.v(run)#.
      - >-
        #a.do(fight)# their way to the standard of #b.whom#, and #a.v(snap)# the staff, and the
        warriors who #many.v(have)# been dying for it a moment before #many.v(scatter)# without
        another blow.
      - >-
        #a.do(hew)# at #b.whom# with no more art than woodcutters, and as little rest, until the
        company #one.v(come)# down all at once and the survivors #many.v(flee)#.
      - >-
        #a.do(give)# one short, hoarse shout and #a.v(lunge)# along their whole front. When they
        #many.v(recover)# for a second thrust, #b.name# #b.v(be)# already out of reach and running.
  - when: "means=infantry !mutual"
    say:
      - when: "b.state=fresh"
        say:
          - >-
            #a.do(prove)# better than #b.name# at close quarters. Wherever two blades
            #many.v(cross)#, it #one.v(be)# one of #b.whom# who #one.v(fall)#, and the rest soon
            #many.v(see)# it and #many.v(flee)#.
  - when: "means=infantry !mutual !b.charged b.unit=infantry a.state!=fresh"
    say: >-
      #a.do(find)# a way into #b.whom# over the body of a comrade, who #one.v(have)# gathered three
      points into her own breast to make it; and the line, once entered, #one.v(break)# and
      #one.v(flee)#.
  - when: means=infantry b.unit!=cavalry
    say:
      - when: a.people!=green b.people!=green
        say:
          - >-
            #a.do(grapple)# with #b.whom#, dagger to dagger, in a heap that #one.v(heave)# and
            #one.v(groan)# on #ground#, and #a.v(rise)# from it to see what #one.v(be)# left of that
            company running.
      - when: b.people!=green
        say:
          - >-
            #a.do(feint)# high and then, all together, #a.v(thrust)# low. The front rank of #b.whom#
            #one.v(go)# down like one warrior, and the ranks behind #many.v(take)# to their heels.
      - when: a.people!=green b.people!=green
        say:
          - >-
            #a.do(strain)# hilt to hilt against #b.whom#, who #b.v(begin)# to slip, and #b.v(go)#
            over backward rank upon rank, and #b.v(scramble)# up only to run.
      - >-
        #a.do(lock)# arms and #a.v(put)# their whole weight forward, and #b.do(lose)# first their
        footing, and then their order, and then all thought of anything but escape.
  - when: means=infantry mutual !b.held
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(fall)# back ten paces as if beaten, and then, the moment that the pursuit
            #one.v(lose)# its order, #a.v(turn)# and #a.v(strike)#. #b.do(come)# on cheering, and
            #b.v(go)# back in rout.
      - >-
        #a.do(stand)# and #a.v(give)# blow for blow. There #one.v(be)# no stratagem in it, but only
        the question of who #one.v(can)# bear it longer, and it #one.v(be)# #b.name# who
        #b.v(break)#.
      - >-
        #a.do(open)# their ranks, #a.v(let)# #b.whom# surge into the gap, and #a.v(close)# from both
        sides. The few who #many.v(find)# the way out again #many.v(flee)# without a halt.
      - when: "!a.charged"
        say:
          - >-
            #b.do(throw)# themselves on #a.whom#, and #b.v(find)# a hedge of steel set and waiting.
            They #many.v(recoil)#, leaving their bravest behind, and the recoil #one.v(become)# a
            rout.
  - when: means=infantry stage=late
    say:
      - when: b.people!=green b.unit!=cavalry
        say:
          - >-
            #a.do(climb)# a bank of the fallen and #a.v(leap)# down from it upon #b.whom#, who
            #b.v(have)# no defence against an attack from above, and #b.v(break)#.
  - when: means=infantry b.unit=cavalry
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(dive)# among the thoats and #a.v(hack)# at their legs, until #b.name# #b.v(be)#
            carried from the field by the screaming beasts.
      - when: "!b.charged"
        say:
          - >-
            #a.do(swarm)# round #b.whom#, three and four to a thoat, dragging the riders down by the
            harness. Those who #many.v(keep)# their saddles #many.v(break)# away and
            #many.v(gallop)# for their lives.
  - when: means=infantry a.unit=ranged
    say:
      - >-
        #a.do(draw)# their swords, having no room to shoot, and #a.v(lay)# about them so heartily
        that #b.do(break)# and #b.v(flee)#.
  - when: means=cavalry
    say:
      - >-
        #a.do(ride)# down #b.whom#, and #a.v(hunt)# the survivors from the field with the butts of
        their spears.
      - when: "!b.charged"
        say:
          - >-
            #a.do(pour)# in behind a dying thoat, which #one.v(have)# ploughed sidelong through
            three ranks, and #b.do(fly)# apart in rout.
      - >-
        #a.do(ride)# round and round #b.whom#, taking a life at every pass, until the survivors
        #many.v(can)# endure it no longer, and #many.v(burst)# out and #many.v(flee)#.
      - >-
        #a.do(rear)# their thoats and #a.v(bring)# them down, all that weight together, upon the
        front rank of #b.whom#. All who #many.v(be)# not underneath #many.v(flee)#.
      - >-
        #a.do(impale)# the front rank of #b.whom# on their long spears. The second rank #one.v(see)#
        those points still coming on, and #one.v(turn)#, and #one.v(carry)# the rest away in rout.
      - >-
        #a.do(give)# their thoats leave to fight, and the brutes, maddened by the smell of blood,
        #many.v(go)# into #b.whom# with their teeth. From that horror the survivors #many.v(flee)#
        in every direction.
      - >-
        #a.do(pin)# one warrior to another with their long spears, and #a.v(reach)# for shorter
        steel to go on with; but #b.do(have)# seen enough, and #b.v(break)#.
      - >-
        #a.do(wheel)# their thoats in the thick of #b.whom#, so that the great flat tails
        #many.v(bring)# down as many as the spears, and the company #one.v(go)# to pieces and
        #one.v(flee)#.
      - >-
        #a.do(ride)# over #b.whom#, and those who #many.v(get)# up afterward #many.v(think)# only of
        escape.
      - >-
        #a.do(drive)# their spears home, and #b.do(burst)# apart and #b.v(go)# flying across
        #ground# with the thoats snapping at the hindmost.
      - >-
        #a.do(ask)# their thoats for all that #one.v(be)# in them, and with one plunge the beasts
        #many.v(carry)# them through #b.whom#, who #b.v(scatter)# and #b.v(do)# not form again.
      - when: "a.people=green"
        say:
          - >-
            #a.do(push)# their great thoats, hardly faster than a walk, into #b.whom#, who soon
            #b.v(have)# no room to fight and nothing to do but flee.
      - when: "!b.charged"
        say:
          - >-
            #a.do(burst)# through #b.whom# and #a.v(wheel)# to do it again, but #a.v(find)# nothing
            left to ride at except the backs of fugitives.
      - >-
        #a.do(drive)# their thoats into #b.whom# in a wedge, and the wedge #one.v(widen)# until the
        company #one.v(split)# from front to rear and both halves #many.v(flee)#.
      - >-
        #a.do(prick)# #b.whom# backward with their spears, yard by yard, never letting the line
        settle, until it #one.v(turn)# its back and #one.v(flee)#.
      - >-
        #a.do(fling)# their mounts bodily against #b.whom#. The first beasts #many.v(go)# down on
        the points, but the next #many.v(come)# over them, and nothing #one.v(stay)# to meet the
        third rank.
  - when: means=cavalry b.unit!=cavalry
    say:
      - when: "b.people!=green"
        say:
          - >-
            #a.do(shorten)# their grip on their spears and #a.v(lean)# from the saddle, stabbing
            downward to left and right, and #b.do(run)# with their arms over their heads.
      - when: b.people!=green
        say:
          - >-
            #a.do(leap)# their thoats clean over the front rank of #b.whom#, who, with those beasts
            loose in their midst, #b.v(break)# in every direction.
  - when: means=cavalry b.unit=cavalry
    say:
      - >-
        #a.do(fight)# thoat to thoat with #b.whom#, the beasts rearing and tearing at one another
        while the riders #many.v(hack)# across their necks, and #a.v(send)# them squealing from the
        field.
  - when: means=cavalry !mutual !engaged !a.charged !b.charged b.state=fresh
    say:
      - >-
        #a.do(come)# up so quietly, on their soft-footed mounts, that #b.name# #b.v(be)# still
        facing another way when the spears #many.v(go)# in. The survivors #many.v(flee)# without a
        glance behind.
  - when: means=bow
    say:
      - >-
        #a.do(shoot)# by ranks, so that there #one.v(be)# never a moment without its volley.
        #b.do(lean)# into it for a while, and then #b.v(cower)# under it, and then #b.v(break)#.
      - when: "!mutual !b.charged"
        say:
          - >-
            #a.do(send)# volley after volley into #b.whom#, who #b.v(find)# it past bearing to be
            killed without a blow struck, and #b.v(flee)# headlong from the field.
      - >-
        #a.do(aim)# every weapon at the standard of #b.whom#. When the volley #one.v(have)# passed
        there #one.v(be)# neither standard nor bearer, and the company #one.v(be)# scattering from
        the place.
      - >-
        #a.do(shoot)# away the front rank of #b.whom#, as methodically as if at practice, and then
        the rank behind it. The remainder #many.v(break)#.
      - >-
        #a.do(shoot)# at #b.whom# until every warrior #one.v(be)# looking for cover, and none
        #one.v(can)# find any that #one.v(seem)# far enough away. The company #one.v(leave)# the
        field at a run.
      - >-
        #a.do(put)# three volleys into the same spot, and #b.do(shrink)# from it to right and left,
        and #b.v(flee)# by two roads.
      - >-
        #a.do(send)# a volley into #b.whom#, who #b.v(break)#, and #b.v(be)# too far off to be worth
        another by the time it #one.v(be)# ready.
      - >-
        #a.do(drop)# a volley short, and someone among #b.whom# #one.v(laugh)#. The next #one.v(be)#
        not short, and it #one.v(put)# them to flight.
      - >-
        #a.do(shoot)# at the word, all together, and #b.do(drop)# in a long swath. Those left
        standing #many.v(do)# not wait to hear the word given again.
      - when: press
        say:
          - >-
            #a.do(wait)# until the shifting of the battle #one.v(lay)# bare the flank of #b.whom#,
            and then #a.v(rake)# it with a volley that #one.v(send)# the survivors flying.
  - when: means=bow b.unit!=cavalry
    say:
      - >-
        #b.do(throw)# themselves flat on #ground# to wait out the shooting, but #a.do(have)# the
        range to a foot. By ones and twos, and then all together, the survivors #many.v(get)# up and
        #many.v(run)#.
  - when: means=bow !b.held !b.charged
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
  - when: means=infantry !mutual !engaged !a.charged
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(advance)# at a steady walk, cutting as they #many.v(go)#, and not one of them
            #one.v(hurry)# or #one.v(hang)# back. #b.do(bear)# it for a dozen paces, and
            #b.v(break)#.
  - when: means=cavalry !mutual !engaged !a.holding
    say:
      - >-
        #a.do(hold)# their squealing thoats in hand until the last fifty yards, and then #a.v(let)#
        them go. #b.do(be)# flung to right and left, and never #b.v(form)# again.
      - when: "!b.charged"
        say:
          - >-
            #a.do(charge)# in two lines. #b.do(weather)# the first, and #b.v(have)# just begun to
            cheer when the second #one.v(arrive)# and #one.v(sweep)# them from the field.
      - >-
        #a.do(take)# #b.whom# in flank at the gallop and #a.v(roll)# up the line like a sleeping
        silk, and the few who #many.v(get)# out from under it #many.v(flee)# without looking back.
      - when: "!b.charged"
        say:
          - >-
            #a.do(charge)# home, and #b.do(scatter)# like blown moss.
      - >-
        #a.do(pass)# along the front of #b.whom# as though meaning to ride by, and then, at one
        thought, #a.v(turn)# every thoat inward and #a.v(trample)# the company into flight.
      - when: "!b.charged"
        say:
          - >-
            #a.do(come)# down upon #b.whom# with spears level and pennons streaming. There
            #one.v(be)# a crash, and a long scream of thoats, and then only scattered figures flying
            for their lives.
      - >-
        #b.do(watch)# #a.whom# come on, lower and faster with every stride, and #b.v(break)# before
        the points.
      - when: "!b.charged"
        say:
          - >-
            #a.do(bear)# down on #b.whom#, of whom a few #many.v(flinch)# out of the line. The
            charge #one.v(go)# in at the gaps, and #one.v(burst)# the whole company apart in rout.
      - >-
        #a.do(divide)# at full gallop and #a.v(strike)# #b.whom# at both ends together, and the line
        #one.v(crumple)# toward the middle and #one.v(break)#.
