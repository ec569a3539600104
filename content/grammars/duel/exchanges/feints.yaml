# Feints: those that throw the foe off balance, and those that come to nothing.
$when: "!a.beast !b.beast"

feint_parry:
  - motif: dropped_point_feint
    say:
      - >-
        #a.do(show)# the point high and #a.v(snatch)# it back. #b.do(whip)# across to parry,
        #b.v(meet)# nothing, and #b.v(be)# dragged off balance by the force of #b.own# own stroke.
  - >-
    #a.do(feint)#, and #b.do(make)# a beautiful parry, which #one.v(lack)# only a blade to meet, and
    #b.v(go)# stumbling after #b.own# own sword.
  - motif: dropped_point_feint
    say:
      - >-
        #a.do(send)# #a.own# point in slowly enough to be seen and fast enough to be believed, and
        #a.v(leave)# it there until the parry #one.v(be)# fairly on its way, and then #a.v(drop)# it
        three inches, so that #b.do(strike)# with great force at nothing and #b.v(reel)# after the
        stroke.
  - motif: dropped_point_feint false_lunge
    say:
      - >-
        #a.do(begin)# a lunge, and at the last instant #a.v(dip)# the point quietly away.
        #b.do(have)# already thrown wrist, arm and body into the parry, and #b.v(lurch)# off
        balance.
  - motif: missing_support
    say:
      - >-
        #a.do(offer)# a false stroke. #b.do(parry)# it in all good faith, and #b.v(pitch)# forward
        like one who treads on a step that is not there.
  - motif: low_feint lying_eyes
    say:
      - >-
        #a.do(glance)# down and #a.v(start)# a cut at the knee, with no intention of finishing it.
        #b.do(sweep)# low to parry, #b.v(meet)# only air, and #b.v(overbalance)#.
  - >-
    #a.do(give)# the merest hint of a thrust, which a slower fighter would never have seen; but
    #b.do(leap)# to parry it, and #b.v(be)# left overreached and tottering.
  - motif: bait
    say:
      - >-
        #a.do(feint)#. #b.do(take)# the bait, #b.v(parry)# empty air, and #b.v(reel)# a step
        sideways.
  - motif: circle_feint feet_tangle
    say:
      - >-
        #a.do(feint)# in a circle, keeping #a.own# point always just ahead of the parry, and
        #b.do(chase)# it round and round until #b.own# feet #many.v(tangle)#.
  - motif: stamp_feint
    say:
      - motif: feet_tangle
        say: >-
          #a.do(stamp)# and #a.v(give)# half a cut. #b.do(parry)# a whole one, and #b.v(be)# left
          hanging on one foot, with #b.own# sword a yard from where it #one.v(be)# wanted.
  - >-
    #b.do(see)# what #one.v(have)# every look of a thrust coming from #a.whom#, and #b.v(answer)# it
    with a swift, wide, whole-hearted parry, of the sort that depends upon the other blade to bring
    it to a stop, and, the other blade having been quietly taken away, #b.v(spin)# half round and
    #b.v(stand)# tottering.
  - motif: raised_feint
    say:
      - >-
        #a.do(begin)# a cut from high on the right, with so honest a grunt of effort that nobody
        could have doubted it, and #a.v(check)# it halfway down with a turn of the wrist, leaving
        #b.him# to fling a parry at the empty air, overreach, and flounder sideways across #ground#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.his# parry waiting, and #a.v(give)# it a feint to pounce on. #b.do(pounce)#,
        and very nearly #b.v(fall)# on #b.own# face.
  - when: a.feints>=3
    say:
      - motif: many_feints
        say:
          - >-
            #a.do(have)# already thrown out a feint or two, and to the next #a.he# #a.v(give)# all
            the look of a real stroke. #b.do(parry)# it with a will, and #b.v(go)# staggering
            through the place where it should have been.
  - when: b.pov
    say:
      - motif: missing_support
        say:
          - >-
            #a.do(make)# as if to strike. #b.do(parry)#, #b.v(brace)# for a shock that #one.v(do)#
            not come, and #b.v(be)# already toppling after #b.own# sword before #b.he#
            #b.v(understand)# the trick.
  - when: a.body=green a.arms>=3
    say:
      - >-
        One of #a.his# spare hands #one.v(dart)# forward as though with a second blade.
        #b.do(parry)# at the empty threat before thinking, and #b.v(be)# thrown off balance.
  - when: a.manner=cunning
    say:
      - motif: lying_eyes
        say:
          - >-
            #a.do(feint)# with eyes, feet and point all telling the same lie, and #b.do(believe)#
            every word, flinging #b.himself# into a parry that #one.v(meet)# nothing and
            #one.v(leave)# #b.him# reeling.

