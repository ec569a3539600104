# A beast's special lands, is foiled, or is met with a blow.
special_lands:
  - when: "a.beast"
    say:
      - >-
        #a.do(come)# at #b.him# in one headlong rush. #wound#.
      - >-
        #a.do(have)# given fair warning, but #b.do(be)# caught all the same. #wound#.
      - >-
        #a.do(throw)# everything into the #tool#. #wound#.
      - >-
        #a.do(loose)# all #a.own# gathered force at once, with #b.him# squarely in the way. #wound#.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #b.do(try)# to parry #a.his# #tool#, and might as well try to parry a falling flier.
        #wound#.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #a.do(come)# through #b.his# guard as through a silk hanging. #wound#.
  - when: "a.beast b.move=feint"
    say:
      - >-
        #b.do(try)# a false move, but #a.do(be)# past noticing anything and #a.v(come)# straight on.
        #wound#.
  - when: "a.beast b.move=stay|open"
    say:
      - >-
        #a.his# #tool# #one.v(find)# #b.him# neither gone nor ready. #wound#.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        #b.do(be)# already leaving when #a.do(come)#, but not fast enough. #wound#.
  - when: "a.body=banth tool=pounce"
    say:
      - >-
        #a.his# haunches #many.v(uncoil)#, and a mass of mane and talons #one.v(fly)# at #b.him#.
        #wound#.
      - >-
        #a.do(come)# at #b.him# in one long yellow arc, forepaws reaching. #wound#.
      - >-
        #a.do(spring)#, and for an instant the whole ten-legged length #one.v(hang)# in the air
        before #b.him#. #wound#.
      - >-
        With a roar that #one.v(shake)# #ground#, #a.do(leap)# full upon #b.him#. #wound#.
      - >-
        #a.his# pounce #one.v(cover)# twenty feet in the time of a wink. #wound#.
      - >-
        #a.do(go)# from stillness to full flight with nothing between, and #wound#.
  - when: "a.body=ape tool=crush"
    say:
      - >-
        #b.do(duck)# #a.his# upper arms and #b.v(run)# straight into the lower, which
        #many.v(lock)#. #wound#.
      - >-
        #a.do(fold)# #b.him# to #a.own# breast, crooning. #wound#.
      - >-
        The four arms #many.v(close)#, and #b.do(be)# dragged in against the huge white chest.
        #wound#.
      - >-
        #a.do(get)# one hand on #b.him#, then three more, and #a.v(begin)# to squeeze. #wound#.
      - >-
        White arms #many.v(meet)# behind #b.his# back, pair above pair. #wound#.
  - when: "a.body=ape tool=crush !b.beast b.move=defend|parry"
    say:
      - >-
        #a.do(gather)# #b.him# in, sword, guard and all. #wound#.
  - when: "a.body=calot tool=worry"
    say:
      - >-
        #a.do(come)# for #b.his# throat like a thrown boulder, ready to take whatever #one.v(offer)#
        instead. #wound#.
  - when: "a.body=calot tool=worry b.zone!=head"
    say:
      - >-
        #a.do(spring)# from all ten feet together, and #b.do(have)# time to save #b.own# throat and
        no more. #wound#.
  - when: "a.body=apt tool=gore"
    say:
      - >-
        #a.do(thunder)# in with horns low and #a.v(toss)# #a.own# head at the end of the run.
        #wound#.
      - >-
        #a.do(charge)#, a wall of white fur with two horns in the middle of it. #wound#.
  - when: "a.body=sith tool=stoop"
    say:
      - >-
        The whine of wings #one.v(rise)# to a shriek as #a.do(drop)# on #b.him#. #wound#.
      - >-
        #a.do(fall)# upon #b.him# like a javelin, and #wound#.
  - when: "a.body=plant_man tool=leap"
    say:
      - >-
        #a.do(sail)# clean over #b.his# head, striking downward in mid air. #wound#.
      - >-
        One prodigious bound #one.v(carry)# #a.him# up and over #b.him#. #wound#.
  - when: "a.body=thoat tool=trample"
    say:
      - >-
        #a.do(bear)# down on #b.him# at a gallop, dreadfully quiet for so much weight. #wound#.
      - >-
        #a.do(charge)# with neck outstretched, and #a.v(will)# not be turned. #wound#.
