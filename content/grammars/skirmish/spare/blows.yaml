# The spare voice: blows that land, fell and miss.
$when: "!mass style=spare"

melee_hit:
  - when: "b.hurt=saved"
    say:
      - motif: twisted_clear
        say: >-
          #a.do(aim)# true at #b.him#. #b.do(twist)#, and #b.v(be)# not hurt.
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
      - >-
        #a.his# shot #one.v(graze)# #b.his# #b.part#.
  - when: "b.hurt=solid|grave"
    say:
      - "#a.do(hit)# #b.him# in the #b.part#."
      - >-
        #a.do(wound)# #b.him# in the #b.part#, but not enough to stop #b.him#.
      - "#b.do(take)# a wound in the #b.part# from #a.him#."
      - motif: blood_on_ground
        say: >-
          #a.do(hit)# #b.his# #b.part#. Blood #one.v(spot)# #ground#.
      - "#a.do(pick)# #a.own# moment and #a.v(hit)# #b.his# #b.part#."
      - "#a.do(catch)# #b.him# square on the #b.part#, and blood #one.v(run)#."
  - when: "b.hurt=solid|grave !b.held !b.holding !mutual"
    say:
      - when: "!engaged"
        say:
          - >-
            #b.do(be)# looking the other way when #a.do(hit)# #b.his# #b.part#.
      - "#a.do(catch)# #b.him# turning, and #a.v(wound)# #b.his# #b.part#."
  - when: "b.hurt=solid|grave !b.held !b.holding mutual means!=firearm|crossbow|bow|power !reach"
    say:
      - when: "!a.charged"
        say:
          - "#b.do(come)# at #a.him# and #b.v(take)# a wound in the #b.part#."
  - when: "b.hurt=light|solid|grave b.held"
    say:
      - >-
        #b.do(be)# held fast, and #a.do(have)# time to choose: the #b.part#.
  - when: "b.hurt=light|solid|grave b.holding"
    say:
      - >-
        #a.do(hurt)# #b.him# in the #b.part#. #b.do(keep)# #b.own# hold.
  - when: "b.hurt=solid|grave means=sword"
    say:
      - "#a.do(step)# in and #a.v(open)# #b.his# #b.part#."
      - "#a.do(put)# the edge into #b.his# #b.part#."
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(thrust)# at #b.him#, once. The blood #one.v(come)# from the #b.part#.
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
      - when: "!b.beast"
        say: >-
          #a.do(hurt)# #b.him# badly in the #b.part#. #b.do(do)# not fall.
      - "#a.do(give)# #b.him# a bad wound in the #b.part#."
  - when: "b.hurt=solid|grave b.pov"
    say:
      - >-
        #a.do(get)# through to #b.him#. #b.do(feel)# heat in the #b.part#, then wet.
  - when: "b.hurt=solid|grave means=dagger|polearm|warpick"
    say:
      - "#a.do(put)# the point of #a.own# #tool# in #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave reach"
    say:
      - >-
        #a.do(stand)# well off and #a.v(jab)# #b.his# #b.part#.
  - when: "b.hurt=light|solid|grave means=whip"
    say:
      - "#a.do(lay)# #a.own# #tool# across #b.his# #b.part#."
  - when: "b.hurt=light|solid|grave means=hammer|staff|fists"
    say:
      - "#a.do(hit)# #b.his# #b.part#, with a thud."
  - when: "b.hurt=solid|grave means=firearm"
    say:
      - >-
        #a.his# bullet #one.v(tear)# #b.his# #b.part#.
      - "#a.do(shoot)# #b.him# in the #b.part#."
  - when: "b.hurt=solid|grave means=bow|crossbow"
    say:
      - >-
        #a.his# shaft #one.v(strike)# #b.his# #b.part#.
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
  - when: "b.hurt=solid|grave !b.beast !b.held !b.holding"
    say:
      - >-
        #a.do(hurt)# #b.his# #b.part#. #b.do(touch)# the place, and #b.v(wipe)# the hand on a strap.
      - >-
        #a.do(open)# #b.his# #b.part#. #b.do(use)# a short word.
  - when: "b.hurt=solid|grave !b.beast b.zone=leg !b.held !b.holding"
    say:
      - motif: blood_on_ground
        say: >-
          #a.do(set)# #b.his# #b.part# bleeding. That foot #one.v(begin)# to leave prints.
  - when: "b.hurt=solid|grave b.beast !a.beast"
    say:
      - >-
        #a.do(hurt)# #b.him# in the #b.part#, and #a.v(have)# #b.his# whole attention.

