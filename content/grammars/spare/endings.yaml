# The spare voice: falls, verdicts, flight and surrender.
$when: "style=spare !a.beast !b.beast"

fall:
  - when: "!b.fate"
    say:
      - "#b.do(sit)# down, and then #b.v(lie)# down."
      - motif: sword_dropped
        say: >-
          #b.do(drop)# #b.own# sword, and #b.v(follow)# it.
      - motif: lamed
        say: >-
          #b.do(take)# two steps toward nothing and #b.v(drop)#.
      - "#b.do(go)# to #b.own# knees on #ground#, and then the rest of the way."
      - "#b.do(lean)# on #b.own# sword. It #one.v(slide)#, and #b.he# #b.v(go)# with it."
      - "#b.do(fall)# forward and #b.v(do)# not put out a hand."
      - "For one breath #b.do(stand)# as before. Then #b.he# #b.v(be)# on #ground#."
      - "#b.do(go)# down on one side and #b.v(draw)# up #b.own# knees."
      - "#b.do(begin)# to say something, and #b.v(fall)#."
      - "#b.his# knees #many.v(give)#, one and then the other. #b.do(stay)# down."
      - "#b.do(try)# to lift #b.own# point, and #b.v(fall)# over instead."
      - "#a.do(step)# back to leave room. #b.do(fall)# into it."
      - "#b.do(drop)#. #b.own# harness #one.v(rattle)# on #ground#."
      - motif: half_up
        say: >-
          #b.do(fall)#, and #b.v(get)# up as far as one elbow.
      - "#b.do(turn)# half round and #b.v(fall)# across #b.own# sword arm."
      - "Then #b.do(be)# on #b.own# back, breathing."
      - "#b.do(reach)# for something to hold. There #one.v(be)# nothing, and #b.he# #b.v(go)# down."
      - motif: lamed
        say: >-
          #b.do(walk)# backward until #b.own# legs #many.v(quit)#.
      - "#b.do(shake)# #b.own# head, twice, and #b.v(topple)#."
      - "#b.do(let)# #b.himself# down on #ground# with some care."
  - when: "!b.fate b.body=green"
    say:
      - "#b.do(fall)# by stages. It #one.v(be)# a long way down."
      - "#b.do(pitch)# forward. #b.own# tusks #many.v(strike)# #ground#."
  - when: "!b.fate b.pov"
    say:
      - "#b.do(mean)# to step back, and #b.v(meet)# #ground# instead."
      - motif: sword_dropped
        say: >-
          #b.do(hear)# a sword drop, and #b.v(know)# the sound of it. Then #b.he# #b.v(be)# lying
          down.
  - when: "b.fate"
    say:
      - "#a.do(be)# left standing."
      - "Only #a.do(be)# still upright."
  - when: "!b.fate"
    say:
      - >-
        #b.do(try)# to sheathe #b.own# sword, #b.v(miss)#, and #b.v(fall)#.
      - >-
        #b.do(catch)# at #a.his# harness on the way down. An ornament #one.v(come)# off in #b.own#
        hand.
      - >-
        #b.do(go)# down on hands and knees, and #b.v(study)# #ground#. Then the elbows #many.v(go)#.
      - >-
        #b.do(fall)# with one foot bent under, and #b.v(do)# not move it.
      - >-
        #b.do(hold)# up one finger, as if to ask for a moment, and #b.v(drop)#.
      - >-
        #b.do(slide)# to #ground#. #b.own# hand #one.v(go)# on making small parries.
      - >-
        #b.do(look)# round for a place, and #b.v(fall)# somewhere else.

both_fell:
  - when: "!a.fate"
    say:
      - "#a.do(fall)#, and #b.do(fall)#. The swords #many.v(lie)# crossed."
      - "#b.do(go)# down first, by a breath. Then #a.do(go)# down."
      - "#a.do(stay)# up long enough to see #b.him# fall, and no longer."
      - >-
        #b.do(sag)# against #a.him#. That #one.v(hold)# for a moment. Then there #many.v(be)# two on
        #ground#.
      - "#a.do(drop)# a yard from where #b.do(drop)#. Nobody #one.v(rise)#."
  - when: "a.fate"
    say:
      - "#b.do(stand)# a moment longer, and #b.v(go)# down too."
      - "#a.his# last blow #one.v(have)# done its work. #b.do(fall)#."
      - "Then #b.his# legs #many.v(fail)#, and there #one.v(be)# one more on #ground#."

