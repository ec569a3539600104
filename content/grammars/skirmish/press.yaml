# The fight as a whole, as a sees it. The foes may be beasts, and a may be held, or shooting from
# afar. Where there are wounds there may be only one, on either side, and it may be the first.
$when: "!mass"

melee_din:
  - when: "cause=misses"
    say:
      - "For a space there #one.v(be)# a great deal of effort and nothing to show for it."
      - "One attack after another #one.v(go)# astray."
      - >-
        For a while there #one.v(be)# only the scuffle of feet on #ground#, and the sound of hard
        breathing.
      - >-
        Haste #one.v(spoil)# the attempts that #many.v(follow)#, and the fight #one.v(wheel)# on
        with nobody the worse for them.
      - >-
        There #one.v(follow)# one of those passages, common in real fighting and left out of the
        songs, in which nothing #one.v(land)# at all.
      - "For some moments neither side #one.v(can)# make anything tell."
      - >-
        Twice an attack #one.v(look)# certain to draw blood, and each time it #one.v(come)# to
        nothing.
      - "The fighting #one.v(shift)# a few yards across #ground#, with no harm done."
      - "Caution #one.v(creep)# in, and the next attempts #many.v(fall)# short."
  - when: "cause=misses a.pov !a.beast"
    say:
      - >-
        In the bloodless moments that #many.v(follow)#, #a.do(have)# time to notice that #a.own#
        mouth #one.v(be)# very dry.
      - >-
        So many attacks #many.v(go)# narrowly wide that #a.do(begin)# to wonder whose luck
        #one.v(will)# give out next.
  - when: "cause=misses !alone"
    say:
      - >-
        The knot of fighters #one.v(sway)# one way and then the other, too tangled for the time
        being to do any harm.
      - "Friend #one.v(get)# in the way of friend, and the enemy #one.v(fare)# no better."
  - when: "cause=misses alone numbers=worse !a.held !a.holding"
    say:
      - >-
        By never being twice in one place, #a.do(come)# through the next moments untouched, though
        without doing any harm.
  - when: "cause=misses alone numbers=worse"
    say:
      - >-
        The very number of #a.his# enemies #one.v(hamper)# them, and for a time nothing
        #one.v(land)# on either side.
  - when: "cause=misses alone numbers=even !a.held !a.holding"
    say:
      - >-
        #a.do(shift)# #a.own# ground, and the enemy #one.v(shift)# to match, and one attempt after
        another #one.v(fail)#.
  - when: "cause=wounds"
    say:
      - "The fight #one.v(grind)# on, and there #many.v(be)# fresh drops of red on #ground#."
      - >-
        Blood #one.v(be)# drawn in the moments that #many.v(follow)#, though not enough to settle
        anything.
      - >-
        It #one.v(be)# hot, quick, ugly work, in which a wound #one.v(can)# be taken almost without
        being noticed.
      - "A gasp #one.v(tell)# of a hurt taken, but the struggle #one.v(do)# not slacken."
      - "The smell of blood #one.v(mingle)# with the smell of sweat."
      - >-
        Back and forth across #ground# the advantage #one.v(pass)#, and it #one.v(be)# paid for in
        skin.
      - "Blood #one.v(get)# underfoot and #one.v(be)# trodden into long smears."
      - >-
        The next exchanges #many.v(decide)# nothing, but they #many.v(be)# not all bloodless.
      - >-
        A hurt #one.v(be)# given and #one.v(be)# borne in silence, there being no breath to spare
        for complaint.
      - >-
        The struggle #one.v(drift)# a dozen feet across #ground#, and #one.v(leave)# a red trail to
        show the way it #one.v(have)# gone.
  - when: "cause=wounds press"
    say:
      - >-
        There #one.v(follow)# a scuffle too quick for the eye to sort out, and somebody
        #one.v(come)# out of it bleeding.
      - >-
        For a while there #one.v(be)# no shape to the fight at all, only movement, and once a sharp
        cry of pain.
  - when: "cause=wounds a.pov !a.beast press"
    say:
      - >-
        #a.do(see)# the rest of the fighting only in scraps: a lunge, a stumble, a splash of red.
  - when: "cause=wounds a.pov !a.beast"
    say:
      - >-
        Of the next moments #a.do(keep)# no clear picture, except that there #one.v(be)# blood in
        them.
  - when: "cause=wounds !alone"
    say:
      - >-
        All through the press it #one.v(be)# give and take, with no leisure for anyone to see how
        the others #many.v(fare)#.
      - >-
        Somebody #one.v(be)# hurt, on which side it #one.v(be)# hard to say in the confusion, and
        #one.v(go)# on fighting.
      - >-
        The fight #one.v(break)# into knots and #one.v(run)# together again, leaving red footprints
        wherever it #one.v(go)#.
      - >-
        Bodies #many.v(collide)#, feet #many.v(slip)#, and somewhere in the crush a blow #one.v(go)#
        home.
  - when: "cause=wounds numbers=better"
    say:
      - >-
        Numbers #many.v(be)# on #a.his# side, but the enemy #one.v(dispute)# every foot, and blood
        #one.v(flow)#.
  - when: "cause=wounds numbers=worse"
    say:
      - >-
        The odds #many.v(bear)# hard on #a.his# side, and there #one.v(be)# fresh blood on #ground#
        before the pressure #one.v(ease)#.
  - when: "cause=wounds alone numbers=even"
    say:
      - >-
        With nobody to come between, #a.do(fight)# on against #a.own# one enemy, and blood
        #one.v(be)# drawn.
  - when: "cause=wounds stage=late"
    say:
      - >-
        Weariness #one.v(have)# made every movement coarse, and when a blow #one.v(land)# now it
        #one.v(be)# because nobody #one.v(be)# quick enough to avoid it.
  - when: "stage=early"
    say:
      - "The first fury #one.v(spend)# itself with the issue still in doubt."
  - when: "stage=late"
    say:
      - "Still the fight #one.v(go)# on, to the sound of labouring lungs."
  - when: "indoors"
    say:
      - "The uproar #one.v(go)# up to the roof and #one.v(come)# down doubled."
  - when: "crowd"
    say:
      - "A murmur #one.v(run)# among #crowd# as the struggle #one.v(surge)# their way and back."
  - when: "!alone a.pov !a.beast"
    say:
      - >-
        Out of the corner of an eye #a.do(see)# that #a.he# #a.v(be)# not yet fighting alone, and
        #a.v(ask)# no more than that.
  - when: "numbers=better"
    say:
      - "Outnumbered, the enemy #one.v(fight)# all the harder."
  - when: "numbers=even !alone"
    say:
      - "For a time neither side #one.v(can)# shift the other."
  - when: "alone numbers=worse a.pov !a.beast !a.held !a.holding"
    say:
      - >-
        #a.do(keep)# turning, trying to hold every enemy in view at once, and there #one.v(be)#
        always one too many.
  - when: "a.weapon=sword a.pov !a.held !a.holding"
    say:
      - >-
        #a.his# hilt #one.v(have)# grown slippery, and #a.he# #a.v(shift)# #a.own# grip on it as the
        fight #one.v(roll)# on.
  - when: "a.weapon=firearm|crossbow|bow press !a.held !a.holding"
    say:
      - "#a.do(watch)# for a clear shot, but nothing in the fight #one.v(keep)# still for long."
  - when: "a.beast"
    say:
      - >-
        Through all the din #one.v(run)# the hoarse, eager noise that #a.do(make)# in fighting.
