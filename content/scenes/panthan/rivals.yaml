# Twists that bring back a foe whom the company left alive.

pan_rv_debt:
  deck: pan_twist
  when: rivals>=1
  do: {cast: {old: rival}, set: haunted}
  text:
    - >-
      #pan_halt#, a voice said "Kaor," and #hero# turned and saw #old#.
    - when: "old.scar"
      say: >-
        The wound in #old.his# #old.scar# had healed to a pale seam. "It tells me when the nights
        will be cold," #old.he# said. "I think of you often."
    - when: "old=spared"
      say: >-
        "You had my life under your foot and gave it back, and I have not enjoyed a meal since. I
        hear you are to meet #enemy#. Let me stand behind you, and be quit."
    - when: "old=surrendered|subdued"
      say: >-
        "You took my sword and did not make a speech about it. I hear you are to meet #enemy#. I
        should like to stand behind you."
    - when: "old=fled"
      say: >-
        "I ran from you, and it has got about. You are to meet #enemy#. Let me be seen standing my
        ground at your back."
    - when: "old=victor|fallen"
      say: >-
        "You could not beat me, and I have been dining out on how near you came. It will spoil the
        story if you lose to #enemy#. Let me stand behind you."
  choices:
    - say: "Accept #old# as your second"
      text: >-
        They laid hands on each other's shoulders, a little warily. #old# would take up the fight if
        the company let it drop, and by custom would have half the fee.
      do: {set: [backed, halved], deed: "#old#, once a foe, stood second to #hero#."}
      go: return
    - say: Say that nothing is owed
      text: >-
        #hero# said that the account was closed, and offered the water skin. #old# stayed a zode,
        and went away walking like one who has put down a load.
      do: {add: {honour: 1}, morale: 1}
      go: return

pan_rv_rematch:
  deck: pan_twist
  when: rivals>=1
  do: {cast: {old: rival}, set: haunted}
  text:
    - >-
      #pan_halt#, the company found that it had been followed. #old# had been on its track through
      three cities, and had evidently been rehearsing.
    - when: "old=spared"
      say: >-
        "You spared me before witnesses," #old.he# said. "I am pointed out in the street as an
        example of your good nature. I have taken lessons since."
    - when: "old=surrendered|subdued"
      say: >-
        "I was taken too cheaply," #old.he# said. "I have fought it over every night since, and I
        now win four times in five."
    - when: "old=fled"
      say: >-
        "I was called away from our last meeting," #old.he# said, "and I understand that it has been
        misconstrued."
    - when: "old=victor"
      say: >-
        "They are saying that I beat you by luck," #old.he# said. "I have come to do it again more
        slowly."
    - when: "old=fallen"
      say: >-
        "We both fell down," #old.he# said, "and I have a wager that cannot be settled until one of
        us does it first."
    - when: "old.scar"
      say: >-
        #old.he# wore the scar on #old.his# #old.scar# outlined in paint, so as to be in no danger
        of forgetting it.
  choices:
    - say: Give satisfaction
      text: >-
        #hero# begged the business of #patron# to wait a few xats.
      go: pan_rv_duel
    - say: Plead a prior engagement
      text: >-
        #hero# explained that the company's sword was let to #patron# at present. "Then I shall wait
        until you are paid," said #old#.
      do: {set: stalked}
      go: return
    - say: "Admit in writing that #old# is the better"
      text: >-
        #hero# wrote it out and signed it. #old# had copies made.
      do: {add: {honour: -2}}
      go: return

pan_rv_duel:
  duel: {foes: [old], won: pan_rv_won, lost: pan_rv_lost}

pan_rv_won:
  text:
    - when: "old=slain"
      say: >-
        #old# had come a long way for that. #fighter# closed the eyes, and was poor company for the
        rest of the day.
    - when: "old=spared|surrendered"
      say: >-
        "I see what I did wrong," said #old#, when #old.he# could speak. "Another time." #fighter#
        feared that it was a promise.
    - when: "old=fled"
      say: >-
        #old# departed at speed, calling back that this decided nothing.
  do: {heal: half, morale: 1, set: bled}
  go: return

