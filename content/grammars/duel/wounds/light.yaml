# Scratches. Each is a clause that says what a's blow did to b.
# A blade without an owner, or a dodge, is kept for exchanges in which only one blow lands.
$when: "!a.beast !b.beast b.hurt=light"

wound:
  - "a thread of blood #one.v(appear)# on #b.his# #b.part#"
  - "#b.do(come)# away with a scratch on the #b.part#"
  - "#a.his# blade #one.v(graze)# #b.his# #b.part# in passing"
  - "#b.do(wince)# at a slight wound on the #b.part#"
  - "#b.do(lose)# a strip of skin from the #b.part#"
  - "#a.his# sword #one.v(touch)# #b.his# #b.part# just hard enough to draw blood"
  - "#b.do(escape)# with a nick on the #b.part#"
  - "a few red drops #many.v(start)# from #b.his# #b.part#"
  - "#b.do(take)# a trifling hurt on the #b.part#"
  - >-
    a bright bead of blood #one.v(well)# from a nick on #b.his# #b.part#
  - "#b.do(be)# touched on the #b.part#, so lightly that the blood #one.v(be)# slow in coming"
  - "#b.do(hiss)# at the smart of a grazed #b.part#"
  - "#b.do(lose)# a few drops of blood from the #b.part#"
  - "a scratch no longer than a finger #one.v(open)# on #b.his# #b.part#"
  - "#b.do(receive)# a shallow wound on the #b.part#"
  - "#b.do(get)# off with a scraped #b.part#"
  - "#b.do(be)# slightly wounded in the #b.part#"
  - "the last half inch of #a.his# sword #one.v(find)# #b.his# #b.part#"
  - when: "!traded"
    say:
      - >-
        #a.his# sword #one.v(skim)# #b.his# #b.part# and #one.v(leave)# a smear of blood behind
      - "the steel #one.v(reach)# #b.his# #b.part# with force enough only to scratch it"
      - "the blade #one.v(scrape)# #b.his# #b.part#, drawing just enough blood to show"
  - when: "b.move=parry|defend|feint|withdraw"
    say:
      - "#b.do(jerk)# away with nothing worse than a scratched #b.part#"
      - >-
        a quick twist #one.v(keep)# the wound on #b.his# #b.part# to a graze
  - when: "b.body!=green"
    say:
      - "#a.his# blade #one.v(break)# the skin of #b.his# #b.part# and #one.v(go)# no deeper"
      - "#b.do(take)# a scratch on the #b.part# that hardly #one.v(call)# for salve"
  - when: "a.move=thrust"
    say:
      - "#a.his# point #one.v(prick)# #b.his# #b.part#"
      - "#b.do(take)# a quarter inch of the point in the #b.part#"
      - "a single bead of blood #one.v(rise)# on #b.his# #b.part#"
      - "#a.his# point #one.v(plough)# a shallow furrow along #b.his# #b.part#"
      - "#b.do(be)# left with a tiny puncture in the #b.part#"
      - "#a.his# point, a shade off its line, #one.v(skid)# across #b.his# #b.part#"
      - "#b.do(be)# pinked in the #b.part#"
      - "#a.his# thrust #one.v(raise)# a bleeding welt on #b.his# #b.part#"
      - "the very tip of #a.his# sword #one.v(break)# the skin of #b.his# #b.part#"
  - when: "a.move=thrust !traded"
    say:
      - "the tip #one.v(dart)# in just far enough to nick #b.his# #b.part#"
      - "the point #one.v(snag)# the skin of #b.his# #b.part# and #one.v(tear)# free"
      - "the point #one.v(slip)# past #b.his# #b.part#, taking a shred of skin with it"
  - when: "a.move=thrust b.move=defend|feint|withdraw"
    say:
      - "#b.do(sway)# back from the point with one drop of blood on #b.own# #b.part#"
  - when: "a.move=slash|flurry"
    say:
      - "#a.his# edge #one.v(draw)# a fine red line across #b.his# #b.part#"
      - "#b.do(get)# a shallow cut on the #b.part#"
      - "#a.his# blade #one.v(shave)# a patch of skin from #b.his# #b.part#"
      - "a long scratch, fine as silk, #one.v(spring)# up on #b.his# #b.part#"
      - "the tip of #a.his# sword #one.v(flick)# across #b.his# #b.part# like the end of a lash"
      - "a row of tiny drops across #b.his# #b.part# #one.v(mark)# the path of #a.his# edge"
      - "#b.do(be)# left with a slight, clean cut on the #b.part#"
      - "#b.do(be)# cut on the #b.part#, though not deeply"
  - when: "a.move=slash|flurry !traded"
    say:
      - "the blade #one.v(land)# almost flat on #b.his# #b.part# and barely #one.v(split)# the skin"
      - "the edge #one.v(lick)# #b.his# #b.part# and #one.v(come)# away hardly stained"
      - >-
        the edge #one.v(pass)# over #b.his# #b.part# as lightly as a razor, leaving a hairline of
        blood
  - when: "a.move=slash|flurry b.move=parry|defend|feint|withdraw"
    say:
      - "#b.do(lean)# away with no worse than a skinned #b.part#"
  - when: "a.move=slash"
    say:
      - "the end of #a.his# swing #one.v(score)# #b.his# #b.part# lightly"
      - "#a.his# cut #one.v(leave)# a long, shallow scratch on #b.his# #b.part#"
      - "a curving scratch #one.v(redden)# across #b.his# #b.part#"
      - >-
        #b.do(take)# a glancing cut on the #b.part# that #one.v(sting)# more than it #one.v(bleed)#
  - when: "a.move=slash !traded"
    say:
      - "the stroke #one.v(pare)# a sliver of skin from #b.his# #b.part#"
      - "the tip, nearly spent, #one.v(trail)# a scratch across #b.his# #b.part#"
  - when: "a.move=slash b.move=defend|feint|withdraw"
    say:
      - "#b.do(give)# with the blow and #b.v(take)# only a stripe on the #b.part#"
  - when: "a.move=flurry"
    say:
      - "one of #a.his# blows #one.v(nick)# #b.his# #b.part#"
      - "#b.do(be)# lucky to emerge with only a scratched #b.part#"
      - >-
        one stray stroke out of the many #one.v(fleck)# #b.his# #b.part# with blood
      - "a stroke too quick to be seen #one.v(skin)# #b.his# #b.part#"
      - "#a.his# hurried backstroke #one.v(graze)# #b.his# #b.part#"
      - "#b.do(collect)# two small scratches, close together on the #b.part#"
  - when: "a.move=flurry !traded"
    say:
      - "all that labour #one.v(yield)# one small cut on #b.his# #b.part#"
      - "the only blow to draw blood #one.v(be)# a light one on #b.his# #b.part#"
  - when: "b.zone=arm"
    say:
      - >-
        a trickle of blood #one.v(start)# from #b.his# #b.part# and #one.v(wander)# down toward the
        fingers
      - "#b.do(be)# caught on the #b.part# by the tip of the blade, and #b.v(bleed)# a little"
      - "#a.his# blade #one.v(nip)# #b.his# #b.part#"
      - "a drop or two of blood #one.v(fly)# from #b.his# #b.part#"
  - when: "b.zone=leg"
    say:
      - "#b.do(pick)# up a scratch on the #b.part#"
      - "#a.his# blade #one.v(dip)# and #one.v(sting)# #b.his# #b.part#"
      - "a thin trickle of blood #one.v(run)# from #b.his# #b.part# toward the ankle"
      - "#b.do(get)# a stinging touch on the #b.part#, which just #one.v(break)# the skin"
  - when: "b.zone=trunk"
    say:
      - >-
        #b.his# harness #one.v(take)# the worst of it, and #b.own# #b.part# #one.v(be)# only
        scratched
      - "#a.his# sword #one.v(glance)# from a buckle and #one.v(graze)# #b.his# #b.part#"
      - "#b.do(be)# scratched on the #b.part#, just clear of the leather"
      - "#b.do(lose)# an ornament from #b.own# harness and some skin from #b.own# #b.part#"
  - when: "b.zone=head"
    say:
      - >-
        #b.do(jerk)# #b.own# head back, too late to escape a nick on the #b.part#
      - "#a.his# blade #one.v(flash)# past #b.his# eyes, leaving a scratch on the #b.part#"
      - "#b.do(take)# a graze on the #b.part#, and #b.v(be)# lucky that it #one.v(be)# no more"
      - >-
        #b.do(get)# a scratch on the #b.part#, which #one.v(bleed)# out of all proportion to its
        size
  - when: "b.pov"
    say:
      - "#b.do(feel)# a scratch drawn over #b.own# #b.part# like a thread of fire"
      - "#b.do(know)# by a sudden smart that #b.own# #b.part# #one.v(have)# been scratched"
      - "#b.do(feel)# the small, cold sting of steel on #b.own# #b.part#"
  - when: "b.body=green"
    say:
      - "#a.his# blade #one.v(scratch)# the olive hide of #b.his# #b.part#"
      - "#b.do(take)# a nick on the #b.part# and #b.v(roll)# one eye toward it"
      - "#b.do(receive)# a scratch on the #b.part#, almost lost on so vast a body"
      - "#b.do(take)# a graze on the #b.part# with a short bark of laughter"
      - "a thin weal, beaded with blood, #one.v(rise)# on the thick skin of #b.his# #b.part#"
  - when: "!blood !traded"
    say:
      - "the first blood of the fight, a drop or two, #one.v(show)# on #b.his# #b.part#"
      - "first blood #one.v(go)# to #a.him#, with a scratch on #b.his# #b.part#"
  - when: "b.state=hurt|failing"
    say:
      - "#b.do(add)# a scratched #b.part# to #b.own# other hurts"
      - "#b.do(take)# a scratch on the #b.part#, the least of #b.own# troubles"
      - "#b.do(take)# a nick on the #b.part#, and #b.v(can)# ill spare even that much blood"
  - when: "b.manner=reckless !b.pov"
    say:
      - "#b.do(get)# a scratch on the #b.part# and #b.v(look)# merely annoyed"
  - when: "b.manner=craven"
    say:
      - "#b.do(yelp)# at a very small wound on the #b.part#"
  - when: "b.manner=honourable !traded b.move!=withdraw"
    say:
      - "#b.do(acknowledge)# a scratch on the #b.part# with the ghost of a nod"
