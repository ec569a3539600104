# Falls, death strokes and mercies, told at length and in a few words.
# One who is slain may have yielded and be standing; against two, the fight may be going on.
$when: "!a.beast !b.beast"

fall:
  - when: "b.move!=withdraw"
    motif: strength_gone sword_sinks
    say: >-
      For a moment longer #b.do(keep)# #b.own# feet, and even #b.v(contrive)# to hold #b.own# point
      level; then the blade #one.v(begin)# to tremble, and #one.v(sink)# until it #one.v(touch)#
      #ground#, and as though that touch had been the signal #b.he# #b.v(come)# down after it.
  - motif: knees_give sword_dropped
    say: >-
      #b.do(drop)# #b.own# sword and #b.v(stoop)# for it, slowly and with great care, and
      #b.v(have)# almost reached it when #b.own# knees #many.v(give)#, so that the stoop
      #one.v(become)# a fall and #b.he# #b.v(lie)# stretched upon #ground# a few inches short of the
      hilt.
  - motif: stopped_short lamed clash_of_metal
    say: >-
      #b.do(blunder)# off for several paces, blindly and aslant, with #b.own# sword trailing and
      #b.own# feet lagging farther and farther behind, until #b.he# #b.v(crash)# down in a clatter
      of metal.
  - motif: stopped_short lamed
    say: >-
      #b.do(stand)# so long without moving that a drop of blood #one.v(have)# time to gather and
      fall, and another after it; and then #b.he# #b.v(go)# down all in a heap.
  - when: "!alike"  # or a name would come twice with hardly a word between
    say: ["#b.do(fall)#.", "#b.do(go)# down hard.", "#b.do(totter)#, and #b.v(drop)#."]
  - when: "!b.pov"
    say:
      - motif: hand_to_wound lamed as_if_called
        say: >-
          #b.do(wander)# a little way aside, with a hand pressed to the wound and a look of deep
          attention, as if listening to something far off; and then, without any warning, #b.own#
          knee #one.v(turn)# outward and #b.he# #b.v(fall)# heavily on #b.own# side.
      - motif: lamed strength_gone topples woodcutter
        say: >-
          By an effort terrible to see #b.do(draw)# #b.himself# up to #b.own# full height, as though
          determined to be found standing; but the effort #one.v(use)# all that #one.v(be)# left,
          and #b.he# #b.v(go)# over backward like a felled tree.
      - motif: sword_sinks
        say: >-
          First #b.his# point #one.v(go)# down, and then #b.own# head, and then, after a long
          struggle, one knee; and there #b.he# #b.v(remain)# for the space of three or four breaths,
          swaying, before sliding sideways to #ground#.
      - motif: knees_give unspoken_word
        say: >-
          #b.do(try)# to speak, and #b.v(try)# to lift #b.own# blade, and #b.v(seem)# puzzled that
          two such simple things should have grown so hard; and #b.he# #b.v(be)# still puzzling over
          it when #b.own# legs #many.v(double)# and #many.v(let)# #b.him# down upon #ground#.
  - when: "b.pov b.move!=withdraw"
    motif: senses_fail
    say: >-
      #b.do(mean)# to step back out of reach, and #b.v(can)# feel just how it should be done, the
      heel down, the weight over the hips; but darkness #one.v(be)# closing in from both sides, with
      a roaring like a great wind, and the next thing #b.he# #b.v(know)#, #b.own# cheek #one.v(be)#
      against #ground#.
  - >-
    #b.do(sink)# to a crouch, with the knuckles of one fist pressed against #ground#, and
    #b.v(hold)# #b.himself# there like a runner waiting for the word, while the arm that
    #one.v(bear)# the weight #one.v(begin)# to quiver, and then to jerk, and finally #one.v(slide)#
    out from under #b.him# and #one.v(lay)# #b.him# flat.
  - motif: strength_gone feet_tangle
    say: >-
      #b.do(fling)# out #b.own# sword arm to save #b.own# balance, but #b.v(have)# no strength left
      to stop it, and #b.v(be)# carried slowly round by the weight of #b.own# own blade, like a
      dancer at the end of a figure, until #b.own# legs #many.v(be)# twisted together and #b.he#
      #b.v(drop)# upon #ground#.
  - when: "b.body=green"
    motif: clash_of_metal sways
    say: >-
      #b.do(sway)# through the whole of #b.own# enormous height, groping at the air on every side,
      and then #b.v(come)# down, first upon #b.own# knees and next upon #b.own# chest, with a shock
      that #one.v(drive)# #b.own# tusks against #ground# and #one.v(set)# all the metal of #b.own#
      harness clashing.

