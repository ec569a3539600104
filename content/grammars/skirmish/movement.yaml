# Going into the press and out of it, charging, running and chasing.
$when: "!mass"

entered:
  - "#a.do(plunge)# into the thick of it."
  - "With a rush #a.do(cross)# the last few yards and #a.v(be)# swallowed by the fight."
  - "The press #one.v(open)# for a moment, and #a.do(be)# in it before it #one.v(can)# close."
  - when: "!a.beast"
    say:
      - "Hitching #a.own# harness straight, #a.do(walk)# into the fight."
      - "#a.do(have)# stood outside long enough, and #a.v(go)# in shoulder first."
      - >-
        "Make room!" #a.do(cry)#, and #a.v(make)# it.
  - when: "!a.beast a.weapon=sword"
    say:
      - "Point foremost, #a.do(run)# in where the fighting #one.v(be)# hottest."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(take)# one full breath, the last that #one.v(be)# likely to come easily, and #a.v(go)#
        in.
  - when: "a.state=hurt|failing"
    say:
      - "For all #a.own# wounds, #a.do(drag)# #a.himself# into the press."
  - when: "a.beast"
    say:
      - "#a.do(come)# bounding into the fight, and it #one.v(bulge)# to receive #a.him#."
      - "The smell of the struggle #one.v(draw)# #a.him# headlong into the middle of it."

left:
  - "#a.do(break)# out of the press into open ground."
  - "Step by step #a.do(back)# away until nothing #one.v(be)# within reach."
  - "A chance #one.v(offer)#, and #a.do(slip)# through it and clear of the close fighting."
  - when: "!a.beast"
    say:
      - "Ducking and twisting, #a.do(work)# #a.himself# loose from the fray."
      - "#a.do(give)# ground, and #a.v(keep)# on giving it until there #one.v(be)# room to breathe."
  - when: "!a.beast a.weapon=firearm|crossbow|bow"
    say:
      - "This #one.v(be)# no range for #a.weapon#.a, and #a.do(scramble)# out to find a better."
  - when: "!a.beast a.pov"
    say:
      - "#a.do(get)# clear, and the air outside the fight #one.v(seem)# wonderfully cool."
  - when: "a.state=hurt|failing"
    say:
      - "Leaving a spotted trail on #ground#, #a.do(stumble)# out of the close fighting."
  - when: "a.beast"
    say:
      - "#a.do(spring)# away from the struggle and #a.v(circle)# at its edge."
      - "With a shake of the whole body #a.do(draw)# off out of reach."

closed:
  - "#a.do(cross)# the open ground and #a.v(come)# to close quarters with #b.him#."
  - "The distance between #a.him# and #b.him# #one.v(dwindle)# to nothing."
  - "#a.do(make)# straight for #b.him#, and there #one.v(be)# no more standing off."
  - "In a few swift strides #a.do(be)# upon #b.him#, looking for an opening."
  - when: "!a.beast"
    say:
      - "Keeping low, #a.do(run)# in until #b.do(be)# within reach."
      - "#a.do(come)# on at a walk, unhurried, and #a.v(stop)# a pace from #b.him#."
  - when: "b.weapon=firearm|crossbow|bow"
    say:
      - "#a.do(race)# to get inside the range of #b.his# #b.weapon#, and #a.v(get)# there."
  - when: "b.pov"
    say:
      - "#b.do(watch)# #a.him# grow larger, and then there #one.v(be)# no ground left between."
  - when: "a.beast"
    say:
      - "Belly low, #a.do(flow)# over #ground# and #a.v(rise)# up before #b.him#."

joined:
  - >-
    What #one.v(have)# been a fight apart #one.v(draw)# in a third, and #a.name# and #b.name#
    #many.v(be)# in a general scrimmage again.
  - >-
    There #one.v(be)# no keeping a quarrel private here; another #one.v(come)# into it, and the
    press #one.v(close)# round #a.him# and #b.him#.
  - "Two #many.v(become)# three, and #a.do(find)# #a.himself# facing #b.him# in the common fray."
  - >-
    The fight on the fringe #one.v(swell)# and #one.v(run)# into the rest, carrying #a.him# and
    #b.him# with it.
  - >-
    With a third in it, the affair between #a.him# and #b.him# #one.v(be)# single combat no longer.

charged:
  - "#a.do(burst)# out of the press and #a.v(go)# for #b.him#."
  - >-
    #b.do(have)# stood clear so far, but now #a.do(tear)# loose from the fight and #a.v(come)#
    straight that way.
  - "Turning #a.own# back on nearer enemies, #a.do(make)# a dash at #b.him#."
  - "Out of the ruck #a.do(come)# at full speed, with eyes for nobody but #b.him#."
  - when: "!a.beast"
    say:
      - "#a.do(mark)# #b.him# across the open ground, #a.v(shoulder)# free, and #a.v(charge)#."
  - when: "!a.beast !b.beast"
    say:
      - >-
        "You there!" #a.do(shout)#, and #a.v(leave)# the press to bring the fight to #b.him#.
  - when: "b.weapon=firearm|crossbow|bow"
    say:
      - >-
        That #b.weapon# #one.v(have)# to be silenced, and #a.do(quit)# the press and #a.v(run)# at
        #b.him#.
  - when: "b.pov"
    say:
      - >-
        #b.do(see)# a shape detach itself from the struggle, and then #a.do(be)# coming, very fast.
  - when: "a.pov !a.beast"
    say:
      - >-
        It #one.v(gall)# #a.him# to see #b.him# standing out of harm's way, and #a.do(set)# off at a
        run to mend that.
  - when: "a.beast"
    say:
      - >-
        #a.his# head #one.v(swing)# toward #b.him#, and in the next instant the whole beast
        #one.v(have)# left the press and #one.v(be)# coming.

