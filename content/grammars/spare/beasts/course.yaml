# The spare voice: how a fight with a beast opens and goes on.
$when: "style=spare"

opening:
  - when: "!a.beast b.beast"
    say:
      - "#b.name# #b.v(have)# not eaten for some days. #a.name# #a.v(come)# by."
      - "#a.name# #a.v(hear)# it first. Then #b.name# #b.v(be)# there."
      - "There #one.v(be)# one way on, and #b.name# #b.v(be)# in it. #a.name# #a.v(draw)#."
      - "#a.name# #a.v(have)# hoped to pass #b.him# unnoticed."
  - when: "!a.beast b.beast !live"
    say:
      - "Three people #many.v(have)# gone after #b.him#. #a.name# #a.v(be)# the fourth."
      - "#a.name# #a.v(have)# been paid to kill #b.him#. Half in advance."
  - when: "a.beast !b.beast"
    say:
      - "#a.name# #a.v(be)# hungry. #b.name# #b.v(have)# a sword."
      - "#b.name# #b.v(have)# come too near. #a.name# #a.v(rouse)#."
      - "#a.name# #a.v(have)# followed #b.him# for some time. Now #b.do(turn)# round."
  - when: "a.beast b.beast"
    say:
      - "#b.name# and #a.name# #many.v(want)# the same ground."
      - "There #one.v(be)# food for one. #a.name# #a.v(find)# #b.him# at it."
      - "#a.name# #a.v(smell)# #b.him#, and #a.v(do)# not go round."

measure:
  - when: "b.beast"
    say:
      - "#b.name# #b.v(have)# old wounds. The givers #many.v(be)# not about."
      - "#b.name# #b.v(be)# in no hurry."
      - "The smell of #b.whom# #one.v(arrive)# first."
  - when: "b.body=banth"
    say:
      - "#b.name# #b.v(have)# ten legs, and the ribs #many.v(show)#."
  - when: "b.body=ape"
    say:
      - "#b.name# #b.v(stand)# upright. Any of the four hands would go round a waist."
  - when: "b.body=calot"
    say:
      - "#b.name# #b.v(be)# low and wide, and mostly mouth."
  - when: "b.body=apt"
    say:
      - "#b.names# horns #many.v(be)# stained halfway up."
  - when: "b.body=sith"
    say:
      - "#b.name# #b.v(hang)# at head height. The sting #one.v(be)# wet."
  - when: "b.body=plant_man"
    say:
      - "#b.name# #b.v(have)# one eye, and a mouth in each palm."
  - when: "b.body=ulsio"
    say:
      - "#b.names# lips #many.v(do)# not cover the teeth."
  - when: "b.body=thoat"
    say:
      - "#b.name# #b.v(stand)# ten feet at the shoulder, and #b.v(have)# never been saddled."
  - when: "a.beast !b.beast"
    say:
      - "#b.name# #b.v(smell)# of leather and oil."
      - "#b.name# #b.v(have)# one long tooth, of metal."
      - "#b.name# #b.v(do)# not run. Most #many.v(do)#."

lull:
  - when: "a.beast"
    say:
      - >-
        #a.name# #a.v(come)# in and #a.v(go)# out again, several times. Nobody #one.v(bleed)# for
        it.
      - "#a.name# #a.v(circle)# one way, then the other. #b.do(keep)# facing."
      - "For a while #a.do(do)# no more than threaten."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(keep)# the point between. #b.do(look)# for a way round it."
      - "#b.name# #b.v(try)# twice and #b.v(think)# better of it. #a.do(save)# #a.own# breath."
      - "Some time #one.v(pass)# at the length of a sword."

