# Contracts that are offered only to a company of good name, or of bad.

pan_pledge:
  deck: pan_contract
  when: honour>=4
  chapter: The Hostage
  do:
    place: camp
    set: formal
    cast:
      patron: [jed]
      enemy: ["thark:hp=24", "green_jed:hp=21,morale=1"]
  text:
    - >-
      This one was not on the wall. #patron#, jed of a border city, came in person. The city had
      made peace with a green horde and was to hand back a captured incubator within ten days, and
      the horde required a hostage. It had been offered princes. Its war chief, #enemy#, had asked
      for the company that kept its word.
    - >-
      So the company sat unguarded among the chariots, and nine days went by with no sign of the
      eggs. On the ninth night a young warrior with one name and no metal came and kicked over the
      cooking pot.
  choices:
    - say: Answer the insult
      text: >-
        Among the green people this is the polite course.
      go: pan_pledge_youth
    - say: Pick up the pot
      when: dice>=1
      text: >-
        #hero# picked it up. He kicked it over five times more, before a growing audience, and the
        company went to bed supperless and shaking.
      do: {morale: -1}
      go: pan_pledge_halt

pan_pledge_youth:
  duel: {foes: ["green_youth:hp=21,pronouns=he"], won: pan_pledge_fed, lost: pan_pledge_nursed}

pan_pledge_fed:
  text: >-
    The horde thought it a fair answer, and somebody sent over a better pot.
  do: {heal: half, set: bled}
  go: pan_pledge_halt

pan_pledge_nursed:
  text: >-
    The women salved #fighter# with great thoroughness. A hostage has to be in good condition on the
    day.
  do: {heal: full}
  go: pan_pledge_halt

pan_pledge_halt:
  deal: {deck: pan_twist, then: pan_pledge_tenth}

pan_pledge_tenth:
  text: >-
    On the tenth night a scout flier settled without lights behind the thoat lines. The pilot
    whispered that the eggs were on the road, but an axle had broken and they would be a zode late.
    At moonset the hostage would have to fight #enemy#, and if the hostage lost the horde would
    march. There was room aboard for the whole company.
  choices:
    - say: Stay, as you promised
      text: >-
        #hero# thanked the pilot, and walked back into the firelight. "I saw the flier," said
        #enemy#, rising. "I wondered. I am sorry that it is moonset."
      do: {add: {honour: 1}}
      go: pan_pledge_cross
    - say: Board the flier
      text: >-
        From a thousand feet the company could see the wagons toiling toward the camp, and the horde
        streaming out the other way toward the city. #enemy# has never since taken anybody's word
        for anything.
      do: {set: quit, add: {honour: -5}, deed: "#hero# broke parole, and a war came of it."}
      go: pan_payday

pan_pledge_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_pledge_won}, pan_pledge_lost]

pan_pledge_won:
  text: >-
    The horde was still arguing about it when the wagons creaked in, and five hundred eggs were
    counted by torchlight and found whole. By custom the war chief's metal now belonged to the
    hostage, and a name with it.
  do: {set: earned, deed: "#hero# stood hostage for a peace, and it held."}
  choices:
    - say: Take the metal and the name
      text: >-
        The armlets had to be worn as belts. The horde shouted the new name until the thoats
        stampeded.
      do: {metal: enemy}
      go: pan_payday
    - say: Give the metal to the first hatchling
      text: >-
        #hero# hung it on the nearest egg. The horde had no custom for this, and after some
        discussion decided that it had now.
      do: {add: {honour: 1}}
      go: pan_payday

pan_pledge_lost:
  text: >-
    The horde marched, and met its eggs on the road. Having turned out, it felt obliged to burn
    something, and the city lost its orchards. The hostage was set loose with a thoat and the war
    chief's compliments.
  go: pan_payday

pan_scales:
  deck: pan_contract
  when: honour<=1 chapter>=2
  chapter: Short Measure
  do:
    place: [rooftop, waterway]
    set: dark
    cast:
      patron: [noble, outlaw_chief]
      enemy: ["padwar:noun=inspector,hp=28,morale=1", "dwar:noun=inspector,hp=27"]
  text:
    - >-
      This one was written on the back of the wall, where the company had lately taken to looking.
      #patron# supplied the navy with buoyancy tanks, and filled them nine parts in ten. An
      inspector named #enemy# had weighed one, had refused a villa, and was now on the way to the
      jeddak with the figures in a small grey book.
    - >-
      "I asked for people who were not particular," said #patron#, "and your name came up twice."
      The inspector's clerk was to be found #at#, and knew the route.
  choices:
    - say: Get the route from the clerk at sword's point
      text: >-
        The clerk, surprisingly, had a sword too.
      go: pan_scales_clerk
    - say: Forge a letter from the clerk's mother
      text: >-
        It said that she was dying. He left his post in tears, with the itinerary lying on his
        stool.
      do: {add: {honour: -1}}
      go: pan_scales_halt

pan_scales_clerk:
  duel:
    foes: ["soldier:noun=clerk,hp=23,pronouns=he,policy=wary"]
    won: pan_scales_route
    lost: pan_scales_route

pan_scales_route:
  text:
    - when: "last=won"
      say: >-
        He had told them nothing, but he was a methodical man and had filed a copy.
    - when: "last!=won"
      say: >-
        The clerk, much astonished at himself, sent off a warning to his chief. When the company had
        been patched up it followed the messenger.
  do: {heal: full}
  go: pan_scales_halt

pan_scales_halt:
  deal: {deck: pan_twist, then: pan_scales_book}

pan_scales_book:
  do: {place: [sea_bottom, quays]}
  text:
    - >-
      They came up with #enemy# #at#, beside the wreck of a cruiser that had fallen out of a clear
      sky with four hundred aboard. The inspector was measuring the tanks.
    - >-
      "You will be from #patron#," #enemy.he# said. "The book is worth two strings to you, I
      suppose, and three more if I am dead, since I have it by heart. If you mean to earn those I
      shall give no quarter. Or you might hold the other end of this tape."
  choices:
    - say: Demand the book
      text: >-
        #hero# said that the book would do.
      go: pan_scales_cross
    - say: Earn all five strings (no quarter)
      when: "!doubled !paired"
      text: >-
        #hero# did not answer, and the inspector marked the place in the book.
      do: {set: blood, add: {honour: -2}}
      go: pan_scales_cross
    - say: Hold the tape
      text: >-
        It took until morning, and #hero# had to move some of the four hundred to get at the seams.
        The company then saw the inspector to the jeddak's door. #patron# was sentenced to travel
        for life in ships of #patron.his# own supplying.
      do: {set: quit, add: {honour: 4}, deed: "#hero# changed sides, and held an inspector's tape."}
      go: pan_payday

pan_scales_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_scales_won}, pan_scales_lost]

pan_scales_won:
  text: >-
    The grey book burned like any other, and without it there was no case. #patron# has since been
    given the contract for the passenger service. #hero# travels by thoat.
  do: {set: earned, add: {honour: -1}, deed: "#hero# burned an honest inspector's book."}
  go: pan_payday

pan_scales_lost:
  text: >-
    The book reached the jeddak, with a fresh entry on the last page describing the company. Every
    tank in the navy was weighed, and #patron# retired in haste to a city with no fleet.
  go: pan_payday
