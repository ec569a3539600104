# Marksmen, Lotharian dreamers, shots gone astray, and hazards. A human or green body is a warlord.
$when: mass

melee_hit:
  - when: means=bow b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(shoot)# at leisure, and #a.v(pick)# off one here and one there among #b.whom#.
      - >-
        #a.do(try)# the range, and somebody in the midst of #b.whom# #one.v(topple)# over.
      - >-
        #a.do(shoot)# high for the most part, but a few of #b.whom# #many.v(fall)#, and their
        neighbours #many.v(look)# round to see where it #one.v(be)# coming from.
      - >-
        #a.do(shoot)# at a poor angle, and #a.v(bring)# down only two or three of #b.whom#.
  - when: means=bow b.body!=human|green b.hurt=solid
    say:
      - >-
        #a.do(wait)# for the word, and their volley, when it #one.v(come)#, #one.v(knock)# a row of
        gaps in #b.whom#.
      - >-
        #a.do(shoot)# steadily into #b.whom#, one rank kneeling and one standing, and every volley
        #one.v(tell)#.
      - motif: storm_simile
        say:
          - >-
            #a.do(find)# the range to a yard, and #b.do(bend)# under the shooting like people
            walking into a gale.
      - motif: captain_killed
        say:
          - >-
            #a.do(aim)# wherever a jewelled harness #one.v(show)#, and #b.do(begin)# to run short of
            officers.
  - when: means=bow b.body!=human|green b.hurt=grave
    say:
      - >-
        #a.do(rake)# the line of #b.whom# from end to end, so that a shot which #one.v(miss)# one
        warrior #one.v(can)# hardly miss the next.
      - >-
        #a.do(hold)# back their volley until they #many.v(be)# sure of the range, and when it
        #one.v(have)# passed there #one.v(be)# a hole in #b.whom# where whole files #many.v(have)#
        stood.
      - >-
        #a.do(shoot)# so thick and so true that #b.do(fall)# in rows, as they #many.v(have)# been
        standing.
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
        #a.do(send)# phantom arrows into #b.whom#, whose officers #many.v(shout)# that there
        #one.v(be)# nothing there; but some #many.v(be)# not convinced, and these #many.v(fall)#
        dead.
  - when: means=power b.body!=human|green b.hurt=saved|light|nil
    say:
      - >-
        #a.do(raise)# only thin and wavering phantoms, and none but the most credulous of #b.whom#
        #many.v(fall)# to their arrows.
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
      - motif: laugh
        say:
          - >-
            #a.do(dream)# a rank of archers, but somebody among #b.whom# #one.v(laugh)#, and the
            phantoms #many.v(go)# out like a lamp.

