# The spare voice: wounds given by beasts, and by swords to beasts.
$when: "style=spare"

wound:
  - when: "a.beast b.hurt=nil"
    say:
      - "#b.do(be)# jostled and no worse"
      - "the blow #one.v(reach)# #b.him# with no weight behind it"
  - when: "a.beast b.hurt=saved"
    say:
      - when: a.move!=special
        say: >-
          #b.do(get)# out from under, by will and an inch
      - "#b.do(roll)# with the blow and #b.v(come)# up unmarked"
      - "#b.do(wrench)# clear, unhurt"
      - when: a.move!=special
        say: >-
          #b.do(twist)# away at the last instant, untouched
  - when: "a.beast b.hurt=light"
    say:
      - "#b.his# #b.part# #one.v(be)# rubbed raw"
      - "#b.his# #b.part# #one.v(be)# scraped"
      - "a few drops of blood #many.v(start)# on #b.his# #b.part#"
      - "#b.do(get)# off with a graze on the #b.part#"
      - "#b.do(come)# away with a scratched #b.part#"
      - "a welt #one.v(rise)# on #b.his# #b.part# and #one.v(ooze)#"
      - "#b.do(be)# caught on the #b.part#, but only just"
      - "#b.do(be)# bumped on the #b.part#, hard enough to break the skin"
  - when: "a.beast b.hurt=solid"
    say:
      - "#b.his# #b.part# #one.v(be)# torn"
      - "the wound in #b.his# #b.part# #one.v(be)# ragged, and #one.v(run)#"
      - "blood from #b.his# #b.part# #one.v(drip)# on #ground#"
      - "#b.do(get)# clear with #b.own# #b.part# bleeding"
      - "#b.do(be)# caught hard on the #b.part#, and the skin #one.v(split)#"
      - "#b.do(lurch)# aside, hurt in the #b.part#"
  - when: "a.beast b.hurt=solid a.move!=special"
    say:
      - >-
        #a.do(gash)# #b.his# #b.part# with #a.own# #a.weapon#
      - "a strip #one.v(be)# torn from #b.his# #b.part#"
  - when: "a.beast b.hurt=solid|grave a.body=banth"
    say:
      - "talons #many.v(open)# #b.his# #b.part# in three lines"
  - when: "a.beast b.hurt=solid|grave a.body=calot|ulsio|thoat a.move!=special"
    say:
      - "#a.his# jaws #many.v(close)# on #b.his# #b.part# and #many.v(tear)# loose"
  - when: "a.beast b.hurt=solid|grave a.body=apt"
    say:
      - "one horn #one.v(rip)# #b.his# #b.part#"
  - when: "a.beast b.hurt=solid|grave a.body=sith"
    say:
      - "the sting #one.v(gash)# #b.his# #b.part#"
  - when: "a.beast b.hurt=grave"
    say:
      - "#b.his# #b.part# #one.v(be)# torn wide"
      - "#b.do(come)# away with #b.own# #b.part# badly mauled"
      - "the damage to #b.his# #b.part# #one.v(be)# more than a hand #one.v(can)# cover"
      - "blood #one.v(pour)# from #b.his# #b.part#"
      - "#b.do(be)# hurt badly in the #b.part#, and #b.v(stay)# up"
  - when: "a.beast b.hurt=grave a.move=special tool=crush|leap|trample"
    say:
      - "something #one.v(crack)# in #b.his# #b.part#, and the skin #one.v(burst)# over it"
  - when: "a.beast b.hurt=grave gore=high"
    say:
      - "#b.his# #b.part# #one.v(be)# torn to the bone"
  - when: "a.beast b.hurt=down"
    say:
      - >-
        #b.do(take)# the whole force of #a.his# attack in the #b.part#
      - "the hurt to #b.his# #b.part# #one.v(be)# more than #b.do(can)# bear"
      - "#b.do(be)# caught in the #b.part#, and #b.v(go)# slack"
      - "#b.his# #b.part# #one.v(be)# mangled, and #b.own# strength #one.v(go)# with the blood"
  - when: "!a.beast b.beast b.hurt=nil"
    say:
      - "the flat #one.v(slap)# #b.him# and #one.v(do)# no harm"
      - "the blade #one.v(slide)# off #b.him#"
  - when: "!a.beast b.beast b.hurt=saved"
    say:
      - "#b.do(twist)# in time, and #b.v(be)# not cut"
      - "#b.do(heave)# aside, and the blade #one.v(miss)#"
  - when: "!a.beast b.beast b.hurt=light"
    say:
      - "the steel #one.v(scratch)# #b.his# #b.part#"
      - "#b.do(get)# a nick in the #b.part# and #b.v(do)# not notice"
      - "a thin line #one.v(open)# on #b.his# #b.part#"
      - "the cut on #b.his# #b.part# #one.v(be)# enough to annoy"
      - "the blade barely #one.v(mark)# #b.his# #b.part#"
      - "#b.do(twitch)# at a graze on the #b.part#"
      - "the tip #one.v(draw)# a few drops from #b.his# #b.part#"
      - >-
        the sword #one.v(skid)# along #b.his# #b.part# and barely #one.v(mark)# it
  - when: "!a.beast b.beast b.hurt=solid"
    say:
      - "the blade #one.v(go)# into #b.his# #b.part#"
      - when: b.state=fresh
        say: >-
          #b.do(bleed)# from the #b.part#, and #b.v(seem)# surprised
      - "#b.his# #b.part# #one.v(run)# wet"
      - motif: blade_comes_back_red
        say: >-
          the sword #one.v(come)# back from #b.his# #b.part# with blood on it
      - "#b.do(recoil)#, hurt in the #b.part#"
      - "blood from #b.his# #b.part# #one.v(spatter)# #ground#"
  - when: "!a.beast b.beast b.hurt=solid a.move!=thrust"
    say:
      - "the edge #one.v(open)# a long cut in #b.his# #b.part#"
  - when: "!a.beast b.beast b.hurt=solid a.move=thrust"
    say:
      - "the point #one.v(sink)# a few inches into #b.his# #b.part#"
  - when: "!a.beast b.beast b.hurt=grave"
    say:
      - "the sword #one.v(go)# deep in #b.his# #b.part# and #one.v(be)# hard to get back"
      - "#b.his# #b.part# #one.v(be)# cut wide open"
      - "a great deal of blood #one.v(run)# out of #b.his# #b.part#"
      - "#b.do(take)# a deep wound in the #b.part#, and #b.v(thrash)#"
      - "the steel #one.v(bite)# far into #b.his# #b.part#, and #b.do(shudder)#"
  - when: "!a.beast b.beast b.hurt=down"
    say:
      - "the steel #one.v(find)# something that #one.v(matter)# in #b.his# #b.part#"
      - "#b.do(take)# the blade in the #b.part# and #b.v(stiffen)#"
      - when: a.move=thrust
        say: >-
          the sword #one.v(go)# into #b.his# #b.part# as far as it #one.v(will)# go
      - "a wound in the #b.part# #one.v(take)# the last of #b.his# strength"
  - when: "!a.beast b.beast b.hurt=down"
    say:
      - >-
        #a.his# steel #one.v(open)# #b.his# #b.part#, and the noise #one.v(go)# out of #b.him#
      - >-
        #b.do(be)# hit in the #b.part#, and a long tremor #one.v(start)# there
