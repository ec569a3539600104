# Going into the press and out of it, closing and charging.
$when: "!mass"

entered:
  - "#a.do(go)# in to close quarters."
  - "With a rush #a.do(cross)# the last few yards."
  - when: "press"
    say:
      - "#a.do(plunge)# into the thick of it."
      - "With a rush #a.do(cross)# the last few yards and #a.v(be)# swallowed by the fight."
      - "The press #one.v(open)# for a moment, and #a.do(be)# in it before it #one.v(can)# close."
  - when: "!a.beast"
    say:
      - "Settling #a.own# harness, #a.name# #a.v(walk)# into the fight."
      - "#a.do(have)# stood outside long enough, and #a.v(go)# in shoulder first."
  - when: "!a.beast press"
    say:
      - >-
        "Make room!" #a.do(cry)#, and #a.v(make)# it.
  - when: "!a.beast a.weapon=sword press"
    say:
      - "Point foremost, #a.do(run)# in where the fighting #one.v(be)# hottest."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(take)# one full breath, the last that #one.v(be)# likely to come easily, and #a.v(go)#
        in.
  - when: "a.state=hurt|failing press"
    say:
      - "For all #a.own# wounds, #a.name# #a.v(drag)# #a.himself# into the press."
  - when: "a.beast"
    say:
      - "#a.do(come)# hurtling into the fight."
  - when: "a.beast press"
    say:
      - "The smell of the struggle #one.v(draw)# #a.him# headlong into the middle of it."

left:
  - "Step by step #a.do(back)# away until nothing #one.v(be)# within reach."
  - "A chance #one.v(offer)#, and #a.do(slip)# through it and clear of the close fighting."
  - when: "press"
    say:
      - "#a.do(break)# out of the press into open ground."
  - when: "!a.beast press"
    say:
      - "Ducking and twisting, #a.do(work)# #a.himself# loose from the fray."
  - when: "!a.beast"
    say:
      - "#a.do(give)# ground, and #a.v(keep)# on giving it until there #one.v(be)# room to breathe."
  - when: "!a.beast a.weapon=firearm|crossbow|bow"
    say:
      - >-
        This #one.v(be)# no range for the #a.weapon#, and #a.do(scramble)# out to find a better.
  - when: "!a.beast a.pov"
    say:
      - "#a.do(get)# clear, and the air outside the fight #one.v(seem)# wonderfully cool."
  - when: "a.state=hurt|failing"
    say:
      - "Leaving a spotted trail on #ground#, #a.do(stumble)# out of the close fighting."
  - when: "a.beast"
    say:
      - "#a.do(spring)# away from the struggle and #a.v(circle)# at its edge."
      - "With a shake of the whole body #a.do(draw)# off out of reach."

closed:
  - "#a.do(cross)# the open ground and #a.v(come)# to close quarters with #b.him#."
  - "The distance between #a.him# and #b.him# #one.v(dwindle)# to nothing."
  - >-
    #a.do(make)# straight for #b.him#, and #a.v(come)# within reach.
  - "In a few swift strides #a.do(be)# upon #b.him#, looking for an opening."
  - when: "!a.beast"
    say:
      - "Keeping low, #a.do(run)# in until #b.name# #b.v(be)# within reach."
      - "#a.do(come)# on at a walk, unhurried, and #a.v(stop)# a pace from #b.him#."
  - when: "b.weapon=firearm|crossbow|bow"
    say:
      - "#a.do(race)# to get inside the range of #b.his# #b.weapon#, and #a.v(get)# there."
  - when: "b.pov"
    say:
      - "#b.do(watch)# #a.him# grow larger, and then there #one.v(be)# no ground left between."
  - when: "a.beast"
    say:
      - "With horrible swiftness #a.do(cover)# the ground and #a.v(loom)# before #b.him#."

joined:
  - >-
    #b.name# #b.v(be)# not to be left to a single enemy, for #a.name# #a.v(come)# crowding in
    too.
  - >-
    There #one.v(be)# no keeping a quarrel private here, and #b.name# #b.v(have)# #a.him# to reckon
    with as well.
  - >-
    #a.name# #a.v(come)# up to join in the attack on #b.him#, and the fray #one.v(be)# general.
  - >-
    The fight round #b.him# #one.v(swell)#, and #one.v(run)# together with the rest, and #a.do(be)#
    in the thick of it.
  - >-
    #b.name# #b.v(have)# more than one to face now that #a.name# #a.v(have)# come up, and the whole fight
    #one.v(close)# in again.

charged:
  - "#a.do(go)# for #b.him# at a run."
  - >-
    #b.do(be)# some way off, and #a.do(set)# out to take the distance away.
  - >-
    Straight across #ground# #a.do(come)#, swerving for nothing, and #b.do(have)# barely time to
    turn and meet the charge.
  - when: "press"
    say:
      - "#a.do(burst)# out of the press and #a.v(go)# for #b.him#."
      - >-
        #b.do(have)# been let alone for a little, but now #a.name# #a.v(swing)# round and #a.v(come)#
        straight that way.
      - >-
        Turning #a.own# back on everything else, #a.name# #a.v(make)# a dash at #b.him#.
      - "Out of the ruck #a.do(come)# at full speed, with eyes for nobody but #b.him#."
  - when: "!a.beast press"
    say:
      - "#a.do(mark)# #b.him# across the open ground, #a.v(shoulder)# free, and #a.v(charge)#."
      - "With a shout #a.do(fling)# out of the crush and #a.v(bear)# down on #b.him#."
      - >-
        #a.do(break)# from the press and #a.v(run)# at #b.him#, whom distance #one.v(can)# protect
        no longer.
      - >-
        Leaving the close fighting to look after itself, #a.do(sprint)# across #ground# at #b.him#.
      - "#a.do(twist)# out of the scrimmage and #a.v(go)# pounding over #ground# at #b.him#."
      - "Quitting the press without a backward look, #a.do(carry)# the fight to #b.him#."
      - >-
        #a.do(break)# clear, and #b.do(have)# only a moment's notice before the charge
        #one.v(arrive)#.
  - when: "!a.beast !b.beast press"
    say:
      - >-
        "You there!" #a.do(shout)#, and #a.v(run)# to bring the fight to #b.him#.
  - when: "b.pov press"
    say:
      - >-
        #b.do(see)# a shape detach itself from the struggle, and then #a.do(be)# coming, very fast.
  - when: "a.pov !a.beast"
    say:
      - >-
        #a.do(cannot)# bear to have #b.him# out of reach, and #a.v(set)# off at a run to mend that.
  - when: "a.beast press"
    say:
      - >-
        #a.his# head #one.v(swing)# toward #b.him#, and in the next instant the whole beast
        #one.v(have)# left the press and #one.v(be)# coming.
  - when: "!a.beast"
    say:
      - >-
        #a.do(look)# round for #b.him#, and #a.v(cover)# the distance in a headlong run.
      - >-
        It #one.v(be)# a long way to #b.him# and all of it open, but #a.do(put)# #a.own# head down
        and #a.v(go)#.
  - when: "b.weapon=firearm|crossbow|bow press !a.beast"
    say:
      - >-
        That #b.weapon# #one.v(have)# to be silenced, and #a.do(quit)# the press and #a.v(run)# at
        #b.him#.
