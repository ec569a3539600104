# The last stroke, and the field afterwards, told at more length.
$when: "!mass"

melee_slain:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.name# #a.v(give)# no quarter, and #a.v(kill)# #b.whom# where #b.he# #b.v(lie)#."
      - >-
        #a.do(stand)# over #b.him# just long enough to be sure of the place, and #a.v(kill)# #b.him#
        without heat or haste, after the custom of a hard world.
      - >-
        #b.name# #b.v(begin)# to drag #b.himself# away across #ground#, but #a.name# #a.v(follow)#
        and #a.v(strike)# #b.him# dead.
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.his# hand #one.v(be)# still creeping over #ground# in search of a weapon when #a.name#
        #a.v(kill)# #b.him#.
      - >-
        "You would have done as much for me," #a.do(say)#, and #a.v(kill)# #b.him#.
      - >-
        #b.do(look)# up steadily, as the fighting people of Barsoom #many.v(be)# taught to do from
        the shell, and #b.v(be)# still looking when #a.name# #a.v(deal)# the death blow.
      - >-
        #a.name# #a.v(set)# a foot upon #b.his# neck, in the ancient manner, and #a.v(put)# #b.him#
        to death.
      - >-
        #a.do(kill)# #b.him# with one blow, and so #a.v(end)# in a tal a life that #one.v(have)#
        centuries yet to run.
  - when: "a.beast b.fate!=surrendered"
    say:
      - >-
        #a.name# #a.v(stand)# over #b.him#, watching, and at the first feeble movement #a.v(kill)#
        #b.him#.

melee_spared:
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.do(let)# #b.him# live."
      - >-
        #a.do(stand)# over #b.him# for three long breaths, with the right of life and death, and
        #a.v(choose)# to spare #b.him#.
      - >-
        "The Iss can wait for you," #a.name# #a.v(tell)# #b.him#, and #a.v(turn)# away.

melee_won:
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - >-
        The fight #one.v(be)# won, and #a.do(stand)# a long while without moving, while #a.own#
        breath #one.v(come)# back.
      - >-
        #a.do(stay)# on guard for some time after there #one.v(be)# any need, turning slowly; but no
        enemy #one.v(come)#, and #a.he# #a.v(let)# #a.own# arm sink, victorious.
      - >-
        Little by little the ordinary sounds of the place #many.v(come)# back, and #a.do(stand)#
        listening to them, with the fight won and the field #a.own# own.
  - when: "reason!=aim !a.fate !a.beast a.pov blood"
    say:
      - >-
        #a.do(look)# about at the stains already darkening on #ground#, and #a.v(find)# it hard to
        believe that the whole victory #one.v(have)# taken less time than a meal.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - >-
        The victors #many.v(draw)# together without much speech, and #a.do(get)# out the little pot
        of salve that every fighter #one.v(carry)#, and #a.v(ask)# who #one.v(have)# need of it.
      - >-
        "That is the last," #a.do(say)#, hardly above a whisper, and it #one.v(be)# true. The field
        #one.v(be)# won.

melee_lost:
  - when: "reason!=aim"
    say:
      - >-
        Nothing #one.v(remain)# now of #a.his# party that #one.v(can)# strike a blow, and the
        silence of a lost fight #one.v(settle)# over #place#.
  - when: "a.fate=slain"
    say:
      - >-
        The victors #many.v(go)# their way when they #many.v(be)# ready, and #a.name# #a.v(be)# left
        lying #at#, past all caring for the defeat.
      - >-
        The fight #one.v(be)# lost, and the quiet that #one.v(come)# after it #one.v(settle)# on
        #a.him# like a shroud.
  - when: "a.fate=slain !a.beast"
    say:
      - >-
        Somewhere there #many.v(be)# those who #many.v(will)# wait a long while for news of #a.him#,
        and all that they #many.v(will)# ever hear #one.v(be)# that a fight #one.v(have)# been lost
        #at#.
  - when: "a.fate=slain !a.beast a.people=red|green place!=dor|omean"
    say:
      - >-
        #a.do(will)# never make the pilgrimage down the Iss. #a.his# road #one.v(have)# ended on
        #ground#, in a lost fight.
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - >-
        The salves of Barsoom #many.v(will)# close almost any wound in a night, but none
        #one.v(have)# been compounded for what #a.do(feel)#, lying beaten on #ground#.
      - >-
        #a.do(try)# to rise, #a.v(get)# as far as one knee, and from that height #a.v(can)# see that
        the fight #one.v(be)# lost and there #one.v(be)# no reason to rise farther.
      - >-
        Beaten, but breathing, #a.do(lie)# still and #a.v(wait)# for strength enough to crawl.
  - when: "a.fate=fled !a.beast"
    say:
      - >-
        Well out of reach, with nothing behind but silence, #a.do(slow)# to a walk, and #a.v(begin)#
        to go over the lost fight, looking for the place where it #one.v(have)# gone wrong.
