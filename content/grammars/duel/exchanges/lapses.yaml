# A declined Withdraw told as a lapse: b hangs back on the edge of the fight and stays in it, but
# loses distance, footing, breath or attention in doing so.
$when: "!a.beast !b.beast"

thrust_stay:
  - >-
    #b.do(give)# a step, #b.v(refuse)# to give another, and #b.v(stand)# there with #b.own# guard
    forgotten. #a.do(lunge)#. #wound#.
  - when: "stage!=early"
    say:
      - motif: breath_back misjudged_distance
        say:
          - >-
            #b.do(draw)# off to breathe, and #b.v(stop)# a yard too soon. #a.do(thrust)#. #wound#.
  - >-
    #b.do(begin)# to draw off, #b.v(halt)#, and #b.v(let)# #b.own# point wander out of line.
    #a.do(thrust)# through the gap. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight sword_sinks misjudged_distance
    say:
      - >-
        #b.do(hang)# back with a drooping point, weighing whether to go on, and #b.v(forget)# to
        allow for the length of #a.his# lunge. #wound#.
  - motif: misjudged_distance
    say:
      - >-
        #b.do(pause)# to shift #b.own# grip, trusting to the distance. #a.do(cross)# that distance
        in one lunge, and #wound#.
  - >-
    #b.do(begin)# a backward step, #b.v(change)# #b.own# mind, and #b.v(be)# flat on both heels when
    #a.do(thrust)#. #wound#.
  - >-
    #b.do(stand)# off, hesitating, and #a.do(steal)# forward inch by inch, and then #a.v(lunge)#.
    #wound#.
  - when: "stage!=early"
    say:
      - >-
        #b.do(step)# back to clear #b.own# eyes, and so #b.v(miss)# the start of #a.his# lunge.
        #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(draw)# back #b.own# sword as if to have done, and #b.v(repent)# of it too late, for
        #a.his# thrust #one.v(have)# followed it in. #wound#.
  - motif: feet_tangle
    say:
      - motif: crossed_feet
        say:
          - >-
            #b.do(falter)#, #b.v(rally)#, and in coming forward again #b.v(cross)# #b.own# feet.
            #a.do(thrust)# at once. #wound#.
  - >-
    #b.do(step)# back for a better view of the opposing guard, and #b.v(neglect)#, while studying
    it, to keep up #b.own# own. #a.do(lunge)#. #wound#.
  - >-
    #b.do(retire)# a pace and #b.v(feel)# about for a firmer stand upon #ground#, and for just so
    long #b.own# point #one.v(be)# left to look after itself. #a.do(thrust)#. #wound#.

slash_stay:
  - when: "b.hurt!=nil|saved"
    say:
      - >-
        #a.do(cut)#. #b.do(will)# neither retreat nor close, but only #b.v(lean)# away, and not far
        enough. #wound#.
  - motif: eyes_on_hand
    say:
      - >-
        #b.do(glance)# down to be sure of the footing behind, and #b.v(look)# up to find #a.his#
        edge already coming round. #wound#.
  - motif: misjudged_distance
    say:
      - >-
        #b.do(hang)# back and #b.v(ease)# #b.own# guard, counting on the distance; but
        #a.do(spring)# in with a cut. #wound#.
  - >-
    #b.do(start)# to give way, #b.v(check)# #b.himself#, and #b.v(come)# to a stand squarely in the
    sweep of #a.his# edge. #wound#.
  - motif: thought_of_flight misjudged_distance
    say:
      - >-
        #b.do(judge)# #b.himself# out of reach, and #b.v(stop)# to consider a retreat. #a.do(lean)#
        far out, and #a.v(cut)#. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(waver)#, #b.v(decide)# to fight on, and #b.v(be)# slow in bringing #b.own# sword back
        to guard. #a.do(slash)#. #wound#.
  - >-
    #b.do(recoil)# a pace and #b.v(stand)#, with #b.own# sword trailing, and #a.his# backhand
    #one.v(come)# whipping at the gap. #wound#.
  - when: "stage!=early"
    motif: breath_back
    say:
      - >-
        #b.do(pause)# to gather #b.himself#, and #b.v(be)# halfway through a long breath when
        #a.his# edge #one.v(come)# round. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(sidestep)# as if to be done with the business, and then #b.v(step)# back into it,
        unguarded, just as #a.do(cut)#. #wound#.
  - >-
    #b.do(hesitate)#, with #b.own# point down. #a.do(take)# two quick strides and #a.v(cut)# on the
    second. #wound#.
  - >-
    #b.do(draw)# back a pace and #b.v(put)# up a hand to settle a strap of #b.own# harness, and
    #a.do(cut)# without waiting to see it settled. #wound#.
  - >-
    #b.do(give)# just enough ground to be safe from a thrust, and #b.v(stand)# easy there; but
    #a.do(take)# a running step and #a.v(bring)# the edge round. #wound#.

