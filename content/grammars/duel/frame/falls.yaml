# The beaten fighter goes down, still living; or both do. The wound has been told and may be
# anywhere, and b may have been breaking off when it came.
$when: "!a.beast !b.beast"

fall:
  - motif: knees_give missing_support
    say: >-
      #b.do(venture)# one uncertain step, feeling ahead with #b.own# foot like one who goes down an
      unlighted ramp, and #b.v(seem)# to find the place sound, and #b.v(trust)# #b.own# weight to
      it, whereupon the knee #one.v(fold)# as limply as an unbuckled strap and #b.he# #b.v(go)# down
      full length upon #ground#.
  - motif: knees_give
    say: "#b.his# knees #many.v(give)# way, and #b.he# #b.v(fall)#."
  - motif: sword_dropped
    say: >-
      #b.do(drop)# #b.own# sword, #b.v(stand)# a moment looking at it, and #b.v(follow)# it down.
  - "#b.do(sit)# down slowly on #ground#, and then #b.v(lie)# back."
  - motif: stopped_short lamed strength_gone topples clash_of_metal
    say: >-
      #b.do(remain)# upright for an instant, to all appearance as firm as ever, and then
      #b.v(begin)# to lean, so gradually at first that a finger might have set the matter right, and
      #b.v(go)# on leaning, faster and faster and without putting out a hand, until #b.he#
      #b.v(strike)# #ground# with a jar that #one.v(set)# every buckle ringing.
  - motif: clash_of_metal
    say: "#b.do(go)# over backward with a great clash of ornaments."
  - when: "place!=ice|kaol|bantoom|sea_bottom|camp|arena|dor|omean"
    motif: sword_as_staff
    say: >-
      #b.do(try)# to make a staff of #b.own# sword, and for a breath or two #b.v(hang)# over it with
      #b.own# hands crossed upon the pommel, while the good steel #one.v(bend)# farther and farther
      beneath the load, until the point #one.v(skid)# and the blade, springing straight,
      #one.v(leave)# #b.him# to drop upon #ground#.
  - motif: as_if_called
    say: "#b.do(turn)# half round, like one who has been called by name, and #b.v(drop)#."
  - >-
    #b.do(go)# slack in every joint at once, and #b.v(sink)# down.
  - motif: not_rise
    say: >-
      #b.do(come)# down upon one knee, and at once, as if it had been a mere slip, #b.v(plant)# the
      other foot and #b.v(begin)# to rise, and #b.v(have)# got nearly halfway, trembling from neck
      to heel with the labour of it, when #b.he# #b.v(roll)# over sideways and #b.v(stay)# there.
  - motif: storm_simile sways
    say: >-
      #b.do(make)# a great effort to keep #b.own# feet, setting them wider and wider apart, as an
      airman does on a deck in a gale, and throwing #b.own# weight now this way and now that to meet
      a rolling which nobody else #one.v(can)# feel, until #b.he# #b.v(guess)# wrong and
      #b.v(measure)# #b.own# length on #ground#.
  - motif: stopped_short lamed feet_tangle
    say: >-
      #b.do(reel)# away in a wide half circle, head down, taking quick little steps in the attempt
      to keep #b.own# legs under a body that #one.v(be)# already falling, and #b.v(succeed)# for six
      or seven paces, each shorter than the last, before #b.own# ankles #many.v(cross)# and #b.he#
      #b.v(pitch)# headlong.
  - motif: flier_simile
    say: >-
      Like a flier whose tanks have been shot through, #b.do(settle)# by degrees, listing as #b.he#
      #b.v(go)#, until #b.he# #b.v(lie)# upon #ground#.
  - motif: unspoken_word
    say: "#b.do(open)# #b.own# mouth to say something, and #b.v(fall)# without having said it."
  - motif: missing_support
    say: "#b.do(put)# out a hand for support, #b.v(close)# it upon empty air, and #b.v(go)# down."
  - motif: sword_dropped fingers_open
    say: >-
      #b.his# fingers #many.v(loosen)# one by one from the hilt, and sword and owner #many.v(fall)#
      together.
  - motif: sways
    say: "#b.do(sway)# twice, and twice #b.v(recover)#, but the third time #b.he# #b.v(fall)#."
  - "#b.do(drop)# where #b.he# #b.v(stand)#."
  - motif: breath_knocked sword_sinks
    say: >-
      #b.do(let)# #b.own# point sink, with a long breath like one whose day's work is over, and
      #b.v(slump)# to #ground#.
  - "#b.do(stumble)# backward on legs that #many.v(will)# no longer answer, and #b.v(crash)# down."
  - when: "place!=ice|kaol|bantoom|sea_bottom|camp|arena|dor|omean"
    motif: ornament_lost not_rise
    say: >-
      #b.do(fall)# so hard that a round ornament #one.v(burst)# from #b.own# harness and #one.v(go)#
      skipping away over #ground#, flashing as it #one.v(turn)#, and by the time that it
      #one.v(have)# run its course and toppled on its face #b.he# #b.v(have)# made one attempt to
      rise and given it up.
  - motif: not_rise
    say: >-
      #b.do(go)# down on hands and knees, and in that fashion, with #b.own# head hanging between
      #b.own# shoulders, #b.v(crawl)# a yard or more, dragging #b.own# sword along by the hilt, with
      some notion of getting clear and standing up again, before #b.own# elbows #many.v(spread)# and
      #b.he# #b.v(sink)# over on #b.own# side.
  - motif: breath_knocked
    say: "#b.do(crumple)# to #ground# and #b.v(lie)# there, breathing in gasps."
  - >-
    #b.do(sink)# to #b.own# knees, and from #b.own# knees to #ground#, by slow stages, as a tent
    comes down.
  - motif: strength_gone sword_sinks
    say: >-
      #b.do(strain)# to lift #b.own# sword, and #b.v(get)# it as high as #b.own# belt, where it
      #one.v(waver)# about as though it had turned to lead, and then the weight of it #one.v(draw)#
      down #b.own# arm, and the arm #b.own# shoulder, and so by degrees #b.he# #b.v(be)# pulled down
      bodily upon #ground#.
  - motif: clash_of_metal
    say: "Down #b.do(go)#, in a tangle of straps and buckles."
  - motif: stopped_short topples
    say:
      - motif: knees_give
        say:
          - >-
            #b.do(stiffen)#, and #b.v(topple)# all of a piece.
  - motif: waterskin
    say: "#b.do(sag)# like a slashed waterskin and #b.v(subside)# upon #ground#."
  - motif: hand_to_wound strength_gone
    say: >-
      #b.do(clutch)# at the wound, and #b.v(take)# the hand away to see what #one.v(be)# on it, and
      #b.v(be)# in the act of wiping it down #b.own# harness, with a slow and useless tidiness, when
      all the strength #one.v(leave)# #b.own# legs together and #b.he# #b.v(tumble)# to #ground#.
  - >-
    #b.his# feet #many.v(slide)# forward, quite slowly, and #b.he# #b.v(come)# down on #b.own# back.
  - "#b.do(shake)# #b.own# head obstinately, as if refusing to fall, and #b.v(fall)# nevertheless."
  - motif: not_rise
    say: "#b.do(go)# down, #b.v(struggle)# up as far as one elbow, and #b.v(drop)# back."
  - motif: knees_give
    say: >-
      #b.do(feel)# #b.own# legs refuse their load, and #b.v(sprawl)# upon #ground#.
  - when: "b.body!=green a.body!=green b.move!=withdraw"
    say: >-
      #b.do(lurch)# against #a.him#, #b.v(hang)# there a moment by a fistful of harness, and
      #b.v(slide)# to #ground#.
  - when: "!b.pov"
    say:
      - >-
        A look of bewilderment #one.v(cross)# #b.his# face, and #one.v(be)# still there when #b.he#
        #b.v(strike)# #ground#.
  - when: "b.pov"
    say:
      - >-
        The whole world #one.v(seem)# to tilt, and #b.do(find)# #b.himself# stretched upon #ground#.
      - motif: strength_gone not_rise
        say: >-
          #b.do(order)# #b.own# legs to stand firm, and #b.v(suppose)# that they #many.v(have)#
          obeyed, and #b.v(be)# already considering what #one.v(be)# best to be done next, when it
          #one.v(come)# to #b.him# that the thing pressing so hard against the side of #b.own# face
          #one.v(be)# #ground#, and that #b.he# #b.v(cannot)# get up.
      - motif: senses_fail
        say: >-
          Every sound #one.v(draw)# off to a great distance. #b.do(feel)# #b.own# knees strike
          #ground#, and then #b.own# shoulder.
      - motif: strength_gone
        say: >-
          #b.do(have)# no sense of falling. There #one.v(be)# merely no strength anywhere, and then
          #b.he# #b.v(be)# lying on #ground#, with one arm doubled underneath and no notion how it
          #one.v(had got)# there.
  - when: "a.pov !outnumbered b.move!=withdraw"
    motif: sways
    say: "#a.do(be)# already gathering for another stroke when #b.do(sway)# and #b.v(fall)#."
  - when: "b.body=green"
    say:
      - motif: topples
        say: "#b.do(come)# down like an undermined tower, a storey at a time."
      - motif: middle_limbs
        say: >-
          #b.do(drop)# upon #b.own# middle limbs, which #many.v(hold)# for a moment; then #b.own#
          whole great length #one.v(roll)# over on #ground#.
  - when: "b.body=green a.body!=green"
    motif: topples
    say: "#b.do(topple)#, and #a.do(have)# to spring aside or be crushed."
  - when: "b.people=thern"
    motif: wig
    say: >-
      #b.do(fall)#, and the yellow wig of the therns #one.v(tumble)# off and #one.v(roll)# away
      across #ground#.
  - when: "b.manner=reckless b.move!=withdraw"
    motif: stopped_short strength_gone
    say: "#b.do(snarl)#, and #b.v(manage)# one furious stride before plunging headlong."
  - when: "b.manner=honourable b.move!=withdraw"
    motif: stunned salute
    say: >-
      #b.do(begin)# to lift #b.own# hilt in acknowledgment of the stroke, and #b.v(fall)# with the
      salute half made.
  - when: "b.manner=master|tactician !b.pov b.move!=withdraw"
    motif: stunned salute judge grave_stake
    say: >-
      #b.do(give)# a slight nod, as one judge of swordplay to another, and #b.v(sink)# to #ground#.
  - when: "crowd"
    motif: hush
    say: "#b.do(go)# down, and from #crowd# #one.v(come)# a sound like one great breath let go."
  - when: "gore=high"
    say:
      - motif: not_rise
        say: "#b.do(slip)# in #b.own# own blood, #b.v(go)# down in it, and #b.v(cannot)# rise."
      - motif: hand_to_wound
        say: >-
          #b.do(try)# to hold the wound shut, but it #one.v(pump)# between #b.own# fingers, and
          #b.he# #b.v(slither)# down upon #ground#.
      - "#b.do(drop)#, drenched in scarlet."
      - motif: breath_knocked
        say: >-
          #b.do(fall)# and #b.v(lie)# gasping, while #b.own# blood #one.v(creep)# outward over
          #ground#.
      - >-
        #b.do(stare)# at the blood that #one.v(be)# pouring from #b.him#, and #b.v(collapse)# into
        it.
  - when: "!outnumbered b.move!=withdraw"
    say: "#b.do(drop)# so suddenly that #a.his# sword #one.v(be)# left pointing at the air."

