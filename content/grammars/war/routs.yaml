# Companies that break together, waver, run and are chased. A human or green body is a warlord.
$when: mass

melee_dying_blow:
  - when: a.body!=human|green b.body!=human|green
    say:
      - when: "!friends"
        say:
          - >-
            But #a.name# #a.v(have)# struck home before breaking, and now #b.name# #b.v(give)# way
            too, and #b.v(flee)#.
          - >-
            Even as they #many.v(break)#, #a.name# #a.v(have)# dragged #b.whom# down with them, and
            so a second company #one.v(go)# flying from the field.
          - >-
            #a.name# #a.v(have)# not been beaten for nothing, however. Their last blows
            #many.v(have)# gone deep into #b.whom#, who #b.v(break)# as well.
          - >-
            #a.name# #a.v(have)# done more harm before they #many.v(break)# than anyone
            #one.v(have)# guessed, and #b.name# #b.v(be)# not long in following them from the field.
          - >-
            Broken though they #many.v(be)#, #a.name# #a.v(have)# lasted long enough to finish
            #b.whom#, who #b.v(fall)# apart and #b.v(take)# to flight as well.
      - motif: one_too_many
        say:
          - when: "!friends"
            say:
              - motif: two_routs
                say: >-
                  But the last blow of #a.whom# #one.v(have)# been one more than #b.name# #b.v(can)#
                  stand, and soon there #many.v(be)# two routs on the field together.
  - when: a.body!=human|green b.body!=human|green mutual !friends
    say:
      - >-
        But #a.name# #a.v(have)# left their mark on #b.whom#, who #b.v(mistake)# their own victory
        for defeat, and #b.v(flee)# too.
      - >-
        #b.name# #b.v(stand)# just long enough to see the backs of their flying enemy. Then they
        #many.v(look)# round at their own dead, and #many.v(break)# in their turn.
      - >-
        In vain the officers of #b.whom# #many.v(cry)# out that #a.name# #a.v(be)# running. Their
        own ranks #many.v(be)# past hearing it, and #many.v(break)#, and #many.v(flee)# the other
        way.
      - motif: cheer
        say:
          - >-
            But the victory #one.v(have)# taken the last strength of those who #many.v(have)# won
            it. They #many.v(try)# to raise a cheer, and #many.v(find)# how few #many.v(be)# left to
            raise it, and #many.v(break)#.
      - >-
        Nor #one.v(be)# the running all on one side. #b.name# #b.v(have)# been too badly mauled to
        hold together, and #b.v(break)# in their turn, leaving the ground to the dead.
  - when: a.body=human|green b.body!=human|green
    say:
      - motif: beast_simile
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
        But #a.name#, with #a.own# last blows, #a.v(have)# broken #b.names# bodyguard, and #b.name#
        #b.v(be)# swept from the field in the wreck of it.
  - when: a.body!=human|green b.body=human|green
    say:
      - >-
        #a.name# #a.v(have)# done their work before breaking, for #b.name# #b.v(have)# no escort
        left, and #b.v(be)# forced to quit the field.
  - when: "a.body!=human|green b.body!=human|green friends"
    say:
      - >-
        Before they #many.v(break)#, #a.name# #a.v(have)# loosed one last wild volley, and it
        #one.v(have)# fallen on their own friends, #b.whom#, who now #b.v(flee)# as well.

nerve_broke:
  - when: a.body!=human|green
    say:
      - >-
        #a.do(see)# what #one.v(have)# become of their friends, and #a.v(lose)# heart, and a mutter
        #one.v(run)# through the files that the officers #many.v(cannot)# stop.
      - >-
        The heart #one.v(go)# out of #a.whom#. An order #one.v(be)# given, and given again, and
        nobody #one.v(appear)# to hear it.
      - motif: way_out
        say:
          - >-
            #a.do(lower)# their weapons, one after another. They #many.v(be)# finished with this
            battle, and #many.v(want)# only a way out of it.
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
      - motif: laugh
        say:
          - >-
            An officer of #a.whom# #one.v(make)# a very old joke, and the shaken files
            #many.v(laugh)# at it, and #many.v(stand)#.
  - when: a.body=human|green
    say:
      - >-
        #a.do(count)# the losses, and #a.v(hold)# #a.own# ground.

