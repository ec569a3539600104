# Those who go out of a battle without a sentence of their own. With `several`, #names# may mix
# companies with a warlord or a champion; without it, it is one person, b.
$when: mass

melee_toll:
  - when: cause=fell several a.body!=human|green
    say:
      - motif: past_rallying
        say:
          - >-
            #names# #many.v(be)# broken past all rallying.
      - motif: flesh_and_blood
        say:
          - >-
            #names# #many.v(be)# pressed harder than flesh and blood #one.v(can)# bear, and
            #many.v(break)#.
      - motif: overmatched
        say:
          - >-
            #names# #many.v(meet)# more than their match, and #many.v(be)# driven from the field.
      - when: "stage!=early"
        say:
          - >-
            #names# #many.v(trade)# blows with the opposing line until they #many.v(have)# no more
            to give, and #many.v(be)# put to rout.
  - when: cause=fell several friends
    say:
      - when: "stage!=early"
        say:
          - >-
            #names# #many.v(be)# worn down by the enemy, and broken.
      - motif: call_for_help
        say:
          - >-
            It #one.v(go)# badly with #names#, whom the enemy #one.v(put)# to flight while they
            #many.v(be)# still looking over their shoulders for help.
      - >-
        The enemy's attack #one.v(roll)# over #names#, and #one.v(leave)# them broken behind it.
      - >-
        #names# #many.v(try)# everything that drill and courage #many.v(can)# suggest, and the enemy
        #one.v(rout)# them in spite of it all.
      - >-
        #names# #many.v(do)# not want for bravery, but bravery #one.v(cannot)# fill the gaps in
        their ranks, and the enemy #one.v(sweep)# them from the field.
      - >-
        #names# #many.v(run)#, after such a beating from the enemy that no officer #one.v(try)# to
        bring them back.
      - motif: cheer
        say:
          - >-
            A cheer from the opposing ranks #one.v(announce)# the rout of #names#.
      - >-
        The enemy #one.v(find)# out the weak side of #names#, and #one.v(drive)# them from the
        field.
  - when: cause=fell several friends press
    say:
      - when: "stage!=early"
        say:
          - >-
            One blow after another #one.v(fall)# upon #names#, who #many.v(be)# overborne at last
            and swept from the field.
      - >-
        The turn of #names# #one.v(come)# soon enough, and they #many.v(break)# and #many.v(flee)#
        before the enemy.
  - when: cause=fell several !friends a.body=human|green a.unit
    say:
      - when: "!a.fate"
        say:
          - >-
            #names# #many.v(break)# under the hammering of #a.names# warriors.
      - motif: flesh_and_blood
        say:
          - >-
            #names# #many.v(take)# more punishment from #a.names# army than flesh #one.v(can)# bear,
            and #many.v(be)# put out of the battle.
      - when: "!alone"
        say: >-
          #a.names# companies #many.v(prove)# too much for #names#, and #many.v(drive)# them off in
          disorder.
      - when: "!a.fate"
        say:
          - when: "stage!=early"
            say:
              - >-
                #names# #many.v(stand)# up to #a.names# warriors for a time, but #many.v(end)# by
                running from them.
      - >-
        #a.names# army #one.v(batter)# at #names# until they #many.v(fall)# to pieces and
        #many.v(flee)#.
      - when: "!a.fate"
        say:
          - motif: cheer
            say:
              - >-
                #names# #many.v(be)# cut up and scattered by #a.names# troops, one of whom
                #one.v(snatch)# a fallen pennon from among the trampling feet and #one.v(wave)# it,
                torn as it #one.v(be)#, until the cheering #one.v(have)# run the whole length of the
                line.
  - when: cause=fell several !friends a.body=human|green
    say:
      - when: "!a.fate"
        say:
          - motif: past_rallying
            say:
              - >-
                #a.names# army #one.v(break)# #names# past all rallying.
      - "#names# #many.v(feel)# the weight of #a.names# army, and #many.v(be)# broken by it."
      - motif: overmatched
        say:
          - >-
            #names# #many.v(meet)# more than their match in #a.names# army, and #many.v(be)# driven
            from the field.
  - when: cause=fell several friends a.body=human|green !a.fate
    say:
      - >-
        Word #one.v(come)# to #a.whom# that the enemy #one.v(have)# broken #names#.
      - motif: dropped_arms call_for_help
        say:
          - >-
            #a.names# side #one.v(lose)# #names#, whom the enemy #one.v(punish)# so heavily that a
            runner, sent to bid them hold a little longer, #one.v(find)# only a litter of dropped
            weapons where they #many.v(have)# stood, and #one.v(bring)# the order back undelivered.
  - when: cause=fell several !friends
    say:
      - motif: gap
        say:
          - >-
            A great gap #one.v(open)# in the enemy's line, where #names# #many.v(have)# been broken
            and driven from the field.
      - motif: cheer
        say:
          - >-
            A cheer, running down the line, #one.v(tell)# that the enemy #one.v(have)# lost #names#,
            who #many.v(be)# in full flight.
  - when: "cause=fell several !friends a.body=human|green"
    say:
      - when: "!a.fate"
        say:
          - >-
            #names# #many.v(get)# the worst of it against #a.names# army, and #many.v(be)# broken.
  - when: cause=fell !several b.unit
    say:
      - motif: warlord_standard
        say:
          - >-
            #names# #b.v(be)# driven from the field with the wreck of #b.own# bodyguard.
      - >-
        #names# #b.v(see)# #b.own# escort cut to pieces, file by file, and #b.v(be)# swept away in
        the rout of it.
  - when: cause=fell !several !b.unit
    say:
      - >-
        In the duel of the champions #names# #b.v(be)# struck down.
      - >-
        The fight between the champions #one.v(end)# with #names# stretched on #ground#.
  - when: cause=fled several
    say:
      - >-
        #names# #many.v(give)# up the battle and #many.v(flee)#.
      - >-
        Without waiting for an order, #names# #many.v(quit)# the field.
      - >-
        #names# #many.v(have)# seen enough, and #many.v(make)# off while the way #one.v(be)# open.
      - >-
        #names# #many.v(do)# not wait for their turn to come, but #many.v(take)# to their heels.
      - >-
        Panic #one.v(seize)# #names#, and #one.v(carry)# them off the field.
      - >-
        #names# #many.v(think)# of their homes, and #many.v(set)# out for them at a run.
      - motif: their_backs
        say:
          - >-
            A stream of figures going to the rear #one.v(be)# the last that #one.v(be)# seen of
            #names#.
      - >-
        #names# #many.v(lose)# faith in the battle, and #many.v(desert)# it.
  - when: cause=fled several friends
    say:
      - >-
        There #one.v(be)# no holding #names#, who #many.v(turn)# their backs on the enemy and
        #many.v(run)#.
  - when: cause=fled several !friends
    say:
      - "#names# #many.v(lose)# heart and #many.v(take)# to flight."
  - when: cause=fled !several b.unit
    say:
      - >-
        #names# #b.v(abandon)# the field.
      - >-
        #names# #b.v(take)# one long look at the battle, and #b.v(turn)# from it, and #b.v(flee)#.
  - when: cause=fled !several !b.unit
    say:
      - >-
        #names# #b.v(break)# off the duel of the champions, and #b.v(flee)# the field.
      - >-
        #names# #b.v(want)# no more of the rival champion, and #b.v(take)# to flight.
  - when: cause=taken several
    say:
      - >-
        #names# #many.v(be)# surrounded and made prisoners.
      - >-
        Cut off from all help, #names# #many.v(lay)# down their arms.
  - when: cause=taken several friends
    say:
      - >-
        The enemy #one.v(close)# round #names#, and #one.v(take)# them captive.
  - when: cause=taken !several
    say:
      - >-
        #names# #b.v(be)# hemmed in and taken alive.
      - >-
        #names# #b.v(find)# every way of escape closed, and #b.v(be)# made a prisoner.
  - when: cause=fell style=spare several
    say:
      - >-
        #names# #many.v(be)# broken.
      - >-
        Elsewhere #names# #many.v(be)# beaten.
      - >-
        The end #one.v(come)# for #names#.
  - when: cause=fell style=spare !several
    say:
      - >-
        #names# #b.v(be)# beaten.
  - when: cause=fled style=spare !several
    say:
      - >-
        #names# #b.v(flee)#.
  - when: cause=fled style=spare several
    say:
      - >-
        #names# #many.v(flee)#.
  - when: cause=taken style=spare several
    say:
      - >-
        #names# #many.v(be)# taken.
  - when: cause=taken style=spare !several
    say:
      - >-
        #names# #b.v(be)# taken.

