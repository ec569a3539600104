# A rush of many blows at one who is feinting, hesitating, off balance or breaking off.
$when: "!a.beast !b.beast"

flurry_feint:
  - >-
    #b.do(begin)# an elaborate feint, and #a.do(come)# straight through the middle of it, striking
    with all speed. #wound#.
  - >-
    #b.do(throw)# out a false attack, but #a.do(be)# already dealing real blows, too many and too
    fast to be drawn off by it. #wound#.
  - >-
    #b.do(carry)# #b.own# blade far out to one side in a feint, and there it still #one.v(be)# when
    #a.his# rush of blows #one.v(arrive)#. #wound#.
  - >-
    #b.do(make)# a show of cutting low. #a.do(answer)# with five cuts, every one of them in deadly
    earnest. #wound#.
  - >-
    While #b.do(be)# still sketching a pretended thrust in the air, #a.do(burst)# in with a whirl of
    steel. #wound#.
  - >-
    #b.his# feint #one.v(be)# a clever one, and #one.v(need)# only that #a.name# should take one
    step backward. #a.do(take)# four forward, with a blow to each. #wound#.
  - >-
    Stamping and flourishing, #b.do(threaten)# a stroke that #one.v(be)# never meant to arrive, and
    #b.v(have)# nothing in hand to meet the torrent of real ones that #a.do(send)# back. #wound#.
  - "#a.do(swamp)# #b.his# feint under a shower of blows, and #wound#."
  - >-
    #b.do(dip)# a shoulder to draw #a.his# guard. There #one.v(be)# no guard to draw, for
    #a.do(have)# thrown everything into a headlong string of cuts. #wound#.
  - >-
    Whatever #one.v(be)# to have followed #b.his# false lunge, it never #one.v(come)#, for
    #a.do(break)# in upon it, hacking and stabbing. #wound#.
  - >-
    With eyes and blade together #b.do(promise)# a stroke that #b.he# #b.v(do)# not mean to give,
    and the feint #one.v(be)# only half made when #a.his# sword #one.v(come)# battering in from
    three sides. #wound#.
  - >-
    #b.do(spend)# a bare half second on a feint, but #a.do(can)# get a number of blows into that
    time. #wound#.
  - when: a.chosen
    say:
      - >-
        There #one.v(be)# no weight on #b.his# forward foot. Knowing the threat for a sham,
        #a.do(charge)# through it with blow upon blow. #wound#.
      - >-
        #a.do(read)# #b.his# feint before it #one.v(be)# fairly begun, #a.v(wait)# for it to carry
        the blade out of the way, and then #a.v(go)# in with a perfect fury of strokes. #wound#.
  - when: b.feints>=3
    say:
      - >-
        #b.do(have)# feinted once too often. #a.do(rush)# in on top of the trick, laying on right
        and left. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(make)# as good a feint as #b.he# #b.v(know)# how, and it #one.v(go)# for nothing,
        since #a.do(come)# on like a mad thing, hewing on all sides, without a glance at it.
        #wound#.
  - when: b.manner=cunning
    say:
      - >-
        Guile #one.v(be)# #b.his# whole trade, but a feint #one.v(be)# poor shelter from such a
        tempest of blows as #a.do(let)# loose. #wound#.

flurry_stay:
  - >-
    #b.do(have)# a chance to break off, and #b.v(hesitate)# over it with lowered point. By the time
    #b.do(have)# chosen to stay, #a.do(be)# coming in with a rush of blows. #wound#.
  - >-
    #b.do(throw)# a glance behind, and #b.v(stand)# fast; but the glance #one.v(be)# all the
    invitation #a.do(need)# to come in hewing right and left. #wound#.
  - >-
    On the verge of giving up the fight, #b.do(think)# better of it, and #b.v(be)# still unguarded
    when #a.do(attack)# with stroke upon stroke. #wound#.
  - >-
    One backward step #one.v(will)# take #b.him# out of the fight. #b.do(do)# not take it, and
    #b.v(do)# not guard either, and #a.do(come)# on, striking and striking again. #wound#.
  - >-
    Torn between going and staying, #b.do(let)# #b.own# sword droop. #b.he# #b.v(stay)#, but before
    the blade #one.v(can)# be lifted #a.do(be)# laying on with edge and point together. #wound#.
  - >-
    A more prudent fighter might have broken off just then. #b.do(linger)#, with #b.own# guard wide,
    and #a.his# blows #many.v(come)# tumbling in one upon another. #wound#.
  - >-
    #b.do(give)# back a pace as though to quit the fight, and there #b.v(dig)# in both heels; but
    #b.own# guard #one.v(be)# down, and #a.do(have)# followed with a string of cuts. #wound#.
  - when: a.chosen
    say:
      - >-
        #a.do(see)# #b.him# waver and remain, unguarded, and #a.v(make)# the most of it with as many
        blows as the time #one.v(will)# hold. #wound#.
  - when: b.pov
    say:
      - >-
        It #one.v(come)# to #b.him#, very distinctly, that #b.he# #b.v(can)# still give up this
        fight. #b.he# #b.v(put)# the thought aside, and #b.v(look)# up into the whirl of #a.his#
        blows. #wound#.
  - when: b.state=hurt|failing
    say:
      - >-
        #b.do(be)# hurt badly enough to break off without shame. #b.he# #b.v(let)# the chance pass,
        and #b.v(stand)# swaying while #a.his# blows #many.v(pour)# in. #wound#.
  - when: b.manner=honourable
    say:
      - >-
        Pride #one.v(hold)# #b.him# in the fight when one leap might have ended it, and
        #a.do(storm)# in upon the lowered guard, stroke after stroke. #wound#.
  - when: crowd
    say:
      - >-
        #b.do(glance)# toward #crowd#, as if measuring the cost of giving up before so many eyes,
        and #b.v(stand)# fast. The glance #one.v(let)# #a.him# in with a shower of cuts. #wound#.

