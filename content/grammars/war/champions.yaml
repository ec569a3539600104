# Champions who call each other out, and warlords who have to fight for themselves.
# A human or green body is one of these; a warlord has a bodyguard of ten.
$when: mass

challenged:
  - >-
    #a.do(call)# for single combat, and #b.name# #b.v(come)# out with a drawn blade before the call
    #one.v(can)# be repeated.
  - >-
    #a.do(pace)# along the edge of the battle, demanding whether there #one.v(be)# anyone who
    #one.v(dare)# fight alone, and at the third turning #a.v(find)# #b.whom# standing in the way.
  - >-
    "I have heard a great deal of you," #a.name# #a.v(call)# to #b.whom#, "and I should like to know
    how much of it is true." A space #one.v(be)# quickly cleared for the duel.
  - >-
    #a.do(go)# out with lifted blade, in the sign of challenge that every army #one.v(respect)#, and
    #a.v(pass)# unharmed through the skirts of the battle to the place where #b.name# #b.v(wait)#.
  - >-
    #a.do(send)# a herald to #b.whom# with a courteous challenge, and #a.v(follow)# so close behind
    that the answer #one.v(be)# given in person, with drawn steel.
  - >-
    #a.do(catch)# #b.names# eye across the whole width of the fighting, and #a.v(need)# no other
    challenge to begin a duel.
  - >-
    "That metal is too good for you," #a.name# #a.v(shout)# at #b.whom#, "and I have come to take
    it!" The ranks #many.v(draw)# back to leave room for the duel.
  - >-
    #a.do(unbuckle)# an armlet and #a.v(toss)# it on #ground# by way of challenge, and a roar
    #one.v(go)# up as #b.name# #b.v(stride)# forward and #b.v(set)# a foot on it.
  - >-
    #a.do(send)# a defiance to #b.whom#, who #b.v(put)# aside the friends that #many.v(beg)# to
    answer it instead, and #b.v(go)# out alone.
  - >-
    #a.do(shout)# one name over the din, again and again, until #b.name# #b.v(shoulder)# out through
    the ranks to answer to it, blade in hand.
  - >-
    #a.do(step)# out before the line and #a.v(offer)# to show both armies which #one.v(have)# the
    better champion, and #b.name# #b.v(prove)# very willing to assist.
  - >-
    #a.do(hurl)# a spear, with a strip of silk on it for a challenge, at the feet of #b.whom#, who
    #b.v(pluck)# it up and #b.v(come)# out to fight.
  - >-
    #a.do(recite)# a list of past victories at the top of #a.own# voice, and #a.v(observe)# that
    there #one.v(be)# room at the end of it for #b.whom#, who #b.v(come)# out to dispute the point.
  - >-
    #a.do(hand)# #a.own# cloak to a friend and #a.v(walk)# out alone; and from the other army
    #b.name#, understanding perfectly, #b.v(come)# to meet the challenge.
  - >-
    "Have you nobody better than these?" #a.name# #a.v(shout)# across the field, and #b.name#
    #b.v(come)# out from the ranks with a drawn weapon.
  - >-
    #a.do(beckon)# with a sword toward a patch of clear ground apart from the armies, and #b.name#
    #b.v(nod)#, and #b.v(come)# there to fight.
  - >-
    #a.do(search)# the opposing host for its champion, and #a.v(find)# #b.whom#, and #a.v(give)# the
    salute that #one.v(can)# be answered only with steel.
  - >-
    #a.do(cry)# a challenge, and the nearest warriors of both sides #many.v(make)# room without
    being told, for #b.name# #b.v(be)# already coming to meet it.
  - >-
    "Leave the others to their work," #a.name# #a.v(call)#. "You and I have our own." And #b.name#
    #b.v(come)# out from among the standards to fight.
  - >-
    #a.do(draw)# a line on #ground# with the point of #a.own# weapon and #a.v(invite)# any champion
    to cross it, and #b.name# #b.v(cross)# it at a run.
  - >-
    "Kaor!" #a.name# #a.v(call)# from the edge of the battle, waiting there alone with bared steel.
    #b.name# #b.v(return)# the greeting, and #b.v(come)# over to fight.
  - >-
    #a.do(inquire)# loudly whether the other army #one.v(have)# left its champion at home. #b.name#
    #b.v(bring)# the answer at a run, sword first.
  - >-
    #a.do(salute)# #a.own# own standard, #a.v(turn)# #a.own# back on it, and #a.v(go)# out to fight
    #b.whom# hand to hand.
  - >-
    #a.do(call)# out #b.whom# to single combat, and before the blades #many.v(have)# crossed there
    #many.v(be)# wagers passing in the rear ranks.
  - >-
    #a.do(challenge)# #b.whom# to name a time and a place. "Now," #one.v(come)# the answer, "and
    here."
  - >-
    #a.do(plant)# a pennon well clear of the fighting and #a.v(stand)# beside it with folded arms,
    until #b.name# #b.v(accept)# the challenge and #b.v(come)# over, sword in hand.

