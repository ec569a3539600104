# Nameless enemies who have been felled or taken, told together and afterward. Some may have gone
# before the last line and some after it, so no line says which.
$when: "!mass"

melee_tally:
  - when: several
    say:
      - "In the same bout of fighting the enemy #one.v(lose)# #names#."
      - >-
        The enemy's numbers #many.v(be)# thinning, for #names# #many.v(be)# disposed of in the
        turmoil.
      - >-
        Somewhere in the confusion #names# #many.v(cease)# to be a danger to anybody.
      - >-
        The other side #one.v(suffer)# too, and #one.v(be)# soon the weaker by #names#.
  - when: "!several"
    say:
      - "In the same bout of fighting the enemy #one.v(lose)# #names#."
      - >-
        Somewhere in the confusion #names# #one.v(cease)# to be a danger to anybody.
      - "The other side #one.v(be)# soon the weaker by #names#."
  - when: style=spare
    say:
      - "Out of it, too: #names#."
      - "No more trouble from #names#."

# a fells or takes #names#. With cause=two, b does as much for #others#.
melee_tally_by:
  - when: cause=one
    say:
      - "In the same bout of fighting #a.name# #a.v(account)# for #names#."
      - "#a.name# #a.v(be)# not idle, and #a.v(settle)# with #names#."
      - >-
        Thanks to #a.whom#, there #one.v(be)# soon nothing more to fear from #names#.
      - >-
        Amid all this #a.name# #a.v(find)# time to put #names# out of the fight.
      - >-
        #a.name#, with nobody at leisure to admire the feat, #a.v(get)# the better of #names#.
      - >-
        The enemy #one.v(lose)# #names# about this time, and that #one.v(be)# #a.names# doing.
      - >-
        It #one.v(go)# almost unnoticed in the turmoil that #a.name# #a.v(prove)# more than a match
        for #names#.
  - when: cause=two
    say:
      - >-
        In the same bout of fighting #a.name# #a.v(account)# for #names#, and #b.name# for #others#.
      - >-
        About this time #a.name# #a.v(put)# #names# out of the fight, and #b.name# #b.v(do)# as much
        for #others#.
      - >-
        The work #one.v(go)# briskly forward, #a.name# disposing of #names#, and #b.name# of
        #others#.
      - >-
        Thanks to #a.whom# there #one.v(be)# soon nothing more to fear from #names#, nor, thanks to
        #b.whom#, from #others#.
      - >-
        Amid all this #a.name# #a.v(get)# the better of #names#, and #b.name# of #others#.
      - when: several
        say: >-
          #names# #many.v(meet)# their match in #a.whom#, and #others# in #b.whom#.
  - when: style=spare
    say:
      - when: cause=one
        say:
          - "#a.name# #a.v(deal)# with #names#."
          - "No more trouble from #names#. #a.name# #a.v(see)# to it."
      - when: cause=two
        say:
          - "#a.name# #a.v(deal)# with #names#, #b.name# with #others#."
