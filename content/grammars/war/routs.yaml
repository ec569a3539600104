# Companies that break together, waver, run and are chased. A human or green body is a warlord.
$when: mass

melee_dying_blow:
  - when: a.body!=human|green b.body!=human|green
    say:
      - >-
        But #a.name# #a.v(have)# struck hard before breaking, and now #b.do(give)# way too, and
        #b.v(flee)#.
      - >-
        Even in their ruin #a.name# #a.v(drag)# down #b.whom#, who #b.v(lose)# all order and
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
        But #a.name#, before they #many.v(break)#, #a.v(have)# mauled #b.whom# past all recovery,
        and soon there #many.v(be)# two routs on the field together.
  - when: a.body!=human|green b.body!=human|green mutual !friends
    say:
      - >-
        But #a.name# #a.v(have)# left their mark on #b.whom#, who #b.v(be)# so badly mauled that
        they #many.v(mistake)# their own victory for defeat, and #many.v(flee)# too.
      - >-
        #b.name# #b.v(stand)# just long enough to see the backs of their flying enemy. Then they
        #many.v(look)# round at their own dead, and #many.v(break)# in their turn.
      - >-
        #b.name# #b.v(have)# suffered just as much in the encounter. Their officers #many.v(cry)#
        out that #a.name# #a.v(be)# running, but the ranks #many.v(be)# past hearing it, and
        #many.v(flee)# the other way.
      - >-
        But that struggle #one.v(have)# taken the last strength of #b.whom#, who #b.v(try)# to raise
        a cheer, and #b.v(find)# how few #many.v(be)# left to raise it, and #b.v(break)#.
      - >-
        Nor #one.v(be)# the running all on one side. #b.name# #b.v(have)# been too badly mauled to
        hold together, and #b.v(break)# in their turn, leaving the ground to the dead.
  - when: a.body=human|green b.body!=human|green
    say:
      - >-
        But #a.name# and #a.own# bodyguard #many.v(have)# fought like banths before they
        #many.v(go)#, and #b.name# #b.v(break)# too.
      - >-
        #b.name# #b.v(have)# lost their best warriors to #a.names# escort, however, and now they
        also #many.v(scatter)# and #many.v(flee)#.
  - when: b.body=human|green
    say:
      - >-
        But #a.name#, with their last blows, #a.v(have)# broken #b.names# bodyguard, and #b.name#
        #b.v(be)# swept from the field in the wreck of it.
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
        An officer of #a.whom# #one.v(make)# a very old joke, and the shaken files #many.v(laugh)#
        at it, and #many.v(stand)#.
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
      - when: "!alone"
        say:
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
        #a.do(announce)# that they #many.v(be)# going to protect the baggage, and #a.v(pass)# the
        baggage without slackening, and #a.v(be)# not seen again in that battle.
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
      - when: alone
        say:
          - >-
            #a.do(look)# right and left, #a.v(find)# that they #many.v(be)# the last company of
            their army, and #a.v(flee)# after the rest.
          - >-
            #a.do(have)# no friends left on the field, and #a.v(see)# no sense in dying there alone.
            They #many.v(break)# their ranks and #many.v(run)#.
          - >-
            #a.do(be)# all that #one.v(remain)# of their army's line, and the honour #one.v(be)# too
            much for them. They #many.v(flee)#.
      - >-
        #a.do(hold)# a hasty council in the ranks, with no officers invited, and the upshot
        #one.v(be)# that they #many.v(run)#.
      - >-
        #a.do(be)# ordered forward, and #a.v(stand)# looking at the place where they #many.v(be)# to
        go. Then they #many.v(face)# about and #many.v(flee)#.
      - >-
        #a.do(begin)# to drift rearward, each warrior only keeping level with the next, and the
        drift #one.v(become)# a flight.
      - >-
        #a.do(see)# an open road behind them, and nothing but death in front, and #a.v(take)# the
        road.
      - >-
        #a.do(tear)# the badges from their harness, so that nobody #one.v(shall)# know afterward who
        they #many.v(be)#, and #a.v(run)#.
      - >-
        #a.do(fling)# their standard on #ground#, as too conspicuous a thing to be near, and
        #a.v(take)# to their heels.
      - >-
        #a.do(have)# borne all that they #many.v(can)#. A shiver #one.v(go)# through the files, and
        the next moment they #many.v(be)# running for their lives.
      - >-
        #a.do(fall)# back to a safer place, and from there to a safer, and so by stages out of the
        battle altogether.
      - >-
        #a.do(give)# up the fight. Their captain #one.v(plant)# herself in the way with outspread
        arms, and they #many.v(divide)# and #many.v(flee)# past her on both sides.
      - >-
        #a.do(decide)# that they #many.v(have)# done all that they #many.v(have)# been brought there
        to do, and #a.v(abandon)# the field at a run.
      - >-
        #a.do(take)# fright at a movement on their flank, and #a.v(be)# in full flight before anyone
        #one.v(can)# tell them that it #one.v(be)# nothing.
      - >-
        #a.do(turn)# tail, and the jeers of the enemy #many.v(follow)# them off the field.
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
        #a.do(gather)# #a.own# bodyguard and #a.v(flee)#, leaving the army to shift for itself.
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

