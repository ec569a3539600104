# What came of two attacks that both got through, as separate sentences with no final full stop.
# The lesser wound is told first and a felling wound last, so a line that calls #both_wounds# must
# not say which blow arrived first, nor that either drew blood.
$when: "!a.beast !b.beast"

both_wounds:
  - when: a.hurt=nil|saved b.hurt=light|solid|grave
    say:
      - "#onesided#"
  - when: b.hurt=nil|saved a.hurt=light|solid|grave
    say:
      - "#onesided.swap#"
  - when: a.hurt=light b.hurt=solid|grave
    say:
      - "#unequal#"
  - when: b.hurt=light a.hurt=solid|grave
    say:
      - "#unequal.swap#"
  - when: a.hurt=solid b.hurt=grave
    say:
      - "#unequal#"
  - when: b.hurt=solid a.hurt=grave
    say:
      - "#unequal.swap#"
  - when: a.hurt!=down b.hurt=down
    say:
      - "#felling#"
  - when: b.hurt!=down a.hurt=down
    say:
      - "#felling.swap#"
  - when: a.hurt=light b.hurt=light
    say:
      - "#matched#"
      - "#matched.swap#"
  - when: a.hurt=solid b.hurt=solid
    say:
      - "#matched#"
      - "#matched.swap#"
  - when: a.hurt=grave b.hurt=grave
    say:
      - "#matched#"
      - "#matched.swap#"
  - when: a.hurt=nil|saved b.hurt=nil|saved
    say:
      - "#wound.swap#. #b.do(be)# no easier to hit. #wound#"
      - "#wound#. #a.do(come)# off as cleanly. #wound.swap#"
      - "The exchange #one.v(cost)# no blood at all. #wound.swap#. An instant later #wound#"
  - when: a.hurt=down b.hurt=down
    say:
      - "#wound.swap#. But #a.his# own attack #one.v(be)# past recalling. #wound#"
      - "#wound#. It #one.v(come)# too late to stop #b.his# sword. #wound.swap#"
      - "Neither attack #one.v(fail)#. #wound.swap#. In the same instant #wound#"
      - "#wound#. But #b.do(have)# already struck, and no less surely. #wound.swap#"
      - "Both swords #many.v(go)# home. #wound#. A heartbeat afterwards #wound.swap#"

# a is untouched, and b is wounded but stays up.
onesided:
  - "#wound.swap#. #b.do(be)# not so fortunate, for #wound#"
  - "#wound.swap#. #b.do(do)# not get off so cheaply. #wound#"
  - "#wound.swap#. There #one.v(be)# no such escape for #b.him#. #wound#"
  - "#wound.swap#. #a.his# own attack #one.v(fare)# better, and #wound#"
  - "#wound.swap#. But #a.his# own sword #one.v(be)# still in play, and #wound#"
  - "#wound.swap#. In the same instant, however, #wound#"
  - "#wound.swap#. #b.do(be)# less quick. #wound#"
  - when: a.move=thrust
    say:
      - "#wound.swap#. Through it all #a.do(have)# kept #a.own# thrust in line, and #wound#"
  - when: a.move=slash
    say:
      - "#wound.swap#. Yet #a.do(have)# not let the effort spoil #a.own# own cut. #wound#"
  - when: a.move=flurry
    say:
      - "#wound.swap#. Yet #a.do(do)# not slacken #a.own# own blows for it. #wound#"

# Both are wounded, b the worse, and both stay up.
unequal:
  - "#wound.swap#. #b.do(get)# the worst of it, however, for #wound#"
  - "#wound.swap#. #b.do(pay)# for that with interest. #wound#"
  - "#wound.swap#. But #a.do(give)# better than #a.he# #a.v(get)#. #wound#"
  - "#wound.swap#. But #a.his# own sword #one.v(have)# not been idle, and #wound#"
  - "#wound.swap#. #b.do(fare)# worse, for #wound#"
  - "#wound.swap#. It #one.v(be)# a poor bargain for #b.him#, since in the same instant #wound#"
  - "#wound.swap#. In the same instant #wound#"
  - "#wound.swap#. An instant later #wound#"
  - "#wound.swap#. The heavier hurt, though, #one.v(fall)# to #b.him#. #wound#"
  - "#wound.swap#. #b.do(have)# no time to be glad of it before #wound#"
  - "#wound.swap#. #a.his# answer #one.v(be)# the harder of the two. #wound#"
  - "#wound.swap#. #b.do(have)# bought that blood too dearly, for #wound#"
  - when: a.hurt=light
    say:
      - "#wound.swap#. #b.do(do)# not get off so lightly. #wound#"
      - "#wound.swap#. That #one.v(be)# a small price for what #a.do(give)# in return. #wound#"
      - "#wound.swap#. But #b.do(have)# much the worse of the exchange, for #wound#"
      - >-
        #wound.swap#. So much for #b.his# attack. #a.hers# #one.v(be)# a more serious matter.
        #wound#
  - when: a.hurt=light b.hurt=grave
    say:
      - "#wound.swap#. What #b.do(receive)# in exchange #one.v(be)# no scratch. #wound#"
      - "#wound.swap#. It #one.v(be)# nothing to what #b.do(suffer)#. #wound#"
  - when: a.hurt=solid
    say:
      - "#wound.swap#. That #one.v(be)# bad enough, but #b.do(have)# worse to bear. #wound#"
      - "#wound.swap#. #a.do(set)# #a.own# teeth and #a.v(repay)# it in full. #wound#"
  - when: a.move=thrust
    say:
      - >-
        #wound.swap#. But #a.his# lunge #one.v(have)# the whole weight of the body behind it.
        #wound#
      - "#wound.swap#. It #one.v(do)# not turn #a.his# thrust by a hair. #wound#"
  - when: a.move=slash
    say:
      - >-
        #wound.swap#. But #a.his# cut #one.v(be)# already falling, and it #one.v(fall)# hard.
        #wound#
      - "#wound.swap#. #a.do(carry)# #a.own# own swing through regardless, and #wound#"
  - when: a.move=flurry
    say:
      - "#wound.swap#. But #a.do(be)# not to be stopped so, and #a.v(go)# on striking until #wound#"
      - "#wound.swap#. It #one.v(take)# nothing from the pace of #a.his# blows. #wound#"
  - when: a.move=flurry b.move=thrust|slash
    say:
      - >-
        #wound.swap#. But #b.do(have)# spent #b.own# one stroke, and #a.do(have)# several left.
        #wound#
  - when: a.move=thrust|slash b.move=flurry
    say:
      - "#wound.swap#. Yet #a.his# one stroke #one.v(do)# more than all of #b.hers#. #wound#"

