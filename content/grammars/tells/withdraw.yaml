# The sign of a withdrawal: a glance behind or aside, and a heel feeling backward.
$when: "a.move=withdraw"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(throw)# a quick glance over #a.own# shoulder.
      - >-
        One of #a.his# heels #one.v(slide)# backward, feeling for clear ground.
      - >-
        #a.his# eyes #many.v(slip)# aside, away from the fight altogether, and #many.v(return)#.
      - >-
        Without turning, #a.do(explore)# #ground# behind with one heel.
      - >-
        Something to the rear #one.v(seem)# to interest #a.him#, for the head #one.v(twitch)# that
        way.
      - >-
        #a.do(measure)#, with a sidelong look, the room at #a.own# back.
      - >-
        A heel #one.v(reach)# out behind #a.him#, #one.v(tap)# once, and #one.v(reach)# a little
        farther.
      - >-
        For the blink of an eye #a.do(look)# behind, where no enemy #one.v(be)#.
      - >-
        #a.his# head #one.v(begin)# to turn, as if at a call from the rear.
      - >-
        #a.do(glance)# left, then right, and #a.v(edge)# one heel backward.
      - >-
        Like one descending a dark ramp backward, #a.do(grope)# with a heel.
      - >-
        The corner of #a.his# eye #one.v(keep)# straying to the way behind.
      - >-
        A soft scuff #one.v(betray)# #a.his# heel, creeping rearward over #ground#.
      - >-
        #a.do(spare)# one look for what #one.v(lie)# behind, and a heel #one.v(follow)# it.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(snatch)# an angry look behind, as though ashamed of it.
      - >-
        Even as #a.do(sneer)#, one heel #one.v(go)# hunting backward.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        With one brief backward glance #a.do(make)# sure of the way out.
      - >-
        #a.do(prove)# the ground behind with #a.own# heel, an inch at a time.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Under colour of easing a stiff neck, #a.do(take)# a look behind.
      - >-
        #a.his# expression #one.v(remain)# pleasant while a heel #one.v(steal)# to the rear.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(look)# behind with open longing, and then #a.v(look)# again.
      - >-
        #a.his# heels #many.v(have)# begun shuffling backward of their own accord.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        #a.do(glance)# to the rear, and #a.v(frown)# at having done it.
      - >-
        Reluctantly, the head held high, #a.do(put)# one heel to the rear.
  - when: "a.body=green"
    say:
      - >-
        One of #a.his# eyes #one.v(roll)# right round to look behind.
      - >-
        Without a turn of the tusks, #a.do(send)# one eye and one heel to the rear.
      - >-
        #a.his# huge heel #one.v(go)# questing backward, a full yard over #ground#.
  - when: "a.beast"
    say:
      - >-
        #a.do(twist)# #a.own# head for a look behind.
      - >-
        One of #a.his# hind feet #one.v(feel)# its way backward.
      - >-
        #a.his# attention #one.v(flick)# aside, toward the nearest way out.
      - >-
        #a.do(cast)# about to the rear, a hind limb already groping there.
      - >-
        Twice #a.do(glance)# back the way #a.he# #a.v(have)# come.
