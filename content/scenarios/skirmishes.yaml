pit_door:
  title: The Door of the Pits
  place: pits
  intro: >-
    Forty prisoners were climbing the ramp toward daylight, and the slowest of them had not walked
    in a year. Behind them was one doorway, three swords wide. Tavan Rusk set his shoulder to the
    jamb as the keepers' lights came round the turn.
  aim: {goal: hold, needed: 7, say: "Hold the door for seven rounds: keep someone in the Melee."}
  allies:
    - hero:name=Tavan Rusk,pronouns=he,hd=4,hp=23,morale=3,policy=officer
    - padwar:name=Ilvara,pronouns=she,hp=18,policy=officer
  foes: [padwar, warder, warder, jailer, jailer]
  won: >-
    Far up the ramp a gate boomed shut behind the last of the forty. The door had been held for
    exactly as long as it was needed.
  lost: >-
    The keepers poured through the doorway and up the ramp. Before the zode was out, the chains were
    being counted again.

last_flier:
  title: The Last Flier
  place: rooftop
  intro: >-
    The plans of Zodanga's new battleship were sewn into three harnesses, and any two parts would
    be enough. At the far end of the landing stage a scout flier tugged at its line. The spies were
    halfway to it when the watch stepped out from behind the hangar.
  aim: {goal: escape, needed: 2, say: "Reach the flier: leave the Melee and flee with at least two."}
  allies:
    - hero:name=Sarna Vel,pronouns=she,hp=12,morale=1,offhand=dagger,policy=officer
    - panthan:name=Dorvik,pronouns=he,hp=9,policy=officer
    - panthan:name=Kel Amar,pronouns=he,hp=8,weapon=short_sword,policy=officer
  foes: [padwar, soldier, soldier, line_gunner]
  won: >-
    The line parted and the flier leapt at the stars. Enough of the plans went with it to keep
    Helium's shipwrights awake for a month.
  lost: >-
    Too little left Zodanga that night to be of use to anyone. In the morning the watch on the
    landing stages was doubled.

living_witness:
  title: A Living Witness
  place: dor
  intro: >-
    Nobody in the outer world would believe the truth about Dor on a fugitive's word. They might
    believe it from a Holy Thern. Vessun Torg walked by the river each evening with a small escort,
    and on this evening the reeds were occupied.
  aim: {goal: capture, target: 1, say: "Take Vessun Torg alive: grapple him, and hold on until he is bound."}
  allies:
    - hero:name=Oren Dask,pronouns=he,hd=5,hp=20,morale=3,policy=officer
    - first_born:name=Zithra,pronouns=she,hd=4,hp=16,policy=officer
    - panthan:name=Mavo,pronouns=he,hp=12,weapon=staff,policy=officer
  foes:
    - holy_thern:name=Vessun Torg,pronouns=he,hd=3,hp=18,morale=0,policy=reckless
    - thern
    - thern
    - thern
    - thern_pistoleer
  won: >-
    Vessun Torg went out of paradise with his wrists tied and his wig in a sack. He had begun to talk
    before the cliffs were out of sight.
  lost: >-
    No witness left the valley. The pilgrims went on coming down the Iss, singing as they came.

knives_at_court:
  title: Knives at Court
  place: throne_room
  intro: >-
    The envoy of Ptarth had come to sign a peace, and somebody stood to lose by it. At the hour of
    audience the palace guard was found to be elsewhere. Then the hangings stirred on both sides of
    the dais, though there was no wind.
  aim: {ward: 3, say: "Beat off the assassins. Lios Taran must not fall."}
  allies:
    - hero:name=Jessa Korv,pronouns=she,hd=4,hp=15,morale=3,offhand=dagger,policy=officer
    - padwar:name=Hal Dureth,pronouns=he,hp=12,policy=officer
    - noble:name=Lios Taran,pronouns=he,hp=9,morale=3,start=outside
  foes: ["assassin:hp=20", "bravo:hp=12", "bravo:hp=14"]
  won: >-
    Lios Taran asked for a fresh pen, the first having been trodden on. The peace was signed before
    the floor was washed.
  lost: >-
    The treaty lay unsigned on the steps of the dais. Within ten days the fleets of two cities were
    in the air.

