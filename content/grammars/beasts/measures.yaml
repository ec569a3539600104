# What a beast and its foe see in one another.
measure:
  - when: "!a.beast b.beast"
    say:
      - >-
        There #one.v(be)# no guard to study and no face to read. #a.do(note)# how far #b.name#
        #b.v(can)# reach, and #a.v(allow)# a yard beyond it.
      - >-
        #b.name# #b.v(show)# no fear of the sword, either from never having met one or from having
        met several.
      - >-
        #a.do(look)# for the things one looks for in an enemy, a favoured side, a trick of the
        wrist, and #a.v(find)# only fury.
      - >-
        #b.name# #b.v(move)# with the ease of a creature that #one.v(have)# killed for every meal of
        its life.
      - >-
        Old scars #many.v(seam)# #b.him# from end to end, and whatever #one.v(have)# made them
        #one.v(have)# not lived to make more.
  - when: "!a.beast b.beast a.pov"
    say:
      - >-
        The sword #one.v(give)# #a.him# a yard of reach, and in every other particular, by #a.own#
        reckoning, #b.name# #b.v(have)# the advantage.
      - >-
        #a.do(know)# that #b.name# #b.v(will)# neither tire of the business nor be ashamed of
        anything, and that a wound which would stop a warrior might only make matters worse.
  - when: "b.body=banth"
    say:
      - >-
        #b.name# #b.v(be)# all bare yellow hide and sliding muscle behind a great bristle of mane,
        and the mouth, when it #one.v(open)#, #one.v(seem)# to go back to the shoulders.
      - >-
        Ten legs #many.v(carry)# #b.him# along as smoothly as oil, and the bulging green eyes
        #many.v(do)# not bob by a hair.
      - >-
        The ribs #many.v(show)# along #b.his# flank. A fed banth #one.v(may)# sometimes be faced
        down, but this one #one.v(have)# not fed.
      - >-
        Each of #b.his# paws would cover a warrior's face, and at every step the talons
        #many.v(slip)# out a little and back.
  - when: "b.body=ape"
    say:
      - >-
        #b.name# #b.v(stand)# some fifteen feet, hairless and white as a thing found under a stone,
        and the worst of it #one.v(be)# the face, which #one.v(be)# very nearly a person's.
      - >-
        Four arms #many.v(hang)# from #b.his# trunk, any one of them longer than a sword, and the
        close-set eyes above them #many.v(be)# thinking.
      - >-
        A shock of bristles #one.v(stand)# on #b.his# skull. The hands #many.v(keep)# opening and
        closing, as if already at work.
  - when: "b.body=calot"
    say:
      - >-
        #b.name# #b.v(be)# squat and hideous, and #b.v(look)# slow on ten stumps of legs; but
        nothing on Barsoom #one.v(run)# faster, and what those three rows of tusks #many.v(take)#
        they #many.v(keep)#.
  - when: "b.body=apt"
    say:
      - >-
        Under the white fur #b.name# #b.v(have)# the bulk of a small flier, with two horns curving
        from the jaw and, in front, a pair of naked grasping hands.
  - when: "b.body=sith"
    say:
      - >-
        #b.name# #b.v(hang)# on a blur of wings, heavy as a young thoat, jaws at one end and at the
        other a sting with a drop trembling on it.
  - when: "b.body=plant_man"
    say:
      - >-
        Blue, twice the height of a door, with one dead-white eye and a sucking mouth in each palm,
        #b.name# #b.v(be)# dreadful at every point; but the tail #one.v(be)# the thing to watch.
  - when: "b.body=ulsio"
    say:
      - >-
        #b.name# #b.v(stand)# no higher than a red warrior's knee, a hairless, many-legged thing
        whose lips #many.v(seem)# to have rotted back from the teeth.
  - when: "b.body=thoat"
    say:
      - >-
        Ten feet at the slate-coloured shoulder, #b.name# #b.v(have)# eight legs to trample with and
        a mouth that #one.v(split)# the head to the neck.
  - when: "a.beast !b.beast"
    say:
      - >-
        #b.do(have)# no fangs to speak of and only one claw, though that #one.v(be)# long and
        bright.
      - >-
        Prey #one.v(run)#, as a rule. #b.do(do)# not, and #a.do(pause)# over the novelty.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(take)# in the size and the smell of #b.him#, and #a.v(begin)# to circle.
