main5_camp:
  text:
    - >-
      They went east along the foot of the barrier, and when they could go no farther they cut a
      hole in a drift and lay in it round the radium torch, with Brazga outermost.
    - >-
      "If it is not there," said Zeda Marn, when the others were thought to be asleep, "then he was
      right all along, and I have only made it worse. I have never been wrong, you know. I do not
      know what one does."
    - >-
      Brazga said that it was like being bitten, and that one got used to it. She had chosen sixty
      out of five hundred, at nine hatchings, and had been thought to have a good eye; and she had
      never been able to leave off wondering about a certain small one with a bent tusk, which had
      taken hold of her finger. She did not see that the Warden was so very remarkable. He had only
      had to do it four times.
    - when: heroes>=2
      say: >-
        #second# asked why she had not simply kept it; and she said that it had not occurred to her
        for twenty years, and then it had occurred to her in the middle of the night.
    - when: heroes>=3
      say: >-
        #third#, who had the watch, remarked to the snow outside that they had been engaged to
        arrest one engineer, and that somebody ought to look into the rate of pay.
    - >-
      Tol Pavan said nothing. He was nine hundred and ninety-one, and he had begun to cough in a way
      that made them all talk a little louder. In the morning he was up first, and it was he who saw
      that there were footprints round the camp, and that they went on ahead.
  do: {heal: half, morale: 1}
  go:
    - {when: rathis=slain, go: main5_oma}
    - {when: rathis=spared|surrendered honour>=6, go: main5_oma}
    - main5_rathis

main5_rathis:
  text:
    - >-
      The footprints led to a crevasse, which was crossed by a single bridge of snow; and at the far
      end of the bridge, on a folded fur, sat Sil Rathis, warming his beautiful hands in his
      armpits.
    - when: rathis.scar
      say: >-
        "I have thought of you every day," he called. "It is the #rathis.scar#. It aches in this
        climate, just where you left it."
    - when: rathis=spared|surrendered
      say: >-
        "You were good enough to leave me my life at Horz, and I have tried to feel grateful, but it
        comes out as something else."
    - >-
      "I am no longer with the Warden," he explained. "He found out about the notebooks, and
      dismissed me, and docked my pay. So this is a private matter, and I am afraid that I cannot
      offer any terms. One of you may come across, and one of us will go on."
    - >-
      The crevasse ran out of sight in both directions. It might be possible to climb down into it
      and up the other side, somewhere beyond his view, at the cost of a day and a good deal of
      skin.
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. The story goes on while any
      hero lives.
  choices:
    - say: Cross the bridge, with no quarter
      text:
        - >-
          #hero# called back that the terms were understood.
      go: main5_rathis_duel
    - say: Go down into the crevasse, and lose a day
      text:
        - >-
          #hero# said that they had not come so far to oblige Sil Rathis, and they left him sitting
          there.
      do: {set: lingered, add: {host: -1}}
      go: main5_crevasse

main5_rathis_duel:
  text:
    - >-
      He waited with perfect good manners until the bridge had been crossed, and even pointed out a
      rotten place in it. Then he took his hands out of his armpits, and there was a sword in one
      and a dagger in the other, and for the first time in their acquaintance he looked entirely
      awake.
  duel:
    foes: [rathis]
    place: ice
    flight: false
    quarter: no_quarter
    won: main5_bridge_won
    lost: main5_bridge_lost

main5_oma:
  text:
    - >-
      The footprints led to a crevasse, which was crossed by a single bridge of snow; and at the far
      end of the bridge stood a woman whom they had never seen, but whose hands they knew at once.
    - when: rathis=slain
      say: >-
        "I am Oma Rathis," she called. "You killed my brother at Horz. He was a tiresome man, and he
        never answered letters, but I have his list, and I have come a long way with it."
    - when: rathis!=slain
      say: >-
        "I am Oma Rathis," she called. "You spared my brother at Horz, and it has ruined him. He has
        been hearing about you ever since, how you spare this one and keep faith with that one, and
        he has given up the profession and is growing melons in Kaol. But the family took the money,
        and I have his list."
    - >-
      She added that she did not give quarter, never having learned how it was done, and that one of
      them might come across.
    - >-
      The crevasse ran out of sight in both directions. It might be possible to climb down into it
      and up the other side, somewhere beyond her view, at the cost of a day and a good deal of
      skin.
  teach:
    - >-
      A fight without quarter kills the hero who loses or surrenders. The story goes on while any
      hero lives.
  choices:
    - say: Cross the bridge, with no quarter
      text:
        - >-
          #hero# called back that the terms were understood.
      go: main5_oma_duel
    - say: Go down into the crevasse, and lose a day
      text:
        - >-
          #hero# said that they had no quarrel with the family, and they left her standing there.
      do: {set: lingered, add: {host: -1}}
      go: main5_crevasse

main5_oma_duel:
  text:
    - >-
      She had none of her brother's languor. She had been walking up and down to keep warm until she
      had worn a trench, and she came out of it like a banth out of a pit, before her opponent had
      both feet off the bridge.
  duel:
    foes: [oma]
    place: ice
    flight: false
    quarter: no_quarter
    won: main5_bridge_won
    lost: main5_bridge_lost

