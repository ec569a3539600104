# Falls, last words and old wounds, between a sword and a beast.
fall:
  - when: "!a.beast b.beast b.body!=sith"
    say:
      - motif: fight_gone
        say:
          - >-
            #b.do(drag)# #b.himself# along for a yard, and for another, on limbs that #many.v(seem)#
            not to know when they #many.v(be)# beaten; then they #many.v(fold)# all together, and
            #b.he# #b.v(sink)# upon #ground#.
      - >-
        #b.do(shudder)# to the end of every limb, #b.v(stand)# a moment braced, with head low, and
        then #b.v(roll)# slowly over and #b.v(lie)# heaving.
  - when: "!a.beast b.beast b.body!=sith|ulsio"
    say:
      - >-
        #b.do(give)# a high, wondering cry, #b.v(turn)# twice about as if to find what #one.v(have)#
        done this, and #b.v(go)# down with a crash that #one.v(shake)# #ground#.
  - when: "!a.beast b.beast b.body!=ulsio"
    say:
      - >-
        #b.do(crash)# down.
  - when: "a.beast !b.beast"
    say:
      - motif: sword_dropped strength_gone
        say:
          - >-
            The sword #one.v(fly)# from #b.his# hand and #one.v(go)# tumbling away over #ground#.
            #b.do(take)# one step after it, with an arm held out, and #b.v(fall)# on #b.own# face.
      - >-
        #b.do(go)# down.
  - when: "a.beast !b.beast b.pov"
    say:
      - motif: not_rise knees_give strength_gone
        say:
          - >-
            #b.do(know)# that whoever #one.v(fall)# before such an enemy #one.v(do)# not commonly
            get up, and #b.v(fight)# to keep #b.own# feet with everything that #b.he# #b.v(have)#
            left; but #b.own# knees #many.v(give)# way, and down #b.he# #b.v(go)#.
aftermath:
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - motif: own_sword_cleaned
        say:
          - >-
            For a long while #a.do(cannot)# believe that #b.do(will)# not get up again, and
            #a.v(stand)# with the point ready, starting at every twitch of the limbs. Only when they
            #many.v(be)# quite still #a.v(do)# #a.he# wipe the sword.
      - when: "b.body!=thoat|plant_man"
        motif: beast_age
        say:
          - >-
            Seen at leisure, #b.do(prove)# a gaunt and battered creature, which #one.v(have)# fought
            for every mouthful on a world with few to give; and #a.do(look)# down at the carcass
            with something not far from fellowship.
  - when: "!a.beast b.beast b.fate=spared|fled !live !crowd"
    say:
      - >-
        #a.do(go)# away backward for the first fifty paces, with the sword out, and for a great many
        days afterward #a.v(turn)# quickly at any sound behind #a.him#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(draw)# the back of an unsteady hand across #a.own# eyes, and #a.v(listen)# for a
        little to the blood still hammering in #a.own# ears, for it #one.v(be)# the sound of being
        alive, and for the present that #one.v(be)# enough.
      - >-
        Some nights #many.v(will)# pass before #a.do(can)# lie down without first making sure of
        what #one.v(be)# behind #a.him#.
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - when: "!outnumbered"
        motif: song
        say:
          - >-
            No song #one.v(will)# be made of the fight, and no enemy #one.v(will)# boast of it.
            There #one.v(be)# only a good sword lying on #ground#, with the grip still warm, and a
            beast that #one.v(have)# no use for swords.
      - motif: oldest
        say:
          - >-
            Barsoom #one.v(have)# been killing its children in this fashion since before the
            building of the first city, and #one.v(make)# no more of #b.him# than of any of the
            others.
  - when: "a.beast !b.beast b.fate=spared"
    say:
      - when: "!crowd"
        say:
          - >-
            How long #b.do(lie)# there #b.he# #b.v(will)# never know; but a time #one.v(come)# when
            one hand #one.v(can)# be moved, and the hand #one.v(go)# out over #ground#, feeling for
            the sword.
recall:
  - when: "!a.beast b.body=banth|calot|ulsio|apt"
    say:
      - motif: wound_noticed
        say:
          - >-
            #b.do(catch)# the smell of the blood from #a.his# #a.old#, and #b.v(grow)# bolder.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(try)# to spare #a.own# hurt #a.old#, but every sudden movement #one.v(wake)# the
        wound, and against such an enemy all movements #many.v(be)# sudden.
  - when: "!a.beast b.beast a.pov !outnumbered"
    say:
      - >-
        #a.his# #a.old# #one.v(throb)# and #one.v(burn)#, for there #one.v(be)# nothing clean about
        the wounds that a beast #one.v(give)#.
  - when: "a.beast"
    say:
      - motif: wound_guarded wound_drips
        say:
          - >-
            #a.do(seem)# not to notice that #a.own# wounded #a.old# #one.v(be)# dripping steadily.
  - when: "a.beast a.old!=head"
    say:
      - motif: wound_guarded
        say:
          - >-
            #a.do(move)# crookedly now, for ever edging round to keep #a.own# wounded #a.old# out of
            harm's way.
