# Stretches without a wound, the lead changing hands, and a blow lessened by heart alone.
$when: "!a.beast !b.beast"

lull:
  - >-
    The blades #many.v(meet)#, #many.v(grate)# and #many.v(part)#, and #many.v(meet)# again, to no
    purpose.
  - >-
    #a.name# #a.v(threaten)# the high line and then the low, and #a.v(get)# nothing from #b.him# in
    either.
  - >-
    Step by step the fight #one.v(wheel)# about, until #a.name# #a.v(stand)# where #b.name#
    #b.v(have)# been standing, with nothing else to show for it.
  - >-
    #b.do(give)# a pace, inviting pursuit. #a.do(decline)# to follow, and #a.v(give)# one in turn,
    with no better success.
  - >-
    Several promising attacks #many.v(be)# begun, and not one of them #one.v(come)# to anything.
  - >-
    #a.do(shift)# #a.own# grip and #a.v(try)# a closer guard. #b.do(change)# to match, and matters
    #many.v(stand)# as before.
  - >-
    There #one.v(follow)# a passage of close and wicked swordplay, in which no blood #one.v(be)#
    drawn.
  - >-
    #a.do(work)# round to the left in search of a better angle, but #b.do(have)# only to turn on one
    heel to spoil it.
  - >-
    #a.do(watch)# for a mistake that #one.v(can)# be turned to account, but #b.do(be)# watching just
    as narrowly, and no harm #one.v(come)# to anyone.
  - >-
    A few passes #many.v(go)# by without harm to anyone.
  - >-
    For a time it #one.v(be)# all a question of a hand's breadth of distance, which #a.do(keep)#
    stealing and #b.do(keep)# taking back.
  - >-
    #b.do(tap)# at #a.his# blade, lightly and then hard, to learn how firmly it #one.v(be)# held,
    and #b.v(get)# no profit from the answer.
  - >-
    Sparks #many.v(jump)# from the edges, and a sliver of somebody's sword #one.v(go)# singing off
    across #ground#; but the metal #one.v(be)# all that #one.v(suffer)#.
  - >-
    #a.do(show)# what #one.v(look)# like an opening, but #b.do(make)# nothing of it.
  - when: "!outnumbered"
    say:
      - >-
        For a space nothing #one.v(pass)# but a wary shuffle of feet upon #ground# and an occasional
        dry tick of steel.
      - >-
        For the present neither sword #one.v(can)# draw blood.
      - >-
        The points #many.v(circle)#, almost touching, each trying to get above the other, and
        neither succeeding for long.
      - >-
        A quick clatter of blades #one.v(end)# in a backward spring on either side, with no harm
        done.
      - >-
        Just out of reach, #a.do(dry)# #a.own# palm on a strap, while #b.do(take)# the chance to
        breathe; then the points #many.v(come)# together as before.
      - >-
        Move and answer #many.v(follow)# so evenly that they might have been rehearsed.
      - when: "a.body!=green b.body!=green"
        say:
          - >-
            The hilts #many.v(lock)#, and there #one.v(be)# a straining, silent trial of shoulders,
            from which #one.v(come)# nothing worse than numbed fingers.
          - >-
            The fight #one.v(close)# until neither sword #one.v(have)# room to be of use, and after
            some jostling of elbows and pommels it #one.v(open)# out again without harm.
  - when: "a.pov"
    say:
      - >-
        #a.do(spend)# a pass or two in study, and #a.v(learn)# that #b.do(draw)# a short breath
        before each advance. It #one.v(be)# not yet clear what #one.v(can)# be done about it.
      - >-
        #a.do(can)# find no way to hurt #b.him#, but #a.v(be)# taking no harm meanwhile, and
        #a.v(be)# content to leave it so awhile.
  - when: "!blood"
    say:
      - >-
        So far it #one.v(be)# all inquiry, a tap here and a pressure there, with nobody willing to
        pay for an answer.
      - >-
        The swords #many.v(ring)# busily, and #many.v(stay)# clean.
  - when: "blood"
    say:
      - >-
        Blood having been shed, there #one.v(come)# a spell of caution, in which the fighting
        #one.v(be)# done at the very tips of the swords.
  - when: "span=long !outnumbered"
    say:
      - >-
        Back and forth over the same few paces of #ground# the fight #one.v(go)#, until every inch
        of the way #one.v(be)# known by the feel, and in all that while neither sword #one.v(draw)#
        a drop of blood.
      - >-
        #a.do(try)# one guard after another, and one distance after another, and #b.do(produce)# the
        proper answer to each.
      - >-
        For a long time nothing #one.v(be)# gained. The hilts #many.v(grow)# warm in the hand, and
        the clashes #many.v(come)# in twos and threes, with lengthening pauses between.
      - >-
        The fight #one.v(settle)# into a siege, with #a.him# prowling round and round in search of a
        breach, and #b.him# sallying out now and then to no effect.
      - >-
        A whole xat #one.v(go)# by in fruitless fencing, which is a great while to hold a sword at
        arm's length, and at the end of it the account #one.v(be)# not altered by a single drop.
      - >-
        The pace #one.v(rise)# until the separate clashes #many.v(run)# together in one ringing, and
        #one.v(hold)# there longer than #one.v(seem)# possible; yet when it #one.v(sink)# again no
        blood #one.v(have)# been drawn.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #a.do(dodge)# in and out beneath #b.his# great sword, never quite caught and never quite
        near enough to do harm.
  - when: "a.body=green b.body!=green"
    say:
      - >-
        #a.do(stalk)# #b.him# across #ground# with enormous strides, but #b.do(contrive)# always to
        be somewhere else.
  - when: "a.state=hurt|failing b.state=hurt|failing blood !outnumbered"
    say:
      - >-
        By a sort of unspoken treaty the points #many.v(sink)#, and for a few hard breaths nothing
        #one.v(be)# attempted. Then one blade #one.v(stir)#, and the other #one.v(rise)# to meet it.
      - >-
        Wounds #many.v(be)# telling on both sides, and for a space the swords #many.v(move)# too
        heavily to add to them.
  - when: "b.manner=wary|craven"
    say:
      - >-
        #b.do(will)# not be drawn into anything rash, and #a.do(spend)# some trouble in finding that
        out.
  - when: "b.manner=reckless"
    say:
      - >-
        #b.do(stamp)# and #b.v(threaten)# with great noise and no result, and #a.do(let)# the storm
        blow.

