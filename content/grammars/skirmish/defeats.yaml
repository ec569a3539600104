# A's side has lost, or nobody has won.
$when: "!mass"

melee_lost:
  - when: "reason!=aim press"
    say:
      - >-
        There #one.v(be)# nobody left to carry on the fight for #a.his# side, and the enemy
        #one.v(hold)# the field.
  - when: "reason!=aim"
    say:
      - "So the fight #one.v(be)# lost, #at#."
  - when: "reason=defeat press"
    say:
      - "The last of #a.his# side #one.v(have)# been overcome, and the noise #one.v(stop)#."
  - when: "a.fate=fallen|spared"
    say:
      - "#a.do(lie)# on #ground#, alive, and the fight #one.v(be)# lost."
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - >-
        It #one.v(be)# over, and all that #a.do(have)# saved from it #one.v(be)# the breath in
        #a.own# body.
      - "It #one.v(have)# all been for nothing, and #a.do(lie)# bleeding on a lost field."
      - "The enemy #one.v(have)# won, and #a.do(can)# only lie and wait on the enemy's pleasure."
  - when: "a.fate=fallen|spared a.pov !a.beast"
    say:
      - >-
        With one cheek against #ground#, #a.do(listen)# to the enemy moving about, and #a.v(begin)#
        the long business of knowing #a.himself# beaten.
      - "#a.do(lie)# beaten, with the taste of blood in #a.own# mouth."
      - >-
        #a.do(notice)#, from a long way down, that the fighting #one.v(have)# stopped, and #a.v(do)#
        not need to ask who #one.v(have)# won.
  - when: "a.fate=slain"
    say:
      - "#a.do(lie)# dead #at#, and the cause #one.v(be)# lost with #a.him#."
      - "The fight #one.v(be)# lost, and #a.do(lie)# where no defeat #one.v(can)# matter any more."
  - when: "a.fate=fled"
    say:
      - "#a.do(have)# kept #a.own# life, and left everything else on the field."
  - when: "a.fate=fled a.pov !a.beast"
    say:
      - >-
        #a.do(do)# not stop until #a.own# legs #many.v(fail)#, and only then #a.v(begin)# to feel
        the shame of it.
  - when: "a.fate=surrendered|subdued"
    say:
      - "The fight #one.v(be)# lost, and #a.do(be)# in the enemy's power."
  - when: "a.fate=surrendered|subdued a.pov !a.beast"
    say:
      - >-
        Beaten, but still alive, #a.do(fall)# to studying the way out.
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
  - when: "reason=flight press"
    say:
      - >-
        Those of #a.his# side who #many.v(can)# run #many.v(have)# run, and the rest of the story
        #one.v(belong)# to the enemy.
  - when: "reason=surrender"
    say:
      - "There #one.v(have)# been a surrender, and the last hope of #a.his# side #one.v(be)# gone."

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
