# Openings where the reason is known already, or lies in the terms or the past; and one against two.
$when: "!a.beast !b.beast"

opening:
  - when: "live"
    say:
      - >-
        There #one.v(be)# nothing more to be said. #a.name# #a.v(draw)#, and #b.name# #b.v(be)# scarcely an
        instant later.
      - >-
        #b.name# #b.v(clear)# the scabbard with a long rasp of steel, and #a.name# #a.v(step)# out to where
        there #one.v(be)# room to swing.
      - >-
        #a.name# #a.v(hitch)# the scabbard round to where it #one.v(will)# not trip anyone, and #a.v(go)#
        forward with drawn sword to meet #b.him#.
      - >-
        So it #one.v(come)# to swords between #b.him# and #a.him#.
      - >-
        #a.name# #a.v(try)# the footing with one foot, #a.v(find)# that it #one.v(will)# serve, and
        #a.v(lift)# #a.own# point toward #b.him#.
      - >-
        Ten paces #many.v(separate)# #a.him# from #b.him#, and then five, and then the length of two blades.
      - >-
        Since #b.name# #b.v(have)# chosen the sword, custom #one.v(allow)# no greater weapon in reply; and
        #a.name# #a.v(ask)# for none.
      - >-
        #b.name# #b.v(come)# on without haste, blade low. #a.name# #a.v(wait)# where #a.he# #a.v(be)#.
      - >-
        Whatever else might have been hoped for, the matter #one.v(lie)# now between #b.names# sword and
        #a.hers#, and both #many.v(be)# already out.
      - >-
        With a brief salute, which #b.name# #b.v(return)# more briefly still, #a.name# #a.v(fall)# on guard.
      - >-
        #a.names# hand #one.v(have)# been resting on the hilt for some time. When #b.name# #b.v(move)#, it
        #one.v(have)# only to close.
      - >-
        The two swords #many.v(leave)# their scabbards with a single sound, and #a.name# #a.v(begin)# to edge
        toward #b.names# left.
      - >-
        #a.name# #a.v(take)# one long breath, #a.v(let)# half of it go, and #a.v(advance)# upon #b.him#.
      - >-
        No signal #one.v(be)# given. #b.name# simply #b.v(start)# forward, and #a.name# #a.v(draw)# in time to
        be ready.
      - >-
        Kicking a loose strap out from underfoot, #b.name# #b.v(beckon)# with the point, and #a.name#
        #a.v(accept)# the invitation.
  - when: "live a.pov"
    say:
      - >-
        #a.name# #a.v(have)# time to think of several ways in which this might have been avoided, and then
        #b.name# #b.v(be)# within reach, and there #one.v(be)# time for nothing but the sword.
      - >-
        The grip #one.v(settle)# into #a.names# palm, worn and familiar, and with that the worst of the
        waiting #one.v(be)# over. #b.name# #b.v(be)# already on guard.
  - when: "live quarter=no_quarter"
    say:
      - >-
        No quarter #one.v(will)# be given here, and #b.name# #b.v(take)# care that #a.name# #a.v(understand)#
        it before the points #many.v(rise)#.
      - >-
        Surrender #one.v(will)# buy nothing in this fight. #a.name# #a.v(unhook)# the scabbard, #a.v(let)# it
        drop, and #a.v(walk)# toward #b.him#.
  - when: "live quarter=ransom"
    say:
      - >-
        #b.name# #b.v(run)# an eye over #a.names# harness, as if reckoning what its wearer #one.v(may)# fetch
        alive, and #b.v(draw)#.
  - when: "live quarter=exchange"
    say:
      - >-
        A prisoner #one.v(will)# be worth more than a corpse to either side; but prisoners
        #many.v(have)# first to be taken, and #a.name# #a.v(draw)# as promptly as #b.name#
        #b.v(do)#.
  - when: "b.met"
    say:
      - >-
        #b.name# and #a.name# #many.v(have)# crossed swords before, and neither #one.v(consider)# the matter
        closed.
      - >-
        "You again," #b.name# #b.v(say)#, and #a.name# #a.v(answer)# by drawing.
      - >-
        Barsoom #one.v(be)# a wide world, yet here once more #b.name# #b.v(stand)#, sword in hand,
        exactly in #a.names# way.
  - when: "a.met"
    say:
      - >-
        #a.name# #a.v(have)# fought #b.him# once already, and #a.v(take)# up the business now like
        one who has only been interrupted.
  - when: "live a.weary"
    say:
      - >-
        The last fight #one.v(have)# not yet dried upon #a.names# harness, and already #b.name#
        #b.v(be)# bringing another.
      - >-
        #a.name# would give a good deal for a zode's rest and a pot of salve. #b.name# #b.v(offer)# neither.
  - when: "live b.weary"
    say:
      - >-
        #b.name# #b.v(come)# to it already wounded, but #b.v(draw)# none the less, and #a.name# #a.v(do)# the
        same.
  - when: "live a.scar"
    say:
      - >-
        #a.name# #a.v(rub)# the old scar on #a.own# #a.scar#, as #a.he# generally #a.v(do)# at such times, and
        #a.v(draw)# to meet #b.him#.
  - when: "live a.demoralized"
    say:
      - >-
        #a.name# #a.v(have)# given way once too often of late, and the sword #one.v(come)# out slowly.
        #b.name# #b.v(do)# not fail to notice it.

opening_two:
  - >-
    #b.name# and #c.name# #many.v(come)# on together, spreading apart as the distance #one.v(close)#, so that
    #a.name# #a.v(cannot)# look at one without losing sight of the other.
  - >-
    It #one.v(be)# to be two against one. #a.name# #a.v(draw)#, and #a.v(give)# #b.him# the point to look at
    while keeping the tail of an eye upon #c.him#.
  - >-
    Against either #b.him# or #c.him# alone it might have been a fair fight, but neither #one.v(offer)# to
    stand aside, and #a.name# #a.v(do)# not ask it.
  - >-
    With #b.him# before and #c.him# working round to the side, #a.name# #a.v(have)# one sword to do the work
    of two.
  - >-
    #a.name# #a.v(back)# away until #b.name# and #c.name# #many.v(be)# both in front, and there #a.v(stop)#,
    and #a.v(raise)# #a.own# blade.
  - when: "!live !c.beast"
    say:
      - when: place!=arena|jetan_field
        say:
          - >-
            The price on #a.names# head #one.v(be)# large enough to bear dividing, and #b.name# and
            #c.name# #many.v(have)# agreed to divide it.
      - >-
        #a.name# #a.v(have)# accepted a challenge from #b.him# and another from #c.him#, and
        #a.v(have)# been too proud to name different days for them. Neither #one.v(will)# consent to
        wait.
      - when: place!=arena|jetan_field
        say:
          - >-
            Three #many.v(have)# sworn to keep the secret of a hidden well, and #a.name# #a.v(be)#
            for telling it to a city that #one.v(be)# dying of thirst. #b.name# and #c.name#
            #many.v(have)# come to uphold the oath.
      - when: place!=arena|jetan_field|deck|throne_room
        say:
          - >-
            The escort #one.v(have)# been bought. #a.name# #a.v(learn)# of it when #b.name#
            #b.v(halt)# in front, and #c.name# #c.v(halt)# behind, and both #many.v(draw)#.
      - when: place!=arena|jetan_field|deck
        say:
          - >-
            Until the fugitives #many.v(be)# well away, someone #one.v(must)# stay and occupy
            #b.him# and #c.him#, and the lot #one.v(have)# fallen to #a.him#.
