# Battle is joined. The muster has just said why the armies meet, and who is in them.
$when: mass

melee_opening:
  - when: "a.unit a.body=human|green"
    say:
      - >-
        #a.do(give)# a sign, and across the field #b.name# #b.v(give)# another, and all that
        glittering metal #one.v(begin)# to move.
  - motif: parley
    say:
      - >-
        There #one.v(be)# a last parley, at which nothing #one.v(be)# agreed, and the heralds
        #many.v(be)# scarcely back in the ranks when the trumpets #many.v(sound)#.
  - >-
    Across #ground# #a.name# #a.v(can)# make out #b.names# standard, and on either hand of it the
    ranks, pennon beyond pennon, already coming on.
  - motif: hush
    say:
      - >-
        The two armies #many.v(stand)# for a moment quite still. Harness #one.v(creak)#; somebody
        #one.v(cough)#; then a cry #one.v(go)# up from #b.names# side, and #a.names# army
        #one.v(answer)# it and #one.v(surge)# forward.
  - motif: jetan
    say:
      - >-
        The companies #many.v(stand)# like pieces on a jetan board, all in straight lines for the
        last time, until #b.name# #b.v(lift)# a hand and #b.v(make)# the first move.
  - when: "a.unit a.body=human|green"
    motif: parley
    say:
      - >-
        #b.name# #b.v(send)# to demand the field, and #a.name# #a.v(answer)# that anyone who
        #one.v(want)# it #one.v(may)# come and take it. Then the lines #many.v(advance)#.
  - >-
    The pickets #many.v(blunder)# together between the hosts, and supports #many.v(go)# out to the
    pickets, and before either commander #one.v(have)# given the word it #one.v(be)# a battle.
  - >-
    Steel #one.v(come)# out along the whole front of #a.names# army, with a sound like one long
    breath, and #b.names# host #one.v(answer)# it and #one.v(charge)#.
  - >-
    The armies #many.v(dress)# their lines, a slow business and a splendid one, with every jewel and
    point of metal flashing; and as the last file #one.v(find)# its place the trumpets
    #many.v(sound)# the advance.
  - motif: parley wrongs
    say:
      - >-
        Heralds #many.v(recite)# the wrongs of both sides at the tops of their voices. Nobody
        #one.v(be)# persuaded, and as soon as the ground between #one.v(be)# clear the two fronts
        #many.v(rush)# together.
  - when: "a.unit a.body=human|green"
    say:
      - >-
        #a.name# #a.v(go)# down the front of the army, saying little, but stopping here and there
        before some old comrade; and by the time that this #one.v(be)# done #b.names# trumpets
        #many.v(be)# sounding the advance.
      - >-
        "There they are," #a.name# #a.v(say)#, pointing to #b.names# standard, "and here are we. Let
        us shorten the distance." The army #one.v(roar)#, and #one.v(go)# forward.
  - motif: and_then
    say:
      - >-
        #b.names# army #one.v(come)# on as one long glitter, which #one.v(grow)# pennons, and then
        legs, and then faces; and the front ranks #many.v(meet)#.
  - when: "a.unit a.body=human|green"
    say:
      - >-
        Each host #one.v(sidle)# for a while to its right, looking for an advantage of ground and
        finding none, until #a.name# #a.v(lose)# patience and #a.v(sound)# the charge.
  - >-
    A single warrior #one.v(dash)# out from #b.names# line, unable to bear the waiting, and one
    company #one.v(follow)#, and then the next; and so the battle #one.v(begin)# without any order
    at all.
  - when: "a.unit a.body=human|green"
    say:
      - >-
        The last strap #one.v(be)# tightened and the last message for home given. #a.name#
        #a.v(can)# think of nothing more to wait for, and #a.v(nod)# to the trumpeter.
  - >-
    From wing to wing #b.names# warriors #many.v(beat)# hilt on harness, slowly and all together,
    until the throb of it #one.v(seem)# to come up through #ground#. #a.names# people #many.v(hear)#
    them out in silence, and then #many.v(advance)#.
  - when: "a.unit a.body=human|green"
    motif: parley
    say:
      - >-
        #b.name# #b.v(send)# an envoy to invite surrender. #a.name# #a.v(listen)# courteously to the
        end, #a.v(send)# back a broken sword, and #a.v(order)# the attack.
  - >-
    Somewhere a standard-bearer #one.v(stumble)#, and both armies, strung too tight to wait for a
    better signal than that dip of silk, #many.v(start)# forward.
  - >-
    The two lines #many.v(come)# on at a walk until the front ranks #many.v(can)# hear the creak of
    each other's harness, and #many.v(cover)# the last fifty yards at a run.
  - >-
    A single trumpet #one.v(speak)# from beside #b.names# standard, and before the note
    #one.v(have)# died fifty others #many.v(have)# taken it up, and both armies #many.v(be)# in
    motion.
  - when: "a.unit a.body=human|green"
    say:
      - >-
        #a.name# #a.v(draw)#, and #a.v(hold)# the blade aloft until the farthest file #one.v(can)#
        see it, and #a.v(bring)# it down; and the whole army #one.v(step)# off together.
      - >-
        An old officer #one.v(ask)# #a.whom# whether there #many.v(be)# any further orders. There
        #many.v(be)# none, and he #one.v(salute)# and #one.v(go)# to his place, and the advance
        #one.v(begin)#.
  - motif: salve
    say:
      - >-
        Behind each army the bearers #many.v(set)# out their pots of salve in rows. They
        #many.v(have)# hardly finished when the trumpets #many.v(blow)#, and the lines #many.v(go)#
        forward.
  - motif: insults
    say:
      - >-
        The front ranks #many.v(trade)# insults until they #many.v(have)# used up one another's
        ancestors, and then, at a word from #b.whom#, they #many.v(take)# to their swords.
  - when: "a.unit a.body=human|green"
    say:
      - >-
        #b.names# line #one.v(start)# forward with a cheer that #one.v(run)# from end to end of it,
        and #a.name# #a.v(order)# the whole army out to meet it.
  - when: a.body=human|green a.pov
    say:
      - >-
        #a.name# #a.v(have)# fought this battle a score of times in thought, winning and losing by
        turns, and it #one.v(be)# almost a relief to see #b.names# ranks stir and come on in
        earnest.
  - when: a.body=human|green a.people!=green
    say:
      - when: "a.unit"
        say:
          - >-
            "Remember who is waiting for you at home," #a.name# #a.v(call)# down the line, and the
            line #one.v(move)# off with a deep shout to meet the enemy.
  - when: a.body=human|green a.people=green
    say:
      - motif: laugh
        say:
          - >-
            #a.name# #a.v(laugh)# aloud at the sight of #b.names# array, and the laugh #one.v(run)#
            down the whole front of the horde and #one.v(swell)# into the roar of the charge.
  - when: numbers=worse a.body=human|green
    say:
      - motif: counted_twice
        say:
          - >-
            #a.name# #a.v(count)# the enemy's standards, #a.v(find)# them more than #a.own# own, and
            #a.v(keep)# the total to #a.himself#. Then the lines #many.v(move)#.
  - when: numbers=better
    say:
      - when: "a.unit a.body=human|green"
        say:
          - >-
            #a.name# #a.v(have)# more companies in the field than the enemy, and #a.v(advance)# them
            all together, meaning to make the numbers tell.
