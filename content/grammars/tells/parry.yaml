# The sign of a parry: wrist and fingers loosen, and the gaze rests on the other's weapon.
$when: "a.move=parry"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.his# fingers #many.v(loosen)# on the hilt, and the gaze #one.v(go)# to #b.his#
        #b.weapon#.
      - >-
        #a.do(roll)# #a.own# wrist until it #one.v(move)# freely, watching only #b.his# #b.weapon#.
      - >-
        The sword #one.v(lie)# so lightly in #a.his# fingers that a breath might turn it.
      - >-
        One by one #a.do(lift)# #a.own# fingers from the grip and #a.v(lay)# them softly back.
      - >-
        The stiffness #one.v(drain)# out of #a.his# wrist, leaving the blade quick and easy.
      - >-
        #a.his# knuckles #many.v(slacken)#, and the hilt #one.v(turn)# a little in the easy hand.
      - >-
        #a.do(shake)# out #a.own# wrist, eyes never leaving #b.his# #b.weapon#.
  - when: "!a.beast !b.beast"
    say:
      - >-
        Wherever #b.his# point #one.v(go)#, #a.his# eyes #many.v(go)# with it, above a slack wrist.
      - >-
        #a.do(have)# eyes for nothing but the other blade, and #a.v(hold)# the hilt loosely.
      - >-
        With the hilt between thumb and two fingers, #a.do(study)# #b.his# steel.
      - >-
        #a.his# gaze #one.v(slide)# down #b.his# sword to the tip and #one.v(rest)# there.
      - >-
        Supple in the wrist, #a.do(follow)# each small motion of the opposing point.
      - >-
        #a.do(ease)# #a.own# grip and #a.v(attend)# to #b.his# blade and to nothing else.
      - >-
        The blade in #b.his# hand #one.v(have)# all #a.his# attention, and the fingers
        #many.v(relax)#.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(twirl)# the hilt in loose fingers, grinning at #b.his# #b.weapon#.
      - >-
        Impatiently #a.do(shake)# #a.own# wrist limber, with a scowl for #b.his# #b.weapon#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        #a.do(unclench)# #a.own# hand a finger at a time, intent on #b.his# #b.weapon#.
      - >-
        Not for an instant #one.v(do)# #a.his# gaze quit #b.his# #b.weapon#; the wrist
        #one.v(soften)#.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        #a.his# fingers #many.v(play)# lazily along the grip, the eyes resting on #b.his#
        #b.weapon#.
      - >-
        With a languid wrist #a.do(regard)# #b.his# #b.weapon# through half-closed lids.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(cannot)# stop looking at #b.his# #b.weapon#, and #a.own# fingers #many.v(flutter)# on
        the hilt.
      - >-
        Working the cramp from a damp hand, #a.do(stare)# at #b.his# #b.weapon#.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(pay)# #b.his# #b.weapon# a courteous attention, the wrist light and free.
      - >-
        In the manner of the schools #a.do(soften)# #a.own# grip, gaze upon #b.his# #b.weapon#.
  - when: "a.body=green"
    say:
      - >-
        Both #a.his# eyes #many.v(come)# round to rest on #b.his# #b.weapon#, and the thick wrist
        #one.v(loosen)#.
      - >-
        The huge green fingers #many.v(slacken)# until #a.do(be)# barely holding the sword.
      - >-
        One red eye #one.v(track)# #b.his# #b.weapon# while #a.do(limber)# #a.own# sword wrist.
  - when: "a.beast"
    say:
      - >-
        #a.his# forelimbs #many.v(go)# loose, and the gaze #one.v(settle)# on #b.his# #b.weapon#.
      - >-
        #a.do(follow)# #b.his# #b.weapon# to and fro, easy in every joint.
      - >-
        The tightness #one.v(leave)# #a.his# limbs as #a.do(watch)# #b.his# #b.weapon# and nothing
        else.
  - when: "a.beast !b.beast"
    say:
      - >-
        The glitter of the sword #one.v(hold)# #a.his# gaze, and one forelimb #one.v(dangle)# slack.
      - >-
        Limber and light, #a.do(track)# the point wherever it #one.v(move)#.
  - when: "a.body=ape"
    say:
      - >-
        #a.his# long fingers #many.v(uncurl)# and #many.v(hang)# loose, the little eyes on #b.his#
        #b.weapon#.
