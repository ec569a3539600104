# More ways for a unit to break.
$when: mass b.body!=human|green

melee_down:
  - >-
    Dust #one.v(roll)# over the place where #a.do(have)# struck, and when it #one.v(thin)# there
    #one.v(be)# nothing to be seen of #b.whom# but dropped weapons and a few distant backs.
  - >-
    Nobody #one.v(give)# the order to retire. But #a.do(strike)#, and a moment later #b.do(be)#
    obeying it with all speed.
  - >-
    Half of #b.whom# #many.v(want)# to charge #a.him# and half to fall back, and in trying to do
    both the company #one.v(tear)# down the middle, and both halves #many.v(run)#.
  - >-
    All down the line the officers #many.v(be)# calling names, and too few #many.v(answer)#; one
    blow from #a.him#, and #b.do(break)#.
  - >-
    Panic #one.v(take)# #b.him# by the left wing, where #a.do(have)# done the most harm, and
    #one.v(be)# at the right faster than a messenger #one.v(can)# run.
  - >-
    To their credit, #b.do(carry)# off the standard. Everything else #one.v(be)# left on the field
    for #a.him# to pick up.
  - >-
    Twice the trumpet #one.v(sound)# the rally. By the third call #a.do(have)# driven #b.him# out of
    hearing, and the trumpeter #one.v(tuck)# the thing under his arm and #one.v(follow)#.
  - >-
    What #one.v(remain)# of #b.whom# #one.v(be)# hardly enough to man a flier, and it #one.v(do)#
    not wait for more from #a.him#.
  - >-
    A young padwar, left suddenly in command by the havoc that #a.do(have)# made, #one.v(look)#
    along the wreck of the line and #one.v(give)# the only sensible order; and #b.do(quit)# the
    field.
  - >-
    From a distance it #one.v(look)# like a wall settling. The files #many.v(lean)#, and
    #many.v(slide)#, and #b.do(pour)# away from #a.him# over #ground#.
  - >-
    Pride #one.v(have)# held #b.him# so far, but #a.do(come)# to the end of it, and the rout
    #one.v(be)# all the wilder for the delay.
  - >-
    Somebody #one.v(fling)# away a weapon to run the lighter, and the clatter of it #one.v(do)# as
    much as #a.do(have)# done; in a moment #b.do(be)# in full flight.
  - >-
    Neighbouring companies #many.v(shout)# to #b.him# to hold on, only to hold on a little; but
    #a.do(have)# cut too deep, and the answer #one.v(be)# a rush for the rear.
  - >-
    At the roll-call not one survivor #one.v(will)# admit to having been the first, yet #b.do(run)#
    from #a.him# as if at a signal.
  - when: means=infantry
    say:
      - >-
        Hilt to hilt the two fronts #many.v(strain)#, until the feet of #b.whom# #many.v(begin)# to
        slip; and once they #many.v(have)# begun #a.do(allow)# no stopping, and the line #one.v(go)#
        over backward and #one.v(scatter)#.
      - >-
        In silence, having no breath left for cheering, #a.do(hew)# a road into #b.him#, and the
        ranks on either side of it #many.v(fall)# away and #many.v(flee)#.
      - >-
        At the corner of the line, where each warrior #one.v(have)# only one neighbour, #a.do(get)#
        a grip, and from there #a.v(peel)# #b.him# off the field, file by file.
  - when: means=cavalry
    say:
      - >-
        The ground #one.v(begin)# to quiver, and a few of #b.whom# #many.v(step)# out of the line;
        through the holes that they #many.v(leave)# #a.do(ride)# in, and the rest #many.v(be)#
        scattered.
      - >-
        Knee to knee, and hardly faster than a walk, #a.do(push)# the great thoats into #b.him#,
        until there #one.v(be)# no room to lift an arm and nothing to do but run.
      - >-
        Over the front rank #many.v(go)# the leading thoats in one bound, and with #a.him# loose in
        the midst of them #b.do(break)# in every direction.
      - >-
        Behind a screen of their own dust #a.do(change)# direction, and #a.v(come)# out of it where
        no point #one.v(be)# turned to meet them, and #b.do(be)# swept away.
  - when: means=bow
    say:
      - >-
        The first shots #many.v(fall)# short, and someone among #b.him# #one.v(laugh)#. Then
        #a.do(find)# the range, and the ground #one.v(be)# cleared in twenty breaths.
      - >-
        Flat on #ground# #b.do(try)# to wait out the shooting; but #a.do(have)# the range to a foot,
        and by ones and twos, and then all together, the survivors #many.v(get)# up and
        #many.v(run)#.
      - >-
        Wherever an officer #one.v(stand)# up to steady #b.him#, #a.do(shoot)# at that spot, and
        soon nobody #one.v(stand)# up except to run.
      - >-
        Goaded past bearing, #b.do(start)# forward to get at #a.him#, and #b.v(meet)# the volley
        halfway, and #b.v(go)# back a great deal faster, and #b.v(do)# not stop.
  - when: "means=infantry a.body!=human|green"
    say:
      - >-
        Through a gap no wider than a door #a.do(get)# three warriors, and then thirty, and
        #b.do(flee)# from the sound of steel behind them.
