# The spare voice: old wounds, and the little that is said.
$when: "style=spare !a.beast !b.beast"

recall:
  - "#a.his# #a.old# #one.v(be)# still bleeding. #a.do(leave)# it alone."
  - "#a.do(touch)# the wound in #a.own# #a.old#, briefly."
  - motif: blood_on_ground
    say: >-
      Wherever #a.do(stand)# for long, blood from #a.own# #a.old# #one.v(mark)# #ground#.
  - "#a.do(be)# careful of the wound in #a.own# #a.old#. #b.do(notice)#."
  - motif: dried_blood
    when: stage!=early
    say: >-
      The blood on #a.his# #a.old# #one.v(have)# dried at the edges. The middle #one.v(stay)# wet.
  - "A sudden move #one.v(set)# #a.his# #a.old# bleeding afresh."
  - "Sweat #one.v(get)# into the wound in #a.his# #a.old#. #a.do(wince)#."
  - motif: dried_blood
    when: stage!=early
    say: >-
      The blood on #a.his# #a.old# #one.v(be)# turning black.
  - "#b.do(keep)# looking at the wound in #a.his# #a.old#."
  - >-
    The wound in #a.his# #a.old# #one.v(have)# begun to swell.
  - motif: swelling
    when: stage!=early
    say: >-
      The skin round the wound in #a.his# #a.old# #one.v(have)# changed colour.
  - "#a.do(have)# been slower since the wound in the #a.old#. Not by much."
  - when: "a.old=arm"
    say:
      - motif: swelling
        when: a.body!=green
        say: >-
          #a.his# #a.old# #one.v(have)# stiffened. #a.do(work)# it between passes.
      - motif: blood_to_fingers
        say: >-
          Blood from #a.his# #a.old# #one.v(get)# into #a.own# palm. #a.do(wipe)# it on a strap.
      - when: a.body!=green
        say: >-
          #a.do(try)# the fingers below the wound in #a.own# #a.old#. They #many.v(answer)#, late.
      - "#a.do(carry)# #a.own# #a.old# stiffly, because of the wound."
      - "Each meeting of the blades #one.v(jar)# the wound in #a.his# #a.old#."
      - "Drops of blood #many.v(fly)# from #a.his# #a.old# at every turn."
  - when: "a.old=leg"
    say:
      - "#a.do(take)# short steps now, because of #a.own# #a.old#."
      - motif: blood_on_ground
        say: >-
          Every other footprint of #a.hers# #one.v(be)# red from the #a.old#.
      - "#a.do(keep)# #a.own# weight off the wounded #a.old# when #a.he# #a.v(can)#."
      - "#a.his# #a.old# #one.v(tremble)# when it #one.v(take)# the weight."
      - "#a.do(stand)# where #a.he# #a.v(be)# and #a.v(rest)# #a.own# #a.old#."
  - when: "a.old=trunk"
    say:
      - "#a.do(take)# short breaths, on account of #a.own# #a.old#."
      - "A strap #one.v(rub)# the wound in #a.his# #a.old#. There #one.v(be)# no time to move it."
      - "#a.do(stand)# bent toward the wound in #a.own# #a.old#."
      - motif: hand_to_wound
        say: >-
          Between passes #a.do(press)# a forearm to #a.own# #a.old#.
      - motif: hand_to_wound
        say: >-
          #a.do(cough)#, and #a.v(clutch)# #a.own# #a.old#.
      - "Turning #one.v(pull)# at the wound in #a.his# #a.old#. #a.do(turn)# less."
  - when: "a.old=head"
    say:
      - "Blood from #a.his# #a.old# #one.v(reach)# #a.own# mouth. #a.do(spit)#."
      - "#a.do(shake)# #a.own# head, and drops #many.v(fly)# from the cut #a.old#."
      - "#a.do(wipe)# #a.own# #a.old# with a forearm. The cut #one.v(fill)# again."
      - "Blood from #a.his# #a.old# #one.v(have)# run down #a.own# neck."
  - when: "a.pov"
    say:
      - "#a.do(can)# count #a.own# pulse in the wounded #a.old#."
      - "#a.do(have)# forgotten #a.own# #a.old#. A jolt #one.v(bring)# it back."
  - >-
    #a.do(pick)# a thread of something out of the wound in #a.own# #a.old#.
  - >-
    #a.do(have)# got blood from #a.own# #a.old# on the hilt. The grip #one.v(be)# tacky.
  - >-
    #a.do(have)# changed #a.own# stance, to keep the hurt #a.old# farther from #b.him#.

speech:
  - >-
    "You hold it well enough," #a.do(say)#.
  - >-
    "I have somewhere to be," #a.do(say)#.
  - >-
    "Who gets your metal?" #a.do(ask)#. #b.do(do)# not say.
  - motif: grudge
    say: >-
      "I bear you no grudge," #a.do(say)#. "It makes no difference."
  - >-
    "Mind your feet," #a.do(say)#.
  - when: blood !b.leads
    say: >-
      "I was told you were better," #a.do(say)#.
  - when: "stage!=early"
    say:
      - >-
        "Who taught you that?" #a.do(ask)#. There #one.v(be)# no answer.
  - when: "stage!=early a.people!=kaldane|lotharian"
    say:
      - >-
        "Issus," #a.do(say)#, not loudly.
  - when: "stage=early !blood"
    say:
      - >-
        "Well," #a.do(say)#. "Come on."
      - >-
        "Take your time," #a.do(say)#.
      - >-
        "I have seen that guard before," #a.do(say)#.
  - when: "stage=early !blood !outnumbered place!=arena|jetan_field"
    say:
      - >-
        "You could go home," #a.do(say)#. #b.do(do)# not take the advice.
  - when: "blood a.leads b.state!=fresh"
    say:
      - motif: salve
        say: >-
          "That will want salve," #a.do(say)#.
      - >-
        "Say when," #a.do(say)#. #b.do(say)# nothing.
  - when: "blood b.leads a.state!=fresh"
    say:
      - >-
        "I have had worse," #a.do(say)#.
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
  - >-
    "I ate too much," #a.do(say)#.
  - >-
    "That is a good sword," #a.do(say)#. "Where did you get it?"
  - >-
    "I knew someone who stood like that," #a.do(say)#, and #a.v(leave)# it there.
  - >-
    "Is anyone expecting you?" #a.do(ask)#.
  - >-
    "You drop your elbow," #a.do(say)#. #b.do(do)# not look to see.
  - >-
    "If I fall, the harness is borrowed," #a.do(say)#.
  - >-
    "Nearer," #a.do(say)#. "I cannot reach you there."
  - when: "stage=early !blood"
    say:
      - >-
        "Is that the sword you mean to use?" #a.do(ask)#.
      - >-
        "Here will do," #a.do(say)#.
  - when: "blood a.state!=fresh"
    say:
      - >-
        "This strap was new," #a.do(say)#.
      - >-
        "Some of this blood is yours, I hope," #a.do(say)#.
  - when: "blood a.leads b.state=hurt|failing"
    say:
      - >-
        "You could sit down," #a.do(say)#. "Nobody would talk."
  - when: "stage=late"
    say:
      - motif: thirst
        say: >-
          "Are you thirsty?" #a.do(ask)#. "I am."
      - >-
        #a.do(start)# a remark, and #a.v(have)# not the breath to finish it.
