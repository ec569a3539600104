# Champions who call each other out, and the duels that end with neither down.

challenged:
  - >-
    #a.do(call)# for single combat, and #b.name# #b.v(come)# out ready armed before the call
    #one.v(can)# be repeated.
  - motif: champion_in_view
    say:
      - >-
        #a.do(pace)# along the edge of the battle, demanding whether there #one.v(be)# anyone who
        #one.v(dare)# fight alone, and at the third turning #a.v(find)# #b.whom# standing in the
        way.
  - >-
    "I have heard a great deal of you," #a.name# #a.v(call)# to #b.whom#, "and I should like to know
    how much of it is true." A space #one.v(be)# quickly cleared for the duel.
  - >-
    #a.do(go)# out with lifted blade, in the sign of challenge that every army #one.v(respect)#, and
    #a.v(pass)# unharmed through the skirts of the battle to the place where #b.name# #b.v(wait)#.
  - >-
    #a.do(send)# a herald to #b.whom# with a courteous challenge, and #a.v(follow)# so close behind
    that the answer #one.v(be)# given in person, with drawn steel.
  - >-
    #a.do(catch)# #b.names# eye across the whole width of the fighting, and #a.v(lift)# #a.own#
    #a.weapon#. No herald #one.v(be)# needed, and the champions #many.v(meet)# halfway.
  - >-
    "That metal is too good for you," #a.name# #a.v(shout)# at #b.whom#, "and I have come to take
    it!" The ranks #many.v(open)# on either hand to leave room for the duel.
  - >-
    #a.do(unbuckle)# an armlet and #a.v(toss)# it on #ground# by way of challenge, and a roar
    #one.v(go)# up as #b.name# #b.v(stride)# forward and #b.v(set)# a foot on it.
  - >-
    #a.do(send)# a defiance to #b.whom#, who #b.v(put)# aside the friends that #many.v(beg)# to
    answer it instead, and #b.v(go)# out alone.
  - motif: champion_in_view
    say:
      - >-
        #a.do(shout)# one name over the din, again and again, until #b.name# #b.v(shoulder)# out
        through the ranks to answer to it, blade in hand.
  - >-
    #a.do(step)# out before the line and #a.v(offer)# to show both armies which #one.v(have)# the
    better champion, and #b.name# #b.v(prove)# very willing to assist.
  - >-
    #a.do(hurl)# a spear, with a strip of silk on it for a challenge, at the feet of #b.whom#, who
    #b.v(pluck)# it up and #b.v(come)# out to fight.
  - >-
    #a.do(recite)# a list of past victories at the top of #a.own# voice, and #a.v(observe)# that
    there #one.v(be)# room at the end of it for #b.whom#, who #b.v(come)# out to dispute the point.
  - motif: cloak
    say:
      - >-
        #a.do(hand)# #a.own# cloak to a friend and #a.v(walk)# out alone; and from the other army
        #b.name#, understanding perfectly, #b.v(come)# to meet the challenge.
  - motif: champion_in_view
    say:
      - >-
        "Is there nobody over there who can fight alone?" #a.name# #a.v(shout)# across the field,
        and #b.name# #b.v(come)# out from the ranks with a drawn weapon.
  - >-
    #a.do(beckon)# toward a patch of clear ground apart from the armies, and #b.name# #b.v(nod)#,
    and #b.v(come)# there to fight.
  - motif: champion_in_view
    say:
      - >-
        #a.do(search)# the opposing host for its champion, and #a.v(find)# #b.whom#, and #a.v(give)#
        the salute that #one.v(can)# be answered only with steel.
  - >-
    #a.do(cry)# a challenge, and the nearest warriors of both sides #many.v(make)# room without
    being told, for #b.name# #b.v(be)# already coming to meet it.
  - >-
    #a.do(hail)# #b.whom# across the ranks. "Leave the others to their work! You and I have our
    own." And the champions #many.v(draw)# apart to fight.
  - >-
    #a.do(draw)# a line on #ground# with the point of #a.own# weapon and #a.v(invite)# any champion
    to cross it, and #b.name# #b.v(cross)# it at a run.
  - >-
    #a.do(wait)# at the edge of the battle with bared steel, and #a.v(call)# a cheerful "Kaor!" to
    #b.whom#, who #b.v(return)# the greeting and #b.v(come)# over to fight.
  - motif: champion_in_view
    say:
      - >-
        #a.do(inquire)# loudly whether the other army #one.v(have)# left its champion at home.
        #b.name# #b.v(bring)# the answer at a run, steel first.
  - >-
    #a.do(salute)# #a.own# own standard, #a.v(turn)# #a.own# back on it, and #a.v(go)# out to fight
    #b.whom# hand to hand.
  - >-
    #a.do(call)# out #b.whom# to single combat, and before the blades #many.v(have)# crossed there
    #many.v(be)# wagers passing in the rear ranks.
  - >-
    #a.do(challenge)# #b.whom# to name a time and a place. "Here and now," #one.v(come)# the answer,
    and steel #one.v(follow)# it.
  - >-
    #a.do(plant)# a pennon well clear of the fighting and #a.v(stand)# beside it with folded arms,
    until #b.name# #b.v(accept)# the challenge and #b.v(come)# over, weapon in hand.
  - when: "a.people!=green"
    say:
      - motif: insults
        say:
          - >-
            #a.do(advance)# alone, #a.v(name)# #a.own# ancestors for five generations, and
            #a.v(ask)# whether #b.name# #b.v(have)# any. The answer #one.v(be)# drawn steel.
  - >-
    #a.do(send)# word to #b.whom# that it #one.v(be)# a pity for two such blades to stand idle, and
    #b.name#, being of the same opinion, #b.v(come)# out to fight.
  - >-
    #a.do(point)# #a.own# #a.weapon# at #b.whom#, and #a.v(hold)# it so, without a word, until the
    rival champion #one.v(come)# out to cross it.
  - >-
    #a.do(challenge)# #b.whom# with every form of courtesy, and #a.v(be)# accepted in two words.
  - >-
    #a.do(strip)# off #a.own# ornaments, #a.v(heap)# them on #ground#, and #a.v(offer)# the pile to
    any champion who #one.v(can)# take it. #b.name# #b.v(come)# out to try.
  - motif: champion_in_view
    say:
      - >-
        #a.do(go)# looking for #b.whom#, and #a.v(have)# not far to go, for the rival champion
        #one.v(have)# set out on the same errand. The duel #one.v(begin)# without a word.

