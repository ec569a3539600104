# A rush of many blows met by another attack, so that both get through.
$when: "!a.beast !b.beast"

flurry_flurry:
  - >-
    #a.do(fly)# at #b.him# with blow upon blow, and #a.v(be)# met in the same temper. For the space
    of ten breaths there #one.v(be)# no guarding done on either side. #both_wounds#.
  - >-
    #a.do(rush)# in, striking right and left, and #a.v(find)# #b.his# sword already hard at the same
    furious work, and in no mood to make room. #both_wounds#.
  - >-
    #a.his# blade and #b.hers# #many.v(become)# one glittering snarl, in which strokes past counting
    #many.v(be)# given and none #one.v(be)# parried. #both_wounds#.
  - >-
    #a.do(spring)# in with a volley of cuts, expecting to have the field to #a.himself#, and
    #a.v(meet)# instead a volley of #b.hers# coming the other way, so that the two swords, which
    #many.v(have)# both been sent out to strike and neither to guard, #many.v(clash)# only when they
    #many.v(happen)# to want the same piece of air. #both_wounds#.
  - >-
    #a.do(forget)# all #a.own# fencing, and #b.do(be)# in no mood to remember any. It #one.v(be)#
    hack and stab and hack again, from both sides. #both_wounds#.
  - >-
    #a.his# onslaught and #b.hers# #many.v(pass)# through one another like two squadrons of fliers,
    each doing what harm it #one.v(can)# and sparing nothing for defence. #both_wounds#.
  - >-
    #a.do(whirl)# round and round with #b.him# over #ground#, both swords striking without a pause.
    #both_wounds#.
  - when: "a.hurt=light|solid|grave|down b.hurt=light|solid|grave|down"
    say: >-
      #a.do(attack)# furiously, and #b.do(answer)# fury with fury. Of some twenty blows exchanged,
      nearly all #many.v(clash)# in the air, but something #one.v(get)# by on either side.
      #both_wounds#.
  - >-
    The two blades #many.v(set)# up one continuous scream as #a.his# volley of blows #one.v(run)#
    full into #b.hers#. #both_wounds#.
  - >-
    #a.do(close)# with #b.him#, and short, savage strokes #many.v(pour)# in from both sides, too
    near and too fast for aiming. #both_wounds#.
  - >-
    #a.do(fall)# upon #b.him#, and blow #one.v(tumble)# over blow from both sides, with no more
    caution than two banths show over one carcass. #both_wounds#.
  - >-
    #a.do(come)# on with a string of quick cuts, #b.do(reply)# with another, and it #one.v(become)#
    a question merely of who #one.v(can)# strike oftenest. #both_wounds#.
  - >-
    #a.do(launch)# an attack a dozen strokes long, only to find that #b.do(have)# begun one of the
    same length. #both_wounds#.
  - >-
    #a.do(attack)# at a pace which no arm could have kept up for long, and #b.do(reply)# at a hotter
    one, and from there the thing #one.v(mount)# stroke by stroke, the blades going faster and the
    aim growing wilder, until the separate notes of the steel #many.v(be)# lost in one long, harsh
    jangle. #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.his# rush coming and, rather than stand under so many blows, #a.v(hurl)# as
        many back. #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #b.do(have)# a moment's warning of #a.his# onslaught, and #b.v(use)# it to launch another,
        so that the swords #many.v(thresh)# together like flails. #both_wounds#.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - >-
        Wounds #many.v(have)# worn the polish from #a.his# swordplay and from #b.hers#, and what
        #one.v(follow)# #one.v(be)# a dogged, gasping bout of hewing, with no breath to spare for a
        parry. #both_wounds#.
  - when: crowd
    say:
      - >-
        #a.do(attack)# headlong and #b.do(answer)# in kind, so fast that #crowd# #many.v(lose)# all
        count of the strokes. #both_wounds#.
  - when: a.body=green b.body=green
    say:
      - >-
        Giant #one.v(crash)# against giant as #a.do(charge)# into #b.him#, and the two huge swords
        #many.v(rise)# and #many.v(fall)# like hammers in a mine. #both_wounds#.

