# An army fights on, though its warlord, a, is out of the battle.
$when: mass

leaderless:
  - >-
    There #one.v(will)# be no more orders from #a.whom#; but the companies #many.v(have)# their last
    ones still, and #many.v(go)# on obeying those.
  - >-
    The battle #one.v(go)# on without #a.whom#, for those who #many.v(be)# still at blows
    #many.v(have)# no leisure to look round.
  - >-
    With no more signals to be had from #a.whom#, every dwar still in the field #one.v(have)# a
    small war to conduct, and #one.v(set)# about it.
  - >-
    Runners #many.v(keep)# arriving with reports for #a.whom#, and, finding nobody to take them,
    #many.v(draw)# their swords and #many.v(go)# back to the line.
  - when: a.fate=fled
    say:
      - >-
        Few of those whom #a.name# #a.v(have)# left behind #many.v(have)# seen #a.him# go, and the
        few #many.v(think)# it best to say nothing, so that the army #one.v(fight)# on.
      - >-
        An officer #one.v(pick)# up the standard that #a.name# #a.v(have)# abandoned and
        #one.v(plant)# it again, and the army #one.v(go)# on fighting for a general who
        #one.v(be)# no longer there.
  - when: a.fate=subdued|surrendered
    say:
      - >-
        Word #one.v(run)# along the ranks that #a.name# #a.v(be)# a prisoner, and it #one.v(be)#
        taken as a reason for fighting on, there being no other way to get a prisoner back.
  - when: a.fate=fallen|spared|slain
    say:
      - >-
        The fall of #a.whom# #one.v(be)# kept from the ranks as long as possible, and they
        #many.v(fight)# on in the belief that somebody #one.v(be)# directing them.
  - when: style=spare
    say:
      - >-
        No more orders #many.v(come)# from #a.whom#. The companies #many.v(fight)# on without any.
      - >-
        #a.names# army #one.v(have)# no general now. Most of it #one.v(do)# not know.
