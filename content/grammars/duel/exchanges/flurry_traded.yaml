# A rush of many blows met by another attack, so that both get through.
$when: "!a.beast !b.beast"

flurry_flurry:
  - >-
    Both swords #many.v(go)# mad together, and for the space of ten breaths there #one.v(be)# no
    guarding done on either side. #wound#, and in the same instant #wound.swap#.
  - >-
    #a.do(rush)#, and #b.do(rush)# to meet the rush. Somewhere in the collision #wound#; but in the
    same breath #wound.swap#.
  - >-
    The blades #many.v(become)# one glittering snarl in which no eye #one.v(can)# tell whose blow
    #one.v(be)# whose. #wound.swap#; and before the snarl #one.v(come)# apart #wound#.
  - >-
    Toe to toe, #a.do(trade)# blows with #b.him# as fast as two arms #many.v(can)# deal them.
    #wound#; and at much the same moment #wound.swap#.
  - >-
    All fencing #one.v(be)# forgotten. It #one.v(be)# hack and stab and hack again, from both sides,
    and #wound#; in the same wild scramble #wound.swap#.
  - >-
    Neither #one.v(will)# give an inch, and neither #one.v(will)# spare a stroke for defence, so
    that the two attacks #many.v(pass)# through one another like two squadrons of fliers, each doing
    what harm it #one.v(can)#. #wound#; and in exchange #wound.swap#.
  - >-
    Round and round over #ground# the fight #one.v(whirl)#, both swords going without a pause.
    #wound.swap#; and in the same instant #wound#.
  - >-
    #b.do(answer)# fury with fury. Of some twenty blows exchanged, eighteen #many.v(meet)# in the
    air. The other two #many.v(get)# by. #wound#; meanwhile #wound.swap#.
  - >-
    The noise #one.v(rise)# to one continuous scream of steel as one onslaught #one.v(run)# full
    into the other. #wound#; and before the noise #one.v(have)# died #wound.swap#.
  - >-
    Hilts #many.v(knock)# together, knees #many.v(collide)#, and still the short, savage strokes
    #many.v(go)# in from both sides, too close for aiming. #wound#, while #wound.swap#.
  - >-
    There #one.v(be)# no more caution on either side than in two banths over one carcass. Blow
    #one.v(tumble)# upon blow, and #wound.swap#, even as #wound#.
  - >-
    It #one.v(become)# a question merely of who #one.v(can)# strike oftenest. #wound#, but
    #wound.swap#.
  - >-
    The same instant #one.v(launch)# both attacks, and each #one.v(be)# a dozen strokes long. Early
    in the exchange #wound.swap#; late in it #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# the rush coming and, rather than stand under it, #a.v(hurl)# another back.
        #wound.swap#, but #wound#.
  - when: b.chosen
    say:
      - >-
        Having a moment's warning of #a.his# onslaught, #b.do(use)# it to begin a fiercer one. The
        swords #many.v(thresh)# together. #wound#; and at the same time #wound.swap#.
  - when: a.state=hurt|failing b.state=hurt|failing
    say:
      - >-
        There #one.v(be)# no skill left on either side, only a dogged, gasping exchange of blows
        that #one.v(go)# on because neither #one.v(will)# be the one to stop. #wound#; and hard upon
        that #wound.swap#.
  - when: crowd
    say:
      - >-
        Even #crowd# #many.v(lose)# track of the strokes, so fast #many.v(do)# both blades fly.
        #wound#; in return #wound.swap#.
  - when: a.body=green b.body=green
    say:
      - >-
        Giant #one.v(crash)# against giant, tusks almost locking, and the two huge swords
        #many.v(rise)# and #many.v(fall)# like the hammers of a mine. #wound#; at almost the same
        moment #wound.swap#.

