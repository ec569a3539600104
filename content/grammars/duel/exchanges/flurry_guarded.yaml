# A rush of many blows, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

flurry_parry:
  - >-
    The first blow #b.do(turn)# very prettily. But #a.do(have)# five more behind it, and no single
    parry #one.v(can)# answer them all; #wound#.
  - >-
    #a.do(come)# on with a storm of cuts and thrusts, and #b.do(be)# still putting one of them aside
    when the rest #many.v(arrive)#; #wound#.
  - >-
    Against one stroke it might have been a perfect parry. #a.do(deliver)# half a dozen, and
    #wound#.
  - >-
    With a neat turn of the wrist #b.do(catch)# #a.his# blade and #b.v(carry)# it wide, only to have
    it come whirling back from the other side, and then from above, and then from no direction that
    any school #one.v(teach)#; #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(wait)# for a single stroke to parry. A whole shower of them #one.v(arrive)# instead, and
      #wound#.
  - >-
    There #one.v(be)# no science in #a.his# rush, and so #b.name#, who #b.v(have)# plenty,
    #b.v(find)# nothing to take hold of. #wound#.
  - >-
    High, low, and high again #a.do(strike)#, as fast as the arm #one.v(can)# be made to go, and
    #b.his# parry, following a little farther behind at each change, #one.v(be)# finally left
    pointing at nothing; #wound#.
  - >-
    Steel #one.v(click)# on steel as #b.do(make)# the parry. #a.do(turn)# the rebound into another
    blow, and that into a third, and #wound#.
  - >-
    Out of the whole tangle of #a.names# attack #b.do(pick)# the stroke that #one.v(look)# most
    dangerous, and #b.v(stop)# it dead. It #one.v(be)# the wrong one. #wound#.
  - >-
    #a.do(run)# straight over the parry, hewing right and left, and #wound#.
  - >-
    So thickly #many.v(do)# #a.his# blows fall that the one which #b.do(succeed)# in turning
    #one.v(be)# never missed from the number, and #wound#.
  - >-
    #b.do(make)# the parry, and #b.v(need)# only a moment's leisure to bring the hand home; but
    #a.do(allow)# none, crowding in with stroke upon stroke, and #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(flick)# one cut away, and #b.v(reach)# for the next too late. In the thick of those that
      #many.v(follow)#, #wound#.
  - when: a.chosen
    say:
      - >-
        Seeing #b.his# wrist set for one nice parry, #a.do(give)# it more work than any wrist
        #one.v(can)# do, a dozen strokes without a pause between them, and #wound#.
      - >-
        #a.do(have)# marked the light, waiting way in which #b.do(hold)# the hilt. A lone thrust
        #one.v(will)# be wasted there, so #a.do(strike)# fast and often, and #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(know)#, in the very act of parrying, that it #one.v(will)# not be enough. #a.his#
        second blow #one.v(be)# already on its way, with others at its back, and #wound#.
  - when: b.state=failing
    say:
      - >-
        #b.do(have)# strength for just one parry, and #b.v(spend)# it on the opening stroke of
        #a.his# rush. The rest #many.v(come)# in unopposed; #wound#.
  - when: a.body=green b.body!=green
    say:
      - when: "b.zone!=leg"
        say:
          - >-
            From far overhead #a.his# great sword #one.v(come)# down again and again.
            #b.do(contrive)# to slant one blow aside, but there #many.v(be)# others; #wound#.
  - when: a.manner=reckless
    say:
      - >-
        #a.do(pay)# the parry no more heed than a charging zitidar pays a tent rope, and #a.v(go)#
        on swinging; #wound#.