melee_down:
  - >-
    #a.do(hit)# #b.his# #b.part#, and down #b.do(go)#.
  - "#a.do(drop)# #b.him#."
  - motif: folded
    say: >-
      #b.do(take)# a wound in the #b.part# from #a.him#, and #b.v(fold)#.
  - when: "b.cuts=one"
    say:
      - "#a.do(hit)# #b.him# once, well. #b.do(drop)# on #ground#."
  - "#a.do(bring)# #b.him# down with a wound in the #b.part#."
  - when: "!b.held !b.holding"
    say:
      - when: means!=firearm|crossbow|bow|power
        say: >-
          #a.do(hit)# #b.him# in passing. #b.do(take)# two steps and #b.v(fall)#.
  - when: "b.held"
    say:
      - "#b.do(be)# held and #b.v(cannot)# dodge. #a.do(bring)# #b.him# down."
  - when: "b.holding"
    say:
      - >-
        #a.do(find)# #b.his# #b.part# unguarded. #b.do(let)# go and #b.v(fall)#.
  - when: "!b.beast"
    say:
      - motif: knees
        say: >-
          #a.do(catch)# #b.him# in the #b.part#. #b.his# knees #many.v(go)#.
      - >-
        #a.do(hit)# #b.him# hard. #b.do(sit)#, then #b.v(lie)# back.
      - motif: knees
        say: >-
          #a.do(wound)# #b.him# in the #b.part#. #b.do(kneel)#, then #b.v(tip)# over.
      - >-
        #a.do(wound)# #b.him#. #b.do(reach)# for something to hold, and #b.v(fall)#.
  - when: "b.pov"
    say:
      - when: "!b.beast"
        say: >-
          #a.do(hit)# #b.him#. The next thing #b.do(feel)# #one.v(be)# #ground#, against one cheek.
  - when: "means=sword"
    say:
      - "#a.do(cut)# #b.him# down."
      - when: b.zone=trunk
        say: >-
          #a.do(thrust)# into #b.his# #b.part#. #b.do(slide)# off the blade and #b.v(stay)# down.
      - >-
        #a.do(put)# the point in #b.his# #b.part#. That #one.v(drop)# #b.him#.
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(cut)# once, at #b.his# #b.part#. Once #one.v(be)# enough to put #b.him# down.
      - "#a.do(stab)# #b.him# and #a.v(pull)# the blade free. #b.do(go)# over."
      - "#a.do(cut)# at #b.him# twice. The second cut #one.v(put)# #b.him# down."
      - >-
        #a.do(step)# close to #b.him# and #a.v(thrust)# short. #b.do(crumple)#.
  - when: "means=great|hammer|staff|warpick"
    say:
      - >-
        #a.do(beat)# #b.him# to #ground# with #a.own# #tool#.
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(swing)# #a.own# #tool# at #b.him#, once. #b.do(go)# down under it.
  - when: "means=dagger|polearm"
    say:
      - "#a.do(drive)# #a.own# #tool# into #b.his# #b.part#. #b.do(fall)#."
  - when: "means=firearm"
    say:
      - >-
        #a.do(fire)# at #b.him#. #b.do(jerk)#, and #b.v(drop)#.
      - "#a.do(shoot)# #b.him# down."
  - when: "means=bow|crossbow"
    say:
      - >-
        #b.do(fall)# with #a.his# shaft in the #b.part#.
  - when: "means=natural"
    say:
      - "#a.do(pull)# #b.him# down."
      - "#a.do(knock)# #b.him# flat. #b.do(do)# not get up."
  - when: "b.beast"
    say:
      - motif: folded
        say: >-
          #a.do(strike)# #b.him# fairly. #b.his# legs #many.v(kick)# and #many.v(fold)#.
      - >-
        #a.do(get)# #b.him# in the #b.part#. #b.do(thrash)# once and #b.v(drop)#.
      - "#a.do(wound)# #b.him#, and #b.do(roll)# over and #b.v(stay)# down."
      - "#a.do(wound)# #b.his# #b.part#. #b.do(sag)# to #ground#."
  - when: "!b.beast !b.held !b.holding"
    say:
      - >-
        #a.do(hit)# #b.him# in the #b.part#, and #b.do(start)# to say something, and #b.v(fall)#
        instead.
      - >-
        #a.do(put)# #b.him# on #ground#. #b.do(get)# one elbow under #b.himself#. That #one.v(be)#
        as far as it #one.v(go)#.
      - >-
        #a.his# attack on #b.him# #one.v(go)# home. #b.do(shake)# #b.own# head, as if to disagree,
        and #b.v(pitch)# forward.
  - when: "!b.beast b.weapon=sword|great|polearm|staff !b.held !b.holding"
    say:
      - motif: weapon_dropped
        say: >-
          #a.do(hurt)# #b.him# past standing. #b.do(lean)# on #b.own# #b.weapon#. It #one.v(slip)#,
          and #b.do(go)# down with it.
      - motif: weapon_dropped
        say: >-
          #a.do(strike)# #b.him# down. #b.his# #b.weapon# #one.v(reach)# #ground# first.
  - when: "!b.beast b.zone=leg"
    say:
      - >-
        #a.do(hit)# #b.him# low, in the #b.part#. #b.do(try)# #b.own# weight on it, and #b.v(go)#
        down.
  - when: "!b.beast b.zone=trunk !b.held !b.holding"
    say:
      - >-
        #a.do(get)# through to #b.his# #b.part#. #b.do(cover)# the place with a hand and #b.v(lie)#
        down, carefully.
  - when: "!b.beast b.zone=head"
    say:
      - >-
        #a.do(strike)# #b.him# on the #b.part#. #b.do(fall)# without putting out a hand.
  - when: "!a.beast !b.beast means=sword b.weapon=sword !b.held !b.holding"
    say:
      - when: b.zone=leg|trunk
        say: >-
          #b.do(parry)# high. #a.do(come)# in under it and #a.v(cut)# #b.him# down.
  - when: "!a.beast !a.held means!=firearm|crossbow|bow|power !reach !b.held !b.holding"
    say:
      - >-
        #a.do(bring)# #b.him# down, and #a.v(have)# to step back to make room for the fall.
  - when: "means=hammer|staff"
    say:
      - >-
        #a.his# #tool# #one.v(meet)# #b.his# #b.part#. It #one.v(be)# not a loud noise, but
        #b.do(go)# down.
  - when: "means=polearm|warpick b.zone=trunk"
    say:
      - >-
        #a.do(bring)# #b.him# down, and #a.v(need)# two pulls to get the #tool# back.
  - when: "means=firearm|crossbow|bow !b.beast !b.held !b.holding"
    say:
      - >-
        #a.his# shot #one.v(turn)# #b.him# half round. #b.do(fall)# facing the other way.
  - when: "means=natural !b.beast a.body=banth|calot|apt !b.held !b.holding"
    say:
      - >-
        #a.do(take)# #b.him# by the #b.part#, #a.v(shake)# once, and #a.v(let)# #b.him# fall.
      - >-
        #b.do(go)# down under #a.him#. For a moment only the feet #many.v(show)#.
  - when: "b.beast !b.held !b.holding"
    say:
      - when: b.body!=sith
        say: >-
          #a.do(hit)# #b.him# in mid-stride. #b.do(fall)#, and #b.v(slide)# a yard.
      - >-
        #b.do(turn)# a full circle, looking for the wound #a.do(have)# made, and #b.v(collapse)#.
  - when: "b.body=banth|calot|ulsio"
    say:
      - >-
        #a.do(lay)# #b.him# out on #ground#. The hind legs #many.v(be)# the last to hear of it.

