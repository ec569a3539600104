# Flight and surrender, and what they do to the heart. The breaking off has been told already.
# Against two, the fight may be going on, so b has no leisure to pursue, bind or bargain.
# On the jetan field only a square is at stake: nobody is ransomed, exchanged or sent home.
$when: "!a.beast !b.beast"

fled:
  - when: "place!=deck|arena|jetan_field"
    say:
      - >-
        #a.do(run)# as only the beaten can run, and #a.v(be)# soon too far off to be caught.
      - "In another moment #a.do(be)# off across #ground#, with #a.own# scabbard banging behind."
      - >-
        The shortest way out of the fight #one.v(lie)# straight behind, and #a.do(take)# it at a
        run.
      - >-
        #a.do(choose)# life before honour, and a dozen strides #many.v(carry)# #a.him# far beyond
        #b.his# reach.
      - >-
        #b.do(shout)# a taunt, but #a.do(be)# already running, and #a.v(have)# no breath to spare
        for a reply.
      - >-
        #a.do(snatch)# off a heavy armlet, #a.v(fling)# it at #b.his# face, and #a.v(use)# the
        moment so gained to get clean away.
      - >-
        #a.do(keep)# #a.own# point levelled until there #one.v(be)# room to turn, and then
        #a.v(take)# to #a.own# heels.
      - >-
        "Another time," #a.do(call)# hoarsely, and #a.v(make)# off at the top of #a.own# speed.
      - >-
        #a.do(put)# #a.own# head down and #a.v(bolt)#.
  - when: "a.pov place!=deck|arena|jetan_field"
    say:
      - when: "a.state=fresh|marked"
        say:
          - >-
            #a.do(run)#. It #one.v(be)# astonishingly easy, though all the way the place between
            #a.own# shoulders #one.v(itch)# for a point that never #one.v(come)#.
      - >-
        #a.do(run)# away. There #one.v(will)# be time later to find a better name for it; for the
        present there #one.v(be)# only the need to go faster.
  - when: "a.state=hurt|failing !outnumbered place!=deck|arena|jetan_field"
    say:
      - >-
        #a.do(make)# off at a lurching trot, leaving a trail of blood that a child might follow, but
        #b.do(have)# no mind for the chase.
  - when: "crowd place!=deck|arena|jetan_field"
    say:
      - >-
        #a.do(plunge)# in among #crowd#, who #many.v(scatter)# from the naked sword and then
        #many.v(close)# again in #b.his# way.
  - when: "!outnumbered place!=deck|arena|jetan_field"
    say:
      - >-
        #a.do(be)# off at a run, and by the time #b.do(have)# understood that it #one.v(be)# no
        trick, pursuit #one.v(be)# hopeless.
      - >-
        #a.do(dodge)# to the left, #a.v(double)# to the right, and #a.v(be)# gone, leaving #b.him#
        with nobody to fight.
      - >-
        #a.do(spin)# about and #a.v(run)# for it, head down and ornaments clashing, and though
        #b.do(follow)# for a few strides over #ground#, the gap #one.v(widen)# with every one of
        them, until #b.he# #b.v(let)# #b.own# point sink and #b.v(give)# up the chase.
  - when: "place=deck"
    say:
      - >-
        #a.do(run)# aft, #a.v(slash)# the lashing of the ship's boat, and #a.v(tumble)# into it as
        it #one.v(fall)# away.
      - >-
        #a.do(vault)# the rail, #a.v(catch)# a trailing line, and #a.v(swing)# in at an open port
        below, where #b.do(do)# not care to follow.
      - "#a.do(dive)# down the nearest hatch and #a.v(shoot)# the bolt from below."
      - >-
        A one-seat scout #one.v(ride)# at its tether astern. #a.do(leap)# for it, #a.v(cut)# it
        loose, and #a.v(be)# soon a speck in the distance.
      - >-
        #a.do(back)# to the door of the nearest cabin, #a.v(whisk)# inside, and #a.v(drop)# the bar
        across it.
      - >-
        #a.do(break)# through the ring of deck hands, #a.v(swing)# down a ladder, and #a.v(be)# lost
        somewhere in the hull.
  - when: "place=arena"
    say:
      - >-
        #a.do(make)# for the nearest gate, and the keepers #many.v(open)# it with looks of contempt.
      - >-
        #a.do(turn)# and #a.v(run)#, and the hooting of the benches #one.v(follow)# #a.him# all the
        way to the gate and beyond it.
      - >-
        #a.do(run)# for the passage by which the dead #many.v(be)# carried out, and #a.v(be)#
        through it before the keepers #many.v(can)# cross their spears.
      - when: "feature=gate"
        say: >-
          #a.do(race)# for the barrier, #a.v(scramble)# over it, and #a.v(be)# lost among the
          jeering benches.
      - >-
        One of the gates #one.v(have)# been left ajar, and #a.do(bolt)# through it, pursued by the
        howls of the spectators.
      - >-
        #a.do(run)# across #ground# under a hail of abuse, and #a.v(vanish)# down the ramp to the
        cells.
  - when: "place=jetan_field"
    say:
      - >-
        #a.do(turn)# and #a.v(run)# from the square, and the hooting of the benches #one.v(swell)#
        with every painted line that #a.he# #a.v(cross)#.
      - >-
        #a.do(bolt)# across the board, dodging among the living pieces, not one of whom #one.v(may)#
        stir a foot to interfere.
      - >-
        #a.do(back)# over the border of the square and #a.v(keep)# going, and a marshal of the game
        #one.v(cry)# the piece forfeit.
      - >-
        #a.do(make)# for the edge of the board by a move that #one.v(be)# in no rule of jetan, and
        #a.v(be)# over it before the marshals #many.v(can)# lower their staves.
      - "#a.do(flee)# the square, and all Manator #one.v(rise)# on its benches to jeer."
      - >-
        #a.do(run)# the length of the board, orange and black, orange and black, and #a.v(vanish)#
        through the gate by which the pieces #many.v(be)# marched in.
  - when: "place=rooftop"
    say:
      - "#a.do(sprint)# for the head of the ramp and #a.v(go)# down it in great bounds."
  - when: "place=pits"
    say:
      - >-
        #a.do(duck)# into the mouth of an unlighted passage, and the darkness #one.v(cover)# #a.own#
        flight.