slain:
  - "#a.do(kill)# #b.him# with one stroke."
  - >-
    #a.do(put)# both hands to the hilt and #a.v(thrust)#, and #b.do(be)# dead.
  - "#a.do(ask)# if there #one.v(be)# any message. There #one.v(be)# none. #a.do(kill)# #b.him#."
  - "#a.do(do)# what #one.v(be)# left to do. #b.do(die)# without noise."
  - "#b.do(look)# at the point and #b.v(nod)#. #a.do(kill)# #b.him# quickly."
  - "#a.do(change)# #a.own# grip and #a.v(strike)#. #b.do(die)# of it."
  - "#a.do(take)# a breath first, so as to do it properly. #b.do(die)# at once."
  - >-
    #a.do(give)# no quarter. #b.do(die)# there, of a plain thrust.
  - when: "b.people!=kaldane"
    say:
      - "#a.do(find)# the place under the ribs and #a.v(push)#. #b.do(die)#."
      - "#a.do(put)# the point to #b.his# throat and #a.v(lean)# on it. #b.do(do)# not live long."
      - "Without a word, #a.do(put)# the blade through #b.his# heart."
  - when: "b.people=kaldane"
    say:
      - >-
        #a.do(leave)# the rykor alone and #a.v(kill)# the rider.
  - when: "b.fate=fallen"
    say:
      - "#b.do(feel)# about for a weapon. #a.do(kill)# #b.him# first."
      - >-
        #a.do(set)# a foot on #b.his# neck and #a.v(thrust)#. That #one.v(be)# the end of #b.him#.
      - "#b.do(be)# still breathing. #a.do(strike)# once, and the breathing #one.v(stop)#."
  - when: "b.fate=surrendered"
    say:
      - "#b.do(have)# yielded. #a.do(kill)# #b.him# anyway."
      - >-
        #b.do(die)# by #a.his# sword, with both hands still open.
  - when: "b.pov person!=first"
    say:
      - "#b.do(see)# #a.his# arm go up. Then #b.do(be)# dead."
  - when: "gore=high !outnumbered b.people!=kaldane"
    say:
      - "#a.do(take)# off #b.his# head. It #one.v(need)# two cuts."

spared:
  - "#a.do(look)# at #b.him# for a time and #a.v(lower)# the point."
  - "#a.do(rest)# the point on #b.his# throat, and then #a.v(take)# it away."
  - "#a.do(kick)# #b.his# sword out of reach and #a.v(let)# #b.him# live."
  - >-
    "That will do," #a.do(say)#. #b.do(be)# left alive.
  - "#a.do(have)# the right to kill #b.him#, and #a.v(do)# not use it."
  - >-
    #a.do(leave)# #b.him# alive, and #a.v(give)# no reason.
  - "#b.do(wait)# for the point. It #one.v(do)# not come."
  - >-
    "Live, then," #a.do(tell)# #b.him#.
  - "#a.do(raise)# #a.own# sword over #b.him#, #a.v(think)#, and #a.v(lower)# it."
  - when: "b.fate=fallen"
    say:
      - "#a.do(set)# a foot on #b.his# neck, for form, and #a.v(take)# it off."
      - >-
        "Keep your hand on that," #a.do(tell)# #b.him#, and #a.v(stand)# away.
      - motif: salve
        say: >-
          #a.do(drop)# a pot of salve where #b.do(can)# reach it.
  - when: "!outnumbered"
    say:
      - "#a.do(take)# one ornament from #b.his# harness, and not the life."
  - when: "b.fate=fallen !outnumbered"
    say:
      - motif: tended
        say: >-
          #a.do(kneel)# and #a.v(bind)# the worst of it. #b.do(will)# live.
      - "#a.do(leave)# a flask of water by #b.his# hand."
      - motif: half_up tended
        say: >-
          #a.do(prop)# #b.him# up, to make the breathing easier.

