# A stretch of fighting in which both are hurt, and b badly.
$when: "!a.beast !b.beast"

phase_trade:
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave"
    say:
      - >-
        #a.do(get)# #spell_harm.swap#, but #a.v(strike)# a heavier blow of #a.own# own, laying
        #b.his# #b.part# wide open.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave !b.first"
    say:
      - motif: dreadful
        say: >-
          #b.do(get)# near enough to give #a.him# #spell_harm.swap#, but it #one.v(be)# a perilous
          distance, and #b.he# #b.v(come)# back from it with #b.own# #b.part# streaming from a
          dreadful wound.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave a.pressing a.attacks>=3"
    say:
      - motif: dreadful
        say: >-
          #a.do(make)# rush after rush, and #a.v(get)# #spell_harm.swap#, but once #a.v(break)#
          clean through and #a.v(leave)# a dreadful wound in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave b.move=flurry|thrust|slash b.guards=0"
    say:
      - >-
        #b.do(stake)# everything on getting at #a.him#, and #b.v(succeed)# in inflicting
        #spell_harm.swap#, but #b.v(keep)# nothing back for defence, and #b.v(have)# #b.own# own
        #b.part# terribly torn.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave a.first b.last !a.pressing"
    motif: driven_back
    say:
      - >-
        #spell_when# #a.do(be)# forced back step by step, and #a.v(get)# #spell_harm.swap#; but
        #b.do(follow)# too closely, and #b.v(be)# stopped short by a frightful wound in the
        #b.part#.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave a.cuts=one pace!=wary"
    motif: close_quarters two_tallies
    say:
      - >-
        The fight #one.v(close)# to a savage tangle. #a.do(come)# out of it with #spell_harm.swap#,
        and #b.name# #b.v(reel)# away with a worse hurt in the #b.part#.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave a.first a.cuts=one"
    say:
      - >-
        #a.do(get)# #spell_harm.swap#, and #a.v(answer)# with a tremendous blow that #one.v(tear)#
        #b.his# #b.part# open.
  - when: "b.hurt=grave b.cuts!=two|many a.hurt!=grave b.first"
    say:
      - >-
        #spell_when# #b.do(take)# a fearful wound in the #b.part#, yet #b.v(fight)# on so stubbornly
        as to give #a.him# #spell_harm.swap#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one"
    say:
      - >-
        #spell_when# #b.do(have)# much the worse of it, for #b.he# #b.v(do)# no more than fret the
        skin of #a.his# #a.part#, and #b.v(receive)# a ghastly wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one span=short"
    say:
      - >-
        A few quick passes #many.v(leave)# #a.whom# with a cut that might be covered with a thumb. A
        whole hand would not cover the one that #a.he# #a.v(open)# in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one blood span=short"
    motif: what_followed
    say:
      - motif: dreadful
        say: >-
          There #one.v(follow)# a brief and violent scuffle. #a.do(get)# a scratch on the #a.part#
          out of it, and #b.name# a wound in the #b.part# that #one.v(be)# dreadful to look at.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one !b.first a.attacks=1"
    motif: one_chance
    say:
      - when: a.move!=flurry
        say: >-
          #a.do(wait)# for the chance of one telling attack, letting #a.own# #a.part# be grazed
          rather than spoil it, and #a.v(open)# a fearful gash in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one b.attacks>=2 b.move!=parry|defend"
    say:
      - >-
        #b.do(run)# one risk after another, and #b.v(draw)# a few drops from #a.his# #a.part#, and
        #b.v(have)# #b.own# own #b.part# horribly torn.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=one a.first"
    say:
      - >-
        There #one.v(be)# some even fencing, in which #a.do(be)# grazed; and then #b.do(misjudge)#
        an attack altogether and #b.v(take)# a frightful wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many b.state!=failing b.body!=green"
    motif: in_and_out
    say:
      - >-
        #b.do(flit)# in and out, pricking #a.whom# more than once, but #b.v(receive)# one wound in
        the #b.part# beside which those scratches #many.v(be)# nothing.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many b.last b.move!=parry|defend|stay"
    motif: grown_careless
    say:
      - >-
        #b.do(score)# one small success after another, and #b.v(grow)# bold on them, and #b.v(step)#
        full upon #a.his# sword, and #b.v(have)# #b.own# #b.part# ripped open.
  - when: "b.hurt=grave b.cuts=one a.hurt=light a.cuts=two|many !b.first !a.last b.zone!=head"
    motif: one_chance
    say:
      - >-
        #a.do(go)# doggedly forward, taking more than one small cut, for the sake of a single
        stroke; and it #one.v(go)# terribly deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid b.pressing pace!=wary b.move!=parry|defend"
    say:
      - motif: dreadful
        say: >-
          #b.do(fight)# #awhile# at a pace that nobody #one.v(can)# keep up, and #b.v(give)# #a.him#
          #spell_harm.swap#, but #b.v(leave)# gaps in #b.own# own guard, and through one of them
          #b.v(take)# a dreadful wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=one !b.first"
    say:
      - >-
        #a.do(force)# #a.own# way in to the distance that #a.he# #a.v(want)#, taking a deep wound in
        the #a.part#, and at that distance #a.own# sword #one.v(do)# appalling work upon #b.his#
        #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=one"
    say:
      - >-
        #spell_when# #a.do(be)# wounded deeply in the #a.part#, but #a.v(leave)# #b.him# with a
        still uglier hurt in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=one"
    motif: close_quarters
    say:
      - >-
        #a.do(shorten)# sword and #a.v(bore)# in, taking a gash in the #a.part# and giving #b.him# a
        worse one in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=two|many !outnumbered"
    say:
      - >-
        #a.do(be)# roughly handled #awhile#, and #a.v(get)# #spell_harm.swap#. #a.he# #a.v(land)#
        only a single blow in the whole passage, but that one #one.v(rip)# #b.his# #b.part# wide
        open.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=two|many b.last"
    motif: one_chance
    say:
      - >-
        #spell_when# #a.do(be)# hit and hit again, until #a.own# #a.part# #one.v(be)# streaming; but
        #a.he# #a.v(be)# watching all the while for one chance, and #a.v(take)# it, and #a.v(deal)#
        #b.whom# a terrible wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=solid a.cuts=two|many !b.first !a.last"
    say:
      - >-
        #b.do(land)# one stroke after another, the best of them laying open #a.his# #a.part#, but
        #b.v(be)# caught squarely by a single return, and #b.v(stagger)# back with a fearful wound
        in #b.own# own #b.part#.
  - when: "b.hurt=grave a.hurt=grave blood"
    motif: what_followed
    say:
      - >-
        There #one.v(follow)# some murderous work, and when it #one.v(slacken)#, the blood
        #one.v(be)# pouring from #a.his# #a.part# and from #b.his# #b.part#.
  - when: "b.hurt=grave a.hurt=grave pace!=wary"
    motif: no_defence two_tallies
    say:
      - >-
        #awhile# the fighting #one.v(go)# on as though neither of the fighters #one.v(expect)# to
        need a body afterward. #a.do(come)# out of it with #spell_harm.swap#, and #b.name# with
        #spell_harm#.
  - when: "b.hurt=grave a.hurt=grave a.cuts=one b.cuts=one span=short"
    say:
      - >-
        For a few passes the fighting #one.v(be)# such as flesh #one.v(cannot)# long endure. It
        #one.v(leave)# #a.him# with a ghastly wound in the #a.part#, and #b.him# with its fellow in
        the #b.part#.
  - when: "b.hurt=grave a.hurt=grave a.cuts=one b.cuts=one !outnumbered"
    say:
      - >-
        Each sword #one.v(get)# home before long, and terribly. #a.do(sway)#, with #a.own# #a.part#
        laid open; #b.do(sway)#, with #b.own# #b.part# no better; and the points #many.v(come)# up
        again.
  - when: "b.hurt=grave b.cuts=two|many"
    say:
      - >-
        #b.do(suffer)# one hurt after another, and #b.own# #b.part# #one.v(be)# horribly torn; but
        #b.he# #b.v(keep)# #b.own# sword at work through it all, and #b.v(give)# #a.him#
        #spell_harm.swap#.
  - when: "b.hurt=grave b.cuts=two|many a.pressing b.zone!=head"
    say:
      - >-
        #a.do(force)# the fighting, and #a.v(get)# #spell_harm.swap#; but #a.own# own sword
        #one.v(go)# home more than once, and terribly deep into #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=two|many a.pressing"
    motif: driven_back
    say:
      - >-
        #awhile# #b.do(be)# driven this way and that over #ground#, and #b.v(take)# one wound on top
        of another until #b.own# #b.part# #one.v(be)# a fearful sight, though #b.he# #b.v(turn)# at
        bay and #b.v(give)# #a.him# #spell_harm.swap#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=light a.guards<=1 a.pressing"
    motif: worst_of_several
    say:
      - >-
        #a.do(lay)# on with all #a.own# strength, careless of a scratch or so, and more than one of
        #a.own# blows #one.v(crash)# home; the worst of them #one.v(mangle)# #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=two|many !outnumbered pace!=wary a.guards<=1 b.guards<=1"
    motif: art_abandoned blood_trail no_defence two_tallies blood_on_ground
    say:
      - >-
        Caution #one.v(go)# by the board, and blood #one.v(spatter)# #ground#. #a.do(get)#
        #spell_harm.swap#; #b.do(get)# #spell_harm#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=light !outnumbered"
    say:
      - >-
        #awhile# #a.do(suffer)# nothing that #one.v(go)# deeper than the skin, and #a.v(deal)#
        #b.whom# #spell_harm#.
      - >-
        The swords #many.v(do)# very unequal work for a time. #a.do(be)# merely scratched, while
        #b.do(come)# away cut and cut again, and bleeding from the #b.part# in a stream.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=light"
    say:
      - >-
        #b.do(can)# do no more for a time than scratch #a.him#, while #b.own# own defence
        #one.v(go)# to pieces and #one.v(let)# in stroke upon stroke, and #b.own# #b.part#
        #one.v(be)# torn wide open.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=light a.cuts=one a.state!=failing a.body!=green
      !outnumbered"
    motif: in_and_out
    say:
      - >-
        #a.do(slip)# in and out of reach with no worse than a graze on the #a.part#, striking home
        more than once as #a.he# #a.v(go)#, and #a.v(leave)# a gaping wound in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=light a.cuts=one !outnumbered"
    say:
      - >-
        #b.do(graze)# #a.his# #a.part#, but that #one.v(be)# all the good that #b.he# #b.v(get)# of
        a brisk passage, and #b.he# #b.v(come)# out of it with #spell_harm#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=solid pace!=wary"
    motif: smith two_tallies
    say:
      - >-
        #awhile# the swords #many.v(fall)# like the hammers of two smiths. #a.do(come)# from under
        them with #spell_harm.swap#, and #b.name# with #spell_harm#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=solid a.cuts=one !b.first"
    say:
      - >-
        #a.do(fight)# #a.own# way in past a stroke that #one.v(open)# #a.own# #a.part#, and once
        there #a.v(make)# the most of it, giving #b.him# #spell_harm#.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=solid a.cuts=one"
    say:
      - >-
        #b.do(give)# #a.whom# #spell_harm.swap#, but #b.v(have)# the worse of a brutal scuffle, and
        #b.v(break)# away from it blood-streaked and stumbling, with #b.own# own #b.part# horribly
        mangled.
  - when: "b.hurt=grave b.cuts=two|many a.hurt=solid a.cuts=two|many pace!=wary"
    motif: breath_back no_defence
    say:
      - motif: dreadful
        say: >-
          #awhile# the fighting #one.v(be)# mere butchery, with one wound following another on both
          sides, and when it #one.v(stop)# for want of breath #a.do(be)# bleeding hard from the
          #a.part#, and #b.do(have)# a wound in the #b.part# that #one.v(be)# dreadful to see.
  - when: "b.hurt=grave b.cuts=many span=long place!=jetan_field"
    motif: to_and_fro blood_trail two_tallies red_trail
    say:
      - >-
        The struggle #one.v(go)# on and on, across #ground# and back. #a.do(get)# #spell_harm.swap#;
        #b.do(be)# hurt in one place after another, and in the #b.part# so badly as to leave a red
        trail.
  - when: "b.hurt=grave b.cuts=many span=long a.hurt=light"
    motif: worst_of_several
    say:
      - >-
        #a.do(wear)# #b.him# down by degrees, losing some skin #a.himself# but heaping one wound
        upon another, until a frightful gash in #b.his# #b.part# #one.v(be)# only the worst of
        several.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many a.hurt=solid a.guards<=1 b.guards<=1"
    motif: no_defence
    say:
      - >-
        #awhile# defence #one.v(count)# for very little, and blow after blow #one.v(go)# home.
        #a.do(take)# #a.own# share, and #a.v(be)# gashed in the #a.part#, but the most fearful
        stroke of all #one.v(find)# #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many a.hurt=solid|grave"
    motif: wet_hilt
    say:
      - >-
        #awhile# the swords #many.v(trade)# wound for wound, and the hilts #many.v(grow)# slippery.
        #a.his# #a.part# #one.v(be)# laid open, and #b.his# #b.part# frightfully torn.
  - when: "b.hurt=grave b.cuts=two|many a.cuts=two|many a.hurt=solid|grave"
    say:
      - motif: dreadful
        say: >-
          #spell_when# each sword #one.v(find)# its mark, and #one.v(find)# it again, and the work
          #one.v(be)# not stopped by a wound in #a.his# #a.part# that #one.v(bleed)# without
          ceasing, nor even by a dreadful one in #b.his# #b.part#.
      - >-
        #spell_when# #a.do(be)# wounded more than once, and badly in the #a.part#, but #a.v(keep)#
        #a.own# teeth set and #a.own# sword moving, and #a.v(do)# not draw off before #b.do(have)#
        been hit, and hit again, and #b.v(be)# bleeding terribly from the #b.part#.
      - >-
        #awhile# it #one.v(be)# hard to believe that swords #many.v(can)# do so much harm and leave
        anybody standing, for they #many.v(go)# home repeatedly on both sides, gashing #a.his#
        #a.part# and doing frightful execution upon #b.his# #b.part#.
