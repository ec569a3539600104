# The victor kills or spares. The loser may have fallen or yielded, unless b.fate says which.
$when: "!a.beast !b.beast"

slain:
  - >-
    #a.do(kill)# #b.him# with one thrust.
  - when: "b.fate=fallen"
    say: >-
      #a.do(strike)# once more, and #a.v(take)# care to strike cleanly. #b.do(be)# dead before the
      blade #one.v(be)# withdrawn.
  - >-
    #a.do(have)# no mercy to offer. #a.own# sword #one.v(rise)# and #one.v(fall)#, and #b.do(die)#.
  - >-
    #a.do(deal)# #b.him# the death blow, quickly and without a word.
  - motif: long_life
    say: >-
      #b.name# might with ordinary luck have lived for centuries yet, and have seen cities founded
      and deserted, and have grown so old as to forget what this fight #one.v(had been)# about, but
      #a.do(thrust)# once, with a straight arm, and the whole of that long life #one.v(be)# cut off
      in less than a tal.
  - when: "!outnumbered"
    motif: shaking_hand
    say: >-
      #a.do(hesitate)# for about the space of a breath, with #a.own# arm drawn back and the point
      trembling a little, and then, like one who steps into cold water before the resolve can fail,
      #a.v(run)# #b.him# through and #a.v(hold)# the blade there until there #one.v(can)# be no
      doubt of the death.
  - >-
    #a.do(shorten)# #a.own# grip upon the sword, #a.v(choose)# the place with care, and #a.v(kill)#
    #b.him#.
  - motif: victors_right
    say: >-
      The hard custom of Barsoom #one.v(leave)# the life of the vanquished in the hands of the
      victor, and #a.do(take)# no longer over the question than #one.v(be)# needed to step close and
      draw back #a.own# arm. A single thrust #one.v(kill)# #b.him#.
  - when: "b.people!=kaldane"
    say:
      - when: "b.fate=fallen"
        say: >-
          #a.do(set)# #a.own# point over #b.his# heart and #a.v(lean)# upon the hilt, and death
          #one.v(be)# instant.
      - when: "!outnumbered"
        motif: first_ancestor
        say: >-
          #a.do(allow)# #b.him# time for a word to the ancestors, and then #a.v(deal)# the mortal
          stroke.
  - when: "!b.pov b.people!=kaldane"
    say:
      - >-
        #a.do(raise)# #a.own# sword for the death stroke. #b.do(see)# it coming, and #b.v(die)#
        without looking away.
      - motif: unspoken_word
        say: >-
          #a.do(give)# the death stroke just as #b.do(begin)# some word, a name perhaps, and the
          rest of it #one.v(be)# never spoken.
      - >-
        #a.do(deal)# the death stroke before #b.his# face #one.v(have)# time to change.
      - >-
        #a.do(drive)# #a.own# point up under #b.his# ribs to the heart, and #a.v(draw)# it out of a
        corpse.
  - when: "b.people=kaldane"
    say:
      - >-
        To slay the body #one.v(be)# not enough with a kaldane. #a.do(drive)# #a.own# point through
        the head that #one.v(ride)# it, and head and body #many.v(die)# together.
  - when: "b.fate=fallen"
    say:
      - motif: not_rise
        say: >-
          #b.do(be)# still gathering strength to rise when #a.do(step)# in and #a.v(deal)# the death
          blow.
      - >-
        #a.do(stand)# over #b.him#, #a.v(take)# the hilt in two hands, and #a.v(drive)# the blade
        straight down. Death #one.v(be)# immediate.
      - when: "!outnumbered"
        motif: foot_on_neck dead_honoured
        say: >-
          #a.do(kill)# #b.him# with a downward thrust, and afterward #a.v(set)# a foot upon the dead
          neck, in the ancient form.
      - when: "place!=arena|jetan_field|pits !outnumbered"
        say: >-
          #a.do(kneel)#, #a.v(draw)# a dagger, and #a.v(give)# #b.him# the quick death that one
          fighter #one.v(owe)# another.
      - when: "!b.pov"
        say: >-
          There #one.v(be)# life in #b.him# yet. #a.do(strike)# once more, and then there
          #one.v(be)# none.
      - when: b.body!=green
        say: >-
          #a.do(pin)# #b.his# sword arm with one foot and #a.v(deal)# the death blow, a short thrust
          from above.
  - when: "b.fate=surrendered"
    say:
      - >-
        The surrender #one.v(make)# no difference. #a.do(run)# #b.him# through, and #b.do(fall)#
        dead.
      - motif: no_quarter_said
        say: >-
          #a.do(have)# promised no quarter, and #a.v(give)# none. #b.do(die)# by a single thrust.
      - >-
        #a.do(shake)# #a.own# head, and #a.v(strike)# #b.him# dead.
      - >-
        #a.do(can)# get no glory by killing one who #one.v(have)# yielded, and #a.v(will)# never
        hear the deed mentioned afterward without wishing to talk of something else, but #a.he#
        #a.v(set)# #a.own# teeth and #a.v(strike)# #b.him# dead nevertheless, as quickly as it
        #one.v(can)# be done.
  - when: "a.pov"
    say:
      - when: "!outnumbered"
        motif: felt_nothing
        say: >-
          #a# had expected to feel either pity or triumph, and #a.v(wait)# briefly for one of them
          to come, and then #a.v(kill)# #b.him# without either.
      - when: "b.fate=fallen"
        say: >-
          #a.do(find)# it one thing to strike at a sword and quite another to strike at somebody
          lying down; but #a.he# #a.v(force)# #a.himself# to it, and #b.do(die)#.
  - when: "b.pov"
    say:
      - motif: thought_of_home senses_fail
        say: >-
          #b.do(see)# #a.his# point drawn back, very small and bright, and #b.v(think)# of something
          left undone at home. Then the point #one.v(come)#, and death with it.
      - motif: senses_fail
        say: >-
          The last that #b.do(know)# of Barsoom #one.v(be)# the creak of #a.his# harness as the
          sword #one.v(go)# up for the death stroke.
      - >-
        #b.do(look)# for mercy in #a.his# face and #b.v(find)# none. The death stroke #one.v(be)#
        too quick to hurt.
  - when: "a.body=green"
    motif: laugh dead_honoured
    say: >-
      #a.do(laugh)#, as the green hordes #many.v(do)# at such moments and at few others, and
      #a.v(strike)# #b.him# dead.
  - when: "a.manner=craven"
    motif: dead_honoured
    say: >-
      #a.do(kill)# #b.him# hastily, at the full length of the arm, and #a.v(jump)# back afterward.
  - when: "a.manner=honourable"
    motif: salute
    say: >-
      #a.do(salute)# #b.him# gravely, and then #a.v(give)# the death stroke as cleanly as it
      #one.v(can)# be given.
  - when: "gore=high"
    say:
      - when: "b.fate=fallen b.people!=kaldane"
        motif: dead_honoured
        say: >-
          #a.do(swing)# with all #a.own# strength and #a.v(strike)# off #b.his# head, which
          #one.v(roll)# some way over #ground#.
      - when: "b.fate=fallen b.people!=kaldane"
        say: >-
          #a.do(drive)# #a.own# point in at #b.his# throat until it #one.v(grate)# on the spine, and
          #b.do(die)# in a gush of blood.
      - when: "b.fate=fallen b.people!=kaldane"
        motif: dead_honoured
        say: >-
          #a.do(kill)# #b.him# with a cut that #one.v(split)# the skull to the teeth, and
          #a.v(have)# to work the blade to and fro to get it back.
      - when: "b.people!=kaldane"
        say: >-
          #a.do(drive)# #a.own# sword through #b.his# breast, and #a.v(hold)# it there, streaming,
          until the last of the life #one.v(have)# jerked itself out.
  - when: "place!=dor a.people=red|green"
    motif: the_iss
    say: >-
      "The Iss is waiting for you," #a.do(say)#, and #a.v(kill)# #b.him# with a thrust.