fled:
  - "#a.do(turn)# #a.own# back and #a.v(make)# good speed."
  - "Then #a.do(be)# gone, at a run."
  - when: "place!=jetan_field"
    say:
      - "#a.do(leave)#, at a walk first and then faster."
  - when: "place=jetan_field"
    say:
      - "#a.do(run)# off the board. The benches #many.v(hoot)#."
  - when: "place!=jetan_field"
    say:
      - >-
        "Later," #a.do(say)#, from some way off, and #a.v(keep)# going.
  - "#a.do(run)#, and #a.v(do)# not look round."
  - when: "!outnumbered place!=jetan_field"
    say:
      - "#a.do(run)#. #b.do(let)# it go at that."
      - >-
        #a.do(bolt)#. #b.do(follow)# ten paces and #b.v(stop)#.
      - "#b.do(give)# chase. #a.do(prove)# the better runner."
  - when: "a.state=hurt|failing place!=jetan_field"
    say:
      - "#a.do(get)# away, bent over. The trail #one.v(be)# plain, and nobody #one.v(follow)# it."
  - when: "crowd place!=jetan_field"
    say:
      - "#a.do(run)# in among #crowd# and #a.v(do)# not come out."

surrendered:
  - when: "live quarter!=no_quarter"
    say:
      - >-
        #a.do(open)# #a.own# hand, and the sword #one.v(drop)#. #b.do(let)# it lie.
      - >-
        "Enough. I yield," #a.do(say)#. #b.do(nod)#.
      - "#a.do(offer)# #b.him# the hilt, and #a.v(wait)#."
  - when: "quarter=released !live place!=jetan_field"
    say:
      - "#a.do(lay)# down #a.own# sword. #b.do(point)# to the way out."
      - >-
        "I yield," #a.do(say)#. "Then go," #b.do(say)#.
      - "#a.do(offer)# the hilt. #b.do(do)# not want it, or a prisoner either."
      - "#a.do(yield)#, and #a.v(be)# let go. It #one.v(be)# a long walk."
  - when: "quarter=exchange place!=jetan_field"
    say:
      - "#a.do(give)# up #a.own# sword. #b.do(have)# a friend in chains, and now someone to trade."
      - "#a.do(yield)# and #a.v(state)# #a.own# name, for the exchange."
  - when: "quarter=exchange !live !outnumbered place!=jetan_field"
    say:
      - "#a.do(hold)# out #a.own# wrists. #b.do(tie)# them, to wait for the exchange."
  - when: "quarter=ransom place!=jetan_field"
    say:
      - "#a.do(yield)#. #b.do(name)# a ransom."
      - >-
        "My people will pay," #a.do(say)#, and #a.v(drop)# #a.own# sword. #b.do(ask)# how much.
      - >-
        #a.do(hand)# over #a.own# sword. #b.do(look)# at the jewels in it and #b.v(double)# the
        ransom.
  - when: "quarter!=no_quarter place=jetan_field"
    say:
      - "#a.do(lay)# #a.own# sword on the square. A marshal #one.v(call)# the piece taken."
      - >-
        "The square is yours," #a.do(say)#. The benches #many.v(have)# hoped for more.
      - "#a.do(yield)#, and #a.v(be)# led off the board."
  - when: "quarter=no_quarter"
    say:
      - "#a.do(drop)# #a.own# sword and #a.v(yield)#. Nothing #one.v(have)# been promised."
      - >-
        "Quarter," #a.do(say)#. #b.his# point #one.v(stay)# where it #one.v(be)#.
      - "#a.do(know)# the terms, and #a.v(ask)# for quarter anyway."

