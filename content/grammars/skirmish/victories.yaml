# A's side has won. When the reason is the aim, foes may still be standing; otherwise the reason is
# how the last of them went. The foes may have been beasts.
$when: "!mass"

melee_won:
  - when: "reason!=aim !alone"
    say:
      - >-
        And then there #one.v(be)# nobody left to fight, and the field #one.v(belong)# to #a.his#
        side.
  - when: "reason=defeat"
    say:
      - when: "a.friends>0"
        say:
          - >-
            The last resistance #one.v(be)# over, and #a.names# side #one.v(have)# the victory.
  - when: "reason=defeat !a.fate"
    say:
      - when: "!a.beast"
        say:
          - when: "sudden"
            say:
              - when: "!crowd"
                motif: last_foe_known
                say:
                  - when: "a.foes>1"
                    say:
                      - >-
                        The din #one.v(have)# ceased so suddenly that #a.name# #a.v(swing)# round to
                        the right and then to the left in search of another enemy, and only on
                        finding that none #one.v(be)# coming from any quarter #a.v(begin)# to
                        understand that the fight #one.v(be)# won.
      - >-
        It #one.v(be)# finished. #a.do(stand)# on #ground#, breathing hard, with no foe left to
        dispute the place.
  - when: "reason=defeat !a.fate a.pov !a.beast"
    say:
      - when: "sudden"
        say:
          - motif: hands_shake
            say:
              - >-
                #a.do(understand)# only by degrees that the fight #one.v(be)# won, and that #a.own#
                hands #many.v(may)# now be allowed to shake.
      - when: "a.state!=failing"
        motif: song
        say:
          - >-
            The fight #one.v(be)# won, and in place of the triumph that the songs #many.v(promise)#,
            #a.do(be)# chiefly conscious of a great thirst.
  - when: "reason!=aim !a.fate !a.beast a.weapon=sword blood"
    say:
      - motif: own_sword_cleaned
        say:
          - >-
            The fight #one.v(be)# won. #a.do(look)# along the edge of #a.own# blade for notches,
            from old habit, and #a.v(slide)# it home in the scabbard.
  - when: "reason!=aim !a.fate !a.beast a.weapon=firearm|crossbow|bow"
    say:
      - >-
        The fight #one.v(be)# won. #a.do(look)# over #a.own# #a.weapon# for damage, and #a.v(ease)#
        #a.own# cramped fingers.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - >-
        #a.do(meet)# a friendly eye across #ground#, and there #one.v(be)# no need to say aloud that
        the fight #one.v(be)# won.
  - when: "reason!=aim !a.fate !a.beast a.state=fresh"
    say:
      - >-
        The fight #one.v(be)# won. #a.do(look)# #a.himself# over, and #a.v(cannot)# find so much as
        a scratch.
  - when: "reason!=aim !a.fate alone"
    say:
      - when: "a.friends>0"
        say:
          - >-
            Of all who #many.v(have)# had a part in the fight, #a.name# alone #a.v(be)# left to
            claim the victory.
  - when: "reason!=aim !a.fate a.beast"
    say:
      - >-
        #a.do(range)# once round the place, finding nothing that #one.v(will)# fight, and
        #a.v(settle)# down in undisputed possession.
  - when: "reason=flight !alone"
    say:
      - >-
        The last of the enemy #one.v(have)# fled, and #a.his# side #one.v(be)# left in possession of
        the field.
  - when: "reason=flight !a.fate !a.beast"
    say:
      - when: "!crowd"
        motif: lingers
        say:
          - >-
            #a.do(listen)# a long while for any sound of an enemy returning, and only then
            #a.v(believe)# in the victory.
      - >-
        No enemy #one.v(remain)# to dispute the field, and #a.do(have)# no wish to go looking for
        one.
      - when: "place!=arena"
        say:
          - when: "a.foes>1"
            say:
              - >-
                The fight #one.v(be)# won, though one enemy at least #one.v(have)# got away to
                remember it.
  - when: "reason=surrender !alone"
    say:
      - >-
        The last of the enemy #one.v(have)# yielded, and #a.his# side #one.v(be)# left master of
        the field.
  - when: "reason=surrender !a.fate !a.beast"
    say:
      - motif: breath_back
        say:
          - >-
            #a.do(let)# out a long breath. The fight #one.v(be)# won, and there #one.v(be)# no need
            to strike again.
  - when: "reason=aim goal!=hold|work|escape|capture|fell"
    say:
      - >-
        #a.names# side #one.v(have)# gained its end, and nothing that the enemy #one.v(can)# do
        #one.v(will)# alter that.
  - when: "reason=aim a.ours goal=hold"
    say:
      - >-
        The way #one.v(have)# been held, and held long enough; the enemy #one.v(be)# welcome to it
        now.
      - >-
        And then the time #one.v(be)# up. The enemy #one.v(have)# been kept back for as long as
        #one.v(be)# needed, and #a.names# side #one.v(ask)# no other victory.
  - when: "reason=aim a.ours goal=hold !a.fate !a.beast"
    say:
      - >-
        #a.do(have)# held the way for every tal that #one.v(be)# needed, and #a.v(be)# still
        standing to know it.
  - when: "reason=aim a.ours goal=work"
    say:
      - >-
        The work #one.v(be)# done, in spite of everything, and there #one.v(be)# no more need to
        fight for it.
      - >-
        The enemy #one.v(have)# not been able to stop the work, and with its finishing the fight
        #one.v(be)# won.
  - when: "reason=aim a.ours goal=escape"
    say:
      - >-
        Enough of #a.names# party #many.v(have)# got away, and that #one.v(be)# all the victory that
        anyone #one.v(had asked)# for.
  - when: "reason=aim a.ours goal=escape a.fate=fled"
    say:
      - >-
        The noise #one.v(fall)# away behind #a.him#, and the enemy #one.v(be)# left holding a place
        that nobody #one.v(want)#. The escape #one.v(be)# made good.
  - when: "reason=aim a.ours goal=capture"
    say:
      - >-
        The one prisoner who #one.v(matter)# #one.v(have)# been taken alive, and #a.his# side
        #one.v(want)# nothing more.
  - when: "reason=aim a.ours goal=fell"
    say:
      - >-
        The enemy whom #a.names# side #one.v(had come)# to bring down #one.v(be)# out of the fight,
        and with that the victory #one.v(be)# won.
  - when: "reason=aim !a.ours"
    say:
      - >-
        The enemy's purpose #one.v(be)# wrecked past mending, and for #a.his# side that #one.v(be)#
        victory.
  - when: "a.fate=fallen|spared"
    say:
      - >-
        #a.his# side #one.v(have)# gained its end, though #a.he# #a.v(lie)# on #ground# in no state
        to rejoice.
  - when: "a.fate=slain"
    say:
      - "#a.his# side #one.v(have)# gained its end, but #a.he# #a.v(have)# not lived to see it."
  - when: "a.fate=subdued|surrendered"
    say:
      - >-
        #a.his# side #one.v(have)# gained its end, though #a.he# #a.v(had seen)# the last of the
        fight as a prisoner.
  - when: "reason!=aim !a.fate !a.beast a.pov"
    say:
      - when: "sudden"
        say:
          - motif: last_foe_known
            say:
              - >-
                #a.do(wait)# for the next attack, and #a.v(be)# some moments in understanding that
                there #one.v(be)# nobody left to make it.
      - when: "a.state!=failing"
        motif: size_of_place
        say:
          - >-
            The fight #one.v(be)# won. #a.do(walk)# slowly round the place where it #one.v(had
            been)# fought, and #a.v(find)# it strangely small.
  - when: "reason!=aim !a.fate !a.beast a.state=failing"
    say:
      - motif: knees_give
        say:
          - >-
            The fight #one.v(be)# won, and #a.do(have)# just strength enough left to know it, and to
            keep #a.own# knees from giving way.
  - when: "reason!=aim !a.fate !a.beast place=arena|jetan_field"
    say:
      - >-
        The fight #one.v(be)# won, and the benches, which #many.v(be)# always on the side of whoever
        #one.v(be)# left standing, #many.v(rise)# to #a.whom# with a roar.
  - when: "reason!=aim !a.fate !a.beast place=deck"
    say:
      - >-
        The fight #one.v(be)# won, and #a.do(become)# aware again of the propellers, which
        #many.v(have)# been turning steadily through the whole of it.
  - when: "reason!=aim !a.fate !a.beast place=throne_room"
    say:
      - when: "a.friends>0"
        say:
          - >-
            The fight #one.v(be)# won, and several of the courtiers #many.v(discover)# that they
            #many.v(have)# been of #a.names# party all along.

