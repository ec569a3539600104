# What came of the errands and quarrels in muster.yaml.
$when: "!mass !a.beast"

melee_sequel:
  - when: told.peaceable_errand
    say:
      - when: cause=won
        say: >-
          The errand #one.v(can)# now be finished, though it #one.v(will)# be hard to persuade
          anyone at the other end that it #one.v(had been)# a peaceable one.
      - when: cause=lost
        say: >-
          The peaceable errand #one.v(will)# never be done. It #one.v(had been)# a small matter, and
          those who #many.v(be)# expecting it #many.v(will)# wonder for a few days at the delay.
  - when: told.strangers_met
    say:
      - when: cause=won !beasts
        say: >-
          Nobody on either side #one.v(have)# asked a name, and #a.name# #a.v(have)# still no notion
          what the fight #one.v(have)# been about.
      - when: cause=lost
        say: >-
          It #one.v(have)# all been done without a grievance on either side, and one civil question
          at the outset might have prevented it.
  - when: told.warned_off
    say:
      - when: cause=won
        say: >-
          The next traveller to ask the way there #one.v(will)# get the same warning, and from
          nobody more earnestly than from #a.whom#.
      - when: cause=lost
        say: >-
          Travellers #many.v(will)# go on being warned against going that way, with one more example
          to enforce the advice.
  - when: told.message_carried
    say:
      - when: cause=won
        say: >-
          The message #one.v(have)# come through with no worse hurt than a cracked seal. #a.name#
          #a.v(have)# still not the least idea what #one.v(be)# in it.
      - when: cause=lost
        say: >-
          Somewhere a lamp #one.v(will)# be kept burning, night after night, for a message that
          #one.v(be)# not coming.
  - when: told.frank_with_a_jed
    say:
      - when: cause=won
        say: >-
          The jed #one.v(will)# be some days in learning how his reply #one.v(have)# been received,
          and #a.name# #a.v(intend)# to spend every one of them in travelling.
      - when: cause=lost
        say: >-
          The jed #one.v(have)# had the last word. Every reason that #one.v(had been)# given him
          #one.v(remain)# perfectly true, and nobody in his service #one.v(will)# ever mention one
          of them again.
  - when: told.bad_loser
    say:
      - when: cause=won
        say: >-
          The bad loser #one.v(have)# now lost twice, and #one.v(had paid)# in advance for the
          second game.
      - when: cause=lost
        say: >-
          The loser at jetan #one.v(will)# think the money well spent, and #one.v(will)# be very
          much puzzled, in time to come, at the difficulty of finding anyone to play with.
  - when: told.taken_for_a_spy
    say:
      - when: cause=won
        say: >-
          After this, nobody in those parts #one.v(will)# ever believe that #a.name# #a.v(be)# not a
          spy, and one of the first rank.
      - when: cause=lost
        say: >-
          The story #one.v(will)# go about that a nest of spies #one.v(have)# been broken up, and
          somebody #one.v(will)# get great credit by it.
  - when: told.awkward_questions
    say:
      - when: cause=won
        say: >-
          Nobody would have gone to such trouble to stop a foolish question. The attack #one.v(be)#
          the first real answer that #a.name# #a.v(have)# had.
      - when: cause=lost
        say: >-
          Those awkward questions #many.v(will)# not be asked again, and somebody who #one.v(have)#
          been sleeping badly #one.v(will)# now sleep well.
  - when: told.prisoner_helped
    say:
      - when: cause=won
        say: >-
          The governor of the pits #one.v(will)# have two things to remember now; and the prisoner,
          safe in some far city, #one.v(will)# never learn that there #one.v(have)# been a second.
      - when: cause=lost
        say: >-
          The governor of the pits #one.v(can)# close his account. But the prisoner #one.v(be)#
          still free, and nothing that #one.v(have)# been done here #one.v(can)# alter that.
  - when: told.feud_inherited
    say:
      - when: cause=won
        say: >-
          The feud #one.v(be)# good now for another generation. #a.name# #a.v(will)# be able to hand
          it on in better repair than #a.he# #a.v(had found)# it.
      - when: cause=lost
        say: >-
          The feud #one.v(will)# pass in due course to the next heir, with this day added to the
          principal.
  - when: told.satisfaction_sworn
    say:
      - when: cause=won
        say: >-
          The witnesses to that oath #many.v(will)# hear before long what #one.v(have)# come of it,
          and the kinder of them #many.v(will)# say that they #many.v(had never been)# listening.
      - when: cause=lost
        say: >-
          The oath #one.v(have)# been kept to the letter. The witnesses #many.v(will)# be told so,
          though not, perhaps, how much help it #one.v(had taken)#.
  - when: told.slander_traced
    say:
      - when: cause=won
        say: >-
          Not a word of the slander #one.v(have)# been taken back; but those who #many.v(have)# been
          repeating it #many.v(will)# find, when they #many.v(hear)# of this, that they #many.v(had
          never believed)# it.
      - when: cause=lost
        say: >-
          The slander #one.v(will)# go on its travels with a new proof attached, for on Barsoom the
          side that #one.v(win)# #one.v(be)# held to have told the truth.
  - when: told.peace_offered
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(had had)# a little speech of reconciliation ready, and #a.v(had been)# at
          some pains over it. It #one.v(seem)# a pity that nobody #one.v(will)# ever hear it.
      - when: cause=lost
        say: >-
          The old quarrel #one.v(had been)# about very little. Whoever #one.v(take)# it up next
          #one.v(will)# have a real wrong to go upon.
  - when: told.tenth_day
    say:
      - when: cause=won
        say: >-
          There #many.v(be)# six days of the journey still to go, and #a.name# #a.v(will)# not pass
          a rock or a shadow in all the six without looking behind it.
      - when: cause=lost
        say: >-
          So the journey #one.v(end)# on its tenth day, with the worst of the road already behind.
  - when: told.leaking_tank
    say:
      - when: cause=won
        say: >-
          There #one.v(remain)# the long walk, with the flier left behind; and all for a hole in a
          tank that a thumb would have covered.
      - when: cause=lost
        say: >-
          A long way back the flier #one.v(lie)# where it #one.v(had settled)#, sound in every part
          but for a hole that a thumb would have covered.
  - when: told.followed
    say:
      - when: cause=won
        say: >-
          For many haads to come #a.name# #a.v(will)# keep looking back, to see who #one.v(be)#
          following now.
      - when: cause=lost
        say: >-
          Flight might have been wiser; but few #many.v(can)# walk two haads with footsteps behind
          them, and not turn round.
  - when: told.one_well
    say:
      - when: cause=won
        say: >-
          The well at the end of the path #one.v(prove)# to hold about a foot of brown water, and no
          wine of any jeddak's cellar #one.v(have)# ever tasted so good.
      - when: cause=lost
        say: >-
          The well #one.v(will)# stay with those who #many.v(hold)# it. At the bottom #one.v(lie)#
          about a foot of brown water, which would have been enough for everyone.
  - when: told.caravan_scouted
    say:
      - when: cause=won
        say: >-
          By and by the caravan #one.v(will)# come creaking past the spot, and the merchants, seeing
          nothing to alarm them, #many.v(will)# complain of what they #many.v(pay)# for guards.
      - when: cause=lost
        say: >-
          Some haads back the caravan #one.v(be)# coming on at its own pace, and its master
          #one.v(be)# reasoning that if anything #one.v(be)# amiss the scouts would have told him.
  - when: told.false_toll
    say:
      - when: cause=won
        say: >-
          For a season at least the farmers #many.v(will)# bring their produce up the turnpike free,
          and #many.v(will)# give the credit to the jeddak.
      - when: cause=lost
        say: >-
          The toll #one.v(will)# go on being gathered, and after this it #one.v(will)# very likely
          be raised.
  - when: told.safe_conduct
    say:
      - when: cause=won
        say: >-
          No more #one.v(be)# said about the safe-conduct. #a.name# #a.v(have)# just furnished the
          only kind that a horde #one.v(have)# ever really respected.
      - when: cause=lost
        say: >-
          Nobody in the camp #one.v(feel)# that faith #one.v(have)# been broken. A chieftain's word
          #one.v(be)# thought to last as long as the chieftain, and this one #one.v(have)# done so.
  - when: told.craft_alongside
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(cut)# the lashings, and the strange craft #one.v(drift)# away to leeward,
          turning slowly, with nobody at the helm.
      - when: cause=lost
        say: >-
          Presently the two ships #many.v(come)# about together, still lashed side to side, and
          #many.v(stand)# away on the stranger's course.
  - when: told.hooks_bit
    say:
      - when: cause=won
        say: >-
          The grappling hooks #many.v(be)# prised out of the rail one at a time and dropped
          overside, and it #one.v(be)# a long while before the first of them #one.v(can)# have
          reached the ground.
      - when: cause=lost
        say: >-
          The hooks #many.v(be)# taken in, and the ship #one.v(go)# on through the thin air as
          smoothly as before, bound now for a different port.
  - when: told.rich_cargo
    say:
      - when: cause=won
        say: >-
          The cargo #one.v(will)# reach port without a seal broken. There #one.v(remain)# the
          question of who #one.v(had talked)#, and #a.name# #a.v(will)# have the rest of the voyage
          to think about it.
      - when: cause=lost
        say: >-
          The cargo #one.v(will)# come safe to port after all, but not to the port that #one.v(be)#
          written on the bales.
  - when: told.no_colours
    say:
      - when: cause=won
        say: >-
          The other ship #one.v(sheer)# off and #one.v(fall)# away astern, and to the last she
          #one.v(show)# no colours.
      - when: cause=lost
        say: >-
          Only now #one.v(do)# the strange ship break out her colours, from stem to stern, in honour
          of the prize.
  - when: told.cell_broken
    say:
      - when: cause=won
        say: >-
          Somewhere ahead there #one.v(be)# a runway that #one.v(slope)# upward, for the air on
          #a.names# face #one.v(have)# begun, very faintly, to move.
      - when: cause=lost
        say: >-
          The way up #one.v(had been)# just round the next turning.
  - when: told.plot_exposed
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(have)# brought proofs of the plot, but there #one.v(be)# hardly any need to
          unfold them now.
      - when: cause=lost
        say: >-
          The plot #one.v(will)# go forward on the appointed day; and everyone at court
          #one.v(will)# be astonished, and #one.v(will)# ask why there #one.v(had been)# no warning.
  - when: told.audience_awaited
    say:
      - when: cause=won
        say: >-
          The palace guard now #one.v(come)# hurrying back, with a great show of zeal, and #a.name#
          #a.v(take)# careful note of the officer who #one.v(be)# most surprised.
      - when: cause=lost
        say: >-
          In due course the palace guard #one.v(return)# to its posts, and an usher #one.v(strike)#
          one name from the list for the audience.
  - when: told.peace_spoiled
    say:
      - when: cause=won
        say: >-
          The peace #one.v(will)# be signed after all, a little late, by people who #many.v(have)#
          just been shown what the other thing #one.v(look)# like.
      - when: cause=lost
        say: >-
          There #one.v(will)# be no peace. Each nation #one.v(will)# lay the outrage to the other,
          and somebody #one.v(will)# do very well out of the war.
  - when: told.leaving_zodanga
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(choose)# the flier that #one.v(look)# fastest. The reasons for leaving
          Zodanga #many.v(be)# now a good deal more urgent than before.
      - when: cause=lost
        say: >-
          The fliers #many.v(stand)# in their row as before, with tanks full, any one of which would
          have been over the walls in a xat.
  - when: told.forbidden_country
    say:
      - when: cause=won
        say: >-
          Home #one.v(be)# still half a world away; and the hardest part of all, as #a.name#
          #a.v(begin)# to see, #one.v(will)# be to get anyone there to believe a word.
      - when: cause=lost
        say: >-
          That country #one.v(have)# kept its secret for a great many ages, and #one.v(will)# keep
          it a while longer.
  - when: told.one_more_victory
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(look)# up at the master of the games, who #one.v(have)# made that promise to
          a great many fighters and #one.v(have)# never until now been put to the trouble of keeping
          it.
      - when: cause=lost
        say: >-
          The promise of freedom #one.v(have)# cost the master of the games nothing, and
          #one.v(will)# do again for another prisoner.
  - when: told.move_disputed
    say:
      - when: cause=won
        say: >-
          The disputed move #one.v(be)# allowed to stand, and #one.v(will)# be cited as a precedent
          by players who never held a sword.
      - when: cause=lost
        say: >-
          The disputed move #one.v(be)# taken back. The squares #many.v(be)# swept, and the game
          #one.v(go)# on from the position before.
  - when: told.played_for_liberty
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(walk)# to the edge of the board, and after a moment's hesitation #a.v(step)#
          off it, in a direction that no player #one.v(have)# chosen.
      - when: cause=lost
        say: >-
          The prize of liberty #one.v(be)# put by, quite undamaged, for another game.
  - when: told.mount_wanted
    say:
      - when: cause=won
        say: >-
          It #one.v(be)# agreed, without much discussion, that walking #one.v(be)# a healthy
          exercise.
      - when: cause=lost
        say: >-
          Any green child could tell a stranger that a thoat #one.v(be)# mastered with the mind or
          not at all; but none #one.v(had been)# asked.
  - when: told.short_cut
    say:
      - when: cause=won
        say: >-
          It #one.v(will)# be a long time before #a.name# #a.v(be)# allowed to choose the road
          again.
      - when: cause=lost
        say: >-
          The long way round would have taken half a zode more.
  - when: told.gnawed_bones
    say:
      - when: cause=won
        say: >-
          The trail of bones #one.v(will)# grow no longer for a while, and #a.name# #a.v(step)# over
          the last of them with a certain fellow feeling.
      - when: cause=lost
        say: >-
          The bones along the way #many.v(had been)# a plain enough warning, and the next traveller
          #one.v(may)# read it sooner.
  - when: told.meal_interrupted
    say:
      - when: cause=won
        say: >-
          The meal #one.v(have)# been trodden into the ground, and nobody #one.v(propose)# staying
          to get another.
      - when: cause=lost
        say: >-
          The meal #one.v(lie)# where it #one.v(had been)# set out, with one bite gone.
  - when: told.lost_traveller
    say:
      - when: cause=won
        say: >-
          #a.name# #a.v(cut)# the metal from the torn harness. It #one.v(be)# not what the
          traveller's people #many.v(had hoped)# to get back, but it #one.v(will)# let them stop
          listening at the door.
      - when: cause=lost
        say: >-
          What #one.v(have)# become of the traveller #one.v(be)# no longer in any doubt, but those
          who #many.v(be)# waiting to hear it #many.v(will)# have to wait.
  - when: told.travellers_taken
    say:
      - when: cause=won
        say: >-
          In a season or two people #many.v(will)# be using that way again, and laughing at the old
          story that there #one.v(had once been)# something wrong with it.
      - when: cause=lost
        say: >-
          Travellers thereabouts #many.v(will)# go on disappearing, and it #one.v(will)# be long
          before anyone else #one.v(offer)# to find out why.
  - when: told.buckle_clinked
    say:
      - when: cause=won
        say: >-
          Before going another step, #a.name# #a.v(find)# the buckle that #one.v(had clinked)#, and
          #a.v(bind)# it round and round with a strip of silk.
      - when: cause=lost
        say: >-
          A scrap of silk, wound round that buckle, would have saved it all.
  - when: told.cage_unbarred
    say:
      - when: cause=won
        say: >-
          A keeper now #one.v(arrive)#, out of breath, to ask who #one.v(be)# going to pay for the
          damage.
      - when: cause=lost
        say: >-
          There #one.v(will)# be an inquiry about the cage, and it #one.v(will)# be found that
          nobody #one.v(had been)# to blame.
  - when: told.friends_absent
    say:
      - when: cause=won
        say: >-
          There #one.v(be)# still no sign of the friends; and #a.name# #a.v(fall)# to wondering who,
          besides them, #one.v(had known)# the place and the time.
      - when: cause=lost
        say: >-
          The friends #many.v(will)# have a good reason, no doubt, when they #many.v(come)#.
  - when: told.reward_shared
    say:
      - when: cause=won
        say: >-
          The reward #one.v(had sounded)# handsome when first offered. #a.name# #a.v(go)# over the
          sum again, and #a.v(think)# that it might very well have been doubled.
      - when: cause=lost
        say: >-
          The reward #one.v(will)# stand, and #one.v(will)# be raised when this #one.v(become)#
          known.
  - when: told.pilgrims_news
    say:
      - when: cause=won
        say: >-
          The news #one.v(have)# got so far on its way. Between it and home there #many.v(remain)#
          only the Golden Cliffs, and the faith of a whole world.
      - when: cause=lost
        say: >-
          The news #one.v(will)# not leave the valley; and far up the Iss, at that very moment,
          another boat #one.v(be)# pushing off.
  - when: told.human_crop
    say:
      - when: cause=won
        say: >-
          It #one.v(will)# be recorded in the towers, without anger, that part of the crop
          #one.v(have)# been lost.
      - when: cause=lost
        say: >-
          The workers #many.v(will)# be sent out presently to straighten the rows, for nothing in
          Bantoom #one.v(be)# allowed to go to waste.
  - when: told.lothar_welcome
    say:
      - when: cause=won
        say: >-
          The gate #one.v(stand)# undefended now; but #a.name# #a.v(have)# lost all wish to sleep in
          that city, and #a.v(be)# by no means sure that its water #one.v(will)# be wet.
      - when: cause=lost
        say: >-
          The gate #one.v(have)# never so much as opened, and behind it the city #one.v(go)# back to
          its thoughts.
