# Going into the press and out of it, closing and charging.
$when: "!mass"

entered:
  - "#a.do(go)# in to close quarters."
  - "#a.do(cross)# the last few yards with a rush, and #a.v(come)# within reach of the enemy."
  - when: "press"
    say:
      - "#a.do(plunge)# into the thick of the fight."
      - "#a.do(dash)# in, and #a.v(be)# swallowed by the struggle."
      - "#a.do(see)# a gap in the press, and #a.v(be)# into it before it #one.v(can)# close."
  - when: "!a.beast"
    say:
      - "#a.do(settle)# #a.own# harness and #a.v(walk)# into the fight."
      - "#a.do(lower)# a shoulder and #a.v(drive)# in to close quarters."
  - when: "!a.beast press"
    say:
      - >-
        "Make room!" #a.do(cry)#, and #a.v(thrust)# #a.own# way into the press.
  - when: "!a.beast a.weapon=sword press"
    say:
      - "#a.do(run)# in, point foremost, where the fighting #one.v(be)# hottest."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(take)# one full breath, the last that #one.v(be)# likely to come easily, and #a.v(go)#
        in to close quarters.
  - when: "a.state=hurt|failing press"
    say:
      - "#a.do(drag)# #a.himself# into the press, wounded as #a.he# #a.v(be)#."
  - when: "a.beast"
    say:
      - "#a.do(come)# hurtling into the fight."
  - when: "a.beast press"
    say:
      - "#a.do(rush)# headlong into the struggle, maddened by the smell of it."

left:
  - "#a.do(back)# away step by step, until no enemy #one.v(be)# within reach."
  - "#a.do(see)# a chance, and #a.v(slip)# clear of the close fighting."
  - when: "press"
    say:
      - "#a.do(break)# out of the press into the open."
  - when: "!a.beast press"
    say:
      - "#a.do(duck)# and #a.v(twist)# #a.own# way out to the edge of the fray."
  - when: "!a.beast"
    say:
      - "#a.do(give)# ground, and #a.v(keep)# on giving it until there #one.v(be)# room to breathe."
  - when: "!a.beast a.weapon=firearm|crossbow|bow"
    say:
      - "#a.do(scramble)# clear, to get room to use #a.own# #a.weapon#."
  - when: "!a.beast a.pov"
    say:
      - "#a.do(get)# out of reach, and #a.v(take)# a grateful breath."
  - when: "a.state=hurt|failing"
    say:
      - "#a.do(stumble)# out of the close fighting, leaving a spotted trail on #ground#."
  - when: "a.beast"
    say:
      - "#a.do(spring)# away from the struggle and #a.v(circle)# at a distance."
      - "#a.do(shake)# #a.himself# and #a.v(draw)# off out of reach."

closed:
  - "#a.do(cross)# the open and #a.v(come)# to close quarters with #b.him#."
  - "#a.do(close)# the distance to #b.him#."
  - "#a.do(make)# straight for #b.him#, and #a.v(come)# within reach."
  - "#a.do(reach)# #b.him# in a few swift strides, and #a.v(look)# for an opening."
  - when: "!a.beast"
    say:
      - "#a.do(run)# in, keeping low, until #b.name# #b.v(be)# within reach."
      - "#a.do(come)# on at a walk, unhurried, and #a.v(stop)# a pace from #b.him#."
  - when: "b.weapon=firearm|crossbow|bow !a.beast"
    say:
      - "#a.do(race)# in so close that #b.his# #b.weapon# #one.v(be)# more hindrance than help."
  - when: "b.pov"
    say:
      - "#b.do(watch)# #a.him# come on, until there #one.v(be)# no distance left to cover."
  - when: "a.beast"
    say:
      - "#a.do(cover)# the ground with horrible swiftness, and #a.v(be)# upon #b.him#."

# This may directly follow a's charge at b, so it does not tell of a's approach.
joined:
  - "#b.name#, already engaged, #b.v(have)# now a second enemy in #a.whom#."
  - >-
    There #one.v(be)# no keeping a quarrel private in such a fight, and #b.name# #b.v(have)#
    #a.whom# to reckon with as well.
  - "With #a.whom# joining in the attack on #b.him#, the fray #one.v(become)# general."
  - "#a.names# arrival #one.v(make)# it two against #b.whom#."
  - "#b.name# #b.v(have)# one foe on #b.own# hands already, and #a.name# #a.v(make)# a second."

charged:
  - "#a.do(go)# for #b.him# at a run."
  - "#a.do(pick)# out #b.whom#, beyond the close fighting, and #a.v(charge)#."
  - "#a.do(make)# straight across #ground# at #b.him#, swerving for nothing."
  - when: "press"
    say:
      - "#a.do(burst)# out of the press and #a.v(go)# for #b.him#."
      - "#a.do(swing)# round and #a.v(bear)# down on #b.him#, who #b.v(be)# clear of the press."
      - "#a.do(turn)# #a.own# back on everything else and #a.v(make)# a dash at #b.him#."
      - "#a.do(come)# out of the ruck at full speed, intent on nobody but #b.him#."
  - when: "!a.beast press"
    say:
      - "#a.do(mark)# #b.him# out in the open, #a.v(shoulder)# free, and #a.v(charge)#."
      - "#a.do(fling)# out of the crush with a shout and #a.v(bear)# down on #b.him#."
      - >-
        #a.do(break)# from the press and #a.v(run)# at #b.him#, whom distance #one.v(can)# protect
        no longer.
      - >-
        #a.do(leave)# the close fighting to look after itself, and #a.v(sprint)# across #ground# at
        #b.him#.
      - "#a.do(twist)# out of the fray and #a.v(go)# pounding over #ground# at #b.him#."
      - "#a.do(quit)# the press without a backward look, to carry the fight to #b.him#."
      - "#a.do(break)# clear and #a.v(charge)# #b.him#, giving hardly an instant's warning."
  - when: "!a.beast !b.beast press"
    say:
      - >-
        "You there!" #a.do(shout)#, and #a.v(run)# at #b.him#.
  - when: "b.pov press"
    say:
      - "#b.do(see)# #a.whom# break out of the struggle and come straight for #b.him#, very fast."
  - when: "a.pov !a.beast"
    say:
      - "#a.do(decide)# that #b.name# #b.v(must)# be dealt with, and #a.v(set)# off at a run."
  - when: "a.beast press"
    say:
      - "#a.do(swing)# #a.own# head toward #b.him#, #a.v(leave)# the press, and #a.v(charge)#."
  - when: "!a.beast"
    say:
      - "#a.do(look)# round for #b.him#, and #a.v(cover)# the distance in a headlong run."
      - "#a.do(put)# #a.own# head down and #a.v(rush)# across the open at #b.him#."
  - when: "b.weapon=firearm|crossbow|bow press !a.beast"
    say:
      - >-
        #a.do(quit)# the press and #a.v(run)# at #b.him#, whose #b.weapon# #one.v(have)# to be
        silenced.
