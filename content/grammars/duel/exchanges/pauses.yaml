# Moments in which nobody attacks, and breaking off untouched.
$when: "!a.beast !b.beast"

parry_parry:
  - >-
    Each #one.v(wait)#, wrist cocked, to turn the other's stroke, and no stroke #one.v(come)#.
  - >-
    Both blades #many.v(flick)# aside to parry, #many.v(tick)# together by accident, and
    #many.v(spring)# apart.
  - >-
    #a.do(start)# at a shadow of movement and #a.v(parry)# it; #b.do(start)# at the parry and
    #b.v(do)# the same.
  - >-
    The points #many.v(hover)# an inch apart, light and ready, each fighter being perfectly willing
    that the other should begin.
  - >-
    #a.do(invite)# a thrust, with the answer all prepared. #b.do(be)# lying in wait in just the same
    way.
  - >-
    For a time the swords #many.v(do)# no more than feel one another, with small, dry taps, each
    asking a question that the other #one.v(will)# not answer.

parry_defend:
  - >-
    #a.do(stand)# poised to turn a blow, but #b.do(have)# retired behind a close guard and
    #b.v(send)# none.
  - >-
    #b.do(cover)# up, and #a.his# blade #one.v(describe)# a neat parry round nothing at all.
  - >-
    One sword #one.v(wait)# lightly and the other #one.v(wait)# doggedly, and a long breath
    #one.v(go)# by.
  - >-
    Mistaking the tightening of #b.his# guard for the start of an attack, #a.do(whisk)# the blade
    across to meet it, and then, a little stiffly, #a.v(bring)# it back.
  - >-
    #a.do(circle)#, wrist loose, hoping for a thrust to put aside. #b.do(turn)# on the spot behind
    the hilt and #b.v(decline)# to supply one.
  - >-
    Nothing #one.v(come)# out of #b.his# crouching defence for #a.him# to parry.

parry_stay:
  - >-
    #a.do(wait)# to turn a stroke. #b.do(be)# considering the way out, and presently #b.v(turn)#
    from it.
  - >-
    For a moment #b.do(stand)# unguarded, free to leave and not leaving; but #a.his# blade
    #one.v(be)# set for a parry, and the moment #one.v(pass)#.
  - >-
    A gap #one.v(open)#, wide enough to escape by. #b.do(walk)# back across it to where #a.his#
    point #one.v(hang)# waiting.

parry_open:
  - >-
    #b.his# sword #one.v(wave)# wildly in the effort to recover, and #a.do(parry)# it instead of
    striking.
  - >-
    Expecting a blow from an opponent who #one.v(be)# in no state to give one, #a.do(hold)# the
    blade ready, and #b.do(find)# a footing.
  - >-
    The opening #one.v(be)# there for a full second. #a.do(spend)# the second on a needless parry.
  - >-
    #b.do(stumble)#, #b.v(catch)# #b.himself#, and #b.v(look)# up to find #a.him# still on guard
    against a blow.
  - >-
    #a.do(take)# the lurch for a lunge and #a.v(turn)# it aside, which #one.v(serve)# chiefly to set
    #b.him# straight again.

defend_defend:
  - >-
    Both guards #many.v(close)#, and for a while there #one.v(be)# only the shuffle of feet upon
    #ground#.
  - >-
    #a.do(cover)# up, and #b.do(follow)# suit. Neither #one.v(care)# to be the one to come out.
  - >-
    Hilt low and elbow in, #a.do(move)# slowly round to the left, and #b#, in just the same posture,
    #b.v(move)# round as slowly, until a full circle #one.v(have)# been trodden without a blow.
  - >-
    The fight #one.v(draw)# in upon itself, two shut gates facing across a yard of empty air.
  - >-
    Behind two stubborn guards, breath #one.v(be)# got back and nothing #one.v(be)# risked.
  - >-
    Over the crossed and motionless blades #a.do(study)# #b.him#, and #a.v(be)# studied.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - >-
        By a sort of exhausted consent both swords #many.v(stay)# at home, and the blood
        #one.v(drip)#, and nobody #one.v(move)#.

defend_stay:
  - >-
    #a.do(keep)# behind a close guard, leaving #b.him# every liberty to go. #b.do(think)# about it,
    and #b.v(remain)#.
  - >-
    #b.do(back)# away until the road #one.v(be)# clear, and then #b.v(come)# forward again; and #a#,
    well covered, #a.v(let)# #b.him# do both.
  - >-
    Nothing #one.v(hinder)# #b.his# escape, for #a.do(be)# wholly occupied with defence, yet after
    one look over the shoulder #b.do(stand)# fast.
  - >-
    With point lowered, #b.do(hang)# between flight and battle. #a.do(suspect)# a trap and
    #a.v(draw)# #a.own# guard tighter.
  - >-
    #b.do(have)# a chance to get clear and #b.v(let)# it go, while #a.do(watch)# from behind the
    hilt.

