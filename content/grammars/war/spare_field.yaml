# The battle as a whole, its orders and its end, in the spare voice.
$when: mass style=spare

melee_din:
  - when: cause=wounds
    say:
      - >-
        The lines #many.v(grind)#. Wounded #many.v(come)# back past #a.him#.
      - >-
        Elsewhere people #many.v(fall)#. The front #one.v(stay)# put.
      - >-
        It #one.v(go)# on. The ranks #many.v(thin)#.
  - when: cause=misses
    say:
      - >-
        Much noise. Little #one.v(change)#.
      - >-
        Both sides #many.v(push)#. Neither #one.v(move)#.

melee_tide:
  - when: numbers=better
    say:
      - >-
        #a.do(count)# standards. #a.he# #a.v(have)# more.
  - when: numbers=worse
    say:
      - >-
        #a.do(count)# standards. Too few.
  - when: numbers=even
    say:
      - >-
        The numbers #many.v(be)# level now.

closeup:
  - >-
    One of #a.whom# #one.v(retie)# a strap. Her hands #many.v(shake)#.
  - >-
    A boy among #a.him# #one.v(ask)# if this #one.v(be)# all of it.
  - >-
    One of #a.whom# #one.v(drink)#, and #one.v(pass)# the flask on.
  - >-
    A veteran among #a.him# #one.v(yawn)#. He always #one.v(do)#.

tactic_worked:
  - when: tactic=assault
    say:
      - >-
        #a.do(order)# the attack. The timing #one.v(be)# right.
      - >-
        #a.do(see)# a weak place and #a.v(point)#.
  - when: tactic=flank
    say:
      - >-
        #a.do(send)# a wing round. It #one.v(get)# there.
      - >-
        #a.do(find)# the flank open.
  - when: tactic=stand
    say:
      - >-
        #a.do(say)# to hold. The line #one.v(hold)#.
      - >-
        #a.do(shorten)# the front. It #one.v(steady)#.

tactic_failed:
  - when: tactic=assault
    say:
      - >-
        #a.do(order)# an attack. It #one.v(stall)#.
      - >-
        #a.do(call)# the charge too late.
  - when: tactic=flank
    say:
      - >-
        #a.do(try)# the flank. It #one.v(be)# covered.
      - >-
        #a.do(send)# a wing round. It #one.v(lose)# its way.
  - when: tactic=stand
    say:
      - >-
        #a.do(call)# for close ranks. Nobody #one.v(hear)#.
      - >-
        #a.do(try)# to fix the line. It #one.v(drift)#.

favoured:
  - >-
    #b.do(take)# heart from #a.him#.
  - >-
    #a.do(have)# given #b.him# a chance.
  - >-
    #b.do(look)# to #a.him#, and #b.v(get)# ready.

charged:
  - >-
    #a.do(leave)# the press and #a.v(go)# for #b.him#.
  - >-
    #a.do(turn)# on #b.him#, across open ground.

entered:
  - >-
    #a.do(go)# in.
  - >-
    #a.do(join)# the fighting.

left:
  - >-
    #a.do(pull)# out.

closed:
  - >-
    #a.do(close)# with #b.him#.

joined:
  - >-
    #a.do(reach)# #b.him# too. It #one.v(be)# all one fight now.

pushed:
  - >-
    #a.do(drive)# #b.him# out of the line.
  - >-
    #b.do(be)# forced out by #a.him#.

grapple_won:
  - >-
    #a.do(pin)# #b.him# down.

challenged:
  - >-
    #a.do(call)# out #b.him#. Room #one.v(be)# made.
  - >-
    #a.do(walk)# out alone. #b.do(come)# to meet it.

engaged:
  - >-
    #a.do(go)# for #b.him# and the ten guards.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(stay)# close to #b.him#.
  - when: cause=foiled
    say:
      - >-
        #c.do(try)# for #b.him#. #a.do(be)# in the way.

nerve_broke:
  - >-
    #a.do(lose)# heart.

nerve_held:
  - >-
    #a.do(see)# the losses and #a.v(stay)#.

ran:
  - >-
    #a.do(leave)# the field, fast.

melee_won:
  - >-
    It #one.v(end)#. #a.his# side #one.v(hold)# the field.
  - >-
    The other army #one.v(be)# gone. #a.his# side #one.v(have)# won.

melee_lost:
  - >-
    #a.his# army #one.v(be)# beaten.
  - >-
    Nothing #one.v(be)# left of #a.his# line. The battle #one.v(be)# lost.

melee_drawn:
  - >-
    The battle #one.v(stop)#. Nobody #one.v(have)# won it.

pursuit:
  - when: cause=pursued
    say:
      - >-
        #a.do(order)# a pursuit. It #one.v(be)# thorough.
  - when: cause=costly
    say:
      - >-
        #a.do(pursue)#, and #a.v(lose)# people doing it.
  - when: cause=withheld
    say:
      - >-
        #a.do(let)# the beaten go.

losses:
  - when: losses=light
    say:
      - >-
        Most of #a.his# army #one.v(come)# back.
  - when: losses=heavy
    say:
      - >-
        About half of #a.his# army #one.v(answer)# the roll.
  - when: losses=ruinous
    say:
      - >-
        Few of #a.his# army #many.v(be)# left to count.
  - when: losses=total
    say:
      - >-
        None of #a.his# army #one.v(come)# back.