flurry_defend:
  - >-
    #b.do(draw)# in behind the hilt and #b.v(try)# to weather it, but #a.do(hammer)# at that guard
    from one side and the other until it #one.v(begin)# to sag, and #wound#.
  - when: "!outnumbered"
    say: >-
      Six blows running #b.do(take)# upon a close, stiff guard. The seventh #one.v(come)# in behind
      it, and #wound#.
  - >-
    Blow after blow #a.do(rain)# upon #b.his# blade, driving it back an inch at a time upon its
    owner, until there #one.v(be)# no room left in which to work it; #wound#.
  - >-
    The guard #one.v(be)# a good one. It #one.v(last)# through the greater part of #a.his#
    onslaught, and then the fingers that #many.v(hold)# it #many.v(grow)# numb, and #wound#.
  - >-
    Elbows in and head low, #b.do(give)# ground before the rush. #a.do(follow)# faster, striking at
    every step, and #wound#.
  - >-
    #a.do(go)# over #b.his# defence as a storming party goes along a wall, trying every gate and
    postern in turn and all in a very few seconds, until one of them #one.v(give)#; #wound#.
  - >-
    By main force and mere repetition #a.do(batter)# the guard open, and #wound#.
  - >-
    For as long as #a.his# strokes #many.v(keep)# to one measure #b.do(block)# them all. Then two
    #many.v(come)# where there should have been one, and #wound#.
  - when: "!outnumbered"
    say: >-
      Sparks #many.v(jump)# from #b.his# blade as it #one.v(take)# cut upon cut. It #one.v(cannot)#
      be everywhere, however closely it #one.v(be)# held, and #wound#.
  - >-
    Three heavy blows in the same quarter #many.v(drag)# #b.his# whole defence over to meet them,
    whereupon #a#, without slackening, #a.v(send)# the next three somewhere else, and #wound#.
  - >-
    #b.do(plant)# both feet and #b.v(cover)# up. #a.do(go)# on hitting, and #wound#.
  - >-
    Under the weight of #a.his# attack #b.his# heels #many.v(slide)# upon #ground#; the stubborn
    guard #one.v(tilt)#, a very little, with the blows still coming, and #wound#.
  - >-
    Nothing #one.v(be)# to be seen of #b.him# but a blade held crosswise and a pair of eyes behind
    it. Into this #a.do(pour)# everything at once, and somewhere in the din #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(watch)# #b.him# settle into a guard, and #a.v(elect)# to break it down by sheer
        quantity. The work #one.v(take)# some ten or twelve blows, and #wound#.
  - when: b.chosen
    say:
      - when: "!outnumbered"
        say: >-
          #b.do(see)# the rush gathering and #b.v(close)# up to receive it, which #one.v(be)#
          rightly judged; but there #one.v(be)# more of it than any guard #one.v(can)# hold, and
          #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        #b.his# guard #one.v(be)# as close as ever, but there #one.v(be)# little left behind it.
        #a.do(beat)# it down with four or five quick blows, and #wound#.
  - when: b.pov
    say:
      - when: "!outnumbered"
        say: >-
          Every blow of that rush #b.do(feel)# in the teeth. #b.do(hang)# on behind the guard,
          thinking that it must slacken soon, but it #one.v(do)# not slacken; #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        Each of #a.his# blows #one.v(have)# fifteen feet of bone and sinew behind it, and there
        #many.v(be)# a great many. #b.his# guard #one.v(buckle)#, and #wound#.

flurry_deflected:
  - >-
    #a.do(attack)# with everything at once, and #b.do(stand)# behind a close guard and #b.v(let)# it
    all go by in noise.
  - when: "!outnumbered"
    say: >-
      Ten or a dozen blows #many.v(ring)# upon #b.his# blade. Not one #one.v(get)# past it.
  - when: "a.pronouns!=they"
    say:
      - >-
        Step by step #b.do(yield)# before the rush, hilt low and elbow in, taking each stroke upon
        the strong of the blade, until #a.do(have)# to stop for want of breath and #a.v(find)#
        nothing whatever to show for it.
  - when: "!outnumbered"
    say: >-
      The onslaught #one.v(break)# upon #b.his# guard like blown sand upon a city wall.
  - >-
    High and low #a.do(hunt)# for a gap, striking as fast as the eye #one.v(can)# follow, and
    wherever the sword #one.v(arrive)# #b.his# steel #one.v(be)# there before it.
  - >-
    It #one.v(be)# ugly, cramped, obstinate work, with no thought of a return, but it #one.v(bring)#
    #b.him# through the whole of #a.his# rush untouched.
  - >-
    For some moments the clatter #one.v(be)# deafening. When it #one.v(leave)# off #a.do(be)#
    breathing hard, and #b.his# guard #one.v(be)# exactly where it #one.v(have)# been all along.
  - >-
    #b.do(crouch)#, #b.v(cover)#, and #b.v(endure)#, and #a.his# volley of cuts #one.v(do)# no more
    than notch a good sword.
  - >-
    Twice in that furious assault #a.do(come)# within a finger's breadth of getting through, and
    twice #b#, hugging the guard closer still, #b.v(contrive)# to put the hilt in the way.
  - >-
    By stepping inside the swing of #a.his# blows, where none of them #one.v(have)# room to gather
    force, #b.do(smother)# the whole attack against a short, tight guard.
  - when: b.chosen
    say:
      - when: "!outnumbered"
        say: >-
          #b.do(see)# the storm coming in good time, and #b.v(be)# well behind a guard when it
          #one.v(arrive)#. It #one.v(blow)# itself out there.
  - when: b.state=failing
    say:
      - >-
        Swaying, and with scarcely the strength to hold a sword level, #b.do(hold)# it level
        nevertheless, and the whole of #a.his# rush #one.v(fail)# to shift it.
  - when: a.state=hurt|failing
    say:
      - >-
        #a.do(call)# up one more rush from somewhere, but the blows #many.v(come)# slow and wide
        apart, and #b.do(block)# them all without moving a foot.
  - when: b.body=green a.body!=green
    say:
      - >-
        #a.do(fling)# stroke after stroke upward at that towering bulk. #b.do(hang)# a long blade in
        front of them, point down, and #b.v(wait)#.
