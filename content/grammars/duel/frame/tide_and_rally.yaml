# The lead changing hands, and a blow lessened by heart alone.
$when: "!a.beast !b.beast"

tide:
  - when: "a.state!=fresh"
    say:
      - motif: lead_gone
        say: >-
          #b.name# #b.v(have)# enjoyed the better of the fight for a spell, but that spell
          #one.v(be)# well and truly over.
      - motif: gives_a_step advantage_passes
        say: >-
          #b.name# #b.v(give)# back half a step, like one who has found the ground less firm than it
          looked. The advantage #one.v(have)# changed hands.
      - motif: gives_a_step
        say: "It #one.v(be)# #b.name# who #b.v(have)# reason to give ground now."
      - motif: stands_taller
        say: >-
          #a.name# #a.v(have)# the better of the fight now, and #a.v(show)# it in the very set of
          #a.own# shoulders.
      - motif: stands_taller
        say: >-
          That exchange #one.v(put)# #a.whom# ahead, and #a.he# #a.v(stand)# the straighter for it.
      - motif: price advantage_passes
        say: >-
          The advantage #one.v(lie)# with #a.whom# now, and #a.he# #a.v(have)# paid too much blood
          for it to hold it cheap.
      - >-
        Some of the confidence #one.v(go)# out of #b.names# footwork.
      - motif: lead_gone
        say: >-
          All that #b.name# #b.v(have)# gained #one.v(be)# gone.
      - motif: gives_a_step advantage_passes
        say: >-
          #b.do(draw)# back a step without meaning to. The advantage #one.v(have)# passed to
          #a.him#.
      - >-
        For one stretch of the fight the balance #one.v(have)# leaned toward #b.whom#. Now it
        #one.v(swing)# across, and #one.v(come)# down on #a.names# side.
      - motif: breath_back stands_taller
        say: >-
          #a.name# #a.v(draw)# a longer breath and #a.v(stand)# taller. #a.he# #a.v(be)# no longer
          getting the worst of it.
      - when: "b.state!=failing b.state=marked"
        motif: looks_the_winner advantage_passes
        say: >-
          #b.name# #b.v(be)# still carrying #b.himself# like the winner, but the advantage
          #one.v(have)# already slipped away to #a.him#.
      - >-
        #b.name# #b.v(have)# begun to need a respite, and #b.v(can)# no longer hide the need from
        #a.whom#.
      - >-
        With that the luck #one.v(come)# over to #a.names# side.
      - >-
        #b.do(look)# at #a.him# with a new attention. Somewhere in the last few strokes the upper
        hand #one.v(have)# been won and lost.
      - >-
        #a.name# #a.v(have)# been having the worst of it, but the fight #one.v(have)# come round to
        #a.him# now.
      - when: "crowd"
        say:
          - motif: wager
            say: >-
              Those of #crowd# who #many.v(have)# wagered against #a.whom# #many.v(begin)# to look
              thoughtful.
      - when: "a.pov"
        say:
          - >-
            #a.do(feel)# the fight turn. It #one.v(come)# to #a.him# through the steel, as a
            slackening in the pressure of #b.his# sword.
      - when: "b.pov"
        say:
          - >-
            It #one.v(dawn)# upon #b.whom# that the fight #one.v(be)# slipping out of #b.own# hands,
            and that it #one.v(will)# be no easy matter to get it back.
  - when: "a.state=hurt|failing"
    say:
      - motif: looks_the_winner
        say: >-
          #b.name# #b.v(have)# at one time been in a fair way to win, and #b.v(can)# be sure of
          nothing now.
      - motif: advantage_passes
        say: "#a.do(be)# sorely hurt, but #a.v(hold)# the advantage now, and #b.do(know)# it."
      - motif: looks_the_winner thought_of_flight
        say: >-
          #a.name# #a.v(have)# looked very like losing, a while before, and now #a.v(look)# very
          like winning.
      - motif: looks_the_winner thought_of_flight
        say: "#a.name# #a.v(have)# been the quarry, and now #a.v(begin)# to look like the hunter."
      - >-
        #a.name# #a.v(have)# the upper hand now, battered as #a.he# #a.v(be)#, if only #a.own#
        strength #one.v(will)# last to use it.
      - when: "b.state=hurt|failing"
        say:
          - >-
            #a.do(be)# in a sorry state, but #b.do(be)# now the weaker of the two.
      - when: "stage!=early"
        motif: looks_the_winner thought_of_flight
        say: >-
          A little while before, #a.name# #a.v(have)# seemed lucky to be alive; now #a.he#
          #a.v(begin)# to look very like a winner.
      - when: "a.pov stage!=early"
        motif: shaking_hand
        say: >-
          #a.do(have)# been expecting the worst, and the return of hope #one.v(be)# so sharp that it
          #one.v(make)# #a.own# hand shake.
      - when: "a.pov"
        motif: thought_of_flight
        say: >-
          It #one.v(come)# to #a.whom#, with some surprise, that #a.he# #a.v(may)# very well win.
      - when: "b.pov"
        motif: looks_the_winner
        say: >-
          #b.do(have)# begun to think the fight won, and now #b.v(feel)# a cold sinking under the
          ribs.
      - when: "crowd"
        say:
          - >-
            A stir among #crowd# #one.v(mark)# the change in #a.his# fortunes; they #many.v(have)#
            given #a.him# up too soon.
  - when: "a.state=hurt|failing stage!=early"
    say:
      - motif: gives_a_step thought_of_flight
        say: >-
          #a.do(have)# been getting the worst of it until that exchange; but now #a.he# #a.v(plant)#
          #a.own# feet upon #ground# like one who has gone backward far enough.
      - motif: looks_the_winner lead_gone
        say: >-
          #b.name# #b.v(have)# been watching for the first signs of collapse, as a fighter will who
          has the lead; and now the lead #one.v(be)# gone, and #a.his# blade #one.v(be)# still
          level.
  - when: "a.state=hurt|failing stage=late"
    say:
      - motif: breath_back
        say: >-
          #a.do(draw)# a long breath, the first in some while that #one.v(have)# not been snatched
          between two strokes. It #one.v(be)# #b.his# turn to be anxious.
      - motif: lead_gone
        say: >-
          #b.name# #b.v(have)# lost #b.own# advantage, and #b.v(have)# the work to do over again,
          with less strength to do it.
  - when: "a.state!=fresh"
    say:
      - >-
        The fight #one.v(have)# turned in #a.names# favour.
      - >-
        It #one.v(be)# #b.name# who #b.v(stand)# in the greater danger now.