spared:
  - when: "b.fate=fallen"
    say:
      - "#a.do(do)# not strike again."
  - >-
    #a.do(have)# only to straighten an arm to make an end, but #a.v(let)# #b.him# live.
  - when: "!outnumbered"
    say:
      - when: "b.fate=fallen"
        motif: scabbard own_sword_cleaned victors_right
        say: >-
          #a.do(stand)# over #b.whom# with sword drawn back, and every custom of an ancient and
          merciless world #one.v(be)# on the side of the death stroke; but the moments #many.v(go)#
          by, and it #one.v(do)# not fall, and in the end the blade #one.v(be)# wiped and returned
          to its scabbard.
      - when: "b.fate=fallen place!=arena|jetan_field|pits"
        motif: salve
        say: >-
          #a.do(kneel)# beside #b.him# instead of striking again, #a.v(take)# salve from #a.own#
          pouch, and #a.v(work)# it into the worst of the damage with a thumb, as carefully as if
          some other hand had dealt it.
      - when: "b.fate=fallen b.people!=kaldane"
        say: >-
          #b.do(watch)# #a.his# point travel slowly from #b.own# throat to the place over #b.own#
          heart, and rest there, rising and falling with each breath. "I have seen enough of
          killing," #a.do(say)#, and #a.v(take)# it away.
      - when: "b.fate=fallen place!=arena|jetan_field|pits"
        motif: water_flask
        say: >-
          #a.do(kick)# #b.his# sword aside and #a.v(stand)# looking down for a long moment, and
          then, instead of striking again, #a.v(unbuckle)# a water flask, #a.v(set)# it within easy
          reach, and #a.v(step)# back.
      - motif: salute scabbard grave_stake
        say: >-
          #b.do(await)# the death stroke steadily, without any appeal; and it #one.v(be)# perhaps
          that which #one.v(decide)# the matter, for #a.do(raise)# #a.own# hilt in salute, as to an
          equal, and #a.v(put)# the sword away.
      - when: "b.fate=fallen"
        motif: binds_wound
        say: >-
          #a.do(find)# that #a.he# #a.v(have)# no wish to kill. #a.he# #a.v(tear)# a length of silk
          from #a.own# own trappings, #a.v(press)# it over #b.his# wound, and #a.v(hold)# it there
          until the bleeding #one.v(slacken)# and #one.v(stop)#.
      - when: "b.fate=fallen"
        motif: salve mercy_remembered
        say: >-
          "You will be whole again in a day or two," #a.do(say)#, leaning on #a.own# sword, "and you
          will remember that I stood over you with this in my hand, and that I might have used it;
          and then you may do as you think right."
  - when: "!outnumbered a.state=hurt|failing stage=late"
    motif: victors_right grave_stake
    say: >-
      #a.do(have)# the victor's right to kill, which nobody from one pole to the other #one.v(have)#
      ever questioned; but a dying world #one.v(have)# too few good swords to waste one, and
      #b.do(be)# allowed to live.
  - when: "!outnumbered b.fate=fallen"
    say: >-
      #a.do(swing)# up #a.own# sword and #a.v(bring)# it down with all the force of a death stroke,
      but purposely a full foot wide, so that the edge #one.v(spend)# itself upon #ground#, and
      having thus got rid of a blow that #one.v(have)# been aching in #a.own# arm, #a.he#
      #a.v(stand)# back and #a.v(let)# #b.whom# live.
  - when: "!outnumbered b.fate=fallen b.body!=green b.people!=kaldane"
    say: >-
      #a.do(have)# drawn back #a.own# arm to make an end when #a.he# #a.v(catch)# sight of a little
      charm of plaited thread, such as children make, knotted clumsily to #b.his# harness among the
      ornaments of war, and after looking at it for some time #a.he# #a.v(let)# the arm sink, and
      #a.v(spare)# the life for the sake of whoever #one.v(had tied)# that knot.
  - when: "!outnumbered b.fate=fallen place!=arena|jetan_field|pits"
    motif: salve binds_wound
    say: >-
      #a.do(lay)# down #a.own# sword instead of using it, and #a.v(set)# to work upon #b.his# wound
      with salve and a strip torn from #a.own# own sash, pulling the knot tight and grumbling all
      the while, like a harness-maker over another's botching, until it #one.v(be)# certain that the
      patient #one.v(will)# live.
  - motif: victors_right
    say: >-
      #a.do(have)# now the right, by a custom older than the drying of the seas, to kill #b.him# and
      strip the body of its metal, and to wear that metal openly in any city or camp on Barsoom, but
      #a.he# #a.v(shake)# #a.own# head, as one declines a dish at table, and #a.v(take)# neither the
      life nor the spoil.