defend_open:
  - >-
    #a.do(stay)# behind the guard, and #b.do(be)# allowed to recover in peace.
  - >-
    #b.do(flounder)# within easy reach, but #a.do(have)# already drawn in to defend and
    #a.v(cannot)# uncoil in time.
  - >-
    Caution #one.v(cost)# #a.him# the opening. By the time that close guard #one.v(be)# ready to
    become anything else, #b.do(be)# firm on both feet.
  - >-
    Instead of following up, #a.do(cover)# and #a.v(take)# a breath, and #b.do(stagger)# back into
    some kind of posture.
  - >-
    The stumble #one.v(carry)# #b.him# right up against #a.his# guard, and off it again, unharmed.

stay_stay:
  - >-
    The fight #one.v(fall)# apart by several paces, and either might walk away from it. Neither
    #one.v(do)#.
  - >-
    #a.do(glance)# behind, and #a.v(catch)# #b.him# doing likewise. After that there #one.v(can)# be
    no question of going.
  - >-
    Both points #many.v(sink)#, and for a moment it #one.v(seem)# that the quarrel #one.v(may)# simply be
    left lying there; then #a.do(lift)# the sword again, and #b.do(nod)#.
  - >-
    Each #one.v(give)# the other room to run, and neither #one.v(take)# it.
  - >-
    Half turned away, #a.do(wait)# for #b.him# to leave first. #b.do(be)# waiting for the same
    thing, and the swords #many.v(come)# slowly round again.

stay_open:
  - >-
    With #b.him# off balance #a.do(have)# a perfect chance to get away, and #a.v(use)# it neither to
    go nor to strike.
  - >-
    #a.do(start)# to leave while #b.do(stumble)#, then #a.v(turn)# back, and by that time the
    stumble #one.v(be)# over.
  - >-
    #b.do(be)# in no condition to follow, and #a.do(look)# once at the open road; but #a.do(be)#
    still there when #b.do(recover)#.
  - >-
    While #b.do(scramble)# for a footing, #a.do(stand)# with lowered sword, making up #a.own# mind
    to stay.
  - >-
    The moment that might have served #a.him# for flight #one.v(serve)# #b.him# to stand straight
    again.

open_open:
  - >-
    Neither #one.v(have)# a footing, and both swords #many.v(wave)# uselessly until it #one.v(be)#
    found.
  - >-
    #a.do(reel)# one way and #b.do(reel)# the other, and no blow #one.v(be)# possible.
  - >-
    For a moment it #one.v(be)# all that either #one.v(can)# do to keep upright.
  - >-
    Each #one.v(be)# wide open, and each too far off balance to profit by it.
  - >-
    Feet #many.v(scrape)# and #many.v(slither)# on #ground#, and both guards #many.v(come)# up again
    at about the same time.

break_off:
  - >-
    #a.do(spring)# back out of reach, and no blow #one.v(follow)#.
  - >-
    Step by step, with the point still up, #a.do(draw)# away until the blades #many.v(can)# no
    longer touch.
  - >-
    #a.do(have)# had enough, and #a.v(disengage)# before #b.do(can)# do anything to prevent it.
  - when: b.move=parry
    say:
      - >-
        #b.do(stand)# ready to turn the next stroke, but there #one.v(be)# to be no next stroke;
        #a.do(have)# stepped back out of the fight.
      - >-
        #a.do(make)# one sharp movement, and while #b.do(be)# parrying it #a.v(break)# off.
  - when: b.move=defend
    say:
      - >-
        #b.do(close)# up behind the guard, and #a.do(take)# that moment to put several yards between
        the swords.
      - >-
        Nothing #one.v(be)# easier than to leave an opponent who #one.v(be)# thinking only of
        defence. #a.do(back)# out of range untouched.
  - when: b.move=feint
    say:
      - >-
        #b.his# feint #one.v(be)# wasted on empty air, for #a.do(have)# already quitted the fight.
      - >-
        #a.do(give)# way before the false attack, and #a.v(go)# on giving way, and it
        #one.v(become)# clear that #a.do(do)# not mean to come back.
  - when: b.move=stay
    say:
      - >-
        There #one.v(come)# a chance for either to break off. #b.do(let)# it pass, and #a.do(take)#
        it.
      - >-
        #b.do(waver)# and #b.v(hold)# the ground; #a.do(waver)# and #a.v(give)# it up.
  - when: b.move=open
    say:
      - >-
        While #b.do(be)# still off balance, #a.do(use)# the opening to get out of reach.
      - >-
        #b.do(recover)# from the stumble, braced for a blow, and #b.v(find)# that #a.do(have)#
        broken off instead.

both_break_off:
  - >-
    #a.do(spring)# back, and in the same instant #b.do(do)# the same. The space between the swords
    #one.v(go)# on widening.
  - >-
    Each #one.v(have)# had enough, and each #one.v(be)# astonished to see the other giving ground.
  - >-
    The blades #many.v(part)#, and by no agreement that #one.v(be)# ever spoken, neither
    #one.v(come)# forward again.
  - >-
    Warily, a pace at a time, #a.do(back)# away, and #b.do(retire)# no less warily, until it
    #one.v(be)# plain that the fight #one.v(be)# over.
  - >-
    Both points #many.v(drop)# together, and the quarrel #one.v(be)# left unfinished on #ground#.