ran:
  - "#a.do(turn)# and #a.v(run)#, and the fight #one.v(see)# no more of #a.him#."
  - "When next anyone #one.v(look)# for #a.him#, #a.do(be)# gone."
  - "The way #one.v(lie)# open, and #a.do(take)# it at the top of #a.own# speed."
  - when: "!a.beast"
    say:
      - "#a.do(back)# off a few paces, #a.v(wheel)#, and #a.v(take)# to #a.own# heels."
      - "Without a word to anyone #a.do(quit)# the field."
      - "The slap of #a.his# feet on #ground# #one.v(dwindle)# and #one.v(be)# lost."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(run)#, with the skin crawling between #a.own# shoulders, and nothing #one.v(overtake)#
        #a.him#.
  - when: "a.state=hurt|failing"
    say:
      - "Lurching and bleeding, #a.do(make)# off while there #one.v(be)# still strength to do it."
  - when: "a.ours goal=escape"
    say:
      - >-
        This #one.v(be)# the chance that the whole fight #one.v(have)# been for, and #a.do(be)#
        through and away.
      - "#a.do(win)# clear, and #a.v(keep)# going."
  - when: "a.beast"
    say:
      - "#a.do(slink)# off, looking back once, and then #a.v(bolt)#."
      - "#a.do(have)# had enough of such prey, and #a.v(make)# away in great bounds."

chase_caught:
  - >-
    #b.do(run)#, but #a.do(run)# faster, and there #one.v(be)# nothing for it but to turn and fight.
  - "Within fifty paces #a.do(have)# overhauled #b.him#."
  - "#a.do(cut)# across the line of #b.his# flight and #a.v(be)# there first."
  - "A stumble #one.v(cost)# #b.him# the start, and #a.do(come)# up."
  - when: "b.pov"
    say:
      - >-
        #b.do(run)#, hearing #a.him# closer at every stride, and at last #b.v(spin)# round rather
        than be taken from behind.
  - when: "a.beast"
    say:
      - "It #one.v(be)# a poor plan to run from #a.him#, and #b.do(be)# headed off almost at once."

chase_runs_on:
  - "#b.do(run)# and #a.do(follow)#, and the gap neither #one.v(widen)# nor #one.v(close)#."
  - "Stride for stride #a.do(hang)# on behind #b.him#."
  - "#b.do(swerve)#, and #a.do(swerve)# too, no nearer and no farther."
  - "Away over #ground# #b.do(go)#, with #a.him# after, and neither #one.v(gain)# a foot."
  - when: "a.pov"
    say:
      - "#a.do(keep)# #b.his# flying back in view, but #a.v(cannot)# bring it any closer."

chase_escaped:
  - "#a.do(give)# chase, but #b.do(have)# the better legs and #b.v(be)# soon gone."
  - "Fear #one.v(lend)# #b.him# such speed that #a.do(be)# left standing."
  - "#b.do(double)#, and #b.v(double)# again, and #a.do(lose)# the trail."
  - "For a little way #a.do(keep)# up; then #b.do(draw)# ahead, and #b.v(get)# clean away."
  - when: "b.pov"
    say:
      - >-
        #b.do(run)# until there #one.v(be)# no sound of #a.him# behind, and then #b.v(run)# some
        more.
  - when: "a.pov"
    say:
      - "#a.do(pull)# up, winded, and #a.v(watch)# #b.him# dwindle out of the fight."

worked:
  - when: "cause=partly"
    say:
      - "With #a.own# back to the fighting, #a.do(get)# a little more of the work done."
      - "#a.do(bend)# to the task and #a.v(let)# the noise take care of itself."
      - "The work #one.v(creep)# forward under #a.his# hands."
      - >-
        "A little longer," #a.do(call)#, without looking up from the work.
  - when: "cause=partly a.pov"
    say:
      - >-
        Every nerve #one.v(beg)# #a.him# to look round, but #a.do(keep)# #a.own# eyes on the task,
        and it #one.v(yield)# a little.
  - when: "cause=done"
    say:
      - "#a.do(give)# one last effort, and the task #one.v(be)# finished."
      - >-
        "Done!" #a.do(cry)#, straightening from the work.
  - when: "cause=done a.pov"
    say:
      - >-
        The last of the work #one.v(go)# so easily that #a.do(stare)# at it a moment before
        understanding that there #one.v(be)# no more.
