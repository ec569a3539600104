# What a beast's blow did, as a clause. A banth's thrust is a bite and its slash a paw; a plant
# man's slash and leap are the tail, and the rest is its hands.
$when: "a.beast"
wound:
  - when: "b.hurt=nil"
    say:
      - motif: fingers_breadth
        say:
          - >-
            the attack #one.v(fall)# a finger's breadth short of #b.him#
      - >-
        #b.do(get)# clear, none the worse for the meeting
  - when: "b.hurt=saved"
    say:
      - motif: wrenched_clear
        say:
          - >-
            #b.do(wrench)# #b.himself# away before any harm #one.v(be)# done
      - motif: fingers_breadth
        say:
          - >-
            #b.do(keep)# #b.own# nerve, and #b.v(slip)# the attack by the breadth of a finger
  - when: "b.hurt=saved !b.beast"
    say:
      - motif: sheer_nerve
        say:
          - >-
            #b.do(feel)# the wind of the attack, but by sheer nerve #b.v(snatch)# #b.himself# clear
            in the last instant
  - when: "b.hurt=saved !b.beast a.move!=special"
    say:
      - >-
        only a desperate twist #one.v(save)# #b.his# #b.part#
      - motif: strip_of_harness
        say:
          - >-
            #b.do(fling)# #b.himself# aside, and #b.v(lose)# nothing but a strip of harness
  - when: "b.hurt=saved a.move=special tool=crush"
    say:
      - >-
        with one furious heave #b.do(burst)# out of the hold, unhurt
  - when: "b.hurt=light"
    say:
      - motif: patch_of_skin
        say:
          - >-
            the attack #one.v(take)# a patch of skin from #b.his# #b.part#
      - motif: got_off
        say:
          - >-
            #b.do(be)# barely touched, and #b.v(get)# off with a smarting #b.part#
      - >-
        #b.do(twist)# away with nothing worse than a scraped #b.part#
  - when: "b.hurt=light a.move!=special"
    say:
      - when: "a.move!=flurry"
        say:
          - when: "a.body!=calot|ulsio|sith"
            say:
              - >-
                the blow #one.v(glance)#, and #b.do(come)# away with a graze on the #b.part#
      - when: "a.body!=calot|ulsio|thoat"
        say:
          - >-
            #wild_barb# #one.v(raise)# a thin weal across #b.his# #b.part#
      - >-
        #wild_barb# #one.v(leave)# a ragged, stinging scratch on #b.his# #b.part#
      - >-
        #wild_barb# #one.v(catch)# #b.his# #b.part#, just hard enough to draw blood
  - when: "b.hurt=light a.move!=special"
    say:
      - >-
        #wild_barb# #one.v(graze)# #b.his# #b.part#
  - when: "b.hurt=solid"
    say:
      - >-
        #b.do(be)# caught in the #b.part#, and #b.v(wrench)# away bleeding freely
  - when: "b.hurt=solid a.move!=special"
    say:
      - motif: ugly_wound
        say:
          - >-
            the brunt of the attack #one.v(fall)# upon #b.his# #b.part#, and #one.v(leave)# an ugly
            hurt there
  - when: "b.hurt=solid a.body!=ape|thoat"
    say:
      - motif: laid_open
        say:
          - >-
            #wild_barb# #one.v(lay)# #b.his# #b.part# open
      - when: "a.body!=plant_man"
        motif: ragged_gash
        say:
          - >-
            #wild_barb# #one.v(tear)# a ragged gash in #b.his# #b.part#
      - when: "a.body!=plant_man"
        motif: rip
        say:
          - >-
            #wild_barb# #one.v(rip)# #b.his# #b.part#, and the blood #one.v(come)# freely
      - when: "a.body!=plant_man"
        say:
          - >-
            #wild_barb# #one.v(catch)# in #b.his# #b.part# and #one.v(drag)# through, and #b.he#
            #b.v(recoil)# with the place streaming
  - when: "b.hurt=solid !b.beast b.zone=trunk a.body!=ape|thoat"
    say:
      - when: "a.body!=plant_man"
        say:
          - >-
            #wild_barb# #one.v(go)# through harness and flesh together across #b.his# #b.part#
  - when: "b.hurt=solid b.pov a.move!=special"
    say:
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            a heavy blow #one.v(numb)# #b.his# #b.part# for a moment, and then #one.v(come)# the
            pain
  - when: "b.hurt=grave"
    say:
      - motif: reel_hurt
        say:
          - >-
            #b.do(take)# the whole force of the attack in the #b.part#, and #b.v(reel)# back badly
            hurt
      - >-
        the attack #one.v(go)# home in #b.his# #b.part#, making a frightful wound
  - when: "b.hurt=grave a.move!=special"
    say:
      - motif: reel_hurt
        say:
          - >-
            #b.do(be)# struck full in the #b.part#, and #b.v(reel)# away with the blood pouring down
  - when: "b.hurt=grave !b.beast a.move!=special"
    say:
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            a cruel blow in the #b.part# #one.v(wring)# a cry from #b.him#
  - when: "b.hurt=grave a.body!=sith b.zone!=head"
    say:
      - >-
        #b.his# #b.part# #one.v(be)# terribly mauled
  - when: "b.hurt=grave a.body!=ape|thoat"
    say:
      - when: "a.body!=plant_man"
        motif: furrow
        say:
          - >-
            #wild_barb# #one.v(plough)# a deep and crooked wound in #b.his# #b.part#
  - when: "b.hurt=grave !b.beast !traded b.zone=trunk|leg"
    say:
      - motif: sword_dropped
        say:
          - >-
            #b.his# #b.part# #one.v(be)# so savaged that #b.he# all but #b.v(drop)# the sword
  - when: "b.hurt=grave a.body!=ulsio b.body!=green !b.beast a.move!=special"
    say:
      - when: "a.body!=calot|sith"
        say:
          - motif: dreadful
            say: >-
              one tremendous blow #one.v(fling)# #b.him# half round, with a dreadful wound in the
              #b.part#
  - when: "b.hurt=down"
    say:
      - when: "a.move!=special"
        motif: strength_gone
        say:
          - >-
            #b.do(be)# struck in the #b.part# with a force that #one.v(turn)# #b.own# limbs to water
  - when: "b.hurt=down a.move!=special"
    say:
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            the attack #one.v(catch)# #b.him# in the #b.part#, and the hurt #one.v(be)# more than
            flesh #one.v(can)# bear
  - when: "b.hurt=down !traded a.move!=special"
    say:
      - when: "a.body!=calot|ulsio|sith"
        motif: strength_gone
        say:
          - >-
            a fearful blow in the #b.part# #one.v(put)# an end to #b.his# resistance
      - when: "a.body!=calot|ulsio|sith"
        motif: strength_gone
        say:
          - >-
            a heavy blow in the #b.part# #one.v(drive)# the last of the strength from #b.his# limbs
  - when: "b.hurt=down b.state=hurt|failing"
    say:
      - when: "a.body!=ape|plant_man"
        say:
          - >-
            the attack #one.v(tear)# #b.his# #b.part#, and that wound #one.v(be)# one too many
  - when: "b.hurt=down a.body!=ulsio a.move!=special a.body!=ape|thoat|plant_man"
    say:
      - >-
        #wild_barb# #one.v(be)# driven into #b.his# #b.part# with terrible force
  - when: "b.hurt=down a.body!=ape|thoat"
    say:
      - when: "a.body!=plant_man|sith b.zone!=head"
        motif: strength_gone rip
        say:
          - >-
            #wild_barb# #one.v(rip)# #b.his# #b.part# from end to end, and #b.own# strength
            #one.v(go)# out with the blood
  - when: "b.hurt=grave|down gore=high a.body!=ape|thoat|sith"
    say:
      - when: "a.body!=plant_man b.zone!=head"
        say:
          - >-
            #b.his# #b.part# #one.v(be)# torn to red rags
      - when: "a.body!=plant_man"
        motif: rip
        say:
          - >-
            #b.his# #b.part# #one.v(be)# ripped to the bone in a spray of blood
  - when: "a.body=banth b.hurt=light a.move!=thrust"
    say:
      - motif: red_thread
        say:
          - >-
            the tip of one talon #one.v(draw)# a red thread across #b.his# #b.part#
      - >-
        the claws #many.v(leave)# three fine scratches side by side on #b.his# #b.part#
      - motif: snag
        say:
          - >-
            a claw #one.v(snag)# the skin of #b.his# #b.part#
  - when: "a.body=banth b.hurt=light a.move=thrust"
    say:
      - >-
        one needle fang #one.v(score)# #b.his# #b.part#
  - when: "a.body=banth b.hurt=solid a.move!=thrust"
    say:
      - motif: furrow
        say:
          - >-
            the talons #many.v(plough)# four furrows down #b.his# #b.part#
      - >-
        a hooked claw #one.v(sink)# into #b.his# #b.part# and #one.v(drag)# free
  - when: "a.body=banth b.hurt=solid|grave a.move=thrust"
    say:
      - >-
        rows of needle fangs #many.v(tear)# at #b.his# #b.part#
  - when: "a.body=banth b.hurt=grave a.move!=thrust"
    say:
      - motif: rake_deep
        say:
          - >-
            a full spread of talons #one.v(rake)# deep through #b.his# #b.part#
  - when: "a.body=banth b.hurt=down a.move!=thrust"
    say:
      - >-
        one paw, heavy as a mace, #one.v(take)# #b.him# in the #b.part# with stunning force
      - motif: rip
        say:
          - >-
            the talons #many.v(rip)# across #b.his# #b.part# with the whole weight of the shoulder
            behind them
  - when: "a.body=banth b.hurt=down a.move=thrust"
    say:
      - >-
        the long jaws #many.v(close)# on #b.his# #b.part# with all their power
  - when: "a.body=ape b.hurt=light a.move!=special"
    say:
      - >-
        the heel of a leathery hand #one.v(skin)# #b.his# #b.part#
      - >-
        the very ends of the great fingers #many.v(rasp)# across #b.his# #b.part#
      - when: "b.zone=arm|leg"
        say: >-
          the clutching fingers #many.v(slip)# from #b.his# #b.part#, leaving only their print
  - when: "a.body=ape b.hurt=solid a.move!=special"
    say:
      - motif: blow_of_fist_thuds
        say:
          - >-
            a fist like a mooring block #one.v(thud)# against #b.his# #b.part#
      - motif: split_flesh
        say:
          - >-
            a row of horny knuckles #one.v(split)# the flesh of #b.his# #b.part#
      - >-
        a heavy blow #one.v(catch)# #b.him# squarely on the #b.part#
      - >-
        thick, broken nails #many.v(gouge)# a strip from #b.his# #b.part#
  - when: "a.body=ape b.hurt=grave a.move!=special"
    say:
      - motif: sickening_sound
        say:
          - >-
            the whole weight of a great arm #one.v(fall)# on #b.his# #b.part# with a sickening sound
      - >-
        one great hand #one.v(get)# a grip on #b.his# #b.part# and #one.v(tear)# the flesh cruelly
  - when: "a.body=ape b.hurt=grave|down a.move!=special gore=high"
    say:
      - >-
        something #one.v(crack)# in #b.his# #b.part# under the weight of that enormous fist
  - when: "a.body=ape b.hurt=down a.move!=special"
    say:
      - motif: strength_gone
        say:
          - >-
            a stunning buffet on the #b.part# #one.v(loosen)# every joint in #b.his# body
      - >-
        one huge white fist #one.v(crash)# into #b.his# #b.part# with shattering force
  - when: "a.move=special tool=crush b.hurt=light|solid"
    say:
      - >-
        #b.do(squirm)# out of the hold with a bruised and bleeding #b.part#
      - >-
        #b.his# #b.part# #one.v(be)# ground raw against ribs like iron before the hold #one.v(slip)#
  - when: "a.move=special tool=crush b.hurt=grave"
    say:
      - >-
        #b.do(be)# flung loose with #b.own# #b.part# cruelly crushed
  - when: "a.move=special tool=crush b.hurt=grave b.zone!=head"
    say:
      - >-
        #b.his# #b.part# #one.v(be)# horribly wrung before #b.he# #b.v(can)# fight free
  - when: "a.move=special tool=crush b.hurt=grave b.zone=head"
    say:
      - >-
        #b.do(drag)# #b.own# head out of the hold, half stifled and bleeding badly from the #b.part#
  - when: "a.move=special tool=crush b.hurt=down"
    say:
      - >-
        the grip #one.v(tighten)# on #b.his# #b.part# beyond all bearing before the arms
        #many.v(fall)# open
      - >-
        #b.his# #b.part# #one.v(be)# crushed, and when the arms #many.v(open)# there #one.v(be)# no
        breath left in #b.own# body to cry out with
  - when: "a.move=special tool=pounce b.hurt=solid|grave"
    say:
      - >-
        the talons #many.v(strike)# into #b.his# #b.part# with all that flying weight behind them
      - >-
        #b.do(drag)# #b.himself# from under the claws with #b.own# #b.part# badly torn
  - when: "a.move=special b.hurt=light"
    say:
      - >-
        #b.do(escape)# the worst, with no more than a skinned #b.part#
  - when: "a.move=special b.hurt=down tool!=crush"
    say:
      - >-
        #b.do(take)# the whole shock of the #tool# in the #b.part#
  - when: "a.body=calot b.hurt=solid|grave|down"
    say:
      - >-
        three rows of tusks #many.v(grind)# into #b.his# #b.part#
  - when: "a.body=calot b.hurt=solid|grave|down b.zone!=head"
    say:
      - >-
        the wide jaws #many.v(snap)# shut on #b.his# #b.part# and #many.v(tear)# loose
  - when: "a.body=calot b.hurt=light"
    say:
      - >-
        an outer tusk #one.v(nick)# #b.his# #b.part#
  - when: "a.body=apt b.hurt=solid|grave|down"
    say:
      - >-
        a down-curved horn #one.v(dig)# into #b.his# #b.part#
      - motif: rip
        say:
          - >-
            one horn #one.v(hook)# into #b.his# #b.part# and #one.v(rip)# upward
  - when: "a.body=apt b.hurt=light"
    say:
      - >-
        the side of a horn #one.v(scrape)# #b.his# #b.part#
  - when: "a.body=sith b.hurt=solid|grave|down"
    say:
      - >-
        the sting #one.v(go)# into #b.his# #b.part# like a hot wire
      - >-
        the long, polished sting #one.v(stab)# #b.his# #b.part# and #one.v(come)# away red
  - when: "a.body=sith b.hurt=light"
    say:
      - >-
        the sting #one.v(score)# #b.his# #b.part#, too shallowly for the venom to take
  - when: "a.body=plant_man b.hurt=solid|grave|down a.move=slash|special"
    say:
      - >-
        the heavy tail #one.v(club)# #b.him# across the #b.part#
  - when: "a.body=plant_man b.hurt=light a.move=slash|special"
    say:
      - >-
        the tip of the tail #one.v(flick)# #b.his# #b.part# like a lash
  - when: "a.body=plant_man b.hurt=solid|grave|down a.move=thrust|flurry"
    say:
      - motif: rip
        say:
          - >-
            the talons of one sinuous hand #many.v(rip)# down #b.his# #b.part#
  - when: "a.body=plant_man b.hurt=light a.move=thrust|flurry"
    say:
      - >-
        the mouth in one palm #one.v(rasp)# a patch from #b.his# #b.part#
  - when: "a.body=ulsio b.hurt=solid|grave|down"
    say:
      - >-
        the naked teeth #many.v(sink)# into #b.his# #b.part#
  - when: "a.body=ulsio b.hurt=solid|grave|down b.zone!=head"
    say:
      - >-
        #a.names# jaws #many.v(fasten)# on #b.his# #b.part#, and #many.v(gnaw)# there until they
        #many.v(be)# shaken loose
  - when: "a.body=ulsio|thoat b.hurt=light a.move!=special"
    say:
      - motif: patch_of_skin
        say:
          - >-
            a snap of the teeth #one.v(take)# a shred of skin from #b.his# #b.part#
  - when: "a.body=thoat b.hurt=solid|grave|down a.move!=special"
    say:
      - >-
        #a.names# teeth #many.v(tear)# into #b.his# #b.part#
  - when: "a.body=thoat b.hurt=solid|grave|down a.move!=special b.zone!=head"
    say:
      - >-
        the great jaws #many.v(clamp)# on #b.his# #b.part# and #many.v(wrench)#
  - when: "a.move=special tool=trample b.hurt=solid|grave|down"
    say:
      - >-
        one padded foot after another #one.v(pound)# #b.his# #b.part#
      - >-
        a forefoot #one.v(strike)# #b.his# #b.part# with the weight of the whole charge behind it
  - when: "a.body=plant_man b.hurt=solid|grave|down a.move=slash|special"
    say:
      - >-
        the thick of the tail #one.v(take)# #b.him# in the #b.part# like a swung beam
  - when: "a.body=plant_man b.hurt=solid|grave a.move=thrust|flurry"
    say:
      - >-
        a cold palm #one.v(fasten)# on #b.his# #b.part#, and #one.v(take)# the flesh with it when it
        #one.v(be)# torn away
  - when: "a.body=sith b.hurt=grave|down"
    say:
      - >-
        the sting #one.v(sink)# deep in #b.his# #b.part#, and fire #one.v(run)# outward from the
        place along every vein
