# Reasons for an adventure, and complications, for players who run their own story.

hook:
  - >-
    A flier drifts over the city wall with her helm lashed, a meal laid in the cabin, and nobody
    aboard.
  - >-
    The water in the southern waterway has fallen by a hand's breadth every day for a week. The
    engineers sent up the line have not reported.
  - >-
    A stranger throws a sword at your feet in the market, and is shot before saying why.
  - >-
    An egg is missing from the jeddak's incubator, five years in the warming and nine days from
    hatching.
  - >-
    A pilgrim has come back from the River Iss, which is death by law, and asks to be hidden for one
    night.
  - >-
    The keeper of the atmosphere plant has stopped answering the wireless. Only two people know the
    thought that opens its doors, and the other is a prisoner of the Warhoons.
  - >-
    A Thark chieftain wants an escort into a red city, to return a dead enemy's metal to the family.
  - >-
    Lights have been seen in the towers of Korad, moving from room to room in the order of a search.
  - >-
    A jeweller of Gathol offers a flier to anyone who will carry one small box to Helium without
    weighing it.
  - >-
    Your old fencing teacher has been posted as a coward, and refuses to say a word in defence.
  - >-
    A padwar has lost a jetan game in Manator on which six friends were staked. The return match is
    in ten days, and the side is a piece short.
  - >-
    A calot in a jewelled collar follows you out of the desert, and keeps trying to lead you back.
  - >-
    Two hordes are marching on the same well. The farmers who live beside it can pay for one sword.
  - >-
    A chart of the vanished ocean marks the wreck of a treasure galley, in what is now the middle of
    the Torquas' pasture.
  - >-
    The assassins of Zodanga send back your enemy's fee, with a courteous note warning you that
    someone else has taken the work.
  - >-
    A Lotharian is dying, and fears for the daughter he has imagined for three hundred years. He
    wants her taken to someone who can go on believing in her.
  - >-
    A battleship lost in the north a century ago has begun signalling.
  - >-
    The jed's heir left to hunt banths and has come home with the right face and the wrong sword
    hand.
  - >-
    A kaldane, carried in a basket, offers the secrets of Bantoom to whoever will recover its stolen
    rykor.
  - >-
    First Born raiders have taken everyone from an outlying farm except the cook, who knows where
    they will strike next.
  - >-
    A peace treaty must reach Kaol before the fleet does. The fleet left yesterday.
  - >-
    Workers deepening the palace pits have broken into a corridor where the lamps are still lit and
    the floor has been swept.
  - >-
    A green woman has broken the law of her horde by learning which hatchling is hers. She wants the
    child stolen before the chieftain finds out.
  - >-
    An Okarian exile will show the way through the Carrion Caves, in return for one hour alone in a
    certain house.
  - >-
    Somebody is selling healing salve that does not heal, and the army marches in three days with a
    hundred jars of it.
  - >-
    A white ape has been seen on the quays of Horz wearing the harness of your missing friend,
    correctly buckled.
  - >-
    The prize at the Great Games this year is a prisoner's freedom. The prisoner once saved your
    life.
  - >-
    A thern without a wig is begging at the city gate, and offers a list of the temple's spies at
    court.
  - >-
    An inventor needs a pilot for the fastest flier ever built. Three earlier pilots have been
    bribed, frightened and stabbed, in that order.
  - >-
    A caravan arrives with every beast and bale accounted for, and one traveller more than it set
    out with. Nobody can agree which.
  - >-
    You wake in the pits of a strange city, wearing the metal of an officer who is to be tried at
    dawn.
  - >-
    The astronomers have seen a city in their instruments where the maps show bare moss. It is there
    only while Thuria is up.
  - >-
    A jeddara means to go down the Iss, and her council wants her followed and brought back,
    politely if possible.
  - >-
    A widow hires you to lose a duel to her son, convincingly. Someone else has hired a better sword
    to win one.
  - >-
    Siths are nesting along the only road into Kaol, and the lance poison that kills them has been
    stolen from the armoury.
  - >-
    One of the embalmed dead of Manator has been recognised by a visitor, who dined with him last
    month.
  - >-
    A panthan dies in your lodging house, leaving you a thoat, a debt, and half of a key.
  - >-
    An unexploded radium shell lies in the dark of a crowded cellar. Someone has been loosening the
    shutters.
  - >-
    A horde has found a grounded warship and is learning to fly it. Its neighbours, red and green,
    would like a word with you.
  - >-
    Every night the same stranger's thought reaches you, faint and from the north-west, counting
    down from forty.

twist:
  - >-
    A buoyancy tank is leaking, and has been for some time.
  - >-
    The person you came to rescue has a plan of their own, and you have just spoiled it.
  - >-
    Your guide's red skin is paint, and it is beginning to run.
  - >-
    A green horde comes over the skyline, on the march, between you and where you are going.
  - >-
    The enemy's officer once threw a sword at your feet, and remembers it.
  - >-
    Night falls, all at once, and the furs are with the baggage.
  - >-
    Shots fired in the dark lie all over this ground, and they will burst at sunrise.
  - >-
    The thoats smell something, and will take no more orders.
  - >-
    A panel turns in the wall, and whoever was leaning on it is gone.
  - >-
    The metal you are wearing belongs to someone who is wanted here for murder.
  - >-
    Half of the guards are phantoms. There is no telling which half.
  - >-
    The well is dry, and the tracks around it are fresh.
  - >-
    Your cities have been at war since this morning.
  - >-
    Someone has been listening to your thoughts, and has just let slip a thing you never said aloud.
  - >-
    The warrior you defeated was a chieftain. The rank, the retinue and the feuds are now yours.
  - >-
    A banth has been following you for two days, and something has just frightened it away.
  - >-
    The message you carry orders the death of its bearer.
  - >-
    The directional compass has been tampered with, and you have flown all night the wrong way.
  - >-
    The prisoner is a double, and has been paid to keep silent for one more day.
  - >-
    A patrol boat drops out of the sky and demands names, cities and business.
  - >-
    The floor gives way, and there is an older city underneath.
  - >-
    Your ally has sworn an oath to the other side as well, and means to keep both.
  - >-
    The salve is used up.
  - >-
    White apes live in the upper storeys, and they have begun to come down the ramps.
  - >-
    The jed who promised the reward has been deposed. The new one would like to know what it was
    for.
  - >-
    A rival has got here first, and is badly in need of help.
  - >-
    The only way out is held by someone whom honour forbids you to fight.
  - >-
    Thuria rises, and the shadow you were hiding in moves off.
  - >-
    One of the great rare gales is coming, and everything that flies must land or be blown across
    the world.
  - >-
    A child has stowed away, and is somebody important.
  - >-
    The treasure is here, as promised, and weighs as much as a zitidar.
  - >-
    A companion has met a kaldane's eyes, and has been very quiet since.
  - >-
    Raiders of the First Born fall on both parties without distinction.
  - >-
    An enemy you left for dead has been mended overnight, and knows your best stroke.
  - >-
    You are challenged, formally and in public, at the worst possible moment.
  - >-
    The lamps go out, and something is being dragged along the corridor.
  - >-
    Your host is a secret worshipper of Issus, and has learned what you think of her.
  - >-
    The air is growing thin. Everybody has noticed, and nobody has yet said so.
  - >-
    The foe offers to surrender, with forty wounded, no water, and a claim on your protection.
  - >-
    You are taken for a famous hero, by people who need one by tomorrow.
