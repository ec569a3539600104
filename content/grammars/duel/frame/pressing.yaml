# A stretch of fighting in which only b is hurt.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    say:
      - >-
        #a.do(attack)# in short rushes, breaking off each before it #one.v(can)# be answered, and
        from one of these #b.do(come)# away with a scratch on the #b.part#.
      - >-
        #a.do(be)# content to strike at whatever #one.v(come)# nearest, and in this frugal way
        #a.v(nick)# #b.him# on the #b.part#.
      - >-
        #b.do(give)# ground before #a.him# in good order, leaving only a shred of skin from #b.own#
        #b.part# by way of toll.
      - >-
        By varying the time, now slow and now quick, #a.do(get)# the sword as far as #b.his#
        #b.part#, though hardly into it.
      - >-
        #a.do(keep)# edging to the right, obliging #b.him# to turn and turn. Once #b.do(come)# round
        too late, and #b.v(be)# scratched on the #b.part#.
      - >-
        For all #a.his# industry, the only gain #one.v(be)# a shallow cut on #b.his# #b.part#.
      - >-
        #b.do(keep)# clear of #a.his# sword, all but once, and even then #b.v(be)# only flicked on
        the #b.part# in passing.
      - >-
        #a.do(fence)# lightly, from the fingers, risking nothing, and #a.v(be)# rewarded with a bead
        of blood on #b.his# #b.part#.
      - >-
        In the shifting back and forth #b.do(misjudge)# #a.his# reach by about the thickness of a
        coin, and #b.v(be)# scratched on the #b.part# for it.
      - >-
        #a.do(have)# rather the better of what #one.v(follow)#, though there #one.v(be)# no more to
        show for it than a graze on #b.his# #b.part#.
      - >-
        #b.do(be)# crowded backward across #ground# by #a.his# advance, but #b.v(take)# no worse
        harm on the way than a scored #b.part#.
      - >-
        #b.do(be)# a shade slow in following #a.his# changes of line, and a scratched #b.part#
        #one.v(be)# the penalty.
      - when: "!outnumbered"
        say:
          - >-
            Out of a good deal of clashing and stamping there #one.v(come)# one small result, a
            thread of red across #b.his# #b.part#.
          - >-
            Somewhere in the give and take #b.do(be)# grazed on the #b.part#, too lightly to lose a
            step by it.
          - >-
            The work #one.v(grow)# close and cramped. When the blades #many.v(come)# free, there
            #one.v(be)# a slight cut on #b.his# #b.part#.
          - >-
            A few brisk passes #many.v(cost)# #b.him# a nicked #b.part#.
          - >-
            The swords #many.v(be)# busy for a space, and such blood as there #one.v(be)# to show
            for it #one.v(trickle)# from #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=one span=long"
    say:
      - >-
        #a.do(need)# a long while, and a great many tricks of wrist and foot, to put one trifling
        cut upon #b.his# #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Rush after rush #one.v(be)# made and beaten off, and the whole fruit of that labour
            #one.v(be)# a graze on #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=two"
    say:
      - >-
        Twice #a.his# sword #one.v(slip)# through, and twice the chance #one.v(be)# all but wasted,
        the better of the touches being a scratch on #b.his# #b.part#.
      - >-
        Darting in and out of distance, #a.do(sting)# #b.him# on the #b.part# and in one other
        place, but #a.v(stay)# to drive nothing home.
      - >-
        The same small trick of timing #one.v(serve)# #a.him# twice over, and #b.do(be)# lucky to
        get off with a grazed #b.part# and a second scratch to match.
      - >-
        #b.do(collect)# a pair of shallow cuts, one of them on the #b.part#, and #b.v(give)# #a.him#
        nothing in return.
      - >-
        #a.do(set)# a pace that #one.v(be)# just too quick for #b.him#, as two thin lines of blood
        #many.v(testify)#, the longer of them on #b.his# #b.part#.
      - >-
        Circling and worrying, #a.do(touch)# #b.him# twice, on the #b.part# and elsewhere, without
        getting much below the skin.
  - when: "b.hurt=light b.cuts=two|many"
    say:
      - >-
        #a.do(stay)# at the very limit of reach and #a.v(peck)#. It #one.v(be)# no way to kill
        anyone, but it #one.v(mark)# #b.him# on the #b.part#, and not there only.
      - >-
        #b.do(give)# way before #a.him# across #ground#, picking up scratches as #b.he# #b.v(go)#,
        of which the worst #one.v(be)# on the #b.part#.
      - >-
        #a.do(find)# #b.his# guard loose at the edges, and #a.v(get)# round it more than once,
        though never to inflict anything worse than a grazed #b.part#.
  - when: "b.hurt=light b.cuts=many"
    say:
      - >-
        #a.do(be)# in and out like a sith, never staying to drive a stroke home, until #b.do(be)#
        bleeding from small cuts on the #b.part# and elsewhere.
      - >-
        #a.do(touch)# #b.him# again and again. Not one of the cuts #one.v(be)# worth a bandage, even
        that on the #b.part#, but they #many.v(begin)# to add up.
      - >-
        Scratch by scratch #a.do(whittle)# at #b.him#, on the #b.part# and wherever else the guard
        #one.v(leave)# an inch uncovered.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #a.do(bear)# steadily upon #b.his# blade, now on one side and now on the other, and in the
        course of this wrestling #a.v(contrive)# to inflict a deep wound in the #b.part#.
      - >-
        #b.do(retreat)# before #a.him#, but not quite fast enough, and #b.v(take)# a deep cut in the
        #b.part# on the way.
      - >-
        #a.do(take)# the offensive and #a.v(carry)# it several yards across #ground#, and one stroke
        of that advance #one.v(bite)# well into #b.his# #b.part#.
      - >-
        #b.do(cast)# about for some way through #a.his# guard, and #b.v(pay)# for the search with a
        deep cut in the #b.part#.
      - >-
        Most of #a.his# work #one.v(come)# to nothing, but one stroke, which #one.v(look)# no
        different from the rest, #one.v(give)# #b.him# an ugly wound in the #b.part#.
      - >-
        #a.do(close)# the distance and #a.v(keep)# it closed, allowing no room for a proper defence,
        and so #a.v(wound)# #b.him# in the #b.part#.
      - >-
        #b.do(make)# only one false step in the whole passage, but with #a.him# watching for it, one
        #one.v(be)# enough, and the price #one.v(be)# a gash in the #b.part#.
      - >-
        #a.do(force)# the pace, and #b.do(cannot)# quite hold it. Blood #one.v(begin)# to run freely
        from a wound in #b.his# #b.part#.
      - >-
        #b.do(can)# find no answer to #a.him#, high or low, and #b.v(be)# well cut in the #b.part#
        while looking for one.
      - >-
        #a.do(put)# strength before finesse, and under that rough handling #b.do(drop)# #b.own#
        guard far enough to take a hard stroke in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            It #one.v(be)# a bad spell for #b.him#, and #b.he# #b.v(come)# out of it with a torn
            #b.part# and nothing gained.
          - >-
            The fight #one.v(shift)# a few yards over #ground#, and a line of drops from a fresh
            wound in #b.his# #b.part# #one.v(mark)# the way that it #one.v(have)# gone.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        Two of #a.his# strokes #many.v(get)# through, and the one that #one.v(find)# #b.his#
        #b.part# #one.v(go)# deep enough to matter.
      - >-
        Wounded once by #a.him#, #b.do(guard)# so carefully against the same stroke as to lie open
        to another; and of the two cuts it #one.v(be)# that in the #b.part# which #one.v(bleed)# the
        more.
      - >-
        #a.do(come)# on, #a.v(pause)# for one breath, and #a.v(come)# on again. Each rush
        #one.v(leave)# its wound, the worse being in #b.his# #b.part#.
      - >-
        #a.do(hit)# #b.him#, #a.v(shift)# ground, and #a.v(hit)# again from a new quarter, and by
        then #b.his# #b.part# #one.v(be)# streaming.
      - >-
        Twice in the course of the fencing #b.do(be)# too late for #a.his# sword, and the deeper of
        the two wounds #one.v(be)# in the #b.part#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #a.do(give)# #b.him# no time to get settled, and #a.v(draw)# blood more than once, most
        freely from #b.his# #b.part#.
      - >-
        #b.do(try)# standing and #b.v(try)# retreating, but #a.his# sword #one.v(exact)# blood for
        each experiment, and most of it from the #b.part#.
      - >-
        For a space #a.do(have)# it all #a.own# own way, and a gash in the #b.part# #one.v(be)# not
        the only hurt that #b.do(carry)# off.
  - when: "b.hurt=solid b.cuts=many"
    say:
      - >-
        #a.do(find)# the range and #a.v(use)# it without mercy, so that #b.do(be)# soon bleeding in
        several places, and most from the #b.part#.
      - >-
        Cut #one.v(follow)# cut, and #a.do(deal)# them all. #b.do(keep)# #b.own# feet and #b.own#
        sword, but #b.own# harness #one.v(be)# growing dark, and the wound in #b.own# #b.part#
        #one.v(bleed)# steadily.
      - >-
        Piece by piece #a.do(take)# #b.his# defence apart, drawing blood at each stage, and most
        from the #b.part#.
  - when: "b.hurt=light|solid b.cuts=one"
    say:
      - when: "b.body=green a.body!=green"
        say:
          - >-
            #a.do(take)# to running in under #b.his# long arms and out again on the other side, and
            one of these raids #one.v(leave)# #b.him# bleeding from the #b.part#.
          - >-
            So huge a body #one.v(be)# a great deal to guard. #a.do(make)# the circuit of #b.him#,
            trying here and there, and #a.v(draw)# blood at the #b.part#.
      - when: "b.manner=reckless"
        say:
          - >-
            #b.do(crowd)# forward upon #a.him# with no thought for the distance, and #b.v(get)# a
            wound in the #b.part# that a little prudence would have saved.
      - when: "b.manner=wary|craven"
        say:
          - >-
            #b.do(give)# ground readily, keeping #a.him# at full stretch, but #b.v(be)# overtaken
            once for all that, and cut on the #b.part#.
      - when: "b.manner=cunning"
        say:
          - >-
            #b.do(be)# so taken up with laying snares for #a.him# as to be cut on the #b.part# by
            the plainest stroke in the schools.
      - when: "a.pov"
        say:
          - >-
            #a.do(notice)# that #b.his# sword hand #one.v(drop)# a trifle with every backward step,
            and #a.v(turn)# the discovery to account by wounding #b.him# in the #b.part#.
      - when: "b.pov"
        say:
          - >-
            #b.do(can)# see well enough what #a.do(be)# about, but seeing #one.v(be)# not
            preventing, as a warm trickle from the #b.part# soon #one.v(make)# plain.
      - when: "a.state=hurt|failing"
        say:
          - >-
            Hurt as #a.do(be)#, #a.he# #a.v(waste)# no motion, and by sheer thrift #a.v(contrive)#
            to wound #b.him# in the #b.part#.
  - when: "b.hurt=solid b.cuts=one b.leads a.state=hurt|failing blood !outnumbered"
    say:
      - >-
        #b.do(have)# been doing well enough to grow careless, and in the next few passes #b.v(pay)#
        for it with a deep cut in the #b.part#.
  - when: "b.hurt=solid|grave a.body=green b.body!=green"
    say:
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(bear)# down upon #b.him# with all the advantage of that great height, and the one
            blow that #one.v(get)# home #one.v(leave)# a deep wound in #b.his# #b.part#.
      - when: "b.cuts=two|many"
        say:
          - >-
            The blows #many.v(come)# down from #a.his# great height like falling masonry, and
            #b.do(cannot)# escape them all. Of those that #many.v(land)#, the heaviest #one.v(find)#
            #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        For the most part #b.do(hold)# #b.own# own against #a.him#, but #b.v(pay)# for a single
        lapse with a dreadful wound in the #b.part#.
      - >-
        #a.do(play)# a waiting game, and #a.v(need)# only one opening. The wound that #b.do(take)#
        in the #b.part# #one.v(be)# a terrible one.
      - >-
        Only one blow of that passage #one.v(land)#, but it #one.v(have)# all #a.his# weight behind
        it, and it #one.v(lay)# #b.his# #b.part# wide open.
      - >-
        #a.do(work)# in to close quarters, where the blades #many.v(move)# too quickly to be
        followed, and #b.do(reel)# out of the tangle with a fearful wound in the #b.part#.
      - >-
        #a.do(press)# hard, and by the time that #b.do(can)# get clear, #b.he# #b.v(be)# bleeding
        heavily from a great gash in the #b.part#.
      - >-
        #b.do(be)# no match for #a.him# in those few passes, and #b.v(take)# a wound in the #b.part#
        that would have daunted anyone.
      - >-
        #a.do(go)# to work by main force, as one breaks in a door, and #a.v(deal)# #b.him# a
        frightful wound in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            That spell of fighting #one.v(cost)# #a.him# nothing but breath. It #one.v(cost)#
            #b.him# a wound in the #b.part# from which the blood #one.v(come)# in a sheet.
  - when: "b.hurt=grave b.cuts=two"
    say:
      - >-
        Twice #b.do(fail)# to keep out #a.his# sword. One failure might have been borne, but the
        other #one.v(mean)# a terrible wound in the #b.part#.
      - >-
        #a.do(wound)# #b.him#, #a.v(follow)# up the advantage, and #a.v(strike)# home again; and the
        worse of the two hurts, in the #b.part#, #one.v(be)# a very bad one.
      - >-
        #b.do(fall)# back over #ground# before #a.his# sword, and #b.v(take)# two wounds in the
        retreat, one of them a fearful gash in the #b.part#.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #b.do(cannot)# keep #a.him# out, and #b.v(be)# wounded more than once in the attempt, most
        terribly in the #b.part#.
      - >-
        Everything #one.v(go)# right for #a.him# for a space. #a.do(get)# home more than once, and
        one of the strokes #one.v(tear)# #b.his# #b.part# wide open.
  - when: "b.hurt=grave b.cuts=many"
    say:
      - >-
        For a time it #one.v(be)# less a duel than a punishment. Again and again #a.his# sword
        #one.v(go)# in, worst of all at #b.his# #b.part#, and no guard #one.v(seem)# able to stop
        it.
      - >-
        Before #a.his# onset #b.do(lose)# ground, then the rhythm of #b.own# defence, and then a
        great deal of blood, from one wound after another and above all from #b.own# #b.part#.
