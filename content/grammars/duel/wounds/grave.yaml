# Bad wounds. The one who takes them stays standing, and may yet win.
$when: "!a.beast !b.beast b.hurt=grave"

wound:
  - "#b.do(take)# a fearful wound in the #b.part#"
  - motif: blood_pours
    say: "#a.his# blade #one.v(bring)# the blood pouring from #b.his# #b.part#"
  - "#b.do(be)# badly wounded in the #b.part#"
  - motif: would_fell_another
    say: "#b.do(take)# a wound in the #b.part# that might have finished a weaker fighter"
  - motif: blood_on_ground
    say: "blood from a gaping wound in #b.his# #b.part# #one.v(splash)# #ground#"
  - motif: salve
    say: >-
      #b.do(receive)# a wound in the #b.part# that #one.v(will)# take a whole night's salve to close
  - "#a.his# sword #one.v(do)# fearful work on #b.his# #b.part#"
  - motif: wound_opens
    say:
      - >-
        a great wound #one.v(open)# in #b.his# #b.part#
  - when: "a.move!=flurry"
    say:
      - when: "!traded b.move!=withdraw"
        motif: full_force
        say: "#b.his# #b.part# #one.v(be)# laid open by the full force of the blow"
  - motif: would_fell_another nearly_felled
    say: "#b.do(receive)# such a wound in the #b.part# as few #many.v(can)# take and stay standing"
  - "#b.do(be)# cruelly hurt in the #b.part#"
  - motif: outcry
    say: "#b.do(cry)# out hoarsely at a savage wound in the #b.part#"
  - when: "b.zone!=head"
    motif: blood_pours
    say: "#b.do(be)# wounded deep in the #b.part#, and the blood #one.v(come)# with a rush"
  - when: "!traded"
    say:
      - "#b.do(reel)# under a terrible wound in the #b.part#"
      - motif: nearly_felled
        say: "#b.do(be)# struck in the #b.part# so heavily that #b.he# all but #b.v(fall)#"
      - "#b.do(stagger)# two full paces, bleeding heavily from the #b.part#"
      - when: "b.zone=trunk|head"
        motif: breath_knocked dreadful
        say: >-
          #b.do(take)# a dreadful wound in the #b.part#, and for a moment #b.v(can)# neither see nor
          breathe
      - motif: shudder
        say: "#b.his# whole body #one.v(shudder)# at a deep wound in the #b.part#"
  - when: "!b.pov b.zone!=head"
    say:
      - motif: stifled_cry
        say: >-
          #b.his# mouth #one.v(open)# without a sound as the blade #one.v(go)# deep into #b.own#
          #b.part#
      - motif: face_of_pain
        say: "#b.his# face #one.v(twist)# with the pain of a deep wound in the #b.part#"
  - when: "b.zone!=head"
    say:
      - motif: outcry
        say: "#a.his# blade #one.v(go)# deep enough into #b.his# #b.part# to wring out a cry"
      - motif: blade_comes_back_red steel_measured blades_reddened
        say: "#a.his# blade #one.v(come)# away from #b.his# #b.part# red for a hand's breadth"
      - motif: face_of_pain
        say: "#b.do(break)# into a cold sweat at the pain of a deep wound in the #b.part#"
      - "#a.his# blade #one.v(rip)# far into #b.his# #b.part#"
  - when: "b.zone!=head !traded"
    say:
      - motif: knees_give
        say: >-
          #b.his# knees #many.v(sag)# for an instant as the steel #one.v(tear)# into #b.own#
          #b.part#
      - motif: blade_sticks
        say: >-
          the blade #one.v(bite)# so deep into #b.his# #b.part# that it #one.v(stick)# there for an
          instant
      - when: "b.zone!=arm"
        motif: nearly_felled
        say: "#b.do(be)# nearly felled as the steel #one.v(go)# deep into #b.own# #b.part#"
  - when: "a.move=thrust b.zone!=head"
    say:
      - "#a.his# point #one.v(drive)# deep into #b.his# #b.part#"
      - "#b.do(be)# pierced deep in the #b.part#"
      - when: "b.move!=withdraw"
        motif: blade_sticks
        say: >-
          #a.his# point #one.v(bury)# itself so firmly in #b.his# #b.part# that it #one.v(have)# to
          be wrenched out
      - motif: steel_measured
        say: "#b.do(take)# four inches of steel in the #b.part#"
      - motif: blood_pours
        say: >-
          #a.his# thrust #one.v(bore)# far into #b.his# #b.part#, letting out a dark and steady
          stream
      - when: "b.move!=withdraw"
        motif: full_force
        say: "#b.do(take)# the whole weight of the thrust in the #b.part#"
  - when: "a.move=thrust b.zone!=head !traded"
    motif: blade_sticks
    say: >-
      the point #one.v(plunge)# into #b.his# #b.part# and #one.v(tear)# the wound wider in coming
      out
  - when: "a.move=thrust b.zone=arm|leg"
    say:
      - "#a.his# point #one.v(pass)# clean through the flesh of #b.his# #b.part#"
  - when: "a.move=thrust b.zone=head"
    motif: furrow dreadful
    say: "#a.his# point #one.v(plough)# a deep and dreadful furrow along #b.his# #b.part#"
  - when: "a.move=slash|flurry"
    say:
      - "#a.his# edge #one.v(cut)# a long, deep gash in #b.his# #b.part#"
      - "#a.his# edge #one.v(lay)# #b.his# #b.part# wide open"
      - when: "b.zone!=head"
        motif: wound_measured
        say: "#b.do(receive)# a gash in the #b.part# too long for a hand to cover"
      - when: "b.move!=withdraw"
        motif: full_force
        say: "#b.do(take)# the full weight of the edge across the #b.part#"
  - when: "a.move=slash|flurry b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        motif: woodcutter
        say: "#a.his# edge #one.v(sink)# into #b.his# #b.part# like an axe into soft wood"
      - motif: blade_comes_back_red blades_reddened
        say: >-
          #a.his# blade #one.v(shear)# deep into #b.his# #b.part# and #one.v(come)# out dripping
  - when: "a.move=flurry"
    say:
      - when: "b.zone!=head b.move!=withdraw"
        say: >-
          a chopping stroke, delivered at half the length of the arm, #one.v(go)# very deep into
          #b.his# #b.part#
      - when: b.move!=withdraw
        say: >-
          the heaviest of #a.his# strokes #one.v(take)# #b.him# full in the #b.part#
      - motif: two_blows_as_one
        say: "#b.his# #b.part# #one.v(be)# hacked open by two blows in the same place"
      - when: "b.body!=green"
        say: "#b.do(come)# out from under the blows with a ghastly rent in the #b.part#"
      - "one terrible stroke among the rest #one.v(rip)# open #b.his# #b.part#"
  - when: "b.zone=arm"
    say:
      - "#a.his# blade #one.v(tear)# through the thick of #b.his# #b.part#"
      - motif: blood_to_fingers
        say: "a deep wound in the #b.part# #one.v(glove)# #b.his# hand in blood"
      - motif: outcry
        say: "#b.do(groan)# aloud, with blood streaming from a fresh, deep wound in the #b.part#"
  - when: "b.zone=leg"
    say:
      - motif: knees_give nearly_felled
        say: >-
          #a.his# blade #one.v(go)# so far into #b.his# #b.part# that the leg very nearly
          #one.v(fold)#
      - motif: blood_to_heel
        say: "#b.do(take)# a wound in the #b.part# that #one.v(soak)# #b.own# leg to the foot"
      - motif: blood_to_heel
        say: >-
          #b.do(be)# hit so deep in the #b.part# that the blood #one.v(begin)# to pool about #b.own#
          heel
  - when: "b.zone=trunk"
    say:
      - motif: through_harness
        say: "#a.his# sword #one.v(pass)# through the leather and deep into #b.his# #b.part#"
      - motif: breath_knocked
        say: "a deep wound in the #b.part# #one.v(set)# #b.him# gasping"
      - motif: near_vitals
        say: "#b.do(take)# a wound in the #b.part# that an inch more would have made mortal"
      - motif: blood_on_harness
        say: "#b.his# harness #one.v(be)# drenched in an instant from a wound in the #b.part#"
  - when: "b.zone=trunk !traded"
    motif: hand_to_wound
    say: >-
      #b.do(clutch)# at #b.own# #b.part#, where the blood #one.v(be)# coming fast from a deep wound
  - when: "b.zone=head"
    say:
      - motif: blood_on_harness
        say: >-
          blood #one.v(pour)# from #b.names# torn #b.part# until the harness below #one.v(be)#
          bright with it
      - "a frightful wound in the #b.part# #one.v(make)# #b.his# head ring"
      - when: "a.move!=thrust"
        motif: head_knocked
        say: "#b.his# head #one.v(be)# snapped round by a blow that #one.v(split)# #b.own# #b.part#"
  - when: "b.pov"
    say:
      - >-
        #b.do(take)# a terrible wound in the #b.part#, and the whole world #one.v(turn)# white with
        pain
      - motif: outcry
        say: >-
          #b.do(cry)# out without knowing it as the steel #one.v(tear)# #b.own# #b.part# wide open
  - when: "b.pov b.zone!=head"
    motif: glance_at_wound
    say: >-
      #b.do(feel)# the steel go deep into #b.own# #b.part# and #b.v(dare)# not look at the place
  - when: "b.body=green"
    say:
      - motif: great_frame
        say: >-
          #b.do(be)# so badly hurt in the #b.part# that even #b.own# giant's strength #one.v(be)#
          shaken
      - motif: great_frame shudder
        say: "#b.his# whole towering frame #one.v(shake)# at a terrible wound in the #b.part#"
      - motif: outcry
        say: "#b.do(roar)# through #b.own# tusks at a deep wound in the #b.part#"
  - when: "b.state=fresh"
    motif: first_wound
    say: "#b.names# first wound of the fight #one.v(be)# a bad one, in the #b.part#"
  - when: "b.after=failing"
    say:
      - motif: nearly_felled
        say: "a terrible wound in the #b.part# #one.v(leave)# #b.him# barely able to stand"
      - motif: would_fell_another nearly_felled
        say:
          - when: "b.zone!=arm"
            say:
              - >-
                #b.do(take)# a wound in the #b.part# that very nearly #one.v(finish)# #b.him#
  - when: "gore=high"
    say:
      - motif: blade_comes_back_red
        say: "a jet of blood from #b.his# #b.part# #one.v(paint)# #a.his# blade to the hilt"
      - "#b.his# #b.part# #one.v(burst)# open like a split fruit under the steel"
      - when: "b.zone!=trunk"
        say: "#a.his# blade #one.v(grind)# on bone in #b.his# #b.part#"
      - when: "b.zone!=trunk"
        say: "#b.his# #b.part# #one.v(be)# opened to the wet, white bone"
