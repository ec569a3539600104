# A beast (a) and its foe (b) both land: the two wounds in one sentence, less the final stop.
# A felling wound comes last. Where a tusk or a sword stands near, the beast is named, never "it".
wild_wounds:
  - >-
    #both_wounds#
both_wounds:
  - when: "a.beast !b.beast a.hurt=light|solid|grave|down b.hurt=light|solid|grave"
    say:
      - motif: who_struck_first
        say: >-
          #wild_barb# #wild_rip#, but #b.he# #b.v(have)# the sword on its way by then, and
          #wild_cut.swap#
      - when: "b.hurt=solid|grave"
        motif: hardly_felt
        say:
          - >-
            #wild_barb# #wild_rip#, but #b.he# #b.v(have)# no leisure to feel it, and
            #wild_cut.swap#
      - when: "b.hurt=solid|grave"
        motif: hardly_felt
        say:
          - >-
            Though #wild_barb# #wild_rip#, #b.he# #b.v(bear)# the pain without a sound and
            #wild_cut.swap#
      - motif: cannot_strike_unhurt
        say:
          - >-
            #b.do(be)# too near to escape, and #wild_barb# #wild_rip#; but #b.he# #b.v(be)# also too
            near to miss, and #wild_cut.swap#
      - motif: two_blows_as_one
        say:
          - >-
            #wild_barb# #wild_rip# in the same second that #b.he# #wild_cut.swap#
  - when: "a.beast !b.beast a.hurt=light|solid|grave b.hurt=solid|grave"
    say:
      - "#b# #wild_cut.swap# even as #wild_barb# #wild_rip#"
  - when: "a.beast !b.beast a.hurt=light|solid|grave b.hurt=light|solid|grave"
    say:
      - motif: cannot_strike_unhurt
        say:
          - >-
            #a# #wild_deed#, but #a.v(cannot)# do so without coming under the sword, and #b#
            #wild_deed.swap#
  - when: "a.beast !b.beast a.hurt=light|solid|grave b.hurt=light|solid|grave|down"
    say:
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_cut.swap#, and #b.v(be)# still well within reach when #wild_barb# #wild_rip#
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_cut.swap#, but there #one.v(be)# no getting away afterward, and #wild_barb#
            #wild_rip#
      - >-
        Even as #b# #wild_cut.swap#, #wild_barb# #one.v(get)# past the hilt and #wild_rip#
      - motif: cannot_strike_unhurt one_sword
        say:
          - >-
            #b# #wild_cut.swap#, but #b.v(cannot)# both strike and guard with one sword, and
            #wild_barb# #wild_rip#
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_cut.swap#, and #b.v(have)# not yet recovered #b.own# guard when #wild_barb#
            #wild_rip#
      - >-
        #b# #wild_deed.swap#, but the answering blow #one.v(be)# already launched, and #wild_barb#
        #wild_rip#
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_cut.swap#, and #b.v(be)# only a hair too slow in drawing back; but a hair
            #one.v(be)# enough, and #wild_barb# #wild_rip#
  - when: "a.beast !b.beast a.hurt=light b.hurt=light"
    say:
      - >-
        There #one.v(be)# more noise in the meeting than harm, for #wild_barb# only #wild_rip#, and
        #b.he# only #wild_cut.swap#
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_cut.swap#, and #b.v(be)# all but clear again when #wild_barb# #wild_rip#
      - >-
        Haste #one.v(spoil)# the aim on both sides, so that #b# merely #wild_deed.swap#, while
        #wild_same# #wild_deed#
      - >-
        #wild_barb# #wild_rip#, and #b.he# #b.v(shrink)# aside in the very act of striking, and so
        only #wild_cut.swap#
  - when: "a.beast !b.beast a.hurt=light b.hurt=solid|grave"
    say:
      - motif: price
        say:
          - >-
            #b# #wild_cut.swap#, which #one.v(be)# a poor enough return, for in the same instant
            #wild_barb# #wild_rip#
      - >-
        #wild_barb# #wild_rip#, and the shock so #one.v(spoil)# #b.own# aim that #b.he# only
        #wild_cut.swap#
      - >-
        #b.do(have)# the worse of that meeting, for though #b.he# #wild_cut.swap#, #wild_barb#
        #wild_rip#
      - motif: heedless_of_sword
        say:
          - motif: undeterred
            say: >-
              #b# barely #b.v(scratch)# #a.names# #a.part#, and #wild_same#, not checked in the
              least, #wild_deed#
  - when: "a.beast !b.beast a.hurt=solid|grave b.hurt=light"
    say:
      - motif: measure_distance
        say:
          - >-
            #wild_barb# #wild_rip#, but #b.he# #b.v(have)# judged the distance nicely, and
            #wild_cut.swap#
      - >-
        #b# #wild_cut.swap#, and #b.v(spring)# back so smartly afterward that #wild_barb# only
        #wild_rip#
      - when: "a.body=calot|ulsio"
        say:
          - >-
            The sword #one.v(have)# the advantage in reach, and #b# #wild_cut.swap#, while
            #wild_barb# only #wild_rip#
      - motif: caught_in_reach
        say:
          - >-
            #a# #wild_deed#, but for so small a success #a.v(have)# come much too near, and #b#
            #wild_deed.swap#
  - when: "a.beast !b.beast a.hurt=solid|grave b.hurt=solid|grave"
    say:
      - motif: set_teeth
        say:
          - motif: hardly_felt
            say: >-
              #b.do(choke)# back a cry as #wild_barb# #wild_rip#, and, putting #b.own# whole
              strength into the answer, #wild_cut.swap#
      - when: "a.body!=plant_man|sith"
        say:
          - >-
            #b# #wild_cut.swap# even while #wild_barb# #wild_rip#, and the blood of warrior and
            beast #one.v(fall)# together on #ground#
      - motif: price
        say:
          - >-
            There #one.v(be)# a price to pay on both sides, for #a# #wild_deed#, and #b.do(stagger)#
            under the shock but #wild_deed.swap#
      - when: "a.body!=ulsio"
        motif: came_on heedless_of_sword
        say:
          - >-
            #b# #wild_cut.swap#, but the attack #one.v(come)# on through shock and pain alike
            without an instant's check, and #wild_barb# #wild_rip#
  - when: "a.beast !b.beast a.hurt=down b.hurt=light|solid|grave"
    say:
      - when: "b.move!=flurry"
        say: >-
          #wild_barb# #wild_rip#, but #b.he# #b.v(have)# staked life and all upon that one chance,
          and #wild_cut.swap#
      - when: "!outnumbered"
        say:
          - >-
            #wild_barb# #wild_rip#, and that #one.v(be)# the last blow of the brute's giving, for
            #b.he# #b.v(stand)# firm and #wild_cut.swap#
  - when: "a.beast !b.beast a.hurt=light|solid|grave b.hurt=down"
    say:
      - >-
        #b# #wild_cut.swap#, and for half a breath might have thought the exchange a good one; then
        #wild_barb# #wild_rip#
      - when: "a.body!=ulsio"
        say:
          - >-
            #b# #wild_deed.swap#, but that #one.v(be)# not enough to stop such an enemy, and
            #wild_barb# #wild_rip#
  - when: "a.beast !b.beast a.hurt=down b.hurt=down"
    say:
      - >-
        #b# #wild_cut.swap#, but the answering blow #one.v(be)# past recalling, and #wild_barb#
        #wild_rip#
      - >-
        #wild_barb# #wild_rip#, and #b.he#, already failing, #wild_cut.swap#
  - when: "a.beast !b.beast a.hurt=light|solid|grave|down b.hurt=saved|nil"
    say:
      - motif: fingers_breadth wrenched_clear
        say:
          - >-
            #b.do(wrench)# #b.himself# aside so violently that #wild_barb# #one.v(miss)# #b.him# by
            a finger's breadth, and even in the act #wild_cut.swap#
      - motif: strip_of_harness
        say:
          - >-
            #wild_barb# #one.v(take)# a strip from #b.his# harness and nothing more, for #b.he#
            #b.v(keep)# #b.own# nerve, #b.v(twist)# clear, and #wild_cut.swap#
      - motif: sheer_nerve
        say:
          - >-
            By sheer resolution #b.do(tear)# #b.himself# out of harm's way, and then, with the next
            beat of the heart, #wild_cut.swap#
  - when: "a.beast !b.beast a.hurt=saved|nil b.hurt=light|solid|grave|down"
    say:
      - >-
        #a.do(writhe)# from under the steel unharmed, and #wild_barb# #wild_rip#
  - when: "a.beast b.beast a.hurt=light|solid|grave b.hurt=light|solid|grave"
    say:
      - >-
        #a# #wild_deed#, and #b#, twisting round, #wild_deed.swap#
      - motif: caught_in_reach
        say:
          - >-
            #b# #wild_deed.swap#, but #b.v(be)# still within reach when #a# #wild_deed#
  - when: "a.beast b.beast b.hurt=down"
    say:
      - >-
        #wound.swap#. #wound#
  - when: "a.beast b.beast a.hurt=down|saved|nil b.hurt!=down"
    say:
      - >-
        #wound#. #wound.swap#
  - when: "a.beast b.beast a.hurt=light|solid|grave b.hurt=saved|nil"
    say:
      - >-
        #wound#. #wound.swap#
  - when: "a.beast !b.beast a.hurt=saved|nil b.hurt=saved|nil"
    say:
      - >-
        Steel and #a.weapon# alike #many.v(come)# within a hair of their mark, and by two desperate
        twists #many.v(be)# cheated of it
