# Units that break, waver, run and are chased.
$when: mass

melee_down:
  - when: b.body!=human|green
    say:
      - >-
        For some time #b.do(have)# been kept in place by nothing but habit, and when #a.do(strike)#
        the habit #one.v(fail)#; the files #many.v(loosen)#, the officers #many.v(be)# carried off
        shouting in the midst, and the ground #one.v(be)# bare.
      - >-
        The standard-bearer #one.v(be)# the first to go, and #b#, looking round for the colours,
        #b.v(see)# how few #many.v(be)# left to face #a.him#, and #b.v(run)#.
      - >-
        #b.do(try)# to retire from #a.him# in good order, and for twenty paces #b.v(succeed)#; but
        someone #one.v(trip)#, and someone else #one.v(begin)# to hurry, and there #one.v(be)# an
        end of all order.
      - >-
        #b.name# #b.v(have)# stayed longer than flesh #one.v(can)# be asked to, but #a.do(have)#
        left too few to make a line, and those few #many.v(gather)# up their wounded and
        #many.v(flee)#.
      - >-
        The rout of #b.whom# #one.v(begin)# at the back. One warrior #one.v(turn)#, then three, and
        then the whole company #one.v(be)# streaming away from #a.him# in one blind mob.
      - >-
        #b.his# standard #one.v(go)# down before #a.him#, and no hand #one.v(reach)# for it. The
        rest #many.v(run)#.
      - >-
        #b.name# #b.v(have)# borne a great deal, but when #a.do(strike)# it #one.v(be)# more than
        flesh #one.v(can)# bear, and the ranks #many.v(break)#.
      - >-
        A voice among #b.him# #one.v(cry)# that all #one.v(be)# lost, and #a.do(have)# made it so
        nearly true that the whole body #one.v(take)# to flight.
      - >-
        #a.do(strike)#, and #b.do(cease)# to be a command at all, and #b.v(scatter)# over #ground#.
  - when: b.body!=human|green b.people!=green
    say:
      - >-
        One old dwar #one.v(be)# left, beating at the fugitives with the flat of his sword;
        otherwise #a.do(have)# swept #b.him# from the field.
  - when: means=infantry b.body!=human|green a.body!=human|green
    say:
      - >-
        A single warrior from among #a.him# #one.v(leap)# the points and #one.v(lay)# hold of the
        standard, and other hands #many.v(follow)#, and when it #one.v(go)# over #b.do(lose)# all
        heart and #b.v(run)#.
      - >-
        #a.do(have)# been told that one more push #one.v(will)# do it, and for once the saying
        #one.v(be)# true, for #b.do(cave)# in from the centre outward and #b.v(be)# gone.
      - >-
        Step by step #a.do(bear)# #b.him# backward, until the steps #many.v(become)# a walk, and the
        walk a rout.
      - >-
        With a hoarse yell #a.do(go)# in to close quarters, and #b.do(throw)# down #b.own# arms and
        #b.v(flee)#.
      - >-
        For a moment longer #b.do(hold)#, bent nearly double in the centre; then #a.do(be)# through
        in five places, and the line #one.v(go)# to pieces and #one.v(run)#.
  - when: means=infantry b.body!=human|green
    say:
      - >-
        #a.do(heave)# forward once more, and #a.v(stumble)#, for there #one.v(be)# nothing to push
        against. #b.do(have)# broken.
      - >-
        #a.do(cut)# through to the very centre of #b.whom#, and the two halves, each believing the
        other destroyed, #many.v(flee)# in opposite directions.
      - >-
        #a.do(cut)# down the last rank that #one.v(have)# any fight in it, and the rest of #b.whom#
        #many.v(turn)# and #many.v(flee)#.
  - when: means=cavalry b.body!=human|green
    say:
      - >-
        Out of the thick of the fighting, spears level and pennons streaming, #a.do(come)# down upon
        #b.him#, and there #one.v(be)# a crash, and a long scream of thoats, and then only scattered
        figures running for their lives.
      - >-
        #a.do(ride)# over #b.him#, and what #one.v(get)# up afterward #one.v(think)# only of escape.
      - >-
        #a.his# spears #many.v(strike)# home, and #b.do(burst)# apart and #b.v(go)# flying across
        #ground# with the thoats snapping at the hindmost.
      - >-
        #b.do(watch)# #a.him# come, lower and faster with every stride, and at the first touch of
        the points the whole line #one.v(dissolve)#.
      - >-
        One more charge #one.v(be)# all that #a.do(have)# left in the thoats, and it #one.v(be)#
        enough. #b.do(scatter)#.
  - when: means=bow b.body!=human|green
    say:
      - >-
        As methodically as if at practice, #a.do(shoot)# away the front of #b.whom#, and then what
        #one.v(have)# been behind it, and the remainder #many.v(break)# and #many.v(run)#.
      - >-
        There #one.v(be)# no striking back at that fire and no hiding from it, and after one more
        volley from #a.him#, #b.do(break)# and #b.v(run)#.
      - >-
        #a.do(shoot)# down the officer who #one.v(have)# been holding #b.him# together, and the rest
        #many.v(melt)# away.
      - >-
        A last volley #one.v(crash)# out from #a.him#. When the next #one.v(be)# ready, #b.do(be)#
        too far off and going too fast to be worth it.
  - when: means=power b.body!=human|green
    say:
      - >-
        Rank behind rank, without end, #a.his# bowmen #many.v(come)# walking out of the air, and
        #b.do(flee)# from an army that #one.v(leave)# no footprints.
      - >-
        #a.do(think)# one more flight of arrows, and #b.do(break)#, leaving dead who #many.v(have)#
        not a mark on them.
  - when: b.unit=cavalry b.body!=human|green
    say:
      - >-
        #b.his# thoats #many.v(catch)# the fear from the riders' minds, and #many.v(bolt)# from
        #a.him# in a squealing mob, half the saddles empty.
  - when: b.unit=spell b.body!=human|green
    say:
      - >-
        #a.do(break)# #b.his# trance. Every phantom #one.v(vanish)# in mid-stride, and there
        #many.v(be)# only some pale, frightened people, running.
  - when: b.unit=ranged b.body!=human|green
    say:
      - >-
        #b.name# #b.v(get)# off a few wild shots at nothing, and then #b.v(run)# from #a.him#,
        shedding pouches and weapons by the way.
  - when: b.body=human|green
    say:
      - >-
        #a.do(bring)# down the last of the guards who #many.v(can)# stand, and #b.do(be)# swept from
        the field with the wreck of #b.own# escort.
      - >-
        #b.names# ring of guards #one.v(give)# way before #a.him#. There #one.v(be)#
        nothing left but flight, and no more orders #many.v(come)# from that quarter.

