# Contracts of the cities: a champion's quarrel, a bodyguard's watch and a rescue.

pan_ode:
  deck: pan_contract
  chapter: A Question of Authorship
  do:
    place: rooftop
    set: formal
    cast:
      patron: [noble]
      enemy: ["padwar:hp=28,morale=1", "padwar:hp=27,morale=1,policy=reckless"]
  text:
    - >-
      The Ode on the Going of the Sea had won the jed's prize for #patron#, and was being cut on the
      city gate in letters a foot high, when a padwar of the watch named #enemy# stood up and
      claimed to have written it. The court of letters, finding the evidence difficult, referred the
      question to swords. #patron# had a delicate wrist, and sent to the wall.
    - >-
      The watch was fond of its poet. On the eve of the trial its largest member met the company on
      a landing stage, and proposed that the champion should either withdraw or be unfit to appear.
  choices:
    - say: Offer him a third course
      text: >-
        #hero# suggested that he might be unfit to prevent it.
      go: pan_ode_watch
    - say: Stand the whole watch a supper (one string)
      when: pay>=1
      text: >-
        It cost a string. By the fourth jar they were reciting, and they all had the Ode by heart,
        including a verse that was not on the gate.
      do: {add: {pay: -1}}
      go: pan_ode_halt

pan_ode_watch:
  duel:
    foes: ["soldier:noun=watchman,hp=25,morale=1,pronouns=he"]
    won: pan_ode_paper
    lost: pan_ode_surgeon

pan_ode_paper:
  text: >-
    A paper had dropped from his pouch. It was a duty roster, six years old, and on the back was the
    first verse of the Ode, with crossings-out.
  do: {heal: half, set: bled}
  go: pan_ode_halt

pan_ode_surgeon:
  text: >-
    #patron# sent a surgeon, who sat up all night with #fighter#. He remarked while stitching that
    he had known the patron from the egg, and had never seen #patron.him# finish so much as a
    letter.
  do: {heal: full}
  go: pan_ode_halt

pan_ode_halt:
  deal: {deck: pan_twist, then: pan_ode_trial}

pan_ode_trial:
  do: {place: [arena, throne_room]}
  text:
    - >-
      #hero# put it to #patron# on the way in. "Of course I did not write it," said the patron. "I
      bought it from #enemy.names# landlord, with the furniture. But the prize is a seat on the
      council, and I mean to use it to get the poor quarter a cistern. What would a poet do with
      it?"
    - >-
      The court had assembled #at#. A herald read the Ode aloud, and it was, unfortunately,
      magnificent. Then he asked whether the champion was ready to maintain the cause.
  choices:
    - say: Maintain it
      text: >-
        #hero# said that the company was ready. #enemy# came out with #enemy.his# lips still moving.
      go: pan_ode_cross
    - say: Ask that each claimant add a verse
      text: >-
        #hero# begged, as a champion's privilege, to hear one more verse from each side. #enemy#
        gave it at once. #patron# got as far as "O". The poet sits on the council now, and has never
        been known to attend, and the poor quarter still carries its water.
      do: {set: quit, add: {honour: 2}, deed: "#hero# gave #enemy# back an ode."}
      go: pan_payday

pan_ode_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_ode_won}, pan_ode_lost]

pan_ode_won:
  text:
    - >-
      It was thus established in law that #patron# had written the Ode. The cistern was dug within
      the year, and is a good one.
    - when: "enemy!=slain"
      say: >-
        #enemy# has since composed some lines on panthans, which are expected to last.
    - when: "enemy=slain"
      say: >-
        People sometimes ask why the author of so fine a thing never wrote another.
  do: {set: earned, deed: "#hero# proved by the sword that #patron# was a poet."}
  go: pan_payday

pan_ode_lost:
  text: >-
    The masons were told to change the name on the gate. It is the only known case in which that
    court has reached the right answer, and it is often cited in defence of the procedure.
  go: pan_payday

pan_guild:
  deck: pan_contract
  chapter: No Refunds
  do:
    place: rooftop
    cast:
      patron: ["noble:hp=12", "savant:hp=12"]
      enemy: ["master_assassin:hp=25,morale=1"]
  text:
    - >-
      In a fit of low spirits #patron# had gone to the assassins' guild of Zodanga and paid to be
      murdered, some time before the new year, as a surprise. Since then #patron.he# had taken up
      gardening and felt much better. The guild was sympathetic, but it had never failed a client.
      The commission lay with its senior member, #enemy#, and had two nights to run.
    - >-
      The first night would be left to the apprentices. The steward suggested that the kitchen boy,
      who was much of a size with the patron, might be given a treat and allowed to sleep in the
      great bed on the roof.
  choices:
    - say: Wear the patron's cloak yourself
      text: >-
        #hero# sent the boy home to his mother. The cloak was spread over a panthan instead, and
        toward midnight two shadows came down a mooring rope.
      go: pan_guild_apprentices
    - say: Let the boy have his treat
      text: >-
        The apprentices found out their mistake after the first stroke, and apologised. The boy
        would keep the arm, the surgeon thought. He kept asking what he had done wrong.
      do: {add: {honour: -2}}
      go: pan_guild_halt
    - say: Hire a flier and stay aloft (one string)
      when: pay>=1
      text: >-
        They circled the city until dawn at the company's expense, while #patron# talked about
        mulch.
      do: {add: {pay: -1}}
      go: pan_guild_halt

pan_guild_apprentices:
  duel:
    foes: ["cutpurse:noun=apprentice,hp=13,policy=reckless", "cutpurse:noun=apprentice,hp=13"]
    won: pan_guild_dawn
    lost: pan_guild_mistake

