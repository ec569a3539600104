main3_home:
  chapter: The Empty Chair
  text:
    - >-
      Zeda Marn had hidden her flier in the nave of a temple. It was a barge belonging to the
      Department, built for carrying lengths of pipe, and she had been improving it privately for
      years, so that it now looked like a trough and went like a bullet. With Brazga lying flat
      along the deck under a tarpaulin, they made in one night the journey that had taken twelve
      days.
    - >-
      They were seen coming down. By the time the barge was moored outside the gate of Varnath, the
      morning's water-line had left its places, a thing that had never happened before, and was
      coming across the turnpike with a low, continuous sound. These people had been told that they
      were to go into the urn because of one woman, and there she was.
    - >-
      "I can explain it to them," said Zeda Marn. "It is quite simple if they will look at the
      curve."
    - >-
      Two brothers, porters by the look of their shoulders, were walking a little ahead of the rest
      with drawn swords.
  choices:
    - say: Challenge both brothers, and make it a matter of law
      text:
        - >-
          #hero# sprang down and cried out the form of words that Kiv Dallo had used on that same
          spot; and such is the force of habit in an orderly people that the mob stopped, and made a
          ring.
      do: {add: {honour: 1}}
      go: main3_brothers
    - say: Close round her, and force a way to the gate
      text:
        - >-
          They put the engineer in the middle, and Brazga rose up from under the tarpaulin, and they
          went down into the crowd.
      go: main3_mob

main3_brothers:
  text:
    - >-
      "We have a mother in the urn," said the elder brother, "and two wives, and five between us
      that are not long out of the shell. I have worked it out, and it is better than even that one
      of them goes. I have nothing against you."
    - >-
      The younger said nothing, and moved round to the left.
  do: {set: paired}
  teach:
    - >-
      Against two foes you fight two duels at once, with a move for each and one pool of hit points.
      Finish the weaker quickly.
  duel:
    foes:
      - "outlaw:noun=elder brother,pronouns=he,hp=15"
      - "outlaw:noun=younger brother,pronouns=he,hp=13,policy=wary"
    place: waterway
    won: main3_gate
    lost: main3_stoned

main3_mob:
  text:
    - >-
      Most of the people only pushed and wept, and could be put aside with the flat of the hand. But
      there were some who had brought tools, and had been thinking about this for many nights; and
      these worked their way to the front, and took no notice of the company at all, except as
      something that was between them and Zeda Marn.
  skirmish:
    foes:
      - "bruiser:noun=porter,hp=20"
      - "bruiser:noun=smith,hp=20"
      - "outlaw:noun=water-carrier,hp=14"
      - "outlaw:noun=mason,weapon=hatchet,hp=14"
      - "outlaw:noun=weaver,weapon=dagger,hp=12"
    allies: [zeda]
    aim: {ward: 1, say: Beat back the mob. Zeda Marn must not fall.}
    place: waterway
    won: main3_gate
    lost: main3_stoned

main3_gate:
  text:
    - >-
      The crowd fell back, and having once stopped it could not remember how it had begun. People
      started to look about for their cups. A file of the palace guard came out at the double, too
      late to be of use, and formed up round the prisoner; and Zeda Marn, who had gone rather grey,
      walked in through the gate on her own feet, saying that she had mended the tap in that woman's
      kitchen.
  do: {heal: half}
  go: main3_audience

main3_stoned:
  text:
    - >-
      The crowd broke over them. #hero# had a glimpse of Zeda Marn going down with her arms round
      her head, and of a paving stone lifted in two hands; and then it grew quiet, from the edges
      inward, for the Warden had come out of the gate alone and was walking through the people with
      his grey book open, asking each one for a name.
    - >-
      He had the injured carried to his own surgeon. The engineer had lost two teeth and the use of
      a finger, and the key, which she had been lying on, was brought to him on a cushion by a
      soldier, so that the company had not even the credit of delivering it.
  do: {heal: full}
  go: main3_audience

