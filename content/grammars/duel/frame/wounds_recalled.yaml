# An earlier wound of a's makes itself felt. It may be a cut or a stab, in any part of its zone:
# either arm, hip or calf, jaw or scalp. A green warrior's hurt arm may be out of use altogether.
$when: "!a.beast !b.beast"

recall:
  - when: "a.old=arm"
    say:
      - motif: blood_to_fingers
        say: >-
          Blood from #a.names# #a.old# #one.v(have)# worked its way down to #a.own# fingers, and
          #one.v(be)# dripping from their tips.
      - "Each shock of blade on blade #one.v(go)# straight to the wound in #a.names# #a.old#."
      - >-
        #a.do(guard)# #a.own# wounded #a.old# more jealously than all the rest of #a.own# body.
      - motif: wound_reopens
        say: >-
          A careless movement #one.v(pull)# at the wound in #a.names# #a.old# and #one.v(set)# it
          bleeding afresh.
      - motif: blood_on_ground
        say: >-
          Whenever #a.do(turn)#, #a.own# wounded #a.old# #one.v(throw)# an arc of drops across
          #ground#.
      - motif: foe_marks_wound
        say: >-
          #a.do(be)# favouring #a.own# wounded #a.old#, and #b.do(mark)# it and #b.v(begin)# to
          drift toward that side.
  - when: "a.old=arm a.body!=green"
    say:
      - >-
        #a.names# wounded #a.old# #one.v(be)# stiffening, and #a.he# #a.v(work)# it between strokes
        to keep it supple.
      - >-
        A twinge #one.v(shoot)# through #a.names# wounded #a.old#, and #a.he# #a.v(flex)# it once or
        twice, cautiously, to learn how much it #one.v(will)# bear.
      - "#a.do(draw)# the elbow in against #a.own# ribs to ease #a.own# wounded #a.old#."
      - motif: blood_to_fingers
        say: >-
          #a.do(shake)# the blood from #a.own# fingertips, but more #one.v(come)# creeping down from
          the wound in #a.own# #a.old#.
  - when: "a.old=arm a.pov"
    say:
      - >-
        #a.names# wounded #a.old# #one.v(be)# growing numb, and #one.v(begin)# to feel like
        something borrowed.
  - when: "a.old=arm a.pov a.body!=green"
    motif: hiss
    say: >-
      #a.do(have)# forgotten the wound in #a.own# #a.old#, and #a.v(be)# reminded so sharply that
      the breath #one.v(hiss)# between #a.own# teeth.
  - when: "a.old=leg"
    say:
      - motif: limp pain_mastered
        say: >-
          The wound in #a.names# #a.old# #one.v(wake)# again, and #a.he# #a.v(limp)# for a step or
          two before mastering the pain.
      - >-
        #a.do(can)# advance well enough in spite of #a.own# wounded #a.old#, but the leg
        #one.v(tremble)# at every backward step.
      - motif: blood_to_heel blood_trail
        say: >-
          The wound in #a.names# #a.old# #one.v(be)# still running, and every other step
          #one.v(leave)# a bloody print on #ground#.
      - >-
        A twinge #one.v(remind)# #a.whom# of the wound in #a.own# #a.old#, and #a.he# #a.v(stand)#
        for a breath with only the toes of one foot upon #ground#.
      - motif: foe_marks_wound
        say: >-
          #b.do(take)# to circling, so that #a.do(have)# to turn again and again, at no small cost
          to #a.own# wounded #a.old#.
      - motif: limp
        say: >-
          The wound in #a.names# #a.old# #one.v(have)# put a hitch in #a.own# step, and all #a.own#
          care #one.v(cannot)# quite smooth it out again.
      - motif: knees_give
        say: >-
          For an instant #a.names# injured #a.old# #one.v(threaten)# to give way, and #a.he#
          #a.v(have)# to stiffen the whole leg to stay level.
      - >-
        #a.do(be)# mindful of the wound in #a.own# #a.old#, and #a.v(take)# no step that #one.v(be)#
        not needed.
  - when: "a.old=leg a.pov"
    say:
      - motif: limp
        say: >-
          #a.do(have)# to think of every step beforehand now, never knowing which of them #a.own#
          wounded #a.old# #one.v(will)# punish.
      - motif: cold_steel
        say: >-
          The pain in #a.names# #a.old# #one.v(have)# dulled to a heavy coldness, which #one.v(be)#
          easier to bear and more to be feared.
  - when: "a.old=trunk"
    say:
      - "The wound in #a.names# #a.old# #one.v(catch)# at every deep breath."
      - motif: hand_to_wound
        say: >-
          #a.do(press)# a free hand to the wound in #a.own# #a.old#, #a.v(look)# at the palm, and
          #a.v(wipe)# it on #a.own# harness.
      - motif: blood_on_harness
        say: >-
          The wound in #a.names# #a.old# #one.v(have)# soaked the leather of #a.own# harness black.
      - >-
        #a.do(have)# begun to stoop over the hurt in #a.own# #a.old#, and #a.v(straighten)# with an
        effort.
      - >-
        Every twist of the body #one.v(drag)# at the wound in #a.names# #a.old#, so that for a time
        #a.he# #a.v(fence)# very stiff and upright.
      - "#a.do(cough)#, and #a.v(gasp)# at what it #one.v(do)# to the wound in #a.own# #a.old#."
      - >-
        #a.do(drag)# a strap of #a.own# harness across the wound in #a.own# #a.old# to check the
        bleeding.
      - motif: beast_simile foe_marks_wound
        say: >-
          #b.do(keep)# eyeing #a.names# wounded #a.old#, as a banth might eye the lame thoat in a
          herd.
      - motif: strap_chafes
        say: >-
          A strap #one.v(keep)# chafing the wound in #a.names# #a.old#, and there #one.v(be)# never
          a free moment to shift it.
      - "#a.do(shorten)# #a.own# stance to keep #a.own# injured #a.old# away from #b.his# point."
  - when: "a.old=trunk a.pov"
    say:
      - >-
        #a.do(can)# feel the blood from #a.own# #a.old# creeping down under #a.own# belt, warm at
        first and then cold, and #a.v(try)# not to think how much of it there #one.v(be)#.
      - motif: wound_burns
        say: >-
          The wound in #a.names# #a.old# #one.v(burn)# as though a live coal had been strapped
          against it.
  - when: "a.old=head"
    say:
      - motif: bloody_face
        say: >-
          #a.do(wipe)# at the wound in #a.own# #a.old#, and #a.v(succeed)# only in smearing the
          blood across #a.own# face.
      - motif: bloody_face
        say: >-
          The wound in #a.names# #a.old# #one.v(be)# bleeding freely, in the way of head wounds, and
          one side of #a.own# neck #one.v(be)# wet with it.
      - >-
        #a.do(shake)# #a.own# head to clear it, and drops #many.v(fly)# from #a.own# wounded
        #a.old#.
      - motif: blood_in_eyes
        say: "#a.do(blink)# hard, still troubled by the wound in #a.own# #a.old#."
      - >-
        #a.do(spit)# red; blood from the wound in #a.own# #a.old# #one.v(have)# found the corner of
        #a.own# mouth.
  - when: "a.old=head a.pov"
    say:
      - >-
        The wound in #a.names# #a.old# #one.v(throb)# like a drum, and at every beat the edges of
        things #many.v(jump)#.
      - >-
        The wound in #a.names# #a.old# #one.v(make)# #a.own# head swim, so that for a breath #b.his#
        one blade #one.v(look)# like two.
  - when: "a.state=failing"
    motif: sword_sinks wound_reopens
    say: >-
      #a.do(be)# holding #a.own# point up by will alone, and the wound in #a.own# #a.old#
      #one.v(show)# no sign of closing.
  - when: "a.state=hurt|failing"
    say:
      - motif: no_blood_to_spare
        say:
          - >-
            #a.do(be)# losing blood steadily from the wound in #a.own# #a.old#, and #a.v(have)# none
            too much left to lose.
  - when: "gore=high"
    say:
      - >-
        The wound in #a.names# #a.old# #one.v(have)# spread with the exertion, and something pale
        #one.v(show)# at the bottom of it.
  - when: "a.old=arm|leg|trunk|head"
    say:
      - motif: hiss
        say: >-
          The wound in #a.names# #a.old# #one.v(will)# not be ignored, and every sudden movement now
          #one.v(bring)# a wince.
      - "The wound in #a.names# #a.old# #one.v(have)# settled to a steady, grinding ache."
      - motif: pain_mastered
        say: >-
          Sweat #one.v(have)# found its way into the wound in #a.names# #a.old#, and #a.he#
          #a.v(fight)# on with #a.own# teeth set.
      - motif: blood_on_ground blood_trail
        say: >-
          Wherever the fight #one.v(go)#, a trail of drops from #a.names# #a.old# #one.v(follow)# it
          over #ground#, crossing and recrossing itself.
      - motif: wound_reopens
        say: >-
          The wound in #a.names# #a.old# #one.v(be)# bleeding still, for no sooner #one.v(have)# it
          begun to close than some sudden turn of the fight #one.v(pull)# it open again, and
          #one.v(send)# a bright new trickle down over the dark track of the old.
  - when: "a.old=arm|leg|trunk"
    motif: glance_at_wound
    say: >-
      #a.do(steal)# one glance at the wound in #a.own# #a.old#, and #a.v(be)# at once sorry for it.
