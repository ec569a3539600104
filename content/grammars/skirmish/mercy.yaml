# What a does with b, who is down or has yielded; surrender; and nerve. Somebody else may have
# felled b, and some time ago.
$when: "!mass"

melee_spared:
  - when: "!a.beast b.fate!=surrendered a.people!=kaldane"
    say:
      - >-
        #a.do(look)# down at #b.names# prostrate form, #a.v(consider)#, and #a.v(decide)# against
        the death blow.
      - when: "b.people!=kaldane"
        say:
          - motif: still_breathing
            say:
              - >-
                #a.do(see)# that #b.name# #b.v(be)# still breathing, there on #ground#, and
                #a.v(be)# content to have it so.
      - >-
        #a.do(have)# only to strike once to make an end of #b.whom#, lying helpless on #ground#, but
        #a.v(withhold)# the stroke.
      - when: "!b.pov"
        say:
          - >-
            #a.do(spare)# #b.whom#, who #b.v(lie)# sprawled on #ground#, past giving any more
            trouble.
      - when: "!b.beast"
        say:
          - >-
            #a.do(look)# down at #b.whom#, bleeding on #ground#, and #a.v(judge)# that blood enough
            #one.v(have)# been shed there.
          - >-
            #a.do(see)# #b.whom# lift an empty hand from #ground#, and #a.v(nod)#, and #a.v(grant)#
            quarter.
          - motif: stands_over bids_lie_still
            say:
              - >-
                "Stay down," #a.do(say)#, standing over #b.whom#, "and you have nothing to fear from
                me."
          - motif: custom
            say:
              - >-
                #a.do(have)# the right, by custom, to kill #b.whom# where #b.he# #b.v(lie)#, but
                #a.v(do)# not claim it.
          - >-
            #a.do(leave)# #b.him# lying there alive, though nothing #one.v(stand)# in the way of a
            last blow.
          - >-
            #a.do(be)# satisfied to see #b.whom# lying on #ground#, out of the fight, and
            #a.v(leave)# it at that.
          - motif: feeble_stirring
            say:
              - >-
                #a.do(see)# #b.whom# stir on #ground#. "Look to your hurts," #a.he# #a.v(say)#, and
                #a.v(pass)# on.
          - >-
            #a.do(have)# #b.whom# stretched helpless at #a.own# feet, and #a.v(let)# the chance of a
            killing go by.
          - when: "!b.pov"
            say:
              - motif: not_rise bids_lie_still
                say:
                  - >-
                    #a.do(pause)# beside #b.whom#, who #b.v(be)# struggling to rise. "Lie still,"
                    #a.he# #a.v(say)#, "and you may see tomorrow."
              - >-
                #a.do(step)# past #b.whom#, who #b.v(lie)# waiting for a finishing stroke that never
                #one.v(come)#.
      - when: "!b.beast b.people!=kaldane"
        say:
          - motif: foot_on_neck stands_over
            say:
              - >-
                #a.do(stand)# over #b.whom# and #a.v(set)# a foot lightly on #b.own# neck, and with
                that token of victory #a.v(be)# content.
      - when: "!b.beast !press b.people!=kaldane"
        say:
          - motif: still_breathing
            say:
              - >-
                #a.do(kneel)# by #b.whom# as if to finish the work, but only #a.v(loosen)# a strap
                that #one.v(hinder)# the breathing.
          - when: "a.manner=honourable"
            say:
              - motif: still_breathing
                say:
                  - >-
                    #a.do(bend)# over #b.names# motionless body, #a.v(listen)# for a breath, and
                    #a.v(be)# glad to hear one.
      - when: "!b.beast b.weapon!=fists"
        say:
          - >-
            #a.do(kick)# #b.names# #b.weapon# away across #ground#, far beyond the reach of any
            groping hand, and #a.v(do)# no further harm.
      - when: "!b.beast a.weapon=sword"
        say:
          - motif: stands_over
            say:
              - >-
                #a.do(stand)# above #b.whom# with #a.own# point lowered for the death stroke, and
                after a moment #a.v(lift)# it away unused.
      - when: "!b.beast a.manner=honourable !b.pov"
        say:
          - >-
            "You fought well," #a.name# #a.v(say)#, and #a.v(salute)# #a.own# fallen enemy. "Keep
            your life."
      - when: "!b.beast a.manner=cunning|wary quarter=ransom|exchange"
        say:
          - >-
            #a.do(leave)# #b.whom# lying alive, for a corpse #one.v(be)# worth nothing in a bargain.
      - when: "!b.beast a.pov"
        say:
          - when: "a.state!=fresh"
            say:
              - >-
                #a.do(find)# that #a.own# anger #one.v(have)# burned out, now that #b.name#
                #b.v(be)# down, and #a.v(do)# #b.him# no more harm.
          - when: "!engaged"
            say:
              - >-
                #a.do(turn)# to where #b.name# #b.v(lie)#, and #a.v(can)# see no need for a killing.
      - when: "!b.beast b.pov"
        say:
          - >-
            From #ground# #b.name# #b.v(see)# #a.names# feet stop close by, and stay, and go away,
            and by degrees #b.v(understand)# that there #one.v(be)# to be no death stroke.
      - when: "b.body=human throng !a.held"
        say:
          - motif: dragged_clear
            say:
              - >-
                #a.do(spare)# #b.whom#, and even #a.v(drag)# #b.him# by the harness out of the way
                of trampling feet.
      - when: "b.beast"
        say:
          - >-
            #a.do(have)# no further quarrel with #b.whom#, now that the brute #one.v(be)# down, and
            #a.v(let)# it live.
          - >-
            #a.do(walk)# wide of the place where #b.name# #b.v(lie)#, and #a.v(leave)# the creature
            to recover as best it #one.v(may)#.
          - when: "b.body!=sith|plant_man"
            say:
              - >-
                #a.do(look)# at #b.whom#, panting on #ground#, and #a.v(judge)# that there
                #one.v(be)# no more harm in the creature.
  - when: "a.beast"
    say:
      - when: "a.body!=sith|plant_man"
        say:
          - >-
            #a.do(nose)# at #b.whom# where #b.he# #b.v(lie)#, and #a.v(lose)# interest.
      - >-
        #b.name# #b.v(keep)# perfectly still on #ground#, and #a.name#, finding no more sport there,
        #a.v(turn)# away.
      - "#a.do(roll)# #b.whom# over once on #ground#, and #a.v(swing)# away without killing."
  - when: "!a.beast b.fate=surrendered"
    say:
      - "#a.do(accept)# #b.names# surrender, after a long and doubtful pause."
      - "#a.do(weigh)# the matter, and #a.v(grant)# #b.whom# quarter."
  - when: "!a.beast b.fate!=surrendered a.people=kaldane"
    say:
      - >-
        #a.do(regard)# #b.whom# without interest, as a sum already worked, and #a.v(do)# not think a
        death blow worth the trouble.
      - "#a.do(step)# over #b.names# helpless body, seeing no profit in a killing."
      - >-
        #a.do(judge)# that #b.name# #b.v(be)# no longer a danger, and #a.v(waste)# no further blow.
      - >-
        #a.do(stand)# over #b.whom#, making some cold calculation, and the answer #one.v(come)# out
        on the side of mercy.