slain:
  - when: "b.fate=fallen"
    say:
      - "#a.do(strike)# once more, and #b.do(die)#."
  - when: "b.fate=surrendered"
    say:
      - "#a.do(will)# take no prisoner, and #a.v(strike)# #b.him# dead."
  - "#a.do(kill)# #b.him# with a single thrust, and #a.v(waste)# no words on it."
  - when: "!outnumbered stage!=early"
    say: >-
      #a.his# sword #one.v(hang)# in the air, and for a moment it #one.v(seem)# that mercy might yet
      prevail; but the fight #one.v(have)# gone too far for any other ending, and the blade
      #one.v(come)# down, and #b.do(die)# under it.
  - when: "!outnumbered !b.pov b.people!=kaldane"
    motif: salve
    say: >-
      On Barsoom, where a wound that does not kill at once is soon healed, there is only one sure
      way to be done with an enemy. #a.do(take)# it, with a single thrust through the heart, and
      #a.v(stay)# until it #one.v(be)# certain that #b.do(be)# dead.
  - when: "!outnumbered b.fate=fallen"
    motif: shaking_hand
    say: >-
      #a.do(wait)# until #a.own# hand #one.v(be)# steady, since a thing that must be done should not
      be bungled, and then, setting the point with care and leaning hard upon it, #a.v(kill)#
      #b.whom# as quickly as steel #one.v(can)# do it.
  - when: "!outnumbered b.fate=fallen !b.pov"
    motif: fingers_open felt_nothing
    say: >-
      #a.do(step)# forward, without haste and without pleasure, #a.v(shorten)# #a.own# sword, and
      #a.v(strike)# again. #b.do(die)# with one long sigh, and #b.own# clenched fingers
      #many.v(open)# one after another upon #ground#.
  - when: "!outnumbered"
    motif: judge
    say: >-
      #a.do(look)# at #b.him# for as long as it #one.v(take)# to go over the whole matter from the
      beginning, like a judge who would be glad to find a flaw in the evidence, and then, having
      found none, #a.v(draw)# back #a.own# elbow and #a.v(deal)# a thrust so straight that death
      #one.v(come)# before the pain.
  - when: "!outnumbered b.fate=fallen b.people!=kaldane"
    say: >-
      #a.do(walk)# round to the side from which the thing #one.v(can)# be done most surely,
      #a.v(move)# a boss of #b.his# harness out of the way with the tip of the blade, and
      #a.v(drive)# the sword home with the whole weight of #a.own# body, not drawing it out again
      until there #one.v(be)# no life left beneath it.
  - when: "!outnumbered b.fate=fallen !b.pov"
    motif: fingers_open not_rise
    say: >-
      #b.do(be)# still feeling over #ground# for something to rise by, an inch at a time and with
      #b.own# eyes shut, when #a.name#, who #a.v(have)# been watching the progress of that hand,
      #a.v(step)# across it and #a.v(deal)# the death blow, and the fingers #many.v(go)# a little
      farther by themselves and #many.v(stop)#.
  - when: "!outnumbered b.pov stage!=early"
    motif: senses_fail notch notched_edge
    say: >-
      #b.do(watch)# #a.his# sword go up, and #b.v(have)# time to notice a small notch near the
      point, and to wonder what #one.v(had made)# it, and to think that somebody ought to take a
      stone to it before it #one.v(spread)#, and in the middle of that thought the blade
      #one.v(fall)# and #b.he# #b.v(die)#.
  - when: "!outnumbered b.fate=surrendered"
    say: >-
      #a.do(hear)# the surrender out to the end, and even #a.v(appear)# to weigh it, standing with
      #a.own# head bent and #a.own# point lowered, but the answer, when it #one.v(come)#,
      #one.v(be)# one long step and a straightening of the arm, which #one.v(stretch)# #b.him# dead
      upon #ground#.
  - motif: salve
    say: >-
      #a.do(know)# that the salves of Barsoom #many.v(will)# close almost any wound between dusk and
      morning, and that many an enemy left bleeding at night #one.v(have)# been up and grinding a
      sword before the victor #one.v(have)# breakfasted, and #a.he# therefore #a.v(kill)# #b.him#
      outright, with a thrust that no salve #one.v(can)# follow.
  - when: "place!=arena|jetan_field|pits"
    say: >-
      #a.do(have)# no intention of having the whole work to do over again, nor of lying awake in
      strange camps for years to come, listening for the step of an enemy who might have been
      finished in an instant, and so #a.he# #a.v(take)# a fresh grip of the hilt and #a.v(put)#
      #b.him# to death.
