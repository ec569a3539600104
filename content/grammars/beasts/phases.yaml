# Several turns with a beast told as one.
lull:
  - when: "!a.beast b.beast"
    say:
      - >-
        Round and round #b.do(go)#, and #a.do(turn)# on one heel to keep the point between.
      - >-
        #b.do(try)# the left side and then the right, and each time #a.do(be)# just soon enough to
        make it not worth while.
      - >-
        A spell of starts and checks #one.v(follow)#, in which #b.name# #b.v(be)# never quite within
        reach, and #a.do(save)# #a.own# arm.
      - >-
        #a.do(give)# ground by inches, and #b.do(take)# it by inches, and no harm #one.v(be)# done.
  - when: "!a.beast b.beast span=long"
    say:
      - >-
        So it #one.v(go)# on, rush and recoil, until there #one.v(be)# a wide ring scuffed on
        #ground# and the sweat #one.v(run)# down into #a.his# grip, and still neither steel nor
        #b.weapon# #one.v(have)# anything to show for it.
      - >-
        A long while #one.v(pass)# in which #b.do(learn)# how far the sword #one.v(can)# reach, and
        #a.do(learn)# the same of #b.him#.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        #b.do(pace)# to and fro just beyond the point, grumbling deep in the chest.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #b.do(shuffle)# and #b.v(gibber)# and #b.v(slap)# #ground#, and #a.do(decline)# to be drawn.
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(prowl)# about the sword, looking for the side on which it #one.v(be)# not, and
        #b.do(keep)# turning.
      - >-
        Several times #a.do(start)# in, and as often the steel #one.v(be)# there.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.name# and #b.name# #many.v(circle)#, threatening much and doing nothing.
phase_press:
  - when: "a.beast !b.beast"
    say:
      - >-
        #a.do(have)# the better of what #one.v(follow)#, and #b.do(come)# out of it hurt in the
        #b.part#.
      - >-
        Back and back #b.do(be)# driven, with no leisure to use the sword except as a fence, and
        #b.own# #b.part# #one.v(pay)# for it.
  - when: "a.beast !b.beast b.cuts=one b.hurt=light"
    say:
      - >-
        Of all #a.his# rushes only one #one.v(get)# by the steel, and that #one.v(leave)# no more
        than a graze on #b.his# #b.part#.
  - when: "a.beast !b.beast b.cuts=one b.hurt=solid|grave"
    say:
      - >-
        #b.do(keep)# #a.him# off, and off again, and then #b.v(be)# late by a hair, and #b.v(have)#
        a mangled #b.part# to show for it.
  - when: "a.beast !b.beast b.cuts=two"
    say:
      - >-
        Twice #a.do(come)# in past the point and #a.v(get)# away untouched, and of the two hurts it
        #one.v(be)# #b.his# #b.part# that #b.do(favour)#.
  - when: "a.beast !b.beast b.cuts=many"
    say:
      - >-
        #a.do(begin)# to take #b.him# apart piecemeal, darting in from a new quarter each time and
        gone before the sword #one.v(can)# come round, until there #many.v(be)# hurts all over, the
        worst in the #b.part#.
  - when: "a.beast !b.beast b.hurt=grave"
    say:
      - >-
        The next passages #many.v(be)# very bad. #b.do(land)# nothing, and #b.own# #b.part#
        #one.v(be)# soon a dreadful thing to see.
  - when: "a.body=banth !b.beast"
    say:
      - >-
        #a.do(play)# with #b.him# as banths #many.v(do)#, herding and heading off, and in the course
        of the game a talon #one.v(find)# the #b.part#.
  - when: "a.body=ape !b.beast"
    say:
      - >-
        There #one.v(be)# always one hand more than #b.do(can)# account for, and before long #b.own#
        #b.part# #one.v(bear)# its mark.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(find)# a method, stepping off the line and striking as #b.do(pass)#, and #b.own#
        #b.part# #one.v(show)# the result.
      - >-
        For a time skill #one.v(have)# the better of strength. #a.do(go)# untouched, and
        #b.do(bleed)# from the #b.part#.
  - when: "!a.beast b.beast b.cuts=one"
    say:
      - >-
        #a.do(wait)# through rush after rush for one clean chance, and when it #one.v(come)#
        #a.v(put)# the steel into #b.his# #b.part#.
  - when: "!a.beast b.beast b.cuts=two"
    say:
      - >-
        Twice #b.do(come)# on and twice #b.v(meet)# the sword, taking the worse of it in #b.own#
        #b.part#.
  - when: "!a.beast b.beast b.cuts=many"
    say:
      - >-
        Again and again #a.do(sting)# and #a.v(step)# away, and #b.do(whirl)# after each new pain,
        always toward the place that the sword #one.v(have)# just left, until #b.own# #b.part#
        #one.v(be)# only the worst wound of many.
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        #a.do(peck)# at #b.him# from a safe distance, and a scratch on #b.his# #b.part# #one.v(set)#
        the creature raging.
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - >-
        Coolly, giving nothing away, #a.do(work)# in close enough to do #b.him# a terrible injury in
        the #b.part#.
  - when: "a.beast b.beast"
    say:
      - >-
        #a.do(harry)# #b.him# up and down, and #a.v(leave)# #a.own# mark on #b.his# #b.part#.
      - >-
        The mauling #one.v(go)# all one way, and #b.his# #b.part# #one.v(get)# the worst of it.
