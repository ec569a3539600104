# A attacks b and misses.
$when: "!mass"

melee_miss:
  - >-
    #a.name# #a.v(try)# for #b.him# and #a.v(get)# nothing.
  - when: "!b.held"
    say:
      - >-
        #b.do(happen)# to move just then, for no reason at all, and #a.his# attack #one.v(go)# to
        waste.
  - when: "press fight!=war"
    say:
      - >-
        In the confusion #a.name# #a.v(misjudge)# the distance to #b.him# by a good foot.
  - when: "a.pov !a.beast"
    say:
      - "#a.do(hurry)# it, #a.v(know)# as much on the instant, and #a.v(see)# #b.him# go unharmed."
  - when: "b.pov"
    say:
      - >-
        #b.do(feel)# the air stir as #a.his# attack #one.v(go)# by, and #b.v(have)# no time to be
        thankful.
  - when: "means!=firearm|crossbow|bow|power !b.held"
    say:
      - >-
        #a.name# #a.v(strike)# at the place where #b.do(have)# been.
      - "#b.do(sway)# back, and #a.do(be)# carried half round by the force of #a.own# own miss."
  - when: "means!=firearm|crossbow|bow|power"
    say:
      - >-
        A foot #one.v(slip)# on #ground#, and #a.names# blow at #b.him# #one.v(go)# wide.
  - when: "means!=firearm|crossbow|bow|power press fight!=war !b.held"
    say:
      - "The eddy of the fight #one.v(sweep)# #b.him# out of reach just as #a.do(strike)#."
  - when: "means!=firearm|crossbow|bow|power a.state=hurt|failing !b.held"
    say:
      - >-
        #a.names# wounds #many.v(be)# telling, and the blow #one.v(come)# so slowly that
        #b.do(have)# leisure to avoid it.
  - when: "means!=firearm|crossbow|bow|power b.shield !b.held"
    say:
      - "#b.do(get)# the shield up, and #a.his# blow #one.v(boom)# on it harmlessly."
  - when: "means!=firearm|crossbow|bow|power|natural|fists b.weapon=sword !b.held"
    say:
      - "#b.do(catch)# #a.his# #tool# close to the hilt and #b.v(throw)# it off."
  - when: "means!=firearm|crossbow|bow|power|natural|fists b.weapon=sword press fight!=war !b.held"
    say:
      - "Without so much as turning #b.own# head, #b.name# #b.v(put)# #a.his# #tool# aside."
  - when: "means!=firearm|crossbow|bow|power|natural|fists b.beast !b.held"
    say:
      - >-
        #a.do(aim)# a blow at #b.him#, but the creature #one.v(be)# quicker than its shape
        #one.v(promise)#.
  - when: "means!=firearm|crossbow|bow|power|natural|fists b.beast"
    say:
      - "#a.his# #tool# #one.v(slither)# along #b.his# hide and #one.v(fail)# to bite."
  - when: "means=sword"
    say:
      - "#a.his# point #one.v(pass)# #b.him# with an inch to spare."
      - "#a.do(cut)# at #b.him#, and the edge #one.v(whistle)# over and #one.v(meet)# nothing."
      - >-
        Too close to use the point and too hurried to use the edge, #a.do(flourish)# the #tool# at
        #b.him# to no purpose.
      - >-
        #a.name# #a.v(lunge)#, and #a.v(fall)# short, and #a.v(have)# to scramble back from #b.him#
        in some haste.
  - when: "means=sword !b.beast"
    say:
      - "A buckle of #b.his# harness #one.v(turn)# #a.his# point."
      - >-
        #a.his# cut #one.v(shear)# an ornament from #b.his# trappings and #one.v(send)# it skipping
        over #ground#.
  - when: "means=sword b.weapon=sword !b.held"
    say:
      - >-
        Sparks #many.v(jump)# where #b.names# blade #one.v(stop)# #a.names# cut.
      - "#a.do(try)# high and then low, and #a.v(find)# #b.his# sword waiting in both places."
  - when: "means=dagger"
    say:
      - "#a.do(stab)# at #b.him#, but the dagger #one.v(be)# too short by half."
  - when: "means=polearm !b.held"
    say:
      - "#b.do(slip)# past the head of #a.his# #tool#, and the shaft #one.v(slide)# harmlessly by."
  - when: "reach press fight!=war"
    say:
      - "#a.do(poke)# the #tool# into the press after #b.him# and #a.v(draw)# it back clean."
  - when: "means=great !b.held"
    say:
      - >-
        #b.do(see)# #a.his# #tool# coming from a long way off, and it #one.v(crash)# into #ground#.
  - when: "means=hammer"
    say:
      - "#a.his# #tool# #one.v(pound)# #ground#, a full pace from #b.him#."
  - when: "means=staff"
    say:
      - "Both ends of #a.his# staff #many.v(whirl)# past #b.him#, and neither #one.v(connect)#."
  - when: "means=whip"
    say:
      - "#a.his# lash #one.v(crack)# on empty air beside #b.him#."
  - when: "means=warpick"
    say:
      - "#a.do(hook)# at #b.him# with the #tool#, and the spike #one.v(come)# back empty."
  - when: "means=fists"
    say:
      - "#a.do(swing)# a fist at #b.him# and nearly #a.v(follow)# it to #ground#."
  - when: "offhand means!=firearm|crossbow|bow|power"
    say:
      - >-
        #a.do(make)# a pass at #b.him# with the #tool# in #a.own# other hand, more as a threat than
        a blow.
  - when: "means=firearm"
    say:
      - >-
        #a.do(snap)# a shot at #b.him#, and the bullet #one.v(go)# high.
  - when: "means=firearm !b.held"
    say:
      - "#b.do(move)# as #a.do(fire)#, and the bullet #one.v(whine)# away."
  - when: "means=firearm !indoors feature!=moons|fire"
    say:
      - "#a.his# bullet #one.v(burst)# on #ground# beyond #b.him#, leaving a smoking hole."
  - when: "means=crossbow"
    say:
      - "The bolt from #a.his# #tool# #one.v(sail)# past #b.him#, dragging its line."
  - when: "means=bow"
    say:
      - >-
        An arrow from #a.his# bow #one.v(hiss)# by #b.him# and #one.v(skitter)# away over #ground#.
      - "#a.do(loose)# a shade early, and the shaft #one.v(drop)# short of #b.him#."
  - when: "means=natural"
    say:
      - >-
        #a.name# #a.v(rush)# at #b.him#, #a.v(overshoot)#, and #a.v(come)# scrambling round.
  - when: "means=natural !b.held"
    say:
      - "#b.do(throw)# #b.himself# out from under #a.his# #tool# with nothing to spare."
  - when: "a.body=banth !b.held"
    say:
      - >-
        #a.names# talons #many.v(score)# #ground# where #b.do(have)# just been standing.
  - when: "a.body=ape|apt"
    say:
      - >-
        #a.name# #a.v(snatch)# at #b.him#, and the huge fingers #many.v(close)# on air.
  - when: "a.body=calot|ulsio|thoat"
    say:
      - >-
        #a.names# jaws #many.v(clash)# shut a hand's breadth from #b.him#.
  - when: "a.body=sith"
    say:
      - >-
        #a.name# #a.v(swoop)#, and the sting #one.v(pass)# so near #b.him# that the drop on its tip
        #one.v(be)# plain to see.
  - when: "a.body=plant_man !b.held"
    say:
      - "#b.do(duck)#, and #a.his# tail #one.v(thrash)# the air overhead."
