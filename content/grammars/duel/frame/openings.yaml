# Openings where the reason is known already, or lies in the terms or the past; and one against two.
$when: "!a.beast !b.beast"

opening:
  - when: live
    say:
      - motif: all_said
        say: >-
          There #one.v(be)# nothing more to be said. #a.name# #a.v(draw)#, and #b.name# #b.v(be)#
          scarcely an instant later.
      - >-
        #b.name# #b.v(draw)# with a long rasp of steel, and #a.name# #a.v(step)# out to where there
        #one.v(be)# room to swing.
      - motif: scabbard
        say: >-
          #a.name# #a.v(hitch)# #a.own# scabbard round out of the way of #a.own# legs, and #a.v(go)#
          forward with drawn sword to meet #b.whom#.
      - >-
        So it #one.v(come)# to swords, and #a.name# #a.v(stand)# on guard before #b.whom#.
      - motif: footing_tried
        say: >-
          #a.name# #a.v(try)# the footing, #a.v(find)# that it #one.v(will)# serve, and #a.v(lift)#
          #a.own# point toward #b.whom#.
      - when: b.manner!=wary|craven|reckless place!=pits|jetan_field
        motif: slow_start
        say: >-
          Ten paces #many.v(separate)# #a.whom# from #b.whom#, and then five, and then the length of
          two blades.
      - >-
        Since #b.name# #b.v(have)# chosen the sword, custom #one.v(allow)# no greater weapon in
        reply; and #a.name# #a.v(ask)# for none.
      - when: b.manner!=wary|craven
        say: >-
          #b.name# #b.v(come)# forward with drawn blade, and #a.name# #a.v(stand)# fast and
          #a.v(wait)#.
      - >-
        Whatever else might have been hoped for, the matter #one.v(will)# have to be fought out.
        #b.name# #b.v(have)# drawn, and #a.name# #a.v(lose)# no time in following.
      - when: b.manner!=honourable|reckless
        say: >-
          #a.name# #a.v(give)# #b.whom# the briefest of nods, and #a.v(fall)# on guard.
      - >-
        #a.names# hand #one.v(be)# already near the hilt, and when #b.name# #b.v(draw)#, the fingers
        #many.v(have)# only to close.
      - when: "!a.met !b.met"
        say: >-
          The two swords #many.v(leave)# their scabbards with a single sound, and #a.name#
          #a.v(take)# a first good look at #b.whom#.
      - >-
        #a.name# #a.v(take)# one long breath, #a.v(let)# half of it go, and #a.v(advance)# upon
        #b.whom#.
      - when: b.manner!=honourable
        motif: slow_start
        say: >-
          #b.name# #b.v(draw)# without a word of warning, and #a.name# #a.v(spring)# back a pace to
          gain the time to do likewise.
      - when: b.manner!=craven
        say: >-
          #b.name# #b.v(beckon)# with the point of #b.own# sword, and #a.name# #a.v(accept)# the
          invitation.
  - when: live a.pov
    say:
      - >-
        #a.name# #a.v(have)# time to think of several ways in which this might have been avoided;
        then #b.name# #b.v(draw)#, and it #one.v(be)# too late for any of them.
      - >-
        The grip #one.v(settle)# into #a.names# palm, and with that the worst of the waiting
        #one.v(be)# over. #b.name# #b.v(have)# drawn already.
  - when: live quarter=no_quarter
    say:
      - >-
        #b.name# #b.v(will)# give no quarter, and #b.v(take)# care that #a.name# #a.v(understand)#
        it before the points #many.v(rise)#.
      - >-
        Surrender #one.v(will)# buy nothing in this fight. #a.name# #a.v(know)# it, and #a.v(draw)#,
        and #a.v(walk)# toward #b.whom#.
  - when: live quarter=ransom
    say: >-
      #b.name# #b.v(run)# an eye over #a.names# harness, as if reckoning what its wearer
      #one.v(may)# fetch alive, and #b.v(draw)#.
  - when: live quarter=exchange
    say: >-
      A prisoner #one.v(will)# be worth more than a corpse to either side; but prisoners
      #many.v(have)# first to be taken, and #a.name# #a.v(draw)# as promptly as #b.name# #b.v(do)#.
  - when: b.met
    say:
      - >-
        #b.name# and #a.name# #many.v(have)# crossed swords before, and neither #one.v(consider)#
        the matter closed.
      - >-
        "You again," #b.name# #b.v(say)#, and #a.name# #a.v(answer)# by drawing.
      - >-
        Barsoom #one.v(be)# a wide world, yet here once more #b.name# #b.v(stand)#, sword in hand,
        exactly in #a.names# way.
  - when: a.met
    say: >-
      #a.name# #a.v(have)# fought #b.whom# before, and #a.v(take)# up the business now like one who
      has only been interrupted.
  - when: live a.weary
    say:
      - >-
        #a.name# #a.v(come)# to the fight with wounds still open, but #b.name# #b.v(will)# not wait
        for them to heal.
      - motif: salve
        say: >-
          #a.name# would give a good deal for a zode's rest and a pot of salve. #b.name#
          #b.v(offer)# neither.
  - when: live b.weary
    motif: came_wounded
    say: >-
      #b.name# #b.v(come)# to the fight already wounded, but #b.v(draw)# none the less, and #a.name#
      #a.v(draw)# in answer.
  - when: live a.scar
    say: >-
      #a.name# #a.v(rub)# the old scar on #a.own# #a.scar#, as #a.he# generally #a.v(do)# at such
      times, and #a.v(draw)# to meet #b.whom#.
  - when: live a.demoralized
    say: >-
      #a.name# #a.v(have)# given way once too often of late, and #a.own# sword #one.v(come)# out
      slowly. #b.name# #b.v(do)# not fail to notice it.

