# What came of two attacks that both got through, in a sentence or two with no final full stop.
# The lesser wound is told first and a felling wound last, so a line that calls #both_wounds# must
# not say which blow arrived first, nor that either drew blood.
# The pieces (wound_noun, wound_dealt, wound_taken) are in wounds/phrases.yaml. With .swap they
# tell of a's wound.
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
      - "Yet no blood #one.v(be)# drawn, for #a# #wound_taken.swap#, and #b# #wound_taken#"
      - motif: by_rights
        say:
          - >-
            By rights there should have been two wounds, and there #one.v(be)# none. #b.name#
            #wound_taken#, while #a# #wound_taken.swap#
      - >-
        #a# #wound_taken.swap#, and #b#, no less fortunate, #wound_taken#
  - when: a.hurt=down b.hurt=down
    say:
      - >-
        Both swords #many.v(go)# home together. #a# #wound_taken.swap#, and #b# #wound_taken#
      - "#a# #wound_dealt#, and in the same instant #wound_taken.swap#"
      - motif: double_fall_foretold
        say: >-
          Neither #one.v(be)# to come out of it standing. #b.name# #wound_taken#, but even so
          #wound_dealt.swap#
      - >-
        #a.do(be)# hit in the #a.part# and #b# in the #b.part#, and either wound would have been
        enough to end a fight
      - motif: nothing_for_defence
        say:
          - >-
            #a# #wound_dealt#, but #a.v(have)# no guard of #a.own# own, and #wound_taken.swap#
      - >-
        Two disabling blows #many.v(land)# in the same heartbeat, one on #a.names# #a.part# and the
        other on #b.names# #b.part#

# a is untouched, and b is wounded but stays up.
onesided:
  - "#a# #wound_taken.swap#, but #b# #wound_taken#"
  - "#a# #wound_taken.swap#, and still #wound_dealt#"
  - motif: less_fortunate
    say:
      - >-
        #a# #wound_taken.swap#; #b#, less fortunate, #wound_taken#
  - "Only one sword #one.v(draw)# blood. #a# #wound_taken.swap#, while #b.do(get)# #wound_noun#"
  - "#a# #wound_taken.swap#, and #a.v(leave)# #b.whom# with #wound_noun#"
  - when: "b.hurt=solid|grave"
    say:
      - >-
        #a# #wound_taken.swap#, and #wound#
  - when: a.hurt=saved
    say:
      - motif: hairs_breadth wrenched_clear
        say:
          - >-
            #a.do(escape)# by a hair, with a wrench that #one.v(strain)# every muscle, and even so
            #wound_dealt#
      - motif: by_rights
        say:
          - >-
            By rights #a.name# should have been hit; but #a.he# #a.v(twist)# clear as the steel
            #one.v(arrive)#, and #wound_dealt#
      - motif: less_fortunate
        say:
          - >-
            #b.do(see)# a sure hit spoiled by #a.his# desperate swerve, and, being less nimble,
            #wound_taken#
      - when: "b.move!=flurry"
        say:
          - motif: hairs_breadth
            say:
              - >-
                #a.do(keep)# #a.own# head, #a.v(let)# the steel go by so close that it #one.v(stir)#
                #a.own# trappings, and #wound_dealt#
  - when: b.hurt=light
    say:
      - >-
        #a# #wound_taken.swap#, and the whole exchange #one.v(draw)# only a drop or two, from
        #b.names# #b.part#
      - "#a# #wound_taken.swap#, and #b.do(suffer)# nothing worse than #wound_noun#"
  - when: b.hurt=solid|grave
    say:
      - "#a# #wound_taken.swap#, but #b.do(come)# away with #wound_noun_long#"
      - "#a# #wound_taken.swap#, and #a.v(give)# #b.whom# #wound_noun_long#"
  - when: a.move=thrust
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a# #wound_taken.swap#, and, without spoiling #a.own# own thrust, #wound_dealt#
  - when: a.move=slash
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a# #wound_taken.swap#, and, swinging still, #wound_dealt#
  - when: a.move=flurry
    say:
      - motif: struck_on
        say:
          - >-
            #a# #wound_taken.swap#, and #a.v(go)# on striking until #a.he# #wound_dealt#

