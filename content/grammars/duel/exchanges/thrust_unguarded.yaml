# A thrust at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

thrust_feint:
  - >-
    #b.do(try)# a feint. #a.do(ignore)# it, and #a.v(thrust)#. #wound#.
  - motif: circle_feint through_the_feint
    say:
      - >-
        #b.do(send)# #b.own# point round in a wide and glittering circle, designed to draw the eye
        after it and the guard after the eye, but a circle is a long way round, and this one
        #one.v(be)# not above half finished when #a.do(lunge)# through the centre of it. #wound#.
  - motif: sham_and_earnest
    say:
      - >-
        #b.do(pretend)# to attack. #a.do(do)# not pretend, but #a.v(stretch)# out in a full lunge.
        #wound#.
  - motif: up_the_middle
    say:
      - when: "b.zone=trunk|head"
        say: >-
          #b.do(weave)# #b.own# sword this way and that to bewilder the eye, leaving the centre to
          look after itself, and up the centre #one.v(come)# #a.his# thrust. #wound#.
  - >-
    #b.do(threaten)# high, and #b.v(threaten)# low, and #b.v(be)# leaning in to threaten high again,
    with every appearance of ferocity and no intention of striking at all, when #a#, who #a.v(have)#
    only one thing in mind and #a.v(make)# no secret of it, #a.v(drive)# the point straight forward.
    #wound#.
  - motif: sham_and_earnest
    say:
      - >-
        #b.do(lean)# well in to make a feint convincing, just as #a.do(lunge)# in earnest. #wound#.
  - motif: bait
    say:
      - >-
        #b.do(offer)# a sham opening, meaning to snatch it away, but #a.his# thrust #one.v(be)#
        quicker than the snatch. #wound#.
  - motif: stamp_feint through_the_feint
    say:
      - >-
        #b.do(stamp)#, #b.v(shout)#, and #b.v(dart)# #b.own# blade out and back. It #one.v(be)# a
        beautiful feint, and #a.do(lunge)# straight through it. #wound#.
  - >-
    #b.do(make)# a false cut. #a.do(let)# it go by unanswered, neither lifting a hand to it nor
    giving an inch of ground, and then, while the other blade #one.v(be)# still out at the end of
    its flourish, #a.v(slide)# #a.own# forward foot along #ground# and #a.v(thrust)#. #wound#.
  - motif: bait door_simile
    say:
      - >-
        #b.do(uncover)# #b.himself# on purpose, by a hand's breadth or so, as a hunter props open
        the door of a trap, and #b.v(stand)# ready to spring it upon any leisurely attack that
        #one.v(may)# wander in, but there #one.v(be)# nothing leisurely about the lunge with which
        #a.do(accept)# the invitation. #wound#.
  - when: b.zone=trunk
    say:
      - motif: raised_feint
        say:
          - >-
            #b.do(lift)# #b.own# arm for a false cut, and under the arm #one.v(go)# #a.his# thrust.
            #wound#.
  - when: a.chosen
    say:
      - motif: feet_betray_feint
        say:
          - >-
            #b.do(feint)#, but #b.own# feet #many.v(give)# the trick away, and #a.do(thrust)#
            without troubling to parry. #wound#.
  - when: b.feints>=3
    say:
      - motif: many_feints
        say:
          - >-
            #b.do(try)# a feint; but #a.do(have)# learned by now how long such a trick
            #one.v(take)#, and #a.v(fit)# a lunge neatly inside it. #wound#.
  - when: b.pov
    say:
      - motif: bait
        say:
          - >-
            #b.do(feint)#, and #b.v(perceive)# too late that the bait #one.v(have)# been ignored,
            and that #a.do(be)# coming straight in behind a levelled point. #wound#.
  - when: a.state=failing
    say:
      - >-
        #b.do(feint)#, but #a.do(be)# too far gone to follow anything so subtle, and #a.v(thrust)#
        dully straight ahead. #wound#.

thrust_stay:
  - motif: thought_of_flight
    say:
      - >-
        #b.do(look)# aside at the way by which #b.he# might still leave the fight, and #b.v(look)# a
        little too long, as people will at a thing that they have resolved to do without, while
        #a.his# point #one.v(come)# level, #one.v(steady)#, and #one.v(start)# forward with a long
        lunge behind it. #wound#.
  - when: "stage!=early"
    motif: sword_sinks
    say:
      - >-
        #b.do(draw)# off until there #one.v(be)# room enough to quit the fight, but #b.v(stand)#
        there with hanging sword, and #a.his# long lunge #one.v(close)# the gap. #wound#.
  - motif: thought_of_flight way_out
    say:
      - >-
        #b.do(look)# over #b.own# shoulder for a way out, and when #b.own# eyes #many.v(come)# round
        again #a.his# thrust #one.v(be)# already on its way. #wound#.
  - when: "stage!=early"
    motif: thought_of_flight
    say:
      - >-
        #b.do(fall)# back a pace with #b.own# sword trailing, and for as long as one might take to
        count three it #one.v(be)# an open question whether #b.he# #b.v(mean)# to fight on, a
        question which #b.he# #b.v(have)# just settled by lifting #b.own# chin, though not yet
        #b.own# point, when #a.do(lunge)#. #wound#.
  - motif: thought_of_flight
    say:
      - >-
        #b.do(shake)# #b.own# head as if to be rid of some thought of retreat, and #b.own# guard
        #one.v(be)# still down when #a.do(lunge)#. #wound#.
  - >-
    #a.do(follow)# softly as #b.his# guard #one.v(droop)# and #one.v(draw)# away, gaining a few
    inches with one foot and a few with the other, so that by the time the retreat #one.v(have)#
    been thought better of, #a.he# #a.v(be)# within easy distance and #a.v(have)# nothing to do but
    thrust. #wound#.
  - when: a.chosen
    say:
      - >-
        #b.do(waver)#, uncovered, on the edge of retreat. #a.do(wait)# just long enough to be sure
        that it #one.v(be)# no trap, and #a.v(thrust)# with deliberation. #wound#.
  - when: b.pov
    say:
      - motif: thought_of_flight
        say:
          - >-
            #b.do(feel)# a sudden urge to run, and #b.v(be)# so busy mastering it as to have no
            attention left for #a.his# lunge. #wound#.
  - when: b.state=failing
    say:
      - when: "blood !b.leads"
        motif: sword_sinks
        say:
          - >-
            #b.do(will)# not give up the fight, though #b.own# sword #one.v(have)# sunk of its own
            weight, and #a.do(have)# time to measure the thrust. #wound#.
  - when: b.manner=craven
    say:
      - >-
        #b.do(stand)# trembling, too frightened either to run or to guard. #a.do(thrust)#. #wound#.

