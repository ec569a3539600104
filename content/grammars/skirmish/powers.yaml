# Powers of the mind and of beasts: turned on b, felt, and withstood. One use may have several
# results, and other deeds may be told before a fall that it causes.
$when: "!mass"

power_used:
  - when: >-
      tool!=roar|venom|leaping_blow|phantom_bowmen|phantom_arrow|phantom_banth
      tool!=false_voice|kaldane_gaze|beast_mastery
    say:
      - "#a.do(turn)# #a.own# #tool# upon #b.him#."
      - "#a.do(gather)# #a.himself# and #a.v(bring)# the #tool# to bear on #b.him#."
      - "#a.do(turn)# upon #b.him# and #a.v(call)# upon #a.own# #tool#."
  - when: "tool=roar"
    say:
      - >-
        #a.do(stretch)# #a.own# jaws wide and #a.v(roar)# at #b.him# until the very air
        #one.v(tremble)#.
      - >-
        #a.do(begin)# with a moan, low in the chest, and #a.v(swell)# it to a roar that
        #one.v(break)# full over #b.whom#.
      - "#a.do(swing)# round upon #b.him#, mane bristling, and #a.v(give)# voice to a hideous roar."
      - "#a.do(bare)# row upon row of fangs and #a.v(roar)# full at #b.him#."
      - >-
        #a.do(fill)# #a.own# lungs and #a.v(loose)# at #b.him# the hunting roar that every traveller
        on the dead sea bottoms #one.v(dread)#.
  - when: "tool=venom"
    say:
      - "#a.do(curve)# #a.own# sting toward #b.him#, with a bead of poison gathering at the tip."
      - "#a.do(arch)# #a.own# body and #a.v(strike)# at #b.him# with a sting full of venom."
      - motif: sting_first
        say: >-
          #a.do(dart)# at #b.him# with #a.own# poisoned sting thrust forward.
      - "#a.do(hover)# above #b.him#, choosing a place for #a.own# venom, and #a.v(stab)# downward."
      - motif: sting_first
        say: >-
          #a.do(drop)# upon #b.him# with a rising whine, sting foremost and dripping.
  - when: "tool=leaping_blow"
    say:
      - "#a.do(crouch)# and #a.v(go)# up, high over #b.him#, with #a.own# heavy tail swinging."
      - >-
        #a.do(clear)# #b.names# head in a single hop, and #a.own# tail #one.v(come)# scything after.
      - "#a.do(spring)# clean over #b.him#, lashing downward with #a.own# tail in passing."
      - "#a.do(launch)# #a.himself# into the air above #b.him#, swinging #a.own# tail like a club."
      - >-
        #a.do(leap)# high at #b.him# and #a.v(whip)# #a.own# tail round.
  - when: "tool=phantom_bowmen"
    say:
      - when: "!friends"
        say:
          - >-
            #a.do(grow)# very still, and where there #one.v(have)# been nobody a rank of phantom
            bowmen #one.v(stand)# with their arrows levelled at #b.whom#.
      - when: "!friends"
        say:
          - >-
            #a.do(summon)# phantom bowmen out of #a.own# own mind, auburn-haired and silent, and
            they #many.v(bend)# their bows at #b.whom#.
      - when: "!friends"
        say:
          - >-
            #a.do(call)# a file of archers out of empty air, and they #many.v(loose)# a volley
            toward #b.whom#.
      - when: "!friends"
        say:
          - >-
            #a.do(frown)# in thought, and a score of bowmen who #many.v(have)# no being outside that
            thought #many.v(take)# aim at #b.whom#.
  - when: "tool=phantom_arrow"
    say:
      - >-
        #a.do(imagine)# an arrow, down to the binding of the feathers, and #a.v(imagine)# it flying
        at #b.him#.
      - when: "a.weapon!=bow"
        say:
          - >-
            #a.do(bend)# no bow, yet at #a.own# bidding a phantom shaft #one.v(leap)# toward
            #b.whom#.
      - "#a.do(shape)# an arrow out of pure thought and #a.v(send)# it at #b.him#."
      - >-
        #a.do(point)# one finger at #b.him#, and a phantom arrow #one.v(fly)# along the line of it.
  - when: "tool=phantom_banth"
    say:
      - >-
        #a.do(knit)# #a.own# brows, and a banth that #one.v(cast)# no shadow #one.v(come)# stalking
        toward #b.whom#.
      - >-
        #a.do(stare)# at the empty air until it #one.v(thicken)# into mane and fangs, and a phantom
        banth #one.v(crouch)# to spring at #b.whom#.
      - "#a.do(conjure)# up the likeness of a charging banth and #a.v(send)# it at #b.him#."
  - when: "tool=false_voice"
    say:
      - "#a.do(throw)# a false voice close behind #b.him#, a voice known and trusted."
      - "#a.do(send)# out a thought, and it #one.v(reach)# #b.whom# as a cry for help."
      - >-
        #a.do(call)# to #b.him#, without moving #a.own# lips, in the voice of a friend who
        #one.v(be)# far away.
  - when: "tool=kaldane_gaze"
    say:
      - "#a.do(turn)# #a.own# lidless eyes on #b.him# and #a.v(wait)# to be looked at."
      - >-
        "Look at me," #a.do(say)# to #b.him#, quite softly.
      - "#a.do(fix)# #b.him# with a cold, unwinking stare."
      - "#a.do(seek)# #b.his# eyes, with the whole force of #a.own# will behind the look."
      - "#a.do(stand)# motionless, gazing steadily at #b.him#."
  - when: "tool=beast_mastery"
    say:
      - "#a.do(hold)# out an empty hand toward #b.him# and #a.v(make)# a low, purring sound."
      - >-
        #a.do(speak)# to #b.him# without raising #a.own# voice, as if to a cub.
      - "#a.do(look)# #b.him# in the eye and #a.v(utter)# one quiet word of command."
  - when: "tool=phantom_bowmen friends"
    say:
      - >-
        #a.do(call)# up a rank of phantom bowmen, who #many.v(loose)# their arrows into the thick of
        the fight.
      - >-
        #a.do(shut)# #a.own# eyes, and bowmen #many.v(stand)# where there #one.v(have)# been only
        air, shooting at everything before them.

