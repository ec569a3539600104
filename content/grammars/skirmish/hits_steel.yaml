# A wounds b, who stays up, with a sword or another weapon of the hand.
$when: "!mass"

melee_hit:
  - when: "means=sword b.hurt=light press fight!=war"
    say:
      - "#a.do(flick)# a point through the turmoil and #a.v(prick)# #b.him# in the #b.part#."
      - >-
        With no room for a proper cut, #a.do(draw)# the blade backward across #b.his# #b.part# and
        #a.v(break)# the skin.
  - when: "means=sword b.hurt=light"
    say:
      - >-
        A thin red line #one.v(appear)# on #b.his# #b.part# where #a.his# edge #one.v(have)# passed.
      - "The last inch of #a.his# #tool# #one.v(nick)# #b.him# on the #b.part#."
      - >-
        Recovering from a lunge, #a.do(turn)# #a.own# wrist and #a.v(steal)# a shallow cut at
        #b.his# #b.part#.
      - "#a.his# steel #one.v(flicker)#, and a scratch #one.v(show)# red on #b.his# #b.part#."
      - >-
        #a.do(thrust)# in haste, and the point, glancing, #one.v(plough)# a slight furrow along
        #b.his# #b.part#.
  - when: "means=sword b.hurt=light b.weapon=sword !b.held"
    say:
      - >-
        #b.do(parry)#, but not quite widely enough, and #a.his# point #one.v(scratch)# the #b.part#
        as it #one.v(go)# by.
  - when: "means=sword b.hurt=solid|grave"
    say:
      - "A short step and a straight arm #many.v(put)# #a.his# point into #b.his# #b.part#."
      - "Wheeling, #a.do(lay)# #b.his# #b.part# open with a backhanded cut."
      - >-
        The #tool# #one.v(go)# up and #one.v(come)# down, and when #a.do(raise)# it again #b.his#
        #b.part# #one.v(be)# running red.
      - >-
        #a.do(threaten)# one side, #a.v(cut)# to the other, and #a.v(gash)# #b.him# across the
        #b.part#.
      - >-
        It #one.v(be)# a plain cut, such as any child of Barsoom #one.v(learn)# on the practice
        floor, but #a.do(time)# it perfectly and it #one.v(bite)# deep into #b.his# #b.part#.
      - >-
        #a.do(lay)# #b.his# #b.part# open before any guard #one.v(can)# reach it.
      - >-
        #a.do(pull)# the blade free of #b.his# #b.part#, having put it there almost too quickly to
        be seen.
  - when: "means=sword b.hurt=solid|grave press fight!=war"
    say:
      - >-
        A gap #one.v(open)#, no wider than a hand, and #a.do(thrust)# through it and #a.v(wound)#
        #b.him# in the #b.part#.
      - >-
        Amid the stamping and the shouts #a.do(lunge)# at full stretch, and the blade #one.v(come)#
        back wet from #b.his# #b.part#.
  - when: "means=sword b.hurt=solid|grave !b.held"
    say:
      - "Pressing forward too eagerly, #b.do(run)# #b.own# #b.part# upon #a.his# waiting point."
  - when: "means=sword b.hurt=solid|grave b.weapon=sword !b.held"
    say:
      - >-
        Blade #one.v(grate)# along blade until the hilts #many.v(meet)#, and as they #many.v(part)#
        #a.do(slice)# #b.him# across the #b.part#.
      - "#a.do(beat)# #b.his# sword down by main strength and #a.v(cut)# over it to the #b.part#."
      - >-
        #b.do(stop)# one thrust and #b.v(stop)# a second, but #a.his# third #one.v(enter)# the
        #b.part#.
  - when: "means=sword b.hurt=solid|grave b.pov"
    say:
      - >-
        #a.his# steel #one.v(feel)# curiously cold going into #b.his# #b.part#, and anything but
        cold coming out.
  - when: "means=sword b.hurt=solid|grave a.pov press fight!=war"
    say:
      - >-
        Having no leisure for fine swordplay, #a.do(hack)# at what #one.v(be)# nearest, and it
        #one.v(prove)# to be #b.his# #b.part#.
  - when: "means=sword b.hurt=solid|grave a.pov"
    say:
      - >-
        An old lesson #one.v(come)# back to #a.him#, to look at the body and never at the threat,
        and the point #one.v(go)# of itself to #b.his# #b.part#.
  - when: "means=sword b.hurt=grave b.zone=arm|leg"
    say:
      - >-
        With #a.own# whole weight behind the edge, #a.name# #a.v(cleave)# #b.his# #b.part# to the
        bone.
  - when: "means=sword b.hurt=grave b.zone!=head"
    say:
      - >-
        #a.do(drive)# the #tool# so far into #b.his# #b.part# that it #one.v(take)# a wrench to
        recover it.
  - when: "means=sword b.hurt=grave gore=high"
    say:
      - >-
        #a.his# cut #one.v(leave)# #b.his# #b.part# gaping, and the blood #one.v(fall)# on #ground#
        in a sheet.
  - when: "means=sword b.hurt=saved !b.held"
    say:
      - >-
        #a.his# point #one.v(be)# a finger's breadth from its mark when #b.do(fling)# #b.himself#
        backward, by nothing but the will to live, and it #one.v(draw)# no blood.
  - when: "tool=hooked_sword b.hurt=solid|grave"
    say:
      - "The hook of #a.his# sword #one.v(snag)# #b.him# by the #b.part# and #one.v(tear)# loose."
  - when: "means=dagger b.hurt=light"
    say:
      - "Darting in and out again, #a.do(leave)# a dagger scratch on #b.his# #b.part#."
  - when: "means=dagger b.hurt=solid|grave"
    say:
      - >-
        #a.do(get)# in close, where a long blade #one.v(be)# only an encumbrance, and #a.v(stab)#
        #b.him# in the #b.part#.
      - >-
        There #one.v(be)# hardly a movement to be seen, only #a.his# elbow going back, and the
        dagger #one.v(have)# been in #b.his# #b.part#.
  - when: "means=polearm b.hurt=light"
    say:
      - "The head of #a.his# #tool# #one.v(slide)# past #b.him#, slitting the skin of the #b.part#."
  - when: "means=polearm b.hurt=solid|grave"
    say:
      - >-
        #a.do(run)# the #tool# out through #a.own# hands, and #b.do(take)# the head of it in the
        #b.part#.
      - "Shortening #a.own# grip on the shaft, #a.name# #a.v(jab)# hard into #b.his# #b.part#."
  - when: "reach b.hurt!=saved"
    say:
      - >-
        From the edge of the fight, where no sword #one.v(can)# answer, #a.do(reach)# in with the
        #tool# and #a.v(stab)# #b.him# in the #b.part#.
  - when: "reach b.hurt!=saved press fight!=war"
    say:
      - >-
        #a.do(slide)# the long shaft into the press from outside, and its point #one.v(find)#
        #b.his# #b.part#.
  - when: "means=great b.hurt=light"
    say:
      - "Only a corner of #a.his# #tool# #one.v(touch)# #b.him#, and it #one.v(skin)# the #b.part#."
  - when: "means=great b.hurt=solid|grave"
    say:
      - >-
        The #tool# #one.v(be)# slow to start, but once #a.do(have)# it moving nothing #one.v(can)#
        turn it, and it #one.v(shear)# into #b.his# #b.part#.
      - >-
        #a.do(clear)# a circle with one heave of the #tool#, and the edge of that circle
        #one.v(pass)# through #b.his# #b.part#.
  - when: "means=hammer b.hurt=light"
    say:
      - >-
        #a.his# #tool# #one.v(glance)# from #b.his# #b.part#, and #one.v(do)# no more than bruise
        it.
  - when: "means=hammer b.hurt=solid|grave"
    say:
      - >-
        There #one.v(come)# a dull sound, unlike any that steel #one.v(make)#, as #a.his# #tool#
        #one.v(meet)# #b.his# #b.part#.
      - >-
        #a.do(swing)# the #tool# from the hips, and the weight of it on the #b.part# #one.v(shake)#
        #b.him# from end to end.
  - when: "means=staff b.hurt=light"
    say:
      - "#a.do(rap)# #b.him# smartly on the #b.part# with the tip of the staff."
  - when: "means=staff b.hurt=solid|grave"
    say:
      - >-
        #a.do(show)# #b.him# one end of the staff and #a.v(deliver)# the other, with a crack, upon
        the #b.part#.
      - >-
        The hard skeel #one.v(hum)# in #a.his# grip and #one.v(stop)# dead against #b.his# #b.part#.
  - when: "means=whip b.hurt=light"
    say:
      - "#a.his# lash #one.v(lick)# out and #one.v(raise)# a weal on #b.his# #b.part#."
  - when: "means=whip b.hurt=solid|grave"
    say:
      - "With a report like a pistol's, #a.his# lash #one.v(split)# the skin of #b.his# #b.part#."
      - >-
        #a.do(lay)# the whole length of the lash across #b.his# #b.part# and #a.v(drag)# it away
        red.
  - when: "means=warpick b.hurt=light"
    say:
      - >-
        The beak of #a.his# #tool# #one.v(rake)# a line down #b.his# #b.part#.
  - when: "means=warpick b.hurt=solid|grave"
    say:
      - >-
        #a.do(chop)# overhand, and the #tool# #one.v(lodge)# in #b.his# #b.part# and #one.v(have)#
        to be jerked out.
      - >-
        As one #one.v(grapple)# a flier's rail, so #a.do(catch)# #b.his# #b.part# with the #tool#,
        and #a.v(tear)# it.
  - when: "means=fists b.hurt=light"
    say:
      - >-
        #a.do(bark)# #a.own# knuckles on #b.his# #b.part#, and #a.v(raise)# no more than a red mark.
      - "With nothing better to hand, #a.do(cuff)# #b.him# on the #b.part#."
  - when: "means=fists b.hurt=solid|grave"
    say:
      - >-
        #a.do(step)# inside and #a.v(drive)# a bare fist into #b.his# #b.part# with all #a.own# back
        behind it.
