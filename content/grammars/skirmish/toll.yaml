# Those who go out of the fight without a sentence of their own. When there is only one, it is b.
# Two of these lines may stand side by side, so none says when, or by whose hand.
$when: "!mass"

melee_toll:
  - when: "cause=fell !several"
    say:
      - when: "!death"
        say:
          - >-
            #b.name# #b.v(take)# a disabling wound, and #b.v(measure)# #b.own# length on #ground#.
      - when: "press"
        say:
          - motif: not_rise
            say:
              - >-
                #b.name# #b.v(fall)# in the general scuffle, and #b.v(do)# not get up.
      - when: "!death"
        say:
          - >-
            The fighting #one.v(leave)# #names# disabled on #ground#.
  - when: "cause=fell !several friends"
    say:
      - when: "!death"
        say:
          - >-
            On #a.names# side, #b.name# #b.v(fall)# wounded.
      - "#a.names# party #one.v(lose)# #names#, who #b.v(be)# left bleeding on #ground#."
  - when: "cause=fell !several friends !a.fate a.pov !a.beast"
    say:
      - "#a.do(see)# #names# fall, and #a.v(can)# do nothing to help."
  - when: "cause=fell !several !friends"
    say:
      - when: "!death"
        say:
          - >-
            The enemy #one.v(lose)# #names#, who #b.v(drop)# wounded on #ground#.
  - when: "cause=fell !several !friends !a.beast"
    say:
      - when: "!death"
        say:
          - >-
            #b.name# #b.v(go)# down wounded, to the relief of #a.names# side.
  - when: "cause=fell !several b.beast"
    say:
      - when: "!death"
        say:
          - >-
            #b.name# #b.v(be)# brought down, and #b.v(lie)# heaving on #ground#.
      - "#b.name#, for all #b.own# brute strength, #b.v(be)# laid low."
  - when: "cause=fell several"
    say:
      - >-
        #names# #many.v(be)# struck down as the fight #one.v(sway)# to and fro.
      - when: "!death"
        say:
          - >-
            The struggle #one.v(leave)# #names# disabled on #ground#.
      - when: "press"
        say:
          - >-
            #names# #many.v(go)# down, and #many.v(be)# left lying among the trampling feet.
  - when: "cause=fell several friends"
    say:
      - >-
        #a.names# side #one.v(lose)# #names#, who #many.v(be)# struck down fighting.
      - when: "!death"
        say:
          - >-
            On #a.names# side, #names# #many.v(fall)# wounded.
      - "It #one.v(go)# hard with #a.names# party, for #names# #many.v(be)# brought down."
  - when: "cause=fell several friends !a.fate a.pov !a.beast"
    say:
      - >-
        #a.do(look)# round for #names#, and #a.v(find)# them stretched on #ground#.
  - when: "cause=fell several !friends"
    say:
      - "#a.names# side #one.v(bring)# down #names#."
      - >-
        The enemy #one.v(lose)# #names#, who #many.v(lie)# bleeding where they #many.v(have)#
        fallen.
      - when: "!death"
        say:
          - >-
            #names# #many.v(fall)# wounded, and #many.v(give)# no more trouble.
  - when: "cause=fell several b.beast"
    say:
      - "#names# #many.v(be)# brought down, raging and struggling to the last."
      - when: "!friends"
        say:
          - when: "!death"
            say:
              - >-
                It #one.v(be)# grim work to stop #names#, but it #one.v(be)# done, and they
                #many.v(lie)# heaving on #ground#.

  - when: "cause=fled !several"
    say:
      - "#b.name# #b.v(break)# away and #b.v(flee)#."
      - >-
        #b.name# #b.v(draw)# out of the fight, and #b.v(leave)# others to see the end of it.
  - when: "cause=fled !several friends goal!=escape"
    say:
      - "#b.name# #b.v(run)#, leaving #a.names# side to manage as it #one.v(can)#."
  - when: "cause=fled !several !friends goal!=escape"
    say:
      - "The enemy #one.v(lose)# #names#, who #b.v(prefer)# flight to any more fighting."
  - when: "cause=fled !several b.beast"
    say:
      - "#b.name# #b.v(turn)# and #b.v(bolt)#, with all the fury frightened out of #b.him#."
  - when: "cause=fled several"
    say:
      - "#names# #many.v(break)# away and #many.v(flee)#."
      - when: "place!=deck|arena"
        say:
          - >-
            #names# #many.v(make)# off, and #many.v(do)# not come back.
  - when: "cause=fled several friends goal!=escape"
    say:
      - "On #a.names# side, #names# #many.v(lose)# heart and #many.v(run)#."
  - when: "cause=fled several !friends goal!=escape !b.beast"
    say:
      - "#names# #many.v(take)# fright and #many.v(run)# for their lives."
  - when: "cause=fled several b.beast"
    say:
      - "#names# #many.v(turn)# from the fight and #many.v(bolt)#."
  - when: "cause=fled !several b.ours goal=escape"
    say:
      - "#b.name# #b.v(get)# through, and #b.v(be)# soon out of danger."
  - when: "cause=fled several b.ours goal=escape"
    say:
      - "#names# #many.v(get)# through, and #many.v(be)# soon out of danger."

  - when: "cause=taken !several"
    say:
      - >-
        #b.name# #b.v(be)# hard pressed until all resistance #one.v(be)# useless, and so #b.v(be)#
        taken alive.
  - when: "cause=taken !several friends"
    say:
      - when: "!beasts"
        say:
          - >-
            On #a.names# side, #b.name# #b.v(be)# taken captive.
      - when: "!beasts"
        say:
          - >-
            #b.name# #b.v(fall)# alive into the enemy's hands.
  - when: "cause=taken !several !friends !a.beast !b.beast"
    say:
      - "#a.names# side #one.v(make)# a prisoner of #names#."
      - >-
        #b.name# #b.v(be)# forced to submit, and #b.v(remain)# a prisoner in the hands of #a.names#
        party.
      - >-
        #b.name# #b.v(be)# mastered at last and taken prisoner, and the enemy #one.v(be)# the weaker
        by one.
  - when: "cause=taken !several b.beast !friends !a.beast"
    say:
      - "#b.name# #b.v(be)# overpowered and trussed up, and #b.v(can)# do nothing but rage."
  - when: "cause=taken several"
    say:
      - "#names# #many.v(be)# taken alive."
  - when: "cause=taken several friends"
    say:
      - "The enemy #one.v(take)# #names# alive."
      - when: "!beasts"
        say:
          - >-
            #names# #many.v(be)# made prisoners, a heavy loss to #a.names# side.
  - when: "cause=taken several !friends !a.beast !b.beast"
    say:
      - "#a.names# side #one.v(make)# prisoners of #names#."
      - "Among the enemy, #names# #many.v(be)# forced to submit."
      - "#a.names# party #one.v(take)# #names# alive."
  - when: "cause=taken several b.beast !friends !a.beast"
    say:
      - >-
        #names# #many.v(be)# overpowered and trussed up, and #many.v(can)# do nothing but rage.

  - when: "style=spare cause=fell !several"
    say:
      - "#b.name# #b.v(go)# down."
      - "#b.name# #b.v(be)# hit, and #b.v(stay)# down."
      - "A wound #one.v(drop)# #names#."
  - when: "style=spare cause=fell several"
    say:
      - "#names# #many.v(go)# down."
      - "#names# #many.v(be)# hit, and #many.v(stay)# down."
      - "Down on #ground#: #names#."
  - when: "style=spare cause=fled !several"
    say:
      - "#b.name# #b.v(run)#."
      - "#b.name# #b.v(get)# away."
  - when: "style=spare cause=fled several"
    say:
      - "#names# #many.v(run)#."
      - "#names# #many.v(get)# away."
  - when: "style=spare cause=taken !several"
    say:
      - "#b.name# #b.v(be)# taken."
      - "One taken alive: #names#."
  - when: "style=spare cause=taken several"
    say:
      - "#names# #many.v(be)# taken."
      - "Taken alive: #names#."
