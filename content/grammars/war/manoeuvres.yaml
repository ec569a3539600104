# Companies that move, and pin one another. A human or green body is a warlord with a bodyguard.
$when: mass

entered:
  - when: press
    say:
      - >-
        #a.do(throw)# #a.own# weight into the press, and the shock #one.v(be)# felt on the far side
        of it.
  - >-
    #a.do(see)# a place in the line that #one.v(need)# filling, and #a.v(hurry)# up to fill it.
  - >-
    #a.do(push)# forward into the fighting, over the wounded and the dropped weapons.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(dress)# their ranks, #a.v(raise)# a shout, and #a.v(go)# into the thick of the battle.

left:
  - >-
    #a.do(draw)# out of the press, in good order, to open ground.
  - >-
    #a.do(find)# a lane open in the battle, and #a.v(get)# clear by it.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(face)# about by files and #a.v(back)# out of the press.

closed:
  - >-
    #a.do(bear)# down on #b.whom#, until the strip of ground between #one.v(narrow)# to a spear's
    length.
  - >-
    #a.do(advance)# upon #b.whom#, near enough now to pick out faces.
  - >-
    #a.do(close)# with #b.whom#, at a walk and then at a run.

joined:
  - when: throng
    say:
      - >-
        #a.do(fall)# upon #b.whom#, and others #many.v(follow)#, until the main battle #one.v(have)#
        swallowed them all.
  - >-
    #a.do(join)# in the attack on #b.whom#, and the fighting there #one.v(spread)# until it
    #one.v(meet)# the general press.
  - when: throng
    say:
      - >-
        #a.do(crowd)# in upon #b.whom#, and the rest of the battle #one.v(come)# surging after.

charged:
  - >-
    #a.do(leave)# the press and #a.v(charge)# #b.whom#, gathering speed all the way.
  - >-
    #a.do(burst)# from the side of the battle and #a.v(go)# shouting at #b.whom#.
  - >-
    #a.do(tear)# loose from the press and #a.v(make)# straight for #b.whom#.
  - >-
    #a.do(come)# charging out of the thick of the fight, and #a.v(go)# for #b.whom# by the shortest
    road.
  - >-
    #a.do(swing)# away from the main fight, at the bray of a trumpet, to attack #b.whom#.
  - >-
    #a.do(find)# only open ground in the way, and #a.v(cross)# it with a yell to get at #b.whom#.
  - when: a.body!=human|green
    say:
      - motif: beast_simile
        say:
          - >-
            #a.do(shove)# their way out of the fighting, and once clear #a.v(go)# at #b.whom# like a
            loosed pack of calots.
      - >-
        #a.do(stream)# out of the press in a long, straggling string, the swiftest foremost, and
        #a.v(hurl)# themselves upon #b.whom#.
      - >-
        #a.do(follow)# their captain, who #one.v(have)# set off alone without once looking round,
        and #a.v(charge)# #b.whom# in a body.
      - >-
        #a.do(grow)# tired of the sight of #b.whom#, and #a.v(charge)# without waiting for an order.
      - >-
        #a.do(shake)# free of the press, #a.v(form)# in the open, #a.v(take)# one breath, and
        #a.v(charge)# #b.whom#.
  - when: a.unit=cavalry
    say:
      - >-
        #a.do(back)# their thoats out of the fighting by sheer force of will, and #a.v(send)# them
        galloping at #b.whom#.
  - when: a.body!=human|green b.body=human|green
    say:
      - when: "!engaged"
        say:
          - >-
            #a.do(catch)# sight of #b.whom#, so thinly attended, and #a.v(leave)# the battle for the
            better prize.
      - >-
        #a.do(break)# out of the press on the side nearest #b.names# standard, and #a.v(race)# for
        it before any help #one.v(can)# come.
  - when: b.unit=spell
    say:
      - >-
        #a.do(ignore)# the phantoms, and #a.v(charge)# straight at #b.whom#, who #b.v(have)# made
        them.
  - when: b.unit=ranged a.body!=human|green
    say:
      - >-
        #a.do(start)# across the open at their best speed to silence #b.whom#.
  - when: a.body!=human|green a.state!=fresh
    say:
      - motif: the_wounded
        say:
          - >-
            #a.do(leave)# their wounded where they #many.v(lie)#, and #a.v(sweep)# across #ground#
            upon #b.whom#.

pushed:
  - when: cause=cavalry
    say:
      - motif: shoving
        say:
          - >-
            #a.do(set)# the shoulders of their thoats against #b.whom#, who #b.v(give)# ground, yard
            after yard, until they #many.v(have)# been shoved clear of the press.
      - >-
        #a.do(work)# their thoats into the press, and #a.v(shoulder)# #b.whom# out of it into the
        open.
      - >-
        #a.do(roll)# #b.whom# bodily out of the press by sheer weight of thoats.
      - >-
        #a.do(keep)# their mounts driving until they #many.v(have)# forced #b.whom# out of the line.
      - >-
        #a.do(herd)# #b.whom# out of the press at the points of their spears.
  - when: cause=cavalry b.body!=human|green
    say:
      - >-
        #a.do(turn)# their thoats broadside, in a moving wall of hide, and #b.do(can)# do nothing
        but back away from it until they #many.v(be)# outside the press.
      - >-
        #a.do(crowd)# upon #b.whom#, who #b.v(give)# a yard to keep from being trampled, and then
        another, until they #many.v(have)# lost their place in the line.
      - >-
        #a.do(strike)# with such a shock that #b.do(be)# carried clean out of the press, still in
        their ranks and still facing the front.
  - when: cause!=cavalry
    say:
      - >-
        #a.do(thrust)# #b.whom# out of the line with one long heave.
      - >-
        #a.do(catch)# #b.whom# in disorder, and #a.v(hustle)# the whole party out of the press.

