# A fells b, told at more length or in very few words.
$when: "!mass"

melee_down:
  - when: "!b.held"
    say:
      - when: "means=sword|dagger|polearm|firearm|crossbow|bow"
        motif: hardly_felt fights_on
        say:
          - when: "!b.beast"
            say:
              - >-
                #b.name#, struck by #a.names# #skirmish_blow#, #b.v(seem)# for a moment not to know
                it, and even #b.v(make)# some movement to fight on; but the hurt #one.v(be)# far
                worse than it #one.v(look)#, and #b.he# #b.v(sink)# slowly down.
  - when: "means!=firearm|crossbow|bow"
    say:
      - "#a.do(strike)#, and #b.name# #b.v(fall)#."
  - when: "means=firearm|crossbow|bow"
    say:
      - when: "!b.held"
        say:
          - motif: cool_aim half_round
            say:
              - >-
                #a.do(bring)# the #tool# to bear and #a.v(hold)# it there through one long
                heartbeat; and the shot, when it #one.v(come)#, #one.v(strike)# home with such force
                that #b.name# #b.v(reel)# half round and #b.v(fall)# in a heap upon #ground#.
  - when: "means!=natural b.zone!=head means!=whip|fists"
    say:
      - when: "!again"
        say:
          - >-
            #a.do(aim)# true with the #tool#, and #b.name#, struck in the #b.part#, #b.v(drop)# on
            the instant.
  - when: "!b.beast b.people!=kaldane"
    say:
      - when: "!a.beast"
        say: >-
          #b.name#, struck by #a.names# #skirmish_blow#, #b.v(let)# out a long sigh like one very
          weary, and #b.v(slide)# to #ground#.
  - when: "!b.beast !b.held !b.holding"
    say:
      - when: "!mutual"
        say:
          - >-
            #b.do(reel)# from #a.names# #skirmish_blow#, three or four steps backward with arms
            flung wide, and #b.v(fall)# at full length.
  - when: "means=sword"
    say:
      - motif: raised_feint false_cut
        say:
          - >-
            #a.do(show)# the same high cut twice, and twice #a.v(draw)# it back; the third time it
            #one.v(come)# all the way, and #b.name# #b.v(go)# down under it.
      - motif: artless
        say:
          - >-
            #a.do(bring)# #b.whom# down with a slash that any master of fence #one.v(will)# blush to
            own, made with a bent arm and no balance at all.
      - >-
        #a.do(wheel)# the #tool# up and over with the whole strength of #a.own# back, and #b.name#
        #b.v(be)# down before the sweep #one.v(be)# ended.
      - when: "tool!=hooked_sword"
        say:
          - motif: point_held_back off_the_blade
            say:
              - >-
                #a.do(keep)# #a.own# point back until the way #one.v(lie)# open, and then
                #a.v(send)# it home in one straight thrust, with so much weight behind it that
                #b.name# #b.v(hang)# for an instant upon the steel before sliding from it to
                #ground#.
          - when: "!a.held !a.holding"
            say:
              - motif: point_held_back long_lunge
                say:
                  - >-
                    #a.do(hang)# back for the space of a breath, with the hilt drawn in against the
                    hip, and then #a.v(lunge)# so suddenly and so far that #b.name# #b.v(be)#
                    already sinking to #ground# before the steel #one.v(have)# been fairly
                    withdrawn.
          - >-
            #a.do(draw)# back #a.own# elbow and #a.v(drive)# the #tool# in at close quarters, and
            #b.name# #b.v(sag)# and #b.v(slip)# down.
          - when: "b.zone!=head a.body!=green b.body!=ulsio|calot|banth"
            say:
              - motif: low_thrust
                say:
                  - >-
                    #a.do(lunge)# so low that #a.own# knuckles almost #many.v(brush)# #ground#, and
                    the point, coming up from beneath, #one.v(bring)# #b.whom# down.
      - when: "!b.held !b.holding"
        say:
          - when: "b.body!=sith !b.pov b.zone!=head"
            say:
              - motif: hardly_felt
                say:
                  - when: "b.people!=kaldane"
                    say: >-
                      #b.name# #b.v(seem)# not to feel #a.names# cut, so keen #one.v(be)# the edge,
                      but at the next step #b.v(pitch)# headlong with #b.own# #b.part# laid open.
      - when: "!b.held !b.holding mutual tool!=hooked_sword b.weapon!=firearm|crossbow|bow"
        say:
          - when: "!a.charged"
            say:
              - when: "!throng"
                motif: saw_a_chance
                say:
                  - >-
                    #a.do(see)# the chance for which #a.he# #a.v(have)# been warily circling, never
                    letting #a.own# point stray from its line; #a.own# arm #one.v(straighten)#, and
                    #b.name# #b.v(fall)#.
          - when: "b.zone!=head !a.charged"
            say:
              - motif: runs_on_the_point off_the_blade
                say:
                  - >-
                    #a.do(pretend)# to stumble, and #b.name#, leaping in to profit by it,
                    #b.v(find)# a very steady point waiting, and #b.v(slide)# off it to #ground#
                    with a pierced #b.part#.
      - when: "!b.held !b.holding mutual b.weapon!=firearm|crossbow|bow !a.charged"
        say:
          - motif: spin_on_heel
            say:
              - >-
                #a.do(pivot)# on one heel as #b.name# #b.v(rush)# in, and #a.v(lay)# #b.him# low
                with a cut delivered in passing.
      - when: "b.weapon=sword !b.held !b.holding mutual"
        say:
          - when: "b.body=human"
            motif: artless guard_beaten_down
            say:
              - >-
                #a.do(hammer)# away with no attempt at art, beating #b.names# sword lower each time,
                until one blow #one.v(go)# over it and #one.v(strike)# #b.him# down.
          - when: "a.body=human b.body=human"
            say:
              - motif: hilts_meet
                say:
                  - >-
                    #a.do(lock)# hilts with #b.whom# until both blades #many.v(tremble)#,
                    #a.v(slip)# suddenly aside, and #a.v(cut)# #b.him# down in mid-stumble.
      - when: "b.weapon=sword !b.held !b.holding tool!=hooked_sword"
        say:
          - motif: false_cut
            say:
              - >-
                #a.do(feint)# high to draw the parry, #a.v(dip)# #a.own# point beneath it, and
                #a.v(put)# #b.him# down with a thrust.
      - when: "a.pov !a.beast"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# an unguarded spot no wider than a hand, and #a.v(cut)# at it quicker
                than thought; the shock #one.v(run)# up #a.own# arm, and #b.name# #b.v(go)# down.
      - when: "b.pov !b.beast b.zone!=head"
        say:
          - when: "!b.held"
            say:
              - >-
                #b.do(see)# #a.names# blade coming, and #b.v(see)# quite clearly what #one.v(must)#
                be done about it, but #b.own# body #one.v(lag)# a long way behind the thought, and
                #b.he# #b.v(go)# down with a wound in the #b.part#.
      - when: "throng fight!=war tool!=hooked_sword !engaged !a.charged"
        say:
          - motif: saw_a_chance long_lunge
            when: "!mutual"
            say:
              - >-
                #a.do(see)# a lane open through the fight, and with one long lunge along it
                #a.v(bring)# down #b.whom#.
      - when: "throng fight!=war b.zone!=head"
        say:
          - >-
            #a.do(be)# jostled in mid-stroke, but the blade #one.v(fall)# as luckily as if it
            #one.v(have)# been aimed, and #b.name# #b.v(go)# down with a gashed #b.part#.
      - when: "throng fight!=war b.body=human !engaged"
        say:
          - when: "!a.charged"
            say:
              - >-
                #a.do(reach)# across the press and #a.v(drop)# #b.whom# with a long downward cut.
      - when: "b.beast !a.beast tool!=hooked_sword mutual !b.held !b.holding !a.charged"
        say:
          - motif: runs_on_the_point off_the_blade
            say:
              - >-
                #a.do(level)# #a.own# point as #b.name# #b.v(rush)# in; the brute #one.v(hang)#
                struggling on the blade, and #one.v(slacken)#, and #one.v(fall)#.
      - when: "b.beast !a.beast"
        say:
          - motif: mooring
            say:
              - >-
                #a.do(hack)# at #b.him# as if at a mooring cable, until the creature #one.v(roll)#
                over and #one.v(stay)# down.
  - when: "means=sword a.pov !a.beast tool!=hooked_sword !b.held !a.held !a.holding"
    say:
      - motif: teacher
        say:
          - >-
            #a.do(lunge)#, and #a.v(feel)# the stroke go out straight and true from heel to point,
            as if all #a.own# years of practice had been spent for this alone, and #b.name#
            #b.v(fall)# before it.
  - when: "means=sword !b.held !b.holding !b.beast b.weapon=sword"
    say:
      - motif: false_cut
        say:
          - >-
            #a.do(draw)# #b.his# guard aside with a false cut, and #a.v(bring)# #b.him# down with a
            true one.
  - when: "means=dagger"
    say:
      - when: "!b.held"
        say:
          - motif: hidden_dagger back_on_guard
            say:
              - >-
                #a.do(carry)# the dagger low and close, where it #one.v(be)# least likely to be
                watched, and #a.v(strike)# sidelong with it so quickly that the blade #one.v(be)#
                back at #a.own# hip before #b.name# #b.v(lurch)# and #b.v(drop)# to #ground#.
      - when: "b.cuts=one"
        say:
          - >-
            #a.do(stab)#, and #b.name# #b.v(go)# down.
      - when: "!a.holding !a.held"
        say:
          - "#a.do(slip)# in close and #a.v(bring)# #b.him# down with the dagger."
          - motif: too_quick_to_see
            say:
              - >-
                #a.do(flick)# #a.own# dagger out and back, almost too quickly to be seen, and
                #b.name# #b.v(fall)#.
      - when: "b.held"
        say:
          - >-
            #b.do(strain)# against the grip that #one.v(pin)# #b.him#, but there #one.v(be)# no
            getting away from #a.names# dagger, and #b.he# #b.v(go)# limp and #b.v(fall)#.
          - when: "b.zone!=head"
            say:
              - >-
                #b.do(be)# held too fast to avoid #a.names# dagger, and #b.v(sink)# down with a
                gashed #b.part#.
      - when: "a.holding b.held"
        say:
          - >-
            #a.do(tighten)# #a.own# hold, #a.v(press)# the dagger home, and #a.v(let)# #b.whom#
            slide to #ground#.
  - when: "b.held means!=dagger"
    say:
      - >-
        #b.name#, held fast as #b.he# #b.v(be)#, #b.v(have)# no way to avoid #a.names#
        #skirmish_blow#, and #b.v(sag)# to #ground#, a limp weight that there #one.v(be)# no more
        need to hold.
      - when: "!a.holding"
        say:
          - >-
            #a.do(make)# the most of a mark that #one.v(cannot)# dodge, and #b.name# #b.v(slump)# to
            #ground# in the midst of the grapple.
  - when: "b.holding"
    say:
      - >-
        #b.do(be)# too busy keeping #b.own# hold to avoid #a.names# #skirmish_blow#, and #b.v(go)#
        down with the grip broken.
      - when: "means!=firearm|crossbow|bow"
        say:
          - "#a.do(strike)# #b.him# down, and so #a.v(put)# an end to the grapple."
  - when: "means=firearm"
    say:
      - "#a.do(fire)##skirmish_again# from the hip, and #b.name# #b.v(go)# over backward."
      - "#a.do(steady)# the #tool# across one forearm and #a.v(shoot)# #b.him# down."
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(fire)##skirmish_again# without seeming to aim, and #b.name# #b.v(go)# down with
            the bullet in #b.own# #b.part#.
      - when: "!b.beast !mutual !b.charged !a.charged !engaged"
        say:
          - motif: cool_aim
            say:
              - >-
                #a.do(wait)# behind the sights with one finger curled, letting one doubtful chance
                go by and then another, and when the #tool# #one.v(speak)# #b.name# #b.v(drop)# like
                an empty harness.
  - when: "means=natural"
    say:
      - when: "a.body!=ulsio"
        say:
          - when: "tool!=jaws"
            say:
              - when: "a.body!=sith|plant_man"
                say:
                  - when: "!death"
                    say: >-
                      #a.do(throw)# the whole weight of #a.own# body upon #b.him#, and #a.v(leave)#
                      #a.own# victim helpless on #ground#.
      - when: "!b.held !b.holding !b.beast a.body!=ulsio"
        say:
          - when: "a.body!=sith|plant_man"
            say:
              - >-
                #b.do(hold)# #a.whom# off for an instant by main strength, but #b.v(be)# borne down
                and cruelly mauled.
      - when: "!b.held a.body!=ulsio|plant_man"
        say:
          - >-
            #a.do(come)# in low and terribly fast, and #b.name# #b.v(be)# bowled along #ground# and
            left in a heap.
  - when: "means=great"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(swing)# #a.own# #tool# far back, and #a.v(bring)# it round with a force that
            #one.v(hurl)# #b.whom# down with a gashed #b.part#.
      - when: "!b.beast !b.held !b.holding"
        say:
          - >-
            #a.do(swing)# #a.own# #tool# with a force that no guard #one.v(can)# stop, and
            #a.v(bring)# #b.him# down.
  - when: "a.held means=dagger"
    say:
      - >-
        #a.do(work)# one arm loose in the grapple, just far enough to use the dagger, and #b.name#
        #b.v(go)# down.