tide:
  - when: "a.state=fresh"
    say:
      - >-
        Whatever advantage of strength #b.do(have)# brought to the fight #one.v(have)# now been bled
        away.
      - >-
        #b.name# #b.v(have)# begun with the greater reserves of strength, but #b.v(can)# count on
        them no longer.
  - when: "a.state!=fresh"
    say:
      - >-
        It #one.v(be)# #b.name# who #b.v(have)# reason to give ground now.
      - >-
        The whole face of the affair #one.v(be)# changed, and #a.do(step)# forward to make the most
        of it.
      - >-
        That exchange #one.v(put)# #a.whom# ahead, and #a.he# #a.v(stand)# the straighter for it.
      - >-
        It #one.v(be)# now for #a.whom# to choose the distance, and #a.do(choose)# a close one.
      - >-
        The confidence #one.v(go)# out of #b.names# footwork.
      - >-
        Such lead as #b.do(have)# held #one.v(be)# spent, and it #one.v(be)# #a.his# sword that
        #one.v(begin)# to ask the questions.
      - >-
        #b.do(draw)# back a step, and not by design, for the advantage #one.v(have)# passed to
        #a.him#.
      - >-
        The balance, which #one.v(have)# been leaning toward #b.him#, #one.v(swing)# over to #a.his#
        side.
      - >-
        #a.name# #a.v(lift)# #a.own# head. #a.he# #a.v(be)# no longer getting the worst of it.
      - >-
        So quickly #one.v(can)# a fight turn over that #b.do(be)# still carrying #b.himself# like
        the winner when the advantage #one.v(have)# already gone to #a.him#.
      - >-
        Now it #one.v(be)# #b.name# who #b.v(need)# a respite, and #a.name# #a.v(be)# in no mood to
        grant one.
      - >-
        With that the luck #one.v(come)# over to #a.names# side.
      - >-
        #b.do(look)# at #a.him# with a new attention, having now the worse of the fight.
      - >-
        Time, which #one.v(have)# been working for #b.him#, #one.v(be)# now on #a.his# side.
      - when: "crowd"
        say:
          - >-
            Anyone among #crowd# who #one.v(have)# wagered against #a.him# #one.v(may)# well be
            uneasy now.
      - when: "a.pov"
        say:
          - >-
            #a.do(feel)# the change through the blade before seeing it: the pressure of #b.his#
            sword #one.v(have)# slackened.
      - when: "b.pov"
        say:
          - >-
            It #one.v(dawn)# upon #b.whom# that the odds #many.v(be)# now against #b.him#.
  - when: "a.state=hurt|failing"
    say:
      - >-
        #b.name# #b.v(have)# been fighting like one who has only to wait for victory. There
        #one.v(be)# an end of that.
      - >-
        #b.name# #b.v(have)# been in a fair way to win, and now #b.v(stand)# in a fair way to lose.
      - >-
        #a.do(have)# lost much blood, but #a.v(hold)# the advantage now, and #b.do(know)# it.
      - >-
        If #b.do(have)# thought #a.him# finished, that exchange #one.v(put)# an end to the idea.
      - >-
        From being the quarry #a.name# #a.v(have)# become the hunter.
      - >-
        Battered as #a.name# #a.v(be)#, #a.he# #a.v(have)# the upper hand, if only #a.own# strength
        #one.v(will)# last to use it.
      - when: "b.state=hurt|failing"
        say:
          - >-
            #a.do(be)# in a sorry state, but #b.do(be)# now in a worse.
      - when: "stage!=early"
        say:
          - >-
            #a.name# #a.v(have)# been fighting to stay alive; now #a.he# #a.v(begin)# to fight to
            win.
      - when: "a.pov stage!=early"
        say:
          - >-
            #a.do(have)# almost left off hoping, and the return of hope #one.v(be)# so sharp that it
            #one.v(make)# #a.own# hand shake.
      - when: "a.pov"
        say:
          - >-
            It #one.v(come)# to #a.whom#, with some surprise, that #a.he# #a.v(may)# very well win.
      - when: "b.pov"
        say:
          - >-
            #b.do(have)# been counting the fight as won, and now, with a cold sinking under the
            ribs, #b.v(count)# again.
      - when: "crowd"
        say:
          - >-
            A stir among #crowd# #one.v(mark)# the change in #a.his# fortunes; they #many.v(have)#
            given #a.him# up too soon.

