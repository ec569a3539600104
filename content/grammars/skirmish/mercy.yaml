# What a does with b, who is down or has yielded.
$when: "!mass"

melee_spared:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - "#a.do(look)# down for a long moment, and #a.v(let)# #b.him# live."
      - >-
        #b.name# #b.v(be)# still breathing, and #a.name# #a.v(do)# nothing to change that.
      - >-
        #b.name# #b.v(lie)# within one blow of death, and #a.name# #a.v(do)# not give it.
      - "#a.do(make)# sure that #b.name# #b.v(will)# give no more trouble, and #a.v(turn)# away."
  - when: "!a.beast !b.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        "Lie still," #a.name# #a.v(tell)# #b.him#, "and you may see tomorrow."
      - >-
        #a.do(set)# a foot lightly on #b.his# neck, as custom #one.v(allow)#, and #a.v(take)# it off
        again.
      - >-
        #b.name# #b.v(wait)# for the finishing stroke, but #a.name# #a.v(have)# already stepped past.
      - >-
        "I have no quarrel with the fallen," #a.do(say)#, and #b.do(be)# left to the salves.
      - >-
        With a foot #a.do(roll)# #b.him# over, so that the breath #one.v(can)# come more easily, and
        #a.v(do)# nothing worse.
      - "#b.do(lift)# an empty hand from #ground#, and #a.do(nod)# and #a.v(grant)# the life."
      - >-
        #a.do(bend)# over #b.him#, #a.v(listen)# for the breath, and #a.v(seem)# satisfied to hear
        it.
      - >-
        "Stay there and you will come to no more harm," #a.name# #a.v(tell)# #b.him#.
      - >-
        By custom #b.names# life #one.v(be)# forfeit, but #a.name# #a.v(do)# not claim it.
      - "#b.do(have)# shut #b.own# eyes against the last blow, but #a.do(do)# not strike it."
      - "#a.do(be)# content with #b.his# fall, and #a.v(ask)# for no death."
      - >-
        "Press on that wound," #a.name# #a.v(tell)# #b.him#, and #a.v(pass)# on.
      - >-
        There #one.v(be)# no glory to be had from #b.him# now, and #a.do(withhold)# the last stroke.
  - when: "!a.beast !b.beast b.fate!=surrendered b.weapon!=fists a.pronouns!=it"
    say:
      - "#a.do(kick)# the #b.weapon# out of #b.his# reach, and #a.v(be)# content with that."
  - when: "!a.beast !b.beast b.fate!=surrendered a.weapon=sword a.pronouns!=it"
    say:
      - "#a.his# point #one.v(hover)# at #b.his# throat, and #one.v(be)# withdrawn."
  - when: "!a.beast !b.beast a.manner=honourable"
    say:
      - >-
        "You fought well," #a.do(say)# to #b.him#. "Keep your life."
  - when: "!a.beast !b.beast a.manner=cunning|wary"
    say:
      - >-
        The living #many.v(can)# be questioned or sold back, and #a.do(leave)# #b.him# among the
        living.
  - when: "!a.beast !b.beast a.pov"
    say:
      - >-
        #a.do(find)# that #a.own# anger #one.v(have)# not outlasted the fight, and #a.v(spare)#
        #b.him#.
      - >-
        #a.do(have)# seen enough killing to know when it #one.v(be)# needless, and #a.v(spare)#
        #b.him#.
  - when: "!a.beast !b.beast b.pov b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #b.do(see)# #a.his# feet stop close by, and stay, and go away, and by degrees
        #b.v(understand)# that there #one.v(be)# to be no blow.
  - when: "!a.beast b.beast"
    say:
      - >-
        #b.name# #b.v(have)# only followed its nature, and #a.name# #a.v(leave)# the brute to crawl off when
        it #one.v(can)#.
      - "#a.do(walk)# wide of #b.his# reach and #a.v(let)# the creature lie."
  - when: "a.beast"
    say:
      - >-
        #a.name# #a.v(sniff)# at #b.him#, and #a.v(lose)# interest.
      - "Since #b.do(have)# stopped moving, #a.do(forget)# #b.him#."
      - >-
        #a.name# #a.v(nudge)# #b.him# once and #a.v(swing)# away, leaving the life in #b.him#.
  - when: "!a.beast b.fate=surrendered"
    say:
      - "#a.do(accept)# #b.his# surrender, after a long and doubtful pause."
  - when: "!a.beast !b.beast b.fate!=surrendered press a.pronouns!=it"
    say:
      - >-
        #a.do(drag)# #b.him# a yard by the harness, out of the way of trampling feet, and #a.v(do)#
        no further harm.
  - when: "!a.beast b.fate!=surrendered a.pronouns=it"
    say:
      - >-
        #a.name# #a.v(regard)# #b.him# for a moment without interest, and #a.v(do)# not trouble to
        kill.
      - >-
        #a.name# #a.v(step)# over #b.him#, seeing no profit in another stroke.
      - >-
        #b.name# #b.v(be)# no longer a danger, and #a.name# #a.v(leave)# the matter there.
      - >-
        After some cold calculation #a.name# #a.v(let)# #b.him# live.

