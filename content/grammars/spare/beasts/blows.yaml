# The spare voice: exchanges with a beast in them.
$when: "style=spare"

wild_lands:
  - when: "a.beast"
    say:
      - "#a.do(come)# in fast. #wound#."
      - when: "!live"
        say: >-
          #a.do(attack)# without warning. #wound#.
      - "#a.do(cross)# the gap and #a.v(strike)#. #wound#."
      - "#a.do(sidle)# closer, then #a.v(attack)#. #wound#."
      - "#a.do(wait)# for #b.him# to shift, and #a.v(strike)#. #wound#."
  - when: "a.beast a.move=flurry"
    say:
      - "#a.do(strike)# with everything at once. #wound#."
      - "#a.do(set)# on #b.him#, blow after blow. #wound#."
      - "#a.do(attack)# in a frenzy, from no one side. #wound#."
  - when: "a.beast a.move=thrust"
    say:
      - "#a.do(drive)# straight in. #wound#."
      - "#a.do(lunge)#, farther than #one.v(look)# possible. #wound#."
      - "#a.do(come)# at #b.him# in one straight line. #wound#."
  - when: "a.beast a.move=slash"
    say:
      - "#a.do(swipe)# from the side. #wound#."
      - "#a.do(rake)# at #b.him# in passing. #wound#."
      - "#a.do(swing)# round and #a.v(lash)# out. #wound#."
  - when: "a.beast !b.beast b.move=parry|defend"
    say:
      - "#b.his# guard #one.v(be)# meant for swords. #a.do(go)# through it. #wound#."
      - "#b.do(get)# #b.own# blade up. #a.do(shove)# it aside. #wound#."
  - when: "a.beast b.move=feint"
    say:
      - >-
        #a.do(take)# no notice of #b.his# feint, and #a.v(strike)#. #wound#.
      - "#b.do(try)# a trick that #a.do(do)# not understand. #a.do(attack)#. #wound#."
  - when: "a.beast b.move=withdraw"
    say:
      - "#b.do(back)# away. #a.do(strike)# after. #wound#."
      - "#b.do(break)# off, with #a.him# close behind. #wound#."
  - when: "a.beast b.move=open"
    say:
      - >-
        #a.do(be)# on #b.him# before there #one.v(be)# any guard to pass. #wound#.
      - >-
        #b.do(need)# a moment to get steady, and #a.do(do)# not wait. #wound#.
  - when: "a.beast b.move=stay"
    say:
      - "#b.do(think)# too long about running. #a.do(strike)#. #wound#."
      - "#b.do(have)# room to go, and #b.v(stay)#. #a.do(come)# in. #wound#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(step)# in and #a.v(strike)#. #wound#."
      - "#b.do(come)# too near, and #a.do(strike)#. #wound#."
      - "#a.do(get)# round to #b.his# side and #a.v(strike)#. #wound#."
  - when: "!a.beast b.beast a.move=flurry"
    say:
      - "#a.do(hack)#, and #a.v(keep)# hacking. #wound#."
      - "#a.do(swing)# four times while there #one.v(be)# room. #wound#."
      - "#a.do(run)# in, cutting left and right. #wound#."
  - when: "!a.beast b.beast a.move=thrust"
    say:
      - "#a.do(put)# the point out and #a.v(lean)# on it. #wound#."
      - "#a.do(wait)# for #b.his# head to turn, and #a.v(thrust)#. #wound#."
      - "#a.do(lunge)# from as far off as #a.he# #a.v(can)#. #wound#."
  - when: "!a.beast b.beast a.move=slash"
    say:
      - "#a.do(step)# aside and #a.v(cut)#. #wound#."
      - "#a.do(swing)# at the nearest part of #b.him#. #wound#."
      - "#a.do(take)# the hilt in both hands and #a.v(cut)#. #wound#."
  - when: "!a.beast b.beast b.move=withdraw"
    say:
      - >-
        #b.do(turn)# to go, and #a.do(get)# in a parting stroke. #wound#.
  - when: "!a.beast b.beast b.move=gather"
    say:
      - >-
        #b.do(pause)#, and #a.do(strike)# into the pause. #wound#.
  - when: "!a.beast b.beast b.move=open"
    say:
      - >-
        #a.do(get)# a blow in before #b.do(can)# turn on #a.him#. #wound#.
  - when: "!a.beast b.beast b.move=parry|defend"
    say:
      - "#b.do(hunch)# against the sword. #a.do(find)# a way in. #wound#."
  - when: "!a.beast b.beast b.move=feint"
    say:
      - "#b.do(make)# a false rush. #a.do(stand)# and #a.v(strike)#. #wound#."
  - when: "a.beast"
    say:
      - >-
        #a.do(seem)# to lose interest, and then #a.v(be)# on #b.him#. #wound#.
      - >-
        #a.do(come)# in from where #b.do(be)# not looking. #wound#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(wave)# #a.own# free hand, and #a.v(strike)# while #b.do(watch)# it. #wound#.
      - >-
        #a.do(notice)# that #b.do(be)# slow turning left, and #a.v(strike)# from there. #wound#.

