# A thrust met by a thrust or a cut, so that both get through.
$when: "!a.beast !b.beast"

thrust_thrust:
  - motif: same_thought
    say:
      - >-
        #a.do(creep)# forward by inches, with #a.own# point very steady, toward the exact distance
        from which a thrust may be sent home, but #b.do(have)# been making the same calculation from
        the other end, and when the last inch #one.v(be)# gone the two blades #many.v(shoot)# out
        together. #both_wounds#.
  - motif: strokes_pass_close just_as
    say:
      - motif: hiss
        say: >-
          #a.do(thrust)# just as #b.do(do)#, and the blades #many.v(slide)# past one another,
          hissing, so close that the hilts all but #many.v(touch)#. #both_wounds#.
  - >-
    #a.do(thrust)#, and #b#, instead of parrying, #b.v(thrust)# back along the same line.
    #both_wounds#.
  - motif: same_thought saw_a_chance
    say:
      - >-
        #a.do(see)# an opening and #a.v(lunge)# for it, without stopping to ask why it #one.v(be)#
        there. It #one.v(be)# there because #b.do(be)# lunging too. #both_wounds#.
  - >-
    Two feet #many.v(strike)# #ground# with a single sound as #a.do(lunge)# and #b.do(lunge)# to
    meet the attack. #both_wounds#.
  - motif: same_thought
    say:
      - >-
        #a.do(trust)# to being the quicker with the thrust, but #b.do(lunge)# in the same faith, and
        just as fast. #both_wounds#.
  - motif: strokes_pass_close
    say: >-
      Two thrusts #many.v(go)# in together at full stretch, #a.hers# on the inside line and #b.hers#
      on the outside. #both_wounds#.
  - >-
    #a.do(go)# out in a lunge, and #b.do(answer)# with its exact fellow, like a figure in a mirror.
    #both_wounds#.
  - >-
    For the space of a breath #a.do(stand)# point to point with #b.him#, and then the two blades
    #many.v(shoot)# out together. #both_wounds#.
  - >-
    #a.do(lunge)#, and #b.his# answering thrust, which #one.v(start)# a shade later, #one.v(travel)#
    just fast enough to arrive at the same instant. #both_wounds#.
  - motif: strokes_pass_close
    say:
      - >-
        #a.do(step)# in to thrust, and #b.do(do)# likewise. There #one.v(be)# no ring of steel, only
        the scuff of feet, as the two points #many.v(pass)# one another, each on its own errand.
        #both_wounds#.
  - motif: strokes_pass_close
    say:
      - motif: hiss
        say: >-
          #a.do(lunge)#, and #b.do(lunge)# upon the same beat, and the two blades, meeting near
          their tips, #many.v(run)# down one another with a long, rising hiss, each too firmly held
          to be pushed from its line and neither in the least concerned to stop the other.
          #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #b.do(thrust)#, and #a#, disdaining to turn the point, #a.v(send)# #a.own# own to meet it.
        #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# that #a.do(be)# about to lunge, and, knowing very well what the risk
        #one.v(be)#, #b.v(lunge)# too. #both_wounds#.
  - when: a.state=failing b.state=failing
    say:
      - >-
        With what little strength #one.v(remain)#, #a.do(level)# #a.own# sword and #a.v(lurch)#
        forward behind it, and #b.do(do)# the same. #both_wounds#.

thrust_slash:
  - motif: too_late_to_parry just_as
    say:
      - >-
        #a.do(lunge)# just as #b.do(cut)#, and it #one.v(be)# too late for either stroke to be made
        into a parry. #both_wounds#.
  - >-
    #a.do(thrust)# straight in, though #b.names# edge #one.v(be)# already sweeping round.
    #both_wounds#.
  - >-
    #b.do(swing)# #b.own# arm wide for a slash, and #a.do(drive)# #a.own# point at the gap that it
    #one.v(leave)#. #both_wounds#.
  - motif: teacher
    say:
      - >-
        #a.do(drop)# #a.own# point into line and #a.v(go)# in behind it, trusting to the old rule of
        the schools that a thrust will always outrun a cut, a rule which #one.v(take)# no account of
        the fact that #b.his# cut #one.v(have)# started first and #one.v(be)# already halfway round.
        #both_wounds#.
  - motif: too_late_to_parry
    say:
      - >-
        #b.do(swing)# #b.own# sword back until the blade #one.v(lie)# almost along #b.own# spine,
        and #b.v(bring)# it over with a heave that #one.v(begin)# at the heels, and a stroke of that
        kind #one.v(be)# not to be turned into a parry merely because #a.do(have)# chosen the same
        instant to lunge. #both_wounds#.
  - motif: spin_on_heel
    say:
      - >-
        #a.do(circle)# a step to the left, #a.v(find)# there the straight line that #a.he#
        #a.v(want)#, and #a.v(launch)# #a.himself# along it with arm and blade in one piece, just as
        #b#, wheeling to keep the fight in front, #b.v(let)# the turn run on into a sweeping
        backhand cut. #both_wounds#.
  - when: "b.hurt!=nil|saved"
    say:
      - motif: spin_on_heel
        say:
          - >-
            #a.do(thrust)#, and #b.do(twist)# half round, not to avoid the point but to put #b.own#
            whole body into a slash. #both_wounds#.
  - >-
    #a.do(thrust)# as #b.do(cut)#, the point travelling by the straight road and the edge by the
    curved one, and nothing #one.v(stand)# in the way of either. #both_wounds#.
  - >-
    #b.do(begin)# a cut, and #a.do(race)# it with a thrust. #both_wounds#.
  - when: "b.hurt!=nil|saved"
    say:
      - >-
        #a.do(thrust)#. #b.do(leave)# the oncoming point to do what it #one.v(may)#, and
        #b.v(bring)# a backhand stroke whistling round. #both_wounds#.
  - >-
    #b.do(start)# a cut, and #a.do(throw)# #a.himself# forward in a lunge that #one.v(lead)#
    straight through the path of it. #both_wounds#.
  - >-
    #b.do(chop)# downward at the very moment when #a.do(run)# in behind a levelled point.
    #both_wounds#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.him# draw back for a cut, and #a.v(choose)# to thrust rather than parry.
        #both_wounds#.
  - when: b.chosen
    say:
      - >-
        #a.do(prepare)# to lunge, and #b#, who #b.v(mark)# it in good time, #b.v(stand)# to it for
        the sake of one free swing. #both_wounds#.
  - when: a.body=green b.body!=green
    say:
      - when: "a.zone!=leg"
        say: >-
          #a.do(stoop)# from #a.own# great height to thrust, and so #a.v(give)# #b.him# something to
          cut at. #both_wounds#.
  - when: b.body=green a.body!=green b.zone!=leg
    say:
      - >-
        #b.do(bend)# low to bring #b.own# tremendous edge sweeping round, and #a.do(run)# in against
        it and #a.v(stab)# upward. #both_wounds#.
