# A rush of many blows at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

flurry_feint:
  - motif: through_the_feint
    say:
      - >-
        #b.do(begin)# an elaborate feint, and #a.do(come)# straight through the middle of it,
        striking with all speed. #wound#.
  - >-
    #b.do(make)# a small, false movement of the point, which #one.v(be)# meant to lead to a second,
    and that to a third, by the end of which any attentive opponent would have been guarding the
    wrong side altogether, but #a.do(wait)# for none of it, and #a.v(come)# in hacking on both sides
    at once. #wound#.
  - motif: side_feint
    say:
      - >-
        #b.do(carry)# #b.own# blade far out to one side in a feint, and #b.v(have)# not brought it
        back when #a.his# rush of blows #one.v(arrive)#. #wound#.
  - motif: low_feint sham_and_earnest
    say:
      - >-
        #b.do(make)# a show of cutting low. #a.do(answer)# with five cuts, every one of them in
        deadly earnest. #wound#.
  - motif: through_the_feint
    say: >-
      #b.do(sketch)# a pretended thrust in the air, and #b.v(be)# still adding touches to it when
      #a.do(burst)# in with a whirl of steel. #wound#.
  - motif: blow_to_a_step
    say:
      - >-
        #b.do(make)# a clever feint, of the kind that sends any sensible opponent one step backward.
        #a.do(take)# four steps forward, with a blow to each. #wound#.
  - motif: stamp_feint sham_and_earnest
    say:
      - >-
        #b.do(stamp)# and #b.v(flourish)#, threatening a stroke that #one.v(be)# never meant to
        arrive, and #b.v(have)# nothing in hand to meet the torrent of real ones that #a.do(send)#
        back. #wound#.
  - >-
    #b.do(venture)# a feint, and #a.do(swamp)# it under a flood of blows. #wound#.
  - >-
    #b.do(dip)# a shoulder to draw a parry. But #a.do(have)# no thought of parrying, and #a.v(come)#
    on with a headlong string of cuts. #wound#.
  - motif: false_lunge
    say:
      - >-
        #b.do(make)# a false lunge, but whatever #one.v(be)# to have followed it never
        #one.v(come)#, for #a.do(break)# in upon it, hacking and stabbing. #wound#.
  - motif: side_feint lying_eyes
    say:
      - >-
        #b.do(turn)# #b.own# eyes to the left, and #b.own# shoulder after them, and #b.v(send)#
        #b.own# blade a long way in the same direction to complete the deceit, so that there
        #one.v(be)# nothing at all at home on the right when #a.do(arrive)# there, cutting as fast
        as an arm #one.v(can)# swing. #wound#.
  - motif: blows_in_an_instant
    say:
      - >-
        #b.do(spend)# a bare instant on a feint, and #a.do(get)# three blows into that instant.
        #wound#.
  - motif: half_dozen_blows
    say: >-
      #a.do(gather)# #a.himself# for a rush just as #b.his# point #one.v(dip)# aside in a feint, and
      a trick which might have led a single careful stroke astray #one.v(have)# no effect whatever
      upon the seven or eight that now #many.v(come)# pouring in, each on the back of the one
      before. #wound#.
  - when: a.chosen
    say:
      - motif: false_lunge feet_betray_feint through_the_feint
        say:
          - >-
            #b.do(threaten)# a lunge, but with no weight on the forward foot. #a.do(know)# it for a
            sham, and #a.v(charge)# through it with blow upon blow. #wound#.
      - >-
        #b.do(try)# a feint, but #a.do(read)# it before it #one.v(be)# fairly begun, #a.v(wait)# for
        it to carry the blade out of the way, and then #a.v(go)# in with a perfect fury of strokes.
        #wound#.
  - when: b.feints>=3
    say:
      - when: "b.hurt!=nil|saved"
        motif: many_feints
        say:
          - >-
            #b.do(have)# feinted more than once already, and now #b.v(try)# it once too often.
            #a.do(rush)# in on top of the trick, laying on with all #a.own# might. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(make)# as good a feint as #b.he# #b.v(know)# how, and it #one.v(go)# for nothing,
        since #a.do(come)# on without a glance at it, hewing like a mad thing. #wound#.
  - when: b.manner=cunning
    say:
      - when: "b.feints>=2"
        motif: storm_simile
        say:
          - >-
            #b.do(put)# #b.own# trust in guile, and a very pretty piece of guile it #one.v(be)#; but
            a feint #one.v(be)# poor shelter from such a tempest of blows as #a.do(let)# loose.
            #wound#.

