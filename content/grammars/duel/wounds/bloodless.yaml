# Blows that draw no blood: escaped by sheer heart, or too spent to hurt.
$when: "!a.beast !b.beast"

wound:
  - when: b.hurt=saved
    say:
      - "#b.do(get)# clear of a certain wound by a wrench of pure will"
      - "#b.do(see)# the blow coming home, #b.v(refuse)# it, and #b.v(twist)# clear by the thickness of a strap"
      - "what should have been a wound #one.v(become)#, through some last fierce effort of #b.hers#, a miss"
      - "the blade #one.v(be)# within an inch of #b.him# when sheer heart #one.v(snatch)# the body aside"
      - "#b.do(throw)# every nerve into one desperate leap and #b.v(escape)#"
      - "#b.do(keep)# the steel from the flesh by one desperate writhe"
      - "the sword #one.v(come)# straight for #b.him#, and mere stubbornness #one.v(get)# a hilt in its way"
      - "#b.do(be)# saved from a certain wound by nothing but a furious unwillingness to take it"
      - "the blow #one.v(be)# as good as landed when #b#, with a shout of defiance, #b.v(strike)# it off bare-handed by the flat"
      - "something deeper than skill #one.v(snatch)# #b.him# from the path of the steel"
      - "#b.do(wring)# one more inch out of a body that #one.v(seem)# to have none to give, and so #b.v(escape)# untouched"
      - "#b.do(escape)# a certain wound by an effort that #one.v(set)# every limb trembling"
      - "#b.do(meet)# the sure stroke with such a blaze of resolve that it #one.v(go)# wide after all"
  - when: b.hurt=saved a.move=thrust
    say:
      - "the point #one.v(be)# already touching when #b#, by sheer resolution, #b.v(turn)# edgewise and #b.v(let)# it slide past"
      - "#b.do(cheat)# the point by an agonised arch of the back"
      - "#b.do(stare)# the point down to the last inch, and #b.v(find)# the nerve to slip it"
  - when: b.hurt=saved a.move=slash
    say:
      - "the edge #one.v(be)# all but in #b.his# flesh when a surge of spirit #one.v(fling)# the whole body under it"
      - "#b.do(bend)# away from a cut that #one.v(cannot)# miss, farther than a spine should go, and it #one.v(miss)#"
  - when: b.hurt=saved a.move=flurry
    say:
      - "sheer courage #one.v(carry)# #b.him# through the blows unhurt"
      - "#b#, with steel closing in from every side, #b.v(come)# through unmarked by sheer heart"
  - when: b.hurt=saved b.pov
    say:
      - "#b.do(think)# of all that #one.v(be)# still undone, and on the strength of that thought #b.v(get)# out of the blade's path"
      - "something in #b.him# #one.v(say)# no so fiercely that the body #one.v(obey)#, leaving the steel only air"
  - when: b.hurt=saved b.state=hurt|failing
    say:
      - "#b.name#, who #b.v(can)# hardly stand, #b.v(find)# the heart for one more dodge, and the steel #one.v(go)# by"
  - when: b.hurt=nil
    say:
      - "the steel #one.v(do)# no more than scuff #b.his# harness"
      - "the blade #one.v(reach)# #b.him# too spent to break the skin"
      - "a tassel from #b.his# trappings #one.v(be)# all that the sword #one.v(get)#"
      - "only the flat #one.v(touch)# #b.him#, and harmlessly"
      - "the steel #one.v(click)# on one of #b.his# buckles and #one.v(draw)# no blood"
      - "#b.do(get)# nothing worse than the wind of it"
  - when: b.hurt=nil a.move=thrust
    say:
      - "the point #one.v(tap)# #b.his# harness with no force left to enter"
  - when: b.hurt=nil a.move=slash|flurry
    say:
      - "the edge #one.v(nick)# the leather of #b.his# belt and nothing else"
