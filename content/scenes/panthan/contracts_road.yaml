# Contracts of the open country: an escort, a bounty and a beast hunt.

pan_egg:
  deck: pan_contract
  chapter: The Heir in the Box
  do:
    place: [korad, quays, sea_bottom]
    cast:
      patron: [noble]
      enemy: ["dwar:hp=28", "padwar:hp=28,morale=1"]
  text:
    - >-
      The heir to the lands of Vashtar was four years and eleven months in the shell, and travelled
      in a glass case slung between two thoats. If it hatched under the ancestral roof it would
      inherit, with #patron# for guardian. If it hatched anywhere else, everything went to a cousin,
      #enemy#, who had already written to the tenants about the rents.
    - >-
      #patron# flew ahead to air the house, leaving the company with the egg and an old nurse. All
      went well until the way brought them to #place#, where there was one sheltered spot to be had,
      and a banth in it. The nurse said that the egg could not stand a night in the open.
  choices:
    - say: Turn the banth out
      text: >-
        #hero# asked her to hold the thoats.
      go: pan_egg_banth
    - say: Give the egg your furs, and freeze
      when: dice>=2
      text: >-
        Every fur and silk went round the glass case. The company walked in a circle until sunrise,
        with its teeth rattling.
      do: {morale: -2}
      go: pan_egg_halt

pan_egg_banth:
  duel: {foes: ["banth:hp=21"], won: pan_egg_warm, lost: pan_egg_cold}

pan_egg_warm:
  text: >-
    The lair was still warm. They set the egg in the middle of it, and toward morning something
    inside was heard to knock.
  do: {heal: half, set: bled}
  go: pan_egg_halt

pan_egg_cold:
  text: >-
    The nurse ended the matter with a firebrand and some language. She then dressed #fighter.names#
    wounds, in the manner of one who had expected to have to do everything herself.
  do: {heal: full}
  go: pan_egg_halt

pan_egg_halt:
  deal: {deck: pan_twist, then: pan_egg_gate}

pan_egg_gate:
  do: {place: waterway}
  text:
    - >-
      On the last morning, in sight of the roof, the nurse spoke. The true egg had been dropped
      three years ago. This one was a pump-tender's, and she had thought somebody ought to know.
    - >-
      Round the next bend #enemy# was sitting across the turnpike, while the tenants watched over
      the wall. "I have heard a story," #enemy.he# said. "I will take a panthan's oath on it. Is
      that my kin in the box?"
  choices:
    - say: Decline to answer, and draw
      text: >-
        #hero# replied that the company had been hired to carry it, and had not looked inside.
      go: pan_egg_cross
    - say: Swear that it is
      text: >-
        #hero# swore by #hero.his# first ancestor. #enemy# searched #hero.his# face, and then, being
        a person who kept bargains, moved off the road.
      do: {add: {honour: -2}, set: chose}
      go: pan_egg_won
    - say: Tell the truth
      text: >-
        #hero# told it. #enemy# had the lands by noon and doubled the rents by supper. The egg
        hatched in a pump-house, to the joy of two people who had never expected to see it again,
        and nobody paid the company anything.
      do: {set: quit, add: {honour: 2}, deed: "#hero# would not lie for the heir of Vashtar."}
      go: pan_payday

pan_egg_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_egg_won}, pan_egg_lost]

pan_egg_won:
  text: >-
    They ran the last haad with the shell already starred. The heir of Vashtar came out on the floor
    of the entrance hall, a yard inside the door, and looked about her with the broad, capable face
    of a pump-tender. The tenants swore one and all that she was the image of the old lord.
  do: {set: earned, deed: "#hero# brought the heir of Vashtar home."}
  go: pan_payday

pan_egg_lost:
  text: >-
    The egg hatched on the turnpike, two hundred paces short. #enemy# had it witnessed. The nurse
    wrapped the child in her own cloak and set off with it down the waterway, toward a certain
    pump-house.
  go: pan_payday

