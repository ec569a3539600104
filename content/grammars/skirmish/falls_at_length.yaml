# A fells b, told at more length or in very few words.
$when: "!mass"

melee_down:
  - "#a.do(strike)#, and #b.name# #b.v(fall)#."
  - >-
    #b.do(seem)# at first to have taken no harm from #a.names# attack, and even #b.v(make)# some
    movement to fight on; but there #one.v(be)# no strength behind it, and #b.he# #b.v(sink)# slowly
    down.
  - "#a.do(try)# for #b.his# #b.part# and #a.v(do)# not miss, and #b.do(go)# down on the instant."
  - when: "!b.beast b.people!=kaldane"
    say:
      - >-
        #b.do(be)# drawing breath to shout when #a.names# attack #one.v(take)# #b.him# in the
        #b.part#, and #b.he# #b.v(let)# it out again in a long sigh and #b.v(fall)#.
  - when: "!b.beast !b.held !b.holding"
    say:
      - >-
        #b.do(reel)# backward for three or four steps with arms flung wide, wounded in the #b.part#
        by #a.whom#, and #b.v(fall)# at full length.
  - when: "means=sword"
    say:
      - >-
        #a.do(show)# the same high cut twice, and twice #a.v(draw)# it back; the third time it
        #one.v(come)# all the way, and #b.name# #b.v(go)# down under it.
      - >-
        #a.do(cut)# off the wrong foot and with a bent arm, a stroke that any master of fence
        #one.v(will)# blush to own, but it #one.v(bring)# #b.whom# down.
      - >-
        #a.do(wheel)# the #tool# up and over with the whole strength of #a.own# back, and #b.name#
        #b.v(be)# down before the sweep #one.v(be)# ended.
      - when: "tool!=hooked_sword"
        say:
          - "#a.do(drop)# #b.him# with a straight thrust."
          - "#a.do(lunge)#, and #b.name# #b.v(be)# down."
          - >-
            #a.do(sink)# until #a.own# knuckles almost #many.v(brush)# #ground#, and #a.v(come)# up
            with all the spring of #a.own# thighs behind the point, and #b.name# #b.v(fall)# in a
            heap.
          - >-
            #a.do(shorten)# #a.own# arm and #a.v(drive)# the #tool# home at close quarters, and
            #b.name# #b.v(sag)# and #b.v(slip)# down.
      - when: "!b.held !b.holding"
        say:
          - >-
            #a.do(make)# one cut for show, and #a.v(bring)# #b.him# down with a second, which
            #one.v(come)# back along the same road and #one.v(find)# the #b.part#.
          - >-
            #b.do(seem)# not to feel the cut that #a.name# #a.v(lay)# across #b.own# #b.part#, so
            keen #one.v(be)# the edge, until #b.he# #b.v(try)# to take a step and #b.v(pitch)#
            headlong.
      - when: "!b.held !b.holding mutual tool!=hooked_sword b.weapon!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(circle)# #b.him#, never hurrying and never letting #a.own# point stray from its
            line, until the chance #one.v(come)#; then #a.own# arm #one.v(straighten)#, and #b.name#
            #b.v(fall)#.
          - >-
            #a.do(seem)# to stumble, and #b.name#, leaping in to profit by it, #b.v(take)# a very
            steady point in the #b.part# and #b.v(go)# down.
      - when: "!b.held !b.holding mutual b.weapon!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(pivot)# on one heel as #b.name# #b.v(come)# on, and #a.v(lay)# #b.him# low with a
            cut delivered in passing.
      - when: "b.weapon=sword !b.held !b.holding mutual"
        say:
          - >-
            The hilts #many.v(lock)#, and both blades #many.v(tremble)# with the strain, until
            #a.name# #a.v(give)# way without warning and #a.v(cut)# #b.whom# down from the side.
          - >-
            #a.do(hammer)# on #b.his# sword with no attempt at concealment, beating it lower each
            time, until one blow #one.v(go)# over it and #one.v(strike)# #b.him# down.
      - when: "b.weapon=sword !b.held !b.holding tool!=hooked_sword"
        say:
          - >-
            #a.do(draw)# #b.his# parry with a thrust that #one.v(be)# never meant to arrive,
            #a.v(dip)# under the blade, and #a.v(put)# #b.him# down with the true one.
      - when: "a.pov !a.beast"
        say:
          - >-
            #a.do(see)# a hand's breadth of #b.his# #b.part# lie unguarded, and #a.v(have)# struck
            at it before #a.he# #a.v(be)# aware of choosing to; the shock #one.v(run)# up #a.own#
            arm, and #b.name# #b.v(go)# down.
      - when: "a.pov !a.beast tool!=hooked_sword"
        say:
          - >-
            #a.do(feel)# the lunge go out straight and true from heel to point, as if all #a.own#
            years of practice #many.v(have)# been spent for this alone, and #a.v(see)# #b.him# fall
            before it.
      - when: "b.pov !b.beast"
        say:
          - >-
            #b.do(see)# #a.names# blade coming, and #b.v(see)# quite clearly what #one.v(must)# be
            done about it, but #b.own# body #one.v(lag)# a long way behind the thought, and #b.he#
            #b.v(go)# down with a wound in the #b.part#.
      - when: "press fight!=war tool!=hooked_sword"
        say:
          - >-
            #a.do(see)# a lane open through the fight, #a.v(cover)# it in one long lunge, and
            #a.v(leave)# #b.whom# stretched at the end of it.
      - when: "press fight!=war"
        say:
          - >-
            #a.do(aim)# one stroke and #a.v(be)# jostled into making another, but it #one.v(serve)#
            as well, for #b.name# #b.v(go)# down with a gashed #b.part#.
      - when: "press fight!=war b.body=human"
        say:
          - >-
            #a.do(reach)# across the press with a long downward cut that #one.v(drop)# #b.whom# on
            the spot.
      - when: "b.beast !a.beast tool!=hooked_sword mutual !b.held !b.holding"
        say:
          - >-
            #a.do(wait)# until #b.name# #b.v(be)# almost upon #a.him#, and then #a.v(thrust)# with
            all #a.own# strength; the brute #one.v(hang)# struggling on the blade, and
            #one.v(slacken)#, and #one.v(fall)#.
      - when: "b.beast !a.beast"
        say:
          - >-
            #a.do(hack)# at #b.his# #b.part# as if at a mooring cable, until the creature
            #one.v(roll)# over on one side.
  - when: "means=dagger"
    say:
      - "#a.do(stab)# once, and #b.name# #b.v(go)# down."
      - "#a.do(plant)# the dagger with a quick, sidelong blow, and #b.name# #b.v(drop)#."
      - when: "!a.holding"
        say:
          - >-
            #a.do(slip)# in so close that no longer blade #one.v(can)# serve, and #a.v(bring)#
            #b.him# down with the dagger.
          - >-
            #a.do(flick)# out the dagger that #one.v(have)# been lying back along #a.own# wrist, and
            #b.name# #b.v(fall)# to it.
      - when: "b.held"
        say:
          - >-
            #b.do(be)# held too fast to avoid #a.names# dagger, and #b.v(sink)# down with a gashed
            #b.part#.
          - >-
            #b.do(strain)# against the grip that #one.v(pin)# #b.him#, but there #one.v(be)# no
            getting away from #a.names# dagger, and #b.he# #b.v(go)# limp and #b.v(fall)#.
      - when: "a.holding b.held"
        say:
          - >-
            #a.do(tighten)# #a.own# hold, #a.v(press)# the dagger home, and #a.v(let)# #b.whom#
            slide to #ground#.
  - when: "b.held means!=dagger"
    say:
      - >-
        #b.do(be)# caught in a grapple and #b.v(cannot)# avoid #a.names# attack; #b.he# #b.v(sag)#,
        wounded in the #b.part#, and #b.v(slide)# down.
      - >-
        #b.do(be)# held fast when #a.names# attack #one.v(come)#, and #b.v(slump)# under it to
        #ground#.
  - when: "b.holding"
    say:
      - >-
        #b.do(be)# too busy keeping #b.own# hold to guard against #a.whom#, and #b.v(fall)#, wounded
        in the #b.part#, with #b.own# grip broken.
      - "#a.do(strike)# #b.him# down in the midst of #b.own# grappling."
  - when: "means=firearm"
    say:
      - "#a.do(fire)# from the hip, and #b.name# #b.v(go)# over backward."
      - "#a.do(steady)# the #tool# across one forearm and #a.v(shoot)# #b.him# down."
      - when: "b.zone!=head"
        say:
          - >-
            #a.do(have)# no time to aim, but #b.name# #b.v(go)# down with the bullet in #b.own#
            #b.part#.
      - when: "!b.beast !mutual"
        say:
          - >-
            #a.do(wait)# patiently behind the sights, letting one doubtful chance go by and then
            another, and when the #tool# #one.v(speak)# #b.name# #b.v(drop)# like an empty harness.
  - when: "means=natural"
    say:
      - "#a.do(strike)# with the whole weight of #a.own# body, and #b.name# #b.v(be)# down."
      - when: "!b.held !b.holding !b.beast a.body!=ulsio"
        say:
          - >-
            #b.do(hold)# #a.whom# off for an instant by main strength; but no arm #one.v(can)# bear
            such a weight for long, and #b.he# #b.v(be)# borne down and mauled.
      - when: "!b.held a.body!=ulsio|plant_man"
        say:
          - >-
            #a.do(come)# in low and terribly fast, and #b.name# #b.v(be)# struck, overthrown and
            rolled along #ground#, too badly hurt to rise.
  - when: "means=great"
    say:
      - >-
        #a.do(swing)# the #tool# far back, careless of all defence, and #a.v(bring)# it round with a
        force that #one.v(hurl)# #b.whom# down with a gashed #b.part#.
      - when: "!b.beast !b.held !b.holding"
        say:
          - >-
            #a.do(drive)# the #tool# through the best guard that #b.name# #b.v(can)# make, and
            #a.v(stretch)# #b.him# on #ground#.
