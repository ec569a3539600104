# The spare voice: feints, waiting, and breaking off.
$when: "style=spare !a.beast !b.beast"

feint_feint:
  - "#a.do(feint)#. #b.do(feint)#. Nobody #one.v(be)# fooled."
  - "#a.do(offer)# a false opening. #b.do(offer)# one back."
  - "Two feints #many.v(bring)# the blades back where they #many.v(have)# begun."
  - "#a.do(pretend)# to go high, and #b.do(pretend)# to go low."
  - "#b.do(stamp)#, and #a.name# #a.v(twitch)# a shoulder. Neither trick #one.v(work)#."

feint_parry:
  - "#a.do(show)# the point and #a.v(take)# it away. #b.do(parry)# air, and #b.v(stumble)#."
  - "#b.do(parry)# a blow that #a.do(have)# not struck, and #b.v(be)# dragged off balance."
  - "#a.do(twitch)# #a.own# wrist. #b.do(go)# a long way to meet nothing, and #b.v(overbalance)#."
  - >-
    #a.his# thrust #one.v(be)# false. #b.his# parry #one.v(be)# real, and #one.v(leave)# #b.him#
    wide open.
  - "#a.do(look)# at #b.his# knee. #b.do(reach)# down to save it, and #b.v(lose)# #b.own# footing."
  - >-
    #a.do(begin)# a cut and #a.v(stop)#. #b.do(parry)# where it should have been, and #b.v(lurch)#.
  - "#a.do(feint)#. #b.do(chase)# the blade too far and #b.v(trip)#."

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

feint_stay:
  - "#a.do(feint)#, but #b.do(be)# looking at the way out, and #b.v(miss)# it."
  - "#b.do(back)# off a step and #b.v(stop)#. #a.his# feint #one.v(be)# wasted."
  - "#a.do(lay)# a trap. #b.do(keep)# clear of it, but #b.v(do)# not leave."
  - "#b.do(stand)# undecided, with #b.own# guard down. #a.do(spend)# the chance on a feint."

feint_open:
  - "#b.do(be)# wide open. #a.do(feint)#, and the chance #one.v(pass)#."
  - "#b.do(be)# already stumbling. #a.do(waste)# a good feint."
  - "#a.do(need)# only a plain blow, and #a.v(feint)#. #b.do(find)# #b.own# feet."
  - "#a.do(feint)#. #b.do(be)# too busy staying upright to notice."

parry_parry:
  - "Both swords #many.v(wait)# for a blow to parry. None #one.v(come)#."
  - "#a.do(stand)# ready to parry. So #b.v(do)# #b.name#."
  - "The points #many.v(touch)#, and #many.v(touch)# again. Neither #one.v(go)# in."
  - >-
    #a.do(leave)# the attack to #b.him#. #b.do(return)# the courtesy.
  - "#a.do(watch)# #b.his# wrist, and #b.do(watch)# #a.hers#."

parry_defend:
  - "#a.do(wait)# to parry. #b.do(wait)# behind #b.own# guard."
  - "#b.do(close)# #b.own# guard. #a.do(have)# nothing to turn aside."
  - >-
    #a.do(hold)# #a.own# sword loose and #b.do(hold)# #b.own# own tight. Neither blade
    #one.v(move)#.
  - "#a.do(invite)# a stroke. #b.do(stay)# covered and #b.v(decline)#."
  - "#b.do(brace)# for an attack. #a.do(be)# waiting for one too."

parry_stay:
  - >-
    #a.do(wait)# for an attack. #b.do(look)# round for a way out, but #b.v(stay)#.
  - "#b.do(step)# back, then forward. #a.do(keep)# #a.own# parry for later."
  - "#a.his# blade #one.v(stand)# ready. #b.do(do)# not come on, and #b.v(do)# not go."
  - "#b.do(lower)# #b.own# point. #a.do(suspect)# a trick, and #a.v(wait)#."

parry_open:
  - "#b.do(flail)# for balance. #a.do(take)# it for a cut, and #a.v(parry)#."
  - "#a.do(wait)# for a blow that #b.do(be)# in no state to give."
  - "#b.do(be)# open, but #a.do(be)# waiting to parry. The chance #one.v(go)# by."

defend_defend:
  - "Both guards #many.v(close)#. There #one.v(be)# some breathing."
  - "#a.do(cover)# and #b.do(cover)#. The fight #one.v(shuffle)# a yard to the left."
  - "#a.do(keep)# #a.own# guard tight. #b.do(do)# not care to begin either."
  - "#b.do(settle)# behind #b.own# hilt. So #a.v(do)# #a.name#."
  - "#a.do(brace)# for a rush. #b.do(be)# braced for the same thing."

defend_stay:
  - "#a.do(keep)# covered. #b.do(be)# free to go, and #b.v(do)# not."
  - "#b.do(look)# at the way out for a time. #a.do(watch)# over #a.own# hilt."
  - "#b.do(draw)# off and #b.v(come)# back. #a.do(stay)# behind #a.own# guard."
  - "#b.do(rest)# #b.own# arm. #a.do(keep)# #a.own# guard up and #a.v(allow)# it."

defend_open:
  - "#a.do(stay)# behind #a.own# guard. #b.do(get)# #b.own# footing back."
  - "#b.do(reel)# within reach, and #b.v(recover)#. #a.do(have)# not left #a.own# guard."
  - "#b.his# stumble #one.v(be)# a gift, and #a.do(be)# too well covered to take it."

stay_stay:
  - "The swords #many.v(draw)# apart, far enough to end it. Then they #many.v(come)# back."
  - "#a.do(step)# back and #b.do(step)# back. Then both points #many.v(come)# up."
  - "#a.do(have)# room to leave, and so #b.v(have)# #b.name#. Nobody #one.v(use)# it."
  - "#b.do(glance)# behind. So #a.v(do)# #a.name#. The fight #one.v(go)# on."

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
      - "#b.do(begin)# a trick. #a.do(do)# not stay to see the end."
  - when: "b.move=open"
    say:
      - "While #b.do(stumble)#, #a.do(back)# out of reach."

both_break_off:
  - "#a.do(step)# back. #b.do(step)# back. Nobody #one.v(close)# the gap."
  - "Both points #many.v(drop)# together. It #one.v(end)# there, with nothing settled."
  - "#a.do(back)# away to the left and #b.name# to the right. Neither #one.v(stop)#."
  - "#a.do(break)# off, and #a.v(find)# that #b.do(have)# done the same."
