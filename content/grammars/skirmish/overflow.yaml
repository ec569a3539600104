# What a hammer does when it misses, and a great weapon after it has felled.
$when: "!mass"

bruise:
  - when: "b.hurt=saved"
    say:
      - "#a.do(swing)# wide, and the #tool# #one.v(brush)# #b.whom# without leaving a mark."
      - >-
        #a.do(miss)# with the #tool#, but so narrowly that the wind of it #one.v(fan)# #b.names#
        skin.
      - when: "!b.held"
        say:
          - "#b.do(shrink)# from #a.names# #tool# just far enough to be spared even a bruise."
  - when: "b.hurt!=saved"
    say:
      - >-
        #a.do(miss)# with the head of the #tool#, but the haft #one.v(bruise)# #b.names# #b.part# in
        passing.
      - >-
        #b.do(escape)# the full weight of #a.names# #tool#, and #b.v(get)# off with a bruised
        #b.part#.
      - >-
        #a.do(swing)# wide, but even the brush of so heavy a weapon #one.v(leave)# #b.whom# with an
        aching #b.part#.
      - >-
        #a.do(give)# #b.him# no more than a clumsy, glancing knock on the #b.part# with the #tool#.
      - when: "b.pov"
        say:
          - >-
            #b.do(think)# #b.himself# clear of #a.names# #tool# until a dull ache in #b.own#
            #b.part# #one.v(say)# otherwise.

spill:
  - when: "a.fate b.hurt=saved"
    say: >-
      #a.names# last stroke #one.v(have)# swept on past its mark, and #b.name# #b.v(have)# shrunk
      from under it only just in time.
  - when: "a.fate b.hurt!=saved|down"
    say: >-
      #a.names# last stroke #one.v(have)# been wide enough to catch #b.whom# too, in the #b.part#.
  - when: "b.hurt=saved"
    say:
      - when: "!a.fate"
        say: >-
          The same stroke, with its force still unspent, #one.v(have)# swept on past the fallen, and
          #b.name# #b.v(have)# shrunk from under it only just in time.
  - when: "b.hurt=light"
    say:
      - when: "!a.fate"
        say: >-
          The stroke #one.v(have)# not stopped there, and the last of its swing #one.v(have)# grazed
          #b.names# #b.part#.
      - when: "!a.fate"
        say: >-
          The same swing #one.v(have)# carried on past its first victim, just far enough to nick
          #b.whom# on the #b.part#.
  - when: "b.hurt!=saved|light|down"
    say:
      - when: "!a.fate"
        say: >-
          So wide #one.v(be)# the sweep of the weapon that, after felling one foe, it #one.v(bite)#
          into #b.names# #b.part#.
      - when: "!a.fate"
        say: >-
          The heavy stroke, not content with felling one enemy, #one.v(have)# run on and ripped
          #b.names# #b.part#.
      - when: "!a.fate"
        say: >-
          The swing, not content with one victim, #one.v(have)# gone on and laid open #b.names#
          #b.part#.
  - when: "b.hurt!=saved|light|down b.zone!=head"
    say: >-
      #a.name# #a.v(have)# put more into that stroke than one victim #one.v(can)# stop, and it
      #one.v(have)# travelled on and cut deep into #b.names# #b.part#.
  - when: "b.hurt=down"
    say:
      - when: "!a.fate"
        say: >-
          That tremendous swing, scarcely slowed by one victim, #one.v(have)# carried on and brought
          down #b.whom# as well.
      - when: "!a.fate"
        say: >-
          That one mighty stroke #one.v(serve)# for two, and #b.name# #b.v(fall)# to it as well.
      - >-
        #a.names# #a.weapon# #one.v(have)# swept on unchecked, and #b.name# #b.v(go)# down under the
        same stroke.
      - >-
        #a.name# #a.v(have)# aimed at only one foe, but the blow #one.v(have)# weight enough for
        two, and #b.name# #b.v(fall)# as well.