pumps_of_omean:
  title: The Pumps of Omean
  place: omean
  intro: >-
    If the great pumps stopped, the buried sea would rise and close the shaft, and no raiding fleet
    would leave it for a year. Pallo Zenn believed that she could stop them, given quiet and a little
    time. The shore patrol of the First Born proposed to give her neither.
  aim: {goal: work, needed: 8, say: "Stop the pumps: work at them eight times, from Outside."}
  allies:
    - hero:name=Garn Ulvas,pronouns=he,hp=14,morale=1,policy=officer
    - panthan:name=Teyra,pronouns=she,hp=12,weapon=mace,policy=officer
    - savant:name=Pallo Zenn,pronouns=she,hp=9,start=outside,policy=officer
  foes: [first_born, boarder, boarder, boarder, harpooner]
  won: >-
    A beat that had not paused in ten thousand years slowed, stumbled and ceased. In the hush the
    water could be heard feeling its way up the shingle.
  lost: >-
    The pumps beat on as though nothing had happened. That night the fleet of Omean went up the shaft
    as usual.

dreamer_at_the_gate:
  title: The Dreamer at the Gate
  place: lothar
  intro: >-
    The warriors before the gate of Lothar left no footprints, but their axes bit like any others.
    Behind them stood one pale man with his eyes shut. Everything else on the field was his opinion.
  aim: {goal: fell, target: 1, say: "Fell Tarvo Jal, and his phantoms go with him."}
  allies:
    - hero:name=Rhea Montal,pronouns=she,hp=16,morale=3,start=outside,policy=officer
    - panthan:name=Bel Ostrin,pronouns=he,hp=14,offhand=dagger,start=outside,policy=officer
  foes:
    - lotharian_lord:name=Tarvo Jal,pronouns=he,hp=18,morale=1,policy=honourable
    - axeman
    - axeman
    - bowman
    - bowman
  won: >-
    Tarvo Jal's eyes came open, and the host of Lothar was not there. Even the arrows had gone from
    the ground.
  lost: >-
    The phantoms formed ranks and marched back through a gate that did not open for them. Tarvo Jal
    yawned, and went in to imagine his dinner.

apes_of_korad:
  title: The Apes of Korad
  place: korad
  intro: >-
    Vorn Kadesh had gone ahead to fill the water skins. His friends heard him shout, and ran into
    the plaza to find him backed against the fountain by two white apes. They had a rifle and an
    old pistol between them, and he was very much in the way.
  aim: {say: "Kill the apes or drive them off. A shot that misses may hit a friend."}
  allies:
    - hero:name=Vorn Kadesh,pronouns=he,hd=4,hp=16,morale=2,policy=officer
    - panthan:name=Anshi,pronouns=she,hp=9,weapon=rifle,policy=officer
    - panthan:name=Lom Tarek,pronouns=he,hp=9,weapon=old_pistol,policy=officer
  foes: ["white_ape:hp=33", "white_ape:hp=30"]
  won: >-
    The echoes went away down the empty avenues, and nothing came back with them. The water skins
    were filled after all.
  lost: >-
    By moonrise the plaza was as quiet as it had been for half a million years. Three water skins lay
    by the fountain, still dry.

rifles_on_the_ridge:
  title: Rifles on the Ridge
  place: sea_bottom
  intro: >-
    The first shot burst on the moss a sword's length from the caravan's escort. Outlaws lay along a
    ridge of old coral with the sun behind them, and two more came strolling down to keep the targets
    in one place. There was no cover nearer than the ridge itself.
  aim: {say: "Break the ambush. A shooter who is charged cannot reload."}
  allies:
    - hero:name=Dava Resk,pronouns=she,hd=4,hp=15,morale=2,policy=officer
    - thark:name=Gorrak Tul,pronouns=he,hp=18,weapon=great_sword,morale=0,policy=officer
    - panthan:name=Pol Varis,pronouns=he,hp=12,weapon=spear,start=outside,policy=officer
  foes: [outlaw, bruiser, "rifleman:policy=reckless", "rifleman:policy=reckless", deserter]
  won: >-
    The ridge fell silent, and the caravan creaked on beneath it. The rifles fetched a good price at
    the next waterway.
  lost: >-
    The outlaws came down at their leisure and went through the wagons. The moss had closed over the
    wheel marks by morning.