main3_audience:
  text:
    - >-
      He received them that night in a closet behind the throne room, with the key on the table
      before him. Zeda Marn had been taken to the pits, and Brazga, by twenty men, to the cages
      under the arena.
    - when: sworn
      say: >-
        "You swore, and you have performed it," he said. "I meet with that less often than you would
        think."
    - >-
      #hero# told him everything: the stair, the plaza, the vines on the admirals, the jed of
      Varnath hoeing his row. He listened with his eyes on the key. Last of all #hero# told him who
      it was that had brought the cup, and what she had done with it when it was empty; and Tol
      Pavan leaned forward to see the stone break.
    - >-
      "Is she well?" said Tavor Esk.
    - >-
      They said that she was.
    - >-
      "I am glad." He moved the key a little, so that it lay parallel with the edge of the table.
      "It makes four thousand and one, if she was not in your first figure. I fly to Horz in three
      days. You will be publicly thanked tomorrow, and you will say that the loss was a crack in the
      pipe. If the city learns who is drinking that water it will never let me shut the gate, and it
      will be very proud of itself, and in a year it will be dead."
    - >-
      It struck #hero# afterward that the Warden had not been surprised.
  choices:
    - say: Tell the whole court the truth, and answer for it
      text:
        - >-
          #hero# bowed, and promised nothing, and spent the night in composing a speech.
      do: {add: {honour: 1}}
      go: main3_court
    - say: Say it was a crack, and stay free to act
      text:
        - >-
          #hero# reflected that a person in the pits can rescue nobody, and said that a crack it
          should be.
      do: {add: {honour: -1}, morale: 1}
      go: main3_thanks

main3_court:
  text:
    - >-
      The throne of Varnath had stood empty since the third Lot, when the jed's name came out of the
      urn like anybody else's, and the Warden transacted business from a stool at the foot of the
      steps. Before this stool, with the whole nobility of the city drawn up under the lamps, #hero#
      was presented with a purse, and was asked to say a few words.
    - >-
      "Your dead are alive," said #hero#, "and he is going to kill them again."
    - >-
      There was no time for the rest of the speech. To say that a pilgrim has turned back from the
      Iss is blasphemy, and the blasphemer may not be heard further unless he first makes good his
      words upon the champion of the throne. This was Jor Kantal, a grave and courteous officer, who
      had held the post for three centuries. He came down the hall drawing off his cloak.
    - >-
      "My wife went in the second Lot," he said in a low voice, as he saluted. "I shall do my
      utmost, because I must. I have never before hoped that it would not be enough."
  duel:
    foes: [kantal]
    place: throne_room
    flight: false
    quarter: exchange
    won: main3_heard
    lost: main3_sentence

main3_heard:
  text:
    - when: foe=slain
      say: >-
        Jor Kantal lay dead at the foot of the steps, without having learned what he wanted to know,
        and the law required the court to listen.
    - when: foe!=slain
      say: >-
        "The words are made good," said Jor Kantal from the floor, as loudly as he could; and then,
        "A small woman, with a burn on her wrist. She sings flat." Tol Pavan said that she had
        charge of the melons, and the champion of Varnath put his arm across his face.
    - >-
      #hero# spoke for a quarter of a zode, and Tol Pavan gave names until his voice failed. At
      every name there was a cry from some part of the hall. The Warden let it run its course; then
      he rose, and said that it was all quite true, and asked which of those present would give up a
      child's cup to keep it so, and would they please step forward and be written down.
    - >-
      Some did. It was more than he had expected, and a long way short of enough.
    - >-
      The victor in such a trial cannot be touched until the next sunrise. But the law says nothing
      of gauge-readers, and as they left the hall two soldiers took Tol Pavan by the elbows.
  do:
    set: told
    add: {host: 1}
    part: [tol, zeda, brazga]
    heal: half
    deed: Told the court of Varnath that its dead were alive.
  go: main3_descent

main3_thanks:
  text:
    - >-
      It went off very well. #hero# stood before the empty throne, which had had no occupant since
      the jed's own name came out of the urn, and said that it had been a crack; and the nobility of
      Varnath wept for joy, and there was a banquet, with a second cup for everybody.
    - >-
      Tol Pavan did not come to it. He had gone to his office to make up the gauge-book, and on
      reaching the column where he had written "seepage" for sixty years, he found that his hand
      would not do it. He wrote "people," and blotted it, and sent it up to be countersigned in the
      usual way.
    - >-
      They had taken him to the pits before the fruit was served. #hero# learned of it on the way
      out, in the emptied throne room, from two gentlemen who stepped from behind the hangings, and
      who said that the secretary's office had left standing instructions about anybody who had been
      to Horz.
  do: {part: [tol, zeda, brazga]}
  teach:
    - when: "!paired"
      say: >-
        Against two foes you fight two duels at once, with a move for each and one pool of hit
        points. Finish the weaker quickly.
  duel:
    foes: ["bravo:hp=15,policy=reckless", "bravo:hp=14,policy=wary"]
    place: throne_room
    quarter: exchange
    won: main3_pass
    lost: main3_sentence

main3_pass:
  text:
    - >-
      One of the gentlemen had dropped a bronze tally, of the kind that admits the bearer to any
      part of the palace without questions, and #fighter# picked it up. It was evident that the lie
      had bought a single evening, and that there was no more to be had in Varnath by good
      behaviour. There remained an old man and an engineer somewhere underfoot, and a green woman in
      a cage, and until sunrise to collect them.
  do: {heal: half}
  go: main3_descent
