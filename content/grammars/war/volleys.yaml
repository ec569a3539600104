# Marksmen, Lotharian dreamers, shots gone astray, and hazards.
$when: mass

melee_hit:
  - when: means=bow b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        A dropping fire from #a.him# #one.v(pick)# off one here and one there among #b.him#.
      - >-
        #a.do(try)# the range, and somebody in the midst of #b.whom# #one.v(sit)# down suddenly.
      - >-
        Most of the volley #one.v(go)# over, but #a.do(have)# stung #b.him#, and heads
        #many.v(begin)# to turn.
      - >-
        Firing at will, and at a poor angle, #a.do(chip)# at the edge of #b.whom#.
  - when: means=bow b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(wait)# for the word, and the volley, when it #one.v(come)#, #one.v(knock)# a row of
        gaps in #b.him#.
      - >-
        Rank by rank, kneeling and standing, #a.do(pour)# a steady fire into #b.him#.
      - >-
        #a.do(have)# the range now to a yard, and #b.do(bend)# under it like people walking into a
        gale.
      - >-
        The best shots among #a.him# #many.v(have)# been told to look for jewelled harness, and
        #b.do(begin)# to run short of officers.
  - when: means=bow b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.his# volley #one.v(take)# #b.him# from end to end, along the length of the line, where a
        shot that #one.v(miss)# one #one.v(can)# hardly miss the next.
      - >-
        #a.do(hold)# fire until it #one.v(seem)# too late, and then a great piece of #b.whom#
        #one.v(be)# simply gone.
      - >-
        So thick and so true #one.v(come)# #a.his# fire that #b.his# dead #many.v(lie)# in their
        ranks.
  - when: means=power b.body!=human|green
    say:
      - >-
        #a.do(bow)# #a.own# heads, and bowmen who #many.v(have)# not been there a moment since
        #many.v(loose)# a flight into #b.him#. Those who #many.v(believe)# in the arrows
        #many.v(die)# of them.
      - >-
        Out of #a.his# thought #one.v(march)# a company of archers, auburn-haired and silent, and
        #b.do(begin)# to fall with shafts in them that no surgeon #one.v(will)# ever find.
      - >-
        #b.his# officers #many.v(shout)# that the arrows #many.v(be)# nothing, but #a.do(have)#
        imagined them very well, and not everyone #one.v(be)# convinced.
  - when: means=power b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.his# phantoms #many.v(come)# thin and wavering, and only the most credulous among #b.him#
        #many.v(drop)#.
  - when: means=power b.body!=human|green b.hurt=solid|grave
    say:
      - >-
        #a.do(dream)# banths to run before the bowmen, and among #b.him# strong warriors
        #many.v(go)# down screaming under nothing at all.
  - when: means=bow|power b.body=human|green
    say:
      - >-
        A volley from #a.him# #one.v(search)# the little group about #b.him#, and #one.v(leave)# a
        gap in it.
      - >-
        #a.do(have)# marked #b.his# standard, and it #one.v(become)# a deadly thing to stand near.

melee_miss:
  - when: means=bow
    say:
      - >-
        #a.his# volley #one.v(go)# high over #b.him#.
      - >-
        #a.do(misjudge)# the range, and #a.v(tear)# up #ground# well short of #b.whom#.
      - >-
        #b.do(shift)# ground just as the word #one.v(be)# given, and #a.his# volley #one.v(fall)# on
        empty ground.
  - when: means=power
    say:
      - >-
        #a.do(send)# phantom bowmen against #b.him#, but the word #one.v(have)# gone round, and the
        arrows #many.v(pass)# through harmless as light.
  - when: "means=power b.body!=human|green"
    say:
      - >-
        Somebody among #b.him# #one.v(laugh)#, and the archers that #a.do(have)# dreamed
        #many.v(go)# out like a lamp.

