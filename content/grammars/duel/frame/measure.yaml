# What is to be seen in a foe before the first blow.
$when: "!a.beast !b.beast"

measure:
  - >-
    The grip of #b.names# sword #one.v(have)# been rewound so often, by #b.own# own hand, that no
    two turns of the leather #many.v(match)#.
  - >-
    #b.name# #b.v(stand)# a little sidelong, with #b.own# weight on the rear foot and the point
    drooping, in a style that #one.v(have)# gone out of fashion in the cities without ever ceasing
    to kill.
  - >-
    There #one.v(be)# nothing on #b.names# harness that #one.v(can)# catch a point or foul an arm;
    every ornament #one.v(have)# been moved round to #b.own# back.
  - >-
    #a.name# #a.v(look)# first at the feet, as #a.he# #a.v(have)# been taught, and #b.names#
    #many.v(be)# placed exactly where #b.he# #b.v(will)# need them.
  - >-
    #b.name# #b.v(breathe)# slowly, as though #b.he# #b.v(expect)# to need the breath.
  - >-
    The edge of #b.names# blade #one.v(be)# notched for a hand's breadth above the guard and bright
    everywhere else, which #one.v(speak)# of a great many parries and of the care that #b.he#
    #b.v(take)#.
  - >-
    Twice #b.name# #b.v(cut)# the air to loosen #b.own# shoulder, and the second cut #one.v(follow)#
    the first as though running in a groove.
  - >-
    Pale patches on the leather #many.v(show)# where #b.name# #b.v(have)# worn the metal of other
    masters, three at the least, and #many.v(speak)# of the years that #b.he# #b.v(have)# spent in
    wars.
  - >-
    It #one.v(be)# the blade that #b.name# #b.v(watch)#, and #b.he# never #b.v(lift)# #b.own# eyes
    to the face behind it.
  - >-
    #b.name# #b.v(hold)# the hilt lightly, with #b.own# thumb along the back of the grip. Beginners
    #many.v(do)# not hold it so.
  - when: "a.pov"
    say:
      - >-
        #a.name# #a.v(search)# for some fault in #b.names# guard, and #a.v(find)# one, and at once
        #a.v(suspect)# that #b.he# #b.v(have)# left it there on purpose.
      - >-
        Something in the set of #b.names# shoulders #one.v(remind)# #a.him# of an old drillmaster
        who #one.v(have)# never in twenty years been touched. #b.do(have)# the same trick of
        standing, too.
      - >-
        #a.name# #a.v(make)# the usual reckoning of #b.names# reach, weight and wind, and
        #a.v(find)# little comfort in it. #b.do(appear)# to have made the same sum.
  - when: "b.manner=steady"
    say:
      - >-
        #b.name# #b.v(take)# #b.own# guard as a labourer takes up a tool, without flourish and
        without reluctance.
      - >-
        Neither anger nor fear #one.v(be)# to be read in #b.names# face, but only a sober attention
        to the business in #b.own# hands.
      - >-
        The guard that #b.name# #b.v(adopt)# #one.v(be)# the first that every recruit
        #one.v(learn)#, and it #one.v(have)# the look of having been found sufficient for #b.own#
        needs ever since.
      - >-
        Here #one.v(be)# no brilliance, to judge by the square stance and the level point; but
        #b.name# #b.v(will)# make few mistakes, and #b.v(will)# be there to make #b.own# profit from
        other people's.
      - >-
        #b.name# #b.v(test)# a buckle, #b.v(settle)# #b.own# feet, and #b.v(be)# ready.
      - >-
        Nothing about #b.name# #one.v(hurry)#. #b.own# point #one.v(come)# up to the height of the
        breast and #one.v(stay)# there, without a tremor.
      - >-
        #b.name# #b.v(have)# the air of one who has done this on a great many other days, and #b.he#
        #b.v(have)# walked away from each.
  - when: "b.manner=reckless"
    say:
      - >-
        #b.name# #b.v(can)# hardly be said to have a guard at all; the sword #one.v(be)# drawn back
        for a blow, and #b.own# whole body #one.v(lean)# after it.
      - >-
        All the scars that #b.name# #b.v(carry)# #many.v(be)# in front, and #b.he# #b.v(have)# far
        more of them than a prudent fighter #one.v(will)# collect in a lifetime.
      - >-
        #b.name# #b.v(be)# grinning, and #b.v(cannot)# keep #b.own# feet still.
      - >-
        Like a thoat that has smelled another across the camp, #b.name# #b.v(stamp)# and
        #b.v(sidle)#, gaining half a pace with every shift of #b.own# feet.
      - >-
        Plainly #b.name# #b.v(mean)# to have it over in three strokes, and #b.v(have)# made no
        provision in #b.own# plans for a fourth.
  - when: "b.manner=wary"
    say:
      - >-
        #b.name# #b.v(keep)# #b.own# arm long and #b.own# body well back, offering nothing nearer
        than a knuckle.
      - >-
        Before so much as glancing at #a.him#, #b.name# #b.v(look)# over #ground# to either side and
        at #b.own# back, and #b.v(appear)# to get it all by heart.
      - >-
        At the least stir of #a.names# point, #b.names# #one.v(move)# to cover it. #b.he# #b.v(be)#
        leaving nothing to chance.
      - >-
        #b.name# #b.v(stand)# tucked in behind #b.own# hilt like an ulsio in its hole, and
        #b.v(will)# evidently have to be dug out.
  - when: "b.manner=cunning"
    say:
      - >-
        There #one.v(be)# a gap in #b.names# guard, just under #b.own# elbow, so wide and so
        convenient that it #one.v(can)# only have been left on purpose.
      - >-
        #b.name# #b.v(look)# at one place and #b.v(point)# at another, while #b.own# feet
        #many.v(be)# getting ready to go to a third.
      - >-
        #b.name# #b.v(handle)# the sword rather clumsily, but the calluses on #b.own# hand
        #many.v(have)# been many years in the making.
      - >-
        #b.name# #b.v(smile)# pleasantly, and all the while #b.v(be)# stealing #b.own# ground by the
        breadth of a toe.
  - when: "b.manner=craven"
    say:
      - >-
        #b.name# #b.v(make)# a great show of whirling #b.own# blade about, at a distance where it
        #one.v(can)# do no harm and #one.v(invite)# none.
      - >-
        Already #b.name# #b.v(have)# glanced twice over #b.own# shoulder, to be sure of the way out.
      - >-
        A fine tremor #one.v(run)# down #b.names# blade to the point. Frightened people #many.v(strike)# hard,
        however, and at unexpected times.
      - >-
        The harness #one.v(be)# splendid, and the sword #one.v(have)# scarcely a mark on it;
        #b.name# #b.v(seem)# to have arranged matters hitherto so that others #many.v(do)# #b.own#
        fighting.
  - when: "b.manner=honourable"
    say:
      - >-
        #b.name# #b.v(give)# the full salute, hilt to #b.own# lips, and #b.v(wait)# until #a.name#
        #a.v(be)# perfectly ready.
      - >-
        Finding that #b.he# #b.v(have)# slightly the better footing, #b.name# #b.v(move)# a pace aside and
        #b.v(give)# it up.
      - >-
        There #one.v(be)# a dagger in #b.names# harness, within easy reach of a free hand. #b.he# #b.v(push)#
        it round to the back, out of temptation.
      - >-
        #b.name# #b.v(meet)# #a.names# look frankly, with no hatred whatever in #b.own# eyes and no
        sign of relenting.
      - >-
        It #one.v(be)# said that #b.name# #b.v(have)# never struck a foul blow, and, by those who
        #many.v(have)# stood up to #b.own# fair ones, that there #one.v(have)# been no need.
  - when: "b.manner=master|tactician"
    say:
      - >-
        #b.name# #b.v(do)# not appear to take guard. #b.own# sword merely #one.v(happen)# to be in
        the way of everything that #a.name# #a.v(may)# attempt.
      - >-
        Most fighters #many.v(betray)# themselves by a shoulder, an eyelid, a tightening of the
        fingers. #b.name# #b.v(keep)# #b.own# face like a shut door.
      - >-
        With one unhurried glance, from the feet to the wrist, #b.name# #b.v(seem)# to learn who #one.v(have)#
        taught #a.him# and what #one.v(have)# been left out.
      - >-
        So little of #b.him# #one.v(move)# that the distance #one.v(have)# shortened by a pace before there
        #one.v(be)# any sign of a step.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #b.name# #b.v(tower)# fifteen feet above #ground#, and the sword in #b.own# great olive fist
        #one.v(be)# longer than #a.names# whole body.
      - >-
        To reach anything vital #a.name# #a.v(will)# have to pass under four arms, and stay there long enough
        to strike upward.
      - >-
        One of #b.names# red eyes #one.v(remain)# fixed upon #a.him#, while the other #one.v(rove)#
        off by itself to see that nobody #one.v(be)# at #b.own# back.
      - >-
        Far overhead the white tusks #many.v(gleam)#, and #b.name# #b.v(pass)# #b.own# sword from an
        upper hand to a lower, and back, as if undecided which the occasion #one.v(deserve)#.
  - when: "b.body=green"
    say:
      - >-
        The metal of several dead chieftains #one.v(clink)# upon #b.names# breast, and #b.he#
        #b.v(have)# had none of it as a gift.
  - when: "b.body=green a.body=green"
    say:
      - >-
        Tusk for tusk and arm for arm there #one.v(be)# little to choose, and #b.name# #b.v(have)#
        come through the same pitiless schooling that #a.name# #a.v(remember)#, from the shell
        upward.
  - when: "b.people=red"
    say:
      - >-
        #b.name# #b.v(carry)# #b.own# point high and #b.own# elbow in, as it #one.v(be)# taught in
        the fleets of the red nations, where there #one.v(be)# seldom room for a wide stroke.
  - when: "b.people=thern"
    say:
      - >-
        Under the yellow wig #b.names# face #one.v(wear)# the calm of a priesthood that #one.v(have)# had
        other people's lives at its disposal for ages.
  - when: "b.people=first_born"
    say:
      - >-
        #b.name# #b.v(stand)# with the loose knees of the First Born raiders, who #many.v(learn)#
        their swordplay on a slanting deck, and the jewels of a dozen plundered cities
        #many.v(wink)# on #b.own# harness.
  - when: "b.people=okarian"
    say:
      - >-
        #b.name# #b.v(shrug)# the orluk furs clear of #b.own# sword arm. From habit the left hand
        #one.v(crook)# and #one.v(hover)#, for in Okar a fighter #one.v(be)# bred to the hook as
        well as the blade.
  - when: "b.people=lotharian"
    say:
      - >-
        #b.name# #b.v(regard)# #b.own# sword with faint distaste, as a Lotharian well #one.v(may)#
        who #one.v(be)# used to having such work done by phantoms; but the hand upon it
        #one.v(look)# solid enough.
  - when: "b.people=kaldane"
    say:
      - >-
        The body that #b.name# #b.v(ride)# #one.v(be)# magnificent, and its owner #one.v(will)#
        spend it without a qualm, having others.
  - when: "b.scar"
    say:
      - >-
        An old scar #one.v(cross)# #b.names# #b.scar#. Somebody, then, #one.v(have)# once got
        through #b.own# guard, though there #one.v(be)# nothing to show what it #one.v(have)# cost.
      - >-
        #b.name# #b.v(stand)# so as to keep #b.own# scarred #b.scar# a little out of the way, and
        very likely #b.v(do)# not know it.
  - when: "b.weary"
    say:
      - >-
        #b.name# #b.v(have)# been fighting already, and not for nothing; #b.own# hurts #many.v(be)#
        fresh, and the guard #one.v(be)# arranged to shelter them.
  - when: "b.met"
    say:
      - >-
        #b.name# #b.v(have)# changed #b.own# guard since the last meeting, and the change #one.v(be)# just
        where it #one.v(be)# needed.
  - when: "b.demoralized"
    say:
      - >-
        The stance #one.v(be)# correct, but #b.name# #b.v(have)# the look of one who has lately been
        beaten and has not finished thinking about it.
