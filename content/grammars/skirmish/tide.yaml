# A taking stock of the numbers.
$when: "!mass"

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
