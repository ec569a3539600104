# A cut at one who is feinting, hesitating or off balance, at one breaking off, or at one who also
# cuts.
$when: "!a.beast !b.beast"

slash_feint:
  - motif: through_the_feint
    say:
      - >-
        #b.do(poke)# out a false thrust, and #a.do(cut)# straight across it. #wound#.
  - >-
    #b.do(feint)# to draw a parry, but what #one.v(come)# from #a.whom# #one.v(be)# a slash.
    #wound#.
  - >-
    While #b.names# sword #one.v(be)# busy with a feint in one quarter, #a.names# edge #one.v(come)#
    round by another. #wound#.
  - >-
    #b.do(bob)#, #b.v(threaten)#, and #b.v(pull)# the stroke short, all according to plan; but the
    plan #one.v(have)# made no provision for a swing of #a.his# sword in the meantime. #wound#.
  - motif: sham_and_earnest
    say:
      - >-
        #b.do(make)# a sham attack, and #a.do(answer)# it with a cut that #one.v(be)# very much in
        earnest. #wound#.
  - motif: bait
    say:
      - >-
        #b.do(dangle)# #b.own# point for bait, but it #one.v(be)# the angler that #a.do(go)# for,
        with a full swing of the edge. #wound#.
  - >-
    #b.do(shift)# #b.own# weight to make a feint look true, and #b.v(cannot)# shift it back before
    #a.his# backhand #one.v(arrive)#. #wound#.
  - motif: false_lunge
    say:
      - >-
        #b.do(hang)# forward at the end of a false lunge, with nothing behind the sword, and
        #a.do(step)# aside and #a.v(chop)#. #wound#.
  - >-
    #b.do(fall)# to feinting, and #a.do(break)# in upon the display with an impatient sweep of the
    edge. #wound#.
  - >-
    #b.do(make)# a subtle feint, too subtle perhaps, for #a.do(go)# on with a plain cut as though
    nothing had happened. #wound#.
  - when: a.chosen
    say:
      - >-
        #b.do(threaten)#, but #a.do(know)# the threat for an empty one, #a.v(stand)# quite still
        until it #one.v(have)# gone by, and then #a.v(slash)#. #wound#.
  - when: b.feints>=3
    say:
      - when: "b.hurt!=nil|saved"
        motif: many_feints
        say:
          - >-
            #b.do(choose)# the wrong moment to feint, for #a.do(be)# in no humour to be played with,
            and #a.v(cut)# on sight. #wound#.
  - when: b.manner=cunning
    say:
      - when: "b.state=fresh|marked"
        say:
          - >-
            #b.do(smile)#, and #b.v(begin)# an intricate feint, which #a.do(interrupt)# with the
            edge. #wound#.

slash_stay:
  - >-
    #b.do(have)# room to break off, but #b.v(stay)#, and #b.own# sword #one.v(be)# still down when
    #a.do(swing)#. #wound#.
  - >-
    #b.do(begin)# a retreat, #b.v(abandon)# it, and #b.v(forget)# to guard. #a.do(send)# in a long,
    level cut. #wound#.
  - motif: thought_of_flight
    say:
      - >-
        #b.do(stand)# irresolute, with one foot pointed at safety, and #b.v(be)# just bringing it
        back into line when #a.do(cut)#. #wound#.
  - >-
    #b.do(edge)# off a step, #b.v(think)# better of it, and #b.v(stop)# with #b.own# guard still
    low. Round #one.v(come)# #a.his# sword in a flat arc. #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(perceive)# that #b.do(mean)# to stay and #b.v(have)# forgotten to guard. One step and
        one cut #many.v(be)# all that the case #one.v(require)#. #wound#.
  - when: b.pov
    say:
      - when: "stage!=early"
        motif: thought_of_flight
        say:
          - >-
            #b.name# #b.v(think)# of giving up, and of having to remember it afterward, and
            #b.v(stay)#. The debate #one.v(be)# barely concluded when #a.his# slash #one.v(come)#
            in. #wound#.
  - when: b.leads !a.weary a.state=hurt|failing
    say:
      - motif: pride
        say:
          - >-
            #b.do(scorn)# to break off a fight that #one.v(be)# going so well, but #b.v(be)#
            careless in coming back on guard, and #a.do(cut)# at once. #wound#.
  - when: b.state=hurt|failing
    say:
      - when: "blood !b.leads"
        motif: thought_of_flight pride
        say:
          - >-
            Bleeding and shaken, #b.do(come)# very near to breaking off, and #b.v(stay)# from mere
            obstinacy. #a.his# edge #one.v(sweep)# in before that instant of doubt #one.v(can)# be
            made good. #wound#.

