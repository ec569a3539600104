# A beast's attack lands.
$when: "a.beast"
wild_lands:
  - when: "b.move!=withdraw a.body!=apt"
    say:
      - >-
        #a.do(close)# the distance and #a.v(attack)#, faster than the eye #one.v(can)# follow.
        #wound#.
  - when: "b.move!=withdraw a.body=apt"
    say:
      - >-
        #a.do(heave)# forward, much faster than such a bulk #one.v(have)# any right to move, and
        #a.v(strike)#. #wound#.
  - when: "!b.beast b.move!=withdraw"
    say:
      - motif: no_school
        say:
          - >-
            #a.do(attack)# in a fashion to which no school of fence #one.v(teach)# an answer.
            #wound#.
  - when: "!b.beast a.move=flurry b.move=parry"
    say:
      - motif: one_sword from_all_sides
        say:
          - >-
            #a.do(seem)# to attack from six directions at once, and #b.do(have)# only one sword to
            parry with. #wound#.
      - motif: from_all_sides
        say:
          - >-
            #b.his# parry would have served against another blade, but #a.do(come)# over the sword,
            under it and round it. #wound#.
      - >-
        #b.do(parry)# to right and left, but #a.do(strike)# faster than any wrist #one.v(can)# turn.
        #wound#.
  - when: "!b.beast b.move=defend"
    say:
      - when: "a.body!=ulsio"
        motif: heedless_of_sword burst_through
        say:
          - >-
            #b.do(crouch)# behind the steel, but #a.do(have)# never learned to respect a guard, and
            #a.v(burst)# straight through this one. #wound#.
      - when: "a.body!=ulsio"
        motif: burst_through
        say:
          - >-
            #b.his# guard #one.v(be)# well made, but #a.do(burst)# through by sheer violence.
            #wound#.
  - when: "!b.beast b.move=defend a.move=flurry"
    say:
      - when: "a.body!=ulsio"
        motif: hurled_itself frenzy
        say:
          - >-
            #a.do(fling)# #a.himself# against #b.his# guard three times, four, five, until the guard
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
      - motif: no_school feint_ignored
        say:
          - >-
            #b.do(offer)# a feint that would have tempted any fencer in Helium, but #a.do(attack)#
            without so much as noticing. #wound#.
      - motif: feint_ignored
        say:
          - >-
            #b.do(be)# in the middle of a feint when #a.do(attack)# in perfect earnest. #wound#.
      - motif: came_on feint_ignored
        say:
          - >-
            #b.do(feint)#, but #a.do(be)# intent upon the flesh and not the steel, and #a.v(come)#
            straight on. #wound#.
  - when: "!b.beast b.move=stay"
    say:
      - motif: thought_of_flight
        say:
          - >-
            #b.do(have)# room to get away, but #b.v(stand)# fast, and #a.do(rush)# in. #wound#.
      - motif: thought_of_flight
        say:
          - >-
            #b.do(have)# half turned to go, and #b.v(turn)# back just as #a.do(strike)#. #wound#.
  - when: "!b.beast b.move=open"
    say:
      - >-
        #b.do(be)# still groping for a footing when #a.do(attack)#. #wound#.
      - >-
        Every wild thing #one.v(understand)# a stumble, and #a.do(be)# on #b.him# at once. #wound#.
      - when: "b.hurt!=saved|nil"
        say:
          - >-
            #b.do(have)# not yet got #b.own# feet under #b.him#, and #b.v(can)# only watch #a.his#
            attack come. #wound#.
  - when: "b.move=withdraw"
    say:
      - >-
        As #b.do(spring)# away, #a.do(strike)# after #b.him# at full stretch. #wound#.
      - when: "!b.yielding"
        say:
          - >-
            #b.do(turn)# to run, and the sight #one.v(bring)# #a.him# on in a rush. #wound#.
      - >-
        #b.do(break)# away, but #a.do(follow)# close enough for one parting attack. #wound#.
  - when: "!b.beast a.move=flurry b.move!=withdraw"
    say:
      - motif: frenzy
        say:
          - >-
            #a.do(seem)# to go mad, and attack #one.v(follow)# attack like stones down a hillside.
            #wound#.
      - >-
        #a.do(strike)# at #b.him# once, twice and a third time, needing no pause for thought
        between. #wound#.
      - motif: from_all_sides frenzy
        say:
          - >-
            #a.do(fall)# upon #b.him# in a frenzy, from so many quarters together that there
            #one.v(be)# no telling one attack from the next. #wound#.
  - when: "!b.beast a.move=flurry b.move!=withdraw a.body!=apt|thoat|ulsio"
    say:
      - motif: one_sword from_all_sides
        say:
          - >-
            Suddenly #a.do(be)# striking everywhere, high and low, faster than one sword
            #one.v(can)# answer. #wound#.
  - when: "!b.beast a.move=thrust b.move!=withdraw"
    say:
      - motif: hurled_itself
        say:
          - >-
            #a.do(launch)# #a.himself# straight at #b.him#, and #wound#.
      - >-
        #a.do(lunge)#, straight as a cast spear. #wound#.
      - when: "a.body!=ulsio"
        say:
          - >-
            #a.do(make)# one flat rush, as swift and level as the shadow of a flier, and #a.v(be)#
            upon #b.him#. #wound#.
  - when: "!b.beast a.move=slash b.move!=withdraw"
    say:
      - when: "b.move!=open|stay"
        say:
          - >-
            #b.do(be)# watching for a rush from the front when #a.do(strike)# from the side.
            #wound#.
      - >-
        #a.do(lash)# out once in passing, and #wound#.
      - >-
        #a.do(slash)# at #b.him# from what #one.v(have)# looked a safe distance. #wound#.
  - when: "!b.beast a.body=banth a.move=flurry b.move!=withdraw"
    say:
      - motif: six_of_ten
        say:
          - >-
            #a.do(rear)# on four of #a.own# ten legs and #a.v(strike)# with the other six. #wound#.
      - >-
        #a.do(break)# upon #b.him# in one roaring yellow wave of mane and fangs and talons. #wound#.
      - >-
        #a.do(rake)# at #b.him# with paw after paw, each before the last #one.v(have)# been drawn
        back. #wound#.
  - when: "!b.beast a.body=banth a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            Almost lazily #a.do(reach)# out with a hooking foreleg, and #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(flow)# past on the left, and one of #a.own# middle legs #one.v(flick)# out on the
            way. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            With a cough of temper #a.do(cuff)# at #b.him#. #wound#.
  - when: "!b.beast a.body=banth a.move=thrust b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(drive)# with all ten legs together, and #a.v(shoot)# forward behind a gaping
            mouth. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(run)# in with #a.own# mane sweeping #ground#, and #a.v(snap)# upward. #wound#.
  - when: "!b.beast a.body=ape a.move=flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(wade)# in with all four arms going, the upper pair hammering while the lower pair
            #many.v(snatch)#. #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            With a scream #a.do(rear)# to #a.own# full height and #a.v(flail)# at #b.him# from above
            and below at once. #wound#.
  - when: "!b.beast a.body=ape a.move=thrust"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(shoot)# one long arm straight out at #b.him#, farther than would seem possible.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(drop)# on to #a.own# middle limbs and #a.v(hurtle)# in with an arm outstretched.
            #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            In a single stride #a.do(cover)# three yards, a long arm driving ahead. #wound#.
  - when: "!b.beast a.body=ape a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(swing)# one arm backhanded, turning from the hips, and #wound#.
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(wave)# #a.own# upper hands overhead, and #a.v(bring)# a lower one sweeping round
            from the side. #wound#.
  - when: "a.body=calot a.move=thrust|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(shoot)# forward on a blur of short legs, with #a.own# huge mouth already open.
            #wound#.
  - when: "a.body=calot|ulsio a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(dash)# by with a sideways chop of the head, and #wound#.
  - when: "a.body=apt a.move=thrust|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(blunder)# in with both hands clutching and #a.own# head working between them.
            #wound#.
  - when: "a.body=apt a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(swing)# #a.own# heavy head from one side to the other, and #wound#.
  - when: "a.body=sith a.move=thrust|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(dart)# in on a scream of wings, #a.own# body curled under to strike. #wound#.
  - when: "a.body=sith a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(skim)# past, whipping #a.own# hinder end round at #b.him#. #wound#.
  - when: "a.body=plant_man a.move=slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(spin)# upon #a.own# broad heels, and six feet of tail #many.v(come)# whistling
            after. #wound#.
  - when: "a.body=plant_man a.move=thrust|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(hop)# in close, both arms writhing out before #a.him#. #wound#.
  - when: "a.body=ulsio a.move=thrust|flurry"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(scuttle)# in and #a.v(fling)# #a.himself# upward, snapping. #wound#.
  - when: "a.body=thoat a.move=thrust|slash"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            With a shrill squeal #a.do(snake)# out #a.own# long neck, and #wound#.
  - when: "b.beast b.move!=withdraw"
    say:
      - >-
        #a.do(get)# round behind #b.him# in a scrambling rush, and #wound#.
      - >-
        #b.do(be)# an instant slow to turn, and in that instant #a.do(strike)#. #wound#.
      - >-
        There #one.v(be)# a scuffle too quick to follow, with #a.him# uppermost. #wound#.
