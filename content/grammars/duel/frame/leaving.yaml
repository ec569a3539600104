# Flight and surrender, and what they do to the heart.
$when: "!a.beast !b.beast"

fled:
  - when: place!=deck
    say:
      - >-
        #a.do(turn)# and #a.v(run)#, and #b.do(be)# too slow in starting to have any hope of winning
        the race.
  - when: place!=deck
    say:
      - >-
        Three backward steps #many.v(open)# the distance, and then #a.do(be)# off across #ground#
        with the scabbard banging behind.
  - >-
    There #one.v(be)# a way out, and #a.do(take)# it.
  - >-
    Honour #one.v(bid)# #a.him# stay, but the fear of death #one.v(be)# stronger, and in a few
    strides it #one.v(have)# carried #a.him# far beyond #b.his# reach.
  - >-
    #b.do(shout)# something after the flying figure, but #a.do(need)# all #a.own# breath for running and
    #a.v(make)# no reply.
  - >-
    Snatching off a heavy armlet, #a.do(fling)# it at #b.his# face, and #a.v(use)# the moment so gained to get
    clean away.
  - when: place!=deck
    say:
      - >-
        #a.do(back)# off, point levelled, until there #one.v(be)# room to turn; and after that it
        #one.v(be)# only a matter of footsteps, growing fainter.
  - >-
    "Another time," #a.do(call)#, hoarsely, and #a.v(be)# gone.
  - when: place!=deck
    say:
      - >-
        Head down and elbows in, #a.do(bolt)#, and #a.v(do)# not look back to see what #b.do(think)#
        of it.
  - when: "a.pov"
    say:
      - when: place!=deck
        say:
          - >-
            #a.do(run)#. It #one.v(be)# astonishingly easy, and all the way the place between the
            shoulders #one.v(itch)# for a point that #one.v(do)# not come.
      - >-
        There #one.v(will)# be time later to find a better name for it; for the present #a.do(be)#
        running away from #b.him#, and #a.v(dare)# not look round.
  - when: a.state=hurt|failing place!=deck
    say:
      - >-
        #a.do(make)# off at a lurching trot, leaving a spotted trail that anyone #one.v(can)#
        follow; but #b.do(do)# not follow it.
  - when: crowd place!=arena|jetan_field
    say:
      - >-
        #a.do(plunge)# in among #crowd#, who #many.v(scatter)# from the naked sword and then
        #many.v(close)# again in #b.his# way.
  - when: "!outnumbered"
    say:
      - >-
        #a.do(do)# not stay for more. By the time #b.do(have)# understood that it #one.v(be)# no
        trick, there #one.v(be)# nobody within reach of the sword.
  - when: "!outnumbered place!=deck"
    say:
      - >-
        #a.do(dodge)# to the left, #a.v(double)# to the right, and #a.v(be)# gone, leaving
        #b.him# on guard against nothing.
  - when: "!outnumbered place!=deck"
    say:
      - >-
        #b.do(follow)# for a few strides and #b.v(give)# it up. #a.do(do)# not slacken on that
        account.
  - when: place=deck
    say:
      - >-
        #a.do(run)# aft, #a.v(slash)# the lashing of the ship's boat, and #a.v(tumble)# into it as
        it #one.v(fall)# away, leaving #b.him# at the rail.
      - >-
        #a.do(vault)# the rail, #a.v(catch)# a trailing landing line, and #a.v(go)# down it hand
        under hand, where #b.do(do)# not care to follow.
  - when: place=arena|jetan_field
    say:
      - >-
        #a.do(run)# for the passage by which the dead #many.v(be)# carried out, and #a.v(be)#
        through it before the keepers #many.v(can)# cross their spears, while the howl of the
        benches #one.v(break)# over #b.him# instead.