both_fell:
  - when: "!a.fate"
    say:
      - >-
        #a.do(go)# down, and #b.do(go)# down, and the two swords #many.v(lie)# crossed on #ground#.
      - when: "place!=sea_bottom|camp|ice"
        say: >-
          #b.do(fall)# first, but the sound of that fall #one.v(have)# not died away before
          #a.do(pitch)# forward also.
      - when: "!outnumbered"
        say: >-
          #a.do(stand)# long enough to see #b.him# drop, #a.v(take)# one step away, and #a.v(drop)#
          likewise.
      - >-
        #a.do(sink)# to #a.own# knees just as #b.do(do)# the same. One look #one.v(pass)# across the
        swords, and then there #many.v(be)# two bodies stretched upon #ground#, both breathing.
      - when: "place!=sea_bottom|camp|ice"
        say: >-
          #b.do(reel)# backward and #a.do(reel)# the other way, and the two falls #many.v(make)# one
          sound.
      - >-
        #a.do(go)# down, and #b.do(fall)# the other way, so that nothing #one.v(be)# left touching
        but the tips of the swords.
      - when: "place!=ice|kaol|bantoom|sea_bottom|camp|arena|dor|omean"
        motif: sword_as_staff
        say: >-
          #b.do(collapse)# upon #ground#, and #a#, fighting now for nothing but to remain standing,
          #a.v(plant)# #a.own# point and #a.v(lean)# upon the hilt with all #a.own# weight, until
          the blade #one.v(slide)# slowly away and #a.he# #a.v(go)# down too.
  - when: "!a.fate !outnumbered"
    say:
      - when: "a.body!=green b.body!=green"
        say: "#a.do(crash)# down upon #ground#, and #b.do(fall)# not a yard away."
      - motif: double_fall_foretold
        say: >-
          There #one.v(be)# to be no victor. #a.do(crumple)# where #a.he# #a.v(stand)#, and
          #b.do(keep)# #b.own# feet only a breath longer.
      - motif: not_rise first_to_rise
        say: >-
          #b.do(fall)#, and #a.do(fall)# too, so that the victory #one.v(lie)# open to whoever
          #one.v(can)# rise first; but neither attempt #one.v(get)# farther than one elbow.
  - when: "!a.fate !a.pov person!=second"
    say:
      - when: "place!=sea_bottom|camp|ice"
        motif: sword_dropped
        say: >-
          Two swords #many.v(clatter)# down, and #a.name# and #b.name# #many.v(sink)# down after
          them.
      - when: "!outnumbered"
        motif: salve salve
        say: >-
          #a.name# and #b.name# #many.v(go)# down together, and it #one.v(will)# be for the salves,
          if any #many.v(come)# in time, to say who #one.v(be)# the worse hurt.
  - when: "!a.fate !a.pov person!=second a.body!=green b.body!=green"
    say:
      - >-
        For a moment #a.name# and #b.name# #many.v(lean)# together, each all that #one.v(hold)# the
        other up, and then both #many.v(slide)# to #ground#.
  - when: "!a.fate !a.pov person!=second !outnumbered"
    say:
      - >-
        The victory #one.v(go)# begging, for in another moment #a.name# and #b.name# #many.v(be)#
        stretched side by side upon #ground#, unable to lift a finger to claim it.
  - when: "!a.fate crowd !outnumbered"
    motif: hush draw_watched
    say: >-
      #a.do(fall)#, and #b.do(fall)#, and #crowd#, who #many.v(have)# drawn breath to hail a winner,
      #many.v(let)# it out again in silence.
  # Against two, a may have been told as falling already.
  - when: "a.fate"
    say:
      - "#b.do(go)# down as well, felled by #a.his# last stroke."
      - "But #a.his# last blow #one.v(have)# done its work, and #b.do(fall)# too."
      - "#b.do(keep)# #b.own# feet only a moment longer, and then #b.v(collapse)# upon #ground#."