pan_rv_lost:
  text:
    - when: "last!=draw"
      say: >-
        #old# went off to tell everyone, and was so pleased as to leave a jar of ointment behind.
    - when: "last=draw"
      say: >-
        It had settled nothing. They shared a jar of ointment, in silence, and went different ways.
  do: {heal: full}
  go: return

pan_stalked:
  do: {heal: full, clear: stalked}
  text: >-
    #old# was waiting on the road, and had been for some time. "I believe you are now at liberty,"
    #old.he# said.
  duel: {foes: [old], won: pan_stalked_won, lost: pan_stalked_lost}

pan_stalked_won:
  text:
    - when: "old=slain"
      say: >-
        The company buried #old# beside the road, with the sword that had been carried so far.
    - when: "old!=slain"
      say: >-
        The road was clear again, for as long as it might take #old# to heal and brood.
  go: pan_camp

pan_stalked_lost:
  text: >-
    #old# chose to regard the result as final, and said so at every inn for a hundred haads.
  do: {add: {honour: -1}}
  go: pan_camp

pan_rv_hired:
  deck: pan_twist
  when: rivals>=1
  do: {cast: {old: rival}, set: haunted}
  text:
    - >-
      #pan_halt#, a herald came from #enemy# to advise the company to go home. The herald was #old#.
      It had seemed good sense to #enemy# to hire someone who had fought these people before, and
      the two of them would be drawing together.
    - when: "old.scar"
      say: >-
        "I had only to show the scar on my #old.scar#," #old.he# said. "Your work was much admired."
    - when: "old=spared|surrendered|subdued"
      say: >-
        #old.he# delivered the threats correctly, but without once looking at the hand that had let
        #old.him# live.
    - when: "old=fled"
      say: >-
        #old.he# stood well back to deliver the threats, on the side nearest the way out.
    - when: "old=victor|fallen"
      say: >-
        #old.he# delivered the threats with relish, and asked if the company had quite got over last
        time.
  choices:
    - say: "Remind #old# of your mercy"
      when: old=spared|surrendered|subdued
      text: >-
        #hero# asked only whether #old.he# had been keeping well. #old# swore, tore off
        #enemy.names# badge, and said that for what it was worth every trophy on that harness had
        been bought in a shop.
      do: {set: lever, deed: "#old# left an employer sooner than fight #hero# again."}
      go: return
    - say: "Outbid #enemy# (one string)"
      when: pay>=1
      text: >-
        A string changed hands, and #old# felt an old fever coming on.
      do: {add: {pay: -1}}
      go: return
    - say: Fight the herald now
      text: >-
        #hero# thought it better to take them one at a time. #old# laid down the herald's staff, and
        agreed that win or lose it should count as #old.his# day's work.
      go: pan_rv_duel
    - say: Face them both together, at long odds
      text: >-
        #hero# said that two would save time. The answer was widely repeated.
      do: {set: paired, add: {honour: 2}, heal: full, morale: 2}
      go: return

pan_rv_beggar:
  deck: pan_twist
  when: rivals>=1 !with.mate
  do: {cast: {mate: rival}, set: haunted}
  text:
    - >-
      #pan_halt#, someone in a harness stripped of all its metal offered to carry the company's
      baggage for a meal. They recognised each other at the same moment. It was #mate#.
    - when: "mate=spared|surrendered|subdued"
      say: >-
        Nobody had cared to follow or employ one who was alive by a panthan's permission.
    - when: "mate=fled"
      say: >-
        The story of how #mate.he# ran had reached every city a day ahead of #mate.him#.
    - when: "mate=victor|fallen"
      say: >-
        Standing up to the company had made #mate.his# name, and the name had brought credit, and
        the credit had done the rest.
    - when: "mate.scar"
      say: >-
        The old wound in #mate.his# #mate.scar# had been cheaply mended, and #mate.he# turned so
        that it should not show.
  choices:
    - say: "Offer #mate# a place in the company"
      text: >-
        #hero# said that the company was short of a sword, and had tested this one. It would mean
        half the present fee, for an outfit. #mate# took some time over the baggage straps before
        answering.
      do: {join: mate, set: halved, deed: "#mate#, once a foe, joined the company."}
      go: return
    - say: Repay a debt that never was (one string)
      when: pay>=1
      text: >-
        #hero# recollected owing #mate.him# a string, and apologised for the delay. Both knew
        better. It was accepted with a short bow.
      do: {add: {pay: -1, honour: 2}}
      go: return
    - say: Look the other way
      text: >-
        #hero# said that there was no baggage. #mate# went straight to #enemy#, sold all #mate.he#
        knew of the company's fencing, and advised hiring a second sword.
      do: {set: doubled}
      go: return

