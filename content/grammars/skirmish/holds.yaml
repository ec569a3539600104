# Grappling, shoving, and weapons lost, recovered and reloaded.
$when: "!mass"

grapple_won:
  - when: "!a.held"
    say:
      - when: "a.body=human|green|ape|apt"
        say: >-
          #a.do(close)# with #b.whom# in one sudden bound, and #a.v(get)# a crushing grip.
  - when: "!a.beast"
    say:
      - >-
        #a.do(grapple)# with #b.him#, and after a short, grunting tussle #a.v(have)# #b.him# fast.
  - when: "!a.beast b.body=human !a.held"
    say:
      - "#a.do(close)# suddenly with #b.him#, #a.v(pin)# both arms, and #a.v(hold)# on."
  - when: "!a.beast !b.beast"
    say:
      - motif: by_harness
        say:
          - >-
            #a.do(take)# a turn of #b.his# harness round one fist, and #a.v(dig)# in #a.own# heels.
  - when: "!a.beast b.body=human b.pov"
    say:
      - motif: hug
        say:
          - >-
            #a.do(wrap)# #b.him# in arms that #many.v(tighten)# like cable.
  - when: "a.body=green !b.beast"
    say:
      - >-
        #a.do(pin)# #b.him# with two great green arms, and still #a.v(have)# arms to spare.
  - when: "!a.beast b.beast"
    say:
      - "#a.do(throw)# #a.himself# bodily on #b.him# and #a.v(get)# a hold behind the brute's head."
  - when: "a.beast"
    say:
      - >-
        #a.do(fasten)# upon #b.him# and #a.v(keep)# #a.own# grip by sheer brute strength.
  - when: "a.beast !b.beast a.body!=sith"
    say:
      - motif: by_harness
        say:
          - >-
            #a.do(catch)# #b.him# by the harness, and #a.v(hang)# on.
  - when: "a.body=ape|apt|plant_man"
    say:
      - >-
        #a.do(shoot)# out an arm, and the hand at the end of it #one.v(shut)# on #b.him# like a
        trap.
  - when: "a.body=ape|apt"
    say:
      - motif: hug
        say:
          - >-
            #a.do(drag)# #b.him# into a hug that #one.v(leave)# hardly room to breathe.
  - when: "a.body=banth|calot|thoat|sith b.body=human"
    say:
      - >-
        #a.do(bear)# down on #b.him#, and #a.v(get)# #a.own# victim wedged fast between two of
        #a.own# legs.

grapple_tied:
  - "#a.do(grapple)# with #b.him#, but #a.v(can)# get no hold that #one.v(will)# last."
  - when: "a.body=human b.body=human"
    say:
      - >-
        #skirmish_two# #many.v(strain)# together, body to body, and #many.v(come)# apart with
        nothing gained on either side.
      - >-
        #a.do(try)# to wrestle #b.him# down, but #a.v(meet)# a strength exactly equal to #a.own#
        own.
  - >-
    #a.do(brace)# #a.own# feet on #ground# and #a.v(heave)# at #b.him# with might and main, but to
    no purpose.
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(lay)# hands on #b.him#, but #a.v(can)# get no purchase."
  - "#a.do(try)# to overpower #b.him#, but #a.v(be)# shaken off."

grapple_lost:
  - "#a.do(try)# to overbear #b.him#, #a.v(get)# much the worst of it, and #a.v(be)# left reeling."
  - >-
    #a.do(make)# the mistake of matching strength with #b.him#, and #a.v(stagger)# back half
    stunned.
  - when: "b.body!=ulsio"
    say:
      - >-
        #a.do(hurl)# #a.himself# against #b.him#, #a.v(rebound)# as if from a wall, and #a.v(be)#
        some moments in shaking off the shock.
  - when: "!a.beast !b.beast a.body=human b.body=human"
    say:
      - >-
        #a.do(grab)# for #b.him#, #a.v(run)# on to an elbow, and #a.v(stand)# blinking, too
        dazed to fight.
  - when: "a.pov"
    say:
      - >-
        #a.do(throw)# #a.own# whole weight against #b.him#, and #a.v(get)# such a jolt that lights
        #many.v(burst)# behind #a.own# eyes.
  - when: "b.beast !a.beast"
    say:
      - when: "b.body!=sith"
        say:
          - >-
            #a.do(try)# to wrestle with #b.him#, and #a.v(be)# left dazed by one heave of the
            brute's shoulders.

struggle_freed:
  - "#a.do(give)# a tremendous heave and #a.v(burst)# #b.his# hold."
  - "#a.do(go)# limp, #a.v(give)# a sudden twist, and #a.v(be)# out of #b.his# grip."
  - motif: wrenches_free
    say:
      - >-
        #a.do(work)# loose inch by inch, and with one last wrench #a.v(be)# out of #b.his# hold
        altogether.
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(find)# one of #b.his# fingers, #a.v(bend)# it back until the rest #many.v(let)# go,
        and #a.v(be)# free.
  - when: "a.pov"
    say:
      - motif: wrenches_free
        say:
          - >-
            #a.do(feel)# #b.his# hold ease by a hair, and with one great wrench #a.v(tear)# free.
  - when: "a.beast"
    say:
      - "#a.do(thrash)# so furiously that #b.do(be)# shaken off."

