# What the fighters say, and what the crowd does. The two may be strangers or old enemies, and an
# early speech may come before the first pass or just after it.
$when: "!a.beast !b.beast"

speech:
  - when: stage=early !blood
    say:
      - when: a.people!=kaldane
        motif: kin
        say: >-
          "Is there anyone who should be told, if you fall?" #a.do(ask)#.
      - motif: bluster
        say: >-
          "You will wish that our roads had never crossed," #a.do(say)#.
      - >-
        "Look to your guard," #a.do(say)#, "for I mean to come through it."
      - when: a.people!=kaldane
        motif: first_ancestor bluster
        say: >-
          "By my first ancestor," #a.do(say)#, "you shall have cause to remember me."
      - motif: all_said
        say: >-
          "Have you anything to say, while you have the breath for it?" #a.do(ask)#, and #a.v(get)#
          no answer.
      - when: "!blood stage=early a.manner!=craven place!=arena|jetan_field"
        say: >-
          "It was bound to come to steel," #a.do(say)#, "and I am not sorry."
      - >-
        "Do your best," #a.do(say)#. "I will not have it said afterward that you were not trying."
      - when: a.body!=green a.people!=kaldane
        motif: kin
        say: >-
          "If I fall, send my metal home," #a.do(say)#. "But I do not expect to put you to the
          trouble."
      - motif: bluster
        say:
          - >-
            "Breathe deep," #a.do(say)#, "while you can do it without pain."
          - >-
            "I have met better blades than yours," #a.do(say)#, "and you see that I am still here."
          - >-
            "No doubt you think that you will win," #a.do(say)#. "Everyone whom I ever fought has
            thought so, at the start."
          - >-
            "Call on whatever you hold holy," #a.do(say)#, "for nothing else is going to help you."
      - when: a.manner=reckless
        say: >-
          "Now show me what you can do!" #a.do(cry)#.
      - when: b.people!=kaldane
        motif: first_ancestor bluster
        say: >-
          "Think of your ancestors," #a.do(say)#. "They are expecting you."
      - when: "!outnumbered a.manner!=craven place!=arena|jetan_field"
        motif: vengeance kin
        say: >-
          "Whatever comes of this," #a.do(say)#, "let nobody avenge either of us."
      - when: a.manner=reckless
        say: >-
          "Come on, then!" #a.do(shout)#. "I did not draw my sword to air it!"
      - when: a.manner=honourable !outnumbered
        say: >-
          "You shall have fair play from me," #a.do(say)#, "and nothing more."
      - when: a.manner=craven
        motif: kin
        say: >-
          "I have powerful friends," #a.do(say)#, too loudly. "Have you thought of that?"
      - when: a.manner=steady|officer
        motif: plain_work
        say: >-
          "There is work to be done," #a.do(say)#. "Let us get through it."
      - when: a.manner=wary
        say: >-
          "I have lived a long while by being careful," #a.do(say)#, "and I do not mean to leave it
          off for you."
      - when: a.body=green b.body!=green
        say: >-
          "Stand still, little one," #a.do(rumble)#. "I have a place on my harness for that metal."
      - when: a.body=green b.body=green
        say: >-
          "Your metal and your name," #a.do(growl)#. "I will have both."
      - when: a.people=thern b.people!=thern
        say: >-
          "It is sacrilege to lift a hand against a thern," #a.do(say)#. "Had you forgotten?"
      - when: a.people=first_born b.people!=first_born
        say: >-
          "I am of the First Born," #a.do(say)#, "and we have no equals with the sword."
      - when: a.people=okarian
        say: >-
          "I have killed apts on the open ice," #a.do(say)#. "Do you think that you will be harder?"
      - when: a.people=lotharian b.people!=lotharian
        motif: unreal
        say: >-
          "I am not yet persuaded that you are real," #a.do(say)#, "but we shall see whether you
          bleed."
      - when: a.met
        say: >-
          "I have thought about our last meeting every day since," #a.do(say)#. "Have you?"
  - when: a.manner=cunning
    motif: buckle
    say: >-
      "Your harness is coming unbuckled," #a.do(remark)#. It #one.v(be)# not, and #b.do(do)# not
      look.
  - when: a.manner=master|tactician !b.leads a.state=fresh|marked
    motif: gap_in_guard
    say: >-
      "You carry your sword well," #a.do(say)#, "but I know where that guard opens."
  - when: blood a.leads !a.stung a.state!=failing b.old b.state=hurt|failing
    say:
      - when: b.stung
        say: >-
          "You are losing a great deal of blood," #a.do(say)#. "Is it worth so much to you?"
      - >-
        "How much more of this can you stand?" #a.do(ask)#.
      - when: quarter!=no_quarter b.stung
        motif: salve
        say: >-
          "Yield, while there is something left to salve," #a.name# #a.v(say)#.
  - when: blood a.state=hurt|failing !b.stung !a.leads a.stung
    say:
      - >-
        "I am still on my feet," #a.do(say)# thickly, "and I mean to stay on them."
      - >-
        "It will take more than this to stop me," #a.do(say)#, between breaths.
  - when: blood a.state=failing !b.stung a.people!=kaldane
    motif: first_ancestor
    say:
      - when: "!a.leads"
        say:
          - motif: last_defiance
            when: "a.stung"
            say: >-
              "Not yet," #a.do(whisper)#. "By my first ancestor, not yet."
  - when: blood !outnumbered a.state=hurt|failing b.state=hurt|failing !a.leads
    say: >-
      "Will neither of us have the sense to fall?" #a.name# #a.v(gasp)#.
  - when: blood !a.weary a.state=marked|hurt a.stung
    say:
      - when: "!a.old !a.scar"
        motif: scarred
        say: >-
          "There are not many who have seen the colour of my blood," #a.do(say)#.
      - when: "!b.leads"
        say:
          - >-
            "You are better than I thought," #a.name# #a.v(say)#, "but it will not be enough."
      - when: a.state=marked a.old a.people=red|green
        motif: hardly_felt
        say: >-
          "I have had worse from a bad-tempered thoat," #a.do(say)#, through set teeth, "and ridden
          all day after."
  - when: blood
    say:
      - when: stage!=late !b.leads b.stung b.state=fresh|marked place!=arena|jetan_field
        say: >-
          "There are some who would go home for a smaller cut than that," #a.do(say)#. "I hope that
          you are not one of them."
      - when: "!b.leads !a.stung"
        say: >-
          "How long do you suppose that you can keep this up?" #a.do(ask)# suddenly, and #a.v(get)#
          no answer.
      - when: "!outnumbered a.state=fresh|marked b.state=fresh|marked stage=early"
        say:
          - when: "a.stung"
            say:
              - >-
                "A touch," #a.do(say)#. "But it is the last blood that counts."
      - when: a.leads a.state=fresh|marked b.state=hurt !a.stung a.manner=honourable|reckless|master
        say: >-
          "Do not flag now," #a.do(say)#. "I do not want this made easy for me."
      - when: stage=late
        say: >-
          "Let us make an end of this," #a.do(say)# hoarsely.
      - when: b.leads a.state!=fresh !b.stung stage!=early a.state=hurt|failing
        say: >-
          "You have had the best of it so far," #a.do(say)#. "Do not count my metal yet."
      - when: b.leads a.state=marked|hurt !b.stung a.state=hurt stage!=early
        say: >-
          "I have had the worst of it before," #a.do(say)#, "and walked home afterward."
      - >-
        "Come," #a.name# #a.v(say)#. "We have not finished."
      - when: a.leads b.state!=fresh a.state=fresh|marked !a.stung !outnumbered
        say: >-
          "You will tire before I do," #a.do(say)#, "and we both know what comes then."

