# Falls that are not one blow's work, and falls that follow one another. Nobody here is dead yet.
$when: "!mass"

# c has done the harm, and a's blow is only the last.
melee_gang_down:
  - when: cause!=bruise
    say:
      - when: "!b.held"
        motif: still_reeling
        say:
          - >-
            #b.do(reel)# from #c.names# attack, and before there #one.v(be)# time to recover
            #b.v(be)# brought down by #a.whom#.
      - when: "means!=firearm|crossbow|bow"
        say:
          - >-
            #b.do(take)# a wound from #c.whom#, and #b.v(be)# struck down by #a.names#
            #skirmish_blow#, coming an instant behind.
      - motif: two_together
        say:
          - when: "b.cuts=two"
            say: >-
              #b.do(take)# one hurt from #c.whom# and another from #a.whom#, and under the two
              together #b.v(go)# down.
      - >-
        #b.do(have)# little strength left after the hurt that #c.name# #c.v(deal)# #b.him#, and
        #b.v(be)# stretched on #ground# by #a.names# #skirmish_blow#.
      - motif: two_together
        say:
          - when: "b.cuts=two"
            say: >-
              #b.do(take)# a wound from #c.whom#, and might have borne it, but for #a.names#
              #skirmish_blow#; the two together #many.v(be)# too much, and #b.he# #b.v(sink)# down.
      - motif: followed_wound two_blows_as_one
        say: >-
          #skirmish_pair# #many.v(bring)# #b.whom# down between them, the one wound coming hard upon
          the other.
      - when: "means!=natural"
        say:
          - >-
            #b.do(be)# badly shaken by #c.names# attack, and a moment later #b.v(fall)# to #a.names#
            #skirmish_blow#.
      - when: "b.cuts=two"
        say:
          - motif: two_blows_as_one
            say:
              - >-
                #b.do(be)# struck twice in the space of a breath, by #c.whom# and by #a.whom#, and
                #b.v(be)# down before #b.he# #b.v(can)# tell the one blow from the other.
      - when: "!a.beast !c.beast !b.pov"
        say:
          - motif: two_blows_as_one
            say:
              - motif: two_blows_as_one
                say: >-
                  #b.do(go)# down under the attacks of #c.whom# and #a.whom#, delivered so nearly
                  together that either might have claimed the stroke.
      - when: b.pov
        say:
          - when: "means!=natural"
            motif: hardly_felt
            say:
              - >-
                #b.do(be)# hit by #c.whom#, and #b.v(have)# just decided that the hurt #one.v(can)#
                be borne when #a.names# #skirmish_blow# #one.v(put)# #b.him# on #ground#.
      - when: style=spare
        say:
          - "#c.do(wound)# #b.whom#. #a.do(put)# #b.whom# down."
          - >-
            #b.do(be)# hit by #c.whom#, then by #a.whom#, and #b.v(drop)#.
          - "It #one.v(take)# two to drop #b.whom#: #c.name#, then #a.name#."
  - when: cause=bruise
    say:
      - >-
        #c.do(leave)# #b.whom# so near to falling that a mere brush from #a.names# #tool#
        #one.v(do)# the rest.
      - >-
        #b.do(be)# already tottering from #c.names# attack, and #b.v(be)# sent the rest of the way
        to #ground# by a clumsy knock from #a.names# #tool#.
      - when: style=spare
        say:
          - "#c.do(wound)# #b.whom#. A knock from #a.names# #tool# #one.v(put)# #b.him# down."
  - when: "cause!=bruise means=firearm|crossbow|bow"
    say:
      - >-
        #b.do(be)# wounded by #c.whom#, and a moment afterward #b.v(be)# shot down by #a.whom#.
  - when: "cause!=bruise a.beast c.beast"
    say:
      - >-
        #skirmish_pair# #many.v(fall)# upon #b.whom# together, and #many.v(leave)# their prey
        stretched on #ground#.