thrust_open:
  - >-
    #b.do(be)# still at odds with #b.own# feet, and #b.v(have)# #b.own# sword anywhere but in front,
    when #a.do(lunge)#. #wound#.
  - >-
    #b.do(be)# left so hopelessly exposed that one step and one straight thrust #many.v(be)# all
    that #a.do(need)#. #wound#.
  - "While #b.do(flounder)#, #a.do(sight)# along #a.own# blade and #a.v(thrust)#. #wound#."
  - >-
    #b.do(fight)# so hard to check the stumble as to blunder straight into the path of #a.his#
    point, just as it #one.v(shoot)# out. #wound#.
  - >-
    #b.do(be)# reeling still, and nothing whatever #one.v(stand)# between #a.his# thrust and its
    mark. #wound#.
  - >-
    #b.do(wrench)# round, trying to get feet and blade together again, and #b.v(be)# perhaps
    halfway there when #a.his# lunge #one.v(arrive)#. #wound#.
  - motif: teacher
    say:
      - >-
        #a.do(take)# the opening left by #b.his# stumble with a lunge at full stretch, rear leg
        straight and knuckles up, exactly as the thing is taught in the schools. #wound#.
  - motif: beast_simile
    say:
      - >-
        #b.do(be)# still feeling for a footing when #a.do(stab)#, once, quick as a sith. #wound#.
  - >-
    #b.do(throw)# out #b.own# sword arm to save #b.himself# from falling, and #b.v(succeed)#, but
    the sword #one.v(have)# of course gone with the arm, and #one.v(be)# still waving about at the
    far end of it when #a.do(step)# in, with no need for haste, and #a.v(thrust)#. #wound#.
  - when: b.body!=green !outnumbered
    say:
      - >-
        #a.do(follow)# the feint with a real thrust, on the side that #b.his# stumble #one.v(have)#
        left unwatched. #wound#.
      - motif: door_simile
        say:
          - >-
            #b.his# blade #one.v(be)# still away chasing the feint, and #a.do(thrust)# straight in
            at the door it #one.v(have)# left open. #wound#.
      - "#a.do(have)# feinted for just this, and #a.v(lunge)# before #b.do(can)# recover. #wound#."
  - when: a.pov
    say:
      - >-
        #b.do(be)# lurching so helplessly that there #one.v(seem)# to be all the time in the world.
        #a.do(choose)# a spot and #a.v(thrust)# at it. #wound#.
  - when: b.pov
    say:
      - when: "b.hurt!=nil|saved"
        say:
          - >-
            #b.do(have)# neither foot under #b.him#, and #b.v(can)# do nothing about #a.his# thrust
            but watch it come. #wound#.
  - when: b.body=green a.body!=green
    say:
      - >-
        #b.his# lurch #one.v(bring)# that great body stooping within reach, and #a.do(spring)# to
        meet it with a thrust. #wound#.

thrust_withdraw:
  - when: "!b.yielding"
    say:
      - when: "b.hurt!=grave"
        say:
          - >-
            #b.do(be)# already breaking away to run when #a.do(lunge)#, so that the thrust
            #one.v(arrive)# at the very end of its reach. #wound#.
      - >-
        #b.do(give)# up the fight and #b.v(start)# to flee, but #a.his# thrust #one.v(be)# already
        launched. #wound#.
      - "#b.do(spring)# backward, bent on escape, with #a.his# lunge following close. #wound#."
      - >-
        #b.do(back)# away to gain room for flight, but #a.his# lunge #one.v(be)# longer than it
        #one.v(look)#. #wound#.
      - >-
        #b.do(make)# a break for safety, and #a.do(send)# a thrust across the widening gap. #wound#.
  - when: "b.yielding"
    say:
      - >-
        Between one breath and the next #b.do(lose)# heart, and #b.v(draw)# back to surrender; but
        #a.his# thrust #one.v(be)# already launched. #wound#.
      - >-
        #a.do(lunge)# at the very moment when #b.do(step)# back to yield, and there #one.v(be)# no
        recalling the point. #wound#.
      - >-
        #b.do(give)# ground with a gesture of surrender, an instant too late to stop #a.his# lunge.
        #wound#.
      - >-
        #b.do(back)# off, drawing breath to ask for quarter, but #a.do(have)# already begun a
        thrust. #wound#.
      - >-
        #b.do(fall)# back to give up #b.own# sword, and #a#, mistaking the movement for a mere
        retreat, #a.v(lunge)#. #wound#.
