# A warlord's tactics, and the units that gain by them.
$when: mass

tactic_worked:
  - when: tactic=assault
    say:
      - >-
        #a.do(see)# the opposing line waver, for about the space of a breath, and #a.v(have)# the
        advance sounded before it #one.v(can)# steady.
      - >-
        "Now!" #a.do(cry)#. "All of you, and straight in!" The whole front #one.v(lean)# forward.
      - >-
        There #one.v(be)# a seam in the other army, where two commands #many.v(meet)# and each
        #one.v(trust)# the other to guard it, and #a.do(aim)# the attack exactly there.
      - >-
        #a.do(have)# the standard carried forward into danger, and the army #one.v(go)# after it.
      - >-
        Holding back until the officers #many.v(be)# almost mutinous, #a.do(loose)# the assault at
        the one moment when nobody opposite #one.v(be)# ready.
      - >-
        #a.do(strip)# the wings to weight the centre, and the gamble #one.v(go)# unnoticed.
      - >-
        #a.his# order #one.v(be)# one word long, and it #one.v(reach)# every company at once.
      - >-
        From rank to rank #a.do(go)#, calling warriors by name and pointing, and behind #a.him# a
        growl #one.v(rise)# that #one.v(need)# no trumpet.
  - when: tactic=flank
    say:
      - >-
        While a great noise #one.v(be)# kept up in front, #a.do(feed)# the left wing outward, a file
        at a time, until it #one.v(reach)# past the end of the other line.
      - >-
        #a.do(have)# noticed that the far wing #one.v(rest)# on nothing. A runner #one.v(go)# off,
        and presently standards #many.v(show)# where none #many.v(have)# any right to be.
      - >-
        "Round them," #a.do(say)#, drawing it in the air with one finger, and it #one.v(be)# done
        just as drawn.
      - >-
        #a.do(let)# the centre sag, and the other side, crowding eagerly into the hollow,
        #one.v(present)# a flank.
      - >-
        Under cover of the confusion #a.do(wheel)# a whole wing inward upon the enemy's flank.
      - >-
        It #one.v(be)# an old move on the jetan board, the quiet one down the edge, and #a.do(play)#
        it here with living pieces and #a.v(be)# not detected.
      - >-
        A feint to the right #one.v(draw)# every eye, and #a.do(gain)# the ground on the left for
        nothing.
  - when: tactic=stand
    say:
      - >-
        "Stand," #a.do(say)#, not loudly, and the word #one.v(be)# passed along, and the line
        #one.v(settle)# on its heels.
      - >-
        #a.do(plant)# the standard and #a.v(let)# it be known that it #one.v(will)# not be moved
        again.
      - >-
        By drawing in both wings #a.do(shorten)# the front, and where there #many.v(have)# been two
        tired ranks there #many.v(be)# three.
      - >-
        #a.do(have)# picked the ground well. The other side #one.v(must)# come at it crowded and out
        of step, and #one.v(find)# the points waiting.
      - >-
        Coolly, as if at a review, #a.do(pass)# the front rank to the rear and #a.v(bring)# up fresh
        arms in its place.
      - >-
        The young officers #many.v(beg)# for leave to charge. #a.do(refuse)# it, and a moment later
        they #many.v(can)# all see the trap.
      - >-
        Wherever the line #one.v(begin)# to bend, #a.do(have)# spare swords there before it.

