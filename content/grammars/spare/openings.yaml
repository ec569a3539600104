# The spare voice: the quarrel, and a look at the foe.
$when: "style=spare !a.beast !b.beast"

opening:
  - when: "!live"
    say:
      - motif: grudge
        say: >-
          #b.name# #b.v(had killed)# #a.names# oldest friend. #a.do(have)# waited nine years to
          answer it.
      - >-
        A price #one.v(have)# been put on #a.whom#. It #one.v(be)# not large, but #b.name#
        #b.v(need)# it.
      - >-
        #a.name# #a.v(had once sworn)# to fight #b.whom#, and #b.name# #b.v(have)# not forgotten.
      - motif: grudge
        say: >-
          #b.name# #b.v(have)# called #a.whom# a liar, and #b.v(will)# not take it back.
      - motif: grudge
        say: >-
          #b.name# #b.v(wear)# a ring that #a.name# #a.v(had last seen)# on a friend. #a.do(do)# not
          ask about it.
  - when: "!live place!=arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(had lent)# #b.whom# a thoat. It #one.v(have)# not come back. The matter
        #one.v(go)# to swords.
      - >-
        Two parties #many.v(claim)# one well. To settle it, one #one.v(send)# #a.whom# and the other
        #b.whom#.
      - "#a.name# #a.v(carry)# a message. #b.name# #b.v(have)# orders that it should not arrive."
      - >-
        At a feast #b.name# #b.v(had said)# a thing about #a.whom#. It #one.v(be)# true, which
        #one.v(do)# not help.
      - >-
        The pay #one.v(have)# been counted three times and #one.v(be)# still short. #a.name#
        #a.v(take)# it up with #b.whom#.
      - "#a.name# #a.v(have)# been told to let nobody by. #b.name# #b.v(wish)# to go by."
      - motif: grudge
        say: >-
          #a.name# #a.v(have)# offered gold to have a killing forgotten. #b.name# #b.v(have)# sent
          it back.
      - >-
        A gate #one.v(had been opened)# to the enemy one night. #a.name# #a.v(accuse)# #b.whom#, who
        #b.v(draw)#.
      - >-
        Two shares of the plunder #many.v(be)# left. #b.name# #b.v(count)# them as one, and #a.name#
        #a.v(object)#.
  - when: "!live place!=arena|jetan_field b.people!=first_born"
    say: "#b.name# #b.v(hold)# a prisoner, and #a.name# #a.v(have)# come without the ransom."
  - when: "!live place!=arena|jetan_field a.people=red b.people=red"
    say:
      - >-
        #b.name# and #a.name# #many.v(had served)# one jed. The jed #one.v(be)# dead and
        #one.v(have)# left two heirs.
      - >-
        It #one.v(begin)# over a game of jetan. #a.name# #a.v(say)# that a piece #one.v(have)#
        moved, and #b.name# #b.v(stand)# up.
      - >-
        Forty #many.v(had gone)# out under #b.whom#, and six #many.v(had come)# home. #a.name#
        #a.v(be)# one of the six, and #a.v(want)# a reckoning.
      - >-
        One teacher #one.v(had trained)# #b.whom# and #a.whom#, and #one.v(had never said)# which
        #one.v(be)# better.
      - >-
        The judges #many.v(have)# heard #b.whom# and #a.whom# for three days. On the fourth they
        #many.v(send)# for swords.
  - when: "!live a.body=green b.body=green"
    say:
      - motif: grudge
        say: >-
          Someone #one.v(have)# smashed the horde's eggs. #b.name# #b.v(blame)# #a.whom#.
      - "#a.name# #a.v(want)# #b.names# metal. There #one.v(be)# one way to get it."
  - when: "!live place=arena|jetan_field"
    say:
      - motif: grudge
        say: >-
          #a.name# #a.v(have)# nothing against #b.whom#. The match #one.v(have)# been made by
          others.
      - "The pairs #many.v(be)# made by lot. #a.name# #a.v(get)# #b.whom#."
      - "#a.name# #a.v(have)# been promised freedom for a win. So #b.v(have)# #b.name#."
  - when: "live"
    say:
      - >-
        #a.name# #a.v(reach)# for #a.own# sword. #b.name# #b.v(have)# drawn already.
      - "The talking #one.v(be)# done. #a.name# #a.v(walk)# out to meet #b.whom#."
      - motif: scabbard
        say: >-
          #b.name# #b.v(throw)# #b.own# scabbard aside. #a.name# #a.v(keep)# #a.own# own.
      - "#b.name# #b.v(be)# ten paces from #a.whom#. Then three."
      - "#a.name# #a.v(try)# the footing. #b.name# #b.v(wait)# until that #one.v(be)# done."
      - "Two swords #many.v(come)# out. #b.name# #b.v(nod)# to #a.whom#."
      - "#a.name# #a.v(tighten)# a strap and #a.v(face)# #b.whom#."
      - "#b.name# #b.v(salute)#, no more than #one.v(be)# required. #a.name# #a.v(return)# it."
  - when: "b.met"
    say:
      - "#a.name# #a.v(have)# fought #b.whom# before. Nobody #one.v(bring)# it up."
      - >-
        #a.name# #a.v(know)# #b.whom# by the walk. No names #many.v(be)# needed.
  - when: "live quarter=no_quarter"
    say:
      - "#b.name# #b.v(offer)# no quarter. #a.name# #a.v(do)# not ask for any."
  - when: "live a.weary"
    say:
      - "#a.name# #a.v(be)# hurt already. #b.name# #b.v(can)# see that, and #b.v(draw)#."
  - when: "!live place!=arena|jetan_field"
    say:
      - >-
        #b.name# #b.v(had sold)# #a.whom# a map. The well on it #one.v(be)# dry.
      - >-
        #a.name# #a.v(have)# come to collect a debt. #b.name# #b.v(put)# a sword on top of the
        money.
      - >-
        #b.name# #b.v(had cut)# the mooring of a flier with #a.names# goods aboard. It #one.v(be)#
        probably still going.
      - motif: grudge
        say: >-
          There #one.v(be)# a song about #a.whom#, with eleven verses. #b.name# #b.v(had made)# ten
          of them.
      - motif: grudge
        say: >-
          #a.name# #a.v(have)# written an apology. #b.name# #b.v(have)# corrected the spelling and
          sent it back.
      - >-
        #b.name# #b.v(take)# #a.whom# for someone else. There #one.v(be)# no time to go into it.
      - >-
        #a.name# #a.v(had seen)# where #b.name# #b.v(had buried)# something. #b.name# #b.v(have)#
        just learned that.
      - >-
        The truce #one.v(have)# a day to run, by #a.names# count. #b.name# #b.v(count)# differently.
      - motif: grudge
        say: >-
          #a.name# #a.v(had once saved)# #b.names# life, and #a.v(have)# mentioned it too often.
      - motif: grudge
        say: >-
          #b.name# #b.v(have)# a list of five names, with four struck out. #a.name# #a.v(be)# the
          fifth.
      - motif: grudge
        say: >-
          #b.name# #b.v(had beaten)# a calot that #one.v(belong)# to #a.whom#. The calot
          #one.v(have)# forgotten it.
      - motif: grudge
        say: >-
          A sentry #one.v(had slept)#, and a camp #one.v(had burned)#. #a.name# #a.v(have)# spent a
          year finding the sentry, and #b.name# #b.v(do)# not deny it.
  - when: "!live place=arena|jetan_field"
    say:
      - >-
        #b.name# #b.v(have)# won nine matches. #a.name# #a.v(have)# been brought in to make it ten.
      - >-
        #b.name# and #a.name# #many.v(have)# shared a water jar while waiting. Then the names
        #many.v(be)# called.
      - >-
        The fighter meant for #b.whom# #one.v(have)# fallen sick. #a.name# #a.v(be)# nearest the
        door.

