# A fells b with a weapon other than a sword, or as a beast.
$when: "!mass"

melee_down:
  - when: "means=dagger"
    say:
      - "#a.do(bring)# #b.him# down with a short upward blow of the dagger."
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(put)# the dagger just where so small a blade #one.v(must)# go, and #b.name#
            #b.v(crumple)#.
      - when: "!a.holding !a.held"
        motif: blade_comes_back_red
        say:
          - >-
            #a.do(seem)# only to brush past, but #a.own# dagger #one.v(come)# away wet, and #b.name#
            #b.v(sink)# down.
  - when: "means=polearm"
    say:
      - when: "!b.beast"
        say:
          - >-
            #a.do(thrust)# home with the #tool#, #a.v(lean)# on the shaft, and #a.v(bear)# #b.him#
            over backward to #ground#.
      - "#a.do(dart)# the #tool# out to the full length of its shaft and #a.v(bring)# #b.him# down."
      - when: "b.zone!=head"
        say:
          - >-
            #b.do(fall)# with the point of #a.names# #tool# in #b.own# #b.part#, so heavily that the
            shaft #one.v(bend)#.
  - when: "reach"
    say:
      - when: "!a.charged"
        say:
          - >-
            #a.do(stand)# well clear with the #tool# poised, biding #a.own# time, and #a.v(drop)#
            #b.him# with one long thrust.
      - when: "b.zone!=head"
        say:
          - when: "press"
            say:
              - >-
                #a.do(run)# the long #tool# in from the edge of the fight, and #b.name# #b.v(go)#
                down with a wound in the #b.part#.
  - when: "means=great"
    say:
      - >-
        #a.do(bring)# #a.own# #tool# round in a wide, flat circle and #a.v(mow)# #b.him# down.
      - >-
        #a.do(take)# a long step, #a.v(swing)# the #tool# with both shoulders behind it, and
        #a.v(hew)# #b.him# down.
      - >-
        #a.do(make)# the air hum with the #tool#, and the hum #one.v(end)# in a blow that
        #one.v(lay)# #b.whom# flat.
      - >-
        #a.do(sweep)# #a.own# #tool# up from the level of the knees and #a.v(tumble)# #b.him# over
        with the rising edge.
      - when: "b.body!=green|ape|plant_man"
        say:
          - >-
            #a.do(heave)# #a.own# #tool# aloft and #a.v(let)# it fall, and #b.name# #b.v(be)# beaten
            to #ground#.
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(whirl)# #a.own# #tool# once overhead for room, and on the second turn
            #a.v(strike)# #b.him# down with a blow to the #b.part#.
      - when: "b.body=human|calot|ulsio !b.held"
        say:
          - motif: not_rise
            say:
              - >-
                #a.do(catch)# #b.him# with the whole weight of the #tool#, in a blow that
                #one.v(fling)# #b.him# a full pace and #one.v(leave)# no power to rise.
          - >-
            #a.do(bowl)# #b.him# over with a stroke of the #tool# that #one.v(be)# less a cut than a
            collision.
      - when: "!b.held !b.holding b.body!=green|ape|plant_man"
        say:
          - >-
            #b.do(be)# too slow in getting out of the way of #a.names# #tool#, and #b.v(go)# down
            beneath it.
  - when: "means=hammer"
    say:
      - "#a.do(club)# #b.him# to #ground#."
      - motif: not_rise
        say:
          - >-
            #b.do(fold)# up under a blow of #a.names# #tool#, and #b.v(stay)# down.
      - "#a.do(drop)# #b.him# with a short, ugly, chopping swing of the #tool#."
      - when: "b.zone!=head"
        say:
          - >-
            #b.do(go)# down all of a piece as #a.names# #tool# #one.v(thud)# against #b.own#
            #b.part#.
  - when: "means=staff"
    say:
      - motif: not_rise
        say:
          - >-
            #a.do(spin)# the staff through #a.own# hands and #a.v(knock)# #b.him# flat with the end
            of it, so soundly that there #one.v(be)# no getting up again.
      - when: "b.zone!=head"
        say:
          - when: "!death"
            say: >-
              #a.do(ram)# the butt of the staff into #b.his# #b.part#, and #a.v(leave)# #b.him#
              lying helpless.
      - when: "b.body=human"
        say:
          - motif: not_rise
            say:
              - >-
                #a.do(trip)# #b.him# with one end of the staff, and #a.v(bring)# the other down hard
                enough to end all thought of rising.
  - when: "means=whip"
    say:
      - when: "b.body=human|calot|ulsio !b.held"
        motif: not_rise
        say:
          - >-
            #a.do(snare)# #b.him# in a coil of the lash, and with one savage haul #a.v(bring)#
            #b.him# down, too badly shaken to rise.
      - motif: not_rise
        say:
          - >-
            #a.do(lay)# the lash on with all the strength of #a.own# arm, and #b.name# #b.v(drop)#
            and #b.v(cannot)# get up.
  - when: "means=warpick b.zone!=head"
    say:
      - >-
        #a.do(sink)# the steel beak of the #tool# in #b.his# #b.part#, and #a.v(haul)# #b.him# to
        #ground#.
      - >-
        #a.do(drive)# the #tool# home, and #b.name# #b.v(collapse)# with a small, deep wound in the
        #b.part#.
  - when: "means=fists"
    say:
      - "#a.do(batter)# #b.him# down with knuckles, knees and elbows."
      - when: "!b.beast"
        say:
          - "#a.do(knock)# #b.him# flat with a blow of #a.own# bare fist."
  - when: "means=firearm"
    say:
      - >-
        #a.do(press)# the firing button of #a.own# #tool#, and #b.name# #b.v(be)# flung down by the
        shot.
      - >-
        #a.do(fire)##skirmish_again#, and the crack of the #tool# and the thud of #b.names# fall
        #many.v(come)# almost together.
      - "#a.do(raise)# the #tool#, #a.v(fire)#, and #a.v(bring)# #b.him# down."
      - when: "b.zone!=head"
        say:
          - motif: cool_aim
            say:
              - >-
                #a.do(let)# out half a breath and #a.v(fire)#, and #b.name# #b.v(drop)#, shot in the
                #b.part#.
      - when: "!b.held !b.holding b.body!=sith"
        say:
          - >-
            #a.do(fire)##skirmish_again#, and #b.name#, caught in mid-stride, #b.v(go)# sprawling
            along #ground#.
      - when: "!indoors feature!=moons|fire place!=rooftop"
        say:
          - when: "place!=camp|sea_bottom"
            say:
              - motif: bullet_flash
                say:
                  - >-
                    #a.do(fire)##skirmish_again#, and when the glare of the bursting bullet
                    #one.v(clear)# #b.name# #b.v(be)# down.
          - when: "place!=camp|sea_bottom"
            say:
              - motif: bullet_flash
                say:
                  - >-
                    #b.do(go)# down amid a burst of flame and a drift of bitter smoke, struck by a
                    radium bullet from #a.whom#.
  - when: "means=crossbow"
    say:
      - >-
        #a.do(stretch)# #b.him# helpless on #ground# with a barbed bolt from the #tool#.
      - when: "b.zone!=head tool=line_thrower"
        say:
          - >-
            #a.do(loose)# a bolt from the line-thrower, with the cord singing out behind it, and
            #b.name# #b.v(go)# down with the barb in #b.own# #b.part#.
  - when: "means=bow"
    say:
      - >-
        #a.do(loose)# an arrow, and the string #one.v(be)# still humming when #b.name# #b.v(drop)#.
      - when: "b.cuts=one"
        say:
          - when: "b.state=fresh"
            say:
              - >-
                #a.do(bend)# #a.own# bow and #a.v(bring)# #b.him# down with a single shaft.
      - when: "b.zone!=head"
        say:
          - when: "!b.held"
            say:
              - >-
                #b.do(turn)# slowly round, with #a.names# #skirmish_blow# deep in #b.own# #b.part#,
                and #b.v(fall)#.
      - when: "!b.held !b.holding"
        say:
          - motif: flinches_into
            say: >-
              #a.do(aim)# a little ahead of #a.own# mark, and #b.name# #b.v(run)# into the arrow and
              #b.v(fall)#.
  - when: "means=natural"
    say:
      - "#a.do(strike)# savagely with #a.own# #tool#, and #a.v(leave)# #b.whom# lying on #ground#."
      - when: "!a.holding !a.held"
        say:
          - when: "!b.held"
            motif: not_rise
            say:
              - >-
                #a.do(gather)# #a.himself# and #a.v(spring)#, with a swiftness that #one.v(leave)#
                no time to turn aside, and #b.name#, caught by the full fury of the onset, #b.v(be)#
                borne backward and hurled to #ground#, and #b.v(do)# not rise.
          - motif: too_quick_to_see
            say:
              - >-
                #a.do(attack)# in a fury too quick to follow, at the end of which #b.name# #b.v(be)#
                down.
      - when: "a.holding b.held"
        say:
          - when: "!death"
            say: >-
              #a.do(tighten)# #a.own# hold and #a.v(maul)# #b.him# cruelly, and then #a.v(let)#
              #b.him# drop, barely alive.
      - when: "a.body=banth !a.holding !a.held"
        say:
          - >-
            #a.do(spring)#, and #b.name# #b.v(go)# down under a mass of yellow hide and bristling
            mane.
          - "#a.do(lay)# #b.him# low with one raking blow of a forepaw."
      - when: "a.body=ape b.body=human"
        say:
          - when: "!b.held"
            say:
              - >-
                #a.do(pluck)# #b.him# up like a doll, and after one shake #a.v(dash)# #b.him# down
                on #ground#.
      - when: "a.body=ape"
        say:
          - "#a.do(bring)# two huge fists down together and #a.v(beat)# #b.him# flat."
      - when: "a.body=calot"
        say:
          - >-
            #a.do(fasten)# three rows of tusks in #b.him#, and with one worrying shake #a.v(have)#
            #b.him# down.
      - when: "a.body=calot b.zone!=head b.zone=leg|arm b.body=human"
        say:
          - "#a.do(get)# #b.his# #b.part# in #a.own# huge mouth, and #a.v(pull)# #b.him# down."
      - when: "a.body=apt !b.pov !a.holding b.body=human"
        say:
          - when: "!b.held"
            motif: not_rise
            say:
              - >-
                #a.do(lower)# #a.own# horns and #a.v(toss)# #b.whom#, who #b.v(come)# down heavily
                and #b.v(do)# not rise.
      - when: "a.body=sith"
        say:
          - >-
            #a.do(hang)# overhead for a wingbeat and #a.v(drive)# #a.own# sting home, and #b.name#
            #b.v(drop)# twitching.
      - when: "a.body=plant_man !a.holding !a.held"
        say:
          - >-
            #a.do(pass)# overhead in a single bound and #a.v(club)# #b.whom# down with #a.own# tail.
      - when: "a.body=ulsio"
        say:
          - >-
            #a.do(sink)# #a.own# teeth in #b.whom# and #a.v(hang)# on, kicking with all #a.own#
            legs, until #a.own# prey #one.v(stumble)# and #one.v(go)# down.
      - when: "a.body=thoat"
        say:
          - when: "!b.held"
            say:
              - >-
                #a.do(throw)# #b.him# down with a wrench of #a.own# jaws, and #a.v(trample)# #b.him#
                with all eight feet.
  - when: "means=natural a.body=apt"
    say:
      - when: "!b.held"
        say:
          - >-
            #a.do(drag)# #b.him# in with two white hands, #a.v(gore)# #b.him#, and #a.v(cast)#
            #b.him# down.
