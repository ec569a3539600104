# The run of the fight, its losses and its odds, told at more length.
$when: "!mass"

melee_din:
  - when: "cause=wounds"
    say:
      - "More blood #one.v(fall)#."
      - >-
        It #one.v(go)# on so for some time, with a stamp and a grunt and a slither of feet, and now
        and then the short, indrawn breath that #one.v(mean)# a wound, and nobody with leisure to
        ask whose it #one.v(be)# or how deep.
      - >-
        The hurts that #many.v(follow)# #many.v(be)# of the kind that a fighter #one.v(discover)#
        afterwards, with surprise, in unbuckling the harness; but each of them #one.v(let)# out a
        little strength, and there #one.v(be)# none to spare.
  - when: "cause=wounds press fight!=war"
    say:
      - >-
        The whole knot of them #one.v(go)# reeling across #ground# and back, so closely wound
        together that a blow aimed at one #one.v(be)# as likely as not to be finished on another,
        and wherever it #one.v(pass)# it #one.v(leave)# a red sprinkling behind.
  - when: "cause=misses"
    say:
      - "Then nothing #one.v(land)# for a while."
      - >-
        There #one.v(come)# a stretch in which each side #one.v(seem)# to know the other's mind a
        moment beforehand, so that every attack #one.v(find)# its answer waiting, and the only thing
        spent #one.v(be)# breath.
      - >-
        What #one.v(follow)# #one.v(be)# all beginnings, a step forward and a step back, a threat
        made and withdrawn, for the price of a mistake #one.v(have)# grown plain and nobody
        #one.v(be)# eager to pay it.

melee_tide:
  - when: "numbers=better"
    say:
      - "The odds #many.v(have)# turned."
      - >-
        Now it #one.v(be)# the enemy who #one.v(must)# face two ways at once, and who #one.v(begin)#
        to give ground by little sidelong steps, trying to keep every danger in front.
      - >-
        There #one.v(come)# a change in the sound of the fight, a quickening on one side and a kind
        of hoarseness on the other, and it #one.v(need)# no counting to tell that the greater number
        #many.v(be)# now with #a.him#.
  - when: "numbers=better !a.beast"
    say:
      - >-
        "They are fewer than we!" #a.do(cry)#. "Give them no time to breathe!"
      - >-
        Snatching a look to right and left, #a.do(find)# more friends on their feet than enemies,
        and #a.v(press)# forward with a new strength in the arm.
      - "With the numbers on #a.own# side, #a.name# #a.v(begin)# to think of the flanks."
  - when: "numbers=even !alone"
    say:
      - "The numbers #many.v(be)# level."
      - >-
        There #one.v(fall)# one of those short pauses that #many.v(come)# when both sides
        #many.v(have)# the same thought, and across a few feet of #ground# those who #many.v(be)#
        left #many.v(look)# at one another and #many.v(find)# themselves equal.
      - >-
        Neither party now #one.v(have)# a fighter to spare, so that each #one.v(must)# settle with
        the enemy in front and #one.v(can)# look for no help until it #one.v(be)# done.
  - when: "numbers=even !alone !a.beast"
    say:
      - >-
        "One apiece!" #a.do(call)#, between two breaths.
      - >-
        #a.do(shake)# the sweat from #a.own# eyes and #a.v(make)# a hasty count, and it
        #one.v(come)# out even.
  - when: "numbers=even alone"
    say:
      - >-
        Of all who #many.v(have)# begun it only two #many.v(be)# left upon their feet, and
        #a.do(turn)# slowly to face the other, across a stretch of #ground# that #one.v(have)# grown
        very quiet.
      - "Two #many.v(remain)#."
  - when: "numbers=worse !a.beast"
    say:
      - >-
        It #one.v(be)# borne in upon #a.him#, in one hurried look about the field, that the enemy
        #one.v(have)# now the greater number, and #one.v(know)# it.

