# A rush of many blows, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

flurry_parry:
  - motif: half_dozen_blows one_parry_many_blows
    say:
      - >-
        #a.do(rush)# in with six blows, one on the heels of another. #b.do(turn)# the first very
        prettily, but no single parry #one.v(can)# answer them all. #wound#.
  - motif: storm_simile
    say:
      - >-
        #a.do(come)# on with a storm of cuts and thrusts, and #b.do(be)# still putting one of them
        aside when the rest #many.v(arrive)#. #wound#.
  - motif: half_dozen_blows
    say:
      - >-
        #b.do(make)# a parry that might have been perfect against one stroke, but #a.do(strike)#
        half a dozen times. #wound#.
  - >-
    #a.do(cut)#. #b.do(catch)# the stroke with a neat turn of the wrist and #b.v(carry)# it wide,
    only to have it come whirling back from the other side, and then from above, and then from
    everywhere at once. #wound#.
  - motif: fourth_stroke
    say:
      - >-
        #a.do(open)# a rapid attack. #b.do(meet)# the first cut with a parry that #one.v(be)# a
        pleasure to see, and the second with one that #one.v(be)# merely sufficient, and the third
        with a wild jerk of the hilt which #one.v(leave)# #b.own# sword pointing nowhere in
        particular just as the fourth and fifth #many.v(come)# in. #wound#.
  - motif: art_abandoned
    say:
      - >-
        #a.do(throw)# science to the winds and #a.v(come)# in hacking from every side at once, and
        #b.his# careful parry #one.v(find)# nothing to take hold of. #wound#.
  - >-
    #a.do(strike)# high, low, and high again, as fast as #a.own# arm #one.v(can)# be made to go, and
    at each change #b.his# parry #one.v(lag)# farther behind. #wound#.
  - >-
    #b.do(parry)# one cut with a click, but #a.do(make)# a second out of the rebound, and a third
    out of that. #wound#.
  - motif: one_parry_many_blows
    say:
      - >-
        #a.do(loose)# a whole tangle of blows. #b.do(pick)# out the one that #one.v(look)# most
        dangerous, and #b.v(parry)# it, and so #b.v(leave)# the way open to the others. #wound#.
  - motif: comes_in_hewing
    say: >-
      #a.do(charge)# in, hewing right and left, and #a.v(sweep)# #b.his# parry away. #wound#.
  - >-
    #a.do(offer)# one plain cut to be parried, and, the moment that #b.his# blade #one.v(have)# gone
    out to deal with it, #a.v(snatch)# the stroke back and #a.v(send)# the edge in above, and below,
    and above again, never leaving it in one place long enough to be found a second time. #wound#.
  - motif: blows_in_an_instant
    say: >-
      #b.do(parry)# one cut, and #b.v(need)# only an instant to bring #b.own# hand home; but
      #a.do(crowd)# in with the next, and the next, and the instant never #one.v(come)#. #wound#.
  - >-
    #a.do(dash)# in. #b.do(catch)# the foremost stroke and #b.v(bear)# it well out to the side, a
    good deal farther than there #one.v(be)# any need to, and #b.v(have)# then the whole of that way
    to come back, while #a.his# sword, slipping loose, #one.v(go)# to work with one quick blow after
    another. #wound#.
  - motif: teacher half_dozen_blows
    say:
      - >-
        #b.do(wait)# with a light wrist and a lifted point, in the manner that is taught for turning
        a single well-bred thrust, and #b.v(do)# in fact turn the first stroke that #one.v(come)#,
        but #a.do(have)# brought half a dozen more, of no breeding whatever, and #a.v(deliver)# them
        all in a heap. #wound#.
  - >-
    #a.do(bear)# in with a run of slanting cuts, and so far from being checked when one of them
    #one.v(ring)# upon #b.his# parry, #a.v(take)# the shock as a help toward the next, whirling the
    blade round with it and bringing it down on the other side, twice and three times over. #wound#.
  - when: a.chosen
    say:
      - motif: dozen_blows
        say:
          - >-
            #a.do(see)# #b.his# hand set for one neat parry, and #a.v(give)# it more work than it
            #one.v(can)# possibly do, a dozen strokes without a pause between them. #wound#.
      - >-
        #a.do(mark)# how lightly #b.his# blade #one.v(hang)# poised and waiting, and, judging that a
        lone thrust #one.v(will)# only be parried, #a.v(strike)# fast and often. #wound#.
  - when: b.pov
    say:
      - motif: one_parry_many_blows
        say: >-
          #a.do(spring)# forward. #b.do(parry)# the first blow, and #b.v(know)# in the very act that
          it #one.v(will)# not be enough, for a second #one.v(be)# already on its way, with others
          at its back. #wound#.
  - when: b.state=failing
    say:
      - >-
        #a.do(make)# a rush. #b.do(drag)# a leaden arm across to parry the opening stroke, and
        #b.v(cannot)# drag it back in time. There #one.v(be)# no steel left to oppose the rest.
        #wound#.
  - when: a.body=green b.body!=green b.zone!=leg
    say:
      - >-
        #a.do(bring)# #a.own# huge sword down from far overhead, again and again. #b.do(contrive)#
        to slant one blow aside, but there #many.v(be)# too many. #wound#.
  - when: a.manner=reckless
    say:
      - motif: beast_simile
        say:
          - >-
            #a.do(charge)#, #a.v(go)# through #b.his# parry as a zitidar goes through a tent rope,
            and #a.v(keep)# on swinging. #wound#.