melee_dying_blow:
  - >-
    But #a.his# last attack #one.v(have)# landed on #b.him#. #b.do(fall)# too.
  - >-
    #a.do(be)# down, but #a.v(have)# hit #b.him# first. #b.do(follow)# #a.him# to #ground#.
  - "#b.do(have)# been hit by #a.him# in the same moment, and #b.v(go)# down as well."

melee_miss:
  - "#a.do(miss)# #b.him#."
  - "#a.do(try)# for #b.him# and #a.v(miss)#."
  - "#a.do(attack)# #b.him#, to no effect."
  - when: "!b.held !b.holding"
    say:
      - >-
        #b.do(see)# #a.his# attack coming, and #b.v(move)# in time.
  - when: "means=sword|dagger|polearm|great|hammer|staff|whip|warpick"
    say:
      - motif: inch
        say: >-
          #a.his# #tool# #one.v(pass)# #b.him# by an inch.
      - "#a.do(strike)# at #b.him# and #a.v(fall)# short."
  - when: "means=sword|dagger|polearm|great|hammer|staff|whip|warpick b.weapon=sword !b.held !b.holding"
    say:
      - "#b.do(turn)# #a.his# #tool# aside."
      - "#a.do(strike)# at #b.him#. #b.do(parry)#."
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        #a.do(shoot)# at #b.him#, wide.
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
      - motif: inch
        say: >-
          #b.do(lean)# back, and #a.do(miss)# #b.him# by a hand.
  - when: "means=sword"
    say:
      - "#a.do(cut)# at #b.him# and #a.v(hit)# air."
  - when: "b.held"
    say:
      - >-
        #b.do(be)# pinned. Even so, #a.do(miss)# #b.him#.

