# Several turns with a beast told as one: bloodless, or with only b hurt.
lull:
  - when: "!a.beast b.beast"
    say:
      - motif: circling spin_on_heel
        say:
          - >-
            #b.do(go)# round and round, and #a.do(turn)# on one heel with the point always outward.
      - >-
        There #one.v(be)# a spell of starts and checks, in which #a.do(can)# never quite reach
        #b.him#, nor be reached.
      - >-
        #a.do(give)# ground by inches, and #b.do(follow)# by inches, and for a time no harm
        #one.v(be)# done.
  - when: "!a.beast b.beast b.attacks>=2 a.guards>=2"
    say:
      - motif: one_side_then_other
        say:
          - >-
            #b.do(try)# the left side and then the right, and each time #a.do(bring)# the sword
            across just soon enough.
  - when: "!a.beast b.beast b.attacks>=1 a.guards>=1"
    say:
      - >-
        #b.do(sidle)# and #b.v(threaten)#, and when a real attack #one.v(come)# #a.do(have)# the
        sword in the way.
  - when: "!a.beast b.beast a.attacks>=1 b.guards>=1"
    say:
      - motif: saw_a_chance
        say:
          - >-
            #a.do(watch)# for a chance and #a.v(strike)# at what #one.v(look)# like one, but
            #b.do(be)# too quick to be caught so.
  - when: "!a.beast b.beast span=long pace!=wary"
    say:
      - >-
        Rush #one.v(follow)# recoil until the sweat #one.v(run)# down into #a.his# grip, and neither
        steel nor #b.weapon# #one.v(can)# show anything for all that labour.
  - when: "!a.beast b.beast span=long"
    say:
      - motif: lesson_learned measure_distance
        say:
          - >-
            A long while #one.v(pass)# in which #b.do(learn)# exactly how far a sword #one.v(can)#
            reach, and #a.do(learn)# to keep a yard beyond the #b.weapon#.
  - when: "!a.beast b.body=banth b.attacks=0"
    say:
      - >-
        #b.do(pace)# to and fro just beyond #a.his# point, grumbling deep in the chest.
  - when: "!a.beast b.body=ape a.attacks=0"
    say:
      - >-
        #b.do(shuffle)# and #b.v(gibber)# and #b.v(slap)# #ground#, but #a.do(decline)# to be drawn.
  - when: "a.beast !b.beast"
    say:
      - motif: bare_side circling
        say:
          - >-
            #a.do(circle)# in search of a side on which there #one.v(be)# no sword, and #b.do(keep)#
            turning.
      - when: "b.attacks=0"
        say:
          - >-
            #a.do(edge)# nearer and #a.v(edge)# away again, while #b.do(be)# content to watch, and
            for a time no blood #one.v(be)# drawn.
  - when: "a.beast !b.beast a.attacks>=2 b.guards>=2"
    say:
      - >-
        More than once #a.do(start)# in, and as often #b.his# steel #one.v(be)# there.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.name# and #b.name# #many.v(circle)#, threatening much and doing no harm.
