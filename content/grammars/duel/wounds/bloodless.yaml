# Blows that draw no blood: escaped by force of will, or too spent to hurt.
$when: "!a.beast !b.beast"

wound:
  - when: "b.hurt=saved"
    say:
      - "#b.do(wrench)# #b.himself# clear of what #one.v(have)# seemed a certain wound"
      - "#b.do(twist)# aside by main force of will and #b.v(escape)# by the thickness of a strap"
      - "some last fierce effort of #b.hers# #one.v(turn)# a sure wound into a miss"
      - >-
        #a.his# blade #one.v(be)# within an inch of blood when #b.do(find)# the spirit to writhe
        clear
      - "#b.do(save)# #b.own# skin by one desperate turn of the body"
      - "nothing but a furious refusal to be hit #one.v(keep)# #a.his# sword from #b.his# flesh"
      - "something deeper than skill #one.v(snatch)# #b.him# from the path of #a.his# blade"
      - "#b.do(call)# on #b.own# courage for one more inch and #b.v(escape)# untouched"
      - "#b.do(avoid)# the wound by an effort that #one.v(set)# every limb trembling"
      - >-
        #b.do(keep)# #b.own# nerve and #b.v(let)# the steel go by a hair's breadth from #b.own# skin
  - when: "b.hurt=saved !traded"
    say:
      - "#b.do(throw)# every nerve into one desperate leap and #b.v(land)# untouched"
      - "at the last instant #b.do(get)# #b.own# hilt in the way, by stubbornness more than skill"
      - >-
        the blow #one.v(be)# as good as landed when #b.do(strike)# it aside with a shout of defiance
  - when: "b.hurt=saved a.move=thrust"
    say:
      - >-
        #a.his# point #one.v(be)# all but home when #b.do(turn)# edgewise and #b.v(let)# it slide
        past
      - "#b.do(cheat)# the point by an agonised arch of the back"
      - "#b.do(watch)# the point come to the last inch and #b.v(find)# the nerve to slip it"
  - when: "b.hurt=saved a.move=slash"
    say:
      - "a surge of spirit #one.v(carry)# #b.him# clear just as #a.his# edge #one.v(arrive)#"
      - "#b.do(bend)# farther than a spine should go and #b.v(make)# the cut miss"
  - when: "b.hurt=saved a.move=flurry"
    say:
      - "sheer courage #one.v(carry)# #b.him# untouched through #a.his# blows"
      - "#b.do(set)# #b.own# teeth and somehow #b.v(contrive)# to be missed by every stroke"
  - when: "b.hurt=saved b.pov"
    say:
      - >-
        the thought of all that #one.v(be)# still undone #one.v(spur)# #b.him# out of the path of
        #a.his# blade
      - >-
        something in #b.him# #one.v(say)# no so fiercely that #b.own# body #one.v(twist)# clear of
        its own accord
  - when: "b.hurt=saved b.state=hurt|failing"
    say:
      - "#b.do(find)#, hurt as #b.he# #b.v(be)#, the heart to dodge clear"
  - when: "b.hurt=nil"
    say:
      - "#a.his# blade #one.v(do)# no more than scuff #b.his# harness"
      - "the blow #one.v(reach)# #b.him# too spent to break the skin"
      - "#b.do(lose)# nothing but a tassel from #b.own# trappings"
      - "only the flat of the blade #one.v(touch)# #b.him#"
      - "#a.his# sword #one.v(click)# harmlessly on one of #b.his# buckles"
      - "#b.do(get)# nothing worse than the wind of the blade"
  - when: "b.hurt=nil a.move=thrust"
    say:
      - "the point #one.v(tap)# #b.his# harness with no force left to enter"
  - when: "b.hurt=nil a.move=slash|flurry"
    say:
      - "the edge #one.v(nick)# the leather of #b.his# belt and nothing else"