flurry_defend:
  - motif: guard_worn_down
    say:
      - >-
        #b.do(draw)# in behind a close guard, but #a.do(hammer)# at it from one side and the other
        until it #one.v(sag)#. #wound#.
  - motif: half_dozen_blows
    say:
      - >-
        #a.do(strike)# six times in a row upon #b.his# close guard, and with the seventh the blows
        #many.v(begin)# to come in behind it. #wound#.
  - motif: guard_worn_down
    say:
      - >-
        #a.do(heap)# blow after blow upon #b.his# guard, driving it back an inch at a time, until it
        #one.v(be)# jammed against the very body that it #one.v(be)# meant to cover. #wound#.
  - motif: half_dozen_blows guard_worn_down
    say:
      - >-
        #b.do(draw)# in #b.own# elbows and #b.v(set)# #b.own# blade aslant before #b.own# body, and
        for five or six of #a.his# blows the arrangement #one.v(answer)# very well, but each of them
        #one.v(leave)# the hilt a finger's breadth lower than it #one.v(find)# it, and there
        #many.v(be)# more than five or six. #wound#.
  - motif: blow_to_a_step
    say:
      - >-
        #b.do(give)# ground with #b.own# head low behind #b.own# guard. #a.do(follow)# faster,
        striking at every step. #wound#.
  - motif: siege_simile
    say:
      - >-
        #a.do(assail)# #b.his# defence as a storming party assails a wall, trying gate after gate at
        a run, until one of them #one.v(give)#. #wound#.
  - motif: guard_worn_down
    say:
      - >-
        #a.do(batter)# #b.his# guard open by main force and mere repetition. #wound#.
  - >-
    #a.do(strike)# in a steady rhythm, and #b.do(block)# in time with it, until without warning the
    rhythm #one.v(double)#. #wound#.
  - >-
    #a.do(lay)# cut after cut upon #b.his# guard, high and low, right and left; and no sword
    #one.v(can)# be everywhere. #wound#.
  - >-
    #a.do(send)# three heavy blows to the same quarter, dragging #b.his# whole defence over to meet
    them, and then, without slackening, #a.v(put)# the next three somewhere else. #wound#.
  - >-
    #a.do(go)# all round #b.his# guard with quick, hard strokes, trying it at the hilt and at the
    point and at the hilt again, until one of them #one.v(bring)# back a duller note than the rest,
    and upon that place #a.he# #a.v(spend)# every blow that #one.v(be)# left in #a.own# arm.
    #wound#.
  - motif: guard_worn_down
    say:
      - >-
        #a.do(pound)# away with blow upon blow until #b.his# heels #many.v(begin)# to slide upon
        #ground#, and the stubborn guard #one.v(tilt)# just far enough to let the steel by. #wound#.
  - motif: crosswise_guard
    say:
      - >-
        #b.do(crouch)# behind a blade held crosswise, and #a.do(pour)# stroke after stroke over it,
        under it and round its ends. #wound#.
  - motif: smith guard_worn_down
    say:
      - >-
        #a.do(walk)# straight up to #b.his# defence, making no search for a way round, and
        #a.v(begin)# to hew, as a quarryman hews at a block of ersite, putting each blow where the
        last one #one.v(have)# fallen, until the guarding blade #one.v(start)# to shiver and then
        all in a moment #one.v(swing)# aside. #wound#.
  - when: a.chosen
    say:
      - motif: door_simile dozen_blows guard_worn_down
        say:
          - >-
            #b.do(settle)# into a guard, and #a.do(set)# about breaking it down as one breaks down a
            door. The work #one.v(take)# some ten or twelve blows. #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# #a.him# gather for a rush, and #b.v(close)# up in good time to receive it, but
        the blows #many.v(be)# more than any guard #one.v(can)# hold. #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        #b.names# guard #one.v(be)# correct enough, but there #one.v(be)# little strength left
        behind it, and #a.do(beat)# it down with four or five quick blows. #wound#.
  - when: b.pov
    say:
      - >-
        #a.do(lay)# on with a will. #b.do(hang)# on behind #b.own# guard, jarred to the teeth by
        every blow, and thinking that the attack must slacken soon. The guard #one.v(give)# first.
        #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        #a.do(attack)# with a giant's weight behind each blow, and there #many.v(be)# a great many
        of them. #b.his# guard #one.v(buckle)#. #wound#.

