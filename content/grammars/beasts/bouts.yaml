# Several turns in which a beast and its foe were both hurt. In a bout, a is the beast.
phase_trade:
  - when: "a.beast"
    say:
      - >-
        #wild_bout#
  - when: "!a.beast b.beast"
    say:
      - >-
        #wild_bout.swap#
wild_bout:
  - when: "!b.beast traded a.cuts=one b.cuts=one"
    say:
      - motif: two_blows_as_one
        say:
          - >-
            After some manoeuvring #a.do(close)# and #wild_deed#, in the very instant that #b#
            #wild_deed.swap#.
      - motif: caught_in_reach saw_a_chance
        say:
          - >-
            #b.do(see)# an opening and #wild_deed.swap#, but #b.v(be)# still at full stretch when
            #wild_same# #wild_deed#.
      - motif: cannot_strike_unhurt two_blows_as_one
        say:
          - >-
            #b.do(go)# in and #wild_deed.swap#, but #b.v(have)# to pay for it, since in the same
            instant #wild_same# #wild_deed#.
      - >-
        There #one.v(come)# a single furious collision, in which #b# #wild_deed.swap# and
        #wild_same# #wild_deed#.
  - when: "!b.beast traded a.cuts=one b.cuts=one a.attacks=1 b.attacks=1"
    say:
      - >-
        For a space it #one.v(be)# all threat and watchfulness. Then the distance #one.v(close)#
        with a rush, and #a# #wild_deed# while #b# #wild_deed.swap#.
  - when: "!b.beast a.first a.cuts=one"
    say:
      - motif: only_angrier
        say:
          - >-
            #b.do(pick)# #b.own# moment and #wild_deed.swap#, but #wild_same# #a.v(be)# only the
            angrier for that, and before long #wild_deed#.
      - >-
        #b# #wild_deed.swap#, and #b.v(have)# some hope of keeping the fight at that distance; but
        #wild_same# #a.v(find)# a way inside the point, and #wild_deed#.
      - >-
        #b.do(make)# the most of a moment's advantage, and #wild_deed.swap#; but #wild_same#
        #a.v(bide)# #a.own# time, and #wild_deed#.
  - when: "!b.beast a.first a.cuts=one a.hurt=solid|grave"
    say:
      - motif: would_fell_another only_angrier
        say:
          - >-
            #b# #wild_deed.swap#, which would have made a reasoning enemy think twice; but
            #wild_same# #a.v(have)# no such habit, and #a.v(return)# to the attack and #wild_deed#.
  - when: "!b.beast b.first b.cuts=one"
    say:
      - when: "stage=early"
        say:
          - >-
            #a# #wild_deed# before the sword #one.v(can)# be got to work, but #b.do(keep)# #b.own#
            head, and presently #wild_deed.swap#.
      - motif: lesson_learned
        say:
          - >-
            #a.do(get)# past the point and #wild_deed#; but #b.do(take)# the lesson to heart,
            #b.v(watch)# for #b.own# own chance, and #wild_deed.swap#.
      - motif: lesson_learned
        say:
          - >-
            #a.do(have)# the luck for a time, and #wild_deed#; then #b.do(find)# the range and
            #wild_deed.swap#.
  - when: "!b.beast b.last b.cuts=one"
    say:
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_deed.swap#, but in the end #b.v(stay)# too long within reach, and #wild_same#
            #wild_deed#.
  - when: "!b.beast a.last a.cuts=one"
    say:
      - >-
        #a# #wild_deed#, and #a.v(go)# unpunished until #b.do(slip)# round to one side and
        #wild_deed.swap#.
  - when: "!b.beast b.first a.last"
    say:
      - >-
        #a.do(attack)# with a suddenness that there #one.v(be)# no providing against, and
        #wild_deed#; but #b.do(give)# no ground for that, and #wild_deed.swap#.
  - when: "!b.beast a.first b.last"
    say:
      - when: "!blood"
        say: >-
          #b.do(begin)# well, and #wild_deed.swap#; but #wild_same# #a.v(will)# not be kept off, and
          #wild_deed#.
  - when: "!b.beast a.cuts=one b.cuts=two|many"
    say:
      - motif: only_once
        say:
          - >-
            In the struggle that #one.v(follow)#, #b.do(get)# through only once, when #b.he#
            #wild_deed.swap#, whereas #wild_same# #wild_deed#.
  - when: "!b.beast a.cuts=one b.cuts=two|many a.hurt=light"
    say: >-
      #b# #wild_deed.swap#, but that #one.v(be)# all #b.he# #b.v(have)# to show for a bad stretch of
      the fight, in which #wild_same# #wild_deed#.
  - when: "!b.beast b.cuts=one a.cuts=two|many"
    say:
      - motif: only_once
        say:
          - >-
            In the rough work that #one.v(follow)#, #a.do(get)# through only once, and #wild_deed#,
            while #b# #wild_deed.swap#.
      - motif: cannot_strike_unhurt
        say:
          - >-
            #b# #wild_deed.swap#, but such work #one.v(cannot)# be done from a distance, and in the
            course of it #wild_same# #wild_deed#.
  - when: "!b.beast a.cuts=two|many b.cuts=two|many !a.first"
    say:
      - motif: blow_for_blow
        say:
          - >-
            The blows #many.v(go)# both ways until warrior and beast #many.v(be)# alike spattered,
            for #a# #wild_deed#, and #b# for #b.own# part #wild_deed.swap#.
  - when: "!b.beast a.cuts=two|many b.cuts=two|many !b.first"
    say:
      - motif: across_the_ground
        say:
          - >-
            Now skill #one.v(have)# the advantage and now mere strength, and the fight #one.v(go)#
            lurching from side to side over #ground#. #b# #wild_deed.swap#; but #wild_same#
            #a.v(have)# an answer for that, and #wild_deed#.
  - when: "!b.beast a.cuts!=one pace!=wary !b.first"
    say:
      - motif: across_the_ground
        say:
          - >-
            The struggle #one.v(whirl)# away across #ground#, too tangled for any eye to follow, and
            somewhere in the thick of it #b# #wild_deed.swap#, while #wild_same# #wild_deed#.
  - when: "!b.beast pace=wild !a.first"
    say:
      - motif: no_school science_thrown
        say:
          - >-
            It #one.v(be)# rough work, with no more of fencing in it than there #one.v(be)# in a
            fall down a ramp. #a# #wild_deed#, while #b# #wild_deed.swap#.
  - when: "!b.beast pace=wild !b.first"
    say:
      - motif: blow_for_blow
        say:
          - >-
            The fight #one.v(become)# a plain matter of blow for blow, in which #b#
            #wild_deed.swap#, while #wild_same# #wild_deed#.
  - when: "!b.beast pace=wary !a.first"
    say:
      - motif: circling
        say:
          - >-
            There #one.v(be)# more circling than striking, but both sides #many.v(suffer)# in spite
            of that, for #a# #wild_deed#, and #b# #wild_deed.swap#.
  - when: "!b.beast pace=wary span=long !b.first"
    say:
      - >-
        There #many.v(be)# long spells in which nothing #one.v(move)# but the eyes, and short ones
        between in which #b# #wild_deed.swap#, while #wild_same# #wild_deed#.
  - when: "!b.beast a.pressing a.attacks>=3"
    say:
      - motif: storm_simile
        say:
          - when: "span=short"
            say: >-
              #a.do(press)# the attack with a fury that #one.v(allow)# no breathing space, and
              #wild_deed#; but #b.do(give)# no ground, and #wild_deed.swap#.
  - when: "!b.beast b.pressing"
    say:
      - motif: cannot_strike_unhurt caught_in_reach
        say:
          - >-
            #b.do(force)# the fighting, and #wild_deed.swap#; but so much boldness #one.v(mean)#
            staying within reach, and #wild_same# #wild_deed#.
  - when: "!b.beast a.hurt=light b.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        Little harm #one.v(be)# done for a time on either side, since #b# only #wild_deed.swap#, and
        #wild_same# only #wild_deed#.
  - when: "!b.beast a.hurt=light b.hurt=solid|grave a.cuts=one"
    say:
      - >-
        #b# #wild_deed.swap#, but #b.v(have)# the worse of the bargain, for #wild_same# #wild_deed#.
  - when: "!b.beast b.hurt=light a.hurt=solid|grave b.cuts=one"
    say:
      - >-
        #a# #wild_deed#, but #b.do(give)# better than #b.he# #b.v(get)#, and #wild_deed.swap#.
  - when: "!b.beast !a.first"
    say:
      - motif: across_the_ground
        say:
          - >-
            To and fro over #ground# the struggle #one.v(go)#, and in the course of it #a#
            #wild_deed#, while #b# #wild_deed.swap#.
  - when: "!b.beast !b.first"
    say:
      - when: "a.attacks>=2 a.cuts=one"
        motif: cannot_strike_unhurt
        say:
          - >-
            #b.do(wait)# for the instant between one rush and the next, and then #b.v(dart)# in and
            #wild_deed.swap#, though at such close quarters #wild_same# #wild_deed#.
  - when: "b.beast"
    say:
      - >-
        #a.name# and #b.name# #many.v(tumble)# over and over, parting only to close again. #a#
        #wild_deed#, and #b# #wild_deed.swap#.
      - >-
        In the scuffling #a# #wild_deed#, while #b# #wild_deed.swap#.
  - when: "!b.beast b.first"
    say:
      - when: "b.cuts=one"
        say:
          - motif: lesson_learned
            say:
              - >-
                For a while #b.do(be)# hard put to it, and #a# #wild_deed#; but by degrees #b.he#
                #b.v(learn)# the trick of those attacks, and #wild_deed.swap#.
  - when: "!b.beast a.first"
    say:
      - when: "a.cuts=one"
        say:
          - motif: lesson_learned
            say:
              - >-
                For a while the sword #one.v(have)# the better of it, and #b# #wild_deed.swap#; but
                #a.name# #a.v(be)# quick to learn the reach of the steel, and #wild_deed#.
  - when: "!b.beast !b.first"
    say:
      - >-
        For a while neither side #one.v(go)# scatheless, since #b# #wild_deed.swap#, and #wild_same#
        #wild_deed#.
      - motif: undeterred
        say: >-
          For a time neither #one.v(can)# master the other. #b# #wild_deed.swap#, and #wild_same#,
          nothing daunted, #wild_deed#.
