# The sign of a parry: wrist and fingers loosen, and the gaze rests on the other's weapon.
$when: "a.move=parry"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(loosen)# #a.own# fingers on the hilt and #a.v(turn)# #a.own# gaze to #b.his#
        #b.weapon#.
      - >-
        #a.do(roll)# #a.own# wrist until it #one.v(move)# freely, watching only #b.his# #b.weapon#.
      - >-
        The sword #one.v(lie)# as lightly as a feather in #a.his# fingers.
      - >-
        One by one #a.do(lift)# #a.own# fingers from the grip and #a.v(lay)# them softly back.
      - >-
        The stiffness #one.v(drain)# out of #a.his# wrist, leaving #a.own# blade quick and easy.
      - >-
        #a.do(slacken)# #a.own# grip until the hilt #one.v(turn)# freely in #a.own# hand.
      - >-
        #a.do(shake)# out #a.own# wrist, without once looking away from #b.his# #b.weapon#.
  - when: "!a.beast !b.beast"
    say:
      - >-
        Slack of wrist, #a.do(follow)# #b.his# point with #a.own# eyes wherever it #one.v(go)#.
      - >-
        #a.do(hold)# #a.own# hilt loosely, and #a.v(have)# eyes for nothing but #b.his# blade.
      - >-
        With the hilt between thumb and two fingers, #a.do(study)# #b.his# steel.
      - >-
        #a.his# gaze #one.v(slide)# down #b.his# sword to the tip and #one.v(rest)# there.
      - >-
        Supple in the wrist, #a.do(watch)# each small motion of #b.his# point.
      - >-
        #a.do(ease)# #a.own# grip and #a.v(attend)# to #b.his# blade and to nothing else.
      - >-
        #a.do(relax)# #a.own# fingers and #a.v(give)# all #a.own# attention to the sword in #b.his#
        hand.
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
        #a.do(soften)# #a.own# wrist, and never for an instant #a.v(lose)# sight of #b.his#
        #b.weapon#.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        #a.do(let)# #a.own# fingers play lazily along the grip, with an eye on #b.his# #b.weapon#.
      - >-
        #a.do(dangle)# #a.own# sword from a languid wrist, and #a.v(regard)# #b.his# #b.weapon#
        through half-closed lids.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.his# fingers #many.v(flutter)# on the hilt, and #a.own# eyes #many.v(cling)# to #b.his#
        #b.weapon#.
      - >-
        Working the cramp from a damp hand, #a.do(stare)# at #b.his# #b.weapon#.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        Light and free of wrist, #a.do(pay)# a courteous attention to #b.his# #b.weapon#.
      - >-
        In the manner of the schools #a.do(soften)# #a.own# grip and #a.v(fix)# #a.own# gaze upon
        #b.his# #b.weapon#.
  - when: a.body=green
    say:
      - >-
        #a.do(loosen)# #a.own# thick wrist and #a.v(bring)# both eyes round to rest on #b.his#
        #b.weapon#.
      - >-
        #a.his# huge green fingers #many.v(slacken)# until they #many.v(be)# barely holding the
        sword.
      - >-
        #a.do(limber)# #a.own# sword wrist, tracking #b.his# #b.weapon# with one red eye.
  - when: a.beast
    say:
      - >-
        #a.do(let)# #a.own# forelimbs go loose, and #a.v(watch)# #b.his# #b.weapon#.
      - >-
        #a.do(follow)# #b.his# #b.weapon# to and fro, easy in every joint.
      - >-
        Loose in every limb, #a.do(attend)# to #b.his# #b.weapon# and nothing else.
  - when: a.beast !b.beast
    say:
      - >-
        #a.do(follow)# the glitter of #b.his# sword, one forelimb dangling slack.
      - >-
        Limber and light, #a.do(track)# every movement of #b.his# point.
  - when: a.body=ape
    say:
      - >-
        #a.do(let)# #a.own# long fingers hang loose, and #a.v(fix)# #a.own# little eyes on #b.his#
        #b.weapon#.
