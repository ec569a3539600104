# More of the commonest moments between a person and any beast.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(attack)# and #b.do(attack)#, with no thought of a guard. Between two fencers such an
        exchange would be called a blunder on both sides. #wild_wounds#.
      - >-
        #b.do(see)# #a.his# attack begin and #b.v(try)# to be the quicker, but the race #one.v(be)#
        a tie. #wild_wounds#.
      - >-
        #b.his# sword #one.v(be)# already on its way when #a.do(close)#. #wild_wounds#.
special_lands:
  - when: "a.beast !b.beast b.move=flurry|thrust|slash"
    say:
      - >-
        #b.do(choose)# to meet the #tool# with steel, but steel #one.v(do)# not stop #a.him#.
        #wound#.
      - >-
        #a.do(come)# on as though #b.do(have)# no sword at all. #wound#.
counter:
  - when: "!a.beast b.beast traded"
    say:
      - >-
        #b.do(have)# given no thought to #a.his# sword. #wound#.
      - >-
        #a.names# stroke #one.v(be)# only an instant behind. #wound#.
      - >-
        At such a distance #a.do(can)# hardly miss. #wound#.
fall:
  - when: "a.beast !b.beast"
    say:
      - >-
        #b.do(try)# to come on guard, but the blade #one.v(sink)#, and #b.he# #b.v(slide)# down
        after it on to #ground#.
      - >-
        #b.do(look)# round once, as if for something to lean on, and #b.v(pitch)# forward.
slain:
  - when: "a.beast !b.beast"
    say:
      - >-
        There #one.v(be)# no foot set on the neck, and no word spoken. #a.do(finish)# what #a.he#
        #a.v(have)# begun, and #b.do(die)#.
      - >-
        A warrior might have paused there, but #a.do(do)# not, and in a moment more #b.do(be)# dead.
aftermath:
  - when: "a.beast !b.beast b.fate=slain !crowd !witness"
    say:
      - >-
        Somewhere, perhaps, there #many.v(be)# people who #many.v(will)# expect #b.whom# for a
        season or two, and then leave off expecting.
  - when: "a.beast !b.beast b.fate=slain !crowd a.body!=thoat"
    say:
      - >-
        Barsoom #one.v(have)# little enough to feed its creatures on, and #one.v(waste)# nothing. By
        and by #a.do(be)# done, and #a.v(go)# to find somewhere to sleep.
  - when: "!a.beast b.beast a.state!=fresh a.body!=green"
    say:
      - >-
        #a.do(go)# over #a.own# limbs one at a time, and #a.v(find)# that all of them still
        #many.v(answer)#.
