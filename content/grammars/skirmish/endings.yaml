# How it ends for a's side. When the reason is the aim, foes may still be standing.
$when: "!mass"

melee_won:
  - when: "reason!=aim"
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
        the day #one.v(be)# won.
  - when: "reason!=aim !a.fate !a.beast a.weapon=firearm|crossbow|bow"
    say:
      - >-
        With nothing more to shoot at, #a.do(lower)# the #a.weapon# and #a.v(ease)# #a.own# cramped
        fingers.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - >-
        #a.do(call)# over #a.own# side, and it #one.v(be)# as victors that the living
        #many.v(answer)#.
  - when: "reason!=aim !a.fate !a.beast a.state=hurt|failing"
    say:
      - "The victory #one.v(be)# #a.hers#, and #a.do(sit)# down rather suddenly to enjoy it."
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
  - when: "reason=flight"
    say:
      - >-
        What #one.v(be)# left of the enemy #one.v(have)# fled, and #a.his# side #one.v(keep)# the
        ground.
  - when: "reason=flight !a.fate !a.beast"
    say:
      - >-
        #a.do(listen)# until the last sound of flight #one.v(have)# died away, and only then
        #a.v(believe)# in the victory.
      - "The enemy #one.v(have)# had enough, and #a.do(be)# well content to be left the field."
  - when: "reason=surrender"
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

melee_lost:
  - when: "reason!=aim"
    say:
      - >-
        There #one.v(be)# nobody left to carry on the fight for #a.his# side, and the enemy
        #one.v(hold)# the field.
      - "So the day #one.v(be)# lost, #at#."
  - when: "reason=defeat"
    say:
      - "The last of #a.his# side #one.v(have)# been overcome, and the noise #one.v(stop)#."
  - when: "a.fate=fallen|spared"
    say:
      - "#a.do(lie)# on #ground#, alive, and the fight #one.v(be)# lost."
      - >-
        It #one.v(be)# over, and all that #a.do(have)# saved from it #one.v(be)# the breath in
        #a.own# body.
  - when: "a.fate=fallen|spared a.pov !a.beast"
    say:
      - >-
        With one cheek against #ground#, #a.do(listen)# to the victors moving about, and
        #a.v(begin)# the long business of knowing #a.himself# beaten.
      - "Defeat, #a.do(discover)#, #one.v(taste)# of dust and blood."
  - when: "a.fate=slain"
    say:
      - "#a.do(lie)# dead #at#, and the cause #one.v(be)# lost with #a.him#."
      - "The fight #one.v(be)# lost, but that #one.v(be)# no longer any concern of #a.hers#."
  - when: "a.fate=fled"
    say:
      - "#a.do(have)# kept #a.own# life, and left everything else on the field."
  - when: "a.fate=fled a.pov !a.beast"
    say:
      - >-
        #a.do(do)# not stop until #a.own# legs #many.v(insist)#, and then the shame of the defeat
        #one.v(catch)# up.
  - when: "a.fate=surrendered|subdued"
    say:
      - "The fight #one.v(be)# lost, and #a.do(be)# in the enemy's power."
  - when: "a.fate=surrendered|subdued a.pov !a.beast"
    say:
      - >-
        Beaten and taken, #a.do(fall)# to studying #a.own# captors, for there #one.v(will)# be other
        days.
  - when: "reason=aim"
    say:
      - >-
        What #a.his# side #one.v(have)# been fighting for #one.v(be)# lost, and no more fighting
        #one.v(can)# bring it back.
  - when: "reason=aim !a.fate !a.beast"
    say:
      - >-
        #a.do(be)# still on #a.own# feet, and it #one.v(make)# no difference; the thing
        #one.v(have)# failed.
  - when: "reason=aim a.ours goal=hold"
    say:
      - "The defence #one.v(have)# failed, with the time not yet run."
  - when: "reason=aim a.ours goal=work"
    say:
      - "The work #one.v(will)# never serve its purpose now."
  - when: "reason=aim a.ours goal=escape"
    say:
      - "The escape #one.v(have)# miscarried."
  - when: "reason=aim a.ours goal=capture"
    say:
      - "There #one.v(will)# be no prisoner to bring home."
  - when: "reason=aim a.ours goal=fell"
    say:
      - >-
        The stroke on which everything #one.v(depend)# #one.v(have)# miscarried, and there
        #one.v(will)# be no second chance.
  - when: "reason=aim !a.ours"
    say:
      - "The enemy's purpose #one.v(be)# achieved, and #a.his# side #one.v(have)# not prevented it."

melee_drawn:
  - when: "reason=both_fell"
    say:
      - "Nobody #one.v(be)# left standing, on either side, to claim the field."
      - >-
        The two sides #many.v(have)# used each other up, and silence #one.v(settle)# over the
        fallen.
  - when: "reason=both_fell a.fate=fallen|spared"
    say:
      - >-
        #a.do(lie)# among the rest, and there #one.v(be)# no victor to come and ask who
        #one.v(live)#.
  - when: "reason=both_withdrew"
    say:
      - "Both sides #many.v(have)# had enough, and #place# #one.v(be)# left to itself."
      - "The fight #one.v(come)# apart with nothing decided, neither side staying to claim it."
  - when: "reason=standoff"
    say:
      - >-
        Neither side #one.v(will)# come to the other, and by degrees it #one.v(grow)# plain that the
        fight #one.v(be)# over.
      - >-
        The pause #one.v(lengthen)# until it #one.v(be)# no longer a pause, and nobody #one.v(have)#
        won.
  - when: "reason=standoff !a.fate !a.beast"
    say:
      - "#a.do(watch)#, and #a.v(be)# watched, and there the matter #one.v(rest)#."
