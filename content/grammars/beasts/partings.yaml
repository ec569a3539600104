# Breaking off, flight and surrender, with a beast in the fight.
break_off:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(back)# away, one smooth step after another, until no single rush #one.v(can)# cross
        the gap.
      - >-
        Choosing a moment when #b.do(be)# not coming on, #a.do(spring)# clear.
  - when: "!a.beast b.beast b.move=gather"
    say:
      - >-
        While #b.do(be)# busy making ready, #a.do(take)# #a.himself# out of range.
  - when: "!a.beast b.beast b.move=parry|defend"
    say:
      - >-
        #b.do(shrink)# from an expected blow, and #a.do(use)# the room to get well away.
  - when: "!a.beast b.beast b.move=feint"
    say:
      - >-
        #b.do(make)# a false start, and #a.do(make)# a real one, backward.
  - when: "!a.beast b.beast b.move=open"
    say:
      - >-
        Before #b.do(can)# sort out #b.own# legs, #a.do(be)# out of reach.
  - when: "a.beast"
    say:
      - >-
        #a.do(have)# had enough, and #a.v(whirl)# out of #b.his# reach.
      - >-
        With no warning at all #a.do(sheer)# off.
  - when: "a.beast !b.beast b.move=parry|defend"
    say:
      - >-
        #b.do(brace)# for a rush, and the rush #one.v(go)# the other way.
both_break_off:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(step)# back, and in the same moment #b.name# #b.v(recoil)#; and the gap, once opened,
        #one.v(go)# on widening until the fight #one.v(be)# simply over.
      - >-
        #b.do(have)# had enough of the steel, and #a.do(have)# had enough of the #b.weapon#. Each
        #one.v(leave)# by a different way.
  - when: "a.beast"
    say:
      - >-
        #a.name# and #b.name# #many.v(recoil)# at the same instant, and neither #one.v(care)# to
        come back.
      - >-
        By a sort of treaty #a.do(draw)# off to one side and #b.do(draw)# off to the other, and
        there it #one.v(end)#.
fled:
  - when: "a.beast"
    say:
      - >-
        #a.do(want)# no more of it, and #a.v(get)# as far from #b.him# as the place #one.v(allow)#.
      - "#a.do(turn)# tail, and #b.do(be)# content to let #a.him# do it."
      - >-
        The fight #one.v(have)# gone out of #a.him#, and #a.he# #a.v(leave)# the ground to #b.him#.
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(run)#, and #a.v(make)# no pretence of doing anything else. #b.do(follow)# a little way
        and #b.v(give)# it up.
      - >-
        There #one.v(be)# no honour to be lost before #b.him#, and #a.do(take)# to #a.own# heels and
        #a.v(keep)# to them until nothing #one.v(follow)#.
      - >-
        Dodging and doubling, #a.do(put)# every obstacle that the place #one.v(afford)# in #b.his#
        way, and by and by the sounds of pursuit #many.v(fall)# behind.
  - when: "!a.beast b.body=banth"
    say:
      - >-
        A banth #one.v(be)# good for one rush and #one.v(dislike)# a chase. The roaring
        #one.v(follow)# #a.him# a long way, but #b.do(do)# not.
  - when: "!a.beast b.body=ape"
    say:
      - >-
        #a.do(dive)# through a gap too strait for those shoulders, and #a.v(leave)# #b.him#
        screaming on the other side.
  - when: "a.beast"
    say:
      - when: "!live"
        say:
          - "#a.do(make)# off at a pace that #b.do(cannot)# hope to match."
      - when: "!live"
        say:
          - "In a few moments there #one.v(be)# nothing left of #a.him# but the smell."
  - when: "a.beast a.state=hurt|failing"
    say:
      - when: "!live"
        say:
          - >-
            #a.do(drag)# #a.himself# away to whatever lair #a.he# #a.v(have)#, and #b.do(do)# not
            follow.
  - when: "a.body=banth"
    say:
      - >-
        Tail low, #a.do(slink)# off, turning once to snarl from a safe distance.
  - when: "a.body=ape"
    say:
      - when: "!live"
        say:
          - "#a.do(go)# off on all six limbs, jabbering over one shoulder."
  - when: "a.body=sith"
    say:
      - when: "!live"
        say:
          - "The drone of #a.his# wings #one.v(thin)# away to nothing."
  - when: "!a.beast b.beast place=deck"
    say:
      - >-
        #a.do(dive)# for an open hatch and #a.v(drag)# it shut overhead, and #a.v(crouch)# in the
        dark while #b.do(rage)# upon the planks.
surrendered:
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(throw)# down the sword and #a.v(stand)# with empty hands, though #b.do(can)# hardly
        know what #one.v(be)# meant.
      - >-
        The sword #one.v(drop)# on #ground#. #a.do(sink)# down beside it and #a.v(keep)# very still,
        as hunters #many.v(advise)# when all else #one.v(have)# failed.
  - when: "!a.beast b.beast quarter=released !live"
    say:
      - >-
        #a.do(let)# the blade fall and #a.v(lower)# #a.own# eyes. #b.do(inspect)# the steel, and,
        finding the fight gone out of it, #b.v(allow)# its owner to creep away.
  - when: "!a.beast b.beast quarter=exchange|ransom !live"
    say:
      - >-
        #a.do(cast)# the sword away, and #b.do(keep)# #a.him# pinned to the spot until people
        #many.v(come)# who #many.v(know)# what a captive #one.v(be)# worth.
  - when: "!a.beast b.beast quarter=no_quarter"
    say:
      - >-
        #a.do(fling)# down the sword. It #one.v(be)# a sign understood by every nation of Barsoom,
        and it #one.v(mean)# nothing whatever to #b.him#.