melee_slain:
  - when: "!a.beast b.fate!=surrendered"
    say:
      - when: "!throng !a.held"
        motif: still_breathing cold_killing
        say:
          - >-
            #a.do(kneel)# where #b.name# #b.v(lie)#, #a.v(listen)# a moment to the breath that still
            #one.v(come)# and #one.v(go)#, and then, as calmly as one who finishes some common chore
            of the day, #a.v(put)# #b.him# to death.
      - motif: not_rise
        say:
          - >-
            #a.do(see)# #b.him# make a feeble effort to rise, and #a.v(answer)# it with the death
            blow.
      - >-
        #a.do(have)# no mercy for #b.whom#, who #b.v(die)# by one swift stroke, there on #ground#.
      - when: "!engaged"
        say:
          - >-
            #a.do(turn)# upon #b.whom#, helpless on #ground#, and #a.v(kill)# #b.him# with a single
            blow.
      - motif: stands_over
        say:
          - >-
            #a.do(stand)# over #b.names# prostrate form and, without a word, #a.v(strike)# #b.him#
            dead.
      - when: "!b.beast a.people!=kaldane"
        say:
          - when: "place!=dor"
            say:
              - when: "a.people!=lotharian"
                motif: iss feeble_stirring
                say:
                  - >-
                    #a.do(watch)# #b.whom# stir feebly on #ground#. "Go down the Iss," #a.he#
                    #a.v(say)#, and #a.v(strike)# the death blow.
      - when: "!b.beast a.weapon!=firearm|crossbow|bow|fists|whip !b.pov"
        say:
          - motif: pride quick_death stands_over
            say:
              - >-
                #a.do(stand)# a moment over #b.whom#, who #b.v(be)# too proud even now to ask for
                quarter, and #a.v(give)# #b.him# a quick death.
      - when: "!b.beast b.people!=kaldane a.weapon=sword|dagger|polearm a.people!=okarian"
        say:
          - >-
            #a.do(bend)# over #b.whom#, #a.v(set)# the point of the #a.weapon# to the heart, and
            #a.v(drive)# it through.
      - when: "a.weapon=sword"
        say:
          - >-
            #a.do(kill)# #b.whom# where #b.he# #b.v(had fallen)#, with one downward stroke of the
            #a.weapon#.
          - "#a.do(dispatch)# #b.whom# on #ground#, and #a.v(step)# back from the corpse."
      - when: "a.weapon=hammer|great|warpick|staff"
        say:
          - >-
            #a.do(heave)# #a.own# weapon high over #b.names# fallen body and #a.v(bring)# it down
            once, and once #one.v(be)# enough to kill.
      - when: "!b.beast a.body=green"
        say:
          - motif: custom
            say:
              - >-
                #a.do(kill)# #b.whom# where #b.he# #b.v(lie)#, and #a.v(claim)# the metal of the
                slain, as the custom of the hordes #one.v(allow)#.
      - when: "!b.beast a.pov a.people!=kaldane"
        say:
          - motif: quick_death
            say:
              - >-
                #a.do(give)# #b.whom#, now helpless, the quickest death that #a.he# #a.v(can)#, and
                #a.v(take)# no pleasure in it.
      - when: "b.beast"
        say:
          - >-
            #a.do(go)# warily round #b.whom#, for a beast that #one.v(be)# down #one.v(can)# still
            bite, and #a.v(kill)# the creature from behind.
          - >-
            #a.do(kill)# #b.whom# on #ground#, though even in death the brute's limbs #many.v(be)#
            some time in growing still.
      - when: "a.people=kaldane"
        say:
          - motif: cold_killing
            say:
              - >-
                #a.do(stoop)# to #b.whom# on #ground# and #a.v(kill)# #b.him#, with no more feeling
                than a gardener pulling a weed.
          - >-
            #a.do(bend)# over #b.names# helpless body, #a.v(choose)# the place with care, and
            #a.v(kill)# #b.him#.
          - >-
            #a.do(can)# think of no use for #b.whom#, now that #b.he# #b.v(be)# down, and #a.v(put)#
            #b.him# to death.
  - when: "b.pov b.fate!=surrendered"
    say:
      - >-
        #b.do(look)# up from #ground# to see #a.whom# closing in for the kill, and it #one.v(be)#
        the last thing that #b.he# #b.v(see)# in life.
  - when: "a.beast"
    say:
      - when: "b.fate!=surrendered"
        motif: feeble_stirring
        say:
          - >-
            For a moment #a.do(hang)# over #b.names# helpless form as though in doubt, until the
            feeble stirring of a limb #one.v(settle)# the question, and death #one.v(follow)# in an
            instant.
      - when: "b.fate!=surrendered"
        motif: not_rise
        say:
          - when: "!b.held"
            say:
              - >-
                #b.name# #b.v(try)# to drag #b.himself# out of #a.names# reach, but the brute
                #one.v(follow)# and #one.v(finish)# the kill.
      - motif: worries_prey
        say:
          - >-
            #a.name# #a.v(be)# not content to have #b.him# helpless, and #a.v(do)# not leave off
            until #b.he# #b.v(be)# dead.
      - when: "!b.pov"
        say:
          - when: "b.fate!=surrendered"
            say:
              - motif: worries_prey
                say: >-
                  #a.do(have)# no mercy on the helpless, and #b.name# #b.v(be)# soon dead.
      - when: "!b.pov a.body!=sith|plant_man"
        say:
          - when: "b.fate!=surrendered"
            motif: worries_prey
            say:
              - when: "!b.held"
                say: >-
                  #a.name# #a.v(seize)# #b.names# limp body, and #a.v(do)# not let go while there
                  #one.v(be)# any life left in it.
      - when: "gore=high"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(tear)# the life out of #b.whom# where #b.he# #b.v(had fallen)#, and
                #a.v(come)# up dripping.
      - when: "a.body=banth"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(pin)# #b.names# fallen body under one forepaw, and #a.v(kill)# #b.him# with a
                single bite.
      - when: "a.body=ape"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(pick)# #b.whom# up from #ground# in #a.own# four hands, and what #a.he#
                #a.v(let)# fall again #one.v(be)# a corpse.
      - when: "a.body=calot|ulsio"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(go)# for #b.names# throat as #b.he# #b.v(lie)#, and #a.v(shake)# the life out
                of #b.him#.
      - when: "a.body=apt"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(lower)# #a.own# horns over #b.names# helpless body, and #a.v(gore)# #b.him# to
                death.
      - when: "a.body=sith"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(settle)# upon #b.whom# where #b.he# #b.v(had dropped)#, and #a.v(sting)#
                #b.him# to death.
      - when: "a.body=plant_man"
        say:
          - when: "b.fate!=surrendered"
            say:
              - >-
                #a.do(fasten)# #a.own# sucking hands upon #b.names# fallen body, and #a.v(drain)#
                the life from it.
  - when: "b.fate=surrendered"
    say:
      - "#a.do(pay)# no heed to the surrender, and #a.v(kill)# #b.whom# out of hand."
      - when: "!a.beast"
        say:
          - "#a.do(refuse)# #b.names# surrender, and #a.v(put)# #b.him# to death."

