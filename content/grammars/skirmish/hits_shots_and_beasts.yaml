# A wounds b, who stays up, with a shot or as a beast; and wounds dealt to beasts.
$when: "!mass"

melee_hit:
  - when: "means=firearm|crossbow|bow b.hurt=saved !b.held !b.holding"
    say:
      - >-
        #a.do(shoot)# true, but some instinct #one.v(have)# already set #b.whom# moving, and the
        shot #one.v(find)# only air.
  - when: "means=firearm b.hurt=light"
    say:
      - >-
        #a.do(fire)##skirmish_again#, and the bullet #one.v(crease)# #b.names# #b.part# and
        #one.v(go)# on its way.
      - when: "!indoors feature!=moons|fire place!=rooftop"
        say:
          - when: "place!=camp|sea_bottom"
            say:
              - motif: bullet_splinters
                say:
                  - >-
                    #a.do(fire)# a pace short, and a splinter from the bursting bullet #one.v(nick)#
                    #b.names# #b.part#.
  - when: "means=firearm b.hurt=solid|grave"
    say:
      - motif: half_round
        say:
          - >-
            #a.do(fire)##skirmish_again#, and #b.name# #b.v(jerk)# half round, hit in the #b.part#.
      - when: "b.zone=head"
        say:
          - >-
            #a.do(fire)##skirmish_again#, and the bullet #one.v(plough)# a deep furrow along
            #b.names# #b.part#.
      - when: "b.zone!=head"
        say:
          - motif: cool_aim
            say:
              - >-
                #a.do(level)# the #tool#, #a.v(wait)# for a clear sight, and #a.v(put)# a bullet in
                #b.his# #b.part#.
      - when: "b.zone!=head throng fight!=war"
        say:
          - motif: cool_aim
            say:
              - >-
                #a.do(take)# cool aim through all the uproar and #a.v(shoot)# #b.him# in the
                #b.part#.
      - when: "!indoors feature!=moons|fire place!=rooftop"
        say:
          - when: "place!=camp|sea_bottom"
            say:
              - motif: bullet_flash
                say:
                  - >-
                    #a.do(fire)##skirmish_again#, and the radium bullet #one.v(burst)# with a white
                    flash that #one.v(sear)# #b.names# #b.part#.
          - when: "place!=camp|sea_bottom"
            say:
              - when: "b.hurt=solid"
                say:
                  - motif: bullet_splinters
                    say:
                      - >-
                        #a.do(fire)##skirmish_again#, and the bullet #one.v(explode)# a foot from
                        its mark, driving splinters into #b.names# #b.part#.
      - when: "indoors b.zone!=head"
        say:
          - >-
            #a.do(shoot)# #b.him# in the #b.part#; there #one.v(be)# no sunlight here to burst the
            bullet, but it #one.v(do)# harm enough without.
  - when: "means=crossbow b.hurt=light"
    say:
      - >-
        #a.do(loose)# a bolt from the #tool#, and one barb #one.v(nick)# #b.names# #b.part# in going
        by.
  - when: "means=crossbow b.hurt=solid|grave"
    say:
      - >-
        #a.do(let)# fly a bolt that #one.v(have)# been forged to bite a flier's planking, and it
        #one.v(lay)# open #b.names# #b.part#.
      - "#a.do(discharge)# the #tool#, and its barbed bolt #one.v(rip)# #b.names# #b.part# open."
  - when: "means=bow b.hurt=light"
    say:
      - >-
        #a.do(send)# an arrow skimming along #b.his# #b.part#, where it #one.v(take)# off a little
        skin.
  - when: "means=bow b.hurt=solid|grave"
    say:
      - >-
        #a.do(nock)#, #a.v(draw)# and #a.v(loose)# in one motion, and the arrow #one.v(gash)#
        #b.names# #b.part#.
      - when: "b.zone!=head"
        say:
          - motif: arrow_stands
            say:
              - >-
                #a.do(bend)# #a.own# bow to the full and #a.v(let)# fly, and the next instant an
                arrow #one.v(be)# quivering in #b.names# #b.part#.
      - when: "b.zone!=head throng fight!=war"
        say:
          - motif: arrow_stands
            say:
              - >-
                #a.do(loose)# an arrow, unheard in the din, and it #one.v(seem)# to sprout of itself
                from #b.names# #b.part#.
  - when: "means=natural b.hurt=light"
    say:
      - "#a.do(strike)# out with #a.own# #tool#, and barely #a.v(mark)# #b.his# #b.part#."
      - when: "!a.holding !a.held b.zone!=head"
        say:
          - "#a.do(go)# by in a rush, leaving #b.whom# with a scraped #b.part#."
  - when: "means=natural b.hurt=solid|grave"
    say:
      - when: "b.zone!=head"
        say:
          - when: "tool!=tail|sting|hands"
            say:
              - when: "tool!=horns"
                say:
                  - >-
                    #a.do(savage)# #b.his# #b.part# with #a.own# #tool#.
      - when: "!a.holding !a.held"
        say:
          - when: "a.body!=sith"
            say: >-
              #a.do(turn)# with dreadful speed and #a.v(maul)# #b.his# #b.part#.
      - when: "a.holding b.held"
        say:
          - >-
            #a.do(tear)# at #b.his# #b.part#, without once loosening #a.own# hold.
      - when: "b.pov"
        say:
          - when: "!b.held"
            say:
              - when: "b.zone!=head"
                say:
                  - >-
                    #b.do(choke)# on the reek of #a.whom#, and the next instant #b.v(reel)# with a
                    savagely mauled #b.part#.
      - when: "a.body=ape"
        say:
          - >-
            #a.do(close)# one of #a.own# four huge hands on #b.his# #b.part# and #a.v(wrench)#
            cruelly.
          - >-
            #a.do(gibber)# with rage, and #a.v(fetch)# #b.him# a tremendous buffet on the #b.part#.
      - when: "a.body=apt"
        say:
          - "#a.do(clutch)# with both white hands, and #a.v(hook)# a horn into #b.his# #b.part#."
      - when: "a.body=thoat"
        say:
          - >-
            #a.do(snake)# out #a.own# long neck, squealing, and #a.v(bite)# #b.him# in the #b.part#.
  - when: "means=natural b.hurt!=saved"
    say:
      - when: "a.body=banth !a.holding !a.held"
        say:
          - >-
            #a.do(rear)# on the hindmost of #a.own# ten legs and #a.v(rake)# #b.his# #b.part# with
            #a.own# talons.
          - "#a.do(whip)# out a yellow paw and #a.v(drag)# #a.own# talons across #b.his# #b.part#."
      - when: "a.body=calot !a.holding !a.held b.zone!=head"
        say:
          - >-
            #a.do(scuttle)# in on ten short legs, and three rows of tusks #many.v(snap)# at
            #b.names# #b.part# and #many.v(come)# away red.
      - when: "a.body=sith"
        say:
          - >-
            #a.do(dip)# with a deepening drone, #a.v(curl)# #a.own# body, and #a.v(jab)# #b.him# in
            the #b.part# with #a.own# sting.
      - when: "a.body=plant_man !a.holding !a.held"
        say:
          - >-
            #a.do(sail)# overhead in one hop and #a.v(catch)# #b.his# #b.part# with a sweep of
            #a.own# tail.
      - when: "a.body=ulsio !a.holding !a.held b.zone=leg|arm"
        say:
          - >-
            #a.do(dart)# in, #a.v(fasten)# #a.own# naked teeth in #b.his# #b.part#, and #a.v(be)#
            shaken off.
  - when: "b.beast means=sword|dagger|polearm|great|warpick b.hurt=light b.zone!=head"
    say:
      - "#a.do(scratch)# #b.his# #b.part# with the #tool#, and only #a.v(madden)# the brute."
  - when: "b.beast !a.beast b.hurt=solid|grave"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            #b.do(writhe)# with pain and fury, hard hit in the #b.part# by #a.names#
            #skirmish_blow#.
      - when: "means=sword mutual !b.held !b.holding !a.charged b.zone!=head"
        say:
          - >-
            #a.do(spring)# aside as #b.name# #b.v(rush)# in, and #a.v(slash)# the brute along the
            #b.part#.
      - when: "b.body=banth"
        say:
          - >-
            #a.do(hit)# #b.him# in the #b.part#, and the brute #one.v(scream)# and #one.v(lash)# its
            tail.
      - when: "b.body=ape b.zone!=head"
        say:
          - >-
            #b.do(bellow)# under #a.names# #skirmish_blow#, and #b.v(clap)# a huge hand over #b.own#
            #b.part#.
      - when: "b.body=apt means!=fists"
        say:
          - >-
            #a.names# #skirmish_blow# #one.v(find)# #b.names# #b.part#, and a red stain
            #one.v(spread)# through the white fur.
      - when: "b.body=sith"
        say:
          - >-
            #b.do(be)# hit in the #b.part# by #a.names# #skirmish_blow#, and #b.own# drone
            #one.v(falter)# and #one.v(pick)# up on a harsher note.
      - when: "b.body=plant_man b.zone!=head"
        say:
          - >-
            #b.do(make)# no sound when #a.names# #skirmish_blow# #one.v(strike)# #b.own# #b.part#,
            and #b.own# one white eye #one.v(stare)# on as before.
      - when: "b.body=calot|ulsio|thoat !b.held !b.holding"
        say:
          - >-
            #b.do(bare)# #b.own# teeth, hurt in the #b.part# by #a.names# #skirmish_blow#.
