# What a's blow did to b, in pieces smaller than a clause, so that one sentence can hold two wounds.
$when: "!a.beast !b.beast"

# A short noun phrase that names nobody: it can follow "took", "gave him" or "left her with".
wound_noun:
  - when: b.hurt=light
    say:
      - "a scratch on the #b.part#"
      - "a graze on the #b.part#"
      - "a nick on the #b.part#"
      - "a slight wound in the #b.part#"
      - "a scrape along the #b.part#"
      - "a smarting scratch across the #b.part#"
      - >-
        a skin-deep hurt on the #b.part#
  - when: b.hurt=light a.move=thrust
    say:
      - when: "b.zone!=head"
        say: "a shallow jab in the #b.part#"
      - "a pinprick in the #b.part#"
      - when: "b.zone!=head"
        say: "a small puncture in the #b.part#"
      - motif: furrow
        say: "a shallow furrow along the #b.part#"
  - when: b.hurt=light a.move=slash|flurry
    say:
      - "a shallow cut on the #b.part#"
      - "a long scratch across the #b.part#"
      - motif: red_line
        say: "a thin red stripe across the #b.part#"
      - motif: red_line
        say: "a hairline cut on the #b.part#"
      - "a small, clean cut on the #b.part#"
  - when: b.hurt=light a.move=flurry
    say:
      - motif: two_blows_as_one
        say: "a pair of scratches on the #b.part#"
      - "a stray nick on the #b.part#"
  - when: b.hurt=solid
    say:
      - "an ugly wound in the #b.part#"
      - "a painful wound in the #b.part#"
      - "a ragged wound in the #b.part#"
  - when: b.hurt=solid a.hurt=solid|grave|down
    say:
      - when: "b.after!=failing b.zone!=head"
        say: >-
          a painful wound in the #b.part#
  - when: b.hurt=solid a.move=thrust
    say:
      - motif: furrow
        say: "a deep, raw furrow along the #b.part#"
      - >-
        a raw gouge in the #b.part#
  - when: b.hurt=solid a.move=thrust b.zone!=head
    say:
      - "a stab wound in the #b.part#"
      - "a narrow, welling wound in the #b.part#"
      - motif: steel_measured
        say: "a wound two inches deep in the #b.part#"
  - when: b.hurt=solid a.move=slash|flurry
    say:
      - "a gash in the #b.part#"
      - "a long gash across the #b.part#"
      - "a slanting gash in the #b.part#"
      - "a ragged gash across the #b.part#"
      - "a streaming cut on the #b.part#"
      - "a broad gash across the #b.part#"
  - when: b.hurt=grave
    say:
      - "a fearful wound in the #b.part#"
      - "a terrible wound in the #b.part#"
      - "a deep and dangerous wound in the #b.part#"
  - when: b.hurt=grave a.move=thrust b.zone!=head
    say:
      - motif: deep_stab
        say:
          - >-
            a cruelly deep stab wound in the #b.part#
      - "a narrow but very deep wound in the #b.part#"
  - when: b.hurt=grave a.move=slash|flurry
    say:
      - "a deep, gaping cut in the #b.part#"
      - "a ghastly rent in the #b.part#"
      - "a frightful gash across the #b.part#"
  - when: "b.hurt=grave"
    say:
      - motif: dreadful
        say: >-
          a dreadful hurt to the #b.part#

