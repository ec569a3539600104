# The stroke that disables b. The fall is told by the next sentence, and b may live, so b is left
# upright, conscious and still holding the sword. The blow may be a slight one if b was failing.
$when: "!a.beast !b.beast b.hurt=down"

wound:
  - when: "b.zone!=head"
    say:
      - "#a.his# blade #one.v(go)# home in #b.his# #b.part#"
  - motif: make_light
    say: >-
      #a.his# steel #one.v(deal)# #b.him# a hurt in the #b.part# that no courage #one.v(can)# make
      light of
  - motif: strength_gone
    say: >-
      #b.do(be)# wounded in the #b.part#, and all #b.own# strength #one.v(seem)# to run out at the
      place
  - when: "b.move!=withdraw"
    motif: strength_gone
    say: >-
      #b.do(be)# hit squarely in the #b.part#, with a shock that #one.v(leave)# #b.him# nothing to
      fight on with
  - motif: shudder
    say: "a wound in the #b.part# #one.v(send)# a long shudder through #b.him#"
  - "#b.do(receive)# a disabling wound in the #b.part#"
  - when: "a.move!=flurry b.move!=withdraw"
    motif: strength_gone
    say: >-
      the steel #one.v(find)# #b.his# #b.part#, and #one.v(let)# out what fight there #one.v(be)#
      left in #b.him#
  - motif: past_bearing
    say: "#b.do(take)# a wound in the #b.part# that #one.v(be)# more than flesh #one.v(can)# bear"
  - motif: outcry
    say: "#b.do(give)# a short, hoarse gasp at a wound in the #b.part#"
  - when: "b.zone!=head"
    motif: shudder
    say: >-
      #b.do(be)# struck in the #b.part#, and the shock of it #one.v(run)# through #b.own# whole
      frame
  - when: b.zone!=head b.move!=withdraw
    say: "#a.his# sword #one.v(take)# #b.him# full in the #b.part#"
  - when: "b.move!=withdraw"
    say: "#b.do(be)# wounded in the #b.part#, past all hope of fighting on"
  - motif: knees_give strength_gone
    say: "#b.do(be)# hit in the #b.part#, and the agony of it #one.v(turn)# #b.own# limbs to water"
  - when: "!traded"
    say:
      - when: "b.move!=withdraw"
        motif: strength_gone
        say: >-
          the steel #one.v(strike)# #b.his# #b.part# and #one.v(put)# an end to #b.own# resistance
      - motif: stopped_short
        say:
          - >-
            #b.do(stiffen)# as the steel #one.v(bite)# into #b.own# #b.part#
      - when: "b.zone!=head b.move!=withdraw"
        say: >-
          the blade #one.v(take)# #b.him# in the #b.part# with all the weight of #a.his# arm behind
          it
      - when: "b.move=parry|defend"
        say:
          - "#b.his# guard #one.v(go)# to pieces as the steel #one.v(tear)# into #b.own# #b.part#"
  - when: "!traded b.move=thrust|slash|flurry"
    motif: stopped_short
    say: "a wound in the #b.part# #one.v(stop)# #b.him# as though at the end of a chain"
  - when: "!traded !outnumbered"
    say:
      - "#b.do(receive)# the deciding blow in the #b.part#"
  - when: "b.zone!=head"
    say:
      - motif: past_bearing
        say: "#a.his# sword #one.v(sink)# into #b.his# #b.part#, too deep to be borne"
      - motif: outcry
        say: "#b.do(give)# a small, surprised cry as the blade #one.v(go)# into #b.own# #b.part#"
  - when: "a.move=thrust b.zone!=head"
    say:
      - "#a.his# point #one.v(slide)# into #b.his# #b.part#"
      - when: b.move!=withdraw
        say: >-
          #b.do(take)# the point full in the #b.part#
      - "#a.his# thrust #one.v(go)# into #b.his# #b.part# almost without resistance"
      - motif: past_bearing
        say: "#b.do(be)# pierced in the #b.part#, and there #one.v(be)# no shaking off such a wound"
      - "#a.his# point #one.v(find)# its mark in #b.his# #b.part#"
  - when: "a.move=thrust b.zone!=head !traded"
    say:
      - when: "b.move!=withdraw b.zone!=arm"
        motif: glance_at_wound
        say: "#b.do(look)# down to find the point standing in #b.own# #b.part#"
      - motif: stopped_short
        say: "the point #one.v(enter)# #b.his# #b.part# and #one.v(bring)# #b.him# up short"
  - when: "a.move=thrust b.zone!=head b.state!=failing b.move!=withdraw"
    say:
      - "#a.his# point #one.v(pass)# clean through the flesh of #b.his# #b.part#"
      - when: "b.zone!=arm"
        motif: steel_measured
        say: "#b.do(take)# a full span of steel in the #b.part#"
      - >-
        #a.his# point #one.v(drive)# into #b.his# #b.part# with the whole weight of the lunge behind
        it
  - when: "a.move=thrust b.zone=trunk"
    say:
      - motif: through_harness
        say: "#a.his# point #one.v(slip)# between two straps and into #b.his# #b.part#"
      - motif: near_vitals
        say: "#b.do(take)# the thrust in the #b.part#, just wide of a mortal spot"
      - motif: through_harness
        say: "#a.his# point #one.v(punch)# through the leather over #b.his# #b.part#"
  - when: "a.move=slash|flurry"
    say:
      - "#a.his# edge #one.v(hew)# into #b.his# #b.part#"
      - "#b.do(take)# a disabling cut across the #b.part#"
      - "#a.his# edge #one.v(bite)# into #b.his# #b.part# with disabling force"
      - motif: blood_pours
        say: "#b.his# #b.part# #one.v(be)# laid open, and the blood #one.v(come)# in a rush"
      - when: b.move!=withdraw
        say: >-
          #b.do(be)# caught squarely across the #b.part# by the edge
  - when: "a.move=slash|flurry !traded"
    say:
      - motif: stopped_short
        say: "#b.do(jerk)# violently, with a deep cut in the #b.part#"
      - when: "b.move!=withdraw"
        say: "a cut across the #b.part# #one.v(leave)# #b.him# past all fighting"
  - when: "a.move=slash|flurry b.zone!=head b.state!=failing b.move!=withdraw"
    say:
      - motif: blade_sticks
        say: >-
          #a.his# edge #one.v(go)# so far into #b.his# #b.part# that it #one.v(have)# to be tugged
          free
      - "#a.his# edge #one.v(shear)# into #b.his# #b.part# and #one.v(lay)# it wide open"
  - when: "a.move=slash b.zone=trunk"
    say:
      - motif: through_harness
        say: "#a.his# edge #one.v(carve)# through #b.his# harness and into the #b.part# beneath"
      - "#a.his# stroke #one.v(open)# a long and grievous wound in #b.his# #b.part#"
  - when: "a.move=flurry"
    say:
      - when: b.move!=withdraw
        say: >-
          the hardest of #a.his# blows #one.v(take)# #b.him# full in the #b.part#
      - >-
        one stroke #one.v(go)# deep enough into #b.his# #b.part# to make the rest needless
      - when: "b.move!=open"
        motif: unseen_blow
        say: "#b.do(be)# caught in the #b.part# by a blow that #b.he# never #b.v(see)#"
      - >-
        a backhand stroke, hard on the heels of the rest, #one.v(bite)# deep into #b.his# #b.part#
  - when: "a.move=flurry !traded"
    say:
      - when: "b.move!=withdraw"
        say: "the heaviest blow of them all #one.v(crash)# into #b.his# #b.part#"
      - motif: hairs_breadth
        say: "one stroke #one.v(miss)# by an inch, but the next #one.v(find)# #b.his# #b.part#"
      - >-
        one of the blows #one.v(go)# home, with the whole arm behind it, in #b.his# #b.part#
  - when: "b.zone=trunk"
    say:
      - "#a.his# blade #one.v(come)# in under the arm and #one.v(take)# #b.him# in the #b.part#"
      - motif: breath_knocked
        say: >-
          the steel #one.v(drive)# into #b.his# #b.part# with a shock that #one.v(stop)# #b.own#
          breath
      - motif: through_harness
        say: "#a.his# blade #one.v(burst)# a buckle and #one.v(drive)# on into #b.his# #b.part#"
      - motif: blood_on_harness
        say: "blood #one.v(well)# out over #b.his# harness from a deep new wound in the #b.part#"
      - motif: near_vitals
        say: "#b.do(be)# wounded in the #b.part#, perilously near the vitals"
  - when: "b.zone=leg"
    say:
      - motif: lamed
        say: "#a.his# blade #one.v(cut)# into the sinews of #b.his# #b.part#"
      - motif: lamed
        say: "#b.do(be)# dealt a crippling wound in the #b.part#"
      - motif: lamed knees_give
        say: "a wound in the #b.part# #one.v(take)# all the strength out of #b.his# leg"
  - when: "b.zone=head"
    say:
      - when: "a.move!=thrust"
        motif: stunned
        say: "#a.his# sword #one.v(strike)# #b.his# #b.part# with stunning force"
      - motif: head_knocked stunned
        say: "#b.his# head #one.v(be)# flung back by a blow on the #b.part#"
      - when: "a.move!=thrust"
        motif: stunned
        say: "a blow on the #b.part# #one.v(leave)# #b.him# dazed and streaming blood"
  - when: "b.pov"
    say:
      - motif: painless_blow strength_gone
        say: >-
          #b.do(feel)# a heavy, painless blow on the #b.part# that #one.v(seem)# to empty every vein
      - motif: cold_steel
        say: "#b.do(feel)# a great coldness spreading from a wound in #b.own# #b.part#"
      - motif: strength_gone
        say: >-
          #b.do(feel)# the shock of a wound in #b.own# #b.part# and #b.v(know)#, quite calmly, that
          #b.he# #b.v(be)# done
  - when: "b.body=green"
    say:
      - motif: great_frame shudder
        say: "a wound in the #b.part# #one.v(shake)# #b.his# whole towering frame"
      - motif: outcry
        say: >-
          #b.do(take)# a wound in the #b.part# that #one.v(wring)# a great, hollow groan from
          #b.him#
      - motif: past_bearing great_frame
        say: "a wound in the #b.part# #one.v(prove)# too much even for #b.his# gigantic strength"
  - when: "b.state=failing"
    say:
      - motif: strength_gone
        say: >-
          #b.do(be)# struck in the #b.part#, and what little strength #b.he# #b.v(have)# left
          #one.v(go)# out of #b.him#
      - motif: past_bearing
        say: >-
          #b.do(take)# a wound in the #b.part#, and it #one.v(be)# one more than #b.he# #b.v(can)#
          carry
      - "#b.name#, who #b.v(have)# borne so much, #b.v(take)# a last hurt in the #b.part#"
      - >-
        #b.do(be)# hit in the #b.part#, and #b.v(have)# nothing left to set against the shock
      - motif: would_fell_another
        say: "#b.do(take)# a wound in the #b.part# that a fresher fighter might have stood up to"
      - >-
        #a.his# sword #one.v(reach)# #b.his# #b.part# and #one.v(complete)# what loss of blood
        #one.v(have)# begun
  - when: "b.state=fresh"
    motif: first_wound
    say: "#b.names# first wound, in the #b.part#, #one.v(be)# enough to disable #b.him#"
  - when: "gore=high"
    say:
      - motif: blade_comes_back_red
        say: >-
          #a.his# blade #one.v(rip)# out of #b.his# #b.part#, bringing a great deal of blood with it
      - "#b.his# #b.part# #one.v(be)# torn open in a spray of blood"
  - when: "gore=high b.zone=trunk"
    say:
      - "#a.his# blade #one.v(crunch)# against #b.his# ribs and #one.v(go)# in between them"
