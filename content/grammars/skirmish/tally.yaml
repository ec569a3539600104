# Nameless enemies who have been felled or taken, or have fled, told together and afterward.
$when: "!mass"

melee_tally:
  - when: several
    say:
      - "By this time #names# #many.v(be)# out of the fight."
      - >-
        The enemy #one.v(be)# fewer than at first, for #names# #many.v(have)# been disposed of along
        the way.
      - >-
        There #one.v(be)# nothing more to fear from #names#, whose share in the fight #one.v(have)#
        ended somewhere in the confusion.
      - >-
        Somewhere in all this, #names# #many.v(have)# ceased to be a danger to anybody.
      - >-
        The other side #one.v(have)# been suffering elsewhere, and #one.v(be)# the weaker by #names#.
  - when: "!several"
    say:
      - "By this time #names# #one.v(be)# out of the fight."
      - >-
        Somewhere in all this, #names# #one.v(have)# ceased to be a danger to anybody.
      - >-
        There #one.v(be)# nothing more to fear from #names#, whose share in the fight #one.v(have)#
        ended somewhere in the confusion.
      - "The other side #one.v(be)# by now the weaker by #names#."
  - when: style=spare
    say:
      - "Out of it by now: #names#."
      - "No more trouble from #names#."

# a has felled or taken #names#. With cause=two, b has done as much for #others#.
melee_tally_by:
  - when: cause=one
    say:
      - "#a.name# #a.v(have)# meanwhile accounted for #names#."
      - >-
        #a.name# #a.v(have)# not been idle all this while, and #a.v(have)# settled with #names#.
      - >-
        Thanks to #a.whom#, there #one.v(be)# by now nothing more to fear from #names#.
      - >-
        Somewhere in all this #a.name# #a.v(have)# found time to put #names# out of the fight.
      - >-
        #a.name#, with nobody at leisure to admire the feat, #a.v(have)# got the better of #names#.
      - >-
        By this time the enemy #one.v(have)# lost #names#, and that #one.v(be)# #a.names# doing.
      - >-
        Nobody #one.v(need)# to watch for #names# any longer; #a.name# #a.v(have)# seen to that.
      - >-
        In a corner of the fight that #one.v(go)# almost unnoticed, #a.name# #a.v(have)# proved more
        than a match for #names#.
  - when: cause=two
    say:
      - "#a.name# #a.v(have)# meanwhile accounted for #names#, and #b.name# for #others#."
      - >-
        By this time #a.name# #a.v(have)# put #names# out of the fight, and #b.name# #b.v(have)#
        done as much for #others#.
      - >-
        The work #one.v(have)# been going forward elsewhere, #a.name# disposing of #names#, and
        #b.name# of #others#.
      - >-
        Thanks to #a.whom# there #one.v(be)# nothing more to fear from #names#, nor, thanks to
        #b.whom#, from #others#.
      - >-
        Somewhere in all this #a.name# #a.v(have)# got the better of #names#, and #b.name#, not to
        be outdone, of #others#.
      - >-
        The enemy #one.v(have)# by now lost #names# to #a.whom#, and #others# to #b.whom#.
  - when: style=spare
    say:
      - when: cause=one
        say:
          - "#a.name# #a.v(have)# dealt with #names#."
          - "No more trouble from #names#. #a.name# #a.v(have)# seen to it."
      - when: cause=two
        say:
          - "#a.name# #a.v(have)# dealt with #names#, #b.name# with #others#."
