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
          - motif: two_sides way_out
            say:
              - >-
                #a.do(work)# round by the left, a few at a time, until #b.name# #b.v(hear)# steel
                behind them, and #b.v(bolt)# from the field by the one side still open.
      - motif: song
        say:
          - >-
            #a.do(strike)# up a song and #a.v(keep)# time to it with their blades, and before the
            end of the second verse #b.name# #b.v(have)# broken and fled.
      - motif: broken_thing
        say:
          - >-
            Behind one huge warrior, who #one.v(be)# swinging two blades at once, #a.name#
            #a.v(cut)# into the midst of #b.whom#, who #b.v(burst)# like a cracked sluice and
            #b.v(pour)# off the field.
      - >-
        Fighting in pairs, one to bind a weapon and one to strike, #a.name# #a.v(set)# #b.whom# a
        riddle to which they #many.v(find)# no answer but flight.
      - when: "blood"
        say:
          - when: "a.unit=infantry"
            say:
              - >-
                #a.do(hurl)# whatever they #many.v(can)# spare in one whirling shower, and
                #a.v(charge)# in behind it; and #b.name#, caught ducking, #b.v(break)# and
                #b.v(flee)#.
      - motif: two_halves
        say:
          - >-
            #a.do(split)# #b.whom# into a dozen little knots, and #a.v(deal)# with these one at a
            time, until those whose turn #one.v(have)# not yet come #many.v(break)# and
            #many.v(flee)#.
      - motif: shoving
        say:
          - >-
            So tightly #a.v(do)# #a.name# press #b.whom# that the dead #many.v(have)# no room to
            fall, until the whole crushed company #one.v(give)# way at once and #one.v(flee)#.
      - when: "stage!=early"
        say:
          - >-
            #a.do(hack)# at #b.whom# until their blades #many.v(be)# notched like saws, and then
            #a.v(use)# the hilts, and so #a.v(beat)# the last of them from the field.
      - motif: shoving
        say:
          - >-
            One good push #one.v(will)# do it, the officers of #a.whom# #many.v(promise)#; and for
            once it #one.v(be)# true: #b.name# #b.v(cave)# in and #b.v(flee)#.
      - when: "!b.charged"
        say:
          - motif: edging_back
            say:
              - >-
                Step by step #b.name# #b.v(go)# backward before #a.whom#, until the steps
                #many.v(become)# a run, and the run a rout.
      - motif: dropped_arms
        say:
          - >-
            #a.do(lay)# about them with such fury that #b.do(throw)# down their arms and
            #b.v(flee)#, and some who #many.v(be)# slow about it #many.v(be)# cut down in the act of
            turning.
      - motif: two_halves
        say:
          - >-
            #a.do(bend)# the line of #b.whom# nearly double, and then #a.v(break)# through it in
            five places, and the pieces #many.v(scatter)#.
      - motif: shoving
        say:
          - >-
            #a.do(heave)# at #b.whom# with all their weight, and nearly #a.v(fall)# on their faces
            when their enemies #many.v(break)# and #many.v(flee)# and #many.v(leave)# them nothing
            to push against.
      - motif: two_halves
        say:
          - >-
            #a.do(drive)# a wedge clean through the ranks of #b.whom#, and the two halves, each
            believing the other destroyed, #many.v(flee)# in opposite directions.
      - motif: front_rank
        say:
          - when: "b.state!=fresh"
            say:
              - when: "!mutual"
                say: >-
                  Only the front rank of #b.whom# #one.v(show)# any fight, and when #a.name#
                  #a.v(have)# cut that down the rest #many.v(turn)# and #many.v(flee)#.
      - >-
        It #one.v(be)# the silence of #a.whom#, who #a.v(save)# all their breath for killing, that
        #one.v(unnerve)# #b.whom# and #one.v(send)# them flying from the field.
      - motif: end_to_end
        say:
          - >-
            #a.do(fasten)# on #b.whom# at the end of the line, where the last warrior #one.v(have)#
            only one neighbour, and from there #a.v(peel)# away file after file, until the remainder
            #many.v(break)# and #many.v(flee)#.
      - motif: gap
        say:
          - >-
            Through a gap no wider than a door #a.name# #a.v(force)# three warriors, and then
            thirty, and #b.name# #b.v(break)# up from within and #b.v(flee)#.
      - when: "!b.charged"
        say:
          - motif: rout_standard
            say:
              - >-
                #a.do(hurl)# their own standard into the midst of #b.whom#, and #a.v(go)# in after
                it so savagely that by the time they #many.v(have)# it back #b.name# #b.v(be)# in
                full flight.
      - motif: false_retreat
        say:
          - >-
            #a.do(slacken)#, as though out of breath, until the points before them #many.v(droop)#,
            and then #a.v(spring)# all together and #a.v(rout)# #b.whom#.
      - >-
        #a.do(beat)# down the weapons of #b.whom#, who, finding the enemy inside their guard,
        #b.v(break)# and #b.v(flee)#.
      - when: "a.state!=fresh"
        say:
          - motif: the_wounded
            say:
              - >-
                #a.do(leave)# their own wounded to lie, and #a.v(hew)# their way forward, yard after
                yard, until they #many.v(come)# out at the back of #b.whom# and #many.v(see)# the
                survivors running on either hand.
      - motif: rout_standard
        say:
          - >-
            The standard-bearer of #a.whom# #one.v(stumble)# in the thick of the fight, and her
            comrades #many.v(go)# in to fetch her out with such fury that #b.name#, who #b.v(stand)#
            in the way, #b.v(be)# wrecked and put to flight in the doing of it.
      - motif: two_halves broken_thing
        say:
          - >-
            Where #a.name# #a.v(bring)# their best blades together, the line of #b.whom#
            #one.v(part)# like a cut strap, and both ends of it #many.v(flee)# without staying to be
            dealt with.
      - motif: teacher
        say:
          - >-
            Coolly and without a pause, like fencing masters, #a.name# #a.v(ply)# the point; and
            #b.name# #b.v(endure)# the lesson as long as they #many.v(can)#, and then #b.v(run)#
            from the field.
      - motif: rout_standard
        say:
          - >-
            #a.do(fight)# their way to the standard of #b.whom#, and #a.v(snap)# the staff, and the
            warriors who #many.v(have)# been dying for it a moment before #many.v(scatter)# without
            another blow.
      - >-
        With no more art than woodcutters #a.name# #a.v(hew)# at #b.whom#, whose line #one.v(come)#
        down all at once and #one.v(scatter)# in rout.
      - >-
        #a.do(give)# one short, hoarse shout and #a.v(lunge)# along their whole front. When they
        #many.v(recover)# for a second thrust, #b.name# #b.v(be)# already out of reach and running.
  - when: "means=infantry !mutual"
    say:
      - when: "b.state=fresh"
        say:
          - >-
            Wherever #a.name# #a.v(cross)# blades with #b.whom#, it #one.v(be)# one of the latter
            who #one.v(fall)#, and the rest soon #many.v(see)# it and #many.v(flee)#.
  - when: "means=infantry !mutual !b.charged b.unit=infantry a.state!=fresh"
    say:
      - >-
        #a.do(find)# a way into #b.whom# over the body of a comrade, who #one.v(have)# gathered
        three points into her own breast to make it; and #b.name#, once their line #one.v(be)#
        entered, #b.v(break)# and #b.v(flee)#.
  - when: means=infantry b.unit!=cavalry
    say:
      - when: a.people!=green b.people!=green
        say:
          - >-
            #a.do(grapple)# with #b.whom#, dagger to dagger, in a heap that #one.v(heave)# and
            #one.v(groan)# on #ground#, and #a.v(rise)# from it to see what #one.v(be)# left of
            #b.whom# running from the field.
      - when: b.people!=green
        say:
          - motif: front_rank
            say:
              - >-
                #a.do(close)#, sword in hand, and all together #a.v(thrust)# low. The front rank of
                #b.whom# #one.v(go)# down like one warrior, and the ranks behind #many.v(take)# to
                their heels.
      - when: a.people!=green b.people!=green
        say:
          - motif: shoving
            say:
              - >-
                #a.do(strain)# hilt to hilt against #b.whom#, who #b.v(begin)# to slip, and
                #b.v(go)# over backward rank upon rank, and #b.v(scramble)# up only to run.
      - motif: shoving and_then
        say:
          - >-
            #a.do(lock)# arms and #a.v(put)# their whole weight forward, and #b.do(lose)# first
            their footing, and then their order, and then all thought of anything but escape.
  - when: means=infantry mutual !b.held
    say:
      - when: "!b.charged"
        say:
          - motif: false_retreat
            say:
              - >-
                #a.do(fall)# back ten paces as if beaten, and then, the moment that the pursuit
                #one.v(lose)# its order, #a.v(turn)# and #a.v(strike)#. #b.do(come)# on cheering,
                and #b.v(go)# back in rout.
      - >-
        Between #a.whom# and #b.whom# it #one.v(come)# down to the question of who #one.v(can)# bear
        it longer; and it #one.v(be)# #b.name# who #b.v(break)# and #b.v(flee)#.
      - when: "!a.charged"
        motif: false_retreat
        say:
          - >-
            #a.do(open)# their ranks, #a.v(let)# #b.whom# surge into the gap, and #a.v(close)# from
            both sides. The few who #many.v(find)# the way out again #many.v(flee)# without a halt.
      - when: "!a.charged"
        say:
          - >-
            #b.do(throw)# themselves on #a.whom#, #b.v(find)# a hedge of steel set and waiting, and
            #b.v(recoil)#, leaving their bravest behind; and the recoil #one.v(become)# a rout.
  - when: means=infantry stage=late
    say:
      - when: b.people!=green b.unit!=cavalry
        say:
          - >-
            #a.do(climb)# a bank of the fallen and #a.v(leap)# down from it upon #b.whom#, who
            #b.v(have)# no defence against an attack from above, and #b.v(break)# and #b.v(flee)#.
  - when: means=infantry b.unit=cavalry
    say:
      - when: "!b.charged"
        say:
          - motif: thoats_bolt
            say:
              - >-
                #a.do(dive)# among the thoats and #a.v(hack)# at their legs, until #b.name#
                #b.v(be)# carried from the field by the screaming beasts.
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
      - when: "!b.charged"
        say:
          - >-
            #a.do(ride)# down #b.whom#, and the survivors #many.v(scatter)# to the rear, with no
            thought but to be gone.
          - >-
            #a.do(pour)# in behind a dying thoat, which #one.v(have)# ploughed sidelong through
            three ranks, and #b.do(fly)# apart in rout.
          - >-
            #a.do(ride)# round and round #b.whom#, taking a life at every pass, until the survivors
            #many.v(can)# endure it no longer, and #many.v(burst)# out and #many.v(flee)#.
      - motif: front_rank
        say:
          - >-
            #a.do(rear)# their thoats and #a.v(bring)# them down, all that weight together, upon the
            front rank of #b.whom#. All who #many.v(be)# not underneath #many.v(flee)#.
          - >-
            #a.do(impale)# the front rank of #b.whom# on their long spears. The second rank
            #one.v(see)# those points still coming on, and #one.v(turn)#, and #one.v(carry)# the
            rest away in rout.
      - >-
        Given leave to fight, the thoats of #a.whom# #many.v(go)# into #b.whom# with their teeth,
        and from that horror the survivors #many.v(flee)# in every direction.
      - >-
        #a.do(pin)# one warrior to another with their long spears, and #a.v(reach)# for shorter
        steel to go on with; but #b.do(have)# seen enough, and #b.v(break)# and #b.v(flee)#.
      - >-
        As #a.name# #a.v(wheel)# their thoats the great flat tails #many.v(bring)# down as many as
        the spears, and #b.name# #b.v(go)# to pieces and #b.v(flee)#.
      - >-
        Those of #b.whom# who #many.v(get)# up again, after #a.name# #a.v(have)# ridden over them,
        #many.v(think)# only of escape, and #many.v(be)# soon gone from the field.
      - >-
        Home #many.v(go)# the spears of #a.whom#, and #b.name# #b.v(burst)# apart and #b.v(go)#
        flying across #ground# with thoats snapping at the hindmost.
      - motif: gone_for_good
        say: >-
          #a.do(ask)# their thoats for all that #one.v(be)# in them, and with one plunge the beasts
          #many.v(carry)# them through #b.whom#, who #b.v(scatter)# and #b.v(do)# not form again.
      - when: "a.people=green"
        say:
          - motif: shoving
            say:
              - >-
                #a.do(push)# their great thoats, hardly faster than a walk, into #b.whom#, who soon
                #b.v(have)# no room to fight, and #b.v(be)# squeezed out at the rear in full flight.
      - when: "!b.charged"
        say:
          - motif: only_backs
            say: >-
              #a.do(burst)# through #b.whom# and #a.v(wheel)# to do it again, only to find nothing
              left to ride at except the backs of fugitives.
      - motif: two_halves
        say:
          - >-
            #a.do(drive)# their thoats into #b.whom# in a wedge, and the wedge #one.v(widen)# until
            the company #one.v(split)# from front to rear and both halves #many.v(flee)#.
      - motif: edging_back
        say:
          - >-
            #a.do(prick)# #b.whom# backward with their spears, yard by yard, never letting the line
            settle, until it #one.v(turn)# its back and #one.v(flee)#.
      - >-
        #a.do(fling)# their mounts bodily against #b.whom#, who #b.v(stop)# the first rank, and
        #b.v(be)# trampled by the second, and #b.v(flee)# the field without waiting for the third.
  - when: means=cavalry b.unit!=cavalry
    say:
      - when: "b.people!=green"
        say:
          - >-
            #a.do(shorten)# their grip on their spears and #a.v(lean)# from the saddle, stabbing
            downward to left and right, and #b.name# #b.v(run)# from the field with their arms over
            their heads.
      - when: b.people!=green
        say:
          - when: "!b.charged"
            say:
              - >-
                #a.do(leap)# their thoats clean over the front rank of #b.whom#, who, with those
                beasts loose in their midst, #b.v(break)# and #b.v(flee)# in every direction.
  - when: means=cavalry b.unit=cavalry
    say:
      - >-
        Thoat to thoat #a.name# #a.v(fight)# it out with #b.whom#, the beasts rearing and tearing
        while the riders #many.v(stab)# across their necks, and it #one.v(be)# #b.name# who
        #b.v(turn)# tail and #b.v(gallop)# from the field.
  - when: means=cavalry !mutual !engaged !a.charged !b.charged b.state=fresh
    say:
      - >-
        So quietly #a.v(do)# #a.name# come up, on their soft-footed mounts, that #b.name# #b.v(be)#
        still facing another way when the spears #many.v(go)# in, and #b.v(flee)# without a glance
        behind.
  - when: means=bow
    say:
      - motif: and_then
        say:
          - >-
            #a.do(shoot)# by ranks, without a pause, and #b.name# #b.v(lean)# into the storm, and
            then #b.v(cower)# under it, and then #b.v(break)# and #b.v(flee)#.
      - when: "!mutual !b.charged"
        say:
          - motif: flesh_and_blood
            when: "b.unit!=ranged|spell"
            say:
              - >-
                To be shot down by #a.whom#, with no chance of paying it back, #one.v(be)# more than
                #b.name# #b.v(can)# bear, and they #many.v(flee)# headlong from the field.
      - motif: rout_standard
        say:
          - >-
            Every weapon among #a.whom# #one.v(be)# aimed at the standard of #b.whom#. When the
            volley #one.v(have)# passed there #one.v(be)# neither standard nor bearer, and those who
            #many.v(have)# followed it #many.v(be)# in full flight.
      - motif: front_rank
        say:
          - >-
            As methodically as if at practice #a.name# #a.v(shoot)# away the front rank of #b.whom#,
            and the ranks behind #many.v(flee)# without waiting their turn.
      - >-
        Under the shooting of #a.whom# every warrior of #b.whom# #one.v(begin)# looking for cover,
        and, since none of it #one.v(seem)# far enough away, they #many.v(leave)# the field at a
        run.
      - motif: two_halves
        say:
          - >-
            #a.do(put)# every shot into the same spot, and #b.do(shrink)# from it to right and left,
            and #b.v(flee)# by two roads.
      - >-
        #a.do(send)# a volley into #b.whom#, who #b.v(break)# and #b.v(flee)#, and #b.v(be)# soon
        too widely scattered to be worth another.
      - motif: laugh
        say:
          - >-
            Someone among #b.whom# #one.v(laugh)# when a few shots from #a.whom# #many.v(fall)#
            short. The rest #many.v(be)# not short, and #many.v(put)# the laugher and all his
            company to flight.
      - >-
        At a word #a.name# #a.v(shoot)# all together, and #b.name# #b.v(drop)# in a long swath.
        Those left standing #many.v(flee)# before the word #one.v(can)# be given again.
      - when: press
        say:
          - >-
            #a.do(wait)# until the shifting of the battle #one.v(lay)# bare the flank of #b.whom#,
            and then #a.v(rake)# it with a volley that #one.v(send)# the survivors flying.
  - when: means=bow b.unit!=cavalry
    say:
      - when: "b.unit=ranged|spell"
        say:
          - >-
            #b.do(throw)# themselves flat on #ground# to wait out the shooting, but #a.do(have)# the
            range to a foot. By ones and twos, and then all together, the survivors #many.v(get)# up
            and #many.v(run)#.
  - when: means=power
    say:
      - >-
        #a.do(call)# bowmen out of the air, rank behind rank without end, and #b.do(flee)# from an
        army that #one.v(leave)# no footprints.
      - >-
        #a.do(imagine)# a flight of arrows, and #b.name# #b.v(break)# and #b.v(flee)#, leaving dead
        who #many.v(have)# not a mark on them.
      - >-
        #a.do(dream)# a pack of banths and #a.v(loose)# it upon #b.whom#, who #b.v(know)# very well
        that it #one.v(be)# not there, and #b.v(flee)# from it nevertheless.
  - when: means=infantry !mutual !engaged !a.charged
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(advance)# at a steady walk, cutting as they #many.v(go)#, and not one of them
            #one.v(hurry)# or #one.v(hang)# back. #b.name# #b.v(bear)# it for a dozen paces, and
            #b.v(break)#, and #b.v(flee)#.
  - when: means=cavalry !mutual !engaged !a.holding
    say:
      - when: "!b.charged"
        say:
          - motif: gone_for_good
            say: >-
              #a.do(hold)# their squealing thoats in hand until the last fifty yards, and then
              #a.v(let)# them go. #b.do(be)# flung to right and left, and never #b.v(form)# again.
          - >-
            #a.do(charge)# in two lines. #b.do(weather)# the first, and #b.v(have)# just begun to
            cheer when the second #one.v(arrive)# and #one.v(sweep)# them from the field.
      - when: "!b.charged"
        motif: end_to_end
        say:
          - >-
            #a.do(take)# #b.whom# in flank at the gallop and #a.v(roll)# up the line like a sleeping
            silk, and the few who #many.v(get)# out from under it #many.v(flee)# without looking
            back.
      - when: "!b.charged"
        say:
          - >-
            Like blown moss #b.name# #b.v(scatter)# from the field before the charge of #a.whom#.
          - >-
            #a.do(pass)# along the front of #b.whom# as though meaning to ride by, and then, at one
            thought, #a.v(turn)# every thoat inward and #a.v(trample)# that line into flight.
          - >-
            With spears level and pennons streaming #a.name# #a.v(come)# down upon #b.whom#. There
            #one.v(be)# a crash, and a long scream of thoats, and then #b.name# #b.v(be)# only
            scattered figures flying for their lives.
          - when: "b.state=fresh"
            say: >-
              #b.do(watch)# #a.whom# come on, lower and faster with every stride, and #b.v(break)#
              and #b.v(flee)# at the first touch of the points.
          - motif: gap
            say:
              - >-
                #a.do(bear)# down on #b.whom#, of whom a few #many.v(flinch)# out of the line. The
                charge #one.v(go)# in at the gaps, and the rest #many.v(burst)# apart in rout.
      - when: "!b.charged"
        motif: two_sides
        say:
          - >-
            #a.do(divide)# at full gallop and #a.v(strike)# #b.whom# at both ends together, and the
            stricken line #one.v(crumple)# toward the middle, and #one.v(break)#, and #one.v(flee)#.
