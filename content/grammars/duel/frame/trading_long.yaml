# Spells in which both are hurt: the longest lines, and those that turn on how b's worst wound came.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light a.hurt=light !outnumbered"
    say:
      - when: "span=short"
        say:
          - >-
            Both swords #many.v(draw)# blood in a brief scuffle, but neither #one.v(go)# deeper than
            the skin.
      - when: "blood"
        say:
          - >-
            There #one.v(follow)# the kind of fencing in which each sword comes within an inch of
            doing great harm, and is cheated of that inch by a twist of the body or a hasty step, so
            that when it #one.v(slacken)# there #many.v(be)# fresh scratches on both sides, and
            nothing worse.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        Round and round the fight #one.v(go)#, in and out of distance, with a touch of steel at each
        meeting and a quick spring away, and so narrow #one.v(be)# the margin that when the circling
        #one.v(stop)# there #one.v(be)# a scratch on #a.his# #a.part# and another on #b.his#
        #b.part#.
      - when: "blood a.guards>=1 b.guards>=1"
        say:
          - >-
            There #one.v(follow)# a close, bitter passage in which every attack #one.v(be)# half
            foreseen and every guard half evaded, and from which #a.do(come)# away with a grazed
            #a.part#, and #b.name# with a nick on the #b.part#.
      - when: "a.first b.move!=parry|defend|stay"
        say:
          - >-
            #a.do(edge)# forward until checked by a sting in the #a.part#, and then #a.v(retire)#, a
            step at a time, with #a.own# sword held low and ready, until #b.do(grow)# too eager in
            turn and #b.v(be)# grazed on the #b.part#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one"
    say:
      - >-
        #a.do(keep)# the fight moving, in and out and round about, and though nicked on the #a.part#
        #a.himself#, #a.v(have)# the satisfaction of giving #b.whom# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - when: "a.first b.attacks>=2 b.move=flurry|thrust|slash"
        say:
          - >-
            #b.do(have)# a favourite way of coming in, low and from the left, and #b.v(draw)# blood
            with it, but #b.v(trust)# to it once too often and #b.v(be)# laid open at the #b.part#.
            #a.do(come)# away with #spell_harm.swap#.
      - when: "!outnumbered pace!=wary a.guards<=1 b.guards<=1"
        say:
          - >-
            For a time the blows #many.v(come)# heavily and with small art, each being meant to
            finish the matter, and #many.v(be)# warded anyhow or not at all, so that before long
            #a.do(have)# #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one"
    say:
      - when: "a.attacks>=2 b.attacks>=2"
        say:
          - >-
            For a space the advantage #one.v(change)# hands with almost every stroke, so that
            whoever #one.v(be)# pressing at one moment #one.v(be)# leaping back for dear life at the
            next, and in the course of these reversals #a.do(get)# #spell_harm.swap#, and #b.name#
            #spell_harm#.
      - when: "pace!=wary a.hurt=light"
        say:
          - >-
            The swords #many.v(rush)# together and #many.v(be)# flung apart, and #many.v(rush)#
            together again, and there #one.v(be)# no telling in the glitter which #one.v(have)# done
            the better, until the blood #one.v(begin)# to show, in a thread on #a.his# #a.part# and
            in a spreading stain on #b.his# #b.part#.
      - when: "!outnumbered pace=wild"
        say:
          - >-
            The fight #one.v(break)# out of all rule and #one.v(go)# raging across #ground#, with no
            more order in it than in a quarrel of calots, and when it #one.v(fall)# apart for want
            of breath #a.do(have)# #spell_harm.swap#, and #b.name# #spell_harm#.
      - when: "a.first a.guards>=1 b.move=parry|defend"
        say:
          - >-
            #a.do(be)# thrown out of #a.own# stride by #spell_harm.swap#, and #a.v(have)# to look to
            #a.own# defence; then #a.he# #a.v(catch)# #b.his# blade, and #a.v(bear)# it down and
            outward by main strength, and #a.v(drive)# a hard stroke home in #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    say:
      - when: "b.attacks>=2 pace!=wary !b.first b.move!=parry|defend"
        say:
          - >-
            #b.do(fight)# with great fire, leaping in and out and changing the line at every stroke,
            and #b.v(draw)# a few drops from #a.his# #a.part#, but #b.v(land)# badly from one of
            #b.own# leaps and #b.v(take)# a wound in the #b.part# that #one.v(bleed)# in earnest.
      - when: "a.first !a.pressing"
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
            fought out foot against foot, where a short, wrenching stroke #one.v(cannot)# always be
            stopped, until #a.his# #a.part# and #b.his# #b.part# #many.v(be)# both laid open.
      - when: "b.cuts=two|many pace!=wary a.guards=0 b.guards=0"
        say:
          - >-
            There #one.v(be)# more courage than prudence on both sides, and for a time nobody
            #one.v(trouble)# to guard. #a.do(get)# #spell_harm.swap#; #b.do(get)# #spell_harm#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - when: "b.attacks>=2 b.guards<=1 pace!=wary"
        say:
          - >-
            #b.do(try)# to hold #a.him# off by sheer activity, and #b.v(do)# inflict
            #spell_harm.swap#, but #b.v(leave)# so many openings in the process as to be hit more
            than once, and #b.own# #b.part# #one.v(be)# soon streaming.
      - when: "a.hurt=light a.cuts=one"
        say:
          - >-
            #a.do(seem)# for a time to have the longer sword by several inches, for #a.he# #a.v(be)#
            barely scratched, while #b.do(take)# a deep wound in the #b.part#, and other hurts
            besides.
      - when: "a.hurt=light a.cuts=two|many"
        say:
          - >-
            Hits #many.v(be)# plentiful for a time, but not all of one weight; for #a.do(take)# only
            scratches, while #b.name#, besides other hurts, #b.v(come)# away with a wound in the
            #b.part# that #one.v(bleed)# in earnest.
      - when: "a.hurt=solid a.cuts=two|many"
        say:
          - >-
            The fight #one.v(go)# lurching over #ground#, with blood let at one meeting of the
            swords after another, and by the time that it #one.v(steady)# #a.do(have)# a deep wound
            in the #a.part#, and #b.name# another in the #b.part#, to say nothing of the rest.
  - when: "b.hurt=solid b.cuts=two|many a.cuts=one b.zone!=head"
    say: >-
      #a.do(settle)# down to a plain, laborious style of fighting, and though it #one.v(do)# not
      save #a.him# from #spell_harm.swap#, it #one.v(get)# #a.own# sword home more than once, and
      deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave"
    say:
      - when: "b.move=flurry|thrust|slash"
        say:
          - when: "b.move=flurry"
            say:
              - >-
                #b.do(give)# #a.him# #spell_harm.swap#; but in the thick of #b.own# own attack
                #b.he# #b.v(be)# met by a stroke that #one.v(tear)# #b.own# #b.part# wide open.
      - when: "blood pace!=wary a.hurt=light"
        say:
          - >-
            What #one.v(follow)# #one.v(be)# too fast for any eye to sort into strokes, a grinding,
            stamping scuffle that #one.v(carry)# the fight twenty feet and #one.v(leave)# a red
            track behind it; and a little of the blood #one.v(be)# #a.hers#, but most #one.v(come)#
            from a terrible wound in #b.his# #b.part#.
      - when: "a.first a.cuts=one b.move=parry|defend"
        say:
          - >-
            #a.do(get)# #spell_harm.swap#; but presently the blades #many.v(catch)#, and
            #many.v(strain)#, and #many.v(slip)#, and #a.own# own #one.v(come)# free first and
            #one.v(go)# with dreadful force into #b.his# #b.part#.
      - when: "a.cuts=one !b.first"
        say:
          - >-
            #a.do(crowd)# in so close that there #one.v(be)# scarcely room to swing a blade, and
            #a.v(get)# #spell_harm.swap#; but one short, heaving stroke, with #a.own# whole body
            behind it, #one.v(leave)# a frightful wound in #b.his# #b.part#.
  - when: "b.hurt=solid|grave span=long"
    say:
      - >-
        The fight #one.v(go)# on through advance and retreat and stubborn halt until the swords
        #many.v(seem)# to have doubled their weight, and that stretch of it #one.v(leave)# #a.him#
        with #spell_harm.swap#. The same dogged work #one.v(cost)# #b.him# #spell_harm#.
      - when: "blood"
        say:
          - >-
            There #one.v(come)# a long stretch in which the same few yards #many.v(be)# won and lost
            and won again. That strip of ground #one.v(cost)# #a.whom# #spell_harm.swap#, and
            #b.do(pay)# for it with #spell_harm#.
      - when: "pace=wary"
        say:
          - when: "pace=wary"
            say:
              - >-
                For a long while there #one.v(be)# more manoeuvring than striking, but the blows
                that #many.v(do)# come #many.v(be)# well considered. #a.do(get)# #spell_harm.swap#;
                #b.do(be)# left with #spell_harm#.
      - when: "a.guards>=2 b.guards>=2"
        say:
          - >-
            Much good guarding #one.v(be)# done on both sides, but no guard #one.v(can)# be
            everywhere. In time #a.do(have)# taken #spell_harm.swap#; #b.do(have)# #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=one"
    say:
      - when: "b.move=feint"
        say:
          - >-
            #b.do(be)# caught in the middle of a feint, with #b.own# blade far from home, and
            #b.v(get)# #spell_harm#; but #b.own# honest strokes #many.v(serve)# #b.him# better, and
            #many.v(leave)# #a.whom# with #spell_harm.swap#.
      - when: "b.move=stay"
        say:
          - >-
            #b.do(hesitate)# between going and staying, and #b.v(get)# #spell_harm#, though in the
            same spell of fighting #b.he# #b.v(give)# #a.him# #spell_harm.swap#.
      - when: "b.move=open"
        say:
          - >-
            #a.do(throw)# #b.him# off balance with a feint, and #a.v(use)# the moment to lay #b.his#
            #b.part# open. #a.he# #a.v(do)# not have it all #a.own# own way, however, and
            #a.v(come)# off with #spell_harm.swap#.
      - when: "traded a.cuts=one"
        say:
          - >-
            There #one.v(be)# some sparring for an opening, in the midst of which both swords
            suddenly #many.v(strike)# home together. #a.do(come)# away with #spell_harm.swap#, and
            #b.name# with #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=parry|defend a.move=flurry b.zone!=head"
    say: >-
      #a.do(batter)# at #b.his# guard with a shower of blows until one #one.v(go)# deep into the
      #b.part#, but #a.v(do)# not come through the passage without #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=two|many"
    say:
      - when: "b.move=feint"
        say:
          - >-
            #b.do(be)# hit more than once, and in the very act of feinting #b.v(have)# #b.own#
            #b.part# laid open, though #b.he# #b.v(manage)# to give #a.him# #spell_harm.swap#.
      - when: "b.move=parry|defend a.move=flurry"
        say:
          - >-
            #a.do(beat)# down #b.his# guard under a shower of blows and #a.v(tear)# #b.his# #b.part#
            open, nor #one.v(be)# that the only wound that #a.he# #a.v(give)#; but #a.he#
            #a.v(come)# away with #spell_harm.swap#.
      - when: "a.move=thrust"
        say:
          - when: "b.zone!=head"
            say: >-
              #a.do(sink)# a thrust deep in #b.his# #b.part#, and #a.v(draw)# blood elsewhere as
              well, but #a.v(do)# not get clear without #spell_harm.swap#.
      - when: "b.move=stay"
        say:
          - >-
            #b.do(give)# #a.him# #spell_harm.swap#, but #b.v(be)# hit more than once #b.himself#,
            and a moment's wavering between fight and flight #one.v(get)# #b.own# #b.part# laid
            open.