ran:
  - when: a.body!=human|green
    say:
      - motif: dropped_arms
        say:
          - >-
            #a.do(flee)#, and their road to the rear #one.v(be)# soon littered with whatever
            #one.v(be)# heavy to carry.
      - when: "!alone"
        say:
          - motif: rout_standard
            say:
              - >-
                #a.do(furl)# their standard and #a.v(make)# off, leaving the battle to others.
      - >-
        #a.do(quit)# the field, at first in ranks and then anyhow.
      - >-
        #a.do(slip)# away while the eyes of their officers #many.v(be)# on the enemy, and by the
        time they #many.v(be)# missed they #many.v(be)# a long way off, and still going.
      - motif: officer_left
        say:
          - >-
            #a.do(desert)# in a body, and their captain, after cursing them until they #many.v(be)#
            out of hearing, #one.v(go)# after them.
      - motif: baggage
        say:
          - motif: gone_for_good
            say: >-
              #a.do(announce)# that they #many.v(be)# going to protect the baggage, and #a.v(pass)#
              the baggage without slackening, and #a.v(be)# not seen again in that battle.
      - >-
        #a.do(lose)# their nerve and #a.v(bolt)# from the field.
      - >-
        #a.do(judge)# that the battle #one.v(be)# lost, and #a.v(march)# away from it in excellent
        order, deaf to every signal.
      - motif: rear_first
        say:
          - >-
            #a.do(melt)# away, the hindmost first, until the front rank #one.v(look)# round, and
            #one.v(find)# nothing behind it, and #one.v(flee)# as well.
      - >-
        #a.do(hear)# a rumour that the road home #one.v(be)# about to be cut, and #a.v(abandon)# the
        field to reach it first.
      - when: "numbers!=better"
        say:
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
        #a.do(stand)# for a moment counting what #one.v(be)# left of them. Then they #many.v(face)#
        about and #many.v(flee)#.
      - motif: edging_back
        say:
          - >-
            #a.do(begin)# to drift rearward, each warrior only keeping level with the next, and the
            drift #one.v(become)# a flight.
      - motif: way_out
        say:
          - >-
            #a.do(see)# an open road behind them, and nothing but death in front, and #a.v(flee)# by
            the road.
      - >-
        #a.do(tear)# the badges from their harness, so that nobody #one.v(shall)# know afterward who
        they #many.v(be)#, and #a.v(run)#.
      - motif: rout_standard
        say:
          - >-
            #a.do(fling)# their standard on #ground#, as too conspicuous a thing to be near, and
            #a.v(take)# to their heels.
      - >-
        A shiver #one.v(go)# through the files of #a.whom#, and the next moment they #many.v(be)#
        running for their lives.
      - motif: edging_back
        say:
          - >-
            #a.do(fall)# back to a safer place, and from there to a safer, and so by stages out of
            the battle altogether.
      - motif: officer_left
        say:
          - >-
            #a.do(give)# up the fight. Their captain #one.v(plant)# herself in the way with
            outspread arms, and they #many.v(divide)# and #many.v(flee)# past her on both sides.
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
        #a.do(sling)# their weapons and #a.v(run)#, with shots still unspent.
  - when: a.body=human|green
    say:
      - >-
        #a.do(gather)# #a.own# bodyguard and #a.v(flee)#, leaving the army to shift for itself.
      - motif: warlord_standard
        say:
          - >-
            #a.do(give)# the battle up for lost, and #a.v(quit)# the field with #a.own# standard
            furled.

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
  - motif: dropped_arms
    say:
      - >-
        #b.do(throw)# away everything that #one.v(can)# be unbuckled, and so #b.v(outrun)# #a.whom#
        and #b.v(escape)# from the field.

