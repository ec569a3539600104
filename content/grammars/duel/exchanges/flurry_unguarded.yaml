# A rush of many blows at one who is feinting, lingering, off balance or breaking off.
$when: "!a.beast !b.beast"

flurry_feint:
  - >-
    #b.do(begin)# an elaborate feint. #a.name#, who #a.v(have)# not even noticed it, #a.v(come)# through
    the middle of it striking with all speed, and #wound#.
  - >-
    #b.do(throw)# out a false attack, but #a.do(be)# already raining blows and never #a.v(see)# it;
    #wound#.
  - >-
    The feint #one.v(take)# #b.his# blade far out to one side, and there it #one.v(be)# when #a.his#
    rush #one.v(arrive)#. #wound#.
  - >-
    #b.do(make)# a show of cutting low. #a.do(answer)# with five cuts, every one of them in deadly
    earnest, and #wound#.
  - >-
    While #b.do(be)# still sketching a pretended thrust in the air, #a.do(burst)# in with a whirl of
    steel, and #wound#.
  - >-
    #b.his# trick #one.v(be)# a clever one, depending upon #a.his# taking one step backward.
    #a.do(take)# four forward, with a blow to each, and #wound#.
  - when: "!outnumbered"
    say: >-
      Stamping and flourishing, #b.do(threaten)# an attack that #one.v(be)# never meant to arrive,
      and #b.v(have)# nothing in hand to meet the torrent of real ones that #one.v(come)# back;
      #wound#.
  - >-
    #a.do(swamp)# the feint under a hail of blows, and #wound#.
  - >-
    #b.do(dip)# a shoulder to draw the guard. There #one.v(be)# no guard to draw, for #a.do(have)#
    thrown everything into a headlong assault, and #wound#.
  - >-
    Whatever #b.do(mean)# to do after the false lunge #one.v(be)# never discovered. #a.do(fall)#
    upon #b.him# in the midst of it, hacking and stabbing, and #wound#.
  - >-
    With eyes and blade together #b.do(tell)# a lie about the next stroke, and it #one.v(be)# only
    half told when #a.his# sword #one.v(come)# battering in from three sides; #wound#.
  - >-
    The pretence #one.v(cost)# #b.him# a bare half second, but #a.do(can)# get a number of blows
    into that time, and #wound#.
  - when: a.chosen
    say:
      - >-
        There #one.v(be)# no weight on #b.his# forward foot, and #a.do(see)# it. Knowing the threat
        for a sham, #a.do(charge)# through it with blow upon blow, and #wound#.
      - >-
        #a.do(read)# the feint before it #one.v(be)# fairly begun, #a.v(let)# it carry the other
        blade out of the way, and then #a.v(go)# in with a perfect fury of strokes; #wound#.
  - when: b.feints>=3
    say:
      - >-
        #b.do(have)# feinted too often. This time #a.do(rush)# in on top of it, laying on right and
        left, and #wound#.
  - when: b.pov
    say:
      - >-
        The feint #one.v(be)# as good as #b.do(can)# make it, and it #one.v(go)# for nothing, since
        #a.do(come)# on like a mad thing without a glance at it; and in the welter of blows #wound#.
  - when: b.manner=cunning
    say:
      - >-
        Guile #one.v(be)# #b.his# whole trade, but a feint #one.v(be)# poor shelter from such a
        tempest as #a.do(let)# loose, and #wound#.

flurry_stay:
  - >-
    #b.do(have)# drawn almost out of reach, and might have gone; instead #b.do(halt)#, with lowered
    point, and #a.do(cover)# the distance in a rush of blows. #wound#.
  - >-
    For an instant the way #one.v(lie)# open behind #b.him#. #b.do(look)# at it, and #b.v(stay)#,
    and the look #one.v(be)# all the invitation #a.do(need)# to come in hewing; #wound#.
  - >-
    Half turned to go, #b.do(think)# better of it and #b.v(swing)# back, straight into the thick of
    #a.his# assault, and #wound#.
  - >-
    One more backward step, and #b.do(will)# be clear. The step #one.v(be)# never taken.
    #a.do(come)# on, striking and striking again, and #wound#.
  - >-
    Between going and staying #b.do(let)# the sword droop, and before it #one.v(can)# be lifted
    #a.do(be)# all over #b.him# with edge and point together; #wound#.
  - >-
    The blades #many.v(have)# fallen apart, and a prudent fighter might have made off.
    #b.do(linger)#, arms wide, and #a.his# blows #many.v(come)# tumbling in one upon another;
    #wound#.
  - >-
    #b.do(give)# back three paces as though to quit the fight altogether, and there #b.v(dig)# in
    both heels; but #a.do(have)# been following with a cut for every pace, and #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.him# waver on the edge of flight and remain, unguarded, and #a.v(make)# the
        most of it with as many blows as the time #one.v(will)# hold; #wound#.
  - when: b.pov
    say:
      - when: "!outnumbered"
        say: >-
          It #one.v(come)# to #b.him#, very distinctly, that nothing #one.v(prevent)# #b.him# from
          walking away. #b.do(put)# the thought aside, and #b.v(look)# up into a wall of moving
          steel; #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        Hurt as #b.do(be)#, no one #one.v(can)# blame #b.him# for taking the chance to go.
        #b.do(let)# it pass, and #b.v(stand)# swaying while #a.his# blows #many.v(pour)# in, and
        #wound#.
  - when: b.manner=honourable
    say:
      - >-
        Pride #one.v(hold)# #b.him# where a single leap #one.v(will)# mean safety. #a.do(storm)# in
        upon the lowered guard, stroke after stroke, and #wound#.
  - when: crowd
    say:
      - >-
        #b.do(glance)# towards #crowd#, among whom it might be possible to vanish, and #b.v(stand)#
        fast. The glance #one.v(let)# #a.him# in with a shower of cuts, and #wound#.