rally:
  - motif: full_force dodged got_off
    say: >-
      #a# would have been hurt far worse, but from somewhere #a.he# #a.v(have)# found the will to
      fling #a.himself# back from the full force of the blow.
  - motif: unseen_blow full_force dodged
    say: >-
      #a.do(have)# seen #b.his# blow coming, too late to stop it, and by throwing #a.own# whole
      weight to one side #a.v(have)# cheated it of its full effect.
  - motif: hairs_breadth dodged by_rights
    say: >-
      By rights #a.his# wound should have been much deeper; but #a.he# #a.v(have)# kept #a.own#
      wits, and flung #a.himself# back a precious inch.
  - motif: full_force
    say:
      - >-
        #a.do(have)# stayed on the move where a fainter heart would have frozen, and so #a.v(have)#
        escaped the full force of #b.his# attack.
  - motif: stifled_cry dodged
    say: >-
      #a.do(make)# a sound that #one.v(be)# more anger than pain. Only by a desperate sidelong
      plunge #a.v(have)# #a.he# escaped something far worse.
  - >-
    Nothing but one furious effort, made at the last instant, #one.v(have)# saved #a.whom# from a
    far deeper wound.
  - motif: full_force dodged spent_blow
    say: >-
      #b.name# #b.v(have)# struck hard enough to do much more, but #a.do(have)# been cool enough to
      turn with the blow and rob it of its full force.
  - motif: unseen_blow dodged
    say: >-
      #a# would have taken a deeper wound if #a.he# #a.v(have)# shut #a.own# eyes against the steel,
      instead of watching it all the way in and shrinking aside at the last instant.
  - >-
    #a.do(have)# had no mind to stand and be butchered, and by one stubborn heave of the
    whole body #a.v(have)# escaped a far worse wound.
  - motif: beast_simile
    say: >-
      #a.do(shake)# #a.himself# like a calot. Sheer obstinacy #one.v(have)# dragged #a.him# clear of
      a far worse wound.
  - motif: pride
    say: >-
      #a.his# sword #one.v(have)# been no protection in that exchange, but pride #one.v(have)#
      wrenched #a.him# clear of the worst.
  - motif: dodged
    say: >-
      #a.do(have)# dragged #a.himself# back, with a gasp, in the very instant of being struck, or
      #a.he# would have fared a great deal worse.
  - motif: dodged teacher
    say: >-
      #a# might have fared far worse in that exchange but for one convulsive leap, of a kind that no
      school #one.v(have)# ever thought of teaching.
  - when: "a.pov"
    say:
      - motif: thought_of_home dodged
        say: >-
          #a.do(have)# thought, in the last instant, of those who would have to hear the news, and
          #a.v(have)# jerked aside in time to escape the worst.
      - motif: body_obeys full_force
        say: >-
          Not here, #a.do(have)# told #a.himself#, and not like this; and #a.own# body #one.v(have)#
          obeyed in time to escape the full force of #b.his# blow.
      - >-
        #a# would have been far worse hurt but for a hot rush of anger, which #one.v(have)#
        carried #a.him# half clear of the steel.
      - motif: dodged teacher
        say: >-
          #a.do(have)# heard a voice from the practice floor, years away, bawling at #a.him# to turn
          with the blow, and #a.v(have)# turned, barely in time to be spared the worst.
  - >-
    It might have been a great deal worse, and would have been, if #a.his# nerve #one.v(have)#
    failed for the tenth part of a tal.
  - >-
    #a.do(have)# more to thank #a.own# nerve for than #a.own# sword, for that blow #one.v(have)#
    been meant to go far deeper.
  - >-
    A fainter heart would have taken twice the hurt from that blow, and #a.do(know)# it.
