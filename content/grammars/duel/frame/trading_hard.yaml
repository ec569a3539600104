# A stretch of fighting in which both are hurt, and b badly.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave"
    say:
      - >-
        #a.do(be)# cut in the fighting that #one.v(follow)#, but #a.v(strike)# by far the heavier
        blow, laying #b.his# #b.part# wide open.
      - >-
        #a.do(make)# rush after rush, and #a.v(lose)# some blood by it, but once #a.v(break)# clean
        through and #a.v(leave)# a dreadful wound in #b.his# #b.part#.
      - >-
        #b.do(stake)# everything on getting at #a.him#, and #b.v(succeed)# in drawing blood, but
        #b.v(keep)# nothing back for defence, and #b.v(take)# a terrible wound in the #b.part#.
      - >-
        #a.do(be)# forced back step by step, and cut as #a.he# #a.v(go)#; but #b.do(follow)# too
        closely, and #b.v(be)# stopped short by a frightful wound in the #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            The fight #one.v(close)# to a savage tangle. #a.do(come)# out of it bleeding at the
            #a.part#, and #b.name# reeling from a far worse hurt in the #b.part#.
      - when: "a.first a.cuts=one"
        say:
          - >-
            #a.do(be)# harried for a time, and cut on the #a.part#, and #a.v(answer)# with a
            tremendous blow that #one.v(tear)# #b.his# #b.part# open.
      - when: "b.first"
        say:
          - >-
            #b.do(take)# a fearful wound in the #b.part#, yet #b.v(fight)# on so stubbornly as to
            draw blood from #a.him# in turn.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        There #one.v(follow)# a brief and violent scuffle. #a.do(get)# a scratch on the #a.part# out
        of it, and #b.name# a wound in the #b.part# that #one.v(be)# dreadful to look at.
      - >-
        #b.do(have)# much the worse of what #one.v(follow)#, for #b.he# #b.v(do)# no more than fret
        the skin of #a.his# #a.part#, and #b.v(receive)# a ghastly wound in the #b.part#.
      - >-
        #a.do(wait)# for the chance of one heavy stroke, letting #a.own# #a.part# be grazed rather
        than spoil it, and #a.v(open)# a fearful gash in #b.his# #b.part#.
      - >-
        #b.do(run)# one wild risk after another, and #b.v(draw)# a few drops from #a.his# #a.part#,
        and #b.v(have)# #b.own# own #b.part# horribly torn.
      - >-
        #a.do(take)# a cut in the next few passes that might be covered with a thumb. A whole hand
        would not cover the one in #b.his# #b.part#.
      - when: "a.first"
        say:
          - >-
            #a.do(be)# grazed in some even fencing; and then #b.do(lose)# #b.own# guard altogether
            and #b.v(take)# a frightful wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #b.do(flit)# in and out, pricking #a.whom# more than once, but #b.v(receive)# one wound in
        the #b.part# beside which those scratches #many.v(be)# nothing.
      - >-
        #b.do(score)# one small success after another, and #b.v(grow)# bold on them, and #b.v(step)#
        full into #a.his# answering stroke, which #one.v(rip)# #b.own# #b.part# open.
      - >-
        #a.do(go)# doggedly forward, taking one small cut and then another, for the sake of a single
        stroke; and it #one.v(go)# terribly deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid"
    say:
      - >-
        #b.do(fight)# for a time at a pace that nobody #one.v(can)# keep up, and #b.v(set)# #a.his#
        blood running freely, but #b.v(leave)# gaps in #b.own# own guard, and through one of them
        #b.v(take)# a dreadful wound in the #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            #a.do(force)# #a.own# way in to the distance that #a.he# #a.v(want)#, taking a deep cut
            in the #a.part#, and at that distance #a.own# sword #one.v(do)# appalling work upon
            #b.his# #b.part#.
          - >-
            #a.do(be)# cut deep in the #a.part# in the fighting that #one.v(follow)#, but that wound
            #one.v(be)# a small matter beside the one that #b.do(take)# in the #b.part#.
          - >-
            #a.do(shorten)# sword and #a.v(bore)# in, head down, taking a gash in the #a.part# and
            giving #b.him# a far worse one in the #b.part#.
      - when: "a.cuts=two|many"
        say:
          - >-
            #a.do(be)# cut more than once in the next passes, and deeply in the #a.part#. #a.he#
            #a.v(land)# only a single blow in return, but it #one.v(rip)# #b.his# #b.part# wide
            open.
          - >-
            #a.do(have)# a bad time of it, being hit and hit again, and deeply in the #a.part#; but
            #a.he# #a.v(be)# watching all the while for one chance, and #a.v(take)# it, and
            #a.v(deal)# #b.whom# a terrible wound in the #b.part#.
          - >-
            #b.do(land)# one stroke after another, the best of them deep in #a.his# #a.part#, but
            #b.v(be)# caught squarely by a single return, and #b.v(stagger)# back with a fearful
            wound in #b.own# own #b.part#.
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - >-
        There #one.v(follow)# some murderous work, and when it #one.v(slacken)# the blood
        #one.v(be)# pouring from #a.his# #a.part# and from #b.his# #b.part#.
      - >-
        For a space the fighting #one.v(be)# done as though nobody #one.v(expect)# to need a body
        afterward. #a.do(be)# frightfully cut in the #a.part#, and #b.name# in the #b.part#.
      - when: "a.cuts=one b.cuts=one"
        say:
          - >-
            For a few passes the fighting #one.v(be)# such as flesh #one.v(cannot)# long endure. It
            #one.v(leave)# #a.him# with a ghastly wound in the #a.part#, and #b.him# with its fellow
            in the #b.part#.
      - when: "a.cuts=one b.cuts=one !outnumbered"
        say:
          - >-
            Each sword #one.v(get)# home before long, and terribly. #a.do(sway)#, with #a.own#
            #a.part# laid open; #b.do(sway)#, with #b.own# #b.part# no better; and the points
            #many.v(come)# up again.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #a.do(force)# the fighting, and #a.v(be)# cut in doing so, but #a.v(get)# home more than
        once, and one of the strokes #one.v(go)# terribly deep into #b.his# #b.part#.
      - >-
        #b.do(be)# driven this way and that over #ground#, and though #b.he# #b.v(turn)# at bay and
        #b.v(draw)# blood from #a.him#, #b.he# #b.v(take)# one wound on top of another, and a
        fearful one in the #b.part#.
      - >-
        #a.do(lay)# on with all #a.own# strength, careless of being cut #a.himself#, and more than
        one of #a.own# blows #one.v(crash)# home; the worst of them #one.v(mangle)# #b.his#
        #b.part#.
      - >-
        #b.do(take)# one hurt after another, the worst of them a ghastly wound in the #b.part#, and
        #b.v(have)# only the poor consolation of cutting #a.him# too.
      - when: "!outnumbered"
        say:
          - >-
            Caution #one.v(go)# by the board. #a.do(be)# cut in the #a.part#; #b.do(be)# cut more
            than once, and so fearfully in the #b.part# that the blood #one.v(spatter)# #ground#.
      - when: "a.hurt=light"
        say:
          - >-
            #a.do(take)# nothing in the next passes that #one.v(go)# deeper than the skin, and
            #a.v(wound)# #b.him# more than once, most cruelly in the #b.part#.
          - >-
            #b.do(strike)# out wildly for a time and #b.v(do)# no more than scratch #a.him#, while
            #b.own# own guard #one.v(go)# to pieces and #one.v(let)# in stroke upon stroke, one of
            which #one.v(tear)# #b.own# #b.part# wide open.
          - >-
            The swords #many.v(do)# very unequal work for a time. #a.do(be)# merely scratched, while
            #b.do(come)# away bleeding from more than one new wound, and from the #b.part# in a
            stream.
          - >-
            #a.do(slip)# in and out of reach with no worse than a graze on the #a.part#, striking
            home more than once as #a.he# #a.v(go)#, and one of those strokes #one.v(leave)# a
            gaping wound in #b.his# #b.part#.
      - when: "a.hurt=light a.cuts=one"
        say:
          - >-
            #b.do(graze)# #a.his# #a.part#, but #b.v(have)# no other success, and #b.v(end)# the
            passage freshly wounded in more places than one, and frightfully in the #b.part#.
      - when: "a.hurt=solid"
        say:
          - >-
            The swords #many.v(fall)# like the hammers of two smiths. #a.do(take)# a deep cut in the
            #a.part#; #b.do(be)# hit more than once, and in the #b.part# far more gravely.
          - >-
            #a.do(fight)# #a.own# way in past a stroke that #one.v(open)# #a.own# #a.part#, and once
            there #a.v(hack)# away without mercy, so that #b.do(be)# wounded more than once, and
            dreadfully in the #b.part#.
          - >-
            #b.do(give)# #a.whom# a deep wound in the #a.part#, but #b.v(have)# the worse of a
            brutal scuffle, and #b.v(break)# away from it with #b.own# own #b.part# horribly gashed,
            and other hurts besides.
          - >-
            For a space the fighting #one.v(be)# mere butchery, and when it #one.v(stop)# for want
            of breath #a.do(be)# bleeding hard from the #a.part#, and #b.do(have)# fresh wounds to
            show, among them a hideous one in the #b.part#.
  - when: "b.hurt=grave b.cuts=many span=long"
    say:
      - >-
        The struggle #one.v(go)# on and on, across #ground# and back. #a.do(be)# cut in the course
        of it; but #b.do(be)# hurt in one place after another, and in the #b.part# so badly as to
        leave a red trail.
      - >-
        #a.do(wear)# #b.him# down by degrees, taking some hurt #a.himself# but heaping one wound
        upon another, until a frightful gash in the #b.part# #one.v(be)# only the worst of several.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many"
    say:
      - >-
        For a space defence #one.v(count)# for very little, and blow after blow #one.v(go)# home.
        #a.do(take)# #a.own# share, but the most fearful of them #one.v(find)# #b.his# #b.part#.
      - >-
        The swords #many.v(trade)# wound for wound until the hilts #many.v(be)# slippery. #a.do(be)#
        hurt worst in the #a.part#, and #b.name#, frightfully, in the #b.part#.
