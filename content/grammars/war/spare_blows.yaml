# The opening of a battle and its blows, in the spare voice. A human or green body is a warlord.
$when: mass style=spare

melee_opening:
  - >-
    The lines #many.v(form)#, and #many.v(start)# across #ground#.
  - >-
    A trumpet #one.v(sound)# for #a.whom#. Another #one.v(answer)# for #b.whom#. It #one.v(begin)#.
  - >-
    #b.name# #b.v(advance)#. #a.name# #a.v(give)# the order to meet the attack.
  - >-
    Nobody #one.v(make)# a speech. The armies #many.v(close)#.
  - >-
    The ranks #many.v(be)# dressed, and dressed again. Then there #one.v(be)# nothing left to do but
    advance.
  - >-
    Someone on the left #one.v(start)# too soon. Both armies #many.v(follow)#.
  - >-
    The front ranks #many.v(walk)# until they #many.v(can)# see faces. The rest of the way they
    #many.v(charge)#.
  - >-
    The surgeons #many.v(lay)# out their salves. The armies #many.v(go)# forward.

melee_hit:
  - when: means=infantry b.hurt=light b.body!=human|green
    say:
      - >-
        #a.do(press)# #b.whom#, and #a.v(kill)# a few.
      - >-
        #b.do(lose)# one or two to #a.whom#.
      - >-
        #a.do(gain)# a yard on #b.whom#, and #a.v(draw)# some blood.
  - when: means=infantry b.hurt=solid|grave b.body!=human|green
    say:
      - >-
        #a.do(cut)# into #b.whom#. The front rank #one.v(go)# down.
      - >-
        #a.do(open)# a gap in the ranks of #b.whom#. It #one.v(cost)# a file to close.
      - >-
        Close work. #b.do(lose)# heavily to #a.whom#.
      - >-
        #a.do(push)# #b.whom# back ten yards. The dead #many.v(mark)# the old line.
  - when: means=cavalry b.body!=human|green b.hurt!=saved|nil
    say:
      - >-
        #a.do(ride)# into #b.whom#. The spears #many.v(tell)#.
      - >-
        #a.do(drive)# into #b.whom#. Some #many.v(go)# under the thoats.
      - >-
        #a.do(have)# the longer spears. #b.do(take)# losses finding that out.
  - when: means=bow b.body!=human|green b.hurt!=saved|nil
    say:
      - >-
        #a.do(shoot)# at #b.whom#. Gaps #many.v(open)#.
      - >-
        #a.do(put)# a volley into #b.whom#.
      - >-
        #a.do(have)# the range of #b.whom#, and #a.v(keep)# it.
  - when: means=power b.body!=human|green b.hurt!=saved|nil
    say:
      - >-
        #a.do(imagine)# arrows. #b.do(lose)# people to them.
      - >-
        Phantoms #many.v(shoot)# for #a.whom#. Some of #b.whom# #many.v(believe)# it, and
        #many.v(die)#.
  - when: b.body=human|green b.hurt!=saved|nil
    say:
      - >-
        #a.do(thin)# #b.names# bodyguard.
      - >-
        #b.do(lose)# part of #b.own# escort to #a.whom#.
  - when: "b.hurt=saved|nil"
    say:
      - >-
        #a.do(shake)# #b.whom#, and #a.v(do)# no more than that.
      - >-
        #b.do(close)# up under an attack from #a.whom#, and #b.v(lose)# nobody.
  - when: "b.body!=human|green b.hurt=solid|grave"
    say:
      - >-
        #a.do(maul)# #b.whom#. The second rank #one.v(find)# itself the first.

