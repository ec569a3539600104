# Mercies and last words, with a beast in the fight.
spared:
  - when: "!a.beast b.beast"
    say:
      - >-
        It #one.v(need)# only one thrust to end the matter, but #a.do(have)# no heart for the work,
        and #a.v(leave)# #b.him# alive.
      - >-
        #b.do(can)# do no more harm for the present, and #a.do(step)# back without striking.
      - >-
        #a.do(have)# no quarrel with a beaten beast, and #a.v(put)# up the sword.
      - >-
        A hunter would have made sure of the kill, but #a.do(be)# content to have won, and
        #a.v(leave)# #b.him# breathing.
      - >-
        #a.do(watch)# #b.his# sides go in and out, and #a.v(find)# that #a.he# #a.v(have)# no wish
        to stop them.
      - >-
        "Live, then," #a.do(say)#, and #a.v(step)# back out of #b.names# reach.
  - when: "!a.beast b.beast !b.pov"
    say:
      - >-
        There #one.v(be)# little enough life left on Barsoom, and #a.do(see)# no need to make it
        less. #a.he# #a.v(let)# the creature live.
  - when: "!a.beast b.beast b.body!=thoat"
    say:
      - >-
        #a.do(raise)# the sword, and then #a.v(lower)# it unused. #b.do(have)# only obeyed #b.own#
        nature, and there #one.v(be)# nothing in that to avenge.
  - when: "!a.beast b.beast !outnumbered"
    say:
      - motif: feeble_limbs
        say:
          - >-
            For some time #a.do(stand)# with the point over #b.him#, watching the feeble stirring of
            the limbs, and in the end #a.v(leave)# the creature to mend or not, as chance
            #one.v(may)# decide.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        The face that #b.do(turn)# up #one.v(be)# too like a person's, and #a.do(cannot)# strike.
  - when: "!a.beast b.body=calot"
    say:
      - >-
        A calot #one.v(be)# said to remember a kindness. #a.do(lower)# #a.own# sword, willing to put
        the saying to the test.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(prod)# at #b.him# once or twice, and, getting no more sport, #a.v(lose)# interest.
  - when: "a.beast !b.beast !crowd !outnumbered"
    say:
      - >-
        #a.do(lift)# #a.own# head at some far-off sound and #a.v(go)# to see about it, and
        #b.do(be)# left alive.
  - when: "a.beast !b.beast !outnumbered"
    say:
      - >-
        #a.do(inspect)# #b.him# at length, and then, disliking perhaps the smell of oiled leather
        and metal, #a.v(move)# off without killing.
  - when: "a.body=banth !b.beast !outnumbered"
    say:
      - motif: unfed
        say:
          - >-
            #a.do(snuff)# #b.him# from head to foot, #a.v(growl)#, and #a.v(pad)# away, not hungry
            after all.
  - when: "a.body=ape !b.beast !outnumbered"
    say:
      - motif: cruel_play
        say:
          - >-
            #a.do(lift)# one of #b.his# arms and #a.v(let)# the limb drop. Finding no more play in
            the toy, #a.he# #a.v(shamble)# off and #a.v(leave)# #b.him# breathing.
  - when: "a.beast b.beast"
    say:
      - >-
        Having settled who #one.v(be)# master, #a.do(let)# #b.him# live.