flurry_stay:
  - motif: two_blows_as_one
    say:
      - >-
        #b.do(give)# ground with #b.own# guard down, and #a.do(use)# the room to get up speed,
        arriving with three or four cuts so close together that the eye #one.v(can)# hardly part
        them. #wound#.
  - when: "stage!=early"
    say:
      - motif: breath_back
        say:
          - >-
            #b.do(hang)# back for a breathing space, with #b.own# point down, and #a.do(come)# after
            #b.him#, hewing right and left. #wound#.
  - motif: thought_of_flight sword_sinks
    say:
      - >-
        #b.do(step)# back, sword hanging, to reckon whether the fight #one.v(be)# worth the risk,
        and #a.do(be)# in with three cuts before the reckoning #one.v(be)# done. #wound#.
  - motif: thought_of_flight
    say:
      - >-
        #b.do(be)# of two minds whether to give way, and slow with #b.own# guard. #a.do(be)# of one
        mind only, and #a.v(strike)# again and again. #wound#.
  - when: "stage!=early"
    say:
      - motif: misjudged_distance
        say:
          - >-
            #b.do(stop)# to shake out a cramped wrist, at what #one.v(look)# like a safe distance.
            #a.do(rush)# in, striking as #a.he# #a.v(come)#. #wound#.
  - motif: sword_sinks fourth_stroke
    say:
      - motif: thought_of_flight
        say: >-
          #b.do(draw)# back a step and #b.v(let)# #b.own# sword sink, and #b.v(be)# caught in that
          posture by a sudden rush. #b.he# #b.v(dodge)# the first cut, and the second, but
          #a.do(have)# a third ready, and a fourth behind that. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(skip)# back as if to quit the fight, #b.v(think)# better of it, and #b.v(be)# still
        finding #b.own# guard when #a.do(come)# in behind a whirling blade. #wound#.
  - when: "stage!=early"
    say:
      - >-
        #b.do(stand)# off and #b.v(wait)#, irresolute, as though a pause had been agreed upon.
        #a.do(come)# on instead, stroke upon stroke. #wound#.
  - motif: thought_of_flight blows_in_an_instant
    say:
      - >-
        #b.do(spare)# one glance for the way of retreat, and #a.do(pack)# four blows into that
        instant. #wound#.
  - motif: blow_to_a_step
    say:
      - >-
        #b.do(waver)#, and then #b.v(set)# #b.own# feet on #ground#; but #b.own# sword #one.v(be)#
        still low when #a.do(arrive)#, cutting at every stride. #wound#.
  - >-
    #b.do(open)# the distance and #b.v(begin)# to walk round to the left, with #b.own# sword carried
    carelessly low, and #a.do(come)# straight across the circle with a run of quick blows. #wound#.
  - >-
    #b.do(back)# off a yard, expecting to be followed with caution, and #b.v(be)# in no haste to
    cover. #a.do(follow)# with no caution at all, and with a great many blows. #wound#.

feint_stay:
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(hang)# back, in doubt whether to go on, but #b.v(come)# forward again while #a.do(be)#
        wasting a feint from too far off.
  - >-
    #a.do(throw)# away a good feint on #b.whom#, who #b.v(be)# busy choosing between a step back and
    a step forward.
  - >-
    #a.do(feint)#. #b.do(give)# a yard, #b.v(hesitate)#, and, since nothing #one.v(follow)#,
    #b.v(take)# the yard back.
  - >-
    #a.do(try)# a false attack, but #b.do(stand)# off with lowered point, #b.v(watch)# it go by, and
    #b.v(come)# on guard again.

parry_stay:
  - >-
    #b.do(draw)# off a pace, undecided, and #b.v(stand)# there with lowered point, while
    #a.do(wait)# to parry a stroke that #one.v(do)# not come.
  - >-
    #b.do(hesitate)# and #b.v(stand)# wide open, but #a.do(be)# thinking only of parrying, and the
    chance #one.v(go)# by.
  - when: "stage!=early"
    say:
      - >-
        #b.do(ease)# back as if to have done, and then #b.v(settle)# to the fight again, while
        #a.do(stand)# poised to parry and #a.v(attempt)# nothing.
  - motif: parry_of_nothing
    say:
      - >-
        #a.do(start)# a parry, but #b.do(have)# only shifted #b.own# weight backward and then
        forward again.

defend_stay:
  - when: "stage!=early"
    say:
      - motif: breath_back
        say:
          - >-
            #a.do(cover)# up, and #b.do(seize)# the chance to step back and take a few deep breaths.
  - motif: circling
    say:
      - when: "stage!=early"
        say: >-
          #b.do(walk)# a slow, doubtful half circle with #b.own# point down, and #a.do(pivot)# to
          follow, keeping well behind #a.own# guard.
  - motif: door_simile
    say:
      - >-
        #b.do(step)# back, #b.v(dry)# #b.own# palm on #b.own# harness, and #b.v(come)# forward
        again, and all the while #a.do(stay)# on guard, as tightly shut as a treasure vault.
  - >-
    #b.do(give)# a pace and #b.v(hesitate)# there, uncovered, but #a.do(will)# not be drawn from
    behind #a.own# guard.

stay_stay:
  - >-
    #a.do(hang)# back, and #b.do(be)# no more eager. There #one.v(be)# no sound from either side but
    breathing, until the points #many.v(come)# up again.
  - >-
    #a.do(give)# ground just as #b.do(do)#; but neither retreat #one.v(be)# in earnest, and the lost
    yards #many.v(have)# all to be walked over again.
  - when: "stage!=early"
    say:
      - >-
        #a.do(draw)# off to ease a shoulder, and #b.do(draw)# off to try the footing. The fight
        might have ended there, but presently the points #many.v(rise)# again.

stay_open:
  - when: "stage!=early"
    say:
      - >-
        #a.do(step)# back, half inclined to stop, and #a.v(return)# too late to profit by #b.his#
        stumble.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(be)# wide open to a blow, but #a.do(stand)# debating whether to fight on, and the
        chance #one.v(be)# gone before the debate #one.v(be)# over.
  - "#a.do(hang)# back instead of striking, and #b.do(get)# #b.own# balance again."
