# Moments in which nobody attacks, and breaking off with no blow struck.
$when: "!a.beast !b.beast"

parry_parry:
  - motif: same_thought
    say:
      - >-
        #a.do(wait)#, wrist cocked, for a stroke to turn. #b.do(be)# waiting for the same thing, and
        no stroke #one.v(come)#.
  - >-
    #a.his# blade and #b.hers# #many.v(flick)# aside to parry at the same instant, #many.v(tick)#
    together by accident, and #many.v(spring)# apart.
  - motif: parry_of_nothing
    say:
      - >-
        #a.do(start)# at a shadow of movement and #a.v(parry)# it. #b.do(take)# the parry for an
        attack, and #b.v(parry)# that.
  - >-
    #a.his# point #one.v(hover)# an inch from #b.hers#. Both #many.v(be)# ready to parry, and
    neither #one.v(will)# begin.
  - motif: bait same_thought
    say:
      - >-
        #a.do(invite)# a thrust, with the parry all prepared, but #b.do(be)# lying in wait in just
        the same way.
  - >-
    #a.do(feel)# along #b.his# blade with small, dry taps, ready to turn it the moment it
    #one.v(move)#, and #a.v(get)# the same small taps in answer.

parry_defend:
  - >-
    #a.do(stand)# poised to turn a blow, but #b.do(have)# retired behind a close guard and
    #b.v(send)# none.
  - motif: parry_of_nothing
    say:
      - >-
        #b.do(keep)# strictly to the defensive, and #a.his# blade #one.v(describe)# a neat parry
        round nothing at all.
  - >-
    #a.do(wait)# with a light wrist for something to parry, and #b.do(wait)# doggedly behind #b.own#
    guard, and a long breath #one.v(go)# by.
  - motif: parry_of_nothing
    say:
      - >-
        #b.do(tighten)# #b.own# guard, and #a#, mistaking the movement for an attack, #a.v(whisk)#
        #a.own# blade across to meet it, and then, somewhat stiffly, #a.v(return)# it to its place.
  - motif: circling
    say:
      - >-
        #a.do(circle)#, wrist loose, watching for a thrust to put aside. #b.do(turn)# on the spot
        behind #b.own# guard, and for some time neither #one.v(give)# the other anything to do.
  - >-
    #b.do(crouch)# on the defensive, with the hilt drawn in close and every muscle braced for a
    shock, so that #a#, whose own blade #one.v(be)# already hovering to turn a stroke, #a.v(be)#
    left with nothing to parry but the air.

parry_stay:
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #a.do(wait)# to turn a stroke, but #b.do(be)# considering whether to break off, and
        #b.v(end)# by merely raising #b.own# point again.
  - >-
    #b.do(stand)# irresolute and unguarded; but #a.his# blade #one.v(be)# set for a parry rather
    than a blow, and the moment #one.v(pass)#.
  - >-
    #b.do(back)# off until the way of retreat #one.v(lie)# open, and then #b.v(walk)# deliberately
    in again to where #a.do(wait)#, ready to parry.

parry_open:
  - motif: parry_of_nothing
    say:
      - >-
        #b.his# sword #one.v(wave)# wildly in the effort to recover, and #a.do(parry)# it instead of
        striking.
  - >-
    #a.do(hold)# #a.own# blade ready to parry, when one plain blow might have done so much, and
    #b.do(have)# leisure to find a footing.
  - >-
    #b.his# stumble #one.v(leave)# an opening for a full second, and #a.do(spend)# it on a needless
    parry.
  - >-
    #b.do(catch)# #b.himself# at last, and #b.v(look)# up to find #a.him# still waiting to parry.
  - motif: parry_of_nothing
    say:
      - >-
        #b.do(lurch)# forward, and #a#, taking the lurch for a lunge, #a.v(parry)# it, which
        #one.v(serve)# chiefly to put an end to the stumble.

