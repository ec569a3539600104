# A beast's special lands, is foiled, or is met with a blow.
special_lands:
  - when: "a.beast"
    say:
      - >-
        There #one.v(be)# a rush of air, and the #tool# #one.v(be)# upon #b.him#; #wound#.
      - >-
        The warning #one.v(have)# been fair, and it #one.v(do)# #b.him# no good. #a.do(come)#, and
        #wound#.
      - >-
        The #tool# #one.v(come)# with everything that #a.do(have)# behind it, and #wound#.
      - >-
        All that pent force #one.v(let)# go at once. #b.do(be)# in the way of it, and #wound#.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #b.do(try)# to parry the #tool#, and might as well parry a falling flier; #wound#.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        The #tool# #one.v(go)# through #b.his# guard as through a silk hanging, and #wound#.
  - when: "a.beast b.move=feint"
    say:
      - >-
        #b.do(try)# a false move, but #a.do(be)# past noticing anything; the #tool# #one.v(come)#
        straight on, and #wound#.
  - when: "a.beast b.move=stay|open"
    say:
      - >-
        The #tool# #one.v(find)# #b.him# neither gone nor ready, and #wound#.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        #b.do(be)# already leaving when the #tool# #one.v(come)#, and only the end of it
        #one.v(overtake)# #b.him#; #wound#.
  - when: "a.body=banth tool=pounce"
    say:
      - >-
        The haunches #many.v(uncoil)#, and all that #b.do(can)# see #one.v(be)# mane and gullet;
        #wound#.
      - >-
        Up and over in one long yellow arc #a.do(come)#, forepaws reaching, and #wound#.
      - >-
        #a.do(spring)#. For an instant the whole ten-legged length #one.v(hang)# in the air above
        #b.him#, and then #wound#.
      - >-
        With a roar that #one.v(shake)# #ground# #a.do(leave)# it, talons spread, and #a.v(come)#
        down where #b.do(be)#; #wound#.
      - >-
        The pounce #one.v(cover)# twenty feet in the time of a wink, and #wound#.
      - >-
        With no more warning #a.do(come)# out of the crouch, and #wound#.
  - when: "a.body=ape tool=crush"
    say:
      - >-
        #b.do(duck)# the upper arms and #b.v(run)# straight into the lower, which #many.v(lock)#;
        #wound#.
      - >-
        #a.do(stoop)# and #a.v(fold)# #b.him# to #a.own# breast, crooning, and #wound#.
      - >-
        The four arms #many.v(close)#. #b.do(be)# swept off #b.own# feet and crushed close, and
        #wound#.
      - >-
        #a.do(get)# one hand on #b.him#, then three more, and #a.v(begin)# to squeeze; #wound#.
      - >-
        White arms #many.v(meet)# behind #b.his# back, pair above pair, and #wound#.
  - when: "a.body=ape tool=crush !b.beast b.move=defend|parry"
    say:
      - >-
        #a.do(gather)# in #b.him#, sword, guard and all, and #wound#.
  - when: "a.body=calot tool=worry"
    say:
      - >-
        #a.do(come)# for the throat like a thrown boulder, #a.v(take)# what #a.he# #a.v(can)# get,
        and #a.v(shake)# it; #wound#.
  - when: "a.body=apt tool=gore"
    say:
      - >-
        #a.do(thunder)# in with horns low and #a.v(toss)# #a.own# head at the end of the run, and
        #wound#.
  - when: "a.body=sith tool=stoop"
    say:
      - >-
        The whine of wings #one.v(rise)# to a shriek as #a.do(drop)# on #b.him#, and #wound#.
  - when: "a.body=plant_man tool=leap"
    say:
      - >-
        #a.do(sail)# clean over #b.his# head, the tail sweeping down in passage, and #wound#.
  - when: "a.body=thoat tool=trample"
    say:
      - >-
        #a.do(bear)# down at a gallop, dreadfully quiet on eight padded feet, and #wound#.
