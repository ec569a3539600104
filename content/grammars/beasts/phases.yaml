# Several turns with a beast told as one.
# All that b suffered in the phase, as a noun phrase. Unless b.cuts=one, it must end its sentence.
wild_hurts:
  - when: "b.cuts=one b.hurt=light"
    say:
      - >-
        a graze on the #b.part#
      - >-
        a scratch on the #b.part#
      - >-
        a trifling wound in the #b.part#
  - when: "b.cuts=one b.hurt=solid"
    say:
      - >-
        an ugly wound in the #b.part#
      - >-
        a gash in the #b.part#
      - >-
        a painful wound in the #b.part#
  - when: "b.cuts=one b.hurt=grave"
    say:
      - >-
        a terrible wound in the #b.part#
      - >-
        a deep and dangerous wound in the #b.part#
      - >-
        a fearful gash in the #b.part#
  - when: "b.cuts=two b.hurt=light"
    say:
      - >-
        two scratches, one of them on the #b.part#
      - >-
        a couple of grazes, the longer on the #b.part#
  - when: "b.cuts=two b.hurt=solid"
    say:
      - >-
        two wounds, the worse in the #b.part#
      - >-
        two wounds, one of them an ugly gash in the #b.part#
  - when: "b.cuts=two b.hurt=grave"
    say:
      - >-
        two wounds, of which one, in the #b.part#, #one.v(be)# very deep
      - >-
        two hurts, the worse a fearful wound in the #b.part#
  - when: "b.cuts=many b.hurt=light"
    say:
      - >-
        several scratches, the longest on the #b.part#
      - >-
        a crop of small scratches, the worst on the #b.part#
  - when: "b.cuts=many b.hurt=solid"
    say:
      - >-
        several wounds, the worst in the #b.part#
      - >-
        a gashed #b.part# and other hurts besides
  - when: "b.cuts=many b.hurt=grave"
    say:
      - >-
        wound upon wound, the worst a dreadful one in the #b.part#
      - >-
        several hurts, among them a terrible wound in the #b.part#
# The same as a clause.
wild_toll:
  - >-
    #b.do(take)# #wild_hurts#
  - >-
    #b.do(come)# away with #wild_hurts#
  - >-
    #a.do(give)# #b.him# #wild_hurts#
  - >-
    #a.do(leave)# #b.him# with #wild_hurts#
# What both suffered, as two sentences less the final stop, in the order in which they were hurt.
wild_tolls:
  - when: "b.first"
    say:
      - >-
        #b.do(take)# #wild_hurts#. #a.do(come)# away with #wild_hurts.swap#
      - >-
        #a.do(give)# #b.him# #wild_hurts#. #a.own# own share #one.v(be)# #wild_hurts.swap#
  - when: "b.first b.cuts=one"
    say:
      - >-
        #a.do(leave)# #b.him# with #wild_hurts#, but not without taking #wild_hurts.swap#
  - when: "!b.first"
    say:
      - >-
        #a.do(take)# #wild_hurts.swap#. #b.do(come)# away with #wild_hurts#
      - >-
        #b.do(give)# #a.him# #wild_hurts.swap#. #b.own# own share #one.v(be)# #wild_hurts#
  - when: "!b.first a.cuts=one"
    say:
      - >-
        #b.do(leave)# #a.him# with #wild_hurts.swap#, but not without taking #wild_hurts#
