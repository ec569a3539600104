# The spare voice: how a fight with a beast opens and goes on.
$when: "style=spare"

opening:
  - when: "!a.beast b.beast"
    say:
      - when: b.body!=thoat
        say: >-
          #b.name# #b.v(have)# not eaten for some days. #a.name# #a.v(be)# the first thing to come
          near.
      - "#a.name# #a.v(hear)# something. Then #b.name# #b.v(be)# there."
      - "#b.name# #b.v(have)# seen #a.whom#, and #b.v(be)# coming. There #one.v(be)# time to draw."
  - when: "!a.beast b.beast place!=arena|jetan_field"
    say:
      - "There #one.v(be)# one way on, and #b.name# #b.v(be)# in it. #a.name# #a.v(draw)#."
      - "#a.name# #a.v(have)# hoped to pass #b.whom# unnoticed."
  - when: "!a.beast b.beast !live"
    say:
      - "Three people #many.v(have)# tried to kill #b.whom#. #a.name# #a.v(be)# the fourth."
      - when: place!=arena|jetan_field
        say: >-
          #a.name# #a.v(have)# been hired to kill #b.whom#, and paid half in advance.
  - when: "a.beast !b.beast"
    say:
      - when: a.body!=thoat
        say: >-
          #a.name# #a.v(be)# hungry. #b.name# #b.v(have)# a sword.
      - "#b.name# #b.v(have)# come too near. #a.name# #a.v(rouse)#."
      - when: place!=arena|jetan_field
        say: >-
          #a.name# #a.v(have)# followed #b.whom# for some time. Now #b.do(turn)# round.
  - when: "a.beast b.beast"
    say:
      - "#b.name# and #a.name# #many.v(want)# the same ground."
      - "There #one.v(be)# food for one. #a.name# #a.v(find)# #b.whom# at it."
      - "#a.name# #a.v(smell)# #b.whom#, and #a.v(do)# not go round."

measure:
  - when: "b.beast"
    say:
      - "#b.do(carry)# a good many old scars."
      - when: b.move!=flurry
        say: >-
          #b.do(be)# in no hurry.
      - "#b.do(can)# be smelled at twenty paces."
  - when: "b.body=banth"
    say:
      - "#b.do(have)# ten legs, and every rib showing."
  - when: "b.body=ape"
    say:
      - "#b.do(stand)# upright. Any one of the four hands #one.v(can)# go round a waist."
  - when: "b.body=calot"
    say:
      - "#b.do(be)# low and wide, and mostly mouth."
  - when: "b.body=apt"
    say:
      - "#b.his# horns #many.v(be)# stained halfway up."
  - when: "b.body=sith"
    say:
      - "#b.do(hang)# at head height. #b.own# sting #one.v(be)# wet."
  - when: "b.body=plant_man"
    say:
      - "#b.do(have)# one eye, and a mouth in each palm."
  - when: "b.body=ulsio"
    say:
      - "#b.his# lips #many.v(do)# not cover #b.own# teeth."
  - when: "b.body=thoat"
    say:
      - "#b.do(stand)# ten feet at the shoulder, and #b.v(have)# never been saddled."
  - when: "a.beast !b.beast"
    say:
      - "#b.do(smell)# of leather and oil."
      - "#b.do(carry)# one long tooth, of metal."
      - "#b.do(do)# not run. Most things #many.v(do)#."

lull:
  - when: "a.beast"
    say:
      - "#a.do(circle)# one way, then the other. #b.do(keep)# turning."
      - "#a.do(look)# for an easier way at #b.him#, and #a.v(find)# none."
  - when: "a.beast a.attacks=0"
    say:
      - "For a while #a.do(do)# no more than threaten."
  - when: "a.beast a.attacks>=2"
    say:
      - "#a.do(come)# in and #a.v(go)# out again, several times. Nobody #one.v(bleed)#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(keep)# #a.own# point up. #b.do(look)# for a way round it."
      - "Some time #one.v(pass)# at the length of a sword."
      - "#a.do(give)# ground a step at a time. #b.do(follow)# at the same pace."
  - when: "!a.beast b.beast a.attacks=0"
    say:
      - "#b.do(prowl)# to and fro. #a.do(change)# #a.own# grip and #a.v(wait)#."
  - when: "!a.beast b.beast b.attacks=0 a.attacks=0"
    say:
      - "#b.do(start)# forward twice and #b.v(think)# better of it. #a.do(save)# #a.own# breath."