# A longer noun phrase, to end a sentence with. It too names nobody.
wound_noun_long:
  - when: b.hurt=solid
    say:
      - motif: salve
        say: "a wound in the #b.part# that #one.v(will)# need more than a dab of salve"
      - "a wound in the #b.part# from which the blood #one.v(run)# briskly"
      - motif: scar
        say: "a wound in the #b.part# that #one.v(be)# likely to leave a scar"
      - motif: blood_on_ground
        say: "a wound in the #b.part# that #one.v(begin)# at once to drip upon #ground#"
      - motif: no_mere_scratch
        say: "a wound in the #b.part# that nobody could have called a scratch"
  - when: b.hurt=solid a.move=thrust b.zone!=head
    say:
      - "a small, dark hole in the #b.part#, out of which the blood #one.v(well)# steadily"
      - motif: steel_measured
        say: "a clean, narrow wound in the #b.part#, two fingers deep"
      - "a puncture in the #b.part# that #one.v(be)# a good deal deeper than it #one.v(be)# wide"
  - when: "b.hurt=solid a.move=thrust"
    motif: furrow
    say: "a ragged furrow in the #b.part#, brimming with blood"
  - when: b.hurt=solid a.move=slash|flurry
    say:
      - motif: steel_measured
        say: "a three-inch gash in the #b.part#"
      - "a cut across the #b.part# that #one.v(bleed)# from end to end"
      - motif: wound_reopens
        say: "a gash in the #b.part# that #one.v(pull)# open with every movement"
      - motif: no_mere_scratch
        say: "a cut on the #b.part#, clean and straight and by no means shallow"
      - "a gash across the #b.part# that #one.v(be)# soon running freely"
  - when: "b.hurt=solid b.zone=arm"
    motif: blood_to_fingers
    say: "a wound in the #b.part# that #one.v(send)# the blood down to the fingertips"
  - when: "b.hurt=solid b.zone=leg"
    motif: blood_to_heel blood_trail
    say: >-
      a wound in the #b.part# that #one.v(be)# soon leaving a wet print on #ground# at every step
  - when: "b.hurt=solid b.zone=trunk"
    motif: blood_on_harness
    say: "a wound in the #b.part# that #one.v(darken)# the harness all round it"
  - when: b.hurt=solid b.zone=head
    say:
      - "a wound in the #b.part# that #one.v(bleed)# fast, as such wounds will"
  - when: b.hurt=grave
    say:
      - motif: would_fell_another
        say: "a wound in the #b.part# that would have ended many a fight"
      - motif: blood_pours dreadful
        say: "a dreadful wound in the #b.part#, from which the blood #one.v(come)# in a stream"
      - motif: salve
        say: "such a wound in the #b.part# as no bandage #one.v(will)# quickly stanch"
      - motif: blood_on_ground
        say: >-
          a deep wound in the #b.part#, from which the blood #one.v(spatter)# #ground# for a yard
          around
  - when: b.hurt=grave a.move=thrust b.zone!=head
    say:
      - motif: steel_measured
        say: "a wound in the #b.part# that #one.v(swallow)# a full hand's breadth of steel"
      - motif: deep_stab
        say:
          - >-
            a stab in the #b.part# from which the blood #one.v(come)# up dark
  - when: b.hurt=grave a.move=slash|flurry
    say:
      - when: "b.zone!=head"
        motif: wound_measured
        say: "a gash in the #b.part# that two hands could hardly have closed"
      - "a cut in the #b.part# that #one.v(be)# frightful to look upon"
      - motif: blood_pours
        say:
          - >-
            a long, deep, streaming gash in the #b.part#
  - when: "b.hurt=grave b.zone=trunk"
    motif: near_vitals
    say:
      - >-
        a wound in the #b.part# that barely #one.v(miss)# the vitals
  - when: "b.hurt=grave gore=high b.zone!=trunk"
    say: "a wound in the #b.part# at the bottom of which the bone #one.v(show)# white"
  - when: b.hurt=down
    say:
      - motif: make_light
        say: "a hurt in the #b.part# too grievous for any courage to make light of"
      - motif: strength_gone
        say: "a blow in the #b.part# that #one.v(leave)# no strength for another stroke"
      - "a disabling wound in the #b.part#"
  - when: b.hurt=down b.zone=head
    say:
      - {when: a.move!=thrust, say: "a stunning blow on the #b.part#"}
  - when: "b.hurt=down a.move=thrust b.zone!=head"
    motif: past_bearing
    say: "a thrust in the #b.part# from which there #one.v(be)# no rallying"
  - when: "b.hurt=down a.move=slash|flurry"
    motif: past_bearing
    say: "a cut across the #b.part#, too deep to be borne"

