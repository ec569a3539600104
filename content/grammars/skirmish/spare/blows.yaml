# The spare voice: blows that land, fell and miss.
$when: "!mass style=spare"

melee_hit:
  - when: "b.hurt=saved"
    say:
      - "#a.do(aim)# true. #b.do(twist)#, and #b.v(be)# not hurt."
      - "#a.do(come)# near to wounding #b.him#, and no nearer."
  - when: "b.hurt=saved !b.held !b.holding"
    say:
      - "#a.do(have)# a sure hit, until #b.do(duck)# out of it."
      - "#b.do(throw)# #b.himself# aside from #a.his# attack. No blood."
  - when: "b.hurt=light"
    say:
      - "#a.do(graze)# #b.his# #b.part#."
      - "#b.do(take)# a scratch on the #b.part# from #a.him#."
      - "#a.do(mark)# #b.him# on the #b.part#. Not much."
      - "#a.do(draw)# a few drops from #b.his# #b.part#."
      - "#a.do(take)# some skin off #b.his# #b.part#."
      - "#a.do(catch)# #b.his# #b.part#, but only just."
      - "#a.do(scrape)# #b.his# #b.part#. #b.do(flinch)#."
  - when: "b.hurt=light means=sword|dagger"
    say:
      - "#a.do(nick)# #b.his# #b.part# with the point."
      - "#a.do(cut)# at #b.him# and #a.v(leave)# a thin line on the #b.part#."
      - "The tip of #a.his# blade #one.v(cross)# #b.his# #b.part#."
  - when: "b.hurt=light means=firearm|crossbow|bow"
    say:
      - "#a.do(shoot)# at #b.him#. The shot #one.v(graze)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(hit)# #b.him# in the #b.part#."
      - "#a.do(wound)# #b.him# in the #b.part#. #b.do(stay)# up."
      - "#b.do(take)# a wound in the #b.part# from #a.him#."
      - "#a.do(hit)# #b.his# #b.part#. Blood #one.v(spot)# #ground#."
      - "#a.do(pick)# #a.own# moment and #a.v(hit)# #b.his# #b.part#."
      - "#a.do(catch)# #b.him# square on the #b.part#, and blood #one.v(run)#."
  - when: "b.hurt=solid|grave !b.held !b.holding !mutual"
    say:
      - when: "!engaged"
        say:
          - "#b.do(be)# looking the other way. #a.do(hit)# #b.his# #b.part#."
      - "#a.do(catch)# #b.him# turning, and #a.v(wound)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave !b.held !b.holding mutual means!=firearm|crossbow|bow|power !reach"
    say:
      - when: "!a.charged"
        say:
          - "#b.do(come)# at #a.him# and #b.v(take)# a wound in the #b.part#."
  - when: "b.hurt=light|solid|grave b.held"
    say:
      - "#b.do(be)# held fast. #a.do(hit)# #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave b.holding"
    say:
      - "#a.do(hit)# #b.his# #b.part#. #b.do(keep)# #b.own# hold."
  - when: "b.hurt=solid|grave means=sword"
    say:
      - "#a.do(step)# in and #a.v(open)# #b.his# #b.part#."
      - "#a.do(put)# the edge into #b.his# #b.part#."
      - when: "b.cuts=one"
        say:
          - "#a.do(thrust)# once. #b.his# #b.part# #one.v(bleed)#."
      - "#a.do(cut)# #b.his# #b.part# and #a.v(come)# back on guard."
      - "#a.his# blade #one.v(come)# back red from #b.his# #b.part#."
      - "#a.do(lunge)# and #a.v(stab)# #b.him# in the #b.part#."
      - "#a.do(cut)# backhand across #b.his# #b.part#."
  - when: "b.hurt=solid|grave means=great|hammer|staff|warpick"
    say:
      - "#a.do(bring)# #a.own# #tool# down on #b.his# #b.part#."
      - "#a.do(swing)# #a.own# #tool#. It #one.v(land)# on #b.his# #b.part#."
  - when: "b.hurt=grave"
    say:
      - "#a.do(hurt)# #b.him# badly in the #b.part#. #b.do(do)# not fall."
      - "#a.do(give)# #b.him# a bad wound in the #b.part#."
  - when: "b.hurt=solid|grave b.pov"
    say:
      - "#a.do(hit)# #b.him#. #b.do(feel)# heat in the #b.part#, then wet."
  - when: "b.hurt=solid|grave means=dagger|polearm|warpick"
    say:
      - "#a.do(put)# the point of #a.own# #tool# in #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave reach"
    say:
      - "#a.do(reach)# in from outside and #a.v(jab)# #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave means=whip"
    say:
      - "#a.do(lay)# #a.own# #tool# across #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave means=hammer|staff|fists"
    say:
      - "#a.do(hit)# #b.his# #b.part#, with a thud."
  - when: "b.hurt=solid|grave means=firearm"
    say:
      - "#a.do(fire)#. The bullet #one.v(tear)# #b.his# #b.part#."
      - "#a.do(shoot)# #b.him# in the #b.part#."
  - when: "b.hurt=solid|grave means=bow|crossbow"
    say:
      - "#a.do(shoot)#. The shaft #one.v(strike)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave means=natural"
    say:
      - "#a.do(maul)# #b.his# #b.part#."
      - "#a.do(get)# at #b.his# #b.part# and #a.v(tear)# it."
  - when: "b.hurt=solid|grave means=sword !b.held !b.holding mutual !a.charged"
    say:
      - "#b.do(rush)# on to #a.his# point, and #b.v(take)# it in the #b.part#."
  - when: "b.hurt=solid|grave b.beast b.body!=sith"
    say:
      - "#a.do(split)# the hide of #b.his# #b.part#."

