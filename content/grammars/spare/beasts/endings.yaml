# The spare voice: how a fight with a beast ends.
$when: "style=spare"

break_off:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(draw)# off, out of reach."
      - "#a.name# #a.v(back)# out of reach, still facing."
      - "Then #a.do(be)# ten yards away and not coming in."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(walk)# backward, point up. #b.do(let)# the gap grow."
      - "#a.do(get)# some distance and #a.v(keep)# it."
      - "One step at a time, #a.do(get)# out of #b.his# reach."

both_break_off:
  - when: "a.beast"
    say:
      - "#a.do(draw)# off. #b.do(do)# the same, and that #one.v(be)# the end of it."
      - >-
        #a.do(have)# had enough, and so #b.v(have)# #b.name#. The ground between #one.v(stay)#
        empty.
  - when: "!a.beast b.beast"
    say:
      - "#a.do(back)# away, and so #b.v(do)# #b.name#. Neither #one.v(come)# back."
      - "Beast and sword #many.v(part)# by agreement."

fall:
  - when: "b.beast"
    say:
      - "#b.name# #b.v(go)# down. The limbs #many.v(work)# for a while."
      - "#b.name# #b.v(come)# on another yard and #b.v(drop)#."
      - "#b.name# #b.v(roll)# on one side, heaving."
      - "The weight of #b.him# #one.v(hit)# #ground#."
  - when: "a.beast !b.beast"
    say:
      - "#b.do(go)# down. The sword #one.v(slide)# away over #ground#."
      - "#b.do(land)# on #b.own# back and #b.v(stay)# there."
      - "#b.do(get)# to one knee, and no farther, and then not so far."

both_fell:
  - when: "a.beast"
    say:
      - "#a.do(drop)#, and #b.do(drop)# alongside. Neither #one.v(get)# up."
      - "It #one.v(end)# in one heap, with nobody on top."
  - when: "!a.beast b.beast"
    say:
      - "#b.do(go)# down. #a.do(see)# that, and then #a.v(go)# down too."
      - "#a.do(fall)# beside #b.him#. Nobody #one.v(be)# left to call it a win."

slain:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(finish)# it. #b.do(do)# not take long to die."
      - "#a.name# #a.v(know)# nothing of quarter. #b.do(die)# there."
      - "#b.do(move)# once. #a.do(notice)#, and that #one.v(be)# the end of #b.him#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(come)# round behind the head and #a.v(kill)# #b.him#."
      - "#a.do(thrust)# once more, and once to be sure. #b.do(be)# dead."
      - "It #one.v(take)# some finding, but #a.do(reach)# the heart."

spared:
  - when: "a.beast"
    say:
      - "#a.name# #a.v(nudge)# #b.him#, and #a.v(lose)# interest."
      - "#b.do(lie)# still. After a time #a.do(leave)# off."
      - "#a.name# #a.v(stand)# over #b.him# a while. For some reason that #one.v(be)# all."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(let)# #b.him# live. It #one.v(have)# only been hungry."
      - "#a.do(look)# at #b.him#, and #a.v(lower)# the sword."
      - "There #one.v(be)# no need to kill it. #a.do(go)# round."

fled:
  - when: "a.beast"
    say:
      - "#a.do(turn)# tail. #b.do(let)# it end there."
  - when: "a.beast"
    say:
      - when: "!live"
        say:
          - "#a.do(make)# off. #b.do(do)# not follow."
      - "#a.do(go)#, faster than #a.he# #a.v(have)# come."
      - when: "!live"
        say:
          - "For a while #a.do(can)# be heard going. Then not."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(run)#. #b.do(follow)# some way and #b.v(give)# it up."
      - "#a.do(find)# a gap too narrow for #b.him#."
      - "#a.do(run)#, and #a.v(see)# no shame in it until later."

surrendered:
  - when: "!a.beast b.beast"
    say:
      - "#a.do(put)# down the sword and #a.v(keep)# still. #b.do(come)# closer."
      - "#a.do(yield)#. There #one.v(be)# no telling what #b.do(make)# of it."
  - when: "!a.beast b.beast quarter=released !live"
    say:
      - "#a.do(drop)# the sword and #a.v(look)# at #ground#. #b.do(let)# that be enough."

aftermath:
  - when: "a.beast"
    say:
      - "#a.do(have)# the place to #a.himself#."
      - "#a.do(rest)# a while and #a.v(move)# on."
      - "Later there #many.v(be)# only the marks on #ground#."
  - when: "a.beast b.fate=slain"
    say:
      - "#a.do(feed)#."
  - when: "!a.beast b.beast"
    say:
      - "#a.do(clean)# the blade. It #one.v(take)# some time."
      - "#a.do(listen)# for a second one. There #one.v(be)# none."
      - "The beast #one.v(be)# larger when others #many.v(tell)# it. #a.do(do)# not correct them."
  - when: "!a.beast b.beast b.fate=slain"
    say:
      - "#a.do(pace)# out the length of the body, and #a.v(go)# on."
  - when: "!a.beast b.beast b.fate=fled|spared"
    say:
      - when: "!live"
        say:
          - "#a.do(leave)# by another way, and #a.v(keep)# the sword out."
