# The spare voice: blows that land, fell and miss.
$when: "!mass style=spare"

melee_hit:
  - when: "b.hurt=saved !b.held"
    say:
      - "#a.do(have)# #b.him#. #b.do(get)# clear, unmarked."
      - "#b.do(twist)# away from #a.him#. No blood."
  - when: "b.hurt=saved"
    say:
      - "#a.do(have)# a sure hit. #b.do(twist)# out of it."
      - "#a.do(aim)# true. #b.do(get)# away whole."
  - when: "b.hurt=light"
    say:
      - "#a.do(graze)# #b.his# #b.part#."
      - "#b.do(take)# a scratch from #a.him#."
      - "#a.do(mark)# #b.him# on the #b.part#. Not much."
      - "#a.do(draw)# a little blood from #b.his# #b.part#."
      - "#a.do(get)# skin from #b.his# #b.part#."
      - "#a.do(touch)# #b.him#. A red bead on the #b.part#."
      - "#b.do(flinch)#. #a.do(have)# scraped the #b.part#."
  - when: "b.hurt=light means=sword|dagger"
    say:
      - "#a.his# point #one.v(nick)# #b.his# #b.part#."
      - "#a.do(cut)#. A thin line on #b.his# #b.part#."
      - "The tip of #a.his# blade #one.v(cross)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(hit)# #b.him# in the #b.part#."
      - "#a.do(wound)# #b.him#. The #b.part#."
      - "#b.do(take)# it in the #b.part#, from #a.him#, and #b.v(stand)#."
      - "#a.do(find)# #b.his# #b.part#. Blood on #ground#."
      - "#a.do(strike)# first. #b.his# #b.part# #one.v(bleed)#."
      - "#a.do(hurt)# #b.him#. Drops from the #b.part#."
  - when: "b.hurt=solid|grave !b.held"
    say:
      - "#b.do(turn)#. #a.do(get)# the #b.part#."
      - "#a.do(catch)# #b.him# turning. The #b.part#."
  - when: "b.hurt=solid|grave means=sword"
    say:
      - "#a.do(step)# in and #a.v(open)# #b.his# #b.part#."
      - "#a.his# edge #one.v(go)# into #b.his# #b.part#."
      - "One thrust from #a.him#. #b.his# #b.part# #one.v(bleed)#."
      - "#a.do(cut)# #b.his# #b.part# and #a.v(recover)#."
      - "#a.his# blade #one.v(come)# back red from #b.his# #b.part#."
      - "#a.do(lunge)#. Two inches, in #b.his# #b.part#."
      - "#a.do(cut)# backhand. #b.his# #b.part# #one.v(open)#."
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - "#a.his# #tool# #one.v(land)# on #b.his# #b.part#."
      - "#a.do(swing)#. #b.his# #b.part# #one.v(stop)# it."
  - when: "b.hurt=grave"
    say:
      - "#a.do(ruin)# #b.his# #b.part#. #b.do(stay)# up."
      - "#a.do(give)# #b.him# a bad one, in the #b.part#."
  - when: "b.hurt=solid|grave b.pov"
    say:
      - "#a.do(hit)#. Heat in #b.his# #b.part#, then wet."
  - when: "b.hurt=solid|grave means=dagger|polearm|warpick"
    say:
      - "#a.do(put)# the point in #b.his# #b.part#."
  - when: "b.hurt!=saved means=whip"
    say:
      - "#a.his# lash #one.v(stripe)# #b.his# #b.part#."
  - when: "b.hurt!=saved means=hammer|staff|fists"
    say:
      - "A thud. #a.do(have)# hit #b.his# #b.part#."
  - when: "b.hurt=solid|grave means=firearm"
    say:
      - "#a.do(fire)#. A hole in #b.his# #b.part#."
      - "#a.do(shoot)# #b.him# in the #b.part#."
  - when: "b.hurt=solid|grave means=bow|crossbow"
    say:
      - "#a.do(loose)#. The shaft #one.v(stand)# in #b.his# #b.part#."
  - when: "b.hurt=solid|grave means=natural"
    say:
      - "#a.do(maul)# #b.his# #b.part#."
      - "#a.do(rush)#. #b.his# #b.part# #one.v(tear)#."
  - when: "b.hurt=solid|grave means=sword !b.held"
    say:
      - "#b.do(step)# on to #a.his# point."
  - when: "b.hurt=solid|grave b.beast"
    say:
      - "#a.do(hit)# #b.his# #b.part#. The hide #one.v(split)#."