flurry_thrust:
  - >-
    Into the midst of #a.his# whirling attack #b.do(put)# one straight thrust. #wound.swap#; but the
    blows #many.v(be)# already falling, and #wound#.
  - >-
    #a.do(come)# on behind a hedge of cuts, and #b#, declining to parry any of them, #b.v(lunge)#.
    #wound#; and in the same struggle #wound.swap#.
  - >-
    It #one.v(be)# many strokes against one. The many #many.v(be)# #a.hers#, and #wound#; the one
    #one.v(be)# a long, level thrust, and #wound.swap#.
  - when: "a.zone!=head"
    say:
      - >-
        #b.do(drop)# low and #b.v(hold)# the sword out stiff, and #a.do(run)# upon it, hewing still.
        #wound.swap#; and meanwhile #wound#.
  - >-
    Between the third blow of #a.his# rush and the fourth there #one.v(be)# a gap, and
    #b.do(thrust)# into it. #wound.swap#. The fourth blow #one.v(come)# down regardless, and
    #wound#.
  - >-
    So busy #one.v(be)# #a.his# sword that it #one.v(guard)# nothing, and #b.do(lunge)# through the
    midst of it; #wound.swap#, though meanwhile #wound#.
  - >-
    #a.do(batter)#; #b.do(stab)#. #wound#, and in the same instant #wound.swap#.
  - >-
    The thrust with which #b.do(try)# to stop #a.his# rush #one.v(be)# true enough, and
    #wound.swap#. It #one.v(do)# not stop the rush. #wound#.
  - >-
    Head down under a hail of blows, #b.do(drive)# forward with the whole body behind one extended
    arm, paying for every foot of the way. #wound#, but #wound.swap#.
  - >-
    #a.his# strokes #many.v(go)# round about, as such strokes must, and #b.his# lunge #one.v(take)#
    the short road up the middle. #wound.swap#; and an instant afterwards #wound#.
  - >-
    Cutting from right and left, #a.name# #a.v(close)# in; and #b.do(wait)#, hilt drawn back to the
    hip, until the range #one.v(be)# too short for missing. #wound#; but in the same breath
    #wound.swap#.
  - >-
    #a.do(be)# in full career, with blow following blow, when #b.do(thrust)# blindly into the storm,
    and #wound.swap#; but the storm #one.v(have)# still to fall, and #wound#.
  - >-
    Neither attack #one.v(take)# the least notice of the other, #a.his# wild shower of cuts or
    #b.his# single cold thrust. #wound#; on the other side, #wound.swap#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# the lunge preparing, and #a.v(gamble)# on smothering it with blows before it
        #one.v(can)# arrive. The gamble #one.v(be)# half won. #wound#, but #wound.swap#.
  - when: b.chosen
    say:
      - >-
        #b.do(can)# see that a rush #one.v(be)# coming, and that it #one.v(will)# leave the centre
        bare; and there, accepting the price, #b.do(aim)# one deliberate thrust. #wound.swap#; and
        in the same instant #wound#.
  - when: a.body=green b.body!=green
    say:
      - >-
        Ducking in beneath the great flailing sword, #b.do(thrust)# upward at full stretch, and
        #wound.swap#. But #a.his# blows #many.v(be)# too many to duck them all, and #wound#.
  - when: b.state=failing
    say:
      - >-
        Too spent to fend off such a torrent, #b.do(point)# the sword at #a.him# and #b.v(lean)#.
        #wound#; meanwhile #wound.swap#.

flurry_slash:
  - >-
    #a.do(come)# in with a rattle of quick blows, and #b.do(reply)# with one wide sweep of the edge.
    #wound#; and in exchange #wound.swap#.
  - >-
    #b.do(swing)# once, hard, across the front of #a.his# rush. #wound.swap#; but the rush
    #one.v(roll)# on, and #wound#.
  - >-
    Against #b.his# single cut #a.do(set)# five or six, delivered almost in one motion. #wound#,
    though #wound.swap#.
  - >-
    Giving back before a swarm of blows, #b.do(lash)# out backhanded to clear some room.
    #wound.swap#; and at the same time #wound#.
  - >-
    The sword that #b.do(raise)# for a cut #one.v(be)# out of the way for a whole second, and
    #a.do(crowd)# three blows into it. #wound#. Then the cut #one.v(come)# down, and #wound.swap#.
  - >-
    #a.do(be)# too deep in the attack, one stroke treading on the heels of another, to notice the
    long slash curving in from the side. #wound.swap#; and hard upon that #wound#.
  - >-
    Through the flicker of #a.his# many blows #b.name# #b.v(send)# the broad gleam of one cut.
    #wound#; and in the same breath #wound.swap#.
  - >-
    #b.do(make)# no attempt to sort out the onslaught, but #b.v(hew)# at the middle of it.
    #wound.swap#, while #wound#.
  - >-
    Short, chopping strokes #many.v(drive)# #b.him# round in a half circle, and #b.do(use)# the turn
    to put some weight into a slash. #wound#, but #wound.swap#.
  - >-
    #a.do(rush)# and #b.do(cut)#, with no thought of a parry on either side. #wound.swap#; at almost
    the same moment #wound#.
  - >-
    With a grunt #b.do(bring)# the edge over, just as #a.do(break)# in under it, striking at
    everything in sight. #wound.swap#; in return #wound#.
  - >-
    Somewhere in the course of a dozen furious passes #a.do(lean)# too far, and #b.do(be)# ready
    with a quick, drawing cut. #wound.swap#. The rest of the dozen #many.v(be)# delivered
    notwithstanding, and #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.his# arm go back for a cut, and #a.v(reckon)# that one slash #one.v(be)# a
        fair price for five or six blows. #wound.swap#; and in the same struggle #wound#.
  - when: b.chosen
    say:
      - >-
        Forewarned of the rush, #b.do(step)# off its line and #b.v(cut)# as it #one.v(go)# by.
        #wound.swap#; but the step #one.v(be)# a little short, and #wound#.
  - when: b.body=green a.body!=green
    say:
      - >-
        #b.his# long blade #one.v(come)# round in a single enormous arc, and #a.do(dash)# inside it,
        striking again and again. #wound#, but #wound.swap#.
  - when: stage=late
    say:
      - >-
        The fight #one.v(have)# gone on too long for niceties. #a.do(flail)# away, and #b.do(heave)#
        one weary cut in answer. #wound#, and in the same instant #wound.swap#.
