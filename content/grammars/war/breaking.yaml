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
        Such a panic #one.v(seize)# #b.whom#, under the blows of #a.whom#, that friend
        #one.v(strike)# at friend, and they #many.v(fight)# their way off the field more fiercely
        than they #many.v(have)# ever fought their way forward.
  - motif: the_wounded
    say:
      - >-
        So wild #one.v(be)# the flight of #b.whom# from #a.whom# that a warrior who #one.v(stop)# to
        help up a friend #one.v(be)# knocked down and run over by the rest.
  - motif: broken_thing
    say:
      - >-
        Struck by #a.whom#, #b.name# #b.v(fly)# to pieces like a dropped jar, and no officer
        #one.v(can)# gather them up again.
  - motif: captain_killed
    say:
      - >-
        Among #b.whom# there #one.v(be)# one steady old fighter on whom all the rest #many.v(have)#
        leaned without knowing it. #a.name# #a.v(bring)# him down, and in the space of ten breaths
        his comrades #many.v(be)# in flight.
  - when: "!b.charged"
    say:
      - motif: gap
        say:
          - >-
            #a.do(tear)# a gap in the ranks of #b.whom#. The order to close it #one.v(be)# given
            clearly enough, but each warrior #one.v(wait)# for a neighbour to obey, and then they
            #many.v(be)# all running from the field together.
  - when: numbers!=better !alone
    say:
      - motif: trumpet_call
        say:
          - >-
            #a.do(send)# #b.whom# reeling, just as a distant trumpet #one.v(sound)# some call meant
            for others. The shaken ranks #many.v(take)# it for the retreat, and no voice
            #one.v(can)# bring them back.
  - motif: end_to_end
    say:
      - >-
        The line of #b.whom# #one.v(begin)# to fray at one end, and #a.name# #a.v(give)# it no time
        to mend. The fraying #one.v(run)# along it faster than an officer #one.v(can)# follow, until
        there #one.v(be)# nothing left but fugitives.
  - motif: dazed_walk
    say:
      - >-
        #a.do(beat)# all the fight out of #b.whom#, who #b.v(break)# without a cry, and #b.v(go)#
        off the field like labourers at the end of a day. No threat #one.v(can)# make one of them
        look round.
  - motif: rout_standard
    say:
      - >-
        The standard-bearer of #b.whom#, hard pressed by #a.whom#, #one.v(tear)# the silk from its
        staff to save it; and her comrades, seeing the bare pole, #many.v(think)# all lost and
        #many.v(flee)# the field.
  - when: numbers!=better !alone stage!=early
    say:
      - motif: call_for_help
        say:
          - >-
            #b.do(send)# a runner for help against #a.whom#, and #b.v(hold)# on while there
            #one.v(be)# any hope of it. He #one.v(come)# back alone, and the company #one.v(break)#
            and #one.v(flee)#.
  - motif: one_starts_it
    say:
      - >-
        "Save yourselves!" a voice #one.v(scream)# among #b.whom#, as #a.name# #a.v(strike)# them;
        and it #one.v(be)# the best obeyed order of the battle, for not one of them #one.v(stay)# on
        the field.
  - >-
    #a.do(put)# #b.whom# to rout, all but a few of the oldest, who #many.v(stand)# and #many.v(die)#
    where they #many.v(be)#, to give the young ones a start.
  - motif: rear_first
    say:
      - >-
        #war_strike#, and the rear ranks of #b.whom#, unable to see and fearing the worst,
        #many.v(take)# to flight. The brave ones in front #many.v(be)# the last to learn of it, and
        the last to follow.
  - >-
    From #b.whom#, shaken front and rear by #a.whom#, there #one.v(go)# up a low moan that no old
    soldier #one.v(can)# mistake, and the next moment they #many.v(be)# in rout.
  - when: "!b.charged"
    say:
      - motif: officer_left
        say:
          - >-
            The officers of #b.whom# #many.v(spread)# out behind their line to hold it in its place;
            but #a.name# #a.v(break)# it in spite of them, and the rout #one.v(go)# over them and
            #one.v(leave)# them lying.
  - >-
    Oaths and orders #many.v(be)# forgotten together among #b.whom#, who #b.v(break)# before
    #a.whom# and #b.v(make)# off the field in a mob.
  - motif: edging_back
    say:
      - >-
        #a.do(cut)# up #b.whom# so badly that the survivors #many.v(crowd)# behind one another for
        shelter, and #many.v(go)# on doing it until they #many.v(have)# backed clean off the field.
  - motif: overmatched dropped_arms and_then cloak
    say:
      - >-
        #a.do(be)# too much for #b.whom#, who #b.v(shed)# their cloaks, and then their ornaments,
        and then their weapons, and #b.v(flee)# as light as they #many.v(can)#.
  - motif: dazed_walk
    say:
      - >-
        Battered to pieces by #a.whom#, #b.name# #b.v(wander)# off the field in twos and threes, too
        dazed even to hurry.
  - motif: one_starts_it
    say:
      - >-
        An officer of #b.whom# #one.v(start)# for the rear to report how roughly #a.name# #a.v(be)#
        handling them. His warriors, who #many.v(see)# only that he #one.v(be)# going,
        #many.v(break)# and #many.v(overtake)# him, and #many.v(do)# not come back.
  - motif: officer_left
    say:
      - motif: carried_shouting
        say: >-
          #war_strike#, and the files of #b.whom# #many.v(loosen)#, and #many.v(mingle)#, and
          #many.v(stream)# away in rout, with their officers carried along shouting in the midst.
  - when: "!b.held"
    say:
      - motif: one_starts_it edging_back
        say:
          - >-
            #b.do(try)# to retire from #a.whom# in good order, and for twenty paces #b.v(succeed)#;
            but someone #one.v(stumble)#, and someone else #one.v(begin)# to hurry, and the retreat
            #one.v(become)# a rout.
  - motif: too_few the_wounded
    say:
      - >-
        Too few of #b.whom# #many.v(be)# left to make a line when #a.name# #a.v(have)# done with
        them, and the survivors #many.v(gather)# up their wounded and #many.v(flee)#.
  - motif: one_starts_it
    say:
      - >-
        One warrior of #b.whom# #one.v(turn)# to run from #a.whom#, then three, and then more than
        anyone #one.v(can)# count, and so that company #one.v(go)# out of the battle.
  - motif: the_wounded
    say:
      - >-
        In utter disorder #b.name# #b.v(flee)# from #a.whom#, and the cries of their own wounded,
        begging not to be left, #many.v(follow)# them a long way.
  - >-
    #war_strike#, and #b.do(cease)# to be a company at all, and #b.v(scatter)# over #ground#.
  - when: "!b.charged"
    say:
      - motif: officer_left
        say:
          - >-
            #a.do(sweep)# #b.whom# from the field, all but one old officer, who #one.v(be)# left
            beating at the last of the fugitives with the flat of his sword.
  - when: "!mutual"
    say: >-
      #war_strike#, and #b.name# #b.v(waver)# for the length of one breath, and then #b.v(turn)#
      their backs and #b.v(flee)#.
  - motif: two_halves
    say:
      - >-
        Half of #b.whom# #many.v(be)# for avenging the blow that #a.name# #a.v(deal)# them, and half
        for falling back. Their line #one.v(tear)# down the middle, and in the end both halves
        #many.v(flee)#.
  - motif: end_to_end
    say:
      - >-
        One wing of #b.whom# #one.v(give)# way before #a.whom#. The panic #one.v(reach)# the other
        wing faster than any messenger, and the whole company #one.v(run)#.
  - motif: rout_standard
    say:
      - >-
        To their credit, #b.name# #b.v(save)# their standard when #a.name# #a.v(drive)# them from
        the field; they #many.v(save)# nothing else.
  - motif: trumpet_call
    say:
      - >-
        #a.do(rout)# #b.whom#, whose trumpeter #one.v(sound)# the rally twice, and then
        #one.v(tuck)# the trumpet under his arm and #one.v(follow)# his friends.
  - motif: captain_killed
    say:
      - >-
        By the time #a.name# #a.v(have)# finished with #b.whom#, the battered remnant #one.v(be)#
        commanded by a mere youngster. He #one.v(look)# along his line, and #one.v(tell)# it to run,
        and it #one.v(run)#.
  - motif: broken_thing
    say:
      - >-
        #a.do(rout)# #b.whom#, and from a distance it #one.v(look)# like the fall of an old wall:
        the files #many.v(lean)#, and #many.v(slide)#, and #many.v(pour)# away over #ground#.
  - when: "means=infantry|cavalry mutual"
    say:
      - motif: pride
        say:
          - >-
            Pride #one.v(hold)# #b.whom# to their ground before #a.whom# long after there
            #one.v(be)# any use in it; and when pride #one.v(fail)#, their rout #one.v(be)# all the
            wilder.
  - motif: one_starts_it
    say:
      - when: "b.state=hurt|failing"
        say: >-
          The courage of #b.whom# #one.v(be)# down to its last thread, and #a.name# #a.v(snap)# it.
          One warrior #one.v(fling)# down a weapon, and at that sight the whole company
          #one.v(break)# and #one.v(flee)#.
  - motif: who_was_first one_starts_it
    say:
      - >-
        #b.do(break)# before #a.whom# as if at a signal, though nobody #one.v(can)# say who
        #one.v(had been)# the first to turn.
  - motif: the_wounded
    say:
      - >-
        #a.do(drive)# #b.whom# back among their own wounded, where no rank #one.v(can)# be kept, and
        from there in rout off the field.
  - >-
    Two officers of #b.whom# #many.v(shout)# two different orders for dealing with #a.whom#. Either
    #one.v(may)# have served; between them their company #one.v(fall)# into a huddle, and
    #one.v(be)# struck in that state, and #one.v(flee)#.
  - motif: captain_killed
    say:
      - >-
        #a.do(kill)# the old captain of #b.whom#. Six warriors #many.v(leave)# the line to carry off
        the body, and all the others #many.v(break)# and #many.v(follow)# it from the field.
  - motif: gone_for_good
    say: >-
      #a.do(shatter)# #b.whom#, who #b.v(rally)# once, a hundred paces back, only to break again,
      and #b.v(do)# not stop a second time.
  - motif: rout_standard
    say:
      - >-
        So suddenly #b.v(do)# #b.name# break before #a.whom# that they #many.v(be)# well on their
        way from the field before their own standard-bearer #one.v(know)# that she #one.v(be)#
        alone.
  - motif: captain_killed
    say:
      - >-
        #a.do(thin)# the ranks of #b.whom# until the officers #many.v(be)# fighting in the front
        line, and then #a.v(kill)# the officers. There #one.v(be)# nobody left to forbid the flight
        that #one.v(follow)#.
  - motif: officer_left their_backs
    say:
      - >-
        #a.do(punish)# #b.whom# until the stricken ranks #many.v(dissolve)#. One of the beaten
        officers #one.v(call)# her warriors calots and the children of calots, and #one.v(weep)#,
        and #one.v(be)# left talking to their backs.
  - motif: dropped_arms
    say:
      - >-
        A line of dropped weapons, as straight as on parade, #one.v(be)# soon all that #one.v(show)#
        where #b.name# #b.v(have)# stood, in such haste #many.v(have)# they fled from #a.whom#.
  - motif: rout_standard
    say:
      - >-
        #a.do(force)# #b.whom# back upon their standard, where they #many.v(hold)# for a little in a
        shrinking knot; then the staff #one.v(dip)#, and the knot #one.v(come)# undone, and they
        #many.v(flee)# in every direction.
  - motif: too_few
    say:
      - >-
        #a.do(wear)# #b.whom# so thin that the survivors #many.v(can)# see through their own line,
        and the sight #one.v(send)# them flying.
  - when: b.state=hurt|failing
    say:
      - motif: the_wounded
        say:
          - >-
            #a.do(wound)# so many of #b.whom# that nearly all the rest #many.v(find)# a friend to
            help to the rear, and the few who #many.v(have)# no such excuse #many.v(break)# and
            #many.v(follow)# without one.
      - motif: too_few
        say:
          - >-
            #b.do(have)# lost so many that each survivor #one.v(seem)# to be standing alone, and at
            a #war_blow# from #a.whom# they #many.v(turn)# one after another and #many.v(flee)#.
      - when: stage!=early
        say:
          - motif: broken_thing one_too_many
            say:
              - >-
                #b.do(take)# one #war_blow# too many from #a.whom#, and, worn through by all that
                they #many.v(have)# borne, #many.v(give)# way like rotten harness and
                #many.v(flee)#.
          - >-
            #a.do(finish)# what #one.v(be)# left of #b.whom#, and the few who #many.v(get)# away
            #many.v(do)# not stop until the battle #one.v(be)# out of hearing.
          - >-
            #war_strike#, and the remnant of #b.whom#, which nothing but habit #one.v(have)# been
            keeping in line, #one.v(scatter)# and #one.v(be)# gone.
  - when: b.state=fresh
    say:
      - when: b.cuts=one stage!=early
        say:
          - >-
            #b.do(have)# not lost a warrior until now, but #a.do(kill)# so many at one stroke that
            the rest #many.v(break)# and #many.v(flee)# from sheer astonishment.
      - when: "!engaged"
        say:
          - >-
            In full strength and perfect order #b.name# #b.v(make)# a fine sight, until #a.name#
            #a.v(go)# to work on them; and then they #many.v(fall)# to pieces and #many.v(flee)#
            like the rawest levy.
  - when: b.unit=cavalry
    say:
      - motif: thoats_bolt
        say:
          - >-
            Terror of #a.whom# #one.v(run)# through #b.whom#, and the thoats, catching it from their
            riders' minds, #many.v(bolt)# with them from the field in a squealing mob.
      - >-
        Down #many.v(go)# the leading thoats of #b.whom# before #a.whom#, and those behind
        #many.v(pile)# upon them. Such riders as #many.v(can)# get clear of the heap
        #many.v(gallop)# off the field.
      - when: "!b.held"
        say:
          - >-
            #war_strike#, and #b.name# #b.v(wheel)# away as if to gather room for a charge, and
            #many.v(keep)# on going, faster and faster, and never #many.v(come)# back.
      - motif: thoats_bolt
        say:
          - >-
            #a.do(empty)# so many saddles among #b.whom# that the loose thoats #many.v(stampede)#,
            and #many.v(carry)# off the rest of that company in rout.
  - when: b.unit=spell
    say:
      - >-
        #a.do(break)# the trance of #b.whom#. Their phantoms #many.v(vanish)# in mid-stride, and
        there #many.v(be)# only some frightened people, running from the field.
  - when: b.unit=ranged
    say:
      - >-
        #a.do(rout)# #b.whom#, who #b.v(shoot)# wildly over their shoulders as they #many.v(run)#,
        and #b.v(hit)# nobody.
  - when: means=bow
    say:
      - motif: captain_killed
        say:
          - >-
            The captain of #b.whom# #one.v(step)# out in front to show how little there #one.v(be)#
            to fear. #a.name# #a.v(shoot)# him, and his company #one.v(break)# on the instant and
            #one.v(flee)#.
  - when: b.unit=ranged means=infantry|cavalry a.unit=infantry|cavalry
    say:
      - when: "!b.charged"
        motif: not_swordsmen
        say:
          - >-
            #a.do(get)# in among #b.whom#, whose proper trade #one.v(be)# killing at a distance, and
            #a.v(show)# them how it #one.v(be)# done at close quarters, until they #many.v(break)#
            and #many.v(run)#.
