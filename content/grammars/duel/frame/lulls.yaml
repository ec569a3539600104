# Stretches without a wound, the lead changing hands, and a blow lessened by heart alone.
$when: "!a.beast !b.beast"

lull:
  - >-
    The blades #many.v(meet)#, #many.v(grate)# and #many.v(part)#, and #many.v(meet)# again, to no
    purpose.
  - >-
    #a.name# #a.v(threaten)# #b.him# high and then low, but neither threat #one.v(ripen)# into a
    wound.
  - >-
    Step by step the fight #one.v(wheel)# about, until #a.name# #a.v(stand)# where #b.name#
    #b.v(have)# been standing, with nothing else to show for it.
  - when: "a.attacks=0 b.attacks=0"
    say: >-
      #b.do(give)# a pace, inviting pursuit. #a.do(decline)# the invitation, and for a time nobody
      #one.v(come)# within reach of harm.
  - when: "pace=wary"
    say: >-
      For a time there #one.v(be)# much shifting of feet and menacing of points, and nothing
      #one.v(come)# of it.
  - when: "a.guards>=1 b.guards>=1"
    say: >-
      #a.do(shift)# #a.own# grip and #a.v(try)# a closer guard. #b.do(change)# to match, and matters
      #many.v(stand)# as before.
  - when: "blood pace!=wary"
    say: >-
      There #one.v(follow)# a passage of close and wicked swordplay, fought at so short a distance
      that the hilts #many.v(clash)# and the buckles of one harness #many.v(scrape)# upon the other;
      yet when the fighters #many.v(spring)# apart, no fresh blood #one.v(have)# been drawn.
  - >-
    #a.do(work)# round to the left in search of a better angle, but #b.do(have)# only to turn on one
    heel to spoil it.
  - when: "pace=wary !fooled"
    say: >-
      #a.do(watch)# for a mistake that #one.v(can)# be turned to account, but #b.do(be)# watching
      just as narrowly, and for a time all this vigilance #one.v(earn)# neither of them a drop of
      blood.
  - when: "!fooled"
    say: >-
      A few passes #many.v(go)# by without harm to anyone, the blades touching and sliding and
      drawing off again, while #a.do(edge)# across #ground# in search of flaws in #b.his# guard,
      only to see each in turn close up before a point #one.v(can)# reach it.
  - >-
    For a time it #one.v(be)# all a question of a hand's breadth of distance, which #a.do(keep)#
    stealing and #b.do(keep)# taking back.
  - when: "!b.pressing"
    say: >-
      #b.do(tap)# at #a.his# blade, lightly and then hard, to learn how firmly it #one.v(be)# held,
      and #b.v(find)# no encouragement.
  - when: "a.attacks>=1 b.guards>=1"
    say: >-
      Sparks #many.v(jump)# from the edges, and a sliver of steel #one.v(go)# singing off across
      #ground#; but it #one.v(be)# only the swords that #many.v(suffer)#, and for a pass or two
      neither of them #one.v(find)# anything softer to bite.
  - when: "b.attacks=0"
    say: >-
      #a.do(let)# #a.own# guard drift invitingly for a pass or two, and there #one.v(follow)# some
      quick shifting of feet upon #ground#; but when all #one.v(be)# done the points #many.v(stand)#
      level again, and not a drop of blood #one.v(have)# come of it.
  - when: "!outnumbered"
    say:
      - when: "a.attacks=0 b.attacks=0"
        say: >-
          For a space nothing #one.v(pass)# but a wary shuffle of feet upon #ground# and an
          occasional dry tick of steel.
      - >-
        For the present neither sword #one.v(can)# draw blood, and the fight #one.v(edge)# away
        across #ground#, a pace to the left and half a pace back, with the two points nodding at one
        another like a pair of strange calots that #many.v(have)# met over one bone.
      - when: "pace=wary"
        say: >-
          The points #many.v(circle)#, almost touching, each trying to get above the other, and
          neither succeeding for long.
      - when: "b.attacks>=1"
        say: >-
          A quick clatter of blades #one.v(end)# in a backward spring on either side, with no harm
          done.
      - when: "pace=wary stage!=early blood"
        say: >-
          #a.do(step)# out of reach and #a.v(dry)# #a.own# palm on a strap, while #b.do(take)# the
          chance to breathe; then the points #many.v(come)# together as before.
      - when: "a.guards>=1 b.guards>=1"
        say: >-
          For a while every move #one.v(meet)# its answer so promptly that the whole might have been
          rehearsed.
      - when: "a.body!=green b.body!=green"
        say:
          - >-
            The hilts #many.v(lock)#, and there #one.v(be)# a straining, silent trial of shoulders,
            from which #one.v(come)# nothing worse than numbed fingers.
          - >-
            The fight #one.v(close)# until neither sword #one.v(have)# room to be of use, and after
            some jostling of elbows and pommels it #one.v(open)# out again without harm.
  - when: "a.attacks>=1 b.attacks=0 b.guards>=1"
    say:
      - >-
        #a.do(try)# the strength of #b.his# guard, and #a.v(find)# it sound, and #a.v(draw)# off to
        think of something else.
      - >-
        #b.do(stay)# behind #b.own# sword for a pass or two, and #b.v(let)# #a.him# do the work,
        which #one.v(come)# to nothing.
  - when: "b.attacks>=1 a.attacks=0 a.guards>=1"
    say:
      - >-
        #a.do(put)# aside what #b.do(send)#, and for the present #a.v(send)# nothing back.
      - >-
        #b.do(come)# in to the attack, #b.v(meet)# #a.his# steel squarely in the way, and #b.v(go)#
        out again no richer.
  - when: "a.attacks>=1 b.attacks>=1 a.guards>=1 b.guards>=1"
    say:
      - >-
        The attack #one.v(pass)# from one sword to the other, and the defence #one.v(be)# equal to
        it on both sides.
  - when: "a.attacks=0 b.attacks=0"
    say:
      - >-
        #a.do(wait)# for #b.him# to strike, and #a.v(be)# waited for with equal patience.
      - >-
        For some moments not a blow #one.v(be)# struck in earnest, though the points #many.v(be)#
        never still.
  - when: "a.pov"
    say:
      - when: "a.attacks=0"
        say: >-
          #a.do(spend)# a pass or two in studying #b.his# wrist and feet, and #a.v(learn)# nothing
          that #a.he# #a.v(can)# use.
      - when: "!a.pressing"
        say: >-
          #a.do(can)# find no way just then to get at #b.him#, but #a.v(be)# taking no harm either,
          and #a.v(be)# content to leave it so awhile.
  - when: "!blood"
    say:
      - when: "a.attacks=0 b.attacks=0"
        say: >-
          So far it #one.v(be)# all trial, a tap here and a pressure there, with no real weight
          behind any of it.
      - when: "pace!=wary"
        say: >-
          The swords #many.v(ring)# busily, and #many.v(stay)# clean.
  - when: "blood"
    say:
      - when: "pace=wary"
        say: >-
          There #one.v(come)# a spell of caution, in which the fighting #one.v(be)# done at the very
          tips of the swords and no more blood #one.v(be)# shed.
  - when: "span=long !outnumbered"
    say:
      - >-
        Back and forth over the same few paces of #ground# the fight #one.v(go)#, until every inch
        of the way #one.v(be)# known by the feel, and in all that while neither sword #one.v(draw)#
        a drop of blood.
      - when: "a.guards>=2"
        say: >-
          #a.do(try)# one guard after another, and one distance after another, and #b.do(produce)#
          the proper answer to each.
      - >-
        For a long time nothing #one.v(be)# gained. The hilts #many.v(grow)# warm in the hand, and
        the blades #many.v(touch)# and #many.v(part)# and #many.v(touch)# again, with lengthening
        pauses between.
      - when: "b.attacks>=1 b.guards>=1 pace=wary !b.pressing a.attacks>=2"
        say: >-
          The fight #one.v(settle)# into a siege. #a.do(prowl)# round and round in search of a
          breach, and #b.do(sally)# out now and then to no effect.
      - >-
        A whole xat #one.v(go)# by, which is a great while to hold a sword at arm's length, and from
        one end of it to the other not a stroke #one.v(draw)# blood.
      - when: "pace!=wary"
        say: >-
          The pace #one.v(rise)# until the separate clashes #many.v(run)# together in one ringing,
          and #one.v(hold)# there longer than #one.v(seem)# possible; yet when it #one.v(sink)#
          again no blood #one.v(have)# been drawn.
  - when: "b.body=green a.body!=green"
    say:
      - when: "b.attacks>=1"
        say: >-
          #a.do(dodge)# in and out beneath #b.his# great sword, never quite caught and never quite
          near enough to do harm.
  - when: "a.body=green b.body!=green"
    say:
      - when: "!b.pressing"
        say: >-
          #a.do(stalk)# across #ground# with enormous strides, but wherever #a.he# #a.v(arrive)#,
          #b.do(have)# contrived to be somewhere else.
  - when: "a.state=hurt|failing b.state=hurt|failing blood !outnumbered"
    say:
      - when: "a.attacks=0 b.attacks=0"
        say: >-
          By a sort of unspoken treaty the points #many.v(sink)#, and for a few hard breaths nothing
          #one.v(be)# attempted. Then one blade #one.v(stir)#, and the other #one.v(rise)# to meet
          it.
      - >-
        Wounds #many.v(be)# telling on both sides, and for a space the swords #many.v(move)# too
        heavily to do fresh harm.
  - when: "b.manner=wary|craven"
    say:
      - when: "b.attacks=0 !fooled"
        say: >-
          #b.do(will)# not be drawn into anything rash, though #a.do(spend)# several passes in
          trying.
  - when: "b.manner=reckless"
    say:
      - when: "!a.pressing"
        say: >-
          #b.do(stamp)# and #b.v(threaten)# with great noise and no result, and #a.do(let)# the
          storm blow.

