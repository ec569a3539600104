# The spare voice: old wounds, and the little that is said.
$when: "style=spare !a.beast !b.beast"

recall:
  - "The #a.old# #one.v(be)# still bleeding. #a.do(leave)# it alone."
  - "#a.do(press)# the #a.old# with a free hand, briefly."
  - "Wherever #a.do(stand)# for long, blood from #a.own# #a.old# #one.v(mark)# #ground#."
  - "#a.do(keep)# the hurt #a.old# turned away. #b.do(notice)#."
  - "The blood on #a.his# #a.old# #one.v(dry)# at the edges. The middle #one.v(stay)# wet."
  - "A sudden move #one.v(reopen)# the cut in #a.his# #a.old#."
  - "Sweat #one.v(get)# into the cut on #a.his# #a.old#."
  - "Dust #one.v(have)# stuck to #a.his# #a.old#, and #one.v(be)# turning black."
  - "#b.do(have)# begun to aim for #a.his# cut #a.old#."
  - "#a.his# #a.old# #one.v(have)# begun to swell."
  - "#a.do(have)# forgotten the #a.old#. A jar of the blades #one.v(bring)# it back."
  - "The skin below the cut in #a.his# #a.old# #one.v(have)# changed colour."
  - "#a.do(be)# slower since the wound in the #a.old#. Not by much."
  - when: "a.old=arm"
    say:
      - "#a.his# #a.old# #one.v(have)# stiffened. The guard #one.v(sit)# lower for it."
      - "Blood from the #a.old# #one.v(get)# into #a.his# palm. #a.do(wipe)# it on a strap."
      - "#a.do(work)# the fingers below the cut #a.old#. They #many.v(answer)#, late."
      - "#a.do(carry)# the hurt #a.old# close to the body."
      - "Each shock of the steel #one.v(go)# to #a.his# #a.old#."
      - "Drops #many.v(leave)# #a.his# #a.old# at every swing."
  - when: "a.old=leg"
    say:
      - "#a.do(take)# short steps now, because of the #a.old#."
      - "One of #a.his# footprints #one.v(be)# red."
      - "The #a.old# #one.v(will)# not bear a lunge. #a.do(fight)# from the other leg."
      - "#a.his# #a.old# #one.v(tremble)# when it #one.v(take)# the weight."
      - "#a.do(stand)# where #a.he# #a.v(be)# and #a.v(rest)# the #a.old#."
  - when: "a.old=trunk"
    say:
      - "#a.do(breathe)# in halves, on account of the #a.old#."
      - "A strap #one.v(rub)# the wound in #a.his# #a.old#. There #one.v(be)# no time to move it."
      - "#a.do(stand)# a little bent toward the cut #a.old#."
      - "#a.do(keep)# an elbow clamped over the #a.old#."
      - "#a.do(cough)#, and #a.v(regret)# it in the #a.old#."
      - "Turning #one.v(pull)# at #a.his# #a.old#. #a.do(turn)# less."
  - when: "a.old=head"
    say:
      - "Blood from the #a.old# #one.v(reach)# #a.his# mouth. #a.do(spit)#."
      - "#a.do(shake)# #a.own# head, and drops #many.v(fly)# from the #a.old#."
      - "#a.do(wipe)# the #a.old# with a forearm. It #one.v(fill)# again."
      - "Half #a.his# face #one.v(be)# red from the #a.old#."
  - when: "a.pov"
    say:
      - "#a.do(can)# count #a.own# pulse in the cut #a.old#."

speech:
  - >-
    "You hold it well enough," #a.do(say)#.
  - >-
    "I have somewhere to be," #a.do(say)#.
  - >-
    "Who gets your metal?" #a.do(ask)#. #b.do(do)# not say.
  - >-
    "I bear you no grudge," #a.do(say)#. "It makes no difference."
  - >-
    "Mind your feet," #a.do(say)#.
  - >-
    "I was told you were older," #a.do(say)#.
  - >-
    "Who taught you that?" #a.do(ask)#. There #one.v(be)# no answer.
  - >-
    "Issus," #a.do(say)#, not loudly.
  - when: "stage=early !blood"
    say:
      - >-
        "Ready?" #a.do(ask)#. #b.do(nod)#.
      - >-
        "Kaor," #a.do(say)#. "Begin when you like."
      - when: "!outnumbered place!=arena|jetan_field"
        say: >-
          "You could go home," #a.do(say)#. #b.do(stay)#.
      - >-
        "I knew your teacher," #a.do(say)#.
  - when: "blood a.leads"
    say:
      - >-
        "That will want salve," #a.do(say)#.
      - >-
        "Say when," #a.do(say)#. #b.do(say)# nothing.
  - when: "blood b.leads"
    say:
      - >-
        "I have had worse," #a.do(say)#. It #one.v(be)# not certain.
      - >-
        "Not yet," #a.do(say)#.
  - when: "stage=late"
    say:
      - >-
        "This is taking some time," #a.do(say)#.
  - when: "a.manner=craven"
    say:
      - >-
        "There has been a mistake," #a.do(say)#. Nobody #one.v(take)# it up.
