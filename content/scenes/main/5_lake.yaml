main5_camp:
  text:
    - >-
      They went east along the foot of the barrier, and when they could go no farther they cut a
      hole in a drift and lay in it round the radium torch, with Brazga outermost.
    - >-
      "If it is not there," said Zeda Marn, when the others were thought to be asleep, "then he was
      right all along, and I have only made it worse. I have never been wrong, you know. I do not
      know what one does."
    - >-
      Brazga said that it was like being bitten, and that one got used to it. She had chosen sixty
      out of five hundred, at nine hatchings, and had been thought to have a good eye; and she had
      never been able to leave off wondering about a certain small one with a bent tusk, which had
      taken hold of her finger. She did not see that the Warden was so very remarkable. He had only
      had to do it four times.
    - when: heroes>=2
      say: >-
        #second# asked why she had not simply kept it; and she said that it had not occurred to her
        for eleven years, and then it had occurred to her in the middle of the night.
    - when: heroes>=3
      say: >-
        #third#, who had the watch, remarked to the snow outside that they had been engaged to
        arrest one engineer, and that somebody ought to look into the rate of pay.
    - >-
      Tol Pavan said nothing. He was nine hundred and ninety-one, and he had begun to cough in a way
      that made them all talk a little louder. In the morning he was up first, and it was he who saw
      that there were footprints round the camp, and that they went on ahead.
  do: {morale: 1}
  go:
    - {when: rathis=slain, go: main5_oma}
    - {when: rathis=spared|surrendered honour>=6, go: main5_oma}
    - main5_rathis

main5_rathis:
  text:
    - >-
      The footprints led to a crevasse, which was crossed by a single bridge of snow; and at the far
      end of the bridge, on a folded fur, sat Sil Rathis, warming his beautiful hands in his
      armpits.
    - when: rathis.scar
      say: >-
        "I have thought of you every day," he called. "It is the #rathis.scar#. It aches in this
        climate, just where you left it."
    - when: rathis=spared|surrendered
      say: >-
        "You were good enough to leave me my life at Horz, and I have tried to feel grateful, but it
        comes out as something else."
    - >-
      "I am no longer with the Warden, by the way. He found out about the notebooks, and dismissed
      me, and docked my pay. So this is a private matter, and I am afraid that I cannot offer any
      terms. One of you may come across, and one of us will go on."
    - >-
      The crevasse ran out of sight in both directions. It might be possible to climb down into it
      and up the other side, somewhere beyond his view, at the cost of a day and a good deal of
      skin.
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. The story goes on while any
      hero lives.
  choices:
    - say: Cross the bridge, with no quarter
      text:
        - >-
          #hero# called back that the terms were understood.
      go: main5_rathis_duel
    - say: Go down into the crevasse, and lose a day
      text:
        - >-
          #hero# said that they had not come so far to oblige Sil Rathis, and they left him sitting
          there.
      do: {set: lingered, add: {host: -1}}
      go: main5_crevasse

main5_rathis_duel:
  text:
    - >-
      He waited with perfect good manners until the bridge had been crossed, and even pointed out a
      rotten place in it. Then he took his hands out of his armpits, and there was a sword in one
      and a dagger in the other, and for the first time in their acquaintance he looked entirely
      awake.
  duel:
    foes: [rathis]
    place: ice
    flight: false
    quarter: no_quarter
    won: main5_bridge_won
    lost: main5_bridge_lost

main5_oma:
  text:
    - >-
      The footprints led to a crevasse, which was crossed by a single bridge of snow; and at the far
      end of the bridge stood a woman whom they had never seen, but whose hands they knew at once.
    - when: rathis=slain
      say: >-
        "I am Oma Rathis," she called. "You killed my brother at Horz. He was a tiresome man, and he
        never answered letters, but I have his list, and I have come a long way with it."
    - when: rathis!=slain
      say: >-
        "I am Oma Rathis," she called. "You spared my brother at Horz, and it has ruined him. He has
        been hearing about you ever since, how you spare this one and keep faith with that one, and
        he has given up the profession and is growing melons in Kaol. But the family took the money,
        and I have his list."
    - >-
      She added that she did not give quarter, never having learned how it was done, and that one of
      them might come across.
    - >-
      The crevasse ran out of sight in both directions. It might be possible to climb down into it
      and up the other side, somewhere beyond her view, at the cost of a day and a good deal of
      skin.
  do: {set: sister}
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. The story goes on while any
      hero lives.
  choices:
    - say: Cross the bridge, with no quarter
      text:
        - >-
          #hero# called back that the terms were understood.
      go: main5_oma_duel
    - say: Go down into the crevasse, and lose a day
      text:
        - >-
          #hero# said that they had no quarrel with the family, and they left her standing there.
      do: {set: lingered, add: {host: -1}}
      go: main5_crevasse