slash_open:
  - "#b.do(be)# in mid-stumble when #a.do(swing)#. #wound#."
  - >-
    #b.his# arms #many.v(be)# flung wide for balance, and #a.do(swing)# with nothing in the way.
    #wound#.
  - motif: blows_in_an_instant
    say:
      - >-
        #b.do(need)# one second to recover #b.own# footing, and one second #one.v(be)# time enough
        for #a.his# cut. #wound#.
  - motif: spin_on_heel
    say:
      - >-
        #a.do(let)# #b.him# go lurching past, #a.v(pivot)# on one heel and #a.v(slash)# backhanded.
        #wound#.
  - >-
    #b.do(be)# caught all askew, with #b.own# sword pointing at #ground#, and #b.v(have)# no steel
    to put in the way of #a.his# cut. #wound#.
  - >-
    Back #one.v(go)# #a.names# blade, unhindered, and round it #one.v(come)#, while #b.do(be)# still
    struggling for a footing. #wound#.
  - >-
    #b.his# stumble #one.v(have)# left an opening on the wrong side for a thrust, so #a.do(take)# it
    with the edge. #wound#.
  - >-
    #b.do(snatch)# #b.own# sword back toward the line, tottering still, but #a.his# cut
    #one.v(have)# the shorter way to go. #wound#.
  - when: b.body!=green !outnumbered
    say:
      - >-
        #a.do(roll)# #a.own# wrist over and #a.v(turn)# the feint into a true cut before #b.do(can)#
        recover. #wound#.
      - >-
        #b.do(be)# still stumbling one way when #a.his# slash #one.v(come)# whistling in from the
        other. #wound#.
      - >-
        #a.do(have)# coaxed #b.his# guard aside, and now #a.v(swing)# at the place that it
        #one.v(have)# left bare. #wound#.
  - when: a.state=hurt|failing
    say:
      - motif: art_abandoned
        say:
          - >-
            #a.do(have)# no strength to spare for fine work, but #b.do(be)# so hopelessly uncovered
            that a swing of the edge #one.v(will)# serve. #wound#.
  - when: b.body=green
    say:
      - >-
        #b.do(throw)# out #b.own# middle limbs to keep from toppling, and #a.do(hew)# at the swaying
        bulk. #wound#.

slash_withdraw:
  - when: "!b.yielding"
    say:
      - "#b.do(try)# to duck away and run, but #a.his# cut #one.v(follow)#. #wound#."
      - >-
        #a.do(swing)# just as #b.do(start)# to flee, and the stroke #one.v(have)# to stretch for its
        mark. #wound#.
      - >-
        #b.do(spring)# back, with no thought but of escape, and #a.do(send)# a slash across the
        widening gap. #wound#.
      - >-
        #b.do(make)# a dash to get away, but the first yard of it #one.v(lie)# within the compass of
        #a.his# swing. #wound#.
      - >-
        #b.do(be)# already breaking away to run, but #a.his# cut #one.v(be)# quicker than the
        retreat. #wound#.
  - when: "b.yielding"
    say:
      - >-
        All at once #b.do(have)# had enough, and #b.v(step)# back to surrender; but #a.his# cut
        #one.v(be)# already on its way. #wound#.
      - >-
        #a.do(swing)# just as #b.do(draw)# off to yield, and the stroke #one.v(have)# gone too far
        to be called back. #wound#.
      - >-
        #b.do(give)# back a pace, on the point of asking for quarter, but #a.his# edge #one.v(be)#
        quicker than the words. #wound#.
      - >-
        #b.do(fall)# back with a sign of surrender, which #a.do(see)# too late to do more than
        shorten #a.own# cut. #wound#.
      - "#b.do(be)# backing off to give up #b.own# sword when #a.do(slash)#. #wound#."

slash_slash:
  - >-
    #a.do(bring)# #a.own# edge round in the same instant as #b.name#, and neither stroke
    #one.v(meet)# the other. #both_wounds#.
  - motif: just_as
    say:
      - >-
        #a.do(cut)# from the right just as #b.do(cut)# from the left. #both_wounds#.
  - >-
    #a.do(slash)#, and #b.do(give)# cut for cut, with neither blade turning aside to guard.
    #both_wounds#.
  - motif: strokes_pass_close just_as
    say:
      - >-
        #a.do(cut)# just as #b.do(do)#. The edges #many.v(cross)# with the faintest tick, and each
        #one.v(swing)# on. #both_wounds#.
  - motif: too_late_to_parry
    say:
      - >-
        #b.do(see)# #a.his# arm go up for a cut, but #b.v(have)# already begun one of #b.own# own,
        and #b.v(cannot)# call it back. #both_wounds#.
  - motif: strokes_pass_close
    say:
      - >-
        Suddenly there #many.v(be)# two slashes in the air, #a.hers# passing so close by #b.hers#
        that the edges all but #many.v(touch)#. #both_wounds#.
  - motif: spin_on_heel
    say:
      - >-
        #a.do(spring)# past, cutting, and #b.do(wheel)# and #b.v(cut)# in the same motion.
        #both_wounds#.
  - motif: steel_one_note
    say:
      - >-
        #a.do(swing)#, and #b.do(swing)#, and the two edges #many.v(whistle)# on one note.
        #both_wounds#.
  - >-
    #a.do(start)# a forehand cut, which #one.v(be)# hardly on its way before #b.do(answer)# it with
    a backhand. #both_wounds#.
  - motif: same_thought
    say:
      - >-
        #a.do(hew)# with a whole heart, counting on #b.him# to parry; but #b.do(have)# counted on
        the same thing, and #b.v(be)# hewing too. #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #b.do(draw)# back for a cut, and #a.do(choose)# to match it rather than stop it.
        #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #a.do(lift)# #a.own# arm to slash. #b.do(have)# time enough to guard, but #b.v(prefer)# to
        slash in return. #both_wounds#.
  - when: stage=late
    say:
      - motif: art_abandoned
        say:
          - motif: arms_weary
            say: >-
              Arms #many.v(be)# heavy by now, and it #one.v(be)# easier to swing a sword than to aim
              one. #a.do(cut)#, and #b.do(cut)# back. #both_wounds#.