flurry_open:
  - >-
    #b.do(be)# still groping for a footing when #a.do(come)# down on #b.him# with blow after blow,
    and #wound#.
  - >-
    #a.do(give)# #b.him# no time to recover. The strokes #many.v(follow)# one another too quickly to
    be counted, and #wound#.
  - >-
    With #b.his# sword out of line and #b.his# weight all on the wrong foot, there #one.v(be)# no
    call for fine work; #a.do(wade)# in, striking as fast as the arm #one.v(will)# swing, and
    #wound#.
  - >-
    Reeling, #b.do(throw)# up a hand, a hilt, an elbow, anything. #a.his# rush #one.v(go)# through
    all of it, and #wound#.
  - >-
    Now #a.do(turn)# loose everything, and #wound#.
  - when: "!outnumbered"
    say: >-
      Each blow of the attack that #one.v(follow)# #one.v(find)# #b.him# a little farther from
      regaining any sort of balance, and somewhere about the fifth #wound#.
  - >-
    Before the stumble #one.v(be)# over #a.do(have)# struck three times and #a.v(be)# striking
    again; #wound#.
  - >-
    The opening #one.v(be)# as wide as a city gate, and #a.do(go)# through it at a run, sword
    flailing. #wound#.
  - >-
    #b.do(stagger)# sideways, and #a.do(keep)# pace, hewing all the way; #wound#.
  - >-
    Of the half dozen strokes that #a.do(crowd)# into that helpless moment some #many.v(go)# wild
    from mere haste, but not all; #wound#.
  - when: b.body!=green
    say:
      - >-
        The feint #one.v(have)# done its work. Into the place where #b.his# guard should have been
        #a.do(send)# a whole volley of strokes, and #wound#.
      - when: "!outnumbered"
        say: >-
          After the false attack #one.v(come)# the true one, and a second, and a third, while
          #b.do(be)# yet dragging the sword back from nowhere; #wound#.
      - >-
        #b.do(try)# desperately to undo the mistake, but #a.do(be)# already inside the straying
        blade and striking at will, over and over, and #wound#.
  - when: a.pov
    say:
      - >-
        #a.do(know)# that such a chance #one.v(will)# not last a second, and #a.v(waste)# none of it
        in choosing a mark, but #a.v(strike)# and #a.v(strike)# again; #wound#.
  - when: b.pov
    say:
      - when: "!outnumbered"
        say: >-
          #b.do(can)# see every one of the blows coming, and #b.v(cannot)# get a foot under
          #b.himself# to meet any of them; #wound#.
  - when: b.body=green
    say:
      - >-
        So huge a frame #one.v(be)# slow to right itself. While #b.do(be)# still tottering
        #a.do(ply)# the sword with all the speed that #one.v(be)# in the arm, and #wound#.

flurry_withdraw:
  - >-
    #b.do(break)# off, and #a.do(come)# after with a spate of blows, most of which #many.v(fall)#
    short; #wound#.
  - when: "!outnumbered"
    say: >-
      As #b.do(back)# out of the fight the rush #one.v(overtake)# #b.him#,
      and #wound#.
  - >-
    #b.do(have)# had enough, but #a.do(be)# in the middle of a furious attack and #a.v(do)# not stop
    at once. #wound#.
  - >-
    It #one.v(be)# no easy thing to disengage from a sword that #one.v(be)# everywhere. #b.do(do)#
    it by springing straight backward through the last of #a.his# strokes, and #wound#.
  - >-
    Cut after cut #one.v(whistle)# behind #b.his# retreat, and at the very limit of #a.his# reach
    #wound#.
