# More rushes that are met by another attack or by a feint, the commonest exchanges of all.
$when: "!a.beast !b.beast"

flurry_slash:
  - motif: storm_simile art_abandoned
    say:
      - >-
        #a.do(burst)# upon #b.him# like a gale, with cut following hard upon cut. #b.do(do)# not
        wait to be overwhelmed, but #b.v(plant)# a foot and #b.v(swing)# with the whole length of
        #b.own# arm. #both_wounds#.
  - motif: no_parrying_so_many
    say:
      - >-
        #a.do(let)# loose more blows than could possibly be parried, and #b.do(spend)# no time in
        trying, but #b.v(duck)# #b.own# head and #b.v(send)# the edge round in one flat sweep.
        #both_wounds#.
  - motif: fourth_stroke beaten_blade_returns
    say:
      - >-
        Three times #a.do(hammer)# upon #b.his# blade, and at the fourth stroke there #one.v(be)# no
        sword in the way, for #b.do(have)# taken it back to cut with. #both_wounds#.
  - motif: spin_on_heel
    say:
      - motif: fury
        say: >-
          #a.do(burst)# out in a fury of blows. #b.do(be)# driven back upon one heel, but
          #b.v(spin)# upon it and #b.v(bring)# #b.own# edge whistling round. #both_wounds#.
  - motif: beaten_blade_returns
    say:
      - >-
        #a.do(beat)# #b.his# blade aside and #a.v(go)# in with a string of short, savage blows, but
        the beaten blade #one.v(come)# whirling back in a rising cut. #both_wounds#.
  - >-
    #b.do(start)# one long stroke from behind #b.own# shoulder, and while it #one.v(be)# on its road
    #a.do(start)# three short ones. #both_wounds#.
  - >-
    #a.do(lay)# on hard and fast, and #b.do(lean)# into the very thick of the blows, there being no
    other place from which to get in a cut. #both_wounds#.
  - motif: turn_at_bay
    say:
      - >-
        With a shout #a.do(fling)# #a.himself# forward, hewing on both sides. #b.do(give)# half a
        pace, to make room for #b.own# arm, and #b.v(slash)#. #both_wounds#.
  - motif: smith sparks beaten_blade_returns
    say:
      - >-
        #a.do(batter)# at #b.his# blade like a smith at the anvil, in a stream of sparks, until
        #b.do(snatch)# it from under the hammering and #b.v(bring)# it round in a great sidelong
        cut. #both_wounds#.
  - motif: too_late_to_parry
    say:
      - >-
        #b.do(launch)# a cut, and, meeting a rush of #a.his# blows too late to make it into a parry,
        #b.v(put)# all #b.own# strength into finishing it. #both_wounds#.
  - motif: struck_on
    say: >-
      Head down, #a.do(bore)# in behind a whirling blade, straight into the sweep of #b.his# slash,
      and #a.v(do)# not slacken by a single stroke. #both_wounds#.
  - motif: cut_through_storm
    say:
      - >-
        #a.do(attack)# so fast that there #many.v(seem)# to be several swords at work, and
        #b.do(mow)# at them all together with one great backhanded sweep. #both_wounds#.
  - motif: blow_to_a_step
    say:
      - >-
        Stamping forward, #a.do(hack)# at whatever #one.v(be)# nearest, a blow to every footfall,
        while #b.do(drag)# #b.own# edge across with a single raking sweep of the arm. #both_wounds#.
  - motif: fourth_stroke cut_through_storm
    say:
      - >-
        #a.do(set)# #a.own# sword flashing from side to side. #b.do(try)# for an instant to follow
        it through all its turnings, #b.v(lose)# it somewhere between the third stroke and the
        fourth, and, giving up the search, #b.v(take)# a fresh grip upon #b.own# hilt and
        #b.v(slash)# at the place where the owner of so busy a weapon must presumably be standing.
        #both_wounds#.
  - >-
    #a.do(press)# in hotly and #a.v(go)# on striking with whatever part of the blade #one.v(will)#
    serve, while #b.do(tear)# loose with a drawing cut. #both_wounds#.
  - motif: teacher
    say:
      - >-
        #a.do(fling)# #a.himself# forward with a string of cuts, each begun before the last
        #one.v(be)# fairly finished, and #a.v(be)# carried by the very haste of them a full pace
        nearer than any master of arms would have approved, which #one.v(be)# just the distance at
        which #b.do(can)# swing an edge. #both_wounds#.
  - motif: storm_simile half_dozen_blows no_parrying_so_many
    say:
      - >-
        #a.do(leap)# to the attack. #b.do(have)# the choice of guarding against six blows or giving
        one, and no more time to make it in than a sword needs to rise and fall, and so, tucking in
        #b.own# chin and turning a shoulder to the storm, #b.he# #b.v(bring)# #b.own# edge round
        with all the strength of #b.own# back. #both_wounds#.
  - when: a.zone!=head
    say:
      - motif: flail_simile blow_to_a_step cut_through_storm turn_at_bay
        say:
          - >-
            #a.do(bear)# down, hewing at every stride. #b.do(give)# two steps, and then, with the
            blows still falling, #b.v(turn)# at bay and #b.v(send)# #b.own# edge sweeping through
            the thick of them like a scythe. #both_wounds#.