flurry_stay:
  - when: "blood"
    say:
      - motif: thought_of_flight sword_sinks
        say:
          - >-
            #b.do(draw)# back out of distance, with every sign of having had enough of fighting, and
            #b.v(stand)# there with #b.own# point sinking by degrees toward #ground#, and though in
            the end the retreat #one.v(go)# no farther, the point #one.v(be)# still down when
            #a.do(cross)# the gap with a rush of blows. #wound#.
  - motif: thought_of_flight
    say:
      - >-
        #b.do(throw)# a glance behind, as if thinking of retreat, and that #one.v(be)# all the
        invitation #a.do(need)# to come in hacking. #wound#.
  - motif: thought_of_flight
    say:
      - motif: as_if_called
        say:
          - >-
            #b.do(turn)# half away, like one who has heard a call from a distance and has a good
            mind to answer it, and then, with a shake of the shoulders, #b.v(turn)# back to the
            business in hand, to find that #a.do(have)# gone on with it alone and #a.v(be)# already
            raining down blows. #wound#.
  - motif: thought_of_flight
    say:
      - >-
        #b.do(slide)# one foot backward, and #b.v(shift)# #b.own# weight upon it, and #b.v(have)#
        only to bring the other after it to be out of the fight, but the other foot #one.v(stay)#
        obstinately where it #one.v(be)#, and upon this awkward straddle, which #one.v(be)# neither
        a guard nor a retreat, #a.do(descend)# with cut after cut. #wound#.
  - when: "stage!=early"
    say:
      - motif: thought_of_flight sword_sinks
        say:
          - >-
            #b.do(let)# #b.own# sword droop, torn between retreating and fighting on, and before it
            #one.v(can)# be lifted #a.do(be)# laying on with edge and point together. #wound#.
  - >-
    #b.do(let)# #b.own# guard drift wide, and #b.v(linger)# where a more prudent fighter would have
    got out of reach, and #a.his# blows #many.v(come)# tumbling in one upon another. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(give)# back a pace as though to quit the fight, and there #b.v(dig)# in both heels;
        but #b.own# guard #one.v(be)# down, and #a.do(have)# followed with a string of cuts.
        #wound#.
  - >-
    #a.do(find)# the way suddenly clear, for #b.his# sword #one.v(have)# drifted out of line in what
    #one.v(look)# like the beginning of a retreat, and, without waiting to learn whether any retreat
    #one.v(will)# follow, #a.v(cover)# the distance in two strides and #a.v(let)# fly with edge and
    point as fast as they #many.v(will)# go. #wound#.
  - motif: thought_of_flight blows_in_an_instant
    say:
      - >-
        #b.do(let)# #b.own# guard fall and #b.v(measure)# with a glance the distance to safety,
        which #one.v(be)# not great, and it #one.v(take)# no longer to decide against going than it
        takes to draw a breath, but #a.do(can)# start a good many blows in the drawing of a breath,
        and #a.v(do)#. #wound#.
  - when: a.chosen
    say:
      - motif: blows_in_an_instant
        say:
          - motif: thought_of_flight
            say: >-
              #b.do(waver)#, and #b.own# guard #one.v(sink)#. #a.do(see)# it, and #a.v(make)# the
              most of it with as many blows as the time #one.v(will)# hold. #wound#.
  - when: b.pov
    say:
      - when: "stage!=early"
        motif: thought_of_flight
        say:
          - >-
            #b.name# #b.v(think)#, very distinctly, how easy it would be to give up this fight; and,
            putting the thought aside, #b.v(look)# up into the whirl of #a.his# blows. #wound#.
  - when: b.state=hurt|failing
    say:
      - when: "b.old"
        say:
          - when: "!b.leads"
            say:
              - motif: thought_of_flight storm_simile
                say:
                  - >-
                    #b.do(have)# by now lost blood enough to think of quitting, but #b.v(will)# not,
                    and #b.v(stand)# swaying, with #b.own# point down, as #a.do(come)# on behind a
                    storm of blows. #wound#.
  - when: b.manner=honourable
    say:
      - motif: thought_of_flight pride
        say:
          - >-
            #b.do(lower)# #b.own# point and #b.v(think)# of retreat, but #b.v(have)# too much pride
            to go, and #a.do(storm)# in upon the open guard, stroke after stroke. #wound#.
  - when: crowd
    say:
      - when: "stage!=early"
        motif: thought_of_flight
        say:
          - >-
            #b.do(glance)# toward #crowd#, as if wondering how it would be to give up before so many
            eyes, and the glance #one.v(let)# #a.whom# in with a hail of cuts. #wound#.