measure:
  - "#b.his# harness #one.v(be)# old and #b.own# sword #one.v(be)# clean."
  - "#b.do(stand)# with #b.own# feet well apart and #b.v(do)# not fidget."
  - motif: notch
    say: >-
      There #many.v(be)# five notches in #b.his# blade, all old.
  - "Most of the metal on #b.his# harness #one.v(have)# been won from other people."
  - "#b.do(hold)# #b.own# point low. It #one.v(do)# not shake."
  - "#b.his# sword hand #one.v(lack)# the end of one finger. #b.do(seem)# not to miss it."
  - "#b.do(look)# at #a.his# feet first, then at the sword hand, and #b.v(take)# #b.own# time."
  - "The grip of #b.his# sword #one.v(be)# black with use."
  - "#b.do(take)# off an armlet and #b.v(set)# it down, to be picked up later."
  - >-
    #b.name# #b.v(had been taught)# young to stand sideways, and the lesson #one.v(have)# stuck.
  - "#b.do(roll)# #b.own# shoulders, once each."
  - "Nothing on #b.him# #one.v(rattle)#. Every buckle #one.v(have)# been bound with thread."
  - when: "b.manner=reckless"
    say:
      - "#b.do(have)# a great many scars, all in front."
  - when: "b.manner=wary"
    say:
      - "#b.do(keep)# one step more distance than #one.v(be)# usual."
  - when: "b.manner=cunning"
    say:
      - "#b.do(limp)# slightly, and not always on the same leg."
  - when: "b.manner=craven"
    say:
      - "#b.do(have)# a loud voice, and one eye on the way out."
  - when: "b.manner=honourable"
    say:
      - "#b.do(point)# out a bad place in the footing."
  - when: "b.manner=master"
    say:
      - "#b.do(do)# not trouble to raise #b.own# guard. That #one.v(be)# a bad sign."
  - when: "b.manner=officer|tactician"
    say:
      - "#b.do(look)# the ground over, from habit, for somewhere to put troops."
  - when: "b.body=green a.body!=green b.pronouns=he"
    say:
      - "#b.do(be)# fifteen feet high. #b.own# sword #one.v(be)# in proportion."
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #a.do(have)# to tip #a.own# head back to see #b.his# face.
  - when: "b.body=green"
    say:
      - "One of #b.his# tusks #one.v(have)# been broken and filed sharp again."
  - when: "b.people=thern"
    say:
      - "#b.do(set)# #b.own# yellow wig straight."
  - when: "b.people=first_born"
    say:
      - >-
        #b.his# jewels #many.v(had come)# from six raids.
  - when: "b.people=okarian"
    say:
      - "#b.do(stand)# flat-footed, from a life on ice."
  - when: "b.people=kaldane"
    say:
      - >-
        A headless rykor #one.v(hold)# the sword. #b.name# #b.v(ride)# on its shoulders and
        #b.v(watch)#.
  - when: "b.scar"
    say:
      - "#b.do(have)# an old scar on the #b.scar#, well healed."
  - when: "b.weary"
    say:
      - "#b.do(have)# been in one fight already. It #one.v(show)#."
  - motif: scabbard
    say: >-
      #b.his# scabbard #one.v(have)# been mended with wire. The blade #one.v(have)# had better care.
  - >-
    #b.do(be)# chewing something, and #b.v(finish)# it.
  - >-
    #b.do(sight)# along #b.own# edge, and #b.v(seem)# content with it.
  - >-
    #b.his# sword wrist #one.v(be)# thicker than the other.
  - >-
    One strap of #b.his# harness #one.v(be)# new. There #one.v(be)# a scar under it.
  - >-
    #b.do(hum)# three notes, over and over, and #b.v(do)# not know it.
  - >-
    A name #one.v(have)# been filed off #b.his# hilt.
  - >-
    #b.do(make)# two cuts at the air. The second #one.v(be)# hard to see.
  - >-
    #b.his# sword #one.v(have)# been ground so often that it #one.v(be)# a finger narrower than
    most.
  - >-
    #b.do(have)# not slept, by the look of it. #b.own# hand #one.v(be)# steady all the same.
  - motif: scabbard
    say: >-
      There #one.v(be)# a row of scratches on #b.his# scabbard, and room for more.
