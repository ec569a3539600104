# How a battle ends. a is the warlord, who may have left the field or been taken (a.fate).
# The pursuit and the count are drawn apart from these, so no line here tells of either.
$when: mass

melee_won:
  - when: a.fate!=subdued|surrendered
    say:
      - "The battle #one.v(be)# over, and #a.names# army #one.v(have)# won it."
      - motif: storm_simile
        say:
          - >-
            The noise #one.v(die)# away by gusts, like a gale, and #a.names# warriors #many.v(look)#
            about them and #many.v(see)# that the field #one.v(be)# won.
      - motif: last_trumpets
        say:
          - >-
            The trumpets of #a.names# army #many.v(sound)# the victory, hoarsely and not at all
            together.
      - >-
        The shouting #one.v(thin)# until single voices #many.v(can)# be told apart, and they
        #many.v(be)# all crying that #a.names# side #one.v(have)# won.
      - when: "!alone"
        say:
          - motif: cheer
            say:
              - >-
                Not one of the enemy's companies still #one.v(hold)# the field. The cheering
                #one.v(begin)# raggedly, far down the line, and #one.v(spread)# until all #a.names#
                army #one.v(know)# that it #one.v(have)# conquered.
      - >-
        The last of the enemy's companies #one.v(be)# gone, and the victory #one.v(be)# with
        #a.names# army.
      - >-
        So the battle #one.v(be)# won for #a.names# side, and warriors who #many.v(have)# never
        exchanged a word #many.v(pound)# each other on the back.
      - when: "!alone"
        motif: cheer the_wounded
        say:
          - >-
            Weapons #many.v(go)# up in triumph here and there, and then all together, and a hoarse
            cheer #one.v(roll)# from wing to wing, until even those of the wounded who
            #many.v(cannot)# lift their heads to see #many.v(know)# that the field #one.v(belong)#
            to #a.names# army.
      - >-
        A captured standard #one.v(go)# swaying up above the field, upside down, and by that the
        farthest of #a.names# warriors #many.v(learn)# that they #many.v(have)# won.
      - >-
        The enemy #one.v(have)# no line left. #a.names# warriors #many.v(walk)# forward over the
        place where it #one.v(had stood)#, and the battle #one.v(be)# theirs.
      - motif: the_wounded
        say:
          - >-
            The wounded of #a.names# army #many.v(raise)# themselves on their elbows to ask what the
            shouting #one.v(mean)#, and #many.v(be)# told that it #one.v(mean)# victory.
      - >-
        It #one.v(have)# not been done as anyone #one.v(had planned)# it, but it #one.v(be)# done,
        and #a.names# army #one.v(be)# master of the field.
      - >-
        Here and there the officers of #a.names# army #many.v(go)# on calling for the ranks to
        close, and #many.v(have)# to be taken by the arm and shown that the battle #one.v(be)# won.
  - when: "!a.fate a.body=human|green"
    say:
      - >-
        #a.do(look)# for another enemy company, and #a.v(find)# none. It #one.v(take)# a moment to
        understand that this #one.v(be)# victory.
      - >-
        The officers #many.v(come)# to tell #a.whom# that the field #one.v(be)# won, and, having no
        voices left, #many.v(do)# it by signs.
      - >-
        The battle #one.v(be)# won, and one after another the captured standards #many.v(be)#
        brought and thrown down at #a.names# feet.
      - >-
        The nearest warriors #many.v(begin)# to shout #a.names# name, and the shout #one.v(spread)#
        across the field, for the battle #one.v(be)# won.
      - >-
        #a.do(ask)# where the enemy's other companies #many.v(be)#, and #a.v(be)# told that there
        #many.v(be)# no others. The battle #one.v(be)# won.
  - when: a.fate=broken|fled a.body=human|green
    say:
      - >-
        #a.names# army #one.v(have)# won the battle without its commander, and runners #many.v(be)#
        sent to the rear with the news.
      - >-
        The victory #one.v(go)# to #a.names# side, though the army #one.v(have)# lost its commander
        from the field, and other voices #many.v(had given)# the last orders.
      - >-
        Far in the rear #a.name# #a.v(hear)# cheering, and #a.v(learn)# only by degrees that it
        #one.v(be)# #a.own# own army, and that it #one.v(have)# won.
      - motif: warlord_standard
        say:
          - >-
            The field #one.v(be)# won. #a.names# standard #one.v(be)# found lying where it
            #one.v(had been)# left, and #one.v(be)# set up again for the victors to cheer.
      - >-
        Left to themselves, #a.names# warriors #many.v(have)# been too stubborn to lose, and the
        field #one.v(be)# theirs.
  - when: a.fate=subdued|surrendered
    say:
      - >-
        The battle #one.v(be)# won, and the victory #one.v(set)# #a.whom# free, a little stiff from
        the cords and very eager to hear how it #one.v(had been)# done.
      - >-
        The battle #one.v(be)# won, and the first care of the victors #one.v(be)# to find #a.whom#
        among the prisoners and cut the bonds.

