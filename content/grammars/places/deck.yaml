# The deck of a flier, in full daylight.
$when: place=deck

place_opening:
  - when: feature=rail
    say:
      - >-
        The flier #one.v(be)# running at three thousand feet through a clear forenoon, and round her
        narrow deck, between the planking and all that empty air, there #one.v(go)# one rail, no
        thicker than a spear shaft.
      - >-
        All the forenoon the shadow of the flier #one.v(have)# been sliding across the dead sea
        bottom, so far below the rail of the deck that it #one.v(seem)# no bigger than a fly.
      - >-
        From the rail of the flier the dead sea bottom #one.v(look)# like a spread yellow hide, with
        the ship's small shadow creeping over it in the morning sun.
      - motif: on_course
        say: >-
          It #one.v(be)# broad day, and the flier #one.v(hold)# her course high above the sea
          bottom. A length of her deck rail #one.v(had been)# shot away in some old action and made
          good with cord.
      - >-
        The flier #one.v(had lifted)# at sunrise, and by the middle of the forenoon the last tower
        #one.v(have)# sunk behind her and there #one.v(be)# nothing to be seen below the rail but
        the ochre floor of a dead ocean sliding by, so far down that its hills #many.v(look)# like
        ripples.
  - when: feature=tanks
    say:
      - >-
        Down either side of the flier's deck #many.v(lie)# the buoyancy tanks, bright in the
        forenoon sun; their skin #one.v(be)# thin enough to dent with a thumb, and nothing else
        #one.v(keep)# the ship in the sky.
      - >-
        The flier #one.v(have)# been holed in some old fight, and along her deck the patches on the
        buoyancy tanks #many.v(shine)# in the forenoon sun, a little brighter than the rest.
      - >-
        The tanks of the flier #many.v(had been)# filled at dawn with the eighth ray, and she
        #one.v(ride)# so high and light in the sunshine that her deck #one.v(seem)# to press upward
        against the feet.
      - >-
        High in the thin bright air the flier #one.v(drone)# along, and the tanks of the eighth ray
        #many.v(tick)# and #many.v(creak)# beside her deck as the sun #one.v(warm)# them.
      - >-
        The flier #one.v(be)# an old one, that #one.v(had been)# a cruiser in one war and a prize in
        the next, and she #one.v(labour)# through the bright morning air with her deck trembling to
        the propellers and her long tanks, patched in fifty places, holding her up as much by habit
        as by the eighth ray.
  - when: style=spare feature=rail
    say:
      - >-
        A flier, high up, by day. One rail #one.v(run)# round the deck.
      - >-
        The flier #one.v(be)# three thousand feet up. One length of her rail #one.v(be)# cord.
      - >-
        Morning on the deck of a flier. Hands #many.v(have)# worn the paint off the rail.
  - when: style=spare feature=tanks
    say:
      - >-
        The flier's deck #one.v(lie)# between two rows of tanks. The morning #one.v(be)# clear.
      - >-
        Morning, aloft. The flier's tanks #many.v(tick)# as the sun #one.v(warm)# them.
      - >-
        The flier's tanks #many.v(be)# patched from bow to stern. Each patch #one.v(have)# a date on
        it.