main5_oma_duel:
  text:
    - >-
      She had none of her brother's languor. She had been walking up and down to keep warm until she
      had worn a trench, and she came out of it like a banth out of a pit, before her opponent had
      both feet off the bridge.
  duel:
    foes: [oma]
    place: ice
    flight: false
    quarter: no_quarter
    won: main5_bridge_won
    lost: main5_bridge_lost

main5_bridge_won:
  text:
    - when: foe=slain
      say: >-
        They put the body into the crevasse, and did not hear it arrive. The list had fallen on the
        snow. It had all their names on it in a clear, small hand, and beneath them, already ticked,
        the words "buy furs."
    - when: foe!=slain
      say: >-
        #fighter# took the list out of the assassin's pouch, and tore it across, and let the wind
        have it. No quarter had been offered, and none was owed; but there was a fur and a day's
        food left beside the bridge when the company went on, and when they came back that way, both
        were gone, and the tracks led south.
    - >-
      Brazga crossed last, on all sixes, with her eyes shut.
  do: {heal: half, deed: Closed the account of the house of Rathis.}
  go:
    - {when: secret, go: main5_tusk}
    - {when: cutters, go: main5_tusk}
    - {when: burnt, go: main5_blind}
    - main5_search

main5_bridge_lost:
  text:
    - when: died
      say: >-
        #dead# did not get up. The assassin had taken out the list, and was feeling for a pencil,
        when Brazga came over the bridge in two strides; and the snow, which had borne everybody
        else, went from under her heels as she leapt, and took the whole lip of the crevasse with
        it, and the list, and its owner. She was left hanging by three hands.
    - when: died
      say: >-
        They brought the others across on the rope, and laid #dead# in a cleft of the blue ice, with
        the sword on #dead.his# breast, where #dead.he# will be just the same when Varnath is
        forgotten. "That was the one I had meant to save," said Brazga. "Now I shall never be
        clear." Nobody had ever heard a green woman's voice do that, and they did not look at her.
    - when: "!died"
      say: >-
        Neither could finish it. The assassin went off along the crevasse, bent double, leaving a
        red line on the snow, and the company did not follow.
  do: {heal: half}
  go:
    - {when: secret, go: main5_tusk}
    - {when: cutters, go: main5_tusk}
    - {when: burnt, go: main5_blind}
    - main5_search

main5_crevasse:
  text:
    - >-
      They went down on the rope, through white and then through blue and then through a colour that
      none of them had a name for, and walked for half a day along the bottom, where the walls
      leaned together overhead and ticked. The way up was a chimney two hundred feet high, glazed
      like a jar, and somebody had to climb it first and let down the rope.
  feat:
    what: climb the ice chimney
    odds: 3
    success:
      - {when: secret, go: main5_tusk}
      - {when: cutters, go: main5_tusk}
      - {when: burnt, go: main5_blind}
      - main5_search
    failure: main5_slip

main5_slip:
  text:
    - >-
      #fighter# got up it at the third attempt. The first two ended at the bottom, and the second
      brought down with it an icicle as long as a spear; but when they had all been hauled out into
      the daylight there was nobody in sight, and the wind had filled their tracks.
  mishap:
    what: the fall
    dice: 2
    go:
      - {when: secret, go: main5_tusk}
      - {when: cutters, go: main5_tusk}
      - {when: burnt, go: main5_blind}
      - main5_search

main5_search:
  text:
    - >-
      They had no guide and no bearing, and only the notebooks to say that what they wanted was
      within five haads of where they stood. Zeda Marn divided the snowfield into squares, and they
      went over it in line, an arm's length apart, while Tol Pavan struck the ice at every tenth
      step with the butt of his staff, and they all stopped breathing to listen.
  feat:
    what: hear the hollow in the ice
    odds: 3
    success: main5_tusk
    failure: main5_nothing

main5_blind:
  text:
    - >-
      They had no guide and no bearing, and the figures that would have brought them within five
      haads of the place had gone up in smoke at Horz. Zeda Marn walked in front with her eyes shut,
      reciting what she could remember, and changing her mind; and behind her Tol Pavan struck the
      ice at every tenth step with the butt of his staff, and they all stopped breathing to listen.
  feat:
    what: hear the hollow in the ice
    odds: 1
    success: main5_tusk
    failure: main5_nothing