melee_gang:
  - when: "b.hurt=saved"
    say:
      - "#c.name# and #a.name# both #many.v(go)# for #b.him#. #b.do(come)# out unmarked."
      - >-
        #c.name# and #a.name# #many.v(attack)# #b.him# together, and #many.v(get)# nothing for it.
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
      - >-
        #b.do(be)# hit in the #b.part# by #a.whom#, and somewhere else by #c.whom#.
      - when: b.cuts=two
        say: >-
          #a.do(draw)# blood from #b.his# #b.part#. #c.do(give)# #b.him# a second wound to go with
          it.
      - >-
        #c.name# and #a.name# #many.v(set)# on #b.him# together. #b.his# #b.part# #one.v(take)# the
        worst.
      - when: "b.cuts=two"
        say:
          - "#b.do(take)# one wound from #a.him# and one from #c.him#, and #b.v(stay)# up."
  - when: "b.hurt=solid|grave !b.held !b.holding"
    say:
      - >-
        #c.do(wound)# #b.him#. #b.do(turn)# to answer it, and #a.do(get)# #b.him# in the #b.part#.
      - >-
        #b.do(back)# away from #c.whom#, bleeding, and #a.do(hit)# #b.him# in the #b.part#.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #c.name# and #a.name# #many.v(take)# turns at #b.whom#. Neither #one.v(miss)#.
      - >-
        #c.name# and #a.name# #many.v(wound)# #b.him# so close together that it #one.v(sound)# like
        one blow.
  - when: "b.hurt=solid|grave a.beast"
    say:
      - >-
        #c.name# and #a.name# #many.v(get)# in each other's way, going for #b.whom#. Both
        #many.v(draw)# blood regardless.

