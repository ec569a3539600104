# The fight as a whole, as a sees it. The foes may be beasts, and a may be held, or shooting from
# afar. Where there are wounds there may be only one, on either side, and it may be the first.
$when: "!mass"

melee_din:
  - when: "cause=misses"
    say:
      - >-
        Then for a space there #one.v(be)# a great deal of effort on both sides, and nothing to show
        for it.
      - "One attack after another now #one.v(go)# astray."
      - when: "!crowd"
        motif: din
        say:
          - >-
            For a while there #one.v(be)# only the scuffle of feet on #ground#, and the sound of
            hard breathing.
      - >-
        Haste #one.v(spoil)# the attempts that #many.v(follow)#, and nobody #one.v(be)# the worse
        for them.
      - motif: song
        say:
          - >-
            There #one.v(follow)# one of those passages, common in real fighting and left out of the
            songs, in which nothing #one.v(land)# at all.
      - "For some moments after that neither side #one.v(can)# touch the other."
      - >-
        More than one attack #one.v(look)# certain to draw blood, and #one.v(come)# to nothing.
      - >-
        The fighting #one.v(shift)# a few yards across #ground#, and neither side #one.v(be)# any
        the better for the move.
      - when: "!beasts"
        say:
          - >-
            Caution #one.v(creep)# in, and the next attempts #many.v(fall)# short.
  - when: "cause=misses a.pov !a.beast"
    say:
      - >-
        In the bloodless moments that #many.v(follow)#, #a.do(have)# time to notice that #a.own#
        mouth #one.v(be)# very dry.
      - >-
        #a.do(see)# blow after blow go narrowly wide, and #a.v(wonder)# whose luck #one.v(will)#
        give out next.
  - when: "cause=misses !alone throng"
    say:
      - >-
        The knot of fighters #one.v(sway)# one way and then the other, too tangled for the time
        being to do any harm.
      - >-
        For a time the fighters #many.v(get)# so much in one another's way that no blow
        #one.v(tell)#.
  - when: "cause=misses alone numbers=worse !a.held !a.holding"
    say:
      - >-
        #a.do(keep)# moving, never twice in one place, and so #a.v(come)# through the next moments
        untouched, though without doing any harm.
  - when: "cause=misses alone numbers=worse"
    say:
      - when: "throng"
        say:
          - >-
            #a.names# enemies #many.v(be)# hampered by their own numbers, and for a time nothing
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
        The moments that #many.v(follow)# #many.v(see)# blood drawn, though not enough to settle
        anything.
      - motif: hardly_felt
        say:
          - >-
            It #one.v(be)# hot, quick, ugly work, in which a wound #one.v(can)# be taken almost
            without being noticed.
      - "The fight #one.v(go)# on without a pause, and with no time to look to a wound."
      - "The smell of blood #one.v(mingle)# with the smell of sweat."
      - >-
        Back and forth across #ground# the fight #one.v(sway)#, and here and there a foot
        #one.v(slip)# in something wet and red.
      - motif: red_trail
        say:
          - >-
            Blood #one.v(get)# underfoot and #one.v(be)# trodden into long smears.
      - >-
        The next exchanges #many.v(decide)# nothing, but they #many.v(be)# not all bloodless.
      - when: "!crowd !beasts"
        motif: din
        say:
          - >-
            The fighting #one.v(go)# on almost in silence, for even the wounded #many.v(have)# no
            breath to spare.
      - motif: red_trail
        say:
          - >-
            The struggle #one.v(drift)# a dozen feet across #ground#, and #one.v(leave)# a red trail
            to show the way it #one.v(have)# gone.
  - when: "cause=wounds press"
    say:
      - >-
        There #one.v(follow)# a scuffle too quick for the eye to sort out, which #one.v(draw)# blood
        but #one.v(bring)# nobody down.
      - when: "throng"
        say:
          - motif: cry_of_pain
            say:
              - >-
                For a while there #one.v(be)# no shape to the fight at all, only movement, and once
                a sharp cry of pain.
  - when: "cause=wounds a.pov !a.beast press"
    say:
      - >-
        #a.do(see)# what the others #many.v(be)# doing only in scraps: a lunge, a stumble, a splash
        of red.
  - when: "cause=wounds a.pov !a.beast"
    say:
      - >-
        #a.do(keep)# no clear picture of the next moments, except that there #one.v(be)# blood in
        them.
  - when: "cause=wounds !alone throng"
    say:
      - >-
        All through the press it #one.v(be)# give and take, with no leisure for anyone to see
        how the others #many.v(fare)#.
      - >-
        In such a tangle it #one.v(be)# hard to tell whose blood #one.v(be)# whose, and nobody
        #one.v(stop)# to ask.
      - motif: red_trail
        say:
          - >-
            The fight #one.v(break)# into knots and #one.v(run)# together again, leaving red
            footprints wherever it #one.v(go)#.
      - >-
        Bodies #many.v(collide)#, feet #many.v(slip)#, and somewhere in the crush a blow
        #one.v(go)# home.
  - when: "cause=wounds numbers=better"
    say:
      - >-
        #a.names# side #one.v(have)# the numbers, but the enemy #one.v(dispute)# every foot, and the
        work #one.v(be)# not done without blood.
  - when: "cause=wounds numbers=worse"
    say:
      - >-
        The odds #many.v(bear)# hard on #a.names# side, and there #one.v(be)# fresh blood on
        #ground#.
  - when: "cause=wounds alone numbers=even"
    say:
      - >-
        #a.do(fight)# on against #a.own# one enemy, with nobody to come between, and fresh blood
        #one.v(spot)# #ground#.
  - when: "cause=wounds stage=late"
    say:
      - >-
        Weariness #one.v(have)# made every movement coarse, and a blow no longer #one.v(need)# to be
        a good one in order to land.
  - when: "stage=early"
    say:
      - >-
        The first fury #one.v(spend)# itself without settling the matter.
  - when: "stage=late"
    say:
      - "Still the fight #one.v(go)# on, to the sound of labouring lungs."
  - when: "indoors"
    say:
      - motif: din
        say:
          - >-
            The uproar #one.v(go)# up to the roof and #one.v(come)# down doubled.
  - when: "crowd"
    say:
      - motif: din
        say:
          - >-
            A murmur #one.v(run)# among #crowd# as the struggle #one.v(surge)# their way and back.
  - when: "!alone a.pov !a.beast"
    say:
      - "#a.do(catch)# a glimpse of a friend still fighting, and #a.v(ask)# no more than that."
  - when: "numbers=better"
    say:
      - "The enemy #one.v(be)# outnumbered, but #one.v(fight)# all the harder for it."
  - when: "numbers=even !alone"
    say:
      - "For a time neither side #one.v(can)# shift the other."
  - when: "alone numbers=worse a.pov !a.beast !a.held !a.holding"
    say:
      - >-
        #a.do(keep)# turning, trying to hold every enemy in view at once, but one #one.v(be)# always
        just behind #a.own# shoulder.
  - when: "a.weapon=sword a.pov !a.held !a.holding"
    say:
      - "#a.do(shift)# #a.own# grip on a hilt grown slippery with sweat, and #a.v(fight)# on."
  - when: "a.weapon=firearm|crossbow|bow press !a.held !a.holding"
    say:
      - "#a.do(watch)# for a clear shot, but nothing in the fight #one.v(keep)# still for long."
  - when: "a.beast"
    say:
      - >-
        Through all the din #one.v(run)# the hoarse, eager noise that #a.do(make)# in fighting.
