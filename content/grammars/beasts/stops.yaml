# Attacks that are stopped, and feints that work, with a beast in the fight.
wild_stopped:
  - when: "a.beast !b.beast"
    say:
      - motif: balked_by_steel
        say: >-
          #a.do(rush)# forward, #a.v(find)# a sword's point in the way, and #a.v(draw)# off with
          nothing.
  - when: "a.beast !b.beast b.move=parry a.move=thrust"
    say:
      - >-
        #a.do(lunge)#, but #b.do(lay)# the flat of the blade alongside and #b.v(steer)# the rush by.
      - >-
        #a.do(drive)# straight in, and #a.v(go)# plunging past, turned by half a step and a twist of
        #b.his# wrist.
  - when: "a.beast !b.beast b.move=parry a.move=thrust a.body!=ulsio"
    say:
      - >-
        #a.do(lunge)# as straight as a duellist, and #b.do(answer)# with a duellist's parry, though
        the shock #one.v(jar)# #b.own# arm to the shoulder.
  - when: "a.beast !b.beast b.move=parry a.move=slash"
    say:
      - >-
        #a.do(slash)# at #b.him#, but #b.he# #b.v(turn)# the stroke with the flat of the sword.
      - >-
        #a.do(lash)# out sidelong, #a.v(meet)# the cold metal of #b.his# parry, and #a.v(start)#
        back in surprise.
      - >-
        #a.do(strike)# from the side, and #b.do(knock)# the blow a foot wide with a smart beat of
        the sword.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# low behind the hilt and #b.v(let)# #a.his# attack break upon the guard.
      - motif: one_side_then_other
        say:
          - >-
            #a.do(try)# for an opening, on one side and then on the other, but each time #b.his#
            sword #one.v(be)# there already.
  - when: "a.beast !b.beast b.move=defend a.body!=ulsio"
    say:
      - motif: guard_driven_back
        say:
          - >-
            #a.do(come)# on with a shock that #one.v(slide)# #b.him# a yard backward over #ground#,
            but #b.own# guard #one.v(hold)#.
  - when: "a.beast !b.beast b.move=defend a.move=flurry"
    say:
      - motif: frenzy one_side_then_other
        say:
          - >-
            #a.do(rage)# against #b.his# guard from one side and then the other, until the blade
            #one.v(hum)#, and when the fit #one.v(be)# over nothing #one.v(have)# got through.
  - when: "a.body=banth !b.beast a.move=slash|flurry"
    say:
      - >-
        #a.his# talons #many.v(shriek)# down the length of #b.his# blade and #many.v(slide)# off at
        the hilt.
  - when: "a.body=banth !b.beast a.move=thrust"
    say:
      - >-
        #a.do(rush)# in, but #b.do(bar)# the way with the sword held crosswise, and the fangs
        #many.v(clash)# shut on air.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(reach)# a huge hand for #b.him#, #a.v(find)# the edge waiting, and #a.v(snatch)# the
        hand back.
      - when: "b.body!=green"
        say:
          - >-
            #a.do(grab)# at #b.him#, but #b.do(knock)# the long arm upward and #b.v(duck)# out
            beneath it.
  - when: "a.body=sith !b.beast"
    say:
      - >-
        #a.his# sting #one.v(click)# on #b.his# blade and #one.v(skid)# away, leaving a smear of
        venom on the steel.
  - when: "a.body=apt !b.beast"
    say:
      - >-
        #a.do(hook)# at #b.him#, but horn #one.v(ring)# on steel and #one.v(be)# turned.
  - when: "a.body=calot|thoat|ulsio !b.beast"
    say:
      - >-
        #a.do(snap)# at #b.him#, but the #a.weapon# #many.v(grate)# on steel, and #b.he#
        #b.v(shove)# the ugly head aside.
  - when: "a.body=plant_man !b.beast a.move=slash"
    say:
      - >-
        #a.his# tail #one.v(slap)# against the flat of #b.his# sword with a crack like a shot, and
        #one.v(do)# no more.
  - when: "a.body=plant_man !b.beast a.move!=slash"
    say:
      - >-
        #a.his# hands #many.v(come)# writhing in, and #b.do(beat)# them down with the flat of the
        blade.
  - when: "!a.beast b.beast"
    say:
      - when: "b.body!=apt"
        motif: empty_air
        say:
          - >-
            #a.do(aim)# a blow, but when it #one.v(arrive)# #b.do(be)# no longer there, and the
            sword #one.v(meet)# nothing.
  - when: "!a.beast b.beast b.move=parry a.move=thrust"
    say:
      - >-
        #a.his# thrust #one.v(be)# well aimed, but #b.do(twist)# out of line.
      - when: "b.body=banth|ape|plant_man"
        say:
          - >-
            #a.do(lunge)#, and #b.do(knock)# the point aside by mere quickness.
  - when: "!a.beast b.beast b.move=parry a.move=slash"
    say:
      - motif: empty_air
        say:
          - >-
            #a.do(cut)# at #b.him#, but the edge #one.v(whistle)# through empty air.
      - >-
        #a.do(cut)#, but #b.do(swerve)# at the first glint of the blade, and the stroke #one.v(go)#
        wide.
  - when: "!a.beast b.beast b.move=defend"
    say:
      - motif: shrink_back
        say:
          - >-
            #a.do(strike)#, but #b.do(shrink)# back, and the sword #one.v(glance)# off without
            leaving a mark.
      - motif: soft_places
        say:
          - >-
            #a.do(attack)#, but #b.do(have)# drawn every soft place out of reach.
  - when: "!a.beast b.beast b.move=defend a.move=flurry"
    say:
      - >-
        #a.do(aim)# blow after blow, and #b.do(give)# back just far enough from each.
  - when: "!a.beast b.body=banth"
    say:
      - motif: mane_as_shield
        say:
          - >-
            #b.do(duck)#, and #a.his# stroke #one.v(be)# lost harmlessly in the mane.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(slap)# #a.his# blade away with the back of one hand, and #b.v(show)# #b.own# fangs in
        something like a grin.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        #a.do(strike)#, but with one flirt of the wings #b.do(be)# a yard beyond the sword.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(rush)# in, and #b.do(twist)# away untouched.
      - >-
        #b.do(meet)# the attack squarely, and #a.do(can)# find no way in.
  - when: "!a.beast b.body=apt"
    say:
      - >-
        #a.do(strike)#, but #b.do(toss)# #b.own# head, and the blade #one.v(clatter)# off a horn.
  - when: "!a.beast b.body=plant_man"
    say:
      - >-
        #a.do(strike)#, but #b.do(bend)# away from the sword like a stalk in a wind, and
        #b.v(spring)# upright again.
  - when: "!a.beast b.body=thoat"
    say:
      - >-
        #a.do(strike)#, but #b.do(shy)# on all eight feet at once, and the blow #one.v(fall)# short.