# What #wild_barb# did to b, as a predicate.
wild_rip:
  - when: "b.hurt=light"
    say:
      - >-
        #one.v(graze)# #b.his# #b.part#
      - motif: red_thread
        say:
          - >-
            #one.v(score)# a red line across #b.his# #b.part#
      - motif: patch_of_skin
        say:
          - >-
            #one.v(flick)# a scrap of skin from #b.his# #b.part#
      - >-
        #one.v(scrape)# along #b.his# #b.part#
      - motif: snag
        say:
          - >-
            #one.v(snag)# the skin of #b.his# #b.part#
  - when: "b.hurt=solid a.body!=ape"
    say:
      - motif: laid_open
        say:
          - >-
            #one.v(lay)# #b.his# #b.part# open
      - when: "a.body!=plant_man"
        motif: ragged_gash
        say:
          - >-
            #one.v(tear)# a ragged gash in #b.his# #b.part#
      - when: "a.body!=plant_man"
        motif: rip
        say:
          - >-
            #one.v(rip)# across #b.his# #b.part#
      - when: "a.body!=plant_man"
        motif: furrow
        say:
          - >-
            #one.v(dig)# a furrow in #b.his# #b.part#
  - when: "b.hurt=solid a.body=ape"
    say:
      - motif: blow_of_fist_thuds
        say:
          - >-
            #one.v(thud)# against #b.his# #b.part#
      - motif: split_flesh
        say:
          - >-
            #one.v(split)# the flesh of #b.his# #b.part#
      - >-
        #one.v(fall)# heavily on #b.his# #b.part#
  - when: "b.hurt=grave a.body!=ape"
    say:
      - when: "a.body!=plant_man"
        motif: furrow
        say:
          - motif: dreadful
            say: >-
              #one.v(plough)# a deep and dreadful wound in #b.his# #b.part#
      - when: "a.body!=plant_man"
        say:
          - >-
            #one.v(tear)# #b.his# #b.part# frightfully
      - when: "a.body!=plant_man"
        motif: rake_deep
        say:
          - >-
            #one.v(rake)# deep through #b.his# #b.part#
  - when: "b.hurt=grave a.body=ape"
    say:
      - motif: sickening_sound
        say:
          - >-
            #one.v(land)# on #b.his# #b.part# with a sickening sound
      - >-
        #one.v(smash)# into #b.his# #b.part# with frightful force
  - when: "b.hurt=down"
    say:
      - motif: strength_gone
        say:
          - >-
            #one.v(strike)# #b.his# #b.part# with a force that #one.v(turn)# #b.own# limbs to water
      - >-
        #one.v(deal)# #b.him# a wound in the #b.part# that #one.v(be)# more than flesh #one.v(can)#
        bear
  - when: "b.hurt=down a.body!=ape b.zone!=head"
    say:
      - when: "a.body!=plant_man"
        motif: strength_gone
        say:
          - >-
            #one.v(tear)# #b.his# #b.part# so wide that #b.own# strength #one.v(run)# out with the
            blood
  - when: "b.hurt=down a.body=ape"
    say:
      - motif: strength_gone
        say:
          - >-
            #one.v(crash)# into #b.his# #b.part# and #one.v(loosen)# every joint in #b.own# body
  - when: "b.hurt=down"
    say:
      - >-
        #one.v(catch)# #b.him# full in the #b.part#
  - when: "b.hurt=solid a.body!=ape|plant_man"
    say:
      - >-
        #one.v(sink)# into #b.his# #b.part#
      - >-
        #one.v(cut)# a crooked wound in #b.his# #b.part#
      - >-
        #one.v(bring)# the blood streaming from #b.his# #b.part#
  - when: "b.hurt=grave a.body!=ape|plant_man"
    say:
      - >-
        #one.v(go)# cruelly deep into #b.his# #b.part#
  - when: "b.hurt=solid a.body=plant_man"
    say:
      - >-
        #one.v(leave)# a long, bleeding stripe across #b.his# #b.part#
      - >-
        #one.v(cut)# #b.his# #b.part# to the bone
  - when: "b.hurt=grave a.body=plant_man"
    say:
      - >-
        #one.v(fall)# across #b.his# #b.part# with merciless force
      - >-
        #one.v(make)# a frightful wreck of #b.his# #b.part#
