# Verdicts that follow straight on a fall, and so need not name the fallen again.

slain_at_once:
  - when: "!a.beast"
    say:
      - >-
        #a.do(give)# no quarter, and a moment later #a.own# victim #one.v(be)# dead.
      - >-
        #a.do(deal)# the death blow before anybody could have raised a hand to prevent it.
      - >-
        #a.do(see)# that there #one.v(be)# life left, and #a.v(put)# an end to it.
      - >-
        #a.do(take)# no chances with a fallen enemy, and #a.v(leave)# a corpse behind #a.him#.
      - when: "a.weapon!=firearm|crossbow|bow"
        say: >-
          One more stroke #one.v(follow)#, and #one.v(leave)# no life behind it.
      - when: "press"
        say:
          - >-
            #a.do(finish)# the work then and there, and #a.v(turn)# from the dead to look for the
            living.
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(stoop)# and #a.v(deal)# the death blow, leaving nothing for a surgeon to undo.
      - >-
        The death blow #one.v(come)# before any cry for quarter #one.v(can)# be raised.
  - when: "!a.beast !b.beast b.people!=kaldane a.people!=kaldane place!=dor"
    motif: iss
    say:
      - >-
        #a.do(follow)# the fall with a death stroke, and there #one.v(be)# one pilgrim the fewer for
        the Iss.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(know)# better than to trust a wounded beast, and #a.v(kill)# this one where it
        #one.v(lie)#.
  - when: "a.beast"
    say:
      - motif: worries_prey
        say: >-
          The brute #one.v(know)# nothing of quarter, and #one.v(do)# not leave off until its victim
          #one.v(be)# dead.
      - >-
        No help #one.v(come)# in time, and the creature #one.v(make)# its kill.
      - >-
        What #one.v(follow)# #one.v(be)# mercifully short, and #one.v(leave)# a corpse on #ground#.
      - motif: not_rise feeble_stirring
        say: >-
          There #one.v(be)# one feeble effort to rise, and then the beast #one.v(finish)# the
          killing.
  - when: "style=spare"
    say:
      - >-
        No quarter. One more dead.
      - >-
        The killing #one.v(come)# straight after.
      - >-
        There #one.v(be)# another blow, to make sure. It #one.v(kill)#.
      - >-
        Death #one.v(follow)#. It #one.v(be)# quick.

spared_at_once:
  - when: "!a.beast"
    say:
      - >-
        #a.do(make)# as if to deal the death blow, and then #a.v(think)# better of it.
      - when: "a.pronouns!=it"
        say: >-
          #a.do(stop)# there, one blow short of a killing.
      - >-
        #a.do(strike)# no further blow, though a killing would have been easy.
      - >-
        #a.do(count)# that enough, and #a.v(do)# not stoop to kill.
      - motif: not_mortal
        say: >-
          The stroke that would have made a death of it #one.v(be)# never struck.
      - motif: not_mortal
        say: >-
          The hurt #one.v(be)# not mortal, and nothing #one.v(be)# done to make it so.
  - when: "!a.beast !b.beast"
    say:
      - >-
        #a.do(give)# quarter without waiting to be asked for it.
      - motif: not_mortal
        say: >-
          It #one.v(be)# a hurt that the salves #many.v(can)# mend, and no death blow
          #one.v(follow)# it.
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
        It #one.v(go)# no further than that.
      - >-
        One more stroke would have killed. It #one.v(be)# not struck.
      - >-
        The breathing #one.v(go)# on, and #one.v(be)# allowed to.
      - >-
        Down, but not dead. It #one.v(be)# left at that.
