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
      - >-
        One of #a.whom# #one.v(want)# water. There #one.v(be)# no time.
      - >-
        A veteran among #a.whom# #one.v(swear)#, steadily. He always #one.v(do)#.
  - when: a.body=human|green
    say:
      - >-
        One of #a.names# runners #one.v(get)# her breath back.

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
        #whose_general##a.do(order)# an attack. It #one.v(stall)#.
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

engaged:
  - >-
    #a.do(go)# for #b.whom# and #b.own# bodyguard.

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
    That #one.v(settle)# it. #a.names# army #one.v(have)# won.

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
      - >-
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

held_again:
  - "#a.do(hem)# #b.whom# in again."