melee_down:
  - "#a.do(hit)# #b.his# #b.part#. #b.do(go)# down."
  - "#a.do(drop)# #b.him#."
  - "#b.do(take)# a wound in the #b.part# from #a.him#, and #b.v(fold)#."
  - when: "b.cuts=one"
    say:
      - "#a.do(hit)# #b.him# once, well. #b.do(drop)# on #ground#."
  - "#a.do(bring)# #b.him# down with a wound in the #b.part#."
  - when: "!b.held !b.holding"
    say:
      - "#a.do(hit)# #b.him#. #b.do(take)# two steps and #b.v(fall)#."
  - when: "b.held"
    say:
      - "#b.do(be)# held and #b.v(cannot)# dodge. #a.do(bring)# #b.him# down."
  - when: "b.holding"
    say:
      - "#a.do(hit)# #b.his# #b.part#. #b.do(let)# go and #b.v(fall)#."
  - when: "!b.beast"
    say:
      - "#a.do(catch)# #b.him# in the #b.part#. #b.his# knees #many.v(go)#."
      - "#a.do(hit)# #b.him#. #b.do(sit)#, then #b.v(lie)# back."
      - "#a.do(wound)# #b.him# in the #b.part#. #b.do(kneel)#, then #b.v(tip)# over."
      - "#a.do(hit)# #b.him#. #b.do(reach)# for something to hold, and #b.v(fall)#."
  - when: "b.pov"
    say:
      - "#a.do(hit)# #b.him#. Then #b.do(be)# down, with #ground# against #b.own# face."
  - when: "means=sword"
    say:
      - "#a.do(cut)# #b.him# down."
      - "#a.do(thrust)# into #b.his# #b.part#. #b.do(slide)# off the blade and #b.v(stay)# down."
      - "#a.do(put)# the point in #b.his# #b.part#. #b.do(drop)#."
      - when: "b.cuts=one"
        say:
          - "#a.do(cut)# once, at #b.his# #b.part#. #b.do(fall)#."
      - "#a.do(stab)# #b.him# and #a.v(pull)# the blade free. #b.do(go)# over."
      - "#a.do(cut)# at #b.him# twice. The second cut #one.v(put)# #b.him# down."
      - >-
        #a.do(step)# close to #b.him# and #a.v(thrust)# short. #b.do(crumple)#.
  - when: "means=great|hammer|staff|warpick"
    say:
      - "#a.do(bring)# #a.own# #tool# down on #b.him#. #b.do(drop)#."
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(swing)# #a.own# #tool# at #b.him#, once. #b.do(go)# down under it.
  - when: "means=dagger|polearm"
    say:
      - "#a.do(drive)# #a.own# #tool# into #b.his# #b.part#. #b.do(fall)#."
  - when: "means=firearm"
    say:
      - "#a.do(fire)# at #b.him#. #b.do(drop)#."
      - "#a.do(shoot)# #b.him# down."
  - when: "means=bow|crossbow"
    say:
      - >-
        #a.do(put)# a shaft in #b.his# #b.part#. #b.do(fall)#.
  - when: "means=natural"
    say:
      - "#a.do(pull)# #b.him# down."
      - "#a.do(knock)# #b.him# flat. #b.do(do)# not get up."
  - when: "b.beast"
    say:
      - "#a.do(hit)# #b.him#. #b.his# legs #many.v(kick)# and #many.v(fold)#."
      - "#a.do(hit)# #b.his# #b.part#. #b.do(thrash)# once and #b.v(drop)#."
      - "#a.do(wound)# #b.him#, and #b.do(roll)# over and #b.v(stay)# down."
      - "#a.do(wound)# #b.his# #b.part#. #b.do(sag)# to #ground#."

