main6_sluice:
  text:
    - >-
      The sluice of Horz opened in the face of the lowest quay, and the sun was shining straight
      into it when they came there. The Warden had stacked the kegs inside the arch, very neatly,
      with the labels outward, and had led a wire from them to a box with a handle; and he was
      sitting beside the box with his sword across his knees, getting his breath, for he had wheeled
      the barrow a long way.
    - >-
      "I had hoped to be finished," said Tavor Esk. "I have been sitting here for a quarter of a
      zode. It is an extraordinary thing; I have done all the rest."
    - >-
      First had come down behind the company, and stopped at the foot of the ramp. He did not look
      at her.
    - >-
      "I shall manage it presently. I had better say that I cannot give quarter, for if I leave you
      alive you will stop me, and I do not advise you to give it, for I should only come again. I
      was thought a good swordsman before I took to arithmetic. But if you have anything to say
      first, I will hear it to the end. I always do."
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. If words fail, you may still
      choose between the sword and standing aside.
  choices:
    - say: Have Tol Pavan give him the reading of the lake
      when: thaw with.tol
      text:
        - >-
          #hero# stood aside, and the old man came forward with his staff, and took up the position
          in which he had made his report every morning for sixty years.
      go: main6_witness
    - say: Ask him to trust in the river
      when: thaw !with.tol
      text:
        - >-
          #hero# laid down #hero.his# sword on the marble, and sat down opposite him.
      go: main6_trust
    - say: Ask him to let the people choose their own thirst
      when: "!thaw"
      text:
        - >-
          #hero# laid down #hero.his# sword on the marble, and sat down opposite him.
      go:
        - {when: honour>=5, go: main6_trust}
        - main6_appeal
    - say: Draw, with no quarter
      text:
        - >-
          #hero# thought that he had been talked to by experts, and that what he wanted was to be
          stopped.
      go: main6_last

main6_witness:
  text:
    - >-
      "Head of the waters, lower gate," said Tol Pavan. "Depth at the sill, two hundred and twelve
      feet. Extent, not ascertained. Flow," and here his voice shook a little, "flow, Warden, off
      the scale. I put my feet in it."
    - >-
      He took a small bottle out of his harness, and set it down on the box beside the handle. The
      Warden looked at it as a starving man looks at a dish that may be poisoned. It wanted only a
      word from somebody, and it would have to be the right one.
  feat:
    what: persuade the Warden to wait
    odds: 5
    success: main6_relent
    failure: main6_unmoved

main6_trust:
  text:
    - when: drowned
      say: >-
        #hero# gave him a leaf from a gauge-book, with a depth on it, and a date, and a signature
        that he had seen every morning for sixty years; and told him about the three taps. The
        Warden read it twice. "He has never been out by an inch," he said. "But he could not know
        that it would get here."
    - when: keeper
      say: >-
        #hero# told him about the green light, and the little waves, and the old man who had stayed
        behind to rule a page. "I should have liked to have it from him," said the Warden. "You will
        understand that it is just what I should invent, in your place."
    - when: "!thaw"
      say: >-
        #hero# said that there was no river, and no way out of the sum; but that in sixty years he
        had never once put it to the people themselves, and let them say what they would bear for
        one another. "They would say something generous," said the Warden, "and then I should have
        to watch them do it."
    - when: honour>=5
      say: >-
        But he had had reports of the company from every place where it had been, and knew what its
        word was worth, and he had not yet told it to stop.
  feat:
    what: persuade the Warden
    odds: 3
    success: main6_relent
    failure: main6_unmoved

main6_appeal:
  text:
    - >-
      #hero# said that there was no river, and no way out of the sum; but that in sixty years he had
      never once put it to the people themselves, and let them say what they would bear for one
      another.
    - >-
      "That would come better from some people than from others," said the Warden. "I have had
      reports of you, panthan, from a number of places, and you have generally done what was
      convenient. So have I, once. But go on."
  feat:
    what: persuade the Warden
    odds: 1
    success: main6_relent
    failure: main6_unmoved

