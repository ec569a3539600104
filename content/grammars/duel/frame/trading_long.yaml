# Spells in which both are hurt, each told in one sentence.
$when: "!a.beast !b.beast"

phase_trade:
  - when: b.hurt=light a.hurt=light
    say:
      - >-
        Round and round the fight #one.v(go)#, in and out of distance, with a quick clash at each
        meeting and a quick spring away, and so narrow #one.v(be)# the margin on both sides that
        when the pace #one.v(slacken)# there #one.v(be)# blood on #a.his# #a.part# and on #b.his#
        #b.part#, though neither #one.v(have)# felt the steel.
      - >-
        Each sword #one.v(have)# by now learned something of the other, and there #one.v(follow)# a
        swift, close, bitter passage in which every attack #one.v(be)# half foreseen and every parry
        half evaded, and from which #a.do(come)# away with a scratched #a.part#, and #b.do(come)#
        away with a scratched #b.part#.
      - >-
        #a.do(press)# forward until a sting in the #a.part# #one.v(give)# warning that it
        #one.v(have)# been far enough, and then #a.v(retire)#, a step at a time, with the point held
        low and ready, until the pursuit in its turn #one.v(grow)# too eager and #one.v(be)# checked
        by a graze on #b.his# #b.part#.
      - >-
        Both points #many.v(draw)# a little blood.
  - when: b.hurt=solid
    say:
      - >-
        Now the fight #one.v(break)# out of all rule and #one.v(go)# raging across #ground#, with
        the hilts used as often as the points and shoulder driven against shoulder, and when at last
        it #one.v(fall)# apart for want of breath #a.do(be)# bleeding from the #a.part#, and there
        #one.v(be)# a long gash in #b.his# #b.part#.
      - >-
        #b.do(have)# a favourite stroke, and #b.v(use)# it again and again, a little higher and a
        little harder. It #one.v(be)# good enough to draw blood from #a.him#, but it #one.v(leave)#
        a gap every time, and through that gap #b.his# #b.part# #one.v(be)# laid open.
      - >-
        For a space the advantage #one.v(change)# hands with almost every stroke, so that whoever
        #one.v(be)# lunging at one moment #one.v(be)# leaping back for dear life at the next, and in
        the course of these reversals #a.his# #a.part# #one.v(be)# cut, and the steel #one.v(go)#
        well into #b.his# #b.part#.
      - >-
        #a.do(feel)# for the blade, #a.v(lose)# it, and #a.v(pay)# for the loss with a hurt in the
        #a.part#; but at the next engagement #a.he# #a.v(find)# it and #a.v(keep)# it, and
        #a.v(bear)# it down and outward by main strength until the way #one.v(be)# clear to #b.his#
        #b.part#, and the edge #one.v(go)# in.
      - >-
        The blows #many.v(come)# heavier now and with less art, each being meant to finish the
        matter, and the parries #many.v(be)# made anyhow, with the flat or the hilt or not at all,
        so that before long there #many.v(be)# red footprints all over #ground#, and the reddest
        #many.v(be)# fed from #b.his# #b.part#.
      - >-
        Once, twice and a third time the swords #many.v(rush)# together and #many.v(be)# flung
        apart, and there #one.v(be)# no telling in the glitter which #one.v(have)# had the better of
        it, until the blood #one.v(begin)# to show, first on #a.his# #a.part# and then, in a
        spreading sheet, on #b.his# #b.part#.
  - when: b.hurt=solid a.hurt=light
    say:
      - >-
        #a.do(give)# ground for a dozen paces, parrying short and late, and #a.v(take)# a scratch on
        the #a.part# rather than be hurried into anything; and then, when the attack #one.v(have)#
        run to the very end of its breath, #a.he# #a.v(stop)# giving ground, and the edge
        #one.v(bite)# deep into #b.his# #b.part#.
      - >-
        #b.do(fight)# that passage with great fire, leaping in and out and changing the line at
        every stroke, and #b.v(be)# rewarded with a few drops from #a.his# #a.part#; but so much
        leaping #one.v(have)# to be paid for, and one slow landing #one.v(cost)# a wound in #b.own#
        own #b.part# that #one.v(bleed)# in earnest.
  - when: b.hurt=solid a.hurt=solid|grave
    say:
      - >-
        Neither #one.v(will)# be the first to step back, and so the thing #one.v(be)# fought out at
        half sword, foot against foot, with short, wrenching strokes that #many.v(cannot)# all be
        stopped, until #a.his# #a.part# and #b.his# #b.part# #many.v(be)# both laid open and the
        hilts #many.v(be)# growing slippery in the hand.
  - when: b.hurt=grave
    say:
      - >-
        For a while it #one.v(be)# anybody's fight, and #a.do(be)# cut in the #a.part# and
        #a.v(have)# much ado to keep the next stroke out; but then the blades #many.v(catch)# at the
        hilts, and #many.v(strain)#, and #many.v(slip)#, and the one that #one.v(come)# free first
        #one.v(go)# with dreadful force into #b.his# #b.part#.
      - >-
        #b.do(throw)# caution away and #b.v(come)# storming in to make an end, beating down one
        parry after another; and though the storm #one.v(leave)# its mark on #a.his# #a.part#, in
        the thick of it a sword, shortened and driven from the hip, #one.v(tear)# deep into #b.his#
        #b.part#.
      - >-
        What #one.v(follow)# #one.v(be)# too fast for any eye to sort into strokes, a long,
        grinding, stamping flurry that #one.v(carry)# the fight twenty feet and #one.v(leave)# a
        track of blood the whole way; and some of the blood #one.v(be)# #a.hers#, but the most
        #one.v(come)# from a terrible wound in #b.his# #b.part#.
      - >-
        #a.do(set)# #a.own# teeth and #a.v(go)# forward, at the price of a hurt in the #a.part#,
        crowding in so close that there #one.v(be)# scarcely room to draw back an elbow; and there,
        with a short, heaving stroke that #one.v(have)# the whole body behind it, #a.he# #a.v(cut)#
        #b.his# #b.part# nearly to the bone.
  - when: b.hurt=solid|grave span=long
    say:
      - >-
        How long that part of the fight #one.v(last)# #one.v(be)# more than either #one.v(can)#
        tell, for it #one.v(go)# on through rush and rally and dogged halt until the swords
        #many.v(seem)# to have doubled their weight, and it #one.v(end)# with #a.him# bleeding from
        the #a.part# and with #b.his# #b.part# in a sorry state.
