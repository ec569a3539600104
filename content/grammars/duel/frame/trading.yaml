# A stretch of fighting in which both are hurt, and b has only scratches, or one real wound.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light"
    motif: price long_range
    say:
      - >-
        The fencing #one.v(go)# on #awhile# at long range, where only the tips #many.v(can)# reach,
        and #a.name#, stretching out far enough to scratch #b.whom#, #a.v(be)# paid in the same
        small coin.
  - when: "b.hurt=light a.cuts!=many b.cuts!=many"
    say:
      - >-
        #b.do(trade)# some light passes with #a.him#, drawing a little blood and losing a little.
  - when: "b.hurt=light a.cuts!=two|many b.cuts!=two|many !a.first"
    say:
      - >-
        #a.do(edge)# in far enough to scratch #b.him# on the #b.part#, but #a.v(do)# not get out
        again without losing some skin #a.himself#.
  - when: "b.hurt=light a.hurt=light pace=wary a.cuts!=many b.cuts!=many"
    say:
      - >-
        There #one.v(be)# a spell of cautious, niggling work, harder on harness than on flesh, which
        #one.v(leave)# both #a.whom# and #b.whom# a little scratched.
  - when: "b.hurt=light a.hurt=light !outnumbered a.cuts!=many b.cuts!=many"
    motif: blade_comes_back_red
    say:
      - motif: stained_blades
        say: >-
          #awhile# the blades #many.v(go)# round in quick, tight circles, and both #many.v(come)#
          away with a little fresh red at the tip.
  - when: "b.hurt=light a.hurt=light !outnumbered blood"
    motif: next_passes
    say:
      - >-
        Each sword #one.v(have)# begun to guess the habits of the other, well enough to draw blood
        in the next few passes but not well enough to draw much.
  - when: "b.hurt=light a.hurt=light !outnumbered a.cuts=one b.cuts=one"
    motif: long_range
    say:
      - >-
        #awhile# neither sword #one.v(can)# get near enough to do real harm, though the very tips
        #many.v(reach)# #a.his# #a.part# and #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        #a.do(spar)# with #b.whom# for a little, giving a graze on the #b.part# and getting another
        on the #a.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one span=short"
    say:
      - >-
        A few passes #many.v(leave)# #a.whom# with a nick on the #a.part#, and #b.whom# with a graze
        on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one pace!=wary a.body!=green b.body!=green"
    motif: close_quarters hilts_meet
    say:
      - >-
        The fencing #one.v(grow)# brisk and somewhat untidy, with hilts knocking together and points
        skidding off at angles that nobody #one.v(have)# intended, and before it #one.v(can)# be got
        into order again #a.do(be)# scratched on the #a.part#, and #b.name# on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one pace!=wary"
    motif: to_and_fro thread_of_blood
    say:
      - >-
        A scrambling rush #one.v(carry)# the fight several paces across #ground# and back, and
        #one.v(leave)# a thread of blood on #a.his# #a.part# and another on #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one blood !outnumbered"
    motif: next_passes
    say:
      - >-
        The honours of the next bout #many.v(be)# even, at a scratch apiece.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one !a.first"
    motif: close_quarters
    say:
      - >-
        #a.do(try)# fighting closer, and #a.v(nick)# #b.whom# on the #b.part#, but #a.v(find)# by a
        sting in #a.own# own #a.part# that two can play at that game.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one traded"
    motif: two_blows_as_one
    say:
      - >-
        After some manoeuvring both swords #many.v(go)# out at once, and both #many.v(draw)# a
        little blood, from #a.his# #a.part# and from #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one a.first"
    say:
      - >-
        #spell_when# #a.do(be)# stung on the #a.part#, and #a.v(have)# to hunt #b.whom# some way
        across #ground# before returning the compliment, lightly, on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one b.first"
    say:
      - >-
        #a.do(scratch)# #b.him# on the #b.part#, but #a.v(be)# slow in getting out of reach, and
        #a.v(carry)# away a like mark on #a.own# own #a.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one span=long"
    motif: to_and_fro advantage_passes
    say:
      - >-
        For a long while the advantage #one.v(pass)# to and fro without ever amounting to anything,
        and all that #one.v(come)# of it #one.v(be)# a scratch on #b.his# #b.part# and another on
        #a.his# #a.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one span=long"
    motif: to_and_fro
    say:
      - >-
        #a.do(advance)# and #a.v(retreat)# many times over, and at the end of it all #a.v(have)#
        given #b.him# one scratch, on the #b.part#, and received one.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one"
    say:
      - >-
        In a spell of light fencing #b.do(be)# pricked more than once, and #b.v(give)# #a.whom# only
        a single scratch in return.
      - >-
        #a.do(fence)# with a light hand #awhile#, taking one graze on the #a.part#, and #a.v(give)#
        #b.whom# #spell_harm#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one a.pressing"
    motif: hurts_besides
    say:
      - >-
        #a.do(be)# the busier #awhile#, and #a.v(leave)# #b.him# smarting on the #b.part# and
        elsewhere, getting only one light cut #a.himself#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one b.attacks>=2"
    motif: worst_of_several
    say:
      - >-
        #b.do(attack)# with more energy than aim, and #b.v(graze)# #a.whom# once, but #b.v(come)#
        away with more scratches than #b.he# #b.v(have)# given, the reddest of them across the
        #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(contrive)#, with great labour, to put one scratch on #b.his# #b.part#, and #a.v(be)#
        nicked more than once #a.himself#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one"
    motif: long_range
    say:
      - >-
        #awhile# #b.do(keep)# flicking at #a.him# from long range, taking a little skin here and
        there, and #b.v(get)# only a single graze on #b.own# own #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one !outnumbered"
    say:
      - >-
        #a.do(get)# the larger share of the small cuts #awhile#, and #b.do(escape)# with one on the
        #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    motif: now_this_now_that in_and_out
    say:
      - >-
        #awhile# the swords #many.v(flicker)# in and out, taking a shred of skin now from #a.him#
        and now from #b.him#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    motif: blood_on_harness
    say:
      - >-
        #awhile# scratch #one.v(answer)# scratch, until there #many.v(be)# new streaks of red on
        both harnesses, though not one of these cuts #one.v(be)# deep.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        #a.do(give)# and #a.v(take)# a number of small cuts, and the worst that #b.name#
        #b.v(suffer)# by it all #one.v(be)# a scored #b.part#.
  - when: "b.hurt=solid b.cuts!=two|many"
    motif: to_and_fro
    say:
      - >-
        #a.do(lose)# ground and #a.v(win)# it back, and on the way #a.v(wound)# #b.whom# deeply in
        the #b.part#, though not without getting #spell_harm.swap#.
  - when: "b.hurt=solid b.cuts!=two|many traded"
    motif: cannot_strike_unhurt
    say:
      - >-
        #spell_when# #a.do(cannot)# reach #b.him# without being reached, and so #a.v(go)# in on
        those terms, and with one stroke #a.v(lay)# #b.his# #b.part# wide open. #a.his# own share of
        the passage #one.v(be)# #spell_harm.swap#.
  - when: "b.hurt=solid b.cuts!=two|many b.move=flurry|thrust|slash|feint"
    say:
      - >-
        #b.do(take)# a bold line #awhile#, and #b.v(give)# #a.him# #spell_harm.swap#, but in doing
        so #b.v(leave)# #b.own# own #b.part# undefended, and #b.v(be)# deeply wounded there.
  - when: "b.hurt=solid b.cuts!=two|many !outnumbered pace!=wary a.hurt=light"
    motif: no_defence
    say:
      - motif: blades_reddened
        say:
          - >-
            The defence on both sides #one.v(grow)# ragged as the pace #one.v(rise)#. Both blades
            #many.v(draw)# blood, but only #a.names# sword #one.v(bite)# deep, and that in #b.his#
            #b.part#.
  - when: "b.hurt=solid b.cuts!=two|many !outnumbered"
    motif: to_and_fro blood_trail two_tallies blood_on_ground
    say:
      - >-
        #awhile# the fight #one.v(sway)# one way and then the other, leaving spots of blood on
        #ground#. #a.do(get)# #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    motif: close_quarters
    say:
      - >-
        For a few passes the fighting #one.v(be)# done at half the proper distance, where no one can
        guard everything. #a.do(be)# grazed on the #a.part#; #b.do(be)# wounded in the #b.part#, and
        deeply.
      - >-
        #a.do(push)# in to close quarters, and #a.v(give)# #b.him# a deep wound in the #b.part#,
        taking only a scratch on the #a.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #spell_when# #b.do(have)# the worse of it, barely scoring #a.his# skin, and getting a gash
        in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one a.pressing"
    say:
      - >-
        #a.do(put)# in a run of hard, plain attacks, and though #a.own# own #a.part# #one.v(be)#
        grazed in the course of them, one of them #one.v(open)# a wide gash in #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one b.move=flurry|thrust|slash"
    say:
      - >-
        #b.do(make)# a determined effort to get at #a.whom#, and #b.v(do)# inflict a graze, but
        #b.v(be)# so intent upon it as to take a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one b.pressing"
    say:
      - >-
        #a.do(attack)# less often than #b.name# for a time, but to more purpose, and #a.v(get)# only
        a graze on the #a.part# while giving a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one blood"
    motif: next_passes
    say:
      - >-
        #a.do(come)# out of the next clash with a smear of red on the #a.part#; but #b.do(be)#
        bleeding hard from the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one !outnumbered span=short"
    motif: price
    say:
      - >-
        A few quick passes #many.v(cost)# blood on both sides, though not in equal measure.
        #a.do(be)# only stung on the #a.part#, whereas the wound in #b.his# #b.part# #one.v(run)#
        freely.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one a.first"
    motif: driven_back
    say:
      - >-
        #spell_when# #a.do(give)# way, and #a.v(be)# nicked in doing it; then #a.he# #a.v(come)#
        forward again and #a.v(wound)# #b.him# deeply in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one a.first"
    motif: hardly_felt
    say:
      - >-
        #a.do(take)# a scratch on the #a.part# without flinching, and #a.v(keep)# hunting for an
        opening until a solid stroke #one.v(go)# through to #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one b.first"
    say:
      - >-
        Presently #b.do(take)# a deep wound in the #b.part#, and in trying to avenge it #b.v(can)#
        do no more than scratch #a.his# #a.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one span=long place!=jetan_field"
    say:
      - >-
        The fight #one.v(wander)# a long way over #ground#, by fits and starts. #a.do(be)# scratched
        somewhere on the journey, and #b.do(get)# a wound in the #b.part# that #one.v(will)# need
        more than wiping.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one span=long !b.first"
    say:
      - >-
        The bout #one.v(go)# on so long that mistakes #many.v(creep)# in. #a.do(make)# one, and
        #a.v(be)# pricked on the #a.part#; #b.do(make)# a worse, and #b.v(be)# gashed in the
        #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many !outnumbered"
    say:
      - >-
        #spell_when# #a.do(ride)# out a succession of attacks, turning with the blows so as to take
        nothing worse than scratches. #b.do(be)# hit only once meanwhile, but squarely, in the
        #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #b.do(land)# the more often #awhile#, but #b.v(do)# no more than scratch #a.whom#, and
        #b.v(take)# one deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many b.last"
    motif: one_chance
    say:
      - >-
        #a.do(put)# up with being nicked, and nicked again, for the sake of one good stroke, and
        that stroke #one.v(lay)# #b.his# #b.part# open.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many !b.first b.state!=failing
      b.body!=green !a.last"
    motif: in_and_out
    say:
      - >-
        #awhile# #b.do(dance)# about #a.whom#, pricking and scratching, but #b.v(stay)# an instant
        too long in one place and #b.v(be)# wounded deeply in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many b.first blood"
    motif: price what_followed
    say:
      - >-
        In the passes that #many.v(follow)#, #b.do(be)# gashed in the #b.part#, and #b.v(set)# about
        repaying #a.him# in small coin, a scratch at a time.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one"
    motif: stands_fast
    say:
      - >-
        For some passes hardly a step #one.v(be)# given on either side, and standing so, #a.do(be)#
        deeply wounded in the #a.part# and #b.name# in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one pace!=wary"
    say:
      - >-
        #a.do(close)# with #b.whom# in a fierce bout of cut and thrust, giving a deep wound in the
        #b.part# and getting another in the #a.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one blood"
    motif: close_quarters what_followed
    say:
      - >-
        There #one.v(follow)# some grim work at close quarters. When the swords #many.v(draw)#
        apart, #a.do(be)# bleeding freely from the #a.part#, and #b.name# from the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one !traded pace!=wary"
    say:
      - >-
        #awhile# the luck #one.v(run)# first one way and then the other, until there #one.v(be)# a
        deep wound in #a.his# #a.part# and another in #b.his# #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one traded"
    motif: blades_feeling two_blows_as_one
    say:
      - >-
        The swords #many.v(feel)# about for an opening, and #many.v(find)# one at the same instant.
        #a.do(be)# gashed in the #a.part#, and #b.name# in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one pace=wary b.zone!=head"
    motif: one_chance
    say:
      - when: a.move!=flurry
        say: >-
          #a.do(wait)# patiently for the chance to strike deep into #b.his# #b.part#, and #a.v(get)#
          it, but #a.v(come)# away with a gash in #a.own# own #a.part#.
  - when: "b.hurt=light|solid b.cuts=one b.body=green a.body!=green !b.first"
    say:
      - >-
        #spell_when# #a.do(have)# to pass through the whole of #b.his# enormous reach to strike at
        all, and #a.v(get)# #spell_harm.swap#, but #a.v(arrive)# at last, and #a.v(give)# #b.him#
        #spell_harm#.
  - when: "b.hurt=light|solid b.cuts=one a.body=green b.body!=green b.state!=failing"
    motif: beast_simile
    say:
      - >-
        #b.do(dart)# about below #a.him# like an ulsio round a zitidar, and #b.v(inflict)#
        #spell_harm.swap#, but #b.v(come)# away with #spell_harm#.
  - when: "b.hurt=light|solid b.cuts=one a.pov a.cuts=one a.hurt=light blood pace!=wary"
    motif: too_quick_to_see next_passes
    say:
      - >-
        #a.do(know)# the next few passes only in scraps: a stamp, a sting in the #a.part#, the jar
        of #a.own# own blade arriving on #b.his# #b.part#.
  - when: "b.cuts=one b.pov a.cuts=one b.hurt=light traded"
    motif: hardly_felt
    say:
      - >-
        #spell_when# #b.do(feel)# #b.own# sword bite, and #b.v(learn)# only from a wetness on
        #b.own# own #b.part# that #a.do(have)# struck home too.
  - when: "b.hurt=light|solid b.cuts=one b.manner=reckless traded"
    motif: cannot_strike_unhurt
    say:
      - >-
        #b.do(come)# on, perfectly willing to be hit for the sake of hitting, and #b.v(give)#
        #a.him# #spell_harm.swap#, and duly #b.v(get)# #spell_harm#.
  - when: "b.hurt=light|solid b.cuts=one stage=late blood"
    motif: two_tallies
    say:
      - motif: arms_weary
        say: >-
          Weariness #one.v(drag)# at both swords. #a.do(get)# #spell_harm.swap#; #b.do(be)# slow in
          guarding, and #b.v(get)# #spell_harm#.