flurry_deflected:
  - >-
    #a.do(try)# the forehand and the backhand, the high line and the low, and then all four again in
    a different order, and #a.v(draw)# off at the end of it with a tingling arm, having struck
    nothing from first to last but the same two feet of #b.his# blade.
  - motif: dozen_blows
    say:
      - >-
        #a.do(make)# #b.his# guard ring with ten or a dozen blows, and #a.v(get)# not one of them
        past it.
  - >-
    #a.do(make)# a rush, and #b.do(give)# back before it step by step, taking each stroke upon the
    thick of the blade, until the whole attack #one.v(have)# spent itself for nothing.
  - motif: siege_simile
    say:
      - motif: volley
        say: >-
          #a.do(send)# in a quick flight of blows, which #many.v(rattle)# off #b.his# guard like
          spent arrows off a city wall.
  - >-
    #a.do(dart)# in and #a.v(hunt)# high and low for a gap, striking as fast as the eye #one.v(can)#
    follow, and wherever a blow #one.v(fall)# #b.his# guard #one.v(be)# there before it.
  - >-
    #a.do(rush)# in with blow after blow. #b.his# defence #one.v(be)# ugly, cramped, obstinate work,
    with no thought of a return, but it #one.v(stop)# every one of them.
  - motif: guard_unmoved
    say:
      - >-
        #a.do(attack)# with a deafening clatter of blows. When it #one.v(leave)# off, #b.his# guard
        #one.v(be)# exactly where it #one.v(have)# been all along.
  - motif: volley
    say: >-
      #a.do(deliver)# a volley of cuts, but #b.do(crouch)#, #b.v(cover)#, and #b.v(endure)#, and
      nothing #one.v(come)# of it but some notches in a good sword.
  - >-
    #a.do(come)# twice within a finger's breadth of getting through in one furious assault, and
    twice #b.do(contrive)# to put #b.own# hilt in the way.
  - >-
    #a.do(come)# on with a string of swinging blows, but #b.do(step)# in to meet them before they
    #many.v(have)# room to gather force, and #b.v(smother)# them against a short, tight guard.
  - >-
    #a.do(begin)# to lay on heavily. #b.do(sink)# a little at the knees and #b.v(take)# the whole of
    it upon #b.own# guard, moving the hilt an inch this way and an inch that, until the blows
    #many.v(come)# singly, and then with pauses between them.
  - when: b.chosen
    say:
      - motif: storm_simile
        say:
          - >-
            #b.do(see)# a storm of blows brewing, and #b.v(be)# well under cover when it
            #one.v(break)#, and #a.his# attack #one.v(blow)# itself out against the guard.
  - when: b.state=failing
    say:
      - >-
        #a.do(hurry)# in to make an end. #b.do(be)# scarcely able to hold a guard, but #b.v(hold)#
        one nevertheless, and all the blows together #many.v(fail)# to shift it.
  - when: a.state=hurt|failing
    say:
      - motif: guard_unmoved
        say:
          - >-
            #a.do(call)# up a rush from somewhere, in spite of #a.own# hurts; but the blows
            #many.v(come)# with little weight behind them, and #b.do(block)# them all without moving
            a foot.
  - when: b.body=green a.body!=green
    say:
      - >-
        #a.do(fling)# stroke after stroke upward, but #b#, towering over the whole attack,
        #b.v(hang)# a long blade in front of it, point down, and nothing #one.v(get)# by.
