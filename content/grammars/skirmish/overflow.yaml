# What a hammer does when it misses, and a great weapon after it has felled.
$when: "!mass"

bruise:
  - when: "b.hurt=saved"
    say:
      - >-
        Even a miss with #a.his# #tool# #one.v(be)# apt to leave a mark, but #b.do(set)# #b.himself#
        against it and #b.v(take)# none.
  - when: "b.hurt!=saved"
    say:
      - >-
        #a.his# #tool# #one.v(miss)# its mark, but the haft #one.v(bump)# #b.his# #b.part# in
        passing.
      - >-
        #b.do(escape)# the blow, though not quite all the weight of it, and #a.his# #tool#
        #one.v(leave)# a bruise on the #b.part#.
      - >-
        #a.do(swing)# wide, yet so heavy a thing #one.v(hurt)# wherever it #one.v(brush)#, and it
        #one.v(brush)# #b.his# #b.part#.
      - >-
        A clumsy, glancing knock on the #b.part# #one.v(be)# all that #b.do(get)# from #a.his#
        #tool#.
  - when: "b.hurt!=saved b.pov"
    say:
      - >-
        #b.do(think)# #b.himself# clear of #a.his# #tool# until a dull ache in the #b.part#
        #one.v(say)# otherwise.

spill:
  - when: "b.hurt=saved"
    say:
      - >-
        #a.his# #a.weapon# #one.v(sweep)# through one foe and on toward a second, but #b.do(find)#
        the heart to leap clear.
  - when: "b.hurt=light"
    say:
      - >-
        One body #one.v(be)# not enough to stop #a.his# #a.weapon#, and the tail of the stroke
        #one.v(graze)# #b.his# #b.part#.
      - "#a.names# stroke #one.v(run)# on, and #b.name# #b.v(be)# near enough to be nicked by it."
  - when: "b.hurt!=saved|light|down"
    say:
      - >-
        So huge #one.v(be)# the sweep of #a.his# #a.weapon# that it #one.v(go)# through its first
        mark and #one.v(bury)# itself in #b.his# #b.part#.
      - >-
        #b.do(take)# in the #b.part# what #one.v(be)# left of a blow that #a.do(have)# spent on
        another, and there #one.v(be)# plenty left.
  - when: "b.hurt=down"
    say:
      - >-
        #a.his# #a.weapon#, scarcely slowed by one victim, #one.v(carry)# on into #b.him# and
        #one.v(bring)# down a second.
      - >-
        One stroke of #a.his# #a.weapon# #one.v(serve)# for two, and #b.do(be)# the second to fall
        to it.
      - >-
        #a.his# #a.weapon# #one.v(hew)# through one foe and #one.v(keep)# on, and #b.do(go)# down
        under the same stroke.
      - >-
        #a.do(aim)# at another, but the #a.weapon# #one.v(have)# weight enough for two, and
        #b.do(go)# down as well.
  - when: "b.hurt=solid|grave"
    say:
      - >-
        The #a.weapon# #one.v(be)# not done when it #one.v(have)# felled one, and #a.do(let)# it run
        on into #b.his# #b.part#.
      - >-
        The swing of #a.names# #a.weapon# that #one.v(have)# felled one enemy #one.v(go)# on, and
        #one.v(lay)# open #b.names# #b.part#.