tide:
  - when: "a.state!=fresh"
    say:
      - >-
        #b.name# #b.v(have)# been having the better of the fight, but #b.v(have)# it no longer.
      - >-
        #b.name# #b.v(give)# back half a step, like one who has found the ground less firm than it
        looked. The advantage #one.v(have)# changed hands.
      - >-
        It #one.v(be)# #b.name# who #b.v(have)# reason to give ground now.
      - >-
        #a.name# #a.v(have)# the better of the fight now, and #a.v(step)# forward to make the most
        of it.
      - >-
        That exchange #one.v(put)# #a.whom# ahead, and #a.he# #a.v(stand)# the straighter for it.
      - >-
        The advantage #one.v(lie)# with #a.whom# now, and #a.he# #a.v(shorten)# the distance to
        press it.
      - >-
        Some of the confidence #one.v(go)# out of #b.names# footwork.
      - >-
        #b.names# lead, such as it #one.v(have)# been, #one.v(be)# gone.
      - >-
        #b.do(draw)# back a step without meaning to. The advantage #one.v(have)# passed to #a.him#.
      - >-
        The balance #one.v(have)# been leaning toward #b.whom#. Now it #one.v(tip)# the other way.
      - >-
        #a.name# #a.v(draw)# a longer breath and #a.v(stand)# taller. #a.he# #a.v(be)# no longer
        getting the worst of it.
      - >-
        #b.name# #b.v(be)# still carrying #b.himself# like the winner, but the advantage
        #one.v(have)# already slipped away to #a.him#.
      - >-
        #b.name# #b.v(have)# begun to need a respite, and #a.name# #a.v(be)# in no mood to grant
        one.
      - >-
        With that the luck #one.v(come)# over to #a.names# side.
      - >-
        #b.do(look)# at #a.him# with a new attention. The fight #one.v(be)# no longer going as it
        #one.v(have)# been.
      - >-
        #a.name# #a.v(have)# been fighting uphill, and now at length the slope #one.v(run)# the
        other way.
      - when: "crowd"
        say:
          - >-
            Those of #crowd# who #many.v(have)# wagered against #a.whom# #many.v(begin)# to look
            thoughtful.
      - when: "a.pov"
        say:
          - >-
            #a.do(feel)# the fight turn. It #one.v(come)# to #a.him# through the steel, as a
            slackening in the pressure of #b.his# sword.
      - when: "b.pov"
        say:
          - >-
            It #one.v(dawn)# upon #b.whom# that #b.he# #b.v(be)# no longer winning.
  - when: "a.state=hurt|failing"
    say:
      - >-
        #b.name# #b.v(have)# been fighting like one who has only to wait for victory. There
        #one.v(be)# an end of that.
      - >-
        #b.name# #b.v(have)# been in a fair way to win, and #b.v(can)# be sure of nothing now.
      - >-
        #a.do(be)# sorely hurt, but #a.v(hold)# the advantage now, and #b.do(know)# it.
      - >-
        #a.name# #a.v(be)# by no means finished, whatever #b.do(have)# supposed.
      - >-
        #a.name# #a.v(have)# been the quarry, and now #a.v(begin)# to look like the hunter.
      - >-
        #a.name# #a.v(have)# the upper hand now, battered as #a.he# #a.v(be)#, if only #a.own#
        strength #one.v(will)# last to use it.
      - when: "b.state=hurt|failing"
        say:
          - >-
            #a.do(be)# in a sorry state, but #b.do(be)# now the weaker of the two.
      - when: "stage!=early"
        say:
          - >-
            #a.name# #a.v(have)# been fighting to stay alive; now #a.he# #a.v(begin)# to fight to
            win.
      - when: "a.pov stage!=early"
        say:
          - >-
            #a.do(have)# been expecting the worst, and the return of hope #one.v(be)# so sharp that
            it #one.v(make)# #a.own# hand shake.
      - when: "a.pov"
        say:
          - >-
            It #one.v(come)# to #a.whom#, with some surprise, that #a.he# #a.v(may)# very well win.
      - when: "b.pov"
        say:
          - >-
            #b.do(have)# begun to think the fight won, and now #b.v(feel)# a cold sinking under the
            ribs.
      - when: "crowd"
        say:
          - >-
            A stir among #crowd# #one.v(mark)# the change in #a.his# fortunes; they #many.v(have)#
            given #a.him# up too soon.