opening_two:
  - when: live
    say:
      - >-
        #b.name# #b.v(come)# on from the left and #c.name# from the right, so far apart that
        #a.name# #a.v(cannot)# look at one without losing sight of the other.
      - >-
        It #one.v(be)# to be two against one. #a.name# #a.v(draw)#, and #a.v(face)# #b.whom#,
        keeping the tail of an eye upon #c.whom#.
      - when: "!c.beast"
        say: >-
          Against #b.whom# alone, or against #c.whom#, it might have been a fair fight; but neither
          #one.v(offer)# to stand aside, and #a.name# #a.v(do)# not ask it.
      - >-
        #a.name# #a.v(have)# #b.whom# in front, and #c.whom# working round to the side, and one
        sword to do the work of two.
      - >-
        #a.name# #a.v(back)# away until neither #b.name# nor #c.name# #one.v(can)# get round behind,
        and there #a.v(raise)# #a.own# blade.
  - when: "!live c.beast"
    say:
      - when: b.manner!=honourable
        motif: grudge_and_beast
        say: >-
          #b.name# #b.v(have)# an old grudge against #a.whom#, and, not caring to trust it to a fair
          fight, #b.v(have)# brought #c.whom# along.
      - motif: beast_not_mentioned
        say: >-
          #a.name# #a.v(had accepted)# a challenge from #b.whom#, in which nothing #one.v(had been)#
          said about #c.whom#. It #one.v(be)# too late now to complain of the omission.
  - when: "!live !c.beast"
    say:
      - when: place!=jetan_field
        say:
          - motif: pride two_challenges_one_day
            say: >-
              #a.name# #a.v(had accepted)# a challenge from #b.whom# and another from #c.whom#, and
              #a.v(had been)# too proud to name different days for them. Neither challenger
              #one.v(will)# consent to wait.
          - motif: half_a_fighter
            say: >-
              #a.name# #a.v(have)# been heard to say that #b.name# #b.v(be)# half a fighter and
              #c.name# the other half. Both halves #many.v(have)# now come to answer the remark.
          - motif: known_foe losers_allied
            say: >-
              #a.name# #a.v(had beaten)# #b.whom# in one year and #c.whom# in the next, and a common
              grudge #one.v(have)# made allies of the losers. This time it #one.v(be)# to be two
              swords against one.
      - when: place=arena|jetan_field
        say:
          - motif: wager rules_stretched
            say: >-
              #a.name# #a.v(have)# won so often that nobody #one.v(will)# wager on the other side,
              and so the master of the games #one.v(have)# stretched the rules, and sent in #b.whom#
              with #c.whom# to help.
          - motif: jeddak_offended
            say: >-
              #a.name# #a.v(have)# offended the jeddak, whose pleasure it #one.v(be)# that the
              offender should meet two swords at once. One #one.v(have)# been given to #b.whom#, and
              the other to #c.whom#.
      - when: place!=arena|jetan_field
        say:
          - motif: price_divided
            say: >-
              The price on #a.names# head #one.v(be)# large enough to bear dividing, and #b.name#
              #b.v(have)# agreed to divide it with #c.whom#.
          - motif: well_betrayed
            say: >-
              Three #many.v(had sworn)# to keep the secret of a hidden well, and #a.name# #a.v(had
              told)# it to a city that was dying of thirst. Now #b.name# #b.v(have)# come, with
              #c.whom#, to punish the breaking of the oath.
      - when: "!crowd"
        say:
          - when: b.manner!=honourable
            motif: forged_message
            say: >-
              #a.name# #a.v(have)# been lured to the place by a forged message, and #a.v(learn)# who
              #one.v(had forged)# it when two old enemies #many.v(step)# out with drawn swords,
              #b.name# in front and #c.name# behind.
          - motif: rearguard_by_lot
            say: >-
              A party of escaped captives #one.v(need)# time to get away, and someone #one.v(must)#
              stay to hold off the pursuit. The lot #one.v(have)# fallen to #a.whom#; and now
              #b.name# #b.v(come)# up, with #c.whom# close behind.
