# A and c both wound b, who stays up. Either may have shot, or be a beast.
$when: "!mass"

melee_gang:
  - when: "b.hurt=saved"
    say:
      - >-
        #skirmish_pair# #many.v(attack)# together, and #b.name# #b.v(come)# through it, against all
        likelihood, without a wound.
      - >-
        #skirmish_pair# both #many.v(aim)# true, and still #b.name# #b.v(contrive)# to twist out of
        harm's way.
      - >-
        #b.do(see)# #a.whom# and #c.whom# attack together, and with one furious wrench #b.v(escape)#
        them both.
  - when: "b.hurt=light"
    say:
      - >-
        #skirmish_pair# both #many.v(scratch)# #b.him#, but neither #one.v(can)# do more.
      - "#skirmish_pair# #many.v(harry)# #b.him# together, and #many.v(draw)# a few drops of blood."
      - when: "b.after=fresh|marked"
        say:
          - >-
            #b.do(take)# a graze from #a.whom# and another from #c.whom#, and #b.v(be)# little the
            worse for either.
  - when: "b.hurt!=saved"
    say:
      - >-
        #skirmish_pair# #many.v(find)# #b.him# open at the same moment, and both #many.v(draw)#
        blood.
      - when: "!c.pov"
        say:
          - >-
            #b.do(have)# no sooner been hit by #a.whom# than #b.he# #b.v(be)# hit by #c.whom# as
            well.
      - when: "!b.held !b.holding !c.pov b.zone!=head"
        say:
          - motif: flinches_into
            say:
              - when: "!a.pov"
                say:
                  - >-
                    #b.do(take)# a hurt in the #b.part# from #a.whom#, and #b.v(flinch)# away only
                    to be hit by #c.whom#.
      - when: "b.held"
        say:
          - >-
            #b.do(be)# held fast and #b.v(can)# avoid neither #a.whom# nor #c.whom#, and #b.v(take)#
            a hurt from each.
      - when: "b.holding !a.pov !c.pov"
        say:
          - >-
            #b.do(be)# hit by #a.whom#, and by #c.whom# too, and still #b.v(keep)# #b.own# grip.
      - when: "a.pov b.zone!=head"
        say:
          - "#a.do(hit)# #b.him# in the #b.part#, and #a.v(see)# #c.whom# draw blood as well."
      - when: "a.weapon=sword c.weapon=sword means=sword"
        say:
          - >-
            #skirmish_pair# #many.v(set)# upon #b.him# together, one blade high and the other low,
            and both blades #many.v(come)# away red.
      - when: "a.beast c.beast"
        say:
          - >-
            #skirmish_pair# #many.v(fall)# on #b.him# from either hand, jostling for the prey, and
            each #one.v(draw)# blood.
  - when: "b.hurt=solid|grave"
    say:
      - motif: every_side
        say:
          - >-
            #skirmish_pair# #many.v(attack)# #b.him# from two sides at once, and both attacks
            #many.v(tell)#.
      - when: "means!=firearm|crossbow|bow b.zone!=head"
        motif: followed_wound
        say:
          - >-
            #a.do(wound)# #b.him# in the #b.part#, and #c.name# #c.v(be)# quick to follow that hurt
            with another.
      - when: "means=firearm|crossbow|bow b.zone!=head"
        say:
          - >-
            #a.do(shoot)# #b.him# in the #b.part#, and a moment later #c.name# #c.v(add)# a hurt of
            #c.own# own.
      - when: "!b.pov"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #skirmish_pair# #many.v(see)# an opening in the same instant, and it #one.v(go)#
                hard with #b.whom#, for neither #one.v(miss)#.
      - when: "b.zone!=head"
        say:
          - motif: two_blows_as_one
            say:
              - >-
                #skirmish_pair# #many.v(find)# the mark almost as one, and #b.name# #b.v(take)# a
                wound from each, the worse in the #b.part#.
          - motif: followed_wound
            say:
              - >-
                #a.do(hurt)# #b.him# in the #b.part#, and #c.name# #c.v(follow)# with a second
                wound.
      - when: "!c.pov"
        say:
          - when: "!b.held"
            say:
              - >-
                #b.do(reel)# from #a.names# #skirmish_blow#, and before #b.he# #b.v(can)# recover
                #b.v(be)# hit by #c.whom#.
      - when: "!a.pov !c.pov"
        say:
          - motif: every_side
            say:
              - >-
                #b.do(cannot)# guard every side at once, and #b.v(be)# hurt both by #a.whom# and by
                #c.whom#.
      - when: "!a.pov"
        say:
          - when: "means!=firearm|crossbow|bow"
            say:
              - motif: every_side
                say: >-
                  #b.do(be)# beset by #a.whom# and #c.whom# together, and #b.v(take)# a wound from
                  each.
      - when: "!a.pov b.zone!=head"
        say:
          - when: "!b.beast"
            say:
              - when: "b.body=human"
                motif: every_side
                say:
                  - >-
                    #b.do(have)# more enemies than one pair of eyes #one.v(can)# watch; #a.name#
                    #a.v(wound)# #b.him# in the #b.part#, and #c.name# #c.v(draw)# blood as well.
      - when: "!b.held !b.holding"
        say:
          - motif: flinches_into
            say:
              - >-
                #b.do(lurch)# aside, hit by #a.names# #skirmish_blow#, only to be wounded by
                #c.whom#.
      - when: "!a.beast !c.beast b.cuts=two"
        say:
          - >-
            #skirmish_pair# #many.v(attack)# together as if by a signal, and #many.v(leave)#
            #b.whom# hurt in two places.
      - when: "b.pov !b.held !b.holding"
        say:
          - motif: every_side
            say:
              - >-
                #b.do(have)# #a.whom# and #c.whom# to fear at once, and #b.v(be)# wounded by both.
          - when: "!c.pov"
            motif: still_reeling
            say:
              - >-
                #b.do(feel)# the bite of #a.names# #skirmish_blow#, and #b.v(be)# still gasping when
                #b.he# #b.v(be)# hit by #c.whom#.
      - when: "b.pov"
        say:
          - motif: two_blows_as_one
            say:
              - >-
                #skirmish_pair# both #many.v(hit)# #b.him#, so nearly together that the hurts
                #many.v(be)# felt as one.
      - when: "b.beast !a.beast !c.beast !b.held !b.holding"
        say:
          - motif: every_side
            say:
              - >-
                #b.do(wheel)# this way and that, but #b.v(cannot)# face #a.whom# and #c.whom# at
                once, and #b.v(be)# wounded by both.
  - when: "b.hurt=grave"
    say:
      - motif: nearly_falls two_together
        say:
          - >-
            #b.do(be)# hit by both #a.whom# and #c.whom#, and badly hurt, yet the two together
            #many.v(cannot)# bring #b.him# down.
      - when: "b.after=failing !a.pov"
        say:
          - motif: nearly_falls
            say:
              - >-
                #b.do(be)# so roughly handled by #a.whom# and #c.whom# together that it #one.v(be)#
                all #b.he# #b.v(can)# do not to fall.

gang_again:
  - >-
    #skirmish_pair# #many.v(have)# found that they #many.v(work)# well together, and now they
    #many.v(give)# #b.whom# a wound apiece.
  - >-
    Once more #skirmish_pair# #many.v(attack)# together, and #b.name# #b.v(be)# wounded by both.
  - >-
    #skirmish_pair# #many.v(be)# still hunting as a pair, and #many.v(add)# two more wounds to the
    score, at #b.names# expense.
  - when: style=spare
    say: >-
      #skirmish_pair# again. Both #many.v(hit)# #b.whom#.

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