pan_thief:
  deck: pan_contract
  chapter: The Water Thief
  do:
    place: waterway
    cast:
      patron: [noble, savant]
      enemy: ["outlaw_chief:hp=26,morale=1", "panthan:hp=28,morale=1,policy=wary"]
  text:
    - >-
      One part in a thousand of the water that left the pole was failing to arrive, and #patron#,
      Comptroller of the Conduit, had not slept for a year. The thief was known to be a dismissed
      engineer named #enemy#. There was a bounty for stopping the leak, and the Comptroller did not
      mind what else was stopped with it.
    - >-
      #hero# walked the conduit for six days with an ear to the ground, and on the seventh heard a
      trickle going the wrong way. A very large man was sitting on the spot, doing nothing, with a
      mace.
  choices:
    - say: Move him
      text: >-
        #hero# asked him to get up, and he did, at some length.
      go: pan_thief_guard
    - say: Pay him to take a walk (one string)
      when: pay>=1
      text: >-
        He looked at the gold unhappily, said that it would buy seed, and went.
      do: {add: {pay: -1}}
      go: pan_thief_halt

pan_thief_guard:
  duel: {foes: ["bruiser:hp=25,pronouns=he"], won: pan_thief_pipe, lost: pan_thief_trail}

pan_thief_pipe:
  text: >-
    Under the place where he had sat was a pipe no thicker than a wrist, beautifully laid, running
    off toward the dead sea.
  do: {heal: half, set: bled}
  go: pan_thief_halt

pan_thief_trail:
  text: >-
    The big man made off afterwards to give warning. He left tracks like a zitidar's, and they were
    still plain when #fighter# #fighter.v(be)# fit to follow them.
  do: {heal: full}
  go: pan_thief_halt

pan_thief_halt:
  do: {place: [korad, quays]}
  text: >-
    The water led ninety haads across the moss, to the outskirts of a dead city.
  deal: {deck: pan_twist, then: pan_thief_garden}

pan_thief_garden:
  text:
    - >-
      The pipe ended #at#, and there #hero# stopped short. The place was green. Vines had been
      trained up the statues, and sixty people were hoeing between the paving stones.
    - >-
      "Debtors, mostly," said #enemy#, coming forward with a sword in one hand and a pruning knife
      in the other. "It is one part in a thousand. But the farms at the far end go short by it, and
      I will not tell you they don't. The Comptroller's bailiffs have followed you, by the way. What
      do you mean to do?"
  choices:
    - say: Do what you were hired for
      text: >-
        #hero# said that the far end had not been asked. #enemy# nodded, and put down the pruning
        knife.
      go: pan_thief_cross
    - say: Turn and face the bailiffs
      text: >-
        #hero# looked at the vines a little longer, sighed, and turned round.
      do: {set: quit}
      go: pan_thief_bailiffs

pan_thief_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_thief_won}, pan_thief_lost]

pan_thief_won:
  text: >-
    The bailiffs hammered the pipe flat. The sixty took cuttings, wrapped them in wet rags, and
    walked away over the moss. That season, for the first time in years, the last farm on the
    waterway got in a crop, and its people sent the company a basket.
  do: {set: earned, deed: "#hero# stopped the leak in the great conduit."}
  go: pan_payday

pan_thief_lost:
  text: >-
    The bailiffs, who had been counting on the company, remembered other duties. By the time they
    came back in force the pipe had been relaid, and the garden had gone with it to some other ruin.
  go: pan_payday

pan_thief_bailiffs:
  skirmish:
    allies: ["outlaw:noun=gardener,hp=7,weapon=staff"]
    foes: ["soldier:noun=bailiff,hd=3,hp=15", "soldier:noun=bailiff,hd=3,hp=15", "soldier:noun=bailiff,hd=3,hp=14"]
    won: pan_thief_saved
    lost: pan_thief_burned

pan_thief_saved:
  text: >-
    The report that reached #patron# put the loss down to evaporation, since no bailiff cared to
    have the truth on file. The company was paid in fruit.
  do: {add: {honour: 2}, deed: "#hero# gave up a bounty for a garden."}
  go: pan_payday

pan_thief_burned:
  text: >-
    The bailiffs burned the vines. But the fight had taken time, and when they looked round for
    #enemy# and the sixty there was nobody there. #hero# later found a cutting tucked into the
    saddle.
  do: {add: {honour: 1}}
  go: pan_payday

