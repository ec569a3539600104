# Attacks that are stopped, and feints that work, with a beast in the fight.
wild_stopped:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(come)# in and #a.v(find)# the sword in the way, and #a.v(go)# out again with nothing.
  - when: "a.beast !b.beast b.move=parry a.move=thrust"
    say:
      - >-
        #a.do(lunge)#, and #b.do(lay)# the flat of the blade alongside the rush and #b.v(steer)# it
        by.
      - >-
        With a half step and a turn of the wrist #b.do(send)# #a.him# plunging past.
      - >-
        The lunge #one.v(be)# as straight as a duellist's, and #b.do(treat)# it as one, putting it
        aside with the strong of the blade, though the shock #one.v(travel)# to the shoulder.
  - when: "a.beast !b.beast b.move=parry a.move=slash"
    say:
      - >-
        #b.do(catch)# the swipe on the flat and #b.v(throw)# it off.
      - >-
        #a.do(lash)# out sidelong, #a.v(meet)# cold metal, and #a.v(snatch)# #a.himself# back in
        surprise.
      - >-
        A smart beat of the sword #one.v(knock)# #a.his# blow a foot wide of #b.him#.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# low behind the hilt and #b.v(let)# #a.him# break upon it.
      - >-
        Wherever #a.do(try)# to come in, the steel #one.v(be)# there already, and at length #a.he#
        #a.v(draw)# off baffled.
      - >-
        The shock #one.v(slide)# #b.him# a yard backward over #ground#, but the guard #one.v(hold)#.
  - when: "a.beast !b.beast b.move=defend a.move=flurry"
    say:
      - >-
        #a.do(rage)# against #b.his# guard from above, from below and from both sides, until the
        blade #one.v(hum)# with it, and when the fit #one.v(have)# spent itself not one blow
        #one.v(have)# got through.
  - when: "a.body=banth !b.beast a.move=slash|flurry"
    say:
      - >-
        #a.his# talons #many.v(shriek)# down the length of the blade and #many.v(slide)# off at the
        hilt.
  - when: "a.body=banth !b.beast a.move=thrust"
    say:
      - >-
        #b.do(bar)# the rush with the sword held crosswise, and #a.his# fangs #many.v(clash)# shut
        on air.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        A huge hand #one.v(come)# for #b.him#, #one.v(find)# an edge waiting, and #one.v(think)#
        better of it.
      - >-
        #b.do(knock)# the white arm upward and #b.v(duck)# out beneath it, leaving #a.him# to peer
        into an empty fist.
  - when: "a.body=sith !b.beast"
    say:
      - >-
        The sting #one.v(click)# on #b.his# blade and #one.v(skid)# away, leaving a smear of venom
        on the steel.
  - when: "a.body=calot|apt|thoat|ulsio !b.beast"
    say:
      - >-
        #a.his# #a.weapon# #many.v(grate)# on steel, and #b.do(shove)# the head aside.
  - when: "a.body=plant_man !b.beast"
    say:
      - >-
        The tail #one.v(slap)# against the flat of #b.his# sword with a crack like a shot, and
        #one.v(do)# no more.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(strike)# where #b.do(have)# been, and the sword #one.v(meet)# nothing.
  - when: "!a.beast b.beast b.move=parry a.move=thrust"
    say:
      - >-
        The thrust #one.v(be)# true, but #b.do(bend)# round it like smoke.
      - >-
        #a.do(lunge)#, and #b.do(bat)# the point aside by mere quickness.
  - when: "!a.beast b.beast b.move=parry a.move=slash"
    say:
      - >-
        #b.do(jerk)# away, and #a.his# edge #one.v(whistle)# through the place.
      - >-
        At the glint of the cut #b.do(swerve)#, so that #a.do(have)# to spin half round to save
        #a.own# balance.
  - when: "!a.beast b.beast b.move=defend"
    say:
      - >-
        #b.do(shrink)# back into a knot, and the steel #one.v(glance)# from the hardest part of it.
      - >-
        #a.do(can)# find nothing to hit; #b.do(have)# drawn every soft place out of reach.
  - when: "!a.beast b.beast b.move=defend a.move=flurry"
    say:
      - >-
        Blow after blow #a.do(aim)# at the crouching shape, and #b.do(give)# back just far enough
        from each, until the arm #one.v(have)# to rest.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(duck)#, and #a.his# sword #one.v(lose)# itself harmlessly in the mane.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(slap)# the flat of the blade away with a lower hand, and #b.v(grimace)# at #a.him#
        over the other three.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        With one flirt of the wings #b.do(be)# a yard beyond the sword.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(rush)# in, and #b.do(twist)# away untouched.
      - >-
        #b.do(meet)# the attack with a shoulder, and #a.do(can)# get no hold.
