# The spare voice: several exchanges summed up, and the lead changing hands.
$when: "style=spare !a.beast !b.beast"

lull:
  - "The blades #many.v(meet)# a number of times. Nothing #one.v(come)# of it."
  - "#a.do(try)# the left, then the right. #b.do(be)# at home to both."
  - "Ground #one.v(be)# given and taken back."
  - "The fight #one.v(go)# round once and #one.v(stop)# where it #one.v(have)# started."
  - "For a while it #one.v(be)# all feet."
  - "#b.do(change)# #b.own# grip. #a.do(note)# it. Nobody #one.v(be)# hit."
  - "There #one.v(be)# some fencing, of a careful kind."
  - "The points #many.v(stay)# a hand apart and #many.v(learn)# what they #many.v(can)#."
  - "#a.do(give)# two steps, and #b.do(do)# not want them."
  - "Sweat #one.v(run)#. No blood #one.v(go)# with it."
  - "Several things #many.v(be)# tried. They #many.v(be)# all known to both sides."
  - when: "span=long"
    say:
      - "It #one.v(go)# on long enough for arms to ache. Neither sword #one.v(get)# through."
      - "A long time #one.v(pass)# without a wound. The edges #many.v(suffer)#."
      - "The same ten feet of ground #many.v(be)# crossed many times, for nothing."
  - when: "span=short"
    say:
      - "A pass or two #one.v(go)# by, dry."
  - when: "stage=late blood"
    say:
      - "Both swords #many.v(hang)# lower now. The breathing #one.v(be)# louder than the steel."
  - when: "!blood"
    say:
      - "So far it might be a lesson."

phase_press:
  - when: "b.hurt=light"
    say:
      - "#a.do(have)# the better of the next passes. #b.do(bleed)# a little from the #b.part#."
      - >-
        Not much #one.v(get)# through. What #one.v(do)# #one.v(leave)# a scratch on #b.his#
        #b.part#.
      - "#b.do(give)# ground, and some skin from the #b.part#."
      - "#a.do(keep)# the point busy. In time it #one.v(nick)# #b.his# #b.part#."
      - "The work #one.v(be)# close and even, but for a graze on #b.his# #b.part#."
  - when: "b.hurt=light b.cuts=one"
    say:
      - "Twenty strokes #many.v(produce)# one scratch. It #one.v(be)# on #b.his# #b.part#."
      - "#b.do(be)# late once. The #b.part# #one.v(show)# it, barely."
  - when: "b.hurt=light b.cuts=two|many"
    say:
      - "#a.do(take)# #b.him# in small pieces, starting with the #b.part#."
      - "Small cuts #many.v(collect)# on #b.him#. The one on the #b.part# #one.v(be)# the longest."
  - when: "b.hurt=solid"
    say:
      - "#a.do(press)#. #b.do(go)# back six paces and #b.v(be)# cut in the #b.part#."
      - >-
        #b.do(have)# a habit of dropping the point. #a.do(learn)# it, and #a.v(open)# the #b.part#.
      - "The next passes #many.v(go)# one way. #b.do(come)# out of them bleeding from the #b.part#."
      - "#a.do(work)# round to the weak side and #a.v(get)# to #b.his# #b.part#."
      - >-
        For a time #b.do(do)# nothing but answer. One answer #one.v(be)# wrong, and the #b.part#
        #one.v(pay)#.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        There #one.v(be)# one mistake in that stretch. #b.do(make)# it, and #b.v(take)# it in the
        #b.part#.
      - "#a.do(wait)# through several passes for #b.his# #b.part#, and #a.v(get)# it."
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        #a.do(get)# through twice. The cut on #b.his# #b.part# #one.v(be)# the one that
        #one.v(matter)#.
      - "#b.do(be)# hit in the #b.part# and in one other place. Nothing #one.v(go)# back."
  - when: "b.hurt=solid b.cuts=many"
    say:
      - "#a.do(hit)# #b.him# three times or more. The #b.part# #one.v(bleed)# most."
  - when: "b.hurt=grave"
    say:
      - "It #one.v(go)# badly for #b.him#. The #b.part# #one.v(be)# cut to the bone."
      - >-
        #a.do(drive)# #b.him# across #ground# and #a.v(lay)# the #b.part# open. The way #one.v(be)#
        easy to trace afterward.
      - "#b.do(hold)# for some passes. Then #a.do(reach)# the #b.part#, with weight."
      - "By the end of that stretch #b.his# #b.part# #one.v(be)# past binding in the field."
  - when: "b.hurt=grave b.cuts=one"
    say:
      - "#a.do(land)# one blow in all that time. It #one.v(ruin)# #b.his# #b.part#."
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #b.do(be)# hit and hit again. Beside the wound in the #b.part#, the rest #one.v(be)#
        nothing.
  - when: "b.cuts=many"
    say:
      - "#b.do(stop)# counting cuts. The worst #one.v(be)# in the #b.part#."
  - when: "!blood"
    say:
      - "First blood #one.v(be)# some time coming. It #one.v(come)# from #b.his# #b.part#."
  - when: "b.leads"
    say:
      - "#b.do(have)# been winning, and #b.v(grow)# easy. #a.do(mark)# the #b.part#."