engaged:
  - >-
    #a.do(make)# straight for #b.whom#, who #b.v(have)# only a bodyguard of ten at hand.
  - >-
    #a.do(fall)# upon #b.whom#, whose first warning #one.v(be)# a runner dropping dead with the
    message undelivered.
  - >-
    #a.do(take)# up a cry of "The standard! The standard!" and #a.v(come)# down in a body upon
    #b.whom# and the little bodyguard.
  - >-
    #a.do(find)# nothing between themselves and #b.whom# but two hundred yards of open ground and an
    escort of ten, and #a.v(start)# across it with a yell.
  - >-
    #a.do(swoop)# upon #b.whom#, whose escort, still urging a retreat, #one.v(have)# nothing left to
    do but form a ring and draw.
  - >-
    #a.do(mark)# the spot from which #b.name# #b.v(be)# directing the battle, and #a.v(come)#
    swarming up to it with drawn steel.
  - >-
    #a.do(leave)# lesser game and #a.v(close)# in on #b.whom#, whose ten attendants #many.v(throw)#
    off their cloaks and #many.v(stand)# to meet a company.
  - >-
    #a.do(wait)# until #b.name# #b.v(have)# nobody at hand but the bodyguard, and then #a.v(rush)#
    the standard.
  - >-
    #a.do(burst)# through the runners and trumpeters and in upon #b.whom#, who #b.v(have)# to draw
    sword and leave the battle to fight itself.
  - >-
    #a.do(steal)# round the edge of the fighting, unseen until a sentry #one.v(cry)# out; and then
    #b.name#, who #b.v(have)# been directing an army, #b.v(be)# fighting for life behind ten blades.
  - >-
    #a.do(reason)# that an army #one.v(have)# only one head, and, ignoring the rest of the field,
    #a.v(go)# for #b.whom#.
  - >-
    #a.do(trace)# the runners back to where the orders #many.v(come)# from, and #a.v(fall)# upon
    #b.whom# and the handful about the standard.
  - >-
    #a.do(circle)# the end of the battle and #a.v(take)# #b.whom# from behind, and the bodyguard
    #one.v(have)# barely time to face about.
  - >-
    #a.do(rush)# without warning upon #b.whom#, who #b.v(break)# off in the middle of an order and
    #b.v(draw)#, with the bodyguard closing round.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(form)# a ring about #b.whom#, to keep off any attack.
      - >-
        #a.do(leave)# the fighting to others, and #a.v(keep)# close guard round #b.names# standard.
      - >-
        #a.do(stand)# guard between #b.whom# and the field, watching every movement on it.
  - when: cause=foiled
    say:
      - >-
        #c.do(make)# a dash for #b.whom#, and #c.v(find)# #a.whom# drawn up across the way.
      - >-
        #a.do(close)# round #b.whom# just in time, and #c.do(sheer)# off.

melee_hit:
  - when: means=infantry a.body=human|green b.body!=human|green
    say:
      - >-
        #a.do(lead)# the bodyguard against #b.whom#, and #a.v(cut)# down the boldest of them.
      - >-
        #a.do(fight)# like a common soldier in the midst of the escort, and several of #b.whom#
        #many.v(fall)# about that little group.
      - >-
        #a.do(head)# one short, furious sally, and #a.v(cut)# down the nearest of #b.whom#.
      - >-
        #a.do(pick)# out an officer of #b.whom#, #a.v(kill)# him, and #a.v(step)# back within the
        ring of the bodyguard.
      - >-
        #a.do(take)# a place in the ring, sword in hand, and the front rank of #b.whom# #one.v(be)#
        soon the thinner for it.
      - >-
        #a.do(call)# the stroke as if at drill, and the whole escort #one.v(lunge)# together, and
        some of #b.whom# #many.v(go)# down.
  - when: means=infantry|cavalry b.body=human|green
    say:
      - >-
        #a.do(cut)# into the little ring about #b.whom#, and it #one.v(close)# again smaller.
      - >-
        #a.do(strike)# at #b.whom#, but one of the bodyguard #one.v(step)# in front of the point,
        and #one.v(die)# of it.
      - >-
        #a.do(thin)# #b.names# escort, which #one.v(be)# fighting back to back about the standard.
  - when: means=bow|power b.body=human|green
    say:
      - >-
        #a.do(shoot)# into the little group about #b.whom#, and #a.v(leave)# a gap in it.
      - >-
        #a.do(mark)# #b.names# standard and #a.v(shoot)# at it, and one of the bodyguard
        #one.v(fall)# at its foot.

melee_gang:
  - when: b.body=human|green
    say:
      - >-
        #a.name# and #c.name# both #many.v(fall)# upon #b.names# bodyguard, and #many.v(thin)# it
        between them.
      - >-
        #b.do(be)# beset by #a.whom# and #c.whom# together, and #b.v(lose)# some of the escort to
        each.

