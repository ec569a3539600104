# Companies that move, and pin one another. A human or green body is a warlord with a bodyguard.
$when: mass

entered:
  - >-
    #a.do(throw)# #a.own# weight into the press, and the whole of it #one.v(bulge)# and
    #one.v(sway)#.
  - >-
    #a.do(see)# a place in the line that #one.v(need)# filling, and #a.v(hurry)# up to fill it.
  - >-
    #a.do(push)# forward into the fighting, over the wounded and the dropped weapons.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(dress)# their ranks, #a.v(raise)# a shout, and #a.v(go)# into the thick of the battle.

left:
  - >-
    #a.do(break)# off the fight, and #a.v(draw)# away to open ground.
  - >-
    #a.do(find)# a lane open in the battle, and #a.v(get)# clear by it.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(face)# about by files and #a.v(back)# out of the press.

closed:
  - >-
    #a.do(bear)# down on #b.whom#, until the strip of ground between #one.v(narrow)# to a spear's
    length.
  - >-
    #a.do(advance)# upon #b.whom#, near enough now to pick out faces.
  - >-
    #a.do(close)# with #b.whom#, at a walk and then at a run.

joined:
  - >-
    #a.do(fall)# upon #b.whom#, and what #one.v(have)# been a fight apart #one.v(swell)# until it
    #one.v(be)# one with the main battle.
  - >-
    #a.do(be)# drawn into the struggle round #b.whom#, and there #one.v(be)# no longer any edge
    between it and the general press.
  - >-
    #a.do(crowd)# in upon #b.whom#, and the rest of the battle #one.v(come)# surging after.

charged:
  - >-
    #a.do(leave)# the press and #a.v(charge)# #b.whom#.
  - >-
    The side of the battle #one.v(bulge)# and #one.v(split)#, and out of it #a.name# #a.v(come)#
    shouting at #b.whom#.
  - >-
    #a.do(tear)# loose from the press and #a.v(make)# straight for #b.whom#.
  - >-
    #a.do(come)# out of the battle at full speed, and #a.v(take)# the shortest road to #b.whom#.
  - >-
    A trumpet #one.v(bray)#, and #a.name# #a.v(swing)# away from the main fight to attack #b.whom#.
  - >-
    #a.do(find)# only open ground in the way, and #a.v(cross)# it with a yell to get at #b.whom#.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(back)# and #a.v(shove)# their way out of the crush, treading on friends, and once
        clear #a.v(go)# at #b.whom# like a loosed pack of calots.
      - >-
        #b.do(see)# the edge of the press put out a kind of horn. It #one.v(lengthen)#, and
        #one.v(break)# off, and #one.v(become)# #a.whom#, charging.
      - >-
        "Follow me!" #one.v(cry)# an officer of #a.whom#, and #one.v(set)# off toward #b.whom#
        without looking round; and they #many.v(follow)#, to the last warrior.
      - >-
        #a.do(leave)# their wounded where they #many.v(lie)#, and #a.v(sweep)# across #ground# upon
        #b.whom#.
      - >-
        No order #one.v(be)# given that anyone #one.v(can)# afterward recall. #a.name# simply
        #a.v(tire)# of the sight of #b.whom#, and #a.v(charge)#.
      - >-
        #a.do(shake)# free of the press, #a.v(form)# in the open, #a.v(take)# one breath, and
        #a.v(charge)# #b.whom#.
  - when: a.unit=cavalry
    say:
      - >-
        #a.do(wrench)# their thoats clear of the crush by sheer force of will, and #a.v(send)# them
        at #b.whom#.
  - when: a.body!=human|green b.body=human|green
    say:
      - >-
        #a.do(catch)# sight of #b.whom#, so thinly attended, and #a.v(leave)# the battle for the
        better prize.
      - >-
        #a.do(break)# out of the press on the side nearest #b.names# standard, and #a.v(race)# for
        it before any help #one.v(can)# come.
  - when: b.unit=spell
    say:
      - >-
        It #one.v(be)# useless to fight the dream, and #a.name# #a.v(go)# for #b.whom# instead.
  - when: b.unit=ranged a.body!=human|green
    say:
      - >-
        #a.do(put)# their heads down and #a.v(start)# across the open to silence #b.whom#.

