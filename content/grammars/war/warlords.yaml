# Warlords who have to fight for themselves. A human or green body is a warlord, with ten
# attendants: a "bodyguard" or an "escort", since "guards" is the name of many a company.
$when: mass

engaged:
  - >-
    #a.do(make)# straight for #b.whom#, who #b.v(have)# only a bodyguard of ten at hand.
  - motif: runner
    say:
      - >-
        #a.do(descend)# on #b.whom#, whose first warning #one.v(be)# a runner dropping dead with the
        message undelivered.
  - >-
    #a.do(take)# up a cry of "The standard! The standard!" and #a.v(come)# down in a body upon
    #b.whom# and #b.own# little bodyguard.
  - >-
    #a.do(find)# nothing between themselves and #b.whom# but two hundred yards of open ground and an
    escort of ten, and #a.v(start)# forward with a yell.
  - >-
    #a.do(swoop)# upon #b.whom#, whose escort #one.v(have)# nothing left to do but form a ring and
    draw.
  - >-
    #a.do(mark)# the spot from which #b.name# #b.v(be)# directing the battle, and #a.v(come)#
    swarming up to it with drawn steel.
  - motif: cloak
    say:
      - >-
        #a.do(leave)# lesser game and #a.v(close)# in on #b.whom#, whose ten attendants
        #many.v(throw)# off their cloaks and #many.v(stand)# to meet a company.
  - >-
    #a.do(wait)# until #b.name# #b.v(have)# nobody at hand but #b.own# bodyguard, and then
    #a.v(rush)# the standard.
  - >-
    #a.do(burst)# through the runners and trumpeters and in upon #b.whom#, who #b.v(have)# to draw
    sword and leave the battle to fight itself.
  - >-
    #a.do(steal)# round the edge of the fighting, unseen until a sentry #one.v(cry)# out; and then
    #b.name#, who #b.v(have)# been directing an army, #b.v(be)# fighting for life behind ten blades.
  - >-
    #a.do(reason)# that an army #one.v(have)# only one head, and, ignoring the rest of the field,
    #a.v(go)# for #b.whom#.
  - motif: runner
    say:
      - >-
        #a.do(come)# in hard on the heels of a returning runner, and #a.v(fall)# upon #b.whom# and
        the handful about the standard.
  - >-
    #a.do(circle)# the end of the battle and #a.v(come)# upon #b.whom# from the rear, and the
    bodyguard #one.v(have)# barely time to face about.
  - >-
    #a.do(rush)# without warning upon #b.whom#, who #b.v(break)# off in the middle of an order and
    #b.v(draw)#, with #b.own# bodyguard closing round.

guarded:
  - when: cause!=foiled
    say:
      - >-
        #a.do(form)# a ring about #b.whom#, to keep off any attack.
      - >-
        #a.do(leave)# the fighting to others, and #a.v(keep)# close about #b.names# standard.
      - >-
        #a.do(take)# post between #b.whom# and the field, watching every movement on it.
  - when: cause=foiled
    say:
      - >-
        #c.do(make)# a dash for #b.whom#, and #c.v(find)# #a.whom# drawn up across the way.
      - >-
        #a.do(close)# round #b.whom# just in time, and #c.do(sheer)# off.

melee_hit:
  - when: means=infantry a.body=human|green b.body!=human|green
    say:
      - >-
        #a.do(lead)# #a.own# bodyguard against #b.whom#, and #a.v(cut)# down the boldest of them.
      - >-
        #a.do(fight)# like a common soldier in the midst of #a.own# escort, and #b.name#
        #b.v(leave)# several of their dead at the feet of that little group.
      - >-
        #a.do(head)# one short, furious sally, and #a.v(cut)# down the nearest of #b.whom#.
      - motif: captain_killed
        say:
          - >-
            #a.do(pick)# out an officer of #b.whom#, #a.v(kill)# him, and #a.v(step)# back within
            the ring of #a.own# bodyguard.
      - >-
        #a.do(take)# a place in the ring of #a.own# bodyguard, sword in hand, and the front rank of
        #b.whom# #one.v(be)# soon the thinner for it.
      - >-
        #a.do(call)# the stroke as if at drill, and the whole escort #one.v(lunge)# together, and
        some of #b.whom# #many.v(go)# down.
  - when: means=infantry|cavalry b.body=human|green
    say:
      - >-
        #a.do(cut)# into the little ring about #b.whom#, and it #one.v(close)# again smaller.
      - >-
        #a.do(strike)# at #b.whom#, but one of the bodyguard #one.v(step)# in front of the point,
        and #one.v(die)# of it.
      - >-
        #a.do(thin)# #b.names# escort, which #one.v(be)# fighting back to back about the standard.
  - when: means=bow|power b.body=human|green
    say:
      - >-
        #a.do(shoot)# into the little group about #b.whom#, and #a.v(leave)# a gap in it.
      - >-
        #a.do(mark)# #b.names# standard and #a.v(shoot)# at it, and one of the bodyguard
        #one.v(fall)# at its foot.

melee_gang:
  - when: b.body=human|green
    say:
      - >-
        #a.name# and #c.name# both #many.v(fall)# upon #b.names# bodyguard, and #many.v(thin)# it
        between them.
      - >-
        #b.do(be)# beset by #a.whom# and #c.whom# together, and #b.v(lose)# some of #b.own# escort
        to each.

