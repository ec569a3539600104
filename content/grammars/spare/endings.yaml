# The spare voice: falls, verdicts, flight and surrender.
$when: "style=spare !a.beast !b.beast"

fall:
  - "#b.do(sit)# down, and then #b.v(lie)# down."
  - "#b.his# sword #one.v(drop)# first. #b.he# #b.v(follow)# it."
  - "#b.do(take)# two steps toward nothing and #b.v(drop)#."
  - "#b.his# knees #many.v(reach)# #ground#. The rest #one.v(come)# after."
  - "#b.do(lean)# on the sword. It #one.v(slide)#, and #b.he# #b.v(go)# with it."
  - "#b.do(fall)# forward and #b.v(do)# not put out a hand."
  - "For a moment #b.do(stand)# as before. Then #b.he# #b.v(be)# on #ground#."
  - "#b.do(go)# down on one side, still holding the hilt."
  - "#b.do(begin)# to say something, and #b.v(fall)#."
  - "#b.his# knees #many.v(give)#, one and then the other. #b.he# #b.v(stay)# down."
  - "#b.do(try)# to lift the point. The effort #one.v(put)# #b.own# face on #ground#."
  - "#a.do(step)# back to leave room. #b.do(fall)# into it."
  - "#b.do(drop)#. The harness #one.v(clash)# on #ground#."
  - "#b.do(get)# up once, as far as an elbow."
  - "#b.do(turn)# half round and #b.v(fall)# across #b.own# own sword arm."
  - "Then #b.do(be)# on #b.own# back, breathing."
  - when: "b.body=green"
    say:
      - "#b.do(fall)# by stages. It #one.v(be)# a long way down."
      - "The tusks #many.v(strike)# #ground#. #b.do(lie)# where #b.he# #b.v(land)#."
  - when: "b.pov"
    say:
      - "#b.do(mean)# to step back. #b.do(meet)# #ground# instead."
      - >-
        #b.do(hear)# a sword drop, and #b.v(know)# the sound of it. Then #b.he# #b.v(be)# lying
        down.

both_fell:
  - "#a.do(fall)#, and #b.do(fall)#. The swords #many.v(lie)# crossed."
  - "#b.do(go)# down first, by a breath. It #one.v(be)# not enough to call a win."
  - "Two #many.v(have)# stood there. Now nobody #one.v(do)#."
  - >-
    #a.do(lean)# on #b.him# and #b.name# on #a.him#. That #one.v(hold)# for a moment. Then there
    #many.v(be)# two on #ground#.
  - >-
    Both blows #many.v(have)# been good. #a.do(lie)# a yard from #b.him#, and neither #one.v(rise)#.

slain:
  - "#a.do(kill)# #b.him# with one stroke."
  - "#a.do(find)# the place under the ribs and #a.v(push)#. #b.do(die)#."
  - "It #one.v(take)# one more thrust. #a.do(make)# it, and #b.do(be)# dead."
  - "#a.do(ask)# if there #one.v(be)# any message. There #one.v(be)# none. #a.do(kill)# #b.him#."
  - "The point #one.v(go)# in at the throat. #b.do(do)# not live long."
  - "#a.do(do)# what #one.v(be)# left to do. #b.do(die)# without noise."
  - "#b.do(look)# at the sword and #b.v(nod)#. #a.do(be)# quick about the killing."
  - >-
    #a.do(change)# #a.own# grip and #a.v(strike)# downward. That #one.v(be)# the death of #b.whom#.
  - "No word #one.v(be)# said. #a.do(put)# the blade through #b.his# heart."
  - "#a.do(take)# a breath first, so as to do it properly. #b.do(die)# at once."
  - when: "b.fate=fallen"
    say:
      - "#b.do(reach)# for the hilt. #a.do(move)# it with a foot and #a.v(kill)# #b.him#."
      - "#a.do(set)# a foot on #b.his# neck and #a.v(finish)# it."
      - "#b.do(be)# still breathing. #a.do(see)# to that."
  - when: "b.fate=surrendered"
    say:
      - "#b.do(have)# yielded. #a.do(kill)# #b.him# anyway."
      - "#b.his# hands #many.v(be)# still open when #a.do(strike)#. It #one.v(take)# the one blow."
  - when: "b.pov"
    say:
      - "#b.do(see)# the arm go up. #b.do(see)# nothing after."
  - when: "gore=high"
    say:
      - when: "!outnumbered"
        say: >-
          #a.do(take)# the head off. It #one.v(need)# two cuts.

spared:
  - "#a.do(look)# at #b.him# for a time and #a.v(put)# up the sword."
  - "The point #one.v(rest)# on #b.his# throat. Then it #one.v(go)# away."
  - "#a.do(kick)# the sword out of reach and #a.v(let)# #b.him# live."
  - >-
    "That will do," #a.do(say)#. #b.do(be)# left breathing.
  - "#a.do(have)# the right to kill #b.him#, and #a.v(do)# not use it."
  - "#a.do(drop)# a pot of salve where #b.do(can)# reach it."
  - "#b.do(get)# no last stroke. #a.do(give)# no reason."
  - "#a.do(turn)# #b.him# over, so that the breath #one.v(can)# get in."
  - "#b.do(wait)# for the point. It #one.v(do)# not come."
  - >-
    "Live, then," #a.do(tell)# #b.him#.
  - "#a.do(take)# one ornament from #b.his# harness and #a.v(leave)# the life."
  - >-
    The sword #one.v(go)# up over #b.him#. #a.do(think)#, and #a.v(bring)# it down slowly, on
    nothing.
  - "#a.do(set)# a foot on #b.his# neck, for form, and #a.v(take)# it off."
  - >-
    "Keep pressure on it," #a.do(tell)# #b.him#, and #a.v(stand)# away.
  - when: "!outnumbered"
    say:
      - "#a.do(kneel)# and #a.v(tie)# off the worst of it. #b.do(will)# live."
      - "#a.do(leave)# #a.own# water flask by #b.his# hand."