wild_feint:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(start)# forward and #a.v(stop)# dead. #b.do(have)# already thrown everything into
        meeting the rush, and #b.v(stagger)# after the sword.
      - >-
        The charge #one.v(last)# one yard, which #one.v(be)# enough to send #b.him# lurching to
        guard the wrong side.
      - >-
        Nobody #one.v(expect)# a lie from an animal. #a.do(dart)# left, and #b.do(go)# that way too,
        so hastily as to tangle #b.own# feet.
      - >-
        #b.do(brace)# for a shock that never #one.v(come)#, and #b.v(topple)# forward a step, wide
        open.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(dab)# with one forepaw, as at a thing half dead, and #b.do(swing)# so hard to meet it
        that the sword #one.v(drag)# #b.him# off balance.
      - >-
        #a.his# front half #one.v(begin)# a rush which the back #one.v(decline)# to follow, and
        #b.do(reel)# aside from nothing at all.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(shake)# two fists on high, and #b.do(rear)# back from them, guard up and heels
        slipping.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(stamp)# and #a.v(flash)# the blade to the left. #b.do(shy)# from it so violently as to
        lose all command of #b.own# legs.
      - >-
        #b.do(believe)# the false stroke utterly, having never been lied to before, and
        #b.v(flounder)# aside.
      - >-
        A flick of the point #one.v(send)# #b.name# dodging one way, a second the other, and between
        the two #b.he# #b.v(lose)# #b.own# balance.
      - >-
        #a.do(show)# the steel high and #a.v(take)# it away, and #b.do(overreach)# after it,
        sprawling wide.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(flinch)# from a blow that #a.do(do)# not mean, and ten legs #many.v(get)# in one
        another's way.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        All four of #b.his# hands #many.v(fly)# to stop a stroke that #one.v(be)# not there, and the
        tall body #one.v(totter)# after them.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(make)# a false dart, and #b.do(scramble)# from it all asprawl.
      - >-
        A sham rush by #a.him# #one.v(send)# #b.him# skidding off balance.
wild_lull:
  - when: "a.beast"
    say:
      - >-
        A moment #one.v(pass)# in which neither #a.name# nor #b.name# #one.v(come)# within reach.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(shift)# a little to one side, the point #one.v(shift)# with #a.him#, and nothing
        #one.v(come)# of it.
      - >-
        Two clear yards #many.v(lie)# between #a.him# and the sword, and #many.v(remain)# uncrossed.
  - when: "a.beast !b.beast a.move=feint b.move=feint"
    say:
      - >-
        #a.do(make)# a false start and #b.do(make)# a false thrust, and neither lie #one.v(find)# a
        believer.
      - >-
        Beast and blade #many.v(twitch)# forward together, and together #many.v(stop)# short.
  - when: "a.beast a.move=feint b.move=stay|open"
    say:
      - >-
        #a.do(dart)# in a yard and #a.v(stop)#, wasting on a pretence the moment when #b.do(be)#
        least ready.
      - >-
        Had the rush been real it must have caught #b.him# unprepared; but #a.do(be)# only trying
        #b.him#.
  - when: "a.beast !b.beast a.move=parry|defend b.move=parry|defend"
    say:
      - >-
        #a.do(hang)# back from the sword, and #b.do(wait)# behind it, equally ready for a blow that
        nobody #one.v(offer)#.
      - >-
        #b.do(cover)# #b.himself# against a rush. #a.name# #a.v(be)# just as busy avoiding a stroke.
      - >-
        Wary of the steel, #a.do(sidle)# out of line, while #b.do(keep)# a close guard and #b.v(ask)#
        for nothing better.
  - when: "a.beast a.move=parry|defend b.move=stay"
    say:
      - >-
        #b.do(have)# room to get away and #b.v(stay)#, while #a.do(keep)# a suspicious distance.
  - when: "a.beast a.move=parry|defend b.move=open"
    say:
      - >-
        #a.do(shy)# from #b.his# stumble, taking it for some new kind of attack, and the chance
        #one.v(go)# by.
  - when: "a.beast a.move=stay"
    say:
      - >-
        #a.do(cast)# a look toward freedom, and #a.v(turn)# back to #b.him#.
      - >-
        Nothing #one.v(prevent)# #a.him# from making off. Hunger, or temper, #one.v(decide)#
        otherwise, and #b.do(get)# a moment's breath out of the debate.
  - when: "a.beast a.move=stay|open b.move=feint"
    say:
      - >-
        #b.do(spend)# a feint, but #a.do(be)# in no state to attend to it.
  - when: "a.beast a.move=open b.move=parry|defend|stay"
    say:
      - >-
        #a.do(scrabble)# back into balance, and #b.do(let)# the moment pass.
  - when: "a.beast !b.beast b.move=stay"
    say:
      - >-
        One good leap would carry #b.him# out of the fight. #b.do(look)# at #a.him# and
        #b.v(remain)#.