# Both are wounded, b the worse, and both stay up.
unequal:
  - >-
    #a.do(come)# out of the exchange with #wound_noun.swap#, but #b# with #wound_noun_long#
  - "#a.do(take)# #wound_noun.swap#, but #wound_dealt#"
  - "#a# #wound_taken.swap#, but #wound_dealt#"
  - "#b# #wound_dealt.swap#, but in so doing #wound_taken#"
  - "#a# #wound_taken.swap#, but #a.v(leave)# #b.whom# with #wound_noun_long#"
  - >-
    When the swords #many.v(draw)# apart, #a.do(have)# #wound_noun.swap#, but #b.do(have)#
    #wound_noun_long#
  - motif: price
    say:
      - >-
        #a.do(take)# #wound_noun.swap#, and #a.v(pay)# the debt on the instant, with interest, by
        giving #b.whom# #wound_noun_long#
  - "#b# #wound_dealt.swap#, only to receive #wound_noun_long#"
  - motif: less_fortunate
    say:
      - >-
        #a# #wound_taken.swap#; #b#, less fortunate, #wound_taken#
  - >-
    #a.his# share #one.v(be)# #wound_noun.swap#, while to #b.whom# there #one.v(fall)#
    #wound_noun_long#
  - "#b# #wound_dealt.swap#, but #b.v(be)# too close to get away again, and #wound_taken#"
  - >-
    #a.do(be)# hit in the #a.part#, and #a.v(give)# #b.whom# in return #wound_noun_long#
  - motif: blades_reddened
    say:
      - motif: stained_blades
        say: >-
          Both blades #many.v(come)# back stained. #a# #wound_taken.swap#, but #b# #wound_taken#
  - >-
    #a.do(flinch)# at the sudden fire of #wound_noun.swap#, but #wound_dealt# none the less
  - "#b# #wound_dealt.swap#, but #b.v(come)# away with #wound_noun_long#"
  - motif: exchange_judged
    say:
      - >-
        #a.do(have)# the better of the exchange, for though #a.he# #wound_taken.swap#, #a.he#
        #wound_dealt#
  - motif: exchange_judged
    say:
      - >-
        #b# #wound_dealt.swap#, but #b.v(be)# the loser by the exchange, and #wound_taken#
  - "#a# #wound_taken.swap#, but for all that #a.he# #wound_dealt#"
  - "#a# #wound_taken.swap#, but #a.own# own attack #one.v(do)# more harm. #wound#"
  - when: a.hurt=light
    say:
      - motif: got_off
        say: "#a.do(get)# off with #wound_noun.swap#, but #wound#"
      - "#a.do(suffer)# nothing worse than #wound_noun.swap#, while #b# #wound_taken#"
      - motif: price
        say:
          - >-
            At no greater cost than #wound_noun.swap#, #a# #wound_dealt#
      - "#b.do(do)# no more than graze #a.names# #a.part#, and in return #wound_taken#"
      - motif: hardly_felt
        say:
          - >-
            #a.do(take)# #wound_noun.swap# without a wince, and #wound_dealt#
      - motif: less_fortunate
        say:
          - >-
            #a.do(escape)# with a scratched #a.part#; not so #b.name#, who #wound_taken#
      - motif: blood_on_ground
        say:
          - >-
            A few drops #many.v(start)# from #a.names# #a.part#, but most of the blood that
            #one.v(fall)# upon #ground# #one.v(come)# from a wound in #b.names# #b.part#
      - >-
        #b# barely #b.v(break)# the skin of #a.names# #a.part#, and #b.v(receive)# in exchange
        #wound_noun_long#
      - "#a.do(be)# merely grazed on the #a.part#, whereas #b.do(carry)# away #wound_noun_long#"
      - motif: little_skin
        say:
          - >-
            #a.do(lose)# a little skin from the #a.part#, and #b# a good deal of blood from the
            #b.part#
      - motif: hardly_felt
        say:
          - >-
            #a.do(get)# #wound_noun.swap#, #a.v(pay)# no heed whatever, and #wound_dealt#
  - when: a.hurt=light b.hurt=solid
    say:
      - motif: both_swords_bite
        say:
          - >-
            One blade merely #one.v(skim)# #a.names# #a.part#, but the other #one.v(bite)# well into
            #b.names# #b.part#
      - motif: thread_of_blood
        say:
          - >-
            A thread of blood #one.v(appear)# on #a.names# #a.part#, and a broad ribbon of it
            #one.v(run)# from #b.names# #b.part#
      - motif: salve
        say:
          - >-
            #a.his# hurt, a nick on the #a.part#, #one.v(will)# close of itself; #b.hers#, in the
            #b.part#, #one.v(be)# deep, and #one.v(will)# want both salve and bandage
      - motif: hiss
        say: >-
          #a.do(hiss)# at a scratch on the #a.part#, but #b.do(have)# #wound_noun# to complain of
      - >-
        #a.do(be)# touched on the #a.part#, no more than skin deep, and #b# on the #b.part#, a good
        deal harder
  - when: a.hurt=light b.hurt=grave
    say:
      - motif: exchange_judged
        say:
          - >-
            It #one.v(be)# a most unequal exchange. #a# #wound_taken.swap#, but #b# #wound_taken#
      - motif: price
        say:
          - >-
            #b.do(scratch)# #a.names# #a.part#, and #b.v(be)# repaid with #wound_noun_long#
      - "#a.do(be)# barely marked, on the #a.part#, but #wound#"
      - >-
        #a.names# #a.part# #one.v(have)# hardly begun to bleed from a scratch when #b.do(receive)#
        #wound_noun_long#
      - >-
        #b.do(draw)# a mere smear of red from #a.names# #a.part#, and #b.v(come)# away with
        #wound_noun_long#
      - >-
        #a.do(take)# #wound_noun.swap#, but that #one.v(be)# nothing, for #b.do(receive)#
        #wound_noun_long#
  - when: a.hurt=solid
    say:
      - motif: pain_mastered
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, #a.v(set)# #a.own# teeth, and #wound_dealt#
      - "#a# #wound_taken.swap#, which #one.v(be)# bad enough; but #b# #wound_taken#"
      - motif: exchange_judged
        say:
          - >-
            It #one.v(be)# a costly meeting for both. #a.do(take)# #wound_noun.swap#, and #b#
            #wound_noun_long#
      - motif: both_swords_bite
        say:
          - >-
            Both swords #many.v(do)# real harm, for one #one.v(bite)# into #a.names# #a.part#, and
            the other, deeper still, into #b.names# #b.part#
      - when: "a.move=flurry"
        say:
          - motif: struck_on pain_mastered
            say:
              - >-
                #a.do(take)# #wound_noun.swap# with a grunt, but #a.v(go)# on striking, and
                #wound_dealt#
      - >-
        #a.do(come)# away bleeding freely from the #a.part#, but #b.do(have)# #wound_noun#, and
        #b.v(bleed)# faster
      - >-
        #b# #wound_dealt.swap#, and might have been well content had #b.he# not taken
        #wound_noun_long#
  - when: a.move=thrust
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a# #wound_taken.swap#, but #a.v(hold)# #a.own# point true to its line, and
            #wound_dealt#
      - motif: price
        say:
          - >-
            #a.do(pay)# for #a.own# thrust with #wound_noun.swap#, and, having paid, #wound_dealt#
  - when: a.move=slash
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a.do(be)# in mid-swing when #a.he# #wound_taken.swap#, but #a.he# #a.v(carry)# the
            stroke through, and #wound_dealt#
      - "#b# #wound_dealt.swap#, but #b.v(be)# still in the path of the cut, and #wound_taken#"
  - when: a.move=flurry
    say:
      - motif: struck_on
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, but never #a.v(miss)# a stroke, and #wound_dealt#
      - >-
        #b# #wound_dealt.swap#, but #b.v(cannot)# get out from under the blows without #wound_noun#
  - when: a.move=flurry b.move=thrust|slash
    say:
      - >-
        #b.do(land)# #b.own# one stroke on #a.names# #a.part#, but #b.v(have)# no answer to so many,
        and #wound_taken#
  - when: a.move=thrust|slash b.move=flurry
    say:
      - "#a.do(get)# #wound_noun.swap# from all those blows, and, striking only once, #wound_dealt#"
  - when: a.pov
    say:
      - >-
        #a.do(feel)# the steel on #a.own# #a.part#, and then a welcome jar in #a.own# own hilt as
        #a.he# #wound_dealt#
  - when: b.pov
    say:
      - >-
        #b.do(have)# just time to see blood start from #a.names# #a.part#, and then #wound_taken#
  - when: crowd b.hurt=solid|grave
    say:
      - >-
        #crowd# #many.v(cry)# out as #a.name# #wound_taken.swap#, and louder as #b.name#
        #wound_taken#

