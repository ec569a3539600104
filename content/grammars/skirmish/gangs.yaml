# A and c both wound b, who stays up.
$when: "!mass"

melee_gang:
  - when: "b.hurt=saved"
    say:
      - >-
        Caught between #a.him# and #c.him#, #b.do(seem)# lost, yet by sheer heart #b.v(come)#
        through unmarked.
      - >-
        #a.do(make)# no mistake, nor #c.v(do)# #c.name#, and still #b.do(contrive)#, on will alone,
        to be touched by neither.
      - >-
        Two sure attacks, one from #a.him# and one from #c.him#, #many.v(converge)# on #b.him#, and
        a fury of resolve #one.v(defeat)# them both.
  - when: "b.hurt=light"
    say:
      - >-
        #skirmish_pair# together #many.v(get)# no more from #b.him# than a couple of scratches.
      - "#skirmish_pair# #many.v(harry)# #b.him# together, and #many.v(draw)# a few drops of blood."
      - >-
        #a.do(nick)# #b.him#, and so #c.v(do)# #c.name#, but the two hurts together #many.v(make)# a
        poor sort of wound.
  - when: "b.hurt!=saved"
    say:
      - >-
        #skirmish_pair# #many.v(single)# out #b.him# in the same breath, and both #many.v(draw)#
        blood.
      - "#b.do(have)# no sooner felt the wound that #a.do(deal)# than #c.do(add)# another."
  - when: "b.hurt!=saved !b.held"
    say:
      - >-
        In shrinking from #a.him# #b.do(move)# straight into #c.names# attack, and #b.v(be)# wounded
        by both.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #a.do(wound)# #b.him# from one quarter, and before the pain #one.v(have)# fairly arrived
        #c.do(do)# the same from another.
      - "#a.do(wound)# #b.him# in the #b.part#, and #c.do(be)# quick to profit by the stagger."
      - >-
        It #one.v(go)# hard with #b.him#, for #skirmish_pair# #many.v(have)# chosen the same mark
        and neither #one.v(miss)#.
      - >-
        #skirmish_pair# #many.v(strike)# almost as one, and #b.do(take)# two wounds, the worse of
        them in the #b.part#.
      - >-
        While #b.do(be)# busy with #a.him#, and getting the worst of it, #c.do(put)# in a wound from
        the flank.
      - >-
        There #one.v(be)# no guarding every side, and first #a.name# and then #c.name# #c.v(draw)#
        blood from #b.him#.
      - >-
        #skirmish_pair# #many.v(have)# found the same victim, and #b.do(be)# wounded first from one
        side and then from the other.
      - >-
        For some moments #b.do(be)# the centre of the whole fight, and #b.v(come)# away bleeding,
        for #skirmish_pair# #many.v(have)# both struck home.
      - >-
        What #a.name# #a.v(begin)# upon #b.him#, #c.name# #c.v(continue)#, and the blood
        #one.v(run)# freely from the #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        #a.do(tear)# #b.him# on one side and #c.do(do)# as much on the other, and still, in a
        spreading stain, #b.do(keep)# #b.own# feet.
  - when: "b.hurt=solid|grave b.pov !b.held"
    say:
      - >-
        #b.do(can)# attend to #a.him# or to #c.him#, and in trying for both #b.v(be)# wounded by
        both.
  - when: "b.hurt=solid|grave b.pov"
    say:
      - >-
        #skirmish_pair# both #many.v(strike)# home, and #b.do(cannot)# tell which hurt #one.v(be)#
        whose work; the #b.part# #one.v(be)# the one that #one.v(matter)#.
      - >-
        #b.do(turn)# from the hurt that #a.do(have)# dealt only to take another from #c.him#, and
        there #one.v(be)# no third way to turn.
  - when: "b.hurt!=saved a.pov"
    say:
      - >-
        #a.do(wound)# #b.him#, and in the same instant #a.v(see)# #c.him# strike home from another
        side.
  - when: "b.hurt!=saved a.weapon=sword c.weapon=sword means=sword"
    say:
      - >-
        Two blades #many.v(work)# on #b.him# together, #a.names# point high and #c.names# edge low,
        and there #one.v(be)# no turning both.
  - when: "b.hurt!=saved a.beast c.beast"
    say:
      - >-
        #skirmish_pair# #many.v(fall)# on #b.him# from either hand, jostling for the flesh, and each
        #one.v(draw)# blood.
  - when: "b.hurt=solid|grave b.beast !a.beast !c.beast !b.held"
    say:
      - >-
        Whichever way #b.do(wheel)#, a flank #one.v(be)# left to #a.him# or to #c.him#, and two
        wounds #many.v(open)# in the hide.
  - when: "b.hurt=solid|grave !b.held"
    say:
      - "#a.do(wound)# #b.him#, who #b.v(lurch)# aside, straight into a second wound from #c.him#."
  - when: "b.hurt=solid|grave !a.beast"
    say:
      - >-
        Without a signal passing, #skirmish_pair# #many.v(attack)# together, and #b.his# #b.part#
        #one.v(have)# the worst of two wounds.
  - when: "b.hurt=grave b.state!=fresh"
    say:
      - >-
        #skirmish_pair# #many.v(wound)# #b.him# so cruelly that only obstinacy #one.v(seem)# to hold
        the body up.

skirmish_pair:
  - when: "!a.pov"
    say:
      - "#a.name# and #c.name#"
  - when: "a.pov"
    say:
      - "#c.name# and #a.name#"
