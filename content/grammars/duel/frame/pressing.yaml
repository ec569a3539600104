# A stretch of fighting in which only b is hurt.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    say:
      - >-
        #a.do(attack)# in short rushes, breaking off each before it #one.v(can)# be answered, and in
        one of them #a.v(scratch)# #b.him# on the #b.part#.
      - >-
        #a.do(be)# content for a time to strike at whatever #one.v(come)# nearest, and so
        #a.v(nick)# #b.him# on the #b.part#.
      - >-
        #b.do(give)# ground before #a.him# in good order, and #b.v(lose)# nothing in the retreat but
        a shred of skin from #b.own# #b.part#.
      - >-
        #a.do(take)# to varying the time, now slow and now quick, and so #a.v(get)# #a.own# sword as
        far as #b.his# #b.part#, though hardly into it.
      - >-
        #b.do(be)# kept turning and turning by #a.his# steady circling to the right, and once
        #b.v(come)# round too late, and #b.v(be)# scratched on the #b.part#.
      - >-
        #a.do(attack)# with great industry, and #a.v(gain)# nothing by it but one shallow cut on
        #b.his# #b.part#.
      - >-
        #b.do(be)# kept busy for a while in dodging #a.his# sword, and #b.v(get)# off with a flick
        on the #b.part#.
      - >-
        #a.do(fence)# lightly for a while, from the fingers, risking nothing, and #a.v(raise)# a
        bead of blood on #b.his# #b.part#.
      - >-
        #b.do(misjudge)# #a.his# reach, in the shifting back and forth, by about the thickness of a
        coin, and #b.v(be)# scratched on the #b.part#.
      - >-
        #a.do(have)# rather the better of what #one.v(follow)#, though there #one.v(be)# no more to
        show for it than a graze on #b.his# #b.part#.
      - >-
        #b.do(be)# crowded backward across #ground# by #a.his# advance, but #b.v(take)# no worse
        harm on the way than a scratch on the #b.part#.
      - >-
        #b.do(follow)# #a.his# changes of line well enough for a time, but #b.v(be)# a shade slow
        with one of them, and #b.v(get)# a scratch on the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Out of a good deal of clashing and stamping there #one.v(come)# one small result, a
            thread of red across #b.his# #b.part#.
          - >-
            #b.do(be)# grazed on the #b.part# somewhere in the fencing that #one.v(follow)#, too
            lightly to lose a step by it.
          - >-
            The work #one.v(grow)# close and cramped, and #b.do(come)# out of it with a slight cut
            on the #b.part#.
          - >-
            A few brisk passes #many.v(leave)# #b.him# with a nick on the #b.part#.
          - >-
            The swords #many.v(be)# busy for a space, and when they #many.v(part)# there #one.v(be)#
            a new scratch on #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=one span=long"
    say:
      - >-
        #a.do(go)# through a great many tricks of wrist and foot, and at the end of them all
        #a.v(put)# one trifling cut upon #b.his# #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Rush after rush #one.v(be)# made and beaten off, and the whole fruit of that labour
            #one.v(be)# a graze on #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=two"
    say:
      - >-
        #a.do(slip)# past #b.his# guard, and presently #a.v(slip)# past it again, but from too far
        off to do more than scratch. The longer mark #one.v(be)# on the #b.part#.
      - >-
        #a.do(dart)# in and out of distance, never staying to drive a stroke home, and #a.v(sting)#
        #b.him# twice, the more sharply on the #b.part#.
      - >-
        #b.do(be)# caught twice running by the same small trick of #a.his# wrist, and #b.v(be)#
        lucky to get off with a grazed #b.part# and another scratch to match.
      - >-
        #b.do(collect)# a pair of shallow cuts in as many rushes, one of them on the #b.part#, and
        #b.v(give)# #a.whom# nothing in return.
      - >-
        #a.do(set)# a pace that #one.v(be)# just too quick for #b.him#, and #a.v(draw)# two thin
        lines of blood, the longer of them across the #b.part#.
      - >-
        #a.do(circle)# and #a.v(worry)# at #b.him# like a calot, and #a.v(get)# in two nips, one of
        them on the #b.part#, without going much below the skin.
  - when: "b.hurt=light b.cuts=two|many"
    say:
      - >-
        #a.do(stay)# at the very limit of reach and #a.v(peck)#. It #one.v(be)# no way to kill
        anyone, but it #one.v(leave)# #b.him# smarting from fresh scratches, the sorest on the
        #b.part#.
      - >-
        #b.do(give)# way before #a.him# across #ground#, picking up scratches as #b.he# #b.v(go)#,
        of which the worst #one.v(be)# on the #b.part#.
      - >-
        #a.do(find)# #b.his# guard loose at the edges, and #a.v(get)# round it more than once,
        though never to inflict anything worse than a grazed #b.part#.
  - when: "b.hurt=light b.cuts=many"
    say:
      - >-
        #a.do(be)# in and out like a sith, a touch here and a touch there, until #b.do(be)# bleeding
        from several small new cuts, the longest on the #b.part#.
      - >-
        #a.do(touch)# #b.him# again and again. Not one of these cuts #one.v(be)# worth a bandage,
        not even the one on the #b.part#, but they #many.v(begin)# to add up.
      - >-
        #a.do(whittle)# at #b.him# scratch by scratch, on the #b.part# and wherever else an inch of
        skin #one.v(be)# left uncovered.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #a.do(bear)# steadily upon #b.his# blade, now on one side and now on the other, until it
        #one.v(give)# way and #one.v(let)# a hard stroke through to the #b.part#.
      - >-
        #b.do(retreat)# before #a.him#, but not quite fast enough, and #b.v(take)# a deep cut in the
        #b.part# on the way.
      - >-
        #a.do(take)# the offensive and #a.v(carry)# it several yards across #ground#, and one stroke
        of that advance #one.v(bite)# well into #b.his# #b.part#.
      - >-
        #b.do(cast)# about for some way through #a.his# guard, and #b.v(grow)# so absorbed in the
        search as to take a deep cut in the #b.part#.
      - >-
        #a.do(make)# one attack after another to no purpose; but a stroke that #one.v(look)# no
        different from the rest #one.v(give)# #b.him# an ugly wound in the #b.part#.
      - >-
        #a.do(close)# the distance and #a.v(keep)# it closed, allowing no room for a proper defence,
        and so #a.v(wound)# #b.him# in the #b.part#.
      - >-
        #b.do(fence)# well for a time, but #b.v(make)# one false step, with #a.whom# watching for
        just such a thing, and #b.v(be)# gashed in the #b.part# before #b.he# #b.v(can)# recover.
      - >-
        #a.do(force)# the pace. #b.do(cannot)# quite hold it, and #b.v(be)# soon bleeding freely
        from a new wound in the #b.part#.
      - >-
        #b.do(try)# one answer after another to #a.his# attack, and before finding the right one
        #b.v(be)# cut deep in the #b.part#.
      - >-
        #a.do(put)# strength before finesse, hammering at #b.his# guard until it #one.v(sag)#, and
        then cutting deep into the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            #b.do(have)# a bad spell, and #b.v(come)# out of it with a torn #b.part# and nothing
            gained.
          - >-
            The fight #one.v(shift)# a few yards over #ground#, and a line of drops from a fresh
            wound in #b.his# #b.part# #one.v(mark)# the way that it #one.v(have)# gone.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        #a.do(get)# two strokes home in a sharp bout of fencing, and the one that #one.v(find)#
        #b.his# #b.part# #one.v(go)# deep.
      - >-
        #b.do(take)# a cut from #a.him#, and #b.v(guard)# so anxiously against the same stroke as to
        lie open to a different one. Of the two wounds, that in the #b.part# #one.v(bleed)# the
        more.
      - >-
        #a.do(rush)# in, #a.v(pause)# for one breath, and #a.v(rush)# in again, wounding #b.him#
        both times, and once deeply, in the #b.part#.
      - >-
        #a.do(hit)# #b.him#, #a.v(shift)# ground, and #a.v(hit)# again from a new quarter. One of
        the two cuts, in the #b.part#, #one.v(be)# deep.
      - >-
        #b.do(be)# twice too late for #a.his# sword in the fencing that #one.v(follow)#, and
        #b.v(take)# the deeper of the two wounds in the #b.part#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #a.do(give)# #b.him# no time to get settled, crowding one attack upon the heels of another
        and drawing blood more than once, most freely from the #b.part#.
      - >-
        #b.do(try)# standing firm against #a.him# and #b.v(try)# retreating, and #b.v(be)# wounded
        either way, worst in the #b.part#.
      - >-
        #a.do(have)# it all #a.own# own way for a space, and #a.v(give)# #b.him# a gash in the
        #b.part#, with more besides.
  - when: "b.hurt=solid b.cuts=many"
    say:
      - >-
        #a.do(find)# the range and #a.v(use)# it without mercy, so that #b.do(be)# soon bleeding in
        several places, and most from the #b.part#.
      - >-
        #a.do(land)# cut after cut. #b.do(keep)# #b.own# feet and #b.own# sword, but #b.own# harness
        #one.v(be)# growing dark, and a new wound in #b.own# #b.part# #one.v(bleed)# steadily.
      - >-
        #a.do(take)# #b.his# defence apart piece by piece, drawing blood at each stage, and most
        from the #b.part#.
  - when: "b.hurt=light|solid b.cuts=one"
    say:
      - when: "b.body=green a.body!=green"
        say:
          - >-
            #a.do(take)# to running in under #b.his# long arms and out again on the other side, and
            in one of these raids #a.v(draw)# blood from the #b.part#.
          - >-
            #b.do(have)# a great deal of body to guard. #a.do(go)# all round it, trying here and
            there, and #a.v(draw)# blood at the #b.part#.
      - when: "b.manner=reckless"
        say:
          - >-
            #b.do(crowd)# forward upon #a.him# with no thought for the distance, and #b.v(get)# a
            wound in the #b.part# that a little prudence would have saved.
      - when: "b.manner=wary|craven"
        say:
          - >-
            #b.do(give)# ground readily, keeping #a.him# at full stretch, but #b.v(be)# overtaken
            for all that, and cut on the #b.part#.
      - when: "b.manner=cunning"
        say:
          - >-
            #b.do(be)# so taken up with laying snares for #a.him# as to be cut on the #b.part# by
            the plainest stroke in the schools.
      - when: "a.pov"
        say:
          - >-
            #a.do(notice)# that #b.his# sword hand #one.v(drop)# a trifle with every backward step,
            and #a.v(wait)# for the next such step, and #a.v(draw)# blood from the #b.part#.
      - when: "b.pov"
        say:
          - >-
            #b.do(can)# see well enough where #a.his# attacks #many.v(be)# tending, but
            #b.v(cannot)# quite prevent them, and before long #b.v(feel)# a warm trickle on #b.own#
            #b.part#.
      - when: "a.state=hurt|failing"
        say:
          - >-
            #a.do(be)# too much hurt to waste a motion, and #a.v(wait)# with #a.own# sword close
            until one short stroke #one.v(will)# reach #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one b.leads a.state=hurt|failing blood !outnumbered"
    say:
      - >-
        #b.do(grow)# careless with success, and presently #b.v(walk)# into a deep cut in the
        #b.part#.
  - when: "b.hurt=solid|grave a.body=green b.body!=green"
    say:
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(bear)# down with all the advantage of #a.own# great height, raining blows, and one
            of them #one.v(sink)# deep into #b.his# #b.part#.
      - when: "b.cuts=two|many"
        say:
          - >-
            #a.his# blows #many.v(come)# down from that great height like falling masonry.
            #b.do(cannot)# escape them all, and #b.v(take)# the heaviest in the #b.part#.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        #b.do(hold)# #b.own# own against #a.him# for a pass or two, but #b.v(let)# #b.own# guard
        stray for an instant, and #b.v(take)# a dreadful wound in the #b.part#.
      - >-
        #a.do(play)# a waiting game, and when the opening #one.v(come)# #a.v(put)# everything into
        one stroke, which #one.v(go)# terribly deep into #b.his# #b.part#.
      - >-
        #a.do(land)# only one blow in the next passage, but it #one.v(have)# all #a.own# weight
        behind it, and it #one.v(lay)# #b.his# #b.part# wide open.
      - >-
        #a.do(work)# in to close quarters, where the blades #many.v(move)# too quickly to be
        followed, and #b.do(reel)# out of the tangle with a fearful wound in the #b.part#.
      - >-
        #a.do(press)# hard. #b.do(get)# clear in the end, but bleeding heavily from a long gash in
        the #b.part#.
      - >-
        #b.do(be)# no match for #a.him# in the next few passes, and #b.v(take)# a wound in the
        #b.part# that would have sent many a fighter to the ground.
      - >-
        #a.do(go)# to work by main force, as one breaks in a door, and #a.v(deal)# #b.him# a
        frightful wound in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            #a.do(come)# through the next spell of fighting untouched. #b.do(come)# out of it with a
            wound in the #b.part# from which the blood #one.v(fall)# in a sheet.
  - when: "b.hurt=grave b.cuts=two"
    say:
      - >-
        #b.do(fail)# twice, in the passes that #many.v(follow)#, to keep out #a.his# sword, and one
        of the failures #one.v(mean)# a terrible wound in the #b.part#.
      - >-
        #a.do(go)# after #b.him# without a pause and #a.v(strike)# home twice; and the worse of the
        two hurts, in the #b.part#, #one.v(be)# a very bad one.
      - >-
        #b.do(try)# to break out of a bad position by main force, but #b.v(run)# upon #a.his# sword
        twice in the attempt, and #b.v(have)# #b.own# #b.part# horribly torn.
      - >-
        #a.do(find)# a weak place in #b.his# guard and #a.v(go)# through it twice before it
        #one.v(can)# be mended. One of those strokes #one.v(do)# fearful damage to the #b.part#.
      - >-
        #b.do(fall)# back over #ground# before #a.his# sword, and #b.v(take)# two wounds in the
        retreat, one of them a fearful gash in the #b.part#.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #b.do(try)# to keep #a.whom# off, by edge and point and footwork, and #b.v(be)# wounded more
        than once in the attempt, most terribly in the #b.part#.
      - >-
        #a.do(can)# do no wrong for a space. #a.own# sword #one.v(go)# home, and home again, and one
        of the strokes #one.v(rip)# #b.his# #b.part# open.
  - when: "b.hurt=grave b.cuts=many"
    say:
      - >-
        For a time it #one.v(be)# less a duel than a punishment. #a.do(strike)# home again and
        again, and the worst of the blows #one.v(mangle)# #b.his# #b.part#.
      - >-
        #b.do(lose)# ground before #a.his# onset, then the rhythm of #b.own# defence, and then a
        great deal of blood, from one wound after another and above all from #b.own# #b.part#.