special_foiled:
  - when: "a.beast"
    say:
      - >-
        #a.do(launch)# #a.own# #tool#, but #b.do(have)# read the signs, and all that force
        #one.v(go)# for nothing.
  - when: "a.beast b.move=feint"
    say:
      - >-
        #b.do(lean)# one way and #b.v(go)# the other, and #a.his# #tool# #one.v(be)# spent on the
        empty place.
      - >-
        With one false step #b.do(draw)# the #tool# a yard wide, and #a.do(go)# blundering by.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# down behind the sword with every muscle locked, and #a.his# #tool#
        #one.v(break)# harmlessly on that guard.
      - >-
        The shock of #a.his# #tool# #one.v(drive)# #b.him# back across #ground#, still covered and
        none the worse.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #a.do(come)# like a bolt, but at the last instant #b.do(set)# the blade aslant, and the
        attack #one.v(glance)# off.
      - >-
        #b.do(give)# a step before the #tool# and #b.v(turn)# #a.him# aside, using no more strength
        than would swing a door.
  - when: "a.beast !b.beast b.move=thrust"
    say:
      - >-
        #a.do(begin)# the #tool#, #a.v(find)# #b.his# point in the way, and #a.v(try)# too late to
        stop.
      - >-
        #b.do(lunge)# before #a.do(have)# fairly started, and the #tool# #one.v(come)# to nothing.
  - when: "a.beast !b.beast b.move=slash"
    say:
      - >-
        #b.his# edge #one.v(flash)# across the path of the #tool#, and #a.do(flinch)# and
        #a.v(miss)#.
  - when: "a.beast !b.beast b.move=flurry"
    say:
      - >-
        #b.do(fill)# the air with so much steel that #a.do(falter)# in mid career and #a.v(shy)#
        aside.
      - >-
        #a.do(come)# on at full tilt, but #b.do(ply)# the sword so fast before #a.his# eyes that the
        #tool# #one.v(end)# in a swerve.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        #a.his# #tool# #one.v(come)# too late, for #b.do(have)# not waited.
  - when: "a.body=banth tool=pounce b.move=feint"
    say:
      - >-
        #b.do(start)# to the left, and to the left #a.do(spring)#; but the step #one.v(be)# a lie,
        and ten sets of talons #many.v(come)# down on nothing but #ground#.
      - >-
        With a dip of the shoulder #b.do(show)# #a.him# the wrong mark. The great body #one.v(sail)#
        past, twisting vainly in the air, and #one.v(land)# in a skid.
      - >-
        No banth #one.v(can)# turn in the air. #b.do(show)# this one where to jump, and #b.v(be)#
        elsewhere when the talons #many.v(come)# down.
  - when: "a.body=ape tool=crush b.move=feint"
    say:
      - >-
        #b.do(make)# as if to dart to the right, and there #a.his# four arms #many.v(slam)# shut on
        nothing.
      - >-
        #a.do(lunge)# after a step that #b.do(have)# only pretended to take, and #a.v(be)# left
        hugging #a.himself#.
  - when: "a.body=ape tool=crush !b.beast b.move=slash"
    say:
      - >-
        #b.do(sweep)# the edge between the closing arms, and they #many.v(fly)# apart.
      - >-
        #a.his# hands #many.v(be)# almost on #b.him# when the sword #one.v(whip)# round and
        #one.v(scatter)# them.
counter:
  - when: "b.beast traded"
    say:
      - >-
        #a.names# own blow #one.v(be)# already on its way. #wound#.
  - when: "b.beast !traded"
    say:
      - >-
        #a.names# stroke #one.v(do)# more than spoil the attack. #wound#.
  - when: "!a.beast b.beast traded"
    say:
      - >-
        But #a.his# sword #one.v(have)# been moving too. #wound#.
      - >-
        #a.do(have)# struck in the instant of the shock. #wound#.
  - when: "!a.beast b.beast traded a.hurt=down"
    say:
      - >-
        #a.do(have)# just strength enough to finish the stroke that #a.he# #a.v(have)# begun.
        #wound#.
  - when: "!a.beast b.beast traded a.move=thrust"
    say:
      - >-
        #a.his# point, though, #one.v(have)# been in line the whole time. #wound#.
      - >-
        But #b.do(have)# come straight on to #a.his# thrust. #wound#.
  - when: "!a.beast b.beast traded a.move=flurry"
    say:
      - >-
        All the while #a.his# sword #one.v(have)# been rising and falling. #wound#.
      - >-
        #a.do(have)# met the onset with a storm of cuts. #wound#.
      - >-
        Through it all #a.do(have)# been hacking, short and fast. #wound#.
      - >-
        Even at those quarters #a.do(have)# found room to swing three or four times. #wound#.
  - when: "!a.beast b.beast traded a.move=slash"
    say:
      - >-
        But #a.do(have)# begun a cut, and nothing #one.v(can)# stop it now. #wound#.
      - >-
        #a.his# edge #one.v(be)# already travelling. #wound#.
  - when: "!a.beast b.beast !traded a.move=flurry"
    say:
      - >-
        Not all of #a.his# cuts #many.v(fall)# on air. #wound#.
      - >-
        #a.do(keep)# the blade going as #b.do(pass)#, and #wound#.
  - when: "!a.beast b.body=banth tool=pounce a.move=thrust traded"
    say:
      - >-
        But #a.do(have)# held the point out stiff, and #b.names# own leap #one.v(do)# the work of
        the thrust. #wound#.
      - >-
        #b.do(have)# sprung full upon #a.his# waiting sword. #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=slash !traded"
    say:
      - >-
        #a.do(carry)# the cut through, and #wound#.
      - >-
        Nor #one.v(be)# #a.his# cut an empty threat. #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=thrust|flurry traded"
    say:
      - >-
        But in embracing #a.him#, #b.do(have)# embraced the sword as well. #wound#.
  - when: "a.beast b.beast traded"
    say:
      - >-
        But #b.do(have)# come within reach of #a.names# #a.weapon#. #wound#.
staggered:
  - when: "a.beast cause=special"
    say:
      - >-
        The shock of #a.his# onset #one.v(send)# #b.him# reeling, all balance gone.
      - >-
        #b.do(be)# left spun half about and staggering.
      - >-
        Still upright, but only just, #b.do(stumble)# away with no defence left against #a.him#.
      - >-
        #b.do(lurch)# for three or four steps, wide open to whatever #a.do(may)# do next.
  - when: "a.beast cause=leg"
    say:
      - >-
        #b.his# long leg #one.v(buckle)#, and #b.he# #b.v(lurch)# sideways, wide open to #a.him#.
      - >-
        #b.do(sway)# on #b.own# hurt leg like a tree half cut through.
arm_disabled:
  - when: "a.beast"
    say:
      - >-
        #b.names# #b.part# #one.v(drop)# and #one.v(hang)# useless.
      - >-
        #b.do(try)# to lift #b.own# #b.part#, but the limb #one.v(will)# not answer.
