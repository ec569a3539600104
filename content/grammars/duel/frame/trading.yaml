# A stretch of fighting in which both are hurt, and b's worst wound is slight or middling.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light"
    say:
      - >-
        The fight #one.v(grow)# brisk and a little untidy. #a.do(be)# marked on the #a.part# in the
        course of it, and #b# on the #b.part#.
      - >-
        #a.do(get)# the point as far as #b.his# #b.part#, and #a.v(lose)# blood in doing it.
      - >-
        Both points #many.v(be)# red by the end of the next passage, though #b.his# share of the damage
        #one.v(come)# to little more than a grazed #b.part#.
  - when: "b.hurt=light a.hurt=light"
    say:
      - >-
        Neither #one.v(will)# come near enough to do real harm, and so the harm #one.v(be)# done by the last
        half inch of the swords, to #a.his# #a.part# and #b.his# #b.part#.
      - >-
        #a.do(scratch)# #b.his# #b.part#, at the price of a scratch in return.
      - >-
        Small hurts #many.v(pass)# in both directions: a nick on the #a.part# for #a.him#, and for
        #b.him# a graze on the #b.part#.
      - >-
        The blades #many.v(go)# round and round in quick, tight circles, and #many.v(fling)# off a few drops,
        some from #b.his# #b.part# and some from #a.his# #a.part#.
      - >-
        A scrambling rush #one.v(carry)# the fight several paces across #ground# and back. Only afterward
        #one.v(do)# the smart begin, in #a.his# #a.part# as in #b.his# #b.part#.
      - >-
        By now there #one.v(be)# some guessing of habits on both sides, good enough to touch and too
        poor to hurt. #b.do(bleed)# a little at the #b.part#, and #a# at #a.own# #a.part#.
      - >-
        Honours #many.v(be)# even, a scratched #b.part# against a scratched #a.part#.
      - >-
        #a.do(try)# fighting closer, and #a.v(find)# that it #one.v(work)# equally well for both
        sides; #b.his# #b.part# #one.v(be)# nicked, but so #one.v(be)# #a.his# #a.part#.
      - >-
        There #one.v(be)# a spell of cautious, niggling work, such as #one.v(ruin)# more harness than flesh,
        and it #one.v(leave)# a red line on #b.his# #b.part# and another on #a.his# #a.part#.
  - when: "b.hurt=light a.hurt=light span=long"
    say:
      - >-
        For a long while the advantage #one.v(pass)# to and fro without ever amounting to anything,
        and all that fury #one.v(leave)# no more behind it than a little blood on #b.his# #b.part#
        and #a.his# #a.part#.
      - >-
        Attack, retreat and attack #many.v(succeed)# one another until the arms #many.v(ache)#. All that
        labour #one.v(buy)# #a.him# a scratch on #b.his# #b.part#, and even that #one.v(be)# not had free.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many"
    say:
      - >-
        #b.do(be)# pricked more than once, #b.own# #b.part# smarting worst, but #a.do(do)# not get
        away clean either.
      - >-
        The points #many.v(flicker)# in and out, taking a little skin at each visit, from #b.his# #b.part#,
        from #a.his# #a.part#, and then from #b.him# again.
  - when: "b.hurt=solid"
    say:
      - >-
        #a.do(decide)# that there #one.v(be)# no reaching #b.him# without being reached, and
        #a.v(go)# in on those terms, and #a.v(leave)# a gash in #b.his# #b.part#.
      - >-
        Guards #many.v(grow)# ragged as the pace #one.v(rise)#. Both swords #many.v(get)# through, and
        #a.hers# #one.v(bite)# well into #b.his# #b.part#.
      - >-
        Now one and now the other #one.v(be)# driven back, and there #one.v(be)# blood from both sides on
        #ground# before #b.do(break)# away with a deep cut in the #b.part#.
      - >-
        #b.do(change)# to a lower guard, which #one.v(answer)# well enough to draw blood from
        #a.him#, and badly enough to let in a hard stroke to #b.own# own #b.part#.
      - >-
        The next passage #one.v(be)# fought at half the proper distance, where no one #one.v(can)# parry
        everything. #a.do(be)# cut; #b.do(be)# cut in the #b.part#, and deeply.
      - >-
        #a.do(lose)# ground and #a.v(win)# it back, shedding some blood on the way and laying open
        #b.his# #b.part#.
      - >-
        Science #one.v(be)# forgotten for a time. It #one.v(be)# hack and shove, with hurts on both sides, and
        the one most noticed #one.v(be)# in #b.his# #b.part#.
      - >-
        At the cost of a wound in the #a.part#, #a.do(put)# in a run of hard, plain strokes, one of
        which #one.v(split)# #b.his# #b.part#.
  - when: "b.hurt=solid a.hurt=light"
    say:
      - >-
        #a.do(accept)# a scratch on the #a.part# as the price of getting inside, and once there #a.v(give)#
        #b.him# much more than a scratch in the #b.part#.
      - >-
        #b.do(draw)# a little blood, but #b.v(be)# so eager for it as to run #b.own# #b.part#
        against a waiting edge.
      - >-
        Both swords #many.v(touch)#, but unequally: #a.do(have)# a stinging #a.part#, whereas the cut in
        #b.his# #b.part# #one.v(gape)#.
      - >-
        #b.his# strokes #many.v(be)# the quicker and #a.hers# the heavier, so that a graze on the
        #a.part# #one.v(be)# repaid with a deep wound in #b.his# #b.part#.
      - >-
        #a.do(give)# way before a string of attacks, getting nicked in the process, until they #many.v(begin)#
        to flag; then a single step forward #one.v(put)# the steel into #b.his# #b.part#.
      - >-
        The trade #one.v(go)# against #b.him#, for #b.he# #b.v(get)# a gashed #b.part# in return for a mere scoring
        of the skin.
      - >-
        By always turning with the blow #a.do(contrive)# to keep #a.own# hurts trifling.
        #b.do(have)# not the knack, and #b.own# #b.part# #one.v(suffer)# for it.
      - >-
        A cut strap and a smear of red on the #a.part# #many.v(be)# all that #a.do(have)# to complain of when
        the blades next #many.v(part)#, but #b.do(be)# bleeding hard from the #b.part#.
      - >-
        Hardly noticing a scratch on the #a.part#, #a.do(keep)# hammering at one side of the guard until it
        #one.v(be)# all over on that side, and then #a.v(cut)# #b.his# #b.part# from the other.
  - when: "b.hurt=solid a.hurt=light span=long"
    say:
      - >-
        The fight #one.v(wander)# a long way over #ground#, by rushes and halts, and at each halt the
        breathing #one.v(be)# louder. #a.do(have)# been scratched by the end of it, and #b.do(have)# a wound
        in the #b.part# that #one.v(will)# need more than wiping.
      - >-
        The passage #one.v(go)# on so long that the arms #many.v(tire)#, and parries that should be
        easy #many.v(come)# late. One such #one.v(let)# the point prick #a.his# #a.part#, and one
        #one.v(let)# the edge well into #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=two|many a.hurt=light"
    say:
      - >-
        #b.do(get)# in lightly at #a.his# #a.part#, and #b.v(be)# made to pay for it more than once,
        most dearly in #b.own# #b.part#.
      - >-
        #a.do(be)# scratched, but #b.do(be)# fairly cut, and cut again, and #b.v(take)# to guarding
        #b.own# #b.part# before everything else.
      - >-
        Working now at one line and now at another, #a.do(open)# #b.his# #b.part# and #a.v(add)# to it
        elsewhere, at no greater cost than a little skin.
  - when: "b.hurt=solid b.cuts=two a.cuts=one"
    say:
      - >-
        It #one.v(go)# two to one in #a.his# favour: a wound in the #a.part#, against a pair for #b.him#, of
        which that in the #b.part# #one.v(be)# the deeper.
  - when: "b.hurt=solid a.hurt=solid|grave"
    say:
      - >-
        Not a step #one.v(be)# given on either side, and so, very nearly on one spot, #a.do(be)#
        wounded in the #a.part# and #b# in #b.own# #b.part#.
      - >-
        #a.do(gash)# #b.his# #b.part# and #a.v(get)# as good in #a.own# #a.part#. After that the
        swords #many.v(move)# more warily.
      - >-
        There #one.v(be)# a flaw in each guard, and the two #many.v(be)# found at about the same time, with no
        leisure for mending; #a.his# #a.part# and #b.his# #b.part# #many.v(bear)# the consequences.
      - >-
        The footing #one.v(grow)# treacherous with what #one.v(be)# dripping from #b.his# #b.part# and #a.his#
        #a.part#, and the steps #many.v(shorten)# accordingly.
      - >-
        It #one.v(be)# costly work. When the swords #many.v(draw)# apart, #a.do(be)# bleeding freely
        from the #a.part#, and #b.do(be)# in no better case with #b.own# #b.part#.
      - >-
        Rush #one.v(answer)# rush, and the account #one.v(be)# kept square, with a wound in #a.his#
        #a.part# and another in #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=many a.cuts=two|many"
    say:
      - >-
        The wounds #many.v(come)# too fast now to be counted separately. Both harnesses #many.v(be)# slashed
        and sodden, and if one hurt #one.v(stand)# out from the rest it #one.v(be)# the gash in #b.his#
        #b.part#.
      - >-
        Time after time the swords #many.v(go)# in and #many.v(come)# back wet, until it
        #one.v(seem)# a question merely of who #one.v(hold)# the more blood; and #b.do(be)# losing
        it fastest at #b.own# #b.part#.
      - >-
        There #one.v(follow)# a long, dogged exchange of cut for cut, with no more art in it than in the
        felling of timber, which #one.v(leave)# #a.him# torn in the #a.part#, #b.him# in the #b.part#, and
        neither with much whole skin between.
  - when: b.hurt=solid b.cuts=many a.cuts!=many
    say:
      - >-
        #a.do(do)# not escape, but it #one.v(be)# #b.name# who #b.v(be)# hit oftenest, three times
        at the least, and hardest in #b.own# #b.part#.
  - when: "b.hurt=light|solid b.body=green a.body!=green"
    say:
      - >-
        To get within that enormous reach #a.do(have)# to pass through the worst of it, and #a.v(bleed)# for
        the passage; but once inside, the sword #one.v(find)# #b.his# #b.part#.
  - when: "b.hurt=light|solid a.body=green b.body!=green"
    say:
      - >-
        #b.do(dart)# about below like an ulsio round a zitidar, and #b.v(draw)# blood, too, before a
        long backhanded sweep #one.v(catch)# #b.own# #b.part#.
  - when: "b.hurt=light|solid a.pov"
    say:
      - >-
        Of the next passage #a.do(retain)# only scraps: a shout, a sting in the #a.part#, the jar of the blade
        arriving on #b.his# #b.part#.
  - when: "b.hurt=light|solid b.pov"
    say:
      - >-
        #b.do(feel)# the edge reach #a.him#, but a wetness on #b.own# own #b.part# #one.v(show)#
        that the other sword #one.v(have)# been as busy.
  - when: "b.hurt=light|solid b.manner=reckless"
    say:
      - >-
        #b.do(come)# on perfectly willing to be hit for the sake of hitting, and #b.v(draw)# blood,
        and #b.v(take)# the edge across #b.own# #b.part# in doing it.
  - when: "b.hurt=light|solid stage=late"
    say:
      - >-
        Weariness #one.v(be)# opening gaps that skill #one.v(have)# kept shut. #a.do(be)# caught through one
        of them, and through another #b.do(take)# a cut on the #b.part#.