struggle_held:
  - motif: hold_tightens
    say:
      - >-
        #a.do(heave)# against #b.his# hold, and it only #one.v(tighten)#.
  - "#a.do(writhe)# and #a.v(twist)#, but #a.v(cannot)# get away from #b.him#."
  - "#a.do(kick)# and #a.v(strain)#, but #a.v(cannot)# loosen #b.his# grip."
  - motif: hold_tightens
    say:
      - >-
        #a.do(come)# very near to breaking #b.his# hold, only to be clamped the tighter.
  - when: "a.pov"
    say:
      - >-
        #a.do(fight)# #b.his# grip until the blood #one.v(pound)# in #a.own# head, and #a.v(gain)#
        nothing.

rescue_freed:
  - >-
    #a.do(set)# upon #b.him# and #a.v(tear)# #c.whom# loose.
  - >-
    #a.do(put)# all #a.own# strength into breaking #b.his# grip, and #c.name# #c.v(tumble)# out of
    it, free.
  - "#a.do(wedge)# #a.himself# in and #a.v(break)# #b.his# hold on #c.whom#."
  - when: "!a.beast"
    say:
      - "#a.do(get)# a hand on #c.whom#, and with one great haul #a.v(break)# #b.names# hold."
  - when: "c.pov"
    say:
      - "#a.do(drag)# #b.whom# off, and suddenly #c.do(be)# free."

rescue_held:
  - "#a.do(drag)# at #b.him#, but #a.v(cannot)# free #c.whom#."
  - "#a.do(do)# all that #a.he# #a.v(can)# to free #c.whom#, but #b.name# #b.v(hold)# on."
  - "#a.do(try)# to pull #c.whom# out of #b.names# grip, and #a.v(fail)#."
  - "#a.do(throw)# #a.himself# on #b.him# to free #c.whom#, and #a.v(be)# shrugged off."
  - when: "c.pov"
    say:
      - >-
        #a.do(tug)# hard to free #c.whom#, but #b.names# grip #one.v(do)# not slacken in the least.

released:
  - when: "cause=choice"
    say:
      - >-
        #a.do(tire)# of the hold, and #a.v(let)# #b.him# go.
      - "#a.do(have)# other uses for #a.own# strength, and #a.v(loose)# #a.own# hold on #b.him#."
      - "#a.do(give)# up #a.own# hold on #b.him#, as being more trouble than it #one.v(be)# worth."
  - when: "cause=chance press"
    say:
      - when: "throng"
        say:
          - "In the turmoil #a.do(lose)# #a.own# hold on #b.him#."
      - >-
        #a.names# grip #one.v(be)# jolted loose in the scuffle, and #b.do(slip)# free.
  - when: "cause=chance"
    say:
      - >-
        #a.do(lose)# #a.own# hold on #b.whom# in the scuffle.

subdued:
  - when: "!a.beast !b.beast"
    say:
      - motif: last_struggle
        say:
          - >-
            #a.do(wear)# #b.him# down until the last struggle #one.v(have)# spent itself, and so
            #a.v(take)# a prisoner.
  - when: "!a.beast"
    say:
      - motif: last_struggle
        say:
          - >-
            #a.do(wear)# down the last of #b.his# struggles, and #a.v(leave)# the captive too well
            tied to stir.
  - when: "!a.beast !b.beast"
    say:
      - motif: last_struggle
        say:
          - >-
            #a.do(overpower)# #b.him# inch by inch, and, groping one-handed for a spare strap of
            harness, #a.v(whip)# it about the straining wrists and #a.v(haul)# upon the end until
            the leather #one.v(creak)# and the prisoner #one.v(give)# up the struggle.
      - >-
        #a.do(get)# a cord round #b.his# arms and another round the knees, and #a.v(draw)# both
        tight.
  - when: "!a.beast !b.beast b.pov"
    say:
      - >-
        #b.do(feel)# #a.his# strap bite into #b.own# wrists, and #b.v(know)# #b.himself# a prisoner.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(get)# a strap round #b.him#, and another, and #a.v(haul)# on both until the brute
        #one.v(lie)# trussed and helpless.
      - motif: last_struggle
        say:
          - >-
            #a.do(ride)# out the last of #b.his# plunging, and #a.v(lash)# the creature's limbs
            together, a pair at a time.
      - >-
        #a.do(slip)# a noose of harness leather over #b.his# head, and #a.v(choke)# the fight out of
        the beast without taking its life.
      - >-
        #a.do(feel)# that #b.do(be)# too blown to resist any longer, and #a.v(make)# the creature
        fast with a belt.
  - when: "a.beast"
    say:
      - >-
        #a.do(bear)# down on #b.him# until all struggling #one.v(cease)#, and the prey #one.v(lie)#
        worn out and helpless.
      - >-
        #a.do(keep)# #a.own# hold until #b.name# #b.v(hang)# limp in it, alive but too spent to
        fight again.

