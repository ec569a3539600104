# More for a person who faces a banth.
$when: "!a.beast b.body=banth"
opening:
  - >-
    #a.do(have)# often heard banths at a distance, and #a.v(have)# thought the sound sufficiently
    dreadful; it #one.v(prove)# to be another thing altogether at thirty feet, with #b.him# behind
    it.
  - when: "!crowd place!=rooftop"
    say:
      - >-
        #a.do(come)# upon a litter of cracked bones, some still in their harness, and #a.v(have)#
        just understood whose lair it #one.v(be)# when #b.do(come)# home.
  - when: "!crowd"
    say:
      - >-
        A green warrior with a rifle might think twice before disputing the way with a banth.
        #a.do(have)# a sword, and #b.do(be)# already in motion.
  - >-
    Nothing #one.v(warn)# #a.him# but a small dry clicking, as of talons not quite sheathed, and
    then #b.do(be)# there.
measure:
  - >-
    #b.name# #b.v(be)# an old one, grizzled in the mane and short of a fang on the left side, and
    #b.v(look)# at the sword in the manner of a beast that #one.v(have)# had swords pointed at it
    before.
  - >-
    Young, sleek and not yet grown into #b.own# paws, #b.name# #b.v(be)# still longer than three
    warriors laid end to end.
  - >-
    The mane #one.v(armour)# #b.names# throat and the skull #one.v(be)# like a boulder, so that
    whatever #one.v(be)# to be done with a sword must be done behind the shoulder, where the legs
    #many.v(be)#.
wild_lands:
  - when: "a.move=flurry"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(run)# down the length of #b.him#, cutting at every stride, and #a.v(be)# past the
            tail before the head #one.v(can)# follow; #wound#.
  - when: "a.move=thrust"
    say:
      - >-
        The jaws #many.v(open)# to roar, which for that moment #one.v(blind)# their owner, and
        #a.do(lunge)# beneath the noise; #wound#.
counter:
  - when: "a.move=flurry"
    say:
      - >-
        Half smothered in the mane, #a.do(stab)# and #a.v(stab)# at whatever #one.v(be)# nearest,
        and #wound#.
      - >-
        #b.do(have)# come down into a whirl of steel, however, and #wound#.
  - when: "a.move=thrust"
    say:
      - >-
        #a.do(have)# the pommel braced and the point up, as the old hunters #many.v(advise)#, and
        the leap #one.v(end)# upon it; #wound#.
lull:
  - >-
    Three times #b.do(walk)# away as if the matter had ceased to be of interest, but #a.do(refuse)#
    to lower the point, and each time #b.do(come)# strolling back.
phase_press:
  - >-
    #a.do(have)# noticed that the long body #one.v(turn)# more slowly to the left, and for a while
    #a.v(live)# on that discovery, keeping always to the one side and cutting as the ribs
    #many.v(go)# by, until #b.do(be)# bleeding from the #b.part#.
fall:
  - >-
    #b.do(crouch)# for one more spring, and the spring #one.v(carry)# #b.him# a yard and no farther.
aftermath:
  - when: "b.fate=slain"
    say:
      - >-
        #a.do(cut)# one talon from the nearest paw and #a.v(work)# it under a strap of #a.own#
        harness, against the day when the story #one.v(be)# doubted.
