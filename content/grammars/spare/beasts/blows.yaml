# The spare voice: exchanges with a beast in them.
$when: "style=spare"

wild_lands:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(come)# in fast. #wound#."
      - "There #one.v(be)# no warning from #a.him#. #wound#."
      - "#a.name# #a.v(cross)# the gap. #wound#."
  - when: "a.beast a.move=flurry"
    say:
      - "#a.name# #a.v(strike)# with everything at once. #wound#."
      - "The blows #many.v(come)# from #a.him# in a heap. #wound#."
  - when: "a.beast a.move=thrust"
    say:
      - "#a.name# #a.v(drive)# straight in. #wound#."
      - "#a.name# #a.v(lunge)#, farther than #one.v(look)# possible. #wound#."
  - when: "a.beast a.move=slash"
    say:
      - "#a.name# #a.v(swipe)# from the side. #wound#."
      - "#a.name# #a.v(rake)# at #b.him# in passing. #wound#."
  - when: "a.beast !b.beast b.move=parry|defend"
    say:
      - "#a.name# #a.v(go)# through a guard that #one.v(be)# made for swords. #wound#."
  - when: "a.beast b.move=feint"
    say:
      - "#b.do(feint)#. #a.do(take)# no notice, and #a.v(strike)#. #wound#."
  - when: "a.beast b.move=withdraw"
    say:
      - "#b.do(back)# away. #a.do(be)# quicker. #wound#."
  - when: "a.beast b.move=open|stay"
    say:
      - "#a.name# #a.v(catch)# #b.him# between two steps. #wound#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(step)# in and #a.v(strike)#. #wound#."
      - "#b.name# #b.v(come)# within reach of the sword. #wound#."
  - when: "!a.beast b.beast a.move=flurry"
    say:
      - "#a.do(hack)#, and #a.v(keep)# hacking. #wound#."
      - "#a.do(get)# in four blows while there #one.v(be)# room. #wound#."
  - when: "!a.beast b.beast a.move=thrust"
    say:
      - "#a.do(put)# the point out and #a.v(lean)# on it. #wound#."
      - "#a.do(wait)# for the head to turn, and #a.v(thrust)#. #wound#."
  - when: "!a.beast b.beast a.move=slash"
    say:
      - "#a.do(step)# aside and #a.v(cut)#. #wound#."
      - "#a.do(swing)# at the nearest part. #wound#."
  - when: "!a.beast b.beast b.move=withdraw"
    say:
      - "#b.name# #b.v(turn)# to go. #a.do(reach)# after. #wound#."
  - when: "!a.beast b.beast b.move=gather"
    say:
      - "#b.name# #b.v(be)# busy getting ready. #a.do(do)# not wait. #wound#."

wild_stopped:
  - when: "a.beast !b.beast b.move=parry"
    say:
      - "#a.do(strike)#. #b.do(turn)# it with the flat."
      - "The blade #one.v(meet)# #a.him# and #one.v(send)# the blow wide."
      - "#b.do(parry)#. It #one.v(be)# felt to the shoulder, but it #one.v(serve)#."
  - when: "a.beast !b.beast b.move!=parry"
    say:
      - "#a.do(hit)# the guard. #b.do(slide)# back a yard, unhurt."
      - "#b.do(keep)# the steel in the way. #a.do(do)# not get past it."
      - "The weight of #a.him# #one.v(come)# on the guard. The guard #one.v(hold)#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(strike)#. #b.do(knock)# the blade away."
      - "#b.do(hunch)#, and the sword #one.v(skid)# off."
      - "The stroke #one.v(be)# good, but #b.do(have)# drawn in from it."
  - when: "a.beast b.beast"
    say:
      - "#a.do(strike)#, and #b.do(fend)# it off."
      - "#b.do(get)# low. #a.do(find)# no way in."
      - "The bodies #many.v(meet)# and #many.v(part)#. Neither #one.v(be)# hurt."

wild_trade:
  - when: "a.beast !b.beast"
    say:
      - "#a.name# #a.v(come)# on, and #b.do(do)# not get out of the way. #wound#. #wound.swap#."
      - "Beast and sword #many.v(arrive)# together. #wound#. #wound.swap#."
      - "For a moment it #one.v(be)# too close to see. #wound#. #wound.swap#."
      - "#b.do(stand)# and #b.v(strike)# as #a.do(close)#. #wound.swap#. #wound#."
      - "#a.name# #a.v(take)# no account of the steel. #wound.swap#. #wound#."
      - "Neither #one.v(give)# room. #wound#. #wound.swap#."
  - when: "a.beast b.beast"
    say:
      - "Beast #one.v(meet)# beast. #wound#. #wound.swap#."
      - "It #one.v(be)# all one heap for a time. #wound#. #wound.swap#."
      - "Neither beast #one.v(guard)#. #wound#. #wound.swap#."

