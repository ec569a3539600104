# How a fight with a beast begins.
opening:
  - when: "!a.beast b.beast"
    say:
      - >-
        There #one.v(be)# no challenge and no salute. #b.do(see)# #a.him#, and #b.v(come)# on, and
        #a.do(have)# just time to draw.
      - >-
        #a.do(have)# no quarrel with #b.him#, but #b.do(be)# in a killing humour, and that
        #one.v(be)# quarrel enough.
      - when: "!crowd"
        say:
          - >-
            The only way onward #one.v(lead)# past #b.him#, and #a.do(must)# take it; and since the
            one #one.v(will)# not turn back and the other #one.v(cannot)# be reasoned with, the
            sword #one.v(come)# out.
      - when: "!crowd"
        say:
          - >-
            The smell #one.v(reach)# #a.him# first. Then something that #one.v(have)# seemed part of
            the place #one.v(move)#, and #b.do(come)# out into the open.
      - >-
        Slowly, making no motion that might be taken for flight, #a.do(draw)# #a.own# #a.weapon# and
        #a.v(turn)# to face #b.him#.
      - >-
        No custom of Barsoom #one.v(govern)# a meeting with #b.him#. #a.do(loosen)# #a.own# harness,
        #a.v(take)# a fresh grip of the hilt, and #a.v(wait)# to be attacked.
  - when: "!a.beast b.beast live"
    say:
      - >-
        #b.do(have)# seen #a.him#. It #one.v(be)# too late to go round, and the sword #one.v(be)#
        already half out of its sheath.
      - >-
        #a.do(stop)# short. #b.do(be)# twenty paces off, then fifteen, and coming faster.
      - >-
        Whatever #a.do(have)# come here to do must wait, for #b.do(be)# between, and closing.
  - when: "!a.beast b.beast !live"
    say:
      - >-
        Those who #many.v(tell)# of #a.names# fight with #b.him# #many.v(differ)# about the size of
        the creature, but all #many.v(agree)# that it #one.v(begin)# without warning.
      - >-
        It #one.v(be)# here that #a.do(meet)# #b.him#, with one sword and nobody to stand at #a.own#
        back.
      - >-
        Of all the ways to die on a dying world, few #many.v(be)# older than the one that
        #one.v(come)# looking for #a.him# in the shape of #b.him#.
  - when: "!a.beast b.beast a.weary"
    say:
      - >-
        Perhaps it #one.v(be)# the scent of #a.his# unhealed wounds that #one.v(bring)# #b.him#.
        There #one.v(be)# no time to rest before the sword #one.v(be)# needed again.
  - when: "!a.beast b.beast b.met"
    say:
      - >-
        #a.do(have)# met #b.him# before, and the beast, to judge by its haste, #one.v(have)# not
        forgotten.
  - when: "!a.beast b.beast place=arena"
    say:
      - >-
        A cage door #one.v(grind)# upward, and out on to the sand where #a.do(stand)# waiting
        #one.v(come)# the day's entertainment: #b.him#, unfed.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        A low moan #one.v(sound)# close behind. #a.do(turn)#, and #a.v(find)# #b.him# already within
        three bounds.
      - when: "!crowd"
        say:
          - >-
            #b.do(have)# been following #a.him# for some time on ten silent feet, and now, being
            ready, #b.v(roar)#.
      - when: "!crowd"
        say:
          - >-
            Two green eyes #many.v(open)# where #a.do(have)# been about to walk, and #b.do(rise)# up
            beneath them, yawning.
  - when: "!a.beast b.body=ape"
    say:
      - when: place=korad|quays|pits|lothar|dor
        say:
          - >-
            What #a.do(have)# taken for a fallen statue #one.v(put)# out an arm, and three more, and
            #b.do(stand)# up, and #b.v(go)# on standing up.
      - when: place!=camp|arena
        say:
          - >-
            Even the green hordes #many.v(go)# out of their way to avoid what now #one.v(come)#
            shambling toward #a.him#. #b.do(bare)# #b.own# fangs, and #a.do(draw)#.
  - when: "!a.beast b.body=calot"
    say:
      - >-
        Nobody #one.v(be)# by to call off #b.him#, and #a.do(do)# not wait to learn whether the
        growl #one.v(mean)# what it #one.v(say)#.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        #a.do(hear)# a humming like a distant flier's, and #a.v(have)# the sword out barely before
        #b.do(come)# into view.
  - when: "!a.beast b.body=apt"
    say:
      - >-
        A heap of something white #one.v(shake)# itself and #one.v(become)# #b.him#, and
        #a.do(reach)# for #a.own# hilt.
  - when: "!a.beast b.body=plant_man"
    say:
      - >-
        #b.do(leave)# off grazing, #b.v(turn)# one blank eye on #a.him#, and #b.v(come)# on in great
        bounds.
  - when: "!a.beast b.body=ulsio"
    say:
      - >-
        A scratching of many feet #one.v(bring)# #a.him# round, sword drawn, to find #b.him# grown
        bold with hunger.
  - when: "!a.beast b.body=thoat"
    say:
      - >-
        #a.do(send)# out the thought that #one.v(quiet)# a broken mount. #b.do(have)# never been
        broken, and #b.v(answer)# with a squeal of rage.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(have)# the scent of #b.him#, and #a.v(follow)# it until the quarry #one.v(turn)# round
        with a sword in its hand.
      - >-
        To #a.him#, #b.do(be)# meat, and the long bright thing that the meat #one.v(draw)#
        #one.v(mean)# nothing yet.
      - >-
        #b.do(have)# come too near, and #a.do(move)# to punish the trespass.
  - when: "a.beast b.beast"
    say:
      - >-
        There #one.v(be)# room here for #a.him# or for #b.him#, and neither #one.v(mean)# to be the
        one to leave.
      - >-
        #a.do(come)# upon #b.him#, and no more cause #one.v(be)# needed.
opening_two:
  - when: "!a.beast b.beast c.beast"
    say:
      - >-
        #b.do(come)# from one side and #c.do(come)# from the other, and #a.do(have)# one sword to
        divide between them.
      - >-
        #a.do(have)# drawn against #b.him# before a sound to the rear #one.v(announce)# #c.him#.
      - >-
        Hunger #one.v(have)# made partners of #b.him# and #c.him#. #a.do(back)# away until both
        #many.v(be)# in sight at once, and there #a.v(stand)#.
  - when: "!a.beast b.beast !c.beast"
    say:
      - >-
        #c.do(let)# #b.him# go first, and #c.v(follow)# with drawn sword, so that #a.do(have)# a
        beast and a blade to watch together.
      - >-
        Either #b.him# or #c.him# one sword might manage, but #a.do(be)# to have both.
  - when: "!a.beast !b.beast c.beast"
    say:
      - >-
        #b.do(have)# not come alone, for #c.do(range)# alongside, and #a.do(must)# fence with the
        one while keeping off the other.
  - when: "a.beast !b.beast !c.beast"
    say:
      - >-
        #b.name# and #c.name# #many.v(spread)# apart with swords low, and #a.do(swing)# from one to
        the other, choosing.
      - >-
        It #one.v(take)# two to face #a.him# with any hope, and #b.name# and #c.name# #many.v(go)#
        in together.
  - when: "a.beast"
    say:
      - >-
        Beset by #b.him# on one side and #c.him# on the other, #a.do(turn)# at bay.
