# What a hammer does when it misses, and a great weapon after it has felled.
$when: "!mass"

bruise:
  - when: "b.hurt=saved"
    say:
      - "#a.do(swing)# wide, and #b.name# #b.v(shrug)# off the brush of the #tool# without a mark."
  - when: "b.hurt!=saved"
    say:
      - >-
        #a.do(miss)# with the head of the #tool#, but the haft #one.v(bruise)# #b.names# #b.part# in
        passing.
      - "#b.do(escape)# the full weight of #a.names# #tool#, but not a bruise on the #b.part#."
      - >-
        #a.do(swing)# wide, yet so heavy a weapon #one.v(hurt)# wherever it #one.v(brush)#, and it
        #one.v(brush)# #b.names# #b.part#.
      - >-
        #a.do(give)# #b.him# no more than a clumsy, glancing knock on the #b.part# with the #tool#.
      - when: "b.pov"
        say:
          - >-
            #b.do(think)# #b.himself# clear of #a.names# #tool# until a dull ache in #b.own#
            #b.part# #one.v(say)# otherwise.

spill:
  - when: "b.hurt=saved"
    say:
      - >-
        #a.names# #a.weapon#, having felled one foe, #one.v(sweep)# on, and only a desperate twist
        #one.v(save)# #b.whom# from it.
  - when: "b.hurt=light"
    say:
      - >-
        One foe #one.v(be)# not enough to stop #a.names# #a.weapon#, and the tail of the stroke
        #one.v(graze)# #b.names# #b.part#.
      - >-
        #a.names# stroke #one.v(have)# carried on past its first victim, and #b.name# #b.v(be)# near
        enough to be nicked by it.
  - when: "b.hurt!=saved|light|down"
    say:
      - >-
        So wide #one.v(be)# the sweep of #a.names# #a.weapon# that, after felling one foe, it
        #one.v(bite)# into #b.names# #b.part#.
      - >-
        #b.name# #b.v(take)# in the #b.part# what #one.v(be)# left of a blow that #a.name#
        #a.v(have)# spent on another, and there #one.v(be)# plenty left.
      - >-
        #a.names# #a.weapon# #one.v(be)# not done when it #one.v(have)# felled one enemy, but
        #one.v(run)# on and #one.v(gash)# #b.names# #b.part#.
      - >-
        The same swing with which #a.name# #a.v(have)# felled one enemy #one.v(lay)# open #b.names#
        #b.part#.
  - when: "b.hurt=down"
    say:
      - >-
        #a.names# #a.weapon#, scarcely slowed by one victim, #one.v(carry)# on and #one.v(bring)#
        down #b.whom# as well.
      - >-
        One stroke of #a.names# #a.weapon# #one.v(serve)# for two, and #b.name# #b.v(be)# the second
        to fall to it.
      - >-
        #a.names# #a.weapon# #one.v(sweep)# on from its first mark, and #b.name# #b.v(go)# down
        under the same stroke.
      - >-
        #a.name# #a.v(have)# aimed at only one foe, but the #a.weapon# #one.v(have)# weight enough
        for two, and #b.name# #b.v(fall)# as well.
