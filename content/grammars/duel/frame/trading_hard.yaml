# A stretch of fighting in which both are hurt, and b badly.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave"
    say:
      - >-
        #a.do(bleed)# in the fighting that #one.v(follow)#, but the stroke that #one.v(count)# for
        most #one.v(be)# #a.own# own, and it #one.v(lay)# #b.his# #b.part# wide open.
      - >-
        The fighting #one.v(cost)# #a.him# some blood, but one rush in the course of it
        #one.v(break)# clean through and #one.v(leave)# a dreadful wound in #b.his# #b.part#.
      - >-
        #b.do(stake)# everything on getting at #a.him#, and #b.v(succeed)# in drawing blood; but
        #b.he# #b.v(keep)# nothing back for defence, and #b.v(take)# a terrible wound in the
        #b.part#.
      - >-
        Step by step #a.do(be)# forced back, and #a.v(bleed)# for it; but the ground #one.v(be)#
        dearly bought, for #b.do(be)# cut frightfully in the #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            The fight #one.v(turn)# ugly. #a.do(come)# out of the tangle bleeding at the #a.part#,
            and #b.name# reeling from a far worse hurt in the #b.part#.
      - when: "a.first a.cuts=one"
        say:
          - >-
            #a.do(be)# cut on the #a.part#, and #a.v(answer)# with a tremendous blow that
            #one.v(tear)# #b.his# #b.part# open.
      - when: "b.first"
        say:
          - >-
            #b.do(take)# a fearful wound in the #b.part#, yet #b.v(fight)# on so stubbornly that
            #a.do(do)# not get away without bleeding too.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #a.do(get)# a scratch on the #a.part#. #b.do(get)# a wound in the #b.part# that #one.v(be)#
        dreadful to look at.
      - >-
        The trade could hardly have been more lopsided, for #b.do(do)# no more than fret the skin of
        #a.his# #a.part#, and #b.v(receive)# a ghastly wound in the #b.part#.
      - >-
        #a.do(fight)# for one great stroke, careless of small ones, and #a.v(pay)# only a grazed
        #a.part# for the fearful gash that #a.he# #a.v(leave)# in #b.his# #b.part#.
      - >-
        #b.do(run)# ruinous risks for the sake of a few drops from #a.his# #a.part#, and #b.v(have)#
        #b.own# own #b.part# laid wide open.
      - >-
        The cut that #a.do(take)# in those passes might be covered with a thumb. A whole hand would
        not cover the wound in #b.his# #b.part#.
      - when: "a.first"
        say:
          - >-
            After some even fencing, in which #a.do(be)# grazed, #b.do(lose)# #b.own# guard
            altogether and #b.v(take)# a frightful wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #b.do(prick)# #a.him# more than once, but all those scratches together #many.v(be)# nothing
        to the one terrible wound that #b.do(receive)# in the #b.part#.
      - >-
        #a.do(go)# doggedly in through one small cut after another, and #a.v(settle)# for them all
        with a single stroke that #one.v(lay)# #b.his# #b.part# open.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid"
    say:
      - >-
        #b.do(fight)# at a pace that #one.v(cannot)# be kept up. It #one.v(set)# the blood running
        freely from #a.him#, but it #one.v(leave)# gaps, and through one of them #b.do(take)# a
        dreadful wound in the #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            It #one.v(cost)# #a.him# a deep cut in the #a.part# to fight at the distance #a.he#
            #a.v(want)#, but at that distance #a.own# sword #one.v(do)# appalling work upon #b.his#
            #b.part#.
          - >-
            Blood #one.v(be)# drawn freely, and the cut in #a.his# #a.part# #one.v(be)# a deep one;
            but it #one.v(be)# nothing beside the wound that #one.v(open)# #b.his# #b.part#.
          - >-
            #a.do(shorten)# sword and #a.v(bore)# in, head down, taking a gash in the #a.part# and
            giving #b.him# a far worse one in the #b.part#.
      - when: "a.cuts=two|many"
        say:
          - >-
            #a.do(be)# cut more than once, and deeply in the #a.part#; yet the one wound that #a.he#
            #a.v(give)# #b.him#, in the #b.part#, #one.v(be)# worse than any of them.
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - >-
        It #one.v(be)# murderous work, and when it #one.v(slacken)# the blood #one.v(be)# pouring
        from #a.him# and from #b.him# alike, fastest from #a.his# #a.part# and #b.his# #b.part#.
      - when: "a.cuts=one b.cuts=one"
        say:
          - >-
            No one could keep up such fighting for long. It #one.v(leave)# #a.him# with a ghastly
            wound in the #a.part#, and #b.him# with its fellow in the #b.part#.
      - when: "a.cuts=one b.cuts=one !outnumbered"
        say:
          - >-
            Each sword #one.v(get)# home once, and terribly. #a.do(sway)#, with #a.own# #a.part#
            laid open; #b.do(sway)#, with #b.own# #b.part# no better; and the points #many.v(come)#
            up again.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #a.do(get)# home more than once, though not without bleeding for it, and the stroke that
        #one.v(reach)# #b.his# #b.part# #one.v(be)# a terrible one.
      - >-
        #b.do(take)# one hurt after another, the worst of them a ghastly wound in the #b.part#, and
        #b.v(have)# only the poor consolation of making #a.him# bleed too.
      - when: "!outnumbered"
        say:
          - >-
            Caution #one.v(go)# by the board. #a.do(be)# cut, and #b.do(be)# cut more than once, and
            worst of all in the #b.part#, where the wound #one.v(be)# a fearful one.
      - when: "a.hurt=light"
        say:
          - >-
            #a.do(take)# nothing that #one.v(go)# deeper than the skin, and #a.v(wound)# #b.him#
            more than once, most cruelly in the #b.part#.
          - >-
            The swords #many.v(do)# very unequal work, for #a.do(be)# merely scratched, while
            #b.do(come)# away bleeding from more than one wound, and from the #b.part# in a stream.
      - when: "a.hurt=light a.cuts=one"
        say:
          - >-
            A graze on #a.his# #a.part# #one.v(be)# all that #b.do(have)# to set against wound upon
            wound, one of them a frightful gash in the #b.part#.
      - when: "a.hurt=solid"
        say:
          - >-
            The swords #many.v(fall)# like the hammers of two smiths. The worst that #a.do(take)#
            #one.v(be)# a deep cut in the #a.part#; the worst of #b.his# wounds, in the #b.part#,
            #one.v(be)# far graver.
  - when: "b.hurt=grave b.cuts=many span=long"
    say:
      - >-
        The struggle #one.v(go)# on and on, across #ground# and back. #a.do(bleed)# for it; but
        #b.do(be)# hurt in one place after another, and in the #b.part# so badly as to leave a red
        trail.
      - >-
        By degrees, and not without paying, #a.do(heap)# one wound upon another, until the great
        gash in #b.his# #b.part# #one.v(be)# only the worst of several.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many"
    say:
      - >-
        For a space defence #one.v(count)# for very little. Blow after blow #one.v(go)# home, and
        #a.do(take)# #a.own# share of them, but none #one.v(be)# more fearful than that which
        #one.v(find)# #b.his# #b.part#.
      - >-
        #a.name# and #b.name# #many.v(trade)# wound for wound until the hilts #many.v(be)# slippery,
        and one frightful stroke #one.v(lay)# #b.names# #b.part# open.
