# A attacks b and misses.
$when: "!mass"

melee_miss:
  - "#a.do(attack)# #b.him# with #a.own# #tool#, and #a.v(miss)#."
  - when: "!b.held !b.holding"
    say:
      - >-
        #b.do(happen)# to move at just the right instant, and so #b.v(escape)# #a.names#
        #skirmish_blow#.
  - when: "b.held !b.pov"
    say:
      - >-
        #a.do(have)# an easy mark in #b.whom#, who #b.v(be)# held fast, and even so #a.v(contrive)#
        to miss.
  - when: "b.holding !a.held"
    say:
      - "#a.do(aim)# at #b.him#, but #a.v(can)# find no clear mark in the heaving grapple."
  - when: "throng fight!=war"
    say:
      - >-
        #a.do(lose)# sight of #b.him# for an instant in the confusion, and #a.v(miss)# by a good
        foot.
  - when: "a.pov !a.beast"
    say:
      - >-
        #a.do(aim)# too hastily at #b.him#, and #a.v(know)# at once that #a.own# #skirmish_blow#
        #one.v(will)# go wide.
  - when: "b.pov"
    say:
      - >-
        #b.do(feel)# the wind of #a.names# #skirmish_blow# going by, and #b.v(have)# no time to be
        thankful.
  - when: "means!=firearm|crossbow|bow|power"
    say:
      - when: "a.body!=sith"
        say:
          - "#a.do(slip)# on #ground#, and #a.own# blow at #b.whom# #one.v(go)# wide."
      - when: "!b.held !b.holding"
        say:
          - "#a.do(strike)# at the place where #b.name# #b.v(have)# been a moment before."
          - >-
            #a.do(strike)# hard, but #b.name# #b.v(sway)# back and #b.v(let)# the blow spend itself
            on the air.
      - when: "throng fight!=war !b.held !b.holding"
        say:
          - >-
            #a.do(strike)# a moment too late, for an eddy of the fight #one.v(have)# swept #b.whom#
            out of reach.
      - when: "a.state=hurt|failing !b.held !b.holding"
        say:
          - >-
            #a.do(strike)# so slowly, for pain and weakness #many.v(be)# telling, that #b.name#
            #b.v(have)# leisure to avoid the blow.
      - when: "b.shield !b.held !b.holding"
        say:
          - "#b.do(get)# #b.own# shield up, and #a.names# blow #one.v(ring)# on it harmlessly."
  - when: "means=sword|dagger|polearm|great|hammer|staff|warpick"
    say:
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - >-
            #b.do(catch)# #a.names# #tool# on #b.own# blade, close to the hilt, and #b.v(throw)# it
            off.
      - when: "b.weapon=sword press fight!=war !b.held !b.holding !mutual"
        say:
          - "#b.do(knock)# #a.names# #tool# aside with scarcely a glance."
      - when: "b.beast !b.held !b.holding"
        say:
          - >-
            #a.do(aim)# a blow at #b.him#, but the creature #one.v(be)# far quicker than it
            #one.v(look)#.
      - when: "b.beast"
        say:
          - "#a.names# #tool# #one.v(glance)# from #b.names# hide and #one.v(do)# no harm."
  - when: "means=sword"
    say:
      - "#a.do(cut)# at #b.him#, and the edge #one.v(whistle)# through empty air."
      - when: "press"
        motif: no_room
        say:
          - >-
            #a.do(find)# #a.himself# cramped for a proper stroke at #b.him#, and #a.v(waste)# a
            clumsy one.
      - when: "tool!=hooked_sword"
        say:
          - "#a.do(thrust)# at #b.him# and #a.v(miss)# by an inch."
          - "#a.do(lunge)# at #b.him#, but the point #one.v(stop)# a foot short."
      - when: "!b.beast"
        say:
          - "#a.do(cut)# at #b.him#, but a buckle of the harness #one.v(turn)# the edge."
          - "#a.do(shear)# an ornament from #b.his# trappings, but #a.v(draw)# no blood."
      - when: "b.weapon=sword !b.held !b.holding"
        say:
          - motif: sparks
            say:
              - >-
                #b.do(stop)# #a.names# cut in a shower of sparks.
          - "#a.do(cut)# high and then low, and #a.v(find)# #b.his# sword waiting in both places."
  - when: "means=dagger !b.held"
    say:
      - "#a.do(stab)# at #b.him#, but the dagger #one.v(be)# too short by half."
  - when: "means=polearm !b.held !b.holding"
    say:
      - >-
        #b.do(twist)# aside from the point of #a.names# #tool#, and the shaft #one.v(slide)#
        harmlessly by.
  - when: "reach throng fight!=war"
    say:
      - "#a.do(thrust)# the #tool# into the press after #b.him# and #a.v(draw)# it back clean."
  - when: "means=great !b.held !b.holding"
    say:
      - >-
        #b.do(see)# #a.names# #tool# coming in good time, and #b.v(step)# aside to let it bite
        #ground#.
  - when: "means=hammer"
    say:
      - "#a.do(swing)# at #b.him#, and the #tool# #one.v(pound)# #ground# a full pace wide."
  - when: "means=staff"
    say:
      - >-
        #a.do(strike)# at #b.him# with one end of the staff and then the other, and #a.v(land)#
        neither.
  - when: "means=whip"
    say:
      - "#a.do(crack)# the lash on empty air beside #b.him#."
  - when: "means=warpick"
    say:
      - >-
        #a.do(rake)# at #b.him# with the #tool# and #a.v(catch)# nothing.
  - when: "means=fists"
    say:
      - "#a.do(swing)# a fist at #b.him#, #a.v(miss)#, and nearly #a.v(overbalance)#."
  - when: "offhand means!=firearm|crossbow|bow|power"
    say:
      - >-
        #a.do(strike)# at #b.him# with #a.own# second weapon, the #tool#, but it #one.v(be)# more a
        threat than a blow.
  - when: "means=firearm"
    say:
      - "#a.do(snap)# a shot at #b.him#, and the bullet #one.v(go)# high."
      - when: "!b.held !b.holding"
        say:
          - "#a.do(fire)# just as #b.name# #b.v(move)#, and the bullet #one.v(whine)# past."
      - when: "!indoors feature!=moons|fire place!=rooftop"
        say:
          - when: "place!=camp|sea_bottom"
            say: >-
              #a.do(fire)# at #b.him#, but the bullet #one.v(burst)# harmlessly on #ground# beyond.
  - when: "means=crossbow"
    say:
      - "#a.do(send)# a bolt from the #tool# sailing past #b.him#."
  - when: "means=bow"
    say:
      - >-
        #a.do(loose)# an arrow that #one.v(hiss)# past #b.whom# and #one.v(be)# lost.
      - "#a.do(loose)# a shade early, and the shaft #one.v(drop)# short of #b.whom#."
  - when: "means=natural !a.holding !a.held"
    say:
      - "#a.do(rush)# at #b.him#, #a.v(overshoot)#, and #a.v(come)# furiously round again."
      - when: "!b.held !b.holding"
        say:
          - "#b.do(throw)# #b.himself# clear of #a.names# #tool#, and not an instant too soon."
      - when: "a.body=banth !b.held !b.holding"
        say:
          - >-
            #a.do(pounce)#, and #a.own# talons #many.v(rake)# #ground# where #b.name# #b.v(have)#
            just been standing.
      - when: "a.body=ape|apt"
        say:
          - "#a.do(snatch)# at #b.him#, and #a.own# huge fingers #many.v(close)# on air."
      - when: "a.body=calot|ulsio|thoat"
        say:
          - "#a.do(snap)# at #b.him#, and #a.own# jaws #many.v(clash)# shut a hand's breadth short."
      - when: "a.body=sith"
        say:
          - "#a.do(swoop)# at #b.him#, and #a.own# sting #one.v(miss)# by the width of a finger."
      - when: "a.body=plant_man !b.held !b.holding"
        say:
          - "#a.do(lash)# out with #a.own# tail, and #b.name# #b.v(duck)# beneath it."
