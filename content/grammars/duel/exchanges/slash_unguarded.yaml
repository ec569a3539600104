# A cut at one who is feinting, lingering or off balance, at one breaking off, or at one who also cuts.
$when: "!a.beast !b.beast"

slash_feint:
  - >-
    #b.do(poke)# out a false thrust, and #a.do(cut)# straight across it; #wound#.
  - when: "!outnumbered"
    say: >-
      The feint #one.v(be)# meant to draw a parry. It #one.v(draw)# a slash, and #wound#.
  - >-
    While #b.his# sword #one.v(be)# busy telling its story in one quarter, #a.his# edge
    #one.v(come)# round by another, and #wound#.
  - >-
    #b.do(bob)#, #b.v(threaten)#, and #b.v(pull)# the stroke short, all according to plan; but the
    plan #one.v(have)# made no provision for a swing of #a.his# sword in the meantime, and #wound#.
  - >-
    Taking the sham attack for a real one, and resolved to give as good, #a.do(hew)# with a will.
    Only one of the two blows #one.v(be)# in earnest, and #wound#.
  - >-
    #a.do(ignore)# the feint and #a.v(cut)#, and #wound#.
  - >-
    #b.do(shift)# the weight to make a lie look true, and #b.v(cannot)# shift it back in time to
    escape #a.his# backhand. #wound#.
  - >-
    The false lunge #one.v(leave)# #b.him# hanging forward with nothing behind the sword.
    #a.do(step)# aside and #a.v(chop)# down, and #wound#.
  - >-
    With an impatient sweep of the edge #a.do(break)# in upon #b.his# flourishes, and #wound#.
  - >-
    It #one.v(be)# a subtle feint, too subtle perhaps, for #a.do(go)# on with a plain cut in perfect
    innocence; #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(know)# the threat for an empty one, #a.v(stand)# quite still until it #one.v(have)#
        gone by, and then #a.v(slash)#; #wound#.
  - when: b.feints>=3
    say:
      - >-
        Yet another feint #one.v(come)# from #b.him#, very like the others. #a.do(cut)# at it on
        sight, and #wound#.
  - when: b.manner=cunning
    say:
      - >-
        #b.do(smile)#, and #b.v(begin)# something intricate and false. #a.do(interrupt)# with the
        edge, and #wound#.

slash_stay:
  - >-
    With a clear road behind, #b.do(stay)#, though the sword #one.v(be)# down. #a.do(swing)#, and
    #wound#.
  - >-
    #a.do(send)# a long, level stroke after what #one.v(seem)# to be a departing foe. #b.do(have)#
    not departed after all, and #wound#.
  - >-
    #b.do(stand)# irresolute, one foot pointed at safety. The foot #one.v(be)# just coming back into
    line when #a.do(cut)#, and #wound#.
  - >-
    #b.do(edge)# off, #b.v(stop)#, and #b.v(come)# no farther either way. Round #one.v(come)#
    #a.his# sword in a flat arc, and #wound#.
  - when: a.chosen
    say:
      - >-
        Perceiving that #b.do(mean)# to stay and #b.v(have)# forgotten to guard, #a.do(take)# one
        step and #a.v(cut)#; #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(think)# of flight, and of having to remember it afterwards, and #b.v(stay)#. The
        debate #one.v(be)# barely concluded when #a.his# slash #one.v(come)# in, and #wound#.
  - when: b.leads
    say:
      - >-
        Having the better of the fight, #b.do(see)# no reason to take the way out that
        #one.v(offer)#, and #b.v(be)# careless in turning from it. #a.do(cut)#, and #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        Bleeding, #b.do(back)# almost clear, and there, out of mere obstinacy, #b.v(halt)#. #a.his#
        edge #one.v(sweep)# in over the sunken guard, and #wound#.

