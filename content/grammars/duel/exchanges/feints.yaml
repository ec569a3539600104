# Feints: those that throw the foe off balance, and those that come to nothing.
$when: "!a.beast !b.beast"

feint_parry:
  - >-
    #a.do(show)# the point high, and #b.do(whip)# across to parry it; but there #one.v(be)# nothing
    there, and the force of the empty parry #one.v(drag)# #b.him# off balance.
  - >-
    #b.do(make)# a beautiful parry. It #one.v(lack)# only a blade to meet, for #a.do(have)# been
    feinting, and #b.do(go)# stumbling after #b.own# own sword.
  - >-
    A twitch of #a.his# shoulder #one.v(send)# #b.his# sword flying out to parry a cut that
    #one.v(do)# not exist, and #b.own# balance #one.v(go)# with it.
  - >-
    #a.do(begin)# a lunge, #a.v(wait)# until #b.do(have)# committed wrist, arm and body to turning
    it, and #a.v(dip)# the point quietly away. #b.do(lurch)# off balance.
  - >-
    Like one who treads on a step that is not there, #b.do(parry)# #a.his# false stroke and
    #b.v(pitch)# forward, wide open.
  - >-
    #a.do(look)# hard at #b.his# knee and #a.v(start)# #a.own# blade that way. #b.do(sweep)# down to
    parry, #b.v(meet)# only air, and #b.v(overbalance)#.
  - >-
    The very quickness of #b.his# parry #one.v(be)# its undoing. #a.do(give)# the merest hint of a
    thrust, and #b.do(leap)# to answer it and #b.v(be)# left overreached and tottering.
  - "#a.do(feint)#. #b.do(take)# the bait, #b.v(parry)# nothing, and #b.v(reel)# a step sideways."
  - >-
    Round #one.v(go)# #b.his# blade to parry, and round #one.v(go)# #a.his# feinting point just
    ahead of it, never touching, until #b.do(be)# twisted clean off balance.
  - >-
    With a stamp and half a cut #a.do(fetch)# out #b.his# parry, and there #b.do(hang)#, on one
    foot, with #b.own# sword a yard from where it #one.v(be)# wanted.
  - when: a.chosen
    say:
      - >-
        #a.do(can)# see #b.his# parry waiting, and so #a.v(give)# it a feint to chase. #b.do(chase)#
        it right off #b.own# balance.
  - when: a.feints>=3
    say:
      - >-
        #a.do(have)# feinted so often that it #one.v(seem)# this stroke must surely be real.
        #b.do(parry)# it with a will, and #b.v(go)# staggering through the place where it should
        have been.
  - when: b.pov
    say:
      - >-
        #b.do(parry)#, and #b.v(wait)# for a shock that #one.v(do)# not come. #b.he# #b.v(be)#
        already toppling after #b.own# sword when #b.he# #b.v(understand)# that #a.do(have)# never
        meant the stroke at all.
  - when: a.body=green a.arms>=3
    say:
      - >-
        One of #a.his# spare hands #one.v(dart)# forward as though with a second blade.
        #b.do(parry)# it before thinking, and #b.v(be)# thrown off balance.
  - when: a.manner=cunning
    say:
      - >-
        #a.do(tell)# the lie with eyes, feet and point together, and #b.do(believe)# every word,
        flinging #b.himself# into a parry that #one.v(meet)# nothing and #one.v(leave)# no footing
        to come back on.

