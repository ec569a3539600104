# A beast's attack lands.
$when: "a.beast"
wild_lands:
  - when: "b.move!=withdraw"
    say:
      - >-
        #a.do(close)# the distance faster than the eye #one.v(can)# follow, and #wound#.
  - when: "!b.beast b.move!=withdraw"
    say:
      - >-
        No school of fence #one.v(teach)# an answer to the way #a.do(come)# in. #wound#.
  - when: "!b.beast a.move=flurry b.move=parry"
    say:
      - >-
        #b.do(turn)# the first attack very neatly, but a sword #one.v(can)# be in only one place at
        a time, and #a.do(seem)# to be in six. #wound#.
      - >-
        #b.his# parry would have served against another blade, but #a.do(come)# over the sword,
        under it and round it. #wound#.
      - >-
        Right and left #b.do(beat)# off #a.his# attacks, until they #many.v(come)# too fast for any
        wrist. #wound#.
  - when: "!b.beast b.move=defend"
    say:
      - >-
        #b.do(crouch)# behind the steel, but #a.do(have)# never learned to respect a guard. #wound#.
      - >-
        #b.his# guard #one.v(be)# well made, but #a.do(burst)# through by sheer violence. #wound#.
  - when: "!b.beast b.move=defend a.move=flurry"
    say:
      - >-
        Three times, four, five, #b.do(beat)# back #a.his# onslaught; then #b.own# guard
        #one.v(sag)#. #wound#.
  - when: "!b.beast b.move=defend a.move=thrust b.zone!=head"
    say:
      - >-
        #b.do(brace)# #b.himself#, but #b.v(cover)# too high, and #a.do(drive)# straight in beneath
        the hilt. #wound#.
  - when: "!b.beast b.move=defend a.move=slash"
    say:
      - >-
        #a.do(strike)# sidelong, round the edge of #b.his# guard, and #wound#.
  - when: "!b.beast b.move=feint"
    say:
      - >-
        #b.do(offer)# a feint that would have tempted any fencer in Helium. #a.do(attack)# without
        so much as noticing, and #wound#.
      - >-
        While #b.his# point #one.v(be)# still busy with a pretence, #a.do(attack)# in perfect
        earnest. #wound#.
      - >-
        #b.his# feint #one.v(be)# wasted on #a.him#, for a beast #one.v(watch)# the flesh and not
        the steel. #wound#.
  - when: "!b.beast b.move=stay"
    say:
      - >-
        The way #one.v(lie)# open behind #b.him#, but #b.he# #b.v(stand)# fast, and #a.do(come)# on.
        #wound#.
      - >-
        #b.do(have)# half turned to go, and #b.v(turn)# back just as #a.do(strike)#. #wound#.
  - when: "!b.beast b.move=open"
    say:
      - >-
        #b.do(be)# still groping for a footing when #a.do(attack)#. #wound#.
      - >-
        Every wild thing #one.v(understand)# a stumble, and #a.do(be)# on #b.him# at once. #wound#.
      - >-
        Still off balance, sword flung wide, #b.do(can)# only watch #a.him# come. #wound#.
  - when: "b.move=withdraw"
    say:
      - >-
        As #b.do(spring)# away, #a.do(strike)# after #b.him# at full stretch. #wound#.
      - >-
        The sight of #b.his# retreat #one.v(bring)# #a.him# on in a rush. #wound#.
      - >-
        #b.do(break)# away, but #a.do(follow)# close enough for one parting attack. #wound#.
  - when: "!b.beast a.move=flurry b.move!=withdraw"
    say:
      - >-
        Some madness #one.v(seize)# #a.him#, and attack #one.v(follow)# attack like stones down a
        hillside. #wound#.
      - >-
        #a.do(strike)# at #b.him# once, twice and a third time, needing no pause for thought
        between. #wound#.
      - >-
        #a.do(fall)# upon #b.him# in a frenzy, from so many quarters together that there #one.v(be)#
        no telling one attack from the next. #wound#.
      - >-
        Suddenly #a.do(be)# everywhere, high and low, and #wound#.
  - when: "!b.beast a.move=thrust b.move!=withdraw"
    say:
      - >-
        #a.do(come)# at #b.him# by the shortest road, and #wound#.
      - >-
        #a.do(lunge)#, straight as a cast spear. #wound#.
      - >-
        In one flat rush #a.do(cross)# the space that #b.his# sword should have kept clear. #wound#.
  - when: "!b.beast a.move=slash b.move!=withdraw"
    say:
      - >-
        #b.do(be)# watching for a rush from the front when #a.do(strike)# from the side. #wound#.
      - >-
        #a.do(lash)# out once in passing, and #wound#.
      - >-
        From what #one.v(look)# a safe distance #a.do(slash)# at #b.him#. #wound#.
  - when: "!b.beast a.body=banth a.move=flurry b.move!=withdraw"
    say:
      - >-
        #a.do(rear)# on four of #a.own# ten legs and #a.v(strike)# with the other six, so that
        #b.his# sword #one.v(be)# simply buried under them. #wound#.
      - >-
        Mane, fangs and talons #many.v(break)# upon #b.him# in one roaring yellow wave. #wound#.
      - >-
        Paw after paw #one.v(come)# at #b.him#, each before the last #one.v(have)# been drawn back.
        #wound#.
  - when: "!b.beast a.body=banth a.move=slash"
    say:
      - >-
        Almost lazily #a.do(reach)# out with a hooking foreleg, and #wound#.
      - >-
        #a.do(flow)# past on the left, the third leg in the row flicking out on the way. #wound#.
      - >-
        With a cough of temper #a.do(cuff)# at #b.him#. #wound#.
  - when: "!b.beast a.body=banth a.move=thrust b.zone!=head"
    say:
      - >-
        Ten legs #many.v(drive)# together, and #a.his# whole length #one.v(shoot)# forward behind
        the gaping mouth. #wound#.
      - >-
        #a.do(run)# in with #a.own# mane sweeping #ground#, and #a.v(snap)# upward. #wound#.
  - when: "!b.beast a.body=ape a.move=flurry"
    say:
      - >-
        #a.do(wade)# in with all four arms going, the upper pair hammering while the lower pair
        #many.v(snatch)#. #wound#.
      - >-
        Screaming, #a.do(shower)# blows on #b.him# from every side. #wound#.
  - when: "!b.beast a.body=ape a.move=thrust"
    say:
      - >-
        One white arm #one.v(shoot)# straight out at #b.him#, farther than would seem possible.
        #wound#.
      - >-
        #a.do(drop)# on to #a.own# middle limbs and #a.v(hurtle)# in with an arm outstretched.
        #wound#.
      - >-
        In a single stride #a.do(cover)# three yards, a long arm driving ahead. #wound#.
  - when: "!b.beast a.body=ape a.move=slash"
    say:
      - >-
        #a.do(swing)# one arm backhanded, turning from the hips, and #wound#.
      - >-
        While #a.his# upper hands #many.v(wave)# overhead, a lower one #one.v(come)# sweeping round
        from the side. #wound#.
  - when: "a.body=calot a.move=thrust|flurry"
    say:
      - >-
        #a.his# ten short legs #many.v(blur)#, and #a.he# #a.v(arrive)# with #a.own# huge mouth
        already open. #wound#.
  - when: "a.body=calot|ulsio a.move=slash"
    say:
      - >-
        #a.do(dash)# by with a sideways chop of the head, and #wound#.
  - when: "a.body=apt a.move=thrust|flurry"
    say:
      - >-
        #a.do(blunder)# in with both hands clutching and #a.own# head working between them. #wound#.
  - when: "a.body=apt a.move=slash"
    say:
      - >-
        #a.do(swing)# #a.own# heavy head from one side to the other, and #wound#.
  - when: "a.body=sith a.move=thrust|flurry"
    say:
      - >-
        #a.do(dart)# in on a scream of wings, #a.own# body curled under to strike. #wound#.
  - when: "a.body=sith a.move=slash"
    say:
      - >-
        #a.do(skim)# past, whipping #a.own# hinder end round at #b.him#. #wound#.
  - when: "a.body=plant_man a.move=slash"
    say:
      - >-
        #a.do(spin)# upon #a.own# flat feet, and six feet of tail #many.v(come)# whistling after.
        #wound#.
  - when: "a.body=plant_man a.move=thrust|flurry"
    say:
      - >-
        #a.do(hop)# in close, both arms writhing out before #a.him#. #wound#.
  - when: "a.body=ulsio a.move=thrust|flurry"
    say:
      - >-
        #a.do(scuttle)# in and #a.v(fling)# #a.himself# upward, snapping. #wound#.
  - when: "a.body=thoat a.move=thrust|slash"
    say:
      - >-
        With a shrill squeal #a.do(snake)# out #a.own# long neck, and #wound#.
  - when: "b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(get)# round behind #b.him# in a scrambling rush, and #wound#.
      - >-
        #b.do(be)# an instant slow to turn, and #a.do(need)# no more. #wound#.
      - >-
        There #one.v(be)# a scuffle too quick to follow, with #a.him# uppermost. #wound#.
