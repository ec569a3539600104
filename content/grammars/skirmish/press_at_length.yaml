# The run of the fight, its losses and its odds, told at more length.
$when: "!mass"

melee_din:
  - when: "cause=wounds"
    say:
      - "Blood #one.v(spatter)# #ground#, and the fight #one.v(go)# on."
      - when: "!crowd"
        motif: din
        say:
          - >-
            For some time there #one.v(be)# nothing to be heard but a stamping and a slithering of
            feet, and once the short, indrawn breath that #one.v(mean)# a wound.
      - "The next passage #one.v(cost)# some blood, but #one.v(bring)# nobody down."
  - when: "cause=wounds press fight!=war throng"
    say:
      - motif: red_trail
        say:
          - >-
            The whole knot of fighters #one.v(go)# reeling across #ground# and back, and wherever it
            #one.v(pass)# it #one.v(leave)# a red sprinkling behind.
  - when: "cause=misses"
    say:
      - "For a while after that no attack #one.v(find)# its mark."
      - >-
        There #one.v(come)# a stretch in which each side #one.v(seem)# to know the other's mind
        beforehand, so that every attack #one.v(fail)#, and the only thing spent #one.v(be)# breath.
      - when: "!beasts"
        say:
          - >-
            What #one.v(follow)# #one.v(be)# all beginnings, a step forward and a step back, a
            threat made and withdrawn, for nobody #one.v(care)# to pay the price of a mistake.

melee_tide:
  - when: "numbers=better"
    say:
      - >-
        The advantage of numbers #one.v(lie)# now with #a.names# side.
      - when: "!beasts"
        say:
          - >-
            The enemy #one.v(be)# now at a disadvantage in numbers, and #one.v(know)# it.
      - >-
        It #one.v(need)# no careful counting now to tell that #a.names# side #one.v(have)# the
        greater number.
  - when: "numbers=better !a.beast"
    say:
      - when: "!a.held"
        say:
          - >-
            "The odds are ours!" #a.do(cry)#. "No slackening now!"
      - >-
        #a.do(snatch)# a look to right and left, and #a.v(find)# more of #a.own# own side still
        fighting than of the other.
      - >-
        Whatever else might be said of the fight, #a.do(have)# the numbers on #a.own# side now, and
        numbers #many.v(be)# apt to tell in the end.
  - when: "numbers=even !alone"
    say:
      - >-
        By this time the fortunes of the fight #many.v(have)# left the two sides level in numbers.
      - >-
        Neither side #one.v(can)# now boast of the greater number, and the issue #one.v(may)# go
        either way.
      - >-
        The sides #many.v(be)# now even, so that whoever #one.v(get)# into difficulties #one.v(can)#
        look for little help.
  - when: "numbers=even !alone !a.beast"
    say:
      - when: "!a.held"
        say:
          - >-
            "The sides are even now," #a.do(call)#. "Keep them so!"
      - "#a.do(make)# a hasty count of friends and foes, and it #one.v(come)# out even."
  - when: "numbers=even alone"
    say:
      - when: "a.foes>1"
        say:
          - >-
            #a.do(stand)# alone now against the last of the enemy.
      - >-
        Only two #many.v(be)# left on their feet now, and the whole quarrel #one.v(have)# come down
        to a single combat.
  - when: "numbers=worse !a.beast a.pov"
    say:
      - >-
        #a.do(take)# one hurried look about, and #a.v(see)# that the enemy #one.v(have)# now the
        greater number.