special_foiled:
  - when: "a.beast"
    say:
      - >-
        #a.do(launch)# the #tool#, but #b.do(have)# read it rightly, and all that force #one.v(go)#
        for nothing.
  - when: "a.beast b.move=feint"
    say:
      - >-
        #b.do(lean)# one way and #b.v(go)# the other, and #a.his# #tool# #one.v(be)# spent on the
        empty place.
      - >-
        A false step #one.v(draw)# the #tool# a yard wide, and #a.do(go)# by without touching
        #b.him#.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# down behind the sword, every muscle locked, and the #tool# #one.v(break)# over
        that small hard guard and #one.v(do)# no harm.
      - >-
        The shock of the #tool# #one.v(drive)# #b.him# back across #ground#, still covered and still
        whole.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        At the last instant #b.do(set)# the blade aslant, and the #tool# #one.v(glance)# off it and
        away.
      - >-
        #b.do(give)# a step and #b.v(turn)# #a.him# aside, using no more strength than it
        #one.v(take)# to swing a door.
  - when: "a.beast !b.beast b.move=thrust"
    say:
      - >-
        #a.do(begin)# the #tool#, #a.v(find)# a level point at the end of it, and #a.v(try)# too
        late to stop.
      - >-
        #b.do(lunge)# to meet the #tool# before it #one.v(have)# fairly started, and so
        #one.v(come)# its undoing.
  - when: "a.beast !b.beast b.move=slash"
    say:
      - >-
        An edge #one.v(flash)# across the path of the #tool#, and #a.do(swerve)# and #a.v(spoil)#
        it.
  - when: "a.beast !b.beast b.move=flurry"
    say:
      - >-
        #b.do(fill)# the air with so much steel that #a.do(falter)# in mid career, and the #tool#
        #one.v(fall)# to pieces.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        The #tool# #one.v(arrive)#, but #b.do(have)# not waited for it.
  - when: "a.body=banth tool=pounce b.move=feint"
    say:
      - >-
        #b.do(start)# to the left, and #a.do(spring)# to the left; but the step #one.v(be)# a lie,
        and ten sets of talons #many.v(come)# down on bare ground.
      - >-
        A dip of the shoulder #one.v(sell)# #a.him# the wrong mark. The great body #one.v(sail)#
        past #b.him#, twisting vainly in the air, and #one.v(land)# in a skid.
      - >-
        Once aloft a banth #one.v(cannot)# change its mind. #b.do(show)# this one where to jump, and
        #b.v(be)# elsewhere.
  - when: "a.body=ape tool=crush b.move=feint"
    say:
      - >-
        #b.do(make)# as if to dart right, and the four arms #many.v(slam)# shut there, on nothing.
      - >-
        #a.do(lunge)# to embrace a movement that #b.do(have)# only sketched, and #a.v(stand)#
        hugging #a.himself#.
  - when: "a.body=ape tool=crush !b.beast b.move=slash"
    say:
      - >-
        #b.do(sweep)# the edge across the closing arms, and they #many.v(fly)# apart.
      - >-
        The hands #many.v(be)# almost on #b.him# when the sword #one.v(whip)# round among them, and
        #a.do(snatch)# all four away.
counter:
  - when: "b.beast"
    say:
      - >-
        In the same instant #a.do(strike)# back, and #wound#.
  - when: "!a.beast b.beast"
    say:
      - >-
        But the sword #one.v(have)# been at work too, and #wound#.
      - >-
        Somewhere in that meeting the sword #one.v(get)# its chance, and #wound#.
      - >-
        But #a.his# sword #one.v(have)# not been idle, for #wound#.
  - when: "!a.beast b.beast a.move=thrust"
    say:
      - >-
        #a.his# point, though, #one.v(have)# been in line the whole time, and #wound#.
      - >-
        #b.do(have)# come on to a straight blade to do it; #wound#.
  - when: "!a.beast b.beast a.move=flurry"
    say:
      - >-
        All the while #a.his# arm #one.v(rise)# and #one.v(fall)#, and #wound#.
      - >-
        #a.do(have)# been raining blows since the attack #one.v(start)#, and #wound#.
      - >-
        Through it all #a.do(be)# hacking, short and fast, and #wound#.
      - >-
        Even at those quarters #a.do(get)# in three or four blows, and #wound#.
  - when: "!a.beast b.beast a.move=slash"
    say:
      - >-
        The cut that #a.do(have)# begun #one.v(finish)# itself, and #wound#.
      - >-
        #a.his# edge #one.v(be)# already travelling, and #wound#.
  - when: "!a.beast b.body=banth tool=pounce a.move=thrust"
    say:
      - >-
        But #a.do(have)# held the point out stiff, and the banth's own leap #one.v(do)# the work of
        two arms: #wound#.
      - >-
        #b.do(have)# sprung full upon the waiting sword, with all #b.own# weight to drive it, and
        #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=slash"
    say:
      - >-
        The same stroke #one.v(carry)# on, and #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=thrust|flurry"
    say:
      - >-
        Yet to embrace #a.him# #one.v(be)# to embrace the sword as well, and #wound#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(meet)# it with #a.own# #a.weapon#, and #wound#.
staggered:
  - when: "a.beast cause=special"
    say:
      - >-
        The shock #one.v(send)# #b.him# reeling, all balance gone.
      - >-
        #b.do(come)# out of it spun half about, with no ground where #b.own# feet #many.v(expect)#
        it.
      - >-
        Still upright, but only just, #b.do(stagger)# away with no guard left against #a.him#.
      - >-
        The #tool# #one.v(leave)# #b.him# lurching and wide open.
  - when: "a.beast cause=leg"
    say:
      - >-
        The long leg #one.v(buckle)#, and #b.do(lurch)# sideways with #a.him# close below.
      - >-
        #b.do(sway)# on the hurt leg like a mast with a stay cut.
arm_disabled:
  - when: "a.beast"
    say:
      - >-
        When #a.do(draw)# off, #b.his# #b.part# #one.v(hang)# useless.
      - >-
        #b.do(try)# to lift the mauled #b.part#, and it #one.v(will)# not answer.
