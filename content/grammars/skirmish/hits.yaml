# A wounds b, who stays up: lines for any means, or for any weapon in the hand.
$when: "!mass"

melee_hit:
  - when: "b.hurt=saved !b.held"
    say:
      - >-
        By every law of battle #a.name# #a.v(have)# #b.him# then, but #b.do(wrench)# #b.himself#
        aside on sheer will and #b.v(be)# not touched.
  - when: "b.hurt=saved"
    say:
      - >-
        There #one.v(be)# no fault in #a.names# aim, but with a convulsive effort #b.do(twist)# an
        inch aside, and the inch #one.v(be)# enough.
      - "An effort beyond all reason #one.v(carry)# #b.him# clear of #a.his# attack without a mark."
  - when: "b.hurt=saved b.pov !b.beast"
    say:
      - >-
        #b.do(see)# #a.his# attack coming, and #b.v(know)# it for a sure one, and out of some
        reserve deeper than muscle #b.v(find)# the strength to twist away whole.
      - >-
        Pure stubbornness #one.v(take)# #b.him# out of #a.his# line at the last instant, unhurt and
        shaking.
  - when: "b.hurt=saved b.pov !b.beast !b.held"
    say:
      - >-
        "Not yet," #b.do(say)# through #b.own# teeth, and #b.v(throw)# #b.himself# out of a danger
        that #a.do(have)# every right to think certain.
  - when: "b.hurt=saved a.pov"
    say:
      - >-
        #a.do(be)# certain of #b.him#, and #a.v(can)# scarcely believe it when #b.do(come)# through
        by main resolve with a whole skin.
  - when: "b.hurt=light press fight!=war"
    say:
      - >-
        Somewhere in the confusion #a.name# #a.v(give)# #b.him# a trifling hurt on the #b.part#.
  - when: "b.hurt=light"
    say:
      - >-
        #a.name# #a.v(come)# within an inch of doing real harm, but #b.do(escape)# with a scratch on
        the #b.part#.
  - when: "b.hurt=light !b.held"
    say:
      - "#b.do(be)# already turning away, so that #a.his# attack only #one.v(graze)# the #b.part#."
  - when: "b.hurt=light b.pov press fight!=war"
    say:
      - >-
        Something #one.v(sting)# #b.his# #b.part#, and it #one.v(take)# a second look to learn that
        it #one.v(be)# #a.his# work.
  - when: "b.hurt=light b.pov"
    say:
      - >-
        #b.do(feel)# #a.his# attack skin the #b.part#, and #b.v(put)# the matter by to be attended
        to later.
  - when: "b.hurt=light means!=firearm|crossbow|bow|power press fight!=war"
    say:
      - >-
        In passing, and almost by the way, #a.name# #a.v(graze)# #b.his# #b.part#.
  - when: "b.hurt=light means!=firearm|crossbow|bow|power !b.held"
    say:
      - "#b.do(give)# back a shade too slowly and #b.v(carry)# away #a.his# mark upon the #b.part#."
  - when: "b.hurt=light means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - "At the very end of its swing #a.his# #tool# just #one.v(reach)# #b.his# #b.part#."
      - >-
        #a.do(snatch)# a hurried blow with the #tool#, and #a.v(have)# a scrape on #b.his# #b.part#
        to show for it.
  - when: "b.hurt=light means!=firearm|crossbow|bow|power|natural|fists !b.beast"
    say:
      - >-
        A boss of #b.his# harness #one.v(take)# the worst of #a.his# #tool#, which #one.v(skid)# off
        and #one.v(score)# the #b.part#.
  - when: "b.hurt=solid|grave !a.beast"
    say:
      - "#a.do(choose)# the moment well, and #b.do(stagger)#, hurt in the #b.part#."
  - when: "b.hurt=solid|grave !b.held"
    say:
      - >-
        #b.name# #b.v(be)# still for one instant, and in that instant #b.v(take)# a wound in the
        #b.part# from #a.his# attack.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #a.name# #a.v(get)# home on #b.his# #b.part#, and #b.do(reel)#, and #b.v(be)# some moments
        in recovering.
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power press fight!=war"
    say:
      - >-
        Coming in on the blind side, #a.name# #a.v(catch)# #b.him# heavily on the #b.part#.
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power !b.held"
    say:
      - >-
        One false step on #ground# #one.v(bring)# #b.him# within #a.his# reach, and the blow
        #one.v(fall)# hard on the #b.part#.
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power|natural|fists !reach press fight!=war"
    say:
      - >-
        The sway of the fight #one.v(throw)# #a.him# up against #b.him#, and the #tool#
        #one.v(find)# the #b.part# before there #one.v(be)# room to draw back.
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power|natural|fists !reach !b.held"
    say:
      - >-
        #a.do(watch)# #b.him# narrowly, #a.v(shift)# a foot, and #a.v(bring)# the #tool# hard
        against the #b.part#.
  - when: "b.hurt=solid|grave b.pov"
    say:
      - >-
        The shock of #a.names# attack #one.v(reach)# #b.him# first and the pain afterwards,
        spreading hot from the #b.part#.
      - >-
        #b.do(hear)# a grunt, #b.v(recognise)# it as #b.own# own, and #b.v(understand)# that
        #a.do(have)# got home on the #b.part#.
  - when: "b.hurt=solid|grave b.pov press fight!=war !a.beast"
    say:
      - >-
        #b.do(have)# an eye on the wrong danger, and #a.do(teach)# #b.him# better with a wound in
        the #b.part#.
  - when: "b.hurt=solid|grave a.pov means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - >-
        The jar of the #tool# #one.v(run)# up #a.his# arm to the shoulder, and by that #a.do(know)#
        how well it #one.v(have)# landed on #b.names# #b.part#.
  - when: "b.hurt=solid|grave a.pov means!=firearm|crossbow|bow|power|natural|fists press fight!=war"
    say:
      - >-
        Of all that turmoil #a.do(see)# nothing but #b.his# #b.part#, uncovered, and #a.v(strike)#
        it with a will.
  - when: "b.hurt=grave"
    say:
      - >-
        #a.name# #a.v(hurt)# #b.him# terribly in the #b.part#, and #b.do(sway)#, #b.v(catch)#
        #b.himself#, and #b.v(stay)# in the fight.
  - when: "b.hurt=grave b.pov"
    say:
      - >-
        Everything #one.v(go)# grey and far off as #a.name# #a.v(find)# #b.his# #b.part#, and it
        #one.v(take)# hard thought to remain standing.
  - when: "b.hurt=grave !b.beast press fight!=war"
    say:
      - >-
        #b.names# cry #one.v(rise)# above all the other noise, for #a.name# #a.v(have)# wrung it out
        with a dreadful wound in the #b.part#.
  - when: "b.hurt=solid|grave b.state=hurt|failing"
    say:
      - >-
        Already badly used, #b.do(be)# too slow for #a.him#, and #b.v(take)# another wound, this one
        in the #b.part#.
  - when: "b.hurt=solid|grave a.state=hurt|failing"
    say:
      - >-
        Hurt as #a.name# #a.v(be)#, there #one.v(be)# enough left in #a.him# to make #b.his#
        #b.part# suffer for it.
  - when: "b.hurt=solid|grave b.old !b.held"
    say:
      - >-
        Favouring the wounded #b.old#, #b.do(move)# stiffly, and #a.name# #a.v(be)# quick to add a
        fresh hurt to the old one.
  - when: "b.hurt=solid|grave a.body=green b.body=human means!=firearm|crossbow|bow|power|natural|fists"
    say:
      - "From #a.own# enormous height #a.name# #a.v(bring)# the #tool# down upon #b.his# #b.part#."
  - when: "b.hurt=solid|grave b.body=green a.body=human means!=firearm|crossbow|bow|power|natural|fists !reach b.zone=leg|trunk"
    say:
      - >-
        Ducking in beneath all four of #b.his# arms, #a.do(strike)# upward and #a.v(get)# the
        #b.part#.
  - when: "offhand means!=firearm|crossbow|bow|power b.hurt!=saved"
    say:
      - >-
        #b.do(be)# watching the wrong hand, and the #tool# in #a.his# other #one.v(come)# in and
        #one.v(catch)# the #b.part#.
      - >-
        Almost as an afterthought #a.do(bring)# #a.own# second weapon round, and it #one.v(mark)#
        #b.him# on the #b.part#.
  - when: "offhand means=dagger b.hurt!=saved"
    say:
      - >-
        The dagger that #a.do(have)# been holding low and out of notice #one.v(flick)# across
        #b.his# #b.part#.
  - when: "b.hurt=grave b.state!=fresh"
    say:
      - >-
        #a.name# #a.v(deal)# #b.him# a fearful wound in the #b.part#, and the wonder #one.v(be)#
        that no fall #one.v(follow)#.
  - when: "b.hurt=solid|grave means!=firearm|crossbow|bow|power press fight!=war !reach"
    say:
      - >-
        Out of the thick of the fight #a.name# #a.v(strike)# at #b.him#, and the blow #one.v(go)#
        solidly home on the #b.part#.
  - when: "b.hurt=light means!=firearm|crossbow|bow|power press fight!=war !reach"
    say:
      - >-
        Crowded for room, #a.name# #a.v(can)# put no weight behind the blow, and it #one.v(do)#
        little more than redden #b.his# #b.part#.