bruise_down:
  - >-
    #b.name# #b.v(be)# in no state to bear even a glancing blow, and #b.v(go)# down when #a.names#
    #tool# #one.v(clip)# #b.him# in passing.
  - >-
    #b.do(be)# by now so far spent as to be stretched on #ground# by a glancing knock from #a.names#
    #tool#.
  - >-
    #b.name# #b.v(have)# been standing more by habit than by strength, and though #a.names# #tool#
    all but #one.v(miss)#, even that #one.v(be)# enough to bring #b.him# down.
  - when: style=spare
    say:
      - "#a.names# #tool# barely #one.v(touch)# #b.whom#. It #one.v(be)# enough. #b.do(drop)#."

melee_down_next:
  - when: "!a.beast means!=firearm|crossbow|bow|power"
    say:
      - >-
        Next #a.do(turn)# upon #b.whom#, and #a.v(bring)# #b.him# down as well.
      - >-
        #a.do(give)# #a.himself# no time to draw breath, but #a.v(fall)# to work on #b.whom#, who
        #b.v(be)# soon down as well.
      - >-
        #a.do(go)# on to #b.whom#, and #a.v(stretch)# #b.him# on #ground# as well.
      - when: "!a.charged !reach"
        say:
          - >-
            #a.do(carry)# the fight to #b.whom#, and #a.v(do)# not leave off until #a.he#
            #a.v(have)# struck #b.him# down as well.
      - when: "!b.named"
        say:
          - when: "press a.state=fresh|marked"
            say:
              - >-
                #a.do(warm)# to the work, and #b.name# #b.v(be)# the next to fall.
      - when: "!b.beast"
        say:
          - >-
            #b.name# #b.v(have)# seen how it #one.v(be)# done, but #b.v(be)# none the better able to
            prevent it, and #a.do(put)# #b.him# down too.
      - when: style=spare
        say:
          - "#a.do(put)# #b.whom# down next."
          - "Then #a.do(drop)# #b.whom# too."
  - when: "!a.beast means=firearm|crossbow|bow"
    say:
      - >-
        With another #skirmish_blow# #a.do(bring)# down #b.whom#.
      - >-
        #a.do(make)# the #tool# ready again, #a.v(pick)# out #b.whom#, and #a.v(drop)# #b.him# as
        surely as the last.
      - "#a.do(look)# about for another mark, #a.v(find)# #b.whom#, and #a.v(shoot)# #b.him# down too."
      - >-
        #a.do(have)# the range now, and #a.v(prove)# it by bringing down #b.whom# as well.
      - when: style=spare
        say:
          - "#a.do(shoot)# again, and #b.name# #b.v(drop)#."
  - when: a.beast
    say:
      - "Next #a.do(round)# upon #b.whom#, and #a.v(bear)# #b.him# down too."
      - >-
        #a.do(be)# not yet satisfied, and #b.name# #b.v(be)# the next to be pulled down.
      - >-
        #a.do(go)# raging on at #b.whom#, and #a.v(pull)# #b.him# down as well.
      - when: style=spare
        say:
          - "#a.do(take)# #b.whom# down next."

melee_toll_by:
  - when: "cause=fell !several"
    say:
      - "#a.name# #a.v(bring)# down #b.whom#."
      - >-
        #b.name# #b.v(have)# the worst of it from #a.whom#, and #b.v(be)# left on #ground#.
      - >-
        #b.name# #b.v(be)# struck down by #a.whom#.
      - >-
        #a.name# #a.v(put)# #b.whom# out of the fight.
      - when: style=spare
        say:
          - "#a.name# #a.v(drop)# #b.whom#."
          - "#b.name# #b.v(fall)# to #a.whom#."
  - when: cause=fell several
    say:
      - "#a.name# #a.v(bring)# down #names#, one after another."
      - "#names# #many.v(fall)# in turn to #a.whom#."
      - "#a.name# #a.v(leave)# #names# lying disabled on #ground#."
      - when: style=spare
        say:
          - "#a.name# #a.v(drop)# #names#."
  - when: "cause=taken"
    say:
      - >-
        #a.name# #a.v(overpower)# #names#.
      - >-
        #a.name# #a.v(take)# #names# alive.
  - when: "cause=taken !a.beast"
    say:
      - >-
        #a.name# #a.v(get)# the better of #names#, and #a.v(make)# all fast with straps and cord.
