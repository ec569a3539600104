# Spells in which both are hurt, each told in one sentence.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light a.hurt=light"
    say:
      - when: "!outnumbered"
        say:
          - >-
            Both swords #many.v(draw)# blood in a brief scuffle, but neither #one.v(go)# deeper than
            the skin.
          - >-
            There #one.v(follow)# the kind of fencing in which each sword comes within an inch of
            doing great harm, and is cheated of that inch by a twist of the body or a hasty step, so
            that when it #one.v(slacken)# there #many.v(be)# fresh scratches on both sides, and
            nothing worse.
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
            #a.do(press)# forward until checked by a sting in the #a.part#, and then #a.v(retire)#,
            a step at a time, with #a.own# sword held low and ready, until #b.do(grow)# too eager in
            turn and #b.v(be)# grazed on the #b.part#.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - >-
        #b.do(have)# a favourite way of coming in, low and from the left, and #b.v(draw)# blood from
        #a.him# with it, but #b.v(trust)# to it once too often and #b.v(be)# cut deep in the
        #b.part#.
      - when: "!outnumbered"
        say:
          - >-
            The blows #many.v(come)# heavily and with small art, each being meant to finish the
            matter, and #many.v(be)# warded anyhow, with the flat or the hilt or not at all, so that
            before long #a.do(be)# cut on the #a.part# and #b.do(have)# a long gash in the #b.part#.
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
            #a.do(be)# thrown out of #a.own# stride by a hurt in the #a.part#, and for a pass or two
            #a.v(can)# do nothing but ward; then #a.he# #a.v(catch)# #b.his# blade, and #a.v(bear)#
            it down and outward by main strength, and #a.v(drive)# a hard stroke home to the
            #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #b.do(fight)# with great fire, leaping in and out and changing the line at every stroke, and
        #b.v(draw)# a few drops from #a.his# #a.part#, but #b.v(land)# badly from one of #b.own#
        leaps and #b.v(take)# a wound in the #b.part# that #one.v(bleed)# in earnest.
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
            Neither side #one.v(will)# be the first to step back, and so the thing #one.v(be)#
            fought out foot against foot, with short, wrenching strokes that #many.v(cannot)# all be
            stopped, until #a.his# #a.part# and #b.his# #b.part# #many.v(be)# both laid open.
      - when: "b.cuts=two|many"
        say:
          - >-
            There #one.v(be)# more courage than prudence on both sides, and for a time nobody
            #one.v(trouble)# to guard, so that #a.do(be)# soon bleeding hard from the #a.part#, and
            #b.do(have)# more new wounds than one, the deepest of them in the #b.part#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many"
    say:
      - >-
        #a.do(keep)# the fight moving, in and out and round about, and though nicked on the #a.part#
        #a.himself#, #a.v(have)# the satisfaction of scratching #b.whom# more than once, most
        sharply on the #b.part#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #b.do(try)# to hold #a.him# off by sheer activity, and #b.v(do)# draw blood, but
        #b.v(leave)# so many openings in the process as to be hit more than once, and hardest in the
        #b.part#.
      - >-
        #a.do(settle)# down to a plain, laborious style of fighting, taking a cut on the #a.part#
        sooner than give a step, and by dint of it #a.v(deal)# #b.him# one wound and then another,
        the deepest in the #b.part#.
      - when: "a.hurt=light"
        say:
          - >-
            #a.do(seem)# for a time to have the longer sword by several inches, for #a.he# #a.v(be)#
            barely scratched, while #b.do(take)# a deep cut in the #b.part#, and not that one only.
      - when: "a.hurt=light a.cuts=two|many"
        say:
          - >-
            Hits #many.v(be)# plentiful for a time, but not all of one weight; for #a.do(take)# only
            scratches, while among those that #many.v(fall)# to #b.him# #one.v(be)# a wound in the
            #b.part# that #one.v(bleed)# in earnest.
      - when: "a.hurt=solid a.cuts=two|many"
        say:
          - >-
            The fight #one.v(go)# lurching over #ground#, with blood let at almost every meeting of
            the swords, and by the time that it #one.v(steady)# #a.do(have)# a deep cut in the
            #a.part#, and #b.name# another in the #b.part#, to say nothing of the rest.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave"
    say:
      - >-
        #b.do(throw)# caution away and #b.v(come)# storming in to make an end, and #b.v(draw)# blood
        from #a.him#, too; but in the thick of #b.own# own attack #b.he# #b.v(be)# met by one stroke
        that #one.v(tear)# #b.own# #b.part# wide open.
      - >-
        What #one.v(follow)# #one.v(be)# too fast for any eye to sort into strokes, a grinding,
        stamping scuffle that #one.v(carry)# the fight twenty feet and #one.v(leave)# a red track
        behind it; and some of the blood #one.v(be)# #a.hers#, but most #one.v(come)# from a
        terrible wound in #b.his# #b.part#.
      - when: "a.first a.cuts=one"
        say:
          - >-
            #a.do(be)# cut on the #a.part#, and #a.v(have)# much ado to keep out the next stroke;
            but then the blades #many.v(catch)#, and #many.v(strain)#, and #many.v(slip)#, and
            #a.own# own #one.v(come)# free first and #one.v(go)# with dreadful force into #b.his#
            #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            #a.do(crowd)# in so close that there #one.v(be)# scarcely room to swing a blade, and
            #a.v(be)# cut on the #a.part#; but one short, heaving stroke, with #a.own# whole body
            behind it, #one.v(leave)# a frightful wound in #b.his# #b.part#.
  - when: "b.hurt=solid|grave span=long"
    say:
      - when: "b.cuts=one a.cuts=one"
        say:
          - >-
            The fight #one.v(go)# on through rush and rally and dogged halt until the swords
            #many.v(seem)# to have doubled their weight, and by the end of that stretch #a.do(be)#
            cut on the #a.part#, and #b.do(have)# a deep wound in the #b.part#.
      - when: "b.cuts=two|many"
        say:
          - >-
            There #one.v(come)# a long stretch in which the same few yards #many.v(be)# won and lost
            and won again, and in the course of it #a.do(be)# cut on the #a.part#, and #b.do(be)#
            wounded more than once, worst of all in the #b.part#.
