# The last stroke, and the field afterwards, told at more length.
$when: "!mass"

melee_slain:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.name# #a.v(give)# no quarter to the fallen, and #a.v(kill)# #b.whom#."
      - >-
        #a.name# #a.v(go)# to where #b.name# #b.v(lie)#, and #a.v(deal)# the death blow without heat
        or haste, after the custom of a hard world.
      - >-
        #a.name# #a.v(find)# #b.whom# trying to crawl away across #ground#, and #a.v(deal)# a mortal
        blow.
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.name# #b.v(be)# still groping over #ground# for a weapon when #a.name# #a.v(deal)# the
        death stroke.
      - when: "a.people!=kaldane|lotharian"
        say:
          - >-
            "You would have done as much for me," #a.name# #a.v(say)#, and #a.v(kill)# #b.whom#
            where #b.he# #b.v(lie)#.
      - when: "b.people!=kaldane"
        say:
          - >-
            #b.name# #b.v(look)# up steadily from #ground#, as the fighting people of Barsoom
            #many.v(be)# taught to do from the shell, and #b.v(die)# by #a.names# hand without a
            sound.
      - >-
        #a.name# #a.v(set)# a foot upon #b.names# neck, in the ancient manner, and #a.v(put)#
        #a.own# fallen enemy to death.
      - >-
        #a.name# #a.v(kill)# #b.whom#, who #b.v(lie)# past all defence, and so #a.v(end)# in a tal a
        life that #one.v(may)# have run for centuries.
  - when: "a.beast b.fate!=surrendered"
    say:
      - >-
        #a.name# #a.v(stand)# over #b.whom#, watching, and at the first feeble movement #a.v(kill)#
        #a.own# prey.

melee_spared:
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.name# #a.v(leave)# #b.whom# lying there alive."
      - >-
        #a.name# #a.v(stand)# over #b.whom# for three long breaths, with the right of life and
        death, and #a.v(choose)# mercy.
      - when: "a.people!=kaldane|thern|first_born"
        say:
          - >-
            "The Iss can wait for you," #a.name# #a.v(say)#, looking down at #b.whom#, and
            #a.v(turn)# away.

melee_won:
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - >-
        The fight #one.v(be)# won, and #a.do(stand)# a long while without moving, while #a.own#
        breath #one.v(come)# back.
      - >-
        #a.do(stay)# on guard for some time after there #one.v(be)# any need, turning slowly; but no
        enemy #one.v(come)#, and the fight #one.v(be)# won.
      - >-
        The fight #one.v(be)# won. Little by little the ordinary sounds of the place #many.v(come)#
        back, and #a.do(stand)# listening to them.
  - when: "reason!=aim !a.fate !a.beast a.pov blood"
    say:
      - >-
        #a.do(look)# about at the stains already darkening on #ground#, and #a.v(find)# it hard to
        believe that the fight #one.v(be)# won, and #one.v(have)# taken less time than a meal.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - when: "blood"
        say:
          - >-
            The victors #many.v(draw)# together without much speech, and #a.do(get)# out the little
            pot of salve that every fighter #one.v(carry)#, and #a.v(ask)# who #one.v(have)# need of
            it.
      - >-
        "That is the last of them," #a.do(say)# hoarsely. The fight #one.v(be)# won.

melee_lost:
  - when: "reason!=aim"
    say:
      - >-
        Not one of #a.names# party #one.v(be)# left to strike a blow, and the silence of a lost
        fight #one.v(settle)# over #place#.
  - when: "a.fate=slain"
    say:
      - >-
        The victors #many.v(go)# their way when they #many.v(be)# ready, and #a.name# #a.v(be)# left
        lying dead #at#.
      - >-
        The fight #one.v(be)# lost, and #a.name# #a.v(lie)# dead in the great quiet that
        #one.v(come)# after it.
  - when: "a.fate=slain !a.beast"
    say:
      - >-
        The fight #one.v(be)# lost; and somewhere, far from #place#, there #many.v(be)# those who
        #many.v(will)# listen a long while for #a.names# step, and never hear it.
  - when: "a.fate=slain !a.beast a.people=red|green"
    say:
      - >-
        #a.name# #a.v(have)# been hatched to a thousand years of life, and #a.v(have)# laid down the
        rest of them on #ground#, in a lost fight.
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - >-
        #a.do(lie)# beaten on #ground#. The salves of Barsoom #many.v(will)# close almost any wound
        in a night, but none #one.v(have)# ever been compounded for defeat.
      - >-
        #a.do(struggle)# up as far as one knee, #a.v(see)# that the fight #one.v(be)# lost, and
        #a.v(find)# no reason to rise farther.
      - >-
        The fight #one.v(be)# lost. #a.do(lie)# still, and #a.v(wait)# for strength enough to crawl.
  - when: "a.fate=fled !a.beast"
    say:
      - >-
        #a.do(slow)# to a walk at last, well out of reach, and #a.v(begin)# to go over the lost
        fight, looking for the place where it #one.v(have)# gone wrong.
