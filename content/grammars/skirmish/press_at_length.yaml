# The run of the fight, its losses and its odds, told at more length.
$when: "!mass"

melee_din:
  - when: "cause=wounds"
    say:
      - "Blood #one.v(spatter)# #ground#, and the fight #one.v(go)# on."
      - >-
        For some time there #one.v(be)# nothing to be heard but a stamping and a slithering of feet,
        and once the short, indrawn breath that #one.v(mean)# a wound.
      - >-
        Nobody #one.v(fall)# in the next passage, but it #one.v(let)# out blood, and strength with
        the blood, and there #one.v(be)# none of either to spare.
  - when: "cause=wounds press fight!=war"
    say:
      - >-
        The whole knot of fighters #one.v(go)# reeling across #ground# and back, and wherever it
        #one.v(pass)# it #one.v(leave)# a red sprinkling behind.
  - when: "cause=misses"
    say:
      - "For a while no attack #one.v(find)# its mark."
      - >-
        There #one.v(come)# a stretch in which each side #one.v(seem)# to know the other's mind
        beforehand, so that every attack #one.v(fail)#, and the only thing spent #one.v(be)# breath.
      - >-
        What #one.v(follow)# #one.v(be)# all beginnings, a step forward and a step back, a threat
        made and withdrawn, for nobody #one.v(be)# eager to pay the price of a mistake.

melee_tide:
  - when: "numbers=better"
    say:
      - "The odds #many.v(have)# turned in #a.his# favour."
      - >-
        Now it #one.v(be)# the enemy who #one.v(be)# outnumbered, and #one.v(have)# to face two ways
        at once.
      - >-
        There #one.v(come)# a change in the sound of the fight, and it #one.v(need)# no counting to
        tell that the greater number #many.v(be)# now with #a.him#.
  - when: "numbers=better !a.beast"
    say:
      - >-
        "The odds are ours!" #a.do(cry)#. "No slackening now!"
      - >-
        #a.do(snatch)# a look to right and left, and #a.v(find)# more of #a.own# own side still
        fighting than of the other.
      - "With the numbers on #a.own# side, #a.name# #a.v(can)# begin to think of making an end."
  - when: "numbers=even !alone"
    say:
      - "The numbers #many.v(be)# now level."
      - >-
        There #one.v(fall)# a short pause, in which those who #many.v(be)# left #many.v(look)# at
        one another across #ground#, as many on one side as on the other.
      - >-
        Neither party now #one.v(have)# a fighter to spare, and whoever #one.v(get)# into
        difficulties #one.v(can)# look for little help.
  - when: "numbers=even !alone !a.beast"
    say:
      - >-
        "One apiece now!" #a.do(call)#, between two breaths.
      - "#a.do(make)# a hasty count of friends and foes, and it #one.v(come)# out even."
  - when: "numbers=even alone"
    say:
      - >-
        Of all who #many.v(have)# begun the fight only two #many.v(be)# left in it, and #a.name#
        #a.v(be)# one.
      - "#a.do(have)# no ally left, and only one enemy."
  - when: "numbers=worse !a.beast a.pov"
    say:
      - >-
        It #one.v(be)# borne in upon #a.him#, in one hurried look about, that the enemy
        #one.v(have)# now the greater number.

charged:
  - when: "press !a.beast"
    say:
      - >-
        #a.do(find)# the way clear for an instant, #a.v(duck)# out of the press, and #a.v(run)# at
        #b.him#, bent nearly double.
      - >-
        Two bounds #many.v(take)# #a.him# out of the press, and a few more across #ground# to
        #b.him#.
      - "#a.do(charge)# #b.him#."
      - >-
        #a.do(take)# the risk of turning #a.own# back on the press, and #a.v(go)# for #b.him# with
        all the speed in #a.own# legs.
      - >-
        #a.do(vault)# clear of the struggle, #a.v(land)# running, and #a.v(be)# upon #b.him# almost
        before the movement #one.v(have)# been seen.
      - >-
        #a.do(drop)# out of the press so suddenly that #a.he# #a.v(be)# halfway to #b.him# before
        anyone #one.v(have)# turned to look.
      - "#a.do(gain)# the open in three strides and a leap, and #a.v(bear)# down on #b.him#."
      - >-
        #a.do(thrust)# a way out of the crush and #a.v(make)# for #b.him#, judging that the worst
        danger #one.v(lie)# there.
  - when: "press !a.beast !b.beast"
    say:
      - >-
        "I am coming for you!" #a.do(shout)# at #b.him#, and #a.v(be)# as good as #a.own# word.
  - when: "press !a.beast b.weapon=firearm|crossbow|bow"
    say:
      - >-
        #a.do(break)# away and #a.v(run)# at #b.him#, swerving from side to side, for there
        #one.v(be)# no winning a fight while an enemy #one.v(shoot)# at leisure from the edge of it.
      - "#a.do(have)# no mind to be made a target, and #a.v(rush)# straight at #b.his# #b.weapon#."
  - when: "a.beast"
    say:
      - >-
        #a.do(catch)# sight of #b.him#, #a.v(forget)# everything nearer, and #a.v(go)# across
        #ground# in one long rush.

melee_gang:
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #skirmish_pair# #many.v(strike)# so nearly together that #b.name# #b.v(have)# not finished
        flinching from the one wound when the other #one.v(arrive)#.
      - >-
        One enemy #one.v(be)# as much as anyone #one.v(can)# properly attend to, and #b.name#
        #b.v(be)# wounded by both #c.whom# and #a.whom#.
      - "#skirmish_pair# both #many.v(wound)# #b.him#."
      - >-
        #b.do(be)# still reeling from a wound that #a.name# #a.v(have)# dealt when #c.name#
        #c.v(add)# another.
  - when: "b.hurt=solid|grave !a.beast !c.beast"
    say:
      - >-
        Like a pair of calots that #many.v(have)# hunted long together, #skirmish_pair#
        #many.v(attack)# #b.him# by turns, and both #many.v(draw)# blood.

stray:
  - when: "means=hazard"
    say:
      - >-
        #a.do(mean)# the #tool# for #c.him#, but such things #many.v(be)# more easily started than
        steered, and #skirmish_strayed#.
      - "#a.do(turn)# the #tool# against #c.him# a moment too soon, and #skirmish_strayed#."
      - "#a.do(try)# to use the #tool# on #c.him#, but #a.v(misjudge)# it, and #skirmish_strayed#."
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        #a.do(get)# a clear sight of #c.him#, but the fight #one.v(shift)# as #a.he# #a.v(shoot)#,
        and #skirmish_strayed#.
      - "#a.his# shot #one.v(miss)# #c.him#, and #skirmish_strayed#."