fled:
  - "#a.do(run)#. #b.do(let)# it go at that."
  - "#a.do(turn)# #a.own# back and #a.v(make)# good speed."
  - "#b.do(follow)# ten paces and #b.v(stop)#. #a.do(do)# not stop."
  - "Then #a.do(be)# gone, and only the footsteps #many.v(be)# left."
  - "#a.do(leave)#, at a walk first and then not."
  - >-
    "Later," #a.do(say)#, from some way off.
  - "#a.do(prove)# the better runner."
  - when: "a.state=hurt|failing"
    say:
      - "#a.do(get)# away, bent over. The trail #one.v(be)# plain, and nobody #one.v(follow)# it."
  - when: "crowd"
    say:
      - "#a.do(go)# in among #crowd# and #a.v(do)# not come out."

surrendered:
  - when: "live quarter!=no_quarter"
    say:
      - "#a.do(lay)# down the sword. #b.do(let)# it lie."
      - >-
        "I yield," #a.do(say)#. #b.do(nod)#.
      - "#a.do(offer)# the hilt, and #a.v(wait)#."
  - when: "quarter=released !live"
    say:
      - "#a.do(lay)# down the sword. #b.do(point)# to the way out."
      - >-
        "I yield," #a.do(say)#. "Then go," #b.do(say)#.
      - "#a.do(offer)# the hilt. #b.do(do)# not want it, or a prisoner either."
      - "#a.do(say)# the words, and #a.v(be)# let go. It #one.v(be)# a long walk."
  - when: "quarter=exchange"
    say:
      - "#a.do(give)# up the sword. #b.do(have)# a friend in chains, and now something to trade."
      - "#a.do(yield)# and #a.v(state)# #a.own# rank. It #one.v(be)# worth two soldiers."
      - when: "!live"
        say:
          - "#a.do(hold)# out #a.own# wrists. #b.do(tie)# them, to wait for the exchange."
  - when: "quarter=ransom"
    say:
      - "#a.do(yield)#. #b.do(name)# a sum."
      - >-
        "My people will pay," #a.do(say)#, and #a.v(drop)# the sword. #b.do(ask)# how much.
      - "#a.do(hand)# over the sword. #b.do(look)# at the jewels in it and #b.v(raise)# the ransom."
  - when: "quarter=no_quarter"
    say:
      - "#a.do(drop)# the sword. Nothing #one.v(have)# been promised."
      - >-
        "I yield," #a.do(say)#. #b.his# point #one.v(stay)# where it #one.v(be)#.
      - "#a.do(know)# the terms, and #a.v(ask)# for quarter anyway."

aftermath:
  - "#a.do(clean)# the sword and #a.v(put)# it away."
  - "#a.do(stand)# until #a.own# breath #one.v(come)# back. Then #a.he# #a.v(go)#."
  - "A strap #one.v(have)# parted. #a.do(mend)# it before leaving."
  - "#a.do(drink)# some water. There #one.v(be)# a way still to go."
  - "The edge #one.v(have)# three new notches. #a.do(count)# them twice."
  - "It #one.v(be)# talked of for some days."
  - "Asked about it later, #a.do(say)# that there #one.v(have)# been a fight."
  - when: "b.fate=slain"
    say:
      - "#a.do(lay)# #b.his# sword on the body and #a.v(leave)# it there."
      - "#b.name# #b.v(have)# fought well. #a.do(say)# so, when asked."
      - "#a.do(take)# the metal, as the custom #one.v(be)#."
      - "Someone #one.v(will)# have to tell #b.his# people. #a.do(suppose)# who."
      - "#a.do(straighten)# the limbs. Nothing more #one.v(be)# told of #b.whom#."
  - when: "b.fate=spared"
    say:
      - "#b.do(live)# many years, and #b.v(do)# not speak of it."
      - "#a.do(send)# someone back with salve."
      - "When #a.do(look)# back, #b.do(have)# moved an arm."
      - "#b.do(owe)# a life now. Neither side #one.v(be)# pleased about it."
  - when: "b.fate=fled"
    say:
      - "#a.do(wait)# a while, in case. #b.do(do)# not come back."
      - "The ground #one.v(be)# #a.hers#. There #one.v(be)# nothing on it."
      - "#b.do(tell)# it differently."
  - when: "b.fate=surrendered"
    say:
      - "#a.do(sheathe)# the sword. The hand #one.v(be)# slow to open."
      - "#b.do(do)# not meet anyone's eye. #a.do(do)# not insist."
      - "It #one.v(have)# ended with words. #a.do(have)# known worse days."
  - when: "a.state=fresh"
    say:
      - "#a.do(look)# for a wound and #a.v(find)# none."
  - when: "a.state=hurt|failing"
    say:
      - "#a.do(get)# twenty paces before having to sit."
      - "#a.do(use)# all the salve, and it #one.v(be)# not enough."
      - "It #one.v(be)# called a victory. #a.do(be)# some days in bed."
  - when: "crowd"
    say:
      - "#a.do(walk)# out through #crowd#. They #many.v(make)# room."