aftermath:
  - when: "a.beast !b.beast b.fate=slain place!=dor"
    say:
      - >-
        So #one.v(end)# #b.names# road, far from the Iss, at the will of an enemy that #one.v(will)#
        never know whom it #one.v(have)# killed.
  - when: "a.beast !b.beast b.fate=slain"
    say:
      - when: "a.body!=thoat|ulsio"
        say:
          - >-
            #a.do(have)# killed many times before, and #a.v(see)# nothing in this occasion worth
            remembering.
      - >-
        #b.names# sword #one.v(lie)# on #ground# where it #one.v(had fallen)#, with the grip still
        warm and the point still turned toward the enemy, like a sentry whom nobody has remembered
        to relieve.
  - when: "!a.beast b.beast b.fate=slain|spared"
    say:
      - motif: own_sword_cleaned
        say:
          - >-
            #a.do(clean)# the blade steadily enough, with one eye upon the fallen creature all the
            while, and it #one.v(be)# only when the point #one.v(go)# chattering twice round the
            mouth of the sheath without finding the way in that #a.do(learn)# how badly #a.own# hand
            #one.v(be)# shaking.
  - when: "!a.beast b.beast"
    say:
      - >-
        Some time #one.v(pass)# before #a.his# breathing #one.v(slow)#, and more before #a.own#
        fingers #many.v(will)# loosen on the hilt.
  - when: "!a.beast b.beast !crowd !outnumbered"
    say:
      - >-
        The noise of the fight might well bring others of the same breed to the spot, and #a.do(do)#
        not linger.
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - >-
        Dead, #b.do(look)# smaller. #a.do(stand)# over the carcass a while, and then #a.v(turn)#
        away.
      - >-
        There #one.v(be)# no metal to take from such an enemy, and no name. #a.do(have)# won the
        right to go on living, and #a.v(ask)# no more.
  - when: "!a.beast b.body=banth b.fate=slain"
    say:
      - >-
        #a.do(pace)# off #b.his# length from muzzle to tail, and then, doubting the figure,
        #a.v(measure)# again.
  - when: "!a.beast b.body=ape b.fate=slain"
    say:
      - >-
        Few #many.v(have)# killed a white ape with the sword alone. #a.do(look)# at the four slack
        hands and #a.v(have)# no wish to try another.
  - when: "!a.beast b.beast b.fate=spared"
    say:
      - >-
        When #a.do(look)# back, #b.do(have)# raised #b.own# head and #b.v(be)# watching #a.him# go.
  - when: "!a.beast b.beast b.fate=fled place!=arena|jetan_field"
    say:
      - when: "place!=deck"
        say:
          - >-
            #a.do(keep)# the sword out for a long while, and #a.v(turn)# at every small sound; but
            #b.do(do)# not come back.
  - when: "!a.beast b.beast a.state=hurt|failing"
    say:
      - >-
        #a.do(have)# leisure now for #a.own# hurts, and #a.v(sit)# down on #ground# to bind what
        #one.v(can)# be bound.
  - when: "a.beast"
    say:
      - >-
        #a.do(have)# a short memory, and #a.v(be)# already forgetting the fight.
  - when: "a.beast b.beast b.fate=slain"
    say:
      - >-
        #a.do(circle)# the carcass once, to be sure, and #a.v(settle)# down beside it to rest.
  - when: "a.beast !crowd b.fate=slain|fled"
    say:
      - when: "b.fate=fled"
        say:
          - motif: stalked
            say:
              - >-
                Nothing #one.v(be)# left to dispute the way, and presently, having cast once round
                the place to make sure of it, #a.do(move)# on about the business that the fight
                #one.v(had interrupted)#, without a look behind.
  - when: "a.beast !b.beast b.fate=spared"
    say:
      - when: "!crowd"
        say:
          - >-
            Long afterward #b.do(stir)#, and #b.v(begin)# to crawl.
  - when: "a.beast b.fate=fled !crowd"
    say:
      - >-
        #a.do(cast)# about for a time where #b.his# scent #one.v(be)# strongest, and then
        #a.v(settle)# down to wait for the next comer.
  - when: "a.beast !b.beast b.fate=surrendered"
    say:
      - >-
        #a.do(take)# no further notice of the sword lying on #ground#.
  - when: "a.body=banth b.fate=slain"
    say:
      - motif: hush
        say:
          - >-
            #a.do(lift)# #a.own# head and #a.v(roar)#, and whatever #one.v(be)# within hearing
            #one.v(keep)# very still.
  - when: "a.body=ape b.fate=slain|fled"
    say:
      - >-
        #a.do(beat)# #a.own# chest with all four fists, and #a.v(scream)# #a.own# triumph.
  - when: "a.beast !b.beast place=arena|jetan_field"
    say:
      - >-
        It #one.v(take)# a dozen keepers, with goads and firebrands, to persuade #a.him# that the
        entertainment #one.v(be)# over.
      - >-
        Wagers #many.v(be)# paid along the benches, and #a.do(be)# driven back to the cages, to be
        kept for another day.
  - when: "a.beast !b.beast b.fate=spared crowd"
    say:
      - >-
        When it #one.v(seem)# safe, and not before, two or three of #crowd# #many.v(venture)# out
        and #many.v(carry)# #b.him# away.
  - when: "!a.beast b.beast b.fate=slain place=arena !outnumbered"
    say:
      - >-
        The keepers #many.v(come)# out with hooks and ropes for the carcass, and #many.v(give)#
        #a.him# a wider berth than they #many.v(had ever given)# the beast.
