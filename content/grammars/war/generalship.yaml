# A warlord's tactics, and the companies that gain by them. Each line says whose order it was
# and what it was.
$when: mass

tactic_worked:
  - when: tactic=assault
    say:
      - >-
        #whose_general##a.do(see)# the opposing line waver, for about the space of a breath, and
        #a.v(have)# a charge sounded before it #one.v(can)# steady.
      - >-
        #whose_general##a.do(find)# a seam in the opposing line, where each of two officers
        #one.v(trust)# the other to keep watch, and #a.v(aim)# an assault exactly there.
      - >-
        #whose_general##a.do(order)# #a.own# own standard carried forward into danger, and #a.own#
        warriors #many.v(surge)# to the attack rather than see it go alone.
      - motif: reserve
        say:
          - >-
            #whose_general##a.do(hold)# back an assault until #a.own# officers #many.v(be)# almost
            mutinous, and then #a.v(loose)# it at the one moment when nobody opposite #one.v(be)#
            ready.
      - when: "!alone"
        say:
          - >-
            #whose_general##a.do(take)# warriors from both wings to put weight behind one great
            blow, and #a.v(do)# it so quietly that nobody opposite #one.v(see)# what #one.v(be)#
            coming.
      - motif: gap
        say:
          - >-
            #whose_general##a.do(wait)# with lifted hand until a gap #one.v(show)# in the ranks
            opposite, and then #a.v(launch)# a charge straight into it.
      - >-
        #whose_general##a.do(go)# along #a.own# ranks, calling warriors by name and pointing the
        way, and they #many.v(start)# forward with a growl that #one.v(need)# no trumpet.
      - >-
        #whose_general##a.do(gather)# #a.own# best fighters into one column and #a.v(send)# it
        forward, and the line in front of it #one.v(begin)# to bend.
      - >-
        #whose_general##a.do(order)# the attack renewed in waves, each to go in as the last
        #one.v(tire)#, and the other side #one.v(be)# given no time to breathe.
      - >-
        #whose_general##a.do(notice)# that the ranks opposite #many.v(be)# changing places, and
        #a.v(throw)# #a.own# warriors at them in the very midst of it.
      - >-
        #whose_general##a.do(pass)# the word for an attack from file to file, without trumpet or
        signal, and the first that the other side #one.v(know)# of it #one.v(be)# the rush.
      - motif: runner
        say:
          - >-
            #whose_general##a.do(watch)# the opposing officers until the chief of them #one.v(turn)#
            away to speak to a runner, and in that instant #a.v(order)# a charge.
      - when: "!alone"
        say:
          - >-
            #whose_general##a.do(have)# every trumpet in the army sounded at once, and #a.v(send)#
            #a.own# warriors in while the other side #one.v(be)# still wondering what it
            #one.v(mean)#.
  - when: tactic=assault a.ally
    say:
      - >-
        "Now!" #a.name# #a.v(cry)#. "All of you, and straight in!" The moment #one.v(be)# well
        chosen, and #a.own# whole front #one.v(go)# forward as one.
      - >-
        "The first to touch their standard shall have my own sword," #a.name# #a.v(call)#, and the
        assault #one.v(become)# a race.
  - when: tactic=flank
    say:
      - >-
        #whose_general##a.do(keep)# up a great noise in front while feeding #a.own# left wing
        outward, a file at a time, until it #one.v(reach)# round the end of the opposing line.
      - >-
        #whose_general##a.do(notice)# that one wing of the other army #one.v(be)# unguarded, and
        #a.v(send)# a party round it, whose pennons soon #many.v(appear)# well in its rear.
      - motif: false_retreat
        say:
          - >-
            #whose_general##a.do(let)# the middle of #a.own# line give way on purpose, and the other
            side, crowding eagerly into the hollow, #one.v(lay)# bare a flank.
      - when: "!alone"
        say:
          - >-
            #whose_general##a.do(wheel)# a whole wing inward, under cover of the confusion, and
            #a.v(bring)# it squarely upon the flank of the other army.
      - motif: jetan
        say:
          - >-
            #whose_general##a.do(play)# an old jetan move with living pieces, the quiet one down the
            edge of the board, and #a.v(turn)# the opposing flank before it #one.v(be)# noticed.
      - >-
        #whose_general##a.do(order)# a feint to the right, which #one.v(draw)# every eye, and
        #a.v(get)# a party round the left flank unopposed.
      - >-
        #whose_general##a.do(leave)# #a.own# pennons standing where they #many.v(be)#, and
        #a.v(send)# the warriors who #many.v(belong)# to them round by the flank, and the other side
        #one.v(discover)# the trick too late.
      - motif: false_retreat
        say:
          - >-
            #whose_general##a.do(send)# a detachment off as if in flight. Nobody #one.v(trouble)# to
            watch it, and it #one.v(come)# back upon the other army's flank.
      - >-
        #whose_general##a.do(stretch)# #a.own# line as thin as #a.he# #a.v(dare)#, and
        #a.v(succeed)# in lapping one end of it round the other army.
      - >-
        #whose_general##a.do(point)# out a fold in the ground that nobody else #one.v(have)#
        noticed, and #a.v(pass)# a party along it, bent double, to the very flank of the other army.
      - >-
        #whose_general##a.do(dangle)# a few stragglers before the opposing line, and when it
        #one.v(swing)# to snap them up #a.v(send)# a party against the flank that it #one.v(have)#
        bared.
      - >-
        #whose_general##a.do(send)# #a.own# swiftest warriors on a wide circuit to the flank, and
        #a.v(judge)# the distance so nicely that they #many.v(arrive)# with breath to fight.
      - when: press
        say:
          - >-
            #whose_general##a.do(draw)# back one wing and #a.v(push)# forward the other, and the
            whole battle #one.v(turn)# like a wheel, until the opposing army #one.v(stand)# with its
            flank exposed.
  - when: tactic=flank a.ally
    say:
      - >-
        "Go round them," #a.name# #a.v(say)#, tracing a flank march in the air with one finger, and
        it #one.v(be)# done just as drawn.
  - when: tactic=stand
    say:
      - >-
        #whose_general##a.do(plant)# #a.own# standard and #a.v(swear)# that it #one.v(shall)# not go
        back a yard, and the ranks #many.v(stiffen)# in front of it.
      - >-
        #whose_general##a.do(shorten)# #a.own# line, and it #one.v(stand)# the firmer for being
        three ranks deep instead of two.
      - >-
        #whose_general##a.do(halt)# #a.own# line on well-chosen ground, where the other side
        #one.v(must)# come at it crowded and out of step.
      - >-
        #whose_general##a.do(forbid)# a charge for which #a.own# young officers #many.v(be)#
        clamouring, and a moment later they #many.v(can)# all see the trap that #one.v(have)# been
        laid for it.
      - motif: reserve
        say:
          - >-
            #whose_general##a.do(order)# the line held, and #a.v(keep)# a few picked warriors in
            hand to stiffen it, and wherever it #one.v(begin)# to bend they #many.v(be)# there.
      - motif: baggage
        say:
          - when: "stage!=early"
            say:
              - >-
                #whose_general##a.do(have)# the baggage dragged up and heaped into a breastwork, and
                behind it #a.own# warriors #many.v(stand)# with new confidence.
      - >-
        #whose_general##a.do(sit)# down on #ground# in full view of #a.own# army, as one who
        #one.v(have)# no thought of going anywhere, and the line #one.v(take)# the hint and
        #one.v(hold)#.
      - >-
        #whose_general##a.do(order)# #a.own# warriors to close up until their harness
        #one.v(touch)#, and the whole front #one.v(bristle)# with a double row of points.
      - >-
        #whose_general##a.do(guess)# where the pressure #one.v(will)# be heaviest, and #a.v(double)#
        the ranks there just in time.
  - when: tactic=stand a.ally
    say:
      - >-
        "Stand," #a.name# #a.v(say)#, not loudly. The word #one.v(be)# passed along, and #a.own#
        line #one.v(settle)# and #one.v(hold)#.
      - when: stage!=early
        say:
          - motif: reserve
            say:
              - >-
                #a.do(pass)# #a.own# tired front rank to the rear, as coolly as if at a review, and
                #a.v(bring)# up fresh warriors to hold its place.
      - when: stage=early
        say:
          - >-
            "Now let them do the running," #a.name# #a.v(say)#, and #a.v(hold)# #a.own# warriors
            still, and every point steady, to wait for the next rush.
  - when: tactic=assault !a.ally
    say:
      - >-
        #whose_general##a.do(order)# a general assault, and it #one.v(come)# on rank behind rank,
        without a gap anywhere.
  - when: tactic=flank !a.ally
    say:
      - >-
        #whose_general##a.do(send)# a wing round to take the flank, and nothing #one.v(be)# done in
        time to stop it.
  - when: tactic=stand !a.ally
    say:
      - >-
        #whose_general##a.do(order)# the ranks to close and stand, and they #many.v(obey)# like a
        gate shutting.

