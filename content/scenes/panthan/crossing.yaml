# The meeting with `enemy`, which every contract deals so that its twist can bear on the fight.
# It returns with `carried` if the company prevailed, and with `held` if a hero is a prisoner.

pan_cross:
  deck: pan_crossing
  go:
    - {when: "lever", go: pan_cross_lever}
    - {when: "sold", go: pan_cross_sold}
    - pan_cross_ready

pan_cross_lever:
  text: >-
    #hero# still carried that piece of knowledge about the metal on #enemy.names# harness.
  choices:
    - say: Keep the secret, and fight
      text: >-
        It stayed unspoken, and #enemy# never knew what had been forgone.
      do: {add: {honour: 1}}
      go: pan_cross_ready
    - say: Whisper what you know
      text: >-
        It took one breath. #enemy# stood quite still, then sheathed #enemy.his# sword and announced
        that the matter was not worth a fight. Nobody present could understand it.
      do: {set: carried, add: {honour: -1}}
      go: return

pan_cross_sold:
  text: >-
    #enemy# caught #hero.names# eye, and glanced at the pouch where the three strings lay.
  choices:
    - say: Throw back the gold, and fight
      when: pay>=3
      text: >-
        The gold rang on #ground#. "I have been thinking it over," said #hero#.
      do: {add: {pay: -3, honour: 1}}
      go: pan_cross_ready
    - say: Keep the gold, and fight to win
      text: >-
        #hero# returned the glance as blankly as a thoat. It is the kind of thing that gets known in
        the trade.
      do: {add: {honour: -2}}
      go: pan_cross_ready
    - say: Lose, as agreed
      text: >-
        #hero# gave a dozen handsome passes, slipped on nothing, and lay listening to the rest of
        the affair with closed eyes.
      do: {add: {honour: -1}, deed: "#hero# sold a fight to #enemy#."}
      go: return

pan_cross_ready:
  go:
    - {when: "salve bled", go: pan_cross_salve}
    - pan_cross_swords

pan_cross_salve:
  text: >-
    #pan_anoint#
  do: {clear: salve, heal: full, morale: 2}
  go: pan_cross_swords

pan_cross_swords:
  go:
    - {when: "blood", go: pan_cross_blood}
    - {when: "paired", go: pan_cross_paired}
    - {when: "doubled", go: pan_cross_doubled}
    - {when: "formal", go: pan_cross_formal}
    - {when: "sworn", go: pan_cross_formal}
    - pan_cross_plain

pan_cross_plain:
  duel: {foes: [enemy], quarter: ransom, won: pan_cross_won, lost: pan_cross_beaten}

pan_cross_formal:
  duel: {foes: [enemy], flight: false, won: pan_cross_won, lost: pan_cross_beaten}

pan_cross_doubled:
  text: >-
    The hired bravo now strolled out and took post on #enemy.names# left. Whoever should have
    objected had been paid as well.
  duel:
    foes: [enemy, "bravo:hp=7"]
    won: pan_cross_won
    lost: pan_cross_beaten

pan_cross_paired:
  text: >-
    #old# was there, as promised, and drew when #enemy# did.
  duel: {foes: [enemy, old], won: pan_cross_won, lost: pan_cross_beaten}

pan_cross_blood:
  text: >-
    "I know what you are to be paid for," said #enemy#. "Let us have no talk of quarter, then, on
    either side."
  duel:
    foes: [enemy]
    quarter: no_quarter
    won: pan_cross_won
    lost: [{when: died, go: pan_rites}, pan_cross_beaten]

pan_cross_won:
  text:
    - when: "enemy=slain !sworn"
      say: >-
        #enemy# #pan_slain#
    - when: "enemy=slain sworn"
      say: >-
        #enemy# lay dead, who had shared a meal with the company and had its oath. There were those
        present who knew it, and they drew aside to let #fighter# pass.
    - when: "enemy=spared"
      say: >-
        #enemy# #pan_spared#
    - when: "enemy=surrendered"
      say: >-
        #enemy# #pan_yielded#
    - when: "enemy=fled"
      say: >-
        #enemy# #pan_fled#
    - when: "backed"
      say: >-
        #old#, who had not been needed, looked a little disappointed, saluted, and went.
  do: {set: carried}
  go: return

