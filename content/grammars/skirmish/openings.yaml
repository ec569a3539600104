# Battle is joined: a leads one side and b the other, and the sides may be of any size.
# In a retelling any muster may have just named them all, and said why they fight.
$when: "!mass"

melee_opening:
  - when: "live"
    say:
      - "#b.do(move)# against #a.him#, and the time for anything but fighting #one.v(be)# past."
      - motif: hush
        say:
          - >-
            For the space of a breath nothing #one.v(stir)#. Then #b.do(break)# the stillness, and
            #a.do(be)# ready.
  - when: "live !a.beast"
    say:
      - "#a.do(measure)# the distance to #b.him#, and the fight #one.v(begin)#."
  - when: "live !a.beast a.weapon!=fists"
    say:
      - "#a.do(bring)# up #a.own# #a.weapon# and #a.v(turn)# to face #b.him#."
  - when: "!live"
    say:
      - when: "!a.beast !b.beast"
        say:
          - >-
            Somebody #one.v(move)#, it #one.v(be)# never afterward agreed who, and in a moment the
            fight #one.v(be)# raging.
      - when: "b.weapon!=firearm|crossbow|bow"
        say:
          - >-
            #b.do(start)# forward, and with no more ceremony than that the fight #one.v(begin)#.
  - when: "!live !a.beast goal!=hold|work"
    say:
      - "#a.do(see)# that nothing #one.v(be)# to be gained by delay, and #a.v(open)# the fight."
  - when: "!live !a.beast !b.beast"
    say:
      - "There #one.v(be)# nothing to be said that weapons #many.v(cannot)# say better."
  - when: "!a.beast !b.beast"
    say:
      - when: "b.weapon!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(begin)# a formal challenge, but #b.do(be)# already coming on.
      - when: "b.people!=kaldane|lotharian"
        say:
          - when: "place!=arena|jetan_field"
            say:
              - >-
                "You have chosen a poor place to die," #b.do(call)#. "It will do for you,"
                #a.do(answer)#, and there the talking #one.v(end)#.
          - "#b.do(give)# a short, wordless shout, and the fight #one.v(be)# on."
      - "#b.do(take)# one step forward, and nobody #one.v(need)# any other signal."
      - when: "place!=arena|jetan_field"
        say:
          - "#a.do(call)# a last warning, and #b.do(answer)# it by attacking."
  - when: "!a.beast !b.beast a.manner=honourable"
    say:
      - "#a.do(salute)# #b.him# with all due form, and only then #a.v(give)# battle."
  - when: "!a.beast !b.beast b.met"
    say:
      - "#a.do(have)# fought #b.whom# before, and #a.v(lose)# no time in renewing the acquaintance."
  - when: "live alone numbers=even"
    say:
      - "It #one.v(be)# to be one against one, and #a.do(go)# to meet #b.him#."
      - "#a.do(face)# #b.him# alone, with no help at hand for either."
  - when: "live alone numbers=worse !b.beast"
    say:
      - "#a.do(have)# nobody at #a.own# back, and #b.do(have)# not come alone."
  - when: "alone numbers=worse a.pov !a.beast"
    say:
      - >-
        #a.do(resolve)# to take the enemy one at a time, if they #many.v(will)# allow it, and
        #a.v(set)# #a.own# feet.
  - when: "numbers=worse !alone !b.beast"
    say:
      - >-
        #b.do(wave)# the others forward, and #a.names# smaller party #one.v(draw)# together to
        receive them.
  - when: "numbers=worse !alone !a.beast"
    say:
      - >-
        #a.do(can)# see as well as anyone that the odds #many.v(be)# with the enemy, but #a.v(give)#
        battle none the less.
      - >-
        "There are more of them than of us," #a.do(say)#, "so we cannot afford to waste a blow."
      - motif: counting
        say:
          - >-
            #a.do(cast)# up the numbers on either side, #a.v(find)# them no better at a second
            counting, and #a.v(give)# the word.
  - when: "numbers=better !a.beast"
    say:
      - "#a.do(have)# the advantage of numbers, but #b.do(attack)# regardless."
      - >-
        #a.names# party #one.v(spread)# out to make the most of its numbers, and #b.do(turn)# to
        meet it.
  - when: "numbers=even !alone !a.beast !b.beast"
    say:
      - >-
        The two parties #many.v(be)# equal in number, and they #many.v(waste)# little time in
        looking at each other.
      - >-
        There #one.v(be)# a foe for everyone, and at a word from #a.whom# the two sides
        #many.v(engage)#.
  - when: "b.beast !a.beast"
    say:
      - "There #one.v(be)# no parleying with such a foe, and #a.do(make)# ready as #b.do(come)# on."
  - when: "b.beast !a.beast a.pov"
    say:
      - when: "b.body!=thoat|sith|plant_man"
        say:
          - >-
            #a.do(have)# time for one breath, and that one rank with the reek of the lair, before
            #b.do(attack)#.
  - when: "a.beast"
    say:
      - "#a.do(gather)# #a.himself#, and #a.v(go)# in to the attack."
      - "#a.do(attack)#, with no more warning than a stiffening of the whole body."
  - when: "b.body=green a.body=human"
    say:
      - >-
        #b.do(rear)# up to #b.own# full height, tusks gleaming, and #b.v(roar)# the war cry of the
        horde.
  - when: "a.ours goal=hold"
    say:
      - >-
        #a.do(plant)# #a.own# feet on the spot that #one.v(must)# be held, and #b.do(come)# on.
  - when: "a.ours goal=work !alone !a.beast"
    say:
      - >-
        "Whatever happens, the work goes on," #a.do(say)#, and #a.v(turn)# to meet the attack.
  - when: "a.ours goal=escape !b.beast"
    say:
      - "#a.do(mark)# the shortest way out, and #b.do(move)# to close it."
  - when: "a.ours goal=capture !alone !a.beast"
    say:
      - >-
        "Alive, remember," #a.do(say)#, and #a.v(lead)# the attack.
  - when: "a.ours goal=fell !a.beast"
    say:
      - >-
        #a.do(pick)# out the foe that #a.he# #a.v(have)# come for, and #a.v(measure)# the ground
        between.
  - when: "!a.beast a.pov"
    say:
      - when: "a.ours"
        motif: long_watch
        say:
          - >-
            #a.do(have)# just time to try the footing on #ground# before the attack #one.v(come)#.
      - when: "goal=rout place!=arena|jetan_field|deck a.ours b.beast"
        say:
          - >-
            For a last instant it #one.v(seem)# to #a.him# that the fight #one.v(may)# yet be
            avoided, and then #b.do(start)# forward.
      - when: "b.weapon!=firearm|crossbow|bow"
        say:
          - >-
            #a.do(breathe)# once, deeply, and #a.v(have)# not let the breath go when #b.do(start)#
            forward.
  - when: "!a.beast a.weapon=sword"
    say:
      - when: "b.weapon!=firearm|crossbow|bow place!=arena|jetan_field|deck"
        say:
          - >-
            #a.his# #a.weapon# #one.v(leave)# its scabbard with a whisper, and at the sound
            #b.do(spring)# to the attack.
  - when: "!a.beast a.weapon=great"
    say:
      - >-
        #a.do(ease)# the weight of #a.own# #a.weapon# on #a.own# shoulder, and the fight
        #one.v(begin)#.
  - when: "!a.beast a.weapon=firearm|crossbow|bow"
    say:
      - "#a.do(raise)# #a.own# #a.weapon#, and at that movement the fight #one.v(break)# out."
  - when: "numbers=worse"
    say:
      - when: "!b.beast"
        say:
          - >-
            The enemy #one.v(fan)# out to right and left, and #one.v(come)# on.
  - when: "numbers=worse !a.beast !b.beast"
    say:
      - when: "b.weapon!=firearm|crossbow|bow"
        motif: counting
        say:
          - >-
            #b.do(advance)# with the confidence of one who #one.v(have)# counted both sides, and
            #a.do(prepare)# to show that counting #one.v(be)# not everything.