melee_dying_blow:
  - "But #a.his# last attack #one.v(have)# landed. #b.do(fall)# too."
  - "#a.do(be)# down, but #a.v(have)# hit #b.him# first. #b.do(drop)#."
  - "#b.do(have)# been hit by #a.him# in the same moment, and #b.v(go)# down as well."

melee_miss:
  - "#a.do(miss)# #b.him#."
  - "#a.do(try)# for #b.him# and #a.v(miss)#."
  - "#a.do(attack)# #b.him#, to no effect."
  - when: "!b.held !b.holding"
    say:
      - "#b.do(move)# in time. #a.do(miss)#."
  - when: "means=sword|dagger|polearm|great|hammer|staff|whip|warpick"
    say:
      - "#a.his# #tool# #one.v(pass)# #b.him# by an inch."
      - "#a.do(strike)# at #b.him# and #a.v(fall)# short."
  - when: "means=sword|dagger|polearm|great|hammer|staff|whip|warpick b.weapon=sword !b.held !b.holding"
    say:
      - "#b.do(turn)# #a.his# #tool# aside."
      - "#a.do(strike)# at #b.him#. #b.do(parry)#."
  - when: "means=firearm|crossbow|bow"
    say:
      - "#a.do(shoot)# at #b.him#. The shot #one.v(go)# wide."
      - "#a.his# shot #one.v(go)# over #b.him#."
  - when: "means=natural"
    say:
      - "#a.do(strike)# at #b.him# and #a.v(touch)# nothing."
      - "#a.do(go)# for #b.him# too late."
  - when: "means!=firearm|crossbow|bow|power !reach !a.beast !a.holding"
    say:
      - "#a.do(slip)# on #ground# and #a.v(miss)# #b.him#."
  - when: "means!=firearm|crossbow|bow|power !reach !b.held !b.holding"
    say:
      - "#b.do(lean)# back. #a.do(miss)# by a hand."
  - when: "means=sword"
    say:
      - "#a.do(cut)# at #b.him# and #a.v(hit)# air."
  - when: "b.held"
    say:
      - "#b.do(be)# held fast. Even so, #a.do(miss)#."

melee_gang:
  - when: "b.hurt=saved"
    say:
      - "#c.name# and #a.name# both #many.v(go)# for #b.him#. #b.do(come)# out unmarked."
      - "#c.name# and #a.name# #many.v(attack)# together. #b.do(come)# through whole."
  - when: "b.hurt=light"
    say:
      - "#a.do(scratch)# #b.him#. So #c.v(do)# #c.name#."
  - when: "b.hurt!=saved"
    say:
      - "#c.name# and #a.name# both #many.v(hit)# #b.him#."
      - "#a.do(wound)# #b.him#, and so #c.v(do)# #c.name#."
  - when: "b.hurt!=saved !b.held !b.holding"
    say:
      - "#b.do(cannot)# watch both #a.whom# and #c.whom#, and #b.v(be)# hurt by both."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(hit)# #b.his# #b.part#. #c.do(add)# another wound."
      - >-
        #a.do(draw)# blood from #b.his# #b.part#. #c.do(make)# it two wounds.
      - >-
        #c.name# and #a.name# #many.v(set)# on #b.him# together. #b.his# #b.part# #one.v(take)# the
        worst.
      - when: "b.cuts=two"
        say:
          - "#b.do(take)# one wound from #a.him# and one from #c.him#, and #b.v(stay)# up."

