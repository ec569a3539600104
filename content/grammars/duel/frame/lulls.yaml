# Stretches without a wound.
$when: "!a.beast !b.beast"

lull:
  - motif: blades_feeling
    say:
      - >-
        #awhile# the blades #many.v(meet)#, #many.v(grate)# and #many.v(part)#, and #many.v(meet)#
        again, to no purpose.
  - when: "a.attacks>=1 !b.pressing"
    motif: high_and_low
    say:
      - >-
        #a.name# #a.v(threaten)# #b.him# high and then low, but neither threat #one.v(ripen)# into a
        wound.
  - motif: circling
    say:
      - >-
        Step by step the fight #one.v(wheel)# about, until #a.name# #a.v(stand)# where #b.name#
        #b.v(have)# been standing, with nothing else to show for it.
  - when: "a.attacks=0 b.attacks=0 !fooled"
    motif: invitation false_retreat
    say:
      - >-
        #b.do(give)# a pace, inviting pursuit. #a.do(decline)# the invitation, and #awhile# nobody
        #one.v(come)# within reach of harm.
  - when: "pace=wary"
    motif: watchful_feet
    say:
      - >-
        #awhile# there #one.v(be)# much shifting of feet and menacing of points, and nothing
        #one.v(come)# of it.
  - when: "a.guards>=1 b.guards>=1"
    say:
      - motif: mirrored
        say: >-
          #a.do(shift)# #a.own# grip and #a.v(try)# the effect of a lower point. #b.do(change)# to
          match, and matters #many.v(stand)# as before.
  - when: "blood pace!=wary !outnumbered a.body!=green b.body!=green"
    motif: close_quarters what_followed hilts_meet
    say:
      - >-
        There #one.v(follow)# a passage of close and wicked swordplay, fought at so short a distance
        that the hilts #many.v(clash)# and the buckles of one harness #many.v(scrape)# upon the
        other; yet when the fighters #many.v(spring)# apart, no fresh blood #one.v(have)# been
        drawn.
  - motif: circling
    say:
      - motif: spin_on_heel
        say:
          - >-
            #a.do(work)# round to the left in search of a better angle, but #b.do(have)# only to
            turn on one heel to spoil it.
  - when: "pace=wary !fooled !outnumbered"
    motif: watchful_feet
    say:
      - >-
        #a.do(watch)# for a mistake that #one.v(can)# be turned to account, but #b.do(be)# watching
        just as narrowly, and #awhile# all this vigilance #one.v(earn)# neither of them a drop of
        blood.
  - when: "!fooled"
    motif: blades_feeling
    say:
      - >-
        A few passes #many.v(go)# by without harm to anyone, the blades touching and sliding and
        drawing off again, while #a.do(edge)# across #ground# in search of flaws in #b.his# guard,
        only to see each in turn close up before a point #one.v(can)# reach it.
  - motif: stolen_distance
    say:
      - >-
        #awhile# it #one.v(be)# all a question of a hand's breadth of distance, which #a.do(keep)#
        stealing and #b.do(keep)# taking back.
  - when: "!b.pressing"
    say:
      - >-
        #b.do(tap)# at #a.his# blade, lightly and then hard, to learn how firmly it #one.v(be)#
        held, and #b.v(find)# no encouragement.
  - when: "a.attacks>=1 b.guards>=1 !outnumbered"
    motif: sparks notched_edge
    say:
      - >-
        Sparks #many.v(jump)# from the edges, and a sliver of steel #one.v(go)# singing off across
        #ground#; but it #one.v(be)# only the swords that #many.v(suffer)#, and for a pass or two
        neither of them #one.v(find)# anything softer to bite.
  - when: "b.attacks=0 a.attacks=0"
    motif: watchful_feet invitation
    say:
      - >-
        #a.do(let)# #a.own# guard drift invitingly for a pass or two, and there #one.v(follow)# some
        quick shifting of feet upon #ground#; but when all #one.v(be)# done the points
        #many.v(stand)# level again, and not a drop of blood #one.v(have)# come of it.
  - when: "!outnumbered a.attacks=0 b.attacks=0"
    motif: watchful_feet
    say:
      - >-
        #awhile# nothing #one.v(pass)# but a wary shuffle of feet upon #ground# and an occasional
        dry tick of steel.
  - when: "!outnumbered"
    motif: beast_simile watchful_feet
    say:
      - >-
        For the present neither sword #one.v(can)# draw blood, and the fight #one.v(edge)# away
        across #ground#, a pace to the left and half a pace back, with the two points nodding at one
        another like a pair of strange calots that #many.v(have)# met over one bone.
  - when: "!outnumbered pace=wary"
    motif: blades_feeling
    say:
      - >-
        The points #many.v(circle)#, almost touching, each trying to get above the other, and
        neither succeeding for long.
  - when: "!outnumbered b.attacks>=1"
    say:
      - >-
        There #one.v(be)# a little sparring, and then a quick clatter of blades that #one.v(end)# in
        a backward spring on either side, with no harm done.
  - when: "!outnumbered pace=wary stage!=early blood"
    motif: wet_hilt breath_back
    say:
      - >-
        #a.do(step)# out of reach and #a.v(dry)# #a.own# palm on a strap, while #b.do(take)# the
        chance to breathe; then the points #many.v(come)# together as before.
  - when: "!outnumbered a.guards>=1 b.guards>=1"
    say:
      - >-
        #awhile# every move #one.v(meet)# its answer so promptly that the whole might have been
        rehearsed.
  - when: "!outnumbered a.body!=green b.body!=green"
    motif: close_quarters hilts_meet
    say:
      - >-
        The hilts #many.v(lock)#, and there #one.v(be)# a straining, silent trial of shoulders, from
        which #one.v(come)# nothing worse than numbed fingers.
  - when: "!outnumbered a.body!=green b.body!=green"
    motif: close_quarters
    say:
      - >-
        The fight #one.v(close)# until neither sword #one.v(have)# room to be of use, and after some
        jostling of elbows and pommels it #one.v(open)# out again without harm.
  - when: "a.attacks>=1 b.attacks=0 b.guards>=1"
    say:
      - >-
        #a.do(try)# the strength of #b.his# guard, and #a.v(find)# it sound, and #a.v(draw)# off to
        think of something else.
      - >-
        #b.do(stay)# behind #b.own# sword for a pass or two, and #b.v(let)# #a.him# do the work,
        which #one.v(come)# to nothing.
  - when: "b.attacks>=1 a.attacks=0 a.guards>=1"
    say:
      - >-
        #a.do(be)# content for the present to let #b.him# do the attacking, and #a.v(stand)# with
        elbow tucked in and knees a little bent, putting the hostile steel aside with so small a
        turn of the wrist that it #one.v(slide)# by within a hand's breadth of the harness.
  - when: "a.attacks>=1 b.attacks>=1 a.guards>=1 b.guards>=1 !outnumbered"
    motif: to_and_fro notched_edge advantage_passes
    say:
      - >-
        The attack #one.v(pass)# from one sword to the other, and the fight #one.v(sway)# with it,
        three paces this way and three paces that, until both edges #many.v(have)# gained a fresh
        notch or two and the fighters #many.v(stand)# again almost in their own footprints.
  - when: "a.attacks=0 b.attacks=0 !fooled"
    say:
      - >-
        #a.do(wait)# for #b.him# to strike, and #a.v(be)# waited for with equal patience.
  - when: "a.attacks=0 b.attacks=0"
    say:
      - >-
        For some moments not a blow #one.v(be)# struck in earnest, though the points #many.v(be)#
        never still.
  - when: "a.pov a.attacks=0"
    say:
      - >-
        #a.do(spend)# a pass or two in studying #b.his# wrist and feet, and #a.v(learn)# nothing
        that #a.he# #a.v(can)# use.
  - when: "a.pov !a.pressing"
    say:
      - >-
        For a pass or two #a.do(cannot)# get at #b.him#, but #a.v(keep)# out of harm's way
        #a.himself#, and #a.v(be)# content to leave it so awhile.
  - when: "!blood a.attacks=0 b.attacks=0"
    say:
      - >-
        For a little it #one.v(be)# all trial, a tap here and a pressure there, with no real weight
        behind any of it.
  - when: "!blood pace!=wary"
    say:
      - >-
        The swords #many.v(ring)# busily, and #many.v(stay)# clean.
  - when: "blood pace=wary"
    motif: long_range
    say:
      - >-
        There #one.v(come)# a spell of caution, in which the fighting #one.v(be)# done at the very
        tips of the swords and no more blood #one.v(be)# shed.
  - when: "span=long !outnumbered"
    motif: to_and_fro
    say:
      - >-
        Back and forth across #ground# the fight #one.v(go)#, always over the same few paces, until
        every inch of the way #one.v(be)# known by the feel, and in all that while neither sword
        #one.v(draw)# a drop of blood.
  - when: "span=long !outnumbered a.guards>=2"
    say:
      - >-
        #a.do(try)# one guard after another, and one distance after another, and #b.do(produce)# the
        proper answer to each.
  - when: "span=long !outnumbered"
    motif: wet_hilt blades_feeling
    say:
      - >-
        For a long time nothing #one.v(be)# gained. The hilts #many.v(grow)# warm in the hand, and
        the blades #many.v(touch)# and #many.v(part)# and #many.v(touch)# again, with lengthening
        pauses between.
  - when: "span=long !outnumbered b.attacks>=1 b.guards>=1 pace=wary !b.pressing a.attacks>=2"
    motif: circling siege_simile
    say:
      - >-
        The fight #one.v(settle)# into a siege. #a.do(prowl)# round and round in search of a breach,
        and #b.do(sally)# out now and then to no effect.
  - when: "span=long !outnumbered"
    say:
      - >-
        A whole xat #one.v(go)# by, which is a great while to hold a sword at arm's length, and from
        one end of it to the other not a stroke #one.v(draw)# blood.
  - when: "span=long !outnumbered pace!=wary"
    say:
      - >-
        The pace #one.v(rise)# until the separate clashes #many.v(run)# together in one ringing, and
        #one.v(hold)# there longer than #one.v(seem)# possible; yet when it #one.v(sink)# again no
        blood #one.v(have)# been drawn.
  - when: "b.body=green a.body!=green b.attacks>=1 a.state!=failing"
    motif: in_and_out
    say:
      - >-
        #a.do(dodge)# in and out beneath #b.his# great sword, never quite caught and never quite
        near enough to do harm.
  - when: "a.body=green b.body!=green !b.pressing"
    say:
      - >-
        #a.do(stalk)# across #ground# with enormous strides, but wherever #a.he# #a.v(arrive)#,
        #b.do(have)# contrived to be somewhere else.
  - when: "a.state=hurt|failing b.state=hurt|failing blood !outnumbered a.attacks=0 b.attacks=0"
    motif: breath_back
    say:
      - >-
        By a sort of unspoken treaty the points #many.v(sink)#, and for a few hard breaths nothing
        #one.v(be)# attempted. Then one blade #one.v(stir)#, and the other #one.v(rise)# to meet it.
  - when: "a.state=hurt|failing b.state=hurt|failing blood !outnumbered a.old b.old"
    say:
      - >-
        Both fighters #many.v(be)# feeling the loss of blood, and #awhile# the swords #many.v(move)#
        too heavily to do fresh harm.
  - when: "b.manner=wary|craven b.attacks=0 !fooled"
    say:
      - >-
        #b.do(will)# not be drawn into anything rash, though #a.do(spend)# several passes in trying.
  - when: "b.manner=reckless !a.pressing"
    motif: storm_simile
    say:
      - >-
        #b.do(go)# through several passes with a great deal of stamping and shouting, but the storm
        #one.v(be)# all thunder, and nobody #one.v(be)# struck.
  - when: "!outnumbered blood pace=wary"
    motif: watchful_feet what_followed
    say:
      - >-
        There #one.v(follow)# one of those passages which look like idleness to anyone who has never
        held a sword. The points #many.v(do)# no more than tremble, the feet #many.v(creep)# by
        inches, and death #one.v(be)# never farther off than one bad guess.
  - when: "!outnumbered"
    say:
      - >-
        More than once it #one.v(seem)# that an opening #one.v(have)# come, for a guard
        #one.v(drift)# or a foot #one.v(slide)# upon #ground#; but each time the gap #one.v(close)#
        as quickly as it #one.v(have)# appeared, and no harm #one.v(come)# of it.
  - when: "!outnumbered"
    motif: to_and_fro
    say:
      - >-
        For a pass or two neither sword #one.v(gain)# an inch, for as often as one blade
        #one.v(creep)# forward the other #one.v(lean)# against it, with a thin, gritting sound, and
        #one.v(bear)# it back to the very place from which it #one.v(have)# started.
  - when: "!outnumbered"
    motif: high_and_low beast_simile door_simile blades_feeling
    say:
      - >-
        The points #many.v(hunt)# for an opening, high and low, nosing along each other's steel like
        calots at the crack of a door, but wherever one of them #one.v(try)# to slip through it
        #one.v(find)# the other there before it, and no blood #one.v(be)# drawn.
  - when: "!outnumbered span=long a.attacks>=1 b.attacks>=1 place!=jetan_field"
    motif: to_and_fro beast_simile
    say:
      - >-
        Forward and back the fight #one.v(swing)#, a rush of five or six paces and a stubborn halt
        and a rush the other way, with the blades chattering all the while like the teeth of a
        trapped ulsio, and it #one.v(come)# to rest on the very spot where it #one.v(have)# begun,
        without a wound given or taken on the journey.
  - when: "!outnumbered a.body!=green b.body!=green"
    motif: close_quarters circling hilts_meet
    say:
      - >-
        The swords #many.v(cross)# and #many.v(cling)#, and the fight #one.v(go)# slowly round in a
        full circle, hilt grinding upon hilt, until with one heave the lock #one.v(be)# broken and
        there #many.v(be)# two yards of empty air between the points.
  - when: "!outnumbered stage=late blood pace=wary"
    motif: breath_back watchful_feet
    say:
      - >-
        Breath #one.v(begin)# to be worth more than ground, and #awhile# the swords #many.v(meet)#
        only at long, watchful intervals, in which nothing #one.v(move)# but a foot feeling its way
        over #ground#.
  - motif: high_and_low now_this_now_that blades_feeling
    say:
      - >-
        The swords #many.v(cross)# and #many.v(recross)#, now high and now low, each sliding a
        little way along the other in search of an opening, until the fight #one.v(have)# travelled
        three or four paces over #ground# with nothing whatever to show for the journey.
  - when: "span=long a.pov a.attacks=0 a.people=red"
    motif: teacher
    say:
      - >-
        #a.do(think)# of a trick learned long ago from a one-eyed panthan, and then of a better one
        that #one.v(have)# cost a year's pay, and then of one of #a.own# own invention; but
        #b.do(be)# never standing in quite the right place for any of them.
