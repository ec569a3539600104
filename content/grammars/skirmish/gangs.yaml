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
      - "#b.do(have)# no sooner taken one hurt from #a.whom# than #c.name# #c.v(add)# another."
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(flinch)# from #a.whom# straight into #c.names# attack, and #b.v(be)# hurt by both.
      - when: "b.held"
        say:
          - >-
            #b.do(be)# held fast and #b.v(can)# avoid neither #a.whom# nor #c.whom#, and #b.v(take)#
            a hurt from each.
      - when: "b.holding"
        say:
          - >-
            #b.do(keep)# #b.own# grip, and #b.v(pay)# for it with one hurt from #a.whom# and another
            from #c.whom#.
      - when: "a.pov"
        say:
          - "#a.do(wound)# #b.him#, and #a.v(see)# #c.whom# strike home as well."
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
      - "#a.do(wound)# #b.him# from one quarter, and #c.name# from another."
      - >-
        #a.do(wound)# #b.him# in the #b.part#, and #c.name# #c.v(be)# quick to add a second hurt to
        the first.
      - >-
        It #one.v(go)# hard with #b.whom#, for #skirmish_pair# #many.v(have)# both chosen the same
        mark, and neither #one.v(miss)#.
      - >-
        #skirmish_pair# #many.v(strike)# almost as one, and #b.name# #b.v(take)# a wound from each,
        the worse in the #b.part#.
      - >-
        #b.do(reel)# under a wound from #a.whom#, and before #b.he# #b.v(can)# recover #b.v(take)#
        another from #c.whom#.
      - >-
        #b.do(cannot)# guard every side at once, and first #a.name# and then #c.name# #c.v(draw)#
        blood.
      - >-
        #b.do(be)# attacked by #a.whom# and #c.whom# at once, and #b.v(come)# out of it with two
        wounds, the worse in the #b.part#.
      - "#a.do(hurt)# #b.him# in the #b.part#, and #c.name# #c.v(get)# home a moment later."
      - >-
        #b.do(suffer)# for having two enemies to watch, taking a wound in the #b.part# from #a.whom#
        and another from #c.whom#.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(lurch)# aside from a wound that #a.name# #a.v(have)# dealt, and straight into a
            second from #c.whom#.
      - when: "!a.beast !c.beast"
        say:
          - >-
            #skirmish_pair# #many.v(attack)# together without a word passing, and #many.v(leave)#
            #b.whom# twice wounded.
      - when: "b.pov !b.held !b.holding"
        say:
          - "#b.do(try)# to attend to #a.whom# and #c.whom# at once, and #b.v(be)# wounded by both."
          - >-
            #b.do(turn)# from the hurt that #a.name# #a.v(have)# dealt, only to take another from
            #c.whom#.
      - when: "b.pov"
        say:
          - >-
            #skirmish_pair# both #many.v(strike)# home, so nearly together that #b.name#
            #b.v(cannot)# tell which of them #one.v(have)# laid open #b.own# #b.part#.
      - when: "b.beast !a.beast !c.beast !b.held !b.holding"
        say:
          - >-
            #b.do(wheel)# this way and that, but always #b.v(leave)# a flank to #a.whom# or to
            #c.whom#, and #b.v(be)# wounded by both.
  - when: "b.hurt=grave"
    say:
      - >-
        #skirmish_pair# both #many.v(wound)# #b.him#, and badly, yet #b.he# #b.v(stay)# in the
        fight.
      - when: "b.after=failing"
        say:
          - >-
            #skirmish_pair# #many.v(wound)# #b.him# so cruelly that only obstinacy #one.v(seem)# to
            keep #b.him# from falling.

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
