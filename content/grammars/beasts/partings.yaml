# Breaking off, flight and surrender, with a beast in the fight.
break_off:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(back)# away from #b.him#, one smooth step after another, until no single rush
        #one.v(can)# cross the gap.
      - motif: came_on
        say:
          - >-
            #a.do(choose)# a moment when #b.do(be)# not coming on, and #a.v(spring)# clear.
  - when: "!a.beast b.beast b.move=gather"
    say:
      - >-
        While #b.do(be)# gathering for an attack, #a.do(take)# #a.himself# out of range.
  - when: "!a.beast b.beast b.move=parry|defend"
    say:
      - >-
        For one instant #b.do(hang)# back, wary of a blow, and #a.do(use)# that instant to get well
        away.
  - when: "!a.beast b.beast b.move=feint"
    say:
      - motif: sham_rush
        say:
          - >-
            #b.do(waste)# a moment on a sham rush, and #a.do(use)# the moment to leap back out of
            reach.
  - when: "!a.beast b.beast b.move=open"
    say:
      - >-
        Before #b.do(can)# right #b.himself#, #a.do(be)# out of reach.
  - when: "a.beast"
    say:
      - >-
        #a.do(whirl)# about and #a.v(be)# out of #b.his# reach.
      - >-
        With no warning at all #a.do(sheer)# away from #b.him#.
  - when: "a.beast !b.beast b.move=parry|defend"
    say:
      - motif: beast_bolts
        say:
          - >-
            #b.do(brace)# for a rush, but #a.do(rush)# the other way.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(give)# one step, and another, and #a.v(find)# #a.himself# out of reach of the
        #b.weapon#.
      - >-
        With a long backward leap #a.do(put)# #a.himself# beyond the reach of #b.whom#.
both_break_off:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(step)# back just as #b.do(recoil)#, and the gap, once opened, #one.v(go)# on widening.
      - >-
        #b.do(sheer)# off just as #a.do(spring)# back, and there the matter #one.v(be)# allowed to
        rest.
  - when: "a.beast"
    say:
      - >-
        #a.do(recoil)#, and in the same instant #b.do(draw)# back, and the distance #one.v(be)#
        never closed again.
      - >-
        As if by treaty, #a.do(draw)# off to one side and #b.name# to the other.
