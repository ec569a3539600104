# A stretch of fighting in which both are hurt, and b badly.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave"
    say:
      - >-
        #a.do(get)# #spell_harm.swap#, but #a.v(strike)# the heaviest blow of the passage, laying
        #b.his# #b.part# wide open.
      - when: "!b.first"
        say: >-
          #b.do(get)# near enough to give #a.him# #spell_harm.swap#, but it #one.v(be)# a perilous
          distance, and #b.he# #b.v(come)# back from it with #b.own# #b.part# streaming from a
          dreadful wound.
      - when: "a.pressing a.attacks>=3"
        say:
          - >-
            #a.do(make)# rush after rush, and #a.v(get)# #spell_harm.swap#, but once #a.v(break)#
            clean through and #a.v(leave)# a dreadful wound in #b.his# #b.part#.
      - when: "b.move=flurry|thrust|slash b.guards=0"
        say:
          - >-
            #b.do(stake)# everything on getting at #a.him#, and #b.v(succeed)# in inflicting
            #spell_harm.swap#, but #b.v(keep)# nothing back for defence, and #b.v(have)# #b.own# own
            #b.part# terribly torn.
      - when: "a.first b.last !a.pressing"
        say:
          - >-
            #a.do(be)# forced back step by step, and #a.v(get)# #spell_harm.swap#; but
            #b.do(follow)# too closely, and #b.v(be)# stopped short by a frightful wound in the
            #b.part#.
      - when: "a.cuts=one pace!=wary"
        say:
          - >-
            The fight #one.v(close)# to a savage tangle. #a.do(come)# out of it with
            #spell_harm.swap#, and #b.name# #b.v(reel)# away with a worse hurt in the #b.part#.
      - when: "a.first a.cuts=one"
        say:
          - >-
            #a.do(get)# #spell_harm.swap#, and #a.v(answer)# with a tremendous blow that
            #one.v(tear)# #b.his# #b.part# open.
      - when: "b.first"
        say:
          - >-
            The swords #many.v(close)#, and #b.do(take)# a fearful wound in the #b.part#, yet
            #b.v(fight)# on so stubbornly as to give #a.him# #spell_harm.swap#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #b.do(have)# much the worse of a few passes, for #b.he# #b.v(do)# no more than fret the skin
        of #a.his# #a.part#, and #b.v(receive)# a ghastly wound in the #b.part#.
      - >-
        A few quick passes #many.v(leave)# #a.whom# with a cut that might be covered with a thumb. A
        whole hand would not cover the one that #a.he# #a.v(open)# in #b.his# #b.part#.
      - when: "blood span=short"
        say:
          - >-
            There #one.v(follow)# a brief and violent scuffle. #a.do(get)# a scratch on the #a.part#
            out of it, and #b.name# a wound in the #b.part# that #one.v(be)# dreadful to look at.
      - when: "!b.first a.attacks=1"
        say:
          - >-
            #a.do(wait)# for the chance of one telling attack, letting #a.own# #a.part# be grazed
            rather than spoil it, and #a.v(open)# a fearful gash in #b.his# #b.part#.
      - when: "b.attacks>=2 b.move!=parry|defend"
        say:
          - >-
            #b.do(run)# one risk after another, and #b.v(draw)# a few drops from #a.his# #a.part#,
            and #b.v(have)# #b.own# own #b.part# horribly torn.
      - when: "a.first"
        say:
          - >-
            #a.do(be)# grazed in some even fencing; and then #b.do(misjudge)# an attack altogether
            and #b.v(take)# a frightful wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #b.do(flit)# in and out, pricking #a.whom# more than once, but #b.v(receive)# one wound in
        the #b.part# beside which those scratches #many.v(be)# nothing.
      - when: "b.last b.move!=parry|defend|stay"
        say:
          - >-
            #b.do(score)# one small success after another, and #b.v(grow)# bold on them, and
            #b.v(step)# full upon #a.his# sword, and #b.v(have)# #b.own# #b.part# ripped open.
      - when: "!b.first !a.last"
        say:
          - when: "b.zone!=head"
            say:
              - >-
                #a.do(go)# doggedly forward, taking one small cut and then another, for the sake of
                a single stroke; and it #one.v(go)# terribly deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid"
    say:
      - when: "b.pressing pace!=wary b.move!=parry|defend"
        say:
          - >-
            #b.do(fight)# for a time at a pace that nobody #one.v(can)# keep up, and #b.v(give)#
            #a.him# #spell_harm.swap#, but #b.v(leave)# gaps in #b.own# own guard, and through one
            of them #b.v(take)# a dreadful hurt in the #b.part#.
      - when: "a.cuts=one !b.first"
        say:
          - >-
            #a.do(force)# #a.own# way in to the distance that #a.he# #a.v(want)#, taking a deep
            wound in the #a.part#, and at that distance #a.own# sword #one.v(do)# appalling work
            upon #b.his# #b.part#.
      - when: "a.cuts=one"
        say:
          - >-
            #a.do(be)# wounded deeply in the #a.part#, but the same few passes #many.v(leave)#
            #b.him# with a still uglier hurt in the #b.part#.
          - >-
            #a.do(shorten)# sword and #a.v(bore)# in, taking a gash in the #a.part# and giving
            #b.him# a worse one in the #b.part#.
      - when: "a.cuts=two|many"
        say:
          - >-
            #a.do(be)# roughly handled for a time, and #a.v(get)# #spell_harm.swap#. #a.he#
            #a.v(land)# only a single blow in the whole passage, but that one #one.v(rip)# #b.his#
            #b.part# wide open.
      - when: "a.cuts=two|many b.last"
        say:
          - >-
            #a.do(have)# a bad time of it, being hit and hit again until #a.own# #a.part#
            #one.v(be)# streaming; but #a.he# #a.v(be)# watching all the while for one chance, and
            #a.v(take)# it, and #a.v(deal)# #b.whom# a terrible wound in the #b.part#.
      - when: "a.cuts=two|many !b.first"
        say:
          - >-
            #b.do(land)# one stroke after another, the best of them laying open #a.his# #a.part#,
            but #b.v(be)# caught squarely by a single return, and #b.v(stagger)# back with a fearful
            wound in #b.own# own #b.part#.
  - when: "b.hurt=grave a.hurt=grave"
    say:
      - when: "blood"
        say:
          - >-
            There #one.v(follow)# some murderous work, and when it #one.v(slacken)# the blood
            #one.v(be)# pouring from #a.his# #a.part# and from #b.his# #b.part#.
      - when: "pace!=wary"
        say:
          - >-
            For a space the fighting #one.v(be)# done as though nobody #one.v(expect)# to need a
            body afterward. #a.do(come)# out of it with #spell_harm.swap#, and #b.name# with
            #spell_harm#.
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
        #b.do(suffer)# one hurt after another, and #b.own# #b.part# #one.v(be)# horribly torn; but
        #b.he# #b.v(keep)# #b.own# sword at work through it all, and #b.v(give)# #a.him#
        #spell_harm.swap#.
      - when: "a.pressing"
        say:
          - when: "b.zone!=head"
            say:
              - >-
                #a.do(force)# the fighting, and #a.v(get)# #spell_harm.swap#; but #a.own# own sword
                #one.v(go)# home more than once, and terribly deep into #b.his# #b.part#.
          - >-
            #b.do(be)# driven this way and that over #ground#, and #b.v(take)# one wound on top of
            another until #b.own# #b.part# #one.v(be)# a fearful sight, though #b.he# #b.v(turn)# at
            bay long enough to give #a.him# #spell_harm.swap#.
      - when: "a.hurt=light a.guards<=1 a.pressing"
        say:
          - >-
            #a.do(lay)# on with all #a.own# strength, careless of a scratch or so, and more than one
            of #a.own# blows #one.v(crash)# home; the worst of them #one.v(mangle)# #b.his#
            #b.part#.
      - when: "!outnumbered pace!=wary a.guards<=1 b.guards<=1"
        say:
          - >-
            Caution #one.v(go)# by the board, and blood #one.v(spatter)# #ground#. #a.do(get)#
            #spell_harm.swap#; #b.do(get)# #spell_harm#.
      - when: "a.hurt=light"
        say:
          - >-
            For a while #a.do(suffer)# nothing that #one.v(go)# deeper than the skin, and
            #a.v(deal)# #b.him# #spell_harm#.
          - >-
            #b.do(can)# do no more for a time than scratch #a.him#, while #b.own# own defence
            #one.v(go)# to pieces and #one.v(let)# in stroke upon stroke, and #b.own# #b.part#
            #one.v(be)# torn wide open.
          - >-
            The swords #many.v(do)# very unequal work for a time. #a.do(be)# merely scratched, while
            #b.do(come)# away cut and cut again, and bleeding from the #b.part# in a stream.
      - when: "a.hurt=light a.cuts=one"
        say:
          - >-
            #a.do(slip)# in and out of reach with no worse than a graze on the #a.part#, striking
            home more than once as #a.he# #a.v(go)#, and #a.v(leave)# a gaping wound in #b.his#
            #b.part#.
          - >-
            #b.do(graze)# #a.his# #a.part#, but #b.v(have)# no further success, and #b.v(end)# the
            passage with #spell_harm#.
      - when: "a.hurt=solid pace!=wary"
        say:
          - >-
            The swords #many.v(fall)# like the hammers of two smiths. #a.do(come)# from under them
            with #spell_harm.swap#, and #b.name# with #spell_harm#.
      - when: "a.hurt=solid a.cuts=one !b.first"
        say:
          - >-
            #a.do(fight)# #a.own# way in past a stroke that #one.v(open)# #a.own# #a.part#, and once
            there #a.v(show)# no mercy, but #a.v(give)# #b.him# #spell_harm#.
      - when: "a.hurt=solid"
        say:
          - >-
            #b.do(give)# #a.whom# #spell_harm.swap#, but #b.v(have)# the worse of a brutal scuffle,
            and #b.v(break)# away from it blood-streaked and stumbling, with #b.own# own #b.part#
            horribly mangled.
      - when: "a.hurt=solid a.cuts=two|many pace!=wary"
        say:
          - >-
            For a space the fighting #one.v(be)# mere butchery, with one wound following another on
            both sides, and when it #one.v(stop)# for want of breath #a.do(be)# bleeding hard from
            the #a.part#, and #b.do(have)# a wound in the #b.part# that #one.v(be)# dreadful to see.
  - when: "b.hurt=grave b.cuts=many span=long"
    say:
      - when: "place!=jetan_field"
        say:
          - >-
            The struggle #one.v(go)# on and on, across #ground# and back. #a.do(get)#
            #spell_harm.swap#; #b.do(be)# hurt in one place after another, and in the #b.part# so
            badly as to leave a red trail.
      - when: "a.hurt=light"
        say:
          - >-
            #a.do(wear)# #b.him# down by degrees, losing some skin #a.himself# but heaping one wound
            upon another, until a frightful gash in #b.his# #b.part# #one.v(be)# only the worst of
            several.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many"
    say:
      - when: "a.hurt=solid"
        say:
          - when: "a.guards<=1 b.guards<=1"
            say:
              - >-
                For a space defence #one.v(count)# for very little, and blow after blow #one.v(go)#
                home. #a.do(take)# #a.own# share, and #a.v(be)# gashed in the #a.part#, but the most
                fearful stroke of all #one.v(find)# #b.his# #b.part#.
      - when: "a.hurt=solid|grave"
        say:
          - >-
            The swords #many.v(trade)# wound for wound until the hilts #many.v(be)# slippery.
            #a.his# #a.part# #one.v(be)# laid open, and #b.his# #b.part# frightfully torn.
