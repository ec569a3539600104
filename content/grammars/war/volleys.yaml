# Marksmen, Lotharian dreamers, shots gone astray, and hazards. A human or green body is a warlord.
$when: mass

melee_hit:
  - when: means=bow b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(keep)# up a dropping fire that #one.v(pick)# off one here and one there among
        #b.whom#.
      - >-
        #a.do(try)# the range, and somebody in the midst of #b.whom# #one.v(topple)# over.
      - >-
        #a.do(shoot)# high for the most part, but a few shots #many.v(sting)# #b.whom#, and heads
        #many.v(begin)# to turn.
      - >-
        Shooting at will, and at a poor angle, #a.name# #a.v(bring)# down two or three of #b.whom#.
  - when: means=bow b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(wait)# for the word, and their volley, when it #one.v(come)#, #one.v(knock)# a row of
        gaps in #b.whom#.
      - >-
        #a.do(pour)# a steady fire into #b.whom#, one rank kneeling and one standing, and every
        volley #one.v(tell)#.
      - >-
        #a.do(find)# the range to a yard, and #b.do(bend)# under the shooting like people walking
        into a gale.
      - >-
        The best shots among #a.whom# #many.v(have)# been told to look for jewelled harness, and
        #b.do(begin)# to run short of officers.
  - when: means=bow b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.do(rake)# the line of #b.whom# from end to end, so that a shot which #one.v(miss)# one
        warrior #one.v(can)# hardly miss the next.
      - >-
        #a.do(hold)# their fire until they #many.v(be)# sure of it, and then a great piece of
        #b.whom# #one.v(be)# simply gone.
      - >-
        #a.do(shoot)# so thick and so true that the dead of #b.whom# #many.v(lie)# in their ranks.
  - when: means=power b.body!=human|green
    say:
      - >-
        #a.do(bow)# their heads, and bowmen who #many.v(have)# not been there a moment since
        #many.v(loose)# a flight into #b.whom#. Those who #many.v(believe)# in the arrows
        #many.v(die)# of them.
      - >-
        #a.do(think)# a company of archers into being, auburn-haired and silent, and warriors
        #many.v(fall)# among #b.whom# with shafts in them that no surgeon #one.v(will)# ever find.
      - >-
        The officers of #b.whom# #many.v(shout)# that the arrows #many.v(be)# nothing; but #a.name#
        #a.v(have)# imagined them very well, and some who #many.v(be)# not convinced #many.v(fall)#
        dead.
  - when: means=power b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        The phantoms of #a.whom# #many.v(come)# thin and wavering, and only the most credulous among
        #b.whom# #many.v(drop)#.
  - when: means=power b.body!=human|green b.hurt=solid|grave
    say:
      - >-
        #a.do(dream)# banths to run before their bowmen, and among #b.whom# strong warriors
        #many.v(go)# down screaming under nothing at all.

melee_miss:
  - when: means=bow
    say:
      - >-
        #a.do(send)# a volley high over #b.whom#.
      - >-
        #a.do(misjudge)# the range, and #a.v(tear)# up #ground# well short of #b.whom#.
  - when: means=bow !b.held
    say:
      - >-
        #b.do(shift)# just as #a.name# #a.v(shoot)#, and the volley #one.v(fall)# on empty ground.
  - when: means=power
    say:
      - >-
        #a.do(send)# phantom bowmen against #b.whom#, but the word #one.v(have)# gone round, and the
        arrows #many.v(pass)# through as harmlessly as light.
  - when: means=power b.body!=human|green
    say:
      - >-
        Somebody among #b.whom# #one.v(laugh)#, and the archers that #a.name# #a.v(have)# dreamed
        #many.v(go)# out like a lamp.