great_games:
  title: The Great Games
  place: arena
  intro: >-
    The Warhoons had kept three captives for the last day of the games, and armed them with whatever
    had been left on the sand. The gates were barred and the cages opened. Nobody had troubled to
    learn why the calots in the pens always went quiet when Thessa Orn walked by.
  aim: {say: "Outlive the beasts. There is no way out."}
  flight: false
  allies:
    - hero:name=Brak Soran,pronouns=he,hp=15,morale=3,weapon=cudgel,policy=officer
    - panthan:name=Imra,pronouns=she,hp=13,weapon=lash,offhand=dagger,policy=officer
    - beast_caller:name=Thessa Orn,pronouns=she,hp=11,policy=officer
  foes: ["banth:hp=26", "calot:hp=16", "calot:hp=15", "calot:hp=15"]
  won: >-
    The tiers were silent, and then they roared. Even Warhoon keeps a promise made before so many,
    and the gate was unbarred.
  lost: >-
    The horde agreed that it had been a good last day. Fresh sand was brought in for the next.

repel_boarders:
  title: Repel Boarders
  place: deck
  intro: >-
    The pirate dropped out of the sun and had three grapnels in the rail before the alarm was beaten.
    Her crew came across in a swarm, none of them a match for a trained sword and all of them aware
    that it would not matter. The ground was two haads down.
  aim: {say: "Clear the deck. They are many, but each falls to one good blow."}
  flight: false
  quarter: ransom
  allies:
    - hero:name=Kantor Vey,pronouns=he,hp=15,morale=2,weapon=great_sword,policy=officer
    - padwar:name=Ullia,pronouns=she,hp=13,offhand=short_sword,policy=officer
    - pikeman:name=Old Sabbat,pronouns=he,hp=9,start=outside,policy=officer
  foes:
    - flier_captain:hd=3,hp=16,morale=0,policy=master
    - deck_hand:hd=2,hp=5
    - deck_hand:hd=2,hp=5
    - deck_hand:hd=2,hp=5
    - deck_hand
    - line_gunner
  won: >-
    The grapnels were cut, and the pirate drifted off downwind with nobody at her helm. The watch
    entered it in the log as a delay.
  lost: >-
    A strange device broke out at the bow, and the ship came round toward a port that is on no chart.

shields_of_okar:
  title: The Shields of Okar
  place: ice
  intro: >-
    The ice-cutters had not been paid since the last thaw, and had downed tools beneath the barrier.
    The jeddak's answer came over the snow in a line of cupped shields. The cutters picked their
    hatchets up again, and the stranger who had shared their fire stood up with them.
  aim: {say: "Break the shield line. A hatchet can split a shield, and the cornice hangs above."}
  allies:
    - hero:name=Maro Vint,pronouns=he,hd=4,hp=18,morale=3,policy=officer
    - ice_cutter:name=Sorla,pronouns=she,hd=3,hp=11,policy=officer
    - ice_cutter:name=Talvik,pronouns=he,hd=3,hp=14,policy=officer
    - apt_hunter:name=Nuru,pronouns=she,hp=7,start=outside,policy=officer
  foes:
    - okarian_champion:hd=4,hp=18,morale=1,policy=master
    - okarian:hd=3,hp=11,policy=officer
    - okarian:hd=3,hp=11,policy=officer
    - okarian:hd=3,hp=11,policy=officer
  won: >-
    The snow was littered with split shields. The wages arrived in three days, with a civil letter.
  lost: >-
    The line of shields closed up and marched back the way it had come. Work on the barrier was
    resumed at the old rate.

eyes_of_bantoom:
  title: The Eyes of Bantoom
  place: bantoom
  intro: >-
    The gale had set the travellers down in the wrong valley, among fields tilled by bodies without
    heads. The thing that came from the nearest tower to inspect them rode a splendid one. It asked
    them, very reasonably, to look it in the eyes.
  aim: {say: "Cut a way out. The king's gaze can cost a fighter a round."}
  quarter: no_quarter
  allies:
    - hero:name=Tarra Gesh,pronouns=she,hd=4,hp=17,morale=3,offhand=dagger,policy=officer
    - panthan:name=Ravo Den,pronouns=he,hp=14,weapon=war_axe,policy=officer
    - panthan:name=Mirrin,pronouns=she,hp=10,weapon=line_thrower,policy=officer
  foes: ["kaldane_king:hp=14,policy=master", kaldane, kaldane, kaldane, kaldane_worker]
  won: >-
    Here and there a head scuttled off between the furrows, and the bodies sat down to wait. The way
    to the hills was open.
  lost: >-
    The kaldanes recorded the incident as a small loss of labour. The fields were tilled as usual the
    next day.
