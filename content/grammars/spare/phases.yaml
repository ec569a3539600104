# The spare voice: several exchanges summed up, and the lead changing hands.
$when: "style=spare !a.beast !b.beast"

lull:
  - when: "pace!=wary"
    say:
      - "The blades #many.v(meet)# a number of times. Nothing #one.v(come)# of it."
  - when: "a.attacks>=2 b.guards>=2"
    say:
      - "#a.do(try)# the left, then the right. #b.do(be)# ready for both."
  - "Ground #one.v(be)# given and taken back."
  - "The fight #one.v(go)# round once and #one.v(stop)# where it #one.v(have)# started."
  - when: "a.attacks=0 b.attacks=0"
    say:
      - "The points #many.v(stay)# a hand apart for some passes."
      - "For a while it #one.v(be)# all footwork."
  - "#b.do(change)# #b.own# grip. #a.do(note)# it. Nobody #one.v(be)# hit."
  - when: "pace=wary"
    say:
      - "For a pass or two the swords #many.v(do)# not even touch."
      - "There #one.v(be)# some fencing, of a careful kind."
  - "#a.do(give)# two steps, and #b.do(do)# not want them."
  - >-
    For a while the work #one.v(draw)# sweat and no blood.
  - when: "b.attacks>=2"
    say:
      - "#b.do(try)# several things. #a.do(have)# seen them all."
  - "#a.do(work)# to the right, looking for better footing. #b.do(go)# along."
  - motif: hilts_meet
    say: >-
      The hilts #many.v(lock)#. There #one.v(be)# some pushing, and they #many.v(come)# apart.
  - "#b.do(slip)#, and #b.v(recover)# before #a.do(can)# use it."
  - "#a.do(shorten)# the distance. #b.do(lengthen)# it. This #one.v(happen)# more than once."
  - when: "span=long"
    say:
      - "It #one.v(go)# on long enough for arms to ache. No blow #one.v(get)# through."
      - "The fight #one.v(cross)# the same ten feet of ground many times, for nothing."
      - "#a.do(learn)# #b.his# habits, over many passes, and #a.v(get)# no good of it."
  - when: "span=long pace!=wary"
    say:
      - motif: notch
        say: >-
          A long time #one.v(pass)# without a wound. The edges #many.v(suffer)#.
  - when: "span=short"
    say:
      - "A pass or two #one.v(go)# by, bloodless."
  - when: "span=short pace!=wary"
    say:
      - "There #one.v(be)# a short clatter of blades, and no harm in it."
  - when: "stage=late blood pace=wary"
    say:
      - "The swords #many.v(hang)# lower now, and the pauses #many.v(get)# longer."
      - "For a time the breathing #one.v(be)# louder than the blades."
  - when: "!blood"
    say:
      - >-
        For a time the swords #many.v(do)# no more harm than a lesson.
  - when: "pace=wary"
    say:
      - "Much #one.v(be)# threatened and little tried."
      - motif: watch_wrist
        say: >-
          #a.do(watch)# #b.his# wrist, and #a.v(learn)# nothing from it.
  - when: "a.attacks=0 b.attacks=0"
    say:
      - "Nobody #one.v(care)# to go first."
  - when: "a.attacks=1 b.guards>=1"
    say:
      - "#a.do(make)# one real attack. It #one.v(be)# stopped."
  - when: "b.attacks=1 a.guards>=1"
    say:
      - "#b.do(come)# in once, and #b.v(be)# sent back."

