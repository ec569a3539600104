# The last words of a duel, told at length and in a few words.
$when: "!a.beast !b.beast"

aftermath:
  - when: b.fate=slain|spared
    say:
      - >-
        For some time #a.do(stay)# just where #a.he# #a.v(be)#, with the point resting on #ground#
        and the breath coming in great, slow heaves, while the small sounds of the world, which
        #many.v(have)# been shut out so long by the ringing of the steel, #many.v(come)# back one
        after another to their places.
      - >-
        #a.do(gather)# up what #one.v(have)# been dropped or cut away in the fighting, a buckle here
        and an armlet there, following the track of the struggle backward to the spot where it
        #one.v(have)# begun; and it #one.v(be)# strange to see within how small a space the whole of
        it #one.v(have)# been contained.
      - >-
        The sword #one.v(have)# to be cleaned, and the harness set straight, and a notch in the edge
        looked at and left for another time, and #a.do(attend)# to these things one by one, as every
        fighter learns to do, until #a.own# hands #many.v(have)# stopped shaking and it #one.v(be)#
        possible to go.
      - >-
        It #one.v(be)# over.
  - when: b.fate=spared
    say:
      - >-
        It #one.v(will)# be many days before #b.do(can)# lift a sword again, and in those days there
        #one.v(will)# be leisure to consider whether a life received from such a hand #one.v(be)# a
        debt or an insult; but that #one.v(lie)# in the future, and for the present the breath
        #one.v(go)# in and out.
      - >-
        Stranger friendships than this #many.v(have)# been begun on Barsoom with a foot of steel,
        and #many.v(have)# lasted five hundred years, and so #many.v(have)# feuds that
        #many.v(have)# emptied cities; and #a.do(go)# away without knowing which of the two #a.he#
        #a.v(have)# just set on foot.
      - >-
        Already the bleeding #one.v(have)# begun to slacken and the colour to creep back into
        #b.his# face, for the peoples of that old world #many.v(be)# hard to kill; and #a.do(watch)#
        long enough to be sure of it, and then #a.v(settle)# #a.own# harness and #a.v(turn)# away.
      - >-
        The story #one.v(will)# be told in barracks and on the decks of fliers, by people who
        #many.v(have)# not seen it, and the strokes #many.v(will)# be multiplied and the reasons
        forgotten; but it #one.v(will)# always be told, at the end, how #a.do(have)# had a life for
        the taking and #a.v(have)# left it.
      - >-
        So the fight #one.v(end)#, and nobody #one.v(die)# of it.
  - when: b.fate=slain
    say:
      - >-
        #a.do(look)# down for a while at what #one.v(have)# been, so short a time ago, the quickest
        and most dangerous thing in the world, and #one.v(be)# now only a weight of flesh and
        leather that somebody #one.v(will)# have to carry; and then #a.he# #a.v(draw)# a fold of
        silk across the face.
      - >-
        There #one.v(will)# be no pilgrimage for #b.him#, no boat upon the Iss and no long dreaming
        voyage at the end of a thousand years, but only this one spot, and a name that #a.do(will)#
        remember somewhat longer than #a.he# #a.v(wish)#.
  - when: b.fate=fled
    say:
      - >-
        #a.do(stand)# listening while the footsteps #many.v(dwindle)# and #many.v(be)# lost, and for
        some time after, with the sword still up and the blood still beating in #a.own# wrists; and
        it #one.v(be)# only by degrees that the arm #one.v(consent)# to believe that there
        #one.v(be)# nothing more for it to do.
  - when: b.fate=surrendered
    say:
      - >-
        #a.do(have)# seen many people beaten, and #a.v(know)# that the wounds #many.v(be)# the least
        of it, and that the worst #one.v(come)# afterward, in the night, when the words of surrender
        #many.v(have)# to be heard over again; and so #a.he# #a.v(say)# nothing at all, and
        #a.v(take)# a long time about sheathing the sword.
  - when: a.state=hurt|failing
    say:
      - >-
        Now that nothing #one.v(depend)# on it the strength #one.v(go)# out of #a.him# like water
        out of sand, and #a.he# #a.v(have)# to get down on #ground# and stay there, head hanging,
        counting the drops as they #many.v(fall)#, before #a.he# #a.v(can)# so much as open the
        pouch where the salve #one.v(be)# kept.