charged:
  - when: "press !a.beast"
    say:
      - >-
        #a.do(have)# had an eye on #b.him# for some time, and now, finding the way clear for an
        instant, #a.v(duck)# out of the fight and #a.v(cross)# the open at a run, bent nearly
        double.
      - >-
        Two bounds #many.v(take)# #a.him# out of the press and a dozen more across #ground#, and
        #b.do(have)# to leave off whatever else #one.v(be)# in hand and look to #b.own# own skin.
      - "#a.do(charge)# #b.him#."
      - >-
        It #one.v(be)# a risk to show one's back to such a fight, but #a.do(take)# it, and #a.v(go)#
        for #b.him# with all the speed that #one.v(be)# left in #a.own# legs.
      - >-
        Vaulting clear of the struggle, #a.do(land)# running, and #a.v(be)# upon #b.him# almost
        before the movement #one.v(have)# been seen.
      - >-
        #a.do(drop)# out of the fight so suddenly that a blow meant for the place #one.v(fall)# on
        nothing, and #a.v(be)# halfway to #b.him# before anyone #one.v(have)# turned to look.
      - "Three strides, a leap, and #a.do(be)# out in the open and bearing down on #b.him#."
      - >-
        Reckoning that the worse danger #one.v(be)# the farther one, #a.do(thrust)# a way out of the
        crush and #a.v(make)# for #b.him#.
  - when: "press !a.beast !b.beast"
    say:
      - >-
        "I am coming for you!" #a.do(shout)# at #b.him#, and #a.v(be)# as good as the word.
  - when: "press !a.beast b.weapon=firearm|crossbow|bow"
    say:
      - >-
        There #one.v(be)# no winning a fight with a marksman at leisure on the edge of it, and
        #a.do(break)# away and #a.v(run)# at #b.him#, swerving from side to side and expecting the
        shot at every stride.
      - "#a.do(have)# no mind to be made a target, and #a.v(rush)# straight at #b.his# #b.weapon#."
  - when: "a.beast"
    say:
      - >-
        Some movement that #b.do(make)# #one.v(catch)# #a.his# eye, and the beast #one.v(forget)#
        everything nearer and #one.v(go)# across #ground# in a series of long, flat bounds.

melee_gang:
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #a.do(strike)# from the front and #c.name# from the side, so nearly together that
        #b.do(have)# not finished flinching from the one wound when the other #one.v(arrive)#, and
        for a moment #b.v(seem)# to be held upright between them.
      - >-
        One enemy #one.v(be)# as much as anyone #one.v(can)# properly attend to, and #b.do(have)#
        two; and while #a.do(draw)# the defence one way and blood with it, #c.do(find)# the other
        side bare.
      - "#skirmish_pair# both #many.v(wound)# #b.him#."
      - >-
        #b.do(be)# still bent over the hurt that #a.do(have)# given when #c.do(come)# in upon the
        other side, and the second wound #one.v(straighten)# what the first #one.v(have)# doubled.
  - when: "b.hurt=solid|grave !a.beast !c.beast"
    say:
      - >-
        Like a pair of calots that #many.v(have)# hunted long together, #skirmish_pair#
        #many.v(take)# #b.him# by turns, the one going in as the other #one.v(draw)# off, and
        neither #one.v(come)# away without blood.

stray:
  - when: "means=hazard"
    say:
      - >-
        #a.do(mean)# the #tool# for #c.him#, but such things #many.v(be)# more easily started than
        steered, and #skirmish_strayed#.
      - "#a.do(turn)# the #tool# against #c.him# a moment too soon, and #skirmish_strayed#."
      - >-
        The #tool# #one.v(do)# all that #a.do(have)# hoped of it, except that it #one.v(miss)#
        #c.him#, and #skirmish_strayed#.
  - when: "means=firearm|crossbow|bow"
    say:
      - >-
        For one instant #a.do(have)# a clear sight of #c.him#, but in the time that it #one.v(take)#
        to shoot the whole fight #one.v(turn)# like a wheel, and #skirmish_strayed#.
      - "#a.his# shot #one.v(miss)# #c.him#, and #skirmish_strayed#."
