# The duel as one onlooker sees it. The onlooker is brought in before the fighters are named.
$when: "!a.beast !b.beast"

watching_opening:
  - when: "!crowd"
    say:
      - when: fight!=war
        motif: buckle
        say: >-
          #witness.do(have)# stopped there only to tighten a strap, and so #witness.v(become)# the
          witness of a fight.
      - when: place!=pits|dor|kaol|ice fight!=war
        say: >-
          #witness.do(have)# lain down to rest in an out-of-the-way spot, rolled in an old fur, and
          #witness.v(wake)# to find that others #many.v(have)# chosen the same place for a fight.
      - motif: witness_hidden
        say: >-
          Hearing people approach, #witness.do(have)# prudently got out of sight, and
          #witness.v(be)# now obliged to stay there and see what #one.v(follow)#.
  - when: place!=arena|jetan_field
    say:
      - >-
        #witness.do(have)# no part in the quarrel that #one.v(be)# about to be fought out there, and
        #witness.v(had fully intended)# to be somewhere else.
      - >-
        A rumour of swords #one.v(have)# brought #witness.him# to the place, somewhat against
        #witness.own# judgment.
      - when: fight!=war
        say: >-
          #witness.do(have)# come on quite another errand, and #witness.v(forget)# it at the first
          sight of a hand on a hilt.
  - when: place=arena|jetan_field
    motif: witness_view
    say:
      - >-
        #witness.do(have)# paid more than #witness.he# #witness.v(can)# afford for a seat in the
        lowest row.
      - >-
        #witness.do(have)# never been to the games before, and #witness.v(be)# already sorry to have
        a place so near the front.
  - motif: witness_view
    say: >-
      There #one.v(be)# to be a fight, and #witness.name#, who #witness.v(will)# have to carry the
      news of it afterward, #witness.v(take)# care to get a clear view.
  - when: "!crowd fight!=war"
    motif: salve
    say: >-
      #witness.do(have)# a pot of salve and some skill in using it, and #witness.v(have)# seen
      enough to think that both #many.v(will)# soon be wanted.
  - when: fight=duel
    motif: witness_view
    say: >-
      #witness.do(have)# lived long enough on Barsoom to know the signs of a duel in time to choose
      a good place.

watching:
  - >-
    #witness.do(find)# that #witness.he# #witness.v(have)# been holding #witness.own# breath, and
    #witness.v(let)# it go.
  - >-
    For several strokes #witness.do(can)# see nothing but #b.names# back, and #witness.v(have)# to
    guess at the rest.
  - >-
    #witness.do(try)# to follow the points, #witness.v(give)# it up, and #witness.v(watch)# the feet
    instead.
  - when: "!crowd"
    say:
      - >-
        #witness.do(find)# that #witness.own# own hand #one.v(have)# closed upon a hilt that
        #one.v(be)# not there.
      - >-
        #witness.do(start)# to cry a warning, and #witness.v(choke)# it back, since it might as
        easily distract as save.
  - >-
    #witness.do(had never meant)# to take a side, but #witness.v(have)# begun to want #a.whom# to
    win.
  - motif: song
    say: >-
      #witness.do(be)# near enough to hear what the songs #many.v(leave)# out, which #one.v(be)# the
      grunting and the sheer labour of it.
  - motif: witness_hidden
    say: >-
      For one instant #a.names# glance #one.v(pass)# across #witness.him#, as it might across a
      post.
  - motif: gap_in_guard saw_a_chance
    say: >-
      #witness.do(see)# an opening in #b.his# guard, as plain as a gate, but it #one.v(be)# shut
      again before anyone #one.v(can)# use it.
  - motif: cannot_look
    say: >-
      #witness.do(shut)# #witness.own# eyes, but the sounds alone #many.v(be)# worse, and
      #witness.he# #witness.v(open)# them again.
  - when: stage!=early
    say: >-
      #witness.do(have)# been keeping so still that every muscle #one.v(ache)#.
  - motif: witness_view
    say: >-
      #witness.do(lean)# to one side for a better view, and #witness.v(be)# half ashamed of wanting
      one.
  - when: place!=arena|jetan_field
    say:
      - when: "!crowd"
        say: >-
          The fight #one.v(veer)# suddenly toward #witness.him#, near enough for the smell of hot
          leather, and as suddenly away.
      - motif: flung_at_witness
        say: >-
          Something #one.v(sting)# #witness.his# cheek, and #one.v(prove)# to be a splinter from one
          of the blades.
      - when: blood
        motif: flung_at_witness spilt_drop
        say: >-
          A drop of blood, flung from the fight, #one.v(land)# warm on the back of #witness.his#
          hand.
  - when: "!crowd"
    say: >-
      #witness.do(think)# of going for help, but there #one.v(be)# none within reach, and
      #witness.he# #witness.v(stay)#.
  - when: blood
    motif: spilt_drop blood_on_ground
    say: >-
      #witness.do(catch)# #witness.himself# staring at a spot of blood on #ground#, and wondering
      who #one.v(will)# be the first to tread in it.
  - when: blood a.leads b.state=hurt|failing
    say: >-
      #witness.do(can)# see that #b.name# #b.v(be)# getting the worst of it, and #witness.v(wonder)#
      whether a fighter ever #one.v(know)# that as soon as the onlookers.
  - when: b.leads a.state=hurt|failing
    say: >-
      #witness.do(begin)#, unwillingly, to consider what #one.v(will)# have to be done for #a.whom#
      afterward.
  - when: stage=late
    motif: long_fight
    say: >-
      It #one.v(seem)# to #witness.him# that the fight #one.v(have)# been going on for ever, and
      that there #one.v(have)# never been any other sound in the world.
  - when: crowd place!=deck
    say: >-
      Somebody among #crowd# #one.v(have)# seized #witness.him# by the arm, without knowing it, and
      #one.v(be)# squeezing at every stroke.
  - when: b.body=green
    say: >-
      #witness.do(have)# heard that the green warriors #many.v(be)# quick for their size, and
      #witness.v(have)# taken it until now for a traveller's tale.