charged:
  - when: "press !a.beast"
    say:
      - when: "throng"
        say:
          - motif: saw_a_chance
            say: >-
              #a.do(find)# the way clear for an instant, and, bent nearly double, #a.v(run)# at
              #b.him#.
      - when: "throng"
        say:
          - >-
            #a.do(get)# clear in two bounds, and in a few more #a.v(be)# across #ground# and upon
            #b.him#.
      - "#a.do(charge)# #b.him#."
      - when: "throng"
        say:
          - >-
            #a.do(pick)# #b.whom# out across the press, and #a.v(charge)# with all the speed in
            #a.own# legs.
      - when: "throng"
        say:
          - >-
            #a.do(slip)# out of the press, and #a.v(be)# halfway to #b.him# before anyone
            #one.v(have)# turned to look.
      - >-
        #a.do(gather)# speed in three strides and a leap, and #a.v(bear)# down on #b.him#.
      - when: "a.pov !engaged"
        say:
          - when: "b.state=fresh|marked"
            say:
              - >-
                #a.do(judge)# that the worst danger #one.v(lie)# with #b.whom#, and #a.v(go)# to
                meet it at a run.
  - when: "press !a.beast !b.beast"
    say:
      - motif: charge_shout
        say:
          - >-
            #a.do(charge)# at #b.whom#, shouting, "Now for you!"
  - when: "press !a.beast b.weapon=firearm|crossbow|bow"
    say:
      - motif: stop_the_shooter
        say:
          - >-
            #a.do(run)# at #b.him#, swerving from side to side, for there #one.v(be)# no winning a
            fight while an enemy #one.v(shoot)# at leisure from the edge of it.
      - motif: stop_the_shooter no_mind_to
        say:
          - >-
            #a.do(have)# no mind to be made a target, and #a.v(rush)# straight at #b.him#.
  - when: "a.beast !engaged"
    say:
      - when: "press"
        say:
          - >-
            #a.do(catch)# sight of #b.him#, #a.v(forget)# everything nearer, and #a.v(go)# across
            #ground# in one long rush.

melee_gang:
  - when: "b.hurt=solid|grave"
    say:
      - when: "b.cuts=two"
        say:
          - motif: two_blows_as_one
            say:
              - >-
                #skirmish_pair# #many.v(wound)# #b.whom# so nearly together that the two hurts
                #many.v(seem)# one.
      - when: "means!=firearm|crossbow|bow"
        say:
          - >-
            #skirmish_pair# #many.v(set)# upon #b.whom# together, and neither #one.v(fail)# to draw
            blood.
      - when: "!b.held"
        say:
          - motif: flinches_into
            say:
              - >-
                #skirmish_pair# #many.v(choose)# the same instant, so that #b.name#, in flinching
                from the one attack, #b.v(lurch)# full into the other, and #b.v(be)# left bleeding
                from the work of both.
      - when: "b.cuts=two"
        say:
          - >-
            #skirmish_pair# #many.v(give)# #b.whom# two wounds, with no time to draw breath between
            them.
  - when: "b.hurt=solid|grave !a.beast !c.beast"
    say:
      - when: "means!=firearm|crossbow|bow"
        motif: beast_simile
        say:
          - >-
            #skirmish_pair# #many.v(attack)# #b.whom# by turns, like calots that #many.v(have)#
            hunted long together, and both #many.v(draw)# blood.

stray:
  - when: "means=hazard"
    say:
      - when: "tool=statue|coping|boulder|trunk|cornice|parapet"
        say:
          - >-
            #a.do(topple)# #tool.a# toward #c.whom#, but such things #many.v(be)# more easily
            started than steered, and #skirmish_strayed#.
      - when: "tool=portcullis|grating|lamp|bough"
        say:
          - >-
            #a.do(send)# #tool.a# crashing on to the very spot where #c.name# #c.v(have)# been an
            instant before, and #skirmish_strayed#.
      - when: "tool=boom|crane|standard|tower_gate"
        say:
          - >-
            #a.do(swing)# #tool.a# at #c.whom# a moment too soon, and #skirmish_strayed#.
      - when: "tool=zitidar"
        say:
          - >-
            #a.do(goad)# a #tool# into plunging at #c.whom#, but the great beast #one.v(blunder)#
            wide, and #skirmish_strayed#.
      - when: "tool=flier"
        say:
          - >-
            #a.do(send)# a #tool# lunging along its line at #c.whom#, but the craft #one.v(yaw)#,
            and #skirmish_strayed#.
      - when: "tool=sluice"
        say:
          - motif: spilt_water
            say: >-
              #a.do(throw)# open a #tool# on #c.whom#, but the jet #one.v(burst)# out askew, and
              #skirmish_strayed#.
      - when: >-
          tool!=statue|coping|boulder|trunk|cornice|parapet|portcullis|grating|lamp|bough
          tool!=boom|crane|standard|tower_gate|zitidar|flier|sluice
        say:
          - >-
            #a.do(turn)# the #tool# against #c.whom#, but #a.v(misjudge)# it, and
            #skirmish_strayed#.
  - when: "means=firearm|crossbow|bow"
    say:
      - motif: fight_shifts
        say:
          - >-
            #a.do(take)# careful aim at #c.whom#, but the fight #one.v(lurch)# at the instant of the
            shot, and #skirmish_strayed#.
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(miss)# by a hair, and #skirmish_strayed#.
