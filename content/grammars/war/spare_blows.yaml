# The opening of a battle and its blows, in the spare voice.
$when: mass style=spare

melee_opening:
  - >-
    The armies #many.v(form)#. #a.do(face)# #b.him# across #ground#.
  - >-
    A trumpet #one.v(sound)# for #a.him#. Another #one.v(answer)# for #b.him#.
  - >-
    #b.do(advance)#. #a.do(give)# the order to meet it.

melee_hit:
  - when: means=infantry b.hurt=saved|light|nil
    say:
      - >-
        #a.do(press)# #b.him#. A few #many.v(fall)#.
      - >-
        #b.do(lose)# one or two to #a.him#.
      - >-
        #a.do(gain)# a yard on #b.him#.
  - when: means=infantry b.hurt=solid|grave
    say:
      - >-
        #a.do(cut)# into #b.him#. The front rank #one.v(go)# down.
      - >-
        #a.do(find)# a gap. #b.do(pay)# to close it.
      - >-
        Swords, at close range. #b.do(lose)# heavily to #a.him#.
      - >-
        #a.do(go)# in hard. #b.do(leave)# dead behind.
  - when: means=cavalry
    say:
      - >-
        #a.do(ride)# into #b.him#. Spears #many.v(break)#.
      - >-
        #a.his# thoats #many.v(hit)# #b.him#. Some #many.v(go)# under.
      - >-
        #a.do(charge)#, and #b.do(take)# losses.
  - when: means=bow
    say:
      - >-
        #a.do(fire)#. Gaps #many.v(open)# around #b.names# standard.
      - >-
        A volley from #a.him# #one.v(reach)# #b.him#.
      - >-
        #a.do(have)# the range. #b.do(feel)# it.
  - when: means=power
    say:
      - >-
        #a.do(imagine)# arrows. #b.do(lose)# people to them.
      - >-
        Phantoms #many.v(shoot)# for #a.him#. #b.do(believe)# it.

melee_down:
  - >-
    #b.do(break)# before #a.him#.
  - >-
    #a.do(strike)# once more. #b.do(run)#.
  - >-
    #b.do(have)# had enough of #a.whom#. The standard #one.v(drop)#. The rest #many.v(run)#.
  - >-
    #a.do(finish)# it. #b.do(leave)# the field in pieces.
  - >-
    One #one.v(turn)#, then all. #a.do(have)# broken #b.him#.
  - >-
    #b.do(give)# way to #a.him# and #b.v(do)# not stop.

melee_dying_blow:
  - >-
    But #a.do(have)# done enough. #b.do(break)# too.

melee_miss:
  - >-
    #a.do(try)# #b.him#. Nothing #one.v(come)# of it.
  - >-
    #b.do(take)# no harm from #a.him#.

melee_gang:
  - >-
    #a# and #c# both #many.v(hit)# #b.him#.
  - >-
    #b.do(lose)# some to #a.him#, more to #c.him#.
  - >-
    #a.do(strike)#. #c.do(strike)#. #b.do(hold)#, with losses.

stray:
  - when: b.hurt!=down
    say:
      - >-
        #a.do(aim)# at #c.him# and #a.v(hit)# #b.him#.
      - >-
        #a.do(miss)# #c.him#. #b.do(be)# in the way.
  - when: b.hurt=down
    say:
      - >-
        #a.do(miss)# #c.him# and #a.v(hit)# #b.him#. #b.do(break)#.