wild_stopped:
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #b.do(turn)# #a.his# blow with the flat.
      - "#a.do(come)# in, and #b.his# blade #one.v(send)# the attack wide."
      - "#b.do(parry)# #a.his# rush. The shock #one.v(go)# to the shoulder, but nothing worse."
      - >-
        #b.do(beat)# #a.his# attack down and #b.v(step)# round it.
  - when: "a.beast !b.beast b.move!=parry"
    say:
      - "#a.do(hit)# #b.his# guard. #b.do(slide)# back a yard, unhurt."
      - "#b.do(keep)# #b.own# sword in the way. #a.do(do)# not get past it."
      - "#a.his# weight #one.v(come)# on #b.his# guard. The guard #one.v(hold)#."
      - "#a.do(come)# on, #a.v(meet)# #b.his# steel, and #a.v(draw)# back."
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(bat)# #a.his# blade away.
      - "#b.do(hunch)#, and #a.his# sword #one.v(skid)# off."
      - "#a.his# stroke #one.v(be)# good, but #b.do(have)# drawn in from it."
      - >-
        #b.do(jerk)# aside and #b.v(foul)# #a.his# blade.
  - when: "a.beast b.beast"
    say:
      - "#a.do(strike)#, and #b.do(fend)# off the blow."
      - "#b.do(get)# low. #a.do(find)# no way in."
      - >-
        #b.do(meet)# #a.his# rush head on, and nobody #one.v(be)# hurt.
  - when: "a.beast !b.beast"
    say:
      - >-
        #b.do(put)# the hilt in #a.his# face. That #one.v(spoil)# the attack.
      - >-
        #a.his# rush #one.v(carry)# #b.him# round in a half circle, sword between. Nothing
        #one.v(be)# torn.
      - >-
        #b.do(brace)# the flat with both hands. #a.do(push)# against it, and #a.v(give)# up.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(crowd)# in on #a.his# sword arm, and the stroke #one.v(have)# no room to fall.
      - >-
        #a.do(strike)# where the head #one.v(have)# been. #b.do(shoulder)# the flat aside.
      - >-
        #b.do(swat)# #a.his# blade down. #a.do(come)# near to losing it.