wild_feint:
  - when: "a.beast !b.beast"
    say:
      - motif: braced_for_nothing
        say:
          - >-
            #a.do(start)# forward and #a.v(stop)# dead. #b.do(have)# already thrown #b.own# whole
            weight into meeting the rush, and #b.v(stagger)#, finding nothing to meet.
      - motif: rush_of_a_yard
        say:
          - >-
            #a.do(charge)# for one yard and no farther, which #one.v(be)# enough to send #b.him#
            lurching to guard the wrong side.
      - when: "a.feints<2"
        say: >-
          #b.do(have)# not looked for deceit in an animal, and when #a.do(dart)# to the left #b.he#
          #b.v(turn)# that way so hastily as to tangle #b.own# feet.
      - motif: braced_for_nothing
        say:
          - >-
            #a.do(make)# as if to rush. #b.do(brace)# for a shock that never #one.v(come)#, and
            #b.v(topple)# forward a step, wide open.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(dab)# with one forepaw, and #b.do(swing)# so hard to meet the sham that #b.he#
        #b.v(lose)# #b.own# balance.
      - >-
        #a.do(begin)# a rush with #a.own# front legs only, and #b.do(reel)# aside from nothing at
        all.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(shake)# two fists on high, and #b.do(flinch)# away from under them, guard up and heels
        slipping.
  - when: "!a.beast b.beast"
    say:
      - motif: limbs_tangled
        say:
          - >-
            #a.do(stamp)# and #a.v(flash)# the blade to the left. #b.do(shy)# so violently as to
            lose all command of #b.own# limbs.
      - >-
        #a.do(feint)#, and #b.do(believe)# the false stroke utterly and #b.v(flounder)# aside.
      - >-
        #a.do(flick)# the point to the left and then to the right, and #b.do(try)# to dodge both
        ways at once and #b.v(lose)# #b.own# balance.
      - motif: braced_for_nothing
        say: >-
          #a.do(show)# the steel high and #a.v(snatch)# it away, and #b.do(lurch)# wildly from a
          blow that never #one.v(fall)#.
  - when: "!a.beast b.body=banth"
    say:
      - motif: limbs_tangled
        say:
          - >-
            #a.do(feint)#, and #b.do(flinch)# so hastily that #b.own# ten legs #many.v(get)# in one
            another's way.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #a.do(feint)#. All four of #b.his# hands #many.v(fly)# to stop the stroke, and the tall body
        #one.v(totter)# after them.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(make)# a false dart, and #b.do(scramble)# away all asprawl.
      - >-
        #a.his# sham rush #one.v(send)# #b.him# swerving off balance.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(swerve)# as if to get behind #b.him#, and #b.he# #b.v(whirl)# so fast that #b.he#
        #b.v(overbalance)#.
