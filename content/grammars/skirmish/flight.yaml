# Running from the field, and the chase.
$when: "!mass"

ran:
  - "#a.do(turn)# and #a.v(run)#, and the fight #one.v(see)# no more of #a.him#."
  - >-
    Finding the way open, #a.name# #a.v(make)# off at the top of #a.own# speed.
  - when: "press"
    say:
      - "When next anyone #one.v(look)# for #a.him#, #a.do(be)# gone."
  - when: "!a.beast"
    say:
      - "#a.do(back)# off a few paces, #a.v(wheel)#, and #a.v(take)# to #a.own# heels."
      - >-
        #a.do(bolt)#, and the slap of running feet on #ground# #one.v(dwindle)# and #one.v(be)#
        lost.
      - "Head down, #a.do(run)# for safety."
      - "#a.do(edge)# away, and away, and all at once #a.v(be)# running."
      - "One look over the shoulder #one.v(be)# all the farewell that #a.do(take)#."
      - "Nobody #one.v(stop)# #a.him#, and in a few moments #a.do(be)# out of sight."
      - "#a.do(stumble)# in turning, #a.v(scramble)# up, and #a.v(flee)# the faster for it."
      - "#a.do(flee)#, and soon there #one.v(be)# only a glint of harness, small and going fast."
  - when: "!a.beast press"
    say:
      - "Without a word to anyone #a.do(quit)# the field."
      - "Choosing a moment when every eye #one.v(be)# elsewhere, #a.do(slip)# away."
  - when: "!a.beast a.pov"
    say:
      - >-
        #a.do(run)#, with the skin crawling between #a.own# shoulders, and nothing #one.v(overtake)#
        #a.him#.
  - when: "a.state=hurt|failing"
    say:
      - "Lurching and bleeding, #a.name# #a.v(make)# off while there #one.v(be)# still strength to do it."
  - when: "a.ours goal=escape"
    say:
      - >-
        This #one.v(be)# the chance that the whole fight #one.v(have)# been for, and #a.do(be)#
        through and away.
      - "#a.do(win)# clear, and #a.v(keep)# going."
  - when: "a.beast"
    say:
      - "#a.do(sheer)# off, hesitating once, and then #a.v(bolt)#."
      - "#a.do(have)# had enough of such prey, and #a.v(make)# away to look for easier."
  - when: "!a.beast goal!=escape"
    say:
      - >-
        #a.do(walk)# the first few steps, and then the fear #one.v(take)# hold, and the walk
        #one.v(become)# a run.
      - >-
        #a.do(have)# no more stomach for the quarrel, and #a.v(be)# away before anyone #one.v(can)#
        hinder it.

chase_caught:
  - >-
    #b.do(run)#, but #a.do(run)# faster, and there #one.v(be)# nothing for it but to turn and fight.
  - >-
    #b.do(make)# a run for it, but within fifty paces #b.v(be)# overhauled by #a.him#.
  - "#a.do(cut)# across the line of #b.his# flight and #a.v(be)# there first."
  - >-
    #b.do(turn)# to run, but #b.v(stumble)#, and #a.do(catch)# up.
  - when: "b.pov"
    say:
      - >-
        #b.do(run)#, hearing #a.him# closer at every stride, and at last #b.v(spin)# round rather
        than be taken from behind.
  - when: "a.beast"
    say:
      - >-
        Few things on Barsoom #many.v(can)# outrun #a.him#, and #b.do(be)# headed off almost at
        once.

chase_runs_on:
  - "#b.do(run)# and #a.do(follow)#, and the gap neither #one.v(widen)# nor #one.v(close)#."
  - "Stride for stride #a.do(hang)# on behind #b.him#."
  - "#b.do(swerve)#, and #a.do(swerve)# too, no nearer and no farther."
  - "Away over #ground# #b.do(go)#, and #a.do(race)# after, and neither #one.v(gain)# a foot."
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
        #b.do(run)# until there #one.v(be)# no sound of #a.him# behind, and for a long way after
        that.
  - when: "a.pov"
    say:
      - "#a.do(pull)# up, winded, and #a.v(watch)# #b.him# dwindle out of the fight."