flurry_open:
  - "#b.do(be)# still groping for a footing when #a.do(close)# in with blow after blow. #wound#."
  - >-
    #a.do(give)# #b.him# no time to find a footing, but #a.v(crowd)# in with strokes too quick for
    counting. #wound#.
  - >-
    With #b.his# weight all on the wrong foot there #one.v(be)# no call for fine work. #a.do(wade)#
    in, striking as fast as #a.own# arm #one.v(will)# swing. #wound#.
  - >-
    Still reeling, #b.do(throw)# up a hand, a hilt, an elbow, anything. #a.his# rush of blows
    #one.v(go)# through all of it. #wound#.
  - >-
    #a.do(catch)# #b.him# off balance, and #a.v(turn)# loose every stroke that #a.he# #a.v(have)#.
    #wound#.
  - >-
    Each blow of #a.his# attack #one.v(find)# #b.him# farther from regaining any sort of balance,
    and there #many.v(be)# five or six of them. #wound#.
  - >-
    Before #b.his# stumble #one.v(be)# over #a.do(have)# struck three times and #a.v(be)# striking
    again. #wound#.
  - >-
    #b.his# stumble #one.v(have)# left an opening as wide as a city gate, and #a.do(go)# through it
    at a run, sword flailing. #wound#.
  - "#b.do(stagger)# sideways, and #a.do(keep)# pace, hewing all the way. #wound#."
  - >-
    Of the half dozen strokes that #a.do(crowd)# in while #b.do(be)# floundering, some #many.v(go)#
    wild from mere haste, but not all. #wound#.
  - when: b.body!=green
    say:
      - >-
        #a.his# feint #one.v(have)# done its work. Into the place where #b.his# guard should have
        been #a.do(send)# a whole volley of strokes. #wound#.
      - >-
        After #a.his# false attack #one.v(come)# a true one, and a second, and a third, while
        #b.do(be)# yet dragging #b.own# sword back into line. #wound#.
      - >-
        #b.do(try)# desperately to get #b.own# balance back, but #a.do(be)# already inside the
        straying blade and striking at will, over and over. #wound#.
  - when: a.pov
    say:
      - >-
        #a.do(know)# that #b.do(will)# not be off balance long, and #a.v(waste)# no time in choosing
        a mark, but #a.v(strike)# and #a.v(strike)# again. #wound#.
  - when: b.pov
    say:
      - >-
        #b.do(can)# see every one of #a.his# blows coming, and #b.v(cannot)# get a foot planted to
        meet any of them. #wound#.
  - when: b.body=green
    say:
      - >-
        So huge a frame as #b.hers# #one.v(be)# slow to right itself, and while it #one.v(be)# still
        tottering #a.do(ply)# the sword with all the speed in #a.own# arm. #wound#.

flurry_withdraw:
  - >-
    #b.do(begin)# to break off, and #a.do(come)# after with a spate of blows, most of which
    #many.v(fall)# short. #wound#.
  - >-
    #b.do(back)# out of the fight, but not so fast as #a.his# rush of blows #one.v(come)# on.
    #wound#.
  - >-
    #b.do(want)# no more of the fight, but #a.do(be)# in the middle of a furious string of strokes,
    and #a.v(do)# not stop for that. #wound#.
  - >-
    It #one.v(be)# no easy thing to break off from a sword that #one.v(be)# everywhere.
    #b.do(attempt)# it by springing straight backward through the last of #a.his# strokes. #wound#.
  - >-
    #b.do(give)# up the contest and #b.v(fall)# back, with cut after cut whistling in pursuit at the
    very limit of #a.his# reach. #wound#.
