# Blows that draw no blood: escaped by force of will, or too spent to hurt.
$when: "!a.beast !b.beast"

wound:
  - when: "b.hurt=saved"
    say:
      - motif: wrenched_clear
        say: "#b.do(wrench)# #b.himself# clear when it #one.v(seem)# already too late to stir"
      - motif: hairs_breadth wrenched_clear
        say:
          - >-
            #b.do(twist)# desperately aside and #b.v(escape)# by the thickness of a strap
      - >-
        #b.do(fling)# #b.himself# aside with one fierce effort, and the steel #one.v(meet)# only air
      - motif: hairs_breadth wrenched_clear
        say: >-
          #a.his# blade #one.v(be)# within an inch of blood when #b.do(find)# the spirit to writhe
          clear
      - motif: wrenched_clear
        say: "#b.do(save)# #b.own# skin by one desperate turn of the body"
      - motif: cold_steel
        say: "#b.do(snatch)# #b.own# body back with the steel already cold upon it"
      - "#b.do(shrink)# from the path of the blade, quicker than thought, and #b.v(be)# not touched"
      - motif: hairs_breadth
        say: >-
          #b.do(strain)# away by one inch more than #one.v(seem)# possible, and the inch #one.v(be)#
          enough
      - "#b.do(get)# clear, by an effort that #one.v(set)# every limb trembling"
      - when: "a.move!=flurry"
        motif: hairs_breadth
        say: >-
          #b.do(keep)# #b.own# nerve and #b.v(let)# the steel pass within a hair's breadth of
          #b.own# skin
  - when: "b.hurt=saved !traded"
    say:
      - "#b.do(throw)# every nerve into one desperate leap and #b.v(land)# untouched"
      - when: "b.move!=open|withdraw"
        say:
          - >-
            #b.do(get)# #b.own# hilt in the way at the last instant, by stubbornness more than skill
      - when: "a.move!=flurry b.move!=open|withdraw"
        say:
          - motif: last_defiance
            say: >-
              the blow #one.v(be)# as good as landed when #b.do(strike)# it aside with a shout of
              defiance
      - when: "a.move=flurry b.body!=green"
        motif: missed_by_all
        say: >-
          #b.do(duck)# and #b.v(twist)# among the blows, by nerve more than skill, and not one
          #one.v(draw)# blood
  - when: "b.hurt=saved a.move=thrust"
    say:
      - motif: edgewise
        say: >-
          #a.his# point #one.v(be)# all but home when #b.do(turn)# edgewise and #b.v(let)# it slide
          past
      - motif: arched_back
        say: "#b.do(cheat)# the point by an agonised arch of the back"
      - motif: hairs_breadth
        say: "#b.do(watch)# the point come to the last inch and #b.v(find)# the nerve to slip it"
  - when: "b.hurt=saved a.move=slash"
    say:
      - "#b.do(gather)# #b.himself# and #b.v(spring)# clear just as the edge #one.v(arrive)#"
      - motif: arched_back
        say: "#b.do(bend)# farther than a spine should go and #b.v(make)# the cut miss"
  - when: "b.hurt=saved a.move=flurry"
    say:
      - when: "b.body!=green"
        motif: missed_by_all storm_simile
        say: >-
          #b.do(keep)# #b.own# head, and by ducking one blow and swaying from the next #b.v(ride)#
          out the whole storm untouched
      - motif: missed_by_all
        say: "#b.do(set)# #b.own# teeth and somehow #b.v(contrive)# to be missed by every stroke"
  - when: "b.hurt=saved b.pov"
    say:
      - motif: hairs_breadth thought_of_home
        say: >-
          #b.do(think)# of all that #b.he# #b.v(have)# still to do in the world, and #b.v(fling)#
          #b.himself# beyond the reach of the steel with not an inch to spare
      - motif: body_obeys
        say: >-
          something in #b.him# #one.v(say)# no so fiercely that #b.own# body #one.v(leap)# from the
          steel of its own accord
  - when: "b.hurt=saved b.state=hurt|failing"
    say:
      - when: "b.old"
        say: "#b.do(find)# the nerve, hurt as #b.he# #b.v(be)#, to dodge clear"
  - when: "b.hurt=nil"
    say:
      - motif: harness_saves
        say: "#a.his# blade #one.v(do)# no more than scuff #b.his# harness"
      - >-
        the sword #one.v(arrive)# too far spent to break #b.his# skin
      - motif: harness_saves
        say: "#b.do(lose)# nothing but a tassel from #b.own# trappings"
      - motif: flat_of_blade
        say: "only the flat of the blade #one.v(touch)# #b.him#"
      - motif: harness_saves
        say: "#a.his# sword #one.v(click)# harmlessly on one of #b.his# buckles"
      - motif: got_off
        say: "#b.do(get)# nothing worse than the wind of the blade"
  - when: "b.hurt=nil a.move=thrust"
    motif: harness_saves
    say: "the point #one.v(tap)# #b.his# harness with no force left to enter"
  - when: "b.hurt=nil a.move=slash|flurry"
    motif: harness_saves
    say: "the edge #one.v(nick)# the leather of #b.his# belt and nothing else"
