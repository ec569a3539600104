# A wounds b, who stays up, with a sword or another weapon of the hand.
$when: "!mass"

melee_hit:
  - when: "means=sword b.hurt=light b.zone!=head"
    say:
      - "#a.do(nick)# #b.him# on the #b.part# with the last inch of #a.own# blade."
      - >-
        #a.do(miss)# with a lunge, but in drawing back the blade #a.v(leave)# a shallow cut on
        #b.his# #b.part#.
      - when: "b.body!=plant_man|sith"
        motif: red_scratch
        say:
          - >-
            #a.names# blade #one.v(flicker)#, and a scratch #one.v(show)# red on #b.names# #b.part#.
      - when: "tool!=hooked_sword"
        say:
          - >-
            #a.do(thrust)# in haste, and the point, glancing, #one.v(plough)# a slight furrow along
            #b.names# #b.part#.
      - when: "tool!=hooked_sword throng fight!=war"
        say:
          - >-
            #a.do(flick)# #a.own# point through the turmoil and #a.v(prick)# #b.him# in the
            #b.part#.
      - when: "throng fight!=war"
        say:
          - motif: no_room
            say:
              - >-
                #a.do(have)# no room for a proper cut, and #a.v(can)# only scrape #a.own# edge
                across #b.his# #b.part#.
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - motif: late_parry
            say:
              - >-
                #b.do(parry)# #a.names# blade, but not quite widely enough, and #b.v(be)# scratched
                on the #b.part# as it #one.v(go)# by.
  - when: "means=sword b.hurt=light b.zone!=head !a.beast"
    say:
      - when: "b.body!=plant_man|sith"
        motif: red_scratch
        say:
          - >-
            #a.do(draw)# a thin red line across #b.his# #b.part# with the edge of the #tool#.
  - when: "means=sword b.hurt=solid|grave b.zone!=head"
    say:
      - motif: spin_on_heel
        say:
          - >-
            #a.do(wheel)# and #a.v(lay)# #b.his# #b.part# open with a backhanded cut.
      - when: "b.body!=plant_man|sith"
        say:
          - >-
            #a.do(bring)# the #tool# down hard, and #a.v(set)# #b.his# #b.part# running red.
      - motif: false_cut
        say:
          - >-
            #a.do(feint)# to the left, #a.v(swing)# to the right, and #a.v(gash)# #b.him# across the
            #b.part#.
      - motif: teacher
        say:
          - >-
            #a.do(use)# a plain cut, such as any child of Barsoom #one.v(learn)#, but #a.v(time)# it
            so well that it #one.v(bite)# deep into #b.names# #b.part#.
      - motif: back_on_guard
        say:
          - >-
            #a.do(slash)# #b.him# across the #b.part# and #a.v(be)# back on guard before the blood
            #one.v(start)#.
      - when: "tool!=hooked_sword"
        say:
          - >-
            #a.do(take)# one short step, #a.v(straighten)# #a.own# arm, and #a.v(put)# #a.own# point
            into #b.his# #b.part#.
          - motif: too_quick_to_see
            say:
              - >-
                #a.do(pierce)# #b.his# #b.part# with a thrust almost too quick to be seen.
      - when: "tool!=hooked_sword throng fight!=war"
        say:
          - >-
            #a.do(thrust)# through a gap in the press no wider than a hand, and #a.v(wound)# #b.him#
            in the #b.part#.
          - motif: long_lunge blade_comes_back_red
            say:
              - >-
                #a.do(lunge)# at full stretch amid the stamping and the din, and #a.own# blade
                #one.v(come)# back wet from #b.names# #b.part#.
      - when: >-
          tool!=hooked_sword mutual !b.held !b.holding b.weapon!=firearm|crossbow|bow !a.charged
          !b.beast
        say:
          - motif: runs_on_the_point
            say:
              - >-
                #b.do(press)# forward one step too far, and #b.v(be)# stopped by #a.names# point in
                the #b.part#.
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - when: "b.body=human"
            motif: guard_beaten_down
            say:
              - >-
                #a.do(beat)# the opposing sword down by main strength, and #a.v(reach)# over it to
                gash #b.his# #b.part#.
          - motif: late_parry
            say:
              - >-
                #a.do(strike)# a shade too quickly for #b.names# parry, and the blade #one.v(grate)#
                over the guard and #one.v(bite)# into the #b.part#.
      - when: "b.weapon=sword !b.held !b.holding mutual a.body=human b.body=human"
        say:
          - motif: hilts_meet
            say:
              - >-
                #a.do(close)# in, blade grating along blade until the hilts #many.v(meet)#, and in
                breaking away #a.v(slice)# #b.whom# across the #b.part#.
      - when: "b.pov"
        say:
          - motif: pain_comes_after
            say:
              - >-
                #b.do(feel)# #a.names# steel go into #b.own# #b.part#, curiously cold, and then the
                warmth of the blood.
      - when: "a.pov throng fight!=war"
        say:
          - motif: artless
            say:
              - >-
                #a.do(have)# no leisure for fine swordplay, and #a.v(hack)# at what #one.v(be)#
                nearest, which #one.v(prove)# to be #b.names# #b.part#.
      - when: "a.pov"
        say:
          - motif: teacher
            say:
              - >-
                #a.do(remember)# an old lesson, to strike where the enemy #one.v(be)# going to be,
                and #a.v(catch)# #b.him# fairly in the #b.part#.
      - when: "tool=hooked_sword"
        say:
          - >-
            #a.do(snag)# #b.his# #b.part# with the hook of #a.own# sword, and #a.v(rip)# a long gash
            in freeing it.
  - when: "means=sword b.hurt=grave b.zone!=head"
    say:
      - >-
        #a.do(put)# #a.own# whole weight behind the edge and #a.v(cut)# deep into #b.his# #b.part#.
      - when: "b.zone=arm|leg"
        say:
          - motif: blade_sticks
            say:
              - >-
                #a.do(drive)# the #tool# so far into #b.his# #b.part# that it #one.v(take)# a wrench
                to recover it.
      - when: "gore=high"
        say:
          - when: "b.zone=arm|leg b.body!=plant_man|sith"
            say:
              - >-
                #a.do(lay)# #b.his# #b.part# open to the bone, and the blood #one.v(spatter)#
                #ground#.
  - when: "means=sword b.hurt=saved !b.held !b.holding"
    say:
      - motif: hairs_breadth
        say: >-
          #a.names# blade #one.v(be)# a finger's breadth from its mark when #b.name# #b.v(fling)#
          #b.himself# backward out of reach.
  - when: "means=dagger b.hurt=light b.zone!=head"
    say:
      - "#a.do(scratch)# #b.his# #b.part# with a quick jab of the dagger."
  - when: "means=dagger b.hurt=solid|grave b.zone!=head"
    say:
      - "#a.do(stab)# #b.him# in the #b.part#, with hardly more movement than a jerk of the elbow."
      - when: "!a.holding !a.held"
        say:
          - >-
            #a.do(get)# in close, dagger foremost, and #a.v(rip)# #b.his# #b.part# with a quick turn
            of the wrist.
      - when: "a.holding b.held"
        say:
          - >-
            #a.do(work)# one arm free, without losing #a.own# hold, and #a.v(drive)# the dagger into
            #b.his# #b.part#.
  - when: "means=polearm b.hurt=light b.zone!=head"
    say:
      - >-
        #a.do(thrust)# a trifle wide, and the point of the #tool# only #one.v(slit)# the skin of
        #b.names# #b.part#.
  - when: "means=polearm b.hurt=solid|grave b.zone!=head"
    say:
      - >-
        #a.do(shoot)# out #a.own# #tool# to its full length, and the point #one.v(gash)# #b.names#
        #b.part#.
      - when: "!reach"
        say:
          - >-
            #a.do(shorten)# #a.own# grip on the #tool# and #a.v(jab)# it hard into #b.his# #b.part#.
  - when: "reach b.hurt!=saved b.zone!=head"
    say:
      - when: "!b.beast"
        say:
          - >-
            #a.do(reach)# in with the #tool# from well beyond the sweep of a sword, and #a.v(wound)#
            #b.him# in the #b.part#.
      - when: "throng fight!=war"
        say:
          - >-
            #a.do(slide)# the long #tool# into the press from outside, and its point #one.v(find)#
            #b.names# #b.part#.
  - when: "means=great b.hurt=light b.zone!=head"
    say:
      - "#a.do(swing)# mightily, but the #tool# #one.v(do)# no more than skin #b.names# #b.part#."
  - when: "means=great b.hurt=solid|grave b.zone!=head"
    say:
      - >-
        #a.names# #tool# #one.v(be)# slow to start, but once it #one.v(be)# moving nothing
        #one.v(can)# turn it, and it #one.v(shear)# into #b.names# #b.part#.
      - >-
        #a.do(heave)# #a.own# #tool# round at arm's length and #a.v(lay)# open #b.his# #b.part#.
  - when: "means=hammer b.hurt=light b.zone!=head"
    say:
      - "#a.do(bruise)# #b.his# #b.part# with a glancing blow of the #tool#."
  - when: "means=hammer b.hurt=solid|grave b.zone!=head"
    say:
      - "#a.do(bring)# the #tool# against #b.his# #b.part# with a dull and sickening sound."
      - >-
        #a.do(swing)# the #tool# from the hips, and #a.v(land)# a jarring blow on #b.his# #b.part#.
  - when: "means=staff b.hurt=light b.zone!=head"
    say:
      - "#a.do(rap)# #b.him# smartly on the #b.part# with the tip of the staff."
  - when: "means=staff b.hurt=solid|grave b.zone!=head"
    say:
      - >-
        #a.do(feint)# with one end of the staff and #a.v(bring)# the other down, with a crack, upon
        #b.his# #b.part#.
      - >-
        #a.do(whirl)# the hard skeel staff into a blur, and #a.v(land)# it across #b.his# #b.part#.
  - when: "means=whip b.hurt=light b.zone!=head"
    say:
      - "#a.do(flick)# out the lash and #a.v(raise)# a weal on #b.his# #b.part#."
  - when: "means=whip b.hurt=solid|grave b.zone!=head"
    say:
      - >-
        #a.do(crack)# the lash with a report like a pistol's, and #a.v(split)# the skin of #b.his#
        #b.part#.
      - motif: blade_comes_back_red
        say:
          - >-
            #a.do(lay)# the whole length of the lash across #b.his# #b.part# and #a.v(drag)# it away
            wet.
  - when: "means=warpick b.hurt=light b.zone!=head"
    say:
      - >-
        #a.do(rake)# a shallow line down #b.his# #b.part# with the very tip of the #tool#.
  - when: "means=warpick b.hurt=solid|grave b.zone!=head"
    say:
      - when: "tool=boarding_hook"
        say:
          - >-
            #a.do(swing)# the #tool# at #b.him#, as if grappling a flier's rail, and the point
            #one.v(tear)# a gash in #b.own# #b.part#.
      - motif: blade_sticks
        say:
          - >-
            #a.do(chop)# overhand, and the #tool# #one.v(lodge)# in #b.names# #b.part# and
            #one.v(have)# to be jerked out.
  - when: "means=fists b.hurt=light b.zone!=head"
    say:
      - "#a.do(bark)# #a.own# knuckles on #b.his# #b.part#, and #a.v(raise)# no more than a bruise."
      - >-
        #a.do(lash)# out with a bare hand, and #a.v(fetch)# #b.him# a stinging cuff on the #b.part#.
  - when: "means=fists b.hurt=solid|grave b.zone!=head"
    say:
      - "#a.do(step)# in close and #a.v(stagger)# #b.him# with a bare fist to the #b.part#."
  - when: "reach press b.hurt!=saved b.zone!=head"
    say:
      - >-
        #a.do(stand)# off at the edge of the fight, and from there #a.v(put)# the point of the
        #tool# into #b.his# #b.part#.
