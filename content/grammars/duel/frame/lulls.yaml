# Stretches without a wound, the lead changing hands, and a blow lessened by heart alone.
$when: "!a.beast !b.beast"

lull:
  - >-
    The blades #many.v(meet)#, #many.v(grate)# and #many.v(part)#, and #many.v(meet)# again, to no purpose.
  - >-
    #a.name# #a.v(try)# the high line and then the low, and #a.v(find)# #b.him# ready in both.
  - >-
    Step by step the fight #one.v(wheel)# about, until #a.name# #a.v(stand)# where #b.name# #b.v(have)# been
    standing, with nothing else to show for it.
  - >-
    For a little there #one.v(be)# no sound from either but the shuffle of feet upon #ground# and an
    occasional dry tick of steel.
  - >-
    Neither point #one.v(can)# find a way in.
  - >-
    #b.do(give)# a pace, and #a.do(decline)# to follow, and #a.v(give)# one in turn, with no better
    success.
  - >-
    The hilts #many.v(lock)#, and there #one.v(be)# a straining, silent trial of shoulders, from which
    #one.v(come)# nothing worse than numbed fingers.
  - >-
    Several promising attacks #many.v(be)# begun, and each #one.v(be)# thought better of before it
    #one.v(have)# gone a foot.
  - >-
    #a.do(shift)# #a.own# grip and #a.v(try)# a shorter stroke. #b.do(shorten)# the parry to match.
  - >-
    There #one.v(follow)# a passage of close and wicked swordplay, in which neither point
    #one.v(get)# home.
  - >-
    #a.do(work)# round to the left in search of a better angle, but #b.do(have)# only to turn on one heel to
    spoil it.
  - >-
    The points #many.v(circle)#, almost touching, each trying to get on top of the other.
  - >-
    #a.do(wait)# for a mistake, and #b.do(wait)# for one too, and none #one.v(be)# made.
  - >-
    A few strokes #many.v(go)# by, harmlessly.
  - >-
    It #one.v(be)# all a question of a hand's breadth of distance, which #a.do(keep)# stealing and
    #b.do(keep)# taking back.
  - >-
    A quick clatter of steel #one.v(end)# in a backward spring on either side, and a glance downward to make
    sure that nothing #one.v(have)# been overlooked.
  - >-
    #b.do(beat)# upon #a.his# blade, lightly and then hard, to learn how firmly it #one.v(be)# held,
    and #b.v(find)# no weakness there.
  - >-
    Sparks #many.v(jump)# from the edges, and a sliver of one sword or the other #one.v(go)# singing off
    across #ground#; but the steel #one.v(be)# all that #one.v(suffer)#.
  - >-
    #a.do(offer)# an opening, and #b.do(look)# at it and #b.v(leave)# it alone.
  - >-
    Just out of reach, #a.do(dry)# #a.own# palm on a strap, while #b.do(take)# the chance to breathe; then the
    points #many.v(come)# together as before.
  - >-
    Attack and answer #many.v(follow)# so evenly that they might have been rehearsed.
  - >-
    The next passage #one.v(be)# fought too close for either sword to be of use, all elbows and pommels, and
    #one.v(break)# up without harm.
  - when: "a.pov"
    say:
      - >-
        #a.do(spend)# the next few passes in study, and #a.v(learn)# that #b.do(draw)# a short breath before
        each attack. It #one.v(be)# not yet clear what #one.v(can)# be done about it.
      - >-
        Nothing that #a.do(try)# #one.v(will)# go through; but then nothing #one.v(be)# coming through from
        the other side, and #a.do(be)# content to leave it so awhile.
  - when: "!blood"
    say:
      - >-
        So far it #one.v(be)# all inquiry, a tap here and a pressure there, with neither willing to pay for an
        answer.
      - >-
        The swords #many.v(ring)# busily, and #many.v(stay)# clean.
  - when: "blood"
    say:
      - >-
        The sight of blood #one.v(have)# made for caution, and for a space the fighting #one.v(be)# done at
        the very tips of the swords.
  - when: "span=long"
    say:
      - >-
        Back and forth over the same few paces of #ground# the fight #one.v(go)#, until every inch of it
        #one.v(be)# known by the feel, and in all that while neither edge #one.v(touch)# anything but the
        other.
      - >-
        #a.do(go)# through every attack that #a.he# #a.v(know)#, in the order in which #a.he# #a.v(have)#
        learned them, and #b.do(produce)# the proper answer to each.
      - >-
        For a long time nothing #one.v(be)# gained. Sweat #one.v(run)# down to the hilts, and the strokes
        #many.v(come)# in twos and threes, with lengthening pauses between.
      - >-
        It #one.v(settle)# into a siege, in which #a.do(walk)# round and round the walls and #b.do(sally)# out
        now and then to no effect.
      - >-
        A whole xat #one.v(must)# have gone by in this way, which #one.v(be)# a great while to hold a sword at
        arm's length, and at the end of it the account #one.v(stand)# exactly where it #one.v(have)# stood.
      - >-
        The pace #one.v(rise)# until the separate strokes #many.v(run)# together in one ringing, and
        #one.v(hold)# there longer than #one.v(seem)# possible, and #one.v(sink)# again; and nobody
        #one.v(have)# been touched.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #a.do(dodge)# in and out beneath the sweep of the great sword, never quite caught and never quite near
        enough to strike.
  - when: "a.body=green b.body!=green"
    say:
      - >-
        #a.do(reap)# the air above #ground# in long strokes, and #b.do(contrive)# always to be somewhere else.
  - when: "a.state=hurt|failing b.state=hurt|failing"
    say:
      - >-
        By a sort of unspoken treaty the points #many.v(sink)#, and there #one.v(be)# only the noise of
        breathing, until one blade #one.v(stir)# and the other #one.v(have)# to.
      - >-
        The strokes #many.v(be)# slow now, and #many.v(fall)# short, and it #one.v(be)# some time before
        either arm #one.v(can)# do better.
  - when: "b.manner=wary|craven"
    say:
      - >-
        #b.do(will)# not be drawn, and #a.do(wear)# out several good attacks upon the empty space where
        #b.do(have)# just been.
  - when: "b.manner=reckless"
    say:
      - >-
        #b.do(hammer)# away with great noise and no result, and #a.do(let)# the storm blow.

