# Verdicts on one who fell some while ago, and whom the reader must be led back to.

slain_later:
  - when: "!a.beast"
    say:
      - >-
        #b.name#, who #b.v(have)# been lying helpless all this while, #b.v(be)# not overlooked;
        #a.name# #a.v(come)# back and #a.v(deal)# the death blow.
      - >-
        #b.name# #b.v(be)# down but still breathing, and #a.name# #a.v(go)# over and #a.v(make)# an
        end of that.
      - >-
        #b.name# still #b.v(lie)# where #b.he# #b.v(have)# dropped, and #a.name#, having now a
        moment to spare, #a.v(spend)# it on a killing.
      - >-
        It #one.v(be)# only now that #a.name# #a.v(turn)# to where #b.name# #b.v(have)# fallen, and
        #a.v(strike)# once, to kill.
  - when: a.beast
    say:
      - >-
        #b.name# #b.v(have)# been lying helpless all this while, and now #a.name# #a.v(come)#
        nosing back, and #a.v(make)# #a.own# kill.
      - >-
        There #one.v(be)# nobody to keep #a.whom# from the place where #b.name# #b.v(have)# fallen,
        and what life #one.v(be)# left there #one.v(be)# soon torn out.
      - >-
        #a.name# #a.v(have)# not forgotten #b.whom#, who #b.v(be)# still down, and who #b.v(die)#
        without being able to lift a hand.
  - when: style=spare
    say:
      - "#b.name# #b.v(be)# still down. #a.name# #a.v(go)# back and #a.v(kill)# #b.him#."
      - "That #one.v(leave)# #b.whom#, on #ground#. #a.name# #a.v(kill)# #b.him#."

spared_later:
  - when: "!a.beast"
    say:
      - >-
        #b.name# #b.v(have)# been lying helpless all this while, and might easily have been killed;
        but #a.name# #a.v(look)#, and #a.v(pass)# by.
      - >-
        As for #b.whom#, who #b.v(have)# fallen earlier, #a.name# #a.v(be)# content to leave a
        beaten enemy alive.
      - motif: left_breathing
        say: >-
          #b.name#, down all this while, #b.v(be)# still breathing, and #a.name# #a.v(let)# it go
          on.
      - >-
        It #one.v(be)# only now that #a.name# #a.v(come)# to where #b.name# #b.v(have)# fallen, and
        no death blow #one.v(be)# struck.
  - when: a.beast
    say:
      - >-
        #b.name# #b.v(have)# been lying helpless all this while, but #a.name# #a.v(take)# no notice
        of what #one.v(do)# not move.
      - >-
        As for #b.whom#, who #b.v(have)# fallen earlier, #a.name# #a.v(sniff)# once and #a.v(leave)#
        #b.him# alive.
  - when: style=spare
    say:
      - "#b.name# #b.v(be)# still down. #a.name# #a.v(let)# #b.him# live."

# After a defeat, #names# were killed as they lay, and the reader has not been told of it.
dead_too:
  - when: several
    say:
      - >-
        No mercy #one.v(have)# been shown to #names#, who #many.v(lie)# dead where they
        #many.v(have)# fallen.
      - >-
        #names# #many.v(have)# been killed as they #many.v(lie)# helpless.
      - >-
        As for #names#, they #many.v(have)# been alive when they #many.v(go)# down, and #many.v(have)#
        not been left so.
      - >-
        #names# #many.v(have)# been finished where they #many.v(drop)#, and #many.v(be)# past all
        the salves of Barsoom.
  - when: "!several"
    say:
      - "No mercy #one.v(have)# been shown to #names#, who #one.v(lie)# dead on #ground#."
  - when: style=spare
    say:
      - "No quarter for #names#. Dead."
