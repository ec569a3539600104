# What a sword did to a beast, as a clause.
$when: "!a.beast b.beast"
wound:
  - when: "b.hurt=nil"
    say:
      - >-
        the steel #one.v(do)# no more than tap #b.him# in passing
      - >-
        the stroke #one.v(die)# an inch short of #b.him#
  - when: "b.hurt=saved"
    say:
      - >-
        #b.name# #b.v(shake)# off the stroke unharmed, out of pure ferocity
      - >-
        some stubborn fury #one.v(twist)# #b.him# clear of the steel
  - when: "b.hurt=light"
    say:
      - >-
        the steel #one.v(nick)# #b.his# #b.part#
      - >-
        #b.name# #b.v(flinch)# at a scratch on the #b.part#
      - >-
        a few drops #many.v(bead)# on #b.his# #b.part#
      - >-
        the sword #one.v(sting)# #b.his# #b.part# and #one.v(do)# no more
      - >-
        the blade #one.v(skip)# along #b.his# #b.part#, barely marking it
  - when: "b.hurt=light a.move=thrust"
    say:
      - >-
        the point #one.v(prick)# #b.his# #b.part#
      - >-
        an inch of steel #one.v(enter)# #b.his# #b.part# and #one.v(be)# shaken out
  - when: "b.hurt=light a.move=slash|flurry"
    say:
      - >-
        the edge #one.v(shave)# a sliver from #b.his# #b.part#
      - >-
        a shallow line #one.v(open)# on #b.his# #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        the sword #one.v(bite)# well into #b.his# #b.part#
      - >-
        #b.name# #b.v(recoil)# with a running wound in the #b.part#
      - >-
        the blade #one.v(come)# back wet from #b.his# #b.part#
      - >-
        a good span of the steel #one.v(go)# into #b.his# #b.part#
  - when: "b.hurt=solid a.move=thrust"
    say:
      - >-
        the point #one.v(sink)# a hand deep in #b.his# #b.part#
  - when: "b.hurt=solid a.move=slash|flurry"
    say:
      - >-
        the edge #one.v(lay)# a long gash across #b.his# #b.part#
      - >-
        one good cut #one.v(split)# #b.his# #b.part#
  - when: "b.hurt=grave"
    say:
      - >-
        the steel #one.v(go)# so deep into #b.his# #b.part# that it #one.v(have)# to be wrenched out
      - >-
        #b.name# #b.v(writhe)# under a terrible wound in the #b.part#
      - >-
        a convulsion #one.v(take)# #b.him# as the blade #one.v(tear)# through #b.own# #b.part#
  - when: "b.hurt=grave a.move=thrust"
    say:
      - >-
        half the length of the sword #one.v(vanish)# into #b.his# #b.part#
  - when: "b.hurt=grave a.move=slash|flurry"
    say:
      - >-
        the edge #one.v(shear)# deep into #b.his# #b.part#
  - when: "b.hurt=down"
    say:
      - >-
        the blade #one.v(find)#, in #b.his# #b.part#, the place where the strength #one.v(be)# kept
      - >-
        the sword #one.v(go)# home in #b.his# #b.part# with a force that even a beast
        #one.v(cannot)# ignore
      - >-
        the fury #one.v(go)# out of #b.him# at a last deep wound in the #b.part#
  - when: "b.hurt=down a.move=thrust"
    say:
      - >-
        the point #one.v(drive)# into #b.his# #b.part# almost to the hilt
  - when: "b.hurt=down a.move=slash|flurry"
    say:
      - >-
        a crippling cut #one.v(fall)# across #b.his# #b.part#
  - when: "b.hurt=grave|down gore=high"
    say:
      - >-
        #b.his# #b.part# #one.v(gape)#, drenching the sword arm to the elbow
  - when: "b.body=banth b.hurt=light"
    say:
      - >-
        a red scratch #one.v(show)# on the yellow hide of #b.his# #b.part#
      - >-
        #b.name# #b.v(spit)# at a small cut on the #b.part#
  - when: "b.body=banth b.hurt=solid|grave"
    say:
      - >-
        a roar #one.v(crack)# in the middle as the steel #one.v(enter)# #b.his# #b.part#
      - >-
        the tawny hide of #b.his# #b.part# #one.v(part)# over the working muscle
  - when: "b.body=ape b.hurt=light"
    say:
      - >-
        #b.name# #b.v(chatter)# at a nick in the #b.part#
      - >-
        a scarlet thread #one.v(run)# down the white skin of #b.his# #b.part#
  - when: "b.body=ape b.hurt=solid|grave"
    say:
      - >-
        #b.name# #b.v(clap)# a hand to a streaming #b.part# with a horribly human cry
      - >-
        red #one.v(sheet)# down the dead white of #b.his# #b.part#
  - when: "b.body=apt b.hurt=solid|grave"
    say:
      - >-
        a stain #one.v(spread)# fast through the white fur of #b.his# #b.part#
  - when: "b.body=sith b.hurt=solid|grave"
    say:
      - >-
        the blade #one.v(crunch)# into #b.his# #b.part#
  - when: "b.body=plant_man b.hurt=solid|grave"
    say:
      - >-
        the blue flesh of #b.his# #b.part# #one.v(slice)# like a root, oozing
  - when: "b.body=thoat|ulsio b.hurt=solid|grave"
    say:
      - >-
        #b.name# #b.v(squeal)# at a deep bite of the steel in the #b.part#
  - when: "b.body=calot b.hurt=solid|grave"
    say:
      - >-
        #b.name# #b.v(take)# a deep wound in the #b.part# with hardly a grunt
  - when: b.hurt=light
    say:
      - >-
        the tough hide of #b.his# #b.part# #one.v(turn)# all but the very tip of the steel
      - >-
        a thin streak of blood #one.v(show)# where the sword #one.v(have)# crossed #b.his# #b.part#
      - >-
        the steel #one.v(glance)# from #b.his# #b.part#, taking a little hide with it
      - >-
        #b.name# #b.v(twitch)# away with a shallow cut on the #b.part#
  - when: b.hurt=solid
    say:
      - when: "b.body!=sith|plant_man b.zone!=head"
        say:
          - >-
            the blade #one.v(go)# through hide and into the hard muscle of #b.his# #b.part#
      - >-
        blood #one.v(spring)# from #b.his# #b.part# and #one.v(spatter)# the hilt
      - "the steel #one.v(meet)# #b.his# #b.part# with a jar that #one.v(shake)# the hilt"
      - >-
        #b.name# #b.v(fling)# away with a gash in the #b.part# and a scream of rage
      - >-
        a dark wound #one.v(open)# in #b.his# #b.part# and #one.v(begin)# to pour
  - when: b.hurt=grave
    say:
      - >-
        the sword #one.v(sink)# into #b.his# #b.part# until it #one.v(grate)# on something far
        inside
      - >-
        #b.his# whole body #one.v(leap)# and #one.v(twist)# as the steel #one.v(plough)# through
        #b.own# #b.part#
      - >-
        a wound that would kill any warrior #one.v(gape)# in #b.his# #b.part#
  - when: b.hurt=down
    say:
      - >-
        the steel #one.v(go)# into #b.his# #b.part# and #one.v(keep)# on going, and the dreadful
        strength #one.v(stop)#
      - >-
        one last stroke, deep in the #b.part#, #one.v(break)# the creature's fury for good
