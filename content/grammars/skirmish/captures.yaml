# Holds taken and prisoners made. A hold may last for rounds, so it leaves both on their feet; and a
# subduing may follow any hold, so it depends on no one grip.
$when: "!mass"

grapple_won:
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(seize)# #b.him# and #a.v(hold)# fast."
      - "#a.do(catch)# #b.him# off balance and #a.v(get)# a hold that #one.v(will)# not be shifted."
      - >-
        #a.do(get)# a hand through the back strap of #b.his# harness, #a.v(twist)# it tight, and
        #a.v(hang)# on.
      - >-
        #a.do(snatch)# at #b.him#, #a.v(tear)# away a handful of ornaments, and at the second
        attempt #a.v(get)# a solid hold.
      - "#a.do(trap)# #b.his# arm beneath #a.own# own, and #a.v(clamp)# it there."
      - >-
        #a.do(put)# on #b.him# the hold that jailers #many.v(use)#, thumb and wrist and elbow, in
        which every effort to escape #one.v(be)# its own punishment.
  - when: "!a.beast !b.beast !a.held"
    say:
      - >-
        #a.do(step)# inside #b.his# reach, where no weapon #one.v(be)# of much use, and #a.v(take)#
        a wrestler's hold.
      - >-
        #a.do(spring)# on #b.him# from the side and #a.v(cling)# there, through a furious plunging
        and stamping that #one.v(loosen)# nothing.
  - when: "!a.beast b.body=human !a.held"
    say:
      - "#a.do(pinion)# #b.him# from behind."
      - >-
        #a.do(catch)# #b.him# by the wrist, #a.v(force)# it up between the shoulder blades, and
        #a.v(hold)# it there.
      - >-
        #a.do(get)# a forearm across #b.his# throat from behind, and #a.v(keep)# the strain on.
      - >-
        #a.do(throw)# up one hand as if to strike, and with the other #a.v(take)# #b.him# by the
        throat and #a.v(hold)# on.
      - >-
        #a.do(hook)# an arm through both of #b.his# elbows and #a.v(drag)# them back, in a hold that
        #one.v(allow)# neither striking nor pulling away.
      - >-
        #a.do(catch)# a trailing strap, and with one jerk #a.v(have)# an arm locked round #b.his#
        neck.
  - when: "a.body=human b.body=human !a.held !b.held !b.holding"
    say:
      - >-
        Breast to breast #skirmish_two# #many.v(sway)# and #many.v(stamp)#, feeling for the better
        grip, until #a.do(find)# it and #a.v(hold)# fast.
      - >-
        #a.do(wade)# in and #a.v(wrap)# #b.him# in a hug that #one.v(make)# the harness creak.
      - >-
        #a.do(drive)# head down into #b.his# middle and #a.v(lock)# #a.own# hands behind, too close
        to be struck and too tight to be shaken off.
  - when: "!a.beast !b.beast mutual"
    say:
      - >-
        #b.do(be)# intent on #b.own# own attack, and quite unready when #a.do(reach)# in and
        #a.v(seize)# #b.him#.
  - when: "!a.beast b.body=human a.pov"
    say:
      - >-
        #a.do(get)# #a.own# arms round #b.him#, and #a.v(find)# it like embracing a young thoat; but
        #a.own# fingers #many.v(meet)# and #many.v(knot)#, and the hold #one.v(be)# good.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(feel)# a hand clamp on #b.own# wrist, and the next instant #b.v(be)# bent double in
        #a.his# grip, with nothing to look at but #ground#.
  - when: "a.body=green b.body=human"
    say:
      - >-
        #a.do(reach)# down from #a.own# great height and #a.v(take)# #b.him# by the harness, in a
        grip like a mooring clamp.
  - when: "a.body=human b.body=green !a.held"
    say:
      - >-
        #a.do(swarm)# up #b.his# back, four arms being too many to pin, and #a.v(get)# a strangling
        hold on the great neck.
  - when: "!a.beast b.beast !a.held"
    say:
      - >-
        #a.do(fling)# #a.own# arms about #b.him#, and #a.v(be)# dragged a dozen feet over #ground#
        before the brute #one.v(come)# to a stand, held fast.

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
      - "#a.do(wear)# #b.him# down, never easing the hold, and #a.v(tie)# #b.him# securely."
      - >-
        #b.do(make)# one last, long, shuddering effort to get free, and when that #one.v(fail)#
        #a.do(reach)# for a strap and #a.v(bind)# #b.him#.
      - >-
        #a.do(work)# a thong loose from #a.own# harness, without once letting go, and #a.v(pass)# it
        three times round #b.his# wrists.
      - >-
        #a.do(force)# #b.him# to submit, and #a.v(make)# a belt serve for bonds.
      - >-
        "Be still, and you will not be hurt," #a.do(say)#; and #b.name#, who #b.v(have)# little
        choice, #b.v(be)# tied.
      - >-
        #b.do(contest)# every turn of #a.his# strap, but in the end #b.v(be)# bound and helpless.
      - >-
        #a.do(keep)# up the pressure until #b.his# breath #one.v(give)# out, and by the time that it
        #one.v(have)# come back the knots #many.v(be)# tied.
      - >-
        #a.do(whip)# a harness strap round #b.him#, #a.v(snap)# the hook shut, and #a.v(have)# a
        prisoner.
      - >-
        #a.do(truss)# #b.him# up, heedless of the curses, and #a.v(turn)# away.
      - >-
        #a.do(tie)# #b.his# wrists with the mooring knot that aviators #many.v(use)#, which only
        #one.v(tighten)# with pulling.
      - >-
        The fight #one.v(go)# out of #b.him# by degrees, like the ray from a holed tank, and
        #a.do(have)# only to hold on and tie the knots.
      - >-
        "Have you had enough?" #a.do(ask)#. #b.do(give)# no answer, but #b.v(cease)# to struggle,
        and #b.v(be)# bound.
      - >-
        #a.do(make)# #b.his# wrists fast with a length of cord, and for safety the ankles too.
      - >-
        #b.do(strain)# against #a.his# hold to the very end, but #b.v(be)# overpowered and tied.
      - >-
        #a.do(finish)# what the hold #one.v(have)# begun, and #a.v(tie)# #b.him# up.
      - >-
        #a.do(secure)# #b.his# arms, after a long dispute over each, and #a.v(give)# the last knot a
        wrench.
  - when: "!a.beast !b.beast a.pov"
    say:
      - >-
        #a.do(hold)# on until #b.names# struggles #many.v(stop)#, and #a.v(make)# the bonds fast
        with fingers that #many.v(can)# hardly feel the leather.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(fight)# the strap for as long as there #one.v(be)# a finger's breadth of slack in it,
        but #a.do(take)# up the slack, and #a.v(leave)# #b.him# bound on #ground#.

grapple_lost:
  - when: "!a.beast !b.beast !b.held !b.holding"
    say:
      - >-
        #a.do(try)# to lay hands on #b.him#, #a.v(be)# butted hard for #a.own# pains, and
        #a.v(totter)# back half stunned.
      - >-
        #b.do(let)# #a.him# come to grips, and then #b.v(bring)# an elbow round with a force that
        #one.v(leave)# #a.him# swaying and dazed.

struggle_held:
  - >-
    #a.do(throw)# #a.own# weight this way and that, but #b.his# hold #one.v(be)# as
    tight at the end as at the beginning.
  - "#a.do(struggle)# in vain against #b.his# grip."
