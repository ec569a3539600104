# A stretch of fighting in which only b is hurt, and only once.
$when: "!a.beast !b.beast b.cuts=one"

phase_press:
  - when: "b.hurt=light !b.rallied a.move!=flurry"
    say:
      - >-
        #a.do(be)# content #awhile# to peck at whatever #one.v(come)# nearest, and so #a.v(nick)#
        #b.him# on the #b.part#.
  - when: "b.hurt=light"
    motif: now_this_now_that
    say:
      - >-
        #a.do(take)# to varying the time, now slow and now quick, and so #a.v(get)# #a.own# sword as
        far as #b.his# #b.part#, though hardly into it.
  - when: "b.hurt=light"
    motif: circling
    say:
      - >-
        #a.do(take)# to circling steadily to the right, never pausing, until #b#, who #b.v(have)# to
        keep turning to face the sword, #b.v(come)# round once too late and #b.v(be)# scratched on
        the #b.part#.
  - when: "b.hurt=light"
    motif: misjudged_distance
    say:
      - >-
        #b.do(misjudge)# #a.his# reach, in the shifting back and forth, by about the thickness of a
        coin, and #b.v(be)# scratched on the #b.part#.
  - when: "b.hurt=light"
    say:
      - >-
        #a.do(spar)# for a little, and #a.v(nick)# #b.him# on the #b.part#.
  - when: "b.hurt=light !b.pressing blood"
    motif: what_followed
    say:
      - >-
        #a.do(have)# rather the better of what #one.v(follow)#, though there #one.v(be)# no more to
        show for it than a graze on #b.his# #b.part#.
  - when: "b.hurt=light pace=wary"
    motif: bead_of_blood
    say:
      - when: "a.move!=flurry"
        say: >-
          #a.do(fence)# lightly #awhile#, from the fingers, risking little, and #a.v(raise)# a bead
          of blood on #b.his# #b.part#.
  - when: "b.hurt=light b.attacks=0 !outnumbered"
    motif: driven_back
    say:
      - when: "!fooled"
        say:
          - >-
            #b.do(give)# ground before #a.him# in good order, and #b.v(lose)# nothing in the retreat
            but a shred of skin from #b.own# #b.part#.
  - when: "b.hurt=light a.pressing"
    motif: in_and_out
    say:
      - >-
        #a.do(attack)# in short rushes, breaking off each as suddenly as it #one.v(have)# begun, and
        in one of them #a.v(scratch)# #b.him# on the #b.part#.
  - when: "b.hurt=light a.pressing !outnumbered"
    motif: driven_back
    say:
      - >-
        #spell_when# #b.do(be)# crowded backward across #ground# by #a.his# advance, but #b.v(take)#
        no worse harm on the way than a scratch on the #b.part#.
  - when: "b.hurt=light a.pressing a.attacks>=3"
    say:
      - >-
        #a.do(attack)# with great industry, and #a.v(gain)# nothing by it but one shallow cut on
        #b.his# #b.part#.
  - when: "b.hurt=light a.pressing b.guards>=1 !outnumbered"
    say:
      - >-
        #b.do(be)# kept busy #awhile# in warding off #a.his# attacks, and #b.v(escape)# with a flick
        on the #b.part#.
  - when: "b.hurt=light b.guards>=2 b.move=parry|defend"
    motif: always_late
    say:
      - >-
        #b.do(follow)# #a.his# changes of line well enough #awhile#, but #b.v(be)# a shade slow with
        one of them, and #b.v(get)# a scratch on the #b.part#.
  - when: "b.hurt=light b.move=parry|defend a.move=flurry"
    motif: guard_battered
    say:
      - >-
        #a.do(rattle)# a burst of quick blows against #b.his# guard, and one of them #one.v(skip)#
        over it and #one.v(graze)# #b.his# #b.part#.
  - when: "b.hurt=light b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #b.do(begin)# a very pretty feint, but #a.do(spoil)# the performance, and #a.v(leave)# the
        performer with a scratched #b.part#.
      - >-
        #b.do(try)# to draw #a.him# with a false attack, and #b.v(be)# answered with a real one,
        which #one.v(take)# some skin from #b.own# #b.part#.
  - when: "b.hurt=light b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #b.do(hang)# for an instant between going and staying, and #a.his# sword #one.v(flick)# out
        and #one.v(sting)# #b.him# on the #b.part#.
  - when: "b.hurt=light b.move=open"
    motif: feint_stumble
    say:
      - >-
        #a.do(coax)# #b.him# off balance with a feint, but #a.v(make)# no more of the chance than a
        scratch on the #b.part#.
  - when: "b.hurt=light a.move=thrust a.attacks=1"
    motif: one_chance
    say:
      - >-
        #spell_when# #a.do(bide)# #a.own# time, and when #a.he# #a.v(do)# lunge it #one.v(be)# from
        a trifle too far, so that the point barely #one.v(prick)# #b.his# #b.part#.
  - when: "b.hurt=light a.move=slash"
    motif: stolen_distance red_line
    say:
      - >-
        #a.do(steal)# nearer by inches, and with one quick sweep of the edge #a.v(draw)# a red line
        across #b.his# #b.part#.
  - when: "b.hurt=light !outnumbered"
    motif: thread_of_blood
    say:
      - >-
        #spell_when# there #one.v(be)# a good deal of stepping and stamping, out of which
        #one.v(come)# one small result, a thread of red across #b.his# #b.part#.
  - when: "b.hurt=light !outnumbered b.state=fresh"
    motif: blades_feeling bead_of_blood
    say:
      - >-
        The swords #many.v(cross)# and #many.v(part)# several times, with a thin whisper of steel
        upon steel, and at one of these partings #a.his# blade #one.v(linger)# just long enough to
        leave a nick on #b.his# #b.part#, where a single bead of blood #one.v(begin)# to gather.
  - when: "b.hurt=light !outnumbered blood b.after!=failing"
    motif: hardly_felt what_followed
    say:
      - >-
        Somewhere in the fencing that #one.v(follow)#, #b.do(be)# grazed on the #b.part#, too
        lightly to lose a step by it.
  - when: "b.hurt=light !outnumbered blood a.body!=green b.body!=green"
    motif: close_quarters hilts_meet
    say:
      - >-
        The work #one.v(grow)# so close and cramped that the hilts #many.v(knock)# together and
        neither blade #one.v(have)# room for a proper stroke, and when at length #b.do(wrench)# free
        it #one.v(be)# with a slight cut on the #b.part#, where #a.his# edge #one.v(have)# dragged
        in passing.
  - when: "b.hurt=light !outnumbered pace!=wary"
    motif: too_quick_to_see red_line
    say:
      - >-
        The swords #many.v(be)# busy #awhile#, grating and slithering over one another too quickly
        for the eye to keep the score, and only when they #many.v(part)# #one.v(do)# a thin red line
        rise on #b.his# #b.part# to show which #one.v(have)# found the way through.
  - when: "b.hurt=light span=long"
    say:
      - >-
        #a.do(spend)# a great deal of breath and footwork, and for all that outlay #a.v(put)# one
        trifling cut upon #b.his# #b.part#.
  - when: "b.hurt=light !outnumbered a.attacks>=2 b.attacks>=2"
    say:
      - >-
        #awhile# attack after attack #one.v(be)# made and beaten off, and the whole fruit of that
        labour #one.v(be)# a graze on #b.his# #b.part#.
  - when: "b.hurt=solid"
    motif: close_quarters
    say:
      - >-
        #a.do(close)# the distance and #a.v(keep)# it closed, allowing no room for a proper defence,
        and so #a.v(wound)# #b.whom# in the #b.part#.
  - when: "b.hurt=solid"
    motif: feet_tangle
    say:
      - >-
        #b.do(fence)# well #awhile#, but #b.v(make)# one false step, with #a.whom# watching for just
        such a thing, and #b.v(be)# gashed in the #b.part#.
  - when: "b.hurt=solid"
    motif: stolen_distance
    say:
      - >-
        #a.do(steal)# half a step of distance without seeming to move, and with that half step in
        hand #a.v(open)# a deep wound in #b.his# #b.part#.
  - when: "b.hurt=solid"
    say:
      - >-
        #a.do(shift)# about over #ground# until the footing #one.v(suit)# #a.him#, and from there
        #a.v(deal)# #b.him# an ugly wound in the #b.part#.
  - when: "b.hurt=solid b.move=parry|defend"
    motif: now_this_now_that guard_beaten_down
    say:
      - >-
        #awhile# #a.do(bear)# steadily upon #b.his# blade, now on one side and now on the other,
        until it #one.v(give)# way and #one.v(let)# a hard stroke through to the #b.part#.
  - when: "b.hurt=solid b.attacks=0"
    motif: driven_back
    say:
      - >-
        #b.do(retreat)# before #a.him#, but not quite fast enough, and #b.v(take)# a deep wound in
        the #b.part# on the way.
  - when: "b.hurt=solid b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #b.do(cast)# about for some trick that #one.v(will)# open #a.his# guard, and #b.v(grow)# so
        absorbed in the search as to take a deep wound in the #b.part#.
  - when: "b.hurt=solid b.move=feint b.zone!=head"
    motif: feint_ignored
    say:
      - >-
        #spell_when# #a.name# #a.v(refuse)# to be drawn by a feint, and #a.v(strike)# in earnest
        while it #one.v(be)# still in the air, wounding #b.him# deeply in the #b.part#.
  - when: "b.hurt=solid b.move=stay b.zone!=head"
    motif: thought_of_flight way_out
    say:
      - >-
        #b.do(spare)# one glance for the way of retreat, and #b.v(do)# not take it; but the glance
        #one.v(be)# enough to let #a.his# sword deep into #b.own# #b.part#.
  - when: "b.hurt=solid b.move=open b.zone!=head"
    motif: feint_stumble
    say:
      - >-
        #spell_when# #a.do(show)# a stroke that #a.he# #a.v(do)# not mean, and #a.v(let)# #b.him#
        stumble after it, and then #a.v(drive)# the real one well into #b.his# #b.part#.
  - when: "b.hurt=solid a.move=thrust"
    motif: saw_a_chance
    say:
      - >-
        #a.do(see)# a line lie open, for no longer than the wink of an eye, and #a.v(send)# a hard
        thrust along it that #one.v(gash)# #b.his# #b.part#.
  - when: "b.hurt=solid a.move=flurry a.attacks=1 !outnumbered"
    motif: one_chance
    say:
      - >-
        #a.do(attack)# only once in the course of several passes, but then with a whole volley of
        blows, and #a.v(set)# #b.his# #b.part# bleeding freely.
  - when: "b.hurt=solid a.pressing b.zone!=head"
    motif: driven_back
    say:
      - >-
        #a.do(take)# the offensive and #a.v(carry)# it forward yard by yard, stamping at every
        stride, and one stroke of that advance #one.v(bite)# well into #b.his# #b.part#.
  - when: "b.hurt=solid a.pressing"
    say:
      - >-
        #a.name# #a.v(force)# the pace. #b.do(cannot)# quite hold it, and #b.v(be)# soon bleeding
        freely from a wound in the #b.part#.
  - when: "b.hurt=solid a.pressing b.zone!=head"
    motif: driven_back feet_tangle
    say:
      - >-
        #a.do(drive)# #b.him# backward across #ground#, step by step, allowing no leisure to look
        behind, until a heel #one.v(come)# down awry and the pursuing steel, which #one.v(have)#
        been waiting for nothing else, #one.v(sink)# deep into #b.his# #b.part#.
  - when: "b.hurt=solid a.attacks>=3"
    say:
      - >-
        #a.do(make)# one attack after another, mostly to no purpose; but a stroke that #one.v(look)#
        no different from the rest #one.v(give)# #b.him# an ugly wound in the #b.part#.
  - when: "b.hurt=solid a.pressing b.guards>=1"
    say:
      - >-
        #b.do(try)# one answer after another to #a.his# attack, and with the wrong one #b.v(get)# a
        deep wound in the #b.part#.
  - when: "b.hurt=solid !outnumbered !fooled"
    motif: feet_tangle always_late
    say:
      - >-
        #awhile# nothing #one.v(will)# go right for #b.whom#, whose feet and hand #many.v(seem)# to
        be always half a beat apart, and when at last the blades #many.v(draw)# asunder #b.he#
        #b.v(have)# a torn #b.part#, and not one drop of #a.names# blood to show for it.
  - when: "b.hurt=solid !outnumbered !b.old"
    motif: blood_trail red_trail blood_on_ground
    say:
      - >-
        #a.do(get)# through #b.his# guard, and #a.v(wound)# #b.him# in the #b.part#, and a line of
        drops #one.v(begin)# to mark the course of the fight over #ground#.
  - when: "b.hurt=solid b.leads a.state=hurt|failing blood !outnumbered b.move!=parry|defend|stay"
    motif: grown_careless
    say:
      - >-
        #b.do(grow)# careless for an instant, and #b.v(walk)# into a deep wound in the #b.part#.
  - when: "b.hurt=solid b.move=parry|defend a.move=flurry b.zone!=head"
    motif: guard_battered art_abandoned guard_beaten_down
    say:
      - >-
        #a.do(put)# strength before finesse, hammering at #b.his# guard until it #one.v(sag)#, and
        cutting deep into the #b.part#.
  - when: "b.hurt=light|solid b.body=green a.body!=green a.attacks>=2 a.state!=failing"
    motif: in_and_out
    say:
      - >-
        #a.do(take)# to running in under #b.his# long arms and out again on the other side, and in
        one of these raids #a.v(leave)# #b.him# with #spell_harm#.
  - when: "b.hurt=light|solid b.body=green a.body!=green"
    motif: circling
    say:
      - >-
        #b.do(have)# a great deal of body to guard. #a.do(go)# all round it, looking for a likely
        place, and #a.v(succeed)# in inflicting #spell_harm#.
  - when: "b.hurt=light|solid b.manner=reckless b.move!=parry|defend|stay"
    say:
      - when: "!fooled"
        say: >-
          #b.do(crowd)# forward upon #a.him# with no thought for the distance, and #b.v(get)#
          #spell_harm#, which common prudence would have prevented.
  - when: "b.hurt=light|solid b.manner=wary|craven b.attacks=0 a.state!=failing"
    motif: driven_back
    say:
      - when: "b.move!=feint"
        say: >-
          #b.do(give)# ground readily, keeping #a.him# at full stretch, but #b.v(be)# overtaken for
          all that, and #b.v(get)# #spell_harm#.
  - when: "b.hurt=light|solid b.manner=cunning b.move=feint a.move!=flurry"
    motif: feint_ignored
    say:
      - >-
        #spell_when# #b.do(be)# so taken up with laying snares for #a.him# as to be caught by the
        plainest stroke in the schools, which #one.v(leave)# #spell_harm#.
  - when: "b.hurt=light|solid a.pov"
    say:
      - >-
        #a.do(notice)# that #b.his# sword hand #one.v(drop)# a trifle with every backward step, and
        #a.v(wait)# for the next such step, and #a.v(get)# through to inflict #spell_harm#.
  - when: "b.pov b.hurt=light b.move=parry|defend"
    say:
      - >-
        #awhile# #b.do(can)# see well enough what #a.do(intend)#, but #b.v(cannot)# quite prevent
        it, and in the end #b.v(feel)# a warm trickle on #b.own# #b.part#.
  - when: "b.hurt=light|solid a.state=hurt|failing a.attacks=1 a.move!=flurry a.old"
    motif: one_chance
    say:
      - >-
        #spell_when# #a.do(be)# too much hurt to waste a motion, and #a.v(wait)# with #a.own# sword
        close until one short stroke #one.v(will)# serve to give #b.him# #spell_harm#.
  - when: "b.hurt=light|solid b.pressing"
    say:
      - >-
        #b.do(do)# most of the attacking #awhile#, and #b.v(draw)# no blood by it; #a.do(strike)#
        less often, but #a.v(leave)# #b.him# with #spell_harm#.
  - when: "b.hurt=solid|grave a.body=green b.body!=green a.move=flurry b.zone!=head"
    motif: great_height
    say:
      - >-
        #a.do(bear)# down with all the advantage of #a.own# great height, showering blows, and one
        of them #one.v(sink)# deep into #b.his# #b.part#.
  - when: "b.hurt=grave !outnumbered"
    say:
      - motif: dreadful
        say: >-
          #awhile# #b.do(hold)# #b.own# own against #a.him#, except for a single instant, and in
          that instant #b.v(take)# a dreadful wound in the #b.part#.
  - when: "b.hurt=grave"
    motif: close_quarters
    say:
      - >-
        #a.do(work)# in to close quarters, and #b.do(reel)# out of the tangle with a fearful wound
        in the #b.part#.
  - when: "b.hurt=grave"
    say:
      - >-
        #a.do(manoeuvre)# until #a.he# #a.v(have)# #b.him# exactly at sword's length, and from there
        #a.v(tear)# #b.his# #b.part# wide open.
  - when: "b.hurt=grave a.attacks=1 a.move!=flurry b.zone!=head"
    motif: one_chance
    say:
      - >-
        #a.do(play)# a waiting game, and when the opening #one.v(come)# #a.v(put)# everything into
        one stroke, which #one.v(go)# terribly deep into #b.his# #b.part#.
  - when: "b.hurt=grave blood !outnumbered"
    motif: next_passes
    say:
      - >-
        #a.do(land)# only one blow in the next passage, but it #one.v(have)# all #a.own# weight
        behind it, and it #one.v(lay)# #b.his# #b.part# wide open.
  - when: "b.hurt=grave blood !b.pressing"
    motif: would_fell_another next_passes
    say:
      - >-
        #b.do(be)# no match for #a.him# in the next few passes, and #b.v(take)# a wound in the
        #b.part# that would have sent many a fighter to the ground.
  - when: "b.hurt=grave a.pressing"
    motif: price
    say:
      - >-
        #spell_when# #a.name# #a.v(come)# on in one attack after another, and #b.name# #b.v(get)#
        clear at last only at the cost of a fearful gash in the #b.part#.
  - when: "b.hurt=grave a.move=flurry b.move=parry|defend"
    motif: door_simile guard_battered
    say:
      - motif: door_simile guard_worn_down
        say:
          - >-
            #a.do(go)# to work on #b.his# guard by main force, as one breaks in a door, and
            #a.v(leave)# a frightful wound in the #b.part#.
  - when: "b.hurt=grave b.move=feint"
    motif: feint_ignored
    say:
      - >-
        #b.do(stake)# too much upon a feint. #a.do(pay)# it no attention, and #a.v(tear)# #b.his#
        unguarded #b.part# wide open.
  - when: "b.hurt=grave b.move=stay"
    motif: thought_of_flight
    say:
      - >-
        #b.do(falter)#, with half a mind to break off the fight, and before the question #one.v(be)#
        settled #b.own# #b.part# #one.v(have)# been horribly torn by #a.his# sword.
  - when: "b.hurt=grave b.move=open"
    motif: feint_stumble
    say:
      - >-
        #spell_when# #b.do(be)# drawn clean off #b.own# balance by #a.his# feint, and #b.v(have)#
        nothing to put in the way of the attack that #one.v(follow)#. It #one.v(leave)# a ghastly
        wound in the #b.part#.
  - when: "b.hurt=grave !outnumbered blood"
    motif: next_passes
    say:
      - >-
        In the next spell of fighting #a.do(be)# not so much as touched, whereas #b.do(take)# a
        wound in the #b.part# from which the blood #one.v(fall)# in a sheet.
