# Companies that have broken or fled since the reader last heard, told together and afterward.
# a is our warlord and b theirs. With cause=both, #names# are ours and #others# the enemy's.
# These are never all the losses of the day, so no line may pass for a full count.
$when: mass

melee_tally:
  - when: cause=both
    say:
      - >-
        #tally_when# #names# #many.v(be)# gone from the field, and the enemy #one.v(have)# lost
        #others#.
      - >-
        #tally_when# #names# #many.v(be)# flying in one direction and #others# in the other, each
        under the belief that the whole battle #one.v(be)# lost.
      - when: earlier!=all
        say: >-
          The battle #one.v(go)# on eating both lines away, and #one.v(take)# #names# out of the
          one, and #others# out of the other.
      - >-
        #tally_when# the rear of either army #one.v(be)# filling with fugitives, #names# on this
        side and #others# on that.
      - when: earlier!=all
        say: >-
          This part of the battle #one.v(cost)# #a.names# side #names#, and the enemy #one.v(pay)#
          for them with #others#.
      - >-
        Nobody #one.v(can)# watch the whole of such a battle, and it #one.v(be)# only from the gaps
        which #many.v(open)# in the two lines that most #many.v(learn)# of the rout of #names#, or,
        across the way, of #others#.
      - >-
        #tally_when# other standards #many.v(have)# left the field: those of #names#, and on the
        enemy's side those of #others#.
      - when: earlier!=all
        say: >-
          Good news and bad #many.v(begin)# to travel down the line together. It #one.v(be)# said
          that #others# #many.v(be)# running, and that #names# #many.v(be)# running too, and for
          once both tales #many.v(be)# true.
      - >-
        #tally_when# there #one.v(be)# bare ground where #names# #many.v(have)# stood, and more of
        it opposite, where the enemy #one.v(have)# posted #others#.
      - when: earlier!=all
        say: >-
          Like two stones rubbed together, the armies #many.v(wear)# each other down, #names#
          crumbling from the one, and from the other #others#.
      - when: earlier!=all
        say: >-
          Fortune, in that stretch of the fighting, #one.v(take)# no sides, but #one.v(sweep)#
          #names# off the field, and #one.v(send)# #others# flying the opposite way.
      - when: earlier!=all
        say: >-
          It #one.v(be)# some comfort, to those who #many.v(see)# #names# go streaming to the rear,
          that across the field #others# #many.v(be)# doing the same.
      - >-
        #tally_when# the fighting #one.v(have)# used up #names#, whose place there #one.v(be)#
        nobody to fill; but the enemy, with #others# in flight, #one.v(have)# troubles enough.
      - when: earlier!=all
        say: >-
          So it #one.v(go)# on, at one point and another of the long front, until #names#
          #many.v(be)# missing from #a.names# army, and #others# from the enemy's.
  - when: cause=ours
    say:
      - >-
        #tally_when# #names# #many.v(be)# gone from the field, and those who #many.v(remain)#
        #many.v(have)# to spread themselves the thinner.
      - when: earlier!=all
        say: >-
          Things #many.v(go)# badly with #names#, until nothing #one.v(be)# left of them on the
          field but the wounded.
      - >-
        #tally_when# the way to the rear #one.v(be)# crowded with #names#, who #many.v(have)# had
        all the battle that they #many.v(can)# bear.
      - >-
        #tally_when# it #one.v(be)# useless to send orders to #names#, for no runner could have
        overtaken them.
      - when: earlier!=all
        say: >-
          Under the steady grinding of the battle #a.names# army #one.v(dwindle)#. It #one.v(lose)#
          #names#, and there #one.v(be)# no getting them back.
      - >-
        #tally_when# the standards of #names# #many.v(be)# a long way behind the line, and going
        farther.
      - >-
        A cold feeling #one.v(run)# through #a.names# army when it #one.v(become)# known that
        #names# #many.v(have)# been put to flight.
      - >-
        #tally_when# #names# #many.v(be)# scattered over the country, too widely for any trumpet to
        reach.
  - when: cause=theirs
    say:
      - >-
        #tally_when# the enemy #one.v(have)# lost #names#, and #one.v(be)# shuffling what
        #one.v(be)# left to hide the want of them.
      - >-
        #tally_when# the ground behind the enemy's line #one.v(be)# dotted with running figures, who
        #many.v(have)# lately been #names#.
      - >-
        #tally_when# word #one.v(be)# passing from file to file that #names# #many.v(have)# quit the
        field, and tired arms #many.v(be)# the stronger for it.
      - when: earlier!=all
        say: >-
          The enemy #one.v(have)# to take blows as well as give them, and #names# #many.v(break)#
          under the weight of these, and #many.v(run)#.
      - >-
        #tally_when# there #one.v(be)# nothing to be seen of #names# but the gear that they
        #many.v(have)# thrown away to run the faster.
      - >-
        #tally_when# one #one.v(can)# see clean through the opposing army, where #names#
        #many.v(have)# been set to hold the line.
      - >-
        #tally_when# the enemy's trumpets #many.v(be)# calling, over and over, for #names#, who
        #many.v(have)# left the battle and #many.v(do)# not mean to hear.
      - >-
        #tally_when# there #one.v(be)# nothing more to fear from #names#, whose standards
        #many.v(have)# gone bobbing away into the distance.
  - when: style=spare
    say:
      - when: cause=both
        say:
          - "More #many.v(go)#: #names#. On the other side, #others#."
          - "One army #one.v(lose)# #names#. The other #one.v(lose)# #others#."
          - "The lines #many.v(shorten)#. No sign of #names#. None of #others#."
      - when: cause=ours|theirs
        say:
          - "#names# #many.v(go)# too."
          - "A gap #one.v(open)#, where #names# #many.v(have)# been."
          - "#names# #many.v(do)# not last."

tally_when:
  - when: earlier=all
    say:
      - By this time
      - By now
      - Already
  - when: earlier=some
    say:
      - "When next there #one.v(be)# a moment to look round,"
      - "When a lull #one.v(give)# time to take stock,"
      - "When the officers #many.v(can)# count their companies again,"
  - when: earlier=none
    say:
      - "Before the battle #one.v(be)# much older,"
      - "A few xats more, and"
      - "The struggle #one.v(sway)# this way and that, and by and by"
      - "Within a quarter of a zode"
      - "The uproar #one.v(go)# on without a pause, and in a little while"
