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
        #b.do(writhe)# from under the stroke unharmed, out of pure ferocity
      - >-
        one furious twist #one.v(carry)# #b.him# clear of the steel
  - when: "b.hurt=light"
    say:
      - >-
        #a.his# sword #one.v(nick)# #b.his# #b.part#
      - >-
        #b.do(flinch)# at a scratch on the #b.part#
      - >-
        #a.do(draw)# a few drops from #b.his# #b.part#
      - >-
        the sword #one.v(graze)# #b.his# #b.part# and #one.v(do)# no more
      - >-
        the blade #one.v(skip)# along #b.his# #b.part#, leaving hardly a mark
      - >-
        a thin wet streak #one.v(show)# where the sword #one.v(have)# crossed #b.his# #b.part#
      - >-
        #b.do(twitch)# away with a shallow cut on the #b.part#
  - when: "b.hurt=light b.body!=sith"
    say:
      - >-
        the tough hide of #b.his# #b.part# #one.v(turn)# all but the very tip of the blade
      - >-
        the steel #one.v(glance)# from #b.his# #b.part# and #one.v(take)# off a shred of hide
  - when: "b.hurt=light a.move=thrust"
    say:
      - >-
        #a.his# point #one.v(prick)# #b.his# #b.part#
      - >-
        the point #one.v(go)# a bare half inch into #b.his# #b.part#
  - when: "b.hurt=light a.move=slash|flurry"
    say:
      - >-
        #a.his# edge #one.v(shave)# a sliver from #b.his# #b.part#
      - >-
        the edge #one.v(draw)# a shallow line across #b.his# #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        #a.his# sword #one.v(bite)# well into #b.his# #b.part#
      - >-
        #b.do(recoil)# from the steel with a running wound in the #b.part#
      - >-
        the blade #one.v(come)# back wet from #b.his# #b.part#
      - >-
        #a.do(get)# fairly home on #b.his# #b.part#
      - >-
        the steel #one.v(meet)# #b.his# #b.part# with a jar that #one.v(shake)# the hilt
      - >-
        #b.do(start)# back in a fury, gashed in the #b.part#
      - >-
        the sword #one.v(open)# a dark wound in #b.his# #b.part#
  - when: "b.hurt=solid b.body!=sith|plant_man"
    say:
      - >-
        blood #one.v(spring)# from #b.his# #b.part# and #one.v(run)# down the blade
  - when: "b.hurt=solid b.body!=sith|plant_man b.zone!=head"
    say:
      - >-
        the blade #one.v(go)# through hide and into the hard muscle of #b.his# #b.part#
  - when: "b.hurt=solid a.move=thrust b.zone!=head"
    say:
      - >-
        the point #one.v(go)# a hand's breadth into #b.his# #b.part#
  - when: "b.hurt=solid a.move=thrust"
    say:
      - >-
        #a.his# point #one.v(tear)# a furrow along #b.his# #b.part#
  - when: "b.hurt=solid a.move=slash|flurry"
    say:
      - >-
        the edge #one.v(lay)# a long gash across #b.his# #b.part#
      - >-
        one good cut #one.v(lay)# #b.his# #b.part# open
  - when: "b.hurt=grave"
    say:
      - >-
        the sword #one.v(deal)# #b.him# a terrible wound in the #b.part#
      - >-
        a convulsion #one.v(take)# #b.him# as the blade #one.v(tear)# into #b.own# #b.part#
      - >-
        #b.his# whole body #one.v(leap)# and #one.v(twist)# as the steel #one.v(plough)# along
        #b.own# #b.part#
      - >-
        #a.do(lay)# #b.his# #b.part# open in a long and fearful wound
  - when: "b.hurt=grave b.zone=trunk"
    say:
      - >-
        the steel #one.v(go)# so deep into #b.his# #b.part# that #a.do(have)# to wrench the blade
        out
  - when: "b.hurt=grave b.zone=trunk b.body!=ulsio"
    say:
      - >-
        #b.do(take)# a wound in the #b.part# that would have finished most warriors
  - when: "b.hurt=grave b.zone!=head b.body!=sith|plant_man gore=high"
    say:
      - >-
        the sword #one.v(grate)# on bone, deep in #b.his# #b.part#
  - when: "b.hurt=grave a.move=thrust b.zone=trunk b.body!=ulsio"
    say:
      - >-
        a foot of steel #one.v(vanish)# into #b.his# #b.part#
  - when: "b.hurt=grave a.move=thrust b.zone=arm|leg"
    say:
      - >-
        #a.his# point #one.v(pass)# clean through #b.his# #b.part#
  - when: "b.hurt=grave a.move=slash|flurry"
    say:
      - >-
        the edge #one.v(shear)# deep into #b.his# #b.part#
  - when: "b.hurt=down"
    say:
      - >-
        the sword #one.v(go)# home in #b.his# #b.part# with a force that not even a beast
        #one.v(can)# ignore
      - >-
        all the fury #one.v(go)# out of #b.him# as the blade #one.v(bite)# into #b.own# #b.part#
      - >-
        #a.do(deal)# #b.him# a crippling wound in the #b.part#
      - >-
        one deep stroke in the #b.part# #one.v(break)# #b.his# strength
  - when: "b.hurt=down b.zone=trunk"
    say:
      - >-
        the steel #one.v(sink)# into #b.his# #b.part# and #one.v(keep)# on going
  - when: "b.hurt=down b.state=hurt|failing"
    say:
      - >-
        #b.do(take)# the sword in the #b.part#, and that wound #one.v(be)# one too many
  - when: "b.hurt=down a.move=thrust b.zone=trunk b.body!=ulsio"
    say:
      - >-
        #a.do(drive)# half the length of the blade into #b.his# #b.part#
  - when: "b.hurt=down a.move=slash|flurry"
    say:
      - >-
        #a.his# edge #one.v(fall)# across #b.his# #b.part# and #one.v(go)# deep
  - when: "b.hurt=grave|down gore=high b.body!=sith|plant_man"
    say:
      - >-
        blood #one.v(spout)# from #b.his# #b.part# and #one.v(drench)# #a.his# arm to the elbow
  - when: "b.body=banth b.hurt=light"
    say:
      - >-
        the sword #one.v(leave)# a red scratch on the yellow hide of #b.his# #b.part#
      - >-
        #b.do(spit)# at a small cut on the #b.part#
  - when: "b.body=banth b.hurt=solid|grave"
    say:
      - >-
        #b.do(roar)# as the steel #one.v(bite)# into #b.own# #b.part#
      - >-
        the tawny hide of #b.his# #b.part# #one.v(part)# under the blade, and the blood
        #one.v(come)# fast
  - when: "b.body=ape b.hurt=light"
    say:
      - >-
        #b.do(chatter)# at a nick in the #b.part#
      - >-
        a scarlet thread #one.v(run)# down the bare skin of #b.his# #b.part#
  - when: "b.body=ape b.hurt=solid|grave"
    say:
      - >-
        #b.do(clap)# a hand to a streaming #b.part# with a horribly human cry
      - >-
        the sword #one.v(bite)# deep, and blood #one.v(sheet)# down #b.his# #b.part#
  - when: "b.body=apt b.hurt=solid|grave"
    say:
      - >-
        the sword #one.v(go)# in, and a stain #one.v(spread)# fast through the white fur of #b.his#
        #b.part#
  - when: "b.body=sith b.hurt=solid|grave"
    say:
      - >-
        the blade #one.v(crunch)# into #b.his# #b.part#
  - when: "b.body=sith b.hurt=light"
    say:
      - >-
        the steel #one.v(chip)# a flake from #b.his# #b.part#
  - when: "b.body=plant_man b.hurt=solid|grave"
    say:
      - >-
        the blade #one.v(go)# into the pulpy flesh of #b.his# #b.part# as into a wet root
  - when: "b.body=thoat|ulsio b.hurt=solid|grave"
    say:
      - >-
        #b.do(squeal)# as the steel #one.v(go)# deep into #b.own# #b.part#
  - when: "b.body=calot b.hurt=solid|grave"
    say:
      - >-
        #b.do(take)# a deep wound in the #b.part# with hardly a grunt
