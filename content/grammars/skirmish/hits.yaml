# A wounds b, who stays up: lines for any means, or for any weapon in the hand.
$when: "!mass"

melee_hit:
  - when: "b.hurt=saved"
    say:
      - when: "!b.held"
        say: >-
          #a.do(aim)# true, but with a convulsive effort #b.name# #b.v(twist)# aside, and #b.v(be)#
          not touched.
      - when: "!b.held"
        say: >-
          #b.name# #b.v(seem)# certain to be hit by #a.names# #skirmish_blow#, yet with a wrench of
          the whole body #b.v(escape)# untouched.
      - when: "b.held"
        say:
          - >-
            #a.names# #skirmish_blow# #one.v(come)# at #b.whom#, who #b.v(can)# move no more than an
            inch in that grip; but the inch #one.v(be)# enough.
          - >-
            #a.do(aim)# at #b.whom#, but the captive #one.v(be)# struggling so furiously that the
            attack #one.v(do)# no harm.
      - when: "!b.held !b.holding"
        say:
          - >-
            #a.do(have)# every right to expect a hit, but at the last instant #b.name# #b.v(hurl)#
            #b.himself# aside.
      - when: "b.pov !b.beast"
        say:
          - >-
            #a.do(give)# #b.whom# no time to think, and it #one.v(be)# the quickness of pure terror
            that #one.v(save)# #b.him# from the #skirmish_blow#.
          - when: "means!=firearm|crossbow|bow"
            say:
              - motif: hairs_breadth
                say: >-
                  #b.do(see)# #a.names# #skirmish_blow# coming, too fast for any guard, and
                  somewhere #b.v(find)# the strength to move the one inch that #one.v(matter)#.
      - when: "b.pov !b.beast !b.held !b.holding"
        motif: cry_in_the_press
        say:
          - >-
            #b.do(throw)# #b.himself# out of the path of #a.names# #skirmish_blow#, and #b.v(say)#
            through #b.own# teeth, "Not yet!"
      - when: "a.pov"
        say:
          - >-
            #a.do(be)# certain of #a.own# mark, and #a.v(can)# scarcely believe it when #b.name#
            #b.v(writhe)# clear.
  - when: "b.hurt=light b.zone!=head"
    say:
      - >-
        #b.do(come)# within an inch of real harm from #a.names# #skirmish_blow#, and #b.v(escape)#
        with a grazed #b.part#.
      - when: "means!=firearm|crossbow|bow"
        say:
          - when: "b.after=fresh|marked"
            say: >-
              #a.do(graze)# #b.his# #b.part# with #a.own# #skirmish_blow#, but #a.v(do)# no real
              harm.
      - when: "means=firearm|crossbow|bow"
        say:
          - "#a.names# #skirmish_blow# #one.v(graze)# #b.names# #b.part#, and no more."
      - when: "throng fight!=war"
        say:
          - when: "b.after=fresh|marked"
            say:
              - motif: hardly_felt
                say:
                  - >-
                    #b.do(get)# a trifling hurt on the #b.part# from #a.names# #skirmish_blow#, and
                    hardly #b.v(notice)# it in the confusion.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(flinch)# from #a.names# #skirmish_blow# just in time, and #b.v(take)# only a graze
            on the #b.part#.
      - when: "b.pov press fight!=war !mutual !engaged"
        say:
          - when: "means!=hammer|staff|fists|great|natural"
            motif: never_saw_it
            say:
              - >-
                #b.do(feel)# something sting #b.own# #b.part#, and only then #b.v(learn)# how nearly
                #a.names# #skirmish_blow# #one.v(have)# done worse.
      - when: "b.pov"
        say:
          - motif: hardly_felt
            say:
              - >-
                #b.do(feel)# #a.names# #skirmish_blow# graze #b.own# #b.part#, and #b.v(put)# the
                matter by to be attended to later.
      - when: "means!=firearm|crossbow|bow|power press fight!=war !reach !a.holding !a.held"
        say:
          - "#a.do(graze)# #b.his# #b.part# in passing."
          - when: "throng"
            say:
              - motif: no_room
                say:
                  - >-
                    #a.do(be)# too crowded to put any weight behind the attack, and only
                    #a.v(graze)# #b.his# #b.part#.
      - when: "means!=firearm|crossbow|bow|power !b.held !b.holding"
        say:
          - >-
            #b.do(give)# back a shade too slowly, and #b.v(carry)# away the mark of #a.names#
            #skirmish_blow# upon #b.own# #b.part#.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !a.holding !a.held"
        say:
          - >-
            #a.do(strike)# at the limit of #a.own# reach, and #a.own# #tool# barely #one.v(break)#
            the skin of #b.names# #b.part#.
          - >-
            #a.do(strike)# hurriedly with the #tool#, and #a.v(do)# no more than scrape #b.his#
            #b.part#.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !b.beast b.zone=trunk"
        say:
          - >-
            #a.names# #tool# #one.v(skid)# off a boss of #b.names# harness and #one.v(score)# the
            #b.part# beneath.
  - when: "b.hurt=solid|grave b.zone!=head"
    say:
      - when: "!b.held"
        motif: whose_blow
        say:
          - >-
            #b.do(reel)# from #a.names# #skirmish_blow#, hard hit in the #b.part#, but
            #b.v(recover)#.
      - when: "means!=fists means!=hammer|staff means!=firearm|crossbow|bow"
        say:
          - when: "means!=natural"
            say: >-
              #a.names# #skirmish_blow# #one.v(catch)# #b.him# squarely in the #b.part#, and the
              blood #one.v(run)# freely.
      - when: "!a.beast"
        say:
          - when: "means!=firearm|crossbow|bow"
            say:
              - motif: saw_a_chance
                say:
                  - >-
                    #a.do(choose)# #a.own# moment well and #a.v(stagger)# #b.him# with a blow to the
                    #b.part#.
          - when: "means=firearm|crossbow|bow"
            say:
              - motif: saw_a_chance
                say:
                  - >-
                    #a.do(choose)# #a.own# moment well and #a.v(stagger)# #b.him# with
                    #skirmish_missile.a# that #one.v(tear)# along the #b.part#.
      - when: "!b.held !b.holding"
        say:
          - >-
            #b.do(linger)# a heartbeat too long in one place, and #b.v(be)# hit in the #b.part# by
            #a.names# #skirmish_blow#.
      - when: "b.held"
        say:
          - >-
            #b.do(be)# held too fast to dodge, and #b.v(can)# do nothing to keep #a.names#
            #skirmish_blow# from #b.own# #b.part#.
      - when: "b.holding"
        say:
          - >-
            #b.do(have)# no attention to spare from #b.own# grappling, and #b.v(take)# #a.names#
            #skirmish_blow# full in the #b.part#.
      - when: >-
          means!=firearm|crossbow|bow|power throng fight!=war !reach !a.holding !a.held !engaged
        say:
          - >-
            #a.do(strike)# from the very thick of the fight, and the blow #one.v(land)# solidly on
            #b.names# #b.part#.
      - when: >-
          means!=firearm|crossbow|bow|power press fight!=war !reach !a.holding !a.held !mutual
          !engaged !a.charged
        say:
          - when: "!alone"
            motif: from_one_side never_saw_it
            say:
              - >-
                #a.do(come)# in from one side, unseen, and #a.v(catch)# #b.him# heavily on the
                #b.part# with #a.own# #skirmish_blow#.
      - when: "means!=firearm|crossbow|bow|power !b.held !b.holding b.body!=sith"
        say:
          - >-
            #b.do(make)# one false step on #ground#, and #a.name# #a.v(punish)# it with a hard blow
            to the #b.part#.
      - when: "means=sword|dagger|great|hammer|staff|warpick !a.holding !a.held throng fight!=war"
        say:
          - >-
            #a.do(be)# swept forward by the sway of the fight, and #a.v(use)# the chance to drive
            the #tool# into #b.his# #b.part#.
      - when: "means!=firearm|crossbow|bow|power|natural|fists !reach !b.held !a.held"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# #a.own# chance, #a.v(shift)# a foot, and #a.v(catch)# #b.him# hard in
                the #b.part# with the #tool#.
      - when: "b.pov"
        say:
          - motif: pain_comes_after
            say:
              - >-
                #b.do(feel)# the shock of #a.names# #skirmish_blow# first and the pain afterward,
                spreading hot from #b.own# #b.part#.
      - when: "b.pov !b.beast"
        say:
          - motif: cry_of_pain
            say:
              - >-
                #b.do(be)# hit in the #b.part# by #a.whom#, and #b.v(hear)# a grunt of pain which
                #b.he# #b.v(be)# slow to recognise as #b.own# own.
      - when: "b.pov press fight!=war !mutual !engaged !a.charged"
        say:
          - when: "!b.held"
            say:
              - when: "!alone"
                motif: never_saw_it
                say:
                  - >-
                    #b.do(lose)# sight of #a.names# #skirmish_blow# for one instant, and in the next
                    #b.v(be)# hit in the #b.part#.
      - when: "a.pov means=sword|polearm|great|hammer|staff|warpick"
        say:
          - >-
            #a.do(feel)# the jar of #a.own# #tool# run up to the shoulder as it #one.v(land)#
            squarely on #b.names# #b.part#.
      - when: "a.pov means!=firearm|crossbow|bow|power|natural|fists throng fight!=war"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# nothing in all that turmoil but #b.names# exposed #b.part#, and
                #a.v(strike)# it with a will.
      - when: "b.state=hurt|failing"
        say:
          - motif: already_weak
            say:
              - >-
                #b.do(be)# already slowed by pain, and #a.name# #a.v(have)# little trouble in adding
                a wound in the #b.part#.
      - when: "a.state=hurt|failing means!=firearm|crossbow|bow"
        say:
          - motif: hurt_but_strikes
            say:
              - >-
                #a.do(be)# badly hurt by this time, but still #a.v(manage)# to catch #b.him# in the
                #b.part# with #a.own# #skirmish_blow#.
      - when: "b.old !b.held !b.holding b.old=arm|leg"
        say:
          - when: "!engaged"
            say:
              - motif: already_weak
                say:
                  - >-
                    #b.do(be)# hampered by a hurt #b.old#, and now #b.v(get)# from #a.whom# a wound
                    in the #b.part# to go with it.
      - when: "a.body=green b.body=human means=sword|great|hammer|staff|whip|warpick b.zone!=leg"
        say:
          - >-
            #a.do(strike)# down from #a.own# enormous height, and the #tool# #one.v(land)# on
            #b.names# #b.part#.
      - when: >-
          b.body=green a.body=human means=sword|dagger|great|hammer|staff|warpick !a.holding !a.held
          b.zone=leg|trunk
        say:
          - >-
            #a.do(duck)# in beneath the long green arms and #a.v(drive)# the #tool# into #b.his#
            #b.part#.
  - when: "b.hurt=grave b.zone!=head"
    say:
      - when: "!b.held"
        say:
          - when: "b.after=hurt|failing"
            say:
              - when: "!b.beast"
                motif: nearly_falls
                say:
                  - >-
                    #b.do(be)# badly hurt in the #b.part# by #a.names# #skirmish_blow#, and
                    #b.v(sway)#, but by main force of will #b.v(keep)# from falling.
      - when: "b.pov"
        say:
          - motif: world_swims
            say:
              - >-
                #b.do(be)# hit in the #b.part# by #a.names# #skirmish_blow#, so hard that the world
                #one.v(swim)#, and #b.v(have)# to set #b.own# teeth until it #one.v(steady)#.
      - when: "!b.beast press fight!=war means!=fists"
        say:
          - when: "means!=firearm|crossbow|bow"
            say:
              - motif: cry_of_pain
                say:
                  - >-
                    #a.do(deal)# #b.him# an ugly wound in the #b.part#, which #one.v(wring)# out a
                    cry sharp enough to carry above all the noise of the fight.
      - when: "b.after=failing"
        say:
          - motif: nearly_falls
            say:
              - >-
                #a.do(deal)# #b.him# a fearful hurt in the #b.part#, which very nearly #one.v(end)#
                the matter.
  - when: "offhand means!=firearm|crossbow|bow|power b.hurt!=saved b.zone!=head"
    say:
      - when: "a.body=human"
        motif: other_hand
        say:
          - >-
            #a.do(bring)# a second weapon into play, the #tool#, and #a.v(catch)# #b.him# on the
            #b.part#.
      - motif: other_hand
        say:
          - >-
            #a.do(bring)# round the #tool# from an unwatched quarter, almost as an afterthought, and
            #a.v(catch)# #b.him# on the #b.part#.
      - when: "means=dagger"
        say:
          - motif: hidden_dagger
            say:
              - >-
                #a.do(bring)# the dagger up from beside #a.own# hip, where it #one.v(be)# half
                hidden, and #a.v(draw)# it across #b.his# #b.part#.
  - when: "b.zone=head b.hurt=light b.body!=green|ape|plant_man"
    say:
      - >-
        #a.do(aim)# for the eyes, and #b.name# #b.v(jerk)# #b.own# head back with nothing worse than
        a grazed #b.part#.
      - when: "means!=fists"
        say:
          - >-
            #a.do(mark)# #b.his# #b.part# with #a.own# #skirmish_blow#, a slight hurt that
            #one.v(come)# very near to being a great one.
  - when: "b.zone=head b.hurt=light b.body!=green|ape|plant_man means=sword|dagger|polearm"
    say:
      - >-
        #a.do(flick)# the #tool# at #b.his# eyes, and #a.v(leave)# a scratch on #b.own# #b.part#.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man"
    say:
      - when: "means!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(leave)# #b.whom# blinking and dizzy with a blow that #one.v(bloody)# the #b.part#.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man !b.held"
    say:
      - when: "means!=firearm|crossbow"
        say: >-
          #b.do(duck)# too late to save #b.own# #b.part# from #a.names# #skirmish_blow#, and
          #b.v(come)# up bleeding freely.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man means=sword|great"
    say:
      - >-
        #a.do(cut)# short and hard, and #a.v(open)# an ugly gash across #b.his# #b.part#.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man means=sword|great|warpick"
    say:
      - >-
        #a.do(swing)# at #b.his# head, and the very end of the #tool# #one.v(lay)# #b.own# #b.part#
        open.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man means=dagger|polearm"
    say:
      - >-
        #a.do(dart)# #a.own# #tool# high, and #a.v(gash)# #b.his# #b.part#.
  - when: "b.zone=head b.hurt=solid|grave b.body!=green|ape|plant_man means=hammer|staff|fists"
    say:
      - "#a.do(rock)# #b.his# head back with a blow on the #b.part#."
  - when: "b.zone=head b.hurt=light b.body=green|ape|plant_man"
    say:
      - "#a.do(aim)# high, and just #a.v(graze)# #b.his# #b.part# with #a.own# #skirmish_blow#."
  - when: >-
      b.zone=head b.hurt=light b.body=green|ape|plant_man means!=firearm|crossbow|bow|power !b.held
    say:
      - >-
        #b.do(stoop)# a shade too low, and #b.v(straighten)# again with a scratch on the #b.part#
        from #a.names# #skirmish_blow#.
  - when: >-
      b.zone=head b.hurt=solid|grave b.body=green|ape|plant_man means!=firearm|crossbow|bow|power
    say:
      - >-
        #a.do(catch)# #b.him# stooping, and #a.v(bloody)# #b.own# #b.part# before the great head
        #one.v(can)# be snatched back.
  - when: >-
      b.zone=head b.hurt=solid|grave b.body=green|ape|plant_man means=firearm|crossbow|bow|power
    say:
      - >-
        #a.do(send)# a shot high, and #a.v(leave)# #b.his# #b.part# streaming with blood.
  - when: >-
      b.zone=head b.hurt=solid|grave b.body=green|ape|plant_man a.body=human
      means!=firearm|crossbow|bow|power !a.held !a.holding
    say:
      - >-
        #a.do(leap)# high enough to reach #b.his# #b.part#, and #a.v(land)# a blow there that
        #one.v(make)# the giant reel.

