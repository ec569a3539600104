# What a does with b, who is down or has yielded; surrender; and nerve. Somebody else may have
# felled b, and some time ago.
$when: "!mass"

melee_spared:
  - when: "!a.beast b.fate!=surrendered a.people!=kaldane"
    say:
      - "#a.do(look)# down at #b.whom#, #a.v(consider)#, and #a.v(decide)# against the death blow."
      - >-
        #a.do(see)# that #b.name# #b.v(be)# still breathing, there on #ground#, and #a.v(do)#
        nothing to change that.
      - >-
        #a.do(have)# only to strike once to make an end of #b.whom#, lying helpless on #ground#, but
        #a.v(hold)# #a.own# hand.
      - when: "!b.pov"
        say:
          - "#a.do(spare)# #b.whom#, who #b.v(be)# down and past giving any more trouble."
      - when: "!b.beast"
        say:
          - >-
            "Lie still," #a.name# #a.v(tell)# #b.whom#, "and you may see tomorrow."
          - when: "!b.pov"
            say:
              - >-
                #a.do(step)# past #b.whom#, who #b.v(lie)# waiting for a finishing stroke that never
                #one.v(come)#.
          - >-
            "I have no quarrel with the fallen," #a.name# #a.v(say)#, and #a.v(leave)# #b.whom# to
            the healers and their salves.
          - >-
            #a.do(see)# #b.whom# lift an empty hand from #ground#, and #a.v(nod)#, and #a.v(grant)#
            quarter.
          - >-
            "Stay down and I will do you no harm," #a.name# #a.v(tell)# #b.whom#.
          - >-
            #a.do(have)# the right, by custom, to kill #b.whom# where #b.he# #b.v(lie)#, but
            #a.v(do)# not claim it.
          - >-
            #a.do(come)# to where #b.name# #b.v(lie)# braced for the last blow, and #a.v(go)# by
            without striking it.
          - >-
            #a.do(be)# satisfied to see #b.whom# down and out of the fight, and #a.v(strike)# no
            more.
          - >-
            "See to your hurts," #a.name# #a.v(tell)# #b.whom#, and #a.v(pass)# on.
          - "#a.do(see)# no glory in killing the fallen, and #a.v(spare)# #b.whom#."
      - when: "!b.beast b.people!=kaldane"
        say:
          - >-
            #a.do(set)# a foot lightly on #b.names# neck in token of victory, and #a.v(be)# content
            with the token.
      - when: "!b.beast !press b.people!=kaldane"
        say:
          - >-
            #a.do(stoop)# over #b.whom#, but only to loosen a strap that #one.v(hinder)# #b.own#
            breathing.
          - >-
            #a.do(bend)# over #b.whom#, #a.v(listen)# for a breath, and #a.v(be)# glad to hear one.
      - when: "!b.beast b.weapon!=fists"
        say:
          - >-
            #a.do(kick)# the #b.weapon# away from where #b.name# #b.v(lie)#, and #a.v(do)# no
            further harm.
      - when: "!b.beast a.weapon=sword"
        say:
          - >-
            #a.do(lower)# #a.own# blade to #b.names# throat, #a.v(hold)# it there a moment, and
            #a.v(lift)# it away unused.
      - when: "!b.beast a.manner=honourable"
        say:
          - >-
            "You fought well," #a.name# #a.v(say)#, looking down at #b.whom#. "Keep your life."
      - when: "!b.beast a.manner=cunning|wary"
        say:
          - >-
            #a.do(leave)# #b.whom# lying alive, for the dead #many.v(can)# be neither questioned nor
            ransomed.
      - when: "!b.beast a.pov"
        say:
          - >-
            #a.do(stand)# over #b.whom#, #a.v(find)# that #a.own# anger #one.v(have)# burned out,
            and #a.v(turn)# away.
          - >-
            #a.do(have)# seen enough killing to know when it #one.v(be)# needless, and #a.v(let)#
            #b.whom# lie.
      - when: "!b.beast b.pov"
        say:
          - >-
            #b.do(lie)# and #b.v(watch)# #a.names# feet stop close by, and stay, and go away, and by
            degrees #b.v(understand)# that there #one.v(be)# to be no death stroke.
      - when: "b.body=human press"
        say:
          - >-
            #a.do(spare)# #b.whom#, and even #a.v(drag)# #b.him# by the harness out of the way of
            trampling feet.
      - when: "b.beast"
        say:
          - >-
            #a.do(bear)# #b.whom# no grudge for following #b.own# nature, and #a.v(let)# the fallen
            brute live.
          - >-
            #a.do(walk)# wide of the place where #b.name# #b.v(lie)#, and #a.v(leave)# the creature
            to recover as best it #one.v(may)#.
          - "#a.do(have)# no wish to butcher a helpless beast, and #a.v(spare)# #b.whom#."
  - when: "a.beast"
    say:
      - "#a.do(nose)# at #b.whom# where #b.he# #b.v(lie)#, and #a.v(lose)# interest."
      - >-
        #b.name# #b.v(lie)# perfectly still, and #a.name# #a.v(seem)# to forget that there
        #one.v(be)# anybody there.
      - "#a.do(roll)# #b.whom# over once on #ground#, and #a.v(swing)# away without killing."
  - when: "!a.beast b.fate=surrendered"
    say:
      - "#a.do(accept)# #b.names# surrender, after a long and doubtful pause."
      - "#a.do(weigh)# the matter, and #a.v(grant)# #b.whom# quarter."
  - when: "!a.beast b.fate!=surrendered a.people=kaldane"
    say:
      - "#a.do(look)# down at #b.whom# without interest, and #a.v(do)# not trouble to kill."
      - "#a.do(step)# over #b.whom#, seeing no profit in a killing."
      - >-
        #a.do(judge)# that #b.name# #b.v(be)# down and no longer a danger, and #a.v(waste)# no
        further blow.
      - >-
        #a.do(stand)# over #b.whom#, making some cold calculation, and the answer #one.v(come)# out
        on the side of mercy.

