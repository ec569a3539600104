# The scene itself turned on b. `skirmish_struck` says what came of a hit.
$when: "!mass"

hazard_hit:
  - >-
    #a.do(see)# what #one.v(can)# be done with the #tool#, and #a.v(do)# it, and #b.do(be)# in the
    way. #skirmish_struck#
  - >-
    #b.do(have)# given no thought to the #tool# until #a.do(turn)# it to account. #skirmish_struck#
  - when: "tool=statue"
    say:
      - >-
        #a.do(set)# #a.own# back to the leaning statue, and a jeddak dead for ages #one.v(step)# off
        his pedestal upon #b.him#. #skirmish_struck#
  - when: "tool=coping"
    say:
      - "#a.do(work)# the coping-stone loose and #a.v(tip)# it over on #b.him#. #skirmish_struck#"
  - when: "tool=boulder"
    say:
      - >-
        The boulder #one.v(have)# waited since the drying of the seas for such a push as
        #a.do(give)# it, and it #one.v(go)# bounding at #b.him#. #skirmish_struck#
  - when: "tool=zitidar"
    say:
      - >-
        #a.do(slip)# the zitidar's tether and #a.v(goad)# it, and the huge beast #one.v(blunder)#
        straight across #b.names# body. #skirmish_struck#
  - when: "tool=portcullis"
    say:
      - >-
        #a.do(knock)# out the pin, and the cage-door #one.v(come)# rattling down on #b.him#.
        #skirmish_struck#
  - when: "tool=boom"
    say:
      - >-
        #a.do(cast)# off the cargo boom, and it #one.v(sweep)# across the deck into #b.him#.
        #skirmish_struck#
  - when: "tool=grating"
    say:
      - >-
        With a scream of rust the grating #one.v(come)# away in #a.his# hands and #one.v(topple)# on
        #b.him#. #skirmish_struck#
  - when: "tool=lamp"
    say:
      - >-
        #a.do(let)# the chain run, and the great lamp #one.v(plunge)# from the ceiling upon #b.him#.
        #skirmish_struck#
  - when: "tool=flier"
    say:
      - >-
        Leaning into the moored scout, #a.do(throw)# over the lever, and the little craft
        #one.v(leap)# to the end of its line and #one.v(ram)# #b.him#. #skirmish_struck#
  - when: "tool=sluice"
    say:
      - >-
        #a.do(spin)# the sluice valve, and water from the far pole #one.v(hit)# #b.him# in a bar as
        solid as stone. #skirmish_struck#
  - when: "tool=bough"
    say:
      - >-
        #a.do(swing)# #a.own# weight on the rotten bough until it #one.v(tear)# away and
        #one.v(crash)# down on #b.him#. #skirmish_struck#
  - when: "tool=crane"
    say:
      - >-
        #a.do(find)# the right lever, and the crane #one.v(swing)# its hook and tackle into #b.him#.
        #skirmish_struck#
  - when: "tool=trunk"
    say:
      - >-
        #a.do(part)# the last creeper that #one.v(hold)# the half-fallen tree, and it
        #one.v(finish)# its fall on #b.him#. #skirmish_struck#
  - when: "tool=cornice"
    say:
      - >-
        One blow from #a.him# #one.v(start)# a crack along the cornice, and a chariot-load of ice
        #one.v(drop)# on #b.him#. #skirmish_struck#
  - when: "tool=parapet"
    say:
      - >-
        #a.do(heave)# at the cracked parapet, and a length of it #one.v(lean)# out and
        #one.v(descend)# on #b.him#. #skirmish_struck#
  - when: "tool=standard"
    say:
      - >-
        #a.do(push)# over the weighted standard, and it #one.v(come)# down, plumes and all, across
        #b.him#. #skirmish_struck#
  - when: "tool=tower_gate"
    say:
      - >-
        #a.do(wait)# until #b.do(be)# in the way, and #a.v(swing)# the tower gate to with all
        #a.own# weight. #skirmish_struck#