# The thing that strikes, to follow a possessive. A beast's may be plural, so it can be a subject
# only with means!=natural.
skirmish_blow:
  - {when: "means=sword", say: [blade, steel, "#tool#"]}
  - when: means=dagger|polearm|great|hammer|staff|whip|warpick
    say:
      - {when: tool!=boarding_hook, say: "#tool#"}
      - {when: tool=boarding_hook, say: hook}
      - {when: tool=boarding_pike, say: point}
      - {when: tool=great_sword, say: "massive blade"}
      - {when: tool=war_axe, say: axe}
      - {when: tool=cudgel, say: cudgel}
      - {when: tool=staff, say: staff}
      - {when: tool=hatchet, say: hatchet}
  - {when: "means=natural a.body!=ape", say: ["#tool#"]}
  - {when: "means=natural a.body=ape", say: [huge fist, great hand, long arm]}
  - {when: "means=fists", say: [fist]}
  - {when: "means=firearm !again", say: [bullet, shot]}
  - {when: "means=firearm again=next", say: [next bullet, next shot]}
  - {when: "means=crossbow !again", say: [bolt, barbed bolt]}
  - {when: "means=crossbow again=next", say: [next bolt]}
  - {when: "means=bow !again", say: [arrow, shaft]}
  - {when: "means=bow again=next", say: [next arrow, next shaft]}
  - when: >-
      means!=sword|dagger|polearm|great|hammer|staff|whip|warpick|natural
      means!=fists|firearm|crossbow|bow
    say: [attack]
  - {when: means=firearm again=later, say: [latest bullet, latest shot]}
  - {when: means=crossbow again=later, say: [latest bolt]}
  - {when: means=bow again=later, say: [latest arrow, latest shaft]}

skirmish_again:
  - {when: "!again", say: [""]}
  - {when: again, say: [" again"]}