wild_lull:
  - when: "a.beast"
    say:
      - when: "a.move!=open"
        say:
          - motif: patience
            say:
              - >-
                #a.do(hold)# off for a breath or two, just beyond the reach of a blow, shifting a
                little to one side and a little to the other, and watching #b.him# all the while
                with the dreadful patience of a thing that has nothing else to do.
  - when: "a.beast !b.beast b.move!=open a.move!=open"
    say:
      - >-
        #a.do(shift)# to one side, #b.his# point #one.v(follow)#, and there for a moment the matter
        #one.v(rest)#.
      - >-
        #a.do(keep)# two clear yards from #b.his# sword, and for the moment #a.v(seem)# content with
        the distance.
  - when: "a.beast !b.beast a.move=feint b.move=feint"
    say:
      - motif: false_start
        say:
          - >-
            #a.do(make)# a false start and #b.do(make)# a false thrust, and nobody #one.v(be)#
            deceived.
      - motif: sham_rush
        say:
          - >-
            #b.do(feint)# just as #a.do(make)# a sham dart, and nothing #one.v(come)# of either
            threat.
  - when: "a.beast a.move=feint b.move=stay|open"
    say:
      - motif: rush_of_a_yard
        say:
          - >-
            #a.do(dart)# in a yard and #a.v(stop)#, never guessing how ill prepared #b.do(be)# for a
            real attack.
      - >-
        #a.do(make)# as if to charge, and #a.v(think)# better of it; which #one.v(be)# well for
        #b.whom#, who #b.v(be)# by no means ready.
  - when: "a.beast !b.beast a.move=parry|defend b.move=parry|defend"
    say:
      - >-
        #a.do(hang)# back from the sword, and #b.do(wait)# on guard for an attack that #one.v(do)#
        not come.
      - >-
        #b.do(cover)# #b.himself# against a rush, while #a.do(hang)# back, eyeing the sword with
        deep suspicion.
      - >-
        #a.do(sidle)# off a little, and #b.do(keep)# a close guard.
  - when: "a.beast a.move=parry|defend b.move=stay"
    say:
      - motif: thought_of_flight
        say:
          - >-
            #b.do(have)# room to get away, but #b.v(stay)#, while #a.do(keep)# a suspicious
            distance.
  - when: "a.beast a.move=parry|defend b.move=open"
    say:
      - >-
        #a.do(shy)# from #b.his# stumble as from some new kind of attack, and the chance #one.v(go)#
        by.
  - when: "a.beast a.move=stay"
    say:
      - motif: half_minded
        say:
          - >-
            #a.do(turn)# half away, as if to go, and then #a.v(swing)# back to face #b.him#.
      - when: "place!=arena|jetan_field|deck"
        motif: half_minded
        say:
          - >-
            Nothing #one.v(prevent)# #a.him# from making off. Hunger, or temper, #one.v(decide)#
            otherwise, but the debate #one.v(give)# #b.him# time to breathe.
  - when: "a.beast a.move=stay|open b.move=feint"
    say:
      - >-
        #b.do(offer)# a false stroke, but #a.do(be)# paying no attention.
  - when: "a.beast a.move=open b.move=parry|defend|stay"
    say:
      - >-
        #a.do(struggle)# back into balance, and #b.do(let)# the chance go by.
  - when: "a.beast !b.beast b.move=stay"
    say:
      - when: "place!=arena|jetan_field|deck"
        motif: thought_of_flight
        say:
          - >-
            #b.do(glance)# at the way of retreat, which #one.v(lie)# open, and then #b.v(turn)# back
            to face #a.him#.
  - when: "a.beast !b.beast a.move=stay"
    say:
      - >-
        #a.do(back)# off a little, and then, for reasons known only to #a.himself#, #a.v(stop)#.
  - when: "a.beast a.move=open b.move=open"
    say:
      - >-
        #a.do(be)# still sprawling, and #b.do(be)# in no better case, so that neither #one.v(can)#
        profit by the other's plight.