# b is felled, and a is not.
felling:
  - "#wound.swap#. But #a.do(have)# struck too, and struck better. #wound#"
  - "#wound.swap#. It #one.v(come)# too late to save #b.him#, for in the same instant #wound#"
  - "#wound.swap#. #b.do(have)# no time to follow it up before #wound#"
  - "#wound.swap#. But #b.do(have)# left nothing over for defence, and #wound#"
  - "#wound.swap#. Then #wound#"
  - "#wound.swap#. In the same instant #wound#"
  - "#wound.swap#. But it #one.v(be)# #a.his# sword that #one.v(settle)# the matter. #wound#"
  - when: a.hurt=nil|saved
    say:
      - >-
        #wound.swap#. #b.do(have)# staked everything on that attack, and #b.v(have)# no guard left.
        #wound#
      - "#wound.swap#. For #b.him# there #one.v(be)# no escape. #wound#"
  - when: a.hurt=light
    say:
      - "#wound.swap#. That #one.v(be)# all #b.do(get)# for leaving #b.himself# open. #wound#"
      - "#wound.swap#. #b.do(pay)# a terrible price for those few drops. #wound#"
      - "#wound.swap#. So small a hurt #one.v(cannot)# check #a.him#, and #wound#"
  - when: a.hurt=solid|grave
    say:
      - >-
        #wound.swap#. But #a.do(keep)# #a.own# feet, and #a.v(finish)# what #a.he# #a.v(have)#
        begun. #wound#
      - "#wound.swap#. #a.do(do)# not falter, hurt as #a.he# #a.v(be)#. #wound#"
      - "#wound.swap#. It #one.v(be)# a hard blow, but #b.do(take)# a harder. #wound#"
  - when: a.move=thrust
    say:
      - "#wound.swap#. But nothing #one.v(can)# now turn #a.his# thrust, and #wound#"
      - "#wound.swap#. #a.do(lean)# into #a.own# lunge and #a.v(carry)# it through. #wound#"
  - when: a.move=slash
    say:
      - >-
        #wound.swap#. But #a.his# cut #one.v(be)# already on its way, with the whole arm behind it.
        #wound#
      - "#wound.swap#. Then #a.his# cut #one.v(come)# round, and #wound#"
  - when: a.move=flurry
    say:
      - >-
        #wound.swap#. But #a.his# blows #many.v(keep)# coming, and #b.do(have)# nothing to put in
        their way. #wound#
      - "#wound.swap#. #a.do(come)# on in spite of it, striking still. #wound#"

# Both are wounded about as badly, and both stay up.
matched:
  - "#wound.swap#. In the same instant #wound#"
  - "#wound.swap#. A heartbeat later #wound#"
  - "#wound.swap#. But #b.do(be)# no better guarded, and #wound#"
  - "#wound.swap#. But #b.do(do)# not go free, for #wound#"
  - "#wound.swap#. #a.do(pay)# it back on the spot. #wound#"
  - "#wound.swap#. But #a.his# sword #one.v(have)# found a way in as well. #wound#"
  - "Both attacks #many.v(get)# home. #wound.swap#. Almost at the same moment #wound#"
  - "#wound.swap#. It #one.v(be)# blood for blood. #wound#"
  - when: a.hurt=light
    say:
      - "#wound.swap#. #a.his# own attack #one.v(do)# about as little. #wound#"
      - "#wound.swap#. In return #wound#"
      - "It might easily have been worse on both sides. #wound.swap#. A moment after, #wound#"
      - "#wound.swap#. #a.do(can)# do no better than that in return. #wound#"
  - when: a.hurt=solid|grave
    say:
      - "#wound.swap#. But #b.do(have)# no cause to rejoice, for #wound#"
      - "#wound.swap#. #a.do(give)# as good as #a.he# #a.v(get)#. #wound#"
      - "#wound.swap#. #b.do(have)# to pay for it in kind. #wound#"
  - when: a.hurt=grave
    say:
      - >-
        It #one.v(be)# a fearful exchange. #wound.swap#. Before another breath #one.v(can)# be
        drawn, #wound#
      - "#wound.swap#. #b.do(suffer)# as cruelly, for #wound#"
  - when: a.move=thrust
    say:
      - "#wound.swap#. But #a.do(hold)# #a.own# arm straight for all that, and #wound#"
  - when: a.move=slash
    say:
      - >-
        #wound.swap#. But a cut once started #one.v(cannot)# be called back, and #a.hers#
        #one.v(be)# well started. #wound#
  - when: a.move=flurry
    say:
      - "#wound.swap#. It #one.v(do)# not check #a.his# blows, and an instant later #wound#"