pan_rv_stake:
  deck: pan_twist
  when: rivals>=1
  do: {cast: {old: rival}, set: haunted}
  text:
    - >-
      #pan_halt#, #old# walked up without a greeting, laid four strings of gold on #ground#, and
      stood back from them. It was everything #old.he# owned.
    - when: "old=spared|surrendered|subdued"
      say: >-
        "I did not ask to be left alive on those terms," #old.he# said.
    - when: "old=fled"
      say: >-
        "I have been running ever since that day," #old.he# said, "and I am tired."
    - when: "old=victor|fallen"
      say: >-
        "I left you breathing," #old.he# said, "and I have listened for your step behind me ever
        since."
    - when: "old.scar"
      say: >-
        #old.his# fingers kept going back to the scar on #old.his# #old.scar#.
    - >-
      "No quarter, this time. Whoever is left may pick that up."
  choices:
    - say: "Talk #old# out of it"
      text: >-
        The company sat down on #ground#, where it could not decently be attacked.
      go: pan_rv_talk
    - say: Take up the stake (no quarter)
      go: pan_rv_death
    - say: Refuse, and walk round the gold
      text: >-
        #hero# walked round it. #old# called the company several things, in a carrying voice.
      do: {add: {honour: -1}}
      go: return

pan_rv_talk:
  feat: {what: find the right words, odds: 3, success: pan_rv_talked, failure: pan_rv_unmoved}

pan_rv_talked:
  text: >-
    #fighter# told of a defeat of #fighter.his# own, leaving nothing out. Somewhere in the worst
    part #old# laughed, and after that it was no use. #old.he# picked up the gold, and asked if the
    company could use a second against #enemy#.
  do: {set: backed, add: {honour: 1}, deed: "#fighter# talked #old# out of dying."}
  go: return

pan_rv_unmoved:
  text: >-
    #old# heard it all. "Let it be with quarter, then, since you are so nice," #old.he# said,
    gathering up the gold. "But it shall be, as soon as this contract is done."
  do: {set: stalked}
  go: return

pan_rv_death:
  do: {heal: full}
  text: >-
    They waited until both were rested, and saluted with great exactness.
  duel:
    foes: [old]
    flight: false
    quarter: no_quarter
    won: pan_rv_death_won
    lost: pan_rv_death_lost

pan_rv_death_won:
  text:
    - when: "old=slain"
      say: >-
        #fighter# picked up the four strings. Under them was a scrap of paper, with directions for
        the funeral and the name of someone who should be told.
    - when: "old!=slain"
      say: >-
        #fighter# picked up the four strings, and left #old# with the one thing #old.he# had come to
        be rid of.
  do: {heal: half, set: bled, add: {pay: 4}}
  go: return

pan_rv_death_lost:
  text:
    - when: "died"
      say: >-
        #old# stood looking down at #dead#, and seemed to be waiting to feel better. Then #old.he#
        helped #hero# carry stones for the cairn. The contract still stood, and there was one fewer
        to do it.
    - when: "!died"
      say: >-
        Both lived, which neither had provided for. #old# gathered the gold and went away to think.
  do: {heal: full}
  go: return