flurry_flurry:
  - motif: one_breath_long
    say:
      - >-
        As though one signal had loosed them, #a.his# sword and #b.hers# #many.v(fly)# at each
        other, and for as long as the breath #one.v(last)# there #one.v(be)# nothing to be seen but
        flashing steel. #both_wounds#.
  - >-
    #a.do(strike)#, and #b.do(strike)# back, and each blow #one.v(call)# up two more, until all
    thought of defence #one.v(have)# been left far behind. #both_wounds#.
  - motif: flier_simile
    say:
      - >-
        #a.do(charge)#, hewing as #a.he# #a.v(come)#, and #b.do(charge)# as hotly. The two attacks
        #many.v(meet)# like warships ramming, with a crash and a long, grinding shudder.
        #both_wounds#.
  - motif: dozen_blows
    say:
      - >-
        #a.do(begin)# a rush, which #b.do(try)# to beat down with a greater, and for ten or twelve
        strokes the two swords #many.v(work)# at their utmost speed. #both_wounds#.
  - motif: fight_whirls
    say:
      - >-
        #a.do(fly)# at #b.him# and #a.v(be)# met halfway, and the fight #one.v(go)# reeling sideways
        over #ground# in a blaze of cuts and counter-cuts, too furious for any of them to be aimed.
        #both_wounds#.
  - >-
    #a.do(pour)# out every stroke that #a.he# #a.v(know)#, and #b.do(answer)# every one in kind,
    edge for edge and point for point. #both_wounds#.
  - motif: no_parrying_so_many one_breath_long
    say:
      - >-
        #a.do(go)# in hewing and #a.v(find)# #b.him# hewing too, and since to stop and parry any one
        blow would be to stand still for the three behind it, there #one.v(be)# nothing for either
        sword to do but keep on, forehand and backhand, over and under, for as long as one breath
        #one.v(can)# be made to last. #both_wounds#.
  - motif: to_and_fro
    say:
      - >-
        #a.do(drive)# forward three paces behind a whirl of steel, and #a.v(be)# driven back over
        the same three by #b.his# answering rush, and there, on the very spot from which the attack
        #one.v(have)# set out, the swords #many.v(fall)# to work together in a kind of frenzy, with
        never a parry among all the strokes. #both_wounds#.

