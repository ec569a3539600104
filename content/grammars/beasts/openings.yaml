# How a fight with a beast begins.
opening:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(want)# no quarrel for #a.own# own part, but #b.do(be)# in a killing humour, and one
        side #one.v(be)# enough to make a fight.
      - >-
        #a.do(draw)# #a.own# #a.weapon# slowly, making no motion that might be taken for flight, and
        #a.v(turn)# to face #b.him#.
      - motif: measure_distance
        say:
          - >-
            No custom of Barsoom #one.v(govern)# a meeting with a beast. #a.do(draw)#, #a.v(set)#
            #a.own# feet, and #a.v(measure)# the distance to #b.him#.
  - when: "!a.beast b.beast place!=arena|jetan_field"
    say:
      - motif: came_on
        say:
          - >-
            There #one.v(be)# no challenge and no salute. #b.do(see)# #a.him# and #b.v(come)# on,
            and #a.do(have)# just time to draw.
  - when: "!a.beast b.beast !crowd"
    say:
      - >-
        The only way onward #one.v(lead)# past #b.him#, and since a beast #one.v(cannot)# be
        reasoned with and #a.do(will)# not turn back, #a.he# #a.v(draw)#.
      - >-
        The smell #one.v(reach)# #a.him# first. Then something that #one.v(had seemed)# part of the
        place #one.v(move)#, and #b.do(come)# forward.
  - when: "!a.beast b.beast live place!=arena|jetan_field"
    say:
      - >-
        Whatever #a.do(have)# come here to do #one.v(will)# have to wait, for #b.do(be)# in the way,
        and closing.
      - >-
        #a.do(stop)# short. #b.do(be)# twenty paces off, then fifteen, and coming faster.
      - >-
        #b.do(have)# seen #a.him#, and there #one.v(be)# time for nothing now but to draw.
  - when: "!a.beast b.beast !live person=third place!=arena|jetan_field"
    say:
      - when: "crowd"
        say: >-
          Those who #many.v(tell)# of #a.names# fight with #b.him# #many.v(differ)# about nearly
          every blow that #one.v(be)# struck in it, but all #many.v(agree)# that there #one.v(be)#
          very little warning.
  - when: "!a.beast b.beast !live"
    say:
      - >-
        #a.do(meet)# #b.him# with one sword and nobody to stand at #a.own# back.
  - when: "!a.beast b.beast !live place!=arena|jetan_field"
    say:
      - when: "b.body!=ulsio"
        motif: oldest
        say:
          - >-
            Of all the dangers of a dying world, few #many.v(be)# older than the one that now
            #one.v(come)# looking for #a.him# in the shape of #b.him#.
  - when: "!a.beast b.beast a.weary place!=arena|jetan_field"
    say:
      - motif: stalked
        say:
          - >-
            Perhaps the scent of #a.his# unhealed wounds #one.v(have)# drawn #b.him#. At any rate
            there #one.v(be)# no time to rest before the sword #one.v(be)# needed again.
  - when: "!a.beast b.beast b.met"
    say:
      - >-
        #a.do(have)# met #b.him# before, and the beast, to judge by its haste, #one.v(have)# not
        forgotten.
  - when: "!a.beast b.beast place=arena"
    say:
      - motif: unfed
        say:
          - >-
            #a.do(stand)# waiting on the sand, with #a.own# sword ready, while a cage door
            #one.v(grind)# upward, and out #one.v(come)# #b.name#, unfed.
  - when: "!a.beast b.body=banth place!=arena|jetan_field"
    say:
      - motif: moan
        say:
          - >-
            #a.do(hear)# a low moan close at #a.own# back, and #a.v(turn)# to find #b.him# already
            within three bounds.
  - when: "!a.beast b.body=banth !crowd"
    say:
      - motif: stalked
        say:
          - >-
            #b.do(have)# been following #a.him# for some time on ten silent feet, and now, being
            ready, #b.v(roar)#.
      - >-
        Two green eyes #many.v(open)# just where #a.do(be)# about to walk, and #b.do(rise)# up,
        yawning.
  - when: "!a.beast b.body=ape place=korad|quays|pits|lothar|dor"
    say:
      - >-
        What #a.do(had taken)# for a fallen statue #one.v(put)# out an arm, and three more, and
        #b.do(stand)# up, and #b.v(go)# on standing up.
  - when: "!a.beast b.body=ape place!=camp|arena|jetan_field"
    say:
      - >-
        Even the green hordes #many.v(go)# out of their way to avoid what now #one.v(come)#
        shambling toward #a.him#. #b.do(bare)# #b.own# fangs, and #a.do(draw)# #a.own# sword.
  - when: "!a.beast b.body=calot place!=arena|jetan_field"
    say:
      - motif: came_on
        say:
          - >-
            #b.do(come)# on growling, with no master to give the word of recall, and #a.do(draw)#
            #a.own# sword without waiting to learn whether the growl #one.v(be)# meant in earnest.
  - when: "!a.beast b.body=sith place!=arena|jetan_field"
    say:
      - >-
        #a.do(hear)# a humming like a distant flier's, and #a.v(have)# barely drawn #a.own# sword
        when #b.do(come)# into view.
  - when: "!a.beast b.body=apt place!=arena|jetan_field"
    say:
      - when: "!crowd"
        say:
          - >-
            #b.name# #b.v(have)# been lying so still as to pass for a heap of white furs; but now
            the heap #one.v(shake)# itself, and #one.v(stand)# up. #a.do(reach)# for #a.own# hilt.
  - when: "!a.beast b.body=plant_man place=dor|kaol"
    say:
      - motif: came_on
        say:
          - >-
            #b.do(leave)# off grazing, #b.v(rear)# slowly upright at the sight of #a.him#, and
            #b.v(come)# on in great bounds.
  - when: "!a.beast b.body=ulsio place!=arena|jetan_field"
    say:
      - >-
        A scratching of many feet #one.v(bring)# #a.him# round, sword drawn. #b.do(have)# grown bold
        with hunger, and #b.v(do)# not run.
  - when: "!a.beast b.body=thoat"
    say:
      - >-
        #a.do(send)# out from #a.own# mind the command that would have quieted any trained mount.
        #b.do(have)# never been ridden, and #b.v(answer)# with a squeal of rage.
  - when: "a.beast !b.beast place!=arena|jetan_field"
    say:
      - when: "!crowd"
        motif: stalked
        say:
          - >-
            #b.do(have)# come too near, and #a.do(move)# to punish the trespass.
      - motif: stalked
        say:
          - >-
            #a.do(have)# caught #b.his# scent, and #a.v(close)# in until the quarry #one.v(turn)#
            round, sword in hand.
  - when: "a.beast !b.beast a.body!=thoat"
    say:
      - motif: heedless_of_sword stalked
        say:
          - >-
            #a.do(see)# in #b.him# nothing but meat, and #a.v(think)# nothing of the long bright
            thing that the meat #one.v(be)# drawing.
  - when: "a.beast b.beast"
    say:
      - >-
        There #one.v(be)# not room here for both #a.whom# and #b.whom#, and neither #one.v(mean)# to
        be the one to leave.
  - when: "a.beast b.beast place!=arena|jetan_field"
    say:
      - >-
        #a.do(come)# upon #b.him#, and no more cause #one.v(be)# needed.
  - when: "!a.beast b.beast place=arena|jetan_field"
    say:
      - >-
        #a.do(have)# been allowed #a.own# sword and a fair view of what #one.v(be)# coming, and now
        the keepers #many.v(slip)# the chains from #b.him# and #many.v(run)# for their lives.
      - motif: wager
        say:
          - >-
            The wagers #many.v(be)# all laid, and few of them on #a.him#, by the time that
            #b.do(be)# goaded out before #crowd#.
      - >-
        #b.do(be)# bewildered at first by the noise, and #b.v(glare)# up at #crowd#, before noticing
        that #a.do(have)# been left within reach.
  - when: "a.beast !b.beast place=arena|jetan_field"
    say:
      - motif: unfed
        say:
          - >-
            #a.do(have)# been starved for three days to make sport for #crowd#, and the first thing
            that #a.he# #a.v(see)# on being loosed #one.v(be)# #b.name#, waiting with a sword.
      - >-
        #a.do(cannot)# get at the keepers who #many.v(have)# goaded #a.him# here, but #b.do(have)#
        been put where #b.he# #b.v(can)# be got at.
  - when: "a.beast b.beast place=arena|jetan_field"
    say:
      - >-
        For the amusement of #crowd#, #a.name# and #b.name# #many.v(be)# loosed from opposite sides.
  - when: "!a.beast b.beast place=deck"
    say:
      - >-
        There #one.v(be)# a splintering of crates in the hold, and the deck hands #many.v(take)# to
        the rigging, leaving #a.whom# to deal with #b.whom#.
  - when: "!a.beast b.beast place=throne_room"
    say:
      - >-
        Some distant jed #one.v(have)# sent a present to the jeddak, in a cage not quite strong
        enough. #a.do(be)# nearest, with #a.own# hand already on the hilt, when #b.do(break)# out.
  - when: "!a.beast b.beast !live"
    say:
      - when: "b.body!=ulsio"
        say:
          - >-
            #a# would have taken #a.own# chance with any swordsman living in preference to #b.whom#;
            but no choice #one.v(be)# offered.
      - motif: sword_against_none
        say:
          - >-
            #a.do(have)# #a.own# sword, and #b.do(have)# never felt the need of one; and on those
            terms the matter #one.v(be)# to be settled.
  - when: "!a.beast b.beast"
    say:
      - >-
        One look at #b.whom# #one.v(tell)# #a.him# that no words #many.v(will)# be of any use here,
        and #a.he# #a.v(take)# a fresh grip of #a.own# #a.weapon#.
