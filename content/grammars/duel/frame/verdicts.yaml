# The victor kills or spares.
$when: "!a.beast !b.beast"

slain:
  - when: "!outnumbered"
    say: >-
      #a.do(make)# an end of it with one thrust.
  - >-
    There #one.v(be)# one stroke more, and #a.do(take)# care that it #one.v(be)# a clean one. #b.do(be)# dead
    before the blade #one.v(be)# withdrawn.
  - >-
    #a.do(set)# the point over #b.his# heart and #a.v(lean)# upon the hilt.
  - >-
    No mercy #one.v(be)# asked, and #a.do(offer)# none; the sword #one.v(rise)# and #one.v(fall)#, and
    #b.do(die)#.
  - when: "!outnumbered"
    say: >-
      The salves of Barsoom #many.v(will)# mend almost anything short of death, and #a.do(know)# it,
      and #a.v(leave)# them nothing to work upon.
  - >-
    #a.do(do)# what #one.v(remain)# to be done, quickly and without a word, and #b.do(be)# dead.
  - >-
    #b.do(have)# time to see the blow coming, and #b.v(do)# not look away from it. It #one.v(be)# the last
    thing that #b.he# #b.v(see)#.
  - >-
    A thousand years #b# might have lived, with ordinary luck. #a.do(end)# all that with one stroke.
  - >-
    #a.do(hesitate)# for about the space of a breath. Then the arm #one.v(straighten)#, and #b.do(shudder)#
    once and #b.v(die)#.
  - >-
    Shifting the sword to a shorter grip, #a.do(find)# the place between two straps of the harness, and
    #a.v(kill)# #b.him#.
  - >-
    #b.do(begin)# some word, a name perhaps, but #a.his# blade #one.v(be)# already on its way, and the rest
    #one.v(be)# never spoken.
  - >-
    An enemy left alive #one.v(be)# an enemy to be fought twice. #a.do(see)# to it that #b.do(will)# not be.
  - >-
    The death stroke #one.v(be)# so swift that #b.his# face #one.v(have)# no time to change.
  - >-
    #a.do(wait)# until #b.do(have)# finished a muttered word to #b.own# first ancestor, and then
    #a.v(strike)#, once, mortally.
  - >-
    It #one.v(be)# soon over. #a.his# point #one.v(go)# in under the ribs, and the life #one.v(go)# out of
    #b.him# with a small, tired sound.
  - >-
    #a.do(kill)# #b.him#, as the custom of that hard world #one.v(allow)#.
  - when: "b.fate=fallen"
    say:
      - >-
        #b.do(be)# groping after the sword when #a.do(step)# across and #a.v(end)# the search for ever.
      - >-
        #a.do(stand)# over the fallen body until it #one.v(stir)#, and then #a.v(drive)# the blade down
        through it, and #b.do(stir)# no more.
      - >-
        #b.do(will)# not rise again; #a.do(make)# certain of that, and afterward #a.v(set)# a foot upon the
        neck, in the ancient form.
      - >-
        Going down on one knee, #a.do(draw)# a dagger and #a.v(give)# #b.him# the quick death that one fighter
        #one.v(owe)# another.
      - >-
        #b.his# breath #one.v(be)# still coming, in long, dragging pulls. #a.do(stop)# it.
      - >-
        With a foot #a.do(turn)# #b.him# over, and with the sword #a.v(finish)# the work.
  - when: "b.fate=surrendered"
    say:
      - >-
        #b.do(have)# yielded, and it #one.v(make)# no difference. #a.do(run)# the empty-handed prisoner
        through.
      - >-
        The terms #many.v(have)# been plain from the start, and #a.do(hold)# to them; #b.do(die)# where #b.he#
        #b.v(have)# surrendered.
      - >-
        #a.do(hear)# the surrender out to the end, #a.v(shake)# #a.own# head, and #a.v(strike)# #b.him# dead.
      - >-
        There #one.v(be)# no glory in killing one who #one.v(have)# given up the sword, and #a.do(get)# it
        over as fast as possible. #b.do(make)# no outcry.
  - when: "a.pov"
    say:
      - >-
        #a.do(have)# expected to feel something at this point, and #a.v(wait)# for it briefly, and then
        #a.v(kill)# #b.him# without it.
      - >-
        It #one.v(be)# one thing to strike at a guard and another to strike where there #one.v(be)# none.
        #a.do(do)# it nevertheless, and #b.do(die)#.
  - when: "b.pov"
    say:
      - >-
        #b.do(see)# the point drawn back, very small and bright, and #b.v(think)# of something left undone at
        home. Then it #one.v(come)#, and there #one.v(be)# no more thinking.
      - >-
        The last that #b.do(know)# of Barsoom #one.v(be)# the creak of #a.his# harness as the arm #one.v(go)#
        up.
  - when: "a.body=green"
    say:
      - >-
        #a.do(laugh)#, as the green hordes #many.v(do)# at such moments and at few others, and #a.v(pin)#
        #b.him# dead to #ground#.
  - when: "a.manner=craven"
    say:
      - >-
        #a.do(kill)# #b.him# hastily, at the full length of the arm, and #a.v(jump)# back afterward.
  - when: "a.manner=honourable"
    say:
      - >-
        #a.do(salute)# #b.him# gravely, and then, since it #one.v(must)# be, #a.v(give)# the death stroke as
        well as it #one.v(can)# be given.
  - when: "gore=high"
    say:
      - >-
        #a.do(swing)# with the whole back, and #b.his# head #one.v(leave)# the shoulders and #one.v(roll)# a
        little way over #ground#.
      - >-
        The point #one.v(go)# in at the throat and #one.v(grate)# on the spine. #b.do(drum)# with both heels,
        spouting, and #b.v(die)#.
      - >-
        #a.do(split)# #b.his# skull to the teeth, and #a.v(have)# to work the blade to and fro to get it back.
      - >-
        #a.do(drive)# the sword through #b.his# breast until it #one.v(come)# out streaming behind, and
        #a.v(hold)# it there until the jerking #one.v(stop)#.
  - when: "place!=dor"
    say:
      - >-
        "Go down the Iss," #a.do(say)#, and #a.v(send)# #b.him# there with one thrust.

