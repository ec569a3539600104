# The spare voice: feints, waiting, and breaking off.
$when: "style=spare !a.beast !b.beast"

feint_feint:
  - "#a.do(feint)#. #b.do(feint)#. Nobody #one.v(be)# fooled."
  - "Each point #one.v(tell)# a lie, and neither #one.v(be)# believed."
  - "Two false starts #many.v(bring)# the blades back where they #many.v(have)# begun."
  - "#a.do(pretend)# to go high, and #b.do(pretend)# to go low."

feint_parry:
  - "#a.do(show)# the point and #a.v(take)# it away. #b.do(parry)# air, and #b.v(stumble)#."
  - >-
    #b.do(parry)# a blow that #a.do(have)# not struck. The swing #one.v(drag)# #b.own# feet after
    it.
  - "#a.do(twitch)# #a.own# wrist. #b.his# sword #one.v(go)# a long way to meet nothing."
  - >-
    The thrust #one.v(be)# false. #b.his# parry #one.v(be)# real, and #one.v(leave)# #b.own# whole
    front open.
  - "#a.do(look)# at the knee. #b.do(reach)# down to save it, and #b.v(overbalance)#."

feint_defend:
  - "#a.do(stamp)#. #b.do(brace)# for a blow, and #b.v(tip)# forward when none #one.v(come)#."
  - "#a.do(threaten)# the left. #b.do(throw)# everything that way, footing included."
  - "#b.do(lean)# into a stroke that #a.do(keep)# back. It #one.v(cost)# #b.own# balance."
  - >-
    #a.do(lift)# #a.own# sword and #a.v(do)# nothing with it. #b.do(duck)# too far and
    #b.v(stagger)#.
  - "The feint #one.v(put)# #b.him# back on #b.own# heels, with the guard adrift."

feint_stay:
  - "#a.do(feint)#, but #b.do(be)# looking at the way out. #b.do(stay)#."
  - "#b.do(back)# off a step and #b.v(remain)#. #a.his# feint #one.v(go)# unseen."
  - "#a.do(lay)# a trap. #b.do(stay)# out of it, but #b.v(stay)#."

feint_open:
  - "#b.do(be)# wide open. #a.do(feint)#, and the chance #one.v(pass)#."
  - "#a.do(spend)# a good trick on someone already stumbling."
  - "A plain blow would do. #a.do(feint)#, and #b.do(find)# #b.own# feet."

parry_parry:
  - "Both wrists #many.v(wait)# for a blow. None #one.v(come)#."
  - "#a.do(stand)# ready to parry. So #b.v(do)# #b.name#."
  - "The points #many.v(touch)#, and #many.v(touch)# again. Neither #one.v(go)# in."
  - "Each sword #one.v(leave)# the next stroke to the other."

parry_defend:
  - "#a.do(wait)# to parry. #b.do(wait)# behind the guard."
  - "#b.do(close)# up. #a.do(have)# nothing to turn aside."
  - "One sword #one.v(be)# held loose and one tight. Neither #one.v(move)#."
  - "#a.do(invite)# a stroke. #b.do(stay)# covered and #b.v(decline)#."

parry_stay:
  - "#a.do(wait)# for the attack. #b.do(consider)# leaving, and #b.v(stay)#."
  - "#b.do(step)# back, then forward. #a.do(keep)# #a.own# parry for later."
  - "#a.his# blade #one.v(stand)# ready. #b.do(do)# not come on, and #b.v(do)# not go."

parry_open:
  - "#b.do(flail)# for balance. #a.do(take)# it for a cut, and #a.v(parry)#."
  - "#a.do(wait)# for a blow that #b.do(be)# in no state to give."
  - "The opening #one.v(be)# there. #a.do(be)# thinking of defence, and #b.do(recover)#."

defend_defend:
  - "Both guards #many.v(close)#. There #one.v(be)# some breathing."
  - "#a.do(cover)# and #b.do(cover)#. The feet #many.v(go)# round a little."
  - "Nobody #one.v(care)# to begin."
  - "Two hilts #many.v(stay)# close to two belts."

defend_stay:
  - "#a.do(keep)# covered. #b.do(be)# free to go, and #b.v(do)# not."
  - "#b.do(look)# at the way out for a time. #a.do(watch)# over the hilt."
  - "From behind the guard #a.do(see)# #b.him# draw off and come back."

defend_open:
  - "#a.do(stay)# behind the guard. #b.do(get)# #b.own# footing back."
  - "#b.do(reel)# within reach. #a.do(do)# not reach."
  - "It #one.v(be)# a gift, and #a.do(be)# too well covered to take it."

stay_stay:
  - "The swords #many.v(draw)# apart. It #one.v(can)# end there, and it #one.v(do)# not."
  - "#a.do(step)# back and #b.do(step)# back. Then the points #many.v(come)# up again."
  - "There #one.v(be)# room for two to leave. Nobody #one.v(use)# it."

stay_open:
  - "#a.do(take)# a breath instead of the chance. #b.do(straighten)#."
  - "#a.do(think)# of leaving, and #a.v(do)# not. Meanwhile #b.do(recover)#."
  - "While #b.do(find)# #b.own# feet, #a.do(look)# behind, and #a.v(remain)#."

open_open:
  - "Neither #one.v(have)# a footing. The swords #many.v(wait)# on the feet."
  - "#a.do(stagger)# one way and #b.name# the other."
  - "It #one.v(take)# a moment to get four feet under control."

break_off:
  - "#a.do(take)# three steps back. No blow #one.v(follow)#."
  - "#a.do(get)# out of reach and #a.v(stay)# out."
  - "The blades #many.v(part)#. #a.do(keep)# going backward."
  - when: "b.move=parry|defend"
    say:
      - "#b.do(wait)# for a stroke. #a.do(use)# the time to get clear."
  - when: "b.move=feint"
    say:
      - "#b.do(feint)# at the place #a.do(have)# left."
  - when: "b.move=open"
    say:
      - "While #b.do(stumble)#, #a.do(back)# out of it."

both_break_off:
  - "#a.do(step)# back. #b.do(step)# back. The gap #one.v(be)# not closed again."
  - "Both points #many.v(drop)# together. It #one.v(end)# there, with nothing settled."
  - "The same thought #one.v(come)# to both sides. The swords #many.v(go)# off in two directions."
  - >-
    #a.do(break)# off, and #a.v(find)# that #b.do(have)# done the same. Neither #one.v(speak)# of it
    afterward.
