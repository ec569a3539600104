# The fight as a whole, as a sees it. The foes may be beasts, and a may be shooting from afar.
$when: "!mass"

melee_din:
  - when: "cause=misses"
    say:
      - >-
        For a space after that there #one.v(be)# a great deal of effort and nothing to show for it.
      - "The next attacks #many.v(go)# astray."
      - >-
        Then for a while there #one.v(be)# only the scuffle of feet on #ground#, and the sound of
        hard breathing.
      - >-
        Haste #one.v(spoil)# the attempts that #many.v(follow)#, and the fight #one.v(wheel)# on
        without a fresh wound.
      - >-
        There #one.v(follow)# one of those passages, common in real fighting and left out of the
        songs, in which nothing #one.v(land)# at all.
      - "For a little after that neither side #one.v(can)# make anything tell."
      - >-
        Twice more the thing #one.v(look)# certain to end in blood, and each time it #one.v(come)#
        to nothing.
      - >-
        The fighting #one.v(move)# on, scuffing a wide ring on #ground#, and for a time
        #one.v(leave)# no other mark.
      - >-
        Then caution #one.v(creep)# in, and every attempt #one.v(be)# made from a little too far
        away.
  - when: "cause=misses a.pov !a.beast"
    say:
      - >-
        In the bloodless moments that #many.v(follow)#, #a.do(have)# time to notice that #a.own#
        mouth #one.v(be)# very dry.
      - >-
        After that so much #one.v(go)# so narrowly wide that #a.do(begin)# to wonder whose luck
        #one.v(will)# give out first.
  - when: "cause=misses !alone"
    say:
      - >-
        The knot of fighters #one.v(sway)# one way and then the other, too tangled now for any blow
        to land.
      - "Friend #one.v(get)# in the way of friend, and the enemy #one.v(fare)# no better."
  - when: "cause=misses alone numbers=worse !a.held"
    say:
      - >-
        By never being twice in one place, #a.do(come)# through the next moments untouched, though
        without doing any harm.
  - when: "cause=misses alone numbers=worse"
    say:
      - >-
        The very number of #a.his# enemies #one.v(hamper)# them, and for a little nothing more
        #one.v(land)# on either side.
  - when: "cause=misses alone numbers=even !a.held"
    say:
      - >-
        Then #a.do(shift)#, and the enemy #one.v(shift)# to match, and each attempt #one.v(fail)# as
        the one before it #one.v(have)# failed.
  - when: "cause=wounds"
    say:
      - "The fight #one.v(grind)# on, and there #many.v(be)# fresh drops of red on #ground#."
      - >-
        More blood #one.v(be)# drawn in the moments that #many.v(follow)#, though not enough to
        settle anything.
      - >-
        It #one.v(be)# hot, quick, ugly work, and blood #one.v(be)# drawn almost without being
        noticed.
      - "A gasp #one.v(tell)# of a hurt taken, and the struggle #one.v(go)# on over it."
      - "The smell of blood #one.v(begin)# to mingle with the smell of sweat."
      - >-
        Back and forth across #ground# the advantage #one.v(pass)#, and it #one.v(be)# paid for in
        skin.
      - "Blood #one.v(get)# underfoot and #one.v(be)# trodden into long smears."
      - >-
        The next exchanges #many.v(decide)# nothing, but the salves #many.v(will)# be wanted
        afterwards.
      - >-
        A hurt #one.v(be)# given and #one.v(be)# borne in silence, there being no breath to spare
        for complaint.
      - "The struggle #one.v(drift)# a dozen feet across #ground#, dripping as it #one.v(go)#."
  - when: "cause=wounds press"
    say:
      - >-
        There #one.v(follow)# a flurry that no onlooker #one.v(can)# sort into its parts, and
        somebody #one.v(come)# out of it bleeding.
      - "For a while there #one.v(be)# no shape to the fight at all, only movement and small cries."
  - when: "cause=wounds a.pov !a.beast press"
    say:
      - "#a.do(get)# the rest only in scraps, a bared set of teeth, a stumble, a splash of red."
  - when: "cause=wounds a.pov !a.beast"
    say:
      - >-
        Of the next moments #a.do(keep)# no clear picture, except that there #one.v(be)# blood in
        them.
  - when: "cause=wounds !alone"
    say:
      - >-
        All through the press it #one.v(be)# give and take, each fighter busy with a private war a
        few feet wide.
      - >-
        Somebody #one.v(cry)# out, on which side it #one.v(be)# impossible to say, and #one.v(go)#
        on fighting.
      - >-
        The fight #one.v(break)# into knots and #one.v(run)# together again, leaving red footprints
        wherever it #one.v(go)#.
      - >-
        Shoulders #many.v(collide)#, a name #one.v(be)# shouted and not answered, and somewhere in
        the crush a wound #one.v(go)# home.
  - when: "cause=wounds numbers=better"
    say:
      - >-
        Numbers #many.v(be)# on #a.his# side, but the enemy #one.v(have)# to be fought for every
        foot, and blood #one.v(flow)#.
  - when: "cause=wounds numbers=worse"
    say:
      - >-
        The odds #many.v(bear)# hard on #a.his# side, and there #one.v(be)# more blood on #ground#
        before the pressure #one.v(ease)#.
  - when: "cause=wounds alone numbers=even"
    say:
      - >-
        With nobody to come between, #a.do(keep)# at it, and so #one.v(do)# the enemy, and the fight
        #one.v(leave)# its mark.
  - when: "cause=wounds stage=late"
    say:
      - >-
        Weariness #one.v(have)# made every movement coarse, and what #one.v(land)# now #one.v(land)#
        because nobody #one.v(be)# quick enough to avoid it.
  - when: "stage=early"
    say:
      - "The first fury #one.v(spend)# itself with nothing settled."
  - when: "stage=late"
    say:
      - "Still it #one.v(go)# on, to the sound of labouring lungs."
  - when: "indoors"
    say:
      - "The uproar #one.v(go)# up to the roof and #one.v(come)# down doubled."
  - when: "crowd"
    say:
      - "A murmur #one.v(run)# among #crowd# as the struggle #one.v(surge)# their way and back."
  - when: "!alone a.pov !a.beast"
    say:
      - >-
        Out of the corner of an eye #a.do(see)# that #a.own# side #one.v(be)# still in the fight,
        and #a.v(ask)# no more than that.
  - when: "numbers=better"
    say:
      - "Outnumbered, the enemy #one.v(give)# a little ground and #one.v(fight)# the harder for it."
  - when: "numbers=even !alone"
    say:
      - "The two sides #many.v(be)# too well matched for either to shift the other."
  - when: "alone numbers=worse a.pov !a.beast !a.held"
    say:
      - >-
        #a.do(keep)# turning, trying to hold every enemy in view at once, and there #one.v(be)#
        always one too many.
  - when: "a.weapon=sword a.pov"
    say:
      - >-
        The hilt #one.v(have)# grown slippery, and #a.do(shift)# #a.own# grip on it as the fight
        #one.v(roll)# on.
  - when: "a.weapon=firearm|crossbow|bow press"
    say:
      - "#a.do(watch)# for a clear shot, but nothing in the fight #one.v(keep)# still for long."
  - when: "a.beast"
    say:
      - >-
        Through it all #one.v(run)# the hoarse, eager noise that #a.do(make)# when there #one.v(be)#
        fighting.