main5_nothing:
  text:
    - >-
      It all sounded alike. They searched for four days, until the food was gone and the engineer
      was snow-blind and had to be led, and on the fifth Tol Pavan showed them the notches on his
      staff, and said that if they did not start now they would not be at Horz before the Warden.
    - >-
      "One more day," said Zeda Marn. "It is here. I can feel it. One more day."
  choices:
    - say: Drive them all through one more day
      when: dice>=2
      text:
        - >-
          #hero# got them on their feet, one after another, with words that were never afterward
          referred to. It was at the very end of that day that the staff came down and the whole
          snowfield answered like a drum.
      do: {morale: -2, set: lingered, add: {host: -1}}
      go: main5_tusk
    - say: Turn south, while there is time
      text:
        - >-
          #hero# turned her gently round by the shoulders.
      go: main5_dry

main5_tusk:
  text:
    - >-
      The peak stood out from the barrier by itself, with its top snapped off. No snow lay on the
      slope beneath it, and at the foot of the slope, behind a curtain of icicles, was a doorway
      with a moulding round it, of the same pattern as the gauge-lids of Varnath.
    - >-
      They went down a ramp for a long time. The air grew mild, and began to have a smell that none
      of them could place; and there was a sound, small and regular, like a calot lapping. Then the
      walls went away on both sides, and Zeda Marn held up the torch, and there was no need of it,
      for the daylight came down green through a roof of ice a mile across, and lay upon a lake.
    - >-
      It went back farther than they could see. It had little waves on it, and they came in one
      behind another and fell over on the stones, and drew back, and nobody was making them do it.
    - >-
      Tol Pavan walked down to the edge and on into it, until it was over his knees. He had his
      staff in his hand, and he lowered it from habit to take the depth; and then he let it go, and
      watched it float.
    - >-
      "So that is how it looks," he said. "It is much bigger than the figures."
    - >-
      They left him alone, and went to find the gate.
  do: {deed: Found the lake under the ice.}
  go:
    - {when: key, go: main5_key}
    - main5_pawl

main5_key:
  text:
    - >-
      It was a slab of grey metal sixty feet high, and beside it at the height of a man's hand was a
      small hole. Zeda Marn wiped the key on her harness, and blew into the wards, and put it in;
      and it turned as if it had been used the day before, and was drawn out of her fingers into the
      wall. For a moment nothing happened. Then the floor began to hum, and far out on the lake a
      dimple appeared, and started slowly to go round.
    - >-
      "It has four thousand haads to run, in a channel that has been dry since the seas went," she
      shouted. "It will take a month, if it does not freeze or get lost. It will not be there in
      time for the Lot. He will have to take it on trust, and he will not take it from me."
    - >-
      "He would take it from me," said Tol Pavan, who had come up dripping. "I have never given him
      a wrong reading, except the one that was printed." He was looking over his shoulder as he
      spoke. "There ought to be somebody here, of course, to look after it. There is a little room
      by the ramp, with a shelf. But I quite see that I am wanted."
  do: {clear: key, set: thaw}
  choices:
    - say: Leave him by his lake, and do without his word
      text:
        - >-
          #hero# said that it would be most irresponsible to leave such a gate unattended. They
          carried down what stores they could spare, and the last that they saw of him he was
          sitting on a stone with his feet in the water, ruling a page.
      do: {part: tol, set: keeper, add: {honour: 1}}
      go: main5_south
    - say: Take him south, to swear to what he has seen
      text:
        - >-
          #hero# said that there were forty-four thousand people, and that he was wanted very much.
          "Of course," said Tol Pavan. He recovered his staff, and filled a small bottle, and did
          not look round again on the ramp.
      go: main5_south

main5_pawl:
  text:
    - >-
      It was a slab of grey metal sixty feet high, and beside it at the height of a man's hand was a
      small hole, for the key that was in the Warden's pouch.
    - >-
      Zeda Marn went over it for a day and a night. There was a counterweight, she reported at last,
      and it was held by a pawl, and the key did nothing but lift the pawl; and one could get at it
      through the inspection pipe and knock it out with a mallet. Only the pipe was eleven inches
      wide, and opened into the race. Whoever struck the blow would be lying in the bed of the river
      when the gate went up.
    - >-
      #hero# tried the pipe, and could not get in beyond the shoulders. When #hero.he# had been
      pulled out again, Tol Pavan was folding his harness.
    - >-
      "I have been the same size for six hundred years," he said. "I should have had to start for
      the Iss in the spring, in any case, and I understand that it is a long walk and not at all
      what it is represented to be. I had much rather go in this one. Please do not all look like
      that. I have had such a very nice day."
  choices:
    - say: Give him the mallet
      text:
        - >-
          #hero# gave him the mallet, and then the salute with both hands overhead that is given to
          a jeddak.
      go: main5_race
    - say: Refuse him, and try to lift the weight by force
      text:
        - >-
          #hero# put the mallet behind #hero.his# back, and asked the engineer what the
          counterweight weighed.
      go: main5_lever
    - say: Refuse him, and leave the gate shut
      text:
        - >-
          #hero# said that they had not come all this way to hold a Lot of their own, and that the
          key could be fetched. They all knew that there was no time to fetch it, and that the ice
          was closing on the ramp a hand's breadth every day.
      do: {set: saw_lake}
      go: main5_dry