skirmish_struck:
  - when: "b.hurt=saved"
    say:
      - "By a prodigy of will #b.do(fight)# clear, unhurt."
      - "Nothing but heart #one.v(bring)# #b.him# out of that with a whole skin."
  - when: "b.hurt=light"
    say:
      - "By great luck it #one.v(cost)# no more than a scraped #b.part#."
      - "#b.do(get)# off with a bruise on the #b.part#."
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #b.name# #b.v(come)# through upright, but badly battered about the #b.part#.
      - >-
        #b.name# #b.v(take)# the brunt on the #b.part#, and #b.v(reel)# away.
      - >-
        It #one.v(be)# a cruel knock on the #b.part#, and #b.name# #b.v(be)# hard put to keep
        #b.own# footing.
      - "There #one.v(be)# a sickening thump, and #b.do(struggle)# clear with a battered #b.part#."
  - when: "b.hurt=down"
    say:
      - >-
        #b.name# #b.v(go)# down under the blow and #b.v(stay)# down.
      - "When things #many.v(be)# still again, #b.do(be)# lying on #ground#."
      - >-
        #b.name# #b.v(be)# dashed senseless.
      - >-
        #b.name# #b.v(be)# knocked sprawling, and #b.v(make)# no attempt to rise.
      - >-
        #b.name# #b.v(be)# laid flat, and #b.v(do)# not get up.
      - "#b.do(have)# time for half a cry, and then #b.v(lie)# flat and silent."
      - >-
        #b.name# #b.v(be)# crushed to #ground# and #b.v(lie)# still.

hazard_missed:
  - "#a.do(try)# to turn the #tool# on #b.him#, and it #one.v(come)# to nothing."
  - "#a.do(pin)# #a.own# hopes on the #tool#, but #b.do(take)# no harm from it."
  - when: "tool=statue"
    say:
      - >-
        #a.do(strain)# at the statue until it #one.v(go)#, but it #one.v(go)# the wrong way, and a
        marble head #one.v(roll)# past #b.him#.
  - when: "tool=coping"
    say:
      - >-
        The coping-stone that #a.do(tip)# at #b.him# #one.v(burst)# on the marble and #one.v(hurt)#
        nobody.
  - when: "tool=boulder"
    say:
      - >-
        #a.do(start)# the boulder toward #b.him#, but it #one.v(wander)# off across the moss and
        #one.v(come)# to rest.
  - when: "tool=zitidar"
    say:
      - "#a.do(loose)# the zitidar at #b.him#, and it #one.v(lumber)# by without touching anyone."
  - when: "tool=portcullis"
    say:
      - >-
        #a.do(drop)# the cage-door, and its spikes #many.v(bury)# themselves in the sand a foot from
        #b.him#.
  - when: "tool=boom"
    say:
      - "#b.do(duck)#, and the boom that #a.do(have)# cast loose #one.v(swing)# out over empty air."
  - when: "tool=grating"
    say:
      - >-
        #a.do(wrench)# at the grating to bring it down on #b.him#, and #a.v(get)# only two handfuls
        of rust.
  - when: "tool=lamp"
    say:
      - "The lamp that #a.do(let)# fall #one.v(shatter)# beside #b.him# and #one.v(hurt)# nobody."
  - when: "tool=flier"
    say:
      - >-
        #a.do(pull)# the wrong lever, and the scout, instead of ramming #b.him#, #one.v(rise)#
        gently to the end of its line.
  - when: "tool=sluice"
    say:
      - >-
        #a.do(open)# the sluice on #b.him#, and a fortune in water #one.v(go)# by without hurting
        anyone.
  - when: "tool=bough"
    say:
      - "The bough that #a.do(break)# over #b.him# #one.v(fall)# to powder on the way."
  - when: "tool=crane"
    say:
      - "#a.do(set)# the crane swinging, but the hook #one.v(pass)# high above #b.him#."
  - when: "tool=trunk"
    say:
      - >-
        #a.do(put)# a shoulder to the tree; it #one.v(groan)#, #one.v(slip)# a yard toward #b.him#,
        and #one.v(lodge)# for good.
  - when: "tool=cornice"
    say:
      - "#a.do(bring)# down the cornice, and #b.do(step)# out of the cloud of snow untouched."
  - when: "tool=parapet"
    say:
      - "The stones that #a.do(send)# from the parapet #many.v(bounce)# on either side of #b.him#."
  - when: "tool=standard"
    say:
      - "#a.do(topple)# the standard at #b.him#, and it #one.v(clang)# across an empty square."
  - when: "tool=tower_gate"
    say:
      - >-
        #a.do(throw)# #a.himself# against the tower gate, but it #one.v(drag)# in the soil and
        #one.v(stop)# short of #b.him#.
