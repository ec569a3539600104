# What a beast's blow did, as a clause.
$when: "a.beast"
wound:
  - when: "b.hurt=nil"
    say:
      - >-
        the blow #one.v(fall)# a finger short of #b.him#
      - >-
        #b.do(take)# nothing from it but the wind of its passing
  - when: "b.hurt=saved"
    say:
      - >-
        by a wrench of pure will #b.do(get)# #b.own# #b.part# out of harm's way
      - >-
        #b.do(ride)# the shock on sheer nerve, unhurt
  - when: "b.hurt=saved !b.beast"
    say:
      - >-
        only a desperate twist #one.v(save)# #b.his# #b.part#
      - >-
        the harness #one.v(take)# what #one.v(be)# meant for #b.his# flesh
      - >-
        #b.do(tear)# #b.himself# clear with a whole skin, by courage alone
  - when: "b.hurt=light"
    say:
      - >-
        #b.do(come)# away with a graze on the #b.part#
      - >-
        a little skin #one.v(go)# from #b.his# #b.part#
      - >-
        #b.his# #b.part# #one.v(take)# a glancing scrape
      - >-
        a raking blow #one.v(leave)# a light mark on #b.his# #b.part#
      - >-
        a thin weal #one.v(spring)# up across #b.his# #b.part#
      - >-
        #b.do(get)# off with a smarting #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        a heavy blow #one.v(catch)# #b.him# squarely on the #b.part#
      - >-
        the flesh of #b.his# #b.part# #one.v(tear)#
      - >-
        #b.do(take)# an ugly hurt in the #b.part#
      - >-
        #b.his# #b.part# #one.v(be)# laid open at a single stroke
      - >-
        blood #one.v(start)# freely from #b.his# #b.part#
  - when: "b.hurt=grave"
    say:
      - >-
        #b.his# #b.part# #one.v(be)# terribly mauled
      - >-
        #b.do(reel)# with a frightful wound in the #b.part#
      - >-
        the whole force of the blow #one.v(go)# into #b.his# #b.part#, and deep
      - >-
        a cry #one.v(be)# wrung from #b.him# as #b.own# #b.part# #one.v(take)# dreadful damage
  - when: "b.hurt=down"
    say:
      - >-
        #b.do(take)# a hurt in the #b.part# that no strength #one.v(can)# carry
      - >-
        one blow in the #b.part# #one.v(strike)# all the fight out of #b.him#
      - >-
        #b.his# #b.part# #one.v(take)# the blow that #one.v(be)# one too many
      - >-
        a shattering blow in the #b.part# #one.v(put)# an end to #b.his# resistance
  - when: "b.hurt=grave|down gore=high"
    say:
      - >-
        #b.his# #b.part# #one.v(be)# torn to red rags
      - >-
        #b.his# #b.part# #one.v(be)# ripped to the bone in a spray of blood
  - when: "a.body=banth b.hurt=light"
    say:
      - >-
        the tip of one talon #one.v(draw)# a red thread across #b.his# #b.part#
      - >-
        three fine scratches #many.v(appear)# side by side on #b.his# #b.part#
      - >-
        a claw #one.v(snag)# the skin of #b.his# #b.part#
  - when: "a.body=banth b.hurt=solid"
    say:
      - >-
        the talons #many.v(plough)# four furrows down #b.his# #b.part#
      - >-
        a hooked claw #one.v(sink)# into #b.his# #b.part# and #one.v(drag)# free
  - when: "a.body=banth b.hurt=solid|grave a.move!=slash"
    say:
      - >-
        rows of needle fangs #many.v(close)# on #b.his# #b.part#
  - when: "a.body=banth b.hurt=grave"
    say:
      - >-
        a full spread of talons #one.v(rake)# deep through #b.his# #b.part#
  - when: "a.body=banth b.hurt=down"
    say:
      - >-
        a paw as heavy as a mace #one.v(take)# #b.him# in the #b.part#, past all enduring
      - >-
        the talons #many.v(go)# into #b.his# #b.part#, and the strength #one.v(run)# out after them
  - when: "a.body=ape b.hurt=light a.move!=special"
    say:
      - >-
        a horny knuckle #one.v(skin)# #b.his# #b.part#
      - >-
        thick nails #many.v(scrape)# across #b.his# #b.part#
      - >-
        the fingers #many.v(slip)# from #b.his# #b.part#, leaving only their print
  - when: "a.body=ape b.hurt=solid a.move!=special"
    say:
      - >-
        a fist like a mooring block #one.v(thud)# into #b.his# #b.part#
      - >-
        the edge of a great hand #one.v(split)# the skin of #b.his# #b.part#
  - when: "a.body=ape b.hurt=grave a.move!=special"
    say:
      - >-
        something #one.v(crack)# in #b.his# #b.part# under the weight of the fist
  - when: "a.body=ape b.hurt=down a.move!=special"
    say:
      - >-
        a stunning buffet on the #b.part# #one.v(unstring)# every joint that #b.do(have)#
  - when: "a.move=special tool=crush b.hurt=light|solid"
    say:
      - >-
        #b.do(squirm)# out at the cost of a wrenched #b.part#
      - >-
        #b.his# #b.part# #one.v(be)# ground against ribs like iron before the hold #one.v(slip)#
  - when: "a.move=special tool=crush b.hurt=grave"
    say:
      - >-
        #b.his# #b.part# #one.v(creak)# and #one.v(give)# before #b.do(can)# fight free
      - >-
        #b.do(be)# flung loose at last with #b.own# #b.part# cruelly crushed
  - when: "a.move=special tool=crush b.hurt=down"
    say:
      - >-
        the grip #one.v(tighten)# on #b.his# #b.part# until the struggling #one.v(stop)#
  - when: "a.move=special tool=pounce b.hurt=solid|grave"
    say:
      - >-
        the talons #many.v(strike)# into #b.his# #b.part# with all that flying weight behind them
      - >-
        #b.do(drag)# free with #b.own# #b.part# badly torn
  - when: "a.move=special b.hurt=light"
    say:
      - >-
        #b.do(escape)# the worst, with no more than a scraped #b.part#
  - when: "a.move=special b.hurt=down"
    say:
      - >-
        the whole shock #one.v(go)# through #b.his# #b.part#, far beyond bearing
  - when: "a.body=calot b.hurt=solid|grave|down"
    say:
      - >-
        three rows of tusks #many.v(grind)# into #b.his# #b.part#
  - when: "a.body=calot b.hurt=light"
    say:
      - >-
        an outer tusk #one.v(nick)# #b.his# #b.part#
  - when: "a.body=apt b.hurt=solid|grave|down"
    say:
      - >-
        a down-curved horn #one.v(dig)# deep into #b.his# #b.part#
  - when: "a.body=apt b.hurt=light"
    say:
      - >-
        the side of a horn #one.v(bark)# #b.his# #b.part#
  - when: "a.body=sith b.hurt=solid|grave|down"
    say:
      - >-
        the sting #one.v(go)# into #b.his# #b.part# like a thread of fire
  - when: "a.body=sith b.hurt=light"
    say:
      - >-
        the sting #one.v(score)# #b.his# #b.part#, too shallowly for the venom to take
  - when: "a.body=plant_man b.hurt=solid|grave|down"
    say:
      - >-
        the heavy tail #one.v(club)# #b.him# across the #b.part#
  - when: "a.body=plant_man b.hurt=light"
    say:
      - >-
        the mouth in one palm #one.v(rasp)# a patch from #b.his# #b.part#
  - when: "a.body=ulsio b.hurt=solid|grave|down"
    say:
      - >-
        the naked teeth #many.v(meet)# in #b.his# #b.part#
  - when: "a.body=ulsio|thoat b.hurt=light a.move!=special"
    say:
      - >-
        a snap of the teeth #one.v(pinch)# blood from #b.his# #b.part#
  - when: "a.body=thoat b.hurt=solid|grave|down a.move!=special"
    say:
      - >-
        the great jaws #many.v(clamp)# on #b.his# #b.part# and #many.v(wrench)#
  - when: "a.move=special tool=trample b.hurt=solid|grave|down"
    say:
      - >-
        one padded foot after another #one.v(pound)# #b.his# #b.part#
  - when: b.hurt=light
    say:
      - >-
        a strap #one.v(part)#, and a little blood #one.v(start)# from #b.his# #b.part#
      - >-
        the very end of the blow #one.v(rake)# #b.his# #b.part#
      - >-
        #b.do(twist)# away with nothing worse than a scored #b.part#
      - >-
        a long, stinging scratch #one.v(be)# left on #b.his# #b.part#
  - when: b.hurt=solid
    say:
      - >-
        harness and flesh #many.v(give)# way together over #b.his# #b.part#
      - >-
        #b.do(be)# flung half round with a ragged wound in the #b.part#
      - >-
        a great shock #one.v(numb)# #b.his# #b.part#, and the blood #one.v(follow)#
      - >-
        #b.do(wrench)# free with #b.own# #b.part# torn and streaming
  - when: b.hurt=grave
    say:
      - >-
        #b.his# #b.part# #one.v(be)# so savaged that the sword all but #one.v(drop)#
      - >-
        #b.do(be)# hurled back with a wound in the #b.part# that #one.v(drench)# #b.him# in a moment
      - >-
        something #one.v(give)# way in #b.his# #b.part# with a sound that #one.v(can)# be heard
        above the struggle
  - when: b.hurt=down
    say:
      - >-
        #b.his# #b.part# #one.v(take)# the whole strength of the brute, which #one.v(be)# more than
        flesh #one.v(can)# bear
      - >-
        #b.his# #b.part# #one.v(be)# crushed by a blow that #one.v(leave)# nothing to fight with