phase_press:
  - when: "b.hurt=light"
    say:
      - >-
        #a.do(have)# the better of a few passes. #b.do(bleed)# a little from the #b.part#.
      - >-
        Not much #one.v(get)# through for a while. The worst #one.v(be)# a scratch on #b.his#
        #b.part#.
      - "#b.do(give)# ground, and some skin from the #b.part#."
      - >-
        #a.do(circle)#, and #a.v(keep)# circling. Somewhere on the way #b.do(get)# a grazed
        #b.part#.
  - when: "b.hurt=light a.attacks>=2"
    say:
      - "#a.do(keep)# #a.own# point busy. In time it #one.v(nick)# #b.his# #b.part#."
  - when: "b.hurt=light b.cuts=one"
    say:
      - "The work #one.v(be)# close and even, but for a graze on #b.his# #b.part#."
      - motif: red_line
        say: >-
          The blades #many.v(bind)# and #many.v(part)# a few times. #b.do(come)# away with a red
          line on the #b.part#.
  - when: "b.hurt=light b.cuts=one b.move=parry|defend"
    say:
      - >-
        In several passes #b.do(be)# late once, and #b.v(get)# a nick on the #b.part#.
  - when: "b.hurt=light b.cuts=one b.guards>=1 a.attacks>=2"
    say:
      - "#b.do(hold)# #a.him# off for a while, at the cost of a scraped #b.part#."
  - when: "b.hurt=light b.cuts=one a.attacks>=2 a.pressing"
    say:
      - >-
        #a.do(try)# one thing after another. One of them #one.v(scratch)# #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=one span=long pace!=wary"
    say:
      - "Several strokes #many.v(produce)# one scratch. It #one.v(be)# on #b.his# #b.part#."
  - when: "b.hurt=light b.cuts=two"
    say:
      - "#a.do(touch)# #b.him# twice, lightly. One touch #one.v(be)# on the #b.part#."
      - "#b.do(get)# a scratch on the #b.part# and another elsewhere, and #b.v(give)# none back."
      - >-
        In a few passes #b.do(pick)# up two small cuts, the longer on the #b.part#.
  - when: "b.hurt=light b.cuts=two|many"
    say:
      - >-
        #a.do(stay)# at long range and #a.v(pick)# at #b.him#. The #b.part# #one.v(bleed)# most, and
        that not much.
      - "Small cuts #many.v(collect)# on #b.him#. The one on the #b.part# #one.v(be)# the longest."
  - when: "b.hurt=solid"
    say:
      - >-
        For a time it all #one.v(go)# one way. #b.do(come)# out of it bleeding from the #b.part#.
      - "#a.do(work)# round to #b.his# weak side and #a.v(draw)# blood from the #b.part#."
  - when: "b.hurt=solid b.move!=parry|defend"
    say:
      - >-
        #b.do(have)# a habit of dropping #b.own# point. #a.do(learn)# it, and #a.v(open)# #b.his#
        #b.part#.
  - when: "b.hurt=solid a.move=flurry"
    say:
      - "#a.do(quicken)# the pace. #b.do(cannot)# match it, and #b.v(take)# a gash in the #b.part#."
  - when: "b.hurt=solid b.attacks=0 b.guards>=2 b.move=parry|defend"
    say:
      - "For a time #b.do(do)# nothing but defend, and #b.v(be)# wounded in the #b.part# even so."
  - when: "b.hurt=solid a.pressing"
    say:
      - "#a.do(press)#. #b.do(go)# back six paces and #b.v(be)# cut in the #b.part#."
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        There #one.v(be)# one mistake in several passes. #b.do(make)# it, and #b.v(be)# cut in the
        #b.part#.
  - when: "b.hurt=solid b.cuts=one b.move=open"
    say:
      - >-
        The fencing #one.v(be)# even until #b.his# foot #one.v(slip)#. #a.do(gash)# #b.his#
        #b.part#.
  - when: "b.hurt=solid b.cuts=one b.pressing"
    say:
      - "#b.do(push)# forward for a while, and #b.v(walk)# into a wound in the #b.part#."
  - when: "b.hurt=solid b.cuts=one a.attacks=1"
    say:
      - when: a.move!=flurry
        say: >-
          #a.do(wait)# through several passes for a chance at #b.his# #b.part#, and #a.v(lay)# it
          open.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        #a.do(get)# through twice. The cut on #b.his# #b.part# #one.v(be)# the one that
        #one.v(matter)#.
      - "#b.do(be)# hit in the #b.part# and in one other place, and #b.v(land)# nothing in return."
      - "#a.do(find)# a way in, and #a.v(use)# it twice. #b.his# #b.part# #one.v(bleed)# steadily."
  - when: "b.hurt=solid b.cuts=many"
    say:
      - "#a.do(hit)# #b.him# three times or more. #b.his# #b.part# #one.v(bleed)# most."
      - "#b.do(be)# cut in one place after another, deepest in the #b.part#."
  - when: "b.hurt=grave"
    say:
      - >-
        Some passes #many.v(go)# badly for #b.him#. #b.his# #b.part# #one.v(be)# cut deep.
  - when: "b.hurt=grave a.pressing a.attacks>=3"
    say:
      - motif: blood_pours
        say: >-
          #a.do(keep)# attacking. By the time #a.he# #a.v(pause)#, #b.his# #b.part# #one.v(be)#
          pouring.
  - when: "b.hurt=grave b.guards>=1 b.cuts=one"
    say:
      - >-
        #b.do(hold)# for some passes. Then #a.do(reach)# #b.his# #b.part#, and the wound #one.v(be)#
        deep.
  - when: "b.hurt=grave a.pressing"
    say:
      - motif: blood_on_ground
        say: >-
          #a.do(drive)# #b.him# across #ground# and #a.v(lay)# #b.his# #b.part# open. The blood
          #one.v(mark)# the way.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        #b.do(fence)# well for a time, then badly once. The wound #one.v(be)# in the #b.part#, and
        deep.
  - when: "b.hurt=grave b.cuts=one b.zone!=head"
    say: "#a.do(land)# one blow in several passes. It #one.v(go)# deep into #b.his# #b.part#."
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #b.do(be)# hit and hit again. The wound in the #b.part# #one.v(be)# the worst, and it
        #one.v(be)# bad.
  - when: "b.cuts=many"
    say:
      - "#a.do(keep)# getting through. Of all the cuts, the worst #one.v(be)# in #b.his# #b.part#."
  - when: "!blood b.cuts=one !outnumbered"
    say:
      - >-
        A few passes #many.v(settle)# the question of first blood. It #one.v(come)# from #b.his#
        #b.part#.
  - when: "b.leads a.state!=fresh b.hurt=light|solid"
    say:
      - "#b.do(have)# the advantage, and #b.v(grow)# easy. #a.do(mark)# #b.his# #b.part#."
  - when: "b.cuts=one b.move=feint b.hurt=light|solid"
    say:
      - >-
        After a while #b.do(try)# a feint. #a.do(hit)# #b.him# in the #b.part# in the middle of it.
  - when: "b.cuts=one b.move=stay b.hurt=light|solid"
    say:
      - "At one point #b.do(think)# of leaving. The thought #one.v(cost)# #b.him# a cut #b.part#."
  - when: "b.cuts=one b.move=parry|defend b.hurt=solid"
    say:
      - "#b.do(keep)# #b.own# guard up. #a.do(go)# through it and #a.v(open)# #b.his# #b.part#."
  - when: "pace=wary b.hurt=solid"
    say:
      - >-
        Not many blows #many.v(be)# struck. #a.do(make)# one count, and #a.v(open)# #b.his#
        #b.part#.
  - when: "pace=wary b.hurt=grave b.zone!=head"
    say: >-
      It #one.v(be)# slow work, mostly. In one quick moment #a.do(cut)# deep into #b.his# #b.part#.
  - when: "b.hurt=solid"
    say:
      - >-
        For a while #a.do(stay)# on the side that #b.do(like)# least. It #one.v(cost)# #b.him# a
        wound in the #b.part#.
      - >-
        #b.do(spend)# some passes half a step late, and #b.v(bleed)# for it from the #b.part#.
  - when: "b.hurt=light"
    say:
      - >-
        After some passes #b.do(find)# blood on #b.own# #b.part#, not much, and #b.v(cannot)# say
        from when.
  - when: "b.hurt=grave"
    say:
      - >-
        For a time it #one.v(look)# like an even match. Then #b.do(turn)#, and the wound in #b.own#
        #b.part# #one.v(show)#. It #one.v(be)# deep.
      - >-
        #a.do(need)# only a few passes to ruin #b.his# #b.part#.
