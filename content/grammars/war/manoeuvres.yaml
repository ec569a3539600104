# Units that move, pin one another, and go for a warlord.
$when: mass

entered:
  - >-
    The press #one.v(bulge)# and #one.v(sway)# as #a.do(throw)# #a.own# weight into it.
  - >-
    There #one.v(be)# a place in the line that #one.v(need)# filling, and #a.do(come)# up at the
    double to fill it.
  - >-
    Over the wounded and the dropped weapons #a.do(push)# forward into the fighting.
  - when: "a.body!=human|green"
    say:
      - >-
        #a.do(dress)# ranks, #a.v(raise)# a shout, and #a.v(go)# down into the thick of the battle.

left:
  - >-
    #a.do(break)# contact, and #a.v(draw)# off to open ground with the wounded in the middle.
  - >-
    A lane #one.v(open)# in the battle, and #a.do(take)# that road and #a.v(get)# clear.
  - when: "a.body!=human|green"
    say:
      - >-
        Facing about by files, #a.do(back)# out of the press.

closed:
  - >-
    The strip of ground between #a.him# and #b.him# #one.v(narrow)# to a spear's length, and then
    there #one.v(be)# none.
  - >-
    #a.do(bear)# down on #b.him#, near enough now to pick out faces.
  - >-
    At a walk, and then at a run, #a.do(close)# with #b.him#.

joined:
  - >-
    #a.do(fall)# upon #b.him# as well, and what #one.v(have)# been a fight apart #one.v(swell)#
    until it #one.v(be)# the battle itself.
  - >-
    The struggle round #b.him# #one.v(have)# drawn in #a.him#, and there #one.v(be)# no longer any
    edge between it and the general press.
  - >-
    Standard after standard #one.v(converge)# on #b.him#, #a.do(crowd)# in with the rest, and all
    #many.v(be)# soon jammed in one mass.

charged:
  - >-
    The side of the battle #one.v(bulge)# and #one.v(split)#, and out of it, tattered and shouting,
    #a.do(come)# at #b.him#.
  - >-
    No order #one.v(be)# given that anyone #one.v(can)# afterward recall; #a.do(have)# simply had
    enough of the sight of #b.him#, and #a.v(charge)#.
  - >-
    #a.do(tear)# loose from the press and #a.v(make)# straight for #b.him#.
  - >-
    #a.do(come)# out of the battle at a run, and #a.v(make)# for #b.him# by the shortest road.
  - >-
    A sword #one.v(point)#, a trumpet #one.v(bray)#, and #a.do(swing)# away from the main fight
    toward #b.him#.
  - >-
    There #one.v(be)# open ground between #a.him# and #b.him#, and it #one.v(be)# crossed with a
    yell.
  - when: a.unit=cavalry
    say:
      - >-
        #a.do(wrench)# the thoats clear of the crush by sheer force of will, and #a.v(send)# them at
        #b.him#.
  - when: b.body=human|green
    say:
      - >-
        #a.do(catch)# sight of #b.whom#, so thinly attended, and #a.v(leave)# the battle for the
        better prize.
  - when: b.unit=spell
    say:
      - >-
        It #one.v(be)# useless to fight the dream, and #a.do(go)# for #b.him# instead.
  - when: "a.body!=human|green"
    say:
      - >-
        An officer #one.v(look)# up from the work and #one.v(see)# #b.him# standing clear, and the
        next moment #a.do(have)# shaken free of the press and #a.v(be)# pouring across #ground#.
      - >-
        Leaving the press to close behind as it #one.v(may)#, #a.do(form)# in the open, #a.v(take)#
        one breath, and #a.v(charge)# #b.him#.
  - when: "b.unit=ranged a.body!=human|green"
    say:
      - >-
        Heads down, #a.do(start)# across the open to silence #b.him#.

pushed:
  - when: cause=cavalry
    say:
      - >-
        Little #one.v(can)# stand against a thoat's shoulder, and #b.do(give)# ground before
        #a.him#, yard after yard, until the battle #one.v(have)# been left behind altogether.
      - >-
        #a.do(wedge)# in between #b.him# and the rest of the army, and #a.v(prise)# the one from the
        other.
      - >-
        The sheer weight of the thoats #one.v(tell)#, and #a.do(roll)# #b.him# bodily out of the
        battle.
      - >-
        Before #a.his# mounts, #b.do(be)# borne back and back, clear of the press.
      - >-
        #a.do(keep)# the thoats driving, and #b.do(be)# shouldered out into the open.
  - when: cause!=cavalry
    say:
      - >-
        With one long heave #a.do(thrust)# #b.him# out of the line.
      - >-
        #a.do(catch)# #b.him# in disorder and #a.v(bundle)# the whole party out of the press.

grapple_won:
  - >-
    #a.do(hem)# #b.him# in so closely that there #one.v(be)# no advancing and no retiring.
  - >-
    #a.do(crowd)# #b.him# into a corner of the field and #a.v(bar)# every way out of it.
  - when: a.body!=human|green b.body!=human|green
    say:
      - >-
        #a.do(lap)# round both flanks of #b.whom#, and #a.v(squeeze)# until there #one.v(be)# no
        room inside to lift an arm.
  - when: b.body=human|green
    say:
      - >-
        #a.do(throw)# a ring of points round #b.him# and the guards, and no runner #one.v(can)# get
        out of it.

