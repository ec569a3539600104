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
        Without turning, #a.do(feel)# backward over #ground# with one heel.
      - >-
        #a.do(twitch)# #a.own# head toward the rear, as if something there #one.v(have)# grown
        interesting.
      - >-
        #a.do(measure)#, with a sidelong look, the room at #a.own# back.
      - >-
        #a.do(reach)# backward with one heel, #a.v(tap)# once, and #a.v(reach)# farther.
      - >-
        For the blink of an eye #a.do(look)# away from #b.him#, toward the rear.
      - >-
        #a.his# head #one.v(begin)# to turn, as if at a call from the rear.
      - >-
        #a.do(glance)# left, then right, and #a.v(edge)# one heel backward.
      - >-
        #a.do(grope)# backward with one heel, like one descending a dark ramp.
      - >-
        #a.do(keep)# looking out of the corner of #a.own# eye at the way behind.
      - >-
        A soft scuff #one.v(betray)# #a.his# heel, creeping rearward over #ground#.
      - >-
        #a.do(spare)# one look for the way behind, and #a.v(shift)# a heel in that direction.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        #a.do(snatch)# an angry look behind, as though ashamed of it.
      - >-
        Even while sneering, #a.do(send)# one heel hunting backward.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        With one brief backward glance #a.do(make)# sure of the way out.
      - >-
        #a.do(test)# the footing behind with #a.own# heel, an inch at a time.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Under colour of easing a stiff neck, #a.do(take)# a look behind.
      - >-
        #a.his# expression #one.v(remain)# pleasant while #a.own# heel #one.v(steal)# to the rear.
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
        Reluctantly, and with head held high, #a.do(put)# one heel to the rear.
  - when: a.body=green
    say:
      - >-
        One of #a.his# eyes #one.v(roll)# right round to look behind.
      - >-
        #a.do(send)# one eye and one heel to the rear, without turning #a.own# head.
      - >-
        #a.his# huge heel #one.v(go)# questing backward, a full yard over #ground#.
  - when: a.beast
    say:
      - >-
        #a.do(twist)# #a.own# head for a look behind.
      - >-
        #a.do(feel)# backward with one foot.
      - >-
        #a.his# attention #one.v(flick)# aside, toward the nearest way out.
      - >-
        #a.do(cast)# about to the rear, and #a.v(begin)# to edge that way.
      - >-
        Twice #a.do(turn)# #a.own# head toward the way behind.