pan_cross_beaten:
  text:
    - when: "last=draw"
      say: >-
        Neither could go on. #enemy# was the first to be fit for anything afterwards, and so had the
        say in what followed.
    - when: "last=fled"
      say: >-
        #fighter# did not stop until there was no more sound of pursuit, and learned the rest from
        other people.
    - when: "sworn last!=draw"
      say: >-
        #enemy# remembered the oath, and dressed #fighter.names# hurts with #enemy.his# own salve
        before attending to business.
  go:
    - {when: "backed !blood", go: pan_cross_backed}
    - {when: "last=lost|surrendered !formal !sworn !doubled !paired", go: pan_cross_held}
    - return

pan_cross_backed:
  text: >-
    But #old# had not come all that way to watch. "I believe I am next," #old.he# said, and drew.
    #enemy#, still out of breath, looked for some time at that fresh blade, and gave up the point.
  do: {set: carried, heal: half}
  go: return

pan_cross_held:
  do: {set: held}
  go: return

pan_rites:
  text: >-
    #dead# was dead. #hero# was allowed to come forward for the body, and carried it out of sight of
    them all, and raised the cairn without help. The sword was left standing in the top of it.
    Whatever happened next in the affair of #patron#, the company heard of it as one hears of
    weather in another country.
  do: {set: bereaved, deed: "#dead# lies under a cairn, with a sword for a marker."}
  go: return

# Captivity, after a contract has been lost.

pan_taken:
  do: {clear: held, heal: full}
  text:
    - >-
      #fighter#, meanwhile, had been passed on to a broker of ransoms, #pan_broker#
    - when: "honour>=4"
      say: >-
        The broker knew the company's name, and had a couch brought in.
    - when: "honour<=-1"
      say: >-
        The broker knew the company's name, and sent for heavier chains. In its case the price would
        be three strings.
  choices:
    - say: Pay the ransom (two strings)
      when: pay>=2 honour>=0
      text: >-
        Two strings changed hands, and #fighter# was given a receipt.
      do: {add: {pay: -2}}
      go: pan_payday
    - say: Pay the ransom (three strings)
      when: pay>=3 honour<=-1
      text: >-
        The three strings were weighed, and then weighed again, before the chains came off.
      do: {add: {pay: -3}}
      go: pan_payday
    - say: Offer your bare word
      when: honour>=4
      text: >-
        #fighter# promised to pay when convenient. The broker, who wished to be able to say that the
        company had once been a guest, unlocked the door.
      go: pan_payday
    - say: Wait for your companion
      when: with.mate
      text: >-
        On the third night the door opened. #mate# had sold a year of #mate.his# own service to the
        broker, and would hear no argument about it.
      do: {part: mate, deed: "#mate# went into service to ransom #fighter#."}
      go: pan_payday
    - say: Work it off in the arena
      go: pan_games
    - say: Break out
      go: pan_breakout

pan_games:
  do: {place: arena, morale: 1}
  text: >-
    The broker had an arrangement with the games. One bout would clear the debt, and #fighter# was
    put on at noon, #pan_bill#
  duel:
    foes: ["banth:hp=18"]
    same_hero: true
    flight: false
    won: pan_games_won
    lost: pan_laboured

pan_games_won:
  text: >-
    The crowd threw coins, and the attendants missed about a string of them. #fighter# walked out by
    the front gate.
  do: {add: {pay: 1}}
  go: pan_payday

pan_breakout:
  do: {place: pits}
  text: >-
    #pan_flaw#
  feat: {what: get clear of the pits, odds: 3, success: pan_broke_out, failure: pan_turnkey}

pan_broke_out:
  text: >-
    By sunrise #fighter# #fighter.v(be)# ten haads off, and the broker's books have never balanced
    since.
  go: pan_payday

pan_turnkey:
  text: >-
    It went well as far as the guardroom, where there was a sword on the table and a jailer behind
    it.
  duel:
    foes: ["jailer:hp=17"]
    same_hero: true
    flight: false
    won: pan_broke_out
    lost: pan_laboured

pan_laboured:
  text:
    - >-
      #fighter# #fighter.v(be)# dragged away, mended, and set for sixty days to #pan_labour#
    - when: "pay>=1"
      say: >-
        The broker kept the company's purse as well, for board.
  do: {clear: pay}
  go: pan_payday
