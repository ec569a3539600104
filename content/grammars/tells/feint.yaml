# The sign of a feint: the eyes make a show of a target, with no weight behind the look.
$when: "a.move=feint"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(stare)# hard at #b.his# flank, but #a.v(put)# no weight behind the look.
      - >-
        #a.his# eyes #many.v(fly)# to a mark low down, but #a.own# body #one.v(do)# not follow them.
      - >-
        Very plainly #a.do(pick)# out a spot on #b.him#, and #a.v(lean)# not an ounce toward it.
      - >-
        #a.do(dart)# a fierce look at #b.his# throat, without troubling to move #a.own# feet.
      - >-
        #a.do(eye)# #b.his# left side rather longer than any aim #one.v(require)#.
      - >-
        Twice #a.do(glance)# at the same opening, broadly enough for a child to see.
      - >-
        #a.his# eyes #many.v(promise)# a blow at the head, though #a.own# hips #many.v(know)#
        nothing of it.
      - >-
        #a.do(make)# a great business of looking at #b.his# legs.
      - >-
        With eyes narrowed showily on one spot, #a.do(leave)# #a.own# weight just where it
        #one.v(be)#.
      - >-
        All #a.his# menace #one.v(be)# in #a.own# eyes, which #many.v(glare)# at one spot while the
        rest #one.v(stay)# idle.
      - >-
        #a.do(widen)# #a.own# eyes at some gap on the right, but #a.v(make)# no move toward it.
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(look)# pointedly at #b.his# knee, without so much as shifting a foot.
      - >-
        #a.do(throw)# a glance at #b.his# shoulder that #one.v(be)# plainly meant to be seen.
      - >-
        With studied openness #a.do(fix)# #a.own# eyes upon #b.his# ribs.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(glare)# murder at #b.his# head, yet #a.v(put)# no weight behind it.
      - >-
        #a.do(grin)# hungrily at one spot in #b.his# guard, but #a.v(stay)# flat on #a.own# feet.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(risk)# a conspicuous look at #b.his# side, and #a.v(commit)# nothing else to it.
      - >-
        #a.do(keep)# #a.own# weight safely at home, and #a.v(send)# #a.own# eyes alone toward a
        mark.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        #a.do(let)# #a.own# eyes be caught lingering on #b.his# flank.
      - >-
        From under lowered lids #a.do(steal)# a look at one spot, slowly enough to be caught at it.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(roll)# a terrible eye at #b.his# throat, while keeping #a.own# body well out of it.
      - >-
        #a.his# eyes #many.v(threaten)# extravagantly, but #a.own# arms and legs #many.v(want)# no
        part in it.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(look)# at #b.his# side with the stiff emphasis of one unused to deceiving.
      - >-
        Almost by way of announcement #a.do(turn)# #a.own# eyes on a mark, without leaning toward
        it.
  - when: a.body=green
    say:
      - >-
        #a.do(swivel)# one red eye showily toward #b.his# legs, but no weight #one.v(follow)# it.
      - >-
        #a.do(bring)# both eyes round to a single mark, with great ceremony and nothing behind it.
      - >-
        #a.his# left eye #one.v(glare)# at one spot, while #a.own# huge body #one.v(stand)# idle.
  - when: a.beast
    say:
      - >-
        #a.do(make)# a great show of eyeing #b.his# legs, with no weight behind it.
      - >-
        #a.do(swing)# #a.own# head toward #b.his# flank, but #a.v(keep)# #a.own# weight where it
        #one.v(be)#.
      - >-
        #a.do(fix)# on one spot in #b.his# defence, rather too openly.
      - >-
        #a.do(dart)# a look at #b.his# throat, with no muscle behind it.
  - when: a.body=banth
    say:
      - >-
        #a.do(fasten)# #a.own# bulging green eyes showily on one spot, while all ten legs
        #many.v(stay)# slack.
      - >-
        #a.do(stare)# at #b.his# feet without leaning toward them.
