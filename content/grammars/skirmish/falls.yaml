# A fells b, who is down but not dead: lines for any means, and for swords.
$when: "!mass"

melee_down:
  - "#a.do(bring)# #b.him# down with a wound in the #b.part#."
  - "#a.do(stretch)# #b.him# on #ground# with a wound in the #b.part#."
  - "#b.do(take)# #a.names# attack in the #b.part#, #b.v(sway)#, and #b.v(fall)# heavily."
  - "#b.do(go)# down before #a.whom#, too badly hurt in the #b.part# to rise."
  - "#a.do(put)# #b.him# out of the fight with a disabling wound in the #b.part#."
  - when: "!b.held !b.holding"
    say:
      - >-
        #b.do(stagger)# a step or two, wounded in the #b.part# by #a.whom#, before #b.own# strength
        #one.v(fail)# and #b.he# #b.v(fall)#.
  - when: "!b.beast"
    say:
      - >-
        #a.do(strike)# #b.him# down. #b.do(get)# as far as one elbow in an effort to rise, and
        #b.v(sink)# back.
      - >-
        #b.do(sink)# to #b.own# knees under #a.names# attack, #b.v(hang)# there swaying, and
        #b.v(roll)# over on #b.own# side.
      - >-
        #a.do(find)# #a.own# mark, and with a rattle of harness #b.name# #b.v(pitch)# forward and
        #b.v(lie)# at full length.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(put)# out a hand, as #a.names# attack #one.v(go)# home, for some support that
            #one.v(be)# not there, and #b.v(topple)# after it.
          - >-
            #b.do(double)# over the wound that #a.name# #a.v(have)# dealt, #b.v(walk)# a few blind
            paces, and #b.v(collapse)#.
          - >-
            #b.do(be)# in the act of stepping forward when #a.names# attack #one.v(go)# home, and
            the step #one.v(end)# in a headlong fall.
      - when: "mutual b.people!=kaldane"
        say:
          - >-
            #b.do(begin)# some word of defiance, but #a.name# #a.v(strike)# #b.him# down before it
            #one.v(be)# out.
      - when: "b.weapon!=fists !b.holding"
        say:
          - >-
            #b.do(let)# #b.own# #b.weapon# droop as though it #one.v(have)# grown too heavy, and
            #b.v(fall)#, wounded in the #b.part# by #a.whom#.
      - when: "press fight!=war"
        say:
          - >-
            #b.do(go)# down on both knees and then at full length, and #a.name# #a.v(have)# one
            enemy the fewer.
  - when: "b.state=fresh"
    say:
      - >-
        #b.do(have)# come so far without a scratch, but now #b.v(take)# #a.names# attack in the
        #b.part# and #b.v(go)# down.
  - when: "b.state=hurt|failing"
    say:
      - >-
        #b.do(be)# already weak from wounds, and #a.name# #a.v(need)# no great effort to bring
        #b.him# down.
      - >-
        #b.do(have)# been fighting on in spite of #b.own# hurts, but #b.v(cannot)# bear another, and
        #b.v(fall)# under #a.names# attack.
  - when: "b.old"
    say:
      - >-
        #b.do(be)# still bleeding from the #b.old# when #a.name# #a.v(deal)# the wound that
        #one.v(bring)# #b.him# down.
  - when: "b.pov"
    say:
      - >-
        #b.do(catch)# one glimpse of #a.whom#, #b.v(feel)# a great shock in the #b.part#, and
        #b.v(find)# #b.himself# lying on #ground#.
      - when: "!b.beast"
        say:
          - >-
            #b.do(feel)# #a.names# attack go home and #b.v(order)# #b.own# legs to stand, but they
            #many.v(fold)# under #b.him#.
          - >-
            #a.do(strike)#, and the whole world #one.v(seem)# to tilt and throw #b.whom# full length
            on #ground#.
          - >-
            #b.do(think)# it no great hurt that #a.name# #a.v(have)# given #b.him#, and #b.v(be)#
            still thinking so as #b.he# #b.v(fall)#.
          - >-
            #b.do(take)# a wound from #a.whom#, #b.v(try)# to fight on, and #b.v(be)# astonished to
            find #b.himself# on #b.own# back.
      - when: "!b.beast press fight!=war"
        say:
          - >-
            #b.do(hear)# the noise of the fight draw off to a great distance, and #b.v(understand)#
            that #a.name# #a.v(have)# struck #b.him# down.
  - when: "a.pov"
    say:
      - "#a.do(drive)# #a.own# attack home, and #a.v(see)# #b.whom# shudder and go down."
  - when: "a.state=hurt|failing"
    say:
      - >-
        #a.do(gather)# what strength #a.own# wounds #many.v(have)# left, and with it #a.v(bring)#
        #b.him# down.
  - when: "b.body=green"
    say:
      - >-
        #a.do(wound)# #b.him# in the #b.part#, and #b.do(lean)#, and #b.v(topple)#, and #b.v(come)#
        down like a tower of some dead city.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(stumble)# under #a.names# attack, #b.v(prop)# #b.himself# for a breath on #b.own#
            lower arms, and #b.v(collapse)#.
  - when: "means!=firearm|crossbow|bow|power !b.held !b.holding"
    say:
      - >-
        #b.do(turn)# at the wrong moment, #b.v(meet)# #a.names# attack with #b.own# #b.part#, and
        #b.v(drop)# where #b.he# #b.v(stand)#.
      - when: "press fight!=war !reach !mutual"
        say:
          - >-
            #a.do(come)# through the turmoil with a rush and #a.v(strike)# #b.him# down from the
            side.
  - when: "means=sword|dagger|polearm|great|hammer|staff|warpick"
    say:
      - >-
        #a.do(wait)# for an opening, and #a.v(put)# #b.him# down with a well-judged blow of the
        #tool#.
      - >-
        #a.do(plant)# #a.own# feet and #a.v(strike)# with all #a.own# strength, and #b.name#
        #b.v(crumple)#.
      - when: "!reach !b.held b.body=human|green"
        say:
          - >-
            #a.do(drive)# the #tool# hard into #b.his# #b.part#, and #a.v(step)# back to give
            #b.him# room to fall.
      - when: "a.body=green b.body=human means!=dagger|polearm"
        say:
          - >-
            #a.do(bring)# the #tool# down from #a.own# towering height and #a.v(beat)# #b.him# flat.
      - when: "a.body=human b.body=green !reach !a.holding b.zone!=leg"
        say:
          - >-
            #a.do(spring)# high to reach #b.his# #b.part# with the #tool#, and #a.v(bring)# #b.him#
            crashing down.
      - when: "offhand"
        say:
          - >-
            #a.do(bring)# the #tool# round unheeded in #a.own# other hand, and #a.v(drop)# #b.him#
            with it.
  - when: "means=sword"
    say:
      - >-
        #a.do(drop)# #b.him# with a level cut across the #b.part#, and #a.v(be)# back on guard in an
        instant.
      - "#a.do(cut)# #b.him# down."
      - >-
        #a.do(cut)# twice, so quickly that the two strokes #many.v(make)# one sound, and #b.name#
        #b.v(sink)# to #ground#.
      - "#a.do(send)# #b.him# spinning to #ground# with a backhanded sweep of the #tool#."
      - "#a.do(stamp)# forward and #a.v(strike)# #b.him# down with a cut from the shoulder."
      - >-
        #a.do(hew)# with more haste than art, but there #one.v(be)# weight enough in the stroke to
        bring #b.whom# down.
      - >-
        #a.do(miss)# by a hair with one cut, #a.v(reverse)# the blade, and #a.v(drop)# #b.him# with
        the return.
      - when: "tool!=hooked_sword"
        say:
          - >-
            #a.do(slip)# to one side and #a.v(thrust)#, and #b.name# #b.v(slide)# off the blade and
            #b.v(fall)#.
          - >-
            #a.do(drop)# almost to one knee and #a.v(send)# the #tool# upward, and #b.name#
            #b.v(stiffen)# and #b.v(keel)# over.
          - >-
            #a.do(reach)# #b.him# at the very limit of a lunge, with a thrust deeper than it
            #one.v(look)#, and #b.do(totter)# and #b.v(fall)#.
      - when: "tool!=hooked_sword b.zone!=head"
        say:
          - >-
            #a.do(have)# time for just one lunge, and it #one.v(put)# #b.whom# down with a pierced
            #b.part#.
          - >-
            #a.do(go)# in low and fast, and #a.v(leave)# #b.him# sinking to #ground# with a sword
            thrust in the #b.part#.
          - >-
            #a.do(drive)# #a.own# point into #b.his# #b.part# and #a.v(whip)# it out again, and
            #b.do(collapse)#.
          - >-
            #a.do(put)# a hand's length of steel into #b.his# #b.part#, so deftly that the fall
            #one.v(be)# the first sign of it.
          - >-
            #b.do(be)# run through the #b.part# by #a.whom#, and #b.v(go)# down as the blade
            #one.v(come)# clear.
      - when: "tool!=hooked_sword press fight!=war"
        say:
          - >-
            #a.do(dart)# a thrust through the confusion, and #b.name# #b.v(go)# down among the
            trampling feet.
      - when: "press fight!=war"
        say:
          - >-
            #a.do(find)# room in the press for one full swing of the #tool#, and #a.v(lay)# #b.him#
            low with it.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(give)# ground before #a.whom#, under cut after cut, and #b.v(fall)# to the last of
            them.
          - >-
            #b.do(reel)# sideways from #a.names# slash, with #b.own# #b.part# laid open, and
            #b.v(fall)# in a heap.
      - when: "mutual !b.held !b.holding tool!=hooked_sword b.weapon!=firearm|crossbow|bow"
        say:
          - "#b.do(press)# in too eagerly, #b.v(run)# upon #a.names# point, and #b.v(fall)#."
          - >-
            #a.do(give)# back a pace, and #b.name#, following, #b.v(come)# straight on to the #tool#
            and #b.v(go)# down.
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - >-
            #b.do(parry)# an instant too late, and #b.v(fall)# with #a.names# cut across #b.own#
            #b.part#.
          - >-
            #a.do(bind)# #b.his# blade, #a.v(carry)# it wide, and #a.v(strike)# #b.him# down through
            the opening.
          - >-
            #a.do(ring)# three quick blows on #b.his# sword, and #a.v(lay)# #b.him# low with a
            fourth that #one.v(meet)# no steel.
      - when: "!b.beast b.zone=trunk"
        say:
          - >-
            #a.do(shear)# through a strap of #b.his# harness and into the #b.part# beneath, and
            #b.do(sink)# down.
      - when: "!b.beast !b.held !b.holding b.zone!=head"
        say:
          - >-
            #b.do(clap)# a hand over the gash that #a.names# #tool# #one.v(have)# opened in #b.own#
            #b.part#, and #b.v(fall)#.
      - when: "a.pov tool!=hooked_sword"
        say:
          - >-
            #a.do(feel)# #a.own# point check and then go on, and then a dragging weight upon the
            blade as #b.name# #b.v(fall)#.
      - when: "a.pov"
        say:
          - >-
            #a.do(see)# the opening that #a.he# #a.v(have)# been hoping for, and #a.v(cut)# #b.him#
            down before it #one.v(can)# close.
      - when: "gore=high"
        say:
          - >-
            #a.do(tear)# the #tool# out of #b.his# #b.part#, and #b.do(go)# down in a rush of blood.
      - when: "tool=hooked_sword"
        say:
          - >-
            #a.do(sink)# the hook of #a.own# sword in #b.his# #b.part# and #a.v(drag)# #b.him# down.
          - >-
            #a.do(make)# one raking sweep with the hooked sword, and #a.v(leave)# #b.whom# lying
            with a torn #b.part#.
