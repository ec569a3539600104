# Moments in which nobody attacks, and breaking off with no blow struck.
$when: "!a.beast !b.beast"

parry_parry:
  - >-
    #a.do(wait)#, wrist cocked, to turn #b.his# stroke. #b.do(be)# waiting to do the same, and no
    stroke #one.v(come)#.
  - >-
    #a.his# blade and #b.hers# #many.v(flick)# aside to parry at the same instant, #many.v(tick)#
    together by accident, and #many.v(spring)# apart.
  - >-
    #a.do(start)# at a shadow of movement and #a.v(parry)# it. #b.do(take)# the parry for an attack,
    and #b.v(parry)# that.
  - >-
    #a.his# point #one.v(hover)# an inch from #b.hers#, both light and ready to parry, and neither
    willing to begin.
  - >-
    #a.do(invite)# a thrust, with the parry all prepared, but #b.do(be)# lying in wait in just the
    same way.
  - >-
    #a.do(feel)# along #b.his# blade with small, dry taps, ready to turn it the moment it
    #one.v(move)#, and #b.do(tap)# back with the same intent.

parry_defend:
  - >-
    #a.do(stand)# poised to turn a blow, but #b.do(have)# retired behind a close guard and
    #b.v(send)# none.
  - "#b.do(cover)# up, and #a.his# blade #one.v(describe)# a neat parry round nothing at all."
  - >-
    #a.do(wait)# lightly to parry, and #b.do(wait)# doggedly behind #b.own# guard, and a long breath
    #one.v(go)# by.
  - >-
    Mistaking the tightening of #b.his# guard for the start of an attack, #a.do(whisk)# #a.own#
    blade across to meet it, and then, somewhat stiffly, #a.v(bring)# it back.
  - >-
    #a.do(circle)#, wrist loose, watching for a thrust to put aside. #b.do(turn)# on the spot behind
    #b.own# guard and #b.v(decline)# to supply one.
  - "Nothing #one.v(come)# out of #b.his# crouching defence for #a.him# to parry."

parry_stay:
  - >-
    #a.do(wait)# to turn a stroke, but #b.do(be)# considering whether to break off, and #b.v(end)#
    by merely raising #b.own# point again.
  - >-
    #b.do(stand)# unguarded, free to quit the fight and not quitting it; but #a.his# blade
    #one.v(be)# set for a parry, and the moment #one.v(pass)#.
  - >-
    A gap #one.v(open)#, wide enough for #b.him# to break off. #b.do(walk)# back across it to where
    #a.do(wait)#, ready to parry.

parry_open:
  - >-
    #b.his# sword #one.v(wave)# wildly in the effort to recover, and #a.do(parry)# it instead of
    striking.
  - >-
    #a.do(hold)# #a.own# blade ready for a blow that #b.do(be)# too far off balance to give, and by
    and by #b.do(find)# a footing.
  - >-
    #b.his# stumble #one.v(leave)# an opening for a full second. #a.do(spend)# the second on a
    needless parry.
  - >-
    #b.do(stumble)#, #b.v(catch)# #b.himself#, and #b.v(look)# up to find #a.him# still waiting to
    parry.
  - >-
    #a.do(take)# #b.his# lurch for a lunge and #a.v(turn)# it aside, which #one.v(serve)# chiefly to
    set #b.him# straight again.

defend_defend:
  - >-
    #a.his# guard #one.v(close)#, and so #one.v(do)# #b.hers#, and for a while there #one.v(be)#
    only the shuffle of feet upon #ground#.
  - "#a.do(cover)# up, and #b.do(follow)# suit. Neither #one.v(care)# to be the first to come out."
  - >-
    Hilt low and elbow in, #a.do(move)# slowly round to the left, and #b#, as closely guarded,
    #b.v(move)# round as slowly, until a full circle #one.v(have)# been trodden without a blow.
  - >-
    #a.do(shut)# #a.himself# up behind #a.own# sword, and #a.v(find)# #b.him# just as tightly
    barred. It #one.v(be)# like two fortresses facing across a valley.
  - >-
    #a.do(get)# #a.own# breath behind a stubborn guard, and #b.do(risk)# nothing to prevent it, but
    #b.v(keep)# as well covered.
  - >-
    From behind a motionless guard #a.do(study)# #b.him#, and from behind another #a.v(be)# studied.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - >-
        By a sort of exhausted consent #a.do(keep)# #a.own# sword at home and #b.do(do)# likewise,
        while the blood #one.v(drip)# upon #ground#.

defend_stay:
  - >-
    #a.do(keep)# behind a close guard, leaving #b.him# every liberty to break off. #b.do(think)#
    about it, and #b.v(remain)#.
  - >-
    #b.do(back)# off a pace or two, irresolute, and then #b.v(come)# forward again; and #a#, well
    covered, #a.v(do)# nothing to hinder either movement.
  - >-
    #a.do(be)# wholly occupied with defence, and nothing #one.v(oblige)# #b.him# to fight on. Yet
    #b.do(give)# one look over #b.own# shoulder and #b.v(stand)# fast.
  - >-
    With point lowered, #b.do(hang)# in doubt before choosing to stay. #a.do(take)# it for a trap
    and #a.v(draw)# #a.own# guard tighter.
  - >-
    #b.do(have)# a chance to get clear and #b.v(let)# it go, while #a.do(watch)# from behind #a.own#
    guard.

defend_open:
  - "#a.do(stay)# behind #a.own# guard, and #b.do(be)# allowed to recover #b.own# balance in peace."
  - >-
    #b.do(flounder)# within easy reach, but #a.do(have)# already drawn in to defend and
    #a.v(cannot)# uncoil in time.
  - >-
    Caution #one.v(cost)# #a.him# the opening. By the time #a.do(have)# come out from behind #a.own#
    guard, #b.do(be)# firm on both feet.
  - >-
    Instead of following up, #a.do(cover)# and #a.v(take)# a breath, and #b.do(stagger)# back into
    some kind of posture.
  - >-
    #b.do(stumble)# right up against #a.his# close guard, and off it again, without a blow being
    struck.

