# Champions who call each other out, and warlords who have to fight for themselves.
# A human or green body is one of these; a warlord has a bodyguard of ten.
$when: mass

challenged:
  - >-
    #a.do(call)# #b.whom# out to single combat, and the challenge #one.v(be)# taken.
  - >-
    #a.do(pace)# along the edge of the battle, demanding whether there #one.v(be)# anyone who
    #one.v(dare)# fight alone, and at the third turning #a.v(find)# #b.whom# standing in the way.
  - >-
    "I have heard a great deal of you," #a.name# #a.v(call)# to #b.whom#, "and I should like to know
    how much of it is true." A space #one.v(be)# cleared for the champions.
  - >-
    By a custom older than either army, no hand #one.v(may)# be raised against a champion who
    #one.v(go)# out with lifted blade; and so #a.name# #a.v(pass)# unharmed through the skirts of
    the battle to the place where #b.name# #b.v(wait)#.
  - >-
    #a.do(send)# a herald to #b.whom# with a courteous challenge, and #a.v(follow)# so close behind
    that the answer #one.v(be)# given in person, with drawn steel.
  - >-
    #a.do(catch)# #b.names# eye across the whole width of the fighting. No other challenge
    #one.v(be)# needed, and both champions #many.v(make)# for the same piece of open ground.
  - >-
    "That metal is too good for you," #a.name# #a.v(shout)#, "and I have come to take it!" #b.name#
    #b.v(come)# out to defend it.
  - >-
    #a.do(unbuckle)# an armlet and #a.v(toss)# it on #ground# by way of challenge, and a roar
    #one.v(go)# up as #b.name# #b.v(stride)# forward and #b.v(set)# a foot on it.
  - >-
    #a.do(cry)# a challenge to #b.whom#, who #b.v(put)# aside the friends that #many.v(beg)# to
    answer it instead, and #b.v(go)# out alone.
  - >-
    #a.do(shout)# one name over the din, again and again, until #b.name# #b.v(shoulder)# out through
    the ranks to answer to it, blade in hand.
  - >-
    #a.do(step)# out before the line and #a.v(offer)# to show both armies which #one.v(have)# the
    better champion. #b.name# #b.v(be)# very willing.
  - >-
    #a.do(hurl)# a spear with a strip of silk on it, so that it #one.v(stand)# quivering at
    #b.names# feet. #b.name# #b.v(pluck)# it up, and #b.v(come)# out to fight.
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
    #a.do(point)# to a patch of clear ground apart from the armies. #b.name# #b.v(nod)#, and there
    the champions #many.v(meet)#.
  - >-
    #a.do(search)# the opposing host for its champion, and, finding #b.whom#, #a.v(lift)# #a.own#
    weapon in the salute that #one.v(cannot)# be declined.
  - >-
    The nearest warriors of both sides #many.v(make)# room without being told, for #a.name#
    #a.v(have)# cried a challenge and #b.name# #b.v(be)# coming to meet it.
  - >-
    "Leave the others to their work," #a.name# #a.v(call)#. "You and I have our own." #b.name#
    #b.v(step)# out from among the standards.
  - >-
    #a.do(score)# a line on #ground# with the point of #a.own# weapon, and #a.v(invite)# #b.whom# to
    cross it. #b.name# #b.v(cross)# it at a run.
  - >-
    "Kaor!" #a.name# #a.v(call)# from the edge of the battle, waiting there alone with bared steel.
    #b.name# #b.v(return)# the greeting, and #b.v(come)# over to fight.
  - >-
    #a.do(inquire)# loudly whether #b.name# #b.v(have)# been left behind with the baggage. The
    answer #one.v(come)# on foot and at great speed, and the champions #many.v(engage)#.
  - >-
    #a.do(salute)# #a.own# own standard, #a.v(turn)# #a.own# back on it, and #a.v(go)# out to fight
    #b.whom# hand to hand.
  - >-
    Wagers #many.v(be)# already passing in the rear ranks when #a.name# #a.v(call)# out #b.whom#,
    and the champions #many.v(go)# apart to settle them.
  - >-
    "Name your ground," #a.name# #a.v(call)#. "This will do," #b.name# #b.v(answer)#, and the
    champions #many.v(cross)# blades on the spot.
  - >-
    #a.do(plant)# a pennon well clear of the fighting and #a.v(stand)# beside it with folded arms,
    until #b.name# #b.v(come)# over to try to pull it up.