melee_slain:
  - when: "!a.beast b.fate!=surrendered"
    say:
      - "#a.do(stoop)# to where #b.name# #b.v(lie)#, and #a.v(put)# #b.him# to death."
      - "#a.do(find)# #b.whom# still trying to rise, and #a.v(deal)# the death blow."
      - "#a.do(show)# no mercy, and #b.name# #b.v(die)# where #b.he# #b.v(have)# fallen."
      - >-
        #a.do(turn)# to where #b.name# #b.v(lie)# and #a.v(kill)# #b.him#, not choosing to leave a
        living enemy behind.
      - "#a.do(stand)# over #b.whom# and, without a word, #a.v(strike)# #b.him# dead."
      - when: "!b.beast a.people!=kaldane"
        say:
          - >-
            "Go down the Iss," #a.name# #a.v(say)#, standing over #b.whom#, and #a.v(strike)# the
            death blow.
      - when: "!b.beast a.weapon!=firearm|crossbow|bow|fists|whip"
        say:
          - when: "!b.pov"
            say:
              - >-
                #a.do(come)# to #b.whom#, who #b.v(lie)# too proud to ask for quarter, and
                #a.v(make)# the death a quick one.
      - when: "!b.beast b.people!=kaldane a.weapon=sword|dagger|polearm a.people!=okarian"
        say:
          - >-
            #a.do(stand)# over #b.whom#, #a.v(set)# the point of #a.own# #a.weapon# to the heart,
            and #a.v(drive)# it home.
      - when: "a.weapon=sword"
        say:
          - >-
            #a.do(kill)# #b.whom# where #b.he# #b.v(have)# fallen, with one downward stroke of the
            #a.weapon#.
          - >-
            #a.do(finish)# #b.whom# off as #b.he# #b.v(lie)# on #ground#, and #a.v(step)# back from
            the corpse.
      - when: "a.weapon=hammer|great|warpick|staff"
        say:
          - >-
            #a.do(stand)# over #b.whom# and #a.v(bring)# the #a.weapon# down once, and once
            #one.v(be)# enough to kill.
      - when: "!b.beast a.body=green"
        say:
          - >-
            #a.do(put)# #b.whom# to death where #b.he# #b.v(lie)#, and #a.v(claim)# the metal of the
            slain, as the custom of the hordes #one.v(allow)#.
      - when: "!b.beast a.pov a.people!=kaldane"
        say:
          - >-
            #a.do(kill)# #b.whom# where #b.he# #b.v(lie)#, quickly, and #a.v(take)# no pleasure in
            it.
      - when: "b.beast"
        say:
          - >-
            #a.do(go)# warily round #b.whom#, for a beast that #one.v(be)# down #one.v(can)# still
            bite, and #a.v(kill)# the creature from behind.
          - >-
            #a.do(put)# #b.whom# out of #b.own# pain, though even in death the limbs #many.v(be)#
            some time in growing still.
      - when: "a.people=kaldane"
        say:
          - >-
            #a.do(stoop)# and #a.v(kill)# #b.whom#, with no more feeling than a gardener pulling a
            weed.
          - "#a.do(bend)# down, #a.v(choose)# the place with care, and #a.v(kill)# #b.whom#."
          - "#a.do(see)# no reason to keep a fallen enemy alive, and #a.v(put)# #b.whom# to death."
  - when: "b.pov b.fate!=surrendered"
    say:
      - >-
        #b.do(look)# up from #ground# to see #a.whom# closing in for the kill, and it #one.v(be)#
        the last thing that #b.he# #b.v(see)# in life.
  - when: "a.beast"
    say:
      - when: "!b.pov"
        say:
          - >-
            #a.do(fall)# upon #b.whom#, who #b.v(cannot)# rise to meet the attack, and the killing
            #one.v(be)# soon done.
      - "#a.do(know)# nothing of quarter, and #a.v(kill)# #b.whom# as #b.he# #b.v(lie)# helpless."
      - when: "!b.pov"
        say:
          - >-
            #a.do(seize)# #b.whom#, who #b.v(be)# past all resisting, and #a.v(do)# not let go while
            there #one.v(be)# any life left.
      - when: "gore=high"
        say:
          - >-
            #a.do(tear)# the life out of #b.whom# where #b.he# #b.v(have)# fallen, and #a.v(come)#
            up dripping.
  - when: "b.fate=surrendered"
    say:
      - "#a.do(pay)# no heed to the surrender, and #a.v(kill)# #b.whom# out of hand."
      - when: "!a.beast"
        say:
          - "#a.do(take)# no prisoners, and #a.v(put)# #b.whom# to death."

