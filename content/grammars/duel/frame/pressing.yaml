# A stretch of fighting in which only b is hurt.
$when: "!a.beast !b.beast"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    say:
      - >-
        #a.do(attack)# in short rushes, breaking off each before it #one.v(can)# be answered, and from one of
        these #b.do(come)# away with a scratch on the #b.part#.
      - >-
        Out of a good deal of clashing and stamping there #one.v(come)# one small result, a thread of red
        across #b.his# #b.part#.
      - >-
        #a.do(take)# to striking at whatever #one.v(be)# nearest, and presently that #one.v(be)# #b.his#
        #b.part#. It #one.v(be)# the merest nick.
      - >-
        #b.do(give)# ground in good order, leaving only a little skin from #b.own# #b.part# by way
        of toll.
      - >-
        Somewhere in the next passes #b.do(be)# grazed on the #b.part#, and #b.v(do)# not appear to know when.
      - >-
        By changing the time of the attack, slow and slow and then quick, #a.do(get)# the tip of the sword as
        far as #b.his# #b.part#, though hardly into it.
      - >-
        The work #one.v(grow)# close and cramped. When the blades #many.v(come)# free, #b.his# #b.part#
        #one.v(be)# bleeding a little.
      - >-
        #a.do(keep)# edging to the right, obliging #b.him# to turn and turn, until one turn #one.v(be)# late
        and the #b.part# #one.v(be)# scratched.
      - >-
        For all #a.his# industry, the only gain #one.v(be)# a shallow cut on #b.his# #b.part#.
      - >-
        #b.do(stop)# everything but the tail end of one stroke, which #one.v(flick)# #b.own#
        #b.part# in passing.
      - >-
        A few brisk passes #many.v(cost)# #b.him# a nicked #b.part#.
      - >-
        Having found strength of no use, #a.do(try)# lightness, and #a.v(be)# rewarded with a bead of blood on
        #b.his# #b.part#.
      - >-
        #b.do(misjudge)# the length of #a.his# arm by about the thickness of a coin, and #b.v(be)#
        scratched on #b.own# #b.part# for it.
  - when: "b.hurt=light"
    say:
      - >-
        #a.do(have)# rather the better of what #one.v(follow)#, and #a.v(come)# out of it untouched,
        while #b.do(be)# left with a smarting #b.part#.
      - >-
        Little by little #b.do(be)# crowded backward across #ground#, suffering no real harm, though
        #b.own# #b.part# #one.v(show)# red.
      - >-
        #a.do(stay)# at the very limit of reach and #a.v(peck)#. It #one.v(be)# not a method that
        #one.v(kill)#, but it #one.v(mark)# #b.his# #b.part# and #one.v(cost)# nothing.
      - >-
        #b.his# parries #many.v(begin)# to arrive a shade late, as a scratched #b.part# soon #one.v(testify)#.
      - >-
        The swords #many.v(be)# busy for a space, and such blood as there #one.v(be)# #one.v(come)#
        from #b.him#, a trickle at #b.own# #b.part#.
  - when: "b.hurt=light b.cuts=one span=long"
    say:
      - >-
        It #one.v(take)# a long while, and every trick of wrist and foot that #a.do(can)# call to mind, to put
        one trifling cut upon #b.his# #b.part#; and at that rate the business #one.v(seem)# likely to last
        until the seas #many.v(come)# back.
      - >-
        Rush after rush #one.v(be)# made and beaten off, the breath #one.v(grow)# short on both
        sides, and the whole fruit of it #one.v(be)# a graze on #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=two"
    say:
      - >-
        Twice #a.his# point #one.v(slip)# through and twice it #one.v(be)# all but wasted, the better of the
        two touches being a scratch on #b.his# #b.part#.
      - >-
        #a.do(sting)# #b.him# once, and then, before the guard #one.v(can)# be mended, again on the
        #b.part#.
      - >-
        The same small trick of the wrist #one.v(serve)# #a.him# twice running. #b.do(get)# off with a scratch
        and a grazed #b.part#, and #b.v(do)# not fall for it a third time.
      - >-
        #b.do(collect)# a pair of shallow cuts, one of them on #b.own# #b.part#, and #b.v(have)#
        nothing to show in return.
  - when: "b.hurt=light b.cuts=many"
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            #a.do(be)# in and out like a sith, never staying to drive a stroke home, until
            #b.do(be)# bleeding from small cuts on the #b.part# and elsewhere.
      - >-
        No one of the touches that #many.v(follow)# #one.v(be)# worth a bandage, not even that on the
        #b.part#; but they #many.v(be)# several, and #b.do(have)# them all.
  - when: "b.hurt=solid b.cuts=one"
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            #a.do(bear)# steadily on the outside of the blade until #b.do(have)# got into the way of
            pushing back, and then the pressure #one.v(be)# gone. The sword #one.v(fly)# wide, and
            #b.own# #b.part# #one.v(be)# laid open before it #one.v(can)# return.
      - >-
        Three attacks #b.do(beat)# off, retreating, but the fourth #one.v(come)# on the heels of the
        third and #one.v(bite)# into #b.own# #b.part#.
      - >-
        #a.do(drive)# #b.him# backward across #ground#, and #a.v(do)# not let up until the edge
        #one.v(have)# gashed #b.his# #b.part#.
      - >-
        #b.do(begin)# to look for a way to take the lead, and the looking #one.v(cost)# a deep cut
        in the #b.part#.
      - >-
        Nothing #one.v(come)# of several passes, and then, from one that #one.v(look)# no different,
        #b.do(get)# an ugly wound in the #b.part#.
      - >-
        #a.do(close)# the distance and #a.v(keep)# it closed, allowing no room for a full parry, and so
        #a.v(gash)# #b.his# #b.part#.
      - >-
        A heel that #one.v(come)# down an inch awry #one.v(be)# all #b.do(do)# wrong in the whole passage, and
        it #one.v(be)# paid for with a slashed #b.part#.
  - when: "b.hurt=solid"
    say:
      - >-
        Now #a.do(force)# the pace, and #b.do(cannot)# quite hold it; blood #one.v(begin)# to run
        freely from #b.own# #b.part#.
      - >-
        #b.do(can)# find no answer, high, low or roundabout, and #b.v(be)# well cut about the
        #b.part# while looking for one.
      - >-
        #a.do(give)# up finesse and simply #a.v(hew)#, and under that battering the guard #one.v(sag)# far
        enough to let the edge into #b.his# #b.part#.
      - >-
        It #one.v(be)# a bad spell for #b.him#, and #b.he# #b.v(come)# out of it with a torn #b.part# and nothing
        gained.
      - >-
        Drops #many.v(begin)# to spot #ground# wherever #b.do(step)#, most of them from a wound in the
        #b.part#, while #a.do(go)# on working without a fresh mark.
  - when: "b.hurt=solid b.cuts=two"
    say:
      - >-
        Two of #a.his# strokes #many.v(get)# through, and the one that #one.v(find)# #b.his# #b.part#
        #one.v(go)# deep enough to matter.
      - >-
        In guarding against a repetition of one cut #b.do(lay)# #b.himself# open to another, and of the pair
        it #one.v(be)# that in the #b.part# which #one.v(bleed)# the more.
      - >-
        #a.do(drive)# #b.him# back, #a.v(pause)# for one breath, and #a.v(drive)# again. Each rush
        #one.v(leave)# its wound, the worse being in #b.his# #b.part#.
      - >-
        #b.do(be)# hit, and #b.v(change)# guard, and #b.v(be)# hit again, and by then #b.own#
        #b.part# #one.v(be)# streaming.
  - when: "b.hurt=solid b.cuts=many"
    say:
      - when: "b.pronouns!=they"
        say:
          - >-
            #a.do(have)# found the range, and #a.v(use)# it without mercy, so that #b.do(be)# soon
            bleeding in several places and badly at #b.own# #b.part#.
      - >-
        Cut #one.v(follow)# cut, all of them one way. #b.do(keep)# the sword moving and the feet under
        #b.him#, but the harness #one.v(be)# growing dark, and the wound in the #b.part# #one.v(will)# not
        stop.
      - >-
        Piece by piece #a.do(take)# #b.his# defence apart, drawing blood at each stage, and most from the
        #b.part#.
  - when: "b.hurt=grave b.cuts=one"
    say:
      - >-
        For several passes #b.do(hold)# #b.own# own. Then a parry #one.v(go)# out to meet a stroke
        that #one.v(be)# not there, and the real one #one.v(sink)# deep into #b.own# #b.part#.
      - >-
        #a.do(wait)#, giving a little ground, until eagerness #one.v(bring)# #b.him# half a step too far; and
        the wound that #b.do(take)# in the #b.part# #one.v(be)# a terrible one.
      - >-
        Only one blow of that whole passage #one.v(land)#, but it #one.v(have)# all #a.his# weight behind it,
        and it #one.v(leave)# #b.his# #b.part# in a dreadful state.
      - >-
        The blades #many.v(bind)# and #many.v(slide)#, and something #one.v(happen)# at close quarters too
        quickly to be seen. #b.do(reel)# out of it with a fearful wound in the #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        What #one.v(follow)# #one.v(be)# very nearly the end of #b.him#. #a.do(attack)# without a
        pause, and when there #one.v(come)# a pause at last #b.his# #b.part# #one.v(be)# cut wide
        open.
      - >-
        #b.do(be)# overmatched in that passage from the first stroke to the last, and #b.v(stay)#
        upright, after the wound in the #b.part#, by will alone.
      - >-
        #a.do(beat)# the guard down by main force, blow on blow, as one breaks in a door, and
        #a.v(deal)# #b.him# a frightful gash in the #b.part#.
      - >-
        The passage #one.v(cost)# #a.him# nothing but breath. It #one.v(cost)# #b.him# a wound in the #b.part#
        from which the blood #one.v(come)# in a sheet.
  - when: "b.hurt=grave b.cuts=two"
    say:
      - >-
        Twice #b.do(fail)# to get the sword across in time. One failure might have been borne, but
        the other #one.v(lay)# #b.own# #b.part# open, deep and long.
      - >-
        #a.do(wound)# #b.him#, #a.v(follow)# up before the guard #one.v(can)# be put in order, and
        #a.v(wound)# again; and the hurt in #b.his# #b.part# #one.v(be)# of the kind that
        #one.v(decide)# fights.
  - when: "b.hurt=grave b.cuts=many"
    say:
      - >-
        It #one.v(become)# less a duel than a punishment. Again and again #a.his# sword #one.v(go)#
        in, worst of all at #b.his# #b.part#, and #b.do(can)# do nothing but stay on #b.own# feet
        and receive it.
      - >-
        #b.do(lose)# ground, then the rhythm of the parries, and then a great deal of blood, from
        one wound after another and above all from #b.own# #b.part#.
  - when: "b.hurt=light|solid b.body=green a.body!=green"
    say:
      - >-
        #a.do(take)# to running in under the long arms and out again on the other side, and
        #b.do(find)#, on turning round, that #b.own# #b.part# #one.v(be)# bleeding.
      - >-
        So huge a body #one.v(be)# a great deal to guard. #a.do(make)# a circuit of it, trying here
        and there, and #a.v(draw)# blood at #b.his# #b.part#.
  - when: "b.hurt=solid|grave a.body=green b.body!=green"
    say:
      - >-
        The blows #many.v(come)# down from #a.his# great height like falling masonry, and
        #b.do(cannot)# turn them all; the one that #one.v(reach)# #b.own# #b.part# #one.v(go)# deep.
  - when: "b.hurt=light|solid b.manner=reckless"
    say:
      - >-
        #b.do(charge)#, and #b.v(charge)# again, and #a.do(do)# little more than step aside and
        leave the point in the way, where it #one.v(catch)# #b.his# #b.part#.
  - when: "b.hurt=light|solid b.manner=wary|craven"
    say:
      - >-
        #b.do(retreat)# so persistently that #a.do(have)# almost to run to keep the fight going, and
        it #one.v(be)# at full stretch that the sword #one.v(overtake)# #b.his# #b.part#.
  - when: "b.hurt=light|solid b.manner=cunning"
    say:
      - >-
        #b.do(lay)# one snare after another, and #b.v(be)# so taken up with them as to be cut on the
        #b.part# by the plainest stroke in the schools.
  - when: "b.hurt=light|solid a.pov"
    say:
      - >-
        #a.do(discover)# that #b.do(drop)# the hand a trifle after every parry, and #a.v(bide)# a
        pass or two to be sure before cutting over it and wounding #b.him# in the #b.part#.
  - when: "b.hurt=light|solid b.pov"
    say:
      - >-
        #b.do(can)# see each attack coming, and #b.v(know)# the answer to it, and yet the arm
        #one.v(be)# always a little behind the knowledge, as a warm trickle from #b.own# #b.part#
        #one.v(make)# plain.
  - when: "b.hurt=solid|grave b.leads"
    say:
      - >-
        #b.do(have)# been doing well enough to grow careless, and in the next few passes
        #a.do(take)# full payment for it out of #b.his# #b.part#.
  - when: "b.hurt=light|solid a.state=hurt|failing"
    say:
      - >-
        Hurt as #a.do(be)#, #a.he# #a.v(spend)# no motion that #one.v(can)# be saved, and by mere thrift
        #a.v(get)# the edge to #b.his# #b.part# and #a.v(take)# nothing back.
