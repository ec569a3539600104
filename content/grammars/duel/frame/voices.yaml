# What the fighters say, and what the crowd does.
$when: "!a.beast !b.beast"

speech:
  - when: "stage=early !blood"
    say:
      - >-
        "Is there anyone who should be told, if you fall?" #a.do(ask)#.
      - when: "!outnumbered place!=arena|jetan_field"
        say: >-
          "You may still walk away," #a.do(say)#. "I shall not offer it twice."
      - >-
        "Look to your guard," #a.do(say)#, "for I mean to come through it."
      - >-
        "By my first ancestor, this ends here," #a.do(say)#.
      - >-
        "Have you said all that you wish to say?" #a.do(ask)#, and #a.v(get)# no answer but the lifted point.
      - >-
        "It has come to steel," #a.do(say)#, "and I will not go round it."
      - >-
        "Whatever comes of it," #a.do(say)#, "let nobody avenge either of us."
  - when: "stage=early !blood a.manner=reckless"
    say:
      - >-
        "Come on, then!" #a.do(shout)#. "Must I walk the whole way myself?"
  - when: "stage=early !blood a.manner=honourable"
    say:
      - >-
        "I bear you no hatred," #a.do(say)#, "and I shall do my utmost. Are you ready?"
  - when: "stage=early !blood a.manner=craven"
    say:
      - >-
        "I have powerful friends," #a.do(say)#, too loudly. "Have you thought of that?"
  - when: "stage=early !blood a.manner=steady"
    say:
      - >-
        "One of us has a long road to go," #a.do(say)#.
  - when: "stage=early a.manner=wary"
    say:
      - >-
        "I can wait as long as you can," #a.do(say)#, from behind a very close guard.
  - when: "a.manner=cunning"
    say:
      - when: "!outnumbered place!=arena|jetan_field"
        say: >-
          "Are you certain that I came alone?" #a.do(ask)# softly.
  - when: "a.manner=master|tactician"
    say:
      - >-
        "I knew the teacher who gave you that guard," #a.do(say)#. "I know where it opens."
  - when: "stage=early a.body=green b.body!=green"
    say:
      - >-
        "Stand still, little one," #a.do(rumble)#. "I have a place on my harness for that metal."
  - when: "stage=early a.body=green b.body=green"
    say:
      - >-
        "Your metal and your name," #a.do(growl)#. "I will have both."
  - when: "a.people=thern"
    say:
      - >-
        "Do you know whose servant you lift your hand against?" #a.do(demand)#.
  - when: "a.people=first_born"
    say:
      - >-
        "You face one of the First Born," #a.do(say)#. "No lesser blade has ever lived to boast of
        that."
  - when: "a.people=okarian"
    say:
      - >-
        "I have killed apts on the open ice," #a.do(say)#. "Do you think that you will be harder?"
  - when: "a.people=lotharian"
    say:
      - >-
        "Are you quite sure that you are real?" #a.do(ask)#.
  - when: "a.met"
    say:
      - >-
        "I have thought about our last meeting every day since," #a.do(say)#. "Have you?"
  - when: "blood a.leads b.state=hurt|failing"
    say:
      - >-
        "You are losing a great deal of blood," #a.do(say)#. "Is it worth so much to you?"
      - >-
        "How much longer can you hold that sword up?" #a.do(ask)#.
      - >-
        "Yield, while there is something left to salve," #a.do(say)#.
  - when: "a.state=hurt|failing"
    say:
      - >-
        "I am still on my feet," #a.do(say)# thickly. "Come and alter it."
      - >-
        "Is that the whole of your skill?" #a.do(ask)#, between breaths.
  - when: "a.state=failing"
    say:
      - >-
        "Not yet," #a.do(whisper)#. "By Issus, not yet."
  - when: "a.state=hurt|failing b.state=hurt|failing"
    say:
      - >-
        "Will neither of us have the sense to fall?" #a.do(gasp)#.
  - when: "blood stage=middle|late a.state=marked|hurt"
    say:
      - >-
        "Where did you learn that stroke?" #a.do(demand)#.
      - >-
        "You are better than I was told," #a.do(say)#. "It will not be enough."
  - when: stage=early !blood
    say:
      - >-
        "I am looking forward to this," #a.do(say)#, "so do not disappoint me by dying quickly."
      - >-
        "If I fall, send my metal home," #a.do(say)#, "and if you fall I will do as much for you,
        though I have to carry it across the ice."
      - >-
        "Draw your last easy breath," #a.do(say)#.
      - >-
        "There is no room here for you and me," #a.do(say)#.
      - >-
        "They tell me that you have never been beaten," #a.do(say)#, "but they have said that of
        everyone whom I ever fought, and it has always been true until the day."
      - >-
        "Call on Issus, if you think that she listens," #a.do(say)#, "for nobody else is going to
        come between us."
      - >-
        "On guard!" #a.do(cry)#.
      - >-
        "Think of your ancestors," #a.do(say)#. "They are expecting you."
  - when: blood
    say:
      - >-
        "That is blood enough for honour," #a.do(say)#, "but it was not honour that brought me
        here."
      - >-
        "Again," #a.do(say)#.
      - when: a.state=marked|hurt
        say:
          - >-
            "I have had worse from a thoat's harness," #a.do(say)#, through set teeth, "and ridden
            all day after."
      - >-
        "You will tire before I do," #a.do(say)#, "and we both know what comes then."

