# More for the banth, the beast most often met, against a person.
$when: "a.body=banth !b.beast"
gather:
  - when: "tool=pounce"
    say:
      - motif: haunches_rock legs_drawn_under
        say:
          - >-
            #a.do(back)# off and #a.v(sink)# down facing #b.him#, with every leg drawn under. The
            pose might be taken for rest, but for the haunches, which #many.v(be)# rocking from side
            to side for the spring.
      - >-
        #a.do(bow)# #a.own# long back for the pounce, and #a.own# mane #one.v(rise)# until the head
        #one.v(seem)# twice as large.
      - >-
        #a.do(take)# hold of #ground# with every talon, and one after another the muscles
        #many.v(tighten)# down #a.own# sides for the leap.
      - motif: gauging_the_spring
        say:
          - >-
            #a.do(lift)# #a.own# muzzle, #a.v(judge)# the height and the distance with two small
            nods, and #a.v(sink)# to spring.
special_lands:
  - when: "tool=pounce"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            Nothing so heavy should be able to rise so lightly, but #a.do(be)# in the air before
            #b.do(have)# seen the spring begin. #wound#.
      - when: "b.move!=withdraw"
        motif: six_of_ten
        say:
          - >-
            #a.do(clear)# the space in one bound and #a.v(strike)# with six feet together. #wound#.
  - when: "tool=pounce b.zone!=head"
    say:
      - when: "b.move!=withdraw"
        say:
          - >-
            #a.do(spring)# without a sound, low and flat and very much farther than #b.do(have)#
            allowed for. #wound#.
wild_trade:
  - motif: hunters_say
    say:
      - >-
        #b.do(close)# with #a.him# for one of those instants which hunters #many.v(be)# never
        afterward able to describe, all hot breath and whirling legs, with the sword somewhere in
        the middle. #wild_wounds#.
  - motif: came_on
    say:
      - >-
        #b.do(strike)# as #a.do(come)# on, and #b.v(trust)# to luck to save #b.him# from the talons.
        #wild_wounds#.
  - >-
    #a.do(see)# #b.his# attack begin and #a.v(rise)# snarling to meet it, with every foreleg spread.
    #wild_wounds#.
wild_lands:
  - when: "a.move=flurry b.move!=withdraw"
    say:
      - motif: no_school
        say:
          - >-
            #b.do(have)# been taught to watch an enemy's hands, but #a.do(have)# ten clawed feet,
            and #a.v(strike)# out with them in no sort of order. #wound#.
  - when: "a.move=slash b.move!=withdraw"
    say:
      - >-
        #a.do(seem)# to be turning away, and then #a.v(whip)# back with a foreleg swinging. #wound#.
fall:
  - >-
    #b.do(go)# over backward, and #b.own# sword arm #one.v(fall)# out to the side and #one.v(stay)#
    there.
  - >-
    #b.do(sink)# to one knee, and from there to #ground#, while #a.do(rumble)# deep in the chest.
slain:
  - motif: unfed
    say:
      - >-
        #a.do(have)# been a long time between meals, and #a.v(kill)# #b.him# without ceremony.
  - >-
    #a.names# fangs #many.v(find)# #b.his# neck, and death #one.v(come)# at once.
aftermath:
  - when: "b.fate=slain|fled"
    say:
      - >-
        #a.do(sit)# down, #a.v(spread)# the talons of one forepaw, and #a.v(begin)# to clean between
        them.
  - when: "!crowd b.fate=slain|spared"
    say:
      - motif: unfed moan
        say:
          - >-
            Presently #a.his# moaning #one.v(be)# heard from a distance, that low and dismal note at
            which the thoats of a camp will crowd together, and then it #one.v(come)# again from
            farther still, and at last #one.v(can)# hardly be told from the silence.
