# Real wounds, which do not disable.
$when: "!a.beast !b.beast"

wound:
  - when: b.hurt=solid
    say:
      - "the steel #one.v(bite)# into #b.his# #b.part#"
      - "#b.do(grunt)# as the blade #one.v(go)# home in #b.own# #b.part#"
      - "blood #one.v(run)# freely from #b.his# #b.part#"
      - "#b.do(take)# a wound in the #b.part# that #one.v(will)# need more than a bandage"
      - "the sword #one.v(catch)# #b.him# fairly in the #b.part# and #one.v(come)# back red"
      - "#b.his# #b.part# #one.v(be)# suddenly wet and shining"
      - "a sharp breath #one.v(escape)# #b.him# as the steel #one.v(find)# #b.own# #b.part#"
      - "#b.do(be)# hit hard in the #b.part#"
      - "the blade #one.v(tear)# #b.his# #b.part#, spattering #ground#"
      - "#b.his# teeth #many.v(click)# together on a cry, for the steel #one.v(have)# got well into #b.own# #b.part#"
      - "an ugly wound #one.v(open)# in #b.his# #b.part#"
      - "blood #one.v(come)# through the fingers that #b.do(clap)# to #b.own# #b.part#"
      - "the blade #one.v(meet)# #b.his# #b.part# with a dull sound, quite unlike the ring of steel"
      - "#b.do(wrench)# away with a torn and streaming #b.part#"
      - "the sword #one.v(mark)# #b.his# #b.part# in a fashion that #one.v(will)# leave a scar"
      - "#b.do(lose)# a good deal of blood from #b.own# #b.part#"
      - "the steel #one.v(get)# home on #b.his# #b.part#, well past the skin"
      - when: "b.zone!=head"
        say:
          - "#b.his# face #one.v(tighten)# as #b.own# #b.part# #one.v(take)# the blow"
      - "a dark stain #one.v(spread)# quickly from #b.his# #b.part#"
      - "#b.do(choke)# back an oath, bleeding briskly from the #b.part#"
      - "a blow on the #b.part# #one.v(turn)# #b.him# half about"
  - when: b.hurt=solid a.move=thrust b.zone!=head
    say:
      - "the point #one.v(sink)# two inches into #b.his# #b.part#"
      - "#b.do(take)# the point in the #b.part# and #b.v(have)# to pull #b.himself# off it"
      - "the point #one.v(go)# into #b.his# #b.part# and #one.v(come)# out again with a little tug"
      - "a neat, dark hole #one.v(appear)# in #b.his# #b.part# and #one.v(begin)# to well"
      - "the point #one.v(pass)# through the flesh of #b.his# #b.part# and out again"
      - "#b.do(stiffen)#, with a finger's length of steel in the #b.part#"
      - "the point #one.v(lodge)# for an instant in the muscle of #b.his# #b.part#"
      - "the steel #one.v(pierce)# #b.his# #b.part#, bringing blood out after it"
      - "the point #one.v(enter)# #b.his# #b.part# at a slant and #one.v(run)# along under the skin"
      - "#b.do(be)# stabbed in the #b.part#, a narrow wound but a deep one"
  - when: b.hurt=solid a.move=thrust
    say:
      - "the point #one.v(gouge)# #b.his# #b.part# to some depth"
      - "the point #one.v(rip)# along #b.his# #b.part# and #one.v(leave)# a ragged trench"
      - "#b.do(jerk)# aside too late to keep the point from digging into #b.own# #b.part#"
      - "the point #one.v(strike)# #b.his# #b.part# and #one.v(jar)# on bone"
  - when: b.hurt=solid a.move=slash|flurry
    say:
      - "the edge #one.v(lay)# open #b.his# #b.part#"
      - "a gash as long as a hand #one.v(gape)# in #b.his# #b.part#"
      - "the edge #one.v(bite)# #b.his# #b.part# and #one.v(be)# dragged through"
      - "#b.do(take)# a cut across the #b.part# that #one.v(bleed)# along its whole length at once"
      - "the blade #one.v(slice)# into #b.his# #b.part# and #one.v(fling)# a string of drops across #ground#"
      - "the edge #one.v(chop)# into #b.his# #b.part#"
      - "#b.his# #b.part# #one.v(be)# split by a clean, deep cut"
      - "the middle of the blade, where it #one.v(cut)# best, #one.v(take)# #b.him# across the #b.part#"
      - "a red seam #one.v(open)# across #b.his# #b.part# and quickly #one.v(widen)#"
      - "#b.do(wince)# under a slanting gash in the #b.part#"
  - when: b.hurt=solid a.move=flurry
    say:
      - "one stroke, heavier than its fellows, #one.v(gash)# #b.his# #b.part#"
      - "two blows in succession #many.v(find)# the same place on #b.his# #b.part#"
      - "#b.do(come)# out of it with #b.own# #b.part# cut and running"
      - "the last blow but one #one.v(go)# solidly into #b.his# #b.part#"
      - "a short, hacking stroke #one.v(open)# #b.his# #b.part#"
      - "a blow from an unwatched quarter #one.v(tear)# #b.his# #b.part#"
      - "something in that press of steel #one.v(rip)# #b.his# #b.part#"
      - "a returning stroke #one.v(catch)# #b.his# #b.part# and #one.v(cut)# it deeply"
  - when: b.hurt=solid b.zone=arm
    say:
      - "the steel #one.v(go)# into #b.his# #b.part# with a shock that #one.v(make)# the fingers jump"
      - "blood from #b.his# #b.part# #one.v(run)# down and #one.v(drip)# from the knuckles"
      - "a blow in the #b.part# #one.v(shake)# #b.him# to the heels"
      - "the sword #one.v(furrow)# the muscle of #b.his# #b.part#"
      - "#b.do(flinch)# away, bleeding hard from the #b.part#"
      - >-
        the blade #one.v(score)# #b.his# #b.part# so deeply that the blood #one.v(be)# soon dripping
        from the nails
  - when: b.hurt=solid b.zone=leg
    say:
      - "#b.do(sag)# for an instant under a wound in the #b.part#"
      - "#b.his# next step, on a wounded #b.part#, #one.v(leave)# a red print on #ground#"
      - "the blade #one.v(drive)# into #b.his# #b.part# and #one.v(put)# a hitch in the stride"
      - "#b.do(limp)# back with blood running from #b.own# #b.part# to the heel"
      - "the steel #one.v(get)# well into #b.his# #b.part#"
  - when: b.hurt=solid b.zone=trunk
    say:
      - "the steel #one.v(shear)# a strap of #b.his# harness and #one.v(go)# on into #b.own# #b.part#"
      - "the blade #one.v(open)# #b.his# #b.part# without reaching anything vital"
      - "#b.his# breath #one.v(go)# out in a cough as the sword #one.v(strike)# #b.own# #b.part#"
      - "blood from #b.his# #b.part# #one.v(begin)# to darken the leather of the harness"
      - "#b.do(be)# bent sideways by a wound in the #b.part#"
      - "the metal on #b.his# harness #one.v(be)# dimmed by a rush of blood from #b.own# #b.part#"
  - when: b.hurt=solid b.zone=head
    say:
      - "the steel #one.v(split)# #b.his# #b.part#, reddening all one side of the face"
      - "#b.his# head #one.v(be)# knocked sideways by a blow that #one.v(open)# #b.own# #b.part#"
      - "#b.do(blink)# and #b.v(spit)#, with blood streaming from #b.own# #b.part#"
      - "the blade #one.v(rake)# #b.his# #b.part# and #one.v(miss)# an eye by very little"
  - when: b.hurt=solid b.pov
    say:
      - "#b.do(feel)# a thump on the #b.part#, and then the warmth, and only then the pain"
      - "fire #one.v(run)# through #b.his# #b.part#, and there #one.v(be)# no mistaking it for a scratch"
      - "#b.do(feel)# the steel go into #b.own# #b.part#, astonishingly cold"
      - "a sick, deep ache #one.v(tell)# #b.him# that #b.own# #b.part# #one.v(have)# been well hit"
  - when: b.hurt=solid b.body=green
    say:
      - "the steel #one.v(go)# through the tough hide of #b.his# #b.part# and into the meat"
      - "#b.his# tusks #many.v(clash)# together as the blade #one.v(bite)# #b.own# #b.part#"
      - "blood #one.v(stripe)# the green of #b.his# #b.part#"
      - "#b.do(clamp)# a spare hand over a gash in the #b.part#"
      - "both of #b.his# eyes #many.v(swivel)# to a wound in the #b.part#"
  - when: b.hurt=solid b.state=fresh
    say:
      - "#b.do(take)# #b.own# first wound, a real one, in the #b.part#"
  - when: b.hurt=solid b.old=arm|leg b.zone=trunk|head
    say:
      - "#b#, already bleeding from the #b.old#, #b.v(begin)# to bleed from #b.own# #b.part# as well"
  - when: b.hurt=solid b.old=trunk|head b.zone=arm|leg
    say:
      - "#b.do(get)# a wound in the #b.part# to go with the one in the #b.old#"
  - when: b.hurt=solid gore=high
    say:
      - "a flap of #b.his# #b.part# #one.v(be)# left hanging, and the blood #one.v(sheet)# down from under it"
      - "the steel #one.v(come)# out of #b.his# #b.part# with a wet sound and a spray of red"
      - "the flesh of #b.his# #b.part# #one.v(part)#, white for an instant before it #one.v(flood)#"