yielded:
  - when: "!a.held"
    say:
      - >-
        #a.do(throw)# up empty hands before #b.whom#, and #a.v(make)# no more resistance.
  - when: "!b.beast"
    say:
      - >-
        #a.do(turn)# to #b.whom#. "Enough," #a.he# #a.v(say)#. "I yield."
      - >-
        "I am your prisoner," #a.name# #a.v(tell)# #b.whom#, and the words #many.v(come)# hard.
      - "#a.do(give)# up the fight and #a.v(throw)# #a.himself# on #b.names# mercy."
      - when: "!a.held"
        say:
          - "#a.do(sink)# on one knee and #a.v(ask)# #b.whom# for quarter."
      - when: "a.weapon!=fists"
        say:
          - motif: sword_dropped
            say:
              - >-
                #a.do(let)# #a.own# #a.weapon# drop and #a.v(give)# #a.himself# up to #b.whom#.
      - when: "a.pov"
        say:
          - >-
            #a.do(can)# see no use in dying here, and #a.v(surrender)# to #b.whom#, bitter as it
            #one.v(be)#.
  - when: "b.beast"
    say:
      - "#a.do(give)# up the fight and #a.v(stand)# quite still, at #b.names# mercy."

nerve_broke:
  - when: "!a.beast"
    say:
      - "#a.do(see)# what #one.v(have)# befallen #a.own# side, and #a.v(lose)# heart."
      - when: "place!=arena|deck"
        motif: way_out
        say:
          - >-
            #a.do(begin)# to look less at the enemy than at the way out.
      - "#a.names# nerve #one.v(give)# way."
      - "#a.do(begin)# to understand that this fight #one.v(can)# be lost, and #a.v(hang)# back."
      - when: "!a.held !a.holding"
        say:
          - "#a.do(falter)#, and #a.v(begin)# to edge away from the fighting."
      - when: "a.people!=kaldane"
        say:
          - >-
            "This is madness," #a.name# #a.v(say)#, in a voice gone high with fear.
          - motif: hands_shake
            say:
              - >-
                #a.names# hands #many.v(begin)# to shake, and #a.own# courage #one.v(drain)# away.
      - when: "a.people!=kaldane !a.pov"
        say:
          - "The fight #one.v(go)# out of #a.names# face, and only fear #one.v(be)# left in it."
      - when: "a.people!=kaldane !alone numbers!=better"
        say:
          - >-
            "We are beaten!" #a.name# #a.v(cry)#, and #a.own# voice #one.v(crack)# on the words.
      - when: "a.people=kaldane"
        say:
          - >-
            #a.do(reckon)# up the chances, and #a.v(conclude)# that the fight #one.v(be)# not worth
            its risks.
      - when: "a.pov"
        say:
          - >-
            #a.do(have)# so far kept fear at arm's length, but now it #one.v(get)# inside #a.own#
            guard.
      - when: "press !alone numbers=worse !a.held"
        say:
          - motif: looks_for_help
            say:
              - >-
                #a.do(look)# round for #a.own# comrades, #a.v(find)# too few, and #a.v(take)# a step
                backward.
      - when: "alone"
        say:
          - "#a.do(find)# #a.himself# alone, and #a.own# courage #one.v(fail)#."
  - when: "a.beast"
    say:
      - "#a.do(falter)# and #a.v(cringe)#, the lust of battle suddenly gone."
      - when: "a.body!=thoat"
        say:
          - >-
            #a.do(had expected)# easier prey than this, and #a.v(begin)# to hang back.
      - motif: way_out
        say:
          - >-
            #a.do(take)# fright and #a.v(cast)# about for a way of escape.
      - "#a.do(shrink)# back, thoroughly cowed."

