# A cut with the edge, met by a parry or by a close guard.
$when: "!a.beast !b.beast"

slash_parry:
  - >-
    #a.do(cut)#, and #b.do(meet)# the cut half-way with a crisp turn of the blade that #one.v(send)#
    it glancing off.
  - when: "!outnumbered"
    say: >-
      The edge #one.v(come)# whistling round at #b.his# neck. A lift of the wrist, a clang, and it
      #one.v(pass)# overhead.
  - >-
    #b.do(slope)# the sword at just the angle required, and #a.his# downward stroke #one.v(run)# off
    it in a spurt of sparks.
  - >-
    #a.do(swing)# hard. #b.do(parry)# lightly, and it #one.v(be)# enough.
  - >-
    Backhanded and without warning #a.do(slash)# at the sword arm, but #b.do(have)# only to turn the
    hand over, and edge #one.v(meet)# steel with a shock that #one.v(be)# felt in both shoulders.
  - when: "!outnumbered"
    say: >-
      A single spark #one.v(mark)# the place where #b.his# parry #one.v(pick)# the cut out of the
      air.
  - >-
    So wide a stroke #one.v(announce)# itself. #b.do(attend)# to it with one short, exact movement,
    and #b.v(return)# to guard before #a.do(have)# finished swinging.
  - when: "!outnumbered"
    say: >-
      The cut #one.v(be)# aimed at the knee; #b.do(drop)# the point, #b.v(catch)# it, and
      #b.v(toss)# it outward.
  - >-
    Instead of opposing #a.his# slash, #b.do(join)# it from behind and #b.v(help)# it on its way, a
    good foot wide of the mark.
  - >-
    Close to the hilt, where a blade #one.v(be)# strongest, #b.do(receive)# the sweep of #a.his#
    edge and #b.v(turn)# it off.
  - when: b.chosen
    say:
      - >-
        #a.his# elbow #one.v(rise)#, and that #one.v(tell)# #b.him# everything. The parry
        #one.v(be)# in place before the cut #one.v(be)# well started.
  - when: b.state=failing
    say:
      - >-
        Some old habit of the practice floor #one.v(lift)# #b.his# arm when #b.do(be)# past lifting
        it, and #a.his# cut #one.v(ring)# off the parry.
  - when: b.pov
    say:
      - when: "!outnumbered"
        say: >-
          #b.do(feel)# the wind of the cut, and #b.v(find)# that the wrist #one.v(have)# already
          turned it, without waiting to be asked.
  - when: a.body=green b.body!=green
    say:
      - >-
        To stop #a.his# huge stroke outright might break an arm. #b.do(give)# it a slanted blade to
        slide down instead, and it #one.v(go)# roaring by.

slash_deflected:
  - >-
    #a.his# cut #one.v(land)# squarely on #b.his# guard, and the guard #one.v(hold)#.
  - when: "!outnumbered"
    say: >-
      #b.do(tuck)# in behind the blade and #b.v(take)# the slash on it with a grunt, yielding
      nothing.
  - >-
    With a full swing of the shoulders #a.do(try)# to hew through the defence, and #a.v(get)# for
    the trouble a stinging palm and a fresh notch in the edge.
  - when: "!outnumbered"
    say: >-
      The stroke #one.v(be)# meant to go round #b.his# guard, but there #one.v(seem)# to be no end
      to that guard in any direction.
  - >-
    #a.do(slash)#, and the swords #many.v(lock)#, and for a moment it #one.v(be)# weight against
    weight; then #b.do(heave)#, and the edge #one.v(be)# thrown off.
  - when: "!outnumbered"
    say: >-
      Keeping low and close, #b.do(present)# nothing to the cut but steel.
  - >-
    Down #one.v(come)# #a.his# edge. #b.do(be)# underneath with the sword held crosswise, knees bent
    to the shock, and there the stroke #one.v(die)#.
  - >-
    The blow #one.v(drive)# #b.his# own blade back to within an inch of the skin, but no farther,
    and #a.do(have)# to take the edge away clean.
  - >-
    #a.do(sweep)# a cut at the flank, and it #one.v(clash)# on a guard that #b.do(have)# not
    troubled to move.
  - when: b.chosen
    say:
      - >-
        Seeing the edge drawn back, #b.do(set)# a shoulder behind the guard, and #a.his# cut
        #one.v(rebound)# from it as from a pillar.
  - when: b.state=hurt|failing
    say:
      - when: "!outnumbered"
        say: >-
          The cut #one.v(rock)# #b.him# from head to heel, wounds and all, yet the battered guard
          #one.v(stay)# up.
  - when: b.body=green a.body!=green
    say:
      - >-
        #a.do(cut)# at the nearest part of #b.him#, and #a.v(find)# it fenced off by a sword as long
        as a spear.

slash_defend:
  - >-
    #b.do(guard)# the front so closely that #a.do(go)# round by the side, with one looping cut, and
    #wound#.
  - when: "!outnumbered"
    say: >-
      The cut #one.v(be)# heavier than the guard. It #one.v(carry)# #b.his# blade along with it, and
      #wound#.
  - >-
    #a.do(slash)# at the defence, and, feeling it hold, #a.v(turn)# the wrist and #a.v(draw)# the
    edge on past the hilt; #wound#.
  - >-
    Huddled behind the sword, #b.do(leave)# a little of #b.himself# outside it. #a.do(cut)# at that,
    and #wound#.
  - when: "!outnumbered"
    say: >-
      One swinging stroke #one.v(catch)# #b.his# guard near the tip, where it #one.v(be)# weakest,
      and #one.v(fold)# it back. #wound#.
  - when: "!outnumbered"
    say: >-
      #b.do(brace)# for a forehand blow. It #one.v(come)# backhand, and #wound#.
  - >-
    A long step to the left #one.v(give)# #a.him# an angle that the stubborn guard #one.v(do)# not
    cover, and along that angle the cut #one.v(come)# hissing; #wound#.
  - >-
    The guard #one.v(take)# most of #a.his# slash and #one.v(let)# the rest go by; #wound#.
  - >-
    Rising on the toes, #a.do(bring)# the edge over the top of #b.his# defence with a snap like a
    whip's, and #wound#.
  - >-
    #b.do(keep)# well covered and #b.v(back)# away, straight back, which #one.v(be)# the one
    direction in which #a.his# sweeping cut #one.v(can)# follow; #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.him# close up against a thrust, and accordingly #a.v(cut)#; #wound#.
  - when: b.chosen
    say:
      - >-
        Though #b.do(read)# the cut correctly and #b.v(get)# the guard across, #a.do(put)# a
        shoulder into the stroke and #a.v(force)# it on; #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        Weariness #one.v(have)# let #b.his# guard sink by a few inches, and through those inches
        #a.do(swing)# the edge; #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        No guard of human strength #one.v(be)# proof against the full sweep of #a.his# arm. #b.his#
        sword #one.v(be)# brushed aside, and #wound#.