phase_trade:
  - >-
    A few passes #many.v(draw)# blood both ways, from #a.his# #a.part# and #b.his# #b.part#.
  - "#a.do(get)# to #b.his# #b.part#, and #a.v(be)# cut in the #a.part#."
  - >-
    By the time the swords #many.v(part)#, #a.his# #a.part# #one.v(be)# bleeding. So #one.v(be)#
    #b.his# #b.part#.
  - when: "a.guards>=1 b.guards>=1 !traded"
    say:
      - "Neither guard #one.v(hold)#. #b.do(be)# cut in the #b.part# and #a.name# in the #a.part#."
  - motif: blood_on_ground
    say: >-
      The fight #one.v(move)# on and #one.v(leave)# spots on #ground#, from #a.his# #a.part# and
      #b.his# #b.part#.
  - when: "a.first b.last"
    say:
      - >-
        #b.do(reach)# #a.his# #a.part#. #a.do(wait)# for #a.own# chance, and #a.v(draw)# blood from
        #b.his# #b.part#.
  - when: "b.first"
    say:
      - >-
        #a.do(draw)# blood from #b.his# #b.part#, and #a.v(do)# not get away clean. #a.own# #a.part#
        #one.v(be)# cut.
  - when: "b.hurt=light a.hurt=light"
    say:
      - >-
        Scratches #many.v(be)# exchanged. #a.do(get)# one on the #a.part#, #b.name# on the #b.part#.
      - "#a.do(lose)# a little skin and so #b.v(do)# #b.name#. It #one.v(decide)# nothing."
      - >-
        For a while the tips #many.v(do)# all the work. They #many.v(mark)# #a.his# #a.part# and
        #b.his# #b.part#.
      - >-
        Before long both sides #many.v(bleed)#, but not enough to slow the feet.
      - >-
        It #one.v(be)# small trade for a while, #a.his# nicked #a.part# for #b.his# nicked #b.part#.
      - >-
        The range #one.v(shorten)#. #a.do(be)# grazed on the #a.part#, and #b.name# on the #b.part#.
  - when: "b.hurt=light a.hurt=light pace=wary"
    say:
      - >-
        Nobody #one.v(risk)# much, or #one.v(get)# much. #b.do(have)# a scratched #b.part# to show,
        #a.name# a scratched #a.part#.
  - when: "b.hurt=light a.hurt=solid|grave"
    say:
      - >-
        #a.do(be)# cut deep in the #a.part#, and #a.v(have)# only a scratch on #b.his# #b.part# to
        show for it.
  - when: "b.hurt=solid a.hurt=light|solid"
    say:
      - motif: hilts_meet
        say: >-
          The hilts #many.v(lock)# and #many.v(come)# apart. #a.do(be)# bleeding, and #b.do(have)# a
          wound in the #b.part#.
      - motif: salve
        say: >-
          Both blades #many.v(get)# through before long. #b.his# #b.part# #one.v(will)# need the
          salve.
  - when: "b.hurt=solid a.hurt=light|solid pace!=wary"
    say:
      - >-
        The fencing #one.v(get)# worse and the hitting better. #a.do(be)# cut, and #b.his# #b.part#
        #one.v(be)# opened.
  - when: "b.hurt=solid a.hurt=light|solid a.first a.cuts=one b.move!=parry|defend"
    say:
      - "#b.do(draw)# blood and #b.v(stay)# too long to see it. #a.do(open)# #b.his# #b.part#."
  - when: "b.hurt=solid a.hurt=light|solid a.first a.cuts=one"
    say:
      - "#a.do(take)# a cut to get inside. Once there, #a.he# #a.v(gash)# #b.his# #b.part#."
  - when: "b.hurt=solid a.hurt=light"
    say:
      - "#a.do(give)# up some skin for a real cut at #b.his# #b.part#."
      - >-
        #b.do(graze)# #a.his# #a.part# and #b.v(be)# gashed in the #b.part#. It #one.v(be)# a poor
        bargain.
      - >-
        #a.do(come)# through some passes scratched. #b.do(come)# through with #b.own# #b.part#
        running red.
  - when: "b.hurt=solid a.hurt=solid|grave"
    say:
      - >-
        #a.his# #a.part# #one.v(be)# opened, and so #one.v(be)# #b.his# #b.part#. Nobody
        #one.v(suggest)# a rest.
      - >-
        Both swords #many.v(be)# soon red. #a.do(be)# wounded in the #a.part#, #b.name# in the
        #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave pace!=wary"
    say:
      - >-
        There #one.v(be)# some close, rough work. It #one.v(cost)# #a.him# a gashed #a.part# and
        #b.him# a gashed #b.part#.
  - when: "b.hurt=grave a.hurt=light|solid"
    say:
      - >-
        In a few passes #a.do(be)# hurt. #b.do(be)# hurt badly, in the #b.part#.
      - motif: hand_to_wound
        say: >-
          #a.do(come)# out of some close passes with a cut #a.part#. #b.do(come)# out holding
          #b.own# #b.part# shut.
  - when: "b.hurt=grave a.hurt=light|solid pace!=wary"
    say:
      - >-
        It #one.v(turn)# to butchers' work. #a.do(bleed)#, and #b.his# #b.part# #one.v(be)# cut
        deep.
  - when: "b.hurt=grave a.hurt=light|solid a.first a.cuts=one"
    say:
      - "#b.do(get)# a blow in. What #one.v(come)# back #one.v(lay)# #b.own# #b.part# wide open."
  - when: "b.hurt=grave a.hurt=light"
    say:
      - "For a scratch on the #a.part#, #a.do(put)# a deep wound in #b.his# #b.part#."
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - >-
        #a.do(be)# badly cut in the #a.part#, and #b.name# as badly in the #b.part#. The fight
        #one.v(go)# on.
      - motif: blood_pours
        say: >-
          For a while it #one.v(be)# bad for everyone. #a.his# #a.part# #one.v(pour)#, and so
          #one.v(do)# #b.his# #b.part#.
  - when: "a.cuts=two b.cuts=two"
    say:
      - >-
        It #one.v(go)# two cuts for two. The worse of #b.hers# #one.v(be)# in the #b.part#.
  - when: "a.cuts=many b.cuts=many"
    say:
      - >-
        The cuts #many.v(come)# too often to list. #a.do(bleed)# most from the #a.part#, #b.name#
        from the #b.part#.
  - when: "a.cuts=two|many b.cuts=one"
    say:
      - "#b.do(hit)# more often. #a.do(hit)# once, and #a.v(get)# #b.his# #b.part#."
  - when: "a.cuts=one b.cuts=two|many"
    say:
      - "#a.do(be)# cut once, in the #a.part#. #b.do(be)# cut oftener, and worst in the #b.part#."
  - when: "traded a.cuts=one b.cuts=one"
    say:
      - "Both blades #many.v(land)# at once, on #a.his# #a.part# and #b.his# #b.part#."
  - when: "pace=wary"
    say:
      - >-
        There #one.v(be)# more waiting than hitting. The hitting #one.v(mark)# #a.his# #a.part# and
        #b.his# #b.part#.
  - when: "pace=wild"
    say:
      - >-
        There #one.v(be)# little guarding. #a.do(bleed)# from the #a.part#, #b.name# from the
        #b.part#.

