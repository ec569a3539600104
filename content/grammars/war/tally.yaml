# Companies that have broken or fled since the reader last had a count, told together and afterward.
# a is our warlord and b theirs. With cause=both, #names# are ours and #others# the enemy's.
$when: mass

melee_tally:
  - when: cause=both
    say:
      - >-
        By this time #names# #many.v(be)# gone from the field, and the enemy #one.v(have)# lost
        #others#.
      - >-
        Neither army #one.v(be)# what it #one.v(have)# been. The one #one.v(have)# to do without
        #names#, and the other without #others#.
      - >-
        All this while the battle #one.v(have)# been eating both lines away; #names# #many.v(have)#
        gone out of the one, and #others# out of the other.
      - >-
        The rear of either army #one.v(be)# filling with fugitives. On this side they #many.v(be)#
        #names#, and on that, #others#.
      - >-
        So far the day #one.v(have)# cost #a.names# side #names#, and the enemy #one.v(have)# paid
        for them with #others#.
      - >-
        Nobody #one.v(can)# watch the whole of such a battle, and it #one.v(be)# only from the gaps
        in the two lines that most #many.v(learn)# what #one.v(have)# become of #names#, or, across
        the way, of #others#.
      - >-
        Other standards #many.v(have)# left the field by now: those of #names#, and on the enemy's
        side those of #others#.
      - >-
        Good news and bad #many.v(travel)# down the line together. It #one.v(be)# said that #others#
        #many.v(be)# running, and that #names# #many.v(be)# running too, and for once both tales
        #many.v(be)# true.
      - >-
        There #one.v(be)# bare ground now where #names# #many.v(have)# stood that day, and more of
        it opposite, where the enemy #one.v(have)# posted #others#.
      - >-
        Like two stones rubbed together, the armies #many.v(be)# wearing each other down; #names#
        #many.v(have)# crumbled from the one, and from the other #others#.
      - >-
        Fortune #one.v(have)# been busy elsewhere, and #one.v(have)# not taken sides. She
        #one.v(have)# swept #names# off the field, and sent #others# flying the opposite way.
      - >-
        It #one.v(be)# some comfort, to those who #many.v(have)# seen #names# go streaming to the
        rear, that the enemy #one.v(have)# not been able to keep #others# in the line.
      - >-
        The fighting #one.v(have)# by now used up #names#, whose place there #one.v(be)# nobody to
        fill; but the enemy, with #others# in flight, #one.v(have)# troubles enough.
      - >-
        A count taken at that moment would have shown #names# missing from #a.names# army, and
        #others# from the enemy's.
  - when: cause=ours
    say:
      - >-
        By this time #names# #many.v(be)# gone from the field, and those who #many.v(remain)#
        #many.v(have)# to spread themselves the thinner.
      - >-
        Things #many.v(have)# gone badly in other parts of the line, where nothing #one.v(be)# left
        of #names# but the wounded.
      - >-
        The way to the rear #one.v(be)# already crowded with #names#, who #many.v(have)# had all the
        battle that they #many.v(can)# bear.
      - >-
        It #one.v(be)# useless now to send orders to #names#, for no runner #one.v(can)# have
        overtaken them.
      - >-
        All this while #a.names# army #one.v(have)# been dwindling. It #one.v(have)# lost #names#,
        and there #one.v(be)# no getting them back.
      - >-
        Warriors who #many.v(glance)# aside for the standards of #names# #many.v(find)# them a long
        way behind, and going farther.
      - >-
        A cold feeling #one.v(run)# along the ranks as it #one.v(become)# known that #names#
        #many.v(be)# no longer in them.
      - >-
        The day #one.v(have)# also cost #a.names# side #names#, who #many.v(be)# scattered too widely
        for any trumpet to reach.
  - when: cause=theirs
    say:
      - >-
        By this time the enemy #one.v(have)# lost #names#, and #one.v(be)# shuffling what
        #one.v(be)# left to hide the want of them.
      - >-
        Behind the enemy's line the ground #one.v(be)# dotted with running figures, who
        #many.v(have)# lately been #names#.
      - >-
        Word #one.v(pass)# from file to file that #names# #many.v(have)# quit the field, and tired
        arms #many.v(be)# the stronger for it.
      - >-
        #b.names# army #one.v(have)# been shrinking all this while, and #names# #many.v(be)# no
        longer any part of it.
      - >-
        Of #names# there #one.v(be)# by now nothing to be seen but the gear that they #many.v(have)#
        thrown away to run the faster.
      - >-
        One #one.v(can)# see clean through the opposing army now, at the place that #names#
        #many.v(have)# been set to hold.
      - >-
        The enemy's trumpets #many.v(be)# calling, over and over, for #names#, who #many.v(have)#
        left the battle and #many.v(do)# not mean to hear.
      - >-
        Nor #one.v(be)# there anything more to fear from #names#, whose standards #many.v(have)#
        gone bobbing away into the distance.
  - when: style=spare
    say:
      - when: cause=both
        say:
          - "Gone by now: #names#. On the other side, #others#."
          - "One army #one.v(have)# lost #names#. The other #one.v(have)# lost #others#."
          - "Two lines, both shorter. No sign of #names#. None of #others#."
      - when: cause=ours|theirs
        say:
          - "By now #names# #many.v(be)# gone."
          - "A gap, where #names# #many.v(have)# been."
          - "No sign of #names#. They #many.v(have)# run."