melee_gang_down:
  - when: "b.body!=human|green"
    say:
      - motif: gap
        say:
          - >-
            Hardly #c.v(have)# #c.name# torn a gap in the ranks of #b.whom# when #a.name#
            #a.v(strike)# at the same place, and the torn company #one.v(break)# and #one.v(flee)#.
      - >-
        #c.name# #c.v(thin)# the ranks of #b.whom#, and #a.name# #a.v(put)# the rest to flight.
      - motif: two_together
        say: >-
          #b.name# #b.v(give)# way and #b.v(flee)#, for #b.he# might have withstood #c.whom# or
          #a.whom#, but not both together.
      - motif: two_sides way_out
        say:
          - >-
            Galled by #c.whom# on one hand and by #a.whom# on the other, #b.name# #b.v(find)# that
            the only way still open #one.v(lead)# to the rear, and #b.v(flee)# by it.
      - motif: too_few
        say:
          - >-
            #b.name# #b.v(lose)# so many to #c.whom# that there #many.v(be)# not enough left to hold
            off #a.whom#, and the remnant #one.v(flee)#.
      - motif: gap
        say:
          - >-
            The officers of #b.whom# #many.v(be)# still closing the gaps made by #c.whom# when
            #a.name# #a.v(make)# new ones, and then there #one.v(be)# nothing left to close, for all
            who #many.v(can)# run #many.v(be)# running.
  - when: "b.body=human|green"
    say:
      - >-
        #c.name# #c.v(thin)# #b.names# bodyguard, and #a.name# #a.v(destroy)# what #one.v(be)# left
        of it and #a.v(drive)# #b.him# from the field.
      - >-
        #b.names# escort #one.v(melt)# away between #c.whom# and #a.whom#, and #b.he# #b.v(flee)#
        with the last two or three of it.
      - motif: warlord_standard
        say:
          - >-
            No bodyguard #one.v(can)# long stand off both #c.whom# and #a.whom#. The standard
            #one.v(go)# down, and #b.name# #b.v(be)# swept out of the battle.
  - when: "style=spare"
    say:
      - >-
        #b.name# #b.v(stand)# one blow, from #c.whom#. They #many.v(do)# not stand the second, from
        #a.whom#, and #many.v(flee)#.
      - >-
        #b.name# #b.v(flee)# from #c.whom# and #a.whom# together.
  - when: "b.body!=human|green"
    say:
      - >-
        Between them, #c.name# and #a.name# #many.v(break)# #b.whom# and #many.v(drive)# the
        survivors from the field.
      - motif: two_together
        say: >-
          It #one.v(take)# both #c.whom# and #a.whom# to rout #b.whom#, but between them they
          #many.v(make)# a thorough job of it.
      - >-
        What #c.name# #c.v(have)# begun, #a.name# #a.v(finish)#, and #b.name# #b.v(go)# streaming
        off the field in rout.
      - >-
        From #c.whom# #one.v(come)# the blow that #one.v(stagger)# #b.whom#, and from #a.whom# the
        blow that #one.v(scatter)# them for good.
      - >-
        Reeling from #c.whom#, #b.name# #b.v(have)# no time to recover before #a.name# #a.v(strike)#
        them too, and that second blow #one.v(send)# them from the field in disorder.
      - >-
        Under the blows of #c.whom# and #a.whom# together the ranks of #b.whom# #many.v(buckle)#,
        and #many.v(burst)#, and #many.v(pour)# away to the rear.
      - >-
        #b.do(lose)# their order to #c.whom# and their courage to #a.whom#, and #b.v(flee)# the
        field without either.
      - >-
        Two enemies at once #many.v(be)# more than #b.name# #b.v(have)# bargained for, and they
        #many.v(break)# and #many.v(flee)# from #c.whom# and #a.whom# together.
      - motif: two_sides
        say:
          - >-
            Caught between #c.whom# and #a.whom#, #b.name# #b.v(try)# to face both ways at once, and
            #b.v(break)#, and #b.v(flee)# the field.
      - motif: who_was_first
        say:
          - >-
            #b.name# #b.v(do)# not know whether it #one.v(be)# #c.name# or #a.name# who
            #one.v(have)# broken them, nor #b.v(do)# they stay to inquire.