feint_defend:
  - motif: side_feint
    say:
      - >-
        #a.do(threaten)# so fiercely on the left that #b.do(throw)# #b.own# whole guard over to that
        side, and #b.own# weight after it, and #b.v(stagger)# when no blow #one.v(come)#.
  - motif: raised_feint missing_support door_simile
    say:
      - >-
        #a.do(heave)# up #a.own# sword for a tremendous stroke, and #a.v(withhold)# it. #b.do(have)#
        braced to take the shock, and #b.v(tip)# forward like one leaning on a door that is suddenly
        opened.
  - >-
    #a.do(make)# one false start after another, each a little higher than the last, and
    #b.do(follow)# them with #b.own# guard until #b.he# #b.v(be)# up on #b.own# toes and swaying.
  - motif: stamp_feint false_lunge feet_tangle
    say:
      - >-
        #a.do(give)# a sudden shout and a sham lunge, and #b.do(shrink)# back behind #b.own# guard
        so fast as to trip over #b.own# own feet.
  - >-
    #a.do(lean)# blade against blade as if to force a way through, and then, feeling the pressure
    returned, #a.v(whip)# #a.own# sword away. #b.do(stumble)# forward.
  - motif: missing_support
    say:
      - >-
        #a.do(start)# a cut and never #a.v(finish)# it; but #b.do(have)# already leaned out behind
        #b.own# guard to receive it, and, finding nothing there to lean on, #b.v(go)# tottering a
        full pace sideways.
  - motif: side_feint
    say:
      - >-
        #b.do(swing)# #b.own# guard to the left after #a.his# point, and to the right as it
        #one.v(flit)# across, and to the left again, a little later and a little farther each time,
        and when the point #one.v(stop)# short, having never been meant to strike at all, #b.v(go)#
        staggering on past it.
  - motif: low_feint
    say:
      - >-
        #a.do(drop)# #a.own# point in the pretence of a low thrust. #b.do(crouch)# to smother it,
        too deep and too soon, and #b.v(rock)# off balance.
  - motif: stamp_feint missing_support
    say:
      - >-
        #a.do(come)# forward with a stamp and a tremendous whirl of the blade, and #a.v(stop)# dead
        a foot short of striking, while #b#, who #b.v(have)# thrown shoulder, hip and knee behind
        #b.own# guard to meet the shock, #b.v(go)# on alone for two stumbling steps in search of it.
  - motif: low_feint lying_eyes
    say:
      - >-
        #a.do(let)# #a.own# gaze settle low on the left, and #a.v(bend)# #a.own# knees, and
        #a.v(draw)# back #a.own# hand, building up the promise of a thrust so patiently that when at
        length the point #one.v(twitch)#, #b.do(dive)# to cover the place and #b.v(have)# to hop to
        keep from falling.
  - motif: feet_tangle
    say:
      - motif: crossed_feet
        say:
          - >-
            #b.do(shut)# #b.himself# up behind #b.own# sword, where there #one.v(be)# nothing to do
            but stand still and be safe, and then, at a sudden dart of #a.his# blade which
            #one.v(be)# the merest pretence of a blow, #b.v(twist)# to cover the flank so violently
            as to cross one leg over the other and very nearly pitch headlong upon #ground#.
  - when: a.chosen
    say:
      - motif: door_simile
        say:
          - >-
            #a.do(see)# #b.his# guard drawn in as tight as a shut door, and, instead of battering at
            it, #a.v(make)# a great show of going round. #b.do(swing)# hastily to head off the
            attack, and #b.v(lose)# #b.own# footing.
  - when: a.feints>=3
    say:
      - motif: many_feints
        say:
          - >-
            #a.do(feint)#, having mixed so many false strokes with the true that there #one.v(be)#
            no telling them apart. #b.do(try)# to guard against both kinds together, and #b.v(lose)#
            #b.own# balance.
  - when: b.manner=wary
    say:
      - >-
        #a.do(feint)# wide. #b.do(be)# too cautious to leave any threat uncovered, and
        #b.v(stretch)# so far after this one as to pull #b.himself# off balance.
  - when: b.state=hurt|failing
    say:
      - >-
        #a.do(feint)#, and #b#, whose hurts #many.v(have)# made every gleam of steel a threat,
        #b.v(jerk)# #b.own# guard across and #b.v(stagger)# with the effort.