melee_toll_by:
  - when: cause=fell
    say:
      - motif: past_rallying
        say:
          - >-
            #a.name# #a.v(break)# #names# past all rallying.
      - motif: overmatched
        say:
          - >-
            #names# #many.v(meet)# more than their match in #a.whom#, and #many.v(run)# rather than
            see the matter proved twice.
      - when: "stage!=early"
        say:
          - >-
            Having lasted so long, #names# #many.v(go)# to pieces at last before #a.whom#, and
            #many.v(flee)# the field.
      - >-
        #a.name# #a.v(get)# the upper hand of #names#, and #a.v(send)# them off the field in
        disorder.
      - motif: flesh_and_blood
        say:
          - >-
            Tried by #a.whom# beyond what flesh and blood #one.v(can)# bear, #names#
            #many.v(scatter)# and #many.v(flee)#.
      - motif: gap
        say:
          - >-
            A gap #one.v(open)# in the line where #a.name# #a.v(have)# broken #names# and driven
            them from the field.
      - >-
        It #one.v(fall)# to #a.whom# to rout #names#, and they #many.v(do)# it thoroughly.
      - motif: overmatched
        say:
          - motif: gone_for_good
            say: >-
              #a.name# #a.v(prove)# too much for #names#, who #many.v(give)# way and #many.v(be)#
              seen no more in that battle.
      - >-
        #names# #many.v(be)# put to flight by #a.whom#.
      - when: "style=spare"
        say:
          - >-
            #a.name# #a.v(break)# #names#.
          - >-
            #names# #many.v(run)# from #a.whom#.
  - when: "cause=taken"
    say:
      - >-
        #a.name# #a.v(close)# round #names#, and #a.v(take)# them captive.
      - >-
        #names# #many.v(lay)# down their arms to #a.whom#.
  - when: "cause=fell"
    say:
      - >-
        #a.do(strike)# hard at #names#, and #a.v(put)# them to flight.
      - motif: only_backs
        say: >-
          #a.name# #a.v(get)# the upper hand of #names#, and #a.v(keep)# it until there #one.v(be)#
          nothing before them but backs.
      - >-
        There #one.v(be)# suddenly more room on the field, for #a.name# #a.v(have)# driven #names#
        off it.
      - >-
        Of #names#, when #a.name# #a.v(have)# done with them, nothing #one.v(remain)# but a scatter
        of fugitives making for the rear.
      - >-
        Under the blows of #a.whom# all order #one.v(desert)# #names#, who #many.v(leave)# the field
        as a crowd leaves a burning house.
      - >-
        The ranks of #names# #many.v(come)# apart before #a.whom#, and #many.v(be)# not put together
        again in that battle.
      - >-
        Routed by #a.whom#, #names# #many.v(take)# no further part in the fighting.
      - >-
        Whoever #one.v(look)# for #names# a little later #one.v(look)# in vain, since #a.name#
        #a.v(have)# sent them flying from the field.
      - motif: past_rallying
        say:
          - >-
            No officer #one.v(can)# hold #names# after the blow that #a.name# #a.v(deal)# them, and
            they #many.v(stream)# away to the rear.
      - motif: one_too_many
        say:
          - motif: gone_for_good
            say: >-
              Rough handling by #a.whom# #one.v(be)# the undoing of #names#, who #many.v(break)# and
              #many.v(do)# not form again.
      - motif: baggage
        say:
          - >-
            #a.name# #a.v(send)# #names# back through the baggage, in no order at all.
      - motif: past_rallying
        say:
          - >-
            Out of the battle #many.v(go)# #names#, broken by #a.whom# and deaf to every call to
            rally.
      - motif: officer_left
        say:
          - >-
            Neither threats nor entreaties #many.v(can)# keep #names# on the field, once #a.name#
            #a.v(have)# broken their ranks.
      - motif: their_backs
        say:
          - >-
            The last that the battle #one.v(see)# of #names# #one.v(be)# their backs, and #a.name#,
            who #a.v(have)# broken them, #a.v(have)# the best view.
  - when: "cause=fell stage=early"
    say:
      - >-
        Whatever #names# #many.v(have)# meant to do in that battle #one.v(be)# left undone, for
        #a.name# #a.v(rout)# them when it #one.v(be)# scarcely begun.
  - when: "cause=fell a.unit=cavalry"
    say:
      - >-
        Before the thoats and spears of #a.whom#, #names# #many.v(break)# and #many.v(flee)#.
  - when: "cause=fell a.ally !a.fate"
    say:
      - motif: cheer
        say:
          - >-
            A shout of triumph #one.v(go)# up from #a.whom# as #names# #many.v(break)# before them
            and #many.v(flee)#.
  - when: "cause=fell !a.ally"
    say:
      - >-
        There #one.v(be)# bad news of #names#: #a.name# #a.v(have)# broken them, and they
        #many.v(will)# not be back.
