# Units that break, told at more length or in very few words.
$when: mass

melee_down:
  - when: b.body!=human|green
    say:
      - >-
        #a.do(strike)#, and #b.do(break)#.
      - >-
        #b.do(can)# bear no more from #a.him#, and #b.v(run)#.
      - >-
        There #one.v(be)# in every company some one warrior, seldom an officer, on whom the rest
        #many.v(lean)# without knowing it; and when #a.do(bring)# that one down, #b.do(look)# at the
        place, and #b.v(waver)#, and in the space of ten breaths #b.v(be)# gone.
      - >-
        #a.do(tear)# a gap in the ranks of #b.whom#, and the order to close it #one.v(be)# given
        clearly enough; but each warrior #one.v(wait)# for a
        neighbour to obey it, and then they #many.v(be)# all running together.
      - >-
        A trumpet somewhere #one.v(sound)# a call that #one.v(be)# meant for others, but
        #b.do(have)# suffered so much from #a.him# as to hear the retreat in anything, and no voice
        #one.v(can)# bring the fugitives back.
      - >-
        So many of #b.whom# #many.v(have)# turned to help the wounded to the rear, four and five to
        each, that when #a.do(strike)# there #one.v(be)# hardly anyone left in the line, and those
        few #many.v(flee)# after the rest.
      - >-
        The commander of #b.whom# #one.v(walk)# out in front to show how little there #one.v(be)# to
        fear from #a.him#, and #one.v(be)# killed there in the sight of all, and the company
        #one.v(break)# on the instant.
      - >-
        #a.do(give)# #b.him# no time to mend the line. It #one.v(fray)# at one end, and the fraying
        #one.v(run)# along it faster than an officer #one.v(can)# follow, until there #one.v(be)#
        nothing left but fugitives.
      - >-
        Without a cry, and almost without haste, like labourers at the end of a day, #b.do(turn)#
        from #a.him# and #b.v(walk)# off the field, and neither threats nor blows #many.v(can)# make
        one of them look round.
      - >-
        Someone #one.v(tear)# the standard from its staff and #one.v(wind)# it round her body, to
        save so much at least; and seeing the bare pole, #b.do(give)# way before #a.him# and
        #b.v(scatter)#.
      - >-
        #b.do(have)# been looking over their shoulders for the help that #one.v(have)# been
        promised, and when #a.do(strike)# and still no help #one.v(come)#, the whole company
        #one.v(go)# to look for it, at a run, all over the field.
      - >-
        #a.do(have)# killed so many that the living #many.v(can)# no longer touch shoulders, and
        each of #b.whom#, feeling suddenly alone in the midst of the battle, #one.v(turn)# and
        #one.v(flee)#.
      - >-
        "Save yourselves!" a voice #one.v(scream)#, as #a.do(strike)# home, and #b.do(need)# no
        second telling.
      - >-
        A few of the oldest #many.v(stay)#, and #many.v(sell)# their lives to #a.him# at a good
        price; but it #one.v(be)# only to buy time, for all the rest of #b.names# people #many.v(be)# in
        full flight.
      - >-
        Under this last blow from #a.him# the files #many.v(crowd)# back on one another, and the
        rear, unable to see and fearing the worst, #one.v(give)# way first, so that the bravest of
        #b.whom# #many.v(be)# the last to learn that the company #one.v(have)# fled.
      - >-
        #a.do(shatter)# #b.him#.
      - >-
        For a long moment #b.do(stand)# swaying, like a tower that #one.v(have)# been mined and
        #one.v(have)# not yet chosen which way to fall; then #a.do(strike)#, and the whole mass
        #one.v(go)# roaring to the rear.
      - >-
        The officers of #b.whom# #many.v(join)# hands behind the line to keep it in its place, but
        #a.do(have)# made the place too terrible, and the rout #one.v(go)# over them and
        #one.v(leave)# them lying.
      - >-
        #b.do(have)# marched a thousand haads to be here, and #b.v(have)# stood as well as any; but
        #a.do(deal)# one blow too many, and the whole company #one.v(start)# upon the road home
        without waiting for the order.
      - >-
        #a.do(strike)#, and a gap #one.v(open)# that nobody #one.v(step)# into; the warriors on
        either side of it #many.v(edge)# away, and so #many.v(widen)# it, until there #one.v(be)#
        more gap than line and #b.do(be)# in flight.
      - >-
        The wounded of #b.whom#, crawling back between the feet of the rest, #many.v(have)# been
        telling what it #one.v(be)# like in front, and when #a.do(strike)#, the rear ranks
        #many.v(do)# not stay to see for themselves, nor the front ranks long after them.
      - >-
        Beaten by #a.him# and too dazed even to run, #b.do(stumble)# off the field in twos and
        threes, holding one another up.
      - >-
        An officer of #b.whom# #one.v(run)# to the rear to beg for help, and the ranks, which
        #many.v(have)# seen only that their officer #one.v(be)# running, #many.v(break)# before
        #a.him# and #many.v(overtake)# him.
      - >-
        #a.do(put)# #b.him# to flight.
  - when: b.body!=human|green means=infantry a.body!=human|green
    say:
      - >-
        The front rank of #a.whom# #one.v(open)# at a word, and the second
        #one.v(come)# through it, fresh and shouting, and the mere sight of so much unspent strength
        #one.v(be)# enough for #b.him#, who #b.v(break)# at the first blows.
      - >-
        #a.do(work)# round by the left, a few at a time, until there #many.v(be)# swords behind
        #b.him# as well as before; and at the first cry from that quarter the whole company
        #one.v(burst)# out by the one side still open and #one.v(keep)# running.
      - >-
        Singing hoarsely, and keeping step to the song, #a.do(walk)# into #b.him# and through, and
        on the farther side #a.v(find)# nobody left who #one.v(care)# to dispute the ground.
      - >-
        It #one.v(come)# at last to daggers and bare hands, in a heap that #one.v(heave)# and
        #one.v(groan)# for a long time over the same few yards of #ground#; and when it
        #one.v(come)# apart #a.do(be)# standing and #b.do(be)# in flight.
      - >-
        Sword to sword, #a.do(prove)# the better, and #b.do(flee)#.
      - >-
        #a.do(fall)# back ten paces as if beaten, and #b.do(come)# cheering after in no order at
        all; then the retreating line #one.v(face)# about, and in a very few moments the cheering
        #one.v(have)# become the noise of a rout.
      - >-
        One huge warrior #one.v(go)# in ahead of the rest of #a.whom#, swinging a sword in either
        hand, and into the hole so made the others #many.v(pour)# like water into a cracked sluice,
        until #b.do(be)# burst asunder and swept away.
      - >-
        There #one.v(be)# no stratagem in it. #a.do(stand)# toe to toe with #b.him# and #a.v(give)#
        blow for blow, and #a.v(can)# bear it a little longer, and at last #b.name# #b.v(break)# and
        #b.v(run)#.
      - >-
        Locking arms, the rear ranks of #a.whom# #many.v(put)# their weight to the backs of the
        front, and the whole mass #one.v(grind)# forward over #ground# until #b.do(lose)# footing,
        and then order, and then all thought of anything but escape.
      - >-
        #a.do(have)# cut down the officers one after another, wherever a jewelled harness
        #one.v(show)#, and #b.do(fight)# on for a while from habit, and then, there being nobody
        left to forbid it, #b.v(run)#.
      - >-
        With a last rush #a.do(carry)# the ground, and #b.do(be)# driven off it in rout.
      - >-
        A whisper #one.v(go)# along #a.his# line, and every point #one.v(drop)# together from the
        face to the thigh; the front rank of #b.whom# #one.v(go)# down like one warrior, and the
        ranks behind #many.v(take)# to their heels.
      - >-
        #a.do(drive)# a wedge between #b.him# and the standard, and the company, cut off from the
        one thing that it #one.v(have)# been taught to rally on, #one.v(mill)# about for a moment
        and #one.v(dissolve)#.
      - >-
        #a.do(have)# broken so many swords that half the front rank #one.v(be)# fighting with the
        stumps, but they #many.v(go)# in once more, and #b.do(will)# not stay to meet people who
        #many.v(can)# do that, and #b.v(run)#.
      - >-
        Stooping under the points, the foremost of #a.whom# #many.v(get)# in among #b.his# legs with
        short-swords, and the line #one.v(sink)# in a dozen places at once, and what #one.v(be)#
        left standing #one.v(turn)# and #one.v(flee)#.
      - >-
        The two fronts #many.v(meet)# with a crash that #one.v(lift)# the first ranks off their
        feet, and for a moment no one #one.v(can)# move at all; then something #one.v(give)#, far
        back among #b.him#, and #a.do(go)# through, and the rout #one.v(begin)#.
      - >-
        #a.do(open)# in the centre, #a.v(let)# #b.him# surge into the gap, and #a.v(close)# on both
        sides, and the few who #many.v(find)# the way out again #many.v(do)# not stop.
      - >-
        Yard by yard, and paying for each, #a.do(cut)# a way to where #b.his# commander
        #one.v(stand)#, and when that voice #one.v(cease)# the whole defence #one.v(fall)# in and
        the survivors #many.v(flee)#.
  - when: b.body!=human|green means=cavalry
    say:
      - >-
        #a.do(ride)# #b.him# down.
      - >-
        The padded feet #many.v(make)# so little noise that #b.do(be)# still facing another way when
        #a.do(arrive)#, and what #one.v(follow)# #one.v(be)# over too quickly to be called a fight;
        those who #many.v(can)# get up again #many.v(run)#.
      - >-
        #a.do(come)# on at a walk, and then at a trot, holding the squealing thoats in hand until
        the last fifty yards, and then #a.v(let)# them go; and #b.do(be)# flung to right and left
        like spray from a prow, and #b.v(do)# not form again.
      - >-
        The first line of #a.whom# #one.v(break)# its spears and #one.v(wheel)# off, and
        #b.do(have)# just begun to cheer when the second line #one.v(come)# through the gaps and
        #one.v(scatter)# them over half a haad of ground.
      - >-
        A dying thoat, carried on by its own speed, #one.v(plough)# sidelong through three ranks of
        #b.whom#, and #a.do(pour)# in along the furrow, and the company #one.v(fly)# apart.
      - >-
        Round and round #a.do(ride)#, just beyond the reach of a sword, taking a life at every pass,
        until #b.do(can)# endure it no longer and #b.v(make)# a dash for the rear, and #b.v(be)#
        hunted as they #many.v(go)#.
      - >-
        Rising in their saddles with a yell that #one.v(be)# heard from one wing to the other,
        #a.do(hurl)# themselves on #b.him#, and the standard #one.v(go)# down beneath the thoats,
        and all who #many.v(be)# not under it #many.v(flee)#.
      - >-
        The spears #many.v(be)# so long that #b.his# front rank #one.v(be)# dead before it
        #one.v(can)# strike a blow, and the second, seeing #a.him# still coming on behind those
        dripping points, #one.v(turn)# and #one.v(carry)# the rest away with it.
      - >-
        #a.do(take)# #b.him# in flank at the gallop, and #a.v(roll)# up the line from end to end as
        one #one.v(roll)# up a sleeping silk, and the few who #many.v(get)# out from under
        #many.v(run)# without looking back.
      - >-
        Maddened by the smell of blood, #a.his# thoats #many.v(get)# beyond all control of their
        riders' minds and #many.v(go)# into #b.him# with their teeth, and from that horror the
        survivors #many.v(flee)# in every direction.
      - >-
        #a.do(charge)# home, and #b.do(scatter)# like blown moss.
      - >-
        #a.do(pass)# along #b.his# front as though meaning to ride by, and then, at one thought,
        every thoat #one.v(turn)# inward; and the line, which #one.v(have)# begun to breathe again,
        #one.v(be)# ridden to pieces and #one.v(flee)#.
      - >-
        Dropping their splintered spears, #a.do(draw)# swords and #a.v(lean)# from the saddles,
        cutting downward to left and right, and #b.do(run)# with their arms over their heads.
  - when: b.body!=human|green means=bow
    say:
      - >-
        #a.do(fire)# by ranks, so that there #one.v(be)# never a moment without its volley, and
        #b.do(lean)# into it for a while, and then #b.v(crouch)# under it, and at last #b.v(get)# up
        all together and #b.v(run)#.
      - >-
        It #one.v(be)# a hard thing to be killed from a distance by people whose faces one
        #one.v(cannot)# see, and #b.do(have)# no stomach for it; a volley from #a.him# #one.v(send)#
        them flying from the field.
      - >-
        One more volley from #a.him#, and #b.do(break)#.
      - >-
        Every weapon among #a.him# #one.v(be)# laid on the one spot where the standard
        #one.v(stand)#, and when the volley #one.v(have)# passed there #one.v(be)# neither standard
        nor bearer, and #b.do(be)# scattering from the place.
  - when: b.body=human|green
    say:
      - >-
        One by one the guards #many.v(go)# down before #a.him#, each stepping into the place of the
        last, until the two who #many.v(be)# left #many.v(take)# #b.him# by the arms and
        #many.v(drag)# their commander bodily from the field.
      - >-
        #a.do(overrun)# the little knot about the standard, and #b.do(be)# carried off in the rout,
        still shouting orders that nobody #one.v(can)# hear.
      - >-
        The great standard #one.v(lean)#, and #one.v(recover)#, and #one.v(go)# down under #a.his#
        attack, and both armies #many.v(see)# #b.him# driven from the field.
  - when: "b.body!=human|green means=infantry a.body!=human|green stage=late"
    say:
      - >-
        #a.do(climb)# the bank of the fallen and #a.v(leap)# down from it upon #b.him#, and the
        line, which #one.v(have)# withstood everything that #one.v(come)# from the front,
        #one.v(go)# to pieces under an attack from above.

melee_dying_blow:
  - >-
    #b.do(break)# in the same moment, from the last blows that #a.do(have)# struck.
  - >-
    Even in flight there #one.v(be)# some comfort for #a.him#, whose parting stroke #one.v(have)#
    routed #b.him# as well.
  - when: b.body!=human|green
    say:
      - >-
        But the harm that #a.do(have)# done before breaking #one.v(be)# mortal too, and
        #b.do(stand)# only long enough to see the enemy's backs before breaking in their turn.
      - >-
        It #one.v(be)# a ruin shared, for #b.do(have)# been so mauled by #a.him# that the survivors
        #many.v(mistake)# their own victory for defeat, and #many.v(run)#.