phase_press:
  - when: "a.beast !b.beast"
    say:
      - >-
        For a time #a.do(have)# all the advantage, and, keeping always clear of the sword,
        #wild_deed#.
      - motif: bare_side
        say:
          - >-
            #a.do(work)# round #b.him# until there #one.v(be)# a way past the sword, and then
            #wild_deed#.
      - motif: one_sword bare_side
        say:
          - >-
            One blade #one.v(cannot)# cover every side, and #a#, shifting about in search of the
            bare one, #wild_deed#.
  - when: "a.beast !b.beast pace=wary b.cuts=one"
    say:
      - >-
        #a.do(hold)# off for a while, watching #b.him#, and then with no warning at all #a.v(dart)#
        in and #wild_deed#.
      - motif: only_once
        say:
          - >-
            There #one.v(be)# much watching and little striking, but at last #a.do(get)# inside the
            sword and #wild_deed#.
  - when: "a.beast !b.beast b.attacks=0"
    say:
      - >-
        #b.do(can)# find no moment in which to strike, while #a#, with nothing to fear from the
        sword, #wild_deed#.
  - when: "a.beast !b.beast b.cuts=one b.move=stay"
    say:
      - motif: thought_of_flight
        say:
          - >-
            There #one.v(come)# a moment when #b.do(have)# room to run, and while #b.he# #b.v(be)#
            making up #b.own# mind to stay #a.do(close)# and #wild_deed#.
      - when: "place!=arena|jetan_field|deck"
        motif: thought_of_flight
        say:
          - >-
            #b.do(glance)# once toward the way of retreat, and though #b.he# #b.v(think)# better of
            going, #a.do(need)# no more than the glance, and #wild_deed#.
  - when: "a.beast !b.beast b.cuts=one b.move=feint"
    say:
      - motif: came_on no_school feint_ignored
        say:
          - >-
            After some manoeuvring #b.do(try)# a feint, as #b.he# would have against a fencer, and
            #a.do(come)# straight through the pretence and #wild_deed#.
      - >-
        #b.do(think)# to draw an attack with a false stroke, and #b.v(succeed)# only too well, for
        #a.do(spring)# at once and #wild_deed#.
  - when: "a.beast !b.beast b.cuts=one b.move=defend|parry"
    say:
      - when: "a.body!=ulsio"
        motif: burst_through
        say:
          - >-
            #b.do(trust)# to #b.own# guard, which #one.v(serve)# well enough until #a.do(burst)#
            through by main force and #wild_deed#.
      - >-
        #b.do(have)# the sword up and ready when the rush #one.v(come)#, but #a.do(get)# past in
        spite of that, and #wild_deed#.
  - when: "a.beast !b.beast b.cuts=one b.move=open"
    say:
      - >-
        In the course of the circling #b.do(lose)# #b.own# footing, and before #b.he# #b.v(can)#
        find it again #a.do(seize)# the chance and #wild_deed#.
  - when: "a.beast !b.beast a.attacks>=2 b.cuts=one"
    say:
      - >-
        #a.do(return)# to the attack again and again, and in one of these rushes #wild_deed#.
  - when: "a.beast !b.beast a.pressing b.cuts=two|many"
    say:
      - motif: bare_side
        say:
          - >-
            #a.do(come)# from a new quarter each time, drawing off before the sword #one.v(can)# be
            brought round, and in this way #wild_deed#.
      - motif: bare_side
        say:
          - >-
            Wherever #b.do(turn)# #b.own# point, #a.do(be)# somewhere else, and then suddenly much
            too near, and in this way #wild_deed#.
  - when: "a.beast !b.beast a.pressing pace!=wary"
    say:
      - when: "a.body!=ulsio"
        say:
          - >-
            #a.do(press)# in and in, hardly allowing #b.him# room to swing, and #wild_deed#.
      - when: "a.body!=ulsio"
        say:
          - >-
            Allowing no time for breath or thought, #a.do(hunt)# #b.him# backward over #ground# and
            #wild_deed#.
  - when: "a.body=banth !b.beast"
    say:
      - when: "a.state=fresh|marked"
        motif: cruel_play
        say:
          - >-
            #a.do(play)# with #b.him# after the manner of banths, herding and heading off, and in
            the course of the game #wild_deed#.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(have)# always one hand more than #b.do(can)# account for, and so #wild_deed#.
  - when: "!a.beast b.beast"
    say:
      - >-
        For a time skill #one.v(have)# the better of fury, and #a.do(go)# untouched while #a.he#
        #wild_deed#.
      - motif: circling
        say:
          - >-
            #a.do(work)# round and round #b.him#, never striking but in #a.own# own good time, and
            so #wild_deed#.
      - motif: slow_turn
        say:
          - >-
            #a.do(perceive)# that #b.do(need)# a moment to turn, and, building everything upon that
            moment, #wild_deed#.
  - when: "!a.beast b.beast b.cuts=one a.attacks=1"
    say:
      - when: "a.move!=flurry"
        say:
          - motif: saw_a_chance
            say:
              - >-
                #a.do(wait)# until #b.do(offer)# one clean chance, and then #wild_deed#.
      - when: "a.move!=flurry"
        say:
          - motif: only_once
            say:
              - >-
                For a time #a.do(be)# sparing of #a.own# blows; #a.he# #a.v(strike)# only once, but
                #a.v(choose)# the moment well, and #wild_deed#.
  - when: "!a.beast b.beast b.attacks=0"
    say:
      - motif: came_on circling
        say:
          - >-
            #b.do(circle)# and #b.v(threaten)# without ever quite coming on, and so #a.do(carry)#
            the fight to #b.him# and #wild_deed#.
  - when: "!a.beast b.beast b.attacks>=1 a.guards>=1 b.cuts=one"
    say:
      - motif: saw_a_chance
        say:
          - >-
            #b.do(try)# to get past the sword and #b.v(cannot)#, and #a#, who #a.v(be)# watching all
            the while for an opening, #wild_deed#.
  - when: "!a.beast b.beast b.attacks>=2"
    say:
      - >-
        #b.do(charge)# and #b.v(charge)# again, as furiously at the last as at the first, but
        #a.do(take)# no harm by it, and #wild_deed#.
  - when: "!a.beast b.beast b.cuts=one b.move=stay"
    say:
      - motif: half_minded
        say:
          - >-
            There #one.v(come)# a moment when #b.do(seem)# half minded to be off, and #a.do(step)#
            in before the doubt #one.v(be)# settled and #wild_deed#.
      - motif: half_minded
        say:
          - >-
            #b.do(swing)# away as if to quit the fight, and #b.v(be)# just swinging back when #a#
            #wild_deed#.
  - when: "!a.beast b.beast b.cuts=one b.move=feint"
    say:
      - motif: sham_rush
        say:
          - >-
            After some circling #b.do(try)# a sham rush, and #a#, instead of flinching, #a.v(step)#
            forward and #wild_deed#.
      - motif: lesson_learned false_start
        say:
          - >-
            #b.do(make)# a false start, but #a#, by luck or judgment, #a.v(take)# it for what it
            #one.v(be)#, and #wild_deed#.
  - when: "!a.beast b.beast b.cuts=one b.move=defend|parry"
    say:
      - motif: shrink_back long_step
        say:
          - >-
            #b.do(shrink)# from a sweep of the sword, but #a.do(follow)# with a long step and
            #wild_deed#.
  - when: "!a.beast b.beast b.cuts=one b.move=open"
    say:
      - >-
        #a.do(manoeuvre)# until #b.do(be)# caught off balance, and then #a.v(dart)# forward and
        #wild_deed#.
  - when: "!a.beast b.beast a.pressing b.cuts=two|many"
    say:
      - >-
        #a.do(take)# to striking and stepping away, so that #b.do(be)# always whirling toward a
        place just left, and by this method #a.he# #wild_deed#.
      - motif: slow_turn
        say:
          - >-
            #a.do(find)# that #b.do(be)# slow in wheeling to the left, and #a.v(keep)# working round
            that way, and so #wild_deed#.
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        #a.do(keep)# as far from #b.him# as a sword #one.v(will)# reach, too far for any serious
        work, and from there #wild_deed#.
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - when: "b.body!=ulsio b.cuts=one"
        say:
          - when: "b.zone=head"
            say: >-
              #a.do(work)# coolly in, an inch at a time, and from close under the #b.weapon#
              #wild_deed#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(harry)# #b.him# up and down, and #wild_deed#.
      - >-
        For a time the fight #one.v(go)# all one way, and #a# #wild_deed#.
