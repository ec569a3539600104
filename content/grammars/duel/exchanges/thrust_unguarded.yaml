# A thrust at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

thrust_feint:
  - "#b.do(feint)#, and #a#, instead of following the feint, #a.v(thrust)#. #wound#."
  - "#b.do(be)# in the middle of a deceiving flourish when #a.do(lunge)#. #wound#."
  - >-
    #b.do(pretend)# to attack. #a.do(do)# not pretend, but #a.v(stretch)# out in a full lunge.
    #wound#.
  - >-
    #b.do(weave)# #b.own# sword this way and that to bewilder the eye, leaving the centre to look
    after itself, and up the centre #one.v(come)# #a.his# thrust. #wound#.
  - "#b.do(try)# a feint, and #b.v(get)# for answer the plainest thrust that #a.do(know)#. #wound#."
  - >-
    To make a feint convincing #b.do(have)# to lean well in, and so #b.v(meet)# #a.his# lunge
    half-way. #wound#.
  - >-
    #b.do(offer)# a sham opening, meaning to snatch it away. #a.his# thrust #one.v(be)# quicker than
    the snatch, and #wound#.
  - >-
    A stamp, a shout, a dart of the blade that #one.v(stop)# short: #b.do(perform)# the whole feint
    beautifully, and #a.do(lunge)# through the performance. #wound#.
  - >-
    As #b.his# sword #one.v(circle)# away on a false errand, #a.do(straighten)# #a.own# arm and
    #a.v(thrust)#. #wound#.
  - when: b.zone=trunk
    say:
      - >-
        #b.do(lift)# #b.own# arm for a false cut, and under the arm #one.v(go)# #a.his# thrust.
        #wound#.
  - when: a.chosen
    say:
      - >-
        #b.his# eyes #many.v(go)# one way and #b.own# feet another. #a.do(believe)# the feet, and
        #a.v(thrust)# straight through the feint. #wound#.
  - when: b.feints>=3
    say:
      - >-
        By now #a.do(have)# seen enough of #b.his# feints to know how long one #one.v(take)#, and
        #a.v(fit)# a lunge neatly inside the next. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(feint)#, and #b.v(perceive)# too late that the bait #one.v(have)# been ignored, and
        that #a.do(be)# coming straight in behind a levelled point. #wound#.
  - when: a.state=failing
    say:
      - "Too far gone to follow #b.his# feint, #a.do(thrust)# dully straight ahead. #wound#."

thrust_stay:
  - >-
    #b.do(hesitate)# on the point of breaking off, and #b.v(stay)#. #a.do(thrust)# before the guard
    #one.v(be)# up again. #wound#.
  - >-
    #b.do(have)# distance enough to quit the fight, but #b.v(stand)# there with hanging sword and
    #b.v(will)# not use it, and #a.his# long lunge #one.v(close)# the gap. #wound#.
  - >-
    #b.do(look)# over #b.own# shoulder, and #b.v(stay)#. When #b.own# eyes #many.v(come)# round
    again #a.his# thrust #one.v(be)# already on its way. #wound#.
  - >-
    There #one.v(be)# a moment in which #b.do(may)# either break off or guard, and #b.he# #b.v(do)#
    neither. #a.do(put)# a thrust into that moment. #wound#.
  - >-
    With a shake of the head #b.do(refuse)# a chance to break off, but #b.own# guard #one.v(be)#
    still down when #a.do(lunge)#. #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(wait)# to see whether #b.do(will)# break off. #b.do(remain)#, and #b.v(remain)#
        uncovered, and #a.do(thrust)# with deliberation. #wound#.
  - when: b.pov
    say:
      - >-
        Every instinct #one.v(urge)# #b.him# to be gone, and it #one.v(take)# so much to master the
        urge that #b.do(have)# no attention left for #a.his# lunge. #wound#.
  - when: b.state=failing
    say:
      - >-
        #b.do(can)# still give up the fight, and #b.v(choose)# not to, standing with #b.own# sword
        too heavy to lift while #a.do(measure)# the thrust. #wound#.
  - when: b.manner=craven
    say:
      - >-
        Trembling, #b.do(let)# a chance of escape go by, but #b.v(forget)# to guard. #a.do(thrust)#,
        and #wound#.

thrust_open:
  - >-
    #b.do(be)# still off balance, with #b.own# sword anywhere but where it #one.v(be)# needed.
    #a.do(lunge)#, and #wound#.
  - >-
    One step and one straight thrust #many.v(be)# all that #a.do(need)#, with #b.him# so far off
    balance. #wound#.
  - "While #b.do(flounder)#, #a.do(sight)# along #a.own# blade and #a.v(thrust)#. #wound#."
  - >-
    Carried forward by a stumble, #b.do(come)# blundering toward #a.his# point just as it
    #one.v(shoot)# out. #wound#.
  - >-
    #b.do(be)# reeling still, and nothing whatever #one.v(stand)# between #a.his# thrust and its
    mark. #wound#.
  - >-
    #b.do(wrench)# round, trying to get feet and blade together again, and #b.v(be)# perhaps
    half-way there when #a.his# lunge #one.v(arrive)#. #wound#.
  - >-
    #a.do(take)# the opening left by #b.his# stumble with a lunge at full stretch, rear leg straight
    and knuckles up, exactly as the thing is taught in the schools. #wound#.
  - "Before #b.do(can)# find a footing #a.do(have)# stabbed once, quick as a sith. #wound#."
  - when: b.body!=green
    say:
      - >-
        #a.his# real thrust #one.v(follow)# the false one by a different road, which #b.his# stumble
        #one.v(have)# left entirely unwatched. #wound#.
      - >-
        #b.his# blade #one.v(be)# still away chasing the feint, and #a.do(thrust)# straight in at
        the door it #one.v(have)# left open. #wound#.
      - "#a.do(have)# feinted for just this, and #a.v(lunge)# before #b.do(can)# recover. #wound#."
  - when: a.pov
    say:
      - >-
        With #b.him# lurching so, it #one.v(seem)# to #a.him# that there #one.v(be)# all the time in
        the world. #a.do(choose)# a spot and #a.v(thrust)# at it. #wound#.
  - when: b.pov
    say:
      - >-
        Hopelessly overbalanced, #b.do(watch)# #a.his# thrust come, small and bright and end-on.
        #wound#.
  - when: b.body=green a.body!=green
    say:
      - >-
        #b.his# lurch #one.v(bring)# that great body stooping within reach, and #a.do(spring)# to
        meet it with a thrust. #wound#.

thrust_withdraw:
  - >-
    #b.do(be)# already breaking off when #a.do(lunge)#, so that the thrust #one.v(arrive)# at the
    very end of its reach. #wound#.
  - "#b.do(give)# up the fight and #b.v(draw)# back, and #a.do(thrust)# after #b.him#. #wound#."
  - "#b.do(spring)# backward out of the fight, with #a.his# lunge following close. #wound#."
  - >-
    #b.do(want)# no more of the fight, and #b.v(begin)# to disengage; but #a.his# lunge #one.v(be)#
    longer than it #one.v(look)#. #wound#.
  - "As #b.do(break)# off, #a.do(send)# one last thrust across the widening gap. #wound#."