tide:
  - "#b.do(look)# at #a.him# with more attention."
  - "The account #one.v(stand)# in #a.his# favour now."
  - "Now #b.do(have)# the more to fear."
  - "#a.his# point #one.v(come)# up an inch. #b.hers# #one.v(go)# down as much."
  - "#b.do(take)# a step back that #b.he# #b.v(have)# not planned."
  - when: "a.state!=fresh"
    say:
      - "Now it #one.v(be)# #b.his# turn to give ground."
      - "#a.do(have)# been behind. Now #a.he# #a.v(be)# not."
      - "With that the advantage #one.v(pass)# to #a.him#."
      - >-
        #a.do(step)# forward, for the first time in a while.
      - "#a.do(take)# back the ground #a.he# #a.v(have)# lost."
      - "#b.do(have)# been able to wait. Now #b.he# #b.v(be)# in a hurry."
  - when: "a.state=hurt|failing"
    say:
      - "#b.do(have)# counted on an early finish. That #one.v(look)# less likely now."

rally:
  - "#a.his# wound should have been worse. #a.do(have)# seen it coming, just."
  - "#a.do(have)# turned with the blow, and robbed it of half its force."
  - "#a.do(set)# #a.own# teeth and #a.v(stay)# in the fight."
  - "#a.do(be)# less hurt than #a.he# should have been. Stubbornness #one.v(have)# done that."
  - "Another fighter would have stood and taken all of it. #a.do(have)# given way in time."
  - "#a.do(spit)# and #a.v(bring)# #a.own# point back up."
  - when: "a.pov"
    say:
      - "#a.do(think)# of what #one.v(be)# still to be done, and #a.own# legs #many.v(hold)#."