defend_defend:
  - >-
    #a.his# guard #one.v(close)#, and so #one.v(do)# #b.hers#, and for a while there #one.v(be)#
    only the shuffle of feet upon #ground#.
  - when: "a.manner!=reckless b.manner!=reckless"
    say: >-
      #a.do(cover)# up, and #b.do(follow)# suit. Neither #one.v(care)# to be the first to come out.
  - motif: circling
    say:
      - >-
        #a.do(move)# slowly round to the left, hilt low and elbow in, and #b#, as closely guarded,
        #b.v(move)# round as slowly, until a full circle #one.v(have)# been trodden without a blow.
  - motif: siege_simile
    say:
      - >-
        #a.do(shut)# #a.himself# up behind #a.own# sword, and #b.do(be)# just as tightly barred. Two
        fortresses across a valley might have done each other as much harm.
  - when: "stage!=early"
    say:
      - motif: breath_back
        say:
          - >-
            #a.do(get)# #a.own# breath behind a stubborn guard, and #b.do(be)# content to do the
            same.
  - >-
    #a.do(study)# #b.whom# from behind a motionless guard, and #a.v(be)# as narrowly studied in
    return.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - motif: blood_on_ground
        say:
          - >-
            #a.do(keep)# #a.own# sword at home and #b.do(do)# likewise, by a sort of exhausted
            consent, while the blood #one.v(drip)# upon #ground#.

defend_stay:
  - >-
    #a.do(keep)# behind a close guard and #a.v(leave)# the way of retreat open. #b.do(look)# at it,
    and #b.v(stay)# where #b.he# #b.v(be)#.
  - >-
    #b.do(back)# off a pace or two, irresolute, and then #b.v(come)# forward again; and #a#, well
    covered, #a.v(do)# nothing to hinder either movement.
  - motif: thought_of_flight
    say:
      - >-
        #a.do(be)# wholly occupied with defence, and in no position to hinder a retreat; yet
        #b.do(give)# one look over #b.own# shoulder and #b.v(stand)# fast.
  - >-
    #b.do(hang)# in doubt, with #b.own# point lowered. #a.do(take)# it for a trap and #a.v(draw)#
    #a.own# guard tighter.
  - >-
    #b.do(have)# a fair chance to get clear, but #b.v(let)# it go by, while #a.do(watch)# from
    behind #a.own# guard.

defend_open:
  - "#a.do(stay)# behind #a.own# guard, and #b.do(be)# allowed to recover #b.own# balance in peace."
  - >-
    #b.do(flounder)# within easy reach, but #a.do(have)# already drawn in to defend and
    #a.v(cannot)# uncoil in time.
  - >-
    #a.do(be)# too cautious to seize the opening, and #a.v(come)# out from behind #a.own# guard only
    when #b.do(be)# firm on both feet again.
  - motif: breath_back
    say:
      - >-
        #a.do(cover)# and #a.v(take)# a breath instead of following up, and #b.do(stagger)# back
        into some kind of posture.
  - >-
    #b.do(stumble)# right up against #a.his# close guard, and off it again, without a blow being
    struck.

stay_stay:
  - >-
    #a.do(draw)# back a pace just as #b.do(do)#, and it #one.v(need)# only one pace more on either
    side to end the fight. That pace #one.v(be)# not taken.
  - motif: thought_of_flight way_out
    say:
      - >-
        #a.do(glance)# behind for a way out, and #a.v(catch)# #b.whom# doing likewise, which
        #one.v(put)# an end to all question of going.
  - when: "stage!=early"
    motif: sword_sinks
    say:
      - >-
        Both points #many.v(sink)#, and it #one.v(seem)# that the quarrel #one.v(may)# simply be
        left lying there. Then #a.do(lift)# #a.own# sword again, and #b.do(nod)#.
  - >-
    #a.do(lower)# #a.own# point and #a.v(leave)# room for a retreat, and #b.do(return)# the
    courtesy, but neither invitation #one.v(be)# accepted.
  - when: "blood !b.leads"
    motif: same_thought
    say:
      - >-
        #a.do(hesitate)#, hoping for some word of surrender. #b.do(be)# waiting for the same thing,
        and the swords #many.v(come)# slowly up again.
