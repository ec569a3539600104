# A killing or a sparing that answers an earlier one. b is down, and a is never a beast.

# b had killed c.
avenged:
  - >-
    #a.do(stand)# over #b.whom#, and #a.v(remember)# how #c.name# #c.v(had died)#, and #a.v(give)#
    the same measure.
  - >-
    #b.name# #b.v(had shown)# #c.whom# no mercy, and #b.v(get)# none from #a.whom#. #a.do(kill)#
    #b.him# with one stroke.
  - motif: price
    say:
      - >-
        #a.do(kill)# #b.whom# there on #ground#, with the blood of #c.whom# not yet dry, and
        #a.v(call)# the account closed.
  - when: c.named !c.pov a.people!=kaldane
    say:
      - >-
        "That is for #c.whom#," #a.do(say)#, and #a.v(deal)# #b.whom# the death blow.
  - when: style=spare
    say:
      - >-
        #b.name# #b.v(had killed)# #c.whom#. #a.name# #a.v(kill)# #b.whom#.

unavenged:
  - motif: price
    say:
      - >-
        #a.do(stand)# over #b.whom#, with the death of #c.whom# still to be paid for, and after a
        long moment #a.v(let)# the debt go.
  - >-
    #b.name# #b.v(had killed)# #c.whom#, and #b.v(can)# look for nothing but the same; yet #a.name#
    #a.v(turn)# away without striking.
  - >-
    #a.do(leave)# #b.whom# alive, which #one.v(be)# more mercy than #c.name# #c.v(had been)# shown.
  - when: c.named !c.pov a.people!=kaldane
    say:
      - >-
        "Killing you would not bring back #c.whom#," #a.do(say)#, and #a.v(let)# #b.whom# live.
  - when: style=spare
    say:
      - >-
        #b.name# #b.v(had killed)# #c.whom#. #a.name# #a.v(let)# #b.whom# live anyway.

# a had spared c.
mercy_spent:
  - >-
    There #one.v(be)# no mercy for #b.whom#, who #b.v(die)# by one swift stroke at #a.names# hands.
  - >-
    #a.name#, who #a.v(had spared)# #c.whom#, #a.v(judge)# this case differently, and #a.v(deal)#
    #b.whom# the death blow.
  - >-
    #a.do(have)# no mercy left over for a second enemy, and #a.v(put)# #b.whom# to death without a
    word.
  - when: style=spare
    say:
      - "This time #a.do(give)# no quarter. #b.name# #b.v(die)#."

slain_too:
  - when: "!a.beast"
    say:
      - >-
        #a.do(deal)# another death blow, and this one #one.v(be)# for #b.whom#.
  - >-
    #a.do(kill)# #b.whom#, as #a.he# #a.v(had killed)# #c.whom#.
  - >-
    #a.do(have)# no more mercy for #b.whom# than for #c.whom#, and #a.v(kill)# again.
  - when: "style=spare"
    say:
      - >-
        #a.do(kill)# #b.him# too.

spared_too:
  - >-
    #a.name# #a.v(leave)# #b.whom# alive too.
  - >-
    #a.do(spare)# #b.whom# too.
  - when: "style=spare"
    say:
      - >-
        #a.do(let)# #b.whom# live too.

mercy_unpaid:
  - >-
    #b.name# #b.v(had spared)# #c.whom#, but #b.v(get)# no credit for it now, and #a.name#
    #a.v(kill)# #b.him# where #b.he# #b.v(lie)#.
  - >-
    #a.name# #a.v(put)# #b.whom# to death, a poor return for the mercy that #one.v(had been)# shown
    to #c.whom#.
  - when: "style=spare"
    say:
      - >-
        #b.name# #b.v(had given)# quarter. #a.name# #a.v(give)# none, and #b.name# #b.v(die)#.

slain_all:
  - when: "!a.beast"
    say:
      - >-
        #a.name# #a.v(go)# from one of the fallen to another, giving no quarter, and so
        #many.v(die)# #names#.
      - >-
        #names# #many.v(be)# lying helpless on #ground#, and #a.name# #a.v(kill)# them there, each
        in turn.
      - >-
        #a.name# #a.v(spare)# nobody, and #a.v(put)# #names# to death where they #many.v(lie)#.
      - >-
        #a.name# #a.v(go)# from one to another with the death blow, and in a few moments #names#
        #many.v(be)# dead.
  - when: "a.beast"
    say:
      - >-
        #a.name# #a.v(go)# among the fallen, and when #a.he# #a.v(have)# done #names# #many.v(be)#
        dead.
      - >-
        #names# #many.v(lie)# helpless, and #a.name# #a.v(kill)# them where they #many.v(be)#, each
        in turn.
  - when: "style=spare"
    say:
      - >-
        #a.name# #a.v(kill)# #names#.