stray:
  - when: "b.hurt=saved"
    say:
      - "#a.do(miss)# #c.whom# and very nearly #a.v(hit)# #b.whom#."
  - when: "b.hurt=light"
    say:
      - "#a.do(miss)# #c.whom# and #a.v(graze)# #b.whom#."
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(aim)# at #c.whom#. #b.name# #b.v(be)# hit instead, in the #b.part#."
      - "#a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#."
      - "#a.do(miss)# #c.whom#. #b.names# #b.part# #one.v(be)# in the way."
      - "#a.do(try)# for #c.whom# and #a.v(wound)# #b.whom#."
  - when: "b.hurt=down"
    say:
      - "#a.do(aim)# at #c.whom#. #b.name# #b.v(be)# hit instead, and #b.v(fall)#."
      - "#a.do(miss)# #c.whom# and #a.v(bring)# down #b.whom#."
  - when: "friends b.hurt=light|solid|grave"
    say:
      - "#a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#, who #b.v(be)# on the same side."
  - when: "friends b.hurt=down"
    say:
      - "#a.do(miss)# #c.whom# and #a.v(bring)# down #b.whom#, of #a.own# own side."

power_used:
  - when: "tool!=roar|venom|leaping_blow|phantom_bowmen|phantom_banth|kaldane_gaze|false_voice|beast_mastery"
    say:
      - "#a.do(use)# the #tool# against #b.him#."
      - "#a.do(pick)# out #b.him# for the #tool#."
  - when: "tool=roar"
    say:
      - "#a.do(roar)# at #b.him#."
      - "#a.do(face)# #b.him# and #a.v(let)# out a roar."
  - when: "tool=venom"
    say:
      - "#a.do(drive)# #a.own# sting at #b.him#. There #one.v(be)# venom on it."
  - when: "tool=leaping_blow"
    say:
      - "#a.do(leap)# over #b.him# and #a.v(strike)# down with #a.own# tail."
  - when: "tool=kaldane_gaze"
    say:
      - "#a.do(catch)# #b.his# eye and #a.v(stare)#."
  - when: "tool=false_voice"
    say:
      - "#a.do(make)# a voice speak behind #b.him#, where nobody #one.v(be)#."
  - when: "tool=beast_mastery"
    say:
      - "#a.do(speak)# to #b.him#, low."
  - when: "tool=phantom_bowmen"
    say:
      - "#a.do(call)# up phantom bowmen. They #many.v(draw)# on #b.him#."
  - when: "tool=phantom_banth"
    say:
      - "#a.do(send)# a phantom banth at #b.him#."

power_felt:
  - when: "effect=harm b.hurt=saved"
    say:
      - "#b.do(fight)# off #a.his# #tool#, and #b.v(be)# not marked."
  - when: "effect=harm b.hurt=light"
    say:
      - "#b.do(take)# a slight hurt in the #b.part# from #a.his# #tool#."
  - when: "effect=harm b.hurt=solid|grave"
    say:
      - "#b.do(be)# hurt in the #b.part# by #a.his# #tool#."
      - "#b.do(stagger)# under #a.his# #tool#, hurt in the #b.part#."
  - when: "effect=harm b.hurt=down"
    say:
      - "#b.do(go)# down under #a.his# #tool#."
  - when: "effect=stun"
    say:
      - "#b.do(stop)# and #b.v(stand)# dazed."
  - when: "effect=repel"
    say:
      - "#b.do(shrink)# back, out of reach."
      - "#b.do(give)# ground, and a good deal of it."
  - when: "effect=rout"
    say:
      - "#b.do(obey)# #a.him#, and #b.v(leave)# the fight."

power_resisted:
  - "#b.do(be)# proof against it."
  - "It #one.v(have)# no effect on #b.him#."
