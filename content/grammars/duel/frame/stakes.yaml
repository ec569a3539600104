# Quarrels told at length, and those that belong to one place.
$when: "!a.beast !b.beast !live"

opening:
  - when: a.body!=green b.body!=green
    say:
      - >-
        It #one.v(have)# been sworn between #b.him# and #a.him#, on the night of the fleet's
        destruction, by the light of the last ship going down, that whoever #one.v(have)# given the
        signal to scatter should answer for it with the sword; and now the log of the flagship
        #one.v(have)# been found, and each #one.v(have)# read it differently.
  - >-
    Three times the friends of both parties #many.v(have)# carried terms to and fro, and three times
    the terms #many.v(have)# come back with something added, until at length the friends
    #many.v(have)# given it up and gone home, and #b.name# and #a.name# #many.v(be)# left with two
    swords and room to use them.
  - when: place!=arena|jetan_field
    say:
      - >-
        #a.name# #a.v(have)# sworn before a whole court to bring back the seal of a murdered jed or
        never to come back at all, and #a.v(have)# hunted it through four cities and the tents of
        two hordes, always a day too late, to find it at last hanging openly from #b.names# harness.
  - >-
    There #one.v(have)# been a time when #a.name# would have gone down the Iss for #b.him# without
    asking the reason; but since then a gate #one.v(have)# been opened in the night, and a garrison
    killed in its sleeping silks, and one officer found next morning alive and rich.
  - >-
    Word #one.v(have)# gone round every wine shop from Zodanga to the polar ice that #b.name#
    #b.v(have)# killed nineteen in fair fight and #b.v(be)# looking for a twentieth, and #a.name#,
    who #a.v(have)# carried home the nineteenth, #a.v(have)# sent back word that the search
    #one.v(can)# stop.
  - when: "place!=dor|ice|omean|kaol|pits|deck|bantoom|korad|quays"
    say:
      - >-
        By the law of the beaten city its people #many.v(be)# to go into the mines, all of them,
        down to the children just out of the shell, unless one #one.v(can)# be found to stand
        against the conqueror's champion; and when the herald #one.v(have)# cried it twice in vain,
        #a.name# #a.v(walk)# out to #b.him#.
  - >-
    For nine years #a.name# #a.v(have)# pulled at a chain in the radium workings, and through all of
    them #a.v(have)# kept the right hand supple by fencing in the dark with a splinter of rock,
    against the day when #b.name#, who #b.v(have)# sold the whole company there, should be standing
    three paces off.
  - >-
    One word of regret would mend it even now, and very likely either would speak it if the other
    would speak first; but the thing #one.v(have)# been said in the hearing of too many, and so
    #b.name# #b.v(draw)#, with a heavy face, and #a.name# #a.v(draw)# in answer.
  - when: place!=arena|jetan_field
    say:
      - >-
        #a.name# #a.v(have)# been offered a pardon, a command and a palace on the scarlet lawns, all
        for the name of the one who #one.v(have)# hidden the jeddak's heir, and #a.v(have)# refused
        them in that order, so that the usurper #one.v(have)# nothing left to send but #b.him#.
  - >-
    #b.name# #b.v(have)# drawn first. Nothing else about the quarrel #one.v(be)# ever agreed.
  - when: place!=arena|jetan_field
    say:
      - >-
        The pumps of a whole province #many.v(have)# been stopped for eleven days, and the orchards
        #many.v(be)# dropping their leaves along three hundred haads of waterway, while the one
        engineer who #one.v(can)# start them again #one.v(lie)# bound somewhere close at hand; and
        when #a.name# #a.v(come)# to fetch him, the way #one.v(be)# barred, for #b.name#
        #b.v(stand)# in it with a drawn sword.
      - >-
        All night and all the day before #a.name# #a.v(have)# been pursued, and #a.v(have)# thrown
        away in turn the furs, the food and the empty pistol, keeping only the sword and the
        despatch; and now, with #b.him# close behind and no more breath for running, #a.he#
        #a.v(turn)# about.
      - when: "!indoors place!=deck|dor|bantoom"
        say:
          - >-
            The truce #one.v(have)# still a zode to run when #a.name# #a.v(come)# upon #b.him#
            counting the sentries and marking them down on a strip of hide, and since the one
            #one.v(cannot)# be allowed to go back with such a list, and the other #one.v(will)# not
            give it up, the truce #one.v(end)# there.
      - >-
        #a.name# #a.v(have)# come to kill #b.him#, and #a.v(say)# so.
  - when: place=arena
    say:
      - >-
        For ten days the games #many.v(have)# been going on, and of the hundred captives who
        #many.v(have)# been driven in at the gate on the first morning only #b.name# and #a.name#
        #many.v(be)# left, to whom a keeper now #one.v(throw)# down two swords, with the news that
        one #one.v(may)# go free.
      - >-
        #b.name# #b.v(have)# been the darling of the benches for three seasons, and #a.name#
        #a.v(have)# been bought that week from a passing caravan, for less than the price of a
        thoat, to be the next opponent.
      - >-
        Through the bars of neighbouring cages #b.name# and #a.name# #many.v(have)# talked for many
        nights of home, and #many.v(have)# grown to be something like friends; and the master of the
        games, having heard of it, #one.v(have)# made the match.
      - >-
        The sentence upon #a.him# #one.v(be)# death, but the judges #many.v(have)# allowed the old
        alternative of the sand, and #b.name# #b.v(be)# waiting there to see that it #one.v(come)#
        to the same thing.
  - when: place=jetan_field
    say:
      - >-
        The player of the black #one.v(have)# pondered for a long while, with a finger on the little
        board before him, and then #one.v(call)# the move that #one.v(send)# #a.him# three squares
        forward, on to the very one where #b.name# #b.v(stand)#; and by the law of Manator it
        #one.v(cannot)# hold both.
      - >-
        Behind #a.him#, two squares off and with no other piece to cover her, #one.v(stand)# the
        Princess, whose liberty #one.v(be)# the stake of the game; and #b.name# #b.v(have)# just
        been moved in.
      - >-
        #a.name# #a.v(have)# volunteered for the game as the only way out of the pits of Manator,
        and #a.v(have)# stood through thirty moves, watching the squares emptied on either hand,
        before the herald #one.v(cry)# the one that #one.v(bring)# #b.him# across the line.
      - >-
        The move #one.v(be)# called. #b.name# #b.v(step)# into #a.names# square.
  - when: place=deck b.body!=green
    say:
      - >-
        The helmsman #one.v(have)# been bribed, and the ship #one.v(have)# been creeping off her
        course since midnight toward a port where every soul aboard #one.v(will)# be sold;
        #a.name# #a.v(have)# just read the truth in the compass, and #a.v(look)# up from it to
        find #b.him# standing by with a bare blade.
  - when: place=throne_room
    say:
      - >-
        Before the whole court #a.name# #a.v(have)# walked up the length of the hall, past guards
        too much astonished to interfere, and #a.v(have)# flung down on the floor the proofs of a
        treason; and #b.name#, whose seal #one.v(be)# on every sheet, #b.v(claim)# the right of
        answering with the sword.
  - when: place=pits
    say:
      - >-
        It #one.v(have)# taken #a.him# forty days to wear through one link of the chain, and half a
        night to find a sword, and there #one.v(remain)# between that and the upper air only a
        single corridor, down which #b.name# #b.v(be)# now coming with the keys.
