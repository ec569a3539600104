# Spells in which only b is hurt, each told in one long sentence.
$when: "!a.beast !b.beast !outnumbered"

phase_press:
  - when: "b.hurt=light b.cuts=one"
    motif: stolen_distance
    say:
      - >-
        #a.do(begin)# to gain ground by the old device of bringing the rear foot secretly up to the
        front one, an inch or two at a time and always under cover of some flourish of the blade,
        until #a.he# #a.v(be)# just near enough to reach out and scratch #b.him# on the #b.part#.
  - when: "b.hurt=light b.cuts=one"
    motif: misjudged_distance
    say:
      - >-
        #awhile# #b.do(keep)# what #one.v(seem)# a safe distance, measuring it afresh at every step
        and drawing off whenever it #one.v(threaten)# to shrink, but #b.v(have)# not allowed for the
        way in which #a.do(can)# throw a shoulder forward behind a blow, and so #b.v(lose)# a strip
        of skin from the #b.part#.
  - when: "b.hurt=light b.cuts=one"
    motif: red_line
    say:
      - >-
        #a.do(fall)# into a regular measure, two steps forward and one back, and #a.v(keep)# to it
        until a child might have foretold where #a.he# #a.v(will)# be next, and then #a.v(come)#
        forward when #a.he# should have gone back and #a.v(lay)# a thin red line across #b.his#
        #b.part#.
  - when: "b.hurt=light b.cuts=one b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #spell_when# #b.do(draw)# back one foot, and then the other, and #b.v(seem)# about to have
        done with the whole affair, and though #b.he# #b.v(think)# better of it and #b.v(stand)#
        fast, #b.he# #b.v(be)# not on guard again in time to keep #a.his# sword from grazing #b.own#
        #b.part#.
  - when: "b.hurt=light b.cuts=one b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #b.do(set)# about building an elaborate deception, with a sly shift of weight and a long
        look at a place which #b.he# #b.v(have)# no intention of striking, and #b.v(be)# still
        adding the last touches to it when #a.do(reach)# in through the middle of the performance
        and #a.v(nick)# #b.him# on the #b.part#.
  - when: "b.hurt=light b.cuts=one a.move=flurry"
    say:
      - motif: half_dozen_blows
        say: >-
          #a.do(sidle)# about for a little with #a.own# point hanging idle, and then without any
          warning #a.v(let)# fly half a dozen blows in the time commonly allowed for two, so hastily
          aimed that five of them #many.v(cut)# nothing but the air and the sixth only #one.v(skim)#
          #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=one a.move=slash"
    motif: circling
    say:
      - >-
        #a.do(drift)# round by easy stages to the right, keeping #a.own# blade low and quiet as
        though #a.he# #a.v(have)# no particular use for it, and from there #a.v(whip)# the edge
        across in a long backhanded cut, of which the last half inch #one.v(catch)# #b.his# #b.part#
        and #one.v(bring)# the blood.
  - when: "b.hurt=light b.cuts=one b.move=open fooled"
    motif: feint_stumble
    say:
      - >-
        #a.do(stamp)# and #a.v(throw)# out #a.own# arm with so honest an air of attacking that
        #b.do(go)# lurching aside to stop a blow which #one.v(have)# never been sent, but the real
        attack, coming too eagerly on the heels of the false, #one.v(do)# no more than break the
        skin of #b.his# #b.part#.
  - when: "b.hurt=light b.cuts=one b.attacks=0 b.guards>=1"
    motif: driven_back
    say:
      - when: "!fooled"
        say: >-
          #b.do(attempt)# no blow for the present, but #b.v(retire)# in a wide curve with #b.own#
          elbow close and #b.own# point well forward, giving up ground by the foot and the yard with
          the air of having plenty to spare, and #b.v(suffer)# nothing worse from #a.his# pursuit
          than a scratch on the #b.part#.
  - when: "b.hurt=light b.cuts=one a.pressing"
    motif: circling
    say:
      - >-
        #a.do(try)# what #one.v(can)# be done from the right, and then #a.v(go)# round and
        #a.v(try)# from the left, stretching so far in #a.own# eagerness that #a.own# knee all but
        #one.v(touch)# #ground#, and for all this travelling #a.v(have)# only a few drops of blood
        to show, drawn from #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one b.zone!=head a.move!=flurry"
    motif: driven_back false_retreat
    say:
      - when: "a.guards>0"
        say: >-
          #spell_when# #a.do(give)# back a step, and then another, yielding so naturally that there
          #one.v(seem)# to be no design in it, until #b.do(have)# fallen into the way of following.
          Where the third step should have been, #a.do(stop)# dead and #a.v(send)# #a.own# sword
          deep into #b.his# #b.part#.
  - when: "b.hurt=solid b.cuts=one"
    motif: circling feet_tangle
    say:
      - >-
        #awhile# #b.do(shift)# and #b.v(turn)# to keep #a.him# squarely in front, and #b.v(manage)#
        it very well when the turning #one.v(be)# all one way, but #b.v(be)# caught by a sudden
        change of direction with #b.own# feet crossed, and before #b.he# #b.v(can)# untangle them
        #b.v(have)# taken a deep wound in the #b.part#.
  - when: "b.hurt=solid b.cuts=one a.move=flurry a.state!=failing"
    motif: storm_simile
    say:
      - >-
        #awhile# #a.do(hover)# just out of distance, rising and sinking a little on the balls of
        #a.own# feet, and then #a.v(go)# in with a storm of short, chopping blows that
        #one.v(drive)# #b.him# back three paces, and somewhere between the second pace and the third
        the edge #one.v(lay)# #b.his# #b.part# open.
  - when: "b.hurt=solid b.cuts=one a.move=thrust b.zone!=head"
    motif: misjudged_distance
    say:
      - >-
        #a.do(keep)# #a.own# arm bent for some moments, so as to make #a.own# reach appear a good
        deal shorter than it #one.v(be)#, and when #b.do(have)# grown used to that,
        #a.v(straighten)# arm and back and knee together in a lunge that #one.v(carry)# the point
        well into the #b.part#.
  - when: "b.hurt=solid b.cuts=one b.move=stay"
    motif: thought_of_flight way_out
    say:
      - >-
        #b.do(begin)# to measure, out of the corner of an eye, how many strides it #one.v(will)#
        take to be clear of the fight, and though #b.he# #b.v(make)# up #b.own# mind to stay,
        #b.own# point #one.v(have)# wandered a foot from its post in the meantime, and #a.his# sword
        #one.v(come)# in by the gap and #one.v(gash)# #b.own# #b.part#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #b.do(swing)# #b.own# sword far out to one side in a feint, meaning to bring it back the
        moment that it #one.v(have)# been believed, but it #one.v(be)# still at the far end of its
        journey when #a.do(step)# straight in by the road thus left open and #a.v(inflict)#
        #spell_harm#.
  - when: "b.hurt=grave b.cuts=one"
    motif: stolen_distance
    say:
      - >-
        #a.do(work)# nearer by such small degrees that no one step #one.v(seem)# worth the trouble
        of resenting, until #a.he# #a.v(have)# #a.own# feet planted and #a.own# weight gathered well
        within reach, and from there #a.v(strike)# with a force that #one.v(send)# #b.him# reeling
        away with a terrible wound in the #b.part#.
  - when: "b.hurt=grave b.cuts=one stage=early !blood"
    motif: in_and_out feet_tangle
    say:
      - >-
        #b.do(move)# lightly enough at first, in and out at the edge of #a.his# reach, but once
        #b.v(spring)# to the left when safety #one.v(lie)# to the right, and so #b.v(add)# #b.own#
        own weight to a blow which #one.v(have)# no need of it, and which #one.v(tear)# #b.own#
        #b.part# wide open.
  - when: "b.hurt=light b.cuts=two|many"
    motif: long_range hurts_besides
    say:
      - >-
        #awhile# #a.do(keep)# to the very outside of the distance, leaning in from the waist to
        strike and swaying back before anything #one.v(can)# come of it, and though no blow so
        delivered #one.v(can)# have much weight behind it, #a.he# #a.v(scratch)# #b.him# on the
        #b.part# and #a.v(draw)# blood elsewhere as well.
  - when: "b.hurt=solid b.cuts=two|many !blood place!=jetan_field"
    motif: driven_back
    say:
      - >-
        #spell_when# #b.do(be)# wounded, and #b.v(go)# back in haste to find a little room in which
        to recover, but #a.do(come)# along too, stride for stride, and #a.v(strike)# home again, so
        that the retreat #one.v(end)# several yards from where it #one.v(have)# begun, with the
        blood running freely from a gash in the #b.part#.
  - when: "b.hurt=solid b.cuts=two|many"
    say:
      - >-
        #a.do(discover)# that by stepping wide to the left before #a.he# #a.v(strike)# #a.he#
        #a.v(can)# come in at a most awkward angle, and having drawn blood in that way #a.v(see)# no
        reason to look for another, but #a.v(go)# back by the same path for more, and #a.v(leave)#
        #b.his# #b.part# badly gashed.
  - when: "b.hurt=solid|grave b.cuts=two|many"
    motif: high_and_low now_this_now_that
    say:
      - >-
        #spell_when# #b.do(try)# a longer distance and then a shorter, and #b.v(carry)# #b.own#
        point now high and now low, searching with less and less composure for some way of standing
        in which #a.his# sword #one.v(cannot)# reach #b.own# skin, and in the course of the search
        #b.v(get)# #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=two|many b.attacks=0"
    say:
      - >-
        #a.do(take)# the fight wholly into #a.own# own hands, choosing when the swords #many.v(be)#
        to meet and when they #many.v(be)# to part, and herding #b.him# this way and that across
        #ground# without having to face one real blow in return, and before #a.he# #a.v(pause)# for
        breath #a.he# #a.v(have)# inflicted #spell_harm#.
  - when: "b.hurt=grave b.cuts=two|many"
    motif: feet_tangle always_late
    say:
      - >-
        #spell_when# #b.do(feel)# the bite of #a.his# sword, and #b.v(flinch)#, and from that moment
        #b.v(be)# always a little late, with #b.own# weight on the wrong foot and #b.own# blade in
        the wrong place, until #b.he# #b.v(stumble)# out of reach with more wounds than one, and the
        blood pouring from #b.own# #b.part#.
