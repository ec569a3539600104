# A cut with the edge, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

slash_parry:
  - >-
    #a.do(cut)#, and #b.do(meet)# the stroke halfway with a crisp parry that #one.v(send)# it
    glancing off.
  - >-
    #a.do(send)# #a.own# edge whistling round, but #b.do(lift)# #b.own# blade, and with a clang the
    cut #one.v(go)# wide.
  - motif: sparks sloped_blade
    say:
      - >-
        #a.do(slash)#, but #b.do(slope)# #b.own# sword at just the angle required, and the edge
        #one.v(run)# off it in a spurt of sparks.
  - motif: door_simile small_parry
    say:
      - >-
        #a.do(throw)# the whole weight of back and shoulder into a cut that might have split a
        mooring post, but #b.do(tap)# the flat of it in passing, no harder than one knocks at a
        sickroom door, and all that strength #one.v(go)# humming harmlessly by.
  - >-
    #a.do(slash)# at the sword arm, backhanded and without warning, but #b.do(have)# only to turn
    #b.own# hand over, and the edge #one.v(meet)# nothing but steel.
  - motif: sparks
    say:
      - >-
        #a.do(try)# a cut, and a single spark #one.v(mark)# the place where #b.his# parry
        #one.v(pick)# it out of the air.
  - motif: small_parry
    say:
      - >-
        #a.do(swing)# so wide that the cut #one.v(announce)# itself. #b.do(parry)# it with one
        short, exact movement, and #b.v(be)# back on guard before the swing #one.v(have)# ended.
  - >-
    #a.do(cut)# low, at the knee. #b.do(drop)# #b.own# point, #b.v(catch)# the stroke, and
    #b.v(toss)# it outward.
  - >-
    #a.do(slash)#, and #b#, instead of opposing the stroke, #b.v(catch)# it from behind and
    #b.v(help)# it on its way, a good foot wide of the mark.
  - motif: blade_leverage
    say:
      - >-
        #a.do(aim)# a sweeping cut, but #b.do(receive)# it close to the hilt, where a blade is
        strongest, and #b.v(turn)# it off.
  - when: b.chosen
    say:
      - >-
        #a.do(lift)# an elbow to cut, and that #one.v(be)# warning enough. #b.his# parry #one.v(be)#
        in place before the stroke #one.v(be)# well started.
  - when: b.state=failing
    say:
      - motif: teacher
        say:
          - >-
            #a.do(cut)#. #b.do(be)# almost past lifting #b.own# arm, but some old habit of the
            practice floor #one.v(bring)# it up, and the edge #one.v(ring)# off the parry.
  - when: b.pov
    say:
      - >-
        #a.do(cut)# without warning. #b.do(hear)# the edge coming, and #b.v(find)# that #b.own#
        wrist #one.v(have)# already turned it, without waiting to be asked.
  - when: a.body=green b.body!=green
    say:
      - motif: sloped_blade
        say:
          - >-
            #a.do(swing)# a stroke huge enough to break any arm that tried to stop it outright.
            #b.do(give)# it a slanted blade to slide down instead, and it #one.v(go)# roaring by.