wild_feint:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(start)# one way and #a.v(stop)#. #b.do(go)# on, off balance."
      - "#a.name# #a.v(make)# half a rush. #b.do(meet)# the other half, and #b.v(stumble)#."
      - "The lunge #one.v(be)# false. #b.do(guard)# against it and #b.v(lose)# #b.own# footing."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(show)# the sword on the left. #b.do(shy)# too far and #b.v(flounder)#."
      - "#a.do(stamp)#. #b.do(flinch)#, and the limbs #many.v(tangle)#."
      - "#b.name# #b.v(believe)# the false stroke, and #b.v(overbalance)#."

wild_lull:
  - when: "a.beast"
    say:
      - "#a.do(circle)#. #b.do(turn)# to match."
      - "#a.do(come)# a yard nearer and #a.v(think)# about it."
      - "#b.do(keep)# still. So #a.v(do)# #a.name#."
      - "#a.do(make)# a noise. Nothing #one.v(follow)# it."
      - "The distance #one.v(stay)# the same for a while."

gather:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(draw)# back and #a.v(gather)#. The #tool# #one.v(be)# next."
      - "#a.name# #a.v(measure)# the distance for the #tool#."
  - when: "a.beast tool=pounce"
    say:
      - "#a.name# #a.v(flatten)#. The tail #one.v(stop)#. The pounce #one.v(be)# next."
      - "Ten legs #many.v(fold)# under #a.him#. #a.do(be)# about to spring."
  - when: "a.beast tool=crush"
    say:
      - >-
        #a.name# #a.v(stand)# up and #a.v(open)# all four arms. They #many.v(be)# meant for #b.him#.
  - when: "a.beast tool=worry"
    say:
      - "#a.name# #a.v(back)# off for a rush, looking at #b.his# throat."
  - when: "a.beast tool=gore"
    say:
      - "The horns #many.v(come)# down. #a.name# #a.v(back)# up for the charge."
  - when: "a.beast tool=stoop"
    say:
      - "#a.name# #a.v(climb)#. The sting #one.v(curl)# under for the stoop."
  - when: "a.beast tool=leap"
    say:
      - "#a.name# #a.v(squat)# to leap. The tail #one.v(rise)# behind."
  - when: "a.beast tool=trample"
    say:
      - "#a.name# #a.v(wheel)# and #a.v(stamp)# eight feet. The charge #one.v(be)# coming."

special_lands:
  - when: "a.beast"
    say:
      - "The #tool# #one.v(come)#, as promised. #wound#."
      - "#b.do(be)# in the way of the #tool#. #wound#."
      - "#a.name# #a.v(put)# everything into the #tool#. #wound#."
  - when: "a.beast b.move=parry|defend"
    say:
      - "The guard #one.v(make)# no difference to the #tool#. #wound#."
  - when: "a.beast tool=pounce"
    say:
      - "#a.name# #a.v(spring)#, and #a.v(come)# down on #b.him#. #wound#."
  - when: "a.beast tool=crush"
    say:
      - "The four arms #many.v(close)# on #b.him#. #wound#."
  - when: "a.beast tool=worry"
    say:
      - "#a.name# #a.v(go)# for the throat and #a.v(take)# what #one.v(be)# nearest. #wound#."
  - when: "a.beast tool=gore"
    say:
      - "The horns #many.v(arrive)#, with the rest of #a.him# behind them. #wound#."
  - when: "a.beast tool=stoop"
    say:
      - "#a.name# #a.v(drop)#, sting first. #wound#."
  - when: "a.beast tool=leap"
    say:
      - "#a.name# #a.v(pass)# overhead. The tail #one.v(come)# down. #wound#."
  - when: "a.beast tool=trample"
    say:
      - "#a.name# #a.v(run)# into #b.him# and #a.v(do)# not slow. #wound#."

special_foiled:
  - when: "a.beast"
    say:
      - "The #tool# #one.v(come)#. #b.do(have)# read it, and it #one.v(fail)#."
      - "#a.do(spend)# the #tool# and #a.v(get)# nothing for it."
  - when: "a.beast b.move=feint"
    say:
      - "#b.do(lean)# left and #b.v(go)# right. The #tool# #one.v(go)# left."
      - "A false step #one.v(send)# the #tool# a yard wide of #b.him#."
  - when: "a.beast !b.beast b.move=parry"
    say:
      - "#b.do(set)# the blade aslant. The #tool# #one.v(slide)# off it."
  - when: "a.beast b.move=defend"
    say:
      - "#b.do(get)# low and #b.v(stay)# there. The #tool# #one.v(break)# on the guard."
  - when: "a.beast !b.beast b.move=slash|flurry"
    say:
      - "Steel #one.v(cross)# in front of #a.him#. The #tool# #one.v(come)# apart."

counter:
  - when: "b.beast"
    say:
      - "#a.do(strike)# in the same moment. #wound#."
      - "The attack #one.v(have)# its price. #wound#."
  - when: "!a.beast b.beast a.move=thrust"
    say:
      - "#a.do(have)# kept the point up. #wound#."
      - "#b.do(come)# on to the point, with weight. #wound#."
  - when: "!a.beast b.beast a.move=slash"
    say:
      - "#a.his# cut #one.v(be)# already on its way. #wound#."
  - when: "!a.beast b.beast a.move=flurry"
    say:
      - "#a.do(be)# hacking the whole time. #wound#."
