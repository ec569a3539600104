# The scene itself turned on b. `skirmish_struck` follows b's name, and says what came of a hit.
$when: "!mass"

hazard_hit:
  - when: >-
      tool!=statue|coping|boulder|zitidar|portcullis|boom|grating|lamp|flier
      tool!=sluice|bough|crane|trunk|cornice|parapet|standard|tower_gate
    say:
      - "#a.do(get)# to the #tool# and #a.v(send)# it crashing into #b.whom##skirmish_struck#"
      - >-
        #a.do(throw)# #a.own# weight on the #tool# and #a.v(bring)# it down upon
        #b.whom##skirmish_struck#
  - when: "tool=statue"
    say:
      - >-
        #a.do(set)# #a.own# back to a leaning statue and #a.v(heave)#, and the marble likeness of
        some forgotten jeddak #one.v(topple)# upon #b.whom##skirmish_struck#
  - when: "tool=coping"
    say:
      - >-
        #a.do(work)# a coping-stone loose from the quay and #a.v(tip)# it over on
        #b.whom##skirmish_struck#
  - when: "tool=boulder"
    say:
      - motif: since_the_seas
        say: >-
          #a.do(throw)# #a.own# weight against a boulder that #one.v(have)# stood poised since the
          drying of the seas, and #a.v(send)# it bounding at #b.whom##skirmish_struck#
  - when: "tool=zitidar"
    say:
      - >-
        #a.do(slip)# the tether of a zitidar and #a.v(goad)# the huge beast straight at
        #b.whom##skirmish_struck#
  - when: "tool=portcullis"
    say:
      - >-
        #a.do(knock)# out the pin of a hanging cage-door and #a.v(bring)# it rattling down on
        #b.whom##skirmish_struck#
  - when: "tool=boom"
    say:
      - >-
        #a.do(cast)# off the cargo boom and #a.v(send)# it sweeping round, with a shriek of tackle,
        at #b.whom##skirmish_struck#
  - when: "tool=grating"
    say:
      - >-
        #a.do(wrench)# a rusted grating from its hinges and #a.v(topple)# it upon
        #b.whom##skirmish_struck#
  - when: "tool=lamp"
    say:
      - >-
        #a.do(let)# go the chain of a great hanging lamp, which #one.v(plunge)# from the ceiling
        upon #b.whom##skirmish_struck#
  - when: "tool=flier"
    say:
      - >-
        #a.do(reach)# into the moored flier and #a.v(throw)# over the lever, and the craft
        #one.v(leap)# straight at #b.whom##skirmish_struck#
  - when: "tool=sluice"
    say:
      - motif: spilt_water
        say: >-
          #a.do(spin)# a sluice valve, and a jet of water as hard as stone #one.v(burst)# out upon
          #b.whom##skirmish_struck#
  - when: "tool=bough"
    say:
      - >-
        #a.do(hang)# with all #a.own# weight on a rotten bough until it #one.v(tear)# away and
        #one.v(crash)# down toward #b.whom##skirmish_struck#
  - when: "tool=crane"
    say:
      - >-
        #a.do(throw)# the lever of a dockside crane and #a.v(swing)# its hook and tackle at
        #b.whom##skirmish_struck#
  - when: "tool=trunk"
    say:
      - >-
        #a.do(tear)# away the last creeper that #one.v(hold)# up a half-fallen tree, and the trunk
        #one.v(come)# down upon #b.whom##skirmish_struck#
  - when: "tool=cornice"
    say:
      - >-
        #a.do(strike)# at an overhanging cornice until it #one.v(crack)#, and a chariot-load of ice
        #one.v(drop)# on #b.whom##skirmish_struck#
  - when: "tool=parapet"
    say:
      - >-
        #a.do(heave)# at a cracked parapet until a length of it #one.v(lean)# out and
        #one.v(topple)# on #b.whom##skirmish_struck#
  - when: "tool=standard"
    say:
      - >-
        #a.do(push)# over one of the weighted standards and #a.v(bring)# it down, plumes and all,
        upon #b.whom##skirmish_struck#
  - when: "tool=tower_gate"
    say:
      - >-
        #a.do(wait)# for #a.own# moment, and then with all #a.own# weight #a.v(slam)# the tower gate
        upon #b.whom##skirmish_struck#

skirmish_struck:
  - {when: "!b.beast !b.pov", say: [", who #skirmish_fared#."]}
  - {when: "!b.beast b.pov person!=first|second", say: [", who #skirmish_fared#."]}
  - {when: "b.beast !b.pov", say: [", which #skirmish_fared#."]}
  - {when: "b.beast b.pov person!=first|second", say: [", which #skirmish_fared#."]}
  - {when: "b.pov person=first|second", say: [". #b# #skirmish_fared#."]}

