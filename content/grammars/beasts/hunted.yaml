# More of the commonest moments between a person and any beast.
wild_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        Between two fencers such an exchange would be called a blunder on both sides, but #a.name#
        #a.v(know)# no other way of fighting, and #b.do(have)# been left no other. #wound#; at
        almost the same moment #wound.swap#.
      - >-
        #b.do(see)# the attack begin and #b.v(elect)# to race it. Neither #one.v(be)# the quicker:
        #wound.swap#; and in the same struggle #wound#.
      - >-
        The sword #one.v(be)# already on its way when #a.name# #a.v(close)#, and nothing
        #one.v(can)# call either back. #wound#, and in the same instant #wound.swap#.
special_lands:
  - when: "a.beast !b.beast b.move=flurry|thrust|slash"
    say:
      - >-
        #b.do(choose)# to meet the #tool# with steel, and steel #one.v(do)# not stop it; #wound#.
      - >-
        #a.do(come)# on through the sword as through a cobweb, and #wound#.
counter:
  - when: "!a.beast b.beast"
    say:
      - >-
        The sword #one.v(exact)# its price on the spot, and #wound#.
      - >-
        #a.names# blow #one.v(land)# an instant later, and #wound#.
      - >-
        Nor #one.v(do)# the blade miss so large a mark: #wound#.
fall:
  - when: "a.beast !b.beast"
    say:
      - >-
        The guard that #b.do(try)# to form #one.v(come)# apart half made, and #b.he# #b.v(slide)#
        down behind it on to #ground#.
      - >-
        #b.do(look)# round once for help that #one.v(be)# not coming, and #b.v(pitch)# forward.
slain:
  - when: "a.beast !b.beast"
    say:
      - >-
        There #one.v(be)# no foot set on the neck, and no word spoken. #a.name# #a.v(finish)# what
        #a.he# #a.v(have)# begun, and #b.do(die)#.
      - >-
        A warrior might have paused there, but #a.name# #a.v(do)# not, and in a moment more
        #b.do(be)# past all salves.
aftermath:
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - >-
        Somewhere, perhaps, there #many.v(be)# people who #many.v(will)# expect #b.name# for a
        season or two, and then leave off expecting.
      - when: "!crowd"
        say:
          - >-
            Barsoom #one.v(have)# little enough to feed its creatures on, and #one.v(waste)#
            nothing; by and by #a.do(be)# done, and #a.v(go)# to find somewhere to sleep.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(go)# over #a.own# limbs one at a time, hardly able to believe that all of them still
        #many.v(answer)#.