feint_feint:
  - >-
    #a.do(feint)# just as #b.do(do)#, and the two blades #many.v(flicker)# past each other without
    touching.
  - >-
    #a.his# blade #one.v(make)# a dart and #one.v(stop)# short, and so #one.v(do)# #b.hers#, each
    fishing for a parry that #one.v(do)# not come.
  - motif: stamp_feint
    say:
      - >-
        #a.do(make)# a great show of attacking, and #b.do(answer)# in kind, with much stamping and
        not one honest blow in the whole of it.
  - >-
    #b.do(offer)# a false cut just as #a.do(offer)# a false thrust. Neither offer #one.v(be)# taken
    up.
  - motif: circle_feint
    say:
      - >-
        #a.his# point #one.v(nod)# and #one.v(circle)# in a feint, and #b.hers# #one.v(nod)# back,
        and nobody #one.v(be)# deceived.
  - motif: side_feint
    say:
      - >-
        #a.do(feint)# to the left and #b.do(feint)# to the right, and neither trick #one.v(take)#.
  - when: a.feints>=3
    say:
      - motif: many_feints
        say:
          - >-
            #a.do(be)# growing fond of feints, and #a.v(try)# another, only to get one of the same
            pattern back from #b.whom#.

feint_stay:
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #a.do(feint)#, but #b.do(be)# busy with the question of whether to fight on, and #b.v(miss)#
        the whole performance.
  - >-
    #b.do(waver)# and #b.v(drop)# #b.own# point. An honest blow might have done much just then, but
    #a.do(do)# no more than threaten, and so #a.v(let)# the chance go by.
  - motif: thought_of_flight false_lunge
    say:
      - >-
        #a.do(make)# a sham lunge, and #b.do(start)# back from it and #b.v(come)# near to going on
        backward out of the fight, but #b.v(check)# #b.himself# and #b.v(stand)#.
  - >-
    #a.do(flourish)# #a.own# blade in an empty threat. #b.do(stand)# wide open, with room enough to
    retreat, and #b.v(do)# not so much as flinch.
  - >-
    #b.do(drift)# back a step and #b.v(leave)# #b.himself# uncovered, but #a.do(be)# occupied with a
    feint, and #a.v(let)# the chance of a blow go by.

feint_open:
  - when: "b.body=green"
    say:
      - >-
        #b.do(be)# already at the mercy of any honest blow, but #a.do(feint)# instead of striking,
        and so #a.v(waste)# the opening.
  - >-
    With the way open for a true thrust, #a.do(spend)# the chance on a false one, which #b.do(be)#
    too busy keeping upright to notice.
  - when: "b.body=green"
    say:
      - >-
        #a.do(try)# a trick where a plain blow could hardly have missed, and #b.do(use)# the respite
        to get #b.own# footing back.
  - >-
    #a.do(make)# a cunning pass to draw aside a guard that #one.v(be)# nowhere in the way, and by
    the end of it #b.do(be)# steady on #b.own# feet again.
  - >-
    #a.do(mistrust)# so easy an opening, and #a.v(test)# it with a feint. #b.his# helplessness
    #one.v(be)# real enough, and the chance #one.v(go)# by.
  - when: "b.body!=green !outnumbered"
    say:
      - >-
        #b.do(be)# now at the mercy of any honest blow, but #a.do(follow)# one feint with another,
        and so #a.v(waste)# the opening.
      - >-
        #a.do(be)# so well pleased with the trick as to try a second, where a plain blow could
        hardly have missed, and #b.do(use)# the respite to get #b.own# footing back.
      - >-
        #a.do(feint)# again, but #b.do(be)# still too much occupied with the first deception to
        attend to another.
