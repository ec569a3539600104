# The victor kills or spares. The loser may have fallen or yielded, unless b.fate says which.
$when: "!a.beast !b.beast"

slain:
  - >-
    #a.do(kill)# #b.him# with one thrust.
  - >-
    There #one.v(be)# one stroke more, and #a.do(take)# care that it #one.v(be)# a clean one.
    #b.do(be)# dead before the blade #one.v(be)# withdrawn.
  - >-
    #a.do(have)# no mercy to offer. #a.own# sword #one.v(rise)# and #one.v(fall)#, and #b.do(die)#.
  - >-
    The salves of Barsoom #many.v(will)# mend almost anything short of death. #a.do(know)# it, and
    #a.v(take)# care to leave #b.him# dead.
  - >-
    #a.do(deal)# #b.him# the death blow, quickly and without a word.
  - >-
    With ordinary luck #b.name# might have lived a thousand years. #a.do(end)# that life with one
    stroke.
  - >-
    #a.do(hesitate)# for about the space of a breath. Then #a.own# arm #one.v(straighten)#, and
    #b.do(die)# upon the point.
  - >-
    Shortening #a.own# grip upon the sword, #a.do(choose)# the place with care, and #a.v(kill)#
    #b.him#.
  - >-
    #a.do(have)# no intention of fighting the same fight twice, and #a.v(put)# #b.him# to death on
    the spot.
  - >-
    #a.do(kill)# #b.him#, as the custom of that hard world #one.v(allow)#.
  - when: "b.people!=kaldane"
    say:
      - >-
        #a.do(set)# #a.own# point over #b.his# heart and #a.v(lean)# upon the hilt, and death
        #one.v(be)# instant.
      - >-
        #a.do(allow)# #b.him# time for a word to the ancestors, and then #a.v(deal)# the mortal
        stroke.
  - when: "!b.pov b.people!=kaldane"
    say:
      - >-
        #b.do(see)# the last blow coming, and #b.v(do)# not look away. #a.do(kill)# #b.him# with it
        cleanly.
      - >-
        #b.do(begin)# some word, a name perhaps, but #a.his# blade #one.v(be)# already on its way,
        and #b.do(die)# with the rest unspoken.
      - >-
        #a.do(deal)# the death stroke so swiftly that #b.his# face #one.v(have)# no time to change.
      - >-
        #a.do(drive)# #a.own# point in under #b.his# ribs, and the life #one.v(go)# out with a
        small, tired sound.
  - when: "b.people=kaldane"
    say:
      - >-
        To slay the body #one.v(be)# not enough with a kaldane. #a.do(drive)# #a.own# point through
        the head that #one.v(ride)# it, and #b.do(die)#.
  - when: "b.fate=fallen"
    say:
      - >-
        #b.do(be)# still trying to rise when #a.do(step)# in and #a.v(deal)# the death blow.
      - >-
        #a.do(stand)# over #b.him#, #a.v(reverse)# #a.own# grip, and #a.v(drive)# the blade
        straight down. It #one.v(kill)# at once.
      - >-
        #a.do(kill)# #b.him# with a downward thrust, and afterward #a.v(set)# a foot upon the dead
        neck, in the ancient form.
      - >-
        Going down on one knee, #a.do(draw)# a dagger and #a.v(give)# #b.him# the quick death that
        one fighter #one.v(owe)# another.
      - >-
        #b.do(be)# still breathing, in long, dragging pulls. #a.do(strike)# once more, and the
        breathing #one.v(stop)# for ever.
      - when: "b.body!=green"
        say: >-
          #a.do(put)# a foot on #b.his# sword arm, and with one short thrust #a.v(finish)# the
          killing.
  - when: "b.fate=surrendered"
    say:
      - >-
        The surrender #one.v(make)# no difference. #a.do(run)# #b.him# through, and #b.do(fall)#
        dead.
      - >-
        #a.do(have)# promised no quarter, and #a.v(give)# none. #b.do(die)# by a single thrust.
      - >-
        #a.do(shake)# #a.own# head, and #a.v(strike)# #b.him# dead.
      - >-
        There #one.v(be)# no glory in killing one who #one.v(have)# yielded, but #a.do(kill)#
        #b.him# nevertheless, and as quickly as it #one.v(can)# be done.
  - when: "a.pov"
    say:
      - >-
        #a.do(have)# expected to feel either pity or triumph, and #a.v(wait)# briefly for one of
        them to come, and then #a.v(kill)# #b.him# without either.
      - >-
        It #one.v(be)# one thing to strike at a guard and another to strike where there #one.v(be)#
        none. #a.do(force)# #a.himself# to it, and #b.do(die)#.
  - when: "b.pov"
    say:
      - >-
        #b.do(see)# #a.his# point drawn back, very small and bright, and #b.v(think)# of something
        left undone at home. Then the point #one.v(come)#, and death with it.
      - >-
        The last that #b.do(know)# of Barsoom #one.v(be)# the creak of #a.his# harness as the sword
        #one.v(go)# up for the death stroke.
      - >-
        #b.do(look)# for mercy in #a.his# face and #b.v(find)# none. The stroke that #one.v(kill)#
        #b.him# #one.v(be)# too quick to hurt.
  - when: "a.body=green"
    say:
      - >-
        #a.do(laugh)#, as the green hordes #many.v(do)# at such moments and at few others, and
        #a.v(strike)# #b.him# dead.
  - when: "a.manner=craven"
    say:
      - >-
        #a.do(kill)# #b.him# hastily, at the full length of the arm, and #a.v(jump)# back afterward.
  - when: "a.manner=honourable"
    say:
      - >-
        #a.do(salute)# #b.him# gravely, and then #a.v(give)# the death stroke as cleanly as it
        #one.v(can)# be given.
  - when: "gore=high"
    say:
      - >-
        #a.do(swing)# with all #a.own# strength and #a.v(strike)# off #b.his# head, which
        #one.v(roll)# some way over #ground#.
      - >-
        #a.do(drive)# #a.own# point in at #b.his# throat until it #one.v(grate)# on the spine, and
        #b.do(die)# in a gush of blood.
      - >-
        #a.do(kill)# #b.him# with a cut that #one.v(split)# the skull to the teeth, and #a.v(have)#
        to work the blade to and fro to get it back.
      - >-
        #a.do(drive)# #a.own# sword through #b.his# breast, and #a.v(hold)# it there, streaming,
        until the last of the life #one.v(have)# jerked itself out.
  - when: "place!=dor a.people=red|green"
    say:
      - >-
        "Go down the Iss," #a.do(say)#, and #a.v(kill)# #b.him# with a thrust.

