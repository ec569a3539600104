# The spare voice: the quarrel, and a look at the foe.
$when: "style=spare !a.beast !b.beast"

opening:
  - when: "!live"
    say:
      - "#a.name# #a.v(have)# lent a thoat to #b.him#. It #one.v(have)# not come back."
      - >-
        #b.name# #b.v(have)# killed #a.names# brother, nine years before. #a.do(have)# been busy
        until now.
      - >-
        There #one.v(be)# a well, and two families #many.v(claim)# it. One #one.v(send)# #a.him# and
        the other #b.him#.
      - "#a.name# #a.v(carry)# a letter. #b.name# #b.v(have)# orders that it should not arrive."
      - >-
        At a feast #b.name# #b.v(have)# said a thing about #a.names# mother. It #one.v(be)# true,
        which #one.v(do)# not help.
      - >-
        The pay #one.v(have)# been counted three times and #one.v(be)# still short. #a.name#
        #a.v(take)# it up with #b.whom#.
      - >-
        #b.name# and #a.name# #many.v(have)# served one jed. The jed #one.v(be)# dead and
        #one.v(have)# left two heirs.
      - "#b.name# #b.v(wear)# a ring that #a.name# #a.v(have)# last seen on a friend."
      - >-
        A price #one.v(have)# been put on #a.him#. It #one.v(be)# not large, but #b.name#
        #b.v(need)# it.
      - "#a.name# #a.v(have)# been told to let nobody by. #b.name# #b.v(wish)# to go by."
      - >-
        It #one.v(begin)# over a game of jetan. #a.name# #a.v(say)# that a piece #one.v(have)#
        moved, and #b.name# #b.v(stand)# up.
      - >-
        #b.do(have)# been offered gold to forget a dead cousin. #b.he# #b.v(have)# sent it back and
        come to find #a.him#.
      - "#a.name# #a.v(have)# sworn an oath, drunk. #b.name# #b.v(have)# remembered it."
      - >-
        Forty #many.v(have)# gone out under #b.him#, and six #many.v(have)# come home. #a.name#
        #a.v(be)# one of the six.
      - >-
        A gate #one.v(have)# been opened to the enemy one night. #a.name# #a.v(name)# #b.him# for
        it.
      - "#b.name# #b.v(hold)# a prisoner, and #a.name# #a.v(have)# come without the ransom."
      - >-
        The judges #many.v(have)# heard #b.him# and #a.him# for three days. On the fourth they
        #many.v(send)# for swords.
      - >-
        One teacher #one.v(have)# trained #b.him# and #a.him#. The teacher #one.v(have)# never said
        which #one.v(be)# better.
      - >-
        #a.name# #a.v(have)# smashed no eggs and #a.v(say)# so. #b.name# #b.v(have)# a witness who
        #one.v(say)# otherwise.
      - >-
        Two shares #many.v(be)# left of the plunder. #b.name# #b.v(count)# them as one, and #a.name#
        #a.v(object)#.
  - when: "live"
    say:
      - "#a.name# #a.v(draw)#. #b.name# #b.v(have)# drawn already."
      - "The talking #one.v(be)# done. #a.name# #a.v(walk)# out to meet #b.him#."
      - "#b.name# #b.v(throw)# the scabbard aside. #a.name# #a.v(keep)# #a.own# own."
      - "Ten paces #many.v(lie)# between #b.him# and #a.him#. Then three."
      - "#a.name# #a.v(try)# the footing. #b.name# #b.v(wait)# until that #one.v(be)# done."
      - "Two swords #many.v(come)# out. #b.name# #b.v(nod)# to #a.whom#."
      - "#a.name# #a.v(tighten)# a strap and #a.v(face)# #b.him#."
      - "#b.name# #b.v(salute)#, no more than #one.v(be)# required. #a.name# #a.v(return)# it."
  - when: "b.met"
    say:
      - "#a.name# #a.v(have)# fought #b.him# before. Neither #one.v(bring)# it up."
      - "It #one.v(be)# #b.name# again. #a.name# #a.v(draw)#."
  - when: "live quarter=no_quarter"
    say:
      - "No quarter #one.v(be)# offered. #a.name# #a.v(do)# not ask #b.him# for any."
  - when: "live a.weary"
    say:
      - "#a.name# #a.v(be)# hurt already. #b.name# #b.v(can)# see that, and #b.v(draw)#."