surrendered:
  - when: "live quarter!=no_quarter"
    say:
      - "#a.do(reverse)# the sword and #a.v(offer)# the hilt, and #b.do(hold)# #b.own# hand."
      - >-
        "Enough," #a.do(say)#. "I yield." #b.his# point #one.v(sink)# by a few inches.
      - "#a.do(let)# the sword fall and #a.v(show)# an open palm. #b.do(put)# a foot on the blade."
      - >-
        The words of surrender #many.v(come)# hard, but #a.do(get)# them out, and #b.do(hear)# them
        to the end.
      - >-
        Dropping to one knee, #a.do(lay)# the sword on #ground# and #a.v(wait)# to learn what
        #one.v(will)# come of it.
      - >-
        "I am beaten, and I know it," #a.do(say)#, and #b.do(nod)#.
  - when: "quarter=released !live"
    say:
      - >-
        #a.do(reverse)# the sword and #a.v(hold)# it out by the blade. #b.do(look)# at the hilt,
        #b.v(decline)# to touch it, and #b.v(jerk)# #b.own# head toward the way out.
      - >-
        "Enough," #a.do(say)#. "I yield." It #one.v(be)# all that #b.do(require)#, and the road #one.v(be)#
        left open for the loser to take.
      - >-
        #a.do(lower)# #a.own# point to #ground# and #a.v(own)# #a.himself# beaten, and #b.do(ask)# nothing
        more than to hear it said a second time, louder.
      - >-
        Unbuckling the metal from #a.own# breast, #a.do(hand)# it over, and #a.v(be)# allowed to go without
        it.
      - >-
        #a.do(let)# the sword fall and #a.v(show)# an open palm. "Go home," #b.do(say)#, "and tell it however
        you like."
      - >-
        The words of surrender #many.v(come)# hard, but #a.do(get)# them out, and #b.do(stand)# aside with a
        courtesy that #one.v(be)# worse than a blow.
      - >-
        #b.do(want)# no prisoner, and so #a.do(have)# nothing to do, having yielded, but to walk
        away.
      - >-
        Dropping to one knee, #a.do(give)# up the fight, and #a.v(be)# told curtly to get up and be gone.
      - >-
        "I am beaten, and I know it," #a.do(say)#. #b.do(nod)#, and #b.v(let)# the matter end there.
  - when: "quarter=exchange"
    say:
      - >-
        #a.do(give)# up the sword, and #b.do(take)# it carefully; there #many.v(be)# friends in the enemy's
        pits who #many.v(can)# be bought back with such a prisoner.
      - >-
        "I yield," #a.do(say)#, "and I am worth two of yours, if you bargain well." #b.do(nod)#, and
        #b.v(take)# the sword.
      - when: "!live"
        say:
          - >-
            #a.do(hold)# out #a.own# wrists, and #b.do(strap)# them, no tighter than #one.v(be)#
            needful for a captive who #one.v(be)# to be traded back whole.
      - when: "!live"
        say:
          - >-
            Grounding the blade, #a.do(give)# name and rank, so that they #many.v(may)# be entered
            on the list for the next exchange of prisoners.
      - when: "!live"
        say:
          - >-
            #a.do(surrender)#, and #a.v(pledge)# #a.own# word not to escape until the heralds
            #many.v(have)# arranged a trade. #b.do(accept)# the word in place of a chain.
  - when: "quarter=ransom"
    say:
      - >-
        #a.do(throw)# down the sword. Before it #one.v(have)# stopped ringing #b.do(be)# inquiring what
        friends the prisoner #one.v(have)#, and how rich they #many.v(be)#.
      - >-
        "Hold! I am worth more alive," #a.do(cry)#, and #b.do(hold)#, and #b.v(name)# a figure.
      - >-
        #a.do(yield)#, and #a.v(have)# to stand by while #b.do(go)# over the harness jewel by jewel, working
        out the ransom.
      - when: "!live"
        say:
          - >-
            Hilt first, #a.do(pass)# the weapon across. It #one.v(will)# be returned,
            #b.do(explain)#, together with its owner, on receipt of the gold.
      - when: "!live"
        say:
          - >-
            #a.do(ask)# for quarter, and #a.v(get)# it, at a price that #one.v(will)# take years to
            pay.
  - when: "quarter=no_quarter"
    say:
      - >-
        #a.do(lower)# the sword and #a.v(yield)#, though nothing #one.v(have)# been promised, and there
        #one.v(be)# no answering movement of #b.his# point.
      - >-
        "I yield," #a.do(say)#. #b.do(make)# no reply at all.
      - >-
        The terms #many.v(be)# known, and still #a.do(let)# the blade drop, and #a.v(stand)# empty-handed
        before #b.him#.
      - >-
        #a.do(hold)# out the hilt in surrender, but #b.do(do)# not put out a hand for it.
      - >-
        There #one.v(be)# no quarter to be had, yet #a.do(ask)# for it, on the bare chance, and #a.v(search)#
        #b.his# face for the answer.

disheartened:
  - >-
    Something that #one.v(have)# always been there when #a.do(reach)# for it #one.v(be)# there no longer, and
    the next fight #one.v(will)# have to be fought without it.
  - >-
    #a.do(have)# kept #a.own# life, and #a.v(can)# take no pleasure in it.
  - >-
    Long afterward #a.his# hand #one.v(will)# still be unsteady at the sound of a sword leaving its sheath.
  - >-
    It #one.v(have)# been easier to give way than #a.do(have)# ever supposed, and that #one.v(be)# the
    dreadful part, for it #one.v(will)# be easier still next time.
  - >-
    The shame of it #one.v(settle)# in #a.his# stomach like a swallowed stone.
  - >-
    #a.do(have)# always thought of #a.himself# as brave. That #one.v(be)# over now.
