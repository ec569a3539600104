# One nameless soldier, for a moment: in a company, or in a warlord's bodyguard.
$when: mass

closeup:
  - when: a.body!=human|green
    say:
      - motif: rout_standard
        say:
          - >-
            The standard-bearer of #a.whom# #one.v(have)# lashed the staff to her wrist, so that the
            question of dropping it #one.v(will)# not arise.
      - >-
        A woman among #a.whom# #one.v(tear)# a strip of silk with her teeth, #one.v(tie)# up a
        stranger's arm, and never #one.v(learn)# his name.
      - >-
        The last warrior in the line of #a.whom# #one.v(have)# nobody on her left, and she
        #one.v(feel)# the emptiness all down that side like a cold wind.
      - motif: trumpet_call
        say:
          - >-
            The trumpeter of #a.whom# #one.v(wet)# her lips and #one.v(wet)# them again, in terror
            of being asked for a call and having no breath to give it.
      - >-
        A recruit among #a.whom# #one.v(discover)# that the voice which #one.v(have)# been shouting
        in his ear all this while #one.v(be)# his own.
      - >-
        A warrior among #a.whom# #one.v(have)# bitten his tongue, and, tasting blood, #one.v(keep)#
        asking his neighbours where he #one.v(have)# been hit.
      - >-
        A young warrior of #a.whom# #one.v(be)# shaking, and ashamed of it, until the veteran beside
        her #one.v(hold)# out a hand to show that it #one.v(shake)# too.
      - >-
        Among #a.whom#, two who #many.v(have)# a duel appointed for the morrow #many.v(keep)# close
        together, each taking the greatest care that nothing #one.v(happen)# to the other.
      - >-
        A soldier among #a.whom# #one.v(notice)# that a buckle #one.v(have)# been shot or cut from
        his harness, he #one.v(cannot)# think when, and #one.v(put)# a finger through the place.
      - >-
        An officer of #a.whom#, in her haste, #one.v(call)# an order to a warrior two years dead,
        and another #one.v(answer)# to the name and #one.v(go)#.
      - >-
        The tallest of #a.whom#, who #one.v(have)# been vain of his height all his life, #one.v(be)#
        going through this battle with his head drawn well down between his shoulders.
      - motif: song
        say:
          - >-
            A warrior among #a.whom# #one.v(catch)# herself humming in the midst of the din, and
            #one.v(stop)#, and her neighbour #one.v(ask)# her to go on.
      - >-
        A warrior of #a.whom# #one.v(have)# lost a sandal, and #one.v(be)# angrier about it than
        about anything else that the enemy #one.v(have)# done.
      - >-
        A youngster among #a.whom# #one.v(have)# composed some fine last words, and
        #one.v(discover)#, now that they #many.v(may)# be wanted, that he #one.v(have)# forgotten
        how they #many.v(begin)#.
      - >-
        A recruit among #a.whom# #one.v(have)# been told to do whatever the veteran before her
        #one.v(do)#, and when he #one.v(spit)#, she #one.v(spit)#.
      - >-
        The oldest campaigner among #a.whom# #one.v(keep)# up a low, steady grumble, and the young
        ones on either side #many.v(listen)# to it as to the one safe thing in the world.
      - >-
        An officer of #a.whom# #one.v(keep)# her back very straight and her voice very level, and
        nobody but herself #one.v(know)# what her knees #many.v(be)# doing.
      - motif: counted_twice
        say:
          - >-
            A man among #a.whom# #one.v(count)# his own breaths, having made up his mind that if he
            #one.v(can)# reach a thousand he #one.v(will)# live.
  - when: a.body!=human|green a.state!=fresh
    say:
      - >-
        A wounded warrior of #a.whom# #one.v(sit)# propped against a dead one, calling out advice to
        his friends, and they #many.v(answer)# over their shoulders for some time after he
        #one.v(have)# stopped.
      - >-
        A woman among #a.whom# #one.v(have)# lost her weapon, and #one.v(keep)# her place in the
        rank empty-handed, because it #one.v(have)# not occurred to her that there #one.v(be)#
        anywhere else to be.
      - >-
        A warrior of #a.whom#, ordered to the rear with a split scalp, #one.v(go)# round behind the
        company and #one.v(fall)# in again at the other end.
      - >-
        Somewhere among #a.whom# a warrior #one.v(ask)# his neighbour who #one.v(be)# winning, and
        #one.v(ask)# again, before he #one.v(see)# why there #one.v(be)# no answer.
      - motif: salve
        say:
          - >-
            Behind #a.whom# a bearer with one pot of salve left #one.v(stand)# between two who
            #many.v(need)# it, and #one.v(look)# from the one to the other, and #one.v(kneel)#.
      - >-
        A veteran among #a.whom# #one.v(have)# promised to carry a friend's metal home if the friend
        #one.v(fall)#, and she #one.v(be)# already wearing it.
  - when: a.body!=human|green a.people!=green|lotharian
    say:
      - >-
        A scarred veteran among #a.whom#, who #one.v(have)# served in many armies,
        #one.v(recognise)# a face opposite and #one.v(take)# care to look elsewhere.
      - motif: counted_twice
        say:
          - >-
            One soldier among #a.whom# #one.v(have)# only eleven days more to serve. He
            #one.v(have)# worked it out twice since the fighting #one.v(had begun)#.
      - >-
        A padwar of #a.whom#, promoted on the march, #one.v(find)# that his voice #one.v(have)#
        gone, and #one.v(command)# by pointing.
      - >-
        Two old rivals among #a.whom# #many.v(have)# not spoken for sixty years. Without a word, the
        elder #one.v(move)# round to the more dangerous side.
      - >-
        A warrior in the ranks of #a.whom# #one.v(have)# an egg in the incubator at home, due to
        hatch within the month, and even here #one.v(be)# trying to settle on a name.
  - when: a.body!=human|green a.people=green
    say:
      - when: "a.unit=cavalry"
        say:
          - >-
            A warrior among #a.whom#, who #one.v(have)# as yet only one name, #one.v(look)# over the
            enemy's chieftains to see whose he #one.v(will)# like best to win.
      - >-
        An old warrior of #a.whom# #one.v(feel)# along a broken tusk with her thumb, as she
        #one.v(have)# done in every fight since the one that #one.v(had cost)# her the tip.
      - >-
        A warrior among #a.whom# #one.v(keep)# one eye on the enemy and the other, turned quite the
        opposite way, on a comrade who #one.v(covet)# his metal.
  - when: a.body!=human|green a.people!=lotharian
    say:
      - >-
        A warrior of #a.whom# #one.v(have)# a harness strap that #one.v(chafe)#, and in all that
        uproar #one.v(can)# think of nothing else.
      - >-
        An old campaigner among #a.whom# #one.v(have)# been chewing the same mouthful of dried meat
        since the first blow, and #one.v(have)# not yet found leisure to swallow it.
      - when: a.people=red|green
        say:
          - when: "place!=dor"
            say: >-
              One warrior among #a.whom#, near a thousand years old and due for the Iss,
              #one.v(have)# come here instead, and #one.v(look)# about him with deep contentment.
      - >-
        A warrior of #a.whom# #one.v(feel)# something wet running down her leg, and #one.v(dare)#
        not look for a long time. When at last she #one.v(do)#, she #one.v(find)# a hole in her
        water flask.
      - >-
        A warrior among #a.whom# who #one.v(had boasted)# all through the march #one.v(be)#
        perfectly silent now, and steadier than anyone #one.v(had expected)#.
  - when: a.unit=cavalry
    say:
      - motif: thoats_bolt
        say:
          - >-
            One of #a.whom#, badly frightened herself, #one.v(think)# calm at her thoat with all her
            might, and the beast #one.v(believe)# her.
  - when: a.unit=ranged
    say:
      - motif: counted_twice
        say:
          - >-
            A woman among #a.whom# #one.v(count)# her remaining shots, and #one.v(count)# them
            again, as though she might have missed one.
      - >-
        The best shot among #a.whom# #one.v(have)# made it a rule never to look at faces, and
        #one.v(have)# just broken it.
  - when: a.unit=spell
    say:
      - >-
        One of #a.whom# #one.v(have)# given a phantom bowman the face of a friend long dead, and
        #one.v(keep)# him always in the rear rank.
  - when: a.body!=human|green a.unit=infantry
    say:
      - >-
        In the front rank of #a.whom# a woman #one.v(try)# to shift her grip, and #one.v(have)# to
        pry the fingers open one by one.
      - when: a.state!=fresh
        say:
          - >-
            One of #a.whom# #one.v(find)# an enemy lying at his feet, alive and looking at him, and
            #one.v(shift)# his stance so as not to tread on the hand.
  - when: a.body=human|green
    say:
      - motif: runner
        say:
          - >-
            One of #a.names# runners #one.v(stand)# bent over, getting back just enough breath to be
            sent out again.
      - >-
        The youngest of #a.names# bodyguard #one.v(have)# been told to watch the rear, and
        #one.v(watch)# it faithfully, and so #one.v(see)# nothing whatever of the battle.
      - >-
        The bearer of #a.names# standard #one.v(shift)# the staff to the other shoulder, very
        carefully, so that the army #one.v(shall)# not see it dip.
      - >-
        An old warrior of the bodyguard #one.v(keep)# edging between #a.whom# and the enemy, and
        pretending that it #one.v(be)# only for the view.
      - motif: trumpet_call
        say:
          - >-
            The trumpeter at #a.names# side #one.v(go)# over the calls with silent fingers, all but
            the retreat, which it #one.v(be)# thought unlucky to practise.
      - motif: runner
        say:
          - >-
            A messenger #one.v(reach)# #a.names# standard, #one.v(salute)#, and #one.v(find)# that
            the message #one.v(have)# been jolted clean out of memory.
  - when: a.body!=human|green a.people!=green|lotharian a.unit=infantry
    say:
      - >-
        In the second rank of #a.whom# a youth who #one.v(have)# never seen a battle #one.v(be)#
        saying over the names of the parries, in order, like a lesson.
  - when: a.body!=human|green a.people!=green|lotharian a.state!=fresh
    say:
      - >-
        A harness-maker serving with #a.whom# #one.v(notice)# a buckle of her own making on a body,
        and #one.v(do)# not turn the body over.
  - when: a.unit=cavalry a.state!=fresh
    say:
      - motif: thoats_bolt
        say:
          - >-
            A riderless thoat #one.v(keep)# its place in the line of #a.whom#, wheeling when the
            others #many.v(wheel)#, and nobody #one.v(have)# the heart to drive it off.