tactic_failed:
  - when: tactic=assault
    say:
      - >-
        #a.do(order)# a general advance, but the trumpets #many.v(be)# lost in the din, and only a
        few files #many.v(start)# forward, and #many.v(look)# round, and #many.v(come)# back.
      - >-
        The opening that #a.do(have)# seen #one.v(be)# closed by the time the order #one.v(arrive)#.
      - >-
        #a.do(call)# for one great rush, and #a.v(get)# three small ones, each too late to help the
        last.
      - >-
        The attack that #a.do(have)# planned #one.v(jam)# in its own front rank.
      - >-
        Mistaking a change of ranks opposite for a retreat, #a.do(sound)# the charge, and
        #a.v(have)# hastily to sound the recall.
      - >-
        #a.do(look)# about for a reserve to throw in, and #a.v(find)# every company already engaged.
  - when: tactic=flank
    say:
      - >-
        #a.do(send)# a runner to bring the wing round. The runner #one.v(be)# not seen again.
      - >-
        The turning movement on which #a.do(have)# counted #one.v(be)# observed from the first step,
        and the other line merely #one.v(turn)# with it.
      - >-
        #a.do(signal)# for a wheel to the left; the signal #one.v(be)# read from the wrong side, and
        much time #one.v(go)# in undoing the result.
      - >-
        The way round #one.v(be)# longer than it #one.v(have)# looked to #a.him#, and the wing
        #one.v(give)# it up halfway.
      - >-
        #a.do(leave)# the centre weak as a bait, but the enemy #one.v(see)# the hook and
        #one.v(keep)# clear.
      - >-
        Feeling for the end of the opposing line, #a.do(find)# only more of it.
      - >-
        No company #one.v(can)# be spared for the circuit that #a.do(have)# in mind, and the chance
        #one.v(go)# by.
  - when: tactic=stand
    say:
      - >-
        #a.do(command)# the line to stand fast, but the hotheads #many.v(be)# already out in front
        of it, and the rest #many.v(straggle)# after.
      - >-
        "Close up!" #a.do(call)#. "Close up!" Each gap that #one.v(be)# filled #one.v(open)#
        another.
      - >-
        #a.do(choose)# a place to make a stand, and the battle #one.v(drift)# off and #one.v(be)#
        fought elsewhere.
      - >-
        The order to hold #one.v(go)# out from #a.him#, and #one.v(reach)# the wings as an order to
        retire; it #one.v(be)# all the officers #many.v(can)# do to put that right.
      - >-
        #a.do(try)# to dress the ranks, but they #many.v(be)# too closely engaged to listen.
      - >-
        #a.do(wait)# to be attacked on ground of #a.own# own choosing, but the enemy #one.v(will)#
        not come there.
  - when: "tactic=assault stage!=early"
    say:
      - >-
        "Forward!" #a.do(shout)#. But the ranks #many.v(be)# too spent, and the rush #one.v(die)# in
        ten paces.

favoured:
  - when: a.unit
    say:
      - >-
        The advantage #one.v(fall)# to #b.him#, and #a.do(send)# word to use it quickly.
      - >-
        It #one.v(be)# to #b.him# that #a.do(turn)# for the next stroke, and the honour #one.v(be)#
        felt in every file.
      - >-
        A runner from #a.him# #one.v(reach)# #b.him# with six words, and there #one.v(be)# a general
        tightening of grips.
      - >-
        Thanks to #a.him#, #b.do(have)# the best ground on the field.
      - >-
        #a.do(raise)# a hand toward #b.him#, and #a.v(get)# a roar in answer.
      - >-
        "I am watching you," #a.do(call)# to #b.him#, and tired backs #many.v(straighten)#.
      - >-
        #b.do(see)# what #a.do(intend)#, and #b.v(edge)# into the place from which it #one.v(can)#
        be done.
      - >-
        #a.do(shift)# #b.him# a little to the right, to the head of an unguarded lane.
      - >-
        #a.do(promise)# #b.him# the first pick of the captured metal.
      - >-
        #a.his# personal pennon #one.v(be)# carried over to #b.him#, and #one.v(be)# received with a
        clash of arms.
      - >-
        All this #one.v(leave)# #b.him# well placed, as #a.do(have)# meant it to.
  - when: "!a.unit"
    say:
      - >-
        #b.do(have)# seen what #a.do(have)# done, and #b.v(go)# wild to match it.
      - >-
        #a.his# name #one.v(go)# up from #b.him# like a war cry.
      - >-
        Word of the champions' fight #one.v(run)# through #b.him#, and there #one.v(be)# not one who
        #one.v(do)# not stand the taller for #a.him#.
