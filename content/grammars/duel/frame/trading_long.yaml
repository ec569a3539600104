# Spells in which both are hurt: the longest lines, and those that turn on how b's worst wound came.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=light a.hurt=light !outnumbered span=short"
    say:
      - >-
        There #one.v(be)# a brief scuffle, in which both swords #many.v(draw)# blood, though neither
        #one.v(go)# deeper than the skin.
  - when: "b.hurt=light a.hurt=light !outnumbered blood"
    motif: what_followed
    say:
      - >-
        There #one.v(follow)# the kind of fencing in which each sword comes within an inch of doing
        great harm, and is cheated of that inch by a twist of the body or a hasty step, so that when
        it #one.v(slacken)# there #many.v(be)# fresh scratches on both sides, and nothing worse.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    motif: circling in_and_out
    say:
      - >-
        Round and round the fight #one.v(go)#, in and out of distance, with a touch of steel at each
        meeting and a quick spring away, and so narrow #one.v(be)# the margin that when the circling
        #one.v(stop)# there #one.v(be)# a scratch on #a.his# #a.part# and another on #b.his#
        #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one blood a.guards>=1 b.guards>=1"
    motif: what_followed
    say:
      - >-
        There #one.v(follow)# a close, bitter passage in which every attack #one.v(be)# half
        foreseen and every guard half evaded, and from which #a.do(come)# away with a grazed
        #a.part#, and #b.name# with a nick on the #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one a.first b.move!=parry|defend|stay"
    motif: driven_back false_retreat
    say:
      - >-
        #spell_when# #a.do(edge)# forward until checked by a sting in the #a.part#, and then
        #a.v(retire)#, a step at a time, with #a.own# sword held low and ready, until #b.do(grow)#
        too eager in turn and #b.v(be)# grazed on the #b.part#.
  - when: "b.hurt=light a.hurt=light b.cuts=two|many a.cuts=one a.state!=failing"
    motif: in_and_out
    say:
      - >-
        #awhile# #a.do(keep)# the fight moving, in and out and round about, and though nicked on the
        #a.part# #a.himself#, #a.v(have)# the satisfaction of giving #b.whom# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.first b.attacks>=2 b.move=flurry|thrust|slash"
    say:
      - >-
        #b.do(have)# a favourite way of coming in, low and from the left, and #b.v(draw)# blood with
        it, but #b.v(trust)# to it once too often and #b.v(be)# laid open at the #b.part#.
        #a.do(come)# away with #spell_harm.swap#.
  - when: "b.hurt=solid b.cuts=one !outnumbered pace!=wary a.guards<=1 b.guards<=1"
    motif: no_defence two_tallies science_thrown art_abandoned
    say:
      - >-
        #awhile# the blows #many.v(come)# heavily and with small art, each being meant to finish the
        matter, and #many.v(be)# warded anyhow or not at all, so that before long #a.do(have)# taken
        #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one a.attacks>=2 b.attacks>=2"
    motif: to_and_fro two_tallies advantage_passes
    say:
      - >-
        #awhile# the advantage #one.v(change)# hands with almost every stroke, so that whoever
        #one.v(be)# pressing at one moment #one.v(be)# leaping back for dear life at the next, and
        in the course of these reversals #a.do(get)# #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one pace!=wary a.hurt=light"
    motif: too_quick_to_see thread_of_blood
    say:
      - >-
        #spell_when# the swords #many.v(rush)# together and #many.v(be)# flung apart, and
        #many.v(rush)# together again, and there #one.v(be)# no telling in the glitter which
        #one.v(have)# done the better, until the blood #one.v(begin)# to show, in a thread on
        #a.his# #a.part# and in a spreading stain on #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one !outnumbered pace=wild"
    motif: beast_simile breath_back no_defence two_tallies science_thrown art_abandoned
    say:
      - >-
        The fight #one.v(break)# out of all rule and #one.v(go)# raging across #ground#, with no
        more order in it than in a quarrel of calots, and when it #one.v(fall)# apart for want of
        breath #a.do(have)# taken #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid b.cuts=one a.cuts=one a.first a.guards>=1 b.move=parry|defend"
    motif: guard_beaten_down
    say:
      - >-
        #spell_when# #a.do(be)# thrown out of #a.own# stride by #spell_harm.swap#, and #a.v(have)#
        to look to #a.own# defence; then #a.he# #a.v(catch)# #b.his# blade, and #a.v(bear)# it down
        and outward by main strength, and #a.v(drive)# a hard stroke home in #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one b.attacks>=2 pace!=wary !b.first
      b.move!=parry|defend b.state!=failing b.body!=green"
    motif: in_and_out feet_tangle
    say:
      - >-
        #b.do(fight)# with great fire, leaping in and out and changing the line at every stroke, and
        #b.v(draw)# a few drops from #a.his# #a.part#, but #b.v(land)# badly from one of #b.own#
        leaps and #b.v(take)# a wound in the #b.part# that #one.v(bleed)# in earnest.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one a.first !a.pressing"
    motif: driven_back false_retreat
    say:
      - >-
        #spell_when# #a.do(give)# ground, pace after pace, and #a.v(take)# a scratch on the #a.part#
        rather than be hurried into anything; and then, at a spot of #a.own# own choosing,
        #a.v(stop)# giving ground and #a.v(wound)# #b.him# deeply in the #b.part#.
  - when: "b.hurt=solid a.hurt=solid|grave !outnumbered a.cuts=one b.cuts=one a.body!=green
      b.body!=green"
    motif: close_quarters stands_fast
    say:
      - >-
        #awhile# neither #one.v(will)# take a step back, and so the thing #one.v(be)# fought out
        foot against foot, where a short, wrenching stroke #one.v(cannot)# always be stopped, until
        #a.his# #a.part# and #b.his# #b.part# #many.v(be)# both laid open.
  - when: "b.hurt=solid a.hurt=solid|grave !outnumbered b.cuts=two|many pace!=wary a.guards=0
      b.guards=0"
    motif: no_defence two_tallies
    say:
      - >-
        There #one.v(be)# more courage than prudence on both sides, and #awhile# nobody
        #one.v(trouble)# to guard. #a.do(get)# #spell_harm.swap#; #b.do(get)# #spell_harm#.
  - when: "b.hurt=solid b.cuts=two|many b.attacks>=2 b.guards<=1 pace!=wary"
    say:
      - >-
        #b.do(try)# to hold #a.him# off by sheer activity, and #b.v(do)# inflict #spell_harm.swap#,
        but #b.v(leave)# so many openings in the process as to be hit more than once, and #b.own#
        #b.part# #one.v(be)# soon streaming.
  - when: "b.hurt=solid b.cuts=two|many a.hurt=light a.cuts=one !outnumbered"
    motif: misjudged_distance hurts_besides
    say:
      - >-
        #a.do(seem)# for a time to have the longer sword by several inches, for #a.he# #a.v(be)#
        barely scratched, while #b.do(take)# a deep wound in the #b.part#, and other hurts besides.
  - when: "b.hurt=solid b.cuts=two|many a.hurt=light a.cuts=two|many !outnumbered"
    motif: hurts_besides
    say:
      - >-
        Hits #many.v(be)# plentiful for a time, but not all of one weight; for #a.do(take)# only
        scratches, while #b.name#, besides other hurts, #b.v(come)# away with a wound in the
        #b.part# that #one.v(bleed)# in earnest.
  - when: "b.hurt=solid b.cuts=two|many a.hurt=solid a.cuts=two|many"
    motif: hurts_besides
    say:
      - >-
        The fight #one.v(go)# lurching over #ground#, with blood let at one meeting of the swords
        after another, and by the time that it #one.v(steady)# #a.do(have)# taken a deep wound in
        the #a.part#, and #b.name# another in the #b.part#, to say nothing of the rest.
  - when: "b.hurt=solid b.cuts=two|many a.cuts=one b.zone!=head"
    say:
      - when: "a.move!=flurry"
        say: >-
          #a.do(settle)# down to a plain, plodding style of fighting, and though it #one.v(do)# not
          save #a.him# from #spell_harm.swap#, it #one.v(get)# #a.own# sword home more than once,
          and deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave b.move=flurry"
    say:
      - >-
        #b.do(give)# #a.whom# #spell_harm.swap#, but in the thick of an attack #b.v(be)# met by a
        stroke that #one.v(tear)# #b.own# #b.part# wide open.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave blood pace!=wary a.hurt=light"
    motif: blood_trail too_quick_to_see what_followed red_trail
    say:
      - >-
        What #one.v(follow)# #one.v(be)# too fast for any eye to sort into strokes, a grinding,
        stamping scuffle that #one.v(carry)# the fight several yards and #one.v(leave)# a red track
        behind it; and a little of the blood #one.v(be)# #a.hers#, but most #one.v(come)# from a
        terrible wound in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave a.first a.cuts=one b.move=parry|defend"
    say:
      - motif: dreadful
        say: >-
          #spell_when# #a.do(get)# #spell_harm.swap#; but soon afterward the blades #many.v(catch)#,
          and #many.v(strain)#, and #many.v(slip)#, and #a.own# own #one.v(come)# free first and
          #one.v(go)# with dreadful force into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt!=grave a.cuts=one !b.first"
    motif: close_quarters
    say:
      - >-
        #a.do(crowd)# in so close that there #one.v(be)# scarcely room to swing a blade, and
        #a.v(get)# #spell_harm.swap#; but one short, heaving stroke, with #a.own# whole body behind
        it, #one.v(leave)# a frightful wound in #b.his# #b.part#.
  - when: "b.hurt=solid|grave span=long"
    motif: to_and_fro price two_tallies
    say:
      - motif: arms_weary
        say: >-
          The fight #one.v(go)# on through advance and retreat and stubborn halt until the swords
          #many.v(seem)# to have doubled their weight, and that stretch of it #one.v(leave)# #a.him#
          with #spell_harm.swap#. The same dogged work #one.v(cost)# #b.him# #spell_harm#.
  - when: "b.hurt=solid|grave span=long blood"
    motif: to_and_fro price two_tallies
    say:
      - >-
        There #one.v(come)# a long stretch in which the same few yards #many.v(be)# won and lost and
        won again. They #many.v(cost)# #a.whom# #spell_harm.swap#, and #b.do(pay)# for them with
        #spell_harm#.
  - when: "b.hurt=solid|grave span=long pace=wary"
    motif: two_tallies watchful_feet
    say:
      - >-
        For a long while there #one.v(be)# more manoeuvring than striking, but the blows that
        #many.v(do)# come #many.v(be)# well considered. #a.do(get)# #spell_harm.swap#; #b.do(be)#
        left with #spell_harm#.
  - when: "b.hurt=solid|grave span=long a.guards>=2 b.guards>=2"
    motif: two_tallies
    say:
      - >-
        Much good guarding #one.v(be)# done on both sides, but no guard #one.v(can)# be everywhere.
        In time #a.do(have)# taken #spell_harm.swap#, and #b.name# #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #spell_when# #b.do(be)# caught in the middle of a feint, with #b.own# blade far from home,
        and #b.v(get)# #spell_harm#; but #b.own# honest strokes #many.v(serve)# #b.him# better, and
        #many.v(leave)# #a.whom# with #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #spell_when# #b.do(hesitate)# between going and staying, and #b.v(get)# #spell_harm#, though
        #b.he# also #b.v(give)# #a.him# #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=open"
    motif: feint_stumble
    say:
      - >-
        #a.do(throw)# #b.him# off balance with a feint, and #a.v(use)# the moment to lay #b.his#
        #b.part# open. #a.he# #a.v(do)# not have it all #a.own# own way, however, and #a.v(come)#
        off with #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=one traded a.cuts=one"
    motif: two_tallies two_blows_as_one some_sparring
    say:
      - >-
        There #one.v(be)# some sparring for an opening, in the midst of which both swords suddenly
        #many.v(strike)# home together. #a.do(come)# away with #spell_harm.swap#, and #b.name# with
        #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=parry|defend a.move=flurry b.zone!=head"
    motif: guard_battered
    say:
      - >-
        #a.do(batter)# at #b.his# guard with a shower of blows and #a.v(drive)# one deep into
        #b.his# #b.part#, but #a.v(do)# not come through the passage without #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=two|many b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #spell_when# #b.do(be)# hit more than once, and in the very act of feinting #b.v(have)#
        #b.own# #b.part# laid open, though #b.he# #b.v(manage)# to give #a.him# #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=two|many b.move=parry|defend a.move=flurry"
    motif: guard_battered hurts_besides guard_beaten_down
    say:
      - >-
        #a.do(beat)# down #b.his# guard under a shower of blows and #a.v(tear)# #b.his# #b.part#
        open, nor #one.v(be)# that the only wound that #a.he# #a.v(give)#; but #a.he# #a.v(come)#
        away with #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=two|many a.move=thrust b.zone!=head"
    motif: hurts_besides
    say:
      - >-
        #a.do(sink)# a thrust deep in #b.his# #b.part#, and #a.v(draw)# blood elsewhere as well, but
        #a.v(do)# not get clear without #spell_harm.swap#.
  - when: "b.hurt=solid|grave b.cuts=two|many b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #b.do(give)# #a.him# #spell_harm.swap#, but #b.v(be)# hit more than once #b.himself#, and a
        moment's wavering over whether to fight on #one.v(get)# #b.own# #b.part# laid open.
