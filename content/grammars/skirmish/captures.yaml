# Holds taken and prisoners made. A hold may last for rounds, so it leaves both on their feet; and a
# subduing may follow any hold, so it depends on no one grip.
$when: "!mass"

grapple_won:
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(seize)# #b.him# and #a.v(hold)# fast."
      - >-
        #a.do(catch)# #b.him# off balance and #a.v(get)# a good hold.
      - when: "b.body=human"
        say:
          - motif: by_harness
            say:
              - >-
                #a.do(get)# a hand through the back strap of #b.his# harness, #a.v(twist)# it tight,
                and #a.v(hang)# on.
      - >-
        #a.do(snatch)# at #b.him#, #a.v(tear)# away a handful of ornaments, and at the second
        attempt #a.v(get)# a firm hold.
      - when: "a.body=human b.body=human"
        say:
          - "#a.do(trap)# #b.his# arm beneath #a.own# own, and #a.v(clamp)# it there."
      - when: "b.body=human a.body=human"
        say:
          - >-
            #a.do(take)# #b.him# in a jailer's hold, thumb and wrist and elbow, in which every
            effort to escape #one.v(be)# its own punishment.
  - when: "!a.beast !b.beast !a.held"
    say:
      - when: "a.body=human b.body=human"
        say:
          - "#a.do(duck)# under #b.his# guard, and #a.v(come)# up with a wrestler's hold."
      - when: "a.body=human"
        say:
          - >-
            #a.do(spring)# on #b.him# from the side and #a.v(cling)# there with arms and knees
            together.
  - when: "!a.beast b.body=human !a.held"
    say:
      - when: "a.body=human"
        say:
          - "#a.do(slip)# round and #a.v(pinion)# #b.him# from behind."
          - >-
            #a.do(catch)# #b.him# by the wrist, #a.v(force)# it up between the shoulder blades, and
            #a.v(hold)# it there.
      - when: "a.body=human b.people!=kaldane"
        say:
          - motif: stranglehold
            say:
              - >-
                #a.do(get)# behind #b.him#, #a.v(lock)# a forearm under the chin, and #a.v(keep)#
                the strain on.
      - when: "b.people!=kaldane"
        say:
          - motif: stranglehold raised_feint
            say:
              - >-
                #a.do(throw)# up one hand as if to strike, and under cover of the threat #a.v(take)#
                #b.him# by the throat and #a.v(hold)# on.
      - when: "a.body=human"
        say:
          - >-
            #a.do(hook)# an arm through both of #b.his# elbows from behind, and #a.v(hold)# them
            locked.
      - when: "b.people!=kaldane"
        say:
          - motif: stranglehold by_harness
            say:
              - >-
                #a.do(haul)# #b.him# in by a trailing strap, and #a.v(get)# a stranglehold.
  - when: "a.body=human b.body=human !a.held !b.held !b.holding"
    say:
      - >-
        #a.do(close)# with #b.him#, breast to breast, and after much swaying and stamping
        #a.v(find)# the better grip and #a.v(hold)# fast.
      - motif: hug
        say:
          - >-
            #a.do(wade)# in and #a.v(lock)# both arms round #b.whom#, in a grip that #one.v(make)#
            the harness creak.
      - motif: hug
        say:
          - >-
            #a.do(clasp)# #b.him# round the middle, #a.v(lock)# #a.own# hands, and #a.v(hang)# on
            grimly.
  - when: "!a.beast !b.beast mutual"
    say:
      - motif: beast_simile
        say:
          - >-
            #a.do(reach)# in while #b.do(be)# intent on attacking, and #a.v(clamp)# on like a calot.
  - when: "!a.beast b.body=human a.pov a.body=human"
    say:
      - when: "b.people!=kaldane"
        say:
          - motif: beast_simile hug
            say:
              - >-
                #a.do(throw)# both arms round #b.him# and #a.v(hang)# on, though it #one.v(be)# like
                embracing a young thoat.
  - when: "!a.beast !b.beast b.pov a.body=human b.body=human"
    say:
      - >-
        #b.do(feel)# #a.his# hand clamp on #b.own# wrist, and the next instant #b.v(be)# bent
        double and held so, with nothing to look at but #ground#.
  - when: "a.body=green b.body=human"
    say:
      - motif: by_harness
        say:
          - >-
            #a.do(reach)# down from #a.own# great height and #a.v(take)# #b.him# by the harness, in
            a grip like a mooring clamp.
  - when: "a.body=human b.body=green !a.held"
    say:
      - motif: stranglehold
        say:
          - >-
            #a.do(get)# behind #b.whom#, four arms being too many to pin, and #a.v(twist)# the
            giant's own harness into a strangling noose.
  - when: "!a.beast b.beast !a.held b.body!=ulsio"
    say:
      - >-
        #a.do(fling)# #a.own# arms about #b.him#, and #a.v(be)# dragged a dozen feet over
        #ground# before the brute #one.v(come)# to a stand, held fast.
  - when: "a.body=green b.body=human"
    say:
      - "#a.do(stoop)# suddenly and #a.v(gather)# #b.him# in with #a.own# lower pair of arms."
      - >-
        #a.do(close)# one huge hand round #b.his# arm, from the shoulder nearly to the elbow, and
        #a.v(keep)# it there.
      - "#a.do(hoist)# #b.him# by the belt, and #a.v(hold)# on, heedless of the kicking."
  - when: "a.body=green b.body=green !a.held"
    say:
      - >-
        #a.do(crash)# into #b.him#, tusk to tusk, and out of a great tangle of arms #a.v(get)# the
        better hold.
  - when: "a.body=human b.body=green !a.held"
    say:
      - >-
        #a.do(leap)# for one of #b.his# lower arms, and #a.v(twist)# it until the giant
        #one.v(dare)# not stir.