stay_open:
  - >-
    #b.do(be)# helpless for the space of a breath, and #a.do(have)# a perfect chance either to
    strike or to get away, and #a.v(do)# neither.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #a.do(lean)# toward retreat, and #a.v(resolve)# to fight on only when #b.his# stumble
        #one.v(be)# safely over.
  - motif: thought_of_flight
    say:
      - >-
        #a.do(look)# once behind, with the way clear and no fear of pursuit, but #a.v(be)# still
        there when #b.do(recover)# #b.own# balance.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(scramble)# for a footing, while #a.do(stand)# with lowered sword, making up #a.own#
        mind to fight on.
  - >-
    #a.do(waver)# between striking and retreating, and #b.do(use)# the time to get #b.own# balance
    back.

open_open:
  - >-
    #a.do(be)# as far off balance as #b.name#, and for a moment both swords #many.v(wave)# uselessly
    in the air.
  - "#a.do(reel)# one way and #b.do(reel)# the other, and no blow #one.v(be)# possible."
  - >-
    #a.do(can)# barely keep upright, and #b.do(be)# in no better case.
  - >-
    #b.do(be)# wide open, but #a.do(be)# too far off balance to profit by it, and just as open
    #a.himself#.
  - >-
    #a.his# feet #many.v(scrape)# and #many.v(slither)# on #ground#, and so #many.v(do)# #b.hers#,
    and both guards #many.v(come)# up again at about the same time.

