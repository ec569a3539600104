# A's side has lost, or nobody has won. A's own fate may have been told long before, and the victors
# may be beasts. When the reason is the aim, a may still be standing.
$when: "!mass"

melee_lost:
  - when: "reason!=aim"
    say:
      - when: "!several"
        say:
          - when: "a.friends>0"
            say:
              - >-
                There #one.v(be)# nobody left on #a.his# side to carry on the fight.
      - when: "!beasts"
        say:
          - when: "reason=defeat"
            say:
              - when: "a.friends>0"
                say:
                  - >-
                    #a.names# party #one.v(have)# done all that it #one.v(can)#, and the victory
                    #one.v(rest)# with the enemy none the less.
  - when: "reason=defeat"
    say:
      - when: "!beasts"
        say:
          - when: "!crowd"
            say:
              - when: "a.friends>0"
                say:
                  - >-
                    None of #a.names# party #one.v(remain)# to carry on the fight. It #one.v(be)#
                    lost, and the noise of it #one.v(die)# away.
  - when: "a.fate=fallen|spared"
    say:
      - motif: dragged_clear
        say:
          - >-
            The fight #one.v(be)# lost, and #a.name#, still stretched where #a.he# #a.v(had
            fallen)#, #a.v(have)# no strength to dispute it.
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - >-
        The fight #one.v(be)# lost, and all that #a.name# #a.v(have)# saved from it, as #a.he#
        #a.v(lie)# wounded on #ground#, #one.v(be)# the breath in #a.own# body.
      - >-
        The enemy #one.v(have)# the victory, and #a.name#, down and bleeding on #ground#,
        #a.v(have)# nothing to show for the fight but the scar that it #one.v(will)# leave.
      - motif: left_breathing
        say: >-
          The enemy #one.v(have)# won. #a.name#, lying hurt on #ground#, #a.v(will)# live to
          remember it, and for the present that #one.v(seem)# a doubtful mercy.
  - when: "a.fate=fallen|spared a.pov !a.beast"
    say:
      - when: "a.people!=kaldane"
        say:
          - >-
            So the fight #one.v(end)#, and #a.name#, down on #ground# with one cheek in #a.own# own
            blood, #a.v(begin)# the long business of knowing #a.himself# beaten.
      - >-
        The enemy #one.v(have)# won; but #a.name#, there on #ground# with the taste of blood in
        #a.own# mouth, #a.v(promise)# #a.himself# that there #one.v(will)# be another day.
      - when: "reason!=aim"
        say:
          - >-
            The fighting #one.v(have)# stopped, and #a.name#, flat on #ground#, #a.v(do)# not need
            to lift #a.own# head to learn who #one.v(have)# won.
  - when: "a.fate=slain"
    say:
      - when: "!several"
        say: >-
          The fight #one.v(be)# lost, and #a.name#, lying lifeless on #ground#, #a.v(be)# past
          caring.
      - >-
        The fight #one.v(be)# lost, but #a.name#, dead on #ground#, #a.v(be)# beyond the reach of
        that or any other misfortune.
  - when: "a.fate=fled"
    say:
      - "#a.do(have)# got away with #a.own# life, and left everything else to the enemy."
  - when: "a.fate=fled a.pov !a.beast goal!=escape"
    say:
      - when: "place!=arena|deck"
        say:
          - >-
            The fight #one.v(be)# lost. #a.do(do)# not stop running while #a.own# legs
            #many.v(will)# carry #a.him#, and only then #a.v(begin)# to feel the shame of it.
  - when: "a.fate=fled a.beast"
    say:
      - when: "place!=arena|deck"
        say:
          - >-
            #a.do(slink)# away to some dark place of #a.own# own, beaten and sullen.
  - when: "a.fate=surrendered|subdued"
    say:
      - >-
        The fight #one.v(be)# lost, and #a.do(be)# in the enemy's power, with no help to be looked
        for.
  - when: "a.fate=surrendered|subdued a.pov !a.beast"
    say:
      - when: "!beasts"
        motif: way_out
        say:
          - >-
            #a.do(be)# beaten and a captive, but #a.he# still #a.v(live)#, and #a.v(have)# already
            begun to study the way out.
  - when: "a.fate=subdued !a.beast"
    say:
      - when: "!beasts"
        say:
          - >-
            The fight #one.v(be)# lost, and #a.name#, a helpless captive, #a.v(can)# only wait to
            learn the enemy's pleasure.
  - when: "reason=aim goal!=rout"
    say:
      - >-
        #a.names# side #one.v(have)# failed in its purpose, and no more fighting #one.v(can)# mend
        that.
  - when: "reason=aim goal!=rout !a.fate !a.beast"
    say:
      - >-
        #a.do(be)# still on #a.own# feet, but it #one.v(make)# no difference, for the whole purpose
        of the fight #one.v(have)# been lost.
  - when: "reason=aim a.ours goal=rout"
    say:
      - >-
        #a.names# party #one.v(have)# been fighting to keep one of its number from harm, and with
        the loss of that one the fight #one.v(be)# lost.
      - >-
        #a.names# party #one.v(have)# failed to shield the one person whom it #one.v(be)# bound to
        protect, and there #one.v(be)# nothing left to fight for.
  - when: "reason=aim a.ours goal=hold"
    say:
      - "The defence #one.v(have)# broken too soon, and the way #one.v(lie)# open to the enemy."
  - when: "reason=aim a.ours goal=work"
    say:
      - "The work #one.v(have)# come to nothing, and so #one.v(have)# all the fighting for it."
  - when: "reason=aim a.ours goal=escape"
    say:
      - >-
        The escape #one.v(have)# miscarried, for too few #many.v(can)# now hope to get through, and
        there #one.v(will)# be no second chance.
  - when: "reason=aim a.ours goal=capture"
    say:
      - >-
        The one prisoner worth having #one.v(have)# not been taken, and without that the whole
        venture #one.v(have)# failed.
  - when: "reason=aim a.ours goal=fell"
    say:
      - >-
        The one foe whom #a.names# party #one.v(had come)# to strike down #one.v(be)# beyond its
        reach, and the venture #one.v(have)# failed.
  - when: "reason=aim !a.ours"
    say:
      - >-
        The enemy's purpose #one.v(be)# achieved, in spite of all that #a.his# side #one.v(have)#
        done to prevent it.
  - when: "reason=flight"
    say:
      - when: "a.friends>0"
        say:
          - >-
            The last of #a.his# side #one.v(have)# fled, and the field, with all that #one.v(lie)#
            on it, #one.v(belong)# to the enemy.
  - when: "reason=surrender"
    say:
      - >-
        So the fight #one.v(end)# in surrender, and whatever #a.names# side #one.v(have)# hoped for
        #one.v(lie)# now at the enemy's mercy.
  - when: "several reason!=aim"
    say:
      - when: "!crowd"
        say:
          - >-
            The fight #one.v(be)# lost, and #names# #many.v(lie)# dead in the great quiet that
            #one.v(come)# after it.
      - >-
        The fight #one.v(be)# lost. #names# #many.v(had gone)# into it side by side, and
        #many.v(have)# left their lives there.
      - when: "!crowd"
        say:
          - when: "!beasts"
            say:
              - >-
                So #one.v(end)# the fight. #names# #many.v(lie)# dead where they #many.v(have)#
                fallen, and by and by the place #one.v(grow)# quiet round them.
  - when: "reason!=aim place=arena"
    say:
      - when: "a.friends>0"
        say:
          - >-
            #a.names# side #one.v(have)# lost, and the benches, which #many.v(have)# a short memory
            for the beaten, #many.v(be)# already asking what #one.v(come)# next.
  - when: "reason!=aim place=jetan_field"
    say:
      - when: "a.friends>0"
        say:
          - >-
            The judges #many.v(confer)#, though there #one.v(be)# little to confer about, and
            #many.v(declare)# that #a.names# side #one.v(have)# lost.
  - when: "reason!=aim a.friends<1"
    say:
      - >-
        #a.name# #a.v(have)# fought alone, and #a.v(have)# lost, and there #one.v(be)# nobody with
        whom to share the blame.
      - >-
        There #one.v(have)# been nobody to come to #a.names# help, and so the fight #one.v(end)# in
        defeat.

