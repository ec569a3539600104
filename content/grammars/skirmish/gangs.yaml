# A and c both wound b, who stays up.
$when: "!mass"

melee_gang:
  - when: "b.hurt=saved"
    say:
      - >-
        With #a.him# on one side and #c.him# on the other #b.do(seem)# lost, yet by sheer heart
        #b.v(come)# through unmarked.
      - >-
        #a.do(make)# no mistake, nor #c.v(do)# #c.name#, and still #b.do(contrive)#, on will alone,
        to be touched by neither.
  - when: "b.hurt=light"
    say:
      - >-
        #a.name# and #c.name# together #many.v(get)# no more from #b.him# than a couple of
        scratches.
      - "Harried by #a.him# and #c.him# at once, #b.do(be)# lucky to be only grazed."
  - when: "b.hurt!=saved"
    say:
      - >-
        #a.name# and #c.name# #many.v(single)# out #b.him# in the same breath, and both
        #many.v(draw)# blood.
      - >-
        In shrinking from #a.his# attack #b.do(move)# straight into #c.names#, and #b.v(escape)#
        neither.
      - "#b.do(have)# no sooner felt what #a.do(can)# do than #c.do(add)# to it."
  - when: "b.hurt=solid|grave"
    say:
      - >-
        Beset from two quarters, #b.do(be)# hurt by #a.him# and, before the pain #one.v(have)#
        fairly arrived, by #c.him#.
      - "#a.do(wound)# #b.him# in the #b.part#, and #c.do(be)# quick to profit by the stagger."
      - >-
        It #one.v(go)# hard with #b.him#, for #a.name# and #c.name# #many.v(have)# chosen the same
        mark and neither #one.v(miss)#.
      - >-
        Two wounds #many.v(come)# to #b.him# almost as one, from #a.him# and from #c.him#, and the
        worse #one.v(be)# in the #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        #a.name# and #c.name# together #many.v(do)# such execution upon #b.him# that only obstinacy
        #one.v(seem)# to hold the body up.
  - when: "b.hurt=solid|grave b.pov"
    say:
      - >-
        #b.do(can)# attend to #a.him# or to #c.him#, and in trying for both #b.v(be)# wounded by
        both.
      - >-
        Which hurt #one.v(be)# #a.names# work and which #c.names#, #b.do(cannot)# tell; the #b.part#
        #one.v(be)# the one that #one.v(matter)#.
  - when: "b.hurt!=saved a.pov"
    say:
      - >-
        Even as #a.his# own attack #one.v(go)# home #a.do(see)# #c.him# strike #b.him# too, from
        another side.
  - when: "b.hurt!=saved a.weapon=sword c.weapon=sword means=sword"
    say:
      - >-
        Two blades #many.v(work)# on #b.him# together, #a.names# high and #c.names# low, and both
        #many.v(come)# away stained.
  - when: "b.hurt!=saved a.beast c.beast"
    say:
      - >-
        #a.name# and #c.name# #many.v(fall)# on #b.him# from either hand, jostling for the flesh,
        and each #one.v(get)# a taste.
  - when: "b.hurt=solid|grave b.beast !a.beast !c.beast"
    say:
      - >-
        Whichever way #b.do(wheel)#, a flank #one.v(be)# left to #a.him# or to #c.him#, and neither
        hunter #one.v(waste)# the chance.
  - when: "b.hurt=saved"
    say:
      - >-
        Two sure attacks, #a.names# and #c.names#, #many.v(converge)# on #b.him#, and a fury of
        resolve #one.v(defeat)# them both.
  - when: "b.hurt=light"
    say:
      - >-
        #a.do(nick)# #b.him#, and so #c.v(do)# #c.name#, but the two hurts together #many.v(make)# a
        poor sort of wound.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        While #b.do(be)# busy with #a.him#, and getting the worst of it, #c.do(put)# in a wound from
        the flank.
      - >-
        There #one.v(be)# no guarding every side, and #b.do(bleed)# for #a.him# and then for
        #c.him#.
      - >-
        #a.name# and #c.name# #many.v(have)# found the same victim, and #b.do(be)# jolted first one
        way and then the other.
      - "Hurt by #a.him#, #b.do(lurch)# aside, and #c.do(be)# waiting on that side."
      - >-
        For some moments #b.do(be)# the centre of the whole fight, and #b.v(come)# out of them
        bleeding from #a.names# work and from #c.names#.
      - >-
        Without a signal passing, #a.name# and #c.name# #many.v(attack)# together, and #b.his#
        #b.part# #one.v(have)# the worst of two wounds.
      - >-
        What #a.name# #a.v(begin)# upon #b.him#, #c.name# #c.v(continue)#, and the blood
        #one.v(run)# freely from the #b.part#.
  - when: "b.hurt=solid|grave b.pov"
    say:
      - >-
        Pain #one.v(come)# to #b.him# from two directions, #a.names# and #c.names#, and there
        #one.v(be)# no third way to turn.
  - when: "b.hurt=grave"
    say:
      - >-
        Torn by #a.him# and again by #c.him#, #b.do(stand)# in a spreading stain, but #b.v(stand)#.
