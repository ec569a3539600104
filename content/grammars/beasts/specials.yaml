# A beast's special lands, is foiled, or is met with a blow.
special_lands:
  - when: "a.beast"
    say:
      - when: "b.hurt!=saved|nil b.move!=withdraw"
        say:
          - >-
            #a.do(have)# given fair warning of the #tool#, but #b.do(be)# caught all the same.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(throw)# everything into the #tool#. #wound#.
  - when: "a.beast tool!=crush"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(burst)# into motion, with #b.him# squarely in the way. #wound#.
  - when: "a.beast tool!=crush|leap"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(come)# at #b.him# in one headlong rush. #wound#.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #b.do(try)# to parry #a.his# #tool#, which #one.v(be)# like trying to parry a falling flier.
        #wound#.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - motif: burst_through
        say:
          - >-
            #a.do(come)# through #b.his# guard as through a silk hanging. #wound#.
  - when: "a.beast b.move=feint"
    say:
      - motif: came_on feint_ignored
        say:
          - >-
            #b.do(try)# a false move, but #a.do(be)# past noticing anything and #a.v(come)# straight
            on. #wound#.
  - when: "a.beast b.move=stay|open"
    say:
      - >-
        #b.do(be)# in no posture to meet #a.his# #tool#, and #b.v(have)# no time to find one.
        #wound#.
  - when: "a.beast b.move=withdraw"
    say:
      - when: "b.hurt!=saved|nil"
        say:
          - >-
            #b.do(spring)# away, but not fast enough to escape #a.his# #tool#. #wound#.
  - when: "a.body=banth tool=pounce"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(uncoil)#, and #a.v(fly)# at #b.him# in a mass of mane and talons. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(come)# at #b.him# in one long yellow arc, forepaws reaching. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(spring)#, and for an instant the whole ten-legged length #one.v(hang)# in the air
            before #b.him#. #wound#.
      - when: "b.hurt=solid|grave|down b.move!=withdraw"
        say:
          - >-
            With a roar that #one.v(shake)# #ground#, #a.do(leap)# full upon #b.him#. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(pounce)#, and #a.v(cover)# twenty feet in the time of a wink. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(go)# from perfect stillness into the middle of a leap, and #wound#.
  - when: "a.body=ape tool=crush"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #b.do(duck)# #a.his# upper arms and #b.v(run)# straight into the lower, which
            #many.v(lock)#. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(fold)# #b.him# to #a.own# breast, crooning. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(close)# all four arms and #a.v(drag)# #b.him# in against #a.own# enormous chest.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(get)# one hand on #b.him#, then three more, and #a.v(begin)# to squeeze. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(step)# in, and #a.own# arms #many.v(meet)# behind #b.his# back, pair above pair.
            #wound#.
  - when: "a.body=ape tool=crush !b.beast b.move=defend|parry"
    say:
      - >-
        #a.do(gather)# #b.him# in, sword, guard and all. #wound#.
  - when: "a.body=calot tool=worry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(leap)#, with all three rows of tusks bared. #wound#.
  - when: "a.body=calot tool=worry b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(spring)# from all ten feet together, and #b.do(have)# time to save #b.own# throat
            and no more. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(come)# for #b.his# throat like a thrown boulder, and, missing that, #a.v(take)#
            what #one.v(be)# nearest. #wound#.
  - when: "a.body=apt tool=gore"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(thunder)# in with horns low and #a.v(toss)# #a.own# head at the end of the run.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(charge)#, a wall of white fur with two horns in the middle of it. #wound#.
  - when: "a.body=sith tool=stoop"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            The whine of wings #one.v(rise)# to a shriek as #a.do(drop)# on #b.him#. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(fall)# upon #b.him# like a javelin, and #wound#.
  - when: "a.body=plant_man tool=leap"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(sail)# clean over #b.his# head, striking downward in mid air. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(go)# up and over #b.him# in one prodigious bound. #wound#.
  - when: "a.body=thoat tool=trample"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(bear)# down on #b.him# at a gallop, dreadfully quiet for so much weight. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(charge)# with neck outstretched, and #a.v(will)# not be turned. #wound#.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        #b.do(try)# to get out of range, but #a.do(have)# already begun the #tool#. #wound#.
      - >-
        #b.do(be)# in full retreat when #a.do(launch)# #a.own# #tool#. #wound#.
