# The foe measured at length, and in a few words.
$when: "!a.beast !b.beast"

measure:
  - >-
    #b.name# #b.v(come)# forward with the short, flat, gliding step of those who have learned their
    trade in real fights and on bad ground, never crossing #b.own# feet and never lifting them, and
    the point, which #one.v(seem)# to be carried quite carelessly, #one.v(do)# not stray by a
    finger's breadth from the line of the throat.
  - >-
    There #one.v(be)# hardly a span of #b.names# sword arm, from the knuckles to the shoulder, that
    #one.v(do)# not carry the white seam of some old cut, but #b.own# body #one.v(have)# scarcely
    any, from which it #one.v(appear)# that a great many people #many.v(have)# got as far as the arm
    and no farther.
  - >-
    #b.name# #b.v(pass)# the blade slowly through a fold of silk, #b.v(look)# along one edge and
    then along the other, #b.v(try)# the seat of the pommel with a thumb, and only when all this
    #one.v(have)# been done, in an order that #one.v(have)# plainly never varied, #b.v(raise)#
    #b.own# eyes.
  - >-
    The sword that #b.name# #b.v(carry)# #one.v(be)# longer by a hand than the common pattern, and
    so old that the maker's device #one.v(have)# been polished quite away; and it #one.v(be)# swung
    up into guard as easily as a wand, by a wrist that #one.v(have)# evidently been doing little
    else for the greater part of #b.own# life.
  - >-
    Nothing in #b.names# trappings #one.v(tell)# of rank or city, for #b.own# leather #one.v(be)#
    plain and black with oil, and the metal #one.v(have)# been rubbed with ashes so that it should
    not shine; but such pains #many.v(be)# seldom taken except by those who #many.v(have)# lived a
    long time by the sword.
  - >-
    At the first light touch of the blades, which #one.v(be)# no more than a greeting, there
    #one.v(come)# down the steel from #b.names# hand a pressure so even and so alive, yielding when
    it #one.v(be)# leaned upon and following when it #one.v(be)# left, that it #one.v(tell)# more of
    #b.own# skill than an hour of watching.
  - >-
    #b.name# #b.v(circle)# a few steps to #b.own# left, and a few to the right, stamping once or
    twice to learn how #ground# #one.v(will)# take a lunge, and then #b.v(sink)# into a low, wide,
    crooked guard that #one.v(belong)# to no school and #one.v(look)# to have been paid for a wound
    at a time.
  - >-
    Whether from pride or from policy #b.name# #b.v(let)# #b.own# point hang almost to #ground#,
    leaving head and breast quite bare, and #b.v(stand)# so, breathing quietly, with the knees a
    little bent and all the weight gathered forward, like a banth that has not yet decided to get
    up.
  - >-
    Some teacher #one.v(have)# taken great trouble with #b.names# fencing, long ago, for #b.own#
    salute, the step and the turn of the hand #many.v(be)# all as exact as figures on a frieze; and
    some harder teacher #one.v(have)# since gone over the work, and struck out of it everything that
    #one.v(be)# only for show.
  - >-
    #b.name# #b.v(look)# very quick on #b.own# feet.
  - >-
    It #one.v(be)# a killer's guard that #b.name# #b.v(take)#, and #b.he# #b.v(take)# it without
    haste.
  - >-
    #b.name# #b.v(do)# not waste a motion in taking #b.own# guard.
  - >-
    #b.names# point #one.v(be)# perfectly steady, and so #many.v(be)# #b.own# eyes.
  - when: a.pov
    say:
      - >-
        #a.name# #a.v(have)# stood before a good many swords, and #a.v(have)# learned to tell in the
        first moment, by something in the carriage of the head and the quiet of the hand, those that
        #many.v(can)# be hurried or frightened from those that #many.v(will)# have to be fought to
        the end; and #b.names# #one.v(be)# of the second kind, and #b.he# #b.v(seem)# to know it.
      - >-
        In the few breaths that #many.v(remain)# #a.name# #a.v(go)# over all that #a.he# #a.v(have)#
        ever heard of #b.whom#, #b.own# duels, #b.own# sieges, the stroke that #one.v(be)# said to
        come up from below when the eye #one.v(be)# drawn high, and #a.v(regret)# not having
        listened more closely.
  - when: b.manner=steady
    say:
      - >-
        #b.name# #b.v(make)# no flourish and #b.v(utter)# no threat, but #b.v(plant)# one foot, and
        then the other, and #b.v(bring)# up #b.own# point to the place where ten thousand mornings
        of drill #many.v(have)# put it, with the look of being ready to stay there until the moons
        #many.v(fall)#.
  - when: b.manner=reckless
    say:
      - >-
        The scabbard #one.v(go)# spinning away to one side, flung there by #b.him# as a thing that
        #one.v(will)# not be wanted again, and before it #one.v(have)# stopped sliding its owner
        #one.v(be)# stalking to and fro with short, hungry steps, slicing the air and drawing nearer
        at every turn.
  - when: b.manner=wary
    say:
      - >-
        #b.name# #b.v(stop)# a full pace beyond the longest lunge, and from there, with #b.own# arm
        stretched and the body drawn away behind it, #b.v(examine)# the hand, the feet, the length
        of the opposing blade and the ground on every side, and #b.v(seem)# prepared to go on so for
        as long as may be allowed.
  - when: b.body=green a.body!=green
    say:
      - >-
        Up and up #one.v(go)# the olive bulk of #b.him#, past #b.own# belt hung with the ornaments
        of dead enemies, past the lower arms, which #many.v(be)# folded, and the upper, which
        #many.v(be)# not, to a pair of tusks as white as salt and two red eyes that #many.v(look)#
        down without anger or pity.