main6_unmoved:
  text:
    - >-
      He heard it to the end, as he had promised, and for a moment #hero# thought that it was done.
      Then he shook his head.
    - >-
      "I want it too much," he said. "That is how I know. It felt exactly like this the other time."
    - >-
      He got up, and moved the box behind him with his foot, and the effort of refusing seemed to
      have given him what he had lacked; for his hand was quite steady now, and it was evident that
      the next time he reached for the handle he would get there.
  choices:
    - say: Take up your sword, with no quarter
      text:
        - >-
          #hero# got up also.
      go: main6_last
    - say: Stand aside, and live
      text:
        - >-
          #hero# had said all that there was to say, and was not willing to kill him for being
          unconvinced, or to die of it; and went and led First away up the ramp.
      go: main6_shut

main6_last:
  text:
    - >-
      He took off his harness-pouch, and his badge of office, and laid them on the coping where they
      would be found. Without them he looked like any elderly clerk who has stayed late. But he came
      on guard in the old high style of three hundred years ago, without a tremor, and there was
      that in his face which #hero# had never seen there, and which was very like relief.
    - >-
      "No quarter, then," said Tavor Esk. "Ansa, you had better not look."
    - >-
      She looked.
  duel:
    foes: [warden]
    place: quays
    flight: false
    quarter: no_quarter
    won: main6_fallen_warden
    lost: main6_too_late

main6_fallen_warden:
  text:
    - when: foe=slain
      say: >-
        First came across the marble and got his head into her lap. She dipped her hand in the
        stream and held it to his mouth; and when the water only ran down his chin she told him, as
        though that were the difficulty, that it was out of her own ration. She held it there until
        it was all gone. Afterward she turned her hand over, and tapped it twice, and sat looking at
        the stream.
    - when: foe!=slain
      say: >-
        "I told you that I should come again," said the Warden, from the marble. #fighter# said that
        he would be welcome, and pulled the wire out of the box, and threw the box off the quay. He
        listened until it struck. Then he began to weep, awkwardly, like a man using a language that
        he had learned at school; and First came and sat down by him, not very close, and after a
        time told him that he was bleeding in the drinking water.
    - >-
      Zeda Marn went into the arch and drew the primers out of the kegs, one at a time. The stream
      ran on between her feet, the same tenth that it had always been, and the sun was well up; and
      in Varnath a deputy would be looking at the sky, and at the urn.
  do: {deed: "Met Tavor Esk at the sluice, and beat him."}
  go:
    - {when: thaw, go: main6_wait}
    - main6_judgement

main6_too_late:
  text:
    - when: died
      say: >-
        #dead# lay across the coping, with one hand in the stream. The Warden stood looking down,
        and his lips moved, and those who were nearest understood that he was adding one to a
        number.
    - when: "!died"
      say: >-
        They were both down, and it was a question of which could crawl the faster.
    - when: turned
      say: >-
        A soldier had had the wit to drag First away from the arch.
    - >-
      A dozen people had started forward, but there were twenty feet of marble to cross, and he had
      only to fall in the right direction.
  go: main6_shut

main6_relent:
  text:
    - >-
      The Warden sat for so long that the sun moved off his feet. It was First who moved. She came
      across the quay, unhooking the cup from her belt, and dipped it in the stream, and held it out
      to him.
    - >-
      "It is stolen," he said.
    - >-
      "I know. It is very good. I have been meaning to thank you."
    - >-
      He took it in both hands, and got about half of it down. Then he reached behind him, without
      looking, and pulled the wire out of the box; and said to #hero#, in a voice that they had not
      heard before, that he did not seem to be able to go on being Warden, and that somebody had
      better send word to the deputy quickly, and that he had no idea what the word should be.
  do: {deed: Persuaded Tavor Esk to take his hand from the wire.}
  go:
    - {when: thaw, go: main6_wait}
    - main6_judgement

