# The battle as a whole, and the count of companies on each side. The viewer a is a warlord,
# or failing that a champion (no unit), or failing that a company (no human or green body).
$when: mass

melee_din:
  - when: cause=wounds
    say:
      - when: press
        say:
          - >-
            All along the front the work #one.v(go)# on, and a steady trickle of wounded
            #one.v(come)# back from it, holding themselves together.
      - motif: beast_simile
        say:
          - >-
            Seen whole, the battle #one.v(look)# like one huge animal, turning over and over and
            biting itself.
      - >-
        The lines #many.v(sway)#, #many.v(lock)#, and #many.v(sway)# again, and each time they
        #many.v(leave)# a fringe of bodies to show where they #many.v(have)# been.
      - >-
        The noise #one.v(settle)# into a kind of grinding, with cries in it, that #one.v(rise)# and
        #one.v(fall)# but never #one.v(stop)#.
      - when: press
        say:
          - when: "throng"
            say:
              - >-
                Elsewhere it #one.v(be)# plain give and take, a life for a yard, and the yard lost
                again.
      - >-
        The fallen #many.v(begin)# to hamper the living, and in places the ranks #many.v(fight)#
        standing on them.
      - >-
        No one in the ranks #one.v(can)# say who #one.v(be)# winning. Files #many.v(go)# in, and
        #many.v(come)# out shorter, and #many.v(be)# sent in again.
      - >-
        The smell of the battle #one.v(spread)# over the field: sweat, and leather, and blood.
      - when: throng
        say:
          - >-
            The standards #many.v(jerk)# and #many.v(totter)# above the crush, and under them people
            #many.v(be)# dying.
      - >-
        The rear ranks #many.v(move)# up into the places of the front, and #many.v(have)# not long
        to wait before others #many.v(move)# into theirs.
      - motif: salve
        say:
          - >-
            Bearers #many.v(go)# by at a trot with pots of salve, and #many.v(come)# back with the
            pots scraped clean.
      - >-
        The killing #one.v(go)# on.
      - motif: smith
        say:
          - >-
            The two hosts #many.v(hew)# at one another with a noise like all the smiths of Barsoom
            at work together, and behind them the rows of the wounded #many.v(grow)# longer.
      - >-
        Nobody in the ranks #one.v(know)# anything of the battle but the three or four faces
        opposite, and when one of these #one.v(vanish)# another #one.v(take)# its place.
  - when: cause=wounds a.body=human|green a.unit
    say:
      - >-
        An officer #one.v(reel)# up to #a.whom# with a report, #one.v(salute)# with the arm that
        still #one.v(work)#, and #one.v(go)# back.
  - when: cause=misses
    say:
      - when: press
        say:
          - >-
            Elsewhere there #one.v(be)# a vast deal of noise and very little harm.
          - >-
            For the rest, the armies #many.v(lean)# on each other like spent wrestlers, and nothing
            #one.v(change)#.
          - motif: insults
            say:
              - >-
                Other rushes #many.v(start)# and #many.v(peter)# out, insults #many.v(be)#
                exchanged, and the front #one.v(stay)# where it #one.v(be)#.
      - >-
        A lull #one.v(fall)#, which no commander #one.v(have)# ordered, for both sides
        #many.v(have)# found at once that they #many.v(must)# breathe.
      - >-
        Then, for a time, attack after attack #one.v(be)# begun with a shout and given up with
        nobody the worse.
      - when: press
        say:
          - >-
            Along the rest of the line stroke #one.v(meet)# parry, and the officers #many.v(scold)#
            in vain.
      - >-
        The whole battle #one.v(shuffle)# some way to the left, and #one.v(have)# little else to
        show for its trouble.