tide:
  - >-
    It #one.v(be)# #b.name# who #b.v(give)# ground now.
  - when: "a.state!=fresh"
    say: >-
      Until that moment #b.do(have)# been fighting like one who has only to wait. There #one.v(be)#
      an end of that.
  - when: "a.state!=fresh"
    say: >-
      The whole face of the affair #one.v(be)# changed, and #a.do(step)# forward over ground that
      #a.he# #a.v(have)# lately been glad to retreat across.
  - when: "a.state=hurt|failing"
    say: >-
      #b.do(have)# had the fight as good as won, and #b.v(seem)# unable to make out where it
      #one.v(have)# gone.
  - >-
    That passage #one.v(put)# #a.him# ahead, and #a.do(stand)# the straighter for it.
  - when: "a.state!=fresh"
    say: >-
      For the first time since falling behind, #a.do(be)# able to choose the distance, and
      #a.v(choose)# a close one.
  - when: crowd
    say:
      - >-
        Anyone who #one.v(have)# wagered against #a.him# #one.v(have)# cause now to be uneasy.
  - when: "a.state=hurt|failing"
    say: >-
      #a.do(have)# been a long way down, but the advantage #one.v(have)# crossed over, and
      #b.do(know)# it.
  - >-
    The confidence #one.v(go)# out of #b.his# footwork.
  - when: "a.state!=fresh"
    say: >-
      All the lead that #b.do(have)# built up so laboriously #one.v(be)# spent, and it #one.v(be)#
      #a.his# point that #one.v(begin)# to ask the questions.
  - >-
    #b.do(draw)# back a step, and there #one.v(be)# no policy in it; the fight #one.v(have)# turned.
  - when: "stage!=early"
    say:
      - when: "a.state=hurt|failing"
        say: >-
          Hitherto #a.do(have)# been fighting to last a little longer; now #a.do(begin)# to fight to
          win.
  - >-
    The ring of the steel #one.v(take)# a different note, with #a.his# blade striking and the other answering.
  - when: "a.state!=fresh"
    say: >-
      It #one.v(have)# been a mistake to think #a.him# finished, and #b.do(be)# paying for it.
  - >-
    #a.do(lift)# #a.own# head. Of the two, #a.he# #a.v(be)# no longer the worse off.
  - when: "a.state!=fresh"
    say: >-
      So quickly #one.v(can)# a fight turn over that #b.do(be)# still pressing forward, from habit,
      when there #one.v(be)# no longer anything to press with.
  - >-
    Now it #one.v(be)# #b.name# who #b.v(need)# a respite, and #a.do(be)# in no mood to grant one.
  - >-
    With that the luck #one.v(change)# sides, and #a.do(go)# after it.
  - >-
    #b.do(look)# at #a.him# with a new attention, as at a stranger who has just come in.
  - >-
    The hurry #one.v(leave)# #a.his# swordplay, and #one.v(appear)# in #b.hers#.
  - when: "a.state!=fresh"
    say: >-
      From being the quarry #a.do(have)# become the hunter, and #a.v(lose)# no time in learning the
      part.
  - >-
    Time, which #one.v(have)# been working for #b.him#, #one.v(be)# now on #a.his# side.
  - when: "a.pov"
    say:
      - when: "a.state=hurt|failing"
        say: >-
          #a.do(have)# almost left off hoping, and the return of hope #one.v(be)# so sharp that it
          #one.v(make)# the hand shake.
      - when: "a.state=hurt|failing"
        say: >-
          It #one.v(come)# to #a.him#, with some surprise, that #a.he# #a.v(may)# very well live.
      - >-
        #a.do(feel)# the change through the blade before seeing it: the pressure from the other side
        #one.v(have)# slackened.
  - when: "b.pov"
    say:
      - when: "a.state=hurt|failing"
        say: >-
          #b.do(have)# been counting the fight as won, and now, with a cold sinking under the ribs,
          #b.v(count)# again.
      - when: "a.state!=fresh"
        say: >-
          It #one.v(dawn)# upon #b.him# that the easy part #one.v(be)# over.
  - when: "a.state=hurt|failing"
    say:
      - >-
        #a.do(be)# in a sorry state, but #b.do(be)# now in a worse.
      - >-
        Battered as #a.do(be)#, #a.he# #a.v(have)# the upper hand, if only the strength #one.v(will)# last to
        use it.
  - when: "crowd"
    say:
      - when: "a.state=hurt|failing"
        say: >-
          A stir among #crowd# #one.v(mark)# the change; they #many.v(have)# given #a.him# up too
          soon.

