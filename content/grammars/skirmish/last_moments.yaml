# The last stroke, and the field afterwards, told at more length.
$when: "!mass"

melee_slain:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.name# #a.v(give)# no quarter, and #b.name# #b.v(die)#."
      - >-
        It #one.v(be)# the custom of a hard world, and #a.name# #a.v(follow)# it without heat or
        haste, standing over #b.him# just long enough to be sure of the place before striking the
        blow that #one.v(kill)#.
      - >-
        #b.name# #b.v(stir)#, and #b.v(begin)# to drag #b.himself# away across #ground#;
        #a.do(overtake)# the crawling figure in two strides, and #a.v(kill)# it.
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.his# hand #one.v(be)# still creeping over #ground# in search of a weapon when #a.do(see)#
        it, and #a.v(put)# an end to the search and the life together.
      - >-
        "You would have done as much for me," #a.do(say)#, and #a.v(kill)# #b.him#.
      - >-
        #b.do(look)# up steadily, as the fighting people of Barsoom #many.v(be)# taught to do from
        the shell, and #b.v(be)# still looking when #a.name# #a.v(deal)# the death blow.
      - >-
        #a.name# #a.v(set)# a foot upon #b.his# neck, in the ancient manner, and when it #one.v(be)#
        lifted again the fallen fighter #one.v(be)# dead.
      - >-
        A life that #one.v(may)# yet run for many hundred years #one.v(lie)# at #a.names# feet, and
        #one.v(be)# ended in about a tal; #b.name# #b.v(die)# without a sound.
  - when: "a.beast b.fate!=surrendered"
    say:
      - >-
        #a.name# #a.v(stand)# over #b.him#, watching, and at the first feeble movement #a.v(strike)#
        again and #a.v(kill)#.

melee_spared:
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.do(let)# #b.him# live."
      - >-
        For as long as it #one.v(take)# to draw three breaths #a.do(stand)# over #b.him# with the
        right of life and death, and then some weariness or some memory #one.v(come)# into the face,
        and the fallen fighter #one.v(be)# left alive.
      - >-
        "The Iss can wait for you," #a.name# #a.v(tell)# #b.him#, and #a.v(turn)# away.

melee_won:
  - when: "reason!=aim !a.fate !a.beast"
    say:
      - "It #one.v(be)# won."
      - >-
        #a.do(stay)# on guard for some time after there #one.v(be)# any need, turning slowly, with
        the blood beating in #a.own# throat; and then, as no enemy #one.v(stir)#, #a.v(let)# #a.own#
        arm sink, and #a.v(know)# that the fight #one.v(be)# won.
      - >-
        The whole affair #one.v(have)# lasted no longer than a meal, and #a.do(look)# about at the
        trampled place, and the dropped weapons, and the stains already darkening on #ground#, and
        #a.v(find)# it hard to believe that the victory #one.v(have)# taken so little time.
      - >-
        Little by little the ordinary sounds of the place #many.v(come)# back, and #a.do(stand)#
        listening to them, the victor, with a feeling of having been a long way off.
  - when: "reason!=aim !a.fate !a.beast !alone"
    say:
      - >-
        Those who #many.v(have)# won #many.v(draw)# together without much speech, and
        #many.v(begin)# looking one another over for wounds, and #a.do(get)# out the little pot of
        salve that every fighter #one.v(carry)# and #a.v(pass)# it round.
      - >-
        "Is anyone left who wants more?" #a.do(ask)#, and nobody #one.v(be)#. The field #one.v(be)#
        won.

melee_lost:
  - when: "reason!=aim"
    say:
      - "So it #one.v(end)#, in defeat."
  - when: "a.fate=slain"
    say:
      - >-
        The victors #many.v(go)# their way when they #many.v(be)# ready, and #a.do(remain)# #at#,
        where no defeat #one.v(can)# add anything to what #one.v(have)# been lost already.
      - >-
        Somewhere there #many.v(be)# those who #many.v(will)# wait a long while for news of #a.him#,
        and when it #one.v(come)# it #one.v(will)# be only this, that there #one.v(have)# been a
        fight #at#, and that it #one.v(have)# been lost.
      - >-
        #a.do(will)# never make the pilgrimage down the Iss. The road #one.v(have)# ended here, on
        #ground#, in a lost fight.
      - >-
        The fight #one.v(be)# lost, and the quiet that #one.v(come)# after it #one.v(settle)# on
        #a.him# with the rest.
  - when: "a.fate=fallen|spared !a.beast"
    say:
      - >-
        The salves of Barsoom #many.v(will)# close almost any wound in a night, and #a.do(will)# be
        whole again before long; but they #many.v(have)# compounded nothing yet for the memory of
        lying on #ground# while the enemy #one.v(walk)# about at ease.
      - >-
        #a.do(try)# once more to rise, #a.v(get)# one knee beneath the body, and from that height
        #a.v(can)# see enough to know that the fight #one.v(be)# lost and there #one.v(be)# no
        reason to rise farther.
      - "Beaten, but breathing, #a.do(lie)# still."
  - when: "a.fate=fled !a.beast"
    say:
      - >-
        A long way off, with nothing behind but silence, #a.do(slow)# to a walk, and #a.v(begin)# to
        go over the lost fight stroke by stroke, looking for the place where it #one.v(have)# gone
        wrong.
