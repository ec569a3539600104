# A and c both wound b, who stays up. Either may have shot, or be a beast.
$when: "!mass"

melee_gang:
  - when: "b.hurt=saved"
    say:
      - >-
        #b.do(seem)# lost when #skirmish_pair# #many.v(attack)# together, yet by a desperate effort
        #b.v(come)# through without a wound.
      - >-
        #skirmish_pair# both #many.v(aim)# true, and still #b.name# #b.v(contrive)# to twist out of
        harm's way.
      - >-
        #b.do(see)# #a.whom# and #c.whom# attack together, and with one furious wrench #b.v(escape)#
        them both.
  - when: "b.hurt=light"
    say:
      - >-
        #skirmish_pair# both #many.v(attack)# #b.him#, and #many.v(get)# no more for it than a
        couple of scratches.
      - "#skirmish_pair# #many.v(harry)# #b.him# together, and #many.v(draw)# a few drops of blood."
      - >-
        #b.do(take)# a graze from #a.whom# and another from #c.whom#, and #b.v(be)# little the worse
        for either.
  - when: "b.hurt!=saved"
    say:
      - >-
        #skirmish_pair# #many.v(single)# #b.him# out at the same moment, and both #many.v(draw)#
        blood.
      - when: "!c.pov"
        say:
          - >-
            #b.do(have)# no sooner felt #a.names# #skirmish_blow# than #b.he# #b.v(be)# hit by
            #c.whom# as well.
      - when: "!b.held !b.holding"
        say:
          - when: "!c.pov"
            say:
              - >-
                #b.do(take)# #a.names# #skirmish_blow# on the #b.part#, and in flinching from it
                #b.v(be)# hit by #c.whom#.
      - when: "b.held"
        say:
          - >-
            #b.do(be)# held fast and #b.v(can)# avoid neither #a.whom# nor #c.whom#, and #b.v(take)#
            a hurt from each.
      - when: "b.holding"
        say:
          - when: "!a.pov !c.pov"
            say:
              - >-
                #b.do(keep)# #b.own# grip, though #b.he# #b.v(be)# hit first by #a.whom# and then by
                #c.whom#.
      - when: "a.pov"
        say:
          - "#a.do(hit)# #b.him# in the #b.part#, and #a.v(see)# #c.whom# get home as well."
      - when: "a.weapon=sword c.weapon=sword means=sword"
        say:
          - >-
            #skirmish_pair# #many.v(set)# upon #b.him# together, one blade high and the other low,
            and both #many.v(get)# through.
      - when: "a.beast c.beast"
        say:
          - >-
            #skirmish_pair# #many.v(fall)# on #b.him# from either hand, jostling for the prey, and
            each #one.v(draw)# blood.
  - when: "b.hurt=solid|grave"
    say:
      - "#skirmish_pair# #many.v(take)# #b.him# from two sides at once, and neither #one.v(miss)#."
      - when: "means!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(catch)# #b.him# in the #b.part# with #a.own# #skirmish_blow#, and #c.name#
            #c.v(be)# quick to add a second hurt to the first.
      - when: "means=firearm|crossbow|bow b.zone!=head"
        say:
          - "#a.do(shoot)# #b.him# in the #b.part#, and #c.name# #c.v(get)# home a moment later."
      - when: "!b.pov"
        say:
          - >-
            #skirmish_pair# #many.v(have)# both chosen the same mark, and it #one.v(go)# hard with
            #b.whom#, who #b.v(be)# hit twice in one breath.
      - >-
        #skirmish_pair# #many.v(strike)# almost as one, and #b.name# #b.v(take)# a wound from each,
        the worse in the #b.part#.
      - when: "!c.pov"
        say:
          - >-
            #b.do(reel)# from #a.names# #skirmish_blow#, and before #b.he# #b.v(can)# recover
            #b.v(be)# hit by #c.whom#.
      - when: "!a.pov !c.pov"
        say:
          - >-
            #b.do(cannot)# guard every side at once, and #b.v(be)# hurt first by #a.whom# and then
            by #c.whom#.
      - when: "!a.pov"
        say:
          - >-
            #b.do(be)# attacked by #a.whom# and #c.whom# at once, and #b.v(come)# out of it with two
            wounds, the worse in the #b.part#.
      - >-
        #b.do(take)# #a.names# #skirmish_blow# in the #b.part#, and a moment later another hurt from
        #c.whom#.
      - when: "!a.pov"
        say:
          - >-
            #b.do(have)# one enemy too many to watch, and #b.v(be)# hurt in the #b.part# by #a.whom#
            while trying in vain to avoid #c.whom#.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(lurch)# aside, hard hit by #a.names# #skirmish_blow#, and #b.v(give)# #c.whom# an
            easy mark, which #one.v(be)# not missed.
      - when: "!a.beast !c.beast"
        say:
          - >-
            #skirmish_pair# #many.v(attack)# together as if by a signal, and #many.v(leave)#
            #b.whom# with two fresh hurts.
      - when: "b.pov !b.held !b.holding"
        say:
          - "#b.do(try)# to attend to #a.whom# and #c.whom# at once, and #b.v(be)# wounded by both."
          - when: "!c.pov"
            say:
              - >-
                #b.do(be)# still gasping from the pain of #a.names# #skirmish_blow# when #b.he#
                #b.v(be)# hit by #c.whom#.
      - when: "b.pov"
        say:
          - >-
            #skirmish_pair# both #many.v(get)# home, so nearly together that #b.name# #b.v(feel)#
            the two hurts as one.
      - when: "b.beast !a.beast !c.beast !b.held !b.holding"
        say:
          - >-
            #b.do(wheel)# this way and that, but #b.v(cannot)# face #a.whom# and #c.whom# at once,
            and #b.v(be)# wounded by both.
  - when: "b.hurt=grave"
    say:
      - >-
        #b.do(be)# hit by both #a.whom# and #c.whom#, and badly hurt, yet #b.v(stay)# in the fight.
      - when: "b.after=failing"
        say:
          - when: "!a.pov"
            say:
              - >-
                #b.do(be)# so cruelly used by #a.whom# and #c.whom# together that it #one.v(be)# all
                #b.he# #b.v(can)# do not to fall.

skirmish_pair:
  - when: "person!=first|second"
    say:
      - "#a.name# and #c.name#"
  - when: "person=first !a.pov"
    say:
      - "#a.name# and #c.name#"
  - when: "person=first a.pov"
    say:
      - "#c.name# and #a.name#"
  - when: "person=second !c.pov"
    say:
      - "#a.name# and #c.name#"
  - when: "person=second c.pov"
    say:
      - "#c.name# and #a.name#"