nerve_held:
  - when: "!a.beast"
    say:
      - motif: thought_of_flight
        say:
          - >-
            #a.do(be)# shaken by what #one.v(have)# happened, but #a.v(master)# the impulse to run.
      - "#a.do(take)# in the loss to #a.own# side at a glance, and #a.v(hold)# #a.own# ground."
      - "#a.do(steady)# #a.himself# and #a.v(face)# the enemy again."
      - when: "a.people!=kaldane"
        say:
          - >-
            "Come on, then," #a.do(say)#, and #a.v(stand)# fast.
      - when: "a.pov"
        say:
          - motif: thought_of_flight
            say:
              - >-
                #a.do(think)# how easy it would be to run, and #a.v(let)# the thought go by.
  - when: "a.beast"
    say:
      - when: "blood"
        say:
          - >-
            The smell of blood only #one.v(make)# #a.whom# more savage.
      - motif: thought_of_flight
        say:
          - >-
            #a.do(be)# too far gone in rage to think of flight.

# The killer is in a grappler's hold, and has no leisure for speeches.
slain_though_held:
  - >-
    #a.name#, though held, #a.v(can)# still reach #b.whom#, and #a.v(strike)# once more, to kill.
  - >-
    #b.name# #b.v(have)# fallen just within reach of #a.whom#, who #a.v(contrive)#, hold or no hold,
    to deal the death blow.
  - >-
    The grip on #a.whom# #one.v(be)# not enough to save #b.whom#, who #b.v(be)# killed as #b.he#
    #b.v(lie)#.
  - when: style=spare
    say:
      - "Held or not, #a.name# #a.v(reach)# #b.whom#. One more dead."
