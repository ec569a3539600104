# A fells b, told at more length or in very few words.
$when: "!mass"

melee_down:
  - >-
    #a.name# #a.v(strike)#, and #b.do(fall)#.
  - >-
    For a moment after #a.names# attack it #one.v(seem)# that no harm #one.v(have)# been done, for
    #b.do(remain)# upright and even #b.v(make)# some movement to reply; but the movement
    #one.v(lose)# its way, and the next instant there #one.v(be)# a body on #ground#.
  - >-
    #a.name# #a.v(try)# for the #b.part#, and #a.v(do)# not miss, and #b.name# #b.v(go)# down so
    suddenly that the sound of the fall #one.v(seem)# a part of the attack itself.
  - when: "!b.beast"
    say:
      - >-
        #b.do(be)# drawing breath to shout when #a.do(find)# the #b.part#, and the breath
        #one.v(go)# out again in a long sigh, and #one.v(take)# with it all the strength that
        #one.v(have)# been holding the body upright.
  - when: "!b.beast !b.held"
    say:
      - >-
        Wounded in the #b.part# by #a.him#, #b.do(go)# backward for three or four steps, arms wide,
        feeling for a support that #one.v(be)# not there, before falling full length on #ground#.
  - when: "means=sword"
    say:
      - "One thrust from #a.him#, and #b.do(be)# down."
      - "#a.do(lunge)#. #b.do(drop)#."
      - >-
        #a.do(have)# shown the same high cut twice, and twice drawn it back, so that when it
        #one.v(begin)# a third time #b.do(give)# it no great attention; and this time it
        #one.v(come)# all the way, and #one.v(leave)# its victim senseless on #ground#.
      - >-
        It #one.v(be)# an awkward stroke, delivered off the wrong foot and with a bent arm, and no
        master of fence in Helium #one.v(will)# own to teaching it; but #a.do(bring)# #b.him# down
        with it.
      - >-
        Sinking until #a.own# knuckles almost #many.v(brush)# #ground#, #a.name# #a.v(come)# up
        again with the whole spring of the thighs behind the point, and #b.do(be)# lifted a little
        by it, and then #b.v(fall)# all in a heap.
      - >-
        #a.do(take)# the #tool# in a shortened grip, there being no time to draw back the arm, and
        #a.v(drive)# it home with the weight of the body, and #b.do(sag)# against the hilt and
        #b.v(slip)# down.
      - >-
        The first cut #one.v(do)# no more than turn #b.him# half about; but it #one.v(be)# for that
        purpose that #a.do(have)# made it, and the second, coming back along the same road,
        #one.v(find)# the #b.part# and #one.v(bring)# the body down.
  - when: "means=sword !b.held"
    say:
      - >-
        #a.do(cut)# at the #b.part#, and so keen #one.v(be)# the edge that #b.do(seem)# not to know
        of it until, trying to take a step, #b.he# #b.v(pitch)# headlong.
      - >-
        Round and round over one small patch of #ground# #a.do(follow)# #b.him#, never hurrying and
        never letting the point stray from its line, until there #one.v(come)# a step a little
        shorter than the rest; then the arm #one.v(straighten)#, and #b.name# #b.v(fall)#.
      - >-
        #b.do(come)# in with a rush that #one.v(deserve)# better fortune, but #a.do(pivot)# on one
        heel, #a.v(let)# it go by, and #a.v(lay)# the attacker low with a cut delivered in passing.
      - >-
        #a.do(seem)# to stumble, and #b.do(leap)# to take advantage of it, and #b.v(learn)# too late
        how steady the point #one.v(have)# remained; it #one.v(enter)# the #b.part#, and the leap
        #one.v(end)# on #ground#.
  - when: "means=sword b.weapon=sword !b.held"
    say:
      - >-
        The two swords #many.v(lock)# at the guard and #many.v(stand)# trembling there, neither
        gaining a hair, until #a.do(give)# way all at once, and #b.do(plunge)# forward past the
        hilts and #b.v(be)# cut down from the side.
      - >-
        Blow after blow #a.do(rain)# upon #b.his# sword, with no attempt at concealment, beating it
        each time a little lower, until the wrist behind it #one.v(can)# lift it no more and the
        last blow #one.v(strike)# #b.him# down.
      - >-
        #b.do(parry)# a thrust that #one.v(have)# never been meant to arrive, and while the blade
        #one.v(be)# still travelling outward #a.do(dip)# under it and #a.v(deliver)# the true one,
        which #one.v(stretch)# its victim on #ground#.
  - when: "means=sword a.pov !a.beast"
    say:
      - >-
        #a.do(have)# no memory afterwards of choosing the stroke, but only of a hand's breadth of
        unguarded #b.part# that #one.v(seem)# to hang before #a.own# eyes for an age, and of the
        shock in the wrist, and of #b.him# going down.
      - >-
        All the long years on the practice floor #many.v(seem)# to have been spent for this one
        instant, and #a.do(feel)# the lunge go out straight and true from heel to point, and
        #a.v(see)# #b.him# fall before it.
  - when: "means=sword b.pov !b.beast"
    say:
      - >-
        #b.do(see)# #a.his# point coming, and #b.v(see)# quite clearly what #one.v(must)# be done
        about it, but the body #one.v(be)# a long way behind the thought; there #one.v(be)# a blow
        on the #b.part#, and then nothing but #ground#, very close.
  - when: "means=sword press fight!=war"
    say:
      - >-
        The fight #one.v(part)# for an instant, leaving a clear lane with #b.him# at the end of it,
        and #a.do(go)# down that lane in one long lunge and #a.v(have)# felled #a.own# enemy before
        the bodies #many.v(swing)# together again.
      - >-
        Jostled from behind in the very act of thrusting, #a.do(miss)# the mark intended and
        #a.v(find)# the #b.part# instead, and it #one.v(serve)# as well, for #b.do(go)# down and
        #b.v(be)# lost among the feet.
  - when: "means=sword b.beast !a.beast"
    say:
      - >-
        #a.do(wait)# until the creature #one.v(be)# almost within touch, and then #a.v(thrust)#
        with all #a.own# strength, and #b.do(come)# on up the blade almost to the hilt before the
        great limbs #many.v(slacken)# and #many.v(let)# the body down.
      - >-
        Again and again #a.do(hack)# at the same place, as if at a cable, until something
        #one.v(part)# beneath the hide and #b.do(crash)# over on one side.
  - when: "means=dagger"
    say:
      - >-
        #a.do(go)# in under everything, so close that no longer blade #one.v(can)# be used, and
        #a.v(strike)# twice with the dagger, and #b.do(slide)# down to #ground#.
      - >-
        The dagger #one.v(have)# been lying back along #a.his# wrist, where nobody #one.v(think)# to
        look for it; it #one.v(turn)# over, and #one.v(go)# into the #b.part#, and #b.do(fall)#.
      - >-
        With a quick, low, sidelong blow #a.do(plant)# the dagger in #b.his# #b.part#, and
        #a.v(have)# it out again before the body #one.v(drop)#.
      - "#a.do(stab)# once, and #b.do(go)# down."
  - when: "means=dagger b.held"
    say:
      - >-
        Held fast, #b.do(can)# only watch the dagger come, and #a.do(take)# time to place it; the
        struggles #many.v(cease)#, and the body #one.v(sink)# to #ground#.
      - >-
        #b.do(strain)# against the hold until the sinews #many.v(crack)#, but there #one.v(be)# no
        getting away from #a.his# dagger, and after it #one.v(have)# struck there #one.v(be)# only a
        limp weight to let fall.
      - >-
        #a.do(set)# the dagger against the pinioned body and #a.v(press)# it home, and #b.do(slump)#
        to #ground#.
  - when: "b.held means!=dagger"
    say:
      - >-
        Gripped as #b.name# #b.v(be)#, there #one.v(be)# no avoiding #a.his# attack, and the captive
        #one.v(sag)# in the hold and #one.v(slide)# through it to #ground#.
  - when: "means=firearm !b.beast"
    say:
      - >-
        #a.do(follow)# #b.him# along the sights for what #one.v(seem)# a great while, through one
        chance and another that #many.v(be)# not quite good enough, and when at last the #tool#
        #one.v(speak)# the mark #one.v(drop)# like an empty harness.
  - when: "means=firearm"
    say:
      - "#a.do(fire)# from the hip, and #b.do(go)# over backward."
      - >-
        The shot #one.v(be)# a hurried one, but #a.do(have)# been handling a #tool# since the shell,
        and the bullet #one.v(take)# #b.him# in the #b.part# and #one.v(lay)# the body flat on
        #ground#.
      - "Steadying the #tool# across one forearm, #a.do(shoot)# #b.him# down."
  - when: "means=natural"
    say:
      - >-
        #a.name# #a.v(strike)# but once, and #b.do(lie)# still.
  - when: "means=natural !b.held"
    say:
      - >-
        For an instant #b.do(hold)# #a.him# off at arm's length by main strength; but no arm
        #one.v(be)# made to bear such a weight for long, and it #one.v(bend)#, and the beast
        #one.v(bear)# its prey to #ground#.
      - >-
        #a.name# #a.v(come)# in low and terribly fast, and #b.do(be)# struck, overthrown and rolled
        along #ground# in a single movement, and #b.v(lie)# afterwards just as the beast
        #one.v(have)# let go.
  - when: "means=great"
    say:
      - >-
        #a.do(swing)# the #tool# so far back that the whole body #one.v(lie)# open, trusting to be
        first; and first it #one.v(be)#, by very little, and #b.do(be)# hurled down with the
        #b.part# laid bare.
      - >-
        No guard that #b.do(can)# make #one.v(be)# of any use against such a weight of metal, and
        #a.do(drive)# the #tool# through guard and all, and #a.v(stretch)# #a.own# enemy on
        #ground#.
  - when: "means=sword press fight!=war b.body!=green"
    say:
      - >-
        Over a stooping back #a.do(reach)# #b.him# with a long downward cut, and #a.v(see)# the head
        jerk and sink out of sight in the crush.
