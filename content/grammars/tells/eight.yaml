# The sign of one who waits to see: complete stillness, and patient watching of the whole foe.
$when: "a.move=eight"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(become)# perfectly still, watching the whole of #b.him#.
      - >-
        Nothing about #a.him# #one.v(move)#, neither foot nor hand nor eye.
      - >-
        #a.do(wait)#, with a wide, calm gaze that #one.v(miss)# nothing of #b.him#.
      - >-
        For all the motion #a.do(show)#, #a.he# might be carved from ersite.
      - >-
        A great patience #one.v(come)# over #a.him#, who #a.v(stand)# and #a.v(watch)#.
      - >-
        The very ornaments on #a.his# harness #many.v(hang)# motionless.
      - >-
        Unblinking, #a.do(regard)# all of #b.him# at once, and no part more than another.
      - >-
        #a.do(stand)# like a jetan player whose opponent has the move.
      - >-
        Every small restlessness #one.v(die)# out of #a.him#, leaving only the watching.
      - >-
        Quiet from crown to sole, #a.do(seem)# to have all the time on Barsoom.
      - >-
        #a.do(look)# on #b.him# as on a distant landscape, and #a.v(do)# not stir.
      - >-
        So still #one.v(have)# #a.his# whole body grown that it #one.v(seem)# to be listening.
      - >-
        Motionless, #a.do(leave)# it to #b.him# to begin.
      - >-
        A hush #one.v(settle)# on #a.him#, who #a.v(keep)# the whole of #b.him# in view.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        All at once, and against all habit, #a.do(stand)# stock still and #a.v(watch)#.
      - >-
        The fury #one.v(go)# quiet in #a.him#, and not a muscle #one.v(stir)#.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        Still as a sentry, #a.do(keep)# every inch of #b.him# under watch.
      - >-
        #a.do(wait)# without a flicker, and #a.v(look)# able to wait a year.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Even #a.his# smile #one.v(hold)# still while the eyes #many.v(take)# in all of #b.him#.
      - >-
        Bland and motionless, #a.do(contemplate)# #b.him# from end to end.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(freeze)# like an ulsio in a sudden light, watching everything.
      - >-
        #a.his# fidgeting #one.v(cease)# entirely, and the wide eyes #many.v(hold)# all of #b.him#.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        In grave stillness #a.do(attend)# upon #b.him#, as a champion awaits the signal.
      - >-
        Composed and unmoving, #a.do(give)# the whole of #b.him# a patient regard.
  - when: "a.body=green"
    say:
      - >-
        #a.do(stand)# like a tower in a dead city, both eyes taking in all of #b.him#.
      - >-
        Not one of #a.his# arms #one.v(stir)#, and even the antennae #many.v(be)# still.
      - >-
        Above motionless tusks #a.do(watch)# #b.him# with the long patience of the hordes.
  - when: "a.beast"
    say:
      - >-
        #a.do(go)# utterly still, watching the whole of #b.him#.
      - >-
        Not a twitch #one.v(pass)# over #a.him#; the patience #one.v(be)# a hunter's.
      - >-
        #a.do(wait)# as at the mouth of a burrow, without sound or motion.
      - >-
        All movement #one.v(cease)# in #a.him#, and the steady gaze #one.v(cover)# #b.him# entire.
      - >-
        So fixedly #one.v(do)# #a.his# body hold its place that it might be one of the carvings of a
        dead city.