spared:
  - >-
    #a.do(lift)# the sword for the last stroke, #a.v(hold)# it there, and #a.v(put)# it away in the
    scabbard. #b.do(will)# live.
  - when: "!outnumbered"
    say: >-
      Custom #one.v(give)# #a.him# the life, and #a.do(decline)# to take it.
  - >-
    #a.do(set)# a foot lightly upon #b.his# neck, for form's sake, and #a.v(take)# it off again. The claim
    #one.v(be)# made, and there #one.v(be)# no need to kill.
  - >-
    From a pouch #a.do(take)# a little pot of salve, and #a.v(leave)# it where #b.his# hand #one.v(will)# find
    it.
  - when: "!outnumbered"
    say: >-
      "Live," #a.do(say)#. "I have had what I came for."
  - >-
    The point #one.v(rest)# for a moment in the hollow of #b.his# throat, where the pulse #one.v(be)# still
    going, and then #a.do(withdraw)# it.
  - >-
    Kneeling, #a.do(cut)# a strap from #a.own# own harness and #a.v(bind)# it hard over the worst of #b.his#
    wounds.
  - >-
    #a.do(push)# the fallen sword out of reach with one foot, and #a.v(do)# #b.him# no further harm.
  - >-
    #b.do(be)# still breathing. #a.do(watch)# the slow heave of the ribs, and #a.v(lower)# the
    sword.
  - >-
    On Barsoom whoever #one.v(be)# not killed outright #one.v(be)# generally walking by the next day.
    #a.do(know)# that very well, and still #a.v(step)# back and #a.v(let)# #b.him# lie.
  - >-
    #a.do(take)# one ornament from #b.his# harness, in token of what might have been taken, and #a.v(leave)#
    the life.
  - >-
    "You fight too well to be wasted," #a.do(say)#, and #a.v(lower)# the sword, without waiting to learn
    whether #b.do(have)# heard.
  - >-
    The death stroke #one.v(do)# not come. Instead #a.do(roll)# #b.him# over into a position in which it
    #one.v(be)# easier to breathe.
  - >-
    #a.do(stoop)#, #a.v(listen)# at #b.his# ribs, #a.v(straighten)# up, and #a.v(put)# away the
    sword; the heart #one.v(be)# beating still.
  - >-
    It would have been the work of an instant to kill #b.him#, and #a.do(let)# the instant go by, and several more
    after it.
  - >-
    #a.do(pick)# up #b.his# sword and #a.v(lay)# it beside #b.him#, with the hilt toward the hand. Among
    fighting people that #one.v(need)# no explaining.
  - >-
    #a.do(have)# never cared for killing what #one.v(cannot)# hit back, and #a.v(do)# not begin with #b.him#.
  - >-
    With two fingers #a.do(smear)# the healing gum into #b.his# wounds, roughly, as one caulks a
    tank, and the bleeding #one.v(slacken)# almost at once.
  - >-
    #a.do(unstop)# a flask and #a.v(let)# a little water run between #b.his# teeth. On a dying world there
    #one.v(be)# no plainer way of saying that a quarrel #one.v(be)# not to be carried further.
  - >-
    "Another day, if you still wish it," #a.do(tell)# #b.him#, and #a.v(sheathe)# the blade.
  - >-
    #a.do(let)# #b.him# live.
  - >-
    For some time #a.do(stand)# looking down, with the sword hanging. Whatever the debate #one.v(be)#, it
    #one.v(go)# in #b.his# favour.
  - >-
    #a.do(fold)# a scrap of silk and #a.v(wedge)# it under #b.his# harness, against the wound, where it
    #one.v(will)# hold the life in until better help #one.v(come)#.
  - >-
    "The Iss can wait for you," #a.do(say)#, and #a.v(turn)# the point aside from #b.him#.
  - >-
    Enough #one.v(have)# been done to settle the matter, and #a.do(will)# not do more; #b.do(be)#
    left to the salves and to time.
  - >-
    #a.do(touch)# #b.him# once on the shoulder with the flat of the blade, where the edge might as easily have
    gone, and #a.v(stand)# away.
  - >-
    A debt #one.v(be)# sometimes more use than a corpse. "Remember this," #a.do(say)#, and #a.v(leave)#
    #b.him# alive to do so.
  - >-
    #a.do(loosen)# the buckle that #one.v(be)# dragging at #b.his# throat, and #a.v(wait)# until the breath
    #one.v(come)# evenly.
  - >-
    The right to #b.his# metal and life #one.v(be)# now #a.hers#, and #a.do(waive)# both.
  - when: "a.pov"
    say:
      - >-
        #a.do(look)# for the anger that #one.v(will)# be needed to finish it, and #a.v(find)# that it
        #one.v(have)# all been used up. #b.do(may)# keep #b.own# life.
      - >-
        It #one.v(occur)# to #a.him# how small a difference of luck would have reversed the positions, and the
        sword #one.v(go)# back into its sheath with #b.him# still living.
      - >-
        Very likely it #one.v(be)# folly to spare #b.him#. #a.do(think)# so at the time, and #a.v(do)# it
        anyway.
  - when: "b.pov"
    say:
      - >-
        #b.do(wait)# for the steel, and #b.v(go)# on waiting. What #one.v(come)# at last #one.v(be)# the sting
        and reek of salve, applied by #a.him# with no gentleness at all.
      - >-
        Dimly #b.do(hear)# a sword going home in its scabbard, and it #one.v(be)# some time before #b.he#
        #b.v(understand)# what that #one.v(mean)#.
  - when: "a.body=green"
    say:
      - >-
        Mercy #one.v(be)# held a sickness among the green hordes, and #a.do(glance)# about with one eye before
        giving way to it and letting #b.him# live.
  - when: "b.body=green a.body!=green"
    say:
      - when: "!outnumbered"
        say: >-
          No warrior of the hordes #one.v(expect)# to be spared, and the red eye that #one.v(roll)#
          toward #a.him# #one.v(hold)# only bewilderment as the sword #one.v(be)# put up.
  - when: "a.manner=honourable"
    say:
      - >-
        #a.do(give)# #b.him# the full salute, though it #one.v(cannot)# be returned, and then #a.v(kneel)# to
        see what #one.v(can)# be done about the wounds.
  - when: "a.manner=cunning"
    say:
      - >-
        #a.do(consider)# what #b.do(may)# be worth alive, and to whom, and #a.v(put)# up the sword with a
        thoughtful air.
  - when: "a.manner=reckless"
    say:
      - >-
        The fury #one.v(leave)# #a.him# as suddenly as it #one.v(have)# come, and #a.do(be)# the first to tear
        up a sash for #b.his# wounds.
  - when: "a.manner=master|tactician"
    say:
      - >-
        "You are ten years from being my match," #a.do(say)#. "Take them." And the sword #one.v(be)#
        lifted from #b.his# throat.
  - when: "crowd"
    say:
      - >-
        Some among #crowd# #many.v(call)# for the death stroke. #a.do(look)# at them until they
        #many.v(stop)#, and #b.do(live)#.
      - >-
        "Bring salve," #a.do(call)# to #crowd#, and #a.v(stand)# guard over #b.him# until somebody
        #one.v(do)#.