melee_down:
  - "#a.do(hit)# #b.his# #b.part#. #b.do(go)# down."
  - "#a.do(drop)# #b.him#."
  - "#b.do(take)# one from #a.him# and #b.v(fold)#."
  - "#a.do(strike)#. #b.do(lie)# on #ground#."
  - "#b.do(fall)# to #a.him#, hit in the #b.part#."
  - when: "!b.held"
    say:
      - "#a.do(hit)# #b.him#. Two steps, then #ground#."
  - when: "!b.beast"
    say:
      - "#a.do(strike)#. #b.his# knees #many.v(go)#."
      - "#a.do(hit)#. #b.do(sit)#, then #b.v(lie)# back."
      - "#a.do(strike)#. #b.do(kneel)#, then #b.v(tip)# over."
      - "#a.do(hit)#. #b.do(reach)# for nothing and #b.v(fall)#."
  - when: "b.pov"
    say:
      - "#a.do(strike)#. Then #ground#, against #b.his# face."
  - when: "means=sword"
    say:
      - "#a.do(cut)# #b.him# down."
      - "#a.do(thrust)#. #b.do(slide)# off the blade."
      - "#a.his# point #one.v(go)# in. #b.do(drop)#."
      - "One cut from #a.him#, at the #b.part#. #b.do(fall)#."
      - "#a.do(pull)# the blade free. #b.do(go)# over."
      - "#a.do(cut)# low, then high. #b.do(go)# down."
      - "A short thrust from #a.him#. #b.do(crumple)#."
  - when: "means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - "#a.his# #tool# #one.v(fall)#. #b.do(drop)#."
      - "#a.do(swing)# once. #b.do(stay)# down."
  - when: "means=firearm"
    say:
      - "#a.do(fire)#. #b.do(drop)#."
      - "One shot from #a.him#. #b.do(be)# down."
  - when: "means=bow|crossbow"
    say:
      - "#a.do(loose)#. #b.do(take)# the shaft, and #b.v(fall)#."
  - when: "means=natural"
    say:
      - "#a.do(pull)# #b.him# down."
      - "#a.do(knock)# #b.him# flat. #b.do(do)# not get up."
  - when: "b.beast"
    say:
      - "#a.do(hit)#. #b.his# legs #many.v(kick)# and #many.v(fold)#."
      - "#a.do(hit)#. #b.do(turn)# once and #b.v(drop)#."
      - "#b.do(be)# up. #a.do(strike)#. #b.do(be)# down."
      - "#a.do(get)# the #b.part#. #b.do(sag)# to #ground#."

melee_dying_blow:
  - "Falling, #a.do(hit)#. #b.do(fall)# too."
  - >-
    #a.do(be)# down, but a last attack #one.v(land)#. #b.do(go)# down too.
  - "#a.do(take)# #b.him# down as well."

