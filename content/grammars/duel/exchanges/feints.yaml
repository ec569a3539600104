# Feints: those that throw the foe off balance, and those that come to nothing.
$when: "!a.beast !b.beast"

feint_parry:
  - >-
    #a.do(show)# the point high, and #b.do(whip)# across to parry it; but there #one.v(be)# nothing
    there, and the force of the parry #one.v(drag)# #b.him# half round.
  - >-
    It #one.v(be)# a beautiful parry. It #one.v(lack)# only a blade to meet, for #a.do(have)# drawn
    the thrust back, and #b.do(go)# stumbling after it.
  - >-
    A twitch of #a.his# shoulder #one.v(send)# #b.his# sword flying out to stop a cut that
    #one.v(do)# not exist, and #b.his# balance #one.v(go)# with it.
  - >-
    #a.do(begin)# a lunge, #a.v(let)# #b.him# commit wrist, arm and body to turning it, and
    #a.v(dip)# the point quietly under. #b.name# #b.v(lurch)# into the gap.
  - >-
    Like one who treads on a step that is not there, #b.do(parry)# #a.his# false stroke and
    #b.v(pitch)# forward, wide open.
  - >-
    #a.do(look)# hard at #b.his# knee and #a.v(start)# the blade that way. Down #one.v(sweep)# the
    parry, much too far, on empty air.
  - when: "b.pronouns!=they"
    say:
      - >-
        The quickness of #b.his# hand #one.v(be)# its undoing: it #one.v(leap)# to answer the merest
        hint of a thrust, and #a.do(have)# given no more than a hint, so that #b.do(be)# left
        overreached and tottering.
  - >-
    #a.do(feint)#. #b.do(bite)#, #b.v(parry)# nothing, and #b.v(reel)# a step sideways.
  - when: "b.pronouns!=they"
    say:
      - >-
        Round #one.v(go)# #b.his# blade to gather up the attack, and round #one.v(go)# #a.his# point
        just ahead of it, never touching, until #b.do(have)# wound #b.himself# clean off balance.
  - >-
    With a stamp and half a cut #a.do(fetch)# the parry out, and there #b.do(hang)#, on one foot,
    with the sword a yard from where it #one.v(be)# wanted.
  - when: a.chosen
    say:
      - >-
        #a.do(can)# see the parry waiting, and so #a.v(give)# it something to chase. #b.do(chase)#
        it right off balance.
  - when: a.feints>=3
    say:
      - >-
        #a.do(have)# feinted so often that this one must surely be real. So #b.do(appear)# to
        reason, parrying with a will, and #b.v(be)# carried staggering through the place where it
        should have been.
  - when: b.pov
    say:
      - >-
        #b.do(parry)#, and #b.v(wait)# for a shock that #one.v(do)# not come, and #b.v(understand)#,
        with the whole body already toppling after the sword, that #a.do(have)# never meant the
        stroke at all.
  - when: a.body=green a.arms>=3
    say:
      - >-
        One of #a.his# spare hands #one.v(dart)# forward as though with a second blade.
        #b.do(parry)# it before thinking, and #b.v(be)# thrown all askew.
  - when: a.manner=cunning
    say:
      - >-
        #a.do(tell)# the lie with eyes, feet and point together, and #b.do(believe)# every word,
        lunging into a parry that #one.v(meet)# nothing and #one.v(leave)# no footing to come back
        on.