place_touch:
  - when: feature=rail
    say:
      - when: a.body!=sith b.body!=sith
        say: >-
          The flier #one.v(heel)# to a current of air, and the whole fight #one.v(slide)# three
          yards toward the rail before the deck #one.v(come)# level again.
      - >-
        A bucket, kicked under the rail, #one.v(fetch)# up at the end of its lanyard and #one.v(go)#
        on banging against the hull.
      - >-
        A dead city #one.v(come)# up under the bow, with a green horde encamped in its plaza, and
        #one.v(drop)# astern unregarded.
  - when: feature=rail !a.beast !a.leads
    say: >-
      #a.do(back)# into one of the landing hooks that #many.v(hang)# along the rail, #a.v(feel)# it
      catch in #a.own# harness, and #a.v(tear)# loose only just in time.
  - when: feature=rail !a.beast !b.beast
    say: >-
      #a.do(draw)# back #a.own# sword so far that the pommel #one.v(strike)# the rail and
      #one.v(set)# it humming like a plucked string.
  - when: feature=tanks
    say:
      - motif: leak
        say: >-
          #a.do(blunder)# against a buoyancy tank, which #one.v(boom)# like a drum, and every deck
          hand #one.v(stop)# breathing to listen for a leak.
      - >-
        The curved flank of a buoyancy tank #one.v(mirror)# the whole combat, making the fighters
        now as squat as jars and now as thin as spears.
  - when: feature=tanks !a.beast !b.beast
    say:
      - >-
        "Mind the tanks!" #one.v(scream)# the helmsman. "Do you want to walk home?"
      - motif: leak
        say: >-
          #a.do(pass)# close to a weeping seam in one of the tanks, and the leaking ray
          #one.v(pluck)# upward at every loose strap of #a.own# harness.
  - when: feature=tanks !outnumbered
    say: >-
      #a.name# and #b.name# #many.v(crowd)# into the alley between two buoyancy tanks, where every
      sound #one.v(be)# doubled, and #many.v(work)# out again by the after end.
  - when: style=spare feature=rail
    say:
      - >-
        The deck #one.v(tilt)# toward the rail, then #one.v(level)#.
      - >-
        A bucket #one.v(go)# under the rail and #one.v(hang)# by its lanyard.
      - >-
        A dead city #one.v(pass)# below the rail. The streets #many.v(be)# easy to count.
  - when: style=spare feature=tanks
    say:
      - motif: leak
        say: >-
          Something #one.v(bump)# a tank. It #one.v(do)# not leak.
      - motif: leak
        say: >-
          A seam #one.v(weep)# on one of the tanks. The dust near it #one.v(fall)# upward.
      - motif: leak
        say: >-
          The fight #one.v(near)# the tanks. A deck hand #one.v(get)# out the patches.

place_field:
  - >-
    As the weight of the fighting #one.v(shift)#, the flier #one.v(dip)# and #one.v(wallow)#, and
    everything loose aboard #one.v(go)# sliding from side to side.
  - when: throng
    motif: helmsman
    say: >-
      The helmsman #one.v(have)# left his post, and the ship #one.v(swing)# in a wide, slow circle,
      so that the shadows #many.v(travel)# round the deck.
  - motif: hush
    say: >-
      The wind of the flier's passage #one.v(snatch)# up every cry and #one.v(fling)# it astern.
  - >-
    A signal locker #one.v(have)# burst, and the colours of a dozen nations #many.v(go)# whipping
    away over the stern.
  - motif: hush
    say: >-
      The flier #one.v(run)# into a belt of thin, cold air, and the noise of the fighting
      #one.v(sink)# to a hoarse gasping.
  - when: feature=tanks
    motif: far_below
    say: >-
      Far below, the sea bottom #one.v(slide)# peacefully by, with never a soul on it to look up.
  - when: style=spare
    say:
      - >-
        The flier #one.v(roll)# under the weight.
      - >-
        The fighting #one.v(move)# aft. The bow #one.v(come)# up.
      - >-
        A locker #one.v(burst)#. Signal flags #many.v(go)# over the stern.

place_closing:
  - when: fight=duel
    say: >-
      In the cabin the officer of the watch #one.v(enter)# the affair in the log, in one line,
      between the height and the wind.
  - when: feature=tanks
    motif: far_below
    say: >-
      Far below, the shadow of the ship #one.v(slip)# over a range of low hills and out upon the
      moss beyond.
  - when: feature=rail
    motif: helmsman
    say: >-
      A range of mountains #one.v(rise)# ahead, and the helmsman, who #one.v(have)# been looking
      over one shoulder for some time, #one.v(remember)# to climb.
  - when: feature=rail
    say: >-
      A deck hand #one.v(go)# the length of the flier, laying an ear to each buoyancy tank in turn,
      and #one.v(report)# that the ship #one.v(will)# stay up.
  - when: style=spare
    say:
      - >-
        The flier #one.v(hold)# her course.
      - >-
        The propellers #many.v(can)# be heard again.
      - >-
        A deck hand #one.v(find)# a line kicked loose, and #one.v(coil)# it.

place_flight:
  - when: "!a.beast goal!=escape"
    say:
      - motif: scout_in_tow
        say: >-
          #a.do(run)# for the stern, where a scout flier #one.v(ride)# in tow, and #a.v(be)# aboard
          and away before anyone #one.v(can)# follow.
      - >-
        #a.do(snatch)# a belt of the eighth ray from its rack, and #a.v(go)# over the rail with it,
        sinking away as slowly as a leaf.
  - when: "!a.beast goal!=escape style=spare"
    say: >-
      #a.do(go)# over the side on a line.
