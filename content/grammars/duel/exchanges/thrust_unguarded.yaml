# A thrust at one who is feinting, lingering, off balance or breaking off.
$when: "!a.beast !b.beast"

thrust_feint:
  - >-
    #b.do(feint)#, and #a#, instead of following the feint, #a.v(thrust)#; #wound#.
  - >-
    #b.do(be)# in the middle of a flourish when #a.do(lunge)#, and #wound#.
  - when: "b.zone=trunk"
    say:
      - >-
        The false cut #one.v(lift)# #b.his# arm, and under the arm #one.v(go)# #a.his# thrust.
        #wound#.
  - >-
    #b.do(pretend)# to attack. #a.do(do)# not pretend, but #a.v(stretch)# out in a full lunge, and
    #wound#.
  - >-
    Weaving the sword this way and that to bewilder the eye, #b.do(leave)# the centre for an instant
    to look after itself, and up the centre #a.do(come)# with arm extended; #wound#.
  - >-
    Whether #a.do(see)# through the trick or simply #a.v(fail)# to see it, the answer #one.v(be)#
    the same plain thrust, and #wound#.
  - >-
    To make the feint convincing #b.do(have)# to lean well in, and so #b.v(meet)# #a.his# lunge
    half-way. #wound#.
  - >-
    #b.do(offer)# a sham opening, meaning to snatch it away. #a.his# thrust #one.v(be)# quicker than
    the snatch, and #wound#.
  - >-
    A stamp, a shout, a dart of the blade that #one.v(stop)# short: #b.do(perform)# it all
    beautifully. #a.do(lunge)# through the performance, and #wound#.
  - >-
    As #b.his# sword #one.v(circle)# away on its false errand, #a.do(straighten)# an arm, and
    #wound#.
  - when: a.chosen
    say:
      - >-
        #b.his# eyes #many.v(go)# one way and #b.his# feet another, and #a.do(believe)# the feet.
        One thrust #one.v(go)# in through the feint, and #wound#.
  - when: b.feints>=3
    say:
      - >-
        By now #a.do(have)# seen enough of #b.his# feints to know how long one #one.v(take)#, and
        #a.v(fit)# a lunge neatly inside it; #wound#.
  - when: b.pov
    say:
      - >-
        Too late #b.do(perceive)# that the bait #one.v(have)# been ignored, and that #a.do(be)#
        coming straight in behind a levelled sword; #wound#.
  - when: a.state=failing
    say:
      - >-
        #a.do(be)# too far gone to follow a feint, and #a.v(push)# the sword out dully at what
        #one.v(be)# in front of it; #wound#.

thrust_stay:
  - >-
    Half turned away, #b.do(hesitate)#. #a.do(thrust)#, and #wound#.
  - >-
    The distance #one.v(have)# opened enough for flight, but #b.do(stand)# there with hanging sword
    and #b.v(will)# not take it, and #a.his# long lunge #one.v(close)# it again; #wound#.
  - >-
    #b.do(look)# behind, like one about to run, and #b.v(stay)#. When the eyes #many.v(come)# round
    again #a.his# arm #one.v(be)# already straight, and #wound#.
  - >-
    There #one.v(be)# a moment in which #b.do(may)# either go or guard, and #b.do(do)# neither.
    #a.do(put)# a thrust into that moment, and #wound#.
  - >-
    With a shake of the head #b.do(refuse)# the chance of escape, but the guard #one.v(be)# still
    down when #a.do(drive)# straight in, and #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(wait)# to see whether #b.do(will)# go. #b.do(remain)#, and #b.v(remain)# uncovered,
        and #a.do(thrust)# with deliberation; #wound#.
  - when: b.pov
    say:
      - >-
        Every instinct #one.v(urge)# #b.him# to be gone, and it #one.v(take)# so much to master the
        urge that #b.do(have)# no attention left for #a.his# lunge. #wound#.
  - when: b.state=failing
    say:
      - >-
        #b.do(can)# still crawl out of this, and #b.v(choose)# not to, standing with the sword too
        heavy to lift while #a.do(measure)# the thrust; #wound#.
  - when: b.manner=craven
    say:
      - >-
        White to the lips, #b.do(let)# a chance of running go by, but #b.v(forget)# to guard.
        #a.do(thrust)#, and #wound#.

thrust_open:
  - >-
    #b.do(be)# all abroad, with the sword anywhere but where it #one.v(be)# needed. #a.do(lunge)#,
    and #wound#.
  - >-
    One step, one straightening of the arm: #a.do(need)# no more against an opponent so far off
    balance, and #wound#.
  - >-
    While #b.do(flounder)#, #a.do(sight)# along the blade and #a.v(thrust)#; #wound#.
  - >-
    Carried forward by the stumble, #b.do(come)# blundering towards a sword that #a.do(have)# only
    to hold level, and #wound#.
  - >-
    Nothing whatever #one.v(stand)# between #a.his# thrust and its mark. #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(wrench)# round, trying to get feet and blade together again, and #b.v(be)# perhaps
      half-way there when the lunge #one.v(arrive)#; #wound#.
  - >-
    #a.do(take)# the opening at full stretch, rear leg straight and knuckles up, exactly as the
    thing #one.v(be)# taught to children with wooden swords, and #wound#.
  - >-
    Before #b.do(can)# find a footing #a.do(have)# stabbed once, quick as a sith, and #wound#.
  - when: b.body!=green
    say:
      - when: "!outnumbered"
        say: >-
          The real thrust #one.v(follow)# the false one by a different road, which #b.do(have)# left
          entirely unwatched, and #wound#.
      - >-
        #b.his# blade #one.v(be)# still away chasing the feint. #a.do(thrust)# straight in at the
        door it #one.v(have)# left open, and #wound#.
      - >-
        This #one.v(be)# what the feint #one.v(have)# been for. #a.do(lunge)#, and #wound#.
  - when: a.pov
    say:
      - >-
        It #one.v(seem)# to #a.him# that there #one.v(be)# all the time in the world. #a.do(choose)#
        a spot on that lurching figure and #a.v(thrust)# at it, and #wound#.
  - when: b.pov
    say:
      - when: "!outnumbered"
        say: >-
          Hopelessly overbalanced, #b.do(can)# only watch the thrust come, small and bright and
          end-on; #wound#.
  - when: b.body=green a.body!=green
    say:
      - >-
        The lurch #one.v(bring)# #b.his# great body stooping within reach, and #a.do(spring)# to
        meet it with a thrust; #wound#.

thrust_withdraw:
  - >-
    #b.do(be)# already drawing off when #a.do(lunge)#, so that the thrust #one.v(arrive)# at the
    very end of its reach, and #wound#.
  - >-
    #a.do(thrust)# after #b.his# retreat, and #wound#.
  - when: "!outnumbered"
    say: >-
      Springing back out of the fight, #b.do(rob)# the lunge of half its force; #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(want)# no more of it, and #b.v(begin)# to disengage; but the arm of a lunging fighter
      #one.v(be)# longer than it #one.v(look)#, and #wound#.
  - when: "!outnumbered"
    say: >-
      One last thrust #one.v(follow)# #b.him# out of range. #wound#.
