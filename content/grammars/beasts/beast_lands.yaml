# A beast's attack lands.
$when: "a.beast"
wild_lands:
  - >-
    #a.do(close)# the distance faster than the eye #one.v(can)# follow, and #wound#.
  - when: "!b.beast"
    say:
      - >-
        No school of fence #one.v(teach)# an answer to the way #a.do(come)# in; #wound#.
  - when: "!b.beast a.move=flurry b.move=parry"
    say:
      - >-
        #b.do(turn)# one blow very neatly, but a sword #one.v(can)# be in only one place at a time,
        and #a.do(seem)# to be in six; #wound#.
      - >-
        The parry would have served against another blade, but #a.do(pour)# over it, under it and
        round it, and #wound#.
      - >-
        Right and left #b.do(beat)# at the storm, until the wrist #one.v(fall)# behind and #wound#.
  - when: "!b.beast b.move=defend"
    say:
      - >-
        #b.do(crouch)# behind the steel, but #a.do(have)# never learned to respect a guard and
        #a.v(come)# through it regardless; #wound#.
      - >-
        The guard #one.v(be)# well made, and #a.do(burst)# it by sheer violence. #wound#.
  - when: "!b.beast b.move=defend a.move=flurry"
    say:
      - >-
        For three blows, four, five, #b.his# guard #one.v(hold)# against the onslaught; then it
        #one.v(sag)#, and #wound#.
  - when: "!b.beast b.move=defend a.move=thrust"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            #b.do(brace)# and #b.v(cover)# too high. #a.do(drive)# straight in beneath the hilt, and
            #wound#.
  - when: "!b.beast b.move=defend a.move=slash"
    say:
      - >-
        One sidelong swipe #one.v(come)# round the edge of #b.his# guard, and #wound#.
  - when: "!b.beast b.move=feint"
    say:
      - >-
        #b.do(offer)# a false opening that would have tempted any fencer in Helium. #a.do(do)# not
        so much as notice it, and #wound#.
      - >-
        While #b.his# point #one.v(be)# still telling its lie, #a.do(attack)# in perfect earnest;
        #wound#.
      - >-
        The feint #one.v(be)# wasted, for #a.do(go)# straight for the flesh behind it, and #wound#.
  - when: "!b.beast b.move=stay"
    say:
      - >-
        The way #one.v(lie)# open behind, and #b.do(do)# not take it. #a.do(come)# on, and #wound#.
      - >-
        #b.do(have)# half turned to go, and #b.v(turn)# back just as #a.do(strike)#; #wound#.
  - when: "!b.beast b.move=open"
    say:
      - >-
        #b.do(be)# still groping for a footing when #a.do(arrive)#, and #wound#.
      - >-
        A stumble #one.v(be)# a thing that every hunting creature #one.v(understand)#. #a.do(be)# on
        #b.him# at once, and #wound#.
      - >-
        With the sword flung wide and the feet crossed, #b.do(can)# only watch #a.him# come;
        #wound#.
  - when: "b.move=withdraw"
    say:
      - >-
        As #b.do(spring)# away #a.do(strike)# after #b.him# at full stretch, and #wound#.
      - >-
        The sight of a retreat #one.v(bring)# #a.him# on in a rush, almost too late; #wound#.
  - when: "!b.beast a.move=flurry b.move!=withdraw"
    say:
      - >-
        Some madness #one.v(seize)# #a.him#, and the blows #many.v(come)# like stones down a
        hillside; #wound#.
      - >-
        #b.do(dodge)# the first onset and the second, but #a.do(need)# no pause for thought between
        them, and at the third #wound#.
      - >-
        #a.do(fall)# upon #b.him# in a frenzy, striking from so many quarters together that there
        #one.v(be)# no telling one blow from the next, and somewhere among them #wound#.
      - >-
        All at once #a.name# #a.v(be)# everywhere, high and low, and #wound#.
  - when: "!b.beast a.move=thrust b.move!=withdraw"
    say:
      - >-
        #a.do(come)# by the shortest road, head first, and #wound#.
      - >-
        #a.do(lunge)#, straight as a cast spear, and #wound#.
      - >-
        In one flat rush #a.do(cross)# the space that the sword #one.v(have)# been keeping clear,
        and #wound#.
  - when: "!b.beast a.move=slash b.move!=withdraw"
    say:
      - >-
        #b.do(be)# watching the head, and the blow #one.v(come)# from the side; #wound#.
      - >-
        #a.do(lash)# out once, sidelong, in passing; #wound#.
      - >-
        From well outside any likely reach #a.do(take)# a single swipe, and #wound#.
  - when: "!b.beast a.body=banth a.move=flurry"
    say:
      - >-
        #a.do(rear)# on four of #a.own# ten legs and #a.v(strike)# with the other six, so that the
        sword #one.v(be)# simply buried under them, and #wound#.
      - >-
        Mane, fangs and talons #many.v(break)# over #b.him# in one roaring yellow wave; #wound#.
      - >-
        Paw after paw #one.v(come)# at #b.him#, each before the last #one.v(have)# been drawn back,
        and #wound#.
  - when: "!b.beast a.body=banth a.move=slash"
    say:
      - >-
        Almost lazily #a.do(put)# out a forepaw and #a.v(hook)# it sideways; #wound#.
      - >-
        #a.do(flow)# past on the left, and the third leg in the row #one.v(flick)# out as it
        #one.v(go)# by. #wound#.
      - >-
        With a cough of temper #a.do(cuff)# at #b.him#, and #wound#.
  - when: "!b.beast a.body=banth a.move=thrust"
    say:
      - when: "b.zone!=head"
        say:
          - >-
            Ten legs #many.v(drive)# together, and #a.his# whole length #one.v(shoot)# forward at
            the height of a belt; #wound#.
      - when: "b.zone!=head"
        say:
          - "#a.do(run)# in low, the mane sweeping #ground#, and #wound#."
  - when: "!b.beast a.body=ape a.move=flurry"
    say:
      - >-
        #a.do(wade)# in with all four arms going, the upper pair hammering while the lower pair
        #many.v(snatch)#, and #wound#.
      - >-
        Screaming, #a.do(rain)# blows on #b.him# from twice the height of a door; #wound#.
  - when: "!b.beast a.body=ape a.move=thrust"
    say:
      - >-
        One white arm #one.v(shoot)# straight out, longer than #b.his# arm and sword together, and
        #wound#.
      - >-
        #a.do(drop)# on to #a.own# middle limbs and #a.v(hurtle)# in, one great hand outstretched;
        #wound#.
      - >-
        A single stride #one.v(bring)# #a.him# three yards, with a long arm driving ahead. #wound#.
  - when: "!b.beast a.body=ape a.move=slash"
    say:
      - >-
        #a.do(swing)# one arm backhanded, with the whole trunk behind it, and #wound#.
      - >-
        While the upper hands #many.v(wave)# overhead, a lower one #one.v(come)# sweeping round from
        the side; #wound#.
  - when: "a.body=calot a.move=thrust|flurry"
    say:
      - >-
        The ten short legs #many.v(blur)#, and #a.do(arrive)# with #a.own# frog's mouth gaping to
        the third row of tusks; #wound#.
  - when: "a.body=apt a.move=thrust|flurry"
    say:
      - >-
        #a.do(blunder)# in with both hands clutching and the horns working behind them, and #wound#.
  - when: "a.body=sith a.move=thrust|flurry"
    say:
      - >-
        #a.do(dart)# in on a scream of wings, #a.own# body curled under to bring the sting to bear,
        and #wound#.
  - when: "a.body=plant_man a.move=slash|flurry"
    say:
      - >-
        #a.do(spin)# upon #a.own# flat feet, and six feet of tail #many.v(come)# whistling after;
        #wound#.
  - when: "a.body=ulsio a.move=thrust|flurry"
    say:
      - >-
        #a.do(scuttle)# in beneath everything and #a.v(fling)# #a.himself# upward, snapping, and
        #wound#.
  - when: "a.body=thoat a.move=thrust|slash"
    say:
      - >-
        Squealing, #a.do(snake)# out #a.own# long neck with the mouth split wide, and #wound#.
  - when: "b.beast"
    say:
      - >-
        #a.do(get)# round the flank of #b.him# in a scrambling rush, and #wound#.
      - >-
        #b.do(be)# a moment slow, which among beasts #one.v(be)# enough; #wound#.
      - >-
        There #one.v(be)# a scuffle too quick to follow, with #a.him# on top of it, and #wound#.
