# The armies meet, and the fortunes of the day, told at more length.
$when: mass

melee_opening:
  - >-
    Company after company #a.do(bring)# the army out of column and into line, a slow business, and a
    splendid one, with every jewel and point of metal flashing as the ranks #many.v(wheel)#; and
    opposite, with equal deliberation, #b.do(do)# the same.
  - >-
    The heralds #many.v(have)# gone out from #a.him# and from #b.him#, and #many.v(have)# recited
    the wrongs of both sides at the tops of their voices for the better part of a zode, and now they
    #many.v(come)# back and the ground between #one.v(lie)# empty.
  - >-
    #a.do(go)# down the front of the army from one wing to the other, saying little, but stopping
    here and there before some old comrade; and by the time that this #one.v(be)# done #b.his#
    trumpets #many.v(be)# sounding the advance.
  - >-
    "There they are," #a.do(say)#, pointing to #b.his# standard, "and here are we. I have no other
    plan to give you." The army #one.v(roar)#, and #one.v(go)# forward.
  - >-
    At first #b.his# army #one.v(be)# only a long glitter, low down and far away, that #one.v(may)#
    be anything; then it #one.v(grow)# pennons, and then legs, and then faces, and #a.do(give)# the
    word to stand to arms.
  - >-
    #b.do(attack)# without parley, and #a.do(have)# barely time to form a line.
  - >-
    For three days the two armies #many.v(have)# marched side by side, each looking for an advantage
    of ground and neither finding it, until the water #one.v(run)# low and #a.do(resolve)# to fight
    #b.him# then and there.
  - >-
    A single warrior #one.v(run)# out from #b.his# line, unable to bear the waiting, and the company
    behind #one.v(follow)#, and the next #one.v(follow)# that; and so, before #a.do(have)# given any
    order at all, the battle #one.v(be)# begun.
  - >-
    The baggage #one.v(have)# been sent to the rear, and the salves laid out in rows, and every
    warrior who #one.v(have)# a message to leave #one.v(have)# left it; and #a.do(look)# across at
    #b.his# host and #a.v(can)# think of nothing more to wait for.
  - >-
    #a.do(have)# slept little, and #a.v(have)# fought this battle against #b.him# a score of times
    in the night, winning and losing by turns; it #one.v(be)# almost a relief to see the real ranks
    stir and come on.
  - >-
    From wing to wing of #b.his# army the warriors #many.v(begin)# to beat hilt on harness, slowly
    and all together, until #ground# #one.v(seem)# to throb with it; and #a.his# people
    #many.v(hear)# it out in silence, and then #many.v(advance)#.
  - >-
    An envoy #one.v(have)# come from #b.him# with terms, and #a.do(have)# listened courteously to
    the end of them, and #a.v(have)# sent back a broken sword.
  - >-
    There #one.v(be)# not so much water in all that country as #one.v(will)# serve two armies, as
    both #b.name# and #a.name# #many.v(know)#, so that no herald #one.v(be)# sent and no reason
    given.
  - when: a.people!=green
    say:
      - >-
        "Remember who is watching from the walls at home," #a.do(call)# down the line; and from
        beyond the empty ground #b.his# voice #one.v(can)# be heard, thin with distance, saying very
        much the same.

melee_tide:
  - when: numbers=better
    say:
      - >-
        The enemy #one.v(be)# outnumbered now.
      - >-
        It #one.v(begin)# to be the other army that #one.v(must)# rob one part of its line to patch
        another, and #a.do(watch)# the same tired company hurried from left to right and back again,
        and #a.v(know)# what that #one.v(mean)#.
      - >-
        Both ends of #a.his# line now #many.v(reach)# beyond the enemy's, and without any order they
        #many.v(begin)# to curl inward.
  - when: numbers=worse
    say:
      - >-
        The odds #many.v(have)# turned against #a.him#.
      - >-
        Wherever #a.do(look)# there #one.v(be)# a place that #one.v(need)# a fresh company, and
        there #one.v(be)# no fresh company, nor any that #one.v(can)# be taken from one danger
        without opening a worse.
      - >-
        The enemy #one.v(have)# companies to spare now, and #a.his# people #many.v(can)# see them,
        standing in good order behind the front, waiting to be told where to come.
  - when: numbers=worse a.body=human|green
    say:
      - >-
        The officers #many.v(have)# stopped sending to #a.him# for help, knowing that there
        #one.v(be)# none, and the line #one.v(draw)# in upon itself before an enemy that
        #one.v(have)# now the greater number.
      - >-
        #a.do(have)# begun with a plan for winning the battle, and now, with the greater number of
        standards on the other side, #a.v(begin)# to think of plans for prolonging it.
  - when: numbers=even
    say:
      - >-
        After so much labour and so many lives the two hosts #many.v(stand)# exactly equal, and
        #a.do(see)# that it #one.v(will)# come down to which of them #one.v(can)# go on the longer.
      - >-
        Neither army now #one.v(have)# a company more than the other.

melee_din:
  - when: cause=wounds
    say:
      - >-
        The killing #one.v(go)# on.
      - >-
        Along a front of half a haad the two hosts #many.v(stand)# and #many.v(hew)# at one another,
        with a noise like all the armourers of Barsoom at work together, and behind each of them the
        rows of the wounded #many.v(grow)# steadily longer.
      - >-
        Nobody in the ranks #one.v(know)# anything of the battle but the three or four faces
        opposite and the shoulder on either side, and when one of these #one.v(vanish)# another
        #one.v(take)# its place, and there #one.v(be)# no time to learn whose.

closeup:
  - >-
    A wounded warrior of #a.whom# #one.v(sit)# with his back against a dead one, calling out advice
    to his friends in a calm voice, and they #many.v(answer)# him over their shoulders for some time
    after he #one.v(have)# stopped.
  - >-
    In the midst of #a.whom# a woman who #one.v(have)# lost her weapon #one.v(go)# on keeping her
    place in the rank, empty-handed, because it #one.v(have)# not occurred to her that there
    #one.v(be)# anywhere else to be.
  - >-
    One of #a.whom# #one.v(find)# an enemy lying at his feet, alive and looking at him, and after a
    moment #one.v(shift)# his stance so as not to tread on the hand.
  - >-
    Among #a.him# two who #many.v(have)# a duel appointed for the morrow #many.v(be)# fighting back
    to back, each taking the greatest care that nothing #one.v(happen)# to the other.
  - >-
    A young warrior of #a.whom# #one.v(have)# been sick, and #one.v(be)# ashamed, and the veteran
    beside her #one.v(say)#, without turning his head, that he #one.v(have)# been so before every
    battle for four hundred years.
  - >-
    One of #a.whom# #one.v(keep)# count aloud, though of what nobody #one.v(know)#.
  - >-
    At the rear of #a.whom# a bearer with one pot of salve left #one.v(stand)# between two who
    #many.v(need)# it, and #one.v(look)# from the one to the other, and #one.v(kneel)#.