rally:
  - >-
    #a.name# would have been hurt far worse, but from somewhere #a.he# #a.v(have)# found the will to
    twist away from the steel.
  - >-
    #a.name# #a.v(have)# seen the blow coming, too late to stop it, and by throwing #a.own# whole
    weight to one side #a.v(have)# escaped the half of it.
  - >-
    By rights #a.names# wound should have been much deeper; but #a.he# #a.v(have)# kept #a.own#
    wits, and flung #a.himself# back a precious inch.
  - >-
    #a.name# #a.v(have)# kept moving where a fainter heart would have frozen, and so #a.v(have)#
    missed the full force of the blow.
  - >-
    #a.name# #a.v(make)# a sound that #one.v(be)# more anger than pain. Only by a desperate twist
    #a.v(have)# #a.he# escaped something far worse.
  - >-
    #a.name# #a.v(have)# been saved from a far deeper wound by one furious effort at the last
    instant.
  - >-
    #b.name# #b.v(have)# struck hard enough to do much more, but #a.do(have)# found the nerve to
    turn with the blow and rob it of half its force.
  - >-
    #a.name# #a.v(have)# not shut #a.own# eyes against the steel, and to that #a.he# #a.v(owe)# it
    that #a.he# #a.v(be)# no more deeply wounded.
  - >-
    #a.name# #a.v(be)# too stubborn to stand and be butchered, and #a.v(have)# writhed half out of
    the way of the blow.
  - >-
    #a.name# #a.v(shake)# #a.himself# like a calot. A less dogged fighter would have taken twice the
    harm.
  - >-
    #a.names# sword #one.v(have)# been no protection against that stroke, but pride #one.v(have)#
    wrenched #a.him# clear of the worst.
  - >-
    #a.name# #a.v(have)# dragged #a.himself# back, with a gasp, or #a.own# own wound would have been
    a great deal worse.
  - >-
    #a.name# might have fared far worse in that exchange but for one convulsive leap, of a kind that
    #a.he# #a.v(cannot)# hope to make often.
  - when: "a.pov"
    say:
      - >-
        #a.name# #a.v(have)# thought, in the last instant, of those who would have to hear the news,
        and #a.v(have)# jerked aside in time to escape the worst.
      - >-
        Not here, #a.name# #a.v(have)# told #a.himself#, and not like this; and #a.own# body
        #one.v(have)# obeyed in time to escape the full force of the blow.
      - >-
        #a.name# #a.v(have)# felt a hot rush of anger at the sight of the oncoming steel, and
        #a.v(have)# thrown #a.himself# half clear of it, or #a.he# would have been far worse hurt.
      - >-
        #a.name# #a.v(have)# heard an old teacher's voice bawling at #a.him# to turn with the blow,
        and #a.v(have)# turned, barely in time to be spared the worst.
