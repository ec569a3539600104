# Verdicts that follow straight on a fall, and so need name nobody.

slain_at_once:
  - when: "!a.beast"
    say:
      - >-
        No quarter #one.v(be)# given, and a moment later the victim #one.v(be)# dead.
      - >-
        The death blow #one.v(follow)# before anybody #one.v(can)# have raised a hand to prevent it.
      - >-
        There #one.v(be)# life still in the body on #ground#, but the victor #one.v(stay)# to put it
        out.
      - >-
        The victor #one.v(be)# in no mood for mercy, and #one.v(make)# a killing of it then and
        there.
      - >-
        What the fall #one.v(have)# begun the victor #one.v(finish)#, and there #one.v(be)# a corpse
        on #ground#.
      - >-
        It need not have been mortal, but the victor #one.v(take)# care that it #one.v(be)#.
  - when: "!a.beast !b.beast"
    say:
      - >-
        A surgeon might have mended that, had the victor not stooped and dealt the death blow.
      - >-
        Quarter #one.v(be)# neither asked nor offered, and death #one.v(come)# a heartbeat later.
  - when: "!a.beast !b.beast b.people!=kaldane place!=dor"
    motif: iss
    say:
      - >-
        The death stroke #one.v(come)# hard upon the fall, and there #one.v(be)# one who
        #one.v(will)# never need a boat on the Iss.
  - when: "!a.beast b.beast"
    say:
      - >-
        A beast that #one.v(be)# down #one.v(can)# still be dangerous, and this one #one.v(be)#
        killed where it #one.v(lie)#.
  - when: "a.beast"
    say:
      - >-
        The brute #one.v(know)# nothing of quarter, and #one.v(do)# not leave off until its victim
        #one.v(be)# dead.
      - >-
        No help #one.v(come)# in time, and the creature #one.v(make)# its kill.
      - >-
        What #one.v(follow)# #one.v(be)# mercifully short, and #one.v(leave)# a corpse on #ground#.
      - >-
        There #one.v(be)# one feeble effort to rise, and then the beast #one.v(finish)# the killing.
  - when: "style=spare"
    say:
      - >-
        No quarter. One more dead.
      - >-
        The killing #one.v(come)# straight after.
      - >-
        Death #one.v(follow)#. It #one.v(be)# quick.

spared_at_once:
  - when: "!a.beast"
    say:
      - >-
        The death blow might have followed, but the victor #one.v(withhold)# it.
      - >-
        There #one.v(be)# life still in the body on #ground#, and the victor #one.v(let)# it stay
        there.
      - >-
        The victor #one.v(be)# satisfied with that, and #one.v(do)# not stoop to kill.
      - >-
        A killing would have been easy then, but the victor #one.v(have)# no taste for it.
  - when: "!a.beast !b.beast"
    say:
      - >-
        Quarter #one.v(be)# not asked, but it #one.v(be)# given.
      - >-
        It #one.v(be)# nothing that the salves #one.v(cannot)# mend, and the victor #one.v(leave)#
        it at that.
  - when: "a.beast"
    say:
      - >-
        The brute might have killed then, but it #one.v(lose)# interest in a thing that no longer
        #one.v(fight)# back.
      - >-
        Happily the creature #one.v(be)# not hungry, and it #one.v(leave)# its victim breathing.
  - when: "style=spare"
    say:
      - >-
        No death blow #one.v(follow)#.
      - >-
        It #one.v(stop)# there. No killing.
