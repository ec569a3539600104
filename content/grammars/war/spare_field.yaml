# The battle as a whole, its orders and its end, in the spare voice.
$when: mass style=spare

melee_din:
  - when: cause=wounds
    say:
      - >-
        The lines #many.v(grind)#. Wounded #many.v(come)# back.
      - when: press
        say:
          - >-
            Elsewhere people #many.v(fall)#. The front #one.v(stay)# put.
      - >-
        It #one.v(go)# on. The ranks #many.v(thin)#.
  - when: cause=misses
    say:
      - >-
        Elsewhere, much noise. Little #one.v(change)#.
      - >-
        Both sides #many.v(push)#. Neither #one.v(move)#.

melee_tide:
  - when: numbers=better a.body=human|green
    say:
      - >-
        #a.names# side #one.v(have)# more companies now.
  - when: numbers=better
    say:
      - >-
        The enemy #one.v(be)# outnumbered now.
  - when: numbers=worse a.body=human|green
    say:
      - >-
        #a.names# side #one.v(have)# fewer companies now.
  - when: numbers=worse
    say:
      - >-
        The enemy #one.v(have)# more companies now.
  - when: numbers=even
    say:
      - >-
        The numbers #many.v(be)# level now.
      - when: "!alone"
        say:
          - >-
            Company for company, it #one.v(be)# even.
      - when: alone
        say:
          - >-
            One company each now.

closeup:
  - when: a.body!=human|green
    say:
      - >-
        A woman among #a.whom# #one.v(tighten)# a strap. Her hands #many.v(shake)#.
      - >-
        A recruit among #a.whom# #one.v(ask)# if it #one.v(be)# always like this.
      - motif: thirst
        say: >-
          One of #a.whom# #one.v(want)# water. There #one.v(be)# no time.
      - >-
        A veteran among #a.whom# #one.v(swear)#, steadily. He always #one.v(do)#.
  - when: a.body=human|green
    say:
      - >-
        One of #a.names# runners #one.v(get)# her breath back.
  - when: "a.body!=human|green"
    say:
      - >-
        One of #a.whom# #one.v(have)# lost a sandal, and #one.v(keep)# looking for it.
      - >-
        Two of #a.whom# #many.v(settle)# a small debt, in case.
      - >-
        A padwar of #a.whom# #one.v(count)# his file with a finger. He #one.v(start)# over.

tactic_worked:
  - when: tactic=assault
    say:
      - >-
        #whose_general##a.do(order)# an attack. The timing #one.v(be)# right.
      - >-
        #whose_general##a.do(see)# a weak place and #a.v(send)# the line at it. It #one.v(bend)#.
  - when: tactic=flank
    say:
      - >-
        #whose_general##a.do(send)# a wing round the flank. It #one.v(get)# there.
      - >-
        #whose_general##a.do(try)# the flank, and #a.v(find)# it open.
  - when: tactic=stand
    say:
      - >-
        #whose_general##a.do(order)# the line to hold. It #one.v(hold)#.
      - >-
        #whose_general##a.do(shorten)# the line. It #one.v(steady)#.

tactic_failed:
  - when: tactic=assault
    say:
      - >-
        #whose_general##a.do(send)# the line forward. It #one.v(stall)#.
      - >-
        #whose_general##a.do(call)# for a charge, too late.
  - when: tactic=flank
    say:
      - >-
        #whose_general##a.do(try)# the flank. It #one.v(be)# covered.
      - >-
        #whose_general##a.do(send)# a wing round. It #one.v(lose)# its way.
  - when: tactic=stand
    say:
      - >-
        #whose_general##a.do(call)# for close ranks. Nobody #one.v(hear)#.
      - >-
        #whose_general##a.do(order)# the line to stand. It #one.v(drift)#.

favoured:
  - >-
    #b.do(take)# heart from #a.whom#.
  - when: a.unit
    say:
      - >-
        #a.do(pick)# #b.whom# for the next blow.
  - >-
    #b.do(look)# to #a.whom#, and #b.v(get)# ready.

charged:
  - >-
    #a.do(leave)# the press and #a.v(go)# for #b.whom#.
  - >-
    #a.do(charge)# #b.whom# across open ground.
  - >-
    #a.do(wheel)# out of the line toward #b.whom#. It #one.v(start)# as a walk and #one.v(end)# as a
    charge.

entered:
  - >-
    #a.do(go)# into the press.
  - >-
    #a.do(join)# the fighting.

left:
  - >-
    #a.do(pull)# out of the press.

closed:
  - >-
    #a.do(close)# with #b.whom#.

joined:
  - >-
    #a.do(reach)# #b.whom#. It #one.v(be)# all one fight now.

pushed:
  - >-
    #a.do(drive)# #b.whom# out of the line.
  - >-
    #b.do(be)# forced out of the press by #a.whom#.

grapple_won:
  - >-
    #a.do(hem)# #b.whom# in.
  - >-
    #a.do(surround)# #b.whom#.