phase_press:
  - when: "a.beast b.hurt=light b.guards>=1"
    say:
      - "#b.do(dodge)# for a while, and #b.v(be)# only grazed on the #b.part#."
  - when: "a.beast b.hurt=light a.attacks>=2"
    say:
      - >-
        #a.his# rushes #many.v(cost)# #b.him# some skin from the #b.part#.
      - "#a.do(keep)# coming. #b.do(get)# off with a scraped #b.part#."
  - when: "a.beast b.hurt=solid b.guards>=1"
    say:
      - "#b.do(hold)# #a.him# off for a time, but not without a torn #b.part#."
  - when: "a.beast b.hurt=solid a.pressing"
    say:
      - "#a.do(drive)# #b.him# about. #b.his# #b.part# #one.v(leave)# blood on #ground#."
  - when: "a.beast b.hurt=solid a.pressing pace!=wary"
    say:
      - "#a.do(give)# #b.him# no rest, and #a.v(tear)# #b.his# #b.part#."
  - when: "a.beast b.hurt=grave a.attacks>=2"
    say:
      - >-
        A few of #a.his# rushes #many.v(leave)# #b.his# #b.part# badly torn.
      - >-
        In the course of some rushes #a.do(get)# at #b.him# properly. #b.his# #b.part# #one.v(be)#
        hard to look at afterward.
  - when: "a.beast b.cuts=two|many"
    say:
      - "#a.do(get)# through more than once. #b.his# #b.part# #one.v(take)# the worst of it."
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        #a.do(strike)# and #a.v(step)# away, as hunters #many.v(do)#. #b.do(be)# scratched on the
        #b.part#.
      - "For a time #a.his# sword #one.v(do)# no more than nick #b.his# #b.part#."
      - "#a.do(keep)# out of the way, and #a.v(prick)# #b.his# #b.part# in passing."
  - when: "!a.beast b.beast b.hurt=solid"
    say:
      - "#a.do(learn)# which way #b.do(turn)#, and #a.v(cut)# #b.his# #b.part#."
      - "#a.do(work)# round and round #b.him#, and #a.v(draw)# blood from the #b.part#."
  - when: "!a.beast b.beast b.hurt=solid b.attacks>=2"
    say:
      - "#b.do(keep)# coming the same way. #a.do(step)# aside and #a.v(open)# #b.his# #b.part#."
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - >-
        #a.do(stay)# out of reach and #a.v(pick)# #a.own# moment. The steel #one.v(go)# a long way
        into #b.his# #b.part#.
  - when: "!a.beast b.beast b.hurt=grave b.attacks>=3"
    say:
      - "#b.do(make)# several rushes, and #b.v(come)# out of them with #b.own# #b.part# pouring."
  - when: "!a.beast b.beast b.cuts=two|many"
    say:
      - "#a.do(cut)# #b.him# more than once, deepest in the #b.part#, and #a.v(be)# not touched."
  - when: "a.beast b.hurt=light"
    say:
      - "#a.do(get)# near enough to scrape #b.his# #b.part#."
      - "In time #a.do(find)# a way in. #b.do(lose)# some skin from the #b.part#."
  - when: "a.beast b.hurt=solid"
    say:
      - "#a.do(pick)# a moment, and #a.v(tear)# #b.his# #b.part#."
      - >-
        There #one.v(be)# some circling. #a.do(come)# out of it fast and #a.v(open)# #b.his#
        #b.part#.
  - when: "a.beast b.hurt=grave"
    say:
      - "#a.do(get)# in close and #a.v(mangle)# #b.his# #b.part#."
      - "It #one.v(go)# badly for #b.him#. #a.do(tear)# #b.his# #b.part# deep."
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - "#a.do(find)# an opening, and #a.v(go)# deep into #b.his# #b.part#."

