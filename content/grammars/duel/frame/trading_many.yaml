# A stretch of fighting in which both are hurt, neither badly, and one of them more than once.
$when: "!a.beast !b.beast b.hurt=solid"

phase_trade:
  - when: "b.cuts=two|many a.pressing"
    say:
      - >-
        #a.do(push)# steadily forward, getting #spell_harm.swap#, but striking home more than once,
        and #b.his# #b.part# #one.v(be)# soon running with blood.
  - when: "b.cuts=two|many !b.pressing"
    motif: driven_back price
    say:
      - >-
        #b.do(give)# ground, #b.v(make)# a stand, and #b.v(give)# ground again, and #b.v(come)# out
        of it with #spell_harm#. #a.do(have)# paid for the advance with #spell_harm.swap#.
  - when: "b.cuts=two|many !outnumbered pace!=wary a.guards<=1 b.guards<=1"
    motif: no_defence two_tallies science_thrown art_abandoned
    say:
      - >-
        Science #one.v(be)# forgotten #awhile# in plain hard hitting. #a.do(get)# #spell_harm.swap#;
        #b.do(come)# off with #spell_harm#.
  - when: "b.cuts=two a.cuts=one b.zone!=head"
    motif: worst_of_several
    say:
      - >-
        #a.do(give)# two wounds for one, getting #spell_harm.swap#, and sinking the better of
        #a.own# own strokes deep in #b.his# #b.part#.
  - when: "b.cuts=two a.cuts=one a.pressing a.hurt=light"
    say:
      - >-
        #a.do(storm)# at #b.him# and twice #a.v(break)# through, leaving #b.his# #b.part# badly
        gashed, but #a.v(do)# not come off without a scratch #a.himself#.
  - when: "b.cuts=two a.cuts=one traded"
    say:
      - >-
        #b.do(press)# in close enough to give #a.him# #spell_harm.swap#, but #b.v(be)# hit twice for
        #b.own# pains, and #b.v(bleed)# freely from the #b.part#.
  - when: "b.cuts=two a.cuts=one a.first"
    say:
      - >-
        #a.do(get)# #spell_harm.swap#, but #a.v(come)# back the fiercer for it, and #a.v(hit)#
        #b.whom# twice, opening a wide gash in the #b.part#.
  - when: "b.cuts=two a.cuts=one a.last b.state=fresh"
    say:
      - >-
        #spell_when# #b.do(be)# wounded, and wounded again, and #b.own# #b.part# #one.v(be)#
        streaming before #b.he# #b.v(can)# make any reply; but then #b.he# #b.v(give)# #a.him#
        #spell_harm.swap#.
  - when: "b.cuts=two a.cuts=one b.first b.last"
    say:
      - >-
        #a.do(draw)# blood, and #a.v(be)# answered with #spell_harm.swap#, and #a.v(draw)# blood
        again, so that #b.do(be)# left with a badly gashed #b.part# and the worse of the argument.
  - when: "b.cuts=two a.cuts=two a.hurt=solid"
    motif: to_and_fro
    say:
      - >-
        The fight #one.v(swing)# across #ground# and back, and each sword #one.v(get)# home twice on
        the journey. #a.do(come)# out of it with a torn #a.part#, and #b.name# with a gash in the
        #b.part# that #one.v(bleed)# hard.
  - when: "b.cuts=two a.cuts=two a.hurt=solid"
    say:
      - >-
        #spell_when# two wounds #many.v(be)# given and two taken, and there #one.v(be)# little to
        choose between the gash in #a.his# #a.part# and the one in #b.his# #b.part#.
  - when: "b.cuts=many a.cuts=one !outnumbered"
    motif: what_followed
    say:
      - >-
        In a brisk passage #a.do(be)# hit only once, getting #spell_harm.swap#, but #a.v(go)#
        through #b.his# defence time after time, and #a.v(lay)# #b.his# #b.part# open.
  - when: "b.cuts=many a.cuts=one b.guards>=2"
    motif: always_late worst_of_several
    say:
      - >-
        #b.do(seem)# #awhile# to be guarding always the place where the last blow #one.v(have)#
        fallen, and #b.v(be)# wounded again and again, worst in the #b.part#, though #b.he#
        #b.v(do)# give #a.him# #spell_harm.swap#.
  - when: "b.cuts=two|many a.hurt=light a.cuts=two|many !outnumbered"
    motif: high_and_low now_this_now_that price
    say:
      - >-
        #awhile# #a.do(work)# now high and now low, and, at no worse cost than scratches,
        #a.v(leave)# #b.whom# with #spell_harm#.
  - when: "b.cuts=two|many a.hurt=light"
    motif: misjudged_distance hurts_besides what_followed
    say:
      - >-
        #b.do(begin)# to misjudge the distance, and in the passes that #many.v(follow)# #b.own# best
        stroke barely #one.v(graze)# #a.his# #a.part#, while #b.he# #b.himself# #b.v(take)# a deep
        wound in the #b.part#, and #b.v(be)# left bleeding elsewhere as well.
  - when: "b.cuts=two|many a.hurt=light"
    motif: hurts_besides
    say:
      - motif: got_off
        say:
          - when: "a.leads"
            say: >-
              #spell_when# #a.do(get)# off with #spell_harm.swap#. #b.do(be)# less fortunate, for
              the blood #one.v(be)# running freely from #b.own# #b.part#, and #b.he# #b.v(have)#
              been cut elsewhere as well.
  - when: "b.cuts=two|many a.hurt=light blood a.cuts=one !outnumbered"
    motif: next_passes
    say:
      - >-
        #a.do(lose)# only a little skin in the next passes, but #b.do(come)# out of them with
        #spell_harm#.
  - when: "b.cuts=two|many a.hurt=light a.cuts=one"
    say:
      - >-
        #b.do(get)# in one light touch on #a.his# #a.part#, but #b.v(be)# hit more than once
        #b.himself#, and #b.v(carry)# off a gash in the #b.part#.
  - when: "b.cuts=two|many a.hurt=light a.cuts=two|many"
    motif: price
    say:
      - >-
        #awhile# #b.do(can)# only prick #a.him# here and there, never deeply, and #b.v(be)# repaid
        for it with #spell_harm#.
  - when: "b.cuts=two|many a.hurt=light a.cuts=two|many"
    say:
      - >-
        #spell_when# #a.do(be)# scratched, and scratched again, but #a.own# own strokes
        #many.v(have)# more weight behind them. #b.name# #b.v(be)# hit more than once, and
        #b.v(have)# #b.own# #b.part# laid open.
  - when: "b.cuts=two|many a.hurt=solid a.cuts=one"
    motif: stands_fast hurts_besides
    say:
      - >-
        #a.do(stand)# #a.own# ground, taking a deep wound in the #a.part#, and #a.v(give)# #b.him# a
        bad one in the #b.part#, with more besides.
  - when: "b.cuts=two|many a.hurt=solid a.cuts=one"
    say:
      - >-
        #b.do(lay)# #a.his# #a.part# open in the course of a scramble, but #b.v(come)# out of it cut
        in more places than one, and dripping from the #b.part#.
  - when: "b.cuts=two|many a.hurt=solid a.cuts=one pace!=wary b.attacks>=2"
    motif: hurts_besides
    say:
      - >-
        #awhile# attack #one.v(be)# answered by attack, and the swords #many.v(go)# in where they
        #many.v(can)#. #a.do(be)# gashed in the #a.part#; #b.do(be)# gashed in the #b.part#, and not
        there only.
  - when: "b.cuts=two|many a.hurt=solid a.cuts=one b.first b.last"
    say:
      - >-
        #spell_when# #b.do(be)# wounded, and #b.v(fight)# back so hotly as to lay open #a.his#
        #a.part#, only to be wounded again, and #b.v(come)# out of the bargain with the blood
        running freely from #b.own# own #b.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(deal)# #b.him# one deep wound in the #b.part#, but #a.v(be)# hit more than once
        #a.himself#, and #a.v(come)# away with a torn #a.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many"
    motif: blood_trail worst_of_several blood_on_ground
    say:
      - >-
        #awhile# wound #one.v(follow)# wound, and fresh blood #one.v(spatter)# #ground#. The worst
        that #b.name# #b.v(take)# #one.v(be)# in the #b.part#, while #a.name# #a.v(be)# hardest hit
        in the #a.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        #a.do(give)# wounds and #a.v(take)# them, and #a.v(have)# no leisure to keep the count; but
        when the swords #many.v(part)#, #a.own# #a.part# #one.v(be)# badly torn, and so #one.v(be)#
        #b.his# #b.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many pace!=wary"
    motif: breath_back science_thrown art_abandoned
    say:
      - >-
        It #one.v(come)# to plain hacking, which #one.v(go)# on until every breath #one.v(be)# a
        sob. #a.do(be)# cut, and cut again, and #a.own# #a.part# #one.v(run)# with blood;
        #b.do(fare)# no better, and #b.v(have)# a gash in the #b.part# to show for it.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many pace=wary"
    motif: blood_on_harness
    say:
      - >-
        #awhile# the attacks #many.v(come)# at long intervals, but too many of them #many.v(go)#
        home, and by degrees both harnesses #many.v(darken)#. #a.do(be)# left with a deep wound in
        the #a.part#, and #b.name# with another in the #b.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many !outnumbered blood"
    say:
      - >-
        #spell_when# neither sword #one.v(can)# be kept out. Each #one.v(draw)# blood, and
        #one.v(come)# back for more, until #a.his# #a.part# and #b.his# #b.part# #many.v(be)# both
        laid open.
  - when: "b.cuts=many a.cuts=two|many a.hurt=light pace!=wary"
    say:
      - >-
        The cuts #many.v(come)# thick and fast #awhile#. #a.do(have)# #a.own# share of the small
        ones, but the one that #one.v(stand)# out from the rest #one.v(be)# a gash in #b.his#
        #b.part#.
  - when: "b.cuts=many a.cuts=two|many a.hurt=solid"
    motif: blade_comes_back_red worst_of_several
    say:
      - >-
        #spell_when# the swords #many.v(go)# in and #many.v(come)# back wet, over and over, and they
        #many.v(go)# deepest into #a.names# #a.part# and #b.names# #b.part#.
  - when: "b.cuts=many a.cuts=two|many a.hurt=solid blood"
    motif: woodcutter what_followed
    say:
      - >-
        There #one.v(follow)# a dogged exchange of wound for wound, as wearing as the felling of
        timber, which #one.v(leave)# #a.him# bleeding hard from the #a.part# and #b.him# from the
        #b.part#.
