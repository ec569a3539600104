main5_tusk:
  text:
    - when: "!secret"
      say: >-
        Once heard, the hollow note could be followed like a path, and it led them toward a
        mountain.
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
      through the inspection pipe and knock it out with a mallet. Only the pipe was no wider than a
      dinner plate, and opened into the race. Whoever struck the blow would be lying in the bed of
      the river when the gate went up.
    - >-
      #hero# tried the pipe, and could not get in beyond the shoulders. By the time that the
      shoulders had been got out again, Tol Pavan was folding his harness.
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
      It weighed eighty tons; but it had only to be eased by the thickness of a fingernail for the
      pawl to drop of itself, and Zeda Marn rigged a lever out of two ancient rails and a fallen
      pillar, with Brazga on the end of it. They got it to within a hair. There was room for one
      more pair of hands, and the rails had begun to crack, and would not serve twice.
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
      all prepared. He fished out his staff, and filled a small bottle.
    - >-
      The water had four thousand haads to run, Zeda Marn said, and would take a month, if it did
      not freeze or get lost. It would not be there in time for the Lot.
  do: {set: thaw, deed: Raised the lower gate by main strength.}
  go: main5_south

main5_broke:
  text:
    - >-
      The rails went with a report like a cannon, and the pillar rolled away into the lake. When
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
      The water had four thousand haads to run, Zeda Marn said, when she could; it would take a
      month, if it did not freeze or get lost, and it would not be there in time for the Lot.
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