lull:
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(go)# round and round, and #a.do(turn)# on one heel with the point always outward.
      - >-
        #b.do(try)# the left side and then the right, and each time #a.do(bring)# the sword across
        just soon enough.
      - >-
        A spell of starts and checks #one.v(follow)#, in which #a.do(can)# never quite reach
        #b.him#, nor be reached.
      - >-
        #a.do(give)# ground by inches, and #b.do(follow)# by inches, and no harm #one.v(be)# done.
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        Rush #one.v(follow)# recoil until the sweat #one.v(run)# down into #a.his# grip, and neither
        steel nor #b.weapon# #one.v(can)# show anything for all that labour.
      - >-
        A long while #one.v(pass)# in which #b.do(learn)# exactly how far the sword #one.v(can)#
        reach, and #a.do(learn)# as much of #b.own# #b.weapon#.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(pace)# to and fro just beyond #a.his# point, grumbling deep in the chest.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(shuffle)# and #b.v(gibber)# and #b.v(slap)# #ground#, but #a.do(decline)# to be drawn.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(circle)# in search of a side on which there #one.v(be)# no sword, and #b.do(keep)#
        turning.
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
        #a.do(have)# the better of what #one.v(follow)#, and #b.do(come)# out of it with
        #wild_hurts#.
      - >-
        #a.do(press)# in and in, never allowing #b.him# room for a stroke, and #a.v(leave)# #b.him#
        with #wild_hurts#.
  - when: "a.beast !b.beast b.cuts=one b.hurt=light"
    say:
      - >-
        #a.do(get)# past the steel only once in the next few rushes, and #a.v(leave)# no more than a
        graze on #b.his# #b.part#.
  - when: "a.beast !b.beast b.cuts=one b.hurt=solid|grave"
    say:
      - >-
        For a time #b.do(keep)# #a.him# off; then #b.he# #b.v(be)# late by a hair, and #b.v(take)#
        #wild_hurts#.
  - when: "a.beast !b.beast b.cuts=two"
    say:
      - >-
        Twice #a.do(come)# in past the point and #a.v(get)# away untouched, leaving #b.him# with
        #wild_hurts#.
  - when: "a.beast !b.beast b.cuts=many"
    say:
      - >-
        #a.do(come)# from a new quarter at every rush and #a.v(draw)# off before the sword
        #one.v(can)# be brought round, and in this way #a.v(give)# #b.him# #wild_hurts#.
  - when: "a.beast !b.beast b.hurt=grave"
    say:
      - >-
        #b.do(try)# everything that #b.he# #b.v(know)# without once touching #a.him#, and
        #b.v(take)# #wild_hurts#.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(play)# with #b.him# as banths #many.v(do)#, herding and heading off, and in the course
        of the game #a.v(give)# #b.him# #wild_hurts#.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        #a.do(have)# always one hand more than #b.do(can)# account for. #wild_toll#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(take)# to stepping out of the line of each rush and striking from the side, and in
        this way #a.v(give)# #b.him# #wild_hurts#.
      - >-
        For a time skill #one.v(have)# the better of fury. #a.do(take)# no harm, and #a.v(give)#
        #b.him# #wild_hurts#.
  - when: "!a.beast b.beast b.cuts=one b.hurt!=light"
    say:
      - >-
        #a.do(wait)# for one clean chance, and when the chance #one.v(come)# #a.v(deal)# #b.him#
        #wild_hurts#.
  - when: "!a.beast b.beast b.cuts=two"
    say:
      - >-
        Twice #b.do(come)# within reach of #a.his# sword, and twice the steel #one.v(go)# home, once
        in #b.own# #b.part#.
  - when: "!a.beast b.beast b.cuts=many"
    say:
      - >-
        #a.do(strike)# and #a.v(step)# away, again and again, and #b.do(whirl)# always toward the
        place that the sword #one.v(have)# just left, taking #wild_hurts#.
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        #a.do(harass)# #b.him# from a safe distance, but #a.v(can)# inflict nothing worse than
        #wild_hurts#.
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - >-
        #a.do(work)# coolly in, an inch at a time, until #a.he# #a.v(be)# close enough to deal
        #b.him# #wild_hurts#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(harry)# #b.him# up and down, inflicting #wild_hurts#.
      - >-
        For a time the fight #one.v(go)# all #a.names# way. #wild_toll#.
phase_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        The fight #one.v(become)# a plain matter of blow for blow. #wild_tolls#.
      - >-
        To and fro over #ground# the struggle #one.v(go)#, with less of fencing in it every moment.
        #wild_tolls#.
  - when: "a.beast !b.beast a.first a.cuts=one"
    say:
      - >-
        #b.do(give)# #a.him# #wild_hurts.swap#, but #b.v(stay)# too long within reach, and
        #b.v(take)# #wild_hurts#.
  - when: "a.beast !b.beast b.first b.cuts=one"
    say:
      - >-
        #b.do(take)# #wild_hurts# before #b.he# #b.v(can)# get the sword to work, and #b.v(repay)#
        #a.him# with #wild_hurts.swap#.
  - when: "a.beast !b.beast b.hurt=solid|grave a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        #b.do(manage)# to scratch #a.his# #a.part#, but #b.v(have)# the worse of the exchange, and
        #b.v(come)# away with #wild_hurts#.
  - when: "a.beast !b.beast b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    say:
      - >-
        #b.do(nick)# #a.his# #a.part# in the scuffling that #one.v(follow)#, and #b.v(have)# #b.own#
        own #b.part# scraped.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.do(make)# rush after rush, and #a.do(meet)# them with the sword. #wild_tolls#.
      - >-
        The work that #one.v(follow)# #one.v(be)# close and blind, with no room for a proper guard.
        #wild_tolls#.
  - when: "!a.beast b.beast a.cuts=one"
    say:
      - >-
        #a.do(take)# #wild_hurts.swap# in getting near enough to give #b.him# #wild_hurts#.
  - when: "!a.beast b.beast a.first a.cuts=one b.hurt=solid|grave"
    say:
      - >-
        #a.do(take)# #wild_hurts.swap#, but #a.v(keep)# #a.own# head, and before long #a.v(have)#
        dealt #b.him# #wild_hurts#.
  - when: "!a.beast b.beast b.first b.cuts=one"
    say:
      - >-
        #a.do(give)# #b.him# #wild_hurts#, but #a.v(do)# not get off free, and #a.v(come)# away with
        #wild_hurts.swap#.
  - when: "!a.beast b.beast b.hurt=light a.hurt=light"
    say:
      - >-
        The next exchanges #many.v(be)# more furious than deadly. #wild_tolls#.
  - when: "a.beast b.beast"
    say:
      - >-
        Over and over #a.name# and #b.name# #many.v(tumble)#, parting only to close again.
        #wild_tolls#.
      - >-
        #a.name# and #b.name# #many.v(tear)# at each other by turns. #wild_tolls#.
