# What a does with b, who is down or has yielded; surrender; and nerve. Somebody else may have
# felled b, and some time ago.
$when: "!mass"

melee_spared:
  - when: "!a.beast b.fate!=surrendered a.people!=kaldane"
    say:
      - "#a.do(look)# down, #a.v(consider)#, and #a.v(let)# #b.whom# live."
      - "#b.name# #b.v(be)# still breathing, and #a.name# #a.v(do)# nothing to change that."
      - "#b.name# #b.v(lie)# within one blow of death, but #a.name# #a.v(withhold)# it."
      - "#a.do(spare)# #b.whom#, who #b.v(be)# past giving any more trouble."
      - when: "!b.beast"
        say:
          - >-
            "Lie still," #a.name# #a.v(tell)# #b.whom#, "and you may see tomorrow."
          - >-
            #b.name# #b.v(wait)# for the finishing stroke, but #a.name# #a.v(have)# already stepped
            past.
          - >-
            "I have no quarrel with the fallen," #a.name# #a.v(say)#, and #a.v(leave)# #b.whom# to
            the healers and their salves.
          - "#b.name# #b.v(lift)# an empty hand, and #a.name# #a.v(nod)# and #a.v(grant)# quarter."
          - >-
            "Stay down and I will do you no harm," #a.name# #a.v(tell)# #b.whom#.
          - "By custom #b.names# life #one.v(be)# forfeit, but #a.name# #a.v(do)# not claim it."
          - >-
            #b.name# #b.v(brace)# #b.himself# for the last blow, but #a.name# #a.v(do)# not strike
            it.
          - "#a.do(be)# satisfied to see #b.whom# out of the fight, and #a.v(ask)# for no death."
          - >-
            "See to your hurts," #a.name# #a.v(tell)# #b.whom#, and #a.v(pass)# on.
          - >-
            There #one.v(be)# no glory in killing the helpless, and #a.name# #a.v(spare)# #b.whom#.
      - when: "!b.beast b.people!=kaldane"
        say:
          - >-
            #a.do(set)# a foot lightly on #b.names# neck, as custom #one.v(allow)#, and #a.v(take)#
            no more than that.
      - when: "!b.beast !press b.people!=kaldane"
        say:
          - >-
            #a.do(do)# no worse to #b.whom# than to loosen a strap that #one.v(hinder)# #b.own#
            breathing.
          - >-
            #a.do(bend)# over #b.whom#, #a.v(listen)# for #b.own# breath, and #a.v(be)# glad to hear
            it.
      - when: "!b.beast b.weapon!=fists"
        say:
          - "#a.do(kick)# #b.names# #b.weapon# out of reach, and #a.v(be)# content with that."
      - when: "!b.beast a.weapon=sword"
        say:
          - "#a.do(hold)# #a.own# blade a moment at #b.names# throat, and then #a.v(lift)# it away."
      - when: "!b.beast a.manner=honourable"
        say:
          - >-
            "You fought well," #a.name# #a.v(say)# to #b.whom#. "Keep your life."
      - when: "!b.beast a.manner=cunning|wary"
        say:
          - >-
            A live enemy #one.v(can)# be questioned or ransomed, and #a.name# #a.v(leave)# #b.whom#
            alive.
      - when: "!b.beast a.pov"
        say:
          - "#a.do(find)# that #a.own# anger #one.v(have)# burned out, and #a.v(spare)# #b.whom#."
          - >-
            #a.do(have)# seen enough killing to know when it #one.v(be)# needless, and #a.v(spare)#
            #b.whom#.
      - when: "!b.beast b.pov"
        say:
          - >-
            #b.do(see)# #a.names# feet stop close by, and stay, and go away, and by degrees
            #b.v(understand)# that there #one.v(be)# to be no death stroke.
      - when: "b.body=human press"
        say:
          - >-
            Instead of killing #b.whom#, #a.name# #a.v(drag)# #b.him# by the harness out of the way
            of trampling feet.
      - when: "b.beast"
        say:
          - >-
            #b.name# #b.v(have)# only followed #b.own# nature, and #a.name# #a.v(let)# the brute
            live.
          - >-
            #a.do(walk)# wide of #b.whom# and #a.v(leave)# the creature to recover as best it
            #one.v(may)#.
          - "#a.do(have)# no wish to butcher a helpless beast, and #a.v(spare)# #b.whom#."
  - when: "a.beast"
    say:
      - "#a.do(nose)# at #b.whom#, #a.v(lose)# interest, and #a.v(do)# not kill."
      - "#b.name# #b.v(keep)# perfectly still, and #a.name# #a.v(forget)# #b.him#."
      - "#a.do(nudge)# #b.whom# once and #a.v(swing)# away without killing."
  - when: "!a.beast b.fate=surrendered"
    say:
      - "#a.do(accept)# #b.names# surrender, after a long and doubtful pause."
      - "#a.do(weigh)# the matter, and #a.v(grant)# #b.whom# quarter."
  - when: "!a.beast b.fate!=surrendered a.people=kaldane"
    say:
      - "#a.do(regard)# #b.whom# without interest, and #a.v(do)# not trouble to kill."
      - "#a.do(step)# over #b.whom#, seeing no profit in a killing."
      - "#b.name# #b.v(be)# no longer a danger, and #a.name# #a.v(see)# no reason to kill."
      - "After some cold calculation #a.name# #a.v(let)# #b.whom# live."

