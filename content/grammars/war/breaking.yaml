# One company breaks another, by whatever means. Every line names both, and says that b breaks.
# With `mutual` it may be b who has just charged, so only `!mutual` lines have a begin the fight.
$when: mass a.body!=human|green b.body!=human|green

# A noun that follows "a", for what company a does.
war_blow:
  - when: means!=cavalry|bow|power
    say:
      - >-
        savage attack
      - >-
        fierce attack
      - >-
        determined attack
  - when: means=cavalry
    say:
      - >-
        furious attack
  - when: means=cavalry !mutual !engaged
    say:
      - >-
        charge
      - >-
        headlong charge
  - when: means=bow
    say:
      - >-
        volley
      - >-
        close volley
  - when: means=power
    say:
      - >-
        flight of phantom arrows

# The same as a clause, with no object.
war_strike:
  - when: means!=cavalry|bow|power
    say:
      - when: "engaged"
        say:
          - >-
            #a.do(redouble)# their blows
      - >-
        #a.do(press)# forward
      - >-
        #a.do(strike)# home
      - >-
        #a.do(raise)# their war cry and #a.v(strike)# all together
  - when: means=cavalry
    say:
      - >-
        #a.do(force)# their thoats forward
      - >-
        #a.do(ply)# their spears
  - when: means=cavalry !mutual !engaged
    say:
      - >-
        #a.do(charge)#
      - >-
        #a.do(ride)# in
      - >-
        #a.do(level)# their spears and #a.v(charge)#
  - when: means=bow
    say:
      - >-
        #a.do(take)# aim and #a.v(shoot)#
      - >-
        #a.do(let)# fly
      - >-
        #a.do(loose)# a volley
  - when: means=power
    say:
      - >-
        #a.do(send)# their phantom bowmen forward
      - >-
        #a.do(dream)# a flight of arrows

