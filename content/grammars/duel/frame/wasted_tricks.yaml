# Bloodless turns, in one of which a's feint threw b off balance, and nothing came of it.
$when: "!a.beast !b.beast"

wasted_trick:
  - >-
    #a.do(drop)# a shoulder and #a.v(start)# a blow that #a.he# never #a.v(mean)# to finish, and
    #a.v(have)# the pleasure of seeing #b.him# go after it with sword and body together, a full step
    out of the true line; but a trick is not a wound, and this one #one.v(draw)# no blood.
  - >-
    #a.do(look)# hard at one place, and #a.v(point)# #a.own# sword at it, and even #a.v(begin)# the
    step that should carry the blow there, and #a.v(act)# the part so well with #a.own# whole body
    that #b.do(lurch)# off balance in guarding against nothing at all, though without losing any
    blood by the mistake.
  - >-
    A feint by #a.whom# #one.v(send)# #b.whom# stumbling, but the chance #one.v(go)# by with no
    blood drawn, and both #many.v(come)# back on guard.
  - >-
    #a.do(coax)# #b.him# clean off balance with a false stroke, and #a.v(get)# nothing out of it but
    the satisfaction.
  - motif: bait
    say: >-
      #b.do(be)# fooled into a wild lurch after a blade that #one.v(be)# not there, and #b.v(be)#
      luckier than #b.he# #b.v(deserve)#, for no harm #one.v(come)# of it.
  - when: "a.attacks=0"
    say:
      - >-
        #a.do(open)# #b.his# guard with a feint, and then somehow #a.v(let)# the chance go by.
  - motif: some_sparring
    say:
      - >-
        In the course of some sparring #b.do(be)# tricked out of #b.own# footing, and for one bad
        moment #b.v(be)# all abroad, but #b.v(get)# back on guard before any harm #one.v(come)# of
        it.
  - motif: price
    say:
      - >-
        #a.do(sell)# #b.him# a false thrust, and #b.do(go)# staggering off with it; but when
        #a.name# #a.v(come)# to collect, there #one.v(be)# not a drop of blood to be had.
  - motif: some_sparring
    say:
      - >-
        There #one.v(be)# some sparring, in which a trick of #a.hers# #one.v(work)# to perfection,
        #one.v(draw)# no blood, and #one.v(leave)# everything to be done over again.
  - when: "b.state=fresh"
    say: >-
      #b.do(bite)# at a feint and very nearly #b.v(fall)#, but #b.v(come)# out of it with a whole
      skin.
  - >-
    #a.do(set)# #b.him# reeling with a twitch of the point that #one.v(promise)# a thrust, but
    #a.v(make)# nothing of the advantage.
  - when: "a.attacks=0"
    say:
      - >-
        A sham cut from #a.whom# #one.v(pull)# #b.whom# a full step out of line. Both #many.v(see)#
        the opening, but it #one.v(close)# again unused.
  - when: "style=spare"
    say:
      - >-
        #a.do(feint)#. #b.do(stumble)#. Nothing #one.v(come)# of it.
      - >-
        #b.do(fall)# for a feint, and #b.v(get)# away with it.
      - >-
        #a.do(trick)# #b.him# off balance, and #a.v(waste)# the chance.
