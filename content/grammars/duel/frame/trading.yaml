# A stretch of fighting in which both are hurt, and b has only scratches, or one real wound.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light"
    say:
      - >-
        The fencing #one.v(go)# on for a time at long range, where only the tips #many.v(can)#
        reach, and they #many.v(do)# no more than scratch #a.whom# and #b.whom#.
      - >-
        #b.do(trade)# a few light, quick passes with #a.him#, drawing a drop or two of blood and
        getting a scratch on the #b.part#.
      - when: "a.cuts!=two|many b.cuts!=two|many"
        say:
          - >-
            #a.do(edge)# in far enough to scratch #b.him# on the #b.part#, but #a.v(do)# not get out
            again without losing a little skin #a.himself#.
  - when: "b.hurt=light a.hurt=light"
    say:
      - >-
        There #one.v(be)# a spell of cautious, niggling work, harder on harness than on flesh, which
        #one.v(do)# no more than scratch #a.whom# and #b.whom#.
      - when: "!outnumbered"
        say:
          - >-
            Neither sword #one.v(be)# let near enough, for a time, to do real harm, though the very
            tips #many.v(reach)# #a.his# #a.part# and #b.his# #b.part#.
          - >-
            The blades #many.v(go)# round in quick, tight circles, and both #many.v(come)# away with
            a little fresh red at the tip.
      - when: "!outnumbered blood"
        say:
          - >-
            Each sword #one.v(have)# begun to guess the habits of the other, well enough to draw
            blood in the next few passes but not well enough to draw much.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        The fencing #one.v(be)# brisk and somewhat untidy. #a.do(be)# marked on the #a.part# in the
        course of it, and #b.name# on the #b.part#.
      - >-
        #a.do(spar)# briskly with #b.whom#, giving a graze on the #b.part# and getting another on
        the #a.part#.
      - >-
        A few quick passes #many.v(leave)# #a.whom# with a nick on the #a.part#, and #b.whom# with a
        graze on the #b.part#.
      - >-
        A scrambling rush #one.v(carry)# the fight several paces across #ground# and back, and
        #one.v(leave)# a thread of blood on #a.his# #a.part# and another on #b.his# #b.part#.
      - >-
        The honours of the next bout #many.v(be)# even, at a scratch apiece.
      - >-
        #a.do(try)# fighting closer, and #a.v(nick)# #b.whom# on the #b.part#, but #a.v(find)# by a
        sting in #a.own# own #a.part# that two can play at that game.
      - when: "a.first"
        say:
          - >-
            #a.do(be)# stung on the #a.part#, and #a.v(have)# to hunt #b.whom# some way across
            #ground# before returning the compliment, lightly, on the #b.part#.
      - when: "b.first"
        say:
          - >-
            #a.do(scratch)# #b.him# on the #b.part#, but #a.v(be)# slow in getting out of reach, and
            #a.v(carry)# away a like mark on #a.own# own #a.part#.
      - when: "span=long"
        say:
          - >-
            For a long while the advantage #one.v(pass)# to and fro without ever amounting to
            anything, and the whole result #one.v(be)# a scratch on #b.his# #b.part# and another on
            #a.his# #a.part#.
          - >-
            #a.do(advance)# and #a.v(retreat)# many times over, and at the end of it all #a.v(have)#
            given #b.him# one scratch, on the #b.part#, and received one.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one"
    say:
      - >-
        #b.do(be)# pricked more than once in a spell of quick fencing, most sharply on the #b.part#,
        and #b.v(give)# #a.whom# a single scratch in return.
      - >-
        #a.do(fence)# at #a.own# quickest for a space, taking one graze on the #a.part#, and
        #a.v(prick)# #b.whom# on the #b.part# and in another place besides.
      - >-
        #a.do(be)# the busier for a time, and #a.v(leave)# a scratch on #b.his# #b.part# and at
        least one more elsewhere, getting only one light cut in return.
      - >-
        #b.do(lunge)# and #b.v(cut)# with more energy than aim, and #b.v(graze)# #a.whom# once, but
        #b.v(come)# away with more scratches than #b.he# #b.v(have)# given, and a long red line
        across the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(labour)# to put one scratch on #b.his# #b.part#, and #a.v(be)# nicked more than once
        #a.himself# in doing it.
      - >-
        #b.do(keep)# flicking at #a.him# from long range, taking a little skin at a time, and
        #b.v(get)# only a single graze on #b.own# own #b.part#.
      - >-
        #a.do(get)# the larger share of the small cuts that #many.v(follow)#, while #b.do(escape)#
        with one on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        The swords #many.v(flicker)# in and out, taking a shred of skin at each visit, now from
        #a.him# and now from #b.him#.
      - >-
        Scratch #one.v(answer)# scratch, until there #many.v(be)# streaks of red on both harnesses,
        though not one of the new cuts #one.v(be)# deep.
      - >-
        #a.do(give)# and #a.v(take)# a number of small cuts, and the worst that #b.do(suffer)# by it
        all #one.v(be)# a scored #b.part#.
  - when: "b.hurt=solid b.cuts!=two|many"
    say:
      - >-
        #a.do(cannot)# reach #b.him# without being reached, and so #a.v(go)# in on those terms,
        taking a cut and giving a deep one in the #b.part#.
      - >-
        #b.do(change)# to a bolder style, and #b.v(draw)# blood from #a.him# by it, but #b.v(leave)#
        #b.own# own #b.part# uncovered and #b.v(take)# a deep wound there.
      - >-
        #a.do(lose)# ground and #a.v(win)# it back, getting cut on the way and wounding #b.him#
        deeply in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Guards #many.v(grow)# ragged as the pace #one.v(rise)#. Both swords #many.v(draw)#
            blood, and #a.hers# #one.v(bite)# well into #b.his# #b.part#.
          - >-
            The fight #one.v(sway)# one way and then the other, and there #one.v(be)# blood from
            both sides on #ground#, much of it from a deep cut in #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one a.hurt!=grave"
    say:
      - >-
        For a few passes the fighting #one.v(be)# done at half the proper distance, where no one can
        guard everything. #a.do(be)# cut in the #a.part#; #b.do(be)# cut in the #b.part#, and
        deeply.
      - >-
        #a.do(put)# in a run of hard, plain strokes, and though #a.own# own #a.part# #one.v(be)# cut
        in the course of them, one #one.v(go)# deep into #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #a.do(push)# in to close quarters, accepting a scratch on the #a.part#, and #a.v(give)#
        #b.him# a deep wound in the #b.part#.
      - >-
        #b.do(work)# hard to get at #a.whom#, and #b.v(do)# inflict a graze, but #b.v(be)# so intent
        upon it as to take a deep wound in the #b.part#.
      - >-
        #a.do(strike)# more slowly than #b.name# for a time, but harder, and #a.v(get)# only a graze
        on the #a.part# while giving a deep wound in the #b.part#.
      - >-
        #b.do(have)# the worse of a short, sharp tussle, doing no more than score #a.his# skin, and
        getting a gash in the #b.part#.
      - >-
        #a.do(come)# out of the next clash with a smear of red on the #a.part#, and no worse; but
        #b.do(be)# bleeding hard from the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Both swords #many.v(find)# flesh before long, but unequally. #a.do(be)# only stung on
            the #a.part#, whereas the cut in #b.his# #b.part# #one.v(gape)#.
      - when: "a.first"
        say:
          - >-
            #a.do(give)# way for a few steps, and #a.v(be)# nicked in doing it; then #a.he#
            #a.v(come)# forward again and #a.v(wound)# #b.him# deeply in the #b.part#.
          - >-
            #a.do(take)# a scratch on the #a.part# without seeming to notice, and #a.v(keep)#
            working at #b.his# guard until a solid stroke #one.v(go)# through to the #b.part#.
      - when: "b.first"
        say:
          - >-
            #b.do(take)# a deep cut in the #b.part#, and for all #b.own# efforts to avenge it
            #b.v(can)# do no more than scratch #a.his# #a.part#.
      - when: "span=long"
        say:
          - >-
            The fight #one.v(wander)# a long way over #ground#, by rushes and halts. #a.do(be)#
            scratched somewhere on the journey, and #b.do(get)# a wound in the #b.part# that
            #one.v(will)# need more than wiping.
          - >-
            The bout #one.v(go)# on so long that mistakes #many.v(creep)# in. #a.do(make)# one, and
            #a.v(be)# pricked on the #a.part#; #b.do(make)# a worse, and #b.v(be)# cut deep in the
            #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #a.do(ride)# out a succession of attacks, turning with every blow so as to take nothing
        worse than scratches. #b.do(be)# hit only once in all that time, but squarely, in the
        #b.part#.
      - >-
        #b.do(land)# the more often for a time, but #b.v(do)# no more than scratch #a.whom#, and
        #b.v(take)# one deep wound in the #b.part#.
      - >-
        #a.do(put)# up with being nicked, and nicked again, for the sake of one good stroke, and
        that stroke #one.v(lay)# #b.his# #b.part# open.
      - >-
        #b.do(dance)# about #a.whom#, pricking and scratching, but #b.v(stay)# an instant too long
        in one place and #b.v(be)# cut deep in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one"
    say:
      - >-
        For some passes hardly a step #one.v(be)# given on either side, and standing so, #a.do(be)#
        wounded in the #a.part# and #b.name# in the #b.part#.
      - >-
        #a.do(close)# with #b.whom# in a fierce bout of cut and thrust, giving a deep wound in the
        #b.part# and getting one as deep in the #a.part#.
      - >-
        #a.do(work)# patiently at #b.his# guard until #a.he# #a.v(can)# cut deep into the #b.part#,
        but #a.v(come)# away with a gash in #a.own# own #a.part#.
      - >-
        There #one.v(follow)# some grim work at close quarters. When the swords #many.v(draw)#
        apart, #a.do(be)# bleeding freely from the #a.part#, and #b.name# from the #b.part#.
      - >-
        Rush #one.v(answer)# rush, until there #one.v(be)# a deep new wound in #a.his# #a.part# and
        another in #b.his# #b.part#.
  - when: "b.hurt=light|solid b.cuts=one"
    say:
      - when: "b.body=green a.body!=green"
        say:
          - >-
            #a.do(have)# to pass through the whole of #b.his# enormous reach to strike at all, and
            #a.v(be)# cut on the way, but #a.v(get)# one stroke home to the #b.part#.
      - when: "a.body=green b.body!=green"
        say:
          - >-
            #b.do(dart)# about below #a.him# like an ulsio round a zitidar, and #b.v(draw)# blood,
            too, but #b.v(be)# caught on the #b.part# in the course of it.
      - when: "a.pov a.cuts=one a.hurt=light"
        say:
          - >-
            #a.do(know)# the next few passes only in scraps: a stamp, a sting in the #a.part#, the
            jar of #a.own# own blade arriving on #b.his# #b.part#.
      - when: "b.pov a.cuts=one"
        say:
          - >-
            #b.do(feel)# #b.own# sword bite, somewhere in the next few passes, and #b.v(learn)# only
            from a wetness on #b.own# own #b.part# that #a.do(have)# struck home too.
      - when: "b.manner=reckless"
        say:
          - >-
            #b.do(come)# on, perfectly willing to be hit for the sake of hitting, and #b.v(draw)#
            blood from #a.him#, and #b.v(be)# duly cut on the #b.part#.
      - when: "stage=late a.cuts=one"
        say:
          - >-
            Weariness #one.v(be)# opening gaps in both guards. #a.do(be)# cut on the #a.part#
            through one of them, and #b.name# on the #b.part# through another.