feint_defend:
  - >-
    #a.do(threaten)# the left so fiercely that #b.do(throw)# the whole guard over to that side, and
    the whole weight after it, and no blow #one.v(come)# to prop #b.him# up.
  - >-
    #b.do(brace)# for a tremendous stroke. #a.do(withhold)# it, and #b.do(tip)# forward like one
    leaning on a door that is suddenly opened.
  - when: "b.pronouns!=they"
    say:
      - >-
        Finding the guard too close to force, #a.do(coax)# it instead, a little higher and a little
        higher with one false start after another, until #b.do(be)# up on the toes and swaying.
  - >-
    A sudden shout and a sham lunge #many.v(send)# #b.him# huddling backward so fast that the feet
    #many.v(cross)#.
  - >-
    #a.do(press)# on #b.his# stubborn blade as if to drive through it, and, when #b.do(press)# back,
    #a.v(take)# the pressure away. #b.name# #b.v(stumble)#.
  - >-
    The cut that #a.do(start)# #one.v(be)# never finished, but #b.do(have)# already ducked behind
    the guard to receive it, and #b.v(come)# up facing the wrong way, with no balance at all.
  - >-
    No guard #one.v(can)# face two ways. #a.do(make)# as if to dart round to the right, and #b#,
    heaving about to cover, #b.v(overstep)# badly.
  - >-
    #a.do(drop)# the point and #a.v(seem)# to gather for a low thrust; #b.do(crouch)# to smother it,
    too deep and too soon, and #b.v(be)# caught on the heels.
  - >-
    All #b.his# care #one.v(go)# into shutting out an attack which #a.do(be)# only pretending to
    make, and it #one.v(leave)# #b.him# twisted and teetering.
  - when: a.chosen
    say:
      - >-
        Seeing #b.him# shut up like a fortress, #a.do(make)# a great noise at one gate. The whole
        defence #one.v(rush)# there, and #one.v(trip)# over itself.
  - when: a.feints>=3
    say:
      - >-
        Once more #a.do(feint)#, and by now #b.do(can)# no longer tell the false from the true;
        trying to guard against both at once, #b.do(lose)# all footing.
  - when: b.manner=wary
    say:
      - >-
        Caution itself #one.v(betray)# #b.him#, for #b.do(cannot)# let any threat go uncovered, and
        #a.his# empty one #one.v(pull)# #b.him# far off balance.
  - when: b.state=hurt|failing
    say:
      - >-
        Hurt, and flinching now at every gleam, #b.do(jerk)# the sword towards #a.his# feint and
        #b.v(stagger)# with the effort.

feint_feint:
  - >-
    #a.do(feint)#, and #b.do(feint)#, and the two lies #many.v(pass)# in the air without touching.
  - >-
    Each blade #one.v(make)# a dart and #one.v(stop)# short, waiting for a parry that the other
    #one.v(have)# no thought of making.
  - >-
    For a few seconds there #one.v(be)# a great show of attacking on both sides, with much stamping,
    and not one honest blow in the whole of it.
  - >-
    #b.do(offer)# a false opening just as #a.do(offer)# a false thrust. Neither #one.v(be)#
    accepted.
  - >-
    The points #many.v(nod)# and #many.v(circle)#, each inviting the other to be foolish.
  - >-
    #a.do(pretend)# to go left, and #b.do(pretend)# to follow, and neither #one.v(be)# deceived.
  - when: a.feints>=3
    say:
      - >-
        #a.do(try)# still another feint, and #a.v(get)# one of the same pattern back.

feint_stay:
  - >-
    #a.do(feint)#, but #b.name#, who #b.v(be)# looking to the way out and deciding against it,
    #b.v(miss)# the whole performance.
  - >-
    An honest blow might have done much just then, for #b.do(have)# dropped the point and #b.v(be)#
    wavering on the edge of retreat; but #a.do(do)# no more than threaten, and #b.do(come)# back to
    the fight.
  - >-
    #a.his# sham lunge #one.v(seem)# about to hurry #b.him# off altogether. After two steps
    #b.do(stop)#, and #b.v(face)# about.
  - >-
    #a.do(flourish)# a threat. #b.do(have)# room to leave, and #b.v(stay)# without so much as a
    flinch.
  - >-
    #b.do(let)# a chance of escape go by, and #a#, busy with a feint, #a.v(let)# the chance of a
    blow go with it.

feint_open:
  - >-
    With #b.him# already off balance, #a.do(feint)#, and so #a.v(waste)# the opening.
  - >-
    #b.do(be)# too busy keeping upright to be deceived by anything, and #a.his# false thrust
    #one.v(go)# unnoticed.
  - when: "b.pronouns!=they"
    say:
      - >-
        Where a plain blow #one.v(cannot)# miss, #a.do(try)# a trick, and #b.do(use)# the respite to
        get both feet under #b.himself#.
  - >-
    #a.do(make)# a cunning pass to draw aside a guard which #one.v(be)# not there. By the end of it,
    the guard #one.v(be)# back.
  - >-
    Suspecting #b.his# stumble of being a snare, #a.do(test)# it with a feint. It #one.v(be)# real,
    and the chance #one.v(be)# gone.