melee_down:
  - when: a.body=human|green b.body!=human|green
    say:
      - >-
        #a.do(charge)# at the head of the bodyguard, and #b.name#, who #b.v(have)# not looked for
        such fury from so few, #b.v(break)# and #b.v(flee)#.
      - >-
        #a.do(cut)# down the captain of #b.whom# with #a.own# own hand, and the whole company
        #one.v(take)# to flight.
      - >-
        #a.do(lead)# the escort straight at the standard of #b.whom# and #a.v(hew)# it down, and the
        company #one.v(scatter)#.
      - >-
        #b.do(break)# upon #a.names# little bodyguard as upon a rock, and #b.v(stream)# away in
        rout.
  - when: b.body=human|green
    say:
      - >-
        #a.do(destroy)# #b.names# bodyguard to the last warrior, and #a.v(drive)# #b.him# from the
        field.
      - >-
        #a.do(kill)# all but three of the guards about #b.whom#, who #b.v(flee)# with those three,
        and #b.v(give)# no more orders in that battle.
      - >-
        #a.do(bring)# down #b.names# standard, and in the sight of both armies #a.v(sweep)# #b.him#
        from the field with the wreck of the bodyguard.
  - when: b.body=human|green means=infantry|cavalry
    say:
      - >-
        #a.do(cut)# down #b.names# guards one by one, until the two who #many.v(be)# left
        #many.v(take)# their commander by the arms and #many.v(drag)# #b.him# from the field.
      - >-
        #a.do(overrun)# the little knot about #b.whom#, who #b.v(be)# carried off in the rout, still
        shouting orders.
      - >-
        #a.do(burst)# the ring of guards about #b.whom#, who #b.v(cut)# a way out on the far side,
        almost alone, and #b.v(flee)# the field.
      - >-
        #a.do(scatter)# trumpeters, runners and bodyguard together, and #a.v(chase)# #b.whom# clean
        out of the battle.
      - >-
        #a.do(smash)# their way through to #b.whom#, who #b.v(call)# on the bodyguard to rally,
        #b.v(find)# that there #one.v(be)# nobody left to hear, and #b.v(flee)#.
      - >-
        #a.do(break)# in upon #b.whom#, who #b.v(escape)# from the field only because the last of
        the bodyguard #one.v(stay)# behind to die.
      - >-
        #a.do(press)# so close that a hand #one.v(tear)# the cloak from #b.whom#, who #b.v(flee)#
        without it, and #b.v(have)# no further part in the battle.
      - >-
        #a.do(bear)# down guards and standard in one heap on top of #b.whom#, who #b.v(be)# pulled
        out, half stunned, and hurried from the field.
      - >-
        #a.do(drive)# #b.whom# from one stand to another, each with fewer defenders, and from the
        third in headlong flight.
      - >-
        #a.do(kill)# one standard-bearer after another at the side of #b.whom#, who #b.v(stay)#
        until there #one.v(be)# nobody left to hold the staff, and only then #b.v(flee)#.
  - when: b.body=human|green means=bow|power
    say:
      - >-
        #a.do(shoot)# down the guards about #b.whom#, who, left alone beside the standard,
        #b.v(flee)# the field.

champions_parted:
  - when: mass
    say:
      - >-
        Through all this #a.name# and #b.name# #many.v(have)# fought on in a cleared ring, and
        #many.v(be)# fighting still when a flood of fugitives #one.v(pour)# between the swords.
      - >-
        #a.do(have)# not yet been able to finish with #b.whom#, and now never #a.v(will)#, for the
        battle #one.v(have)# been settled without waiting for its champions.
      - >-
        #a.name# and #b.name# #many.v(be)# the last on the field to learn how the day #one.v(have)#
        gone, and #many.v(draw)# apart with the question of the better sword still open.
      - >-
        #a.do(hear)# the note of the battle change, and #a.v(step)# back out of #b.names# reach to
        look. There #one.v(be)# nothing left for a champion to decide.
      - >-
        Nobody #one.v(be)# watching the champions now. #b.do(lower)# #b.own# point, and after a
        moment #a.name# #a.v(do)# the same.
      - >-
        The duel of the champions #one.v(be)# never finished. A rush of broken troops #one.v(carry)#
        #a.whom# one way and #b.whom# another.
      - >-
        "Another day," #b.name# #b.v(say)# to #a.whom#, for neither champion #one.v(have)#
        fallen, and there #one.v(be)# no longer a battle round them.
      - >-
        #a.do(have)# fought #b.whom# to a standstill, and it #one.v(be)# now clear that the
        champions might as well have stayed at home.
  - when: mass style=spare
    say:
      - "#a.name# and #b.name# #many.v(stop)# fighting. It no longer #one.v(matter)#."
      - "The champions #many.v(be)# both still standing. Nobody #one.v(be)# watching."
