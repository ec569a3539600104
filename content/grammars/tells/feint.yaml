# The sign of a feint: the eyes make a show of a target, with no weight behind the look.
$when: "a.move=feint"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(stare)# hard at #b.his# flank, but the body #one.v(do)# not follow the look.
      - >-
        #a.his# eyes #many.v(fly)# to a mark low down, with no weight behind them.
      - >-
        Very plainly #a.do(pick)# out a spot on #b.him#, and #a.v(lean)# not an ounce toward it.
      - >-
        A fierce look #one.v(leap)# from #a.him# to #b.his# throat; the feet #many.v(stay)# idle.
      - >-
        #a.do(eye)# #b.his# left side rather longer than any aim #one.v(require)#.
      - >-
        Twice #a.his# glance #one.v(dart)# to the same opening, broadly enough for a child to see.
      - >-
        #a.his# eyes #many.v(promise)# a blow at the head, though the hips #many.v(know)# nothing of
        it.
      - >-
        #a.do(make)# a great business of looking at #b.his# legs.
      - >-
        With eyes narrowed showily on one spot, #a.do(leave)# #a.own# weight just where it
        #one.v(be)#.
      - >-
        All #a.his# menace #one.v(be)# in the eyes, which #many.v(glare)# at a single mark.
      - >-
        #a.his# eyes #many.v(widen)# at some gap on the right, and nothing else #one.v(take)# an
        interest.
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(look)# pointedly at #b.his# knee, with no weight behind the look.
      - >-
        The glance that #a.do(throw)# at #b.his# shoulder #one.v(be)# a large one, and #one.v(come)#
        alone.
      - >-
        With studied openness #a.do(fix)# #a.own# eyes upon #b.his# ribs.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(glare)# murder at #b.his# head, yet for once #a.v(put)# no weight behind it.
      - >-
        A broad, hungry leer #one.v(go)# from #a.him# to one spot; the body #one.v(lag)# behind.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(risk)# a conspicuous look at #b.his# side, and #a.v(commit)# nothing else to it.
      - >-
        Keeping the weight safely at home, #a.do(send)# the eyes alone toward a mark.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        #a.do(let)# #a.own# eyes be caught lingering on #b.his# flank.
      - >-
        From under lowered lids #a.do(steal)# a look at one spot, and #a.v(steal)# it slowly.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(roll)# a terrible eye at #b.his# throat, with no body to back it.
      - >-
        #a.his# eyes #many.v(threaten)# a mark extravagantly, and the rest #one.v(want)# no part in
        it.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(look)# at #b.his# side with a stiff, unpractised emphasis, and no weight.
      - >-
        Almost by way of announcement #a.do(turn)# #a.own# eyes on a mark, without leaning to it.
  - when: "a.body=green"
    say:
      - >-
        One of #a.his# red eyes #one.v(swivel)# showily toward #b.his# legs; no weight
        #one.v(follow)#.
      - >-
        #a.do(bring)# both eyes round to a single mark, with great ceremony and nothing behind it.
      - >-
        Over the tusks #a.his# left eye #one.v(glare)# at one spot, while the huge body
        #one.v(idle)#.
  - when: "a.beast"
    say:
      - >-
        #a.do(make)# a great show of eyeing #b.his# legs, with no weight behind it.
      - >-
        #a.his# stare #one.v(jump)# to #b.his# flank, but the body #one.v(do)# not follow.
      - >-
        #a.do(glare)# at one spot on #b.him#, a little too openly.
      - >-
        The look that #a.do(dart)# at #b.his# throat #one.v(have)# no muscle in it.
  - when: "a.body=banth"
    say:
      - >-
        #a.his# bulging green eyes #many.v(fasten)# showily on one spot, while all ten legs
        #many.v(stay)# slack.
      - >-
        #a.do(stare)# at #b.his# feet without leaning toward them.
