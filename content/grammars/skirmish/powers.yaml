# Powers of the mind and of beasts: turned on b, felt, and withstood.
$when: "!mass"

power_used:
  - when: "tool!=roar|venom|leaping_blow|phantom_bowmen|phantom_arrow|phantom_banth|false_voice|kaldane_gaze|beast_mastery"
    say:
      - "#a.do(turn)# #a.own# #tool# upon #b.him#."
      - "Gathering #a.himself#, #a.name# #a.v(bring)# the #tool# to bear on #b.him#."
      - "Now #b.do(be)# to learn what #a.do(can)# do with the #tool#."
  - when: "tool=roar"
    say:
      - >-
        #a.do(drop)# #a.own# jaw and #a.v(roar)# at #b.him#, and #ground# #one.v(tremble)# with it.
      - >-
        A moan #one.v(begin)#, low in #a.names# chest, and #one.v(swell)# to a roar that
        #one.v(break)# over #b.him# like a wall falling.
  - when: "tool=venom"
    say:
      - "A bead of poison #one.v(gather)# on #a.his# sting as it #one.v(curve)# toward #b.him#."
      - >-
        #a.do(arch)# #a.own# body and #a.v(strike)# at #b.him# with the full charge of #a.own#
        venom.
  - when: "tool=leaping_blow"
    say:
      - "#a.do(crouch)# and #a.v(go)# up, high over #b.him#, with the great tail swinging."
      - >-
        One hop #one.v(carry)# #a.him# above #b.names# head, and the tail #one.v(come)# scything
        after.
      - "#a.do(spring)# clean over #b.names# guard, lashing downward with the tail in passing."
      - "#b.name# #b.v(look)# up, for #a.name# #a.v(be)# in the air, and the tail already on its way."
      - "From a standing start #a.do(leap)# at #b.him#, and the tail #one.v(whip)# round."
  - when: "tool=phantom_bowmen"
    say:
      - >-
        #a.do(grow)# very still, and where there #one.v(have)# been nobody a rank of bowmen
        #one.v(stand)#, drawing on #b.him#.
      - >-
        Out of #a.his# thought they #many.v(come)#, auburn-haired and silent, file upon file, and
        every arrow #one.v(point)# toward #b.him#.
  - when: "tool=phantom_arrow"
    say:
      - "#a.do(look)# at #b.him# and #a.v(imagine)# an arrow, down to the binding of the feathers."
      - "No bow #one.v(be)# bent, yet a shaft #one.v(leap)# from beside #a.him# toward #b.him#."
  - when: "tool=phantom_banth"
    say:
      - >-
        #a.do(knit)# #a.own# brows, and a banth that #one.v(cast)# no shadow #one.v(come)# stalking
        toward #b.him#.
      - >-
        The air before #a.him# #one.v(thicken)# into mane and fangs, and the thing #one.v(crouch)#
        to spring at #b.him#.
  - when: "tool=false_voice"
    say:
      - >-
        #a.his# lips #many.v(do)# not move, but a voice #one.v(speak)# close behind #b.him#, a known
        and trusted voice.
      - "#a.do(send)# a thought across the fight, and it #one.v(reach)# #b.him# as a cry for help."
  - when: "tool=kaldane_gaze"
    say:
      - "#a.do(turn)# #a.own# lidless eyes on #b.him# and #a.v(wait)# to be looked at."
      - >-
        "Look at me," #a.do(say)# to #b.him#, quite softly.
  - when: "tool=beast_mastery"
    say:
      - "#a.do(hold)# out an empty hand toward #b.him# and #a.v(make)# a low, purring sound."
      - >-
        Without raising #a.own# voice, #a.name# #a.v(speak)# to #b.him# as one #one.v(speak)# to a
        cub.

