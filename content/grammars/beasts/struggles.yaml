# Long spells of a fight between a sword and a beast.

phase_press:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(have)# learned by now that the creature #one.v(come)# always by the straight road and
        #one.v(need)# a moment to turn, and #a.he# #a.v(begin)# to live upon that moment, waiting
        until the last instant, slipping aside, and striking as the great body #one.v(go)# by, until
        the blood #one.v(be)# running from #b.his# #b.part#.
      - >-
        Rush after rush #one.v(be)# made, each as furious as the first, and each #one.v(find)#
        #a.him# a yard from where it #one.v(have)# been aimed, with the sword held out stiff to one
        side; and #b.his# #b.part# #one.v(bear)# the mark of it.
      - >-
        Never letting the point sink, and never giving two steps together, #a.do(work)# round and
        round the raging brute, and #a.v(choose)# #a.own# time, and #a.v(get)# home upon #b.his#
        #b.part# without taking a scratch in return.
      - >-
        The steel #one.v(keep)# #b.him# off, and #one.v(find)# #b.own# #b.part#.
  - when: a.beast !b.beast
    say:
      - >-
        There #one.v(be)# no rhythm in such an enemy, no pause for breath or thought in which a
        fencer might take the lead, and #b.do(be)# hunted backward over #ground# from one desperate
        guard to another, striking only air, until a blow #one.v(get)# by and #one.v(tear)# #b.own#
        #b.part#.
      - >-
        #b.do(try)# the point, and the creature #one.v(be)# not there; #b.he# #b.v(try)# the edge,
        and it #one.v(be)# underneath; and then it #one.v(be)# very close, all heat and stench and
        weight, and when it #one.v(have)# gone again there #one.v(be)# blood on #b.own# #b.part#.
      - >-
        #a.do(come)# in low, and #a.v(be)# gone, and #a.v(come)# in again from the other side before
        the sword #one.v(have)# finished its swing, and it #one.v(be)# not long before #b.his#
        #b.part# #one.v(be)# bleeding.

phase_trade:
  - when: "!a.beast b.beast"
    say:
      - >-
        Three times the beast #one.v(close)# and three times it #one.v(be)# beaten off, and in
        between #a.do(stand)# gasping, with the point up and the blood running from #a.own#
        #a.part#, while #b.do(pace)# to and fro just out of reach, leaving at each turn a few more
        drops from #b.own# #b.part#.
      - >-
        It #one.v(be)# butcher's work, with no more of fencing in it than there #one.v(be)# in a
        fall down a ramp, and #a.do(come)# out of it hurt in the #a.part# and half stifled with the
        reek of the creature; but the sword #one.v(have)# been in #b.his# #b.part#, and #one.v(be)#
        red.
      - >-
        To reach anything that #one.v(matter)# #a.do(have)# to go in among the #b.weapon#, and
        #a.he# #a.v(go)#, and #a.v(leave)# some blood from #a.own# #a.part# there, and #a.v(get)#
        out again with the knowledge that the steel #one.v(have)# found #b.his# #b.part#.
      - >-
        The struggle #one.v(roll)# away across #ground# in a cloud of its own making, from which
        #many.v(come)# snarls and the thud of steel, and when it #one.v(clear)# both #a.his#
        #a.part# and #b.his# #b.part# #many.v(be)# bleeding.
  - when: a.beast !b.beast
    say:
      - >-
        #b.do(cut)#, and #b.v(feel)# the edge go into #a.his# #a.part#, and against any reasoning
        enemy that would buy a moment's peace; but pain #one.v(mean)# nothing to this one except a
        reason for coming on faster, and before the sword #one.v(can)# be got back #b.his# #b.part#
        #one.v(have)# paid for the stroke.
      - >-
        Now the sword #one.v(have)# the better of it and now the #a.weapon#, and the fight
        #one.v(go)# lurching from side to side over #ground# with never a clear yard between, until
        the beast #one.v(be)# bleeding from the #a.part# and #b.do(be)# bleeding from the #b.part#.
      - >-
        Every time that the steel #one.v(go)# out something #one.v(come)# back along it, quicker
        than the arm #one.v(can)# be withdrawn, so that the wound in #a.his# #a.part# #one.v(be)#
        bought with one in #b.his# #b.part#.