skirmish_two:
  - when: "!a.pov"
    say:
      - "#a.name# and #b.name#"
  - when: "a.pov"
    say:
      - "#b.name# and #a.name#"

subdued:
  - when: "!a.beast !b.beast"
    say:
      - motif: last_struggle hand_and_foot
        say:
          - >-
            #a.do(wear)# #b.him# down, never easing the hold, and #a.v(finish)# by tying #a.own#
            prisoner hand and foot.
      - motif: last_struggle
        say:
          - >-
            #a.do(hold)# #b.him# through one last, long, shuddering effort to get free, and, when it
            #one.v(be)# spent, #a.v(reach)# for a strap and #a.v(bind)# #a.own# captive.
      - >-
        #a.do(work)# a thong loose from #a.own# harness, one-handed, and #a.v(bind)# #b.his# wrists
        with three turns of it.
      - >-
        #a.do(get)# the better of #b.him# altogether, and #a.v(make)# the capture sure with a belt,
        drawn to the last hole.
      - >-
        #a.do(tie)# #b.him# up with great thoroughness. "You have done fighting for the present,"
        #a.he# #a.v(say)#.
      - >-
        #a.do(have)# to fight #b.him# for every turn of the strap, but in the end #a.v(get)# #a.own#
        prisoner bound.
      - when: "b.body=human b.people!=kaldane"
        say:
          - motif: last_knot
            say:
              - >-
                #a.do(squeeze)# the breath out of #b.him#, and #a.v(have)# the last knot tied while
                #a.own# prisoner #one.v(be)# still gasping for air.
      - >-
        #a.do(whip)# a harness strap round #b.him#, #a.v(snap)# the hook shut, and #a.v(have)# a
        prisoner.
      - motif: last_knot
        say:
          - >-
            #a.do(truss)# #b.him# up, heedless of the curses, and #a.v(draw)# the last knot tight.
      - when: "a.body=human"
        say:
          - >-
            #a.do(tie)# #b.his# wrists with a hunter's running knot, which only #one.v(tighten)#
            with pulling.
      - motif: last_struggle
        say:
          - >-
            #a.do(let)# the last of the fight leak out of #b.him#, like the ray from a holed tank,
            and #a.v(bind)# #a.own# prisoner fast.
      - motif: hand_and_foot
        say:
          - >-
            #a.do(call)# on #b.him# to yield, and, getting no civil answer, #a.v(truss)# #a.own#
            captive hand and foot.
      - motif: hand_and_foot
        say: >-
          #a.do(tie)# #b.his# wrists with a length of cord, and for safety the ankles too.
      - when: "b.body=human"
        say:
          - >-
            #a.do(force)# #b.him# down upon #ground#, and #a.v(use)# a knee to keep #a.own# prisoner
            there while the bonds #many.v(be)# tied.
      - >-
        #a.do(tighten)# #a.own# hold until #b.name# #b.v(can)# resist no longer, and #a.v(leave)#
        #b.him# a prisoner, securely tied.
      - motif: last_knot
        say:
          - >-
            #a.do(tie)# #b.his# arms, after a stiff dispute over each, and #a.v(give)# the last knot
            a wrench.
  - when: "!a.beast !b.beast a.pov"
    say:
      - motif: last_struggle
        say:
          - >-
            #a.do(smother)# the last of #b.names# struggles, and #a.v(make)# the bonds fast with
            fingers that #many.v(can)# hardly feel the leather.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(fight)# the strap with which #a.name# #a.v(be)# binding #b.him# for as long as there
        #one.v(be)# a finger's breadth of slack in it, and then #b.v(lie)# bound and helpless on
        #ground#.
  - when: "!a.beast b.body=green"
    say:
      - motif: every_strap
        say:
          - >-
            #a.do(need)# every strap that #a.he# #a.v(can)# spare for #b.his# four arms, but
            #a.v(get)# them all tied in the end.