phase_trade:
  - when: "a.beast !b.beast"
    say:
      - >-
        It #one.v(become)# a plain matter of barter, steel for #a.weapon#: #a.do(be)# hurt in the
        #a.part#, and #b.do(be)# hurt in the #b.part#.
      - >-
        #b.do(reach)# #a.his# #a.part#, but #b.v(have)# to go in close to do it, and #b.v(bring)#
        back a damaged #b.part#.
  - when: "a.beast !b.beast b.hurt=solid|grave"
    say:
      - >-
        To and fro over #ground# the struggle #one.v(go)#, with less of fencing in it every moment,
        and though the sword #one.v(find)# #a.his# #a.part#, #b.do(look)# much the worse, with that
        torn #b.part#.
      - >-
        #a.do(can)# afford a cut in the #a.part# far better than #b.do(can)# afford what
        #one.v(happen)# to #b.own# #b.part#.
  - when: "a.beast !b.beast b.hurt=light"
    say:
      - >-
        Small hurts #many.v(pass)# both ways, a nick in #a.his# #a.part#, a scrape on #b.his#
        #b.part#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(pay)# with a hurt #a.part# for the chance at #b.his# #b.part#, and #a.v(take)# it.
      - >-
        Rush #one.v(follow)# rush. When #b.do(draw)# off to breathe, #b.own# #b.part# #one.v(be)#
        bleeding, and #a.do(be)# nursing #a.own# #a.part#.
  - when: "!a.beast b.beast b.hurt=solid|grave"
    say:
      - >-
        In the close, blind work that #one.v(follow)#, #b.do(get)# at #a.his# #a.part#; but the
        sword #one.v(be)# busy all the while, and #one.v(go)# deep into #b.own# #b.part# before
        #b.do(will)# let be.
      - >-
        #a.do(be)# marked on #a.own# #a.part# and #a.v(give)# as good or better, for #b.do(come)#
        away with #b.own# #b.part# laid open.
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - >-
        Neither #one.v(get)# fairly home, though #a.do(lose)# some skin from #a.own# #a.part# and
        #b.do(lose)# a little blood from #b.own# #b.part#.
  - when: "a.beast b.beast"
    say:
      - >-
        Over and over the two beasts #many.v(roll)#, and when they #many.v(part)# #a.his# #a.part#
        and #b.his# #b.part# #many.v(have)# both suffered.