fled:
  - when: "a.beast"
    say:
      - when: "place!=arena|jetan_field|deck"
        say:
          - when: "place!=rooftop"
            say:
              - >-
                #a.do(want)# no more of #b.him#, and #a.v(make)# off at a great pace, checking once
                at a safe distance to learn whether there #one.v(be)# any pursuit, and then going on
                again as fast as if there had been.
      - when: "!outnumbered place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(turn)# tail, and #b.do(be)# content not to follow.
      - when: "!outnumbered place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(have)# lost all appetite for the fight, and #a.v(leave)# the field to #b.him#.
  - when: "!a.beast b.beast"
    say:
      - when: "place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(run)#, and #a.v(make)# no pretence of doing anything else. #b.do(follow)# a short
            way and #b.v(give)# up the chase.
      - when: "place!=arena|jetan_field|deck"
        say:
          - when: "place!=rooftop"
            motif: no_quarter_known
            say:
              - >-
                There #one.v(be)# no asking quarter of such an enemy, and #a.do(take)# to #a.own#
                heels and #a.v(run)# until nothing #one.v(follow)#.
  - when: "!a.beast b.beast !outnumbered place!=arena|jetan_field"
    say:
      - when: "place!=deck|rooftop"
        say:
          - >-
            Dodging and doubling, #a.do(put)# every obstacle that the place #one.v(afford)# in
            #b.his# way, and by and by the sounds of pursuit #many.v(fall)# behind.
  - when: "!a.beast b.body=banth !outnumbered"
    say:
      - when: "place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(run)#. #b.do(be)# good for one rush but #b.v(dislike)# a long chase, and soon only
            the roaring #one.v(follow)#.
  - when: "!a.beast b.body=ape a.body!=green place=korad|quays|pits|lothar|throne_room"
    say:
      - >-
        #a.do(dive)# through a doorway too narrow for a giant's shoulders, and #a.v(leave)# #b.him#
        screaming on the other side.
  - when: "a.beast !live"
    say:
      - when: "place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(make)# off at a pace that #b.do(cannot)# hope to match.
  - when: "a.beast !live place!=arena|jetan_field"
    say:
      - when: "place!=deck|rooftop"
        say:
          - >-
            In a few moments #a.do(be)# gone, leaving only a rank smell behind.
  - when: "a.beast a.state=hurt|failing !live !crowd !outnumbered"
    say:
      - when: "place!=rooftop"
        say:
          - motif: beast_bolts
            say:
              - >-
                #a.do(drag)# #a.himself# away to whatever lair #a.he# #a.v(have)#, and #b.do(do)#
                not follow.
  - when: "a.body=banth"
    say:
      - when: "place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            Tail low, #a.do(slink)# off, turning once to snarl from a safe distance.
  - when: "a.body=ape !live"
    say:
      - when: "place!=arena|jetan_field|deck|rooftop"
        say:
          - >-
            #a.do(make)# off on all six limbs, jabbering over one shoulder.
  - when: "a.body=sith !live place!=arena|jetan_field"
    say:
      - >-
        #a.do(fly)# off, and the drone of #a.own# wings #one.v(thin)# away to nothing.
  - when: "!a.beast b.beast place=deck !outnumbered"
    say:
      - >-
        #a.do(dive)# down an open hatch, #a.v(drag)# the cover shut overhead, and #a.v(crouch)# in
        the dark while #b.do(rage)# above.
  - when: "a.beast place=arena"
    say:
      - >-
        #a.do(make)# the circuit of the barrier in search of a way out, and #a.v(be)# only too glad
        to find one in the open door of a cage.
      - >-
        #a.do(bolt)# for the gate of the pens, and the keepers, who #many.v(know)# a beaten beast
        when they #many.v(see)# one, #many.v(haul)# it up.
  - when: "a.beast place=arena|jetan_field"
    say:
      - >-
        #a.do(retreat)# as far as the walls #many.v(allow)#, and neither goads nor firebrands
        #many.v(can)# bring #a.him# back to the fight.
      - >-
        To the loud disgust of #crowd#, #a.do(turn)# tail and #a.v(take)# refuge in the passage that
        #one.v(lead)# down to the cages.
  - when: "a.beast place=jetan_field"
    say:
      - >-
        #a.do(flee)# across the board, scattering the living pieces from their squares, and
        #a.v(be)# netted by the keepers at the farther side.
  - when: "a.beast a.body!=sith place=deck"
    say:
      - >-
        #a.do(plunge)# down the great hatch into the hold, and the deck hands #many.v(lose)# no time
        in battening it.
      - >-
        #a.do(retreat)# to the very stern, where there #one.v(be)# no more ship, and #a.v(cower)#
        there until a cargo net #one.v(be)# thrown over #a.him#.
  - when: "a.body=sith place=deck|rooftop"
    say:
      - >-
        #a.do(slip)# sideways into the open air, and #a.v(dwindle)# to a speck.
  - when: "a.beast a.body!=sith place=rooftop"
    say:
      - >-
        #a.do(find)# the head of the ramp and #a.v(go)# down it headlong, and a crash from somewhere
        below #one.v(tell)# of a door that #one.v(had been)# in the way.
      - >-
        #a.do(cast)# wildly along the edge of the roof, #a.v(come)# upon the ramp, and #a.v(vanish)#
        down it.
  - when: "a.beast place=pits"
    say:
      - >-
        #a.do(make)# off down the blackest of the passages, and #a.v(be)# heard for some time after
        #a.he# #a.v(have)# ceased to be seen.
  - when: "a.beast place=throne_room"
    say:
      - >-
        #a.do(make)# for the great doors, and never #many.v(have)# the courtiers cleared a way more
        promptly for any jeddak.
  - when: "a.beast place!=arena|jetan_field|deck|rooftop"
    say:
      - >-
        #a.do(have)# had enough of the business, and #a.v(take)# #a.himself# off.
  - when: "!a.beast b.beast place=arena"
    say:
      - >-
        #a.do(race)# for the barrier, #a.v(get)# a hand on the top, and #a.v(tumble)# over among the
        feet of the jeering spectators.
      - >-
        #a.do(run)# for the keepers' door, which #one.v(be)# opened just wide enough and slammed in
        the face of #b.whom#.
  - when: "!a.beast b.beast place=jetan_field"
    say:
      - >-
        #a.do(forfeit)# the square and #a.v(run)# for the edge of the board, where the keepers
        #many.v(close)# in behind #a.him# with their goads.
      - >-
        #a.do(bolt)# between the ranks of the living pieces, and #a.v(be)# through the gate of the
        field before #b.do(can)# follow.
  - when: "!a.beast b.beast place=deck"
    say:
      - motif: scout_in_tow
        say:
          - >-
            #a.do(gain)# the stern, where the little scout #one.v(ride)# in tow, and #a.v(have)#
            cast off before #b.name# #b.v(can)# follow.
  - when: "!a.beast b.beast place=rooftop"
    say:
      - >-
        #a.do(sprint)# for the head of the ramp, and #a.v(get)# a door shut and barred at the foot
        of it with nothing to spare.
      - >-
        #a.do(drop)# through a trap in the roof, caring little what #one.v(lie)# below, and
        #a.v(pull)# the cover down after #a.him#.
surrendered:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(throw)# down the sword and #a.v(stand)# with empty hands, though #b.do(can)# hardly
        know what #one.v(be)# meant.
      - motif: hunters_say
        say:
          - >-
            #a.do(drop)# the sword on #ground#, #a.v(sink)# down, and #a.v(keep)# very still, as
            hunters #many.v(advise)# when all else #one.v(have)# failed.
  - when: "!a.beast b.beast quarter=released !live"
    say:
      - >-
        #a.do(let)# the blade fall and #a.v(lower)# #a.own# eyes. Finding no more fight offered,
        #b.do(allow)# #a.him# to creep away.
  - when: "!a.beast b.beast quarter=exchange|ransom !live"
    say:
      - >-
        #a.do(cast)# the sword away, and #b.do(keep)# #a.him# pinned to the spot until people
        #many.v(come)# who #many.v(know)# what a captive #one.v(be)# worth.
  - when: "!a.beast b.beast quarter=no_quarter"
    say:
      - motif: no_quarter_known
        say:
          - >-
            #a.do(fling)# down the sword. Every nation of Barsoom #one.v(understand)# that sign, but
            to #b.him# the gesture #one.v(mean)# nothing whatever.