melee_slain:
  - when: "!a.beast b.fate!=surrendered"
    say:
      - "#a.do(stoop)# and #a.v(put)# #b.whom# to death."
      - "#b.name# #b.v(be)# still trying to rise when #a.name# #a.v(strike)# the death blow."
      - "#a.do(show)# no mercy, and #b.name# #b.v(die)# where #b.he# #b.v(have)# fallen."
      - "#a.do(choose)# not to leave a living enemy behind, and #a.v(kill)# #b.whom#."
      - "#a.do(slay)# #b.whom# without a word."
      - when: "!b.beast a.people!=kaldane"
        say:
          - >-
            "Go down the Iss," #a.name# #a.v(say)#, and #a.v(kill)# #b.whom#.
      - when: "!b.beast a.weapon!=firearm|crossbow|bow|fists|whip"
        say:
          - "#b.name# #b.v(ask)# for no quarter, and #a.name# #a.v(make)# the death a quick one."
      - when: "!b.beast b.people!=kaldane a.weapon=sword|dagger|polearm a.people!=okarian"
        say:
          - >-
            #a.do(set)# the point of #a.own# #a.weapon# over #b.names# heart and #a.v(drive)# it
            home.
      - when: "a.weapon=sword"
        say:
          - "One downward stroke of #a.names# #a.weapon#, and #b.name# #b.v(be)# dead."
          - "#a.do(finish)# #b.whom# with the #a.weapon#, and #a.v(step)# back from the corpse."
      - when: "a.weapon=hammer|great|warpick|staff"
        say:
          - "#a.names# #a.weapon# #one.v(rise)# and #one.v(fall)#, and #b.name# #b.v(be)# dead."
      - when: "!b.beast a.body=green"
        say:
          - >-
            #a.do(put)# #b.whom# to death, and #a.v(claim)# the metal of the slain, as the custom of
            the hordes #one.v(allow)#.
      - when: "!b.beast a.pov a.people!=kaldane"
        say:
          - "#a.do(kill)# #b.whom# quickly, and #a.v(take)# no pleasure in it."
      - when: "b.beast"
        say:
          - >-
            No beast #one.v(be)# so dangerous as a wounded one, and #a.name# #a.v(kill)# #b.whom#
            from behind.
          - >-
            #a.do(put)# #b.whom# out of #b.own# pain, and the dead limbs #many.v(be)# some time in
            growing still.
      - when: "a.people=kaldane"
        say:
          - "#a.do(kill)# #b.whom# with no more feeling than a gardener pulling a weed."
          - "#a.do(bend)# down, #a.v(choose)# the place with care, and #a.v(kill)# #b.whom#."
          - "Mercy #one.v(be)# no part of #a.names# reasoning, and #b.name# #b.v(die)# on #ground#."
  - when: "b.pov b.fate!=surrendered"
    say:
      - >-
        #a.name# #a.v(close)# in for the kill, and that #one.v(be)# the last thing that #b.name#
        #b.v(see)# in life.
  - when: "a.beast"
    say:
      - "#a.do(fall)# upon #b.whom#, and the killing #one.v(be)# soon done."
      - "#a.do(know)# nothing of quarter, and #a.v(kill)# #b.whom# on the spot."
      - >-
        #a.do(seize)# #b.whom# and #a.v(do)# not let go until the last of the life #one.v(be)# gone.
      - when: "gore=high"
        say:
          - "#a.do(tear)# the life out of #b.whom#, and #a.v(come)# up dripping."
  - when: "b.fate=surrendered"
    say:
      - "Surrender #one.v(buy)# nothing, for #a.name# #a.v(kill)# #b.whom# out of hand."
      - when: "!a.beast"
        say:
          - "#a.do(take)# no prisoners, and #a.v(put)# #b.whom# to death."