# b is felled, and a is not.
felling:
  - when: "a.hurt=light|solid|grave"
    say:
      - >-
        #a# #wound_taken.swap#, but #a.own# own aim #one.v(do)# not fail. #wound#
  - when: "a.hurt=light|solid|grave"
    say:
      - >-
        #a# #wound_taken.swap#, but #a.v(have)# not struck in vain. #wound#
  - "#a# #wound_taken.swap#, and #b# #wound_taken#"
  - when: "a.hurt=light|solid|grave"
    say:
      - >-
        #a# #wound_taken.swap#, but #a.v(give)# #b.whom# #wound_noun_long#
  - when: a.hurt=nil|saved
    say:
      - motif: nothing_for_defence
        say:
          - >-
            #a# #wound_taken.swap#, and #b#, who #b.v(have)# kept nothing back for defence,
            #wound_taken#
      - >-
        #a# #wound_taken.swap#, and in the very same motion #wound_dealt#
      - motif: less_fortunate
        say:
          - >-
            #a# #wound_taken.swap#; but #b.do(have)# no such escape, and #b.v(receive)#
            #wound_noun_long#
  - when: a.hurt=light|solid|grave
    say:
      - motif: nothing_for_defence
        say:
          - >-
            #b# #wound_dealt.swap#, but #b.v(have)# left nothing over for defence, and #wound_taken#
      - "#a.do(take)# #wound_noun.swap#, but #wound_dealt#"
      - "#b# #wound_dealt.swap#, but #b.v(be)# too slow in getting back on guard, and #wound_taken#"
      - >-
        #a.do(come)# through with #wound_noun.swap#, but #b.do(receive)# #wound_noun_long#
      - "#b# #wound_dealt.swap#, but #b.v(receive)# in return #wound_noun_long#"
      - when: "b.move!=flurry"
        say:
          - >-
            #b# #wound_dealt.swap#, and #b.v(have)# not yet recovered #b.own# guard when #b.he#
            #wound_taken#
  - when: a.hurt=light
    say:
      - motif: got_off
        say: "#a.do(get)# off with #wound_noun.swap#, but #wound#"
      - >-
        #b.do(succeed)# only in scratching #a.names# #a.part#, and in exchange #b.v(take)#
        #wound_noun_long#
      - motif: hardly_felt
        say:
          - >-
            #a.do(get)# #wound_noun.swap#, but #a.v(be)# not to be stopped by that, and
            #wound_dealt#
      - "#a.do(be)# no more than grazed on the #a.part#, and #wound_dealt#"
      - motif: thread_of_blood
        say:
          - >-
            A thread of blood #one.v(spring)# up on #a.names# #a.part#, and then #b# #wound_taken#
  - when: a.hurt=solid|grave
    say:
      - "#a# #wound_taken.swap#, but #a.v(keep)# #a.own# feet and #wound_dealt#"
      - >-
        #a.do(take)# #wound_noun.swap#, and, still reeling from it, #wound_dealt#
      - >-
        #a.do(suffer)# #wound_noun.swap#; but that #one.v(do)# not save #b.whom#, who #wound_taken#
      - "#a.do(be)# left bleeding hard from the #a.part#, but #b.do(receive)# #wound_noun_long#"
  - when: a.move=thrust a.hurt=light|solid|grave
    say:
      - "#a.do(lean)# into #a.own# lunge, taking #wound_noun.swap# on the way, and #wound_dealt#"
  - when: a.move=slash a.hurt=light|solid|grave
    say:
      - >-
        #b# #wound_dealt.swap#, but #b.v(can)# do nothing about the cut that #one.v(be)# already on
        its way, and #wound_taken#
  - when: a.move=flurry a.hurt=light|solid|grave
    say:
      - motif: struck_on
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, but #a.v(go)# on striking until #a.he# #wound_dealt#