pushed:
  - when: cause=cavalry
    say:
      - >-
        Little #one.v(can)# stand against a thoat's shoulder, and #b.name# #b.v(give)# ground before
        #a.whom#, yard after yard, until the battle #one.v(have)# been left behind.
      - >-
        #a.do(wedge)# their thoats between #b.whom# and the main fight, and #a.v(prise)# the one
        from the other.
      - >-
        #a.do(roll)# #b.whom# bodily out of the press by sheer weight of thoats.
      - >-
        #a.do(keep)# their mounts driving, and #b.do(be)# shouldered out into the open.
      - >-
        #a.do(herd)# #b.whom# out of the press.
  - when: cause=cavalry b.body!=human|green
    say:
      - >-
        #a.do(turn)# their thoats broadside, in a moving wall of hide, and #b.do(can)# do nothing
        but back away from it until they #many.v(be)# clear of the battle.
      - >-
        #b.do(give)# a yard to keep from being trampled, and then another, and #a.do(take)# each as
        it #one.v(be)# given, until #b.name# #b.v(have)# lost their place in the line.
      - >-
        #a.do(carry)# #b.whom# clean out of the press with the shock of their mounts, still in ranks
        and still facing the front.
  - when: cause!=cavalry
    say:
      - >-
        #a.do(thrust)# #b.whom# out of the line with one long heave.
      - >-
        #a.do(catch)# #b.whom# off balance, and #a.v(bundle)# the whole party out of the press.

grapple_won:
  - >-
    #a.do(hem)# #b.whom# in so closely that there #one.v(be)# no advancing and no retiring.
  - >-
    #a.do(surround)# #b.whom# and #a.v(bar)# every way out.
  - >-
    #a.do(pin)# #b.whom# fast.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(spread)# to right and left, file by file, and #b.do(perceive)# too late that the two
        ends #many.v(mean)# to meet.
  - when: a.body!=human|green b.body!=human|green
    say:
      - >-
        #a.do(lap)# round both flanks of #b.whom#, and #a.v(squeeze)# until there #one.v(be)# no
        room inside to lift an arm.
  - when: a.body!=human|green b.body=human|green
    say:
      - >-
        #a.do(throw)# a ring of points round #b.whom# and the bodyguard, and no runner #one.v(can)#
        get out of it.
      - >-
        "Alive!" #one.v(shout)# an officer of #a.whom#, and they #many.v(close)# about #b.whom# on
        every side, holding their blows.

grapple_tied:
  - >-
    #a.do(try)# to get round #b.whom#, who #b.v(draw)# back as fast, and nothing #one.v(come)# of
    it.
  - >-
    #a.do(strain)# against #b.whom#, weight for weight, and #a.v(gain)# not a yard.

grapple_lost:
  - >-
    #a.do(stretch)# too far in trying to master #b.whom#, and #a.v(fall)# into such confusion that
    no order #one.v(can)# be obeyed.
  - >-
    #a.do(try)# to overbear #b.whom#, #a.v(be)# thrown off, and #a.v(recoil)# in helpless disorder.

struggle_freed:
  - >-
    #a.do(find)# the thinnest place in the ring that #b.name# #b.v(have)# drawn, and #a.v(break)#
    out through it.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(gather)# into a wedge and #a.v(burst)# out of the grip of #b.whom#.

struggle_held:
  - >-
    #a.do(surge)# this way and that, but #a.v(find)# every way out barred by #b.whom#.
  - >-
    The ring #one.v(bulge)#, but #b.do(keep)# #a.whom# inside it.

rescue_freed:
  - >-
    #a.do(batter)# at #b.whom# from the outside until the ring #one.v(crack)# and #c.name#
    #c.v(get)# free.
  - >-
    #b.do(cannot)# hold #c.whom# and face #a.whom# too, and #b.v(have)# to open the ring.
  - >-
    #a.do(fall)# on #b.whom# from behind, and through the breach #c.name# #c.v(come)# out to
    freedom.

rescue_held:
  - >-
    #a.do(get)# within hail of #c.whom#, but #b.name# #b.v(stand)# between and #b.v(will)# not be
    moved.

released:
  - when: cause=choice
    say:
      - >-
        #a.do(open)# the ring and #a.v(let)# #b.whom# go.
  - when: cause=chance
    say:
      - >-
        The tide of the battle #one.v(drag)# #a.whom# aside, and #b.name# #b.v(be)# free to move.

subdued:
  - when: b.body!=human|green
    say:
      - >-
        #a.do(have)# #b.whom# penned past all hope of relief, and the whole company #one.v(lay)#
        down its arms.
      - >-
        One weapon #one.v(be)# thrown down before #a.whom#, and then a clattering shower of them.
        #b.name# #b.v(have)# surrendered.
  - when: b.body=human|green
    say:
      - >-
        #a.do(draw)# the ring tight, #a.v(disarm)# the bodyguard, and #a.v(lead)# #b.whom# away a
        prisoner.
      - >-
        #b.do(look)# round for help, #b.v(see)# only #a.whom#, and #b.v(surrender)# to save what
        #one.v(remain)# of the escort.
      - >-
        #a.do(drag)# #b.whom# out from among the bodyguard by main force, and #a.v(send)# their
        captive to the rear.
