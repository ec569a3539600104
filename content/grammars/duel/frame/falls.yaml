# The beaten fighter goes down, still living; or both do.
$when: "!a.beast !b.beast"

fall:
  - >-
    #b.do(take)# one more step, with every appearance of meaning to go on, and #b.v(go)# down full length upon
    #ground#.
  - >-
    #b.his# knees #many.v(give)# way, and #b.he# #b.v(fall)#.
  - >-
    The sword #one.v(drop)# first, and #b.do(stand)# looking at it for a moment before following.
  - >-
    #b.do(sit)# down slowly on #ground#, and then #b.v(lie)# back.
  - >-
    For an instant #b.do(remain)# on guard, with the point still up; then the whole figure
    #one.v(lean)#, and #one.v(keep)# on leaning, and #one.v(fall)#.
  - >-
    #b.do(go)# over backward with a great clash of ornaments.
  - >-
    Grounding the point, #b.do(try)# to make a staff of the sword, but it #one.v(skid)# away across #ground#
    and #one.v(take)# its owner with it.
  - >-
    #b.do(turn)# half round, like one who has been called by name, and #b.v(drop)#.
  - when: "!outnumbered"
    say:
      - >-
        It #one.v(be)# enough. #b.do(fold)# at the middle and #b.v(sink)# down.
  - >-
    #b.do(come)# down upon one knee, and #b.v(get)# the other foot planted to rise, and #b.v(roll)# over
    sideways instead.
  - >-
    The arm #one.v(go)# up for another stroke, but there #one.v(be)# no longer anything beneath it, and
    #b.do(pitch)# forward on #ground#.
  - >-
    #b.do(reel)# away three or four paces, each shorter than the last, and #b.v(collapse)#.
  - >-
    Like a flier whose tanks have been shot through, #b.do(settle)# by degrees, tilting, until the
    whole weight #one.v(rest)# on #ground#.
  - >-
    #b.do(open)# #b.own# mouth to say something, and #b.v(fall)# without having said it.
  - >-
    #b.do(put)# out a hand for some support that #one.v(be)# not there, and #b.v(go)# down after it.
  - >-
    The fingers #many.v(loosen)# one by one from the hilt, and when the last #one.v(let)# go #b.do(fall)# too.
  - when: "b.body!=green a.body!=green"
    say:
      - >-
        #b.do(lurch)# against #a.him#, #b.v(hang)# there a moment by a fistful of harness, and
        #b.v(slide)# to #ground#.
  - >-
    Twice #b.do(sway)# and twice #b.v(recover)#, but the third time there #one.v(be)# no recovering.
  - >-
    #b.do(drop)# where #b.he# #b.v(stand)#.
  - >-
    With a long breath, like one whose day's work is over, #b.do(let)# the point sink and #b.v(go)#
    down beside it.
  - >-
    The legs #many.v(go)# on retreating for a step or two on their own account, and then they #many.v(cross)#,
    and #b.do(crash)# down.
  - >-
    #b.do(fall)# hard, making no attempt to break the fall, and a torn-off ornament #one.v(go)# rolling away
    by itself.
  - when: "!b.pov"
    say:
      - >-
        A look of bewilderment #one.v(cross)# #b.his# face, and #one.v(be)# still there when #b.he#
        #b.v(strike)# #ground#.
  - >-
    #b.do(go)# down on hands and knees, #b.v(crawl)# a little way after the fallen sword, and
    #b.v(sink)# flat.
  - when: "!outnumbered"
    say:
      - >-
        That #one.v(be)# more than flesh #one.v(can)# carry, and #b.do(crumple)# under it.
  - >-
    Still facing #a.him#, and still trying to bring the blade into line, #b.do(sink)# lower and lower until
    there #one.v(be)# no lower to go.
  - >-
    #b.his# sword #one.v(describe)# one last wandering stroke, a long way from anybody, and the weight of it
    #one.v(pull)# #b.him# over.
  - >-
    Down #b.do(go)#, in a tangle of straps and scabbard.
  - >-
    #b.do(stiffen)#, #b.v(rise)# a little on the toes, and #b.v(topple)# all of a piece.
  - >-
    The fight #one.v(go)# out of #b.him# like water from a slashed skin, and what #one.v(be)# left
    #one.v(slump)# to #ground#.
  - >-
    #b.do(clutch)# at the place, #b.v(double)# over, and #b.v(go)# on down, forehead first.
  - >-
    One heel #one.v(slide)# out from under #b.him#, quite slowly, and the rest #one.v(follow)#.
  - >-
    #b.do(shake)# #b.own# head, refusing it, but the legs #many.v(be)# already going.
  - when: "b.pov"
    say:
      - >-
        The whole world #one.v(tilt)# up, unaccountably, and #one.v(strike)# #b.him# along the whole length of
        the body.
      - >-
        #b.do(give)# the order to parry, and #b.v(notice)# that it #one.v(be)# not obeyed, and then that
        #b.he# #b.v(be)# lying down.
      - >-
        The noise of the fight #one.v(draw)# off to a great distance. #b.do(feel)# #b.own# knees
        strike #ground#.
      - >-
        It #one.v(do)# not hurt so much as #b.do(have)# always supposed. There #one.v(be)# merely no strength
        anywhere, and a long way to fall.
  - when: "a.pov !outnumbered"
    say:
      - >-
        #a.do(be)# already gathering for the next stroke when it #one.v(become)# clear that none #one.v(will)#
        be needed. #b.do(be)# falling.
  - when: "b.body=green"
    say:
      - >-
        #b.do(come)# down like a tower in a dead city, a storey at a time, and the last of it #one.v(can)# be
        felt through #ground#.
      - >-
        The middle limbs #many.v(reach)# down to serve as legs, and for a moment they #many.v(hold)#; then all
        fifteen feet of #b.him# #many.v(go)# over.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        #a.do(have)# to spring aside, for #b.do(be)# falling, and the huge body would crush whatever
        it found beneath.
  - when: "b.people=thern"
    say:
      - >-
        #b.do(fall)#, and the yellow wig #one.v(tumble)# off and #one.v(lie)# a little way from the bare
        skull.
  - when: "b.manner=reckless"
    say:
      - >-
        Even then #b.do(try)# to charge, and #b.v(cover)# nearly two paces before plunging headlong.
  - when: "b.manner=honourable"
    say:
      - >-
        #b.do(begin)# to lift the hilt in acknowledgment of the stroke, and #b.v(fall)# with the salute half
        made.
  - when: "b.manner=master|tactician"
    say:
      - >-
        #b.do(give)# a slight nod, as at a pupil who has got it right at last, and #b.v(sink)# to
        #ground#.
  - when: "crowd"
    say:
      - >-
        #b.do(go)# down, and from #crowd# #one.v(come)# a sound like one great breath let go.
  - when: "gore=high"
    say:
      - >-
        Blood #one.v(burst)# from #b.his# mouth, and #b.he# #b.v(go)# down choking into a pool that
        #one.v(have)# got there first.
      - >-
        #b.do(try)# to hold the wound shut, but it #one.v(pump)# between the fingers in long jets, and #b.he#
        #b.v(slither)# down in the mess.
      - >-
        The steel #one.v(come)# away with a sucking noise, and #b.do(drop)#, drenched scarlet to the knees.
      - >-
        #b.do(fall)# and #b.v(lie)# twitching, while a dark stain #one.v(crawl)# outward over #ground# on
        every side.
      - >-
        Something #one.v(grate)# and #one.v(give)# inside #b.him#, and #b.he# #b.v(collapse)# with red froth
        bubbling at the lips.
  - when: "!outnumbered"
    say:
      - >-
        All at once there #one.v(be)# nobody in front of #a.his# sword. #b.do(be)# down.

