# Twists that fit any contract. Each returns with a flag that the crossing or the payday honours.

pan_tw_bribe:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, a person with no device on his harness sat down uninvited and began laying out gold.
    He came from #enemy#. When the swords were drawn, he said, it would be a great convenience if
    the company's should slip. He stopped at three strings.
  choices:
    - say: Send him away
      text: >-
        #hero# helped him gather it up, and held his cloak for him. The story got about.
      do: {add: {honour: 1}}
      go: return
    - say: Take the gold
      text: >-
        #hero# said nothing whatever, and when the man had gone the gold was no longer on #ground#.
      do: {set: sold, add: {pay: 3, honour: -1}}
      go: return
    - say: "Ask #patron# to better the offer"
      text: >-
        #hero# refused, and took care that #patron# should hear the figure. The answer was cold, but
        it promised a third string.
      do: {set: raised}
      go: return

pan_tw_ruin:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, #hero# was handed a note in #patron.names# own writing. A banker had absconded.
    There would be no fee, whatever happened, and the writer thought it right to say so before the
    dangerous part. The only thing left of any value was enclosed: a mother's armlet, worn thin.
  choices:
    - say: Return the armlet, and go on unpaid
      text: >-
        The armlet went back by the same hand, with word that the company had already started and
        disliked turning round.
      do: {set: bankrupt, add: {honour: 2}}
      go: return
    - say: Sell the armlet, and go on
      text: >-
        The bearer knew a dealer, and it fetched a string. There was a name inside, which the dealer
        said would polish out.
      do: {set: [bankrupt, pawned], add: {pay: 1}}
      go: return

pan_pay_bankrupt:
  text:
    - when: "!pawned"
      say: >-
        #patron# had nothing to pay with, but stood up in the public square, wearing the thin
        armlet, and told the whole city what the company had done.
    - when: "pawned"
      say: >-
        #patron# thanked the company with perfect correctness, one hand resting all the while on a
        bare wrist.
  do: {add: {kept: 1}}
  go: pan_settled

pan_tw_double_hire:
  deck: pan_twist
  when: "!due"
  do: {cast: {old: ["panthan:hp=24,policy=reckless", "first_born:hp=24", "panthan:hp=24,policy=wary"]}}
  text: >-
    #pan_halt#, the company fell in with a panthan named #old#, and the two sides talked shop very
    pleasantly until it came out that they had the same contract. #patron#, being of an anxious
    nature, had hired twice and meant to pay once.
  choices:
    - say: Fight for the contract
      text: >-
        They agreed that it was nothing personal, and paced out the ground.
      go: pan_tw_double_duel
    - say: Go halves, and gain a second
      text: >-
        They struck hands on it. #old# would hang back, and finish the business if the company could
        not.
      do: {set: [halved, backed]}
      go: return

pan_tw_double_duel:
  duel: {foes: [old], won: pan_tw_double_won, lost: pan_tw_double_lost}

pan_tw_double_won:
  text:
    - when: "old=slain"
      say: >-
        The second contract was buried with its holder.
    - when: "old!=slain"
      say: >-
        That was the end of #old.names# claim. #fighter# tore the second contract into strips, and
        they made a fair bandage.
  do: {heal: half, set: bled}
  go: return

pan_tw_double_lost:
  text: >-
    #old# proposed terms afterwards: the company might keep the work, and #old.he# would accept half
    the fee for staying out of it. #fighter# #fighter.v(be)# in no condition to haggle.
  do: {heal: full, set: halved}
  go: return

pan_tw_secret:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, an old harness-maker plucked at #hero.names# elbow. She had worked for #enemy#, and
    had not been paid. She knew something about the famous metal that #enemy.he# wore, and
    #enemy.he# would give up any quarrel on Barsoom sooner than have it told.
  choices:
    - say: Pay her bill (one string)
      when: pay>=1
      text: >-
        She bit the gold and told. Not one of those ornaments had been won in a fight. She had made
        them all herself, dents included.
      do: {set: lever, add: {pay: -1}}
      go: return
    - say: Promise her half the fee
      text: >-
        She had it put in writing, and then told. Every one of those trophies had been bought by
        weight, from a man who followed armies.
      do: {set: [lever, halved]}
      go: return
    - say: Decline to hear it
      text: >-
        #hero# preferred not to know. The old woman sniffed, and then, because she could not bear
        the sight of it, restitched the company's harness for nothing.
      do: {morale: 1}
      go: return

