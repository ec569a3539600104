# The battle as a whole.
$when: mass

melee_opening:
  - >-
    The two hosts #many.v(have)# been in sight of each other for a long time. Then #a.do(give)# a
    sign, and #b# another, and all that glittering metal #one.v(begin)# to move.
  - >-
    There #one.v(have)# been a parley, at which #b# and #a# #many.v(have)# agreed on nothing but the
    place. The heralds #many.v(be)# scarcely back when the trumpets #many.v(sound)#.
  - >-
    Across #ground# #a.do(can)# make out #b.his# standard, and on either hand of it the ranks,
    pennon beyond pennon, already coming on.
  - >-
    It #one.v(be)# very quiet, as it often #one.v(be)# just before. Harness #one.v(creak)#; somebody
    #one.v(cough)#; then a cry #one.v(go)# up from #b.his# side, and #a.his# army #one.v(go)#
    forward to meet it.
  - >-
    Like pieces on a jetan board the companies #many.v(take)# their places, #a.hers# on this side
    and #b.hers# on that, and for the last time they #many.v(be)# all in straight lines.
  - >-
    #b.do(have)# sent to demand the road, and #a.do(have)# sent back to say that it #one.v(may)# be
    had for the taking.
  - >-
    It #one.v(have)# been no plan of #a.hers#, nor of #b.hers#, to fight here. But the scouts
    #many.v(have)# blundered together, and supports #many.v(have)# gone to the scouts, and now it
    #one.v(be)# a battle.
  - >-
    Swords #many.v(come)# out along the whole front of #a.names# army, with a sound like one long
    breath, and #b.his# host #one.v(answer)# it.
  - when: numbers=worse
    say:
      - >-
        #a.do(count)# the standards that #b.do(have)# brought, and #a.v(keep)# the total to
        #a.himself#. Then the lines #many.v(move)#.
  - when: numbers=better
    say:
      - >-
        #a.do(have)# more standards in the field than #b#, and #a.v(advance)# them all together,
        meaning to make the numbers tell.

melee_din:
  - when: cause=wounds
    say:
      - >-
        All along the front the work #one.v(go)# on, and a steady trickle of wounded #one.v(come)#
        back past #a.him#, holding themselves together.
      - >-
        From where #a.do(stand)# the battle #one.v(look)# like one huge animal, turning over and
        over and biting itself.
      - >-
        The lines #many.v(sway)#, #many.v(lock)#, and #many.v(sway)# again, and each time they
        #many.v(leave)# a fringe of bodies to show where they #many.v(have)# been.
      - >-
        #a.do(can)# hear more than #a.he# #a.v(can)# see: a grinding, with cries in it, that
        #one.v(rise)# and #one.v(fall)# but never #one.v(stop)#.
      - >-
        Elsewhere it #one.v(be)# plain give and take, a life for a yard, and the yard lost again.
      - >-
        The fallen #many.v(be)# beginning to hamper the living, and in places the ranks
        #many.v(fight)# standing on them.
      - >-
        No one #one.v(can)# say who #one.v(be)# winning. Companies #many.v(go)# in, and
        #many.v(come)# out smaller, and #many.v(be)# sent in again.
      - >-
        The smell of the battle #one.v(reach)# #a.him#, hot leather and sweat and blood.
      - >-
        To right and left the standards #many.v(jerk)# and #many.v(totter)# above the crush, and
        under each of them people #many.v(be)# dying.
      - >-
        The rear ranks #many.v(step)# up into the places of the front, and #many.v(have)# not long
        to wait before others #many.v(step)# into theirs.
      - >-
        Bearers #many.v(go)# by #a.him# at a trot with pots of salve, and there #many.v(be)# not
        nearly enough of them.
  - when: cause=wounds a.body=human|green
    say:
      - >-
        A padwar #one.v(reel)# up to #a.him# with a report, #one.v(salute)# with the arm that still
        #one.v(work)#, and #one.v(go)# back.
  - when: cause=misses
    say:
      - >-
        For a time there #one.v(be)# a vast deal of noise and very little harm.
      - >-
        The armies #many.v(lean)# on each other like spent wrestlers, and #a.do(can)# see no change
        anywhere.
      - >-
        Rushes #many.v(start)# and #many.v(peter)# out, insults #many.v(be)# exchanged, and the
        front #one.v(stay)# where it #one.v(be)#.
      - >-
        One of those lulls #one.v(fall)# that no commander #one.v(order)#, when both sides
        #many.v(find)# at once that they #many.v(must)# breathe.
      - >-
        #a.do(watch)# attack after attack go in and slide off.
      - >-
        Everywhere guard #one.v(meet)# stroke, and the officers #many.v(scold)# in vain.
      - >-
        The whole battle #one.v(shuffle)# some way to the left, and #one.v(have)# nothing else to
        show for its trouble.

melee_tide:
  - when: numbers=better
    say:
      - >-
        #a.do(have)# leisure to look about, and what #a.he# #a.v(see)# #one.v(be)# an enemy
        stretched thin and glancing over its shoulder.
      - >-
        #a.do(count)# the standards still aloft, and the greater number #many.v(be)# on #a.own#
        side.
      - >-
        The weight #one.v(have)# passed to #a.his# army, and the meanest warrior in it #one.v(can)#
        feel the difference.
      - >-
        There #many.v(be)# companies on #a.his# side now with nobody in front of them.
  - when: numbers=worse
    say:
      - >-
        It #one.v(need)# no counting to tell #a.him# how the matter #one.v(stand)#, for every
        company on that side #one.v(be)# now doing the work of two.
      - >-
        #a.do(look)# along the line, and the looking #one.v(be)# too soon done.
      - >-
        The other army #one.v(overlap)# #a.hers# now, and #one.v(be)# beginning to find it out.
      - >-
        Reckon it how #a.do(may)#, there #many.v(be)# more standards over there than here.
  - when: numbers=even
    say:
      - >-
        The advantage, such as it #one.v(have)# been, #one.v(be)# gone, and #a.do(see)# two battered
        armies of one size.
      - >-
        Standard for standard, the two armies #many.v(be)# now equal, and all #one.v(be)# to do again.
      - >-
        The scales #many.v(have)# come level, and #a.do(have)# nothing more to throw in.