measure:
  - "#b.names# harness #one.v(be)# old and #b.own# sword #one.v(be)# clean."
  - "#b.name# #b.v(stand)# with #b.own# feet well apart and #b.v(do)# not fidget."
  - "There #many.v(be)# five notches in #b.names# blade. #b.he# #b.v(have)# made none of them lately."
  - "The metal on #b.names# harness #one.v(have)# had other owners. #b.he# #b.v(have)# outlived them."
  - "#b.name# #b.v(hold)# #b.own# point low. It #one.v(do)# not shake."
  - "#b.names# sword hand #one.v(lack)# the end of one finger. #b.he# #b.v(seem)# not to miss it."
  - "#b.name# #b.v(look)# at #a.his# feet first, then at the hand. #b.he# #b.v(take)# #b.own# time."
  - "The grip of #b.names# sword #one.v(be)# black from #b.own# hand."
  - "#b.name# #b.v(take)# off #b.own# armlet and #b.v(set)# it down, to be picked up later."
  - "Someone #one.v(have)# taught #b.him# to stand sideways. #b.he# #b.v(have)# remembered."
  - "#b.name# #b.v(be)# chewing something, and #b.v(finish)# it. #b.he# #b.v(wipe)# #b.own# mouth."
  - "Nothing on #b.him# #one.v(rattle)#. #b.he# #b.v(have)# bound every buckle with thread."
  - when: "b.manner=reckless"
    say:
      - "#b.names# scars #many.v(be)# all in front, and #b.he# #b.v(have)# too many."
  - when: "b.manner=wary"
    say:
      - "#b.name# #b.v(keep)# one step more distance than #one.v(be)# usual."
  - when: "b.manner=cunning"
    say:
      - "#b.name# #b.v(limp)# a little. Earlier it #one.v(have)# been #b.own# other leg."
  - when: "b.manner=craven"
    say:
      - "#b.name# #b.v(have)# a loud voice and #b.v(know)# where #b.own# way out #one.v(be)#."
  - when: "b.manner=honourable"
    say:
      - "#b.name# #b.v(point)# out a bad place in the footing."
  - when: "b.manner=master"
    say:
      - "#b.name# #b.v(do)# not trouble to raise #b.own# guard. That #one.v(be)# a bad sign."
  - when: "b.manner=officer|tactician"
    say:
      - "#b.name# #b.v(look)# the ground over as if there were troops to place."
  - when: "b.body=green a.body!=green"
    say:
      - "#b.name# #b.v(be)# fifteen feet high. #b.own# sword #one.v(be)# in proportion."
      - "#a.do(come)# up to #b.names# belt, or nearly."
  - when: "b.body=green"
    say:
      - "One of #b.names# tusks #one.v(have)# been broken and filed sharp again."
  - when: "b.people=thern"
    say:
      - "#b.name# #b.v(set)# #b.own# yellow wig straight."
  - when: "b.people=first_born"
    say:
      - "#b.names# jewels #many.v(come)# from six cities. None #one.v(have)# been bought."
  - when: "b.people=okarian"
    say:
      - "#b.name# #b.v(stand)# flat-footed, from a life on ice."
  - when: "b.people=kaldane"
    say:
      - "The body #one.v(hold)# the sword. #b.name# #b.v(sit)# on top and #b.v(watch)#."
  - when: "b.scar"
    say:
      - "#b.name# #b.v(have)# a scar on the #b.scar#, and #b.v(have)# lived."
  - when: "b.weary"
    say:
      - "#b.name# #b.v(have)# been in one fight already. It #one.v(show)#."