stray:
  - when: b.hurt!=down friends b.body!=human|green
    say:
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# short, into the backs of their own
        comrades, #b.whom#.
      - >-
        Friend and foe #many.v(be)# too closely mixed for such work. #a.do(miss)# #c.whom# and
        #a.v(hit)# #b.whom#, of their own side.
      - >-
        #a.do(mistake)# the standards, and #a.v(send)# into their friends #b.whom# a volley meant
        for #c.whom#.
      - >-
        At that distance one harness #one.v(look)# very like another, and #a.name# #a.v(have)# put a
        volley into their own allies, #b.whom#, before a runner #one.v(arrive)# screaming that
        #c.name# #c.v(be)# farther to the left.
      - >-
        #a.do(take)# aim at #c.whom#, but the battle #one.v(turn)# about between the order and the
        volley, and it #one.v(be)# their friends #b.name# who #b.v(receive)# it.
      - >-
        #a.do(try)# to shoot past their comrades #b.whom# at #c.whom#, and it #one.v(be)# the
        comrades who #many.v(suffer)#.
      - >-
        A howl of rage #one.v(go)# up from #b.whom#, struck from behind by their own side; #a.name#
        #a.v(have)# been aiming at #c.whom#.
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(hit)# #b.whom#, who #b.v(turn)# and #b.v(shake)# their
        fists, and #b.v(ask)# whose army the marksmen #many.v(suppose)# themselves to be in.
      - >-
        #a.do(hurry)# a volley at #c.whom#, and #a.v(watch)# in horror as it #one.v(drop)# among
        their own people, #b.whom#.
      - >-
        #b.do(surge)# forward at just the wrong moment, into a volley that their friends #a.name#
        #a.v(have)# loosed at #c.whom#.
  - when: b.hurt!=down !friends b.body!=human|green
    say:
      - >-
        #a.do(overshoot)# #c.whom#, and the volley #one.v(fall)# on #b.whom#, farther back.
      - >-
        #a.do(aim)# at #c.whom#, but the battle #one.v(heave)#, and #b.name# #b.v(be)# carried into
        the line of fire and #b.v(suffer)# instead.
      - >-
        #a.do(miss)# #c.whom#, but in such a throng nothing #one.v(be)# wasted, and #b.name#
        #b.v(take)# the harm.
      - >-
        #a.do(shoot)# wide of #c.whom# and #a.v(hit)# #b.whom#, and, one enemy being as good as
        another, #a.v(cheer)#.
      - >-
        #c.do(sway)# aside in the shifting of the battle, and the volley that #a.name# #a.v(have)#
        prepared #one.v(go)# down the open lane into #b.whom#.
      - >-
        #a.do(be)# given the wrong range, and #a.v(miss)# #c.whom# altogether; but #b.name#,
        standing beyond, #b.v(lose)# a file without ever learning to whom.
      - >-
        #a.do(send)# a volley at #c.whom#, who #c.v(duck)#, and it #one.v(tear)# into #b.whom#, who
        #b.v(get)# no warning.
      - >-
        #a.do(bring)# down some of #b.whom#, and their officer #one.v(take)# the credit, though the
        order #one.v(have)# been to aim at #c.whom#.
  - when: b.hurt!=down b.body=human|green
    say:
      - >-
        #a.do(miss)# #c.whom#, and the stray shots #many.v(thin)# #b.names# bodyguard.
      - >-
        A volley that #a.name# #a.v(mean)# for #c.whom# #one.v(fall)# about #b.names# standard, and
        some of the escort #many.v(drop)#.
  - when: b.hurt=down !friends b.body!=human|green
    say:
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# on #b.whom# instead, who #b.v(break)#
        and #b.v(flee)#.
      - >-
        #a.do(miss)# #c.whom# altogether, and by pure chance #a.v(put)# #b.whom# to flight.
      - >-
        #b.do(be)# braced for anything but a volley from the flank. #a.name# #a.v(have)# meant it
        for #c.whom#, but it #one.v(be)# #b.name# who #b.v(break)#.
      - >-
        #a.do(shoot)# over the heads of #c.whom# and #a.v(kill)# the captain of #b.whom#, and that
        company #one.v(scatter)# in rout.
  - when: b.hurt=down friends b.body!=human|green
    say:
      - >-
        #a.do(aim)# at #c.whom# and #a.v(hit)# #b.whom#, who #b.v(can)# face the enemy, but not
        their own side as well, and #b.v(break)#.
      - >-
        It #one.v(be)# a friend's blunder that #one.v(break)# #b.whom#. A volley from #a.whom#,
        meant for #c.whom#, #one.v(take)# them in the back, and the survivors #many.v(quit)# the
        field.
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(hit)# their own comrades, #b.whom#, who #b.v(raise)# a
        cry of treachery and #b.v(flee)#.
      - >-
        #a.do(drop)# a volley short of #c.whom#, squarely upon their friends #b.whom#, who
        #b.v(suppose)# the enemy to be behind them, and #b.v(break)#.
  - when: b.hurt=down !friends b.body=human|green
    say:
      - >-
        #a.do(miss)# #c.whom#, but the stray volley #one.v(destroy)# #b.names# bodyguard, and
        #b.name# #b.v(be)# driven from the field.
  - when: b.hurt=down friends b.body=human|green
    say:
      - >-
        A volley that #a.name# #a.v(have)# meant for #c.whom# #one.v(fall)# upon their own
        commander's escort, and the few who #many.v(be)# left #many.v(hurry)# #b.whom# from the
        field.
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(bring)# down the standard of their own army. The escort
        #one.v(scatter)#, and #b.name# #b.v(be)# swept from the field with it.

power_used:
  - >-
    #a.do(grow)# very still, and #a.v(bend)# the whole force of #a.own# thought on #b.whom#.
  - >-
    A hush #one.v(spread)# outward from #a.whom#, and the air in front of #b.whom# #one.v(begin)# to
    thicken.

power_felt:
  - when: b.hurt!=down
    say:
      - >-
        #a.do(send)# a thought like a chill through #b.names# ranks, and some who #many.v(feel)# it
        #many.v(do)# not get up.
  - when: b.hurt=down
    say:
      - >-
        What #a.do(show)# to #b.whom# nobody else #one.v(see)#, but #b.name# #b.v(flee)# from it and
        #b.v(do)# not come back.

power_resisted:
  - >-
    #b.do(set)# #b.own# teeth and #b.v(disbelieve)#, and #a.do(labour)# for nothing.

hazard_hit:
  - when: b.hurt!=down
    say:
      - >-
        #a.do(see)# what #one.v(can)# be done with the #tool#, and #b.do(lose)# a whole knot of
        fighters to it at a stroke.
  - when: b.hurt=down
    say:
      - >-
        #a.do(turn)# the #tool# against #b.whom#, who #b.v(flee)# from it and #b.v(do)# not stop.

hazard_missed:
  - >-
    #a.do(spend)# much labour on the #tool#, but #b.do(see)# the danger in time and #b.v(take)# no
    harm.
