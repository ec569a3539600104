# What is to be seen in a foe before the first blow.
$when: "!a.beast !b.beast"

measure:
  - >-
    The grip of #b.his# sword #one.v(be)# worn black and hollow, and it #one.v(have)# not got so by
    hanging in a scabbard.
  - >-
    #b.do(stand)# sidelong, with #b.own# weight on the rear foot and #b.own# point drooping, in a
    style that #one.v(have)# long gone out of fashion without ever ceasing to kill.
  - >-
    #b.do(have)# moved every ornament of #b.own# harness round to the back, where it #one.v(can)#
    neither catch a point nor foul an arm.
  - >-
    #a.do(look)# first at the feet, as every teacher #one.v(advise)#, and #b.names# feet
    #many.v(be)# placed exactly where they #many.v(will)# be needed.
  - >-
    #b.do(fill)# #b.own# lungs slowly, twice over, like one who expects to need the breath.
  - >-
    The edge of #b.his# blade #one.v(be)# deeply notched for a hand's breadth above the hilt,
    where a great many other swords #many.v(have)# been stopped.
  - >-
    Twice #b.do(cut)# the air to loosen #b.own# shoulder, and the second cut #one.v(follow)# the
    first as though running in a groove.
  - >-
    #b.do(be)# long in the arm, and #b.v(hold)# #b.own# sword well forward, so as to lose none of
    the advantage.
  - >-
    #b.do(fix)# #b.own# gaze upon #a.his# sword hand, where every stroke #one.v(must)# begin, and
    #b.v(keep)# it there.
  - >-
    #b.do(hold)# the hilt lightly, with #b.own# thumb along the back of the grip. Beginners
    #many.v(do)# not hold it so.
  - when: "a.pov"
    say:
      - >-
        #a.do(search)# for some fault in #b.his# guard, and #a.v(find)# one, and at once
        #a.v(suspect)# that it #one.v(have)# been left there on purpose.
      - >-
        Something in the set of #b.his# shoulders #one.v(remind)# #a.him# of an old drillmaster who
        #one.v(have)# never in twenty years been touched. It #one.v(be)# not a cheering resemblance.
      - >-
        #a.do(make)# the usual reckoning of #b.his# reach, weight and wind, and #a.v(find)# little
        comfort in the total.
  - when: "b.manner=steady|officer"
    say:
      - >-
        #b.do(take)# up #b.own# guard as a labourer takes up a tool, without flourish and without
        reluctance.
      - >-
        Whatever #b.do(may)# be feeling, nothing #one.v(be)# to be read in #b.own# face now but a
        sober attention to business.
      - >-
        #b.do(adopt)# the first guard that every beginner #one.v(learn)#, and #b.v(have)# the look
        of having found it sufficient ever since.
      - >-
        There #one.v(be)# no brilliance in #b.his# square stance and level point; but such fighters
        #many.v(make)# few mistakes, and #many.v(be)# always at hand to profit by other people's.
      - >-
        #b.do(test)# a buckle, #b.v(settle)# #b.own# feet, and #b.v(be)# ready.
      - >-
        #b.do(will)# not be hurried. #b.own# point #one.v(come)# up into line and #one.v(stay)#
        there, without a tremor.
      - >-
        #b.do(have)# the air of one who has done this on a great many other days, and has gone home
        to supper afterward.
  - when: "b.manner=reckless"
    say:
      - >-
        #b.do(can)# hardly be said to have a guard at all; #b.own# sword #one.v(be)# already drawn
        back for a blow, and #b.own# whole body #one.v(strain)# forward.
      - >-
        #b.do(carry)# far more scars than a prudent fighter #one.v(will)# collect in a lifetime, and
        all of them #many.v(be)# in front.
      - >-
        #b.do(be)# so eager to begin that #b.he# #b.v(cannot)# keep #b.own# feet still.
      - >-
        Like a bull thoat that has smelled a rival, #b.do(stamp)# and #b.v(sidle)#, gaining half a
        pace with every shift of #b.own# feet.
      - >-
        Plainly #b.do(mean)# to have it over in three strokes, and #b.v(have)# made no provision for
        a fourth.
  - when: "b.manner=wary"
    say:
      - >-
        #b.do(keep)# #b.own# arm long and #b.own# body well back, offering nothing nearer than a
        knuckle.
      - >-
        Before coming on guard #b.do(look)# over #ground# to either side and behind, and
        #b.v(appear)# to get it all by heart.
      - >-
        #b.do(be)# leaving nothing to chance, and at the least stir of #a.his# point #b.v(shift)# to
        cover it.
      - >-
        #b.do(stand)# tucked in behind #b.own# hilt like an ulsio in its hole, and #b.v(will)#
        evidently have to be dug out.
  - when: "b.manner=cunning"
    say:
      - >-
        There #one.v(be)# a gap in #b.his# guard, just under the elbow, so wide and so convenient
        that it #one.v(can)# only be meant for bait.
      - >-
        #b.do(look)# at one place and #b.v(point)# #b.own# sword at another, while #b.own# feet
        #many.v(be)# getting ready to go to a third.
      - >-
        #b.do(make)# a show of handling the sword clumsily, but the calluses on #b.own# hand
        #many.v(have)# been many years in the making.
      - >-
        #b.do(seem)# to be standing quite still, and all the while #b.v(be)# stealing nearer by the
        breadth of a toe.
  - when: "b.manner=craven"
    say:
      - >-
        #b.do(make)# a great show of whirling #b.own# blade about, at a distance where it
        #one.v(can)# do no harm and #one.v(invite)# none.
      - >-
        Now that it #one.v(have)# come to swords, #b.do(glance)# twice over #b.own# shoulder, to be
        sure of the way out.
      - >-
        A fine tremor #one.v(run)# down #b.his# blade to the point. Frightened people
        #many.v(strike)# hard, however, and at unexpected times.
      - >-
        #b.his# sword #one.v(have)# scarcely a mark on it, and its owner #one.v(have)# the look of
        wishing that it might stay so.
  - when: "b.manner=honourable"
    say:
      - >-
        #b.do(give)# the full salute, hilt to #b.own# lips, and #b.v(wait)# until #a.do(be)#
        perfectly ready.
      - >-
        Having by chance the better footing, #b.do(move)# a pace aside and
        #b.v(give)# it up.
      - >-
        #b.do(wear)# a dagger within easy reach of a free hand; but this #one.v(be)# to be a matter
        of swords, and #b.he# #b.v(push)# it round to the back of #b.own# harness.
      - >-
        #b.do(meet)# #a.his# look squarely, with no bluster and no sign of relenting.
      - >-
        Whatever else #one.v(may)# be said of #b.him#, nobody #one.v(have)# ever complained of a
        foul stroke in a duel. The fair ones #many.v(have)# always been sufficient.
  - when: "b.manner=master|tactician"
    say:
      - >-
        #b.do(do)# not appear to take guard at all. #b.own# sword merely #one.v(happen)# to lie
        across every line by which an attack might come.
      - >-
        Most fighters #many.v(stiffen)# somewhere before the first blow, in the shoulder or the jaw
        or the fingers. #b.do(stand)# as loose as a hanging cloak.
      - >-
        #b.do(give)# #a.his# guard one unhurried glance, from the feet to the wrist, and #b.v(seem)#
        to have read all that there #one.v(be)# in it.
      - >-
        #b.do(move)# so smoothly that the distance #one.v(have)# shortened by a pace before there
        #one.v(be)# any sign of a step.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #b.do(tower)# fifteen feet above #ground#, and the sword in #b.own# great olive fist
        #one.v(be)# longer than #a.his# whole body.
      - >-
        To reach anything vital #a.do(will)# have to pass under #b.his# four arms, and stay there
        long enough to strike upward.
      - >-
        #b.do(keep)# one red eye fixed upon #a.him#, while the other #one.v(rove)# off by itself to
        see that nobody #one.v(be)# coming up behind.
      - >-
        Far overhead #b.his# white tusks #many.v(gleam)#, and #b.he# #b.v(pass)# #b.own# sword from
        an upper hand to a lower, and back, as if undecided which the occasion #one.v(deserve)#.
  - when: "b.body=green"
    say:
      - >-
        Among the green hordes nothing #one.v(be)# had as a gift, and every piece of metal on
        #b.his# great chest #one.v(have)# been fought for.
  - when: "b.body=green a.body=green"
    say:
      - >-
        Tusk for tusk and arm for arm there #one.v(be)# little to choose, for #b.do(have)# been
        through the same pitiless schooling as #a.name# #a.v(have)#, from the shell upward.
  - when: "b.people=red"
    say:
      - >-
        #b.do(carry)# #b.own# point high and #b.own# elbow in, after the fashion of the red nations,
        whose swordplay #one.v(have)# been shaped in corridors and on narrow decks.
  - when: "b.people=thern"
    say:
      - >-
        Under the yellow wig #b.his# face #one.v(wear)# the calm of a priesthood that #one.v(have)#
        been disposing of other people's lives for ages.
  - when: "b.people=first_born"
    say:
      - >-
        #b.do(stand)# with the loose knees of the First Born, who #many.v(learn)# their swordplay on
        a slanting deck and #many.v(be)# not easily put off their balance.
  - when: "b.people=okarian"
    say:
      - >-
        #b.do(shrug)# the orluk furs clear of #b.own# sword arm. From habit #b.own# left hand
        #one.v(crook)# and #one.v(hover)#, for in Okar a fighter #one.v(be)# trained to the hook as
        well as the blade.
  - when: "b.people=lotharian"
    say:
      - >-
        The people of Lothar #many.v(be)# used to having their fighting done by phantoms, but there
        #one.v(be)# nothing imaginary about the sword in #b.his# hand.
  - when: "b.people=kaldane"
    say:
      - >-
        #b.do(ride)# a magnificent body, and #b.v(will)# spend it without a qualm, having others.
  - when: "b.scar"
    say:
      - >-
        An old scar #one.v(cross)# #b.his# #b.scar#. That guard, then, #one.v(have)# been passed
        once, and #one.v(may)# be passed again.
      - >-
        #b.do(stand)# so as to keep #b.own# scarred #b.scar# out of the way, and very likely
        #b.v(do)# not know it.
  - when: "b.weary"
    say:
      - >-
        #b.do(have)# been hurt already, and not long ago, and #b.own# guard #one.v(be)# arranged to
        shelter the place.
  - when: "b.met"
    say:
      - >-
        #b.do(have)# changed #b.own# guard since the last meeting, and changed it for the better.
  - when: "b.demoralized"
    say:
      - >-
        #b.his# stance #one.v(be)# correct, but #b.he# #b.v(have)# the look of one who has lately
        been beaten and has not finished thinking about it.
