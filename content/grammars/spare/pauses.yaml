# The spare voice: feints, waiting, and breaking off.
$when: "style=spare !a.beast !b.beast"

feint_feint:
  - >-
    Feint #one.v(answer)# feint. Nobody #one.v(be)# fooled.
  - "#a.do(offer)# a false opening. #b.do(offer)# one back."
  - "Two feints #many.v(bring)# the blades back where they #many.v(have)# begun."
  - "#a.do(pretend)# to go high, and #b.do(pretend)# to go low."
  - "#b.do(stamp)#, and #a.name# #a.v(twitch)# a shoulder. Neither trick #one.v(work)#."
  - >-
    #a.do(pretend)# to be tired. #b.do(pretend)# to believe it.
  - >-
    Both blades #many.v(start)#, and both #many.v(stop)# short, a foot from anything.
  - >-
    #a.do(leave)# a knee out as bait. #b.do(be)# busy leaving out an elbow.
  - >-
    #a.do(begin)# a trick, and #a.v(see)# #b.him# beginning the same one.
  - >-
    #b.do(feint)# at #a.his# feint. For a moment nobody #one.v(know)# whose turn it #one.v(be)#.

feint_parry:
  - "#a.do(show)# the point and #a.v(take)# it away. #b.do(parry)# air, and #b.v(stumble)#."
  - "#b.do(parry)# a blow that #a.do(have)# not struck, and #b.v(be)# dragged off balance."
  - "#a.do(twitch)# #a.own# wrist. #b.do(go)# a long way to meet nothing, and #b.v(overbalance)#."
  - motif: false_and_real
    say: >-
      #a.his# thrust #one.v(be)# false. #b.his# parry #one.v(be)# real, and #one.v(leave)# #b.him#
      wide open.
  - "#a.do(look)# at #b.his# knee. #b.do(reach)# down to save it, and #b.v(lose)# #b.own# footing."
  - >-
    #a.do(begin)# a cut and #a.v(stop)#. #b.do(parry)# where it should have been, and #b.v(lurch)#.
  - >-
    #b.do(chase)# #a.his# feint too far and #b.v(trip)#.
  - >-
    #a.do(dip)# #a.own# point under #b.his# parry. The parry #one.v(go)# on alone, and #one.v(take)#
    #b.him# with it.
  - >-
    #a.do(feint)# twice. #b.do(try)# to parry both, and #b.own# feet #many.v(disagree)#.

feint_defend:
  - "#a.do(stamp)#. #b.do(brace)# for a blow, and #b.v(tip)# forward when none #one.v(come)#."
  - >-
    #a.do(threaten)# the left. #b.do(throw)# #b.own# whole guard that way, and #b.v(stumble)# after
    it.
  - "#b.do(lean)# into a stroke that #a.do(keep)# back, and #b.v(overbalance)#."
  - >-
    #a.do(lift)# #a.own# sword and #a.v(do)# nothing with it. #b.do(duck)# too far and
    #b.v(stagger)#.
  - "#a.his# feint #one.v(put)# #b.him# back on #b.own# heels, with no guard."
  - "#a.do(feint)# at the eyes. #b.do(cover)# them, and #b.v(miss)# #b.own# step."
  - >-
    #a.do(shout)# and #a.v(stay)# where #a.he# #a.v(be)#. #b.do(jerk)# back behind #b.own# guard and
    nearly #b.v(fall)#.
  - >-
    #a.do(press)# on #b.his# guard, and then #a.v(stop)# pressing. #b.do(fall)# forward a step.
  - >-
    #a.do(start)# round to the right and #a.v(come)# back. #b.do(turn)# to cover, and #b.v(cross)#
    #b.own# feet.
  - >-
    #a.do(throw)# out an empty hand. #b.do(block)# it with all #b.own# strength, and #b.v(spin)#
    half round.
  - >-
    #a.do(threaten)# the ankles. #b.do(hop)#, and #b.v(land)# badly.
  - >-
    #a.do(draw)# back for a great blow. #b.do(give)# way before it #one.v(be)# struck, and one heel
    #one.v(skid)#.

