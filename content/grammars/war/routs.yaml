# Companies that break together, waver, run and are chased. A human or green body is a warlord.
$when: mass

melee_dying_blow:
  - when: a.body!=human|green b.body!=human|green
    say:
      - >-
        But #a.name# #a.v(have)# struck hard before breaking, and now #b.do(give)# way too, and
        #b.v(flee)#.
      - >-
        Even in their ruin #a.name# #a.v(drag)# down #b.whom#, who #b.v(go)# to pieces and
        #b.v(flee)#.
      - >-
        #a.name# #a.v(have)# not been beaten for nothing, however. Their last blows #many.v(have)#
        gone deep into #b.whom#, who #b.v(break)# as well.
      - >-
        #a.name# #a.v(have)# done more harm before they #many.v(break)# than anyone #one.v(have)#
        guessed, and #b.name# #b.v(be)# not long in following them from the field.
      - >-
        #a.name#, broken though they #many.v(be)#, #a.v(have)# given #b.whom# a mortal hurt, and
        that company also #one.v(fall)# apart and #one.v(take)# to flight.
      - >-
        But #a.name#, before they #many.v(break)#, #a.v(have)# cut up #b.whom# past all mending, and
        soon there #many.v(be)# two routs on the field together.
  - when: a.body!=human|green b.body!=human|green mutual !friends
    say:
      - >-
        But #a.name# #a.v(have)# left their mark on #b.whom#, who #b.v(be)# so badly mauled that
        they #many.v(mistake)# their own victory for defeat, and #many.v(flee)# too.
      - >-
        #b.name# #b.v(stand)# just long enough to see the backs of #a.whom#. Then they
        #many.v(look)# round at their own dead, and #many.v(break)# in their turn.
      - >-
        #b.name# #b.v(have)# suffered as cruelly. Their officers #many.v(cry)# out that #a.name#
        #a.v(be)# running, but the ranks #many.v(be)# past hearing it, and #many.v(flee)# the other
        way.
      - >-
        #b.name# #b.v(have)# spent their last strength against #a.whom#. They #many.v(try)# to raise
        a cheer, and #many.v(find)# how few #many.v(be)# left to raise it, and #many.v(break)#.
      - >-
        #a.name# #a.v(be)# not the only ones to run. #b.name# #b.v(have)# been too badly hurt to
        stand, and #b.v(break)# in their turn, leaving the ground to the dead.
  - when: a.body=human|green b.body!=human|green
    say:
      - >-
        But #a.name# and the bodyguard #many.v(have)# fought like banths before they #many.v(go)#,
        and #b.name# #b.v(break)# too.
      - >-
        #b.name# #b.v(have)# lost their best warriors to #a.names# escort, however, and now they
        also #many.v(scatter)# and #many.v(flee)#.
  - when: b.body=human|green
    say:
      - >-
        But #a.name#, with their last blows, #a.v(have)# broken the bodyguard, and #b.name#
        #b.v(be)# swept from the field with it.
  - when: a.body!=human|green b.body=human|green
    say:
      - >-
        #a.name# #a.v(have)# done their work before breaking, for #b.name# #b.v(have)# no escort
        left, and #b.v(be)# forced to quit the field.

nerve_broke:
  - when: a.body!=human|green
    say:
      - >-
        #a.do(see)# what #one.v(have)# become of their friends, and #a.v(lose)# heart, and a mutter
        #one.v(run)# through the files that the officers #many.v(cannot)# stop.
      - >-
        The heart #one.v(go)# out of #a.whom#. An order #one.v(be)# given, and given again, and
        nobody #one.v(appear)# to hear it.
      - >-
        #a.do(lower)# their weapons, one after another. They #many.v(be)# finished with this battle,
        and #many.v(want)# only a way out of it.
      - >-
        #a.do(begin)# to look over their shoulders, measuring the way to the rear.
  - when: a.body=human|green
    say:
      - >-
        #a.do(look)# at the gaps in the line, and #a.v(lose)# heart.

nerve_held:
  - when: a.body!=human|green
    say:
      - >-
        #a.do(watch)# the fugitives go by, and #a.v(spit)#, and #a.v(stay)#.
      - >-
        A tremor #one.v(pass)# through the ranks of #a.whom#, and #one.v(be)# mastered.
      - >-
        Someone among #a.whom# #one.v(strike)# up the war song, and the shaken files
        #many.v(steady)# to it.
  - when: a.body=human|green
    say:
      - >-
        #a.do(count)# the losses, and #a.v(hold)# #a.own# ground.

ran:
  - when: a.body!=human|green
    say:
      - >-
        #a.do(flee)#, and their road to the rear #one.v(be)# soon littered with whatever #one.v(be)#
        heavy to carry.
      - >-
        #a.do(furl)# their standard and #a.v(make)# off, leaving the battle to others.
      - >-
        #a.do(quit)# the field, at first in ranks and then anyhow.
      - >-
        #a.do(slip)# away while the eyes of their officers #many.v(be)# on the enemy, and by the
        time they #many.v(be)# missed they #many.v(be)# a long way off, and still going.
      - >-
        #a.do(desert)# in a body, and their captain, after cursing them until they #many.v(be)# out
        of hearing, #one.v(go)# after them.
      - >-
        #a.do(announce)# that they #many.v(be)# going to guard the rear, and #a.v(pass)# the rear
        without slackening, and #a.v(be)# not seen again in that battle.
      - >-
        #a.do(lose)# their nerve and #a.v(bolt)# from the field.
      - >-
        #a.do(judge)# that the battle #one.v(be)# lost, and #a.v(march)# away from it in excellent
        order, deaf to every signal.
      - >-
        #a.do(melt)# away, the hindmost first, until the front rank #one.v(look)# round, and
        #one.v(find)# nothing behind it, and #one.v(flee)# as well.
      - >-
        #a.do(hear)# a rumour that the road home #one.v(be)# about to be cut, and #a.v(abandon)# the
        field to reach it first.
      - >-
        #a.do(have)# seen too many of their friends go down. They #many.v(turn)# about without a
        word and #many.v(flee)#.
  - when: a.body!=human|green a.unit=cavalry
    say:
      - >-
        #a.do(turn)# their thoats toward home and #a.v(gallop)# off the field.
  - when: a.body!=human|green a.unit=ranged
    say:
      - >-
        #a.do(sling)# their weapons and #a.v(run)#, with half their shots still unspent.
  - when: a.body=human|green
    say:
      - >-
        #a.do(gather)# the bodyguard and #a.v(flee)#, leaving the army to shift for itself.
      - >-
        #a.do(give)# the battle up for lost, and #a.v(quit)# the field with #a.own# standard furled.

chase_caught:
  - >-
    #a.do(overhaul)# #b.whom#, who #b.v(have)# nothing for it but to turn and fight.
  - >-
    #a.do(cut)# across the line of flight and #a.v(bring)# #b.whom# to bay.

chase_runs_on:
  - >-
    #b.do(flee)# across #ground#, and #a.do(toil)# after, gaining nothing.
  - >-
    #a.do(hang)# on the heels of #b.whom#, too far off to strike and too near to be shaken.

chase_escaped:
  - >-
    #a.do(follow)# until there #one.v(be)# no breath left for it, but fear #one.v(have)# the better
    legs, and #b.do(get)# clean away.
  - >-
    #b.do(throw)# away everything that #one.v(can)# be unbuckled, and so #b.v(outrun)# #a.whom# and
    #b.v(escape)# from the field.
