# What is to be seen in a foe before the first blow.
$when: "!a.beast !b.beast"

measure:
  - >-
    #b.name# #b.v(stand)# sidelong, with #b.own# weight on the rear foot and #b.own# point drooping,
    in a style which #one.v(be)# to be seen in the wall paintings of the dead cities, and which the
    young blades of every generation #many.v(make)# fun of until they #many.v(meet)# with it, for it
    #one.v(have)# gone out of fashion without ever ceasing to kill.
  - >-
    #b.name# #b.v(have)# moved every ornament of #b.own# harness round to the back, where it
    #one.v(can)# neither catch a point nor foul an arm.
  - motif: teacher
    say: >-
      Every teacher #one.v(say)# to look first at the feet, since a face #one.v(can)# be schooled
      and a point #one.v(be)# meant to deceive, and #b.names# feet, the one aimed straight ahead and
      the other set across behind it with the heel just clear of #ground#, #many.v(be)# ready to go
      a yard in any direction without giving notice.
  - when: b.people!=kaldane
    say: >-
      #b.name# #b.v(fill)# #b.own# lungs slowly, twice over, like one who expects to need the
      breath.
  - motif: foes_sword notched_edge
    say: >-
      #b.name# #b.v(turn)# #b.own# blade over once before coming on guard, and so #b.v(let)# it be
      seen that the edge #one.v(be)# notched and battered for a hand's breadth above the hilt, where
      a great many other swords #many.v(have)# been stopped, while from there to the point it
      #one.v(have)# been honed until there #one.v(be)# hardly any steel to spare.
  - motif: hot_start
    say: >-
      #b.name# #b.v(cut)# the air twice to loosen #b.own# shoulder, not hard, and apparently
      thinking of something else, and yet the second cut #one.v(follow)# the first so exactly,
      beginning at the same height and stopping dead at the same inch, that the blade might have
      been running in a groove.
  - when: a.body!=green
    say: >-
      #b.name# #b.v(be)# long in the arm, and #b.v(make)# the most of it, holding #b.own# sword so
      far forward, with the shoulder pushed after it and the body drawn away behind, that anyone who
      #one.v(wish)# to do any harm #one.v(will)# have to travel the whole length of the blade first,
      and afterward find some means of getting back.
  - motif: eyes_on_hand
    say:
      - >-
        #b.name# #b.v(fix)# #b.own# gaze upon #a.names# sword hand, where every stroke #one.v(must)#
        begin, and #b.v(keep)# it there.
  - motif: teacher
    say: >-
      #b.name# #b.v(hold)# the hilt lightly, with #b.own# thumb along the back of the grip and the
      last two fingers scarcely closed, in the way that every beginner #one.v(be)# shown on the
      first morning and that not one in a hundred #one.v(have)# the nerve to keep to when there
      #one.v(be)# a sharp sword on the other side.
  - when: a.pov
    say:
      - motif: gap_in_guard
        say: >-
          #a.name# #a.v(search)# for some fault in #b.names# guard, and #a.v(find)# one, and at once
          #a.v(suspect)# that it #one.v(have)# been left there on purpose.
      - when: b.manner!=craven
        motif: teacher
        say: >-
          #b.name# #b.v(have)# the very same set of the shoulders as an old drillmaster whom
          #a.name# #a.v(had once known)#, and who in twenty years #one.v(had never been)# touched.
          It #one.v(be)# not a cheering resemblance.
      - when: a.body!=green
        say: >-
          #a.name# #a.v(make)# the usual reckoning, setting down so much for #b.names# reach, so
          much for weight and wind, and something over for the easy way in which the sword
          #one.v(be)# carried, and then, not caring for the total, #a.v(go)# through it all again
          from the beginning and #a.v(find)# that #a.he# #a.v(have)# left out the wrist.
  - when: b.manner=steady|officer
    say:
      - motif: plain_work
        say:
          - >-
            #b.name# #b.v(take)# up #b.own# guard as a labourer takes up a tool, without flourish
            and without reluctance.
          - >-
            #b.names# face #one.v(show)# neither heat nor haste, but only a sober attention to
            business.
      - >-
        #b.name# #b.v(adopt)# the first guard that every beginner #one.v(learn)#, and #b.v(have)#
        the look of having found it sufficient ever since.
      - >-
        #b.name# #b.v(stand)# square, with a level point, and #b.v(show)# no more brilliance than a
        gatepost, being evidently one of those fighters who #many.v(make)# the same sound parry the
        fiftieth time as the first, and who #many.v(be)# still on hand, and still in breath, when a
        cleverer opponent #one.v(arrive)# at the first mistake.
      - motif: buckle slow_start
        say: >-
          #b.name# #b.v(try)# a buckle of #b.own# harness, #b.v(draw)# the strap one hole tighter
          and #b.v(tuck)# the end away where no point #one.v(can)# catch it, and then, having
          settled #b.own# feet upon #ground#, #b.v(signify)# by a short nod that #b.he# #b.v(be)#
          ready.
      - when: "b.move!=stay|withdraw"
        say: >-
          #b.name# #b.v(bring)# #b.own# point slowly up into line, and there #one.v(be)# not a
          tremor in it.
      - >-
        #b.name# #b.v(have)# the air of one who has crossed swords on a great many other days, and
        has always gone home to supper afterward.
  - when: b.manner=reckless
    say:
      - when: b.move!=stay|parry|defend|withdraw
        say: >-
          #b.name# #b.v(can)# hardly wait to come on guard; #b.own# sword #one.v(be)# already
          twitching back for a blow, and #b.own# whole body #one.v(strain)# forward.
      - when: b.move!=stay|parry|defend|withdraw place!=ice b.people!=okarian
        motif: scarred
        say: >-
          #b.name# #b.v(carry)# far more scars than a prudent fighter #one.v(will)# collect in a
          lifetime, and all of them #many.v(be)# in front.
      - when: b.move!=stay|parry|defend|withdraw
        say: >-
          #b.name# #b.v(be)# so eager to begin that #b.he# #b.v(cannot)# keep #b.own# feet still.
      - when: b.move!=stay|parry|defend|withdraw
        motif: beast_simile
        say: >-
          #b.name# #b.v(stamp)# and #b.v(sidle)# like a thoat that has smelled a rival, gaining half
          a pace with every shift of #b.own# feet.
      - when: b.move!=stay|parry|defend|withdraw
        say: >-
          #b.name# plainly #b.v(mean)# to have it over in three strokes, and #b.v(have)# made no
          provision for a fourth, for #b.he# #b.v(stand)# with #b.own# chest thrown open and all
          #b.own# weight upon the forward foot, leaning so far toward the fight that it
          #one.v(seem)# #b.he# #b.v(must)# either charge or fall.
  - when: b.manner=wary
    say:
      - when: b.move!=flurry
        say: >-
          #b.name# #b.v(keep)# #b.own# arm long and #b.own# body well back, offering nothing nearer
          than a knuckle.
      - when: b.move!=flurry
        motif: footing_tried slow_start
        say: >-
          #b.name# #b.v(take)# a careful look to the left, and another to the right, and then
          #b.v(feel)# behind with one heel to learn how much room there #one.v(may)# be for giving
          ground, and not until #b.he# #b.v(have)# every yard of the footing by heart #b.v(do)#
          #b.he# consent to bring up #b.own# point.
      - when: b.move!=flurry
        say: >-
          #b.name# #b.v(carry)# #b.own# blade close and level, and at the least stir of the opposing
          point #b.v(shift)# an inch to meet it.
      - when: b.move!=flurry
        motif: beast_simile
        say: >-
          #b.name# #b.v(stand)# tucked in behind #b.own# hilt like an ulsio in its hole, and
          #b.v(watch)# for a reason to come out.
  - when: b.manner=cunning
    say:
      - motif: gap_in_guard bait
        say: >-
          There #one.v(be)# a gap in #b.names# guard, just under the elbow, so wide and so
          convenient that it #one.v(can)# only be meant for bait.
      - motif: lying_eyes
        say: >-
          #b.name# #b.v(look)# at one place and #b.v(point)# #b.own# sword at another, while #b.own#
          feet #many.v(be)# getting ready to go to a third.
      - >-
        #b.name# #b.v(make)# a show of handling the sword clumsily, taking hold too near the pommel
        and shifting #b.own# grip as one does with a borrowed weapon, and the performance
        #one.v(be)# good enough to deceive anyone who #one.v(have)# not noticed the ridge of callus,
        thick as harness leather, that #one.v(run)# from the root of #b.own# thumb to the tip of the
        forefinger.
      - motif: stolen_distance
        say: >-
          #b.name# #b.v(seem)# to be standing quite still, and all the while #b.v(be)# stealing
          nearer by the breadth of a toe.
  - when: b.manner=craven
    say:
      - >-
        #b.name# #b.v(make)# a great show of whirling #b.own# blade about, at a distance where it
        #one.v(can)# do no harm and #one.v(invite)# none.
      - motif: way_out thought_of_flight
        say: >-
          #b.name# #b.v(seem)# to like the business less now that it #one.v(have)# come to swords,
          and #b.v(glance)# twice over #b.own# shoulder to be sure of the way out.
      - >-
        A fine tremor #one.v(run)# down #b.names# blade to the point; but fear #one.v(can)# strike
        very hard, and at unexpected times.
      - motif: foes_sword
        say: >-
          #b.names# sword #one.v(have)# scarcely a mark on it, and its owner #one.v(have)# the look
          of wishing that it might stay so.
  - when: b.manner=honourable
    say:
      - motif: slow_start
        say: >-
          #b.name# #b.v(give)# the duellist's salute, hilt to #b.own# lips, and #b.v(wait)#
          courteously for it to be returned.
      - when: "!outnumbered place!=throne_room|jetan_field|deck !told.bearers_have_a_start"
        motif: footing_tried slow_start
        say: >-
          #b.name#, finding #b.himself# on the better footing, #b.v(move)# a pace aside to make
          matters even.
      - when: "!outnumbered"
        say: >-
          #b.name# #b.v(wear)# a dagger within easy reach of a free hand; but this #one.v(be)# to be
          a matter of swords, and #b.he# #b.v(push)# it round to the back of #b.own# harness.
      - motif: bluster
        say: >-
          #b.name# #b.v(meet)# #a.names# look squarely, with no bluster and no sign of relenting.
      - when: "!outnumbered"
        say: >-
          Whatever else might be said of #b.whom#, nobody #one.v(have)# ever complained of a foul
          stroke from that hand in a duel. The fair ones #many.v(have)# always been sufficient.
  - when: b.manner=master|tactician
    say:
      - motif: hidden_guard
        say: >-
          #b.name# #b.v(do)# not appear to take guard at all. #b.own# sword merely #one.v(happen)#
          to lie across every line by which an attack might come.
      - >-
        Most fighters #many.v(stiffen)# somewhere before the first blow, in the shoulder or the jaw
        or the fingers. #b.name# #b.v(stand)# as loose as a hanging cloak.
      - >-
        #b.name# #b.v(give)# #a.names# guard one unhurried glance, from the feet to the wrist, and
        #b.v(seem)# to have read all that there #one.v(be)# in it.
      - motif: stolen_distance
        say: >-
          #b.name# #b.v(move)# so smoothly that the distance #one.v(have)# shortened by a pace
          before there #one.v(be)# any sign of a step.
  - when: b.body=green a.body!=green
    say:
      - when: b.pronouns=he
        say: >-
          #b.name# #b.v(tower)# fifteen feet above #ground#, and the sword in #b.own# great olive
          fist #one.v(be)# longer than #a.names# whole body.
      - >-
        To reach anything vital #a.name# #a.v(will)# have to pass under #b.names# four arms, and
        stay there long enough to strike upward.
      - >-
        #b.name# #b.v(keep)# one red eye fixed upon #a.whom#, while the other #one.v(rove)# off by
        itself to see that nobody #one.v(be)# coming up behind.
      - >-
        Far overhead #b.names# white tusks #many.v(gleam)#, and #b.he# #b.v(pass)# #b.own# sword
        from an upper hand to a lower, and back, as if undecided which the occasion
        #one.v(deserve)#.
  - when: b.body=green b.manner!=craven
    say: >-
      Among the green hordes nothing #one.v(come)# as a gift, and every piece of metal on #b.names#
      great chest #one.v(have)# been fought for.
  - when: b.body=green a.body=green !outnumbered
    say: >-
      Tusk for tusk and arm for arm there #one.v(be)# little to choose, for the hordes #many.v(put)#
      all their young through the same pitiless schooling, from the shell upward.
  - when: b.people=red
    say: >-
      #b.name# #b.v(carry)# #b.own# point high and #b.own# elbow in, after the fashion of the red
      nations, whose swordplay #one.v(have)# been shaped in corridors and on narrow decks.
  - when: b.people=thern
    say: >-
      #b.names# face #one.v(wear)# the calm of a priesthood that #one.v(have)# been disposing of
      other people's lives for ages.
  - when: b.people=first_born
    say: >-
      #b.name# #b.v(stand)# with the loose knees of Omean's sky raiders, who #many.v(learn)# their
      swordplay on a slanting deck and #many.v(be)# not easily put off their balance.
  - when: b.people=okarian place!=kaol|arena|jetan_field|bantoom
    say: >-
      #b.name# #b.v(shrug)# the orluk furs clear of #b.own# sword arm, and #b.v(hold)# the other
      hand crooked and ready from habit, for in Okar a fighter #one.v(be)# trained to the hooked
      sword as well as the straight.
  - when: b.people=lotharian
    motif: unreal
    say: >-
      The people of Lothar #many.v(be)# used to having their fighting done by phantoms, but
      #b.name#, though bred there, #b.v(hold)# a sword with nothing imaginary about it.
  - when: b.people=kaldane
    say: >-
      #b.name# #b.v(ride)# a magnificent headless body, as every kaldane #one.v(prefer)# to do, and
      #b.v(will)# spend it without a qualm, having others at home.
  - when: b.scar
    motif: scarred
    say:
      - >-
        An old scar #one.v(cross)# #b.names# #b.scar#. Somebody, then, #one.v(had once found)# a way
        past that guard.
      - >-
        #b.name# #b.v(stand)# so as to keep #b.own# scarred #b.scar# out of the way, and very likely
        #b.v(do)# not know it.
  - when: b.weary
    motif: came_wounded
    say: >-
      #b.name# #b.v(have)# been hurt already, and not long ago, and #b.own# guard #one.v(be)#
      arranged to shelter the place.
  - when: b.met
    say: >-
      #b.name# #b.v(have)# changed #b.own# guard since the last meeting, and changed it for the
      better.
  - when: b.demoralized
    say: >-
      #b.names# stance #one.v(be)# correct, but #b.he# #b.v(have)# the look of one who has lately
      been beaten and has not finished thinking about it.
