# A fells b, who is down but not dead: lines for any means, and for swords.
$when: "!mass"

melee_down:
  - >-
    #a.name# #a.v(bring)# #b.him# down with a wound in the #b.part#.
  - >-
    One moment #b.do(be)# up and fighting, and the next #a.do(have)# struck, and there #one.v(be)#
    only a huddled shape on #ground#.
  - when: "press fight!=war"
    say:
      - >-
        #a.name# #a.v(stretch)# #b.him# upon #ground# with a wound in the #b.part#.
  - when: "!b.held"
    say:
      - >-
        #a.name# #a.v(hit)# #b.him# in the #b.part#, and for a step or two it #one.v(seem)# to make
        no difference; then the legs #many.v(fold)#, and the body #one.v(come)# down on #ground#.
  - when: "!b.beast"
    say:
      - >-
        #a.name# #a.v(bring)# #b.him# down. There #one.v(be)# one attempt to rise, which
        #one.v(get)# as far as an elbow, and no second.
      - >-
        Taking #a.names# attack in the #b.part#, #b.name# #b.v(sink)# to #b.own# knees, #b.v(hang)#
        there with bowed head, and #b.v(roll)# over on #ground#.
      - >-
        #a.name# #a.v(strike)# home; #b.his# knees #many.v(give)# way, and the whole weight of the
        body #one.v(come)# down on #ground#.
      - >-
        #a.name# #a.v(find)# the mark, and with a rattle of harness #b.do(pitch)# forward on #b.own#
        face.
      - >-
        #b.do(begin)# some word of defiance, but #a.do(strike)# before it #one.v(be)# out, and it
        #one.v(end)# as a groan on #ground#.
      - >-
        #a.name# #a.v(strike)#, and #b.do(put)# out a hand for some support that #one.v(be)# not
        there, and #b.v(follow)# the hand down.
  - when: "!b.beast b.weapon!=fists"
    say:
      - >-
        #b.his# #b.weapon# #one.v(droop)#, as though grown too heavy, and #b.do(go)# down as well,
        with #a.his# mark in the #b.part#.
  - when: "b.state=fresh"
    say:
      - >-
        #b.do(have)# come so far without a scratch, and all the bad luck #one.v(arrive)# together,
        for #a.do(stretch)# #b.him# on #ground#.
  - when: "b.state=hurt|failing"
    say:
      - >-
        Very little #one.v(be)# needed now to bring #b.him# down, and #a.name# #a.v(supply)# it.
      - >-
        #b.name# #b.v(have)# been fighting on will alone, and at #a.his# next attack the will
        #one.v(give)# out and #one.v(let)# the body drop.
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
        #b.do(order)# #b.own# legs to stand, after #a.do(have)# struck, and #b.v(be)# astonished to
        find #b.himself# lying on #ground#.
      - >-
        #a.name# #a.v(strike)#, and #ground# #one.v(swing)# up and #one.v(hit)# the whole
        length of #b.names# body.
      - >-
        It #one.v(seem)# no great hurt that #a.name# #a.v(have)# given, and #b.do(be)# still
        thinking so on the way to #ground#.
      - >-
        #b.do(mean)# to answer #a.his# attack at once, and #b.v(cannot)# understand why #ground#
        #one.v(be)# in the way.
  - when: "b.pov !b.beast press fight!=war"
    say:
      - >-
        The noise of the fight #one.v(draw)# off to a great distance, and #b.do(understand)# that
        #a.name# #a.v(have)# struck #b.him# down.
  - when: "a.pov"
    say:
      - >-
        #a.do(see)# #b.him# shudder and go down under #a.own# attack, and #a.v(waste)# no time in
        looking twice.
  - when: "a.state=hurt|failing"
    say:
      - >-
        Scarcely able to stand, #a.name# #a.v(make)# one more effort, and with it #a.v(bring)#
        #b.him# down.
  - when: "b.body=green"
    say:
      - >-
        #a.name# #a.v(find)# #b.his# #b.part#, and the giant #one.v(lean)#, and #one.v(topple)#, and
        #one.v(come)# down full length like a tower of some dead city.
      - >-
        #b.do(catch)# at #ground# with #b.own# lower arms when #a.do(bring)# #b.him# down,
        #b.v(hang)# so a moment, and #b.v(collapse)#.
  - when: "means!=firearm|crossbow|bow|power !b.held"
    say:
      - >-
        Turning at the wrong moment, #b.do(meet)# #a.his# blow full on the #b.part# and #b.v(drop)#
        in #b.own# tracks.
  - when: "means!=firearm|crossbow|bow|power|natural|fists !a.beast"
    say:
      - >-
        #a.do(wait)# for an opening, and #a.v(put)# #b.him# down with a single blow of the #tool#.
      - "Setting #a.own# feet firmly on #ground#, #a.name# #a.v(strike)# once, and #b.do(crumple)#."
  - when: "means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - >-
        The #tool# #one.v(take)# #b.him# in the #b.part#, and #a.do(have)# to step back to give the
        fall room.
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
        #a.do(catch)# #b.him# across the #b.part# with a level cut, and #a.v(be)# already recovering
        to guard when the body #one.v(strike)# #ground#.
      - >-
        There #one.v(be)# time for just one lunge; #a.do(make)# it, and #b.do(go)# down with a
        pierced #b.part#.
      - "#a.do(cut)# #b.him# down."
      - >-
        Dropping almost to one knee, #a.do(send)# the #tool# upward, and #b.do(stiffen)# and
        #b.v(keel)# over.
      - >-
        Twice #a.his# edge #one.v(fall)#, so quickly that it #one.v(make)# one sound, and
        #b.do(sink)# to #ground#.
      - >-
        The backswing of #a.his# #tool# #one.v(catch)# #b.him# in the #b.part#, and #b.do(spin)# to
        #ground#.
      - >-
        Stamping forward, #a.do(cut)# from the shoulder, and #b.do(be)# down before the edge
        #one.v(have)# finished its arc.
      - >-
        #a.do(go)# in under one movement and ahead of the next, and #a.v(leave)# #b.him# sinking to
        #ground# with a pierced #b.part#.
      - >-
        There #one.v(be)# no art in the blow that #a.do(deal)#, only haste and a strong arm, but it
        #one.v(be)# enough to drop #b.him#.
      - >-
        Reaching across at the limit of #a.own# arm, #a.name# #a.v(deliver)# a thrust deeper than it
        #one.v(look)#, and #b.do(totter)# and #b.v(fall)#.
      - >-
        For an instant #a.his# blade #one.v(be)# a bright line drawn between two bodies, and then it
        #one.v(be)# withdrawn, and #b.do(tilt)# slowly over.
      - >-
        #a.do(cut)#, #a.v(miss)# by a hair, and #a.v(cut)# back so promptly that #b.do(be)# felled
        in the very act of drawing breath.
      - >-
        The point #one.v(go)# in at #b.his# #b.part# with hardly a sound, and #a.do(have)# stepped
        back and come to guard again before the legs #many.v(buckle)#.
  - when: "means=sword press fight!=war"
    say:
      - >-
        Out of a tangle of limbs and leather #a.his# point #one.v(dart)# to #b.his# #b.part#, and
        the body #one.v(slide)# down among the trampling feet.
      - >-
        #a.his# #tool# #one.v(vanish)# into the confusion, and when it #one.v(reappear)# #b.do(be)#
        falling.
  - when: "means=sword !b.held"
    say:
      - >-
        #b.do(rush)# in, and #a.do(have)# only to hold the #tool# straight; the rush #one.v(carry)#
        on a pace or two, and #one.v(end)# in a headlong fall.
      - >-
        #a.do(crowd)# #b.him# step upon step, until there #one.v(be)# no time left for any defence,
        and the last cut of a long series #one.v(stretch)# the defender on #ground#.
      - >-
        #a.do(slash)# #b.him# across the #b.part#, and a long, sidelong stagger #one.v(end)# in a
        heap on #ground#.
  - when: "means=sword b.zone!=head"
    say:
      - >-
        With a turn of the wrist too small for the eye to follow, #a.do(put)# a hand's length of
        steel into #b.his# #b.part#, and the stricken body #one.v(drop)# on the instant.
  - when: "means=sword b.weapon=sword !b.held"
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
        #b.do(look)# down at the place where #a.his# sword #one.v(have)# been, #b.v(cover)# it
        carefully with a hand, and #b.v(fall)#.
      - >-
        Harness and flesh #many.v(give)# together before #a.his# edge, and #b.do(go)# down sideways,
        rolling once.
  - when: "means=sword !b.beast b.zone!=head"
    say:
      - >-
        #a.do(run)# #b.him# through the #b.part#, and for a moment #a.v(bear)# the whole weight on
        the hilt before it #one.v(slip)# away to #ground#.
  - when: "means=sword a.pov"
    say:
      - >-
        #a.do(feel)# the point check and then go on, and then a dragging weight upon the blade as
        #b.do(fall)#.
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
  - when: "!b.beast !b.held"
    say:
      - >-
        Doubled over the wound that #a.name# #a.v(have)# given, #b.do(walk)# a few blind paces and
        #b.v(collapse)#.
      - >-
        #b.do(be)# in the act of stepping forward when #a.do(strike)#, and the foot #one.v(come)#
        down with no strength in it, and #b.do(fall)# headlong.
  - when: "!b.beast press fight!=war"
    say:
      - >-
        Down #b.do(go)#, on both knees and then on #b.own# face, and #a.do(have)# one enemy the
        fewer.
  - when: "means=sword press fight!=war !b.held"
    say:
      - >-
        Half turned away, #a.do(thrust)# under #a.own# own arm, and #b.do(run)# upon it and
        #b.v(drop)#.
  - when: "means!=firearm|crossbow|bow|power press fight!=war !reach"
    say:
      - >-
        #a.name# #a.v(come)# through the turmoil with a rush, and #b.do(be)# borne down before it
        and #b.v(do)# not get up.
  - when: "means=sword !b.held b.zone=trunk|head"
    say:
      - >-
        #a.do(give)# back a pace, and #b.do(follow)# straight on to the waiting point, and
        #b.v(fall)# with a pierced #b.part#.
