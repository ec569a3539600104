# Scratches. Each is a clause that says what a's blow did to b.
# A blade without an owner, or a dodge, is kept for exchanges in which only one blow lands.
$when: "!a.beast !b.beast b.hurt=light"

wound:
  - motif: red_line thread_of_blood
    say: "a thread of blood #one.v(appear)# on #b.his# #b.part#"
  - "#b.do(come)# away with a scratch on the #b.part#"
  - "#a.his# blade #one.v(graze)# #b.his# #b.part# in passing"
  - motif: hiss
    say: "#b.do(wince)# at a slight wound on the #b.part#"
  - motif: skin_lost
    say: "#b.do(lose)# a strip of skin from the #b.part#"
  - "#a.his# sword #one.v(touch)# #b.his# #b.part# just hard enough to draw blood"
  - motif: got_off
    say: "#b.do(escape)# with a nick on the #b.part#"
  - motif: few_drops
    say: "a few red drops #many.v(start)# from #b.his# #b.part#"
  - "#b.do(take)# a trifling hurt on the #b.part#"
  - motif: bead_of_blood
    say: "a bright bead of blood #one.v(well)# from a nick on #b.his# #b.part#"
  - "#b.do(be)# touched on the #b.part#, so lightly that the blood #one.v(be)# slow in coming"
  - motif: hiss
    say: "#b.do(hiss)# at the smart of a grazed #b.part#"
  - motif: few_drops
    say: "#b.do(lose)# a few drops of blood from the #b.part#"
  - motif: wound_measured
    say: "a scratch no longer than a finger #one.v(open)# on #b.his# #b.part#"
  - "#b.do(receive)# a shallow wound on the #b.part#"
  - motif: got_off
    say: "#b.do(get)# off with a scraped #b.part#"
  - "#b.do(be)# slightly wounded in the #b.part#"
  - motif: tip_measured
    say: "the last half inch of #a.his# sword #one.v(find)# #b.his# #b.part#"
  - when: "!traded"
    say:
      - >-
        #a.his# sword #one.v(skim)# #b.his# #b.part#, leaving a smear of blood behind
      - motif: spent_blow
        say: "the steel #one.v(reach)# #b.his# #b.part# with force enough only to scratch it"
      - "the blade #one.v(scrape)# #b.his# #b.part#, drawing just enough blood to show"
  - when: "b.move=parry|defend|feint|withdraw"
    say:
      - motif: got_off dodged
        say: "#b.do(jerk)# away with nothing worse than a scratched #b.part#"
      - motif: dodged
        say: "a quick twist #one.v(keep)# the wound on #b.his# #b.part# to a graze"
  - when: "b.body!=green"
    say:
      - motif: skin_broken
        say: "#a.his# blade #one.v(break)# the skin of #b.his# #b.part# and #one.v(go)# no deeper"
      - when: "b.after!=failing"
        motif: salve
        say: "#b.do(take)# a scratch on the #b.part# that hardly #one.v(call)# for salve"
  - when: "a.move=thrust"
    say:
      - "#a.his# point #one.v(prick)# #b.his# #b.part#"
      - when: "b.zone!=head"
        motif: tip_measured
        say: "#b.do(take)# a quarter inch of the point in the #b.part#"
      - motif: bead_of_blood
        say: "a single bead of blood #one.v(rise)# on #b.his# #b.part#"
      - motif: furrow
        say: "#a.his# point #one.v(plough)# a shallow furrow along #b.his# #b.part#"
      - when: "b.zone!=head"
        say: "#b.do(get)# a tiny puncture in the #b.part#"
      - motif: spent_blow
        say: "#a.his# point, a shade off its line, #one.v(skid)# across #b.his# #b.part#"
      - "#b.do(be)# pinked in the #b.part#"
      - "#a.his# thrust #one.v(raise)# a bleeding welt on #b.his# #b.part#"
      - motif: tip_measured skin_broken
        say: "the very tip of #a.his# sword #one.v(break)# the skin of #b.his# #b.part#"
  - when: "a.move=thrust !traded"
    say:
      - motif: tip_measured
        say: "the tip #one.v(dart)# in just far enough to nick #b.his# #b.part#"
      - "the point #one.v(snag)# the skin of #b.his# #b.part# and #one.v(tear)# free"
      - motif: skin_lost
        say: "the point #one.v(slip)# past #b.his# #b.part#, taking a shred of skin with it"
  - when: "a.move=thrust b.move=defend|feint|withdraw"
    motif: bead_of_blood dodged
    say:
      - when: "b.zone!=leg"
        say:
          - >-
            #b.do(sway)# back from the point with one drop of blood on #b.own# #b.part#
  - when: "a.move=slash|flurry"
    say:
      - motif: red_line
        say: "#a.his# edge #one.v(draw)# a fine red line across #b.his# #b.part#"
      - "#b.do(get)# a shallow cut on the #b.part#"
      - motif: skin_lost
        say: "#a.his# blade #one.v(shave)# a patch of skin from #b.his# #b.part#"
      - motif: red_line
        say: "a long scratch, fine as silk, #one.v(spring)# up on #b.his# #b.part#"
      - "the tip of #a.his# sword #one.v(flick)# across #b.his# #b.part# like the end of a lash"
      - motif: few_drops
        say: "a row of tiny drops across #b.his# #b.part# #one.v(mark)# the path of #a.his# edge"
      - >-
        #b.do(receive)# a slight, clean cut on the #b.part#
      - "#b.do(be)# cut on the #b.part#, though not deeply"
  - when: "a.move=slash|flurry !traded"
    say:
      - motif: skin_broken flat_of_blade spent_blow
        say: >-
          the blade #one.v(land)# almost flat on #b.his# #b.part# and barely #one.v(split)# the skin
      - motif: blade_comes_back_red
        say: "the edge #one.v(lick)# #b.his# #b.part# and #one.v(come)# away hardly stained"
      - motif: red_line
        say: >-
          the edge #one.v(pass)# over #b.his# #b.part# as lightly as a razor, leaving a hairline of
          blood
  - when: "a.move=slash|flurry b.move=parry|defend|feint|withdraw"
    motif: got_off dodged
    say: "#b.do(lean)# away with no worse than a skinned #b.part#"
  - when: "a.move=slash"
    say:
      - "the end of #a.his# swing #one.v(score)# #b.his# #b.part# lightly"
      - >-
        #a.his# cut #one.v(trace)# a long, shallow scratch on #b.his# #b.part#
      - "a curving scratch #one.v(redden)# across #b.his# #b.part#"
      - >-
        #b.do(take)# a glancing cut on the #b.part# that #one.v(sting)# more than it #one.v(bleed)#
  - when: "a.move=slash !traded"
    say:
      - motif: skin_lost
        say: "the stroke #one.v(pare)# a sliver of skin from #b.his# #b.part#"
      - motif: spent_blow
        say: "the tip, nearly spent, #one.v(trail)# a scratch across #b.his# #b.part#"
  - when: "a.move=slash b.move=defend|feint|withdraw"
    motif: dodged
    say: "#b.do(give)# with the blow and #b.v(take)# only a stripe on the #b.part#"
  - when: "a.move=flurry"
    say:
      - "one of #a.his# blows #one.v(nick)# #b.his# #b.part#"
      - motif: got_off
        say: "#b.do(be)# lucky to emerge with only a scratched #b.part#"
      - >-
        just one of the strokes #one.v(fleck)# #b.his# #b.part# with blood
      - motif: unseen_blow
        say: "a stroke too quick to be seen #one.v(skin)# #b.his# #b.part#"
      - "#a.his# hurried backstroke #one.v(graze)# #b.his# #b.part#"
      - motif: two_blows_as_one
        say: "#b.do(collect)# two small scratches, close together on the #b.part#"
  - when: "a.move=flurry !traded"
    say:
      - "all that labour #one.v(yield)# one small cut on #b.his# #b.part#"
      - "the only blow to draw blood #one.v(be)# a light one on #b.his# #b.part#"
  - when: "b.zone=arm"
    say:
      - motif: blood_to_fingers
        say: >-
          a trickle of blood #one.v(start)# from #b.his# #b.part# and #one.v(wander)# down toward
          the fingers
      - motif: tip_measured
        say: "#b.do(be)# caught on the #b.part# by the tip of the blade, and #b.v(bleed)# a little"
      - "#a.his# blade #one.v(nip)# #b.his# #b.part#"
      - motif: few_drops
        say: "a drop or two of blood #one.v(fly)# from #b.his# #b.part#"
  - when: "b.zone=leg"
    say:
      - "#b.do(pick)# up a scratch on the #b.part#"
      - "#a.his# blade #one.v(dip)# and #one.v(sting)# #b.his# #b.part#"
      - motif: blood_to_heel
        say: "a thin trickle of blood #one.v(run)# from #b.his# #b.part# toward the ankle"
      - motif: skin_broken
        say: "#b.do(get)# a stinging touch on the #b.part#, which just #one.v(break)# the skin"
  - when: "b.zone=trunk"
    say:
      - motif: harness_saves
        say: >-
          #b.his# harness #one.v(take)# the worst of it, and #b.own# #b.part# #one.v(be)# only
          scratched
      - motif: harness_saves
        say: "#a.his# sword #one.v(glance)# from a buckle and #one.v(graze)# #b.his# #b.part#"
      - "#b.do(be)# scratched on the #b.part#, just clear of the leather"
      - motif: skin_lost ornament_lost little_skin
        say: "#b.do(lose)# an ornament from #b.own# harness and some skin from #b.own# #b.part#"
  - when: "b.zone=head"
    say:
      - motif: dodged
        say: "#b.do(jerk)# #b.own# head back, too late to escape a nick on the #b.part#"
      - "#a.his# blade #one.v(flash)# past #b.his# eyes, leaving a scratch on the #b.part#"
      - motif: got_off
        say: "#b.do(take)# a graze on the #b.part#, and #b.v(be)# lucky that it #one.v(be)# no more"
      - >-
        #b.do(get)# a scratch on the #b.part#, which #one.v(bleed)# out of all proportion to its
        size
  - when: "b.pov"
    say:
      - motif: red_line wound_burns
        say: "#b.do(feel)# a scratch drawn over #b.own# #b.part# like a thread of fire"
      - "#b.do(know)# by a sudden smart that #b.own# #b.part# #one.v(have)# been scratched"
      - motif: cold_steel
        say: "#b.do(feel)# the small, cold sting of steel on #b.own# #b.part#"
  - when: "b.body=green"
    say:
      - "#a.his# blade #one.v(scratch)# the olive hide of #b.his# #b.part#"
      - motif: glance_at_wound
        say: "#b.do(take)# a nick on the #b.part# and #b.v(roll)# one eye toward it"
      - motif: great_frame
        say: "#b.do(receive)# a scratch on the #b.part#, almost lost on so vast a body"
      - when: "b.after!=failing b.manner!=craven"
        motif: laugh
        say: "#b.do(take)# a graze on the #b.part# with a short bark of laughter"
      - motif: bead_of_blood
        say: "a thin weal, beaded with blood, #one.v(rise)# on the thick skin of #b.his# #b.part#"
  - when: "!blood !traded"
    say:
      - motif: few_drops first_wound
        say: "the first blood of the fight, a drop or two, #one.v(show)# on #b.his# #b.part#"
      - motif: first_wound
        say: "first blood #one.v(go)# to #a.him#, with a scratch on #b.his# #b.part#"
  - when: "b.state=hurt|failing"
    say:
      - "#b.do(add)# a scratched #b.part# to #b.own# other hurts"
      - "#b.do(take)# a scratch on the #b.part#, the least of #b.own# troubles"
      - motif: no_blood_to_spare
        say:
          - >-
            #b.do(take)# a nick on the #b.part#, and #b.v(can)# ill spare even that much blood
  - when: "b.manner=reckless !b.pov b.after!=failing"
    say: "#b.do(get)# a scratch on the #b.part# and #b.v(look)# merely annoyed"
  - when: "b.manner=craven"
    say:
      - "#b.do(yelp)# at a very small wound on the #b.part#"
  - when: "b.manner=honourable !traded b.move!=withdraw b.move!=open"
    motif: salute
    say: "#b.do(acknowledge)# a scratch on the #b.part# with the ghost of a nod"