mourning:
  - when: "!a.beast !several"
    say:
      - motif: salve
        say:
          - >-
            #a.do(go)# at last to kneel by #b.whom#, though there #one.v(be)# nothing there that
            salve #one.v(can)# help.
      - motif: price
        say:
          - >-
            The victory #one.v(have)# cost the life of #b.whom#, and that #one.v(be)# too dear.
      - motif: lingers
        say:
          - motif: price
            say:
              - >-
                But #b.name# #b.v(be)# dead, and it #one.v(be)# a long while before #a.do(have)# the
                heart to move on.
      - when: "!b.beast place!=arena"
        motif: left_to_do
        say:
          - >-
            There #one.v(remain)# only to straighten #b.names# limbs, and to take the metal home to
            whoever #one.v(be)# waiting for news.
  - when: "!a.beast several"
    say:
      - >-
        #names# #many.v(be)# dead, and no victory #one.v(will)# alter that.
      - motif: left_to_do
        say:
          - >-
            There #many.v(remain)# the bodies of #names# to be seen to, and #a.do(be)# in no haste
            to begin.
      - motif: price
        say:
          - >-
            #names# #many.v(have)# paid for the victory with their lives.
  - when: "style=spare !several"
    say:
      - >-
        #b.name# #b.v(be)# still dead.
  - when: "style=spare several"
    say:
      - >-
        The dead: #names#.

