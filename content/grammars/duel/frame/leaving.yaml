# Flight and surrender, and what they do to the heart. The breaking off has been told already.
# Against two, the fight may be going on, so b has no leisure to pursue, bind or bargain.
# On the jetan field only a square is at stake: nobody is ransomed, exchanged or sent home.
$when: "!a.beast !b.beast"

fled:
  - when: "place!=deck|arena|jetan_field"
    say:
      - >-
        #a.name# #a.v(run)# as only the beaten can run, and #a.v(be)# soon too far off to be caught.
      - motif: scabbard
        say: >-
          In another moment #a.do(be)# off across #ground#, with #a.own# scabbard banging behind.
      - motif: way_out
        say:
          - >-
            The shortest road to safety #one.v(lie)# straight behind, and #a.do(take)# it at a run.
      - >-
        #a.do(choose)# life before honour, and a dozen strides #many.v(carry)# #a.him# far beyond
        #b.his# reach.
      - when: "b.manner!=honourable|master"
        say:
          - >-
            #b.do(shout)# a taunt, but #a.do(be)# running too hard to have any breath to spare for a
            reply.
      - when: "b.body!=green"
        motif: armlet
        say: >-
          #a.do(snatch)# off a heavy armlet, #a.v(fling)# it at #b.his# face, and #a.v(use)# the
          moment so gained to get clean away.
      - >-
        #a.do(keep)# going, and #a.v(be)# soon past all catching.
      - motif: another_day
        say: >-
          "Another time," #a.do(call)# hoarsely, and #a.v(make)# off at the top of #a.own# speed.
      - >-
        #a.do(put)# #a.own# head down and #a.v(bolt)#.
  - when: "a.pov place!=deck|arena|jetan_field"
    say:
      - when: "a.state=fresh|marked a.old!=leg"
        say: >-
          #a.do(run)#. It #one.v(be)# astonishingly easy, though all the way the place between
          #a.own# shoulders #one.v(itch)# for a point that never #one.v(come)#.
      - >-
        #a.do(run)# away. There #one.v(will)# be time later to find a better name for it; for the
        present there #one.v(be)# only the need to go faster.
  - when: "a.state=hurt|failing !outnumbered place!=deck|arena|jetan_field b.state=hurt|failing"
    motif: blood_trail
    say: >-
      #a.do(make)# off at a lurching trot, leaving a trail of blood that a child might follow, but
      #b.do(be)# in no condition for a chase.
  - when: "crowd place!=deck|arena|jetan_field"
    say:
      - >-
        #a.do(plunge)# in among #crowd#, who #many.v(scatter)# from the naked sword and then
        #many.v(close)# again in #b.his# way.
  - when: "!outnumbered place!=deck|arena|jetan_field"
    say:
      - >-
        The next instant #a.do(be)# off at a run, and by the time #b.do(have)# understood that it
        #one.v(be)# no trick, pursuit #one.v(be)# hopeless.
      - when: "a.state!=failing a.old!=leg"
        say: >-
          #a.do(dodge)# to the left, #a.v(double)# to the right, and #a.v(be)# gone, leaving #b.him#
          with nobody to fight.
      - when: "a.state!=failing a.old!=leg"
        motif: sword_sinks spin_on_heel
        say: >-
          #a.do(spin)# about and #a.v(run)# for it, head down and ornaments clashing, and though
          #b.do(follow)# for a few strides over #ground#, the gap #one.v(widen)# with every one of
          them, until #b.he# #b.v(let)# #b.own# point sink and #b.v(give)# up the chase.
  - when: "place=deck"
    say:
      - >-
        #a.do(run)# aft, #a.v(slash)# the lashing of the ship's boat, and #a.v(tumble)# into it as
        it #one.v(fall)# away.
      - motif: scout_in_tow
        say: >-
          #a.do(vault)# the rail and #a.v(slide)# down a line to the little scout that #one.v(be)#
          towing below, and a moment later the line #one.v(be)# hanging empty.
      - >-
        #a.do(dive)# down the nearest hatch and #a.v(shoot)# the bolt, and by the time that it
        #one.v(have)# been forced the ship's boat #one.v(be)# gone from under the keel.
      - when: "a.state!=failing a.old!=leg"
        motif: scout_in_tow
        say: >-
          A one-seat scout #one.v(ride)# at its tether astern. #a.do(leap)# for it, #a.v(cut)# it
          loose, and #a.v(be)# soon a speck in the distance.
      - motif: scout_in_tow
        say: >-
          #a.do(whisk)# into the nearest cabin and #a.v(drop)# the bar. When the door #one.v(be)#
          broken in there #one.v(be)# nothing to be seen but an open port, and a stolen scout
          dwindling astern.
      - >-
        #a.do(break)# through the deck hands and #a.v(reach)# the ship's boat, and #a.v(have)# cast
        it off before any of them #one.v(think)# of interfering.
  - when: "place=arena"
    say:
      - >-
        #a.do(make)# for the nearest gate, and the keepers #many.v(open)# it with looks of contempt.
      - >-
        #a.do(turn)# and #a.v(run)#, and the hooting of the benches #one.v(follow)# #a.him# all the
        way to the far wall.
      - >-
        #a.do(run)# for the passage by which the dead #many.v(be)# carried out, and #a.v(be)#
        through it before the keepers #many.v(can)# cross their spears.
      - when: "feature=gate a.state!=failing a.old!=leg"
        say: >-
          #a.do(race)# for the barrier, #a.v(scramble)# over it, and #a.v(be)# lost among the
          jeering benches.
      - >-
        A keeper's door in the arena wall #one.v(have)# been left ajar, and #a.do(bolt)# through it,
        pursued by the howls of the spectators.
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
  - when: "place=rooftop a.state!=failing a.old!=leg"
    say: "#a.do(sprint)# for the head of the ramp and #a.v(go)# down it in great bounds."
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
      - motif: sword_dropped
        say: >-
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
        #a.do(reverse)# #a.own# sword and #a.v(hold)# it out in surrender. #b.do(look)# at the hilt
        for a moment, and #b.v(wave)# it away.
      - motif: scabbard
        say: >-
          "Enough," #a.do(say)#. "I yield." #b.do(wait)# to be sure that it #one.v(be)# meant, and
          then #b.v(put)# up #b.own# sword.
      - motif: sword_dropped grave_stake
        say: >-
          #a.do(let)# #a.own# sword fall and #a.v(show)# an open palm. "Pick up your steel,"
          #b.do(say)#, "and see that it is never drawn against me again."
      - >-
        #a.do(surrender)# on one knee, and #a.v(be)# told curtly to get up.
      - >-
        "I am beaten, and I know it," #a.do(say)#. #b.do(lower)# #b.own# point.
      - >-
        #a.do(yield)#. #b.do(take)# some time to consider, and then, in very few words, #b.v(grant)#
        quarter.
  - when: "quarter=released !live !outnumbered place!=jetan_field"
    say:
      - motif: sword_sinks
        say: >-
          #a.do(lower)# #a.own# point to #ground# and #a.v(confess)# #a.himself# beaten, and
          #b.do(require)# to hear it said a second time, louder.
      - >-
        #a.do(strip)# the chief ornament from #a.own# harness and #a.v(lay)# it at #b.his# feet, in
        token of defeat.
      - >-
        The words of surrender #many.v(come)# hard, but #a.do(get)# them out, and #b.do(receive)#
        them with a courtesy that #one.v(be)# worse than a blow.
  - when: "quarter=exchange place!=jetan_field"
    say:
      - when: "place!=arena"
        say: >-
          #a.do(give)# up #a.own# sword, and #b.do(accept)# it readily, for such a prisoner
          #one.v(will)# buy a friend out of the enemy's pits.
      - when: "place!=arena"
        say: >-
          "I yield," #a.do(say)#, "and I am worth two of yours, if you bargain well." #b.do(nod)#,
          and #b.v(take)# the sword.
      - when: "place!=arena"
        say: "#a.do(throw)# down #a.own# sword and #a.v(claim)# a prisoner's right to be exchanged."
  - when: "quarter=exchange !live !outnumbered place!=jetan_field"
    say:
      - when: "place!=arena"
        say: >-
          #a.do(hold)# out #a.own# wrists in surrender, and #b.do(strap)# them no tighter than
          #one.v(be)# needful for a captive who #one.v(be)# to be traded back whole.
      - when: "place!=arena"
        say: >-
          #a.do(yield)#, and #a.v(give)# #a.own# name and rank to be entered on the list for the
          next exchange of prisoners.
      - when: "place!=arena"
        say: >-
          #a.do(surrender)#, and #a.v(pledge)# #a.own# word not to escape until an exchange
          #one.v(can)# be arranged. #b.do(accept)# the word in place of a chain.
  - when: "quarter=ransom place!=jetan_field"
    say:
      - when: "place!=arena"
        say: >-
          "Hold! I am worth more alive," #a.do(cry)#, and #b.do(stay)# #b.own# hand and #b.v(name)#
          a figure.
      - when: "place!=arena"
        say: >-
          #a.do(drop)# #a.own# sword, calling out that a ransom #one.v(will)# be paid, and
          #b.do(accept)# the promise.
  - when: "quarter=ransom !outnumbered place!=jetan_field"
    say:
      - when: "place!=arena"
        say: >-
          #a.do(throw)# down #a.own# sword. It #one.v(have)# hardly come to rest before #b.do(be)#
          inquiring what friends a prisoner might look to, and how rich they #many.v(be)#.
      - when: "place!=arena"
        say: >-
          #a.do(yield)#, and #b.do(begin)# at once to work out the ransom, pricing #a.his# harness
          buckle by buckle.
  - when: "quarter=ransom !live !outnumbered place!=jetan_field place!=arena"
    say: >-
      #a.do(give)# up #a.own# sword, hilt first. It #one.v(will)# be sent home, #b.do(explain)#,
      together with its owner, when the ransom #one.v(be)# paid.
  - when: "quarter=ransom !live place!=jetan_field place!=arena"
    say: "#a.do(ask)# for quarter, and #a.v(get)# it, at the price of a heavy ransom."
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
        from the benches, where a death #one.v(had been)# hoped for.
      - >-
        #a.do(yield)#, and #a.v(be)# led off the board to stand among the taken pieces.
      - >-
        "I am beaten," #a.do(say)#. "The square is yours." #b.do(nod)#, and #b.v(step)# back.
      - >-
        #a.do(pull)# the coloured feathers from #a.own# harness and #a.v(let)# them fall, which
        #one.v(be)# how a piece #one.v(surrender)# in Manator.
  - when: "quarter=no_quarter"
    say:
      - motif: sword_sinks no_quarter_said
        say: >-
          #a.do(lower)# #a.own# sword and #a.v(yield)#, though nothing #one.v(have)# been promised.
          #b.his# point #one.v(stay)# where it #one.v(be)#.
      - >-
        "I yield," #a.do(say)#. #b.do(make)# no reply at all.
      - motif: sword_dropped no_quarter_said
        say: >-
          It #one.v(be)# a fight without quarter, and still #a.do(let)# #a.own# blade drop and
          #a.v(stand)# with empty hands.
      - "#a.do(hold)# out #a.own# hilt in surrender, but #b.do(make)# no move to take it."
      - motif: no_quarter_said
        say: >-
          No quarter #one.v(have)# been offered, yet #a.do(ask)# for it, on the bare chance, and
          #a.v(search)# #b.his# face for the answer.
  - when: "quarter!=no_quarter place=arena"
    say:
      - >-
        #a.do(throw)# #a.own# sword out upon #ground# and #a.v(lift)# an empty hand to the benches,
        and the master of the games, after some hesitation, #one.v(allow)# the surrender.
      - >-
        "I yield," #a.do(say)#, and #a.v(have)# to shout it before the keepers #many.v(will)# come
        and put their spears between the swords.
      - >-
        #a.do(give)# up #a.own# sword, and #a.v(be)# marched off by the keepers under a shower of
        fruit rinds.
      - >-
        #a.do(kneel)# and #a.v(ask)# for quarter. The benches #many.v(be)# against it, but
        #b.do(step)# back.

disheartened:
  - >-
    #a.do(have)# left some of #a.own# confidence behind in this fight, and #a.v(will)# feel the want
    of it in the next.
  - "#a.do(have)# kept #a.own# life, and #a.v(can)# take no pleasure in it."
  - when: "!beasts"
    motif: shaking_hand
    say: >-
      For a long while to come #a.his# hand #one.v(will)# shake at the sound of a sword leaving its
      sheath.
  - >-
    #a.do(have)# given way, and the dreadful part #one.v(be)# that it #one.v(will)# come easier next
    time.
  - motif: shame
    say:
      - >-
        Shame #one.v(settle)# in #a.names# stomach like a swallowed stone.
  - when: "a.manner!=craven"
    motif: shame
    say: "#a.do(have)# always thought of #a.himself# as brave, and #a.v(can)# think so no longer."