melee_down:
  - when: "!b.charged"
    say:
      - >-
        #a.do(throw)# #b.whom# into such a panic that friend #one.v(strike)# at friend, and they
        #many.v(fight)# their way to the rear more fiercely than they #many.v(have)# ever fought
        their way forward.
  - >-
    #a.do(put)# #b.whom# to flight so thoroughly that a warrior who #one.v(stop)# to help up a
    friend #one.v(be)# knocked down and run over by the rest.
  - >-
    #a.do(strike)# #b.whom# so hard that the company #one.v(fly)# to pieces like a dropped jar, and
    no officer #one.v(can)# gather it up again.
  - >-
    #a.do(bring)# down the steadiest old fighter among #b.whom#, on whom all the rest #many.v(have)#
    leaned without knowing it, and in the space of ten breaths the company #one.v(be)# in flight.
  - when: "!b.charged"
    say:
      - >-
        #a.do(tear)# a gap in the ranks of #b.whom#. The order to close it #one.v(be)# given clearly
        enough, but each warrior #one.v(wait)# for a neighbour to obey, and then they #many.v(be)#
        all running together.
  - when: numbers!=better !alone
    say:
      - >-
        #a.do(send)# #b.whom# reeling, just as a distant trumpet #one.v(sound)# some call meant for
        others. The shaken ranks #many.v(take)# it for the retreat, and no voice #one.v(can)# bring
        them back.
  - >-
    #a.do(give)# #b.whom# no time to mend their line. It #one.v(fray)# at one end, and the fraying
    #one.v(run)# along it faster than an officer #one.v(can)# follow, until there #one.v(be)#
    nothing left but fugitives.
  - >-
    #a.do(beat)# all the fight out of #b.whom#, who #b.v(break)# without a cry, and #b.v(go)# off
    the field like labourers at the end of a day. No threat #one.v(can)# make one of them look
    round.
  - >-
    #a.do(press)# #b.whom# so hard that the standard-bearer #one.v(tear)# the silk from its staff to
    save it; and her comrades, seeing the bare pole, #many.v(think)# all lost and #many.v(scatter)#.
  - when: numbers!=better !alone stage!=early
    say:
      - >-
        #b.do(send)# twice for help against #a.whom#, and #b.v(hold)# on while there #one.v(be)# any
        hope of it. When the second runner #one.v(come)# back alone, they #many.v(break)#.
  - >-
    #a.do(punish)# #b.whom# until a voice #one.v(scream)#, "Save yourselves!" and it #one.v(be)# the
    best obeyed order of the battle.
  - >-
    #a.do(put)# #b.whom# to rout. A few of the oldest #many.v(stand)# and #many.v(die)# where they
    #many.v(be)#, to give the young ones a start.
  - >-
    #war_strike#, and the rear ranks of #b.whom#, unable to see and fearing the worst,
    #many.v(take)# to flight. The brave ones in front #many.v(be)# the last to learn of it, and the
    last to follow.
  - >-
    #a.do(shake)# #b.whom# from front to rear. A low moan #one.v(go)# up from the ranks, a sound
    that no old soldier #one.v(can)# mistake, and the next moment they #many.v(be)# in rout.
  - when: "!b.charged"
    say:
      - >-
        #a.do(work)# such havoc among #b.whom# that the officers #many.v(spread)# out behind the
        line to hold it in its place. It #one.v(break)# in spite of them, and the rout #one.v(go)#
        over them and #one.v(leave)# them lying.
  - >-
    #a.do(give)# #b.whom# such a mauling that the survivors #many.v(forget)# oaths and orders
    together, and #many.v(make)# off in a mob.
  - >-
    #a.do(cut)# up #b.whom# so badly that the survivors #many.v(crowd)# behind one another for
    shelter, and #many.v(go)# on doing it until they #many.v(have)# backed clean off the field.
  - >-
    #a.do(be)# too much for #b.whom#, who #b.v(shed)# their cloaks, and then their ornaments, and
    then their weapons, and #b.v(flee)# as light as they #many.v(can)#.
  - >-
    #a.do(batter)# #b.whom# to pieces, and the survivors #many.v(wander)# off the field in twos and
    threes, too dazed even to hurry.
  - >-
    #a.do(handle)# #b.whom# so roughly that an officer of the battered company #one.v(start)# for
    the rear to report it. His warriors, who #many.v(see)# only that he #one.v(be)# going,
    #many.v(break)# and #many.v(overtake)# him.
  - >-
    #war_strike#, and the files of #b.whom# #many.v(loosen)#, and #many.v(mingle)#, and
    #many.v(stream)# away in rout, with their officers carried along shouting in the midst.
  - when: "!b.held"
    say:
      - >-
        #b.do(try)# to retire from #a.whom# in good order, and for twenty paces #b.v(succeed)#; but
        someone #one.v(stumble)#, and someone else #one.v(begin)# to hurry, and the retreat
        #one.v(become)# a rout.
  - >-
    #a.do(kill)# so many of #b.whom# that not enough #many.v(remain)# to make a line, and the
    survivors #many.v(gather)# up their wounded and #many.v(flee)#.
  - >-
    #a.do(take)# such toll of #b.whom# that one warrior #one.v(turn)# to run, then three, and then
    more than anyone #one.v(can)# count.
  - >-
    #a.do(drive)# off #b.whom# in utter disorder, and the cries of the wounded, begging not to be
    left, #many.v(follow)# the fugitives a long way.
  - >-
    #war_strike#, and #b.do(cease)# to be a company at all, and #b.v(scatter)# over #ground#.
  - when: "!b.charged"
    say:
      - >-
        #a.do(sweep)# #b.whom# from the field, all but one old officer, who #one.v(be)# left beating
        at the last of the fugitives with the flat of his sword.
  - >-
    #war_strike#, and #b.name# #b.v(waver)# for the length of one breath, and then #b.v(turn)# their
    backs and #b.v(flee)#.
  - >-
    #a.do(deal)# #b.whom# such a blow that half the company #one.v(be)# for avenging it and half for
    falling back. The line #one.v(tear)# down the middle, and in the end both halves #many.v(flee)#.
  - >-
    #a.do(crush)# one end of the line of #b.whom#. The panic #one.v(reach)# the other end faster
    than any messenger, and the company #one.v(break)#.
  - >-
    #a.do(drive)# #b.whom# from the field. The fugitives, to their credit, #many.v(save)# their
    standard; they #many.v(save)# nothing else.
  - >-
    #a.do(rout)# #b.whom#, whose trumpeter #one.v(sound)# the rally twice, and then #one.v(tuck)#
    the trumpet under his arm and #one.v(follow)# his friends.
  - >-
    #a.do(make)# such a wreck of #b.whom# that a mere youngster #one.v(be)# left in command. He
    #one.v(look)# along what #one.v(remain)# of the line, and #one.v(tell)# it to run.
  - >-
    #a.do(break)# #b.whom#, and from a distance it #one.v(look)# like the fall of an old wall: the
    files #many.v(lean)#, and #many.v(slide)#, and #many.v(pour)# away over #ground#.
  - when: "means=infantry|cavalry mutual"
    say:
      - >-
        #b.do(refuse)# to give #a.whom# a yard, and #b.v(stand)# to be killed as long as pride
        #one.v(can)# hold them; and when it #one.v(fail)# the rout #one.v(be)# all the wilder.
  - >-
    #a.do(strain)# the courage of #b.whom# to its last thread. One warrior #one.v(fling)# down a
    weapon, and at that sight all the others #many.v(break)#.
  - >-
    #b.do(break)# before #a.whom# as if at a signal, though not one survivor #one.v(will)# ever
    admit to having been the first.
  - >-
    #a.do(drive)# #b.whom# back among their own wounded, where no rank #one.v(can)# be kept, and
    from there in rout off the field.
  - >-
    #a.do(stagger)# #b.whom#, and in the shaken ranks two officers #many.v(shout)# two different
    orders at once. Either #one.v(may)# have served; between them the company #one.v(fall)# into a
    huddle, and #one.v(break)#.
  - >-
    #a.do(kill)# the old captain of #b.whom#. Six warriors #many.v(leave)# the line to carry off the
    body, and all the others #many.v(break)# and #many.v(go)# after it.
  - >-
    #a.do(shatter)# #b.whom#, who #b.v(rally)# once, a hundred paces back, but #b.v(cannot)# be made
    to stand, and #b.v(do)# not stop a second time.
  - >-
    #a.do(overthrow)# #b.whom# so suddenly that the fugitives #many.v(be)# well away before their
    own standard-bearer #one.v(know)# that she #one.v(be)# alone.
  - >-
    #a.do(thin)# the ranks of #b.whom# until the officers #many.v(be)# fighting in the front line,
    and then #a.v(kill)# the officers. There #one.v(be)# nobody left to forbid the flight that
    #one.v(follow)#.
  - >-
    #a.do(punish)# #b.whom# until the stricken ranks #many.v(dissolve)#. One of the beaten officers
    #one.v(call)# her warriors calots and the children of calots, and #one.v(weep)#, and #one.v(be)#
    left talking to their backs.
  - >-
    #a.do(send)# #b.whom# to the rear in such haste that they #many.v(leave)# a line of dropped
    weapons, as straight as on parade, to show where they #many.v(have)# stood.
  - >-
    #a.do(force)# #b.whom# back upon their standard, where they #many.v(hold)# for a little in a
    shrinking knot; then the staff #one.v(dip)#, and the knot #one.v(come)# undone, and the field
    there #one.v(be)# full of fugitives.
  - >-
    #a.do(wear)# #b.whom# so thin that the survivors #many.v(can)# see through their own line, and
    the sight #one.v(send)# them flying.
  - when: b.state=hurt|failing
    say:
      - >-
        #a.do(wound)# so many of #b.whom# that nearly all the rest #many.v(find)# a friend to help
        to the rear, and the few who #many.v(have)# no such excuse #many.v(break)# and
        #many.v(follow)# without one.
      - >-
        #b.do(have)# lost so many that each survivor #one.v(seem)# to be standing alone, and at a
        #war_blow# from #a.whom# they #many.v(turn)# one after another and #many.v(flee)#.
      - when: stage!=early
        say:
          - >-
            #b.do(take)# one #war_blow# too many from #a.whom#, and, worn through by all that they
            #many.v(have)# borne, #many.v(give)# way like rotten harness and #many.v(flee)#.
      - when: stage!=early
        say:
          - >-
            #a.do(finish)# what #one.v(be)# left of #b.whom#, and those who #many.v(get)# away
            #many.v(be)# hardly enough to crew a flier.
      - when: stage!=early
        say:
          - >-
            #war_strike#, and the remnant of #b.whom#, which nothing but habit #one.v(have)# been
            keeping in line, #one.v(scatter)# and #one.v(be)# gone.
  - when: b.state=fresh
    say:
      - when: b.cuts=one stage!=early
        say:
          - >-
            #b.do(have)# not lost a warrior until now, but #a.do(kill)# so many at one stroke that
            the rest #many.v(break)# from sheer astonishment.
      - when: "!engaged"
        say:
          - >-
            #b.do(make)# a fine sight, in full strength and perfect order, until #a.do(go)# to work
            on them; and then they #many.v(fall)# to pieces and #many.v(flee)# like the rawest levy.
  - when: b.unit=cavalry
    say:
      - >-
        #a.do(strike)# terror into #b.whom#. The thoats #many.v(catch)# it from their riders' minds
        and #many.v(bolt)# from the field in a squealing mob.
      - >-
        #a.do(bring)# down the leading thoats of #b.whom#, and those behind #many.v(pile)# upon
        them. Such riders as #many.v(can)# get clear of the heap #many.v(gallop)# off the field.
      - when: "!b.held"
        say:
          - >-
            #war_strike#, and #b.name# #b.v(wheel)# away as if to gather room for a charge; but they
            #many.v(keep)# on going, faster and faster, and #many.v(do)# not come back.
      - >-
        #a.do(empty)# so many saddles that the loose thoats #many.v(stampede)# through the ranks of
        #b.whom#, and #many.v(carry)# the whole company off in rout.
  - when: b.unit=spell
    say:
      - >-
        #a.do(break)# the trance of #b.whom#. Their phantoms #many.v(vanish)# in mid-stride, and
        there #many.v(be)# only some frightened people, running.
  - when: b.unit=ranged
    say:
      - >-
        #a.do(rout)# #b.whom#, who #b.v(shoot)# wildly over their shoulders as they #many.v(run)#,
        and #b.v(hit)# nobody.
  - when: means=bow
    say:
      - >-
        The captain of #b.whom# #one.v(step)# out in front to show how little there #one.v(be)# to
        fear. #a.do(shoot)# him, and his company #one.v(break)# on the instant.
  - when: b.unit=ranged means=infantry|cavalry a.unit=infantry|cavalry
    say:
      - >-
        #a.do(get)# in among #b.whom#, whose proper trade #one.v(be)# killing at a distance, and
        #a.v(hew)# at them until they #many.v(break)# and #many.v(run)#.
