# The spare voice: wounds given by beasts, and by swords to beasts.
$when: "style=spare"

wound:
  - when: "a.beast b.hurt=nil"
    say:
      - "#b.do(be)# jostled and no worse"
      - "the blow #one.v(reach)# #b.him# with no weight behind it"
  - when: "a.beast b.hurt=saved"
    say:
      - "#b.do(get)# out from under, by will and an inch"
      - "the blow should have torn #b.him#, and #one.v(do)# not"
      - "#b.do(wrench)# clear, unhurt"
  - when: "a.beast b.hurt=light"
    say:
      - "#b.do(lose)# some skin from the #b.part#"
      - "#b.his# #b.part# #one.v(be)# scraped"
      - "a little blood #one.v(start)# on #b.his# #b.part#"
      - "#b.do(get)# off with a graze on the #b.part#"
  - when: "a.beast b.hurt=solid"
    say:
      - "#b.his# #b.part# #one.v(be)# torn"
      - "#b.do(take)# #a.his# #a.weapon# in the #b.part#"
      - "the wound in #b.his# #b.part# #one.v(be)# ragged, and #one.v(run)#"
      - "blood #one.v(come)# from #b.his# #b.part# and #one.v(reach)# #ground#"
  - when: "a.beast b.hurt=grave"
    say:
      - "#b.his# #b.part# #one.v(be)# torn to the bone"
      - "something #one.v(crack)# in #b.his# #b.part#"
      - "#b.do(come)# away with #b.own# #b.part# badly torn"
      - "the damage to #b.his# #b.part# #one.v(be)# more than a hand #one.v(can)# cover"
  - when: "a.beast b.hurt=down"
    say:
      - "#b.do(take)# the whole blow in the #b.part#"
      - "#b.his# #b.part# #one.v(get)# more than #one.v(can)# be borne"
      - "the blow #one.v(catch)# #b.his# #b.part#, and the fight #one.v(go)# out of the limbs"
  - when: "!a.beast b.beast b.hurt=nil"
    say:
      - "the steel #one.v(slap)# #b.him# and #one.v(do)# no harm"
      - "the blade #one.v(slide)# off #b.him#"
  - when: "!a.beast b.beast b.hurt=saved"
    say:
      - "#b.name# #b.v(twist)# in time, and #b.v(be)# not cut"
      - "by some effort #b.name# #b.v(be)# not where the steel #one.v(be)#"
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - "the steel #one.v(scratch)# #b.his# #b.part#"
      - "#b.name# #b.v(get)# a nick in the #b.part# and #b.v(ignore)# it"
      - "a thin line #one.v(open)# on #b.his# #b.part#"
      - "the cut on #b.his# #b.part# #one.v(be)# enough to annoy"
  - when: "!a.beast b.beast b.hurt=solid"
    say:
      - "the blade #one.v(go)# into #b.his# #b.part#"
      - "#b.name# #b.v(bleed)# from the #b.part#, and #b.v(seem)# surprised"
      - "the steel #one.v(open)# a foot of #b.his# #b.part#"
      - "#b.his# #b.part# #one.v(run)# wet"
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - "the sword #one.v(go)# deep in #b.his# #b.part# and #one.v(be)# hard to get back"
      - "#b.his# #b.part# #one.v(be)# cut wide open"
      - "a great deal of blood #one.v(run)# out of #b.his# #b.part#"
  - when: "!a.beast b.beast b.hurt=down"
    say:
      - "the steel #one.v(find)# something that #one.v(matter)# in #b.his# #b.part#"
      - "#b.name# #b.v(take)# the blade in the #b.part# and #b.v(stop)#"
      - "the stroke to #b.his# #b.part# #one.v(be)# the one"