melee_dying_blow:
  - >-
    #a.name# #a.v(be)# broken, yet the last blows #many.v(have)# told, and #b.do(break)# also, and
    #b.v(flee)# the other way.
  - >-
    #a.name# #a.v(have)# struck so hard before breaking that #b.name# #b.v(break)# too, and there
    #many.v(be)# two routs on the field together.
  - >-
    Even in going, #a.do(drag)# #b.him# down; that command too #one.v(fall)# to pieces and
    #one.v(run)#.

nerve_broke:
  - >-
    #a.do(have)# seen what #one.v(have)# become of the others, and a mutter #one.v(run)# through the
    files that the officers #many.v(cannot)# stop.
  - >-
    The heart #one.v(go)# out of #a.whom#. An order #one.v(be)# given, and given again, and nobody
    #one.v(appear)# to hear it.
  - >-
    Nothing #one.v(show)# at first but a kind of shrinking, a lowering of points; but #a.do(be)#
    finished with this battle, and #a.v(want)# only a way out of it.
  - when: "a.body!=human|green"
    say:
      - >-
        Heads #many.v(be)# turning among #a.him#, measuring the way to the rear.

nerve_held:
  - >-
    #a.do(watch)# the fugitives go by, and #a.v(spit)#, and #a.v(stay)#.
  - >-
    A tremor #one.v(pass)# through #a.him# and #one.v(be)# mastered.
  - when: "a.body!=human|green"
    say:
      - >-
        Someone among #a.him# #one.v(strike)# up the war song, and the shaken files #many.v(steady)#
        to it.

ran:
  - >-
    Nothing #one.v(will)# hold #a.him# now, and the road to the rear #one.v(be)# soon littered with
    whatever #one.v(be)# heavy to carry.
  - >-
    With the standard furled, #a.do(make)# off, and #a.v(leave)# the battle to others.
  - >-
    The place where #a.do(have)# stood #one.v(be)# empty. Some backs #many.v(can)# still be seen, a
    long way off.
  - when: "a.body!=human|green"
    say:
      - >-
        #a.do(quit)# the field, at first in ranks and then anyhow.

chase_caught:
  - >-
    #b.do(run)#, but #a.do(run)# faster, and there #one.v(be)# nothing for it but to turn and fight.
  - >-
    Cutting across the line of flight, #a.do(bring)# #b.him# to bay.

chase_runs_on:
  - >-
    #b.do(go)# away across #ground#, with #a.him# toiling behind and gaining nothing.
  - >-
    #a.do(hang)# on #b.his# heels, too far to strike and too near to be shaken off.

chase_escaped:
  - >-
    #a.do(follow)# until the ranks #many.v(be)# blown and scattered, but fear #one.v(have)# the
    better legs, and #b.do(get)# clean away.
  - >-
    By throwing away everything that #one.v(can)# be unbuckled, #b.do(outrun)# #a.him#.
