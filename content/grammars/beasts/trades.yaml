# A beast and its foe both land.
$when: "a.beast"
wild_trade:
  - motif: two_blows_as_one
    say:
      - >-
        #a.do(attack)#, and in the same heartbeat so #b.v(do)# #b.name#. #wild_wounds#.
  - when: "!b.beast"
    say:
      - motif: no_wiser_course
        say:
          - >-
            #a.do(rush)#, and #b.do(fling)# up #b.own# sword and #b.v(strike)# full into the onset,
            there being no time to do anything wiser. #wild_wounds#.
      - motif: two_blows_as_one hurled_itself
        say:
          - >-
            #a.do(hurl)# #a.himself# at #b.him# in the very instant that #b.own# sword
            #one.v(start)# forward. #wild_wounds#.
      - motif: blow_for_blow oldest
        say:
          - >-
            #b.do(strike)#, and #a#, knowing no other answer, #a.v(give)# blow for blow.
            #wild_wounds#.
      - motif: science_thrown
        say:
          - >-
            #b.do(throw)# caution aside and #b.v(strike)#, and #a.do(be)# no slower. #wild_wounds#.
      - >-
        #b.do(start)# forward to attack, and #a.do(come)# more than half the way to meet #b.him#.
        #wild_wounds#.
      - motif: heedless_of_sword
        say:
          - >-
            #a.do(charge)# without a thought for the sword, and #b.do(step)# forward to meet the
            attack. #wild_wounds#.
      - motif: cannot_strike_unhurt
        say:
          - >-
            #b.do(cannot)# strike #a.him# without coming near enough to be mauled in return, and
            #b.he# #b.v(take)# the risk. #wild_wounds#.
      - when: "a.hurt=light|solid|grave|down b.hurt=light|solid|grave|down"
        say:
          - motif: just_as
            say:
              - >-
                #b.do(strike)# just as #a.do(close)#, and at that distance there #one.v(be)# no room
                for either to dodge. #wild_wounds#.
  - when: "!b.beast a.move=flurry b.move=flurry"
    say:
      - motif: science_thrown frenzy
        say:
          - >-
            #a.do(break)# into a frenzy, and #b.do(throw)# away all #b.own# science and #b.v(hew)#
            back at random. #wild_wounds#.
      - motif: frenzy blow_for_blow
        say:
          - >-
            #a.do(attack)# in a fury and #b.do(hack)# back as furiously, the blows going both ways
            too thickly to count. #wild_wounds#.
  - when: "!b.beast a.move=flurry b.move=thrust"
    say:
      - motif: storm_simile
        say:
          - >-
            #a.do(boil)# over with rage, and #b.do(send)# one straight thrust into the middle of the
            storm. #wild_wounds#.
      - motif: just_as storm_simile
        say:
          - >-
            #b.do(lunge)# just as #a.do(storm)# forward, striking at everything within reach.
            #wild_wounds#.
  - when: "!b.beast a.move=flurry b.move=slash"
    say:
      - motif: from_all_sides
        say:
          - >-
            #b.do(have)# time for one cut, and #a.do(have)# time to strike half a dozen ways at
            once. #wild_wounds#.
      - motif: hurled_itself
        say:
          - >-
            #a.do(hurl)# #a.himself# forward, striking again and again, straight through the sweep
            of #b.his# edge. #wild_wounds#.
  - when: "!b.beast a.move=thrust b.move=flurry"
    say:
      - >-
        #a.do(plunge)# straight in through the thick of #b.his# sword strokes. #wild_wounds#.
      - >-
        #b.do(be)# laying on with all speed when #a.do(drive)# in between two cuts. #wild_wounds#.
  - when: "!b.beast a.move=thrust b.move=thrust"
    say:
      - >-
        #a.do(lunge)#, and #b.do(lunge)# in the very same instant. #wild_wounds#.
      - motif: two_blows_as_one hurled_itself
        say:
          - >-
            #b.do(straighten)# #b.own# arm at the instant that #a.do(launch)# #a.himself#, too late
            for second thoughts on either side. #wild_wounds#.
  - when: "!b.beast a.move=thrust b.move=slash"
    say:
      - when: "b.hurt!=saved"
        say: >-
          #a.do(make)# a fresh rush, and #b.do(cut)# across the line of it without quite getting out
          of the way. #wild_wounds#.
      - motif: just_as
        say:
          - >-
            #a.do(shoot)# forward just as #b.his# edge #one.v(come)# down. #wild_wounds#.
  - when: "!b.beast a.move=slash b.move=flurry"
    say:
      - >-
        #b.do(drive)# in stroke after stroke, and #a.do(lash)# out once in reply. #wild_wounds#.
      - >-
        #b.do(press)# in, hacking, and #b.v(be)# too busy to mark #a.his# sidelong stroke.
        #wild_wounds#.
  - when: "!b.beast a.move=slash b.move=thrust"
    say:
      - motif: just_as
        say:
          - >-
            #b.do(thrust)# straight, just as #a.do(strike)# from the side. #wild_wounds#.
      - >-
        #b.do(be)# at the full stretch of a lunge when #a.do(slash)# at #b.him#. #wild_wounds#.
  - when: "!b.beast a.move=slash b.move=slash"
    say:
      - motif: spin_on_heel
        say:
          - >-
            #a.do(sweep)# by, slashing at #b.him# in passing, and #b.do(spin)# on #b.own# heel to
            slash back. #wild_wounds#.
      - motif: just_as
        say:
          - >-
            #b.do(swing)# the edge from the right just as #a.do(strike)# from the left.
            #wild_wounds#.
  - when: "!b.beast a.body=banth"
    say:
      - >-
        #a.do(surge)# roaring against #b.his# attack, so near that the great mane #one.v(brush)# the
        hilt. #wild_wounds#.
      - motif: cannot_strike_unhurt price
        say:
          - >-
            #b.do(attack)#, and #a.do(come)# to meet the stroke, as willing as all #a.own# kind to
            take a wound for the sake of giving one. #wild_wounds#.
  - when: "!b.beast a.body=banth !outnumbered"
    say:
      - >-
        #b.do(strike)# into a blur of yellow hide that #one.v(be)# already striking back.
        #wild_wounds#.
  - when: "!b.beast a.body=ape"
    say:
      - motif: heedless_of_sword
        say:
          - >-
            #a.do(have)# four arms, and #a.v(spare)# not one of them to ward off #b.his# sword.
            #wild_wounds#.
      - motif: between_the_arms
        say:
          - >-
            #b.do(carry)# the attack into the very reek of #a.his# huge body, where four hands
            #many.v(be)# waiting. #wild_wounds#.
      - motif: two_blows_as_one
        say:
          - >-
            Out #one.v(go)# #a.his# long arm, and out #one.v(go)# #b.his# sword in the same breath.
            #wild_wounds#.
  - when: "!b.beast a.body=sith"
    say:
      - >-
        #a.do(drive)# in sting foremost, and #b.do(strike)# into the wind of the wings.
        #wild_wounds#.
  - when: "!b.beast a.body=ulsio"
    say:
      - >-
        #a.do(leap)#, snapping, as #b.his# sword #one.v(come)# down. #wild_wounds#.
  - when: "b.beast"
    say:
      - motif: across_the_ground
        say:
          - >-
            Locked together, #a.name# and #b.name# #many.v(thrash)# across #ground#. #wild_wounds#.
      - motif: two_blows_as_one
        say:
          - >-
            #a.name# and #b.name# #many.v(fly)# at each other in the same instant. #wild_wounds#.
      - >-
        #a.do(rush)# in, and #b.do(meet)# the rush head on. #wild_wounds#.
      - >-
        The two beasts #many.v(close)#, with no thought of defence on either side. #wild_wounds#.
  - when: "!b.beast a.body=calot"
    say:
      - >-
        #a.do(bore)# in on #a.own# ten short legs, and #b.do(strike)# over the top of the gaping
        mouth. #wild_wounds#.
  - when: "!b.beast a.body=apt"
    say:
      - >-
        #a.do(clutch)# with both white hands to drag #b.him# on to the horns, and #b.he#
        #b.v(strike)# out instead of pulling back. #wild_wounds#.
  - when: "!b.beast a.body=plant_man"
    say:
      - >-
        #a.do(spring)# forward with arms and tail all writhing, and #b.do(strike)# at the blue body
        in the midst of them. #wild_wounds#.
  - when: "!b.beast a.body=thoat"
    say:
      - >-
        Out #one.v(shoot)# #a.his# long neck, with a squeal, and #b.do(strike)# past the open jaws.
        #wild_wounds#.
