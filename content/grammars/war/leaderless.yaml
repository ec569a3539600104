# An army fights on, though its warlord, a, has just gone out of the battle.
$when: mass

leaderless:
  - >-
    There #one.v(will)# be no more orders from that quarter; but the last ones still #many.v(stand)#,
    and the army #one.v(go)# on obeying those.
  - >-
    The battle #one.v(go)# on without #a.him#, for those who #many.v(be)# still at blows
    #many.v(have)# no leisure to look round.
  - >-
    Runners #many.v(keep)# arriving with reports for the general, and, finding nobody to take them,
    #many.v(draw)# their swords and #many.v(go)# back to the line.
  - >-
    An army #one.v(have)# lost its head, but an army is a slow creature, and it #one.v(go)# on
    fighting for want of having noticed.
  - >-
    The command #one.v(pass)# to the oldest of the officers, who #one.v(have)# never wanted it, and
    who #one.v(can)# think of no better order than to continue.
  - >-
    In a theatre, that would have been the end of the battle, but the ranks #many.v(have)# enemies
    in front of them still, and #many.v(attend)# to those.
  - >-
    No more signals #many.v(come)# from the place where the standard #one.v(have)# been, and the
    warriors, after looking that way once or twice, #many.v(fight)# on by their own judgment.
  - when: a.fate=fled
    say:
      - >-
        Few in the ranks #many.v(have)# seen their general go, and the few #many.v(think)# it best
        to say nothing, so that the army #one.v(fight)# on.
      - >-
        An officer #one.v(pick)# up the abandoned standard and #one.v(plant)# it again, and the army
        #one.v(go)# on fighting for a general who #one.v(be)# no longer there.
  - when: a.fate=subdued|surrendered
    say:
      - >-
        Word #one.v(run)# along the ranks that their general #one.v(be)# taken, and it #one.v(be)#
        thought a reason for fighting on, there being no other way to get a prisoner back.
  - when: a.fate=fallen|spared|slain
    say:
      - >-
        The news #one.v(be)# kept from the ranks as long as possible, and they #many.v(fight)# on in
        the belief that somebody #one.v(be)# directing them.
  - when: style=spare
    say:
      - >-
        No more orders #many.v(come)#. The army #one.v(fight)# on without any.
      - >-
        That army #one.v(have)# no general now. Most of it #one.v(do)# not know.
