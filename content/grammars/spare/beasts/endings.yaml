# The spare voice: how a fight with a beast ends.
$when: "style=spare"

break_off:
  - when: "a.beast"
    say:
      - "#a.do(draw)# off, out of reach."
      - "#a.do(back)# away, still facing #b.him#."
      - "Then #a.do(be)# ten yards off and not coming in."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(walk)# backward, point up. #b.do(let)# the gap grow."
      - "#a.do(get)# some distance from #b.him# and #a.v(keep)# it."
      - "One step at a time, #a.do(get)# out of #b.his# reach."

both_break_off:
  - when: "a.beast"
    say:
      - "#a.do(draw)# off. #b.do(do)# the same, and the fight #one.v(end)# there."
      - >-
        #a.do(want)# no more, and neither #b.v(do)# #b.name#. The ground between #one.v(stay)#
        empty.
  - when: "!a.beast b.beast"
    say:
      - "#a.do(back)# away, and so #b.v(do)# #b.name#. Nobody #one.v(come)# back."
      - >-
        #b.do(turn)# away. #a.do(do)# not call #b.him# back.

fall:
  - when: "b.beast !b.fate"
    say:
      - "#b.do(go)# down. #b.own# limbs #many.v(work)# for a while."
      - "#b.do(come)# on another yard and #b.v(drop)#."
      - "#b.do(roll)# on one side, heaving."
      - "#b.do(hit)# #ground# with #b.own# whole weight."
      - "#b.do(turn)# once in a circle and #b.v(collapse)#."
      - "#b.do(sink)# down, #b.v(try)# to rise, and #b.v(cannot)#."
  - when: "a.beast !b.beast !b.fate"
    say:
      - >-
        #b.do(be)# knocked flat. #b.own# sword #one.v(slide)# away over #ground#.
      - "#b.do(land)# on #b.own# back and #b.v(stay)# there."
      - "#b.do(fall)#, #b.v(get)# to one knee, and #b.v(fall)# again."
      - "#b.do(stagger)# three steps and #b.v(drop)#."
  - when: "b.beast b.fate"
    say:
      - "#a.do(be)# still on #a.own# feet."
  - when: "a.beast !b.beast b.fate"
    say:
      - "Only #a.do(be)# still up."

both_fell:
  - when: "a.beast !a.fate"
    say:
      - "#a.do(drop)#, and #b.do(drop)# alongside. Nobody #one.v(get)# up."
      - "#a.do(go)# down with #b.him#, in one heap."
  - when: "!a.beast b.beast !a.fate"
    say:
      - >-
        #a.do(see)# #b.him# go down, and #a.v(have)# about a breath to be glad in before falling.
      - "#a.do(fall)#, and #b.do(fall)# a yard away."
  - when: "a.beast a.fate"
    say:
      - >-
        #b.do(look)# at the fallen beast, and #b.v(fall)# beside it.
  - when: "!a.beast b.beast a.fate"
    say:
      - >-
        #b.do(get)# a few yards with the wound, and #b.v(drop)#.

slain:
  - when: "a.beast"
    say:
      - >-
        #a.do(close)# in. #b.do(do)# not take long to die.
      - >-
        #a.do(know)# nothing of quarter. #b.name# #b.v(die)# there.
      - "#b.do(move)# once. #a.do(notice)#, and #a.v(kill)# #b.him#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(come)# round behind the head and #a.v(kill)# #b.him#."
      - >-
        #a.do(thrust)# once to kill, and once to be sure. #b.do(be)# dead.
      - "The heart #one.v(take)# some finding. #a.do(find)# it, and #b.do(die)#."

spared:
  - when: "a.beast"
    say:
      - "#a.do(nudge)# #b.him#, and #a.v(lose)# interest."
      - "#b.do(keep)# still. After a time #a.do(turn)# away."
      - "#a.do(stay)# over #b.him# a while. For some reason that #one.v(be)# all."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(let)# #b.him# live. There #one.v(be)# no grudge in it."
      - "#a.do(look)# at #b.him#, and #a.v(lower)# #a.own# sword."
      - "#a.do(see)# no need to kill #b.him#, and #a.v(stand)# clear."

fled:
  - when: "a.beast"
    say:
      - "#a.do(turn)# and #a.v(make)# off. #b.do(let)# #a.him# go."
      - "#a.do(go)#, faster than #a.he# #a.v(have)# come."
  - when: "a.beast !live"
    say:
      - "#a.do(make)# off. #b.do(do)# not follow."
      - "For a while #a.do(can)# be heard going. Then not."
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(run)# for #a.own# life. #b.do(follow)# some way and #b.v(give)# up.
      - "#a.do(run)#, and #a.v(do)# not stop until #a.he# #a.v(be)# alone."
      - "#a.do(run)#, and #a.v(see)# no shame in it until later."

surrendered:
  - when: "!a.beast b.beast"
    say:
      - "#a.do(put)# down #a.own# sword and #a.v(keep)# still. #b.do(come)# closer."
      - >-
        #a.do(hold)# out empty hands. There #one.v(be)# no telling what #b.do(make)# of that.
  - when: "!a.beast b.beast quarter=released !live"
    say:
      - "#a.do(drop)# #a.own# sword and #a.v(look)# at #ground#. #b.do(let)# that be enough."

aftermath:
  - when: "a.beast"
    say:
      - "#a.do(have)# won, and #a.v(settle)# down to rest."
      - "#a.do(wait)# a while and #a.v(move)# on."
      - "Later there #many.v(be)# only the marks on #ground#."
  - when: "a.beast b.fate=slain a.body!=thoat"
    say:
      - "#a.do(feed)#."
  - when: "!a.beast b.beast"
    say:
      - >-
        #a.do(clean)# #a.own# blade. The smell #one.v(stay)# on it.
      - when: place!=arena|jetan_field
        say: >-
          #a.do(listen)# for more of them, and #a.v(hear)# none.
  - when: "!a.beast b.beast !live"
    say:
      - >-
        The beast #one.v(be)# larger when others #many.v(tell)# the story. #a.do(do)# not correct
        them.
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - "#a.do(pace)# out the length of the body, and #a.v(go)# on."
  - when: "!a.beast b.beast b.fate=fled|spared !live"
    say:
      - "#a.do(leave)# with #a.own# sword still out."
