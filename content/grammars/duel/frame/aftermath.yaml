# The last words, when a has won.
$when: "!a.beast !b.beast"

aftermath:
  - when: "b.fate=slain|spared"
    say:
      - >-
        #a.do(stand)# for a while, getting #a.own# breath, and then #a.v(go)# about what #one.v(remain)# to be
        done.
      - >-
        The whole affair #one.v(have)# taken less time than the saddling of a thoat.
      - >-
        A strap #one.v(have)# been cut through in the fighting. #a.do(knot)# it with unsteady
        fingers, and #a.v(walk)# away.
      - >-
        It #one.v(be)# very quiet without the noise of the swords, and #a.his# footsteps, going,
        #many.v(sound)# louder than they should.
  - when: "b.fate=spared"
    say:
      - >-
        Whether #a.do(have)# made a friend or merely preserved an enemy #one.v(be)# a question for another
        day.
      - >-
        By tomorrow the salves #many.v(will)# have closed every wound that #b.do(have)#. The memory
        #one.v(will)# take longer.
      - >-
        #a.do(look)# back once. #b.do(have)# got up on an elbow, and #b.v(be)# looking too.
      - >-
        Barsoom #one.v(be)# not so wide that the same two swords #many.v(may)# not meet again, and
        #a.do(go)# off with the gait of one who has allowed for that.
      - >-
        "Kaor," #a.do(say)#, a little late, and #a.v(leave)# #b.him# to make of it what #b.he# #b.v(can)#.
      - >-
        So the matter #one.v(be)# decided, and no life #one.v(have)# been paid for it, which on
        Barsoom #one.v(count)# as a gentle ending.
      - >-
        When #b.his# eyes next #many.v(open)#, #a.do(have)# gone.
      - >-
        There #many.v(will)# be those who #many.v(call)# it weakness. None of them #one.v(be)# likely to say
        so to #a.him#.
      - >-
        #a.do(work)# the stiffness out of #a.own# fingers one at a time, while behind #a.him# the ragged
        breathing #one.v(grow)# gradually steadier.
      - >-
        #b.do(will)# tell the story differently, no doubt; but #b.do(will)# be there to tell it.
      - when: place!=arena|jetan_field|deck
        say:
          - >-
            There #one.v(be)# nothing to stay for, and #a.do(go)#, stepping round #b.him#.
      - when: place!=arena|jetan_field|deck|throne_room
        say:
          - >-
            #a.do(drink)#, #a.v(rinse)# the taste of the fight from #a.own# mouth, and #a.v(take)#
            up the road once more.
      - >-
        Nothing further #one.v(be)# said on either side. The swords #many.v(have)# said it all.
  - when: "b.fate=spared a.pov"
    say:
      - >-
        #a.do(have)# seldom been so tired, or, on the whole, so well satisfied.
      - >-
        Going away, #a.do(catch)# #a.himself# trying over one of #b.his# parries in the air, and
        #a.v(resolve)# to keep it.
      - when: "a.pronouns!=they"
        say:
          - >-
            It #one.v(strike)# #a.him# that in other circumstances #a.he# might have liked #b.him#
            very well.
  - when: "b.fate=spared b.pov"
    say:
      - >-
        #b.do(lie)# and #b.v(listen)# to the footsteps going away. To be alive #one.v(be)# a good deal; it
        #one.v(will)# be some days before it #one.v(seem)# enough.
      - >-
        Already, through the pain, #b.do(be)# going back over the fight stroke by stroke, hunting for the
        place where it #one.v(have)# been lost.
      - >-
        #b.do(owe)# #a.him# a life now, and #b.v(cannot)# think of anyone to whom #b.he# would less willingly
        owe it.
  - when: "b.fate=slain"
    say:
      - >-
        #a.do(straighten)# the dead limbs and #a.v(lay)# the sword upon the breast, and #a.v(do)# not linger.
      - >-
        Somewhere there #one.v(be)# a person who #one.v(will)# go on expecting #b.him# for a while yet.
      - >-
        The dead #many.v(look)# smaller. #a.do(have)# remarked it before, and #a.v(turn)# away.
      - >-
        By custom the metal of the slain #one.v(belong)# to the slayer. #a.do(weigh)# a piece of it in one
        hand, and #a.v(let)# it drop.
      - >-
        Whatever #b# might have had to say for #b.himself# #one.v(will)# not be heard now, and the quarrel
        #one.v(have)# only one side left.
      - >-
        #a.do(close)# the eyes, which #one.v(take)# a moment, and #a.v(clean)# the sword, which #one.v(take)#
        longer.
  - when: "b.fate=slain a.pov"
    say:
      - >-
        #a.do(have)# thought that it would feel like the end of something. It #one.v(feel)# chiefly like
        thirst.
      - >-
        The face #one.v(will)# come back to #a.him# at odd times, #a.do(know)#; they all #many.v(do)#.
  - when: "b.fate=slain a.body=green"
    say:
      - >-
        #a.do(strip)# the metal from the body and #a.v(hang)# it among the rest, and #a.v(say)# over the dead
        one's name once or twice, to try how it #one.v(will)# wear.
  - when: "b.fate=slain b.manner=honourable|master"
    say:
      - >-
        There #one.v(be)# one fine sword the fewer on Barsoom, and #a.do(stand)# a moment with lifted hilt in
        acknowledgment of it.
  - when: "b.fate=slain|spared a.state=fresh"
    say:
      - >-
        There #one.v(be)# not a mark on #a.him#. #a.do(settle)# the harness and #a.v(go)# on, hardly
        breathing the faster.
      - >-
        #a.do(look)# #a.himself# over, front and back, and #a.v(find)# no blood but another's.
  - when: "b.fate=slain|spared a.state=marked"
    say:
      - >-
        #a.his# own hurts #many.v(be)# of the sort that a night's sleep and a smear of salve #many.v(will)#
        dispose of, and #a.do(give)# them no more than a glance.
      - >-
        #a.do(count)# #a.own# cuts, #a.v(dab)# at the worst, and #a.v(judge)# the price a fair one.
  - when: "a.state=hurt"
    say:
      - >-
        #a.do(have)# won, and #a.v(bleed)# from so many places that it #one.v(look)# little like a
        victory.
      - >-
        Now that there #one.v(be)# leisure for them, all #a.his# wounds #many.v(begin)# to speak at once.
      - >-
        #a.do(get)# out the salve and #a.v(begin)# on the places that #many.v(can)# be reached, swearing
        quietly by #a.own# first ancestor.
      - >-
        It #one.v(be)# a stiff, slow, crooked figure that #one.v(leave)# the ground at last, but it
        #one.v(be)# #a.hers#, and it #one.v(leave)# on its own feet.
  - when: "a.state=failing"
    say:
      - >-
        #a.do(walk)# ten paces, very upright, and then #a.v(sink)# down upon #ground#.
      - >-
        One more stroke would have turned it the other way. #a.do(plant)# #a.own# feet well apart and
        #a.v(wait)# for #ground# to stop moving.
      - >-
        #a.do(have)# won, and #a.v(look)# very little like it.
      - >-
        With fingers that #many.v(will)# scarcely close, #a.do(begin)# plugging #a.own# wounds, the
        deepest first.
  - when: "b.fate=fled"
    say:
      - >-
        #a.do(keep)# the point up a little longer, in case it #one.v(be)# a ruse, and then #a.v(sheathe)# it.
      - >-
        The ground #one.v(be)# #a.hers#, and there #one.v(be)# nobody on it to dispute the fact.
      - >-
        #b.do(have)# left nothing behind but some scuffs on #ground# and a broken buckle, which
        #a.do(pick)# up and #a.v(keep)#.
      - >-
        It #one.v(be)# a victory, of the kind that might have to be won all over again some other day, and
        #a.do(put)# up the sword without ceremony.
      - >-
        #a.do(listen)# until there #one.v(be)# nothing more to hear, and then #a.v(laugh)#, briefly, for want
        of breath.
  - when: "b.fate=fled a.pov"
    say:
      - >-
        #a.do(have)# been braced for so much more that it #one.v(be)# almost an injury to be left standing
        there, with a whole fight's anger and no one to spend it on.
  - when: "b.fate=fled b.pov"
    say:
      - >-
        When #b.do(stop)# at last, there #one.v(be)# no sound of pursuit, and the shame
        #one.v(have)# leisure to catch up.
  - when: "b.fate=surrendered"
    say:
      - >-
        #a.do(let)# out a long breath. It #one.v(be)# over, and nobody #one.v(have)# had to die.
      - >-
        #b.do(will)# not meet #a.his# eye, and #a.do(have)# the decency to look elsewhere.
      - >-
        The thing #one.v(be)# settled, then, and at a lower price than #one.v(have)# seemed likely.
        #a.do(put)# up #a.own# sword.
      - >-
        It #one.v(take)# a kind of courage to know when to stop, and #a.do(say)# so, though #b.do(be)# in no
        state to value the remark.
      - >-
        #a.do(ease)# #a.own# cramped fingers from the hilt, where the pattern of the grip #one.v(be)# printed
        deep in the palm.
  - when: "b.fate=surrendered b.pov"
    say:
      - >-
        #b.do(will)# think of a great many things, later, that #b.he# might have tried instead.
  - when: "b.fate=slain|spared crowd"
    say:
      - >-
        A lane #one.v(open)# through #crowd#, and #a.do(walk)# down it, looking at none of them.
      - >-
        Behind #a.him# #crowd# #many.v(be)# already disputing how it #one.v(have)# been done, and getting it
        wrong.
  - when: "b.fate=slain"
    say:
      - >-
        Only now #one.v(do)# #a.his# hand begin to shake, and it #one.v(take)# two attempts to find the mouth
        of the scabbard.
  - when: "b.fate=slain"
    say:
      - >-
        #a.do(wipe)# the blade, #a.v(look)# along it for notches, and #a.v(find)# three.
