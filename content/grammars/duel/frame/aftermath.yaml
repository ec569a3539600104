# The last words, when a has won. The sword may be in or out of its sheath, and a loser who has
# yielded may have been sent away or kept.
$when: "!a.beast !b.beast"

aftermath:
  - when: "outnumbered a.ours"
    say:
      - >-
        It #one.v(have)# been two swords against one, and the one #one.v(have)# been enough.
      - >-
        From habit #a.do(glance)# to left and right, but there #one.v(be)# no blade on either side
        to be watched any longer.
      - >-
        #a.do(have)# met two at once and #a.v(have)# beaten both, and #a.v(will)# be called a liar
        for saying so.
  - when: "outnumbered !a.ours"
    say:
      - >-
        It #one.v(have)# taken two swords to beat one, and nobody #one.v(will)# make a song of that.
      - >-
        The odds #many.v(have)# told in the end, as odds generally #many.v(do)#.
      - >-
        #a.do(have)# won, with help; and the help #one.v(will)# dwindle every time that the story
        #one.v(be)# told.
  - when: "a.state=fresh"
    say:
      - >-
        The fight #one.v(have)# not left a mark on #a.him#. #a.do(settle)# #a.own# harness, like one
        who has been jostled in a street.
      - >-
        #a.do(look)# #a.himself# over, front and back, and #a.v(can)# find not so much as a scratch.
  - when: "a.state=marked"
    say:
      - >-
        What #a.do(have)# suffered in the winning #one.v(be)# no more than salve and a night's sleep
        #many.v(will)# mend.
      - >-
        #a.do(dab)# at #a.own# own blood and #a.v(shrug)#. Victories #many.v(have)# been bought more
        dearly.
  - when: "a.state=marked a.pov"
    say:
      - >-
        The victory #one.v(have)# cost #a.him# some blood, and #a.he# #a.v(have)# come prepared to
        pay a good deal more.
  - when: "a.state=hurt"
    say:
      - >-
        #a.do(have)# won, but #a.v(have)# left so much blood upon #ground# that it #one.v(look)#
        very little like a victory.
      - >-
        Now that there #one.v(be)# leisure for pain, #a.do(bend)# slowly over, hands on knees, and
        #a.v(stay)# so for some time.
      - >-
        #a.do(turn)# to the business of stopping #a.own# own blood, swearing quietly by #a.own#
        first ancestor.
      - >-
        #a.do(will)# be stiff for days, and #a.v(will)# have something to show for this fight when
        the cause of it #one.v(be)# forgotten.
  - when: "a.state=failing"
    say:
      - >-
        #a.do(keep)# #a.own# head up for as long as a victor decently #one.v(must)#, and then
        #a.v(sink)# down upon #ground#.
      - >-
        One more good stroke would have turned it the other way. #a.do(shut)# #a.own# eyes and
        #a.v(wait)# for #ground# to stop heaving.
      - >-
        #a.do(have)# won, and #a.v(have)# barely the strength left to know it.
      - >-
        With fingers that #many.v(will)# scarcely close, #a.do(set)# about saving what
        #one.v(remain)# of #a.own# own blood.
  - when: "!outnumbered place=jetan_field"
    say:
      - >-
        The square #one.v(be)# #a.hers#, and the game #one.v(can)# go on.
      - >-
        The herald #one.v(cry)# the square for #a.him#, and the two players #many.v(bend)# again
        over their little boards.
      - >-
        One piece #one.v(have)# taken another. So it #one.v(will)# stand in the record of the game,
        with no mention of the blood or the breath that #many.v(have)# gone to it.
  - when: "!outnumbered place!=jetan_field"
    say:
      - >-
        So the matter #one.v(be)# settled, before the only judge that all Barsoom #one.v(respect)#,
        and the verdict #one.v(be)# for #a.him#.
      - >-
        The swords #many.v(have)# been asked a plain question, and they #many.v(have)# answered it
        in #a.his# favour.
      - >-
        As to the rights of the affair, people might go on arguing; but it #one.v(have)# been put to
        the sword, and #a.do(have)# won.
  - when: "!outnumbered b.fate=slain|spared"
    say:
      - >-
        #a.do(draw)# a long, full breath, the first since the crossing of the swords.
      - when: stage!=late
        say: >-
          The whole affair #one.v(have)# taken less time than the saddling of a thoat.
      - >-
        A strap of #a.his# harness #one.v(have)# parted in the fighting, and it #one.v(take)#
        #a.him# three attempts to knot it.
      - when: "!crowd"
        say: >-
          It #one.v(seem)# very quiet without the noise of the swords.
      - when: crowd place!=arena|jetan_field a.state!=failing
        say: >-
          A lane #one.v(open)# through #crowd#, and #a.do(walk)# down it, looking at none of them.
      - >-
        Already #crowd# #many.v(be)# disputing how #a.do(have)# done it, and getting it wrong.
  - when: "!outnumbered b.fate=spared"
    say:
      - >-
        Whether #a.do(have)# made a friend or merely preserved an enemy #one.v(be)# a question for
        another day.
      - >-
        The salves #many.v(will)# soon heal #b.his# body. The pride #one.v(will)# take longer.
      - >-
        Barsoom #one.v(be)# not so wide that the same two swords #many.v(may)# not meet again, but
        for the present the better of them #one.v(be)# #a.hers#.
      - >-
        So the matter #one.v(be)# decided in #a.his# favour, and no life #one.v(have)# been paid for
        it, which on Barsoom #one.v(count)# as a gentle ending.
      - >-
        There #many.v(will)# be some to call such mercy weakness, but none of them #one.v(be)#
        likely to say so to #a.him#.
      - >-
        #b.do(will)# tell the story differently, no doubt; but #b.he# #b.v(will)# be alive to tell
        it.
      - >-
        #a.do(have)# what #a.he# #a.v(have)# fought for, and #b.do(have)# #b.own# life. Few duels
        #many.v(end)# so well for both parties.
      - >-
        Nothing further #one.v(be)# said on either side. The swords #many.v(have)# said it all.
      - when: "!b.pov"
        say: >-
          #b.do(offer)# no thanks, and #a.do(have)# not looked for any.
      - when: a.state=fresh|marked
        say: >-
          #a.do(look)# back once in going, and #a.v(find)# #b.his# eyes following.
      - when: a.pov
        say:
          - >-
            #a.do(have)# seldom been so tired, or, on the whole, so well satisfied.
          - >-
            That night, and for many nights, #a.do(will)# fight it all over again; but the last
            choice #one.v(be)# one that #a.he# #a.v(will)# never wish to alter.
          - >-
            #a.do(have)# come to win, and #a.v(have)# won; and #a.he# #a.v(find)# that the victory
            #one.v(taste)# none the worse for having no death in it.
      - when: b.pov
        say:
          - >-
            #b.do(have)# lost, and #b.v(be)# alive. It #one.v(will)# be some days before the second
            fact #one.v(seem)# to make up for the first.
          - >-
            Already #b.do(be)# going back over the fight stroke by stroke, hunting for the place
            where it #one.v(have)# been lost.
          - >-
            #b.do(have)# failed, and now #b.v(owe)# #a.him# a life into the bargain. It #one.v(be)#
            hard to say which #one.v(be)# the more bitter.
          - >-
            What #b.do(have)# fought for #one.v(be)# lost, for that day at least. But a Martian life
            #one.v(be)# long, and there #many.v(will)# be other days.
  - when: "!outnumbered b.fate=slain"
    say:
      - >-
        #a.do(lay)# #b.his# sword upon the dead breast, as one fighter #one.v(may)# do for another,
        and #a.v(do)# not linger.
      - >-
        Somewhere there #one.v(be)# a person who #one.v(will)# go on expecting #b.him# for a while
        yet.
      - >-
        #b.do(look)# smaller in death. #a.do(turn)# away.
      - >-
        By custom the metal of the slain #one.v(belong)# to the slayer. #a.do(weigh)# a piece of it
        in one hand, and #a.v(let)# it drop.
      - >-
        Whatever #b.name# might have had to say for #b.himself# #one.v(will)# not be heard now. The
        story #one.v(be)# #a.hers# to tell.
      - >-
        #a.do(clean)# #a.own# sword with great thoroughness, and #a.v(go)# on rubbing for some time
        after it #one.v(be)# clean.
      - >-
        Only now #one.v(do)# #a.his# hand begin to shake, and it #one.v(take)# two attempts to find
        the mouth of the scabbard.
      - >-
        #a.do(wipe)# #a.own# blade, #a.v(look)# along it for notches, and #a.v(find)# three.
      - >-
        #a.do(have)# what #a.he# #a.v(have)# fought for, and there #one.v(lie)# the price of it,
        upon #ground#.
      - when: a.pov
        say:
          - >-
            #a.do(have)# thought that victory #one.v(will)# feel like something great. It
            #one.v(feel)# chiefly like thirst.
          - >-
            #b.his# face #one.v(will)# come back at odd times, and #a.do(know)# it. The faces
            of the slain always #many.v(do)#.
      - when: a.body=green b.body=green
        say: >-
          #a.do(strip)# the metal from the body and #a.v(hang)# it on #a.own# own harness, and
          #a.v(say)# over the dead warrior's name once or twice, to try how it #one.v(will)# wear.
      - when: b.manner=honourable|master
        say: >-
          There #one.v(be)# one fine sword the fewer on Barsoom, and #a.do(lift)# #a.own# hilt in
          acknowledgment of it.
  - when: "!outnumbered b.fate=fled"
    say:
      - >-
        #a.do(keep)# #a.own# point up a while longer, in case the flight should be a ruse, and then
        #a.v(sheathe)# the sword.
      - >-
        The victory #one.v(be)# #a.hers#, and #b.do(have)# not stayed to dispute it.
      - >-
        #b.do(have)# left nothing behind but a broken buckle, which #a.do(pick)# up and #a.v(keep)#.
      - >-
        It #one.v(be)# a victory of the kind that might have to be won all over again some other
        day, and #a.do(put)# up #a.own# sword without ceremony.
      - >-
        #a.do(stare)# after #b.him#, and then #a.v(laugh)#, briefly, for want of
        breath.
      - when: a.pov
        say: >-
          #a.do(have)# been braced for so much more that it #one.v(be)# almost an injury to be left
          standing there, the winner, with no one to fight.
      - when: b.pov
        say: >-
          When #b.do(dare)# to stop there #one.v(be)# no sound of pursuit. Only the shame
          #one.v(have)# kept up.
  - when: "!outnumbered b.fate=surrendered"
    say:
      - >-
        #a.do(let)# out a long breath. #a.he# #a.v(have)# won, and nobody #one.v(have)# needed to
        die.
      - when: a.state=fresh|marked
        say: >-
          The thing #one.v(be)# settled, then, in #a.his# favour, and at a lower price than
          #one.v(have)# seemed likely.
      - >-
        It #one.v(take)# a kind of courage to know when to stop, though #b.do(will)# get small
        credit for it.
      - >-
        #a.do(work)# the cramp out of #a.own# sword hand, where the pattern of the grip #one.v(be)#
        printed deep in the palm.
      - >-
        With the surrender #one.v(go)# everything that #b.do(have)# been fighting for. #a.do(have)#
        won it all without a death stroke.
      - when: b.pov
        say: >-
          #b.do(will)# think of a great many things, later, that #b.he# might have tried instead.
