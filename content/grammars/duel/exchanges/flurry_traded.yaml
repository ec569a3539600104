# A rush of many blows met by another attack, so that both get through.
$when: "!a.beast !b.beast"

flurry_flurry:
  - motif: one_breath_long
    say:
      - >-
        #a.do(fly)# at #b.him# with blow upon blow, and #a.v(be)# met in the same temper. For the
        space of ten breaths there #one.v(be)# no guarding done on either side. #both_wounds#.
  - motif: same_thought
    say:
      - >-
        #a.do(rush)# in, striking right and left, and #a.v(find)# #b.his# sword already hard at the
        same furious work, and in no mood to make room. #both_wounds#.
  - >-
    All in a moment #a.his# blade and #b.hers# #many.v(become)# one glittering snarl, in which
    strokes past counting #many.v(be)# given and none #one.v(be)# parried. #both_wounds#.
  - motif: same_thought
    say:
      - motif: volley
        say: >-
          #a.do(spring)# in with a volley of cuts, expecting to have the field to #a.himself#, and
          #a.v(meet)# instead a volley of #b.hers# coming the other way, so that the two swords,
          which #many.v(have)# both been sent out to strike and neither to guard, #many.v(clash)#
          only when they #many.v(happen)# to want the same piece of air. #both_wounds#.
  - motif: art_abandoned
    say:
      - >-
        #a.do(forget)# all #a.own# fencing, and #b.do(be)# in no mood to remember any. The rest
        #one.v(be)# hacking and stabbing. #both_wounds#.
  - motif: flier_simile nothing_for_defence just_as
    say:
      - >-
        #a.do(charge)# just as #b.do(do)#, and the onslaughts #many.v(pass)# through one another
        like two squadrons of fliers, each doing what harm it #one.v(can)# and sparing nothing for
        defence. #both_wounds#.
  - motif: fight_whirls
    say:
      - >-
        #a.do(spring)# at #b.him#, and the fight #one.v(go)# whirling round and round over #ground#,
        both swords striking without a pause. #both_wounds#.
  - when: "a.hurt=light|solid|grave|down b.hurt=light|solid|grave|down"
    motif: fury
    say: >-
      #a.do(attack)# furiously, and #b.do(answer)# fury with fury. Of some twenty blows exchanged,
      nearly all #many.v(clash)# in the air, but something #one.v(get)# by on either side.
      #both_wounds#.
  - motif: steel_one_note
    say:
      - >-
        #a.do(let)# fly a volley of blows, and #b.do(answer)# with another, until the two blades
        #many.v(set)# up one continuous scream. #both_wounds#.
  - >-
    #a.do(close)# with #b.him#, and short, savage strokes #many.v(pour)# in from both sides, too
    near and too fast for aiming. #both_wounds#.
  - motif: beast_simile
    say:
      - >-
        #a.do(fall)# upon #b.him#, and blow #one.v(tumble)# over blow from both sides, with no more
        caution than two banths show over one carcass. #both_wounds#.
  - >-
    #a.do(come)# on with a string of quick cuts, #b.do(reply)# with another, and it #one.v(become)#
    a question merely of who #one.v(can)# strike oftenest. #both_wounds#.
  - motif: dozen_blows same_thought
    say:
      - >-
        #a.do(launch)# an attack a dozen strokes long, only to find that #b.do(have)# begun one of
        the same length. #both_wounds#.
  - motif: steel_one_note
    say:
      - >-
        #a.do(attack)# at a pace which no arm could have kept up for long, and #b.do(reply)# at a
        hotter one, and from there the thing #one.v(mount)# stroke by stroke, the blades going
        faster and the aim growing wilder, until the separate notes of the steel #many.v(be)# lost
        in one long, harsh jangle. #both_wounds#.
  - when: a.chosen
    say:
      - motif: no_parrying_so_many
        say:
          - >-
            #a.do(see)# #b.him# make ready for a rush, and, rather than stand under so many blows,
            #a.v(hurl)# as many back. #both_wounds#.
  - when: b.chosen
    say:
      - motif: flail_simile
        say:
          - >-
            #a.do(gather)# #a.himself# for an onslaught, and #b.do(use)# the moment's warning to
            launch another, so that the swords #many.v(thresh)# together like flails. #both_wounds#.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - motif: art_abandoned
        say:
          - >-
            Wounds #many.v(have)# worn the polish from #a.his# swordplay and from #b.hers#, and what
            #one.v(follow)# #one.v(be)# a dogged, gasping bout of hewing, with no breath to spare
            for a parry. #both_wounds#.
  - when: crowd
    say:
      - >-
        #a.do(attack)# headlong and #b.do(answer)# in kind, so fast that #crowd# #many.v(lose)# all
        count of the strokes. #both_wounds#.
  - when: a.body=green b.body=green
    say:
      - motif: smith
        say:
          - >-
            Giant #one.v(crash)# against giant as #a.do(charge)# into #b.him#, and the two huge
            swords #many.v(rise)# and #many.v(fall)# like hammers in a mine. #both_wounds#.

