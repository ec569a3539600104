# Going into the press and out of it, closing and charging.
$when: "!mass"

entered:
  - "#a.do(come)# in to close quarters."
  - "#a.do(cross)# the last few yards with a rush, and #a.v(come)# within reach of the enemy."
  - when: "press throng"
    say:
      - "#a.do(plunge)# into the thick of the fight."
      - "#a.do(dash)# in from the edge of the fight, and #a.v(be)# swallowed by the struggle."
      - motif: saw_a_chance
        say:
          - >-
            #a.do(see)# a gap in the press, and #a.v(be)# into it before it #one.v(can)# close.
  - when: "!a.beast"
    say:
      - "#a.do(settle)# #a.own# harness and #a.v(stride)# into the fight."
      - "#a.do(lower)# a shoulder and #a.v(drive)# in to close quarters."
  - when: "!a.beast press throng"
    say:
      - >-
        "Make room!" #a.do(cry)#, and #a.v(thrust)# #a.own# way into the press.
  - when: "!a.beast a.weapon=sword press"
    say:
      - "#a.do(run)# in to close quarters, point foremost."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(take)# one full breath, the last that #one.v(be)# likely to come easily, and #a.v(go)#
        in to close quarters.
  - when: "a.state=hurt|failing press"
    say:
      - "#a.do(throw)# #a.himself# into the struggle, wounded as #a.he# #a.v(be)#."
  - when: "a.beast"
    say:
      - "#a.do(come)# hurtling into the fight."
  - when: "a.beast press"
    say:
      - "#a.do(rush)# headlong into the struggle, maddened by the smell of it."

left:
  - "#a.do(back)# away step by step, until no enemy #one.v(be)# within reach."
  - motif: saw_a_chance
    say:
      - >-
        #a.do(see)# a chance, and #a.v(slip)# clear of the close fighting.
  - when: "press"
    say:
      - "#a.do(break)# out of the struggle into the open."
  - when: "!a.beast press throng"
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
      - "#a.do(spring)# back out of the enemy's reach, and #a.v(draw)# a grateful breath."
  - when: "a.state=hurt|failing"
    say:
      - motif: red_trail
        say:
          - >-
            #a.do(stumble)# out of the close fighting, leaving a spotted trail on #ground#.
  - when: "a.beast"
    say:
      - "#a.do(spring)# away from the struggle and #a.v(circle)# at a distance."
      - "#a.do(shake)# #a.himself# and #a.v(draw)# off out of reach."

closed:
  - "#a.do(cross)# the open and #a.v(come)# to close quarters with #b.him#."
  - >-
    #a.do(close)# in on #b.him#, step by measured step.
  - "#a.do(make)# straight for #b.him#, and #a.v(come)# within reach."
  - "#a.do(reach)# #b.him# in a few swift strides, and #a.v(look)# for an opening."
  - when: "!a.beast"
    say:
      - "#a.do(run)# in upon #b.him#, keeping low."
      - "#a.do(come)# on at a walk, unhurried, and #a.v(stop)# a pace from #b.him#."
  - when: "b.weapon=firearm|crossbow|bow !a.beast"
    say:
      - "#a.do(race)# in so close that #b.his# #b.weapon# #one.v(be)# more hindrance than help."
  - when: "b.pov"
    say:
      - "#b.do(watch)# #a.him# come on, until hardly a pace #one.v(be)# left to cover."
  - when: "a.beast"
    say:
      - "#a.do(cover)# the ground with horrible swiftness, and #a.v(be)# upon #b.him#."

# This may directly follow a's charge at b, so it does not tell of a's approach.
joined:
  - >-
    #a.do(join)# in against #b.whom#, who #b.v(have)# enough to deal with already.
  - >-
    There #one.v(be)# no keeping a quarrel private in such a fight, and #a.name# #a.v(join)# in
    against #b.whom#.
  - >-
    #a.do(turn)# on #b.whom# too, and what #one.v(have)# been a single combat #one.v(become)# part
    of the general fray.
  - >-
    #a.do(come)# in against #b.whom# as well, and #a.v(lengthen)# the odds.
  - >-
    #a.do(give)# #b.whom# another enemy to think about.

charged:
  - "#a.do(go)# for #b.him# at a run."
  - when: "!engaged"
    say:
      - when: "press"
        say:
          - >-
            #a.do(pick)# out #b.whom#, #a.v(measure)# the distance with one glance, and
            #a.v(charge)#.
  - "#a.do(make)# straight across #ground# at #b.him#, swerving for nothing."
  - when: "press"
    say:
      - when: "throng"
        say:
          - >-
            #b.do(be)# clear of the press, but #a.do(burst)# out of it and #a.v(go)# for #b.him#.
      - when: "!engaged"
        say:
          - when: "throng"
            say:
              - >-
                #a.do(swing)# away from the close fighting and #a.v(bear)# down on #b.him#.
      - when: "!engaged"
        say: >-
          #a.do(turn)# #a.own# back on everything else and #a.v(make)# a dash at #b.him#.
      - when: "throng"
        say:
          - when: "!engaged"
            say: >-
              #a.do(come)# out of the ruck at full speed, intent on nobody but #b.him#.
  - when: "!a.beast press"
    say:
      - when: "!engaged"
        say:
          - "#a.do(catch)# sight of #b.him# in the open, #a.v(wheel)#, and #a.v(charge)#."
      - when: "throng"
        say:
          - when: "!engaged"
            say:
              - motif: charge_shout
                say:
                  - >-
                    #a.do(fling)# headlong out of the crush and #a.v(make)# for #b.him#.
      - >-
        #a.do(break)# into a run and #a.v(make)# straight for #b.him#.
      - when: "throng"
        say:
          - when: "!engaged"
            say: >-
              #a.do(leave)# the close fighting to look after itself, and #a.v(sprint)# across
              #ground# at #b.him#.
      - when: "!engaged"
        say:
          - when: "throng"
            say:
              - >-
                #a.do(twist)# out of the fray and #a.v(go)# pounding over #ground# at #b.him#.
      - >-
        #a.do(start)# across #ground#, without a backward look, to carry the fight to #b.him#.
      - >-
        #a.do(gather)# #a.himself# and #a.v(charge)# #b.him# headlong, giving hardly an instant's
        warning.
  - when: "!a.beast !b.beast press !engaged"
    say:
      - motif: charge_shout
        say:
          - >-
            #a.do(run)# at #b.whom#, shouting, "You there! Stand and fight!"
  - when: "b.pov press !engaged"
    say:
      - >-
        #b.do(look)# round to see #a.whom# coming straight on, very fast.
  - when: "a.pov !a.beast"
    say:
      - when: "!engaged"
        say:
          - motif: no_mind_to
            say:
              - >-
                #a.do(see)# that a clear space now #one.v(lie)# between #a.himself# and #b.whom#,
                and, having no mind to leave such an enemy at large, #a.v(set)# off across it at a
                run.
  - when: "a.beast press"
    say:
      - "#a.do(swing)# #a.own# head toward #b.him#, #a.v(gather)# #a.himself#, and #a.v(charge)#."
  - when: "!a.beast"
    say:
      - when: "!engaged"
        say:
          - >-
            #a.do(see)# a clear space open between #a.himself# and #b.whom#, and #a.v(cross)# it at
            a headlong run.
      - "#a.do(rush)# across the open at #b.him#, harness flying."
  - when: "b.weapon=firearm|crossbow|bow press !a.beast"
    say:
      - motif: stop_the_shooter
        say:
          - >-
            #a.do(run)# at #b.him#, bent on putting a stop to the #b.weapon#.