phase_trade:
  - when: "a.beast"
    say:
      - "#a.do(get)# at #b.his# #b.part#, and #a.v(be)# hurt in the #a.part#."
      - "Two kinds of blood #many.v(mix)# on #ground#, from #a.his# #a.part# and #b.his# #b.part#."
  - when: "a.beast pace!=wary"
    say:
      - >-
        It #one.v(be)# close work for a while. #a.do(bleed)# from the #a.part# and #b.name# from the
        #b.part#.
  - when: "a.beast b.hurt=grave !b.first a.attacks>=2"
    say:
      - "#a.do(be)# hurt and #a.v(keep)# coming. #b.his# #b.part# #one.v(be)# mangled."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(wound)# #b.his# #b.part#, and #a.v(do)# not get #a.own# own #a.part# clear."
      - "#b.do(mark)# #a.his# #a.part# and #b.v(take)# steel in the #b.part#."
  - when: "!a.beast b.beast b.attacks>=2"
    say:
      - >-
        For a while the rushes #many.v(cost)# both sides. #a.his# #a.part# #one.v(bleed)#, and so
        #one.v(do)# #b.his# #b.part#.
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - "#a.do(be)# hurt in the #a.part#, but #a.v(cut)# deep into #b.his# #b.part#."
  - when: "traded a.cuts=one b.cuts=one a.beast"
    say:
      - "#a.do(reach)# #b.his# #b.part#, and #a.v(be)# hit in the #a.part# while doing it."
  - when: "traded a.cuts=one b.cuts=one !a.beast b.beast"
    say:
      - "#a.do(hit)# #b.his# #b.part# just as #b.he# #b.v(reach)# #a.his# #a.part#."

tide:
  - when: "a.beast"
    say:
      - "#a.do(have)# the better of it now, and #a.v(seem)# to know."
      - "#a.do(grow)# bolder."
  - when: "a.beast a.state!=fresh"
    say:
      - "#b.do(have)# been winning until then."
  - when: "!a.beast b.beast"
    say:
      - "#b.do(come)# on more slowly after that."
      - "Now it #one.v(be)# #b.his# turn to keep a distance."
  - when: "!a.beast b.beast a.state=hurt|failing"
    say:
      - "It #one.v(begin)# to look as if #a.do(may)# live."

rally:
  - when: "a.beast"
    say:
      - "#a.do(be)# too angry to feel the whole hurt."
      - "#a.do(shake)# #a.himself# and #a.v(come)# on."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(have)# gone with the blow, and so escaped the worst."
      - "#a.his# hurt should have been worse. #a.do(have)# pulled away in time."
      - "#a.do(keep)# hold of #a.own# sword and #a.v(stay)# on #a.own# feet."

recall:
  - when: "a.beast"
    say:
      - "#a.do(favour)# #a.own# hurt #a.old#."
      - "#a.his# #a.old# #one.v(drip)#. A line of spots #one.v(cross)# #ground#."
      - "#a.do(turn)# #a.own# wounded #a.old# away from #b.him#."
      - "The blood on #a.his# #a.old# #one.v(have)# begun to clot."
  - when: "!a.beast b.beast"
    say:
      - "#b.do(can)# smell the blood on #a.his# #a.old#."
      - >-
        There #one.v(be)# dirt in the wound in #a.his# #a.old#. It #one.v(will)# have to wait.
      - "#a.do(be)# careful of #a.own# #a.old# now."
      - "Blood from #a.his# #a.old# #one.v(have)# soaked a strap."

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
      - "#a.do(make)# a low sound. The meaning #one.v(be)# clear."
  - when: "a.beast a.body!=sith|plant_man"
    say:
      - "#a.do(give)# voice, once."