pan_guild_dawn:
  text: >-
    In the morning a note came from the guild, regretting the standard of the work.
  do: {heal: half, set: bled}
  go: pan_guild_halt

pan_guild_mistake:
  text: >-
    The cloak came off in the scuffle, and it was seen that this was not the client. The guild does
    not kill without a fee. It sent round its own surgeon, with fruit.
  do: {heal: full}
  go: pan_guild_halt

pan_guild_halt:
  deal: {deck: pan_twist, then: pan_guild_night}

pan_guild_night:
  do: {place: [rooftop, throne_room]}
  text:
    - when: "place=throne_room"
      say: >-
        For the last night #hero# took the client to the jed's new year reception, and stood
        #patron.him# against a wall among four hundred witnesses. With a quarter of a zode to go, a
        servant who had been handing the wine put down the tray, straightened up, and was #enemy#.
    - when: "place=rooftop"
      say: >-
        On the last night #hero# raised the house to the top of its shaft and searched it twice.
        With a quarter of a zode to go, #patron# remarked that there seemed to be one shrub more
        than usual, and #enemy# stepped out of it.
    - >-
      "I am told that the client has changed #patron.his# mind," said the assassin. "They often do.
      If you would stand a little to the left?"
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_guild_won}, pan_guild_lost]

pan_guild_won:
  text: >-
    The gongs of the new year began, all over the city, and the commission lapsed. #patron# listened
    to the very last of them with wet cheeks, and then went to see whether the seedlings had been
    trodden on.
  do: {set: earned, deed: "#hero# kept #patron# alive until the new year."}
  go: pan_payday

pan_guild_lost:
  text: >-
    It was #patron# who stopped the blade, by observing that the order had been for a surprise.
    #enemy# considered this, and allowed the point. The commission was carried over to the following
    year, at a fee that took the house and the garden.
  go: pan_payday

pan_cell:
  deck: pan_contract
  chapter: Room for One More
  do:
    place: [rooftop, waterway]
    cast:
      patron: [noble, odwar]
      enemy: ["dwar:hp=28", "dwar:hp=26,policy=cunning"]
  text: >-
    #patron.names# son had been in the pits of Zodanga for a month, over something he had done to a
    statue. The governor of the pits, #enemy#, was holding out for a ruinous sum, and it had been
    calculated that panthans would be cheaper. The company was given a plan of the drains and a
    small flier, with lift enough for one passenger beyond its crew.
  deal: {deck: pan_twist, then: pan_cell_door}

pan_cell_door:
  do: {place: pits}
  text: >-
    The drains were as described. At the end of them was a grating, and beyond the grating a jailer
    sat with the keys in her lap, flicking ulsios off the wall with a lash.
  choices:
    - say: Take the keys by force
      text: >-
        The grating came out with a shriek.
      go: pan_cell_jailer
    - say: Buy the keys (one string)
      when: pay>=1
      text: >-
        She had a tariff. It was one string, and she asked to be tied up comfortably.
      do: {add: {pay: -1}}
      go: pan_cell_two

pan_cell_jailer:
  duel: {foes: ["jailer:hp=24,morale=1,pronouns=she"], won: pan_cell_keys, lost: pan_cell_inside}

pan_cell_keys:
  text: >-
    There were fifty keys, and it was the forty-ninth.
  do: {heal: half, set: bled}
  go: pan_cell_two

pan_cell_inside:
  text: >-
    The guard came, and the company was flung into the nearest cell, which by luck was the right
    one. Somebody there bound up #fighter.names# wounds, and showed #fighter.him# a hinge pin that
    was all but filed through.
  do: {heal: full}
  go: pan_cell_two

pan_cell_two:
  text:
    - >-
      There were two in the cell. The son said that the company had taken its time. The other was a
      navigator, sixty years there on a charge that had been mislaid, who had pricked the whole
      night sky into the ceiling from memory and given the boy half her food.
    - >-
      "Is it still like that?" she asked, pointing up. She did not ask anything else.
  choices:
    - say: Take the son, as agreed
      text: >-
        #hero# told her that it was exactly like that. She thanked #hero.him#, and moved her feet to
        let them by.
      go: pan_cell_ramp
    - say: Take the navigator instead
      text: >-
        #hero# told the son that his family would certainly pay in the end, and shut the door on his
        reply.
      do: {set: [quit, chose], add: {honour: 1}}
      go: pan_cell_ramp
    - say: Take both, and leave your gold for ballast
      when: pay>=1
      text: >-
        The flier might lift two if it carried nothing else. #hero# laid the company's whole purse
        on the straw, with the provisions and the spare harness.
      do: {set: chose, clear: [pay, sold], add: {honour: 2}}
      go: pan_cell_ramp

pan_cell_ramp:
  text: >-
    They had got as far as the foot of the last ramp when a light was uncovered. #enemy# stood there
    with the register under one arm. "I make it short," said the governor, and set the book down
    where it would not be splashed.
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_cell_won}, pan_cell_lost]

pan_cell_won:
  text:
    - when: "!chose"
      say: >-
        The son complained of the cold all the way home. It was a very clear night, and #hero# kept
        #hero.his# eyes on the compass.
    - when: "chose"
      say: >-
        The flier cleared the wall by the thickness of its paint. The navigator lay on her back on
        the deck with the whole sky over her, and after a long time said that she had got one of
        them wrong.
    - when: "quit"
      say: >-
        The company did not call on #patron#.
  do: {set: earned, deed: "#hero# brought a prisoner out of the pits of Zodanga."}
  go: pan_payday

pan_cell_lost:
  text: >-
    The register was made to balance. #enemy# added the cost of a grating to the son's ransom, and
    the navigator, who had smelled the night air from the ramp, went back to her ceiling and began
    putting in the fainter stars.
  go: pan_payday
