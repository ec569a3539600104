# How a battle ends, the pursuit, and the count.
$when: mass

melee_won:
  - >-
    The noise #one.v(thin)#, and #one.v(come)# from farther and farther off, until single voices
    #many.v(can)# be told apart; and the burden of all of them #one.v(be)# that #a.his# side
    #one.v(have)# won.
  - >-
    All at once there #one.v(be)# nobody left to fight. The cheering #one.v(begin)# raggedly, far
    down the line, and #one.v(roll)# toward the standard of #a.his# army.
  - >-
    The last formed company of the enemy #one.v(be)# gone from the field, and #a.his# side
    #one.v(stand)# upon it, swaying, too tired as yet to be glad.
  - >-
    So the battle #one.v(be)# won for #a.his# side, and all across #ground# warriors #many.v(sit)#
    down wherever they #many.v(happen)# to be.
  - >-
    Swords #many.v(go)# up here and there, and then all together. The field #one.v(belong)# to
    #a.his# army.
  - when: "!a.fate"
    say:
      - >-
        #a.do(look)# for the next enemy standard, and there #one.v(be)# none. It #one.v(take)# a
        moment to understand that this #one.v(be)# victory.
  - when: "!a.fate a.body=human|green"
    say:
      - >-
        An officer with no voice left #one.v(come)# to tell #a.him# that the field #one.v(be)# won,
        and #one.v(have)# to do it by signs.
  - when: a.fate
    say:
      - >-
        The victory #one.v(go)# to #a.his# side, though others #many.v(have)# had to finish the
        winning of it.

melee_lost:
  - >-
    Of all the standards that #many.v(have)# gone forward so bravely on #a.his# side, not one
    #one.v(be)# still facing the enemy, and there #one.v(be)# no doubt left in any mind whose the
    field #one.v(be)#.
  - >-
    There #one.v(be)# no longer any army on #a.his# side, only people going away, and the field
    #one.v(be)# left to the enemy.
  - >-
    The last formed company of #a.his# host #one.v(be)# gone, and with it the battle.
  - >-
    From the other side #one.v(rise)# a long, hoarse, astonished cheer. #a.his# cause #one.v(be)#
    lost.
  - >-
    It #one.v(be)# over. The standards of #a.his# army #many.v(lie)# about on #ground#, and
    strangers #many.v(be)# picking them up.
  - when: "!a.fate a.body=human|green"
    say:
      - >-
        #a.do(have)# another order ready, and nobody to give it to. The battle #one.v(be)# lost.
      - >-
        For a little while #a.do(stand)# in the stream of the rout, calling on it to turn; then the
        stream #one.v(take)# #a.him# too.
  - when: a.fate
    say:
      - >-
        The army #one.v(do)# not long outlast #a.his# own ruin, and the enemy #one.v(hold)# the
        field.

melee_drawn:
  - when: reason=both_fell
    say:
      - >-
        The two armies #many.v(have)# destroyed each other. Such as #many.v(can)# walk #many.v(be)#
        leaving in both directions, and nobody #one.v(stay)# to claim the ground.
      - >-
        No standard #one.v(be)# left upright on either side, and the field #one.v(belong)# to those
        who #many.v(lie)# on it.
  - when: reason=both_withdrew
    say:
      - >-
        Each host #one.v(have)# had enough at the same moment, and each #one.v(march)# away
        expecting to be pursued.
      - >-
        Both armies #many.v(quit)# the field, and in two cities it #one.v(will)# be called a
        victory.
  - when: reason=standoff
    say:
      - >-
        The lines #many.v(stand)# and #many.v(look)# at one another, and no trumpet #one.v(can)#
        make either cross the ground between. By degrees it #one.v(be)# understood that the battle
        #one.v(be)# over.
      - >-
        Neither side #one.v(will)# come on again. Parties #many.v(go)# out for the wounded, and
        #many.v(pass)# each other without speaking.

