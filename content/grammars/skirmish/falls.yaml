# A fells b, who is down but not dead: lines for any means, and for swords.
$when: "!mass"

melee_down:
  - "#a.do(find)# #b.his# #b.part#, and #b.do(go)# down."
  - >-
    That #one.v(be)# the end of the fighting for #b.him#, whom #a.do(stretch)# upon #ground# with a
    wound in the #b.part#.
  - >-
    One moment #b.do(be)# in the thick of things, and the next #a.do(have)# struck, and there
    #one.v(be)# a gap.
  - >-
    Hit in the #b.part# by #a.him#, #b.do(keep)# going for a step or two and then #b.v(fold)# up on
    #ground#.
  - >-
    #b.do(try)# to rise from the wound that #a.do(have)# dealt, #b.v(get)# half-way, and #b.v(sink)#
    back.
  - when: "!b.beast"
    say:
      - >-
        Struck in the #b.part# by #a.him#, #b.do(sit)# down on #ground# with a look of great
        surprise and then #b.v(lie)# back.
      - "#b.his# knees #many.v(unlock)# under #a.his# attack, and the rest #one.v(follow)#."
      - "With a rattle of harness #b.do(pitch)# forward, brought down by #a.him#."
      - >-
        #b.do(begin)# some word of defiance, but #a.do(strike)# before it #one.v(be)# out, and it
        #one.v(end)# as a groan on #ground#.
  - when: "!b.beast b.weapon!=fists"
    say:
      - >-
        #b.his# #b.weapon# #one.v(droop)#, as though grown too heavy, and #b.do(go)# down after it
        with #a.his# mark in the #b.part#.
  - when: "b.state=fresh"
    say:
      - >-
        #b.do(have)# not a scratch until #a.do(strike)#, and #b.v(need)# no second wound to lay
        #b.him# on #ground#.
  - when: "b.state=hurt|failing"
    say:
      - "It #one.v(take)# little now to bring #b.him# down, and #a.do(supply)# it."
      - >-
        #b.do(have)# been fighting on will alone, and #a.his# next attack #one.v(be)# more than will
        #one.v(can)# answer for.
  - when: "b.old"
    say:
      - "What the wound in the #b.old# #one.v(have)# begun, #a.do(complete)#, and #b.do(drop)#."
  - when: "b.pov"
    say:
      - >-
        #b.do(do)# not see it coming; there #one.v(be)# a glimpse of #a.him#, and a great shock in
        the #b.part#, and then #ground# against #b.own# face.
  - when: "b.pov !b.beast"
    say:
      - >-
        #b.do(order)# #b.own# legs to stand, after #a.do(have)# struck, and #b.v(be)# mildly
        astonished to find #b.himself# lying on #ground#.
      - >-
        The noise of the fight #one.v(draw)# off to a great distance, and #b.do(understand)# that
        #a.do(have)# struck #b.him# down.
      - >-
        #a.do(strike)#, and #ground# #one.v(swing)# up and #one.v(hit)# #b.him# along the whole
        length of the body.
  - when: "a.pov"
    say:
      - >-
        #a.do(see)# #b.him# shudder and go down under #a.own# attack, and #a.v(waste)# no time in
        looking twice.
  - when: "a.state=hurt|failing"
    say:
      - >-
        Scarcely able to stand, #a.do(make)# one more effort, and with it #a.v(bring)# #b.him# down.
  - when: "b.body=green"
    say:
      - >-
        Struck in the #b.part# by #a.him#, #b.do(topple)# like a tower of some dead city, and
        #b.v(be)# nearly as long about it.
      - >-
        #b.do(catch)# at #ground# with #b.own# lower arms when #a.do(bring)# #b.him# down,
        #b.v(hang)# so a moment, and #b.v(collapse)#.
  - when: "means!=firearm|crossbow|bow|power"
    say:
      - >-
        #a.do(come)# through the turmoil with a rush, and #b.do(be)# borne down before it and
        #b.v(do)# not get up.
      - >-
        Turning at the wrong moment, #b.do(meet)# #a.his# blow full on the #b.part# and #b.v(drop)#
        in #b.own# tracks.
  - when: "means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - >-
        #a.do(wait)# for the opening, #a.v(get)# it, and #a.v(put)# #b.him# down with a single blow
        of the #tool#.
      - >-
        The #tool# #one.v(take)# #b.him# in the #b.part#, and #a.do(have)# to step back to give the
        fall room.
      - "Setting #a.own# feet firmly on #ground#, #a.do(strike)# once, and #b.do(crumple)#."
  - when: "means!=firearm|crossbow|bow|power|natural|fists a.body=green b.body=human"
    say:
      - "Down from far overhead #one.v(come)# #a.his# #tool#, and it #one.v(beat)# #b.him# flat."
  - when: "means!=firearm|crossbow|bow|power|natural|fists a.body=human b.body=green !reach"
    say:
      - >-
        #a.do(have)# to spring to reach so high a mark, but the #tool# #one.v(get)# there, and all
        #b.his# great height #one.v(come)# crashing down.
  - when: "means=sword"
    say:
      - >-
        #a.do(slip)# to one side and #a.v(thrust)#, and #b.do(slide)# off the blade on to #ground#.
      - >-
        A level cut #one.v(catch)# #b.him# across the #b.part#, and #a.do(be)# already looking
        elsewhere when the fall #one.v(come)#.
      - >-
        There #one.v(be)# room for just one lunge, and #a.do(make)# it, and #b.do(lie)# bleeding
        from the #b.part#.
      - "#a.do(cut)# #b.him# down."
      - >-
        Out of a tangle of limbs and leather #a.his# point #one.v(dart)# to #b.his# #b.part#, and
        the tangle #one.v(be)# less by one.
      - >-
        Dropping almost to one knee, #a.do(send)# the #tool# upward, and #b.do(stiffen)# and
        #b.v(keel)# over.
      - >-
        #b.do(rush)# in, and #a.do(have)# only to hold the #tool# straight and let the rush spend
        itself; it #one.v(end)# on #ground#.
      - >-
        Twice #a.his# edge #one.v(fall)#, so quickly that it #one.v(make)# one sound, and
        #b.do(subside)#.
      - >-
        With a turn of the wrist too small for the eye to follow, #a.do(put)# a hand's length of
        steel into #b.his# #b.part#, and the fall #one.v(be)# immediate.
      - >-
        The backswing of #a.his# #tool# #one.v(catch)# #b.him# in the #b.part#, and #b.do(spin)# to
        #ground#.
  - when: "means=sword b.weapon=sword"
    say:
      - >-
        #b.his# parry #one.v(be)# a good one, and a moment late; #a.his# point #one.v(have)# been
        and gone, and #b.do(fall)# still making it.
      - >-
        #a.do(bind)# the opposing blade, #a.v(carry)# it wide, and #a.v(come)# back along the open
        line with a thrust that #one.v(put)# #b.him# down.
      - >-
        Sword #one.v(ring)# on sword three times, and where the fourth ring #one.v(be)# due
        #b.do(cough)# and #b.v(go)# down before #a.him#.
  - when: "means=sword !b.beast"
    say:
      - >-
        #a.his# cut #one.v(part)# a strap of #b.his# harness and much that #one.v(lie)# beneath, and
        #b.do(sink)# down clutching the place.
      - >-
        Run into the #b.part#, #b.do(lean)# for a moment on #a.him# like one tired out before
        slipping to #ground#.
  - when: "means=sword a.pov"
    say:
      - >-
        #a.do(feel)# the point check and then go on, and the sudden weight on the blade
        #one.v(tell)# of #b.his# fall.
      - >-
        It #one.v(be)# the opening that #a.do(have)# been praying for, and #a.own# arm #one.v(take)#
        it unbidden; #b.do(go)# down with a pierced #b.part#.
  - when: "means=sword gore=high"
    say:
      - >-
        #a.his# blade #one.v(tear)# out of #b.his# #b.part# with a gush, and #b.do(fall)# in the
        wet.
  - when: "offhand means!=firearm|crossbow|bow|power"
    say:
      - >-
        It #one.v(be)# the other hand that #one.v(do)# it, #a.his# #tool# coming in unregarded to
        drop #b.him#.
  - when: "!b.beast"
    say:
      - >-
        #a.do(strike)#, and #b.do(put)# out a hand for some support that #one.v(be)# not there, and
        #b.v(follow)# the hand down.
      - >-
        Doubled over the wound that #a.name# #a.v(have)# given, #b.do(walk)# a few paces out of the
        way and #b.v(collapse)#.
      - >-
        #b.do(be)# in the act of stepping forward when #a.do(strike)#, and the foot #one.v(come)#
        down with no strength in it; the body #one.v(sprawl)# after.
      - >-
        Down #b.do(go)#, on both knees and then on #b.own# face, and #a.do(have)# one enemy the
        fewer.
  - when: "b.pov !b.beast"
    say:
      - >-
        It #one.v(seem)# no great hurt that #a.do(have)# given, and #b.do(be)# still thinking so on
        the way to #ground#.
      - >-
        #b.do(mean)# to answer #a.his# attack at once, and #b.v(cannot)# understand why #ground#
        #one.v(be)# in the way.
  - when: "means=sword"
    say:
      - >-
        Stamping forward, #a.do(cut)# from the shoulder, and #b.do(be)# down before the edge
        #one.v(have)# finished its arc.
      - >-
        #a.do(go)# in under one movement and ahead of the next, and #a.v(leave)# #b.him# sinking to
        #ground# with a pierced #b.part#.
      - >-
        There #one.v(be)# no art in the blow that #a.do(deal)#, only haste and a strong arm, but it
        #one.v(drop)# #b.him# as well as a better.
      - >-
        #a.his# #tool# #one.v(vanish)# into the confusion, and when it #one.v(reappear)# #b.do(be)#
        falling.
      - >-
        #a.do(give)# back a pace, #b.do(follow)#, and the waiting point #one.v(take)# the #b.part#
        and #one.v(end)# the pursuit on #ground#.
      - >-
        Reaching across at the limit of #a.own# arm, #a.do(deliver)# a thrust deeper than it
        #one.v(look)#, and #b.do(totter)# and #b.v(fall)#.
  - when: "means=sword"
    say:
      - >-
        For an instant #a.his# blade #one.v(be)# a bright line drawn between two bodies, and then it
        #one.v(be)# withdrawn, and #b.do(tilt)# slowly over.
      - >-
        #a.do(cut)#, #a.v(miss)# by a hair, and #a.v(cut)# back so promptly that #b.do(be)# felled
        while still profiting by the miss.
      - >-
        The point #one.v(go)# in at #b.his# #b.part# with hardly a sound; #a.do(step)# back to see
        what #one.v(will)# come of it, and what #one.v(come)# #one.v(be)# a fall.
      - >-
        Half turned away, #a.do(thrust)# under #a.own# own arm, and #b.do(run)# upon it and
        #b.v(drop)#.
      - >-
        #a.do(crowd)# #b.him#, step upon step, until there #one.v(be)# no time left for any defence,
        and the last cut #one.v(bring)# the retreat to an end on #ground#.
      - >-
        A slash from #a.him# #one.v(take)# #b.him# across the #b.part#, and a long stagger
        #one.v(end)# in a heap.
  - when: "means=sword !b.beast"
    say:
      - >-
        #b.do(look)# down at the place where #a.his# sword #one.v(have)# been, #b.v(cover)# it
        carefully with a hand, and #b.v(fall)#.
      - >-
        Harness and flesh #many.v(give)# together before #a.his# edge, and #b.do(go)# down sideways,
        rolling once.
