# Spells in which both are hurt, each told in one sentence.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light a.hurt=light"
    say:
      - when: "!outnumbered"
        say:
          - >-
            Both swords #many.v(draw)# blood in the scuffle, but neither #one.v(go)# deeper than the
            skin.
          - >-
            It #one.v(be)# the kind of fencing in which each sword comes within an inch of doing
            great harm, and is cheated of that inch by a twist of the body or a hasty step, so that
            #a.name# and #b.name# #many.v(be)# both bleeding when it #one.v(slacken)#, and neither
            much the worse.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        Round and round the fight #one.v(go)#, in and out of distance, with a quick clash at each
        meeting and a quick spring away, and so narrow #one.v(be)# the margin that when the pace
        #one.v(ease)# there #one.v(be)# a scratch on #a.his# #a.part# and another on #b.his#
        #b.part#.
      - >-
        There #one.v(follow)# a swift, close, bitter passage in which every attack #one.v(be)# half
        foreseen and every guard half evaded, and from which #a.do(come)# away with a grazed
        #a.part#, and #b.name# with a nick on the #b.part#.
      - when: "a.first"
        say:
          - >-
            #a.do(press)# forward until a sting in the #a.part# #one.v(warn)# #a.him# to go no
            farther, and then #a.v(retire)#, a step at a time, with #a.own# sword held low and
            ready, until #b.do(grow)# too eager in turn and #b.v(be)# checked by a graze on the
            #b.part#.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #b.do(have)# a favourite way of coming in, and #b.v(trust)# to it too far; for though it
        #one.v(be)# good enough to draw blood from #a.him#, it #one.v(leave)# a gap, and the gap
        #one.v(be)# paid for with a deep wound in the #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            The blows #many.v(come)# heavily and with small art, each being meant to finish the
            matter, and #many.v(be)# warded anyhow, with the flat or the hilt or not at all, so that
            before long #a.do(be)# bleeding and #b.do(have)# a long gash in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one"
    say:
      - >-
        For a space the advantage #one.v(change)# hands with almost every stroke, so that whoever
        #one.v(be)# pressing at one moment #one.v(be)# leaping back for dear life at the next, and
        in the course of these reversals #a.do(be)# cut on the #a.part#, and #b.do(take)# a deep
        wound in the #b.part#.
      - >-
        The swords #many.v(rush)# together and #many.v(be)# flung apart, and #many.v(rush)# together
        again, and there #one.v(be)# no telling in the glitter which #one.v(have)# done the better,
        until the blood #one.v(begin)# to show, on #a.his# #a.part# and, in a spreading stain, on
        #b.his# #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            The fight #one.v(break)# out of all rule and #one.v(go)# raging across #ground#, with no
            more order in it than in a quarrel of calots, and when it #one.v(fall)# apart for want
            of breath #a.do(be)# bleeding from the #a.part#, and there #one.v(be)# a deep cut in
            #b.his# #b.part#.
      - when: "a.first"
        say:
          - >-
            #a.do(lose)# the feel of #b.his# blade, and #a.v(pay)# for the loss with a hurt in the
            #a.part#; but #a.do(find)# it again, and #a.v(bear)# it down and outward by main
            strength, and #a.v(drive)# a hard stroke home to #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #b.do(fight)# with great fire, leaping in and out and changing the line at every stroke, and
        #b.v(be)# rewarded with a few drops from #a.his# #a.part#; but one slow landing
        #one.v(cost)# #b.him# a wound in the #b.part# that #one.v(bleed)# in earnest.
      - when: "a.first"
        say:
          - >-
            #a.do(give)# ground for a dozen paces, and #a.v(take)# a scratch on the #a.part# rather
            than be hurried into anything; and then, at a spot of #a.own# own choosing, #a.v(stop)#
            giving ground and #a.v(wound)# #b.him# deeply in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave !outnumbered"
    say:
      - when: "a.cuts=one b.cuts=one a.body!=green b.body!=green"
        say:
          - >-
            Neither #a.name# nor #b.name# #one.v(will)# be the first to step back, and so the thing
            #one.v(be)# fought out foot against foot, with short, wrenching strokes that
            #many.v(cannot)# all be stopped, and #a.his# #a.part# and #b.his# #b.part# #many.v(be)#
            both laid open.
      - when: "b.cuts=two|many"
        say:
          - >-
            There #one.v(be)# more courage than prudence on both sides, and each sword #one.v(be)#
            let in for the sake of getting the other home, so that #a.do(be)# soon bleeding hard,
            and #b.do(have)# more wounds than one, the deepest of them in the #b.part#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many"
    say:
      - >-
        #a.do(keep)# the fight moving, in and out and round about, and though #a.he# #a.v(do)# not
        come through it with a whole skin, #a.he# #a.v(have)# the satisfaction of scratching #b.him#
        on the #b.part#, and of doing as much again elsewhere.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #b.do(try)# to hold #a.him# off by sheer activity, and #b.v(do)# draw blood; but so much
        motion #one.v(leave)# openings, and #b.do(be)# hit more than once, and hardest in the
        #b.part#.
      - >-
        #a.do(settle)# down to a plain, laborious style of fighting, giving no more ground than
        #a.he# #a.v(must)# and paying in blood for what #a.he# #a.v(keep)#, and by dint of it
        #a.v(deal)# #b.him# one wound and then another, the deepest in the #b.part#.
      - when: "a.hurt=light"
        say:
          - >-
            Whenever the swords #many.v(come)# together #a.do(seem)# to have a few inches more of
            blade, for #a.he# #a.v(be)# barely reached at all, while #b.do(take)# a deep cut in the
            #b.part#, and not that one only.
      - when: "a.hurt=light a.cuts=two|many"
        say:
          - >-
            Hits #many.v(be)# plentiful for a time, but not of one weight; for those that
            #a.do(take)# #many.v(be)# scratches, and among those that #a.he# #a.v(give)# #one.v(be)#
            a wound in #b.his# #b.part# that #one.v(bleed)# in earnest.
      - when: "a.hurt=solid a.cuts=two|many"
        say:
          - >-
            The fight #one.v(go)# lurching over #ground# with blood let at almost every meeting of
            the swords, and when there #one.v(be)# leisure to take stock, the worst of #a.his# new
            hurts #one.v(be)# in the #a.part#, and the worst of #b.hers# in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave"
    say:
      - >-
        #b.do(throw)# caution away and #b.v(come)# storming in to make an end; and though the storm
        #one.v(leave)# #a.him# bleeding, in the thick of it #a.do(find)# room for one stroke that
        #one.v(tear)# #b.his# #b.part# wide open.
      - >-
        What #one.v(follow)# #one.v(be)# too fast for any eye to sort into strokes, a grinding,
        stamping scuffle that #one.v(carry)# the fight twenty feet and #one.v(leave)# a red track
        behind it; and some of the blood #one.v(be)# #a.hers#, but much #one.v(come)# from a
        terrible wound in #b.his# #b.part#.
      - when: "a.first a.cuts=one"
        say:
          - >-
            #a.do(be)# cut on the #a.part#, and #a.v(have)# much ado to keep out the next stroke;
            but then the blades #many.v(catch)#, and #many.v(strain)#, and #many.v(slip)#, and it
            #one.v(be)# #a.hers# that #one.v(come)# free first and #one.v(go)# with dreadful force
            into #b.his# #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            #a.do(crowd)# in so close that there #one.v(be)# scarcely room to draw back an elbow,
            and #a.v(pay)# for the position with a hurt in the #a.part#; but it #one.v(be)# worth
            the price, for one short, heaving stroke, with the whole body behind it, #one.v(leave)#
            a frightful wound in #b.his# #b.part#.
  - when: "b.hurt=solid|grave span=long"
    say:
      - when: "b.cuts=one a.cuts=one"
        say:
          - >-
            That part of the fight #one.v(go)# on through rush and rally and dogged halt until the
            swords #many.v(seem)# to have doubled their weight, and it #one.v(leave)# #a.him#
            bleeding from the #a.part#, and #b.him# with a deep wound in the #b.part#.
      - when: "b.cuts=two|many"
        say:
          - >-
            There #one.v(come)# a long stretch in which the ground #one.v(be)# won and lost and won
            again, and paid for in blood every time, so that #a.do(do)# not come through it whole,
            and #b.do(be)# wounded more than once, worst of all in the #b.part#.
