main4_bantoom:
  text:
    - >-
      They came down in a field of roots, and the labourers went on hoeing. They were splendidly
      made people, and it was not until one of them turned at the end of the row that the travellers
      saw that they had no heads.
    - >-
      The overseer had a head. It sat upon his shoulders like a large blue-grey spider, which is
      very much what it was, and as he approached it unhooked one claw from his collar and scratched
      itself.
    - >-
      "You are in Bantoom," it said. "I am a kaldane, and this is my rykor, and you are stores. The
      green one will need to be cut up. Be so good as to look me in the eyes, as it saves running
      about."
    - >-
      Tol Pavan had already done so, out of politeness, and had laid down his staff and was walking
      toward the tower with a peaceful expression.
  choices:
    - say: Meet its gaze, and break it
      text:
        - >-
          #hero# stepped between the old man and the overseer, and said that it might try somebody
          of its own size.
      go: main4_gaze
    - say: Look at its feet, and attack
      text:
        - >-
          #hero# tripped the old man up, shouted to the others to keep their eyes on the ground, and
          drew.
      go: main4_field

main4_gaze:
  text:
    - >-
      The eyes had no lids and no expression. They seemed to grow until they met, and it became
      wonderfully clear that one had been carrying one's own arms and legs about for a great many
      years, with no help from anybody, and that here at last was somebody competent who was willing
      to take them over.
  do: {set: gazed}
  feat:
    what: outstare the kaldane
    odds: 2
    success: main4_vuun
    failure: main4_pens

main4_field:
  text:
    - >-
      It is awkward to fence with a person while looking at his knees. Others came running from the
      tower, settling themselves on their mounts as they ran, and among them one with a head twice
      the size of the rest, which kept stooping and bobbing in the effort to catch somebody's eye.
  teach:
    - >-
      The elder's gaze can cost a fighter a round, unless a saving roll is made. It has only three
      uses.
  skirmish:
    foes:
      - "kaldane_king:noun=elder kaldane,hp=28"
      - "kaldane:hp=18"
      - "kaldane:hp=18"
      - "kaldane:hp=18"
      - "kaldane_worker:hp=5"
    place: bantoom
    won: main4_vuun
    lost: main4_pens

main4_pens:
  text:
    - >-
      They all went into the tower in the end, in single file, quite contentedly, and came to
      themselves in a pen among forty rykors, who groped over them with soft hands. They were rubbed
      with an excellent ointment, and a trough was filled for them four times a day. Every evening a
      kaldane came and pinched Tol Pavan, and went away dissatisfied.
    - >-
      It was Zeda Marn who found the way out, by scratching her figures on the wall of the pen. The
      keeper was seen to stop in front of them. Next day it brought a colleague; and she said that
      if they could be kept waiting a few days for the last line, they would take the whole company
      to the king to get it. Or somebody might get a hand through the bars and pull the keeper off
      its neck, and they could go at once.
  do: {heal: full, set: penned}
  choices:
    - say: Let her work on their curiosity, and lose the days
      text:
        - >-
          It took five days, and by the end there were thirty kaldanes outside the pen, and the
          roots were going unhoed.
      do: {set: lingered, add: {host: -1}}
      go: main4_vuun
    - say: Seize the keeper, with its eyes on you
      when: dice>=1
      text:
        - >-
          #hero# did it with both eyes shut, and never afterward cared for shellfish. Held upside
          down by two legs, the keeper agreed that the matter was one for the king.
      do: {morale: -1}
      go: main4_vuun