stray:
  - when: b.hurt!=down friends b.body!=human|green means!=hazard
    say:
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# short, into the backs of their own
        comrades, #b.whom#.
      - >-
        Friend and foe #many.v(be)# too closely mixed for good shooting, and a volley that #a.name#
        #a.v(aim)# at #c.whom# #one.v(strike)# #b.whom#, on their own side.
      - >-
        #a.do(mistake)# one standard for another, and a volley meant for #c.whom# #one.v(go)# into
        their own friends, #b.whom#.
      - >-
        #a.do(put)# a volley into their own comrades, #b.whom#, and #a.v(be)# making ready another
        when a runner #one.v(arrive)#, screaming that #c.name# #c.v(be)# farther to the left.
      - >-
        #a.do(take)# aim at #c.whom#, but the battle #one.v(swing)# round between the order and the
        volley, and the shots #many.v(strike)# their own friends, #b.whom#.
      - >-
        #a.do(try)# to reach #c.whom# by shooting over the heads of their own comrades, #b.whom#,
        and #a.v(shoot)# too low.
      - >-
        A howl of rage #one.v(go)# up from #b.whom#, struck from behind by a volley that their own
        friends, #a.name#, #a.v(have)# meant for #c.whom#.
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(hit)# #b.whom#, who #b.v(turn)# round, shaking their
        fists, to ask which army the marksmen #many.v(suppose)# themselves to be in.
      - >-
        #a.do(hurry)# a volley at #c.whom#, and #a.v(watch)# in horror as it #one.v(drop)# among
        their own people, #b.whom#.
      - >-
        #a.do(let)# fly at #c.whom# just as their own friends, #b.whom#, #b.v(surge)# across the
        line of the shot, and the wrong warriors #many.v(fall)#.
  - when: b.hurt!=down !friends b.body!=human|green means!=hazard
    say:
      - >-
        #a.do(aim)# badly, and a volley intended for #c.whom# #one.v(fall)# on #b.whom# instead.
      - >-
        #a.do(aim)# at #c.whom#, but the battle #one.v(heave)#, and #b.name# #b.v(be)# carried into
        the path of the volley and #b.v(suffer)# instead.
      - >-
        #a.do(miss)# #c.whom#, but the volley #one.v(be)# not wasted, for it #one.v(fly)# on into
        #b.whom#.
      - >-
        #a.do(shoot)# wide of #c.whom# and #a.v(hit)# #b.whom#, and, one enemy being as good as
        another, #a.v(cheer)#.
      - >-
        #a.do(shoot)# at #c.whom# just as a lane #one.v(open)# in the ranks, and the volley
        #one.v(go)# down it and into #b.whom#.
      - >-
        #a.do(mean)# a volley for #c.whom#, but #a.v(misjudge)# the range, and it #one.v(come)# down
        among #b.whom#, who never #b.v(learn)# who #one.v(have)# shot at them.
      - >-
        #a.do(send)# a volley at #c.whom#, who #c.v(duck)#, and it #one.v(find)# #b.whom# standing
        upright behind.
      - >-
        #a.do(aim)# at #c.whom# and #a.v(bring)# down some of #b.whom# instead, and the officer who
        #one.v(have)# given the word #one.v(try)# to look as though she #one.v(have)# meant it.
      - >-
        #a.do(lose)# sight of #c.whom# in the confusion, and #a.v(shoot)# at the first hostile
        pennon that #one.v(offer)#, which #one.v(belong)# to #b.whom#.
      - >-
        #a.do(let)# fly at #c.whom#, and the only warriors to fall #many.v(be)# among #b.whom#,
        fifty yards to one side.
      - >-
        #a.do(take)# great pains over a volley at #c.whom#, and #b.name#, crossing in front at the
        wrong instant, #b.v(receive)# the whole of it.
      - >-
        #a.do(shoot)# at #c.whom#, but it #one.v(be)# #b.name# who #b.v(cry)# out and #b.v(begin)#
        to drop.
      - >-
        #a.do(send)# a ragged volley toward #c.whom#. It #one.v(go)# astray, and #one.v(knock)# over
        a file of #b.whom#.
  - when: b.hurt!=down b.body=human|green means!=hazard
    say:
      - >-
        #a.do(miss)# #c.whom#, and the stray shots #many.v(thin)# #b.names# bodyguard.
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# about #b.names# standard, and some of
        the escort #many.v(drop)#.
  - when: b.hurt=down !friends b.body!=human|green means!=hazard
    say:
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# on #b.whom# instead, who #b.v(break)#
        and #b.v(flee)#.
      - >-
        By pure chance a volley with which #a.name# #a.v(have)# missed #c.whom# altogether
        #one.v(put)# #b.whom# to flight.
      - >-
        #a.do(miss)# #c.whom#, but the stray volley #one.v(take)# #b.whom# in the flank, where they
        least #many.v(expect)# it, and they #many.v(break)# and #many.v(flee)#.
      - >-
        #a.do(shoot)# too high for #c.whom#, and the volley #one.v(plunge)# into #b.whom#, who
        #b.v(scatter)# in rout from a blow that #one.v(have)# never been meant for them.
  - when: b.hurt=down friends b.body!=human|green means!=hazard
    say:
      - motif: shot_by_friends
        say: >-
          A volley from #a.whom#, meant for #c.whom#, #one.v(strike)# their own friends, #b.whom#,
          who #b.v(can)# face the enemy, but not both armies at once, and #b.v(flee)# the field.
      - >-
        #a.do(mean)# a volley for #c.whom#, but it #one.v(take)# their own friends, #b.whom#, in the
        back, and the survivors #many.v(quit)# the field, cursing both armies alike.
      - motif: shot_by_friends
        say: >-
          #a.do(shoot)# at #c.whom# and #a.v(hit)# their own comrades, #b.whom#, who #b.v(believe)#
          themselves betrayed, and #b.v(flee)#.
      - motif: shot_by_friends
        say: >-
          #a.do(aim)# at #c.whom#, but the volley #one.v(drop)# squarely upon their own friends,
          #b.whom#, who #b.v(suppose)# the enemy to be behind them, and #b.v(flee)# the field.
  - when: b.hurt=down !friends b.body=human|green means!=hazard
    say:
      - >-
        #a.do(miss)# #c.whom#, but the stray volley #one.v(find)# #b.whom#, who #b.v(lose)# the
        whole bodyguard to it and #b.v(flee)# the field.
  - when: b.hurt=down friends b.body=human|green means!=hazard
    say:
      - >-
        #a.do(aim)# at #c.whom#, but the volley #one.v(fall)# upon their own commander's escort, and
        the few who #many.v(be)# left #many.v(hurry)# #b.whom# from the field.
      - motif: warlord_standard
        say:
          - >-
            #a.do(shoot)# at #c.whom# and #a.v(bring)# down the standard of their own army. The
            escort #one.v(scatter)#, and #b.name# #b.v(be)# swept from the field with it.
  - when: means=hazard b.hurt!=down
    say:
      - >-
        #a.do(loose)# the #tool# upon #c.whom#, but it #one.v(be)# #b.name# who #b.v(be)# in the
        way, and several warriors #many.v(fall)#.
  - when: means=hazard b.hurt=down
    say:
      - >-
        #a.do(mean)# the #tool# for #c.whom#, but the blow #one.v(fall)# on #b.whom#, who
        #b.v(flee)# the field.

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
        #a.do(send)# a thought against #b.whom#. It #one.v(pass)# through the ranks like a chill,
        and some who #many.v(feel)# it #many.v(fall)# and #many.v(do)# not get up.
  - when: b.hurt=down
    say:
      - >-
        #a.do(show)# something that nobody else #one.v(can)# see to #b.whom#, who #b.v(flee)# from
        it and #b.v(do)# not come back.