watching_aftermath:
  - >-
    #witness.do(will)# be asked about that fight many times, and #witness.v(will)# never be able to
    make the telling last as long as the watching.
  - >-
    When #witness.do(try)# to move, #witness.own# knees #many.v(be)# shaking too badly to obey.
  - >-
    #witness.do(stay)# until there #one.v(be)# nothing more to see, and for some time after.
  - when: place!=arena|jetan_field
    say:
      - when: a.state!=failing place!=deck
        say: >-
          #a.name# #a.v(pass)# close by in leaving, and #witness.do(can)# think of nothing whatever
          to say.
      - when: "!crowd"
        motif: secret
        say: >-
          "You saw it all," #a.do(say)#, catching sight of #witness.whom#. "Tell it as it was." And
          so, ever afterward, it #one.v(be)# told.
      - when: b.fate=slain gore=low
        say: >-
          #witness.do(go)# over, since nobody else #one.v(seem)# likely to do it, and
          #witness.v(cover)# #b.names# face.
      - when: b.fate=spared quarter!=no_quarter
        say: >-
          #witness.do(come)# forward then to raise #b.names# head, and #witness.v(be)# cursed
          faintly for #witness.own# trouble.
      - when: a.state=hurt|failing a.body!=green
        say: >-
          #witness.do(be)# just in time to get a shoulder under #a.whom#, and #witness.v(learn)# how
          heavy a victor #one.v(can)# be.
  - when: b.fate=slain
    say: >-
      #witness.do(had never exchanged)# a word with #b.whom#, and #witness.v(cannot)# account for
      feeling so bereaved.
  - when: b.fate=spared
    say: >-
      #witness.do(will)# forget most of the strokes of that fight, but never the last, the one that
      #one.v(had never been)# struck.
  - when: b.fate=fled place!=arena|jetan_field|deck !crowd
    say: >-
      #witness.do(had seen)# which way #b.name# #b.v(had gone)#, and #witness.v(resolve)#, if asked,
      to have been looking elsewhere.
  - when: b.fate=surrendered
    say: >-
      #witness.do(had seen)# #b.names# face at the moment of yielding, and #witness.v(will)# always
      be sorry not to have looked away.
  - >-
    #witness.do(will)# hear that fight described afterward by people who #many.v(had been)# nowhere
    near it, and #witness.v(will)# be told, on venturing a correction, not to interrupt.
  - >-
    That #one.v(be)# the end of it; but for some nights to come #witness.do(will)# hear the blades
    again, quite distinctly, just at the edge of sleep.
  - >-
    #witness.do(will)# try over some of those strokes in private, with a stick, and
    #witness.v(will)# find that there #one.v(be)# a good deal more in them than #one.v(had
    appeared)#.
