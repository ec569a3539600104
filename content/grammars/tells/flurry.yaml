# The sign of a flurry: the breath, and rising on to the toes.
$when: "a.move=flurry"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(draw)# a long, deep breath and #a.v(rise)# on #a.own# toes.
      - >-
        #a.do(suck)# the air in between #a.own# teeth, once and then again.
      - >-
        #a.his# chest #one.v(swell)# with air until #a.own# harness #one.v(creak)#.
      - >-
        #a.do(take)# three quick breaths, each shorter than the last.
      - >-
        #a.do(get)# up on #a.own# toes and #a.v(begin)# to breathe fast and hard.
      - >-
        #a.do(fill)# #a.own# lungs like one about to plunge into the Iss.
      - >-
        #a.his# heels #many.v(leave)# #ground#, and #a.own# breath #one.v(quicken)#.
      - >-
        #a.do(blow)# out sharply, #a.v(drag)# in fresh air, and #a.v(bob)# up on tiptoe.
      - >-
        The ornaments on #a.his# breast #many.v(lift)# and #many.v(jingle)# with a great intake of
        air.
      - >-
        #a.do(bounce)# lightly on #a.own# toes, taking the air in short sips.
      - >-
        #a.his# ribs #many.v(spread)# wide, and #a.own# whole body #one.v(rise)# with the breath.
      - >-
        Gulp upon gulp, #a.do(store)# up breath like a runner at the mark.
      - >-
        #a.do(grow)# an inch taller, poised on #a.own# toes with #a.own# lungs full.
      - >-
        With a sharp whistle of indrawn breath #a.do(come)# up on #a.own# toes.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(suck)# in air with a sound like laughter and #a.v(spring)# to #a.own# toes.
      - >-
        Panting with eagerness, #a.do(cannot)# keep #a.own# heels on #ground#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(take)# two measured breaths, then a deeper, and #a.v(ease)# up on to #a.own# toes.
      - >-
        Thriftily #a.do(lay)# in a store of breath, #a.own# heels barely lifting.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Under cover of a weary sigh #a.do(fill)# #a.own# lungs and #a.v(lift)# #a.own# heels.
      - >-
        Through a thin smile #a.do(draw)# breath, a great deal of it.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(breathe)# in quick, desperate gasps, and #a.v(cannot)# keep #a.own# heels down.
      - >-
        #a.do(gulp)# air in haste, teetering on #a.own# toes.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        Head high, #a.do(take)# one full breath and #a.v(rise)# on #a.own# toes.
      - >-
        #a.do(breathe)# deep, after the teaching of the old masters, and #a.v(stand)# tall on
        #a.own# toes.
  - when: a.body=green
    say:
      - >-
        Breath #one.v(whistle)# in past #a.his# tusks, and #a.own# huge frame #one.v(rise)# on
        tiptoe.
      - >-
        #a.his# great olive chest #one.v(fill)# like the bellows of a forge.
      - >-
        Tall already, #a.do(go)# higher yet, on tiptoe and snorting for air.
  - when: a.beast
    say:
      - >-
        #a.his# sides #many.v(begin)# to pump, quicker and quicker.
      - >-
        #a.do(pant)# in short, hard bursts, #a.own# whole body lifting with each.
      - >-
        #a.do(suck)# in air with a hiss, and visibly #a.v(swell)#.
      - >-
        #a.do(draw)# #a.himself# up high, flanks heaving for air.
  - when: a.beast a.body!=sith|plant_man
    say:
      - >-
        Hot, rank breath #one.v(come)# from #a.him# in quickening gusts.
      - >-
        #a.do(rise)# on the tips of #a.own# feet, panting.
  - when: a.body=banth
    say:
      - >-
        Up on all ten sets of toes, #a.do(pant)# through rows of needle fangs.
  - when: a.body=ape
    say:
      - >-
        #a.do(rise)# on #a.own# toes, #a.own# white chest heaving.
