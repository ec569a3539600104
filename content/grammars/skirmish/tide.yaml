# A taking stock of the numbers. The enemy may be beasts, and when outnumbered may be only one.
$when: "!mass"

melee_tide:
  - when: "numbers=better"
    say:
      - "The advantage of numbers now #one.v(lie)# with #a.names# side."
      - motif: watch_the_back
        say:
          - >-
            The enemy #one.v(be)# now the weaker in numbers, and #one.v(have)# to look two ways at
            once.
      - >-
        The odds, counted head for head, #many.v(have)# swung over to #a.names# party.
      - "The balance #one.v(have)# tipped, and #a.names# side now #one.v(outnumber)# the other."
      - motif: watch_the_back
        say:
          - >-
            The enemy #one.v(be)# outnumbered now, and #one.v(have)# to look more ways than one.
  - when: "numbers=better a.pov !a.beast"
    say:
      - motif: counting
        say:
          - >-
            #a.do(count)# heads, #a.v(find)# more friends than foes, and #a.v(begin)# to think that
            the thing #one.v(may)# be done.
      - "#a.do(take)# fresh heart, for the enemy #one.v(be)# now outnumbered."
  - when: "numbers=better !a.beast !a.held"
    say:
      - >-
        "We have the numbers!" #a.do(shout)#. "Close in!"
  - when: "numbers=even !alone"
    say:
      - "The two sides #many.v(be)# now equal in number."
      - "Head for head, there #one.v(be)# nothing now to choose between the two parties."
      - >-
        There #many.v(be)# now as many on one side as on the other.
      - >-
        The numbers #many.v(be)# even now, and much #one.v(will)# hang on who #one.v(drop)# next.
  - when: "numbers=even !alone a.pov !a.beast"
    say:
      - "#a.do(glance)# about, and #a.v(see)# that the sides #many.v(be)# now equal in number."
  - when: "numbers=even alone"
    say:
      - motif: last_foe_known
        say:
          - >-
            One enemy #one.v(be)# left, and #a.do(have)# nobody to look to but #a.himself#.
      - motif: last_foe_known size_of_place
        say:
          - >-
            It #one.v(be)# one against one now, and the place #one.v(seem)# suddenly very large.
  - when: "numbers=even alone a.pov !a.beast"
    say:
      - when: "goal!=hold|work|escape"
        motif: last_foe_known
        say:
          - >-
            It #one.v(be)# one against one now, and #a.do(know)# that whoever #one.v(fall)# next
            #one.v(will)# lose the whole fight.
  - when: "numbers=worse !a.beast"
    say:
      - >-
        The odds #many.v(have)# now turned against #a.names# side.
  - when: "numbers=worse"
    say:
      - "The enemy #one.v(have)# the numbers now, and #one.v(be)# not slow to see it."
  - when: "numbers=worse !alone !a.beast !a.held"
    say:
      - >-
        "We are outnumbered!" #a.do(call)#. "Keep together!"
  - when: "numbers=worse a.pov !a.beast"
    say:
      - motif: counting
        say:
          - >-
            #a.do(reckon)# up who #one.v(be)# left on each side, and #a.v(dislike)# the answer.

last_friend:
  - >-
    #a.do(be)# the last of #a.own# side now, and outnumbered.
  - >-
    Only #a.name# #a.v(be)# left now to carry on the fight, and against odds.
  - when: "!a.beast"
    say:
      - motif: looks_for_help
        say:
          - >-
            #a.do(look)# round for a friend, and #a.v(find)# that there #one.v(be)# none still
            fighting.
      - motif: watch_the_back
        say:
          - >-
            With no friend left in the fight, #a.do(will)# have to guard #a.own# own back.
  - when: "a.pov !a.beast"
    say:
      - >-
        No help #one.v(remain)#, and #a.do(find)# a kind of quiet in having only enemies to think
        about.
  - when: "style=spare"
    say:
      - >-
        #a.do(be)# alone now.
      - >-
        No friends #many.v(be)# left standing.

last_foe:
  - motif: last_foe_known
    say:
      - >-
        Of the enemy, only #b.name# now #b.v(remain)#.
  - motif: last_foe_known
    say:
      - >-
        #b.name# #b.v(have)# now to carry on the fight alone.
  - motif: last_foe_known
    say:
      - >-
        #b.name# #b.v(be)# now the only foe left in the fight.
  - when: "!b.beast"
    say:
      - motif: looks_for_help last_foe_known
        say:
          - when: "place!=camp"
            say: >-
              #b.name# #b.v(look)# round for help, and #b.v(find)# that there #one.v(be)# none left.
  - when: "!a.beast !a.held"
    say:
      - motif: last_foe_known cry_in_the_press
        say:
          - >-
            "One more," #a.do(say)#, "and we have done."
  - when: "style=spare"
    say:
      - >-
        Only #b.name# #b.v(be)# left to beat.
      - >-
        One foe left: #b.name#.