main5_lever:
  text:
    - >-
      It weighed ninety tons; but it had only to be eased by the thickness of a fingernail for the
      pawl to drop of itself, and Zeda Marn rigged a lever out of the sledge runners and a fallen
      pillar, with Brazga on the end of it. They got it to within a hair. There was room for one
      more pair of hands, and the runners had begun to crack, and would not serve twice.
  feat:
    what: ease the counterweight
    odds: 1
    success: main5_lifted
    failure: main5_broke

main5_lifted:
  text:
    - >-
      Something tore in #fighter#'s back, and something else, a long way inside the wall, said
      "tock." The slab went up like an eyelid. They lay in a heap among the pieces of the lever and
      watched a river forty feet wide go by, in the direction of Varnath; and Tol Pavan, putting his
      harness on again, said that he was extremely obliged to them, though he had had his remarks
      all prepared.
    - >-
      It had four thousand haads to run, Zeda Marn said, and would take a month, if it did not
      freeze or get lost. It would not be there in time for the Lot.
  do: {set: thaw, deed: Raised the lower gate by main strength.}
  go: main5_south

main5_broke:
  text:
    - >-
      The runners went with a report like a cannon, and the pillar rolled away into the lake. When
      they had picked themselves up, Tol Pavan was standing by the inspection pipe, with the patient
      look of one who has waited at a great many counters.
    - >-
      "That was very kindly meant," he said. "May I have it now?"
  choices:
    - say: Give him the mallet
      text:
        - >-
          #hero# gave it to him, and could not think of anything to say, and he said that that was
          quite all right.
      go: main5_race
    - say: Carry him out, and leave the gate shut
      text:
        - >-
          #hero# picked him up, and he weighed no more than a harness. He argued the whole way up
          the ramp, where the ice was closing in by a hand's breadth every day, and then he stopped.
      do: {set: saw_lake}
      go: main5_dry

main5_race:
  text:
    - >-
      He took the depth of the lake first, properly, and wrote it on a leaf of the gauge-book with
      the date, and signed it, and gave it to #hero# for the Warden. Then he went into the pipe with
      the mallet in front of him. They could hear him for some time, moving along by inches and
      remarking on the excellence of the joints.
    - >-
      There were three taps, evenly spaced.
    - >-
      The slab went up like an eyelid, and the lake leaned forward and went under it in one piece,
      green and smooth and forty feet wide, with a sound that they felt in the soles of their feet.
      His staff was still floating near the shore. It turned round once or twice, and found the
      current, and set off for Varnath.
    - >-
      It had four thousand haads to run, Zeda Marn said, when she could; it would take a month, if
      it did not freeze or get lost, and it would not be there in time for the Lot.
  do: {part: tol, set: [thaw, drowned], deed: Let Tol Pavan open the lower gate.}
  go: main5_south

main5_south:
  text:
    - >-
      They chipped the ice from the barge's tanks and flew south along the conduit, and at the first
      gauge-lid that they came to Zeda Marn made them land, and lay for a long while with her ear to
      it. She thought that there was something, a very long way back. Brazga, whose ears were
      better, said that it was the engineer's own blood.
    - >-
      They could not wait to make sure. The sixty days were nearly out, and so were the five years
      of the eggs; and they went on ahead of the water with nothing to show for it, exactly as the
      six engineers had done before them.
  go: main6_return

main5_dry:
  text:
    - when: saw_lake
      say: >-
        They came out into the wind, and a day later they heard the doorway go, with a long,
        grinding sigh. It would take an army ten years to dig down to it again. Tol Pavan did not
        reproach anybody; but he had filled a small bottle at the lake, and he was often seen
        looking at it.
    - when: "!saw_lake"
      say: >-
        Zeda Marn did not speak on the way back to the barge. When her sight returned she got out a
        pencil and went through the whole calculation from the beginning, and it came out the same,
        and she put it over the side.
    - >-
      They chipped the ice from the tanks and flew south. There would be no more water than there
      had been, and it remained only to be settled who should have it; and since that was going to
      be done at Horz, with rifles, they thought that they had better be there.
  go: main6_return
