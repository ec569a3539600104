# A beast gives warning that its special comes next.
$when: "a.beast"
gather:
  - when: "tool!=worry"
    say:
      - >-
        #a.do(draw)# off and #a.v(collect)# every ounce of #a.himself# for the #tool#.
      - motif: gauging_the_spring
        say:
          - >-
            #a.do(leave)# off all lesser attacks and #a.v(measure)# the distance to #b.him#,
            quivering with eagerness for the #tool#.
  - >-
    #a.do(gather)# #a.himself# together, muscle by muscle, in plain readiness to launch #a.own#
    #tool#.
  - when: "a.body=banth tool=pounce"
    say:
      - >-
        #a.do(flatten)# until #a.own# mane #one.v(brush)# #ground#. The tail #one.v(lash)# twice and
        #one.v(stiffen)#; the spring #one.v(be)# a breath away.
      - motif: legs_drawn_under
        say:
          - >-
            Pair by pair #a.do(draw)# #a.own# legs under for the pounce, the green eyes fixed on
            #b.him#.
      - motif: haunches_rock
        say:
          - >-
            Suddenly silent, #a.do(creep)# forward one pace, belly down, hindquarters treading. Any
            child on Barsoom would know that a pounce #one.v(be)# coming.
      - motif: moan
        say:
          - >-
            #a.do(crouch)# to spring, with the low moan that #one.v(be)# meant to freeze the prey
            where it #one.v(stand)#.
      - >-
        #a.do(peel)# back #a.own# lips from row upon row of fangs, and #a.own# whole yellow length
        #one.v(shorten)# and #one.v(thicken)# for the leap.
  - when: "a.body=banth tool=pounce !b.beast b.pov"
    say:
      - motif: hunters_say no_turning_in_air
        say:
          - >-
            #a.do(crouch)# to spring, and #b.do(remember)# what the hunters #many.v(say)#: that once
            in the air such a beast #one.v(cannot)# turn, either to follow a dodge or to avoid a
            point.
      - motif: no_turning_in_air
        say:
          - >-
            #a.do(lay)# #a.own# head between #a.own# paws. The pounce #one.v(be)# coming, and
            #b.do(know)# that, once launched, it #one.v(will)# not swerve even from a levelled
            blade.
  - when: "a.body=ape tool=crush"
    say:
      - >-
        #a.do(rise)# to #a.own# full height, #a.v(spread)# all four arms wide, and #a.v(begin)# to
        walk forward to gather #b.him# in.
      - >-
        #a.do(drum)# on #a.own# chest with two fists and #a.v(open)# the other pair of arms for the
        embrace that #one.v(can)# break a thoat's back.
      - >-
        #a.do(open)# and #a.v(close)# #a.own# four hands, plainly meaning to take hold of #b.him#
        and squeeze.
      - >-
        With a scream #a.do(fling)# #a.own# arms apart, two high and two low, until every way
        #one.v(seem)# to lead into that crushing hug.
  - when: "a.body=ape tool=crush !b.beast b.pov"
    say:
      - motif: no_guard_serves
        say:
          - >-
            #a.do(spread)# #a.own# arms to seize and crush. No guard #one.v(will)# keep them out, as
            #b.do(know)# well; but those reaching hands might shrink from an edge, or be misled by a
            feint.
      - motif: no_guard_serves
        say:
          - >-
            #a.do(open)# all four arms for the embrace, and #b.do(see)# that to stand on guard
            #one.v(will)# be useless, though a cut or a feint might serve.
  - when: "a.body=calot tool=worry"
    say:
      - >-
        #a.do(back)# off three paces with #a.own# eyes on #b.his# throat, baring one row of tusks
        after another.
      - >-
        #a.do(begin)# to tread in place with all ten short legs, a sure sign that the next rush
        #one.v(will)# be for the throat.
      - >-
        #a.do(sink)# on #a.own# stumpy legs, growling, and #a.v(lift)# #a.own# gaze to #b.his#
        throat.
  - when: "a.body=apt tool=gore"
    say:
      - >-
        #a.do(lower)# #a.own# head until the horns #many.v(bear)# on #b.him#, and #a.v(scrape)# at
        #ground# for the charge.
      - >-
        #a.do(open)# every facet of #a.own# great eyes at once, and #a.v(back)# away to get room for
        a charge.
      - >-
        Snorting, #a.do(set)# all four feet and #a.v(level)# #a.own# horns at #b.him#.
  - when: "a.body=sith tool=stoop"
    say:
      - >-
        The note of #a.his# wings #one.v(sharpen)#, and #a.he# #a.v(rise)# to hang over #b.him# with
        the sting curled under, ready to stoop.
      - >-
        #a.do(climb)# in a tight spiral and #a.v(tilt)# over for the dive.
      - >-
        #a.do(draw)# off and upward, and #a.v(hover)# there, taking aim at #b.him#.
  - when: "a.body=plant_man tool=leap"
    say:
      - >-
        #a.do(squat)# on #a.own# huge feet, tail stiff behind, ready to leap over #b.him# and strike
        from above.
      - >-
        #a.do(hop)# back twice, taking room to leap, with the black hair writhing on #a.own# head.
      - >-
        #a.do(fix)# #a.own# one eye on the air above #b.his# head, and #a.v(bend)# at the knees to
        spring.
  - when: "a.body=thoat tool=trample"
    say:
      - >-
        #a.do(wheel)# away, #a.v(come)# about with #a.own# neck stretched flat, and #a.v(stamp)# all
        eight feet for the charge.
      - >-
        With a squeal of pure ill temper #a.do(rear)# and #a.v(swing)# toward #b.him#, plainly
        meaning to trample.
      - >-
        #a.do(trot)# off a dozen yards, #a.own# flat tail thrashing, and #a.v(turn)# to charge.
