# Running from the field, and the chase.
$when: "!mass"

ran:
  - when: fight!=war
    say:
      - when: "a.body!=sith"
        say:
          - >-
            #a.do(turn)# and #a.v(run)#, and #a.v(be)# seen no more.
      - "#a.do(abandon)# the fight, and #a.v(make)# off at full speed."
      - when: "press !a.beast goal!=escape !alone"
        say:
          - "#a.do(leave)# the others to fight it out, and #a.v(flee)#."
      - when: "!a.beast"
        say:
          - motif: jingling
            say:
              - >-
                #a.do(back)# off a few paces, feeling for #ground# behind with one foot and then the
                other, and as soon as there #one.v(be)# room to turn in safety #a.v(wheel)# and
                #a.v(take)# to #a.own# heels, with every buckle of #a.own# harness jingling.
          - "#a.do(bolt)# across #ground#, and #a.v(do)# not come back."
          - "#a.do(spring)# clear and #a.v(run)# for safety."
          - when: "goal!=escape"
            say:
              - "#a.do(edge)# away from the fight, #a.v(turn)#, and #a.v(flee)#."
              - motif: backward_look
                say:
                  - >-
                    #a.do(throw)# one hunted look over #a.own# shoulder, and #a.v(run)# for #a.own#
                    life.
          - "#a.do(make)# a sudden dash, and #a.v(get)# clean away."
          - when: "goal!=escape"
            say:
              - "#a.do(turn)# to fly, #a.v(stumble)#, #a.v(scramble)# up, and #a.v(be)# gone."
          - motif: jingling
            say:
              - >-
                #a.do(flee)#, #a.own# harness jingling at every stride.
      - when: "!a.beast press"
        say:
          - when: "goal!=escape !alone"
            say:
              - "#a.do(quit)# the field at a run, without a word to anyone."
          - when: "throng"
            say:
              - "#a.do(slip)# away under cover of the general fighting, and #a.v(do)# not return."
      - when: "!a.beast a.pov"
        say:
          - >-
            #a.do(run)#, with the skin crawling between #a.own# shoulders at every stride, and
            #a.v(get)# safe away.
      - when: "a.ours goal=escape"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(see)# the chance that #a.he# #a.v(have)# been waiting for, and #a.v(be)#
                through and away.
          - "#a.do(win)# clear of the enemy, and #a.v(make)# good #a.own# escape."
          - motif: way_out
            say:
              - >-
                #a.do(find)# the road to safety open for an instant, and #a.v(take)# it at a run.
          - "#a.do(dodge)# past the last of the enemy, and #a.v(be)# away."
      - when: "a.beast"
        say:
          - "#a.do(sheer)# off, #a.v(hesitate)#, and #a.v(bolt)#."
          - motif: backward_look appetite
            say:
              - >-
                #a.do(lose)# all appetite for the fight, and #a.v(make)# off with many a backward
                look.
          - "#a.do(back)# away, glaring, and then #a.v(whirl)# about and #a.v(be)# gone."
      - when: "!a.beast goal!=escape"
        say:
          - >-
            #a.do(leave)# the fight at a walk, but after a few steps fear #one.v(take)# hold, and
            the walk #one.v(become)# a run.
          - >-
            #a.do(want)# no more of the quarrel, and #a.v(run)# from it as fast as #a.own# legs
            #many.v(will)# go.

chase_caught:
  - "#b.do(take)# to flight, but #b.v(be)# run down by #a.him#, and #b.v(have)# to turn and fight."
  - "#a.do(overhaul)# #b.him# in the act of running away, and #a.v(force)# a fight."
  - "#a.do(cut)# across the line of #b.his# flight, and #a.v(bar)# the way."
  - "#b.do(try)# to run, but #b.v(stumble)#, and #a.do(catch)# up."
  - when: "b.pov"
    say:
      - >-
        #b.do(run)#, hearing #a.him# closer at every stride, and #b.v(spin)# round rather than be
        taken from behind.
  - when: "a.beast !b.beast"
    say:
      - "#b.do(try)# to run, but #b.v(cannot)# outstrip #a.him#, and #b.v(have)# to turn at bay."

chase_runs_on:
  - "#b.do(run)# and #a.do(follow)#, and the gap neither #one.v(widen)# nor #one.v(close)#."
  - "#b.do(try)# to get away, but #a.do(hang)# on behind, stride for stride."
  - "#b.do(swerve)# in #b.own# flight, but #b.v(cannot)# get clear of #a.him#."
  - "#b.do(flee)# across #ground# with #a.whom# racing after, and neither #one.v(gain)# a foot."
  - when: "a.pov"
    say:
      - "#a.do(give)# chase to #b.him#, but #a.v(cannot)# shorten the distance."