power_felt:
  - when: "effect=harm b.hurt=saved"
    say:
      - >-
        #a.his# power #one.v(take)# hold, but #b.do(fight)# it off by sheer heart and #b.v(be)# none
        the worse.
      - >-
        For an instant #a.do(have)# #b.him#; then some last reserve #one.v(answer)#, and no harm
        #one.v(come)# of it.
  - when: "effect=harm b.hurt=light tool!=venom|leaping_blow|phantom_bowmen|phantom_arrow"
    say:
      - "#b.do(get)# off with a slight hurt to the #b.part# from #a.his# #tool#."
  - when: "effect=harm b.hurt!=saved|light|down tool!=venom|leaping_blow|phantom_bowmen|phantom_arrow"
    say:
      - "#b.do(stagger)# under #a.his# #tool#, sorely hurt in the #b.part#."
  - when: "effect=harm b.hurt=down tool!=venom|leaping_blow|phantom_bowmen|phantom_arrow"
    say:
      - "#b.do(go)# down before #a.his# #tool# and #b.v(do)# not rise."
  - when: "tool=venom b.hurt=light"
    say:
      - >-
        A mere drop of the venom #one.v(get)# into #b.his# #b.part#, and it #one.v(smart)# like a
        burn.
      - >-
        The sting #one.v(scratch)# #b.his# #b.part#, and a little ring of numbness #one.v(spread)#
        round the place and #one.v(stop)#.
  - when: "tool=venom b.hurt=solid|grave"
    say:
      - >-
        The poison #one.v(run)# inward from #b.his# #b.part#, and the flesh #one.v(darken)# behind
        it.
      - >-
        The sting #one.v(go)# into #b.his# #b.part#, and a cold sickness #one.v(follow)# it, so that
        for some moments everything in sight #one.v(have)# two edges.
      - >-
        #b.do(take)# the venom in the #b.part#, and #b.v(be)# shaken from head to foot by the first
        spasm of it.
  - when: "tool=venom b.hurt=down"
    say:
      - "The venom #one.v(reach)# #b.his# limbs, and #b.do(fall)# rigid on #ground#."
  - when: "tool=leaping_blow b.hurt=light"
    say:
      - "The tip of the tail #one.v(flick)# #b.his# #b.part# as #a.do(pass)# over."
      - "#b.do(stoop)# almost in time, and the tail only #one.v(skin)# the #b.part#."
      - "The end of the same sweep #one.v(raise)# a weal on #b.his# #b.part#."
  - when: "tool=leaping_blow b.hurt=solid|grave"
    say:
      - "#a.his# tail #one.v(land)# across #b.his# #b.part# like a swung beam."
      - >-
        Six feet of muscle #many.v(come)# round upon #b.his# #b.part#, with a sound that
        #one.v(carry)# a long way.
      - >-
        #b.do(look)# up when it #one.v(be)# time to be dropping, and #b.v(take)# the full weight of
        the tail on the #b.part#.
  - when: "tool=leaping_blow b.hurt=down"
    say:
      - "#b.do(be)# clubbed flat by the tail before #a.do(have)# touched ground again."
      - >-
        The tail #one.v(catch)# #b.him# fairly, and #one.v(fling)# the body senseless across
        #ground#.
  - when: "tool=phantom_bowmen|phantom_arrow b.hurt=light"
    say:
      - >-
        #b.do(believe)# in the arrow only by half, and it #one.v(leave)# a real scratch on the
        #b.part#.
      - "A phantom shaft #one.v(graze)# #b.his# #b.part#, and the graze #one.v(bleed)#."
  - when: "tool=phantom_bowmen|phantom_arrow b.hurt=solid|grave"
    say:
      - >-
        An arrow that #one.v(be)# not there #one.v(sink)# into #b.his# #b.part#, and the wound
        #one.v(be)# as real as any.
      - "#b.do(see)# the shaft strike #b.own# #b.part#, and the flesh, believing, #one.v(open)#."
  - when: "tool=phantom_bowmen|phantom_arrow b.hurt=down"
    say:
      - "#b.do(fall)#, pierced by nothing but #a.his# thought."
      - "Clutching at a shaft that no other hand #one.v(can)# feel, #b.do(sink)# to #ground#."
  - when: "tool=phantom_bowmen friends b.hurt=light|solid|grave"
    say:
      - >-
        The phantoms #many.v(know)# no friends, and #b.do(take)# one of their arrows in the
        #b.part#.
  - when: "effect=stun tool!=false_voice|kaldane_gaze"
    say:
      - "#b.do(stop)# short, all purpose gone, in the grip of #a.his# #tool#."
  - when: "tool=false_voice"
    say:
      - "#b.do(turn)# to answer, and #b.v(stand)# gaping at the empty air."
      - >-
        "Where are you?" #b.do(call)#, forgetting the fight entirely.
  - when: "tool=false_voice b.pov"
    say:
      - >-
        #b.do(know)# that voice, and #b.v(know)# that it #one.v(cannot)# be here, and between the
        two #b.v(be)# unable to move.
  - when: "tool=kaldane_gaze"
    say:
      - "#b.do(look)#, and #b.own# arms #many.v(sink)# slowly to #b.own# sides."
  - when: "tool=kaldane_gaze b.pov"
    say:
      - >-
        The eyes #many.v(grow)# until there #one.v(be)# nothing else, and #b.do(cannot)# remember
        how a limb #one.v(be)# moved.
  - when: "effect=repel tool!=roar|phantom_banth"
    say:
      - "#b.do(give)# way before #a.his# #tool#, back and back, clear out of the fight's reach."
  - when: "tool=roar press"
    say:
      - "#b.his# legs #many.v(carry)# #b.him# backward out of the press without asking leave."
      - "#b.do(flinch)# from the din, and #b.v(give)# ground until the fight #one.v(be)# yards away."
      - "Half deafened, #b.do(stumble)# back out of the struggle."
  - when: "tool=roar"
    say:
      - "The sound #one.v(drive)# #b.him# back like a blow, well out of reach."
  - when: "tool=roar b.pov"
    say:
      - >-
        Something older than courage #one.v(take)# charge of #b.him#, and #b.do(be)# ten paces off
        before it #one.v(let)# go.
  - when: "tool=phantom_banth"
    say:
      - "#b.do(scramble)# back from fangs that #many.v(be)# not there."
  - when: "tool=phantom_banth press"
    say:
      - "The phantom #one.v(spring)#, and #b.do(leap)# clear of the press to escape it."
  - when: "effect=rout"
    say:
      - >-
        #a.his# will #one.v(prevail)#, and #b.name# #b.v(turn)# and #b.v(flee)# the field.
  - when: "tool=beast_mastery"
    say:
      - "The fury #one.v(drain)# out of #b.him#, and #b.do(go)# meekly away where #a.do(point)#."
      - "#b.do(fawn)#, #b.v(whine)#, and #b.v(slink)# from the field at #a.his# bidding."

