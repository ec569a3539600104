# The sign of one who waits to see: complete stillness, and patient watching of the whole foe.
$when: "a.move=eight"
tell:
  - when: "!a.beast"
    say:
      - >-
        #a.do(become)# perfectly still, watching #b.him# from head to foot.
      - >-
        #a.do(wait)#, and #a.v(move)# neither foot nor hand nor eye.
      - >-
        #a.do(rest)# a wide, calm gaze upon #b.him#, and #a.v(wait)#.
      - >-
        #a.do(stand)# watching, as motionless as a figure carved from ersite.
      - >-
        With a great and sudden patience #a.do(stand)# and #a.v(watch)#.
      - >-
        #a.do(wait)# so quietly that the very ornaments on #a.own# harness #many.v(hang)#
        motionless.
      - >-
        Unblinking and unmoving, #a.do(watch)# no one part of #b.him# more than another.
      - >-
        #a.do(stand)# as still as a jetan player whose opponent #one.v(have)# the move.
      - >-
        Every small restlessness #one.v(die)# out of #a.him#, and only #a.own# eyes #many.v(seem)#
        alive.
      - >-
        Quiet from crown to sole, #a.do(seem)# to have all the time on Barsoom.
      - >-
        #a.do(look)# on #b.him# as on a distant landscape, and #a.v(do)# not stir.
      - >-
        #a.do(have)# grown so still as to seem to be listening.
      - >-
        Motionless, #a.do(leave)# it to #b.him# to begin.
      - >-
        #a.do(fall)# quiet in every limb, and #a.v(keep)# #b.him# steadily in view.
  - when: "!a.beast a.manner=reckless"
    say:
      - >-
        Hard as it #one.v(come)# to such a temper, #a.do(stand)# stock still and #a.v(watch)#.
      - >-
        #a.do(bottle)# up #a.own# fury and #a.v(wait)#, without stirring a muscle.
  - when: "!a.beast a.manner=wary"
    say:
      - >-
        Still as a sentry, #a.do(keep)# every inch of #b.him# under watch.
      - >-
        #a.do(wait)# without a flicker, and #a.v(look)# able to wait a year.
  - when: "!a.beast a.manner=cunning"
    say:
      - >-
        Even #a.his# smile #one.v(hold)# still while #a.own# eyes #many.v(take)# #b.him# in.
      - >-
        Bland and motionless, #a.do(contemplate)# #b.him# at leisure.
  - when: "!a.beast a.manner=craven"
    say:
      - >-
        #a.do(freeze)# like an ulsio in a sudden light, watching everything.
      - >-
        #a.do(leave)# off fidgeting entirely, and #a.v(watch)# #b.him# with wide eyes.
  - when: "!a.beast a.manner=honourable"
    say:
      - >-
        In grave stillness #a.do(wait)# upon #b.him#, like a champion attending the signal.
      - >-
        Composed and unmoving, #a.do(give)# #b.him# a long, patient regard.
  - when: a.body=green
    say:
      - >-
        #a.do(stand)# like a tower in a dead city, with both eyes at rest upon #b.him#.
      - >-
        Not one of #a.his# arms #one.v(stir)#, and even #a.own# antennae #many.v(be)# still.
      - >-
        Above motionless tusks #a.do(watch)# #b.him# with the long patience of the hordes.
  - when: a.beast
    say:
      - >-
        #a.do(go)# utterly still, watching #b.him#.
      - >-
        #a.do(wait)# without a twitch, patient as only a wild thing #one.v(can)# be.
      - >-
        #a.do(wait)# like a hunter at the mouth of a burrow, without sound or motion.
      - >-
        #a.do(cease)# to move at all, and #a.v(keep)# a steady watch upon #b.him#.
      - >-
        #a.do(hold)# as still as one of the carvings of a dead city.