tactic_failed:
  - when: tactic=assault
    say:
      - >-
        #whose_general##a.do(order)# a fresh advance, but the trumpets #many.v(be)# lost in the din,
        and only a few files #many.v(start)# forward, and #many.v(look)# round, and #many.v(come)#
        back.
      - >-
        #whose_general##a.do(see)# an opening and #a.v(order)# an attack on it, but it #one.v(have)#
        closed by the time the order #one.v(arrive)#.
      - >-
        #whose_general##a.do(call)# for one great rush, and #a.v(get)# three small ones, each too
        late to help the last.
      - >-
        #whose_general##a.do(send)# the rear ranks forward to the assault, but they only
        #many.v(jam)# against the front, and the attack #one.v(stall)#.
      - motif: reserve
        say:
          - >-
            #whose_general##a.do(resolve)# on an assault, #a.v(look)# about for a reserve to make it
            with, and #a.v(find)# none.
      - when: "throng"
        say:
          - >-
            #whose_general##a.do(aim)# an assault at what #one.v(look)# like the weakest part of the
            opposing line, and it #one.v(prove)# to be the strongest.
      - >-
        #whose_general##a.do(make)# a speech before ordering an attack, and #a.v(make)# it so long
        that the other side #one.v(be)# quite ready.
      - >-
        #whose_general##a.do(send)# #a.own# line forward, but the right #one.v(outrun)# the left,
        and the whole attack #one.v(have)# to be halted and dressed.
      - >-
        #whose_general##a.do(entrust)# an assault to an officer who #one.v(want)# the order
        repeated, and by then the chance #one.v(be)# gone.
  - when: tactic=assault a.ally
    say:
      - >-
        #a.do(mistake)# a shuffling in the enemy's ranks for a retreat, and #a.v(sound)# the charge,
        and #a.v(have)# hastily to sound the recall.
      - >-
        "Forward!" #a.name# #a.v(shout)#. But everyone #one.v(wait)# for someone else to be first,
        and the rush #one.v(die)# in ten paces.
  - when: tactic=flank
    say:
      - motif: runner
        say:
          - >-
            #whose_general##a.do(send)# a runner to bring #a.own# wing round upon the flank. The
            runner #one.v(be)# not seen again, and the wing #one.v(stay)# where it #one.v(be)#.
      - >-
        #whose_general##a.do(begin)# a turning movement, but it #one.v(be)# observed from the first
        step, and the opposing line merely #one.v(turn)# with it.
      - >-
        #whose_general##a.do(signal)# for a wheel round the left flank. The signal #one.v(be)# read
        backward, and much time #one.v(go)# in undoing the result.
      - >-
        #whose_general##a.do(send)# a wing to take the other army in flank, but the way round
        #one.v(be)# longer than it #one.v(have)# looked, and the wing #one.v(give)# it up halfway.
      - motif: false_retreat
        say:
          - >-
            #whose_general##a.do(leave)# a gap in #a.own# line as a bait, hoping to close on both
            flanks of whatever #one.v(enter)# it, but the other side #one.v(see)# the hook and
            #one.v(keep)# clear.
      - >-
        #whose_general##a.do(feel)# for the end of the opposing line, meaning to get round it, and
        #a.v(find)# only more line.
      - motif: reserve
        say:
          - >-
            #whose_general##a.do(plan)# a march round the flank, but every officer who #one.v(be)#
            asked for warriors to make it #one.v(send)# back to say that none #many.v(can)# be
            spared.
      - >-
        #whose_general##a.do(order)# a party to steal round the flank, and some fool in it
        #one.v(raise)# a cheer too soon and #one.v(spoil)# everything.
      - >-
        #whose_general##a.do(send)# detachments round both flanks at once. They #many.v(meet)# in
        the confusion, #many.v(take)# fright at each other, and #many.v(accomplish)# nothing.
      - when: "!alone"
        say:
          - >-
            #whose_general##a.do(try)# to turn the other army's flank, but the column #one.v(cross)#
            the path of another, and the two #many.v(stand)# wrangling until the chance #one.v(be)#
            lost.
      - >-
        #whose_general##a.do(order)# a flank march, and the officer who #one.v(lead)# it
        #one.v(swing)# so wide as to miss the battle altogether.
  - when: tactic=stand
    say:
      - >-
        #whose_general##a.do(command)# #a.own# line to stand fast, but the hotheads #many.v(be)#
        already out in front of it, and the rest #many.v(straggle)# after.
      - >-
        #whose_general##a.do(choose)# a place to make a stand, but the battle #one.v(drift)# off and
        #one.v(be)# fought elsewhere.
      - >-
        #whose_general##a.do(send)# out the order to hold, and it #one.v(reach)# the wings as an
        order to retire. It #one.v(be)# all that the officers #many.v(can)# do to put that right.
      - >-
        #whose_general##a.do(try)# to straighten #a.own# ranks for a stand, but the warriors
        #many.v(be)# too busy to listen.
      - >-
        #whose_general##a.do(try)# to draw the fighting on to ground of #a.own# own choosing, and
        stand there, but the other side #one.v(will)# not be drawn.
      - >-
        #whose_general##a.do(order)# the line to stand on the defensive, and #a.v(pack)# it so
        tightly that it #one.v(can)# hardly use its weapons.
      - >-
        #whose_general##a.do(strengthen)# #a.own# left wing against an attack, and all the pressure
        #one.v(come)# on the right.
      - >-
        #whose_general##a.do(order)# the front rank to kneel and set its points, but only half of it
        #one.v(hear)#, and the other half #one.v(fall)# over those who #many.v(have)# obeyed.
      - >-
        #whose_general##a.do(bid)# #a.own# warriors hold their ground, but they #many.v(be)# edging
        back while they #many.v(promise)# it, and the order #one.v(come)# to nothing.
  - when: tactic=stand a.ally
    say:
      - >-
        "Close up and hold!" #a.name# #a.v(call)#. But each gap that #one.v(be)# filled
        #one.v(open)# another, and the line #one.v(be)# no firmer than before.
  - when: tactic=assault !a.ally
    say:
      - >-
        #whose_general##a.do(sound)# a general assault, but it #one.v(start)# raggedly and
        #one.v(come)# to nothing.
  - when: tactic=flank !a.ally
    say:
      - >-
        #whose_general##a.do(try)# to slip a wing round the flank, but it #one.v(be)# seen and
        headed off.
  - when: tactic=stand !a.ally
    say:
      - >-
        #whose_general##a.do(call)# on the ranks to close and stand, and #a.v(get)# only confusion.