special_foiled:
  - when: "a.beast"
    say:
      - >-
        #a.do(launch)# #a.own# #tool#, but #b.do(have)# read the signs, and #b.v(be)# not to be
        caught.
  - when: "a.beast b.move=feint"
    say:
      - >-
        #b.do(lean)# one way and #b.v(go)# the other, and #a.his# #tool# #one.v(be)# spent on the
        empty place.
      - >-
        #b.do(feint)# to one side, and #a.do(go)# blundering that way, a yard wide of the mark.
  - when: "a.beast !b.beast b.move=defend"
    say:
      - >-
        #b.do(get)# down behind the sword with every muscle locked, and #a.his# #tool#
        #one.v(break)# harmlessly on the steel.
      - motif: guard_driven_back
        say:
          - >-
            #b.do(be)# driven back across #ground# by the shock of #a.his# #tool#, but #b.own# guard
            #one.v(hold)#.
  - when: "a.beast !b.beast b.move=parry"
    say:
      - >-
        #a.do(come)# like a bolt, but at the last instant #b.do(set)# the blade aslant, and the
        attack #one.v(glance)# off.
      - >-
        #b.do(give)# a step before the #tool# and #b.v(turn)# #a.him# aside with the flat of the
        blade, as easily as swinging a door.
  - when: "a.beast !b.beast b.move=thrust"
    say:
      - >-
        #a.do(begin)# the #tool#, #a.v(see)# #b.his# point in the way, and #a.v(try)# too late to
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
      - motif: came_on
        say:
          - >-
            #a.do(come)# on at full tilt, but #b.do(ply)# the sword so fast before the glaring eyes
            that the #tool# #one.v(end)# in a swerve.
  - when: "a.beast b.move=withdraw"
    say:
      - >-
        #a.his# #tool# #one.v(come)# too late, for #b.do(be)# already out of reach.
  - when: "a.body=banth tool=pounce b.move=feint"
    say:
      - >-
        #b.do(start)# to the left, and to the left #a.do(spring)#; but the step #one.v(be)# a lie,
        and ten sets of talons #many.v(come)# down on nothing but #ground#.
      - >-
        #b.do(dip)# one shoulder, and #a.do(leap)# for the wrong side, #a.v(sail)# past, twisting
        vainly in the air, and #a.v(land)# in a skid.
      - motif: no_turning_in_air
        say:
          - >-
            No banth #one.v(can)# turn in the air. #b.do(show)# this one where to jump, and
            #b.v(be)# elsewhere when the talons #many.v(come)# down.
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
        #b.do(sweep)# the edge between #a.his# closing arms, and they #many.v(fly)# apart.
      - >-
        #a.his# hands #many.v(be)# almost on #b.him# when the sword #one.v(whip)# round and
        #one.v(scatter)# them.
counter:
  - when: "b.beast traded"
    say:
      - >-
        #a.his# own blow #one.v(be)# already falling on #b.him#. #wound#.
  - when: "b.beast !traded"
    say:
      - >-
        #a.his# stroke #one.v(do)# more than spoil the attack. #wound#.
  - when: "!a.beast b.beast traded"
    say:
      - >-
        But #a.his# sword #one.v(have)# been moving too. #wound#.
      - motif: two_blows_as_one
        say:
          - >-
            #a.do(have)# struck at #b.him# in the instant of the shock. #wound#.
  - when: "!a.beast b.beast traded a.hurt=down"
    say:
      - >-
        #a.do(have)# just strength enough to finish the stroke that #a.he# #a.v(have)# aimed at
        #b.him#. #wound#.
  - when: "!a.beast b.beast traded a.move=thrust"
    say:
      - >-
        #a.his# point, though, #one.v(have)# been levelled at #b.him# the whole time. #wound#.
      - >-
        But #a.do(have)# met #b.him# with a thrust. #wound#.
  - when: "!a.beast b.beast traded a.move=flurry"
    say:
      - >-
        All the while #a.his# sword #one.v(have)# been rising and falling on #b.him#. #wound#.
      - motif: storm_simile
        say:
          - >-
            #a.do(have)# received #b.him# with a storm of cuts. #wound#.
      - >-
        Through it all #a.do(have)# been hacking at #b.him#, short and fast. #wound#.
  - when: "!a.beast b.beast traded a.move=flurry tool!=leap|stoop"
    say:
      - >-
        Even at such close quarters #a.do(have)# found room to swing three or four times. #wound#.
  - when: "!a.beast b.beast traded a.move=slash"
    say:
      - >-
        But #a.do(have)# begun a cut at #b.him#, and #a.v(finish)# the stroke. #wound#.
      - motif: two_blows_as_one
        say:
          - >-
            #a.do(have)# swung at #b.him# in the same instant. #wound#.
  - when: "!a.beast b.beast !traded a.move=flurry"
    say:
      - >-
        Not all of #a.his# cuts #many.v(fall)# on air. #wound#.
      - >-
        #a.do(keep)# the blade going as #b.do(pass)#. #wound#.
  - when: "!a.beast b.body=banth tool=pounce a.move=thrust traded"
    say:
      - >-
        But #a.do(have)# held the sword out stiff, and #b.names# own leap #one.v(do)# the work of a
        thrust. #wound#.
      - >-
        #a.do(have)# stood fast under the spring, with #a.own# point up. #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=slash !traded"
    say:
      - >-
        #a.do(carry)# the cut through. #wound#.
      - >-
        Nor #one.v(be)# #a.his# cut an empty threat. #wound#.
  - when: "!a.beast b.body=ape tool=crush a.move=thrust|flurry traded"
    say:
      - >-
        But #b.do(have)# embraced the sword as well. #wound#.
  - when: "a.beast b.beast traded"
    say:
      - >-
        But #b.do(have)# come within reach of #a.names# #a.weapon#. #wound#.
staggered:
  - when: "a.beast cause=special"
    say:
      - >-
        The shock of the #tool# #one.v(send)# #b.him# reeling, all balance gone.
      - >-
        The #tool# #one.v(have)# spun #b.him# half about, and #b.he# #b.v(stagger)#, fighting for a
        footing.
      - >-
        #b.do(keep)# #b.own# feet, but only just, and #b.v(stumble)# away with no guard at all.
      - >-
        #b.do(lurch)# for three or four steps, wide open to whatever #one.v(may)# come next.
  - when: "a.beast cause=leg"
    say:
      - >-
        #b.his# wounded leg #one.v(buckle)#, and #b.he# #b.v(lurch)# sideways with #b.own# guard
        flung wide.
      - >-
        #b.do(sway)# on #b.own# hurt leg like a tree half cut through.
arm_disabled:
  - when: "a.beast"
    say:
      - >-
        The wounded #b.part# #one.v(drop)# to #b.his# side and #one.v(hang)# there, useless.
      - >-
        #b.do(try)# to lift #b.own# #b.part#, but the limb #one.v(will)# not answer.
