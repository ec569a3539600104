# A thrust at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

thrust_feint:
  - >-
    #b.do(try)# a feint. #a.do(ignore)# it, and #a.v(thrust)#. #wound#.
  - "#b.do(be)# in the middle of a deceiving flourish when #a.do(lunge)#. #wound#."
  - >-
    #b.do(pretend)# to attack. #a.do(do)# not pretend, but #a.v(stretch)# out in a full lunge.
    #wound#.
  - >-
    #b.do(weave)# #b.own# sword this way and that to bewilder the eye, leaving the centre to look
    after itself, and up the centre #one.v(come)# #a.his# thrust. #wound#.
  - "#b.do(try)# a feint, and #b.v(get)# for answer the plainest thrust that #a.do(know)#. #wound#."
  - >-
    #b.do(lean)# well in to make a feint convincing, just as #a.do(lunge)# in earnest. #wound#.
  - >-
    #b.do(offer)# a sham opening, meaning to snatch it away, but #a.his# thrust #one.v(be)# quicker
    than the snatch. #wound#.
  - >-
    #b.do(stamp)#, #b.v(shout)#, and #b.v(dart)# #b.own# blade out and back. It #one.v(be)# a
    beautiful feint, and #a.do(lunge)# straight through it. #wound#.
  - >-
    #b.his# sword #one.v(circle)# away in a feint, and #a.do(straighten)# #a.own# arm and
    #a.v(thrust)#. #wound#.
  - when: b.zone=trunk
    say:
      - >-
        #b.do(lift)# #b.own# arm for a false cut, and under the arm #one.v(go)# #a.his# thrust.
        #wound#.
  - when: a.chosen
    say:
      - >-
        #b.do(feint)#, but #b.own# feet #many.v(give)# the trick away, and #a.do(thrust)# without
        troubling to parry. #wound#.
  - when: b.feints>=3
    say:
      - >-
        #a.do(have)# seen enough of #b.his# feints to know how long one #one.v(take)#, and
        #a.v(fit)# a lunge neatly inside the next. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(feint)#, and #b.v(perceive)# too late that the bait #one.v(have)# been ignored, and
        that #a.do(be)# coming straight in behind a levelled point. #wound#.
  - when: a.state=failing
    say:
      - >-
        #b.do(feint)#, but #a.do(be)# too far gone to follow it, and #a.v(thrust)# dully straight
        ahead. #wound#.

thrust_stay:
  - >-
    #b.do(hesitate)#, half minded to quit, and #b.v(let)# #b.own# guard sink. #a.do(thrust)# before
    it #one.v(be)# up again. #wound#.
  - >-
    #b.do(have)# room enough to quit the fight, but #b.v(stand)# there with hanging sword, and
    #a.his# long lunge #one.v(close)# the gap. #wound#.
  - >-
    #b.do(look)# over #b.own# shoulder for a way out, and when #b.own# eyes #many.v(come)# round
    again #a.his# thrust #one.v(be)# already on its way. #wound#.
  - >-
    #b.do(hang)# for an instant between retreating and guarding, and #b.v(do)# neither.
    #a.do(thrust)#. #wound#.
  - >-
    #b.do(shake)# #b.own# head as if to be rid of some thought of retreat, and #b.own# guard
    #one.v(be)# still down when #a.do(lunge)#. #wound#.
  - when: a.chosen
    say:
      - >-
        #b.do(waver)#, uncovered, on the edge of retreat. #a.do(wait)# just long enough to be sure
        that it #one.v(be)# no trap, and #a.v(thrust)# with deliberation. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(feel)# a sudden urge to run, and #b.v(be)# so busy mastering it as to have no
        attention left for #a.his# lunge. #wound#.
  - when: b.state=failing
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
    #b.do(be)# still off balance, with #b.own# sword anywhere but in front, when #a.do(lunge)#.
    #wound#.
  - >-
    #b.do(be)# so far off balance that one step and one straight thrust #many.v(be)# all that
    #a.do(need)#. #wound#.
  - "While #b.do(flounder)#, #a.do(sight)# along #a.own# blade and #a.v(thrust)#. #wound#."
  - >-
    #b.do(blunder)# on, unable to check the stumble, toward #a.his# point just as it #one.v(shoot)#
    out. #wound#.
  - >-
    #b.do(be)# reeling still, and nothing whatever #one.v(stand)# between #a.his# thrust and its
    mark. #wound#.
  - >-
    #b.do(wrench)# round, trying to get feet and blade together again, and #b.v(be)# perhaps
    half-way there when #a.his# lunge #one.v(arrive)#. #wound#.
  - >-
    #a.do(take)# the opening left by #b.his# stumble with a lunge at full stretch, rear leg straight
    and knuckles up, exactly as the thing is taught in the schools. #wound#.
  - "#b.do(be)# still feeling for a footing when #a.do(stab)#, once, quick as a sith. #wound#."
  - when: b.body!=green !outnumbered
    say:
      - >-
        #a.do(follow)# the feint with a real thrust, on the side that #b.his# stumble #one.v(have)#
        left unwatched. #wound#.
      - >-
        #b.his# blade #one.v(be)# still away chasing the feint, and #a.do(thrust)# straight in at
        the door it #one.v(have)# left open. #wound#.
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
      - "#b.do(draw)# back to surrender, but #a.his# thrust #one.v(be)# already launched. #wound#."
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
        #b.do(fall)# back to give up #b.own# sword, and #a#, taking it for a mere retreat,
        #a.v(lunge)#. #wound#.
