# One nameless soldier, for a moment.
$when: mass

closeup:
  - >-
    #a.his# standard-bearer #one.v(have)# lashed the staff to her wrist, so that the question of
    dropping it #one.v(will)# not arise.
  - >-
    Somewhere among #a.him# a warrior #one.v(ask)# his neighbour who #one.v(be)# winning, and
    #one.v(ask)# again, before he #one.v(see)# why there #one.v(be)# no answer.
  - >-
    A woman in #a.his# ranks #one.v(tear)# a strip of silk with her teeth, #one.v(tie)# up a
    stranger's arm, and never #one.v(learn)# his name.
  - >-
    At the end of #a.his# line #one.v(stand)# a warrior with nobody on her left, and she
    #one.v(feel)# the place all down that side like a cold wind.
  - >-
    #a.his# trumpeter #one.v(wet)# her lips and #one.v(wet)# them again, in terror of being asked
    for a call and having none to give.
  - >-
    A recruit among #a.him# #one.v(discover)# that the voice which #one.v(have)# been shouting in
    his ear all this while #one.v(be)# his own.
  - when: a.people!=green|lotharian
    say:
      - >-
        In #a.his# second rank a boy who #one.v(have)# never seen a battle #one.v(be)# saying over
        the names of the parries, in order, like a lesson.
      - >-
        A scarred panthan among #a.him#, who #one.v(have)# served on both sides of this quarrel,
        #one.v(recognise)# a face opposite and #one.v(take)# care to look elsewhere.
      - >-
        One soldier among #a.him# #one.v(have)# only eleven days more to serve. He #one.v(have)#
        worked it out again since the trumpets.
      - >-
        A padwar with #a.him#, promoted on the march, #one.v(find)# that his voice #one.v(have)#
        gone, and #one.v(command)# by pointing.
      - >-
        Two old rivals in #a.names# ranks #many.v(have)# not spoken for sixty years. Without a word,
        the elder #one.v(move)# round to the more dangerous side.
      - >-
        Among #a.him# a harness-maker #one.v(notice)# a buckle of her own making on a body, and
        #one.v(do)# not turn the body over.
  - when: a.people!=lotharian
    say:
      - >-
        One of #a.whom# #one.v(have)# a broken sandal strap, and in all that uproar #one.v(can)#
        think of nothing else.
      - >-
        An old campaigner among #a.him# #one.v(use)# a moment's quiet to eat something.
      - >-
        One of #a.whom#, nine hundred years old and due for the Iss, #one.v(have)# come here
        instead, and #one.v(look)# about him with deep contentment.
      - >-
        Someone in the midst of #a.whom# #one.v(pass)# a water flask along. It #one.v(come)# back
        nearly full, each having thought that the next #one.v(need)# it more.
      - >-
        A warrior among #a.him# who #one.v(have)# boasted all through the march #one.v(be)#
        perfectly silent now, and fighting better than anyone #one.v(have)# expected.
  - when: a.unit=cavalry
    say:
      - >-
        One of #a.whom# #one.v(lay)# a palm on her thoat's neck and #one.v(think)# calm at it with
        all her might, until the beast #one.v(stop)# trembling.
  - when: a.unit=ranged
    say:
      - >-
        One of #a.whom# #one.v(have)# laid out his remaining shots in a row, and #one.v(straighten)#
        the row whenever he #one.v(take)# one.
  - when: a.unit=spell
    say:
      - >-
        One of #a.whom# #one.v(have)# given a phantom bowman the face of a friend long dead, and
        #one.v(keep)# him always in the rear rank.
  - when: a.unit=infantry
    say:
      - >-
        In #a.his# front rank a woman #one.v(try)# to shift her grip, and #one.v(have)# to open the
        fingers with her other hand.
