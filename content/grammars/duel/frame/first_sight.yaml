# The foe measured at length, and in a few words.
$when: "!a.beast !b.beast"

measure:
  - when: b.manner!=craven
    say: >-
      #b.name# #b.v(move)# with the short, flat, gliding step of those who have learned the sword in
      real fights and on bad ground, never crossing #b.own# feet and scarcely lifting them; and
      #b.own# point, which #one.v(seem)# to be carried quite carelessly, #one.v(do)# not stray from
      its line by the breadth of a finger.
  - when: b.manner!=craven b.people!=okarian|kaldane place!=ice
    motif: scarred
    say: >-
      #b.names# sword arm #one.v(be)# seamed with old cuts from the knuckles to the shoulder, but
      #b.own# body #one.v(have)# scarcely a mark; from which it #one.v(appear)# that a great many
      people #many.v(have)# got as far as the arm and no farther.
  - motif: foes_sword
    say:
      - >-
        #b.names# sword #one.v(be)# longer by a hand than the common pattern, and so old that the
        maker's device #one.v(have)# been polished quite away; yet it #one.v(come)# up into guard as
        lightly as a wand.
      - >-
        #b.name# #b.v(have)# wound the hilt of #b.own# sword with rough cord, so that it
        #one.v(will)# not turn in a wet hand, and #b.v(have)# tied down every loose end of #b.own#
        harness; and such pains #many.v(be)# seldom taken except by those who #many.v(have)# seen
        what #one.v(come)# of neglecting them.
  - when: b.manner!=reckless|craven|wary !outnumbered
    say: >-
      The blades #many.v(touch)# lightly, by way of greeting, and even in that touch #b.names# wrist
      #one.v(be)# so firm and so alive that a whole day of watching could not have given plainer
      warning.
  - motif: footing_tried slow_start teacher
    say: >-
      #b.name# #b.v(take)# a few steps to the left and a few to the right, stamping once or twice to
      try the footing, and then #b.v(sink)# into a low, wide, crooked guard that no school
      #one.v(have)# ever taught.
  - when: b.body!=green b.people!=kaldane
    say: >-
      #b.name# #b.v(had been)# drilled early and without mercy, for #b.own# salute #one.v(be)# as
      exact as a figure on a frieze; and hard experience #one.v(have)# since gone over the work, and
      struck out of it everything that #one.v(be)# only for show.
  - motif: footing_tried
    say: >-
      #b.name# #b.v(spring)# a yard to one side and back again, merely to try the footing, and the
      thing #one.v(be)# done so lightly and so soon that the ornaments of #b.own# harness
      #many.v(be)# still swinging after #b.he# #b.v(have)# come to rest.
  - when: b.manner!=reckless|craven
    say:
      - motif: slow_start
        say: >-
          #b.name# #b.v(pass)# #b.own# blade slowly through a fold of silk, #b.v(look)# along one
          edge and then along the other, #b.v(try)# the seat of the pommel with a thumb, and only
          then, having done it all in an order that #one.v(have)# plainly never varied, #b.v(come)#
          on guard.
      - motif: beast_simile slow_start
        say: >-
          #b.name# #b.v(let)# #b.own# point hang almost to #ground#, whether from pride or from
          policy, leaving head and breast quite open, and #b.v(wait)# so, with all #b.own# weight
          gathered forward, like a banth that has not yet decided to spring.
      - motif: slow_start
        say: >-
          #b.name# #b.v(settle)# almost drowsily into a killer's guard, the knees a little bent and
          the point a little low, like one who #one.v(have)# done this kind of work many times
          before and #one.v(have)# never yet found it necessary to hurry.
      - >-
        #b.name# #b.v(come)# on guard without one wasted motion, the blade rising, the knees bending
        and the rear foot sliding back over #ground# all in the same instant, as the parts of a good
        lock move together at the turn of the key.
      - >-
        #b.names# point #one.v(be)# perfectly steady, and so #many.v(be)# #b.own# eyes.
      - when: a.pov
        say: >-
          #a.name# #a.v(have)# stood before a good many swords, and #a.v(have)# learned to tell at a
          glance, by the carriage of the head and the quiet of the hand, which opponents
          #many.v(have)# merely been taught the art and which #many.v(have)# lived by it. #b.name#
          #b.v(be)# of the second kind.
  - when: a.pov !a.met !b.met b.manner!=craven
    motif: known_foe
    say: >-
      #a.name# #a.v(go)# over all that #a.he# #a.v(have)# heard of #b.names# swordplay, in the few
      breaths that #many.v(remain)#, and #a.v(can)# recall no mention of a weakness.
  - when: b.manner=steady|officer
    say: >-
      #b.name# #b.v(make)# no flourish, but #b.v(plant)# one foot, and then the other, and
      #b.v(bring)# up #b.own# point to the place where ten thousand mornings of practice
      #many.v(have)# put it.
  - when: b.manner=reckless b.move!=stay|parry|defend|withdraw
    motif: scabbard slow_start
    say: >-
      #b.name# #b.v(fling)# #b.own# empty scabbard aside, as a thing that #one.v(will)# not be
      wanted again, and #b.v(begin)# stalking to and fro with short, hungry steps, slicing the air
      and drawing nearer at every turn.
  - when: b.manner=wary b.move!=flurry
    motif: slow_start
    say: >-
      #b.name# #b.v(keep)# a full pace beyond the longest lunge, and from there #b.v(examine)#
      #a.names# grip and stance and length of blade, with every sign of being willing to go on so
      for a zode.
  - when: b.body=green a.body!=green
    say: >-
      Up and up #one.v(go)# #b.names# olive bulk, past a belt hung with the ornaments of dead
      enemies, past the lower arms and then the upper, to a pair of tusks as white as salt and two
      red eyes that #many.v(look)# down upon #a.whom# as if from the top of a wall.
  - motif: riches scarred
    say: >-
      #b.name# #b.v(wear)# a harness that #one.v(have)# been cut through in five or six places and
      as often stitched together again, never twice with the same thread, and it #one.v(be)# worth
      remarking that every one of the strokes #one.v(have)# glanced, as though the body beneath had
      each time been already turning away.
  - >-
    #b.name# #b.v(draw)# a small circle in the air with #b.own# point, and then a smaller one within
    it, and a smaller within that, using nothing but the fingers, until the last #one.v(be)# no
    wider than a ring and the point #one.v(come)# to rest in the middle of it, aimed at #a.names#
    breast.
  - when: b.people=red
    say: >-
      #b.name# #b.v(take)# guard with the low hilt of the southern garrisons, but with the forward
      knee of the fleet, and with a turn of the shoulder that #one.v(be)# taught only in the far
      north, like one who has been a long time on the road and has brought something away from every
      fight along it.
  - when: a.pov
    motif: mirrored
    say: >-
      #a.name# #a.v(let)# #a.own# point stray an inch to the left, merely to see what #one.v(will)#
      come of it, and #a.v(have)# hardly done so when #b.names# blade #one.v(move)# the same inch
      and #one.v(stop)#, so promptly and with so little fuss that #a.he# #a.v(think)# it best to try
      no more experiments.
  - when: b.manner=craven
    motif: buckle footing_tried slow_start
    say: >-
      #b.name# #b.v(find)# something amiss with a buckle, and when that #one.v(have)# been put right
      #b.v(discover)# a fault in the footing, and #b.v(come)# on guard only when there #one.v(be)#
      nothing left to complain of, gripping the hilt with the desperate strength of one who may do
      anything at all from fright.
  - when: b.manner=master|tactician
    say: >-
      #b.name# #b.v(take)# half a step to one side, for no reason that #one.v(can)# be seen, and
      #b.v(let)# #b.own# point drift across after it, and by that trifling change, made before a
      blow #one.v(have)# been struck, #b.v(contrive)# that the two or three best ways of beginning
      an attack should all end upon #b.own# sword.
  - motif: foes_sword riches
    say: >-
      #b.name# #b.v(carry)# a plain sword, without a jewel on it anywhere, whose leather grip
      #one.v(have)# been worn black and hollow by so many years of the same hand that the fingers
      #many.v(drop)# into their places like feet into the steps of an old tower, and no grip
      #one.v(had ever got)# so by hanging in a scabbard.
