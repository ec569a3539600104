# A rush of many blows at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

flurry_feint:
  - >-
    #b.do(begin)# an elaborate feint, and #a.do(come)# straight through the middle of it, striking
    with all speed. #wound#.
  - >-
    #b.do(throw)# out a false attack, but #a.do(be)# already dealing real blows, too many and too
    fast to be drawn off by it. #wound#.
  - >-
    #b.do(carry)# #b.own# blade far out to one side in a feint, and #b.v(have)# not brought it back
    when #a.his# rush of blows #one.v(arrive)#. #wound#.
  - >-
    #b.do(make)# a show of cutting low. #a.do(answer)# with five cuts, every one of them in deadly
    earnest. #wound#.
  - >-
    While #b.do(be)# still sketching a pretended thrust in the air, #a.do(burst)# in with a whirl of
    steel. #wound#.
  - >-
    #b.do(make)# a clever feint, of the kind that sends any sensible opponent one step backward.
    #a.do(take)# four steps forward, with a blow to each. #wound#.
  - >-
    #b.do(stamp)# and #b.v(flourish)#, threatening a stroke that #one.v(be)# never meant to arrive,
    and #b.v(have)# nothing in hand to meet the torrent of real ones that #a.do(send)# back.
    #wound#.
  - "#a.do(swamp)# #b.his# feint under a flood of blows. #wound#."
  - >-
    #b.do(dip)# a shoulder to draw a parry. But #a.do(have)# no thought of parrying, and #a.v(come)#
    on with a headlong string of cuts. #wound#.
  - >-
    Whatever #one.v(be)# to have followed #b.his# false lunge, it never #one.v(come)#, for
    #a.do(break)# in upon it, hacking and stabbing. #wound#.
  - >-
    #b.do(start)# a feint, and #b.v(have)# it only half made when #a.his# sword #one.v(come)#
    battering in from three sides. #wound#.
  - "#b.do(spend)# a bare second on a feint, and #a.do(get)# three blows into that second. #wound#."
  - when: a.chosen
    say:
      - >-
        #b.do(threaten)# a lunge, but with no weight on the forward foot. #a.do(know)# it for a
        sham, and #a.v(charge)# through it with blow upon blow. #wound#.
      - >-
        #a.do(read)# #b.his# feint before it #one.v(be)# fairly begun, #a.v(wait)# for it to carry
        the blade out of the way, and then #a.v(go)# in with a perfect fury of strokes. #wound#.
  - when: b.feints>=3
    say:
      - >-
        #b.do(try)# one feint too many. #a.do(rush)# in on top of the trick, laying on with all
        #a.own# might. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(make)# as good a feint as #b.he# #b.v(know)# how, and it #one.v(go)# for nothing,
        since #a.do(come)# on without a glance at it, hewing like a mad thing. #wound#.
  - when: b.manner=cunning
    say:
      - >-
        #b.do(trust)# to guile, as ever; but a feint #one.v(be)# poor shelter from such a tempest of
        blows as #a.do(let)# loose. #wound#.

flurry_stay:
  - >-
    #b.do(lower)# #b.own# point, half minded to have done with the fight, and #b.v(be)# still
    raising it again when #a.do(come)# in with a rush of blows. #wound#.
  - >-
    #b.do(throw)# a glance behind, as if thinking of retreat, and that #one.v(be)# all the
    invitation #a.do(need)# to come in hacking. #wound#.
  - >-
    #b.do(come)# to the very verge of giving up the fight, #b.v(think)# better of it, and #b.v(be)#
    still unguarded when #a.do(attack)# with stroke upon stroke. #wound#.
  - >-
    #b.do(stand)# within one step of safety, neither taking the step nor raising #b.own# guard, and
    #a.do(come)# on, striking and striking again. #wound#.
  - >-
    #b.do(let)# #b.own# sword droop, torn between retreating and fighting on, and before it
    #one.v(can)# be lifted #a.do(be)# laying on with edge and point together. #wound#.
  - >-
    #b.do(linger)# with #b.own# guard wide, where a more prudent fighter would have got out of
    reach, and #a.his# blows #many.v(come)# tumbling in one upon another. #wound#.
  - >-
    #b.do(give)# back a pace as though to quit the fight, and there #b.v(dig)# in both heels; but
    #b.own# guard #one.v(be)# down, and #a.do(have)# followed with a string of cuts. #wound#.
  - when: a.chosen
    say:
      - >-
        #b.do(waver)#, and #b.own# guard #one.v(sink)#. #a.do(see)# it, and #a.v(make)# the most of
        it with as many blows as the time #one.v(will)# hold. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(think)#, very distinctly, how easy it would be to give up this fight; and, putting the
        thought aside, #b.v(look)# up into the whirl of #a.his# blows. #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        #b.do(be)# hurt badly enough to quit without shame, but #b.v(will)# not, and #b.v(stand)#
        swaying, with #b.own# point down, while #a.his# blows #many.v(pour)# in. #wound#.
  - when: b.manner=honourable
    say:
      - >-
        #b.do(have)# room to retreat and too much pride to use it, and #a.do(storm)# in upon the
        lowered guard, stroke after stroke. #wound#.
  - when: crowd
    say:
      - >-
        #b.do(glance)# toward #crowd#, as if wondering how it would be to give up before so many
        eyes, and the glance #one.v(let)# #a.whom# in with a hail of cuts. #wound#.