stray:
  - when: b.hurt!=down friends
    say:
      - >-
        What #a.do(intend)# for #c.him# #one.v(fall)# short, into the backs of #a.own# own side, and
        #b.do(bear)# the loss.
      - >-
        Friend and foe #many.v(be)# too closely mixed for such work. #a.do(miss)# #c.him# and
        #a.v(hit)# #b.him#.
      - >-
        #a.do(mistake)# the standards, and #b.do(pay)# for the error in place of #c.him#.
  - when: b.hurt!=down !friends
    say:
      - >-
        #a.do(overshoot)# #c.him#, and the fire #one.v(fall)# on #b.him#, farther back.
      - >-
        #a.do(have)# marked #c.him#, but the battle #one.v(heave)#, and #b.do(be)# carried into the
        line of fire.
      - >-
        #c.do(escape)# #a.him# at the expense of #b.whom#, who #b.v(happen)# to be standing next.
      - >-
        #a.do(miss)# #c.him#, but in such a throng nothing #one.v(be)# wasted, and #b.do(take)# the
        harm instead.
      - >-
        What #a.do(mean)# for #c.him# #one.v(land)# on #b.him#, and #one.v(do)# as well.
  - when: b.hurt=down !friends
    say:
      - >-
        What #a.do(intend)# for #c.him# #one.v(fall)# on #b.him# instead, and #one.v(be)# the last
        thing needed to start a rout.
      - >-
        #a.do(miss)# #c.him# altogether, and by pure chance #a.v(put)# #b.him# to flight.
  - when: "b.hurt=down friends b.body!=human|green"
    say:
      - >-
        #b.do(have)# borne all that the enemy #one.v(can)# do, but when #a.do(aim)# at #c.him# and
        the volley #one.v(fall)# on friends instead, it #one.v(be)# too much, and the ranks
        #many.v(break)# and #many.v(run)#.
      - >-
        It #one.v(be)# a friend's blunder that #one.v(finish)# #b.him#, for a volley that
        #a.do(have)# meant for #c.him# #one.v(take)# the company in the back, and the survivors
        #many.v(quit)# the field in a body.
  - when: "b.hurt!=down friends b.body!=human|green"
    say:
      - >-
        #a.do(aim)# at #c.him#, but the press #one.v(shift)#, and #b.do(suffer)# for it, struck by
        their own side.
      - >-
        A howl of rage #one.v(go)# up from #b.him#, for the fire that #a.do(mean)# for #c.him#
        #one.v(have)# taken friends in the back.
  - when: "b.hurt=down friends b.body=human|green"
    say:
      - >-
        A volley that #a.do(have)# meant for #c.him# #one.v(fall)# among #b.names# own guards, and
        the few who #many.v(be)# left #many.v(hurry)# their commander from the field.
      - >-
        #a.do(shoot)# at #c.him# and #a.v(bring)# down the standard of their own army; the escort
        #one.v(scatter)#, and #b.name# #b.v(be)# swept from the field with it.

power_used:
  - >-
    #a.do(grow)# very still, and #a.v(bend)# the whole force of #a.own# mind on #b.him#.
  - >-
    A hush #one.v(spread)# outward from #a.him#, and the air in front of #b.whom# #one.v(begin)# to
    thicken.

power_felt:
  - when: b.hurt!=down
    say:
      - >-
        #a.his# thought #one.v(go)# through #b.him# like a chill, and some who #many.v(feel)# it
        #many.v(do)# not get up.
  - when: b.hurt=down
    say:
      - >-
        What #a.do(show)# #b.him# nobody else #one.v(see)#, but #b.do(scatter)# from it and
        #b.v(do)# not come back.

power_resisted:
  - >-
    #b.do(set)# #b.own# teeth and #b.v(disbelieve)#, and all #a.his# labour #one.v(go)# for nothing.

hazard_hit:
  - when: b.hurt!=down
    say:
      - >-
        #a.do(see)# what #one.v(can)# be done with the #tool#, and #b.do(lose)# a whole knot of
        fighters to it at a stroke.
  - when: b.hurt=down
    say:
      - >-
        #a.do(turn)# the #tool# against #b.him#, and those who #many.v(escape)# it #many.v(do)# not
        stop running.

hazard_missed:
  - >-
    #a.do(spend)# much labour on the #tool#, but #b.do(see)# it in time and #b.v(stand)# clear.