# A verb phrase whose subject is a, and which names b once.
wound_dealt:
  - when: b.hurt=light
    say:
      - "#a.v(scratch)# #b.his# #b.part#"
      - "#a.v(graze)# #b.his# #b.part#"
      - "#a.v(nick)# #b.his# #b.part#"
      - motif: few_drops
        say: "#a.v(draw)# a few drops from #b.his# #b.part#"
      - motif: skin_broken
        say: "#a.v(break)# the skin of #b.his# #b.part#"
      - >-
        #a.v(wound)# #b.whom# lightly in the #b.part#
  - when: b.hurt=light a.move=thrust
    say:
      - "#a.v(prick)# #b.his# #b.part#"
      - "#a.v(pink)# #b.whom# in the #b.part#"
      - motif: bead_of_blood
        say: "#a.v(raise)# a bead of blood on #b.his# #b.part#"
  - when: b.hurt=light a.move=slash|flurry
    say:
      - motif: red_line
        say: "#a.v(draw)# a thin red line across #b.his# #b.part#"
      - motif: skin_lost little_skin
        say: "#a.v(shave)# a little skin from #b.his# #b.part#"
      - "#a.v(clip)# #b.his# #b.part#"
      - >-
        #a.v(open)# a shallow cut on #b.his# #b.part#
  - when: b.hurt=solid
    say:
      - "#a.v(give)# #b.whom# an ugly wound in the #b.part#"
      - "#a.v(set)# the blood running from #b.his# #b.part#"
      - motif: no_mere_scratch
        say: "#a.v(draw)# blood in earnest from #b.his# #b.part#"
  - when: b.hurt=solid a.move=thrust
    say:
      - motif: furrow
        say: "#a.v(rip)# a furrow along #b.his# #b.part#"
      - "#a.v(tear)# open #b.his# #b.part# with the point"
  - when: b.hurt=solid a.move=thrust b.zone!=head
    say:
      - motif: steel_measured
        say: "#a.v(put)# two inches of steel into #b.his# #b.part#"
      - "#a.v(stab)# #b.whom# in the #b.part#"
      - "#a.v(sink)# #a.own# point in the flesh of #b.his# #b.part#"
  - when: b.hurt=solid a.move=slash|flurry
    say:
      - "#a.v(lay)# open #b.his# #b.part#"
      - "#a.v(gash)# #b.his# #b.part#"
      - when: "b.zone!=head"
        say: >-
          #a.v(slice)# well into #b.his# #b.part#
      - "#a.v(open)# a long cut in #b.his# #b.part#"
      - "#a.v(bring)# #a.own# edge hard across #b.his# #b.part#"
      - "#a.v(fetch)# #b.whom# a heavy cut on the #b.part#"
  - when: b.hurt=grave
    say:
      - "#a.v(deal)# #b.whom# a fearful wound in the #b.part#"
      - motif: blood_pours
        say: "#a.v(bring)# the blood pouring from #b.his# #b.part#"
  - when: b.hurt=grave a.move=thrust b.zone!=head
    say:
      - "#a.v(drive)# #a.own# point deep into #b.his# #b.part#"
      - motif: steel_measured
        say: "#a.v(bury)# a hand's breadth of steel in #b.his# #b.part#"
  - when: b.hurt=grave a.move=thrust b.zone=arm|leg
    say:
      - "#a.v(run)# #b.whom# clean through the flesh of the #b.part#"
  - when: b.hurt=grave a.move=slash|flurry
    say:
      - "#a.v(lay)# #b.his# #b.part# wide open"
      - motif: dreadful
        say: >-
          #a.v(open)# a dreadful wound in #b.his# #b.part#
      - "#a.v(carve)# a terrible gash in #b.his# #b.part#"
      - motif: full_force
        say: "#a.v(bring)# the full weight of #a.own# edge across #b.his# #b.part#"
  - when: "b.hurt=down"
    motif: would_fell_another
    say: >-
      #a.v(deal)# #b.whom# a wound in the #b.part# that #one.v(be)# past all bearing
  - when: b.hurt=down b.zone=head
    say:
      - {when: a.move!=thrust, say: "#a.v(strike)# #b.whom# a stunning blow on the #b.part#"}
  - when: b.hurt=down b.zone!=head
    say:
      - "#a.v(send)# #a.own# blade home in #b.his# #b.part#"
  - when: b.hurt=down a.move=thrust b.zone!=head
    say:
      - when: "b.state!=failing"
        say: "#a.v(pierce)# #b.his# #b.part# with the whole force of the thrust"
      - "#a.v(plant)# #a.own# thrust squarely in #b.his# #b.part#"
  - when: b.hurt=down a.move=slash|flurry
    say:
      - when: "b.zone!=head b.state!=failing"
        say: "#a.v(hew)# into #b.his# #b.part# with all #a.own# strength"
      - "#a.v(catch)# #b.whom# full across the #b.part# with the edge"
      - >-
        #a.v(bring)# the edge round with crushing force against #b.his# #b.part#

