# The last words, when a has won. The sword may be in or out of its sheath, and a loser who has
# yielded may have been sent away or kept.
$when: "!a.beast !b.beast"

aftermath:
  - when: "outnumbered a.ours"
    say:
      - when: "!beasts"
        say: >-
          It #one.v(had been)# two swords against one, and the one #one.v(had been)# enough.
      - when: "!beasts"
        say: >-
          #a.do(glance)# to left and right from habit, but there #one.v(be)# no blade to be watched
          on either side, and the victory #one.v(be)# #a.hers#.
      - when: "!crowd"
        say: >-
          #a.do(have)# met two at once and #a.v(have)# beaten both, and #a.v(will)# be called a liar
          for saying so.
  - when: "outnumbered !a.ours"
    say:
      - when: "!beasts"
        motif: song
        say: >-
          It #one.v(have)# taken two swords to beat one, and nobody #one.v(will)# make a song of
          that.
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
        #a.do(look)# #a.himself# over, front and back, running a hand down each arm and under every
        strap, since it #one.v(be)# well known that a fighter in hot blood #one.v(may)# carry a
        wound for some time without feeling it, and at the end of the search #a.v(have)# found not
        so much as a scratch.
  - when: "a.state=marked"
    say:
      - when: "!a.old !a.weary"
        say: >-
          #a.do(dab)# at #a.own# own blood and #a.v(shrug)#. Better fighters #many.v(have)# lost a
          good deal more, and the fight along with it.
      - when: "!a.weary"
        motif: blood_on_ground
        say: >-
          #a.do(have)# left some blood on #ground#; but #a.he# #a.v(be)# on #a.own# feet, and the
          winner, and the rest #one.v(will)# heal.
  - when: "a.state=marked a.pov"
    say:
      - when: "!a.weary"
        say: >-
          #a.do(have)# lost some blood in winning; but #a.he# #a.v(had looked)# to lose a great deal
          more, and #a.v(be)# not disposed to complain.
  - when: "a.state=hurt"
    say:
      - when: "!a.weary"
        motif: price
        say: >-
          #a.do(have)# won, but #a.v(have)# paid a stiff price for it in blood, and many a fighter
          #one.v(have)# lost a duel and gone home with fewer marks to show.
      - motif: blood_on_ground price
        say: >-
          #a.do(have)# leisure now to feel the pain, which #one.v(have)# been waiting all this while
          like a creditor at a door, and #a.v(bend)# slowly over, hands on knees, and #a.v(stay)#
          so, watching #a.own# own blood drip upon #ground#, until #a.he# #a.v(can)# trust
          #a.himself# to straighten up and look like a winner.
      - when: "a.body!=green a.people!=kaldane"
        motif: binds_wound first_ancestor
        say: >-
          #a.do(have)# won, and #a.v(can)# now attend to #a.own# own bleeding, and #a.v(do)# so,
          swearing quietly by #a.own# first ancestor.
      - motif: scar
        say: >-
          #a.do(will)# be stiff for days, and #a.v(will)# still have a scar to show for this victory
          long after everybody else #one.v(have)# forgotten it.
  - when: "a.state=failing"
    say:
      - >-
        #a.do(keep)# #a.own# head up for as long as a victor decently #one.v(must)#, and then
        #a.v(sink)# down upon #ground#.
      - >-
        It #one.v(had been)# a very near thing. #a.do(shut)# #a.own# eyes, a victor, and #a.v(wait)#
        for #ground# to stop heaving.
      - >-
        #a.do(have)# won, and #a.v(have)# no strength left over for rejoicing.
      - motif: binds_wound
        say: >-
          #a.do(have)# won; and now, with fingers that #many.v(will)# scarcely close, #a.he#
          #a.v(set)# about binding #a.himself# up while there #one.v(be)# still some blood to save.
  - when: "!outnumbered place=jetan_field"
    say:
      - >-
        The square #one.v(be)# #a.hers#, and #a.he# #a.v(take)# #a.own# stand in the middle of it,
        like any other piece set down by a player's hand, and #a.v(try)# to breathe as little as a
        piece should.
      - >-
        The herald #one.v(cry)# the square for #a.him#, in the same flat voice that would have
        served if the pieces had been wood.
      - >-
        One piece #one.v(have)# taken another. So it #one.v(will)# stand in the record of the game,
        with no word of what it #one.v(had been)# like to be the pieces.
  - when: "!outnumbered place!=jetan_field"
    say:
      - when: "place!=arena"
        motif: judge
        say: >-
          All Barsoom #one.v(respect)# one judge, which #one.v(be)# the sword; and the sword
          #one.v(have)# found for #a.him#.
      - when: "place!=arena"
        motif: grave_stake
        say: >-
          A great deal might still be said upon the rights and wrongs of the affair; but it
          #one.v(have)# come to swords, and #a.do(have)# won.
  - when: "!outnumbered b.fate=slain|spared"
    say:
      - when: "stage!=early"
        motif: breath_back
        say: >-
          #a.do(draw)# a long, full breath, as if it were the first since the crossing of the
          swords, and #a.v(be)# in no hurry to part with it.
      - when: "stage!=late stage=early"
        say: >-
          The fight itself #one.v(had taken)# less time than the saddling of a thoat.
      - motif: shaking_hand
        say: >-
          Now that it #one.v(be)# all over, #a.his# teeth #many.v(begin)# to chatter, and #a.he#
          #a.v(have)# to take #a.own# jaw between finger and thumb and hold it still, wondering a
          little at a body that #one.v(can)# go so steadily through the danger and then take fright
          at the safety.
      - when: "!crowd place!=lothar place!=ice"
        motif: hush
        say: >-
          It #one.v(seem)# very quiet without the noise of the swords, so quiet that when
          #a.do(shift)# #a.own# weight, and one ornament of #a.own# harness #one.v(swing)# against
          another, the tiny chime of it #one.v(sound)# as loud as a gong in a temple.
      - when: crowd place!=arena|jetan_field a.state!=failing place!=deck|waterway
        say: >-
          A lane #one.v(open)# through #crowd#, and #a.do(walk)# down it, looking at none of them.
      - when: "place!=waterway"
        motif: din
        say: >-
          Already #crowd# #many.v(be)# disputing how #a.do(had won)#, some holding that it
          #one.v(be)# all in the wrist and some that it #one.v(be)# all in the feet, while those who
          #many.v(had seen)# the least #many.v(be)# showing the rest, with sweeps of an empty hand,
          exactly how the thing #one.v(had been)# done.
  - when: "!outnumbered b.fate=spared"
    say:
      - motif: mercy_reproached grave_stake
        say: >-
          Whether #a.do(have)# made a friend by this mercy, or merely preserved an enemy,
          #one.v(be)# a question for another day.
      - when: "b.state=failing"
        motif: salve pride
        say: >-
          #b.do(have)# lost the fight, and some blood, and a good deal of pride, and of the three it
          #one.v(be)# the pride that #one.v(will)# be missed the longest, for blood #one.v(be)# soon
          made again, and other fights #many.v(be)# always to be had, but no one on Barsoom
          #one.v(have)# yet compounded a salve for having been let off.
      - motif: long_life another_day
        say: >-
          The same swords might cross again some day, for Martians #many.v(live)# long and
          #many.v(forget)# little; but until then the better of the two #one.v(be)# #a.hers#.
      - when: "a.body!=green"
        motif: mercy_reproached
        say: >-
          There #many.v(will)# be some to call such mercy weakness, but none of them #one.v(be)#
          likely to say so to #a.him#.
      - when: "!b.pov !crowd place!=arena|jetan_field"
        motif: secret
        say: >-
          #b.do(will)# tell the story differently, no doubt; but #b.he# #b.v(will)# be alive to tell
          it.
      - when: "b.state=failing"
        motif: salute strap_chafes grave_stake
        say: >-
          #a.do(draw)# up a strap that #one.v(have)# worked loose in the fighting, and #a.v(give)#
          #b.whom# the short, grave nod which on Barsoom #one.v(pass)# between enemies who
          #many.v(may)# live to meet again, and #one.v(be)# owed whether the loser #one.v(can)# see
          it or not.
      - when: "!b.pov"
        say: >-
          #b.do(offer)# no thanks, and #a.do(have)# not looked for any.
      - when: "a.state=fresh|marked !b.pov place!=deck b.state=failing place!=arena|jetan_field"
        say: >-
          #a.do(look)# back once in going, and #a.v(find)# that #b.do(have)# turned #b.own# head to
          watch.
      - when: a.pov
        say:
          - when: "stage!=early"
            say: >-
              #a.do(have)# won, and #a.v(have)# seldom been so tired, or so glad to have done with a
              thing.
          - when: "stage!=early"
            say: >-
              #a.do(will)# fight it all over again on many a night, and #a.v(will)# wish a dozen
              strokes otherwise; but never once #a.v(will)# #a.he# wish that it had ended in a
              death.
      - when: b.pov
        say:
          - >-
            #b.do(have)# lost, and #b.v(be)# alive. It #one.v(will)# be some days before the second
            fact #one.v(seem)# to make up for the first.
          - when: "stage!=early"
            say: >-
              Already #b.do(be)# going back over the fight stroke by stroke, hunting for the place
              where it #one.v(had been)# lost.
          - motif: old_mercy
            say: >-
              #b.do(have)# been beaten, and what #one.v(be)# worse, #b.v(have)# been spared. It
              #one.v(will)# take a long time to forgive either.
          - motif: long_life another_day
            say: >-
              #b.do(have)# lost, for the time being at least. But a Martian life #one.v(be)# long,
              and there #many.v(will)# be other days.
  - when: "!outnumbered b.fate=slain"
    say:
      - when: "place!=jetan_field"
        motif: dead_honoured
        say: >-
          #a.do(lay)# #b.his# sword beside the hand that #one.v(had wielded)# it, as one fighter
          #one.v(may)# do for another, and #a.v(do)# not linger.
      - when: gore=low
        say: >-
          #b.do(look)# smaller in death. #a.do(turn)# away.
      - when: "a.body=green"
        motif: victors_right
        say: >-
          The metal of the slain #one.v(belong)# to the slayer. #a.do(weigh)# one of the ornaments
          in #a.own# hand, and #a.v(let)# it drop.
      - when: "!crowd"
        say: >-
          Whatever more #b.name# might have had to say #one.v(will)# not be heard now. The story
          #one.v(be)# #a.hers# to tell.
      - motif: scabbard shaking_hand
        say: >-
          #a.do(notice)# only now that #a.own# hand #one.v(be)# shaking, and #a.v(need)# two
          attempts to find the mouth of the scabbard.
      - when: "place!=arena|jetan_field stage=late"
        motif: own_sword_cleaned notch notched_edge
        say: >-
          #a.do(wipe)# #a.own# blade from hilt to point, and, running a thumbnail slowly down the
          edge, #a.v(find)# three fresh notches, which #many.v(will)# cost an hour's work with the
          whetstone, and which #many.v(make)#, for the present, the only monument that the dead
          #one.v(have)#.
      - when: a.pov
        say:
          - motif: water_flask felt_nothing
            say: >-
              #a.do(have)# won, and #a.v(will)# no doubt be glad of it later. For the present #a.he#
              #a.v(want)# nothing in the world but a drink of water.
          - motif: felt_nothing
            say: >-
              #a.do(know)# that #b.his# face #one.v(will)# come back at odd times, at meals or on
              the edge of sleep. The faces of the slain always #many.v(do)#.
      - when: a.body=green b.body=green
        say: >-
          #a.do(strip)# the metal from the body and #a.v(hang)# it on #a.own# own harness, and
          #a.v(say)# over the dead warrior's name once or twice, to try how it #one.v(will)# wear.
      - when: "b.manner=honourable|master a.manner!=honourable"
        motif: salute dead_honoured grave_stake
        say: >-
          There #one.v(be)# one fine sword the fewer on Barsoom, and #a.do(lift)# #a.own# hilt in
          acknowledgment of it.
  - when: "!outnumbered b.fate=fled"
    say:
      - when: "place!=deck|arena|jetan_field"
        motif: sword_sinks scabbard
        say: >-
          #a.do(keep)# #a.own# point up a while longer, in case the flight should be a ruse, and
          then #a.v(sheathe)# the sword.
      - >-
        The victory #one.v(be)# #a.hers#, and #b.do(have)# not stayed to dispute it.
      - motif: scabbard another_day
        say: >-
          It #one.v(be)# a victory of the kind that might have to be won all over again some other
          day, and #a.do(put)# up #a.own# sword without ceremony.
      - when: "place!=jetan_field"
        motif: laugh grave_stake
        say: >-
          #a.do(stare)# at the place where #b.do(had vanished)#, and then #a.v(break)# into a short
          and breathless laugh.
      - when: "a.pov a.state=fresh|marked"
        say: >-
          #a# had nerved #a.himself# for so much more that it #one.v(be)# almost an insult to be
          left standing there, the winner, with no one to fight.
      - when: "b.pov place!=deck place!=arena|jetan_field"
        motif: shame
        say: >-
          #b.do(stop)# at length to listen, and #b.v(hear)# no sound of pursuit. Only the shame
          #one.v(have)# kept up.
  - when: "!outnumbered b.fate=surrendered"
    say:
      - motif: breath_back
        say: >-
          #a.do(let)# out a long breath. #a.he# #a.v(have)# won, and #a.v(have)# not had to kill for
          it.
      - when: "a.state=fresh|marked !a.old !a.weary"
        say: >-
          The victory #one.v(be)# #a.hers#, then, and it #one.v(have)# come cheaper than #one.v(had
          seemed)# likely.
      - when: "place!=arena|jetan_field"
        say: >-
          #b.name# #b.v(will)# get small credit for knowing when to stop, least of all from those
          who #many.v(have)# never faced a sharp point in their lives, but #b.he# #b.v(will)# eat
          and sleep and watch the moons go over on a great many nights when prouder fighters
          #many.v(be)# only names upon somebody else's metal.
      - when: "!b.pov"
        say: >-
          #a.do(have)# won; but it #one.v(be)# an awkward thing to be left face to face with one who
          #one.v(be)# an enemy still and #one.v(can)# no longer be struck, and for a while #a.he#
          #a.v(do)# not know where to look.
      - when: b.pov
        say: >-
          #b.do(will)# think of a great many things, later, that #b.he# might have tried instead.