grapple_lost:
  - when: "!a.beast !b.beast !b.held !b.holding"
    say:
      - when: "a.body=human b.body=human b.people!=kaldane"
        say:
          - >-
            #a.do(try)# to lay hands on #b.him#, #a.v(be)# butted hard for #a.own# pains, and
            #a.v(totter)# back half stunned.
      - when: "a.body=human b.body=human"
        say:
          - >-
            #a.do(come)# to grips with #b.him#, #a.v(take)# a knee in the wind, and #a.v(be)# left
            swaying and dazed.
  - when: "a.body=green b.body=human !b.held !b.holding"
    say:
      - >-
        #a.do(stoop)# to seize #b.him#, #a.v(meet)# a fist coming up between the tusks, and
        #a.v(straighten)# again half stunned.
  - when: "a.body=human b.body=green !b.held"
    say:
      - >-
        #a.do(try)# to lay hands on #b.him#, and #a.v(be)# cuffed half senseless by one of the
        giant's spare arms.

struggle_held:
  - >-
    #a.do(throw)# #a.own# weight this way and that, but #b.his# hold #one.v(be)# as
    tight at the end as at the beginning.
  - "#a.do(struggle)# in vain against #b.his# grip."

held_again:
  - >-
    #a.do(will)# not let #b.whom# stay free, and #a.v(fasten)# on again.
  - "#a.do(go)# after #b.whom# once more, and #a.v(get)# a fresh hold."
  - >-
    #b.names# liberty #one.v(be)# short, for #a.name# #a.v(close)# again and #a.v(take)# a new grip.
  - when: "!a.beast"
    say:
      - >-
        #a.do(have)# learned something from losing a hold, and #a.v(take)# more care over the next
        that #a.he# #a.v(put)# upon #b.whom#.
      - motif: main_strength
        say:
          - >-
            #a.name#, with all the work to do over, #a.v(get)# #b.whom# by main force into another
            hold.