phase_press:
  - when: "a.beast b.hurt=light"
    say:
      - "#a.name# #a.v(keep)# coming. #b.do(get)# off with a scraped #b.part#."
      - "Several rushes #many.v(cost)# #b.him# some skin from the #b.part#."
  - when: "a.beast b.hurt=solid"
    say:
      - "#a.name# #a.v(give)# #b.him# no rest, and #a.v(tear)# the #b.part#."
      - "#b.do(be)# driven about #ground#. The #b.part# #one.v(bleed)# all the way."
  - when: "a.beast b.hurt=grave"
    say:
      - >-
        #a.name# #a.v(get)# at #b.him# properly. The #b.part# #one.v(be)# hard to look at afterward.
      - "The next rushes #many.v(leave)# #b.his# #b.part# torn to the bone."
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        #a.do(strike)# and #a.v(step)# away, as hunters #many.v(do)#. #b.do(be)# scratched on the
        #b.part#.
      - "The sword #one.v(do)# little for a time. It #one.v(nick)# #b.his# #b.part#."
  - when: "!a.beast b.beast b.hurt=solid"
    say:
      - "#a.do(learn)# which way #b.do(turn)#, and #a.v(cut)# the #b.part#."
      - "#b.name# #b.v(keep)# coming the same way. The #b.part# #one.v(be)# opened for it."
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - >-
        #a.do(stay)# out of reach and #a.v(pick)# the moment. #b.his# #b.part# #one.v(be)# cut deep.
      - "#b.name# #b.v(meet)# the sword several times. After that the #b.part# #one.v(pour)#."

phase_trade:
  - when: "a.beast"
    say:
      - >-
        It #one.v(be)# close work for a while. #a.do(bleed)# from the #a.part# and #b.name# from the
        #b.part#.
      - "#a.name# #a.v(get)# at #b.his# #b.part#, and #a.v(be)# hurt in the #a.part# doing it."
      - "Two kinds of blood #many.v(mix)# on #ground#. Some #one.v(be)# from #b.his# #b.part#."
  - when: "a.beast b.hurt=grave"
    say:
      - "#a.name# #a.v(be)# hurt and #a.v(do)# not care. #b.his# #b.part# #one.v(be)# mangled."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(wound)# #b.his# #b.part#, and #a.v(do)# not get #a.own# own #a.part# clear."
      - >-
        Each time the sword #one.v(go)# in, something #one.v(come)# back. #a.his# #a.part#
        #one.v(bleed)#, and #b.his# #b.part#.
      - "#b.name# #b.v(mark)# #a.his# #a.part# and #b.v(take)# steel in the #b.part#."
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - "#a.do(be)# mauled somewhat. #b.do(have)# the #b.part# cut half through."

tide:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(have)# the better of it now, and #a.v(seem)# to know."
      - "Now it #one.v(be)# #b.name# who #b.v(be)# hunted."
      - when: "a.state!=fresh"
        say: >-
          #b.do(have)# been winning until then.
  - when: "!a.beast b.beast"
    say:
      - "#b.name# #b.v(come)# on more slowly after that."
      - when: "a.state=hurt|failing"
        say: >-
          It #one.v(begin)# to look as if #a.do(may)# live.
      - "Now #b.do(be)# the one who #one.v(keep)# a distance."

rally:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(be)# too angry to feel all of it."
      - "#a.name# #a.v(shake)# off part of that."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(go)# with the blow, and #a.v(keep)# something back from it."
      - "The hurt should have been worse. #a.do(will)# not allow it."
      - "#a.do(keep)# hold of the sword and #a.v(keep)# #a.own# feet."

recall:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(favour)# the hurt #a.old#."
      - "#a.names# #a.old# #one.v(drip)#. A line of spots #one.v(cross)# #ground#."
      - "#a.name# #a.v(turn)# the cut #a.old# away from #b.him#."
  - when: "!a.beast b.beast"
    say:
      - "#b.name# #b.v(can)# smell the blood on #a.his# #a.old#."
      - "#a.his# torn #a.old# #one.v(be)# stiffening."
      - "#a.do(keep)# #a.own# hurt #a.old# turned away."

speech:
  - when: "!a.beast b.beast"
    say:
      - >-
        "Go home," #a.do(say)#. #b.do(do)# not.
      - >-
        "Come on, then," #a.do(say)#.
      - >-
        "I am mostly bone," #a.do(tell)# the beast.
  - when: "a.beast"
    say:
      - "#a.name# #a.v(make)# a low sound. The meaning #one.v(be)# clear."
      - "#a.name# #a.v(give)# voice, once."
