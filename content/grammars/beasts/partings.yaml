# Breaking off, flight and surrender, with a beast in the fight.
break_off:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(back)# away from #b.him#, one smooth step after another, until no single rush
        #one.v(can)# cross the gap.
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
      - >-
        #b.do(waste)# a moment on a sham rush, and #a.do(use)# the moment to leap back out of reach.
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
      - >-
        #b.do(brace)# for a rush, but #a.do(rush)# the other way.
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
          - >-
            #a.do(want)# no more of #b.him#, and #a.v(make)# off at a great pace, checking once at a
            safe distance to learn whether there #one.v(be)# any pursuit, and then going on again as
            fast as if there had been.
      - >-
        #a.do(turn)# tail, and #b.do(be)# content not to follow.
      - >-
        #a.do(have)# lost all appetite for the fight, and #a.v(leave)# the field to #b.him#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(run)#, and #a.v(make)# no pretence of doing anything else. #b.do(follow)# a short way
        and #b.v(give)# up the chase.
      - when: "place!=arena|jetan_field|deck"
        say:
          - >-
            There #one.v(be)# no asking quarter of such an enemy, and #a.do(take)# to #a.own# heels
            and #a.v(run)# until nothing #one.v(follow)#.
  - when: "!a.beast b.beast !outnumbered place!=arena|jetan_field"
    say:
      - >-
        Dodging and doubling, #a.do(put)# every obstacle that the place #one.v(afford)# in #b.his#
        way, and by and by the sounds of pursuit #many.v(fall)# behind.
  - when: "!a.beast b.body=banth !outnumbered"
    say:
      - >-
        #a.do(run)#. #b.do(be)# good for one rush but #b.v(dislike)# a long chase, and soon only the
        roaring #one.v(follow)#.
  - when: "!a.beast b.body=ape a.body!=green place=korad|quays|pits|lothar|throne_room"
    say:
      - >-
        #a.do(dive)# through a doorway too narrow for a giant's shoulders, and #a.v(leave)# #b.him#
        screaming on the other side.
  - when: "a.beast !live"
    say:
      - >-
        #a.do(make)# off at a pace that #b.do(cannot)# hope to match.
  - when: "a.beast !live place!=arena|jetan_field"
    say:
      - >-
        In a few moments #a.do(be)# gone, leaving only a rank smell behind.
  - when: "a.beast a.state=hurt|failing !live !crowd !outnumbered"
    say:
      - >-
        #a.do(drag)# #a.himself# away to whatever lair #a.he# #a.v(have)#, and #b.do(do)# not
        follow.
  - when: "a.body=banth"
    say:
      - >-
        Tail low, #a.do(slink)# off, turning once to snarl from a safe distance.
  - when: "a.body=ape !live"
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
surrendered:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(throw)# down the sword and #a.v(stand)# with empty hands, though #b.do(can)# hardly
        know what #one.v(be)# meant.
      - >-
        #a.do(drop)# the sword on #ground#, #a.v(sink)# down, and #a.v(keep)# very still, as hunters
        #many.v(advise)# when all else #one.v(have)# failed.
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
      - >-
        #a.do(fling)# down the sword. Every nation of Barsoom #one.v(understand)# that sign, but to
        #b.him# the gesture #one.v(mean)# nothing whatever.