surrendered:
  - when: "live quarter!=no_quarter"
    say:
      - "#a.do(reverse)# #a.own# sword and #a.v(offer)# the hilt, and #b.do(lower)# #b.own# point."
      - >-
        "Enough," #a.do(say)#. "I yield." #b.his# point #one.v(sink)# by a few inches.
      - >-
        #a.do(let)# #a.own# sword fall and #a.v(show)# an open palm. #b.do(put)# a foot on the
        blade.
      - >-
        The words of surrender #many.v(come)# hard, but #a.do(get)# them out, and #b.do(accept)#
        them.
      - >-
        #a.do(drop)# to one knee, #a.v(lay)# #a.own# sword on #ground#, and #a.v(wait)# to learn
        what #one.v(will)# come of it.
      - >-
        "I am beaten, and I know it," #a.do(say)#, and #b.do(nod)#.
  - when: "quarter=released !live place!=jetan_field"
    say:
      - >-
        #a.do(reverse)# #a.own# sword and #a.v(hold)# it out in surrender. #b.do(wave)# it away,
        wanting only the admission.
      - >-
        "Enough," #a.do(say)#. "I yield." #b.do(put)# up #b.own# sword, there being nothing left
        that words #many.v(cannot)# settle.
      - >-
        #a.do(let)# #a.own# sword fall and #a.v(show)# an open palm. "Pick up your steel,"
        #b.do(say)#, "and see that it is never drawn against me again."
      - >-
        #a.do(surrender)# on one knee, #a.v(be)# told curtly to get up, and #a.v(be)# troubled no
        further.
      - >-
        "I am beaten, and I know it," #a.do(say)#. #b.do(lower)# #b.own# point.
      - >-
        #a.do(yield)#. #b.do(have)# no use for the life of a beaten enemy, and in very few words
        #b.v(tell)# #a.him# to keep it.
  - when: "quarter=released !live !outnumbered place!=jetan_field"
    say:
      - >-
        #a.do(lower)# #a.own# point to #ground# and #a.v(confess)# #a.himself# beaten, and
        #b.do(ask)# nothing more than to hear it said a second time, louder.
      - >-
        #a.do(unbuckle)# the metal from #a.own# harness, #a.v(hand)# it over in token of surrender,
        and #a.v(be)# allowed to go.
      - >-
        The words of surrender #many.v(come)# hard, but #a.do(get)# them out, and #b.do(stand)#
        aside with a courtesy that #one.v(be)# worse than a blow.
  - when: "quarter=exchange place!=jetan_field"
    say:
      - >-
        #a.do(give)# up #a.own# sword, and #b.do(accept)# it readily, for such a prisoner
        #one.v(will)# buy a friend out of the enemy's pits.
      - >-
        "I yield," #a.do(say)#, "and I am worth two of yours, if you bargain well." #b.do(nod)#, and
        #b.v(take)# the sword.
      - "#a.do(throw)# down #a.own# sword and #a.v(claim)# a prisoner's right to be exchanged."
  - when: "quarter=exchange !live !outnumbered place!=jetan_field"
    say:
      - >-
        #a.do(hold)# out #a.own# wrists in surrender, and #b.do(strap)# them no tighter than
        #one.v(be)# needful for a captive who #one.v(be)# to be traded back whole.
      - >-
        #a.do(yield)#, and #a.v(give)# #a.own# name and rank to be entered on the list for the next
        exchange of prisoners.
      - >-
        #a.do(surrender)#, and #a.v(pledge)# #a.own# word not to escape until an exchange
        #one.v(can)# be arranged. #b.do(accept)# the word in place of a chain.
  - when: "quarter=ransom place!=jetan_field"
    say:
      - >-
        "Hold! I am worth more alive," #a.do(cry)#, and #b.do(stay)# #b.own# hand and #b.v(name)# a
        figure.
      - >-
        #a.do(drop)# #a.own# sword, calling out that a ransom #one.v(will)# be paid, and
        #b.do(accept)# the promise.
  - when: "quarter=ransom !outnumbered place!=jetan_field"
    say:
      - >-
        #a.do(throw)# down #a.own# sword. It #one.v(have)# hardly come to rest before #b.do(be)#
        inquiring what friends a prisoner might look to, and how rich they #many.v(be)#.
      - >-
        #a.do(yield)#, and #b.do(begin)# at once to work out the ransom, pricing the prisoner's
        harness buckle by buckle.
  - when: "quarter=ransom !live !outnumbered place!=jetan_field"
    say:
      - >-
        #a.do(give)# up #a.own# sword, hilt first. It #one.v(will)# be sent home, #b.do(explain)#,
        together with its owner, when the ransom #one.v(be)# paid.
  - when: "quarter=ransom !live place!=jetan_field"
    say:
      - "#a.do(ask)# for quarter, and #a.v(get)# it, at the price of a heavy ransom."
  - when: "quarter!=no_quarter place=jetan_field"
    say:
      - >-
        #a.do(reverse)# #a.own# sword and #a.v(hold)# it up by the blade for the marshals to see,
        and #a.v(be)# counted out of the game.
      - >-
        "Enough," #a.do(say)#. "I yield." A marshal of the game #one.v(thrust)# a staff between the
        swords.
      - >-
        #a.do(lay)# #a.own# sword upon the painted square in surrender, and a groan #one.v(go)# up
        from the benches, where a death #one.v(have)# been hoped for.
      - >-
        #a.do(yield)#, and #a.v(be)# led off the board to stand among the taken pieces.
      - >-
        "I am beaten," #a.do(say)#. "The square is yours." #b.do(nod)#, and #b.v(step)# back.
      - >-
        #a.do(pull)# the coloured feathers from #a.own# harness and #a.v(let)# them fall, which
        #one.v(be)# how a piece #one.v(surrender)# in Manator.
  - when: "quarter=no_quarter"
    say:
      - >-
        #a.do(lower)# #a.own# sword and #a.v(yield)#, though nothing #one.v(have)# been promised.
        #b.his# point #one.v(stay)# where it #one.v(be)#.
      - >-
        "I yield," #a.do(say)#. #b.do(make)# no reply at all.
      - >-
        It #one.v(be)# a fight without quarter, and still #a.do(let)# #a.own# blade drop and
        #a.v(stand)# with empty hands.
      - "#a.do(hold)# out #a.own# hilt in surrender, but #b.do(make)# no move to take it."
      - >-
        No quarter #one.v(have)# been offered, yet #a.do(ask)# for it, on the bare chance, and
        #a.v(search)# #b.his# face for the answer.

disheartened:
  - >-
    #a.do(have)# left #a.own# courage behind in this fight, and the next #one.v(will)# have to be
    fought without it.
  - "#a.do(have)# kept #a.own# life, and #a.v(can)# take no pleasure in it."
  - when: "!beasts"
    say:
      - >-
        For a long while to come #a.his# hand #one.v(will)# shake at the sound of a sword leaving
        its sheath.
  - >-
    #a.do(have)# given way, and the dreadful part #one.v(be)# that it #one.v(will)# come easier next
    time.
  - "The shame of it #one.v(settle)# in #a.his# stomach like a swallowed stone."
  - when: "a.manner!=craven"
    say:
      - "#a.do(have)# always thought of #a.himself# as brave, and #a.v(can)# think so no longer."