melee_gang_down:
  - when: "b.body!=human|green"
    say:
      - >-
        #c.name# #c.v(tear)# a gap in #b.whom#, and #a.name#, striking before it #one.v(can)# be
        closed, #a.v(break)# them.
      - >-
        #c.name# #c.v(thin)# the ranks of #b.whom#, and #a.name# #a.v(put)# the rest to flight.
      - >-
        #b.name# might have withstood #c.whom# or #a.whom#, but not both together, and the company
        #one.v(come)# apart and #one.v(flee)#.
      - >-
        Galled by #c.whom# on one hand and by #a.whom# on the other, #b.name# #b.v(find)# that the
        only way still open #one.v(lead)# to the rear, and #b.v(take)# it.
      - >-
        #b.name# #b.v(lose)# so many to #c.whom# that there #many.v(be)# not enough left to hold off
        #a.whom#, and the remnant #one.v(flee)#.
      - >-
        The officers of #b.whom# #many.v(be)# still closing the gaps made by #c.whom# when #a.name#
        #a.v(make)# new ones, and after that there #one.v(be)# no company to close.
  - when: "b.body=human|green"
    say:
      - >-
        #c.name# #c.v(thin)# #b.names# bodyguard, and #a.name# #a.v(destroy)# what #one.v(be)# left
        of it and #a.v(drive)# the commander from the field.
      - >-
        #b.names# escort #one.v(melt)# away between #c.whom# and #a.whom#, and #b.he# #b.v(flee)#
        with the last two or three of it.
      - >-
        No bodyguard #one.v(can)# long stand off both #c.whom# and #a.whom#. The standard
        #one.v(go)# down, and #b.name# #b.v(be)# swept out of the battle.
  - when: "style=spare"
    say:
      - >-
        #c.name# #c.v(hit)# #b.whom# first, then #a.name#. #b.name# #b.v(flee)#.
      - >-
        #b.name# #b.v(flee)# from #c.whom# and #a.whom# together.

driven_off:
  - when: "a.body!=human|green"
    say:
      - >-
        #a.name#, who #a.v(have)# suffered cruelly at the hands of #b.whom#, #a.v(do)# not wait to
        suffer more, but #a.v(quit)# the field.
      - >-
        #a.name# #a.v(have)# been left with hardly an officer by #b.whom#, and, there being nobody
        to forbid it, #a.v(flee)#.
      - >-
        #a.name# #a.v(look)# at the gaps that #b.name# #b.v(have)# made in their ranks, and
        #a.v(lose)# heart, and #a.v(run)#.
  - when: "a.body=human|green"
    say:
      - >-
        #a.name#, who #a.v(have)# lost half #a.own# bodyguard to #b.whom#, #a.v(take)# the other
        half and #a.v(flee)#.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(have)# lost too many to #b.whom#, and #a.v(flee)#.

melee_down_fighting:
  - when: "b.body!=human|green"
    say:
      - >-
        #b.name# #b.v(fight)# until there #one.v(be)# no line left to hold, and #b.v(break)# before
        #a.whom#.
      - when: "mutual"
        say:
          - >-
            #a.name# #a.v(break)# #b.whom#, after as bloody a piece of work as the battle
            #one.v(have)# seen.
      - when: "mutual"
        say:
          - >-
            #b.name# #b.v(be)# routed by #a.whom#.
      - >-
        #b.name#, with their weapons red to the grip, #b.v(be)# beaten at last by #a.whom#.
      - >-
        #a.name# #a.v(grind)# down #b.whom# until the company #one.v(come)# apart.
  - when: "b.body=human|green"
    say:
      - >-
        #a.name# #a.v(overwhelm)# the bodyguard of #b.whom#, who #b.v(be)# forced from the field,
        fighting every yard.
      - >-
        #b.names# escort #one.v(be)# cut down by #a.whom#, and the commander driven off.
  - when: "style=spare"
    say:
      - >-
        #b.name# #b.v(be)# beaten by #a.whom#.