break_off:
  - when: "!a.yielding b.move!=feint|stay|open"
    say:
      - >-
        #a.do(spring)# back, bent on escape, and #b#, who #b.v(be)# braced for an attack, #b.v(be)#
        taken wholly by surprise.
      - motif: way_out
        say:
          - >-
            #a.do(draw)# away from #b.his# waiting blade step by step, casting about for a way of
            escape.
      - >-
        #a.do(lose)# all stomach for the fight, as suddenly as a lamp goes out, and #a.v(break)#
        away while #b.do(be)# standing on the defensive.
  - when: "!a.yielding b.move=parry"
    say:
      - motif: way_out
        say:
          - >-
            #b.do(stand)# ready to turn a stroke, but none #one.v(come)#, for #a.do(have)# stepped
            back and #a.v(be)# looking for a way out.
      - motif: parry_of_nothing
        say:
          - >-
            #a.do(make)# one sharp movement, and #b.do(parry)# by instinct; but the movement
            #one.v(be)# only a leap backward, toward safety.
  - when: "!a.yielding b.move=defend"
    say:
      - >-
        #b.do(close)# up behind #b.own# guard, and #a.do(take)# that moment to open several yards
        between the two points.
      - >-
        #b.do(be)# thinking only of defence, and a sword that is kept at home can hinder nobody from
        leaving. #a.do(back)# away, a pace at a time, until there #one.v(be)# room to turn.
  - when: "!a.yielding b.move=feint"
    say:
      - >-
        #b.do(waste)# a feint on empty air, for #a.do(have)# stepped out of reach, with no thought
        but of escape.
      - >-
        #b.do(make)# a false attack. #a.do(give)# way before it, and #a.v(go)# on giving way, with
        no intention of coming back.
      - "#b.do(begin)# a feint, and #a.do(break)# away without waiting for the end of it."
  - when: "!a.yielding b.move=stay"
    say:
      - >-
        For a moment the way of escape #one.v(lie)# open to both alike. #b.do(let)# the chance pass,
        and #a.do(take)# it.
      - >-
        #b.do(draw)# one foot back, and for a moment #b.v(seem)# about to send the other after it,
        but #b.v(set)# it down again where it #one.v(have)# been; whereas #a.name#, who #a.v(have)#
        been visited by the same thought, #a.v(make)# no such recovery, and #a.v(begin)# to back
        away.
      - "#b.do(hesitate)# with lowered point, but it #one.v(be)# #a.name# who #a.v(break)# away."
  - when: "!a.yielding b.move=open"
    say:
      - >-
        #b.do(be)# still at odds with #b.own# own feet, and #a.do(use)# the moment to back out of
        reach.
      - >-
        #b.do(recover)# from #b.own# stumble, braced for a blow, and #b.v(find)# that #a.do(be)#
        backing away instead.
      - motif: way_out
        say:
          - >-
            #b.do(be)# wide open; but #a#, instead of striking, #a.v(look)# round for a way of
            escape.
  - when: "a.yielding b.move!=feint|stay|open"
    say:
      - >-
        #b.do(be)# braced for an attack, but #a.do(step)# back out of reach and #a.v(stand)# still,
        with all the fight gone out of #a.him#.
      - motif: sword_sinks
        say:
          - >-
            #a.do(draw)# back from #b.his# waiting blade, not far enough for flight, and slowly
            #a.v(let)# #a.own# sword arm fall.
      - motif: price
        say:
          - >-
            #b.do(stand)# on the defensive, and so #b.v(give)# #a.whom# a moment's peace in which to
            count the cost of going on.
  - when: "a.yielding b.move=parry"
    say:
      - >-
        #b.do(stand)# ready to turn a stroke, but none #one.v(come)#, for #a.do(have)# stepped back
        with no more stomach for the fight.
      - motif: parry_of_nothing
        say:
          - >-
            #a.do(move)#, and #b.do(parry)# by instinct; but the movement #one.v(be)# only a sign to
            hold.
  - when: "a.yielding b.move=defend"
    say:
      - >-
        #b.do(close)# up behind #b.own# guard, but #b.v(have)# no more need of it, for #a.do(be)#
        ready to give in.
      - >-
        #a.do(look)# at #b.his# close guard and slowly #a.v(shake)# #a.own# head.
  - when: "a.yielding b.move=feint"
    say:
      - >-
        #b.do(feint)#, but there #one.v(be)# no guard left to deceive, for #a.do(have)# given up the
        fight.
      - >-
        #b.do(begin)# a feint, and #a#, without waiting for the end of it, #a.v(make)# a sign to
        hold.
      - >-
        #b.do(try)# a false attack. #a.do(let)# it go by, and #a.v(make)# no move either to answer
        it or to run.
  - when: "a.yielding b.move=stay"
    say:
      - >-
        #b.do(waver)#, but #b.v(hold)# #b.own# ground. #a.do(waver)# too, and #a.v(give)# up the
        fight.
      - >-
        #b.do(hesitate)#, but it #one.v(be)# #a.name# whose resolution #one.v(fail)# first.
      - >-
        #b.do(hang)# back, and in the pause #a.do(make)# the sign of one who #one.v(can)# do no
        more.
  - when: "a.yielding b.move=open"
    say:
      - >-
        #b.do(be)# still open to any stroke, but #a.do(use)# the moment only to step back and give
        up the fight.
      - >-
        #b.do(recover)# from #b.own# stumble, braced for a blow, and #b.v(find)# #a.whom# waiting to
        surrender.
      - >-
        #b.do(be)# wide open; but #a#, instead of striking, #a.v(stand)# back and #a.v(come)# off
        guard.

both_break_off:
  - >-
    #a.do(spring)# back out of the fight, and in the same instant #b.do(do)# the same. The space
    between the swords #one.v(go)# on widening.
  - when: "!a.yielding"
    say:
      - "#a.do(break)# off, expecting to be pursued, only to see that #b.do(have)# broken off too."
  - >-
    The blades #many.v(part)#. #a.do(do)# not come forward again, and #b.do(keep)# as far off,
    though no word of truce #one.v(have)# been spoken.
  - >-
    Warily, a pace at a time, #a.do(back)# away, and #b.do(retire)# no less warily, until it
    #one.v(be)# plain that there #one.v(will)# be no more between those two swords.
  - motif: sword_sinks
    say:
      - >-
        #a.do(drop)# #a.own# point just as #b.do(drop)# #b.hers#, and the quarrel #one.v(be)# left
        unfinished.
