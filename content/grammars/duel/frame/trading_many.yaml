# A stretch of fighting in which both are hurt, neither badly, and one of them more than once.
$when: "!a.beast !b.beast b.hurt=solid"

phase_trade:
  - when: "b.cuts=two|many"
    say:
      - >-
        #a.do(push)# steadily forward, and #a.v(be)# cut on the way, but #a.v(get)# home more than
        once, and hardest in #b.his# #b.part#.
      - >-
        #b.do(give)# ground, #b.v(make)# a stand, and #b.v(give)# ground again, drawing blood from
        #a.him# but collecting fresh wounds of #b.own# own, the deepest in the #b.part#.
      - >-
        #a.do(take)# to following every stroke with a backhand, and though cut on the #a.part#
        #a.himself#, #a.v(get)# the trick through more than once, and #a.v(open)# #b.his# #b.part#
        with it.
      - when: "!outnumbered"
        say:
          - >-
            Science #one.v(be)# forgotten for a time in plain hard hitting. #a.do(be)# hurt in the
            #a.part#, and #b.do(be)# cut more than once, deepest in the #b.part#.
  - when: "b.cuts=two"
    say:
      - >-
        #a.do(storm)# at #b.his# guard and twice #a.v(break)# through it, once with a deep cut to
        the #b.part#, but #a.v(do)# not come off untouched #a.himself#.
      - >-
        #b.do(press)# in close enough to cut #a.his# #a.part#, but #b.v(be)# hit going in and hit
        again coming out, and #b.v(bleed)# freely from the #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            #a.do(give)# two wounds for one in the passes that #many.v(follow)#, taking a cut on the
            #a.part# and sinking the better of #a.own# own strokes deep in #b.his# #b.part#.
      - when: "a.cuts=two"
        say:
          - >-
            The fight #one.v(swing)# across #ground# and back, and each sword #one.v(get)# home
            twice on the journey. #a.do(come)# out of it cut on the #a.part#, and #b.name# bleeding
            hard from the #b.part#.
      - when: "a.first"
        say:
          - >-
            #a.do(be)# cut on the #a.part#, but #a.v(come)# back the fiercer for it, and #a.v(hit)#
            #b.whom# twice, once deep in the #b.part#.
  - when: "b.cuts=many a.cuts!=many"
    say:
      - >-
        #a.do(be)# cut on the #a.part# in the fighting that #one.v(follow)#, but #a.v(hit)# #b.him#
        three times at the least, and hardest in the #b.part#.
      - >-
        #b.do(seem)# for a time to be guarding always the place where the last blow #one.v(have)#
        fallen, and #b.v(be)# cut again and again, worst in the #b.part#, though #b.he# #b.v(do)#
        draw some blood from #a.him#.
  - when: "b.cuts=two|many a.hurt=light"
    say:
      - >-
        #a.do(lose)# only a little skin in the next passes, but #b.do(be)# cut more than once, and
        in the #b.part# deeply.
      - >-
        #a.do(work)# now high and now low, taking nothing worse than a scratch, and #a.v(wound)#
        #b.him# in more places than one, worst in the #b.part#.
      - >-
        #b.do(fight)# hard, but always a little short, so that #b.own# best stroke barely
        #one.v(graze)# #a.his# #a.part#, while #b.he# #b.himself# #b.v(take)# a deep cut in the
        #b.part#, and not that alone.
      - when: "a.cuts=one"
        say:
          - >-
            #b.do(get)# in one light touch on #a.his# #a.part#, but #b.v(be)# hit more than once in
            the same few passes, and #b.v(carry)# off a gash in the #b.part#.
  - when: "b.cuts=two|many a.hurt=solid"
    say:
      - >-
        #a.do(stand)# #a.own# ground and #a.v(trade)# blows, taking a deep cut in the #a.part#, and
        #a.v(give)# #b.him# one as deep in the #b.part#, with more besides.
      - >-
        #b.do(open)# #a.his# #a.part# in the course of a furious scramble, but #b.v(come)# out of it
        freshly cut in more places than one, and dripping from the #b.part#.
      - >-
        For a while every rush #one.v(be)# met by a rush, and the swords #many.v(go)# in where they
        #many.v(can)#. #a.do(be)# gashed in the #a.part#; #b.do(be)# gashed in the #b.part#, and not
        there only.
      - when: "b.first"
        say:
          - >-
            #b.do(be)# wounded, and #b.v(fight)# back so hotly as to lay open #a.his# #a.part#, but
            #b.v(cannot)# guard #b.himself# at that pace, and #b.v(end)# the passage with more
            than one new hurt, the worst in the #b.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=one"
    say:
      - >-
        #a.do(deal)# #b.him# one deep wound in the #b.part# in the passes that #many.v(follow)#, but
        #a.v(be)# hit more than once #a.himself#, and hardest in the #a.part#.
  - when: "a.hurt=solid a.cuts=two|many b.cuts=two|many"
    say:
      - >-
        Wound #one.v(follow)# wound until the footing #one.v(grow)# slippery. #b.do(take)# #b.own#
        worst in the #b.part#, and #a.name# in the #a.part#.
      - >-
        The swords #many.v(hack)# away until the breath #one.v(come)# in sobs. #a.do(be)# cut, and
        cut again, worst in the #a.part#; #b.do(fare)# no better, and #b.v(bleed)# most from the
        #b.part#.
  - when: "b.cuts=many a.cuts=two|many"
    say:
      - >-
        The cuts #many.v(come)# thick and fast for a time. #a.do(have)# #a.own# share of them, but
        the one that #one.v(stand)# out from the rest #one.v(be)# a gash in #b.his# #b.part#.
      - >-
        Time after time the swords #many.v(go)# in and #many.v(come)# back wet. #a.do(be)# marked on
        the #a.part#, among other places, and #b.do(bleed)# from several new wounds, chiefly from
        one in the #b.part#.
      - >-
        There #one.v(follow)# a dogged exchange of cut for cut, with no more art in it than in the
        felling of timber, which #one.v(leave)# #a.him# bleeding from the #a.part# and elsewhere,
        and #b.him# from several places, the #b.part# worst of all.
