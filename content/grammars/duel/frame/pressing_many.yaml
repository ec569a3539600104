# A stretch of fighting in which only b is hurt, and more than once.
$when: "!a.beast !b.beast b.cuts=two|many"

phase_press:
  - when: "b.hurt=light b.cuts=two"
    motif: long_range
    say:
      - >-
        #a.do(slip)# the steel past #b.his# guard, and presently #a.v(slip)# it past again, but both
        times from too far off to do more than scratch.
  - when: "b.hurt=light b.cuts=two a.state!=failing a.body!=green"
    motif: in_and_out
    say:
      - >-
        #a.do(dart)# in and out of distance, never staying to drive a stroke home, and #a.v(sting)#
        #b.him# twice.
  - when: "b.hurt=light b.cuts=two"
    motif: hurts_besides
    say:
      - >-
        #spell_when# #b.do(be)# caught twice by the quickness of #a.his# hand, and #b.v(be)# lucky
        to get off with a grazed #b.part# and another scratch to match.
  - when: "b.hurt=light b.cuts=two"
    say:
      - >-
        #b.do(collect)# a pair of shallow cuts, and #b.v(give)# #a.whom# nothing in return.
  - when: "b.hurt=light b.cuts=two"
    motif: worst_of_several red_line
    say:
      - >-
        #a.do(be)# a shade too quick for #b.him# #awhile#, and #a.v(draw)# two thin lines of blood,
        the longer of them across the #b.part#.
  - when: "b.hurt=light b.cuts=two a.state!=failing a.body!=green"
    motif: circling
    say:
      - >-
        #a.do(circle)# #b.him#, darting in and out, and #a.v(get)# home twice without going much
        below the skin.
  - when: "b.hurt=light b.cuts=many"
    say:
      - >-
        #a.do(take)# to lighter strokes, and #a.v(send)# them early and from awkward quarters, until
        #b.do(be)# scratched like one who has pushed through thorns.
  - when: "b.hurt=light a.pressing"
    motif: driven_back
    say:
      - >-
        #b.do(give)# way before #a.him# across #ground#, picking up scratches as #b.he# #b.v(go)#.
  - when: "b.hurt=light b.move=parry|defend"
    say:
      - >-
        #a.do(find)# #b.his# guard loose at the edges, and #a.v(draw)# blood more than once, though
        never by anything worse than a graze.
  - when: "b.hurt=light a.move!=flurry b.after!=failing a.move=thrust"
    motif: hurts_besides
    say:
      - >-
        #a.do(take)# to pecking with the last few inches of the blade, from the wrist alone. It
        #one.v(be)# no way to kill anyone, but it #one.v(leave)# #b.him# smarting on the #b.part#
        and elsewhere.
  - when: "b.hurt=light b.cuts=many a.state!=failing a.body!=green"
    motif: in_and_out beast_simile
    say:
      - >-
        #awhile# #a.do(be)# in and out like a sith, a touch here and a touch there, until #b.do(be)#
        flecked with small cuts.
  - when: "b.hurt=light b.cuts=many b.after!=failing"
    say:
      - >-
        #a.do(touch)# #b.him# again and again. Not one of these cuts #one.v(be)# worth a bandage,
        not even the one that #one.v(sting)# #b.his# #b.part#, but they #many.v(begin)# to add up.
  - when: "b.hurt=light b.cuts=many"
    say:
      - >-
        #awhile# #a.do(whittle)# away at #b.him#, scratch by scratch, on the #b.part# and wherever
        else the sword #one.v(will)# reach.
  - when: "b.hurt=solid b.cuts=two span=short"
    say:
      - >-
        #a.do(get)# two strokes home in the space of a few passes, and the one that #one.v(find)#
        #b.his# #b.part# #one.v(go)# deep.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        #b.do(take)# a wound from #a.him#, and #b.v(have)# scarcely made up #b.own# mind how it
        #one.v(have)# been done before taking another. Blood #one.v(run)# freely from #b.own#
        #b.part#.
      - >-
        #a.do(wound)# #b.him# twice, as if to show that once #one.v(have)# been no accident, and
        #a.v(leave)# #b.his# #b.part# badly gashed.
      - >-
        #a.do(hit)# #b.him#, #a.v(shift)# ground, and #a.v(hit)# again from a new quarter, leaving
        #b.his# #b.part# running with blood.
  - when: "b.hurt=solid b.cuts=two"
    motif: always_late worst_of_several
    say:
      - >-
        #spell_when# #b.do(be)# twice too late for #a.his# sword, and #b.v(take)# the deeper of the
        two wounds in the #b.part#.
  - when: "b.hurt=solid b.cuts=two"
    motif: stolen_distance
    say:
      - >-
        #a.do(have)# the knack, #awhile#, of being always half a step from where #a.he# #a.v(be)#
        expected, and by that means #a.v(give)# #b.him# #spell_harm#.
  - when: "b.hurt=solid b.cuts=two"
    motif: blade_comes_back_red
    say:
      - >-
        #spell_when# #a.his# sword twice #one.v(go)# out and #one.v(come)# back wet, and #b.do(be)#
        left dripping from a gash in the #b.part#.
  - when: "b.hurt=solid b.cuts=two b.move=feint"
    motif: feint_ignored hurts_besides
    say:
      - >-
        #b.do(trust)# to a feint, and #b.v(get)# a deep wound in the #b.part# for it; nor
        #one.v(be)# that the only stroke that #a.do(get)# home.
  - when: "b.hurt=solid b.cuts=two b.move=open b.zone!=head"
    motif: feint_stumble
    say:
      - >-
        #a.do(land)# two blows, and #a.v(owe)# the better of them to guile, throwing #b.him# off
        balance with a feint and driving the steel deep into #b.his# #b.part#.
  - when: "b.hurt=solid b.move=defend|parry|stay"
    motif: worst_of_several
    say:
      - >-
        #b.do(try)# standing firm against #a.him# and #b.v(try)# giving ground by inches, and
        #b.v(be)# wounded either way, worst in the #b.part#.
  - when: "b.hurt=solid !b.pressing a.state=fresh|marked !outnumbered"
    motif: hurts_besides
    say:
      - >-
        #a.do(have)# it all #a.own# own way #awhile#, and #a.v(give)# #b.him# a gash in the
        #b.part#, with more besides.
  - when: "b.hurt=solid a.pressing pace!=wary"
    say:
      - >-
        #a.do(give)# #b.him# no chance to get settled, crowding one attack upon the heels of
        another, and #a.v(leave)# #b.him# with #spell_harm#.
  - when: "b.hurt=solid b.guards>=2 b.move=parry|defend"
    motif: hurts_besides
    say:
      - >-
        #b.do(guard)# with all #b.own# care, and it #one.v(be)# not enough. #a.his# sword
        #one.v(find)# a way in and #one.v(lay)# #b.his# #b.part# open, nor #one.v(be)# that the only
        blood that it #one.v(draw)#.
  - when: "b.hurt=solid b.move=stay"
    motif: thought_of_flight hurts_besides
    say:
      - >-
        #b.do(waver)# on the very edge of quitting the fight, and #b.v(have)# #b.own# #b.part# laid
        open for it; nor #one.v(be)# that the only blood that #a.his# sword #one.v(draw)#.
  - when: "b.hurt=solid pace=wary span=long !outnumbered"
    say:
      - >-
        Through a long spell of fencing #a.do(refuse)# to be hurried, and #a.v(pick)# #a.own#
        moments so well as to give #b.him# #spell_harm#, without losing a drop #a.himself#.
  - when: "b.hurt=solid b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        #a.do(find)# the range and #a.v(use)# it without mercy, so that #b.do(be)# soon bleeding in
        several places, and most from the #b.part#.
      - >-
        #a.do(take)# #b.his# defence apart piece by piece, drawing blood at each stage, and most
        freely from a wide gash in the #b.part#.
  - when: "b.hurt=solid b.cuts=many"
    motif: blood_on_harness
    say:
      - >-
        #a.do(land)# blow after blow. #b.do(keep)# #b.own# feet and #b.own# sword, but #b.own#
        harness #one.v(be)# growing dark, and a wound in #b.own# #b.part# #one.v(bleed)# steadily.
  - when: "b.hurt=solid|grave a.body=green b.body!=green"
    motif: great_height worst_of_several
    say:
      - >-
        #awhile# #a.his# blows #many.v(come)# down from a great height, like falling masonry.
        #b.do(cannot)# escape them all, and #b.v(take)# the heaviest in the #b.part#.
  - when: "b.hurt=solid|grave a.pressing pace!=wary"
    say:
      - >-
        #a.do(press)# closer and closer, allowing no pause in which a breath might be drawn or a
        grip shifted, and #a.v(leave)# #b.him# with #spell_harm#.
  - when: "b.hurt=solid|grave a.pressing"
    motif: storm_simile flier_simile
    say:
      - >-
        #b.do(labour)# against #a.his# attack like a flier beating into a gale, working hard and
        losing way for all that, and #b.v(come)# out of it with #spell_harm#.
  - when: "b.hurt=solid|grave span=long"
    motif: what_followed
    say:
      - when: "pace=wary"
        say: >-
          The fighting that #one.v(follow)# #one.v(be)# slow work, with many a check and many a
          wasted step, but #a.do(have)# all the best of it, and #a.v(give)# #b.whom# #spell_harm#.
  - when: "b.hurt=grave b.cuts=two span=short"
    motif: worst_of_several
    say:
      - >-
        #b.do(fail)# twice in a few passes to keep out #a.his# sword, and one of the failures
        #one.v(mean)# a terrible wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=two"
    say:
      - >-
        #a.do(press)# #b.him# hard and #a.v(strike)# home twice, fetching a perfect stream of blood
        from the #b.part#.
      - >-
        #b.do(try)# to work out of a bad position, but #b.v(be)# caught twice by #a.his# sword in
        the attempt, and #b.v(have)# #b.own# #b.part# horribly torn.
      - >-
        #a.do(find)# a weak place in #b.his# swordplay and #a.v(profit)# by it twice before it
        #one.v(can)# be mended, doing fearful damage to #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=two a.pressing"
    motif: driven_back worst_of_several
    say:
      - >-
        #b.do(fall)# back over #ground# before #a.his# sword, and #b.v(take)# two wounds in the
        retreat, one of them a fearful gash in the #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        #b.do(try)# by every means that #b.he# #b.v(know)# to keep #a.whom# off, and #b.v(get)#
        nothing for it but #spell_harm#.
  - when: "b.hurt=grave !outnumbered"
    say:
      - >-
        There #one.v(come)# a space in which #a.name# #a.v(can)# do no wrong. #a.own# sword
        #one.v(go)# home, and home again, and #b.his# #b.part# #one.v(be)# ripped wide open.
  - when: "b.hurt=grave b.cuts=many"
    motif: worst_of_several
    say:
      - >-
        #awhile# it #one.v(be)# less a duel than a punishment. #a.do(strike)# home again and again,
        and the worst of the blows #one.v(mangle)# #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=many"
    motif: driven_back
    say:
      - >-
        #spell_when# #b.do(lose)# ground before #a.his# onset, then the rhythm of #b.own# defence,
        and then a great deal of blood, as one wound #one.v(follow)# another and #b.own# #b.part#
        #one.v(be)# torn wide open.
