# More of the commonest moments between a person and any beast.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - motif: no_school no_wiser_course
        say:
          - >-
            #a.do(rush)# in, and #b.do(answer)# with a blow instead of a guard, a choice for which
            any swordmaster would have had hard words. #wild_wounds#.
      - when: "a.hurt!=saved|nil b.hurt!=saved|nil"
        motif: two_blows_as_one
        say:
          - motif: who_struck_first
            say: >-
              #b.do(see)# #a.his# attack begin and #b.v(try)# to get #b.own# own blow in first, but
              the two #many.v(land)# together. #wild_wounds#.
      - >-
        #b.do(have)# already begun an attack, and #b.v(be)# past all thought of guarding, when
        #a.do(close)#. #wild_wounds#.
special_lands:
  - when: "a.beast !b.beast b.move=flurry|thrust|slash"
    say:
      - >-
        #b.do(stand)# to meet #a.him# with a blow, but no blow #one.v(will)# stop such a #tool#.
        #wound#.
      - motif: heedless_of_sword hurled_itself
        say:
          - >-
            #a.do(hurl)# #a.himself# into the #tool# as though #b# had no sword at all. #wound#.
counter:
  - when: "!a.beast b.beast traded"
    say:
      - motif: came_on
        say:
          - >-
            But #a.do(have)# not let #b.him# come on without striking a blow. #wound#.
      - >-
        #a.his# answering blow #one.v(be)# only an instant behind. #wound#.
      - >-
        #a.do(strike)# back at #b.him#, and at such a distance #a.v(can)# hardly miss. #wound#.
fall:
  - when: "a.beast !b.beast"
    say:
      - motif: sword_sinks strength_gone
        say:
          - >-
            #b.do(try)# to come on guard, but the blade #one.v(sink)#, and #b.he# #b.v(slide)# down
            after it on to #ground#.
      - >-
        #b.do(look)# round once, as if for something to lean on, and #b.v(pitch)# forward.
slain:
  - when: "a.beast !b.beast"
    say:
      - motif: foot_on_neck
        say:
          - >-
            There #one.v(be)# no foot set on the neck, and no word spoken. #a.do(kill)# #b.him#, and
            that #one.v(be)# all.
      - when: "b.fate!=surrendered"
        motif: no_quarter_known
        say:
          - >-
            A warrior might have paused over a fallen enemy, but #a.do(know)# nothing of quarter,
            and in a moment more #b.name# #b.v(be)# dead.
aftermath:
  - when: "a.beast !b.beast b.fate=slain !crowd !witness"
    say:
      - >-
        In a few days there #one.v(will)# be only a sword and some buckles to show who #one.v(have)#
        passed that way.
      - >-
        No song #one.v(will)# be made of it, though #b.name# #b.v(have)# fought as well as many who
        #many.v(get)# one.
      - motif: thought_of_home
        say:
          - >-
            Somewhere, perhaps, there #many.v(be)# people who #many.v(will)# expect #b.whom# for a
            season or two, and then leave off expecting.
  - when: "a.beast !b.beast b.fate=slain !crowd a.body!=thoat"
    say:
      - >-
        Barsoom #one.v(have)# little enough to feed its creatures on, and #one.v(waste)# nothing. By
        and by #a.do(have)# eaten, and #a.v(go)# to find somewhere to sleep.
  - when: "!a.beast b.beast a.state!=fresh a.body!=green"
    say:
      - >-
        #a.do(go)# over #a.own# limbs one at a time, and #a.v(find)# that all of them still
        #many.v(answer)#.