chase_escaped:
  - "#b.do(run)# for it, #b.v(prove)# too swift for #a.him#, and #b.v(be)# soon gone."
  - "#b.do(take)# flight with such speed as to leave #a.him# far behind."
  - "#b.do(run)#, #b.v(double)#, and #b.v(double)# again, and so #b.v(escape)# from #a.him#."
  - "#b.do(flee)# with #a.him# close behind, but #b.v(draw)# ahead, and #b.v(get)# clean away."
  - when: "b.pov"
    say:
      - >-
        #b.do(run)# until there #one.v(be)# no sound of #a.him# behind, and for a long way after
        that.
  - when: "a.pov"
    say:
      - "#a.do(go)# after #b.him#, but #a.v(have)# to pull up, winded, and let the fugitive escape."

ran_hurt:
  - when: "fight!=war !a.beast"
    say:
      - >-
        #a.do(make)# off, wounded and lurching, while #a.he# still #a.v(have)# the strength to do
        it.
      - motif: bled_enough stumbling_run
        say:
          - >-
            #a.do(have)# bled enough for one quarrel, and #a.v(leave)# it at a stumbling run.
      - >-
        #a.do(be)# badly hurt by now, and, judging that the next blow #one.v(will)# be the last,
        #a.v(do)# not stay for it, but #a.v(flee)#.
      - >-
        Too sorely wounded to be of more use, #a.do(stagger)# out of the fight, and #a.v(be)# gone.
      - >-
        #a.do(turn)# and #a.v(flee)#, leaving a line of dark drops across #ground#.
  - when: "a.beast"
    say:
      - motif: appetite
        say:
          - >-
            #a.do(have)# been hurt past all appetite, and #a.v(make)# off, bleeding as #a.he#
            #a.v(go)#.
      - when: "place!=arena"
        say:
          - >-
            #a.do(drag)# #a.himself# out of the fight, and #a.v(go)# away to find some quiet place
            for #a.own# wounds.
      - motif: turns_and_bolts
        say:
          - >-
            Pain #one.v(get)# the better of rage, and #a.do(turn)# and #a.v(bolt)#.
  - when: "fight=war !a.beast"
    say:
      - >-
        #a.do(try)# once more to come on guard, but #a.v(be)# too badly hurt to carry on the duel,
        and #a.v(stagger)# away from it and off the field, bent almost double and stumbling over the
        litter of the battle at every few steps.
      - >-
        #a.do(have)# lost too much blood to the other champion to risk losing more, and #a.v(quit)#
        the duel at a stumbling run.
      - >-
        The duel of the champions #one.v(have)# cost #a.whom# dear, and now #a.he# #a.v(choose)#
        life before honour, and #a.v(flee)#, bleeding.
      - >-
        #a.name#, cruelly cut about in the duel between the armies, #a.v(spring)# back out of reach
        and #a.v(abandon)# the field.
  - when: "style=spare"
    say:
      - >-
        #a.do(be)# badly hurt, and #a.v(run)#.
      - >-
        #a.do(have)# bled enough. #a.do(run)#.

driven_off:
  - when: "!a.beast"
    say:
      - motif: bled_enough
        say:
          - >-
            #a.name#, who #a.v(have)# lost a good deal of blood to #b.whom#, #a.v(decide)# to keep
            the rest, and #a.v(flee)#.
      - motif: stumbling_run
        say:
          - >-
            #a.name#, who #a.v(have)# already been roughly handled by #b.whom#, #a.v(want)# no more
            from anybody, and #a.v(make)# off at a stumbling run.
      - >-
        #a.name#, badly hurt by #b.whom#, #a.v(turn)# and #a.v(flee)#, leaving a line of dark drops
        across #ground#.
      - >-
        #a.do(have)# by now had more from #b.whom# than #a.he# #a.v(can)# stomach, and #a.v(take)#
        to #a.own# heels.
  - when: "a.beast"
    say:
      - motif: appetite
        say:
          - >-
            #a.name#, sorely hurt by this time, #a.v(lose)# all appetite for the fight, and
            #a.v(make)# off, bleeding as #a.he# #a.v(go)#.
      - motif: turns_and_bolts
        say:
          - >-
            #b.name# #b.v(have)# by now hurt #a.whom# more than the brute #one.v(can)# bear, and
            #a.he# #a.v(turn)# and #a.v(bolt)#.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(have)# had enough of #b.whom#, and #a.v(run)#, bleeding.