pushed:
  - when: "cause!=power"
    say:
      - motif: main_strength
        say:
          - >-
            #a.do(force)# #b.him# back by main strength, well out of reach.
  - when: "press cause!=power"
    say:
      - when: "!a.holding"
        say: >-
          #a.do(drive)# at #b.him# with all #a.own# weight, yard after yard across #ground#, and
          #a.v(leave)# #a.own# foe floundering in the open, clean out of the close fighting.
  - when: "cause=staff"
    say:
      - "#a.do(pole)# #b.him# out of reach with the end of #a.own# staff."
      - when: "!a.holding"
        say: >-
          #a.do(turn)# #a.own# staff crosswise and #a.v(run)# #b.him# backward out of the press.
      - "#a.do(send)# #b.him# tottering out of reach with a thrust of #a.own# staff."
  - when: "cause=shove"
    say:
      - when: "b.body=human"
        say:
          - "#a.do(drive)# #b.him# a dozen feet back with one heave of the shoulder."
      - "#a.do(send)# #b.him# skidding away over #ground# with one great shove."
  - when: "cause=throw press b.body=human"
    say:
      - "#a.do(sling)# #b.him# bodily out of the close fighting."
  - when: "cause=throw"
    say:
      - >-
        #a.do(throw)# #b.him# well clear with one heave.
  - when: "cause=power"
    say:
      - "#b.do(recoil)# from #a.his# power until the fight #one.v(be)# yards away."
      - >-
        #b.do(give)# back before #a.his# power, step after step, and #b.v(halt)# only when well out
        of reach.

disarmed:
  - when: "b.weapon!=whip"
    say:
      - "#a.his# lash #one.v(wrap)# itself round #b.his# #b.weapon# and #one.v(whisk)# it away."
  - >-
    #a.do(give)# a flick of the wrist, and the thong #one.v(send)# #b.his# #b.weapon# spinning over
    #ground#.
  - when: "b.weapon!=whip"
    say:
      - "#a.do(catch)# #b.his# #b.weapon# in a coil of the lash and #a.v(twitch)# it away."
      - "#a.do(snare)# #b.his# #b.weapon# with the lash, and one jerk #one.v(send)# it flying."
  - when: "b.weapon=whip"
    say:
      - >-
        The two lashes #many.v(tangle)# in the air, and #a.name#, pulling first, #a.v(leave)#
        #b.whom# empty-handed.
  - when: "b.pov"
    say:
      - "#a.do(pluck)# the #b.weapon# out of #b.his# hand with one curl of the thong."

rearmed:
  - "#a.do(dive)# for #a.own# lost weapon and #a.v(come)# up with it."
  - "#a.do(hook)# a foot under #a.own# fallen weapon and #a.v(flip)# it back into #a.own# hand."
  - "#a.do(grope)# about on #ground# for #a.own# lost weapon, and #a.v(be)# armed again."
  - "#a.do(snatch)# up #a.own# fallen weapon, none too soon."
  - when: "a.pov"
    say:
      - "#a.do(recover)# #a.own# lost weapon, and #a.v(feel)# whole again with it in hand."

shield_broken:
  - >-
    #a.do(drive)# the spike of #a.own# weapon through #b.his# shield, and with one wrench
    #a.v(split)# it.
  - "#a.do(hook)# the rim of #b.his# shield and #a.v(rip)# the thing to pieces."
  - "#a.do(knock)# #b.his# shield to flinders, leaving only the straps."
  - "#a.do(smash)# in #b.his# shield, and the wreck of it #one.v(drop)# to #ground#."
  - when: "b.pov"
    say:
      - >-
        #a.do(strike)# the shield from #b.his# arm in splinters, and the arm #one.v(go)# suddenly
        light.

reloaded:
  - "#a.do(reload)#, with fingers that #many.v(know)# the work by themselves."
  - "#a.do(crouch)# to reload, with one eye on the fight."
  - "#a.do(bend)# over #a.own# weapon and #a.v(make)# it ready for another shot."
  - when: "a.weapon=firearm"
    say:
      - "#a.do(reload)# #a.own# #a.weapon#, careful even now not to crack a casing."
      - "#a.do(snap)# the breech of #a.own# #a.weapon# shut on a fresh charge."
  - when: "a.weapon=crossbow"
    say:
      - >-
        #a.do(brace)# #a.own# #a.weapon# under one foot, #a.v(haul)# back the spring, and
        #a.v(seat)# another bolt.
      - "#a.do(wind)# up #a.own# #a.weapon#, whose ratchet #one.v(seem)# to have no end of teeth."
