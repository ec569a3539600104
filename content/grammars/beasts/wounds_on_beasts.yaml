# What a sword did to a beast, as a clause. The beast is named, or "its" would mean the sword.
$when: "!a.beast b.beast"
wound:
  - when: "b.hurt=nil"
    say:
      - >-
        the steel #one.v(do)# no more than tap #b.names# side in passing
      - >-
        the stroke #one.v(die)# an inch short of #b.him#
  - when: "b.hurt=saved"
    say:
      - >-
        #b.do(writhe)# from under the stroke unharmed
      - >-
        one furious twist #one.v(carry)# #b.him# clear of the steel
  - when: "b.hurt=light"
    say:
      - >-
        #a.his# sword #one.v(nick)# #b.names# #b.part#
      - >-
        the tip of the blade #one.v(scratch)# #b.names# #b.part#
      - motif: few_drops
        say:
          - >-
            #a.do(draw)# a few drops from #b.names# #b.part#
      - >-
        the sword #one.v(graze)# #b.names# #b.part# and #one.v(do)# no more
      - >-
        the blade #one.v(skip)# along #b.names# #b.part#, leaving hardly a mark
      - >-
        a thin wet streak #one.v(show)# where #a.his# sword #one.v(have)# crossed #b.names# #b.part#
      - >-
        #a.do(leave)# a shallow cut on #b.names# #b.part#
  - when: "b.hurt=light b.body!=sith"
    say:
      - >-
        the tough hide of #b.names# #b.part# #one.v(turn)# all but the very tip of the blade
      - motif: sliver
        say:
          - >-
            the steel #one.v(glance)# from #b.names# #b.part# and #one.v(take)# off a shred of hide
  - when: "b.hurt=light a.move=thrust"
    say:
      - >-
        #a.his# point #one.v(prick)# #b.names# #b.part#
      - motif: half_inch
        say:
          - >-
            the point #one.v(go)# a bare half inch into #b.names# #b.part#
  - when: "b.hurt=light a.move=slash|flurry"
    say:
      - motif: sliver
        say:
          - >-
            #a.his# edge #one.v(shave)# a sliver from #b.names# #b.part#
      - motif: shallow_line
        say:
          - >-
            the edge #one.v(draw)# a shallow line across #b.names# #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        #a.his# sword #one.v(bite)# well into #b.names# #b.part#
      - motif: running_wound
        say:
          - >-
            #a.his# blade #one.v(leave)# a running wound in #b.names# #b.part#
      - >-
        the blade #one.v(come)# back wet from #b.names# #b.part#
      - motif: ugly_wound
        say:
          - >-
            #a.do(open)# an ugly gash in #b.names# #b.part#
      - >-
        the steel #one.v(cut)# into #b.names# #b.part# with a jar that #one.v(set)# the hilt humming
      - >-
        the sword #one.v(open)# a dark wound in #b.names# #b.part#
  - when: "b.hurt=solid traded"
    say:
      - >-
        #b.do(start)# back in a fury, gashed in the #b.part# by the steel
  - when: "b.hurt=solid b.body!=sith|plant_man"
    say:
      - >-
        the blade #one.v(sink)# into #b.names# #b.part#, and the blood #one.v(run)# down the steel
        to the hilt
  - when: "b.hurt=solid b.body!=sith|plant_man b.zone!=head"
    say:
      - >-
        the blade #one.v(go)# through hide and into the hard muscle of #b.names# #b.part#
  - when: "b.hurt=solid a.move=thrust b.zone!=head"
    say:
      - >-
        the point #one.v(go)# a hand's breadth into #b.names# #b.part#
  - when: "b.hurt=solid a.move=thrust"
    say:
      - motif: furrow
        say:
          - >-
            #a.his# point #one.v(tear)# a furrow along #b.names# #b.part#
  - when: "b.hurt=solid a.move=slash|flurry"
    say:
      - motif: gash_across
        say:
          - >-
            the edge #one.v(lay)# a long gash across #b.names# #b.part#
      - motif: laid_open one_good_cut
        say:
          - >-
            #a.do(lay)# #b.names# #b.part# open with one good cut
  - when: "b.hurt=grave"
    say:
      - >-
        #a.his# sword #one.v(make)# a terrible wound in #b.names# #b.part#
      - >-
        the blade #one.v(tear)# into #b.names# #b.part#, and #one.v(come)# out streaming
      - motif: furrow
        say:
          - >-
            the steel #one.v(plough)# deep along #b.names# #b.part#, and the whole body
            #one.v(leap)# and #one.v(twist)# with the pain
      - motif: laid_open
        say:
          - >-
            #a.do(lay)# #b.names# #b.part# open in a long and fearful wound
  - when: "b.hurt=grave b.zone=trunk"
    say:
      - >-
        the steel #one.v(go)# so deep into #b.names# #b.part# that #a.do(have)# to wrench the blade
        out
  - when: "b.hurt=grave b.zone=trunk b.body!=ulsio"
    say:
      - motif: would_fell_another
        say:
          - >-
            #a.do(open)# a wound in #b.names# #b.part# that would have finished most warriors
  - when: "b.hurt=grave b.zone!=head b.body!=sith|plant_man gore=high"
    say:
      - >-
        the sword #one.v(grate)# on bone, deep in #b.names# #b.part#
  - when: "b.hurt=grave a.move=thrust b.zone=trunk b.body!=ulsio"
    say:
      - >-
        a foot of steel #one.v(vanish)# into #b.names# #b.part#
  - when: "b.hurt=grave a.move=thrust b.zone=arm|leg"
    say:
      - >-
        #a.his# point #one.v(pass)# clean through #b.names# #b.part#
  - when: "b.hurt=grave a.move=slash|flurry"
    say:
      - motif: shear_deep
        say:
          - >-
            the edge #one.v(shear)# deep into #b.names# #b.part#
  - when: "b.hurt=down"
    say:
      - >-
        the sword #one.v(go)# home in #b.names# #b.part# with all #a.his# weight behind the hilt
      - when: "b.body!=ulsio"
        motif: fight_gone
        say:
          - >-
            the blade #one.v(bite)# deep into #b.names# #b.part#, and there #one.v(be)# an end of
            all that terrible vigour
      - motif: fight_gone
        say:
          - >-
            #a.his# blow #one.v(fall)# full on #b.names# #b.part#, and all the fight #one.v(go)# out
            through the wound
      - motif: fight_gone
        say:
          - >-
            #a.do(break)# #b.names# strength with one deep stroke in the #b.part#
  - when: "b.hurt=down b.zone=trunk"
    say:
      - >-
        the steel #one.v(sink)# into #b.names# #b.part# and #one.v(keep)# on going
  - when: "b.hurt=down b.state=hurt|failing"
    say:
      - >-
        the sword #one.v(find)# #b.names# #b.part#, and that wound #one.v(be)# one too many
  - when: "b.hurt=down a.move=thrust b.zone=trunk b.body!=ulsio"
    say:
      - >-
        #a.do(drive)# half the length of the blade into #b.names# #b.part#
  - when: "b.hurt=down a.move=slash|flurry"
    say:
      - >-
        #a.his# edge #one.v(fall)# across #b.names# #b.part# and #one.v(go)# deep
  - when: "b.hurt=grave|down gore=high b.body!=sith|plant_man"
    say:
      - >-
        the steel #one.v(tear)# into #b.names# #b.part#, and the blood #one.v(spout)# over #a.his#
        arm to the elbow
  - when: "b.body=banth b.hurt=light"
    say:
      - >-
        the sword #one.v(leave)# a red scratch on the yellow hide of #b.names# #b.part#
      - >-
        #a.his# blade #one.v(score)# #b.names# #b.part#, and #one.v(set)# the long tail lashing
  - when: "b.body=banth b.hurt=solid|grave"
    say:
      - >-
        the steel #one.v(bite)# into #b.names# #b.part#, and #one.v(be)# answered by a deafening
        roar
      - >-
        the tawny hide of #b.names# #b.part# #one.v(part)# under the blade, and the blood
        #one.v(come)# fast
  - when: "b.body=ape b.hurt=light"
    say:
      - >-
        #a.do(nick)# #b.names# #b.part#, and #a.v(get)# a chatter of rage in reply
      - motif: red_thread
        say:
          - >-
            #a.his# sword #one.v(draw)# a scarlet thread across the white skin of #b.names# #b.part#
  - when: "b.body=ape b.hurt=solid|grave"
    say:
      - >-
        the steel #one.v(gash)# #b.names# #b.part#, and #one.v(fetch)# a horribly human cry
      - motif: steel_went_in
        say:
          - >-
            the steel #one.v(go)# in, and blood #one.v(sheet)# down #b.names# #b.part#
  - when: "b.body=apt b.hurt=solid|grave"
    say:
      - motif: steel_went_in
        say:
          - >-
            the sword #one.v(go)# in, and a stain #one.v(spread)# fast through the white fur of
            #b.names# #b.part#
  - when: "b.body=sith b.hurt=solid|grave"
    say:
      - >-
        the blade #one.v(crunch)# into #b.names# #b.part#
  - when: "b.body=sith b.hurt=light"
    say:
      - >-
        the steel #one.v(chip)# a flake from #b.names# #b.part#
  - when: "b.body=plant_man b.hurt=solid|grave"
    say:
      - >-
        the blade #one.v(go)# into the pulpy flesh of #b.names# #b.part# as into a wet root
  - when: "b.body=thoat|ulsio b.hurt=solid|grave"
    say:
      - motif: steel_went_in
        say:
          - >-
            there #one.v(be)# a piercing squeal as the steel #one.v(go)# deep into #b.names#
            #b.part#
  - when: "b.body=calot b.hurt=solid|grave"
    say:
      - motif: steel_went_in
        say:
          - >-
            the sword #one.v(go)# deep into #b.names# #b.part#, and #one.v(fetch)# hardly a grunt
  - when: "b.hurt=light"
    say:
      - >-
        #b.do(twitch)# away with a scratched #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        #b.do(take)# the steel in the #b.part#, and #b.v(jerk)# free of it with a violence that
        nearly #one.v(carry)# off the sword
  - when: "b.hurt=grave"
    say:
      - >-
        #b.do(recoil)# in a kind of convulsion, terribly hurt in the #b.part#