flurry_thrust:
  - "Into the midst of #a.his# whirling attack #b.do(put)# one straight thrust. #both_wounds#."
  - >-
    #a.do(advance)# behind a bristling hedge of cuts, and #b#, declining to parry any of them,
    #b.v(lunge)#. #both_wounds#.
  - >-
    #a.do(strike)# five or six times in a breath, and #b.do(answer)# with a single long, level
    thrust. #both_wounds#.
  - >-
    #a.do(rush)# in hewing, but between the third blow and the fourth there #one.v(be)# a gap, and
    #b.do(thrust)# into it. #both_wounds#.
  - >-
    So busy #one.v(be)# #a.his# sword with striking that it #one.v(guard)# nothing, and
    #b.do(lunge)# in among the blows. #both_wounds#.
  - >-
    #a.do(lay)# on from both sides with great swinging blows, each of which #one.v(carry)# the sword
    a little wider than the one before, until there #one.v(be)# a lane down the middle of the attack
    as straight as an avenue in Helium, and along this lane #b.do(lunge)#. #both_wounds#.
  - >-
    #b.do(make)# no attempt to match #a.his# rush, which #one.v(be)# coming on at the rate of two
    blows to a step, but #b.v(draw)# in #b.own# elbow, #b.v(steady)# the point in the midst of all
    that flying steel, and #b.v(send)# it forward with the whole weight of #b.own# body behind the
    hilt. #both_wounds#.
  - when: "b.body!=green"
    say: >-
      #b.do(put)# #b.own# head down under a shower of #a.his# blows and #b.v(drive)# forward behind
      the point. #both_wounds#.
  - >-
    #a.his# strokes #many.v(come)# swarming in from either hand, and #b.his# lunge #one.v(take)# the
    short road up the middle. #both_wounds#.
  - >-
    #a.do(close)# in, cutting from right and left. #b.do(wait)# with the hilt drawn back to #b.own#
    hip until the range #one.v(be)# short, and then #b.v(stab)#. #both_wounds#.
  - >-
    #a.do(be)# in full career, with blow following blow, when #b.do(thrust)# blindly into the storm.
    #both_wounds#.
  - >-
    #a.do(let)# fly a wild volley of cuts and #b.do(deliver)# one cold thrust, and neither attack
    #one.v(take)# the least notice of the other. #both_wounds#.
  - when: a.zone!=head
    say:
      - >-
        #b.do(drop)# low and #b.v(drive)# #b.own# point out on a stiff arm, and #a.do(run)# straight
        at it, hewing at every stride. #both_wounds#.
  - when: a.chosen
    say:
      - >-
        A bending of the knee #one.v(give)# away #b.his# lunge. There #one.v(be)# time for a parry,
        but #a.do(spend)# it on a shower of blows. #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #b.do(can)# see that #a.his# rush of blows #one.v(will)# leave nothing over for a guard,
        and, accepting the risk, #b.v(aim)# one deliberate thrust. #both_wounds#.
  - when: a.body=green b.body!=green
    say:
      - >-
        #b.do(duck)# in among the strokes of #a.his# great flailing sword and #b.v(thrust)# at full
        stretch. #both_wounds#.
  - when: b.state=failing
    say:
      - >-
        #b.do(be)# too spent to fend off #a.his# torrent of blows, and #b.v(can)# only level #b.own#
        point and throw #b.own# weight behind it. #both_wounds#.

flurry_slash:
  - >-
    #a.do(come)# in with a rattle of quick blows, and #b.do(reply)# with a single cut that
    #one.v(have)# the whole weight of the shoulder behind it. #both_wounds#.
  - >-
    #b.do(give)# back one step before #a.his# rush of blows, and then another, drawing #b.own# sword
    a little farther behind #b.own# shoulder with each, until at the third, having retreated as far
    as #b.he# #b.v(intend)# to, #b.he# #b.v(set)# #b.own# heel and #b.v(let)# the edge go.
    #both_wounds#.
  - >-
    #a.do(answer)# #b.his# single cut with five or six, delivered almost in one motion.
    #both_wounds#.
  - >-
    #b.do(give)# back before the swarm of #a.his# blows, and #b.v(lash)# out backhanded to clear
    some room. #both_wounds#.
  - >-
    #b.do(raise)# #b.own# sword for one heavy cut, and #a.do(dart)# in to meet it with three or four
    quick ones. #both_wounds#.
  - when: "a.hurt!=saved"
    say:
      - >-
        #a.do(be)# too deep in #a.own# attack, and too hungry for the stroke that #one.v(will)# end
        it, to heed #b.his# long slash curving in from the side. #both_wounds#.
  - >-
    #a.his# blows #many.v(come)# flickering in from every quarter, and #b.do(send)# one broad cut
    through the midst of them. #both_wounds#.
  - >-
    #a.do(burst)# into a sudden onslaught, and #b.do(make)# no attempt to sort it out, stroke from
    stroke, but #b.v(hew)# at the middle of it. #both_wounds#.
  - >-
    #b.do(be)# driven round in a half circle by #a.his# short, chopping strokes, and #b.v(use)# the
    turn to put some weight into a slash. #both_wounds#.
  - >-
    #a.do(come)# in with short, chopping strokes, delivered from the elbow and so close together
    that the whistle of one #one.v(run)# into the whistle of the next, and #a.v(be)# still adding to
    their number when #b.his# sword, which #one.v(have)# been drawn far back out of the turmoil,
    #one.v(return)# in a single level cut. #both_wounds#.
  - >-
    With a grunt #b.do(bring)# #b.own# edge over, just as #a.do(break)# in, striking at everything
    in sight. #both_wounds#.
  - >-
    #a.do(make)# one furious pass after another, and in the middle of them #b.do(find)# room for one
    quick, drawing cut. #both_wounds#.
  - >-
    #a.do(attack)# from the right, and from the left, and from the right again, crossing #a.own#
    feet and changing #a.own# ground so quickly that no thrust could have been aimed at so restless
    a mark, and it #one.v(be)# for this reason that #b.do(choose)# the edge, and #b.v(sweep)# it
    across the whole front of the attack. #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.his# arm go back for a cut, and #a.v(dash)# in to give five or six blows for
        the one. #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# #a.his# rush of blows coming, and #b.v(choose)# to stand and cut rather than
        guard against so many. #both_wounds#.
  - when: b.body=green a.body!=green
    say:
      - >-
        #b.his# long blade #one.v(come)# round in a single enormous arc, and #a.do(dash)# in to meet
        it, striking again and again. #both_wounds#.
  - when: stage=late
    say:
      - when: "a.state=hurt|failing"
        say:
          - >-
            The time for niceties #one.v(be)# long past. #a.do(flail)# away, and #b.do(heave)# one
            great cut in answer. #both_wounds#.
