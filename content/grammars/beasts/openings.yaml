# How a fight with a beast begins.
opening:
  - when: "!a.beast b.beast"
    say:
      - >-
        There #one.v(be)# no challenge and no salute. #b.do(see)# #a#, and #b.v(come)# on, and
        #a.do(have)# just time to draw.
      - >-
        #a.do(have)# no quarrel with #b#, but #b.do(be)# hungry, and that #one.v(be)# quarrel
        enough.
      - >-
        Between #a# and the only way onward, #at#, #one.v(be)# #b#; and since the one #one.v(will)#
        not turn back and the other #one.v(cannot)# be reasoned with, the sword #one.v(come)# out.
      - >-
        The smell #one.v(reach)# #a# first. Then something that #one.v(have)# seemed part of the
        place #one.v(move)#, and #one.v(be)# #b#.
      - >-
        Slowly, making no motion that might be taken for flight, #a.do(draw)# #a.own# #a.weapon# and
        #a.v(turn)# to face #b#.
      - >-
        No custom of Barsoom #one.v(govern)# a meeting with #b#. #a.do(loosen)# #a.own# harness,
        #a.v(take)# a fresh grip of the hilt, and #a.v(wait)# to be attacked.
  - when: "!a.beast b.beast live"
    say:
      - >-
        #b.do(have)# seen #a#. It #one.v(be)# too late to go round, and the sword #one.v(be)#
        already half out of its sheath.
      - >-
        #a.do(stop)# short. #b.do(be)# twenty paces off, then fifteen, and coming faster.
      - >-
        Whatever #a.do(have)# come here to do must wait, for #b.do(be)# between, and closing.
  - when: "!a.beast b.beast !live"
    say:
      - >-
        Those who #many.v(tell)# of #a.names# fight with #b# #many.v(differ)# about the size of the
        creature, but all #many.v(agree)# that it #one.v(begin)# without warning.
      - >-
        It #one.v(be)# #at# that #a.do(meet)# #b#, with one sword and nobody to stand at #a.own#
        back.
      - >-
        Of all the ways to die on a dying world, few #many.v(be)# older than the one that
        #one.v(come)# looking for #a# in the shape of #b#.
  - when: "!a.beast b.beast a.weary"
    say:
      - >-
        Perhaps it #one.v(be)# the scent of #a.his# unhealed wounds that #one.v(bring)# #b#. There
        #one.v(be)# no time to rest before the sword #one.v(be)# needed again.
  - when: "!a.beast b.beast b.met"
    say:
      - >-
        #a.do(have)# met #b# before, and the beast, to judge by its haste, #one.v(have)# not
        forgotten.
  - when: "!a.beast b.beast place=arena"
    say:
      - >-
        A cage door #one.v(grind)# upward, and out on to the sand where #a.do(stand)# waiting
        #one.v(come)# the day's entertainment: #b#, unfed.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        A low moan #one.v(sound)# behind #a#, who #a.v(turn)# and #a.v(find)# #b# already within
        three bounds.
      - >-
        #b.do(have)# been following #a# for some time on ten silent feet, and now, being ready,
        #b.v(roar)#.
      - >-
        Two green eyes #many.v(open)# where #a.do(have)# been about to walk, and #b.do(rise)# up
        beneath them, yawning.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        What #a.do(have)# taken for a fallen statue #one.v(put)# out an arm, and three more, and
        #b.do(stand)# up, and #b.v(go)# on standing up.
      - >-
        Even the green hordes #many.v(go)# out of their way to avoid what now #one.v(come)#
        shambling toward #a#. #b.do(bare)# #b.own# fangs, and #a.do(draw)#.
  - when: "!a.beast b.body=calot"
    say:
      - >-
        Nobody #one.v(be)# by to call off #b#, and #a.do(do)# not wait to learn whether the growl
        #one.v(mean)# what it #one.v(say)#.
  - when: "!a.beast b.body=sith"
    say:
      - >-
        #a.do(hear)# a humming like a distant flier's, and #a.v(have)# the sword out barely before
        #b.do(come)# into view.
  - when: "!a.beast b.body=apt"
    say:
      - >-
        A heap of something white #one.v(shake)# itself and #one.v(become)# #b#, and #a.do(reach)#
        for #a.own# hilt.
  - when: "!a.beast b.body=plant_man"
    say:
      - >-
        #b.do(leave)# off grazing, #b.v(turn)# one blank eye on #a#, and #b.v(come)# on in great
        bounds.
  - when: "!a.beast b.body=ulsio"
    say:
      - >-
        A scratching of many feet #one.v(bring)# #a# round, sword drawn, to find #b# grown bold with
        hunger.
  - when: "!a.beast b.body=thoat"
    say:
      - >-
        #a.do(send)# out the thought that #one.v(quiet)# a broken mount. #b.do(have)# never been
        broken, and #b.v(answer)# with a squeal of rage.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(have)# the scent of #b#, and #a.v(follow)# it until the quarry #one.v(turn)# round
        with a sword in its hand.
      - >-
        To #a#, #b.do(be)# meat, and the long bright thing that the meat #one.v(draw)# #one.v(mean)#
        nothing yet.
      - >-
        #b.do(have)# come too near, and #a.do(move)# to put an end to it.
  - when: "a.beast b.beast"
    say:
      - >-
        There #one.v(be)# room #at# for #a# or for #b#, and neither #one.v(mean)# to be the one to
        leave.
      - >-
        #a.do(come)# upon #b#, and no more cause #one.v(be)# needed.