pan_tw_blood:
  deck: pan_twist
  when: "!due !dark"
  text: >-
    #pan_halt#, a sealed postscript arrived from #patron#, who had been lying awake. It would not be
    enough to get the better of #enemy#. There would be three strings more for a death. The seal had
    been lifted and stuck down again, so the other side would know the answer as soon as it was
    given, and would grant no quarter.
  choices:
    - say: Hold to the first contract
      text: >-
        #hero# wrote across it that there was a guild for that sort of thing, and sent it back.
      go: return
    - say: Accept the blood price (no quarter)
      text: >-
        #hero# wrote one word at the foot of the page. The messenger read it upside down, and left
        at a run.
      do: {set: blood, add: {honour: -1}}
      go: return

pan_blood_price:
  text: >-
    There remained the three strings that had been offered for a death.
  choices:
    - say: Claim the price
      when: enemy=slain
      text: >-
        #patron# pushed them across the table with the end of a dagger, and did not ask for
        particulars.
      do: {add: {pay: 3}, deed: "#hero# took a blood price for #enemy#."}
      go: pan_camp
    - say: "Swear that #enemy# is dead"
      when: enemy!=slain
      text: >-
        #hero# described the last moments of #enemy# very affectingly, took the gold, and left the
        district before the deceased could be seen about.
      do: {add: {pay: 3, honour: -2}}
      go: pan_camp
    - say: Let the price go
      text: >-
        #hero# did not mention them, and #patron#, after one look, did not either.
      do: {add: {honour: 1}}
      go: pan_camp

pan_tw_bravo:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, a young man in a great deal of jewellery asked the way. He had been engaged by
    #enemy#, he explained, to make it two against one with some wretched panthan, and he was late.
  choices:
    - say: Introduce yourself, and draw
      text: >-
        #hero# was happy to be able to save him the journey.
      go: pan_tw_bravo_duel
    - say: Send him the wrong way
      go: pan_tw_bravo_lie
    - say: Let him go, and save your strength
      text: >-
        #hero# directed him correctly, and studied his walk as he went.
      do: {set: doubled, heal: full, morale: 1}
      go: return

pan_tw_bravo_duel:
  duel:
    foes: ["bravo:hp=23,morale=1,pronouns=he"]
    won: pan_tw_bravo_stopped
    lost: pan_tw_bravo_passed

pan_tw_bravo_lie:
  feat:
    what: give false directions with a straight face
    odds: 3
    success: pan_tw_bravo_gone
    failure: pan_tw_bravo_stays

pan_tw_bravo_gone:
  text: >-
    #fighter# gave him a route with thirteen turnings in it. He thanked #fighter.him# warmly, and is
    believed to have settled in Ptarth.
  go: return

pan_tw_bravo_stopped:
  text: >-
    #enemy# would wait for that second sword in vain. Some of the jewellery had come off, and was
    glass.
  do: {heal: half, set: bled}
  go: return

pan_tw_bravo_passed:
  text: >-
    "I had been told to expect more," said the young man, when it was over. He went on to his
    appointment as soon as he had tidied himself.
  do: {heal: full, set: doubled}
  go: return

pan_tw_bravo_stays:
  text: >-
    The young man listened to the directions, looked at the sword, and smiled. "Until later, then,"
    he said, and went the right way.
  do: {set: doubled}
  go: return

