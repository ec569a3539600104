# A stretch of fighting in which both are hurt, and b's worst wound is slight or middling.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light a.hurt!=light"
    say:
      - >-
        #a.do(draw)# blood and #a.v(lose)# it, and #a.v(be)# the less able to spare it; for
        #b.do(suffer)# nothing worse than a grazed #b.part#.
      - >-
        #b.do(take)# no harm to speak of in the give and take, a scored #b.part# being the worst of
        it, but #a.do(come)# away bleeding in earnest.
      - when: "a.cuts!=two|many b.cuts!=two|many"
        say:
          - >-
            #a.do(get)# in far enough to scratch #b.him# on the #b.part#, and #a.v(pay)# for it with
            a deeper cut in #a.own# own #a.part#.
  - when: "b.hurt=light a.hurt=light"
    say:
      - >-
        There #one.v(be)# a spell of cautious, niggling work, harder on harness than on flesh, from
        which #a.name# and #b.name# #many.v(come)# away scratched and no more.
      - when: "!outnumbered"
        say:
          - >-
            Neither sword #one.v(be)# let near enough to do real harm, and so all the harm
            #one.v(be)# done by the last half inch, to #a.him# and #b.him# alike.
          - >-
            The blades #many.v(go)# round in quick, tight circles and #many.v(fling)# off a few
            drops, some of them #a.hers# and some #b.hers#.
      - when: "!outnumbered blood"
        say:
          - >-
            By now there #one.v(be)# some guessing of habits on both sides, good enough to draw
            blood and too poor to draw much.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        The fencing #one.v(be)# brisk and somewhat untidy. #a.do(be)# marked on the #a.part# in the
        course of it, and #b.name# on the #b.part#.
      - >-
        #a.do(graze)# #b.him# on the #b.part#, at the price of a scratch in return.
      - >-
        Small hurts #many.v(pass)# in both directions: a nick on the #a.part# for #a.him#, and for
        #b.him# a graze on the #b.part#.
      - >-
        A scrambling rush #one.v(carry)# the fight several paces across #ground# and back, and
        #one.v(leave)# a thread of blood on #a.his# #a.part# and another on #b.his# #b.part#.
      - >-
        The honours of those passes #many.v(be)# even, for #a.name# and #b.name# #many.v(take)# a
        scratch apiece.
      - >-
        #a.do(try)# fighting closer, and #a.v(find)# that the method #one.v(cut)# two ways, for
        #a.he# #a.v(nick)# #b.him# on the #b.part# and #a.v(be)# scratched on #a.own# own #a.part#.
      - when: "a.first"
        say:
          - >-
            Stung on the #a.part#, #a.do(go)# after #b.him# to return the compliment, and #a.v(do)#
            return it, lightly, on the #b.part#.
      - when: "b.first"
        say:
          - >-
            #a.do(scratch)# #b.him# on the #b.part#, but #a.v(be)# slow in getting out of reach, and
            #a.v(carry)# away a like mark on #a.own# own #a.part#.
      - when: "span=long"
        say:
          - >-
            For a long while the advantage #one.v(pass)# to and fro without ever amounting to
            anything, and all that effort #one.v(leave)# no more behind it than a scratch on #b.his#
            #b.part# and another on #a.his# #a.part#.
          - >-
            Advance and retreat #many.v(succeed)# one another many times over. All that labour
            #one.v(buy)# #a.him# a single scratch on #b.his# #b.part#, and even that #one.v(be)#
            paid for in kind.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one"
    say:
      - >-
        #b.do(be)# pricked more than once, most sharply on the #b.part#, but #a.do(take)# a scratch
        too.
      - >-
        For one graze on the #a.part#, #a.do(make)# #b.him# pay with interest, though all in small
        coin.
      - >-
        #a.do(be)# the busier for a time, and #a.v(leave)# #a.own# mark on #b.his# #b.part# and
        elsewhere, getting only one light cut in return.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(put)# one scratch on #b.his# #b.part#, and #a.v(be)# nicked more than once #a.himself#
        in the course of the work.
      - >-
        #b.do(keep)# flicking at #a.him# from long range, and taking a little skin at a time, at the
        cost of a single graze on #b.own# own #b.part#.
      - >-
        Of the small cuts that #many.v(be)# going, #a.do(get)# the larger share, #b.name# escaping
        with one on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        The swords #many.v(flicker)# in and out, taking a shred of skin at each visit, now from
        #a.him# and now from #b.him#.
      - >-
        Scratch #one.v(answer)# scratch, until #a.name# and #b.name# #many.v(be)# well streaked with
        red, though not one of the new cuts #one.v(be)# deep.
      - >-
        #a.do(give)# and #a.v(take)# a number of small cuts, and the worst that #b.do(suffer)# by it
        all #one.v(be)# a scored #b.part#.
  - when: "b.hurt=solid b.cuts!=two|many"
    say:
      - >-
        There #one.v(be)# no reaching #b.him# without being reached. #a.do(go)# in on those terms,
        and #a.v(bleed)# for it, and #a.v(leave)# a gash in #b.his# #b.part#.
      - >-
        #b.do(change)# to a bolder style, which #one.v(answer)# well enough to draw blood from
        #a.him#, but at the price of a deep wound in #b.own# own #b.part#.
      - >-
        #a.do(lose)# ground and #a.v(win)# it back, shedding some blood on the way and dealing
        #b.him# a deep cut in the #b.part#.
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
        At the cost of a cut on the #a.part#, #a.do(put)# in a run of hard, plain strokes, one of
        which #one.v(open)# #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #a.do(accept)# a scratch on the #a.part# as the price of close quarters, and #a.v(give)#
        #b.him# much more than a scratch in the #b.part#.
      - >-
        #b.do(succeed)# in grazing #a.him#, but #b.v(spend)# so much attention on the task as to
        take a deep wound in the #b.part#.
      - >-
        #b.his# sword #one.v(be)# the quicker and #a.hers# the heavier, so that #a.do(get)# a graze
        on the #a.part# and #a.v(give)# a deep wound in the #b.part#.
      - >-
        The trade #one.v(go)# against #b.him#, for #b.he# #b.v(get)# a gashed #b.part# in return for
        a mere scoring of #a.his# skin.
      - >-
        A smear of red on the #a.part# #one.v(be)# all the new damage that #a.do(have)# to show when
        the blades #many.v(part)#, but #b.do(be)# bleeding hard from the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Both swords #many.v(touch)#, but unequally: #a.do(have)# a stinging #a.part#, whereas
            the cut in #b.his# #b.part# #one.v(gape)#.
      - when: "a.first"
        say:
          - >-
            #a.do(give)# way at first, getting nicked in the process; then #a.he# #a.v(step)#
            forward again and #a.v(wound)# #b.him# deeply in the #b.part#.
          - >-
            Paying no heed to a scratch on the #a.part#, #a.do(keep)# working at #b.his# guard, and
            #a.v(be)# rewarded with a solid stroke to the #b.part#.
      - when: "b.first"
        say:
          - >-
            #b.do(take)# a deep cut in the #b.part#, and all #b.own# efforts to repay it
            #many.v(come)# to no more than a scratch on #a.his# #a.part#.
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
        By always turning with the blow #a.do(contrive)# to keep #a.own# new hurts trifling.
        #b.do(be)# hit only once, but squarely, in the #b.part#.
      - >-
        #b.do(land)# the more often and #a.name# the harder, so that it #one.v(be)# a matter of
        scratches on one side against a single deep wound in #b.his# #b.part#.
      - >-
        #a.do(put)# up with being nicked, and nicked again, for the sake of one good stroke, and
        that stroke #one.v(lay)# #b.his# #b.part# open.
  - when: "b.hurt=solid b.cuts=two|many a.hurt=light"
    say:
      - >-
        #a.do(lose)# only some skin, but #b.do(be)# fairly cut, and more than once, and #b.v(bleed)#
        most from the #b.part#.
      - >-
        Working now in one line and now in another, #a.do(wound)# #b.him# in the #b.part# and
        elsewhere besides, and #a.v(take)# nothing worse than scratching in return.
      - when: "a.cuts=one"
        say:
          - >-
            #b.do(get)# in lightly at #a.his# #a.part#, but #b.v(pay)# for that one touch more than
            once, and most dearly with a gash in the #b.part#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #a.do(bleed)# for every yard that #a.he# #a.v(gain)#, but #a.v(get)# home more than once,
        and hardest in #b.his# #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            Science #one.v(be)# forgotten for a time. It #one.v(be)# plain hard hitting, with hurts
            on both sides, and #b.do(be)# cut more than once, deepest in the #b.part#.
      - when: "b.cuts=two a.cuts=one"
        say:
          - >-
            #a.do(give)# two wounds for one, taking a cut on the #a.part#, and of the pair that
            #b.do(receive)#, that in the #b.part# #one.v(be)# the deeper.
      - when: "b.cuts=many a.cuts!=many"
        say:
          - >-
            #a.do(do)# not escape, but it #one.v(be)# #b.name# who #b.v(be)# hit oftenest, three
            times at the least, and hardest in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one"
    say:
      - >-
        Hardly a step #one.v(be)# given, and so, very nearly on one spot, #a.do(be)# wounded in the
        #a.part# and #b.name# in the #b.part#.
      - >-
        #a.do(cut)# #b.him# deeply in the #b.part#, and #a.v(get)# as good as #a.he# #a.v(give)#, in
        the #a.part#.
      - >-
        #a.do(find)# a way through to #b.his# #b.part#, and #a.v(cut)# deep, but #a.v(leave)#
        #a.own# own #a.part# uncovered and #a.v(be)# served the same.
      - >-
        It #one.v(be)# costly work. When the swords #many.v(draw)# apart, #a.do(be)# bleeding freely
        from the #a.part#, and #b.name# from the #b.part#.
      - >-
        Rush #one.v(answer)# rush, and wound #one.v(pay)# for wound, one in #a.his# #a.part# and one
        in #b.his# #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=two|many"
    say:
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(deal)# #b.him# one deep wound in the #b.part#, but #a.v(be)# hit more than once
            #a.himself#, and hardest in the #a.part#.
      - when: "b.cuts=two|many"
        say:
          - >-
            The footing #one.v(grow)# treacherous as wound #one.v(follow)# wound, the worst of them
            in #b.his# #b.part# and #a.his# #a.part#.
  - when: "b.hurt=solid b.cuts=many a.cuts=two|many"
    say:
      - >-
        The wounds #many.v(come)# too fast to be counted. #a.do(have)# #a.own# share of them, but if
        one #one.v(stand)# out from the rest it #one.v(be)# the gash in #b.his# #b.part#.
      - >-
        Time after time the swords #many.v(go)# in and #many.v(come)# back wet, until it
        #one.v(seem)# a question merely of who #one.v(can)# spare the more blood. #a.do(lose)#
        plenty, and #b.do(bleed)# in several places, chiefly from a wound in the #b.part#.
      - >-
        There #one.v(follow)# a dogged exchange of cut for cut, with no more art in it than in the
        felling of timber, which #one.v(leave)# #a.him# bleeding from the #a.part# and elsewhere,
        and #b.him# from several places, the #b.part# worst of all.
  - when: "b.hurt=light|solid b.cuts=one"
    say:
      - when: "b.body=green a.body!=green"
        say:
          - >-
            To get within #b.his# enormous reach #a.do(have)# to pass through the worst of it, and
            #a.v(pay)# the toll in blood; but one of #a.own# own strokes #one.v(find)# #b.his#
            #b.part#.
      - when: "a.body=green b.body!=green"
        say:
          - >-
            #b.do(dart)# about below #a.him# like an ulsio round a zitidar, and #b.v(draw)# blood,
            too, but #b.v(be)# caught on the #b.part# in the course of it.
      - when: "a.pov a.cuts=one a.hurt=light"
        say:
          - >-
            The fighting #one.v(come)# to #a.him# only in scraps: a stamp, a sting in the #a.part#,
            the jar of #a.own# own blade arriving on #b.his# #b.part#.
      - when: "b.pov a.cuts=one"
        say:
          - >-
            #b.do(feel)# #b.own# sword reach #a.him#, but #b.v(learn)# from a wetness on the
            #b.part# that the favour #one.v(have)# not been all on one side.
      - when: "b.manner=reckless"
        say:
          - >-
            #b.do(come)# on perfectly willing to be hit for the sake of hitting, and #b.v(draw)#
            blood from #a.him#, and #b.v(take)# a cut on the #b.part# as part of the bargain.
      - when: "stage=late a.cuts=one"
        say:
          - >-
            Weariness #one.v(be)# opening gaps faster than skill #one.v(can)# close them. #a.do(be)#
            cut on the #a.part# through one of these, and #b.name# on the #b.part# through another.
