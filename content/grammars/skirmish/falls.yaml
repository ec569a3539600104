# A fells b, who is down but not dead: lines for any means, and for swords.
$when: "!mass"

melee_down:
  - when: "means!=fists|natural|firearm|crossbow|bow|hammer|staff"
    say:
      - "#a.do(bring)# #b.him# down with a wound in the #b.part#."
  - when: "means=firearm|crossbow|bow b.zone!=head"
    say:
      - "#a.do(shoot)# #b.him# down with a wound in the #b.part#."
  - when: "means!=firearm|crossbow|bow|power"
    say:
      - "#a.do(lay)# #b.him# flat with a blow that #one.v(land)# full on the #b.part#."
  - "#b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(sway)#, and #b.v(fall)# heavily."
  - "#b.do(fall)# to #a.names# #skirmish_blow#, and #b.v(lie)# too badly hurt to rise."
  - when: "means!=fists|natural|firearm|crossbow|bow"
    say:
      - "#a.do(put)# #b.him# out of the fight with a disabling blow to the #b.part#."
  - when: "!b.held !b.holding"
    say:
      - >-
        #b.do(stagger)# a step or two, hit in the #b.part# by #a.names# #skirmish_blow#, before
        #b.own# strength #one.v(fail)# and #b.he# #b.v(fall)#.
  - when: "!b.beast"
    say:
      - >-
        #b.do(be)# felled by #a.names# #skirmish_blow#, and after one struggle to rise #b.v(sink)#
        back on #ground#.
      - >-
        #b.do(be)# brought to #b.own# knees by #a.names# #skirmish_blow#, and after swaying there a
        moment #b.v(roll)# over on #b.own# side.
      - when: "means!=natural"
        say:
          - >-
            #a.names# #skirmish_blow# #one.v(find)# its mark, and #b.name# #b.v(pitch)# forward with
            a rattle of harness and #b.v(do)# not rise.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(be)# struck by #a.names# #skirmish_blow#, and #b.v(fall)# groping for some support
            that #one.v(be)# not there.
          - when: "b.zone=trunk"
            say:
              - >-
                #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(double)# over,
                #b.v(walk)# a few blind paces, and #b.v(collapse)#.
          - when: "means!=natural"
            say:
              - >-
                #b.do(be)# in the act of stepping forward when #a.names# #skirmish_blow#
                #one.v(strike)# home, and the step #one.v(end)# in a headlong fall.
      - when: "mutual b.people!=kaldane"
        say:
          - when: "means!=firearm|crossbow|bow"
            say:
              - "#b.do(be)# still shouting defiance when #a.name# #a.v(strike)# #b.him# down."
      - when: "b.weapon!=fists !b.holding"
        say:
          - >-
            #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(let)# #b.own# own weapon
            droop as though it #one.v(have)# grown too heavy, and #b.v(follow)# it to #ground#.
      - when: "press fight!=war"
        say:
          - when: "means!=firearm|crossbow|bow|power"
            say:
              - "#a.do(batter)# #b.him# to #ground#, and #a.v(have)# one enemy the fewer."
  - when: "b.state=fresh"
    say:
      - >-
        #b.do(have)# not a scratch to show until #b.he# #b.v(take)# #a.names# #skirmish_blow# in the
        #b.part#, but that one hurt #one.v(be)# enough to bring #b.him# down.
  - when: "b.state=hurt|failing"
    say:
      - when: "!b.pov"
        say:
          - >-
            #a.do(need)# no great effort to bring down #b.whom#, who #b.v(be)# already weak from
            wounds.
      - >-
        #b.do(have)# been fighting on in spite of pain and weakness, but #b.v(can)# bear no more,
        and #b.v(fall)# to #a.names# #skirmish_blow#.
  - when: "b.old"
    say:
      - >-
        #b.do(be)# already bleeding from the #b.old#, and now #b.v(take)# #a.names# #skirmish_blow#
        in the #b.part# and #b.v(go)# down.
  - when: "b.pov"
    say:
      - when: "means!=natural"
        say:
          - >-
            #b.do(feel)# a great shock as #a.names# #skirmish_blow# #one.v(strike)# #b.own#
            #b.part#, and the next moment #b.v(be)# lying on #ground#.
      - when: "!b.beast"
        say:
          - >-
            #b.do(feel)# #a.names# #skirmish_blow# go home, and #b.v(order)# #b.own# legs to stand,
            but they #many.v(fold)# and #many.v(let)# #b.him# fall.
          - when: "means!=firearm|crossbow|bow"
            say:
              - >-
                #a.do(strike)# home, and the whole world #one.v(seem)# to tilt and throw #b.whom#
                down on #ground#.
          - >-
            #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, #b.v(think)# it no great hurt,
            and #b.v(be)# still thinking so as #b.he# #b.v(fall)#.
          - >-
            #b.do(be)# hit by #a.names# #skirmish_blow#, and in trying to fight on #b.v(be)#
            astonished to find #b.himself# flat on #b.own# back.
      - when: "!b.beast press fight!=war"
        say:
          - >-
            #b.do(go)# down, struck by #a.names# #skirmish_blow#, and #b.v(hear)# the noise of the
            fight draw off to a great distance.
  - when: "a.pov"
    say:
      - when: "means!=fists|whip"
        say:
          - >-
            #a.do(send)# #a.own# #skirmish_blow# home, and #a.v(see)# #b.whom# shudder and go down.
  - when: "a.state=hurt|failing"
    say:
      - when: "means!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(put)# into one blow all the strength that #a.own# wounds #many.v(have)# spared,
            and #a.v(bring)# #b.him# down.
      - when: "means=firearm|crossbow|bow"
        say:
          - >-
            #a.do(have)# hard work to hold the #tool# steady, hurt as #a.he# #a.v(be)#, but
            #a.v(shoot)# #b.him# down.
  - when: "b.body=green"
    say:
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, and #b.v(lean)#, and #b.v(totter)#,
        and #b.v(come)# down like a tower of some dead city.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(stumble)#, hard hit by #a.names# #skirmish_blow#, #b.v(prop)# #b.himself# for a
            breath on #b.own# lower arms, and #b.v(collapse)#.
  - when: "means!=firearm|crossbow|bow|power !b.held !b.holding"
    say:
      - >-
        #b.do(dodge)# the wrong way, straight into #a.names# #skirmish_blow#, and #b.v(drop)# in
        #b.own# tracks.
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
        #a.do(plant)# #a.own# feet and #a.v(strike)# with the #tool#, and #b.name# #b.v(crumple)#
        under the blow.
      - when: "!reach !b.held b.body=human|green"
        say:
          - when: "b.zone=trunk"
            say:
              - >-
                #a.do(drive)# the #tool# hard into #b.his# #b.part#, and #a.v(step)# back out of the
                way of the fall.
      - when: "a.body=green b.body=human means!=dagger|polearm"
        say:
          - >-
            #a.do(bring)# the #tool# down from #a.own# towering height and #a.v(beat)# #b.him# flat.
      - when: "a.body=human b.body=green !reach !a.holding b.zone!=leg"
        say:
          - >-
            #a.do(spring)# high, #a.v(strike)# at the top of the leap, and #a.v(bring)# #b.him#
            crashing down with a blow of the #tool#.
      - when: "offhand"
        say:
          - >-
            #a.do(strike)# suddenly with the #tool# in #a.own# other hand, and #a.v(drop)# #b.him#
            with it.
  - when: "means=sword"
    say:
      - "#a.do(drop)# #b.him# with a level cut across the #b.part#."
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
            #a.do(slip)# to one side and #a.v(thrust)# home, and #b.name# #b.v(slide)# off the blade
            to #ground#.
          - when: "b.zone!=head"
            say:
              - >-
                #a.do(crouch)# almost to one knee and #a.v(thrust)# upward, and #b.name#
                #b.v(stiffen)# and #b.v(keel)# over.
          - >-
            #a.do(reach)# out to the very limit of a lunge, and the point #one.v(go)# deeper than it
            #one.v(seem)# to, for #b.name# #b.v(totter)# and #b.v(fall)#.
      - when: "tool!=hooked_sword b.zone!=head"
        say:
          - >-
            #a.do(have)# time for just one lunge, and it #one.v(put)# #b.whom# down with a pierced
            #b.part#.
          - >-
            #a.do(go)# in low and fast, and #a.v(leave)# #b.him# sinking to #ground# with a sword
            thrust in the #b.part#.
          - >-
            #a.do(whip)# #a.own# point in and out so quickly that it #one.v(be)# on guard again
            before #b.name# #b.v(collapse)#, pierced in the #b.part#.
          - >-
            #b.do(take)# a hand's length of #a.names# steel in the #b.part#, #b.v(stand)# an instant
            as if puzzled, and #b.v(fall)#.
          - >-
            #b.do(take)# #a.names# point deep in the #b.part#, and #b.v(go)# down as the blade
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
            #b.do(be)# driven back by #a.whom# under cut after cut, and #b.v(fall)# to the last of
            them.
          - >-
            #b.do(reel)# sideways from #a.names# slash, with #b.own# #b.part# laid open, and
            #b.v(fall)# in a heap.
      - when: "mutual !b.held !b.holding tool!=hooked_sword b.weapon!=firearm|crossbow|bow"
        say:
          - "#b.do(rush)# in headlong, #b.v(run)# upon #a.names# point, and #b.v(fall)#."
          - >-
            #a.do(give)# back a pace, and #b.name#, following, #b.v(come)# straight on to the #tool#
            and #b.v(go)# down.
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - >-
            #b.do(parry)# an instant too late, and #b.v(fall)# with #a.names# cut across #b.own#
            #b.part#.
          - >-
            #b.do(find)# #b.own# sword caught and carried wide by #a.names# blade, and #b.v(be)# cut
            down before #b.he# #b.v(can)# bring it back.
          - >-
            #b.do(parry)# three of #a.names# cuts, as quick as hammer strokes, but #b.v(miss)# the
            fourth and #b.v(go)# down under it.
      - when: "!b.beast b.zone=trunk"
        say:
          - >-
            #b.do(take)# a cut from #a.whom# that #one.v(shear)# through harness and #b.part#
            together, and #b.v(sink)# to #ground#.
      - when: "!b.beast !b.held !b.holding b.zone!=head"
        say:
          - >-
            #b.do(take)# #a.names# edge across the #b.part#, #b.v(clutch)# at the gash, and
            #b.v(fall)#.
      - when: "a.pov tool!=hooked_sword"
        say:
          - >-
            #a.do(thrust)# home, and #a.v(feel)# a dragging weight upon the blade as #b.name#
            #b.v(fall)#.
      - when: "a.pov"
        say:
          - >-
            #a.do(see)# the opening that #a.he# #a.v(have)# been hoping for, and #a.v(cut)# #b.him#
            down before it #one.v(can)# close.
      - when: "gore=high"
        say:
          - "#a.do(hew)# #b.him# down in a rush of blood, and #a.v(have)# to tug to free the blade."
      - when: "tool=hooked_sword"
        say:
          - when: "b.zone!=head"
            say:
              - >-
                #a.do(snare)# #b.him# with the hook of #a.own# sword, and #a.v(drag)# #b.him# down
                with a torn #b.part#.
          - >-
            #a.do(make)# one raking sweep with the hooked sword, and #a.v(leave)# #b.whom# lying
            with a torn #b.part#.