power_felt:
  - when: "effect=harm b.hurt=saved"
    say:
      - >-
        #b.do(call)# on some reserve of will, and #b.v(take)# no hurt from #a.whom#.
      - when: "tool!=leaping_blow|venom"
        say:
          - motif: hairs_breadth
            say: >-
              #b.do(come)# within a hair of being struck, but #b.v(escape)# unharmed.
      - when: "tool=leaping_blow"
        say:
          - motif: hairs_breadth
            say: >-
              #b.do(fling)# #b.himself# from under the tail with not an inch to spare.
      - when: "tool=venom"
        say:
          - "#b.do(wrench)# #b.himself# away from the sting before it #one.v(can)# break the skin."
  - when: "effect=harm tool!=venom|leaping_blow|phantom_bowmen|phantom_arrow"
    say:
      - when: "b.hurt=light"
        say:
          - "#b.do(get)# off with a slight hurt to the #b.part# from #a.names# #tool#."
      - when: "b.hurt!=saved|light|down"
        say:
          - "#b.do(stagger)# under #a.names# #tool#, hurt in the #b.part#."
      - when: "b.hurt=down"
        say:
          - motif: not_rise
            say:
              - >-
                #b.do(go)# down under #a.names# #tool# and #b.v(do)# not rise.
  - when: "tool=venom"
    say:
      - when: "b.hurt=light"
        say:
          - >-
            #b.do(get)# no more than a drop of the poison, in the #b.part#, where it #one.v(smart)#
            like a burn.
          - >-
            The barb only #one.v(scratch)# #b.names# #b.part#, and a ring of numbness
            #one.v(spread)# a little way and #one.v(stop)#.
          - "#b.do(be)# barely pricked on the #b.part# by the sting."
      - when: "b.hurt=solid|grave"
        say:
          - >-
            The sting #one.v(pierce)# #b.names# #b.part#, and the flesh #one.v(darken)# as the
            poison #one.v(spread)#.
          - >-
            #b.do(be)# stung in the #b.part#, and #b.v(sway)# with the cold sickness that
            #one.v(follow)#.
          - >-
            #b.do(get)# the venom in the #b.part#, and #b.v(be)# shaken through and through by the
            first spasm of it.
          - "The barb #one.v(sink)# into #b.names# #b.part#, which at once #one.v(begin)# to swell."
      - when: "b.hurt=down"
        say:
          - >-
            It #one.v(be)# a deep thrust, and #b.name# #b.v(stiffen)# and #b.v(fall)# as the venom
            #one.v(take)# hold.
          - "#b.name# #b.v(sink)# to #ground#, overcome by the poison of #a.names# sting."
  - when: "tool=leaping_blow"
    say:
      - when: "b.hurt=light"
        say:
          - >-
            The tip of the tail #one.v(flick)# #b.names# #b.part# as the creature #one.v(pass)#
            over.
          - >-
            #b.do(shrink)# aside almost in time, and #b.v(lose)# only a little skin from #b.own#
            #b.part#.
          - >-
            #b.do(be)# just within the sweep of the blow, which #one.v(raise)# a weal on #b.own#
            #b.part#.
          - >-
            #b.do(get)# off with a stinging slap on the #b.part#.
      - when: "b.hurt=solid|grave"
        say:
          - "The tail #one.v(land)# across #b.names# #b.part# like a swung beam."
          - >-
            Six feet of muscular tail #many.v(come)# round upon #b.names# #b.part#, with a sound
            that #one.v(carry)# a long way.
          - >-
            #b.do(take)# the full weight of the swing on the #b.part#, and #b.v(stagger)#.
          - "#b.do(be)# spun half round as the tail #one.v(catch)# #b.own# #b.part#."
          - >-
            #b.do(dodge)# too late, and #b.v(be)# clubbed hard on the #b.part#.
          - >-
            The tail #one.v(catch)# #b.whom# squarely, and #one.v(leave)# #b.own# #b.part# numb and
            bleeding.
      - when: "b.hurt=down"
        say:
          - "#a.names# tail #one.v(club)# #b.whom# flat on #ground#."
          - motif: not_rise
            say:
              - when: "!death"
                say: >-
                  #a.names# tail #one.v(fling)# #b.whom# down, too badly hurt to rise.
  - when: "tool=phantom_bowmen|phantom_arrow"
    say:
      - when: "b.hurt=light"
        say:
          - when: "!friends"
            say:
              - motif: belief
                say:
                  - >-
                    #b.do(be)# only half convinced by the phantom arrow, but half #one.v(be)# enough
                    to leave a real scratch on #b.own# #b.part#.
          - when: "!friends"
            say:
              - >-
                An unreal shaft #one.v(graze)# #b.names# #b.part#, and the graze #one.v(bleed)#.
          - when: "!friends"
            say:
              - >-
                #b.do(flinch)# from a phantom shaft, and a thread of real blood #one.v(start)# from
                #b.own# #b.part#.
      - when: "b.hurt=solid|grave"
        say:
          - when: "!friends"
            say:
              - >-
                An arrow that #one.v(be)# not there #one.v(strike)# #b.names# #b.part#, and the
                wound #one.v(be)# as real as any.
          - when: "!friends"
            say:
              - motif: belief
                say:
                  - >-
                    #b.do(see)# a phantom shaft strike #b.own# #b.part#, and #b.v(believe)# in it so
                    thoroughly that the flesh #one.v(open)# and #one.v(bleed)#.
          - when: "!friends"
            say:
              - >-
                #b.do(clutch)# at #b.own# #b.part#, where an arrow of pure fancy #one.v(have)# made
                a deep and bleeding wound.
      - when: "b.hurt=down"
        say:
          - when: "!friends"
            say:
              - >-
                #b.name# #b.v(fall)#, pierced by an arrow that #one.v(be)# nothing but #a.names#
                thought.
              - >-
                #b.name# #b.v(sink)# to #ground#, tugging vainly at one of #a.names# phantom shafts.
          - when: "friends"
            say:
              - motif: friend_from_foe
                say:
                  - >-
                    #a.names# phantoms #many.v(cannot)# tell friend from foe, and #b.name#
                    #b.v(fall)#, pierced by an arrow from #b.own# own side.
              - >-
                One of #a.names# phantom shafts #one.v(find)# a friend instead of an enemy, and
                #b.name# #b.v(sink)# to #ground#, tugging vainly at it.
  - when: "tool=phantom_bowmen friends b.hurt=light|solid|grave"
    say:
      - motif: friend_from_foe
        say:
          - >-
            The phantoms #many.v(know)# no friends, and #b.name# #b.v(take)# one of their arrows in
            the #b.part#.
      - >-
        #b.name# #b.v(be)# caught in the volley from #b.own# own side, and an arrow meant for the
        enemy #one.v(draw)# real blood from #b.own# #b.part#.
  - when: "effect=stun tool!=false_voice|kaldane_gaze"
    say:
      - "#b.do(stop)# short, all purpose gone, in the grip of #a.names# #tool#."
  - when: "tool=false_voice"
    say:
      - "#b.do(turn)# toward the voice, and #b.v(stand)# gaping at the empty air."
      - when: "!b.beast"
        say:
          - >-
            "Where are you?" #b.do(call)#, forgetting the fight entirely.
      - when: "b.pov"
        say:
          - >-
            #b.do(know)# that voice, and #b.v(know)# that it #one.v(cannot)# be here, and for the
            moment #b.v(be)# too bewildered to move.
  - when: "tool=kaldane_gaze"
    say:
      - >-
        #b.do(look)#, and #b.v(cannot)# look away, and for some moments #b.v(stand)# like a thing
        carved in stone.
      - "#b.do(falter)# under that gaze, robbed for the moment of all will to move."
      - when: "!b.beast"
        say:
          - motif: sword_sinks
            say:
              - >-
                #b.do(meet)# those eyes, and #b.own# arms #many.v(sink)# slowly to #b.own# sides.
      - when: "b.pov"
        say:
          - >-
            #b.do(see)# the eyes grow until there #one.v(be)# nothing else, and #b.v(cannot)#
            remember how a limb #one.v(be)# moved.
  - when: "effect=repel tool!=roar|phantom_banth"
    say:
      - >-
        #b.do(give)# way before #a.names# #tool#, step after step, until #b.he# #b.v(be)# well out
        of reach.
  - when: "tool=roar"
    say:
      - "The sound #one.v(drive)# #b.whom# back like a blow, well out of reach."
      - motif: paces_of_fear
        say: >-
          #b.do(recoil)# a dozen paces from the sound before #b.he# #b.v(can)# master #b.himself#.
      - "#b.do(quail)# at the roar and #b.v(give)# ground, ears ringing."
      - when: "press"
        say:
          - >-
            The roar #one.v(take)# command of #b.names# legs, and #one.v(send)# them backward, clear
            of the fighting.
          - >-
            #b.do(flinch)# from the dreadful sound, and #b.v(back)# away until the fight #one.v(be)#
            yards off.
          - "#b.do(stumble)# back out of the struggle, half deafened."
      - when: "b.pov"
        say:
          - motif: paces_of_fear
            say: >-
              #b.do(be)# seized by a fear older than reason, and #b.v(be)# ten paces off before it
              #one.v(let)# go.
  - when: "tool=phantom_banth"
    say:
      - "#b.do(scramble)# back from fangs that #many.v(be)# not there."
      - "#b.do(give)# ground in haste before the apparition."
      - when: "press"
        say:
          - >-
            The phantom #one.v(spring)#, and #b.name# #b.v(leap)# right out of the fighting to
            escape it.
  - when: "effect=rout"
    say:
      - "#a.names# will #one.v(prevail)#, and #b.name# #b.v(turn)# and #b.v(quit)# the fight."
  - when: "tool=beast_mastery"
    say:
      - when: "place!=arena|deck"
        say:
          - >-
            The fury #one.v(drain)# out of #b.whom#, and the creature #one.v(go)# meekly away and
            #one.v(do)# not return.
      - "#b.do(cower)#, and #b.v(slink)# from the fight at #a.names# bidding."