opening_two:
  - when: "!a.beast b.beast c.beast"
    say:
      - >-
        #b.do(come)# from one side and #c.do(come)# from the other, and #a.do(have)# one sword to
        divide between them.
      - >-
        #a.do(have)# drawn against #b# before a sound to the rear #one.v(announce)# #c#.
      - >-
        Hunger #one.v(have)# made partners of #b# and #c#. #a.do(back)# away until both #many.v(be)#
        in sight at once, and there #a.v(stand)#.
  - when: "!a.beast b.beast !c.beast"
    say:
      - >-
        #c.do(let)# #b# go first, and #c.v(follow)# with drawn sword, so that #a.do(have)# a beast
        and a blade to watch together.
      - >-
        Either #b# or #c# would be work enough. #a.do(be)# to have both.
  - when: "!a.beast !b.beast c.beast"
    say:
      - >-
        #b.do(have)# not come alone, for #c.do(range)# alongside, and #a.do(must)# fence with the
        one while keeping off the other.
  - when: "a.beast !b.beast !c.beast"
    say:
      - >-
        #b# and #c# #many.v(spread)# apart with swords low, and #a.do(swing)# from one to the other,
        choosing.
      - >-
        It #one.v(take)# two to face #a# with any hope, and #b# and #c# #many.v(go)# in together.
  - when: "a.beast"
    say:
      - >-
        Beset by #b# on one side and #c# on the other, #a.do(turn)# at bay.
measure:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(look)# for the things one #one.v(look)# for in an enemy, a favoured side, a trick of
        the wrist, and #a.v(find)# only appetite.
      - >-
        #b.do(move)# with the ease of a creature that #one.v(have)# killed for every meal of its
        life.
      - >-
        Old scars #many.v(seam)# #b# from end to end, and whatever #one.v(have)# made them
        #one.v(be)# presumably dead.
  - when: "!a.beast b.beast a.pov"
    say:
      - >-
        The sword #one.v(give)# #a# a yard of reach, and in every other particular, as
        #a.do(reckon)# it, the advantage #one.v(lie)# with #b#.
      - >-
        #a.do(know)# that #b.do(will)# neither tire of the business nor be ashamed of anything, and
        that a wound which would stop a warrior might only make matters worse.
  - when: "b.body=banth"
    say:
      - >-
        #b.do(be)# all bare yellow hide and sliding muscle behind a great bristle of mane, and the
        mouth, when it #one.v(open)#, #one.v(seem)# to go back to the shoulders.
      - >-
        Ten legs #many.v(carry)# #b# along as smoothly as oil, and the bulging green eyes
        #many.v(do)# not bob by a hair.
      - >-
        The ribs #many.v(show)# along #b.his# flank. A fed banth #one.v(may)# sometimes be faced
        down, but this one #one.v(have)# not fed.
      - >-
        Each of #b.his# paws would cover a warrior's face, and at every step the talons
        #many.v(slip)# out a little and back.
  - when: "b.body=ape"
    say:
      - >-
        #b.do(stand)# some fifteen feet, hairless and white as a thing found under a stone, and the
        worst of it #one.v(be)# the face, which #one.v(be)# very nearly a person's.
      - >-
        Four arms #many.v(hang)# from #b.his# trunk, any one of them longer than a sword, and the
        close-set eyes above them #many.v(be)# thinking.
      - >-
        A shock of bristles #one.v(stand)# on #b.his# skull. The hands #many.v(keep)# opening and
        closing, as if already at work.
  - when: "b.body=calot"
    say:
      - >-
        #b.do(be)# squat and hideous, and #b.v(look)# slow on ten stumps of legs; but nothing on
        Barsoom #one.v(run)# faster, and what those three rows of tusks #many.v(take)# they
        #many.v(keep)#.
  - when: "b.body=apt"
    say:
      - >-
        Under the white fur #b.do(have)# the bulk of a small flier, with two horns curving from the
        jaw and, in front, a pair of naked grasping hands.
  - when: "b.body=sith"
    say:
      - >-
        #b.do(hang)# on a blur of wings, heavy as a young thoat, jaws at one end and at the other a
        sting with a drop trembling on it.
  - when: "b.body=plant_man"
    say:
      - >-
        Blue, twice the height of a door, with one dead-white eye and a sucking mouth in each palm,
        #b.do(be)# dreadful at every point; but the tail #one.v(be)# the thing to watch.
  - when: "b.body=ulsio"
    say:
      - >-
        #b.do(stand)# no higher than a red warrior's knee, a hairless, many-legged thing whose lips
        #many.v(seem)# to have rotted back from the teeth.
  - when: "b.body=thoat"
    say:
      - >-
        Ten feet at the slate-coloured shoulder, #b.do(have)# eight legs to trample with and a mouth
        that #one.v(split)# the head to the neck.
  - when: "a.beast !b.beast"
    say:
      - >-
        #b.do(have)# no fangs to speak of and only one claw, though that #one.v(be)# long and
        bright.
      - >-
        Prey #one.v(run)#, as a rule. #b.do(do)# not, and #a.do(pause)# over the novelty.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(take)# in the size and the smell of #b#, and #a.v(begin)# to circle.