champions_parted:
  - >-
    Through all this #war_foes# #many.v(have)# fought on in a cleared ring, and #many.v(be)#
    fighting still when a flood of fugitives #one.v(pour)# between the blades.
  - >-
    #a.do(have)# not yet been able to finish with #b.whom#, and now there #one.v(be)# no need, for
    the battle #one.v(have)# been settled without waiting for its champions.
  - >-
    #war_foes#, deep in the duel, #many.v(be)# the last on the field to learn how the battle
    #one.v(have)# gone, and #many.v(draw)# apart with the question of the better sword still open.
  - >-
    #a.do(hear)# the note of the battle change, and #a.v(step)# back out of #b.names# reach to look.
    There #one.v(be)# nothing left for a champion to decide.
  - >-
    Nobody #one.v(be)# watching the duel of the champions now. #b.name# #b.v(lower)# #b.own# point,
    and after a moment #a.name# #a.v(do)# the same.
  - >-
    The duel of the champions #one.v(be)# never finished. A rush of broken troops #one.v(carry)#
    #a.whom# one way and #b.whom# another.
  - >-
    #b.name#, still blade to blade with #a.whom#, #b.v(glance)# round and #b.v(see)# that the battle
    #one.v(have)# ended without the champions. "Another day," #b.he# #b.v(say)#, and #b.v(step)#
    back.
  - >-
    #war_foes# #many.v(draw)# apart, both still on their feet, for the battle #one.v(be)# over and
    the champions #many.v(have)# decided nothing.
  - motif: last_trumpets
    say:
      - >-
        #a.do(be)# still hard at it with #b.whom# when the trumpets #many.v(put)# an end to the
        duel.
  - >-
    A knot of fugitives #one.v(blunder)# between #war_foes_object#, and by the time it #one.v(have)#
    passed there #one.v(be)# no battle left to fight a duel for.
  - >-
    #a.do(end)# the undecided duel with a salute, which #b.name# #b.v(return)#, and #a.v(go)# back
    to see what #one.v(have)# become of the army.
  - >-
    Friends #many.v(come)# running to tell both champions that the battle #one.v(be)# over, and
    #many.v(drag)# #a.whom# and #b.whom# apart by the harness.
  - >-
    #a.do(break)# off #a.own# duel with #b.whom#, for the ring of onlookers #one.v(have)# melted
    away, and one glance across the field #one.v(show)# that the battle #one.v(have)# been decided
    without them.
  - >-
    The champions #many.v(have)# outlasted their armies' quarrel. #a.do(offer)# to go on, but
    #b.name# #b.v(shake)# #b.own# head and #b.v(point)# to the field.
  - >-
    #a.do(mark)# #b.names# face and metal well, against another meeting, for the battle #one.v(be)#
    over and the duel #one.v(will)# have to go unfinished.
  - when: a.state!=fresh b.state!=fresh
    say:
      - >-
        #war_foes#, both bleeding and neither beaten, #many.v(pause)# for breath, and #many.v(find)#
        that the battle #one.v(have)# been decided while the duel #one.v(be)# still in doubt.
      - >-
        #a.name# and #b.name# #many.v(have)# each drawn blood, but the duel #one.v(go)# no further,
        for the armies #many.v(have)# finished first.
  - when: a.state=fresh b.state=fresh person=third
    say:
      - >-
        In all their duel neither #a.name# nor #b.name# #one.v(have)# lost a drop of blood, and now
        it #one.v(be)# too late to begin.
  - when: a.leads b.state=hurt|failing
    say:
      - >-
        #a.do(have)# #b.whom# badly hurt, and #a.v(want)# only a little longer to end the duel, but
        the battle #one.v(end)# first.
  - when: b.leads a.state=hurt|failing
    say:
      - >-
        #a.do(be)# bleeding freely, and #b.name# #b.v(be)# pressing the advantage, when the end of
        the battle #one.v(break)# up the duel.
  - when: style=spare
    say:
      - >-
        #war_foes# #many.v(stop)# fighting. The duel no longer #one.v(matter)#.
      - >-
        #a.do(step)# back from #b.whom#. The duel #one.v(have)# settled nothing.
      - >-
        The champions #many.v(be)# both still standing. Nobody #one.v(be)# watching.