flurry_open:
  - "#b.do(be)# still groping for a footing when #a.do(close)# in with blow after blow. #wound#."
  - >-
    #b.do(take)# one long, staggering step in search of #b.own# balance, and a shorter one after it,
    and #b.v(be)# in a fair way to find it with a third when #a#, who #a.v(have)# been following
    close with lifted sword, #a.v(let)# loose a whole string of cuts with never a breath between
    them. #wound#.
  - motif: art_abandoned
    say:
      - motif: feet_tangle
        say:
          - >-
            #b.do(have)# all #b.own# weight on the wrong foot, and there #one.v(be)# no call for
            fine work. #a.do(wade)# in, striking as fast as #a.own# arm #one.v(will)# swing.
            #wound#.
  - >-
    #b.do(throw)# up a hand, a hilt, an elbow, anything; but there #one.v(be)# no guarding on such a
    footing, and #a.his# rush of blows #one.v(go)# through it all. #wound#.
  - >-
    #b.do(be)# in mid-stagger when #a.do(let)# fly with edge and point as fast as they
    #many.v(will)# come. #wound#.
  - motif: half_dozen_blows
    say:
      - >-
        #a.do(strike)# five or six times while #b.do(be)# still hunting for some sort of balance.
        #wound#.
  - motif: fourth_stroke
    say:
      - >-
        #b.do(be)# still stumbling when #a.do(close)# in with three quick cuts and a fourth behind
        them. #wound#.
  - motif: siege_simile
    say:
      - >-
        #b.his# stumble #one.v(have)# left an opening as wide as a city gate, and #a.do(go)# through
        it at a run, sword flailing. #wound#.
  - >-
    #b.do(be)# borne along by #b.own# own weight, and #a.do(keep)# pace, hewing all the way.
    #wound#.
  - motif: teacher art_abandoned blow_to_a_step
    say:
      - >-
        #a.do(be)# upon #b.him# before the stumble #one.v(have)# run its course, and, there being no
        guard to get round and no return to fear, #a.v(put)# aside all the niceties of the schools
        and simply #a.v(hew)#, from the right and from the left, with a step forward to every
        stroke. #wound#.
  - when: "b.hurt!=nil|saved"
    say:
      - motif: half_dozen_blows
        say:
          - >-
            Before #b.do(can)# get a foot planted, #a.do(let)# fly half a dozen strokes, some of
            which #many.v(go)# wild from mere haste, but not all. #wound#.
  - when: b.body!=green !outnumbered
    say:
      - >-
        #a.do(follow)# up the feint at once, and #a.v(send)# a whole volley of strokes into the
        place where #b.his# guard should have been. #wound#.
      - >-
        #a.do(follow)# the false attack with a true one, and a second, and a third, while #b.do(be)#
        yet dragging #b.own# sword back into line. #wound#.
      - >-
        #b.do(try)# desperately to get #b.own# balance back, but #a.do(be)# already inside the
        straying blade and striking at will, over and over. #wound#.
  - when: a.pov
    say:
      - >-
        #a.do(know)# that such a stumble #one.v(will)# not last, and #a.v(waste)# no time in
        choosing a mark, but #a.v(strike)# and #a.v(strike)# again. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(know)# very well that a shower of blows #one.v(be)# coming from #a.whom#, and
        #b.v(cannot)# get a foot planted to meet it. #wound#.
  - when: b.body=green
    say:
      - >-
        #b.his# huge frame #one.v(be)# slow to right itself, and while it #one.v(be)# still
        tottering #a.do(ply)# the sword with all the speed in #a.own# arm. #wound#.

flurry_withdraw:
  - when: "!b.yielding"
    say:
      - when: "b.hurt!=nil|saved"
        say:
          - >-
            #b.do(begin)# to back away, bent on flight, and #a.do(follow)# with a spate of blows,
            most of which #many.v(fall)# short. #wound#.
      - motif: way_out blow_to_a_step
        say:
          - >-
            #b.do(make)# for a way of escape, and for the first few yards #a.do(keep)# pace,
            striking at every stride. #wound#.
      - >-
        #b.do(try)# to escape with one spring backward, but #a.do(be)# already attacking, with a
        sword that #one.v(seem)# to be everywhere. #wound#.
      - >-
        #b.do(give)# up the contest and #b.v(scramble)# backward for room to run, with cut after cut
        whistling in pursuit, and #a.his# reach #one.v(be)# long. #wound#.
      - >-
        #b.do(break)# away to run for it just as #a.do(let)# loose a whole shower of blows. #wound#.
  - when: "b.yielding"
    say:
      - >-
        #b.do(come)# suddenly to the end of #b.own# resolve, and #b.v(step)# back to surrender; but
        #a.do(be)# in the middle of a furious string of strokes, and #a.v(do)# not stop for that.
        #wound#.
      - >-
        #b.do(fall)# back, making signs of surrender, but #a.do(be)# striking too fast to heed them.
        #wound#.
      - when: "b.hurt!=nil|saved"
        say:
          - >-
            #a.do(come)# on with a rush of blows just as #b.do(draw)# off to yield, and not all of
            them #many.v(fall)# short. #wound#.
      - motif: volley
        say: >-
          #b.do(give)# ground, ready to give up #b.own# sword as well; but #a.do(have)# begun a
          volley of cuts, and it #one.v(run)# its course. #wound#.
      - >-
        #b.do(back)# away to ask for quarter, and #a#, seeing only an enemy in retreat,
        #a.v(follow)# with blow upon blow. #wound#.