grapple_won:
  - >-
    #a.do(hem)# #b.whom# in on every side, so closely that there #one.v(be)# no going forward or
    back.
  - motif: hemmed_in
    say: >-
      #a.do(close)# in upon #b.whom# from two sides, and #a.v(press)# so tight that it #one.v(be)#
      hard to lift a weapon.
  - motif: closed_ring
    say:
      - >-
        #a.do(close)# a ring about #b.whom#, and #a.v(draw)# it tight.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(spread)# to right and left, file by file, until the two ends #many.v(meet)# and
        #b.name# #b.v(be)# surrounded.
  - when: a.body!=human|green b.body!=human|green
    say:
      - >-
        #a.do(lap)# round both flanks of #b.whom#, and #a.v(squeeze)# until there #one.v(be)# no
        room inside to lift an arm.
  - when: a.body!=human|green b.body=human|green
    say:
      - motif: closed_ring
        say:
          - >-
            #a.do(throw)# a ring of points round #b.whom# and #b.own# bodyguard, and #a.v(press)# it
            closer foot by foot.
      - >-
        #a.do(pass)# the word to take the commander alive, and #a.v(close)# about #b.whom# on every
        side, holding their blows.

grapple_tied:
  - >-
    #a.do(try)# to get round #b.whom#, who #b.v(draw)# back as fast, and nothing #one.v(come)# of
    it.
  - >-
    #a.do(try)# to overbear #b.whom# by main weight, and #a.v(gain)# not a yard.

grapple_lost:
  - >-
    #a.do(stretch)# too far in trying to master #b.whom#, and #a.v(fall)# into such confusion that
    no order #one.v(can)# be obeyed.
  - >-
    #a.do(try)# to overbear #b.whom#, #a.v(be)# thrown off, and #a.v(recoil)# in helpless disorder.

struggle_freed:
  - >-
    #a.do(find)# the thinnest place in the ring that #b.name# #b.v(have)# drawn, and #a.v(break)#
    out through it.
  - when: a.body!=human|green
    say:
      - >-
        #a.do(gather)# into a wedge and #a.v(burst)# out of the grip of #b.whom#.

struggle_held:
  - >-
    #a.do(surge)# this way and that, but #a.v(find)# every way out barred by #b.whom#.
  - >-
    #a.do(try)# to break out, but #b.do(keep)# the ring closed.

rescue_freed:
  - >-
    #a.do(batter)# at #b.whom# from the outside until the ring #one.v(crack)# and #c.name#
    #c.v(get)# free.
  - >-
    #a.do(attack)# #b.whom#, who #b.v(cannot)# face both ways at once, and #b.v(have)# to open the
    ring and let #c.whom# out.
  - >-
    #a.do(fall)# on #b.whom# from behind, and through the breach #c.name# #c.v(come)# out to
    freedom.

rescue_held:
  - >-
    #a.do(get)# within hail of #c.whom#, but #b.name# #b.v(stand)# between and #b.v(will)# not be
    moved.

released:
  - when: cause=choice
    say:
      - >-
        #a.do(open)# the ring and #a.v(let)# #b.whom# go.
  - when: cause=chance
    say:
      - >-
        #a.do(be)# dragged aside by the sway of the battle, and #b.name# #b.v(be)# no longer
        surrounded.

subdued:
  - when: b.body!=human|green
    say:
      - >-
        #a.do(have)# #b.whom# penned past all hope of relief, and the whole company #one.v(lay)#
        down its arms.
      - motif: dropped_arms
        say:
          - >-
            #a.do(call)# on #b.whom# to surrender. One weapon #one.v(be)# thrown down, and then a
            shower of them, and the company #one.v(be)# marched off captive.
  - when: b.body=human|green
    say:
      - >-
        #a.do(disarm)# #b.names# bodyguard, one warrior after another, and #a.v(lead)# the commander
        away a prisoner.
      - >-
        #a.do(press)# in on every side, and #b.name# #b.v(give)# #b.himself# up to save the lives of
        #b.own# escort.
      - >-
        #a.do(break)# up #b.names# escort by main force, #a.v(seize)# the general, and #a.v(send)#
        their prisoner to the rear.
      - motif: hemmed_in
        say: >-
          #b.name#, hemmed in by #a.whom# and promised quarter, #b.v(look)# round at #b.own#
          cornered escort, and #b.v(give)# up #b.own# sword.

held_again:
  - "#a.do(mend)# the broken ring, and #b.name# #b.v(be)# shut in once more."
  - "#a.do(work)# round #b.whom# again, and this time #a.v(post)# a double guard at the weak place."
