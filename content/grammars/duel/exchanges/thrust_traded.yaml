# A thrust met by a thrust or a cut, so that both get through.
$when: "!a.beast !b.beast"

thrust_thrust:
  - >-
    Both points #many.v(leap)# out at once. #wound#; and meanwhile #wound.swap#.
  - >-
    The two blades #many.v(slide)# past one another, hissing, each on its own errand. #wound#; but
    in the same breath #wound.swap#.
  - >-
    #a.do(thrust)#, and #b#, instead of parrying, #b.v(thrust)# back along the same line, so that
    the hilts #many.v(come)# near to meeting. #wound.swap#; and in the same instant #wound#.
  - >-
    It #one.v(be)# the double lunge against which every teacher of the sword #one.v(warn)# a pupil,
    when each fighter #one.v(see)# an opening and neither #one.v(stop)# to ask why it #one.v(be)#
    there. #wound#; and at the same instant #wound.swap#.
  - >-
    Two feet #many.v(strike)# #ground# with a single sound, and two arms #many.v(go)# out straight.
    #wound#, while #wound.swap#.
  - >-
    Each #one.v(count)# on being the quicker with the thrust, and there #one.v(be)# nothing to
    choose in the matter. #wound.swap#; meanwhile #wound#.
  - >-
    #a.do(go)# in over the arm and #b.do(come)# in under it, both at full stretch. #wound#, but
    #wound.swap#.
  - >-
    Lunge #one.v(answer)# lunge like a figure and its reflection. #wound#; on the other side,
    #wound.swap#.
  - >-
    After a moment's stillness, point opposite point, the same thought #one.v(occur)# on both sides.
    #wound#; and hard upon that #wound.swap#.
  - >-
    #b.his# lunge #one.v(start)# a shade the later and #one.v(travel)# a shade the faster.
    #wound.swap#, just as #wound#.
  - >-
    Neither sword #one.v(touch)# the other. There #one.v(be)# only the scuff of two lunges. #wound#;
    at almost the same moment #wound.swap#.
  - when: a.chosen
    say:
      - >-
        Seeing the thrust on its way, #a.do(disdain)# to turn it and #a.v(send)# another to meet it.
        #wound.swap#, but #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(know)# that #a.do(be)# about to lunge, and #b.v(lunge)# too, with open eyes, trusting
        to have the better of the bargain. #wound#; and in the same struggle #wound.swap#.
  - when: a.state=failing b.state=failing
    say:
      - >-
        With what little #one.v(remain)# on either side, the two swords #many.v(be)# lifted,
        levelled, and pushed forward. #wound#; and in exchange #wound.swap#.

thrust_slash:
  - >-
    #a.do(lunge)# as #b.do(cut)#. #wound#; and at the same time #wound.swap#.
  - >-
    The thrust #one.v(go)# in under the descending blade, and #wound#; but a cut once started
    #one.v(cannot)# be called back, and #wound.swap#.
  - >-
    #b.his# arm #one.v(swing)# wide for a slash, and #a.do(drive)# straight at what the arm
    #one.v(have)# uncovered. #wound#. Then the slash #one.v(arrive)#, and #wound.swap#.
  - >-
    Point against edge, with no thought of guarding either: #a.do(stab)#, and #b.do(hew)#.
    #wound.swap#, and in the same instant #wound#.
  - >-
    Stretched out in the lunge, #a.do(be)# in no posture to avoid the cut that #one.v(come)#
    whipping across, and #wound.swap#. Yet the lunge #one.v(be)# a good one, and #wound#.
  - >-
    #b.do(twist)# aside from the thrust, not quite far enough, and #b.v(slash)# in the act of
    twisting. #wound#, but #wound.swap#.
  - >-
    One blade #one.v(travel)# straight and the other in a curve, and the two #many.v(finish)#
    together. #wound#, while #wound.swap#.
  - >-
    #a.do(stake)# everything on getting the thrust home before #b.his# cut #one.v(can)# fall, and
    #a.v(win)# by too little to matter. #wound#; a fraction later #wound.swap#.
  - >-
    Over the top of #a.his# extended sword #b.do(bring)# a backhand stroke whistling. #wound.swap#,
    even as #wound#.
  - >-
    The lunge #one.v(carry)# #a.him# right past, and straight through the path of #b.his# cut.
    #wound#; but in the same breath #wound.swap#.
  - >-
    #b.do(chop)# downward at the very moment when #a.do(run)# in behind a stiff arm. #wound#; and in
    the same instant #wound.swap#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# that it #one.v(be)# to be a cut, and #a.v(prefer)# giving a thrust to making a
        parry. #wound.swap#, but #wound#.
  - when: b.chosen
    say:
      - >-
        #b.do(mark)# the lunge coming, and #b.v(stand)# to it for the sake of one free swing.
        #wound#; in return #wound.swap#.
  - when: a.body=green b.body!=green
    say:
      - >-
        #a.do(stoop)# to thrust, and the stoop #one.v(give)# #b.him# something to cut at. #wound#;
        meanwhile #wound.swap#.
  - when: b.body=green a.body!=green
    say:
      - when: "b.zone!=leg"
        say:
          - >-
            Running in beneath the sweep of that tremendous edge, #a.do(stab)# upward. #wound#; but
            the sweep #one.v(be)# lower than it #one.v(look)#, and #wound.swap#.
