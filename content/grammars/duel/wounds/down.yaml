# The stroke that disables b. The fall is told by the next sentence, and b may live.
$when: "!a.beast !b.beast"

wound:
  - when: b.hurt=down
    say:
      - "the steel #one.v(go)# home in #b.his# #b.part#, too deep to be borne"
      - "#b.do(take)# in the #b.part# a wound that no courage #one.v(can)# fight on with"
      - "all #b.his# strength #one.v(go)# out at once through a wound in the #b.part#"
      - "the blow #one.v(strike)# #b.his# #b.part# and #one.v(put)# an end to all resistance"
      - "#b.his# sword #one.v(stop)# in mid-air as the steel #one.v(reach)# #b.own# #b.part#"
      - "#b.do(be)# hit in the #b.part#, squarely and finally"
      - when: "b.zone!=head"
        say:
          - >-
            a look of disbelief #one.v(cross)# #b.his# face as the sword #one.v(sink)# into #b.own#
            #b.part#
      - "a long shudder #one.v(run)# through #b.him# from a wound in the #b.part#"
      - "the steel #one.v(take)# #b.him# in the #b.part# with a sound that #one.v(leave)# no doubt"
      - "#b.his# guard, breath and purpose #many.v(be)# all cut off together by a stroke in the #b.part#"
      - "the fight #one.v(go)# out of #b.his# eyes as the blade #one.v(reach)# #b.own# #b.part#"
      - "#b.do(receive)# the deciding blow in the #b.part#"
      - "#b.his# sword #one.v(droop)#, forgotten, as the steel #one.v(tear)# into #b.own# #b.part#"
      - "#b.do(give)# a small, tired sigh as the sword #one.v(go)# into #b.own# #b.part#"
      - "a wound in the #b.part# #one.v(stop)# #b.him# as though at the end of a chain"
      - "#b.his# #b.part# #one.v(take)# more than flesh #one.v(can)# stand"
      - "#b.do(take)# the steel deep in the #b.part#, and #b.v(have)# no voice to cry out with"
  - when: b.hurt=down a.move=thrust b.zone!=head
    say:
      - "the point #one.v(pass)# clean through #b.his# #b.part#"
      - "half the length of the blade #one.v(slide)# into #b.his# #b.part#"
      - "#b.do(hang)# rigid, transfixed through the #b.part#"
      - "the point #one.v(enter)# #b.his# #b.part# and #one.v(do)# not stop until the arm behind it #one.v(be)# straight"
      - "#b.do(look)# down at the sword standing in #b.own# #b.part#"
      - "the point #one.v(go)# deep into #b.his# #b.part#, almost without resistance"
      - "the point #one.v(skewer)# #b.him# through the #b.part#, and #b.own# fingers #many.v(close)# weakly on the blade"
  - when: b.hurt=down a.move=thrust b.zone=trunk
    say:
      - "the point #one.v(slip)# between two straps of #b.his# harness and far into #b.own# #b.part#"
      - "the point #one.v(take)# #b.him# under the ribs, driving upward"
      - "the point #one.v(drive)# through #b.his# #b.part# and #one.v(tent)# the harness behind"
  - when: b.hurt=down a.move=slash|flurry
    say:
      - "the edge #one.v(hew)# into #b.his# #b.part#, dealing a hurt to which there #one.v(be)# no answer"
      - "a great shearing cut #one.v(cross)# #b.his# #b.part# and #one.v(take)# all resistance with it"
      - "the edge #one.v(bite)# so far into #b.his# #b.part# that it #one.v(have)# to be tugged free"
      - "#b.do(stand)# suddenly very still, with a deep cut in the #b.part#"
      - "#b.his# #b.part# #one.v(be)# laid wide open by the full weight of the edge"
      - "a cut across the #b.part# #one.v(spin)# #b.him# round, past all fighting"
  - when: b.hurt=down a.move=slash b.zone=trunk
    say:
      - "the edge #one.v(carve)# through harness and #b.part# together, and #b.do(fold)# over it"
      - "one long stroke #one.v(open)# #b.his# #b.part# from front to back"
  - when: b.hurt=down a.move=flurry
    say:
      - "the blows #many.v(begin)# to land, one after another, and the one in the #b.part# #one.v(finish)# #b.his# resistance"
      - "#b.do(be)# struck twice, three times, the last time deep in the #b.part#"
      - "one stroke out of all that storm #one.v(go)# deep enough into #b.his# #b.part# to settle the matter"
      - "a final blow #one.v(crash)# into #b.his# #b.part#, and no more #many.v(be)# needed"
      - "#b.his# sword #one.v(be)# beaten wide, and the next stroke #one.v(plunge)# into #b.own# #b.part#"
      - "blow upon blow #one.v(go)# home in #b.his# #b.part#, and no reply #one.v(come)#"
  - when: b.hurt=down b.zone=trunk
    say:
      - "the sword #one.v(go)# in under #b.his# arm and deep into #b.own# #b.part#"
      - "#b.his# breath #one.v(stop)# short on a foot of steel in the #b.part#"
      - "the blade #one.v(burst)# the buckle on #b.his# #b.part# and #one.v(drive)# on inward"
      - "#b.do(wrap)# an arm about a wound in the #b.part#, as though to hold the life in"
      - "the steel #one.v(reach)# something in #b.his# #b.part# on which all the rest #one.v(depend)#"
  - when: b.hurt=down b.zone=leg
    say:
      - "the steel #one.v(cut)# through the sinews of #b.his# #b.part#, and the leg #one.v(be)# of no more use"
      - "#b.his# #b.part# #one.v(take)# a wound on which nobody #one.v(can)# stand"
      - "the blade #one.v(go)# through #b.his# #b.part# to the bone, and the leg #one.v(turn)# to water"
  - when: b.hurt=down b.zone=head
    say:
      - "the steel #one.v(strike)# #b.his# #b.part# with stunning force, and the eyes #many.v(go)# blank"
      - "#b.his# head #one.v(be)# flung back by a terrible blow on the #b.part#"
      - "the sword #one.v(crash)# against #b.his# #b.part# and #one.v(leave)# no strength in any limb"
  - when: b.hurt=down b.pov
    say:
      - "#b.do(feel)# a heavy, painless blow in the #b.part#, and every sound #one.v(go)# a long way off"
      - "a great cold #one.v(spread)# from #b.his# #b.part#, and the hand #one.v(will)# no longer obey"
      - "#b.do(feel)# the steel enter #b.own# #b.part#, and #b.v(think)#, quite calmly, that this #one.v(be)# the one"
  - when: b.hurt=down b.body=green
    say:
      - "the blade #one.v(go)# deep into #b.his# #b.part#, and the whole towering frame #one.v(shake)#"
      - "#b.his# limbs #many.v(fly)# wide as the steel #one.v(plunge)# into #b.own# #b.part#"
      - "a stroke in the #b.part# #one.v(prove)# too much even for #b.his# gigantic strength"
  - when: b.hurt=down b.state=failing
    say:
      - "the steel #one.v(find)# #b.his# #b.part# and #one.v(take)# what little #one.v(be)# left"
      - "one more wound, in the #b.part#, #one.v(be)# one more than #b.do(can)# carry"
      - "#b.name#, who #b.v(have)# borne so much, #b.v(take)# a last hurt in the #b.part#"
      - "a hurt in the #b.part#, no worse than some before it, #one.v(empty)# #b.him# at last"
  - when: b.hurt=down b.state=fresh
    say:
      - "the only wound #b.do(have)# taken, deep in the #b.part#, #one.v(be)# enough"
  - when: b.hurt=down gore=high
    say:
      - "the steel #one.v(rip)# out of #b.his# #b.part#, and a great deal of blood #one.v(come)# with it"
      - "#b.his# #b.part# #one.v(be)# torn wide, and red #one.v(spread)# over #ground# in a widening fan"
  - when: b.hurt=down gore=high b.zone=trunk
    say:
      - "the blade #one.v(crunch)# through #b.his# ribs, and a bloody froth #one.v(rise)# to the lips"
