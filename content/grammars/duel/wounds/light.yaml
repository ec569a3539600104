# Scratches. Each is a clause that says what a's blow did to b.
$when: "!a.beast !b.beast"

wound:
  - when: b.hurt=light
    say:
      - "a thread of blood #one.v(appear)# on #b.his# #b.part#"
      - "#b.do(come)# away with a scratch on the #b.part#"
      - "the steel #one.v(graze)# #b.his# #b.part# in passing"
      - "#b.do(flinch)# from a slight sting in the #b.part#"
      - "a little skin #one.v(be)# lifted from #b.his# #b.part#"
      - "the blade #one.v(touch)# #b.his# #b.part#, just hard enough to mark it"
      - "#b.do(escape)# with a nick on the #b.part#"
      - "a few red drops #many.v(start)# from #b.his# #b.part#"
      - "#b.do(jerk)# away, barely in time, bleeding a little from the #b.part#"
      - "the sword #one.v(skim)# #b.his# #b.part# and #one.v(leave)# a smear behind"
      - "#b.do(take)# a trifling hurt on the #b.part#"
      - "the steel #one.v(reach)# #b.his# #b.part# with almost all its force spent"
      - "a small bright stain #one.v(show)# on #b.his# #b.part#"
      - "#b.do(be)# touched on the #b.part#, so lightly that the blood #one.v(be)# slow in coming"
      - "the blade #one.v(scrape)# #b.his# #b.part#, drawing just enough blood to show"
      - "#b.do(hiss)# at a smart on the #b.part#"
      - "the last half inch of the sword #one.v(find)# #b.his# #b.part#"
      - "#b.do(lose)# a few drops of blood from #b.own# #b.part#"
      - "a mark no longer than a finger #one.v(open)# on #b.his# #b.part#"
      - "a quick twist #one.v(save)# #b.him# from anything worse than a graze on the #b.part#"
      - "the steel #one.v(break)# the skin of #b.his# #b.part# and #one.v(go)# no deeper"
      - "#b.do(take)# a scratch on the #b.part# that a night's salve #one.v(will)# wipe out"
  - when: b.hurt=light a.move=thrust
    say:
      - "the point #one.v(prick)# #b.his# #b.part#"
      - "#b.do(take)# a quarter inch of the point in the #b.part#"
      - "a single bead of blood #one.v(rise)# where the point #one.v(have)# met #b.his# #b.part#"
      - "the point #one.v(plough)# a shallow furrow along #b.his# #b.part#"
      - "#b.do(recoil)# with a tiny puncture in #b.own# #b.part#"
      - "the tip #one.v(peck)# at #b.his# #b.part# and #one.v(be)# gone"
      - "the point, a shade off its line, #one.v(skid)# across #b.his# #b.part#"
      - "#b.do(be)# pinked in the #b.part#"
      - "the point #one.v(snag)# the skin of #b.his# #b.part# and #one.v(tear)# free"
      - "#b.do(sway)# back from the point with one drop of blood on #b.own# #b.part#"
      - "the very tip of the sword #one.v(dot)# #b.his# #b.part# with red"
      - "the point #one.v(slip)# by #b.his# #b.part#, taking a shred of skin with it"
  - when: b.hurt=light a.move=slash|flurry
    say:
      - "the edge #one.v(draw)# a fine red line across #b.his# #b.part#"
      - "#b.do(get)# a shallow cut on the #b.part#"
      - "the edge #one.v(shave)# #b.his# #b.part#"
      - "a long scratch, thin as a silk thread, #one.v(spring)# up on #b.his# #b.part#"
      - "the tip of the blade #one.v(flick)# across #b.his# #b.part# like the end of a lash"
      - "the edge, turning a little, #one.v(slap)# #b.his# #b.part# and #one.v(split)# the skin"
      - "#b.do(lean)# away with no worse than a skinned #b.part#"
      - "a row of tiny drops #one.v(mark)# the path of the edge over #b.his# #b.part#"
      - "the edge #one.v(lick)# #b.his# #b.part# and #one.v(come)# away hardly stained"
      - "#b.do(be)# left with a slight, clean cut on the #b.part#"
      - "the blade #one.v(whisper)# over #b.his# #b.part#, parting the skin and nothing under it"
      - "the edge #one.v(notch)# #b.his# #b.part#, not deeply"
  - when: b.hurt=light a.move=slash
    say:
      - "the end of the swing #one.v(catch)# #b.his# #b.part# and #one.v(score)# it lightly"
      - "the tip, nearly spent, #one.v(trail)# across #b.his# #b.part#"
      - "a curved scratch on #b.his# #b.part# #one.v(record)# the sweep of the stroke"
      - "#b.do(ride)# the blow and #b.v(take)# only a stripe on the #b.part#"
      - "the stroke #one.v(pare)# a sliver from #b.his# #b.part#"
      - "the edge #one.v(glance)# from #b.his# #b.part#, leaving a hurt that #one.v(sting)# more than it #one.v(bleed)#"
  - when: b.hurt=light a.move=flurry
    say:
      - "one blow of the many #one.v(nick)# #b.his# #b.part#"
      - "#b.do(be)# lucky to emerge with only a scratched #b.part#"
      - "a stray stroke #one.v(clip)# #b.his# #b.part#"
      - "one of the blows, too quick to be seen, #one.v(skin)# #b.his# #b.part#"
      - "all that labour #one.v(yield)# one small cut on #b.his# #b.part#"
      - "a hurried backstroke #one.v(chip)# #b.his# #b.part#"
      - "two little scratches #many.v(appear)# close together on #b.his# #b.part#"
  - when: b.hurt=light b.zone=arm
    say:
      - "a trickle #one.v(start)# from #b.his# #b.part# and #one.v(wander)# down towards the fingers"
      - "#b.do(flinch)# back with a smarting #b.part#"
      - "the steel #one.v(run)# down the guard and #one.v(nip)# #b.his# #b.part#"
  - when: b.hurt=light b.zone=arm b.body!=green
    say:
      - "#b.do(have)# to shake a drop or two from a grazed #b.part#"
  - when: b.hurt=light b.zone=leg
    say:
      - "#b.do(spring)# back with a scratch on the #b.part#"
      - "the blade #one.v(dip)# and #one.v(sting)# #b.his# #b.part#, without spoiling the leg"
      - "a thin trickle #one.v(run)# from #b.his# #b.part# toward the ankle"
      - "#b.do(pay)# for a lagging foot with a nicked #b.part#"
  - when: b.hurt=light b.zone=trunk
    say:
      - "a strap of #b.his# harness #one.v(take)# the worst, leaving only a scratch for #b.own# #b.part#"
      - "the steel #one.v(glance)# from a buckle and #one.v(graze)# #b.his# #b.part#"
      - "the blade #one.v(go)# by #b.his# #b.part# with a mere scrape"
      - "an ornament #one.v(fly)# from #b.his# harness, followed by a little blood from #b.own# #b.part#"
  - when: b.hurt=light b.zone=head
    say:
      - "#b.his# head #one.v(snap)# back, with a nick on the #b.part# to show how near it #one.v(have)# been"
      - "the steel #one.v(flash)# past #b.his# eyes and #one.v(scratch)# #b.own# #b.part#"
      - "#b.do(duck)# in time to save everything but a scrap of #b.own# #b.part#"
      - "a scratch on #b.his# #b.part# #one.v(begin)# to bleed out of all proportion to its size"
  - when: b.hurt=light b.pov
    say:
      - "#b.do(feel)# a scratch drawn over #b.own# #b.part# like a thread of fire"
      - "a tickling on #b.his# #b.part# #one.v(prove)# to be blood"
      - "#b.do(be)# aware of a small, cold sting in the #b.part#"
  - when: b.hurt=light b.body=green
    say:
      - "the steel #one.v(scratch)# the olive hide of #b.his# #b.part#"
      - "#b.do(turn)# one eye upon a nick in the #b.part#, keeping the other on the fight"
      - "a scratch #one.v(appear)# on #b.his# #b.part#, almost lost on so vast a body"
      - "#b.do(take)# a graze on the #b.part# with a short bark of laughter"
      - "the blade #one.v(raise)# a thin weal, beaded with blood, on the thick skin of #b.his# #b.part#"
  - when: b.hurt=light !blood b.move!=flurry|thrust|slash
    say:
      - "the first blood of the fight, a drop or two, #one.v(show)# on #b.his# #b.part#"
      - "a scratch on #b.his# #b.part# #one.v(open)# the account"
  - when: b.hurt=light b.state=hurt|failing
    say:
      - "one more small hurt, on #b.his# #b.part#, #one.v(be)# added to the rest"
      - "#b.do(take)# a scratch on the #b.part# and #b.v(seem)# past noticing it"
      - "a nick in the #b.part# #one.v(let)# out a little more of the blood that #b.do(can)# so ill spare"
  - when: b.hurt=light b.manner=reckless
    say:
      - "#b.do(get)# a scratch on the #b.part# and #b.v(look)# merely annoyed"
  - when: b.hurt=light b.manner=craven
    say:
      - "#b.do(yelp)# at a very small cut on the #b.part#"
  - when: b.hurt=light b.manner=honourable
    say:
      - "#b.do(acknowledge)# a light touch on the #b.part# with the ghost of a nod"
