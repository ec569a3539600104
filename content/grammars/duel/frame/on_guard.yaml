# The last moment before the first blow. Each line shows whether a is "he", "she" or "they".
$when: "!a.beast !b.beast"

on_guard:
  - >-
    #a.name# #a.v(take)# a fresh grip on #a.own# hilt.
  - >-
    #a.name# #a.v(draw)# one slow breath, and #a.v(let)# #a.own# shoulders drop.
  - >-
    #a.name# #a.v(try)# the footing with #a.own# forward heel, and #a.v(find)# it sound.
  - >-
    #a.name# #a.v(hitch)# #a.own# belt round, so that nothing #one.v(hang)# in the way of a stride.
  - >-
    #a.name# #a.v(make)# #a.himself# as narrow a mark as nature #one.v(will)# allow.
  - >-
    #a.name# #a.v(open)# and #a.v(close)# #a.own# fingers once, to be sure of them.
  - >-
    #a.name# #a.v(measure)# with #a.own# eye the ground to be crossed, and #a.v(make)# it five
    paces.
  - >-
    #a.name# #a.v(settle)# #a.own# weight between #a.own# feet.
  - >-
    #a.name# #a.v(tuck)# in a loose end of #a.own# harness, taking pains over it.
  - >-
    #a.name# #a.v(wipe)# #a.own# palm down #a.own# hip, for a hilt is a bad thing to lose.
  - >-
    #a.name# #a.v(bend)# #a.own# knees a little, and #a.v(be)# as ready as #a.he# #a.v(be)# ever
    likely to be.
  - >-
    #a.name# #a.v(kick)# something small out of #a.own# way, without looking to see what it
    #one.v(be)#.
  - >-
    #a.name# #a.v(roll)# #a.own# wrist once to either side.
  - >-
    A loose strap #one.v(be)# dangling, and #a.name# #a.v(pull)# it tight with #a.own# teeth.
  - >-
    There #one.v(be)# just time for one good breath, and #a.name# #a.v(fill)# #a.own# chest with it.
  - >-
    Nothing #one.v(remain)# but to salute, which #a.name# #a.v(do)# with #a.own# best flourish.
  - >-
    The distance #one.v(be)# a little too great, and with one sliding step #a.name# #a.v(make)# it
    more to #a.own# liking.
  - >-
    A ring can spoil a grip, and so #a.name# #a.v(work)# one off #a.own# finger and #a.v(put)# it
    safely by.
  - >-
    #a.name# #a.v(find)# #a.own# own sword heavier than usual for a moment, until #a.he#
    #a.v(shift)# #a.own# thumb.
  - >-
    There being no more to wait for, #a.name# #a.v(advance)# #a.own# right foot.
  - >-
    Almost without knowing it, #a.name# #a.v(give)# #a.own# blade one shake to hear that it
    #one.v(be)# tight in the hilt.
  - >-
    #a.name# #a.v(lift)# #a.own# chin, and #a.v(come)# on guard.
  - >-
    #a.name# #a.v(look)# once behind, to learn how much room there #one.v(be)#, and #a.v(do)# not
    look again.
  - motif: buckle
    say: >-
      #a.name# #a.v(take)# up the last inch of slack in #a.own# sword belt.
  - motif: as_if_called
    say: >-
      #a.name# #a.v(stand)# a little taller, as though somebody had spoken #a.own# name.
  - >-
    #a.name# #a.v(turn)# #a.own# hilt in #a.own# hand until it #one.v(lie)# in the old, worn place.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(notice)# that #a.own# mouth #one.v(be)# dry, and #a.v(resolve)# to attend to
        it afterward.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(can)# hear #a.own# own pulse, and #a.v(be)# pleased to find it no faster.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(put)# out of #a.own# mind everything that #one.v(lie)# more than two
        sword-lengths off.
  - when: "a.pov a.people!=kaldane"
    say:
      - motif: teacher
        say: >-
          #a.name# #a.v(think)# of #a.own# old fencing master, who would certainly have found fault
          with something.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(tell)# #a.himself# that #a.he# #a.v(have)# been in worse places, and
        #a.v(try)# to think of one.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(feel)# the familiar chill go down #a.own# back, and after it the familiar
        calm.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(wish)# that #a.he# had eaten less, or more.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(find)# #a.own# senses grown so sharp that the creak of a strap #one.v(seem)#
        loud.
  - when: "a.pov a.people!=kaldane"
    motif: first_ancestor
    say:
      - >-
        #a.name# #a.v(commend)# #a.himself# briefly to #a.own# first ancestor.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(be)# afraid, as #a.he# always #a.v(be)# at this point, and #a.v(know)# from
        #a.own# own experience that it #one.v(will)# pass.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(remember)#, at this worst of all moments, a small debt that #a.he# #a.v(have)#
        left unpaid, and #a.v(dismiss)# it from #a.own# thoughts.
  - when: "a.pov a.people!=kaldane"
    say:
      - >-
        #a.name# #a.v(feel)# #a.own# heart give one great knock, and then settle to its work.
  - >-
    #a.name# #a.v(give)# the shortest salute that #a.own# breeding #one.v(will)# permit.
  - >-
    #a.name# #a.v(incline)# #a.own# head by about an inch.
  - >-
    #a.name# #a.v(touch)# #a.own# hilt to #a.own# brow, for manners are manners.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(set)# #a.own# feet.
      - >-
        #a.name# #a.v(check)# #a.own# grip.
      - >-
        #a.name# #a.v(dry)# #a.own# palm.
      - >-
        #a.name# #a.v(take)# #a.own# time.
      - >-
        #a.name# #a.v(slow)# #a.own# breathing.
      - >-
        #a.name# #a.v(loosen)# #a.own# shoulders.
      - >-
        #a.name# #a.v(shift)# #a.own# weight.
      - >-
        #a.name# #a.v(flex)# #a.own# wrist.
