# A beast gives warning that its special comes next.
$when: "a.beast"
gather:
  - >-
    #a.name# #a.v(draw)# off a little and #a.v(collect)# every ounce of #a.himself# for one effort.
    The #tool# #one.v(be)# coming, and nothing about it #one.v(be)# hidden.
  - >-
    Now #a.name# #a.v(leave)# off all lesser attacks and #a.v(measure)# the distance to #b.him#,
    shaking with pent force; in another moment must come the #tool#.
  - >-
    There #one.v(be)# no mistaking what #a.name# #a.v(do)# next, for the whole body #one.v(wind)#
    itself up for the #tool#.
  - when: "a.body=banth tool=pounce"
    say:
      - >-
        #a.name# #a.v(flatten)# until #a.own# mane #one.v(brush)# #ground#. The tail #one.v(lash)#
        twice and #one.v(stiffen)#: the spring #one.v(be)# a breath away.
      - >-
        Pair by pair #a.his# legs #many.v(fold)# beneath the long body, and the green eyes
        #many.v(fix)# on the spot where #b.do(stand)#. #a.do(be)# about to pounce.
      - >-
        Suddenly silent, #a.name# #a.v(creep)# one pace, belly down, hindquarters treading, and any
        child on Barsoom would know that the pounce must come next.
      - >-
        #a.name# #a.v(give)# the low moan with which a banth #one.v(freeze)# its prey, and
        #a.v(crouch)# to spring.
      - >-
        Back #many.v(go)# #a.his# lips from row upon row of fangs, and back #one.v(go)# the whole
        yellow length upon the haunches, shortening and thickening for the leap.
  - when: "a.body=banth tool=pounce !b.beast b.pov"
    say:
      - >-
        #a.name# #a.v(crouch)# to spring, and #b.do(remember)# what the hunters always
        #many.v(say)#: that a banth in the air #one.v(cannot)# turn, either to follow a false step
        or to avoid a point.
      - >-
        Down #one.v(go)# #a.his# head between the paws. The pounce #one.v(be)# coming, and
        #b.do(know)# that it #one.v(will)# go wherever the beast #one.v(be)# led to aim it, even on
        to a straight blade.
  - when: "a.body=ape tool=crush"
    say:
      - >-
        #a.name# #a.v(rise)# to #a.own# full height and #a.v(spread)# all four arms wide, and
        #a.v(begin)# to walk forward to gather #b.him# in.
      - >-
        Drumming on the chest with the upper fists, #a.do(open)# the lower arms for the embrace that
        #one.v(break)# a thoat's back.
      - >-
        The four hands #many.v(open)# and #many.v(close)#. #a.name# #a.v(have)# done with striking,
        and #a.v(mean)# next to take hold of #b.him# and squeeze.
      - >-
        With a scream #a.name# #a.v(fling)# #a.own# arms apart, two high and two low, until there
        #one.v(seem)# no way to go that #one.v(do)# not lead into that crushing hug.
  - when: "a.body=ape tool=crush !b.beast b.pov"
    say:
      - >-
        #a.name# #a.v(spread)# #a.own# arms to seize and crush. No guard #one.v(will)# keep them
        out, as #b.do(know)# well; but those reaching hands might shrink from an edge, or be sent
        after a shadow.
      - >-
        Four arms #many.v(open)# for the embrace, and it #one.v(come)# to #b.him# that to stand and
        cover would be death, and that a cut at the fingers or a false step might yet spoil it.
  - when: "a.body=calot tool=worry"
    say:
      - >-
        #a.name# #a.v(back)# off three paces with #a.own# eyes on #b.his# throat, and the wide mouth
        #one.v(unfold)# tusk by tusk. The rush #one.v(be)# coming.
      - >-
        All ten of #a.his# short legs #many.v(begin)# to tread in place, as a calot's always
        #many.v(do)# before it #one.v(go)# for the throat.
  - when: "a.body=apt tool=gore"
    say:
      - >-
        #a.name# #a.v(lower)# #a.own# head until the two horns #many.v(bear)# on #b.him#, and
        #a.v(scrape)# at #ground# for the charge.
      - >-
        Every facet of #a.his# great eyes #one.v(unlid)# at once, and the white bulk #one.v(back)#
        away to get a run for the horns.
  - when: "a.body=sith tool=stoop"
    say:
      - >-
        Up #one.v(go)# the note of #a.his# wings, and up #a.do(go)# with it, to hang over #b.him#
        with the sting curled under, ready to stoop.
      - >-
        #a.name# #a.v(climb)# in a tight spiral and #a.v(tilt)# head downward. The next thing
        #one.v(will)# be the dive.
  - when: "a.body=plant_man tool=leap"
    say:
      - >-
        #a.name# #a.v(squat)# on #a.own# huge feet, the tail rising stiff behind, in readiness for
        the leap that #one.v(pass)# over a victim and #one.v(club)# from above.
      - >-
        The black hair #one.v(writhe)# on #a.his# head, and #a.do(hop)# back twice, taking room to
        leap.
  - when: "a.body=thoat tool=trample"
    say:
      - >-
        #a.name# #a.v(wheel)# away, #a.v(come)# about with #a.own# neck stretched flat, and
        #a.v(stamp)# all eight feet for the charge.
      - >-
        With a squeal of pure ill temper #a.name# #a.v(rear)# and #a.v(aim)# #a.himself# at #b.him#,
        plainly meaning to trample.