both_fell:
  - >-
    Neither #one.v(have)# kept anything back for defence. #a.do(go)# down, and #b.do(go)# down, and the two
    swords #many.v(lie)# crossed on #ground#.
  - >-
    For a moment #b.name# and #a.name# #many.v(lean)# together, each the only thing holding the
    other up, and then #many.v(go)# down together.
  - >-
    #b.do(fall)# first; but the sound of that fall #one.v(have)# not died away before #a.do(pitch)#
    forward also.
  - >-
    Both strokes #many.v(have)# been good enough. There #many.v(be)# two heavy falls, close
    together, and then no sound at all from either.
  - >-
    #a.do(stand)# long enough to see #b.him# drop, and #a.v(take)# one step away, and #a.v(drop)# likewise.
  - >-
    The victory #one.v(go)# begging, for #b.name# and #a.name# #many.v(be)# stretched side by side
    upon #ground#, and neither #one.v(can)# lift a finger to claim it.
  - >-
    Two swords #many.v(clatter)# down. #b.name# and #a.name# #many.v(be)# not long in following.
  - >-
    #a.do(sink)# to #a.own# knees just as #b.name# #b.v(do)# the same; a look #one.v(pass)#, with no
    great enmity in it, and then both #many.v(be)# down.
  - >-
    It #one.v(have)# been an even match, and it #one.v(stay)# even to the end, with #a.him# flung one way and
    #b.him# the other.
  - >-
    Whoever #one.v(can)# rise first #one.v(will)# be the victor. #b.do(try)#, and #b.v(fail)#; #a.do(get)# as
    far as an elbow.
  - >-
    #b.do(reel)# backward and #a.do(reel)# after, meaning to finish it, and the two falls #many.v(make)# one
    sound.
  - >-
    So #b.name# and #a.name# #many.v(go)# down together, and it #one.v(will)# be for the salves, if any
    #many.v(come)# in time, to say who #one.v(have)# had the worse of it.
  - >-
    #a.do(go)# down, and #b.do(fall)# the other way, with one outflung hand almost touching the hilt
    of the wrong sword.
  - when: "crowd"
    say:
      - >-
        #a.do(fall)#, and #b.do(fall)#, and #crowd#, who #many.v(have)# drawn breath to hail a winner,
        #many.v(do)# not know what to do with it.
