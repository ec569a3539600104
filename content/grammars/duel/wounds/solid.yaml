# Real wounds, which hamper little.
$when: "!a.beast !b.beast b.hurt=solid"

wound:
  - "#a.his# blade #one.v(bite)# into #b.his# #b.part#"
  - when: "b.zone!=head"
    motif: stifled_cry pain_mastered
    say: "#b.do(grunt)# at the bite of steel in #b.own# #b.part#"
  - "blood #one.v(run)# freely from a fresh wound in #b.his# #b.part#"
  - motif: salve
    say: "#b.do(take)# a wound in the #b.part# that #one.v(will)# need both salve and bandage"
  - motif: blade_comes_back_red full_force blades_reddened
    say: >-
      #a.his# sword #one.v(catch)# #b.him# fairly in the #b.part# and #one.v(come)# back dripping
  - "#b.his# #b.part# #one.v(be)# suddenly wet with blood"
  - when: "b.zone!=head"
    say:
      - >-
        #b.do(be)# hit hard in the #b.part#
  - motif: blood_on_ground
    say: "#b.do(be)# struck in the #b.part# hard enough to spatter #ground# with blood"
  - motif: stifled_cry pain_mastered
    say: "#b.do(bite)# back a cry at a wound in the #b.part#"
  - motif: wound_opens
    say:
      - >-
        an ugly wound #one.v(open)# in #b.his# #b.part#
  - "#b.do(come)# away with a torn and streaming #b.part#"
  - when: "b.after!=failing"
    motif: scar
    say: "#b.do(get)# a wound in the #b.part# that #one.v(promise)# to leave a scar"
  - when: "b.after!=failing"
    say:
      - >-
        #b.do(be)# wounded in the #b.part#, painfully but not dangerously
  - when: "b.after!=failing b.zone!=head"
    say: >-
      #b.do(receive)# a painful wound in the #b.part#
  - "blood #one.v(well)# up on #b.his# #b.part# and quickly #one.v(spread)#"
  - motif: stifled_cry pain_mastered
    say: "#b.do(choke)# back an oath, bleeding briskly from the #b.part#"
  - when: "!traded"
    say:
      - motif: stifled_cry
        say: "#b.do(draw)# a sharp breath as the steel #one.v(find)# #b.own# #b.part#"
      - motif: hand_to_wound
        say: "#b.do(clap)# a hand to #b.own# #b.part# and #b.v(bring)# it away bloody"
      - when: "a.move!=thrust"
        say: >-
          the blade #one.v(meet)# #b.his# #b.part# with a dull sound, quite unlike the ring of steel
      - motif: no_mere_scratch
        say: "the steel #one.v(get)# home on #b.his# #b.part# and #one.v(draw)# blood in earnest"
      - "#b.do(be)# jerked half about by a wound in the #b.part#"
  - when: "b.zone!=head !b.pov"
    motif: face_of_pain
    say: "#b.his# face #one.v(tighten)# at the pain of a wound in the #b.part#"
  - when: "a.move=thrust b.zone!=head"
    say:
      - motif: steel_measured
        say: "#a.his# point #one.v(sink)# two inches into #b.his# #b.part#"
      - motif: blade_sticks full_force
        say: "#b.do(take)# the point in the #b.part# and #b.v(have)# to pull #b.himself# off it"
      - "a neat, dark hole #one.v(appear)# in #b.his# #b.part# and #one.v(begin)# to well"
      - "#a.his# thrust #one.v(pierce)# the flesh of #b.his# #b.part#"
      - motif: steel_measured
        say: "#b.do(take)# a finger's length of steel in the #b.part#"
      - motif: blade_sticks
        say: "#a.his# point #one.v(lodge)# for an instant in the muscle of #b.his# #b.part#"
      - "#b.do(be)# stabbed in the #b.part#"
      - "#b.do(receive)# a narrow, clean wound in the #b.part#"
  - when: "a.move=thrust b.zone!=head !traded"
    say:
      - motif: blade_sticks
        say: "the point #one.v(go)# into #b.his# #b.part# and #one.v(come)# out again with a tug"
      - "the point #one.v(enter)# #b.his# #b.part# at a slant and #one.v(run)# along under the skin"
  - when: "a.move=thrust"
    say:
      - "#a.his# point #one.v(gouge)# #b.his# #b.part#"
      - motif: furrow
        say: "#a.his# thrust #one.v(rip)# a ragged furrow along #b.his# #b.part#"
      - "#b.his# #b.part# #one.v(be)# torn open by the point"
  - when: "a.move=thrust b.move=defend|feint|withdraw"
    motif: dodged
    say: "#b.do(jerk)# aside too late to keep the point out of #b.own# #b.part#"
  - when: "a.move=thrust gore=high"
    say:
      - "#a.his# point #one.v(strike)# #b.his# #b.part# and #one.v(jar)# on bone"
  - when: "a.move=slash|flurry"
    say:
      - "#a.his# edge #one.v(lay)# open #b.his# #b.part#"
      - motif: wound_measured
        say: "a gash as long as a finger #one.v(gape)# in #b.his# #b.part#"
      - "#b.do(take)# a cut across the #b.part# that #one.v(bleed)# along its whole length at once"
      - motif: blood_on_ground
        say: >-
          #a.his# blade #one.v(slice)# into #b.his# #b.part#, flinging a string of drops across
          #ground#
      - "#b.do(be)# gashed across the #b.part#"
      - "#b.his# #b.part# #one.v(be)# opened by a clean, straight cut"
      - motif: red_line
        say:
          - motif: wound_opens
            say:
              - >-
                a red seam #one.v(open)# across #b.his# #b.part# and quickly #one.v(widen)#
      - "#b.do(receive)# a slanting gash in the #b.part#"
  - when: "a.move=slash|flurry !traded"
    say:
      - motif: blade_sticks
        say: "the edge #one.v(bite)# into #b.his# #b.part# and #one.v(be)# dragged free"
      - "the edge #one.v(chop)# into #b.his# #b.part#"
      - "the keenest part of the blade #one.v(take)# #b.him# across the #b.part#"
  - when: "a.move=flurry"
    say:
      - "one of #a.his# strokes, heavier than its fellows, #one.v(gash)# #b.his# #b.part#"
      - >-
        a hurried cut #one.v(land)# aslant on #b.his# #b.part# and #one.v(drag)# it open
      - when: "b.body!=green"
        motif: dodged
        say: "#b.do(duck)# out from under the blows with #b.own# #b.part# gashed and bleeding"
      - >-
        one of #a.his# blows #one.v(go)# solidly into #b.his# #b.part#
      - "a short, hacking stroke #one.v(open)# #b.his# #b.part#"
      - when: "b.move!=open"
        motif: unseen_blow
        say: "#b.do(be)# cut in the #b.part# by a blow that #b.he# #b.v(have)# not seen coming"
      - motif: full_force
        say: "#b.do(take)# a backhand cut full on the #b.part#"
      - "#a.his# blade #one.v(catch)# #b.his# #b.part# on the return and #one.v(cut)# it open"
  - when: "b.zone=arm"
    say:
      - motif: blood_to_fingers
        say: "a hit in the #b.part# #one.v(send)# the blood running to #b.his# fingers"
      - motif: blood_to_fingers
        say: "blood #one.v(spring)# from #b.his# #b.part# and #one.v(drip)# from #b.own# knuckles"
      - motif: furrow
        say: "#a.his# steel #one.v(furrow)# the muscle of #b.his# #b.part#"
      - >-
        #b.do(begin)# to bleed hard from a fresh wound in the #b.part#
      - "#a.his# blade #one.v(tear)# the fleshy part of #b.his# #b.part#"
  - when: "b.zone=arm !traded"
    motif: shudder
    say: "#b.do(be)# shaken to the heels by a wound in the #b.part#"
  - when: "b.zone=leg"
    say:
      - >-
        #b.do(be)# caught in the #b.part#, and #b.v(begin)# to bleed freely
      - motif: limp
        say: >-
          #b.do(take)# a wound in the #b.part# that #one.v(make)# #b.own# next step a very short one
      - motif: blood_to_heel
        say:
          - >-
            blood from a wound in #b.his# #b.part# #one.v(run)# down to #b.own# heel
      - when: "b.zone!=head"
        say: >-
          #a.his# blade #one.v(get)# well into #b.his# #b.part#
  - when: "b.zone=leg !traded"
    say:
      - motif: knees_give
        say: "#b.do(be)# hit in the #b.part#, and #b.v(sag)# for an instant on that side"
      - motif: limp
        say: "#b.do(take)# a wound in the #b.part# and #b.v(miss)# a step"
  - when: "b.zone=trunk"
    say:
      - motif: through_harness
        say: >-
          #a.his# sword #one.v(shear)# a strap of #b.his# harness and #one.v(go)# on into the
          #b.part# beneath
      - motif: near_vitals
        say: "#a.his# blade #one.v(open)# #b.his# #b.part# without reaching anything vital"
      - motif: breath_knocked
        say: >-
          a hit in the #b.part# #one.v(drive)# the breath out of #b.him# and #one.v(leave)# the
          place bleeding
      - motif: blood_on_harness
        say: "blood from a fresh wound in #b.his# #b.part# #one.v(begin)# to darken #b.own# harness"
      - motif: blood_on_harness blood_pours
        say: >-
          #a.his# blade #one.v(bring)# a rush of blood from #b.his# #b.part# that #one.v(dim)# the
          metal of #b.own# harness
  - when: "b.zone=trunk !traded"
    say:
      - "#b.do(be)# doubled up for an instant by a wound in the #b.part#"
  - when: "b.zone=head"
    say:
      - motif: bloody_face
        say: "a wound in the #b.part# #one.v(redden)# all one side of #b.his# face"
      - motif: head_knocked
        say: >-
          #b.his# head #one.v(be)# knocked sideways by a blow that #one.v(open)# #b.own# #b.part#
      - motif: blood_in_eyes
        say: "#b.do(be)# left blinking, with blood streaming from #b.own# #b.part#"
      - >-
        #a.his# blade #one.v(rake)# #b.his# #b.part#, in a stroke that #one.v(come)# near to costing
        far more
  - when: "b.pov"
    say:
      - motif: painless_blow
        say: >-
          #b.do(feel)# a thump on the #b.part#, then the warmth of blood, and only then the pain
      - motif: no_mere_scratch wound_burns
        say: >-
          #b.do(feel)# a fire in #b.own# #b.part# that there #one.v(be)# no mistaking for a scratch
      - when: "b.zone!=head"
        motif: cold_steel
        say: "#b.do(feel)# the steel go into #b.own# #b.part#, astonishingly cold"
      - "#b.do(know)# by the sick ache in #b.own# #b.part# that #b.he# #b.v(have)# been well hit"
  - when: "b.body=green"
    say:
      - >-
        #a.his# blade #one.v(go)# through the tough olive skin of #b.his# #b.part# and into the
        flesh
      - >-
        #b.do(gnash)# #b.own# tusks at a wound in the #b.part#
      - "a broad stripe of blood #one.v(run)# down the green of #b.his# #b.part#"
      - motif: great_frame
        say: "#b.do(take)# a wound in the #b.part# deep enough for even a green warrior to notice"
      - when: "b.move!=withdraw"
        motif: outcry
        say: "#b.do(answer)# a wound in the #b.part# with a bellow of rage"
  - when: "b.state=fresh"
    motif: first_wound
    say: "#b.names# first wound of the fight #one.v(be)# a painful one, in the #b.part#"
  - when: "b.old=arm|leg b.zone=trunk|head"
    say:
      - >-
        #b.do(be)# bleeding already from the #b.old#, and now the steel #one.v(bite)# into #b.own#
        #b.part# as well
  - when: "b.old=trunk|head b.zone=arm|leg"
    say:
      - "#b.do(get)# a wound in the #b.part# to go with the one in #b.own# #b.old#"
  - when: "gore=high"
    say:
      - >-
        a flap of skin #one.v(be)# left hanging from #b.his# #b.part#, with the blood sheeting down
        beneath it
      - motif: blade_comes_back_red
        say: >-
          #a.his# blade #one.v(come)# out of #b.his# #b.part# with a wet sound and a spray of red
      - "the flesh of #b.his# #b.part# #one.v(part)#, white for an instant before it #one.v(flood)#"
