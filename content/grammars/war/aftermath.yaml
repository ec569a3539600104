# The pursuit. a leads the victors, who may be either side, and is a warlord, a champion or a
# company. The count is told next, so a line that implies great losses must ask for them.
$when: mass

pursuit:
  - when: cause=pursued
    say:
      - when: "losses!=total"
        say:
          - >-
            #a.do(lead)# the pursuit, and all who #many.v(lag)# behind the beaten army #many.v(be)#
            cut down or taken.
      - motif: dropped_arms
        say:
          - >-
            #a.do(follow)# the beaten army for haad after haad, past cast-off harness and dropped
            weapons, and #a.v(stop)# only when the pursuers #many.v(can)# no longer stand.
      - when: "losses!=light"
        say:
          - >-
            #a.do(lead)# the pursuers in a race for a narrow place through which the beaten army
            #one.v(must)# pass, and #a.v(get)# there first.
      - >-
        #a.do(set)# off after the fugitives without waiting to count the dead, and for a long time
        the sounds of the chase #many.v(come)# back across the field.
      - >-
        #a.do(hang)# on the track of the fugitives, never very near and never any farther off, and
        those who #many.v(sit)# down to rest #many.v(be)# gathered in.
      - >-
        #a.do(keep)# up the chase while there #one.v(be)# anyone in sight, and the prisoners
        #many.v(come)# back in long strings, bound with their own harness.
      - >-
        #a.do(allow)# the beaten army no time to gather, and the track of the pursuit #one.v(be)#
        marked for haads by those who #many.v(had been)# too slow.
      - >-
        #a.do(hunt)# the fugitives for haad after haad, and #a.v(find)# them too spent to turn and
        make a fight of it.
      - motif: baggage
        say:
          - >-
            #a.do(chase)# the beaten army through its own baggage, and never #a.v(stop)# to plunder.
      - when: "losses!=light"
        say:
          - motif: none_left
            say: >-
              #a.do(follow)# the trail of the rout, and #a.v(take)# prisoners until there
              #many.v(be)# no more straps to tie them with.
      - >-
        #a.do(come)# upon the beaten army at its first halt, where the fugitives #many.v(lie)#
        sleeping like the dead, and many of them #many.v(wake)# to find themselves prisoners.
      - >-
        #a.do(drive)# the fugitives before #a.him#, heading them off from one refuge after another.
      - when: "losses!=light"
        motif: baggage and_then the_wounded
        say:
          - >-
            #a.do(press)# the pursuit so hard that the beaten #many.v(abandon)# first their baggage,
            and then their wounded, and then one another.
      - >-
        #a.do(run)# down the fugitives, band after band, and most of those overtaken #many.v(hold)#
        out their wrists without being asked.
      - >-
        #a.do(stay)# on the field only long enough to drink, and #a.v(be)# away after the beaten
        army before its stragglers #many.v(be)# out of sight.
      - when: "losses!=light"
        motif: days_after
        say:
          - >-
            #a.do(lead)# the victors round to head off the fugitives, and #a.v(hunt)# them back and
            forth across the country for two days.
  - when: cause=pursued a.body=human|green
    say:
      - >-
        #a.name# #a.v(order)# a pursuit. "I will not fight these people twice," #a.he# #a.v(say)#.
      - >-
        #a.do(point)# after the fugitives, and the victors, tired as they #many.v(be)#,
        #many.v(take)# up the chase and #many.v(gather)# in the stragglers one after another.
      - >-
        #a.name# #a.v(send)# after the fugitives every warrior who #one.v(can)# still run, and
        wherever a few of the beaten #many.v(stop)# to rally they #many.v(be)# scattered afresh.
      - >-
        #a.do(order)# the beaten army followed so closely that it #one.v(dare)# not stop to drink.
      - >-
        #a.do(loose)# the freshest of the victors on the track of the rout, with orders to strike
        wherever ten fugitives #many.v(be)# seen together.
      - >-
        #a.do(spread)# the victors into one long line, and #a.v(sweep)# the country for fugitives as
        hunters #many.v(beat)# the hills for banths.
      - >-
        #a.do(offer)# a reward for every officer brought in alive, and the pursuit #one.v(need)# no
        other urging.
  - when: cause=costly
    say:
      - >-
        #a.do(follow)# up the victory, but the pursuers #many.v(straggle)# as they #many.v(tire)#,
        and the foremost #many.v(be)# cut to pieces by a band that #one.v(have)# found its courage
        again.
      - >-
        #a.do(press)# the pursuit too hard, for a rearguard #one.v(turn)# at bay, and the leading
        pursuers #many.v(do)# not come back.
      - >-
        #a.do(lead)# the chase, but the fugitives #many.v(fight)# savagely when they #many.v(be)#
        cornered, and the victors #many.v(return)# with fresh gaps in their own ranks.
      - >-
        #a.do(pursue)# too eagerly and too far, and not all the dead along that road #many.v(be)#
        fugitives.
      - >-
        #a.do(give)# chase, straight into an ambush that a few cool heads among the beaten
        #many.v(have)# found time to lay, and #a.v(lose)# many good warriors before the hunt
        #one.v(can)# go on.
      - when: "place!=ice"
        motif: days_after
        say:
          - >-
            #a.do(hunt)# the beaten army far into the night, and in the darkness two parties of the
            pursuers #many.v(fall)# upon each other and #many.v(do)# great harm before the mistake
            #one.v(be)# known.
      - motif: baggage
        say:
          - >-
            #a.do(pursue)# as far as the baggage of the beaten army, where many of the victors
            #many.v(scatter)# to plunder, and #many.v(be)# killed with their arms full.
      - >-
        #a.do(go)# after the fugitives, but a few of these #many.v(stop)# in a narrow place to die
        for the rest, and #many.v(take)# many of the pursuers with them.
      - >-
        #a.do(harry)# the retreat for many haads, losing warriors all the way to marksmen who
        #many.v(lie)# down among the dead and #many.v(wait)#.
      - motif: not_rise
        say:
          - >-
            #a.do(drive)# the pursuit so hard that many of the victors, who #many.v(had hidden)#
            their wounds in order to join it, #many.v(drop)# by the way and #many.v(do)# not rise.
      - >-
        #a.do(chase)# the fugitives into broken country, where every hollow #one.v(hide)# a
        desperate warrior, and #a.v(lose)# many good fighters in clearing it.
      - when: "losses!=light"
        say:
          - >-
            #a.do(keep)# on the heels of the beaten army until it #one.v(have)# nowhere left to run,
            and the last stand that it #one.v(make)# #one.v(be)# a bloodier affair than anyone
            #one.v(had bargained)# for.
      - >-
        #a.do(take)# a short cut to head off the fugitives, and #a.v(succeed)# too well, for the
        whole rout #one.v(go)# over the foremost pursuers and #one.v(leave)# few of them alive.
      - motif: price
        say:
          - >-
            #a.do(overtake)# the tail of the beaten army, where the wounded, who #many.v(cannot)#
            run, #many.v(sit)# down back to back and #many.v(sell)# their lives at a high price.
      - >-
        #a.do(chase)# a standard for ten haads, and #a.v(learn)# too late that it #one.v(have)# been
        carried that way on purpose. Many of the pursuers #many.v(die)# in the trap.
      - >-
        #a.do(pursue)# until the victors #many.v(be)# strung out over haads of country, and the
        fugitives, doubling back, #many.v(fall)# on them a few at a time.
      - when: "losses!=light"
        say:
          - >-
            #a.do(come)# up with the fugitives at their first halt, and these, too tired to run any
            farther, #many.v(turn)# and #many.v(fight)#, and #many.v(kill)# a great many before they
            #many.v(be)# overcome.
      - >-
        #a.do(follow)# the rout, and all that way the hindmost fugitives #many.v(keep)# turning, by
        fives and tens, to die with their hands at a pursuer's throat.
      - >-
        #a.do(storm)# the camp to which the fugitives #many.v(have)# run, and #a.v(leave)# a long
        row of the victors lying before its barricade.
      - >-
        #a.do(hound)# the beaten army from ridge to ridge, and on every ridge a few of its veterans
        #many.v(stay)# behind and #many.v(take)# their toll of the pursuit.
      - >-
        #a.do(start)# in pursuit at once. The swiftest of the victors #many.v(outrun)# their friends
        and #many.v(catch)# the whole beaten army by themselves, and #many.v(be)# found afterward
        where they #many.v(had caught)# it.
      - >-
        #a.do(run)# the fugitives to earth in some old ruins, and #a.v(have)# to take the place a
        doorway at a time, leaving dead in every one.
  - when: cause=costly a.body=human|green
    say:
      - >-
        #a.do(order)# a pursuit, against the advice of the older officers, and many who #many.v(had
        come)# safely through the battle #many.v(be)# killed in it.
      - >-
        "Let none get home," #a.name# #a.v(say)#. The fugitives #many.v(learn)# of it, and
        #many.v(fight)# accordingly, and the pursuers #many.v(suffer)# cruelly.
      - >-
        "They are beaten, and will not turn," #a.name# #a.v(say)#, and #a.v(order)# the pursuit.
        They #many.v(turn)# twice, and each time the victors #many.v(leave)# dead behind them.
      - >-
        #a.do(refuse)# the victors even a drink of water before the chase. They #many.v(overtake)#
        the beaten army, but so spent that many of them #many.v(be)# killed by the very fugitives
        they #many.v(had come)# to take.
      - >-
        #a.do(promise)# the metal of every fugitive to whoever #one.v(can)# catch him. The victors
        #many.v(scatter)# after it, and a good many #many.v(lose)# their own instead.
      - >-
        #a.do(send)# the youngest of the victors after the beaten army. They #many.v(do)# the work
        with great spirit and no caution, and many of them #many.v(be)# carried back.
  - when: cause=pursued place=sea_bottom|camp|korad|quays
    say:
      - when: "losses!=light"
        motif: days_after
        say:
          - >-
            #a.do(go)# ahead of the rout to the nearest water, and there #a.v(wait)# for thirst to
            bring the fugitives in.
  - when: cause=costly place=sea_bottom|camp|korad|quays
    say:
      - >-
        #a.do(follow)# the fugitives beyond the last water, and thirst #one.v(kill)# hunters as well
        as hunted.
  - when: cause=withheld
    say:
      - when: "losses!=total"
        say:
          - >-
            #a.do(let)# the beaten army go, and there #one.v(be)# no pursuit.
      - when: "losses!=total"
        say:
          - >-
            #a.do(watch)# the fugitives out of sight, and #a.v(make)# no move to follow.
      - when: "a.unit"
        say: >-
          #a.do(have)# won the ground and #a.v(want)# nothing more, and the beaten #many.v(be)# left
          to go where they #many.v(will)#.
  - when: cause=withheld a.body=human|green
    say:
      - >-
        #a.do(look)# at the backs of the fugitives, and then at the victors, who #many.v(have)# had
        enough of it, and #a.v(forbid)# a pursuit.
      - motif: let_go_or_lost
        say:
          - >-
            #a.do(have)# the recall sounded, and the beaten #many.v(be)# let go.
      - when: "losses!=total"
        say:
          - >-
            "Enough," #a.name# #a.v(say)#. "See to the wounded, theirs with ours." There #one.v(be)#
            no pursuit.
      - >-
        #a.do(let)# the victors wait in vain for the word to pursue, and the beaten army #one.v(go)#
        its way.