melee_down:
  - when: b.body!=human|green
    say:
      - >-
        #b.do(break)# before #a.whom#.
      - >-
        #a.do(strike)# #b.whom# in the centre. The two halves #many.v(run)# different ways.
      - motif: standard_down
        say: >-
          #a.do(bring)# down the standard of #b.whom#. The company #one.v(flee)#.
      - >-
        #a.do(rout)# #b.whom#.
      - >-
        One of #b.whom# #one.v(turn)#, then all. #a.name# #a.v(have)# broken them.
      - >-
        #b.do(give)# way to #a.whom#, and #b.v(flee)#.
      - motif: captain_killed
        say: >-
          #a.do(kill)# the captain of #b.whom#. The rest #many.v(break)#.
      - >-
        #b.do(try)# to hold against #a.whom#. They #many.v(break)# instead.
      - >-
        #a.do(hit)# #b.whom# hard. The line #one.v(go)#, and #one.v(do)# not form again.
  - when: b.body!=human|green means=cavalry
    say:
      - >-
        #a.do(ride)# through #b.whom#. The survivors #many.v(scatter)#.
  - when: b.body!=human|green means=bow
    say:
      - >-
        #b.do(stand)# one volley from #a.whom#, and not the next.
  - when: b.body=human|green
    say:
      - >-
        #a.do(break)# #b.names# bodyguard. #b.do(flee)#.
      - >-
        #a.do(drive)# #b.whom# from the field.
  - when: "b.body!=human|green"
    say:
      - motif: dropped_arms
        say: >-
          #a.do(break)# #b.whom#. Their weapons #many.v(stay)# behind, still roughly in rows.
      - >-
        #b.do(be)# ordered back ten paces, away from #a.whom#. Nobody #one.v(stop)# at ten.
      - >-
        #a.do(hurt)# #b.whom#. It #one.v(take)# four to help each wounded soldier to the rear, and
        soon there #one.v(be)# no company.
      - motif: captain_killed
        say: >-
          #b.do(run)# from #a.whom#. Their captain #one.v(stand)# a while, calling names from the
          roll.
      - >-
        The front rank of #b.whom# #one.v(hold)# against #a.whom#, until it #one.v(look)# behind.
        Then it #one.v(run)# too.
      - motif: standard_down
        say: >-
          #a.do(scatter)# #b.whom#. The standard #one.v(leave)# the field first, and in good order.
      - >-
        A trumpet #one.v(tell)# #b.whom# to rally against #a.whom#. It #one.v(sound)# again from
        farther off. The company #one.v(have)# fled, trumpet and all.
  - when: "b.body!=human|green means=infantry"
    say:
      - >-
        #a.do(lean)# on #b.whom# until something #one.v(give)#, and #a.v(stumble)# forward into an
        empty place.
  - when: "b.body!=human|green means=cavalry"
    say:
      - >-
        #b.do(watch)# #a.whom# come on, and #b.v(judge)# the size of the thoats. They
        #many.v(break)# at the first touch.
  - when: "b.body!=human|green means=bow|firearm"
    say:
      - >-
        #b.do(lie)# flat under the shooting of #a.whom#. When they #many.v(get)# up, it #one.v(be)#
        to run.
  - when: "b.body!=human|green means=power"
    say:
      - >-
        #b.do(run)# from the phantom arrows of #a.whom#. There #one.v(be)# not a mark on their dead.
  - when: "b.body=human|green"
    say:
      - >-
        #a.do(overrun)# #b.names# escort. #b.do(get)# away, without the maps.
      - >-
        #b.do(be)# giving an order when #a.name# #a.v(break)# the bodyguard. #b.do(flee)# with it
        half given.

melee_dying_blow:
  - when: b.body!=human|green
    say:
      - >-
        But #a.name# #a.v(have)# done enough. #b.do(break)# too.
      - >-
        #b.name# #b.v(have)# lost too many to #a.whom#. They #many.v(break)# as well.
  - when: b.body=human|green
    say:
      - >-
        But #a.name# #a.v(have)# scattered #b.names# bodyguard, and #b.do(flee)# too.

melee_miss:
  - >-
    #a.do(attack)# #b.whom#. Nothing #one.v(come)# of it.
  - >-
    #b.do(take)# no harm from #a.whom#.

melee_gang:
  - >-
    #c.name# and #a.name# both #many.v(hit)# #b.whom#.
  - >-
    #b.do(lose)# people to #a.whom# and to #c.whom#.
  - >-
    #a.do(strike)# #b.whom#. So #c.v(do)# #c.name#. #b.do(hold)#, with losses.

stray:
  - when: b.hurt!=down !friends
    say:
      - >-
        #a.do(aim)# at #c.whom# and #a.v(hit)# #b.whom#.
      - when: b.hurt!=saved|nil
        say: >-
          #a.do(shoot)# past #c.whom#, and #b.name# #b.v(lose)# people by it.
  - when: b.hurt!=down friends
    say:
      - >-
        #a.do(aim)# at #c.whom# and #a.v(hit)# their own side: #b.whom#.
  - when: b.hurt=down !friends
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#, who #b.v(flee)# the field.
  - when: b.hurt=down friends
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#, their own side. #b.name# #b.v(flee)# the
        field.
  - when: "b.hurt=down friends b.body!=human|green"
    say:
      - >-
        #a.do(shoot)# at #c.whom# and #a.v(hit)# #b.whom#, who #b.v(have)# not agreed to be shot by
        friends. They #many.v(leave)# the field.
  - when: "b.hurt=light|solid|grave friends"
    say:
      - >-
        #a.do(aim)# at #c.whom#, badly. #b.name# #b.v(send)# a runner to say whose side the dead
        #many.v(be)# on.
  - when: "b.hurt=down !friends"
    say:
      - >-
        A volley from #a.whom#, meant for #c.whom#, #one.v(rout)# #b.whom#. Nobody #one.v(admit)#
        the mistake.

melee_down_fighting:
  - when: "b.body!=human|green"
    say:
      - when: means=infantry|cavalry
        say: >-
          #a.name# #a.v(break)# #b.whom#, and #a.v(have)# to come very close to do it.
      - >-
        #b.name# #b.v(fight)# #a.whom# to the last moment, and then #b.v(scatter)#.

melee_gang_down:
  - when: "b.body!=human|green"
    say:
      - >-
        #b.name# #b.v(form)# two fronts, for #c.whom# and for #a.whom#. There #many.v(be)# not
        enough of them for two. They #many.v(break)#.
      - >-
        #c.name# #c.v(loosen)# the ranks of #b.whom#. #a.name# #a.v(scatter)# them.

melee_toll_by:
  - when: "cause=fell"
    say:
      - >-
        #a.name# #a.v(clear)# the field of #names#.
      - >-
        #names# #many.v(meet)# #a.whom#, and #many.v(be)# not seen in ranks again.
      - >-
        #a.name# #a.v(send)# #names# to the rear, at a run.
