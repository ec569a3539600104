# The pits, by one radium bulb.
$when: place=pits

place_opening:
  - when: feature=bulb
    say:
      - >-
        One radium bulb #one.v(light)# this part of the pits. It #one.v(have)# burned for a thousand
        years, and #one.v(have)# grown so dim that the wet floor #one.v(be)# visible for about five
        paces.
      - >-
        Far down in the pits, where three corridors #many.v(meet)#, a radium bulb #one.v(hang)# by
        its wire from the roof, and all round the small circle of its light #many.v(shine)# the eyes
        of ulsios.
      - >-
        There #one.v(be)# neither day nor night in the pits, only a long blackness smelling of wet
        stone, and then, at a turn of the passage, a single failing bulb.
  - when: feature=chains
    say:
      - >-
        Chains #many.v(hang)# along the wall of the pits, a pair to every yard, and the feeble light
        #one.v(show)# that some of them #many.v(have)# not been unlocked since their last use.
      - >-
        Water #one.v(drip)# in the pits. It #one.v(run)# down the rows of old fetters, link by link,
        and #one.v(have)# stained the stone beneath each with a long tongue of rust.
      - >-
        The jeds who #many.v(have)# ruled overhead #many.v(be)# mostly forgotten, but down in the
        dimness of the pits their chains #many.v(be)# as good as ever, bolted to the pillars and
        trailing across the floor.
  - when: style=spare feature=bulb
    say:
      - >-
        The pits #many.v(be)# wet and cold. One bulb #one.v(give)# the light.
  - when: style=spare feature=chains
    say:
      - >-
        Chains #many.v(hang)# from the walls of the pits. The light #one.v(be)# poor.
  - when: feature=bulb
    say:
      - >-
        Ramp below ramp the pits #many.v(go)# down, past the cells that #many.v(be)# still in use
        and the cells that #many.v(have)# been forgotten with their tenants in them, to a low,
        dripping vault where some jailer of a former age #one.v(have)# left one radium bulb burning,
        and nobody #one.v(have)# since come to take it away.
  - when: feature=chains
    say:
      - >-
        The palace overhead #one.v(have)# been burned and built again three times, but the pits
        #many.v(have)# never needed any alteration, and the same chains #many.v(hang)# from the same
        staples in the same wet gloom, worn bright on the inner side by one generation of prisoners
        after another.

place_touch:
  - when: feature=bulb
    say:
      - >-
        The old radium bulb #one.v(sink)# to a red thread, and #places_pair# #many.v(be)# left with
        nothing but the sound of breathing until it #one.v(revive)#.
      - >-
        The fight #one.v(wander)# to the very edge of the bulb's light, and #one.v(turn)# back there
        as if at a wall.
  - when: feature=bulb !a.beast
    say:
      - >-
        #a.names# lifted point #one.v(touch)# the hanging bulb and #one.v(set)# it swinging, and the
        whole vault #one.v(seem)# to rock from side to side.
  - when: feature=bulb !b.beast
    say:
      - >-
        As #b.do(pass)# beneath the one bulb, #b.own# face #one.v(start)# out of the dark, all brow
        and shadow, and #one.v(go)# out again.
  - when: feature=chains
    say:
      - >-
        The fight #one.v(brush)# a row of hanging chains, and the clashing #one.v(travel)# away down
        the corridor from one pair to the next.
      - >-
        Something #one.v(crunch)# underfoot, and a fetter that #one.v(have)# held a bone for a century
        #one.v(swing)# free against the wall.
  - when: feature=chains !a.beast
    say:
      - >-
        A loop of chain #one.v(lie)# across the floor. #a.do(find)# it with #a.own# toe, just in
        time, and #a.v(kick)# it clattering into the dark.
  - when: feature=chains !a.beast !b.beast
    say:
      - >-
        One cut #one.v(end)# among the chains on the wall, and #one.v(bring)# down a shower of rust.
  - when: style=spare feature=bulb
    say:
      - >-
        The bulb #one.v(dim)#, and #one.v(recover)#.
  - when: style=spare feature=chains
    say:
      - >-
        Chains #many.v(swing)# on the wall, and #many.v(stop)#.
  - when: feature=bulb
    say:
      - >-
        A drop from the roof #one.v(fall)# on the bulb and #one.v(hang)# there, and a great blot of
        shadow #one.v(tremble)# over the fight.
  - when: feature=chains
    say:
      - >-
        Far along the wall a chain #one.v(draw)# tight; some prisoner, long forgotten, #one.v(be)#
        straining to see.

place_field:
  - >-
    Under the low roof of the pits the noise #one.v(be)# like a blow, and in that bad light friend
    #one.v(be)# known from foe chiefly by the voice.
  - >-
    From cells far down the corridor the prisoners #many.v(have)# begun to shout and to beat their
    irons, without knowing for whom.
  - >-
    The fighting #one.v(churn)# the puddles of the floor, and a reek of old slime #one.v(rise)# and
    #one.v(catch)# at every throat.
  - when: style=spare
    say:
      - >-
        The low roof #one.v(double)# the noise.
  - >-
    The ulsios #many.v(have)# drawn back just beyond the light, and their eyes #many.v(make)# a ring
    about the fighting.
  - >-
    Somebody's shoulder #one.v(strike)# the bulb, and the shadows of the pits #many.v(leap)# from
    wall to wall.
  - >-
    There #one.v(be)# too little air in the pits for so many lungs, and the blows #many.v(come)#
    slower for the want of it.

place_closing:
  - >-
    The drip of the water #one.v(become)# audible in the pits, keeping the same time as before.
  - >-
    One by one, at the limit of the light, the eyes of the ulsios #many.v(come)# back.
  - >-
    Overhead, through forty feet of rock, the city #one.v(go)# about its affairs and #one.v(have)#
    heard nothing.
  - when: style=spare
    say:
      - >-
        Water #one.v(drip)#. The ulsios #many.v(wait)#.
