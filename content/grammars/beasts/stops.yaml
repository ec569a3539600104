# Attacks that are stopped, and feints that work, with a beast in the fight.
wild_stopped:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(come)# in, #a.v(find)# #b.his# sword in the way, and #a.v(go)# out again with nothing.
  - when: "a.beast !b.beast b.move=parry a.move=thrust"
    say:
      - >-
        #a.do(lunge)#, but #b.do(lay)# the flat of the blade alongside and #b.v(steer)# the rush by.
      - >-
        #a.do(drive)# straight in, and with a half step and a turn of the wrist #b.do(send)# #a.him#
        plunging past.
  - when: "a.beast !b.beast b.move=parry a.move=thrust a.body!=ulsio"
    say:
      - >-
        #a.his# lunge #one.v(be)# as straight as a duellist's, and #b.do(answer)# with a duellist's
        parry, though the shock #one.v(jar)# #b.him# to the shoulder.
  - when: "a.beast !b.beast b.move=parry a.move=slash"
    say:
      - >-
        #a.do(slash)# at #b.him#, and #b.do(turn)# the stroke with the flat of the sword.
      - >-
        #a.do(lash)# out sidelong, #a.v(meet)# the cold metal of #b.his# parry, and #a.v(start)#
        back in surprise.
      - >-
        With a smart beat of the sword #b.do(knock)# #a.his# stroke a foot wide.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# low behind the hilt and #b.v(let)# #a.his# attack break upon the guard.
      - >-
        Wherever #a.do(try)# to come in, #b.his# sword #one.v(be)# there already.
  - when: "a.beast !b.beast b.move=defend a.body!=ulsio"
    say:
      - >-
        The shock of #a.his# attack #one.v(slide)# #b.him# a yard backward over #ground#, but
        #b.own# guard #one.v(hold)#.
  - when: "a.beast !b.beast b.move=defend a.move=flurry"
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
        #b.do(bar)# the rush with the sword held crosswise, and #a.his# fangs #many.v(clash)# shut
        on air.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        A huge hand #one.v(come)# for #b.him#, #one.v(find)# #b.own# edge waiting, and #one.v(be)#
        snatched back.
      - >-
        #a.do(grab)# at #b.him#, but #b.do(knock)# the white arm upward and #b.v(duck)# out beneath
        it.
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
        #a.his# #a.weapon# #many.v(grate)# on steel, and #b.do(shove)# the ugly head aside.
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
      - >-
        #a.do(strike)# where #b.do(have)# been, and the sword #one.v(meet)# nothing.
  - when: "!a.beast b.beast b.move=parry a.move=thrust"
    say:
      - >-
        #a.his# thrust #one.v(be)# well aimed, but #b.do(twist)# out of line.
      - >-
        #a.do(lunge)#, and #b.do(knock)# the point aside by mere quickness.
  - when: "!a.beast b.beast b.move=parry a.move=slash"
    say:
      - >-
        #b.do(jerk)# away, and #a.his# edge #one.v(whistle)# through empty air.
      - >-
        #a.do(cut)#, but #b.do(swerve)# at the first glint of the blade, and the stroke #one.v(go)#
        wide.
  - when: "!a.beast b.beast b.move=defend"
    say:
      - >-
        #b.do(shrink)# back, and #a.his# sword #one.v(glance)# off without leaving a mark.
      - >-
        #a.do(attack)#, but #b.do(have)# drawn every soft place out of reach.
  - when: "!a.beast b.beast b.move=defend a.move=flurry"
    say:
      - >-
        Blow after blow #a.do(aim)# at #b.him#, and #b.do(give)# back just far enough from each.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(duck)#, and #a.his# stroke #one.v(be)# lost harmlessly in the mane.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(slap)# #a.his# blade away with the back of one hand, and #b.v(grimace)# over the other
        three.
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
wild_feint:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(start)# forward and #a.v(stop)# dead. #b.do(have)# already thrown everything into
        meeting the rush, and #b.v(stagger)# after #b.own# own sword.
      - >-
        #a.his# sham charge #one.v(last)# one yard, which #one.v(be)# enough to send #b.him#
        lurching to guard the wrong side.
      - >-
        Few #many.v(expect)# a lie from an animal. #a.do(dart)# to the left, and #b.do(turn)# that
        way so hastily as to tangle #b.own# feet.
      - >-
        #a.do(make)# as if to rush. #b.do(brace)# for a shock that never #one.v(come)#, and
        #b.v(topple)# forward a step, wide open.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(dab)# with one forepaw, and #b.do(swing)# so hard to meet the sham that the sword
        #one.v(drag)# #b.him# off balance.
      - >-
        #a.do(begin)# a rush with #a.own# front legs only, and #b.do(reel)# aside from nothing at
        all.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(shake)# two fists on high, and #b.do(rear)# back from them, guard up and heels
        slipping.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(stamp)# and #a.v(flash)# the blade to the left. #b.do(shy)# so violently as to lose
        all command of #b.own# limbs.
      - >-
        #b.do(believe)# #a.his# false stroke utterly, and #b.v(flounder)# aside.
      - >-
        With one flick of the point #a.do(send)# #b.him# dodging to the left, and with a second to
        the right, and between the two #b.do(lose)# #b.own# balance.
      - >-
        #a.do(show)# the steel high and #a.v(snatch)# it away, and #b.do(lurch)# wildly from a blow
        that never #one.v(fall)#.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(flinch)# from a blow that #a.do(do)# not mean, and ten legs #many.v(get)# in one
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
wild_lull:
  - when: "a.beast"
    say:
      - >-
        A breath or two #one.v(pass)#, and #a.do(come)# no nearer to #b.him#.
  - when: "a.beast !b.beast b.move!=open a.move!=open"
    say:
      - >-
        #a.do(shift)# to one side, #b.his# point #one.v(follow)#, and no blow #one.v(be)# struck.
      - >-
        Two clear yards #many.v(lie)# between #a.him# and #b.his# sword, and #many.v(remain)#
        uncrossed.
  - when: "a.beast !b.beast a.move=feint b.move=feint"
    say:
      - >-
        #a.do(make)# a false start and #b.do(make)# a false thrust, and neither lie #one.v(find)# a
        believer.
      - >-
        #a.do(twitch)# forward just as #b.his# point #one.v(do)# the same, but both threats
        #many.v(be)# empty.
  - when: "a.beast a.move=feint b.move=stay|open"
    say:
      - >-
        #a.do(dart)# in a yard and #a.v(stop)#, wasting on a pretence the moment when #b.do(be)#
        least ready.
      - >-
        A real rush would have caught #b.him# unprepared, but #a.do(be)# only shamming.
  - when: "a.beast !b.beast a.move=parry|defend b.move=parry|defend"
    say:
      - >-
        #a.do(hang)# back from the sword, and #b.do(wait)# on guard for an attack that #one.v(do)#
        not come.
      - >-
        #b.do(cover)# #b.himself# against a rush, while #a.do(shy)# from a stroke that nobody
        #one.v(be)# making.
      - >-
        Wary of the steel, #a.do(sidle)# out of line, and #b.do(be)# content to keep a close guard.
  - when: "a.beast a.move=parry|defend b.move=stay"
    say:
      - >-
        #b.do(have)# room to get away, but #b.v(stay)#, while #a.do(keep)# a suspicious distance.
  - when: "a.beast a.move=parry|defend b.move=open"
    say:
      - >-
        #a.do(shy)# from #b.his# stumble as from some new kind of attack, and the chance #one.v(go)#
        by.
  - when: "a.beast a.move=stay"
    say:
      - >-
        #a.do(turn)# half away, as if to go, and then #a.v(swing)# back to face #b.him#.
      - >-
        Nothing #one.v(prevent)# #a.him# from making off. Hunger, or temper, #one.v(decide)#
        otherwise, but the debate #one.v(give)# #b.him# time to breathe.
  - when: "a.beast a.move=stay|open b.move=feint"
    say:
      - >-
        #b.do(feint)#, but #a.do(be)# paying no attention.
  - when: "a.beast a.move=open b.move=parry|defend|stay"
    say:
      - >-
        #a.do(struggle)# back into balance, and #b.do(let)# the chance go by.
  - when: "a.beast !b.beast b.move=stay"
    say:
      - >-
        One good leap would carry #b.him# out of the fight, but #b.he# #b.v(look)# at #a.him# and
        #b.v(remain)#.