# Both are wounded about as badly, and both stay up.
matched:
  - "#a.do(come)# away with #wound_noun.swap#, and #b# with #wound_noun#"
  - "#a# #wound_dealt#, and in the same instant #wound_taken.swap#"
  - "#a# #wound_taken.swap#, and #b# #wound_taken#"
  - "It #one.v(be)# blood for blood: #wound_noun.swap# for #a.whom#, and for #b.whom# #wound_noun#"
  - "#a.do(take)# #wound_noun.swap#, but in return #wound_dealt#"
  - motif: exchange_judged
    say:
      - >-
        The exchange #one.v(leave)# neither side anything to boast of, for #a.do(get)#
        #wound_noun.swap#, and #b.do(take)# #wound_noun#
  - motif: nothing_for_defence
    say:
      - >-
        #a# #wound_dealt#, but #a.v(be)# no better guarded #a.himself#, and #wound_taken.swap#
  - "#a.do(give)# #b.whom# #wound_noun#, and #a.v(get)# #wound_noun.swap# in exchange"
  - "#a# #wound_taken.swap# even as #a.he# #wound_dealt#"
  - when: "a.hurt!=solid"
    say:
      - >-
        #a# #wound_taken.swap#, but #a.v(give)# as good as #a.he# #a.v(get)#, and #wound_dealt#
  - when: a.hurt=light
    say:
      - >-
        No great harm #one.v(come)# of it, for #a.do(be)# only grazed on the #a.part#, and #b# on
        the #b.part#
      - >-
        Nothing #one.v(come)# of it but two scratches, one on #a.names# #a.part# and the other on
        #b.names# #b.part#
      - "Neither sword #one.v(go)# deep. #a# #wound_taken.swap#, and #b# #wound_taken#"
      - motif: little_skin
        say:
          - >-
            #a.do(lose)# a little skin from the #a.part#, and #b# about as much from the #b.part#
      - motif: thread_of_blood
        say:
          - >-
            A bead of blood #one.v(stand)# on #a.names# #a.part# when it #one.v(be)# over, and
            another on #b.names# #b.part#
      - motif: less_fortunate
        say:
          - >-
            #a.do(be)# lucky to escape with #wound_noun.swap#, and #b#, no less lucky, #wound_taken#
      - "#a# #wound_dealt#, but #a.v(do)# not get away without #wound_noun.swap#"
      - >-
        Nothing #one.v(land)# squarely. #a# merely #wound_dealt#, and #a.v(get)# #wound_noun.swap#
        in return
      - >-
        The damage #one.v(be)# soon reckoned: #a.names# #a.part# scratched, and #b.names# #b.part#
        nicked
  - when: a.hurt=solid
    say:
      - motif: both_swords_bite
        say:
          - >-
            Both swords #many.v(bite)#, one into #a.names# #a.part# and the other into #b.names#
            #b.part#
      - >-
        When the blades #many.v(part)#, #a.do(be)# bleeding freely from the #a.part#, and #b# no
        less freely from the #b.part#
      - motif: pain_mastered
        say:
          - >-
            #a.do(take)# #wound_noun.swap# with a grunt, and #a.v(give)# #b.whom# #wound_noun_long#
      - motif: blood_on_ground
        say:
          - >-
            Blood from #a.names# #a.part# and from #b.names# #b.part# #one.v(spatter)# #ground#, and
            nobody could have sorted the drops afterward
      - "#a# #wound_taken.swap#, but #b.do(have)# no cause to rejoice, having taken #wound_noun#"
      - motif: blades_reddened
        say:
          - >-
            Both blades #many.v(come)# back red. #a.do(have)# #wound_noun.swap#, and #b#
            #wound_noun_long#
      - motif: pain_mastered
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, #a.v(choke)# back an oath, and #wound_dealt#
  - when: a.hurt=grave
    say:
      - motif: exchange_judged
        say:
          - >-
            It #one.v(be)# a murderous exchange. #a# #wound_taken.swap#, and #b# #wound_taken#
      - motif: would_fell_another both_swords_bite
        say:
          - >-
            Both swords #many.v(do)# fearful execution, one laying open #a.names# #a.part# and the
            other #b.names# #b.part#, and the wonder #one.v(be)# that nobody #one.v(fall)#
      - >-
        #a.do(reel)# away with #wound_noun.swap#, and #b# with #wound_noun_long#
      - motif: blood_on_ground
        say:
          - >-
            #a# #wound_dealt#, but #wound_taken.swap#, and the blood of both #one.v(dapple)#
            #ground# for a yard around
  - when: a.move=thrust b.move=thrust
    say:
      - motif: both_swords_bite
        say:
          - >-
            Both points #many.v(find)# flesh. #a.do(receive)# #wound_noun.swap#, and #b#
            #wound_noun#
  - when: a.move=thrust
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, but #a.v(hold)# #a.own# point to its line, and
            #wound_dealt#
  - when: a.move=slash
    say:
      - motif: stroke_carried_through
        say:
          - >-
            #a.his# cut #one.v(be)# still in the air when #a.he# #wound_taken.swap#, but #a.he#
            #a.v(finish)# the stroke, and #wound_dealt#
  - when: a.move=flurry
    say:
      - motif: struck_on
        say:
          - >-
            #a.do(take)# #wound_noun.swap#, but #a.v(hew)# on without a pause, and #wound_dealt#
