# What a beast and its foe see in one another.
measure:
  - when: "!a.beast b.beast"
    say:
      - motif: no_school measure_distance
        say:
          - >-
            There #one.v(be)# no guard to study and no school to guess at. #a.do(judge)# the length
            of #b.names# reach, and #a.v(allow)# a yard beyond that.
      - >-
        #b.do(follow)# every movement of the sword, either from never having met one or from having
        survived several.
      - motif: no_school patience
        say:
          - >-
            #a.do(look)# for the usual things, a favoured side, a habit, a trick learned from some
            old master, and in this opponent #a.v(find)# nothing that any school #one.v(have)# ever
            taught.
      - >-
        Old scars #many.v(seam)# #b.names# body from end to end, and whatever #one.v(had made)# them
        #one.v(have)# probably not lived to make more.
  - when: "!a.beast b.beast b.body!=thoat|plant_man|ulsio"
    say:
      - motif: patience
        say:
          - >-
            #b.do(move)# with the dreadful ease of a thing that #one.v(have)# killed for every meal
            of its life.
  - when: "!a.beast b.beast a.pov b.body!=ulsio a.body!=green"
    motif: sword_against_none
    say:
      - >-
        In every particular but a length of good steel, by #a.his# reckoning, the advantage
        #one.v(lie)# with #b.whom#.
  - when: "!a.beast b.beast a.pov"
    say:
      - when: "b.body!=ulsio"
        motif: would_fell_another only_angrier
        say:
          - >-
            #a.do(know)# that such an enemy #one.v(will)# observe no rules and feel no shame, and
            might only be made angrier by a wound that would stop a warrior.
  - when: "b.body=banth"
    say:
      - >-
        #b.do(be)# all bare yellow hide and sliding muscle behind a great bristle of mane, with a
        mouth that #one.v(seem)# to go back to the shoulders.
      - >-
        #b.do(glide)# along on ten legs as smoothly as oil, and the bulging green eyes #many.v(do)#
        not bob by a hair.
      - motif: unfed
        say:
          - >-
            The ribs #many.v(show)# along #b.names# flank. A fed beast #one.v(may)# sometimes be
            faced down, but this one #one.v(have)# not fed.
      - >-
        Each of #b.names# paws would cover a warrior's face, and at every step the talons
        #many.v(slide)# out and back.
  - when: "b.body=ape"
    say:
      - >-
        #b.do(stand)# some fifteen feet tall, hairless and white as a thing found under a stone, and
        worst of all #one.v(be)# the face, which #one.v(be)# very nearly a person's.
      - >-
        Four arms #many.v(hang)# from #b.names# trunk, any one of them longer than a sword, and
        there #one.v(be)# thought at work under the heavy brow.
      - >-
        A shock of bristles #one.v(stand)# on #b.names# skull, and #b.own# hands #many.v(keep)#
        flexing as if already at work.
  - when: "b.body=calot"
    say:
      - >-
        #b.do(be)# squat and hideous, and #b.v(look)# slow on ten stumps of legs; but nothing on
        Barsoom #one.v(run)# faster, and the mouth #one.v(hold)# three rows of tusks.
  - when: "b.body=apt"
    say:
      - >-
        #b.do(have)# the bulk of a small flier under #b.own# white fur, with horns curving from the
        jaw and, in front, a pair of naked grasping hands.
  - when: "b.body=sith"
    say:
      - >-
        #b.do(hang)# on a blur of wings, heavy as a young thoat, with jaws at one end and at the
        other a sting on which a drop of venom #one.v(tremble)#.
  - when: "b.body=plant_man"
    say:
      - >-
        #b.do(be)# blue, and twelve feet tall, with one dead-white eye and a sucking mouth in each
        palm; and behind, like a club not yet taken up, #one.v(trail)# a tail as long as a warrior.
  - when: "b.body=ulsio"
    say:
      - >-
        #b.do(stand)# no higher than a red warrior's knee, a hairless, many-legged thing whose lips
        #many.v(seem)# to have rotted back from the teeth.
  - when: "b.body=thoat"
    say:
      - >-
        #b.do(stand)# ten feet high at the slate-coloured shoulder, with eight legs to trample with
        and a mouth that #one.v(split)# the head to the neck.
  - when: "a.beast !b.beast"
    say:
      - >-
        To #a.him#, #b.do(be)# a creature with only one claw, though that one #one.v(be)# long and
        bright.
      - >-
        #a.do(be)# used to seeing things run, and #a.v(pause)# over the novelty when #b.do(do)# not.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(take)# in #b.his# size and smell, and #a.v(begin)# to circle.