driven_off:
  - when: "a.body!=human|green"
    say:
      - >-
        #a.name#, who #a.v(have)# suffered cruelly at the hands of #b.whom#, #a.v(do)# not wait to
        suffer more, but #a.v(quit)# the field.
      - motif: captain_killed
        say:
          - >-
            So few officers #many.v(be)# left to #a.whom#, after their handling by #b.whom#, that
            there #one.v(be)# nobody to forbid a flight, and the company #one.v(quit)# the field.
      - motif: gap
        say:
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
        Still fighting, but with no line left to hold, #b.name# #b.v(be)# driven from the field by
        #a.whom#.
      - when: "mutual"
        say:
          - >-
            #a.name# #a.v(break)# #b.whom# in the thick of a furious exchange.
          - >-
            #b.name# #b.v(be)# routed by #a.whom#.
      - when: "b.unit=infantry|cavalry"
        say:
          - >-
            Hard as they #many.v(fight)#, #b.name# #b.v(be)# broken and put to flight by #a.whom#.
      - motif: too_busy_to_guard
        say: >-
          #a.do(strike)# #b.whom#, who #b.v(have)# been too busy dealing blows to ward any, and
          #a.v(send)# that company flying from the field.
  - when: "b.body=human|green"
    say:
      - >-
        #a.name# #a.v(overwhelm)# #b.names# bodyguard, and #b.he# #b.v(be)# forced from the field,
        fighting every yard.
      - >-
        #b.names# escort #one.v(be)# cut down by #a.whom#, and #b.he# #b.v(be)# driven from the
        field.
  - when: "style=spare"
    say:
      - >-
        #b.name# #b.v(be)# beaten by #a.whom#.
  - when: "b.body!=human|green"
    say:
      - >-
        Hard as #b.name# #b.v(have)# struck, they #many.v(cannot)# stand against #a.whom#, and
        #many.v(break)#.
      - >-
        There #one.v(be)# fight in #b.whom# up to the very moment when #a.name# #a.v(break)# them
        and #a.v(drive)# them from the field.
      - >-
        #b.do(go)# reeling from the field before #a.whom#, though not tamely.
      - >-
        #b.name# #b.v(be)# still full of fight when #a.name# #a.v(strike)# them, but that blow
        #one.v(break)# the company.
      - motif: pride
        say:
          - >-
            No company ever #one.v(go)# out of a battle more stubbornly than #b.name#; but #a.name#
            #a.v(break)# them, and out they #many.v(go)#.
  - when: "b.body!=human|green !mutual"
    say:
      - motif: too_busy_to_guard
        say: >-
          Intent on their own attack, #b.name# #b.v(have)# no answer ready for #a.whom#, and
          #b.v(be)# bowled over and scattered.
      - motif: too_busy_to_guard
        say: >-
          #a.do(catch)# #b.whom# looking the other way, and #a.v(rout)# them before they
          #many.v(can)# face about.
      - motif: too_busy_to_guard
        say: >-
          #b.name# #b.v(have)# given all their attention to what #one.v(be)# in front of them, and
          it #one.v(be)# from another quarter that #a.name# #a.v(strike)# them and #a.v(put)# them
          to flight.
      - motif: too_busy_to_guard
        say: >-
          Having spent all their strength in striking, #b.name# #b.v(have)# none left with which to
          resist #a.whom#, who #a.v(drive)# them from the field.
  - when: "b.body!=human|green mutual"
    say:
      - >-
        Blow #one.v(answer)# blow between #a.whom# and #b.whom#, until the ranks of #b.whom#
        #many.v(give)# way and #many.v(flee)#.
      - >-
        #b.do(give)# #a.whom# stroke for stroke, and #b.v(break)# in the giving, and #b.v(flee)#.
