# More for a person who faces a banth.
$when: "!a.beast b.body=banth"
opening:
  - >-
    #a.do(have)# often heard the roar of a banth at a distance, and thought it sufficiently
    dreadful. At thirty feet, with #b.him# behind it, the sound #one.v(be)# another thing
    altogether.
  - >-
    Nothing #one.v(warn)# #a.him# but a low breath drawn through many teeth, and then #b.do(be)#
    there.
  - when: "!crowd place!=rooftop"
    say:
      - >-
        #a.do(come)# upon a litter of cracked bones, some still in their harness, and #a.v(have)#
        just understood whose lair this #one.v(be)# when #b.do(come)# home.
  - when: "!crowd"
    say:
      - >-
        A warrior with a rifle might think twice before disputing the way with a banth. #a.do(have)#
        only a sword in hand, and #b.do(be)# already in motion.
measure:
  - when: "!outnumbered"
    say:
      - >-
        #b.name# #b.v(be)# an old one, grizzled in the mane and short of a fang on the left side,
        and #b.v(eye)# the sword in the manner of a beast that #one.v(have)# seen swords before.
      - >-
        #b.name# #b.v(be)# young, and not yet grown into #b.own# paws, but already longer than two
        red warriors laid end to end.
  - when: "b.body=banth"
    say:
      - >-
        The mane #one.v(cover)# #b.names# throat like a thicket and the skull #one.v(be)# as hard as
        a boulder, so that a sword's best chance #one.v(lie)# behind the shoulder, among all those
        legs.
wild_lands:
  - when: "a.move=flurry b.zone!=head b.move!=withdraw"
    say:
      - >-
        #a.do(run)# down the whole length of #b.his# body, cutting at every stride. #wound#.
  - when: "a.move=thrust b.move!=withdraw"
    say:
      - >-
        #b.do(throw)# up #b.own# head to roar, and #a.do(lunge)# in the middle of the noise.
        #wound#.
counter:
  - when: "a.move=flurry traded"
    say:
      - >-
        Half smothered in the mane, #a.do(have)# been hacking at whatever #one.v(be)# nearest.
        #wound#.
      - >-
        #b.do(have)# come down into a whirl of steel, however. #wound#.
  - when: "a.move=thrust traded"
    say:
      - >-
        But #a.do(have)# braced the pommel and raised the point, as the old hunters
        #many.v(advise)#. #wound#.
lull:
  - >-
    Twice #b.do(walk)# away as if losing interest, but #a.do(refuse)# to lower the point, and each
    time #b.do(come)# strolling back.
phase_press:
  - when: "span=long"
    say:
      - >-
        #a.do(notice)# that #b.do(turn)# more slowly to the left, and #a.v(make)# the most of the
        discovery, keeping always to that side until #b.do(have)# taken #wild_hurts#.
fall:
  - >-
    #b.do(crouch)# to spring, and the spring #one.v(carry)# #b.him# one yard, to lie at full length
    on #ground#.
aftermath:
  - when: "b.fate=slain"
    say:
      - >-
        #a.do(cut)# one talon from the nearest paw and #a.v(work)# it under a strap of #a.own#
        harness, against the day when someone should doubt the story.