feint_stay:
  - motif: way_out
    say: >-
      #a.do(feint)#, but #b.do(be)# looking at the way out, and #b.v(do)# not see the trick.
  - "#b.do(back)# off a step and #b.v(stop)#. #a.his# feint #one.v(be)# wasted."
  - "#a.do(lay)# a trap. #b.do(keep)# clear of it, but #b.v(do)# not leave."
  - "#b.do(stand)# undecided, with #b.own# guard down. #a.do(spend)# the chance on a feint."

feint_open:
  - >-
    With a clear blow to strike, #a.do(feint)# from habit. #b.his# guard #one.v(come)# back.
  - >-
    #a.do(make)# a fine feint, to draw a guard that #b.do(do)# not have.
  - "#a.do(need)# only a plain blow, and #a.v(feint)#. #b.do(find)# #b.own# feet."
  - motif: too_busy
    say: >-
      #a.do(spend)# the opening on a feint. #b.do(be)# too busy staying upright to notice.

parry_parry:
  - motif: both_wait
    say: >-
      Both swords #many.v(wait)# for a blow to parry. None #one.v(come)#.
  - motif: both_wait
    say: >-
      #a.do(stand)# ready to parry. So #b.v(do)# #b.name#.
  - "The points #many.v(touch)#, and #many.v(touch)# again. Neither #one.v(go)# in."
  - >-
    #a.do(leave)# the attack to #b.him#. #b.do(return)# the courtesy.
  - motif: watch_wrist
    say: >-
      #a.do(watch)# #b.his# wrist, and #b.do(watch)# #a.hers#.
  - >-
    #a.do(twitch)#, and #b.do(twitch)#. Each twitch #one.v(be)# the start of a parry.
  - >-
    The blades #many.v(rest)# against each other, with no weight on either.

parry_defend:
  - motif: both_wait
    say: >-
      #a.do(wait)# to parry. #b.do(wait)# behind #b.own# guard.
  - "#b.do(close)# #b.own# guard. #a.do(have)# nothing to turn aside."
  - >-
    #a.do(hold)# #a.own# sword loose and #b.do(hold)# #b.own# own tight. Neither blade
    #one.v(move)#.
  - "#a.do(invite)# a stroke. #b.do(stay)# covered and #b.v(decline)#."
  - motif: both_wait
    say: >-
      #b.do(brace)# for an attack. #a.do(be)# waiting for one too.
  - >-
    #a.do(hang)# #a.own# point out to be hit. #b.do(look)# at it from behind #b.own# guard.
  - >-
    #b.do(make)# #b.himself# small. #a.do(walk)# half round, wrist ready, and #a.v(be)# offered
    nothing.
  - >-
    #a.do(beckon)# with two fingers. #b.do(shake)# #b.own# head.
  - >-
    #a.do(have)# a parry ready and #b.do(have)# a guard. Somebody #one.v(will)# have to attack, in
    time.
  - >-
    #a.do(tap)# #b.his# blade, to start something. Nothing #one.v(start)#.
  - >-
    #b.do(crouch)# behind #b.own# sword. #a.do(use)# the quiet to move a buckle.

parry_stay:
  - motif: way_out
    say: >-
      #a.do(wait)# for an attack. #b.do(look)# round for a way out, but #b.v(stay)#.
  - "#b.do(step)# back, then forward. #a.do(keep)# #a.own# parry for later."
  - "#a.his# blade #one.v(stand)# ready. #b.do(do)# not come on, and #b.v(do)# not go."
  - "#b.do(lower)# #b.own# point. #a.do(suspect)# a trick, and #a.v(wait)#."

parry_open:
  - >-
    #a.do(take)# #b.his# waving arm for a cut, and #a.v(parry)# it.
  - "#a.do(wait)# for a blow that #b.do(be)# in no state to give."
  - >-
    #a.do(have)# made up #a.own# mind to parry, and #a.v(do)# not change it in time.
    #b.do(recover)#.

