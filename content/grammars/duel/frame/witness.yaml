# The duel as one onlooker sees it.
$when: "!a.beast !b.beast"

watching_opening:
  - when: "!crowd"
    say:
      - >-
        #witness.do(have)# stopped only to tighten a sandal, and by the time it #one.v(be)# done
        there #one.v(be)# no getting away unnoticed.
  - >-
    It #one.v(be)# no affair of #witness.hers#, and #witness.do(have)# every intention of passing on.
  - when: "!crowd"
    say:
      - >-
        #witness.do(have)# been told to wait at that spot and to see nothing, and
        #witness.v(manage)# the first part.
  - when: place!=arena|jetan_field
    say:
      - >-
        Raised voices #many.v(bring)# #witness.him# to the place, somewhat against #witness.own#
        judgment.
  - >-
    Someone #one.v(will)# have to carry the news afterward, whichever way it #one.v(go)#, and
    #witness.do(have)# been brought along for the purpose.
  - when: "!crowd"
    say:
      - >-
        #witness.do(have)# been asleep in a corner, rolled in an old fur, and #witness.v(wake)# to
        find it too late to announce the fact.
  - >-
    Having a pot of salve and some skill in using it, #witness.do(have)# thought it as well to be at hand.
  - >-
    #witness.do(have)# come on quite another errand, which #one.v(be)# never afterward remembered.
  - >-
    All the way there #witness.do(have)# been composing a speech that #one.v(will)# make peace, and
    #witness.v(arrive)# just too late to deliver it.
  - >-
    #witness.do(have)# seen a good many duels, and #witness.v(know)# enough to pick a place well out of the
    sweep of the swords.

watching:
  - >-
    #witness.do(find)# that #witness.he# #witness.v(have)# been holding #witness.own# breath, and
    #witness.v(let)# it go.
  - >-
    From where #witness.do(stand)#, half of it #one.v(be)# hidden by #b.his# back, and #one.v(have)# to be
    guessed from the sound.
  - >-
    The fight #one.v(veer)# suddenly toward #witness.him#, near enough for the smell of hot leather, and as
    suddenly away.
  - >-
    #witness.do(try)# to follow the points, #witness.v(give)# it up, and #witness.v(watch)# the feet instead.
  - >-
    #witness.his# own hand #one.v(have)# closed on a hilt that #one.v(be)# not there.
  - >-
    A cry of warning #one.v(rise)# in #witness.his# throat and #one.v(stick)#, since it might as easily
    distract as save.
  - >-
    Without having decided to, #witness.do(have)# begun to want #a.him# to win.
  - >-
    It #one.v(be)# the noise that #witness.do(have)# not been prepared for, the grunting and the
    scrape of feet, the labour of it.
  - >-
    #witness.do(think)# of going for help, and #witness.v(cannot)# think whose, and #witness.v(stay)#.
  - >-
    For one instant #a.his# glance #one.v(pass)# across #witness.him#, as it might across a post.
  - >-
    #witness.do(see)# an opening in #b.his# guard, as plain as a gate, and it #one.v(be)# shut before
    #witness.he# #witness.v(have)# finished seeing it.
  - >-
    Something #one.v(sting)# #witness.his# cheek, and #one.v(prove)# to be a crumb of steel.
  - >-
    #witness.do(shut)# #witness.own# eyes, but it #one.v(be)# worse that way.
  - >-
    #witness.do(stand)# so rigid that every muscle #one.v(ache)#, and #witness.v(dare)# not shift a
    foot.
  - >-
    #witness.do(edge)# a few steps to one side for a better view, and #witness.v(be)# a little ashamed of
    wanting one.
  - when: "blood"
    say:
      - >-
        A drop of something warm #one.v(land)# on the back of #witness.his# hand. #witness.do(do)# not look to
        see whose it #one.v(be)#.
      - >-
        #witness.do(have)# not known that blood on #ground# would look so dark, or be so soon trodden about.
  - when: "a.leads"
    say:
      - >-
        Even #witness.do(can)# see that #b.do(be)# getting the worst of it, and #witness.v(wonder)# whether it
        #one.v(be)# as plain from the inside.
  - when: "b.leads"
    say:
      - >-
        #witness.do(begin)#, unwillingly, to consider what #one.v(will)# have to be done for #a.him#
        afterward.
  - when: "stage=late"
    say:
      - >-
        It #one.v(seem)# to #witness.him# that this #one.v(have)# been going on all day, and that there
        #one.v(have)# never been any other sound in the world.
  - when: "crowd"
    say:
      - >-
        Someone among #crowd# #one.v(have)# seized #witness.him# by the arm, a perfect stranger, and
        #one.v(be)# squeezing it at every stroke.
  - when: "b.body=green"
    say:
      - >-
        #witness.do(have)# heard that the green warriors #many.v(be)# quick for their size, and
        #witness.v(have)# taken it until now for a traveller's tale.

watching_aftermath:
  - >-
    #witness.do(will)# be asked about it many times, and #witness.v(will)# never be able to make it last as
    long in the telling as it #one.v(have)# in the watching.
  - >-
    #a.do(pass)# close by #witness.him# in leaving, and #witness.do(can)# think of nothing whatever to say.
  - >-
    When #witness.do(try)# to move, #witness.own# knees #many.v(be)# shaking too badly to obey.
  - >-
    #witness.do(stay)# until there #one.v(be)# nothing more to see, and a little after.
  - >-
    "You saw it," #a.do(say)#. "Was it fair?" #witness.do(give)# the answer that #one.v(seem)# to be wanted,
    the sword being still so near.
  - when: "b.fate=slain"
    say:
      - >-
        Since nobody else #one.v(seem)# likely to, #witness.do(go)# over and #witness.v(cover)# #b.his# face.
      - >-
        #witness.do(have)# never exchanged a word with #b.him#, and #witness.v(cannot)# account for feeling so
        bereaved.
  - when: "b.fate=spared"
    say:
      - >-
        #witness.do(come)# forward then, and #witness.v(hold)# #b.his# head off #ground#, and #witness.v(be)#
        cursed faintly for #witness.own# trouble.
      - >-
        Of all the strokes in that fight, the one that #witness.do(will)# remember longest #one.v(be)# the one
        that #a.do(have)# not struck.
  - when: "b.fate=fled"
    say:
      - >-
        #witness.do(have)# seen which way #b.do(have)# gone, and #witness.v(resolve)#, if asked, to have been
        looking elsewhere.
  - when: "b.fate=surrendered"
    say:
      - >-
        It #one.v(seem)# to #witness.him# indecent to have seen #b.his# face just then, and #witness.do(slip)#
        away before being noticed.
  - when: "a.state=hurt|failing"
    say:
      - >-
        #witness.do(be)# just in time to get a shoulder under #a.him#, and #witness.v(learn)# how heavy a
        victor #one.v(can)# be.