spared:
  - >-
    #a.do(lift)# #a.own# sword for the last stroke, #a.v(hold)# it there, and #a.v(lower)# it
    unused. #b.do(will)# live.
  - >-
    By custom #b.his# life #one.v(be)# forfeit, but #a.do(decline)# to take it.
  - >-
    "Live," #a.do(tell)# #b.him#. "I have beaten you, and that is enough."
  - >-
    #a.do(rest)# #a.own# point against #b.his# throat, long enough for the meaning to be plain, and
    then #a.v(take)# it away and #a.v(let)# #b.him# live.
  - >-
    #a.do(take)# one ornament from #b.his# harness in token of the victory, and #a.v(leave)#
    #b.him# alive.
  - >-
    "You fight too well to be wasted," #a.do(tell)# #b.him#, and #a.v(withhold)# the death stroke.
  - >-
    It would have been the work of an instant to kill #b.him#. #a.do(let)# that instant go by, and
    the next, and #a.v(step)# back.
  - >-
    #a.do(have)# no taste for killing one who #one.v(cannot)# hit back, and #a.v(spare)# #b.him#.
  - >-
    "Keep your life," #a.do(tell)# #b.him#. "We can try this again some day, if you still wish it."
  - >-
    #a.do(let)# #b.him# live.
  - >-
    "The Iss can wait for you," #a.do(say)#, and #a.v(turn)# #a.own# point aside from #b.him#.
  - >-
    #a.do(touch)# #b.him# once on the shoulder with the flat of the blade, where the edge might as
    easily have gone, and #a.v(grant)# #b.him# life.
  - >-
    A debtor #one.v(be)# sometimes of more use than a corpse. "Remember this," #a.do(say)#, and
    #a.v(leave)# #b.him# alive to do so.
  - >-
    #a.do(have)# now the right to #b.his# metal and life, and #a.v(waive)# both.
  - when: "b.fate=surrendered"
    say:
      - >-
        #a.do(have)# promised no quarter, but after a long silence #a.v(grant)# it to #b.him# none
        the less.
      - >-
        "I do not kill those who yield," #a.do(say)#, and #a.v(wave)# #b.him# back.
  - when: "b.fate=fallen"
    say:
      - >-
        #a.do(set)# a foot lightly upon #b.his# neck, for form's sake, and #a.v(take)# it off again.
        The claim #one.v(be)# made, and there #one.v(be)# no need to kill.
      - >-
        #a.do(do)# not strike again, but #a.v(take)# a pot of salve from #a.own# pouch and
        #a.v(leave)# it where #b.his# hand #one.v(will)# find it.
      - >-
        Instead of killing #b.him#, #a.do(kneel)#, #a.v(cut)# a strap from #a.own# harness, and
        #a.v(bind)# it hard over the place that #one.v(be)# bleeding worst.
      - >-
        #a.do(push)# #b.his# sword out of reach with one foot, and #a.v(be)# content to leave its
        owner alive.
      - >-
        #b.do(be)# still breathing. #a.do(watch)# the slow heave of the ribs, and #a.v(choose)# to
        let it go on.
      - >-
        On Barsoom an enemy who #one.v(be)# not killed outright #one.v(be)# generally walking by the
        next day. #a.do(know)# that very well, and still #a.v(step)# back and #a.v(let)# #b.him#
        live.
      - >-
        #a.do(stoop)#, #a.v(make)# sure that #b.his# heart #one.v(be)# still beating, and
        #a.v(straighten)# up again with no wish to stop it.
      - >-
        #a.do(do)# not take #b.his# life, nor even the sword, which by every custom #one.v(be)# the
        victor's.
      - >-
        #a.do(have)# no mind to let #b.him# die, and #a.v(slap)# on the healing salve with two
        fingers, roughly, as one caulks a tank, until the bleeding #one.v(slacken)#.
      - >-
        #a.do(unstop)# a flask and #a.v(let)# some water run between #b.his# teeth. On a dying world
        there #one.v(be)# no plainer way of saying that a life #one.v(be)# spared.
      - >-
        For some time #a.do(stand)# looking down at #b.him#, with the sword hanging ready, and in
        the end #a.v(decide)# for mercy.
      - >-
        The death stroke #one.v(do)# not come. #a.do(fold)# a scrap of silk instead, and
        #a.v(wedge)# it under #b.his# harness, where it #one.v(will)# hold the life in until better
        help #one.v(arrive)#.
      - >-
        #a.do(have)# done enough to settle the matter, and #a.v(will)# do no more. #b.do(be)# left
        alive, to the salves and to time.
      - when: "b.body!=green"
        say:
          - >-
            #a.do(spare)# #b.him#, and even #a.v(stoop)# to shift the helpless body into a position
            in which it #one.v(can)# breathe.
      - when: "b.pov"
        say:
          - >-
            #b.do(wait)# for the death stroke, and #b.v(go)# on waiting. What #one.v(come)# instead
            #one.v(be)# the sting and reek of salve, which #a.do(apply)# with no gentleness at all.
          - >-
            Dimly #b.do(hear)# #a.his# sword going home in its scabbard, and by degrees
            #b.v(understand)# that #b.he# #b.v(be)# to live.
      - when: "a.manner=honourable"
        say:
          - >-
            #a.do(have)# no thought of killing a fallen foe, but #a.v(give)# #b.him# the full
            salute, and then #a.v(kneel)# to see what #one.v(can)# be done about the bleeding.
      - when: "a.manner=reckless"
        say:
          - >-
            #a.his# fury #one.v(go)# as suddenly as it #one.v(have)# come, and so far from killing
            #b.him#, #a.do(tear)# up a good silk sash for a bandage.
      - when: "crowd"
        say:
          - >-
            "This one is to live," #a.do(call)# to #crowd#. "Bring salve!" And #a.he# #a.v(stand)#
            guard over #b.him# until it #one.v(come)#.
  - when: "a.pov"
    say:
      - >-
        #a.do(look)# for the anger that #one.v(will)# be needed to kill, and #a.v(find)# that it
        #one.v(have)# all been used up. #b.do(may)# keep #b.own# life.
      - >-
        It #one.v(occur)# to #a.him# that the luck might have run the other way, and with that
        thought #a.he# #a.v(spare)# #b.him#.
      - >-
        Very likely it #one.v(be)# folly to spare #b.him#. #a.do(think)# so even at the time, and
        #a.v(do)# it anyway.
  - when: "a.body=green"
    say:
      - >-
        Mercy #one.v(be)# held a sickness among the green hordes, and #a.do(glance)# about with one
        eye before giving way to it and letting #b.him# live.
  - when: "b.body=green a.body!=green !b.pov"
    say:
      - >-
        #a.do(spare)# #b.him#. No warrior of the hordes #one.v(expect)# such a thing, and the great
        red eyes #many.v(show)# only bewilderment.
  - when: "a.manner=cunning"
    say:
      - >-
        "You will be more useful to me alive," #a.do(tell)# #b.him#, with a thoughtful air, and
        #a.v(lower)# #a.own# sword.
  - when: "a.manner=master|tactician"
    say:
      - >-
        "Ten years' practice might make you my match," #a.do(tell)# #b.him#, withdrawing the point.
        "Live, and have them."
  - when: "crowd"
    say:
      - >-
        Some among #crowd# #many.v(call)# for the death stroke. #a.do(stare)# them into silence, and
        #a.v(let)# #b.him# live.