# A champion can flee only from the duel. The opponent has no tag here.
ran:
  - when: fight=war !mass !a.beast goal!=escape
    say:
      - >-
        #a.do(spring)# back out of reach of the other champion, and #a.v(abandon)# the duel and the
        field together.
      - >-
        #a.do(have)# learned all that #a.he# #a.v(care)# to know of the rival champion's skill, and
        #a.v(turn)# and #a.v(run)#.
      - >-
        #a.do(break)# off the duel, and #a.v(flee)# with the hooting of the enemy's whole army
        behind #a.him#.
      - >-
        #a.do(give)# ground before the opposing champion, and then more ground, and then #a.v(give)#
        up all pretence of fighting and #a.v(run)# for dear life.
      - >-
        #a.do(choose)# life before honour, and #a.v(leave)# the other champion standing alone on the
        duelling ground.
      - >-
        #a.do(beat)# the rival champion's blade aside, and #a.v(use)# the instant so gained to run
        for #a.own# life.
  - when: fight=war !mass style=spare
    say:
      - >-
        #a.do(quit)# the duel and #a.v(run)#.
      - >-
        #a.do(back)# away from the other champion, then #a.v(flee)#.

yielded:
  - when: fight=war !mass !a.beast !b.beast
    say:
      - >-
        #a.do(lower)# #a.own# point and #a.v(yield)# to #b.whom#, and so the duel of the champions
        #one.v(end)#.
      - >-
        #a.do(own)# #b.whom# the better champion, in the hearing of both armies, and #a.v(give)# up
        #a.own# #a.weapon#.
      - >-
        #a.do(can)# carry the duel no further, and #a.v(surrender)# to #b.whom#.
  - when: fight=war !mass style=spare
    say:
      - >-
        #a.do(yield)# to #b.whom#. The duel #one.v(be)# over.