# The one thing that made the wound, as a singular noun phrase.
wild_barb:
  - when: "a.body=banth a.move=thrust"
    say:
      - >-
        a fang
      - one needle tooth
  - when: "a.body=banth a.move!=thrust"
    say:
      - >-
        a talon
      - >-
        a curved claw
  - when: "a.body=ape b.hurt=light|saved|nil"
    say:
      - >-
        a thick nail
      - >-
        a horny knuckle
  - when: "a.body=ape b.hurt=solid|grave|down"
    say:
      - >-
        a great fist
      - one enormous hand
      - the heel of a huge palm
      - one of the lower hands
      - when: "b.hurt=down"
        say: >-
          an arm like a ship's spar
  - when: "a.body=calot"
    say:
      - >-
        a tusk
      - the outer row of tusks
      - >-
        a curving tooth
      - a tusk of the inner row
      - >-
        the foremost tusk
      - >-
        a splintered tusk
  - when: "a.body=apt"
    say:
      - >-
        a horn
      - one of the jaw horns
      - a curve of yellow ivory
      - the nearer horn
  - when: "a.body=sith"
    say:
      - >-
        the sting
      - >-
        a saw-edged mandible
      - the darting barb
      - when: "b.hurt=light|solid|saved|nil"
        say:
          - >-
            a hooked foot
  - when: "a.body=plant_man a.move=slash|special"
    say:
      - >-
        the end of the tail
      - a lash of the tail
      - >-
        the edge of the great tail
  - when: "a.body=plant_man a.move!=slash|special"
    say:
      - >-
        a talon
      - >-
        a hooked nail
      - a raking hand
  - when: "a.body=ulsio|thoat"
    say:
      - >-
        a long tooth
      - one yellow fang
      - >-
        a jagged side tooth
      - >-
        a broken fang
  - when: "a.body!=banth|ape|calot|apt|sith|plant_man|ulsio|thoat"
    say:
      - >-
        the attack