flurry_thrust:
  - motif: up_the_middle
    say:
      - >-
        #a.do(come)# whirling in to the attack, and into the midst of it #b.do(put)# one straight
        thrust. #both_wounds#.
  - >-
    #a.do(advance)# behind a bristling hedge of cuts, and #b#, declining to parry any of them,
    #b.v(lunge)#. #both_wounds#.
  - motif: half_dozen_blows
    say:
      - >-
        #a.do(strike)# five or six times in a breath, and #b.do(answer)# with a single long, level
        thrust. #both_wounds#.
  - motif: fourth_stroke
    say:
      - >-
        #a.do(rush)# in hewing, but between the third blow and the fourth there #one.v(be)# a gap,
        and #b.do(thrust)# into it. #both_wounds#.
  - motif: up_the_middle nothing_for_defence
    say:
      - >-
        #a.do(set)# #a.own# sword so busily to striking that it #one.v(guard)# nothing, and
        #b.do(lunge)# in among the blows. #both_wounds#.
  - motif: up_the_middle
    say:
      - >-
        #a.do(lay)# on from both sides with great swinging blows, each of which #one.v(carry)# the
        sword a little wider than the one before, until there #one.v(be)# a lane down the middle of
        the attack as straight as an avenue in Helium, and along this lane #b.do(lunge)#.
        #both_wounds#.
  - motif: blow_to_a_step
    say:
      - >-
        #a.do(advance)# at the rate of two blows to a step. #b.do(make)# no attempt to match the
        pace, but #b.v(draw)# in #b.own# elbow, #b.v(steady)# the point in the midst of all that
        flying steel, and #b.v(send)# it forward with the whole weight of #b.own# body behind the
        hilt. #both_wounds#.
  - when: "b.body!=green"
    say:
      - >-
        #a.do(come)# on with a shower of blows. #b.do(put)# #b.own# head down under it and
        #b.v(drive)# forward behind the point. #both_wounds#.
  - motif: up_the_middle
    say:
      - >-
        #a.do(send)# #a.own# strokes swarming in from either hand, and #b.do(choose)# the short road
        up the middle with a lunge. #both_wounds#.
  - motif: comes_in_hewing
    say: >-
      #a.do(close)# in, cutting from right and left. #b.do(wait)# with the hilt drawn back to
      #b.own# hip until the range #one.v(be)# short, and then #b.v(stab)#. #both_wounds#.
  - motif: storm_simile up_the_middle
    say:
      - >-
        #a.do(launch)# into an attack, and #a.v(be)# in full career, with blow following blow, when
        #b.do(thrust)# blindly into the storm. #both_wounds#.
  - motif: volley
    say: >-
      #a.do(let)# fly a wild volley of cuts and #b.do(deliver)# one cold thrust, and neither attack
      #one.v(take)# the least notice of the other. #both_wounds#.
  - when: a.zone!=head
    say:
      - motif: blow_to_a_step
        say:
          - >-
            #b.do(drop)# low and #b.v(drive)# #b.own# point out on a stiff arm, and #a.do(run)#
            straight at it, hewing at every stride. #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #b.do(bend)# a knee to lunge, and so #b.v(give)# the stroke away. There #one.v(be)# time for
        a parry, but #a.do(spend)# it in striking, again and again. #both_wounds#.
  - when: b.chosen
    say:
      - motif: nothing_for_defence
        say:
          - >-
            #a.do(begin)# a rush of blows that #one.v(will)# plainly leave nothing over for a guard,
            and #b#, accepting the risk, #b.v(aim)# one deliberate thrust. #both_wounds#.
  - when: a.body=green b.body!=green
    say:
      - motif: up_the_middle
        say:
          - >-
            #a.do(set)# #a.own# huge sword flailing, and #b.do(duck)# in among the strokes and
            #b.v(thrust)# at full stretch. #both_wounds#.
  - when: b.state=failing
    say:
      - >-
        #a.do(let)# loose a torrent of blows. #b.do(be)# too spent to fend them off, and #b.v(can)#
        only straighten #b.own# arm and throw #b.own# weight behind it. #both_wounds#.