melee_drawn:
  - when: "reason=both_fell"
    say:
      - "Nobody #one.v(be)# left standing there, on either side, to claim the field."
      - when: "!crowd"
        say:
          - >-
            The two sides #many.v(have)# used each other up, and silence #one.v(settle)# over the
            fallen.
  - when: "reason=both_fell a.fate=fallen|spared"
    say:
      - >-
        #a.do(lie)# among the fallen, and there #one.v(be)# no victor to come and ask who still
        #one.v(live)#.
  - when: "reason=both_withdrew"
    say:
      - >-
        Neither side #one.v(have)# stayed to claim the field, and the quarrel #one.v(be)# left to be
        settled on some other day.
      - when: "!crowd place!=rooftop"
        say:
          - >-
            So the fight #one.v(come)# apart with nothing decided, and quiet #one.v(return)# to
            #place#.
  - when: "reason=standoff"
    say:
      - >-
        Neither side #one.v(will)# come to the other, and by degrees it #one.v(grow)# plain that the
        fight #one.v(be)# over, and that nobody #one.v(have)# won.
      - >-
        A pause #one.v(fall)#, and #one.v(lengthen)#, and since neither side #one.v(care)# to end
        it, the quarrel #one.v(be)# left undecided.
  - when: "reason=standoff !a.fate !a.beast"
    say:
      - >-
        #a.do(watch)# the enemy across #ground#, and #a.v(be)# watched in turn; but nobody
        #one.v(will)# make the next move, and there the matter #one.v(rest)#.
  - when: "reason=both_fell crowd"
    say:
      - >-
        #crowd.capitalize# #many.v(look)# from one side to the other for a victor, and #many.v(can)#
        find none.