slash_deflected:
  - >-
    #a.do(land)# a cut squarely on #b.his# guard, and the guard #one.v(hold)#.
  - >-
    #a.do(slash)#. #b.do(tuck)# in behind #b.own# blade and #b.v(take)# the shock with a grunt,
    yielding nothing.
  - >-
    #a.do(try)# to hew through #b.his# defence with a full swing of the shoulders, and #a.v(get)#
    nothing for it but a stinging palm.
  - >-
    #a.do(aim)# a looping cut to go round #b.his# guard, but the guard #one.v(slide)# across and
    #one.v(be)# there to meet it.
  - >-
    #a.do(slash)#, and the swords #many.v(lock)#, weight against weight, until #b.do(heave)# from
    behind #b.own# guard and #b.v(throw)# the edge off.
  - >-
    #a.do(try)# the edge, but #b.do(keep)# low and close, and #b.v(give)# it only steel to bite on.
  - motif: crosswise_guard
    say:
      - >-
        #a.do(bring)# #a.own# edge round. #b.do(be)# waiting with #b.own# sword held crosswise and
        knees bent to the shock, and there the stroke #one.v(die)#.
  - >-
    #a.do(deal)# a cut that #one.v(drive)# #b.his# guard back to within an inch of the skin, but no
    farther, and the edge #one.v(come)# away clean.
  - motif: sparks guard_unmoved
    say:
      - >-
        #a.do(sweep)# a cut at the flank, with a turn of the whole body behind it, and it
        #one.v(clash)# on a guard that #b.do(have)# not troubled to move, so that nothing
        #one.v(come)# of all that strength but a long blue spark and a shiver in both blades.
  - when: b.chosen
    say:
      - >-
        #b.do(see)# #a.his# edge drawn back, and #b.v(set)# a shoulder behind the guard. The cut
        #one.v(rebound)# as from a pillar.
  - when: b.state=hurt|failing
    say:
      - >-
        #a.do(hew)#, and #b.do(take)# the cut upon #b.own# guard with a shock that #one.v(wake)#
        every aching nerve, yet the blade #one.v(stay)# up and #one.v(let)# nothing by.
  - when: b.body=green a.body!=green
    say:
      - >-
        #a.do(cut)# at as much of #b.him# as #one.v(be)# within reach, and #a.v(find)# it fenced off
        by a sword as long as a spear.

slash_defend:
  - >-
    #b.do(guard)# #b.own# front so closely that #a.do(go)# round by the side, with one looping cut.
    #wound#.
  - >-
    #a.do(bring)# the edge round in a cut too heavy to be stopped, which #one.v(carry)# #b.his#
    guarding blade along with it. #wound#.
  - >-
    #a.do(slash)#, and, feeling #b.his# guard hold, #a.v(turn)# the stroke over and #a.v(draw)# the
    edge on past the hilt. #wound#.
  - motif: chink_in_guard
    say:
      - >-
        #b.do(huddle)# behind #b.own# sword, but #b.v(leave)# a few inches uncovered, and
        #a.do(cut)# at those. #wound#.
  - motif: blade_leverage
    say:
      - >-
        #a.do(swing)# at #b.his# guarding blade near the tip, where it #one.v(be)# weakest, and
        #a.v(beat)# it aside. #wound#.
  - "#b.do(brace)# #b.own# guard for a forehand cut, and #a.do(deliver)# it backhand. #wound#."
  - motif: hiss
    say: >-
      #a.do(take)# a long step to the left, #a.v(find)# an angle that #b.his# stubborn guard
      #one.v(do)# not cover, and #a.v(send)# a cut hissing along it. #wound#.
  - >-
    #a.do(slash)#. #b.do(meet)# the stroke, but #b.v(cannot)# hold it. #wound#.
  - motif: step_and_cover
    say:
      - >-
        #b.do(cover)# up and #b.v(give)# a step, but #a.do(stride)# after with a long, sweeping cut
        that #one.v(come)# in round the end of the guard. #wound#.
  - when: b.zone!=leg b.body!=green
    say:
      - when: "a.body!=green"
        say: >-
          #a.do(rise)# on #a.own# toes and #a.v(bring)# the edge over the top of #b.his# guard with
          a snap like a whip's. #wound#.
  - when: a.chosen
    say:
      - "#b.do(close)# up against a thrust. #a.do(see)# it, and #a.v(cut)# instead. #wound#."
  - when: b.chosen
    say:
      - >-
        #b.do(see)# a cut coming and #b.v(get)# #b.own# guard across, but #a.do(put)# a shoulder
        into the stroke and #a.v(force)# it on. #wound#.
  - when: b.state=hurt|failing
    say:
      - motif: chink_in_guard
        say:
          - motif: arms_weary
            say: >-
              #b.do(try)# to cover, but weariness #one.v(have)# dragged #b.own# guard some inches
              out of true, and through those inches #a.do(swing)# the edge. #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        #b.do(cover)# as well as #b.he# #b.v(can)#, but #a.his# cut #one.v(come)# with the full
        sweep of a giant's arm, and #one.v(brush)# the guard aside. #wound#.