main6_wait:
  text:
    - >-
      A flier was sent to Varnath to stop the Lot, and Zeda Marn worked it out on the temple steps.
      There were twelve days in the cisterns and the river was twenty-one days off, if it was
      coming. It could be done on a third of a cup, provided that Horz went on a third of a cup too,
      and the horde killed its thoats, and every drop that came out of the sluice was carried back
      and poured into the conduit by hand. People would not do that unless they were told why; and
      there were two accounts that might be given them.
    - when: "!exposed"
      say: >-
        One was that the Warden had discovered the survivors, and had sent an expedition to the ice.
        The city would obey that without a murmur, as it had always obeyed him. The other was what
        had happened.
    - when: exposed
      say: >-
        The army had heard the grey book, but soldiers will say anything, and it might still be
        given out that the thing was a forgery; and then the city would obey the Warden's name
        without a murmur, as it always had. The other account was what had happened.
  choices:
    - say: Tell Varnath the truth, and risk the riot
      text:
        - >-
          #hero# said that they had had sixty years of seepage, and wrote it all out.
      do: {set: truth, add: {honour: 1}}
      go: main_thaw
    - say: Leave the city its just man
      text:
        - >-
          #hero# thought that people on a third of a cup would need something to lean on, and wrote
          the first.
      go: main_thaw

main6_judgement:
  text:
    - >-
      There was nobody left to decide it. The odwar had lost his baton, the old jed said that he was
      dead and preferred to remain so, and First would not be judge in her own cause; and by degrees
      #hero# became aware that two armies and a horde had sat down along the quays, and were all
      looking in the same direction.
    - >-
      Zeda Marn gave the figures, in a flat voice. If everybody shared alike, in both cities, it
      came to three quarters of a cup, and less each year; the strong would live on it, and a good
      many of the old and the newly hatched would not, and nobody would have chosen them. If the
      kegs were moved a little way and fired in the main conduit, Horz would have all the water, and
      good soil, and room for as many from Varnath as could walk six hundred haads. Or they could be
      fired where they were, and forty thousand would be safe for nine years, as the Warden had
      said.
    - >-
      "I have checked it," she said. "There is not any other. I am sorry; I did look."
  choices:
    - say: Share it alike, and let everyone go short
      text:
        - >-
          #hero# said that there should be one measure for both cities and the horde, and that the
          urn should be broken up for road metal.
      go: main_cup
    - say: Give it all to Horz, and let Varnath walk
      text:
        - >-
          #hero# said that it was foolish to carry water six hundred haads to a place where nothing
          would grow, and that the people had better come to the water.
      go: main_quays
    - say: Do what the Warden could not, and close the sluice
      text:
        - >-
          #hero# went through it three times, looking for the place where he had been wrong; and
          then sent to the wagons for a new box and a fresh coil of wire.
      go: main_warden
    - say: Send Ithel to Varnath
      when: dreamer
      text:
        - >-
          #hero# said that there was one other, and sent to the barge for the passenger.
      go: main_dream

main6_shut:
  text:
    - when: place=quays last!=won !warden
      say: >-
        The picked men carried the company clear, and went back for their kegs. The Warden himself
        led the wire to the box, and after a long time he was seen to lean on it.
    - >-
      It was not a loud noise. The face of the quay bulged a little, and settled, and a quantity of
      very old dust came out of the joints; and the stream went on running for some moments, as a
      thoat will with a spear in it, and then drew itself in, and there was a dark mark on the
      stones, which began to dry from the edges.
    - >-
      The Drawn came down and stood round it. They had done this before, and knew what to pack. The
      Warden had it given out that the law against returning pilgrims could not be relaxed, since
      there was no water for them to return to, and that the road to the Iss was open; and he had
      the wagons filled from the army's own ration and left at the head of the stair.
    - when: cutters
      say: >-
        #hero# remembered a woman with a saw, who had spoken of empty huts.
    - >-
      It was four thousand haads to the ice, and nobody had ever walked it; but there was a
      gauge-lid at every haad, and a spike could be driven into a pipe.
  do: {heal: full}
  choices:
    - say: Lead the Drawn north along the conduit
      text:
        - >-
          #hero# went and found First, who was taking cuttings, and asked her whether her people
          were particular about the direction.
      go: main_north
    - say: Go back with the army; it is finished
      text:
        - >-
          #hero# had had enough of other people's thirst, and when the army marched, walked behind
          it.
      go: main_full