stray:
  - when: "means!=hazard b.hurt=saved"
    say:
      - "#a.do(miss)# #c.whom# and very nearly #a.v(hit)# #b.whom#."
  - when: "means!=hazard b.hurt=light"
    say:
      - "#a.do(miss)# #c.whom# and #a.v(graze)# #b.whom#."
  - when: "means!=hazard b.hurt=solid|grave"
    say:
      - "#a.do(aim)# at #c.whom#. #b.name# #b.v(be)# hit instead, in the #b.part#."
      - "#a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#."
      - >-
        #a.do(shoot)# at #c.whom#, and #a.v(hit)# #b.whom# in the #b.part#.
      - "#a.do(try)# for #c.whom# and #a.v(wound)# #b.whom#."
  - when: "means!=hazard b.hurt=down"
    say:
      - >-
        #a.his# aim #one.v(be)# for #c.whom#. The one who #one.v(fall)# #one.v(be)# #b.whom#.
      - "#a.do(miss)# #c.whom# and #a.v(bring)# down #b.whom#."
  - when: "means!=hazard friends b.hurt=light|solid|grave"
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(hit)# a friend: #b.whom#.
  - when: "means!=hazard friends b.hurt=down"
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(bring)# down a friend: #b.whom#.
  - when: "means=firearm|crossbow|bow b.hurt=solid|grave"
    say:
      - >-
        #a.do(wait)# for a clear shot at #c.whom#, but not long enough. It #one.v(hit)# #b.names#
        #b.part#.
  - when: "means=firearm|crossbow|bow b.hurt=down friends"
    say:
      - >-
        #a.do(shoot)# at #c.whom#, #a.v(look)# up, and #a.v(see)# #b.whom# fall. #a.do(have)# shot a
        friend.
  - when: "means=firearm|crossbow|bow b.hurt=down !friends"
    say:
      - >-
        #a.his# shot #one.v(pass)# #c.whom# and #one.v(drop)# #b.whom#. That #one.v(will)# do.
  - when: "means=hazard b.hurt=saved"
    say:
      - >-
        #a.do(try)# a #tool# on #c.whom#, and very nearly #a.v(get)# #b.whom#.
  - when: "means=hazard b.hurt=light|solid|grave"
    say:
      - >-
        #a.do(think)# of a use for a #tool#, against #c.whom#. It #one.v(be)# #b.names# #b.part#
        that #one.v(suffer)#.
      - >-
        #a.do(turn)# a #tool# on #c.whom#, and #a.v(hurt)# #b.whom# instead.
  - when: "means=hazard b.hurt=down"
    say:
      - >-
        #a.do(set)# a #tool# going, for #c.whom#. There #one.v(be)# no steering it, and #b.name#
        #b.v(go)# down.
      - >-
        #a.do(mean)# a #tool# for #c.whom#. #b.name# #b.v(get)# it, and #b.v(stay)# down.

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
  - when: "tool=roar"
    say:
      - >-
        #a.do(fill)# #a.own# chest and #a.v(roar)#. #b.do(feel)# it through #ground#.
      - >-
        #a.do(roar)#, close enough for #b.him# to see the back teeth.
  - when: "tool=venom"
    say:
      - >-
        #a.do(curl)# under. The sting #one.v(come)# at #b.him#, wet at the tip.
  - when: "tool=leaping_blow"
    say:
      - >-
        #a.his# shadow #one.v(cross)# #b.him#. The tail #one.v(come)# after it.
  - when: "tool=kaldane_gaze"
    say:
      - >-
        #a.do(look)# at #b.him#, and #a.v(go)# on looking.
  - when: "tool=phantom_bowmen"
    say:
      - >-
        #a.do(frown)#. Where there #one.v(had been)# nobody, a row of bowmen #one.v(take)# aim at
        #b.him#.
  - when: "tool=phantom_banth"
    say:
      - >-
        #a.do(think)# of a banth. #b.do(see)# it.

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
  - when: "effect=repel"
    say:
      - >-
        #b.do(be)# ten feet back from #a.him# before deciding anything.
      - >-
        #b.do(back)# away from the #tool#, feeling for the ground behind.
  - when: "effect=stun tool=kaldane_gaze"
    say:
      - >-
        #b.do(mean)# to look away, and #b.v(stand)# there meaning to.
  - when: "effect=stun tool=false_voice"
    say:
      - >-
        #b.do(turn)# to answer the voice, and #b.v(stand)# listening.

power_resisted:
  - >-
    #b.do(be)# proof against #a.his# #tool#.
  - >-
    #a.do(get)# nothing out of #b.him# with the #tool#.
  - when: "tool=roar"
    say:
      - >-
        #b.do(wait)# for the roar to finish.
  - when: "tool=phantom_bowmen|phantom_banth"
    say:
      - >-
        #b.do(do)# not believe in the #tool#, and #b.v(come)# to no harm.
