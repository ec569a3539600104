# What a beast and its foe see in one another.
measure:
  - when: "!a.beast b.beast"
    say:
      - >-
        There #one.v(be)# no guard to study and no school to guess at. #a.do(judge)# how far
        #b.name# #b.v(can)# reach, and #a.v(allow)# a yard beyond that.
      - >-
        #b.name# #b.v(show)# no fear of the sword, either from never having met one or from having
        survived several.
      - >-
        #a.do(search)# #b.him# for the usual things, a favoured side, a habit, a moment of doubt,
        and #a.v(find)# only fury.
      - >-
        Old scars #many.v(seam)# #b.him# from end to end, and whatever #one.v(have)# made them
        #one.v(have)# probably not lived to make more.
  - when: "!a.beast b.beast b.body!=thoat|plant_man|ulsio"
    say:
      - >-
        #b.name# #b.v(move)# with the ease of a creature that #one.v(have)# killed for every meal of
        its life.
  - when: "!a.beast b.beast a.pov b.body!=ulsio a.body!=green"
    say:
      - >-
        #a.do(have)# a yard of good steel, and in every other particular, by #a.own# reckoning, the
        advantage #one.v(lie)# with #b.whom#.
  - when: "!a.beast b.beast a.pov"
    say:
      - >-
        #a.do(know)# that #b.name# #b.v(will)# observe no rules and feel no shame, and that a wound
        which would stop a warrior might only make matters worse.
  - when: "b.body=banth"
    say:
      - >-
        #b.name# #b.v(be)# all bare yellow hide and sliding muscle behind a great bristle of mane,
        with a mouth that #one.v(seem)# to go back to the shoulders.
      - >-
        Ten legs #many.v(carry)# #b.him# along as smoothly as oil, and the bulging green eyes
        #many.v(do)# not bob by a hair.
      - >-
        The ribs #many.v(show)# along #b.his# flank. A fed banth #one.v(may)# sometimes be faced
        down, but this one #one.v(have)# not fed.
      - >-
        Each of #b.his# paws would cover a warrior's face, and at every step the talons
        #many.v(slide)# out and back.
  - when: "b.body=ape"
    say:
      - >-
        #b.name# #b.v(stand)# some fifteen feet tall, hairless and white as a thing found under a
        stone, and worst of all #one.v(be)# the face, which #one.v(be)# very nearly a person's.
      - >-
        Four arms #many.v(hang)# from #b.his# trunk, any one of them longer than a sword, and there
        #one.v(be)# thought at work under the heavy brow.
      - >-
        A shock of bristles #one.v(stand)# on #b.his# skull, and #b.own# hands #many.v(keep)#
        flexing as if already at work.
  - when: "b.body=calot"
    say:
      - >-
        #b.name# #b.v(be)# squat and hideous, and #b.v(look)# slow on ten stumps of legs; but
        nothing on Barsoom #one.v(run)# faster, and the mouth #one.v(hold)# three rows of tusks.
  - when: "b.body=apt"
    say:
      - >-
        Under the white fur #b.name# #b.v(have)# the bulk of a small flier, with horns curving from
        the jaw and, in front, a pair of naked grasping hands.
  - when: "b.body=sith"
    say:
      - >-
        #b.name# #b.v(hang)# on a blur of wings, heavy as a young thoat, with jaws at one end and at
        the other a sting on which a drop of venom #one.v(tremble)#.
  - when: "b.body=plant_man"
    say:
      - >-
        Blue, twelve feet tall, with one dead-white eye and a sucking mouth in each palm, #b.name#
        #b.v(be)# dreadful at every point; but the tail #one.v(be)# the thing to watch.
  - when: "b.body=ulsio"
    say:
      - >-
        #b.name# #b.v(stand)# no higher than a red warrior's knee, a hairless, many-legged thing
        whose lips #many.v(seem)# to have rotted back from the teeth.
  - when: "b.body=thoat"
    say:
      - >-
        Ten feet high at the slate-coloured shoulder, #b.name# #b.v(have)# eight legs to trample
        with and a mouth that #one.v(split)# the head to the neck.
  - when: "a.beast !b.beast"
    say:
      - >-
        To #a.him#, #b.do(be)# a creature with only one claw, though that one #one.v(be)# long and
        bright.
      - >-
        Most things #many.v(run)# from #a.him#. #b.do(do)# not, and #a.do(pause)# over the novelty.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(take)# in #b.his# size and smell, and #a.v(begin)# to circle.