favoured:
  - when: a.unit
    say:
      - >-
        #a.do(hold)# #b.whom# in hand for the next stroke, and #a.v(show)# their captain exactly
        where it #one.v(be)# to fall.
      - >-
        #a.do(choose)# #b.whom# to strike the next blow, and the honour #one.v(be)# felt in every
        file.
      - >-
        #a.do(send)# a runner to #b.whom# with word that their moment #one.v(have)# come, and there
        #one.v(be)# a general tightening of grips.
      - >-
        #a.do(give)# #b.whom# the best ground on the field.
      - >-
        #a.do(raise)# a hand toward #b.whom#, and #a.v(get)# a roar in answer.
      - >-
        "I am watching you," #a.name# #a.v(call)# to #b.whom#, and every back #one.v(straighten)#.
      - >-
        #b.do(see)# what #a.name# #a.v(intend)#, and #b.v(make)# ready to do it.
      - >-
        #a.do(point)# out to #b.whom# a weak place in the ranks before them.
      - >-
        #a.do(promise)# #b.whom# the first pick of the captured metal.
      - >-
        #a.do(send)# #a.own# own pennon to #b.whom#, who #b.v(receive)# it with a clash of arms.
      - >-
        #a.do(remind)# #b.whom# of what they #many.v(have)# boasted on the march, and they
        #many.v(set)# about making it good.
  - when: "!a.unit"
    say:
      - >-
        #b.do(have)# seen #a.names# victory, and #b.v(be)# wild to match it.
      - >-
        #b.do(take)# up #a.names# name for a war cry.
      - >-
        Word of #a.names# victory #one.v(run)# through #b.whom#, and there #one.v(be)# not one who
        #one.v(do)# not stand the taller for it.

# Words to go before the enemy's warlord, who is neither followed nor on the first side.
whose_general:
  - when: a.pov
    say: [""]
  - when: a.ally
    say: [""]
  - when: "!a.ally"
    say:
      - "On the enemy's side "
      - "Across the field "
      - "Over in the enemy's lines "
      - "In the enemy's host "