power_resisted:
  - when: >-
      tool!=roar|venom|leaping_blow|phantom_bowmen|phantom_arrow|phantom_banth
      tool!=false_voice|kaldane_gaze|beast_mastery
    say:
      - "#b.do(take)# no harm from #a.names# #tool#."
      - "#b.do(brace)# #b.himself#, and #b.v(come)# through unshaken."
  - when: "tool=roar"
    say:
      - "#b.do(be)# jarred by the roar in every bone, but #b.v(do)# not give back."
      - "The noise #one.v(be)# appalling, but it #one.v(do)# not move #b.whom# an inch."
      - >-
        #b.do(set)# #b.own# teeth against it.
  - when: "tool=venom"
    say:
      - "The barb #one.v(glance)# from #b.whom#, and the poison #one.v(spot)# #ground# harmlessly."
      - "#b.do(twist)# aside, and the venom #one.v(be)# spent on the air."
      - "The sting #one.v(miss)# #b.whom# by a finger's breadth."
  - when: "tool=leaping_blow"
    say:
      - "#b.do(duck)# low, and the tail #one.v(pass)# over."
      - "The tail #one.v(whistle)# harmlessly past #b.whom#."
  - when: "tool=phantom_bowmen|phantom_arrow"
    say:
      - "The shaft that #one.v(reach)# #b.whom# #one.v(prove)# to be only air."
      - when: "!b.beast"
        say:
          - "#b.do(refuse)# to believe #b.own# eyes, and #b.v(take)# no harm."
          - >-
            #b.do(know)# the trick for what it #one.v(be)#, and the phantom shaft #one.v(fade)# in
            mid-flight.
  - when: "tool=phantom_banth"
    say:
      - "#b.do(stand)# fast, and the phantom #one.v(pass)# through #b.him# like smoke."
      - "#b.do(refuse)# to budge, and the apparition #one.v(melt)# away in mid-leap."
  - when: "tool=false_voice"
    say:
      - "#b.do(be)# not deceived, and #b.v(do)# not so much as turn #b.own# head."
      - "#b.do(start)#, but #b.v(know)# it for a trick and #b.v(fight)# on."
  - when: "tool=kaldane_gaze"
    say:
      - "#b.do(drag)# #b.own# eyes away, though it #one.v(take)# an effort."
      - "#b.do(look)# anywhere but at those eyes, and #b.v(keep)# #b.own# will."
      - "#b.do(waver)#, #b.v(shake)# #b.own# head hard, and #b.v(be)# free of the gaze."
  - when: "tool=beast_mastery"
    say:
      - when: "blood"
        say:
          - >-
            #b.do(hesitate)#, but #b.v(have)# smelled too much blood to obey.
      - "#b.do(pay)# no heed whatever."

repelled_too:
  - >-
    #b.name# #b.v(bear)# it no better, and #b.v(fall)# back likewise.
  - >-
    #b.name# #b.v(be)# only a step or two later in giving ground.
  - >-
    It #one.v(be)# too much for #b.whom# also, who #b.v(retreat)# until well clear.
  - when: style=spare
    say: "#b.name# #b.v(back)# off too."

harmed_too:
  - >-
    The same attack #one.v(reach)# #b.whom#, and #one.v(hurt)# #b.him# in the #b.part#.
  - >-
    #b.name# #b.v(be)# near enough to be caught by the same attack, in the #b.part#.
  - when: style=spare
    say: "It #one.v(catch)# #b.whom# too."