# What the sword of a did to beast b, as a predicate of a.
wild_cut:
  - when: "b.hurt=light a.move=thrust"
    say:
      - >-
        #a.v(prick)# #b.names# #b.part# with the point
      - motif: half_inch
        say:
          - >-
            #a.v(put)# a bare half inch of steel into #b.names# #b.part#
      - >-
        #a.v(run)# the point along the surface of #b.names# #b.part#
  - when: "b.hurt=light a.move=slash"
    say:
      - motif: shallow_line
        say:
          - >-
            #a.v(draw)# a shallow line across #b.names# #b.part#
      - motif: sliver
        say:
          - >-
            #a.v(shave)# a sliver from #b.names# #b.part#
      - >-
        #a.v(nick)# #b.names# #b.part# with the edge
  - when: "b.hurt=light a.move=flurry"
    say:
      - >-
        #a.v(nick)# #b.names# #b.part# with one cut of several
      - >-
        #a.v(whip)# the tip of the blade across #b.names# #b.part#
      - motif: sliver
        say:
          - >-
            #a.v(hack)# a shred from #b.names# #b.part#
  - when: "b.hurt=solid a.move=thrust"
    say:
      - >-
        #a.v(drive)# the point well into #b.names# #b.part#
      - >-
        #a.v(send)# a stiff thrust into #b.names# #b.part#
      - >-
        #a.v(gouge)# #b.names# #b.part# with the point
  - when: "b.hurt=solid a.move=slash|flurry"
    say:
      - motif: gash_across
        say:
          - >-
            #a.v(lay)# a slanting gash across #b.names# #b.part#
      - >-
        #a.v(bring)# the edge hard across #b.names# #b.part#
      - motif: ragged_gash
        say:
          - >-
            #a.v(chop)# a ragged notch in #b.names# #b.part#
      - motif: one_good_cut
        say:
          - >-
            #a.v(get)# one good cut home on #b.names# #b.part#
  - when: "b.hurt=grave a.move=thrust"
    say:
      - >-
        #a.v(sink)# the point deep in #b.names# #b.part#
      - >-
        #a.v(ram)# the steel far into #b.names# #b.part#
  - when: "b.hurt=grave a.move=slash|flurry"
    say:
      - motif: shear_deep
        say:
          - >-
            #a.v(shear)# deep into #b.names# #b.part#
      - >-
        #a.v(hew)# a fearful wound in #b.names# #b.part#
      - >-
        #a.v(bring)# the full weight of the blade crashing into #b.names# #b.part#
  - when: "b.hurt=down a.move=thrust"
    say:
      - >-
        #a.v(drive)# the point home in #b.names# #b.part# with all #a.own# weight behind the hilt
      - >-
        #a.v(bury)# the steel in #b.names# #b.part#
  - when: "b.hurt=down a.move=slash|flurry"
    say:
      - when: "b.zone!=head"
        say: >-
          #a.v(swing)# the edge into #b.names# #b.part# as far as it #one.v(will)# go
      - >-
        #a.v(hew)# into #b.names# #b.part# hard enough to split a spar
      - >-
        #a.v(cut)# terribly deep into #b.names# #b.part#