pan_hunt:
  deck: pan_contract
  chapter: The Price of a Hide
  do:
    place: [ice, kaol, sea_bottom]
    cast:
      patron: [noble, panthan]
      enemy: ["panthan:noun=hunter,hp=27,morale=1,policy=cunning", "panthan:noun=hunter,hp=28,morale=1,policy=wary"]
  text:
    - when: "place=ice"
      say: >-
        An apt had taken eleven people from the ice-cutters' village under the barrier. It opened
        the huts from above, with its hands.
    - when: "place=kaol"
      say: >-
        A sith had taken eleven people from a village of gum-tappers in the forest of Kaol. The
        children there had stopped humming, because of what it did to their parents.
    - when: "place=sea_bottom"
      say: >-
        A banth had taken eleven people from a village of salt-diggers on the dead sea bottom. It
        had learned to scratch at doors.
    - >-
      The village already retained a hunter, #enemy#, at so much a month, and had done so for three
      years. #patron#, who spoke for the elders, thought it time for a second opinion. The beast
      might be met in the open, with help at hand to drag a loser clear. Or it might be followed
      into its den, where the dead had gone with all their ornaments, and where there could be no
      quarter.
  choices:
    - say: Meet it in the open
      text: >-
        #hero# chose a spot with a clear view, and sat down there to look edible.
      go:
        - {when: "place=ice", go: pan_hunt_apt}
        - {when: "place=kaol", go: pan_hunt_sith}
        - pan_hunt_banth
    - say: Go into the den (no quarter)
      text: >-
        #hero# borrowed a radium bulb, and left directions about the thoats.
      do: {set: chose}
      go:
        - {when: "place=ice", go: pan_hunt_apt}
        - {when: "place=kaol", go: pan_hunt_sith}
        - pan_hunt_banth
    - say: Poison the village's last thoat for bait
      text: >-
        It was the animal that drew their water. They led it out themselves, and the beast died of
        it in the night, and in the morning the women were in the traces.
      do: {add: {honour: -1}}
      go: pan_hunt_collar

pan_hunt_apt:
  do: {cast: {beast: ["apt:hp=28"]}}
  go: &pan_where [{when: chose, go: pan_hunt_den}, pan_hunt_open]

pan_hunt_sith:
  do: {cast: {beast: ["sith:hp=28"]}}
  go: *pan_where

pan_hunt_banth:
  do: {cast: {beast: ["banth:hp=23"]}}
  go: *pan_where

pan_hunt_open:
  duel: {foes: [beast], won: pan_hunt_collar, lost: pan_hunt_mauled}

pan_hunt_den:
  text: >-
    It was waiting at the mouth.
  duel: {foes: [beast], quarter: no_quarter, won: pan_hunt_hoard, lost: pan_hunt_mauled}

pan_hunt_hoard:
  text: >-
    The village knew its own ornaments and took them back. What nobody claimed came to three
    strings.
  do: {add: {pay: 3}}
  go: pan_hunt_collar

pan_hunt_mauled:
  text:
    - when: "died"
      say: >-
        #dead# made the twelfth. The village raised the cairn, being practised, and #hero# would not
        leave it until dark.
    - when: "!died"
      say: >-
        The villagers came out beating pans, and got #fighter# indoors, where they had long
        experience of such wounds.
  do: {heal: full}
  go: pan_hunt_collar

pan_hunt_collar:
  text: >-
    Something had been torn from the creature's neck in its struggles. It was a collar, well oiled,
    with #enemy.names# mark on the buckle. The hunter was away at the traps, and #hero# set out to
    return it.
  do: {heal: half, set: bled, clear: chose}
  deal: {deck: pan_twist, then: pan_hunt_hunter}

pan_hunt_hunter:
  text: >-
    #enemy# was found beside a row of cages, feeding something small. "One must think of next year,"
    #enemy.he# said. "It was never meant to take people. Come, you are in the same trade: where
    would you be if trouble ever stopped? Here are three strings. Say you found nothing."
  choices:
    - say: Throw down the collar, and draw
      text: >-
        #hero# recited the eleven names, having taken the trouble to learn them.
      go: pan_hunt_cross
    - say: Take the three strings
      text: >-
        The collar went into the hunter's fire. #hero# left by a road that did not pass the village,
        and sent no bill.
      do: {set: quit, add: {pay: 3, honour: -3}, deed: "#hero# kept a hunter's secret, for gold."}
      go: pan_payday

pan_hunt_cross:
  deal:
    deck: pan_crossing
    then: [{when: carried, go: pan_hunt_won}, pan_hunt_lost]

pan_hunt_won:
  text: >-
    The cages were carried five days' march into the waste and opened there. With no hunter to lay a
    trail to the village, nothing ever came there again, and after a year or two the people began to
    leave their doors ajar.
  do: {set: earned, deed: "#hero# rid a village of its hunter."}
  go: pan_payday

pan_hunt_lost:
  text: >-
    The collar was never seen again. #enemy# told the village that the company's blundering had
    drawn a second beast to the district, and that the monthly rate would have to go up.
  go: pan_payday
