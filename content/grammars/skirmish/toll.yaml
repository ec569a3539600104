# Unnamed losses, however many, and a taking stock of the numbers.
$when: "!mass"

melee_toll:
  - when: "cause=foes"
    say:
      - >-
        In the scuffle that #one.v(follow)#, all who #many.v(fall)# #many.v(be)# of the enemy.
      - >-
        Then an enemy #one.v(go)# down, too quickly for the eye to follow.
      - "When the fight next #one.v(shift)#, it #one.v(uncover)# the enemy's fallen."
      - >-
        The enemy #one.v(pay)# for those moments, and #one.v(have)# fewer fighters standing at the
        end of them.
      - >-
        Somewhere in all this a foe #one.v(be)# struck down, and the fight #one.v(trample)# on over
        the place.
      - >-
        The other side #one.v(come)# out of that passage smaller than before.
      - >-
        Other blows #many.v(be)# landing too, and it #one.v(be)# the enemy that #one.v(go)# down
        under them.
      - >-
        The weight against #a.his# side #one.v(slacken)#, for there #many.v(be)# fewer of the enemy
        on their feet.
  - when: "cause=foes !a.fate a.pov"
    say:
      - >-
        An enemy #one.v(fall)#, and #a.do(have)# a little more room to breathe.
      - >-
        #a.do(see)# one of the enemy go down, and #a.v(have)# no time to be glad of it.
  - when: "cause=foes !a.fate"
    say:
      - "In the scramble the ranks opposed to #a.him# #many.v(grow)# thinner."
  - when: "cause=friends"
    say:
      - >-
        Meanwhile it #one.v(go)# badly for #a.his# side, which #one.v(have)# fewer on their feet by
        the time the fight #one.v(move)# on.
      - "Not all who #many.v(have)# come with #a.him# #many.v(be)# still standing."
      - "One of #a.his# comrades #one.v(be)# down."
      - >-
        The same moments #many.v(cost)# #a.his# side dear, though there #one.v(be)# no leisure to
        learn who #one.v(have)# fallen.
      - "On #a.his# own side there #one.v(be)# a cry, and a fall, and a place left unguarded."
      - >-
        The enemy #one.v(have)# not been idle, and #a.his# side #one.v(have)# its own fallen to show
        for it.
  - when: "cause=friends !a.fate a.pov !a.beast"
    say:
      - >-
        #a.do(hear)# a fall, and #a.v(know)# without looking that the loss #one.v(be)# on #a.own#
        own side.
      - "There #one.v(be)# an emptiness now where #a.do(have)# been counting on a friend."
  - when: "cause=friends !a.fate alone"
    say:
      - "When that passage #one.v(be)# over, #a.do(have)# nobody left standing to call on."
  - when: "cause=both"
    say:
      - "Both sides #many.v(leave)# their fallen on #ground#."
      - >-
        Friend and enemy #many.v(go)# down in the same few moments, and the fight #one.v(pass)# over
        them.
      - "It #one.v(be)# a costly passage, and the cost #one.v(be)# shared."
      - "There #many.v(be)# fewer on their feet now, on either side, and more room to fight in."
  - when: "cause=both !a.fate a.pov"
    say:
      - >-
        #a.do(catch)# sight of the fallen, #a.own# own and the enemy's, and #a.v(cannot)# stop to
        count.

melee_tide:
  - when: "numbers=better"
    say:
      - "The advantage of numbers #one.v(have)# passed to #a.his# side."
      - "It #one.v(be)# the enemy's turn now to be looking over a shoulder."
      - "There #many.v(be)# more on #a.his# side now than on the other."
      - >-
        The balance #one.v(have)# tipped, and it #one.v(be)# #a.his# side that #one.v(have)# a
        fighter to spare.
      - >-
        For the enemy, outnumbered now, there #one.v(be)# suddenly a great deal of ground to watch.
  - when: "numbers=better a.pov !a.beast"
    say:
      - >-
        #a.do(count)# heads, and #a.v(count)# again, and #a.v(begin)# to think that the thing
        #one.v(may)# be done.
      - "Hope #one.v(rise)# in #a.him#, for the enemy #one.v(be)# outnumbered."
  - when: "numbers=better !a.beast"
    say:
      - >-
        "We have them!" #a.do(shout)#. "Close in!"
  - when: "numbers=even !alone"
    say:
      - "That #one.v(make)# the sides equal."
      - "Head for head, there #one.v(be)# nothing now to choose between the two parties."
      - "These losses #many.v(have)# left the two sides level."
      - >-
        It #one.v(be)# an even match now, and whoever #one.v(drop)# next #one.v(will)# decide much.
  - when: "numbers=even !alone a.pov !a.beast"
    say:
      - "A glance #one.v(show)# #a.him# a foe for every friend, no more and no fewer."
  - when: "numbers=even alone"
    say:
      - "It #one.v(have)# come down to #a.him# and one other."
      - "One #one.v(be)# left on each side, and the place #one.v(seem)# suddenly very large."
  - when: "numbers=even alone a.pov !a.beast"
    say:
      - "It #one.v(be)# one against one now, and #a.do(draw)# a long breath."
  - when: "numbers=worse !a.beast"
    say:
      - "The count now #one.v(stand)# against #a.him#."
  - when: "numbers=worse"
    say:
      - "The enemy #one.v(have)# the numbers now, and #one.v(begin)# to spread out to use them."
  - when: "numbers=worse !alone !a.beast"
    say:
      - >-
        "Keep together!" #a.do(call)#, for #a.own# side #one.v(have)# become the smaller.
  - when: "numbers=worse a.pov !a.beast"
    say:
      - "#a.do(reckon)# up who #one.v(be)# left, and #a.v(dislike)# the answer."
  - when: "numbers=worse alone"
    say:
      - "#a.do(stand)# alone now, with more than one to face."
  - when: "numbers=worse alone a.pov !a.beast"
    say:
      - >-
        No help #one.v(remain)#, and #a.do(find)# a kind of quiet in having only enemies to think
        about.
