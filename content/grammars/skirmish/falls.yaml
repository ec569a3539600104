# A fells b, who is down but not dead: lines for any means, and for swords.
$when: "!mass"

melee_down:
  - motif: not_rise whose_blow
    say:
      - >-
        #b.do(fall)# to #a.names# #skirmish_blow#, and #b.v(lie)# without stirring.
  - when: "means!=fists|natural|firearm|crossbow|bow|hammer|staff b.zone!=head"
    say:
      - "#a.do(bring)# #b.him# down with a wound in the #b.part#."
  - when: "means=firearm|crossbow|bow b.zone!=head"
    say:
      - >-
        #a.do(shoot)# #b.him# in the #b.part#, and #a.v(bring)# #b.him# down.
  - when: "means!=firearm|crossbow|bow|power means=hammer|staff|fists|great|warpick b.zone!=head"
    say:
      - when: "means!=fists"
        say: >-
          #a.do(lay)# #b.him# flat with a blow that #one.v(land)# full on the #b.part#.
  - when: "!b.held"
    say:
      - "#b.do(sway)# under the shock of #a.names# #skirmish_blow#, and #b.v(fall)# heavily."
  - when: "means!=fists|natural|firearm|crossbow|bow b.zone!=head"
    say:
      - when: "!b.held"
        motif: saw_a_chance fights_on
        say:
          - >-
            #a.do(see)# an opening, and before it #one.v(can)# close #a.v(deal)# a sore wound in the
            #b.part# to #b.whom#, who #b.v(make)# one dogged effort to fight on, and then
            #b.v(sink)# to #ground#.
  - when: "!b.held !b.holding b.body!=sith"
    say:
      - >-
        Hard hit by #a.names# #skirmish_blow#, #b.name# #b.v(stagger)# a step or two and #b.v(go)#
        down.
  - when: "!b.beast"
    say:
      - motif: not_rise
        say:
          - >-
            #b.name# #b.v(be)# felled by #a.names# #skirmish_blow#, and after one struggle to rise
            #b.v(sink)# back on #ground#.
      - when: "!b.held"
        say:
          - motif: knees_give
            say:
              - >-
                #b.do(be)# brought to #b.own# knees by #a.names# #skirmish_blow#, and after swaying
                there a moment #b.v(roll)# over on #b.own# side.
      - when: "means!=natural"
        say:
          - when: "means!=fists"
            say:
              - when: "!b.held"
                motif: not_rise
                say:
                  - >-
                    #a.names# #skirmish_blow# #one.v(go)# home, swift and true, and #b.name#
                    #b.v(pitch)# forward with a rattle of harness and #b.v(do)# not rise.
      - when: "!b.held !b.holding"
        say:
          - when: "means!=natural|fists"
            say:
              - >-
                #a.do(find)# the mark with #a.own# #skirmish_blow#, and #b.name# #b.v(fall)#,
                groping for some support that #one.v(be)# not there.
          - when: "b.zone=trunk"
            say:
              - >-
                #b.name# #b.v(double)# over, struck in the #b.part# by #a.names# #skirmish_blow#,
                and after a few blind paces #b.v(collapse)#.
          - when: "means!=natural means!=whip"
            say:
              - >-
                #b.do(be)# in the act of stepping forward when #a.names# #skirmish_blow#
                #one.v(strike)# home, and the step #one.v(end)# in a headlong fall.
      - when: "mutual b.people!=kaldane means!=firearm|crossbow|bow"
        say:
          - "#b.do(be)# still shouting defiance when #a.name# #a.v(strike)# #b.him# down."
      - when: "b.weapon!=fists !b.holding !b.held"
        say:
          - motif: sword_sinks
            say:
              - >-
                #b.name#, taking the full force of #a.names# #skirmish_blow#, #b.v(let)# #b.own#
                weapon droop as though it #one.v(have)# grown too heavy, and #b.v(sink)# after it to
                #ground#.
      - when: >-
          press fight!=war means!=firearm|crossbow|bow|power means=sword|great|hammer|staff|fists
        say:
          - when: "throng"
            say:
              - when: "numbers!=better"
                say:
                  - >-
                    #a.do(smite)# #b.him# to #ground#, and #a.v(waste)# no glance on the result.
  - when: "b.state=fresh b.cuts=one"
    say:
      - when: "stage!=early"
        say:
          - >-
            #b.name#, who #b.v(have)# come so far without a scratch, #b.v(take)# a single hurt from
            #a.names# #skirmish_blow#, and it #one.v(be)# enough to bring #b.him# down.
  - when: "b.state=hurt|failing"
    say:
      - when: "!b.held"
        say:
          - motif: already_weak
            say:
              - >-
                #b.name#, already sorely weakened, #b.v(can)# bear no more, and #b.v(fall)# to
                #a.names# #skirmish_blow#.
      - when: "!b.pov !b.beast means!=firearm|crossbow|bow"
        say:
          - motif: already_weak
            say:
              - when: "!mutual"
                say: >-
                  #a.do(strike)# down #b.whom#, who #b.v(be)# already so sorely hurt as to have
                  little strength left to resist.
  - when: "b.old means!=natural"
    say:
      - when: "!engaged"
        say:
          - when: "live"
            say:
              - >-
                #b.do(be)# already hurt in the #b.old#, and now #b.v(fall)# to #a.names#
                #skirmish_blow#.
  - when: "b.pov"
    say:
      - when: "means!=natural b.zone!=head"
        say:
          - >-
            #b.do(feel)# a great shock as #a.names# #skirmish_blow# #one.v(strike)# #b.own#
            #b.part#, and the next moment #b.v(be)# lying on #ground#.
      - when: "!b.beast"
        say:
          - when: "!b.held"
            say:
              - motif: knees_give
                say:
                  - >-
                    #b.do(feel)# #a.names# #skirmish_blow# go home, and #b.v(order)# #b.own# legs to
                    stand, but they #many.v(fold)# and #many.v(let)# #b.him# fall.
          - motif: hardly_felt
            say:
              - >-
                #b.do(take)# a hurt from #a.names# #skirmish_blow#, #b.v(think)# it nothing to speak
                of, and #b.v(be)# still thinking so as #b.he# #b.v(fall)#.
          - when: "!b.held"
            say:
              - motif: hardly_felt fights_on
                say:
                  - >-
                    #b.do(feel)# the shock of #a.names# #skirmish_blow#, #b.v(think)# little of it,
                    and in trying to fight on #b.v(be)# astonished to find #b.himself# flat on
                    #b.own# back.
          - when: "means!=firearm|crossbow|bow"
            say:
              - motif: world_swims
                say:
                  - >-
                    #a.do(strike)# home, and the whole world #one.v(seem)# to tilt and throw
                    #b.whom# down on #ground#.
      - when: "!b.beast press fight!=war"
        say:
          - motif: world_swims
            say:
              - when: "!a.beast"
                say: >-
                  #b.name# #b.v(crumple)#, struck by #a.names# #skirmish_blow#, and #b.v(hear)# the
                  noise of the fight draw off to a great distance.
  - when: "a.pov means!=fists|whip"
    say:
      - when: "means!=natural"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# #a.own# chance and #a.v(take)# it, and #a.v(know)# that #a.own#
                #skirmish_blow# #one.v(have)# done its work even before #b.name# #b.v(shudder)# and
                #b.v(go)# down.
  - when: "a.state=hurt|failing"
    say:
      - when: "means!=firearm|crossbow|bow !a.beast"
        say:
          - when: "b.cuts=one"
            motif: hurt_but_strikes
            say:
              - >-
                #a.do(be)# sorely hurt by this time, but #a.v(gather)# into one blow all the
                strength that #a.he# #a.v(have)# left, and #a.v(bring)# #b.him# down.
      - when: "means=firearm|crossbow|bow"
        say:
          - motif: hurt_but_strikes
            say:
              - >-
                #a.do(have)# hard work to hold the #tool# steady, hurt as #a.he# #a.v(be)#, but
                #a.v(shoot)# #b.him# down.
  - when: "b.body=green"
    say:
      - when: "!b.held"
        motif: falls_like_a_tower
        say:
          - >-
            #b.name#, stricken by #a.names# #skirmish_blow#, #b.v(lean)#, and #b.v(totter)#, and
            #b.v(come)# down like a tower of some dead city.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(stumble)# under #a.names# #skirmish_blow#, #b.v(prop)# #b.himself# for a breath on
            #b.own# lower arms, and #b.v(collapse)#.
  - when: "means!=firearm|crossbow|bow|power !b.held !b.holding"
    say:
      - when: "b.body!=sith"
        say:
          - motif: flinches_into
            say: >-
              #b.do(dodge)# the wrong way, straight into #a.names# #skirmish_blow#, and #b.v(drop)#
              in #b.own# tracks.
      - when: "throng fight!=war !reach !mutual !engaged !a.charged !a.held !a.holding"
        say:
          - when: "!alone"
            motif: from_one_side
            say:
              - >-
                #a.do(come)# through the turmoil with a rush and #a.v(strike)# #b.him# down from the
                side.
  - when: "means=sword|dagger|polearm|great|hammer|staff|warpick"
    say:
      - when: "!a.charged !a.held"
        say:
          - when: "!a.holding"
            motif: cool_aim
            say:
              - >-
                #a.do(measure)# the distance with a cool eye, refusing to be hurried, and #a.v(put)#
                #b.him# down with a well-judged blow of the #tool#.
      - when: "!a.held"
        say:
          - >-
            #a.do(plant)# #a.own# feet and #a.v(strike)# with the #tool#, and #b.name#
            #b.v(crumple)# under the blow.
      - when: "!reach !b.held b.body=human|green b.zone=trunk !a.held"
        say:
          - when: "means!=great"
            say: >-
              #a.do(drive)# the #tool# hard into #b.his# #b.part#, and #a.v(step)# back out of the
              way of the fall.
      - when: "a.body=green b.body=human means!=dagger|polearm"
        say:
          - >-
            #a.do(bring)# the #tool# down from #a.own# towering height and #a.v(beat)# #b.whom#
            flat.
      - when: "a.body=human b.body=green !reach !a.holding !a.held b.zone!=leg !b.held"
        say:
          - >-
            #a.do(spring)# high, #a.v(strike)# at the top of the leap, and #a.v(bring)# #b.him#
            crashing down with a blow of the #tool#.
      - when: "offhand"
        say:
          - when: "a.body=human"
            say:
              - when: "b.cuts=one"
                say:
                  - motif: other_hand
                    say:
                      - >-
                        #a.do(threaten)# furiously with one hand, and then #a.v(strike)# suddenly
                        with the #tool# in the other, and #b.name# #b.v(drop)#.
  - when: "means=sword"
    say:
      - when: "!b.named"
        say:
          - "#a.do(cut)# #b.him# down."
      - motif: two_blows_as_one
        say:
          - >-
            #a.do(cut)# twice, so quickly that the two strokes #many.v(make)# one sound, and
            #b.name# #b.v(sink)# to #ground#.
      - "#a.do(stamp)# forward and #a.v(strike)# #b.him# down with a cut from the shoulder."
      - motif: artless
        say:
          - >-
            #a.do(hew)# #b.whom# down with a stroke that #one.v(have)# more haste in it than art,
            and more weight than either.
      - when: "b.zone!=head"
        say:
          - when: "b.body!=green|ape|plant_man"
            say:
              - >-
                #a.do(drop)# #b.him# with a level cut across the #b.part#, delivered with so hearty
                a good will that the blade #one.v(whistle)# on through the empty air for a full yard
                before it #one.v(can)# be checked.
      - when: "b.body!=green|ape|plant_man|apt|thoat|banth"
        say:
          - "#a.do(send)# #b.him# spinning to #ground# with a backhanded sweep of the #tool#."
      - when: "tool!=hooked_sword"
        say:
          - motif: off_the_blade
            say:
              - >-
                #a.do(slip)# to one side and #a.v(thrust)# home, and #b.name# #b.v(slide)# off the
                blade to #ground#.
          - motif: long_lunge
            say:
              - motif: hardly_felt
                say: >-
                  #a.do(reach)# out to the very limit of a lunge, and the point #one.v(go)# deeper
                  than it #one.v(seem)# to, for #b.name# #b.v(totter)# and #b.v(fall)#.
          - when: "b.zone!=head a.body!=green b.body!=ulsio|calot|banth"
            say:
              - motif: low_thrust
                say:
                  - >-
                    #a.name# #a.v(crouch)# almost to one knee and #a.v(thrust)# upward, and #b.name#
                    #b.v(stiffen)# and #b.v(keel)# over.
      - when: "tool!=hooked_sword b.zone!=head"
        say:
          - motif: low_thrust
            say:
              - >-
                #a.do(go)# in low and fast, and #a.v(leave)# #b.him# sinking to #ground# with a
                sword thrust in the #b.part#.
          - motif: hardly_felt
            say:
              - >-
                #b.name# #b.v(stand)# an instant as if puzzled, with a hand's length of #a.names#
                steel in #b.own# #b.part#, and #b.v(fall)#.
          - >-
            #a.do(bury)# #a.own# point in #b.names# #b.part#, and #b.do(go)# down as the blade
            #one.v(come)# clear.
          - when: "b.cuts=one"
            say:
              - when: "numbers!=better"
                say:
                  - motif: long_lunge
                    say:
                      - >-
                        #a.do(stake)# everything on a single lunge, and it #one.v(put)# #b.whom#
                        down with a pierced #b.part#.
          - when: "b.zone=trunk"
            say:
              - when: "!mutual"
                say:
                  - when: "!b.held !b.holding"
                    say:
                      - motif: back_on_guard
                        say:
                          - >-
                            #a.do(whip)# #a.own# point into #b.his# #b.part# and out again, and
                            #a.v(be)# back on guard before #a.own# foe #one.v(have)# finished
                            falling.
      - when: "tool!=hooked_sword throng fight!=war"
        say:
          - >-
            #a.do(dart)# a thrust through the confusion, and #b.name# #b.v(go)# down among the
            trampling feet.
      - when: "throng fight!=war"
        say:
          - motif: no_room
            say:
              - >-
                #a.do(find)# room in the press for one full swing of the #tool#, and #a.v(lay)#
                #b.him# low with it.
      - when: "!b.held !b.holding"
        say:
          - >-
            #a.do(drive)# #b.him# back under cut after cut, and with the last of them #a.v(bring)#
            #b.him# down.
          - when: "b.zone!=head"
            say:
              - >-
                #b.do(reel)# sideways from #a.names# slash, with #b.own# #b.part# laid open, and
                #b.v(fall)# in a heap.
      - when: >-
          mutual !b.held !b.holding tool!=hooked_sword b.weapon!=firearm|crossbow|bow !a.charged
        say:
          - motif: runs_on_the_point
            say:
              - >-
                #b.do(rush)# in headlong, #b.v(run)# upon #a.names# point, and #b.v(fall)#.
          - motif: runs_on_the_point
            say:
              - >-
                #a.do(give)# back a pace, and #b.name#, following too fast, #b.v(run)# straight on
                to the #tool# and #b.v(go)# down.
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - >-
            #a.do(catch)# #b.his# sword, #a.v(force)# it wide, and #a.v(cut)# #b.him# down before it
            #one.v(can)# be brought back.
          - >-
            #b.do(parry)# three of #a.names# cuts in as many heartbeats, only to miss the fourth and
            go down under it.
          - when: "b.zone!=head"
            say:
              - motif: late_parry
                say:
                  - >-
                    #b.do(parry)# an instant too late, and #b.v(fall)# with #a.names# cut across
                    #b.own# #b.part#.
      - when: "!b.beast b.zone=trunk"
        say:
          - >-
            #a.do(bring)# #b.him# to #ground# with a cut that #one.v(shear)# through the harness and
            deep into the #b.part#.
      - when: "!b.beast !b.held !b.holding b.zone!=head"
        say:
          - >-
            #b.name#, slashed across the #b.part# by #a.whom#, #b.v(clutch)# at the gash and
            #b.v(fall)#.
      - when: "a.pov tool!=hooked_sword"
        say:
          - motif: off_the_blade
            say:
              - >-
                #a.do(thrust)# at #b.whom#, and #a.v(feel)# the blade dragged down by the weight of
                a falling body.
      - when: "a.pov"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# the very opening that #a.he# #a.v(have)# been hoping for, and with one
                quick cut #a.v(bring)# #b.him# down.
      - when: "gore=high"
        say:
          - motif: blade_sticks
            say:
              - >-
                #a.do(hew)# #b.him# down in a rush of blood, and #a.v(have)# to tug to free the
                blade.
      - when: "tool=hooked_sword b.zone!=head"
        say:
          - >-
            The hook of #a.names# sword #one.v(catch)# in #b.names# #b.part#, and one savage pull
            #one.v(bring)# #b.him# to #ground#.
          - >-
            #a.do(make)# one raking sweep with the hooked sword, and #a.v(leave)# #b.whom# lying
            with a torn #b.part#.
  - when: "means=sword !b.held !b.holding"
    say:
      - when: "!offhand"
        say:
          - motif: false_cut
            say:
              - >-
                #a.do(clear)# the way with one cut, and with the return #a.v(bring)# #b.him# down.
  - when: "b.cuts=two|many means!=natural"
    say:
      - motif: two_blows_as_one
        say:
          - >-
            #b.do(be)# hit more than once in the space of a breath, and #b.v(go)# reeling down under
            #a.names# #skirmish_blow#.
  - when: "b.cuts=two|many"
    say:
      - motif: two_blows_as_one
        say:
          - >-
            #b.name# #b.v(be)# hit twice in one breath, and #b.v(go)# down under #a.names#
            #skirmish_blow#.
  - when: "b.zone=head b.body!=green|ape|plant_man means=sword|great|warpick"
    say:
      - when: "a.body!=green !b.beast"
        say:
          - >-
            #a.do(swing)# high, and #b.name# #b.v(drop)# like a cut rope, with a gash across the
            #b.part#.
  - when: "b.zone=head b.body!=green|ape|plant_man means=hammer|staff|fists"
    say:
      - motif: mooring
        say:
          - >-
            #a.do(put)# the whole strength of #a.own# shoulders into one swinging blow, which
            #one.v(take)# #b.whom# on the #b.part# with a sound like a mallet upon a mooring post,
            and #one.v(stretch)# #b.him# at full length on #ground#.
  - when: >-
      b.zone=head b.body=green a.body=human means=sword|great|hammer|staff|warpick mutual !b.held
      !b.holding
    say:
      - >-
        #a.do(let)# #b.him# stoop to strike, and #a.v(meet)# the lowered head with a swing of the
        #tool# that #one.v(bring)# the whole great frame crashing down.