power_resisted:
  - when: "tool!=venom|leaping_blow|roar"
    say:
      - "#a.his# #tool# #one.v(have)# no effect on #b.him#."
  - when: "!b.beast tool!=venom|leaping_blow|roar"
    say:
      - "#b.do(brace)# #b.himself#, and #b.v(come)# through #a.his# #tool# unshaken."
  - when: "tool=roar"
    say:
      - "#b.do(feel)# the roar in every bone, and #b.v(stand)# fast."
      - "The noise #one.v(beat)# on #b.him# and #one.v(move)# #b.him# not an inch."
  - when: "tool=venom"
    say:
      - "The poison #one.v(run)# harmlessly off #b.him# and #one.v(spot)# #ground#."
  - when: "tool=leaping_blow"
    say:
      - "#b.do(drop)# flat, and the tail #one.v(pass)# over."
  - when: "tool=phantom_bowmen|phantom_arrow"
    say:
      - "The phantom shaft #one.v(come)# to #b.him# and #one.v(be)# only air."
      - "#b.do(give)# the arrow no credit, and it #one.v(fade)# in flight."
  - when: "tool=phantom_banth"
    say:
      - "#b.do(stand)# fast, and the phantom #one.v(pass)# through #b.him# like smoke."
  - when: "tool=false_voice"
    say:
      - "#b.do(be)# not deceived, and #b.v(do)# not so much as turn #b.own# head."
  - when: "tool=kaldane_gaze"
    say:
      - "With an effort #b.do(drag)# #b.own# eyes away."
  - when: "tool=beast_mastery"
    say:
      - "#b.do(hesitate)#, but hunger #one.v(speak)# louder than #a.do(do)#."