flurry_slash:
  - >-
    #a.do(come)# in with a rattle of quick blows, and #b.do(reply)# with a single cut that
    #one.v(have)# the whole weight of the shoulder behind it. #both_wounds#.
  - motif: turn_at_bay
    say:
      - >-
        #a.do(press)# forward with a rush of blows. #b.do(give)# back one step, and then another,
        drawing #b.own# sword a little farther behind #b.own# shoulder with each, until at the
        third, having retreated as far as #b.he# #b.v(intend)# to, #b.he# #b.v(set)# #b.own# heel
        and #b.v(let)# the edge go. #both_wounds#.
  - motif: half_dozen_blows two_blows_as_one
    say:
      - >-
        #b.do(venture)# a single cut, and #a.do(answer)# it with five or six, delivered almost in
        one motion. #both_wounds#.
  - motif: comes_in_hewing
    say: >-
      #a.do(crowd)# in, cutting thick and fast, and #b.do(lash)# out backhanded to clear some room.
      #both_wounds#.
  - motif: half_dozen_blows
    say: >-
      #b.do(raise)# #b.own# sword for one heavy cut, and #a.do(dart)# in to meet it with three or
      four quick ones. #both_wounds#.
  - when: "a.hurt!=saved"
    say:
      - >-
        #a.do(plunge)# into a long attack, and #a.v(be)# soon too deep in it, and too hungry for the
        stroke that #one.v(will)# end it, to heed #b.his# edge curving in from the side.
        #both_wounds#.
  - motif: cut_through_storm
    say:
      - >-
        #a.do(quicken)# the pace until #a.own# blows #many.v(flicker)# in from every quarter, and
        #b.do(send)# one broad cut through the midst of them. #both_wounds#.
  - motif: cut_through_storm no_parrying_so_many
    say:
      - >-
        #a.do(burst)# into a sudden onslaught, and #b.do(make)# no attempt to sort it out, stroke
        from stroke, but #b.v(hew)# at the middle of it. #both_wounds#.
  - motif: spin_on_heel
    say:
      - >-
        #a.do(attack)# with short, chopping strokes. #b.do(be)# driven round in a half circle, and
        #b.v(use)# the turn to put some weight into a slash. #both_wounds#.
  - motif: steel_one_note
    say:
      - >-
        #a.do(come)# in with short, chopping strokes, delivered from the elbow and so close together
        that the whistle of one #one.v(run)# into the whistle of the next, and #a.v(be)# still
        adding to their number when #b.his# sword, which #one.v(have)# been drawn far back out of
        the turmoil, #one.v(return)# in a single level cut. #both_wounds#.
  - >-
    With a grunt #b.do(bring)# #b.own# edge over, just as #a.do(break)# in, striking at everything
    in sight. #both_wounds#.
  - >-
    #a.do(make)# one furious pass after another, and in the middle of them #b.do(find)# room for one
    quick, drawing cut. #both_wounds#.
  - motif: cut_through_storm
    say:
      - motif: crossed_feet
        say:
          - >-
            #a.do(attack)# from the right, and from the left, and from the right again, crossing
            #a.own# feet and changing #a.own# ground so quickly that no thrust could have been aimed
            at so restless a mark, and it #one.v(be)# for this reason that #b.do(choose)# the edge,
            and #b.v(sweep)# it across the whole front of the attack. #both_wounds#.
  - when: a.chosen
    say:
      - motif: half_dozen_blows
        say:
          - >-
            #a.do(see)# #b.his# arm go back for a cut, and #a.v(dash)# in to answer it with five or
            six. #both_wounds#.
  - when: b.chosen
    say:
      - motif: no_parrying_so_many
        say:
          - >-
            #b.do(see)# #a.him# prepare for a rush, and #b.v(choose)# to stand and cut rather than
            guard against so many blows. #both_wounds#.
  - when: b.body=green a.body!=green
    say:
      - >-
        #b.do(start)# #b.own# long blade round in a single enormous arc, and #a.do(dash)# in to meet
        it, striking again and again. #both_wounds#.
  - when: stage=late
    say:
      - when: "a.state=hurt|failing"
        say:
          - motif: art_abandoned
            say:
              - >-
                The time for niceties #one.v(be)# long past. #a.do(flail)# away, and #b.do(heave)#
                one great cut in answer. #both_wounds#.
