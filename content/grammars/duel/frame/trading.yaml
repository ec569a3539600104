# A stretch of fighting in which both are hurt, and b has only scratches, or one real wound.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light"
    say:
      - >-
        The fencing #one.v(be)# done for a time at long range, where only the tips #many.v(can)#
        reach, and #a.name#, stretching out far enough to scratch #b.whom#, #a.v(be)# paid in the
        same small coin.
      - when: "a.cuts!=many b.cuts!=many"
        say: >-
          #b.do(trade)# some light passes with #a.him#, drawing a little blood and losing a little.
      - when: "a.cuts!=two|many b.cuts!=two|many !a.first"
        say:
          - >-
            #a.do(edge)# in far enough to scratch #b.him# on the #b.part#, but #a.v(do)# not get out
            again without losing a little skin #a.himself#.
  - when: "b.hurt=light a.hurt=light"
    say:
      - when: "pace=wary"
        say:
          - when: "a.cuts!=many b.cuts!=many"
            say: >-
              There #one.v(be)# a spell of cautious, niggling work, harder on harness than on flesh,
              which #one.v(leave)# both #a.whom# and #b.whom# a little scratched and otherwise none
              the worse.
      - when: "!outnumbered"
        say:
          - when: "a.cuts!=many b.cuts!=many"
            say: >-
              The blades #many.v(go)# round in quick, tight circles, and both #many.v(come)# away
              with a little fresh red at the tip.
      - when: "!outnumbered blood"
        say:
          - >-
            Each sword #one.v(have)# begun to guess the habits of the other, well enough to draw
            blood in the next few passes but not well enough to draw much.
  - when: "b.hurt=light a.hurt=light !outnumbered a.cuts=one b.cuts=one"
    say: >-
      For a time neither sword #one.v(can)# get near enough to do real harm, though the very tips
      #many.v(reach)# #a.his# #a.part# and #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        #a.do(spar)# with #b.whom# for a little, giving a graze on the #b.part# and getting another
        on the #a.part#.
      - >-
        A few passes #many.v(leave)# #a.whom# with a nick on the #a.part#, and #b.whom# with a graze
        on the #b.part#.
      - when: "pace!=wary"
        say:
          - >-
            The fencing #one.v(grow)# brisk and somewhat untidy, with hilts knocking together and
            points skidding off at angles that nobody #one.v(have)# intended, and before it
            #one.v(can)# be got into order again #a.do(be)# scratched on the #a.part#, and #b.name#
            on the #b.part#.
          - >-
            A scrambling rush #one.v(carry)# the fight several paces across #ground# and back, and
            #one.v(leave)# a thread of blood on #a.his# #a.part# and another on #b.his# #b.part#.
      - when: "blood"
        say:
          - >-
            The honours of the next bout #many.v(be)# even, at a scratch apiece.
      - when: "!a.first"
        say:
          - >-
            #a.do(try)# fighting closer, and #a.v(nick)# #b.whom# on the #b.part#, but #a.v(find)#
            by a sting in #a.own# own #a.part# that two can play at that game.
      - when: "traded"
        say:
          - >-
            After some manoeuvring both swords #many.v(go)# out at once, and both #many.v(draw)# a
            little blood, from #a.his# #a.part# and from #b.his# #b.part#.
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
        #b.do(be)# pricked more than once in a spell of light fencing, and #b.v(give)# #a.whom# only
        a single scratch.
      - >-
        #a.do(fence)# with a light hand for a space, taking one graze on the #a.part#, and
        #a.v(give)# #b.whom# #spell_harm#.
      - when: "a.pressing"
        say:
          - >-
            #a.do(be)# the busier for a time, and #a.v(leave)# #b.him# smarting on the #b.part# and
            elsewhere, getting only one light cut #a.himself#.
      - when: "b.attacks>=2"
        say:
          - >-
            #b.do(attack)# with more energy than aim, and #b.v(graze)# #a.whom# once, but
            #b.v(come)# away with more scratches than #b.he# #b.v(have)# given, and a long red line
            across the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(labour)# to put one scratch on #b.his# #b.part#, and #a.v(be)# nicked more than once
        #a.himself#.
      - >-
        #b.do(keep)# flicking at #a.him# from long range, taking a little skin at a time, and
        #b.v(get)# only a single graze on #b.own# own #b.part#.
      - >-
        #a.do(get)# the larger share of the small cuts for a while, and #b.do(escape)# with one on
        the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        The swords #many.v(flicker)# in and out, taking a shred of skin now from #a.him# and now
        from #b.him#.
      - >-
        Scratch #one.v(answer)# scratch, until there #many.v(be)# streaks of red on both harnesses,
        though not one of these cuts #one.v(be)# deep.
      - >-
        #a.do(give)# and #a.v(take)# a number of small cuts, and the worst that #b.do(suffer)# by it
        all #one.v(be)# a scored #b.part#.
  - when: "b.hurt=solid b.cuts!=two|many"
    say:
      - >-
        #a.do(lose)# ground and #a.v(win)# it back, and on the way #a.v(wound)# #b.him# deeply in
        the #b.part#, though not without getting #spell_harm.swap#.
      - when: "traded"
        say:
          - >-
            #a.do(cannot)# reach #b.him# without being reached, and so #a.v(go)# in on those terms,
            and with one stroke #a.v(lay)# #b.his# #b.part# wide open. #a.his# own share of the
            passage #one.v(be)# #spell_harm.swap#.
      - when: "b.move=flurry|thrust|slash|feint"
        say:
          - >-
            #b.do(take)# a bold line for a time, and #b.v(give)# #a.him# #spell_harm.swap#, but
            #b.v(leave)# #b.own# own #b.part# uncovered and #b.v(be)# deeply wounded there.
      - when: "!outnumbered pace!=wary a.hurt=light"
        say:
          - >-
            The defence on both sides #one.v(grow)# ragged as the pace #one.v(rise)#. Both blades
            #many.v(draw)# blood, but only #a.names# sword #one.v(bite)# deep, and that in #b.his#
            #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            The fight #one.v(sway)# one way and then the other, leaving spots of blood on #ground#.
            #a.do(have)# #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        For a few passes the fighting #one.v(be)# done at half the proper distance, where no one can
        guard everything. #a.do(be)# grazed on the #a.part#; #b.do(be)# wounded in the #b.part#, and
        deeply.
      - >-
        #a.do(push)# in to close quarters, and #a.v(give)# #b.him# a deep wound in the #b.part#,
        taking only a scratch on the #a.part#.
      - >-
        #b.do(have)# the worse of a sharp tussle, doing no more than score #a.his# skin, and getting
        a gash in the #b.part#.
      - when: "a.pressing"
        say:
          - >-
            #a.do(put)# in a run of hard, plain attacks, and though #a.own# own #a.part# #one.v(be)#
            grazed in the course of them, one #one.v(open)# a long gash in #b.his# #b.part#.
      - when: "b.move=flurry|thrust|slash"
        say:
          - >-
            #b.do(work)# hard to get at #a.whom#, and #b.v(do)# inflict a graze, but #b.v(be)# so
            intent upon it as to take a deep wound in the #b.part#.
      - when: "b.pressing"
        say:
          - >-
            #a.do(attack)# less often than #b.name# for a time, but to more purpose, and #a.v(get)#
            only a graze on the #a.part# while giving a deep wound in the #b.part#.
      - when: "blood"
        say:
          - >-
            #a.do(come)# out of the next clash with a smear of red on the #a.part#, and no worse;
            but #b.do(be)# bleeding hard from the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            A few quick passes #many.v(cost)# blood on both sides, though not in equal measure.
            #a.do(be)# only stung on the #a.part#, whereas the wound in #b.his# #b.part#
            #one.v(run)# freely.
      - when: "a.first"
        say:
          - >-
            #a.do(give)# way for a few steps, and #a.v(be)# nicked in doing it; then #a.he#
            #a.v(come)# forward again and #a.v(wound)# #b.him# deeply in the #b.part#.
          - >-
            #a.do(take)# a scratch on the #a.part# without flinching, and #a.v(keep)# hunting for an
            opening until a solid stroke #one.v(go)# through to #b.his# #b.part#.
      - when: "b.first"
        say:
          - >-
            Presently #b.do(take)# a deep wound in the #b.part#, and in trying to avenge it
            #b.v(can)# do no more than scratch #a.his# #a.part#.
      - when: "span=long"
        say:
          - >-
            The fight #one.v(wander)# a long way over #ground#, by fits and starts. #a.do(be)#
            scratched somewhere on the journey, and #b.do(get)# a wound in the #b.part# that
            #one.v(will)# need more than wiping.
      - when: "span=long !b.first"
        say:
          - >-
            The bout #one.v(go)# on so long that mistakes #many.v(creep)# in. #a.do(make)# one, and
            #a.v(be)# pricked on the #a.part#; #b.do(make)# a worse, and #b.v(be)# gashed in the
            #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #a.do(ride)# out a succession of attacks, turning with the blows so as to take nothing worse
        than scratches. #b.do(be)# hit only once in all that time, but squarely, in the #b.part#.
      - >-
        #b.do(land)# the more often for a time, but #b.v(do)# no more than scratch #a.whom#, and
        #b.v(take)# one deep wound in the #b.part#.
      - when: "b.last"
        say:
          - >-
            #a.do(put)# up with being nicked, and nicked again, for the sake of one good stroke, and
            that stroke #one.v(lay)# #b.his# #b.part# open.
      - when: "!b.first"
        say:
          - >-
            #b.do(dance)# about #a.whom#, pricking and scratching, but #b.v(stay)# an instant too
            long in one place and #b.v(be)# wounded deeply in the #b.part#.
      - when: "b.first"
        say:
          - when: "blood"
            say: >-
              In the passes that #many.v(follow)#, #b.do(be)# gashed in the #b.part#, and #b.v(set)#
              about repaying #a.him# in small coin, a scratch at a time.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one"
    say:
      - >-
        For some passes hardly a step #one.v(be)# given on either side, and standing so, #a.do(be)#
        deeply wounded in the #a.part# and #b.name# in the #b.part#.
      - when: "pace!=wary"
        say:
          - >-
            #a.do(close)# with #b.whom# in a fierce bout of cut and thrust, giving a deep wound in
            the #b.part# and getting one as deep in the #a.part#.
      - when: "blood"
        say:
          - >-
            There #one.v(follow)# some grim work at close quarters. When the swords #many.v(draw)#
            apart, #a.do(be)# bleeding freely from the #a.part#, and #b.name# from the #b.part#.
      - when: "!traded pace!=wary"
        say:
          - >-
            Rush #one.v(answer)# rush, until there #one.v(be)# a deep wound in #a.his# #a.part# and
            another in #b.his# #b.part#.
      - when: "traded"
        say:
          - >-
            The swords #many.v(feel)# about for an opening, and #many.v(find)# one at the same
            instant. #a.do(be)# gashed in the #a.part#, and #b.name# in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave a.cuts=one b.cuts=one pace=wary b.zone!=head"
    say: >-
      #a.do(wait)# patiently for the chance to strike deep into #b.his# #b.part#, and #a.v(get)# it,
      but #a.v(come)# away with a gash in #a.own# own #a.part#.
  - when: "b.hurt=light|solid b.cuts=one"
    say:
      - when: "b.body=green a.body!=green"
        say:
          - >-
            #a.do(have)# to pass through the whole of #b.his# enormous reach to strike at all, and
            #a.v(get)# #spell_harm.swap#, but #a.v(arrive)# at last, and #a.v(give)# #b.him#
            #spell_harm#.
      - when: "a.body=green b.body!=green"
        say:
          - >-
            #b.do(dart)# about below #a.him# like an ulsio round a zitidar, and #b.v(inflict)#
            #spell_harm.swap#, but #b.v(come)# away with #spell_harm#.
      - when: "a.pov a.cuts=one a.hurt=light blood pace!=wary"
        say:
          - >-
            #a.do(know)# the next few passes only in scraps: a stamp, a sting in the #a.part#, the
            jar of #a.own# own blade arriving on #b.his# #b.part#.
      - when: "b.pov a.cuts=one b.hurt=light traded"
        say:
          - >-
            #b.do(feel)# #b.own# sword bite, after a pass or two, and #b.v(learn)# only from a
            wetness on #b.own# own #b.part# that #a.do(have)# struck home too.
      - when: "b.manner=reckless traded"
        say:
          - >-
            #b.do(come)# on, perfectly willing to be hit for the sake of hitting, and #b.v(give)#
            #a.him# #spell_harm.swap#, and duly #b.v(get)# #spell_harm#.
      - when: "stage=late blood"
        say:
          - >-
            Weariness #one.v(be)# beginning to tell on both swords. #a.do(get)# #spell_harm.swap#;
            #b.do(be)# slow in guarding, and #b.v(get)# #spell_harm#.