main4_vuun:
  text:
    - when: gazed !penned
      say: >-
        But they were one's own arms and legs, after all, and #fighter# had got used to them; and it
        was the kaldane that looked away.
    - when: "!penned"
      say: >-
        Nothing of the kind had happened in Bantoom before, and the kaldanes, who are incapable of
        resentment, reported it to their king as an interesting result. The company was asked to
        step downstairs.
    - >-
      Vuun had not used a body for nine hundred years. It lay in a round chamber at the bottom of
      the tower, a brain the size of a chariot, and had been thinking for the last two centuries
      about a single very long number.
    - >-
      Zeda Marn gave it the readings of every gauge on the conduit. It was silent for about as long
      as it takes to sneeze.
    - >-
      "The ice has moved, and the melt is collecting behind it," said Vuun. "Builders of that
      competence would have foreseen this and provided a second gate. I know where it must be, to
      within the length of this room. It was a pretty problem, and I see no reason to tell you the
      answer."
    - >-
      It was asked what it would consider a reason. It said that it would like the engineer's head,
      to talk to; and this being declined, that it had bred a fighting rykor, and had a theory that
      no creature which was attached to its body could beat one that was not. The trial would have
      to be to the death, or it would prove nothing. Otherwise they might mend their ship and go,
      since they had upset the hoeing.
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. The story goes on while any
      hero lives.
  choices:
    - say: Accept the trial, with no quarter
      text:
        - >-
          #hero# said that the company would be happy to assist the cause of science. Vuun had them
          all anointed and rested first, so that there should be no excuses.
      do: {heal: full}
      go: main4_rykor
    - say: Refuse, and search the ice without the answer
      text:
        - >-
          #hero# said that they had come to save lives and had none to spare. Vuun had already gone
          back to its number.
      go: main4_mend

main4_rykor:
  text:
    - >-
      The trial was held in a harvested field, with the kaldanes standing round in rows to take
      observations. The rykor was seven feet high and as perfect as a statue, and its rider had been
      hatched for the purpose and had never been told about anything else.
    - >-
      "I shall not feel what you do to this," it explained, "whereas you will feel everything. There
      will be no quarter. Please begin when you are frightened enough to be typical."
  duel:
    foes: ["kaldane:noun=fighting kaldane,hd=4,hp=24,policy=reckless"]
    place: bantoom
    flight: false
    quarter: no_quarter
    won: main4_answer
    lost: main4_theory

main4_answer:
  text:
    - >-
      The theory was abandoned on the spot, without the smallest ill feeling, and a messenger came
      up from the tower with the answer scratched on a tile. The second gate lay eleven haads east
      of the upper works, beneath a peak which, if Vuun had correctly deduced the weather of the
      last half million years, would now resemble a broken tusk.
    - >-
      There was a postscript. The king had taken the liberty of considering their other problem
      also, and found that the Warden was right, on the information that he had; and that it was a
      pity that so good a mind should have been fastened to a daughter.
  do: {set: secret, deed: "Refuted a king of the kaldanes, and won the secret of the lower gate."}
  go: main4_mend

main4_theory:
  text:
    - when: died
      say: >-
        #dead# lay among the stubble, and the kaldanes came up one at a time to look. Brazga stood
        over the body with all four swords out, and informed them that this was not stores; and they
        dug the grave themselves, with the barge's spade, at the edge of the field where the hills
        could be seen. Tol Pavan measured it, because he had to do something, and it was exactly
        right.
    - when: "!died"
      say: >-
        The trial had broken down without a result, and the kaldanes stood about in the stubble
        comparing their notes.
    - >-
      Toward evening a messenger came up from the tower with a tile. Vuun considered that it had had
      value, and it paid its debts. The second gate lay eleven haads east of the upper works,
      beneath a peak like a broken tusk. Zeda Marn read it, and for once in her life did not say
      that she had been right.
  do: {set: secret}
  go: main4_mend

main4_mend:
  text:
    - >-
      The tanks were patched in four days with a gum that the kaldanes used for mending rykors. They
      laid in roots, and a quantity of hides against the cold, about which it was agreed that nobody
      would ask; and on the fifth morning the barge staggered up out of the valley and turned her
      blunt nose to the north.
    - >-
      Tol Pavan had been keeping the tally on his staff. There were nineteen days left before the
      Lot, he said, and about as many before the eggs; and he would like it to be understood that he
      was perfectly well, and that the cough was only the dust.
  go: main5_ice