skirmish_fared:
  - when: "b.hurt=saved !b.held"
    say:
      - "#b.v(twist)# clear at the last instant and #b.v(take)# no hurt"
      - "#b.v(get)# out of the way with nothing to spare"
      - "#b.v(come)# out of it shaken but unhurt"
  - when: "b.hurt=light"
    say:
      - "#b.v(be)# lucky to lose no more than a little skin from the #b.part#"
      - "#b.v(get)# off with a bruise on the #b.part#"
      - "#b.v(be)# caught only a glancing blow on the #b.part#"
  - when: "b.hurt=solid|grave"
    say:
      - when: "b.hurt=solid"
        say:
          - when: "!b.held"
            say:
              - >-
                #b.v(come)# out of it with a battered #b.part#, but still fighting
      - when: "!b.held"
        say:
          - >-
            #b.v(take)# the brunt of it on the #b.part#, and #b.v(reel)#
      - motif: nearly_falls
        say:
          - >-
            #b.v(get)# a crushing blow on the #b.part#, and #b.v(be)# hard put to it not to fall
      - >-
        #b.v(be)# struck heavily on the #b.part#, but somehow #b.v(weather)# the shock
      - when: "!b.held !b.holding"
        say:
          - when: "b.hurt=solid"
            say: >-
              #b.v(stagger)# clear with a bruised and bleeding #b.part#
      - when: "tool!=sluice"
        say:
          - "#b.v(escape)# being crushed, but #b.v(be)# sorely hurt in the #b.part#"
  - when: "b.hurt=down"
    say:
      - when: "!death"
        say: >-
          #b.v(crumple)# under the shock and #b.v(lie)# too stunned to stir
      - when: "!death"
        say: >-
          #b.v(be)# left lying helpless on #ground#
      - motif: not_rise
        say:
          - when: "!death"
            say: >-
              #b.v(be)# dashed headlong, too badly hurt to rise
      - >-
        #b.v(be)# knocked sprawling, past all thought of fighting
      - motif: not_rise
        say:
          - >-
            #b.v(be)# laid flat, and #b.v(do)# not get up
      - >-
        #b.v(see)# the danger an instant too late, and #b.v(be)# struck down
      - "#b.v(take)# the full force of it and #b.v(fall)# in a heap"

hazard_missed:
  - when: >-
      tool!=statue|coping|boulder|zitidar|portcullis|boom|grating|lamp|flier
      tool!=sluice|bough|crane|trunk|cornice|parapet|standard|tower_gate
    say:
      - >-
        #a.do(send)# the #tool# crashing toward #b.whom#, but the thing #one.v(go)# wide.
      - "#a.do(heave)# at the #tool# to bring it down on #b.whom#, but #a.v(hurt)# nobody."
  - when: "tool=statue"
    say:
      - >-
        #a.do(strain)# to topple a leaning statue on #b.whom#, but the figure #one.v(fall)# the
        wrong way, and its marble head #one.v(roll)# harmlessly across the flagstones.
  - when: "tool=coping"
    say:
      - >-
        #a.do(tip)# a loose coping-stone at #b.whom#, but the block #one.v(burst)# on the marble and
        #one.v(hurt)# nobody.
  - when: "tool=boulder"
    say:
      - >-
        #a.do(start)# a boulder rolling toward #b.whom#, but the great stone #one.v(wander)# off
        across the moss and #one.v(come)# to rest.
  - when: "tool=zitidar"
    say:
      - >-
        #a.do(loose)# a tethered zitidar at #b.whom#, but the huge beast #one.v(lumber)# by without
        touching anyone.
  - when: "tool=portcullis"
    say:
      - >-
        #a.do(let)# fall a hanging cage-door, and its spikes #many.v(bury)# themselves in the sand a
        foot from #b.whom#.
  - when: "tool=boom"
    say:
      - >-
        #a.do(cast)# the cargo boom loose at #b.whom#, but the spar #one.v(swing)# harmlessly by and
        out over the rail.
  - when: "tool=grating"
    say:
      - >-
        #a.do(wrench)# at an old grating to bring it down on #b.whom#, and #a.v(get)# only two
        handfuls of rust.
  - when: "tool=lamp"
    say:
      - >-
        #a.do(let)# a hanging lamp fall from the ceiling, but it #one.v(shatter)# beside #b.whom#
        and #one.v(hurt)# nobody.
  - when: "tool=flier"
    say:
      - >-
        #a.do(try)# to ram #b.whom# with the moored flier, but #a.v(pull)# the wrong lever, and the
        craft #one.v(rise)# gently to the end of its line.
  - when: "tool=sluice"
    say:
      - motif: spilt_water
        say: >-
          #a.do(open)# a sluice valve on #b.whom#, and a fortune in water #one.v(go)# by without
          hurting anyone.
  - when: "tool=bough"
    say:
      - >-
        #a.do(drag)# a rotten bough down over #b.whom#, but the wood #one.v(fall)# to powder on the
        way.
  - when: "tool=crane"
    say:
      - >-
        #a.do(set)# a dockside crane swinging at #b.whom#, but its tackle #one.v(pass)# high
        overhead.
  - when: "tool=trunk"
    say:
      - >-
        #a.do(put)# #a.own# shoulder to a half-fallen tree, which #one.v(groan)#, #one.v(slip)# a
        yard toward #b.whom#, and #one.v(lodge)# for good.
  - when: "tool=cornice"
    say:
      - >-
        #a.do(bring)# a cornice of ice thundering down, but it #one.v(miss)# #b.whom# by a yard and
        #one.v(raise)# nothing but a cloud of snow.
  - when: "tool=parapet"
    say:
      - >-
        #a.do(send)# stones tumbling from a cracked parapet, but they #many.v(bounce)# harmlessly on
        either side of #b.whom#.
  - when: "tool=standard"
    say:
      - >-
        #a.do(topple)# a weighted standard at #b.whom#, but the thing #one.v(clang)# down across an
        empty square.
  - when: "tool=tower_gate"
    say:
      - >-
        #a.do(throw)# #a.himself# against the tower gate, meaning to slam it upon #b.whom#, but the
        timbers #many.v(drag)# in the soil and #many.v(stop)# short.