wild_trade:
  - when: "a.beast !b.beast"
    say:
      - "#a.do(come)# on. #b.do(strike)# instead of getting out of the way. #spare_wounds#."
      - "Beast and sword #many.v(arrive)# together. #spare_wounds#."
      - "#a.do(close)# with #b.him#, and both blows #many.v(go)# in blind. #spare_wounds#."
      - "#b.do(stand)# and #b.v(strike)# as #a.do(close)#. #spare_wounds#."
      - "#a.do(attack)# without regard to #b.his# sword. #spare_wounds#."
      - "#b.do(step)# in to strike. #a.do(be)# coming the other way. #spare_wounds#."
      - "#a.do(rush)# past, and #b.do(strike)# at what #one.v(go)# by. #spare_wounds#."
      - "To be sure of the stroke, #b.do(let)# #a.him# come too close. #spare_wounds#."
      - "#b.do(attack)# from one side. #a.do(whip)# round to meet the sword. #spare_wounds#."
  - when: "a.beast b.beast"
    say:
      - "#a.do(meet)# #b.him# head on. #spare_wounds#."
      - "The two beasts #many.v(go)# over in one heap, and #many.v(come)# apart. #spare_wounds#."
      - "Both beasts #many.v(strike)#, and neither #one.v(guard)#. #spare_wounds#."
      - "#a.do(attack)#, and #b.do(do)# not give an inch. #spare_wounds#."
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(get)# so close that #b.do(have)# to shorten #b.own# grip to strike. #spare_wounds#.
      - >-
        #b.do(hold)# the sword across #a.his# path. #a.do(do)# not alter course. #spare_wounds#.

wild_feint:
  - when: "a.beast"
    say:
      - "#a.do(start)# one way and #a.v(stop)#. #b.do(go)# on that way, off balance."
      - "#a.do(make)# half a rush. #b.do(brace)# for a whole one, and #b.v(stumble)#."
      - "#a.his# lunge #one.v(be)# false. #b.do(guard)# against it and #b.v(lose)# #b.own# footing."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(show)# the sword on the left. #b.do(shy)# too far and #b.v(flounder)#."
      - when: b.body!=sith
        say: >-
          #a.do(slap)# #ground# with the flat. #b.do(flinch)#, and #b.own# limbs #many.v(tangle)#.
      - "#b.do(believe)# #a.his# false stroke, and #b.v(overbalance)#."
  - when: "a.beast"
    say:
      - >-
        #a.do(drop)# one shoulder. #b.do(dodge)#, from nothing, and #b.v(land)# on the side of a
        foot.
      - >-
        #a.do(charge)#, and #a.v(pull)# up a yard short. #b.do(have)# leaned to meet the weight, and
        #b.v(pitch)# forward.

wild_lull:
  - when: "a.beast"
    say:
      - "#a.do(circle)#. #b.do(turn)# to match."
      - "#a.do(come)# a yard nearer and #a.v(stop)# there."
      - >-
        #b.do(hold)# still, near enough to hear #a.him# breathe.
      - "#a.do(sway)# from side to side. Nothing #one.v(follow)#."
      - "#b.do(edge)# back a step. #a.do(take)# up the slack."
      - "#a.do(watch)# #b.him#, and for a while that #one.v(be)# all."
      - "#b.do(shift)# to the left. #a.his# head #one.v(follow)#."

gather:
  - when: "a.beast"
    say:
      - "#a.do(draw)# back and #a.v(gather)# #a.himself#."
  - when: "a.beast tool!=pounce|crush|worry|gore|stoop|leap|trample"
    say:
      - "#a.do(measure)# the distance for the #tool#."
  - when: "a.beast tool=pounce"
    say:
      - "#a.do(flatten)# to #ground#. #a.own# tail #one.v(stop)# moving."
      - "#a.do(fold)# all ten legs, ready to spring."
  - when: "a.beast tool=crush"
    say:
      - "#a.do(stand)# up and #a.v(open)# all four arms."
      - "#a.do(spread)# four arms and #a.v(shuffle)# toward #b.him#."
  - when: "a.beast tool=worry"
    say:
      - "#a.do(back)# off for a rush, looking at #b.his# throat."
      - "#a.do(drop)# #a.own# chin and #a.v(set)# ten feet for a rush."
  - when: "a.beast tool=gore"
    say:
      - "#a.do(lower)# #a.own# horns and #a.v(back)# up for a run."
      - "#a.do(scrape)# at #ground# and #a.v(aim)# both horns at #b.him#."
  - when: "a.beast tool=stoop"
    say:
      - "#a.do(climb)#, and #a.v(curl)# #a.own# sting under."
      - "#a.do(rise)# out of reach and #a.v(hang)# there, over #b.him#."
  - when: "a.beast tool=leap"
    say:
      - "#a.do(squat)#, with #a.own# tail rising behind."
      - "#a.do(sink)# on #a.own# haunches, ready to jump."
  - when: "a.beast tool=trample"
    say:
      - "#a.do(wheel)# and #a.v(stamp)#, head down."
      - "#a.do(squeal)#, and #a.v(back)# off to get a run."

