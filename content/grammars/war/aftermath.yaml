# The end of a battle, the pursuit and the count, told at more length.
$when: mass

melee_won:
  - >-
    The battle #one.v(be)# won.
  - >-
    It #one.v(end)# as a gale #one.v(end)#, by gusts, each weaker than the last and with longer
    silences between, until there #one.v(come)# a silence that nothing #one.v(break)#, and #a.his#
    army #one.v(lift)# its head and #one.v(find)# itself alone upon the field.
  - >-
    Here and there a knot of the enemy still #one.v(stand)# back to back, not having heard; but the
    host that they #many.v(have)# belonged to #one.v(be)# gone, and one after another they
    #many.v(look)# round, and #many.v(lower)# their points, and the victory #one.v(be)# with
    #a.him#.
  - >-
    The trumpets of #a.his# army #many.v(sound)# the victory, such of them as #many.v(have)# anyone
    left to blow them, and the thin notes #many.v(go)# out over a field on which nothing hostile
    #one.v(remain)# upright.
  - when: a.body=human|green !a.fate
    say:
      - >-
        One by one the captured standards #many.v(be)# brought and thrown down before #a.him#, until
        there #one.v(be)# a heap of them as high as the knee, and the warriors who #many.v(bring)#
        them #many.v(stand)# about, too hoarse to cheer.

melee_lost:
  - >-
    The battle #one.v(be)# lost.
  - >-
    No one #one.v(give)# the order to retreat, and no one #one.v(can)# say afterwards at what moment
    it #one.v(have)# ceased to be a battle; but #a.his# army #one.v(be)# spread over all the country
    behind, and every part of it #one.v(be)# moving away.
  - >-
    The enemy's line, what there #one.v(be)# of it, #one.v(come)# forward at a walk over the ground
    where #a.his# host #one.v(have)# stood, and #one.v(meet)# nothing there but the dead and those
    who #many.v(cannot)# get up.
  - >-
    All that #one.v(have)# been drilled and furnished and marched so far, with so much pride,
    #one.v(have)# been spent in less than a zode, and #a.his# side #one.v(have)# nothing to show for
    it but a lost field.

melee_drawn:
  - when: reason=both_fell
    say:
      - >-
        The last two companies #many.v(break)# within sight of one another, and a great stillness
        #one.v(come)# down on a field that both armies #many.v(have)# paid for and neither
        #one.v(be)# there to take.

pursuit:
  - when: cause=pursued
    say:
      - >-
        #a.do(pursue)#, and #a.v(show)# no mercy to stragglers.
      - >-
        The pursuit that #a.do(launch)# #one.v(go)# on for haad after haad, past cast-off harness
        and foundered thoats and little groups sitting with their hands held up, and it
        #one.v(stop)# only when the hunters #many.v(can)# no longer stand.
      - >-
        There #one.v(be)# a narrow place on the road by which the beaten host #one.v(must)# go, and
        the victors #many.v(get)# there first.
      - >-
        Without waiting to count their own dead, the victors #many.v(go)# streaming off after
        the beaten, and for a long time the sounds of the chase #many.v(come)# back across the field,
        fainter and fainter, and from more and more directions.
      - >-
        Wherever the fugitives #many.v(look)# back they #many.v(see)# #a.his# pennons, never very
        near and never any farther off, and those who #many.v(sit)# down to rest #many.v(be)# not
        seen again.
      - >-
        #a.do(keep)# up the chase while there #one.v(be)# anyone in sight, and the prisoners
        #many.v(come)# back in long strings, roped neck to neck with their own harness.
  - when: cause=pursued a.body=human|green
    say:
      - >-
        More #many.v(be)# lost in running from a battle than in fighting it, as #a.do(know)# very
        well, and the fugitives #many.v(be)# followed so closely that not one in three #one.v(dare)#
        stop to drink.
      - >-
        #a.do(loose)# the freshest of the victors on the enemy's track, with orders to pass the
        stragglers and strike wherever two standards #many.v(be)# seen together.
      - >-
        The victors #many.v(spread)# out at #a.his# order into a line many haads long, and
        #many.v(sweep)# the country as hunters #many.v(beat)# it for banths.
  - when: cause=costly
    say:
      - >-
        #a.do(follow)# up the victory, and for some haads it #one.v(be)# mere slaughter; but the
        pursuers #many.v(string)# out as they #many.v(tire)#, and the foremost, coming alone upon a
        band that #one.v(have)# found its courage again, #many.v(be)# cut to pieces.
  - when: cause=withheld a.body=human|green
    say:
      - >-
        #a.do(look)# at the enemy's backs, and then at the victors, who #many.v(can)# scarcely hold
        their weapons, and #a.v(let)# the beaten army go.
  - when: cause=withheld
    say:
      - >-
        There #one.v(be)# no pursuit.

losses:
  - when: losses=total
    say:
      - >-
        #a.his# army #one.v(have)# ceased to exist.
      - >-
        Between the field and the flight the whole of #a.his# host #one.v(have)# been used up, and
        the banths, which #many.v(come)# down from the hills afterwards, #many.v(be)# the only ones
        to make a count of it.
      - >-
        Not one company of #a.his# army #one.v(be)# ever formed again.
  - when: losses=total a.people!=green
    say:
      - >-
        For many days afterwards, by ones and twos, people without weapons or metal #many.v(come)#
        begging to the doors of lonely farms, and #many.v(say)# that they #many.v(be)# travellers;
        and that #one.v(be)# all that #one.v(be)# ever seen again of #a.his# army.
      - >-
        Those who #many.v(watch)# from the walls for the return of #a.his# host #many.v(go)# on
        watching for a long time, and #many.v(see)# the road lie empty every day from end to end.
      - >-
        The rolls of #a.his# army #many.v(be)# found afterwards among the baggage, very fairly
        written, and there #one.v(be)# not a name in them that #one.v(can)# be marked as present.
  - when: losses=ruinous
    say:
      - >-
        What #one.v(be)# left of #a.his# army #one.v(gather)# at last in a hollow, a long way from
        the field, and one fire #one.v(be)# enough for each company, and at some of the fires there
        #one.v(be)# room to spare.
  - when: losses=ruinous a.people!=green
    say:
      - >-
        The officer who #one.v(call)# the roll of #a.his# host #one.v(give)# it up after the first
        page, and #one.v(ask)# instead that those present call out their own names.
  - when: losses=heavy
    say:
      - >-
        All night the survivors of #a.his# army #many.v(straggle)# in, and each #one.v(be)# asked
        for news of others, and when the count #one.v(be)# made it #one.v(appear)# that for every
        warrior in the ranks there #one.v(be)# about one more who #one.v(will)# never stand there
        again.
      - >-
        Half of #a.his# host, or near it, #one.v(be)# gone.
  - when: losses=light
    say:
      - >-
        It #one.v(prove)#, when the panic #one.v(have)# run itself out, that most of #a.his#
        warriors #many.v(be)# alive and unhurt, and within a day or two there #one.v(be)# an army
        again, sullen, and anxious for another trial.
