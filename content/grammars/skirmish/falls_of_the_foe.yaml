# Falls that follow on a line about the same two, and so need not name the fallen again.
$when: "!mass just_two person=third !b.pov !b.held !b.holding !a.held"

melee_down:
  - when: "a.named !a.beast !b.beast means=sword|great"
    say:
      - >-
        #a.do(draw)# the other's guard high, #a.v(strike)# beneath it, and #a.v(see)# #a.own# enemy
        crumple.
      - >-
        #a.do(beat)# the opposing weapon aside, and the stroke that #one.v(go)# in after it
        #one.v(lay)# #a.own# antagonist flat.
  - when: "a.named !a.beast !b.beast means!=firearm|crossbow|bow|power|hazard"
    say:
      - >-
        #a.do(find)# the opening that #a.he# #a.v(want)#, and a moment afterward #a.own# adversary
        #one.v(be)# lying at #a.own# feet.
      - >-
        #a.do(get)# home a blow that #one.v(settle)# the question between them, and #a.own# enemy
        #one.v(sink)# under it.
      - >-
        #a.do(strike)# with all that #a.he# #a.v(have)#, and #a.own# opponent #one.v(go)# over
        backward and #one.v(stay)# there.
  - when: "!a.beast b.beast means!=firearm|crossbow|bow|power|hazard"
    say:
      - when: "mutual"
        say: >-
          #a.do(meet)# the brute's next rush with the #tool#, and #a.v(drop)# it in mid-career.
      - >-
        #a.do(find)# a tender place with the next blow, and the beast #one.v(come)# down in a
        kicking heap.
      - when: "b.body!=sith"
        say: >-
          #a.do(press)# in while the creature #one.v(be)# turning, and #a.v(strike)# it off its
          feet.
  - when: "a.named !a.beast !b.beast means=firearm|crossbow|bow"
    say:
      - >-
        #a.do(take)# a steady aim, and the shot #one.v(bring)# #a.own# enemy down.
  - when: "a.beast !b.beast means=natural"
    say:
      - >-
        #a.do(come)# on with all #a.own# weight, and #a.v(bear)# #a.own# victim to #ground#.
      - when: "b.weapon=sword !death"
        say: >-
          #a.do(get)# past the last tired parry, and #a.v(leave)# #a.own# prey stretched helpless.
