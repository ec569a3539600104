# The last stroke, and the field afterwards, told at more length.
$when: "!mass"

melee_slain:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.name# #b.v(be)# past doing harm to anyone, but #a.name# #a.v(be)# in no mood for quarter,
        and #a.v(kill)# #b.him# there on #ground#.
      - motif: custom cold_killing
        say:
          - >-
            #a.name# #a.v(look)# down at #b.whom# for a moment, and then #a.v(kill)# #b.him# without
            heat or haste, after the custom of a hard world.
      - when: "!engaged !a.held"
        motif: not_rise
        say:
          - when: "!b.held"
            say:
              - >-
                #b.name# #b.v(have)# begun to crawl away across #ground# when #a.name#
                #a.v(overtake)# and #a.v(kill)# #b.him#.
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.name# #b.v(be)# still groping over #ground# for a weapon when #a.name# #a.v(deal)# the
        death stroke.
      - when: "a.people!=kaldane|lotharian"
        say:
          - >-
            "It might as easily have been I who lay there," #a.name# #a.v(say)#, but #a.v(put)#
            #b.whom# to death for all that.
      - when: "b.people!=kaldane"
        say:
          - motif: pride
            say:
              - >-
                #b.name# #b.v(look)# up steadily from #ground#, as the fighting people of Barsoom
                #many.v(be)# taught to do from the shell, and #b.v(die)# by #a.names# hand without a
                sound.
          - motif: foot_on_neck custom
            say:
              - >-
                #a.name# #a.v(set)# a foot upon #b.names# neck, in the ancient manner, and
                #a.v(deal)# #b.him# the death blow.
      - motif: thousand_years
        say:
          - >-
            #a.name# #a.v(kill)# #b.whom# there on #ground#, and so #a.v(end)# in a tal a life that
            might have run for centuries.
  - when: "a.beast b.fate!=surrendered"
    say:
      - when: "a.body!=sith"
        say:
          - motif: feeble_stirring
            say:
              - >-
                #a.name# #a.v(stand)# over #b.whom#, watching, and at the first feeble movement
                #a.v(kill)# #b.him#.
melee_spared:
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - when: "!a.held !a.holding"
        say:
          - when: "!engaged !throng"
            motif: still_breathing
            say:
              - >-
                #a.name# #a.v(walk)# over to where #b.name# #b.v(lie)#, and #a.v(stoop)# to listen
                for the breath, and though a single blow would have stopped it for ever,
                #a.v(straighten)# up again and #a.v(turn)# away with the blow unstruck.
      - motif: custom stands_over
        say:
          - >-
            #a.name# #a.v(stand)# over #b.whom# for three long breaths, with the right of life and
            death, and #a.v(choose)# mercy.
      - when: "a.people!=kaldane|thern|first_born"
        say:
          - when: "place!=dor"
            say:
              - when: "a.people!=lotharian"
                motif: iss
                say:
                  - >-
                    "The Iss can wait for you," #a.name# #a.v(tell)# #b.whom#, and #a.v(turn)# away.

melee_won:
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - motif: breath_back lingers
        say:
          - >-
            The fight #one.v(be)# won, and #a.do(stand)# for a long time without moving, until
            #a.own# breath #one.v(come)# back.
      - when: "sudden"
        say:
          - motif: last_foe_known lingers
            say:
              - >-
                #a.do(stay)# on guard well after the need #one.v(have)# passed, turning slowly; but
                no enemy #one.v(come)#, and the fight #one.v(be)# won.
      - when: "!crowd place!=lothar"
        say:
          - >-
            The fight #one.v(be)# won. Little by little the ordinary sounds of the place
            #many.v(come)# back, and #a.do(stand)# listening to them.
  - when: "reason!=aim !a.fate !a.beast a.pov blood"
    say:
      - when: "place!=dor"
        say:
          - >-
            #a.do(look)# about at the stains already darkening on #ground#. The fight #one.v(be)#
            won, and the whole of it #one.v(have)# taken less time than a meal.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - when: "blood"
        say:
          - when: "place!=arena|jetan_field|pits"
            motif: salve
            say:
              - >-
                #a.do(get)# out the little pot of salve that every fighter #one.v(carry)#, and the
                victors #many.v(draw)# together, without much speech, to see who #one.v(have)# need
                of it.
      - motif: price
        say:
          - >-
            "We have won," #a.do(say)# hoarsely, and #a.v(look)# round to see what it #one.v(have)#
            cost.

melee_lost:
  - when: "reason!=aim"
    say:
      - when: "!beasts"
        say:
          - when: "!several"
            say:
              - when: "!crowd"
                say:
                  - when: "a.friends>0"
                    say:
                      - >-
                        Nobody on #a.names# side #one.v(be)# left to strike a blow, and the silence
                        of a lost fight #one.v(settle)# over victors and vanquished alike.
  - when: "a.fate=slain"
    say:
      - when: "!several"
        say:
          - motif: not_rise
            say:
              - >-
                The enemy #one.v(have)# won, and #a.name# #a.v(be)# left lying on #ground#, never to
                rise from it.
      - when: "!several"
        say:
          - when: "!crowd"
            say:
              - >-
                The fight #one.v(be)# lost, and #a.name# #a.v(lie)# dead in the great quiet that
                #one.v(come)# after it.
  - when: "a.fate=slain !a.beast a.friends<1"
    say:
      - >-
        The fight #one.v(be)# lost; and somewhere far away there #many.v(be)# those who
        #many.v(will)# listen a long while for #a.names# step, and never hear it.
  - when: "a.fate=slain !a.beast a.people=red|green"
    say:
      - motif: thousand_years
        say:
          - >-
            #a.name# #a.v(had been)# hatched to a thousand years of life, and #a.v(have)# laid down
            the rest of them on #ground#, in a lost fight.
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - motif: salve
        say:
          - >-
            The fight #one.v(be)# over, and #a.name# #a.v(lie)# wounded on the losing side of it.
            The salves of Barsoom #many.v(will)# close almost any wound in a night, but none
            #one.v(have)# ever been compounded for defeat.
      - motif: not_rise
        say:
          - >-
            #a.do(struggle)# up from #ground# as far as one knee, #a.v(see)# that the fight
            #one.v(be)# lost, and #a.v(find)# no reason to rise farther.
      - motif: dragged_clear
        say:
          - >-
            The fight #one.v(be)# lost. #a.name# #a.v(stay)# where #a.he# #a.v(had been)# struck
            down, and #a.v(wait)# for strength enough to crawl.
  - when: "a.fate=fled !a.beast"
    say:
      - when: "place!=arena|deck"
        say:
          - >-
            #a.do(slow)# to a walk at last, well out of reach, and #a.v(begin)# to go over the lost
            fight, looking for the place where it #one.v(had gone)# wrong.

survivors:
  - when: "!several"
    say:
      - >-
        #names#, though badly hurt, #one.v(will)# live to tell of it.
      - >-
        There #one.v(be)# life yet in #names#, and nobody #one.v(trouble)# to put it out.
      - >-
        #names# #one.v(be)# still breathing, and #one.v(will)# live.
  - when: several
    say:
      - >-
        #names#, though badly hurt, #many.v(will)# live to tell of it.
      - >-
        There #one.v(be)# life yet in #names#, and the victors #many.v(leave)# it there.
      - >-
        #names# #many.v(be)# still breathing, and #many.v(will)# live.
  - when: style=spare
    say:
      - >-
        #names# #one.v(will)# live.