onlookers:
  - >-
    Among #crowd# the talk #one.v(have)# died away.
  - >-
    A wager #one.v(be)# called out from somewhere among #crowd#, and, after a pause, taken.
  - >-
    The fight #one.v(swing)# toward #crowd#, and the nearest of them #many.v(fall)# back upon those
    behind in their haste to give it room.
  - >-
    Somebody among #crowd# #one.v(shout)# a warning, though to which side #one.v(be)# never clear.
  - >-
    At the back, #crowd# #many.v(be)# climbing on whatever #one.v(will)# bear them.
  - >-
    One of #crowd# #one.v(cry)# out to #a.him# to beware, and #one.v(be)# savagely hushed.
  - >-
    So still #many.v(be)# #crowd# that the creak of harness #one.v(can)# be heard between the strokes.
  - >-
    An old fighter among #crowd# #one.v(be)# making every parry in small, with one finger, and #one.v(seem)#
    not to know it.
  - >-
    A voice from among #crowd# #one.v(cry)# that someone should stop it. Nobody #one.v(stir)#.
  - >-
    All the heads of #crowd# #many.v(turn)# together, left and right, as though strung on one cord.
  - >-
    A loose buckle, flung by one of #crowd#, #one.v(ring)# on #ground# near #b.his# foot, and there
    #one.v(be)# a short scuffle where it #one.v(have)# come from.
  - >-
    By now #crowd# #many.v(have)# taken sides, and each clash of the swords #one.v(be)# answered by two
    different noises.
  - when: place!=deck
    say:
      - >-
        A youngster #one.v(have)# wormed through to the front of #crowd#, and #one.v(be)# hauled
        back by the harness.
  - >-
    One of #crowd# #one.v(start)# forward with a hand on a dagger, and #one.v(be)# caught by both elbows. It
    #one.v(be)# to be a fair fight.
  - when: place!=arena|jetan_field|deck
    say:
      - >-
        The word #one.v(have)# spread, and more #many.v(come)# running to join #crowd#, and
        #many.v(fall)# silent as they #many.v(arrive)#.
  - when: "blood"
    say:
      - >-
        At the sight of the blood a low sound #one.v(come)# from #crowd#, of which pity #one.v(be)# only a
        part.
      - >-
        One of #crowd# #one.v(have)# turned away, but #one.v(keep)# asking a neighbour what #one.v(be)#
        happening.
      - >-
        Somebody among #crowd# #one.v(have)# already sent for salves.
  - when: "!blood"
    say:
      - >-
        Having come for blood and seen none, #crowd# #many.v(begin)# to mutter.
  - when: "a.leads"
    say:
      - >-
        The odds being offered among #crowd# #many.v(lengthen)# against #b.him#, and #many.v(find)# no takers.
      - >-
        Those of #crowd# who #many.v(have)# been shouting for #b.him# #many.v(be)# discovering that they
        #many.v(have)# favoured #a.him# all along.
  - when: "b.leads"
    say:
      - >-
        A single voice among #crowd# #one.v(be)# still calling encouragement to #a.him#, and it #one.v(sound)#
        lonely.
      - >-
        With the instinct of their kind, #crowd# #many.v(have)# begun to look at #a.him# as at someone already
        in the past.
  - when: "stage=late"
    say:
      - >-
        Even #crowd# #many.v(seem)# tired, and #many.v(have)# shouted themselves down to a kind of groan.
      - >-
        None of #crowd# #one.v(have)# expected it to last so long, and a grudging murmur #one.v(go)# round
        that #one.v(be)# meant for both swords.
  - when: "a.state=failing"
    say:
      - >-
        Each time #a.do(sway)#, #crowd# #many.v(sway)# a little too.
  - when: "b.body=green a.body!=green"
    say:
      - >-
        Whenever #b.his# great sword #one.v(go)# back for a swing, #crowd# on that side #many.v(duck)# in a
        body.
  - when: "place=camp blood"
    say:
      - >-
        A roar of laughter #one.v(go)# up from #crowd#, for among the green hordes nothing #one.v(be)# so
        droll as a wound.