melee_down:
  - when: a.body=human|green b.body!=human|green
    say:
      - when: "!b.charged"
        say:
          - >-
            #a.do(charge)# at the head of #a.own# bodyguard, and #b.name#, who #b.v(have)# not
            looked for such fury from so few, #b.v(break)# and #b.v(flee)#.
      - motif: captain_killed
        say:
          - >-
            #a.do(cut)# down the captain of #b.whom# with #a.own# own hand, and the whole company
            #one.v(take)# to flight.
      - motif: rout_standard
        say:
          - >-
            #a.do(lead)# #a.own# escort straight at the standard of #b.whom# and #a.v(hew)# it down,
            and those who #many.v(had followed)# it #many.v(scatter)# from the field.
      - when: "mutual"
        say:
          - >-
            #b.do(break)# upon #a.names# little bodyguard as upon a rock, and #b.v(stream)# away in
            rout.
  - when: b.body=human|green
    say:
      - motif: last_defender
        say:
          - >-
            #a.do(destroy)# #b.names# bodyguard to the last warrior, and #a.v(drive)# #b.him# from
            the field.
      - >-
        Only three of #b.names# escort #many.v(be)# left when #a.name# #a.v(have)# done with it.
        With those three #b.name# #b.v(flee)#, and #b.v(give)# no more orders in the battle.
      - motif: warlord_standard
        say:
          - >-
            In the sight of both armies #b.names# standard #one.v(go)# down before #a.whom#, and
            #b.he# #b.v(be)# swept from the field with the wreck of the bodyguard.
  - when: b.body=human|green means=infantry|cavalry
    say:
      - motif: carried_off
        say:
          - >-
            #a.do(cut)# down #b.names# escort one by one, until the two who #many.v(be)# left
            #many.v(take)# their commander by the arms and #many.v(run)# from the field.
          - motif: carried_shouting
            say: >-
              Still shouting orders, #b.name# #b.v(be)# borne off the field by #b.own# own escort,
              which #a.name# #a.v(have)# overrun and put to flight.
      - when: "!b.charged"
        say:
          - motif: way_out
            say:
              - >-
                #a.do(burst)# the ring of steel about #b.whom#, who #b.v(cut)# a way out on the far
                side, almost alone, and #b.v(flee)# the field.
      - >-
        #a.do(scatter)# #b.names# bodyguard to the four winds, and #a.v(chase)# #b.him# clean out of
        the battle.
      - >-
        #a.do(smash)# through #b.names# bodyguard. #b.do(call)# for a rally, #b.v(find)# that none
        of the escort #one.v(be)# left to hear, and #b.v(flee)#.
      - motif: last_defender
        say:
          - >-
            #a.do(break)# in upon #b.whom#, who #b.v(escape)# from the field only because the last
            of #b.own# bodyguard #one.v(stay)# behind to die.
      - motif: cloak
        say:
          - >-
            #a.do(press)# #b.whom# so close that a hand #one.v(tear)# away #b.own# cloak.
            #b.do(flee)# without it, and #b.v(have)# no further part in the battle.
      - when: "!b.charged"
        say:
          - motif: carried_off warlord_standard
            say:
              - >-
                #a.do(bear)# down escort and standard in one heap on top of #b.whom#, whom a
                trumpeter #one.v(pull)# out, half stunned, and #one.v(hurry)# from the battle.
      - >-
        #a.name# #a.v(drive)# #b.whom# and #b.own# dwindling bodyguard from one stand to another,
        and at last in headlong flight from the field.
      - motif: warlord_standard
        say:
          - >-
            #a.do(cut)# down one standard-bearer after another at the side of #b.whom#, who
            #b.v(stay)# until there #one.v(be)# nobody left to hold the staff, and only then
            #b.v(flee)# the field.
      - >-
        #a.do(make)# an end of #b.names# bodyguard, and the commander of an army #one.v(leave)# the
        field alone and on foot, running.
      - motif: last_defender
        say:
          - >-
            #a.do(cut)# #b.names# escort to pieces. Its last warrior #one.v(turn)# to hold the way,
            and #b.name# #b.v(take)# the chance so dearly bought, and #b.v(flee)# the field.
      - motif: warlord_standard
        say:
          - >-
            #a.do(swamp)# #b.names# bodyguard, and the standard #one.v(go)# under. #b.do(get)# away
            with #b.own# life, but there #one.v(be)# no getting back to the battle.
      - >-
        #b.names# escort #one.v(be)# worn away until nothing #one.v(stand)# between #b.him# and the
        points of #a.whom#, and #b.he# #b.v(flee)# the field.
      - motif: warlord_standard carried_off
        say:
          - >-
            #a.do(batter)# their way to #b.names# standard and #a.v(seize)# it. The escort
            #one.v(break)#, and #one.v(sweep)# its general along with it out of the battle.
  - when: b.body=human|green means=bow|power
    say:
      - motif: warlord_standard
        say:
          - >-
            #a.do(shoot)# down #b.names# bodyguard. Left alone beside the standard, #b.do(flee)# the
            field.
