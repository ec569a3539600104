# The sign of a flurry: the breath, and rising on to the toes.
$when: "a.move=flurry"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(draw)# a long, deep breath and #a.v(rise)# on #a.own# toes.
      - >-
        The air #one.v(hiss)# in between #a.his# teeth, once and then again.
      - >-
        #a.his# chest #one.v(swell)# until the harness #one.v(strain)# across it.
      - >-
        Three quick breaths #many.v(go)# into #a.him#, each shorter than the last.
      - >-
        Up on the toes now, #a.do(begin)# to breathe fast and hard.
      - >-
        #a.do(fill)# #a.own# lungs like one about to plunge into the Iss.
      - >-
        #a.his# heels #many.v(leave)# #ground#, and the breath #one.v(quicken)#.
      - >-
        #a.do(blow)# out sharply, #a.v(drag)# in fresh air, and #a.v(bob)# up on tiptoe.
      - >-
        The ornaments on #a.his# breast #many.v(lift)# and #many.v(jingle)# with a great intake of
        air.
      - >-
        Bouncing lightly on the toes, #a.do(take)# the air in short sips.
      - >-
        #a.his# ribs #many.v(spread)# wide, and the whole body #one.v(rise)# with the breath.
      - >-
        There #one.v(come)# from #a.him# the sound of wind being stored, gulp upon gulp.
      - >-
        #a.do(grow)# an inch taller, poised on the toes with lungs full.
      - >-
        A sharp whistle of indrawn breath #one.v(bring)# #a.him# up on to the toes.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(suck)# in air with a sound like laughter and #a.v(spring)# to #a.own# toes.
      - >-
        Panting with eagerness, #a.do(cannot)# keep #a.own# heels on #ground#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(take)# two measured breaths, then a deeper, and #a.v(ease)# up on to the toes.
      - >-
        Thriftily #a.do(lay)# in a store of breath, the heels barely lifting.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        What #one.v(begin)# as a sigh #one.v(fill)# #a.his# lungs and #one.v(lift)# the heels.
      - >-
        Through a thin smile #a.do(draw)# breath, a great deal of it.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.his# breath #one.v(come)# in quick, desperate gasps, and the heels #many.v(jitter)#
        upward.
      - >-
        #a.do(gulp)# air in haste, teetering on #a.own# toes.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        Head high, #a.do(take)# one full breath and #a.v(mount)# to the toes.
      - >-
        #a.do(breathe)# deep, after the teaching of the old masters, and #a.v(stand)# tall on
        #a.own# toes.
  - when: "a.body=green"
    say:
      - >-
        Breath #one.v(whistle)# in past #a.his# tusks, and the huge frame #one.v(rise)# on its toes.
      - >-
        #a.his# great olive chest #one.v(fill)#, pushing all the arms apart.
      - >-
        Already far overhead, #a.do(go)# higher yet, on tiptoe and snorting for air.
  - when: "a.beast"
    say:
      - >-
        #a.his# sides #many.v(begin)# to pump, quicker and quicker.
      - >-
        #a.do(pant)# in short, hard bursts, the whole body lifting with each.
      - >-
        Air #one.v(hiss)# into #a.him# until the body visibly #one.v(swell)#.
      - >-
        #a.do(draw)# #a.himself# up high, flanks heaving for air.
  - when: "a.beast a.body!=sith|plant_man"
    say:
      - >-
        Hot, rank breath #one.v(come)# from #a.him# in quickening gusts.
      - >-
        #a.do(rise)# on the tips of #a.own# feet, panting.
  - when: "a.body=banth"
    say:
      - >-
        Up on all ten sets of toes, #a.do(pant)# through rows of needle fangs.
  - when: "a.body=ape"
    say:
      - >-
        #a.his# white chest #one.v(heave)# and #one.v(swell)#, and the heels #many.v(come)# up.