engaged:
  - >-
    #a.do(make)# straight for #b.whom#, who #b.v(have)# only a bodyguard of ten to meet them.
  - >-
    #a.do(work)# round by the edge of the field and #a.v(fall)# upon #b.whom#, whose first warning
    #one.v(be)# a runner dropping dead with the message undelivered.
  - >-
    "The standard!" someone #one.v(scream)# among #a.whom#. "Take the standard!" And the whole
    company #one.v(come)# down upon #b.whom# and the little bodyguard.
  - >-
    #a.do(find)# nothing between themselves and #b.whom# but two hundred yards of open ground and an
    escort of ten, and #a.v(start)# across it with a yell.
  - >-
    The escort #one.v(urge)# #b.whom# to withdraw while there #one.v(be)# time, and #one.v(be)#
    still urging it when #a.name# #a.v(arrive)#, and there #one.v(be)# nothing to do but form a ring
    and draw.
  - >-
    Whoever #one.v(will)# see a whole battle #one.v(must)# stand where the whole battle #one.v(can)#
    see. #a.name# #a.v(have)# marked #b.names# post, and now #a.v(come)# swarming up to it.
  - >-
    #a.do(leave)# lesser game and #a.v(close)# in on #b.whom#, whose ten attendants #many.v(throw)#
    off their cloaks and #many.v(stand)# to meet a company.
  - >-
    #a.do(wait)# until #b.name# #b.v(have)# nobody at hand but the bodyguard, and then #a.v(rush)#
    the standard.
  - >-
    #a.do(burst)# in among #b.names# runners and trumpeters, and #b.name# #b.v(have)# to leave the
    battle to fight itself.
  - >-
    Nobody #one.v(have)# been watching #a.whom#, until a sentry #one.v(cry)# out; and then #b.name#,
    who #b.v(have)# been directing an army, #b.v(be)# fighting for life behind ten blades.
  - >-
    Reasoning that an army #one.v(have)# only one head, #a.name# #a.v(ignore)# the rest of the field
    and #a.v(go)# for #b.whom#.
  - >-
    #a.do(trace)# the runners back to where the orders #many.v(come)# from, and #a.v(fall)# upon
    #b.whom# and the handful about the standard.
  - >-
    #a.do(come)# round the end of the battle and upon #b.whom# from behind, and the bodyguard
    #one.v(have)# barely time to face about.
  - >-
    #b.do(break)# off in the middle of an order and #b.v(draw)#, for #a.name# #a.v(be)# already upon
    the bodyguard.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(form)# a ring about #b.whom#, to keep off any attack.
      - >-
        Taking no part in the battle, #a.name# #a.v(keep)# close round #b.names# standard.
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
        #a.do(lead)# the bodyguard against #b.whom#, and the boldest of that company #many.v(pay)#
        for being foremost.
      - >-
        #a.do(fight)# like a common soldier in the midst of the escort, and #b.do(leave)# some dead
        about that little group.
      - >-
        #a.do(head)# one short, furious sally, and #a.v(cut)# down the nearest of #b.whom#.
      - >-
        #a.do(pick)# out an officer of #b.whom#, #a.v(kill)# him, and #a.v(step)# back within the
        ring of the bodyguard.
      - >-
        #a.do(have)# not forgotten, in learning to command, how to use a sword, and the front rank
        of #b.whom# #one.v(be)# the thinner for it.
      - >-
        #a.do(call)# the stroke as if at drill, and the whole escort #one.v(lunge)# together into
        #b.whom#, and not in vain.
  - when: means=infantry|cavalry b.body=human|green
    say:
      - >-
        #a.do(cut)# into the little ring about #b.whom#, and it #one.v(close)# again smaller.
      - >-
        One of #b.names# bodyguard #one.v(step)# in front of a point, and so #a.name# #a.v(kill)# a
        warrior instead of a commander.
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
        #a.name# and #c.name# both #many.v(single)# out #b.names# bodyguard, and not all of it
        #one.v(stay)# on its feet.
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
        #a.do(lead)# the escort straight at the standard of #b.whom#. It #one.v(go)# down, and
        #b.name# #b.v(scatter)#.
      - >-
        #b.do(break)# upon #a.names# little bodyguard as upon a rock, and #b.v(stream)# away in
        rout.
  - when: b.body=human|green
    say:
      - >-
        #a.do(destroy)# #b.names# bodyguard, and #b.name# #b.v(be)# driven from the field.
      - >-
        #b.do(lose)# so many of the escort to #a.whom# that there #one.v(be)# nothing left but
        flight, and no more orders #many.v(come)# from that quarter.
      - >-
        #a.do(bring)# down #b.names# standard, and in the sight of both armies #b.name# #b.v(be)#
        swept from the field with the wreck of the bodyguard.
  - when: b.body=human|green means=infantry|cavalry
    say:
      - >-
        One by one the bodyguard #one.v(go)# down before #a.whom#, until the two who #many.v(be)#
        left #many.v(take)# #b.whom# by the arms and #many.v(drag)# their commander from the field.
      - >-
        #a.do(overrun)# the little knot about the standard, and #b.name# #b.v(be)# carried off in
        the rout, still shouting orders.
      - >-
        #a.do(burst)# the ring of #b.names# escort. #b.name# #b.v(cut)# a way out on the far side,
        almost alone, and #b.v(flee)# the field.
      - >-
        #a.do(scatter)# trumpeters, runners and bodyguard together, and #a.v(chase)# #b.whom# clean
        out of the battle.
      - >-
        #b.do(try)# to rally the escort against #a.whom#, #b.v(find)# that there #one.v(be)# no
        escort left to rally, and #b.v(flee)#.
      - >-
        "Go, while we can hold them!" #one.v(cry)# the last of the bodyguard, as #a.name#
        #a.v(break)# in; and #b.name# #b.v(flee)# the field.
      - >-
        #a.do(press)# so close that a hand #one.v(tear)# the cloak from #b.names# shoulders.
        #b.name# #b.v(escape)# without it, and #b.v(have)# no further part in the battle.
      - >-
        #a.do(trample)# #b.names# escort under. #b.name# #b.v(be)# pulled out of the heap, half
        stunned, and hurried away from the field.
      - >-
        #a.do(drive)# #b.whom# from one stand to another, each with fewer defenders, and from the
        third in headlong flight.
      - >-
        #b.do(fight)# beside the standard until #a.name# #a.v(have)# killed all who #many.v(can)#
        hold it up, and only then #b.v(turn)# and #b.v(flee)#.
  - when: b.body=human|green means=bow|power
    say:
      - >-
        #a.do(shoot)# down the bodyguard where it #one.v(stand)#, and #b.name#, left alone beside
        the standard, #b.v(flee)# the field.
