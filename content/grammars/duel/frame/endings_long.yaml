# Falls, death strokes and mercies, told at length and in a few words.
$when: "!a.beast !b.beast"

fall:
  - >-
    For a moment longer #b.do(keep)# #b.own# feet, and even #b.v(contrive)# to bring the point round
    toward the place where the enemy #one.v(have)# been; then the blade #one.v(begin)# to tremble,
    and #one.v(sink)#, and #one.v(touch)# #ground#, and as though that touch had been the signal the
    whole body #one.v(come)# down after it.
  - when: "!b.pov"
    say:
      - >-
        #b.do(go)# back one step, and another, with a hand pressed to the wound and a look of deep
        attention, as if listening to something a long way off, and at the third step the knee
        #one.v(turn)# outward, and #b.he# #b.v(fall)# heavily on one side and #b.v(lie)# there with
        the sword still gripped.
  - >-
    The hilt #one.v(turn)# over in #b.his# fingers and #one.v(drop)#, and #b.do(stoop)# for it,
    slowly and with great care, and #b.v(have)# almost reached it when the last of the strength
    #one.v(run)# out, so that the stoop #one.v(become)# a fall and #b.he# #b.v(lie)# stretched upon
    #ground# with one hand on the blade.
  - when: "!b.pov"
    say:
      - >-
        By an effort terrible to see #b.do(draw)# #b.himself# up to #b.own# full height, and
        #b.v(swing)# the sword back for such a blow as would have ended everything; but it
        #one.v(hang)# there at the top of the swing, wavering, and then its own weight
        #one.v(carry)# it over backward, and its owner with it.
  - when: "!b.pov"
    say:
      - >-
        First the point #one.v(go)# down, and then the head, and then, after a long struggle in
        which every muscle #one.v(can)# be seen refusing, one knee; and there #b.do(remain)# for the
        space of three or four breaths, swaying a little, before sliding forward on to #ground#.
  - >-
    #b.do(blunder)# on for several paces, blindly and aslant, with the sword trailing and the feet
    falling farther and farther behind, until there #one.v(be)# nothing left beneath the body at all
    and it #one.v(crash)# down in a clatter of metal.
  - when: "!b.pov"
    say:
      - >-
        #b.do(try)# to speak, and #b.v(try)# to lift the blade, and #b.v(seem)# puzzled that two
        such simple things should have grown so hard; and #b.he# #b.v(be)# still frowning over it
        when #b.own# legs #many.v(double)#, all at once, and #many.v(let)# the whole weight down
        upon #ground#.
  - >-
    The echo of the last clash #one.v(have)# time to die away, and a drop of blood to run the whole
    length of the lowered blade and fall from the point, before #b.do(give)# any sign of knowing
    what #one.v(have)# happened; and then #b.he# #b.v(go)# down all in a heap.
  - >-
    #b.do(fall)#.
  - >-
    #b.do(go)# down hard.
  - when: "!outnumbered"
    say:
      - >-
        That #one.v(finish)# it, and #b.do(drop)#.
  - when: b.pov
    say:
      - >-
        #b.do(mean)# to step back and come on guard again, and #b.v(can)# feel just how it should be
        done, the heel down, the wrist up, the weight over the hips; but the light #one.v(be)#
        closing in from both sides, and there #one.v(be)# a roaring like a great wind, and then
        #b.own# cheek #one.v(be)# against #ground#.

spared:
  - >-
    #a.do(stand)# over #b.him# with the sword drawn back, and every custom of that ancient and
    merciless world #one.v(be)# on the side of the stroke; but the moments #many.v(go)# by, and the
    arm #one.v(slacken)# by degrees, and in the end the blade #one.v(be)# wiped and sent home to its
    scabbard with the life untaken.
  - >-
    When #a.do(have)# got breath enough to move, #a.he# #a.v(go)# down on one knee, #a.v(cut)# away
    the straps from the worst of #b.his# wounds, and #a.v(work)# the salve into it with a thumb, as
    carefully as if the last quarter of a zode had been spent in some quite different way.
  - >-
    The point #one.v(travel)# slowly from #b.his# throat to the place over the heart, and
    #one.v(rest)# there, rising and falling a little with the breath; and then #a.do(say)#, "I have
    killed enough people who deserved it less," and #a.v(take)# it away.
  - >-
    It #one.v(be)# the victor's right to strike, and nobody from one pole to the other would say a
    word against it; but #a.do(have)# seen what sort of fight #b.do(can)# make, and there
    #many.v(be)# too few such swords left on a dying world for one to be broken needlessly.
  - >-
    #a.do(kick)# the fallen blade aside, and #a.v(stoop)#, and #a.v(look)# for a long moment into a
    face from which all the enmity #one.v(have)# drained along with the blood; after which #a.he#
    #a.v(unbuckle)# #a.own# own water flask, #a.v(set)# it within reach of #b.his# hand, and
    #a.v(stand)# back.
  - >-
    #b.his# eyes #many.v(open)#, and #many.v(find)# the sword above them, and #many.v(wait)# for it
    steadily, without any appeal; and it #one.v(be)# perhaps that which #one.v(decide)# the matter,
    for #a.do(raise)# the hilt in salute, as to an equal, and #a.v(turn)# the point away.
  - >-
    Tearing a length of silk from #a.own# own trappings, #a.do(twist)# it into a cord and
    #a.v(draw)# it tight over the place where #b.his# life #one.v(be)# running out, and #a.v(hold)#
    it so, with aching fingers, until the stream #one.v(slacken)# to a trickle and the trickle
    #one.v(stop)#.
  - when: "!outnumbered"
    say: >-
      "You will wake in a day or two," #a.do(say)#, leaning on the sword and speaking between
      breaths, "and you will remember that I stood here with this in my hand, and that I might have
      used it; and then you may do as you think right."
  - when: "!outnumbered"
    say: >-
      #a.do(do)# not strike.
  - when: "!outnumbered"
    say: >-
      The last blow #one.v(be)# never struck.

slain:
  - >-
    #a.do(wait)# until #a.own# hand #one.v(be)# steady, since a thing that #one.v(must)# be done
    should not be bungled, and then, setting the point with care and putting #a.own# weight upon it
    all at once, #a.v(send)# #b.him# out of the world as quickly as steel #one.v(can)# do it.
  - >-
    There #one.v(be)# a moment in which the thing might still go either way, while the sword
    #one.v(hang)# in the air and #b.his# eyes #many.v(follow)# it; but too much #one.v(have)# been
    done and said for any other ending, and it #one.v(come)# down, and the eyes #many.v(follow)#
    nothing any more.
  - >-
    On Barsoom, where a wound that #one.v(do)# not kill at once #one.v(be)# healed in a night, a
    quarrel #one.v(can)# be closed in only one way, and #a.do(close)# it so, with a single thrust
    through the heart, and #a.v(stay)# until it #one.v(be)# certain that #b.do(be)# dead.
  - >-
    Without haste and without any sign of pleasure #a.do(step)# across #b.him#, #a.v(shorten)# the
    sword, and #a.v(strike)#; and a long sigh #one.v(go)# out of the body, and the fingers that
    #many.v(have)# been clenched so hard #many.v(open)# one after another upon #ground#.
  - >-
    #a.do(strike)#, and #b.do(die)#.