rally:
  - >-
    The stroke aimed at #a.him# #one.v(be)# meant to go deeper, but from somewhere #a.he#
    #a.v(find)# the will to twist away from the worst of it.
  - >-
    #a.do(set)# #a.own# teeth and #a.v(refuse)# to give the steel all that it #one.v(have)# come
    for.
  - >-
    By rights #a.name# should have been hurt far worse, but sheer obstinacy #one.v(have)# been worth
    an inch.
  - >-
    A fainter heart than #a.hers# would have frozen and taken the whole blow; #a.he# #a.v(keep)#
    moving, and #a.v(escape)# the worst.
  - >-
    #a.do(make)# a sound that #one.v(be)# more anger than pain, and the guard #one.v(come)# up again.
  - >-
    Only a furious effort at the last instant #one.v(have)# saved #a.him# from worse.
  - >-
    #b.do(look)# for the effect that #b.own# blow should have, but #a.do(have)# refused some part of
    it by sheer force of will.
  - >-
    #a.do(have)# leaned into the stroke instead of shrinking, which #one.v(take)# nerve, and so #a.v(have)#
    met it before it #one.v(can)# gather its full weight.
  - >-
    There #one.v(be)# something in #a.him# that #one.v(will)# not be told, and it #one.v(rob)#
    #b.his# blow of part of its due.
  - >-
    #a.do(shake)# off the worst of #a.own# hurt as a calot shakes off dust.
  - >-
    Where skill #one.v(have)# failed #a.him#, pride #one.v(turn)# a part of the blow.
  - >-
    With a gasp #a.do(drag)# #a.himself# back from the steel before it #one.v(have)# finished its work.
  - >-
    By an effort that #one.v(cost)# something no salve #one.v(will)# put back, #a.do(make)# #a.own#
    hurt less than it might have been.
  - when: "a.pov"
    say:
      - >-
        #a.do(think)# of all that #one.v(be)# still undone, and the thought #one.v(jerk)# #a.him# aside in
        time to be spared the rest.
      - >-
        Not here, #a.do(think)#, and not by this hand; and the body, which #one.v(have)# been ready to take
        the whole blow, #one.v(obey)#.
      - >-
        A hot rush of anger #one.v(go)# through #a.him#, and the pain #one.v(have)# to wait behind it.
      - >-
        A voice out of the old practice yard #one.v(bawl)# at #a.him# to turn with the blow, and #a.do(turn)#,
        barely in time for it to be of some use.