opening_two:
  - when: "!a.beast b.beast c.beast"
    say:
      - motif: one_sword
        say:
          - >-
            #b.do(come)# from one side and #c.name# from the other, and #a.do(have)# one sword to
            divide between them.
      - >-
        For the moment #b.name# and #c.name# #many.v(have)# a common enemy. #a.do(back)# away until
        both #many.v(be)# in sight at once, and there #a.v(stand)#.
  - when: "!a.beast b.beast c.beast place!=arena|jetan_field"
    say:
      - >-
        #a.do(have)# already drawn against #b.him# when a sound to the rear #one.v(announce)#
        #c.him#.
  - when: "!a.beast b.beast !c.beast"
    say:
      - >-
        #c.do(let)# #b.him# go first, and #c.v(follow)# with drawn sword, so that #a.do(have)# a
        beast and a blade to watch together.
      - >-
        One sword might manage either #b.whom# or #c.whom#, but #a.do(be)# to face both.
  - when: "!a.beast !b.beast c.beast"
    say:
      - >-
        #b.do(have)# not come alone, for #c.do(range)# alongside, and #a.do(have)# to fence with the
        one while keeping off the other.
  - when: "a.beast !b.beast !c.beast"
    say:
      - >-
        #b.name# and #c.name# #many.v(spread)# apart with swords low, and #a.do(swing)# from one to
        the other, choosing.
      - >-
        Two swords #many.v(be)# none too many against #a.him#, and #b.name# and #c.name#
        #many.v(go)# in together.
  - when: "a.beast"
    say:
      - >-
        Beset by #b.him# on one side and #c.him# on the other, #a.do(turn)# at bay.