flurry_open:
  - "#b.do(be)# still groping for a footing when #a.do(close)# in with blow after blow. #wound#."
  - >-
    #b.do(be)# given no time to recover, for #a.do(crowd)# in with strokes too quick for counting.
    #wound#.
  - >-
    #b.do(have)# all #b.own# weight on the wrong foot, and there #one.v(be)# no call for fine work.
    #a.do(wade)# in, striking as fast as #a.own# arm #one.v(will)# swing. #wound#.
  - >-
    #b.do(throw)# up a hand, a hilt, an elbow, anything; but there #one.v(be)# no guarding on such a
    footing, and #a.his# rush of blows #one.v(go)# through it all. #wound#.
  - >-
    #b.do(be)# in mid-stagger when #a.do(let)# fly with edge and point as fast as they
    #many.v(will)# come. #wound#.
  - >-
    #a.do(strike)# five or six times while #b.do(be)# still hunting for some sort of balance.
    #wound#.
  - >-
    #b.do(be)# still stumbling when #a.do(close)# in with three quick cuts and a fourth behind them.
    #wound#.
  - >-
    #b.his# stumble #one.v(have)# left an opening as wide as a city gate, and #a.do(go)# through it
    at a run, sword flailing. #wound#.
  - "#b.do(stagger)# sideways, and #a.do(keep)# pace, hewing all the way. #wound#."
  - when: "b.hurt!=nil|saved"
    say:
      - >-
        #b.do(flounder)#, and #a.do(let)# fly half a dozen strokes, some of which #many.v(go)# wild
        from mere haste, but not all. #wound#.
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
      - >-
        #b.do(begin)# to back away, bent on flight, and #a.do(come)# after with a spate of blows,
        most of which #many.v(fall)# short. #wound#.
      - >-
        #b.do(make)# for a way of escape, but not so fast as #a.do(follow)#, striking at every
        stride. #wound#.
      - >-
        #b.do(try)# to escape with one spring backward, but #a.do(be)# already attacking, with a
        sword that #one.v(seem)# to be everywhere. #wound#.
      - >-
        #b.do(give)# up the contest and #b.v(start)# to flee, with cut after cut whistling in
        pursuit at the very limit of #a.his# reach. #wound#.
      - >-
        #b.do(break)# away to run for it just as #a.do(let)# loose a whole shower of blows. #wound#.
  - when: "b.yielding"
    say:
      - >-
        #b.do(step)# back to surrender, but #a.do(be)# in the middle of a furious string of strokes,
        and #a.v(do)# not stop for that. #wound#.
      - >-
        #b.do(fall)# back, making signs of surrender, but #a.do(be)# striking too fast to heed them.
        #wound#.
      - >-
        #a.do(come)# on with a rush of blows just as #b.do(draw)# off to yield, and not all of them
        #many.v(fall)# short. #wound#.
      - >-
        #b.do(give)# ground, ready to give up #b.own# sword as well; but #a.do(have)# begun a volley
        of cuts, and it #one.v(run)# its course. #wound#.
      - >-
        #b.do(back)# away to ask for quarter, and #a#, seeing only an enemy in retreat,
        #a.v(follow)# with blow upon blow. #wound#.