lull:
  - when: "!a.beast b.beast"
    say:
      - >-
        For a long while the beast #one.v(go)# round, just beyond the reach of the sword, stopping
        when the point #one.v(stop)# and moving when it #one.v(move)#, and #a.do(turn)# with it, on
        feet that #many.v(dare)# not stumble, and neither #one.v(find)# the instant that both
        #many.v(be)# waiting for.
      - >-
        #b.do(come)# on, and #b.v(think)# better of the steel, and #b.v(sheer)# away; and
        #a.do(let)# the creature go, being glad of the breath.
      - >-
        #b.do(circle)#. #a.do(wait)#.

wild_lands:
  - when: a.beast !b.beast b.move!=withdraw
    say:
      - >-
        There #one.v(be)# no warning of the kind that a fencer #one.v(learn)# to look for, no
        glance, no shift of the shoulder; #a.do(be)# in one place, and then #a.v(be)# in another,
        well inside the sword, and #wound#.
      - >-
        #b.do(give)# a step to gain room for the arm, and the step #one.v(be)# taken for the
        beginning of flight, which no hunting creature #one.v(can)# resist; #a.do(come)# over the
        ground in a single surge, and #wound#.
      - >-
        The point #one.v(stray)# a hand's breadth from the line, and #a.name# #a.v(have)# been
        watching for nothing else; #wound#.
      - >-
        With a sound that #one.v(seem)# to come up out of #ground#, #a.do(launch)# #a.himself# at
        #b.him#, and #wound#.
  - when: "!a.beast b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(wait)#, with every nerve crying out to be gone, until the creature #one.v(be)# so near
        that its breath #one.v(can)# be felt, and only then #a.v(strike)#; #wound#.
      - >-
        A beast #one.v(have)# no guard but its own quickness, and for once that #one.v(be)# not
        enough, for #a.do(have)# aimed at the place where it #one.v(be)# going to be, and #wound#.
      - >-
        Setting #a.own# feet well apart, #a.do(put)# back and shoulder into the work, and #wound#.
      - >-
        The great head #one.v(swing)# away for an instant, and #a.do(go)# in behind it with the
        sword; #wound#.

wild_trade:
  - when: a.beast !b.beast
    say:
      - >-
        There #one.v(be)# no room to step aside and no time to wish for any, and #b.do(do)# the only
        thing that #one.v(remain)#, which #one.v(be)# to strike with all #b.own# strength into the
        middle of what #one.v(be)# coming; #wound.swap#, and then the weight #one.v(arrive)#, and
        #wound#.
      - >-
        The sword #one.v(go)# out, and the beast #one.v(come)# in along it, heedless of the steel,
        so that #wound.swap#; and the next moment, at a distance where no sword #one.v(be)# of any
        use, #wound#.
      - >-
        #b.do(strike)# first, by the smallest part of a second, and #wound.swap#; but a blow that
        would stop a warrior #one.v(do)# not even turn #a.him#, and #wound#.
      - >-
        #a.do(break)# in past the point, and #wound#; and #b.do(shorten)# the sword and
        #b.v(strike)# back from underneath, half blind, and #wound.swap#.
      - >-
        For the space of three breaths the fight #one.v(be)# a single heaving knot of hide and
        harness, with the steel flashing in and out of it; #wound#, and as the knot #one.v(burst)#
        apart #wound.swap#.
      - >-
        Hunger #one.v(drive)# the one attack and desperation the other, and neither #one.v(swerve)#;
        #wound.swap#, even as #wound#.