grapple_tied:
  - >-
    #a.do(reach)# for #b.his# flank, but the flank #one.v(draw)# back as fast, and nothing
    #one.v(come)# of it.
  - >-
    Weight against weight, #a# and #b# #many.v(strain)# on the same few yards of ground.

grapple_lost:
  - >-
    #a.do(stretch)# too far in trying to master #b.him#, and the files #many.v(fall)# into such
    confusion that no order #one.v(can)# be obeyed.
  - >-
    #b.do(shrug)# off the attempt, and #a.do(recoil)# in a helpless tangle.

struggle_freed:
  - >-
    #a.do(find)# the place where #b.do(be)# only one deep, and #a.v(break)# out through it.
  - when: "a.body!=human|green"
    say:
      - >-
        Gathering into a wedge, #a.do(burst)# the ring that #b.do(have)# drawn.

struggle_held:
  - >-
    #a.do(surge)# this way and that, and everywhere #a.v(meet)# #b.him#.
  - >-
    The ring #one.v(bulge)#, but #b.do(keep)# #a.him# inside it.

rescue_freed:
  - >-
    Hearing #c.his# cries, #a.do(batter)# at #b.him# from the outside until the ring #one.v(crack)#.
  - >-
    #b.do(cannot)# hold #c.him# and face #a.him# too, and #b.v(let)# go.
  - >-
    #a.do(fall)# on #b.him# from behind, and through the breach #c.do(come)# out, cheering.

rescue_held:
  - >-
    #a.do(get)# within hail of #c.him#, but #b.do(stand)# between and #b.v(will)# not be moved.

released:
  - when: cause=choice
    say:
      - >-
        At a signal #a.do(open)# the ring and #a.v(let)# #b.him# go.
  - when: cause=chance
    say:
      - >-
        The tide of the battle #one.v(drag)# #a.him# aside, and #b.do(have)# room to move.

subdued:
  - >-
    #a.do(have)# #b.him# penned past all hope of relief, and at last the arms #many.v(be)# laid
    down.
  - >-
    One sword #one.v(be)# thrown down before #a.him#, and then a clattering shower of them.
    #b.do(have)# given up.

challenged:
  - >-
    #a.do(hurl)# a spear with a strip of silk on it, so that it #one.v(stand)# quivering at #b.his#
    feet, and the whole of both armies #one.v(see)# it plucked up and the challenge taken.
  - >-
    In a voice trained to carry across a fleet, #a.do(recite)# a list of victories, and
    #a.v(observe)# that there #one.v(be)# room at the end of it for #b.him#.
  - >-
    #a.do(hand)# cloak and pistol to a friend, and #a.v(go)# out alone; and #b#, understanding
    perfectly, #b.v(do)# the same.
  - >-
    #a.do(walk)# out into the open with a bare blade, and #a.v(call)# for #b.him# by name.
  - >-
    "Have you nobody better than these?" #a.do(shout)# across the field, and #b.do(come)# out from
    the ranks with a drawn weapon.
  - >-
    Apart from the armies there #one.v(be)# a patch of clear ground. #a.do(point)# to it, and
    #b.do(nod)#.
  - >-
    #a.do(have)# been looking for one harness in all that host, and, finding it on #b.him#,
    #a.v(lift)# a sword in the salute that #one.v(cannot)# be declined.
  - >-
    The nearest warriors of both sides #many.v(make)# room without being told, for #a.do(have)#
    cried a challenge and #b.do(be)# coming to meet it.
  - >-
    "Leave the others to their work," #a.do(call)#. "You and I have our own." #b.do(step)# out from
    among the standards.

engaged:
  - >-
    Nobody #one.v(have)# been watching #a.him#, until a guard #one.v(turn)# his head and
    #one.v(cry)# out; and then #b#, who #b.v(have)# been directing an army, #b.v(be)# fighting for
    life behind ten swords.
  - >-
    Reasoning that an army #one.v(have)# only one head, #a.do(ignore)# the rest of the field and
    #a.v(rush)# the standard under which #b.name# #b.v(stand)#.
  - >-
    #a.do(have)# seen where the orders #many.v(come)# from, and #a.v(go)# straight for #b.him# and
    the handful about #b.own# standard.
  - >-
    A shout from the rear #one.v(be)# all the warning. #a.do(be)# round the end of the battle and
    upon #b.him#, and ten swords #many.v(be)# all there #many.v(be)# to meet the rush.
  - >-
    #b.do(break)# off in the middle of an order and #b.v(draw)#, for #a.do(be)# already among the
    guards.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(fall)# back and #a.v(form)# a ring about #b.him#.
      - >-
        Taking no part in the battle, #a.do(keep)# close round #b.his# standard.
      - >-
        #a.do(stand)# between #b.him# and the field, watching every movement on it.
  - when: cause=foiled
    say:
      - >-
        #c.do(make)# a dash for #b.him#, and #c.v(find)# #a.him# drawn up across the way.
      - >-
        #a.do(close)# round #b.him# just in time, and #c.do(sheer)# off.
