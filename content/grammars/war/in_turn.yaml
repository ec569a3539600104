# One rout that follows from the last: the same company wins again, or is beaten in its turn.
$when: mass

melee_down_next:
  - >-
    Next #a.name# #a.v(turn)# upon #b.whom#, who #b.v(have)# seen what #one.v(be)# coming and
    #b.v(stand)# it no better. Soon that company #one.v(be)# running too.
  - >-
    One victory #one.v(have)# only warmed #a.whom# to the work, and #b.name# #b.v(be)# the next to
    be driven from the field.
  - >-
    The blood of #a.whom# #one.v(be)# up now. #b.name# #b.v(try)# to stop them, and #b.v(be)# soon
    in full flight.
  - >-
    Nor #many.v(do)# #a.name# stop there, but #a.v(set)# about #b.whom#, and #a.v(make)# the same
    end of them.
  - >-
    That #one.v(leave)# #a.whom# free to attend to #b.whom#, who #b.v(bear)# the attention as long
    as they #many.v(can)#, and then #b.v(break)# and #b.v(run)#.
  - motif: two_routs
    say: >-
      The officers of #a.whom# #many.v(will)# allow no time for cheering. They #many.v(point)# to
      #b.whom#, and in a few xats that company #one.v(be)# beaten too, and running by the same road
      as the first.
  - >-
    It #one.v(be)# now the turn of #b.whom#, who #b.v(hope)# to find #a.whom# tired, and #b.v(be)#
    routed for the mistake.
  - when: "means=cavalry"
    say:
      - >-
        #a.name# #a.v(gather)# their blown thoats for one more effort, and it #one.v(be)# enough to
        scatter #b.whom# as well.
      - >-
        The thoats of #a.whom# #many.v(have)# their blood up by now, and #many.v(need)# no urging
        against #b.whom#, who #b.v(be)# trampled into flight like the others.
  - when: "means=infantry"
    say:
      - >-
        #a.name# #a.v(close)# their ranks, #a.v(face)# about, and #a.v(begin)# all over again on
        #b.whom#, who in due course #b.v(break)# likewise.
      - >-
        With arms that already #many.v(ache)#, #a.name# #a.v(hew)# their way into #b.whom#, and
        #a.v(put)# a second company to flight.
  - when: "means=bow|power"
    say:
      - >-
        #a.name# #a.v(shift)# their aim to #b.whom#, who #b.v(like)# it no better than the others
        #many.v(have)#, and #b.v(go)# the same way.
  - when: "style=spare"
    say:
      - >-
        Then #a.name# #a.v(break)# #b.whom# too.
      - >-
        #b.name# #b.v(be)# next. They #many.v(run)#.
      - >-
        #a.name# #a.v(go)# on to #b.whom#. Same result.

victor_down:
  - >-
    But the fortune of #b.whom# #one.v(turn)# as quickly as it #one.v(had come)#, for #a.name#
    #a.v(take)# them in hand, and #a.v(drive)# them from the ground that they #many.v(have)# won.
  - >-
    That success #one.v(be)# the last that #b.name# #b.v(be)# to enjoy. They #many.v(have)# #a.whom#
    still to reckon with, and the reckoning #one.v(end)# in their own rout.
  - >-
    Yet #b.name# #b.v(be)# not to win twice, and #b.v(break)# before #a.whom#.
  - >-
    #b.name# #b.v(be)# to learn for themselves how it #one.v(feel)#, for #a.name# #a.v(rout)# them
    in their turn.
  - >-
    But no company #one.v(can)# go on winning for ever, and #b.name# #b.v(be)# put to flight at last
    by #a.whom#.
  - >-
    The success #one.v(do)# not save #b.whom#, who #b.v(be)# themselves broken by #a.whom#, and
    #b.v(leave)# the field in no better order than those whom they #many.v(have)# beaten.
  - >-
    #a.name# #a.v(avenge)# that rout, and #a.v(do)# not leave off until #b.name# #b.v(be)# fugitives
    too.
  - >-
    But #a.name# #a.v(set)# upon the victors, and it #one.v(end)# with #b.whom# running too.
  - when: "!mutual"
    say: >-
      The next company to leave the field #one.v(be)# the one that #one.v(have)# just won, for
      #b.name# #b.v(can)# make no head at all against #a.whom#.
  - >-
    It #one.v(take)# #a.whom# to put a stop to #b.whom#, and they #many.v(do)# it so thoroughly that
    the late victors #many.v(be)# soon out of sight.
  - >-
    Winning #one.v(have)# loosened the ranks of #b.whom#, and #a.name# #a.v(find)# the gaps, and
    #a.v(widen)# them, until the company #one.v(fall)# apart.
  - >-
    For a little while #b.name# #b.v(may)# think the battle theirs. #a.name# #a.v(undeceive)# them,
    and #a.v(send)# them flying as fast as any.
  - when: "style=spare"
    say:
      - >-
        Then #a.name# #a.v(break)# #b.whom# in turn.
      - >-
        #b.name# #b.v(do)# not last. #a.name# #a.v(rout)# them.

victor_spent:
  - >-
    But the victors #many.v(have)# little time to enjoy it, for the next to be seen in flight
    #many.v(be)# #b.name# themselves.
  - >-
    It #one.v(be)# the last service that #b.name# #b.v(do)# that day, for they #many.v(be)# broken in
    their turn, and #many.v(leave)# the field.
  - >-
    Yet one company's luck #one.v(do)# not hold for long in such a battle, and #b.name#, for all
    their success, #b.v(end)# as fugitives too.
  - >-
    The nearest ranks #many.v(raise)# a cheer for #b.whom#, and #many.v(have)# hardly got their
    breath back when the same company #one.v(go)# by them in full rout.
  - when: "style=spare"
    say:
      - >-
        Then #b.name# #b.v(break)# too.
      - >-
        It #one.v(do)# not save #b.whom#. They #many.v(break)# next.