melee_miss:
  - "#a.do(miss)# #b.him#."
  - "#a.do(try)# for #b.him#. Nothing."
  - "#a.do(go)# for #b.him# and #a.v(get)# air."
  - when: "!b.held"
    say:
      - "#b.do(move)#. #a.do(miss)#."
  - when: "means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - "#a.his# #tool# #one.v(pass)# #b.him#."
      - "#a.do(swing)# at #b.him#. Short."
  - when: "means!=firearm|crossbow|bow|power|natural|fists b.weapon=sword !b.held"
    say:
      - "#b.do(turn)# #a.his# #tool#."
      - "#a.do(strike)#. #b.do(parry)#."
  - when: "means=firearm|crossbow|bow"
    say:
      - "#a.do(shoot)#. Wide of #b.him#."
      - "#a.his# shot #one.v(go)# over #b.him#."
  - when: "means=natural"
    say:
      - "#a.do(lunge)# past #b.him#."
      - "#a.do(be)# late. #b.do(be)# untouched."
  - when: "means!=firearm|crossbow|bow|power"
    say:
      - "#a.do(slip)# on #ground# and #a.v(miss)# #b.him#."
  - when: "means!=firearm|crossbow|bow|power !b.held"
    say:
      - "#b.do(lean)# back. #a.do(miss)# by a hand."
  - when: "means=sword"
    say:
      - "#a.do(cut)# at #b.him#. Air."

melee_gang:
  - when: "b.hurt=saved"
    say:
      - "#a.name# and #c.name# both #many.v(have)# #b.him#. #b.do(get)# out unmarked."
      - "#a.name# and #c.name# #many.v(attack)#. #b.do(come)# through whole."
  - when: "b.hurt=light"
    say:
      - "#a.do(scratch)# #b.him#. So #c.v(do)# #c.name#."
  - when: "b.hurt!=saved"
    say:
      - "#a.name# and #c.name# both #many.v(hit)# #b.him#."
      - "#a.do(wound)# #b.him#. Then #c.do(do)#."
  - when: "b.hurt!=saved !b.held"
    say:
      - "#b.do(turn)# from #a.him# into #c.him#. Two wounds."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(get)# #b.his# #b.part#. #c.do(add)# another."
      - "#a.do(hit)#. #c.do(follow)#. #b.do(bleed)# twice."
      - "#a.name# and #c.name# #many.v(work)# on #b.him#. Blood."
      - "#a.do(hit)# #b.him#. #c.do(hit)# too."

stray:
  - when: "b.hurt=saved"
    say:
      - "#a.do(miss)# #c.him#. #b.name# #b.v(get)# out of the way."
  - when: "b.hurt=light"
    say:
      - "#a.do(miss)# #c.him# and #a.v(graze)# #b.him#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(aim)# at #c.him#. #b.name# #b.v(take)# it, in the #b.part#."
      - "#a.do(miss)# #c.him# and #a.v(hit)# #b.him#."
      - "#a.do(miss)# #c.him#. #b.names# #b.part# #one.v(take)# it."
      - "#a.do(try)# for #c.him# and #a.v(wound)# #b.him#."
  - when: "b.hurt=down"
    say:
      - "#a.do(aim)# at #c.him#. #b.name# #b.v(fall)#."
      - "#a.do(miss)# #c.him# and #a.v(drop)# #b.him#."
  - when: "friends b.hurt=light|solid|grave"
    say:
      - "#a.do(miss)# #c.him# and #a.v(hit)# #b.him#. A friend."
  - when: "friends b.hurt=down"
    say:
      - "#a.do(miss)# #c.him#. #b.name# #b.v(fall)#. A friend."

power_used:
  - "#a.do(turn)# the #tool# on #b.him#."
  - "#a.do(pick)# #b.him#. The #tool#."

power_felt:
  - when: "effect=harm b.hurt=saved"
    say:
      - "#b.do(fight)# it off. No mark."
  - when: "effect=harm b.hurt=light"
    say:
      - "It #one.v(graze)# #b.his# #b.part#."
  - when: "effect=harm b.hurt=solid|grave"
    say:
      - "It #one.v(take)# #b.him# in the #b.part#."
      - "#b.do(stagger)#. The #b.part#."
  - when: "effect=harm b.hurt=down"
    say:
      - "#b.do(go)# down under it."
  - when: "effect=stun"
    say:
      - "#b.do(stop)# dead."
  - when: "effect=repel"
    say:
      - "#b.do(back)# away, out of reach."
  - when: "effect=rout"
    say:
      - "#b.do(turn)# and #b.v(go)#."

power_resisted:
  - "#b.do(stand)#. Nothing."
  - "It #one.v(fail)# on #b.him#."