melee_slain:
  - when: "!a.beast b.fate!=surrendered a.pronouns!=it"
    say:
      - >-
        #a.name# #a.v(stoop)# over #b.him# and #a.v(make)# an end.
      - >-
        #b.name# #b.v(be)# trying to rise when #a.do(kill)# #b.him#.
      - >-
        #a.name# #a.v(have)# no mercy just then, and #b.name# #b.v(die)# on #ground#.
      - >-
        #a.name# #a.v(be)# not one to leave a living enemy behind, and #a.v(kill)# #b.him# on
        #ground#.
  - when: "!a.beast !b.beast"
    say:
      - >-
        "Go down the Iss," #a.do(say)#, and #a.v(send)# #b.him# on the way.
  - when: "!a.beast !b.beast a.weapon!=firearm|crossbow|bow|fists"
    say:
      - >-
        #b.name# #b.v(ask)# for nothing, and #a.name# #a.v(give)# the death stroke quickly.
  - when: "!a.beast !b.beast b.fate!=surrendered a.weapon=sword|dagger|polearm a.pronouns!=it"
    say:
      - >-
        #a.name# #a.v(set)# the point over #b.his# heart and #a.v(lean)#.
  - when: "!a.beast b.fate!=surrendered a.weapon=sword a.pronouns!=it"
    say:
      - "One downward thrust of #a.his# #a.weapon#, and #b.name# #b.v(be)# dead."
  - when: "!a.beast b.fate!=surrendered a.weapon=hammer|great|warpick|staff a.pronouns!=it"
    say:
      - >-
        #a.his# #a.weapon# #one.v(rise)# and #one.v(fall)# once more, and #b.name# #b.v(be)# past
        all salves.
  - when: "!a.beast !b.beast a.body=green"
    say:
      - >-
        With the dreadful laugh of #a.own# people #a.name# #a.v(put)# #b.him# to death, and
        #a.v(mark)# the metal for later.
  - when: "!a.beast a.pov"
    say:
      - "#a.do(kill)# #b.him#, #a.v(take)# no pleasure in it, and #a.v(do)# not look at the face."
  - when: "b.pov b.fate!=surrendered"
    say:
      - >-
        #a.name# #a.v(loom)# overhead, and that #one.v(be)# the last thing that #b.name# #b.v(see)#
        in life.
  - when: "!a.beast b.beast"
    say:
      - >-
        A wounded beast #one.v(be)# the worst kind, and #a.do(dispatch)# #b.him# from behind the
        head.
      - >-
        #a.do(put)# #b.him# out of #b.own# pain, and the limbs #many.v(be)# some time in growing
        still.
  - when: "a.beast"
    say:
      - >-
        #a.name# #a.v(crouch)# over #b.him#, and the killing #one.v(be)# soon done.
      - >-
        #a.name# #a.v(know)# nothing of quarter, and #a.v(kill)# #b.him# there on #ground#.
      - >-
        #a.name# #a.v(seize)# #b.him# and #a.v(do)# not let go until the life #one.v(be)# gone.
  - when: "a.beast gore=high"
    say:
      - >-
        #a.name# #a.v(tear)# the life out of #b.him#, and #a.v(come)# up dripping.
  - when: "b.fate=surrendered"
    say:
      - >-
        Surrender #one.v(buy)# nothing; #a.do(kill)# #b.him# on the spot.
  - when: "!a.beast b.fate!=surrendered a.pronouns=it"
    say:
      - >-
        #a.name# #a.v(kill)# #b.him# with no more feeling than a gardener pulling a weed.
      - >-
        #a.name# #a.v(bend)# over #b.him#, #a.v(choose)# the place with care, and #a.v(kill)#.
      - >-
        Mercy #one.v(be)# no part of #a.names# reasoning, and #b.name# #b.v(die)# on #ground#.

