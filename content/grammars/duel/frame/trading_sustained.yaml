# Spells in which both are hurt and b only once, each told in one long sentence.
$when: "!a.beast !b.beast !outnumbered"

phase_trade:
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one"
    motif: misjudged_distance cannot_strike_unhurt
    say:
      - >-
        #awhile# #a.do(hunt)# for the exact distance at which #a.he# #a.v(can)# touch without being
        touched, trying it a little nearer and a little farther, and #a.v(be)# forced to conclude
        that there #one.v(be)# no such place, for though #a.he# #a.v(graze)# #b.his# #b.part# #a.he#
        #a.v(come)# away with a scratch on #a.own# own #a.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one traded"
    motif: blades_feeling two_blows_as_one
    say:
      - >-
        The points #many.v(weave)# about one another for a while, drawing nearer by a finger's
        breadth at a time, until both #many.v(leap)# forward on the same impulse and both bodies
        #many.v(twist)# aside, so that what might have been two deaths #one.v(come)# to no more than
        a scratch on #a.his# #a.part# and another on #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one a.first"
    say:
      - >-
        #a.do(take)# a scratch on the #a.part#, which #one.v(do)# more harm to #a.own# temper than
        to #a.own# skin, and #a.v(go)# stalking forward with #a.own# sword drawn back, cutting off
        one line of retreat after another, and #a.v(will)# not be satisfied until #a.he# #a.v(have)#
        left a mark of the same size on #b.his# #b.part#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.cuts=one b.first"
    motif: circling thread_of_blood
    say:
      - >-
        #spell_when# #b.do(be)# grazed on the #b.part#, and #b.v(spring)# away, and #b.v(make)# a
        wide half circle out of all reach while #b.he# #b.v(consider)# how it #one.v(have)#
        happened, and #b.v(come)# back with the lesson so well learned that before long there
        #one.v(be)# a thread of blood on #a.his# #a.part# also.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one"
    motif: edgewise
    say:
      - >-
        #a.do(fight)# #awhile# with #a.own# body turned edgewise, offering so narrow a mark that the
        only blow to find it #one.v(skid)# along #a.own# #a.part# and scarcely #one.v(break)# the
        skin, whereas #b.do(stand)# a little too square, and #b.v(take)# a wound in the #b.part#
        that #one.v(bleed)# in earnest.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one b.zone!=head"
    say:
      - >-
        #awhile# #b.do(strike)# from the elbow, keeping #b.own# weight back so as to be ready to
        spring away, and #b.v(can)# do no more in that fashion than nick the skin of #a.his#
        #a.part#, nor #one.v(do)# all #b.own# readiness save #b.own# own #b.part# from a blow that
        #one.v(be)# struck with no such reservations, and #one.v(go)# deep.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=one traded b.zone!=head"
    motif: circling
    say:
      - >-
        #spell_when# #a.do(circle)# until #a.he# #a.v(see)# an attack coming, and then, instead of
        getting out of its way, #a.v(gather)# #a.himself# and #a.v(go)# in to meet it, so that the
        hostile steel only #one.v(rake)# #a.own# #a.part# in passing while #a.own# own blade
        #one.v(sink)# deep into #b.his# #b.part#.
  - when: "b.hurt=solid|grave b.cuts=one a.hurt=light a.cuts=one a.first"
    motif: grown_careless
    say:
      - >-
        #b.do(put)# a scratch on #a.his# #a.part#, and #b.v(appear)# to think a good deal more of it
        than it #one.v(deserve)#, for #b.he# #b.v(begin)# to carry #b.own# point with a flourish and
        to linger within reach, and #b.v(be)# so lingering when #b.he# #b.v(get)# #spell_harm#.
  - when: "b.hurt=solid|grave b.cuts=one a.hurt=light a.cuts=one b.first"
    motif: grown_careless
    say:
      - >-
        #a.do(find)# a way in and #a.v(give)# #b.whom# #spell_harm#, but #a.v(follow)# up the
        success with more haste than judgment, crowding forward upon a sword that #one.v(have)#
        plenty of life left in it, and #a.v(be)# warned back to a proper distance by a sting in
        #a.own# own #a.part#.
  - when: "b.hurt=solid b.cuts=one a.hurt=light a.cuts=two|many"
    say:
      - >-
        #spell_when# #a.do(lose)# a little skin in one place and a little in another, twisting away
        always just soon enough to keep the steel from going deeper, and #a.v(get)# home only once
        #a.himself#, but that once #one.v(be)# enough to set #b.his# #b.part# streaming.
  - when: "b.hurt=solid b.cuts=one a.hurt=solid a.cuts=one"
    motif: close_quarters circling
    say:
      - >-
        The circle in which the fight #one.v(be)# moving #one.v(grow)# smaller at every turn, from
        five paces across to three and from three to two, until there #one.v(be)# no longer room in
        it to dodge, and when it #one.v(fly)# open again #a.do(be)# bleeding freely from the
        #a.part#, and #b.name# from the #b.part#.
  - when: "b.hurt=grave b.cuts=one a.hurt=light|solid !b.first"
    say:
      - >-
        #b.do(venture)# farther and farther inside the sweep of #a.his# sword, as a wader goes out
        from a shelving bank, and #b.v(succeed)# in inflicting #spell_harm.swap#, but #b.v(find)#
        the way back a great deal longer than the way in, and #b.v(reach)# the end of it with a
        frightful wound in #b.own# own #b.part#.
  - when: "b.hurt=solid|grave b.cuts=one b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #b.do(fight)# well enough to give #a.him# #spell_harm.swap#, but there #one.v(be)# one
        moment in the passage when #b.own# feet #many.v(be)# for going and #b.own# sword arm for
        staying, and before #b.he# #b.v(can)# bring them to one mind #b.he# #b.v(have)# taken
        #spell_harm#.
