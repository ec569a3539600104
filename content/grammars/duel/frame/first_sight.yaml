# The foe measured at length, and in a few words.
$when: "!a.beast !b.beast"

measure:
  - >-
    #b.do(move)# with the short, flat, gliding step of those who have learned the sword in real
    fights and on bad ground, never crossing #b.own# feet and scarcely lifting them; and #b.own#
    point, which #one.v(seem)# to be carried quite carelessly, #one.v(do)# not stray from its line
    by the breadth of a finger.
  - >-
    There #one.v(be)# hardly a span of #b.his# sword arm, from the knuckles to the shoulder, that
    #one.v(do)# not carry the seam of some old cut, but #b.own# body #one.v(have)# scarcely any;
    from which it #one.v(appear)# that a great many people #many.v(have)# got as far as the arm and
    no farther.
  - >-
    #b.his# sword #one.v(be)# longer by a hand than the common pattern, and so old that the maker's
    device #one.v(have)# been polished quite away; and #b.he# #b.v(swing)# it up into guard as
    easily as if it were a wand.
  - >-
    #b.do(have)# wound the hilt of #b.own# sword with rough cord, so that it #one.v(will)# not turn
    in a wet hand, and #b.v(have)# tied down every loose end of #b.own# harness; and such pains
    #many.v(be)# seldom taken except by those who #many.v(have)# seen what #one.v(come)# of
    neglecting them.
  - >-
    At the first light touch of the blades, which #one.v(be)# no more than a greeting, there
    #one.v(come)# from #b.his# wrist a pressure so even and so alive that it #one.v(tell)# more of
    #b.own# skill than a day of watching.
  - >-
    #b.do(take)# a few steps to the left and a few to the right, stamping once or twice to try
    #ground#, and then #b.v(sink)# into a low, wide, crooked guard that #one.v(look)# to have been
    paid for a wound at a time.
  - >-
    Some teacher #one.v(have)# taken great trouble with #b.him#, long ago, for #b.own# salute and
    #b.own# first step #many.v(be)# as exact as figures on a frieze; and some harder teacher
    #one.v(have)# since gone over the work, and struck out of it everything that #one.v(be)# only
    for show.
  - >-
    #b.do(look)# very quick on #b.own# feet.
  - when: b.manner!=reckless|craven
    say:
      - >-
        #b.do(pass)# #b.own# blade slowly through a fold of silk, #b.v(look)# along one edge and
        then along the other, and #b.v(try)# the seat of the pommel with a thumb; and only when all
        this #one.v(have)# been done, in an order that #one.v(have)# plainly never varied,
        #b.v(do)# #b.he# come on guard.
      - >-
        Whether from pride or from policy #b.do(let)# #b.own# point hang almost to #ground#, leaving
        head and breast quite open, and #b.v(wait)# so, with all #b.own# weight gathered forward,
        like a banth that has not yet decided to spring.
      - >-
        It #one.v(be)# a killer's guard that #b.do(take)#, and #b.he# #b.v(take)# it without haste.
      - >-
        #b.do(come)# on guard without one wasted motion.
      - >-
        #b.his# point #one.v(be)# perfectly steady, and so #many.v(be)# #b.own# eyes.
      - when: a.pov
        say:
          - >-
            #a.do(have)# stood before a good many swords, and #a.v(have)# learned to tell at a
            glance, by the carriage of the head and the quiet of the hand, which opponents
            #many.v(can)# be hurried into folly and which #many.v(cannot)#. #b.name# #b.v(be)# of
            the second kind.
  - when: a.pov
    say:
      - >-
        In the few breaths that #many.v(remain)# #a.do(go)# over all that #a.he# #a.v(know)# of
        #b.his# swordplay, and #a.v(can)# think of nothing in it that #one.v(deserve)# to be called
        a weakness.
  - when: b.manner=steady|officer
    say:
      - >-
        #b.do(make)# no flourish, but #b.v(plant)# one foot, and then the other, and #b.v(bring)# up
        #b.own# point to the place where ten thousand mornings of practice #many.v(have)# put it,
        with the look of being ready to stay there until the moons #many.v(fall)#.
  - when: b.manner=reckless
    say:
      - >-
        #b.do(fling)# #b.own# empty scabbard aside, as a thing that #one.v(will)# not be wanted
        again, and #b.v(begin)# stalking to and fro with short, hungry steps, slicing the air and
        drawing nearer at every turn.
  - when: b.manner=wary
    say:
      - >-
        #b.do(keep)# a full pace beyond the longest lunge, and from there #b.v(examine)# #a.his#
        grip and stance and length of blade, and #b.v(seem)# prepared to go on examining them for as
        long as #one.v(may)# be allowed.
  - when: b.body=green a.body!=green
    say:
      - >-
        Up and up #one.v(go)# #b.names# olive bulk, past a belt hung with the ornaments of dead
        enemies, past the lower arms and then the upper, to a pair of tusks as white as salt and two
        red eyes that #many.v(look)# down from more than twice #a.his# height.