# A verb phrase whose subject is b, and which does not name a.
wound_taken:
  - when: b.hurt=nil
    say:
      - motif: got_off harness_saves
        say: "#b.v(get)# off with a scuffed harness"
      - motif: harness_saves
        say: "#b.v(lose)# nothing but a tassel"
      - motif: flat_of_blade
        say: "#b.v(be)# touched only by the flat of the blade"
  - when: b.hurt=saved
    say:
      - motif: wrenched_clear
        say: "#b.v(wrench)# #b.himself# clear at the last instant"
      - motif: hairs_breadth
        say: "#b.v(twist)# and #b.v(be)# missed by the thickness of a fingernail"
      - motif: wrenched_clear
        say: "#b.v(save)# #b.own# skin by a desperate turn of the body"
      - motif: wrenched_clear
        say: >-
          #b.v(writhe)# out from under the steel untouched
      - when: "a.move!=flurry"
        motif: hairs_breadth
        say: "#b.v(find)# the nerve to let the steel go by within an inch"
  - when: "b.hurt=saved a.move=thrust"
    motif: edgewise
    say: "#b.v(turn)# edgewise just in time to let the point slide past"
  - when: "b.hurt=saved a.move=slash"
    motif: arched_back
    say: "#b.v(arch)# away from the edge by a violent effort"
  - when: "b.hurt=saved a.move=flurry"
    motif: missed_by_all
    say: "#b.v(contrive)# somehow to be missed by every stroke"
  - when: b.hurt=light
    say:
      - "#b.v(be)# scratched on the #b.part#"
      - "#b.v(be)# grazed on the #b.part#"
      - motif: skin_lost
        say: "#b.v(lose)# a strip of skin from the #b.part#"
      - motif: few_drops
        say: "#b.v(lose)# a few drops of blood from the #b.part#"
      - "#b.v(pick)# up a nick on the #b.part#"
  - when: b.hurt=light a.move=thrust
    say:
      - "#b.v(be)# pricked in the #b.part#"
      - when: "b.zone!=head"
        motif: tip_measured
        say: "#b.v(take)# a quarter inch of the point in the #b.part#"
  - when: b.hurt=light a.move=slash|flurry
    say:
      - "#b.v(be)# lightly cut on the #b.part#"
      - >-
        #b.v(be)# nicked on the #b.part#
      - "#b.v(be)# clipped on the #b.part#"
  - when: b.hurt=solid
    say:
      - "#b.v(be)# hit hard enough to set #b.own# #b.part# streaming"
      - "#b.v(take)# an ugly wound in the #b.part#"
      - "#b.v(be)# painfully wounded in the #b.part#"
  - when: b.hurt=solid a.move=thrust
    say:
      - >-
        #b.v(have)# #b.own# #b.part# ploughed by the point
  - when: b.hurt=solid a.move=thrust b.zone!=head
    say:
      - "#b.v(be)# stabbed in the #b.part#"
      - motif: steel_measured
        say: "#b.v(take)# a finger's length of steel in the #b.part#"
  - when: b.hurt=solid a.move=slash|flurry
    say:
      - "#b.v(be)# gashed across the #b.part#"
      - "#b.v(have)# #b.own# #b.part# laid open"
      - "#b.v(be)# slashed across the #b.part#"
      - "#b.v(receive)# a long, slanting cut across the #b.part#"
  - when: b.hurt=grave
    say:
      - "#b.v(be)# terribly wounded in the #b.part#"
      - "#b.v(receive)# a cruel wound in the #b.part#"
  - when: b.hurt=grave a.move=thrust b.zone!=head
    say:
      - "#b.v(be)# pierced deep in the #b.part#"
      - motif: steel_measured
        say: "#b.v(take)# four inches of steel in the #b.part#"
  - when: b.hurt=grave a.move=slash|flurry
    say:
      - >-
        #b.v(have)# #b.own# #b.part# frightfully hacked
      - "#b.v(take)# a tremendous cut across the #b.part#"
      - >-
        #b.v(take)# a long and terrible gash in the #b.part#
  - when: b.hurt=down
    say:
      - >-
        #b.v(be)# struck squarely in the #b.part#
      - "#b.v(take)# a disabling wound in the #b.part#"
  - when: b.hurt=down a.move=thrust b.zone!=head
    say:
      - "#b.v(take)# the point squarely in the #b.part#"
  - when: b.hurt=down a.move=slash|flurry
    say:
      - "#b.v(take)# a crushing cut across the #b.part#"
  - when: "b.hurt=down"
    say:
      - >-
        #b.v(take)# the steel full in the #b.part#