flurry_thrust:
  - motif: storm_simile up_the_middle
    say:
      - >-
        #a.do(break)# into a storm of blows, striking too fast to look to #a.own# own safety, and
        all the while #b.names# point #one.v(be)# travelling quietly up through the midst of the
        tumult. #both_wounds#.
  - >-
    #a.do(fill)# the air with whirling steel. #b.do(have)# only a straight thrust to offer against
    it all, and #b.v(offer)# it with a will. #both_wounds#.
  - motif: turn_at_bay bent_bow
    say:
      - >-
        #a.do(fall)# to hammering, and #b.do(sink)# back under the blows until #b.own# rear leg
        #one.v(be)# bent like a bow, and then #b.v(shoot)# forward in a thrust. #both_wounds#.
  - >-
    #a.do(hew)# a way in with stroke after stroke, but the way #one.v(lead)# straight toward #b.his#
    lunging point. #both_wounds#.
  - motif: beaten_blade_returns
    say:
      - >-
        #a.do(beat)# #b.his# blade to the left, and #a.v(beat)# it to the right, and then, supposing
        it to be disposed of, #a.v(crowd)# in with cut upon cut, though all the beating
        #one.v(have)# done no more than bring the point back to the centre, whence it #one.v(shoot)#
        out in a thrust. #both_wounds#.
  - >-
    #a.do(come)# forward cutting. #b.do(sway)# back from the first stroke and sideways from the
    second, keeping #b.own# sword all the while drawn close against #b.own# side, where it
    #one.v(be)# of no use whatever as a guard, and then, with the rest of the shower already
    falling, #b.v(straighten)# arm and leg together in a lunge. #both_wounds#.
  - when: a.zone!=head
    say:
      - motif: storm_simile
        say:
          - >-
            #a.do(raise)# a very storm of blows. #b.do(let)# it come on until it #one.v(be)# almost
            overhead, and then #b.v(lunge)# in under it, long and low. #both_wounds#.

flurry_feint:
  - motif: dropped_point_feint
    say:
      - >-
        #b.do(show)# the point high, meaning to drop it under a parry; but #a#, far from parrying,
        #a.v(be)# already attacking with every stroke in the armoury. #wound#.
  - motif: through_the_feint beast_simile
    say:
      - >-
        #b.do(make)# a feint that against a more cautious enemy might have done much; but #a.do(be)#
        already in motion, and #a.v(go)# through it like a charging thoat, striking to right and
        left. #wound#.
  - motif: false_lunge storm_simile
    say:
      - >-
        #b.do(throw)# out a sham thrust and #b.v(pause)# at the end of it, as the trick
        #one.v(require)#, to give the parry time to go astray, and it #one.v(be)# in this pause,
        with the arm stretched out and the point threatening nothing, that #a.do(come)# down upon
        the whole arrangement with a storm of cuts. #wound#.
  - motif: side_feint
    say:
      - >-
        #b.do(feint)# to the left to draw #a.his# attack to that side. It #one.v(come)# on the left,
        sure enough, and on the right as well, and from above, far faster than the trick
        #one.v(have)# allowed for. #wound#.
  - motif: false_lunge flail_simile
    say:
      - >-
        #b.do(make)# half a lunge, meaning nothing by it, and so #b.v(come)# within reach of #a.his#
        sword just as it #one.v(begin)# to rise and fall like a flail. #wound#.
  - motif: through_the_feint door_simile
    say:
      - >-
        #b.name# #b.v(put)# out a false stroke to bar the way. #a.do(brush)# past it as one brushes
        past a hanging in a doorway, without so much as turning a wrist to it, and, being then well
        inside the point and having no steel to reckon with, #a.v(begin)# to strike, forehand and
        backhand, as fast as the sword #one.v(can)# be brought round. #wound#.
  - motif: raised_feint blows_in_an_instant
    say:
      - >-
        #b.do(raise)# #b.own# sword as though for a great downward cut, having no thought of
        delivering it, and #b.v(hold)# it aloft an instant longer than #one.v(be)# wise, so that the
        threat #one.v(may)# be properly admired, and in that instant #a.do(run)# in with three quick
        blows and more to follow. #wound#.