reviving:
  - when: "!a.beast b.fate!=subdued"
    say:
      - motif: salve still_breathing
        say:
          - >-
            #b.name# #b.v(be)# still breathing, and with salve and a night of sleep #b.v(will)# be
            as good as ever.
      - when: "!b.beast"
        motif: salve
        say:
          - >-
            #b.name#, hauled upright and plastered with salve, #b.v(want)# first of all to know who
            #one.v(have)# won.
      - when: "!b.beast"
        say:
          - >-
            #b.name# #b.v(be)# soon sitting up and finding fault with the bandages.
  - when: "!a.beast b.fate=subdued"
    say:
      - when: "!beasts"
        say:
          - >-
            #b.name# #b.v(be)# cut loose, and #b.v(have)# a good deal to say about having been kept
            waiting.
      - when: "!beasts"
        say:
          - >-
            A knife soon #one.v(set)# #b.whom# free.
  - when: "style=spare"
    say:
      - >-
        #b.name# #b.v(will)# live.
  - when: "!a.beast b.fate=subdued"
    say:
      - >-
        #b.name# #b.v(be)# freed and helped up, very stiff and somewhat out of temper, but alive.
  - when: "!a.beast b.fate!=subdued"
    say:
      - >-
        #b.name# #b.v(will)# have to be carried from the place, but #b.v(be)# in no danger of dying.

reviving_all:
  - motif: left_to_do
    say:
      - >-
        There #one.v(be)# still much to be done for #names#, who #many.v(be)# helpless but alive.
  - >-
    Before long #names# #many.v(have)# been got upon their feet again, more or less.
  - when: "style=spare"
    say:
      - >-
        #names# #many.v(will)# live.