melee_tide:
  - when: numbers=better a.body=human|green
    say:
      - >-
        #a.names# side now #one.v(have)# more companies in the field than the enemy.
      - >-
        When the gains and losses #many.v(be)# all cast up, the weight of numbers #one.v(have)#
        passed to #a.names# side, and the rawest recruit #one.v(can)# feel the difference.
      - >-
        #a.names# side now #one.v(have)# the longer line, and without any order the ends of it
        #many.v(begin)# to curl round the enemy.
      - >-
        The enemy #one.v(be)# short of companies now, and #one.v(must)# rob one part of the line to
        patch another.
      - motif: the_wounded
        say:
          - >-
            Word #one.v(run)# through the ranks on #a.names# side that they now #many.v(outnumber)#
            the enemy, and even the wounded #many.v(begin)# asking for their weapons.
      - motif: cheer
        say:
          - >-
            The enemy, now outnumbered, #one.v(begin)# to huddle together, and on #a.names# side the
            warriors #many.v(see)# it and #many.v(cheer)#.
  - when: numbers=better a.body=human|green a.unit
    say:
      - >-
        #a.do(count)# the standards still aloft, and the greater number #many.v(be)# now on #a.own#
        side.
      - >-
        #a.do(have)# more companies than the enemy now, and #a.v(begin)# to consider how to make the
        most of them.
      - motif: counted_twice
        say:
          - when: "throng"
            say: >-
              An officer #one.v(tell)# #a.whom#, "They have fewer companies than we," and
              #one.v(count)# again, to make sure.
      - >-
        The army opposed to #a.whom# #one.v(be)# now outnumbered, and its line #one.v(be)# beginning
        to stretch thin.
      - when: "!a.held"
        say: >-
          #a.name# #a.v(run)# an eye over the enemy's standards. "Now we outnumber them. Do not let
          them forget it."
  - when: numbers=better a.body!=human|green
    say:
      - >-
        #a.name# and their friends now #many.v(outnumber)# the companies left against them.
      - motif: cheer
        say:
          - >-
            #a.do(see)# that the enemy #one.v(be)# now outnumbered, and #a.v(raise)# a cheer.
  - when: numbers=worse a.body=human|green
    say:
      - >-
        Taking the field as a whole, the odds #many.v(have)# turned against #a.names# side, which
        now #one.v(have)# fewer companies than the enemy.
      - when: alone
        say:
          - >-
            #a.names# side #one.v(be)# down to its last company, and the enemy #one.v(have)# more
            than one to bring against it.
          - >-
            One company #one.v(be)# all that #one.v(remain)# on #a.names# side, and it #one.v(draw)#
            in its flanks and #one.v(make)# ready to sell itself dearly.
      - >-
        The enemy #one.v(have)# more companies now, and on #a.names# side the ranks #many.v(be)#
        spread thinner to face them.
      - >-
        #a.names# side #one.v(be)# outnumbered now, and the enemy's line #one.v(reach)# beyond it at
        both ends.
      - >-
        On #a.names# side the warriors #many.v(look)# to right and left for standards that
        #many.v(be)# no longer there. They #many.v(be)# outnumbered, and they #many.v(know)# it.
      - motif: cheer
        say:
          - >-
            The enemy, counting standards, #one.v(find)# that #a.names# side now #one.v(have)# the
            fewer companies in the field, and #one.v(send)# up a shout of triumph.
      - >-
        Behind the line on #a.names# side the cooks and bearers #many.v(be)# given weapons, for the
        enemy now #one.v(have)# more companies in the field.
  - when: numbers=worse a.body=human|green a.unit
    say:
      - >-
        #a.do(look)# along #a.own# line, and #a.v(come)# too soon to the end of it. The enemy
        #one.v(have)# more companies now.
      - motif: counted_twice
        say:
          - >-
            #a.do(count)# the standards twice over, and both times the enemy #one.v(have)# more.
      - motif: reserve
        say:
          - >-
            #a.names# army #one.v(be)# outnumbered now. Every part of the line #one.v(need)# a fresh
            company, and there #one.v(be)# none to send.
      - motif: reserve call_for_help
        say:
          - >-
            It #one.v(be)# no secret that #a.names# army #one.v(be)# outnumbered now, and that it
            #one.v(be)# useless to send for help where there #one.v(be)# not a sword to spare.
      - >-
        #a.name# #a.v(had begun)# with a plan for winning the battle, and now, with fewer companies
        than the enemy, #a.v(cast)# about for a plan to prolong it.
      - >-
        An officer #one.v(count)# standards, and #one.v(report)# that the enemy #one.v(have)# the
        more companies. "Then we shall not have to look for them," #a.name# #a.v(answer)#.
  - when: numbers=worse a.body!=human|green
    say:
      - >-
        #a.name# #a.v(look)# about for their friends, and #a.v(see)# more hostile standards than
        friendly ones.
      - >-
        The count of companies now #one.v(stand)# against #a.whom# and their side.
  - when: numbers=even
    say:
      - when: "!alone"
        say:
          - >-
            Standard for standard the two armies #many.v(be)# now equal, and the battle #one.v(be)#
            still to win.
      - >-
        Neither army now #one.v(have)# a company more than the other.
      - when: "!alone"
        say:
          - >-
            Neither line #one.v(can)# overlap the other now, for the same number of companies
            #one.v(stand)# in each.
          - >-
            The armies now #many.v(stand)# level in companies, and every officer on the field
            #one.v(know)# what the loss of the next one #one.v(may)# mean.
      - when: alone
        say:
          - >-
            Each army #one.v(be)# down to a single company now, and on those two the whole quarrel
            #one.v(hang)#.
          - >-
            Of all the standards that #many.v(had come)# to the field, only two #many.v(be)# still
            aloft, one on either side.
          - >-
            One company #one.v(remain)# to each army, and the two #many.v(look)# at each other
            across the wreck of the rest.
          - >-
            It #one.v(have)# come to one company against one, with nothing behind either.
          - >-
            Two hosts #many.v(had met)# in that place, and two companies #many.v(be)# left to decide
            between them.
      - when: "!alone"
        say:
          - >-
            After so much labour and so many lives, the two hosts #many.v(have)# the same number of
            companies in the field.
          - >-
            The losses #many.v(have)# brought the armies level, company for company, and it
            #one.v(will)# come down to which #one.v(can)# go on the longer.
      - >-
        The count of companies #one.v(be)# now even.
  - when: numbers=even a.body=human|green a.unit
    say:
      - when: "!alone"
        say:
          - motif: counted_twice
            say:
              - >-
                #a.do(count)# the companies on both sides, and #a.v(count)# again, and #a.v(find)#
                them equal.
          - >-
            An officer #one.v(report)# that, company for company, the armies #many.v(be)# level.
            "Then it will go to the more obstinate," #a.name# #a.v(say)#.
