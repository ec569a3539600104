# A fells b with a weapon other than a sword, or as a beast; and beasts felled.
$when: "!mass"

melee_down:
  - when: "means=dagger"
    say:
      - >-
        #a.do(seem)# only to brush against #b.him#, but the dagger #one.v(be)# red afterwards, and
        #b.do(sink)# down.
      - >-
        So small a blade #one.v(have)# to be put in exactly the right place; #a.do(know)# the place,
        and #b.do(drop)#.
  - when: "means=dagger !b.held"
    say:
      - "One short upward blow of #a.his# dagger #one.v(take)# the legs from under #b.him#."
  - when: "means=polearm"
    say:
      - >-
        #a.do(lean)# on the #tool#, and #b.do(be)# borne backward on the end of it and laid on
        #ground#.
      - >-
        #a.do(take)# #b.him# in the #b.part# with the point, and the shaft #one.v(bend)# under the
        weight of the fall.
  - when: "reach"
    say:
      - >-
        Standing well clear, #a.do(wait)# with the #tool# poised until #b.do(come)# within its
        length, and one thrust #one.v(bring)# the quarry down.
      - >-
        From outside the fight altogether #a.do(run)# the long #tool# in, and #b.do(fall)# without
        having seen whose hand #one.v(be)# on the shaft.
  - when: "means=great"
    say:
      - "#a.his# #tool# #one.v(come)# round in a great flat circle and #one.v(mow)# #b.him# down."
      - >-
        #a.do(heave)# the #tool# aloft and #a.v(let)# it fall, and nothing that #b.do(can)# do
        #one.v(keep)# #b.him# upright under it.
      - >-
        The sheer mass of #a.his# #tool# #one.v(hurl)# #b.him# a full pace, to land in a heap and
        stay so.
      - >-
        #a.do(take)# a long step and #a.v(swing)# from the heels, and the #tool# #one.v(hew)#
        #b.him# down at a stroke.
      - >-
        There #one.v(be)# a deep note in the air, made by #a.his# #tool#, and then #b.do(be)#
        stretched on #ground#.
      - >-
        It #one.v(be)# less a cut than a collision; #a.his# #tool# #one.v(meet)# the #b.part#, and
        #b.do(be)# swept away.
      - >-
        Dragging the #tool# up from the level of #a.own# knees, #a.name# #a.v(tumble)# #b.him# over
        with the rising edge.
      - >-
        #a.do(wheel)# the #tool# once overhead for room, and the second circle #one.v(end)# in
        #b.his# #b.part# and in a fall.
  - when: "means=hammer"
    say:
      - >-
        #a.his# #tool# #one.v(land)# on the #b.part# with a thud that #one.v(be)# felt through the
        feet, and #b.do(go)# down all of a piece.
      - "#a.do(club)# #b.him# to #ground#."
      - >-
        Something #one.v(crack)# under #a.his# #tool#, and #b.do(fold)# over the place and
        #b.v(stay)# down.
      - >-
        With a short, ugly, chopping swing #a.do(bring)# the #tool# on to #b.his# #b.part#, and
        #b.do(drop)# without a sound.
  - when: "means=staff"
    say:
      - >-
        #a.do(sweep)# #b.his# legs away with one end of the staff and #a.v(make)# sure with the
        other.
      - >-
        The butt of #a.his# staff #one.v(drive)# into #b.his# #b.part#, and #b.do(lie)# on #ground#
        with no breath to rise on.
  - when: "means=whip"
    say:
      - >-
        #a.his# lash #one.v(coil)# and #one.v(grip)#, and one savage haul #one.v(bring)# #b.him#
        down too hard to get up.
      - >-
        The lash #one.v(crack)# across #b.his# #b.part#, and it #one.v(be)# more than flesh
        #one.v(can)# bear; #b.do(drop)# at #a.his# feet.
  - when: "means=warpick"
    say:
      - >-
        #a.do(sink)# the beak of the #tool# in #b.his# #b.part# and #a.v(pull)#, and the whole body
        #one.v(come)# down with it.
      - >-
        The #tool# #one.v(make)# only a small hole, but #a.do(have)# driven it deep, and
        #b.do(collapse)#.
  - when: "means=fists"
    say:
      - >-
        #a.do(hit)# #b.him# with a bare fist, once, and #b.do(measure)# #b.own# length on #ground#.
      - "With knuckles, knees and elbows #a.do(batter)# #b.him# down."
  - when: "means=firearm"
    say:
      - >-
        #a.do(press)# the button of the #tool#, and #b.do(be)# flung down as if by a kick from a
        thoat.
      - "Letting out half a breath, #a.do(fire)#, and #b.do(drop)#, shot in the #b.part#."
      - "The crack of #a.his# #tool# and the thud of #b.his# fall #many.v(come)# almost together."
  - when: "means=firearm !b.held"
    say:
      - >-
        #a.his# bullet #one.v(meet)# #b.him# in mid-stride, and the stride #one.v(be)# never
        finished; the body #one.v(go)# sliding along #ground#.
  - when: "means=firearm !indoors feature!=moons|fire"
    say:
      - >-
        The bullet from #a.his# #tool# #one.v(burst)# on #b.his# #b.part#, and when the glare
        #one.v(clear)# #b.do(be)# down.
      - >-
        A flash, a flat report, a drift of bitter smoke: #a.his# radium bullet #one.v(have)# laid
        #b.him# on #ground#.
  - when: "means=crossbow"
    say:
      - >-
        The barbed bolt from #a.his# #tool# #one.v(knock)# #b.him# over, and the line
        #one.v(settle)# in loops across the place.
  - when: "means=crossbow b.zone!=head"
    say:
      - >-
        #a.do(shoot)#, the line #one.v(sing)# off its reel, and #b.do(go)# down with a mooring bolt
        in the #b.part#.
  - when: "means=bow b.zone!=head"
    say:
      - >-
        #a.his# arrow #one.v(sink)# to the feathers in #b.his# #b.part#, and #b.do(turn)# slowly
        round and #b.v(fall)#.
  - when: "means=bow"
    say:
      - "The string #one.v(be)# still humming under #a.his# fingers when #b.do(drop)#."
  - when: "means=bow !b.held"
    say:
      - >-
        #a.do(let)# the arrowhead travel a little ahead of its mark, #a.v(loose)#, and #a.v(bring)#
        #b.him# down.
  - when: "means=natural"
    say:
      - >-
        #a.name# #a.v(hurl)# #a.himself# on #b.him#, and when the beast #one.v(move)# off #b.do(do)#
        not rise.
      - >-
        There #one.v(be)# a flurry, too quick and close to follow, and #a.name# #a.v(be)# standing
        over #b.him#.
  - when: "a.body=banth"
    say:
      - >-
        #a.name# #a.v(spring)#, and #b.do(vanish)# under a mass of yellow hide and bristling mane,
        and #b.v(be)# left lying.
      - >-
        One cuff of #a.names# forepaw #one.v(send)# #b.him# rolling over #ground#, to lie limp where
        the roll #one.v(end)#.
  - when: "a.body=ape means=natural"
    say:
      - >-
        #a.name# #a.v(pluck)# #b.him# up, #a.v(shake)# #b.him#, and #a.v(dash)# #b.him# down on
        #ground#.
      - >-
        Two of #a.names# fists #many.v(descend)# together, and #b.do(be)# beaten flat.
  - when: "a.body=calot"
    say:
      - >-
        #a.names# huge mouth #one.v(shut)# on #b.his# #b.part#, and one worrying shake #one.v(put)#
        #b.him# down.
  - when: "a.body=apt"
    say:
      - >-
        #a.name# #a.v(get)# both horns under #b.him# and #a.v(toss)#, and #b.do(come)# down heavily
        and #b.v(stay)# there.
  - when: "a.body=sith"
    say:
      - >-
        #a.name# #a.v(hang)# above #b.him# for a wingbeat, the sting #one.v(go)# in, and
        #b.do(drop)# twitching.
  - when: "a.body=plant_man"
    say:
      - >-
        Passing overhead in a single bound, #a.name# #a.v(swing)# #a.own# tail and #a.v(strike)#
        #b.him# senseless.
  - when: "a.body=ulsio"
    say:
      - >-
        #a.name# #a.v(bite)# and #a.v(hang)# on, kicking with all #a.own# legs, until
        #b.do(stumble)# and #b.v(go)# down.
  - when: "a.body=thoat"
    say:
      - >-
        #a.name# #a.v(seize)# #b.him# by the #b.part#, #a.v(throw)# #b.him# down, and #a.v(pass)#
        over with all eight feet.
  - when: "means=great !b.held"
    say:
      - >-
        #b.do(be)# a moment too long in getting out from under, and #b.v(be)# beaten to #ground# by
        #a.his# #tool#.