pursuit:
  - when: cause=pursued
    say:
      - >-
        #a.do(set)# out to follow, and the hunt #one.v(go)# on as long as there #one.v(be)# anything
        in sight to hunt.
      - >-
        #a.do(allow)# the beaten army no time to gather, and the way it #one.v(have)# gone
        #one.v(can)# be traced for haads.
  - when: cause=pursued a.body=human|green
    say:
      - >-
        "After them," #a.do(say)#. "I will not fight these people twice."
      - >-
        Tired as they #many.v(be)#, the victors #many.v(take)# up the chase at a sign from #a.him#,
        and the stragglers #many.v(be)# gathered in one after another.
      - >-
        #a.do(send)# every warrior who #one.v(can)# still run after the fugitives, and wherever a
        few of these #many.v(stop)# to rally they #many.v(be)# overtaken and scattered afresh.
  - when: cause=costly
    say:
      - >-
        #a.do(press)# the pursuit hard, and #a.v(pay)# for it, for a rearguard #one.v(turn)# at bay
        and the foremost hunters #many.v(do)# not come back.
      - >-
        The chase that #a.do(lead)# #one.v(do)# great execution, but cornered warriors
        #many.v(sell)# themselves dearly, and the victors #many.v(return)# with gaps in their own
        ranks.
      - >-
        The victors #many.v(follow)# too eagerly and too far, and though the fugitives
        #many.v(suffer)#, not all the dead along that road #many.v(be)# theirs.
  - when: cause=withheld
    say:
      - >-
        #a.do(have)# the recall sounded, and the beaten #many.v(be)# let go.
  - when: cause=withheld a.body=human|green
    say:
      - >-
        "Enough," #a.do(say)#. "See to the wounded, theirs with ours." There #one.v(be)# no pursuit.
      - >-
        The victors #many.v(look)# to #a.him# for the word to follow, and it #one.v(be)# not given.

losses:
  - when: losses=light
    say:
      - >-
        When the rolls #many.v(be)# called, far more of #a.his# beaten army #many.v(answer)# than
        anyone #one.v(have)# dared to hope. It #one.v(have)# been scattered, and it #one.v(can)# be
        gathered.
      - >-
        By twos and threes the fugitives #many.v(find)# their standards, until the greater part of
        #a.his# host #one.v(be)# in ranks again, ashamed and whole.
      - >-
        The defeat #one.v(have)# cost #a.his# side more in pride than in lives, and there
        #one.v(be)# still an army to lead.
  - when: losses=heavy
    say:
      - >-
        At the muster of #a.his# beaten army, two companies #many.v(have)# to be put together to
        make one.
      - >-
        The roll of #a.his# host #one.v(be)# a long time in the calling, with a silence after every
        other name.
      - >-
        Something like half of #a.his# army #one.v(come)# in. The rest #many.v(be)# dead, or taken,
        or still walking.
  - when: losses=ruinous
    say:
      - >-
        A few knots of ragged warriors, without a standard among them, #many.v(come)# limping in to
        be counted, and it #one.v(be)# some time before the officers #many.v(understand)# that this
        #one.v(be)# #a.his# army.
      - >-
        Of all who #many.v(have)# marched with #a.him#, a remnant #one.v(be)# left that
        #one.v(will)# hardly furnish the baggage guard.
      - >-
        The survivors of #a.his# army #many.v(be)# counted, and it #one.v(be)# quickly done. Hardly
        one in five #one.v(be)# there to answer.
  - when: losses=total
    say:
      - >-
        What the battle #one.v(have)# spared of #a.his# army the flight #one.v(finish)#. Some
        #many.v(be)# dead and some in chains, and the rest #many.v(have)# thrown away their metal
        and #many.v(will)# never own to having been there.
      - >-
        Nobody #one.v(call)# the roll of #a.his# army, for there #one.v(be)# nobody to answer it.
      - >-
        A place #one.v(have)# been appointed for #a.his# army to rally. No company ever
        #one.v(come)# to it.
      - >-
        Of the host that #one.v(have)# followed #a.him# not a file #one.v(remain)#, and its name
        #one.v(be)# struck from the rolls.
