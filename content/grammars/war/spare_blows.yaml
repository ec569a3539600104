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

melee_hit:
  - when: means=infantry b.hurt=saved|light|nil b.body!=human|green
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
        #a.do(find)# a gap. #b.do(lose)# a file closing it.
      - >-
        Close work. #b.do(lose)# heavily to #a.whom#.
      - >-
        #a.do(go)# in hard. #b.do(leave)# dead on #ground#.
  - when: means=cavalry b.body!=human|green
    say:
      - >-
        #a.do(ride)# into #b.whom#. The spears #many.v(tell)#.
      - >-
        #a.do(drive)# into #b.whom#. Some #many.v(go)# under the thoats.
      - >-
        #a.do(use)# their spears. #b.do(take)# losses.
  - when: means=bow b.body!=human|green
    say:
      - >-
        #a.do(shoot)#. Gaps #many.v(open)# among #b.whom#.
      - >-
        #a.do(put)# a volley into #b.whom#.
      - >-
        #a.do(have)# the range. #b.do(lose)# people.
  - when: means=power b.body!=human|green
    say:
      - >-
        #a.do(imagine)# arrows. #b.do(lose)# people to them.
      - >-
        Phantoms #many.v(shoot)# for #a.whom#. Some of #b.whom# #many.v(believe)# it, and
        #many.v(die)#.
  - when: b.body=human|green
    say:
      - >-
        #a.do(thin)# #b.names# bodyguard.
      - >-
        #b.do(lose)# part of #b.own# escort to #a.whom#.

melee_down:
  - when: b.body!=human|green
    say:
      - >-
        #b.do(break)# before #a.whom#.
      - >-
        #a.do(strike)#. #b.do(break)# and #b.v(run)#.
      - >-
        #a.do(bring)# down the standard of #b.whom#. The company #one.v(flee)#.
      - >-
        #a.do(rout)# #b.whom#.
      - >-
        One of #b.whom# #one.v(turn)#, then all. #a.name# #a.v(have)# broken them.
      - >-
        #b.do(give)# way to #a.whom#, and #b.v(flee)#.
      - >-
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
        A volley from #a.whom#. #b.do(break)#.
  - when: b.body=human|green
    say:
      - >-
        #a.do(break)# #b.names# bodyguard. #b.do(flee)#.
      - >-
        #a.do(drive)# #b.whom# from the field.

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
        But #a.name# #a.v(have)# broken #b.names# bodyguard. #b.do(flee)# too.

melee_miss:
  - >-
    #a.do(attack)# #b.whom#. Nothing #one.v(come)# of it.
  - >-
    #b.do(take)# no harm from #a.whom#.

melee_gang:
  - >-
    #a.name# and #c.name# both #many.v(hit)# #b.whom#.
  - >-
    #b.do(lose)# people to #a.whom# and to #c.whom#.
  - >-
    #a.do(strike)#. So #c.v(do)# #c.name#. #b.do(hold)#, with losses.

stray:
  - when: b.hurt!=down !friends
    say:
      - >-
        #a.do(aim)# at #c.whom# and #a.v(hit)# #b.whom#.
      - >-
        #a.do(miss)# #c.whom#. #b.name# #b.v(be)# in the way, and #b.v(lose)# people.
  - when: b.hurt!=down friends
    say:
      - >-
        #a.do(aim)# at #c.whom# and #a.v(hit)# #b.whom#, on their own side.
  - when: b.hurt=down !friends
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(hit)# #b.whom#, who #b.v(flee)# the field.
  - when: b.hurt=down friends
    say:
      - >-
        #a.do(miss)# #c.whom# and #a.v(hit)# their own side. #b.name# #b.v(flee)# the field.