slash_open:
  - >-
    #a.do(cut)# at #b.him# in mid-stumble, and #wound#.
  - >-
    #b.his# arms #many.v(be)# flung wide for balance, and #a.do(lay)# one stroke of the edge between
    them; #wound#.
  - >-
    There #one.v(be)# time for a single cut before #b.do(can)# recover. #a.do(make)# it, and
    #wound#.
  - >-
    As #b.do(go)# lurching past, #a.do(pivot)# on one heel and #a.v(slash)# backhanded, and #wound#.
  - when: "!outnumbered"
    say: >-
      Off balance, and with the sword pointing at #ground#, #b.do(can)# do nothing about the stroke
      but shrink from it; #wound#.
  - >-
    Up #one.v(go)# #a.his# blade, unhindered, and down it #one.v(come)#, while #b.do(be)# still
    trying to sort out one foot from the other. #wound#.
  - >-
    The opening #one.v(be)# on the wrong side for a thrust, so #a.do(take)# it with the edge, and
    #wound#.
  - >-
    #b.do(snatch)# the sword back towards the line, but #a.his# cut #one.v(have)# the shorter way to
    go, and #wound#.
  - when: b.body!=green
    say:
      - >-
        From the end of the feint, without drawing back, #a.do(roll)# the wrist over into a true
        cut, and #wound#.
      - when: "!outnumbered"
        say: >-
          #b.do(have)# gone one way after a blow that #one.v(do)# not exist. The slash #one.v(come)#
          from the other, and #wound#.
      - >-
        Having coaxed the guard aside, #a.do(swing)# at what it #one.v(have)# been guarding, and
        #wound#.
  - when: a.state=hurt|failing
    say:
      - >-
        #a.do(have)# not the legs for a lunge, but with #b.him# so far off balance a swing of the
        arm #one.v(will)# serve; #wound#.
  - when: b.body=green
    say:
      - >-
        #b.do(throw)# out the middle limbs to keep from toppling, and #a.do(hew)# in among them;
        #wound#.

slash_withdraw:
  - >-
    #b.do(duck)# away out of the fight, with #a.his# cut chasing after, and #wound#.
  - >-
    #a.do(swing)# just as #b.do(break)# off, and the stroke #one.v(have)# to stretch for its mark;
    #wound#.
  - when: "!outnumbered"
    say: >-
      A parting slash #one.v(follow)# #b.his# retreat. #wound#.
  - when: "!outnumbered"
    say: >-
      Leaning far back from the sweep of the edge, #b.do(give)# up the contest, and #wound#.
  - >-
    #b.do(be)# going already, but #a.his# cut #one.v(be)# quicker than the
    going; #wound#.

slash_slash:
  - >-
    Both edges #many.v(come)# round together, and neither #one.v(meet)# the other. #wound#; and in
    the same instant #wound.swap#.
  - >-
    #a.do(cut)# from the right and #b.do(cut)# from the left. #wound.swap#; meanwhile #wound#.
  - >-
    It #one.v(be)# cut for cut, and neither blade #one.v(turn)# aside to guard. #wound#, while
    #wound.swap#.
  - >-
    The blades #many.v(cross)# in passing with the faintest tick, and each #one.v(swing)# on.
    #wound#; and hard upon that #wound.swap#.
  - >-
    #b.do(see)# #a.his# arm go up, and #b.v(swing)# too, being already too far committed to do
    anything else. #wound#, but #wound.swap#.
  - >-
    One slash #one.v(pass)# just over the other. #wound.swap#; and meanwhile #wound#.
  - >-
    #a.do(spring)# past, cutting, and #b.do(wheel)# and #b.v(cut)# in the same motion, so that the
    ground #one.v(be)# exchanged along with the blows. #wound#; at almost the same moment
    #wound.swap#.
  - >-
    Two swords #many.v(whistle)# on one note. #wound#; at the same instant #wound.swap#.
  - >-
    #a.his# forehand stroke #one.v(be)# answered by a backhand before it #one.v(have)# fairly
    landed. #wound#; on the other side, #wound.swap#.
  - >-
    Each #one.v(expect)# the other to parry, and so each #one.v(hew)# away with a whole heart.
    #wound.swap#, even as #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# the cut coming, and #a.v(choose)# to pay it back in the same coin rather than
        stop it. #wound.swap#; and in the same struggle #wound#.
  - when: b.chosen
    say:
      - >-
        With time enough to guard against #a.his# slash, #b.do(prefer)# to slash in return. #wound#,
        but #wound.swap#.
  - when: stage=late
    say:
      - >-
        Arms #many.v(be)# heavy by now, and it #one.v(be)# easier to swing a sword than to aim one.
        Both blades #many.v(swing)#. #wound#; and in exchange #wound.swap#.
