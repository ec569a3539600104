# The spare voice: the fight as a whole.
$when: "!mass style=spare"

melee_opening:
  - "#a.do(see)# #b.him# start forward. That #one.v(be)# the beginning."
  - "#b.do(come)# on. #a.do(wait)#."
  - when: place!=arena|jetan_field
    say: >-
      #b.do(show)# no sign of leaving. #a.do(go)# forward.
  - when: "!live"
    say:
      - when: place!=arena|jetan_field
        say: >-
          Nobody #one.v(give)# a signal. It #one.v(start)# anyway.
  - when: "!a.beast !b.beast"
    say:
      - "#a.do(look)# at #b.him#. Nobody #one.v(speak)#."
      - "#b.do(call)# out something. #a.do(do)# not answer."
  - when: "alone numbers=even"
    say:
      - motif: no_help
        say: >-
          #a.do(have)# no help coming. Neither #b.v(have)# #b.name#.
  - when: "alone numbers=worse"
    say:
      - motif: no_help
        say: >-
          #a.do(be)# alone. #b.do(be)# not.
  - when: "numbers=worse"
    say:
      - >-
        #b.his# side #one.v(have)# the numbers. #a.do(stay)# anyway.
  - when: "numbers=worse !a.beast"
    say:
      - "#a.do(count)# the enemy, and #a.v(do)# not like the sum."
  - when: "numbers=better"
    say:
      - >-
        #a.his# side #one.v(have)# the numbers. That #one.v(do)# not move #b.him#.
  - when: "numbers=even !alone"
    say:
      - "The sides #many.v(be)# even. Neither #one.v(wait)# for better."
  - when: "!a.beast"
    say:
      - "#a.do(check)# the footing. #b.do(be)# already moving."
      - "#a.do(count)# the paces to #b.him#."
  - when: "b.beast !a.beast"
    say:
      - "#a.do(can)# smell #b.him# from there."
  - when: "!a.beast !b.beast"
    say:
      - >-
        #b.do(spit)#, neatly, to one side. #a.do(take)# that for the end of the talking.
      - >-
        #a.do(move)# a buckle one hole tighter. #b.do(let)# #a.him# finish.
  - when: "!a.beast b.beast"
    say:
      - when: b.body!=plant_man
        say: >-
          #b.do(lower)# #b.own# head. #a.do(have)# heard what that #one.v(mean)#.

melee_din:
  - "Feet #many.v(scuff)# on #ground#. There #one.v(be)# no breath for talk."
  - "The fight #one.v(go)# on."
  - "The fight #one.v(move)# a few yards."
  - when: "cause=misses"
    say:
      - "For a time nothing #one.v(land)#."
      - "One attack after another #one.v(go)# wide."
      - "There #one.v(be)# more effort, and no more blood."
      - "Chances #many.v(come)#, and #many.v(be)# missed."
      - "The next attacks #many.v(hurt)# nobody."
      - "There #one.v(be)# a near thing, and another."
  - when: "cause=wounds"
    say:
      - motif: blood_on_ground
        say: >-
          More blood #one.v(fall)# on #ground#.
      - "Another wound #one.v(be)# given. It #one.v(settle)# nothing."
      - "The next attacks #many.v(draw)# blood, but not enough."
      - motif: blood_on_ground
        say: >-
          There #many.v(be)# red drops on #ground#, then a footprint in them.
      - >-
        There #one.v(be)# a short cry. Nobody #one.v(look)# round.
      - "More hurt #one.v(be)# done, none of it final."
  - when: "cause=wounds press"
    say:
      - "Someone #one.v(be)# hit, and #one.v(stay)# up."
  - when: "press"
    say:
      - "It #one.v(be)# hard to see who #one.v(be)# winning."
      - when: "throng"
        say:
          - "The whole fight #one.v(turn)# slowly on itself."
  - when: "a.pov !a.beast"
    say:
      - when: place!=ice
        say: >-
          Sweat #one.v(run)# into #a.his# eyes.
      - motif: thirst
        say: >-
          #a.his# mouth #one.v(be)# dry.
  - when: "indoors"
    say:
      - >-
        The air #one.v(be)# close, and #one.v(begin)# to smell of the fight.
  - when: "stage=late"
    say:
      - "The fight #one.v(be)# slower now. Mouths #many.v(hang)# open."

melee_tide:
  - when: "numbers=better"
    say:
      - "#a.his# side #one.v(have)# the numbers now."
      - "The count #one.v(have)# turned in #a.his# favour."
      - "Now the enemy #one.v(be)# outnumbered."
  - when: "numbers=even !alone"
    say:
      - "The sides #many.v(be)# even now."
      - >-
        By now the count #one.v(be)# level.
      - "Neither side #one.v(have)# the numbers now."
  - when: "numbers=even alone"
    say:
      - "Now it #one.v(be)# one against one."
  - when: "numbers=worse"
    say:
      - "The count #one.v(be)# against #a.him# now."
      - "Now the enemy #one.v(have)# the numbers."
  - when: "numbers=worse alone"
    say:
      - "#a.do(be)# the last on #a.own# side."
  - when: "numbers=better !a.beast"
    say:
      - >-
        #a.do(count)# heads. The enemy #one.v(have)# fewer now.
  - when: "numbers=even !alone"
    say:
      - >-
        Now there #one.v(be)# an enemy apiece, and none over.
  - when: "numbers=worse !alone"
    say:
      - >-
        There #many.v(be)# more enemies now than friends to keep them busy.