spared:
  - when: "b.fate=fallen !outnumbered"
    say: >-
      #a.do(lift)# #a.own# sword for the last stroke, and #a.v(hold)# it there so long that a drop
      #one.v(run)# the whole way down the blade and over the guard to #a.own# wrist, and then, as if
      it were blood enough for one day, #a.v(lower)# the weapon unused and #a.v(let)# #b.whom# live.
  - motif: victors_right
    say: "By custom #b.his# life #one.v(be)# forfeit, but #a.do(decline)# to take it."
  - motif: mercy_remembered
    say: >-
      "Live," #a.do(tell)# #b.him#. "You are beaten, and you shall have leisure to think about it."
  - when: "b.fate=fallen b.people!=kaldane !outnumbered"
    say: >-
      #a.do(rest)# #a.own# point against #b.his# throat, long enough for the meaning to be plain,
      and then #a.v(take)# it away and #a.v(let)# #b.him# live.
  - when: "b.fate=fallen place!=arena|jetan_field|pits !outnumbered"
    say: >-
      #a.do(reach)# toward #b.him#, blade in hand, but only to pick out the smallest and plainest of
      the ornaments, cut the thong that #one.v(hold)# it, and drop it into #a.own# own pouch in
      token of the victory, leaving the rest of the metal, and the life along with it, to their
      owner.
  - when: "a.state!=fresh stage!=early"
    motif: grave_stake
    say: >-
      "You fight too well to be wasted," #a.do(tell)# #b.him#, and #a.v(withhold)# the death stroke.
  - when: "!outnumbered"
    say: >-
      #a# might have killed #b.him# in an instant, but #a.v(let)# that instant go by, and the next,
      and #a.v(step)# back.
  - when: "a.manner=honourable|steady b.fate=fallen"
    say: >-
      #a.do(had been)# willing enough to kill while the blades were crossed, but to thrust at one
      who #one.v(can)# no longer lift a hand #one.v(be)# a different trade, belonging rather to the
      butcher than to the fighter, and as #a.he# #a.v(have)# no wish to learn it #a.he# #a.v(spare)#
      #b.him#.
  - motif: grave_stake
    say: >-
      "Keep your life," #a.do(tell)# #b.him#. "I have no use for it, and you may find one."
  - >-
    #a.do(let)# #b.him# live.
  - when: "place!=dor"
    motif: the_iss
    say: >-
      "The Iss can wait for you," #a.do(tell)# #b.him#, and #a.v(turn)# #a.own# blade aside.
  - when: "b.fate=fallen"
    say: >-
      #a.do(touch)# #b.him# once on the shoulder with the flat of the blade, where the edge might as
      easily have gone, and #a.v(grant)# #b.him# life.
  - motif: mercy_remembered
    say: >-
      "Remember who might have killed you," #a.do(say)#, and #a.v(leave)# #b.him# a lifetime in
      which to remember it.
  - when: "b.fate=surrendered"
    say:
      - motif: no_quarter_said
        say: >-
          #a.do(have)# promised no quarter, but after a long silence #a.v(grant)# it to #b.him# none
          the less.
      - >-
        "I do not kill those who yield," #a.do(say)#, and #a.v(wave)# #b.him# back.
  - when: "b.fate=fallen"
    say:
      - when: "!outnumbered"
        motif: foot_on_neck
        say: >-
          #a.do(set)# a foot lightly upon #b.his# neck, for form's sake, and #a.v(take)# it off
          again. The claim #one.v(be)# made, and there #one.v(be)# no need to kill.
      - when: "place!=arena|jetan_field|pits !outnumbered"
        motif: salve
        say: >-
          #a.do(do)# not strike again, but #a.v(take)# a pot of salve from #a.own# pouch and
          #a.v(leave)# it where #b.his# hand #one.v(will)# find it.
      - when: "!outnumbered"
        motif: binds_wound
        say: >-
          #a.do(kneel)# instead of striking again, #a.v(cut)# a strap from #a.own# own harness, and
          #a.v(bind)# it hard over the place where #b.do(be)# bleeding worst.
      - >-
        #a.do(push)# #b.names# sword out of reach with one foot, and #a.v(leave)# its owner alive.
      - when: "!b.pov !outnumbered"
        say: >-
          #a.do(watch)# the slow rise and fall of #b.his# ribs, and #a.v(choose)# to let it go on.
      - motif: salve
        say: >-
          On Barsoom an enemy who #one.v(be)# not killed outright #one.v(be)# generally walking by
          the next day. #a.do(know)# that very well, and still #a.v(step)# back and #a.v(let)#
          #b.him# live.
      - when: "!outnumbered"
        say: >-
          #a.do(stoop)#, #a.v(make)# sure that #b.his# heart #one.v(be)# still beating, and
          #a.v(straighten)# up again with no wish to stop it.
      - motif: victors_right
        say: >-
          #a.do(do)# not take #b.his# life, nor so much as one ornament from the harness, though
          custom would have allowed the victor both.
      - when: "place!=arena|jetan_field|pits !outnumbered"
        motif: salve
        say: >-
          #a.do(have)# no mind to let #b.him# die, and #a.v(plaster)# the wound with healing salve,
          roughly, as one caulks a tank, until the bleeding #one.v(slacken)#.
      - when: "place!=omean|dor|ice|kaol|arena|jetan_field|pits b.people!=kaldane !outnumbered"
        motif: water_flask
        say: >-
          #a.do(unstop)# a flask and #a.v(let)# some water run between #b.his# teeth. On a dying
          world there #one.v(be)# no plainer way of saying that a life #one.v(be)# spared.
      - when: "!outnumbered"
        motif: fingers_open
        say: >-
          #a.do(stand)# looking down at #b.him# with the sword hanging ready, while #a.own# fingers
          #many.v(tighten)# upon the hilt, and #many.v(slacken)#, and #many.v(tighten)# again as the
          argument #one.v(go)# one way or the other, until they #many.v(slacken)# for good and
          #a.he# #a.v(step)# back, having decided for mercy.
      - when: "!outnumbered"
        motif: binds_wound
        say: >-
          The death stroke #one.v(do)# not come. #a.do(fold)# a scrap of silk instead, and
          #a.v(wedge)# it where #b.do(be)# bleeding fastest, to hold the life in until better help
          #one.v(arrive)#.
      - motif: salve
        say: "#a.do(leave)# #b.him# alive, to be mended by salve and time."
      - when: "b.body!=green !outnumbered"
        motif: strap_chafes
        say: >-
          #a.do(spare)# #b.him#, and even #a.v(stoop)# to slacken a strap that #one.v(be)# drawn too
          tight for easy breathing.
      - when: "b.pov"
        say:
          - when: "place!=arena|jetan_field|pits !outnumbered"
            motif: salve
            say: >-
              #b.do(wait)# for the death stroke, and #b.v(go)# on waiting. What #one.v(come)#
              instead #one.v(be)# the sting and reek of salve, which #a.do(apply)# with no
              gentleness at all.
          - when: "!outnumbered"
            motif: scabbard
            say: >-
              #b.do(hear)#, as if from far off, #a.his# blade sliding back into its scabbard, and
              little by little #b.v(understand)# that #b.he# #b.v(be)# to live.
      - when: "a.manner=honourable !outnumbered"
        motif: salute
        say: >-
          #a.do(will)# not kill a fallen foe. #a.he# #a.v(give)# #b.him# the salute, and then
          #a.v(kneel)# to see what #one.v(can)# be done about the bleeding.
      - when: "a.manner=reckless place!=arena|jetan_field|pits !outnumbered"
        motif: binds_wound
        say: >-
          #a.do(cool)# all in a moment, and instead of killing #b.him# #a.v(tear)# up a good silk
          sash for a bandage.
      - when: "crowd !outnumbered place!=jetan_field"
        motif: salve
        say: >-
          #a.do(stand)# guard over #b.him# and #a.v(call)# to #crowd#, "This one is to live. Bring
          salve!"
  - when: "a.pov"
    say:
      - >-
        #a.do(look)# for the anger that would be needed to kill, and #a.v(find)# that it
        #one.v(have)# all been used up, and #a.v(let)# #b.him# live.
      - when: "b.fate=fallen !outnumbered"
        say: >-
          #a.do(reflect)# that with one slip of the foot, or one stroke begun the tenth part of a
          tal too late, #a.he# might now be lying there #a.himself#, looking up along a blade and
          trying to read the face at the other end of it, and #a.v(spare)# #b.him# as #a.he# would
          have wished to be spared.
      - motif: mercy_reproached
        say: >-
          #a.do(spare)# #b.him#, thinking even at the time that it #one.v(be)# very likely folly.
  - when: "a.body=green"
    motif: mercy_reproached
    say: >-
      #a.do(let)# #b.him# live, though among the green hordes mercy #one.v(be)# held a sickness.
  - when: "b.body=green a.body!=green !b.pov b.fate=fallen"
    say: >-
      #a.do(spare)# #b.him#. Nothing in the life of the hordes #one.v(prepare)# a warrior for that,
      and the great red eyes #many.v(stare)# up in bewilderment.
  - when: "a.manner=cunning"
    say:
      - >-
        "I may yet find a use for you, and I could find none for your corpse," #a.do(tell)# #b.him#,
        with a thoughtful air, and #a.v(lower)# #a.own# sword.
  - when: "a.manner=master|tactician"
    say:
      - when: "a.state=fresh|marked b.manner!=master|tactician !outnumbered"
        motif: another_day grave_stake
        say: >-
          "Ten years' practice might make you my match," #a.do(tell)# #b.him#, withdrawing the
          point. "Live, and have them."
  - when: "crowd !outnumbered place!=jetan_field|deck|waterway"
    motif: hush din
    say: >-
      Some among #crowd# #many.v(call)# for the death stroke. #a.do(stare)# them into silence, and
      #a.v(let)# #b.him# live.
