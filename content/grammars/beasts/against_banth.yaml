# More for a person who faces a banth.
$when: "!a.beast b.body=banth"
opening:
  - >-
    #a.do(have)# often heard the great hunters of the hills roaring at a distance, and thought the
    sound sufficiently dreadful. Now #b.do(roar)# at thirty feet, and that #one.v(be)# another thing
    altogether.
  - when: "place!=arena|jetan_field"
    say:
      - >-
        Nothing #one.v(warn)# #a.him# but a low breath drawn through many teeth, and then #b.do(be)#
        there.
  - when: "!crowd place!=rooftop"
    say:
      - motif: stalked
        say:
          - >-
            #a.do(come)# upon a litter of cracked bones, some still in their harness, and
            #a.v(have)# just understood whose lair this #one.v(be)# when #b.do(come)# home.
  - when: "!crowd"
    say:
      - >-
        A warrior with a rifle might think twice before disputing the way with a banth. #a.do(have)#
        only #a.own# sword, and no time to think even once.
measure:
  - when: "!outnumbered"
    say:
      - >-
        #b.do(be)# an old one, grizzled in the mane and short of a fang on the left side, and
        #b.v(eye)# the sword as though #b.he# #b.v(have)# seen swords before.
      - motif: beast_age
        say:
          - >-
            #b.do(be)# young, and not yet grown into #b.own# paws, but already longer than two red
            warriors laid end to end.
  - when: "b.body=banth"
    say:
      - motif: mane_as_shield
        say:
          - >-
            #b.names# mane #one.v(cover)# the throat like a thicket and the skull #one.v(be)# as
            hard as a boulder, so that a sword's best chance #one.v(lie)# behind the shoulder, among
            all those legs.
wild_lands:
  - when: "a.move=flurry b.zone!=head b.move!=withdraw"
    say:
      - >-
        #a.do(run)# down the whole length of #b.his# body, cutting at every stride. #wound#.
  - when: "a.move=thrust b.move!=withdraw"
    say:
      - motif: head_away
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
        But #a.do(have)# met the spring with a whirl of steel. #wound#.
  - when: "a.move=thrust traded"
    say:
      - motif: hunters_say
        say:
          - >-
            But #a.do(have)# braced the pommel and raised the point, as the old hunters
            #many.v(advise)#. #wound#.
lull:
  - when: "b.attacks=0"
    say:
      - when: "span=long !outnumbered"
        motif: half_minded
        say:
          - >-
            Twice #b.do(walk)# away as if losing interest, and twice, finding #a.him# as watchful as
            ever, #b.v(come)# strolling back.
phase_press:
  - when: "span=long"
    say:
      - motif: slow_turn
        say:
          - >-
            #b.do(prove)# slower in turning to the left, and #a.do(keep)# always to that side, and
            so #wild_deed#.
fall:
  - motif: fight_gone
    say:
      - >-
        #b.do(gather)# #b.own# ten legs for one last bound, #b.v(cover)# a single yard, and
        #b.v(lie)# at full length on #ground#.
aftermath:
  - when: "b.fate=slain"
    say:
      - when: "!crowd"
        say:
          - >-
            #a.do(cut)# one talon from the nearest paw and #a.v(work)# it under a strap of #a.own#
            harness, against the day when someone should doubt the story.
