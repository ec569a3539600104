# More for the banth, the beast most often met, against a person.
$when: "a.body=banth !b.beast"
gather:
  - when: "tool=pounce"
    say:
      - >-
        #a.name# #a.v(back)# off, #a.v(turn)# once in #a.own# length, and #a.v(lie)# down facing
        #b.him# with every leg drawn under; it might almost be repose, but for the haunches, which
        #many.v(be)# rocking from side to side for the spring.
      - >-
        The mane #one.v(rise)# until it #one.v(seem)# to double the size of #a.names# head, and
        behind it the long back #one.v(bow)# upward. The pounce #one.v(be)# ready.
      - >-
        One after another the muscles #many.v(tighten)# down #a.names# sides, and the talons
        #many.v(take)# hold of #ground# to throw the whole weight forward in a leap.
      - >-
        #a.name# #a.v(lift)# #a.own# muzzle, #a.v(judge)# the height and the distance with two small
        nods, and #a.v(sink)# to spring.
special_lands:
  - when: "tool=pounce"
    say:
      - >-
        It #one.v(seem)# impossible that anything so heavy should rise so lightly, and #b.do(be)#
        still looking at the place where #a.do(have)# been when the talons #many.v(arrive)# from
        above; #wound#.
      - >-
        #a.name# #a.v(clear)# the space in one bound and #a.v(strike)# with six feet together, and
        #wound#.
      - when: "b.zone!=head"
        say:
          - >-
            The spring #one.v(come)# without a sound, low and flat and very much farther than
            #b.do(have)# allowed for, and #wound#.
wild_trade:
  - >-
    There #one.v(follow)# one of those instants which hunters #many.v(be)# never afterward able to
    describe, all hot breath and whirling legs, with the sword somewhere in the middle. #wound#; but
    in the same breath #wound.swap#.
  - >-
    #b.do(strike)# for the body and #b.v(trust)# to luck for the talons. #wound.swap#; but the
    talons #many.v(be)# there too, and #wound#.
  - >-
    Snarling, #a.name# #a.v(rise)# against the blade. #wound.swap#; and in the same instant #wound#.
wild_lands:
  - when: "a.move=flurry b.move!=withdraw"
    say:
      - >-
        #b.do(have)# been taught to watch an enemy's two hands, and the teaching #one.v(be)# of
        small use against ten feet, which #many.v(come)# in no order and from no one direction;
        #wound#.
  - when: "a.move=slash b.move!=withdraw"
    say:
      - >-
        #a.name# #a.v(seem)# to be turning away, and then a paw #one.v(come)# back round the turn
        with the whole spine behind it, and #wound#.
fall:
  - >-
    The weight of #a.him# #one.v(bear)# #b.him# over backward, and the sword arm #one.v(fall)# out
    to the side and #one.v(stay)# there.
  - >-
    #b.do(go)# to one knee, and from there to #ground#, and #a.do(walk)# round #b.him# once,
    rumbling.
slain:
  - >-
    #a.name# #a.v(have)# been a long time between meals, and #a.v(kill)# without any further play.
  - >-
    The fangs #many.v(find)# #b.his# neck, and death #one.v(come)# at once.
aftermath:
  - >-
    #a.name# #a.v(sit)# down, #a.v(spread)# the talons of one forepaw, and #a.v(begin)# to clean
    between them.
  - when: "!crowd"
    say:
      - >-
        Presently #a.his# moaning #one.v(be)# heard from farther off, and then from farther still.