onlookers:
  - motif: hush
    say: >-
      Not a word #one.v(be)# spoken now among #crowd#.
  - motif: wager
    say: >-
      A wager #one.v(be)# called out from somewhere among #crowd#, and, after a pause, taken.
  - >-
    Somebody among #crowd# #one.v(shout)# a warning, without saying for whom it #one.v(be)# meant.
  - when: place!=throne_room|arena|jetan_field
    say: >-
      Those of #crowd# who #many.v(cannot)# see #many.v(be)# climbing on whatever #one.v(will)# bear
      them.
  - when: place!=arena
    say:
      - >-
        A word of advice to #a.him# #one.v(ring)# out from among #crowd#, and #one.v(be)# fiercely
        hushed.
  - when: place!=waterway|camp
    motif: hush
    say: >-
      So still #many.v(be)# #crowd# that the creak of harness #one.v(can)# be plainly heard.
  - >-
    An old fighter among #crowd# #one.v(be)# following every stroke with one finger, and
    #one.v(seem)# not to know it.
  - >-
    All the heads of #crowd# #many.v(turn)# together, left and right, as though strung on one cord.
  - when: place!=throne_room
    motif: buckle
    say:
      - >-
        A buckle, flung from among #crowd#, #one.v(land)# between the two fighters, and there
        #one.v(be)# a short scuffle in the quarter from which it #one.v(have)# come.
  - when: stage!=early
    motif: din hush
    say: >-
      By now #crowd# #many.v(have)# taken sides, and every clash of the swords #one.v(be)# answered
      by a cheer from one party and a groan from the other.
  - when: place=arena|jetan_field
    say:
      - >-
        A seller of fruit #one.v(have)# stopped halfway along the benches, and #one.v(be)# being
        robbed without noticing it.
      - motif: din
        say: >-
          High up among #crowd# someone #one.v(begin)# to stamp, and the stamping #one.v(spread)#
          from tier to tier.
  - when: place!=arena|jetan_field
    say:
      - >-
        The fight #one.v(swing)# toward #crowd#, and the nearest of them #many.v(fall)# back upon
        those behind in their haste to give it room.
      - when: place!=camp
        say: >-
          A voice from among #crowd# #one.v(cry)# that someone should stop the fight. Nobody
          #one.v(stir)#.
      - >-
        One of #crowd# #one.v(start)# forward with a hand on a dagger, but the rest #many.v(haul)#
        the hothead back. There #one.v(be)# to be no meddling.
  - when: place!=arena|jetan_field|deck
    say:
      - >-
        #crowd# #many.v(have)# drawn near to watch, and a youngster who #one.v(have)# wormed through
        to the front #one.v(be)# pulled out of danger by the harness.
      - when: crowd stage=late
        say: >-
          Word of the fight #one.v(have)# spread, and newcomers #many.v(keep)# running up, out of
          breath, to crane over the nearest shoulder and ask what they #many.v(have)# missed.
  - when: blood
    say:
      - when: stage!=early
        motif: din hush
        say: >-
          Ever since the first wound a low sound #one.v(have)# been coming from #crowd#, and there
          #one.v(be)# not much pity in it.
      - when: place!=camp
        motif: cannot_look
        say: >-
          One of #crowd# #one.v(have)# turned away, but #one.v(keep)# asking a neighbour what
          #one.v(be)# happening.
      - when: place!=arena|jetan_field
        motif: salve
        say: >-
          Somebody among #crowd# #one.v(have)# already sent for salves, and the jar #one.v(come)#
          forward from hand to hand until it #one.v(reach)# the front, where the last to receive it
          #one.v(stand)# with the lid half off, waiting to see who #one.v(will)# need it most.
  - when: "!blood stage!=early"
    say: >-
      #crowd.capitalize# #many.v(have)# been expecting blood before this, and #many.v(begin)# to
      mutter.
  - when: blood a.leads b.state!=fresh !outnumbered
    motif: wager
    say:
      - >-
        Wagers #many.v(be)# being laid among #crowd#, who #many.v(have)# counted every drop of
        blood, and the odds #many.v(be)# against #b.him#.
      - when: "!a.stung"
        say:
          - >-
            Those of #crowd# who #many.v(have)# fancied #b.his# chances #many.v(cast)# up the score,
            from the first pass onward, and #many.v(discover)# that they #many.v(have)# favoured
            #a.him# all along.
  - when: blood b.leads a.state=hurt|failing
    say:
      - >-
        A single voice among #crowd# #one.v(be)# still calling encouragement to #a.him#, and it
        #one.v(sound)# lonely.
      - when: a.state=failing
        say: >-
          Some of #crowd# #many.v(have)# begun to look at #a.whom# as people look at the dying.
  - when: stage=late
    motif: long_fight
    say:
      - >-
        The fight #one.v(have)# gone on so long that even #crowd# #many.v(seem)# tired.
      - >-
        None of #crowd# #one.v(have)# expected the fight to last so long, and a grudging murmur of
        respect #one.v(go)# round.
  - when: a.state=failing blood
    say: >-
      Each time #a.do(sway)#, the nearest of #crowd# #many.v(sway)# too.
  - when: b.body=green a.body!=green place!=arena|jetan_field|camp
    say: >-
      Whenever #b.his# great sword #one.v(go)# back for a swing, #crowd# on that side #many.v(duck)#
      in a body.
  - when: place=camp b.old
    motif: laugh din
    say: >-
      #crowd.capitalize# #many.v(be)# pointing at the blood and roaring with laughter, for among the
      green hordes nothing #one.v(be)# so droll as a wound.
