# Holds taken and prisoners made.
$when: "!mass"

grapple_won:
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(seize)# #b.him# and #a.v(hold)# fast."
      - >-
        #a.do(let)# a blow go by, #a.v(step)# in behind it, and #a.v(have)# #b.him# round the body
        before the arm #one.v(can)# be drawn back for another.
      - >-
        #a.do(hook)# a heel behind #b.his# knee, and after a fall and a furious rolling over
        #ground# #a.v(come)# out uppermost, with a hold that #one.v(will)# not be shifted.
      - >-
        Every harness on Barsoom #one.v(have)# a strap across the back that #one.v(will)# bear the
        wearer's weight, and #a.do(get)# a hand through #b.his#, and #a.v(twist)# it until the
        captive #one.v(can)# scarcely breathe.
      - >-
        #a.do(spring)# on #b.him# from the side, pinning the weapon arm, and #a.v(cling)# there
        through a furious plunging and stamping that #one.v(loosen)# nothing.
      - >-
        The first snatch #one.v(get)# only a handful of ornaments, which #many.v(tear)# away; but
        #a.do(follow)# it with the whole body, and this time #b.do(be)# caught and held.
      - "#a.do(trap)# #b.his# arm beneath #a.own# own, and #a.v(clamp)# it there."
      - "#a.do(pinion)# #b.him# from behind."
      - >-
        There #one.v(be)# a hold taught in the pits of the great cities, for bringing out prisoners
        who #many.v(do)# not wish to come, and #a.do(put)# it on #b.him#, thumb and wrist and elbow,
        so that every effort to escape #one.v(be)# its own punishment.
  - when: "!a.beast !b.beast b.body!=green"
    say:
      - >-
        Catching #b.his# wrist as it #one.v(rise)#, #a.do(turn)# beneath it and #a.v(force)# it up
        between the shoulders, until the captive #one.v(must)# either stand still or hear the bone
        go.
      - >-
        With a forearm across the throat and a knee in the small of the back, #a.do(bend)# #b.him#
        like a bow and #a.v(keep)# the strain on.
      - >-
        #a.do(throw)# up one hand as if to strike, and while #b.his# eyes #many.v(follow)# it the
        other #one.v(shoot)# out and #one.v(fasten)# on the throat, and there it #one.v(stay)#.
      - >-
        Going down on one knee, #a.do(gather)# both of #b.his# legs in a single armful and
        #a.v(heave)#, and #a.v(be)# astride the fallen body before it #one.v(can)# roll away.
      - >-
        #b.do(try)# to spring back, but #a.do(have)# set a foot on a trailing strap, and in the
        instant so gained #a.v(get)# one arm round the neck and #a.v(lock)# it with another.
  - when: "!a.beast !b.beast b.body!=green a.body!=green"
    say:
      - >-
        Breast to breast #skirmish_two# #many.v(sway)# and #many.v(stamp)#, each feeling for the
        better grip, until #a.do(find)# it, low down about the waist, and #a.v(hoist)# the captive
        clear of #ground#.
      - >-
        Taking a buffet on the head as the price of it, #a.do(wade)# in and #a.v(wrap)# #b.him# in a
        hug that #one.v(make)# the harness creak.
  - when: "!a.beast !b.beast a.body!=green"
    say:
      - >-
        Head down, #a.do(drive)# into #b.his# middle and #a.v(lock)# #a.own# hands behind, and
        though blows #many.v(fall)# on the bowed back they #many.v(be)# too cramped to loosen the
        grip.
  - when: "!a.beast !b.beast b.weapon!=fists"
    say:
      - >-
        #b.do(have)# been expecting steel, and #b.v(be)# quite unready for the empty hand with which
        #a.do(reach)# in and #a.v(take)# a wrestler's hold.
  - when: "!a.beast !b.beast a.pov"
    say:
      - >-
        #a.do(get)# #a.own# arms round #b.him#, and #a.v(find)# it like embracing a young thoat, all
        sinew and fury; but the fingers #many.v(meet)# and #many.v(knot)#, and the hold #one.v(be)#
        good.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        Something #one.v(clamp)# on #b.his# wrist, and the world #one.v(swing)# half round, and then
        #b.do(be)# bent double in #a.his# grip with nothing to look at but #ground#.
  - when: "a.body=green b.body=human"
    say:
      - >-
        #a.do(reach)# down from #a.own# great height, #a.v(take)# #b.him# by the harness with the
        lower pair of hands, and #a.v(hold)# the captive kicking clear of #ground#.
  - when: "a.body=human b.body=green"
    say:
      - >-
        Four arms #many.v(be)# too many to hold, so #a.do(swarm)# up the giant's back instead, and
        #a.v(get)# a strangling grip that none of #b.his# hands #one.v(can)# break.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(take)# two fistfuls of #b.his# hide and #a.v(hang)# on, and #a.v(be)# dragged a dozen
        feet over #ground# before the brute #one.v(come)# to a stand, held fast.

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
      - "#a.do(bind)# #b.him# hand and foot."
      - >-
        #b.do(make)# one last effort, a long, silent, shuddering heave that #one.v(bring)# out the
        veins on the brow, and when that too #one.v(fail)# #a.do(feel)# the body slacken, and
        #a.v(reach)# for a strap.
      - >-
        With one hand and #a.own# teeth #a.name# #a.v(work)# a thong loose from the harness, never
        easing the hold, and #a.v(pass)# it three times round #b.his# wrists.
      - >-
        #a.do(press)# #b.him# flat on #ground# and #a.v(lash)# the elbows together with the
        prisoner's own belt.
      - >-
        "Be still, and you will keep your arm," #a.do(say)#; and #b.do(be)# still, and #b.v(be)#
        tied.
      - >-
        It #one.v(be)# slow work, for #b.do(contest)# every turn of the leather and twice #b.v(get)#
        a hand free, but in the end #a.do(sit)# back from a prisoner who #one.v(can)# move nothing
        but the eyes.
      - >-
        #a.do(keep)# up the pressure until #b.his# breath #one.v(give)# out, and by the time that it
        #one.v(have)# come back the knots #many.v(be)# tied.
      - >-
        The snap-hook of a boarding strap #one.v(click)# shut behind #b.names# back, and #a.name# #a.v(have)#
        a prisoner.
      - >-
        #a.do(truss)# #b.him#, heedless of the curses, and #a.v(roll)# the prisoner aside.
      - >-
        #a.do(wrench)# #b.his# arms back, #a.v(cross)# the wrists, and #a.v(tie)# them with the knot
        that the fliers #many.v(use)# for mooring, which only #one.v(tighten)# with pulling.
      - >-
        The fight #one.v(go)# out of #b.him# by degrees, like the ray from a holed tank, and
        #a.do(have)# only to hold on until it #one.v(be)# all gone and then tie what #one.v(be)#
        left.
      - >-
        "Have you had enough?" #a.do(ask)#. There #one.v(be)# no answer, but neither #one.v(be)#
        there any more resistance, and #b.do(be)# bound.
      - >-
        #a.do(strip)# the cloak-cord from #b.his# own shoulders and #a.v(make)# the wrists fast with
        it, and then, for safety, the ankles.
      - >-
        Cursing steadily by Issus and every ancestor, #b.do(be)# forced down under #a.his# knee and
        tied there.
      - >-
        #a.do(tie)# #b.him# up.
      - >-
        One arm #one.v(be)# secured, and then after a long dispute the other, and #a.do(give)# the
        knot a final wrench and #a.v(leave)# #b.him# to lie and glare.
  - when: "!a.beast !b.beast a.pov"
    say:
      - >-
        #a.name# #a.v(be)# nearly spent by the time that #b.names# struggles #many.v(stop)#, and
        #a.v(make)# the bonds fast with fingers that #many.v(can)# hardly feel the leather.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(fight)# the strap for as long as there #one.v(be)# a finger's breadth of slack in it,
        but #a.do(take)# up the slack, and after that there #one.v(be)# nothing to do but lie on
        #ground# and listen.

grapple_lost:
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(reach)# for a hold, but #b.do(stoop)# under it and #b.v(come)# up head first, and the
        would-be captor #one.v(totter)# back with swimming eyes.
      - >-
        #b.do(let)# #a.him# take the grip, and then #b.v(turn)# suddenly inside it and #b.v(bring)#
        an elbow round, and the grappler #one.v(be)# left swaying, half stunned.

struggle_held:
  - >-
    #a.do(throw)# #a.own# weight to one side and then to the other, but #b.do(go)# with it each
    time, and the hold #one.v(be)# as tight at the end as at the beginning.
  - "#a.do(struggle)# in vain against #b.his# grip."
