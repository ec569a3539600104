# Spells in which only b is hurt, and only once: the longer lines.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one a.state!=failing"
    motif: in_and_out
    say:
      - >-
        #a.do(begin)# to move, to the left and to the right and in again, never twice by the same
        road, until #b.do(be)# turning like a traveller who hears steps on every side; and when a
        scratch #one.v(open)# on #b.own# #b.part#, #b.he# hardly #b.v(know)# from which direction it
        #one.v(have)# come.
  - when: "b.hurt=light b.cuts=one b.attacks=0 pace=wary a.move!=flurry"
    motif: driven_back false_retreat
    say:
      - >-
        #b.do(fall)# back across #ground# in the hope of tempting #a.him# into something rash, but
        #b.v(be)# followed at a sober pace, and #b.v(get)# nothing by the manoeuvre but a graze on
        #b.own# own #b.part#.
  - when: "b.hurt=light b.cuts=one !outnumbered a.guards>=1 b.guards>=1"
    motif: blades_feeling
    say:
      - motif: hiss
        say: >-
          #awhile# the blades #many.v(be)# so closely engaged that they #many.v(seem)# to be tied
          together at the tips, circling and slipping and catching again with a small continual
          hiss, and when they #many.v(fly)# apart it #one.v(be)# #b.name# who #b.v(have)# been
          touched, very lightly, on the #b.part#.
  - when: "b.hurt=light b.cuts=one span=long b.move=parry|defend"
    motif: high_and_low
    say:
      - >-
        #a.do(threaten)# high, and #a.v(threaten)# low, and #a.v(go)# on so with great patience, a
        shade faster at every change, feeling for the pace at which #b.his# defence #one.v(will)#
        begin to fray; and it #one.v(fray)# just enough to let in a scratch on the #b.part#.
  - when: "b.hurt=light b.cuts=one pace=wary !outnumbered"
    motif: watchful_feet
    say:
      - >-
        There #one.v(be)# far more watching than striking #awhile#, the feet sliding softly over
        #ground# and the points nodding to one another across a yard of air, and all that
        #one.v(come)# of it #one.v(be)# a slight cut on #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one"
    motif: always_late
    say:
      - >-
        #b.do(begin)# to lag a fraction behind #a.his# sword, so that each movement #one.v(have)# to
        be started before the last #one.v(be)# fairly finished, and in struggling to win back that
        lost instant #b.v(take)# a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.pressing"
    motif: driven_back
    say:
      - >-
        #a.do(come)# steadily on, taking every inch that #one.v(be)# yielded and at once demanding
        another, so that #b.do(be)# hurried backward over #ground# with no chance to set #b.own#
        feet, and somewhere in that retreat #b.v(take)# a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one b.guards>=1 pace=wary"
    motif: high_and_low now_this_now_that long_range
    say:
      - >-
        #awhile# #a.do(keep)# #a.own# arm long and #a.own# body well out of harm's way, and
        #a.v(play)# upon #b.his# guard from a distance, drawing it now up and now down, and
        #a.v(learn)# enough of its habits to send one hard stroke home to the #b.part#.
  - when: "b.hurt=solid b.cuts=one span=long b.attacks>=2"
    say:
      - >-
        #b.do(try)# more than once to take the fight into #b.own# own hands, but #b.v(can)# draw no
        blood from #a.him# by force or by speed, and between one thing and another #b.v(be)# wounded
        deeply in the #b.part#.
  - when: "b.hurt=solid b.cuts=one !outnumbered a.pressing b.guards>=1"
    motif: driven_back
    say:
      - >-
        #awhile# #b.do(go)# steadily backward with the swords ringing at every step; and in the
        midst of the ringing there #one.v(come)# one duller sound, and blood #one.v(start)# from a
        deep wound in #b.own# #b.part#.
  - when: "b.hurt=solid b.cuts=one pace=wary !outnumbered"
    motif: watchful_feet
    say:
      - >-
        For some time the fight #one.v(be)# carried on chiefly with the eyes and the feet, and so
        quietly that the one telling blow #one.v(seem)# to come from nowhere. It #one.v(be)#
        #a.hers#, and it #one.v(lay)# #b.his# #b.part# open.
  - when: "b.hurt=grave b.cuts=one"
    motif: always_late
    say:
      - >-
        #b.do(can)# do nothing right against #a.him# #awhile#, finding the distance always wrong and
        the moment always just gone by, and in the thick of these difficulties #b.v(receive)# a
        terrible wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.pressing a.attacks>=3"
    motif: siege_simile door_simile
    say:
      - >-
        #a.do(come)# on in a series of rushes, and though most of them #many.v(spend)# themselves to
        no purpose, there #one.v(be)# one that #one.v(go)# home as a ram goes through a rotten gate,
        and #one.v(leave)# a frightful wound in #b.his# #b.part#.
  - when: "b.hurt=grave b.cuts=one a.attacks=1 !outnumbered"
    motif: one_chance
    say:
      - >-
        #a.do(make)# no great show #awhile#, giving a step here and taking one there, and keeping
        #a.own# sword close at home; but #a.he# #a.v(be)# saving everything for a single attack, and
        when it #one.v(come)# it #one.v(do)# fearful execution upon #b.his# #b.part#.