power_resisted:
  - >-
    #b.do(set)# #b.own# teeth and #b.v(disbelieve)#, and #a.do(labour)# for nothing.

hazard_hit:
  - when: b.hurt!=down
    say:
      - >-
        #a.do(send)# the #tool# crashing in among #b.whom#, who #b.v(lose)# a whole knot of fighters
        at a stroke.
  - when: b.hurt=down
    say:
      - >-
        #a.do(loose)# the #tool# upon #b.whom#, and all who #many.v(be)# left standing
        #many.v(flee)# the field.

hazard_missed:
  - >-
    #a.do(loose)# the #tool# upon #b.whom#, who #b.v(see)# the danger in time and #b.v(get)# clear.

stray_again:
  - when: "b.hurt!=down"
    say:
      - >-
        For the second time in that battle #a.name# #a.v(put)# a volley into the wrong company, and
        this time it #one.v(be)# #b.name# who #b.v(have)# cause to curse them.
  - when: "b.hurt=down"
    say:
      - >-
        #a.name#, not content with one such blunder, #a.v(miss)# #c.whom# and #a.v(drive)# #b.whom#
        from the field instead.
      - >-
        Again #a.name# #a.v(shoot)# wide of their mark, and this time the volley #one.v(put)#
        #b.whom# to flight.
  - when: "style=spare b.hurt=down"
    say:
      - >-
        #a.name# #a.v(hit)# the wrong company again. #b.name# #b.v(flee)#.
  - when: "style=spare b.hurt!=down"
    say:
      - >-
        #a.name# #a.v(hit)# the wrong company again: #b.whom#, this time.