phase_trade:
  - >-
    Blood #one.v(be)# drawn both ways. #a.do(give)# it from the #a.part#, #b.name# from the
    #b.part#.
  - "#a.do(get)# to #b.his# #b.part# and #a.v(pay)# with #a.own# own #a.part#."
  - >-
    When the swords next #many.v(part)#, #a.his# #a.part# #one.v(be)# bleeding. So #one.v(be)#
    #b.his# #b.part#.
  - "Neither guard #one.v(hold)#. #b.do(be)# cut in the #b.part# and #a.name# in the #a.part#."
  - >-
    The spots on #ground# #many.v(come)# from two people now. #b.his# #b.part# #one.v(supply)# its
    share.
  - >-
    #b.do(reach)# #a.his# #a.part#. #a.do(wait)# a pass or two and #a.v(return)# it, in the
    #b.part#.
  - when: "b.hurt=light a.hurt=light"
    say:
      - "Scratches #many.v(be)# exchanged. #b.do(get)# one on the #b.part#."
      - "#a.do(lose)# a little skin and #b.do(lose)# a little. It #one.v(decide)# nothing."
      - >-
        The tips #many.v(do)# all the work. They #many.v(mark)# #a.his# #a.part# and #b.his#
        #b.part#.
      - "Both sides #many.v(bleed)#, but not so as to slow the feet."
      - "It #one.v(be)# small trade for a while, a nicked #a.part# for a nicked #b.part#."
  - when: "b.hurt=light"
    say:
      - "#a.do(be)# cut, and #a.v(get)# back a scratch on #b.his# #b.part#."
      - "The range #one.v(shorten)#. #a.do(bleed)# for it, and #b.do(be)# grazed on the #b.part#."
  - when: "b.hurt=solid"
    say:
      - >-
        The fencing #one.v(get)# worse and the hitting better. #a.do(be)# cut, and #b.his# #b.part#
        #one.v(be)# opened.
      - "#a.do(take)# a cut to get inside. Once there, #a.he# #a.v(gash)# #b.his# #b.part#."
      - >-
        Hilts #many.v(lock)# and #many.v(come)# apart. #a.do(be)# bleeding, and #b.do(have)# a wound
        in the #b.part#.
      - >-
        Turn and turn about, the blades #many.v(go)# in. #b.his# #b.part# #one.v(will)# need the
        salve.
      - "#b.do(draw)# blood and #b.v(stay)# too long to see it. #a.do(cut)# the #b.part#."
  - when: "b.hurt=solid a.hurt=light"
    say:
      - "#a.do(give)# a scratch's worth of skin for a real cut at #b.his# #b.part#."
      - >-
        #b.do(graze)# #a.his# #a.part# and #b.v(get)# a split #b.part# for it. It #one.v(be)# a poor
        bargain.
  - when: "b.hurt=solid a.hurt=solid|grave"
    say:
      - "#a.his# #a.part# #one.v(be)# opened, and #b.his# #b.part#. Nobody #one.v(suggest)# a rest."
      - "Both swords #many.v(be)# red by the end of it. #b.do(favour)# the #b.part#."
  - when: "b.hurt=grave"
    say:
      - "#a.do(be)# hurt in the next passes. #b.do(be)# hurt badly, in the #b.part#."
      - >-
        It #one.v(turn)# to butchers' work. #a.do(bleed)#, and #b.his# #b.part# #one.v(be)# cut to
        the bone.
      - "#b.do(get)# a blow in. The one that #one.v(come)# back #one.v(wreck)# the #b.part#."
      - >-
        #a.do(come)# out of it with a cut #a.part#. #b.do(come)# out holding #b.own# #b.part# shut.
  - when: "b.hurt=grave a.hurt=light"
    say:
      - "For a scratch on the #a.part#, #a.do(do)# lasting harm to #b.his# #b.part#."
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - >-
        #a.his# #a.part# and #b.his# #b.part# #many.v(be)# each enough to end a fight. The fight
        #one.v(go)# on.
  - when: "a.cuts=many b.cuts=many"
    say:
      - "The cuts #many.v(come)# too often to list. #b.do(have)# the worst in the #b.part#."
  - when: "a.cuts=two|many b.cuts=one"
    say:
      - "#b.do(hit)# more often. #a.do(hit)# once, in the #b.part#."

tide:
  - "After that it #one.v(be)# #b.name# who #b.v(give)# ground."
  - when: "a.state!=fresh"
    say: >-
      #a.do(have)# been losing. Now #a.he# #a.v(be)# not.
  - "The fight #one.v(change)# hands there."
  - when: "a.state!=fresh"
    say: >-
      #a.do(step)# forward. It #one.v(have)# been a while.
  - "#b.do(look)# at #a.him# again, with more attention."
  - "The account #one.v(stand)# in #a.his# favour now."
  - "Anyone with money on #b.him# would want it back."
  - when: "a.state!=fresh"
    say: >-
      #a.do(take)# back the ground #a.he# #a.v(have)# lost.
  - "Now #b.do(have)# the more to fear."
  - when: "a.state=hurt|failing"
    say: >-
      #b.do(have)# thought it nearly over. #b.do(think)# again.
  - "From there on the hurry #one.v(be)# #b.hers#."
  - "#a.his# point #one.v(come)# up a little. #b.hers# #one.v(go)# down as much."

rally:
  - "#a.his# hurt should have been worse. #a.he# #a.v(will)# not have it worse."
  - "#a.do(turn)# with the blow and #a.v(rob)# it of something."
  - "#a.do(set)# #a.own# teeth and #a.v(stay)# in the fight."
  - "#a.do(stop)# part of the blow by stubbornness."
  - "Another fighter would have taken all of it. #a.do(take)# some."
  - "#a.do(spit)# and #a.v(bring)# the point back up."
  - when: "a.pov"
    say:
      - "#a.do(think)# of someone at home, and the legs #many.v(hold)#."
