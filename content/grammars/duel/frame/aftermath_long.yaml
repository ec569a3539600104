# The last words of a duel of two, told at length and in a few words.
$when: "!a.beast !b.beast !outnumbered"

aftermath:
  - when: b.fate=slain|spared
    say:
      - when: "!crowd place!=lothar stage!=early place!=ice"
        motif: hush breath_back
        say: >-
          For some time #a.do(do)# nothing but breathe, in great, slow heaves, while the small
          sounds of the world, which #many.v(had been)# shut out by the ringing of the blades,
          #many.v(come)# back one after another to their places.
      - when: "a.pov"
        say: >-
          #a.do(look)# round for the spot where the struggle #one.v(had begun)#. It #one.v(be)# no
          great way off, and #a.he# #a.v(think)# it strange that so much should have been decided in
          so small a space.
      - when: "a.state=fresh|marked stage!=early !a.old"
        motif: breath_back
        say: >-
          #a.do(have)# the sweat to wipe from #a.own# eyes, and a cramp to work out of #a.own#
          fingers, and #a.own# breath to get back; and #a.he# #a.v(attend)# to these things one by
          one, as every fighter #one.v(learn)# to do, until there #one.v(be)# nothing left to attend
          to but the victory.
      - motif: shaking_hand
        say: >-
          It #one.v(be)# over, and #a.do(have)# won; but the news #one.v(be)# slow in reaching
          #a.own# sword hand, which #one.v(go)# on clenching and starting at #a.own# side, ready for
          a stroke that #one.v(will)# never come, until #a.he# #a.v(take)# it by the wrist and
          #a.v(hold)# it still.
  - when: b.fate=spared
    say:
      - when: "b.state=failing"
        motif: mercy_remembered old_mercy
        say: >-
          #b.do(will)# not care to lift a sword again for some time, and #b.v(will)# have leisure to
          consider whether a life received from an enemy #one.v(be)# a debt or an insult; but for
          the present it #one.v(be)# enough to breathe.
      - motif: long_life mercy_reproached grave_stake
        say: >-
          On Barsoom a life spared #one.v(may)# begin a friendship that #one.v(last)# five hundred
          years, or a feud that #one.v(empty)# cities; and it #one.v(will)# be long before
          #a.do(learn)# which of the two #a.he# #a.v(have)# just set on foot.
      - motif: secret
        say: >-
          #b.do(will)# be a long time in hearing the last of that fight, and #b.v(will)# find a
          dozen good reasons why it should have gone otherwise; but #a.do(have)# won, and no reason
          #one.v(will)# alter that.
      - when: "crowd"
        motif: secret
        say: >-
          The story #one.v(will)# be told in barracks and on the decks of fliers, by people who
          #many.v(had never seen)# it, and the strokes #many.v(will)# be multiplied and the reasons
          forgotten; but it #one.v(will)# always be told, at the end, how #a# held a life upon the
          point of a sword and gave it back.
      - when: "b.state=failing"
        motif: salve scabbard own_sword_cleaned
        say: >-
          So the fight #one.v(end)# short of a killing; and #a.do(wipe)# #a.own# blade from hilt to
          point and #a.v(send)# it home in the scabbard, leaving the rest to the healing salves of
          Barsoom, which #many.v(have)# mended many a worse day's work.
  - when: b.fate=slain
    say:
      - when: "place!=jetan_field"
        motif: dead_honoured
        say: >-
          #a.do(look)# down for a while at the body, which so short a time before #one.v(had been)#
          the most dangerous thing in the world, and #one.v(be)# now only a weight that somebody
          #one.v(will)# have to carry; and then #a.he# #a.v(cover)# the face with a fold of silk.
      - when: "place!=dor b.people=red|green"
        motif: long_life felt_nothing
        say: >-
          A shell #one.v(had once been)# broken somewhere, and a child taught to walk and to speak
          and to hold a sword, and all that long labour #one.v(have)# led #b.him# to this one spot.
          #a.do(will)# be a long time in forgetting the sight.
  - when: "b.fate=fled"
    motif: sword_sinks
    say: >-
      #a.do(stand)# for some time with #a.own# sword still up, facing the place where there
      #one.v(had lately been)# an enemy; and it #one.v(be)# only by degrees that #a.own# arm
      #one.v(consent)# to believe that the fight #one.v(be)# won.
  - when: "b.fate=surrendered a.pov"
    motif: grave_stake
    say: >-
      #a.do(know)# that the worst of a surrender #one.v(come)# afterward, in the night, when it
      #one.v(have)# to be lived over again. Even an enemy might be pitied for that.
  - when: "a.state=hurt|failing"
    motif: waterskin
    say: >-
      Now that the fight #one.v(be)# won, #a.his# strength #one.v(run)# out like water from a slit
      skin; #a.he# #a.v(have)# to sit upon #ground#, head hanging, for a long while before the
      victory #one.v(begin)# to seem worth having.
  - when: "b.fate=slain|spared a.state=fresh|marked stage!=early !a.old"
    motif: water_flask strap_chafes
    say: >-
      #a.do(become)# aware, now that the fight #one.v(be)# won, of a whole host of small grievances
      that #many.v(have)# been waiting their turn: a blister rising at the root of the thumb, a
      twisted strap that #one.v(have)# been chafing from the first, and above all a thirst such as
      #a.he# #a.v(have)# not known in years.
  - when: "b.fate=slain place!=arena|jetan_field"
    motif: dead_honoured
    say: >-
      #a.do(straighten)# the limbs of the dead, and #a.v(set)# the harness in order, turning each
      ornament face outward as its owner #one.v(had worn)# it, and #a.v(do)# it all slowly and well,
      in the hope that somebody, on the day when #a.he# #a.v(meet)# a better sword, #one.v(will)#
      take the same trouble.
  - when: "b.fate=spared b.state=failing place!=arena|jetan_field"
    motif: scar
    say: >-
      #b.name# #b.v(will)# carry a scar out of this affair, and #b.v(will)# be asked about it by
      strangers in places a thousand haads away, and each time #b.v(will)# have to choose between
      inventing some accident and confessing to a fight that #one.v(had been)# lost and a life that
      #one.v(had been)# spared.
  - when: "b.fate=fled a.body!=green a.people!=kaldane place!=arena|jetan_field"
    say: >-
      #a.do(have)# won, so far as a fight #one.v(can)# be won from an enemy who #one.v(will)# not
      stay for the end of it, but for a long while to come #a.he# #a.v(will)# sit facing the door in
      strange houses, and #a.v(will)# look twice at every figure in a crowd that #one.v(walk)# at
      all like #b.whom#.
  - when: "b.fate=surrendered place!=arena|jetan_field"
    motif: song
    say: >-
      #a.do(have)# won, and #a.v(have)# no body to dispose of, and if the story #one.v(be)# the
      tamer for it, and not likely to be made into a song, #a.he# #a.v(can)# very well do without
      the music.
  - when: "b.fate=slain b.people!=kaldane b.body!=green"
    motif: thought_of_home
    say: >-
      Somewhere, in a city or a camp that the news #one.v(will)# take many days to reach, there
      #one.v(be)# a person who #one.v(will)# go on expecting #b.him# for a while yet, and putting by
      small matters to be told, and looking up whenever a step #one.v(go)# past that #one.v(be)#
      something like the right one.
  - when: "b.fate=slain place!=jetan_field"
    motif: own_sword_cleaned
    say: >-
      #a.do(clean)# #a.own# sword with great thoroughness, first one side and then the other,
      working a corner of silk into the angle of the guard and into every line of the maker's mark,
      and #a.v(go)# on rubbing long after it #one.v(be)# bright, since for so long as that
      #one.v(last)# there #one.v(be)# no need to look at the dead.
  - when: "b.fate=fled place!=arena|jetan_field"
    motif: armlet grave_stake
    say: >-
      #b.name# #b.v(have)# left behind an armlet, shaken off in the flight, and #a.do(pick)# it up,
      #a.v(turn)# it over, #a.v(scratch)# it with a thumbnail, and #a.v(put)# it away in #a.own#
      pouch, for though it #one.v(prove)# to be only gilt, a victor #one.v(be)# entitled to
      something.
  - when: "b.fate=surrendered stage!=early"
    say: >-
      #a.do(work)# the cramp out of #a.own# sword hand, bending back the fingers one at a time, and
      #a.v(find)# the pattern of the grip printed so deep in the palm, every turn of the binding
      distinct, that it #one.v(will)# still be there to look at a full zode after the victory.
