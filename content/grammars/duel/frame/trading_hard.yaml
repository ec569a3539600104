# A stretch of fighting in which both are hurt, and b badly.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=grave"
    say:
      - >-
        Both sides #many.v(bleed)# in the passage that #one.v(follow)#, but the stroke that #one.v(matter)#
        #one.v(be)# #a.hers#, and it #one.v(go)# deep into #b.his# #b.part#.
      - >-
        The passage #one.v(cost)# #a.him# some blood, but one rush in the course of it
        #one.v(break)# clean through #b.his# guard and #one.v(tear)# the #b.part# wide open.
      - >-
        #b.do(stake)# everything on a run of attacks, and #b.v(do)# draw blood; but there #one.v(be)# nothing
        left over for defence, and the answer #one.v(leave)# a terrible wound in the #b.part#.
      - >-
        The fight #one.v(turn)# savage. #a.do(come)# out of the tangle bleeding at the #a.part#, and
        #b.do(come)# out of it reeling from a hurt in the #b.part# that would have finished most
        people.
      - >-
        Caution #one.v(go)# by the board on both sides, and the swords #many.v(do)# what they #many.v(be)#
        made for, worst of all to #b.his# #b.part#.
      - >-
        Step by step #a.do(be)# forced back, and #a.v(bleed)# for it; but the ground #one.v(be)#
        dearly bought, for #b.do(be)# cut frightfully in the #b.part#.
      - >-
        For a time wound #one.v(answer)# wound, and then #a.do(rise)# on the toes and #a.v(bring)#
        down a great shearing blow upon #b.his# #b.part#.
  - when: "b.hurt=grave a.hurt=light"
    say:
      - >-
        #a.do(get)# a scratch on the #a.part#. #b.do(get)# a wound in the #b.part# that #one.v(change)# the
        colour of #b.own# face.
      - >-
        Seldom #one.v(be)# a trade more lopsided, for while #b.do(be)# fretting the skin of #a.his#
        #a.part#, the other sword #one.v(be)# finding its way deep into #b.own# own #b.part#.
      - >-
        #a.do(let)# a light stroke through on purpose, since parrying it #one.v(will)# take time,
        and #a.v(spend)# the time in dealing #b.him# a fearful gash in the #b.part#.
      - >-
        #b.do(take)# a ruinous risk for the sake of a little blood from #a.his# #a.part#, and
        #b.v(have)# #b.own# own #b.part# laid wide open.
      - >-
        After some even fencing, in which #a.do(be)# grazed, the guard on the other side #one.v(fail)# all at
        once, and the steel #one.v(plough)# through #b.his# #b.part#.
      - >-
        What #a.do(suffer)# in those passes #one.v(can)# be covered with a thumb. A whole hand #one.v(will)#
        not cover what #one.v(be)# done to #b.his# #b.part#.
  - when: "b.hurt=grave a.hurt=solid"
    say:
      - >-
        It #one.v(cost)# #a.him# a deep cut in the #a.part# to get where #a.he# #a.v(wish)# to be, and from
        there the sword #one.v(do)# appalling work upon #b.his# #b.part#.
      - >-
        #b.do(fight)# at a pace that #one.v(cannot)# be kept up. It #one.v(be)# worth a gash in
        #a.his# #a.part#, but it #one.v(leave)# gaps, and through one of them the steel
        #one.v(come)#, dreadfully, to #b.his# #b.part#.
      - >-
        Blood #one.v(be)# drawn freely on both sides, and the cut in #a.his# #a.part# #one.v(be)# a
        deep one; but it #one.v(be)# nothing beside the wound that #one.v(open)# #b.his# #b.part#.
      - >-
        Careless of what it #one.v(cost)# #a.own# #a.part#, #a.do(shorten)# sword and #a.v(bore)#
        in, head down, and #a.v(do)# not leave off until #b.his# #b.part# #one.v(have)# been cut
        very deep.
      - >-
        The swords #many.v(fall)# turn and turn about, like the hammers of two smiths, and neither
        #one.v(fall)# in vain; but the wound in #a.his# #a.part# #one.v(be)# only bad, and that in #b.his#
        #b.part# #one.v(be)# much worse.
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - >-
        No one #one.v(can)# fight long as the next passage #one.v(be)# fought. It #one.v(leave)# #a.him# with
        a ghastly wound in the #a.part#, and #b.him# with its fellow in the #b.part#, and it #one.v(be)# a
        wonder that either #one.v(be)# standing.
      - >-
        Each sword #one.v(deal)# a blow that should have ended it. #a.do(sway)#, with #a.own#
        #a.part# laid open; #b.do(sway)#, with #b.own# #b.part# no better; and the points
        #many.v(come)# up again.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #a.do(bleed)# for it, but #a.v(get)# home more than once, and the stroke that #one.v(reach)# #b.his#
        #b.part# #one.v(be)# a terrible one.
      - >-
        One hurt #one.v(lead)# to another, as each #one.v(make)# #b.him# slower to meet the next,
        and the deepest #one.v(be)# in #b.own# #b.part#. The blood drawn from #a.him# meanwhile
        #one.v(be)# poor consolation.
  - when: "b.hurt=grave b.cuts=many span=long"
    say:
      - >-
        It #one.v(go)# on and on, across #ground# and back, long after the breath for it #one.v(be)#
        gone. #a.do(be)# hurt in the #a.part#; but #b.do(be)# hurt nearly everywhere, and in #b.own#
        #b.part# so badly that each step #one.v(leave)# a print.
      - >-
        By degrees, and not without paying, #a.do(wear)# #b.him# down, one wound upon another, until
        the great gash in the #b.part# #one.v(be)# only the worst of many.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many"
    say:
      - >-
        Neither #one.v(be)# parrying much any longer. Blow after blow #one.v(go)# home on either side, and the
        most fearful of them all #one.v(fall)# upon #b.his# #b.part#.