challenged:
  - >-
    #a.do(call)# out #b.whom#. Room #one.v(be)# made for the champions.
  - >-
    #a.do(walk)# out alone. #b.name# #b.v(come)# to fight.
  - >-
    #a.do(shout)# for #b.whom# by name. The second shout #one.v(get)# an answer, and a duel.
  - >-
    #a.do(point)# #a.own# #a.weapon# at #b.whom#. Those in between #many.v(find)# somewhere else to
    stand.
  - >-
    #a.do(offer)# single combat. #b.name# #b.v(hand)# somebody a cloak, and #b.v(come)#.
  - when: place=sea_bottom|camp|arena|ice|dor|kaol
    say: >-
      #a.do(scrape)# a line on #ground# with one heel. #b.name# #b.v(step)# over it.
  - >-
    #a.do(challenge)# #b.whom#. The proper form of words #one.v(be)# long. #b.name# #b.v(accept)#
    halfway through.

engaged:
  - >-
    #a.do(go)# for #b.whom# and #b.own# bodyguard.
  - >-
    #a.do(notice)# where the runners #many.v(come)# from, and #a.v(go)# there. #b.name# #b.v(have)#
    ten guards.
  - >-
    #a.do(make)# for #b.names# standard. The escort #one.v(form)# a ring, a small one.
  - >-
    #a.do(get)# through to #b.whom#, who #b.v(have)# to stop commanding and fight.
  - >-
    #a.do(come)# at #b.whom#. The bodyguard #one.v(count)# them, and #one.v(draw)# anyway.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(close)# up round #b.whom#.
  - when: cause=foiled
    say:
      - >-
        #c.do(try)# for #b.whom#. #a.name# #a.v(be)# in the way.

nerve_broke:
  - >-
    #a.do(lose)# heart.

nerve_held:
  - >-
    #a.do(see)# the losses and #a.v(stay)#.

ran:
  - >-
    #a.do(flee)# the field.
  - >-
    #a.do(turn)# and #a.v(run)#.

melee_won:
  - >-
    It #one.v(end)#. #a.names# side #one.v(hold)# the field.
  - >-
    The enemy #one.v(have)# no companies left. #a.names# side #one.v(have)# won.
  - >-
    There #one.v(be)# nobody left to break. #a.names# army #one.v(have)# won.

melee_lost:
  - >-
    #a.names# army #one.v(be)# beaten.
  - >-
    Nothing #one.v(be)# left of #a.names# line. The battle #one.v(be)# lost.
  - >-
    #a.names# last company #one.v(be)# gone. The enemy #one.v(have)# the field.

melee_drawn:
  - >-
    The battle #one.v(stop)#. Nobody #one.v(have)# won it.

pursuit:
  - when: cause=pursued
    say:
      - >-
        #a.do(pursue)#.
      - when: a.body!=human|green
        say: >-
          #a.do(run)# down the stragglers.
  - when: cause=costly
    say:
      - >-
        #a.do(pursue)#, and #a.v(lose)# people doing it.
      - >-
        #a.do(give)# chase. A rearguard #one.v(make)# it expensive.
  - when: cause=withheld
    say:
      - >-
        #a.do(let)# the beaten go.
  - when: "cause=pursued"
    say:
      - motif: dropped_arms
        say: >-
          #a.do(follow)# the beaten. The trail #one.v(be)# easy: first weapons, then packs, then
          people.
      - >-
        #a.do(keep)# up the chase for six haads. The slow #many.v(be)# caught in the first.
  - when: "cause=pursued a.body=human|green"
    say:
      - >-
        #a.do(give)# one more order, and the tired ranks #many.v(go)# after the beaten.
  - when: "cause=withheld"
    say:
      - >-
        #a.do(do)# not pursue. The victors #many.v(sit)# down where they #many.v(be)#.

losses:
  - when: losses=light
    say:
      - >-
        Most of #a.names# army #one.v(get)# away.
  - when: losses=heavy
    say:
      - >-
        Much of #a.names# army never #one.v(come)# back.
  - when: losses=ruinous
    say:
      - >-
        Few of #a.names# warriors #many.v(be)# left to count.
  - when: losses=total
    say:
      - >-
        None of #a.names# army #one.v(come)# back.
      - >-
        #a.names# army #one.v(be)# gone, all of it.
  - when: "losses=light"
    say:
      - >-
        #a.names# army #one.v(turn)# up again, most of it, hungry.
  - when: "losses=heavy"
    say:
      - >-
        The roll of #a.names# army #one.v(be)# called. There #many.v(be)# long silences in it.
  - when: "losses=ruinous"
    say:
      - >-
        The cooks of #a.names# army #many.v(have)# made far too much.
  - when: "losses=total"
    say:
      - >-
        A place #one.v(had been)# named for #a.names# army to rally. Nobody #one.v(come)# to it.
      - >-
        The clerks #many.v(strike)# #a.names# army off the list. One line #one.v(do)# it.

held_again:
  - "#a.do(hem)# #b.whom# in again."

subdued:
  - when: "b.body=human|green"
    say:
      - >-
        #a.do(close)# the ring. #b.name# #b.v(ask)# who #one.v(be)# in command, and #b.v(surrender)#
        to that one.
      - >-
        #b.name# #b.v(look)# for a way through #a.whom#, all the way round, and #b.v(give)# up.
  - when: "b.body!=human|green"
    say:
      - >-
        #b.name# #b.v(lay)# down their arms to #a.whom#. It #one.v(make)# a tidy heap.

struggle_freed:
  - >-
    #a.do(find)# the thin place in the ring, and #a.v(get)# out past #b.whom#.

struggle_held:
  - >-
    #a.do(try)# the ring at two places. #b.name# #b.v(be)# at both.
