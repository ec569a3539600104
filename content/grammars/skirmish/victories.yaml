# A's side has won. When the reason is the aim, foes may still be standing.
$when: "!mass"

melee_won:
  - when: "reason!=aim !alone"
    say:
      - >-
        And then there #one.v(be)# nobody left to fight, and the field #one.v(belong)# to #a.his#
        side.
  - when: "reason=defeat"
    say:
      - >-
        The last resistance #one.v(be)# over, and the quiet that #one.v(follow)# #one.v(seem)# to
        ring.
  - when: "reason=defeat !a.fate"
    say:
      - "#a.do(turn)# about in search of another enemy, and #a.v(find)# none standing."
      - >-
        It #one.v(be)# finished. #a.do(stand)# on #ground#, breathing hard, with all opposition at
        an end.
  - when: "reason=defeat !a.fate a.pov !a.beast"
    say:
      - >-
        Only by degrees #one.v(do)# it come home to #a.him# that the fight #one.v(be)# won, and that
        #a.own# hands #many.v(can)# be allowed to shake.
      - "#a.do(have)# won, and #a.v(be)# chiefly conscious of a great thirst."
  - when: "reason!=aim !a.fate !a.beast a.weapon=sword"
    say:
      - >-
        #a.do(wipe)# #a.own# blade, #a.v(look)# along the edge for notches, and #a.v(put)# it up;
        the fight #one.v(be)# won.
  - when: "reason!=aim !a.fate !a.beast a.weapon=firearm|crossbow|bow"
    say:
      - >-
        With nothing more to shoot at, #a.do(lower)# the #a.weapon# and #a.v(ease)# #a.own# cramped
        fingers.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - "#a.do(call)# the roll, and it #one.v(be)# as victors that the living #many.v(answer)#."
  - when: "reason!=aim !a.fate !a.beast a.state=fresh"
    say:
      - >-
        #a.do(look)# #a.himself# over, now that it #one.v(be)# won, and #a.v(cannot)# find so much
        as a scratch.
  - when: "reason!=aim !a.fate alone"
    say:
      - "When all #one.v(be)# over #at#, only #a.do(remain)# in possession of the ground."
  - when: "reason!=aim !a.fate a.beast"
    say:
      - >-
        #a.do(range)# once round the place, finding nothing that #one.v(will)# fight, and
        #a.v(give)# voice.
  - when: "reason=flight !alone"
    say:
      - >-
        What #one.v(be)# left of the enemy #one.v(have)# fled, and #a.his# side #one.v(keep)# the
        ground.
  - when: "reason=flight !a.fate !a.beast"
    say:
      - >-
        #a.do(listen)# a long while for any sound of an enemy returning, and only then
        #a.v(believe)# in the victory.
      - "No enemy #one.v(remain)# to dispute it, and #a.do(be)# well content to have the field."
      - >-
        #a.do(make)# no move to hunt down whoever #one.v(have)# got away, having neither the breath
        nor the wish.
  - when: "reason=surrender !alone"
    say:
      - "So it #one.v(end)# in a surrender, with #a.his# side the master."
  - when: "reason=surrender !a.fate !a.beast"
    say:
      - >-
        #a.do(let)# out a long breath; it #one.v(be)# won, and without having to be fought to the
        last.
  - when: "reason=aim"
    say:
      - >-
        What #a.his# side #one.v(have)# been fighting for #one.v(be)# gained, and nothing else that
        #one.v(happen)# here #one.v(can)# alter it.
  - when: "reason=aim a.ours goal=hold"
    say:
      - "The ground #one.v(have)# been held, and held long enough."
  - when: "reason=aim a.ours goal=hold !a.fate !a.beast"
    say:
      - >-
        The time #one.v(have)# been bought, every tal of it, and #a.do(be)# still there to know it.
  - when: "reason=aim a.ours goal=work"
    say:
      - >-
        The work #one.v(be)# done, in spite of everything, and there #one.v(be)# no more need to
        fight for it.
  - when: "reason=aim a.ours goal=escape"
    say:
      - >-
        Enough #many.v(have)# got away, and that #one.v(be)# all the victory that #a.his# side
        #one.v(have)# asked for.
  - when: "reason=aim a.ours goal=escape a.fate=fled"
    say:
      - "The noise #one.v(fall)# away behind #a.him#, and the escape #one.v(be)# made good."
  - when: "reason=aim a.ours goal=capture"
    say:
      - "The prisoner #one.v(be)# taken, alive, and #a.his# side #one.v(want)# nothing more."
  - when: "reason=aim a.ours goal=fell"
    say:
      - >-
        The one enemy who #one.v(matter)# #one.v(be)# out of the fight, and with that the issue
        #one.v(be)# decided.
  - when: "reason=aim !a.ours"
    say:
      - >-
        The enemy's purpose #one.v(be)# wrecked past mending, and for #a.his# side that #one.v(be)#
        victory.
  - when: "a.fate=fallen|spared"
    say:
      - >-
        The thing #one.v(be)# won, though #a.do(lie)# on #ground# and #a.v(be)# in no state to
        rejoice.
  - when: "a.fate=slain"
    say:
      - "It #one.v(be)# a victory, and #a.do(have)# not lived to see it."
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - >-
        It #one.v(take)# #a.him# a moment to stop looking for the next attack; but none
        #one.v(come)#, and none #one.v(be)# left to come.
      - >-
        #a.do(walk)# slowly over the ground that #one.v(have)# been so dearly disputed, and
        #a.v(find)# it strangely small.
  - when: "reason!=aim !a.fate !a.beast a.state=failing"
    say:
      - >-
        The fight #one.v(be)# won, and #a.do(have)# just strength enough to know it before #a.own#
        knees #many.v(give)# way.