melee_lost:
  - >-
    The battle #one.v(be)# over, and #a.names# army #one.v(have)# lost it.
  - >-
    #a.names# army #one.v(be)# beaten, and every part of it that #one.v(can)# move #one.v(be)#
    moving away.
  - >-
    The enemy's line #one.v(come)# forward over the ground where #a.names# host #one.v(had stood)#,
    and #one.v(find)# no company left to dispute it.
  - >-
    #a.names# army, which #one.v(had been)# so long in the drilling and so proud on the march,
    #one.v(have)# been beaten in less than a zode.
  - motif: so_bravely
    say:
      - >-
        Of all the companies that #many.v(had gone)# forward so bravely on #a.names# side, not one
        #one.v(be)# still facing the enemy. The battle #one.v(be)# lost.
  - >-
    There #one.v(be)# no longer any line on #a.names# side, only people going away, and the field
    #one.v(be)# left to the enemy.
  - >-
    The last company of #a.names# host #one.v(be)# gone, and with it the battle.
  - motif: cheer
    say:
      - >-
        A long, ragged cheer #one.v(rise)# from the victors. #a.names# army #one.v(be)# beaten.
  - motif: dropped_arms
    say:
      - >-
        It #one.v(be)# over. The weapons of #a.names# beaten army #many.v(lie)# about on #ground#
        for anyone who #one.v(care)# to stoop.
  - motif: trumpet_call last_trumpets
    say:
      - >-
        One trumpet on #a.names# side #one.v(go)# on sounding the rally, with no company left to
        obey it. The battle #one.v(be)# lost.
  - motif: baggage
    say:
      - >-
        The drivers of #a.names# baggage #many.v(see)# who #one.v(be)# coming toward them, and how
        fast, and #many.v(need)# no messenger to tell them that the field #one.v(be)# lost.
  - motif: last_trumpets
    say:
      - >-
        The enemy's trumpets #many.v(sound)# the victory, and from #a.names# side there
        #one.v(come)# no answer at all.
  - motif: the_wounded
    say:
      - >-
        The wounded of #a.names# army #many.v(see)# strange harness going by above them, and so
        #many.v(learn)# that their side #one.v(have)# lost.
  - when: "!a.fate a.body=human|green"
    say:
      - >-
        #a.do(have)# another order ready, and no company to give it to. The battle #one.v(be)# lost.
      - when: "!a.held"
        say:
          - motif: officer_left
            say:
              - >-
                #a.do(stand)# in the stream of the rout, calling on it to turn, until the stream
                #one.v(carry)# #a.him# away too. The field #one.v(be)# the enemy's.
      - when: "!a.held"
        say: >-
          "It is lost," an officer #one.v(say)#, and #one.v(have)# to say it again before #a.name#
          #a.v(consent)# to be led from the field.
      - motif: warlord_standard
        say:
          - >-
            #a.do(look)# from one end of the field to the other for a company of #a.own# own, and
            #a.v(find)# none, and #a.v(order)# the standard furled. The enemy #one.v(have)# won.
      - when: "!a.held"
        say:
          - >-
            The battle #one.v(be)# lost. #a.name# #a.v(be)# among the last to leave it.
      - when: "!a.held"
        say: >-
          "The fault is mine," #a.name# #a.v(say)# to those who #many.v(be)# left about the
          standard, and #a.v(give)# up the field.
  - when: a.fate a.body=human|green
    say:
      - >-
        #a.names# army, left without its commander, #one.v(be)# beaten, and the enemy #one.v(hold)#
        the field.
      - >-
        With #a.whom# gone from the field there #one.v(be)# nobody even to order the retreat, and
        the beaten army #one.v(make)# it without orders.
  - when: a.fate=broken|fled a.body=human|green
    say:
      - >-
        The news #one.v(overtake)# #a.whom# on the road, in the mouths of other fugitives: the
        battle #one.v(be)# lost.
      - >-
        #a.do(look)# back from a long way off, and #a.v(see)# the enemy's standards where #a.own#
        own #many.v(had been)#. The battle #one.v(be)# lost.
  - when: a.fate=subdued|surrendered a.body=human|green
    say:
      - >-
        From among the prisoners #a.name# #a.v(watch)# the last of #a.own# army beaten from the
        field.

melee_drawn:
  - when: reason=both_fell
    say:
      - >-
        The last companies of both armies #many.v(be)# gone together, and a great stillness
        #one.v(come)# down on a field that neither #one.v(be)# left to claim.
      - >-
        The two armies #many.v(have)# destroyed each other. Those who #many.v(can)# walk
        #many.v(be)# leaving in opposite directions, and no company #one.v(remain)# to hold the
        ground.
      - >-
        Not one company #one.v(be)# left on either side, and the field #one.v(belong)# to those who
        #many.v(lie)# on it.
  - when: reason=both_withdrew
    say:
      - >-
        Both hosts #many.v(have)# sickened of the fight together, and each #one.v(hurry)# away
        expecting to be pursued.
      - >-
        Both armies #many.v(quit)# the field, and in two camps it #one.v(will)# be called a victory.
  - when: reason=standoff
    say:
      - >-
        The lines #many.v(stand)# and #many.v(look)# at one another, and no trumpet #one.v(can)#
        make either cross the ground between. By degrees it #one.v(be)# understood that the battle
        #one.v(be)# over, and that nobody #one.v(have)# won.
      - >-
        Neither side #one.v(will)# come on again, and the battle #one.v(end)# undecided. Parties
        #many.v(go)# out for the wounded, and #many.v(pass)# each other without speaking.