yielded:
  - "#a.do(throw)# up empty hands before #b.whom#, and #a.v(make)# no more resistance."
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
            #a.do(can)# see no use in dying here, and #a.v(surrender)# to #b.whom#, bitter as it
            #one.v(be)#.
  - when: "b.beast"
    say:
      - "#a.do(give)# up the fight and #a.v(stand)# quite still, at #b.names# mercy."

nerve_broke:
  - when: "!a.beast"
    say:
      - "#a.do(see)# how #a.own# side #one.v(have)# suffered, and #a.v(lose)# heart."
      - "#a.do(begin)# to look less at the enemy than at the way out."
      - "#a.do(falter)#, and #a.v(begin)# to edge away from the fighting."
      - "#a.names# nerve #one.v(give)# way."
      - "#a.do(begin)# to understand that this fight #one.v(can)# be lost, and #a.v(hang)# back."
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
            #a.do(have)# so far kept fear at arm's length, but now it #one.v(get)# inside #a.own#
            guard.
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
      - "#a.do(have)# expected easier prey than this, and #a.v(begin)# to hang back."
      - "#a.do(take)# fright and #a.v(cast)# about for a way of escape."
      - "#a.do(shrink)# back, thoroughly cowed."

nerve_held:
  - when: "!a.beast"
    say:
      - "#a.do(see)# what #a.own# side #one.v(have)# lost, and #a.v(stay)# in the fight."
      - "#a.do(glance)# at the gaps in #a.own# own side, and #a.v(hold)# #a.own# ground."
      - "#a.do(steady)# #a.himself# and #a.v(face)# the enemy again."
      - when: "a.people!=kaldane"
        say:
          - >-
            "Come on, then," #a.do(say)#, and #a.v(stand)# fast.
      - when: "a.pov"
        say:
          - "#a.do(think)# how easy it #one.v(will)# be to run, and #a.v(let)# the thought go by."
  - when: "a.beast"
    say:
      - "The smell of blood only #one.v(make)# #a.whom# more savage."
      - "#a.do(be)# too far gone in rage to think of flight."