yielded:
  - "#a.do(show)# #b.him# empty hands, and #a.v(be)# out of the fight."
  - when: "!b.beast"
    say:
      - >-
        "Enough," #a.do(call)# to #b.him#. "I yield."
      - >-
        "I am your prisoner," #a.name# #a.v(tell)# #b.him#, and the words #many.v(seem)# to hurt.
      - "Sinking on one knee, #a.do(ask)# #b.him# for quarter."
  - when: "!b.beast a.weapon!=fists"
    say:
      - "#a.his# #a.weapon# #one.v(drop)# to #ground#, and #a.do(give)# #a.himself# up to #b.him#."
  - when: "!b.beast a.pov"
    say:
      - >-
        It #one.v(be)# a bitter thing, but #a.do(can)# see no use in dying here, and
        #a.v(surrender)# to #b.him#.
  - when: "b.beast"
    say:
      - "#a.do(give)# up the fight and #a.v(stand)# quite still, at #b.names# mercy."

nerve_broke:
  - when: "!a.beast"
    say:
      - >-
        #a.do(see)# how #a.own# side #one.v(have)# suffered, and the heart #one.v(go)# out of
        #a.him#.
      - "#a.his# eyes #many.v(begin)# to stray from the enemy to the way out."
      - >-
        "This is madness," #a.name# #a.v(say)#, to nobody, in a voice gone high.
      - "The loss #one.v(be)# too much for #a.him#, and it #one.v(show)# in the shoulders first."
      - >-
        All at once the fight #one.v(go)# out of #a.his# face, and only fear #one.v(be)# left in it.
      - "All the boldness #one.v(have)# left #a.him#."
      - >-
        It #one.v(have)# dawned on #a.him# that this fight #one.v(can)# be lost, and the thought
        #one.v(be)# plain to read.
      - "A tremor #one.v(start)# in #a.his# hands and #one.v(will)# not be stopped."
      - >-
        "We are beaten!" #a.name# #a.v(cry)#, and the voice #one.v(crack)# on it.
  - when: "!a.beast a.pov"
    say:
      - "Fear, which #a.do(have)# so far kept at arm's length, #one.v(get)# inside #a.own# guard."
  - when: "a.beast"
    say:
      - "#a.do(check)# and #a.v(cringe)#, the lust of battle suddenly gone."
      - >-
        This #one.v(be)# not the easy prey that #a.do(have)# scented, and the brute #one.v(begin)#
        to hang back.
  - when: "!a.beast press"
    say:
      - "#a.do(look)# round for #a.own# comrades, #a.v(count)#, and #a.v(take)# a step backward."

nerve_held:
  - when: "!a.beast"
    say:
      - "#a.do(glance)# once at the gap in #a.own# side and #a.v(stay)#."
      - "Whatever #a.do(think)# of the losses, the feet #many.v(remain)# where they #many.v(be)#."
      - "#a.do(swallow)#, and #a.v(face)# the enemy again."
      - >-
        "Come on, then," #a.do(say)#, and #a.v(stand)# fast.
  - when: "!a.beast a.pov"
    say:
      - "It #one.v(occur)# to #a.him# that one #one.v(may)# run, and #a.do(let)# the thought go by."
  - when: "a.beast"
    say:
      - "The smell of defeat only #one.v(make)# #a.him# more savage."
      - "#a.do(be)# too far gone in rage to notice any loss."
