# Whatever the quarrel was, it is left open when both are down. Neither is dead.
$when: "!a.beast !b.beast !outnumbered !told.bearers_have_a_start a.fate=fallen b.fate=fallen"

sequel:
  - motif: salve
    say: >-
      Nothing #one.v(have)# been decided. The salves #many.v(will)# have both of them on their feet
      in a day or two, with the whole matter still to settle and a much better idea of the cost.
  - >-
    Each #one.v(have)# at least kept the other from winning, and #one.v(will)# have to get what
    comfort there #one.v(be)# out of that.
  - when: place!=arena|jetan_field
    say:
      - >-
        The custom of Barsoom #one.v(provide)# for every way that a duel #one.v(can)# end but this
        one, and the question that it #one.v(have)# been meant to answer #one.v(lie)# on #ground#
        between them, as open as ever.
      - motif: first_to_rise
        say: >-
          Whichever of the two #one.v(can)# first get up #one.v(will)# have some sort of claim to
          the victory; but it #one.v(be)# likely to be a long while before either #one.v(feel)#
          equal to making it.
      - motif: first_to_rise
        say: >-
          All that #one.v(have)# hung upon that fight #one.v(will)# have to go on hanging, at least
          until one of the two #one.v(be)# able to sit up.
  - motif: draw_watched
    when: crowd
    say: >-
      Who #one.v(have)# touched #ground# first #one.v(will)# be argued among #crowd# for years, and
      until that #one.v(be)# settled nothing else #one.v(can)# be.
  - when: place=arena|jetan_field
    say: >-
      There #one.v(be)# no rule for such a case. The two #many.v(be)# carried off together, to be
      mended and matched again.
  - when: style=spare
    say:
      - >-
        Nothing #one.v(be)# settled. Both #many.v(will)# heal.
      - >-
        It #one.v(will)# have to be done again. Not soon.