pan_tw_clerk:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, the company was overtaken by #patron.names# book-keeper, who had a conscience and a
    stitch. She had been told to enter the cost of the affair in advance. She had entered nothing
    for panthans, and half a string for some men to wait behind a curtain.
  choices:
    - say: Say nothing, and remember the curtain
      text: >-
        #hero# thanked her, and asked which side of the room it was on.
      do: {set: cheat}
      go: return
    - say: Offer to settle for half
      text: >-
        #hero# sent her back to say that the company, on reflection, would take one string. At that
        figure it was hardly worth hiring the men.
      do: {set: halved}
      go: return

pan_pay_cheat:
  do: {place: throne_room, heal: full}
  text: >-
    #patron# received the company in a borrowed hall of state, and begged it to stand a little
    nearer the curtain. #hero# pulled the curtain down.
  skirmish:
    foes: ["assassin:hp=16", "bravo:hp=13", "bravo:hp=13", "bruiser:hp=15"]
    won: pan_pay_cheat_won
    lost: pan_pay_cheat_lost

pan_pay_cheat_won:
  text: >-
    #patron# said that there had been a misunderstanding. #hero# agreed, and put it at four strings.
  do: {add: {pay: 4, kept: 1}, deed: "#hero# collected double from #patron#."}
  go: pan_settled

pan_pay_cheat_lost:
  text: >-
    The company finished the evening in the street, unpaid. The book-keeper came out by the kitchen
    door with bandages.
  go: pan_settled

pan_tw_supper:
  deck: pan_twist
  when: "!due !dark"
  text:
    - >-
      #pan_halt#, #enemy# walked in alone, with sword tied into scabbard and a covered dish. It was
      #enemy.his# custom to eat once with anyone #enemy.he# might have to fight. The dish was
      excellent.
    - >-
      "I shall not give way, and I suppose you cannot," #enemy.he# said. "But we might swear that
      whoever wins will neither kill nor sell the other."
  choices:
    - say: Swear it
      text: >-
        They swore by their first ancestors, and divided what was left in the dish.
      do: {set: sworn, heal: full}
      go: return
    - say: Seize your guest's purse and sword-belt
      text: >-
        #hero# had a point at the visitor's throat before the knot could be undone. There were two
        strings in the belt. #enemy# left without a word, and went directly to hire a bravo.
      do: {set: doubled, add: {pay: 2, honour: -3}, deed: "#hero# robbed #enemy#, a guest."}
      go: return
    - say: Promise nothing
      text: >-
        #hero# praised the cooking and would go no further. #enemy# bowed, and took the dish away.
      go: return

pan_tw_calot:
  deck: pan_twist
  when: "!due !with.hound"
  do:
    cast:
      hound:
        - calot:name=Arrears,pronouns=he,hp=11
        - calot:name=Odwar,pronouns=he,hp=11
        - calot:name=Blossom,pronouns=he,hp=11
  text: >-
    #pan_halt#, something came out of the shadows on ten legs, dragging a chain. It was a calot,
    with #enemy.names# mark on his collar and his ribs showing. He had been starved to make him keen
    and loosed upon the company's scent. He got as far as the provisions, and there stood trembling
    between two duties.
  choices:
    - say: Give him your dinner
      when: dice>=1
      text: >-
        He ate it, and the bag. Then he laid three rows of tusks tenderly in #hero.names# lap. The
        company went hungry, and named him #hound#.
      do: {join: hound, morale: -1, deed: "#hound# the calot changed sides for a dinner."}
      go: return
    - say: Drive him off
      text: >-
        #hero# reached for a sword, which settled the calot's doubts.
      go: pan_tw_calot_fight

pan_tw_calot_fight:
  duel: {foes: ["calot:hp=22,pronouns=he"], won: pan_tw_calot_won, lost: pan_tw_calot_lost}

pan_tw_calot_won:
  text: >-
    The chain had been torn off in the struggle. It was good steel, and brought a string.
  do: {heal: half, set: bled, add: {pay: 1}}
  go: return

pan_tw_calot_lost:
  text: >-
    When it was over the provisions were gone, and the calot with them. Mending and revictualling
    took so long that #patron# docked half the fee.
  do: {heal: full, set: halved}
  go: return