yielded:
  - "#a.do(show)# #b.whom# empty hands, and #a.v(surrender)#."
  - when: "!b.beast"
    say:
      - >-
        "Enough," #a.do(call)# to #b.whom#. "I yield."
      - >-
        "I am your prisoner," #a.name# #a.v(tell)# #b.whom#, and the words #many.v(come)# hard.
      - "#a.do(give)# up the fight and #a.v(throw)# #a.himself# on #b.names# mercy."
      - when: "!a.held"
        say:
          - "#a.do(sink)# on one knee and #a.v(ask)# #b.whom# for quarter."
      - when: "a.weapon!=fists"
        say:
          - "#a.do(let)# #a.own# #a.weapon# drop and #a.v(give)# #a.himself# up to #b.whom#."
      - when: "a.pov"
        say:
          - >-
            It #one.v(be)# a bitter thing, but #a.do(can)# see no use in dying here, and
            #a.v(surrender)# to #b.whom#.
  - when: "b.beast"
    say:
      - "#a.do(give)# up the fight and #a.v(stand)# quite still, at #b.names# mercy."

nerve_broke:
  - when: "!a.beast"
    say:
      - "#a.do(see)# how #a.own# side #one.v(have)# suffered, and #a.v(lose)# heart."
      - "#a.do(begin)# to look less at the enemy than at the way out."
      - "#a.do(falter)#, and #a.v(show)# no more stomach for the fight."
      - "#a.names# nerve #one.v(give)# way."
      - >-
        It #one.v(have)# dawned on #a.whom# that this fight #one.v(can)# be lost, and #a.he#
        #a.v(begin)# to hang back.
      - when: "a.people!=kaldane"
        say:
          - >-
            "This is madness," #a.name# #a.v(say)#, in a voice gone high with fear.
          - "#a.names# hands #many.v(begin)# to shake, and #a.own# courage #one.v(desert)# #a.him#."
      - when: "a.people!=kaldane !a.pov"
        say:
          - "The fight #one.v(go)# out of #a.names# face, and only fear #one.v(be)# left in it."
      - when: "a.people!=kaldane !alone"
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
            Fear, which #a.do(have)# so far kept at arm's length, #one.v(get)# inside #a.own# guard.
      - when: "press !alone"
        say:
          - >-
            #a.do(look)# round for #a.own# comrades, #a.v(find)# too few, and #a.v(take)# a step
            backward.
      - when: "alone"
        say:
          - "#a.do(find)# #a.himself# alone, and #a.own# courage #one.v(fail)#."
  - when: "a.beast"
    say:
      - "#a.do(check)# and #a.v(cringe)#, the lust of battle suddenly gone."
      - >-
        This #one.v(be)# not the easy prey that #a.name# #a.v(have)# expected, and the brute
        #one.v(begin)# to hang back.
      - "#a.do(take)# fright and #a.v(cast)# about for a way of escape."
      - "#a.do(shrink)# back, thoroughly cowed."

nerve_held:
  - when: "!a.beast"
    say:
      - "#a.do(see)# what #a.own# side #one.v(have)# lost, and #a.v(stay)# in the fight."
      - "Whatever #a.do(think)# of the losses, #a.he# #a.v(hold)# #a.own# ground."
      - "#a.do(steady)# #a.himself# and #a.v(face)# the enemy again."
      - when: "a.people!=kaldane"
        say:
          - >-
            "Come on, then," #a.do(say)#, and #a.v(stand)# fast.
      - when: "a.pov"
        say:
          - >-
            It #one.v(occur)# to #a.him# that one #one.v(may)# run, and #a.he# #a.v(let)# the
            thought go by.
  - when: "a.beast"
    say:
      - "The smell of blood only #one.v(make)# #a.whom# more savage."
      - "#a.do(be)# too far gone in rage to think of flight."