defend_defend:
  - "Both guards #many.v(close)#. There #one.v(be)# some breathing."
  - "#a.do(cover)# and #b.do(cover)#. The fight #one.v(shuffle)# a yard to the left."
  - "#a.do(keep)# #a.own# guard tight. #b.do(do)# not care to begin either."
  - >-
    #b.do(settle)# behind #b.own# hilt. #a.do(look)# willing to wait as long.
  - motif: both_wait
    say: >-
      #a.do(brace)# for a rush. #b.do(be)# braced for the same thing.
  - >-
    Both swords #many.v(stay)# at home. The feet #many.v(go)# round.
  - >-
    #a.do(look)# over #a.own# hilt and #a.v(meet)# #b.his# eyes, over another.

defend_stay:
  - "#a.do(keep)# covered. #b.do(be)# free to go, and #b.v(do)# not."
  - motif: way_out
    say: >-
      #b.do(look)# at the way out for a time. #a.do(watch)# over #a.own# hilt.
  - "#b.do(draw)# off and #b.v(come)# back. #a.do(stay)# behind #a.own# guard."
  - when: stage!=early
    say: >-
      #b.do(rest)# #b.own# arm. #a.do(keep)# #a.own# guard up and #a.v(allow)# it.

defend_open:
  - >-
    #b.do(get)# #b.own# footing back. #a.do(watch)# it done, over #a.own# guard.
  - >-
    For one breath a child could have hit #b.him#. #a.do(spend)# that breath on guard.
  - "#b.his# stumble #one.v(be)# a gift, and #a.do(be)# too well covered to take it."

stay_stay:
  - "The swords #many.v(draw)# apart, far enough to end it. Then they #many.v(come)# back."
  - "#a.do(step)# back and #b.do(step)# back. Then both points #many.v(come)# up."
  - "#a.do(have)# room to leave, and so #b.v(have)# #b.name#. Nobody #one.v(use)# it."
  - motif: way_out
    say: >-
      #b.do(look)# for a way out, and #b.v(catch)# #a.him# doing the same. So neither #one.v(can)#
      take it.

stay_open:
  - "#a.do(take)# a breath instead of the opening. #b.do(straighten)#."
  - "#a.do(edge)# back, and #a.v(stop)#. By then #b.do(have)# recovered."
  - >-
    While #b.do(find)# #b.own# feet, #a.do(have)# a chance to walk away, and #a.v(stay)#.

open_open:
  - "Both swords #many.v(have)# to wait until the footing #one.v(be)# mended."
  - "#a.do(stagger)# one way and #b.name# the other."
  - "#a.do(get)# #a.own# balance back. By then so #b.v(have)# #b.name#."

break_off:
  - "#a.do(take)# three steps back. No blow #one.v(follow)#."
  - "#a.do(get)# out of #b.his# reach and #a.v(stay)# out."
  - "The blades #many.v(part)#. #a.do(keep)# going backward."
  - "#a.do(give)# a step, then another, and #a.v(do)# not come back in."
  - when: "b.move=parry|defend"
    say:
      - "#b.do(wait)# for a stroke. #a.do(use)# the time to get clear."
      - "#b.do(stand)# on guard. #a.do(back)# away from it."
  - when: "b.move=feint"
    say:
      - "#b.do(feint)# at the place #a.do(have)# left."
      - >-
        #a.do(do)# not stay to see the end of #b.his# trick.
  - when: "b.move=open"
    say:
      - >-
        Before #b.do(be)# steady, #a.do(back)# out of reach.

both_break_off:
  - >-
    #a.do(step)# back just as #b.do(do)#. Nobody #one.v(close)# the gap.
  - "Both points #many.v(drop)# together. It #one.v(end)# there, with nothing settled."
  - "#a.do(back)# away to the left and #b.name# to the right. Neither #one.v(stop)#."
  - "#a.do(break)# off, and #a.v(find)# that #b.do(have)# done the same."
