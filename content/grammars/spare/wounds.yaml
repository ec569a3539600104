# The spare voice: what a's blow did to b. Each clause is set as a sentence.
$when: "style=spare"

# Both wounds of an exchange, with a felling one last.
spare_wounds:
  - when: "b.hurt!=down"
    say:
      - "#wound#. #wound.swap#"
  - when: "b.hurt=down a.hurt=down"
    say:
      - "#wound#. #wound.swap#"
  - when: "b.hurt=down a.hurt!=down"
    say:
      - "#wound.swap#. #wound#"

wound:
  - when: "!a.beast !b.beast b.hurt=nil"
    say:
      - "the blade #one.v(reach)# #b.him# with no force left"
      - "#b.do(lose)# a tassel from #b.own# harness, and nothing else"
      - "only the flat #one.v(touch)# #b.him#"
      - motif: harness_saves
        say: >-
          a buckle on #b.his# harness #one.v(get)# a scratch
      - "#b.do(be)# touched and not cut"
  - when: "!a.beast !b.beast b.hurt=saved"
    say:
      - "#b.do(twist)# harder than #one.v(seem)# possible, and #b.v(be)# not hit"
      - motif: hairs_breadth
        say: >-
          #b.do(find)# one more inch to give, and the blade #one.v(miss)#
      - "will alone #one.v(get)# #b.him# out of the way"
      - motif: harness_saves
        say: >-
          the blade #one.v(cut)# one of #b.his# straps and no skin
      - "#b.do(keep)# #b.own# head, and #b.v(slip)# the blow"
      - >-
        #a.his# steel should have drawn blood, but there #one.v(be)# no mark on #b.him#
      - "#b.do(wrench)# #b.himself# aside and #b.v(keep)# #b.own# skin"
      - motif: hairs_breadth
        say: >-
          nerve #one.v(save)# #b.him#, with nothing to spare
      - motif: hairs_breadth
        say: >-
          #b.do(throw)# #b.own# weight back, and the blade #one.v(pass)# an inch short
      - motif: harness_saves
        say: >-
          #b.do(take)# the blow on a buckle, by a hard turn of the body
  - when: "!a.beast !b.beast b.hurt=light"
    say:
      - "#b.do(lose)# some skin from the #b.part#"
      - motif: red_line
        say: >-
          a red line #one.v(show)# on #b.his# #b.part#
      - >-
        #a.his# blade #one.v(nick)# #b.his# #b.part#
      - "#b.do(get)# a scratch on the #b.part#"
      - "#b.his# #b.part# #one.v(bleed)#, though not much"
      - "the cut on #b.his# #b.part# #one.v(be)# no longer than a thumb"
      - "#b.do(be)# marked on the #b.part#, no more"
      - >-
        #a.his# tip #one.v(catch)# #b.his# #b.part# and #one.v(skip)# off
      - motif: few_drops
        say: >-
          three drops #many.v(come)# from #b.his# #b.part#
      - "#b.do(take)# a small cut on the #b.part# and #b.v(ignore)# it"
      - "#b.do(come)# out of it with a nicked #b.part#"
      - >-
        #a.his# blade #one.v(touch)# #b.his# #b.part# and #one.v(come)# away nearly clean
      - motif: few_drops
        say: >-
          blood #one.v(bead)# on #b.his# #b.part#
      - motif: hiss
        say: >-
          #b.do(hiss)# at a graze on the #b.part#
      - "the harm to #b.his# #b.part# #one.v(be)# slight"
      - "the steel #one.v(lift)# a curl of skin from #b.his# #b.part#"
      - "a smear of blood #one.v(appear)# on #b.his# #b.part#"
      - "#b.do(be)# a shade slow, and #b.v(get)# a grazed #b.part#"
      - >-
        #a.his# blade #one.v(run)# an inch along #b.his# #b.part#
      - "#b.do(shake)# off a touch on the #b.part#"
      - "a scratch on #b.his# #b.part# #one.v(take)# a moment to show"
      - "#b.do(be)# stung on the #b.part# and #b.v(blink)#"
      - "a short cut #one.v(open)# on #b.his# #b.part#"
      - "#b.do(flinch)# in time, and #b.v(be)# only scraped on the #b.part#"
      - "one thread of blood #one.v(start)# down #b.his# #b.part#"
      - "#b.do(frown)# at a nick in the #b.part#"
      - >-
        #b.do(turn)# enough to get off with a graze on the #b.part#
  - when: "!a.beast !b.beast b.hurt=light b.body!=green"
    say:
      - motif: salve
        say: >-
          #b.do(get)# a cut on the #b.part#, not worth the salve
      - "the skin #one.v(part)# on #b.his# #b.part#, and nothing under it"
  - when: "!a.beast !b.beast b.hurt=light a.move=thrust"
    say:
      - "the point #one.v(prick)# #b.his# #b.part#"
      - "the point #one.v(score)# #b.his# #b.part# and #one.v(slide)# by"
      - motif: few_drops
        say: >-
          #a.his# thrust #one.v(leave)# a red dot on #b.his# #b.part#
      - motif: few_drops
        say: >-
          the point only just #one.v(reach)# #b.his# #b.part#, and #one.v(draw)# a drop
  - when: "!a.beast !b.beast b.hurt=light a.move=slash"
    say:
      - "the edge #one.v(shave)# #b.his# #b.part#"
      - >-
        the end of #a.his# swing #one.v(graze)# #b.his# #b.part#
      - >-
        #a.his# cut #one.v(land)# half flat, and #one.v(scrape)# #b.his# #b.part#
      - motif: red_line
        say: >-
          the edge #one.v(leave)# a long, shallow line on #b.his# #b.part#
      - >-
        the last inch of #a.his# edge #one.v(cross)# #b.his# #b.part#
  - when: "!a.beast !b.beast b.hurt=light a.move=flurry"
    say:
      - >-
        one of #a.his# blows #one.v(clip)# #b.his# #b.part#
      - >-
        #a.his# rush #one.v(leave)# #b.him# with a scraped #b.part#
      - >-
        all #a.his# work #one.v(put)# one scratch on #b.his# #b.part#
      - "a stray stroke #one.v(skin)# #b.his# #b.part#"
  - when: "!a.beast !b.beast b.hurt=light b.zone=trunk"
    say:
      - motif: harness_saves
        say: >-
          a strap #one.v(take)# the worst, and #b.his# #b.part# the rest
      - motif: harness_saves
        say: >-
          #a.his# blade #one.v(glance)# off an ornament and #one.v(scratch)# #b.his# #b.part#
  - when: "!a.beast !b.beast b.hurt=light b.pov"
    say:
      - motif: few_drops
        say: >-
          #b.his# #b.part# #one.v(sting)#, and #one.v(bleed)# a drop or two
      - "#b.do(feel)# a thin heat along the #b.part#"
  - when: "!a.beast !b.beast b.hurt=light b.state=hurt|failing !b.weary"
    say:
      - "#b.do(have)# a scratched #b.part# now, on top of the rest"
  - when: "!a.beast !b.beast b.hurt=light !blood !traded !b.weary"
    say:
      - "first blood #one.v(be)# a scratch on #b.his# #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid"
    say:
      - "the steel #one.v(open)# #b.his# #b.part#"
      - "#b.do(be)# wounded in the #b.part#"
      - "blood #one.v(run)# from #b.his# #b.part# and #one.v(keep)# running"
      - motif: blade_comes_back_red
        say: >-
          #a.his# blade #one.v(come)# back wet from #b.his# #b.part#
      - "#b.do(get)# a wound in the #b.part# that #one.v(will)# need binding"
      - "#b.do(grunt)#, hit in the #b.part#"
      - "the wound in #b.his# #b.part# #one.v(be)# pale, then red"
      - motif: blood_on_ground
        say: >-
          blood #one.v(drip)# from #b.his# #b.part# to #ground#
      - "the blade #one.v(catch)# #b.him# square on the #b.part#"
      - "#b.do(be)# hit in the #b.part#, deep enough to scar"
      - "#b.do(take)# a wound in the #b.part# and #b.v(say)# nothing about it"
      - "the blade #one.v(get)# well into #b.his# #b.part#"
      - "#b.do(swear)#, and #b.v(bleed)# from the #b.part#"
      - "#b.do(give)# a step, with #b.own# #b.part# running red"
      - "the hurt to #b.his# #b.part# #one.v(be)# more than skin"
      - >-
        #b.do(be)# hit in the #b.part#, and #b.v(show)# #b.own# teeth
      - motif: hand_to_wound
        say: >-
          #b.do(put)# a hand to #b.own# #b.part# and #b.v(bring)# it away red
      - "#b.do(be)# hit in the #b.part#, and #b.v(let)# out a breath"
      - motif: blood_on_harness
        say: >-
          blood from #b.his# #b.part# #one.v(spot)# #b.own# harness
      - "#b.do(jerk)# away too late, and #b.v(bleed)# freely from the #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid a.move!=thrust"
    say:
      - "#b.do(take)# a cut in the #b.part#, a hand long"
      - "a gash #one.v(cross)# #b.his# #b.part#"
      - "#b.his# #b.part# #one.v(be)# laid open"
      - "a flap of skin #one.v(lift)# on #b.his# #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid b.zone!=head"
    say:
      - "the steel #one.v(bite)# #b.his# #b.part# and #one.v(have)# to be pulled free"
  - when: "!a.beast !b.beast b.hurt=solid b.zone!=head a.move=thrust"
    say:
      - "two inches of steel #many.v(go)# into #b.his# #b.part#"
      - motif: blade_comes_back_red
        say: >-
          the point #one.v(enter)# #b.his# #b.part# and #one.v(come)# out red
      - >-
        #a.his# thrust #one.v(leave)# a hole in #b.his# #b.part#, small and neat
      - "#b.do(jerk)# back off the point, bleeding from the #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid a.move=thrust"
    say:
      - "the point #one.v(plough)# a furrow in #b.his# #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid a.move=slash"
    say:
      - "the edge #one.v(draw)# across #b.his# #b.part#, and blood #one.v(follow)# it"
      - >-
        #a.his# cut #one.v(land)# on #b.his# #b.part# and #one.v(drag)#
  - when: "!a.beast !b.beast b.hurt=solid a.move=flurry"
    say:
      - "one blow of the lot #one.v(land)# properly, on #b.his# #b.part#"
      - >-
        #a.his# last blow #one.v(split)# #b.his# #b.part#
      - "#b.do(come)# out from under the blows with a gashed #b.part#"
  - when: "!a.beast !b.beast b.hurt=solid b.zone=trunk"
    say:
      - motif: harness_saves
        say: >-
          a buckle #one.v(slow)# #a.his# blade on its way into #b.his# #b.part#
      - "#b.his# belt #one.v(darken)# below a wound in the #b.part#"
      - motif: through_harness
        say: >-
          #a.his# blade #one.v(go)# through a strap and into #b.his# #b.part#
  - when: "!a.beast !b.beast b.hurt=solid b.zone=leg"
    say:
      - "#b.do(be)# hit in the #b.part#, and #b.own# next step #one.v(be)# short"
      - "blood #one.v(run)# from #b.his# #b.part# to the ankle"
  - when: "!a.beast !b.beast b.hurt=solid b.zone=arm"
    say:
      - motif: blood_to_fingers
        say: >-
          blood from #b.his# #b.part# #one.v(reach)# the fingers
      - when: b.body!=green
        say: >-
          #b.do(be)# hit in the #b.part#, and #b.v(flex)# the hand to try it
  - when: "!a.beast !b.beast b.hurt=solid b.zone=head"
    say:
      - "#b.his# head #one.v(jerk)# back, cut at the #b.part#"
      - >-
        #b.do(be)# cut on the #b.part#, and the blood #one.v(come)# quickly
  - when: "!a.beast !b.beast b.hurt=solid b.pov"
    say:
      - "#b.do(feel)# a knock on the #b.part#, then the wet"
      - >-
        #b.his# #b.part# #one.v(go)# cold where the blade #one.v(have)# been, and then #one.v(hurt)#
  - when: "!a.beast !b.beast b.hurt=grave"
    say:
      - "the wound in #b.his# #b.part# #one.v(be)# a bad one"
      - "#b.his# #b.part# #one.v(be)# opened wider than a hand #one.v(can)# close"
      - >-
        #b.do(take)# #a.his# steel full in the #b.part# and #b.v(stay)# up
      - "a good deal of blood #one.v(come)# from #b.his# #b.part# at once"
      - "#b.do(be)# hit hard in the #b.part#, and #b.v(cry)# out"
      - "#b.do(take)# a wound in the #b.part# that #one.v(will)# be long in closing"
      - "#b.do(sag)# at a deep wound in the #b.part#, and #b.v(straighten)#"
      - motif: blood_on_ground
        say: >-
          blood from #b.his# #b.part# #one.v(hit)# #ground# in a splash
      - "#b.do(stand)# swaying, badly hurt in the #b.part#"
      - "the wound in #b.his# #b.part# #one.v(be)# past any bandage"
      - motif: blood_pours
        say: >-
          #b.do(rock)# back with #b.own# #b.part# pouring
      - "#b.do(be)# hit deep in the #b.part#, and #b.v(need)# a breath to believe it"
      - motif: hand_to_wound
        say: >-
          #b.do(clamp)# a hand on #b.own# #b.part#, and the blood #one.v(come)# through the fingers
  - when: "!a.beast !b.beast b.hurt=grave a.move!=thrust"
    say:
      - "the blow to #b.his# #b.part# #one.v(can)# be heard some way off"
      - when: b.move!=withdraw
        say: >-
          the edge #one.v(sink)# into #b.his# #b.part# with all #a.his# weight behind it
  - when: "!a.beast !b.beast b.hurt=grave a.move=flurry"
    say:
      - "two blows #many.v(fall)# on one place, and #b.his# #b.part# #one.v(gape)#"
  - when: "!a.beast !b.beast b.hurt=grave b.zone!=head"
    say:
      - "the blade #one.v(go)# deep into #b.his# #b.part#"
      - motif: blade_comes_back_red
        say: >-
          #a.his# steel #one.v(come)# out of #b.his# #b.part# red a long way up
  - when: "!a.beast !b.beast b.hurt=grave b.zone=arm|leg a.move=thrust"
    say:
      - "the point #one.v(go)# through the flesh of #b.his# #b.part# and #one.v(show)# behind"
  - when: "!a.beast !b.beast b.hurt=grave b.zone=head"
    say:
      - "#b.his# face #one.v(be)# all blood, from the #b.part# down"
  - when: "!a.beast !b.beast b.hurt=grave b.zone=trunk"
    say:
      - "#b.do(take)# a deep wound in the #b.part#, and #b.v(lose)# all #b.own# breath"
  - when: "!a.beast !b.beast b.hurt=grave b.pov b.zone!=head"
    say:
      - "#b.do(look)# once at the wound in #b.own# #b.part#, and once #one.v(be)# enough"
  - when: "!a.beast !b.beast b.hurt=grave gore=high"
    say:
      - "the steel #one.v(find)# bone at #b.his# #b.part#"
      - "the meat of #b.his# #b.part# #one.v(hang)# open"
      - "bone #one.v(show)# in #b.his# #b.part# until the blood #one.v(cover)# it"
  - when: "!a.beast !b.beast b.hurt=down"
    say:
      - >-
        #a.his# steel #one.v(go)# home in #b.his# #b.part#
      - >-
        #b.do(take)# #a.his# steel in the #b.part#, and it #one.v(be)# too much
      - "the blade #one.v(find)# #b.his# #b.part#, and #b.own# sword #one.v(sink)#"
      - when: b.move!=withdraw
        say: >-
          #a.his# blade #one.v(reach)# #b.his# #b.part# with all its weight
      - "a wound in the #b.part# #one.v(take)# what strength #b.do(have)#"
      - "#b.do(be)# hit in the #b.part#, and #b.own# face #one.v(go)# slack"
      - "#b.do(be)# struck in the #b.part#, and #b.own# mouth #one.v(come)# open"
      - when: b.state!=failing
        say: >-
          #b.do(take)# a wound in the #b.part# that nobody #one.v(can)# stand up under
  - when: "!a.beast !b.beast b.hurt=down !traded"
    say:
      - "#b.do(be)# struck in the #b.part# and #b.v(stop)#"
      - "#b.do(be)# hit in the #b.part# and #b.v(do)# not answer it"
      - "the blow to #b.his# #b.part# #one.v(finish)# #b.own# part in the fight"
  - when: "!a.beast !b.beast b.hurt=down b.zone=trunk"
    say:
      - motif: through_harness
        say: >-
          #a.his# blade #one.v(pass)# between two straps into #b.his# #b.part#
      - "#b.do(bend)# over a wound in the #b.part#"
      - >-
        #b.do(be)# hit deep in the #b.part#, and #b.v(cough)#
  - when: "!a.beast !b.beast b.hurt=down b.zone=trunk a.move=thrust b.move!=withdraw"
    say:
      - "half a foot of steel #one.v(go)# into #b.his# #b.part#"
      - "the point #one.v(go)# into #b.his# #b.part# and #one.v(be)# slow coming out"
  - when: "!a.beast !b.beast b.hurt=down a.move=slash"
    say:
      - "the edge #one.v(lay)# #b.his# #b.part# wide open"
  - when: "!a.beast !b.beast b.hurt=down a.move=flurry"
    say:
      - >-
        the last of #a.his# blows #one.v(go)# deep into #b.his# #b.part#
  - when: "!a.beast !b.beast b.hurt=down b.zone=head"
    say:
      - "the blade #one.v(strike)# #b.his# #b.part#, and #b.own# eyes #many.v(lose)# their aim"
  - when: "!a.beast !b.beast b.hurt=down b.zone=leg"
    say:
      - motif: lamed
        say: >-
          #b.do(be)# struck in the #b.part#, and that leg #one.v(be)# no more use
  - when: "!a.beast !b.beast b.hurt=down b.state=failing"
    say:
      - "#b.do(be)# hit in the #b.part#, and #b.v(have)# nothing left to bear it with"
      - "it #one.v(take)# little by now, and a wound in #b.his# #b.part# #one.v(be)# enough"
  - when: "!a.beast !b.beast b.hurt=light"
    say:
      - >-
        the cut on #b.his# #b.part# #one.v(will)# take some finding
      - motif: red_line
        say: >-
          #a.his# steel #one.v(leave)# a white line on #b.his# #b.part#, and it slowly #one.v(fill)#
      - >-
        #b.do(rub)# a nick on #b.own# #b.part# with one knuckle
      - when: stage!=early
        say: >-
          sweat #one.v(turn)# pink round a scratch on #b.his# #b.part#
      - >-
        #a.his# blade #one.v(cross)# an old scar on #b.his# #b.part# with a small new cut
      - >-
        #b.do(click)# #b.own# tongue over a scratched #b.part#
  - when: "!a.beast !b.beast b.hurt=solid"
    say:
      - >-
        #a.his# blade #one.v(flick)# away from #b.his# #b.part# and #one.v(throw)# an arc of drops
      - >-
        #b.do(be)# hit in the #b.part#, and #b.v(bite)# #b.own# tongue
      - >-
        the wound in #b.his# #b.part# #one.v(open)# and #one.v(shut)# as #b.he# #b.v(move)#
      - when: b.zone!=head
        say: >-
          #a.his# steel #one.v(go)# into #b.his# #b.part# with less noise than a slap
      - >-
        #b.do(be)# hurt in the #b.part#, and #b.v(look)# annoyed before anything else
      - >-
        blood from #b.his# #b.part# #one.v(find)# two ways down
      - >-
        #a.his# steel #one.v(jar)# on something in #b.his# #b.part#
  - when: "!a.beast !b.beast b.hurt=grave"
    say:
      - >-
        #b.do(be)# hit in the #b.part# so hard that #b.own# teeth #many.v(click)#
      - motif: blood_on_harness
        say: >-
          blood from #b.his# #b.part# #one.v(reach)# as far as #a.his# harness
      - >-
        the wound in #b.his# #b.part# #one.v(bleed)# in beats
      - when: b.zone!=head
        say: >-
          #a.his# steel #one.v(go)# far into #b.his# #b.part#, and for a moment #b.do(forget)# to
          breathe
      - >-
        #b.do(take)# a deep wound in the #b.part#, and sweat #one.v(stand)# out on #b.him# all at
        once
      - >-
        #b.do(be)# badly hurt in the #b.part#, and #b.v(make)# a small, surprised noise
  - when: "!a.beast !b.beast b.hurt=down"
    say:
      - >-
        #a.his# steel #one.v(reach)# #b.his# #b.part#, and #b.own# shoulders #many.v(come)# down
      - >-
        #b.do(be)# struck in the #b.part#, and #b.v(seem)# to listen to something
      - >-
        #b.do(be)# hit in the #b.part#, and the next breath #one.v(do)# not come right