stay_stay:
  - >-
    #a.do(draw)# back a pace just as #b.do(do)#, and either might give up the fight. Neither
    #one.v(do)#.
  - >-
    #a.do(glance)# behind, and #a.v(catch)# #b.him# doing likewise. After that there #one.v(can)# be
    no question of going.
  - >-
    Both points #many.v(sink)#, and it #one.v(seem)# that the quarrel #one.v(may)# simply be left
    lying there. Then #a.do(lift)# #a.own# sword again, and #b.do(nod)#.
  - >-
    #a.do(leave)# #b.him# room to break off, and #a.v(be)# left as much in return, and neither
    #one.v(make)# use of it.
  - >-
    #a.do(hesitate)#, waiting for #b.him# to give up first. #b.do(be)# waiting for the same thing,
    and the swords #many.v(come)# slowly round again.

stay_open:
  - >-
    With #b.him# off balance #a.do(have)# a perfect chance to break off or to strike, and #a.v(do)#
    neither.
  - >-
    #a.do(lean)# toward retreat while #b.do(stumble)#, and by the time #a.do(have)# resolved to stay
    the stumble #one.v(be)# over.
  - >-
    #b.do(be)# too far off balance to follow, and #a.do(look)# once behind; but #a.do(be)# still
    there when #b.do(recover)#.
  - >-
    While #b.do(scramble)# for a footing, #a.do(stand)# with lowered sword, making up #a.own# mind
    to stay.
  - "#a.do(let)# slip the moment for breaking off, and #b.do(use)# it to get #b.own# balance back."

open_open:
  - >-
    #a.do(have)# no more footing than #b.name# #b.v(have)#, and both swords #many.v(wave)# uselessly
    until it #one.v(be)# found.
  - "#a.do(reel)# one way and #b.do(reel)# the other, and no blow #one.v(be)# possible."
  - "It #one.v(be)# all that #a.do(can)# do to keep upright, and #b.do(be)# in no better case."
  - >-
    #b.do(be)# wide open, but #a.do(be)# too far off balance to profit by it, and just as open
    #a.himself#.
  - >-
    #a.his# feet #many.v(scrape)# and #many.v(slither)# on #ground#, and so #many.v(do)# #b.hers#,
    and both guards #many.v(come)# up again at about the same time.

break_off:
  - when: b.move!=feint|stay|open
    say:
      - >-
        #a.do(spring)# back out of the fight, and #b#, who #b.v(be)# expecting an attack,
        #b.v(send)# no blow after.
      - >-
        #a.do(draw)# away from #b.his# waiting blade step by step, with the point still up, until
        the swords #many.v(can)# no longer touch.
      - >-
        #a.do(want)# no more of the fight, and #a.v(disengage)# while #b.do(be)# still standing on
        the defensive.
  - when: b.move=parry
    say:
      - >-
        #b.do(stand)# ready to turn the next stroke, but there #one.v(be)# to be no next stroke, for
        #a.do(have)# stepped back out of the fight.
      - >-
        #a.do(make)# one sharp movement, and #b.do(parry)# it; but it #one.v(be)# only the movement
        of breaking off.
  - when: b.move=defend
    say:
      - >-
        #b.do(close)# up behind #b.own# guard, and #a.do(take)# that moment to break off and put
        several yards between the swords.
      - >-
        Nothing #one.v(be)# easier than to leave an opponent who #one.v(be)# thinking only of
        defence. #a.do(back)# away from #b.his# guard and out of the fight.
  - when: b.move=feint
    say:
      - "#b.his# feint #one.v(be)# wasted on empty air, for #a.do(have)# already quitted the fight."
      - >-
        #a.do(give)# way before #b.his# false attack, and #a.v(go)# on giving way, with no intention
        of coming back.
      - "#b.do(begin)# a feint, and while the blade #one.v(be)# busy with it #a.do(break)# off."
  - when: b.move=stay
    say:
      - >-
        There #one.v(come)# a chance for either side to break off. #b.do(let)# it pass, and
        #a.do(take)# it.
      - >-
        #b.do(waver)#, but #b.v(hold)# #b.own# ground. #a.do(waver)# too, and #a.v(give)# up the
        fight.
      - "While #b.do(hesitate)# with lowered point, #a.do(break)# off in earnest."
  - when: b.move=open
    say:
      - "While #b.do(be)# still off balance, #a.do(use)# the opening to break off."
      - >-
        #b.do(recover)# from #b.own# stumble, braced for a blow, and #b.v(find)# that #a.do(have)#
        drawn out of the fight instead.
      - >-
        Rather than strike at #b.him# in mid-stumble, #a.do(step)# back out of reach and #a.v(stay)#
        there.

both_break_off:
  - >-
    #a.do(spring)# back out of the fight, and in the same instant #b.do(do)# the same. The space
    between the swords #one.v(go)# on widening.
  - "#a.do(break)# off, expecting to be pursued, only to see that #b.do(have)# broken off too."
  - >-
    The blades #many.v(part)#. #a.do(do)# not come forward again, and #b.do(keep)# as far off,
    though no word of truce #one.v(have)# been spoken.
  - >-
    Warily, a pace at a time, #a.do(back)# away, and #b.do(retire)# no less warily, until it
    #one.v(be)# plain that there #one.v(will)# be no more between those two swords.
  - >-
    #a.do(drop)# #a.own# point just as #b.do(drop)# #b.hers#, and the quarrel #one.v(be)# left
    unfinished.
