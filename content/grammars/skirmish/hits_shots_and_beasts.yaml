# A wounds b, who stays up, with a shot or as a beast; and wounds dealt to beasts.
$when: "!mass"

melee_hit:
  - when: "means=firearm|crossbow|bow b.hurt=saved !b.held"
    say:
      - >-
        #a.do(shoot)# true, but some desperate instinct #one.v(have)# #b.him# moving before the shot
        #one.v(be)# away, and it #one.v(find)# only air.
  - when: "means=firearm b.hurt=light"
    say:
      - "A bullet from #a.his# #tool# #one.v(crease)# #b.his# #b.part# and #one.v(go)# on its way."
  - when: "means=firearm b.hurt=light !indoors feature!=moons|fire"
    say:
      - >-
        #a.his# bullet #one.v(burst)# a pace short, and a splinter of the casing #one.v(nick)#
        #b.his# #b.part#.
  - when: "means=firearm b.hurt=solid|grave"
    say:
      - >-
        #a.do(lay)# the #tool# on #b.him#, #a.v(wait)# for a clear sight, and #a.v(put)# a bullet in
        #b.his# #b.part#.
      - >-
        The #tool# #one.v(speak)# once in #a.his# hands, and #b.do(jerk)# half round, hit in the
        #b.part#.
  - when: "means=firearm b.hurt=solid|grave press fight!=war"
    say:
      - "Coolly, through all the uproar, #a.do(shoot)# #b.him# in the #b.part#."
  - when: "means=firearm b.hurt=solid|grave !indoors feature!=moons|fire"
    say:
      - >-
        There #one.v(be)# a sharp white flash at #b.his# #b.part#, where #a.his# bullet
        #one.v(have)# cracked its shell and let the daylight in.
      - >-
        A bullet from #a.his# #tool# #one.v(explode)# against #b.his# #b.part#.
  - when: "means=firearm b.hurt=solid|grave indoors"
    say:
      - >-
        No daylight #one.v(come)# here to burst #a.his# bullet, but it #one.v(strike)# #b.his#
        #b.part# hard enough without.
  - when: "means=crossbow b.hurt=light"
    say:
      - "A barb of the bolt from #a.his# #tool# #one.v(pluck)# at #b.his# #b.part# in going by."
  - when: "means=crossbow b.hurt=solid|grave"
    say:
      - >-
        #a.his# #tool# #one.v(thud)#, and a bolt forged to bite a flier's planking #one.v(bury)# its
        barbs in #b.his# #b.part#.
      - "#a.do(loose)# the #tool#, and #b.do(be)# left tearing at the barbs in #b.own# #b.part#."
  - when: "means=bow b.hurt=light"
    say:
      - "One of #a.his# arrows #one.v(skim)# #b.his# #b.part#, taking a little skin with it."
  - when: "means=bow b.hurt=solid|grave"
    say:
      - >-
        #a.do(draw)# to the head and #a.v(loose)#, and a shaft #one.v(stand)# quivering in #b.his#
        #b.part#.
  - when: "means=bow b.hurt=solid|grave press fight!=war"
    say:
      - >-
        Nobody #one.v(hear)# #a.his# bowstring in that din, and the arrow #one.v(seem)# to grow of
        itself out of #b.his# #b.part#.
  - when: "means=natural b.hurt=light"
    say:
      - >-
        #a.name# #a.v(make)# a pass at #b.him# with #a.own# #tool# and barely #a.v(mark)# the
        #b.part#.
      - >-
        There #one.v(be)# a rush and a gust of rank breath, and #a.name# #a.v(be)# past, leaving
        #b.him# with a scraped #b.part#.
  - when: "means=natural b.hurt=solid|grave"
    say:
      - >-
        With a speed dreadful in such a creature, #a.name# #a.v(turn)# on #b.him# and #a.v(maul)#
        the #b.part#.
      - >-
        #a.name# #a.v(get)# in past all defence and #a.v(savage)# #b.his# #b.part# with #a.own#
        #tool#.
  - when: "means=natural b.hurt=solid|grave b.pov"
    say:
      - >-
        #a.names# reek #one.v(fill)# #b.his# throat, and then the #b.part# #one.v(be)# one blaze of
        pain.
  - when: "a.body=banth b.hurt!=saved"
    say:
      - >-
        Rearing on the hindmost of #a.own# ten legs, #a.name# #a.v(rake)# #b.him# down the #b.part#.
      - >-
        A yellow paw #one.v(shoot)# out, and #a.names# talons #many.v(comb)# #b.his# #b.part#.
  - when: "a.body=ape means=natural b.hurt=solid|grave"
    say:
      - >-
        One of #a.names# four great hands #one.v(close)# on #b.his# #b.part# and #one.v(wring)# it.
      - >-
        Drumming and gibbering, #a.name# #a.v(fetch)# #b.him# a buffet on the #b.part# that
        #one.v(be)# heard all over the field.
  - when: "a.body=calot b.hurt!=saved"
    say:
      - >-
        #a.name# #a.v(scuttle)# in on ten short legs, and three rows of tusks #many.v(snap)# at
        #b.his# #b.part# and #many.v(come)# away red.
  - when: "a.body=apt b.hurt=solid|grave"
    say:
      - >-
        #a.name# #a.v(drag)# #b.him# close with two white hands and #a.v(hook)# a horn into the
        #b.part#.
  - when: "a.body=sith b.hurt!=saved"
    say:
      - >-
        The drone of wings #one.v(deepen)# as #a.name# #a.v(dip)#, #a.v(curl)#, and #a.v(jab)#
        #a.own# sting at #b.his# #b.part#, piercing it.
  - when: "a.body=plant_man b.hurt!=saved"
    say:
      - >-
        #a.name# #a.v(sail)# over #b.him# in one hop, and the tail, sweeping under, #one.v(clip)#
        the #b.part#.
  - when: "a.body=ulsio b.hurt!=saved"
    say:
      - >-
        #a.name# #a.v(run)# up out of nowhere and #a.v(fasten)# #a.own# naked teeth for a moment in
        #b.his# #b.part#.
  - when: "a.body=thoat b.hurt=solid|grave"
    say:
      - >-
        Mad with rage, #a.name# #a.v(snake)# out #a.own# long neck and #a.v(bite)# #b.him# in the
        #b.part#.
  - when: "b.beast means!=firearm|crossbow|bow|power|natural|fists b.hurt=light"
    say:
      - >-
        #a.his# #tool# barely #one.v(get)# through the hide of #b.his# #b.part#, and #one.v(serve)#
        only to madden the brute.
  - when: "b.beast !a.beast b.hurt=solid|grave"
    say:
      - >-
        #a.do(wound)# #b.him# in the #b.part#, and the brute #one.v(whirl)# about in search of the
        thing that #one.v(have)# hurt it.
  - when: "b.beast means=sword b.hurt=solid|grave !b.held"
    say:
      - "Leaping aside from the creature's rush, #a.do(slash)# #b.him# along the #b.part#."
  - when: "b.body=banth !a.beast b.hurt=solid|grave"
    say:
      - >-
        #b.do(scream)# and #b.v(lash)# #b.own# tail as #a.do(open)# the yellow hide of the #b.part#.
  - when: "b.body=ape !a.beast b.hurt=solid|grave"
    say:
      - >-
        #b.do(clap)# a hand to the #b.part# where #a.do(have)# hurt it, #b.v(look)# at the palm, and
        #b.v(bellow)#.
  - when: "b.body=apt !a.beast b.hurt=solid|grave"
    say:
      - >-
        Red #one.v(spread)# through the white fur of #b.his# #b.part#, where #a.do(have)# got home.
  - when: "b.body=sith !a.beast b.hurt=solid|grave"
    say:
      - >-
        #a.do(catch)# #b.him# in the #b.part#, and the hum of the great wings #one.v(break)# and
        #one.v(pick)# up on a harsher note.
  - when: "b.body=plant_man !a.beast b.hurt=solid|grave"
    say:
      - >-
        #b.do(take)# #a.his# attack in the #b.part# without a sound, the one white eye staring as
        before.
  - when: "b.body=calot|ulsio|thoat !a.beast b.hurt!=saved !b.held"
    say:
      - >-
        #a.do(sting)# #b.him# in the #b.part#, and the beast #one.v(back)# off a step on all its
        legs and #one.v(show)# its teeth.