rally:
  - >-
    #b.names# stroke #one.v(have)# been meant to go deeper, but from somewhere #a.do(have)# found
    the will to twist away from the worst of it.
  - >-
    #a.name# #a.v(have)# refused, with every sinew, to give #b.his# sword all that it #one.v(have)#
    come for.
  - >-
    By rights #a.name# should have been hurt far worse, but sheer obstinacy #one.v(have)# been worth
    an inch.
  - >-
    A fainter heart would have frozen and taken the whole of #b.names# blow; #a.name# #a.v(have)#
    kept moving, and so escaped the worst.
  - >-
    #a.name# #a.v(make)# a sound that #one.v(be)# more anger than pain, for it #one.v(have)# taken
    all #a.own# spirit to keep the wound from being a worse one.
  - >-
    Only a furious effort at the last instant #one.v(have)# saved #a.whom# from a far deeper wound.
  - >-
    #b.name# #b.v(have)# struck hard enough to do much more, but #a.do(have)# cheated the blow of
    half its force by sheer resolution.
  - >-
    It takes nerve to lean into a stroke instead of shrinking, but #a.name# #a.v(have)# done it, and
    so escaped the full weight of #b.his# arm.
  - >-
    There #one.v(be)# a stubbornness in #a.whom# that #one.v(have)# robbed #b.his# blow of the
    better part of its due.
  - >-
    #a.name# #a.v(shake)# off #a.own# hurt as a calot shakes off dust; a less dogged fighter would
    have taken twice the harm.
  - >-
    Where skill #one.v(have)# failed #a.whom#, pride #one.v(have)# served, and wrenched #a.him#
    clear of the worst.
  - >-
    #a.name# #a.v(have)# dragged #a.himself# back, with a gasp, leaving #b.his# sword with its work
    half done.
  - >-
    It #one.v(be)# courage and nothing else that #one.v(have)# kept #a.names# wound from being twice
    as deep, and such efforts #many.v(cannot)# be made often.
  - when: "a.pov"
    say:
      - >-
        The thought of all that #one.v(be)# still undone #one.v(have)# jerked #a.whom# aside, in
        time to escape the worst of #b.his# blow.
      - >-
        Not here, #a.name# #a.v(have)# told #a.himself#, and not by this hand; and #a.own# body
        #one.v(have)# obeyed in time to escape the full force of the blow.
      - >-
        A hot rush of anger #one.v(have)# flung #a.whom# half clear of #b.his# sword, or the wound
        would have been far worse.
      - >-
        A voice out of the old practice yard #one.v(have)# bawled at #a.whom# to turn with the blow,
        and #a.do(have)# turned, barely in time to be spared the worst.
