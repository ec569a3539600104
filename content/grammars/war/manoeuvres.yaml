# Units that move, pin one another, and go for a warlord.
$when: mass

entered:
  - >-
    #a.do(dress)# ranks, #a.v(raise)# a shout, and #a.v(go)# down into the thick of the battle.
  - >-
    The press #one.v(bulge)# and #one.v(sway)# as #a.do(throw)# #a.own# weight into it.
  - >-
    There #one.v(be)# a place in the line that #one.v(need)# filling, and #a.do(come)# up at the
    double to fill it.
  - >-
    Over the wounded and the dropped weapons #a.do(push)# forward into the fighting.

left:
  - >-
    Facing about by files, #a.do(back)# out of the press.
  - >-
    #a.do(break)# contact, and #a.v(draw)# off to open ground with the wounded in the middle.
  - >-
    A lane #one.v(open)# in the battle, and #a.do(take)# it, and #a.v(get)# clear.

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
    With #a.him# upon #b.him# as well, what #one.v(have)# been a fight apart #one.v(swell)# until it
    #one.v(be)# the battle itself.
  - >-
    The struggle round #b.him# #one.v(have)# drawn in #a.him#, and there #one.v(be)# no longer any
    edge between it and the general press.
  - >-
    Standard after standard #one.v(converge)# on #b.him#, #a.do(crowd)# in with the rest, and all
    #many.v(be)# soon jammed in one mass.

charged:
  - >-
    #a.do(tear)# loose from the press and #a.v(make)# straight for #b.him#.
  - >-
    #b.do(have)# been left alone too long, and #a.do(come)# out of the battle at a run to mend that.
  - >-
    A sword #one.v(point)#, a trumpet #one.v(bray)#, and #a.do(swing)# away from the main fight
    toward #b.him#.
  - >-
    There #one.v(be)# open ground between #a.him# and #b.him#, and it #one.v(be)# crossed with a
    yell.
  - when: b.unit=ranged
    say:
      - >-
        Heads down, #a.do(start)# across the open to silence #b.him#.
  - when: b.unit=spell
    say:
      - >-
        It #one.v(be)# useless to fight the dream, and #a.do(go)# for #b.him# instead.

pushed:
  - when: cause=cavalry
    say:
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
        #a.do(catch)# #b.him# in disorder and #a.v(bundle)# the whole command out of the press.

grapple_won:
  - >-
    #a.do(lap)# round both flanks of #b.him#, and #a.v(squeeze)# until there #one.v(be)# no room
    inside to lift an arm.
  - >-
    Hemmed in by #a.him#, #b.do(can)# neither advance nor retire.
  - >-
    #a.do(pin)# #b.him# against the thick of the battle and #a.v(lean)# there.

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
    Gathering into a wedge, #a.do(burst)# the ring that #b.do(have)# drawn.
  - >-
    #a.do(find)# the place where #b.do(be)# only one deep, and #a.v(pour)# out through it.

struggle_held:
  - >-
    #a.do(surge)# this way and that, and everywhere #a.v(meet)# #b.him#.
  - >-
    The ring #one.v(bulge)#, but #b.do(keep)# #a.him# inside it.

rescue_freed:
  - >-
    #a.do(fall)# on #b.his# backs, and through the breach #c.do(come)# out, cheering.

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
    Penned by #a.him# and past all hope of relief, #b.do(lay)# down #b.own# arms.
  - >-
    One sword #one.v(be)# thrown out at #a.his# feet, and then a clattering shower of them.
    #b.do(have)# given up.

challenged:
  - >-
    #a.do(walk)# out into the open with a bare blade, and #a.v(call)# for #b.him# by name.
  - >-
    "Have you nobody better than these?" #a.do(shout)# across the field, and #b.do(come)# out to
    supply the answer.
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
    #a.do(have)# seen where the orders #many.v(come)# from, and #a.v(go)# straight for #b.him# and
    the handful about #b.own# standard.
  - >-
    A shout from the rear #one.v(be)# all the warning. #a.do(be)# round the end of the battle and
    upon #b.him#, and ten swords #many.v(be)# all there #many.v(be)# to meet it.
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