main5_bridge_won:
  text:
    - when: foe=slain
      say: >-
        They put the body into the crevasse, and did not hear it arrive. The list had fallen on the
        snow. It had all their names on it in a clear, small hand, and beneath them, already ticked,
        the words "buy furs."
    - when: foe!=slain
      say: >-
        #fighter# took the list out of the assassin's pouch, and tore it across, and let the wind
        have it. No quarter had been offered, and none was owed; but there was a fur and a day's
        food left beside the bridge when the company went on, and when they came back that way, both
        were gone, and the tracks led south.
    - >-
      Brazga crossed last, on all sixes, with her eyes shut.
  do: {heal: half, deed: Closed the account of the house of Rathis.}
  go:
    - {when: secret, go: main5_tusk}
    - {when: burnt, go: main5_blind}
    - main5_search

main5_bridge_lost:
  text:
    - when: died
      say: >-
        #dead# did not get up. The assassin had taken out the list, and was feeling for a pencil,
        when Brazga came over the bridge in two strides; and the snow, which had borne everybody
        else, went from under her heels as she leapt, and took the whole lip of the crevasse with
        it, and the list, and its owner. She was left hanging by three hands.
    - when: died
      say: >-
        They brought the others across on the rope, and laid #dead# in a cleft of the blue ice, with
        the sword on #dead.his# breast, where #dead.he# will be just the same when Varnath is
        forgotten. "That was the one I had meant to save," said Brazga. "Now I shall never be
        clear." Nobody had ever heard a green woman's voice do that, and they did not look at her.
    - when: "!died"
      say: >-
        Neither could finish it. The assassin went off along the crevasse, bent double, leaving a
        red line on the snow, and the company did not follow.
  do: {heal: half}
  go:
    - {when: secret, go: main5_tusk}
    - {when: burnt, go: main5_blind}
    - main5_search

main5_crevasse:
  text:
    - >-
      They went down on the rope, through white and then through blue and then through a colour that
      none of them had a name for, and walked for half a day along the bottom, where the walls
      leaned together overhead and ticked. Everything that had fallen in for a hundred years lay
      along that floor, and had been gnawed; and at the narrowest place they met the tenant, a young
      apt that had tumbled down as a cub and grown to fit.
  duel:
    foes: ["apt:noun=young apt,hp=28"]
    place: ice
    flight: false
    won: main5_chimney
    lost: main5_chimney

main5_chimney:
  text:
    - when: last=won
      say: >-
        They climbed over what the apt had been keeping for later, and went on.
    - when: last!=won
      say: >-
        The apt came back presently to finish the business; but #fighter# had crawled into a side
        crack, and in reaching after its dinner it stuck fast by the shoulders. The others drew
        their friend out between its legs, and used the last of the salve.
    - >-
      The way up was a chimney two hundred feet high, glazed like a jar, and somebody had to climb
      it first and let down the rope.
  do: {heal: half}
  feat:
    what: climb the ice chimney
    odds: 3
    success:
      - {when: secret, go: main5_tusk}
      - {when: burnt, go: main5_blind}
      - main5_search
    failure: main5_slip

main5_slip:
  text:
    - >-
      #fighter# got up it at the third attempt. The first two ended at the bottom, and the second
      brought down with it an icicle as long as a spear; but when they had all been hauled out into
      the daylight there was nobody in sight, and the wind had filled their tracks.
  mishap:
    what: the fall
    dice: 2
    go:
      - {when: secret, go: main5_tusk}
      - {when: burnt, go: main5_blind}
      - main5_search

main5_search:
  text:
    - >-
      They had no guide and no bearing, and only the notebooks to say that what they wanted was
      within five haads of where they stood. Zeda Marn divided the snowfield into squares, and they
      went over it in line, an arm's length apart, while Tol Pavan struck the ice at every tenth
      step with the butt of his staff, and they all stopped breathing to listen.
  feat:
    what: hear the hollow in the ice
    odds: 3
    success: main5_tusk
    failure: main5_nothing

main5_blind:
  text:
    - >-
      They had no guide and no bearing, and the figures that would have brought them within five
      haads of the place had gone up in smoke at Horz. Zeda Marn walked in front with her eyes shut,
      reciting what she could remember, and changing her mind; and behind her Tol Pavan struck the
      ice at every tenth step with the butt of his staff, and they all stopped breathing to listen.
  feat:
    what: hear the hollow in the ice
    odds: 1
    success: main5_tusk
    failure: main5_nothing

main5_nothing:
  text:
    - >-
      It all sounded alike. They searched for four days, until the food was gone and the engineer
      was snow-blind and had to be led, and on the fifth Tol Pavan showed them the notches on his
      staff, and said that if they did not start now they would not be at Horz before the Warden.
    - >-
      "One more day," said Zeda Marn. "It is here. I can feel it. One more day."
  choices:
    - say: Drive them all through one more day
      when: dice>=2
      text:
        - >-
          #hero# got them on their feet, one after another, with words that were never afterward
          referred to. It was at the very end of that day that the staff came down and the whole
          snowfield answered like a drum.
      do: {morale: -2, set: lingered, add: {host: -1}}
      go: main5_tusk
    - say: Turn south, while there is time
      text:
        - >-
          #hero# turned her gently round by the shoulders.
      go: main5_dry
