# A wounds b, who stays up: lines for any means, or for any weapon in the hand.
$when: "!mass"

melee_hit:
  - when: "b.hurt=saved"
    say:
      - >-
        #a.do(aim)# true, but with a convulsive effort #b.name# #b.v(twist)# an inch aside, and the
        inch #one.v(be)# enough.
      - >-
        #b.do(seem)# certain to be hit, yet by a desperate wrench of the whole body #b.v(escape)#
        #a.names# attack.
      - when: "!b.held !b.holding"
        say:
          - >-
            #a.do(have)# every right to expect a hit, but #b.name# #b.v(hurl)# #b.himself# aside and
            #b.v(be)# not touched.
      - when: "b.pov !b.beast"
        say:
          - >-
            #b.do(see)# #a.names# attack coming and #b.v(know)# it for a sure one, and somewhere
            #b.v(find)# the strength to twist away from it.
          - >-
            #b.do(refuse)#, with every nerve in #b.own# body, to be struck, and #a.names# attack
            #one.v(miss)# by a hair.
      - when: "b.pov !b.beast !b.held !b.holding"
        say:
          - >-
            "Not yet," #b.do(say)# through #b.own# teeth, and #b.v(throw)# #b.himself# clear of
            #a.names# attack.
      - when: "a.pov"
        say:
          - >-
            #a.do(be)# certain of #a.own# mark, and #a.v(can)# scarcely believe it when #b.name#
            #b.v(writhe)# clear.
  - when: "b.hurt=light"
    say:
      - >-
        #a.do(come)# within an inch of doing real harm, but #b.name# #b.v(escape)# with a scratch on
        the #b.part#.
      - "#a.do(graze)# #b.his# #b.part#, and no more."
      - when: "press fight!=war"
        say:
          - "#a.do(give)# #b.him# a trifling hurt on the #b.part#, hardly noticed in the confusion."
      - when: "!b.held !b.holding"
        say:
          - "#b.do(twist)# away in time to take only a graze on the #b.part# from #a.names# attack."
      - when: "b.pov press fight!=war !mutual"
        say:
          - >-
            #b.do(feel)# something sting #b.own# #b.part#, and #b.v(need)# a second look to learn
            that it #one.v(be)# #a.names# work.
      - when: "b.pov"
        say:
          - >-
            #b.do(feel)# #a.names# attack skin #b.own# #b.part#, and #b.v(put)# the matter by to be
            attended to later.
      - when: "means!=firearm|crossbow|bow|power press fight!=war !reach !a.holding"
        say:
          - "#a.do(graze)# #b.his# #b.part# in passing."
          - >-
            #a.do(strike)# at #b.him#, but #a.v(be)# too crowded to put any weight behind the blow,
            and only #a.v(mark)# #b.own# #b.part#.
      - when: "means!=firearm|crossbow|bow|power !b.held !b.holding"
        say:
          - >-
            #b.do(give)# back a shade too slowly and #b.v(carry)# away #a.names# mark upon #b.own#
            #b.part#.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !a.holding"
        say:
          - >-
            #a.do(reach)# #b.him# with the very tip of the #tool#, and #a.v(break)# the skin of
            #b.own# #b.part#.
          - >-
            #a.do(snatch)# a hurried blow with the #tool#, and #a.v(have)# a scrape on #b.his#
            #b.part# to show for it.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !b.beast b.zone=trunk"
        say:
          - >-
            #a.names# #tool# #one.v(skid)# off a boss of #b.names# harness and #one.v(score)# the
            #b.part# beneath.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #b.do(reel)# from a wound that #a.name# #a.v(deal)# #b.him# in the #b.part#, but
        #b.v(recover)#.
      - "#a.do(get)# home on #b.his# #b.part#, and the blood #one.v(run)# freely."
      - when: "!a.beast"
        say:
          - >-
            #a.do(choose)# #a.own# moment well and #a.v(stagger)# #b.him# with a wound in the
            #b.part#.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(pause)# an instant too long, and #b.v(take)# a wound in the #b.part# from
            #a.whom#.
      - when: "b.held"
        say:
          - >-
            #b.do(struggle)# in the grip that #one.v(hold)# #b.him#, but #b.v(cannot)# avoid
            #a.whom#, and #b.v(take)# a wound in the #b.part#.
      - when: "b.holding"
        say:
          - >-
            #b.do(have)# no attention to spare from #b.own# grappling, and #a.name# #a.v(wound)#
            #b.him# in the #b.part#.
      - when: "means!=firearm|crossbow|bow|power press fight!=war !reach !a.holding"
        say:
          - >-
            #a.do(strike)# at #b.him# out of the thick of the fight, and the blow #one.v(go)#
            solidly home on #b.own# #b.part#.
      - when: "means!=firearm|crossbow|bow|power press fight!=war !reach !a.holding !mutual"
        say:
          - >-
            #a.do(come)# in on #b.his# blind side and #a.v(catch)# #b.him# heavily on the #b.part#.
      - when: "means!=firearm|crossbow|bow|power !b.held !b.holding b.body!=sith"
        say:
          - >-
            #b.do(make)# one false step on #ground#, and #a.name# #a.v(punish)# it with a hard blow
            to the #b.part#.
      - when: "means=sword|dagger|great|hammer|staff|warpick !a.holding press fight!=war"
        say:
          - >-
            #a.do(be)# thrown against #b.him# by the sway of the fight, and #a.v(drive)# the #tool#
            into #b.own# #b.part# before drawing back.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !reach !b.held"
        say:
          - >-
            #a.do(watch)# for #a.own# chance, #a.v(shift)# a foot, and #a.v(catch)# #b.him# hard in
            the #b.part# with the #tool#.
      - when: "b.pov"
        say:
          - >-
            #b.do(feel)# the shock of #a.names# attack first and the pain afterward, spreading hot
            from #b.own# #b.part#.
      - when: "b.pov !b.beast"
        say:
          - >-
            #b.do(hear)# a grunt, #b.v(know)# it for #b.own# own, and #b.v(understand)# that
            #a.name# #a.v(have)# wounded #b.him# in the #b.part#.
      - when: "b.pov press fight!=war !mutual"
        say:
          - >-
            #b.do(have)# #b.own# eye on the wrong danger, and #b.v(pay)# for it when #a.name#
            #a.v(wound)# #b.him# in the #b.part#.
      - when: "a.pov means=sword|polearm|great|hammer|staff|warpick"
        say:
          - >-
            #a.do(feel)# the jar of the #tool# run up #a.own# arm as it #one.v(land)# squarely on
            #b.names# #b.part#.
      - when: "a.pov means!=firearm|crossbow|bow|power|natural|fists press fight!=war"
        say:
          - >-
            #a.do(see)# nothing in all that turmoil but #b.names# unguarded #b.part#, and
            #a.v(strike)# it with a will.
      - when: "b.state=hurt|failing"
        say:
          - >-
            #b.do(be)# already slowed by #b.own# hurts, and #b.v(take)# another from #a.whom#, this
            one in the #b.part#.
      - when: "a.state=hurt|failing"
        say:
          - >-
            #a.do(be)# bleeding freely, but #a.v(have)# strength enough left to wound #b.him# in the
            #b.part#.
      - when: "b.old !b.held !b.holding"
        say:
          - >-
            #b.do(favour)# #b.own# wounded #b.old#, and #a.name# #a.v(be)# quick to add a fresh hurt
            to the old one.
      - when: "a.body=green b.body=human means=sword|great|hammer|staff|whip|warpick b.zone!=leg"
        say:
          - >-
            #a.do(strike)# down from #a.own# enormous height, and the #tool# #one.v(land)# on
            #b.names# #b.part#.
      - when: >-
          b.body=green a.body=human means=sword|dagger|great|hammer|staff|warpick !a.holding
          b.zone=leg|trunk
        say:
          - >-
            #a.do(duck)# in beneath all four of #b.his# arms and #a.v(wound)# #b.him# in the
            #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        #b.do(be)# badly hurt in the #b.part# by #a.whom#, and #b.v(sway)#, but #b.v(stay)# in the
        fight.
      - when: "b.pov"
        say:
          - >-
            #b.do(take)# such a wound in the #b.part# from #a.whom# that everything #one.v(go)#
            grey, and #b.v(have)# to set #b.own# teeth until it #one.v(clear)#.
      - when: "!b.beast press fight!=war"
        say:
          - >-
            #b.do(cry)# out above all the noise of the fight, for #a.name# #a.v(have)# dealt #b.him#
            an ugly wound in the #b.part#.
      - when: "b.after=failing"
        say:
          - >-
            #b.do(take)# a fearful wound in the #b.part# from #a.whom#, and the wonder #one.v(be)#
            that #b.he# #b.v(do)# not fall.
  - when: "offhand means!=firearm|crossbow|bow|power b.hurt!=saved"
    say:
      - >-
        #a.do(threaten)# with one hand, and with the #tool# in the other #a.v(catch)# #b.him# on the
        #b.part#.
      - >-
        #a.do(bring)# #a.own# second weapon round, almost as an afterthought, and #a.v(wound)#
        #b.him# in the #b.part#.
      - when: "means=dagger"
        say:
          - >-
            #a.do(flick)# the dagger, which #a.he# #a.v(have)# been holding low and out of notice,
            across #b.his# #b.part#.