special_lands:
  - when: "a.beast"
    say:
      - "#a.his# #tool# #one.v(come)#, as promised. #wound#."
      - "#b.do(be)# in the way of #a.his# #tool#. #wound#."
      - "#a.do(put)# everything into the #tool#. #wound#."
  - when: "a.beast b.move=parry|defend"
    say:
      - "#b.his# guard #one.v(make)# no difference to #a.his# #tool#. #wound#."
  - when: "a.beast tool=pounce"
    say:
      - "#a.do(spring)#, and #a.v(come)# down on #b.him#. #wound#."
      - "#a.do(leave)# #ground# with every talon out. #wound#."
  - when: "a.beast tool=crush"
    say:
      - "#a.do(close)# all four arms on #b.him#. #wound#."
      - "#a.do(get)# hold of #b.him# and #a.v(squeeze)#. #wound#."
  - when: "a.beast tool=worry"
    say:
      - "#a.do(go)# for the throat, or whatever #one.v(be)# nearest. #wound#."
  - when: "a.beast tool=gore"
    say:
      - "#a.do(charge)#, horns first. #wound#."
  - when: "a.beast tool=stoop"
    say:
      - "#a.do(drop)#, sting first. #wound#."
  - when: "a.beast tool=leap"
    say:
      - "#a.do(pass)# overhead and #a.v(bring)# #a.own# tail down. #wound#."
  - when: "a.beast tool=trample"
    say:
      - "#a.do(run)# at #b.him# and #a.v(do)# not slow. #wound#."

special_foiled:
  - when: "a.beast"
    say:
      - "#a.his# #tool# #one.v(come)#. #b.do(have)# seen it coming, and #b.v(spoil)# it."
      - "#a.do(try)# the #tool#. #b.do(be)# ready, and it #one.v(fail)#."
  - when: "a.beast b.move=feint"
    say:
      - "#b.do(lean)# left and #b.v(go)# right. #a.his# #tool# #one.v(go)# left."
      - "#b.do(take)# a false step, and #a.his# #tool# #one.v(go)# a yard wide."
  - when: "a.beast !b.beast b.move=parry"
    say:
      - "#b.do(set)# #b.own# blade aslant. #a.his# #tool# #one.v(slide)# off it."
  - when: "a.beast b.move=defend"
    say:
      - "#b.do(get)# low and #b.v(stay)# covered. #a.his# #tool# #one.v(come)# to nothing."
  - when: "a.beast !b.beast b.move=slash|flurry"
    say:
      - "#a.do(begin)# the #tool#, #a.v(see)# #b.his# edge, and #a.v(balk)#."

counter:
  - when: "b.beast"
    say:
      - "#a.do(have)# struck in the same moment. #wound#."
      - "#b.do(have)# come within #a.his# reach, too. #wound#."
  - when: "!a.beast b.beast a.move=thrust"
    say:
      - "#a.do(have)# kept #a.own# point up. #wound#."
      - >-
        #b.do(be)# carried by #b.own# own weight toward #a.his# point. #wound#.
  - when: "!a.beast b.beast a.move=slash"
    say:
      - "#a.his# cut #one.v(be)# already on its way. #wound#."
  - when: "!a.beast b.beast a.move=flurry"
    say:
      - "#a.do(have)# been hacking the whole time. #wound#."
