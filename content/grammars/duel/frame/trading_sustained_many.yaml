# Spells in which both are hurt and b more than once, each told in one long sentence.
$when: "!a.beast !b.beast !outnumbered b.cuts=two|many"

phase_trade:
  - when: "b.hurt=light a.hurt=light a.cuts=one a.state!=failing"
    motif: in_and_out
    say:
      - >-
        #awhile# #a.do(keep)# always on the move, never striking twice from the same spot nor
        waiting to see what a blow #one.v(have)# done, and though #a.he# #a.v(be)# once overtaken
        and scratched on the #a.part#, #a.he# #a.v(contrive)# in the course of these wanderings to
        give #b.him# #spell_harm#.
  - when: "b.hurt=light a.hurt=light a.cuts=one b.after!=failing"
    motif: always_late
    say:
      - >-
        #b.do(get)# near enough to graze #a.his# #a.part#, but #b.v(be)# continually a shade late in
        getting away, so that the tip of the other sword #one.v(catch)# #b.own# #b.part#, and
        presently #one.v(take)# some skin elsewhere, without ever going deep enough to slow #b.own#
        step.
  - when: "b.hurt=solid a.hurt=light a.cuts=one"
    motif: stolen_distance blade_comes_back_red worst_of_several
    say:
      - >-
        #spell_when# #a.do(get)# the better of the distance and #a.v(hold)# on to it, hanging always
        half a step beyond the place where #a.he# #a.v(be)# looked for, and so #a.v(escape)# with a
        graze on the #a.part#, while #a.own# own sword #one.v(come)# back red more than once, and
        reddest from #b.his# #b.part#.
  - when: "b.hurt=solid a.hurt=light a.cuts=one"
    say:
      - >-
        #spell_when# #b.do(be)# hustled out of one position after another, and turned half about,
        and sent stumbling across #ground# with #spell_harm#, and #b.v(have)# nothing for
        consolation but a scratch left on #a.his# #a.part#.
  - when: "b.hurt=solid|grave a.hurt=light a.body!=green"
    say:
      - >-
        #a.do(bend)# #a.own# knees and #a.v(fight)# from a crouch, sending #a.own# blows upward from
        a quarter where they #many.v(be)# very hard to see, and though the posture #one.v(do)# not
        save #a.him# from #spell_harm.swap#, when #a.he# #a.v(straighten)# #a.own# back #a.he#
        #a.v(have)# given #b.him# #spell_harm#.
  - when: "a.hurt=light a.pressing b.hurt=solid a.after=fresh|marked place!=jetan_field"
    motif: driven_back blood_trail red_trail
    say:
      - >-
        #a.do(go)# forward, and #a.v(be)# checked, and #a.v(go)# forward again, accepting
        #spell_harm.swap# as cheerfully as a traveller accepts the dust of the road, and #a.v(push)#
        #b.whom# back so far and so roughly that the whole line of the retreat #one.v(be)# spotted
        with blood, much of it from a gash in #b.his# #b.part#.
  - when: "b.hurt=solid|grave a.cuts=one a.first"
    say:
      - >-
        #spell_when# #a.do(get)# #spell_harm.swap#, and #a.v(draw)# off just long enough to make
        sure that everything still #one.v(answer)# to #a.own# will, and then #a.v(return)# to the
        work with a cold attention that #one.v(have)# not been there before, and #a.v(do)# not leave
        it until #a.he# #a.v(have)# given #b.him# #spell_harm#.
  - when: "b.hurt=solid|grave traded a.cuts=one"
    motif: cannot_strike_unhurt
    say:
      - >-
        #b.do(learn)# that the surest moment to reach #a.him# #one.v(be)# the very instant of being
        struck, when the opposing blade #one.v(be)# too busy to interfere, and #b.v(manage)# to
        inflict #spell_harm.swap#, but it #one.v(be)# a ruinous sort of knowledge, and #b.he#
        #b.v(come)# out of the passage with #spell_harm#.
  - when: "b.hurt=solid a.hurt=solid a.cuts=one a.zone!=head"
    motif: stands_fast
    say:
      - when: "!fooled"
        say: >-
          #a.do(plant)# #a.own# feet wide and #a.v(refuse)# to be shifted from that spot, even by a
          stroke that #one.v(go)# deep into #a.own# #a.part#, and #a.v(make)# such good use of the
          firm footing that #b.do(be)# hit, and presently hit again, and #b.v(draw)# off with the
          blood running down from #b.own# #b.part#.
  - when: "b.hurt=solid a.hurt=solid a.cuts=two|many place!=jetan_field"
    motif: blood_trail red_trail
    say:
      - >-
        The fight #one.v(travel)# in a long, crooked line over #ground#, halting wherever a blow
        #one.v(go)# home and then staggering on again, so that a tracker might afterward have read
        the whole story from the stains, of which the largest #many.v(come)# from #a.his# #a.part#
        and from #b.his# #b.part#.
  - when: "b.hurt=solid a.hurt=solid a.cuts=two|many"
    motif: wet_hilt breath_back
    say:
      - >-
        #a.do(draw)# blood and #a.v(lose)# it, and #a.v(break)# away to breathe, and #a.v(go)# back
        to find that nothing #one.v(have)# changed except that the hilt #one.v(be)# wetter in
        #a.own# hand, and so it #one.v(continue)# until #a.he# #a.v(have)# opened a gash in #b.his#
        #b.part# and #a.v(be)# carrying one very like it in #a.own# own #a.part#.
  - when: "a.hurt=solid|grave a.cuts=two|many span=long b.hurt=solid"
    motif: hurts_besides
    say:
      - >-
        The fight #one.v(become)# less a question of skill than of who #one.v(can)# longer endure to
        stand within reach of a sword, and the question #one.v(be)# argued at great length, with set
        teeth and laboured breath, and #one.v(be)# still open when #a.do(have)# been gashed in the
        #a.part# and #b.name# in the #b.part#, besides other hurts on both sides.
  - when: "b.hurt=grave a.hurt=solid b.after=hurt|failing !b.leads a.cuts=one a.zone!=head"
    motif: price
    say:
      - motif: dreadful
        say: >-
          #spell_when# #b.do(drive)# a good stroke deep into #a.his# #a.part#, but #b.v(buy)# that
          success at a ruinous price, being hit and hit again, and left swaying on wide-set feet,
          with the blood falling from a dreadful wound in #b.own# own #b.part#.
  - when: "b.hurt=grave a.hurt=light|solid a.move=slash|flurry"
    motif: woodcutter
    say:
      - >-
        #a.do(take)# to putting #a.own# back and hips into every blow, after the fashion of a
        woodcutter, and such work #one.v(leave)# openings, through which #a.he# #a.v(get)#
        #spell_harm.swap#; but #a.own# own sword #one.v(fall)# upon #b.him# more than once, and
        where it #one.v(meet)# the #b.part# it #one.v(do)# fearful damage.
  - when: "b.hurt=solid|grave pace=wary span=long"
    motif: two_tallies watchful_feet
    say:
      - motif: hiss
        say: >-
          There #many.v(be)# long intervals in which nothing #one.v(be)# to be heard of the fight
          but a slow scrape of feet and a hiss of indrawn breath, and then a sudden scuffle, and
          then the scrape of feet again, and from these scuffles #a.do(emerge)# with
          #spell_harm.swap#, and #b.name# with #spell_harm#.