feint_defend:
  - >-
    #a.do(threaten)# the left so fiercely that #b.do(throw)# #b.own# whole guard over to that side,
    and #b.own# weight after it. No blow #one.v(come)#, and #b.do(stagger)#.
  - >-
    #b.do(brace)# #b.own# guard for a tremendous stroke. #a.do(withhold)# it, and #b.do(tip)#
    forward like one leaning on a door that is suddenly opened.
  - >-
    Finding #b.his# guard too close to force, #a.do(coax)# it instead, higher and higher, with one
    false start after another, until #b.do(be)# up on #b.own# toes and swaying.
  - >-
    With a sudden shout and a sham lunge #a.do(send)# #b.him# huddling backward behind the guard, so
    fast that #b.do(trip)# over #b.own# own feet.
  - >-
    #a.do(press)# on #b.his# stubborn guard as if to drive through it, and then, feeling it press
    back, #a.v(take)# the blade away. #b.do(stumble)# forward.
  - >-
    #a.do(start)# a cut and never #a.v(finish)# it; but #b.do(have)# already ducked behind #b.own#
    guard to receive it, and #b.v(come)# up with no balance at all.
  - >-
    No guard #one.v(can)# face two ways. #a.do(make)# as if to dart round to the right, and #b#,
    heaving about to cover that side, #b.v(overstep)# badly.
  - >-
    #a.do(drop)# #a.own# point in the pretence of a low thrust. #b.do(crouch)# to smother it, too
    deep and too soon, and #b.v(rock)# off balance.
  - >-
    #b.do(put)# all #b.own# strength into shutting out an attack which #a.do(be)# only pretending to
    make, and #b.v(be)# left twisted and teetering.
  - when: a.chosen
    say:
      - >-
        Seeing #b.him# shut up like a fortress, #a.do(make)# a great show of attacking one gate.
        #b.do(rush)# #b.own# whole defence there, and #b.v(lose)# #b.own# footing on the way.
  - when: a.feints>=3
    say:
      - >-
        Once more #a.do(feint)#, and #b.do(can)# no longer tell the false from the true. Trying to
        guard against both at once, #b.he# #b.v(lose)# #b.own# balance.
  - when: b.manner=wary
    say:
      - >-
        #b.do(be)# too cautious to let any threat go uncovered, and in stretching #b.own# guard
        after #a.his# empty one #b.v(pull)# #b.himself# far off balance.
  - when: b.state=hurt|failing
    say:
      - >-
        Hurt, and flinching now at every gleam, #b.do(jerk)# #b.own# guard toward #a.his# feint and
        #b.v(stagger)# with the effort.

feint_feint:
  - "#a.do(feint)# just as #b.do(do)#, and the two lies #many.v(pass)# in the air without touching."
  - >-
    #a.his# blade #one.v(make)# a dart and #one.v(stop)# short, and so #one.v(do)# #b.hers#, each
    fishing for a parry that #one.v(do)# not come.
  - >-
    #a.do(make)# a great show of attacking, and #b.do(make)# another, with much stamping and not one
    honest blow in the whole of it.
  - >-
    #b.do(offer)# a false cut just as #a.do(offer)# a false thrust. Neither offer #one.v(be)# taken
    up.
  - >-
    #a.his# point #one.v(nod)# and #one.v(circle)# in a feint, and #b.hers# #one.v(nod)# back, each
    inviting the other to be foolish.
  - "#a.do(feint)# to the left and #b.do(feint)# to the right, and neither trick #one.v(take)#."
  - when: a.feints>=3
    say:
      - "#a.do(try)# still another feint, and #a.v(get)# one of the same pattern back from #b.him#."

feint_stay:
  - >-
    #a.do(feint)#, but #b.name#, who #b.v(be)# weighing whether to break off and deciding against
    it, #b.v(miss)# the whole performance.
  - >-
    An honest blow might have done much just then, for #b.do(have)# dropped #b.own# point and
    #b.v(be)# wavering; but #a.do(do)# no more than threaten, and #b.do(take)# up the fight again.
  - >-
    #a.his# sham lunge #one.v(come)# near to hurrying #b.him# out of the fight altogether, but
    #b.do(check)# #b.himself# and #b.v(stay)#.
  - >-
    #a.do(flourish)# an empty threat. #b#, with #b.own# guard down and room enough to break off,
    #b.v(stay)# without so much as a flinch.
  - >-
    #b.do(let)# a chance of breaking off go by, and #a#, busy with a feint, #a.v(let)# the chance of
    a blow go with it.

feint_open:
  - >-
    With #b.him# already off balance, #a.do(feint)# instead of striking, and so #a.v(waste)# the
    opening.
  - >-
    #b.do(be)# too busy keeping upright to be deceived by anything, and #a.his# false thrust
    #one.v(go)# for nothing.
  - >-
    Where a plain blow #one.v(can)# hardly miss, #a.do(try)# a trick, and #b.do(use)# the respite to
    get #b.own# footing back.
  - >-
    #a.do(make)# a cunning pass to draw aside a guard which #b.his# stumble #one.v(have)# drawn
    aside already. By the end of it #b.do(have)# recovered.
  - >-
    As though suspecting a snare in #b.his# stumble, #a.do(test)# it with a feint. The stumble
    #one.v(be)# real enough, and the chance #one.v(go)# by.
