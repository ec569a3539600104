# One company breaks another, by whatever means. Every line names both, and says that b breaks.
$when: mass a.body!=human|green b.body!=human|green

# A noun that follows "a", for what company a does.
war_blow:
  - when: means!=cavalry|bow|power
    say:
      - >-
        rush
      - >-
        fierce attack
      - >-
        determined attack
  - when: means=cavalry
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
      - >-
        #a.do(attack)#
      - >-
        #a.do(press)# forward
      - >-
        #a.do(strike)# home
      - >-
        #a.do(come)# on with a shout
  - when: means=cavalry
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
  - >-
    #war_strike#, and #b.do(break)#.
  - >-
    #a.do(put)# #b.whom# to flight.
  - >-
    #a.do(shatter)# #b.whom#, and the fragments #many.v(flee)# in every direction.
  - >-
    There #one.v(be)# in every company some one warrior, seldom an officer, on whom the rest
    #many.v(lean)# without knowing it. #a.do(bring)# that one down, and in the space of ten breaths
    #b.name# #b.v(be)# in flight.
  - >-
    #a.do(tear)# a gap in the ranks of #b.whom#. The order to close it #one.v(be)# given clearly
    enough, but each warrior #one.v(wait)# for a neighbour to obey, and then they #many.v(be)# all
    running together.
  - >-
    #b.do(be)# reeling from a #war_blow# by #a.whom# when a distant trumpet #one.v(sound)# some call
    meant for others. They #many.v(take)# it for the retreat, and #many.v(flee)#, and no voice
    #one.v(can)# bring them back.
  - >-
    The captain of #b.whom# #one.v(go)# out in front to show how little there #one.v(be)# to fear
    from #a.whom#, and #one.v(be)# killed in the sight of the whole company, which #one.v(break)# on
    the instant.
  - >-
    #a.do(give)# #b.whom# no time to mend their line. It #one.v(fray)# at one end, and the fraying
    #one.v(run)# along it faster than an officer #one.v(can)# follow, until there #one.v(be)#
    nothing left but fugitives.
  - >-
    #b.do(break)# without a cry. Like labourers at the end of a day they #many.v(turn)# their backs
    on #a.whom# and #many.v(leave)# the field, and no threat #one.v(can)# make one of them look
    round.
  - >-
    Hard pressed by #a.whom#, the standard-bearer of #b.whom# #one.v(tear)# the silk from its staff
    to save it; and her comrades, seeing the bare pole, #many.v(think)# all lost and
    #many.v(scatter)#.
  - >-
    #b.do(look)# over their shoulders for help, and #b.v(see)# none coming. At a #war_blow# from
    #a.whom# they #many.v(break)#, and #many.v(go)# to look for it all over the field.
  - >-
    "Save yourselves!" #one.v(scream)# a voice among #b.whom#, and the whole company #one.v(fly)#
    from #a.whom# without needing to be told twice.
  - >-
    #b.do(break)# before #a.whom#. A few of the oldest #many.v(stay)# and #many.v(sell)# their
    lives, to give the young ones a start.
  - >-
    #war_strike#, and the rear ranks of #b.whom#, unable to see and fearing the worst,
    #many.v(take)# to flight. The brave ones in front #many.v(be)# the last to learn of it, and the
    last to follow.
  - >-
    #a.do(shake)# #b.whom# from front to rear. The company #one.v(sway)# like a mined tower that
    #one.v(have)# not yet chosen which way to fall, and then the whole mass #one.v(go)# roaring off
    the field in rout.
  - >-
    The officers of #b.whom# #many.v(spread)# out behind their line to keep it facing #a.whom#, but
    it #one.v(break)# in spite of them, and the rout #one.v(go)# over them and #one.v(leave)# them
    lying.
  - >-
    #b.do(have)# come a long way to this battle, but a #war_blow# from #a.whom# #one.v(be)# more
    than they #many.v(have)# bargained for, and they #many.v(start)# for home in a mob.
  - >-
    #a.do(open)# a hole in the front of #b.whom#, and nobody #one.v(move)# to fill it. Those on
    either side #many.v(edge)# away, until there #one.v(be)# more hole than line and the company
    #one.v(be)# in flight.
  - >-
    The wounded of #b.whom# #many.v(come)# crawling back with tales of what #a.name# #a.v(be)# doing
    in front. The rear ranks #many.v(break)# without staying to see for themselves, and the rest
    #many.v(follow)#.
  - >-
    #b.do(stumble)# off the field in twos and threes, broken by #a.whom# and too dazed even to
    hurry.
  - >-
    An officer of #b.whom# #one.v(start)# for the rear to beg help against #a.whom#. His warriors,
    who #many.v(see)# only that he #one.v(be)# going, #many.v(break)# and #many.v(overtake)# him.
  - >-
    #war_strike#, and the files of #b.whom# #many.v(loosen)#, and #many.v(mingle)#, and
    #many.v(stream)# away in rout, with their officers carried along shouting in the midst.
  - >-
    #b.do(try)# to retire from #a.whom# in good order, and for twenty paces #b.v(succeed)#; but
    someone #one.v(stumble)#, and someone else #one.v(begin)# to hurry, and the retreat
    #one.v(become)# a rout.
  - >-
    #a.do(leave)# too few of #b.whom# to make a line, and those few #many.v(gather)# up their
    wounded and #many.v(flee)#.
  - >-
    The rout of #b.whom# #one.v(begin)# at the back. One warrior #one.v(turn)#, then three, and then
    the whole company #one.v(be)# streaming away from #a.whom#.
  - >-
    #a.do(bring)# down the standard of #b.whom#, and no hand #one.v(reach)# for it. The company
    #one.v(break)#.
  - >-
    A voice among #b.whom# #one.v(cry)# that they #many.v(be)# betrayed. It #one.v(be)# not true,
    but with #a.whom# killing them so fast it #one.v(be)# easy to believe, and they #many.v(flee)#.
  - >-
    #war_strike#, and #b.do(cease)# to be a company at all, and #b.v(scatter)# over #ground#.
  - >-
    #a.do(sweep)# #b.whom# from the field, all but one old officer, who #one.v(be)# left beating at
    the last of the fugitives with the flat of his sword.
  - >-
    #war_strike#. Nobody among #b.whom# #one.v(give)# the order to flee, but a moment later they
    #many.v(be)# all obeying it.
  - >-
    Half of #b.whom# #many.v(want)# to close with #a.whom# and half to fall back. The company
    #one.v(tear)# down the middle, and both halves #many.v(flee)#.
  - >-
    #a.do(work)# such havoc on the left of #b.whom# that panic #one.v(start)# there, and
    #one.v(reach)# the right faster than any messenger, and the whole line #one.v(break)#.
  - >-
    #b.do(flee)# before #a.whom#, carrying off their standard, to their credit, and leaving
    everything else.
  - >-
    #a.do(rout)# #b.whom#, whose trumpeter #one.v(sound)# the rally twice, and then #one.v(tuck)#
    the thing under his arm and #one.v(follow)# his friends.
  - >-
    #a.do(cut)# down the senior officers of #b.whom#. The youngster who #one.v(be)# left in command
    #one.v(look)# along the wreck of the line, and #one.v(tell)# the survivors to save themselves.
  - >-
    From a distance the breaking of #b.whom# #one.v(look)# like the fall of an old wall. The files
    #many.v(lean)# away from #a.whom#, and #many.v(slide)#, and #many.v(pour)# off over #ground#.
  - >-
    #b.do(be)# too proud to give #a.whom# a yard, and so, when they #many.v(break)#, the rout
    #one.v(be)# all the wilder.
  - >-
    One of #b.whom# #one.v(fling)# away a weapon, the better to escape from #a.whom#, and at the
    clatter of it the whole company #one.v(break)#.
  - >-
    #b.do(break)# before #a.whom# as if at a signal, though not one survivor #one.v(will)# ever
    admit to having been the first.
  - >-
    #b.do(swear)# aloud that they #many.v(will)# die where they #many.v(stand)#. #a.do(take)# a
    score of them at their word, and the others #many.v(think)# better of it and #many.v(flee)#.
  - >-
    #a.do(drive)# #b.whom# back among their own wounded and baggage, where no rank #one.v(can)# be
    kept, and from there in rout off the field.
  - >-
    Two officers of #b.whom# #many.v(shout)# two different orders for meeting #a.whom#. Either
    #one.v(may)# have served; between them the company #one.v(fall)# into a huddle, and
    #one.v(break)#.
  - >-
    #a.do(kill)# the old captain of #b.whom#. Six warriors #many.v(leave)# the line to carry off the
    body, and all the others #many.v(break)# and #many.v(go)# after it.
  - >-
    #b.do(rally)# once round their standard, but #a.do(smash)# the rally before it #one.v(be)# well
    formed, and after that there #one.v(be)# only flight.
  - >-
    #a.do(rout)# #b.whom# so suddenly that the fugitives #many.v(be)# well away before their own
    standard-bearer #one.v(know)# that she #one.v(be)# alone.
  - when: b.state=hurt|failing
    say:
      - >-
        So many of #b.whom# #many.v(have)# gone off to help the wounded, four and five to each, that
        a #war_blow# from #a.whom# #one.v(find)# hardly anyone in the line, and those few
        #many.v(flee)#.
      - >-
        #b.do(have)# lost so many that the living no longer #many.v(touch)# shoulders. #war_strike#,
        and each of the survivors, feeling alone in the midst of the battle, #one.v(turn)# and
        #one.v(flee)#.
      - >-
        #b.do(have)# already borne a great deal, and a #war_blow# from #a.whom# #one.v(be)# more
        than flesh #one.v(can)# stand. They #many.v(break)#.
      - >-
        What #one.v(remain)# of #b.whom# #one.v(be)# hardly enough to crew a flier, and after a
        #war_blow# from #a.whom# it #one.v(flee)#.
      - >-
        Nothing but habit #one.v(have)# been keeping the remnant of #b.whom# in line. #war_strike#,
        and the habit #one.v(fail)#, and the remnant #one.v(scatter)#.
  - when: b.state=fresh
    say:
      - >-
        #b.do(have)# scarcely lost a warrior until now, but #a.do(take)# so many at one stroke that
        the rest #many.v(break)# from sheer astonishment.
      - >-
        #b.do(stand)# in full strength and perfect order, a fine sight, until #a.do(fall)# to work
        on them; and then they #many.v(go)# to pieces and #many.v(flee)# like the rawest levy.
  - when: b.unit=cavalry
    say:
      - >-
        #a.do(throw)# #b.whom# into a panic. The thoats #many.v(catch)# it from their riders' minds
        and #many.v(bolt)# in a squealing mob, half the saddles empty.
      - >-
        #a.do(bring)# down the leading thoats of #b.whom#, and those behind #many.v(pile)# upon
        them. Such riders as #many.v(can)# get clear of the heap #many.v(gallop)# off the field.
      - >-
        #b.do(wheel)# away from #a.whom# as if to gather room for a charge, but they #many.v(keep)#
        on going, faster and faster, and #many.v(do)# not come back.
      - >-
        #a.do(empty)# so many saddles that the loose thoats #many.v(stampede)# through the ranks of
        #b.whom#, and #many.v(carry)# the whole company off in rout.
  - when: b.unit=spell
    say:
      - >-
        #a.do(break)# the trance of #b.whom#. Every phantom #one.v(vanish)# in mid-stride, and there
        #many.v(be)# only some frightened people, running.
  - when: b.unit=ranged
    say:
      - >-
        #b.do(get)# off a few wild shots, and then #b.v(run)# from #a.whom#, shedding pouches and
        weapons by the way.
  - when: b.unit=ranged means=infantry|cavalry
    say:
      - >-
        #a.do(get)# in among #b.whom#, who #many.v(have)# been taught to kill at a distance and
        #many.v(have)# no answer to this but to break and run.