aftermath:
  - "#a.do(wipe)# #a.own# sword and #a.v(put)# it away."
  - when: "place!=jetan_field"
    say:
      - "#a.do(stand)# until #a.own# breath #one.v(come)# back. Then #a.he# #a.v(go)#."
  - when: "place!=jetan_field"
    say:
      - "One of #a.his# straps #one.v(have)# worked loose. #a.do(see)# to it before leaving."
  - motif: thirst
    say: >-
      #a.do(find)# that #a.he# #a.v(be)# very thirsty.
  - motif: notch
    say: >-
      #a.his# edge #one.v(have)# a new notch. #a.do(run)# a thumb over it.
  - when: "!live"
    say:
      - "The fight #one.v(be)# talked of for some days."
      - "Asked about it later, #a.do(say)# that there #one.v(have)# been a fight."
  - when: "b.fate=slain"
    say:
      - "#a.do(lay)# #b.his# sword on the body and #a.v(leave)# it there."
      - "#a.do(look)# at the body for a while. It #one.v(teach)# #a.him# nothing."
      - >-
        Someone #one.v(will)# have to tell #b.his# people. #a.do(hope)# it #one.v(will)# be someone
        else.
      - when: "place!=jetan_field"
        say:
          - "#a.do(straighten)# #b.his# limbs, and #a.v(go)#."
  - when: "b.fate=slain a.body=green"
    say:
      - "#a.do(take)# #b.his# metal, as the custom #one.v(be)#."
  - when: "b.fate=spared"
    say:
      - when: "place!=jetan_field"
        say:
          - motif: tended
            say: >-
              #a.do(send)# someone back to look after #b.him#.
      - when: "place!=jetan_field"
        say:
          - motif: half_up
            say: >-
              When #a.do(look)# back, #b.do(be)# trying to sit up.
      - "#b.do(owe)# #a.him# a life now, and #b.v(do)# not look grateful."
  - when: "b.fate=spared !live"
    say:
      - "#b.do(mend)#, and #b.v(do)# not speak of it."
  - when: "b.fate=fled"
    say:
      - "#a.do(wait)# a while, in case. #b.do(do)# not come back."
      - when: "place!=jetan_field"
        say:
          - "The ground #one.v(be)# #a.hers#. #a.do(have)# no use for it."
      - when: "place=jetan_field"
        say:
          - "The square #one.v(be)# #a.hers#. The game #one.v(go)# on."
  - when: "b.fate=fled !live"
    say:
      - "#b.do(tell)# it differently afterward."
  - when: "b.fate=surrendered"
    say:
      - "#a.do(sheathe)# #a.own# sword. The hand #one.v(be)# slow to open."
      - "#a.do(have)# not had to kill #b.him#. It #one.v(save)# trouble."
      - "It #one.v(have)# ended in a surrender. #a.do(have)# known worse days."
  - when: "a.state=fresh"
    say:
      - "#a.do(look)# #a.himself# over for a wound and #a.v(find)# none."
  - when: "a.state=hurt|failing"
    say:
      - when: "place!=jetan_field"
        say:
          - "#a.do(get)# twenty paces before having to sit."
      - "#a.do(see)# to #a.own# own wounds. It #one.v(take)# some time."
  - when: "a.state=hurt|failing !live"
    say:
      - "It #one.v(be)# called a victory. #a.do(spend)# the next day lying down."
  - when: "place=jetan_field"
    say:
      - "#a.do(step)# to the middle of the square, and #a.v(wait)# for the next move."
  - when: "crowd place!=jetan_field"
    say:
      - "#a.do(walk)# out past #crowd# and #a.v(speak)# to nobody."
  - motif: scabbard
    say: >-
      It #one.v(take)# #a.him# two tries to find the mouth of the scabbard.
  - >-
    #a.do(pick)# up a buckle from #ground#, and #a.v(cannot)# tell whose it #one.v(be)#.
  - >-
    #a.do(think)# of a better way to have begun.
  - >-
    #a.his# sword #one.v(have)# a slight bend in it. #a.do(put)# a foot on it and #a.v(pull)#.
  - >-
    #a.do(have)# a blister at the root of the thumb. It #one.v(get)# a good deal of attention.
  - when: "!live"
    say:
      - >-
        That night #a.do(fight)# it over in #a.own# sleep, and #a.v(lose)#.
      - >-
        #a.do(take)# the sword to a grinder, who #one.v(ask)# no questions and #one.v(charge)#
        extra.
  - when: "b.fate=slain"
    say:
      - >-
        #b.his# eyes #many.v(be)# open. #a.do(try)# once to shut them.
      - >-
        #a.do(think)# of one more thing to say to #b.him#.
  - when: "b.fate=spared !live"
    say:
      - >-
        A year later #b.do(send)# #a.him# a whetstone, with no message.
      - >-
        #b.do(live)#. On cold nights #b.he# #b.v(think)# of #a.him#.
  - when: "b.fate=fled"
    say:
      - motif: scabbard
        say: >-
          #b.do(have)# left a scabbard behind. #a.do(try)# it for fit.
